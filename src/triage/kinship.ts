import type { Observation } from '../domain/observation.js';

export const SYNTAX_ERROR = 'pylint/syntax-error';

/** CWE entries that different checkers use for one weakness. */
const SAME_WEAKNESS: readonly (readonly number[])[] = [
  [78, 77, 88],
  [95, 94],
  [22, 23, 36, 73],
  [79, 80, 116],
  [89, 564],
  [327, 326, 328, 759, 916],
  [330, 338],
  [798, 259, 321],
  [611, 20, 776],
  [489, 215],
];

/** Checks that report the same fault as some of Pylint's messages, which are named here with their ids. */
const PYLINT_TWINS: Readonly<Record<string, readonly string[]>> = {
  'broken-call': [
    ...['no-value-for-parameter', 'too-many-function-args', 'unexpected-keyword-arg', 'redundant-keyword-arg'],
    ...['missing-kwoa', 'positional-only-arguments-expected', 'e1120', 'e1121', 'e1123', 'e1124', 'e1125', 'e3102'],
  ],
  'broken-import': ['import-error', 'no-name-in-module', 'relative-beyond-top-level', 'e0401', 'e0611', 'e0402'],
  'missing-name': ['no-member', 'undefined-variable', 'e1101', 'e0602'],
  'import-cycle': ['cyclic-import', 'r0401'],
  'duplicate-code': ['duplicate-code', 'r0801'],
  'complex-function': ['too-many-branches', 'r0912'],
  'long-function': ['too-many-statements', 'r0915'],
  'deep-nesting': ['too-many-nested-blocks', 'r1702'],
  'bandit/B307': ['eval-used', 'w0123'],
  'bandit/B102': ['exec-used', 'w0122'],
  'bandit/B113': ['missing-timeout', 'w3101'],
};

/** By weakness, Bandit's tests for it, without the B. */
const BANDIT_TESTS: Readonly<Record<number, RegExp>> = {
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

/** Whether `B608`, or Ruff's `S608`, is a test for what one of our own rules found. */
export function isBanditTwin(id: string, observation: Observation): boolean {
  return observation.checker === 'rules' && Boolean(BANDIT_TESTS[weaknessOf(observation) ?? 0]?.test(id.slice(1)));
}

export function pylintNamesFor(rule: string): readonly string[] {
  return PYLINT_TWINS[rule] ?? [];
}

export function isCredential(observation: Observation): boolean {
  return weaknessOf(observation) === 798;
}

function weaknessOf({ cwe }: Observation): number | undefined {
  return SAME_WEAKNESS.find((family) => cwe !== undefined && family.includes(cwe))?.[0] ?? cwe;
}

/** Whether two observations on overlapping lines are about one fault. */
export function isSameFault(a: Observation, b: Observation): boolean {
  if (a.rule === b.rule) return a.line === b.line && a.subject === b.subject;
  if (a.cwe !== undefined && b.cwe !== undefined) return weaknessOf(a) === weaknessOf(b);
  if ([a, b].some(({ rule }) => rule === SYNTAX_ERROR)) return a.line === b.line && isDefect(a) && isDefect(b);
  if (a.model || b.model) return a.checker !== b.checker && a.line === b.line && isDefect(a) === isDefect(b);
  return isTwin(a, b) || isTwin(b, a);
}

function isTwin(ours: Observation, pylint: Observation): boolean {
  return pylint.checker === 'pylint' && pylintNamesFor(ours.rule).includes(pylint.rule.replace('pylint/', ''));
}

/** Models name one fault in many ways, so their claims are only told apart into defects and matters of form. */
function isDefect({ dimension, severity }: Observation): boolean {
  return (dimension === 'correctness' || dimension === 'security') && severity !== 'low';
}
