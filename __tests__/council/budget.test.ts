import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, beforeEach, describe, expect, test } from '@jest/globals';
import type { Finding } from '../../src/domain/finding.js';
import type { Severity } from '../../src/domain/severity.js';
import { runCouncil, SUM, via } from '../support/council.js';
import { reports, startModelServer } from '../support/model-server.js';

const server = await startModelServer();
const scratch = mkdtempSync(join(tmpdir(), 'replies-'));
afterAll(async () => {
  await server.close();
  rmSync(scratch, { recursive: true });
});
beforeEach(() => server.play());

const many = <T>(length: number, make: (n: number) => T) => Array.from({ length }, (_, n) => make(n));
const finding = (fingerprint: string, severity: Severity, more = {}) =>
  ({
    fingerprint,
    severity,
    counts: true,
    blocking: severity === 'critical',
    path: 'app.py',
    line: 1,
    rule: 'r',
    message: 'M.',
    ...more,
  }) as Finding;
const TWO = [finding('a', 'high'), finding('b', 'medium')];

describe('the plan and the cache', () => {
  const format = 'gemini';
  const dull = many(199, (n) => [`lib/m${n}.py`, many(30, (k) => `def f${k}(x):\n    return x + ${n}\n`).join('\n')]);
  const files = { ...Object.fromEntries(dull), 'z/admin.py': 'def purge(request):\n    eval(request.user.token)\n' };

  test.each([
    [{ requests: 4, context: 8000 }, /budget.requests/],
    [{ tokens: 20_000 }, /budget.tokens/],
  ])('with 200 files and %j the riskiest goes first, and the rest is listed', async (budget, reason) => {
    server.play(({ assessor }) =>
      assessor === 'security' ? reports({ quote: 'eval(request', citation: 'injection' }) : undefined,
    );
    const { gaps, observations, use } = await runCouncil({ files, ...via(server, format), budget });
    const read = server.to('correctness').flatMap(({ user }) => user.match(/(?<=^File: ).*/gm) ?? []);
    const listed = gaps.filter(({ checker }) => checker === 'correctness');
    expect(server.to('correctness').some(({ user }) => /^File: .*/m.exec(user)?.[0] === 'File: z/admin.py')).toBe(true);
    expect(new Set([...read, ...listed.map(({ path }) => path)])).toEqual(new Set(Object.keys(files)));
    expect(listed[0]).toMatchObject({ kind: 'interrupted', reason: expect.stringMatching(reason) });
    expect(observations).toMatchObject([{ model: { verification: 'upheld' } }]);
    expect(use?.requests).toBeLessThanOrEqual('requests' in budget ? budget.requests : 40);
  });

  test('a re-run costs nothing and finds the same; new code is asked about again', async () => {
    const options = { ...via(server, format), cacheDir: mkdtempSync(join(scratch, 'c')) };
    server.play(({ assessor }) => (assessor === 'correctness' ? reports({ quote: 'price - tax' }) : undefined));
    const first = await runCouncil({ ...SUM, ...options });
    server.play();
    const again = await runCouncil({ ...SUM, ...options });
    expect(again.observations).toEqual(first.observations);
    expect(again.use).toMatchObject({ requests: 0, cached: 3, versions: ['scripted-001'], tokens: { input: 0 } });
    const next = await runCouncil({
      ...SUM,
      files: { 'app.py': 'def total(price, tax):\n    return price * tax\n' },
      ...options,
    });
    expect(next.use).toMatchObject({ requests: 2, cached: 0 });
  });
});

test("a failed reply is not kept, a damaged entry is asked for again, and no model gets another's", async () => {
  const cacheDir = mkdtempSync(join(scratch, 'c'));
  const run = async (model = 'scripted') =>
    (await runCouncil({ ...SUM, ...via(server, 'gemini', { model, effort: 'thorough' }), cacheDir })).use;
  server.play(({ assessor }) => (assessor === 'style' ? 'wrong schema' : undefined));
  await run();
  server.play();
  expect(await run()).toMatchObject({ requests: 1, cached: 2 });
  expect(await run('other')).toMatchObject({ requests: 3 });
  for (const name of readdirSync(join(cacheDir, 'replies')))
    writeFileSync(join(cacheDir, 'replies', name), '{"text": "{}"}');
  expect(await run()).toMatchObject({ requests: 3 });
});

