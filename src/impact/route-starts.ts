import type { Route } from '../python/contexts/access/routes.js';
import type { Program } from '../python/program.js';
import type { Scope } from '../python/semantic/scopes/scope.js';
import type { Node } from '../python/syntax/ast.js';
import { groupBy } from '../support/group-by.js';
import { append } from '../support/multimap.js';
import type { UseGraph, Vertex } from './use-graph.js';

/** For a route, the reached parts that a request to it runs directly, the nearest first. */
export function startsOf({ index, entryPoints }: Program, graph: UseGraph): (route: Route) => Vertex[] {
  const vertices = new Map<Scope | Node, Vertex[]>();
  for (const vertex of graph.reached) {
    if (vertex.part.kind === 'scope') append(vertices, vertex.part.scope, vertex);
    for (const wiring of vertex.wirings) append(vertices, wiring, vertex);
  }
  const requests = entryPoints.flatMap((entry) => (entry.kind === 'request' ? entry : []));
  const wired = groupBy(requests, ({ wiredBy }) => wiredBy);

  return ({ view, handler, wiring, path, methods, isDjango }) => {
    const lineage: readonly Scope[] = view.kind === 'class' ? index.mro(view) : [];
    // Django calls such methods as `perform_create` and `form_valid` for one action.
    const hooks = (isDjango ? (wired.get(wiring) ?? []) : []).filter(
      (entry) =>
        entry.route === path && typeof entry.methods === 'object' && entry.methods.some((one) => methods.includes(one)),
    );
    const keys = [handler ?? view, view, ...hooks.map(({ scope }) => scope), wiring];
    return [...new Set(keys.flatMap((key) => vertices.get(key) ?? []))]
      .filter(({ part }) => part.kind !== 'scope' || !part.receiver || lineage.includes(part.receiver))
      .sort((a, b) => (a.way?.length ?? 0) - (b.way?.length ?? 0));
  };
}
