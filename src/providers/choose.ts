import type { CouncilSettings } from '../domain/council.js';
import { UsageError } from '../support/errors.js';
import type { Gap } from '../domain/observation.js';
import type { Provider } from '../domain/provider.js';

export interface ProviderOptions {
  settings: CouncilSettings;
  /** A library user's own. It takes the place of the one that the settings name. */
  provider?: Provider;
  baseUrl?: string;
  apiKey?: string;
  env: NodeJS.ProcessEnv;
}

type Choice = { provider: Provider; key?: string } | { absent: Gap };

const DEFAULT_GEMINI_MODEL = 'gemini-flash-latest';
const SERVICES = {
  gemini: { variable: 'GEMINI_API_KEY', keyShape: /^(AIza|AQ\.)/ },
  openai: { variable: 'OPENAI_API_KEY', keyShape: /^sk-/ },
};
type Service = keyof typeof SERVICES;

export function chooseProvider(options: ProviderOptions): Choice {
  const { provider: named, model } = options.settings;
  if (options.provider) return { provider: options.provider };
  if (named === 'none') return absent('skipped', 'provider is none. Set it to gemini or openai to turn one on.');

  if (named === 'anthropic' || named === 'vertex') throw new UsageError(`The ${named} provider is not available.`);

  const baseUrl = checkedUrl(options.baseUrl);
  const service = named === 'auto' ? 'gemini' : named;
  const key = keyFor(service, options);
  if (key && /[^ -~]/.test(key)) {
    return absent('failed', 'the API key holds a line break or a character that no key has. Copy it again.');
  }
  // Its 401 would otherwise be taken for that of a fork's run, which does not fail.
  if (!key && service === 'openai' && baseUrl && new URL(baseUrl).password)
    throw new UsageError('base-url holds a password, which is not sent. Give the key as api-key.');
  // A server of the team's own may need no key.
  if (service === 'openai' && (key || baseUrl)) {
    if (!model) throw new UsageError('The openai provider has no default model. Name one with model.');
    const load = async (): Promise<Provider['complete']> =>
      (await import('./openai.js')).openaiCompleter(model, key, baseUrl);
    return { provider: onDemand(service, model, load), key };
  }
  if (key) {
    const id = checkedGeminiModel(model);
    const load = async (): Promise<Provider['complete']> =>
      (await import('./gemini.js')).geminiCompleter(id, key, baseUrl);
    return { provider: onDemand(service, id, load), key };
  }
  if (named === 'auto') {
    return absent('skipped', 'no key is set. Set GEMINI_API_KEY, or choose the openai provider, to turn one on.');
  }
  // A fork's pull request has no secrets. It must not fail for that, and must not look reviewed.
  return absent('interrupted', `provider is ${named}, but ${SERVICES[service].variable} and api-key are empty.`);
}

/** The clients are large, and a review whose replies are all cached needs none. */
function onDemand(name: Service, model: string, load: () => Promise<Provider['complete']>): Provider {
  let loaded: ReturnType<typeof load> | undefined;
  return { name, model, complete: async (request) => (await (loaded ??= load()))(request) };
}

function absent(kind: Gap['kind'], why: string): Choice {
  return { absent: { checker: 'model', kind, reason: `No model ran: ${why}` } };
}

/** `api-key` serves both providers while a file in the repository can choose between them, so it is checked. */
function keyFor(service: Service, { apiKey, baseUrl, env }: ProviderOptions): string | undefined {
  const own = env[SERVICES[service].variable]?.trim() || undefined;
  const given = apiKey?.trim();
  if (!given || given === own) return own;
  const other = service === 'gemini' ? 'openai' : 'gemini';
  const { variable, keyShape } = SERVICES[other];
  // Whoever gives both a key and an address means that key for that address.
  if (!baseUrl && (keyShape.test(given) || given === env[variable]?.trim())) {
    throw new UsageError(
      `api-key is a key for ${other}, and will not be sent to ${service}. Set provider to ${other}.`,
    );
  }
  return given;
}

function checkedUrl(url?: string): string | undefined {
  if (!url) return undefined;
  if (!/^https?:\/\//i.test(url) || !URL.canParse(url)) {
    throw new UsageError('base-url is not a web address. Give one such as http://localhost:8080/v1.');
  }
  return url;
}

/** The id becomes part of the request's path. */
function checkedGeminiModel(model?: string): string {
  if (!model) return DEFAULT_GEMINI_MODEL;
  if (/^(\w+\/)?\w+([.-]\w+)*$/.test(model)) return model;
  throw new UsageError(`${JSON.stringify(model)} is not a Gemini model id. Give one such as ${DEFAULT_GEMINI_MODEL}.`);
}
