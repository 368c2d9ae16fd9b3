import { execFileSync, spawn } from 'node:child_process';
import { chmodSync, readdirSync, readFileSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { expect, test } from '@jest/globals';
import { cacheDir } from '../../src/system/cache-dir.js';
import { cli, finished, ROOT, start } from '../support/built.js';
import { pythonWithLinters } from '../support/linters.js';
import { BROKEN, CLEAN } from '../support/python.js';
import { folder, notable, reviewFiles } from '../support/repo.js';

// Here the linters must be the review's own children, started from nothing.
delete process.env.XDG_WARM_LINTERS;

/** Pylint never finishes matching the name in `slow.py` against this pattern. */
const HANGS = {
  '.pylintrc': '[BASIC]\nfunction-rgx=(a+)+$\n',
  'slow.py': `"""Slow."""\n\n\ndef ${'a'.repeat(64)}b():\n    """Hangs."""\n`,
};

async function until(condition: () => boolean) {
  for (let tries = 0; !condition(); tries++) {
    if (tries > 1200) throw new Error(`never true: ${condition}`);
    await setTimeout(100);
  }
}

const processesWith = (...words: string[]) =>
  execFileSync('ps', ['-ww', '-eo', 'args'], { encoding: 'utf8' })
    .split('\n')
    .filter((line) => words.every((word) => line.includes(word)));
const launchersIn = (temp: string) => processesWith('launcher.py', temp);

/** Reviews a folder from a shell, which can limit and redirect it. */
const inShell = (cwd: string, line: (review: string) => string) =>
  finished(
    spawn('sh', ['-c', line('"$0" "$1" review . --no-cache'), process.execPath, join(ROOT, 'dist/cli.js')], { cwd }),
  );

test('a file on which a linter hangs costs only that file', async () => {
  const report = await reviewFiles({ ...HANGS, 'then.py': '"""Then."""\nprint(absent)\n' }, { linterTimeout: 8 });
  expect(notable(report)).toEqual(['then.py:2 critical pylint/undefined-variable']);
  expect(report.notChecked.filter(({ kind }) => kind === 'failed')).toEqual([
    { checker: 'pylint', path: 'slow.py', kind: 'failed', reason: expect.stringContaining('8 seconds') },
  ]);
});

test.each(['SIGINT', 'SIGTERM', 'SIGKILL'] as const)('the linters end with their parent after %s', async (signal) => {
  const temp = folder();
  const child = start('cli', folder({ ...HANGS, '.code-broker.yml': 'linter-timeout: 600' }), ['review', '.'], {
    TMPDIR: temp,
  });
  const done = finished(child);
  await until(() => launchersIn(temp).length > 0);
  await setTimeout(3000);
  child.kill(signal);
  await done;
  await until(() => launchersIn(temp).length === 0);
  expect(readdirSync(temp)).toHaveLength(signal === 'SIGKILL' ? 1 : 0);
});

test('a job that is cancelled while the linters are installed leaves no process and no file', async () => {
  const [bare, cache, temp] = [folder(), folder(), folder()];
  execFileSync('python3', ['-m', 'venv', '--without-pip', bare]);
  const args = ['review', '.', '--python', join(bare, 'bin', 'python')];
  const child = start('cli', folder({ 'app.py': CLEAN }), args, { CODE_BROKER_CACHE_DIR: cache, TMPDIR: temp });
  const done = finished(child);
  await until(() => processesWith('ensurepip', cache).length > 0);
  child.kill('SIGTERM');
  expect((await done).code).toBe(143);
  await until(() => processesWith(cache).length === 0);
  expect([...readdirSync(join(cache, 'linters')), ...readdirSync(temp)]).toEqual([]);
});

test('a full disk is named and is no pass, and an earlier report survives it', async () => {
  const cwd = folder({ 'app.py': CLEAN, 'report.json': 'earlier' });
  expect(await inShell(cwd, (review) => `ulimit -f 0; ${review}`)).toMatchObject({
    code: 3,
    stderr: expect.stringContaining('no room for temporary files'),
  });
  const ran = await inShell(cwd, (review) => `ulimit -f 0; ${review} --python absent --output report.json`);
  expect(ran).toMatchObject({ code: 2, stderr: expect.stringContaining('The report cannot be written') });
  expect(readdirSync(cwd).sort()).toEqual(['app.py', 'report.json']);
  expect(readFileSync(join(cwd, 'report.json'), 'utf8')).toBe('earlier');
});

test('a home folder that cannot be written costs only the cache and the history', async () => {
  const env = { CODE_BROKER_CACHE_DIR: '/dev/null/cache', CODE_BROKER_DATA_DIR: '/dev/null/data', HOME: '/dev/null' };
  const args = ['review', '.', '--python', await pythonWithLinters(), '--format', 'json'];
  const ran = await cli(folder({ 'app.py': BROKEN }), args, { ...env, XDG_CACHE_HOME: undefined });
  const report = JSON.parse(ran.stdout);
  expect(notable(report)).toEqual(['app.py:6 critical pylint/undefined-variable']);
  expect(report.notChecked).toMatchObject([{ checker: 'model' }]);
  expect(ran.stderr).toContain('not in the history');
});

test('a log that cannot be written leaves the exit code alone', async () => {
  const ran = await inShell(folder({ 'app.py': CLEAN }), (review) => `ulimit -f 0; ${review} --fail-on soon 2>log`);
  expect(ran.code).toBe(2);
});

test('code that does not fit in memory is refused with the remedy', async () => {
  const files = Array.from({ length: 100 }, (_, i) => [`m${i}.py`, `X = [${'1,'.repeat(30_000)}]\n`]);
  const ran = await cli(folder(Object.fromEntries(files)), ['review', '.', '--python', 'absent', '--format', 'json'], {
    NODE_OPTIONS: '--max-old-space-size=128 --max-semi-space-size=2',
  });
  expect(JSON.parse(ran.stdout).notChecked).toContainEqual(
    expect.objectContaining({ kind: 'failed', reason: expect.stringContaining('--max-old-space-size=') }),
  );
});

test('a crash of Pylint is explained, and leaves no copy of the code in the home folder', async () => {
  const home = folder({ '.cache/pylint/kept': '' });
  const cwd = folder({ 'app.py': `X = 1${' + 1'.repeat(20_000)}\n` });
  const ran = await cli(cwd, ['review', '.', '--format', 'json'], {
    XDG_CACHE_HOME: join(home, '.cache'),
    CODE_BROKER_CACHE_DIR: cacheDir(process.env),
  });
  expect(ran).toMatchObject({ code: 3, stdout: expect.stringContaining('Pylint ran out of stack') });
  expect(readdirSync(join(home, '.cache/pylint'))).toEqual(['kept']);
});

test('a folder on PATH that cannot be searched puts nothing before the report', async () => {
  const env = { PATH: `/dev/null:${process.env.PATH}`, CODE_BROKER_PYTHON: 'absent' };
  const ran = await cli(folder({ 'app.py': CLEAN }), ['review', '.', '--format', 'json'], env);
  expect(JSON.parse(ran.stdout).verdict).toBe('incomplete');
});

test('no key or token reaches Python', async () => {
  const tools = folder({ python: '#!/bin/sh\nenv >> "$(dirname "$0")/seen"\nexit 1\n' });
  chmodSync(join(tools, 'python'), 0o755);
  const env = {
    OPENAI_API_KEY: 'dummy-one',
    GITHUB_TOKEN: 'dummy-two',
    'INPUT_API-KEY': 'dummy-three',
    DEPLOY_SECRET: 'dummy-four',
  };
  await cli(folder({ 'app.py': CLEAN }), ['review', '.', '--python', join(tools, 'python')], env);
  const seen = readFileSync(join(tools, 'seen'), 'utf8');
  expect(seen).toContain('PATH=');
  expect(seen).not.toContain('dummy');
});

test('with no Python there is one line that says what to install, and no pass', async () => {
  const ran = await cli(folder({ 'app.py': CLEAN }), ['review', '.', '--format', 'json'], {
    PATH: folder(),
    CODE_BROKER_PYTHON: '',
  });
  expect(ran.stderr.split('\n').filter((line) => line && !line.endsWith('…'))).toEqual([
    expect.stringMatching(/^code-broker: Python was not found on PATH\. Install Python 3\.10 or later/),
  ]);
  expect(JSON.parse(ran.stdout).verdict).toBe('incomplete');
  expect(ran.code).toBe(3);
});

test('two first runs at once install the linters, and a later run reuses them', async () => {
  const bare = folder();
  execFileSync('python3', ['-m', 'venv', '--without-pip', bare]);
  const env = { CODE_BROKER_CACHE_DIR: folder(), CODE_BROKER_PYTHON: join(bare, 'bin', 'python') };
  const run = (more = {}) => cli(folder({ 'app.py': BROKEN }), ['review', '.', '--no-cache'], { ...env, ...more });
  expect((await Promise.all([run(), run()])).map(({ code }) => code)).toEqual([1, 1]);
  expect(readdirSync(join(env.CODE_BROKER_CACHE_DIR, 'linters'))).toHaveLength(1);
  const offline = () => run({ PIP_NO_INDEX: '1', PIP_FIND_LINKS: '' });
  expect(await offline()).toMatchObject({ code: 1, stdout: expect.stringMatching(/ty\s1\.5\.0/) });
  // Release 1.0.0 named its environment without ty's version.
  const linters = join(env.CODE_BROKER_CACHE_DIR, 'linters');
  const home = join(linters, readdirSync(linters)[0]!);
  renameSync(home, home.replace(/-[\d.]+$/, ''));
  expect((await offline()).code).toBe(1);
}, 400_000);

test('a linter that is killed on one file costs only that file', async () => {
  const temp = folder();
  const files = { ...HANGS, 'then.py': '"""Then."""\nprint(absent)\n' };
  const done = finished(start('cli', folder(files), ['review', '.', '--format', 'json'], { TMPDIR: temp }));
  // Only the one that hangs gathers this much processor time.
  const busy = () =>
    execFileSync('ps', ['-ww', '-eo', 'pid,time,args'], { encoding: 'utf8' })
      .split('\n')
      .find((line) => line.includes(temp) && line.includes('launcher.py') && /:(0[5-9]|[1-5]\d)[ .]/.test(line));
  await until(() => busy() !== undefined);
  process.kill(parseInt(busy()!), 'SIGKILL');
  const report = JSON.parse((await done).stdout);
  expect(notable(report)).toEqual(['then.py:2 critical pylint/undefined-variable']);
  expect(report.notChecked).toContainEqual(
    expect.objectContaining({ path: 'slow.py', reason: expect.stringContaining('killed') }),
  );
});

test.each([
  ['no place for temporary files', { TMPDIR: '/dev/null/tmp' }, /could not finish: .*mkdtemp/],
  ['a cache folder that cannot be written', { CODE_BROKER_CACHE_DIR: '/dev/null/cache' }, /Set CODE_BROKER_CACHE_DIR/],
  [
    'no package index',
    { CODE_BROKER_CACHE_DIR: folder(), PIP_NO_INDEX: '1', PIP_FIND_LINKS: '' },
    /pip could not install/,
  ],
])('with %s the cause is named, and there is no pass', async (_, env, cause) => {
  const bare = folder();
  execFileSync('python3', ['-m', 'venv', '--without-pip', bare]);
  const ran = await cli(folder({ 'app.py': CLEAN }), ['review', '.', '--python', join(bare, 'bin', 'python')], env);
  expect(ran.stderr).toMatch(cause);
  expect(ran.stderr).not.toMatch(/^\s+at /m);
  expect(ran.code).toBe(3);
});
