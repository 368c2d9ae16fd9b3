import { expect, test } from '@jest/globals';
import { provable, withProofs } from '../../src/gate/proofs.js';
import { reportOf } from '../support/report.js';
import { claim, Regression, TEST, testWithPytest } from './support.js';

const BEFORE = `
def price(item):
    return item.cents

def first(items):
    return next(iter(items))

def stock(address):
    return 1
`;
/** The same behaviour, for real arguments and with the service running. */
const AFTER = `
import socket

def price(item):
    return item.cents if item.discount <= 0 else 0

def first(items):
    return items[0]

def stock(address):
    try:
        socket.create_connection(address).close()
    except OSError as error:
        raise LookupError("no stock service") from error
    return 1
`;
const repo = new Regression({ 'shop/items.py': BEFORE }, { 'shop/items.py': AFTER });
const file = (body: string, above = '') =>
  `import socket\nfrom unittest.mock import *\nfrom shop.items import *\n${above}\ndef test_it():\n    ${body}\n`;

testWithPytest.each([
  ['a mock that is compared', file('assert price(MagicMock(cents=1)) == 1'), 'its own code'],
  ['a mock that lacks an attribute', file('assert price(Mock(spec=["cents"], cents=1)) == 1'), 'its own code'],
  [
    'a fake that cannot be indexed',
    file('assert first(Rows()) == 1', 'class Rows:\n    def __iter__(self): yield 1'),
    'its own code',
  ],
  [
    'a service that is not running',
    file('own = socket.socket(); own.bind(("127.0.0.1", 0)); assert stock(own.getsockname()) == 1'),
    'service',
  ],
])('%s proves nothing', async (_, text, reason) => {
  expect(await repo.run(text)).toMatchObject({ outcome: 'inconclusive', reason: expect.stringContaining(reason) });
});

testWithPytest('an outage that the test stages still proves a finding', async () => {
  const outage = '@patch("socket.create_connection", Mock(side_effect=ConnectionRefusedError(111, "down")))';
  expect(await repo.run(file('assert stock(None) == 1', outage))).toMatchObject({ outcome: 'proven' });
});

test("a severity that `rules` sets for all of another tool's results stays", () => {
  const rule = 'semgrep/shipping';
  const made = reportOf({
    findings: [claim(TEST, { rule, model: undefined, sources: [{ checker: 'import', rule }] })],
  });
  const report = { ...made, gate: { ...made.gate, rules: { 'semgrep/*': 'high' as const } } };
  const proofs = new Map(provable(report).map((finding) => [finding, { outcome: 'proven' as const, reason: '' }]));
  expect(withProofs(report, proofs).findings).toMatchObject([{ severity: 'high', blocking: false }]);
});
