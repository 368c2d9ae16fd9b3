import { isMissed } from '../src/gate/status.js';
import { groupBy } from '../src/support/group-by.js';
import { sumOf } from '../src/support/sum-of.js';
import { type MeasuredReview, median, type Time } from './measure.js';

/** One commit's timings. Each review is compared with `baseline`. */
export interface Sample {
  project: string;
  name: string;
  baseline: Time;
  /** With an empty cache. */
  first: MeasuredReview;
  /** The same review once more. */
  again: Time;
  /** With the cache that the review of the commit before it left. */
  next?: Time;
}

export const RUNS = ['first', 'next', 'again'] as const;

export function printSummary(samples: readonly Sample[]): void {
  for (const [project, group] of [...groupBy(samples, ({ project }) => project), ['all', samples] as const]) {
    console.log(`\n${project}`);
    for (const line of [...RUNS.flatMap((run) => ratios(group, run)), ...extremes(group)]) console.log(`    ${line}`);
  }
}

function ratios(samples: readonly Sample[], run: (typeof RUNS)[number]): string[] {
  const pairs = samples.flatMap(({ [run]: time, baseline }) => (time ? [{ time, baseline }] : []));
  if (pairs.length === 0) return [];
  const ratio = (key: keyof Time): string =>
    median(pairs.map(({ time, baseline }) => time[key] / baseline[key])).toFixed(2);
  const seconds = median(pairs.map(({ time }) => time.seconds)).toFixed(1);
  return [
    `${run}: median ${ratio('seconds')} of the baseline (CPU ${ratio('cpu')}), ${seconds} s, n = ${pairs.length}`,
  ];
}

function extremes(samples: readonly Sample[]): string[] {
  const worst = (amountOf: (sample: Sample) => number): string => {
    const sample = samples.reduce((a, b) => (amountOf(b) > amountOf(a) ? b : a));
    const { name, first, baseline } = sample;
    return `${amountOf(sample).toFixed(1)}, ${name} (${first.seconds.toFixed(1)} s against ${baseline.seconds.toFixed(1)} s)`;
  };
  const named = (test: (first: MeasuredReview) => boolean): string =>
    samples.flatMap(({ name, first }) => (test(first) ? name : [])).join(' ') || 'none';
  const timings = samples.map(({ first }) => first.report?.timings ?? {});
  const share = (of: typeof timings): number =>
    (100 * sumOf(of, ({ fixes = 0 }) => fixes)) / sumOf(of, ({ total = 0 }) => total);
  const mostForFixes = Math.max(...timings.map((one) => share([one]) || 0));
  return [
    `slowest, in seconds: ${worst(({ first }) => first.seconds)}`,
    `most seconds over the baseline: ${worst(({ first, baseline }) => first.seconds - baseline.seconds)}`,
    `most MiB: ${worst(({ first }) => first.mebibytes)}`,
    `checking fixes: ${share(timings).toFixed(1)}% of all review time, at most ${mostForFixes.toFixed(0)}% of one review`,
    `incomplete, or no report: ${named(({ report }) => !report || report.notChecked.some(isMissed))}`,
    `something skipped or cut off: ${named(({ report }) => !!report?.notChecked.some((gap) => !isMissed(gap) && gap.checker !== 'model'))}`,
  ];
}
