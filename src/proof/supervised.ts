import { spawn } from 'node:child_process';
import { assetPath } from '../system/assets.js';
import type { Environment } from './environment.js';

export const MAX_OUTPUT_MIB = 16;
const KEPT_CHARACTERS = 20_000;
/** For the supervisor to end the others, and for the last of the output to arrive. */
const GRACE_MS = 5000;

export interface Ended {
  /** The end of what it printed. */
  output: string;
  /** The limit at which it was stopped. */
  exceeded?: 'time' | 'output';
}

/** Runs Python within the limits of time and output, under python/supervise.py, which ends all that it starts. */
export function runSupervised(
  args: readonly string[],
  cwd: string,
  { python, variables, seconds }: Environment,
): Promise<Ended> {
  const supervisor = ['-I', '-S', '-B', assetPath('proof/python/supervise.py')];
  // Detached, it outlives a Ctrl-C for long enough to end the others.
  const child = spawn(python, [...supervisor, python, ...args], {
    cwd,
    env: variables,
    detached: true,
    windowsHide: true,
  });
  const ended: Ended = { output: '' };
  let printed = 0;
  let grace: NodeJS.Timeout | undefined;

  const abandon = (): void => {
    child.kill('SIGKILL');
    for (const stream of [child.stdout, child.stderr]) stream.destroy();
  };
  const stop = (limit?: Ended['exceeded']): void => {
    ended.exceeded ??= limit;
    child.stdin.destroy();
    grace ??= setTimeout(abandon, GRACE_MS);
  };
  const timer = setTimeout(stop, seconds * 1000, 'time');
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding('utf8').on('data', (text: string) => {
      ended.output = (ended.output + text).slice(-KEPT_CHARACTERS);
      printed += Buffer.byteLength(text);
      if (printed > MAX_OUTPUT_MIB * 1024 * 1024) stop('output');
    });
  }
  child.on('exit', () => stop());
  return new Promise<Ended>((resolve, reject) => child.on('error', reject).on('close', () => resolve(ended))).finally(
    () => [timer, grace].forEach(clearTimeout),
  );
}
