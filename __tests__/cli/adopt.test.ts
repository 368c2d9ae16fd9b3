import { execFileSync, spawn } from 'node:child_process';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from '@jest/globals';
import { parse } from 'yaml';
import { parseConfig } from '../../src/config/config-file.js';
import { cli, finished, ROOT } from '../support/built.js';
import { BROKEN, CLEAN } from '../support/python.js';
import { folder, Repo } from '../support/repo.js';
import { testWith } from '../support/tools.js';

const WORKFLOW = '.github/workflows/code-broker.yml';

test('init writes a workflow and a configuration, and a second run keeps both', async () => {
  const { dir } = new Repo({ 'app.py': CLEAN });
  expect((await cli(dir, ['init', '--report-only', '--action', 'acme/code-broker@v1'])).code).toBe(0);
  const written = readFileSync(join(dir, WORKFLOW), 'utf8');
  expect(parse(written).jobs.review.steps[1]).toMatchObject({
    uses: 'acme/code-broker@v1',
    with: { 'fail-on': 'never' },
  });
  const config = readFileSync(join(dir, '.code-broker.yml'), 'utf8');
  expect(await parseConfig('.code-broker.yml', config)).toMatchObject({ 'fail-on': 'critical' });
  expect(config).toContain('$schema=https://raw.githubusercontent.com/acme/code-broker/v1/schemas/config.schema.json');

  expect((await cli(dir, ['init'])).stdout).toMatch(/^Kept .*\nKept /);
  expect(readFileSync(join(dir, WORKFLOW), 'utf8')).toBe(written);
});

test.each([
  [{ 'pyproject.toml': '[project]\nrequires-python = ">=3.9"\n' }, 'main', undefined],
  [{ 'api/pyproject.toml': '\ufeff[project]\r\nrequires-python = ">=3.14"\r\n' }, 'master', '3.14'],
  [{ '.python-version': '3.13\n' }, '3.10', '3.13'],
])('init fits the workflow to %j on the branch %s', async (files, branch, python) => {
  const origin = new Repo({ 'api/app.py': CLEAN, ...files });
  origin.git('branch', '--move', branch);
  const dir = folder();
  origin.git('clone', '--quiet', '.', dir);
  origin.git('-C', dir, 'switch', '--quiet', '--create', 'add-the-gate');
  await cli(dir, ['init']);
  const { on, jobs } = parse(readFileSync(join(dir, WORKFLOW), 'utf8'));
  expect(on.push).toEqual({ branches: [branch] });
  expect(jobs.review.steps.find(({ uses }) => uses.includes('setup-python'))?.with['python-version']).toBe(python);
});

test('init adds no second configuration beside one in pyproject.toml', async () => {
  const { dir } = new Repo({ 'pyproject.toml': '[tool.code-broker]\n' });
  expect((await cli(dir, ['init'])).stdout).toContain('Kept the settings in pyproject.toml');
});

test('doctor passes a working set-up, and names each fault of a broken one', async () => {
  const good = await cli(new Repo({ 'app.py': CLEAN }).dir, ['doctor']);
  expect(good.stdout.match(/^ok .*?:/gm)).toHaveLength(4);
  expect(good.stdout).toMatch(/linters: Pylint .* ty 1\.5\./);
  expect(good.code).toBe(0);

  const args = ['doctor', '--provider', 'gemini', '--base-url', 'http://127.0.0.1:9'];
  const env = { PATH: folder(), CODE_BROKER_PYTHON: '', GEMINI_API_KEY: 'dummy-key' };
  const bad = await cli(folder({ '.code-broker.yml': 'failon: high' }), args, env);
  expect(bad.stdout.trim().split('\n')).toEqual(
    [/git: .*Install/, /configuration: .*Did you mean/, /linters: .*Install Python/, /model: .*Check the network/].map(
      (pattern) => expect.stringMatching(pattern),
    ),
  );
  expect(bad.code).toBe(2);
});

/** The repository as a user would clone it, without the sources and tests that nothing needs to run it. */
function published(): Repo {
  const repo = new Repo();
  for (const name of ['dist', 'schemas', 'package.json', '.pre-commit-hooks.yaml'])
    cpSync(join(ROOT, name), join(repo.dir, name), { recursive: true });
  repo.commit();
  return repo;
}

testWith('pre-commit')('the pre-commit hook stops a bad commit, and lets a clean one through', async () => {
  const source = published();
  const config = {
    repos: [{ repo: source.dir, rev: source.git('rev-parse', 'HEAD'), hooks: [{ id: 'code-broker' }] }],
  };
  const repo = new Repo({ '.pre-commit-config.yaml': JSON.stringify(config) });
  const env = { ...process.env, PRE_COMMIT_HOME: folder() };
  execFileSync('pre-commit', ['install'], { cwd: repo.dir, env });
  const commit = (text: string) => {
    repo.write({ 'app.py': text }).git('add', 'app.py');
    return finished(
      spawn('git', ['-c', 'user.name=Test', '-c', 'user.email=test@example.com', 'commit', '-m', 'change'], {
        cwd: repo.dir,
        env,
      }),
    );
  };
  expect(await commit(BROKEN)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("Undefined variable 'third'"),
  });
  expect((await commit(CLEAN)).code).toBe(0);
});

test('a git URL and a packed tarball install the same, the CLI runs and a strict program imports the library', async () => {
  const source = published();
  const npm = (dir: string, ...args: string[]) =>
    execFileSync('npm', [...args, '--loglevel=error'], { cwd: dir, encoding: 'utf8' }).trim();
  const installed = (spec: string) => {
    const dir = folder({ 'package.json': '{"type": "module"}', 'project/app.py': BROKEN });
    npm(dir, 'install', '--offline', spec);
    return dir;
  };
  const cwd = installed(`git+${pathToFileURL(source.dir).href}`);
  const fromTarball = installed(join(source.dir, npm(source.dir, 'pack')));
  // Git compares the files' modes and the links' targets too.
  for (const part of ['node_modules/code-broker', 'node_modules/.bin']) {
    const compared = spawn('git', ['diff', '--no-index', '--summary', '--stat', part, join(fromTarball, part)], {
      cwd,
    });
    expect(await finished(compared)).toEqual({ code: 0, stdout: '', stderr: '' });
  }
  expect((await finished(spawn(join(cwd, 'node_modules/.bin/code-broker'), ['review', 'project'], { cwd }))).code).toBe(
    1,
  );

  const example = /```ts\n([^]*?)```/.exec(readFileSync(join(ROOT, 'docs/adopting.md'), 'utf8'))![1]!;
  writeFileSync(
    join(cwd, 'gate.ts'),
    example.replace("'path/to/project'", "'project'").replace("base: 'main'", "targets: ['.']"),
  );
  const strict = [
    '--strict',
    '--skipDefaultLibCheck',
    '--module',
    'nodenext',
    '--types',
    'node',
    '--typeRoots',
    join(ROOT, 'node_modules/@types'),
  ];
  expect(await finished(spawn(join(ROOT, 'node_modules/.bin/tsc'), [...strict, 'gate.ts'], { cwd }))).toMatchObject({
    code: 0,
    stdout: '',
  });
  expect(await finished(spawn(process.execPath, ['gate.js'], { cwd }))).toMatchObject({
    code: 1,
    stdout: "app.py:6 Undefined variable 'third'\n",
  });
});
