import { isTestPath } from '../../change/test-code.js';
import type { Definition } from '../../domain/code-facts.js';
import { weakMemoise } from '../../support/memoise.js';
import { type Block, sizeOf } from '../requests/prompt.js';
import { runsOf } from './edits.js';
import { enclosingLines, indentOf, lineRange } from './enclosing.js';
import { type FileMaterial, functionsHolding, holds } from './file-material.js';
import { isChanged, listing, numbered, type Row } from './rows.js';

/** The rows of one file that go into one request. */
export interface Excerpt {
  readonly file: FileMaterial;
  readonly rows: readonly Row[];
  /** Those of `rows` that the request is about. The others are context. */
  readonly focus: readonly Row[];
}

const NEAR_ROWS = 3;
const NEAR_ROWS_IN_LONG_FUNCTION = 15;
/** A variable that more lines of its function use is not followed through it. */
const MOST_USES = 8;
/** Around a claim, the file's other edits are shown while they are few, and else only those that are near. */
const MOST_OTHER_EDITS = 200;
const NEAR_EDITS = 60;

/** The edited rows with a few around each, and the heads of the blocks that they are in. */
export function glanceAt(file: FileMaterial): Excerpt {
  return { ...excerptOf(file, 0, []), focus: file.edited };
}

/** The same, and around the focus all that decides what it does. Functions of up to `wholeFunction` lines are whole. */
export function excerptOf(file: FileMaterial, wholeFunction: number, focus: readonly Row[] = file.edited): Excerpt {
  const telling = isTestPath(file.path) && focus === file.edited ? [] : focus.filter((row) => !file.repeated.has(row));
  const edits = editsBeside(focus, file);
  const lines = new Set([
    ...runsOf([...edits, ...focus]).flatMap((run) => linesAround(run, file)),
    ...functionsHolding(telling, file.definitions).flatMap((each) =>
      each.endLine - each.line < wholeFunction ? lineRange(each.line, each.endLine) : slice(each, telling, file),
    ),
    ...importsFor(telling, file),
  ]);
  const wanted = new Set([...edits, ...focus]);
  const rows = file.rows.filter((row) => wanted.has(row) || (row.kind !== 'deleted' && lines.has(row.line)));
  return { file, rows, focus };
}

function editsBeside(focus: readonly Row[], { edited }: FileMaterial): readonly Row[] {
  if (focus === edited || focus.length === 0 || edited.length <= MOST_OTHER_EDITS) return edited;
  return edited.filter((row) => focus.some(({ index }) => Math.abs(index - row.index) <= NEAR_EDITS));
}

function linesAround(run: readonly Row[], { head, repeated }: FileMaterial): number[] {
  const first = run.find(({ text }) => text.trim() !== '') ?? (run[0] as Row);
  const near = repeated.has(first) ? 1 : NEAR_ROWS;
  return [
    ...lineRange(first.line - near, (run.at(-1) as Row).line + near),
    ...enclosingLines(head.lines, first.line, indentOf(first.text)),
  ];
}

/** Of a long function: the lines near the rows, and those that set or read the local variables which the rows use. */
function slice(definition: Definition, focus: readonly Row[], { head }: FileMaterial): number[] {
  const rows = focus.filter(({ line }) => holds(definition, line));
  const body = lineRange(definition.line, definition.endLine).map((line) => ({
    line,
    text: head.lines[line - 1] ?? '',
  }));
  const uses = [...namesIn(rows)].flatMap((name) => {
    const [used, set] = [
      String.raw`(?<![\w.])${name}\b`,
      String.raw`(?:^\s*|for |as |, )${name}(?: [-+|]?= |,.* = | in |:$)`,
    ];
    const holders = body.filter(({ text }) => text.includes(name) && new RegExp(used).test(text));
    return holders.length <= MOST_USES && holders.some(({ text }) => new RegExp(set).test(text)) ? holders : [];
  });
  const near = rows.flatMap(({ line }) =>
    lineRange(line - NEAR_ROWS_IN_LONG_FUNCTION, line + NEAR_ROWS_IN_LONG_FUNCTION),
  );
  return [...near.filter((line) => holds(definition, line)), ...uses.map(({ line }) => line)];
}

