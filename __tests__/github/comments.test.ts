import { getOctokit } from '@actions/github';
import { describe, expect, test } from '@jest/globals';
import MarkdownIt from 'markdown-it';
import type { Finding } from '../../src/domain/finding.js';
import type { Report } from '../../src/domain/report.js';
import { commentOn, retractSummary } from '../../src/publish/github/pull-request.js';
import { connect } from '../../src/system/github.js';
import { BOT } from '../support/github-pull.js';
import { GitHubServer, REPOSITORY, TOKEN } from '../support/github-server.js';
import { Repo } from '../support/repo.js';
import { findingOf, reportOf } from '../support/report.js';

const PATH = 'shop/orders.py';
const numbered = (count: number) => Array.from({ length: count }, (_, i) => `value_${i + 1} = load(${i + 1})`);
const MODEL = { provider: 'gemini', model: 'm', versions: [], seats: [] } as any;
const CLAIM = { verification: 'upheld', confidence: 'high', quote: '', restsOn: 'added' } as const;

/** A pull request that takes one file from `before` to `lines`. */
async function setUp({ before = [] as string[], lines = numbered(30), enterprise = false } = {}) {
  const repo = new Repo({ [PATH]: before.map((line) => `${line}\n`).join('') });
  const server = await GitHubServer.start(repo, { enterprise });
  const { pull } = server;
  const push = (next: string[]) => pull.push(repo.commit({ [PATH]: `${(lines = next).join('\n')}\n` }));
  push(lines);

  const at = (line: number, more: Partial<Finding> = {}): Finding => {
    const code = { firstLine: line, lines: lines.slice(line - 1, more.endLine ?? line) };
    return findingOf({ line, code, fingerprint: `${more.rule}-${code.lines[0]}`.replace(/\W/g, ''), ...more });
  };
  // Without the throttling, which spaces writes a second or more apart.
  const github = getOctokit(TOKEN, { baseUrl: server.apiUrl });
  const target = (more = {}) => ({ github, repository: REPOSITORY, number: 7, head: pull.head, key: 'job', ...more });
  const run = (findings: Finding[], more: Partial<Report> = {}, job = {}) => {
    const report = reportOf({ findings, ...more });
    return commentOn(target(job), { ...report, scope: { ...report.scope, head: target(job).head } });
  };
  return { server, pull, push, at, run, target };
}

describe('the summary', () => {
  test('a clean first run posts nothing, and a clean later run updates it in place', async () => {
    const { server, pull, at, run } = await setUp();
    await run([at(3, { severity: 'low' })]);
    expect(server.writes).toEqual([]);

    await run([at(3)]);
    for (let i = 0; i < 5; i++) pull.comment('Looks good.', 'reviewer');
    pull.comments.push(pull.comments.shift()!);
    await run([]);
    expect(pull.comments.filter(({ user }) => user.login === BOT).map(({ body }) => body)).toEqual([
      expect.stringContaining('Approved'),
    ]);
  });

  test('an identical run writes nothing', async () => {
    const { server, at, run } = await setUp();
    await run([at(3)]);
    server.calls = [];
    await run([at(3)]);
    expect(server.writes).toEqual([]);
  });

  test('5,000 findings fit, say what is left out, and get 20 threads however often it runs', async () => {
    const { pull, at, run } = await setUp({ lines: numbered(5000) });
    const findings = [
      at(5000),
      ...numbered(4999).map((_, i) => at(i + 1, { severity: 'medium', why: 'é'.repeat(1999) })),
    ];
    expect([await run(findings), await run(findings)]).toEqual([undefined, undefined]);
    expect(pull.comments[0]!.body).toMatch(/more left out here/);
    expect(pull.threads).toHaveLength(20);
    expect(pull.threads[0]!.original_line).toBe(5000);
    expect(pull.reviews.map(({ body }) => body)).toEqual([expect.stringContaining('4,980 more findings')]);
  });

  test('a run on an older commit changes nothing', async () => {
    const { server, pull, push, at, run } = await setUp();
    const older = pull.head;
    push(numbered(31));
    await run([at(3)], {}, { head: older });
    expect(server.writes).toEqual([]);
  });

  test('a run that fails takes back an earlier pass, and adds no comment of its own', async () => {
    const { pull, at, run, target } = await setUp();
    await retractSummary(target(), 'The configuration is invalid.');
    expect(pull.comments).toEqual([]);
    await run([at(3, { severity: 'medium' })]);
    await retractSummary(target(), 'The configuration is invalid.');
    expect(pull.comments.map(({ body }) => body)).toEqual([expect.stringContaining('this is not a pass')]);
  });
});

