import { lstatSync, mkdtempSync, readdirSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { messageOf } from '../domain/errors.js';

const PREFIX = 'code-broker-scratch-';
/** No review takes this long, so the process that made such a folder was killed. */
const ABANDONED_AFTER_MS = 86_400_000;
const NO_ROOM = ['ENOSPC', 'EDQUOT', 'EFBIG'];

/** Gives `work` a private folder in `parent`, which is removed when it ends or, at once, when `signal` aborts. */
export async function withScratch<T>(
  signal: AbortSignal | undefined,
  work: (dir: string) => Promise<T>,
  parent = tmpdir(),
): Promise<T> {
  signal?.throwIfAborted();
  // Pylint resolves links and Windows's short names, and its paths are compared with this one.
  const dir = realpathSync.native(mkdtempSync(join(parent, PREFIX)));
  const remove = (): void => tidily(() => removeFolder(dir));
  signal?.addEventListener('abort', remove);
  try {
    tidily(() => removeAbandoned(parent));
    return await work(dir);
  } catch (error) {
    if (!NO_ROOM.includes((error as NodeJS.ErrnoException).code ?? '')) throw error;
    throw new Error(`there is no room for temporary files in ${parent} (${messageOf(error)})`, { cause: error });
  } finally {
    signal?.removeEventListener('abort', remove);
    remove();
    // Whatever the missing folder caused, the abort is what the caller needs to hear of.
    signal?.throwIfAborted();
  }
}

function removeAbandoned(parent: string): void {
  for (const name of readdirSync(parent).filter((each) => each.startsWith(PREFIX))) {
    const dir = join(parent, name);
    tidily(() => Date.now() - lstatSync(dir).mtimeMs > ABANDONED_AFTER_MS && removeFolder(dir));
  }
}

function removeFolder(dir: string): void {
  rmSync(dir, { recursive: true, force: true, maxRetries: 3 });
}

/** A folder that cannot be removed must not cost the review. */
function tidily(cleanUp: () => unknown): void {
  try {
    cleanUp();
  } catch {
    // It is another user's, or a child or a virus scanner still holds a file there. A later run tries again.
  }
}
