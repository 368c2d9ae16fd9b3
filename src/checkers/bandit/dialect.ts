import type { Dialect } from '../../domain/dialect.js';
import { weaknessOf } from '../../gate/weakness.js';

/** By weakness, Bandit's tests for it, without the B. */
const TESTS: Readonly<Record<number, RegExp>> = {
  78: /^60[1-59]$/,
  79: /^(308|70[1-4])$/,
  89: /^(608|61[01])$/,
  95: /^(102|307)$/,
  327: /^(303|324)$/,
  330: /^311$/,
  489: /^201$/,
  502: /^(30[12]|506|614)$/,
  611: /^31[3-9]$/,
  798: /^10[5-7]$/,
  918: /^310$/,
};

/** The weakness that one of Bandit's tests, or Ruff's rule of the same number, looks for. */
export function weaknessOfTest(id: string): number | undefined {
  const [weakness] = Object.entries(TESTS).find(([, tests]) => tests.test(id.slice(1))) ?? [];
  return weakness ? Number(weakness) : undefined;
}

const NOSEC = /#\s*nosec\b(.*)/;
const NOSEC_OR_NOQA = /#\s*no(?:sec|qa)\b.*/;
/** Bandit's `B608`, or Ruff's `S608`. */
const TEST_IDS = /\b[BS]\d{3}\b/g;
const TEST_ID_OR_NAME = /\b(B\d{3}|[a-z]+_[a-z_]+)\b/;

export const banditDialect: Dialect = {
  /** A comment that names one of Bandit's tests also hides our own rule for the same weakness. */
  directiveFor(comment, observation) {
    const tests = observation.checker === 'rules' ? TESTS[weaknessOf(observation) ?? 0] : undefined;
    const isNamed = NOSEC_OR_NOQA.exec(comment)?.[0]
      .match(TEST_IDS)
      ?.some((id) => tests?.test(id.slice(1)));
    const afterNosec = NOSEC.exec(comment)?.[1];
    const isBare = afterNosec !== undefined && !TEST_ID_OR_NAME.test(afterNosec);
    return isNamed || (isBare && observation.dimension === 'security') ? 'line' : undefined;
  },
};