/** The lines of the import statements that bring the names which these rows use. */
function importsFor(rows: readonly Row[], { head, kind }: FileMaterial): number[] {
  const names = namesIn(kind === 'python' ? rows : []);
  let opening = 0;
  return head.lines.flatMap((text, at) => {
    const imported = /^\s*(?:from \S+ )?import (.*)/.exec(text)?.[1];
    const bound = imported ?? (opening > 0 ? text : '');
    const lines = bound.match(/\w+/g)?.some((name) => names.has(name)) ? [opening || at + 1, at + 1] : [];
    if (imported?.startsWith('(')) opening = at + 1;
    if (text.includes(')')) opening = 0;
    return lines;
  });
}

/** The names in some rows, without their attributes. */
function namesIn(rows: readonly Row[]): Set<string> {
  return new Set(rows.flatMap(({ text }) => text.match(/(?<![\w.])[A-Za-z_]\w*/g) ?? []));
}

export function codeBlock({ file, rows }: Excerpt): Block {
  const told = new Set<unknown>();
  const lines = listing(rows, (row) => {
    const move = file.moves.get(row);
    if (row.kind !== 'deleted') {
      return [numbered(row.line, row.text, move ? '>' : row.kind === 'added' && file.isDiff ? '+' : ' ')];
    }
    if (!move) return [numbered('', row.text, '-')];
    const place = `${move.path === file.path ? '' : `${move.path} `}lines ${move.line} to ${move.endLine}`;
    const indented =
      move.shift === 0 ? '' : `, ${Math.abs(move.shift)} columns further ${move.shift > 0 ? 'in' : 'out'}`;
    return told.size === told.add(move).size
      ? []
      : [numbered('', `(what stood here moved to ${place}${indented})`, '<')];
  });
  const isPart = file.isDiff && file.kind !== 'deleted' && rows.filter(isChanged).length < file.edited.length;
  const note = isPart ? '. Only some of its edits are here: what seems deleted may be rewritten in the rest' : '';
  return { heading: 'Code under review', text: [`File: ${titleOf(file)}${note}`, ...lines].join('\n') };
}

function titleOf({ path, base, isDiff, kind }: FileMaterial): string {
  if (kind === 'deleted') return `${path} (deleted)`;
  if (!base) return isDiff ? `${path} (new)` : path;
  return base.path === path ? path : `${path} (was ${base.path})`;
}

/** Groups excerpts into requests, in order. Small files share one; a large file is split, and loses no focus row. */
export function pack(excerpts: readonly Excerpt[], room: number): Excerpt[][] {
  const batches: Excerpt[][] = [];
  let left = 0;
  for (const piece of excerpts.flatMap((excerpt) => split(excerpt, room))) {
    const size = sizeOf([codeBlock(piece)]);
    if (size > left) {
      batches.push([]);
      left = room;
    }
    batches.at(-1)?.push(piece);
    left -= size;
  }
  return batches;
}

function split(excerpt: Excerpt, room: number): Excerpt[] {
  if (excerpt.focus.length === 0) return [];
  if (excerpt.rows.length === 1 || sizeOf([codeBlock(excerpt)]) <= room) return [excerpt];
  const cut = bestCut(excerpt);
  return [excerpt.rows.slice(0, cut), excerpt.rows.slice(cut)].flatMap((rows) => {
    const kept = new Set(rows);
    return split({ ...excerpt, rows, focus: excerpt.focus.filter((row) => kept.has(row)) }, room);
  });
}

/** The first lines of the functions and classes that are inside no function. */
const outerStarts = weakMemoise((definitions: readonly Definition[]): Set<number> => {
  const starts = new Set<number>();
  let end = 0;
  for (const { kind, line, endLine } of definitions) {
    if (line <= end) continue;
    starts.add(line);
    if (kind === 'function') end = endLine;
  }
  return starts;
});

/** The start of the function or class that is nearest the middle; the middle itself within one long function. */
function bestCut({ file: { definitions }, rows }: Excerpt): number {
  const starts = outerStarts(definitions);
  const middle = Math.floor(rows.length / 2);
  const cuts = rows.flatMap(({ line }, at) => (at > 0 && starts.has(line) && rows[at - 1]?.line !== line ? at : []));
  return cuts.sort((a, b) => Math.abs(a - middle) - Math.abs(b - middle))[0] ?? middle;
}

export function pathsOf(excerpts: readonly Excerpt[]): string[] {
  return [...new Set(excerpts.map(({ file }) => file.path))];
}
