import { join } from 'node:path';
import type { Gap } from '../domain/observation.js';
import type { Provider } from '../domain/provider.js';
import { ModelClient } from '../providers/client.js';
import { ReplyCache } from '../providers/reply-cache.js';
import type { Assessment } from './assessment.js';
import type { Council, CouncilOptions } from './council.js';
import { recommend } from './recommender.js';
import { sessionOf, sit } from './sitting.js';

export function liveCouncil(provider: Provider, key: string | undefined, options: CouncilOptions): Council {
  const { cacheDir, baseUrl, settings } = options;
  const cache = cacheDir
    ? new ReplyCache(join(cacheDir, 'replies'), [provider.name, provider.model, baseUrl])
    : undefined;
  const client = new ModelClient({ ...options, provider, key, cache, budget: settings.budget });
  const session = sessionOf(options, client.ask);
  let sitting: Pick<Assessment, 'seats' | 'dropped'> = { seats: [], dropped: 0 };
  let rejectionReported = false;
  const rejection = (kind: Gap['kind']): Gap[] => {
    if (rejectionReported || client.stopped?.why !== 'rejected') return [];
    rejectionReported = true;
    return [{ checker: 'model', kind, reason: client.stopped.message }];
  };
  return {
    async assess(input) {
      const { seats, dropped, gaps, ...found } = await sit(input, session, options);
      sitting = { seats, dropped };
      return { ...found, gaps: [...rejection('failed'), ...gaps] };
    },
    async recommend(findings) {
      const advice = await recommend(findings, session);
      return { ...advice, gaps: [...rejection('skipped'), ...advice.gaps] };
    },
    use: () => ({ provider: provider.name, model: provider.model, ...client.ledger.totals(), ...sitting }),
    prompts: () => [],
  };
}
