import { setTimeout as sleep } from 'node:timers/promises';

const MOST_DOUBLINGS = 5;

/**
 * Spaces out the retries of all the questions that wait for an overloaded service. They take turns, so that a long
 * overload costs as many requests for eight questions as for one.
 */
export class SharedBackoff {
  /** The retries of the whole review. */
  retries = 0;
  private doublings = 0;
  private lastTurn = 0;
  private over = new AbortController();

  constructor(private readonly firstMs: number) {}

  /** Books the next turn, and returns the milliseconds until it. Each is about twice as far from the one before. */
  book(): number {
    const now = performance.now();
    const gap = this.firstMs * 2 ** Math.min(this.doublings++, MOST_DOUBLINGS) * (1 + Math.random());
    this.lastTurn = Math.max(now, this.lastTurn) + gap;
    return this.lastTurn - now;
  }

  async wait(milliseconds: number, cancelled?: AbortSignal): Promise<void> {
    const signal = AbortSignal.any([this.over.signal, ...(cancelled ? [cancelled] : [])]);
    await sleep(Math.ceil(milliseconds), undefined, { signal }).catch(() => cancelled?.throwIfAborted());
  }

  /** Ends every wait, because the service has answered or never will. */
  reset(): void {
    this.over.abort();
    [this.over, this.doublings, this.lastTurn] = [new AbortController(), 0, 0];
  }
}
