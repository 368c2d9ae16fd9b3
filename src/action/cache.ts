import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import * as core from '@actions/core';
import type { ReviewOptions } from '../config/options.js';
import { digestOf } from '../support/digest.js';
import { messageOf } from '../support/errors.js';
import { terminalLine } from '../render/terminal-text.js';
import { assetPath } from '../system/assets.js';
import { BUILD_ID } from '../system/build-id.js';
import { childEnv } from '../system/child-env.js';
import type { Transfer } from './cache-worker.js';

const TIMEOUT_MS = 45_000;
const CLIENT_NEEDS =
  /^(ACTIONS_(CACHE_\w+|RESULTS_URL|RUNTIME_TOKEN)|RUNNER_TEMP|GITHUB_(WORKSPACE|SERVER_URL)|(HTTPS?|NO)_PROXY)$/i;

/** Folders that are kept as one entry. Its key is its first prefix and a unique ending, as an entry cannot be replaced. */
interface Part {
  name: string;
  paths: string[];
  prefixes: [string, ...string[]];
}

/** Carries Code Broker's cache folder from one job to the next. Whatever goes wrong here costs only time. */
export class WorkflowCache {
  /** What each part held when the review began. */
  private readonly before = new Map<Part, string>();
  private wasAsked = false;

  /** `lane` tells apart the runs that review different code, and so have different results. */
  constructor(private readonly lane: unknown) {}

  readonly restore = (dir: string): Promise<void> =>
    quietly(async () => {
      this.wasAsked = true;
      // A runner that keeps its folders needs no copy, and what they hold may belong to other repositories.
      const parts = partsOf(dir, this.lane).filter(({ paths }) => !paths.some(existsSync));
      let restored: boolean[] | undefined;
      try {
        restored = await transfer(parts);
      } finally {
        // Half an environment would pass for a whole one.
        const missed = parts.filter((_, i) => !restored?.[i]).flatMap(({ paths }) => paths);
        for (const path of missed) rmSync(path, { recursive: true, force: true });
      }
      for (const [i, part] of restored ? parts.entries() : []) {
        core.info(`Cache of ${part.name}: ${restored?.[i] ? 'restored' : 'none restored'}.`);
        this.before.set(part, contentsOf(part));
      }
    });

  /** Installs the linters for later runs when this one had no Python to review, as when it only adds the workflow. */
  async fill(options: ReviewOptions): Promise<void> {
    if (this.wasAsked || !process.env.ACTIONS_RUNTIME_TOKEN) return;
    await quietly(async () => (await import('../pipeline/warm-up.js')).warmUp(options, this.restore));
  }

  save(): Promise<void> {
    return quietly(async () => {
      const changed = [...this.before].flatMap(([part, before]) => (contentsOf(part) === before ? [] : part));
      const saved = await transfer(changed.map(({ paths, prefixes }) => ({ paths, key: prefixes[0] + randomUUID() })));
      for (const [i, { name }] of changed.entries()) core.info(`Cache of ${name}: ${saved?.[i] ? '' : 'not '}saved.`);
    });
  }
}

function partsOf(dir: string, lane: unknown): Part[] {
  const pins = readFileSync(assetPath('checkers/linters/python/requirements.txt'), 'utf8');
  const linters = `code-broker-linters-${process.platform}-${process.arch}-${digestOf(pins).slice(0, 12)}-`;
  const results = `code-broker-results-${BUILD_ID.slice(0, 12)}-`;
  return [
    { name: 'the linters', paths: [join(dir, 'linters')], prefixes: [linters] },
    {
      name: 'results',
      paths: [join(dir, 'results'), join(dir, 'replies')],
      prefixes: [`${results}${digestOf(lane).slice(0, 12)}-`, results],
    },
  ];
}

/** Changes when an entry is added, or is made again under the same name, but not when one is read. */
function contentsOf({ paths }: Part): string {
  const entries = paths.filter(existsSync).flatMap((path) => readdirSync(path).map((name) => join(path, name)));
  return entries.map((entry) => `${entry} ${statSync(entry).birthtimeMs}`).join();
}

/**
 * Whether each succeeded; undefined without a cache service. GitHub's client cannot be cancelled, annotates the run
 * when the service is down, and gives `tar` its whole environment. In a worker it can be stopped, is not heard, and sees no key.
 */
async function transfer(transfers: readonly Transfer[]): Promise<boolean[] | undefined> {
  if (transfers.length === 0 || !process.env.ACTIONS_RUNTIME_TOKEN) return undefined;
  const needed = Object.entries(process.env).filter(([name]) => CLIENT_NEEDS.test(name));
  // Windows has `Path` and `ProgramFiles`. The client asks for them in capitals, and in a worker the case matters.
  const given = [...Object.entries(childEnv('linter')), ...needed].filter(([, value]) => value);
  const env = Object.fromEntries(given.map(([name, value]) => [name.toUpperCase(), value]));
  const worker = new Worker(process.argv[1] ?? '', { workerData: transfers, env, stdout: true, stderr: true });
  try {
    const [outcomes] = (await once(worker, 'message', { signal: AbortSignal.timeout(TIMEOUT_MS) })) as [boolean[]?];
    return outcomes;
  } finally {
    await worker.terminate();
  }
}

function quietly(work: () => Promise<void>): Promise<void> {
  return work().catch((error: unknown) =>
    core.info(terminalLine(`The cache service was not used: ${messageOf(error)}`)),
  );
}
