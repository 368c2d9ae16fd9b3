import { createHash } from 'node:crypto';
import { existsSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import type { Scope } from '../../src/domain/report.js';
import { prove } from '../../src/proof/prove.js';
import { folder } from '../support/repo.js';
import { claim, PYTHON, Regression, reproductionIn, RIGHT, TEST, testWithPytest, venv, WRONG } from './support.js';

// Which code runs, and the reports that are refused.

const uncommitted = (head: string, text = WRONG): Partial<Scope> => ({
  head,
  files: [{ path: 'shop/carts.py', added: 1, removed: 1, digest: createHash('sha256').update(text).digest('hex') }],
});
const refusal = (text: string) =>
  expect.objectContaining({ name: 'UsageError', message: expect.stringContaining(text) });

testWithPytest("a shallow clone of a merge that hides the fault still runs the report's commits", async () => {
  const repo = new Regression();
  repo.git('checkout', '--quiet', '-b', 'merged', repo.base);
  repo.commit({ 'other.py': '' });
  repo.git('merge', '--quiet', '--strategy=ours', '--no-edit', repo.head);
  const clone = folder();
  repo.git('clone', '--quiet', '--depth=1', `file://${repo.dir}`, clone);
  const proved = await prove(repo.report(), { cwd: join(clone, 'shop'), python: PYTHON });
  expect(reproductionIn(proved).outcome).toBe('proven');
  expect(repo.git('-C', clone, 'rev-list', '--all', '--count')).toBe('1');
});

testWithPytest('a report on the working tree runs it, with its untracked files', async () => {
  const repo = new Regression();
  repo.git('reset', '--quiet', repo.base);
  repo.write({ 'shop/__init__.py': 'import shop.untracked\n', 'shop/untracked.py': '' });
  expect(reproductionIn(await repo.prove(repo.report(undefined, uncommitted('working-tree')))).outcome).toBe('proven');
});

testWithPytest('a report on the index runs the index, and not the files on disk', async () => {
  const repo = new Regression();
  repo.git('reset', '--quiet', '--soft', repo.base);
  repo.write({ 'shop/carts.py': RIGHT });
  expect(reproductionIn(await repo.prove(repo.report(undefined, uncommitted('staged')))).outcome).toBe('proven');
});

const repo = new Regression();

test.each<[string, Partial<Scope>, string]>([
  ['a working tree that has changed', uncommitted('working-tree', RIGHT), 'shop/carts.py has changed in the working'],
  ['an index that has changed', uncommitted('staged', RIGHT), 'shop/carts.py has changed in the index'],
  ['a deleted file that is back', { ...uncommitted('staged'), deleted: ['shop/__init__.py'] }, '__init__.py has'],
  ['an unknown head', { head: 'c'.repeat(40) }, 'commit ccccccc, which is not in this clone'],
  ['an unknown base', { base: 'd'.repeat(40) }, 'commit ddddddd, which is not in this clone'],
  ['a head that is an option', { head: '--upload-pack=true' }, 'is not the id of a commit'],
  ['a base that can move', { base: 'main' }, 'is not the id of a commit'],
  ['a file outside the project', { deleted: ['/etc/hosts'] }, 'is outside the project'],
])('%s is refused', async (_, scope, message) => {
  await expect(repo.prove(repo.report(undefined, scope))).rejects.toEqual(refusal(message));
});

test.each(['../elsewhere', '/tmp', 'tests\\..\\..', 'C:\\x', '.git/hooks'])(
  'the folder %s is refused',
  async (name) => {
    const report = repo.report([claim(TEST, { reproduction: { test: TEST, folder: name } })]);
    await expect(repo.prove(report)).rejects.toEqual(refusal('is outside the project'));
  },
);

test('a test that is too large, too many tests and a folder without git are refused', async () => {
  await expect(repo.run('#'.repeat(65 * 1024))).rejects.toEqual(refusal('limit of 64 KiB'));
  await expect(repo.prove(repo.report(Array(101).fill(claim())))).rejects.toEqual(refusal('the limit is 100'));
  await expect(prove(repo.report(), { cwd: folder() })).rejects.toEqual(refusal('not a git repository'));
});

testWithPytest('a Python that is missing, or has no pytest, is refused and does not pass', async () => {
  await expect(repo.run(TEST, '/no/python')).rejects.toEqual(refusal('/no/python was not found'));
  await expect(repo.run(TEST, venv({ bare: true }).python)).rejects.toEqual(refusal('with pytest installed'));
});

testWithPytest('a test is not written through a link', async () => {
  const [linked, outside] = [new Regression(), folder()];
  symlinkSync(outside, join(linked.dir, 'tests'));
  const base = linked.commit();
  rmSync(join(linked.dir, 'tests'));
  const proved = await linked.prove(linked.report(undefined, { base, head: linked.commit({ 'tests/test_a.py': '' }) }));
  expect(reproductionIn(proved).reason).toContain('cannot be put in `tests`');
  expect(existsSync(join(outside, 'test_code_broker_proof.py'))).toBe(false);
});

test('with nothing to run, neither the code nor a Python is needed', async () => {
  const report = repo.report([claim(TEST, { status: 'dismissed' }), claim(TEST, { reproduction: undefined })]);
  expect(await prove(report, { cwd: folder(), python: '/no/python' })).toEqual({
    ...report,
    notices: ['`prove` found no reproduction to run.'],
  });
});
