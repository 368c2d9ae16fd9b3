import { execFileSync } from 'node:child_process';
import { chmodSync, readdirSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { expect, test } from '@jest/globals';
import { exitCodeOf } from '../../src/index.js';
import { cli } from '../support/built.js';
import { BROKEN, CLEAN } from '../support/python.js';
import { folder, notable, Repo } from '../support/repo.js';

const undefinedIn = (path: string) => `${path}:6 critical pylint/undefined-variable`;

/** Stages files whose names, given in Latin-1, need not be UTF-8 or fit on a disk. */
function stage(repo: Repo, files: Record<string, string>) {
  const git = (input: string | Buffer, ...args: string[]) =>
    execFileSync('git', args, { cwd: repo.dir, input, encoding: 'utf8' }).trim();
  const lines = Object.entries(files).map(
    ([path, text]) => `100644 ${git(text, 'hash-object', '-w', '--stdin')}\t${path}\n`,
  );
  git(Buffer.from(lines.join(''), 'latin1'), 'update-index', '--index-info');
  return repo;
}

test('a name that the disk cannot hold costs only its file, and is no pass', async () => {
  const long = `${'a'.repeat(300)}.py`;
  const report = await stage(new Repo({}), { [long]: CLEAN, 'z.py': BROKEN }).review({ staged: true, failOn: 'never' });
  expect(notable(report)).toEqual([undefinedIn('z.py')]);
  expect(report.notChecked.filter(({ kind }) => kind !== 'skipped')).toMatchObject(
    ['pylint', 'bandit'].map((checker) => ({ checker, path: long, reason: expect.stringContaining('Rename it') })),
  );
  expect(exitCodeOf(report)).toBe(3);
});

test('files whose names are not UTF-8 are told apart and reviewed', async () => {
  const files = { 'caf\xe8.py': BROKEN, 'caf\xe9.py': CLEAN, 'caf\xc3\xa9.py': BROKEN };
  const report = await stage(new Repo({}), files).review({ staged: true });
  expect(report.scope.files).toHaveLength(3);
  expect(notable(report)).toEqual(['café.py', 'caf\uFFFDe8.py'].map(undefinedIn));
});

test('such a file that git does not have yet is no pass', async () => {
  const repo = new Repo({});
  writeFileSync(Buffer.concat([Buffer.from(repo.dir), Buffer.from('/caf\xe9.py', 'latin1')]), BROKEN);
  const report = await repo.review();
  repo.git('clean', '--force');
  expect(report.notChecked[0]).toMatchObject({ path: 'caf\uFFFDe9.py', kind: 'failed' });
});

test("a checkout of another user's is refused with the remedy", async () => {
  const distrust = `#!/bin/sh\nGIT_TEST_ASSUME_DIFFERENT_OWNER=1 PATH="\${PATH#*:}" exec git "$@"\n`;
  const tools = folder({ git: distrust });
  chmodSync(join(tools, 'git'), 0o755);
  const env = { PATH: tools + delimiter + process.env.PATH, GIT_CONFIG_GLOBAL: '/dev/null', GIT_CONFIG_NOSYSTEM: '1' };
  const ran = await cli(new Repo({ 'app.py': CLEAN }).dir, ['review'], env);
  expect(ran).toMatchObject({ code: 2, stderr: expect.stringContaining('--add safe.directory') });
});

test("in a hook, which sets GIT_DIR, a folder's paths still start from the root", async () => {
  const { dir } = new Repo({ 'svc/app.py': BROKEN });
  const ran = await cli(dir, ['review', 'svc', '--format', 'json'], { GIT_DIR: join(dir, '.git') });
  expect(notable(JSON.parse(ran.stdout))).toEqual([undefinedIn('svc/app.py')]);
});

test("the checkout's own git and python3 do not run, though the current folder is on PATH", async () => {
  const markers = folder();
  const programs = ['git', 'python3'];
  const repo = new Repo(Object.fromEntries(programs.map((name) => [name, `#!/bin/sh\n: > "${markers}/${name}"\n`])));
  for (const name of programs) chmodSync(join(repo.dir, name), 0o755);
  repo.write({ 'app.py': BROKEN });
  const ran = await cli(repo.dir, ['review'], { PATH: `.${delimiter}${process.env.PATH}`, CODE_BROKER_PYTHON: '' });
  expect([ran.code, readdirSync(markers)]).toEqual([1, []]);
});
