import type { Location } from './locate.js';

const MOST_COMMITS = 20;
/** The lines of a commit message that name people, and the hidden comments of a pull request's template. */
const NOT_INTENT = /^(?:[\w-]+[- ]by|cc|change-id):.*$|<!--[^]*?-->/gim;

/** What the authors say that a change is for: its pull request's `description`, then its commits' messages. */
export async function intentOf({ git, range: { base, head } }: Location, description = ''): Promise<string> {
  const end = head === 'staged' || head === 'working-tree' ? 'HEAD' : head;
  const commits = base && base !== 'empty' ? `${base}..${end}` : undefined;
  const options = ['--no-merges', '--no-show-signature', '--reverse', `-${MOST_COMMITS}`, '--format=%B'];
  const messages = commits && (await git?.attempt('log', ...options, commits, '--'));
  return `${description}\n\n${messages ?? ''}`
    .replace(/\r/g, '')
    .replace(NOT_INTENT, '')
    .replace(/\n{3,}/g, '\n\n')
    .trim();
}
