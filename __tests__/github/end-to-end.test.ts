import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { describe, expect, test } from '@jest/globals';
import { timingLine } from '../../src/render/wording.js';
import { action, cli } from '../support/built.js';
import { GitHubServer, TOKEN } from '../support/github-server.js';
import { reports as claims, startModelServer } from '../support/model-server.js';
import { BROKEN, CLEAN } from '../support/python.js';
import { folder, Repo } from '../support/repo.js';

async function setUp() {
  const repo = new Repo({ 'app.py': CLEAN });
  const server = await GitHubServer.start(repo, { enterprise: true });
  const push = (text: string) => server.pull.push(repo.commit({ 'app.py': text }));
  const run = (payload: object, inputs = {}, env = {}) =>
    action(
      repo.dir,
      { name: 'merge_group' in payload ? 'merge_group' : 'pull_request', payload, sha: server.pull.head },
      { 'github-token': TOKEN, ...inputs },
      { GITHUB_API_URL: server.apiUrl, GITHUB_SERVER_URL: server.url, ...env },
    );
  return { server, pull: server.pull, push, run };
}
const shifted = (text: string) => text.replace('\n', '\n\nLIMIT = 10\n');
const aboutGitHub = ({ commands }: { commands: string[] }) =>
  commands.filter((line) => /^::(notice|warning).*(pull request|artifact)/i.test(line));

test('a fault, shifted lines and the fix end with one summary and one finished thread', async () => {
  const { pull, push, run } = await setUp();
  expect((await run(push(BROKEN))).code).toBe(1);
  expect(pull.threads).toMatchObject([{ path: 'app.py', original_line: 6, body: expect.stringContaining('third') }]);

  expect((await run(push(shifted(BROKEN)))).code).toBe(1);
  expect(pull.comments[0]!.body).toContain(`/acme/shop/blob/${pull.head}/app.py#L8`);
  expect(pull.threads).toMatchObject([{ resolved: false }]);

  expect((await run(push(shifted(CLEAN)))).code).toBe(0);
  expect(pull.comments).toMatchObject([{ body: expect.stringContaining('Approved') }]);
  expect(pull.reviews).toHaveLength(1);
  expect(pull.threads).toMatchObject([{ resolved: true, body: expect.stringContaining('**Fixed**') }]);
});

test('a fork has no key and may not write: one notice, and everything else works', async () => {
  const { server, push, run } = await setUp();
  server.may.write = false;
  const ran = await run(push(BROKEN), { 'api-key': '' });
  expect([ran.code, ran.outputs.verdict]).toEqual([1, 'block']);
  expect(ran.summary).toContain('Blocked');
  expect(ran.commands.filter((line) => line.startsWith('::error'))).toHaveLength(1);
  expect(aboutGitHub(ran)).toEqual([expect.stringMatching(/^::notice.*pull-requests: write/)]);
  expect(server.writes).toHaveLength(1);
});

test('an outage is one warning and leaves a pass a pass, and `comments: false` asks nothing of GitHub', async () => {
  const { server, push, run } = await setUp();
  const payload = push(BROKEN);
  await run(payload, { comments: 'False' });
  expect(server.authorizations).toEqual([]);

  server.faults = [{ id: 'issues/create-comment', status: 500, message: 'Down\n::error::forged' }];
  const ran = await run(payload, { 'fail-on': 'never' });
  expect([ran.code, ran.outputs.verdict]).toEqual([0, 'comment']);
  expect(aboutGitHub(ran)).toEqual([expect.stringMatching(/^::warning.*not up to date/)]);
  expect(ran.commands.filter((line) => line.startsWith('::error'))).toEqual([]);
});

test('the override label passes one commit, in the merge queue too, and every report names the person', async () => {
  const { pull, push, run } = await setUp();
  const inputs = { 'override-label': 'accepted', output: join(folder(), 'report.json') };
  push(BROKEN);
  const passed = await run(pull.label('accepted', 'maintainer'), inputs);
  expect([passed.code, passed.outputs.verdict, passed.outputs.critical]).toEqual([0, 'block', '1']);
  expect(JSON.parse(readFileSync(inputs.output, 'utf8')).override).toMatchObject({ commit: pull.head });
  for (const text of [passed.stdout, passed.summary, pull.comments[0]!.body])
    expect(text).toContain('Overridden by maintainer');

  const head_ref = `refs/heads/gh-readonly-queue/main/pr-7-${pull.base}`;
  expect((await run({ merge_group: { base_sha: pull.base, head_sha: pull.head, head_ref } }, inputs)).code).toBe(0);

  expect((await run(push(shifted(BROKEN)), inputs)).code).toBe(1);
  expect(pull.comments).toMatchObject([{ body: expect.stringContaining('for another commit') }]);
});

