// Findings for a new route that lacks what the routes beside it have.
import type { Access } from '../../../../python/contexts/access/access.js';
import { holdsPassword } from '../../../../python/contexts/access/passwords.js';
import {
  type Fact,
  implies,
  isOwnership,
  isPrivilege,
  wordsFor,
} from '../../../../python/contexts/access/requirement.js';
import type { Route } from '../../../../python/contexts/access/routes.js';
import { makerOf } from '../../../../python/models/wiring/routes.js';
import type { Program } from '../../../../python/program.js';
import { codeOf } from '../../../../python/syntax/code-of.js';
import { distinct } from '../../../../support/distinct.js';
import { groupBy } from '../../../../support/group-by.js';
import type { Hit } from '../../rule.js';
import { type Compared, comparedRoutes, labelOf, placeOf } from './compared-routes.js';

/** Fewer routes than this may agree by chance. */
const MIN_GUARDED = 3;
const MIN_FILTERED = 2;
/** A route that takes one of these has its own way of knowing who calls. */
const TAKES_SECRET = /token|passw|secret|signature|hmac|\bsigning\b/i;
const SIGNS_UP = /sign.?(up|in)|regist(er|ration)|log.?in/i;

export function unguardedRoutes(program: Program): Hit[] {
  const routerOf = ({ wiring, isDjango }: Route): number | undefined =>
    !isDjango && wiring.kind === 'Call' ? makerOf(program.index, wiring.func)?.start : undefined;
  const groups = groupBy(comparedRoutes(program), ({ route }) => `${route.view.path} ${routerOf(route)}`);
  return [...groups.values()].flatMap((group) => unguardedAmong(program, group));
}

const codeBehind = ({ route }: Compared): unknown => route.handler ?? route.view;

/** `group` has the routes of one file and router. */
function unguardedAmong(program: Program, group: readonly Compared[]): Hit[] {
  const { index, base, change } = program;
  const old = groupBy(
    group.filter(({ before }) => before),
    ({ route }) => route.view,
  );
  const isNew = ({ route }: Compared): boolean =>
    !old.get(route.view)?.some((one) => one.route.action === route.action);
  const isInChange = ({ route }: Compared): boolean =>
    !base || change.changedPaths.has(route.view.path) || change.changedPaths.has(index.locate(route.wiring).path);
  const candidates = distinct(group.filter(isNew), codeBehind).filter(isInChange);
  if (candidates.length === 0) return [];
  // Two new routes that both lack a guard do not excuse each other.
  const evidence = group
    .filter((one) => !isNew(one) || !base || one.now().some(({ guards }) => guards.length > 0))
    .filter((one) => !isMeantToBeOpen(one) && !signsUp(one.route, program));
  const hasNothingToLack = ({ now }: Compared): boolean =>
    now().every(({ requirement, lookups }) => requirement.flat().length === 0 && lookups.size === 0);
  if (evidence.every(hasNothingToLack)) return [];

  return candidates.flatMap((candidate) => {
    const [{ route }, own] = [candidate, candidate.now()];
    const siblings = evidence.filter((one) => codeBehind(one) !== codeBehind(candidate));
    const isUsual = (doubt: string): boolean =>
      siblings.some(({ now }) => now().some(({ doubts }) => doubts.has(doubt)));
    if (
      own.length === 0 ||
      signsUp(route, program) ||
      own.some(({ isPublic, doubts }) => isPublic || ![...doubts].every(isUsual))
    )
      return [];
    return lackedGuard(route, own, siblings) ?? lackedFilter(program, route, own, siblings) ?? [];
  });
}

/** Those who sign up or in have no account to show yet. */
function signsUp({ handler, path }: Route, { index }: Program): boolean {
  if (!handler || !SIGNS_UP.test(`${handler.name} ${path}`)) return false;
  return handler.node.parameters.some((parameter) => holdsPassword(parameter, index));
}

/** Such a route is no evidence that its neighbours may go unguarded. */
function isMeantToBeOpen({ route, now }: Compared): boolean {
  return now().some(({ isPublic }) => isPublic) || (factsOf(now()).length === 0 && isHarmless(route, now()));
}

const viewsIn = (routes: readonly Compared[]): number => new Set(routes.map(codeBehind)).size;
const factsOf = (all: readonly Access[]): Fact[] => all.flatMap(({ guards }) => guards).flatMap(({ facts }) => facts);

function traceOf(siblings: readonly Compared[], note: string): Hit['trace'] {
  return siblings
    .slice(0, MIN_GUARDED)
    .map(({ route }) => ({ path: placeOf(route).path, line: placeOf(route).line, note: `${labelOf(route)} ${note}` }));
}

