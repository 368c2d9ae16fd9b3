import type { Budget, Prompt } from '../domain/council.js';

export interface Question<T> {
  prompt: Prompt;
  schema: Record<string, unknown>;
  /** Parses a reply. Throws, with the reason, when it is not valid. */
  read(text: string): T;
  /** Asked after the specialists, so it may spend what the budget keeps back from them. */
  closing?: boolean;
  /** How many leading characters of `prompt.user` other requests of this review have too, after the same `system`. */
  shared?: number;
}

/** Why a question has no answer. */
export class Unanswered extends Error {
  override readonly name = 'Unanswered';

  constructor(
    readonly why: 'too-large' | 'budget' | 'outage' | 'rejected' | 'dry-run',
    message: string,
  ) {
    super(message);
  }
}

export function blocked(): Unanswered {
  return new Unanswered('outage', 'The service blocked the prompt or its reply.');
}

/** It throws only when the review is cancelled. */
export type Ask = <T>(question: Question<T>) => Promise<T | Unanswered>;

/** Lower than is usual for code, so that the number of tokens is overestimated. */
const CHARACTERS_PER_TOKEN = 3;
const LONGEST_REPLY_TOKENS = 8000;

export function estimateTokens({ system, user }: Prompt): number {
  return Math.ceil((system.length + user.length) / CHARACTERS_PER_TOKEN);
}

/** The characters that one prompt may have, so that its reply fits the context too. */
export function promptLimit({ context }: Pick<Budget, 'context'>): number {
  return Math.floor(context - Math.min(context / 4, LONGEST_REPLY_TOKENS)) * CHARACTERS_PER_TOKEN;
}
