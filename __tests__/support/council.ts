import type { CouncilOptions } from '../../src/assessors/council.js';
import { openCouncil } from '../../src/assessors/open-council.js';
import type { Budget, CouncilSettings } from '../../src/domain/council.js';
import type { Observation } from '../../src/domain/observation.js';
import type { Files } from '../../src/domain/rule.js';
import { analyse } from '../../src/checkers/rules/analyse.js';
import { Masker } from '../../src/secrets/masker.js';
import { changeOf } from './in-memory.js';
import type { Format } from './wire-formats.js';

export interface CouncilRun extends Partial<Omit<CouncilOptions, 'settings'>> {
  files: Files;
  before?: Files;
  settings?: Partial<Omit<CouncilSettings, 'budget'>>;
  budget?: Partial<Budget>;
  evidence?: Observation[];
}

export const BUDGET: Budget = { requests: 40, tokens: 1e6, seconds: 900, timeout: 60, concurrency: 8, context: 64000 };

/** A small change for which only the correctness specialist runs, and style too when the effort is thorough. */
export const SUM = {
  before: { 'app.py': 'def total(price, tax):\n    return price + tax\n' },
  files: { 'app.py': 'def total(price, tax):\n    return price - tax\n' },
};

/** Runs the council over a change in memory, with the real index and masker and no linter. */
export async function runCouncil({ files, before, settings, budget, evidence = [], ...options }: CouncilRun) {
  const change = changeOf(files, before);
  const council = await openCouncil({
    settings: {
      provider: 'auto',
      effort: 'standard',
      manuals: [],
      skipSpecialists: [],
      ...settings,
      budget: { ...BUDGET, ...budget },
    },
    env: {},
    trusted: change.base ?? change.head,
    dryRun: false,
    mask: new Masker().mask,
    backoffMs: 1,
    onProgress: () => undefined,
    ...options,
  });
  const { head, base } = await analyse(change, { settings: {}, statedContext: [] });
  const result = await council.assess({ change, facts: head.facts, baseFacts: base?.facts, evidence });
  return { ...result, council, use: council.use(), prompts: council.prompts() };
}

/** The options that point the council at a loopback server. */
export function via(server: { url: string }, provider: Format = 'gemini', settings: CouncilRun['settings'] = {}) {
  return { baseUrl: server.url, apiKey: 'dummy-key', settings: { provider, model: 'scripted', ...settings } };
}
