import { weakMemoise } from '../support/memoise.js';
import { memoise } from '../support/memoise.js';
import { matcher } from '../support/path-patterns.js';
import type { GateSettings, RuleSeverities } from '../domain/settings.js';

interface FileSettings {
  failOn: GateSettings['failOn'];
  /** The project's own severity for a rule, where it has set one. */
  severityOf(rule: string): RuleSeverities[string] | undefined;
}

/** The settings for one file: the project's, then each entry of `paths` that matches it, the last one winning. */
export function settingsByPath(gate: GateSettings): (path: string) => FileSettings {
  const entries = (gate.paths ?? []).map((entry) => ({ ...entry, matches: matcher(entry.match) }));
  return memoise((path) => {
    const layers = [gate, ...entries.filter(({ matches }) => matches(path))];
    const severities = layers.flatMap(({ rules }) => Object.entries(rules ?? {}));
    return {
      failOn: layers.findLast(({ failOn }) => failOn)?.failOn ?? gate.failOn,
      severityOf: (rule) => severities.findLast(([name]) => namesRule(name, rule))?.[1],
    };
  });
}

/** People name a rule with or without its checker: `bandit/B608` or `b608`. */
export function namesRule(name: string, rule: string): boolean {
  return `/${rule}`.toLowerCase().endsWith(`/${name}`.toLowerCase());
}

/** A threshold that is given by a flag holds everywhere, since a flag wins over all of the file. */
export function withThresholds<T extends GateSettings>(settings: T, given: Partial<GateSettings>): T {
  const paths = given.failOn ? settings.paths?.map((entry) => ({ ...entry, failOn: undefined })) : settings.paths;
  return { ...settings, paths, ...given };
}

/** The same, made once for each gate. */
export const settingsFor = weakMemoise(settingsByPath);
