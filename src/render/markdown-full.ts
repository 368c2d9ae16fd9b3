import type { Finding } from '../domain/finding.js';
import type { Report } from '../domain/report.js';
import type { Dimension } from '../domain/severity.js';
import { capitalised } from '../support/words.js';
import { logicCaveat } from './coverage-wording.js';
import { findingDetail } from './markdown-finding.js';
import type { MarkdownParts } from './markdown-parts.js';
import { blocks, bullets, code, fenced, folded, leftOut, plain, prose, section, table } from './markdown-text.js';
import { packagesOf } from './packages.js';
import { orderOfWork, recommendationsWorthShowing } from './recommendation-wording.js';
import { scoresCaption, standings } from './score-wording.js';
import { blockingFindings, isNotable } from './selection.js';
import { conclusion, headline } from './verdict-wording.js';
import { figures, specialistLines, tally } from './wording.js';

/** How many blocking findings open the summary, and how many of them can do so unfolded. */
const MAX_OPENING = 10;
const MAX_UNFOLDED = 1;
/** Where nothing blocks, this many findings are shown unfolded. */
const MAX_OPEN = 5;

/** The summary of a change that needs attention, or of a whole target. It opens with what blocks. */
export function fullSummary(parts: MarkdownParts): string {
  const { report, room, blobUrl } = parts;
  const opening = blockingFindings(report).slice(0, Math.min(MAX_OPENING, room.notes));
  const fold = opening.length > MAX_UNFOLDED;
  return blocks(
    parts.title(),
    prose(headline(report).next),
    ...opening.map((finding) => findingDetail(report, finding, blobUrl, { fold })),
    parts.notices(),
    section('Executive summary', blocks(parts.description(), prose(figures(report)))),
    parts.impact(),
    section(scoresCaption(report), scores(report)),
    packages(parts),
    section('Correctness and security', analysis(parts, ['correctness', 'security'], opening)),
    section('Style and maintainability', analysis(parts, ['style', 'maintainability'], opening)),
    parts.setAside(),
    section('Recommendations', recommendations(parts)),
    section('Specialists', bullets(specialistLines(report), room.rows, prose)),
    section('Not checked', parts.gaps()),
    prompts(parts),
    section('Conclusion', prose([conclusion(report), logicCaveat(report)].filter(Boolean).join(' '))),
  );
}

function scores(report: Report): string {
  const rows = standings(report).map(({ name, score, reason }) => {
    const cells = [capitalised(name), score?.toFixed(1) ?? '–'];
    return [...(name === 'overall' ? cells.map((cell) => `**${cell}**`) : cells), reason];
  });
  return rows.length > 0 ? table(['Dimension', 'Of 10', 'Reason'], rows) : '';
}

function packages({ report, room }: MarkdownParts): string | false {
  const all = report.scope.kind === 'target' ? packagesOf(report) : [];
  const rows = all
    .slice(0, room.rows)
    .map(({ name, files, lines, findings }) => [code(name), `${files}`, `${lines}`, tally(findings) || 'none']);
  const list = table(['Package', 'Files', 'Lines', 'Findings'], rows);
  return all.length > 1 && folded(`By package: ${all.length}`, blocks(list, leftOut(all.length - room.rows)));
}

/** What was looked for in these dimensions, and their findings but for those that open the summary. */
function analysis(parts: MarkdownParts, dimensions: readonly Dimension[], opening: readonly Finding[]): string {
  const { report, room, blobUrl } = parts;
  const having = (status: Finding['status']): Finding[] =>
    report.findings.filter(
      (finding) => finding.status === status && finding.severity !== 'info' && dimensions.includes(finding.dimension),
    );
  const fresh = having('new').filter((finding) => !opening.includes(finding));
  const detailed = fresh.filter(isNotable).slice(0, Math.ceil(room.notes / 4));
  const details = blocks(...detailed.map((finding) => findingDetail(report, finding, blobUrl)));
  const isOpen = opening.length === 0 && detailed.length <= MAX_OPEN;
  const label = detailed.some(({ blocking }) => blocking) ? 'More' : 'Not blocking';
  const list = (title: string, findings: readonly Finding[]): string | false =>
    findings.length > 0 && folded(`${title}: ${tally(findings)}`, parts.findings(findings, room.notes));
  const coverage = standings(report)
    .filter(({ name }) => name !== 'overall' && dimensions.includes(name) && report.scope.files.length > 0)
    .map(({ name, score, reason, lookedFor, notLookedFor }) =>
      [`- **${capitalised(name)}:**`, score === undefined && `${reason}.`, lookedFor, notLookedFor]
        .filter(Boolean)
        .join(' '),
    );
  return blocks(
    coverage.join('\n'),
    details && (isOpen ? details : folded(`${label}: ${tally(detailed)}`, details)),
    list(
      detailed.length > 0 ? 'More' : 'New',
      fresh.filter((finding) => !detailed.includes(finding)),
    ),
    list('Fixed', having('fixed')),
    // Old minor notes are no business of this change: the executive summary counts them.
    list('Already there, and not counted', having('existing').filter(isNotable)),
  );
}

function recommendations({ report, room }: MarkdownParts): string {
  const actions = recommendationsWorthShowing(report);
  const list = actions.slice(0, room.rows).map(({ action }, i) => `${i + 1}. ${prose(action.slice(0, 1000))}`);
  const isPartial = actions.length === 0 || actions.length < report.recommendations.length;
  return blocks(isPartial && prose(orderOfWork(report)), list.join('\n'));
}

function prompts({ report: { prompts: all = [] }, room }: MarkdownParts): string {
  const shown = all
    .slice(0, room.rows)
    .map(({ assessor, system, user }) => folded(plain(assessor), blocks(fenced(system), fenced(user))));
  return section('Requests that were not sent', blocks(...shown, leftOut(all.length - room.rows)));
}
