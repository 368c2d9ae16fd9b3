import type { Finding } from '../domain/finding.js';
import type { Report } from '../domain/report.js';
import { rulesOffSentence } from './coverage-wording.js';
import { type BlobUrl, findingLine, placeLink } from './markdown-finding.js';
import { impactSection } from './markdown-impact.js';
import { blocks, bullets, code, plain, prose, section } from './markdown-text.js';
import { addedSuppressions, dismissedByPeople } from './selection.js';
import { headline, toneOf } from './verdict-wording.js';
import { FOOTER, gapLines, provenance } from './wording.js';

const ICONS = { block: '❌', incomplete: '⚠️', comment: '💬', approve: '✅' };

/** How much a summary may show. */
export interface Room {
  /** The most items in a list of new findings. */
  notes: number;
  /** The most items in any other list. */
  rows: number;
  diagram: boolean;
}

/** The parts that the brief and the full summary share. One that has nothing to say is empty. */
export class MarkdownParts {
  constructor(
    readonly report: Report,
    readonly room: Room,
    readonly blobUrl: BlobUrl,
  ) {}

  title(): string {
    return `## ${ICONS[toneOf(this.report)]} ${prose(headline(this.report).title)}`;
  }

  notices(): string {
    const list = bullets(this.report.notices, this.room.rows + 1, prose);
    return list && `> [!NOTE]\n${list.replace(/^/gm, '> ')}`;
  }

  description(): string {
    return prose(this.report.description.text.slice(0, 4000));
  }

  impact(): string {
    return impactSection(this.report, this.room.rows, this.room.diagram, this.blobUrl);
  }

  findings(findings: readonly Finding[], limit: number): string {
    return bullets(findings, limit, (finding) => findingLine(finding, this.blobUrl));
  }

  /** What the author or a reviewer set aside. It is never folded, so that it leaves a trace. */
  setAside(): string {
    const what = (finding: Finding): string =>
      `${finding.severity} finding at ${placeLink(finding, this.blobUrl)}: ${prose(finding.message)}`;
    const list = (findings: readonly Finding[], line: (finding: Finding) => string): string =>
      bullets(findings, this.room.notes, line);
    return blocks(
      section(
        'Suppressed by this change',
        list(addedSuppressions(this.report), (one) => `${code(one.suppression?.comment ?? '')} hides a ${what(one)}`),
      ),
      section(
        'Dismissed',
        list(dismissedByPeople(this.report), (one) => `${prose(one.dismissal ?? '')} It was a ${what(one)}`),
      ),
    );
  }

  gaps(): string {
    const { rows } = this.room;
    const lines = gapLines(this.report, Math.min(20, rows + 1), Math.min(3, rows + 1)).map(
      ({ kind, text }) => (kind === 'skipped' ? '' : '⚠️ ') + prose(text),
    );
    const off = rulesOffSentence(this.report);
    return bullets([...lines, ...(off ? [prose(off)] : [])], rows + 2, String);
  }

  footer(postscript?: string): string {
    return `<sub>${[FOOTER.replace("'", '’'), plain(provenance(this.report)), postscript].filter(Boolean).join(' ')}</sub>`;
  }
}
