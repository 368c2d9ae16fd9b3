import type { Step } from '../../../domain/observation.js';
import type { Project } from '../modules/project.js';
import type { Surroundings } from '../modules/word-search.js';
import type { Attribute, Call, Expression, Name, Node, NodeOf } from '../../syntax/ast.js';
import type { Binding, ClassScope, FunctionScope, ModuleScope, Scope } from '../scopes/scope.js';
import type { External, ModuleValue, Value } from '../scopes/value.js';

export interface Callee {
  /** For a class that is called, its `__init__`. */
  readonly definition: FunctionScope;
  /** Whether Python supplies the first parameter, `self` or `cls`. */
  readonly bound: boolean;
  /** The class of the receiver, which may be a subclass of the one that defines the method. */
  readonly self?: ClassScope;
}

export interface CallEdge extends Callee {
  readonly call: Call;
  readonly caller: Scope;
}

/** A whole dotted name, or a pattern that is tested against it. */
export type NamePattern = string | RegExp;

/** One snapshot's Python, parsed and never run. What is not evident is `undefined` or absent, never a guess. */
export interface CodeIndex {
  /** Its files, and who imports whom. */
  readonly project: Project;

  /** The file at a path, parsed when it is first asked for. */
  moduleAt(path: string): ModuleScope | undefined;
  /** The files whose text has one of these identifiers, in code, a string or a comment. Only they are parsed. */
  modulesMentioning(...words: readonly string[]): readonly ModuleScope[];
  /** The same, where the text around the word matches too. */
  modulesWith(word: string, surroundings: Surroundings): readonly ModuleScope[];
  /** The paths of the files that have one of these identifiers. None is parsed. */
  pathsMentioning(...words: readonly string[]): readonly string[];

  /** The scope in which a node is evaluated: for a decorator, a default or a definition, the one around it. */
  scopeOf(node: Node): Scope;
  moduleOf(node: Node): ModuleScope;
  /** The scope that a definition or lambda opens. */
  definitionOf(node: NodeOf<'FunctionDef' | 'Lambda'>): FunctionScope;
  definitionOf(node: NodeOf<'ClassDef'>): ClassScope;
  /** Every binding of the variable that a name refers to; none for a builtin or what a star import brings. */
  bindingsOf(name: Name): readonly Binding[];
  textOf(node: Node): string;
  locate(node: Node): { path: string; line: number; endLine: number };
  step(node: Node, note: string): Step;

  /**
   * A parameter with no annotation has the type that its known callers agree on.
   * `self` is the class whose instance runs the enclosing method, when that is known to be a subclass.
   */
  resolve(expression: Expression, self?: ClassScope): Value | undefined;
  /** An attribute of a module, class, instance or outside value. */
  member(value: Value, name: string): Value | undefined;
  /** The outside names that an expression has (see External); none for the project's own and for the unknown. */
  namesOf(expression: Expression): readonly string[];
  /** Whether one of `namesOf(expression)` matches. */
  is(expression: Expression, ...patterns: readonly NamePattern[]): boolean;
  /** Whether the library models say that this outside function always raises or exits. */
  neverReturns(outsideName: string): boolean;
  /** The text of a string literal, directly or through names. */
  stringOf(expression: Expression | undefined): string | undefined;
  /** The texts of a list, tuple or set of strings, when all are evident. */
  stringsOf(expression: Expression | undefined): readonly string[] | undefined;

  /** The dotted name that a module or definition is imported by: `shop.cart.Cart.total`. */
  qualifiedName(scope: Scope): string;
  /** What `shop.views.index` or `shop.cli:main` names, as seen from the file at `from`. */
  lookUp(dotted: string, from: string): Value | undefined;
  /** The module that `import dotted` (`level` 0) or `from ..dotted import` finds from the file at `from`. */
  importModule(dotted: string, level: number, from: string): ModuleValue | External | undefined;
  /** Absolute dotted names of what a file imports: `django.db.transaction`. */
  importsOf(module: Pick<ModuleScope, 'file'>): readonly string[];
  /** Whether any file imports from one of these outside packages. */
  usesPackage(...packages: readonly string[]): boolean;

  /** The class and its project bases, in method resolution order. */
  mro(definition: ClassScope): readonly ClassScope[];
  /** The outside classes that it inherits from at any depth, `object` apart. */
  externalBases(definition: ClassScope): readonly string[];
  inherits(definition: ClassScope, ...patterns: readonly NamePattern[]): boolean;
  /** At any depth. It parses the file of each, so prefer `isOverridden`. */
  subclassesOf(definition: ClassScope): readonly ClassScope[];
  /** Whether the own body of a subclass, at any depth, binds a name. `test` narrows it to some subclasses. */
  isOverridden(definition: ClassScope, name: string, test?: (subclass: ClassScope) => boolean): boolean;
  /** A method that the class defines or inherits from the project. */
  methodOf(definition: ClassScope, name: string): FunctionScope | undefined;

  calleeOf(call: Call, self?: ClassScope): Callee | undefined;
  callsFrom(scope: Scope): readonly CallEdge[];
  /**
   * The expressions that may mean a definition, called or not, under any name. It errs on the side of too many. Tests
   * in other files are left out: what they do says nothing about how it runs in production.
   * `receiver` narrows a method's to those that may be on an instance of one subclass.
   */
  referencesTo(definition: FunctionScope | ClassScope, receiver?: ClassScope): readonly (Name | Attribute)[];
  /** The same for a variable of a module, or an attribute of a class. */
  referencesToVariable(owner: ModuleScope | ClassScope, name: string): readonly (Name | Attribute)[];
  callsTo(definition: FunctionScope): readonly CallEdge[];
  /** Every call in the project whose function or method is written with this last name: `path`, `add_url_rule`. */
  callsNamed(...names: readonly string[]): readonly Call[];
}

export function matches(names: readonly string[], patterns: readonly NamePattern[]): boolean {
  return names.some((name) =>
    patterns.some((pattern) => (typeof pattern === 'string' ? pattern === name : pattern.test(name))),
  );
}
