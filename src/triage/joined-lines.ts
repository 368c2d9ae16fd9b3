// Some line breaks are part of a string, a tag or a value. A comment put at one would change what the file means.
import { parseAllDocuments, visit } from 'yaml';
import { mayBeTemplate } from '../change/wiring-files.js';
import type { SourceFile } from '../domain/change.js';
import { commentMarkers } from '../support/comment-markers.js';
import { weakMemoise } from '../support/memoise.js';
import { pythonSpans, type Span } from './python-spans.js';

type Syntax = 'python' | 'template' | 'other';

/** Tags, and the blocks whose text is printed or translated as it stands. */
const IN_TEMPLATE =
  /\{%[-+\s]*(raw|verbatim|blocktrans(?:late)?|trans(?!\s*["']))\b[^]{0,5000}?\{%[-+\s]*end\1\b[^%]{0,80}%\}|\{\{[^]{0,2000}?\}\}|\{%[^]{0,2000}?%\}|\{#[^]{0,2000}?#\}/g;
/** Here-documents, quotes and backslashes. Comments are matched so that a quote in one is passed over. */
const IN_SCRIPT =
  /(?<!\S)#.*|<<[-~]?\s*["']?(\w+)[^]{0,20000}?^\s*\1$|("""|''')[^]*?\2|"(?:[^"\\]|\\[^])*"|'[^']*'|\\[^]/gm;
const CONTINUED = /\\\n/g;
/** Comments, strings that can hold a line break, and backslashes, in the languages that take after C. */
const IN_CODE =
  /\/\/.*|\/\*[^]*?\*\/|"""[^]*?"""|@"[^"]*"|\b[Rr]#*"[^]*?"|`(?:[^`\\]|\\[^])*`|"(?:[^"\\\n]|\\[^])*"|'(?:[^'\\\n]|\\[^])*'|\\\n/g;
const IN_SQL_OR_LUA = /\[\[[^]*?\]\]|--.*|\/\*[^]*?\*\/|'[^']*'|"[^"]*"/g;
/** A line that opens a JSX element, with those indented under it. A comment there would be shown as text. */
const IN_JSX = /^([ \t]*)(?![ \t])(?:.{0,200}?(?:[(=?:&]|=>|return)[ \t]*)?<[A-Za-z>].*(?:\n+\1[ \t].*)*/gm;

/** The files other than Python and templates in which a line that starts with `#` is a comment. */
const SETTINGS: [path: RegExp, spans: (text: string) => Span[]][] = [
  [/\.ya?ml$/i, yamlSpans],
  [
    /(^|\/)(\.env(rc)?|(Docker|Container)file|Pipfile)(\.[\w.-]+)?(?<!\.json|\.lock)$|\.(env|dockerfile|toml|tf|tfvars|hcl|sh|bash|zsh|rb)$/i,
    matches(IN_SCRIPT),
  ],
  [
    /\.(ini|cfg|properties|npmrc|pypirc)$|(^|\/)Procfile$|(requirements|constraints)(\/?[\w.-]*)\.(txt|in)$/i,
    matches(CONTINUED),
  ],
];

/** Undefined for a file that has no comments, or none that are read. */
export function syntaxOf({ path, text }: SourceFile, isPython: boolean): Syntax | undefined {
  if (isPython) return 'python';
  if (mayBeTemplate(path)) return /\{[{%#]/.test(text) ? 'template' : undefined;
  return spansIn(path) && 'other';
}

/** The lines that go on into the next, so that no comment fits at their end. */
export const joinedLines = weakMemoise((file: SourceFile): ReadonlySet<number> => {
  const { path, text } = file;
  const spansOf = mayBeTemplate(path) ? matches(IN_TEMPLATE) : spansIn(path);
  const joined = new Set<number>();
  let [line, lineBreak] = [1, text.indexOf('\n')];
  for (const [start, end] of (spansOf ?? pythonSpans)(text))
    for (; lineBreak >= 0 && lineBreak < end; line++, lineBreak = text.indexOf('\n', lineBreak + 1))
      if (lineBreak >= start) joined.add(line);
  return joined;
});

/** The first of the joined lines that `line` is among. A comment above that one is above them all. */
export function firstJoinedLine(file: SourceFile, line: number): number {
  const joined = joinedLines(file);
  let first = line;
  while (joined.has(first - 1)) first--;
  return first;
}

/** For a file that has comments, and is neither Python nor a template. */
function spansIn(path: string): ((text: string) => Span[]) | undefined {
  const open = commentMarkers(path)?.open;
  if (!open) return SETTINGS.find(([pattern]) => pattern.test(path))?.[1];
  const patterns = open === '--' ? [IN_SQL_OR_LUA] : [IN_CODE, ...(/\.(jsx?|tsx)$/i.test(path) ? [IN_JSX] : [])];
  return (text) => patterns.flatMap((pattern) => matches(pattern)(text)).sort(([a], [b]) => a - b);
}

function matches(pattern: RegExp): (text: string) => Span[] {
  return (text) => [...text.matchAll(pattern)].map(({ 0: match, index }) => [index, index + match.length]);
}

function yamlSpans(text: string): Span[] {
  const spans: Span[] = [];
  for (const document of parseAllDocuments(text, { uniqueKeys: false })) {
    visit(document, {
      Scalar(_, { range }) {
        if (range) spans.push([range[0], range[0] + text.slice(range[0], range[1]).trimEnd().length]);
      },
    });
  }
  return spans;
}
