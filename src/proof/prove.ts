import { projectRoot } from '../change/locate.js';
import type { Credential } from '../change/origin.js';
import type { Finding, Recommendation } from '../domain/finding.js';
import type { Report } from '../domain/report.js';
import { type Proof, type Provable, provable, withProofs } from '../gate/proofs.js';
import { actionsFor } from '../recommend/actions.js';
import { listOf, plural } from '../support/words.js';
import { Git } from '../system/git.js';
import { withScratch } from '../system/scratch.js';
import { environmentFor } from './environment.js';
import { forReport } from './failure-text.js';
import { judge } from './outcome.js';
import { refuseUnsafeReport } from './refusals.js';
import { runTest } from './run-test.js';
import { writeSides } from './sides.js';

const MAX_RECOMMENDATIONS = 10;
const OWN_NOTICE = /^`prove` (ran|found) /;

export interface ProveOptions {
  /** A folder of the project that was reviewed. */
  cwd: string;
  /** The Python that has the project's test dependencies. */
  python?: string;
  /** For fetching a commit that the clone lacks. No test gets it. */
  credential?: Credential;
  /** Called before anything runs. It throws to stop. */
  confirm?(findings: readonly Provable[]): Promise<void>;
  onProgress?(message: string): void;
  signal?: AbortSignal;
}

/** Runs a report's reproductions on its head and its base, and gates again. */
export async function prove(report: Report, options: ProveOptions): Promise<Report> {
  const findings = provable(report);
  if (findings.length === 0) return withNotice(report, '`prove` found no reproduction to run.');
  refuseUnsafeReport(report);
  const proofs = await runAll(report, findings, options);
  const proved = withProofs(report, proofs);
  return withNotice({ ...proved, recommendations: recommendationsFor(proved) }, tally([...proofs.values()]));
}

async function runAll(
  { scope }: Report,
  findings: readonly Provable[],
  { cwd, python, credential, confirm, onProgress, signal }: ProveOptions,
): Promise<Map<Finding, Proof>> {
  const root = await projectRoot(cwd);
  return withScratch(signal, async (scratch) => {
    const sides = await writeSides(scope, new Git(root, signal), scratch, credential);
    await confirm?.(findings);
    const setup = { sides, scratch, environment: await environmentFor(root, python) };
    const { head, base } = sides;
    const proofs = new Map<Finding, Proof>();
    for (const finding of findings) {
      onProgress?.(`Running test ${proofs.size + 1} of ${findings.length}, for ${finding.path}:${finding.line}`);
      const proof = await judge(() => runTest(finding, head, setup), base && (() => runTest(finding, base, setup)));
      proofs.set(finding, forReport(proof));
    }
    return proofs;
  });
}

/** What blocks or is proven comes first, and a proven finding is there even if the review left it out. */
function recommendationsFor({ findings, recommendations }: Report): Recommendation[] {
  const urgent = findings.filter((each) => each.blocking || (each.counts && each.reproduction?.outcome === 'proven'));
  const covered = new Set(recommendations.flatMap((action) => action.findings));
  const missing = urgent.filter(({ fingerprint, reproduction }) => reproduction && !covered.has(fingerprint));
  const isUrgent = (action: Recommendation): boolean =>
    urgent.some((each) => action.findings.includes(each.fingerprint));
  return [...recommendations, ...actionsFor(missing)]
    .sort((a, b) => Number(isUrgent(b)) - Number(isUrgent(a)))
    .slice(0, MAX_RECOMMENDATIONS);
}

function tally(proofs: readonly Proof[]): string {
  const counts = ['proven', 'disproved', 'inconclusive'].flatMap((name) => {
    const count = proofs.filter(({ outcome }) => outcome === name).length;
    return count > 0 ? `${count} ${name}` : [];
  });
  return `\`prove\` ran ${plural(proofs.length, 'reproduction')}: ${listOf(counts)}.`;
}

function withNotice(report: Report, notice: string): Report {
  return { ...report, notices: [notice, ...report.notices.filter((earlier) => !OWN_NOTICE.test(earlier))] };
}
