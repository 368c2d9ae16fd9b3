import type { Specialist } from '../../domain/specialist.js';
import { Unanswered } from '../../providers/question.js';
import type { Block } from '../requests/prompt.js';
import type { LookUp } from '../requests/replies.js';
import { Background } from './background.js';
import { addMentions } from './mentions.js';
import type { ReviewSession } from './review-session.js';
import { callersOf } from './surroundings.js';

const HEADING = 'Answers to look-ups';
const MOST_LOOK_UPS = 4;
const MOST_DEFINITIONS = 3;
const MOST_MATCHES = 20;
const MOST_IN_FULL = 5;
const LONGEST_DEFINITION = 200;
/** Characters for the answer to one look-up. */
const ROOM = 10_000;

/** One request of a series, in which each may ask to see more. */
export interface Round<Reply> {
  readonly answer: Reply | Unanswered;
  /** The answers to the look-ups of the rounds before it. */
  readonly found: readonly Block[];
}

/**
 * Asks again with the answers to the look-ups, at most `rounds` times. Each reply replaces the one before.
 * If a later one never comes, the last reply is returned, and then that failure.
 */
export async function followLookUps<T extends Round<{ lookups: readonly LookUp[] }>>(
  first: T,
  rounds: number,
  find: (lookUps: readonly LookUp[]) => Block[],
  askAgain: (found: readonly Block[], isLast: boolean) => Promise<T>,
): Promise<T[]> {
  if (rounds === 0 || first.answer instanceof Unanswered || first.answer.lookups.length === 0) return [first];
  const next = await askAgain([...find(first.answer.lookups), ...first.found], rounds === 1);
  if (next.answer instanceof Unanswered) return [first, next];
  return followLookUps(next, rounds - 1, find, askAgain);
}

/** Answers come from the head snapshot, the index and the knowledge store. A query is never a path or a pattern. */
export function lookUp(lookUps: readonly LookUp[], askers: readonly Specialist[], session: ReviewSession): Block[] {
  return lookUps.slice(0, MOST_LOOK_UPS).flatMap(({ kind, query: typed }) => {
    const query = typed.trim();
    const found =
      kind === 'reference'
        ? askers.flatMap((specialist) => session.knowledge.search(specialist, query))
        : findCode({ kind, query }, session);
    return found.length > 0 ? found : { heading: HEADING, text: `Nothing found for ${kind}: ${query}` };
  });
}

function findCode({ kind, query }: LookUp, { project }: ReviewSession): Block[] {
  if (query === '') return [];
  const answer = new Background(project, [], ROOM, HEADING);
  const definitions = kind === 'search' ? [] : project.facts.lookUp(query);
  for (const definition of definitions.slice(0, MOST_DEFINITIONS)) {
    if (kind === 'definition') answer.addDefinition(definition, LONGEST_DEFINITION);
    else
      for (const call of callersOf(definition, project).slice(0, MOST_IN_FULL))
        answer.addUse(`A call of ${query}`, call);
  }
  if (definitions.length > MOST_DEFINITIONS) answer.add(`${definitions.length} definitions have the name ${query}.`);
  // A constant has no definition, and the index misses calls on objects that are chosen at run time.
  if (kind !== 'definition' || definitions.length === 0) {
    const text = kind === 'search' ? query : query.replace(/^[\w.]+\.(?=\w+$)/, '');
    const inFull = answer.blocks.length === 0 ? MOST_IN_FULL : 0;
    addMentions({ text, isWord: kind !== 'search', most: MOST_MATCHES, inFull }, answer, true);
  }
  return answer.blocks.map((block) => ({ ...block, heading: HEADING }));
}
