// A tool may have run in a subfolder, in a container or on another machine. This finds the repository's file for each
// path that it wrote. Paths are only compared: none is opened.
import { posix } from 'node:path';
import type { ArtifactLocation, Run } from 'sarif';
import { attempt } from '../../support/attempt.js';
import { groupBy } from '../../support/group-by.js';

const ABSOLUTE = /^(\/|[a-z][\w+.-]*:\/)/i;
/** Installed code, whose files often have the same names as the project's. */
const INSTALLED = /\/((site|dist)-packages|node_modules|lib\/python[\d.]+)\//;
const MAX_BASES = 8;

/** The decoded path of a location, joined to its bases (SARIF 3.4). It stays relative where the run defines no base. */
export function writtenPath(location: ArtifactLocation | undefined, run: Run): string | undefined {
  let part = location?.uri ? location : run.artifacts?.[location?.index ?? -1]?.location;
  if (!part?.uri) return undefined;
  let path = decoded(part.uri);
  for (let hops = 0; hops < MAX_BASES && part?.uriBaseId && !ABSOLUTE.test(path); hops++) {
    part = run.originalUriBaseIds?.[part.uriBaseId];
    if (part?.uri) path = `${decoded(part.uri)}/${path}`;
  }
  return posix.normalize(path);
}

/** Not every tool encodes its paths, so one that cannot be decoded is taken as it stands. */
function decoded(uri: string): string {
  return plainPath((attempt(() => decodeURIComponent(uri)) ?? uri).replace(/^file:(\/\/localhost(?=\/))?/i, ''));
}

function plainPath(path: string): string {
  return path.replaceAll('\\', '/').replace(/^\/*([a-z]):\//i, (_, drive: string) => `/${drive.toUpperCase()}:/`);
}

export interface Checkout {
  root: string;
  paths: ReadonlySet<string>;
  /** Where in it the tool is most likely to have run, as prefixes of paths such as `web/`, the likeliest first. */
  folders: readonly string[];
}

/**
 * Makes a run's paths relative to the root. The tool is taken to have run in one folder: that which explains most of
 * them. The result need not be a file of the repository, and is undefined for a path outside it.
 */
export function pathFinder(written: readonly string[], checkout: Checkout): (path: string) => string | undefined {
  const distinct = [...new Set(written)];
  const absolute = distinct.filter((path) => ABSOLUTE.test(path));
  const relative = distinct.filter((path) => !ABSOLUTE.test(path));
  const root = posix.join(plainPath(checkout.root), '/');
  const prefix = absolute.some((path) => path.startsWith(root)) ? root : foreignRoot(absolute, checkout);
  const folder = workingFolder(relative, checkout);
  return (path) => {
    if (ABSOLUTE.test(path)) return prefix && path.startsWith(prefix) ? path.slice(prefix.length) : undefined;
    const joined = posix.join(folder, path);
    return joined.startsWith('../') ? undefined : joined;
  };
}

function foreignRoot(absolute: readonly string[], { paths }: Checkout): string | undefined {
  const prefixes = absolute.flatMap((path) =>
    [...path.matchAll(/\//g)].flatMap(({ index }) =>
      paths.has(path.slice(index + 1)) ? path.slice(0, index + 1) : [],
    ),
  );
  // Of equals, the shortest leaves the most of each path to match.
  return commonest(prefixes.filter((prefix) => !INSTALLED.test(prefix))).sort((a, b) => a.length - b.length)[0];
}

function workingFolder(relative: readonly string[], { paths, folders }: Checkout): string {
  const [likeliest = ''] = folders;
  if (relative.every((path) => paths.has(posix.join(likeliest, path)))) return likeliest;
  const byName = groupBy([...paths], (path) => posix.basename(path));
  const best = commonest(
    relative.flatMap((path) => {
      const ending = (byName.get(posix.basename(path)) ?? []).filter((file) => `/${file}`.endsWith(`/${path}`));
      return ending.map((file) => file.slice(0, -path.length));
    }),
  );
  return folders.find((folder) => best.includes(folder)) ?? (best.length === 1 ? best[0] : undefined) ?? likeliest;
}

function commonest(items: readonly string[]): string[] {
  const groups = [...groupBy(items, (item) => item)];
  const most = groups.reduce((count, [, same]) => Math.max(count, same.length), 0);
  return groups.flatMap(([item, same]) => (same.length === most ? item : []));
}
