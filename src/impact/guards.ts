import type { Compared } from '../checkers/rules/access/analysis/compared-routes.js';
import { lossesOf } from '../checkers/rules/access/analysis/weakened.js';
import type { Change } from '../domain/change.js';
import { type Access, accessOf } from '../python/contexts/access/access.js';
import { isOpen, isPrivilege, type Requirement, wordsFor } from '../python/contexts/access/requirement.js';
import type { Route } from '../python/contexts/access/routes.js';
import type { Side } from '../python/side.js';
import { distinct } from '../support/distinct.js';

const OWN_ROWS = "the user's own rows";

/** What a route requires, in words. */
export function guardsOf(route: Route, side: Side): string[] {
  return wordsOf(accessOf(route, side));
}

/** Whether a route's guards differ from the base's. It has lost one only where the rule on weakened checks says so. */
export function guardChanges(compared: Compared, change: Change): { differs: boolean; lostGuards?: string[] } {
  const lost = lossesOf(compared, change).map(({ facts, lookup }) => (lookup ? OWN_ROWS : wordsFor(facts)));
  if (lost.length > 0) return { differs: true, lostGuards: distinct(lost) };
  const keysOf = (access: readonly Access[]): string =>
    distinct(access.flatMap(({ requirement }) => requirement.flat().map(({ key }) => key)))
      .sort()
      .join();
  return { differs: keysOf(compared.earlier()) !== keysOf(compared.now()) };
}

/** The strictest that can be said in few words. A check that only some requests meet is named if there is no other. */
function wordsOf(access: readonly Access[]): string[] {
  const guards = access.flatMap((each) => each.guards);
  const always = guards.map(({ requirement }) => requirement).filter((each) => each.length > 0 && !isOpen(each));
  const privileged = always.filter((requirement) => requirement.every((way) => way.some(isPrivilege)));
  if (privileged.length > 0) return distinct(privileged.map(waysIn));
  if (always.length === 0) return guards.slice(0, 1).map(({ facts }) => `${wordsFor(facts)} in some cases`);
  const lookups = access.flatMap((each) => [...each.lookups.values()]);
  const isLimited = lookups.some(({ owner, model }) => owner && !/^(\?|Users?)$/.test(model));
  return distinct([...always.map(waysIn), ...(isLimited ? [OWN_ROWS] : [])]);
}

/** That a superuser gets in too goes without saying. */
function waysIn(requirement: Requirement): string {
  const usual = requirement.filter((way) => !way.some(({ kind }) => kind === 'superuser'));
  const ways = distinct((usual.length > 0 ? usual : requirement).map(wordsFor));
  // Two tests can have the same words, and "A and B, or A" is A.
  const repeats = (way: string): boolean => ways.some((other) => way !== other && way.split(' and ').includes(other));
  return ways.filter((way) => !repeats(way)).join(', or ');
}
