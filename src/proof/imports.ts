import { existsSync } from 'node:fs';
import { dirname, join, posix } from 'node:path';
import { inside } from '../change/locate.js';
import { isTestPath } from '../change/test-code.js';
import { PYTHON_SUFFIX } from '../change/tree.js';
import { foldersAbove, importRootOf, isPackage } from './layout.js';
import type { Side, Sides } from './sides.js';

// Which code a run should import, and whether it did. python/sitecustomize.py does the steering.

/** The folders to import from, ahead of any installed copy: the finding's own, and those of the changed packages. */
export function importRoots({ changed }: Sides, { tree }: Side, path: string): string[] {
  const packaged = changed.filter(
    (each) => !isTestPath(each) && foldersAbove(each).some((folder) => isPackage(tree, folder) || folder === 'src'),
  );
  return [...new Set(['', ...[path, ...packaged].map((each) => importRootOf(tree, each))])];
}

/** The modules that a side must not find anywhere else. */
export function absentModules({ checkout, changed }: Sides, { tree }: Side): string[] {
  return [...checkout.tree.keys(), ...changed].filter((path) => PYTHON_SUFFIX.test(path) && !tree.has(path));
}

/** A file that a run executed in place of the side's own: the checkout's, or another copy of code that matters here. */
export function strayFile(sides: Sides, side: Side, path: string, outside: readonly string[]): string | undefined {
  const { checkout, changed } = sides;
  const names = new Set([path, ...changed].filter((each) => !isTestPath(each)).flatMap((each) => namesOf(side, each)));
  return outside.find((file) => checkout.tree.has(inside(checkout.dir, file) ?? '') || names.has(importPathOf(file)));
}

/** Each path that a file could have below a folder of the import path. */
function namesOf({ tree }: Side, path: string): string[] {
  // Some projects have a `src/__init__.py` that no import goes through.
  const top = foldersAbove(path).find((folder) => isPackage(tree, folder) && posix.basename(folder) !== 'src');
  return foldersAbove(top ?? path).map((root) => path.slice(root ? root.length + 1 : 0));
}

function importPathOf(file: string): string {
  let root = dirname(file);
  const installed = /^.*[/\\](site|dist)-packages(?=[/\\])/.exec(file)?.[0];
  while (!installed && root !== dirname(root) && existsSync(join(root, '__init__.py'))) root = dirname(root);
  return inside(installed ?? root, file) ?? file;
}
