// Times the built CLI beside what people would run in its place: `pylint`, then `bandit`, on the same files.
import { spawnSync } from 'node:child_process';
import { appendFileSync, mkdirSync, rmSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { Git } from '../src/system/git.js';
import { withScratch } from '../src/system/scratch.js';
import { chosenCommits, COMMIT_FLAGS, COMMIT_USAGE, nameOf, pythonCommits } from './commits.js';
import { differences, gapText } from './differences.js';
import { measured, type MeasuredReview, measuredReview, median, type Time } from './measure.js';
import { saveReport } from './reports.js';
import { printSummary, RUNS, type Sample } from './speed-summary.js';

const USAGE = `Usage: tsx bench/speed.ts --python PYTHON_WITH_LINTERS, and one of
  commits CLONES ${COMMIT_USAGE} [--reports FOLDER] [--parents]
  whole PROJECT [--patience N]
  no-python CLONE`;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    ...COMMIT_FLAGS,
    python: { type: 'string' },
    reports: { type: 'string' },
    parents: { type: 'boolean' },
    patience: { type: 'string', default: '0' },
  },
});
const [name = '', path = ''] = positionals;
const work = { commits, whole, 'no-python': noPython }[name];
if (!work || !path || !values.python) throw new Error(USAGE);
const python = resolve(values.python);
const tool = (program: string): string => join(dirname(python), program);
await withScratch(undefined, (scratch) => work(resolve(path), scratch));

/** Undefined when Pylint alone is still running at the limit. */
async function baseline(cwd: string, files: readonly string[], limitSeconds = 0): Promise<Time | undefined> {
  const pylint = await measured(cwd, [tool('pylint'), '--persistent=n', ...files], {}, limitSeconds);
  if (pylint.code === null) return undefined;
  const bandit = await measured(cwd, [tool('bandit'), '-q', ...files]);
  return { seconds: pylint.seconds + bandit.seconds, cpu: pylint.cpu + bandit.cpu };
}

async function ours(cwd: string, state: string, ...args: string[]): Promise<MeasuredReview> {
  const result = await measuredReview({ python, cwd, state }, args);
  if (!result.report) console.log(`The review of ${args.join(' ')} wrote no report (exit ${result.code}).`);
  return result;
}

async function cloneOf(source: string, dir: string): Promise<Git> {
  mkdirSync(dir);
  const git = new Git(dir);
  await git.text('clone', '--quiet', '--shared', source, '.');
  return git;
}

/**
 * Each first review leaves the cache with which the commit after it is timed as `next`. Where the commit before is not
 * in the set, `--parents` reviews it for that purpose.
 */
async function commits(clones: string, scratch: string): Promise<void> {
  const checkouts = new Map<string, Git>();
  const samples: Sample[] = [];
  const stateOf = (sha: string): string => join(scratch, sha);
  let previous = 'none';
  for (const { project, clone, sha } of await chosenCommits(clones, values)) {
    const git = checkouts.get(project) ?? (await cloneOf(clone, join(scratch, project)));
    checkouts.set(project, git);
    const review = (head: string, state: string): Promise<MeasuredReview> =>
      ours(git.cwd, state, '--base', `${head}^`, '--head', head);
    const [parent = ''] = await pythonCommits(clone, `${sha}^`, 1);
    if (parent !== previous && values.parents) {
      await git.text('checkout', '--quiet', '--force', parent);
      await review(parent, stateOf(parent));
    }
    await git.text('checkout', '--quiet', '--force', sha);
    const files = await git.records('diff', '--name-only', '-z', '--diff-filter=d', `${sha}^`, sha, '--', '*.py');
    const bare = (await baseline(git.cwd, files)) ?? { seconds: NaN, cpu: NaN };
    const [first, again] = [await review(sha, stateOf(sha)), await review(sha, stateOf(sha))];
    const next = parent === previous || values.parents ? await review(sha, stateOf(parent)) : undefined;
    const sample: Sample = { project, name: nameOf({ project, sha }), baseline: bare, first, again, next };
    if (first.report) saveReport(values.reports, sample.name, first.report);
    printSample(sample, [again, next]);
    samples.push(sample);
    for (const spent of [previous, parent]) rmSync(stateOf(spent), { recursive: true, force: true });
    previous = sha;
  }
  printSummary(samples);
}

function printSample(sample: Sample, cached: readonly (MeasuredReview | undefined)[]): void {
  const { report, mebibytes } = sample.first;
  const times = (['baseline', ...RUNS] as const).flatMap((run) => {
    const time = sample[run];
    return time ? `${run} ${time.seconds.toFixed(2)} (CPU ${time.cpu.toFixed(2)})` : [];
  });
  console.log(sample.name, report?.verdict, ...times, `${mebibytes} MiB, fixes ${report?.timings?.fixes ?? 0} ms`);
  if (!report) return;
  for (const gap of report.notChecked) if (gap.checker !== 'model') console.log(`    ${gapText(gap)}`);
  for (const { kind, rule, text } of cached.flatMap((run) => (run?.report ? differences(report, run.report) : [])))
    console.log(`    differs with a cache: ${kind} ${rule} ${text}`);
}

async function whole(project: string, scratch: string): Promise<void> {
  const files = await new Git(project).records('ls-files', '-z', '*.py');
  const { seconds, mebibytes } = await ours(project, scratch, '.');
  console.log(`${files.length} files: ${seconds.toFixed(1)} s, at most ${mebibytes} MiB in all processes`);
  // Pylint's search for duplicates compares every pair of files. `--patience N` stops it at N times our own time.
  const patience = Number(values.patience);
  const bare = (await baseline(project, files, patience * seconds))?.seconds;
  if (bare) console.log(`baseline ${bare.toFixed(1)} s; ratio ${(seconds / bare).toFixed(2)}`);
  else
    console.log(`baseline stopped at ${(patience * seconds).toFixed(0)} s; ratio under ${(1 / patience).toFixed(2)}`);
}

async function noPython(source: string, scratch: string): Promise<void> {
  const { cwd } = await cloneOf(source, join(scratch, 'clone'));
  appendFileSync(join(cwd, 'README.md'), 'One more line.\n');
  const ratios: number[] = [];
  for (let run = 0; run < 11; run++) {
    const start = performance.now();
    for (const program of ['pylint', 'bandit']) spawnSync(tool(program), ['--version']);
    const bare = (performance.now() - start) / 1000;
    ratios.push((await ours(cwd, scratch, '--base', 'HEAD')).seconds / bare);
  }
  console.log(`median ${median(ratios).toFixed(2)} of pylint --version plus bandit --version`);
}
