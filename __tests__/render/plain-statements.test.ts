import { expect, test } from '@jest/globals';
import { isTestPath } from '../../src/change/test-code.js';
import { describe } from '../../src/recommend/outline.js';
import { renderHistory } from '../../src/render/history.js';
import { headline } from '../../src/render/verdict-wording.js';
import { factsOf } from '../../src/python/facts.js';
import { programOf } from '../support/program.js';
import { reportOf } from '../support/report.js';

test('a change that only deletes Python has been reviewed', () => {
  const report = reportOf({ verdict: 'approve', findings: [] });
  const scope = { ...report.scope, kind: 'change' as const, files: [], deleted: ['old.py'] };
  expect(headline({ ...report, scope }).title).toBe('Approved: no new findings');
});

test.each([
  ['change', [10, 10], 'no deductions'],
  ['change', [10, 10, 9.9], 'mean 9.9'],
  ['target', [9.5, 10], 'from 9.5 to no deductions'],
] as const)('a trend of the kind %s with %j says %s', (kind, series, words) => {
  const scores = series.map((n) => ({ correctness: n, security: n, style: n, maintainability: n, overall: n }));
  const text = renderHistory([], [{ kind, target: '.', baseline: false, scores, blocked: 0, commonest: [] }], 1);
  expect(text).toContain(`  ${words}\n`);
  expect(text).not.toContain('10.0');
});

test('a project is described by its addresses, and by the kinds of its other entry points', async () => {
  const program = await programOf({
    'urls.py': 'from django.urls import path\nimport views\nurlpatterns = [path("cart", views.cart)]\n',
    'views.py': 'from django.db import transaction\n@transaction.atomic\ndef cart(request): ...\n',
    'tasks.py': 'from celery import shared_task\n@shared_task\ndef ship(): ...\n',
  });
  expect(describe(program.change, factsOf(program))).toMatch(
    /Its entry points include `\/cart`\. It also has tasks\.$/,
  );
});

test.each([
  ['tests_e2e/pages.py', true],
  ['app/integration-tests/pages.py', true],
  ['unittests/pages.py', true],
  ['e2e/pages.py', true],
  ['contests/views.py', false],
  ['test_results/views.py', false],
])('whether %s may hold tests: %s', (path, expected) => {
  expect(isTestPath(path)).toBe(expected);
});
