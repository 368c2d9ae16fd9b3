import MiniSearch from 'minisearch';
import picomatch from 'picomatch';
import type { Snapshot } from '../../domain/change.js';
import type { ReferenceNote, Specialist, SpecialistRule } from '../../domain/specialist.js';
import { type FileMaterial, uses, wordsIn } from './file-material.js';
import { memoise } from '../../support/memoise.js';
import type { Block, Mask } from '../requests/prompt.js';

/** Something that a finding may cite. */
export interface Citable {
  /** What the specialist calls it. */
  readonly id: string;
  /** The rule that a finding which cites it falls under, with this passage's text and citation. */
  readonly rule: SpecialistRule;
}

export type Passage = Citable & Block;

type Search = (query: string, fewestWords?: number) => Passage[];

const HEADING = 'Reference passages, which you may cite by id';
const PASSAGE_LENGTH = 1200;
const MOST_PASSAGES = 3;
/** A passage that is sent unasked must share this many words with the edit, since one is shared by chance. */
const FEWEST_SHARED_WORDS = 2;
/** So common in code or in English that a match on one says nothing. */
const NOISE = new Set(
  'and are but class def else for from if import in is none not of or return self that the this to true false with'.split(
    ' ',
  ),
);

/** The reference text that a specialist may be shown besides its rules: its own notes, and the team's manuals. */
export class Knowledge {
  private readonly notesOf = memoise((specialist: Specialist) =>
    storeOf(passagesOf(specialist.notes ?? [], specialist)),
  );
  private readonly searchManuals: Search;

  constructor(manuals: readonly Passage[]) {
    this.searchManuals = storeOf(manuals);
  }

  /** The notes on what these files use, and the passages of the manuals that are nearest to their code. */
  about(specialist: Specialist, files: readonly FileMaterial[]): Passage[] {
    const notes = (specialist.notes ?? []).filter((note) => files.some((file) => uses(file, note)));
    const words = new Set(files.flatMap((file) => [...file.editedWords]));
    return [...passagesOf(notes, specialist), ...this.searchManuals([...words].join(' '), FEWEST_SHARED_WORDS)];
  }

  /** Searches the manuals and this specialist's notes, never another's. */
  search(specialist: Specialist, query: string): Passage[] {
    return [...this.searchManuals(query), ...this.notesOf(specialist)(query)];
  }
}

function storeOf(passages: readonly Passage[]): Search {
  const index = new MiniSearch({
    fields: ['text'],
    tokenize: wordsIn,
    processTerm: (word) => (word.length < 3 || NOISE.has(word) ? null : word.replace(/s$/, '')),
  });
  index.addAll(passages.map(({ rule }, id) => ({ id, text: `${rule.citation.section ?? ''} ${rule.text}` })));
  return (query, fewestWords = 1) =>
    index
      .search(query, { filter: ({ terms }) => terms.length >= fewestWords })
      .slice(0, MOST_PASSAGES)
      .flatMap(({ id }) => passages[id as number] ?? []);
}

function passagesOf(notes: readonly ReferenceNote[], { rules }: Specialist): Passage[] {
  return notes.flatMap(({ id, rule: explained, text, citation }) =>
    rules
      .filter((rule) => rule.id === explained)
      .map((rule) => passage(id, { ...rule, text: `${rule.text} ${text}`, citation }, text)),
  );
}

function passage(id: string, rule: SpecialistRule, shown: string): Passage {
  return { id, rule, heading: HEADING, text: `${id} [${rule.ceiling}]: ${shown}` };
}

/** A manual names no severities, so it supports at most medium. A house rule can go higher. */
export async function readManuals(globs: string[], trusted: Snapshot, mask: Mask): Promise<Passage[]> {
  const isManual = picomatch(globs, { dot: true });
  const paths = [...trusted.paths].filter((path) => /\.(md|markdown|rst|txt)$/i.test(path) && isManual(path)).sort();
  const manuals = paths.map(async (path) =>
    sectionsOf(mask((await trusted.read(path)) ?? '')).map(({ section, text }, at) =>
      passage(
        `${path}#${at + 1}`,
        { id: 'manual', ceiling: 'medium', text, citation: { title: path, section, url: path } },
        text,
      ),
    ),
  );
  return (await Promise.all(manuals)).flat();
}

/** Runs of paragraphs under one heading, each short enough to quote. */
function sectionsOf(manual: string): { section?: string; text: string }[] {
  const sections: { section?: string; text: string }[] = [];
  for (const paragraph of manual.split(/\n\s*\n/).filter((text) => text.trim())) {
    const [, hashed, underlined] = /^#+ +(.+)|^(.+)\r?\n[=~^-]{3,}/.exec(paragraph) ?? [];
    const heading = (hashed ?? underlined)?.trim();
    const open = sections.at(-1);
    if (open && !heading && open.text.length + paragraph.length <= PASSAGE_LENGTH) open.text += `\n\n${paragraph}`;
    else sections.push({ section: heading ?? open?.section, text: paragraph });
  }
  return sections;
}