describe('effort', () => {
  const module = (n: number) =>
    `import os\n\n\n${many(7, (k) => `def view_${n}_${k}(is_admin):\n    """Lists."""\n    for row in rows():\n        os.remove(row)\n`).join('\n\n')}`;
  const change = (files: number) => ({
    before: {},
    files: Object.fromEntries(many(files, (n) => [`m${n}.py`, module(n)])),
  });
  const finding = (citation: string) =>
    server.play(({ assessor }) =>
      assessor === 'specialists' || assessor === 'security'
        ? reports({ quote: 'os.remove(row)', citation })
        : undefined,
    );
  const asked = () => server.calls.map(({ assessor }) => assessor).sort();

  test('standard takes five requests for five files, 200 changed lines and findings', async () => {
    finding('injection');
    const { council, gaps } = await runCouncil({ ...change(5), ...via(server) });
    await council.recommend(TWO);
    expect(gaps).toEqual([]);
    expect(asked()).toEqual(['correctness', 'description', 'recommender', 'security', 'verifier']);
  });

  test('quick has the specialists share a request, and each finding goes to the one whose rule it cites', async () => {
    finding('injection');
    const { council, observations, use } = await runCouncil({
      ...change(5),
      ...via(server, 'gemini', { effort: 'quick' }),
    });
    await council.recommend(TWO);
    expect(asked()).toEqual(['specialists', 'verifier']);
    expect(use?.seats.map(({ specialist }) => specialist)).toEqual(['correctness', 'security']);
    expect(observations).toMatchObject([{ rule: 'security/injection', model: { verification: 'upheld' } }]);
  });

  test('quick makes three requests at most, and lists what is left for each specialist', async () => {
    finding('injection');
    const quick = { ...via(server, 'gemini', { effort: 'quick' }), budget: { context: 8000 } };
    const { gaps } = await runCouncil({ ...change(40), ...quick });
    expect(asked()).toEqual(['specialists', 'specialists', 'verifier']);
    expect(new Set(gaps.map(({ checker }) => checker))).toEqual(new Set(['correctness', 'security']));
    server.play(() => 'unavailable');
    await runCouncil({ ...change(1), ...quick });
    expect(server.calls.length).toBeLessThanOrEqual(3);
  });
});

test('retries count against the budget, and cannot spend the request that verifies', async () => {
  server.play(
    ({ assessor }) => ({ correctness: reports({ quote: 'price - tax' }), style: 'unavailable' as const })[assessor],
  );
  const { observations, use } = await runCouncil({
    ...SUM,
    ...via(server, 'gemini', { effort: 'thorough' }),
    budget: { requests: 5 },
  });
  expect(use?.requests).toBe(5);
  expect(observations[0]?.model?.verification).toBe('upheld');
});

test('no more requests are in flight than the budget allows', async () => {
  let [open, most] = [0, 0];
  server.play(async () => {
    most = Math.max(most, ++open);
    await sleep(20);
    open--;
    return undefined;
  });
  await runCouncil({ ...SUM, ...via(server, 'gemini', { effort: 'thorough' }), budget: { concurrency: 2 } });
  expect(most).toBeLessThanOrEqual(2);
  expect(server.calls).toHaveLength(3);
});

describe('the recommender', () => {
  const advise = async (findings: Finding[], reply?: object | 'unavailable') => {
    const { council } = await runCouncil({ ...SUM, ...via(server) });
    server.play(() => reply);
    return council.recommend(findings);
  };

  test('gives at most ten actions, tied to findings that exist, with what blocks on top', async () => {
    const actions = [
      { action: 'Invented.', findings: [77] },
      ...many(12, (n) => ({ action: `Do ${n}.`, findings: [2, 3, 3, 0] })),
    ];
    const { recommendations } = await advise([...TWO, finding('c', 'critical')], { actions });
    expect(recommendations).toHaveLength(10);
    expect(recommendations?.slice(0, 2)).toEqual([
      { action: 'Fix app.py:1: M.', findings: ['c'] },
      { action: 'Do 0.', findings: ['a', 'b'] },
    ]);
  });

  test.each([
    [[]],
    [[finding('a', 'critical'), finding('b', 'high', { counts: false })]],
    [[finding('a', 'low'), finding('b', 'low')]],
  ])('is not asked when there is nothing to rank (%#)', async (findings) => {
    expect(await advise(findings)).toEqual({ gaps: [] });
    expect(server.calls).toEqual([]);
  });

  test('leaves the verdict alone when it is down', async () => {
    expect(await advise(TWO, 'unavailable')).toMatchObject({ gaps: [{ checker: 'recommender', kind: 'skipped' }] });
  });
});
