// The routes whose guards a change can affect, each with what it was before.
import { hunkTouching } from '../../../../change/line-map.js';
import { isTestPath } from '../../../../change/test-code.js';
import { type Access, accessOf, optionGuards, readGuard } from '../../../../python/contexts/access/access.js';
import { type Code, startReading } from '../../../../python/contexts/access/frame.js';
import { nameOf, type Route, routesIn, servesRequests } from '../../../../python/contexts/access/routes.js';
import {
  type Declared,
  defaultPermissions,
  djangoMiddleware,
  hooksOf,
} from '../../../../python/contexts/access/shared-guards.js';
import { decoratedBy, callsIn } from '../../../../python/models/wiring/wiring.js';
import type { Program } from '../../../../python/program.js';
import { lastName } from '../../../../python/syntax/read.js';
import { groupBy } from '../../../../support/group-by.js';
import { memoise, weakMemoise } from '../../../../support/memoise.js';
import { editedScopes } from './edited-scopes.js';

export interface Compared {
  readonly route: Route;
  /** Absent when the route is new. */
  readonly before?: Route;
  /** Whether the change may have altered its guards. */
  readonly isAffected: boolean;
  readonly now: () => readonly Access[];
  readonly earlier: () => readonly Access[];
}

/** The words of a file that can define a route. */
const ROUTE_WORDS = [
  'route',
  'router',
  'APIRouter',
  'FastAPI',
  'Flask',
  'Blueprint',
  'Resource',
  'urlpatterns',
  'rest_framework',
  'ninja',
];

/** The words of a file that can hold a guard for the routes of other files. */
const SHARES_GUARDS =
  /PERMISSION_CLASSES|middleware|before_\w*request|get_response|has_\w*permission|dependencies *=|decorators *=|include_router|register_blueprint|NinjaAPI|add_router/i;

export const comparedRoutes = weakMemoise((program: Program): Compared[] => {
  const { change, base, frameworks } = program;
  if (program.snapshot !== change.head || !servesRequests(program)) return [];
  const old = base && { index: base.index, frameworks };
  const shipped = (paths: readonly string[]): string[] => paths.filter((path) => !isTestPath(path));
  const paths = shipped(change.files.map(({ head }) => head.path));
  const oldPaths = shipped(
    [...change.files.flatMap((file) => file.base ?? []), ...change.deleted].map(({ path }) => path),
  );
  if (paths.length + oldPaths.length === 0) return [];
  const edited = old && editedScopes(program);
  const scopes = [...(edited ?? [])].filter(({ path }) => !change.changedPaths.has(path));
  const unchanged = [...new Set(scopes.map(({ path }) => path))];
  const mayShare =
    old &&
    [...oldPaths, ...unchanged].some((path) => SHARES_GUARDS.test(old.index.project.files.get(path)?.text ?? ''));
  const shared = mayShare ? sharedGuardsIn(old, [...oldPaths, ...unchanged]) : [];
  const kept = new Set(shared.length > 0 ? sharedGuardsIn(program, [...paths, ...unchanged]) : []);
  const isWide = shared.some((guard) => !kept.has(guard));
  const routes = (code: Code, own: readonly string[]): Route[] => {
    const { index } = code;
    if (!isWide) return routesIn(code, own, scopes);
    const importers = [...own, ...unchanged].flatMap((path) => index.project.imports.to(path)).map(({ from }) => from);
    return routesIn(code, shipped([...own, ...importers, ...index.pathsMentioning(...ROUTE_WORDS)]), scopes);
  };
  const renamed = new Map(change.files.map((file) => [file.base?.path, file.head.path]));
  const heads = routes(program, paths);
  const earlier = paired(heads, old ? routes(old, oldPaths) : [], (path) => renamed.get(path) ?? path);
  const [accessNow, accessThen] = [
    memoise((route: Route) => accessOf(route, program)),
    memoise((route?: Route) => (route && old ? accessOf(route, old) : [])),
  ];
  const isAffected = (route: Route): boolean => {
    const { view, handler, wiring } = route;
    const table = change.files.find(({ head }) => head.path === program.index.moduleOf(wiring).path);
    const was = earlier.get(route)?.view;
    const isMoved = was?.name !== view.name || was.path !== view.path;
    return Boolean(
      isWide ||
      isMoved ||
      edited?.has(handler ?? view) ||
      edited?.has(view) ||
      (table && hunkTouching(table, 'head', wiring)),
    );
  };
  return heads.map((route) => ({
    route,
    isAffected: isAffected(route),
    before: earlier.get(route),
    now: () => accessNow(route),
    earlier: () => accessThen(earlier.get(route)),
  }));
});

