/**
 * `transient`: tried again. `too-large`: the prompt is split. `quota`: nothing more is sent, and the review is
 * incomplete. `rejected`: a wrong key, model or address; nothing more is sent, and the review fails.
 */
export type ProviderFault = 'transient' | 'too-large' | 'quota' | 'rejected';

export class ProviderError extends Error {
  override readonly name = 'ProviderError';

  constructor(
    readonly fault: ProviderFault,
    message: string,
    /** How long the service asked to be left alone. */
    readonly retryAfterSeconds?: number,
  ) {
    super(message);
  }
}

/** The service is busy. Time mends that, so the request is tried again for as long as the budget allows. */
export class Overloaded extends ProviderError {
  constructor(message: string, retryAfterSeconds?: number) {
    super('transient', message, retryAfterSeconds);
  }
}

export class UnknownModel extends ProviderError {
  constructor(message: string) {
    super('rejected', message);
  }
}
