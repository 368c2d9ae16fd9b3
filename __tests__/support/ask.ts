import { replyFormatOf } from '../../src/assessors/requests/replies.js';
import type { Budget, CouncilSettings } from '../../src/domain/council.js';
import type { Provider } from '../../src/domain/provider.js';
import { chooseProvider, type ProviderOptions } from '../../src/providers/choose.js';
import { ModelClient } from '../../src/providers/client.js';
import type { Question } from '../../src/providers/question.js';
import { BUDGET } from './council.js';

export type Choosing = Partial<Omit<ProviderOptions, 'settings'>> & { settings?: Partial<CouncilSettings> };

const SCHEMA = {
  type: 'object',
  properties: {
    words: { type: 'array', maxItems: 2, items: { type: 'string', minLength: 1, maxLength: 5 } },
    maximum: { type: 'integer', minimum: 0, maximum: 9 },
  },
  required: ['words', 'maximum'],
  additionalProperties: false,
};
export const ANSWER = { words: ['yes'], maximum: 1 };

/** A question with no council around it. */
export function question(user = 'A question.', more: Partial<Question<unknown>> = {}): Question<unknown> {
  return { ...replyFormatOf(SCHEMA), prompt: { assessor: 'test', system: 'Answer.', user }, ...more };
}

export function choose({ settings, ...options }: Choosing): ReturnType<typeof chooseProvider> {
  const usual: CouncilSettings = {
    provider: 'auto',
    effort: 'standard',
    budget: BUDGET,
    manuals: [],
    skipSpecialists: [],
  };
  return chooseProvider({ env: {}, ...options, settings: { ...usual, ...settings } });
}

export function clientOf(options: Choosing, budget: Partial<Budget> = {}, backoffMs = 1): ModelClient {
  const choice = choose(options) as { provider: Provider };
  return new ModelClient({ ...choice, budget: { ...BUDGET, ...budget }, backoffMs, onProgress: () => undefined });
}
