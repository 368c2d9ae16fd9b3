// Finds the syntax in a text that came after a given Python.
import { attempt } from '../../../support/attempt.js';
import { atom } from '../expressions.js';
import { inOrder, type Marks, NEWER_SYNTAX, type NewerSyntax } from '../marks.js';
import { Parser } from '../parser.js';
import type { Span } from './edits.js';
import { isFreeForm, literalsOf } from './literals.js';

export interface Use extends Span {
  readonly syntax: NewerSyntax;
  readonly minor: number;
}

export function usesIn(text: string, marks: Marks, minor: number): Use[] {
  const freeForm = literalsOf(marks).filter((literal) => isFreeForm(text, literal));
  return [...inOrder(marks), ...freeForm.map((literal) => ({ ...literal, kind: 'this f-string' }))]
    .map(({ kind, start, end }) => ({
      syntax: kind as NewerSyntax,
      minor: NEWER_SYNTAX[kind as NewerSyntax],
      start,
      end,
    }))
    .filter((use) => use.minor > minor);
}

type Signs = readonly (readonly [minor: number, pattern: RegExp])[];

const GAP = String.raw`(?:[\s\\]|#.*\n){0,200}`;

/** Each matches wherever some new syntax is used, and seldom elsewhere. */
const SIGNS: Signs = [
  [15, /\blazy[\s\\]+(?:import|from)\b|^[ \t\f]*case[ \t\\([{+]/m],
  [14, /\bexcept(?<=^[ \t\f]*except)\b(?!(?: [\w.]+| \([\w.,*\s]*\))?(?: as \w+)?:)/m],
  [13, /\b(?:def|class|type)[ \t\\][\s\\]*[\w\x80-\uffff]+[\s\\]*\[/],
  [12, /\btype[ \t\\][\s\\]*[\w\x80-\uffff]+[\s\\]*=/],
  [11, new RegExp(String.raw`[[,]${GAP}\*(?!\*|\w*\))|:${GAP}\*`)],
];

/** Each matches at the start of a bracket or a string that has to be read to tell. */
const CANDIDATES: Signs = [
  [15, new RegExp(String.raw`[[({]${GAP}\*(?!\*?[\w.]*[,):\]}])`, 'g')],
  // Not the end of a string such as `'t'`, `'-t'` or `'août'`.
  [14, /\b(?:r?t|tr)(?<!(?:["']-*|[\\\x80-\uffff])\w+)["']/gi],
  // All but an f-string whose fields have no quote, comment, backslash or nesting.
  [12, /\b(?:r?f|fr)(["'])(?!(?:(?!\1)[^\\{\n]|\\[^{]|\{(?:[^"'\\#{}!\n]|!r(?!\s)){1,200}\}){1,500}\1)/gi],
];
const CANDIDATE_LENGTH = 2000;

/** False only when a text has no such syntax. A linter reads hundreds of files, and parsing them all would hold it up. */
export function mayBeNewer(text: string, minor: number): boolean {
  const after = (signs: Signs): RegExp[] => signs.filter(([since]) => since > minor).map(([, pattern]) => pattern);
  if (after(SIGNS).some((pattern) => pattern.test(text))) return true;
  const candidates = after(CANDIDATES).flatMap((pattern) => Array.from(text.matchAll(pattern), ({ index }) => index));
  // Where they are dense, parsing the whole text costs less.
  return (
    candidates.length * 200 > text.length + CANDIDATE_LENGTH ||
    candidates.some((start) => mayStartNewer(text.slice(start, start + CANDIDATE_LENGTH), minor))
  );
}

function mayStartNewer(excerpt: string, minor: number): boolean {
  const marks: Marks = new Map();
  const p = new Parser(excerpt, marks);
  p.next();
  attempt(() => atom(p));
  const isCutOff = excerpt.length === CANDIDATE_LENGTH && Math.max(p.end, p.failedAt) === CANDIDATE_LENGTH;
  return isCutOff || usesIn(excerpt, marks, minor).length > 0;
}
