import { execFileSync, spawn } from 'node:child_process';
import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { parse, stringify } from 'yaml';
import { PLACEHOLDER, starterWorkflow } from '../../src/render/starter.js';
import { cacheDir } from '../../src/system/cache-dir.js';
import { finished, ROOT } from '../support/built.js';
import { BROKEN, CLEAN } from '../support/python.js';
import { type Files, folder, Repo } from '../support/repo.js';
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

/** Runs a workflow on this machine, with no Docker and no network, for a pull request that adds \`files\`. */
function act(workflow: string, files: Files) {
  const repo = new Repo();
  repo.git('remote', 'add', 'origin', 'http://127.0.0.1:9/acme/shop.git');
  for (const name of ['action.yml', 'dist'])
    cpSync(join(ROOT, name), join(repo.dir, '.github/code-broker', name), { recursive: true });
  const base = repo.commit({ '.github/workflows/gate.yml': workflow, 'app.py': CLEAN });
  const pull = { base: { sha: base, ref: 'main' }, head: { sha: repo.commit(files), ref: 'main' } };
  const home = folder({ 'event.json': JSON.stringify({ number: 1, pull_request: pull }) });
  const flags = [
    ...['pull_request', '-P', 'ubuntu-latest=-self-hosted', '--no-cache-server', '--container-daemon-socket', '-'],
    ...['--action-offline-mode', '--eventpath', join(home, 'event.json'), '--secret', 'GITHUB_TOKEN='],
    ...['--env', `CODE_BROKER_CACHE_DIR=${cacheDir(process.env)}`, '--env', 'GITHUB_API_URL=http://127.0.0.1:9'],
  ];
  const env = { ...process.env, ACT_DISABLE_VERSION_CHECK: '1', XDG_CACHE_HOME: home, XDG_CONFIG_HOME: home };
  return finished(spawn('act', flags, { cwd: repo.dir, env }));
}

testWith('act')('a bad change fails the job', async () => {
  const { code, stdout } = await act(GATE, { 'app.py': BROKEN });
  expect(stdout).toContain("Undefined variable 'third'");
  expect(stdout).toContain('verdict is block');
  expect(code).toBe(1);
});

testWith('act')('a clean change passes the job', async () => {
  const { code, stdout } = await act(GATE, { 'sums.py': CLEAN });
  expect(stdout).toContain('verdict is approve');
  expect(code).toBe(0);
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
      ...filesIn('examples', '.yml'),
      ...inDocs,
      ...[true, false].map((gentle) => starterWorkflow(PLACEHOLDER, gentle)),
    ];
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
