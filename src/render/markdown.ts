import type { Report } from '../domain/report.js';
import { briefSummary } from './markdown-brief.js';
import type { BlobUrl } from './markdown-finding.js';
import { fullSummary } from './markdown-full.js';
import { MarkdownParts, type Room } from './markdown-parts.js';
import { blocks } from './markdown-text.js';

/** GitHub discards a job summary of more than 1 MiB whole. */
const SUMMARY_BYTES = 1_000_000;
export const COMMENT_BYTES = 65_000;
/** An approved change fits on a screen of 40 lines with text, folded or not. One is left for a comment's marker. */
const APPROVED_LINES = 39;

/** Each is tried in turn, until the text fits. */
const FULL_ROOMS: Room[] = [200, 100, 50, 25, 12, 6, 3, 1, 0].map((rows) => ({ rows, notes: rows, diagram: true }));
/** The other lists shrink, and the diagram goes, before a new finding is left out. */
const BRIEF_ROOMS: Room[] = [
  ...[20, 10, 5].flatMap((notes) => [
    { notes, rows: 5, diagram: true },
    { notes, rows: 3, diagram: true },
    { notes, rows: 3, diagram: false },
  ]),
  ...[2, 1, 0].map((rows) => ({ notes: rows + 1, rows, diagram: false })),
];

export interface MarkdownOptions {
  maxBytes?: number;
  blobUrl?: BlobUrl;
  /** Markdown for the end of the footer. */
  postscript?: string;
}

/** The report for a job summary or a comment. Its lists shrink until it fits, and each says what it left out. */
export function renderMarkdown(
  report: Report,
  { maxBytes = SUMMARY_BYTES, blobUrl = report.scope.url, postscript }: MarkdownOptions = {},
): string {
  // A dry run is asked for to read its requests, which no screen holds.
  const isBrief = report.verdict === 'approve' && report.scope.kind === 'change' && !report.prompts?.length;
  let text = '';
  for (const room of isBrief ? BRIEF_ROOMS : FULL_ROOMS) {
    const parts = new MarkdownParts(report, room, blobUrl);
    text = `${blocks(isBrief ? briefSummary(parts) : fullSummary(parts), parts.footer(postscript))}\n`;
    if (Buffer.byteLength(text) <= maxBytes && (!isBrief || linesWithText(text) <= APPROVED_LINES)) break;
  }
  return text;
}

function linesWithText(text: string): number {
  return text.split('\n').filter((line) => line.trim()).length;
}
