import type { Finding } from '../domain/finding.js';
import type { Report } from '../domain/report.js';
import { groupBy } from '../support/group-by.js';
import { capitalised, figure, plural } from '../support/words.js';
import { logicCaveat, rulesOffSentence } from './coverage-wording.js';
import { placeOf } from './finding-wording.js';
import { packagesOf } from './packages.js';
import { recommendationsWorthShowing } from './recommendation-wording.js';
import { scoresCaption, standings } from './score-wording.js';
import { addedSuppressions, blockingFindings, dismissedByPeople, isNotable, newFindings } from './selection.js';
import { Terminal, type TextOptions } from './terminal.js';
import { terminalLine, terminalText } from './terminal-text.js';
import { briefFinding, detailedFinding } from './text-finding.js';
import { impactLines } from './text-impact.js';
import { conclusion, headline, toneOf } from './verdict-wording.js';
import { figures, FOOTER, gapLines, provenance, specialistLines, tally } from './wording.js';

export type { TextOptions };

const MAX_OPENING = 10;
const MAX_DETAILED = 50;
const MAX_MINOR = 20;
const MAX_PACKAGES = 10;

/** The report for a terminal or a job log. */
export function renderText(report: Report, options: TextOptions = {}): string {
  const terminal = new Terminal(options);
  const { bold, dim, red, yellow, green } = terminal.colours;
  const { title, next } = headline(report);
  const tone = { block: red, incomplete: yellow, comment: yellow, approve: green }[toneOf(report)];
  const fresh = newFindings(report);
  const blocking = blockingFindings(report);
  const notable = [...blocking, ...fresh.filter((finding) => isNotable(finding) && !finding.blocking)];
  const eventful = fresh.length > 0 || report.verdict !== 'approve';
  const list = (heading: string, lines: readonly string[]): string[] =>
    terminal.section(
      heading,
      lines.map((line) => terminal.wrap(line, '  - ')),
    );

  const blocks = [
    [
      bold(tone(terminal.wrap(title))),
      // A single one follows in full at once.
      ...(blocking.length > 1 ? blocking.slice(0, MAX_OPENING).map((finding) => briefFinding(finding, terminal)) : []),
      ...(blocking.length > MAX_OPENING ? [`  and ${figure(blocking.length - MAX_OPENING)} more`] : []),
      ...(eventful ? [terminal.wrap(next)] : []),
    ],
    ...notable.slice(0, MAX_DETAILED).map((finding) => detailedFinding(report, finding, terminal)),
    leftOut(notable.length - MAX_DETAILED, terminal),
    report.notices.map((notice) => terminal.wrap(notice, 'Note: ', yellow)),
    [terminal.wrap(report.description.text), terminal.wrap(figures(report))],
    impactLines(report, terminal),
    minorNotes(
      fresh.filter((finding) => !isNotable(finding)),
      terminal,
    ),
    list('Suppressed by this change', addedSuppressions(report).map(suppressed)),
    list('Dismissed', dismissedByPeople(report).map(dismissed)),
    list('Packages with the most to look at', packages(report)),
    scores(report, terminal),
    terminal.section(
      'Recommendations',
      (notable.length > 0 || report.verdict === 'block' ? recommendationsWorthShowing(report) : []).map(
        ({ action }, i) => terminal.wrap(action, `${String(i + 1).padStart(3)}. `),
      ),
    ),
    list('Specialists', specialistLines(report)),
    notChecked(report, terminal),
    ...(report.prompts ?? []).map(({ assessor, system, user }, i) => [
      bold(`Request ${i + 1}, not sent: ${terminalLine(assessor)}`),
      ...[dim('--- instructions ---'), terminalText(system), dim('--- material ---'), terminalText(user)],
    ]),
    [
      bold(tone(terminal.wrap([conclusion(report), logicCaveat(report)].filter(Boolean).join(' ')))),
      dim(terminal.wrap(provenance(report))),
      dim(terminal.wrap(FOOTER)),
    ],
  ];
  return `${blocks
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join('\n'))
    .join('\n\n')}\n`;
}

/** The start of a long list would be all about the first few files, so that is summed up by rule. */
function minorNotes(findings: readonly Finding[], terminal: Terminal): string[] {
  const brief = (finding: Finding): string => briefFinding(finding, terminal);
  if (findings.length <= MAX_MINOR) return terminal.section('Minor notes', findings.map(brief));
  const byRule = [...groupBy(findings, ({ rule }) => rule).values()].sort((a, b) => b.length - a.length);
  const shown = byRule.slice(0, MAX_MINOR);
  return terminal.section('Minor notes: how many of each rule, and the first', [
    ...shown.map((same) => figure(same.length).padStart(6) + brief(same[0])),
    ...leftOut(findings.length - shown.length, terminal),
  ]);
}

function suppressed(finding: Finding): string {
  return `${placeOf(finding)} \`${finding.suppression?.comment}\` hides a ${finding.severity} finding: ${finding.message}`;
}

function dismissed(finding: Finding): string {
  return `${placeOf(finding)}, ${finding.severity}: ${finding.message}\n${finding.dismissal}`;
}

function packages(report: Report): string[] {
  const troubled =
    report.scope.kind === 'target' ? packagesOf(report).filter(({ findings }) => findings.length > 0) : [];
  const lines = troubled.map(({ name, files, findings }) => `${name} (${plural(files, 'file')}): ${tally(findings)}`);
  return troubled.length > 1 ? lines.slice(0, MAX_PACKAGES) : [];
}

function scores(report: Report, terminal: Terminal): string[] {
  const all = standings(report);
  const rows = all.flatMap(({ name, score, reason, lookedFor, notLookedFor }) => {
    const prefix = `  ${capitalised(name).padEnd(17)}`;
    const coverage = [lookedFor, notLookedFor].filter(Boolean).join(' ');
    if (score === undefined) return terminal.wrap(`${reason}. ${coverage}`, prefix);
    return [
      terminal.wrap(reason, `${prefix}${score.toFixed(1)}  `),
      ...(coverage ? [terminal.wrap(coverage, ' '.repeat(prefix.length))] : []),
    ];
  });
  return terminal.section(
    all.some(({ score }) => score !== undefined) ? scoresCaption(report) : 'What was looked for',
    rows,
  );
}

function notChecked(report: Report, terminal: Terminal): string[] {
  const off = rulesOffSentence(report);
  return terminal.section('Not checked', [
    ...gapLines(report, 5, 3).map(({ kind, text }) =>
      kind === 'skipped' ? terminal.wrap(text, '  - ') : terminal.wrap(text, '  ! ', terminal.colours.yellow),
    ),
    ...(off ? [terminal.wrap(off, '  - ')] : []),
  ]);
}

function leftOut(count: number, { colours }: Terminal): string[] {
  return count > 0 ? [colours.dim(`  ${plural(count, 'more finding')} not shown; --format json has them all.`)] : [];
}
