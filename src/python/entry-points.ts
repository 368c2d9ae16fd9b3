import { isTestPath } from '../change/test-code.js';
import type { Change } from '../domain/change.js';
import { type EntryPoint, firstAnswer, type Framework } from './models/framework.js';
import { callsIn } from './models/wiring/wiring.js';
import { type Reach, reachOf, type Seeds } from './semantic/reach/reach.js';
import { shortName } from './semantic/scopes/methods.js';
import type { Scope } from './semantic/scopes/scope.js';
import type { Side } from './side.js';

/** `framework` is the name of the one that found it, or `configuration`. */
export type FoundEntryPoint = EntryPoint & { readonly framework: string };

/**
 * The reach of a change and the entry points that lead to it. Each can widen the other: a changed file may wire a
 * handler that it does not name in code, and a hook is set off by code that never names it.
 */
export async function reachAndEntryPoints(
  change: Change,
  side: Side,
  seeds: Seeds,
): Promise<{ reach: Reach; entryPoints: FoundEntryPoint[] }> {
  const { index, used } = side;
  const reach = reachOf(index, seeds);
  const entryPoints = await entryPointsIn(side, reach);
  const withChangedSpecification = used.filter(({ wiringFiles }) =>
    [...(wiringFiles?.(index, side.snapshot.paths) ?? [])].some((path) => change.changedPaths.has(path)),
  );
  const isWiredByChange = ({ kind, wiring, framework }: FoundEntryPoint): boolean =>
    (change.changedPaths.has(wiring.path) || withChangedSpecification.some(({ name }) => name === framework)) &&
    kind !== 'import' &&
    kind !== 'command';
  const wired = entryPoints.flatMap((entry) => (isWiredByChange(entry) ? entry.scope : []));
  // The base has the head's callers already.
  const hooks = seeds.known ? [] : entryPoints.filter(({ scope }) => reach.scopes.has(scope));
  const indirect = seeds.known ? [] : used.flatMap((framework) => framework.indirectCallers?.(index, reach) ?? []);
  const triggers = [...hooks.flatMap((hook) => triggersOf(hook, side)), ...indirect];
  if ([...wired, ...triggers].every((scope) => reach.scopes.has(scope))) return { reach, entryPoints };
  return reachAndEntryPoints(change, side, {
    ...seeds,
    affected: [...seeds.affected, ...wired, ...triggers],
    callees: [...seeds.callees, ...triggers],
  });
}

/** At least those that run a scope of the reach. */
export async function entryPointsIn(side: Side, reach: Reach): Promise<FoundEntryPoint[]> {
  return (await Promise.all(side.used.map((framework) => entryPointsOf(framework, side, reach)))).flat();
}

async function entryPointsOf(
  framework: Framework,
  { index, snapshot, problems }: Side,
  reach: Reach,
): Promise<FoundEntryPoint[]> {
  try {
    const files = new Map<string, string>();
    for (const path of framework.wiringFiles?.(index, snapshot.paths) ?? [])
      files.set(path, (await snapshot.read(path)) ?? '');
    return Array.from(framework.entryPoints?.(index, reach, files) ?? [], (entry) => ({
      ...entry,
      framework: framework.name,
    }));
  } catch (error) {
    problems.fail(`finding the entry points of ${framework.name}`, error);
    return [];
  }
}

/** The scopes whose writes set a save hook off, among the files that name its model or import the model's file. */
function triggersOf(entry: EntryPoint, { index, used }: Side): Scope[] {
  if (entry.kind !== 'save-hook' || !entry.model) return [];
  const { model, event } = entry;
  const importers = index.project.imports.to(model.path).map(({ from }) => from);
  return [...new Set([...index.pathsMentioning(shortName(model)), ...importers])]
    .flatMap((path) => (isTestPath(path) ? [] : (index.moduleAt(path) ?? [])))
    .flatMap((module) => callsIn([module]))
    .filter((call) => {
      const effect = firstAnswer(used, (framework) => framework.effectOf?.(call, index));
      return effect?.kind === 'database' && effect.model === model && effect.fires?.includes(event);
    })
    .map((call) => index.scopeOf(call));
}
