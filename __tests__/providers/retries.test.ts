import { afterAll, describe, expect, test } from '@jest/globals';
import { SharedBackoff } from '../../src/providers/backoff.js';
import { ANSWER, clientOf, question } from '../support/ask.js';
import { via } from '../support/council.js';
import { FORMATS, startModelServer } from '../support/model-server.js';

const server = await startModelServer();
afterAll(() => server.close());
const EIGHT = Array.from({ length: 8 }, (_, n) => question(`Question ${n}.`));

describe.each(FORMATS)('%s', (format) => {
  test('an overload is waited out, and what it turned away uses no tokens', async () => {
    server.play(({ attempt }) => (attempt <= 6 ? 'unavailable' : ANSWER));
    const client = clientOf(via(server, format), { tokens: 1000 });
    expect(await client.ask(question('word '.repeat(200)))).toEqual(ANSWER);
    expect(client.ledger.totals().requests).toBe(7);
  });

  test('an overload that lasts is named, and leaves requests for other questions', async () => {
    server.play(({ user }) => (user === 'Other.' ? ANSWER : 'unavailable'));
    const { ask } = clientOf(via(server, format), { requests: 8 });
    expect(await ask(question())).toMatchObject({
      message: expect.stringMatching(/^No usable reply\. HTTP (503|529|429).*Raise budget\.requests/),
    });
    expect(server.calls).toHaveLength(5);
    expect(await ask(question('Other.'))).toEqual(ANSWER);
  });
});

test('the time budget ends the wait for an overloaded service', async () => {
  server.play(() => 'unavailable');
  const answer = await clientOf(via(server), { seconds: 1 }, 3_600_000).ask(question());
  expect(answer).toMatchObject({ message: expect.stringMatching(/overloaded.*Raise budget\.seconds/) });
});

test('questions that wait take turns, further and further apart', () => {
  const backoff = new SharedBackoff(1000);
  const turns = Array.from({ length: 20 }, () => backoff.book());
  expect(turns[0]).toBeLessThanOrEqual(2001);
  // Half of the default requests outlast most of the default time.
  expect(turns.at(-1)).toBeGreaterThan(500_000);
  expect(turns.at(-1)).toBeLessThan(1_030_000);
});

test.each([
  ['a reply', ANSWER, ANSWER],
  ['a rejected key', 'wrong key' as const, { why: 'rejected' }],
])('%s to one question ends the wait of the others', async (_, reply, outcome) => {
  const client = clientOf(via(server), { concurrency: 9, seconds: 86_400 }, 3_600_000);
  server.play(({ attempt, user }) => (attempt === 1 && user !== 'Late.' ? 'unavailable' : reply));
  const waiting = Promise.all(EIGHT.map(client.ask));
  while (client['backoff'].retries < EIGHT.length) await new Promise((resolve) => setTimeout(resolve, 5));
  await client.ask(question('Late.'));
  expect(await waiting).toMatchObject(EIGHT.map(() => outcome));
});

test('of three requests, two go to opening questions and their retries, and one to a closing question', async () => {
  for (const first of [ANSWER, 'unavailable', 'cut JSON'] as const) {
    server.play(({ user }) => (user === 'Closing.' ? ANSWER : first));
    const { ask } = clientOf(via(server), { requests: 3 });
    await Promise.all(EIGHT.map(ask));
    expect(server.calls).toHaveLength(2);
    expect(await ask(question('Closing.', { closing: true }))).toEqual(ANSWER);
    expect(await ask(question('Closing.', { closing: true }))).toMatchObject({ why: 'budget' });
    expect(server.calls).toHaveLength(3);
  }
});
