import type { Report } from '../domain/report.js';
import { lineUrl } from './file-url.js';
import { impactGraph } from './impact-graph.js';
import { type ImpactItem, type ImpactPart, impactParts, isListOfNames, leadOf, namesOf } from './impact-wording.js';
import type { BlobUrl } from './markdown-finding.js';
import { blocks, code, fenced, link, plain, prose, section } from './markdown-text.js';
import { mermaidOf } from './mermaid.js';

const MAX_ITEMS = 5;

export function impactSection(report: Report, rows: number, diagram: boolean, blobUrl: BlobUrl): string {
  const graph = diagram ? impactGraph(report.impact) : undefined;
  const parts = impactParts(report, Math.min(rows, MAX_ITEMS)).map((part) => `- ${partText(part, blobUrl)}`);
  return section(
    'Impact',
    blocks(parts.join('\n'), graph && blocks(plain(graph.caption), fenced(mermaidOf(graph), 'mermaid'))),
  );
}

function partText(part: ImpactPart, blobUrl: BlobUrl): string {
  const name = ({ name, place }: ImpactItem): string => link(code(name), place && lineUrl(place, blobUrl));
  const full = (item: ImpactItem): string =>
    [
      item.isWarning && '⚠️ ',
      name(item),
      item.status && ` **${item.status}**`,
      item.detail && `: ${prose(item.detail)}`,
    ]
      .filter(Boolean)
      .join('');
  const lead = plain(leadOf(part));
  const { items } = part;
  if (items.length === 0) return lead;
  if (isListOfNames(part)) return `${lead} ${namesOf(part, name)}`;
  return [lead, ...items.map(full)].join('\n  - ');
}
