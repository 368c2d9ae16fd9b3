// Times the built CLI beside what people would run in its place: `pylint`, then `bandit`, on the same files.
import { spawnSync } from 'node:child_process';
import { appendFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { Git } from '../src/system/git.js';
import { withScratch } from '../src/system/scratch.js';
import { mergedCommits } from './commits.js';
import { CLI, measured, median, stateIn } from './measure.js';

const USAGE =
  'Usage: tsx bench/speed.ts --python PYTHON_WITH_LINTERS (commits CLONES [--every N] [--graylint] | whole PROJECT [--patience N] | no-python CLONE)';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    python: { type: 'string' },
    every: { type: 'string', default: '1' },
    graylint: { type: 'boolean' },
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
async function baseline(cwd: string, files: readonly string[], limitSeconds = 0): Promise<number | undefined> {
  const pylint = await measured(cwd, [tool('pylint'), '--persistent=n', ...files], {}, limitSeconds);
  if (pylint.code === null) return undefined;
  return pylint.seconds + (await measured(cwd, [tool('bandit'), '-q', ...files])).seconds;
}

async function ours(cwd: string, state: string, ...args: string[]): ReturnType<typeof measured> {
  const env = stateIn(state);
  const result = await measured(
    cwd,
    [process.execPath, CLI, 'review', '--provider', 'none', '--python', python, ...args],
    env,
  );
  if (result.code !== 0 && result.code !== 1 && args[0] !== '.')
    throw new Error(`The review of ${cwd} exited with ${result.code}.`);
  return result;
}

async function cloneOf(source: string, dir: string): Promise<Git> {
  mkdirSync(dir);
  const git = new Git(dir);
  await git.text('clone', '--quiet', '--shared', source, '.');
  return git;
}

async function commits(clones: string, scratch: string): Promise<void> {
  const checkouts = new Map<string, Git>();
  const ratios: Record<string, number[]> = { first: [], again: [], graylint: [] };
  const chosen = (await mergedCommits(clones, 30)).filter((_, i) => i % Number(values.every) === 0);
  for (const { project, clone, sha } of chosen) {
    const git = checkouts.get(project) ?? (await cloneOf(clone, join(scratch, project)));
    checkouts.set(project, git);
    await git.text('checkout', '--quiet', sha);
    const files = await git.records('diff', '--name-only', '-z', '--diff-filter=d', `${sha}^`, sha, '--', '*.py');
    const bare = (await baseline(git.cwd, files)) ?? NaN;
    const review = async (): Promise<number> => (await ours(git.cwd, join(scratch, sha), '--base', `${sha}^`)).seconds;
    const times: Record<string, number> = { first: await review(), again: await review() };
    if (values.graylint) times.graylint = await graylint(git.cwd, `${sha}^`, files, scratch);
    for (const [kind, seconds] of Object.entries(times)) if (seconds / bare > 0) ratios[kind]?.push(seconds / bare);
    console.log(
      project,
      sha.slice(0, 8),
      ...Object.entries({ baseline: bare, ...times }).map(([kind, s]) => `${kind} ${s.toFixed(2)}`),
    );
  }
  for (const [kind, all] of Object.entries(ratios)) {
    if (all.length > 0)
      console.log(`${kind}: median ${median(all).toFixed(2)} of the baseline over ${all.length} commits`);
  }
}

async function graylint(cwd: string, base: string, files: readonly string[], scratch: string): Promise<number> {
  // It looks for its own settings in pyproject.toml, and its parser fails on Flask's.
  const config = join(scratch, 'graylint.toml');
  writeFileSync(config, '[tool.graylint]\n');
  const bandit = `${tool('bandit')} -q -f custom --msg-template "{relpath}:{line}: {msg}"`;
  const linters = ['-L', `${tool('pylint')} --persistent=n`, '-L', bandit];
  const { code, seconds } = await measured(cwd, [tool('graylint'), '-c', config, '-r', base, ...linters, ...files]);
  return code === 0 || code === 1 ? seconds : NaN;
}

async function whole(project: string, scratch: string): Promise<void> {
  const files = await new Git(project).records('ls-files', '-z', '*.py');
  const { seconds, mebibytes } = await ours(project, scratch, '.');
  console.log(`${files.length} files: ${seconds.toFixed(1)} s, at most ${mebibytes} MiB in all processes`);
  // Pylint's search for duplicates compares every pair of files. `--patience N` stops it at N times our own time.
  const patience = Number(values.patience);
  const bare = await baseline(project, files, patience * seconds);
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
