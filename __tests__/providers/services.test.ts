import { afterAll, afterEach, beforeEach, describe, expect, jest, test } from '@jest/globals';
import { gaxios } from 'google-auth-library';
import { authorizeWith } from '../../src/providers/google-credentials.js';
import { vertexCompleter, vertexUrl } from '../../src/providers/vertex.js';
import { ANSWER, choose, type Choosing, clientOf, question } from '../support/ask.js';
import { via } from '../support/council.js';
import { FORMATS, startModelServer } from '../support/model-server.js';
import { completion, faultResponse } from '../support/wire-formats.js';

const server = await startModelServer();
afterAll(() => server.close());
beforeEach(() => server.play(() => ANSWER));
afterEach(() => void jest.restoreAllMocks());
const paths = () => server.calls.map(({ path }) => path);

describe.each(FORMATS)('%s', (format) => {
  const ask = () => clientOf(via(server, format)).ask(question());

  test('bounds are not sent, and a reply that breaks one is still refused', async () => {
    server.play(() => ({ ...ANSWER, words: ['too long'] }));
    expect(await ask()).toMatchObject({ message: expect.stringMatching(/more than 5 characters/) });
    const sent = JSON.stringify(server.calls[0]?.body);
    expect(sent).toContain('"words":{"type":"array","items":{"type":"string"}},"maximum":{"type":"integer"}');
  });

  test.each(['```json\n%\n```', '\n```\r\n%\r\n```\n', '```JSON %```'])(
    'a reply in the fence %j is read',
    async (fence) => {
      const reply = { ...ANSWER, words: ['```'] };
      server.play(() => completion(format, fence.replace('%', JSON.stringify(reply))));
      expect(await ask()).toEqual(reply);
    },
  );

  test('a fenced example in a reply of prose is not taken for the answer', async () => {
    server.play(() => completion(format, `I cannot. It would look like\n\`\`\`\n${JSON.stringify(ANSWER)}\n\`\`\``));
    expect(await ask()).toMatchObject({ message: expect.stringMatching(/not JSON/) });
  });

  test.each([
    ['wrong key', 'rejected', /rejected the API key/],
    ['unknown model', 'rejected', /does not know the model/],
    ['no quota', 'outage', /is spent/],
    ['overflow', 'too-large', /HTTP 200 with an error/],
  ] as const)('"%s" means the same with status 200', async (fault, why, message) => {
    server.play(() => ({ ...faultResponse(format, fault), status: 200 }));
    expect(await ask()).toMatchObject({ why, message: expect.stringMatching(message) });
    expect(server.calls).toHaveLength(1);
  });

  test('an error that speaks of a timeout keeps its words', async () => {
    server.play(() => ({ status: 504, body: { error: { message: 'The upstream timed out.' } } }));
    expect(await ask()).toMatchObject({ message: 'No usable reply in 3 tries. HTTP 504: The upstream timed out.' });
  });
});

test.each([
  { error: 'No capacity.' },
  { object: 'error', message: 'No capacity.', code: 500 },
  { choices: [{ finish_reason: 'error', error: { code: 502, message: 'No capacity.' } }] },
])("a gateway's error %j is reported", async (body) => {
  server.play(() => ({ status: 200, body }));
  expect(await clientOf(via(server, 'openai')).ask(question())).toMatchObject({
    message: 'No usable reply in 3 tries. HTTP 200 with an error: No capacity.',
  });
});

describe("Gemini's API versions", () => {
  const gemini = (model: string) => clientOf(via(server, 'gemini', { model }));

  test.each([
    ['v1beta', ['v1beta', 'v1beta']],
    ['v1', ['v1beta', 'v1', 'v1']],
  ])('an alias that only %s knows works, and the version is remembered', async (version, asked) => {
    server.play(({ path }) => (path.startsWith(`/${version}/`) ? ANSWER : 'unknown model'));
    const { ask } = gemini('gemini-flash-latest');
    expect([await ask(question()), await ask(question())]).toEqual([ANSWER, ANSWER]);
    expect(paths().map((path) => path.split('/')[1])).toEqual(asked);
  });

  test('an alias that neither knows is a wrong model', async () => {
    server.play(() => 'unknown model');
    expect(await gemini('gemini-flush-latest').ask(question())).toMatchObject({ why: 'rejected' });
    expect(server.calls).toHaveLength(2);
  });
});

test('Azure OpenAI works at its v1 address', async () => {
  const settings = { provider: 'openai', model: 'my-deployment' } as const;
  const options = { settings, baseUrl: `${server.url}/openai/v1/`, env: { OPENAI_API_KEY: 'dummy0123' } };
  expect(await clientOf(options).ask(question())).toEqual(ANSWER);
  expect(server.calls).toMatchObject([
    {
      path: '/openai/v1/chat/completions',
      headers: { authorization: 'Bearer dummy0123' },
      body: { model: 'my-deployment' },
    },
  ]);
});

