import { existsSync, lstatSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, posix, relative, resolve, sep } from 'node:path';
import { attempt } from '../support/attempt.js';
import { messageOf, UsageError } from '../support/errors.js';
import { Git } from '../system/git.js';
import { walk } from './disk-tree.js';
import { commitTree, stagedTree, workingTree } from './git-trees.js';
import { History } from './history.js';
import type { Credential } from './origin.js';
import { type Range, resolveRange, type Selection } from './range.js';
import { isWithin, PYTHON_SUFFIX, type Tree } from './tree.js';

const MAX_FILES = 500_000;
/** A folder without git that holds more than this is taken for a home or download folder, not one project. */
const MAX_SURROUNDINGS = 20_000;

/** Where the code under review is. Nothing has been read yet. */
export interface Location {
  root: string;
  /** Relative to the root; `''` is all of it. */
  targets: string[];
  range: Range;
  head: Tree;
  base?: Tree;
  tip?: Tree;
  merged?: Tree[];
  git?: Git;
}

export interface Request {
  cwd: string;
  targets: readonly string[];
  selection: Selection;
  scratch: string;
  signal?: AbortSignal;
  credential?: Credential;
}

export async function locate(request: Request): Promise<Location> {
  const { cwd, targets: given, selection, scratch, signal, credential } = request;
  const here = existing('', cwd);
  const paths = given.map((target) => (selection.kind === 'target' ? existing : resolve)(here, target));
  const { root, hasGit } = await rootOf(here, paths, selection, signal);
  const targets = (paths.length > 0 ? paths : [root]).map((path) => {
    const target = inside(root, path);
    if (target === undefined) throw new UsageError(`${path} is outside ${root}. Review each project on its own.`);
    return target;
  });
  if (!hasGit) return { root, targets, ...withoutGit(root, targets) };

  const checkout = new Git(root, signal);
  const history = new History(checkout, scratch, credential);
  const range = await resolveRange(history, selection);
  const treeOf = async (name: string): Promise<Tree> => {
    if (name === 'empty') return new Map();
    if (name === 'staged') return stagedTree(checkout);
    return name === 'working-tree' ? workingTree(checkout) : commitTree(history.git, name);
  };
  const [listed, base, tip, merged] = await Promise.all([
    treeOf(range.head),
    range.base ? treeOf(range.base) : undefined,
    range.tip && range.tip !== range.base ? treeOf(range.tip) : undefined,
    Promise.all((range.merged ?? []).map(treeOf)),
  ]);
  if (listed.size > MAX_FILES && [...listed.keys()].filter((path) => PYTHON_SUFFIX.test(path)).length > MAX_FILES)
    throw new UsageError(`${root} holds over ${MAX_FILES} Python files, which is more than one review can read.`);
  const known = [...listed.keys(), ...(base?.keys() ?? [])];
  const unlisted = targets.filter((target) => target !== '' && !known.some((path) => isWithin(path, target)));
  if (base && unlisted[0]) throw new UsageError(`${unlisted[0]} is in neither the base nor the head. Check the path.`);
  // A path that git ignores is still reviewed when it is asked for by name.
  const head = new Map([...listed, ...walkAll(root, unlisted)]);
  return { root, targets, range, head, base, tip, merged, git: history.git };
}

/** The folder that a review of these targets gives its paths from. */
export async function projectRoot(cwd: string, targets: readonly string[] = []): Promise<string> {
  const here = existing('', cwd);
  return (
    await rootOf(
      here,
      targets.map((target) => existing(here, target)),
      { kind: 'target' },
    )
  ).root;
}

async function rootOf(
  here: string,
  paths: readonly string[],
  selection: Selection,
  signal?: AbortSignal,
): Promise<{ root: string; hasGit: boolean }> {
  // With GIT_DIR set, as in a hook, git takes whichever folder it starts in for the root.
  const start = selection.kind === 'target' && paths[0] && !process.env.GIT_DIR ? folderOf(paths[0]) : here;
  const top = await repositoryRoot(new Git(start, signal), selection);
  const isBelow = paths.every((path) => inside(here, path) !== undefined);
  return { root: top ?? (isBelow ? here : commonFolder(paths)), hasGit: Boolean(top) };
}

async function repositoryRoot(git: Git, selection: Selection): Promise<string | undefined> {
  try {
    return realpathSync.native(await git.text('rev-parse', '--show-toplevel'));
  } catch (error) {
    if (selection.kind === 'target') return undefined;
    const cause = messageOf(error).replace(/^not a git repository.*/, `${git.cwd} is not in a git repository`);
    throw new UsageError(`There is no change to review: ${cause}. ${wayToRepository(cause, selection)}.`);
  }
}

function wayToRepository(cause: string, { kind }: Selection): string {
  // Usual in a container, whose user is not the one that checked the code out.
  if (/dubious ownership|unsafe repository/.test(cause))
    return 'If you trust its owner, run `git config --global --add safe.directory "$PWD"` there first';
  if (kind !== 'pull-request' && kind !== 'push')
    return 'To review files without git, name them: `code-broker review .`';
  return cause.includes('not installed')
    ? 'Install it before actions/checkout runs'
    : 'Run actions/checkout before this step';
}

function withoutGit(root: string, targets: readonly string[]): Pick<Location, 'range' | 'head'> {
  const surroundings = attempt(() => walk(root, '', MAX_SURROUNDINGS));
  const head = new Map([
    ...(surroundings ?? []),
    ...walkAll(root, surroundings ? targets : targets.map((target) => packageOf(root, target))),
  ]);
  const notice = `The current folder is too large to be one project, so imports from outside the targets were not followed.`;
  return { head, range: { head: 'working-tree', notice: surroundings || targets.includes('') ? undefined : notice } };
}

/** The top package that a path is in, so that its imports of its own package resolve; else the path itself. */
function packageOf(root: string, target: string): string {
  const parent = posix.dirname(target);
  return parent !== '.' && existsSync(join(root, parent, '__init__.py')) ? packageOf(root, parent) : target;
}

function walkAll(root: string, targets: readonly string[]): Tree {
  return new Map(
    targets.flatMap((target) => {
      const tree = walk(root, target, MAX_FILES);
      if (!tree) throw new UsageError(`${target || root} holds over ${MAX_FILES} files. Name a smaller folder.`);
      return [...tree];
    }),
  );
}

/** An absolute path with its folders' links, case and short names resolved, as git reports them. A link to a file stays a link. */
function existing(from: string, target: string): string {
  const path = resolve(from, target);
  if (!attempt(() => lstatSync(path))) throw new UsageError(`${target} does not exist. Check the path.`);
  return isFolder(path) ? realpathSync.native(path) : join(realpathSync.native(dirname(path)), basename(path));
}

function isFolder(path: string): boolean {
  return attempt(() => statSync(path).isDirectory()) ?? false;
}

function folderOf(path: string): string {
  return isFolder(path) ? path : dirname(path);
}

/** `path` relative to `root` with forward slashes, if it is there. */
export function inside(root: string, path: string): string | undefined {
  const parts = relative(root, path).split(sep);
  return parts[0] === '..' || isAbsolute(parts.join(sep)) ? undefined : parts.join('/');
}

function commonFolder(paths: readonly string[]): string {
  let folder = folderOf(paths[0] ?? '');
  while (folder !== dirname(folder) && paths.some((path) => inside(folder, path) === undefined))
    folder = dirname(folder);
  return folder;
}
