import { existsSync, mkdirSync, renameSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { messageOf } from '../../support/errors.js';
import { assetPath } from '../../system/assets.js';
import { findProgram } from '../../system/find-program.js';
import { withScratch } from '../../system/scratch.js';
import { fitsPin, type Pin, pins, requiredPins } from './pins.js';
import { runPython } from './run-python.js';
import { pythonsInToolCache } from './tool-cache.js';

const MIN_MINOR = 10;
/** Python's installer for Windows puts only the launcher `py` on PATH. Elsewhere the names carry the version. */
const OTHER_NAMES = process.platform === 'win32' ? ['py'] : [15, 14, 13, 12, 11, 10].map((minor) => `python3.${minor}`);
/** The Python that a user set up comes first. */
const CANDIDATES = ['python3', 'python', ...OTHER_NAMES];
/** The exit code of python/install.py. */
const VENV_FAILED = 2;

const PROBE = `
import json, os, sys
installed = [name for folder in sys.path if os.path.isdir(folder) for name in os.listdir(folder) if name.endswith("-info")]
print(json.dumps({"executable": sys.executable, "release": list(sys.version_info[:3]), "installed": installed}))`;

/** A Python 3 that has the linters. */
export interface Environment {
  executable: string;
  minor: number;
  /** Of every installed package, since Pylint reads those that the code imports, and of Python itself. */
  versions: Record<string, string | undefined>;
}

/** The linters cannot run at all. The message names the cause and the fix. */
export class SetupError extends Error {}

export interface EnvironmentOptions {
  python?: string;
  neededPython?(): Promise<number | undefined>;
  cacheDir: string | Promise<string>;
  scratch: string;
  onProgress(message: string): void;
}

/** The user's Python when it has the linters, else a virtual environment of ours, made once. */
export async function findEnvironment(options: EnvironmentOptions): Promise<Environment | SetupError> {
  return findOrInstall(options).catch((error: unknown) => {
    if (error instanceof SetupError) return error;
    throw error;
  });
}

async function findOrInstall(options: EnvironmentOptions): Promise<Environment> {
  const found = await findPython(options);
  if (hasLinters(found)) return found;

  const folder = join(await options.cacheDir, 'linters');
  const python = (await newerIfNeeded(found, options)) ?? found;
  if (hasLinters(python)) return python;
  const homeFor = (wanted: readonly Pin[]): string =>
    join(folder, ['python3', python.minor, process.arch, ...wanted.map(({ version }) => version)].join('-'));
  const home = homeFor(pins());
  try {
    return (await installedIn(home)) ?? (await installInto(home, python, options));
  } catch (error) {
    // With no network, the environment that an earlier release made, without the optional tools, still serves.
    const earlier = await installedIn(homeFor(requiredPins()));
    if (earlier) return earlier;
    throw error;
  }
}

/** Not in the scratch folder: that goes when a review ends early, and a sound environment would then look broken. */
function probeHome(home: string): Promise<Environment | undefined> {
  return probe(interpreterIn(home), home);
}

async function installedIn(home: string): Promise<Environment | undefined> {
  const found = await probeHome(home);
  return found && hasLinters(found) ? found : undefined;
}

async function installInto(home: string, python: Environment, options: EnvironmentOptions): Promise<Environment> {
  options.onProgress(`Installing Pylint and Bandit into ${home} (once)`);
  try {
    // One that is there but does not work has lost the Python that it was made from.
    if (existsSync(home) && !(await probeHome(home))) rmSync(home, { recursive: true });
    mkdirSync(dirname(home), { recursive: true });
    await withScratch(undefined, (draft) => install(python, draft, home, options.scratch), dirname(home));
  } catch (error) {
    if (error instanceof SetupError) throw error;
    throw new SetupError(
      `Installing the linters failed (${messageOf(error)}). Set CODE_BROKER_CACHE_DIR to a writable folder with room.`,
    );
  }
  const installed = await installedIn(home);
  if (installed) return installed;
  throw new SetupError(`The linters' environment is damaged. Delete ${home} and run again.`);
}

function hasLinters(environment: Environment): boolean {
  return requiredPins().every((pin) => fitsPin(environment.versions, pin));
}

async function findPython({ python, scratch }: EnvironmentOptions): Promise<Environment> {
  let tooOld: Environment | undefined;
  const offPath = pythonsInToolCache().map(({ executable }) => executable);
  for (const candidate of python ? [python] : [...CANDIDATES, ...offPath.reverse()]) {
    const found = await probe(candidate, scratch);
    if (found && found.minor >= MIN_MINOR) return found;
    tooOld ??= found;
  }
  const missing = python ? `${python} does not run as Python 3` : 'Python was not found on PATH';
  const cause = tooOld ? `Python 3.${tooOld.minor} is too old for the linters` : missing;
  throw new SetupError(
    `${cause}. Install Python 3.${MIN_MINOR} or later (in a workflow, with actions/setup-python), or name one with --python.`,
  );
}

/** For a project that is newer than `found`, the runner's oldest Python that is new enough, or else its nearest. */
async function newerIfNeeded(found: Environment, options: EnvironmentOptions): Promise<Environment | undefined> {
  const newer = options.python ? [] : pythonsInToolCache().filter(({ minor }) => minor > found.minor);
  const needed = (newer.length > 0 && (await options.neededPython?.())) || 0;
  if (needed <= found.minor) return undefined;
  const shortfall = ({ minor }: { minor: number }): number => Math.max(0, needed - minor);
  for (const { executable } of newer.sort((a, b) => shortfall(a) - shortfall(b))) {
    // In a job's container, the runner's builds may not start.
    const python = await probe(executable, options.scratch);
    if (python) return python;
  }
  return undefined;
}

async function probe(command: string, cwd: string): Promise<Environment | undefined> {
  const program = findProgram(command);
  if (!program) return undefined;
  const { code, stdout } = await runPython(program, ['-c', PROBE], { cwd });
  if (code !== 0 || !stdout.startsWith('{')) return undefined;
  const { executable, release, installed } = JSON.parse(stdout) as {
    executable: string;
    release: number[];
    installed: string[];
  };
  // Each is named `name-version.dist-info`. Reversed, so that the one earlier on the import path wins.
  const packages = installed.reverse().map((name) =>
    name
      .replace(/\.\w+-info$/, '')
      .toLowerCase()
      .split('-', 2),
  );
  const versions = Object.fromEntries(
    [...packages, ['python', release.join('.')]].sort(([a = ''], [b = '']) => a.localeCompare(b)),
  ) as Environment['versions'];
  return { executable, minor: release[1] ?? 0, versions };
}

function interpreterIn(home: string): string {
  return process.platform === 'win32' ? join(home, 'Scripts', 'python.exe') : join(home, 'bin', 'python');
}

/** Builds in `draft` and renames, so that two first runs at once never see half an environment. */
async function install(python: Environment, draft: string, home: string, cwd: string): Promise<void> {
  const installer = assetPath('checkers/linters/python/install.py');
  const { code, stderr, lastError } = await runPython(python.executable, [installer, draft], { cwd, program: 'pip' });
  const noRoom = /No space left on device|quota exceeded|File too large/.exec(stderr);
  if (code !== 0 && noRoom) throw new Error(noRoom[0]);
  if (code === VENV_FAILED) {
    throw new SetupError(
      `${python.executable} cannot make a virtual environment. Install its venv module (python3-venv on Debian and Ubuntu), and check that ${dirname(home)} has room.`,
    );
  }
  if (code !== 0) {
    const wanted = requiredPins().map(({ name, version }) => `${name}==${version}`);
    throw new SetupError(
      `pip could not install the linters (${lastError}). Check the network, or run \`pip install ${wanted.join(' ')}\` first.`,
    );
  }
  try {
    renameSync(join(draft, 'venv'), home);
  } catch (error) {
    if (!existsSync(home)) throw error;
  }
}
