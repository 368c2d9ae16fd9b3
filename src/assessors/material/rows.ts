import type { ReviewedFile, SourceFile } from '../../domain/change.js';
import { sourceFile } from '../../change/source-file.js';
import { headLineOf } from '../../change/line-map.js';
import { memoise } from '../../support/memoise.js';

/** One line of a file's diff. */
export interface Row {
  /** Its place among the file's rows. */
  readonly index: number;
  readonly kind: 'added' | 'deleted' | 'unchanged';
  /** In the head; for a deleted line, the nearest that the head has. */
  readonly line: number;
  /** Masked. */
  readonly text: string;
}

export type MaskedLines = (file: SourceFile) => readonly string[];

/** Files are masked whole, since a part of a secret that spans lines may not look like one. */
export function maskedLines(masked: (file: SourceFile) => string): MaskedLines {
  return memoise((file) => sourceFile(file.path, masked(file)).lines);
}

/** The whole file, with its deleted lines where they were. */
export function rowsOf(file: ReviewedFile, linesOf: MaskedLines): Row[] {
  const head = linesOf(file.head);
  const base = file.base ? linesOf(file.base) : [];
  const rows: Row[] = [];
  let next = 1;
  const takeHead = (kind: Row['kind'], end: number): void => {
    for (; next < end; next++) rows.push({ index: rows.length, kind, line: next, text: head[next - 1] ?? '' });
  };
  for (const { baseStart, baseCount, headStart, headCount } of file.hunks) {
    takeHead('unchanged', headStart);
    const line = headLineOf(file, baseStart);
    for (const text of base.slice(baseStart - 1, baseStart - 1 + baseCount)) {
      rows.push({ index: rows.length, kind: 'deleted', line, text });
    }
    takeHead('added', headStart + headCount);
  }
  takeHead('unchanged', head.length + 1);
  return rows;
}

export function isChanged(row: Row): boolean {
  return row.kind !== 'unchanged';
}

/** Rows in order as a prompt shows them, with `...` where some are left out. */
export function listing<T extends { index: number }>(rows: readonly T[], shown: (row: T) => string[]): string[] {
  return rows.flatMap((row, at) => {
    const previous = rows[at - 1];
    return previous && previous.index !== row.index - 1 ? ['...', ...shown(row)] : shown(row);
  });
}

/** One line of code as a prompt shows it. */
export function numbered(line: number | '', text: string, marker = ' '): string {
  return `${String(line).padStart(4)} ${marker}| ${text}`;
}
