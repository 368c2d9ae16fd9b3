import { structuredPatch } from 'diff';
import picocolors from 'picocolors';
import type { Finding, Fix } from '../domain/finding.js';
import { checkedSentence, placeOf } from './finding-wording.js';
import { terminalLine } from './terminal-text.js';

const CONTEXT = 2;

/** One fix for a terminal: the findings that it resolves, its diff against the file's `lines`, and what was checked. */
export function renderFix(findings: readonly Finding[], fix: Fix, lines: readonly string[], colour: boolean): string {
  const { bold, cyan, dim, green, red } = picocolors.createColors(colour);
  const after = lines.toSpliced(fix.line - 1, fix.endLine - fix.line + 1, ...fix.replacement);
  const { hunks } = structuredPatch('', '', `${lines.join('\n')}\n`, `${after.join('\n')}\n`, '', '', {
    context: CONTEXT,
  });
  const paint = (text: string): string => (text.startsWith('+') ? green : text.startsWith('-') ? red : dim)(text);
  return [
    ...findings.map((finding) =>
      bold(terminalLine(`${finding.severity.toUpperCase()} ${placeOf(finding)} ${finding.message}`)),
    ),
    terminalLine(fix.description),
    ...hunks.flatMap((hunk) => [
      cyan(`@@ -${hunk.oldStart},${hunk.oldLines} +${hunk.newStart},${hunk.newLines} @@`),
      ...hunk.lines.map((text) => paint(terminalLine(text))),
    ]),
    dim(terminalLine(checkedSentence(fix.checked))),
    '',
  ].join('\n');
}
