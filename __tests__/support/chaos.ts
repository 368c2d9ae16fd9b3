import { createHash } from 'node:crypto';
import { openCouncil } from '../../src/assessors/open-council.js';
import type { Finding } from '../../src/domain/finding.js';
import type { Observation } from '../../src/domain/observation.js';
import type { Report } from '../../src/domain/report.js';
import type { GateSettings } from '../../src/domain/settings.js';
import { analyse } from '../../src/checkers/rules/analyse.js';
import { decide } from '../../src/gate/decide.js';
import { DIALECTS } from '../../src/checkers/all.js';
import { triage } from '../../src/triage/triage.js';
import { BUDGET } from './council.js';
import { changeOf } from './in-memory.js';
import {
  agreeable,
  type Call,
  type Fault,
  type Format,
  FORMATS,
  type ModelServer,
  reports,
  startModelServer,
  verdicts,
} from './model-server.js';
import { reportOf } from './report.js';

export interface Outcome {
  seed: number;
  format: Format;
  verdict: Report['verdict'] | 'none';
  requests: number;
  /** The promises that this run broke. */
  broken: string[];
}

const FAULTS: Fault[] = [
  ...(['silence', 'reset', 'unavailable', 'no parts', 'valid but unfinished', 'cut JSON', 'wrong schema'] as const),
  ...(['not JSON', 'blocked', 'overflow', 'per-minute quota', 'daily quota', 'no quota', 'wrong key'] as const),
  ...(['server error', 'error with status 200', 'unknown model'] as const),
];
const HANG_MS = 30_000;
const GATE: GateSettings = {
  failOn: 'critical',
  failOnIncomplete: 'checkers',
  modelFindings: 'gate',
  newSuppressions: 'list',
};
const INVENTED = 'launch(missiles)';
const REAL = 'return user.price - tax';
const CHECKED: Observation = {
  checker: 'pylint',
  rule: 'pylint/undefined-variable',
  dimension: 'correctness',
  severity: 'critical',
  path: 'app.py',
  line: 2,
  endLine: 2,
  message: 'Undefined variable `tax`.',
};

const change = changeOf(
  { 'app.py': `def total(user):\n    ${REAL}\n` },
  { 'app.py': 'def total(user):\n    return user.price\n' },
);
const analysis = await analyse(change, { settings: {}, statedContext: [] });

/** Runs each seed through the council, triage and the gate, against a server that misbehaves as the seed decides. */
export async function chaos(seeds: number, workers: number): Promise<Outcome[]> {
  const outcomes: Outcome[] = [];
  let next = 0;
  const work = async (): Promise<void> => {
    while (next < seeds) {
      const seed = next++;
      const format = FORMATS[seed % FORMATS.length] as Format;
      // A server of its own, so that a request which one run gave up on cannot be taken for another's.
      const server = await startModelServer();
      let timer: NodeJS.Timeout | undefined;
      const failed = (why: string): Outcome => ({
        seed,
        format,
        verdict: 'none',
        requests: server.calls.length,
        broken: [why],
      });
      const hang = new Promise<Outcome>((resolve) => (timer = setTimeout(() => resolve(failed('it hung')), HANG_MS)));
      outcomes.push(
        await Promise.race([run(seed, format, server).catch((error) => failed(`it threw ${error}`)), hang]),
      );
      clearTimeout(timer);
      await server.close();
    }
  };
  await Promise.all(Array.from({ length: workers }, work));
  return outcomes;
}

async function run(seed: number, provider: Format, server: ModelServer): Promise<Outcome> {
  // A choice depends on what is asked and not on the order of arrival, which no seed controls.
  const pick = <T>(choices: readonly T[], ...about: unknown[]): T =>
    choices[
      createHash('sha256')
        .update(JSON.stringify([seed, about]))
        .digest()
        .readUInt32BE() % choices.length
    ] as T;
  const faultsInTen = pick([1, 3, 6, 9], 'weather');
  const answered = new Set<Call>();
  let upheld = false;

  server.play((call) => {
    const about = [call.assessor, call.user, call.attempt];
    if (pick([0, 1, 2, 3, 4, 5, 6, 7, 8, 9], 'fails', about) < faultsInTen) return pick(FAULTS, about);
    answered.add(call);
    if (call.assessor === 'verifier') {
      const verdict = pick(['upheld', 'lowered', 'refuted'] as const, about);
      upheld ||= verdict === 'upheld';
      return verdicts(call, { verdict });
    }
    if (!call.system.includes('"lookups"')) return agreeable(call);
    const asking = { findings: [], lookups: [{ kind: 'definition', query: 'total' }] };
    return pick([reports(), reports(), asking, reports({ quote: INVENTED }), reports({ quote: REAL })], about);
  });

  const evidence = pick([[], [], [CHECKED]], 'evidence');
  const budget = {
    ...BUDGET,
    timeout: 0.5,
    requests: pick([3, 8, 40, 40], 'requests'),
    concurrency: pick([1, 8], 'width'),
  };
  const effort = pick(['quick', 'standard', 'thorough'] as const, 'effort');
  const mask = (text: string): string => text;
  const council = await openCouncil({
    settings: { provider, model: 'scripted', effort, budget, manuals: [], skipSpecialists: [] },
    ...{ baseUrl: server.url, apiKey: 'dummy-key', env: {}, trusted: change.head, dryRun: false, mask },
    ...{ backoffMs: 1, onProgress: () => undefined },
  });
  const { facts } = analysis.head;
  const assessed = await council.assess({ change, facts, evidence });
  const head = { snapshot: change.head, facts, observations: [...evidence, ...assessed.observations], gaps: [] };
  const base = change.base && { ...head, snapshot: change.base, observations: [] };
  const findings = await triage({ change, head, base, gate: GATE, dialects: DIALECTS, mask });
  const checks = [...server.calls];
  const notChecked = [
    ...assessed.gaps,
    ...(await council.recommend(findings)).gaps,
    ...(await council.reproduce(findings)).gaps,
  ];
  const { verdict } = decide({ findings, notChecked, gate: GATE, scope: reportOf().scope });

  const passed = verdict === 'approve' || verdict === 'comment';
  const wasAnswered = (assessor: string): boolean => [...answered].some((call) => call.assessor === assessor);
  const due = ['correctness', ...(effort === 'thorough' ? ['style'] : []), ...checks.map(({ assessor }) => assessor)];
  const isChecked = ({ sources }: Finding): boolean => sources.some(({ checker }) => checker === 'pylint');
  const faults = {
    'it lost a deterministic finding':
      evidence.length > 0 && !findings.some((each) => isChecked(each) && each.blocking),
    'it passed after a failed check': passed && !due.every(wasAnswered),
    'it passed with an unverified finding':
      passed && findings.some(({ model }) => model?.verification === 'unverified'),
    'it blocked on a claim that was not upheld': verdict === 'block' && evidence.length === 0 && !upheld,
    'it kept an invented quote': JSON.stringify(findings).includes(INVENTED),
    'it overspent': server.calls.length > (effort === 'quick' ? 3 : budget.requests),
  };
  const broken = Object.entries(faults).flatMap(([fault, happened]) => (happened ? fault : []));
  return { seed, format: provider, verdict, requests: server.calls.length, broken };
}
