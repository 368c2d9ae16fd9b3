import type { FileMaterial } from './file-material.js';
import { isChanged, type Row } from './rows.js';

export interface Place {
  readonly file: FileMaterial;
  /** Never empty. */
  readonly rows: readonly Row[];
}

const GUTTER = /^[ \t]*(?:\d+[ \t]*)?[-+>]?\| ?/gm;

/** Finds quoted code among the files that a specialist was shown. Its path and line only choose between matches. */
export function locate(
  said: { quote: string; path: string; line: number },
  files: readonly FileMaterial[],
): Place | undefined {
  const named = files.filter(({ path }) => path === said.path);
  for (const file of new Set([...named, ...files])) {
    const matches = [said.quote, said.quote.replace(GUTTER, '')].flatMap((quote) => matchesOf(quote, file.rows));
    const distance = (rows: readonly Row[]): number => Math.min(...rows.map(({ line }) => Math.abs(line - said.line)));
    const exact = (rows: readonly Row[]): number => Number(distance(rows) === 0);
    const changed = (rows: readonly Row[]): number => Number(rows.some(isChanged));
    // Copies of a deleted check often remain, so a changed match beats a nearer one unless the line is exact.
    const [rows] = matches.sort((a, b) => exact(b) - exact(a) || changed(b) - changed(a) || distance(a) - distance(b));
    if (rows) return { file, rows };
  }
  return undefined;
}

/** A quote may run over lines of the head, of the base, or of the diff as it was shown. */
function matchesOf(quote: string, rows: readonly Row[]): Row[][] {
  const needle = squeeze(quote);
  if (!/[\p{L}\p{N}]/u.test(needle) || needle.length < 3) return [];
  const sides = [rows.filter(({ kind }) => kind !== 'deleted'), rows.filter(({ kind }) => kind !== 'added'), rows];
  return sides.flatMap((side) => {
    let length = 0;
    const spans = side.map((row) => ({ row, start: length, end: (length += squeeze(row.text).length) }));
    const text = side.map((row) => squeeze(row.text)).join('');
    const matches: Row[][] = [];
    for (let at = text.indexOf(needle); at >= 0; at = text.indexOf(needle, at + needle.length)) {
      const covered = spans.filter(({ start, end }) => end > start && end > at && start < at + needle.length);
      matches.push(covered.map(({ row }) => row));
    }
    return matches;
  });
}

/** Models re-indent and re-wrap what they quote. */
export function squeeze(text: string): string {
  return text.replace(/\s+/g, '');
}
