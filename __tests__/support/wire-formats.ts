export const FORMATS = ['gemini', 'vertex', 'openai', 'anthropic'] as const;
export type Format = (typeof FORMATS)[number];

export interface Response {
  status: number;
  body: unknown;
  headers?: Record<string, string>;
}

export type Fault = keyof typeof GEMINI | keyof typeof REPLIES | 'error with status 200' | 'silence' | 'reset';

/** How long the per-minute quota asks a client to wait. */
export const QUOTA_WAIT_MS = 150;
const WAIT = String(QUOTA_WAIT_MS / 1000);

export function formatOf(path: string): Format {
  if (path.includes('/chat/completions')) return 'openai';
  if (path.endsWith('/messages')) return 'anthropic';
  return path.includes('/publishers/') ? 'vertex' : 'gemini';
}

export function promptIn(format: Format, body: any): { system: string; user: string } {
  if (format === 'openai') return { system: body.messages[0].content, user: body.messages[1].content };
  if (format === 'anthropic')
    return { system: body.system, user: body.messages[0].content.map(({ text }: any) => text).join('') };
  return { system: body.systemInstruction.parts[0].text, user: body.contents[0].parts[0].text };
}

export function completion(format: Format, text: string, inputTokens = 100): Response {
  if (format === 'anthropic') return message(text, 'end_turn', inputTokens);
  const body =
    format === 'openai'
      ? {
          choices: [{ message: { role: 'assistant', content: text }, finish_reason: 'stop' }],
          usage: { prompt_tokens: inputTokens, completion_tokens: 20 },
          model: 'scripted-001',
        }
      : {
          candidates: [{ content: { role: 'model', parts: [{ text }] }, finishReason: 'STOP' }],
          usageMetadata: { promptTokenCount: inputTokens, candidatesTokenCount: 15, thoughtsTokenCount: 5 },
          modelVersion: 'scripted-001',
        };
  return { status: 200, body };
}

function message(text: string, reason: string, inputTokens = 100): Response {
  const content = [{ type: 'thinking', thinking: 'A scripted thought.' }, ...(text ? [{ type: 'text', text }] : [])];
  const cached = { cache_creation_input_tokens: 10, cache_read_input_tokens: 30 };
  const usage = { input_tokens: inputTokens - 40, ...cached, output_tokens: 20 };
  return { status: 200, body: { type: 'message', model: 'scripted-001', content, stop_reason: reason, usage } };
}

const REPLIES = { 'cut JSON': '{"findings": [{"path": "ap', 'wrong schema': '{"findings": "none"}' };
const EMPTY = '{"findings": [], "lookups": []}';

const google = (code: number, status: string, message: string, ...details: object[]): Response => ({
  status: code,
  body: { error: { code, message, status, details } },
});
const quota = (quotaId: string, limit: number): Response =>
  google(
    429,
    'RESOURCE_EXHAUSTED',
    `Quota exceeded for metric: generate_content_free_tier_requests, limit: ${limit}`,
    { '@type': 'type.googleapis.com/google.rpc.QuotaFailure', violations: [{ quotaId }] },
    { '@type': 'type.googleapis.com/google.rpc.RetryInfo', retryDelay: `${WAIT}s` },
  );

const GEMINI = {
  'no parts': { status: 200, body: { candidates: [{ content: { role: 'model' }, finishReason: 'MAX_TOKENS' }] } },
  'valid but unfinished': {
    status: 200,
    body: { candidates: [{ content: { role: 'model', parts: [{ text: EMPTY }] }, finishReason: 'MAX_TOKENS' }] },
  },
  blocked: { status: 200, body: { promptFeedback: { blockReason: 'SAFETY' } } },
  'not JSON': { status: 200, body: '<html>A proxy answered.</html>' },
  unavailable: google(503, 'UNAVAILABLE', 'The model is overloaded.'),
  'server error': google(500, 'INTERNAL', 'An internal error has occurred.'),
  'per-minute quota': quota('GenerateRequestsPerMinutePerProjectPerModel-FreeTier', 5),
  'daily quota': quota('GenerateRequestsPerDayPerProjectPerModel-FreeTier', 20),
  'no quota': quota('GenerateRequestsPerMinutePerProjectPerModel-FreeTier', 0),
  'wrong key': google(400, 'INVALID_ARGUMENT', 'API key not valid.', {
    '@type': 'type.googleapis.com/google.rpc.ErrorInfo',
    reason: 'API_KEY_INVALID',
  }),
  'unknown model': google(404, 'NOT_FOUND', 'models/scripted is not found.'),
  overflow: google(400, 'INVALID_ARGUMENT', 'The input token count exceeds the maximum number of tokens allowed.'),
} satisfies Record<string, Response>;

