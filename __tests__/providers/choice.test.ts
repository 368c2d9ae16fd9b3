import { afterAll, afterEach, beforeEach, expect, jest, test } from '@jest/globals';
import { UsageError } from '../../src/support/errors.js';
import type { Provider } from '../../src/domain/provider.js';
import { ProviderError } from '../../src/providers/provider-error.js';
import { choose } from '../support/ask.js';
import { runCouncil, type CouncilRun, SUM, via } from '../support/council.js';
import { agreeable, FORMATS, startModelServer } from '../support/model-server.js';

const server = await startModelServer();
const elsewhere = await startModelServer();
afterAll(() => Promise.all([server.close(), elsewhere.close()]));
beforeEach(() => server.play());
const AMBIENT = {
  GEMINI_API_KEY: 'ambient-key',
  GOOGLE_API_KEY: 'ambient-key',
  GOOGLE_GENAI_USE_VERTEXAI: 'true',
  GOOGLE_GENAI_USE_ENTERPRISE: 'true',
  GOOGLE_GENAI_API_VERSION: 'v9',
  GOOGLE_GEMINI_BASE_URL: elsewhere.url,
  GOOGLE_VERTEX_BASE_URL: elsewhere.url,
};
afterEach(() => Object.keys(AMBIENT).forEach((name) => Reflect.deleteProperty(process.env, name)));

test.each<[string, Partial<CouncilRun>, string, RegExp]>([
  ['no key', {}, 'skipped', /No model ran.*GEMINI_API_KEY/],
  ["only OpenAI's key", { env: { OPENAI_API_KEY: 'dummy' } }, 'skipped', /No model ran/],
  ['provider none', { apiKey: 'dummy', settings: { provider: 'none' } }, 'skipped', /provider is none/],
  [
    "a fork's empty key",
    { apiKey: '', env: { GEMINI_API_KEY: ' ' }, settings: { provider: 'gemini' } },
    'interrupted',
    /empty/,
  ],
  ['a key that was copied with a curly quote', { apiKey: '“dummy”' }, 'failed', /Copy it again/],
  ['a key on two lines', { apiKey: 'dum\nmy' }, 'failed', /line break/],
])('with %s nothing is sent, and the gap says so', async (_, options, kind, reason) => {
  const { gaps, use, description } = await runCouncil({ ...SUM, baseUrl: server.url, ...options });
  expect(gaps).toEqual([{ checker: 'model', kind, reason: expect.stringMatching(reason) }]);
  expect([use, description, server.calls]).toEqual([undefined, undefined, []]);
});

test("auto with a key asks Gemini's default model, in the part of JSON Schema that it supports", async () => {
  await runCouncil({ ...SUM, baseUrl: server.url, env: { GEMINI_API_KEY: 'dummy-key\n' } });
  const [call] = server.to('correctness');
  expect(call?.path).toBe('/v1beta/models/gemini-flash-latest:generateContent');
  expect(call?.headers['x-goog-api-key']).toBe('dummy-key');
  expect(Object.keys(call?.body.generationConfig).sort()).toEqual(['responseJsonSchema', 'responseMimeType']);
  expect(JSON.stringify(call?.body.generationConfig)).not.toMatch(/maxItems|maxLength|minLength|\$schema/);
});

test('no GOOGLE_ variable redirects Gemini, or makes its SDK print', async () => {
  const warn = jest.spyOn(console, 'warn');
  Object.assign(process.env, AMBIENT);
  await runCouncil({ ...SUM, ...via(server), env: process.env });
  expect(server.calls[0]).toMatchObject({
    path: '/v1/models/scripted:generateContent',
    headers: { 'x-goog-api-key': 'dummy-key' },
  });
  expect([elsewhere.calls, warn.mock.calls]).toEqual([[], []]);
});

test("a service that wants a key when a fork's run has none is a gap that does not fail the job", async () => {
  server.play(() => 'wrong key');
  const { gaps } = await runCouncil({
    ...SUM,
    ...via(server, 'openai', { effort: 'thorough' }),
    apiKey: '',
    budget: { concurrency: 1 },
  });
  expect(server.calls).toHaveLength(1);
  expect(gaps.map(({ kind }) => kind)).toEqual(['interrupted', 'interrupted', 'interrupted']);
  expect(gaps[0]?.reason).toMatch(/needs a key, and none is set/);
});

