import { writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { beforeAll, expect, test } from '@jest/globals';
import type { Report, ReviewOptions } from '../../src/index.js';
import { render } from '../../src/render/render.js';
import { FORMATS } from '../../src/domain/format.js';
import { Repo } from '../support/repo.js';
import { log, result, run, saved } from './logs.js';
import { SHOP } from './shop.js';

const OUTPUT = ['ruff', 'semgrep', 'eslint', 'zizmor'].map((tool) => resolve(`__tests__/import/output/${tool}.sarif`));

const repo = new Repo({ 'README.md': '' });
repo.commit(SHOP);
const review = (options: ReviewOptions) => repo.review({ base: 'HEAD~1', head: 'HEAD', noCache: false, ...options });

let [alone, report] = [] as unknown as [Report, Report];
beforeAll(async () => {
  alone = await review({});
  report = await review({ import: OUTPUT });
}, 300_000);

test('the results of four tools become findings', () => {
  const imported = report.findings.filter(({ sources }) => sources[0]!.checker === 'import');
  expect(
    imported
      .map((each) => `${each.path}:${each.line} ${each.status} ${each.severity} ${each.dimension} ${each.rule}`)
      .sort(),
  ).toEqual([
    '.github/workflows/greet.yml:9 new high security zizmor/template-injection',
    'app/orders.py:18 dismissed medium security semgrep/no-shell',
    'web/keys.js:1 new high correctness eslint/no-undef',
    'web/keys.js:1 new medium security semgrep/vendor-key',
    'web/my pages/café.js:2 new medium correctness eslint/no-unused-vars',
    'web/my pages/café.js:3 new high correctness eslint/no-undef',
    'web/my pages/café.js:3 new medium correctness eslint/eqeqeq',
    'web/my pages/café.js:5 dismissed high correctness eslint/no-eval',
  ]);
  expect(
    imported
      .filter(({ suppression }) => suppression?.added)
      .map(({ suppression }) => suppression!.line)
      .sort(),
  ).toEqual([18, 4]);
});

test('results join our findings of the same faults, which keep their identity, status and fix', () => {
  const others = (line: number) =>
    report.findings
      .find((each) => each.path === 'app/orders.py' && each.line === line && each.sources[0]!.checker !== 'import')!
      .sources.flatMap(({ checker, rule }) => (checker === 'import' ? rule : []));
  expect([2, 8, 13, 18].map(others)).toEqual([['ruff/F401'], ['ruff/F821'], ['ruff/S307', 'semgrep/no-eval'], []]);
  for (const { fingerprint, rule, status, message, blocking, fix, suppressAt } of alone.findings) {
    const same = report.findings.find((each) => each.fingerprint === fingerprint)!;
    expect([same.rule, same.status, same.message, same.blocking, same.fix, same.suppressAt]).toEqual([
      rule,
      status,
      message,
      blocking,
      fix,
      suppressAt,
    ]);
  }
});

test('a secret that a tool quotes is in no format', async () => {
  for (const format of FORMATS) expect(await render(report, format)).not.toContain('plum-7741');
});

test('a cached report is used only for the same results', async () => {
  const file = saved(log(run([])));
  expect((await review({ import: [file] })).findings).toHaveLength(alone.findings.length);
  writeFileSync(file, log(run([result('web/keys.js', 1)])));
  expect((await review({ import: [file] })).findings).toHaveLength(alone.findings.length + 1);
}, 300_000);
