import type { Gap } from '../domain/observation.js';
import type { Specialist } from '../domain/specialist.js';
import { OPENING_SHARE, overBudget } from '../providers/ledger.js';
import { estimateTokens, type Unanswered } from '../providers/question.js';
import { type Batch, batchesOf } from './batches.js';
import { brief, type Briefing, type Chamber, specialistInstructions } from './briefing.js';
import { excerptOf, pathsOf } from './material/excerpt.js';
import { type Assignment, canBlock } from './selection.js';
import { gapsFor, roomBeside } from './session.js';

export interface Task {
  readonly specialist: Specialist;
  readonly batch: Batch;
  readonly briefing: Briefing;
}

export interface Plan {
  /** In the order in which they are sent. */
  readonly tasks: readonly Task[];
  readonly describe: boolean;
  /** How many tasks may have a second round. */
  readonly lookUps: number;
  /** What the budget does not cover. */
  readonly gaps: readonly Gap[];
}

/** With the description, the verifier and the recommender, this makes ten requests for a typical change. */
const USUAL_SPECIALIST_REQUESTS = 7;
const TASKS_PER_LOOK_UP = 6;
/** The description is given up before either of the two specialists that can block. */
const TASKS_BEFORE_DESCRIPTION = 2;

/** Decides what is asked before anything is sent, and with no regard to the cache, so that a re-run asks the same. */
export function plan(assignments: readonly Assignment[], chamber: Chamber): Plan {
  const { budget } = chamber;
  const wanted = tasksOf(assignments, chamber);
  const requests = Math.floor(budget.requests * OPENING_SHARE);
  const describe = requests > Math.min(wanted.length, TASKS_BEFORE_DESCRIPTION);
  const slots = requests - Number(describe);

  const tasks: Task[] = [];
  const gaps: Gap[] = [];
  let tokens = 0;
  let refusal: Unanswered | undefined;
  for (const { specialist, batch } of wanted) {
    if (tasks.length === slots) refusal ??= overBudget(budget, 'requests');
    if (!refusal) {
      const briefing = brief(specialist, batch, chamber);
      tokens += estimateTokens(briefing.prompt);
      if (tokens > budget.tokens * OPENING_SHARE) refusal = overBudget(budget, 'tokens');
      else tasks.push({ specialist, batch, briefing });
    }
    if (refusal) gaps.push(...gapsFor(refusal, specialist.id, pathsOf(batch.excerpts)));
  }

  const usual = Math.max(USUAL_SPECIALIST_REQUESTS - tasks.length, Math.ceil(tasks.length / TASKS_PER_LOOK_UP));
  return { tasks, describe, lookUps: Math.min(usual, slots - tasks.length), gaps };
}

/** Those who can block come first. Among equals, everyone's riskiest batch comes before anyone's second. */
function tasksOf(assignments: readonly Assignment[], { project, budget }: Chamber): Omit<Task, 'briefing'>[] {
  return assignments
    .flatMap(({ specialist, dossiers }) => {
      const room = roomBeside(specialistInstructions(specialist, project, 'open'), budget);
      const excerpts = dossiers.map((dossier) => excerptOf(dossier));
      return batchesOf(excerpts, room).map((batch, rank) => ({ specialist, batch, rank }));
    })
    .sort((a, b) => Number(canBlock(b.specialist)) - Number(canBlock(a.specialist)) || a.rank - b.rank);
}
