import type { Report, Verdict } from '../../domain/report.js';
import { isMissed } from '../../gate/status.js';
import { capitalised, figure, plural, shortCommit } from '../../support/words.js';
import { logicCaveat, rulesOffSentence } from '../coverage-wording.js';
import { headline, toneOf } from '../verdict-wording.js';
import { gapLines } from '../wording.js';
import { anchorOf } from './finding.js';
import { type Content, dotted, list, type Markup, markup, place, prose } from './markup.js';

/** Strokes on a 24-unit square: a cross, an exclamation mark and a tick. */
const TICK = 'M7 12.5l3.5 3.5 6.5-7.5';
const ALERT = 'M12 6.5v7M12 17.4v.1';
const MARKS: Record<Verdict, string> = { block: 'M8 8l8 8M16 8l-8 8', incomplete: ALERT, comment: TICK, approve: TICK };

const BLOCKERS_NAMED = 3;
const PATHS_IN_A_GAP = 50;

export function masthead({ project, scope, createdAt }: Report): Markup {
  const revision = (name: string): Markup => markup`<code>${shortCommit(name)}</code>`;
  const subject = scope.base ? [revision(scope.base), ' → ', revision(scope.head)] : revision(scope.head);
  const when = createdAt.replace(/^(.{10})T(\d\d:\d\d).*Z$/, '$1 $2 UTC');
  return markup`
    <p class="masthead"><strong>${project ?? 'Code Broker'}</strong>
      <span>${dotted([project && 'Code Broker', subject, markup`<time>${when}</time>`])}</span></p>`;
}

/** The result, what blocks, and what the result does not cover. */
export function verdict(report: Report): Markup {
  const { title, next } = headline(report);
  return markup`
    <div class="verdict" data-verdict="${report.override ? 'override' : report.verdict}">
      <div class="headline">
        <svg viewBox="0 0 24 24" aria-hidden="true"><circle cx="12" cy="12" r="12"/>
          <path d="${MARKS[toneOf(report)]}"/></svg>
        <h1>${prose(title)}</h1>
        ${blockers(report)}
        <p>${prose(next)}</p>
      </div>
      ${notChecked(report)}
    </div>
    ${report.notices.length > 0 && markup`<div class="notices">${list(report.notices.map(prose))}</div>`}`;
}

function blockers({ findings }: Report): Content {
  const blocking = findings.filter((finding) => finding.blocking);
  const items = blocking
    .slice(0, BLOCKERS_NAMED)
    .map((finding) => markup`<a href="#${anchorOf(finding)}">${place(finding)}</a> ${prose(finding.message)}`);
  const next = blocking[BLOCKERS_NAMED];
  const more = next && markup`<a href="#${anchorOf(next)}">${figure(blocking.length - BLOCKERS_NAMED)} more</a>`;
  return list(more ? [...items, more] : items);
}

/** One line, which unfolds to the rest. A check that did not run unfolds it, as it makes the whole report partial. */
function notChecked(report: Report): Content {
  const rulesOff = rulesOffSentence(report);
  const gaps = gapLines(report, PATHS_IN_A_GAP).map(({ kind, text }): Content => [
    kind !== 'skipped' && markup`<strong class="gap">${capitalised(kind)}.</strong> `,
    prose(text),
  ]);
  const items = rulesOff ? [...gaps, prose(rulesOff)] : gaps;
  const caveat = logicCaveat(report);
  const lead = markup`<strong>Not checked.</strong> ${caveat}`;
  if (items.length === 0) return caveat && markup`<p id="not-checked">${lead}</p>`;
  return markup`
    <details class="fold" id="not-checked"${report.notChecked.some(isMissed) && markup` open`}>
      <summary>${lead} <span class="muted">${plural(items.length, caveat ? 'other limit' : 'limit')} of this review.</span></summary>
      ${list(items)}
    </details>`;
}
