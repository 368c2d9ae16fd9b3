// A provider that writes each request to a folder and waits for the reply there, so that any model at hand can answer.
// Whatever answers must be given the request's file alone: never the labels, and never the repository.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Provider } from '../src/index.js';
import { digestOf } from '../src/support/digest.js';

const POLL_MS = 1000;
/** A day, in seconds: the most that a budget allows. */
const PATIENCE = 86_400;

export const RELAY_BUDGET = { seconds: PATIENCE, timeout: PATIENCE };

export interface Relayed {
  /** Names the request's files, and tells nothing of the commit. */
  id: string;
  assessor: string;
  bytes: number;
}

/** Writes `ID.request.md` and reads `ID.reply.json`. The id comes from the text, so a later run reuses the reply. */
export function relay(folder: string, onRequest: (request: Relayed) => void): Provider {
  mkdirSync(folder, { recursive: true });
  return {
    name: 'relay',
    model: 'model-answered',
    async complete({ assessor, system, user, signal }) {
      const text = `${system}\n\n${user}\n`;
      const id = `${assessor}-${digestOf(text).slice(0, 10)}`;
      writeFileSync(join(folder, `${id}.request.md`), text);
      onRequest({ id, assessor, bytes: Buffer.byteLength(text) });
      const reply = join(folder, `${id}.reply.json`);
      while (!existsSync(reply)) await sleep(POLL_MS, undefined, { signal });
      return { text: readFileSync(reply, 'utf8') };
    },
  };
}

/** Works on one item at a time, and starts the next as soon as this one says that it only waits for replies. */
export async function inTurn<Item, Result>(
  items: readonly Item[],
  work: (item: Item, onWaiting: () => void) => Promise<Result>,
): Promise<Result[]> {
  const started: Promise<Result>[] = [];
  for (const item of items) await new Promise<void>((next) => started.push(work(item, next).finally(next)));
  return Promise.all(started);
}
