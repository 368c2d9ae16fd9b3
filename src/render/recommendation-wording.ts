import type { Finding, Recommendation } from '../domain/finding.js';
import type { Report } from '../domain/report.js';
import { listOf, plural } from '../support/words.js';
import { placeOf } from './finding-wording.js';
import { isNotable, newFindings } from './selection.js';

/**
 * The recommendations that say more than their findings do. One that quotes its finding only repeats it.
 * But where they gather a whole target's findings, which are too many to read one by one, all are kept as its plan.
 */
export function recommendationsWorthShowing({ recommendations, findings, scope }: Report): Recommendation[] {
  if (scope.kind === 'target' && recommendations.some((one) => one.findings.length > 1)) return recommendations;
  const messages = new Map(findings.map(({ fingerprint, message }) => [fingerprint, message.replace(/\.$/, '')]));
  return recommendations.filter(
    ({ action, findings: ids }) => !ids.some((id) => action.includes(`“${messages.get(id)}”`)),
  );
}

/** What to do first and what can wait, in one line. Empty when there is nothing new. */
export function orderOfWork(report: Report): string {
  const fresh = newFindings(report);
  const places = (findings: readonly Finding[]): string =>
    listOf([...new Set(findings.map((finding) => `\`${placeOf(finding)}\``))], 3);
  const blocking = fresh.filter((finding) => finding.blocking);
  const notable = fresh.filter((finding) => isNotable(finding) && !finding.blocking);
  const minor = fresh.length - blocking.length - notable.length;
  const isScoreLow = report.verdict === 'block' && blocking.length === 0;
  return [
    blocking.length > 0 && `Fix ${places(blocking)} to pass the gate.`,
    notable.length > 0 && `${blocking.length > 0 ? 'Then look' : 'Look'} at ${places(notable)}.`,
    minor > 0 &&
      `The ${minor > 1 ? plural(minor, 'minor note') : 'minor note'} ${isScoreLow ? 'also took from the score' : 'can wait'}.`,
  ]
    .filter(Boolean)
    .join(' ');
}
