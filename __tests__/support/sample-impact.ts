import type { Impact, NamedPlace, ReachedEntryPoint } from '../../src/domain/impact.js';

export const placeNamed = (name: string): NamedPlace => ({ name, path: 'shop/orders.py', line: 12 });

/** A guarded route whose handler calls `total`, which is changed. */
export function entryPointOf(overrides: Partial<ReachedEntryPoint> = {}): ReachedEntryPoint {
  const via = ['show_order', 'total'].map(placeNamed);
  const route = { label: 'GET /orders/<id>', kind: 'route', path: 'shop/views.py', line: 9 } as const;
  return { ...route, guards: ['a login'], writes: false, via, ...overrides };
}

/** Its totals follow from its lists. */
export function impactOf(overrides: Partial<Impact> = {}): Impact {
  const lists = { entryPoints: [], changes: [], tests: [], untested: [], readFirst: [], ...overrides };
  const { entryPoints, changes, tests, untested } = lists;
  return {
    totals: {
      entryPoints: entryPoints.length,
      changes: changes.length,
      tests: tests.length,
      untested: untested.length,
    },
    ...lists,
  };
}
