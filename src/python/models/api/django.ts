// The endpoints of Django's URL tables, with those that Django REST framework's generic views answer by themselves.
import { groupBy } from '../../../support/group-by.js';
import { weakMemoise } from '../../../support/memoise.js';
import type { CodeIndex } from '../../semantic/names/code-index.js';
import type { Reach } from '../../semantic/reach/reach.js';
import type { ClassScope, FunctionScope } from '../../semantic/scopes/scope.js';
import type { Call, Expression, Node } from '../../syntax/ast.js';
import { argumentOf } from '../../syntax/read.js';
import { ancestorsOf } from '../../syntax/walk.js';
import { classSetting, writtenOut } from '../inputs/aliases.js';
import {
  allowedMethods,
  includedBy,
  includingPatterns,
  URL_FUNCTION,
  VIEW_CLASS,
  wrappersOf,
} from '../web/django-views.js';
import { ACTIONS, extraActions } from '../web/rest-framework.js';
import { makerOf, VERBS } from '../wiring/routes.js';
import { viewOf, type Views } from '../wiring/views.js';
import { type Endpoint, pathText } from './endpoint.js';
import type { Mounting } from './routers.js';

/** The library's classes that give a view each action. */
const INHERITED: Readonly<Record<string, RegExp>> = {
  list: /^rest_framework\..*(List\w+|ModelViewSet)$/,
  create: /^rest_framework\..*(Create\w+|\.ModelViewSet)$/,
  retrieve: /^rest_framework\..*(Retrieve\w+|ModelViewSet)$/,
  update: /^rest_framework\..*(Update\w+|\.ModelViewSet)$/,
  partial_update: /^rest_framework\..*(Update\w+|\.ModelViewSet)$/,
  destroy: /^rest_framework\..*(Destroy\w+|\.ModelViewSet)$/,
};
const VIEW_SET = /^rest_framework\..*ViewSet$/;
const MAX_INCLUDES = 6;

/** An endpoint whose path starts at its view's route. */
type Answer = Pick<Endpoint, 'method' | 'path' | 'handler' | 'view' | 'action'>;

export function djangoEndpoints(index: CodeIndex, views: Views, reach: Reach): Endpoint[] {
  const patterns = views
    .callsNamed('path', 're_path', 'url')
    .filter((call) => index.is(call.func, URL_FUNCTION) && !includedBy(call));
  const registrations = views
    .callsNamed('register')
    .filter(({ func }) => index.is(func, /^rest_framework.*Router\(\)\.register$/));
  const routed = [...patterns, ...registrations].flatMap((wiring) => {
    const isPattern = patterns.includes(wiring);
    const given = argumentOf(wiring, 1, isPattern ? 'view' : 'viewset');
    const own = pathText(index, argumentOf(wiring, 0, isPattern ? 'route' : 'prefix'));
    const answers = answersOf(index, viewOf(index, given), given && writtenOut(given, index));
    return mountingsOf(index, isPattern ? wiring : (makerOf(index, wiring.func) ?? wiring)).flatMap(
      ({ prefix, ...mounting }) =>
        answers.map((answer) => ({
          ...answer,
          ...mounting,
          wiring,
          path: `/${prefix}${own}${answer.path ?? ''}`.replace('//', '/'),
        })),
    );
  });
  const known = new Set(routed.flatMap(({ view, handler }) => [handler, ...(view ? index.mro(view) : [])]));
  const unrouted = reach.reviewed.flatMap(({ classes, functions }) => [
    ...classes.filter((each) => index.inherits(each, VIEW_CLASS)),
    ...functions.filter(({ node, parent }) => parent.kind === 'module' && node.parameters[0]?.name === 'request'),
  ]);
  return [
    ...routed,
    ...unrouted
      .filter((view) => !known.has(view))
      .flatMap((view) =>
        answersOf(index, view).map((each) => ({ ...each, path: undefined, wiring: view.node, routers: [] })),
      ),
  ];
}

