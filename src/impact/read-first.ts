// The few places that a person should read first: what opens a door or loses data, then the edits that matter most.
import type { ContractChange, ReachedEntryPoint } from '../domain/impact.js';
import type { Step } from '../domain/observation.js';
import { distinct } from '../support/distinct.js';
import { groupBy } from '../support/group-by.js';
import { listOf, plural } from '../support/words.js';
import type { Entry } from './entries.js';
import { type Edit, placeOf } from './part.js';
import type { UseGraph } from './use-graph.js';

const SHOWN = 3;
/** Only the largest edits are ranked, as each needs a search of the graph. */
const MAX_RANKED = 60;

interface Known {
  readonly graph: UseGraph;
  readonly entries: readonly Entry[];
  readonly shown: readonly ReachedEntryPoint[];
  readonly changes: readonly ContractChange[];
  readonly untested: readonly Edit[];
}

/** `about` is the line of its definition, so that none is listed twice. */
type Reason = Step & { readonly about?: number };

export function readFirst(known: Known): Step[] {
  const { shown, changes } = known;
  const at = ({ path, line }: Pick<Step, 'path' | 'line'>, note: string): Reason => ({ path, line, note });
  const opened = shown.flatMap((entry) =>
    entry.lostGuards ? at(entry, `\`${entry.label}\` no longer requires ${listOf(entry.lostGuards)}`) : [],
  );
  const unguarded = shown
    .filter(({ kind, status, writes, guards }) => kind === 'route' && status === 'new' && writes && guards.length === 0)
    .map((entry) => at(entry, `\`${entry.label}\` is new and writes, and no access check was found`));
  // A removed name's line is in the base, where a reader cannot be sent.
  const altered = changes
    .filter(
      ({ status, detail = '' }) =>
        status === 'changed' && !/^(now takes|altered|may now|gains|a migration changes a)/.test(detail),
    )
    .map((each) =>
      at(each, `\`${each.name}\` changes in the ${each.kind === 'api' ? 'public API' : 'schema'}: ${each.detail}`),
    );
  const reasons = [...opened.slice(0, 2), ...unguarded.slice(0, 1), ...altered.slice(0, 1), ...weightyEdits(known)];
  return distinct(reasons, ({ path, line, about = line }) => `${path}:${about}`)
    .slice(0, SHOWN)
    .map(({ path, line, note }) => ({ path, line, note }));
}

/** An edit weighs more the larger it is, the more entry points reach it, and if no test does. */
function weightyEdits({ graph, entries, untested }: Known): Reason[] {
  const isUntested = new Set(untested);
  return [...graph.edits]
    .filter(([edit]) => edit.kind !== 'scope' || edit.scope.kind === 'function' || !edit.isNew)
    .filter(
      ([edit]) =>
        !(
          edit.isNew &&
          edit.kind === 'scope' &&
          edit.scope.kind === 'function' &&
          edit.scope.parent.kind === 'function'
        ),
    )
    .sort(([a], [b]) => b.size - a.size)
    .slice(0, MAX_RANKED)
    .map(([edit, vertex]) => {
      const above = graph.above(vertex);
      const reaching = entries.filter(({ starts }) => starts.some((start) => above.has(start)));
      const isCode = edit.kind === 'scope' && edit.scope.kind === 'function';
      const weight =
        Math.log2(1 + (isCode ? edit.size : 1)) * (1 + Math.log2(1 + reaching.length)) * (isUntested.has(edit) ? 2 : 1);
      return { edit, reaching, weight, isCode };
    })
    .filter(({ reaching, isCode }) => isCode || reaching.length > 0)
    .sort((a, b) => b.weight - a.weight)
    .map(({ edit, reaching, isCode }) => {
      const { name, path, line } = placeOf(edit);
      const kinds = [...groupBy(reaching, ({ kind }) => kind)]
        .sort(([, a], [, b]) => b.length - a.length)
        .map(([kind, all]) => plural(all.length, kind));
      const reach = reaching.length === 1 ? `\`${reaching[0]?.label}\` reaches it` : `${listOf(kinds)} reach it`;
      const facts = [
        `\`${name}\` ${edit.isNew ? 'is new' : isCode ? `has ${plural(edit.size, 'changed line')}` : 'changes'}`,
        ...(reaching.some(({ label }) => label !== name) ? [reach] : []),
        ...(isUntested.has(edit) ? ['no test was seen to reach it'] : []),
      ];
      return { path, line: edit.isNew ? line : edit.line, about: line, note: facts.join('; ') };
    });
}
