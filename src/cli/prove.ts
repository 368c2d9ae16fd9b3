import { resolve } from 'node:path';
import { createInterface } from 'node:readline';
import type { Command } from 'commander';
import { FLAGS } from '../config/flags.js';
import { checkOptions, type ReviewOptions } from '../config/options.js';
import { readReport } from '../config/saved-report.js';
import type { Provable } from '../gate/proofs.js';
import { deliver } from '../pipeline/host.js';
import { prove } from '../proof/prove.js';
import { refusePrivilegedEvent } from '../proof/refusals.js';
import { checkOutput } from '../publish/file.js';
import { Progress } from '../publish/progress.js';
import { terminalLine, terminalText } from '../render/terminal-text.js';
import { UsageError } from '../support/errors.js';
import { plural } from '../support/words.js';
import { interruption } from '../system/interruption.js';
import { printReport } from './print.js';
import { addFlags } from './review.js';

export function addProveCommand(program: Command): void {
  const command = program
    .command('prove')
    .description("Run a report's reproductions on its base and its head, and gate again. This runs the project's code.")
    .argument('<report>', 'a JSON report')
    .option('--python <path>', "The Python that has pytest and the project's dependencies.")
    .option('--yes', 'Run the tests without showing them and asking.');
  const read = addFlags(
    command,
    FLAGS.filter(({ name }) => ['format', 'output'].includes(name)),
  );
  command.action(async (file: string, { python, yes }: { python?: string; yes?: boolean }) => {
    refusePrivilegedEvent();
    const options: ReviewOptions = read();
    checkOptions(options);
    if (options.output) checkOutput(resolve(options.output));
    const report = readReport(file);
    const progress = new Progress(process.stderr);
    const watched = { signal: interruption(), onProgress: progress.show, confirm: yes ? undefined : confirm };
    const proved = await prove(report, { cwd: '.', python, ...watched }).finally(progress.clear);
    await printReport(await deliver(proved, options, {}), options);
  });
}

/** It talks on stderr, because the report may be going to a file or a pipe. Anything but a yes is a no. */
async function confirm(findings: readonly Provable[]): Promise<void> {
  const { stdin, stderr } = process;
  if (!stdin.isTTY || !stderr.isTTY) {
    throw new UsageError(
      "There is no terminal to ask on. Pass `--yes` to run the report's tests, and the project's code, with your rights.",
    );
  }
  for (const { path, line, message, reproduction } of findings) {
    const test = terminalText(reproduction.test.replaceAll('\r\n', '\n').trimEnd()).replace(/^/gm, '  | ');
    stderr.write(`${terminalLine(`${path}:${line} ${message}`)}\n${test}\n\n`);
  }
  const question = `Run ${plural(findings.length, 'test file')} and the project's code, with your rights and no sandbox? [y/N] `;
  const terminal = createInterface({ input: stdin, output: stderr });
  const answer = await new Promise<string>((done) => terminal.on('close', () => done('')).question(question, done));
  terminal.close();
  if (!/^y(es)?$/i.test(answer.trim())) throw new UsageError('Nothing was run.');
}
