import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, test } from '@jest/globals';
import { action, cli } from '../support/built.js';
import { BROKEN, CLEAN } from '../support/python.js';
import { notable, Repo } from '../support/repo.js';

/** What actions/checkout leaves by default: one commit, detached. */
function checkout(origin: Repo, sha: string): Repo {
  const clone = new Repo();
  clone.git('remote', 'add', 'origin', pathToFileURL(origin.dir).href);
  clone.git('fetch', '--quiet', '--no-tags', '--depth=1', 'origin', `+${sha}:refs/remotes/pull/1/merge`);
  clone.git('checkout', '--quiet', '--detach', sha);
  return clone;
}

function addCommits(repo: Repo, branch: string, count: number) {
  const commit = (i: number) =>
    `commit refs/heads/${branch}\ncommitter Test <test@example.com> ${Math.floor(Date.now() / 1000)} +0000\ndata 0\n` +
    `${i === 0 ? `from refs/heads/${branch}^0\n` : ''}M 644 inline count.txt\ndata <<END\n${i}\nEND\n\n`;
  const input = Array.from({ length: count }, (_, i) => commit(i)).join('');
  execFileSync('git', ['fast-import', '--quiet'], { cwd: repo.dir, input });
  repo.git('reset', '--quiet', '--hard');
}

/** Every byte of a checkout, its .git folder included. */
function digest(dir: string): string {
  const hash = createHash('sha256');
  for (const path of readdirSync(dir, { recursive: true, encoding: 'utf8' }).sort()) {
    hash.update(path).update(statSync(join(dir, path)).isFile() ? readFileSync(join(dir, path)) : '');
  }
  return hash.digest('hex');
}

const paths = ({ report }: Awaited<ReturnType<typeof action>>) => report.scope.files.map(({ path }) => path);

describe('a pull request on a depth-1 checkout', () => {
  function pullRequest() {
    const origin = new Repo({ 'app.py': CLEAN, 'other.py': CLEAN });
    const forkPoint = origin.git('rev-parse', 'HEAD');
    origin.git('switch', '--quiet', '--create', 'feature');
    const head = origin.commit({ 'app.py': BROKEN });
    origin.git('switch', '--quiet', 'main');
    addCommits(origin, 'main', 200);
    const base = origin.commit({ 'app.py': `# one\n# two\n# three\n${CLEAN}`, 'ahead.py': BROKEN });
    origin.git('switch', '--quiet', '--create', 'test-merge');
    origin.git('merge', '--quiet', '--no-ff', '--no-edit', 'feature');
    const sha = origin.git('rev-parse', 'HEAD');
    origin.git('switch', '--quiet', 'main');
    origin.commit({ 'other.py': BROKEN });
    const event = {
      name: 'pull_request',
      sha,
      payload: { pull_request: { base: { sha: base }, head: { sha: head } } },
    };
    return { origin, forkPoint, event, clone: checkout(origin, sha) };
  }

  test("reviews only its own files, on the head commit's lines, and leaves the checkout as it was", async () => {
    const { clone, event, forkPoint } = pullRequest();
    const before = digest(clone.dir);
    const ran = await action(clone.dir, event);
    expect(ran.report.scope).toMatchObject({ base: forkPoint, head: event.payload.pull_request.head.sha });
    expect(paths(ran)).toEqual(['app.py']);
    expect(ran.commands).toContainEqual(expect.stringMatching(/^::error .*file=app\.py,line=6,/));
    expect(ran.code).toBe(1);
    expect(digest(clone.dir)).toBe(before);
  });

  test('is fetched as data under `pull_request_target`, whose checkout is the default branch', async () => {
    const { origin, event } = pullRequest();
    const sha = origin.git('rev-parse', 'main');
    const ran = await action(checkout(origin, sha).dir, { ...event, name: 'pull_request_target', sha });
    expect([paths(ran), notable(ran.report)]).toEqual([['app.py'], ['app.py:6 critical pylint/undefined-variable']]);
  });

  test("says how to get the history when it cannot be fetched, and doesn't pass", async () => {
    const { clone, event } = pullRequest();
    clone.git('remote', 'set-url', 'origin', join(clone.dir, 'gone'));
    const ran = await action(clone.dir, event);
    expect(ran.commands).toEqual([expect.stringMatching(/^::error.*fetch-depth: 0/)]);
    expect(ran.summary).toContain('not a pass');
    expect(ran.code).toBe(2);
  });

  test("leaves out what it merged from the base, though the event's base lags", async () => {
    const origin = new Repo({ 'app.py': CLEAN });
    const lagging = origin.git('rev-parse', 'HEAD');
    origin.commit({ 'theirs.py': BROKEN });
    origin.git('switch', '--quiet', '--create', 'feature');
    const head = origin.commit({ 'ours.py': CLEAN });
    const sha = origin.git('commit-tree', '-p', 'main', '-p', head, '-m', 'merge', `${head}^{tree}`);
    origin.git('branch', 'test-merge', sha);
    const payload = { pull_request: { base: { sha: lagging }, head: { sha: head } } };
    const ran = await action(checkout(origin, sha).dir, { name: 'pull_request', sha, payload });
    expect(paths(ran)).toEqual(['ours.py']);
    expect(ran.code).toBe(0);
  });
});

