import type { Report } from '../../domain/report.js';
import { figure } from '../../support/words.js';
import { lineUrl } from '../file-url.js';
import { placeOf } from '../finding-wording.js';
import { impactGraph } from '../impact-graph.js';
import { type ImpactItem, type ImpactPart, impactParts } from '../impact-wording.js';
import { diagram } from './diagram.js';
import { type Content, folded, link, list, type Markup, markup, place, prose } from './markup.js';

const ITEMS_UNFOLDED = 5;

/** What the change touches. A report without an impact has no such section. */
export function impact(report: Report): Content {
  const graph = impactGraph(report.impact);
  const parts = impactParts(report, Infinity).map(
    (part) =>
      markup`<div>${partOf(part, report.scope.url)}${part.id === 'entry-points' && graph && diagram(graph)}</div>`,
  );
  return parts.length > 0 && markup`<div class="impact rows card">${parts}</div>`;
}

function partOf({ id, lead, items, more }: ImpactPart, url: string | undefined): Markup {
  const shown = items.map((item) => itemOf(item, url));
  // The count of tests is what matters; their names are for whoever wants to run them.
  const rest = shown.splice(id === 'tests' ? 0 : ITEMS_UNFOLDED);
  const unlisted =
    more > 0 && markup`<p><small>${figure(more)} more ${more === 1 ? 'is' : 'are'} not listed.</small></p>`;
  const heading = markup`<h3>${prose(lead)}</h3>`;
  if (rest.length === 0) return markup`${heading}${list(shown)}${unlisted}`;
  if (shown.length === 0) return folded(heading, [list(rest), unlisted]);
  return markup`${heading}${list(shown)}${folded(`${figure(rest.length + more)} more`, [list(rest), unlisted])}`;
}

function itemOf({ name, place: where, status, detail, isWarning }: ImpactItem, url: string | undefined): Markup {
  if (where && name === placeOf(where)) return markup`<span>${prose(detail ?? '')}</span> ${place(where, url)}`;
  return markup`
    <span>${link(markup`<code>${name}</code>`, where && lineUrl(where, url))}
      ${status && markup`<span class="status" data-status="${status}">${status}</span>`}
      ${detail && (isWarning ? markup`<strong class="blocks">${prose(detail)}</strong>` : prose(detail))}</span>
    ${where && place(where)}`;
}
