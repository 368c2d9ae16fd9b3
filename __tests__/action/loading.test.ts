import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll, expect, test } from '@jest/globals';
import { action } from '../support/built.js';
import { GitHubServer, TOKEN } from '../support/github-server.js';
import { startModelServer } from '../support/model-server.js';
import { CLEAN } from '../support/python.js';
import { folder, Repo } from '../support/repo.js';

const model = await startModelServer();
afterAll(() => model.close());

/** Text that only that client's own code holds. */
const CLIENTS = { Octokit: 'octokit-core.js/', Gemini: 'google-genai-sdk' };

test.each([
  ['comments off and no key', 'app.py', { comments: 'false' }, []],
  ['a key and no Python', 'README.md', { 'api-key': 'dummy-key' }, ['Octokit']],
  ['comments off and a key', 'app.py', { comments: 'false', 'api-key': 'dummy-key' }, ['Gemini']],
])('a run with %s loads only the clients that it uses', async (_, path, inputs, expected) => {
  const repo = new Repo({});
  const { pull, apiUrl } = await GitHubServer.start(repo);
  pull.body = 'A description that links no issue.';
  const payload = pull.push(repo.commit({ [path]: CLEAN }));
  const coverage = folder();
  const { code } = await action(
    repo.dir,
    { name: 'pull_request', payload, sha: pull.head },
    { 'github-token': TOKEN, 'base-url': model.url, 'no-cache': 'true', ...inputs },
    { GITHUB_API_URL: apiUrl, NODE_V8_COVERAGE: coverage },
  );
  const loaded = readdirSync(coverage)
    .flatMap((name): { url: string }[] => JSON.parse(readFileSync(join(coverage, name), 'utf8')).result)
    .flatMap(({ url }) => (/^file:.*\.c?js$/.test(url) ? readFileSync(fileURLToPath(url), 'utf8') : []));
  const clients = Object.entries(CLIENTS).filter(([, mark]) => loaded.some((text) => text.includes(mark)));
  expect([code, clients.map(([name]) => name)]).toEqual([0, expected]);
});
