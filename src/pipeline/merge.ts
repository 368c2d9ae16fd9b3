import { readdirSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { checkOptions, type ReviewOptions } from '../config/options.js';
import { readReport } from '../config/saved-report.js';
import { camelCase } from '../config/names.js';
import type { Report } from '../domain/report.js';
import { joinShards } from '../gate/join-shards.js';
import { actionsFor } from '../recommend/actions.js';
import { UsageError } from '../support/errors.js';
import { deliver, type Host } from './host.js';

/** What can still be decided once the checkers have run. */
export const THRESHOLDS = ['fail-on', 'min-score', 'fail-on-incomplete'];

/** Joins the shards' JSON reports, given as files or as folders that hold them, and gates once. */
export async function runMerge(paths: readonly string[], options: ReviewOptions, host: Host = {}): Promise<Report> {
  if (options.import?.length)
    throw new UsageError('A merge reads only the reports of the shards. Give `import` to each shard instead.');
  const given = Object.entries(checkOptions(options)).filter(([name]) => THRESHOLDS.includes(name));
  const reports = paths.flatMap((path) => reportFiles(resolve(options.cwd ?? '', path))).map(readReport);
  const joined = joinShards(reports, Object.fromEntries(given.map(([name, value]) => [camelCase(name), value])));
  const recommendations = reports.length > 1 ? actionsFor(joined.findings) : joined.recommendations;
  return deliver({ ...joined, recommendations }, options, host);
}

function reportFiles(path: string): string[] {
  if (!statSync(path, { throwIfNoEntry: false })?.isDirectory()) return [path];
  const names = readdirSync(path, { recursive: true, encoding: 'utf8' });
  return names.filter((name) => name.endsWith('.json')).map((name) => join(path, name));
}
