import Anthropic from '@anthropic-ai/sdk';
import type { ModelReply, Provider } from '../domain/provider.js';
import { fetchFor } from './http.js';
import { ProviderError } from './provider-error.js';
import { withoutBounds } from './schema.js';

const ANTHROPIC_URL = 'https://api.anthropic.com';
/** The service requires a limit. Thinking spends it too, so it is far above the longest answer. */
const MAX_TOKENS = 32_000;
/** Only the signal ends a wait. With no timeout of its own, the SDK refuses a limit this high. */
const A_DAY_MS = 86_400_000;

export function anthropicCompleter(model: string, apiKey: string, baseUrl = ANTHROPIC_URL): Provider['complete'] {
  const send = fetchFor(baseUrl);
  // With a key and an address, the SDK looks for neither in the environment or on the disk.
  const client = new Anthropic({
    apiKey,
    baseURL: baseUrl.replace(/\/v1\/*$/, ''),
    maxRetries: 0,
    timeout: A_DAY_MS,
    logLevel: 'off',
    openTelemetry: false,
  });
  return async ({ system, user, shared, schema, signal }) => {
    // The SDK rewords whatever `fetch` throws as a connection error.
    let fault: unknown;
    const fetch: typeof send = (...request) => send(...request).catch((error) => Promise.reject((fault = error)));
    const body: Anthropic.MessageCreateParamsNonStreaming = {
      model,
      max_tokens: MAX_TOKENS,
      system,
      messages: [{ role: 'user', content: blocksOf(user, shared) }],
      output_config: { format: { type: 'json_schema', schema: withoutBounds(schema) } },
    };
    try {
      return replyOf(await client.withOptions({ fetch }).messages.create(body, { signal }));
    } catch (error) {
      throw fault ?? error;
    }
  };
}

/** The service caches a prompt up to a marked block, and refuses a blank block. */
function blocksOf(user: string, shared = 0): Anthropic.TextBlockParam[] {
  const blocks: Anthropic.TextBlockParam[] = [
    { type: 'text', text: user.slice(0, shared), cache_control: { type: 'ephemeral' } },
    { type: 'text', text: user.slice(shared) },
  ];
  return blocks.filter(({ text }) => text.trim());
}

function replyOf({ model, content, usage, stop_reason: reason }: Anthropic.Message): ModelReply {
  if (reason === 'model_context_window_exceeded')
    throw new ProviderError('too-large', "The reply did not fit in the model's context.");
  const cached = (usage.cache_creation_input_tokens ?? 0) + (usage.cache_read_input_tokens ?? 0);
  return {
    text: content.map((block) => (block.type === 'text' ? block.text : '')).join(''),
    unfinished: reason === 'refusal' ? 'refused' : reason === 'end_turn' ? undefined : 'cut-off',
    version: model,
    tokens: { input: usage.input_tokens + cached, output: usage.output_tokens },
  };
}
