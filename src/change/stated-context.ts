import type { GitHub, Repository } from '../system/github.js';

/** GitHub's keywords for linking a pull request to an issue of the same repository. */
const LINK = /\b(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?):?\s+#(\d+)/gi;
const MAX_ISSUES = 5;

export function linkedIssues(description: string): number[] {
  return [...new Set([...description.matchAll(LINK)].map((match) => Number(match[1])))].slice(0, MAX_ISSUES);
}

/** What a pull request's description and its linked issues say, which may include when the changed code runs. */
export async function statedContext(
  description: string,
  issues?: { github: GitHub; repository: Repository },
): Promise<{ texts: string[]; notices: string[] }> {
  const numbers = linkedIssues(description);
  const replies = await Promise.allSettled(
    issues
      ? numbers.map((number) => issues.github.rest.issues.get({ ...issues.repository, issue_number: number }))
      : [],
  );
  const texts = replies.flatMap((reply) => (reply.status === 'fulfilled' ? (reply.value.data.body ?? []) : []));
  const failed = replies.some(({ status }) => status === 'rejected');
  const notice =
    'A linked issue could not be read, so any context that it states was not used. That needs `issues: read`.';
  return { texts: [description, ...texts].filter(Boolean), notices: failed ? [notice] : [] };
}
