// The tasks, commands and hooks that reach a change, and the handlers of frameworks whose guards are not read.
import { isTestPath } from '../change/test-code.js';
import { entryPointsIn, type FoundEntryPoint } from '../python/entry-points.js';
import type { Program } from '../python/program.js';
import { reachOf } from '../python/semantic/reach/reach.js';
import type { Scope } from '../python/semantic/scopes/scope.js';
import type { Side } from '../python/side.js';
import { groupBy } from '../support/group-by.js';
import type { Entry } from './entries.js';
import { placeOfScope } from './part.js';
import type { UseGraph } from './use-graph.js';

const KINDS: Partial<Record<FoundEntryPoint['kind'], Entry['kind']>> = {
  request: 'route',
  task: 'task',
  scheduled: 'task',
  command: 'command',
  'save-hook': 'hook',
  signal: 'hook',
};

export async function otherEntries(
  program: Program,
  base: Side,
  graph: UseGraph,
  routes: readonly Entry[],
): Promise<Entry[]> {
  const { change, reach } = program;
  const vertices = groupBy(graph.reached, ({ part }) => (part.kind === 'scope' ? part.scope : undefined));
  const beyond = [...vertices.keys()].flatMap((scope) => (scope && !reach.scopes.has(scope) ? scope : []));
  const oldPaths = [...change.files.flatMap((file) => file.base ?? []), ...change.deleted].map(({ path }) => path);
  const heads = [...program.entryPoints, ...(beyond.length > 0 ? await entriesOf(program, [], beyond) : [])].filter(
    isListed,
  );
  const bases = (await entriesOf(base, oldPaths, [])).filter(isListed);
  // What the configuration declares is found in the head alone.
  const isMarked = ({ scope, wiring, framework }: FoundEntryPoint): boolean =>
    framework !== 'configuration' &&
    change.changedPaths.has(wiring.path) &&
    (change.changedPaths.has(scope.path) || !wiring.path.endsWith('.py'));

  const renamed = new Map(change.files.map((file) => [file.base?.path, file.head.path]));
  const keyOf = ({ kind, scope }: FoundEntryPoint): string =>
    `${kind} ${renamed.get(scope.path) ?? scope.path} ${scope.name}`;
  const [now, before] = [new Set(heads.map(keyOf)), new Set(bases.map(keyOf))];
  const edited = new Set([...graph.edits.keys()].flatMap((edit) => (edit.kind === 'scope' ? edit.scope : [])));
  const handlers = new Set(routes.map(({ scope }) => scope));

  const present = heads.flatMap((found): Entry[] => {
    const { scope, self } = found;
    const starts = [
      scope,
      self ?? (scope.kind === 'function' && scope.parent.kind === 'class' ? scope.parent : scope),
    ].flatMap((each) => vertices.get(each) ?? []);
    const status = isMarked(found) && !before.has(keyOf(found)) ? 'new' : edited.has(scope) ? 'changed' : undefined;
    return !handlers.has(scope) && (status ?? starts.length > 0) ? [{ ...entryOf(found), status, starts }] : [];
  });
  const removed = bases.filter((found) => isMarked(found) && !now.has(keyOf(found)) && !handlers.has(found.scope));
  return [...present, ...removed.map((found): Entry => ({ ...entryOf(found), status: 'removed' }))];
}

function entriesOf(side: Side, reviewed: readonly string[], affected: readonly Scope[]): Promise<FoundEntryPoint[]> {
  return entryPointsIn(side, reachOf(side.index, { reviewed, dependents: [], affected, callees: [] }));
}

/** Django's handlers are all among the routes. */
function isListed({ kind, scope, framework }: FoundEntryPoint): boolean {
  return kind in KINDS && !isTestPath(scope.path) && !/^django(-forms)?$/.test(kind === 'request' ? framework : '');
}

function entryOf(found: FoundEntryPoint): Entry {
  const { scope, self } = found;
  const isHook = found.kind === 'request' && found.route === undefined && !found.methods;
  return { kind: isHook ? 'hook' : (KINDS[found.kind] ?? 'hook'), label: labelOf(found), scope, self, starts: [] };
}

function labelOf(found: FoundEntryPoint): string {
  const { scope, wiring } = found;
  const { name } = placeOfScope(scope);
  if (found.kind === 'request') {
    const verbs = typeof found.methods === 'object' ? found.methods.join('|') : '';
    return `${verbs} ${found.route ?? name}`.trim();
  }
  if (found.kind === 'save-hook' && found.event)
    return `${name} (${found.event}${found.model ? ` of ${found.model.name}` : ''})`;
  if (found.kind !== 'command') return name;
  const managed = /(?:^|\/)management\/commands\/(\w+)\.py$/.exec(scope.path)?.[1];
  const installed = /^installs the command `(.+)`$/.exec(wiring.note)?.[1];
  return installed ?? (scope.kind === 'module' ? `python ${scope.path}` : managed ? `manage.py ${managed}` : name);
}
