import type { Finding } from '../domain/finding.js';
import type { Report } from '../domain/report.js';
import { atLeast } from '../gate/severity.js';

// Which findings a report shows, and how prominently.

export function newFindings({ findings }: Report): Finding[] {
  return findings.filter(({ status, severity }) => status === 'new' && severity !== 'info');
}

export function addedSuppressions({ findings }: Report): Finding[] {
  return findings.filter((finding) => finding.suppression?.added);
}

/** Those that a person dismissed from a thread. Checkers use other words, and a verifier, which chooses its own, only refutes. */
export function dismissedByPeople({ findings }: Report): Finding[] {
  return findings.filter(
    ({ status, dismissal, model }) =>
      status === 'dismissed' && model?.verification !== 'refuted' && dismissal?.startsWith('Dismissed by '),
  );
}

export function blockingFindings({ findings }: Report): Finding[] {
  return findings.filter(({ blocking }) => blocking);
}

export function comparesWithEarlier({ scope }: Report): boolean {
  return scope.kind === 'change' || scope.baseline;
}

/** Whether a new finding is shown in full, and not as a minor note. */
export function isNotable({ blocking, severity }: Finding): boolean {
  return blocking || atLeast(severity, 'medium');
}
