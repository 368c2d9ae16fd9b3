import { Git } from '../system/git.js';

/**
 * The names under which a repository's reviews may be kept, the best first. New reviews go under the first, and all
 * are read, so that `git init`, a first commit or a new remote hides nothing.
 */
export type Names = readonly [string, ...string[]];

const ADDRESS = /^(?:(?:https?|ssh|git):\/\/(?:[^/]*@)?([^/:]+)(?::\d+)?\/|(?:[^/@]+@)?([^/\\:]{2,}):(?!\/\/))(.+)$/i;

/** Clones and worktrees share an origin or a first commit. A plain folder has only its path. */
export async function namesOfFolder(root: string): Promise<Names> {
  const [best, ...others] = (await Promise.all([originOf(root), firstCommitOf(root)])).flatMap((name) => name || []);
  return best ? [best, ...others, root] : [root];
}

export async function originOf(root: string): Promise<string | undefined> {
  return nameOfAddress((await new Git(root).attempt('config', '--get', 'remote.origin.url')) ?? '');
}

async function firstCommitOf(root: string): Promise<string | undefined> {
  const git = new Git(root);
  const [shallow, first] = await Promise.all([
    git.attempt('rev-parse', '--is-shallow-repository'),
    git.attempt('rev-list', '--max-parents=0', '--first-parent', 'HEAD', '--'),
  ]);
  // A shallow clone's history starts wherever it was cut.
  return shallow === 'false' ? first : undefined;
}

/** `host/owner/repo` for any way of writing a repository's address, with no user or password. */
export function nameOfAddress(address: string): string | undefined {
  const [, host, sshHost, path] = ADDRESS.exec(address) ?? [];
  return path && `${host ?? sshHost}/${path.replace(/^\/|(\.git)?\/*$/g, '')}`.toLowerCase();
}
