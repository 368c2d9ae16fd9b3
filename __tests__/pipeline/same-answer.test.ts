import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { joinShards } from '../../src/gate/join-shards.js';
import type { Report } from '../../src/index.js';
import { pythonWithLinters } from '../support/linters.js';
import { BROKEN, CLEAN } from '../support/python.js';
import { folder, notable, Repo } from '../support/repo.js';

const python = await pythonWithLinters();
const usual = { ...process.env };
afterEach(() => void (process.env = { ...usual }));

/** An empty cache, with the linters that are already installed. */
function freshCache(dir = folder()): string {
  process.env.CODE_BROKER_PYTHON = python;
  return (process.env.CODE_BROKER_CACHE_DIR = dir);
}

const answer = ({ findings, scores, verdict, scope, impact }: Report) => ({
  findings,
  scores,
  verdict,
  impact,
  files: scope.files,
});

const PIECES = [
  'def price(amount):\n    return amount\n',
  'def price(amount, tax):\n    return amount * tax\n',
  'def total():\n    from shop.prices import price\n    return price(1)\n',
  'def lost():\n    return absent\n',
  'def quiet():\n    return unknown  # noqa: F821\n',
  'def run():\n    return eval(input())\n',
  'def load(data):\n    import pickle\n    return pickle.loads(data)\n',
  'import os\n',
];
const PATHS = ['shop/prices.py', 'shop/cart.py', 'shop/orders.py', 'tools/run.py'];
const content = fc.subarray(PIECES, { maxLength: 4 }).map((pieces) => pieces.join('\n\n'));

test('after random edits, cached, uncached and sharded reviews agree', async () => {
  freshCache();
  const edits = fc.sample(fc.dictionary(fc.constantFrom(...PATHS), content, { minKeys: 2, maxKeys: 3 }), {
    seed: 6,
    numRuns: 4,
  });
  const repo = new Repo({
    'shop/__init__.py': '',
    ...Object.fromEntries(PATHS.map((path, i) => [path, PIECES.slice(i * 2, i * 2 + 1).join('')])),
  });
  const statuses = new Set<string>();
  for (const edit of edits) {
    repo.commit(edit);
    const change = { base: 'HEAD~1', head: 'HEAD' };
    const plain = await repo.review(change);
    plain.findings.forEach(({ status }) => statuses.add(status));
    expect(plain.impact).toBeDefined();
    const cached = { ...change, noCache: false };
    expect(answer(await repo.review(cached))).toEqual(answer(plain));
    expect(answer(await repo.review(cached))).toEqual(answer(plain));
    const shards = [await repo.review({ ...cached, shard: '1/2' }), await repo.review({ ...change, shard: '2/2' })];
    expect(answer(joinShards(shards, {}))).toEqual(answer(plain));
  }
  expect([...statuses]).toEqual(expect.arrayContaining(['new', 'existing', 'fixed']));
}, 600_000);

test("a file's cached result goes when a file that it imports, or the linter's settings, change", async () => {
  freshCache();
  const repo = new Repo({ 'sums.py': CLEAN, 'app.py': '"""App."""\nfrom sums import add\n\nadd(1, 2)\n' });
  const sources = async () =>
    (await repo.review({ targets: ['app.py'], noCache: false })).findings.flatMap((finding) =>
      finding.sources.map(({ rule }) => rule),
    );
  expect(await sources()).toEqual([]);
  repo.write({ 'sums.py': CLEAN.replace('second)', 'second, third)') });
  expect(await sources()).toContain('pylint/no-value-for-parameter');
  repo.write({ '.pylintrc': '[MAIN]\ndisable=no-value-for-parameter\n' });
  expect(await sources()).not.toContain('pylint/no-value-for-parameter');
});

test('a damaged entry is a miss, and no password is stored', async () => {
  const results = join(freshCache(), 'results');
  const repo = new Repo({ 'app.py': `${BROKEN}\n\nPASSWORD = "opensesame"\n` });
  const first = await repo.review({ targets: ['.'], noCache: false });
  for (const name of readdirSync(results)) {
    const text = readFileSync(join(results, name), 'utf8');
    expect(text).not.toContain('opensesame');
    writeFileSync(
      join(results, name),
      text.replaceAll('undefined-variable', 'unused-variable').replace('"block"', '"approve"'),
    );
  }
  expect(answer(await repo.review({ targets: ['.'], noCache: false }))).toEqual(answer(first));
});

test('a cache inside the reviewed tree is not used', async () => {
  const repo = new Repo({ 'app.py': BROKEN });
  freshCache(join(repo.dir, '.cache'));
  const report = await repo.review({ targets: ['.'], noCache: false });
  expect(report.notices).toEqual([expect.stringContaining('inside the reviewed tree')]);
  expect(readdirSync(repo.dir).sort()).toEqual(['.git', 'app.py']);
});

test('code that moves between the files of two shards is not new in either', async () => {
  const moved = '\n\ndef lost():\n    """Moves."""\n    return absent\n';
  const repo = new Repo({ 'a.py': CLEAN + moved, 'b.py': CLEAN });
  repo.commit({ 'a.py': CLEAN, 'b.py': CLEAN + moved });
  const shards = await Promise.all(['1/2', '2/2'].map((shard) => repo.review({ base: 'HEAD~1', shard })));
  expect(shards.map(({ scope }) => scope.files.length)).toEqual([1, 1]);
  const joined = joinShards(shards, {});
  expect(notable(joined, 'existing')).toEqual(['b.py:11 critical pylint/undefined-variable']);
  expect(joined.findings).toHaveLength(1);
});
