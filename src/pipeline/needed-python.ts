import { posix } from 'node:path';
import { Contents } from '../change/contents.js';
import type { Location } from '../change/locate.js';
import { readTrees } from '../change/snapshots.js';
import { sourceFile } from '../change/source-file.js';
import { PYTHON_SUFFIX } from '../change/tree.js';
import { newestVersionIn } from '../python/project-version.js';

/** The latest minor version of Python 3 that any folder of the project needs. It reads the declarations and none of the code. */
export async function neededPython({ root, git, head }: Location): Promise<number | undefined> {
  const snapshot = (await readTrees(new Contents(root, git), [head], false))(head);
  const paths = [...snapshot.paths].filter((path) => PYTHON_SUFFIX.test(path));
  const oneInEachFolder = new Map(paths.map((path) => [posix.dirname(path), path]));
  const python = new Map([...oneInEachFolder.values()].map((path) => [path, sourceFile(path, '')]));
  return (await newestVersionIn({ ...snapshot, python }))?.minor;
}
