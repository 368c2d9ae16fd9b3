import { compare } from '../change/compare.js';
import { hunkTouching } from '../change/line-map.js';
import { DIALECTS } from '../checkers/all.js';
import type { Change } from '../domain/change.js';
import type { Finding } from '../domain/finding.js';
import type { Gap } from '../domain/observation.js';
import { gated } from '../gate/blocking.js';
import { isMissed } from '../gate/status.js';
import { withScratch } from '../system/scratch.js';
import { triage } from '../triage/triage.js';
import type { Run } from './prepare.js';
import { runCheckers } from './run-checkers.js';

/** During a merge, a finding stays new only if it is new to each of the merged branches as well. */
export async function withoutMergedFindings(run: Run, all: Finding[]): Promise<Finding[]> {
  const reviewed = new Set(run.change.files.map(({ head }) => head.path));
  let findings = all;
  for (const branch of run.sides.merged) {
    const paths = new Set(findings.filter(isIntroduced).map(({ path }) => path));
    if (paths.size === 0) break;
    const whole = compare({ ...run.sides, ...branch, merged: [] }, run.settings.exclude).change;
    const isNew = await newTo(run, {
      ...whole,
      files: whole.files.filter(({ head }) => paths.has(head.path)),
      deleted: [],
    });
    findings = findings.flatMap((finding) => {
      if (!isIntroduced(finding) || isNew(finding)) return finding;
      return reviewed.has(finding.path) ? asExisting(finding) : [];
    });
  }
  return gated(findings, run.gate);
}

/** A file that cannot be checked does not hold a merge up if it is as the merged branch has it. */
export function withoutMergedGaps({ sides }: Run, gaps: readonly Gap[]): Gap[] {
  const isBrought = (path: string): boolean => sides.merged.some(({ changedPaths }) => !changedPaths.has(path));
  return gaps.map((gap) => (gap.path && isBrought(gap.path) ? { ...gap, kind: 'skipped' } : gap));
}

/** Reviews the head again with a merged branch as its base, and tells which findings that review also has as new. */
async function newTo(run: Run, change: Change): Promise<(finding: Finding) => boolean> {
  const { head, base } = await withScratch(run.options.signal, (scratch) =>
    runCheckers(run, { change, part: change, scratch }),
  );
  const again = await triage({
    change,
    head,
    base,
    imported: run.imports?.results,
    gate: run.gate,
    dialects: DIALECTS,
    mask: run.mask,
  });
  const introduced = again.filter(isIntroduced);
  return (finding) => {
    const { path, line, model, sources } = finding;
    const file = change.files.find(({ head }) => head.path === path);
    if (model) return Boolean(file && hunkTouching(file, 'head', finding));
    // A checker that failed this time has cleared nothing.
    const isUnchecked = head.gaps.some(
      (gap) =>
        isMissed(gap) &&
        (gap.path ?? path) === path &&
        sources.some(({ checker }) => checker === gap.checker) &&
        (file || !gap.path),
    );
    const isSame = (other: Finding): boolean =>
      other.path === path && other.line === line && other.sources.some(({ rule }) => rule === finding.rule);
    return introduced.some(isSame) || (isUnchecked && !again.some(isSame));
  };
}

function isIntroduced({ status, suppression }: Finding): boolean {
  return status === 'new' || Boolean(suppression?.added);
}

function asExisting({ suppression, ...finding }: Finding): Finding {
  const status = suppression ? 'dismissed' : 'existing';
  return { ...finding, status, counts: false, suppression: suppression && { ...suppression, added: false } };
}
