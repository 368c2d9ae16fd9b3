import type { Route } from '../python/contexts/access/routes.js';
import type { NamedPlace, ReachedEntryPoint } from '../domain/impact.js';
import type { Program } from '../python/program.js';
import type { ClassScope, Scope } from '../python/semantic/scopes/scope.js';
import { distinct } from '../support/distinct.js';
import { compareText } from '../support/words.js';
import { placeOf, placeOfScope } from './part.js';
import type { Vertex } from './use-graph.js';
import { writesOf } from './writes.js';

/** An entry point, before the costly questions are asked of it. */
export interface Entry extends Pick<ReachedEntryPoint, 'label' | 'kind' | 'status' | 'lostGuards'> {
  /** Its handler, or the class that inherits one. */
  readonly scope: Scope;
  readonly self?: ClassScope;
  readonly route?: Route;
  /** The reached parts that it runs directly, the nearest first. */
  readonly starts: readonly Vertex[];
  readonly guards?: () => string[];
}

const STATUSES = ['removed', 'new', 'changed', undefined];
const KINDS = ['route', 'task', 'command', 'hook'];

/** Those that lose a guard come first, then the other marked ones, then the nearest. */
export function rankedEntries(entries: readonly Entry[]): Entry[] {
  const distance = ({ starts }: Entry): number => starts[0]?.way?.length ?? 0;
  const ranked = entries.toSorted(
    (a, b) =>
      Number(!a.lostGuards) - Number(!b.lostGuards) ||
      STATUSES.indexOf(a.status) - STATUSES.indexOf(b.status) ||
      distance(a) - distance(b) ||
      KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind) ||
      compareText(a.scope.path, b.scope.path) ||
      a.scope.node.line - b.scope.node.line ||
      compareText(a.label, b.label),
  );
  return distinct(ranked, ({ label, scope }) => `${label} ${scope.path} ${scope.name}`);
}

export function describeEntry(entry: Entry, program: Program): ReachedEntryPoint {
  const { label, kind, status, lostGuards, scope, starts } = entry;
  const own = placeOfScope(scope);
  const way: NamedPlace[] = (starts[0]?.way ?? []).map(placeOf).filter(({ name }) => !name.endsWith('<lambda>'));
  return {
    label,
    kind,
    path: own.path,
    line: own.line,
    status,
    guards: entry.guards?.() ?? [],
    lostGuards,
    writes: writesOf(entry, (status === 'removed' && program.base) || program),
    via: way.length > 0 ? distinct([own, ...way]) : [],
  };
}
