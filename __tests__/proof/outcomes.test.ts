import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { judge, type Run, type TestResult } from '../../src/proof/outcome.js';
import { folder } from '../support/repo.js';
import { claim, Regression, reproductionIn, TEST, testWithPytest } from './support.js';

const HELPERS = `
def check(cents):
    if cents < 0:
        raise ValueError("negative")

def rate(fetch):
    try:
        return fetch()
    except OSError:
        return 1

def price(source):
    return source.cents

def send(post):
    return post("order")

def label():
    return {"name": "tea"}

def export():
    return "csv"
`;
const BROKEN_HELPERS = `
def check(cents):
    pass

def rate(fetch):
    return fetch()

def price(source):
    return source.amount

def send(post):
    return post("order", retries=3)

def label():
    return {}

def export():
    import not_installed_anywhere
`;
const repo = new Regression(
  { 'shop/helpers.py': HELPERS, 'shop/old.py': '' },
  { 'shop/helpers.py': BROKEN_HELPERS, 'shop/old.py': null, 'shop/new.py': '' },
);
const file = (body: string, above = '') =>
  `import pytest\nfrom shop.carts import total\nfrom shop.helpers import *\n${above}\ndef test_it():\n    ${body}\n`;

testWithPytest('a test that passes on the base and fails on the head turns a comment into a block', async () => {
  const report = repo.report();
  const proved = await repo.prove(report);
  expect([report.verdict, proved.verdict]).toEqual(['comment', 'block']);
  expect(proved.findings[0]).toMatchObject({ severity: 'critical', blocking: true });
  expect(reproductionIn(proved)).toMatchObject({ outcome: 'proven', raisedFrom: 'high', test: TEST });
  expect(reproductionIn(proved).failure).toMatch(/^test_code_broker_proof.py:4: [^]*assert 490 == 0/);
  expect(proved.notices).toEqual(['`prove` ran 1 reproduction: 1 proven.']);
  expect(proved.recommendations[0]!.findings).toEqual([report.findings[0]!.fingerprint]);
});

testWithPytest.each([
  ['`pytest.raises` that did not raise', file('with pytest.raises(ValueError): check(-1)'), /an assertion/],
  ['a lost fallback', file('rate(down)', 'def down():\n    raise OSError("down")'), /the project's code/],
  [
    'one subtest of a unittest case, beside a test that passes and one that is skipped',
    file(
      'pytest.skip()',
      'import unittest\nclass Carts(unittest.TestCase):\n    def test_ok(self): pass\n' +
        '    def test_empty(self):\n        with self.subTest(): self.assertEqual(total(0), 0)',
    ),
    /an assertion/,
  ],
])('proven: %s', async (_, text, reason) => {
  expect(await repo.run(text)).toMatchObject({ outcome: 'proven', reason: expect.stringMatching(reason) });
});

testWithPytest('disproved: it passes on the head, and the finding is as it was', async () => {
  const proved = await repo.prove(repo.report([claim(file('assert total(1) == 491'))]));
  expect(proved.findings[0]).toMatchObject({ severity: 'high', counts: true, reproduction: { outcome: 'disproved' } });
});

testWithPytest.each([
  ['a syntax error', 'def test_it(:\n', 'cannot be collected on the head'],
  ['an import of what the change removed', 'import shop.old\n' + TEST, 'cannot be collected on the head'],
  ['an import of what the change added', 'import shop.new\n' + TEST, 'cannot be collected on the base'],
  ['no test', '', 'found no test'],
  ['a skipped test beside one that passes', file('pytest.skip()', 'def test_ok(): pass'), 'is skipped on the head'],
  ['an expected failure', file('assert total(0) == 0', '@pytest.mark.xfail'), 'is skipped on the head'],
  ['a second test that fails on both sides', `${TEST}\ndef test_new():\n    assert total(1) == 5\n`, 'base as well'],
  ["an error in the test's own code", file('label()["name"]'), 'its own code'],
  ['a mistake in a callback', file('rate(lambda: misspelt)'), 'its own code'],
  ['a fake that lacks an attribute', file('price(Fake())', 'class Fake:\n    cents = 1'), 'its own code'],
  ['a fake that lacks a parameter', file('send(lambda what: None)'), 'its own code'],
  ['a fixture', file('pass', '@pytest.fixture(autouse=True)\ndef empty():\n    assert total(0) == 0'), 'in a fixture'],
  ['a new dependency that is not installed', file('export()'), 'missing package'],
  ['a crash', file('import os; os._exit(1)'), 'stop early'],
  [
    'reading the source',
    'def test_it():\n    assert "else" in open("shop/carts.py").read()\n',
    "not run the project's",
  ],
])('inconclusive: %s', async (_, text, reason) => {
  const proved = await repo.prove(repo.report([claim(text)]));
  expect(reproductionIn(proved)).toMatchObject({ outcome: 'inconclusive', reason: expect.stringContaining(reason) });
  expect([proved.verdict, proved.findings[0]!.severity]).toEqual(['comment', 'high']);
});

testWithPytest('inconclusive: it fails on the head only the first time', async () => {
  const mark = `pathlib.Path(${JSON.stringify(join(folder(), 'ran'))})`;
  const flaky = file(`seen = ${mark}.exists(); ${mark}.touch(); assert seen or total(0) == 0`, 'import pathlib');
  expect(await repo.run(flaky)).toMatchObject({ outcome: 'inconclusive', reason: expect.stringContaining('flaky') });
});

testWithPytest('inconclusive: there is no base', async () => {
  const proved = await repo.prove(repo.report(undefined, { kind: 'target', base: undefined }));
  expect(reproductionIn(proved)).toMatchObject({ outcome: 'inconclusive', reason: expect.stringContaining('no base') });
});

test.each(['FPFP', 'PFPF', 'FPPP', 'FFPP', 'PFFF'])(
  'a test that goes %s on any code shows nothing',
  async (results) => {
    const statuses = [...results].map((letter): TestResult['status'] => (letter === 'P' ? 'passed' : 'assertion'));
    const next = async (): Promise<Run> => ({
      ranProject: true,
      results: [{ name: 'test_it', status: statuses.shift()!, text: '' }],
    });
    expect((await judge(next, next)).outcome).toBe('inconclusive');
  },
);
