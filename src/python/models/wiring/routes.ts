import type { Reach } from '../../semantic/reach/reach.js';
import type { CodeIndex } from '../../semantic/names/code-index.js';
import { weakMemoise } from '../../../support/memoise.js';
import type { ClassScope, FunctionScope, ModuleScope } from '../../semantic/scopes/scope.js';
import type { Call, Expression, Node } from '../../syntax/ast.js';
import { argumentOf, keywordOf, lastName, withoutCall } from '../../syntax/read.js';
import type { EntryPoint, RequestTrigger } from '../framework.js';
import { viewOf, type Views } from './views.js';
import { decoratedBy } from './wiring.js';

export const VERBS = ['get', 'head', 'post', 'put', 'patch', 'delete', 'options'];

/** A function that answers requests, before its framework has said what the parameters hold. */
export interface Handler extends Omit<RequestTrigger, 'kind'> {
  readonly scope: FunctionScope;
  readonly self?: ClassScope;
  readonly wiring: Node;
}

/** The objects on which a framework's routes are declared. */
export interface Routers {
  readonly packages: readonly string[];
  /** Matches the outside name of an application, blueprint or router. */
  readonly objects: RegExp;
}

export function entryPoint(index: CodeIndex, { wiring, ...handler }: Handler): EntryPoint {
  const note = handler.route === undefined ? 'handles requests' : `routes ${handler.route}`;
  return { kind: 'request', ...handler, wiredBy: wiring, wiring: index.step(wiring, note) };
}

const packagesByModule = weakMemoise((index: CodeIndex) =>
  weakMemoise((module: ModuleScope) => new Set(index.importsOf(module).map((name) => name.split('.')[0]))),
);

/** Whether the file that holds a node imports one of these packages. */
export function fileImports(index: CodeIndex, node: Node, packages: readonly string[]): boolean {
  const imported = packagesByModule(index)(index.moduleOf(node));
  return packages.some((name) => imported.has(name));
}

/**
 * Whether `callee` is a method of one of the routers. An application that arrives as a plain parameter, as in
 * `def register(app)`, is taken to be one when the file imports the framework and the call names a route.
 */
function isRouterMethod(index: CodeIndex, callee: Expression, routers: Routers): boolean {
  const names = index.namesOf(callee);
  if (names.length > 0 || index.resolve(callee))
    return names.some((name) => routers.objects.test(name.replace(/\.\w+$/, '')));
  const call = callee.parent;
  return (
    callee.kind === 'Attribute' &&
    call?.kind === 'Call' &&
    call.args.slice(0, 2).some((argument) => index.stringOf(argument)?.startsWith('/')) &&
    fileImports(index, callee, routers.packages)
  );
}

export function routerCalls(index: CodeIndex, views: Views, routers: Routers, ...names: readonly string[]): Call[] {
  return views.callsNamed(...names).filter((call) => isRouterMethod(index, call.func, routers));
}

/** By the call that made a blueprint, router or namespace, the first call that mounts it. */
const mounts = weakMemoise((index: CodeIndex) => {
  const calls = index.callsNamed('register_blueprint', 'include_router', 'add_namespace', 'add_router');
  const routerIn = (call: Call): Expression | undefined =>
    lastName(call.func) === 'add_router' ? argumentOf(call, 1, 'router') : call.args[0];
  return new Map(calls.toReversed().map((call) => [makerOf(index, routerIn(call)), call]));
});

/** The calls that made a route's router and those that it is mounted on, outermost first, each with its mount. */
export function routersOf(index: CodeIndex, route: Call): { made: Call; mount?: Call }[] {
  const routers: { made: Call; mount?: Call }[] = [];
  for (let made = makerOf(index, route.func); made && !routers.some((one) => one.made === made);) {
    const mount = mounts(index).get(made);
    routers.unshift({ made, mount });
    made = mount && makerOf(index, mount.func);
  }
  return routers;
}

/** The values of a keyword on a route and on the routers around it, outermost first. */
export function optionsOf(index: CodeIndex, route: Node, keyword: string): Expression[] {
  if (route.kind !== 'Call') return [];
  const calls = [...routersOf(index, route).flatMap(({ made, mount }) => (mount ? [mount, made] : made)), route];
  return calls.flatMap((call) => keywordOf(call, keyword) ?? []);
}

export function makerOf(index: CodeIndex, router: Expression | undefined): Call | undefined {
  const value = router && index.resolve(router);
  return value?.kind === 'external' || value?.kind === 'instance' ? value.origin : undefined;
}

