import type { SourceFile } from '../domain/change.js';
import type { Dialect, Directive } from '../domain/dialect.js';
import { namesRule } from '../gate/path-settings.js';
import type { Observation } from '../domain/observation.js';
import { type Comments, commentsOf } from '../change/comments.js';
import { commentMarkers } from '../support/comment-markers.js';
import { firstJoinedLine } from './joined-lines.js';

const IGNORE = /(?:#|\/[/*]|--)\s*code-broker:\s*ignore\s*\[([^[\]]*)\]/gi;
const NOQA = /#\s*noqa:\s*((?:[A-Z]+\d+[\s,]*)+)/gi;

/** Our own comment, and a `# noqa` that gives one of an observation's codes. */
const COMMON: Dialect = {
  directiveFor(comment, { rule, noqa }) {
    const listed = (pattern: RegExp): string[] =>
      [...comment.matchAll(pattern)].flatMap(([, list = '']) => list.match(/[^\s,]+/g) ?? []);
    if (listed(IGNORE).some((name) => namesRule(name, rule))) return 'disable-next';
    return listed(NOQA).some((code) => noqa?.includes(code.toUpperCase())) ? 'line' : undefined;
  },
};

export interface Suppression {
  line: number;
  comment: string;
  /** The lines of this comment and of any others that hide the observation too. */
  lines: number[];
}

/** For a file's observations, the comment that hides each: one on its lines, or on a line of its own above. */
export function suppressionsIn(
  file: SourceFile,
  dialects: readonly Dialect[],
): (observation: Observation) => Suppression | undefined {
  const comments = commentsIn(file);
  const fromAbove = new Map<string, Map<number, number>>();
  return (observation) => {
    const { rule, line, endLine, suppressedAt } = observation;
    const directivesIn = (comment: string): Directive[] =>
      [COMMON, ...dialects].flatMap((dialect) => dialect.directiveFor?.(comment, observation) ?? []);
    const hides = (at: number): boolean =>
      comments.has(at) && directivesIn(comments.get(at) ?? '').some((directive) => directive !== 'enable');
    if (!fromAbove.has(rule)) fromAbove.set(rule, hiddenFromAbove(file, comments, directivesIn));
    const ownLines = Array.from({ length: endLine - line + 1 }, (_, i) => line + i);
    const hidden = fromAbove.get(rule);
    const above = hidden?.size ? (hidden.get(line) ?? hidden.get(firstJoinedLine(file, line))) : undefined;
    const lines = [suppressedAt ?? [], ownLines.filter(hides), above ?? []].flat();
    const [at] = lines;
    return at ? { line: at, comment: comments.get(at) ?? '', lines } : undefined;
  };
}

/** In a language with other markers than `#`, a marker after a space is taken for a comment, even in a string. */
function commentsIn(file: SourceFile): Comments {
  const open = commentMarkers(file.path)?.open;
  const comments = new Map(commentsOf(file));
  if (!open) return comments;
  for (const [index, text] of file.lines.entries()) {
    const start = ` ${text.replaceAll('\t', ' ')}`.indexOf(` ${open}`);
    if (start >= 0) comments.set(index + 1, text.slice(start).trimEnd());
  }
  return comments;
}

/** For each line on which a comment above hides a rule, the comment's line. */
function hiddenFromAbove(
  { lines }: SourceFile,
  comments: Comments,
  directivesIn: (comment: string) => Directive[],
): Map<number, number> {
  const hidden = new Map<number, number>();
  /** Each `disable` and `enable` whose block has not ended, the latest last. */
  const inForce: { depth: number; disabledAt?: number }[] = [];
  /** The comment that hides the next line of code, however that is indented. */
  let nextAt: number | undefined;
  for (const [index, text] of lines.entries()) {
    const [line, depth] = [index + 1, text.search(/\S/)];
    const comment = text[depth] === '#' || comments.get(line) === text.trim() ? comments.get(line) : undefined;
    while (!comment && depth >= 0 && depth < (inForce.at(-1)?.depth ?? 0)) inForce.pop();
    const hiddenBy = nextAt ?? inForce.at(-1)?.disabledAt;
    if (hiddenBy) hidden.set(line, hiddenBy);

    const directive = comment && directivesIn(comment).find((each) => each !== 'line');
    if (!comment || (directive === 'enable' && nextAt === inForce.at(-1)?.disabledAt)) nextAt = undefined;
    else if (directive && directive !== 'enable') nextAt = line;
    if (directive === 'disable') inForce.push({ depth, disabledAt: line });
    if (directive === 'enable') inForce.push({ depth });
  }
  return hidden;
}
