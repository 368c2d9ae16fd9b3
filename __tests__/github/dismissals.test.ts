import { getOctokit } from '@actions/github';
import { describe, expect, test } from '@jest/globals';
import { applyDismissals } from '../../src/action/dismissals.js';
import type { Finding } from '../../src/domain/finding.js';
import type { Report } from '../../src/domain/report.js';
import { exitCodeOf } from '../../src/gate/thresholds.js';
import { reasonIn } from '../../src/publish/github/dismiss-command.js';
import { commentOn } from '../../src/publish/github/pull-request.js';
import { actionsFor } from '../../src/recommend/actions.js';
import { BOT } from '../support/github-pull.js';
import { GitHubServer, REPOSITORY, TOKEN } from '../support/github-server.js';
import { Repo } from '../support/repo.js';
import { findingOf, reportOf } from '../support/report.js';

const PATH = 'shop/orders.py';
const LINES = Array.from({ length: 12 }, (_, i) => `    value_${i + 1} = load(${i + 1})`);
const seats = ['correctness', 'security'].map((specialist) => ({ specialist, reason: '', files: 1 }));
const MODEL = { provider: 'gemini', model: 'm', versions: [], seats, tokens: { input: 0, output: 0 } } as any;
const CLAIM = { verification: 'upheld', confidence: 'high', quote: '', restsOn: 'added' } as const;
const DISMISS = '/dismiss The caller checks it.';
const QUEUED = { merge_group: { head_ref: `refs/heads/gh-readonly-queue/main/pr-7-${'f'.repeat(40)}` } };
const edited = (line: number, text: string) => LINES.with(line - 1, text);

/** A pull request whose first run found what `first` gives: by default, a model's finding on lines 5 and 6. */
async function setUp(
  first = (claim: (line: number, more?: Partial<Finding>) => Finding) => [claim(5, { endLine: 6 })],
) {
  const repo = new Repo({});
  const server = await GitHubServer.start(repo);
  const { pull } = server;
  let [lines, payload] = [LINES, {}];
  const push = (next: string[]) => (payload = pull.push(repo.commit({ [PATH]: `${(lines = next).join('\n')}\n` })));
  push(LINES);

  const claim = (line: number, more: Partial<Finding> = {}): Finding => {
    const { rule = 'correctness/logic-error', endLine = line, definition = 'total' } = more;
    const code = { firstLine: line, lines: lines.slice(line - 1, endLine) };
    const fingerprint = `${rule}${definition}${code.lines[0]}`.replace(/\W/g, '');
    return findingOf({ rule, line, code, fingerprint, definition, model: CLAIM, ...more });
  };
  const reportOn = (findings: Finding[], scope = {}): Report => {
    const report = reportOf({ findings, model: MODEL, recommendations: actionsFor(findings) });
    return { ...report, scope: { ...report.scope, head: pull.head, ...scope } };
  };
  const github = getOctokit(TOKEN, { baseUrl: server.apiUrl });
  const apply = (report: Report, event = payload, answer = false) =>
    applyDismissals(report, { payload: event, repository: REPOSITORY, sha: '' }, async () => github, { answer });
  /** As the action does: the dismissals, and then the comments. */
  const run = async (...findings: Finding[]) => {
    const report = await apply(reportOn(findings), payload, true);
    await commentOn({ github, repository: REPOSITORY, number: 7, head: pull.head, key: 'job' }, report);
    return report;
  };
  const found = first(claim);
  await run(...found);
  const reply = (body = DISMISS, by = 'maintainer', thread = 0) => pull.reply(pull.threads[thread]!, body, by);
  const answers = () => pull.replies.filter(({ user }) => user.login === BOT).map(({ body }) => body);
  return { server, pull, push, claim, reportOn, apply, run, reply, answers, found, rerun: () => run(...found) };
}
const statuses = ({ findings }: Report) => findings.map(({ line, status }) => `${line} ${status}`);

test('the thread says how, and a reply dismisses its finding until the reply is deleted', async () => {
  const { pull, reply, rerun, answers } = await setUp();
  expect(pull.threads[0]!.body).toMatch(/reply `\/dismiss` with the reason, and then re-run/);
  reply();
  for (const report of [await rerun(), await rerun()]) {
    expect(report).toMatchObject({ verdict: 'approve', scores: { overall: 10 }, recommendations: [] });
    const dismissal = 'Dismissed by maintainer: The caller checks it.';
    expect(report.findings).toMatchObject([{ status: 'dismissed', counts: false, blocking: false, dismissal }]);
  }
  expect(pull.comments[0]!.body).toMatch(/Dismissed by maintainer: The caller checks it/);
  expect([pull.threads.length, answers()]).toEqual([1, []]);
  expect(pull.threads[0]!.body).toContain('dismissed**');

  pull.replies = [];
  expect(exitCodeOf(await rerun())).toBe(1);
  expect(pull.threads[0]!.body).not.toContain('dismissed**');
});

