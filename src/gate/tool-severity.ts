import type { Observation } from '../domain/observation.js';
import type { GateSettings } from '../domain/settings.js';
import type { Severity } from '../domain/severity.js';
import { settingsFor } from './path-settings.js';

/** The project's severity for another tool's rule, or else for all of that tool, where it has set one. */
export function severityForTool(
  { rule, path }: Pick<Observation, 'rule' | 'path'>,
  gate: GateSettings,
): Severity | 'off' | undefined {
  const { severityOf } = settingsFor(gate)(path);
  const [tool = ''] = rule.split('/');
  return severityOf(rule) ?? severityOf(`${tool}/*`) ?? severityOf(tool);
}
