import { afterAll, describe, expect, test } from '@jest/globals';
import { runCouncil, type CouncilRun, SUM, via } from '../support/council.js';
import { type Fault, FORMATS, reports, type Script, startModelServer } from '../support/model-server.js';
import { completion, QUOTA_WAIT_MS, type Response } from '../support/wire-formats.js';

const server = await startModelServer();
afterAll(() => server.close());
const FOUND = reports({ quote: 'return price - tax', line: 2 });

describe.each(FORMATS)('%s', (format) => {
  const run = (script: Script, more: Partial<CouncilRun> = {}) => {
    server.play(script);
    return runCouncil({ ...SUM, ...via(server, format, { effort: 'thorough' }), ...more });
  };

  test.each<[Fault, number, RegExp]>([
    ['no parts', 3, /cut off/],
    ['valid but unfinished', 3, /cut off/],
    ['cut JSON', 3, /not JSON/],
    ['wrong schema', 3, /does not fit its schema/],
    ['not JSON', 3, /JSON/],
    ['reset', 3, /3 tries/],
    ['server error', 3, /500.*internal error/],
    ['error with status 200', 3, /200 with an error.*internal error/],
    ['blocked', 1, /blocked/],
  ])('a reply that is "%s" is tried %i times and never read as no findings', async (fault, tries, reason) => {
    const { gaps, description } = await run(({ assessor }) => (assessor === 'correctness' ? fault : undefined));
    expect(gaps).toEqual([
      { checker: 'correctness', path: 'app.py', kind: 'interrupted', reason: expect.stringMatching(reason) },
    ]);
    expect(server.to('correctness')).toHaveLength(tries);
    expect(description).toBe('A scripted description.');
  });

  test.each<[string, Response, number, RegExp]>([
    ['a filter', { status: 400, body: { error: { code: 'content_filter' } } }, 1, /blocked/],
    ['a usage policy', { status: 400, body: { error: { code: 'invalid_prompt' } } }, 1, /blocked/],
    ['a cyber policy', { status: 400, body: { error: { code: 'cyber_policy' } } }, 1, /blocked/],
    ['a cyber policy, forbidden', { status: 403, body: { error: { code: 'cyber_policy' } } }, 1, /blocked/],
    ['a conflict', { status: 409, body: {} }, 3, /409/],
    ['a reply of over 8 MiB', { status: 200, body: ' '.repeat(2 ** 23 + 1) }, 3, /max size/],
  ])('%s costs one request its answer, and fails nothing', async (_, response, tries, reason) => {
    const { gaps } = await run(({ assessor }) => (assessor === 'style' ? response : undefined));
    expect(gaps).toMatchObject([{ checker: 'style', kind: 'interrupted', reason: expect.stringMatching(reason) }]);
    expect(server.to('style')).toHaveLength(tries);
  });

  test('a redirect is not followed', async () => {
    const moved = { status: 307, body: {}, headers: { location: `${server.url}/elsewhere` } };
    const { gaps } = await run(() => moved, { budget: { concurrency: 1 } });
    expect(server.calls).toHaveLength(1);
    expect(gaps).toMatchObject([{ kind: 'failed', reason: expect.stringMatching(/base-url.*307/) }]);
  });

  test('succeeds after two 503s, and counts every request and token', async () => {
    const { gaps, observations, use } = await run(({ assessor, attempt }) => {
      if (assessor === 'correctness') return attempt < 3 ? 'unavailable' : FOUND;
    });
    expect(gaps).toEqual([]);
    expect(observations).toHaveLength(1);
    expect(use).toMatchObject({ provider: format, model: 'scripted', versions: ['scripted-001'], requests: 6 });
    expect(use?.tokens).toEqual({ input: 400, output: 80 });
  });

  test("one assessor that is always down leaves the others' findings standing", async () => {
    const { gaps, observations } = await run(
      ({ assessor }) => ({ style: 'server error' as const, correctness: FOUND })[assessor],
    );
    expect(gaps.map(({ checker }) => checker)).toEqual(['style']);
    expect(observations[0]?.model?.verification).toBe('upheld');
  });

  test('a reply that never comes times out', async () => {
    const { gaps } = await run(() => 'silence', { budget: { timeout: 0.05 } });
    expect(gaps.map(({ checker }) => checker)).toEqual(['correctness', 'style', 'description']);
    expect(gaps[0]?.reason).toMatch(/Timed out after 0.05 s/);
  });

  test('the time budget ends a wait that the timeout would allow', async () => {
    const { gaps } = await run(() => 'silence', { budget: { seconds: 0.1 } });
    expect(gaps[0]).toMatchObject({ kind: 'interrupted', reason: expect.stringMatching(/budget.seconds/) });
  });

  test('a per-minute quota makes it wait as told', async () => {
    const { gaps } = await run(({ assessor, attempt }) =>
      assessor === 'style' && attempt === 1 ? 'per-minute quota' : undefined,
    );
    const [first, second] = server.to('style');
    expect(gaps).toEqual([]);
    expect(second!.at - first!.at).toBeGreaterThanOrEqual(QUOTA_WAIT_MS - 1);
  });

  test.each<Omit<Response, 'status'>>([
    { body: { error: { details: [{ retryDelay: '3600s' }] } } },
    { body: {}, headers: { 'retry-after': '3600' } },
    { body: {}, headers: { 'retry-after-ms': '3600000' } },
    { body: {}, headers: { 'retry-after': new Date(Date.now() + 3_600_000).toUTCString() } },
  ])('a wait that outlasts the budget is not begun (%#)', async (response) => {
    const { gaps } = await run(() => ({ status: 429, ...response }), { budget: { concurrency: 1 } });
    expect(server.calls).toHaveLength(1);
    expect(gaps[0]?.reason).toMatch(/asks for a wait/);
  });

  test.each<Fault>(['daily quota', 'no quota'])('"%s" stops all calls at once and is named', async (fault) => {
    const { gaps } = await run(() => fault, { budget: { concurrency: 1 } });
    expect(server.calls).toHaveLength(1);
    expect(gaps.map(({ kind }) => kind)).toEqual(['interrupted', 'interrupted', 'interrupted']);
    expect(gaps[0]?.reason).toMatch(
      /quota.* is spent.*(PerDay|per day|limit: 0|current quota|spend limit|credit)|PerDay.* is spent/,
    );
  });

  test.each<[Fault, RegExp]>([
    ['wrong key', /rejected the API key/],
    ['unknown model', /does not know the model/],
  ])('"%s" is one clear failure with no retries', async (fault, reason) => {
    const { gaps, use } = await run(() => fault);
    expect(gaps).toEqual([{ checker: 'model', kind: 'failed', reason: expect.stringMatching(reason) }]);
    expect(gaps[0]?.reason).not.toContain('dummy-key');
    expect(server.calls.every(({ attempt }) => attempt === 1)).toBe(true);
    expect(use?.versions).toEqual([]);
  });

  const functions = Array.from(
    { length: 60 },
    (_, n) => `def step_${n}(value):\n    return value * ${n} + ${'1 + '.repeat(20)}1\n`,
  );
  const long = { before: undefined, files: { 'app.py': functions.join('\n') } };

  test('a prompt that the model finds too large is split, and every line is still read', async () => {
    const { gaps } = await run(({ user }) => (user.length > 4000 ? 'overflow' : undefined), {
      ...long,
      budget: { requests: 100 },
    });
    const read = server.to('correctness').filter(({ user }) => user.length <= 4000);
    expect(gaps).toEqual([]);
    for (let n = 0; n < 60; n++) expect(read.filter(({ user }) => user.includes(`value * ${n} +`))).toHaveLength(1);
  });

  test('a model that takes nothing at all is a gap', async () => {
    const { gaps } = await run(() => 'overflow');
    expect(gaps[0]).toMatchObject({ checker: 'correctness', reason: expect.stringMatching(/even when split/) });
  });

  test('cancelling ends the review at once', async () => {
    const controller = new AbortController();
    const cancel = () => (controller.abort(new Error('Cancelled.')), 'silence' as const);
    await expect(run(cancel, { signal: controller.signal })).rejects.toThrow('Cancelled.');
  });

  if (format === 'openai') {
    test('a server that silently cuts the prompt is noticed, and its reply is not used', async () => {
      const { gaps, observations } = await run(({ assessor, system, user }) => {
        const reply = JSON.stringify(reports({ quote: 'def step_1(value):' }));
        if (assessor === 'correctness' && system.length + user.length > 12_000) return completion(format, reply, 2050);
      }, long);
      expect(server.to('correctness').length).toBeGreaterThan(2);
      expect({ gaps, observations }).toEqual({ gaps: [], observations: [] });
    });
  }
});
