// Chooses the related code that decides whether an edit is right.
import { isTestPath } from '../../change/test-code.js';
import type { Definition, Span } from '../../domain/code-facts.js';
import type { Step } from '../../domain/observation.js';
import { distinct } from '../../support/distinct.js';
import type { Background } from './background.js';
import { lineRange } from './enclosing.js';
import type { Excerpt } from './excerpt.js';
import { type FileMaterial, functionsHolding, holds } from './file-material.js';
import { addMentions, changedNames } from './mentions.js';
import type { Project } from './project.js';

const MOST_FUNCTIONS = 30;
/** Of one file. What more rows use would not fit anyway. */
const MOST_ROWS = 400;
const MOST_CONTEXTS = 3;
const MOST_CALLERS = 3;
const MOST_RELATIVES = 2;
const MOST_NAMES = 12;
const MOST_MENTIONS = 10;
const MOST_UNSHOWN = 20;
const SIBLING_LINES = 6;
const LONGEST_CALLEE = 100;
const LONGEST_RELATIVE = 30;

/** Each kind of thing is added in turn, its most telling item first, so that a full background has some of each. */
export function addSurroundings(excerpts: readonly Excerpt[], background: Background): void {
  const { project } = background;
  const code = excerpts.filter(({ file }) => file.kind === 'python');
  const product = code.filter(({ file }) => !isTestPath(file.path));
  const functions = product
    .flatMap(({ file, focus }) => functionsHolding(focus, file.definitions).map((definition) => ({ file, definition })))
    .slice(0, MOST_FUNCTIONS);
  const edited = functions.flatMap(({ file, definition }) => (isNew(definition, file) ? [] : definition));
  const names = [
    ...excerpts
      .filter(({ file }) => file.isDiff && file.kind !== 'other' && !isTestPath(file.path))
      .flatMap(changedNames),
    ...edited
      .map(({ name }) => name.replace(/\.__init__$/, '').replace(/.*\./, ''))
      .filter((name) => !/^__/.test(name)),
  ];

  for (const { definition } of functions) addWhenItRuns(definition, background);
  const unshown: string[] = [];
  const used = distinct(product.flatMap((excerpt) => usedBy(excerpt, project))).map((span) => (): void => {
    if (!background.addDefinition(span, span.kind === 'class' ? LONGEST_RELATIVE : LONGEST_CALLEE))
      unshown.push(span.name);
  });
  const calls = inTurns(
    edited.map((each) =>
      callersOf(each, project)
        .slice(0, MOST_CALLERS)
        .map((call) => ({ each, call })),
    ),
  );
  const steps = inTurns([
    used,
    calls.map(
      ({ each, call }) =>
        () =>
          background.addUse(`A call of ${each.name}`, call),
    ),
    [...new Set(names)]
      .slice(0, MOST_NAMES)
      .map((text) => () => addMentions({ text, isWord: true, most: MOST_MENTIONS, inFull: 2 }, background)),
    functions.map(
      ({ file, definition }) =>
        () =>
          addRelatives(definition, file, background),
    ),
  ]);
  for (const step of steps) if (!background.isFull) step();
  if (unshown.length > 0) background.add(`Also used, and not shown: ${unshown.slice(0, MOST_UNSHOWN).join(', ')}`);
}

/** The first of each list, then the second of each, and so on. */
function inTurns<T>(lists: readonly (readonly T[])[]): T[] {
  const length = Math.max(0, ...lists.map((list) => list.length));
  return Array.from({ length }, (_, at) => lists.flatMap((list) => list.slice(at, at + 1))).flat();
}

function isNew(definition: Definition, { rows }: FileMaterial): boolean {
  return rows.every(({ kind, line }) => kind === 'added' || !holds(definition, line));
}

/** What the focus relies on, or relied on. What only one side uses comes first: the change is about that. */
function usedBy({ file, focus }: Excerpt, { facts, baseFacts }: Project): Span[] {
  const rows = focus.filter((row) => file.moves.get(row)?.path !== file.path).slice(0, MOST_ROWS);
  const now = facts.usedOn(file.path, new Set(rows.flatMap(({ kind, line }) => (kind === 'deleted' ? [] : line))));
  const deletions = new Set(rows.flatMap(({ kind, line }) => (kind === 'deleted' ? line : [])));
  const baseLines = file.hunks
    .filter(({ headStart }) => deletions.has(Math.min(headStart, file.head.lines.length)))
    .flatMap(({ baseStart, baseCount }) => lineRange(baseStart, baseStart + Math.min(baseCount, MOST_ROWS) - 1));
  const before = (file.base && baseFacts ? baseFacts.usedOn(file.base.path, new Set(baseLines)) : []).flatMap((span) =>
    facts.definitions(span.path).filter(({ name }) => name === span.name),
  );
  const isOnBothSides = ({ name }: Span): number =>
    Number([now, before].every((side) => side.some((each) => each.name === name)));
  return [...now, ...before].sort((a, b) => isOnBothSides(a) - isOnBothSides(b));
}

