// The entry for Node obeys GOOGLE_* variables, which could send the code elsewhere, prints warnings about them, and
// loads Google's credential search. This one does none of that.
import { type GenerateContentResponse, GoogleGenAI } from '@google/genai/web';
import type { ModelReply, ModelRequest, Provider } from '../domain/provider.js';
import { fetchFor } from './http.js';
import { UnknownModel } from './provider-error.js';
import { withoutBounds } from './schema.js';

const GEMINI_URL = 'https://generativelanguage.googleapis.com/';
/** Aliases and previews are reported to give 404 on `v1`, which is the version for stable models. */
const UNSTABLE_MODEL = /-(latest|preview|exp)\b/;
/** The finish reasons that are worth a retry. Any other early stop is a refusal. */
const CUT_OFF = [
  'MAX_TOKENS',
  'CONTINUATION',
  'MALFORMED_RESPONSE',
  'RECITATION',
  'OTHER',
  'FINISH_REASON_UNSPECIFIED',
];

export function geminiCompleter(model: string, apiKey: string, baseUrl = GEMINI_URL): Provider['complete'] {
  const fetch = fetchFor(baseUrl);
  const clientFor = (apiVersion: string): GoogleGenAI =>
    new GoogleGenAI({ apiKey, apiVersion, httpOptions: { baseUrl, fetch } });
  const stable = clientFor('v1');
  let preferred = UNSTABLE_MODEL.test(model) ? clientFor('v1beta') : stable;
  return async (request) => {
    const client = preferred;
    try {
      return await generateWith(client, model, request);
    } catch (error) {
      if (client === stable || !(error instanceof UnknownModel)) throw error;
      preferred = stable;
      return generateWith(stable, model, request);
    }
  };
}

export async function generateWith(
  client: GoogleGenAI,
  model: string,
  { system, user, schema, signal }: ModelRequest,
): Promise<ModelReply> {
  // No output limit is set: thinking spends it, and can leave nothing for the answer.
  const response = await client.models.generateContent({
    model,
    contents: user,
    config: {
      systemInstruction: system,
      responseMimeType: 'application/json',
      responseJsonSchema: withoutBounds(schema),
      automaticContinuation: false,
      abortSignal: signal,
    },
  });
  return replyOf(response);
}

function replyOf(response: GenerateContentResponse): ModelReply {
  const { promptTokenCount = 0, candidatesTokenCount = 0, thoughtsTokenCount = 0 } = response.usageMetadata ?? {};
  return {
    text: response.text ?? '',
    unfinished: whyUnfinished(response),
    version: response.modelVersion,
    tokens: { input: promptTokenCount, output: candidatesTokenCount + thoughtsTokenCount },
  };
}

function whyUnfinished(response: GenerateContentResponse): ModelReply['unfinished'] {
  if (response.promptFeedback?.blockReason) return 'refused';
  const reason = response.candidates?.[0]?.finishReason;
  if (reason === 'STOP') return undefined;
  return reason === undefined || CUT_OFF.includes(reason) ? 'cut-off' : 'refused';
}