/** Each guard that stands before routes in other files, as a text that changes when its place or its demands do. */
function sharedGuardsIn(code: Code, paths: readonly string[]): string[] {
  const { index } = code;
  const frame = startReading(code, 'POST');
  const options = callsIn(paths.flatMap((path) => index.moduleAt(path) ?? []))
    .filter((call) => !decoratedBy(index, call) && index.scopeOf(call).kind !== 'class')
    .filter(
      ({ keywords, func }) =>
        keywords.some(({ name }) => name === 'dependencies' || name === 'decorators') ||
        /Router$|^NinjaAPI$|^add_router$/.test(lastName(func) ?? ''),
    )
    .flatMap((call) =>
      optionGuards(call, frame).map((guard) => ({ guard, place: index.textOf(call.args[0] ?? call.func) })),
    );
  const mounts = callsIn(
    paths.flatMap((path) => index.moduleAt(path) ?? []),
    'include_router',
    'register_blueprint',
  );
  const declared: { guard: Declared; place?: string }[] = [
    ...[...defaultPermissions(index), ...djangoMiddleware(index), ...hooksOf(index)].map((guard) => ({ guard })),
    ...options,
  ];
  const texts = declared.flatMap(({ guard, place }) =>
    ['GET', 'POST'].flatMap((method) => {
      const { requirement, facts } = readGuard(guard, startReading(code, method));
      const ways = requirement.map((way) => way.map(({ key }) => key));
      return facts.length > 0
        ? JSON.stringify([index.moduleOf(guard.node).path, place, method, ways, facts.map(({ key }) => key)])
        : [];
    }),
  );
  // A router that is mounted elsewhere leaves its old parent's guards behind.
  return [
    ...texts,
    ...mounts.map(({ func, args }) => [func, ...args.slice(0, 1)].map((part) => index.textOf(part)).join()),
  ];
}

/** Routes are the same when their view and address are, or else one of the two. */
export function paired(
  heads: readonly Route[],
  bases: readonly Route[],
  pathNow: (path: string) => string,
): Map<Route, Route> {
  const place = (route: Route): string => `${pathNow(route.view.path)} ${nameOf(route)}`;
  const address = ({ path, methods }: Route): string | undefined => path && `${path} ${methods.join()}`;
  // An address that is given to another view, while its old one lives on, is a new route.
  const [now, before] = [new Set(heads.map(place)), new Set(bases.map(place))];
  const stays = (route: Route): boolean => now.has(place(route)) && before.has(place(route));
  const keys: ((route: Route) => string | undefined)[] = [
    (route) => `${place(route)} ${route.path}`,
    (route) => address(route) && `${nameOf(route)} ${address(route)}`,
    place,
    (route) =>
      stays(route) ? undefined : address(route) && `${pathNow(route.view.path)} ${address(route)} ${route.action}`,
    (route) => (!stays(route) && /\w/.test(route.path ?? '') ? address(route) : undefined),
  ];
  const pairs = new Map<Route, Route>();
  for (const keyOf of keys) {
    const taken = new Set(pairs.values());
    const free = groupBy(
      bases.filter((route) => !taken.has(route)),
      keyOf,
    );
    for (const route of heads) {
      const key = pairs.has(route) ? undefined : keyOf(route);
      const match = key === undefined ? undefined : free.get(key)?.shift();
      if (match) pairs.set(route, match);
    }
  }
  return pairs;
}

/** Such as "`DELETE /users/{id}`". */
export function labelOf(route: Route, method?: string): string {
  const verb = route.methods.length === 1 ? route.methods[0] : method;
  return `\`${route.path === undefined || /[(\\]/.test(route.path) ? nameOf(route) : [verb, route.path].filter(Boolean).join(' ')}\``;
}

export function placeOf({ handler, view }: Route): { path: string; line: number; endLine: number } {
  const { path, node } = handler?.path === view.path ? handler : view;
  const line = 'nameLine' in node ? node.nameLine : node.line;
  return { path, line, endLine: line };
}
