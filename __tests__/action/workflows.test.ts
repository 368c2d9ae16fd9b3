import { execFileSync, spawn } from 'node:child_process';
import { chmodSync, cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { parse, stringify } from 'yaml';
import { PLACEHOLDER, starterWorkflow } from '../../src/render/starter.js';
import { act } from '../support/act.js';
import { finished, ROOT } from '../support/built.js';
import { BROKEN, CLEAN } from '../support/python.js';
import { folder, Repo } from '../support/repo.js';
import { testWith } from '../support/tools.js';

const GATE = `
on: pull_request
jobs:
  gate:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - id: broker
        uses: ./.github/code-broker
      - if: always()
        run: echo "verdict is \${{ steps.broker.outputs.verdict }}"
`;

testWith('act')('a bad change fails the job', async () => {
  const { code, stdout } = await act(GATE, { 'app.py': BROKEN });
  expect(stdout).toContain("Undefined variable 'third'");
  expect(stdout).toContain('verdict is block');
  expect(code).toBe(1);
});

const STARTER = starterWorkflow('./.github/code-broker', false);

testWith('act')('the starter passes a clean pull request, and fails a bad one', async () => {
  expect(await act(STARTER, { 'sums.py': CLEAN })).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('Approved'),
  });
  expect(await act(STARTER, { 'app.py': BROKEN })).toMatchObject({
    code: 1,
    stdout: expect.stringContaining('Blocked'),
  });
});

testWith('act')('on the default branch, the starter runs with no key and fails nothing', async () => {
  const more = ['--secret', 'GEMINI_API_KEY=dummy-key'];
  const onLoopback = `${STARTER}          base-url: http://127.0.0.1:9\n`;
  const { code, stdout } = await act(onLoopback, { 'app.py': BROKEN }, { event: 'push', more });
  expect(stdout).toContain("Undefined variable 'third'");
  expect(stdout).toContain('No model ran');
  expect(code).toBe(0);
});

testWith('act')('the example re-runs the review for `/dismiss`, and for no other reply', async () => {
  // Without a network, a script stands in for GitHub's CLI.
  const bin = folder({ gh: '#!/bin/sh\ncase $2 in list) echo 42;; view) echo completed;; *) echo "gh $*";; esac\n' });
  chmodSync(join(bin, 'gh'), 0o755);
  const example = parse(readFileSync(join(ROOT, 'examples/rerun-on-dismiss.yml'), 'utf8'));
  example.jobs.rerun.steps.unshift({ run: `echo ${bin} >> "$GITHUB_PATH"` });
  const reply = async (body: string) => {
    const pull_request = { number: 1, head: { sha: 'a'.repeat(40), repo: { full_name: 'acme/shop' } } };
    const payload = { action: 'created', pull_request, comment: { body, author_association: 'MEMBER' } };
    const more = ['--env', 'GITHUB_REPOSITORY=acme/shop'];
    return (await act(stringify(example), {}, { event: 'pull_request_review_comment', payload, more })).stdout;
  };
  expect(await reply('/dismiss It is checked above.')).toContain('gh run rerun 42');
  expect(await reply('Thanks.')).not.toContain('gh run rerun 42');
});

testWith('actionlint')(
  "every workflow is valid, those in the docs too, and uses only the action's inputs",
  async () => {
    const filesIn = (dir: string, suffix: string) =>
      readdirSync(join(ROOT, dir)).flatMap((name) =>
        name.endsWith(suffix) ? readFileSync(join(ROOT, dir, name), 'utf8') : [],
      );
    const inDocs = [...filesIn('.', '.md'), ...filesIn('docs', '.md')]
      .flatMap((text) => [...text.matchAll(/^```yaml\n([^]*?)^```/gm)].map((match) => match[1]!))
      .filter((text) => /^jobs:/m.test(text));
    expect(inDocs.length).toBeGreaterThan(0);

    const workflows = [
      ...filesIn('examples', '.yml').filter((text) => !text.includes('.gitlab-ci.yml')),
      ...inDocs,
      starterWorkflow(PLACEHOLDER, false),
      starterWorkflow(PLACEHOLDER, true, { defaultBranch: "c++'s", python: 14 }),
    ];
    // A private repository refuses the upload without this permission.
    for (const text of workflows.filter((each) => each.includes('upload-sarif')))
      expect(text).toContain('actions: read');
    const repo = new Repo({
      'action.yml': readFileSync(join(ROOT, 'action.yml')),
      'dist/action.js': '',
      ...Object.fromEntries(
        workflows.map((text, i) => [
          `.github/workflows/${i}.yml`,
          text.replace(/uses: \S+\/code-broker@\S+/g, 'uses: ./'),
        ]),
      ),
    });
    cpSync(join(ROOT, '.github'), join(repo.dir, '.github'), { recursive: true });
    expect(await finished(spawn('actionlint', [], { cwd: repo.dir }))).toEqual({ code: 0, stdout: '', stderr: '' });
  },
);

testWith('act')(
  'the matrix example gates once on what its shards found',
  async () => {
    // Without a network the artifact actions cannot be had, so a folder stands in for their store.
    const store = folder();
    const example = parse(readFileSync(join(ROOT, 'examples/sharded.yml'), 'utf8'));
    const local = ({ uses, ...step }: any) => {
      if (uses.includes('upload'))
        return { run: `mkdir ${store}/${step.with.name} && cp ${step.with.path} ${store}/${step.with.name}` };
      if (uses.includes('download')) return { run: `cp -r ${store} ${step.with.path}` };
      return { ...step, uses: uses.includes('code-broker') ? './.github/code-broker' : uses };
    };
    example.jobs.shard.steps = example.jobs.shard.steps.map(local);
    example.jobs.gate.steps = [{ uses: 'actions/checkout@v7' }, ...example.jobs.gate.steps.map(local)];

    const { code, stdout } = await act(stringify(example), { 'a.py': CLEAN, 'b.py': CLEAN, 'c.py': CLEAN });
    expect(stdout).toMatch(/gate *\].*3 Python files/);
    expect(code).toBe(0);
  },
  400_000,
);

test('a release moves the major tag past a candidate, and a patch of an older minor version leaves it', () => {
  const { jobs } = parse(readFileSync(join(ROOT, '.github/workflows/release.yml'), 'utf8'));
  const [repo, origin] = [new Repo({}), new Repo()];
  repo.git('remote', 'add', 'origin', origin.dir);
  repo.git('tag', 'v1.10.0-rc1');
  const release = (TAG: string) => {
    const commit = repo.commit();
    repo.git('tag', TAG);
    execFileSync('bash', ['-ec', jobs.release.steps.at(-1).run], {
      cwd: repo.dir,
      env: { ...process.env, TAG },
      stdio: 'pipe',
    });
    return commit;
  };
  const [, newest] = ['v1.9.0', 'v1.10.0', 'v1.9.1'].map(release);
  expect(origin.git('rev-parse', 'v1')).toBe(newest);
});
