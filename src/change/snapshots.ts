import { readFileSync, readlinkSync, statSync } from 'node:fs';
import { join, posix, sep } from 'node:path';
import iconv from 'iconv-lite';
import { type Snapshot, type SourceFile, sourceFile } from '../domain/change.js';
import { messageOf } from '../domain/errors.js';
import type { Git } from '../system/git.js';
import { encodingOf } from '../system/source-encoding.js';
import type { Entry, Tree } from './tree.js';

const MAX_FILE_MIB = 4;
const MAX_FILE_BYTES = MAX_FILE_MIB * 1024 * 1024;
const MAX_LINKS_IN_A_ROW = 8;

export const PYTHON_SUFFIX = /\.pyw?$/i;
const SHEBANG = /^#!.*\b(python(3[\d.]*)?|pypy3?|uv run)\b/;

export interface LoadedSnapshot extends Snapshot {
  /** Python files that could not be read, with the reason. */
  readonly unreadable: ReadonlyMap<string, string>;
}

/** Reads trees into snapshots. Content that two trees share is read and decoded once. */
export class SnapshotReader {
  private readonly files = new Map<string, SourceFile | Error | undefined>();

  constructor(
    private readonly root: string,
    private readonly git?: Git,
  ) {}

  async load(tree: Tree): Promise<LoadedSnapshot> {
    const regular = [...tree].filter(([, entry]) => entry.kind === 'file');
    const candidates = regular.filter(([path]) => PYTHON_SUFFIX.test(path) || posix.extname(path) === '');
    const keyOf = (path: string, entry: Entry): string => `${entry.id}:${path}`;
    const fresh = candidates.filter(([path, entry]) => !this.files.has(keyOf(path, entry)));
    const contents = await this.contents(fresh);
    for (const [path, entry] of fresh) this.files.set(keyOf(path, entry), asPython(path, contents.get(path)));

    const python = new Map<string, SourceFile>();
    const unreadable = new Map<string, string>();
    for (const [path, entry] of candidates.sort(([a], [b]) => (a < b ? -1 : 1))) {
      const file = this.files.get(keyOf(path, entry));
      if (file instanceof Error) unreadable.set(path, file.message);
      else if (file) python.set(path, file);
    }
    const links = new Set([...tree].filter(([, entry]) => entry.kind !== 'file').map(([path]) => path));
    const read = async (name: string): Promise<string | undefined> => {
      const path = await this.behindLinks(tree, name);
      const entry = tree.get(path);
      if (entry?.kind !== 'file') return undefined;
      if (python.has(path)) return python.get(path)?.text;
      const content = (await this.contents([[path, entry]])).get(path);
      return content instanceof Buffer ? new TextDecoder().decode(content) : undefined;
    };
    return { paths: new Set(regular.map(([path]) => path)), links, python, unreadable, read };
  }

  /** Links are resolved among the tree's own paths and never on the disk, so none can lead out of it. */
  private async behindLinks(tree: Tree, start: string): Promise<string> {
    let path = start;
    for (let hops = 0; hops < MAX_LINKS_IN_A_ROW && tree.get(path)?.kind === 'link'; hops++) {
      const id = tree.get(path)?.id;
      const stored = id ? await this.git?.blobs([id]) : undefined;
      const target = stored ? String(stored[0]) : readlinkSync(join(this.root, path)).replaceAll(sep, '/');
      path = posix.isAbsolute(target) ? target : posix.join(posix.dirname(path), target);
    }
    return path;
  }

  private async contents(entries: readonly (readonly [string, Entry])[]): Promise<Map<string, Buffer | Error>> {
    const contents = new Map<string, Buffer | Error>();
    const stored: { path: string; id: string }[] = [];
    for (const [path, { id }] of entries) {
      if (id) stored.push({ path, id });
      else contents.set(path, fromDisk(join(this.root, path)));
    }
    if (!this.git || stored.length === 0) return contents;

    const sizes = await this.git.sizes(stored.map(({ id }) => id));
    const small = stored.filter((_, i) => !((sizes[i] ?? 0) > MAX_FILE_BYTES));
    const blobs = await this.git.blobs(small.map(({ id }) => id));
    for (const { path } of stored) contents.set(path, TOO_LARGE);
    small.forEach(({ path }, i) => contents.set(path, blobs[i] ?? TOO_LARGE));
    return contents;
  }
}

const TOO_LARGE = new Error(`It is larger than the limit of ${MAX_FILE_MIB} MiB. Split it, or add it to \`exclude\`.`);

function fromDisk(file: string): Buffer | Error {
  try {
    return statSync(file).size > MAX_FILE_BYTES ? TOO_LARGE : readFileSync(file);
  } catch (error) {
    return new Error(`It could not be read: ${messageOf(error)}`);
  }
}

function asPython(path: string, content: Buffer | Error | undefined): SourceFile | Error | undefined {
  if (!(content instanceof Buffer)) return PYTHON_SUFFIX.test(path) ? (content as Error) : undefined;
  const top = content.toString('latin1', 0, 1024);
  if (!PYTHON_SUFFIX.test(path) && !SHEBANG.test(top.replace(/^\xef\xbb\xbf/, ''))) return undefined;
  return { ...sourceFile(path, iconv.decode(content, encodingOf(content))), bytes: content };
}
