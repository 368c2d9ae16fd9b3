import type { SourceFile } from '../domain/change.js';
import type { SuppressionPlace } from '../domain/finding.js';
import type { Cluster } from './cluster.js';
import { firstJoinedLine, joinedLines, syntaxOf } from './joined-lines.js';

/** In a notebook's script: a cell's header, a cell magic, which must come first, and a line of another language. */
const NOT_PYTHON = /^\s*#> |^# In\[ \]:|get_ipython\(\)\.run_cell_magic\(/;

/** Where a comment suppresses a finding and leaves the file's meaning as it is. */
export function suppressionPlace(members: Cluster, isPython: boolean): SuppressionPlace {
  // Naming only a model's rule would leave the checker's report of the same fault standing.
  const { rule, file, line, endLine } = members.find((member) => !member.model) ?? members[0];
  const syntax = syntaxOf(file, isPython);
  const first = firstJoinedLine(file, line);
  // In many files of settings, a `#` after a value is part of the value.
  for (let at = line; at <= endLine && (syntax === 'python' || syntax === 'template'); at++)
    if (canEndInComment(file, at)) return placeAt(file, { rule, position: 'end-of-line', line: at });
  if (!syntax || isFixed(file, first)) return { rule, position: 'settings', line };

  // This comment of Pylint's applies to the very next line, so nothing may come between them.
  const above = /^\s*#\s*pylint:\s*disable-next/.test(file.lines[first - 2] ?? '') ? first - 1 : first;
  return placeAt(file, { rule, position: 'above-line', line: above });
}

function canEndInComment(file: SourceFile, line: number): boolean {
  const [text, written] = [file.lines[line - 1], file.cellLines?.[line - 1]?.source];
  // A notebook's magic takes the rest of its line as its argument.
  const isMagic = written !== undefined && written.trim() !== text?.trim();
  return text !== undefined && !isMagic && !joinedLines(file).has(line) && !isFixed(file, line);
}

/** Whether a line takes no comment, above it or after it. */
function isFixed({ lines, cellLines }: SourceFile, line: number): boolean {
  const text = lines[line - 1] ?? '';
  return cellLines ? NOT_PYTHON.test(text) : line === 1 && text.startsWith('#!');
}

/** A notebook is edited by cell, so its lines are counted in the cell. */
function placeAt({ cellLines }: SourceFile, place: SuppressionPlace): SuppressionPlace {
  const inCell = cellLines?.[place.line - 1];
  return inCell ? { ...place, line: inCell.line, cell: inCell.cell } : place;
}
