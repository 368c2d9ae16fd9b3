import type { CouncilSettings } from '../domain/council.js';
import { UsageError } from '../support/errors.js';
import type { Gap } from '../domain/observation.js';
import type { Provider } from '../domain/provider.js';
import { keyFor, type KeyOptions, KEYS, type Service } from './keys.js';
import type { CloudProject } from './vertex.js';

export interface ProviderOptions extends KeyOptions {
  settings: CouncilSettings;
  /** A library user's own. It takes the place of the one that the settings name. */
  provider?: Provider;
}

type Choice = { provider: Provider; key?: string } | { absent: Gap };

interface Access extends KeyOptions {
  model?: string;
  key?: string;
}

/** The clients are large, and a review whose replies are all cached needs none. */
interface Loader {
  model: string;
  load(): Promise<Provider['complete']>;
}

/** Each gives undefined when it has nothing to sign in with. */
const LOADERS: Record<Service, (access: Access) => Loader | undefined> = { gemini, openai, anthropic, vertex };

export function chooseProvider(options: ProviderOptions): Choice {
  const { provider: named, model } = options.settings;
  if (options.provider) return { provider: options.provider };
  if (named === 'none') return absent('skipped', 'provider is none. Name a service there to turn one on.');

  const baseUrl = checkedUrl(options.baseUrl);
  const name = named === 'auto' ? 'gemini' : named;
  const key = keyFor(name, options);
  if (key && /[^ -~]/.test(key)) {
    return absent('failed', 'the API key holds a line break or a character that no key has. Copy it again.');
  }
  const loader = LOADERS[name]({ ...options, model, key, baseUrl });
  if (loader) {
    let loaded: Promise<Provider['complete']> | undefined;
    const complete: Provider['complete'] = async (request) => (await (loaded ??= loader.load()))(request);
    return { provider: { name, model: loader.model, complete }, key };
  }
  if (named === 'auto') {
    return absent('skipped', 'no key is set. Set GEMINI_API_KEY, or choose another provider, to turn one on.');
  }
  // A fork's pull request has no secrets. It must not fail for that, and must not look reviewed.
  const variables = `${name === 'vertex' ? 'GOOGLE_CLOUD_PROJECT, ' : ''}${KEYS[name].variable}`;
  return absent('interrupted', `provider is ${name}, but ${variables} and api-key are empty.`);
}

function gemini({ model: named, key, baseUrl }: Access): Loader | undefined {
  if (!key) return undefined;
  const model = checkedGeminiModel(named, 'gemini-flash-latest');
  return { model, load: async () => (await import('./gemini.js')).geminiCompleter(model, key, baseUrl) };
}

function openai({ model, key, baseUrl }: Access): Loader | undefined {
  if (!key && !isOwnServer(baseUrl)) return undefined;
  if (!model) throw new UsageError('The openai provider has no default model. Name one with model.');
  return { model, load: async () => (await import('./openai.js')).openaiCompleter(model, key, baseUrl) };
}

function anthropic({ model: named, key, baseUrl }: Access): Loader | undefined {
  if (!key) return undefined;
  const model = named || 'claude-sonnet-5-6';
  return { model, load: async () => (await import('./anthropic.js')).anthropicCompleter(model, key, baseUrl) };
}

/**
 * A cloud token opens far more than a model. It is looked for only when the environment, which no file in the
 * repository can set, names a project, and it never goes to a `base-url`.
 */
function vertex({ model: named, key, apiKey, baseUrl, env }: Access): Loader | undefined {
  const project = apiKey?.trim() ? undefined : cloudProject(env);
  if (!project && !key && !isOwnServer(baseUrl)) return undefined;
  const model = checkedGeminiModel(named, 'gemini-3.8-flash').replace(/^(models|google)\//, '');
  const load = async (): Promise<Provider['complete']> => {
    const authorize =
      project && !baseUrl
        ? (await import('./google-credentials.js')).defaultCredentials(project.id)
        : async (): Promise<Record<string, string>> => (key ? { 'x-goog-api-key': key } : {});
    return (await import('./vertex.js')).vertexCompleter(model, { project, baseUrl, authorize });
  };
  return { model, load };
}

function absent(kind: Gap['kind'], why: string): Choice {
  return { absent: { checker: 'model', kind, reason: `No model ran: ${why}` } };
}

/** A server of the team's own may need no key. */
function isOwnServer(baseUrl?: string): boolean {
  // Its 401 would otherwise be taken for that of a fork's run, which does not fail.
  if (baseUrl && new URL(baseUrl).password)
    throw new UsageError('base-url holds a password, which is not sent. Give the key as api-key.');
  return Boolean(baseUrl);
}

function checkedUrl(url?: string): string | undefined {
  if (!url) return undefined;
  if (!/^https?:\/\//i.test(url) || !URL.canParse(url)) {
    throw new UsageError('base-url is not a web address. Give one such as http://localhost:8080/v1.');
  }
  return url;
}

/** The id becomes part of the request's path. */
function checkedGeminiModel(model: string | undefined, usual: string): string {
  if (!model) return usual;
  if (/^(\w+\/)?\w+([.-]\w+)*$/.test(model)) return model;
  throw new UsageError(`${JSON.stringify(model)} is not a Gemini model id. Give one such as ${usual}.`);
}

/** The project becomes part of the request's path, and the location part of its host. */
function cloudProject(env: NodeJS.ProcessEnv): CloudProject | undefined {
  const [id, location] = [env.GOOGLE_CLOUD_PROJECT?.trim(), env.GOOGLE_CLOUD_LOCATION?.trim() || 'global'];
  if (!id) return undefined;
  if (!/^[a-z\d][a-z\d.:-]*$/.test(id))
    throw new UsageError("GOOGLE_CLOUD_PROJECT is not a project's id. Give one such as my-project-123.");
  if (!/^[a-z][a-z\d-]*$/.test(location))
    throw new UsageError('GOOGLE_CLOUD_LOCATION is not a location. Give one such as global or europe-west4.');
  return { id, location };
}
