import { setTimeout as sleep } from 'node:timers/promises';
import pLimit, { type LimitFunction } from 'p-limit';
import pRetry from 'p-retry';
import type { Budget } from '../domain/council.js';
import type { ModelReply, Provider } from '../domain/provider.js';
import { SharedBackoff } from './backoff.js';
import { Overloaded, ProviderError } from './provider-error.js';
import { Ledger, overBudget } from './ledger.js';
import { type Ask, blocked, estimateTokens, type Question, Unanswered } from './question.js';
import { reasonOf, unanswered } from './reasons.js';
import type { ReplyCache } from './reply-cache.js';

/** For a fault that time is unlikely to mend. */
const TRIES = 3;
/** The share of the requests that may go on waiting out an overload. */
const OVERLOAD_SHARE = 0.5;
const FIRST_BACKOFF_MS = 1000;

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
  private readonly backoff: SharedBackoff;
  private pausedUntil = 0;
  private refused?: { tokens: number; failure: Unanswered };

  constructor(private readonly options: ClientOptions) {
    this.ledger = new Ledger(options.budget);
    this.limit = pLimit(options.budget.concurrency);
    this.backoff = new SharedBackoff(options.backoffMs ?? FIRST_BACKOFF_MS);
  }

  readonly ask: Ask = (question) =>
    this.limit(async () => {
      const { cache, signal, backoffMs = FIRST_BACKOFF_MS } = this.options;
      const hit = cache?.get(question);
      if (hit) {
        this.ledger.answered(hit.version, 'cache');
        return hit.reply;
      }
      const faults: Error[] = [];
      try {
        return await pRetry(() => this.attempt(question), {
          retries: TRIES - 1,
          minTimeout: backoffMs,
          randomize: true,
          signal,
          shouldRetry: ({ error }) => !(error instanceof Unanswered),
          shouldConsumeRetry: ({ error }) => !(error instanceof Overloaded),
          onFailedAttempt: async ({ error }) => {
            if (!(error instanceof Unanswered)) faults.push(error);
            if (error instanceof Overloaded) await this.waitOut(error, faults.length, question.closing ?? false);
          },
        });
      } catch (error) {
        signal?.throwIfAborted();
        return unanswered(error, faults);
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
      this.backoff.reset();
      this.ledger.settle(estimate, tokens);
      if (unfinished === 'refused') throw blocked();
      if (unfinished) throw new Error('The reply was cut off.');
      const json = unfenced(text);
      const reply = question.read(json);
      this.ledger.answered(version, 'service');
      cache?.set(question, { text: json, version });
      return reply;
    } catch (error) {
      throw this.learnFrom(error, estimate);
    }
  }

  /** Waits until an overloaded service is worth another try. Throws when the budget allows none. */
  private async waitOut({ retryAfterSeconds }: Overloaded, tries: number, closing: boolean): Promise<void> {
    const { budget, signal, onProgress } = this.options;
    const isShareSpent = ++this.backoff.retries > budget.requests * OVERLOAD_SHARE && tries >= TRIES;
    if (isShareSpent || this.ledger.requestsLeft(closing) <= 0) throw overBudget(budget, 'requests');
    if (retryAfterSeconds || this.stopped) return;
    const [turn, left] = [this.backoff.book(), this.ledger.millisecondsLeft(closing)];
    onProgress('Waiting for the model service, which is overloaded');
    // A turn that comes too late is still worth waiting for: another question's success ends the wait.
    await this.backoff.wait(Math.max(0, Math.min(turn, left)), signal);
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
    const reason = reasonOf(error, this.options.key);
    const { fault, retryAfterSeconds = 0 } = error instanceof ProviderError ? error : { fault: 'transient' as const };
    switch (fault) {
      case 'transient':
        this.pausedUntil = Math.max(this.pausedUntil, performance.now() + retryAfterSeconds * 1000);
        // Lower the concurrency, so that fewer requests use up a retry on the same rate limit.
        if (retryAfterSeconds > 0) this.limit.concurrency = Math.ceil(this.limit.concurrency / 2);
        if (!(error instanceof Overloaded) && retryAfterSeconds <= 0) return new Error(reason);
        this.ledger.refund(estimate);
        return new Overloaded(reason, retryAfterSeconds);
      case 'too-large': {
        const failure = new Unanswered('too-large', reason);
        this.refused = { tokens: Math.min(estimate, this.refused?.tokens ?? Infinity), failure };
        return failure;
      }
      case 'quota':
        this.backoff.reset();
        return (this.stopped ??= new Unanswered('outage', reason));
      case 'rejected':
        this.backoff.reset();
        return (this.stopped = new Unanswered('rejected', reason));
    }
  }
}

/** A server that does not enforce the schema lets its model wrap the JSON in a Markdown code fence. */
function unfenced(text: string): string {
  return /^```(?:json)?([^]*)```$/i.exec(text.trim())?.[1] ?? text;
}
