// The routes that reach a change, and those that it adds, alters or removes.
import { hunkTouching } from '../change/line-map.js';
import { isTestPath } from '../change/test-code.js';
import { comparedRoutes, paired } from '../checkers/rules/access/analysis/compared-routes.js';
import { endpointChanges, keyOf } from '../checkers/rules/contract/analysis/endpoint-changes.js';
import type { Change, SourceFile } from '../domain/change.js';
import { ANY_METHOD, nameOf, type Route, routesIn, servesRequests } from '../python/contexts/access/routes.js';
import { HTTP_METHODS } from '../python/contexts/describe.js';
import type { Program } from '../python/program.js';
import { scopeOf } from '../python/semantic/scopes/lexical.js';
import type { Scope } from '../python/semantic/scopes/scope.js';
import type { Side } from '../python/side.js';
import type { Node } from '../python/syntax/ast.js';
import { groupBy } from '../support/group-by.js';
import { shapeOf } from './edits.js';
import type { Entry } from './entries.js';
import { guardChanges, guardsOf } from './guards.js';
import { startsOf } from './route-starts.js';
import type { UseGraph } from './use-graph.js';

export function routeEntries(program: Program, base: Side, graph: UseGraph): Entry[] {
  if (!servesRequests(program) && !servesRequests(base)) return [];
  const { change } = program;
  const guarded = comparedRoutes(program).filter(({ isAffected }) => isAffected);
  const moved = movedViews(program);
  const scopes = [
    ...graph.reached.flatMap(({ part }) =>
      part.kind === 'scope' ? [part.scope, ...(part.receiver ? [part.receiver] : [])] : [],
    ),
    ...guarded.flatMap(({ route }) => [route.view, route.handler ?? route.view]),
    ...moved.scopes,
  ].filter(({ path }) => !change.changedPaths.has(path));
  const routesOf = (side: Side, files: readonly SourceFile[]): Route[] =>
    routesIn(
      side,
      files.map(({ path }) => path).filter((path) => !isTestPath(path)),
      scopes,
      true,
    );
  const files = change.files.map(({ head }) => head);
  const heads = routesOf(program, files).filter((route) => !moved.unmounted.has(route.wiring));
  const bases = routesOf(base, [...change.files.flatMap((file) => file.base ?? []), ...change.deleted]);
  const renamed = new Map(change.files.map((file) => [file.base?.path, file.head.path]));
  // A class that loses its route is still listed, as wired by itself.
  const earlier = new Map(
    [...paired(heads, bases, (path) => renamed.get(path) ?? path)].filter(
      ([now, was]) => isRouted(now) || !isRouted(was),
    ),
  );
  const [compared, starts] = [groupBy(guarded, ({ route }) => route.wiring), startsOf(program, graph)];
  const edited = new Set([...graph.edits.keys()].flatMap((edit) => (edit.kind === 'scope' ? edit.scope : [])));

  const present = heads.flatMap((route): Entry[] => {
    const before = earlier.get(route);
    const same = compared.get(route.wiring)?.find((each) => nameOf(each.route) === nameOf(route));
    const { differs, lostGuards } = same?.before
      ? guardChanges(same, change)
      : { differs: false, lostGuards: undefined };
    const isNew = before
      ? isRouted(route) && !isRouted(before)
      : isWritten(route, change, 'head') && (isRouted(route) || edited.has(route.handler ?? route.view));
    const isChanged = differs || (route.handler && edited.has(route.handler)) || (before && isRewired(before, route));
    const status = isNew ? 'new' : isChanged ? 'changed' : undefined;
    const entry: Entry = { ...entryOf(route, program), status, lostGuards, starts: starts(route) };
    return status || entry.starts.length > 0 ? [entry] : [];
  });
  const kept = new Set(earlier.values());
  const removed = bases.filter(
    (route) => !kept.has(route) && (isWritten(route, change, 'base') || moved.unmounted.has(route.wiring)),
  );
  return [...present, ...removed.map((route): Entry => ({ ...entryOf(route, base), status: 'removed' }))];
}

function entryOf(route: Route, side: Side): Entry {
  const { view, handler } = route;
  const self = view.kind === 'class' ? view : undefined;
  const guards = (): string[] => guardsOf(route, side);
  return { kind: 'route', label: labelOf(route), scope: handler ?? view, self, route, starts: [], guards };
}

/** The views whose address a prefix or a mount changes, and the routing calls that nothing mounts any more. */
function movedViews(program: Program): { scopes: Scope[]; unmounted: Set<Node> } {
  const { before, after } = endpointChanges(program);
  const [was, is] = [new Set(before.map(keyOf)), new Set(after.map(keyOf))];
  const moved = [...before.filter((each) => !is.has(keyOf(each))), ...after.filter((each) => !was.has(keyOf(each)))];
  const mounted = new Set(before.flatMap(({ isUnmounted, wiring }) => (isUnmounted ? [] : wiring)));
  const unmounted = after.filter(({ isUnmounted, wiring }) => isUnmounted && mounted.has(wiring));
  return {
    scopes: [...moved, ...unmounted].flatMap(({ view, handler }) => [view ?? [], handler ?? []].flat()),
    unmounted: new Set(unmounted.map(({ wiring }) => wiring)),
  };
}

function isRewired(before: Route, now: Route): boolean {
  const [was, is] = [before, now].map(({ written }) => written && shapeOf(written));
  return labelOf(before) !== labelOf(now) || was !== is;
}

function isRouted({ wiring, view }: Route): boolean {
  return wiring !== view.node;
}

/** Whether the change writes or deletes any of a route. The other side may lack a route only because it was not sought. */
function isWritten({ wiring, view, handler }: Route, change: Change, side: 'head' | 'base'): boolean {
  return [wiring, (handler ?? view).node].some((node) => {
    const { path } = scopeOf(node);
    const file = change.files.find((each) => each[side]?.path === path);
    return file ? hunkTouching(file, side, node) : change.deleted.some((each) => each.path === path);
  });
}

/** Such as `GET /orders/<id>`. A route that takes any method has none, and one with no known address has its view's name. */
function labelOf(route: Route): string {
  const { path, methods, handler, action } = route;
  const verbs =
    methods === ANY_METHOD
      ? ''
      : action === 'update' && !handler
        ? 'PUT|PATCH'
        : methods.toSorted((a, b) => HTTP_METHODS.indexOf(a) - HTTP_METHODS.indexOf(b)).join('|');
  const address = path
    ?.replace(/\(\?P<(\w+)>(?:[^()]|\([^()]*\))*\)/g, '<$1>')
    .replace(/\\([./-])/g, '$1')
    .replace(/\/\?$/, '');
  return `${verbs} ${address === undefined ? nameOf(route) : address || '/'}`.trim();
}
