import type { SourceFile } from '../../../domain/change.js';
import { append } from '../../../support/multimap.js';
import { memoise, memoiseRecursive, weakMemoise } from '../../../support/memoise.js';
import type { Attribute, Name, Node } from '../../syntax/ast.js';
import { contains, walk } from '../../syntax/walk.js';
import { stemOf } from '../modules/layout.js';
import { importsIn } from '../modules/summary.js';
import { parseFile } from '../modules/parse-file.js';
import type { Project } from '../modules/project.js';
import type { Surroundings } from '../modules/word-search.js';
import { moduleAround, scopeOf, variablesFor } from '../scopes/lexical.js';
import { classAround, shortName } from '../scopes/methods.js';
import type { ClassScope, FunctionScope, ModuleScope, Scope } from '../scopes/scope.js';
import type { Value } from '../scopes/value.js';

export type Reference = Name | Attribute;

/** The methods that Python runs for an object or its class, where no code names them. */
const SPECIAL_METHOD = /^__\w+__$/;
/** How the text of a file shows that a class binds a name. */
const AS_MEMBER: Surroundings = {
  before: String.raw`(?:\b(?:def|class) +|(?:[\n;=]|class .*:)[ \t]*)`,
  after: String.raw`(?:(?<=\b(?:def|class) +\w+)| *(?::|=(?!=)))`,
};
const AS_ATTRIBUTE: Surroundings = { before: String.raw`\.\s*` };

/** A name that more files than this have, such as `get` or `close`, says little about which definition is meant. */
const MAX_FILES_OF_RARE_NAME = 24;

/** A file's names and attributes, by the identifier that each ends in. */
export const referencesIn = weakMemoise((module: ModuleScope): ReadonlyMap<string, readonly Reference[]> => {
  const found = new Map<string, Reference[]>();
  walk(module.node, (node) => {
    if (node.kind === 'Name') append(found, node.id, node);
    else if (node.kind === 'Attribute') append(found, node.attr, node);
  });
  return found;
});

interface Lookup {
  resolve(reference: Attribute['value']): Value | undefined;
  mro(definition: ClassScope): readonly ClassScope[];
}

/** Finds what uses a definition. It parses only the files that have its name, or a name that it is given. */
export class References {
  constructor(
    private readonly project: Project,
    private readonly lookup: Lookup,
    /** Which files are searched. */
    private readonly includes: (file: SourceFile) => boolean = () => true,
  ) {}

  /** The expressions that may mean a definition, under its own name or an alias. It errs on the side of too many. */
  to(definition: FunctionScope | ClassScope, receiver?: ClassScope): readonly Reference[] {
    return this.found(definition)(receiver ?? definition.parent);
  }

  private readonly found = memoise((definition: FunctionScope | ClassScope) =>
    memoise((parent: Scope) => this.search(definition, parent)),
  );

  private search(definition: FunctionScope | ClassScope, parent: Scope): Reference[] {
    const name = shortName(definition);
    if (parent.kind === 'class' && SPECIAL_METHOD.test(name)) return this.toSpecialMethod(parent, name);

    return this.usesOfAll(
      definition.node.kind === 'Lambda' ? variablesGiven(definition.node) : [[parent, name]],
      definition,
    );
  }

  /** The reads of a variable of a module or a class, under its own name or one that an import gives it. */
  toVariable(owner: Scope, name: string): readonly Reference[] {
    return this.usesOfAll([[owner, name]]);
  }

  /** `definition` is what the variables hold, where that is a function or a class. */
  private usesOfAll(variables: readonly [owner: Scope, name: string][], definition?: Scope): Reference[] {
    const found = new Set<Reference>();
    const followed = new Map<Scope, string[]>();
    const follow = (owner: Scope, variable: string): void => {
      if (followed.get(owner)?.includes(variable)) return;
      append(followed, owner, variable);
      for (const use of this.usesOf(owner, variable, follow)) {
        const value = this.lookup.resolve(use);
        if (definition && use.kind === 'Name' && isAnother(value, definition)) continue;
        found.add(use);
        for (const alias of definition ? variablesGiven(use) : []) follow(...alias);
      }
    };
    for (const variable of variables) follow(...variable);
    return [...found];
  }

