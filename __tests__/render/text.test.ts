import { expect, test } from '@jest/globals';
import { score } from '../../src/gate/scores.js';
import { actionsFor } from '../../src/recommend/actions.js';
import { renderMarkdown } from '../../src/render/markdown.js';
import { renderText } from '../../src/render/text.js';
import { findingOf, reportOf } from '../support/report.js';

const notes = (count: number, rule: string, path: string) =>
  Array.from({ length: count }, (_, i) => findingOf({ rule, path, line: i + 1, severity: 'low', message: 'Untidy.' }));

test('a few minor notes are listed, and many are summed up by rule', () => {
  const listed = (findings: ReturnType<typeof notes>) => renderText(reportOf({ findings })).match(/^.*Untidy.*$/gm);
  expect(listed(notes(2, 'first', 'a.py'))).toEqual(['  a.py:1 Untidy. first', '  a.py:2 Untidy. first']);
  expect(listed([...notes(25, 'first', 'a.py'), ...notes(30, 'second', 'z.py')])).toEqual([
    '    30  z.py:1 Untidy. second',
    '    25  a.py:1 Untidy. first',
  ]);
});

test('deductions too small to show are named together', () => {
  const findings = [1, 2, 3].map((line) => findingOf({ line }));
  findings.push(findingOf({ severity: 'medium' }), ...notes(1, 'first', 'a.py'));
  const scope = { ...reportOf().scope, files: [{ path: 'a.py', added: 5000, removed: 0, digest: '' }] };
  expect(renderText(reportOf({ findings, ...score(findings, scope) }))).toContain(
    '1.8  −8.2 for 3 critical, under 0.1 for 1 medium and 1 low\n',
  );
});

test('a rule has one recommendation, which says what is wrong before what to do', () => {
  const flagged = { message: 'Debug mode is on.', advice: 'Turn it off.', path: 'a.py' };
  const findings = [findingOf({ ...flagged, line: 1 }), findingOf({ ...flagged, line: 2, severity: 'medium' })];
  expect(actionsFor(findings)).toEqual([
    {
      action: 'Resolve 2 findings like “Debug mode is on” (`a.py:1` and `a.py:2`). Turn it off.',
      findings: findings.map(({ fingerprint }) => fingerprint),
    },
  ]);
});

test('an overridden block is not marked as a failure', () => {
  const override = { by: 'ada', label: 'override', commit: 'b'.repeat(40) };
  expect(renderMarkdown(reportOf({ findings: [findingOf()], override }))).toMatch(/^## ⚠️ Overridden by ada/);
});
