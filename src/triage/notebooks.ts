// The checkers see a notebook as a script. This fits what they say to a notebook, and places it in the notebook's file.
import { isNotebook } from '../change/tree.js';
import type { Change, CellLine, Snapshot } from '../domain/change.js';
import type { Finding } from '../domain/finding.js';
import { IMPORT_CHECKER } from '../domain/imported.js';
import type { Observation } from '../domain/observation.js';
import { atLeast, milder } from '../gate/severity.js';

/** What is a fault in a module and usual in a notebook, which is run by hand, with its own path and packages. */
const USUAL =
  /function-redefined|await-outside-async|misplaced-future|forgotten-debug|at-import-time|broken-import|undeclared|unresolved-import|unused-awaitable/;
/** Each cell is compiled by itself, and may await. */
const ALLOWED_IN_A_CELL =
  /from __future__ imports must|'(await|async for|async with)' outside|asynchronous comprehension/;

/** Style is not reviewed. Cells can be run in any order, so only a security finding is sure enough to pass medium. */
export function forNotebook(seen: Observation): Observation | undefined {
  if (!isNotebook(seen.path)) return seen;
  if (!atLeast(seen.severity, 'medium') || USUAL.test(seen.rule) || ALLOWED_IN_A_CELL.test(seen.message))
    return undefined;
  if (seen.dimension === 'security') return seen;
  return seen.dimension === 'correctness' ? { ...seen, severity: milder(seen.severity, 'medium') } : undefined;
}

/** Where a line of a notebook's script is in the notebook's file. Any other file's line stays as it is. */
export function lineInFile({ python }: Snapshot, path: string, line: number): number {
  return isNotebook(path) ? (python.get(path)?.cellLines?.[line - 1]?.fileLine ?? 1) : line;
}

/** Turns the lines of a notebook's script into those of its file, and names the cell. */
export function placedInNotebook(finding: Finding, { head, base }: Change, mask: (text: string) => string): Finding {
  const placeOf = (path: string, line: number): CellLine | undefined => head.python.get(path)?.cellLines?.[line - 1];
  const fileLine = (path: string, line: number): number => lineInFile(head, path, line);
  const { path, line, endLine, message, code, suppression } = finding;
  const trace = finding.trace?.map((step) => ({ ...step, line: fileLine(step.path, step.line) }));
  // Another tool's result is about the notebook as a whole.
  if (!isNotebook(path) || finding.sources[0]?.checker === IMPORT_CHECKER)
    return trace ? { ...finding, trace } : finding;

  const place = placeOf(path, line);
  const placed = {
    ...finding,
    trace,
    line: fileLine(path, line),
    endLine: fileLine(path, endLine),
    suppression: suppression && { ...suppression, line: fileLine(path, suppression.line) },
  };
  if (!place || finding.status === 'fixed') {
    const first = base?.python.get(path)?.cellLines?.[code.firstLine - 1];
    return { ...placed, code: { ...code, firstLine: first?.fileLine ?? 1 } };
  }
  // The frame is numbered by the file, so it keeps the neighbours that are the same distance away in both.
  const shown = code.lines.flatMap((text, i) => {
    const other = placeOf(path, code.firstLine + i);
    const isInStep = other?.cell === place.cell && other.fileLine - place.fileLine === code.firstLine + i - line;
    const isRewritten = head.python.get(path)?.lines[code.firstLine + i - 1] !== other?.source;
    return isInStep && other.line > 0 ? { ...other, text: isRewritten ? mask(other.source) : text } : [];
  });
  return {
    ...placed,
    message: `Cell ${place.cell}, line ${Math.max(1, place.line)}: ${message}`,
    code: { firstLine: shown[0]?.fileLine ?? place.fileLine, lines: shown.map(({ text }) => text) },
  };
}