  /** At any depth. */
  readonly subclassesOf = memoise((definition: ClassScope): readonly ClassScope[] => {
    const family = new Set([definition]);
    for (const member of family) for (const child of this.childrenOf(member)) family.add(child);
    return [...family].slice(1);
  });

  /** Whether a subclass that binds a name itself passes a test. It stops parsing files at the first that does. */
  someOverrider(definition: ClassScope, name: string, test: (subclass: ClassScope) => boolean): boolean {
    const overrides = (other: ClassScope): boolean =>
      other !== definition && other.bindings.has(name) && this.lookup.mro(other).includes(definition);
    return this.near(definition.path, name, AS_MEMBER).some((file) =>
      parseFile(file).module.classes.some((other) => overrides(other) && test(other)),
    );
  }

  /** A nested class is found as a member, which can in turn ask for subclasses. */
  private readonly childrenOf = memoiseRecursive(
    (definition: ClassScope): readonly ClassScope[] =>
      [...new Set(this.to(definition).map((use) => moduleAround(scopeOf(use))))]
        .flatMap(({ classes }) => classes)
        .filter((other) => other !== definition && this.lookup.mro(other).includes(definition)),
    [],
  );

  /** Whatever names the class or a subclass may run it, and so may their own methods, as through `super()` or `cls`. */
  private toSpecialMethod(owner: ClassScope, name: string): Reference[] {
    return [owner, ...this.subclassesOf(owner)].flatMap((member) => [
      ...this.to(member),
      ...[name, 'cls', '__class__']
        .flatMap((word) => referencesIn(moduleAround(member)).get(word) ?? [])
        .filter((use) => contains(member.node, use)),
    ]);
  }

  /** The reads of one variable. An import of it under another name is passed to `onAlias`. */
  private usesOf(owner: Scope, name: string, onAlias: (owner: Scope, name: string) => void): Reference[] {
    const bindings = owner.bindings.get(name);
    const isTheVariable = (use: Reference): boolean =>
      use.kind === 'Name' && bindings !== undefined && bindingsAt(use) === bindings;
    const own = (referencesIn(moduleAround(owner)).get(name) ?? []).filter(isTheVariable);
    if (owner.kind === 'function') return own;
    if (owner.kind === 'class') {
      const attributes = this.filesUsingMember(owner, name)
        .flatMap((file) => referencesIn(parseFile(file).module).get(name) ?? [])
        .filter((use) => use.kind === 'Attribute' && this.mayBeInstance(use.value, owner));
      return [...own, ...attributes];
    }
    const elsewhere = this.filesUsingGlobal(owner, name).flatMap((file) => {
      const { module } = parseFile(file);
      for (const statement of module.imports)
        for (const { name: imported, asname } of statement.names)
          if (imported === name && asname && statement.kind === 'ImportFrom') onAlias(scopeOf(statement), asname);
      return (referencesIn(module).get(name) ?? []).filter((use) =>
        use.kind === 'Name'
          ? (bindingsAt(use)?.some(({ kind }) => kind === 'import') ?? module.bindings.has('*'))
          : this.lookup.resolve(use.value)?.kind === 'module',
      );
    });
    return [...own, ...elsewhere];
  }

  /** A file gets a module's name by importing it, or as an attribute of something that it imports. */
  private filesUsingGlobal({ path }: ModuleScope, name: string): SourceFile[] {
    const asAttribute = new Set(this.near(path, name, AS_ATTRIBUTE));
    return this.near(path, name, {}).filter((file) => {
      const isImported = importsIn(file).some((written) => written.name === name || written.name === '*');
      if (isImported && this.imports(file, path)) return true;
      return asAttribute.has(file) && (asAttribute.size <= MAX_FILES_OF_RARE_NAME || this.namesModule(file, path));
    });
  }

