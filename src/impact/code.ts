import type { Impact } from '../domain/impact.js';
import type { Program } from '../python/program.js';
import type { Side } from '../python/side.js';
import { apiChanges } from './api.js';
import { editsOf } from './edits.js';
import { describeEntry, rankedEntries } from './entries.js';
import { otherEntries } from './other-entries.js';
import { placeOf } from './part.js';
import { readFirst } from './read-first.js';
import { routeEntries } from './routes.js';
import { schemaChanges } from './schema.js';
import { testsReaching } from './tests.js';
import { UseGraph } from './use-graph.js';

/** Guards and writes are read for these alone. */
const ENTRY_POINTS_SHOWN = 20;

/** Only `entryPoints` is cut short, and `reached` counts them all. */
export type CodeImpact = Omit<Impact, 'totals'> & { reached: number };

/** What the Python and the templates of a change touch. */
export async function codeImpact(program: Program, base: Side): Promise<CodeImpact> {
  const { edits, isPartial: hasMoreEdits } = await editsOf(program);
  const graph = new UseGraph(program, edits);
  const routes = routeEntries(program, base, graph);
  const entries = rankedEntries([...routes, ...(await otherEntries(program, base, graph, routes))]);
  const shown = entries.slice(0, ENTRY_POINTS_SHOWN).map((entry) => describeEntry(entry, program));
  const { tests, untested, isPartial } = testsReaching(program, graph, entries);
  const changes = [...schemaChanges(program, base), ...(await apiChanges(program, base))];
  return {
    entryPoints: shown,
    reached: entries.length,
    changes,
    tests,
    untested: untested.map(placeOf),
    readFirst: readFirst({ graph, entries, shown, changes, untested }),
    cutShort: graph.isPartial || hasMoreEdits ? ['entryPoints', 'tests'] : isPartial ? ['tests'] : undefined,
  };
}
