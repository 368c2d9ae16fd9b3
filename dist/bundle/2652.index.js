export const id = 2652;
export const ids = [2652];
export const modules = {

/***/ 62652:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   anthropicCompleter: () => (/* binding */ anthropicCompleter)
/* harmony export */ });
/* harmony import */ var _anthropic_ai_sdk__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(49959);
/* harmony import */ var _http_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58965);
/* harmony import */ var _provider_error_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(56932);
/* harmony import */ var _schema_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(19077);




const ANTHROPIC_URL = 'https://api.anthropic.com';
/** The service requires a limit. Thinking spends it too, so it is far above the longest answer. */
const MAX_TOKENS = 32_000;
/** Only the signal ends a wait. With no timeout of its own, the SDK refuses a limit this high. */
const A_DAY_MS = 86_400_000;
function anthropicCompleter(model, apiKey, baseUrl = ANTHROPIC_URL) {
    const send = (0,_http_js__WEBPACK_IMPORTED_MODULE_0__/* .fetchFor */ .G)(baseUrl);
    // With a key and an address, the SDK looks for neither in the environment or on the disk.
    const client = new _anthropic_ai_sdk__WEBPACK_IMPORTED_MODULE_2__/* .Anthropic */ .N({
        apiKey,
        baseURL: baseUrl.replace(/\/v1\/*$/, ''),
        maxRetries: 0,
        timeout: A_DAY_MS,
        logLevel: 'off',
        openTelemetry: false,
    });
    return async ({ system, user, shared, schema, signal }) => {
        // The SDK rewords whatever `fetch` throws as a connection error.
        let fault;
        const fetch = (...request) => send(...request).catch((error) => Promise.reject((fault = error)));
        const body = {
            model,
            max_tokens: MAX_TOKENS,
            system,
            messages: [{ role: 'user', content: blocksOf(user, shared) }],
            output_config: { format: { type: 'json_schema', schema: (0,_schema_js__WEBPACK_IMPORTED_MODULE_3__/* .withoutBounds */ .w)(schema) } },
        };
        try {
            return replyOf(await client.withOptions({ fetch }).messages.create(body, { signal }));
        }
        catch (error) {
            throw fault ?? error;
        }
    };
}
/** The service caches a prompt up to a marked block, and refuses a blank block. */
function blocksOf(user, shared = 0) {
    const blocks = [
        { type: 'text', text: user.slice(0, shared), cache_control: { type: 'ephemeral' } },
        { type: 'text', text: user.slice(shared) },
    ];
    return blocks.filter(({ text }) => text.trim());
}
function replyOf({ model, content, usage, stop_reason: reason }) {
    if (reason === 'model_context_window_exceeded')
        throw new _provider_error_js__WEBPACK_IMPORTED_MODULE_1__/* .ProviderError */ .mZ('too-large', "The reply did not fit in the model's context.");
    const cached = (usage.cache_creation_input_tokens ?? 0) + (usage.cache_read_input_tokens ?? 0);
    return {
        text: content.map((block) => (block.type === 'text' ? block.text : '')).join(''),
        unfinished: reason === 'refusal' ? 'refused' : reason === 'end_turn' ? undefined : 'cut-off',
        version: model,
        tokens: { input: usage.input_tokens + cached, output: usage.output_tokens },
    };
}


/***/ }),

/***/ 58965:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  G: () => (/* binding */ fetchFor)
});

