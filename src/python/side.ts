import type { OwnModels, Snapshot } from '../domain/change.js';
import { FRAMEWORKS, frameworksWith } from './models/all.js';
import { firstAnswer, type Framework } from './models/framework.js';
import { declare } from './models/own/declared.js';
import type { CodeIndex } from './semantic/names/code-index.js';
import { createIndex } from './semantic/names/create-index.js';

/** Told of whatever the analysis could not finish. */
export interface Problems {
  readonly cutOff: (reason: string, path?: string) => void;
  fail(part: string, error: unknown): void;
}

/** The base or the head, ready for questions. Making one parses only the files that a team's own models name. */
export interface Side {
  readonly snapshot: Snapshot;
  readonly index: CodeIndex;
  /** All of them, whether or not the project imports them. */
  readonly frameworks: readonly Framework[];
  /** Those that the project imports. */
  readonly used: readonly Framework[];
  readonly problems: Problems;
}

export function sideOf(snapshot: Snapshot, problems: Problems, own?: OwnModels): Side {
  const frameworks = own ? frameworksWith(own) : FRAMEWORKS;
  const index: CodeIndex = createIndex(snapshot, {
    cutOff: problems.cutOff,
    neverReturns: (name) => used.some((framework) => framework.neverReturns?.(name)),
    refine: (value, from) => firstAnswer(refining, (framework) => framework.refine?.(value, from, index)) ?? value,
    argumentFor: (parameter, definition) =>
      firstAnswer(used, (framework) => framework.argumentFor?.(parameter, definition, index)),
  });
  const used = frameworks.filter(({ packages }) => packages.length === 0 || index.usesPackage(...packages));
  const refining = used.filter((framework) => framework.refine);
  if (own) declare(Object.values(own), index);
  return { snapshot, index, frameworks, used, problems };
}
