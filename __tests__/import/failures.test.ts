import { expect, test } from '@jest/globals';
import { exitCodeOf } from '../../src/gate/thresholds.js';
import { runMerge } from '../../src/pipeline/merge.js';
import { at, changed, result, run, saved } from './logs.js';

const review = changed(
  { 'infra/main.tf': 'one\n' },
  {
    'infra/main.tf': 'two\n',
    'login.txt': 'plum tree orchard\n',
    'app.conf': 'login: plumtree # production\nENV A=orchard B=1\n',
  },
);

// Semgrep says that it succeeded even when it could load no rule.
test.each([
  ['of the whole run fails the review', undefined, 'failed', 3],
  ['in one file is listed', [at('old.js')], 'skipped', 0],
])('an error %s', async (_, locations, kind, code) => {
  const error = { level: 'error', message: { text: 'It is invalid.' }, locations };
  const invocations = [{ executionSuccessful: true, toolExecutionNotifications: [error] }];
  const report = await review([run([], { invocations })]);
  expect(report.notChecked).toContainEqual({ checker: 'import', kind, reason: expect.stringContaining('is invalid') });
  expect(exitCodeOf(report)).toBe(code);
});

test.each(['.', 'infra', 'infra/'])('a result that would block does not pass for naming the folder %s', async (uri) => {
  expect(exitCodeOf(await review([run([result(uri)])], { rules: { 'lint/*': 'critical' } }))).toBe(3);
});

test('a merge of shards refuses files to import, which it would not read', async () => {
  const whole = saved(JSON.stringify(await review([run([])])));
  await expect(runMerge([whole], { import: ['missing.sarif'] })).rejects.toThrow(/each shard/);
});

test.each([
  ['names no line', result('login.txt')],
  ['has a comment after it', result('app.conf', 1)],
  ['has another value after it', result('app.conf', 2)],
])('a secret stays out of the report when its result %s', async (_, found) => {
  const { findings } = await review([run([found], { tool: { driver: { name: 'gitleaks' } } })]);
  expect(findings).toHaveLength(1);
  expect(JSON.stringify(findings)).not.toMatch(/plum|orchard/);
});
