import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { settingsFrom } from '../../src/config/validate.js';
import type { Observation } from '../../src/domain/observation.js';
import { NO_FACTS } from '../../src/python/no-facts.js';
import { DIALECTS } from '../../src/checkers/all.js';
import { triage } from '../../src/triage/triage.js';
import { changeOf } from '../support/in-memory.js';
import { BROKEN } from '../support/python.js';
import { notable, Repo } from '../support/repo.js';

const bandit: Observation = {
  checker: 'bandit',
  rule: 'bandit/B608',
  dimension: 'security',
  severity: 'medium',
  path: 'a.py',
  line: 1,
  endLine: 1,
  message: 'SQL',
  cwe: 89,
};
const claim = (checker: string, more: Partial<Observation> = {}, verification = 'upheld'): Observation => ({
  ...{ ...bandit, checker, rule: `${checker}/rule`, severity: 'critical', message: `${checker} says so` },
  model: { verification: verification as 'upheld', confidence: 'high', quote: 'query', restsOn: 'added' },
  ...more,
});

function findings(
  head: Observation[],
  { text = 'query\n', base = undefined as Observation[] | undefined, gate = {} } = {},
) {
  const change = changeOf({ 'a.py': text }, base && { 'a.py': `${text}gone\n` });
  return triage({
    dialects: DIALECTS,
    change,
    head: { observations: head, gaps: [], snapshot: change.head, facts: NO_FACTS },
    base: base && { observations: base, gaps: [], snapshot: change.base!, facts: NO_FACTS },
    gate: { ...settingsFrom(), ...gate },
    mask: String,
  });
}

test('two assessors and Bandit on one line are one finding with three sources', async () => {
  const merged = await findings([
    bandit,
    claim('security'),
    claim('correctness', { dimension: 'correctness', cwe: undefined }),
  ]);
  expect(merged).toMatchObject([
    { severity: 'critical', cwe: 89, blocking: true, fingerprint: (await findings([bandit]))[0]!.fingerprint },
  ]);
  expect(merged[0]!.sources.map(({ checker }) => checker).sort()).toEqual(['bandit', 'correctness', 'security']);
});

test("no model's claim lowers or removes a checker's finding", async () => {
  const proven = { ...bandit, severity: 'critical' as const };
  for (const other of [
    claim('security', { severity: 'low' }),
    claim('security', { dismissed: 'No.' }, 'refuted'),
    claim('security', {}, 'unverified'),
  ]) {
    expect((await findings([other, proven]))[0]).toMatchObject({
      rule: 'bandit/B608',
      severity: 'critical',
      blocking: true,
    });
  }
});

test('a claim that is unverified, advisory or over its ceiling does not block', async () => {
  expect(await findings([claim('security', {}, 'unverified')])).toMatchObject([{ status: 'new', counts: false }]);
  expect(await findings([claim('security'), bandit], { gate: { modelFindings: 'advisory' } })).toMatchObject([
    { severity: 'medium', counts: true },
  ]);
  expect(await findings([claim('security', { ceiling: 'medium' })])).toMatchObject([
    { severity: 'medium', blocking: false },
  ]);
});

test('a finding is new when the base had it at a lower severity, or had it dismissed', async () => {
  const proof = { ...bandit, checker: 'rules', rule: 'sql-injection', severity: 'critical' as const };
  expect(await findings([bandit, proof], { base: [bandit] })).toMatchObject([{ rule: 'sql-injection', status: 'new' }]);
  expect(await findings([bandit], { base: [{ ...bandit, dismissed: 'Constant.' }] })).toMatchObject([
    { status: 'new' },
  ]);
  expect(await findings([bandit], { base: [{ ...bandit, severity: 'high' }] })).toMatchObject([{ status: 'existing' }]);
});

test('fingerprints are unique, and do not change when lines move', async () => {
  await fc.assert(
    fc.asyncProperty(
      fc.array(fc.constantFrom('x', 'y', 'z'), { minLength: 1, maxLength: 12 }),
      fc.nat(20),
      async (lines, shift) => {
        const at = async (offset: number) =>
          (
            await findings(
              lines.map((_, i) => ({ ...bandit, line: offset + i + 1, endLine: offset + i + 1 })),
              { text: '\n'.repeat(offset) + lines.join('\n') },
            )
          ).map(({ fingerprint }) => fingerprint);
        expect(new Set(await at(0)).size).toBe(lines.length);
        expect(await at(shift)).toEqual(await at(0));
      },
    ),
    { seed: 2 },
  );
});

test('a finding in a text file that is not Python is compared with the base and shown with its code', async () => {
  const change = changeOf(
    { 'web/a.js': 'fresh()\nold()\n', 'logo.png': '\0' },
    { 'web/a.js': 'old()\n', 'gone.js': 'bad()\n' },
  );
  const side = (snapshot, ...places: [string, number][]) => ({
    ...{ snapshot, facts: NO_FACTS, gaps: [] },
    observations: places.map(([path, line]) => ({
      ...bandit,
      checker: 'other',
      rule: 'other/x',
      path,
      line,
      endLine: line,
    })),
  });
  const found = await triage({
    ...{ change, dialects: DIALECTS, gate: settingsFrom(), mask: String },
    head: side(change.head, ['web/a.js', 1], ['web/a.js', 2], ['logo.png', 1], ['absent.js', 1]),
    base: side(change.base, ['web/a.js', 1], ['gone.js', 1]),
  });
  expect(found.map(({ status, path, line, code }) => [status, path, code.lines[line - 1]]).sort()).toEqual([
    ['existing', 'web/a.js', 'old()'],
    ['fixed', 'gone.js', 'bad()'],
    ['new', 'web/a.js', 'fresh()'],
  ]);
});

test('a baseline leaves only what an earlier report did not have', async () => {
  const repo = new Repo({ 'old.py': BROKEN });
  await repo.review({ targets: ['.'], output: 'baseline.json' });
  repo.write({ 'old.py': `# Shifted.\n${BROKEN}`, 'new.py': BROKEN });
  const report = await repo.review({ targets: ['.'], baseline: 'baseline.json' });
  expect(notable(report)).toEqual(['new.py:6 critical pylint/undefined-variable']);
  expect(notable(report, 'existing')).toEqual(['old.py:7 critical pylint/undefined-variable']);
});

test('each step of a trace shows its code, masked and clipped, unless that is gone or in a file of settings', async () => {
  const files = { 'a.py': `  key = "hunter2"\n${'x'.repeat(999)}\n`, 'a.html': '{{ q }}', '.env': 'A=b' };
  const step = (path: string, line = 1) => ({ path, line, note: 'n' });
  const trace = [step('a.py'), step('a.py', 2), step('a.html'), step('.env'), { ...step('a.py'), removed: true }];
  const change = changeOf(files);
  const [finding] = await triage({
    ...{ change, dialects: DIALECTS, gate: settingsFrom() },
    head: { observations: [{ ...bandit, trace }], gaps: [], snapshot: change.head, facts: NO_FACTS },
    mask: (text) => text.replace('hunter2', '***'),
  });
  const codes = ['key = "***"', `${'x'.repeat(239)}…`, '{{ q }}', undefined, undefined];
  expect(finding!.trace!.map(({ code }) => code)).toEqual(codes);
});