// EXTERNAL MODULE: ./node_modules/@actions/http-client/lib/index.js + 1 modules
var lib = __webpack_require__(44942);
// EXTERNAL MODULE: ./node_modules/undici/index.js
var undici = __webpack_require__(24371);
// EXTERNAL MODULE: ./build/src/support/attempt.js
var attempt = __webpack_require__(28300);
// EXTERNAL MODULE: ./build/src/providers/provider-error.js
var provider_error = __webpack_require__(56932);
// EXTERNAL MODULE: ./build/src/providers/question.js
var question = __webpack_require__(50010);
;// CONCATENATED MODULE: ./build/src/providers/http-fault.js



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
const STATUS_BY_NAME = [
    [/invalid_api_key|authentication_error|permission_error/, 401],
    [/model_not_found|not_found_error/, 404],
    [/rate_limit|insufficient_quota/, 429],
];
/** Undefined for a success. The services differ in wording, not in meaning. */
function faultIn({ status: sent, body, headers, key }) {
    const error = errorIn(body);
    if (sent === 200 && !error)
        return undefined;
    // A gateway sends its status before the model has answered, and a later error in the body.
    const status = sent === 200 ? statusOf(error, body) : sent;
    const message = String(error?.message ?? body);
    const said = `HTTP ${sent}${sent === 200 ? ' with an error' : ''}: ${key ? message.replaceAll(key, '***') : message}`;
    if (status === 413 || TOO_LARGE.test(body))
        return new provider_error/* ProviderError */.mZ('too-large', said);
    if (BLOCKED.test(body))
        return (0,question/* blocked */.Z5)();
    if (status === 402 || (status === 429 && SPENT_QUOTA.test(body)) || NO_CREDIT.test(body)) {
        const quotas = [...body.matchAll(/"quotaId":\s*"([^"]+)"/g)].map((match) => ` ${match[1]}`);
        return new provider_error/* ProviderError */.mZ('quota', `The model's quota${quotas.join(',')} is spent. Wait or raise it. ${said}`);
    }
    if (OVERLOAD_STATUSES.includes(status) || (status >= 500 && /overloaded/i.test(body)))
        return new provider_error/* Overloaded */.yF(said, secondsToWait({ body, headers }));
    if (PASSING_STATUSES.includes(status) || status >= 500)
        return new provider_error/* ProviderError */.mZ('transient', said, secondsToWait({ body, headers }));
    if (status === 401 || status === 403 || WRONG_KEY.test(body)) {
        // A fork's pull request has no secrets. Like a spent quota, that ends the review's requests without failing it.
        if (!key)
            return new provider_error/* ProviderError */.mZ('quota', `The service needs a key, and none is set. ${said}`);
        return new provider_error/* ProviderError */.mZ('rejected', `The service rejected the API key or credentials. Check them there. ${said}`);
    }
    if (status === 404)
        return new provider_error/* UnknownModel */.il(`The service does not know the model. Check model and base-url. ${said}`);
    return new provider_error/* ProviderError */.mZ('rejected', `The service refused the request. Check provider, model and base-url. ${said}`);
}
/** Most servers put it under `error`. OpenRouter may put it in the choice, and older vLLM at the top. */
function errorIn(body) {
    const parsed = (0,attempt/* attempt */.C)(() => JSON.parse(body));
    const error = parsed?.error || parsed?.choices?.[0]?.error;
    if (error)
        return typeof error === 'string' ? { message: error } : error;
    return typeof parsed?.message === 'string' && !parsed.choices ? parsed : undefined;
}
function statusOf(error, body) {
    const code = Number(error?.code);
    return code >= 400 && code < 600 ? code : (STATUS_BY_NAME.find(([name]) => name.test(body))?.[1] ?? 500);
}
/** Gemini says it in the body. OpenAI's own client reads these headers, in this order. */
function secondsToWait({ body, headers }) {
    const after = String(headers['retry-after']);
    return [
        Number(/"retryDelay":\s*"([\d.]+)s"/.exec(body)?.[1]),
        Number(headers['retry-after-ms']) / 1000,
        isNaN(Number(after)) ? (Date.parse(after) - Date.now()) / 1000 : Number(after),
    ].find((seconds) => seconds > 0);
}

;// CONCATENATED MODULE: ./build/src/providers/http.js



