import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { Sides } from '../change/compare.js';
import { inside } from '../change/locate.js';
import { parseConfig } from '../config/config-file.js';
import { type ProjectSettings, projectSettings } from '../config/project-settings.js';
import type { Change } from '../domain/change.js';
import type { Imports } from '../domain/imported.js';
import { messageOf, UsageError } from '../support/errors.js';
import { namesRule } from '../gate/path-settings.js';
import type { Settings } from '../domain/settings.js';
import { CHECKERS } from '../checkers/all.js';

/** One configuration serves the runs that import these tools' results and those that do not. */
const USUAL_TOOLS = ['codeql', 'eslint', 'ruff', 'semgrep', 'trivy', 'zizmor'];
const WORKFLOW = /^\.github\/workflows\/[^/]+\.ya?ml$/;

/** A file that `--config` names is read from the trusted snapshot when git tracks it, and otherwise from the disk. */
export async function loadSettings(sides: Sides, file: string | undefined): Promise<ProjectSettings> {
  if (!file) return projectSettings(sides);
  const { root, head } = sides.location;
  const path = [file, withRealFolder(file)]
    .flatMap((name) => inside(root, name) ?? [])
    .find((name) => sides.trusted.paths.has(name) || sides.trusted.links.has(name) || head.get(name)?.id);
  if (path && sides.base) return projectSettings(sides, path);
  let text: string;
  try {
    text = new TextDecoder().decode(readFileSync(file));
  } catch (error) {
    throw new UsageError(`The configuration file cannot be read (${messageOf(error)}). Check the path.`);
  }
  return { layer: (await parseConfig(inside(root, file) ?? file, text)) ?? {}, notices: [] };
}

/** Resolves linked folders, such as macOS's /tmp, so that a file inside the repository is recognised as such. */
function withRealFolder(file: string): string {
  const folder = dirname(file);
  if (folder === file) return file;
  return join(existsSync(folder) ? realpathSync.native(folder) : withRealFolder(folder), basename(file));
}

/** Notices for the edits by which a change could alter how it, or a later one, is reviewed. */
export async function ownEdits({ changedPaths, head, base }: Change, workflow: string | undefined): Promise<string[]> {
  const notices: string[] = [];
  for (const path of changedPaths) {
    const readers = CHECKERS.flatMap(({ settingsIn }) => settingsIn?.(path) ?? []);
    const isWorkflow = WORKFLOW.test(path);
    if (readers.length === 0 && !isWorkflow) continue;
    const [before = '', after = ''] = await Promise.all([base?.read(path), head.read(path)]);
    if (readers.some((settingsIn) => settingsIn(before) !== settingsIn(after))) {
      notices.push(
        `This change edits the linters' settings in \`${path}\`. The base's applied; the new ones apply once it is merged.`,
      );
    } else if (isWorkflow && (path === workflow || /code-broker/i.test(before + after))) {
      notices.push(
        `This change edits \`${path}\`, a workflow that runs Code Broker. A workflow's inputs come from the change's side, so check that the gate is as strict as you intend.`,
      );
    }
  }
  return notices;
}

/** A misspelt rule id would leave its severity as it was. It is no error: a plugin or specialist may have that rule. */
export async function unknownRules({ rules, paths = [] }: Settings, imports?: Imports): Promise<string[]> {
  const isImported = (name: string): boolean =>
    [...USUAL_TOOLS, ...(imports?.tools ?? [])].includes(name.toLowerCase().split('/')[0] ?? '') ||
    Boolean(imports?.results.some(({ rule }) => namesRule(name, rule)));
  const named = [rules, ...paths.map((entry) => entry.rules)].flatMap((set) => Object.keys(set ?? {}));
  const names = new Set(named.filter((name) => !isImported(name)));
  if (names.size === 0) return [];
  const { explain } = await import('./rulebook.js');
  const problems = [...names].map((name) =>
    explain(name).then(
      ({ id, ceiling }) => {
        if (!namesRule(name, id)) return `In \`rules\`, write \`${name}\` as \`${id}\`.`;
        return ceiling === 'off' ? `\`rules\` names \`${id}\`, which is never run.` : [];
      },
      (error: unknown) => `\`rules\` may have a slip. ${messageOf(error)}`,
    ),
  );
  return (await Promise.all(problems)).flat();
}
