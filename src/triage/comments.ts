import type { SourceFile } from '../domain/change.js';

/** Strings are matched too, only so that a `#` inside one is passed over. */
const STRING_OR_COMMENT = /("""|''')(?:[^\\]|\\[^])*?\1|(["'])(?:[^\\\n]|\\[^])*?\2|(#[^\n]*)/g;

/** By line. */
export type Comments = ReadonlyMap<number, string>;

export function commentsOf(file: SourceFile): Comments {
  const comments = new Map<number, string>();
  let line = 1;
  let nextBreak = file.text.indexOf('\n');
  for (const { 3: comment, index } of file.text.matchAll(STRING_OR_COMMENT)) {
    for (; nextBreak >= 0 && nextBreak < index; line++) nextBreak = file.text.indexOf('\n', nextBreak + 1);
    if (comment) comments.set(line, comment.trimEnd());
  }
  return comments;
}
