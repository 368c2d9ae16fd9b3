import type { Finding } from '../domain/finding.js';
import type { Report } from '../domain/report.js';
import { reproduceCommand, suppressionAdvice } from './finding-commands.js';
import { fixSentence, numberedLines, placeOf, rulesOf, verificationNote } from './finding-wording.js';
import { reproductionWording } from './reproduction-wording.js';
import type { Terminal } from './terminal.js';
import { terminalLine, terminalText } from './terminal-text.js';

const LABEL_WIDTH = 13;

/** One finding in full; a blocking one also says how to reproduce and suppress it. */
export function detailedFinding(report: Report, finding: Finding, terminal: Terminal): string[] {
  const { bold, dim, cyan } = terminal.colours;
  const field = (name: string, text: string | undefined): string[] =>
    text ? [terminal.wrap(text, label(name), dim)] : [];
  // Commands and addresses are never wrapped, so that they can be copied.
  const verbatim = (name: string, text: string | undefined): string[] =>
    text ? [dim(label(name)) + terminalLine(text)] : [];
  const { citation, trace = [], severity } = finding;
  const suppress = suppressionAdvice(report, finding);
  const rules = rulesOf(finding).join(', ');
  return [
    `${bold(terminal.paint(severity)(severity.toUpperCase()))} ${cyan(terminalLine(placeOf(finding)))} ${dim(terminalLine(rules))}`,
    bold(terminal.wrap(finding.message, '  ')),
    ...frame(finding, terminal),
    ...field('Fix', finding.advice),
    ...field('Checked', fixSentence(finding)),
    ...field('Why', finding.why),
    ...trace.flatMap((step, i) => field(i === 0 ? 'How' : '', `${i + 1}. ${step.note} (${placeOf(step)})`)),
    ...field('Standing', verificationNote(finding)),
    ...verbatim('Source', citation?.url ?? citation?.title),
    ...(finding.blocking
      ? [
          ...verbatim('Reproduce', reproduceCommand(report, finding)),
          ...verbatim('Suppress', suppress?.text),
          ...field('', suppress && `Add that ${suppress.where}.`),
        ]
      : []),
    ...reproductionOf(finding, terminal),
  ];
}

/** One finding on one line. */
export function briefFinding(finding: Finding, { colours: { cyan, dim } }: Terminal): string {
  return `  ${cyan(terminalLine(placeOf(finding)))} ${terminalLine(finding.message)} ${dim(terminalLine(finding.rule))}`;
}

function frame(finding: Finding, terminal: Terminal): string[] {
  const marker = terminal.paint(finding.severity)('>');
  return numberedLines(finding).map(({ text, isOwn }) =>
    isOwn ? `  ${marker} ${terminalLine(text)}` : `    ${terminal.colours.dim(terminalLine(text))}`,
  );
}

function reproductionOf(finding: Finding, terminal: Terminal): string[] {
  const { reproduction } = finding;
  const wording = reproductionWording(finding);
  if (!reproduction || !wording) return [];
  const { dim } = terminal.colours;
  // Not indented, so that the test can be copied into a file as it stands.
  const block = (name: string, text: string | undefined): string[] =>
    text ? [dim(`--- ${name} ---`), terminalText(text.replaceAll('\r\n', '\n').trimEnd())] : [];
  return [
    terminal.wrap(`${wording.title}. ${wording.explanation}`, label('Test'), dim),
    ...block('how it failed', reproduction.failure),
    ...block('the test', reproduction.test),
    dim('--- end ---'),
  ];
}

function label(name: string): string {
  return `  ${name}`.padEnd(LABEL_WIDTH);
}
