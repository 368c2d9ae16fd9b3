import type { Gap } from '../../domain/observation.js';
import { Unanswered } from '../../providers/question.js';
import { askSplitting } from '../material/batches.js';
import { followLookUps, lookUp, type Round } from '../material/look-ups.js';
import { locate } from '../material/quote.js';
import type { ReviewSession } from '../material/review-session.js';
import type { Block } from '../requests/prompt.js';
import { findingsCiting, OUTSIDE_ROLE, type ReportedFinding, type SpecialistReply } from '../requests/replies.js';
import { brief, type Briefing, type Task } from './briefing.js';
import { type Claim, claimOf, type ClaimSource, distinctClaims } from './claim.js';
import { gapsOf, mayLookUp, type Plan } from './plan.js';
import { passedOnTo } from './selection.js';

interface Exchange extends Task, Round<SpecialistReply> {
  readonly briefing: Briefing;
  readonly used: number;
}

interface Consultation {
  claims: Claim[];
  /** Findings whose quote is not in the code. */
  dropped: number;
  gaps: Gap[];
}

/** Asks all the specialists in parallel, and finds each reported quote in the code. */
export async function consult({ tasks, lookUps }: Plan, session: ReviewSession): Promise<Consultation> {
  // Services cache a prompt together with its schema, so all requests offer the same ids.
  const ids = tasks.flatMap(({ briefing }) => briefing.citables.map(({ id }) => id));
  const ask = async (task: Task, briefing: Briefing, found: readonly Block[] = []): Promise<Exchange> => {
    const { prompt, shared, citables } = briefing;
    const format = findingsCiting([...ids, ...citables.map(({ id }) => id)].map(session.mask));
    return {
      ...task,
      briefing,
      found,
      used: prompt.user.length,
      answer: await session.ask({ ...format, prompt, shared }),
    };
  };

  const opening = tasks.map((task) =>
    askSplitting(task.batch, (batch) => {
      const part = { ...task, batch };
      return ask(part, batch === task.batch ? task.briefing : brief(part, session, mayLookUp(task, session)));
    }),
  );
  const first = (await Promise.all(opening)).flat();
  // Further rounds go by the plan's order and not the order of the replies, so that every run chooses the same.
  const granted = first
    .filter((each) => mayLookUp(each, session) && replyOf(each).lookups.length > 0)
    .slice(0, lookUps);
  const exchanges = first.map((each) =>
    followLookUps(
      each,
      granted.includes(each) ? session.effort.lookUpRounds : 0,
      (asked) => lookUp(asked, each.panel, session),
      (found, isLast) => ask(each, brief(each, session, !isLast, found), found),
    ),
  );

  const result: Consultation = { claims: [], dropped: 0, gaps: [] };
  for (const exchange of (await Promise.all(exchanges)).flat()) {
    const { batch, answer, found } = exchange;
    // The code was read once already, so a further round that the budget does not cover is no gap.
    const isMissed = answer instanceof Unanswered && (found.length === 0 || answer.why === 'outage');
    if (isMissed) result.gaps.push(...gapsOf(exchange, answer));
    const files = batch.excerpts.map(({ file }) => file);
    for (const reported of replyOf(exchange).findings) {
      const place = locate(reported, files);
      if (place) result.claims.push(claimOf(reported, { ...citedBy(reported, exchange, session), place, found }));
      else result.dropped += 1;
    }
  }
  return { ...result, claims: distinctClaims(result.claims) };
}

/** Whose finding it is, and under which rule. One that is passed on falls under the receiver's most general rule. */
function citedBy(
  { citation, cwe }: ReportedFinding,
  { panel, briefing }: Exchange,
  { roster }: ReviewSession,
): Pick<ClaimSource, 'specialist' | 'rule'> {
  const receiver = citation.trim() === OUTSIDE_ROLE ? passedOnTo(roster) : undefined;
  if (receiver) return { specialist: receiver, rule: receiver.rules.find((rule) => Boolean(rule.cwe) === cwe > 0) };
  return briefing.citables.find(({ id }) => id === citation.trim()) ?? { specialist: panel[0] };
}

function replyOf({ answer }: Exchange): SpecialistReply {
  return answer instanceof Unanswered ? { findings: [], lookups: [] } : answer;
}
