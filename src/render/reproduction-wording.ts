import type { Finding } from '../domain/finding.js';
import type { Reproduction } from '../domain/reproduction.js';

// What every format says of a finding's test. Its text, reason and failure are untrusted, and must stay text.

export interface ReproductionWording {
  /** What became of the test. It stays in sight while the test is folded, and holds no untrusted text. */
  title: string;
  /** What that means and what to do, with names in backticks. */
  explanation: string;
}

const TITLES = {
  proven: 'Proven by a test',
  disproved: 'Disproved by its test, for a person to judge',
  inconclusive: 'Its test was inconclusive',
};

export function reproductionWording({ reproduction, severity }: Finding): ReproductionWording | undefined {
  if (!reproduction) return undefined;
  const { outcome, reason, raisedFrom } = reproduction;
  if (!outcome) return { title: 'A test that should show it (not run)', explanation: howToRun(reproduction) };
  const effect = {
    proven: raisedFrom && raisedFrom !== severity ? `The proof raised it from ${raisedFrom} to ${severity}.` : '',
    disproved: 'Either the finding or the test is wrong. A test never lifts a block, so the finding stands.',
    inconclusive: 'The finding stands as it was.',
  }[outcome];
  return {
    title: TITLES[outcome],
    explanation: [reason ?? (outcome === 'proven' && 'It passes before the change and fails after it.'), effect]
      .filter(Boolean)
      .join(' '),
  };
}

/** A few words for a list of findings, once the test has run. */
export function proofNote({ reproduction, severity }: Finding): string | undefined {
  if (!reproduction?.outcome) return undefined;
  const { outcome, raisedFrom } = reproduction;
  const raised = raisedFrom && raisedFrom !== severity ? `, and raised from ${raisedFrom}` : '';
  return {
    proven: `proven by a test${raised}`,
    disproved: 'disproved by its test, for a person to judge',
    inconclusive: 'its test was inconclusive',
  }[outcome];
}

function howToRun({ folder }: Reproduction): string {
  const where = folder ? `in \`${folder}\`` : 'with your tests';
  return `It should pass before the change and fail after it. Read it before you run it: save it ${where} for pytest, or run \`code-broker prove\` on the JSON report.`;
}
