import { CHECKERS } from '../checkers/all.js';
import type { Job, Result } from '../checkers/checker.js';
import { rules } from '../checkers/rules/checker.js';
import { sharedProgram } from '../checkers/shared-program.js';
import type { Snapshot } from '../domain/change.js';
import { NO_FACTS } from '../python/no-facts.js';
import type { Program } from '../python/program.js';
import { distinct } from '../support/distinct.js';
import { listOf } from '../support/words.js';
import type { Side } from '../triage/located.js';
import type { Run } from './prepare.js';

export interface Checked {
  head: Side;
  base?: Side;
  notices: string[];
  versions: Record<string, string>;
  /** What the rules know of the head. Absent when the change gave them nothing to do, or indexing failed. */
  program?: Program;
}

/** Runs, side by side, the checkers that apply to the change, and joins their results. */
export async function runCheckers(run: Run, overrides: Pick<Job, 'part'> & Partial<Job>): Promise<Checked> {
  const { signal, pylintPlugins: plugins = [] } = run.options;
  const job: Job = { ...run, signal, plugins, ...overrides };
  const applies = await Promise.all(CHECKERS.map((checker) => checker.appliesTo(job.change)));
  const checkers = CHECKERS.filter((_, i) => applies[i]);
  if (checkers.length > 0) {
    job.onProgress(`Running ${listOf(checkers.flatMap(({ title }) => title ?? []))}`);
    run.host.beforeAnalysis?.();
  }
  const running: Promise<Result>[] = [];
  for (const checker of checkers) {
    const started = checker.start(job);
    running.push(run.timings.of(checker.name, async () => (await started).result));
    // Racing with the earlier checkers keeps a rejection of theirs from going unhandled. It is thrown below.
    await Promise.race([started, Promise.all(running)]).catch(() => undefined);
  }
  const results = await Promise.all(running);
  run.masker.learn(results.flatMap(({ secrets = [] }) => secrets));
  for (const code of results.flatMap(({ codeWithSecrets = [] }) => codeWithSecrets)) run.masker.learnLiterals(code);

  const [head, base] = await run.timings.of('cross-checking', () =>
    Promise.all([join(job.change.head, results, 'head'), job.change.base && join(job.change.base, results, 'base')]),
  );
  const inBase = (base?.gaps ?? [])
    .filter((gap) => gap.kind === 'failed' && !gap.path && !head.gaps.some(({ reason }) => reason === gap.reason))
    .map((gap) => ({ ...gap, reason: `In the base: ${gap.reason}` }));
  return {
    head: { ...head, gaps: [...run.gaps, ...head.gaps, ...inBase] },
    base,
    program: checkers.includes(rules) ? await sharedProgram(job).head : undefined,
    notices: results.flatMap(({ notices = [] }) => notices),
    versions: Object.fromEntries(results.flatMap(({ versions = {} }) => Object.entries(versions))),
  };
}

/** Each checker's observations are reassessed by the others, then confirmed. Reassessing can add to the gaps. */
async function join(snapshot: Snapshot, all: readonly Result[], side: 'head' | 'base'): Promise<Side> {
  const results = all.flatMap((result) => result[side] ?? []);
  let observations = results.flatMap((own) => {
    const witnesses = results.flatMap((other) => (other !== own && other.reassess) || []);
    return witnesses.reduce((seen, reassess) => seen.flatMap((one) => reassess(one) ?? []), own.observations);
  });
  const gaps = results.flatMap((result) => result.gaps);
  for (const confirm of results.flatMap((result) => result.confirm ?? [])) {
    const confirmed = await confirm(observations);
    observations = confirmed.observations;
    gaps.push(...confirmed.gaps);
  }
  const facts = results.find((result) => result.facts)?.facts ?? NO_FACTS;
  return { snapshot, facts, observations, gaps: distinct(gaps) };
}
