// The routes whose guards can be read: one for each function view, and for each action of a class.
import { isTestPath } from '../../../change/test-code.js';
import { actionRoutes, classHandlers } from '../../models/web/django-classes.js';
import { wiredViews } from '../../models/web/django-views.js';
import { ACTIONS, extraActions } from '../../models/web/rest-framework.js';
import { VERBS } from '../../models/wiring/routes.js';
import { reachOf } from '../../semantic/reach/reach.js';
import { shortName } from '../../semantic/scopes/methods.js';
import type { ClassScope, FunctionScope, Scope } from '../../semantic/scopes/scope.js';
import type { Expression, Node } from '../../syntax/ast.js';
import { lastName, withoutCall } from '../../syntax/read.js';
import type { Code } from './frame.js';

export interface Route {
  readonly isDjango: boolean;
  /** The function or class that is wired. */
  readonly view: FunctionScope | ClassScope;
  /** Absent for an action that a class inherits from the framework. */
  readonly handler?: FunctionScope;
  /** For a class, the method or action: `get`, `destroy`. */
  readonly action?: string;
  readonly path?: string;
  readonly methods: readonly string[];
  readonly wiring: Node;
  /** The view as the URL table writes it, with its wrappers. */
  readonly written?: Expression;
}

export const ANY_METHOD = ['GET', 'POST', 'PUT', 'DELETE'];
const TABLES = ['urlpatterns', 'add_url_rule', 'add_resource', 'add_api_route'];

/** The actions that a view has from its base classes. */
const INHERITED: Readonly<Record<string, RegExp>> = {
  list: /^rest_framework\..*(List\w*(Mixin|APIView)|ModelViewSet)$/,
  retrieve: /^rest_framework\..*(Retrieve\w*(Mixin|APIView)|ModelViewSet)$/,
  create: /^rest_framework\..*(Create\w*(Mixin|APIView)|\.ModelViewSet)$/,
  update: /^rest_framework\..*(Update\w*(Mixin|APIView)|\.ModelViewSet)$/,
  destroy: /^rest_framework\..*(Destroy\w*(Mixin|APIView)|\.ModelViewSet)$/,
  get: /^django\..*(Template|Redirect|Detail|List|Form|Create|Update|Delete|Archive)View$/,
  post: /^django\..*(Form|Create|Update|Delete)View$/,
};

const DJANGO = ['django', 'rest_framework'];

function routersUsed({ index, frameworks }: Code): Code['frameworks'] {
  return frameworks.filter(({ flow, packages }) => flow && 'web' in flow && index.usesPackage(...packages));
}

export function servesRequests(code: Code): boolean {
  return code.index.usesPackage(...DJANGO) || routersUsed(code).length > 0;
}

/**
 * The routes that these files define or wire, and those of these other scopes. `withUnknown` adds one for a Django
 * class whose base has actions that are not known, such as a feed.
 */
export function routesIn(
  { index, frameworks }: Code,
  paths: readonly string[],
  scopes: readonly Scope[] = [],
  withUnknown = false,
): Route[] {
  const web = routersUsed({ index, frameworks });
  const hasDjango = index.usesPackage(...DJANGO);
  const tables = index.pathsMentioning(...TABLES).flatMap((path) => (!isTestPath(path) && index.moduleAt(path)) || []);
  const reach = reachOf(index, { reviewed: paths, dependents: [], affected: [...scopes, ...tables], callees: [] });
  const others = web
    .flatMap((framework) => [...(framework.entryPoints?.(index, reach, new Map()) ?? [])])
    .flatMap((entry): Route[] => {
      if (entry.kind !== 'request' || !entry.wiredBy || entry.scope.kind !== 'function') return [];
      const { scope: handler, self, route: path, wiredBy: wiring, methods } = entry;
      const isHook =
        wiring.kind !== 'ClassDef' &&
        /_request$|errorhandler$|middleware$/.test(lastName(withoutCall(wiring as Expression)) ?? '');
      const written =
        wiring.kind === 'Call' && !wiring.parent?.kind.endsWith('Def')
          ? [...wiring.args, ...wiring.keywords.map(({ value }) => value)].find(({ kind }) => kind === 'Call')
          : undefined;
      const action = self && shortName(handler);
      return isHook
        ? []
        : [
            {
              isDjango: false,
              view: self ?? handler,
              handler,
              action,
              path,
              methods: listOf(methods),
              wiring,
              written,
            },
          ];
    });
  const django = (hasDjango ? wiredViews(index, reach) : []).flatMap(
    ({ view, written, methods, ...wired }): Route[] => {
      const route = { isDjango: true, view, written, path: wired.route, wiring: wired.wiring };
      if (view.kind === 'function') return [{ ...route, handler: view, methods: listOf(methods) }];
      const handlers = classHandlers(index, view, wired);
      const extras = extraActions(index, view).map(({ scope }) => shortName(scope));
      const actions = [
        ...VERBS,
        ...Object.keys(ACTIONS).filter((name) => !name.startsWith('perform_')),
        ...extras,
      ].flatMap((action): Route | [] => {
        const own = handlers.find(({ scope, self }) => self === view && shortName(scope) === action);
        const inherited = INHERITED[action];
        if (own) return { ...route, action, handler: own.scope, path: own.route, methods: listOf(own.methods) };
        if (!inherited || !index.inherits(view, inherited)) return [];
        const [method = action.toUpperCase(), isDetail] = ACTIONS[action] ?? [];
        const path = isDetail === undefined ? route.path : actionRoutes(index, view, wired)(isDetail).route;
        return { ...route, action, path, methods: [method] };
      });
      const isUnknown = withUnknown && actions.length === 0 && wired.route !== undefined;
      return isUnknown ? [{ ...route, methods: ANY_METHOD }] : actions;
    },
  );
  // A class that nothing routes to and that others inherit from is only their base.
  const isBase = ({ view, wiring }: Route): boolean =>
    view.kind === 'class' && wiring === view.node && index.subclassesOf(view).length > 0;
  return [...others, ...django].filter((route) => !isTestPath(route.view.path) && !isBase(route));
}

function listOf(methods: readonly string[] | 'any' | undefined): readonly string[] {
  return typeof methods === 'object' ? methods : ANY_METHOD;
}

export function nameOf({ view, action }: Route): string {
  return action ? `${view.name}.${action}` : view.name;
}
