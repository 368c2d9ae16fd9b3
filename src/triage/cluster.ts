import { groupBy } from '../support/group-by.js';
import { memoise } from '../support/memoise.js';
import type { Dialect } from '../domain/dialect.js';
import type { GateSettings } from '../domain/settings.js';
import { compareSeverity } from '../gate/severity.js';
import { compareText } from '../support/words.js';
import { isSameFault } from './same-fault.js';
import type { Compared } from './located.js';

/** The observations of one fault; the first decides its severity, status and wording. */
export type Cluster = readonly [Compared, ...Compared[]];

/** Whether an observation can count: a checker's does, and a model's when it is verified and models may gate. */
export function isEvidence({ model }: Compared, { modelFindings }: GateSettings): boolean {
  return !model || (model.verification === 'upheld' && modelFindings === 'gate');
}

/** The members that identify a finding and can suppress it: our checkers', or else all of them. */
export function decidingMembers(members: Cluster): Cluster {
  const [first, ...rest] = members.filter(({ model, imported }) => !model && !imported);
  return first ? [first, ...rest] : members;
}

/** Joins what several checkers and assessors say about one fault. */
export function cluster(compared: readonly Compared[], gate: GateSettings, dialects: readonly Dialect[]): Cluster[] {
  // A model's claim decides a finding only if it is verified, new and more severe, so it can never lower one.
  const rank = (seen: Compared): number => Number(!isEvidence(seen, gate) || (!!seen.model && seen.status !== 'new'));
  const ordered = compared.toSorted(
    (a, b) =>
      rank(a) - rank(b) ||
      compareSeverity(a.severity, b.severity) ||
      Number(!!a.model) - Number(!!b.model) ||
      Number(a.status === 'new') - Number(b.status === 'new') ||
      Number(!a.trace) - Number(!b.trace) ||
      compareText(a.rule, b.rule),
  );

  const apart = groupBy(ordered, ({ path, status, dismissed }) =>
    [path, status === 'fixed', Boolean(dismissed)].join('\0'),
  );
  return [...apart.values()].flatMap((group) => clustersOf(group, dialects));
}

/** Each observation joins the first cluster on its lines that it belongs to, or starts one. */
function clustersOf(located: readonly Compared[], dialects: readonly Dialect[]): Cluster[] {
  const clusters: Cluster[] = [];
  const startedOn = memoise<number, [Compared, ...Compared[]][]>(() => []);
  for (const seen of located) {
    const onItsLines = Array.from({ length: seen.endLine - seen.line + 1 }, (_, i) => startedOn(seen.line + i));
    const accepts = (members: Cluster): boolean => belongs(seen, members, dialects);
    const joined = onItsLines.find((started) => started.some(accepts))?.find(accepts);
    if (joined) {
      joined.push(seen);
      continue;
    }
    const members: [Compared] = [seen];
    clusters.push(members);
    for (const started of onItsLines) started.push(members);
  }
  return clusters;
}

/** A model's claim may resemble two faults that the checkers tell apart, and must not join them. */
function belongs(seen: Compared, members: Cluster, dialects: readonly Dialect[]): boolean {
  const checked = members.find((member) => !member.model);
  return isSameFault(seen, (!seen.model && checked) || members[0], dialects);
}
