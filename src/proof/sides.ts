import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { walk } from '../change/disk-tree.js';
import { commitTree, stagedTree, workingTree } from '../change/git-trees.js';
import { History } from '../change/history.js';
import type { Credential } from '../change/origin.js';
import { differs, isNotebook, type Tree } from '../change/tree.js';
import type { Scope } from '../domain/report.js';
import { attempt } from '../support/attempt.js';
import { UsageError } from '../support/errors.js';
import { shortCommit } from '../support/words.js';
import type { Git } from '../system/git.js';
import { builtFiles } from './built-files.js';
import { foldersAbove } from './layout.js';
import { isUncommitted } from './refusals.js';
import { writeTree } from './write-tree.js';

const MAX_FILES_WITHOUT_GIT = 20_000;

/** The base or the head, written out. Tests run in copies of it. */
export interface Side {
  name: 'base' | 'head';
  dir: string;
  tree: Tree;
}

export interface Sides {
  head: Side;
  base?: Side;
  /** The user's own folder, in which nothing runs. */
  checkout: { dir: string; tree: Tree };
  /** The paths that differ between the two. */
  changed: string[];
}

/** Writes out the code that a report is about, whatever is checked out. Refuses when that code cannot be found. */
export async function writeSides(scope: Scope, git: Git, scratch: string, credential?: Credential): Promise<Sides> {
  const root = git.cwd;
  const hasGit = (await git.attempt('rev-parse', '--git-dir')) !== undefined;
  const onDisk = hasGit ? withoutInstalled(await workingTree(git)) : folderTree(root, scope);
  const checkout = { dir: root, tree: onDisk };
  const built = hasGit ? await builtFiles(git) : { files: [], folders: [] };
  const history = new History(git, scratch, credential);

  const write = async (name: Side['name'], revision: string): Promise<Side> => {
    const { tree, listing } = await find(revision, history, git, onDisk);
    const executable = new Set(listing.flatMap((record) => /^100755 [^\t]*\t(.*)/s.exec(record)?.[1] ?? []));
    const dir = join(scratch, name);
    await writeTree(dir, { tree, executable, built, checkout, git: history.git });
    return { name, dir, tree };
  };
  const head = await write('head', scope.head);
  if (isUncommitted(scope.head)) refuseOtherCode(scope, head.dir);
  const base = scope.base === undefined ? undefined : await write('base', scope.base);
  const paths = new Set(base ? [...head.tree.keys(), ...base.tree.keys()] : []);
  return {
    head,
    base,
    checkout,
    changed: [...paths].filter((path) => differs(head.tree.get(path), base?.tree.get(path))),
  };
}

/** A revision's files, and git's listing of them, which has their modes. */
async function find(
  revision: string,
  history: History,
  git: Git,
  onDisk: Tree,
): Promise<{ tree: Tree; listing: string[] }> {
  if (revision === 'working-tree') return { tree: onDisk, listing: [] };
  if (revision === 'staged') return { tree: await stagedTree(git), listing: await git.records('ls-files', '-sz') };
  const commit = (await history.obtain(revision)) ? await history.git.commit(revision) : undefined;
  // A branch can be named like a commit.
  if (!commit?.startsWith(revision)) {
    throw new UsageError(
      `The report is about the commit ${shortCommit(revision)}, which is not in this clone and could not be fetched. ` +
        'Run `prove` in the repository that was reviewed; in a workflow, set `fetch-depth: 0` on actions/checkout.',
    );
  }
  return { tree: await commitTree(history.git, commit), listing: await history.git.records('ls-tree', '-rz', commit) };
}

/** A virtual environment in the checkout is not the project's code, even where nothing tells git to ignore it. */
function withoutInstalled(tree: Tree): Tree {
  const isEnvironment = (folder: string): boolean =>
    tree.has(`${folder}/pyvenv.cfg`) || folder.endsWith('site-packages');
  return new Map([...tree].filter(([path, { id }]) => id !== undefined || !foldersAbove(path).some(isEnvironment)));
}

function folderTree(root: string, { base, head }: Scope): Tree {
  const tree = !base && head === 'working-tree' && walk(root, '', MAX_FILES_WITHOUT_GIT);
  if (tree) return tree;
  throw new UsageError(`${root} is not a git repository that can be read. Run \`prove\` in the one that was reviewed.`);
}

/** Code that is in no commit is known only by the digests of its files. A notebook's is of its cells, which no test imports. */
function refuseOtherCode({ head, files, deleted }: Scope, dir: string): void {
  const other =
    files.find(({ path, digest }) => !isNotebook(path) && !digestsOf(join(dir, path)).includes(digest))?.path ??
    deleted.find((path) => existsSync(join(dir, path)));
  if (other === undefined) return;
  const place = head === 'staged' ? 'the index' : 'the working tree';
  throw new UsageError(`${other} has changed in ${place} since the review. Review again, and prove that report.`);
}

/** Git may store with LF what it checks out with CRLF. */
function digestsOf(file: string): string[] {
  const text = attempt(() => readFileSync(file, 'latin1'));
  const forms = text === undefined ? [] : [text, text.replaceAll('\r\n', '\n')];
  return forms.map((form) => createHash('sha256').update(form, 'latin1').digest('hex'));
}