export function callersOf(definition: Definition, { facts }: Project): Step[] {
  return facts.callers(definition).toSorted((a, b) => Number(isTestPath(a.path)) - Number(isTestPath(b.path)));
}

function addWhenItRuns(definition: Definition, background: Background): void {
  const { facts } = background.project;
  const contexts = facts.contexts(definition).filter(({ label }) => label !== 'test');
  const guards = facts.guards(definition).map(stepText);
  const lines = [
    ...contexts
      .slice(0, MOST_CONTEXTS)
      .flatMap(({ label, chain }, at) => [`Runs in: ${label}`, ...(at === 0 ? chain.map(stepText) : [])]),
    ...(contexts.length > MOST_CONTEXTS ? ['It runs in other places too.'] : []),
    ...(guards.length > 0 ? ['Access checks found:', ...guards] : []),
  ];
  if (lines.length > 0)
    background.add([`${definition.name} in ${definition.path}`, ...lines].join('\n'), 'When the code runs');
}

export function stepText({ path, line, note }: Step): string {
  return `  ${path}:${line} ${note}`;
}

/** Other versions of a method, and for a handler its neighbours: a missing step shows as a difference from them. */
function addRelatives(definition: Definition, file: FileMaterial, background: Background): void {
  const { facts } = background.project;
  const relatives = facts.relatives(definition).filter(({ path }) => !isTestPath(path));
  const counted = relatives.length > MOST_RELATIVES ? ` (one of ${relatives.length})` : '';
  for (const each of relatives.slice(0, MOST_RELATIVES)) {
    background.addDefinition(each, LONGEST_RELATIVE, `${each.name}, another version of ${definition.name}${counted}`);
  }
  if (!file.isDiff || !facts.contexts(definition).some(({ remote }) => remote)) return;
  const parentOf = ({ name }: Definition): string => name.replace(/\w+$/, '');
  const siblings = file.definitions
    .filter((each) => each.kind === 'function' && parentOf(each) === parentOf(definition) && !background.isShown(each))
    .filter((each) => facts.guards(each).length > 0)
    .sort((a, b) => Math.abs(a.line - definition.line) - Math.abs(b.line - definition.line));
  for (const { name, path, line, endLine } of siblings.slice(0, MOST_RELATIVES)) {
    background.addLines(
      `The start of ${name}, to compare`,
      path,
      lineRange(line, Math.min(endLine, line + SIBLING_LINES)),
    );
  }
}

/** The definitions that some messages name in backticks: those that the edited code uses, or that alone have the name. */
export function addNamedIn(messages: readonly string[], excerpts: readonly Excerpt[], background: Background): void {
  const { facts } = background.project;
  const quoted = messages.flatMap((message) => message.match(/(?<=`)[\w.]+(?=[(`])/g) ?? []);
  const used = excerpts.flatMap(({ file, rows }) => facts.usedOn(file.path, new Set(rows.map(({ line }) => line))));
  for (const name of [...new Set(quoted)].slice(0, MOST_NAMES)) {
    const last = name.replace(/.*\./, '');
    const named = facts.lookUp(name).filter(({ path }) => !isTestPath(path));
    const span =
      used.find((each) => `.${each.name}`.endsWith(`.${last}`)) ?? (named.length === 1 ? named[0] : undefined);
    if (span) background.addDefinition(span, span.kind === 'class' ? LONGEST_RELATIVE : LONGEST_CALLEE);
  }
}

/** What a test needs to reach the focus: the route to it, how its object is made, and what it calls. */
export function addWayIn(excerpts: readonly Excerpt[], background: Background): void {
  const { project } = background;
  for (const { file, focus } of excerpts) {
    for (const definition of functionsHolding(focus, file.definitions)) {
      addWhenItRuns(definition, background);
      const constructor = file.definitions.find(({ name }) => name === definition.name.replace(/\.\w+$/, '.__init__'));
      if (constructor) background.addDefinition(constructor, LONGEST_RELATIVE);
    }
  }
  for (const span of excerpts.flatMap((each) => usedBy(each, project)))
    background.addDefinition(span, LONGEST_RELATIVE);
}
