import type { ModelReply, Provider } from '../domain/provider.js';
import { ProviderError } from './provider-error.js';
import { fetchFor } from './http.js';
import { withoutBounds } from './schema.js';

const OPENAI_URL = 'https://api.openai.com/v1';

interface Completion {
  model?: string;
  choices?: { finish_reason?: string; message?: { content?: string | null; refusal?: string | null } }[];
  usage?: { prompt_tokens?: number; completion_tokens?: number };
}

/** Any server that speaks OpenAI's chat completions with `json_schema` replies. */
export function openaiCompleter(model: string, apiKey?: string, baseUrl = OPENAI_URL): Provider['complete'] {
  const send = fetchFor(baseUrl);
  const url = new URL(baseUrl);
  url.pathname = `${url.pathname.replace(/\/+$/, '') || '/v1'}/chat/completions`;
  const headers = { 'content-type': 'application/json', ...(apiKey && { authorization: `Bearer ${apiKey}` }) };
  return async ({ system, user, schema, signal }) => {
    const body = JSON.stringify({
      model,
      messages: [
        { role: 'system', content: system },
        { role: 'user', content: user },
      ],
      response_format: {
        type: 'json_schema',
        json_schema: { name: 'reply', strict: true, schema: withoutBounds(schema) },
      },
    });
    const response = await send(url.href, { headers, body, signal });
    const reply = replyOf((await response.json()) as Completion);
    if (wasTruncated(system.length + user.length, reply.tokens?.input ?? 0)) {
      throw new ProviderError('too-large', 'The server read only part of the prompt.');
    }
    return reply;
  };
}

function replyOf({ model, choices, usage }: Completion): ModelReply {
  const { message, finish_reason: reason } = choices?.[0] ?? {};
  const refused = Boolean(message?.refusal) || reason === 'content_filter';
  return {
    text: message?.content ?? '',
    unfinished: refused ? 'refused' : reason === 'stop' ? undefined : 'cut-off',
    version: model,
    tokens: { input: usage?.prompt_tokens ?? 0, output: usage?.completion_tokens ?? 0 },
  };
}

/**
 * Ollama cuts a long prompt to its context size, or half of it, and answers as usual. The only sign is a token count
 * within a few of a round size and too low for the text. A false alarm costs no more than a split.
 */
function wasTruncated(characters: number, tokens: number): boolean {
  const round = Math.round(tokens / 1024) * 1024;
  return round >= 2048 && Math.abs(tokens - round) <= 4 && characters / tokens > 4.5;
}
