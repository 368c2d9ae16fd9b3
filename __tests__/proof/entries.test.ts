import { spawn } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { getOctokit } from '@actions/github';
import { describe, expect, test } from '@jest/globals';
import { commentOn } from '../../src/publish/github/pull-request.js';
import { action, cli, finished, ROOT, start } from '../support/built.js';
import { GitHubServer, REPOSITORY, TOKEN } from '../support/github-server.js';
import { folder } from '../support/repo.js';
import { claim, isRunning, lingering, PYTHON, Regression, saved, TEST, testWithPytest } from './support.js';

const repo = new Regression();
const EVENTS = ['pull_request_target', 'workflow_run', 'issue_comment'];

/** A report whose test leaves a mark when it is so much as imported. */
function marking() {
  const mark = join(folder(), 'ran');
  const file = saved(repo.report([claim(`# \x1b[2J\nopen(${JSON.stringify(mark)}, "w")\n`)]));
  return { file, ran: () => existsSync(mark) };
}

async function until(holds: () => boolean) {
  while (!holds()) await sleep(50);
}

describe('the CLI', () => {
  testWithPytest(
    'the sample goes from a comment to a block, and nothing is left in a cache or the history',
    async () => {
      const dir = join(folder(), 'shop');
      await finished(spawn(process.execPath, [join(ROOT, 'examples/calibration/regression/set-up.js'), dir]));
      expect(await cli(dir, ['report', 'report.json'])).toMatchObject({
        code: 0,
        stdout: expect.stringContaining('Passed, with 1 high finding'),
      });
      const kept = folder();
      const env = { CODE_BROKER_CACHE_DIR: kept, CODE_BROKER_DATA_DIR: kept, HOME: kept, TMPDIR: kept };
      const { code } = await cli(
        dir,
        ['prove', 'report.json', '--yes', '--python', PYTHON, '--output', 'report.json'],
        env,
      );
      expect([code, readdirSync(kept)]).toEqual([1, []]);
      const { stdout } = await cli(dir, ['report', 'report.json']);
      expect(stdout).toMatch(/Blocked: 1 critical finding[^]*assert 0 >= 6000/);
    },
  );

  test('with no terminal it needs --yes, and no other command runs a test', async () => {
    const { file, ran } = marking();
    const refused = await cli(repo.dir, ['prove', file, '--python', PYTHON]);
    expect(refused).toEqual({ code: 2, stdout: '', stderr: expect.stringContaining('Pass `--yes`') });
    for (const args of [['report'], ['merge'], ['fix', '--yes', '--report']]) await cli(repo.dir, [...args, file]);
    expect(ran()).toBe(false);
  });

  testWithPytest.each([
    ['y', true, 0],
    ['', false, 2],
  ])('at a terminal it shows the test and asks; "%s" runs it: %s', async (answer, runs, exit) => {
    const { file, ran } = marking();
    const inTerminal = 'import os, pty, sys; sys.exit(os.waitstatus_to_exitcode(pty.spawn(sys.argv[1:])))';
    const command = [process.execPath, join(ROOT, 'dist/cli.js'), 'prove', file, '--python', PYTHON];
    const child = spawn(PYTHON, ['-c', inTerminal, ...command], { cwd: repo.dir });
    const done = finished(child);
    let shown = '';
    child.stdout.on('data', (text) => (shown += text));
    await until(() => shown.includes('[y/N]'));
    expect([shown.includes('| # \\u001b[2J'), ran()]).toEqual([true, false]);
    child.stdin.write(`${answer}\r`);
    expect([(await done).code, ran()]).toEqual([exit, runs]);
  });

  testWithPytest.each(['SIGINT', 'SIGKILL'] as const)(
    'after %s nothing that a test started runs on',
    async (signal) => {
      const pids = join(folder(), 'pids');
      const file = saved(repo.report([claim(lingering(pids, 'time.sleep(300)'))]));
      const child = start('cli', repo.dir, ['prove', file, '--yes', '--python', PYTHON], { TMPDIR: folder() });
      await until(() => existsSync(pids));
      const started = readFileSync(pids, 'utf8').split(' ');
      expect(started.map(isRunning)).toEqual([true, true]);
      child.kill(signal);
      await until(() => !started.some(isRunning));
    },
  );
});

