import { reviewedFile } from '../../change/hunks.js';
import { sourceFile } from '../../change/source-file.js';
import type { ReviewedFile } from '../../domain/change.js';
import type { Definition } from '../../domain/code-facts.js';
import type { Observation } from '../../domain/observation.js';
import type { Uses } from '../../domain/specialist.js';
import { groupBy } from '../../support/group-by.js';
import { changedParts, type Part } from './changed-parts.js';
import { licenceHeader, repeatedEdits } from './edits.js';
import { findMoves, type Move } from './moves.js';
import type { Project } from './project.js';
import { isChanged, type Row, rowsOf } from './rows.js';

/** What is known about one file of the change. */
export interface FileMaterial extends ReviewedFile {
  readonly path: string;
  /** `other` is text that is not Python. A deleted file is shown, and no finding can be placed in it. */
  readonly kind: 'python' | 'other' | 'deleted';
  /** False when a whole target is reviewed: every row then counts as added, and none is marked so. */
  readonly isDiff: boolean;
  readonly rows: readonly Row[];
  /** The added and deleted rows, but for a licence header. */
  readonly edited: readonly Row[];
  /** These two hold the rows of every file in the change. */
  readonly moves: ReadonlyMap<Row, Move>;
  readonly repeated: ReadonlySet<Row>;
  readonly definitions: readonly Definition[];
  readonly imports: readonly string[];
  readonly changes: ReadonlySet<Part>;
  /** The functions that hold the edited rows. */
  readonly touched: readonly Definition[];
  readonly editedWords: ReadonlySet<string>;
  /** The words of the edited rows and of `touched`. */
  readonly words: ReadonlySet<string>;
  /** Whether a known entry point reaches `touched`, and whether one of those is a request. */
  readonly reachable: boolean;
  readonly remote: boolean;
  /** What the checkers saw in the edited rows and in `touched`. */
  readonly evidence: readonly Observation[];
}

type Diff = Pick<FileMaterial, keyof ReviewedFile | 'path' | 'kind' | 'rows'>;

export function materialByFile(project: Project): FileMaterial[] {
  const { change, otherFiles, linesOf } = project;
  const diffsOf = (files: readonly ReviewedFile[], kind: Diff['kind']): Diff[] =>
    files.map((file) => ({ ...file, kind, path: file.head.path, rows: rowsOf(file, linesOf) }));
  const emptied = change.deleted.map((base) => reviewedFile(sourceFile(base.path, ''), base));
  const diffs = [...diffsOf(change.files, 'python'), ...diffsOf(otherFiles, 'other'), ...diffsOf(emptied, 'deleted')];
  const across = { moves: findMoves(diffs), repeated: repeatedEdits(diffs) };
  const evidence = groupBy(project.evidence, ({ path }) => path);
  return diffs
    .map((diff) => ({ ...materialOf(diff, { ...project, evidence: evidence.get(diff.path) ?? [] }), ...across }))
    .filter(({ edited }) => edited.length > 0);
}

function materialOf(diff: Diff, { change, facts, evidence }: Project): Omit<FileMaterial, 'moves' | 'repeated'> {
  const { path, rows } = diff;
  const licence = new Set(licenceHeader(rows));
  const edited = rows.filter((row) => isChanged(row) && !licence.has(row));
  const definitions = facts.definitions(path);
  const touched = functionsHolding(edited, definitions);
  const affected = [...edited, ...rows.filter((row) => touched.some((definition) => holds(definition, row.line)))];
  const affectedLines = new Set(affected.map((row) => row.line));
  const contexts = touched.flatMap((definition) => facts.contexts(definition));
  const wordsOf = (some: readonly Row[]): Set<string> => new Set(some.flatMap((row) => wordsIn(row.text)));
  return {
    ...{ ...diff, edited, definitions, touched },
    isDiff: change.base !== undefined,
    imports: facts.imports(path),
    changes: diff.kind === 'python' ? changedParts(diff) : new Set(['code']),
    editedWords: wordsOf(edited),
    words: wordsOf(affected),
    reachable: contexts.length > 0,
    remote: contexts.some(({ remote }) => remote),
    evidence: evidence.filter((seen) => !seen.dismissed && affectedLines.has(seen.line)),
  };
}

export function holds(definition: Definition, line: number): boolean {
  return line >= definition.line && line <= definition.endLine;
}

/** The outermost function around each row. An indented line that is deleted may have ended the function above. */
export function functionsHolding(rows: readonly Row[], definitions: readonly Definition[]): Definition[] {
  const functions = definitions.filter((definition) => definition.kind === 'function');
  const lines = rows.flatMap(({ kind, line, text }) =>
    kind === 'deleted' && /^\s/.test(text) ? [line - 1, line] : line,
  );
  return [...new Set([...new Set(lines)].flatMap((line) => functions.find((each) => holds(each, line)) ?? []))];
}

/** `isAdmin` and `IS_ADMIN` both hold `is` and `admin`. */
export function wordsIn(text: string): string[] {
  return (text.match(/[A-Z]+(?![a-z])|[A-Z]?[a-z]+/g) ?? []).map((word) => word.toLowerCase());
}

export function uses(file: FileMaterial, { imports, words, edits }: Uses): boolean {
  const isImported = (module: string): boolean => file.imports.some((name) => `${name}.`.startsWith(`${module}.`));
  const isAmong = (found: ReadonlySet<string>, phrase: string): boolean =>
    phrase.endsWith('*')
      ? [...found].some((word) => word.startsWith(phrase.slice(0, -1).toLowerCase()))
      : wordsIn(phrase).every((word) => found.has(word));
  return (
    (imports?.some(isImported) ?? true) &&
    (words?.some((phrase) => isAmong(file.words, phrase)) ?? true) &&
    (edits?.some((phrase) => isAmong(file.editedWords, phrase)) ?? true)
  );
}
