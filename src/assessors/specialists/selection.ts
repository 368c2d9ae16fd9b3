import picomatch from 'picomatch';
import { atLeast } from '../../gate/severity.js';
import type { Specialist, Trigger } from '../../domain/specialist.js';
import { isTestPath } from '../../change/test-code.js';
import { type FileMaterial, uses } from '../material/file-material.js';

export interface Assignment {
  readonly specialist: Specialist;
  /** Riskiest first. */
  readonly files: readonly FileMaterial[];
  readonly reason: string;
}

const ANY_CODE: Trigger[] = [{ reason: 'code is under review' }];
const SEVERITY_RISK = { critical: 40, high: 12, medium: 4, low: 0, info: 0 };
const GUARD = /^\s*(if|raise|assert|@)/;

/** Which specialists review which files, and why. */
export function select(roster: readonly Specialist[], files: readonly FileMaterial[], anySize: boolean): Assignment[] {
  return roster.flatMap((specialist) => {
    const concerns = files.flatMap((file) => {
      const added = file.edited.filter((row) => row.kind === 'added' && !file.moves.has(row)).length;
      const trigger = triggersOf(specialist, file).find(({ lines = 0 }) => anySize || added >= lines);
      return trigger ? [{ file, trigger }] : [];
    });
    if (concerns.length === 0) return [];
    const reasons = new Set(concerns.map(({ trigger }) => trigger.reason));
    return [{ specialist, files: concerns.map(({ file }) => file), reason: [...reasons].join('; ') }];
  });
}

function triggersOf({ when = ANY_CODE, tests }: Specialist, file: FileMaterial): Trigger[] {
  if (file.kind === 'deleted' || (!tests && isTestPath(file.path))) return [];
  return when.filter(
    (trigger) =>
      file.changes.has(trigger.changes ?? 'code') &&
      uses(file, trigger) &&
      (!trigger.reachable || (trigger.reachable === true ? file.reachable : file.remote)) &&
      (trigger.paths ? picomatch.isMatch(file.path, trigger.paths, { dot: true }) : file.kind === 'python') &&
      (!trigger.findings || file.evidence.some(({ dimension }) => dimension === trigger.findings)),
  );
}

/** Whether its findings can stop a merge at the default threshold. */
export function canBlock({ rules }: Specialist): boolean {
  return rules.some(({ ceiling }) => atLeast(ceiling, 'critical'));
}

/** Who takes the faults that the others come upon outside their roles, unless it is skipped. */
export function passedOnTo(roster: readonly Specialist[]): Specialist | undefined {
  return roster.find(({ id }) => id === 'correctness');
}

export function riskiestFirst(files: readonly FileMaterial[], roster: readonly Specialist[]): FileMaterial[] {
  return files
    .map((file) => ({ file, risk: riskOf(file, roster) }))
    .sort((a, b) => b.risk - a.risk || (a.file.path < b.file.path ? -1 : 1))
    .map(({ file }) => file);
}

/** A sort key. A checker's finding, a known entry point and a deleted guard each weigh more than size. */
function riskOf(file: FileMaterial, roster: readonly Specialist[]): number {
  const changed = file.edited;
  const suspicion = file.evidence.reduce((worst, { severity }) => Math.max(worst, SEVERITY_RISK[severity]), 0);
  const alarms = roster.filter(canBlock).flatMap((specialist) => triggersOf(specialist, file)).length;
  const losesGuard = changed.some(({ kind, text }) => kind === 'deleted' && GUARD.test(text));
  const risk =
    suspicion + 6 * alarms + (file.reachable ? 10 : 0) + (losesGuard ? 8 : 0) + Math.log2(1 + changed.length);
  return isTestPath(file.path) || file.kind !== 'python' ? risk / 10 : risk;
}
