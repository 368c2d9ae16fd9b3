import { attempt } from '../support/attempt.js';
import { Overloaded, ProviderError, UnknownModel } from './provider-error.js';
import { blocked, type Unanswered } from './question.js';

const TOO_LARGE = /context[ _](length|size|window)|input token count|request[ _]too[ _]large|prompt is too long/i;
// These also suggest a retry in a few seconds, which cannot succeed.
const SPENT_QUOTA = /per ?day|limit: 0(?![\d.]\d)|insufficient_quota|spend_limit_reached/i;
/** Anthropic says these with status 400. */
const NO_CREDIT = /credit balance is too low|reached your specified [\w ]*usage limits/i;
const WRONG_KEY = /API_KEY_INVALID|API key not valid/;
/** A filter stopped this one prompt. The status is 400 or 403, as for a wrong setting. */
const BLOCKED = /"(invalid_prompt|content_filter|content_policy_violation|cyber_policy)"|content filtering policy/;
const OVERLOAD_STATUSES = [429, 503, 529];
const PASSING_STATUSES = [408, 409, 499];
/** The status that an error stands for, when it comes with status 200 and no number of its own. */
const STATUS_BY_NAME: readonly (readonly [RegExp, number])[] = [
  [/invalid_api_key|authentication_error|permission_error/, 401],
  [/model_not_found|not_found_error/, 404],
  [/rate_limit|insufficient_quota/, 429],
];

interface HttpResponse {
  status: number;
  body: string;
  headers: Record<string, string | string[] | undefined>;
  /** The key or token that the request carried. */
  key?: string;
}

interface ErrorDetail {
  message?: string;
  code?: unknown;
}

/** Undefined for a success. The services differ in wording, not in meaning. */
export function faultIn({ status: sent, body, headers, key }: HttpResponse): ProviderError | Unanswered | undefined {
  const error = errorIn(body);
  if (sent === 200 && !error) return undefined;
  // A gateway sends its status before the model has answered, and a later error in the body.
  const status = sent === 200 ? statusOf(error, body) : sent;
  const message = String(error?.message ?? body);
  const said = `HTTP ${sent}${sent === 200 ? ' with an error' : ''}: ${key ? message.replaceAll(key, '***') : message}`;

  if (status === 413 || TOO_LARGE.test(body)) return new ProviderError('too-large', said);
  if (BLOCKED.test(body)) return blocked();
  if (status === 402 || (status === 429 && SPENT_QUOTA.test(body)) || NO_CREDIT.test(body)) {
    const quotas = [...body.matchAll(/"quotaId":\s*"([^"]+)"/g)].map((match) => ` ${match[1]}`);
    return new ProviderError('quota', `The model's quota${quotas.join(',')} is spent. Wait or raise it. ${said}`);
  }
  if (OVERLOAD_STATUSES.includes(status) || (status >= 500 && /overloaded/i.test(body)))
    return new Overloaded(said, secondsToWait({ body, headers }));
  if (PASSING_STATUSES.includes(status) || status >= 500)
    return new ProviderError('transient', said, secondsToWait({ body, headers }));
  if (status === 401 || status === 403 || WRONG_KEY.test(body)) {
    // A fork's pull request has no secrets. Like a spent quota, that ends the review's requests without failing it.
    if (!key) return new ProviderError('quota', `The service needs a key, and none is set. ${said}`);
    return new ProviderError('rejected', `The service rejected the API key or credentials. Check them there. ${said}`);
  }
  if (status === 404) return new UnknownModel(`The service does not know the model. Check model and base-url. ${said}`);
  return new ProviderError('rejected', `The service refused the request. Check provider, model and base-url. ${said}`);
}

/** Most servers put it under `error`. OpenRouter may put it in the choice, and older vLLM at the top. */
function errorIn(body: string): ErrorDetail | undefined {
  type Body = ErrorDetail & { error?: ErrorDetail | string; choices?: { error?: ErrorDetail }[] };
  const parsed = attempt(() => JSON.parse(body) as Body | null);
  const error = parsed?.error || parsed?.choices?.[0]?.error;
  if (error) return typeof error === 'string' ? { message: error } : error;
  return typeof parsed?.message === 'string' && !parsed.choices ? parsed : undefined;
}

function statusOf(error: ErrorDetail | undefined, body: string): number {
  const code = Number(error?.code);
  return code >= 400 && code < 600 ? code : (STATUS_BY_NAME.find(([name]) => name.test(body))?.[1] ?? 500);
}

/** Gemini says it in the body. OpenAI's own client reads these headers, in this order. */
function secondsToWait({ body, headers }: Pick<HttpResponse, 'body' | 'headers'>): number | undefined {
  const after = String(headers['retry-after']);
  return [
    Number(/"retryDelay":\s*"([\d.]+)s"/.exec(body)?.[1]),
    Number(headers['retry-after-ms']) / 1000,
    isNaN(Number(after)) ? (Date.parse(after) - Date.now()) / 1000 : Number(after),
  ].find((seconds) => seconds > 0);
}
