import { createRequire } from 'node:module';
import { describe, expect, test } from '@jest/globals';
import Ajv from 'ajv-draft-04';
import addFormats from 'ajv-formats';
import type { Finding } from '../../src/domain/finding.js';
import type { Report } from '../../src/domain/report.js';
import { render } from '../../src/render/render.js';
import { sarifLog } from '../../src/render/sarif/log.js';
import { findingOf, reportOf } from '../support/report.js';
import { hostileReport, INJECTION, mixedReport } from '../support/sample-reports.js';

// One of the schema's patterns is not valid as a Unicode expression.
const ajv = addFormats(new Ajv({ strict: false, unicodeRegExp: false }));
const validate = ajv.compile(
  createRequire(import.meta.url)('@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json'),
);

/** Every log that a test looks at is checked against the schema. */
function runOf(report: Report) {
  const log = JSON.parse(JSON.stringify(sarifLog(report)));
  validate(log);
  expect(validate.errors).toBeNull();
  return log.runs[0];
}
const runWith = (...findings: Finding[]) => runOf(reportOf({ findings }));

describe('SARIF', () => {
  test('a clean review is a successful run with an empty list of results', () => {
    expect(runWith()).toMatchObject({ results: [], invocations: [{ executionSuccessful: true }] });
  });

  test('holds the live findings alone, each with what GitHub requires', () => {
    const { results, tool } = runOf(mixedReport());
    expect(
      results.map((result) => [result.partialFingerprints.primaryLocationLineHash, result.level, result.baselineState]),
    ).toEqual([
      ['injection', 'error', 'new'],
      ['no-timeout', 'error', 'new'],
      ['lost-error', 'warning', 'new'],
      ['long-line', 'note', 'new'],
      ['old-line', 'note', 'unchanged'],
      ['aside', 'note', 'new'],
    ]);
    const text = { text: expect.stringMatching(/\w/) };
    expect(tool.driver.rules).toMatchObject(
      results.map(({ ruleId }) => ({ id: ruleId, shortDescription: text, fullDescription: text, help: text })),
    );
  });

  test('a rule has help, a source and weakness tags, and only a security rule a security severity', () => {
    const [injection, , correctness] = runOf(mixedReport()).tool.driver.rules;
    expect(injection.help.text).toContain('Pass values as query parameters.');
    expect(injection.help.markdown).toContain('[PEP 249, execute](https://peps.python.org/pep-0249/#execute)');
    expect(injection.properties).toEqual({ tags: ['security', 'external/cwe/cwe-089'], 'security-severity': '9.5' });
    expect(correctness.properties).toEqual({ tags: ['correctness'], 'problem.severity': 'warning' });
  });

  test('advice that differs between the findings of a rule goes with each result', () => {
    const { results, tool } = runWith(INJECTION, { ...INJECTION, advice: 'Choose from a fixed list.' });
    expect(tool.driver.rules).toHaveLength(1);
    expect(tool.driver.rules[0].help.text).not.toMatch(/query parameters|fixed list/);
    expect(results[1].message.text).toBe(`${INJECTION.message} Choose from a fixed list.`);
  });

  test("a model's unverified claim is a note that says so", () => {
    const model = { verification: 'unverified', confidence: 'high', quote: 'x', restsOn: 'added' } as const;
    const { results, tool } = runWith(findingOf({ model, counts: false }));
    expect(results[0]).toMatchObject({ level: 'note', message: { text: expect.stringContaining('Unverified') } });
    expect(tool.driver.rules[0].properties).not.toHaveProperty('security-severity');
  });

  test('a chain is a code flow, in order', () => {
    const { locations } = runWith(INJECTION).results[0].codeFlows[0].threadFlows[0];
    expect(
      locations.map(({ location: { physicalLocation, message } }) => ({
        path: physicalLocation.artifactLocation.uri,
        line: physicalLocation.region.startLine,
        note: message.text,
      })),
    ).toEqual(INJECTION.trace);
  });

  test('a fix replaces whole lines, and a deletion takes the line break too', () => {
    const fixOf = (replacement: string[]) =>
      runWith({ ...INJECTION, fix: { ...INJECTION.fix!, replacement } }).results[0].fixes[0];
    expect(fixOf(['a', 'b']).artifactChanges[0].replacements).toEqual([
      { deletedRegion: { startLine: 11, endLine: 12 }, insertedContent: { text: 'a\nb' } },
    ]);
    expect(fixOf([]).artifactChanges[0].replacements).toEqual([
      { deletedRegion: { startLine: 11, endLine: 13, endColumn: 1 } },
    ]);
    expect(fixOf([]).description.text).toContain('the file parses and the finding is gone');
  });

  test.each(['a b/ü#?%.py', 'c:d.py'])('the path %s is a relative URI that reads back', (path) => {
    const { uri } = runWith(findingOf({ path })).results[0].locations[0].physicalLocation.artifactLocation;
    expect(decodeURIComponent(new URL(uri, 'file:///root/').pathname)).toBe(`/root/${path}`);
  });

  test.each([
    ['failed', false, 'error'],
    ['interrupted', true, 'warning'],
    ['skipped', true, 'note'],
  ] as const)('a check that was %s is a notification', (kind, executionSuccessful, level) => {
    const [invocation] = runOf(reportOf({ notChecked: [{ checker: 'pylint', reason: 'Why.', kind }] })).invocations;
    expect(invocation).toEqual({
      executionSuccessful,
      toolExecutionNotifications: [{ level, message: { text: 'Not checked. Pylint: Why.' } }],
    });
  });

  test('hostile text is no link, placeholder or command', async () => {
    const { results, tool } = runOf(hostileReport());
    expect(results[0].message.text).toContain('\\[a\\](b) {{0}}');
    expect(tool.driver.rules[0]).not.toHaveProperty('helpUri');
    const text = await render(hostileReport(), 'sarif');
    expect(text).not.toMatch(/##\[|^\s*::/m);
    expect(JSON.parse(text).runs[0].results).toEqual(results);
  });

  test("keeps within GitHub's limits, and says what it left out", () => {
    expect(runWith(findingOf({ why: 'x'.repeat(2000) })).tool.driver.rules[0].fullDescription.text).toHaveLength(1024);
    const mild = Array.from({ length: 5001 }, (_, i) => findingOf({ line: i + 1, severity: 'low' }));
    const old = findingOf({ rule: 'old-and-critical', status: 'existing' });
    const [run] = sarifLog(reportOf({ findings: [...mild, old] })).runs;
    expect([run!.results!.length, run!.results![0]!.ruleId, run!.properties!.leftOut]).toEqual([5000, old.rule, 2]);
    expect(run!.invocations![0]!.toolExecutionNotifications![0]!.message.text).toMatch(/^2 more findings left out/);
  });

  test('carries the impact in the run, and a reproduction in its result', () => {
    const place = { name: 'Cart.total', path: 'shop/cart.py', line: 3 };
    const totals = { entryPoints: 0, changes: 0, tests: 0, untested: 1 };
    const impact = { entryPoints: [], changes: [], tests: [], untested: [place], readFirst: [], totals };
    const reproduction = { test: 'def test_total():\n    assert total({}) == 0\n', outcome: 'proven' } as const;
    const run = runOf(reportOf({ impact, findings: [findingOf({ reproduction }), findingOf({ line: 13 })] }));
    expect(run.properties.impact).toEqual(impact);
    expect(run.results.map(({ properties }) => properties.reproduction)).toEqual([reproduction, undefined]);
  });
});
