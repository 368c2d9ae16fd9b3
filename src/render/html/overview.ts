import type { Report } from '../../domain/report.js';
import { shortfalls } from '../../gate/thresholds.js';
import { capitalised, plural } from '../../support/words.js';
import { recommendationsWorthShowing } from '../recommendation-wording.js';
import { type Standing, standings } from '../score-wording.js';
import { figures } from '../wording.js';
import { anchorOf } from './finding.js';
import { type Content, type Markup, markup, prose } from './markup.js';

export function summary(report: Report): Markup {
  const { text, by } = report.description;
  return markup`
    <p class="description">${prose(text)}${by === 'model' && markup` <small>(described by a model)</small>`}</p>
    <p class="muted">${prose(figures(report))}</p>`;
}

/** A row for each dimension. Only one that lost points has a number, as a full score would promise too much. */
export function scores(report: Report): Content {
  const minimums = new Map(shortfalls(report.scores, report.gate).map(({ name, minimum }) => [name, minimum]));
  const rows = standings(report).map((standing) => scoreRow(standing, minimums.get(standing.name)));
  return rows.length > 0 && markup`<dl class="scores rows card">${rows}</dl>`;
}

function scoreRow({ name, score, reason, lookedFor, notLookedFor }: Standing, minimum: number | undefined): Markup {
  const cause = `${reason}${minimum === undefined ? '' : `; the minimum is ${minimum}`}`;
  const coverage = [lookedFor, notLookedFor].filter(Boolean).join(' ');
  return markup`
    <div><dt>${capitalised(name)}</dt>
      <dd>${score === undefined ? cause : gauge(score, minimum !== undefined)}</dd>
      <dd>${score !== undefined && markup`<p>${cause}</p>`}<small>${prose(coverage)}</small></dd></div>`;
}

function gauge(score: number, isTooLow: boolean): Markup {
  const band = isTooLow || score < 5.5 ? 'poor' : score < 8 ? 'fair' : 'good';
  return markup`<b>${score.toFixed(1)}</b> <small>of 10</small>
    <svg aria-hidden="true" data-band="${band}"><rect width="100%" height="100%"/><rect width="${(score * 10).toFixed(0)}%" height="100%"/></svg>`;
}

export function recommendations(report: Report): Content {
  const byFingerprint = new Map(report.findings.map((finding) => [finding.fingerprint, finding]));
  const items = recommendationsWorthShowing(report).map(({ action, findings }, i) => {
    const resolved = findings.flatMap((fingerprint) => byFingerprint.get(fingerprint) ?? []);
    const [first] = resolved;
    const label = resolved.length === 1 ? 'the finding' : `the ${plural(resolved.length, 'finding')}`;
    // Links to the action's first finding; the script also narrows the list to all of its findings.
    const narrowing =
      resolved.length > 1 &&
      markup` data-recommendation="${i + 1}" data-findings="${resolved.map(anchorOf).join(' ')}"`;
    return markup`<li>${prose(action)} ${first && markup`<a href="#${anchorOf(first)}"${narrowing}>Show ${label}</a>`}</li>`;
  });
  return items.length > 0 && markup`<ol class="recommendations">${items}</ol>`;
}
