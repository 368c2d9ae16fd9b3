import { getHeapStatistics } from 'node:v8';

/** The rest is room for the file in hand. */
const USABLE_SHARE = 0.8;

/** Node aborts when its heap is full, with no report and no clean-up. This gives up in time, and says what helps. */
export function checkHeap(): void {
  const { used_heap_size: used, heap_size_limit: limit } = getHeapStatistics();
  if (used <= limit * USABLE_SHARE) return;
  const mib = Math.round(limit / 2 ** 20);
  throw new Error(
    `the code does not fit in Node's ${mib} MiB of memory. Set NODE_OPTIONS=--max-old-space-size=${2 * mib}`,
  );
}
