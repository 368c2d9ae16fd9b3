import type { Change } from '../domain/change.js';
import type { Impact, NamedPlace } from '../domain/impact.js';
import { impactOf } from '../impact/impact.js';
import type { Program } from '../python/program.js';
import { Deadline } from '../support/deadline.js';
import { messageOf } from '../support/errors.js';
import { lineInFile } from '../triage/notebooks.js';
import type { Run } from './prepare.js';

/** The search is bounded by steps. This stands behind those bounds, as the rules' deadline does. */
const MAX_SECONDS = 60;

/** What a change touches, fit to be shown. It decides nothing, so a fault in it is a notice and the review goes on. */
export async function impactOfRun(
  { change, mask }: Pick<Run, 'change' | 'mask'>,
  program?: Program,
): Promise<{ impact?: Impact; notice?: string }> {
  try {
    const impact = await new Deadline(MAX_SECONDS).run('impact', () => impactOf(change, program));
    return { impact: impact && presented(impact, change, mask) };
  } catch (error) {
    return {
      notice: `The report does not say what the change touches, as working that out failed: ${messageOf(error)}`,
    };
  }
}

/** With secrets masked, and the lines of notebooks as their files have them. */
function presented(impact: Impact, { head, base = head }: Change, mask: Run['mask']): Impact {
  const placed = <Item extends { path: string; line: number; status?: string }>(item: Item): Item => ({
    ...item,
    line: lineInFile(item.status === 'removed' ? base : head, item.path, item.line),
  });
  const named = <Item extends NamedPlace>(item: Item): Item => ({ ...placed(item), name: mask(item.name) });
  return {
    ...impact,
    entryPoints: impact.entryPoints.map((entry) => ({
      ...placed(entry),
      label: mask(entry.label),
      guards: entry.guards.map(mask),
      lostGuards: entry.lostGuards?.map(mask),
      via: entry.via.map(named),
    })),
    changes: impact.changes.map((each) => ({ ...named(each), detail: each.detail && mask(each.detail) })),
    tests: impact.tests.map(named),
    untested: impact.untested.map(named),
    readFirst: impact.readFirst.map((step) => ({ ...placed(step), note: mask(step.note) })),
  };
}