const failure = (status: number, type: string, message: string): Response => ({
  status,
  body: { error: { type, code: type, message } },
  headers: status === 429 ? { 'retry-after': WAIT } : undefined,
});

const OPENAI: Record<keyof typeof GEMINI, Response> = {
  'no parts': { status: 200, body: { choices: [{ message: { content: null }, finish_reason: 'length' }] } },
  'valid but unfinished': {
    status: 200,
    body: { choices: [{ message: { content: EMPTY }, finish_reason: 'length' }] },
  },
  blocked: { status: 200, body: { choices: [{ message: { content: null, refusal: 'No.' }, finish_reason: 'stop' }] } },
  'not JSON': GEMINI['not JSON'],
  unavailable: failure(503, 'server_error', 'The model is overloaded.'),
  'server error': failure(500, 'server_error', 'An internal error has occurred.'),
  'per-minute quota': failure(429, 'rate_limit_exceeded', 'Rate limit reached on requests per min (RPM).'),
  'daily quota': failure(429, 'rate_limit_exceeded', 'Rate limit reached on requests per day (RPD).'),
  'no quota': failure(429, 'insufficient_quota', 'You exceeded your current quota.'),
  'wrong key': failure(401, 'invalid_api_key', 'Incorrect API key provided: dummy-key.'),
  'unknown model': failure(404, 'model_not_found', 'The model `scripted` does not exist.'),
  overflow: failure(400, 'exceed_context_size_error', 'The request exceeds the available context size.'),
};

const VERTEX: typeof OPENAI = {
  ...GEMINI,
  blocked: { status: 200, body: { promptFeedback: { blockReason: 'MODEL_ARMOR' } } },
  unavailable: google(429, 'RESOURCE_EXHAUSTED', 'Resource exhausted. Please try again later.'),
  'wrong key': google(401, 'UNAUTHENTICATED', 'Request had invalid authentication credentials.'),
};

const anthropic = (status: number, type: string, said: string, details?: object): Response => ({
  status,
  body: { type: 'error', error: { type, message: said, details } },
});

const ANTHROPIC: typeof OPENAI = {
  'no parts': message('', 'max_tokens'),
  'valid but unfinished': message(EMPTY, 'schema_enforcement_failed'),
  blocked: message('', 'refusal'),
  'not JSON': GEMINI['not JSON'],
  unavailable: anthropic(529, 'overloaded_error', 'Overloaded'),
  'server error': anthropic(500, 'api_error', 'An internal error has occurred.'),
  'per-minute quota': {
    ...anthropic(429, 'rate_limit_error', 'This request would exceed the rate limit of 50 requests per minute.'),
    headers: { 'retry-after': WAIT },
  },
  'daily quota': anthropic(429, 'rate_limit_error', 'The spend limit is reached.', {
    error_code: 'enforced_spend_limit_reached',
  }),
  'no quota': anthropic(400, 'invalid_request_error', 'Your credit balance is too low to access the Anthropic API.'),
  'wrong key': anthropic(401, 'authentication_error', 'The API key is invalid.'),
  'unknown model': anthropic(404, 'not_found_error', 'model: scripted'),
  overflow: anthropic(400, 'invalid_request_error', 'prompt is too long: 210000 tokens > 200000 maximum'),
};

const FAULTS = { gemini: GEMINI, vertex: VERTEX, openai: OPENAI, anthropic: ANTHROPIC };

export function faultResponse(format: Format, fault: Exclude<Fault, 'silence' | 'reset'>): Response {
  if (fault === 'cut JSON' || fault === 'wrong schema') return completion(format, REPLIES[fault]);
  if (fault === 'error with status 200') return { ...FAULTS[format]['server error'], status: 200 };
  return FAULTS[format][fault];
}