/** FastAPI puts the prefix of the mount before the router's own; Flask's replaces it. */
function prefixOf(index: CodeIndex, made: Call, mount?: Call): string {
  const replaced =
    (mount && (keywordOf(mount, 'url_prefix') ?? argumentOf(mount, 1, 'path'))) ?? keywordOf(made, 'url_prefix');
  const parts = [mount && keywordOf(mount, 'prefix'), replaced ?? keywordOf(made, 'prefix')];
  return parts.map((part) => index.stringOf(part)?.replace(/\/$/, '') ?? '').join('');
}

/** The route that a call names, after the prefix of its blueprint or router. */
export function routeOf(index: CodeIndex, call: Call, position = 0): string | undefined {
  const written = ['rule', 'path', 'uri'].map((keyword) => argumentOf(call, position, keyword)).find(Boolean);
  const route = index.stringOf(written);
  const routers = routersOf(index, call);
  // Flask-RESTful's and Flask-RESTX's `Api(blueprint)` serves below the blueprint's prefix.
  const outermost = routers[0]?.made;
  const blueprint =
    outermost && index.is(outermost.func, /^flask_rest\w+\..*Api$/) ? makerOf(index, outermost.args[0]) : undefined;
  const around = blueprint ? [{ made: blueprint, mount: mounts(index).get(blueprint) }] : [];
  const prefixes = [...around, ...routers].map(({ made, mount }) => prefixOf(index, made, mount));
  return route === undefined ? undefined : prefixes.join('') + route;
}

/** The methods that an argument names; `fallback` when it is absent, and undefined when it is computed. */
export function methodsIn(
  index: CodeIndex,
  given: Expression | undefined,
  fallback: Handler['methods'],
): Handler['methods'] {
  if (!given) return fallback;
  const single = index.stringOf(given);
  const methods = (single === undefined ? index.stringsOf(given) : [single])?.map((method) => method.toUpperCase());
  return methods?.some((method) => method === '*' || method === 'ANY') ? 'any' : methods;
}

/** The methods of `app.get(...)`, `router.add_post(...)` or `app.route(..., methods=...)`, which may go by `position`. */
export function methodsOf(index: CodeIndex, call: Call, position = -1): Handler['methods'] {
  const verb = lastName(call.func)?.replace(/^add_/, '') ?? '';
  if (VERBS.includes(verb)) return [verb.toUpperCase()];
  if (verb.includes('websocket')) return undefined;
  const given = call.args[position] ?? keywordOf(call, 'methods') ?? keywordOf(call, 'method');
  // `**options` can hold them.
  return methodsIn(index, given, call.keywords.some(({ name }) => !name) ? undefined : ['GET']);
}

/** The methods of a class that are named for HTTP methods: `get`, or `on_get` with the prefix `on_`. */
export function verbHandlers(
  index: CodeIndex,
  self: ClassScope,
  wired: Pick<Handler, 'wiring' | 'route'>,
  nameOf: (verb: string) => string = (verb) => verb,
): Handler[] {
  return VERBS.flatMap((verb) => {
    const scope = index.methodOf(self, nameOf(verb));
    return scope ? [{ ...wired, scope, self, methods: [verb.toUpperCase()] }] : [];
  });
}

/** What a routing call wires: the definition that it decorates, or else `view`. */
export function handlersAt(
  index: CodeIndex,
  call: Call,
  view: Expression | undefined,
  route: Handler['route'],
  methods: Handler['methods'],
): Handler[] {
  const target = decoratedBy(index, call) ?? viewOf(index, view);
  const dispatch = target?.kind === 'class' && index.methodOf(target, 'dispatch_request');
  // Flask's plain `View` has this one method for all its HTTP methods.
  if (target?.kind === 'class')
    return [
      ...verbHandlers(index, target, { wiring: call, route }),
      ...(dispatch ? [{ scope: dispatch, self: target, wiring: call, route }] : []),
    ];
  return target ? [{ scope: target, wiring: call, route, methods }] : [];
}

/** The classes with such a base that no route names. They count too, since wiring is often computed. */
export function unwiredViews(
  index: CodeIndex,
  views: Views,
  wired: readonly Pick<Handler, 'self'>[],
  base: RegExp,
): ClassScope[] {
  const known = new Set(wired.flatMap(({ self }) => (self ? index.mro(self) : [])));
  return views.classes.filter((definition) => !known.has(definition) && index.inherits(definition, base));
}

/** The functions under a decorator with such an outside name, called or not. */
export function decoratedWith(index: CodeIndex, reach: Reach, name: RegExp): Handler[] {
  return reach.functions.flatMap((scope) =>
    scope.decorators.filter((one) => index.is(withoutCall(one), name)).map((wiring) => ({ scope, wiring })),
  );
}
