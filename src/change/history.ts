import { copyFileSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { messageOf, UsageError } from '../support/errors.js';
import type { Git } from '../system/git.js';
import { type Credential, Origin } from './origin.js';

/** The last is the depth that git itself uses to mean everything. */
const DEPTHS = [32, 512, 2147483647];

/**
 * A repository's commits, with those that a shallow clone lacks fetched on demand. Fetches go into a scratch
 * repository that borrows the checkout's objects, so the checkout itself stays exactly as it was.
 */
export class History {
  /** Reads every commit that this history has returned. */
  git: Git;
  private borrowed = false;
  private readonly origin: Origin;

  constructor(
    private readonly checkout: Git,
    private readonly scratch: string,
    credential?: Credential,
  ) {
    this.git = checkout;
    this.origin = new Origin(checkout, scratch, credential);
  }

  /** Whether the commit is here, or could be fetched. */
  async obtain(sha: string): Promise<boolean> {
    if (await this.git.commit(sha)) return true;
    return this.fetch([sha], DEPTHS[0]).then(
      () => true,
      () => false,
    );
  }

  /** The tip of a branch of the remote, fetched if the clone does not track it. */
  async remoteBranch(name: string): Promise<string | undefined> {
    const tracked = await this.checkout.commit(`refs/remotes/origin/${name}`);
    if (tracked) return tracked;
    const listing = await this.origin
      .ask((options, remote) => this.checkout.text(...options, 'ls-remote', remote, `refs/heads/${name}`))
      .catch(cannotFetch);
    return listing.split('\t')[0] || undefined;
  }

  /** Read from the commit itself, because a shallow clone hides the parents of its oldest commits. */
  async parents(sha: string): Promise<string[]> {
    const header = (await this.git.text('cat-file', 'commit', sha)).split('\n\n')[0] ?? '';
    return header.match(/(?<=^parent )\w+$/gm) ?? [];
  }

  /** The commits that a merge in progress brings in. A cherry-pick, a rebase or a squash makes the user's own commit, and has none. */
  async merging(): Promise<string[]> {
    const file = await gitPath(this.checkout, 'MERGE_HEAD');
    if (existsSync(file)) return readFileSync(file, 'utf8').match(/^[0-9a-f]+$/gm) ?? [];
    // The pre-merge-commit hook runs before that file is written.
    const named = Object.keys(process.env).flatMap((name) => /^GITHEAD_([0-9a-f]{40,64})$/.exec(name)?.[1] ?? []);
    return named.length > 0 ? (await this.checkout.commits(named)).flatMap((commit) => commit ?? []) : [];
  }

  /** Undefined when the two have no history in common. */
  async mergeBase(a: string, b: string): Promise<string | undefined> {
    for (const depth of DEPTHS) {
      const base = await this.git.attempt('merge-base', a, b);
      if (await this.isFinal(a, b, base)) return base;
      await this.fetch([a, b], depth).catch(cannotFetch);
    }
    return this.git.attempt('merge-base', a, b);
  }

  /** In a shallow clone, a nearer common ancestor may be hidden behind any shallow commit newer than the one found. */
  private async isFinal(a: string, b: string, base: string | undefined): Promise<boolean> {
    if (base === a || base === b) return true;
    const shallowCommits = await this.shallowCommits();
    if (base && shallowCommits.size === 0) return true;
    const newer = await this.git.attempt('rev-list', a, b, ...(base ? [`^${base}`] : []));
    return newer !== undefined && !newer.split('\n').some((commit) => shallowCommits.has(commit));
  }

  private async shallowCommits(): Promise<Set<string>> {
    const file = await gitPath(this.git, 'shallow');
    return new Set(existsSync(file) ? readFileSync(file, 'utf8').split('\n').filter(Boolean) : []);
  }

  private async fetch(commits: readonly string[], depth: number | undefined): Promise<void> {
    if (!this.borrowed) await this.borrow();
    const limit = (await this.shallowCommits()).size > 0 ? [`--depth=${depth}`] : [];
    const quietly = ['--quiet', '--no-tags', '--no-recurse-submodules', '--no-auto-gc', '--no-filter'];
    const fetch = (...wanted: string[]): Promise<string> =>
      this.origin.ask((options, remote) =>
        this.git.text(...options, 'fetch', ...quietly, ...limit, '--end-of-options', remote, ...wanted),
      );
    // A commit that was never pushed fails the request, though the other's history may be all that is missing.
    await fetch(...commits).catch(() => fetch(...commits.slice(0, 1)));
  }

  private async borrow(): Promise<void> {
    const dir = join(this.scratch, 'history.git');
    const format = await this.checkout.text('rev-parse', '--show-object-format');
    const git = this.checkout.at(dir);
    await git.text('init', '--quiet', '--bare', '--template=', `--object-format=${format}`);
    writeFileSync(join(dir, 'objects', 'info', 'alternates'), `${await gitPath(this.checkout, 'objects')}\n`);
    const shallow = await gitPath(this.checkout, 'shallow');
    if (existsSync(shallow)) copyFileSync(shallow, join(dir, 'shallow'));
    for (const file of await this.remoteConfigFiles()) await git.text('config', '--add', 'include.path', file);
    this.git = git;
    this.borrowed = true;
  }

  /** The checkout's files that hold the remote and its credentials. Git reads them; this process never does. */
  private async remoteConfigFiles(): Promise<Set<string>> {
    const listing = await this.checkout.text('config', '--local', '--includes', '--show-origin', '--name-only', '-lz');
    const settings = [...listing.matchAll(/file:([^\0]+)\0(?:remote|http|credential|url)\./g)];
    return new Set(settings.map((match) => resolve(this.checkout.cwd, match[1] ?? '')));
  }
}

async function gitPath(git: Git, name: string): Promise<string> {
  return resolve(git.cwd, await git.text('rev-parse', '--git-path', name));
}

function cannotFetch(error: unknown): never {
  throw new UsageError(
    `The clone lacks the history that this review needs, and fetching it failed (${messageOf(error)}). ` +
      'Set `fetch-depth: 0` on actions/checkout, or run `git fetch --unshallow`.',
  );
}
