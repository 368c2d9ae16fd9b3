import { expect, test } from '@jest/globals';
import type { Finding } from '../../src/domain/finding.js';
import type { Report } from '../../src/domain/report.js';
import type { GateSettings } from '../../src/domain/settings.js';
import { type Proof, provable, withProofs } from '../../src/gate/proofs.js';
import { exitCodeOf } from '../../src/gate/thresholds.js';
import { reportOf } from '../support/report.js';
import { claim, TEST } from './support.js';

function reportWith(finding: Partial<Finding>, gate: Partial<GateSettings> = {}): Report {
  const report = reportOf({ findings: [claim(TEST, finding)] });
  return { ...report, gate: { ...report.gate, ...gate } };
}

const after = (report: Report, outcome: Proof['outcome'] = 'proven') =>
  withProofs(report, new Map(provable(report).map((finding) => [finding, { outcome, reason: 'A reason.' }])));
const result = ({ verdict, findings: [finding] }: Report) => `${verdict} ${finding!.severity} ${finding!.counts}`;
const unverified = { ...claim().model!, verification: 'unverified' as const };

test.each<[string, Partial<Finding>, Partial<GateSettings>, string]>([
  ['a high blocks', {}, {}, 'block critical true'],
  ['a medium is high', { severity: 'medium' }, {}, 'comment high true'],
  ["a medium blocks by the report's threshold", { severity: 'medium' }, { failOn: 'high' }, 'block high true'],
  ['a lower score blocks', { severity: 'medium' }, { minScore: { correctness: 8 } }, 'block high true'],
  ['a critical stays', { severity: 'critical' }, {}, 'block critical true'],
  ["a checker's finding rises too", { model: undefined }, {}, 'block critical true'],
  ['an advisory finding counts', { counts: false }, { modelFindings: 'advisory' }, 'block critical true'],
  ['a severity in `rules` stays', {}, { rules: { 'logic-error': 'high' } }, 'comment high true'],
  [
    'one for its path too',
    {},
    { paths: [{ match: ['shop/'], rules: { 'logic-error': 'high' } }] },
    'comment high true',
  ],
  [
    'a path that never blocks does not',
    {},
    { paths: [{ match: ['shop/'], failOn: 'never' }] },
    'comment critical true',
  ],
  ['an unverified claim does not count', { counts: false, model: unverified }, {}, 'comment high false'],
  ['an existing finding does not count', { status: 'existing' }, {}, 'approve high false'],
  ['a dismissed finding does not count', { status: 'dismissed' }, {}, 'approve high false'],
])('once proven, %s', (_, finding, gate, expected) => {
  expect(result(after(reportWith(finding, gate)))).toBe(expected);
});

test('a finding rises once, however often it is proved and whatever comes between', () => {
  const once = after(reportWith({ severity: 'medium' }));
  expect(after(once)).toEqual(once);
  expect(after(after(once, 'inconclusive'))).toEqual(once);
});

test.each(['disproved', 'inconclusive'] as const)('a test that is %s lifts no block and adds none', (outcome) => {
  expect(result(after(reportWith({ severity: 'critical' }), outcome))).toBe('block critical true');
  expect(result(after(after(reportWith({})), outcome))).toBe('block critical true');
  expect(after({ ...reportWith({}), verdict: 'block' }, outcome).verdict).toBe('block');
  const claimed = reportWith({ counts: false, reproduction: { test: TEST, outcome: 'proven', failure: 'Made up.' } });
  expect(result(after(claimed, outcome))).toBe('comment high false');
  expect(after(claimed, outcome).findings[0]!.reproduction).toEqual({ test: TEST, outcome, reason: 'A reason.' });
});

test('a review that failed still fails', () => {
  const notChecked = [{ checker: 'pylint', reason: 'It crashed.', kind: 'failed' as const }];
  expect(exitCodeOf(after({ ...reportWith({}), notChecked }, 'disproved'))).toBe(3);
});
