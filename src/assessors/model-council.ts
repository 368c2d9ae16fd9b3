import { join } from 'node:path';
import type { Budget, CouncilSettings, Prompt } from '../domain/council.js';
import type { Gap } from '../domain/observation.js';
import type { Provider } from '../domain/provider.js';
import { ModelClient } from '../providers/client.js';
import { ReplyCache } from '../providers/reply-cache.js';
import { messageOf } from '../support/errors.js';
import { type Ask, estimateTokens, Unanswered } from '../providers/question.js';
import { assess, type Assessment } from './assessment.js';
import type { Council, CouncilOptions } from './council.js';
import { recommend } from './recommender.js';
import { EFFORTS } from './effort.js';
import { type FileMaterial, materialByFile } from './material/file-material.js';
import { Knowledge, readManuals } from './material/knowledge.js';
import { type CouncilInput, projectOf } from './material/project.js';
import type { ReviewSession } from './material/review-session.js';
import { NO_REPRODUCTIONS, reproduce } from './reproduction.js';
import { riskiestFirst } from './specialists/selection.js';
import { loadRoster } from './specialists/roster.js';
import type { Session } from './requests/session.js';
import { checkTeamEdits } from './specialists/team-edits.js';

/** An assessment, and what was read for it. That is absent if the council failed. */
type Assessed = Assessment & { read?: { files: readonly FileMaterial[]; session: ReviewSession } };

export function liveCouncil(provider: Provider, key: string | undefined, options: CouncilOptions): Council {
  const { cacheDir, baseUrl, settings } = options;
  const cache = cacheDir
    ? new ReplyCache(join(cacheDir, 'replies'), [provider.name, provider.model, baseUrl])
    : undefined;
  const client = new ModelClient({ ...options, provider, key, cache, budget: budgetOf(settings) });
  const { apart } = EFFORTS[settings.effort];
  const session = sessionOf(options, client.ask);
  let assessed: Pick<Assessment, 'seats' | 'dropped'> = { seats: [], dropped: 0 };
  let material: Assessed['read'];
  let rejectionReported = false;
  const rejection = (kind: Gap['kind']): Gap[] => {
    if (rejectionReported || client.stopped?.why !== 'rejected') return [];
    rejectionReported = true;
    return [{ checker: 'model', kind, reason: client.stopped.message }];
  };
  return {
    async assess(input) {
      const { seats, dropped, gaps, read, ...found } = await assessWith(input, session, options);
      assessed = { seats, dropped };
      material = read;
      return { ...found, gaps: [...rejection('failed'), ...gaps.map((gap) => (apart ? gap : withMoreEffort(gap)))] };
    },
    async recommend(findings) {
      const advice = apart ? await recommend(findings, session) : { gaps: [] };
      return { ...advice, gaps: [...rejection('skipped'), ...advice.gaps] };
    },
    reproduce: async (findings) =>
      apart && material
        ? reproduce(findings, material.files, material.session).catch((error: unknown) => ({
            ...NO_REPRODUCTIONS,
            gaps: [gapForBug(error, 'skipped', options)],
          }))
        : NO_REPRODUCTIONS,
    use: () => ({ provider: provider.name, model: provider.model, ...client.ledger.totals(), ...assessed }),
    prompts: () => [],
  };
}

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
      const { gaps } = await assessWith(input, session, options);
      return {
        observations: [],
        gaps: [{ checker: 'model', reason }, ...gaps].map((gap) => ({ ...gap, kind: 'skipped' })),
      };
    },
    recommend: async (findings) =>
      EFFORTS[options.settings.effort].apart ? recommend(findings, session) : { gaps: [] },
    reproduce: async () => NO_REPRODUCTIONS,
    use: () => undefined,
    prompts: () => prompts,
  };
}

/** No budget raises the limit of `quick`. */
function withMoreEffort(gap: Gap): Gap {
  return { ...gap, reason: gap.reason.replace('Raise budget.requests.', 'Set effort to standard.') };
}

function budgetOf({ budget, effort }: CouncilSettings): Budget {
  return { ...budget, requests: Math.min(budget.requests, EFFORTS[effort].requests) };
}

/** No prompt that is larger than the configured context is sent, or shown by a dry run. */
function sessionOf({ mask, settings }: CouncilOptions, send: Ask): Session {
  const budget = budgetOf(settings);
  const ask: Ask = async (question) =>
    estimateTokens(question.prompt) > budget.context
      ? new Unanswered('too-large', `budget.context is ${budget.context}.`)
      : send(question);
  return { ask, mask, budget };
}

/** Loads the team's specialists and manuals, and assesses the change with them. */
async function assessWith(input: CouncilInput, session: Session, options: CouncilOptions): Promise<Assessed> {
  const { settings, trusted, specialists: extra = [], mask, onProgress } = options;
  const gaps = await checkTeamEdits(input.change, extra);
  const roster = await loadRoster({ trusted, extra, skip: settings.skipSpecialists }, input.change);
  const manuals = await readManuals(settings.manuals, trusted, mask);
  if (settings.manuals.length > 0 && manuals.length === 0) {
    gaps.push({ checker: 'model', kind: 'skipped', reason: 'No .md, .rst or .txt file matches the manuals setting.' });
  }
  const readAndAssess = async (): Promise<Assessed> => {
    const project = await projectOf(input, (await options.intent?.()) ?? '', mask);
    const files = riskiestFirst(materialByFile(project), roster);
    const review = { ...session, roster, project, effort: EFFORTS[settings.effort], knowledge: new Knowledge(manuals) };
    return { ...(await assess(files, review, onProgress)), read: { files, session: review } };
  };
  const assessment = await readAndAssess().catch((error: unknown): Assessment => {
    return { observations: [], gaps: [gapForBug(error, 'failed', options)], seats: [], dropped: 0 };
  });
  return { ...assessment, gaps: [...gaps, ...assessment.gaps] };
}

/** A fault of ours must not cost the review the findings that it already has. */
function gapForBug(error: unknown, kind: Gap['kind'], { signal }: CouncilOptions): Gap {
  signal?.throwIfAborted();
  return { checker: 'model', kind, reason: `The council failed, which is a bug in Code Broker: ${messageOf(error)}` };
}