function answersOf(index: CodeIndex, view?: FunctionScope | ClassScope, written?: Expression): Answer[] {
  if (!view) return [{ method: '*' }];
  if (view.kind === 'function') {
    const methods = allowedMethods(index, view, wrappersOf(written));
    return (typeof methods === 'object' ? methods : ['*']).map((method) => ({ method, handler: view }));
  }
  const allowed = index.stringsOf(classSetting(view, 'http_method_names', index));
  return classAnswers(index, view, written?.kind === 'Call' ? written.args[0] : undefined)
    .filter(({ method }) => method === '*' || (allowed?.includes(method.toLowerCase()) ?? true))
    .map((answer) => ({ ...answer, view }));
}

/** `mapping` is the dict in `as_view({'get': 'list'})`. */
function classAnswers(index: CodeIndex, view: ClassScope, mapping?: Expression): Answer[] {
  const running = (method: string, action: string): Answer => ({
    method,
    action,
    handler: index.methodOf(view, action),
  });
  if (mapping?.kind === 'Dict')
    return mapping.items.map(({ key, value }) =>
      running(index.stringOf(key)?.toUpperCase() ?? '*', index.stringOf(value) ?? ''),
    );
  const isViewSet = index.inherits(view, VIEW_SET);
  const standard = Object.entries(INHERITED).flatMap(([action, base]) => {
    const [method = '*', isDetail] = ACTIONS[action] ?? [];
    const isAnswered = index.inherits(view, base) || (isViewSet && index.methodOf(view, action));
    return isAnswered ? { ...running(method, action), path: isViewSet ? (isDetail ? '/<pk>/' : '/') : '' } : [];
  });
  const verbs = VERBS.flatMap((verb) => {
    const [method, handler] = [verb.toUpperCase(), index.methodOf(view, verb)];
    return handler ? { ...standard.find((each) => each.method === method), method, handler } : [];
  });
  const extra = extraActions(index, view).flatMap(({ scope, methods, isDetail, path = '«action»' }) =>
    (typeof methods === 'object' ? methods : ['*']).map((method) => ({
      method,
      handler: scope,
      path: `${isDetail ? '/<pk>' : ''}/${path}/`,
    })),
  );
  // Django's own generic views, and those of other libraries, answer methods that are not listed here.
  const inheritsMore = index.externalBases(view).some((base) => !/^rest_framework\.|\.View$|Mixin$/.test(base));
  const kept = standard.filter(({ method }) => !verbs.some((each) => each.method === method));
  return [
    ...verbs,
    ...kept,
    ...extra,
    ...(inheritsMore ? [{ method: '*' }, ...(isViewSet ? [{ method: '*', path: '/<pk>/' }] : [])] : []),
  ];
}

/** The `include` patterns, by the list, router or file that each includes; under `undefined` when it is computed. */
const includesByTarget = weakMemoise((index: CodeIndex) =>
  groupBy(includingPatterns(index), (pattern): Node | string | undefined => {
    const included = includedBy(pattern);
    const dotted = index.stringOf(included);
    const value = dotted ? index.lookUp(dotted, index.moduleOf(pattern).path) : included && index.resolve(included);
    if (value?.kind === 'literal') return value.node;
    return value?.kind === 'module' ? value.path : (makerOf(index, included) ?? dotted ?? value?.kind);
  }),
);

/** Every chain of `include`s that leads to a pattern, or to the call that made a router. */
export function mountingsOf(index: CodeIndex, pattern: Call, chain: readonly Call[] = []): Mounting[] {
  const includes = [pattern, ...ancestorsOf(pattern), index.moduleOf(pattern).path]
    .map(
      (place) =>
        includesByTarget(index)
          .get(place)
          ?.filter((each) => each !== pattern && !chain.includes(each)) ?? [],
    )
    .find((found) => found.length > 0);
  if (!includes || chain.length > MAX_INCLUDES)
    return [
      includesByTarget(index).has(undefined)
        ? { prefix: '«include»', routers: [] }
        : { prefix: '', routers: [], isUnmounted: chain.length === 0 },
    ];
  return includes.flatMap((include) =>
    mountingsOf(index, include, [...chain, pattern]).map(({ prefix, routers, isUnmounted }) => ({
      isUnmounted,
      prefix: prefix + pathText(index, argumentOf(include, 0, 'route')),
      routers: [...routers, include],
    })),
  );
}
