import type { Gap } from '../../domain/observation.js';
import { OPENING_SHARE, overBudget } from '../../providers/ledger.js';
import { estimateTokens, type Unanswered } from '../../providers/question.js';
import { batchesOf } from '../material/batches.js';
import { excerptOf, pathsOf } from '../material/excerpt.js';
import type { FileMaterial } from '../material/file-material.js';
import type { ReviewSession } from '../material/review-session.js';
import { gapsFor, roomBeside } from '../requests/session.js';
import { brief, type Briefing, commonInstructions, ownInstructions, type Task } from './briefing.js';
import { type Assignment, canBlock } from './selection.js';

export interface Plan {
  /** In the order in which they are sent. */
  readonly tasks: readonly (Task & { briefing: Briefing })[];
  readonly describe: boolean;
  /** How many tasks may have further rounds. */
  readonly lookUps: number;
  /** What the budget does not cover. */
  readonly gaps: readonly Gap[];
}

/** With a short budget, the two specialists that can block are asked before the description is. */
const TASKS_BEFORE_DESCRIPTION = 2;
/** Room for the terms of the look-ups, which close each request. */
const CLOSING_TERMS = 500;

/** Decides what is asked before anything is sent, and with no regard to the cache, so that a re-run asks the same. */
export function plan(assignments: readonly Assignment[], files: readonly FileMaterial[], session: ReviewSession): Plan {
  const { budget, effort } = session;
  const wanted = tasksOf(assignments, files, session);
  const requests = Math.floor(budget.requests * OPENING_SHARE);
  const describe = effort.apart && requests > Math.min(wanted.length, TASKS_BEFORE_DESCRIPTION);
  const slots = requests - Number(describe);

  const tasks: Plan['tasks'][number][] = [];
  const gaps: Gap[] = [];
  let tokens = 0;
  let refusal: Unanswered | undefined;
  for (const task of wanted) {
    if (tasks.length === slots) refusal ??= overBudget(budget, 'requests');
    if (!refusal) {
      const briefing = brief(task, session, mayLookUp(task, session));
      tokens += estimateTokens(briefing.prompt);
      if (tokens > budget.tokens * OPENING_SHARE) refusal = overBudget(budget, 'tokens');
      else tasks.push({ ...task, briefing });
    }
    if (refusal) gaps.push(...gapsOf(task, refusal));
  }
  return { tasks, describe, lookUps: Math.floor((slots - tasks.length) / Math.max(1, effort.lookUpRounds)), gaps };
}

export function mayLookUp({ panel }: Task, { effort }: ReviewSession): boolean {
  return effort.lookUpRounds > 0 && (effort.exhaustive || panel.some(canBlock));
}

export function gapsOf({ panel, batch }: Task, failure: Unanswered): Gap[] {
  return panel.flatMap(({ id }) => gapsFor(failure, id, pathsOf(batch.excerpts)));
}

/** Specialists that can block come first. Then each one's riskiest batch comes before any second batch. */
function tasksOf(assignments: readonly Assignment[], all: readonly FileMaterial[], session: ReviewSession): Task[] {
  const { budget, effort } = session;
  const deleted = all.filter(({ kind }) => kind === 'deleted');
  const groups = effort.apart ? assignments.map((each) => [each]) : [assignments];
  return groups
    .flatMap((group) => {
      const [first, ...others] = group.map(({ specialist }) => specialist);
      if (!first) return [];
      const panel = [first, ...others] as const;
      const assigned = new Set(group.flatMap(({ files }) => files));
      const excerpts = all.flatMap((file) => (assigned.has(file) ? excerptOf(file, effort.wholeFunction) : []));
      const told = commonInstructions(session) + ownInstructions(panel, session) + ' '.repeat(CLOSING_TERMS);
      return batchesOf(excerpts, roomBeside(told, budget)).map((batch, rank) => ({ panel, batch, deleted, rank }));
    })
    .sort((a, b) => Number(b.panel.some(canBlock)) - Number(a.panel.some(canBlock)) || a.rank - b.rank);
}
