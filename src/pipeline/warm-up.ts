import { locate } from '../change/locate.js';
import { PYTHON_SUFFIX } from '../change/tree.js';
import { CHECKERS } from '../checkers/all.js';
import { pythonOf, type ReviewOptions } from '../config/options.js';
import { withScratch } from '../system/scratch.js';
import { openCaches } from './caches.js';
import { startSetup } from './setup.js';

/** Puts the checkers' tools into the cache folder without reviewing anything, if the project has any Python. */
export function warmUp(options: ReviewOptions, restoreCache: (dir: string) => Promise<void>): Promise<void> {
  const { cwd = process.cwd(), signal, onProgress = () => undefined } = options;
  return withScratch(signal, async (scratch) => {
    const location = await locate({ cwd, targets: [], selection: { kind: 'target' }, scratch, signal });
    const { dir, results } = openCaches(location.root, scratch, options.noCache);
    if (!results || ![...location.head.keys()].some((path) => PYTHON_SUFFIX.test(path))) return;
    await restoreCache(dir);
    const { setup, allowInstalling } = startSetup(location, { python: pythonOf(options), scratch, onProgress });
    allowInstalling(dir);
    await Promise.all(CHECKERS.map(({ prepare }) => prepare?.(setup)));
  });
}
