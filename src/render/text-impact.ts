import type { Report } from '../domain/report.js';
import { placeOf } from './finding-wording.js';
import { type ImpactItem, impactParts, isListOfNames, leadOf, namesOf } from './impact-wording.js';
import type { Terminal } from './terminal.js';

const MAX_ITEMS = 5;

export function impactLines(report: Report, terminal: Terminal): string[] {
  const lines = impactParts(report, MAX_ITEMS).flatMap((part) => {
    if (isListOfNames(part))
      return terminal.wrap(`${leadOf(part)} ${namesOf(part, ({ name }) => `\`${name}\``)}`, '  ');
    return [
      terminal.wrap(leadOf(part), '  '),
      ...part.items.map((item) =>
        terminal.wrap(
          itemText(item),
          item.isWarning ? '    ! ' : '    - ',
          item.isWarning ? terminal.colours.yellow : String,
        ),
      ),
    ];
  });
  return terminal.section('Impact', lines);
}

function itemText({ name, place, status, detail }: ImpactItem): string {
  const where = place && placeOf(place);
  const notes = [status, where !== name && where].filter(Boolean).join(', ');
  return `${name}${notes && ` (${notes})`}${detail ? `: ${detail}` : ''}`;
}
