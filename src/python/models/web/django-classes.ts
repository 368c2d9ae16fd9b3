import type { CodeIndex } from '../../semantic/names/code-index.js';
import { shortName } from '../../semantic/scopes/methods.js';
import type { ClassScope, FunctionScope } from '../../semantic/scopes/scope.js';
import type { Expression } from '../../syntax/ast.js';
import { classSetting } from '../inputs/aliases.js';
import { type Handler, methodsIn, verbHandlers, VERBS } from '../wiring/routes.js';
import { actionOf, ACTIONS, extraActions, lookupOf, mappingOf, serializerHandlers } from './rest-framework.js';

const ANSWERS_GET =
  /(Template|Redirect|Detail|List|Form|Create|Update|Delete|Archive)View$|(List|Retrieve)\w*(APIView|Mixin)$|ModelViewSet$/;
const HAS_ACTIONS = /^rest_framework\..*(ViewSet|\wAPIView|ModelMixin)$/;
const FORM_HOOKS = ['form_valid', 'form_invalid'];
const READ_HOOKS = ['get_context_data', 'get_queryset', 'filter_queryset', 'get_object', 'get_redirect_url'];

export interface Wired extends Pick<Handler, 'wiring' | 'route'> {
  /** Set for a view set that a router routes below `route`: what the router ends each route with. */
  readonly ending?: string;
  /** The dict in `as_view({'get': 'list'})`. */
  readonly actions?: Expression;
}

/** Whether Django or Django REST framework may call a method of a view. */
export function isViewMethod(method: FunctionScope, index: CodeIndex): boolean {
  return (
    [...FORM_HOOKS, ...READ_HOOKS, ...Object.keys(ACTIONS)].includes(shortName(method)) || takesRequest(method, index)
  );
}

export function takesRequest(method: FunctionScope, index: CodeIndex): boolean {
  const name = shortName(method);
  const isAction = Object.hasOwn(ACTIONS, name) && !name.startsWith('perform_');
  return isAction || [...VERBS, 'dispatch'].includes(name) || Boolean(actionOf(method, index) ?? mappingOf(method));
}

/** The route of a view's action. A router puts the actions on one object, and the extra ones, below the view set's. */
export function actionRoutes(
  index: CodeIndex,
  self: ClassScope,
  { wiring, route, ending }: Wired,
): (isDetail: boolean, ...below: (string | undefined)[]) => Pick<Handler, 'wiring' | 'route' | 'inputs'> {
  const isRouted = ending !== undefined || (route === undefined && index.inherits(self, /^rest_framework\..*ViewSet$/));
  const lookup = isRouted ? lookupOf(index, self) : undefined;
  return (isDetail, ...below) => {
    if (!lookup) return { wiring, route };
    const parts = [route?.replace(/\/$/, ''), ...(isDetail ? [`<${lookup.name}>`] : []), ...below];
    const whole = parts.includes(undefined) ? undefined : parts.join('/') + (ending ?? '') || '/';
    return { wiring, route: whole, inputs: isDetail ? { [lookup.name]: lookup.input } : {} };
  };
}

export function classHandlers(index: CodeIndex, self: ClassScope, wired: Wired): Handler[] {
  const { wiring, route, actions } = wired;
  const at = actionRoutes(index, self, wired);
  const named = (name: string, methods: Handler['methods'], isDetail = false): Handler[] => {
    const scope = index.methodOf(self, name);
    return scope ? [{ ...at(isDetail), scope, self, methods }] : [];
  };
  /** With a dict of actions, only those that it names are routed here, by the methods that it gives. */
  const methodsOf = (name: string, usual: Handler['methods']): Handler['methods'] => {
    if (actions?.kind !== 'Dict') return usual;
    const action = name.replace('perform_', '');
    const isIt = (given?: string): boolean => given === action || (action !== name && given === `partial_${action}`);
    return actions.items.flatMap(({ key, value }) =>
      isIt(index.stringOf(value)) ? (index.stringOf(key)?.toUpperCase() ?? []) : [],
    );
  };

  const standard = index.inherits(self, HAS_ACTIONS) ? Object.entries(ACTIONS) : [];
  const all = [
    ...verbHandlers(index, self, { wiring, route }),
    ...standard.flatMap(([name, [method, isDetail]]) => named(name, methodsOf(name, [method]), isDetail)),
    ...FORM_HOOKS.flatMap((name) => named(name, ['POST'])),
    ...READ_HOOKS.flatMap((name) =>
      named(name, index.inherits(self, ANSWERS_GET) ? ['GET'] : undefined, name === 'get_object'),
    ).map((handler) => ({ ...handler, inputs: at(true).inputs })),
    ...extraActions(index, self).map(({ scope, methods, isDetail, path }) => ({
      ...at(isDetail, path),
      scope,
      self,
      methods: methodsOf(shortName(scope), methods),
    })),
    ...(['create', 'update'] as const).flatMap((action) => {
      const methods = methodsOf(`perform_${action}`, [action === 'create' ? 'POST' : 'PUT']);
      return serializerHandlers(index, self, action).map((handler) => ({
        ...at(action === 'update'),
        ...handler,
        methods,
      }));
    }),
    ...named('dispatch', undefined),
  ];
  const allowed = methodsIn(index, classSetting(self, 'http_method_names', index), undefined);
  const isAllowed = (method: string): boolean => typeof allowed !== 'object' || allowed.includes(method);
  return all.filter(({ methods }) => typeof methods !== 'object' || methods.some(isAllowed));
}
