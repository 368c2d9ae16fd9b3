import { setFlagsFromString } from 'node:v8';

/** V8 complains of a flag that it does not know, and a later one may have dropped these. */
const NEWEST_NODE = 24;

/**
 * A review is over before V8's costliest optimisations pay back: they take a quarter of its processor time, on cores
 * that the linters need. V8 also lets a large heap grow fourfold before it collects.
 * The flags hold for the whole process, so only the CLI and the action set them.
 */
export function tuneEngine(): void {
  if (Number.parseInt(process.versions.node) > NEWEST_NODE) return;
  setFlagsFromString('--no-turbo-inlining --wasm-tiering-budget=50000000 --heap-growing-percent=50');
}
