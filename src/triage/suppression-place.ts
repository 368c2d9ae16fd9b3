import type { SourceFile } from '../domain/change.js';
import type { SuppressionPlace } from '../domain/finding.js';
import { type Cluster, decidingMembers } from './cluster.js';
import { firstJoinedLine, joinedLines, syntaxOf } from './joined-lines.js';

/** In a notebook's script: a cell's header, a cell magic, which must come first, and a line of another language. */
const NOT_PYTHON = /^\s*#> |^# In\[ \]:|get_ipython\(\)\.run_cell_magic\(/;

/** Other tools' comments that apply to the very next line, so that nothing may come between them. */
const FOR_NEXT_LINE =
  /^\s*(#|\/[/*]|--)\s*(pylint:\s*disable-next|\w+-disable-next-line|nosemgrep|codeql\[|@ts-(ignore|expect-error)|prettier-ignore|NOLINTNEXTLINE|(trivy|tfsec):ignore|hadolint ignore)/;
/** These work only as the first line of a file. */
const OPENS_FILE = /^(#!|#\s*(syntax|escape)\s*=)/;

/** Where a comment suppresses a finding and leaves the file's meaning as it is. */
export function suppressionPlace(members: Cluster, isPython: boolean): SuppressionPlace {
  // Naming only a model's rule would leave the checker's report of the same fault standing.
  const { rule, file, line, endLine, imported } = decidingMembers(members)[0];
  // A result about a whole file would stay on line 1, and in a file that is not read no comment is seen.
  const syntax = imported?.isAboutFile ? undefined : syntaxOf(file, isPython);
  const first = firstJoinedLine(file, line);
  // In many files of settings, a `#` after a value is part of the value.
  for (let at = line; at <= endLine && (syntax === 'python' || syntax === 'template'); at++)
    if (canEndInComment(file, at)) return placeAt(file, { rule, position: 'end-of-line', line: at });
  if (!syntax || isFixed(file, first)) return { rule, position: 'settings', line };

  const above = FOR_NEXT_LINE.test(file.lines[first - 2] ?? '') ? first - 1 : first;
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
  return cellLines ? NOT_PYTHON.test(text) : line === 1 && OPENS_FILE.test(text);
}

/** A notebook is edited by cell, so its lines are counted in the cell. */
function placeAt({ cellLines }: SourceFile, place: SuppressionPlace): SuppressionPlace {
  const inCell = cellLines?.[place.line - 1];
  return inCell ? { ...place, line: inCell.line, cell: inCell.cell } : place;
}
