import type { Snapshot, SourceFile } from '../domain/change.js';
import { matcher } from '../support/path-patterns.js';
import { whyNotPython3 } from './not-python-3.js';
import { type Entry, isWithin, PYTHON_SUFFIX } from './tree.js';
import { listsDependencies, mayBeTemplate } from './wiring-files.js';

/** Other people's code. A project takes one back with a pattern such as `!vendor/`. */
const VENDORED = [
  'vendor/',
  '_vendor/',
  'vendored/',
  'third_party/',
  'node_modules/',
  'site-packages/',
  '.venv/',
  '/venv/',
];
const GENERATED_NAME = /_pb2(_grpc)?\.py$/;
const GENERATED_HEADER = /^#.*(@generated\b|generated\b.*\bdo not (edit|modify)|do not (edit|modify)\b.*\bgenerated)/i;
const HEADER_LINES = 5;
const HEADER_WIDTH = 300;

/** Tells why a Python file is left out of the review, if it is. */
export function exclusions(
  patterns: readonly string[],
  targets: readonly string[],
  { head, base = head }: { head: Snapshot; base?: Snapshot },
): (path: string) => string | undefined {
  const excluded = matcher(patterns);
  const vendored = matcher([...VENDORED, ...patterns]);
  const named = targets.filter((target) => target !== '' && (vendored(target) || vendored(`${target}/`)));
  const movesGenerated = [...base.python.values()].some((file) => !head.paths.has(file.path) && hasHeader(file));
  // Both sides must have the header: a change cannot exempt a file by adding one, and ends the exemption by removing it.
  const isGenerated = (path: string): boolean => {
    const versions = [base, head].flatMap((side) => side.python.get(path) ?? []);
    return (base.python.has(path) || movesGenerated) && versions.length > 0 && versions.every(hasHeader);
  };
  return (path) => {
    if (excluded(path)) return 'It is excluded by the configuration.';
    if (vendored(path) && !named.some((target) => isWithin(path, target)))
      return 'Vendored code is not reviewed. If it is yours, put a pattern such as `!vendor/` in `exclude`.';
    return GENERATED_NAME.test(path) || isGenerated(path)
      ? 'Generated code is not reviewed.'
      : whyNotPython3(path, head, base);
  };
}

export function hasHeader(file: SourceFile | undefined): boolean {
  return (
    file?.text.split('\n', HEADER_LINES).some((line) => GENERATED_HEADER.test(line.slice(0, HEADER_WIDTH))) ?? false
  );
}

/** What is left unchecked in something that is no Python file. A whole target lists only what looks reviewed. */
export function unreviewed(path: string, entry: Entry, isChanged: boolean): string | undefined {
  if (entry.kind === 'submodule') return 'Submodules are not reviewed.';
  // A link with no suffix may be a package or a script.
  if (entry.kind === 'link')
    return isChanged || PYTHON_SUFFIX.test(path) || !/\.\w+$/.test(path)
      ? 'Symbolic links are not followed.'
      : undefined;
  if (/\.(pyi|pyx|pxd)$/.test(path)) return 'Type stubs and Cython are not reviewed.';
  if (listsDependencies(path)) return 'Dependencies are compared with the imports; their versions are not reviewed.';
  if (mayBeTemplate(path)) return 'Templates are checked only for URL names, paths and unescaped input.';
  return isChanged ? 'In files that are not Python, the built-in rules look for credentials at most.' : undefined;
}
