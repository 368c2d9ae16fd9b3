import type { Finding } from '../domain/finding.js';
import { groupBy } from '../domain/group-by.js';
import type { Gap } from '../domain/observation.js';
import type { Report } from '../domain/report.js';
import type { Scores } from '../domain/settings.js';
import { atLeast, SEVERITIES } from '../domain/severity.js';
import { failingGaps, shortfalls } from '../domain/thresholds.js';
import { capitalised, figure, listOf, plural } from '../domain/words.js';

// The sentences that every format shares. They are plain text, with names in backticks.

export const FOOTER = "This is a first pass before a person's review, not a substitute for it.";

export function newFindings({ findings }: Report): Finding[] {
  return findings.filter(({ status, severity }) => status === 'new' && severity !== 'info');
}

export function addedSuppressions({ findings }: Report): Finding[] {
  return findings.filter((finding) => finding.suppression?.added);
}

export function placeOf({ path, line }: { path: string; line: number }): string {
  return `${path}:${line}`;
}

/** `2 critical and 1 low`. */
export function tally(findings: readonly Finding[]): string {
  const bySeverity = groupBy(findings, ({ severity }) => severity);
  const counts = SEVERITIES.map((name) => [name, bySeverity.get(name)?.length] as const);
  return listOf(counts.flatMap(([name, count]) => (count ? `${figure(count)} ${name}` : [])));
}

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
      next: `The label \`${label}\` passes commit \`${commit.slice(0, 7)}\` alone; a new commit is gated again. Without it the result is: ${title}.`,
    };
  }
  switch (report.verdict) {
    case 'block': {
      const blocking = report.findings.filter((finding) => finding.blocking);
      const low = shortfalls(report.scores, report.gate).map(
        ({ name, score, minimum }) => `the ${name} score, ${score.toFixed(1)}, is below ${minimum}`,
      );
      const [them, each] = blocking.length === 1 ? ['it', 'it'] : ['them', 'one'];
      return {
        title: `Blocked: ${listOf([...(blocking.length > 0 ? [counted(blocking)] : []), ...low])}`,
        next:
          blocking.length > 0
            ? `Fix ${them} and run the review again. If ${each} is wrong, suppress it with the comment shown.`
            : 'Work through the recommendations to raise the score.',
      };
    }
    case 'incomplete': {
      const [failing] = failingGaps(report);
      const gap = failing ?? report.notChecked.find(({ kind }) => kind !== 'skipped');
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
        report.scope.files.length === 0 ? nothing : `no ${comparesWithEarlier(report) ? 'new ' : ''}findings`;
      return { title: `Approved: ${found}${leftOut}`, next: 'There is nothing to do.' };
    }
  }
}

export function gapSentence({ path, reason }: Gap): string {
  return path ? `\`${path}\`: ${reason}` : reason;
}

function comparesWithEarlier({ scope }: Report): boolean {
  return scope.kind === 'change' || scope.baseline;
}

