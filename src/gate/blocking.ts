import type { Finding } from '../domain/finding.js';
import { settingsFor } from './path-settings.js';
import type { GateSettings } from '../domain/settings.js';
import { atLeast, compareSeverity } from './severity.js';
import { compareText } from '../support/words.js';

const STATUS_ORDER: readonly Finding['status'][] = ['new', 'existing', 'dismissed', 'fixed'];

/** Whether a finding that counts would block, by the `fail-on` of its path. */
export function blocks({ path, severity }: Pick<Finding, 'path' | 'severity'>, gate: GateSettings): boolean {
  const { failOn } = settingsFor(gate)(path);
  return failOn !== 'never' && atLeast(severity, failOn);
}

/** The findings with `fail-on` applied, worst first. */
export function gated(findings: readonly Omit<Finding, 'blocking'>[], gate: GateSettings): Finding[] {
  return findings
    .map((finding) => ({ ...finding, blocking: finding.counts && blocks(finding, gate) }))
    .sort(
      (a, b) =>
        Number(b.blocking) - Number(a.blocking) ||
        STATUS_ORDER.indexOf(a.status) - STATUS_ORDER.indexOf(b.status) ||
        compareSeverity(a.severity, b.severity) ||
        compareText(a.path, b.path) ||
        a.line - b.line,
    );
}
