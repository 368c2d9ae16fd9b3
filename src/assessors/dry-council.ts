import type { Prompt } from '../domain/council.js';
import { Unanswered } from '../providers/question.js';
import type { Council, CouncilOptions } from './council.js';
import { recommend } from './recommender.js';
import { sessionOf, sit } from './sitting.js';

/** Keeps the prompts that a review would send, and sends none. */
export function dryCouncil(options: CouncilOptions): Council {
  const reason = 'No model ran: this is a dry run.';
  const prompts: Prompt[] = [];
  const session = sessionOf(options, async ({ prompt }) => {
    prompts.push(prompt);
    return new Unanswered('dry-run', reason);
  });
  return {
    async assess(input) {
      const { gaps } = await sit(input, session, options);
      return {
        observations: [],
        gaps: [{ checker: 'model', reason }, ...gaps].map((gap) => ({ ...gap, kind: 'skipped' })),
      };
    },
    recommend: (findings) => recommend(findings, session),
    use: () => undefined,
    prompts: () => prompts,
  };
}
