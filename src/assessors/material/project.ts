import { readTextFiles } from '../../change/text-files.js';
import { isSql, mayBeTemplate } from '../../change/wiring-files.js';
import type { Change, ReviewedFile, SourceFile } from '../../domain/change.js';
import type { CodeFacts } from '../../domain/code-facts.js';
import type { Gap, Observation } from '../../domain/observation.js';
import { Masker } from '../../secrets/masker.js';
import { maskUnquoted, unquotedSecrets } from '../../secrets/unquoted.js';
import type { Mask } from '../requests/prompt.js';
import { isTemplateOrSql, otherFilesOf } from './other-files.js';
import { type MaskedLines, maskedLines } from './rows.js';

/** What the pipeline gives the council. */
export interface CouncilInput {
  change: Change;
  facts: CodeFacts;
  baseFacts?: CodeFacts;
  /** In a shard: whether a file that is not Python is this one's to review. */
  owns?(path: string): boolean;
  /** The head's deterministic observations. */
  evidence: readonly Observation[];
}

/** All that the council may read. */
export interface Project extends CouncilInput {
  /** What the authors say that the change is for, masked. */
  readonly intent: string;
  /** The changed templates, SQL and configuration that may be shown. */
  readonly otherFiles: readonly ReviewedFile[];
  /** The head's Python, templates and SQL. Settings and data are never searched, since secrets live there. */
  readonly searchable: readonly SourceFile[];
  /** False when there are too many templates and SQL files to read them all. */
  readonly searchesAll: boolean;
  /** The changed files that the council leaves out. */
  readonly gaps: readonly Gap[];
  readonly oldestPython?: number;
  readonly linesOf: MaskedLines;
}

const MOST_SEARCHED_FILES = 2000;
const LONGEST_INTENT = 3000;

export async function projectOf(input: CouncilInput, intent: string, mask: Mask): Promise<Project> {
  const { change, facts, owns = () => true } = input;
  const { files: otherFiles, gaps } = await otherFilesOf(change, owns);
  const settings = new Set(otherFiles.flatMap(({ head, base }) => (isTemplateOrSql(head.path) ? [] : [head, base])));
  // A commit message may repeat a value that only the file of settings shows to be a secret.
  const inSettings = new Masker();
  for (const file of settings) inSettings.learn(unquotedSecrets(file?.text ?? ''));
  const masked = (file: SourceFile): string => {
    const isSettings = settings.has(file) || (mayBeTemplate(file.path) && !/\.(dj)?html?\b/.test(file.path));
    const kind = isSql(file.path) ? 'sql' : isSettings && 'settings';
    return kind ? maskUnquoted(mask(file.text), kind) : mask(file.text);
  };

  const searched = [...change.head.paths].filter(isTemplateOrSql);
  const texts = await readTextFiles(change.head, searched.slice(0, MOST_SEARCHED_FILES));
  const versions = await Promise.all(change.files.map(({ head }) => facts.oldestPython(head.path)));
  return {
    ...{ ...input, otherFiles, gaps },
    intent: maskUnquoted(inSettings.mask(mask(intent)), 'prose')
      .slice(0, LONGEST_INTENT)
      .toWellFormed(),
    searchable: [...change.head.python.values(), ...texts.values()],
    searchesAll: searched.length <= MOST_SEARCHED_FILES,
    oldestPython: versions.filter((minor) => minor !== undefined).sort((a, b) => a - b)[0],
    linesOf: maskedLines(masked),
  };
}
