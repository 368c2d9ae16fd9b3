import type { Change, Snapshot, SourceFile } from '../domain/change.js';
import type { CodeFacts, Definition } from '../domain/code-facts.js';
import type { Dialect } from '../domain/dialect.js';
import type { Finding } from '../domain/finding.js';
import type { ImportedResult } from '../domain/imported.js';
import { memoise } from '../support/memoise.js';
import type { Evidence, Observation } from '../domain/observation.js';
import { settingsByPath } from '../gate/path-settings.js';
import type { GateSettings } from '../domain/settings.js';
import { milder } from '../gate/severity.js';
import { forNotebook } from './notebooks.js';
import { type Suppression, suppressionsIn } from './suppressions.js';

/** All that is known about the base or the head. */
export interface Side extends Evidence {
  snapshot: Snapshot;
  facts: CodeFacts;
}

/** An observation with its surroundings in the code. */
export interface Located extends Observation {
  file: SourceFile;
  definition?: string;
  /** The comment that hides it. */
  hiddenBy?: Suppression;
  /** As its checker gave it. */
  original: Observation;
  /** A sink that is out of scope or whose rule is off there. It is kept only to see whether more input reaches it. */
  isUnreported?: boolean;
  /** Set when another tool found it. */
  imported?: ImportedResult;
}

export interface EntryPoint {
  path: string;
  name: string;
}

/** An observation after the comparison of base and head. */
export interface Compared extends Located {
  status: Exclude<Finding['status'], 'dismissed'>;
  /** Whether the change added the comment that hides it. */
  newlyHidden?: boolean;
  newEntryPoints?: EntryPoint[];
  /** An old comment would hide it, but was written before this input reached the line. */
  hasOutdatedComment?: boolean;
}

export type Locator = (observation: Observation) => Located | undefined;

/** Finds each observation's file, definition and suppression, and applies the project's severity or else the rule's ceiling. */
export function locator(
  { snapshot, facts }: Side,
  textFiles: ReadonlyMap<string, SourceFile>,
  { change, gate, dialects }: { change: Change; gate: GateSettings; dialects: readonly Dialect[] },
): Locator {
  const settingsOf = settingsByPath(gate);
  const suppressionsOf = memoise((file: SourceFile) => suppressionsIn(file, dialects));
  const namesIn = memoise((path: string) => namesByLine(facts.definitions(path)));
  return (seen) => {
    const original = forNotebook(seen);
    if (!original) return undefined;
    const { rule, path, line, severity, ceiling, inputs } = original;
    const file = snapshot.python.get(path) ?? textFiles.get(path);
    const chosen = settingsOf(path).severityOf(rule);
    if (!file || (chosen === 'off' && !inputs)) return undefined;
    return {
      ...{ ...original, original, file },
      severity: chosen && chosen !== 'off' ? chosen : milder(severity, ceiling ?? severity),
      definition: namesIn(path).get(line),
      hiddenBy: suppressionsOf(file)(original),
      isUnreported: inputs && (chosen === 'off' || !change.inScope(path)),
    };
  };
}

/** The innermost definition around each line. */
export function namesByLine(definitions: readonly Definition[]): Map<number, string> {
  const names = new Map<number, string>();
  for (const { name, line, endLine } of definitions) for (let at = line; at <= endLine; at++) names.set(at, name);
  return names;
}