describe('which finding', () => {
  test('it holds when lines move, the function is renamed, and the model rewords, cites another rule or quotes other lines', async () => {
    const { pull, push, claim, run, reply } = await setUp();
    reply();
    push(['import os', ...edited(9, '    other = 1')]);
    for (const more of [{ endLine: 7 }, { endLine: 8, rule: 'security/other', message: 'New words.' }, {}])
      expect(statuses(await run(claim(6, more)))).toEqual(['6 dismissed']);
    expect(statuses(await run(claim(7, { definition: 'renamed' })))).toEqual(['7 dismissed']);
    await run();
    expect(statuses(await run(claim(6)))).toEqual(['6 dismissed']);
    expect(pull.threads).toHaveLength(1);
  });

  test.each([
    ['a line of it is edited', edited(6, '    value_6 = load(request)'), 6],
    ['a line that the model no longer quotes is edited', edited(6, '    value_6 = 0'), 5],
    ['a line of it is indented', edited(6, `    ${LINES[5]}`), 6],
    ['a line is put inside it', LINES.toSpliced(5, 0, '    return'), 7],
    ['it takes in a new line', LINES.toSpliced(6, 0, '    run(value_6)'), 7],
  ])('it ends when %s, and a new thread can dismiss it again', async (_, lines, endLine) => {
    const { pull, push, claim, run, reply, rerun, answers } = await setUp();
    reply();
    await rerun();
    push(lines);
    for (let i = 0; i < 2; i++) expect(statuses(await run(claim(5, { endLine })))).toEqual(['5 new']);
    expect([pull.threads.length, answers()]).toEqual([2, [expect.stringContaining('Its code has changed')]]);
    reply(DISMISS, 'maintainer', 1);
    expect(statuses(await run(claim(5, { endLine })))).toEqual(['5 dismissed']);
  });

  test('another finding on the same lines stands, even in a run that lacks the dismissed one', async () => {
    const { run, reply, rerun, found } = await setUp((claim) => [claim(5), claim(5, { rule: 'security/other' })]);
    reply();
    expect((await rerun()).findings.map(({ rule, blocking }) => [rule, blocking])).toEqual([
      ['security/other', true],
      ['correctness/logic-error', false],
    ]);
    expect(statuses(await run(found[1]!))).toEqual(['5 new']);
  });

  test('a copy of the same line is not dismissed', async () => {
    const { push, claim, run, reply } = await setUp((claim) => [claim(5)]);
    reply();
    push([...LINES, LINES[4]!]);
    expect(statuses(await run(claim(5), claim(13, { fingerprint: 'second' })))).toEqual(['13 new', '5 dismissed']);
  });

  test.each<[string, Partial<Finding>]>([
    ['a checker', { rule: 'bandit/B307', model: undefined }],
    ['a model and a checker', { sources: ['security', 'bandit'].map((checker) => ({ checker, rule: 'bandit/B307' })) }],
  ])('what %s reported needs a suppression, and the reply is told so once', async (_, more) => {
    const { pull, reply, rerun, answers } = await setUp((claim) => [claim(5, more)]);
    expect(pull.threads[0]!.body).not.toContain('/dismiss');
    reply();
    await rerun();
    expect(await rerun()).toMatchObject({ verdict: 'block', notices: [expect.stringContaining('A checker reports')] });
    expect(answers()).toEqual([expect.stringContaining('`# code-broker: ignore[bandit/B307] your reason` on a line')]);
  });

  test('what two specialists reported can be dismissed', async () => {
    const sources = seats.map(({ specialist }) => ({ checker: specialist, rule: 'any' }));
    const { reply, rerun } = await setUp((claim) => [claim(5, { sources })]);
    reply();
    expect(statuses(await rerun())).toEqual(['5 dismissed']);
  });
});

