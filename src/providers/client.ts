import { setTimeout as sleep } from 'node:timers/promises';
import pLimit, { type LimitFunction } from 'p-limit';
import pRetry from 'p-retry';
import type { Budget } from '../domain/council.js';
import { messageOf } from '../support/errors.js';
import type { ModelReply, Provider } from '../domain/provider.js';
import { ProviderError } from './provider-error.js';
import { Ledger, overBudget } from './ledger.js';
import { type Ask, blocked, estimateTokens, type Question, Unanswered } from './question.js';
import type { ReplyCache } from './reply-cache.js';

const TRIES = 3;
const FIRST_BACKOFF_MS = 1000;
const LONGEST_REASON = 300;

export interface ClientOptions {
  provider: Provider;
  budget: Budget;
  cache?: ReplyCache;
  /** A service's error message can repeat the key. */
  key?: string;
  signal?: AbortSignal;
  /** The shortest wait before a second try. */
  backoffMs?: number;
  onProgress(message: string): void;
}

/** Everything around a provider's single attempt: cache, budget, concurrency, timeout, retries and validation. */
export class ModelClient {
  readonly ledger: Ledger;
  /** Set by a fault that every later request would meet too. */
  stopped?: Unanswered;
  private readonly limit: LimitFunction;
  private pausedUntil = 0;
  private refused?: { tokens: number; failure: Unanswered };

  constructor(private readonly options: ClientOptions) {
    this.ledger = new Ledger(options.budget);
    this.limit = pLimit(options.budget.concurrency);
  }

  readonly ask: Ask = (question) =>
    this.limit(async () => {
      const { cache, signal, backoffMs = FIRST_BACKOFF_MS } = this.options;
      const hit = cache?.get(question);
      if (hit) {
        this.ledger.answered(hit.version, 'cache');
        return hit.reply;
      }
      try {
        return await pRetry(() => this.attempt(question), {
          retries: TRIES - 1,
          minTimeout: backoffMs,
          randomize: true,
          signal,
          shouldRetry: ({ error }) => !(error instanceof Unanswered),
        });
      } catch (error) {
        signal?.throwIfAborted();
        if (error instanceof Unanswered) return error;
        return new Unanswered('outage', `No usable reply in ${TRIES} tries. ${messageOf(error)}`);
      }
    });

  /** Throws `Unanswered` where another try cannot help. */
  private async attempt<T>(question: Question<T>): Promise<T> {
    const { provider, cache } = this.options;
    const closing = question.closing ?? false;
    const estimate = estimateTokens(question.prompt);
    await this.waitForTurn(closing);
    if (this.refused && estimate >= this.refused.tokens) throw this.refused.failure;
    this.ledger.spend(estimate, closing);
    try {
      const { text, unfinished, tokens, version = provider.model } = await this.complete(question, closing);
      this.ledger.settle(estimate, tokens);
      if (unfinished === 'refused') throw blocked();
      if (unfinished) throw new Error('The reply was cut off.');
      const reply = question.read(text);
      this.ledger.answered(version, 'service');
      cache?.set(question, { text, version });
      return reply;
    } catch (error) {
      throw this.learnFrom(error, estimate);
    }
  }

  private async waitForTurn(closing: boolean): Promise<void> {
    const { budget, signal, onProgress } = this.options;
    for (;;) {
      if (this.stopped) throw this.stopped;
      const pause = Math.max(0, this.pausedUntil - performance.now());
      if (pause >= this.ledger.millisecondsLeft(closing)) {
        const { message } = overBudget(budget, 'seconds');
        throw new Unanswered('budget', pause > 0 ? `The service asks for a wait. ${message}` : message);
      }
      if (pause === 0) return;
      onProgress(`Waiting ${Math.ceil(pause / 1000)} s, as the model service asks`);
      await sleep(Math.ceil(pause), undefined, { signal });
    }
  }

  /** Returns in time even if the provider ignores its signal. */
  private async complete({ prompt, schema, shared }: Question<unknown>, closing: boolean): Promise<ModelReply> {
    const { provider, budget, signal: cancelled } = this.options;
    const left = this.ledger.millisecondsLeft(closing);
    const over = new AbortController();
    const signal = cancelled ? AbortSignal.any([cancelled, over.signal]) : over.signal;
    const timeOut = async (): Promise<never> => {
      await sleep(Math.max(0, Math.min(budget.timeout * 1000, left)), undefined, { signal });
      if (left <= budget.timeout * 1000) throw overBudget(budget, 'seconds');
      throw new Error(`Timed out after ${budget.timeout} s (budget.timeout).`);
    };
    try {
      return await Promise.race([provider.complete({ ...prompt, schema, shared, signal }), timeOut()]);
    } finally {
      over.abort();
    }
  }

  /** Notes what a fault means for the other requests, and returns what to throw. */
  private learnFrom(error: unknown, estimate: number): Error {
    if (error instanceof Unanswered) return error;
    const reason = this.reasonOf(error);
    const { fault, retryAfterSeconds = 0 } = error instanceof ProviderError ? error : { fault: 'transient' as const };
    switch (fault) {
      case 'transient':
        this.pausedUntil = Math.max(this.pausedUntil, performance.now() + retryAfterSeconds * 1000);
        // Lower the concurrency, so that fewer requests use up a retry on the same rate limit.
        if (retryAfterSeconds > 0) this.limit.concurrency = Math.ceil(this.limit.concurrency / 2);
        return new Error(reason);
      case 'too-large': {
        const failure = new Unanswered('too-large', reason);
        this.refused = { tokens: Math.min(estimate, this.refused?.tokens ?? Infinity), failure };
        return failure;
      }
      case 'quota':
        return (this.stopped ??= new Unanswered('outage', reason));
      case 'rejected':
        return (this.stopped = new Unanswered('rejected', reason));
    }
  }

  private reasonOf(error: unknown): string {
    const { key } = this.options;
    const said = withCauses(error);
    return (key ? said.replaceAll(key, '***') : said).replace(/\s+/g, ' ').slice(0, LONGEST_REASON);
  }
}

/** `fetch` says only "fetch failed", and a refusal from a host with two addresses, such as localhost, says nothing. */
function withCauses(error: unknown): string {
  const cause: unknown = error instanceof AggregateError ? error.errors[0] : error instanceof Error && error.cause;
  return [messageOf(error), cause && withCauses(cause)].filter(Boolean).join(': ');
}
