import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import type { Prompt } from '../../domain/council.js';
import { groupBy } from '../../support/group-by.js';
import { memoise } from '../../support/memoise.js';
import { assetPath } from '../../system/assets.js';
import type { ReplyFormat } from './replies.js';

/** One piece of the material in a prompt. */
export interface Block {
  /** Blocks that share a heading are shown together. */
  heading: string;
  text: string;
}

export type Mask = (text: string) => string;

const TAG_LENGTH = 16;
/** The two tags and the line breaks around a block. */
const WRAPPING = 2 * TAG_LENGTH + 24;
const readTemplate = memoise((name: string) => readFileSync(assetPath(`assessors/prompts/${name}.md`), 'utf8').trim());

/** A file of `prompts/`, with each `{{name}}` filled in. What is filled in is not searched for names again. */
export function template(name: string, values: Record<string, string> = {}): string {
  return readTemplate(name).replace(/\{\{(\w+)\}\}/g, (placeholder, key: string) => values[key] ?? placeholder);
}

/** The schema is spelled out because some servers enforce it without showing it to the model. */
export function instructions(task: string, { schema }: ReplyFormat<unknown>): string {
  return template('frame', { task, schema: JSON.stringify(schema) });
}

/** Every prompt is made here, so all that is sent is masked and all material is marked as data. */
export function compose(
  assessor: string,
  system: string,
  blocks: readonly Block[],
  mask: Mask,
  closing?: string,
): Prompt {
  const sections = [...groupBy(blocks, ({ heading }) => heading)].map(([heading, group]) =>
    [`# ${heading}`, ...group.map(({ text }) => asData(mask(text)))].join('\n\n'),
  );
  return { assessor, system: mask(system), user: [...sections, ...(closing ? [mask(closing)] : [])].join('\n\n') };
}

/** What a request says last: whether it may ask to see more, and whether it already has. */
export function lookUpTerms(isOpen: boolean, isAnswered: boolean): string {
  const terms = template(isOpen ? 'look-ups-open' : 'look-ups-closed');
  return isAnswered ? `${template('look-ups-answered')} ${terms}` : terms;
}

/** The tag is a hash of the text: the text cannot hold it, and the same text makes the same prompt for the cache. */
function asData(text: string): string {
  const tag = `data-${createHash('sha256').update(text).digest('hex').slice(0, TAG_LENGTH)}`;
  return `<${tag}>\n${text}\n</${tag}>`;
}

/** At most the characters that these blocks take in a prompt. */
export function sizeOf(blocks: readonly Block[]): number {
  return blocks.reduce((sum, block) => sum + block.heading.length + block.text.length + WRAPPING, 0);
}

/** Those of the blocks that fit, each once. `room` is in characters, and earlier blocks go first. */
export function fitting<T extends Block>(blocks: Iterable<T>, room: number): T[] {
  const kept = new Map<string, T>();
  let left = room;
  for (const block of blocks) {
    const size = sizeOf([block]);
    if (size > left || kept.has(block.text)) continue;
    kept.set(block.text, block);
    left -= size;
  }
  return [...kept.values()];
}
