import { chooseProvider } from '../providers/choose.js';
import type { Council, CouncilOptions } from './council.js';
import { checkTeamEdits } from './specialists/team-edits.js';

/** A review without a model loads none of the code that consults one. */
export async function openCouncil(options: CouncilOptions): Promise<Council> {
  if (options.dryRun && (options.provider || options.settings.provider !== 'none')) {
    return (await import('./model-council.js')).dryCouncil(options);
  }
  const choice = chooseProvider(options);
  if (!('absent' in choice)) {
    return (await import('./model-council.js')).liveCouncil(choice.provider, choice.key, options);
  }
  const { specialists = [] } = options;
  return {
    assess: async ({ change }) => ({
      observations: [],
      gaps: [choice.absent, ...(await checkTeamEdits(change, specialists))],
    }),
    recommend: async () => ({ gaps: [] }),
    reproduce: async () => ({ reproductions: new Map(), gaps: [] }),
    use: () => undefined,
    prompts: () => [],
  };
}
