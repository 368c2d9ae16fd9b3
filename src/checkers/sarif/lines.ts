// In a pull request's job the checkout is a trial merge. Other tools count its lines, while a review counts the head's.
import { Contents } from '../../change/contents.js';
import { reviewedFile } from '../../change/hunks.js';
import { headLineOf, hunkRemoving, type Lines } from '../../change/line-map.js';
import type { Location } from '../../change/locate.js';
import { sourceFile } from '../../change/source-file.js';
import type { ReviewedFile, SourceFile } from '../../domain/change.js';
import { memoise } from '../../support/memoise.js';
import { Git } from '../../system/git.js';

/** `isElsewhere`: the head does not have these lines, and the nearest that it has are given. */
export type LineMap = (file: SourceFile, lines: Lines) => Lines & { isElsewhere?: boolean };

/** Turns lines of the files on disk into those of the head, where the disk holds the head with more changes on top. */
export async function lineMap({ root, range }: Location): Promise<LineMap> {
  const isOnTop = range.head === 'staged' || (range.head !== 'working-tree' && (await isMergeOf(range.head, root)));
  const disk = new Contents(root);
  const editsOf = memoise((file: SourceFile): ReviewedFile | undefined => {
    const bytes = isOnTop && disk.of(file.path, { kind: 'file' });
    if (!bytes || bytes instanceof Error || (file.bytes && bytes.equals(file.bytes))) return undefined;
    return reviewedFile(file, sourceFile(file.path, new TextDecoder().decode(bytes)));
  });
  return (file, { line, endLine }) => {
    const edits = editsOf(file);
    const inHead = (at: number): number =>
      edits ? headLineOf(edits, at) : Math.max(1, Math.min(at, file.lines.length));
    const hunk = edits && hunkRemoving(edits, line);
    return {
      line: inHead(line),
      endLine: Math.max(inHead(line), inHead(endLine)),
      isElsewhere: hunk && endLine < hunk.baseStart + hunk.baseCount,
    };
  };
}

/** Read from the commit itself, because a shallow clone hides its parents. */
async function isMergeOf(head: string, root: string): Promise<boolean> {
  const header = (await new Git(root).attempt('cat-file', 'commit', 'HEAD'))?.split('\n\n')[0];
  const parents: string[] = header?.match(/(?<=^parent )\w+$/gm) ?? [];
  return parents.length > 1 && parents.includes(head);
}
