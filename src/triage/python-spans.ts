/** Offsets in a text, the second one past the end. */
export type Span = readonly [start: number, end: number];

const OPENING = String.raw`(?<format>\b(?:r[ft]|[ft]r?))?(?<quote>"""|'''|["'])`;
const COMMENT = '#[^\\n]*';
/** Python allows deeper fields than this, and nobody writes them. */
const MAX_DEPTH = 20;

/** The strings and backslash continuations of Python code, in order. The code need not parse. */
export function pythonSpans(text: string): Span[] {
  const token = new RegExp(String.raw`${COMMENT}|\\\n|${OPENING}`, 'gi');
  const spans: Span[] = [];
  for (let match = token.exec(text); match; match = token.exec(text)) {
    const { format, quote } = match.groups ?? {};
    if (quote) token.lastIndex = endOfString(text, token.lastIndex, quote, Boolean(format), 0) ?? token.lastIndex;
    if (!match[0].startsWith('#')) spans.push([match.index, token.lastIndex]);
  }
  return spans;
}

/** Undefined when the string is not closed. */
function endOfString(text: string, from: number, quote: string, hasFields: boolean, depth: number): number | undefined {
  let at: number | undefined = from;
  while (at !== undefined && at < text.length) {
    if (text.startsWith(quote, at)) return at + quote.length;
    if (text[at] === '\n' && quote.length === 1) return undefined;
    if (text.startsWith('{{', at) || (text[at] === '\\' && text[at + 1] !== '{')) at += 2;
    else at = hasFields && text[at] === '{' ? endOfField(text, at + 1, depth + 1) : at + 1;
  }
  return undefined;
}

/** Since Python 3.12, a field of an f-string can hold line breaks, comments and the string's own kind of quote. */
function endOfField(text: string, from: number, depth: number): number | undefined {
  if (depth > MAX_DEPTH) return undefined;
  const inCode = new RegExp(String.raw`${COMMENT}|[:()[\]{}]|${OPENING}`, 'gi');
  let [token, brackets] = [inCode, 0];
  token.lastIndex = from;
  for (let match = token.exec(text); match; match = token.exec(text)) {
    const { format, quote } = match.groups ?? {};
    if (quote) {
      const end = endOfString(text, token.lastIndex, quote, Boolean(format), depth);
      if (end === undefined) return undefined;
      token.lastIndex = end;
    } else if (match[0] === ':' && brackets === 0) {
      // What follows is a format, in which only braces mean anything.
      token = Object.assign(/[{}]/g, { lastIndex: inCode.lastIndex });
    } else if ('([{'.includes(match[0])) brackets++;
    else if (')]}'.includes(match[0]) && brackets-- === 0) return token.lastIndex;
  }
  return undefined;
}
