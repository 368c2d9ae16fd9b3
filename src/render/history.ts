import type { Finding } from '../domain/finding.js';
import type { Answer, PastFinding, StoredReview, Trend } from '../domain/history.js';
import { memoise } from '../support/memoise.js';
import { SCORE_NAMES } from '../domain/severity.js';
import { sumOf } from '../support/sum-of.js';
import { listOf, plural, shortCommit } from '../support/words.js';
import { placeOf } from './finding-wording.js';
import { newFindings } from './selection.js';
import { terminalLine, terminalText } from './terminal-text.js';
import { tally } from './wording.js';

const BARS = '▁▂▃▄▅▆▇█';
const MOST_BARS = 40;
const TOP_SCORE = 10;

/** The latest `limit` reviews as a table, then the trends. */
export function renderHistory(reviews: readonly StoredReview[], trends: readonly Trend[], limit: number): string {
  const rows = reviews.slice(0, limit).map((review) => {
    const { scope, verdict, scores } = review.report;
    const part = scope.shard ? `, shard ${scope.shard.index}/${scope.shard.count}` : '';
    const what = `${scope.kind}, ${plural(scope.files.length, 'file')}${part}`;
    return [
      review.id,
      timeOf(review),
      what,
      shortCommit(scope.head),
      verdict,
      // A full score would promise more than was checked.
      scores.overall < TOP_SCORE ? scores.overall.toFixed(1) : '–',
      tally(newFindings(review.report)),
    ];
  });
  return paragraphs([
    [
      ...table([['Review', 'Time (UTC)', 'Of', 'Head', 'Verdict', 'Score', 'New findings'], ...rows]),
      ...leftOut(reviews.length - limit, 'earlier review'),
    ],
    ...trends.map(trendLines),
  ]);
}

export function renderMatches(matches: readonly PastFinding[], limit: number): string {
  if (matches.length === 0) return 'No stored finding matches.\n';
  return paragraphs([...matches.slice(0, limit).map(matchLines), leftOut(matches.length - limit, 'more finding')]);
}

export function renderAnswer({ text, cited }: Answer): string {
  const sources = cited.map(({ review, finding }) => {
    const what = finding ? `${finding.fingerprint}  ${titleOf(finding)}` : `verdict ${review.report.verdict}`;
    return `  review ${review.id}  ${timeOf(review)}  ${what}`;
  });
  const footing =
    sources.length > 0
      ? ['A model wrote this from:', ...new Set(sources)]
      : ['A model wrote this, and cited no stored review.'];
  return `${terminalText(text.trim())}\n\n${paragraphs([footing])}`;
}

function matchLines({ finding, review, first, times, absentFrom }: PastFinding): string[] {
  const dated = (stored: StoredReview): string => `${stored.id} (${timeOf(stored)})`;
  return [
    `${titleOf(finding)}  ${finding.fingerprint}`,
    `  ${finding.message}`,
    ...(finding.advice ? [`  Fix: ${finding.advice}`] : []),
    `  Was ${finding.status} in review ${dated(review)}.`,
    ...(times > 1 ? [`  In ${plural(times, 'review')} since ${dated(first)}.`] : []),
    ...(absentFrom && finding.status !== 'fixed' ? [`  No longer in ${dated(absentFrom)}.`] : []),
  ];
}

function trendLines({ kind, target, baseline, scores, blocked, commonest }: Trend): string[] {
  const subject = kind === 'change' ? 'Changes' : `The whole of ${target === '.' ? 'the project' : target}`;
  const rows = SCORE_NAMES.map((name) => {
    const series = scores.map((score) => score[name]);
    return [`  ${name}`, series.slice(-MOST_BARS).map(barOf).join(''), summaryOf(series, kind)];
  });
  const rules = commonest.map(({ rule, findings }) => `${rule} (${findings})`);
  return [
    `${subject}${baseline ? ', against a baseline' : ''}: ${plural(scores.length, 'review')}, ${blocked} blocked`,
    ...table(rows),
    ...(rules.length > 0 ? [`  Most findings: ${listOf(rules)}`] : []),
  ];
}

/** As in a report, a full score is never printed: it would promise more than was checked. */
function summaryOf(series: readonly number[], kind: Trend['kind']): string {
  if (series.every((score) => score === TOP_SCORE)) return 'no deductions';
  const shown = (score = TOP_SCORE): string =>
    score < TOP_SCORE ? Math.min(score, TOP_SCORE - 0.1).toFixed(1) : 'no deductions';
  // Each change scores different code, so the first and the last show no trend.
  return kind === 'change'
    ? `mean ${shown(sumOf(series, Number) / series.length)}`
    : `from ${shown(series[0])} to ${shown(series.at(-1))}`;
}

function barOf(score: number): string {
  return BARS.charAt(Math.floor((score / TOP_SCORE) * (BARS.length - 1)));
}

function titleOf(finding: Finding): string {
  return `${finding.severity.toUpperCase()} ${placeOf(finding)} ${finding.rule}`;
}

function timeOf({ report }: StoredReview): string {
  return report.createdAt.slice(0, 16).replace('T', ' ');
}

function leftOut(count: number, noun: string): string[] {
  return count > 0 ? [`${plural(count, noun)} not shown; raise --limit.`] : [];
}

function table(rows: readonly string[][]): string[] {
  const widthOf = memoise((column: number) => Math.max(...rows.map((row) => row[column]?.length ?? 0)));
  return rows.map((row) =>
    row
      .map((cell, column) => cell.padEnd(widthOf(column)))
      .join('  ')
      .trimEnd(),
  );
}

function paragraphs(blocks: readonly string[][]): string {
  const shown = blocks.filter((lines) => lines.length > 0);
  return `${shown.map((lines) => lines.map(terminalLine).join('\n')).join('\n\n')}\n`;
}
