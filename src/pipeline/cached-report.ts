import { statSync } from 'node:fs';
import { join } from 'node:path';
import { CHECKERS } from '../checkers/all.js';
import { digestOf } from '../support/digest.js';
import type { Report } from '../domain/report.js';
import type { Run } from './prepare.js';

type Undated = Omit<Report, 'createdAt'>;

/**
 * The report of an earlier run on exactly the same input, or else a new one. Only a complete review without a model
 * is kept whole: a model's replies have their own entries, and its report says what this run spent.
 */
export async function cachedReport(run: Run, make: () => Promise<Undated>): Promise<Undated> {
  const { cache, notices } = run;
  if (!cache || run.change.files.length === 0 || run.options.dryRun) return make();
  const key = await keyOf(run);
  const earlier = cache.get<Undated>(key);
  if (earlier) return earlier;

  const noticesBefore = notices.length;
  const made = await make();
  // A notice that a stage added means that something failed.
  const isComplete = notices.length === noticesBefore && made.notChecked.every(({ kind }) => kind === 'skipped');
  if (isComplete && !made.model) cache.set(key, made);
  return made;
}

async function keyOf({ identity, sides, council, scope, gaps, notices, host, setup, timings }: Run): Promise<string> {
  const { apiKey, baseUrl, provider, specialists, env } = council;
  const models = [apiKey, baseUrl, provider, specialists, env.GEMINI_API_KEY, env.OPENAI_API_KEY].map(Boolean);
  const { root, range, head } = sides.location;
  // Wiring and linter settings live in files that are not Python. One that git has no id for is known by its size and times.
  const others = [...head].map(([path, { kind, id }]) => {
    const stats =
      id || kind !== 'file' || sides.head.python.has(path)
        ? undefined
        : statSync(join(root, path), { throwIfNoEntry: false });
    return [path, kind, id, stats?.size, stats?.mtimeMs, stats?.ctimeMs];
  });
  const tools = await timings.of('finding Python', () => Promise.all(CHECKERS.map(({ prepare }) => prepare?.(setup))));
  return digestOf([identity, range, others, tools, models, scope, gaps, notices, host.fixFrom]);
}
