import type { Finding } from '../domain/finding.js';
import type { Report } from '../domain/report.js';
import { capitalised } from '../support/words.js';
import { lineUrl } from './file-url.js';
import { citationLabel, fixSentence, numberedLines, placeOf, rulesOf, verificationNote } from './finding-wording.js';
import { languageOf } from './language.js';
import { blocks, code, fenced, folded, link, plain, prose } from './markdown-text.js';
import { reproduceCommand, suppressionAdvice } from './finding-commands.js';
import { reproductionWording } from './reproduction-wording.js';
import { terminalText } from './terminal-text.js';

/** In characters. One long test must not crowd the other findings out of a comment. */
const MAX_VERBATIM = 10_000;

/** The address under which the head's files can be seen, such as `https://github.com/o/r/blob/SHA`. */
export type BlobUrl = string | undefined;

export function placeLink(place: { path: string; line: number }, blobUrl: BlobUrl): string {
  return link(code(placeOf(place)), lineUrl(place, blobUrl));
}

interface DetailOptions {
  /** Whether to show its code. A comment that sits on that code needs none. */
  frame?: boolean;
  /** Whether to fold all but what is wrong, where, and how to fix it. */
  fold?: boolean;
}

/** One finding in full; a blocking one also says how to reproduce and suppress it. */
export function findingDetail(
  report: Report,
  finding: Finding,
  blobUrl: BlobUrl,
  { frame = true, fold = false }: DetailOptions = {},
): string {
  const { severity, message, definition, trace = [], citation, cwe, why, advice } = finding;
  const rules = rulesOf(finding).map(code).join(', ');
  const where = placeLink(finding, blobUrl) + (definition ? ` in ${code(definition)}` : '');
  const source = citation && link(plain(citationLabel(citation)), citation.url);
  const suppress = finding.blocking && suppressionAdvice(report, finding);
  const facts: [string, string | false | undefined][] = [
    ['Checked fix', prose(fixSentence(finding) ?? '')],
    ['Why it matters', why && prose(why) + (source ? ` (${source})` : '')],
    ['Source', !why && source],
    [
      'How it is reached',
      trace.map((step, i) => `\n  ${i + 1}. ${prose(step.note)} (${placeLink(step, blobUrl)})`).join(''),
    ],
    ['Reproduce', finding.blocking && code(reproduceCommand(report, finding))],
    ['Suppress', suppress && `add ${code(suppress.text)} ${prose(suppress.where)}`],
  ];
  const evidence = blocks(
    frame && finding.code.lines.length > 0 && fenced(frameOf(finding), languageOf(report, finding.path)),
    facts.flatMap(([label, text]) => (text ? `- **${label}:** ${text}` : [])).join('\n'),
  );
  return blocks(
    `#### ${capitalised(severity)}: ${prose(message)}`,
    [where, rules, cwe && `CWE-${cwe}`, verificationNote(finding)].filter(Boolean).join(' · '),
    advice && `**Fix:** ${prose(advice)}`,
    fold
      ? folded(`The code, why it matters, and how to reproduce${suppress ? ' or suppress' : ''} it`, evidence)
      : evidence,
    reproductionOf(finding),
  );
}

/** One finding as an item of a list. */
export function findingLine(finding: Finding, blobUrl: BlobUrl): string {
  const note = finding.reproduction?.outcome || !finding.counts ? verificationNote(finding) : undefined;
  const rule = link(code(finding.rule), finding.citation?.url);
  return `**${capitalised(finding.severity)}** ${placeLink(finding, blobUrl)}: ${prose(finding.message)} ${rule}${note ? ` (${note})` : ''}`;
}

/** The test is folded. Once it has run, what came of it is not. */
function reproductionOf(finding: Finding): string {
  const { reproduction } = finding;
  const wording = reproductionWording(finding);
  if (!reproduction || !wording) return '';
  const { test, failure, outcome } = reproduction;
  const explanation = prose(wording.explanation);
  if (!outcome) return folded(wording.title, blocks(explanation, verbatim(test, 'python')));
  return blocks(
    `**${wording.title}.** ${explanation}`.trim(),
    failure && verbatim(failure, 'text'),
    folded('The test', verbatim(test, 'python')),
  );
}

function verbatim(text: string, language: string): string {
  return text.length > MAX_VERBATIM
    ? 'This is too long to show here; the JSON report has it.'
    : fenced(terminalText(text.replaceAll('\r\n', '\n').trimEnd()), language);
}

function frameOf(finding: Finding): string {
  return numberedLines(finding)
    .map(({ text, isOwn }) => `${isOwn ? '>' : ' '} ${text}`)
    .join('\n');
}
