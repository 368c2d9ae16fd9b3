// https://docs.gitlab.com/ci/testing/code_quality/#code-quality-report-format
import type { Report } from '../domain/report.js';
import type { Severity } from '../domain/severity.js';
import { isMissed } from '../gate/status.js';
import { digestOf } from '../support/digest.js';
import { severityOf } from './sarif/rule.js';

interface Entry {
  description: string;
  check_name: string;
  fingerprint: string;
  severity: 'info' | 'minor' | 'major' | 'critical' | 'blocker';
  location: { path: string; lines: { begin: number } };
}

const SEVERITIES: Record<Severity, Entry['severity']> = {
  critical: 'critical',
  high: 'major',
  medium: 'minor',
  low: 'info',
  info: 'info',
};

/** Only new findings: the format has no status, so GitLab would show an old one as the merge request's. */
export function codeQualityReport({ findings, notChecked }: Report): Entry[] {
  const fresh = findings.filter(({ status }) => status === 'new');
  return [
    ...fresh.map((finding): Entry => ({
      description: finding.message,
      check_name: finding.rule,
      fingerprint: finding.fingerprint,
      severity: finding.blocking ? 'blocker' : SEVERITIES[severityOf(finding)],
      location: { path: finding.path, lines: { begin: finding.line } },
    })),
    // An empty report would read as a clean one. Each entry needs a file.
    ...notChecked.filter(isMissed).map(({ checker, reason, path = '.gitlab-ci.yml' }): Entry => ({
      description: `A check did not run. ${reason}`,
      check_name: 'not-checked',
      fingerprint: digestOf([checker, path, reason]).slice(0, 16),
      severity: 'major',
      location: { path, lines: { begin: 1 } },
    })),
  ];
}
