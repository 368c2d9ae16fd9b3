import type { Observation } from '../domain/observation.js';
import type { GateSettings } from '../domain/settings.js';
import type { Severity } from '../domain/severity.js';
import { weakMemoise } from '../support/memoise.js';
import { settingsByPath } from './path-settings.js';

const settingsFor = weakMemoise(settingsByPath);

/** The project's severity for another tool's rule, or else for all of that tool, or else the result's own. */
export function importedSeverity(
  { rule, path, severity }: Pick<Observation, 'rule' | 'path' | 'severity'>,
  gate: GateSettings,
): Severity | 'off' {
  const { severityOf } = settingsFor(gate)(path);
  const [tool = ''] = rule.split('/');
  return severityOf(rule) ?? severityOf(`${tool}/*`) ?? severityOf(tool) ?? severity;
}