/** What was reviewed and what was found, in figures. */
export function figures(report: Report): string {
  const { kind, base, baseline, files, deleted, functions } = report.scope;
  const sum = (key: 'added' | 'removed'): number => files.reduce((total, file) => total + file[key], 0);
  const count = (status: Finding['status']): number =>
    report.findings.filter((finding) => finding.status === status && finding.severity !== 'info').length;
  const fresh = newFindings(report);
  const python = plural(files.length, 'Python file');
  const since = base ? ` since \`${base.slice(0, 7)}\`` : '';
  const scope =
    kind === 'change'
      ? `Reviewed the change${since}: ${python}, +${sum('added')} −${sum('removed')}${deleted.length > 0 ? `, and ${deleted.length} deleted` : ''}.`
      : `Reviewed the whole target${baseline ? ' against a baseline' : ''}: ${python}, ${plural(sum('added'), 'line')}.`;
  const which = kind === 'change' ? 'changed function' : 'function';
  return [
    report.scope.shard &&
      `This is shard ${report.scope.shard.index} of ${report.scope.shard.count}; merging them all gives the verdict.`,
    scope,
    fresh.length > 0 && `${comparesWithEarlier(report) ? 'New' : 'Found'}: ${tally(fresh)}.`,
    count('fixed') > 0 && `Fixed: ${count('fixed')}.`,
    count('existing') > 0 && `Already there, and not counted: ${count('existing')}.`,
    functions.unknownContext > 0 &&
      `The execution context is unknown for ${functions.unknownContext} of ${plural(functions.total, which)}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

export function scoreReason({ deductions, scores }: Report, name: keyof Scores): string {
  if (name === 'overall') {
    const capped = (['correctness', 'security'] as const).find(
      (part) => Math.abs(scores[part] + 1 - scores.overall) < 0.01,
    );
    return capped && scores.overall < 10 ? `Held to one point above ${capped}` : 'Weighted mean of the four';
  }
  const own = deductions.filter(({ dimension }) => dimension === name);
  return (
    own
      .map(
        ({ count, severity, points }) =>
          `${points > 0 ? `−${points.toFixed(1)}` : 'under 0.1'} for ${count} ${severity}`,
      )
      .join(', ') || 'No finding counts'
  );
}

export function scoresCaption({ scope, notChecked }: Report): string {
  const what =
    scope.kind === 'change' ? 'this change' : scope.baseline ? 'what is new since the baseline' : 'the whole target';
  return `Scores for ${what}${notChecked.some(({ kind }) => kind !== 'skipped') ? ', as far as it was checked' : ''}`;
}

export function fixSentence({ fix }: Finding): string | undefined {
  return fix && `${fix.description} \`code-broker fix\` shows this edit and asks before it makes it.`;
}

export function checkedSentence(checked: readonly string[]): string {
  return `Checked on a copy: ${listOf(checked)}. The code was not run.`;
}

/** Why a live finding does not count, or who stands behind one that does. */
export function standing({ model, counts, status }: Finding): string | undefined {
  if (!model || status !== 'new') return undefined;
  if (counts) return 'found by a model and upheld by a separate verification';
  return model.verification === 'unverified'
    ? 'unverified: a model found it, and it does not count'
    : 'advisory: a model found it, and it does not count';
}

/** Gaps with the same cause as one line each, the ones that matter first. */
export function gapLines({ notChecked }: Report, pathsShown: number): { kind: Gap['kind']; text: string }[] {
  const order: Gap['kind'][] = ['failed', 'interrupted', 'skipped'];
  return [...groupBy(notChecked, ({ kind, reason }) => kind + reason).values()]
    .sort((a, b) => order.indexOf(a[0].kind) - order.indexOf(b[0].kind))
    .map((gaps) => {
      const checkers = [...new Set(gaps.map(({ checker }) => checker))].filter(
        (name) => !['all', 'model'].includes(name),
      );
      const paths = [...new Set(gaps.flatMap(({ path }) => (path ? `\`${path}\`` : [])))];
      const subject = [capitalised(listOf(checkers.map(capitalised))), listOf(paths, pathsShown)]
        .filter(Boolean)
        .join(' on ');
      return { kind: gaps[0].kind, text: subject ? `${subject}: ${gaps[0].reason}` : gaps[0].reason };
    });
}

export function conclusion(report: Report): string {
  const { verdict, scores, gate } = report;
  const threshold =
    gate.failOn === 'never'
      ? 'No severity blocks here'
      : `The gate blocks on new ${gate.failOn} findings${gate.failOn === 'critical' ? '' : ' and worse'}`;
  const outcome = { block: 'Blocked', incomplete: 'Incomplete', comment: 'Passed', approve: 'Approved' }[verdict];
  const overall = `${scores.overall.toFixed(1)} of 10.`;
  const score =
    verdict === 'incomplete'
      ? `. The part that was checked scores ${overall}`
      : `, with an overall score of ${overall}`;
  return `${outcome}${report.override ? ' but overridden' : ''}${score} ${threshold}${gate.paths?.some(({ failOn }) => failOn) ? ', except where `paths` says otherwise' : ''}.`;
}

/** What did the checking. */
export function provenance({ versions, model }: Report): string {
  const tools = [`Code Broker ${versions['code-broker']}`];
  if (versions.pylint)
    tools.push(`Pylint ${versions.pylint} and Bandit ${versions.bandit} on Python ${versions.python}`);
  if (!model?.versions.length) return `${tools.join(', ')}. No model ran.`;
  const cost = [plural(model.requests, 'request'), plural(model.tokens.input + model.tokens.output, 'token')];
  if (model.cached > 0) cost.push(plural(model.cached, 'cached reply', 'cached replies'));
  if (model.dropped > 0) cost.push(`${plural(model.dropped, 'finding')} dropped for quoting code that is not there`);
  return `${tools.join(', ')}, and ${listOf(model.versions)} (${cost.join(', ')}).`;
}

export function seatLines({ model }: Report): string[] {
  return (
    model?.seats.map(({ specialist, files, reason }) => `${specialist}, on ${plural(files, 'file')}: ${reason}`) ?? []
  );
}

export function timingLine({ timings = {} }: Report): string {
  return `Seconds: ${Object.entries(timings)
    .map(([stage, ms]) => `${stage} ${(ms / 1000).toFixed(2)}`)
    .join(', ')}.`;
}
