import type { Finding, Fix } from '../domain/finding.js';
import type { Report } from '../domain/report.js';
import { plural, shortCommit } from '../support/words.js';
import { checkedSentence } from './finding-wording.js';
import { languageOf } from './language.js';
import { COMMENT_BYTES, renderMarkdown } from './markdown.js';
import { type BlobUrl, findingDetail } from './markdown-finding.js';
import { code, fenced, prose } from './markdown-text.js';
import { tally } from './wording.js';

/** Leaves room for a marker, and for the line that later says what became of a finding. */
const MAX_BYTES = COMMENT_BYTES - 1000;

/** What became of a finding that has a thread. */
export type Outcome = 'fixed' | 'dismissed' | 'unreported';

export function summaryComment(report: Report, commit: string, blobUrl: BlobUrl): string {
  const postscript = `This is the review of ${short(commit)}. Each run updates this comment.`;
  return renderMarkdown({ ...report, prompts: undefined }, { maxBytes: MAX_BYTES, blobUrl, postscript }).trimEnd();
}

export function reviewText(posted: readonly Finding[], withoutThread: number): string {
  const rest = withoutThread > 0 ? ` Its summary comment has ${plural(withoutThread, 'more finding')}.` : '';
  return `Code Broker found ${tally(posted)} on these lines.${rest}`;
}

export const WITHDRAWN_REVIEW = 'Another Code Broker job posted these findings first.';

/** With `suggest`, the comment must be placed on exactly the lines that the fix replaces. */
export function inlineComment(report: Report, finding: Finding, suggest: boolean, blobUrl: BlobUrl): string {
  const { fix, ...rest } = finding;
  const detail = (shown: Finding): string => findingDetail(report, shown, blobUrl, { frame: false });
  const full = [detail(rest), ...(fix ? [fixText(fix, suggest, languageOf(report, finding.path))] : [])].join('\n\n');
  return Buffer.byteLength(full) <= MAX_BYTES
    ? full
    : `${detail({ ...rest, trace: undefined, why: undefined, advice: undefined, reproduction: undefined })}\n\nThe rest is left out here; the JSON report has it.`;
}

function fixText(
  { line, endLine, replacement, description, checked }: Fix,
  suggest: boolean,
  language: string,
): string {
  const text = replacement.join('\n');
  const suggestion = replacement.length > 0 ? fenced(text, 'suggestion') : '```suggestion\n```';
  const lines = line === endLine ? `line ${line}` : `lines ${line} to ${endLine}`;
  const byHand = replacement.length > 0 ? `Replace ${lines} with:\n\n${fenced(text, language)}` : `Delete ${lines}.`;
  return [
    `**Checked fix:** ${prose(description)}`,
    // `fenced` escapes invisible characters. An edit that it has altered must not be offered as a suggestion.
    suggest && suggestion.includes(text) ? suggestion : byHand,
    `<sub>${prose(checkedSentence(checked))}</sub>`,
  ].join('\n\n');
}

/** One line, which goes above the comment's first text. */
export function outcomeLine(outcome: Outcome, commit: string): string {
  return {
    fixed: `✅ **Fixed** in ${short(commit)}.`,
    dismissed: `➖ **Suppressed or dismissed** in ${short(commit)}, not fixed.`,
    unreported: `➖ **No longer reported** in ${short(commit)}, although these lines have not changed.`,
  }[outcome];
}

function short(commit: string): string {
  return code(shortCommit(commit));
}
