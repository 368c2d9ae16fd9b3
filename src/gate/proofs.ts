import type { Finding } from '../domain/finding.js';
import { IMPORT_CHECKER } from '../domain/imported.js';
import type { Report } from '../domain/report.js';
import type { Reproduction } from '../domain/reproduction.js';
import type { GateSettings } from '../domain/settings.js';
import { SEVERITIES } from '../domain/severity.js';
import { gated } from './blocking.js';
import { decide } from './decide.js';
import { severityForTool } from './tool-severity.js';
import { settingsFor } from './path-settings.js';
import { isLive } from './status.js';

export type Provable = Finding & { reproduction: Reproduction };

/** What running one reproduction showed. */
export type Proof = Required<Pick<Reproduction, 'outcome' | 'reason'>> & Pick<Reproduction, 'failure'>;

/** The findings whose reproductions `prove` runs. One that is suppressed, dismissed or fixed is left alone. */
export function provable({ findings }: Report): Provable[] {
  return findings.filter((finding): finding is Provable => isLive(finding) && finding.reproduction !== undefined);
}

/** The report gated again by its own thresholds. The change controls the tests' run, so nothing that blocked stops blocking. */
export function withProofs(report: Report, proofs: ReadonlyMap<Finding, Proof>): Report {
  const { gate } = report;
  const findings = report.findings.map((finding) => {
    const [proof, { reproduction }] = [proofs.get(finding), finding];
    return proof && reproduction ? withProof({ ...finding, reproduction }, proof, gate) : finding;
  });
  const decided = decide({ ...report, findings: gated(findings, gate) });
  return { ...report, ...decided, verdict: report.verdict === 'block' ? 'block' : decided.verdict };
}

function withProof(finding: Provable, proof: Proof, gate: GateSettings): Finding {
  const { status, model, severity, path, rule, sources } = finding;
  const reproduction = { ...finding.reproduction, failure: undefined, ...proof };
  // An intended change fails such a test too, so a test only confirms a finding that stands without it.
  const stands = status === 'new' && (!model || model.verification === 'upheld');
  if (proof.outcome !== 'proven' || !stands) return { ...finding, reproduction };

  const isImported = sources[0]?.checker === IMPORT_CHECKER;
  const configured = isImported ? severityForTool(finding, gate) : settingsFor(gate)(path).severityOf(rule);
  const raised = configured || reproduction.raisedFrom ? undefined : SEVERITIES[SEVERITIES.indexOf(severity) - 1];
  if (raised) reproduction.raisedFrom = severity;
  return { ...finding, reproduction, counts: true, severity: raised ?? severity };
}
