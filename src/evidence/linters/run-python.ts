import { execFile, type ExecFileException } from 'node:child_process';
import { promisify } from 'node:util';
import { childEnv } from '../../system/child-env.js';

const MAX_OUTPUT_MIB = 256;

export interface Outcome {
  /** Null when it was killed or did not start. */
  code: number | null;
  stdout: string;
  stderr: string;
  lastError: string;
}

/** Isolated mode keeps the current folder, the user's packages and PYTHON* variables off the import path. */
export async function runPython(
  executable: string,
  args: readonly string[],
  { cwd, program = 'linter' }: { cwd: string; program?: 'linter' | 'pip' },
): Promise<Outcome> {
  const options = { cwd, env: childEnv(program), maxBuffer: MAX_OUTPUT_MIB * 2 ** 20, windowsHide: true };
  try {
    return outcomeOf(0, await promisify(execFile)(executable, ['-I', '-B', '-X', 'utf8', ...args], options));
  } catch (error) {
    const { code, stdout = '', stderr = '' } = error as ExecFileException;
    return outcomeOf(typeof code === 'number' ? code : null, { stdout, stderr });
  }
}

function outcomeOf(code: number | null, { stdout, stderr }: { stdout: string; stderr: string }): Outcome {
  return { code, stdout, stderr, lastError: stderr.trim().split('\n').at(-1)?.slice(0, 300) ?? '' };
}
