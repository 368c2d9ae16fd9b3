// Reads the files in which a project says which distributions it needs.
import { parse as parseToml } from 'smol-toml';
import { attempt } from '../../../support/attempt.js';
import type { Expression, Node } from '../../syntax/ast.js';
import { parse } from '../../syntax/parse.js';
import { lastName } from '../../syntax/read.js';
import { findAll, walk } from '../../syntax/walk.js';

export interface Dependencies {
  /** The distributions, as written. One with extras is listed again with each: `celery`, `celery[redis]`. */
  readonly names: readonly string[];
  /** For each that has one, what it says of the version: `>=2.1`, or in a lock file `2.1.3`. */
  readonly versions?: readonly (readonly [name: string, version: string])[];
  /** Other files of requirements and other projects' folders that it brings in, relative to its own folder. */
  readonly includes: readonly string[];
  /**
   * `runtime`: it says what the code needs in order to run. `lock`: it also lists all that those need in turn.
   * `partial`: it only adds to another list, as for tests. `unknown`: the list is computed, or cannot be read.
   */
  readonly kind: 'runtime' | 'lock' | 'partial' | 'unknown';
}

type Table = Partial<Record<string, unknown>>;
type Reader = (text: string, path: string) => Dependencies;

const FOR_DEVELOPMENT =
  /(?<![a-z])(dev|develop\w*|test\w*|docs?|lint\w*|ci\w*|build|typing|mypy|extras?|optional|tools?)(?![a-z])/i;