describe('who decides', () => {
  test.each([
    ['author', DISMISS, ['write access']],
    ['triager', DISMISS, ['write access']],
    ['helper[bot]', DISMISS, []],
    ['maintainer', '/dismiss', ['reason is missing']],
    ['maintainer', 'Should we /dismiss this one?', []],
    ['maintainer', `> ${DISMISS}\n\nNo.`, []],
  ])('%s does not dismiss with %j, and does not keep a later reply from it', async (by, body, told) => {
    const { server, reply, rerun, answers } = await setUp();
    server.permissions['helper[bot]'] = 'write';
    reply(body, by);
    expect(statuses(await rerun())).toEqual(['5 new']);
    expect(answers()).toEqual(told.map((text) => expect.stringContaining(text)));
    reply();
    reply(body, by);
    expect(statuses(await rerun())).toEqual(['5 dismissed']);
  });

  test('a reply counts when its author edited it, and never once someone else has', async () => {
    const { pull, reply, rerun, answers } = await setUp();
    const written = pull.edit(reply('Let me look.'), DISMISS, 'maintainer');
    expect(statuses(await rerun())).toEqual(['5 dismissed']);
    for (const by of ['helper[bot]', 'maintainer']) {
      pull.edit(written, '/dismiss Other words.', by);
      expect(statuses(await rerun())).toEqual(['5 new']);
    }
    expect(answers()).toEqual([expect.stringContaining('other than its author')]);
  });

  test('a marker that someone moved into the thread, or wrote in a comment of their own, dismisses nothing', async () => {
    const { pull, claim, run, reply } = await setUp((claim) => [claim(2), claim(5)]);
    const [first, second] = pull.threads;
    const forged = { ...second!, id: 1, user: { login: 'author' } };
    pull.threads = [first!, forged];
    pull.edit(first!, second!.body, 'colleague');
    pull.reply(forged, DISMISS, 'maintainer');
    reply();
    expect(statuses(await run(claim(5)))).toEqual(['5 new']);
    expect(pull.threads).toHaveLength(3);
  });

  test("another account's copy of an answer does not end the thread", async () => {
    const { reply, rerun } = await setUp();
    reply(`<!-- code-broker:answer ${reply().id} code-changed -->`, 'author');
    expect(statuses(await rerun())).toEqual(['5 dismissed']);
  });

  test.each(['pulls/list-review-comments', 'repos/get-collaborator-permission-level', 'repos/get-content'])(
    'the finding stands when %s fails',
    async (id) => {
      const { server, push, reply, rerun, answers } = await setUp();
      reply();
      push([...LINES, 'more = 1']);
      server.faults = [{ id, status: 503 }];
      expect(await rerun()).toMatchObject({ verdict: 'block', notices: [expect.stringContaining('not be checked')] });
      expect([answers(), statuses(await rerun())]).toEqual([[], ['5 dismissed']]);
    },
  );
});

describe('other runs', () => {
  test('it holds in the merge queue, whose commit has other lines, with a token that may not write', async () => {
    const { server, claim, reportOn, apply, reply } = await setUp();
    reply();
    server.may.write = false;
    const head = server.repo.commit({ [PATH]: ['import os', 'import re', ...LINES].join('\r\n') });
    const finding = { ...claim(5), line: 7, endLine: 7, code: { firstLine: 7, lines: [LINES[4]!] } };
    expect(statuses(await apply(reportOn([finding], { head }), QUEUED))).toEqual(['7 dismissed']);
  });

  test("a shard, a push and a run that cannot answer a checker's thread ask nothing", async () => {
    const { server, reportOn, apply, reply, found } = await setUp();
    reply();
    server.calls = [];
    const shard = reportOn(found, { shard: { index: 1, count: 2, review: '' } });
    expect([await apply(shard), await apply(reportOn(found), {})].flatMap(statuses)).toEqual(['5 new', '5 new']);
    await apply(reportOn([findingOf()]));
    expect(server.calls).toEqual([]);
  });

  test('a re-run on an old commit does not end the thread', async () => {
    const { server, reportOn, apply, reply, found, answers } = await setUp();
    reply();
    const head = server.repo.commit({ [PATH]: edited(6, '    old = 1').join('\n') });
    expect(statuses(await apply(reportOn(found, { head }), undefined, true))).toEqual(['5 new']);
    expect(answers()).toEqual([]);
  });
});

test('the reason stays text, without its secrets, and is cut short', async () => {
  const { pull, reply, rerun } = await setUp();
  const token = `ghp_${'aB3dE6gH9'.repeat(4)}`;
  reply(`/dismiss <img src=x> @team\n::error::x ${token} ${'word '.repeat(500)}`);
  const { dismissal = '' } = (await rerun()).findings[0]!;
  expect([dismissal.length < 600, dismissal.includes(token), dismissal.includes('\n')]).toEqual([true, false, false]);
  expect(pull.comments[0]!.body).not.toMatch(/<img|@team|::error/);
});

test.each([
  ['/Dismiss: it is checked\r\nabove', 'it is checked above'],
  ['`/dismiss` by design', 'by design'],
  ['/dismiss `total` is never None', '`total` is never None'],
  ['/dismiss\n\nby design', 'by design'],
  ['/dismiss by design\r\n\r\nOn Monday, the bot wrote:\r\n> Critical', 'by design'],
  ['/dismiss\n> Critical', ''],
  ['/dismiss ...', ''],
  ['/dismissed by mistake', undefined],
])('the reason in %j is %j', (body, reason) => {
  expect(reasonIn(body)).toBe(reason);
});
