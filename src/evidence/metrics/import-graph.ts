import { isForTypeCheckers } from '../breakage/guards.js';
import { inside, moduleAt } from '../breakage/locations.js';
import { type Import, levelOf, moduleNamed } from '../breakage/ownership.js';
import type { CodeIndex } from '../index/code-index.js';
import { oncePer } from '../index/memo.js';
import type { ModuleScope } from '../index/scope.js';
import type { Alias } from '../syntax/ast.js';
import { ancestorsOf } from '../syntax/walk.js';
import { measuredModules } from './measured.js';

export interface ImportEdge {
  readonly from: string;
  readonly to: string;
  readonly statement: Import;
}

/** For each file's path, the first import of each other file of the project that runs when it is imported. */
export type ImportGraph = ReadonlyMap<string, readonly ImportEdge[]>;

export const importGraphOf = oncePer(
  (index: CodeIndex): ImportGraph => new Map(measuredModules(index).map((each) => [each.path, edgesFrom(index, each)])),
);

function edgesFrom(index: CodeIndex, { path, imports }: ModuleScope): ImportEdge[] {
  const edges = new Map<string, ImportEdge>();
  for (const statement of imports.filter((each) => runsOnImport(index, each))) {
    for (const alias of statement.names) {
      const to = targetOf(index, statement, alias, path)?.path;
      if (to && to !== path && !edges.has(to)) edges.set(to, { from: path, to, statement });
    }
  }
  return [...edges.values()];
}

/** The file of the project that one name of an import loads. */
export function targetOf(index: CodeIndex, statement: Import, alias: Alias, from: string): ModuleScope | undefined {
  const source = index.importModule(moduleNamed(statement, alias), levelOf(statement), from);
  if (source?.kind !== 'module') return undefined;
  // A module's own packages are loaded before it whatever it imports, so naming one adds nothing.
  if (statement.kind === 'Import') return from.startsWith(`${source.location}/`) ? undefined : source.module;
  return (moduleAt(index, inside(source.location, alias.name)) ?? source).module;
}

function runsOnImport(index: CodeIndex, statement: Import): boolean {
  const isDeferred = ancestorsOf(statement).some(
    (outer) => outer.kind === 'FunctionDef' || (outer.kind === 'If' && index.textOf(outer.test).includes('__main__')),
  );
  return !isDeferred && !isForTypeCheckers(statement);
}
