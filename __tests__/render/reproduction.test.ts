import { expect, test } from '@jest/globals';
import MarkdownIt from 'markdown-it';
import type { Reproduction } from '../../src/domain/reproduction.js';
import { inlineComment } from '../../src/render/comments.js';
import { renderMarkdown } from '../../src/render/markdown.js';
import { renderText } from '../../src/render/text.js';
import { findingOf, reportOf } from '../support/report.js';

const TEST = 'from shop import total\n\n\ndef test_total():\n    assert total([]) == 0';

function shown(reproduction: Reproduction) {
  const finding = findingOf({ reproduction });
  const report = reportOf({ findings: [finding] });
  return {
    summary: renderMarkdown(report),
    comment: inlineComment(report, finding, false, undefined),
    text: renderText(report),
  };
}

const unfolded = (text: string) => text.replace(/<details>[^]*?<\/details>/g, '').replace(/\s+/g, ' ');

test('a test that has not run says so, is folded, and can be copied as it stands', () => {
  const { summary, comment, text } = shown({ test: `${TEST}\n`, folder: 'tests/shop' });
  for (const one of [summary, comment, text]) {
    expect(one).toContain('(not run)');
    expect(one).toContain('`tests/shop`');
    expect(one).toContain(`\n${TEST}\n`);
  }
  expect(unfolded(summary + comment)).not.toContain('test_total');
});

test.each<[Partial<Reproduction>, string[]]>([
  [
    { outcome: 'proven', raisedFrom: 'high', failure: 'E assert 1 == 0' },
    ['Proven', 'from high to critical', 'E assert 1 == 0'],
  ],
  [{ outcome: 'disproved' }, ['Disproved', 'for a person to judge']],
  [{ outcome: 'inconclusive' }, ['inconclusive']],
])('what came of a test is in sight: %j', (result, phrases) => {
  for (const text of Object.values(shown({ test: TEST, reason: 'So it went.', ...result }))) {
    for (const phrase of [...phrases, 'So it went.']) expect(unfolded(text)).toContain(phrase);
    expect(text).not.toContain('(not run)');
  }
});

test("a model's test, and what it printed, stay text", () => {
  const all = (text: string) => shown({ test: text, failure: text, reason: text, outcome: 'proven' });
  const hostile = all('````\n</details><img src=x>\n::error::x\n##[error]\x1b[2J');
  const tags = (text: string) => new MarkdownIt({ html: true }).render(text).match(/<\/?\w+/g);
  expect(tags(hostile.summary)).toEqual(tags(all('harmless').summary));
  for (const text of Object.values(hostile)) {
    expect(text).not.toMatch(/^\s*::|##\[/m);
    expect(text).not.toContain('\x1b');
  }
});

test('a very long test does not crowd its finding out of a comment', () => {
  const { comment } = shown({ test: 'x = 1\n'.repeat(20_000) });
  expect(comment).toContain('too long to show here');
  expect(comment).toContain('**Reproduce:**');
});
