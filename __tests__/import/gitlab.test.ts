import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, symlinkSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from '@jest/globals';
import { parse } from 'yaml';
import { render } from '../../src/render/render.js';
import { folder, Repo } from '../support/repo.js';
import { changed, result, run } from './logs.js';

test('the report has the new findings, and the checks that did not run', async () => {
  const review = changed({ 'a.js': 'one\ntwo\n' }, { 'a.js': 'one\n2\n' });
  const report = await review([run([result('a.js', 1), result('a.js', 2)]), run(undefined)]);
  const fingerprint = expect.stringMatching(/^[\da-f]{16}$/);
  expect(JSON.parse(await render(report, 'gitlab'))).toEqual([
    {
      description: 'Wrong.',
      check_name: 'lint/r',
      fingerprint,
      severity: 'major',
      location: { path: 'a.js', lines: { begin: 2 } },
    },
    expect.objectContaining({ check_name: 'not-checked', fingerprint }),
  ]);
});

test("the example's script gates a merge request whose base the shallow clone lacks", () => {
  const origin = new Repo({ 'README.md': '' });
  const base = origin.git('rev-parse', 'HEAD');
  origin.git('switch', '-qc', 'topic');
  origin.commit({ 'app.py': '"""A sample."""\nprint(missing)\n' });
  origin.git('update-ref', 'refs/merge-requests/1/head', origin.commit());

  // As the runner does it: one ref, and a detached head.
  const clone = new Repo();
  clone.git('remote', 'add', 'origin', pathToFileURL(origin.dir).href);
  clone.git('fetch', '-q', '--depth=1', 'origin', 'refs/merge-requests/1/head');
  clone.git('checkout', '-q', 'FETCH_HEAD');

  const bin = folder();
  symlinkSync(resolve('dist/cli.js'), join(bin, 'code-broker'));
  const { script, artifacts } = parse(readFileSync('examples/gitlab-ci.yml', 'utf8'))['code-broker'];
  const file = join(clone.dir, artifacts.reports.codequality);
  const job = (sha: string) =>
    spawnSync('bash', ['-eo', 'pipefail', '-c', script.join('\n')], {
      ...{ cwd: clone.dir, encoding: 'utf8' },
      env: {
        ...process.env,
        PATH: bin + delimiter + process.env.PATH,
        TMPDIR: folder(),
        CI_MERGE_REQUEST_DIFF_BASE_SHA: sha,
      },
    });

  expect([job('').status, existsSync(file)]).toEqual([1, false]);
  expect(job(base)).toMatchObject({ status: 1, stdout: expect.stringContaining('Blocked') });
  expect(JSON.parse(readFileSync(file, 'utf8'))).toMatchObject([
    { check_name: 'pylint/undefined-variable', severity: 'blocker', location: { path: 'app.py', lines: { begin: 2 } } },
  ]);
}, 300_000);
