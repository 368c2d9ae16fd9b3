/** The languages whose comments do not start with `#`, by suffix. */
const MARKERS: readonly (readonly [path: RegExp, open: string, close?: string])[] = [
  [/\.([cm]?[jt]s|[jt]sx|go|rs|java|kts?|scala|groovy|gradle|swift|dart|cs|[ch](pp)?|cc|proto|scss|less)$/i, '//'],
  [/\.css$/i, '/*', '*/'],
  [/\.(sql|lua)$/i, '--'],
];

/** Undefined for a file whose comments start with `#`, or are not known. */
export function commentMarkers(path: string): { open: string; close?: string } | undefined {
  const [, open, close] = MARKERS.find(([pattern]) => pattern.test(path)) ?? [];
  return open ? { open, close } : undefined;
}
