import { posix } from 'node:path';
import { isTestPath } from '../change/test-code.js';
import { isWithin, type Tree } from '../change/tree.js';
import type { Provable } from '../gate/proofs.js';
import { compareText } from '../support/words.js';

// Where things are in a project. Paths are relative to its root, which is `''`.

const PROJECT_FILES = ['pyproject.toml', 'setup.py', 'setup.cfg', 'tox.ini', 'manage.py'];
const SOURCE_FOLDER = /(^|\/)(src|lib)$/;
const TEST_FILE = /(^|\/)(test_[^/]*|[^/]*_test|tests|conftest)\.py$/;

/** The root first. */
export function foldersAbove(path: string): string[] {
  const parts = path.split('/');
  return parts.map((_, depth) => parts.slice(0, depth).join('/'));
}

export function isPackage(tree: Tree, folder: string): boolean {
  return tree.has(`${folder}/__init__.py`);
}

/** The folder that must be on the import path for a file to be imported by its own name. */
export function importRootOf(tree: Tree, path: string): string {
  const folders = foldersAbove(path);
  const top = folders.findIndex((folder) => isPackage(tree, folder));
  const outside = top < 0 ? folders : folders.slice(0, top);
  // The folders between `src` and the first package are namespace packages.
  return outside.findLast((folder) => SOURCE_FOLDER.test(folder)) ?? outside.at(-1) ?? '';
}

/** The folder from which the tests in `folder` are run: in a repository of several projects, their own. */
export function projectOf(tree: Tree, folder: string): string {
  const isProject = (above: string): boolean => PROJECT_FILES.some((name) => tree.has(posix.join(above, name)));
  return foldersAbove(`${folder}/`).findLast(isProject) ?? '';
}

/** Where a reproduction is put: the folder that it names, or else among the tests nearest to its finding. */
export function testFolderOf(tree: Tree, { path, reproduction }: Provable): string {
  const paths = [...tree.keys()];
  if (reproduction.folder !== undefined) {
    const named = posix.join(reproduction.folder.replaceAll('\\', '/'), '.').replace(/^\.\/?$|\/$/, '');
    if (paths.some((each) => each !== named && isWithin(each, named))) return named;
  }
  const project = projectOf(tree, folderOf(path));
  const tests = paths.filter((each) => TEST_FILE.test(each) && isTestPath(each));
  const inProject = tests.filter((each) => projectOf(tree, folderOf(each)) === project);
  const candidates = inProject.length > 0 ? inProject : tests.filter((each) => isWithin(each, project));
  const [nearest] = candidates
    .map((test) => ({ test, rank: rankOf(test, path) }))
    .sort((a, b) => a.rank.map((value, i) => (b.rank[i] ?? 0) - value).find(Boolean) ?? compareText(a.test, b.test));
  return nearest ? folderOf(nearest.test) : project;
}

/** Higher is nearer: by the folders' names in common, the module's own test, a folder of tests, a test before a conftest.py, the least depth. */
function rankOf(test: string, path: string): number[] {
  const [folders, own] = [folderOf(test).split('/'), folderOf(path).split('/')];
  const [name, module] = [posix.basename(test, '.py'), posix.parse(path).name];
  return [
    folders.filter((folder) => folder && own.includes(folder.replace(/^test_/, ''))).length,
    Number(name === `test_${module}` || name === `${module}_test`),
    Number(folders.some((folder) => /^test(s|ing)?$/.test(folder))),
    Number(name !== 'conftest'),
    -folders.length,
  ];
}

function folderOf(path: string): string {
  return foldersAbove(path).at(-1) ?? '';
}
