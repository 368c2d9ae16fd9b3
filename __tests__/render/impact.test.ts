import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import type { Impact } from '../../src/domain/impact.js';
import { impactGraph } from '../../src/render/impact-graph.js';
import { renderMarkdown } from '../../src/render/markdown.js';
import { mermaidOf } from '../../src/render/mermaid.js';
import { renderText } from '../../src/render/text.js';
import { reportOf } from '../support/report.js';
import { entryPointOf, impactOf, placeNamed } from '../support/sample-impact.js';

const route = (label: string, ...via: string[]) => entryPointOf({ label, via: via.map(placeNamed) });
const diagramOf = (impact: Impact) => mermaidOf(impactGraph(impact)!);

const IMPACT = impactOf({
  entryPoints: [
    entryPointOf({ label: 'POST /pay', status: 'changed', guards: [], lostGuards: ['a login'], writes: true }),
    entryPointOf({ label: 'GET /old', status: 'removed', via: [] }),
    entryPointOf({ label: 'send_bills', kind: 'task', guards: [] }),
  ],
  changes: [{ kind: 'dependency', status: 'changed', name: 'django', detail: '4.2 to 5.0', path: 'req.txt', line: 3 }],
  tests: [placeNamed('test_total')],
  untested: [placeNamed('refund')],
  readFirst: [{ path: 'shop/views.py', line: 9, note: 'a guard is gone' }],
});

test('the terminal says what reaches a change, behind which guards, and what tests it', () => {
  expect(renderText(reportOf({ impact: IMPACT }), { width: 120 })).toContain(
    [
      'Impact',
      '  1 route and 1 task reach the changed code, and 1 route is removed:',
      '    ! POST /pay (changed, shop/views.py:9): no longer requires a login; no guard found; writes data',
      '    - GET /old (removed)',
      '    - send_bills (shop/views.py:9): no write found',
      '  1 change to the dependencies:',
      '    - django (changed, req.txt:3): dependency, 4.2 to 5.0',
      '  1 test reaches the changed code: `test_total`',
      '  No test was seen to reach 1 changed function: `refund`',
      '  Read first:',
      '    - shop/views.py:9: a guard is gone',
    ].join('\n'),
  );
});

test('the summary links what the head has, and not what was removed', () => {
  const text = renderMarkdown(reportOf({ impact: IMPACT }), { blobUrl: 'https://example.com/blob/b' });
  expect(text).toContain('⚠️ [`POST /pay`](https://example.com/blob/b/shop/views.py#L9) **changed**: no longer');
  expect(text).toContain('- `GET /old` **removed**\n');
  expect(text).toContain('```mermaid\nflowchart LR');
});

test('two hundred routes get a count and the nearest few', () => {
  const few = impactOf({ entryPoints: Array.from({ length: 20 }, (_, i) => route(`GET /r${i}`, 'view', 'total')) });
  const report = reportOf({ impact: { ...few, totals: { ...few.totals, entryPoints: 200 } } });
  for (const text of [renderText(report), renderMarkdown(report)]) {
    expect(text).toContain('200 routes, tasks, commands or hooks reach the changed code (5 shown):');
    expect(text).not.toContain('/r5');
  }
});

test('a search that was cut short gives a lower bound', () => {
  const text = renderText(reportOf({ impact: { ...IMPACT, cutShort: ['tests'] } }));
  expect(text.match(/At least.*/g)).toEqual(['At least 1 test reaches the changed code: `test_total`']);
});

test('a report that was saved without an impact has no such section', () => {
  expect(renderText(reportOf()) + renderMarkdown(reportOf())).not.toMatch(/Impact|reach the changed/);
});

test('routes that share a caller share its box, and calls that are left out make an arrow dotted', () => {
  const entryPoints = [route('GET /a', 'a', 'cart', 'total'), route('GET /b', 'b', 'far', 'cart', 'total')];
  expect(diagramOf(impactOf({ entryPoints })).split('\n')).toEqual([
    'flowchart LR',
    '  n0(["GET /a"]) --> n1["cart"] --> n2[["total (changed)"]]',
    '  n3(["GET /b"]) -.-> n1',
  ]);
});

test('nothing is drawn where the list says it all', () => {
  expect(impactGraph(impactOf({ entryPoints: [route('GET /a', 'a', 'total')] }))).toBeUndefined();
  expect(impactGraph(impactOf({ entryPoints: [route('GET /a', 'a'), route('GET /b', 'b')] }))).toBeUndefined();
});

test('a name in a diagram holds nothing that Mermaid reads, and decodes to itself', () => {
  const piece = fc.constantFrom(...'"`<>&#;:%{}[]()|*_$\\-. é😀', 'a', '1', 'direction TB', 'fa:fa-x', 'www.a');
  fc.assert(
    fc.property(fc.array(piece, { minLength: 1, maxLength: 3 }), (pieces) => {
      const name = pieces.join('');
      const [, written = ''] = /n0\(\["(.*?)"\]\)/.exec(
        diagramOf(impactOf({ entryPoints: [route(name, 'a', 'b', 'c')] })),
      )!;
      expect(written).toMatch(/^(#\d+;|[\w/. ])+$/);
      expect(written).not.toMatch(/direction |www\.|\b_|_\b/);
      expect(written.replace(/#(\d+);/g, (_, code: string) => String.fromCodePoint(Number(code)))).toBe(name);
    }),
    { seed: 3, numRuns: 500 },
  );
});
