// The tests that reach a change, and the changed functions that none was seen to reach.
import { isTestPath } from '../change/test-code.js';
import type { NamedPlace } from '../domain/impact.js';
import type { Program } from '../python/program.js';
import { referencesIn } from '../python/semantic/names/references.js';
import { isProperty, shortName } from '../python/semantic/scopes/methods.js';
import { keepsSignature } from '../python/semantic/definitions/decorators.js';
import type { ClassScope, FunctionScope, ModuleScope } from '../python/semantic/scopes/scope.js';
import { groupBy } from '../support/group-by.js';
import { memoise } from '../support/memoise.js';
import { append } from '../support/multimap.js';
import type { Entry } from './entries.js';
import { type Edit, placeOfScope } from './part.js';
import { requestsTo } from './test-requests.js';
import { type Sighting, TestFiles } from './test-files.js';
import type { UseGraph, Vertex } from './use-graph.js';
import { isSpecialMethod, means, nameOf, ownerOf } from './uses.js';

export function testsReaching(
  program: Program,
  graph: UseGraph,
  entries: readonly Entry[],
): { tests: NamedPlace[]; untested: Edit[]; isPartial: boolean } {
  const files = new TestFiles(program);
  const entriesAt = new Map<Vertex, Entry[]>();
  for (const entry of entries) for (const start of entry.starts) append(entriesAt, start, entry);
  const requests = requestsTo(program, files);
  const tests = new Set<FunctionScope>();
  /** Those that a test reaches or may reach. */
  const excused = new Set<Vertex>();

  const note = (found: readonly Sighting[], needs?: ClassScope): boolean => {
    // Which subclass a test runs is not known, unless its file speaks of it.
    const word = needs && new RegExp(shortName(needs), 'i');
    const fits = memoise((module: ModuleScope) => word?.test(module.file.text) !== false);
    for (const node of found)
      if (node && fits(program.index.moduleOf(node))) for (const test of files.testsRunning(node)) tests.add(test);
    return found.length > 0;
  };
  for (const entry of entries) if (entry.starts.length === 0 && entry.status !== 'removed') note(requests(entry));
  for (const vertex of graph.reached) {
    const isSeen = note(
      [...usesInTests(vertex, program, files), ...(entriesAt.get(vertex) ?? []).flatMap(requests)],
      vertex.needs,
    );
    const isOpenEnded = !vertex.isSearched || [...vertex.users.keys()].some(({ way }) => !way);
    if (isSeen || isOpenEnded || (!entriesAt.has(vertex) && hasHiddenUsers(vertex, program))) excused.add(vertex);
  }
  const uses = groupBy(
    graph.reached.flatMap((used) => [...used.users.keys()].map((user) => ({ used, user }))),
    ({ user }) => user,
  );
  for (const vertex of excused) for (const { used } of uses.get(vertex) ?? []) excused.add(used);

  const edited = new Set(program.changed.map(({ head }) => head));
  const untested = [...graph.edits].flatMap(([edit, vertex]) =>
    edit.kind === 'scope' && edit.scope.kind === 'function' && !(files.any && excused.has(vertex)) ? edit : [],
  );
  return {
    tests: [...tests].sort((a, b) => Number(edited.has(b)) - Number(edited.has(a))).map(placeOfScope),
    untested: untested.sort((a, b) => b.size - a.size),
    isPartial: files.isPartial,
  };
}

/**
 * Whether a part may be run in a way that was not followed: by a route of a kind that is not read, by a library to
 * which a decorator hands it, or by another file that has its name.
 */
function hasHiddenUsers({ part, users, wirings }: Vertex, { index }: Program): boolean {
  if (wirings.length > 0) return true;
  if (part.kind !== 'scope' || part.scope.kind !== 'function') return false;
  const { scope } = part;
  const isElsewhere = (path: string): boolean => path !== scope.path && !isTestPath(path);
  if (shortName(scope).startsWith('__')) return !ownerOf(part);
  if (users.size === 0 && !keepsSignature(index, scope) && !isProperty(scope)) return true;
  const isUnplaced = ownerOf(part)
    ? [...users.keys()].every((user) => user.part.kind !== 'template' && ownerOf(user.part) === ownerOf(part))
    : users.size === 0;
  return (
    isUnplaced &&
    index.project.words.filesWith(shortName(scope), { before: '\\.' }).some(({ path }) => isElsewhere(path))
  );
}

function usesInTests({ part }: Vertex, { index }: Program, files: TestFiles): Sighting[] {
  if (part.kind === 'template' || (part.kind === 'scope' && part.scope.kind === 'module')) return [];
  const owner = ownerOf(part);
  const name = owner && isSpecialMethod(part) ? shortName(owner) : nameOf(part);
  const isMember = owner && !isSpecialMethod(part);
  return files.naming(name, part.scope.path, isMember ? owner : undefined).flatMap((module): Sighting[] => {
    if (!module) return [undefined];
    return (referencesIn(module).get(name) ?? []).flatMap((use) => {
      if (isMember && use.kind === 'Name') return [];
      const isOwn = use.kind === 'Name' && index.bindingsOf(use).some(({ kind }) => kind !== 'import');
      const isForeign = !isMember && use.kind === 'Attribute' && index.resolve(use.value)?.kind !== 'module';
      const isMeant = isOwn || isForeign ? false : means(use, part, index);
      return isMeant === false ? [] : [isMeant && use];
    });
  });
}
