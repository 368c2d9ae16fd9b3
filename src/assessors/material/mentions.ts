import { isTestPath } from '../../change/test-code.js';
import type { Background, Line } from './background.js';
import type { Excerpt } from './excerpt.js';
import { holds } from './file-material.js';

const LONGEST_LINE = 160;
const IMPORT = /^\s*(from \S+ import |import |\w+,$)/;
const STRING_KEY = /(?<=["'])[a-z][\w.-]{3,60}(?=["'])/gi;
const DEFINED = /(?<=\b(?:def|class) )\w{4,}/g;
const ATTRIBUTE_SET = /(?<=\w\.)\w{4,}(?= [-+|]?= )/g;
const VARIABLE_SET = /^\s*(\w{4,})(?:: [^=]+)? \+?= /;

interface Mention extends Line {
  readonly text: string;
}

interface Search {
  readonly text: string;
  /** Whether the text must stand as a whole word. */
  readonly isWord: boolean;
  /** How many lines are listed. */
  readonly most: number;
  /** How many of them are shown with the code around them. */
  readonly inFull: number;
}

/** The constants, attributes, keys and definitions that the focus sets or takes away, which other code may rely on. */
export function changedNames({ file, focus }: Excerpt): string[] {
  const rows = focus.filter((row) => !file.moves.has(row));
  const added = file.edited.flatMap(({ kind, text }) => (kind === 'added' ? text : [])).join('\n');
  const deleted = rows.flatMap(({ kind, text }) => (kind === 'deleted' ? text : [])).join('\n');
  const lost = (pattern: RegExp): string[] => deleted.match(pattern)?.filter((name) => !added.includes(name)) ?? [];
  const set = rows.flatMap(({ line, text }) => {
    const isLocal = /^\s/.test(text) && file.touched.some((each) => holds(each, line));
    const variable = isLocal ? undefined : VARIABLE_SET.exec(text)?.[1];
    return [...(text.match(ATTRIBUTE_SET) ?? []), ...(variable ? [variable] : [])];
  });
  // A key in a table of settings or test data is seldom read by name, so those in functions count.
  const keys = rows.some(({ line }) => file.touched.some((each) => holds(each, line))) ? lost(STRING_KEY) : [];
  return [...lost(DEFINED), ...set, ...keys];
}

/** The lines that hold a text and are not shown yet, tests last. It stops after the file that takes it past `most`. */
function mentionsOf({ text, isWord, most }: Search, background: Background): Mention[] {
  const { searchable, linesOf } = background.project;
  const word = isWord && new RegExp(String.raw`(?<!\w)${text.replace(/\W/g, '\\$&')}(?!\w)`);
  const has = (code: string): boolean => code.includes(text) && (!word || word.test(code));
  const holders = searchable.filter((file) => has(file.text));
  holders.sort((a, b) => Number(isTestPath(a.path)) - Number(isTestPath(b.path)) || (a.path < b.path ? -1 : 1));
  const mentions: Mention[] = [];
  for (const file of holders) {
    if (mentions.length > most) break;
    // Matched again after masking, or a search could confirm a guess at a secret.
    const found = linesOf(file).flatMap((code, at) => (has(code) ? { path: file.path, line: at + 1, text: code } : []));
    mentions.push(...found.filter((mention) => !background.isShown(mention)).slice(0, most + 1));
  }
  return mentions;
}

/** Lists who else has a text, and says whether that is all: that nothing else uses a name is evidence too. */
export function addMentions(search: Search, background: Background, isAsked = false): void {
  const { text, most, inFull } = search;
  const mentions = mentionsOf(search, background);
  const isComplete = mentions.length <= most && background.project.searchesAll;
  // Unasked, the lines that hold a common word are noise.
  if (isAsked ? mentions.length === 0 && background.blocks.length === 0 : mentions.length > most) return;
  const uses = mentions.filter((mention) => !IMPORT.test(mention.text));
  for (const mention of uses.slice(0, inFull)) background.addUse(`A use of ${text}`, mention);
  const rest = mentions.slice(0, most).filter((mention) => !background.isShown(mention));
  const title = isComplete
    ? `\`${text}\`: ${rest.length === 0 ? 'every line that has it is shown.' : 'besides the code shown, only these lines have it.'}`
    : `\`${text}\`: these are some of the lines that have it.`;
  const listed = rest.map(({ path, line, text: code }) => `${path}:${line}: ${code.trim().slice(0, LONGEST_LINE)}`);
  background.add(
    [title, ...listed].join('\n').toWellFormed(),
    "Text searches of the project's Python, templates and SQL",
  );
}
