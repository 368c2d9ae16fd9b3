import { chmodSync, existsSync, lstatSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, describe, expect, test } from '@jest/globals';
import { compare, readSides } from '../../src/change/compare.js';
import { locate } from '../../src/change/locate.js';
import { parseRemote } from '../../src/change/remote/address.js';
import { fetchRemote } from '../../src/change/remote/fetch.js';
import { withRelay } from '../../src/system/relay.js';
import { UsageError } from '../../src/support/errors.js';
import { GitHubServer, TOKEN } from '../support/github-server.js';
import { folder, Repo } from '../support/repo.js';

describe('addresses', () => {
  const tree = (...refAndPath: string[]) => ({ kind: 'tree', refAndPath });
  test.each([
    ['https://github.com/acme/shop', tree('HEAD')],
    ['github.com/acme/shop/', tree('HEAD')],
    [' <http://www.GitHub.com/acme/shop.git> ', tree('HEAD')],
    ['https://github.com/acme/shop?tab=readme-ov-file#install', tree('HEAD')],
    ['git+https://me:hunter2@github.com/acme/shop.git', tree('HEAD')],
    ['https://github.com/acme/shop/tree/fix/a%2Fb/my%20app/', tree('fix', 'a', 'b', 'my app')],
    ['https://github.com/acme/shop/blob/main/100%.py?plain=1#L3-L9', tree('main', '100%.py')],
    ['https://github.com/acme/shop/releases/tag/v1.0', tree('v1.0')],
    ['https://github.com/acme/shop/commit/ABCDEF1#diff-1', { kind: 'commit', id: 'abcdef1' }],
    ['https://github.com/acme/shop/pull/7/commits/abcdef1', { kind: 'commit', id: 'abcdef1' }],
    ['https://github.com/acme/shop/pull/7', { kind: 'pull', number: 7 }],
    ['github.com/acme/shop/pull/7/files?w=1#r12', { kind: 'pull', number: 7 }],
    ['https://github.com/acme/shop/pull/7.diff', { kind: 'pull', number: 7 }],
  ])('%s', (target, page) => {
    expect(parseRemote(target, {})).toEqual({ server: 'https://github.com', owner: 'acme', repo: 'shop', page });
  });

  test.each(['git@github.com:acme/shop.git', 'ssh://git@github.com/acme/shop'])('%s keeps to SSH', (target) => {
    expect(parseRemote(target, {})?.sshUrl).toBe('ssh://git@github.com/acme/shop.git');
  });

  test('an enterprise host is known by GITHUB_SERVER_URL', () => {
    const env = { GITHUB_SERVER_URL: 'https://git.example.com:8443/' };
    for (const target of ['git.example.com:8443/acme/shop', 'git@git.example.com:acme/shop.git'])
      expect(parseRemote(target, env)?.server).toBe('https://git.example.com:8443');
    expect(parseRemote('github.com/acme/shop', env)?.server).toBe('https://github.com');
  });

  test.each(['.', 'src/app.py', './github.com/acme/shop', '/github.com/acme/shop', 'C:\\code', 'my app', ''])(
    '"%s" is a path',
    (target) => expect(parseRemote(target, {})).toBeUndefined(),
  );

  test.each([
    ['https://me:hunter2@example.com/acme/shop', /^example\.com is not GitHub/],
    ['https://github.com.example.com/acme/shop', /is not GitHub/],
    ['https://me:hunter2@github.com/acme', /^https:\/\/github\.com\/acme cannot be reviewed/],
    ['https://github.com/acme/shop/issues/3', /cannot be reviewed/],
    ['https://github.com/acme/shop/tree/main/..%2F..', /cannot be reviewed/],
  ])('%s is refused', (target, message) => {
    expect(() => parseRemote(target, {})).toThrow(message);
  });
});