  /** At any depth. Most imports are direct, which is far quicker to see. */
  private imports(file: SourceFile, path: string): boolean {
    return this.project.imports.importedBy(file.path).has(path) || this.importersOf(path).has(file.path);
  }

  private readonly importersOf = memoise((path: string) => this.project.imports.importersOf([path]));

  private namesModule(file: SourceFile, path: string): boolean {
    return this.project.words.filesWith(stemOf(path)).includes(file);
  }

  /** A member with a common name is sought only in the class's family, and in files that name or import the class. */
  private filesUsingMember(owner: ClassScope, name: string): readonly SourceFile[] {
    const files = this.near(owner.path, name, AS_ATTRIBUTE);
    if (files.length <= MAX_FILES_OF_RARE_NAME) return files;
    const acquainted = this.acquaintedWith(owner);
    return files.filter(({ path }) => acquainted.has(path));
  }

  private readonly acquaintedWith = memoise((owner: ClassScope): ReadonlySet<string> => {
    const family = [owner, ...this.subclassesOf(owner)];
    const naming = family.flatMap((member) => this.near(member.path, shortName(member), {}));
    const importers = this.project.imports.to(owner.path).map(({ from }) => from);
    return new Set([...[...family.flatMap(this.lookup.mro), ...naming].map(({ path }) => path), ...importers]);
  });

  private mayBeInstance(receiver: Attribute['value'], owner: ClassScope): boolean {
    const here = scopeOf(receiver);
    const isSuper = receiver.kind === 'Call' && receiver.func.kind === 'Name' && receiver.func.id === 'super';
    const value = this.lookup.resolve(receiver);
    const type = value?.kind === 'instance' || value?.kind === 'class' ? value.definition : undefined;
    const definition = isSuper ? classAround(here) : type;
    // Data flow may know what an expression holds where the resolver does not, mostly close to the class.
    if (!definition)
      return !value && (here.path === owner.path || this.project.imports.importedBy(here.path).has(owner.path));
    // `self.method()` in a base class or a mixin runs the method of whichever class inherits both.
    const inherits = (child: ClassScope, base: ClassScope): boolean => this.lookup.mro(child).includes(base);
    if (inherits(definition, owner) || inherits(owner, definition)) return true;
    const isSelf = isSuper || definition === classAround(here);
    const isWidelyUsed = this.near(owner.path, shortName(owner), {}).length > MAX_FILES_OF_RARE_NAME;
    if (!isSelf || isWidelyUsed) return false;
    return this.subclassesOf(owner).some((child) => inherits(child, definition));
  }

  /** The files that have a word and are joined to this one by imports. */
  private near(path: string, word: string, surroundings: Surroundings): SourceFile[] {
    const { words, imports } = this.project;
    return words
      .filesWith(word, surroundings)
      .filter((file) => file.path === path || (this.includes(file) && imports.connectedTo(path).has(file.path)));
  }
}

function bindingsAt(name: Name): ReturnType<Scope['bindings']['get']> {
  const [innermost] = variablesFor(name.id, name);
  return innermost?.bindings;
}

function isAnother(value: Value | undefined, definition: Scope): boolean {
  return (value?.kind === 'function' || value?.kind === 'class') && value.definition !== definition;
}

/** The variables that are given a definition, alone or in a table: `alias = f`, `self.handlers = {'a': f}`. */
function variablesGiven(use: Node): [owner: Scope, name: string][] {
  const { parent } = use;
  if (parent && /^(List|Tuple|Set|Dict|DictItem|IfExp|BoolOp)$/.test(parent.kind)) return variablesGiven(parent);
  if (parent?.kind !== 'Assign' || parent.value !== use) return [];
  const scope = scopeOf(parent);
  return parent.targets.flatMap((target): [Scope, string][] => {
    if (target.kind === 'Name') return [[scope, target.id]];
    const owner = classAround(scope);
    return target.kind === 'Attribute' && owner ? [[owner, target.attr]] : [];
  });
}
