/** These say which modules exist, how they are built and which functions are commands. */
const OF_PROJECT = /(\.(toml|cfg|ini)|\.gitignore|(^|\/)environment\.ya?ml)$/;
/** A framework can take its routes from one of these. */
const SPECIFICATION = /\.(ya?ml|json)$/;
const DEPENDENCIES =
  /(^|\/)([\w.-]*(requirements|constraints)[\w.-]*\.(txt|in)|requirements\/[^/]+\.(txt|in)|Pipfile|(Pipfile|poetry|pdm|uv)\.lock|pylock[\w.-]*\.toml|pyproject\.toml|setup\.cfg|environment\.ya?ml)$/;
/** These say which Python runs the project, and what it starts. */
const OF_RUNTIME = /(^|\/)(\.python-version|runtime\.txt|Procfile|Dockerfile)$/;
const TEMPLATE = /\.(jinja2?|j2|djhtml|html?)$|(^|\/)templates\/.*\.(txt|xml|json|md)$/i;

/** Whether a file that is not Python can say how Python code is wired or built. */
export function mayWirePython(path: string): boolean {
  return describesProject(path) || (SPECIFICATION.test(path) && !path.startsWith('.github/'));
}

export function describesProject(path: string): boolean {
  return OF_PROJECT.test(path) && !path.startsWith('.github/');
}

export function listsDependencies(path: string): boolean {
  return DEPENDENCIES.test(path);
}

/** Whether a file can be a Django or Jinja template. */
export function mayBeTemplate(path: string): boolean {
  return TEMPLATE.test(path);
}

/** Whether our rules compare a file with the Python code, so that a change to it alone can break something. */
export function isCheckedAgainstPython(path: string): boolean {
  return listsDependencies(path) || OF_RUNTIME.test(path) || mayBeTemplate(path);
}

export function isSql(path: string): boolean {
  return /\.sql$/i.test(path);
}
