// Reviews commits that broke their projects, and lists the findings that may be about what the later fix mends.
// A finding near the fix can be about something else, so read each before you count it as caught.
import { parseArgs } from 'node:util';
import { atLeast } from '../src/gate/severity.js';
import type { Report } from '../src/index.js';
import { withScratch } from '../src/system/scratch.js';
import { nameOf } from './commits.js';
import { gapText } from './differences.js';
import { measuredReview } from './measure.js';
import { readRegressions, type Regression, tieToFix } from './regression-set.js';
import { savedReport, saveReport } from './reports.js';

const USAGE =
  'Usage: tsx bench/regressions.ts --labels regressions.csv --clones DIR [--only PROJECT|COMMIT,...] [--every N] ' +
  '[--reports FOLDER] [--jobs N] [--python PYTHON] [--cli CLI] [--all]';

const { values: flags } = parseArgs({
  options: {
    labels: { type: 'string' },
    clones: { type: 'string' },
    only: { type: 'string' },
    every: { type: 'string', default: '1' },
    reports: { type: 'string' },
    jobs: { type: 'string', default: '2' },
    python: { type: 'string' },
    cli: { type: 'string' },
    // Also lists the findings that seem to have nothing to do with the fix.
    all: { type: 'boolean', default: false },
  },
});
if (!flags.labels || !flags.clones || !(Number(flags.jobs) >= 1)) throw new Error(USAGE);

async function reportOn(regression: Regression): Promise<Report | undefined> {
  const { clone: cwd, sha } = regression;
  const saved = savedReport(flags.reports, nameOf(regression));
  if (saved) return saved;
  const { report } = await withScratch(undefined, (state) =>
    measuredReview({ cli: flags.cli, python: flags.python, cwd, state }, ['--base', `${sha}^`, '--head', sha]),
  );
  if (report) saveReport(flags.reports, nameOf(regression), report);
  return report;
}

const only = flags.only?.split(',');
const regressions = readRegressions(flags.labels, flags.clones)
  .filter(({ project, sha }) => !only || only.some((name) => name === project || sha.startsWith(name)))
  .filter((_, i) => i % Number(flags.every) === 0);
if (regressions.length === 0) throw new Error('These flags choose no commit.');
const [candidates, failed] = [new Set<Regression>(), new Set<string>()];

async function score(regression: Regression): Promise<void> {
  const report = await reportOn(regression);
  const gaps = report?.notChecked.filter(({ kind }) => kind !== 'skipped') ?? [];
  if (!report || gaps.length > 0) failed.add(nameOf(regression));
  const lines = [`${nameOf(regression)} ${report?.verdict ?? 'gave no report'}, fixed by ${regression.fixed}`];
  for (const finding of report?.findings ?? []) {
    const { counts, severity, rule, path, line, message } = finding;
    if (!counts || !atLeast(severity, 'medium')) continue;
    const tie = await tieToFix(regression, finding);
    if (tie) candidates.add(regression);
    if (tie || flags.all) lines.push(`    [${tie ?? 'elsewhere'}] ${severity} ${rule} ${path}:${line} ${message}`);
  }
  console.log([...lines, ...gaps.map((gap) => `    not checked: ${gapText(gap)}`)].join('\n'));
}

// The jobs share one iterator, so each takes the next commit that none has started.
const waiting = regressions.values();
await Promise.all(
  Array.from({ length: Number(flags.jobs) }, async () => {
    for (const regression of waiting) await score(regression);
  }),
);
console.log(`\nWith a finding near the fix or sharing a name with it: ${candidates.size} of ${regressions.length}`);
console.log(`Not wholly checked: ${[...failed].join(' ') || 'none'}`);
