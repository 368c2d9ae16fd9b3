import type { CouncilSettings } from '../domain/council.js';

/** How much the models may read and ask. */
export interface Effort {
  /** Requests in all, if fewer than the budget allows. */
  readonly requests: number;
  /** Whether each specialist has its own request. Otherwise they share one, and only the verifier follows. */
  readonly apart: boolean;
  /** How many times a specialist or the verifier may ask to see more. */
  readonly lookUpRounds: number;
  /** Whether small edits seat the specialists that otherwise wait for larger ones, and all may look things up. */
  readonly exhaustive: boolean;
  /** A changed function of up to this many lines is shown whole. */
  readonly wholeFunction: number;
  /** Characters of related code beside the code under review. With more, it distracts from that code. */
  readonly background: number;
}

const STANDARD: Effort = {
  requests: Infinity,
  apart: true,
  lookUpRounds: 1,
  exhaustive: false,
  wholeFunction: 80,
  background: 14_000,
};

export const EFFORTS: Record<CouncilSettings['effort'], Effort> = {
  // With no look-ups, more is shown at the start.
  quick: { ...STANDARD, requests: 3, apart: false, lookUpRounds: 0, background: 20_000 },
  standard: STANDARD,
  thorough: { ...STANDARD, lookUpRounds: 3, exhaustive: true, wholeFunction: 200, background: 40_000 },
};
