import type { Prompt } from '../../domain/council.js';
import type { Dimension } from '../../domain/severity.js';
import type { Specialist } from '../../domain/specialist.js';
import { Background } from '../material/background.js';
import type { Batch } from '../material/batches.js';
import { codeBlock } from '../material/excerpt.js';
import type { FileMaterial } from '../material/file-material.js';
import type { Citable, Passage } from '../material/knowledge.js';
import { changedFilesBlock, evidenceBlocks, intentBlocks, restOfChange } from '../material/overview.js';
import type { ReviewSession } from '../material/review-session.js';
import { addSurroundings } from '../material/surroundings.js';
import { type Block, compose, fitting, instructions, lookUpTerms, sizeOf, template } from '../requests/prompt.js';
import { FINDINGS } from '../requests/replies.js';
import { canBlock, passedOnTo } from './selection.js';

/** The code of one request, and who reviews it. */
export interface Task {
  /** One specialist, unless all share a request. */
  readonly panel: readonly [Specialist, ...Specialist[]];
  readonly batch: Batch;
  /** Files that the change deletes. */
  readonly deleted: readonly FileMaterial[];
}

export interface Briefing {
  readonly prompt: Prompt;
  /** How many characters at the start of the material are the same for every specialist who reads this batch. */
  readonly shared: number;
  /** All that the prompt holds and a finding may therefore cite. */
  readonly citables: readonly (Citable & { specialist: Specialist })[];
}

/** The checkers' findings that a specialist of each dimension is shown. */
const EVIDENCE: Record<Dimension, Dimension[]> = {
  correctness: ['correctness', 'security'],
  security: ['security'],
  style: ['style', 'maintainability'],
  maintainability: ['maintainability', 'correctness'],
};
const OWN_SHARE = 0.4;

/** The instructions that all specialists have. Their own come last, so that a service can cache all that is before. */
export function commonInstructions({ project }: ReviewSession): string {
  const scope = template(project.change.base ? 'scope-change' : 'scope-target');
  return instructions(template('specialist', { scope, severity: template('severity') }), FINDINGS);
}

export function ownInstructions(panel: Task['panel'], { roster }: ReviewSession): string {
  const list = (items: readonly string[]): string => items.map((item) => `- ${item}`).join('\n');
  const roles = panel.map(({ id, role, limits, rules, doNotFlag = [] }) =>
    template('role', {
      ...{ id, role, limits },
      rules: list(rules.map(({ id, ceiling, text }) => `${id} [${ceiling}]: ${text}`)),
      doNotFlag: list([...doNotFlag, 'A mere preference.']),
    }),
  );
  const receiver = passedOnTo(roster);
  return [...roles, ...(receiver && !panel.includes(receiver) ? [template('pass-on')] : [])].join('\n\n');
}

/** The prompt for one task. `found` holds the answers to its look-ups. */
export function brief(task: Task, session: ReviewSession, mayLookUp: boolean, found: readonly Block[] = []): Briefing {
  const { project, knowledge, effort, mask } = session;
  const { panel, batch, deleted } = task;
  const { excerpts } = batch;
  const files = excerpts.map(({ file }) => file);
  const code = excerpts.map(codeBlock);
  let left = batch.room - sizeOf(code);
  const take = (blocks: readonly Block[], most = left): Block[] => {
    const taken = fitting(blocks, Math.min(most, left));
    left -= sizeOf(taken);
    return taken;
  };

  const answers = take(found);
  const opening = take([...intentBlocks(project), ...changedFilesBlock(project)]);
  const passages = panel.flatMap((specialist) =>
    knowledge.about(specialist, files).map((passage) => ({ ...passage, specialist })),
  );
  const dimensions = panel.flatMap(({ dimension }) => EVIDENCE[dimension]);
  const isWanted = (seen: { dimension: Dimension }): boolean => dimensions.includes(seen.dimension);
  const own = take([...evidenceBlocks(excerpts, isWanted), ...passages], effort.background * OWN_SHARE);
  // Names and comments are judged from the code itself, and so is the rest of what cannot block.
  const isDeep = panel.some((each) => canBlock(each) || (effort.exhaustive && each.dimension !== 'style'));
  const gone = take(restOfChange(deleted, excerpts, effort.background));
  const background = new Background(project, excerpts, isDeep ? Math.min(effort.background, left) : 0);
  if (isDeep) addSurroundings(excerpts, background);

  const shared = [...opening, ...code, ...gone, ...background.blocks];
  const closing = `${ownInstructions(panel, session)}\n\n${lookUpTerms(mayLookUp, found.length > 0)}`;
  const assessor = panel.length === 1 ? panel[0].id : 'specialists';
  const system = commonInstructions(session);
  return {
    prompt: compose(assessor, system, [...shared, ...own, ...answers], mask, closing),
    shared: compose(assessor, system, shared, mask).user.length,
    citables: [
      ...panel.flatMap((specialist) => specialist.rules.map((rule) => ({ id: rule.id, rule, specialist }))),
      ...[...own, ...answers]
        .filter((block): block is Passage => 'rule' in block)
        .map((passage) => ({ specialist: panel[0], ...passage })),
    ],
  };
}
