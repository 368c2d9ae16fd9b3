import type { Command } from 'commander';
import { FLAGS } from '../config/flags.js';
import { diagnose } from '../pipeline/doctor.js';
import { Progress } from '../publish/progress.js';
import { terminalLine } from '../render/terminal-text.js';
import { interruption } from '../system/interruption.js';
import { addFlags } from './review.js';

export function addDoctorCommand(program: Command): void {
  const command = program
    .command('doctor')
    .description('Check git, the configuration, Python, the linters and the key, and say how to fix each.');
  const read = addFlags(
    command,
    FLAGS.filter(({ name }) => ['python', 'provider', 'model', 'base-url'].includes(name)),
  );
  command.action(async () => {
    const progress = new Progress(process.stderr);
    const checks = await diagnose({ ...read(), signal: interruption(), onProgress: progress.show }).finally(
      progress.clear,
    );
    for (const { name, ok, detail } of checks)
      process.stdout.write(`${ok ? 'ok  ' : 'FAIL'} ${name}: ${terminalLine(detail)}\n`);
    if (checks.some(({ ok }) => !ok)) process.exitCode = 2;
  });
}