describe('the base of other events', () => {
  const origin = new Repo({ 'old.py': BROKEN });
  const main = origin.git('rev-parse', 'HEAD');
  origin.git('switch', '--quiet', '--create', 'rewritten');
  const rewritten = origin.commit({ 'gone.py': CLEAN });
  origin.git('switch', '--quiet', '--create', 'feature', 'main');
  const first = origin.commit({ 'first.py': CLEAN });
  const sha = origin.commit({ 'second.py': CLEAN });
  const zeros = '0'.repeat(40);
  const push = (before: string, branch = 'feature', after = sha) => ({
    name: 'push',
    payload: { before, after, ref: `refs/heads/${branch}`, repository: { default_branch: 'main' } },
  });

  test.each([
    ['a push', push(first), ['second.py']],
    ["a branch's first push", push(zeros), ['first.py', 'second.py']],
    ['a force push', push(rewritten), ['first.py', 'second.py']],
    ['a force push whose old tip is gone', push('1'.repeat(40)), ['first.py', 'second.py']],
    ["the default branch's first push", push(zeros, 'main'), ['first.py', 'old.py', 'second.py']],
    ['a deleted branch', push(first, 'feature', zeros), []],
    [
      'a merge queue entry',
      { name: 'merge_group', payload: { merge_group: { base_sha: main, head_sha: sha } } },
      ['first.py', 'second.py'],
    ],
    ['a scheduled run', { name: 'schedule', payload: {} }, ['first.py', 'old.py', 'second.py']],
  ])('%s', async (_, event, expected) => {
    const ran = await action(checkout(origin, sha).dir, { ...event, sha });
    expect(paths(ran)).toEqual(expected);
    expect(ran.code).toBe(expected.includes('old.py') ? 1 : 0);
  });
});

test('a full clone with uncommitted work is byte for byte the same afterwards', async () => {
  const repo = new Repo({ 'app.py': CLEAN, 'touched.py': CLEAN });
  repo.git('switch', '--quiet', '--create', 'feature');
  repo.write({ 'staged.py': CLEAN }).git('add', 'staged.py');
  repo.write({ 'app.py': BROKEN, 'untracked.py': CLEAN, 'touched.py': CLEAN });
  const before = digest(repo.dir);
  const ran = await cli(repo.dir, ['review', '--format', 'json']);
  expect(notable(JSON.parse(ran.stdout))).toEqual(['app.py:6 critical pylint/undefined-variable']);
  expect(digest(repo.dir)).toBe(before);
});
