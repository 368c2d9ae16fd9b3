import { groupBy } from '../domain/group-by.js';
import type { GateSettings } from '../domain/settings.js';
import { compareSeverity } from '../domain/severity.js';
import { compareText } from '../domain/words.js';
import { isSameFault } from './kinship.js';
import type { Judged } from './sighting.js';

/** The sightings of one fault; the first decides its severity, status and wording. */
export type Cluster = readonly [Judged, ...Judged[]];

/** Whether a sighting is evidence enough to count: a checker's, or a model's that was verified and may gate. */
export function isEvidence({ model }: Judged, { modelFindings }: GateSettings): boolean {
  return !model || (model.verification === 'upheld' && modelFindings === 'gate');
}

/** Joins what several checkers and assessors say about one fault. */
export function cluster(judged: readonly Judged[], gate: GateSettings): Cluster[] {
  // A model leads only by adding to what a checker found: a verified, new and worse claim. It can never take away.
  const rank = (sighting: Judged): number =>
    Number(!isEvidence(sighting, gate) || (!!sighting.model && sighting.status !== 'new'));
  const ordered = judged.toSorted(
    (a, b) =>
      rank(a) - rank(b) ||
      compareSeverity(a.severity, b.severity) ||
      Number(!!a.model) - Number(!!b.model) ||
      Number(a.status === 'new') - Number(b.status === 'new') ||
      Number(!a.trace) - Number(!b.trace) ||
      compareText(a.rule, b.rule),
  );

  const apart = groupBy(ordered, ({ path, status, dismissed }) =>
    [path, status === 'fixed', Boolean(dismissed)].join('\0'),
  );
  return [...apart.values()].flatMap((sightings) => {
    const clusters: [Judged, ...Judged[]][] = [];
    const atLine = new Map<number, typeof clusters>();
    for (const sighting of sightings) {
      const lines = Array.from({ length: sighting.endLine - sighting.line + 1 }, (_, i) => sighting.line + i);
      const home = lines.flatMap((line) => atLine.get(line) ?? []).find((members) => belongs(sighting, members));
      if (home) {
        home.push(sighting);
        continue;
      }
      const started: [Judged] = [sighting];
      clusters.push(started);
      for (const line of lines) atLine.set(line, [...(atLine.get(line) ?? []), started]);
    }
    return clusters;
  });
}

/** A model's claim may resemble two faults that the checkers tell apart, and must not join them. */
function belongs(sighting: Judged, members: Cluster): boolean {
  const checked = members.find((member) => !member.model);
  return isSameFault(sighting, (!sighting.model && checked) || members[0]);
}
