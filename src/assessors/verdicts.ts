import type { Observation } from '../domain/observation.js';
import { SEVERITIES } from '../domain/severity.js';
import { compareSeverity, milder } from '../gate/severity.js';
import { groupBy } from '../support/group-by.js';
import { oneLine, type Verdict } from './requests/replies.js';
import type { Claim } from './specialists/claim.js';

/** Applies the verifier's verdicts. Of upheld claims about one fault, only the worst is kept. */
export function judged(claims: readonly Claim[], verdicts: readonly Verdict[]): Observation[] {
  const verdictOn = (id: number): Verdict | undefined => verdicts.find((each) => each.id === id);
  const all = claims.map((claim, at) => ({ id: at + 1, seen: withVerdict(claim, verdictOn(at + 1)) }));
  const isUpheld = (id: number): boolean => all[id - 1]?.seen.model?.verification === 'upheld';
  const faultOf = (id: number): number => {
    const earlier = verdictOn(id)?.sameAs ?? 0;
    return earlier < id && isUpheld(id) && isUpheld(earlier) ? faultOf(earlier) : id;
  };
  return [...groupBy(all, ({ id }) => faultOf(id)).values()].flatMap((same) => {
    const ranked = same.map(({ seen }) => seen).sort(rank);
    const [lead] = ranked;
    // Triage joins what two specialists say of one line, and names both as sources.
    return ranked.filter(
      (seen) =>
        seen === lead || (seen.checker !== lead?.checker && seen.path === lead?.path && seen.line === lead.line),
    );
  });
}

function rank(a: Observation, b: Observation): number {
  const isSecurity = ({ dimension }: Observation): number => Number(dimension === 'security');
  // A claim that quotes an unchanged line cannot count, so it must not stand in for one that can.
  const isOld = ({ model }: Observation): number => Number(model?.restsOn === 'unchanged');
  return isOld(a) - isOld(b) || compareSeverity(a.severity, b.severity) || isSecurity(b) - isSecurity(a);
}

function withVerdict({ observation, namesWeakness }: Claim, verdict?: Verdict): Observation {
  if (!verdict) return observation;
  // Whoever opens a hole also writes the description, so stated intent clears no security finding.
  const isIntended = verdict.verdict === 'intended' && !namesWeakness;
  if (verdict.verdict === 'refuted' || isIntended) {
    const reason = oneLine(verdict.reason) || 'The verifier refuted it.';
    const dismissed = isIntended ? `The change says that it intends this. ${reason}` : reason;
    return { ...observation, dismissed, model: { ...observation.model, verification: 'refuted' } };
  }
  const oneLower = SEVERITIES[SEVERITIES.indexOf(observation.severity) + 1] ?? 'info';
  const lowered = milder(verdict.verdict === 'lowered' ? oneLower : observation.severity, verdict.severity);
  const severity = verdict.verdict === 'intended' ? observation.severity : lowered;
  return { ...observation, severity, model: { ...observation.model, verification: 'upheld' } };
}
