import type { Budget, ModelUse } from '../domain/council.js';
import type { ModelReply } from '../domain/provider.js';
import { Unanswered } from './question.js';

/** The specialists' share of the time and the tokens. The rest is kept for the verifier and the recommender. */
export const OPENING_SHARE = 0.8;

export function overBudget(budget: Budget, limit: 'requests' | 'tokens' | 'seconds'): Unanswered {
  return new Unanswered('budget', `Over the budget of ${budget[limit]} ${limit}. Raise budget.${limit}.`);
}

/** Counts what is spent, and refuses what the budget does not cover. */
export class Ledger {
  private requests = 0;
  private cached = 0;
  private readonly tokens = { input: 0, output: 0 };
  private readonly versions = new Set<string>();
  /** As `tokens`, with an estimate for each request that is in flight or that the service did not count. */
  private committed = 0;
  private startedAt?: number;

  constructor(private readonly budget: Budget) {}

  /** The clock starts with the first question, not with the linters before it. */
  millisecondsLeft(closing: boolean): number {
    this.startedAt ??= performance.now();
    return this.startedAt + this.budget.seconds * 1000 * (closing ? 1 : OPENING_SHARE) - performance.now();
  }

  /** The last request is kept for a closing question. */
  requestsLeft(closing: boolean): number {
    return this.budget.requests - (closing ? 0 : 1) - this.requests;
  }

  /** Pays for one request, or throws. */
  spend(estimate: number, closing: boolean): void {
    const { budget } = this;
    if (this.requestsLeft(closing) <= 0) throw overBudget(budget, 'requests');
    if (this.committed + estimate > budget.tokens * (closing ? 1 : OPENING_SHARE)) throw overBudget(budget, 'tokens');
    this.requests += 1;
    this.committed += estimate;
  }

  /** A request that the service turned away still counts, but it used no tokens. */
  refund(estimate: number): void {
    this.committed -= estimate;
  }

  /** Replaces a request's estimate with what it cost. */
  settle(estimate: number, tokens: ModelReply['tokens']): void {
    if (!tokens?.input) return;
    this.tokens.input += tokens.input;
    this.tokens.output += tokens.output;
    this.committed += tokens.input + tokens.output - estimate;
  }

  answered(version: string, from: 'service' | 'cache'): void {
    this.versions.add(version);
    if (from === 'cache') this.cached += 1;
  }

  totals(): Pick<ModelUse, 'versions' | 'requests' | 'cached' | 'tokens'> {
    const { requests, cached } = this;
    return { versions: [...this.versions].sort(), requests, cached, tokens: { ...this.tokens } };
  }
}
