import { posix } from 'node:path';
import type { Change, Snapshot } from '../domain/change.js';
import type { Gap } from '../domain/observation.js';
import { isCheckedAgainstPython, isSql, mayWirePython } from './wiring-files.js';
import { Contents } from './contents.js';
import { reviewedFile } from './hunks.js';
import type { Location } from './locate.js';
import { findRenames } from './renames.js';
import { exclusions, hasHeader, unreviewed } from './scope.js';
import { type LoadedSnapshot, readTrees } from './snapshots.js';
import { fileDigest } from './source-file.js';
import { differs, isNotebook, isWithin, mayBePython, PYTHON_SUFFIX, type Tree } from './tree.js';

/** The snapshots of a review, read but not yet compared: which files count depends on settings that they hold. */
export interface Sides {
  location: Location;
  head: LoadedSnapshot;
  base?: LoadedSnapshot;
  /** Where settings come from: the tip of the base branch, or the target itself when there is no base. */
  trusted: Snapshot;
  changedPaths: ReadonlySet<string>;
  /** Each branch of a merge in progress, as another base. */
  merged: readonly { base: LoadedSnapshot; changedPaths: ReadonlySet<string> }[];
}

export async function readSides(location: Location): Promise<Sides> {
  const changedSince = (tree: Tree): Set<string> =>
    new Set(
      [...tree.keys(), ...location.head.keys()].filter((path) => differs(location.head.get(path), tree.get(path))),
    );
  const changedPaths = location.base ? changedSince(location.base) : new Set<string>();
  const withPython =
    !location.base ||
    [...changedPaths].some((path) =>
      [mayBePython, isNotebook, mayWirePython, isCheckedAgainstPython, isSql].some((is) => is(path)),
    );
  const trees = [location.head, location.base ?? [], location.tip ?? [], location.merged ?? []].flat();
  const touched = (path: string): boolean =>
    location.base ? changedPaths.has(path) : location.targets.some((target) => isWithin(path, target));
  const snapshotOf = await readTrees(new Contents(location.root, location.git), trees, withPython, touched);
  const head = snapshotOf(location.head);
  const base = location.base && snapshotOf(location.base);
  const merged = (location.merged ?? []).map((tree) => ({ base: snapshotOf(tree), changedPaths: changedSince(tree) }));
  return {
    location,
    head,
    base,
    trusted: location.tip ? snapshotOf(location.tip) : (base ?? head),
    changedPaths,
    merged,
  };
}

/** What there is to review, and what a reader must be told is not reviewed. */
export function compare(sides: Sides, exclude: readonly string[]): { change: Change; gaps: Gap[] } {
  const { location, head, base, changedPaths } = sides;
  const whyExcluded = exclusions(exclude, location.targets, sides);
  const isTarget = (path: string): boolean => location.targets.some((target) => isWithin(path, target));
  const inScope = (path: string): boolean => isTarget(path) && !whyExcluded(path);
  const touched = (path: string): boolean =>
    isTarget(path) && (!base || changedPaths.has(path)) && !isSettledByMerge(path, sides);

  const live = [...head.python.values()].filter((file) => touched(file.path) && inScope(file.path));
  // Code that arrives from an excluded folder was never reviewed, so it is no rename.
  const gone = [...(base?.python.values() ?? [])].filter(({ path }) => !head.paths.has(path) && !whyExcluded(path));
  const renames = findRenames(
    gone,
    live.filter((file) => !base?.python.has(file.path)),
  );
  const renamed = new Set(renames.values());
  const files = live
    .map((file) => ({ file, earlier: base?.python.get(file.path) ?? renames.get(file) }))
    .map(({ file, earlier }) => reviewedFile(file, earlier && !hasHeader(earlier) ? earlier : undefined))
    .filter((file) => file.base?.path !== file.head.path || fileDigest(file.base) !== fileDigest(file.head));
  const deleted = gone.filter((file) => isTarget(file.path) && !renamed.has(file));

  const gaps = [...location.head].flatMap(([path, entry]): Gap[] => {
    if (!touched(path)) return [];
    const problem = head.unreadable.get(path);
    const partly = head.python.has(path) || problem ? '' : unreviewed(path, entry, Boolean(base));
    const skipped = partly !== undefined && (whyExcluded(path) ?? partly);
    if (skipped) return [{ checker: 'all', path, reason: skipped, kind: 'skipped' }];
    if (!problem) return [];
    // A large file with no suffix is far more often a program or data than a script.
    const isPython = PYTHON_SUFFIX.test(path) || (base?.python.has(path) && !isNotebook(path));
    return [{ checker: 'all', path, reason: problem, kind: isPython ? 'failed' : 'skipped' }];
  });
  return { change: { head, base, files, deleted, changedPaths, inScope }, gaps };
}

/**
 * Whether a file is as a merged branch has it, and names no module that differs from that branch's.
 * Nothing in it can then be new, so it need not be checked.
 */
function isSettledByMerge(path: string, { head, merged }: Sides): boolean {
  const text = (): string => head.python.get(path)?.text ?? '';
  const isNamed = (other: string): boolean =>
    PYTHON_SUFFIX.test(other) && text().includes(posix.parse(other.replace(/\/__init__\.py$/, '')).name);
  return merged.some(({ changedPaths }) => !changedPaths.has(path) && ![...changedPaths].some(isNamed));
}
