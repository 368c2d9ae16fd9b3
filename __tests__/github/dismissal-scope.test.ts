import { getOctokit } from '@actions/github';
import { expect, test } from '@jest/globals';
import { applyDismissals } from '../../src/action/dismissals.js';
import type { Finding } from '../../src/domain/finding.js';
import { commentOn } from '../../src/publish/github/pull-request.js';
import { GitHubServer, REPOSITORY, TOKEN } from '../support/github-server.js';
import { Repo } from '../support/repo.js';
import { findingOf, reportOf } from '../support/report.js';

const model = { verification: 'upheld', confidence: 'high', quote: '', restsOn: 'added' } as const;

test('dismissing a mild finding does not dismiss a worse one of another rule on its lines', async () => {
  const server = await GitHubServer.start(new Repo({}));
  const { pull, repo, apiUrl } = server;
  const payload = pull.push(repo.commit({ 'shop/orders.py': 'run(query)\n' }));
  const github = getOctokit(TOKEN, { baseUrl: apiUrl });
  const event = { payload, repository: REPOSITORY, sha: '' };
  const statusOf = async (rule: string, severity: Finding['severity']) => {
    const made = reportOf({ findings: [findingOf({ rule, severity, line: 1, model })] });
    const atHead = { ...made, scope: { ...made.scope, head: pull.head } };
    const report = await applyDismissals(atHead, event, async () => github, { answer: true });
    await commentOn({ github, repository: REPOSITORY, number: 7, head: pull.head, key: 'job' }, report);
    return report.findings[0]!.status;
  };

  await statusOf('performance/slow', 'medium');
  pull.reply(pull.threads[0]!, '/dismiss The table is small.', 'maintainer');
  expect(await statusOf('performance/slow', 'high')).toBe('dismissed');
  expect(await statusOf('security/injection', 'critical')).toBe('new');
  pull.reply(pull.threads[1]!, '/dismiss The query is a constant.', 'maintainer');
  expect(await statusOf('security/injection', 'critical')).toBe('dismissed');
});
