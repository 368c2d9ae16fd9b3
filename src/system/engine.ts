import { setFlagsFromString } from 'node:v8';

/** V8 complains of a flag that it does not know, and a later one may have dropped these. */
const NEWEST_NODE = 24;

const FLAGS = [
  // A review is over before the costliest optimisations pay back. On Node 20 they take a quarter of its processor time.
  '--no-turbo-inlining',
  // Syntax trees stay alive, so collecting a small nursery only copies them.
  '--semi-space-growth-factor=16',
  // A large heap would otherwise grow up to fourfold between collections.
  '--heap-growing-percent=50',
];

/** Optimises only the hottest functions, which leaves the second core to the linters. It is for Node 20 alone. */
const NODE_20_FLAG = '--interrupt-budget=500000';

/** The flags hold for the whole process, so the CLI and the action set them and the library does not. */
export function tuneEngine(): void {
  const major = Number.parseInt(process.versions.node);
  if (major <= NEWEST_NODE) setFlagsFromString(FLAGS.join(' '));
  if (major === 20) setFlagsFromString(NODE_20_FLAG);
}
