import { readdirSync, readFileSync } from 'node:fs';
import { afterAll, beforeEach, describe, expect, test } from '@jest/globals';
import { Ajv } from 'ajv';
import { parse, stringify } from 'yaml';
import type { LookUp } from '../../src/assessors/requests/replies.js';
import { loadRoster } from '../../src/assessors/specialists/roster.js';
import { UsageError } from '../../src/support/errors.js';
import type { Files } from '../../src/domain/rule.js';
import type { HouseRules, Specialist } from '../../src/domain/specialist.js';
import { runCouncil, SUM, via } from '../support/council.js';
import { changeOf } from '../support/in-memory.js';
import { reports, startModelServer, verdicts } from '../support/model-server.js';

const server = await startModelServer();
afterAll(() => server.close());
beforeEach(() => server.play());

const citation = { title: 'Billing handbook', url: 'docs/billing.md' };
const RULE = { id: 'tax-is-added', ceiling: 'critical' as const, text: 'Tax is always added to a price.', citation };
const BILLING: Specialist = {
  id: 'billing',
  dimension: 'correctness',
  role: 'You check sums of money.',
  limits: 'Nothing else.',
  rules: [RULE],
};
const HOUSE: HouseRules = { id: 'correctness', rules: [RULE] };
const TEAM_FILE = '.code-broker/specialists/team.yml';
const withFiles = (both: Files) => ({ before: { ...SUM.before, ...both }, files: { ...SUM.files, ...both } });
const citing = (by: string, id: string) =>
  server.play(({ assessor }) => (assessor === by ? reports({ quote: 'price - tax', citation: id }) : undefined));

test.each(readdirSync('src/assessors/specialists/built-in'))("%s fits the schema that a team's files must", (name) => {
  const validate = new Ajv().compile(JSON.parse(readFileSync('schemas/specialist.schema.json', 'utf8')));
  validate(parse(readFileSync(`src/assessors/specialists/built-in/${name}`, 'utf8')));
  expect(validate.errors).toBeNull();
});

describe("a team's own specialists", () => {
  test.each([
    ['a specialist in the repository', withFiles({ [TEAM_FILE]: stringify(BILLING) }), 'custom', 'billing'],
    ['a specialist from the library', { ...SUM, specialists: [BILLING] }, 'custom', 'billing'],
    ['a house rule in the repository', withFiles({ [TEAM_FILE]: stringify(HOUSE) }), 'correctness', 'correctness'],
    ['a house rule from the library', { ...SUM, specialists: [HOUSE] }, 'correctness', 'correctness'],
  ])('%s yields a cited critical', async (_, run, by, checker) => {
    citing(by, RULE.id);
    const { observations } = await runCouncil({ ...run, ...via(server) });
    expect(server.to(by)[0]?.user).toContain(RULE.text);
    expect(server.to('verifier')[0]?.user).toContain(RULE.text);
    expect(observations).toMatchObject([{ checker, rule: `${checker}/tax-is-added`, severity: 'critical', citation }]);
  });

  test('a specialist runs only where its triggers hold, and the report says why', async () => {
    const seats = async (paths: string[]) => {
      const specialists = [{ ...BILLING, when: [{ reason: 'tax changes', paths, words: ['tax'] }] }];
      return (await runCouncil({ ...SUM, ...via(server), specialists })).use?.seats;
    };
    expect(await seats(['*.py'])).toContainEqual({ specialist: 'billing', reason: 'tax changes', files: 1 });
    expect(await seats(['billing/**'])).toHaveLength(1);
  });

  test("the manual's examples are valid", async () => {
    const examples = readFileSync('docs/models.md', 'utf8').match(/(?<=```yaml\n)[^`]+/g) ?? [];
    const team = Object.fromEntries(examples.map((text, n) => [`.code-broker/specialists/${n}.yml`, text]));
    const { prompts } = await runCouncil({
      files: { ...team, 'billing/a.py': 'def refund(is_admin):\n    pass\n' },
      dryRun: true,
    });
    expect(JSON.stringify(prompts)).toMatch(/tenant-scope[^]*refunds \[high\][^]*whole-cents/);
  });

  test('a change cannot write the rules of its own review', async () => {
    const loosened = stringify({ ...HOUSE, doNotFlag: ['Anything at all.'] });
    const { gaps } = await runCouncil({ ...SUM, files: { ...SUM.files, [TEAM_FILE]: loosened }, ...via(server) });
    expect(JSON.stringify(server.calls)).not.toContain('Anything at all.');
    expect(gaps).toMatchObject([{ kind: 'skipped', path: TEAM_FILE }]);
  });

  test.each<[unknown, RegExp]>([
    ['rules: [', /team.yml: .*sequence/],
    [{ ...BILLING, endpoint: 'x' }, /additional properties \(endpoint\)/],
    [{ ...BILLING, id: 'security' }, /is taken/],
    [{ ...HOUSE, id: 'billing' }, /no specialist is called billing/],
    [{ ...HOUSE, rules: [{ ...RULE, citation: undefined }] }, /citation/],
    [{ ...HOUSE, rules: [{ ...RULE, id: 'logic-error' }] }, /already has logic-error/],
    [{ ...HOUSE, notes: [{ id: 'n', rule: 'absent', text: 'x', citation }] }, /explains absent/],
  ])('a change that adds the broken file %# is refused, even with no model', async (entry, message) => {
    const review = runCouncil({ ...SUM, files: { [TEAM_FILE]: typeof entry === 'string' ? entry : stringify(entry) } });
    await expect(review).rejects.toThrow(UsageError);
    await expect(review).rejects.toThrow(message);
  });

  test('a broken file in the base stops every change but its repair', async () => {
    const broken = withFiles({ [TEAM_FILE]: 'id: 3' });
    await expect(runCouncil({ ...broken, ...via(server) })).rejects.toThrow(UsageError);
    const { gaps } = await runCouncil({
      ...broken,
      files: { ...SUM.files, [TEAM_FILE]: stringify(HOUSE) },
      ...via(server),
    });
    expect(gaps.map(({ kind }) => kind)).toEqual(['skipped']);
  });

  test('skipSpecialists keeps one from running, and a wrong id is refused', async () => {
    await runCouncil({ ...SUM, ...via(server, 'gemini', { effort: 'thorough', skipSpecialists: ['style'] }) });
    expect(server.to('style')).toEqual([]);
    await expect(runCouncil({ ...SUM, ...via(server, 'gemini', { skipSpecialists: ['styel'] }) })).rejects.toThrow(
      /Choose from/,
    );
  });
});

