import { groupBy } from '../../support/group-by.js';
import { indentOf } from './enclosing.js';
import type { Row } from './rows.js';

/** A run of lines that the change deletes in one place and adds, with the same text, in another. */
export interface Move {
  /** Where the lines are in the head. */
  readonly path: string;
  readonly line: number;
  readonly endLine: number;
  /** By how many columns they moved to the right. */
  readonly shift: number;
}

interface Diff {
  readonly path: string;
  readonly rows: readonly Row[];
}

/** Shorter runs are alike by chance, and cost little to show twice. */
const FEWEST_LINES = 4;
const MOST_CANDIDATES = 8;

/** The move that each moved row, deleted or added, is part of. */
export function findMoves(files: readonly Diff[]): Map<Row, Move> {
  const added = files.flatMap((file) => file.rows.flatMap((row) => (row.kind === 'added' ? { file, row } : [])));
  const byText = groupBy(added, ({ row }) => row.text.trim());
  const moves = new Map<Row, Move>();
  for (const { rows } of files) {
    for (const start of rows) {
      if (start.kind !== 'deleted' || moves.has(start) || start.text.trim() === '') continue;
      const runs = (byText.get(start.text.trim()) ?? []).slice(0, MOST_CANDIDATES).map(({ file, row }) => {
        const shift = indentOf(row.text) - indentOf(start.text);
        let length = 0;
        while (isCopy(rows[start.index + length], file.rows[row.index + length], shift, moves)) length++;
        return { path: file.path, shift, copies: file.rows.slice(row.index, row.index + length) };
      });
      const [longest] = runs.sort((a, b) => b.copies.length - a.copies.length);
      if (!longest || longest.copies.filter(({ text }) => /\w/.test(text)).length < FEWEST_LINES) continue;
      const { path, shift, copies } = longest;
      const line = copies[0]?.line ?? 0;
      const move = { path, shift, line, endLine: line + copies.length - 1 };
      for (const row of [...copies, ...rows.slice(start.index, start.index + copies.length)]) moves.set(row, move);
    }
  }
  return moves;
}

/** All lines of a run must shift alike, because in Python a line that shifts alone changes its meaning. */
function isCopy(from: Row | undefined, to: Row | undefined, shift: number, taken: ReadonlyMap<Row, Move>): boolean {
  if (from?.kind !== 'deleted' || to?.kind !== 'added' || taken.has(to)) return false;
  const text = from.text.trim();
  return text === to.text.trim() && (text === '' || indentOf(to.text) - indentOf(from.text) === shift);
}
