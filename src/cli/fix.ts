import { createInterface } from 'node:readline';
import type { Command } from 'commander';
import { projectRoot } from '../change/locate.js';
import { parseRemote } from '../change/remote/address.js';
import { FLAGS } from '../config/flags.js';
import type { ReviewOptions } from '../config/options.js';
import { readReport } from '../config/saved-report.js';
import { UsageError } from '../support/errors.js';
import type { Report } from '../domain/report.js';
import { failingGaps } from '../gate/thresholds.js';
import { plural } from '../support/words.js';
import { type Answer, type Offer, offerFixes, type Outcome } from '../fixes/offer.js';
import { runReview } from '../pipeline/review.js';
import { tuneEngine } from '../system/engine.js';
import { Progress } from '../publish/progress.js';
import { renderFix } from '../render/fix-diff.js';
import { gapSentence } from '../render/wording.js';
import { Masker } from '../secrets/masker.js';
import { interruption } from '../system/interruption.js';
import { rootOfReview } from './remember.js';
import { hasColour, warn } from './print.js';
import { addFlags } from './review.js';

/** These shape a report or its verdict, and `fix` gives neither. */
const NOT_FOR_FIX = /^(format|output|fail-on.*|min-score|import|shard|verbose|dry-run)$/;
const ANSWERS: Record<string, Answer> = { y: 'yes', yes: 'yes', q: 'quit', quit: 'quit' };

interface Own {
  report?: string;
  yes?: boolean;
  diff?: boolean;
}

export function addFixCommand(program: Command): void {
  const command = program
    .command('fix')
    .description('Review, then show each checked fix and ask before making it.')
    .argument('[targets...]', 'files and directories')
    .option('--yes', 'Make every fix without asking.')
    .option('--diff', 'Show the fixes, and make none.')
    .option('--report <file>', 'Take the fixes of a saved JSON report, and do not review.');
  const read = addFlags(
    command,
    FLAGS.filter(({ name }) => !NOT_FOR_FIX.test(name)),
  );
  command.action((targets: string[], own: Own) => fix(targets, read(), own));
}

async function fix(targets: string[], options: ReviewOptions, own: Own): Promise<void> {
  refuseMisuse(targets, options, own);
  const report = own.report ? readReport(own.report) : await reviewForFixes({ ...options, targets });
  const root = own.report ? await projectRoot('.') : await rootOfReview(report, targets);
  const outcome = await offerFixes(report, root, async (offer) => {
    show(offer);
    return own.yes ? 'yes' : own.diff ? 'no' : confirm();
  });
  process.stdout.write(`${summaryOf(report, outcome)}\n`);

  const [gap] = failingGaps(report);
  if (gap) warn(`fixes may be missing: ${gapSentence(gap)}`);
  for (const { path, reason } of outcome.refused) warn(`${path} is left as it is, because ${reason}.`);
  process.exitCode = outcome.refused.length > 0 ? 2 : gap ? 3 : 0;
}

function refuseMisuse(targets: readonly string[], options: ReviewOptions, { report, yes, diff }: Own): void {
  if (yes && diff) throw new UsageError('`--yes` makes the fixes and `--diff` makes none. Use one.');
  if (!yes && !diff && !(process.stdin.isTTY && process.stdout.isTTY)) {
    throw new UsageError('There is no terminal to ask on. Pass `--yes` to make every fix, or `--diff` to see them.');
  }
  if (report !== undefined && targets.length + Object.keys(options).length > 0) {
    throw new UsageError("`--report` takes the place of a review. Leave out the targets and the review's flags.");
  }
  if (targets.some((target) => parseRemote(target))) {
    throw new UsageError('Only files on this machine can be fixed. Clone the repository, and run `fix` there.');
  }
}

function reviewForFixes(options: ReviewOptions): Promise<Report> {
  const progress = new Progress(process.stderr);
  const watched = { ...options, signal: interruption(), onProgress: progress.show };
  return runReview(watched, { fixFrom: 'low', beforeAnalysis: tuneEngine }).finally(progress.clear);
}

/** The lines around a fix come from the file and not from the report, so they are masked here. */
function show({ file, fix, findings }: Offer): void {
  const masker = new Masker();
  masker.learnFrom(file.text);
  const lines = masker.mask(file.text).split('\n', file.lines.length);
  process.stdout.write(`${renderFix(findings, fix, lines, hasColour())}\n`);
}

/** Anything but a yes is a no. The end of input, or Ctrl-C, quits. */
function confirm(): Promise<Answer> {
  const terminal = createInterface({ input: process.stdin, output: process.stdout });
  return new Promise<Answer>((resolve) => {
    terminal.on('close', () => resolve('quit'));
    terminal.question('Make this fix? [y/N/q] ', (typed) => resolve(ANSWERS[typed.trim().toLowerCase()] ?? 'no'));
  }).finally(() => {
    terminal.close();
    process.stdout.write('\n');
  });
}

function summaryOf({ findings }: Report, { applied, overtaken }: Outcome): string {
  if (!findings.some(({ fix }) => fix)) return 'No finding has a checked fix.';
  if (applied.length === 0) return 'Nothing was changed.';
  const files = new Set(applied.map(({ file }) => file.path));
  const made = `Made ${plural(applied.length, 'fix', 'fixes')} in ${plural(files.size, 'file')}. Run your tests.`;
  return overtaken.length > 0 ? `${made} Run \`fix\` again for ${overtaken.length} more on the same lines.` : made;
}
