import type { Gap } from '../domain/observation.js';
import { isTestPath } from '../change/test-code.js';
import { Unanswered } from '../providers/question.js';
import { maskUnquoted } from '../secrets/unquoted.js';
import type { ReviewSession } from './material/review-session.js';
import type { FileMaterial } from './material/file-material.js';
import type { Project } from './material/project.js';
import { codeBlock, glanceAt, pack } from './material/excerpt.js';
import { changedFilesBlock } from './material/overview.js';
import { type Block, compose, fitting, instructions, template } from './requests/prompt.js';
import { DESCRIPTION } from './requests/replies.js';
import { gapsFor, roomBeside, smallerRoom } from './requests/session.js';

/** A description needs the gist, not every line. */
const MOST_OF_CHANGE = 16_000;
const MOST_OF_TARGET = 60_000;
const MOST_FILES = 300;
const MOST_NAMES = 25;
const README_LINES = 40;

/** Explains a change, or orients a newcomer to a whole target, in one request. */
export async function describe(
  files: readonly FileMaterial[],
  session: ReviewSession,
): Promise<{ description?: string; gaps: Gap[] }> {
  const { project, mask, budget } = session;
  const shown = files.slice(0, MOST_FILES);
  const system = instructions(template(project.change.base ? 'describe-change' : 'describe-target'), DESCRIPTION);
  const overview = project.change.base
    ? changedFilesBlock(project)
    : [
        ...(await readme(session)),
        ...shown.filter(({ path }) => !isTestPath(path)).map((each) => outline(each, project)),
      ];
  const excerpts = shown.map(glanceAt);

  let room = Math.min(project.change.base ? MOST_OF_CHANGE : MOST_OF_TARGET, roomBeside(system, budget));
  for (;;) {
    const code = pack(excerpts, room / 2)
      .flat()
      .map(codeBlock);
    const prompt = compose('description', system, fitting([...overview, ...code], room), mask);
    const answer = await session.ask({ ...DESCRIPTION, prompt });
    if (!(answer instanceof Unanswered)) return { description: answer.description.trim() || undefined, gaps: [] };
    const smaller = smallerRoom(answer, room, prompt.user.length);
    if (smaller === undefined) return { gaps: gapsFor(answer, 'description') };
    room = smaller;
  }
}

async function readme({ project: { change }, mask }: ReviewSession): Promise<Block[]> {
  const path = [...change.head.paths].sort().find((each) => /^readme(\.(md|rst|txt))?$/i.test(each));
  const text = path && (await change.head.read(path));
  return text
    ? [
        {
          heading: 'The start of the README',
          text: maskUnquoted(mask(text), 'prose').split('\n', README_LINES).join('\n'),
        },
      ]
    : [];
}

function outline({ path, definitions }: FileMaterial, { facts }: Project): Block {
  const names = definitions.map(({ name }) => name).filter((name) => !/^_|\./.test(name));
  const contexts = definitions.flatMap((definition) => facts.contexts(definition).map(({ label }) => label));
  const list = (label: string, items: string[]): string[] =>
    items.length === 0 ? [] : [`${label}: ${[...new Set(items)].slice(0, MOST_NAMES).join(', ')}`];
  return { heading: 'Files', text: [path, ...list('Defines', names), ...list('Runs in', contexts)].join('\n') };
}
