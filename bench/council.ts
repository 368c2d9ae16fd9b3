// Reviews commits through the relay, and prints what the council sent and found.
// Read each finding beside the commit's fix before you count it as caught.
import { readFileSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { groupBy } from '../src/support/group-by.js';
import type { Report, review as ourReview, ReviewOptions } from '../src/index.js';
import { type Commit, nameOf } from './commits.js';
import { median } from './measure.js';
import { inTurn, relay, RELAY_BUDGET, type Relayed } from './relay.js';
import { saveReport } from './reports.js';

const USAGE =
  'Usage: tsx bench/council.ts --clones DIR --relay FOLDER [--reports FOLDER] [--set regressions,merged,quick] ' +
  '[--effort LEVEL] [--library dist/index.js]';

const TEXT = { type: 'string' } as const;
const { values: flags } = parseArgs({
  options: { clones: TEXT, relay: TEXT, reports: TEXT, effort: TEXT, library: TEXT, set: TEXT },
});
const { clones, relay: folder, set = 'regressions,merged' } = flags;
if (!clones || !folder) throw new Error(USAGE);

const library = flags.library ? pathToFileURL(resolve(flags.library)).href : '../src/index.js';
const { review } = (await import(library)) as { review: typeof ourReview };
const sets = JSON.parse(readFileSync(new URL('council.json', import.meta.url), 'utf8')) as Record<
  string,
  Record<string, string[]>
>;
const commits = set
  .split(',')
  .flatMap((name) => Object.entries(sets[name] ?? {}))
  .flatMap(([repo, shas]) =>
    shas.map((sha) => ({ project: basename(repo), clone: resolve(clones, basename(repo)), sha })),
  );
if (commits.length === 0) throw new Error(USAGE);

interface Outcome {
  report: Report;
  sent: Relayed[];
}

const reviewOf = async (commit: Commit, onWaiting: () => void): Promise<Outcome> => {
  const sent: Relayed[] = [];
  const provider = relay(folder, (request) => {
    sent.push(request);
    console.error(`${nameOf(commit)} ${request.id} ${request.bytes}`);
    onWaiting();
  });
  const report = await review({
    ...{ cwd: commit.clone, base: `${commit.sha}^`, head: commit.sha, provider, budget: RELAY_BUDGET },
    ...(flags.effort && { effort: flags.effort as ReviewOptions['effort'] }),
    // A cached reply would not be counted as sent.
    noCache: true,
  });
  saveReport(flags.reports, nameOf(commit), report);
  console.log(`${nameOf(commit)} ${report.verdict}, ${sent.length} requests`);
  for (const { model, severity, rule, path, line, message } of report.findings) {
    if (model) console.log(`    ${model.verification} ${severity} ${rule} ${path}:${line} ${message}`);
  }
  return { report, sent };
};

const outcomes = await inTurn(commits, reviewOf);

const spent = (requests: readonly Relayed[]): string =>
  `${requests.length} requests, ${requests.reduce((sum, { bytes }) => sum + bytes, 0)} bytes, ` +
  `median ${median(requests.map(({ bytes }) => bytes))}, largest ${Math.max(...requests.map(({ bytes }) => bytes))}`;
const all = outcomes.flatMap(({ sent }) => sent);
console.log(`\nIn all: ${spent(all)}`);
for (const [assessor, own] of groupBy(all, ({ assessor }) => assessor)) console.log(`  ${assessor}: ${spent(own)}`);
console.log(`Requests for the median commit: ${median(outcomes.map(({ sent }) => sent.length))}`);
const blocked = outcomes.filter(({ report }) => report.findings.some(({ model, blocking }) => model && blocking));
console.log(`Blocked by a model's finding: ${blocked.length} of ${outcomes.length}`);