const TOML_LIST = /dependenc|^(requires|deps|extras|requires-extra)$/;
const SETUP_LIST = /require|dependenc|deps|extras/i;
const VERSIONED =
  /^(?:[\w-]+::)?(\w[\w.-]*)\s*(?:\[[^\]]*\]\s*)?(?:\(\s*)?((?:[<>=!~^]+\s*)?(?<![\w.-])\d[\w.*+!]*(?:\s*,\s*[<>=!~]+\s*\d[\w.*+!]*)*)/;

const READERS: readonly (readonly [path: RegExp, read: Reader])[] = [
  [/(^|\/)(pyproject|pixi)\.toml$/, readProject],
  [/(^|\/)Pipfile$/, readPipfile],
  [/(^|\/)(setup\.cfg|tox\.ini)$/, readIni],
  [/(^|\/)setup\.py$/, readSetup],
  [/(^|\/)([\w.-]*environment[\w.-]*|conda[\w.-]*)\.ya?ml$/, readEnvironment],
  [
    /(^|\/)((poetry|pdm|uv)\.lock|pylock[\w.-]*\.toml)$/,
    lockReader(/^name\s*=\s*"([^"]+)"(?:\nversion\s*=\s*"([^"]+)")?/gm),
  ],
  [/(^|\/)Pipfile\.lock$/, lockReader(/"([\w.-]+)"\s*:\s*\{(?:[^{}]*?"version"\s*:\s*"([^"]+)")?/g)],
  [/(^|\/)([\w.-]*requirements[\w.-]*|(requirements|reqs)\/[^/]+)\.(txt|in|lock|pip)$/, readRequirements],
  [/(^|\/)([\w.-]*Dockerfile[\w.-]*|Containerfile|Makefile|noxfile\.py)$/, readCommands],
];

export function isDependencyFile(path: string): boolean {
  return READERS.some(([pattern]) => pattern.test(path));
}

/** A file with any other name is read as one that `-r` includes. */
export function dependenciesIn(path: string, text: string): Dependencies {
  const read = READERS.find(([pattern]) => pattern.test(path))?.[1] ?? readRequirements;
  // PowerShell writes `pip freeze > requirements.txt` in UTF-16, which leaves a NUL beside each character.
  return read(text.replace(/[\0\ufeff\ufffd]/g, '').replace(/\r\n?/g, '\n'), path);
}

/** What a script's inline metadata (PEP 723) asks for; undefined when it has none. */
export function scriptDependencies(text: string): Dependencies | undefined {
  const block = /^# \/\/\/ script\n((?:#.*\n){0,200}?)# \/\/\/$/m.exec(text)?.[1];
  if (block === undefined) return undefined;
  const table = attempt(() => parseToml(block.replace(/^#/gm, '')));
  return listOf(stringsIn(table?.dependencies), table ? 'runtime' : 'unknown');
}

function listOf(requirements: readonly string[], kind: Dependencies['kind']): Dependencies {
  const lines = requirements.flatMap((each) => each.split('\n')).map((line) => line.replace(/(^|\s)#.*/, '').trim());
  const includes = lines.flatMap(
    (line) =>
      /^(?:-r\s*|--requirement[\s=]+|file:\s*|(?:(?:-e|--editable)[\s=]*)?(?=\.))([^\s[]+)/.exec(line)?.[1] ?? [],
  );
  const versions = lines.flatMap((line): [string, string][] => {
    const [, name, version] = VERSIONED.exec(line) ?? [];
    return name && version ? [[name, version.replace(/\s/g, '')]] : [];
  });
  return { names: lines.flatMap(namesIn), versions, includes, kind };
}

/** From a requirement as pip or conda writes it. A bare address gives the name of its repository or archive. */
function namesIn(line: string): string[] {
  if (/^((-e|--editable)[\s=]*)?([\w+]+:\/\/|git\+)|^\S+\.(whl|zip|gz)$/.test(line)) {
    const [, name] =
      /[#&]egg=([\w.-]+)/.exec(line) ??
      /([\w.-]+?)(?:\.git|\/archive\/.*|-\d[^/]*)?\/?(?:@[^:]*|#.*)?$/.exec(line.slice(-300)) ??
      [];
    return name ? [name] : [];
  }
  const [, name, extras = ''] = /^(?:[\w-]+::)?(\w[\w.-]*)\s*(?:\[([^\]]*)\])?/.exec(line) ?? [];
  return name ? [name, ...(extras.match(/[\w.-]+/g) ?? []).map((extra) => `${name}[${extra}]`)] : [];
}

function readRequirements(text: string, path: string): Dependencies {
  const isPartial = FOR_DEVELOPMENT.test(path.split('/').at(-1) ?? '') || /(^|\/)(docs?|tests?)\//.test(path);
  // pip-compile and uv say what needs each pin.
  return listOf([text], isPartial ? 'partial' : /^\s+# via\b/m.test(text) ? 'lock' : 'runtime');
}

function lockReader(pin: RegExp): Reader {
  return (text) => {
    const pins = Array.from(text.matchAll(pin), ([, name = '', version = '']) => [name, version] as const);
    const versions = pins.filter(([, version]) => version);
    return { names: pins.map(([name]) => name), versions, includes: [], kind: 'lock' };
  };
}

function readProject(text: string): Dependencies {
  const data = attempt(() => parseToml(text));
  if (!data) return listOf([], 'unknown');
  const at = (key: string): unknown =>
    key.split('.').reduce<unknown>((table, part) => (Object(table) as Table)[part], data);
  const files = stringsIn(at('tool.setuptools.dynamic.dependencies.file'));
  const isRuntime = files.length > 0 || ['project.dependencies', 'tool.poetry.dependencies', 'dependencies'].some(at);
  return listOf([...listedIn(data, false), ...files.map((file) => `-r ${file}`)], isRuntime ? 'runtime' : 'partial');
}

function readPipfile(text: string): Dependencies {
  const data = attempt(() => parseToml(text));
  const groups = Object.entries(data ?? {}).filter(([key]) => !/^(source|requires|scripts|pipenv)$/.test(key));
  return listOf(
    groups.flatMap(([, group]) => listedIn(group, true)),
    data ? 'runtime' : 'unknown',
  );
}

/** Inside a list of dependencies, an array holds requirements, and a key that has a version or a source is a name. */
function listedIn(value: unknown, isListed: boolean): string[] {
  if (Array.isArray(value))
    return value.flatMap((each) => (isListed && typeof each === 'string' ? each : listedIn(each, false)));
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, inner]: [string, unknown]) => {
    if (!isListed) return listedIn(inner, TOML_LIST.test(key) && key !== 'extras');
    if (key === 'file') return stringsIn(inner).map((file) => `-r ${file}`);
    if (Array.isArray(inner) && inner.every((each) => typeof each === 'string' || 'include-group' in Object(each)))
      return stringsIn(inner);
    const { extras, path, file, version = inner } = Object(inner) as Table;
    return [
      `${key}[${stringsIn(extras).join()}] ${typeof version === 'string' ? version : ''}`,
      ...stringsIn(path ?? file).map((each) => `-r ${each}`),
    ];
  });
}

function stringsIn(value: unknown): string[] {
  return [value].flat().filter((each) => typeof each === 'string');
}

function readIni(text: string): Dependencies {
  const extras = /^\[options\.extras_require\]\n((?:(?!\[).*\n?)*)/m.exec(text)?.[1] ?? '';
  const values = [
    ...text.matchAll(/^(?:\w*[_-]requires?|requires[_-]dist|deps)[ \t]*[=:](.*(?:\n(?:[ \t#].*)?)*)/gm),
    ...extras.matchAll(/^[\w.-]+[ \t]*[=:](.*(?:\n(?:[ \t#].*)?)*)/gm),
  ];
  // tox puts its conditions first: `py311: tomli`. What it includes need not be in the repository.
  const lines = values.flatMap(([, value = '']) => value.split(/[\n;]/));
  const requirements = lines.map((line) => line.replace(/^\s*(-[re].*|\..*|(?!file:)[\w{},!.-]+:\s)/, ''));
  return listOf(requirements, /^install[_-]requires\b/m.test(text) ? 'runtime' : 'partial');
}

/** Nothing is run, so the list is every string that is given, directly or through variables, under a fitting name. */
function readSetup(text: string): Dependencies {
  const { tree } = parse(text);
  const given: [name: string, value: Expression][] = [];
  walk(tree, (node) => {
    for (const pair of namedValues(node)) given.push(pair);
  });
  const stringsUnder = (wanted: RegExp): string[] => {
    const values = new Set(given.filter(([name]) => wanted.test(name)).map(([, value]) => value));
    for (const value of values)
      for (const { id } of findAll(value, 'Name')) for (const [name, next] of given) if (name === id) values.add(next);
    return [...values].flatMap((value) => findAll(value, 'Str').map((each) => each.value));
  };
  const files = findAll(tree, 'Str').flatMap(
    ({ value }) => /^[\w/-]*(req|dep)[\w/.-]*\.(txt|in)$/.exec(value)?.[0] ?? [],
  );
  const list = given.findLast(([name]) => name === 'install_requires')?.[1];
  const isWritten =
    list?.kind === 'List' || stringsUnder(/^install_requires$/).some((each) => /^\w[\w-]+($|[\s<>=~![;])/.test(each));
  const kind = !list ? 'partial' : isWritten || files.length > 0 ? 'runtime' : 'unknown';
  const names = stringsUnder(SETUP_LIST).filter((each) => !/^\.|\.(txt|in)$/.test(each));
  return listOf([...names, ...files.map((file) => `-r ${file}`)], kind);
}

function namedValues(node: Node): [name: string, value: Expression][] {
  const nameOf = (target: Expression): string =>
    target.kind === 'Subscript'
      ? nameOf(target.index.kind === 'Str' && SETUP_LIST.test(target.index.value) ? target.index : target.value)
      : target.kind === 'Str'
        ? target.value
        : (lastName(target) ?? '');
  if (node.kind === 'Keyword') return [[node.name ?? '', node.value]];
  if (node.kind === 'DictItem' && node.key?.kind === 'Str') return [[node.key.value, node.value]];
  if (node.kind === 'AugAssign') return [[nameOf(node.target), node.value]];
  if (node.kind === 'Call' && node.func.kind === 'Attribute' && /^(append|extend|update)$/.test(node.func.attr))
    return node.args.slice(0, 1).map((value) => [nameOf((node.func as { value: Expression }).value), value]);
  const { targets = [], value = undefined } = node.kind === 'Assign' ? node : {};
  return value ? targets.map((target) => [nameOf(target), value]) : [];
}

/** Conda's packages and pip's are both items of a list. Channels are too, and provide nothing. */
function readEnvironment(text: string): Dependencies {
  const list = /^dependencies\s*:(.*(?:\n(?:[ \t#-].*)?)*)/m.exec(text)?.[1];
  const items = list?.split(/\n\s*-\s|[[,\]]/).map((item) => item.replace(/["']/g, ''));
  return listOf(items ?? [], items ? 'runtime' : 'partial');
}

/** What an image or a task installs by name, with pip, conda or the system's packages. */
function readCommands(text: string): Dependencies {
  const commands = text
    .replace(/\\\n/g, ' ')
    .matchAll(/\b(?:(?:pip3?|conda|mamba|session)[ .]install|uv add)\b([^\n&;]*)/g);
  const words = Array.from(commands, ([, rest = '']) => rest.split(/[\s"'()]+/)).flat();
  const names = [
    ...words.filter((word) => /^\w/.test(word) && !/\.(txt|in)$/.test(word)),
    ...(text.match(/(?<=\bpy(?:thon)?3-)[\w.-]+/g) ?? []),
  ];
  return listOf(names, 'partial');
}
