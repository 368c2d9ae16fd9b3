import type { Proof } from '../gate/proofs.js';

/** What became of one test function. Past the first two, the status says where it failed. */
export interface TestResult {
  name: string;
  status: 'passed' | 'skipped' | 'assertion' | 'project' | 'test' | 'fixture' | 'environment' | 'uncollected';
  /** What pytest said of a failure. */
  text: string;
}

/** One run of a test file. A `trouble` completes "The test …". */
export type Run = { results: TestResult[]; ranProject: boolean } | { trouble: string; text?: string };

type Runner = () => Promise<Run>;

/** The results that neither confirm a finding nor speak against it. */
const UNTELLING: ReadonlyMap<TestResult['status'], string> = new Map([
  ['uncollected', 'cannot be collected'],
  ['fixture', 'fails in a fixture'],
  ['environment', 'is stopped by a missing package or service, or by a pytest plugin,'],
  ['test', 'fails in its own code, and not in an assertion or the project,'],
  ['skipped', 'is skipped'],
]);

/**
 * Runs a test as often as it takes to judge it. A proof's order is head, base, base, head, so that neither a test
 * that fails every other time nor one that depends on an earlier run looks like a regression.
 */
export async function judge(onHead: Runner, onBase: Runner | undefined): Promise<Proof> {
  const first = await onHead();
  if (passes(first)) {
    const second = await onHead();
    if (passes(second)) return { outcome: 'disproved', reason: 'The test passes on the head.' };
    return flaky('head', second);
  }
  const failures = tellingFailures(first);
  if (failures.length === 0) return untelling('head', first);
  const failure = failures[0]?.text;
  if (!onBase) return inconclusive('The test fails on the head, but the report has no base to run it on.', failure);

  const base = await onBase();
  const [shared] = tellingFailures(base);
  if (shared) return inconclusive('The test fails on the base as well as on the head.', shared.text);
  if (!passes(base, failures)) return untelling('base', base);
  if (![first, base].every((run) => 'results' in run && run.ranProject))
    return inconclusive("The test did not run the project's code on both sides.", failure);
  const baseAgain = await onBase();
  if (!passes(baseAgain, failures)) return flaky('base', baseAgain);

  const names = new Set(failures.map(({ name }) => name));
  const twice = tellingFailures(await onHead()).find(({ name }) => names.has(name));
  if (!twice) return flaky('head', first);
  const where = twice.status === 'assertion' ? 'an assertion' : "the project's code";
  const reason = `It failed twice on the head, in ${where}.`;
  return { outcome: 'proven', reason, failure: twice.text };
}

function resultsOf(run: Run): TestResult[] {
  return 'results' in run ? run.results : [];
}

function tellingFailures(run: Run): TestResult[] {
  return resultsOf(run).filter(({ status }) => status === 'assertion' || status === 'project');
}

/** Whether nothing failed, and the tests that matter, by default all, were run. */
function passes(run: Run, needed = resultsOf(run)): boolean {
  const results = resultsOf(run);
  const passed = new Set(results.filter(({ status }) => status === 'passed').map(({ name }) => name));
  const failed = results.some(({ status }) => status !== 'passed' && status !== 'skipped');
  return !failed && needed.length > 0 && needed.every(({ name }) => passed.has(name));
}

function untelling(side: string, run: Run): Proof {
  if ('trouble' in run) return inconclusive(`The test ${run.trouble} on the ${side}.`, run.text);
  for (const [status, what] of UNTELLING) {
    const result = run.results.find((each) => each.status === status);
    if (result) return inconclusive(`The test ${what} on the ${side}.`, result.text);
  }
  return inconclusive(`pytest found no test to run on the ${side}.`);
}

function flaky(side: string, failed: Run): Proof {
  if ('trouble' in failed) return untelling(side, failed);
  const failure = failed.results.find(({ text }) => text)?.text;
  return inconclusive(`The test is flaky: two runs on the ${side} ended differently.`, failure);
}

function inconclusive(reason: string, failure?: string): Proof {
  return { outcome: 'inconclusive', reason, failure: failure || undefined };
}
