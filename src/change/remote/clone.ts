import { appendFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Git } from '../../system/git.js';
import { type Endpoint, remoteSettings } from '../../system/relay.js';

/** The user's own settings may name hooks, and filters such as LFS, which a repository's attributes would start. */
const INERT = `[core]
  hooksPath = .git/no-hooks
  symlinks = false
  autocrlf = false
  useReplaceRefs = true
[submodule]
  recurse = false
`;
const NO_CONVERSION = '* -filter -text -ident -working-tree-encoding\n';

/** A scratch repository that holds only the commits that a review reads. Nothing in them can make git run a program. */
export class Clone {
  private constructor(private readonly git: Git) {}

  static async create(dir: string, origin: Endpoint, signal?: AbortSignal): Promise<Clone> {
    mkdirSync(join(dir, '.git', 'info'), { recursive: true, mode: 0o700 });
    const git = new Git(dir, signal);
    await git.text('init', '--quiet', '--template=', '--object-format=sha1');
    writeFileSync(join(dir, '.git', 'info', 'attributes'), NO_CONVERSION);
    appendFileSync(join(dir, '.git', 'config'), INERT + remoteSettings('origin', origin));
    return new Clone(git);
  }

  /** The longest of `names` that is a branch, a tag or `HEAD`, with the ref that it stands for. */
  async longestRef(names: readonly string[]): Promise<{ name: string; ref: string } | undefined> {
    const listing = await this.git.text('ls-remote', '--heads', '--tags', 'origin');
    const refs = new Set(['HEAD', ...listing.split('\n').map((line) => line.split('\t')[1])]);
    return names
      .toSorted((a, b) => b.length - a.length)
      .flatMap((name) => [name, `refs/heads/${name}`, `refs/tags/${name}`].map((ref) => ({ name, ref })))
      .find(({ ref }) => refs.has(ref));
  }

  /** Returns the commit that the first of `wanted` names. */
  async fetch(wanted: readonly string[], depth = 1): Promise<string> {
    const quietly = ['--quiet', '--no-tags', '--no-recurse-submodules', '--no-auto-gc'];
    await this.git.text('fetch', ...quietly, `--depth=${depth}`, '--end-of-options', 'origin', ...wanted);
    return this.git.text('rev-parse', 'FETCH_HEAD^{commit}');
  }

  async checkOut(commit: string): Promise<void> {
    await this.git.text('checkout', '--quiet', '--detach', commit);
  }

  parentOf(commit: string): Promise<string | undefined> {
    return this.git.commit(`${commit}^`);
  }

  /** Makes `tips` the children of `fork`, so that git finds their merge base without the history between them. */
  async join(fork: string, tips: readonly string[]): Promise<void> {
    writeFileSync(join(this.git.cwd, '.git', 'shallow'), `${fork}\n`);
    for (const tip of new Set(tips)) {
      const original = await this.git.text('cat-file', 'commit', tip);
      const alreadyChild =
        original
          .split('\n\n')[0]
          ?.match(/^parent .*/gm)
          ?.join() === `parent ${fork}`;
      if (tip !== fork && !alreadyChild) await this.git.text('replace', '--graft', tip, fork);
    }
  }
}
