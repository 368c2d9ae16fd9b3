import type { Finding } from '../domain/finding.js';
import { groupBy } from '../support/group-by.js';
import type { Gap } from '../domain/observation.js';
import type { Report } from '../domain/report.js';
import { SEVERITIES } from '../domain/severity.js';
import { sumOf } from '../support/sum-of.js';
import { capitalised, figure, listOf, plural, shortCommit } from '../support/words.js';
import { comparesWithEarlier, newFindings } from './selection.js';

// What every format says of a review as a whole. All wording is plain text, with names in backticks.

export const FOOTER = "This is a first pass before a person's review, not a substitute for it.";

/** `2 critical and 1 low`. */
export function tally(findings: readonly Finding[]): string {
  const bySeverity = groupBy(findings, ({ severity }) => severity);
  const counts = SEVERITIES.map((name) => [name, bySeverity.get(name)?.length] as const);
  return listOf(counts.flatMap(([name, count]) => (count ? `${figure(count)} ${name}` : [])));
}

export function gapSentence({ path, reason }: Gap): string {
  return path ? `\`${path}\`: ${reason}` : reason;
}

/** What was reviewed and what was found, in figures. */
export function figures(report: Report): string {
  const { kind, base, baseline, files, deleted, functions } = report.scope;
  const sum = (key: 'added' | 'removed'): number => sumOf(files, (file) => file[key]);
  const having = (status: Finding['status']): string =>
    tally(report.findings.filter((finding) => finding.status === status && finding.severity !== 'info'));
  const fresh = newFindings(report);
  const python = plural(files.length, 'Python file');
  const since = base ? ` since \`${shortCommit(base)}\`` : '';
  const lines = files.length > 0 ? `, +${figure(sum('added'))} −${figure(sum('removed'))}` : '';
  const scope =
    kind === 'change'
      ? `Reviewed the change${since}: ${python}${lines}${deleted.length > 0 ? `, and ${deleted.length} deleted` : ''}.`
      : `Reviewed the whole target${baseline ? ' against a baseline' : ''}: ${python}, ${plural(sum('added'), 'line')}.`;
  const which = kind === 'change' ? 'changed function' : 'function';
  return [
    report.scope.shard &&
      `This is shard ${report.scope.shard.index} of ${report.scope.shard.count}; merging them all gives the verdict.`,
    scope,
    fresh.length > 0 && `${comparesWithEarlier(report) ? 'New' : 'Found'}: ${tally(fresh)}.`,
    having('fixed') && `Fixed: ${having('fixed')}.`,
    having('existing') && `Already there, and not counted: ${having('existing')}.`,
    functions.unknownContext > 0 &&
      `Rules about when code runs could not judge ${figure(functions.unknownContext)} of ${plural(functions.total, which)}, whose execution context (such as a request or a task) is unknown.`,
  ]
    .filter(Boolean)
    .join(' ');
}

/** Gaps with the same cause as one line each, the ones that matter first. Files that are out of scope can be named more sparingly. */
export function gapLines(
  { notChecked }: Report,
  pathsShown: number,
  skippedShown = pathsShown,
): { kind: Gap['kind']; text: string }[] {
  const order: Gap['kind'][] = ['failed', 'interrupted', 'skipped'];
  return [...groupBy(notChecked, ({ kind, reason }) => kind + reason).values()]
    .sort((a, b) => order.indexOf(a[0].kind) - order.indexOf(b[0].kind))
    .map((gaps) => {
      const checkers = [...new Set(gaps.map(({ checker }) => checker))].filter(
        (name) => !['all', 'model'].includes(name),
      );
      const paths = [...new Set(gaps.flatMap(({ path }) => (path ? `\`${path}\`` : [])))];
      const subject = [
        listOf(checkers.map((name) => (name === 'ty' ? name : capitalised(name)))),
        someFiles(paths, gaps[0].kind === 'skipped' ? skippedShown : pathsShown),
      ]
        .filter(Boolean)
        .join(' on ');
      return { kind: gaps[0].kind, text: subject ? `${subject}: ${gaps[0].reason}` : gaps[0].reason };
    });
}

function someFiles(paths: readonly string[], shown: number): string {
  return paths.length > shown
    ? `${plural(paths.length, 'file')}, among them ${listOf(paths.slice(0, shown))}`
    : listOf(paths);
}

/** What did the checking. */
export function provenance({ versions, model }: Report): string {
  const tools = [`Code Broker ${versions['code-broker']}`];
  if (versions.pylint)
    tools.push(`Pylint ${versions.pylint} and Bandit ${versions.bandit} on Python ${versions.python}`);
  if (versions.ty) tools.push(`ty ${versions.ty}`);
  if (!model?.versions.length) return `${tools.join(', ')}. No model ran.`;
  const cost = [plural(model.requests, 'request'), plural(model.tokens.input + model.tokens.output, 'token')];
  if (model.cached > 0) cost.push(plural(model.cached, 'cached reply', 'cached replies'));
  if (model.dropped > 0) cost.push(`${plural(model.dropped, 'finding')} dropped for quoting code that is not there`);
  return `${tools.join(', ')}, and ${listOf(model.versions)} (${cost.join(', ')}).`;
}

export function specialistLines({ model }: Report): string[] {
  return (
    model?.seats.map(({ specialist, files, reason }) => `${specialist}, on ${plural(files, 'file')}: ${reason}`) ?? []
  );
}

export function timingLine({ timings = {} }: Report): string {
  return `Seconds: ${Object.entries(timings)
    .map(([stage, ms]) => `${stage} ${(ms / 1000).toFixed(2)}`)
    .join(', ')}.`;
}