/** A local model can think for longer than the client's five minutes, so only the signal ends a wait. */
const LIMITS = { headersTimeout: 0, bodyTimeout: 0, maxResponseSize: 8 * 1024 * 1024 };
/**
 * A `fetch` that posts to one service, and throws what an error response means. It honours `https_proxy` and
 * `no_proxy` as the Actions runner does, and follows no redirect, which would take the key and the code elsewhere.
 */
function fetchFor(service) {
    const uri = (0,lib/* getProxyUrl */.s_)(service);
    const dispatcher = uri ? new undici.ProxyAgent({ uri, ...LIMITS }) : new undici.Agent(LIMITS);
    return async (url, { headers: given, body: sent, signal } = {}) => {
        const headers = Object.fromEntries(new Headers(given));
        const response = await (0,undici.request)(String(url), { method: 'POST', headers, body: String(sent), signal, dispatcher });
        const body = await response.body.text();
        const key = headers['x-goog-api-key'] ?? headers.authorization?.replace(/^Bearer /, '');
        const fault = faultIn({ status: response.statusCode, body, headers: response.headers, key });
        if (fault)
            throw fault;
        return new Response(body, { headers: { 'content-type': 'application/json' } });
    };
}


/***/ }),

/***/ 56932:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   il: () => (/* binding */ UnknownModel),
/* harmony export */   mZ: () => (/* binding */ ProviderError),
/* harmony export */   yF: () => (/* binding */ Overloaded)
/* harmony export */ });
class ProviderError extends Error {
    fault;
    retryAfterSeconds;
    name = 'ProviderError';
    constructor(fault, message, 
    /** How long the service asked to be left alone. */
    retryAfterSeconds) {
        super(message);
        this.fault = fault;
        this.retryAfterSeconds = retryAfterSeconds;
    }
}
/** The service is busy. Time mends that, so the request is tried again for as long as the budget allows. */
class Overloaded extends ProviderError {
    constructor(message, retryAfterSeconds) {
        super('transient', message, retryAfterSeconds);
    }
}
class UnknownModel extends ProviderError {
    constructor(message) {
        super('rejected', message);
    }
}


/***/ }),

/***/ 50010:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AS: () => (/* binding */ promptLimit),
/* harmony export */   XX: () => (/* binding */ Unanswered),
/* harmony export */   Z5: () => (/* binding */ blocked),
/* harmony export */   bP: () => (/* binding */ estimateTokens)
/* harmony export */ });
/** Why a question has no answer. */
class Unanswered extends Error {
    why;
    name = 'Unanswered';
    constructor(why, message) {
        super(message);
        this.why = why;
    }
}
function blocked() {
    return new Unanswered('outage', 'The service blocked the prompt or its reply.');
}
/** Lower than is usual for code, so that the number of tokens is overestimated. */
const CHARACTERS_PER_TOKEN = 3;
const LONGEST_REPLY_TOKENS = 8000;
function estimateTokens({ system, user }) {
    return Math.ceil((system.length + user.length) / CHARACTERS_PER_TOKEN);
}
/** The characters that one prompt may have, so that its reply fits the context too. */
function promptLimit({ context }) {
    return Math.floor(context - Math.min(context / 4, LONGEST_REPLY_TOKENS)) * CHARACTERS_PER_TOKEN;
}


/***/ }),

/***/ 19077:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   w: () => (/* binding */ withoutBounds)
/* harmony export */ });
/** Strict servers answer 400 to some of these. A property of the same name holds a schema, which is an object. */
const BOUND = /^((min|max)(Length|Items|Properties|imum)|exclusiveM(in|ax)imum|multipleOf|pattern|uniqueItems)$/;
/** The schema as a service gets it. Replies are still checked against the whole of it. */
function withoutBounds(schema) {
    const kept = (key, value) => BOUND.test(key) && typeof value !== 'object' ? undefined : value;
    return JSON.parse(JSON.stringify(schema, kept));
}


/***/ })

};
