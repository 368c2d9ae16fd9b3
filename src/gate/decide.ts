import type { Report } from '../domain/report.js';
import { score } from './scores.js';
import { verdictOf } from './verdict.js';

type Facts = Pick<Report, 'findings' | 'notChecked' | 'scope' | 'gate'>;

/** The scores and the verdict, from findings that are gated. A review and a merge of shards both end here. */
export function decide({
  findings,
  notChecked,
  scope,
  gate,
}: Facts): Facts & Pick<Report, 'verdict' | 'scores' | 'deductions'> {
  const facts = { gate, ...score(findings, scope), scope, findings, notChecked };
  return { verdict: verdictOf(facts), ...facts };
}
