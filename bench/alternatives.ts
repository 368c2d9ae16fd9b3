// Runs Code Broker and the tools that a team might use instead on the same commits, and counts those that each fails.
// With --labels the commits are real regressions. Read each message that is listed before you count one as caught.
import { mkdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { atLeast } from '../src/gate/severity.js';
import type { Report } from '../src/index.js';
import { messageOf } from '../src/support/errors.js';
import { groupBy } from '../src/support/group-by.js';
import { Git } from '../src/system/git.js';
import { withScratch } from '../src/system/scratch.js';
import { chosenCommits, type Commit, COMMIT_FLAGS, COMMIT_USAGE, nameOf } from './commits.js';
import { measuredReview, median } from './measure.js';
import { type Checkout, otherTools, type Outcome } from './other-tools.js';
import { readRegressions, type Regression, type Said, tieToFix } from './regression-set.js';
import { savedReport } from './reports.js';

const USAGE =
  `Usage: tsx bench/alternatives.ts CLONES --venv VENV ${COMMIT_USAGE} [--labels regressions.csv] ` +
  '[--tools NAME,...] [--reports FOLDER]\nCLONES also holds semgrep-rules. A saved report is used untimed.';

const TEXT = { type: 'string' } as const;
const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: { ...COMMIT_FLAGS, venv: TEXT, labels: TEXT, tools: TEXT, reports: TEXT },
});
const [clones] = positionals;
if (!clones || !flags.venv) throw new Error(USAGE);
const venv = resolve(flags.venv);
const isWanted = (tool: string): boolean => flags.tools?.split(',').includes(tool) ?? true;

const commits: (Commit | Regression)[] = flags.labels
  ? readRegressions(flags.labels, clones).filter((_, i) => i % Number(flags.every) === 0)
  : await chosenCommits(clones, flags);

interface Row {
  tool: string;
  /** Absent when the tool did not finish. */
  outcome?: Outcome;
  isCandidate?: boolean;
}

async function checkOut({ clone, sha }: Commit, scratch: string): Promise<Checkout> {
  const baseSha = await new Git(clone).text('rev-parse', `${sha}^`);
  const [head, base] = [join(scratch, 'head'), join(scratch, 'base')];
  for (const [folder, commit] of [
    [head, sha],
    [base, baseSha],
  ] as const) {
    mkdirSync(folder);
    await new Git(folder).text('clone', '--quiet', '--shared', '--no-checkout', clone, '.');
    await new Git(folder).text('checkout', '--quiet', commit);
  }
  const changed = (filter: string): Promise<string[]> =>
    new Git(head).records('diff', '--name-only', '-z', `--diff-filter=${filter}`, baseSha, sha, '--', '*.py');
  return { head, base, baseSha, files: await changed('d'), oldFiles: await changed('M') };
}

/** One review gives two rows: the default gate, and `--fail-on medium`. */
async function ours(commit: Commit, { head, baseSha }: Checkout, state: string): Promise<Row[]> {
  const saved = savedReport(flags.reports, nameOf(commit));
  const { report, seconds }: { report?: Report; seconds: number } = saved
    ? { report: saved, seconds: NaN }
    : await measuredReview({ python: join(venv, 'bin/python'), cwd: head, state }, ['--base', baseSha]);
  return (['critical', 'medium'] as const).map((least) => ({
    tool: `code-broker at ${least}`,
    outcome: report && {
      seconds,
      messages: report.findings.filter((one) => one.counts && atLeast(one.severity, least)),
    },
  }));
}

async function candidatesAmong(messages: readonly Said[], regression: Regression): Promise<string[]> {
  const lines: string[] = [];
  for (const said of messages) {
    const tie = await tieToFix(regression, said);
    if (tie) lines.push(`[${tie}] ${textOf(said)}`);
  }
  return lines;
}

function textOf({ path, line, message }: Said): string {
  return `${path}:${line} ${message}`;
}

const rows: Row[] = [];
await withScratch(undefined, async (shared) => {
  const tools = Object.entries(otherTools(venv, resolve(clones, 'semgrep-rules/python'), shared));
  for (const commit of commits) {
    await withScratch(undefined, async (scratch) => {
      const checkout = await checkOut(commit, scratch);
      console.log(nameOf(commit) + ('fixed' in commit ? `, fixed by ${commit.fixed}` : ''));
      const own = isWanted('code-broker') ? await ours(commit, checkout, join(scratch, 'state')) : [];
      for (const [tool, run] of tools.filter(([name]) => isWanted(name))) {
        try {
          own.push({ tool, outcome: checkout.files.length > 0 ? run(checkout) : { messages: [], seconds: NaN } });
        } catch (error) {
          console.log(`  ${tool} did not finish: ${messageOf(error)}`);
          own.push({ tool });
        }
      }
      for (const row of own) {
        const { messages = [] } = row.outcome ?? {};
        const shown = 'fixed' in commit ? await candidatesAmong(messages, commit) : messages.slice(0, 3).map(textOf);
        if (messages.length > 0) console.log([`  ${row.tool}: ${messages.length}`, ...shown].join('\n    '));
        rows.push({ ...row, isCandidate: 'fixed' in commit && shown.length > 0 });
      }
    });
  }
});

console.log(`\nOf ${commits.length} commits`);
for (const [tool, own] of groupBy(rows, (row) => row.tool)) {
  const finished = own.flatMap(({ outcome }) => outcome ?? []);
  const seconds = median(finished.map((each) => each.seconds).filter(Number.isFinite));
  console.log(
    `${tool}: fails ${finished.filter(({ messages }) => messages.length > 0).length}, ` +
      (flags.labels ? `${own.filter(({ isCandidate }) => isCandidate).length} with a message to read, ` : '') +
      `did not finish ${own.length - finished.length}, median ${seconds.toFixed(2)} s`,
  );
}
