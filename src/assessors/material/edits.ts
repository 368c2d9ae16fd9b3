import { groupBy } from '../../support/group-by.js';
import { isChanged, type Row } from './rows.js';

const FEWEST_REPEATS = 3;
const LICENCE = /copyright|licen[cs]e|\(c\)/i;

/** The runs of rows that follow each other. */
export function runsOf(rows: readonly Row[]): Row[][] {
  const runs: Row[][] = [];
  for (const [at, row] of rows.entries()) {
    if (rows[at - 1]?.index !== row.index - 1) runs.push([]);
    runs.at(-1)?.push(row);
  }
  return runs;
}

/** The rows of edits that repeat an earlier one word for word, as a rename does. They need little code around them. */
export function repeatedEdits(files: readonly { rows: readonly Row[] }[]): Set<Row> {
  const edits = files.flatMap(({ rows }) => runsOf(rows.filter(isChanged)));
  const alike = [...groupBy(edits, substitutionIn)].filter(([key, same]) => key && same.length >= FEWEST_REPEATS);
  return new Set(alike.flatMap(([, same]) => same.slice(1).flat()));
}

/** The tokens that an edit takes away and brings. Empty unless it rewrites lines. */
function substitutionIn(edit: readonly Row[]): string {
  const tokensOf = (side: Row['kind']): Set<string> =>
    new Set(edit.flatMap(({ kind, text }) => (kind === side && text.match(/\w+|\S/g)) || []));
  const [before, after] = [tokensOf('deleted'), tokensOf('added')];
  const differing = [...before, ...after].filter((token) => before.has(token) !== after.has(token));
  return before.size > 0 && after.size > 0 ? differing.sort().join(' ') : '';
}

/** The comment that opens a file, if it is about its copyright or licence. */
export function licenceHeader(rows: readonly Row[]): readonly Row[] {
  const end = rows.findIndex(({ text }) => !/^\s*(#|$)/.test(text));
  const comment = end < 0 ? rows : rows.slice(0, end);
  // These comments decide how the file runs.
  const inert = comment.filter(({ text }) => !/^#!|coding[:=]/.test(text));
  return comment.some(({ text }) => LICENCE.test(text)) && !comment.some(({ text }) => text.includes('///'))
    ? inert
    : [];
}