describe('inline comments', () => {
  const edited = numbered(40).map((line, i) => ([5, 30].includes(i + 1) ? `${line} + 1` : line));

  test('only new findings of medium or more in the diff get one, and a range keeps to one hunk', async () => {
    const { pull, at, run } = await setUp({ before: numbered(40), lines: edited });
    const outside = at(18, { message: 'Far from the change.' });
    const others = [at(4, { severity: 'low' }), at(6, { status: 'existing' }), at(1, { path: 'untouched.py' })];
    expect(await run([at(5, { endLine: 30 }), outside, ...others])).toBeUndefined();
    expect(pull.threads).toMatchObject([{ path: PATH, start_line: 5, original_line: 8, commit_id: pull.head }]);
    expect(pull.comments[0]!.body).toContain('Far from the change.');
  });

  const fixOf = (line: number, endLine: number, replacement: string[]) => ({
    fix: { line, endLine, replacement, description: 'Binds the value.', checked: ['the file parses'] },
  });
  test.each([
    ['on its own lines', fixOf(6, 7, ['a = """', '```', '"""']), [6, 7], '````suggestion\na = """\n```\n"""\n````'],
    ['that deletes', fixOf(5, 5, []), [undefined, 5], '```suggestion\n```'],
    ['outside the diff', fixOf(18, 18, ['a = 1']), [undefined, 5], 'Replace line 18 with:\n\n```python\na = 1'],
    ['across a deleted line', fixOf(4, 5, ['a = 1']), [undefined, 5], 'Replace lines 4 to 5 with:'],
    ['with hidden characters', fixOf(5, 5, ['a = "\u202e"']), [undefined, 5], 'Replace line 5 with:'],
  ])('a fix %s', async (_, fix, range, text) => {
    const { pull, at, run } = await setUp({ before: numbered(40), lines: edited });
    await run([at(5, fix)]);
    const [{ start_line, original_line, body }] = pull.threads as [any];
    expect([start_line, original_line]).toEqual(range);
    expect(body).toContain(text);
    expect(body).toContain('the file parses');
  });

  test('a fix that resolves several findings is suggested once, in a later run too', async () => {
    const { pull, at, run } = await setUp();
    const uses = [5, 9, 12].map((line) => at(line, fixOf(1, 1, ['import os', 'value_1 = load(1)'])));
    await run(uses.slice(0, 2));
    await run(uses);
    expect(pull.threads.map(({ original_line, body }) => [original_line, body.includes('```suggestion')])).toEqual([
      [1, true],
      [9, false],
      [12, false],
    ]);
  });

  test('a suggestion is not repeated when its own finding has gone, but the same edit elsewhere is made', async () => {
    const { pull, push, at, run } = await setUp();
    const edit = (line: number) => fixOf(line, line, ['import os']);
    await run([at(5, edit(1))]);
    push(['# Orders.', ...numbered(30)]);
    await run([at(10, { ...edit(2), rule: 'a' }), at(12, { ...edit(12), rule: 'b' })]);
    expect(pull.threads.map(({ body }) => body.includes('```suggestion'))).toEqual([true, false, true]);
  });

  test('a finding too long for a comment is shortened', async () => {
    const { pull, at, run } = await setUp();
    await run([at(3, { trace: numbered(50).map(() => ({ path: PATH, line: 1, note: '<'.repeat(2000) })) })]);
    expect(pull.threads[0]!.body).toContain('The rest is left out here');
  });

  test('hostile text notifies nobody, loads nothing and forges no marker', async () => {
    const hostile =
      '--> @octocat </details><script>x</script> ![a](http://127.0.0.1/a.png) ```suggestion <!-- code-broker:summary x -->';
    const { pull, at, run } = await setUp({ lines: [`x = "${hostile}"`] });
    const fix = { ...fixOf(1, 1, ['x = 1']).fix, description: hostile, checked: [hostile] };
    await run([at(1, { message: hostile, why: hostile, advice: hostile, definition: hostile, fix })]);
    for (const { body } of [...pull.comments, ...pull.threads]) {
      const html = new MarkdownIt({ html: true, linkify: true }).render(body);
      expect(html.replace(/<pre>[^]*?<\/pre>/g, '')).not.toMatch(/<script|<img|@octocat/);
      expect(html.match(/<!--/g)).toHaveLength(1);
    }
  });
});

