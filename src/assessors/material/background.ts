import type { Span } from '../../domain/code-facts.js';
import { append } from '../../support/multimap.js';
import { type Block, sizeOf } from '../requests/prompt.js';
import { enclosingLines, headerAt, lineRange } from './enclosing.js';
import type { Excerpt } from './excerpt.js';
import { holds } from './file-material.js';
import type { Project } from './project.js';
import { listing, numbered } from './rows.js';

export interface Line {
  readonly path: string;
  readonly line: number;
}

const BEFORE_USE = 2;
/** What follows a call shows what is done with its result. */
const AFTER_USE = 5;
const LONGEST_DOCSTRING = 12;
const LONGEST_VALUE = 15;
const LONGEST_LINE = 240;
const SMALLEST_BLOCK = 150;

/** Collects what a request shows beside the code under review. No line is shown twice, and what is added first fits. */
export class Background {
  readonly blocks: Block[] = [];
  private readonly shown = new Map<string, number[]>();

  constructor(
    readonly project: Project,
    excerpts: readonly Excerpt[],
    private room: number,
    private readonly heading = 'Related code, not under review',
  ) {
    for (const { file, rows } of excerpts) {
      for (const row of rows) if (row.kind !== 'deleted') append(this.shown, file.path, row.line);
    }
  }

  get isFull(): boolean {
    return this.room < SMALLEST_BLOCK;
  }

  isShown({ path, line }: Line): boolean {
    return this.shown.get(path)?.includes(line) ?? false;
  }

  /** Whether it fitted. */
  add(text: string, heading = this.heading): boolean {
    const size = sizeOf([{ heading, text }]);
    if (size > this.room) return false;
    this.room -= size;
    this.blocks.push({ heading, text });
    return true;
  }

  /** Adds those of a file's lines that are not shown yet. */
  addLines(title: string, path: string, wanted: readonly number[]): boolean {
    const lines = this.linesOf(path);
    const seen = new Set(this.shown.get(path));
    const fresh = [...new Set(wanted)].filter((line) => !seen.has(line) && line >= 1 && line <= lines.length);
    const rows = fresh.sort((a, b) => a - b).map((index) => ({ index, text: lines[index - 1] ?? '' }));
    if (rows.every(({ text }) => text.trim() === '')) return true;
    const code = listing(rows, ({ index, text }) => [numbered(index, text.slice(0, LONGEST_LINE).toWellFormed())]);
    if (!this.add([`${title}, in ${path}`, ...code].join('\n'))) return false;
    this.shown.set(path, [...seen, ...fresh]);
    return true;
  }

  /** A function whole if it has at most `longest` lines and fits, else its head. Of a class, the heads of its parts. */
  addDefinition(span: Span, longest: number, title = span.name): boolean {
    const { kind, path, line, endLine } = span;
    const lines = this.linesOf(path);
    if (kind === 'variable')
      return this.addLines(title, path, lineRange(line, Math.min(endLine, line + LONGEST_VALUE)));
    const head = headerAt(lines, line);
    const whole = withShortDocstring(lineRange(line, endLine), head.at(-1) ?? line, lines);
    if (whole.length <= longest && this.addLines(title, path, whole)) return true;
    const parts = this.project.facts
      .definitions(path)
      .filter((each) => kind === 'class' && each.name.startsWith(`${span.name}.`))
      .flatMap((each) => headerAt(lines, each.line));
    const start = [...whole.slice(0, head.length + LONGEST_DOCSTRING), ...parts].slice(0, longest);
    return this.addLines(`Part of ${title}`, path, start);
  }

  /** A line with the conditions that lead to it, the handlers of its errors and what follows it. */
  addUse(title: string, { path, line }: Line): boolean {
    if (this.isShown({ path, line })) return true;
    const around = enclosingLines(this.linesOf(path), line);
    const owner = this.project.facts.definitions(path).findLast((each) => holds(each, line));
    const near = lineRange(line - BEFORE_USE, line + AFTER_USE).filter((each) => !owner || holds(owner, each));
    return this.addLines(title, path, [...around, ...near]);
  }

  private linesOf(path: string): readonly string[] {
    const { change, searchable, linesOf } = this.project;
    const file = change.head.python.get(path) ?? searchable.find((each) => each.path === path);
    return file ? linesOf(file) : [];
  }
}

/** A long docstring gives up its end before the definition gives up any code. */
function withShortDocstring(wanted: number[], headEnd: number, lines: readonly string[]): number[] {
  const quotes = /^\s*r?("""|''')(?!.*\1)/.exec(lines[headEnd] ?? '')?.[1];
  const closing = quotes && wanted.find((line) => line > headEnd + 1 && lines[line - 1]?.includes(quotes));
  return closing ? wanted.filter((line) => line <= headEnd + LONGEST_DOCSTRING || line >= closing) : wanted;
}
