import { openCouncil } from '../assessors/open-council.js';
import { DIALECTS } from '../checkers/all.js';
import type { Report } from '../domain/report.js';
import { decide } from '../gate/decide.js';
import { actionsFor } from '../recommend/actions.js';
import { describe, measure } from '../recommend/outline.js';
import { VERSION } from '../system/version.js';
import { placedInNotebook } from '../triage/notebooks.js';
import { withoutIntendedErrors, triage } from '../triage/triage.js';
import { runCheckers } from './run-checkers.js';
import { withCheckedFixes } from './fixes.js';
import { impactOfRun } from './impact.js';
import { withoutMergedFindings, withoutMergedGaps } from './merge-in-progress.js';
import type { Run } from './prepare.js';

/** The whole pipeline: evidence, assessors, triage, fixes, gate, recommendations, impact. */
export async function runStages(run: Run): Promise<Omit<Report, 'createdAt'>> {
  const { change, shard, gate, mask, timings } = run;
  const council = await openCouncil(run.council);

  const { head: checked, base, notices, versions, program } = await runCheckers(run, { part: shard.read });
  const { facts, observations: evidence } = checked;
  const assessed = await timings.of('models', () =>
    council.assess({ change: shard.own, owns: shard.owns, facts, baseFacts: base?.facts, evidence }),
  );
  const head = { ...checked, observations: [...evidence, ...assessed.observations] };

  const triaged = await timings.of('triage', () =>
    triage({
      change,
      head,
      base,
      imported: run.imports?.results,
      baseline: run.baseline,
      gate,
      dialects: DIALECTS,
      mask,
    }),
  );
  const own = await withoutMergedFindings(
    run,
    triaged.filter(({ path }) => shard.owns(path)),
  );
  const fixable = await timings.of('fixes', () => withCheckedFixes(run, own, head, run.host.fixFrom));
  const findings = fixable.map((finding) => placedInNotebook(finding, change, mask));

  const ownGaps = withoutMergedGaps(run, head.gaps).filter(({ path }) => !path || shard.owns(path));
  const gaps = withoutIntendedErrors([...ownGaps, ...assessed.gaps], findings, DIALECTS);
  const decided = decide({ findings, notChecked: gaps, gate, scope: { ...run.scope, ...measure(shard.own, facts) } });
  const [ranked, tested] = await timings.of('models', () =>
    Promise.all([council.recommend(decided.findings), council.reproduce(decided.findings)]),
  );
  const actions = ranked.recommendations ?? actionsFor(decided.findings);
  const { impact, notice } = await timings.of('impact', () => impactOfRun(run, program));

  return {
    schemaVersion: 1,
    ...decided,
    findings: decided.findings.map((finding) => {
      const written = tested.reproductions.get(finding.fingerprint);
      return written ? { ...finding, reproduction: { ...written, test: run.masker.maskKnown(written.test) } } : finding;
    }),
    notChecked: [...gaps, ...ranked.gaps, ...tested.gaps].map((gap) => ({ ...gap, reason: mask(gap.reason) })),
    description: {
      text: mask(assessed.description ?? describe(change, facts, base?.facts)),
      by: assessed.description ? 'model' : 'index',
    },
    impact,
    recommendations: actions.map((item) => ({ ...item, action: mask(item.action) })),
    notices: [...run.notices, ...notices, ...(notice ? [notice] : [])].map(mask),
    model: council.use(),
    prompts: run.options.dryRun ? [...council.prompts()] : undefined,
    versions: { 'code-broker': VERSION, ...versions },
  };
}
