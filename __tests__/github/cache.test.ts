import { once } from 'node:events';
import { chmodSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { afterEach, expect, test } from '@jest/globals';
import { action } from '../support/built.js';
import { pythonWithLinters } from '../support/linters.js';
import { CLEAN } from '../support/python.js';
import { folder, Repo } from '../support/repo.js';

const closing: (() => void)[] = [];
afterEach(() => closing.splice(0).forEach((close) => close()));

/** The runner's cache service and its storage. Entries are newest first, and a key matches by its start. */
async function cacheService() {
  const state = { entries: [] as { key: string; version: string; archive?: Buffer }[], requests: 0, refuse: false };
  const server = createServer(async (request, response) => {
    const bytes = await buffer(request);
    const [, kind, name, method] = request.url!.split('?')[0]!.split('/');
    state.requests++;
    if (state.refuse) return void response.writeHead(403).end('{}');
    if (kind === 'storage') {
      const entry = state.entries.find(({ key }) => key === name)!;
      if (request.method === 'GET') return void response.end(entry.archive);
      entry.archive = bytes;
      return void response.writeHead(201).end();
    }
    const { key, version, restore_keys: prefixes = [] } = JSON.parse(bytes.toString());
    if (method === 'CreateCacheEntry') state.entries.unshift({ key, version });
    const [found] = [key, ...prefixes].flatMap((prefix) =>
      state.entries.filter((entry) => entry.version === version && entry.key.startsWith(prefix)),
    );
    const at = `${url}/storage/${found?.key}/archive`;
    const reply = { signed_upload_url: at, signed_download_url: at, matched_key: found?.key, entry_id: '1' };
    response.end(JSON.stringify(found ? { ok: true, ...reply } : { ok: false }));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  closing.push(() => server.close().closeAllConnections());
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return { state, url };
}

/** Installing the linters is slow, so a machine has them unless it is `bare`. */
async function setUp({ bare = false } = {}) {
  const { state, url } = await cacheService();
  const repo = new Repo({ 'README.md': '' });
  const base = repo.git('rev-parse', 'HEAD');
  const dir = join(folder(), 'cache');
  const service = { ACTIONS_CACHE_SERVICE_V2: 'true', ACTIONS_RESULTS_URL: url, ACTIONS_RUNTIME_TOKEN: 'dummy' };
  const machine = {
    ...service,
    CODE_BROKER_CACHE_DIR: dir,
    ...(!bare && { CODE_BROKER_PYTHON: await pythonWithLinters() }),
  };
  /** On a new machine, unless `kept`. */
  const run = (sha: string, { from = 1, kept = false, inputs = {}, env = {} } = {}) => {
    if (!kept) rmSync(dir, { recursive: true, force: true });
    const pull_request = { number: 7, base: { sha: base }, head: { sha, repo: { id: from } } };
    const event = { name: 'pull_request', sha, payload: { pull_request, repository: { id: 1 } } };
    return action(repo.dir, event, inputs, { ...machine, ...env });
  };
  const push = (before: string, after: string, branch: string) => {
    const payload = { before, after, ref: `refs/heads/${branch}`, repository: { default_branch: 'main' } };
    return action(repo.dir, { name: 'push', sha: after, payload }, {}, machine);
  };
  return { state, repo, dir, run, push, clean: repo.commit({ 'app.py': CLEAN }) };
}
const resultsIn = ({ entries }: { entries: { key: string }[] }) => entries.filter(({ key }) => key.includes('results'));

test('a clean push is saved, a re-run adds nothing, and `eval(input())` blocks with the cache restored', async () => {
  const { state, repo, dir, run, clean } = await setUp();
  expect((await run(clean)).code).toBe(0);
  const saved = readdirSync(join(dir, 'results'));
  const count = state.entries.length;

  expect((await run(clean)).stdout).toContain('Cache of results: restored.');
  expect(state.entries).toHaveLength(count);

  const ran = await run(repo.commit({ 'app.py': `${CLEAN}\n\neval(input())\n` }));
  expect([ran.code, ran.outputs.verdict]).toEqual([1, 'block']);
  expect(readdirSync(join(dir, 'results'))).toEqual(expect.arrayContaining(saved));
  expect(resultsIn(state)).toHaveLength(2);
});

test('a refusing service and a damaged entry change nothing, and raise no annotation', async () => {
  const { state, run, clean } = await setUp();
  await run(clean);
  for (const entry of state.entries) entry.archive = entry.archive!.subarray(0, entry.archive!.length / 2);
  for (const refuse of [false, true]) {
    state.refuse = refuse;
    const ran = await run(clean);
    expect([ran.code, ran.outputs.verdict, ran.commands]).toEqual([0, 'approve', []]);
    expect(ran.stdout).toContain('Cache of results: none restored.');
  }
});

test('a fork, `no-cache` and a runner that kept its folder leave the service alone', async () => {
  const { state, dir, run, clean } = await setUp();
  await run(clean, { inputs: { 'no-cache': 'true' } });
  await run(clean, { from: 2, kept: true });
  mkdirSync(join(dir, 'linters'), { recursive: true });
  await run(clean, { kept: true });
  expect([existsSync(join(dir, 'results')), state.requests]).toEqual([true, 0]);
});

test('a change without Python restores, installs and saves nothing', async () => {
  const { state, repo, dir, run } = await setUp();
  repo.git('switch', '--quiet', '--detach', 'HEAD^');
  const ran = await run(repo.commit({ 'README.md': 'A shop.\n' }), { env: { CODE_BROKER_PYTHON: undefined } });
  expect([ran.code, ran.outputs.verdict, state.requests]).toEqual([0, 'approve', 0]);
  expect(Object.keys(ran.report.versions)).toEqual(['code-broker']);
  expect(existsSync(join(dir, 'linters'))).toBe(false);
});

test('a push to the default branch saves the linters though it changes no Python, so a first review installs nothing', async () => {
  const { state, repo, run, push, clean } = await setUp({ bare: true });
  const merged = repo.commit({ '.github/workflows/code-broker.yml': '' });
  await push(clean, merged, 'feature');
  expect(state.requests).toBe(0);
  expect(await push(clean, merged, 'main')).toMatchObject({ code: 0, commands: [] });

  const first = await run(repo.commit({ 'sums.py': CLEAN }), { env: { PIP_NO_INDEX: '1' } });
  expect(first.outputs.verdict).toBe('approve');
  expect(first.stdout).not.toContain('Installing');
});

test('`tar` gets no key, and the client gets the folders in which Windows has it, under the names that it reads', async () => {
  const { run, clean } = await setUp();
  const bin = folder();
  writeFileSync(join(bin, 'tar'), `#!/bin/sh\nenv >> "$0.log"\nPATH='${process.env.PATH}' exec tar "$@"\n`);
  chmodSync(join(bin, 'tar'), 0o755);
  const onWindows = { ProgramFiles: 'C:\\Program Files', SystemDrive: 'C:' };
  const env = { PATH: `${bin}:${process.env.PATH}`, OPENAI_API_KEY: 'dummy-key-1', ...onWindows };
  await run(clean, { env, inputs: { 'api-key': 'dummy-key-2', provider: 'none' } });
  const seen = readFileSync(join(bin, 'tar.log'), 'utf8');
  expect(seen).toContain('GITHUB_WORKSPACE');
  expect(seen.split('\n')).toEqual(expect.arrayContaining(['PROGRAMFILES=C:\\Program Files', 'SYSTEMDRIVE=C:']));
  expect(seen).not.toContain('dummy-key');
});
