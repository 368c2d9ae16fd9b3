import type { Deduction, Report } from '../domain/report.js';
import type { Scores } from '../domain/settings.js';
import { type Dimension, DIMENSIONS } from '../domain/severity.js';
import { isMissed } from '../gate/status.js';
import { figure, listOf } from '../support/words.js';
import { type Coverage, coverageOf } from './coverage-wording.js';
import { comparesWithEarlier, newFindings } from './selection.js';
import { tally } from './wording.js';

/** How one dimension, or the whole, stands. */
export interface Standing extends Coverage {
  name: keyof Scores;
  /** Absent when no finding lowered it: a full score would promise more than was checked. */
  score?: number;
  /** What lowered the score. Without one, `No new findings`, `Not checked` or the like. */
  reason: string;
}

/** The four dimensions, and then `overall` if any of them has a score. None when there was no Python to review. */
export function standings(report: Report): Standing[] {
  const parts = DIMENSIONS.map((name): Standing => {
    const score = report.scores[name] < 10 ? report.scores[name] : undefined;
    const coverage = coverageOf(report, name);
    return { name, score, reason: scoreReason(report, name), ...coverage };
  });
  if (parts.every(({ score }) => score === undefined)) return report.scope.files.length > 0 ? parts : [];
  return [...parts, { name: 'overall', score: report.scores.overall, reason: scoreReason(report, 'overall') }];
}

function scoreReason(report: Report, name: keyof Scores): string {
  if (name === 'overall') return overallReason(report.scores);
  const own = report.deductions.filter(({ dimension }) => dimension === name);
  const cause = ({ count, severity }: Deduction): string => `${figure(count)} ${severity}`;
  const slight = own.filter(({ points }) => points === 0).map(cause);
  const reasons = [
    ...own.filter(({ points }) => points > 0).map((taken) => `−${taken.points.toFixed(1)} for ${cause(taken)}`),
    ...(slight.length > 0 ? [`under 0.1 for ${listOf(slight)}`] : []),
  ];
  return reasons.join(', ') || withoutDeductions(report, name);
}

function overallReason(scores: Scores): string {
  const cap = (['correctness', 'security'] as const).find((part) => Math.abs(scores[part] + 1 - scores.overall) < 0.01);
  return cap && scores.overall < 10
    ? `At most one point above ${cap}, so that the other scores cannot hide a fault there`
    : 'The mean of the four, in which correctness and security weigh most';
}

function withoutDeductions(report: Report, name: Dimension): string {
  const fresh = newFindings(report).filter(({ dimension }) => dimension === name);
  if (fresh.length > 0) return `${tally(fresh)}${fresh.some(({ counts }) => counts) ? '' : ', not counted'}`;
  if (report.scope.files.length === 0) return 'No Python to review';
  if (!coverageOf(report, name).lookedFor) return 'Not checked';
  return comparesWithEarlier(report) ? 'No new findings' : 'No findings';
}

export function scoresCaption({ scope, notChecked }: Report): string {
  const what =
    scope.kind === 'change' ? 'this change' : scope.baseline ? 'what is new since the baseline' : 'the whole target';
  return `Scores for ${what}${notChecked.some(isMissed) ? ', as far as it was checked' : ''}`;
}