test("a model's finding that is dismissed in its thread passes the re-run, and a merge of shards", async () => {
  const { pull, push, run } = await setUp();
  const quote = '    return first - second';
  const model = await startModelServer(({ assessor }) =>
    assessor === 'correctness' ? claims({ line: 6, quote }) : undefined,
  );
  const inputs = { 'api-key': 'dummy-key', 'base-url': model.url };
  const payload = push(CLEAN.replace(/ {4}return .*/, quote));
  try {
    expect((await run(payload, inputs)).code).toBe(1);
    pull.reply(pull.threads[0]!, '/dismiss The sign is meant.', 'maintainer');
    const output = join(folder(), 'shard.json');
    await run(payload, { ...inputs, shard: '1/1', output });
    for (const ran of [await run(payload, inputs), await run(payload, { merge: output })]) {
      expect([ran.code, ran.outputs.critical]).toEqual([0, '0']);
      for (const text of [ran.stdout, ran.summary, pull.comments[0]!.body])
        expect(text).toMatch(/Dismissed\s+by\s+maintainer:\s+The\s+sign\s+is\s+meant/);
    }
  } finally {
    await model.close();
  }
});

test('a run that a comment starts reviews that pull request, and not the default branch that is checked out', async () => {
  const { server, pull, push } = await setUp();
  push(BROKEN);
  server.repo.git('switch', '--quiet', '--detach', pull.base);
  const event = { name: 'issue_comment', sha: pull.base, payload: { issue: { number: 7, pull_request: {} } } };
  const run = (token: string) =>
    action(server.repo.dir, event, { 'github-token': token }, { GITHUB_API_URL: server.apiUrl });
  expect((await run(TOKEN)).code).toBe(1);
  expect(pull.threads).toMatchObject([{ path: 'app.py', original_line: 6 }]);
  expect(await run('')).toMatchObject({ code: 2, commands: [expect.stringContaining('Set `github-token`')] });
});

test('shards post nothing, and their merge comments once and gates', async () => {
  const { server, pull, push, run } = await setUp();
  const [payload, reports] = [push(BROKEN), folder()];
  await run(payload, { shard: '1/2', output: join(reports, 'review-1/report.json') });
  expect(server.calls).toEqual([]);
  expect((await run(payload, { merge: reports })).code).toBe(2);

  await run(payload, { shard: '2/2', output: join(reports, 'review-2/report.json') });
  const merged = await run(payload, { merge: reports, verbose: 'true' });
  expect([merged.code, merged.outputs.critical]).toEqual([1, '1']);
  expect(merged.stdout).toContain(timingLine(merged.report));
  expect([pull.comments.length, pull.threads.length]).toEqual([1, 1]);
});

test("the CLI reviews a private pull request by its address, and links to the head's files", async () => {
  const { server, pull, push } = await setUp();
  server.isPrivate = true;
  push(BROKEN);
  const args = ['review', `${server.url}/acme/shop/pull/7/files`, '--format', 'markdown'];
  const { code, stdout } = await cli(folder(), args, { GITHUB_SERVER_URL: server.url, GITHUB_TOKEN: TOKEN });
  expect(code).toBe(1);
  expect(stdout).toContain(`${server.url}/acme/shop/blob/${pull.head}/app.py#L6`);
  expect(server.writes).toEqual([]);
});

describe('the artifact', () => {
  /** Runs the action against the runner's results service, which also stands for the storage that it points to. */
  async function upload(status: number, more = {}) {
    const [names, blocks] = [[] as string[], [] as Buffer[]];
    const service = createServer(async (request, response) => {
      const body = await buffer(request);
      if (request.method === 'PUT') {
        blocks.push(body);
        return void response.writeHead(201).end();
      }
      names.push(JSON.parse(body.toString()).name);
      response.writeHead(status).end(JSON.stringify({ ok: true, signed_upload_url: `${url}/a/b/c`, artifact_id: '1' }));
    });
    await once(service.listen(0, '127.0.0.1'), 'listening');
    const url = `http://127.0.0.1:${(service.address() as AddressInfo).port}`;
    const claims = Buffer.from(JSON.stringify({ scp: 'Actions.Results:run:job' })).toString('base64url');
    // The client refuses what it takes for an enterprise server. It only reads this name, and connects to `url`.
    const env = { GITHUB_SERVER_URL: 'http://github.localhost', ACTIONS_RESULTS_URL: url };
    const { push, run } = await setUp();
    const inputs = { artifact: 'review', comments: 'false', 'fail-on': 'never', ...more };
    const ran = await run(push(BROKEN), inputs, { ...env, ACTIONS_RUNTIME_TOKEN: `e30.${claims}.dummy` });
    service.close().closeAllConnections();
    return { ran, names, archive: Buffer.concat(blocks).toString('latin1') };
  }

  test('holds the JSON and HTML reports, under a name for each shard', async () => {
    const { ran, names, archive } = await upload(200, { shard: '2/3' });
    expect([aboutGitHub(ran), names]).toEqual([[], ['review-2', 'review-2']]);
    expect(new Set(archive.match(/report\.(json|html|md|sarif)/g))).toEqual(new Set(['report.json', 'report.html']));
  });

  test('that cannot be uploaded is one warning', async () => {
    const { ran } = await upload(409);
    expect([ran.code, aboutGitHub(ran)]).toEqual([0, [expect.stringMatching(/^::warning.*was not uploaded/)]]);
  });
});
