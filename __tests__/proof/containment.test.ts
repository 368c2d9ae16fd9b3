import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@jest/globals';
import { folder } from '../support/repo.js';
import { isRunning, lingering, Regression, TEST, testWithPytest, withVariables } from './support.js';

const repo = new Regression({ '.gitignore': '.env\ndata/\n' }).write({
  'data/logs/old.log': '',
  '.env': 'KEY=1\n',
  'notes.txt': 'Not committed.',
});

testWithPytest('a test gets no token or key, and only the other variables that the user names', async () => {
  const seen = join(folder(), 'seen.json');
  const secrets = [
    'GITHUB_TOKEN',
    'GEMINI_API_KEY',
    'INPUT_GITHUB-TOKEN',
    'ACTIONS_RUNTIME_TOKEN',
    'GITHUB_OUTPUT',
    'ANY',
  ];
  const variables = {
    ...Object.fromEntries(secrets.map((name) => [name, 'dummy-not-for-tests'])),
    ...{ CODE_BROKER_PROVE_ENV: 'DATABASE_URL, DB_PASSWORD', DATABASE_URL: 'sqlite://', DB_PASSWORD: 'dummy-pass-77' },
  };
  const text = `import json, os
def test_it():
    json.dump(dict(os.environ, dotenv=os.path.exists(".env"), logs=os.listdir("data/logs")), open(${JSON.stringify(seen)}, "w"))
    assert not os.environ["DB_PASSWORD"]
`;
  const { failure } = await withVariables(variables, () => repo.run(text));
  const env = JSON.parse(readFileSync(seen, 'utf8'));
  expect(JSON.stringify(Object.values(env))).not.toContain('dummy-not-for-tests');
  expect(env).toMatchObject({
    DATABASE_URL: 'sqlite://',
    dotenv: false,
    logs: [],
    HOME: expect.stringContaining('scratch'),
  });
  expect(failure).toContain("assert not '********'");
  await expect(withVariables({ CODE_BROKER_PROVE_ENV: 'GITHUB_TOKEN' }, () => repo.run())).rejects.toThrow(
    'never passed',
  );
});

testWithPytest('the checkout and its .git are left as they were, and no run sees what another wrote', async () => {
  const state = () =>
    readdirSync(repo.dir, { recursive: true, encoding: 'utf8' }).map((path) => [
      path,
      statSync(join(repo.dir, path)).mtimeMs,
    ]);
  const before = state();
  const untidy = TEST.replace(':\n', ':\n    open("litter", "x").close(); open("shop/carts.py", "w").close()\n');
  expect((await repo.run(untidy)).outcome).toBe('proven');
  expect(state()).toEqual(before);
});

testWithPytest('a test that hangs is stopped', async () => {
  const hangs = 'import time\ndef test_it():\n    time.sleep(600)\n';
  expect(await withVariables({ CODE_BROKER_PROVE_TIMEOUT: '1' }, () => repo.run(hangs))).toMatchObject({
    outcome: 'inconclusive',
    reason: expect.stringContaining('timed out at 1 s'),
  });
  await expect(withVariables({ CODE_BROKER_PROVE_TIMEOUT: 'soon' }, () => repo.run())).rejects.toThrow('of seconds');
});

testWithPytest('a test that prints without end is stopped, and a long failure is cut', async () => {
  const { reason } = await repo.run('def test_it():\n    while True: print("x" * 100_000)\n');
  expect(reason).toContain('printed more than 16 MiB');
  const { failure } = await repo.run('def test_it():\n    raise ValueError("first" * 1000 + "line\\n" * 100_000)\n');
  expect(failure).toMatch(/E +ValueError: (first)+\w*…(\nE +line){11}$/);
});

testWithPytest('what a test starts is ended with it, a daemon too', async () => {
  const pids = join(folder(), 'pids');
  expect((await repo.run(lingering(pids))).outcome).toBe('disproved');
  expect(existsSync(pids) && readFileSync(pids, 'utf8').split(' ').map(isRunning)).toEqual([false, false]);
});