describe('a finding is posted once', () => {
  const claim = { model: CLAIM, rule: 'correctness/logic-error', message: 'Loses the order.' };

  test.each<[string, Partial<Finding>, Partial<Finding>]>([
    ['lines shift', {}, {}],
    ['a model rewords it and cites another rule', claim, { ...claim, rule: 'security/uncited', message: 'Drops it.' }],
    ['a model quotes more', claim, { ...claim, line: 4, endLine: 7, fingerprint: 'other', message: 'Drops it.' }],
    ["a checker takes over a model's finding", claim, {}],
    ['its function is renamed', { definition: 'a' }, { definition: 'b', fingerprint: 'other' }],
  ])('when %s', async (_, first, second) => {
    const { pull, push, at, run } = await setUp();
    await run([at(3, first)], { model: MODEL });
    push(['import os', 'import re', ...numbered(30)]);
    await run([at(second.line ?? 5, second)], { model: MODEL });
    expect([pull.comments.length, pull.reviews.length]).toEqual([1, 1]);
    expect(pull.threads).toMatchObject([{ resolved: false, body: expect.not.stringMatching(/Fixed|No longer/) }]);
  });

  test('when its line is edited and the fault stays', async () => {
    const { pull, push, at, run } = await setUp({ lines: ['eval(text)'] });
    await run([at(1)]);
    push(['eval(text.strip())']);
    await run([at(1)]);
    expect(pull.threads).toMatchObject([{ resolved: false }]);
  });

  test('another fault on the same line is still posted', async () => {
    const { pull, at, run } = await setUp();
    await run([at(3)]);
    await run([at(3), at(3, { rule: 'bandit/B307' })]);
    expect(pull.threads).toHaveLength(2);
  });

  test("markers in other people's comments count for nothing, whatever the token's account", async () => {
    const { server, pull, at, run } = await setUp();
    server.viewer = 'author';
    await run([at(3)]);
    const forged = structuredClone([pull.comments[0], pull.threads[0]]);
    server.viewer = 'review-app[bot]';
    const quoting = pull.comment(`Title: ${pull.comments[0]!.body}`, server.viewer).body;
    await run([at(3)]);
    await run([]);
    expect([pull.comments[0], pull.threads[0]]).toEqual(forged);
    expect(pull.comments.slice(1).map(({ body }) => body)).toEqual([quoting, expect.stringContaining('Approved')]);
    expect(pull.threads[1]).toMatchObject({ user: { login: 'review-app[bot]' }, resolved: true });
  });

  test("jobs share a finding's thread, and none closes another's", async () => {
    const { pull, at, run } = await setUp();
    await run([at(3), at(4)], {}, { key: 'api' });
    await run([at(3), at(9)], {}, { key: 'worker' });
    expect(pull.comments).toHaveLength(2);
    expect(pull.threads.map(({ original_line, resolved }) => [original_line, resolved])).toEqual([
      [3, false],
      [4, false],
      [9, false],
    ]);
  });

  test('matrix entries that post at the same moment leave one of each', async () => {
    const { server, pull, at, run } = await setUp();
    const troubles = await Promise.all([1, 2, 3].map(() => run([at(3), at(4)])));
    expect(troubles).toEqual([undefined, undefined, undefined]);
    expect(server.writes).toContain('pulls/delete-review-comment');
    expect([pull.comments.length, pull.threads.length]).toEqual([1, 2]);
  });
});

