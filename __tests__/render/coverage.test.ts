import { expect, test } from '@jest/globals';
import type { ModelUse } from '../../src/domain/council.js';
import type { Gap } from '../../src/domain/observation.js';
import type { Report } from '../../src/domain/report.js';
import { decide } from '../../src/gate/decide.js';
import { coverageOf, logicCaveat } from '../../src/render/coverage-wording.js';
import { renderMarkdown } from '../../src/render/markdown.js';
import { standings } from '../../src/render/score-wording.js';
import { renderText } from '../../src/render/text.js';
import { findingOf, reportOf } from '../support/report.js';

const versions = { 'code-broker': '2.0.0', python: '3.13', pylint: '4', bandit: '1', ty: '1' };
const model: ModelUse = {
  ...{ provider: 'gemini', model: 'm', versions: ['m-1'], requests: 2, cached: 0, dropped: 0 },
  tokens: { input: 1, output: 1 },
  seats: [{ specialist: 'correctness', reason: 'code changes', files: 2 }],
};
const files = ['a.py', 'b.py'].map((path) => ({ path, added: 1, removed: 0, digest: '' }));
const outage = (checker: string, path?: string): Gap => ({ checker, path, kind: 'interrupted', reason: 'Down.' });

function reviewed(overrides: Partial<Report> = {}): Report {
  const report = reportOf({ versions, scope: { ...reportOf().scope, files }, ...overrides });
  return { ...report, ...decide(report) };
}

test.each([
  ['clean', []],
  ['blocked', [findingOf({ dimension: 'correctness' })]],
])('a %s report gives no score to a dimension without a finding', (_, findings) => {
  const report = reviewed({ findings });
  for (const text of [renderText(report), renderMarkdown(report)]) {
    expect(text).not.toContain('10.0');
    expect(text).toMatch(/Security\W+No new findings\. Looked for injection/);
    expect(text.replace(/\s+/g, ' ')).toContain('Logic was not reviewed: no model ran.');
  }
});

test.each<[string, Partial<Report>, string | undefined]>([
  ['read every file', { model }, undefined],
  ['never answered', { model: { ...model, versions: [] } }, 'Logic was not reviewed: no model ran.'],
  ['had no seat for it', { model: { ...model, seats: [] } }, 'Logic was not reviewed: no model was asked.'],
  [
    'missed one file',
    { model, notChecked: [outage('correctness', 'a.py')] },
    'A model reviewed the logic of only some files.',
  ],
  [
    'missed every file',
    { model, notChecked: files.map(({ path }) => outage('correctness', path)) },
    'Logic was not reviewed: the model did not answer.',
  ],
])('what is said of logic when a model %s', (_, overrides, caveat) => {
  expect(logicCaveat(reviewed(overrides))).toBe(caveat);
});

test('a checker that did not run, or missed a file, is not said to have looked everywhere', () => {
  const notChecked: Gap[] = [{ checker: 'pylint', path: 'a.py', kind: 'failed', reason: 'It crashed.' }];
  expect(coverageOf(reviewed({ model, notChecked, versions: { pylint: '4' } }), 'correctness')).toEqual({
    lookedFor:
      'Looked for broken imports and calls, framework misuse, undefined names and logic errors (with a model).',
    notLookedFor: 'Did not look for undefined names in every file, nor for type errors (ty did not run).',
  });
});

test('a dimension that nothing looked at is not called free of findings, nor one whose findings do not count', () => {
  const findings = [findingOf({ severity: 'high', counts: false })];
  expect(standings(reviewed({ versions: {}, findings })).map(({ reason }) => reason)).toEqual([
    'No new findings',
    '1 high, not counted',
    'Not checked',
    'No new findings',
  ]);
});

test('nothing is claimed for what a review had no way to see', () => {
  const { scope } = reviewed();
  expect(coverageOf(reviewed({ scope: { ...scope, kind: 'target' } }), 'security').lookedFor).not.toContain('weakened');
  const noPython = reviewed({ scope: { ...scope, files: [] }, findings: [findingOf({ path: '.env' })] });
  expect(renderText(noPython) + renderMarkdown(noPython)).not.toMatch(/Looked for|No new findings/);
});

test('rules that the settings turn off are named', () => {
  const report = reviewed({ gate: { ...reportOf().gate, rules: { 'sql-injection': 'off', b608: 'high' } } });
  for (const text of [renderText(report), renderMarkdown(report)])
    expect(text).toContain('The settings turn off `sql-injection`.');
});
