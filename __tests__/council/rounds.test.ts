import { afterAll, expect, test } from '@jest/globals';
import { reports, startModelServer } from '../support/model-server.js';
import { reviewChange } from '../support/repo.js';

const server = await startModelServer();
afterAll(() => server.close());

const ROUNDS = [
  ['architecture', 'correctness', 'description', 'documentation', 'performance', 'security', 'style'],
  ['verifier'],
  ['recommender', 'reproduction'],
];

test('five files that seat all six specialists take three rounds of requests', async () => {
  const view = (name: string) =>
    `def ${name}(is_admin):\n    """Lists."""\n    for row in is_admin.rows:\n        os.remove(row.${name})\n`;
  const module = (name: string) =>
    `import os\n\n\n${[...'abcdefg'].map((each) => view(`${name}_${each}`)).join('\n\n')}`;
  const files = Object.fromEntries(
    ['carts', 'fees', 'items', 'orders', 'users'].map((name) => [`${name}.py`, module(name)]),
  );
  const found = reports({ quote: 'os.remove(row.carts_a)' }, { quote: 'os.remove(row.users_g)' });

  // Nothing is answered until its whole round is in flight, so a request that waited for another would never be sent.
  const rounds: string[][] = [];
  const held = new Map<string, () => void>();
  server.play(async ({ assessor }) => {
    await new Promise<void>((release) => {
      if (held.set(assessor, release).size < (ROUNDS[rounds.length]?.length ?? 0)) return;
      rounds.push([...held.keys()].sort());
      for (const each of held.values()) each();
      held.clear();
    });
    return assessor === 'correctness' ? found : undefined;
  });

  const report = await reviewChange({ 'carts.py': 'import os\n' }, files, {
    effort: 'thorough',
    baseUrl: server.url,
    apiKey: 'dummy-key',
  });
  expect(rounds).toEqual(ROUNDS);
  expect(report.model?.requests).toBe(ROUNDS.flat().length);
});