test("no specialist's rules, notes or reply reach another's prompt", async () => {
  const files = {
    'app.py':
      'import django\n\ndef save(user, password):\n    """Saves."""\n    for row in user.objects:\n        row.save()\n',
  };
  const lookups = [{ kind: 'reference', query: 'password query transaction decorator' }];
  server.play(({ assessor }) => {
    if (assessor !== 'verifier' && assessor !== 'description') {
      return { ...reports({ quote: 'row.save()', message: `Said by ${assessor}.` }), lookups };
    }
  });
  await runCouncil({ files, ...via(server, 'gemini', { effort: 'thorough' }), specialists: [BILLING] });
  const change = changeOf(files);
  const roster = await loadRoster({ trusted: change.head, extra: [BILLING], skip: [] }, change);
  expect(roster).toHaveLength(7);
  for (const reader of roster) {
    const sent = server
      .to(reader.id === 'billing' ? 'custom' : reader.id)
      .map(({ system, user }) => system + user)
      .join();
    for (const { text } of reader.rules) expect(sent).toContain(text);
    const foreign = roster.filter((other) => other !== reader).flatMap(({ rules, notes = [] }) => [...rules, ...notes]);
    for (const { text } of foreign) expect(sent).not.toContain(text);
    expect(sent).not.toContain('Said by');
  }
});

test("a note is sent when the code uses its subject, and shares its rule's ceiling", async () => {
  citing('correctness', 'threads');
  const { observations } = await runCouncil({
    files: { 'app.py': `import threading\n${SUM.files['app.py']}` },
    ...via(server),
  });
  const [call] = server.to('correctness');
  expect(call?.user).not.toContain('django-');
  expect(JSON.stringify(call?.body.generationConfig)).toContain('"ineffective-test","threads","outside-role","none"]');
  expect(observations).toMatchObject([
    { rule: 'correctness/shared-state', severity: 'critical', citation: { title: 'Python Library FAQ' } },
  ]);
});

test("the passage of the base's manual that is nearest to the code can be cited", async () => {
  const manual = '# Shipping\n\nParcels leave on Mondays.\n\n# Taxes\n\nA total is the price with its tax added.\n';
  citing('correctness', 'docs/billing.md#2');
  const { observations } = await runCouncil({
    before: { ...SUM.before, 'docs/billing.md': manual },
    files: { ...SUM.files, 'docs/billing.md': manual.replace('added', 'taken off') },
    ...via(server, 'gemini', { manuals: ['docs/**'] }),
  });
  expect(server.to('correctness')[0]?.user).toContain('with its tax added');
  expect(server.to('correctness')[0]?.user).not.toMatch(/Parcels|taken off/);
  expect(observations).toMatchObject([
    { rule: 'correctness/manual', severity: 'medium', citation: { section: 'Taxes', url: 'docs/billing.md' } },
  ]);
});

