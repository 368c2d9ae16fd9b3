import { capitalised, plural } from '../support/words.js';
import { logicCaveat } from './coverage-wording.js';
import type { MarkdownParts } from './markdown-parts.js';
import { blocks, folded, prose, section } from './markdown-text.js';
import { type Standing, standings } from './score-wording.js';
import { newFindings } from './selection.js';
import { headline } from './verdict-wording.js';
import { figures, specialistLines } from './wording.js';

/** The summary of an approved change: what it touches, and how far the approval goes. */
export function briefSummary(parts: MarkdownParts): string {
  const { report, room } = parts;
  const skipped = new Set(report.notChecked.flatMap(({ path }) => path ?? [])).size;
  const specialists = specialistLines(report);
  const gaps = parts.gaps();
  const checked = blocks(
    standings(report).map(standingLine).join('\n'),
    specialists.length > 0 && `**Specialists:** ${prose(specialists.join('; '))}.`,
    gaps && blocks('**Not checked**', gaps),
  );
  const fixed = report.findings.filter(({ status, severity }) => status === 'fixed' && severity !== 'info');
  return blocks(
    parts.title(),
    report.override && prose(headline(report).next),
    parts.description(),
    prose([figures(report), logicCaveat(report)].filter(Boolean).join(' ')),
    parts.notices(),
    parts.impact(),
    section('Minor notes', parts.findings(newFindings(report), room.notes)),
    parts.setAside(),
    fixed.length > 0 && room.rows >= 3 && section('Fixed', parts.findings(fixed, room.rows)),
    checked &&
      folded(
        `What was looked for${skipped > 0 ? `, and ${plural(skipped, 'file')} not checked in full` : ', and what was not'}`,
        checked,
      ),
  );
}

function standingLine({ name, score, reason, lookedFor, notLookedFor }: Standing): string {
  const result = score === undefined ? `${reason}.` : `${score.toFixed(1)} of 10. ${reason}.`;
  return [`- **${capitalised(name)}:**`, result, lookedFor, notLookedFor].filter(Boolean).join(' ');
}
