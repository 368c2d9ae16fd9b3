import { groupBy } from '../../support/group-by.js';
import type { Task } from './tasks.js';

/** A process never frees a syntax tree, so its share of the lines bounds its memory. */
const MAX_LINES = 25_000;
/** What a file costs beyond its lines. */
const LINES_PER_FILE = 50;
/** The rules keep one core busy, so a process on the last core pays only with this many times the least work. */
const LAST_CORE_FACTOR = 3;

/** Divides tasks evenly among processes, and starts no process for fewer than `minLines`. */
export function batchesOf(tasks: readonly Task[], workers: number, minLines: number): Task[][] {
  // Neighbours with one setup import the same modules, which a process then reads once.
  const bySetup = groupBy(tasks, ({ side, config, imports }) => [side, config?.path, imports?.roots].join('\0'));
  const total = tasks.reduce((sum, task) => sum + weightOf(task), 0);
  const cores = total >= workers * minLines * LAST_CORE_FACTOR ? workers : workers - 1;
  const count = Math.max(Math.ceil(total / MAX_LINES), Math.min(cores, Math.floor(total / minLines)));

  let before = 0;
  const batches = groupBy([...bySetup.values()].flat(), (task) => {
    const middle = before + weightOf(task) / 2;
    before += weightOf(task);
    return Math.floor((middle / total) * count);
  });
  return [...batches.values()];
}

function weightOf({ file }: Task): number {
  return file.lines.length + LINES_PER_FILE;
}
