import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { readReport } from '../../src/config/saved-report.js';
import { highlight } from '../../src/render/html/highlight.js';
import { markup } from '../../src/render/html/markup.js';
import { renderHtml } from '../../src/render/html/page.js';
import { findingOf, reportOf } from '../support/report.js';
import { hostileReport, INJECTION, mixedReport } from '../support/sample-reports.js';

const highlighted = (...lines: string[]) => highlight(lines).map((line) => markup`${line}`.html);
const textOf = (html: string) =>
  html.replace(/<[^>]*>/g, '').replace(/&#(\d+);/g, (_, code) => String.fromCharCode(Number(code)));

describe('highlighting', () => {
  test('keeps the text of every line, whether or not it is Python', () => {
    const token = fc.constantFrom('"""', "'", 'f"{', '}', '(', '\\', '#', '<b>', '&', 'def ', 'x', '  ', '\t', ':');
    const line = fc.array(token, { maxLength: 8 }).map((tokens) => tokens.join(''));
    fc.assert(
      fc.property(fc.array(line, { maxLength: 6 }), (lines) => {
        expect(highlighted(...lines).map(textOf)).toEqual(lines);
      }),
      { seed: 1, numRuns: 300 },
    );
  });

  test('knows an excerpt that starts inside a docstring from one that opens it', () => {
    const [prose, , code] = highlighted('    Use it for this.', '    """', '    return 1');
    expect(prose).toBe('<span class="string">    Use it for this.</span>');
    expect(code).toContain('<span class="keyword">return</span>');
    expect(highlighted('def f():', '    """', '    Use it for this.', '    """')[2]).toBe(prose);
  });
});

describe('the page', () => {
  test('holds no command for the Actions runner', () => {
    expect(renderHtml(hostileReport())).not.toMatch(/##\[|^\s*::/m);
  });

  test('unfolds what was not checked when a check did not run, and not for what is out of scope', () => {
    const isOpen = (kind: 'failed' | 'skipped') =>
      renderHtml(reportOf({ notChecked: [{ checker: 'pylint', reason: 'No Python.', kind }] })).includes(
        'id="not-checked" open',
      );
    expect([isOpen('failed'), isOpen('skipped')]).toEqual([true, false]);
  });

  test.each([
    ['a.py', true],
    ['a.ipynb', true],
    ['a.js', false],
    ['a.html', false],
  ])('highlights only Python: %s', (path, isPython) => {
    const [code, trace] = [{ firstLine: 12, lines: ['import a'] }, [{ path, line: 1, note: 'n', code: 'import b' }]];
    const html = renderHtml(reportOf({ findings: [findingOf({ path, code, trace })] }));
    expect(html.match(/<span class="keyword">/g)?.length ?? 0).toBe(isPython ? 2 : 0);
  });

  test.each(['change', 'target'])('shows a released report of a %s, without an impact', (name) => {
    const report = readReport(`__tests__/released/1.0.0/${name}.json`);
    const html = renderHtml(report);
    expect(html.match(/class="finding"/g)).toHaveLength(report.findings.length);
    expect(html.replace(/<script>[^]*/, '')).not.toMatch(/id="impact"|>undefined|\[object/);
  });

  test('keeps in sight what a person dismissed', () => {
    const findings = [findingOf({ status: 'dismissed', dismissal: 'Dismissed by ann: it is a constant.' })];
    expect(renderHtml(reportOf({ findings }))).toContain('data-group="waived" open');
  });

  test('has a map only for a whole target', () => {
    expect(renderHtml(mixedReport('target'))).toContain('id="map"');
    expect(renderHtml(mixedReport('change'))).not.toContain('id="map"');
  });

  test("marks no line of a fixed finding, whose code is the base's", () => {
    expect(renderHtml(reportOf({ findings: [findingOf()] }))).toContain('<mark');
    expect(renderHtml(reportOf({ findings: [findingOf({ status: 'fixed' })] }))).not.toContain('<mark');
  });

  test.each([
    [3, 3, 'line 3'],
    [10, 12, 'lines 10 to 12'],
    [13, 14, 'lines 13 to 14'],
  ])('names the lines %i to %i of a fix, which the excerpt does not hold', (line, endLine, name) => {
    const findings = [{ ...INJECTION, fix: { ...INJECTION.fix!, line, endLine } }];
    expect(
      renderHtml(reportOf({ findings }))
        .match(/<del[^]*?<\/del>/g)
        ?.map(textOf),
    ).toEqual([`${name}\n`]);
  });

  test('links to lines where the files can be seen', () => {
    const report = reportOf({ findings: [findingOf({ path: 'a b/c#.py' })] });
    report.scope.url = 'https://example.com/o/r/blob/abc';
    expect(renderHtml(report)).toContain('href="https://example.com/o/r/blob/abc/a%20b/c%23.py#L12"');
  });
});
