import { gated } from '../gate/blocking.js';
import type { Change, Snapshot, SourceFile } from '../domain/change.js';
import type { Finding } from '../domain/finding.js';
import type { ImportedResult } from '../domain/imported.js';
import { isLive } from '../gate/status.js';
import { readTextFiles, withTextFiles } from '../change/text-files.js';
import { PYTHON_SUFFIX } from '../change/tree.js';
import { mayBeTemplate } from '../change/wiring-files.js';
import { headLineOf } from '../change/line-map.js';
import type { Dialect } from '../domain/dialect.js';
import type { Gap } from '../domain/observation.js';
import type { GateSettings } from '../domain/settings.js';
import { atLeast } from '../gate/severity.js';
import { compareText } from '../support/words.js';
import { atStrictestPlace } from './entry-points.js';
import { type Draft, FindingWriter } from './finding.js';
import { isSyntaxError } from './same-fault.js';
import { type Cluster, cluster, isEvidence } from './cluster.js';
import { compareSides } from './compare-sides.js';
import { type Compared, locator, type Side } from './located.js';

interface TriageInput {
  change: Change;
  head: Side;
  base?: Side;
  /** What other tools found in the head. */
  imported?: readonly ImportedResult[];
  /** The findings of an earlier report. */
  baseline?: readonly Finding[];
  gate: GateSettings;
  dialects: readonly Dialect[];
  mask(text: string): string;
}

/** Turns observations into the report's findings, worst first. */
export async function triage(input: TriageInput): Promise<Finding[]> {
  const { head, base, baseline = [], gate, dialects, mask } = input;
  const paths = [...head.observations, ...(base?.observations ?? [])].map(({ path }) => path);
  const { change, inHead, inBase } = await withTextFiles(input.change, paths);
  const context = { change, gate, dialects };
  const locate = locator(head, inHead, context);
  const located = head.observations.flatMap((seen) => locate(seen) ?? []);
  let compared = located.map((seen): Compared => ({ ...seen, status: 'new' }));
  if (base) {
    const locateInBase = locator(base, inBase, context);
    const earlier = { gaps: base.gaps, located: base.observations.flatMap((seen) => locateInBase(seen) ?? []) };
    compared = compareSides({ gaps: head.gaps, located }, earlier, context).map((seen) =>
      atStrictestPlace(seen, { ...context, facts: head.facts, locate }),
    );
  }

  const reported = compared.filter(({ isUnreported }) => !isUnreported);
  const reviewed = new Set(change.files.map((file) => file.head.path));
  const clusters = await withImported(
    cluster(reported, gate, dialects).filter(
      ([lead]) => reviewed.has(lead.path) || (lead.status !== 'existing' && !lead.dismissed),
    ),
    input,
  );
  const writer = new FindingWriter(
    mask,
    (path) => head.snapshot.python.has(path) || Boolean(base?.snapshot.python.has(path)) || PYTHON_SUFFIX.test(path),
    await tracedFiles(clusters.flat(), head.snapshot, base?.snapshot),
  );
  const known = new Map(baseline.filter(isLive).map((finding) => [finding.fingerprint, finding.severity]));
  const place = fixedPlacer(change);
  const findings = clusters.sort(inLineOrder).map((members) => {
    const draft = place(writer.write(members));
    const earlier = known.get(draft.fingerprint);
    if (draft.status === 'new' && earlier && atLeast(earlier, draft.severity)) draft.status = 'existing';
    if (draft.suppression?.added && gate.newSuppressions === 'block')
      Object.assign(draft, { status: 'new', dismissal: undefined });
    return { ...draft, counts: draft.status === 'new' && isEvidence(members[0], gate) };
  });
  return gated(findings, gate);
}

async function withImported(own: Cluster[], { imported, change, head, gate }: TriageInput): Promise<Cluster[]> {
  if (!imported) return own;
  const [{ compareImported }, { joinImported }] = await Promise.all([
    import('./imported.js'),
    import('./join-imported.js'),
  ]);
  return joinImported(own, await compareImported(imported, { change, facts: head.facts, gate }), gate);
}

/** Python and templates only: the lines of a file of settings can hold secrets that no pattern knows. */
async function tracedFiles(
  compared: readonly Compared[],
  head: Snapshot,
  base: Snapshot | undefined,
): Promise<(path: string, seen: Compared) => SourceFile | undefined> {
  const paths = new Set(compared.flatMap(({ trace = [] }) => trace.map(({ path }) => path)));
  const templates = await readTextFiles(head, [...paths].filter(mayBeTemplate));
  return (path, { status }) =>
    status === 'fixed' ? base?.python.get(path) : (head.python.get(path) ?? templates.get(path));
}

/** Fixed findings come last, so that they never take a live one's occurrence number. */
function inLineOrder([a]: Cluster, [b]: Cluster): number {
  return (
    Number(a.status === 'fixed') - Number(b.status === 'fixed') ||
    compareText(a.path, b.path) ||
    a.line - b.line ||
    compareText(a.rule, b.rule) ||
    compareText(a.subject, b.subject)
  );
}

/** Moves a fixed finding from the base's path and lines to the head's. */
function fixedPlacer(change: Change): (draft: Draft) => Draft {
  const byBase = new Map(change.files.map((file) => [file.base?.path, file]));
  return (draft) => {
    const file = draft.status === 'fixed' && byBase.get(draft.path);
    if (!file) return draft;
    const line = headLineOf(file, draft.line);
    return { ...draft, path: file.head.path, line, endLine: line };
  };
}

/** A file whose syntax error is suppressed is not meant to parse, so the checkers' failure to read it is only `skipped`. */
export function withoutIntendedErrors(
  gaps: readonly Gap[],
  findings: readonly Finding[],
  dialects: readonly Dialect[],
): Gap[] {
  const meant = new Set(
    findings
      .filter((finding) => isSyntaxError(finding, dialects) && finding.status === 'dismissed')
      .map(({ path }) => path),
  );
  return gaps.map((gap) => (meant.has(gap.path ?? '') ? { ...gap, kind: 'skipped' } : gap));
}
