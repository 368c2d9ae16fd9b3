import { existsSync, lstatSync, readdirSync } from 'node:fs';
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

/** What git ignores and the project may need in order to start. No commit has it, so both sides get the checkout's. */
export interface Built {
  /** Generated modules, compiled extensions, the project's metadata, and data inside a package. */
  files: string[];
  /** Places for its data and logs, which are left empty. */
  folders: string[];
}

export async function builtFiles(git: Git): Promise<Built> {
  const root = git.cwd;
  const has = (folder: string, name: string): boolean => existsSync(join(root, folder, name));
  const isWanted = (path: string): boolean => !NOT_WANTED.test(path);
  const isPackage = memoise((folder: string) => folder !== '' && has(folder, '__init__.py'));
  const isPackageData = (path: string): boolean =>
    foldersAbove(path).some(isPackage) && lstatSync(join(root, path)).size <= MAX_DATA_BYTES;
  const filesIn = (path: string): string[] =>
    [...(attempt(() => walk(root, path.replace(/\/$/, ''), MAX_FILES_IN_FOLDER)) ?? [])].flatMap(([file, { kind }]) =>
      kind === 'file' ? file : [],
    );
  const foldersIn = (path: string): string[] =>
    (attempt(() => readdirSync(join(root, path), { withFileTypes: true })) ?? []).flatMap((entry) =>
      entry.isDirectory() ? `${path}${entry.name}/` : [],
    );

  // A folder is listed with a slash at its end, in place of its contents.
  const listed = await git.records('ls-files', '--others', '--ignored', '--exclude-standard', '--directory', '-z');
  const ignored = listed.filter((path) => isWanted(path) && !has(path, 'pyvenv.cfg') && !has(path, 'conda-meta'));
  const files = ignored.flatMap(filesIn).filter((path) => isWanted(path) && (CODE.test(path) || isPackageData(path)));
  const folders = ignored.filter((path) => path.endsWith('/')).flatMap((path) => [path, ...foldersIn(path)]);
  return { files: [...new Set(files)], folders: folders.filter(isWanted) };
}
