import { diffArrays } from 'diff';
import type { Finding, Fix } from '../../domain/finding.js';
import type { Report } from '../../domain/report.js';
import { languageOf } from '../language.js';
import { highlight } from './highlight.js';
import { type Content, type Markup, markup } from './markup.js';

/** Python is highlighted. Any other language is plain text. */
export function linesOf(report: Report, path: string, lines: readonly string[]): Content[] {
  return languageOf(report, path) === 'python' ? highlight(lines) : [...lines];
}

/** The lines around a finding, with its own marked. */
export function excerpt(report: Report, { path, code, line, endLine, status }: Finding): Content {
  const rows = linesOf(report, path, code.lines).map((text, i) => {
    const number = code.firstLine + i;
    // A fixed finding's code is the base's, and its line is the head's.
    const marked = status !== 'fixed' && number >= line && number <= endLine;
    return row(marked ? 'mark' : 'span', number, text);
  });
  return rows.length > 0 && block(rows);
}

export function rangeOf({ line, endLine }: Fix): string {
  return line === endLine ? `line ${line}` : `lines ${line} to ${endLine}`;
}

/** What a fix removes and adds. Lines that the excerpt lacks are named instead of shown. */
export function diff(report: Report, { path, code }: Finding, fix: Fix): Markup {
  const { line, endLine, replacement } = fix;
  const old = code.lines.slice(Math.max(0, line - code.firstLine), Math.max(0, endLine + 1 - code.firstLine));
  const [before, after] = [linesOf(report, path, old), linesOf(report, path, replacement)];
  if (old.length <= endLine - line)
    return block([row('del', '−', markup`<i>${rangeOf(fix)}</i>`), after.map((text) => row('ins', '+', text))]);
  return block(
    diffArrays(old, replacement).map(({ added, removed, count }) => {
      const was = added ? [] : before.splice(0, count);
      if (removed) return was.map((text) => row('del', '−', text));
      return after.splice(0, count).map((text) => (added ? row('ins', '+', text) : row('span', '', text)));
    }),
  );
}

/** A whole file of Python. */
export function listing(text: string): Markup {
  return block(highlight(text.trimEnd().split('\n')).map((line, i) => row('span', i + 1, line)));
}

/** The style sheet draws the gutter, so that it stays out of what a reader copies. */
function row(element: 'span' | 'mark' | 'del' | 'ins', gutter: number | string, text: Content): Markup {
  return markup`<${element} data-gutter="${gutter}">${text}\n</${element}>`;
}

function block(rows: Content): Markup {
  return markup`<pre class="code">${rows}</pre>`;
}
