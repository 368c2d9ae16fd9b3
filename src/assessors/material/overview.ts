// What a request says about the change as a whole.
import type { Observation } from '../../domain/observation.js';
import { atLeast, compareSeverity } from '../../gate/severity.js';
import { type Block, fitting } from '../requests/prompt.js';
import { codeBlock, type Excerpt, glanceAt } from './excerpt.js';
import type { FileMaterial } from './file-material.js';
import type { Project } from './project.js';
import { stepText } from './surroundings.js';

const MOST_PATHS = 40;
const MOST_OBSERVATIONS = 20;
const MOST_OTHER_FILES = 20;
const LONGEST_DELETED = 100;

export function intentBlocks({ intent }: Project): Block[] {
  return intent ? [{ heading: 'What its authors say of the change', text: intent }] : [];
}

/** The project's Python, and every path that the change touches, so that a reader of one batch knows what else moved. */
export function changedFilesBlock({ change, oldestPython }: Project): Block[] {
  const paths = [...change.changedPaths].sort();
  const lines = paths.slice(0, MOST_PATHS).map((path) => (change.head.paths.has(path) ? path : `${path} (deleted)`));
  if (paths.length > lines.length) lines.push(`and ${paths.length - lines.length} more`);
  if (lines.length > 0) lines.unshift('Changed files:');
  if (oldestPython !== undefined)
    lines.unshift(`It must run on Python ${oldestPython ? `3.${oldestPython}` : '2'} and later.`);
  return lines.length === 0 ? [] : [{ heading: 'The project', text: lines.join('\n') }];
}

/** The edits to those of `files` that a request does not review, as far as they fit. What seems lost may be there. */
export function restOfChange(files: readonly FileMaterial[], shown: readonly Excerpt[], room: number): Block[] {
  const blocks = files
    .filter((file) => file.isDiff && !shown.some((excerpt) => excerpt.file === file))
    .slice(0, MOST_OTHER_FILES)
    .map((file) => ({ ...codeBlock(inBrief(file)), heading: 'The rest of the change' }));
  return fitting(blocks, room);
}

/** Of a long file that is deleted, only what it defined. */
function inBrief(file: FileMaterial): Excerpt {
  if (file.kind !== 'deleted' || file.rows.length <= LONGEST_DELETED) return glanceAt(file);
  const rows = file.rows.filter(({ text }) => /^\s*(@|(async )?def |class )|^\w+ = /.test(text));
  return { file, rows, focus: rows };
}

/** What the checkers saw in the batch, with the paths of any data flow. Matters of style count on edited lines alone. */
export function evidenceBlocks(batch: readonly Excerpt[], wanted: (seen: Observation) => boolean): Block[] {
  return batch.flatMap(({ file, focus }) => {
    const lines = new Set(focus.map((row) => row.line));
    const found = file.evidence
      .filter((seen) => (lines.has(seen.line) || seen.trace || atLeast(seen.severity, 'medium')) && wanted(seen))
      .sort((a, b) => compareSeverity(a.severity, b.severity) || a.line - b.line || a.rule.localeCompare(b.rule))
      .slice(0, MOST_OBSERVATIONS)
      .flatMap(({ path, line, rule, severity, message, trace = [] }) => [
        `${path}:${line} ${rule} (${severity}): ${message}`,
        ...trace.map(stepText),
      ]);
    return found.length === 0 ? [] : { heading: 'What the checkers found', text: found.join('\n') };
  });
}