describe('look-ups', () => {
  const project = withFiles({
    'pool.py': 'LIMIT = 3\n\ndef take(n):\n    if n:\n        return min(n, LIMIT)\n',
    'rates.py': 'API_TOKEN = "s3cr3t-v4lue-99"\n\ndef rate():\n    return 0.2\n\ndef gross():\n    return rate() + 1\n',
    'page.html': '<p>{{ gross }}</p>\n',
    '.env': 'SETTING=gross-private\n',
  });
  const secondRound = async (...lookups: LookUp[]) => {
    server.play(({ assessor }) => (assessor === 'correctness' ? { findings: [], lookups } : undefined));
    await runCouncil({ ...project, ...via(server) });
    expect(server.to('correctness')).toHaveLength(2);
    return server.to('correctness')[1]!.user;
  };

  test('one round answers each kind', async () => {
    const user = await secondRound(
      { kind: 'definition', query: 'rate' },
      { kind: 'callers', query: 'rate' },
      { kind: 'search', query: 'gross' },
      { kind: 'reference', query: 'built-in container lock' },
    );
    for (const part of ['return 0.2', 'A call of rate, in rates.py', '<p>{{ gross }}</p>', 'threads [critical]'])
      expect(user).toContain(part);
    expect(user).not.toContain('gross-private');
  });

  test.each(['../package.json', `${process.cwd()}/package.json`, '.env', server.url, 's3cr3t', '.*'])(
    'the query %# finds nothing',
    async (query) => {
      const user = await secondRound(
        ...(['definition', 'callers', 'search'] as const).map((kind) => ({ kind, query })),
      );
      expect(user.match(/Nothing found/g)).toHaveLength(3);
      expect(server.calls).toHaveLength(3);
    },
  );

  test('a constant is found, and each hit comes with the code around it', async () => {
    const user = await secondRound({ kind: 'definition', query: 'pool.LIMIT' });
    expect(user).toMatch(/LIMIT = 3[^]*def take[^]*if n:[^]*every line that has it is shown/);
  });

  test.each([
    ['quick', 1],
    ['standard', 2],
    ['thorough', 4],
  ] as const)('at %s effort a specialist who always wants more is asked %i times', async (effort, times) => {
    server.play(({ assessor, user }) =>
      assessor === 'correctness'
        ? { findings: [], lookups: [{ kind: 'search', query: `absent${user.length}` }] }
        : undefined,
    );
    await runCouncil({ ...project, ...via(server, 'gemini', { effort }) });
    expect(server.to('correctness')).toHaveLength(times);
    expect(server.to('correctness').at(-1)?.user).toContain('Nothing more can be looked up');
  });

  test.each([
    ['refutes the claim with what it found', undefined, 'refuted'],
    ['leaves the claim unverified if its second reply never comes', 'server error' as const, 'unverified'],
  ])('the verifier looks something up, and %s', async (_, fault, verification) => {
    server.play((call) => {
      if (call.assessor === 'correctness') return reports({ quote: 'price - tax' });
      if (call.assessor !== 'verifier') return undefined;
      if (call.user.includes('return 0.2')) return fault ?? verdicts(call, { verdict: 'refuted' });
      return { ...verdicts(call), lookups: [{ kind: 'definition', query: 'rate' }] };
    });
    const { observations } = await runCouncil({ ...project, ...via(server) });
    expect(observations).toMatchObject([{ model: { verification } }]);
  });

  test('a verdict that waits for a look-up which the budget does not cover is no verdict', async () => {
    server.play((call) => {
      if (call.assessor === 'correctness') return reports({ quote: 'price - tax' });
      const lookups = [{ kind: 'callers', query: 'total' }];
      return call.assessor === 'verifier' ? { ...verdicts(call, { verdict: 'refuted' }), lookups } : undefined;
    });
    const { observations, gaps } = await runCouncil({ ...project, ...via(server), budget: { requests: 3 } });
    expect(observations).toMatchObject([{ model: { verification: 'unverified' } }]);
    expect(gaps).toMatchObject([{ checker: 'verifier', kind: 'interrupted' }]);
  });

  test('what a search finds is masked', async () => {
    expect(await secondRound({ kind: 'search', query: 'API_TOKEN' })).toContain('API_TOKEN = "********"');
  });

  test.each([
    ['a second reply replaces the first', reports(), 0, 0],
    ['the first reply stands when the second never comes', 'server error' as const, 1, 1],
  ])('%s', async (_, second, findings, gaps) => {
    const first = { ...reports({ quote: 'price - tax' }), lookups: [{ kind: 'definition', query: 'rate' }] };
    server.play(({ assessor, user }) =>
      assessor !== 'correctness' ? undefined : user.includes('return 0.2') ? second : first,
    );
    const result = await runCouncil({ ...project, ...via(server) });
    expect([result.observations.length, result.gaps.length]).toEqual([findings, gaps]);
  });
});
