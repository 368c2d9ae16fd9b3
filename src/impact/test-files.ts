import { isTestFile } from '../change/test-code.js';
import type { SourceFile } from '../domain/change.js';
import { testsIn } from '../python/models/runtime/test-cases.js';
import type { Program } from '../python/program.js';
import { referencesIn } from '../python/semantic/names/references.js';
import { shortName } from '../python/semantic/scopes/methods.js';
import type { ClassScope, FunctionScope, ModuleScope, Scope } from '../python/semantic/scopes/scope.js';
import type { Node } from '../python/syntax/ast.js';
import { memoise } from '../support/memoise.js';
import { partsAt } from './use-graph.js';

/** How much of the tests is parsed, in characters, besides the files that the change edits. */
const MAX_READ = 400_000;
/** A member that more test files than this name is sought only in those that can know its class. */
const MAX_FILES_OF_RARE_NAME = 8;
const SET_UP = /^(async)?set_?up/i;

/** A place in a test that evidently runs something. Undefined stands for one that may. */
export type Sighting = Node | undefined;

/** A project's tests. They are parsed as they are asked for, up to a limit, so the nearest should be asked for first. */
export class TestFiles {
  isPartial = false;
  private readonly files: ReadonlySet<SourceFile>;
  private left = MAX_READ;

  constructor(private readonly program: Program) {
    this.files = new Set([...program.snapshot.python.values()].filter(isTestFile));
  }

  get any(): boolean {
    return this.files.size > 0;
  }

  /** Those that may use a name of the file at `path`, or a member of `owner`. Undefined stands for one that was not read. */
  naming(name: string, path: string, owner?: ClassScope): (ModuleScope | undefined)[] {
    const { words, imports } = this.program.index.project;
    const found = words.filesWith(name, owner ? { before: '\\.' } : {}).filter((file) => this.files.has(file));
    if (owner && found.length <= MAX_FILES_OF_RARE_NAME) return found.map(this.open);
    if (!owner) {
      const importers = found.length > 0 ? this.importersOf(path) : undefined;
      return found.filter((file) => importers?.has(file.path)).map(this.open);
    }
    const acquainted = new Set(words.filesWith(shortName(owner)));
    return found.map((file) =>
      acquainted.has(file) || imports.importedBy(file.path).has(path) ? this.open(file) : undefined,
    );
  }

  /** Those whose text has all of these strings. */
  containing(texts: readonly string[]): (ModuleScope | undefined)[] {
    return [...this.files].filter(({ text }) => texts.every((each) => text.includes(each))).map(this.open);
  }

  /** The tests that run a node of their file: themselves, or through its helpers, fixtures and set-up. */
  testsRunning(node: Node): FunctionScope[] {
    const module = this.program.index.moduleOf(node);
    const parts = partsAt(node);
    const seen = new Set<Scope | string>();
    for (const part of parts) {
      const { scope } = part;
      const key = part.kind === 'variable' ? `${scope.name}.${part.name}` : scope;
      if (seen.has(key)) continue;
      seen.add(key);
      const name = part.kind === 'variable' ? part.name : shortName(scope);
      if (part.kind === 'scope' && (scope.kind === 'module' || this.testsOf(module).has(scope))) continue;
      const owner = part.kind === 'variable' || scope.kind === 'module' ? scope : scope.parent;
      if (owner.kind === 'function') parts.push({ kind: 'scope', scope: owner });
      else {
        const isInOwner = (user: Scope): boolean => owner.kind === 'module' || user.name.startsWith(`${owner.name}.`);
        const given = module.functions.filter(
          (each) => SET_UP.test(name) || each.node.parameters.some((one) => one.name === name),
        );
        const users = (referencesIn(module).get(name) ?? []).flatMap((use) => partsAt(use));
        parts.push(
          ...[...users, ...given.map((each) => ({ kind: 'scope', scope: each }) as const)].filter((user) =>
            isInOwner(user.scope),
          ),
        );
      }
    }
    return testsIn(module).filter((test) => seen.has(test));
  }

  private readonly testsOf = memoise((module: ModuleScope) => new Set<Scope>(testsIn(module)));

  private readonly importersOf = memoise((path: string) => this.program.index.project.imports.importersOf([path]));

  private readonly open = memoise((file: SourceFile): ModuleScope | undefined => {
    const { index, change } = this.program;
    const cost = change.changedPaths.has(file.path) ? 0 : file.text.length;
    if (cost > this.left) return void (this.isPartial = true);
    this.left -= cost;
    return index.moduleAt(file.path);
  });
}
