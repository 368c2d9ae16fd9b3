import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect } from '@jest/globals';
import { parse, stringify } from 'yaml';
import { act } from '../support/act.js';
import { ROOT } from '../support/built.js';
import { reports, startModelServer } from '../support/model-server.js';
import { folder } from '../support/repo.js';
import { testWith } from '../support/tools.js';
import { PYTHON, RIGHT, TEST, WRONG } from './support.js';

const model = await startModelServer();
afterAll(() => model.close());

/** Without a network, a folder stands in for the artifact store, and the tools' Python for the install steps. */
function runExample() {
  const example = parse(readFileSync(join(ROOT, 'examples/prove.yml'), 'utf8'));
  const { review, prove } = example.jobs;
  const store = folder();
  const local = (step: any) => {
    const { uses = '', run, with: { artifact, ...inputs } = {} as any } = step;
    if (run) return { run: 'echo Installing the project' };
    if (uses.includes('setup-python')) return { run: `echo ${join(PYTHON, '..')} >> "$GITHUB_PATH"` };
    if (uses.includes('download')) return { run: `cp -r ${store}/${inputs.name} ${inputs.path}` };
    if (!uses.includes('code-broker')) return step;
    const action = { ...step, uses: './.github/code-broker' };
    if (!artifact) return action;
    return [
      { ...action, with: { ...inputs, 'base-url': model.url, 'model-findings': 'advisory', 'no-cache': true } },
      { run: `mkdir ${store}/${artifact} && cp \${{ steps.review.outputs.report-json }} ${store}/${artifact}` },
    ];
  };
  for (const job of [review, prove]) job.steps = job.steps.flatMap(local);
  const before = { 'shop/__init__.py': '', 'shop/carts.py': RIGHT, 'tests/test_carts.py': '' };
  return act(
    stringify(example),
    { 'shop/carts.py': WRONG },
    { before, more: ['--secret', 'GEMINI_API_KEY=dummy-key'] },
  );
}

testWith('act')(
  "the example's review passes with a model's finding, and its second job blocks by proof",
  async () => {
    model.play(({ assessor }) => {
      if (assessor === 'reproduction') return { tests: [{ id: 1, test: TEST }] };
      const fault = { path: 'shop/carts.py', line: 2, quote: 'return cents + 490', severity: 'high' as const };
      return assessor === 'correctness' ? reports(fault) : undefined;
    });
    const { code, stdout } = await runExample();
    expect(stdout).toMatch(/review *\].*Job succeeded[^]*Installing[^]*prove *\].*Blocked: 1 critical finding/);
    expect(code).toBe(1);
  },
  400_000,
);

testWith('act')('with nothing to prove, the example installs nothing', async () => {
  model.play();
  const { code, stdout } = await runExample();
  expect([code, stdout.includes('reproductions=0'), stdout.includes('Installing')]).toEqual([0, true, false]);
});