describe('Anthropic', () => {
  const cached = { cache_control: { type: 'ephemeral' } };
  const block = (text: string, more = {}) => ({ type: 'text', text, ...more });

  test.each([
    [undefined, [block('Code. Role.\n')]],
    [6, [block('Code. ', cached), block('Role.\n')]],
    [11, [block('Code. Role.', cached)]],
  ])('caches the first %s characters', async (shared, content) => {
    await clientOf(via(server, 'anthropic')).ask(question('Code. Role.\n', { shared }));
    expect(server.calls[0]?.body.messages).toEqual([{ role: 'user', content }]);
  });

  test.each(['', '/v1/'])(
    'at "%s" gets its own key alone, and no variable redirects it or makes it print',
    async (path) => {
      const ambient = {
        ANTHROPIC_BASE_URL: `${server.url}/elsewhere`,
        ANTHROPIC_AUTH_TOKEN: 'other',
        ANTHROPIC_LOG: 'debug',
      };
      jest.replaceProperty(process, 'env', { ...process.env, ...ambient });
      const debug = jest.spyOn(console, 'debug');
      const env = { ANTHROPIC_API_KEY: 'dummy-key', GEMINI_API_KEY: 'other', OPENAI_API_KEY: 'other' };
      await clientOf({ settings: { provider: 'anthropic' }, baseUrl: server.url + path, env }).ask(question());
      expect(server.calls).toMatchObject([{ path: '/v1/messages', body: { model: 'claude-sonnet-5-6' } }]);
      expect(JSON.stringify(server.calls[0]?.headers)).toContain('dummy-key');
      expect(JSON.stringify(server.calls)).not.toContain('other');
      expect(debug).not.toHaveBeenCalled();
    },
  );
});

// No test here may complete a request with a project and no address: that would search this machine for credentials.
describe('Vertex AI', () => {
  const settings = { provider: 'vertex' } as const;
  const MODEL = 'publishers/google/models/gemini-3.8-flash:generateContent';

  test.each<[Choosing, string, string | undefined]>([
    [{ env: { GOOGLE_API_KEY: 'dummy-key' } }, `/v1beta1/${MODEL}`, 'dummy-key'],
    [{ env: { GEMINI_API_KEY: 'dummy-key' } }, `/v1beta1/${MODEL}`, undefined],
    [{ apiKey: 'dummy-key', env: { GOOGLE_CLOUD_PROJECT: 'p' } }, `/v1beta1/${MODEL}`, 'dummy-key'],
    [{ env: { GOOGLE_CLOUD_PROJECT: 'p' } }, `/v1beta1/projects/p/locations/global/${MODEL}`, undefined],
  ])('with %j, a base-url gets no cloud token', async (options, path, key) => {
    expect(await clientOf({ settings, baseUrl: server.url, ...options }).ask(question())).toEqual(ANSWER);
    const { authorization, 'x-goog-api-key': sent } = server.calls[0]?.headers ?? {};
    expect([paths(), authorization, sent]).toEqual([[path], undefined, key]);
  });

  test('is absent until the environment names a project, and is never chosen by itself', () => {
    expect(choose({ settings })).toMatchObject({
      absent: { kind: 'interrupted', reason: expect.stringContaining('GOOGLE_CLOUD_PROJECT') },
    });
    const env = { GOOGLE_CLOUD_PROJECT: 'p', GOOGLE_API_KEY: 'dummy', ANTHROPIC_API_KEY: 'dummy' };
    expect(choose({ env })).toMatchObject({ absent: { kind: 'skipped' } });
    expect(choose({ settings, env })).toMatchObject({ provider: { name: 'vertex' } });
  });

  test('each kind of location has its host', () => {
    expect(['global', 'eu', 'europe-west4'].map((location) => new URL(vertexUrl(location)).host)).toEqual([
      'aiplatform.googleapis.com',
      'aiplatform.eu.rep.googleapis.com',
      'europe-west4-aiplatform.googleapis.com',
    ]);
  });

  const signedIn = (getRequestHeaders: () => Promise<Headers>) => {
    const access = { project: { id: 'p', location: 'eu' }, baseUrl: server.url };
    const complete = vertexCompleter('m', { ...access, authorize: authorizeWith({ getRequestHeaders }) });
    return clientOf({ provider: { name: 'vertex', model: 'm', complete } }).ask(question());
  };

  test('a token is sent in place of a key, and an error that repeats it does not show it', async () => {
    server.play(() => ({ status: 401, body: { error: { message: 'Expired: dummy-token' } } }));
    const answer = await signedIn(async () => new Headers({ authorization: 'Bearer dummy-token' }));
    expect(answer).toMatchObject({ why: 'rejected', message: expect.stringMatching(/Expired: \*\*\*$/) });
    expect(server.calls[0]?.headers.authorization).toBe('Bearer dummy-token');
    expect(server.calls[0]?.headers).not.toHaveProperty('x-goog-api-key');
  });

  test.each([
    [new Error('Could not load the default credentials. Browse to the docs.'), 'outage', /gcloud auth/],
    [
      new Error('Unable to read the credential file: The file at {"key": "dummy"} does not exist'),
      'rejected',
      /path of a file/,
    ],
    [new gaxios.GaxiosError('socket hang up', {} as never), 'outage', /3 tries.*socket hang up/],
  ])('"%s" is explained, and quotes no credentials', async (error, why, message) => {
    const answer = await signedIn(() => Promise.reject(error));
    expect(answer).toMatchObject({ why, message: expect.stringMatching(message) });
    expect([(answer as Error).message.includes('dummy'), server.calls]).toEqual([false, []]);
  });
});
