import { readSides } from '../change/compare.js';
import { locate } from '../change/locate.js';
import { checkOptions, pythonOf, type ReviewOptions } from '../config/options.js';
import { readConfig } from '../config/config-file.js';
import { settingsFrom } from '../config/validate.js';
import { memoise } from '../support/memoise.js';
import { messageOf } from '../support/errors.js';
import { Overloaded, ProviderError } from '../providers/provider-error.js';
import type { Settings } from '../domain/settings.js';
import { CHECKERS } from '../checkers/all.js';
import { groupBy } from '../support/group-by.js';
import type { Checker, Setup } from '../checkers/checker.js';
import type { Snapshot } from '../domain/change.js';
import { chooseProvider } from '../providers/choose.js';
import { reasonOf } from '../providers/reasons.js';
import { Git } from '../system/git.js';
import { withScratch } from '../system/scratch.js';
import { openCaches } from './caches.js';

/** The oldest that is supported. Fetching needs `--end-of-options`. */
const MIN_GIT = [2, 30] as const;
const MODEL_TIMEOUT_MS = 60_000;
const DIAGNOSED = groupBy(
  CHECKERS.filter(({ diagnose }) => diagnose),
  ({ name, diagnosedAs = name }) => diagnosedAs,
);

export interface Check {
  name: string;
  ok: boolean;
  /** What was found, or else the cause and the fix. */
  detail: string;
}

/** Tries each thing that a review needs, and goes on after one fails. */
export function diagnose(options: ReviewOptions): Promise<Check[]> {
  const given = checkOptions(options);
  const { cwd = process.cwd(), signal, onProgress = () => undefined } = options;
  return withScratch(signal, async (scratch) => {
    let settings = settingsFrom({}, given);
    let root = cwd;
    let project: Snapshot | undefined;
    const setup = memoise((within: string): Setup => {
      const cacheDir = Promise.resolve(openCaches(within, scratch, true).dir);
      return { python: pythonOf(options), cacheDir, scratch, onProgress };
    });
    const checks: Record<string, () => Promise<string>> = {
      git: () => checkGit(new Git(cwd, signal)),
      configuration: async () => {
        const location = await locate({ cwd, targets: [], selection: { kind: 'target' }, scratch, signal });
        root = location.root;
        project = (await readSides(location)).head;
        const file = await readConfig(project);
        settings = settingsFrom(file?.layer ?? {}, given);
        return file ? `${file.path} is valid.` : 'There is no file, so the defaults apply.';
      },
      ...Object.fromEntries(
        [...DIAGNOSED].map(([name, checkers]) => [name, () => checkTools(checkers, setup(root), project)]),
      ),
      model: () => checkModel(settings, options),
    };
    const results: Check[] = [];
    for (const [name, check] of Object.entries(checks)) {
      const failed = (error: unknown): Check => ({ name, ok: false, detail: messageOf(error) });
      results.push(await check().then((detail) => ({ name, ok: true, detail }), failed));
    }
    return results;
  });
}

async function checkTools(checkers: readonly Checker[], setup: Setup, project?: Snapshot): Promise<string> {
  const details = await Promise.all(checkers.map(({ diagnose }) => diagnose?.(setup, project)));
  return [...new Set(details)].join(' ');
}

async function checkGit(git: Git): Promise<string> {
  const version = /(\d+)\.(\d+)[\d.]*/.exec((await git.attempt('--version')) ?? '');
  if (!version)
    throw new Error('git is not on PATH. Install it; without it only whole files and folders can be reviewed.');
  if ((Number(version[1]) - MIN_GIT[0] || Number(version[2]) - MIN_GIT[1]) < 0) {
    throw new Error(`git ${version[0]} is too old. Install ${MIN_GIT.join('.')} or later.`);
  }
  const isRepository = await git.attempt('rev-parse', '--show-toplevel');
  return `${version[0]}.${isRepository ? '' : ' This folder is not a repository that git will read, so name files or folders to review.'}`;
}

/** Sends one small request with no code in it, because nothing else shows that the key and the model's id are right. */
async function checkModel(settings: Settings, { baseUrl, signal }: ReviewOptions): Promise<string> {
  const choice = chooseProvider({ settings, baseUrl, env: process.env });
  if ('absent' in choice) {
    if (choice.absent.kind === 'skipped') return choice.absent.reason.replace('No model ran:', 'No model will run:');
    throw new Error(choice.absent.reason);
  }
  const schema = {
    type: 'object',
    properties: { ok: { type: 'boolean' } },
    required: ['ok'],
    additionalProperties: false,
  };
  const prompt = { assessor: 'doctor', system: 'Reply with the JSON object {"ok": true}.', user: 'Are you there?' };
  const limit = AbortSignal.any([AbortSignal.timeout(MODEL_TIMEOUT_MS), ...(signal ? [signal] : [])]);
  try {
    const { version = choice.provider.model } = await choice.provider.complete({ ...prompt, schema, signal: limit });
    return `${version} answered.`;
  } catch (error) {
    throw new Error(reasonOf(error, choice.key).replace(/\.?$/, '.') + adviceFor(error), { cause: error });
  }
}

function adviceFor(error: unknown): string {
  if (error instanceof Overloaded) return ' The service is busy, which a review waits out.';
  const isExplained = error instanceof ProviderError && error.fault !== 'transient';
  return isExplained ? '' : ' Check the network and the address, and try again.';
}
