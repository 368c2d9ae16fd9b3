import type { Finding } from '../domain/finding.js';
import type { Citation } from '../domain/observation.js';
import { listOf } from '../support/words.js';
import { proofNote } from './reproduction-wording.js';

// What every format says of one finding.

export function placeOf({ path, line }: { path: string; line: number }): string {
  return `${path}:${line}`;
}

/** Every rule that reported it, the deciding one first. */
export function rulesOf({ sources }: Finding): string[] {
  return [...new Set(sources.map(({ rule }) => rule))];
}

export function citationLabel({ title, section }: Citation): string {
  return [title, section].filter(Boolean).join(', ');
}

/** Its lines of code and those around them, each with its number. */
export function numberedLines({ code, line, endLine }: Finding): { text: string; isOwn: boolean }[] {
  const digits = String(code.firstLine + code.lines.length).length;
  return code.lines.map((text, i) => {
    const number = code.firstLine + i;
    return {
      text: `${String(number).padStart(digits)} | ${text}`.trimEnd(),
      isOwn: number >= line && number <= endLine,
    };
  });
}

export function fixSentence({ fix }: Finding): string | undefined {
  return fix && `${fix.description} \`code-broker fix\` shows this edit and asks before it makes it.`;
}

export function checkedSentence(checked: readonly string[]): string {
  return `Checked on a copy: ${listOf(checked)}. The code was not run.`;
}

/** For a new finding: whether a model's was verified and counts, and what its test showed. */
export function verificationNote(finding: Finding): string | undefined {
  if (finding.status !== 'new') return undefined;
  return [modelNote(finding), proofNote(finding)].filter(Boolean).join('; ') || undefined;
}

function modelNote({ model, counts }: Finding): string | undefined {
  if (!model) return undefined;
  if (model.verification === 'unverified')
    return `unverified: a model found it${counts ? '' : ', and it does not count'}`;
  return counts
    ? 'found by a model and upheld by a separate verification'
    : 'advisory: a model found it, and it does not count';
}
