export const id = 3960;
export const ids = [3960,525];
export const modules = {

/***/ 10525:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   geminiCompleter: () => (/* binding */ geminiCompleter),
/* harmony export */   generateWith: () => (/* binding */ generateWith)
/* harmony export */ });
/* harmony import */ var _google_genai_web__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(43238);
/* harmony import */ var _http_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58965);
/* harmony import */ var _provider_error_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(56932);
/* harmony import */ var _schema_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(19077);
// The entry for Node obeys GOOGLE_* variables, which could send the code elsewhere, prints warnings about them, and
// loads Google's credential search. This one does none of that.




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
function geminiCompleter(model, apiKey, baseUrl = GEMINI_URL) {
    const fetch = (0,_http_js__WEBPACK_IMPORTED_MODULE_1__/* .fetchFor */ .G)(baseUrl);
    const clientFor = (apiVersion) => new _google_genai_web__WEBPACK_IMPORTED_MODULE_0__/* .GoogleGenAI */ .M4r({ apiKey, apiVersion, httpOptions: { baseUrl, fetch } });
    const stable = clientFor('v1');
    let preferred = UNSTABLE_MODEL.test(model) ? clientFor('v1beta') : stable;
    return async (request) => {
        const client = preferred;
        try {
            return await generateWith(client, model, request);
        }
        catch (error) {
            if (client === stable || !(error instanceof _provider_error_js__WEBPACK_IMPORTED_MODULE_2__/* .UnknownModel */ .il))
                throw error;
            preferred = stable;
            return generateWith(stable, model, request);
        }
    };
}
async function generateWith(client, model, { system, user, schema, signal }) {
    // No output limit is set: thinking spends it, and can leave nothing for the answer.
    const response = await client.models.generateContent({
        model,
        contents: user,
        config: {
            systemInstruction: system,
            responseMimeType: 'application/json',
            responseJsonSchema: (0,_schema_js__WEBPACK_IMPORTED_MODULE_3__/* .withoutBounds */ .w)(schema),
            automaticContinuation: false,
            abortSignal: signal,
        },
    });
    return replyOf(response);
}
function replyOf(response) {
    const { promptTokenCount = 0, candidatesTokenCount = 0, thoughtsTokenCount = 0 } = response.usageMetadata ?? {};
    return {
        text: response.text ?? '',
        unfinished: whyUnfinished(response),
        version: response.modelVersion,
        tokens: { input: promptTokenCount, output: candidatesTokenCount + thoughtsTokenCount },
    };
}
function whyUnfinished(response) {
    if (response.promptFeedback?.blockReason)
        return 'refused';
    const reason = response.candidates?.[0]?.finishReason;
    if (reason === 'STOP')
        return undefined;
    return reason === undefined || CUT_OFF.includes(reason) ? 'cut-off' : 'refused';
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


/***/ }),

/***/ 43960:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   vertexCompleter: () => (/* binding */ vertexCompleter),
/* harmony export */   vertexUrl: () => (/* binding */ vertexUrl)
/* harmony export */ });
/* harmony import */ var _google_genai_web__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(43238);
/* harmony import */ var _gemini_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(10525);
/* harmony import */ var _http_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(58965);



function vertexCompleter(model, { project, baseUrl, authorize }) {
    const address = baseUrl ?? vertexUrl(project?.location);
    const send = (0,_http_js__WEBPACK_IMPORTED_MODULE_2__/* .fetchFor */ .G)(address);
    // The SDK's web entry insists on a key and knows no other credentials, so its header is replaced.
    const fetch = async (url, init) => {
        const headers = new Headers(init?.headers);
        headers.delete('x-goog-api-key');
        return send(url, { ...init, headers: { ...Object.fromEntries(headers), ...(await authorize()) } });
    };
    const client = new _google_genai_web__WEBPACK_IMPORTED_MODULE_0__/* .GoogleGenAI */ .M4r({ vertexai: true, apiKey: 'unused', httpOptions: { baseUrl: address, fetch } });
    const name = project
        ? `projects/${project.id}/locations/${project.location}/publishers/google/models/${model}`
        : model;
    return (request) => (0,_gemini_js__WEBPACK_IMPORTED_MODULE_1__.generateWith)(client, name, request);
}
function vertexUrl(location = 'global') {
    if (location === 'global')
        return 'https://aiplatform.googleapis.com/';
    if (location === 'us' || location === 'eu')
        return `https://aiplatform.${location}.rep.googleapis.com/`;
    return `https://${location}-aiplatform.googleapis.com/`;
}


/***/ })

};