function lackedGuard(route: Route, own: readonly Access[], siblings: readonly Compared[]): Hit | undefined {
  const ways = siblings.flatMap((one) => one.now()).flatMap(({ requirement }) => requirement);
  // Guarded writes say nothing of whether reading is meant to be open.
  const isOnlyReader =
    route.methods.every((method) => method === 'GET') && !siblings.some((one) => one.route.methods.includes('GET'));
  if (viewsIn(siblings) < MIN_GUARDED || isOnlyReader) return undefined;
  const login: Fact = { kind: 'login', key: 'login', chain: [] };
  const common = [...(ways[0] ?? []), login].filter(
    (fact) =>
      !isOwnership(fact) && fact.kind !== 'verdict' && ways.every((way) => way.some((one) => implies(one, fact))),
  );
  const held = factsOf(own);
  const isFiltered = own.some(({ lookups }) => [...lookups.values()].some(({ owner }) => owner));
  // A route with a check of its own kind was thought about.
  const hasOwnCheck = held.some((fact) => isPrivilege(fact) && !common.some((one) => implies(one, fact)));
  const lacked = common.filter(
    (fact) => !held.some((one) => implies(one, fact)) && (isPrivilege(fact) ? !isFiltered : held.length === 0),
  );
  if (ways.length === 0 || lacked.length === 0 || hasOwnCheck || isHarmless(route, own)) return undefined;
  const words = wordsFor(lacked);
  const message = `${labelOf(route)} does not require ${words}, though ${viewsIn(siblings)} routes beside it do.`;
  return {
    ...placeOf(route),
    subject: labelOf(route),
    message,
    cwe: isPrivilege(lacked[0] ?? login) || held.length > 0 ? 862 : 306,
    trace: traceOf(siblings, `requires ${words}`),
  };
}

/** A page that is the same for everyone, or a route that is given a secret to check. */
function isHarmless({ handler, path, methods, isDjango }: Route, own: readonly Access[]): boolean {
  const hasLookups = own.some(({ lookups }) => lookups.size > 0);
  if (!handler) return !hasLookups;
  if (TAKES_SECRET.test(`${codeOf(handler.node)} ${path}`) && !hasLookups) return true;
  // A view of Django's that makes no response has yet to be written.
  if (isDjango && handler.calls.length === 0) return true;
  const isOnlyWrite = !methods.includes('GET');
  const works = handler.calls.some(
    ({ func }) =>
      !/(^|\.)(render\w*|jsonify|redirect|url_for|reverse|\w*Response)$/.test(codeOf(func).split(' ')[0] ?? ''),
  );
  return !works && !isOnlyWrite && !/[<{]/.test(path ?? '');
}

function lackedFilter(
  { index }: Program,
  route: Route,
  own: readonly Access[],
  siblings: readonly Compared[],
): Hit | undefined {
  const lookups = own.flatMap((access) => [...access.lookups.values()]);
  if (lookups.some(({ owner }) => owner) || /token|secret/i.test(route.path ?? '')) return undefined;
  for (const { model, byId } of lookups) {
    if (!byId) continue;
    const uses = siblings.flatMap((sibling) => {
      const same = sibling
        .now()
        .flatMap((access) => [...access.lookups.values()])
        .filter((one) => one.model === model);
      const facts = factsOf(sibling.now());
      const isOwned = same.some(({ owner }) => owner) || (same.length > 0 && facts.some(isOwnership));
      return isOwned || same.some((one) => one.byId) ? { sibling, isOwned, facts } : [];
    });
    const owned = uses.filter(({ isOwned }) => isOwned);
    const isExcused = (facts: readonly Fact[]): boolean =>
      facts.some(
        (fact) =>
          isOwnership(fact) ||
          fact.kind === 'verdict' ||
          (isPrivilege(fact) && !owned.every((one) => one.facts.some(({ key }) => key === fact.key))) ||
          /^(staff|superuser)$/.test(fact.kind),
      );
    const filtering = owned.map(({ sibling }) => sibling);
    if (
      viewsIn(filtering) < MIN_FILTERED ||
      isExcused(factsOf(own)) ||
      uses.some(({ isOwned, facts }) => !isOwned && !isExcused(facts))
    )
      continue;
    const message = `${labelOf(route)} fetches any \`${model}\` by its id, though the routes beside it keep to the current user's own.`;
    const place = index.locate(byId).path === route.view.path ? index.locate(byId) : placeOf(route);
    return { ...place, subject: labelOf(route), message, cwe: 639, trace: traceOf(filtering, 'checks the owner') };
  }
  return undefined;
}
