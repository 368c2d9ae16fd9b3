import { posix } from 'node:path';
import type { Finding } from '../../domain/finding.js';
import { groupBy } from '../../support/group-by.js';
import type { Report, Scope } from '../../domain/report.js';
import { compareSeverity } from '../../gate/severity.js';
import { SEVERITIES } from '../../domain/severity.js';
import { sumOf } from '../../support/sum-of.js';
import { capitalised, plural } from '../../support/words.js';
import { type Package, packagesOf } from '../packages.js';
import { tally } from '../wording.js';
import { anchorOf } from './finding.js';
import { type Content, folded, type Markup, markup } from './markup.js';

const PACKAGES_SHOWN = 8;
const FILES_NAMED = 4;
/** In percent: the least width of a file with findings, so that a short one can be seen. */
const LEAST_WIDTH = 0.6;

type File = Scope['files'][number];

/** A bar for each package and a block in it for each file, as wide as it is long and coloured by its worst finding. */
export function troubleMap(report: Report): Content {
  const packages = packagesOf(report);
  if (report.scope.kind !== 'target' || report.scope.files.length < 2) return false;
  if (packages.every(({ findings }) => findings.length === 0)) return false;

  const files = groupBy(report.scope.files, ({ path }) => posix.dirname(path));
  // Each list has its own scale, so that a long package among the folded ones does not shrink those in sight.
  const bars = (some: readonly Package[]): Markup => {
    const longest = some.reduce((most, { lines }) => Math.max(most, lines), 1);
    return markup`<ul class="map card">${some.map((item) => packageRow(item, files.get(item.name) ?? [], longest))}</ul>`;
  };
  const rest = packages.slice(PACKAGES_SHOWN);
  const legend = [...SEVERITIES.filter((name) => name !== 'info'), 'none'].map(
    (name) => markup`<span class="key" data-severity="${name}">${capitalised(name)}</span> `,
  );
  return markup`
    <p class="legend muted"><span>A block is a file: its width is its length, its colour its worst finding.</span>
      <span>${legend}</span></p>
    ${bars(packages.slice(0, PACKAGES_SHOWN))}
    ${rest.length > 0 && folded(plural(rest.length, 'more package'), bars(rest))}`;
}

function packageRow({ name, lines, findings }: Package, files: readonly File[], longest: number): Markup {
  const byFile = groupBy(findings, ({ path }) => path);
  const troubled = [...byFile.values()].sort(
    (a, b) => compareSeverity(a[0].severity, b[0].severity) || b.length - a.length,
  );
  const rank = new Map(troubled.map(([{ path }], i) => [path, i]));
  const rankOf = ({ path }: File): number => rank.get(path) ?? rank.size;

  const sized = files
    .toSorted((a, b) => rankOf(a) - rankOf(b))
    .map(({ path, added }) => ({ path, width: Math.max((100 * added) / longest, byFile.has(path) ? LEAST_WIDTH : 0) }));
  const total = sumOf(sized, ({ width }) => width);
  const percent = (width: number): string => `${((100 * width) / Math.max(100, total)).toFixed(2)}%`;

  let offset = 0;
  const blocks = sized.map(({ path, width }) => {
    const own = byFile.get(path) ?? [];
    const x = percent(offset);
    offset += width;
    return markup`<rect x="${x}" width="${percent(width)}" height="100%" data-severity="${own[0]?.severity ?? 'none'}"
      ><title>${path}: ${tally(own) || 'no findings'}</title></rect>`;
  });
  const others = troubled.length - FILES_NAMED;
  return markup`
    <li>
      <div><strong class="place">${name === '.' ? '(top level)' : name}</strong>
        <small>${plural(files.length, 'file')}, ${plural(lines, 'line')}</small>
        <small>${tally(findings) || 'No findings'}</small></div>
      <div><svg aria-hidden="true">${blocks}</svg>
        <p>${troubled.slice(0, FILES_NAMED).map(fileLink)}${others > 0 && markup`<small>and&nbsp;${others}&nbsp;more</small>`}</p></div>
    </li>`;
}

/** Links to the file's worst finding; the script also narrows the list to that file. */
function fileLink(own: [Finding, ...Finding[]]): Markup {
  const [worst] = own;
  return markup`<a class="key" href="#${anchorOf(worst)}" data-severity="${worst.severity}" data-path="${worst.path}"
    title="${tally(own)}">${posix.basename(worst.path)} (${own.length})</a> `;
}
