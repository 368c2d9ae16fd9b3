// The packages that a change adds, removes or asks for in another version.
import type { Change, Snapshot } from '../domain/change.js';
import type { ContractChange } from '../domain/impact.js';
import { dependenciesIn } from '../python/models/packaging/dependency-files.js';
import { plain } from '../python/models/packaging/distributions.js';
import { distinct } from '../support/distinct.js';
import { groupBy } from '../support/group-by.js';

/** Python itself, and the sections of Pipfile.lock. */
const NO_PACKAGE = /^(python|_meta|hash|requires|default|develop)$|\[/;

interface Listed {
  readonly name: string;
  readonly version: string;
  readonly path: string;
  readonly isLocked: boolean;
  readonly text: string;
}

/** `paths` are the changed files that list dependencies. What only a lock file changes comes last. */
export async function dependencyChanges(
  { head, base = head }: Change,
  paths: readonly string[],
): Promise<ContractChange[]> {
  const sides = await Promise.all(
    paths.toSorted().map((path) => Promise.all([listedIn(base, path), listedIn(head, path)])),
  );
  // A lock file that comes or goes as a whole changes how packages are pinned, and not which are used.
  const isWholeLock = (some: Listed[], others: Listed[]): boolean => others.length === 0 && some[0]?.isLocked === true;
  const readable = sides.flatMap(([before, after]) =>
    before && after && !isWholeLock(before, after) && !isWholeLock(after, before) ? { before, after } : [],
  );
  const changes = [false, true].flatMap((isLock) => {
    const packagesIn = (side: 'before' | 'after'): Map<string, Listed[]> =>
      groupBy(
        readable.flatMap((file) => file[side]).filter(({ isLocked }) => isLocked === isLock),
        ({ name }) => plain(name),
      );
    const [before, after] = [packagesIn('before'), packagesIn('after')];
    return distinct([...after.keys(), ...before.keys()]).flatMap((key) =>
      changeOf(before.get(key) ?? [], after.get(key) ?? []),
    );
  });
  return distinct(changes, ({ name }) => plain(name));
}

/** Undefined for a file that cannot be read, which says nothing about what it had. */
async function listedIn(snapshot: Snapshot, path: string): Promise<Listed[] | undefined> {
  if (!snapshot.paths.has(path)) return [];
  const text = await snapshot.read(path);
  if (text === undefined) return undefined;
  const { names, versions = [], kind } = dependenciesIn(path, text);
  if (kind === 'unknown' && names.length === 0) return undefined;
  const byName = groupBy(versions, ([name]) => name);
  const isLocked = /\.lock$|pylock/.test(path);
  return distinct(names.filter((name) => !NO_PACKAGE.test(name))).flatMap((name) =>
    (byName.get(name) ?? [[name, '']]).map(([, version]) => ({
      name,
      version: version.replace(/^==?(?=\d)/, ''),
      path,
      isLocked,
      text,
    })),
  );
}

function changeOf(before: readonly Listed[], after: readonly Listed[]): ContractChange[] {
  const onlyIn = (some: readonly Listed[], others: readonly Listed[]): Listed | undefined =>
    some.find(({ version }) => !others.some((other) => other.version === version));
  const [was, is] = [onlyIn(before, after), onlyIn(after, before)];
  const found = is ?? was;
  if (!found) return [];
  const place = { kind: 'dependency', name: found.name, path: found.path, line: lineOf(found) } as const;
  if (before.length === 0) return [{ ...place, status: 'new', detail: found.version || undefined }];
  if (after.length === 0) return [{ ...place, status: 'removed' }];
  return is
    ? [
        {
          ...place,
          status: 'changed',
          detail: `${(was ?? before[0])?.version || 'any version'} to ${is.version || 'any version'}`,
        },
      ]
    : [];
}

function lineOf({ name, version, text, isLocked }: Listed): number {
  const lines = text.replaceAll('\0', '').split(/\r\n?|\n/);
  const isNamed = (line: string): boolean =>
    line
      .replace(/#.*/, '')
      .split(/[^\w.-]+/)
      .includes(name);
  const exact = lines.findIndex(
    (line) => isNamed(line) && (isLocked ? line.startsWith('name') : line.replace(/\s/g, '').includes(version)),
  );
  return Math.max(exact < 0 ? lines.findIndex(isNamed) : exact, 0) + 1;
}
