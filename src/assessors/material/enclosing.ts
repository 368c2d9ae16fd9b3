// Finds, by indentation, the lines that decide whether and how a line runs. Lines are numbered from 1.

const NO_STATEMENT = /^\s*(#|[)\]}]|$)/;
const LATER_CLAUSE = /^\s*(elif|else|except|finally)\b/;
const HANDLER = /^\s*(except|finally)\b/;
const OPENS_BLOCK = /^\s*(async |def |class |if |elif |while |for |with )/;
const LONGEST_HEADER = 12;
const HANDLER_LINES = 3;

export function indentOf(text: string): number {
  return text.length - text.trimStart().length;
}

export function lineRange(first: number, last: number): number[] {
  return Array.from({ length: Math.max(0, last - first + 1) }, (_, at) => first + at);
}

/** The heads of the blocks around a line, with their earlier clauses and the handlers of each `try`. */
export function enclosingLines(
  lines: readonly string[],
  line: number,
  indent = indentOf(lines[line - 1] ?? ''),
): number[] {
  const found: number[] = [];
  let [depth, wantsEarlierClause] = [indent, false];
  for (let at = line - 1; at >= 1 && (depth > 0 || wantsEarlierClause); at--) {
    const text = lines[at - 1] ?? '';
    if (NO_STATEMENT.test(text) || indentOf(text) > depth || (indentOf(text) === depth && !wantsEarlierClause))
      continue;
    found.push(...headerAt(lines, at), ...(/^\s*try:/.test(text) ? handlersOf(lines, at) : []));
    [depth, wantsEarlierClause] = [indentOf(text), LATER_CLAUSE.test(text)];
  }
  return found;
}

/** The head of a block, with its decorators and up to its colon. */
export function headerAt(lines: readonly string[], line: number): number[] {
  let [first, last] = [line, line];
  while (/^\s*@/.test(lines[first - 2] ?? '')) first--;
  if (/^\s*@/.test(lines[line - 1] ?? '') || OPENS_BLOCK.test(lines[line - 1] ?? '')) {
    const colon = lines.slice(line - 1, line + LONGEST_HEADER).findIndex((text) => /:\s*(#.*)?$/.test(text));
    last += Math.max(0, colon);
  }
  return lineRange(first, last);
}

function handlersOf(lines: readonly string[], start: number): number[] {
  const depth = indentOf(lines[start - 1] ?? '');
  const found: number[] = [];
  for (let at = start + 1; at <= lines.length; at++) {
    const text = lines[at - 1] ?? '';
    if (NO_STATEMENT.test(text) || indentOf(text) > depth) continue;
    if (indentOf(text) < depth || !LATER_CLAUSE.test(text)) break;
    if (!HANDLER.test(text)) continue;
    const body = lines.slice(at, at + HANDLER_LINES);
    const end = body.findIndex((each) => indentOf(each) <= depth);
    found.push(...lineRange(at, at + (end < 0 ? body.length : end)));
  }
  return found;
}
