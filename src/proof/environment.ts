import { execFile } from 'node:child_process';
import { delimiter, dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { UsageError } from '../support/errors.js';
import { assetPath } from '../system/assets.js';
import { childEnv } from '../system/child-env.js';
import { findProgram } from '../system/find-program.js';

const DEFAULT_SECONDS = 60;
const MAX_SECONDS = 3600;
/** What tests commonly need, beyond what any program does. */
const FOR_TESTS = /^(LANG|LC_\w+|TZ|CI|USER|LOGNAME|PYTHONPATH|DJANGO_(SETTINGS_MODULE|CONFIGURATION))$/;
/** The job's and the review's own credentials, and the files through which a step commands the runner. */
const NEVER = /^(GITHUB_|GH_|ACTIONS_|INPUT_|GEMINI_|GOOGLE_|OPENAI_|ANTHROPIC_)/i;
const PROBE = `
import sys
sys.path[:] = [entry for entry in sys.path if entry]
import importlib.util, json, site
usable = sys.version_info >= (3, 8) and importlib.util.find_spec("pytest") is not None
print(json.dumps([usable, sys.executable, site.getuserbase()]))`;

/** How the tests are run. */
export interface Environment {
  python: string;
  variables: Record<string, string>;
  /** For one run of one test file. */
  seconds: number;
}

export async function environmentFor(root: string, asked: string | undefined): Promise<Environment> {
  const seconds = timeLimit();
  const variables = passedVariables();
  const { python, userBase } = await probe(pythonFor(root, asked), root, variables);
  const before = (first: string, name: string): string => [first, variables[name]].filter(Boolean).join(delimiter);
  return {
    python,
    seconds,
    variables: {
      ...variables,
      PATH: before(dirname(python), 'PATH'),
      PYTHONPATH: before(assetPath('proof/python'), 'PYTHONPATH'),
      // A run has a home folder of its own, and must still find what `pip install --user` installed.
      PYTHONUSERBASE: userBase,
      PYTHONDONTWRITEBYTECODE: '1',
      // The order of a set must not differ between the sides by chance.
      PYTHONHASHSEED: '0',
    },
  };
}

/** The names that the user lets through to the tests. */
function namedVariables(): string[] {
  return process.env.CODE_BROKER_PROVE_ENV?.match(/[^\s,]+/g) ?? [];
}

export function isCredential(name: string): boolean {
  return /TOKEN|SECRET|PASSW|KEY/i.test(name);
}

function passedVariables(): Record<string, string> {
  const named = namedVariables();
  const refused = named.find((name) => NEVER.test(name));
  if (refused) throw new UsageError(`${refused} is never passed to a test. Remove it from CODE_BROKER_PROVE_ENV.`);
  const basic = Object.entries(childEnv('linter')).filter(([name]) => !name.startsWith('XDG_') && !isCredential(name));
  const more = Object.entries(process.env).filter(([name]) => FOR_TESTS.test(name) || named.includes(name));
  // Windows spells it `Path`.
  return Object.fromEntries([...basic, ...more].map(([name, value = '']) => [name.replace(/^path$/i, 'PATH'), value]));
}

function timeLimit(): number {
  const typed = process.env.CODE_BROKER_PROVE_TIMEOUT;
  const seconds = Number(typed || DEFAULT_SECONDS);
  if (seconds > 0 && seconds <= MAX_SECONDS) return seconds;
  throw new UsageError(
    `CODE_BROKER_PROVE_TIMEOUT must be a number of seconds up to ${MAX_SECONDS}, but is "${typed}".`,
  );
}

function pythonFor(root: string, asked: string | undefined): string {
  const inVenv = (folder: string): string => join(folder, process.platform === 'win32' ? 'Scripts' : 'bin', 'python');
  const usual = [inVenv(process.env.VIRTUAL_ENV || join(root, '.venv')), 'python', 'python3'];
  const found = (asked === undefined ? usual : [asked]).map(findProgram).find(Boolean);
  if (found) return found;
  throw new UsageError(`${asked || 'Python'} was not found. Name the Python that runs your tests with \`--python\`.`);
}

/** It starts in the project, where a version manager's shim picks the project's Python. */
async function probe(
  program: string,
  cwd: string,
  env: Record<string, string>,
): Promise<{ python: string; userBase: string }> {
  const [usable, python, userBase] = await promisify(execFile)(program, ['-B', '-c', PROBE], {
    cwd,
    env,
    timeout: 60_000,
  })
    .then(({ stdout }) => JSON.parse(stdout.trim().split('\n').at(-1) ?? '') as [boolean, string, string])
    .catch(() => [false, '', ''] as const);
  if (usable) return { python, userBase };
  throw new UsageError(
    `${program} is not a Python of 3.8 or later with pytest installed. Install the project's test dependencies there, or name another with \`--python\`.`,
  );
}
