import type { ReviewedFile } from '../../domain/change.js';
import type { Trigger } from '../../domain/specialist.js';

export type Part = NonNullable<Trigger['changes']>;

const STRING = String.raw`(?:\b[rRuU])?(?:("""|''')(?:[^\\]|\\[^])*?\1|(["'])(?:[^\\\n]|\\[^])*?\2)`;
const TOKEN = new RegExp(String.raw`#.*|${STRING}|[()[\]{}]`, 'g');
const SIGNATURE = /^[ \t]*(?:async +)?(?:def|class) [^]{0,2000}?:$/gm;
const IMPORT = /^[ \t]*(?:from \S+ )?import (?:\([^)]*\)|.*)/gm;

/** Which kinds of thing differ between the two sides. Layout alone is none of them. */
export function changedParts(file: ReviewedFile): Set<Part> {
  const base = separate(file.base?.text ?? '');
  const head = separate(file.head.text);
  const differ = (pattern: RegExp): boolean => String(base.code.match(pattern)) !== String(head.code.match(pattern));
  const parts = new Set<Part>();
  if (base.code !== head.code) parts.add('code');
  if (base.prose !== head.prose) parts.add('prose');
  if (differ(SIGNATURE)) parts.add('signatures');
  if (differ(IMPORT)) parts.add('imports');
  return parts;
}

/** Parts comments and docstrings from code. Where it cannot tell, as with an f-string, it says code. */
function separate(text: string): { code: string; prose: string } {
  let prose = '';
  let depth = 0;
  const code = text.replace(TOKEN, (token, _triple, _single, at: number) => {
    if ('([{'.includes(token)) depth++;
    else if (')]}'.includes(token)) depth--;
    // A notebook's script keeps the body of a cell in another language, such as SQL, behind `#>`.
    else if (
      /^#(?!>)/.test(token) ||
      (depth === 0 && !token.startsWith('#') && standsAlone(text, at, at + token.length))
    ) {
      prose += token;
      return '';
    }
    // Blank lines in a string are part of its value, and must survive the tidying below.
    return token.replaceAll('\n', '\\n');
  });
  const lines = code.split('\n').map((line) => line.trimEnd());
  return { code: lines.filter((line) => line !== '').join('\n'), prose };
}

function standsAlone(text: string, start: number, end: number): boolean {
  const lineStart = text.lastIndexOf('\n', start - 1) + 1;
  const lineEnd = text.indexOf('\n', end);
  return (
    text[lineStart - 2] !== '\\' &&
    text.slice(lineStart, start).trim() === '' &&
    /^\s*(#|$)/.test(text.slice(end, lineEnd < 0 ? undefined : lineEnd))
  );
}
