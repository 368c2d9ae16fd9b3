import type { Gap } from '../domain/observation.js';
import { Unanswered } from '../providers/question.js';
import { askSplitting } from './batches.js';
import { brief, type Chamber } from './briefing.js';
import { type Claim, claimOf, distinct } from './claim.js';
import { lookUp } from './look-ups.js';
import { pathsOf } from './material/excerpt.js';
import { locate } from './material/quote.js';
import type { Plan, Task } from './plan.js';
import type { Block } from './prompt.js';
import { findingsCiting, type SpecialistReply } from './replies.js';
import { gapsFor } from './session.js';

interface Hearing extends Task {
  readonly used: number;
  readonly answer: SpecialistReply | Unanswered;
  /** The answers to its look-ups. */
  readonly found?: readonly Block[];
}

interface Consultation {
  claims: Claim[];
  /** Findings whose quote is not in the code. */
  dropped: number;
  gaps: Gap[];
}

/** Hears every specialist at once, each on its own, and places what they report. */
export async function consult({ tasks, lookUps }: Plan, chamber: Chamber): Promise<Consultation> {
  const opening = tasks.map(({ specialist, batch, briefing }) =>
    askSplitting(batch, (part) =>
      hear(
        { specialist, batch: part, briefing: part === batch ? briefing : brief(specialist, part, chamber) },
        chamber,
      ),
    ),
  );
  const first = (await Promise.all(opening)).flat();
  // Granted in the plan's order and not the order of the replies, so that every run grants the same ones.
  const granted = first.filter((hearing) => replyOf(hearing).lookups.length > 0).slice(0, lookUps);
  const hearings = await Promise.all(
    first.map(async (each) => (granted.includes(each) ? hearAgain(each, chamber) : [each])),
  );

  const result: Consultation = { claims: [], dropped: 0, gaps: [] };
  for (const hearing of hearings.flat()) {
    const { specialist, batch, briefing, answer, found = [] } = hearing;
    if (answer instanceof Unanswered) result.gaps.push(...gapsFor(answer, specialist.id, pathsOf(batch.excerpts)));
    const dossiers = batch.excerpts.map(({ dossier }) => dossier);
    for (const reported of replyOf(hearing).findings) {
      const place = locate(reported, dossiers);
      if (place) result.claims.push(claimOf(reported, { specialist, place, found, authorities: briefing.authorities }));
      else result.dropped += 1;
    }
  }
  return { ...result, claims: distinct(result.claims) };
}

async function hear(task: Task, chamber: Chamber): Promise<Hearing> {
  const { briefing } = task;
  const form = findingsCiting(briefing.authorities.map(({ id }) => chamber.mask(id)));
  const answer = await chamber.ask({ ...form, prompt: briefing.prompt });
  return { ...task, used: briefing.prompt.user.length, answer };
}

/** The second reply replaces the first. Without one the first stands, and an outage is reported beside it. */
async function hearAgain(first: Hearing, chamber: Chamber): Promise<Hearing[]> {
  const { specialist, batch } = first;
  const found = await lookUp(replyOf(first).lookups, specialist, chamber);
  const second = await hear({ specialist, batch, briefing: brief(specialist, batch, chamber, found) }, chamber);
  if (!(second.answer instanceof Unanswered)) return [{ ...second, found }];
  return second.answer.why === 'outage' ? [first, second] : [first];
}

function replyOf({ answer }: Hearing): SpecialistReply {
  return answer instanceof Unanswered ? { findings: [], lookups: [] } : answer;
}
