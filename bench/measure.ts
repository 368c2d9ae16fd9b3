import { spawn } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const CLI = fileURLToPath(new URL('../dist/cli.js', import.meta.url));
const SAMPLE_MS = 200;

export interface Measurement {
  /** Null when it was stopped at its limit. */
  code: number | null;
  seconds: number;
  /** The most that the process and its descendants held together, sampled five times a second. Linux only. */
  mebibytes: number;
}

/** The variables that keep the CLI's cache and history in one folder. */
export function stateIn(dir: string): NodeJS.ProcessEnv {
  return { CODE_BROKER_CACHE_DIR: join(dir, 'cache'), CODE_BROKER_DATA_DIR: join(dir, 'data') };
}

export function measured(
  cwd: string,
  [program = '', ...args]: readonly string[],
  env: NodeJS.ProcessEnv = {},
  limitSeconds = 0,
): Promise<Measurement> {
  const start = performance.now();
  const child = spawn(program, args, {
    cwd,
    env: { ...process.env, ...env },
    stdio: 'ignore',
    timeout: Math.ceil(limitSeconds * 1000),
  });
  let kibibytes = 0;
  const sampler = setInterval(() => (kibibytes = Math.max(kibibytes, resident(String(child.pid)))), SAMPLE_MS);
  return new Promise((resolve, reject) => {
    child.on('error', reject).on('close', (code) => {
      clearInterval(sampler);
      resolve({ code, seconds: (performance.now() - start) / 1000, mebibytes: Math.round(kibibytes / 1024) });
    });
  });
}

function resident(pid: string): number {
  try {
    const own = Number(/VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1] ?? 0);
    const children = readdirSync(`/proc/${pid}/task`).flatMap(
      (task) => readFileSync(`/proc/${pid}/task/${task}/children`, 'utf8').match(/\d+/g) ?? [],
    );
    return children.reduce((sum, child) => sum + resident(child), own);
  } catch {
    // It ended between two reads.
    return 0;
  }
}

export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return ((sorted[(sorted.length - 1) >> 1] ?? NaN) + (sorted[sorted.length >> 1] ?? NaN)) / 2;
}
