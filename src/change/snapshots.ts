import { readlinkSync } from 'node:fs';
import { join, posix, sep } from 'node:path';
import type { Snapshot, SourceFile } from '../domain/change.js';
import { checkHeap } from '../system/heap.js';
import type { Contents } from './contents.js';
import { type Entry, mayBePython, type Tree } from './tree.js';

const MAX_LINKS_IN_A_ROW = 8;
/** The settings that every review asks for. They come with the code, which spares git a start for each. */
const SETTINGS = /^(pyproject\.toml|setup\.cfg|tox\.ini|\.code-broker\.ya?ml)$/;

export interface LoadedSnapshot extends Snapshot {
  /** Files that may be Python and could not be read, with the reason. */
  readonly unreadable: ReadonlyMap<string, string>;
}

type PythonAt = (path: string, entry: Entry) => SourceFile | Error | undefined;

/**
 * Reads what these trees need, and returns what makes a snapshot of any of them. Content that two share is read and
 * decoded once. Without `withPython`, the snapshots have every path and no Python.
 */
export async function readTrees(
  contents: Contents,
  trees: readonly Tree[],
  withPython: boolean,
): Promise<(tree: Tree) => LoadedSnapshot> {
  const isWanted = ([path, { kind }]: [string, Entry]): boolean =>
    kind === 'file' && (SETTINGS.test(path) || (withPython && mayBePython(path)));
  const [pythonAt] = await Promise.all([
    withPython ? decoder(contents) : () => undefined,
    contents.fetch(trees.flatMap((tree) => [...tree].filter(isWanted).map(([, entry]) => entry))),
  ]);
  return (tree) => snapshotOf(tree, contents, pythonAt);
}

async function decoder(contents: Contents): Promise<PythonAt> {
  const { asPython } = await import('./python-files.js');
  const known = new Map<string, ReturnType<PythonAt>>();
  return (path, entry) => {
    const key = `${entry.id}:${path}`;
    checkHeap();
    if (!known.has(key)) known.set(key, asPython(path, contents.of(path, entry)));
    return known.get(key);
  };
}

function snapshotOf(tree: Tree, contents: Contents, pythonAt: PythonAt): LoadedSnapshot {
  const regular = [...tree].filter(([, entry]) => entry.kind === 'file');
  const python = new Map<string, SourceFile>();
  const unreadable = new Map<string, string>();
  for (const [path, entry] of regular.filter(([path]) => mayBePython(path)).sort(([a], [b]) => (a < b ? -1 : 1))) {
    const file = pythonAt(path, entry);
    if (file instanceof Error) unreadable.set(path, file.message);
    else if (file) python.set(path, file);
  }
  const links = new Set([...tree].filter(([, entry]) => entry.kind !== 'file').map(([path]) => path));
  const read = async (name: string): Promise<string | undefined> => {
    const path = await behindLinks(tree, name, contents);
    const entry = tree.get(path);
    if (entry?.kind !== 'file') return undefined;
    if (python.has(path)) return python.get(path)?.text;
    await contents.fetch([entry]);
    const content = contents.of(path, entry);
    return content instanceof Error ? undefined : new TextDecoder().decode(content);
  };
  return { paths: new Set(regular.map(([path]) => path)), links, python, unreadable, read };
}

/** Links are resolved among the tree's own paths and never on the disk, so none can lead out of it. */
async function behindLinks(tree: Tree, start: string, contents: Contents): Promise<string> {
  let path = start;
  for (let hops = 0; hops < MAX_LINKS_IN_A_ROW; hops++) {
    const entry = tree.get(path);
    if (entry?.kind !== 'link') break;
    await contents.fetch([entry]);
    const target = entry.id
      ? String(contents.of(path, entry))
      : readlinkSync(join(contents.root, path)).replaceAll(sep, '/');
    path = posix.isAbsolute(target) ? target : posix.join(posix.dirname(path), target);
  }
  return path;
}
