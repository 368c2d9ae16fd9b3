import { chmodSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from '@jest/globals';
import { action } from '../support/built.js';
import { GitHubServer, TOKEN } from '../support/github-server.js';
import { folder, Repo } from '../support/repo.js';

const BASIC = btoa(`x-access-token:${TOKEN}`);

/** A private repository, as actions/checkout leaves it with `persist-credentials: false`. */
async function setUp() {
  const origin = new Repo({ 'README.md': '' });
  const server = await GitHubServer.start(origin);
  server.isPrivate = true;
  origin.git('switch', '--quiet', '--create', 'feature');
  const sha = origin.commit({ 'README.md': 'A shop.\n' });
  const clone = new Repo();
  clone.git('fetch', '--quiet', '--depth=1', pathToFileURL(origin.dir).href, sha);
  clone.git('checkout', '--quiet', '--detach', sha);
  clone.git('remote', 'add', 'origin', `${server.url}/acme/shop`);
  const pull = { name: 'pull_request', sha, payload: server.pull.push(sha) as object };
  const run = (event = pull, token = TOKEN, env = {}) =>
    action(clone.dir, event, { 'github-token': token, comments: 'false' }, { GITHUB_SERVER_URL: server.url, ...env });
  return { server, clone, pull, run };
}

test('the base is fetched with the token, which no child, file or log gets', async () => {
  const { server, clone, pull, run } = await setUp();
  const record = `{ echo "$@"; env; cat "$TMPDIR"/*/*.config "$TMPDIR"/*/history.git/config; } >> "$0.log" 2>&1`;
  const bin = folder({ git: `#!/bin/sh\n${record}\nPATH='${process.env.PATH}' exec git "$@"\n` });
  chmodSync(join(bin, 'git'), 0o755);
  const ran = await run(pull, TOKEN, { PATH: `${bin}:${process.env.PATH}`, TMPDIR: folder() });
  expect([ran.code, ran.report.scope.base]).toEqual([0, server.pull.base]);

  const seen = readFileSync(join(bin, 'git.log'), 'utf8');
  expect(seen).toContain('Relay-Pass');
  const files = readdirSync(clone.dir, { recursive: true, encoding: 'utf8' }).map((path) => join(clone.dir, path));
  const kept = files.filter((path) => statSync(path).isFile()).map((path) => readFileSync(path, 'latin1'));
  const log = ran.stdout.replace(`::add-mask::${TOKEN}`, '') + ran.stderr + ran.summary;
  for (const secret of [TOKEN, BASIC]) expect([seen, log, ...kept].join()).not.toContain(secret);
});

test("a new branch's push finds the default branch, after a checkout over SSH too", async () => {
  const { server, clone, pull, run } = await setUp();
  clone.git('remote', 'set-url', 'origin', 'git@127.0.0.1:acme/shop.git');
  const payload = { after: pull.sha, ref: 'refs/heads/feature', repository: { default_branch: 'main' } };
  const ran = await run({ ...pull, name: 'push', payload }, TOKEN, { GIT_SSH_COMMAND: 'false' });
  expect([ran.code, ran.report.scope.base]).toEqual([0, server.pull.base]);
});

test("the checkout's own credentials come first", async () => {
  const { server, clone, pull, run } = await setUp();
  clone.git('remote', 'set-url', 'origin', `${server.url}/acme/shop.git`);
  clone.git('config', `http.${server.url}/.extraheader`, `Authorization: Basic ${BASIC}`);
  expect((await run(pull, 'another-dummy-token')).code).toBe(0);
  expect(new Set(server.authorizations)).toEqual(new Set([`Basic ${BASIC}`]));
});

test('a remote on another server is never sent the token', async () => {
  const { server, clone, run } = await setUp();
  const other = await GitHubServer.start(server.repo);
  other.isPrivate = true;
  clone.git('remote', 'set-url', 'origin', `${other.url}/acme/shop.git`);
  expect((await run()).code).toBe(2);
  expect([new Set(other.authorizations), server.authorizations]).toEqual([new Set([undefined]), []]);
});

test('a token that may not read the repository is named as the cause', async () => {
  const { pull, run } = await setUp();
  const ran = await run(pull, 'another-dummy-token');
  expect([ran.code, ran.summary]).toEqual([2, expect.stringMatching(/answered 401.*fetch-depth: 0/)]);
});
