import type { Finding } from '../../domain/finding.js';
import { groupBy } from '../../support/group-by.js';
import type { Report } from '../../domain/report.js';
import { atLeast } from '../../gate/severity.js';
import { DIMENSIONS, SEVERITIES } from '../../domain/severity.js';
import { capitalised, figure } from '../../support/words.js';
import { dismissedByPeople } from '../selection.js';
import { tally } from '../wording.js';
import { findingCard } from './finding.js';
import { type Content, type Markup, markup } from './markup.js';

/** More open findings than this would bury the list. */
const MAX_OPEN = 5;
/** A list this short needs no filters. */
const MAX_UNFILTERED = 3;

const GROUPS = [
  { name: 'new', title: 'New', open: true },
  { name: 'suppressed', title: 'Suppressed by this change', open: true },
  { name: 'waived', title: 'Dismissed by a person', open: true },
  { name: 'fixed', title: 'Fixed', open: false },
  { name: 'existing', title: 'Already there, and not counted', open: false },
  { name: 'info', title: 'For information', open: false },
  { name: 'dismissed', title: 'Dismissed', open: false },
] as const;

function groupOf({ status, severity, suppression }: Finding): (typeof GROUPS)[number]['name'] {
  if (status === 'dismissed') return suppression?.added ? 'suppressed' : 'dismissed';
  return severity === 'info' ? 'info' : status;
}

/** Every finding of the report. What needs attention is open, and the rest is folded. */
export function findingList(report: Report): Content {
  const { findings, scope, verdict } = report;
  const waived = new Set(dismissedByPeople(report));
  const groups = groupBy(findings, (finding) => (waived.has(finding) ? 'waived' : groupOf(finding)));
  const pressing = (groups.get('new') ?? []).filter(
    ({ blocking, severity }) => blocking || (verdict !== 'block' && atLeast(severity, 'medium')),
  );
  const opened = new Set(pressing.slice(0, MAX_OPEN));

  const lists = GROUPS.map(({ name, title, open }) => {
    const own = groups.get(name);
    const heading = name === 'new' && scope.kind === 'target' && !scope.baseline ? 'Found' : title;
    return (
      own &&
      markup`
        <details class="group fold" id="group-${name}" data-group="${name}"${open && markup` open`}>
          <summary><h3>${heading}</h3> <span class="tally muted">${tally(own)}</span></summary>
          <div class="card">${own.map((finding) => findingCard(report, finding, opened.has(finding)))}</div>
        </details>`
    );
  });
  return findings.length > 0 && [filters(findings), lists];
}

/** The filters need the script, so they are hidden until it runs. */
function filters(findings: readonly Finding[]): Content {
  const select = (key: 'severity' | 'dimension' | 'path', noun: string, order: readonly string[]): Markup => {
    const groups = groupBy(findings, (finding): string => finding[key]);
    const options = order.map((value) => {
      const count = groups.get(value)?.length;
      return (
        count &&
        markup`<option value="${value}">${key === 'path' ? value : capitalised(value)} (${figure(count)})</option>`
      );
    });
    return markup`
      <select name="${key}" aria-label="${capitalised(noun)}"><option value="">Any ${noun}</option>${options}</select>`;
  };
  return (
    findings.length > MAX_UNFILTERED &&
    markup`
      <form id="filters" role="search" aria-label="Findings" autocomplete="off" hidden>
        <div>
        <input type="search" name="words" aria-label="Search" aria-keyshortcuts="/" placeholder="Search (press /)">
        ${select('severity', 'severity', SEVERITIES)}
        ${select('dimension', 'dimension', DIMENSIONS)}
        ${select('path', 'file', [...new Set(findings.map(({ path }) => path))].sort())}
        </div>
        <p><span role="status"></span> <button type="reset" hidden>Clear the filters</button></p>
      </form>`
  );
}
