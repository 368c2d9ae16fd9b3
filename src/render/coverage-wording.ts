import type { Gap } from '../domain/observation.js';
import type { Report } from '../domain/report.js';
import type { Dimension } from '../domain/severity.js';
import { isMissed } from '../gate/status.js';
import { groupBy } from '../support/group-by.js';
import { listOf } from '../support/words.js';

// What a review looked for and what it did not, going by the checkers and specialists that its report says ran.

const TOOLS: Readonly<Record<string, string>> = { rules: 'the rules', pylint: 'Pylint', bandit: 'Bandit', ty: 'ty' };

/** Only a change can weaken one. */
const WEAKENED_GUARDS = 'weakened route guards';

/** What each checker or built-in specialist looks for, by its id. */
const SUBJECTS: Record<Dimension, Readonly<Record<string, readonly string[]>>> = {
  correctness: {
    rules: ['broken imports and calls', 'framework misuse'],
    pylint: ['undefined names'],
    ty: ['type errors'],
    correctness: ['logic errors'],
  },
  security: {
    rules: ['injection', WEAKENED_GUARDS, 'unsafe settings'],
    bandit: ['risky calls'],
    security: ['flaws in who may do what'],
  },
  style: { pylint: ['unused code', 'departures from convention'], style: ['unclear names and comments'] },
  maintainability: { rules: ['complexity', 'duplication', 'import cycles'], architecture: ['design problems'] },
};

type Extent = 'all' | 'part' | 'none';

export interface Coverage {
  /** Such as `Looked for injection and risky calls.` Absent when nothing looked. */
  lookedFor?: string;
  /** Such as `Did not look for logic errors (no model ran).` Absent when every checker and specialist read every file. */
  notLookedFor?: string;
}

export function coverageOf(report: Report, dimension: Dimension): Coverage {
  if (report.scope.files.length === 0) return {};
  const checks = Object.entries(SUBJECTS[dimension]).map(([id, subjects]) => ({
    id,
    subjects: subjects.filter((subject) => subject !== WEAKENED_GUARDS || report.scope.kind === 'change'),
    extent: extentOf(report, id),
  }));
  const ran = checks.filter(({ extent }) => extent !== 'none');
  const missed = groupBy(
    checks.filter(({ extent }) => extent !== 'all'),
    ({ id, extent }) => (extent === 'part' ? ' in every file' : ` (${absence(report, id)})`),
  );
  const limits = [...missed].map(([cause, same]) => `for ${listOf(same.flatMap(({ subjects }) => subjects))}${cause}`);
  const found = ran.flatMap(({ id, subjects }) => (id in TOOLS ? subjects : `${listOf(subjects)} (with a model)`));
  return {
    lookedFor: ran.length > 0 ? `Looked for ${listOf(found)}.` : undefined,
    notLookedFor: limits.length > 0 ? `Did not look ${limits.join(', nor ')}.` : undefined,
  };
}

/** The limit that matters most to someone about to merge. Absent when a model read all of the logic, or there is none. */
export function logicCaveat(report: Report): string | undefined {
  const extent = extentOf(report, 'correctness');
  if (report.scope.files.length === 0 || extent === 'all') return undefined;
  return extent === 'part'
    ? 'A model reviewed the logic of only some files.'
    : `Logic was not reviewed: ${absence(report, 'correctness')}.`;
}

/** The rules that the settings turn off everywhere. */
export function rulesOffSentence({ gate }: Report): string | undefined {
  const off = Object.entries(gate.rules ?? {}).flatMap(([id, severity]) => (severity === 'off' ? `\`${id}\`` : []));
  return off.length > 0 ? `The settings turn off ${listOf(off, 3)}.` : undefined;
}

function absence({ model }: Report, id: string): string {
  if (id in TOOLS) return `${TOOLS[id]} did not run`;
  if (!model?.versions.length) return 'no model ran';
  return model.seats.some(({ specialist }) => specialist === id) ? 'the model did not answer' : 'no model was asked';
}

function extentOf({ scope, notChecked, versions, model }: Report, id: string): Extent {
  const isTool = id in TOOLS;
  const seat = model?.versions.length ? model.seats.find(({ specialist }) => specialist === id) : undefined;
  if (!(isTool ? id === 'rules' || versions[id] : seat)) return 'none';

  const concerns = (gap: Gap): boolean => gap.checker === id || (!isTool && gap.checker === 'model' && isMissed(gap));
  const gaps = notChecked.filter(concerns);
  const reviewed = new Set(scope.files.map(({ path }) => path));
  const own = gaps.filter(({ path }) => !path || reviewed.has(path));
  // A tool that was interrupted did some of its work. A specialist's request has an answer or none.
  const lost = own.filter(({ kind }) => !isTool || kind !== 'interrupted');
  const lostFiles = new Set(lost.map(({ path }) => path));
  if (lostFiles.has(undefined) || lostFiles.size >= (seat?.files ?? reviewed.size)) return 'none';
  return own.length > 0 ? 'part' : 'all';
}
