import { posix } from 'node:path';
import type { Change } from '../domain/change.js';
import type { CodeFacts, ContextFact, Definition } from '../domain/code-facts.js';
import { fileDigest } from '../change/source-file.js';
import { groupBy } from '../support/group-by.js';
import { hunkTouching } from '../change/line-map.js';
import type { Scope } from '../domain/report.js';
import { sumOf } from '../support/sum-of.js';
import { isTestPath } from '../change/test-code.js';
import { listsDependencies, mayBeTemplate } from '../change/wiring-files.js';
import { listOf, plural } from '../support/words.js';

const MAX_NAMES = 4;
/** By the start of a context's label. */
const OTHER_ENTRY_POINTS = {
  'command line': 'commands',
  task: 'tasks',
  'scheduled task': 'scheduled tasks',
  'save hook': 'save hooks',
  'signal receiver': 'signal receivers',
  migration: 'migrations',
};

export function measure(change: Change, facts: CodeFacts): Pick<Scope, 'files' | 'deleted' | 'functions'> {
  const functions = touched(change, facts).filter(isFunction);
  const unknown = functions.filter((found) => facts.contexts(found).length === 0);
  return {
    files: change.files.map(({ head, hunks }) => ({
      path: head.path,
      added: sumOf(hunks, (hunk) => hunk.headCount),
      removed: sumOf(hunks, (hunk) => hunk.baseCount),
      digest: fileDigest(head),
    })),
    deleted: change.deleted.map((file) => file.path),
    functions: { total: functions.length, unknownContext: unknown.length },
  };
}

/** What the change or target is, as far as the index can say without a model. */
export function describe(change: Change, head: CodeFacts, base?: CodeFacts): string {
  if (change.files.length + change.deleted.length === 0) {
    return change.base ? otherFiles(change) : 'The target holds no Python file that is under review.';
  }
  const own = touched(change, head).filter(({ path }) => !isTestPath(path));
  if (base) return whatChanged(change, own.filter(isFunction), head, base);
  const contexts = own
    .flatMap((found) => head.contexts(found))
    .filter(({ chain }) => !isTestPath(chain[0]?.path ?? ''));
  return [...orientation(change, own), ...entryPoints(contexts)].join(' ');
}

/** Routes by their addresses, and the others by their kinds. */
function entryPoints(contexts: readonly ContextFact[]): string[] {
  // After its trigger, a label says how the code runs, such as in a transaction.
  const routes = contexts.flatMap(({ label, remote }) =>
    remote && label.includes('/') ? label.replace(/^(any method|request to) |, .*/g, '') : [],
  );
  const kinds = Object.entries(OTHER_ENTRY_POINTS).flatMap(([trigger, words]) =>
    contexts.some(({ label }) => label.startsWith(trigger)) ? words : [],
  );
  return [
    ...(routes.length > 0 ? [`${clause('Its entry points include', byFrequency(routes))}.`] : []),
    ...(kinds.length > 0 ? [`It ${routes.length > 0 ? 'also ' : ''}has ${listOf(kinds, kinds.length)}.`] : []),
  ];
}

/** For a change with no Python under review. */
function otherFiles({ changedPaths, head, base }: Change): string {
  const verbFor = (path: string): string =>
    !head.paths.has(path) ? 'deletes' : base?.paths.has(path) ? 'edits' : 'adds';
  const kindOf = (path: string): string =>
    mayBeTemplate(path) ? ' the template' : listsDependencies(path) ? ' the dependencies in' : '';
  const clauses = [...groupBy([...changedPaths].sort(), (path) => verbFor(path) + kindOf(path))].map(([lead, paths]) =>
    clause(paths.length > 1 ? lead.replace(/template$/, 'templates') : lead, paths),
  );
  const none = 'touches no Python file that is under review.';
  return clauses.length > 0 ? `This change ${clauses.join('; ')}. It ${none}` : `This change ${none}`;
}

function touched(change: Change, facts: CodeFacts): Definition[] {
  return change.files.flatMap((file) =>
    facts.definitions(file.head.path).filter((found) => hunkTouching(file, 'head', found)),
  );
}

function whatChanged(
  { files, deleted }: Change,
  functions: readonly Definition[],
  head: CodeFacts,
  base: CodeFacts,
): string {
  const namesIn = (facts: CodeFacts, path = ''): Set<string> => new Set(namesOf(facts.definitions(path)));
  const before = new Map(files.map((file) => [file.head.path, namesIn(base, file.base?.path)]));
  const byAge = groupBy(functions, ({ path, name }) => before.get(path)?.has(name));
  const removed = [...before].flatMap(([path, names]) => {
    const kept = namesIn(head, path);
    return isTestPath(path) ? [] : [...names].filter((name) => !kept.has(name));
  });
  const renames = files.flatMap(({ base: from, head: to }) =>
    from && from.path !== to.path ? `${from.path} → ${to.path}` : [],
  );
  const paths = files.map((file) => file.head.path);
  const deletedPaths = deleted.map(({ path }) => path);
  const tests = paths.filter(isTestPath).length;
  const clauses = [
    clause('adds', namesOf(byAge.get(false))),
    clause('edits', namesOf(byAge.get(true))),
    clause('removes', removed),
    clause('renames', renames),
    clause('deletes', deletedPaths),
  ].filter(Boolean);
  if (clauses.length > 0 && tests > 0) clauses.push(`touches ${plural(tests, 'test file')}`);
  return `This change ${clauses.join('; ') || clause('edits', paths)}.`;
}

function orientation({ files }: Change, definitions: readonly Definition[]): string[] {
  const own = files.map((file) => file.head).filter(({ path }) => !isTestPath(path));
  const folders = byFrequency(definitions.map(({ path }) => posix.dirname(path)));
  const main = own.find(({ path }) => path === `${folders[0]}/__init__.py`) ?? (own.length === 1 ? own[0] : undefined);
  const purpose = /^(?:\s*#.*\n)*\s*[ru]?"""\s*(?:.*\n[-=~]{3,}\s*)?([^"]{10,300}?)(?:\.\s|\.?\s*"""|\n\n)/.exec(
    main?.text ?? '',
  )?.[1];
  const functions = definitions.filter(isFunction).length;
  const classes = definitions.length - functions;
  const size = plural(functions, 'function') + (classes > 0 ? ` and ${plural(classes, 'class', 'classes')}` : '');
  return [
    purpose ? `In its own words: “${purpose.replace(/\s+/g, ' ')}”.` : '',
    `The code outside tests has ${size}${folders.length > 1 ? `, ${clause('in', folders)}` : ''}.`,
  ];
}

function isFunction({ kind }: Definition): boolean {
  return kind === 'function';
}

function namesOf(definitions: readonly Definition[] = []): string[] {
  return definitions.map(({ name }) => name);
}

function byFrequency(items: readonly string[]): string[] {
  return [...groupBy(items, String).values()].sort((a, b) => b.length - a.length).map(([item]) => item);
}

function clause(lead: string, names: readonly string[]): string {
  const quoted = [...new Set(names)].map((name) => `\`${name}\``);
  return quoted.length > 0 ? `${lead} ${listOf(quoted, MAX_NAMES)}` : '';
}
