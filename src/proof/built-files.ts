import { existsSync, lstatSync } from 'node:fs';
import { join } from 'node:path';
import { walk } from '../change/disk-tree.js';
import { attempt } from '../support/attempt.js';
import { memoise } from '../support/memoise.js';
import type { Git } from '../system/git.js';
import { foldersAbove } from './layout.js';

const MAX_FILES_IN_FOLDER = 5000;
const MAX_DATA_BYTES = 16 * 1024 * 1024;
const CODE = /\.(py|pyd|so(\.\d+)*|dylib|dll|mo)$|\.(egg|dist)-info\//;
/** Hidden files such as `.env`, keys, caches, other languages' packages, and a build's stale copy of the project. */
const NOT_WANTED = /(^|\/)(\.|(__pycache__|node_modules|site-packages)\/)|^(build|dist)\/|\.(env|pem|key)$/;

/**
 * The files that git ignores and that the project may need in order to be imported: generated modules, compiled
 * extensions, its metadata, and data inside a package. No commit has them, so both sides get the checkout's.
 */
export async function builtFiles(git: Git): Promise<string[]> {
  const root = git.cwd;
  const isPackage = memoise((folder: string) => folder !== '' && existsSync(join(root, folder, '__init__.py')));
  const isPackageData = (path: string): boolean =>
    foldersAbove(path).some(isPackage) && lstatSync(join(root, path)).size <= MAX_DATA_BYTES;
  const ignored = await git.records('ls-files', '--others', '--ignored', '--exclude-standard', '--directory', '-z');
  const files = ignored
    .filter(
      (path) =>
        !NOT_WANTED.test(path) && !['pyvenv.cfg', 'conda-meta'].some((mark) => existsSync(join(root, path, mark))),
    )
    .flatMap((path) => [...(attempt(() => walk(root, path.replace(/\/$/, ''), MAX_FILES_IN_FOLDER)) ?? [])])
    .filter(
      ([path, { kind }]) => kind === 'file' && !NOT_WANTED.test(path) && (CODE.test(path) || isPackageData(path)),
    );
  return [...new Set(files.map(([path]) => path))];
}
