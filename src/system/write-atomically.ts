import { randomUUID } from 'node:crypto';
import { chmodSync, chownSync, renameSync, rmSync, type Stats, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** What a process that was killed in the middle of a write leaves behind. */
export const UNFINISHED = /^\.code-broker-[\da-f-]+\.tmp$/;

/** Readers see the old file or the whole new one. It takes its mode and owner from `like`, or is created with `mode`. */
export function writeAtomically(file: string, content: string | Uint8Array, like?: Stats, mode = 0o600): void {
  const draft = join(dirname(file), `.code-broker-${randomUUID()}.tmp`);
  try {
    writeFileSync(draft, content, { flag: 'wx', mode, flush: true });
    if (like) {
      chownSync(draft, like.uid, like.gid);
      chmodSync(draft, like.mode);
    }
    renameSync(draft, file);
  } finally {
    rmSync(draft, { force: true });
  }
}
