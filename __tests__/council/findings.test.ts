import { afterAll, describe, expect, test } from '@jest/globals';
import type { ReportedFinding, Verdict } from '../../src/assessors/requests/replies.js';
import { runCouncil, type CouncilRun, SUM, via } from '../support/council.js';
import { type Fault, reports, startModelServer, verdicts } from '../support/model-server.js';

const server = await startModelServer();
afterAll(() => server.close());

const view = (name: string, guard: string) => `def ${name}(request, order):\n${guard}    order.${name}()\n`;
const GUARD = '    if not request.user.is_staff:\n        raise PermissionError\n';
const UNGUARDED = {
  before: { 'app.py': `${view('refund', GUARD)}\n\n${view('delete', GUARD)}` },
  files: { 'app.py': `${view('refund', GUARD)}\n\n${view('delete', '')}` },
};

describe('claims', () => {
  const format = 'gemini';
  const run = (
    found: Partial<ReportedFinding>[],
    more: Partial<CouncilRun> & { by?: string; verdict?: Partial<Verdict> | Fault } = {},
  ) => {
    const { by = 'correctness', verdict, ...rest } = more;
    server.play((call) => {
      if (call.assessor === by) return reports(...found);
      if (call.assessor === 'verifier') return typeof verdict === 'string' ? verdict : verdicts(call, verdict);
    });
    return runCouncil({
      ...SUM,
      ...via(server, format, { effort: by === 'style' ? 'thorough' : 'standard' }),
      ...rest,
    });
  };
  const WRONG = { quote: 'return price - tax', line: 2 };

  test('a finding carries its rule, scenario, fix and claim', async () => {
    expect((await run([WRONG])).observations).toEqual([
      {
        checker: 'correctness',
        rule: 'correctness/logic-error',
        dimension: 'correctness',
        severity: 'critical',
        ceiling: 'critical',
        path: 'app.py',
        line: 2,
        endLine: 2,
        message: 'A scripted fault.',
        why: 'A scripted scenario.',
        advice: 'A scripted fix.',
        citation: expect.objectContaining({ section: 'Functionality' }),
        model: { verification: 'upheld', confidence: 'high', quote: '    return price - tax', restsOn: 'added' },
      },
    ]);
  });

  test.each(['eval(price)', '', '-', 'return price - tax - fee'])(
    'the quote "%s" is dropped and counted',
    async (quote) => {
      const { observations, use } = await run([{ quote }]);
      expect([observations, use?.dropped, server.to('verifier')]).toEqual([[], 1, []]);
    },
  );

  test.each<[Partial<ReportedFinding>, number, string]>([
    [{ ...WRONG, line: 400 }, 2, 'added'],
    [{ ...WRONG, path: '/elsewhere/app.py' }, 2, 'added'],
    [{ quote: '   2 +|     return price-tax' }, 2, 'added'],
    [{ quote: 'def total(price, tax):\n  return price - tax' }, 2, 'added'],
    [{ quote: 'return price + tax' }, 2, 'deleted'],
    [{ quote: 'def total(price, tax):', line: 2 }, 1, 'unchanged'],
  ])('%j is placed by its quote', async (found, line, restsOn) => {
    expect((await run([found])).observations).toMatchObject([{ path: 'app.py', line, model: { restsOn } }]);
  });

  test.each([
    [
      'return price - tax',
      { line: 2, endLine: 2, replacement: ['    return tax + price'], description: 'A scripted fix.' },
    ],
    ['price - tax', undefined],
    ['return price + tax', undefined],
  ])('a replacement for "%s" is a patch only if that is whole lines of the head', async (quote, patch) => {
    const { observations } = await run([{ quote, replacement: '    return tax + price\n' }]);
    expect(observations.map((observation) => observation.patch)).toEqual([patch]);
  });

  test('a removed check is seen and stands, though its twin remains', async () => {
    const found = { quote: 'if not request.user.is_staff:', line: 3, citation: 'missing-authorization' };
    const { observations } = await run([found], { ...UNGUARDED, by: 'security' });
    for (const assessor of ['correctness', 'security', 'verifier']) {
      expect(server.to(assessor)[0]?.user).toContain('-|     if not request.user.is_staff:');
    }
    expect(observations).toMatchObject([
      {
        dimension: 'security',
        severity: 'critical',
        cwe: 862,
        line: 8,
        model: { restsOn: 'deleted', verification: 'upheld' },
      },
    ]);
  });

  test.each([
    ['correctness', 'resource-leak', 'correctness/resource-leak', 'high'],
    ['correctness', 'invented', 'correctness/uncited', 'medium'],
    ['correctness', 'missing-authorization', 'correctness/uncited', 'medium'],
    ['correctness', 'threads', 'correctness/uncited', 'medium'],
    ['style', 'naming', 'style/naming', 'low'],
    ['style', '', 'style/uncited', 'low'],
    ['style', 'outside-role', 'correctness/logic-error', 'critical'],
  ])('a critical from %s that cites "%s" is %s and %s', async (by, citation, rule, severity) => {
    expect((await run([{ ...WRONG, citation }], { by })).observations).toMatchObject([
      { rule, severity, ceiling: severity },
    ]);
  });

  test('the verifier gets all claims in one request, without the reasoning', async () => {
    await run([WRONG, WRONG, { ...WRONG, message: 'Another fault.' }]);
    const [call, ...others] = server.to('verifier');
    expect(others).toEqual([]);
    expect(call?.user.match(/^Claim \d/gm)).toHaveLength(2);
    expect(call?.user).not.toMatch(/scripted scenario|scripted fix/);
  });

  test.each<[Partial<Verdict>, object]>([
    [
      { verdict: 'lowered', severity: 'low' },
      { severity: 'low', model: { verification: 'upheld' } },
    ],
    [{ verdict: 'lowered', severity: 'high' }, { severity: 'medium' }],
    [{ verdict: 'upheld', severity: 'critical' }, { severity: 'high' }],
    [{ verdict: 'refuted' }, { dismissed: 'A scripted reason.', model: { verification: 'refuted' } }],
  ])('the verdict %j on a high gives %j', async (verdict, expected) => {
    expect((await run([{ ...WRONG, severity: 'high' }], { verdict })).observations).toMatchObject([expected]);
  });

  test.each<Fault | Partial<Verdict>>(['unavailable', { id: 0 }])(
    'a verifier that gives %j leaves it unverified',
    async (verdict) => {
      const { observations, gaps } = await run([WRONG], { verdict });
      expect(observations).toMatchObject([{ model: { verification: 'unverified' } }]);
      expect(gaps).toMatchObject([{ checker: 'verifier', path: 'app.py', kind: 'interrupted' }]);
    },
  );

  test('a fault that is passed on is verified like any other, and a weakness makes it a security finding', async () => {
    const { observations } = await run([{ ...WRONG, citation: 'outside-role', cwe: 89 }], { by: 'style' });
    expect(server.to('style')[0]?.user).toContain('`outside-role`');
    expect(observations).toMatchObject([
      { rule: 'correctness/unsafe-input', dimension: 'security', cwe: 89, model: { verification: 'upheld' } },
    ]);
  });

  test("a verdict in release 1.0.0's form is read, and no service is sent a default", async () => {
    const verdict = { id: 1, reason: 'It does.', verdict: 'upheld', severity: 'critical' };
    server.play(({ assessor }) => ({ correctness: reports(WRONG), verifier: { verdicts: [verdict] } })[assessor]);
    const { observations } = await runCouncil({ ...SUM, ...via(server) });
    expect(observations).toMatchObject([{ model: { verification: 'upheld' } }]);
    expect(JSON.stringify(server.to('verifier')[0]?.body.generationConfig)).not.toContain('"default"');
  });

  test('one fault under two rules is one finding, the worse', async () => {
    const found = [{ ...WRONG, severity: 'high' as const, citation: 'edge-case' }, WRONG];
    expect((await run(found, { verdict: { sameAs: 1 } })).observations).toMatchObject([{ severity: 'critical' }]);
    expect((await run(found)).observations).toHaveLength(2);
    const onOldLine = [{ quote: 'def total(price, tax):' }, { ...WRONG, severity: 'high' as const }];
    expect((await run(onOldLine, { verdict: { sameAs: 1 } })).observations).toMatchObject([{ line: 2 }]);
  });

  test.each([
    ['logic-error', 0, 'refuted'],
    ['logic-error', 862, 'upheld'],
    ['unsafe-input', 0, 'upheld'],
  ])('a claim of %s, CWE %i, that the change says it intends is %s', async (citation, cwe, verification) => {
    const { observations } = await run([{ ...WRONG, citation, cwe }], { verdict: { verdict: 'intended' } });
    expect(observations).toMatchObject([{ severity: 'critical', model: { verification } }]);
  });

  test('no secret is sent, and a quote of the masked line is placed', async () => {
    const files = { 'app.py': 'def connect(db):\n    return db.open(password="tr0ub4dor-and-3")\n' };
    const before = { 'app.py': 'def connect(db):\n    return db.open(password="old-h0rse-battery")\n' };
    const { observations } = await run([{ quote: 'db.open(password="********")' }], { files, before });
    expect(JSON.stringify([server.calls, observations])).not.toMatch(/tr0ub4dor|h0rse/);
    expect(observations).toMatchObject([{ line: 2 }]);
  });

  test("the agents' requests overlap", async () => {
    const waiting: (() => void)[] = [];
    server.play(
      () =>
        new Promise((answer) => {
          if (waiting.push(() => answer(undefined)) === 3) waiting.forEach((release) => release());
        }),
    );
    const { gaps } = await runCouncil({
      ...SUM,
      ...via(server, format, { effort: 'thorough' }),
      budget: { seconds: 30 },
    });
    expect(gaps).toEqual([]);
    expect(server.calls.map(({ assessor }) => assessor).sort()).toEqual(['correctness', 'description', 'style']);
  });
});
