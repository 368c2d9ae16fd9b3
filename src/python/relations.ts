// How definitions are tied to each other and to lines of code. Names are resolved, never matched by their text.
import type { Span } from '../domain/code-facts.js';
import type { CodeIndex } from './semantic/names/code-index.js';
import { type Reference, referencesIn } from './semantic/names/references.js';
import { shortName } from './semantic/scopes/methods.js';
import type { Binding, ClassScope, FunctionScope, Scope } from './semantic/scopes/scope.js';
import type { Node } from './syntax/ast.js';
import { ancestorsOf } from './syntax/walk.js';

export type Named = FunctionScope | ClassScope;

/** An attribute that is set in more places than this is state, and no one of them says what it holds. */
const MOST_ASSIGNMENTS = 3;
/** Finding the subclasses of a widely used class parses much of the project. */
const MOST_FILES_NAMING_CLASS = 40;

/** The functions and classes that these lines name, and the statements that set the globals and attributes they read. */
export function usedOn(index: CodeIndex, path: string, lines: ReadonlySet<number>): Span[] {
  const module = index.moduleAt(path);
  const references = module ? [...referencesIn(module).values()].flat() : [];
  return references
    .filter((use) => lines.has(use.endLine))
    .sort((a, b) => a.start - b.start)
    .flatMap((use) => {
      const value = index.resolve(use);
      if (value?.kind === 'function') return value.definition.node.kind === 'Lambda' ? [] : spanOf(value.definition);
      if (value?.kind !== 'class') return assignmentsOf(index, use);
      // Of `Cart.LIMIT`, the member is what matters.
      if (use.parent?.kind === 'Attribute') return [];
      const isCalled = use.parent?.kind === 'Call' && use.parent.func === use;
      return spanOf((isCalled && index.methodOf(value.definition, '__init__')) || value.definition);
    });
}

/** The method that this one overrides, and those that override it. For a class, its subclasses. */
export function relativesOf(index: CodeIndex, definition: Named): Named[] {
  const subclassesOf = (base: ClassScope): readonly ClassScope[] =>
    index.pathsMentioning(shortName(base)).length <= MOST_FILES_NAMING_CLASS ? index.subclassesOf(base) : [];
  if (definition.kind === 'class') return [...subclassesOf(definition)];
  const owner = definition.parent;
  if (owner.kind !== 'class') return [];
  const versionsIn = (classes: readonly ClassScope[]): Named[] =>
    classes
      .flatMap(({ bindings }) => bindings.get(shortName(definition)) ?? [])
      .flatMap((binding) => (binding.kind === 'definition' ? binding.definition : []));
  return [...versionsIn(index.mro(owner).slice(1)).slice(0, 1), ...versionsIn(subclassesOf(owner))];
}

export function spanOf<T extends Named>({ kind, name, path, node }: T): Span & { kind: T['kind'] } {
  return { kind, name, path, line: node.line, endLine: node.endLine };
}

function assignmentsOf(index: CodeIndex, use: Reference): Span[] {
  const name = use.kind === 'Name' ? use.id : use.attr;
  const assignments = (use.kind === 'Name' ? globalBindings(index, use) : memberBindings(index, use)).filter(
    ({ kind }) => kind === 'assignment',
  );
  if (assignments.length > MOST_ASSIGNMENTS) return [];
  return assignments.map(({ node }) => ({ kind: 'variable', name, ...index.locate(statementOf(node)) }));
}

/** Follows `from module import NAME` one step. Local variables are left out. */
function globalBindings(index: CodeIndex, use: Reference & { kind: 'Name' }): readonly Binding[] {
  return index.bindingsOf(use).flatMap((binding) => {
    if (binding.kind !== 'import') return index.scopeOf(binding.node).kind === 'function' ? [] : binding;
    const { statement, node } = binding;
    if (statement.kind !== 'ImportFrom') return [];
    const from = index.importModule(statement.module ?? '', statement.level, index.moduleOf(use).path);
    return (from?.kind === 'module' && from.module?.bindings.get(node.name)) || [];
  });
}

function memberBindings(index: CodeIndex, { value, attr }: Reference & { kind: 'Attribute' }): readonly Binding[] {
  const owner = index.resolve(value);
  const boundIn = (scope?: Scope): readonly Binding[] => [
    ...(scope?.bindings.get(attr) ?? []),
    ...((scope?.kind === 'class' && scope.attributes.get(attr)) || []),
  ];
  if (owner?.kind === 'module') return boundIn(owner.module);
  if (owner?.kind !== 'class' && owner?.kind !== 'instance') return [];
  return (
    index
      .mro(owner.definition)
      .map(boundIn)
      .find(({ length }) => length > 0) ?? []
  );
}

function statementOf(target: Node): Node {
  return ancestorsOf(target).find(({ kind }) => kind === 'Assign') ?? target;
}