describe('fetching', () => {
  const saved = { ...process.env };
  afterEach(() => {
    process.env.PATH = saved.PATH;
    delete process.env.GIT_CONFIG_GLOBAL;
  });

  async function open(server: GitHubServer, path: string, token?: string) {
    const env = { GITHUB_SERVER_URL: server.url, GITHUB_TOKEN: token };
    const scratch = folder();
    const fetched = await fetchRemote(parseRemote(`${server.url}/acme/${path}`, env)!, { scratch, env });
    const sides = await readSides(await locate({ ...fetched, scratch }));
    const files = compare(sides, []).change.files.map(({ head }) => head.path);
    return { ...fetched, sides, files };
  }
  const serve = (repo: Repo) => GitHubServer.start(repo, { enterprise: true });
  const shop = () => new Repo({ 'app/a.py': 'a = 1\n', 'b.py': 'b = 1\n' });

  test('a repository, a branch with slashes, a folder, a file, a tag and a short id', async () => {
    const repo = shop();
    const first = repo.git('rev-parse', 'HEAD');
    repo.git('tag', '--annotate', '--message=one', 'fix');
    repo.git('switch', '--create', 'fix/app');
    const tip = repo.commit({ 'app/c.py': 'c = 1\n' });
    repo.git('switch', 'main');
    const server = await serve(repo);

    expect((await open(server, 'shop')).files).toEqual(['app/a.py', 'b.py']);
    expect(await open(server, 'shop/tree/fix/app/app')).toMatchObject({
      files: ['app/a.py', 'app/c.py'],
      blobUrl: `${server.url}/acme/shop/blob/${tip}`,
    });
    expect(await open(server, 'shop/blob/fix/b.py')).toMatchObject({
      files: ['b.py'],
      blobUrl: expect.stringContaining(first),
    });
    expect(server.calls).toEqual([]);
    expect((await open(server, `shop/blob/${tip.slice(0, 8)}/app/c.py`)).files).toEqual(['app/c.py']);
  });

  test('a commit is its change, and the first commit is everything', async () => {
    const repo = shop();
    const [first, second] = [repo.git('rev-parse', 'HEAD'), repo.commit({ 'b.py': 'b = 2\n' })];
    const server = await serve(repo);
    expect((await open(server, `shop/commit/${second}`)).files).toEqual(['b.py']);
    expect((await open(server, `shop/commit/${first}`)).files).toEqual(['app/a.py', 'b.py']);
  });

  test.each([1, 5])("a private pull request of %i commits is its own change, under the base's settings", async (n) => {
    const repo = shop();
    const fork = repo.commit({ 'older.py': 'x = 1\n' });
    const base = repo.commit({ 'other.py': 'x = 1\n', '.code-broker.yml': 'fail-on: high\n' });
    repo.git('switch', '--create', 'feature', fork);
    const heads = Array.from({ length: n }, (_, i) => repo.commit({ 'b.py': `b = ${i + 2}\n` }));
    const server = Object.assign(await serve(repo), { isPrivate: true, issues: { 3: 'It runs on each page load.' } });
    Object.assign(server.pull, { base, head: heads.at(-1), body: 'Fixes #3' });

    const { files, sides, statedContext } = await open(server, 'shop/pull/7/files', TOKEN);
    expect(files).toEqual(['b.py']);
    expect(sides.location.range).toEqual({ base: fork, tip: base, head: heads.at(-1) });
    expect(await sides.trusted.read('.code-broker.yml')).toBe('fail-on: high\n');
    expect(statedContext).toEqual(['Fixes #3', 'It runs on each page load.']);
  });

  test('git never holds the token, even when the repository was renamed', async () => {
    const server = Object.assign(await serve(shop()), { isPrivate: true });
    const bin = folder({ git: `#!/bin/sh\n{ echo "$@"; env; } >> "$0.log"\nPATH='${saved.PATH}' exec git "$@"\n` });
    chmodSync(join(bin, 'git'), 0o755);
    process.env.PATH = `${bin}:${saved.PATH}`;

    const { files, cwd } = await open(server, 'old-shop', TOKEN);
    expect(files).toEqual(['app/a.py', 'b.py']);
    const seen = readFileSync(join(bin, 'git.log'), 'utf8') + readFileSync(join(cwd, '.git/config'), 'utf8');
    expect(seen).toContain(' fetch ');
    for (const form of [TOKEN, btoa(`x-access-token:${TOKEN}`)]) expect(seen).not.toContain(form);
  });

  test('the relay serves only a fetch, and only with its pass', async () => {
    const server = await serve(shop());
    await withRelay(`${server.url}/acme/shop.git`, TOKEN, async ({ url, header }) => {
      const headers = [header!.split(': ') as [string, string]];
      expect((await fetch(`${url}/info/refs?service=git-upload-pack`)).status).toBe(403);
      expect((await fetch(`${url}/info/refs?service=git-receive-pack`, { headers })).status).toBe(403);
    });
    expect(server.authorizations).toEqual([]);
  });

  test("another server's token is not sent", async () => {
    const [home, other] = [await serve(shop()), await serve(shop())];
    const remote = parseRemote(`${other.url}/acme/shop`, { GITHUB_SERVER_URL: other.url })!;
    await fetchRemote(remote, { scratch: folder(), env: { GITHUB_SERVER_URL: home.url, GITHUB_TOKEN: TOKEN } });
    expect(new Set(other.authorizations)).toEqual(new Set([undefined]));
  });

  test('no hook, filter or submodule runs, and no link is made', async () => {
    const marker = join(folder(), 'ran');
    const repo = new Repo({ 'a.py': 'a = 1\n', '.gitattributes': '* filter=lfs export-ignore\n' });
    const server = await serve(repo);
    repo.write({ '.gitmodules': `[submodule "lib"]\npath = lib\nurl = ${server.url}/acme/lib.git\n` });
    repo.git('add', '.gitmodules');
    repo.git('update-index', '--add', '--cacheinfo', `160000,${repo.git('rev-parse', 'HEAD')},lib`);
    repo.git('update-index', '--add', '--cacheinfo', `120000,${repo.git('rev-parse', 'HEAD:a.py')},link.py`);
    repo.git('commit', '--message=more');
    const home = folder({ 'post-checkout': `#!/bin/sh\ntouch ${marker}\n` });
    chmodSync(join(home, 'post-checkout'), 0o755);
    const config = `[core]\nhooksPath = ${home}\n[submodule]\nrecurse = true\n[filter "lfs"]\nsmudge = touch ${marker}\nclean = touch ${marker}\n`;
    process.env.GIT_CONFIG_GLOBAL = join(folder({ config }), 'config');

    const { files, cwd } = await open(server, 'shop');
    expect(files).toEqual(['a.py']);
    expect([marker, join(cwd, 'lib/a.py')].filter(existsSync)).toEqual([]);
    expect(lstatSync(join(cwd, 'link.py')).isSymbolicLink()).toBe(false);
  });

  test.each([
    ['shop/tree/nope/app', TOKEN, /no branch or tag in "nope\/app"/],
    ['shop/tree/main/nope', TOKEN, /nope does not exist in main/],
    ['shop/pull/8', TOKEN, /could not be fetched \(Not Found/],
    ['nope', TOKEN, /answered 404 to GITHUB_TOKEN/],
    ['shop', 'expired-dummy', /answered 401 to GITHUB_TOKEN/],
    ['shop', undefined, /set GITHUB_TOKEN if it is private/],
  ])('%s with the token %s says what is wrong', async (path, token, message) => {
    process.env.GIT_CONFIG_GLOBAL = join(folder({ config: '[credential]\nhelper =\n' }), 'config');
    const server = Object.assign(await serve(shop()), { isPrivate: true });
    const error = await open(server, path, token).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(UsageError);
    expect(error.message).toMatch(message);
  });

  test("inside a git hook it refuses, rather than overwrite the user's index", async () => {
    const server = await serve(shop());
    const env = { GITHUB_SERVER_URL: server.url, GIT_INDEX_FILE: '.git/index' };
    const fetching = fetchRemote(parseRemote(`${server.url}/acme/shop`, env)!, { scratch: folder(), env });
    await expect(fetching).rejects.toThrow(/GIT_INDEX_FILE/);
  });
});
