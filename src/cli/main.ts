import { Command, CommanderError } from 'commander';
import { messageOf, UsageError } from '../support/errors.js';
import { terminalLine } from '../render/terminal-text.js';
import { VERSION } from '../system/version.js';

/** In the order of the help. Each is loaded only when it is named, which keeps the start short. */
const COMMANDS: Record<string, () => Promise<(program: Command) => void>> = {
  review: async () => (await import('./review.js')).addReviewCommand,
  merge: async () => (await import('./merge.js')).addMergeCommand,
  prove: async () => (await import('./prove.js')).addProveCommand,
  fix: async () => (await import('./fix.js')).addFixCommand,
  report: async () => (await import('./report.js')).addReportCommand,
  history: async () => (await import('./history.js')).addHistoryCommand,
  ask: async () => (await import('./ask.js')).addAskCommand,
  init: async () => (await import('./init.js')).addInitCommand,
  doctor: async () => (await import('./doctor.js')).addDoctorCommand,
  rules: async () => (await import('./rulebook.js')).addRulebookCommands,
};

const EXIT_CODES = `
Exit codes:
  0  passed
  1  blocked
  2  wrong usage or configuration
  3  a check that should have run did not`;

/** Runs one command and returns its exit code. Commands set `process.exitCode` for anything but success. */
export async function main(args: readonly string[]): Promise<number> {
  // A reader such as `head` may close the pipe early; the exit code must still be the verdict's.
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') process.exitCode = fail(error);
  });
  // A log that cannot be written must not turn into exit code 1, which means blocked.
  process.stderr.on('error', () => undefined);
  const program = new Command('code-broker')
    .description('A merge gate for Python.')
    .version(VERSION)
    .addHelpText('afterAll', EXIT_CODES)
    .exitOverride()
    .configureOutput({ outputError: () => undefined });
  try {
    const named = Object.entries(COMMANDS).filter(([name]) => name === args[0]);
    for (const [, load] of named.length > 0 ? named : Object.entries(COMMANDS)) (await load())(program);
    await program.parseAsync(args, { from: 'user' });
    return Number(process.exitCode ?? 0);
  } catch (error) {
    if (!(error instanceof CommanderError)) return fail(error);
    if (error.exitCode === 0) return 0;
    if (error.code === 'commander.help') return 2;
    return fail(
      new UsageError(
        `${error.message
          .replace(/^error: /, '')
          .replace('\n', ' ')
          .replace(/\.$/, '')}; see \`code-broker --help\`.`,
      ),
    );
  }
}

function fail(error: unknown): number {
  const isUsage = error instanceof UsageError;
  process.stderr.write(
    `code-broker: ${isUsage ? '' : 'the review could not finish: '}${terminalLine(messageOf(error))}\n`,
  );
  return isUsage ? 2 : 3;
}
