import type { ContractChange, Impact, NamedPlace, ReachedEntryPoint } from '../domain/impact.js';
import type { Step } from '../domain/observation.js';
import type { Report } from '../domain/report.js';
import { groupBy } from '../support/group-by.js';
import { figure, listOf, plural } from '../support/words.js';

// What every format says of a change's impact. All wording is plain text, with names in backticks.

export interface ImpactItem {
  /** What it is about, to be shown as code. */
  name: string;
  /** Where the name links to. Absent for what the change removes, which the head does not have. */
  place?: Pick<Step, 'path' | 'line'>;
  status?: 'new' | 'changed' | 'removed';
  /** What follows the name. */
  detail?: string;
  /** Whether it should catch the eye: a route that lost a guard. */
  isWarning?: boolean;
}

export interface ImpactPart {
  id: 'entry-points' | 'changes' | 'tests' | 'untested' | 'read-first';
  /** A sentence without its stop. It has the full count, and a colon and the items can follow it. */
  lead: string;
  items: ImpactItem[];
  /** How many more there are than `items`. */
  more: number;
}

/** Tests have long names, and their count says most. */
const MAX_TESTS = 3;
const CHANGE_KINDS = { api: 'API', schema: 'schema', dependency: 'dependency' };

/** The parts that have something to say, each with at most `limit` items. None for a report without an impact. */
export function impactParts({ impact, scope }: Report, limit: number): ImpactPart[] {
  if (!impact) return [];
  const { entryPoints, changes, tests, untested, readFirst, totals, cutShort = [] } = impact;
  const part = (id: ImpactPart['id'], lead: string, all: ImpactItem[], total: number): ImpactPart[] => {
    const items = all.slice(0, id === 'tests' ? Math.min(limit, MAX_TESTS) : limit);
    return total > 0 ? [{ id, lead, items, more: Math.max(total - items.length, 0) }] : [];
  };
  const atLeast = (list: 'entryPoints' | 'tests'): string => (cutShort.includes(list) ? 'At least ' : '');
  const reach = part(
    'entry-points',
    atLeast('entryPoints') + reachLead(impact),
    entryPoints.map(entryPointItem),
    totals.entryPoints,
  );
  const unreached: ImpactPart = {
    id: 'entry-points',
    lead: `No route, task, command or hook was seen to reach the changed code${cutShort.includes('entryPoints') ? ', but the search stopped at its limit' : ''}`,
    items: [],
    more: 0,
  };
  const places = readFirst.map(({ path, line, note }) => ({
    name: `${path}:${line}`,
    place: { path, line },
    detail: note,
  }));
  return [
    ...(reach.length === 0 && scope.functions.total > 0 ? [unreached] : reach),
    ...part('changes', changesLead(impact), changes.map(changeItem), totals.changes),
    ...part(
      'tests',
      atLeast('tests') + reaching(totals.tests, plural(totals.tests, 'test')),
      tests.map(namedItem),
      totals.tests,
    ),
    ...part(
      'untested',
      `No test was seen to reach ${plural(totals.untested, 'changed function')}`,
      untested.map(namedItem),
      totals.untested,
    ),
    ...part('read-first', 'Read first', places, places.length),
  ];
}

/** Whether a part's items are bare names, which fit on one line. */
export function isListOfNames({ id }: ImpactPart): boolean {
  return id === 'tests' || id === 'untested';
}

/** The lead with its stop or colon. Above a list, it says when the list is not all of them. */
export function leadOf(part: ImpactPart): string {
  const { lead, items, more } = part;
  if (items.length === 0) return `${lead}.`;
  return more > 0 && !isListOfNames(part) ? `${lead} (${items.length} shown):` : `${lead}:`;
}

/** The names of such a part as one phrase, each as `show` gives it. */
export function namesOf({ items, more }: ImpactPart, show: (item: ImpactItem) => string): string {
  return listOf([...items.map(show), ...(more > 0 ? [`${figure(more)} more`] : [])]);
}

/** What guards an entry point and whether it writes, as short phrases. */
export function entryPointFacts({ kind, status, guards, lostGuards = [], writes }: ReachedEntryPoint): string[] {
  if (status === 'removed') return [];
  return [
    lostGuards.length > 0 && `no longer requires ${listOf(lostGuards, 3)}`,
    // Only a route has visitors to keep out.
    guards.length > 0 ? `requires ${listOf(guards, 3)}` : kind === 'route' && 'no guard found',
    writes ? 'writes data' : 'no write found',
  ].filter((fact) => fact !== false);
}

function reaching(count: number, subject: string): string {
  return `${subject} ${count === 1 ? 'reaches' : 'reach'} the changed code`;
}

function reachLead({ entryPoints, totals }: Impact): string {
  // The kinds of those that the report left out are unknown.
  if (totals.entryPoints > entryPoints.length)
    return `${figure(totals.entryPoints)} routes, tasks, commands or hooks reach the changed code`;
  const counted = (all: readonly ReachedEntryPoint[]): string =>
    listOf([...groupBy(all, ({ kind }) => kind)].map(([kind, same]) => plural(same.length, kind)));
  const live = entryPoints.filter(({ status }) => status !== 'removed');
  const removed = entryPoints.filter(({ status }) => status === 'removed');
  return [
    live.length > 0 && reaching(live.length, counted(live)),
    removed.length > 0 && `${counted(removed)} ${removed.length === 1 ? 'is' : 'are'} removed`,
  ]
    .filter(Boolean)
    .join(', and ');
}

function changesLead({ changes, totals }: Impact): string {
  const names = { api: 'the API', schema: 'the schema', dependency: 'the dependencies' };
  const subject =
    totals.changes > changes.length
      ? 'the API, the schema or the dependencies'
      : listOf([...new Set(changes.map(({ kind }) => names[kind]))]);
  return `${plural(totals.changes, 'change')} to ${subject}`;
}

function entryPointItem(entry: ReachedEntryPoint): ImpactItem {
  const { label, path, line, status, lostGuards = [] } = entry;
  return {
    name: label,
    place: status === 'removed' ? undefined : { path, line },
    status,
    detail: entryPointFacts(entry).join('; ') || undefined,
    isWarning: lostGuards.length > 0,
  };
}

function changeItem({ kind, status, name, detail, path, line }: ContractChange): ImpactItem {
  return {
    name,
    place: status === 'removed' ? undefined : { path, line },
    status,
    detail: [CHANGE_KINDS[kind], detail].filter(Boolean).join(', '),
  };
}

function namedItem({ name, path, line }: NamedPlace): ImpactItem {
  return { name, place: { path, line } };
}
