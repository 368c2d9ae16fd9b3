// What a visitor must be to get through some code, and whether one such requirement is as strict as another.
import type { Node } from '../../syntax/ast.js';

/** One thing that must be true of the visitor. */
export interface Fact {
  /**
   * `credential`: the session or a header has something. `trait`: any other test of the user. `verdict`: a test of
   * something that was worked out from the user. `owner`: the user is compared with an object. `found`: a query that is
   * filtered by the user has a row.
   */
  readonly kind: 'login' | 'credential' | 'staff' | 'superuser' | 'trait' | 'verdict' | 'owner' | 'found';
  /** The same for the same test, however its variables are named. */
  readonly key: string;
  /** The visitor must not have the trait, as with a ban. */
  readonly isDenial?: boolean;
  /** From where the route takes the check up to where it is made. */
  readonly chain: readonly Node[];
}

/** The ways in, each a list of facts that must all hold. What does not concern the visitor is taken to let them by. */
export type Requirement = readonly (readonly Fact[])[];

export const ANYONE: Requirement = [[]];
export const NOBODY: Requirement = [];

/** The key of a login that is made in this request, and not before it. */
export const BY_PASSWORD = 'password';

/** Past this, only what all the ways share is kept. */
const MAX_WAYS = 12;

const has = (way: readonly Fact[], { key }: Fact): boolean => way.some((fact) => fact.key === key);

export function needs(kind: Fact['kind'], chain: readonly Node[], key: string = kind): Requirement {
  return [[{ kind, key, chain }]];
}

export function either(...options: readonly Requirement[]): Requirement {
  const ways: (readonly Fact[])[] = [];
  for (const way of options.flat().sort((a, b) => a.length - b.length))
    if (!ways.some((shorter) => shorter.every((fact) => has(way, fact)))) ways.push(way);
  return ways.length > MAX_WAYS ? [(ways[0] ?? []).filter((fact) => ways.every((way) => has(way, fact)))] : ways;
}

export function both(...parts: readonly Requirement[]): Requirement {
  const asking = parts.filter((part) => part[0]?.length !== 0);
  if (asking.length <= 1) return asking[0] ?? ANYONE;
  return asking.reduce(
    (all, part) => either(all.flatMap((a) => part.map((b) => [...a, ...b.filter((fact) => !has(a, fact))]))),
    ANYONE,
  );
}

/** The requirement with each fact replaced, or left out where `change` gives nothing. */
export function mapFacts(requirement: Requirement, change: (fact: Fact) => Fact | undefined): Requirement {
  return either(...requirement.map((way) => both(...way.map(change).map((fact) => (fact ? [[fact]] : ANYONE)))));
}

export function isOpen(requirement: Requirement): boolean {
  return requirement.some((way) => way.length === 0);
}

/** Whether a fact says more than that the visitor is known. */
export function isPrivilege({ kind }: Fact): boolean {
  return kind !== 'login' && kind !== 'credential';
}

export function isOwnership({ kind }: Fact): boolean {
  return kind === 'owner' || kind === 'found';
}

/** Whether a visitor of whom `held` is true is evidently let in where `wanted` is asked. */
export function implies(held: Fact, wanted: Fact): boolean {
  if (held.key === wanted.key || held.kind === 'superuser') return true;
  // A filter on an anonymous user fails or matches nothing, but nobody means it as the check for a login.
  if (wanted.kind === 'login') return held.kind !== 'found' && !held.isDenial;
  if (wanted.kind === 'credential') return held.kind === 'login' && !wanted.key.includes(' == ');
  return held.kind === 'staff' && isOwnership(wanted);
}

/** A superuser's way in is the exception, and says least about whom the route is for. */
const weightOf = (facts: readonly Fact[]): number =>
  facts.length + (facts.some(({ kind }) => kind === 'superuser') ? 0.5 : 0);

/** The fewest facts of `wanted` that a way into `held` lacks; none when `held` is as strict. */
export function shortfall(held: Requirement, wanted: Requirement, standsFor = implies): readonly Fact[] {
  const lacking = held.map(
    (way) =>
      wanted
        .map((option) => option.filter((fact) => !way.some((one) => standsFor(one, fact))))
        .sort((a, b) => weightOf(a) - weightOf(b))[0] ?? [],
  );
  return lacking.find((facts) => facts.length > 0) ?? [];
}

const WORDS: Partial<Record<Fact['kind'], string>> = {
  login: 'a signed-in user',
  credential: 'credentials',
  staff: 'a member of staff',
  superuser: 'a superuser',
  owner: "the object's owner",
  found: "the object's owner",
};

/** Such as "a member of staff and `user.has_perm('pay')`". A login goes without saying beside anything else. */
export function wordsFor(facts: readonly Fact[]): string {
  const isImplied = (fact: Fact): boolean =>
    facts.some(
      (other) =>
        (isPrivilege(other) && !isPrivilege(fact)) ||
        (other.kind === 'login' && fact.kind === 'credential') ||
        other.key.startsWith(`${fact.key} `),
    );
  const telling = facts.filter((fact) => !isImplied(fact));
  // What credentials are compared with may be a secret, so only tests of the user are quoted.
  const words = telling.map(({ kind, key }) => {
    if (kind === 'login' && key === BY_PASSWORD) return 'the right password';
    return (
      WORDS[kind] ?? (/\buser\b/.test(key) && !key.includes('[') && key.length < 50 ? `\`${key}\`` : 'a permission')
    );
  });
  return [...new Set(words)].join(' and ');
}
