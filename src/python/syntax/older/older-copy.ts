// Rewrites newer syntax, line for line, for a linter that parses with an older Python. The result is never run.
import type { Node } from '../ast.js';
import { inOrder, type Mark, type Marks, NEWER_SYNTAX, type NewerSyntax } from '../marks.js';
import { parse } from '../parse.js';
import { ancestorsOf, findAll } from '../walk.js';
import { applied, type Edit, edit, outermost, PLACEHOLDER, type Span } from './edits.js';
import { holdsTemplate, isFreeForm, literalsOf, type Part, requoted } from './literals.js';
import { mayBeNewer, type Use, usesIn } from './uses.js';

export interface OlderCopy {
  /** Absent when something in it has no older form. */
  readonly text?: string;
  readonly edits: readonly Edit[];
  /** The first use of the newest syntax. */
  readonly newest: Use;
  /** The copy lacks these, so they are undefined in it. Each span is that of the definition. */
  readonly typeParameters: readonly (Span & { readonly name: string })[];
}

/** `written` is the marked text. */
type Rewrite = (mark: Span, written: string) => Edit[];

const lineEndsOf = (written: string): string => written.replace(/[^\n]/g, '');
const withoutSign: Rewrite = ({ start }) => [edit(start, start + 1, ' ')];
const wrapped = ({ start, end }: Span, dropped: number, before: string): Edit[] => [
  edit(start, start + dropped, `${before}(`),
  edit(end, end, ')'),
];

const REWRITES: Readonly<Record<NewerSyntax, Rewrite>> = {
  '`except*`': withoutSign,
  'a starred index or annotation': withoutSign,
  '`+` in a pattern': withoutSign,
  // An unknown base stands in for `Generic`. The mark takes in the opening bracket of the bases, if there are any.
  'a generic class': ({ start, end }, written) => [
    edit(start, end, `(${PLACEHOLDER},${lineEndsOf(written)}${written.endsWith('(') ? '' : ')'}`),
  ],
  'a generic function': ({ start, end }, written) => [edit(start, end, `(${lineEndsOf(written)}`)],
  'a `type` statement': ({ start, end }, written) => [
    edit(start, end, `${written.split(/[\s\\[=]+/, 2)[1]} = (${PLACEHOLDER}${lineEndsOf(written)})`),
  ],
  "a type parameter's default": ({ start, end }, written) => [edit(start, end, lineEndsOf(written))],
  '`except` without brackets': (mark) => wrapped(mark, 0, ''),
  // For both of these `requoted` does the rest.
  'this f-string': () => [],
  'a t-string': (mark) => wrapped(mark, 0, PLACEHOLDER),
  'a lazy import': ({ start, end }, written) => [edit(start, end, written.replace(/^lazy([\s\\]+)(\w+)/, '$2$1'))],
  '`*` in a comprehension': (mark) => wrapped(mark, 1, PLACEHOLDER),
  '`**` in a comprehension': (mark) => wrapped(mark, 2, `0: ${PLACEHOLDER}`),
};

const ERASED: readonly NewerSyntax[] = [
  'a generic class',
  'a generic function',
  'a `type` statement',
  "a type parameter's default",
];

/** Undefined when Python 3.`minor` knows all the syntax of the text. A real syntax error stays one in the copy. */
export function olderCopy(text: string, minor: number): OlderCopy | undefined {
  if (!mayBeNewer(text, minor)) return undefined;
  const noted: Marks = new Map();
  const { tree, damaged, refused } = parse(text, noted);
  const written = usesIn(text, noted, minor);
  if (written.length === 0) return undefined;
  const misplaced = new Set(misplacedLazyImports(tree).map(({ start }) => start));
  const uses = written.filter(({ start }) => !misplaced.has(start));
  const [newest] = uses.toSorted((a, b) => b.minor - a.minor || a.start - b.start);
  if (!newest) return undefined;

  const isTooNew = (literal: Part): boolean =>
    (minor < NEWER_SYNTAX['a t-string'] && holdsTemplate(text, literal)) ||
    (minor < NEWER_SYNTAX['this f-string'] && isFreeForm(text, literal));
  const wanted = [
    ...withoutErased(uses).flatMap((use) => REWRITES[use.syntax](use, text.slice(use.start, use.end))),
    ...literalsOf(noted).flatMap((literal) => (isTooNew(literal) ? requoted(text, literal) : [])),
  ];
  const edits = outermost(wanted.filter((each) => each !== undefined));
  const isValid = damaged.length === 0;
  // The question mark keeps the copy invalid, should the error have been in something that was rewritten.
  const copy = applied(text, edits) + (isValid ? '' : '\n?');
  return {
    text: refused || (isValid && wanted.includes(undefined)) ? undefined : copy,
    edits,
    newest,
    typeParameters: typeParametersOf(tree, text, inOrder(noted)),
  };
}

/** What stands in a type's parameters or value goes with them. */
function withoutErased(uses: readonly Use[]): Use[] {
  let erasedUntil = 0;
  return uses.filter(({ syntax, start, end }) => {
    if (start < erasedUntil) return false;
    if (ERASED.includes(syntax)) erasedUntil = end;
    return true;
  });
}

/** Python 3.15 refuses these (PEP 810), so they are left as they are. */
function misplacedLazyImports(tree: Node): Node[] {
  return [...findAll(tree, 'Import'), ...findAll(tree, 'ImportFrom')].filter(
    (node) =>
      node.isLazy &&
      (node.names[0]?.name === '*' ||
        ('module' in node && node.module === '__future__') ||
        ancestorsOf(node).some(({ kind }) => kind === 'FunctionDef' || kind === 'ClassDef' || kind === 'Try')),
  );
}

function typeParametersOf(tree: Node, text: string, marks: readonly Mark[]): OlderCopy['typeParameters'] {
  const definitions = [...findAll(tree, 'FunctionDef'), ...findAll(tree, 'ClassDef')].sort((a, b) => b.start - a.start);
  return marks
    .filter(({ kind }) => kind === 'type parameter')
    .flatMap((mark) => {
      while ((definitions.at(-2)?.start ?? Infinity) < mark.start) definitions.pop();
      const owner = definitions.at(-1);
      const isInHead = owner && owner.start < mark.start && mark.start < (owner.body[0]?.start ?? 0);
      return isInHead ? { name: text.slice(mark.start, mark.end), start: owner.start, end: owner.end } : [];
    });
}