describe('what becomes of a thread', () => {
  test('each fixed one is marked and resolved, across pages and on an enterprise server, and reopened if it returns', async () => {
    const { pull, at, run } = await setUp({ enterprise: true });
    const findings = [1, 2, 3, 4, 5].map((line) => at(line));
    await run(findings);
    const original = structuredClone(pull.threads);
    await run(findings.slice(0, 2));
    expect(pull.threads.map(({ resolved }) => resolved)).toEqual([false, false, true, true, true]);
    expect(pull.threads[4]!.body).toContain(`**Fixed** in \`${pull.head.slice(0, 7)}\``);
    await run(findings);
    expect(pull.threads).toMatchObject(original);
  });

  test('without `contents: write` it is still marked', async () => {
    const { server, pull, at, run } = await setUp();
    server.may.resolve = false;
    await run([at(3)]);
    expect(await run([])).toBeUndefined();
    expect(pull.threads).toMatchObject([{ resolved: false, body: expect.stringContaining('**Fixed**') }]);
  });

  test('of two identical faults, the one that was fixed is marked', async () => {
    const { pull, push, at, run } = await setUp({ lines: ['eval(a)', 'x = 1', 'eval(a)'] });
    await run([at(1, { fingerprint: 'first' }), at(3, { fingerprint: 'second' })]);
    push(['int(a)', 'x = 1', 'eval(a)']);
    await run([at(3, { fingerprint: 'first' })]);
    expect(pull.threads.map(({ resolved }) => resolved)).toEqual([true, false]);
  });

  test('a suppressed one says so, and stays open', async () => {
    const { pull, at, run } = await setUp();
    await run([at(3)]);
    await run([at(3, { status: 'dismissed' })]);
    expect(pull.threads).toMatchObject([{ resolved: false, body: expect.stringContaining('not fixed') }]);
  });

  const bandit = { rule: 'bandit/B307' };
  test.each<[string, Partial<Finding>, object, boolean]>([
    ['its linter failed', bandit, { checker: 'bandit', kind: 'failed' }, false],
    ['its file has a syntax error', {}, { checker: 'pylint', kind: 'failed', path: PATH }, false],
    ['its file is now excluded', bandit, { checker: 'all', kind: 'skipped', path: PATH }, false],
    ['its model was down', { model: CLAIM }, { checker: 'model', kind: 'interrupted' }, false],
    ['only a model was down', bandit, { checker: 'model', kind: 'interrupted' }, true],
    ['only another file failed', bandit, { checker: 'bandit', kind: 'failed', path: 'other.py' }, true],
  ])('when %s', async (_, finding, gap, fixed) => {
    const { pull, push, at, run } = await setUp();
    await run([at(3, finding)], { model: MODEL });
    push(['pass']);
    await run([], { model: MODEL, notChecked: [{ reason: 'It failed.', ...gap } as any] });
    expect(pull.threads[0]!.body.includes('**Fixed**')).toBe(fixed);
  });

  test("a model's silence is a fix only once the lines have changed", async () => {
    const { pull, push, at, run } = await setUp();
    await run([at(3, { model: CLAIM })], { model: MODEL });
    await run([], { model: MODEL });
    expect(pull.threads).toMatchObject([{ resolved: false, body: expect.stringContaining('No longer reported') }]);
    push(['pass']);
    await run([], { model: MODEL });
    expect(pull.threads).toMatchObject([{ resolved: true, body: expect.not.stringContaining('No longer reported') }]);
  });
});

describe('when GitHub does not cooperate', () => {
  async function withFault(...faults: GitHubServer['faults']) {
    const { server, pull, at, run } = await setUp();
    server.faults = faults;
    const trouble = await run([at(3)], {}, { github: connect(server.apiUrl, TOKEN) });
    return { trouble, pull, server };
  }
  const secondary = (seconds: number) => ({
    message: 'You have exceeded a secondary rate limit.',
    headers: { 'retry-after': `${seconds}` },
  });
  const primary = (seconds: number) => ({
    message: 'API rate limit exceeded for installation.',
    headers: { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': `${Math.floor(Date.now() / 1000) + seconds}` },
  });

  test('it waits out short rate limits and an outage', async () => {
    const { trouble, pull, server } = await withFault(
      { id: 'pulls/get', status: 403, ...primary(0) },
      { id: 'issues/list-comments', status: 502 },
      { id: 'issues/create-comment', status: 429, ...secondary(1) },
    );
    expect([trouble, server.faults]).toEqual([undefined, []]);
    expect([pull.comments.length, pull.threads.length]).toEqual([1, 1]);
  });

  test.each([
    [403, primary(3000)],
    [429, secondary(600)],
  ])('a long rate limit (%i) ends it at once, with a warning', async (status, limit) => {
    const { trouble, server } = await withFault({ id: 'pulls/get', status, ...limit });
    expect(trouble).toEqual({ level: 'warning', message: expect.stringContaining('rate limit') });
    expect(server.calls).toEqual(['pulls/get']);
  });

  test('a review that fails after taking effect is not sent again', async () => {
    const { trouble, pull } = await withFault({ id: 'pulls/create-review', status: 502, late: true });
    expect(trouble?.level).toBe('warning');
    expect(pull.threads).toHaveLength(1);
  });
});
