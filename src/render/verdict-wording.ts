import type { Finding } from '../domain/finding.js';
import { isMissed } from '../gate/status.js';
import type { Report, Verdict } from '../domain/report.js';
import { atLeast } from '../gate/severity.js';
import { failingGaps, shortfalls } from '../gate/thresholds.js';
import { listOf, plural, shortCommit } from '../support/words.js';
import { suppressionAdvice } from './finding-commands.js';
import { blockingFindings, comparesWithEarlier, newFindings } from './selection.js';
import { gapSentence, tally } from './wording.js';

// The first and the last words of a report.

function counted(findings: readonly Finding[]): string {
  return `${tally(findings)} ${findings.length === 1 ? 'finding' : 'findings'}`;
}

/** The verdict with its cause, and what to do about it. */
export function headline(report: Report): { title: string; next: string } {
  const fresh = newFindings(report);
  if (report.override) {
    const { by, label, commit } = report.override;
    const { title } = headline({ ...report, override: undefined });
    return {
      title: `Overridden by ${by}`,
      next: `The label \`${label}\` passes commit \`${shortCommit(commit)}\` alone; a new commit is gated again. Without it the result is: ${title}.`,
    };
  }
  switch (report.verdict) {
    case 'block': {
      const blocking = blockingFindings(report);
      const low = shortfalls(report.scores, report.gate).map(
        ({ name, score, minimum }) => `the ${name} score, ${score.toFixed(1)}, is below ${minimum}`,
      );
      const [them, each] = blocking.length === 1 ? ['it', 'it'] : ['them', 'one'];
      const way = blocking.some((finding) => suppressionAdvice(report, finding))
        ? 'suppress it as shown'
        : 'ask a maintainer: here, a comment that the change adds does not lift a block';
      return {
        title: `Blocked: ${listOf([...(blocking.length > 0 ? [counted(blocking)] : []), ...low])}`,
        next:
          blocking.length > 0
            ? `Fix ${them} and run the review again. If ${each} is wrong, ${way}.`
            : 'Fix the findings that took the most points, and run the review again.',
      };
    }
    case 'incomplete': {
      const [failing] = failingGaps(report);
      const gap = failing ?? report.notChecked.find(isMissed);
      const outcome = failing
        ? 'This is not a pass.'
        : 'The job does not fail for this, and nothing that was checked blocks.';
      return { title: 'Incomplete: a check did not run', next: `${gap ? gapSentence(gap) : ''} ${outcome}` };
    }
    case 'comment': {
      const notable = fresh.filter(({ severity }) => atLeast(severity, 'medium'));
      const what = notable.length > 0 ? counted(notable) : 'a new suppression';
      return { title: `Passed, with ${what} to look at`, next: 'Nothing blocks. Read what follows before you merge.' };
    }
    case 'approve': {
      const left = report.notChecked.filter(({ checker, path }) => checker === 'all' && path?.endsWith('.py')).length;
      const leftOut = left > 0 ? `; ${plural(left, 'Python file')} left out` : '';
      if (fresh.length > 0)
        return {
          title: `Approved, with ${plural(fresh.length, 'minor note')}${leftOut}`,
          next: 'Nothing needs to change.',
        };
      const nothing = left > 0 ? 'nothing reviewed' : 'no Python to review';
      const found =
        report.scope.files.length + report.scope.deleted.length === 0
          ? nothing
          : `no ${comparesWithEarlier(report) ? 'new ' : ''}findings`;
      return { title: `Approved: ${found}${leftOut}`, next: 'There is nothing to do.' };
    }
  }
}

/** The result, and the thresholds that gave it. */
export function conclusion({ verdict, gate, override }: Report): string {
  const outcome = { block: 'Blocked', incomplete: 'Incomplete', comment: 'Passed', approve: 'Approved' }[verdict];
  const minimums = typeof gate.minScore === 'number' ? { overall: gate.minScore } : (gate.minScore ?? {});
  const thresholds = [
    ...(gate.failOn === 'never'
      ? []
      : [`new ${gate.failOn} findings${gate.failOn === 'critical' ? '' : ' and worse'}`]),
    ...Object.entries(minimums).map(
      ([name, minimum]) => `${name === 'overall' ? 'an' : 'a'} ${name} score below ${minimum}`,
    ),
  ];
  const rule = thresholds.length > 0 ? `The gate blocks on ${listOf(thresholds)}` : 'No severity blocks here';
  const exception = gate.paths?.some(({ failOn }) => failOn) ? ', except where `paths` says otherwise' : '';
  return `${outcome}${override ? ' but overridden' : ''}. ${rule}${exception}.`;
}

/** A result that a label overrides is neither a block nor a pass, and is shown as a warning. */
export function toneOf({ verdict, override }: Report): Verdict {
  return override ? 'incomplete' : verdict;
}
