import { expect, test } from '@jest/globals';
import { chaos } from '../support/chaos.js';
import { FORMATS } from '../support/wire-formats.js';

test('no mix of faults hangs a run, loses a deterministic finding or passes a failed check', async () => {
  const outcomes = await chaos(120, 6);
  expect(outcomes.filter(({ broken }) => broken.length > 0)).toEqual([]);
  for (const format of FORMATS) {
    const verdicts = outcomes.filter((outcome) => outcome.format === format).map(({ verdict }) => verdict);
    expect(verdicts).toEqual(expect.arrayContaining(['approve', 'block', 'incomplete']));
  }
});