test.each(['', '/v1', '/v1/'])('a local server at "%s" needs no key, and never gets the Gemini key', async (path) => {
  const { settings } = via(server, 'openai');
  await runCouncil({ ...SUM, settings, baseUrl: server.url + path, env: { GEMINI_API_KEY: 'dummy-gemini' } });
  expect(server.calls[0]?.path).toBe('/v1/chat/completions');
  expect(server.calls[0]?.body.response_format.json_schema.strict).toBe(true);
  expect(JSON.stringify(server.calls)).not.toMatch(/dummy-gemini|"authorization":/);
});

test.each(FORMATS)("beside a key, a password in %s's address is not sent", async (format) => {
  const baseUrl = server.url.replace('//', '//me:dummy-password@');
  const { gaps } = await runCouncil({ ...SUM, ...via(server, format), baseUrl });
  expect(gaps).toEqual([]);
  expect(JSON.stringify(server.calls)).not.toMatch(/dummy-password|Basic /);
});

test.each<[object, object, RegExp]>([
  [{ provider: 'openai', model: 'm' }, { apiKey: 'AIzaDummy' }, /key for gemini/],
  [{ provider: 'openai', model: 'm' }, { apiKey: 'dummy', env: { GEMINI_API_KEY: 'dummy' } }, /key for gemini/],
  [{}, { apiKey: 'sk-dummy' }, /key for openai/],
  [{}, { apiKey: 'sk-ant-dummy' }, /key for anthropic/],
  [{ provider: 'openai', model: 'm' }, { apiKey: 'sk-ant-dummy' }, /key for anthropic/],
  [{ provider: 'anthropic' }, { apiKey: 'AIzaDummy' }, /key for gemini/],
  [{ provider: 'anthropic' }, { apiKey: 'sk-proj-dummy' }, /key for openai/],
  [{ provider: 'anthropic' }, { apiKey: 'dummy' }, /does not look like a key for anthropic/],
  [{ provider: 'vertex' }, { apiKey: 'sk-ant-dummy' }, /key for anthropic/],
  [{ provider: 'vertex', model: 'projects/other/locations/eu/endpoints/1' }, { apiKey: 'AIzaDummy' }, /not a Gemini/],
  [
    { provider: 'vertex' },
    { env: { GOOGLE_CLOUD_PROJECT: 'p', GOOGLE_CLOUD_LOCATION: 'a.example/' } },
    /not a location/,
  ],
  [{ provider: 'vertex' }, { env: { GOOGLE_CLOUD_PROJECT: 'My Project' } }, /not a project's id/],
  [{ provider: 'openai' }, { baseUrl: server.url }, /no default model/],
  [{ model: '../files' }, { apiKey: 'dummy', baseUrl: server.url }, /not a Gemini model id/],
  [{}, { apiKey: 'dummy', baseUrl: 'localhost:8080' }, /base-url is not a web address/],
  [
    { provider: 'openai', model: 'm' },
    { baseUrl: server.url.replace('//', '//me:dummy@') },
    /^base-url holds a password[^@]*$/,
  ],
])('%j with %j is refused before any request', (settings, options, message) => {
  expect(() => choose({ ...options, settings })).toThrow(UsageError);
  expect(() => choose({ ...options, settings })).toThrow(message);
});

const own = (complete: Provider['complete']): Provider => ({ name: 'own', model: 'm', complete });

test("a library user's provider gets the same validation and accounting", async () => {
  const provider = own(async (request) => ({
    text: JSON.stringify(request.assessor === 'style' ? {} : agreeable(request)),
  }));
  const { gaps, use } = await runCouncil({ ...SUM, provider, settings: { effort: 'thorough' } });
  expect(gaps.map(({ checker }) => checker)).toEqual(['style']);
  expect(use).toMatchObject({ provider: 'own', versions: ['m'], requests: 5 });
});

test.each<[string, Provider['complete'], string]>([
  ['ignores its signal', () => new Promise(() => undefined), 'interrupted'],
  ['has a bug', () => (undefined as any).reply, 'interrupted'],
  ['is rejected', () => Promise.reject(new ProviderError('rejected', 'No such model.')), 'failed'],
])('a provider that %s leaves a gap', async (_, complete, kind) => {
  const { gaps } = await runCouncil({ ...SUM, provider: own(complete), budget: { timeout: 0.01 } });
  expect(gaps[0]?.kind).toBe(kind);
});

test('a server that is not running is named, though Node gives that error no message', async () => {
  const refused = new AggregateError([new Error('connect ECONNREFUSED ::1:8080')]);
  const { gaps } = await runCouncil({ ...SUM, provider: own(() => Promise.reject(refused)) });
  expect(gaps[0]?.reason).toBe('No usable reply in 3 tries. connect ECONNREFUSED ::1:8080');
});
