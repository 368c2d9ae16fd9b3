import { chmodSync, constants, copyFileSync, cpSync, mkdirSync, readlinkSync, symlinkSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { diskEntry } from '../change/disk-tree.js';
import type { Entry, Tree } from '../change/tree.js';
import { attempt } from '../support/attempt.js';
import type { Git } from '../system/git.js';
import { writeCopy } from '../system/write-copy.js';
import type { Built } from './built-files.js';

const BLOBS_AT_ONCE = 500;

interface Contents {
  tree: Tree;
  executable: ReadonlySet<string>;
  /** Added where the tree has nothing of that name. */
  built: Built;
  checkout: { dir: string; tree: Tree };
  git: Git;
}

/**
 * Writes a tree into a new folder, with no git command that could touch an index or run a hook.
 * A file that the checkout has unchanged is copied from there, and so is as git's filters, such as LFS, made it.
 */
export async function writeTree(dir: string, { tree, executable, built, checkout, git }: Contents): Promise<void> {
  const isCheckedOut = (path: string, { id, kind }: Entry): boolean =>
    id === checkout.tree.get(path)?.id && diskEntry(join(checkout.dir, path))?.kind === kind;
  const copy = (path: string): void => {
    mkdirSync(dirname(join(dir, path)), { recursive: true });
    copyFileSync(join(checkout.dir, path), join(dir, path), constants.COPYFILE_FICLONE);
  };
  const links = new Map<string, string>();
  const stored: { path: string; id: string }[] = [];

  mkdirSync(dir);
  for (const [path, entry] of tree) {
    if (entry.kind === 'submodule') mkdirSync(join(dir, path), { recursive: true });
    else if (!isCheckedOut(path, entry)) stored.push(...(entry.id ? [{ path, id: entry.id }] : []));
    else if (entry.kind === 'link') links.set(path, readlinkSync(join(checkout.dir, path)));
    else copy(path);
  }
  for (let at = 0; at < stored.length; at += BLOBS_AT_ONCE) {
    const batch = stored.slice(at, at + BLOBS_AT_ONCE);
    const blobs = await git.blobs(batch.map(({ id }) => id));
    for (const [i, { path }] of batch.entries()) {
      const content = blobs[i] ?? '';
      if (tree.get(path)?.kind === 'link') links.set(path, content.toString());
      else if (writeCopy(join(dir, path), content, 'wx') && executable.has(path)) chmodSync(join(dir, path), 0o755);
    }
  }
  // A name can be a folder in the checkout and a file here.
  for (const path of built.files.filter((each) => !tree.has(each))) attempt(() => copy(path));
  for (const path of built.folders) attempt(() => mkdirSync(join(dir, path), { recursive: true }));
  // Links come after every file and folder, so that nothing is written through one.
  for (const path of links.keys()) attempt(() => mkdirSync(dirname(join(dir, path)), { recursive: true }));
  for (const [path, target] of links) attempt(() => symlinkSync(target, join(dir, path)));
  // A submodule is a dependency, so both sides get what is checked out.
  for (const [path, { kind }] of tree) {
    const from = join(checkout.dir, path);
    if (kind === 'submodule' && diskEntry(from)?.kind === kind)
      cpSync(from, join(dir, path), {
        recursive: true,
        verbatimSymlinks: true,
        filter: (it) => basename(it) !== '.git',
      });
  }
}