test.each(EVENTS)('the CLI and the action refuse %s', async (name) => {
  const { file, ran } = marking();
  const typed = await cli(repo.dir, ['prove', file, '--yes', '--python', PYTHON], { GITHUB_EVENT_NAME: name });
  const step = await action(repo.dir, { name, payload: {} }, { prove: file, python: PYTHON });
  expect([typed.code, step.code, step.outputs.verdict, ran()]).toEqual([2, 2, 'incomplete', false]);
  for (const text of [typed.stderr, step.summary]) expect(text).toContain(name);
});

describe('the action', () => {
  test.each([
    [{ 'api-key': 'dummy-key' }, 'must hold no key'],
    [{ 'fail-on': 'high' }, 'Move `fail-on`'],
    [{ merge: 'shards' }, 'Move `merge`'],
  ])('refuses %j', async (inputs, message) => {
    const step = await action(repo.dir, { name: 'push', payload: {} }, { prove: marking().file, ...inputs });
    expect([step.code, step.commands.join()]).toEqual([2, expect.stringContaining(message)]);
  });

  testWithPytest(
    'writes a summary, annotations and outputs, keeps what a test prints text, and honours the label',
    async () => {
      const server = await GitHubServer.start(repo);
      const forging = TEST.replace('== 0', '== 0, "\\n::warning::forged ##[error]forged"');
      const others = [claim(TEST, { status: 'dismissed', line: 3 }), claim(TEST, { line: 1, reproduction: undefined })];
      const inputs = { python: PYTHON, 'github-token': TOKEN, 'override-label': 'override' };
      const run = (payload: object, prove: string) =>
        action(repo.dir, { name: 'pull_request', payload }, { ...inputs, prove }, { GITHUB_API_URL: server.apiUrl });

      const blocked = await run(server.pull.push(repo.head), saved(repo.report([claim(forging), ...others])));
      expect(blocked).toMatchObject({ code: 1, outputs: { verdict: 'block', critical: '1', reproductions: '1' } });
      expect(blocked.summary).toMatch(/Blocked: 1 critical[^]*assert 490 == 0/);
      expect(blocked.commands.filter((line) => !/^::(add-mask|notice)/.test(line))).toEqual([
        expect.stringMatching(/^::error .*file=shop\/carts.py,line=2.*proven/),
      ]);

      const passed = await run(server.pull.label('override', 'maintainer'), blocked.outputs['report-json']!);
      expect(passed).toMatchObject({ code: 0, report: { verdict: 'block', override: { by: 'maintainer' } } });
      expect(server.writes).toEqual([]);
    },
  );

  testWithPytest('a finding that was dismissed in its thread after the review does not count', async () => {
    const { pull, apiUrl } = await GitHubServer.start(repo);
    pull.base = repo.base;
    const payload = pull.push(repo.head);
    const report = repo.report([
      claim('', { fingerprint: 'a1', code: { firstLine: 2, lines: ['    return cents + 490'] } }),
    ]);
    const github = getOctokit(TOKEN, { baseUrl: apiUrl });
    await commentOn({ github, repository: REPOSITORY, number: 7, head: repo.head, key: 'job' }, report);
    pull.reply(pull.threads[0]!, '/dismiss It is intended.', 'maintainer');
    const inputs = { prove: saved(report), python: PYTHON, 'github-token': TOKEN };
    const step = await action(repo.dir, { name: 'pull_request', payload }, inputs, { GITHUB_API_URL: apiUrl });
    expect(step.report.findings).toMatchObject([{ status: 'dismissed', counts: false }]);
  });
});
