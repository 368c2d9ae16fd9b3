import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import MarkdownIt from 'markdown-it';
import { score } from '../../src/gate/scores.js';
import { actionsFor } from '../../src/recommend/actions.js';
import { summaryComment } from '../../src/render/comments.js';
import { COMMENT_BYTES, renderMarkdown } from '../../src/render/markdown.js';
import { code, plain, prose } from '../../src/render/markdown-text.js';
import { render } from '../../src/render/render.js';
import { reproduceCommand } from '../../src/render/finding-commands.js';
import { renderText } from '../../src/render/text.js';
import { findingOf, reportOf } from '../support/report.js';
import { entryPointOf, impactOf, placeNamed } from '../support/sample-impact.js';

const github = new MarkdownIt({ html: true, linkify: true });
const blocking = { status: 'new', severity: 'critical', counts: true, blocking: true } as const;

test('a blocked summary has its parts in order, and how to reproduce and suppress', () => {
  const finding = findingOf({
    ...blocking,
    dimension: 'correctness',
    rule: 'pylint/undefined-variable',
    path: 'my app.py',
    sources: [{ checker: 'pylint', rule: 'pylint/undefined-variable' }],
  });
  const text = renderMarkdown(
    reportOf({
      verdict: 'block',
      findings: [finding],
      recommendations: [{ action: 'Import it.', findings: [finding.fingerprint] }],
      notChecked: [
        { checker: 'all', path: 'requirements.txt', kind: 'skipped', reason: 'Dependency files are not reviewed.' },
      ],
    }),
  );
  expect(text.match(/^###? .*/gm)).toEqual([
    '## ❌ Blocked: 1 critical finding',
    '### Executive summary',
    expect.stringMatching(/^### Scores for/),
    '### Correctness and security',
    '### Style and maintainability',
    '### Recommendations',
    '### Not checked',
    '### Conclusion',
  ]);
  expect(text).toContain("pylint --disable=all --enable=undefined-variable 'my app.py'");
  expect(text).toContain('# code-broker: ignore[pylint/undefined-variable]');
  expect(text).toContain('first pass');
});

const linesOf = (text: string) => text.split('\n').filter((line) => line.trim());
const many = <T>(count: number, make: (i: number) => T) => Array.from({ length: count }, (_, i) => make(i));

test('a blocked summary opens with each thing that blocks, where it is and what to do, and says each once', () => {
  const findings = many(3, (i) => findingOf({ line: i + 1, message: `Fault ${i}.`, advice: `Mend ${i}.` }));
  const text = renderMarkdown(reportOf({ findings, notices: ['A notice.'], recommendations: actionsFor(findings) }));
  const inSight = linesOf(text.replace(/<details>[^]*?<\/details>/g, ''));
  expect(inSight.slice(2, 11)).toEqual(
    many(3, (i) => [
      `#### Critical: Fault ${i}.`,
      `\`shop/orders.py:${i + 1}\` · \`sql-injection\``,
      `**Fix:** Mend ${i}.`,
    ]).flat(),
  );
  expect(text.match(/Fault 0|Mend 0/g)).toHaveLength(2);
});

test('a clean summary is a few lines, with the rest folded', () => {
  const text = renderMarkdown(reportOf({ verdict: 'approve', findings: [] }));
  expect(linesOf(text.replace(/<details>[^]*<\/details>/, '')).length).toBeLessThanOrEqual(4);
});

test('an approved change takes at most 40 lines with text, however much there is to say', () => {
  const count = fc.constantFrom(0, 1, 2, 4, 7, 300);
  fc.assert(
    fc.property(fc.array(count, { minLength: 9, maxLength: 9 }), (counts) => {
      const [old = 0, fresh = 0, fixed = 0, hidden = 0, dismissed = 0, gaps = 0, notices = 0, routes = 0, rest = 0] =
        counts;
      const suppression = { line: 1, comment: '# nosec', added: true };
      const findings = [
        ...many(old, (line) => findingOf({ line, status: 'existing' })),
        ...many(fresh, (line) => findingOf({ line, severity: 'low' })),
        ...many(fixed, (line) => findingOf({ line, status: 'fixed' })),
        ...many(hidden, (line) => findingOf({ line, status: 'dismissed', severity: 'low', suppression })),
        ...many(dismissed, (line) => findingOf({ line, status: 'dismissed', dismissal: 'Dismissed by ada: a\nb' })),
      ];
      const report = reportOf({
        findings,
        ...score(findings, reportOf().scope),
        description: { text: 'One.\n\nTwo.', by: 'model' },
        notices: many(notices, (i) => `Notice ${i}.`),
        notChecked: many(gaps, (i) => ({ checker: 'all', path: `${i}.txt`, reason: `Cause ${i}.`, kind: 'skipped' })),
        impact: impactOf({
          entryPoints: many(routes, (i) => entryPointOf({ via: ['a', `b${i}`, `c${i}`].map(placeNamed) })),
          changes: many(rest, (i) => ({ kind: 'api', status: 'new', ...placeNamed(`f${i}`) })),
          tests: many(rest, (i) => placeNamed(`test_${i}`)),
          untested: many(rest, (i) => placeNamed(`f${i}`)),
          readFirst: many(rest, (line) => ({ path: 'a.py', line, note: 'it writes' })),
        }),
      });
      const comment = `<!-- marker -->\n${summaryComment(report, 'c'.repeat(40), undefined)}`;
      expect(report.verdict).toBe('approve');
      for (const text of [renderMarkdown(report), comment]) {
        expect(linesOf(text).length).toBeLessThanOrEqual(40);
        expect(text.includes('### Impact') && text.includes('Logic was not reviewed')).toBe(true);
        expect(text.includes('Dismissed by ada')).toBe(dismissed > 0);
        expect(text.includes('Cause 0.')).toBe(gaps > 0);
      }
    }),
    { seed: 1, numRuns: 60, examples: [[Array(9).fill(300)]] },
  );
});

test('old minor notes are counted, not listed, and skipped files with one cause share a line', () => {
  const old = many(30, (line) => findingOf({ line, status: 'existing', severity: 'low', message: 'Untidy.' }));
  const notChecked = many(40, (i) => ({
    checker: 'all',
    path: `${i}.css`,
    reason: 'Not Python.',
    kind: 'skipped' as const,
  }));
  const text = renderMarkdown(reportOf({ findings: [findingOf(), ...old], notChecked }));
  expect(text).toContain('Already there, and not counted: 30 low.');
  expect(text).not.toContain('Untidy');
  expect(text).toContain('- 40 files, among them `0.css`, `1.css` and `2.css`: Not Python.');
});

test("a person's dismissal is in sight, with who and why, and a checker's is not listed", () => {
  const dismissed = ['Dismissed by ada: it is a constant.', 'Its loader builds only plain data.'].map((dismissal) =>
    findingOf({ status: 'dismissed', dismissal }),
  );
  const model = { verification: 'refuted', confidence: 'high', quote: 'x', restsOn: 'added' } as const;
  dismissed.push(findingOf({ status: 'dismissed', dismissal: 'Dismissed by a verifier: plain data.', model }));
  for (const findings of [dismissed, [findingOf(), ...dismissed]]) {
    for (const text of [renderMarkdown(reportOf({ findings })), renderText(reportOf({ findings }))]) {
      expect(text.replace(/<details>[^]*?<\/details>/g, '')).toContain('Dismissed by ada: it is a constant.');
      expect(text).not.toContain('plain data');
    }
  }
});

test.each([
  ['web/app.TSX', 'typescript'],
  ['bin/tool', 'python'],
  ['Dockerfile', ''],
  ['chart.mermaid', ''],
])('the code of %s is marked as %j', (path, language) => {
  const scope = { ...reportOf().scope, files: [{ path: 'bin/tool', added: 1, removed: 0, digest: '' }] };
  expect(/^```(.*)$/m.exec(renderMarkdown(reportOf({ scope, findings: [findingOf({ path })] })))?.[1]).toBe(language);
});

test('no suppression is advised where a new one would not lift the block', () => {
  const report = reportOf({ findings: [findingOf()], gate: { ...reportOf().gate, newSuppressions: 'block' } });
  expect(renderMarkdown(report) + renderText(report)).not.toMatch(/suppress/i);
});

test('5,000 findings fit a summary and a comment, which say what is left out', () => {
  const long = {
    message: 'é'.repeat(2000),
    why: '<'.repeat(2000),
    code: { firstLine: 1, lines: Array(12).fill('x'.repeat(240)) },
  };
  const findings = Array.from({ length: 5000 }, (_, i) =>
    findingOf({ ...blocking, ...long, line: i + 1, endLine: i + 1 }),
  );
  const report = reportOf({ verdict: 'block', findings });
  for (const [text, limit] of [
    [renderMarkdown(report), 1024 * 1024],
    [renderMarkdown(report, { maxBytes: COMMENT_BYTES }), 65_536],
  ] as const) {
    expect(Buffer.byteLength(text)).toBeLessThan(limit);
    expect(text).toMatch(/[\d,]+ more left out/);
    expect(text).toContain('#### Critical');
  }
});

const HOSTILE = [
  '::error::x',
  '##[error]x',
  '</details>',
  '<script>x</script>',
  '```',
  '@octocat',
  '![x](https://example.com/x.png)',
  '\n# x',
  '\x1b[2J',
  '| x |',
];

test.each(HOSTILE)('%j stays text everywhere', async (text) => {
  const reportWith = (value: string) =>
    reportOf({
      verdict: 'block',
      description: { text: value, by: 'model' },
      notices: [value],
      notChecked: [{ checker: 'all', path: value, reason: value, kind: 'failed' }],
      recommendations: [{ action: value, findings: ['f'] }],
      impact: impactOf({
        entryPoints: [entryPointOf({ label: value, guards: [value], via: [value, value, 'f'].map(placeNamed) })],
        changes: [{ kind: 'api', status: 'new', name: value, detail: value, path: value, line: 1 }],
        tests: [placeNamed(value)],
        readFirst: [{ path: value, line: 1, note: value }],
      }),
      findings: [true, false].map((blocks) =>
        findingOf({
          ...{
            ...blocking,
            blocking: blocks,
            severity: blocks ? 'critical' : 'low',
            path: value,
            message: value,
            why: value,
            advice: value,
            definition: value,
          },
          code: { firstLine: 1, lines: value.split('\n') },
          trace: [{ path: value, line: 1, note: value }],
        }),
      ),
    });
  const htmlOf = (value: string) => github.render(renderMarkdown(reportWith(value)));
  expect(htmlOf(text).match(/<\/?\w+/g)).toEqual(htmlOf('harmless').match(/<\/?\w+/g));
  expect(htmlOf(text).replace(/<pre>[^]*?<\/pre>/g, '')).not.toContain('@octocat');
  for (const format of ['text', 'json', 'markdown'] as const) {
    expect(await render(reportWith(text), format)).not.toMatch(/^\s*::|##\[/m);
    expect(await render(reportWith(text), format)).not.toContain('\x1b');
  }
  expect(JSON.parse(await render(reportWith(text), 'json')).notices).toEqual([text]);
});

test('escaped text reads back as it was written', () => {
  const piece = fc.constantFrom(...'*_`[]()<>&#!|~\\@:-+=$"', 'a', '1.', ' ', 'https://a.io', 'www.a.io');
  const shown = (markdown: string) =>
    github.utils.unescapeAll(
      github
        .render(markdown)
        .replace(/^<p>|<\/p>\n$|<\/?code>|\u2060/g, '')
        .replaceAll('\\', '\\\\'),
    );
  fc.assert(
    fc.property(fc.array(piece, { minLength: 1, maxLength: 12 }), (pieces) => {
      const text = `${pieces.join('')}z`.trim();
      expect(shown(plain(text))).toBe(text);
      expect(shown(code(text))).toBe(text);
      expect(github.render(prose(text)).replace(/<\/?(p|code)>/g, '')).not.toContain('<');
    }),
    { seed: 5, numRuns: 1000 },
  );
});

test('a path in a command stays one word', () => {
  const finding = findingOf({ rule: 'bandit/B307', path: "-$(touch x)'.py" });
  expect(reproduceCommand(reportOf({}), finding)).toBe(`bandit -q -t B307 './-$(touch x)'\\''.py'`);
});

test.each([
  ['anthropic', ' --provider anthropic --model m'],
  ['our-gateway', ''],
])('the command for a finding by %s names a provider only if the CLI has it', (provider, flags) => {
  const finding = findingOf({ model: { verification: 'upheld' } as never });
  const report = reportOf({ model: { provider, model: 'm' } as never });
  expect(reproduceCommand(report, finding)).toBe(`code-broker review --base ${'a'.repeat(12)}${flags}`);
});
