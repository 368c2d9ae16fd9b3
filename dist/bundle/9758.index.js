export const id = 9758;
export const ids = [9758];
export const modules = {

/***/ 89758:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  f: () => (/* binding */ ModelClient)
});

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(70370);
;// CONCATENATED MODULE: ./node_modules/is-network-error/index.js
const objectToString = Object.prototype.toString;

const isError = value => objectToString.call(value) === '[object Error]';

const errorMessages = new Set([
	'network error', // Chrome
	'NetworkError when attempting to fetch resource.', // Firefox
	'The Internet connection appears to be offline.', // Safari 16
	'Network request failed', // `cross-fetch`
	'fetch failed', // Undici (Node.js)
	'terminated', // Undici (Node.js)
	' A network error occurred.', // Bun (WebKit)
	'Network connection lost', // Cloudflare Workers (fetch)
]);

function isNetworkError(error) {
	const isValid = error
		&& isError(error)
		&& error.name === 'TypeError'
		&& typeof error.message === 'string';

	if (!isValid) {
		return false;
	}

	const {message, stack} = error;

	// Safari 17+ has generic message but no stack for network errors
	if (message === 'Load failed' || (message.startsWith('Load failed (') && message.endsWith(')'))) {
		return stack === undefined
			// Sentry adds its own stack trace to the fetch error, so also check for that
			|| '__sentry_captured__' in error;
	}

	// Deno network errors start with specific text
	if (message.startsWith('error sending request for url')) {
		return true;
	}

	// Chrome: exact "Failed to fetch" or with hostname: "Failed to fetch (example.com)"
	if (message === 'Failed to fetch' || (message.startsWith('Failed to fetch (') && message.endsWith(')'))) {
		return true;
	}

	// Standard network error messages
	return errorMessages.has(message);
}

;// CONCATENATED MODULE: ./node_modules/p-retry/index.js


function validateRetries(retries) {
	if (typeof retries === 'number') {
		if (retries < 0) {
			throw new TypeError('Expected `retries` to be a non-negative number.');
		}

		if (Number.isNaN(retries)) {
			throw new TypeError('Expected `retries` to be a valid number or Infinity, got NaN.');
		}

		// Not `Number.isSafeInteger`, which would reject a huge `retries`. That is accepted on purpose and behaves as effectively forever.
		// eslint-disable-next-line unicorn/prefer-number-is-safe-integer
		if (Number.isFinite(retries) && !Number.isInteger(retries)) {
			throw new TypeError('Expected `retries` to be a non-negative integer or Infinity.');
		}
	} else if (retries !== undefined) {
		throw new TypeError('Expected `retries` to be a number or Infinity.');
	}
}

function validateNumberOption(name, value, {allowInfinity = false} = {}) {
	if (typeof value !== 'number' || Number.isNaN(value)) {
		throw new TypeError(`Expected \`${name}\` to be a number${allowInfinity ? ' or Infinity' : ''}.`);
	}

	if (!allowInfinity && !Number.isFinite(value)) {
		throw new TypeError(`Expected \`${name}\` to be a finite number.`);
	}

	if (value < 0) {
		throw new TypeError(`Expected \`${name}\` to be \u{2265} 0.`);
	}
}

function validateOption(name, value, type) {
	// `null` means "not provided", as it does for the other options. `unref` needs this because it is the one option with no default of its own.
	if (value === undefined || value === null) {
		return;
	}

	if (typeof value !== type) {
		throw new TypeError(`Expected \`${name}\` to be a ${type}.`);
	}
}

function validateSignal(value) {
	// `null` means "not provided", as it does for the other options.
	if (value === undefined || value === null) {
		return;
	}

	// Duck typed rather than `instanceof`, so a signal from another realm still works. All three methods are checked because `removeEventListener` is called from inside a timer callback, where a `TypeError` would be an uncaught exception rather than a rejection the caller could catch.
	if (typeof value.throwIfAborted !== 'function'
		|| typeof value.addEventListener !== 'function'
		|| typeof value.removeEventListener !== 'function') {
		throw new TypeError('Expected `signal` to be an AbortSignal.');
	}
}

class AbortError extends Error {
	constructor(message) {
		super(typeof message === 'string' ? message : undefined);

		this.name = 'AbortError';

		if (message instanceof Error) {
			this.originalError = message;
			({message} = message);
		} else {
			// Created here, so it already captures every caller frame. Copying `this.stack` instead would only rewrite the header, which is rendered lazily from `name` and `message` at read time. It also stringifies a non-string message, so reuse its result below.
			this.originalError = new Error(message);
			({message} = this.originalError);

			// The caller sees this error, so the frame for this constructor is dropped where the runtime supports it. Left in, the top frame blames p-retry for an error the caller threw. An error the caller passed keeps its own stack, which points at their throw site already. V8-only, hence the lint exception, and the optional call leaves the stack as it is where it is missing.
			// eslint-disable-next-line unicorn/no-nonstandard-builtin-properties
			Error.captureStackTrace?.(this.originalError, AbortError);
		}

		this.message = message;
	}
}

// `setTimeout` cannot represent a longer delay and fires it right away instead, which turns a long backoff into a tight retry loop. Cap at the largest value it can still hold.
const maximumDelay = (2 ** 31) - 1;

function calculateDelay(retriesConsumed, options) {
	// Nothing to wait for, and multiplying by a factor that has grown to `Infinity` would give `NaN`.
	if (options.minTimeout === 0) {
		return 0;
	}

	// `retriesConsumed` starts at 0 and only ever counts up, so the first retry is already attempt 1.
	const attempt = retriesConsumed + 1;
	const random = options.randomize ? (Math.random() + 1) : 1;

	const timeout = Math.round(random * options.minTimeout * (options.factor ** (attempt - 1)));

	// `maxTimeout` rounds up, so a fractional cap still gives a whole number of milliseconds. Rounding down would turn a cap below 1 into no timer at all, which never yields to the event loop. `Math.ceil(Infinity)` is `Infinity`.
	return Math.min(timeout, Math.ceil(options.maxTimeout), maximumDelay);
}

function calculateRemainingTime(start, max) {
	return Number.isFinite(max) ? max - (performance.now() - start) : max;
}

async function delayForRetry(delay, options) {
	if (delay <= 0) {
		return;
	}

	await new Promise((resolve, reject) => {
		// Registered with `once`, so it removes itself when it fires.
		const onAbort = () => {
			clearTimeout(timeoutToken);
			reject(options.signal.reason);
		};

		const timeoutToken = setTimeout(() => {
			options.signal?.removeEventListener('abort', onAbort);
			resolve();
		}, delay);

		if (options.unref) {
			timeoutToken.unref?.();
		}

		options.signal?.addEventListener('abort', onAbort, {once: true});
	});
}

// Stringifying a thrown value can itself throw, for an object with no usable `toString`. That must never be allowed to replace the failure the caller is actually dealing with.
//
// A thrown value whose own accessors or proxy traps throw is not supported, here or anywhere else. It comes from the caller's own code, so it is not something to defend against.
function stringifyThrownValue(value) {
	try {
		return String(value);
	} catch {
		return Object.prototype.toString.call(value);
	}
}

// `AbortError` wraps the error the caller actually wants, and the wrappers can be nested, so keep unwrapping until the cause is reached. Otherwise an `AbortError` would escape `pRetry` and a `catch` doing `error instanceof AbortError` would read a real failure as a cancellation.
//
// Two wrappers whose `originalError` points at each other are not supported, like the thrown values above.
function unwrapAbortError(error) {
	let cause = error;

	// A wrapper with no error to unwrap to is the cause as far as it goes.
	while (cause instanceof AbortError && cause.originalError instanceof Error) {
		cause = cause.originalError;
	}

	return cause;
}

async function onAttemptFailure({error, attemptNumber, retriesConsumed, startTime, options}) {
	// The signal is checked after the operation and after every callback, so a cancellation is never reported as an operation failure or a callback's decision, and no callback runs after it. The last check also guards the delay, whose abort listener never fires on a signal that is already aborted.
	const abortIfNeeded = () => {
		options.signal?.throwIfAborted();
	};

	const normalizedError = error instanceof Error
		? error
		: new TypeError(`Non-error was thrown: "${stringifyThrownValue(error)}". You should only throw errors.`);

	// Checked before unwrapping an `AbortError`, because the reason a caller aborted with is final. Unwrapping it would replace the reason they chose with whatever is inside it, and it would also let an `AbortError` from the operation outrank a cancellation the caller asked for.
	abortIfNeeded();

	if (normalizedError instanceof AbortError) {
		throw unwrapAbortError(normalizedError);
	}

	// `retriesConsumed` only ever advances while `retriesLeft` is above 0, so this is never negative. `Infinity` minus a finite count is `Infinity`, so an unlimited budget needs no special case.
	const retriesLeft = options.retries - retriesConsumed;

	// A `TypeError` normally means the operation itself is broken rather than the thing it was trying to reach, so retrying it does not help. A network `TypeError` is the exception, and its message differs per runtime, so it has to be recognised rather than assumed.
	const isRetriableError = !(normalizedError instanceof TypeError) || isNetworkError(normalizedError);

	// Out of time already, out of retries, or a failure that is never retried, so the delay is 0 and the callbacks are told that no retry follows. Only computed when a retry can still follow, so a randomized delay does not draw from `Math.random` for a wait that is never taken.
	const timeLeft = calculateRemainingTime(startTime, options.maxRetryTime);
	const delayTime = isRetriableError && timeLeft > 0 && retriesLeft > 0 ? calculateDelay(retriesConsumed, options) : 0;

	const consumeRetryContext = Object.freeze({
		error: normalizedError,
		attemptNumber,
		retriesLeft,
		retriesConsumed,
		retryDelay: delayTime,
	});

	// No answer means no opinion, so fall back to the default. Treating it as `false` instead would leave `retries` uncounted and let the loop run forever.
	const consumeRetry = (await options.shouldConsumeRetry(consumeRetryContext)) ?? true;

	abortIfNeeded();

	const effectiveDelay = consumeRetry ? delayTime : 0;
	const context = Object.freeze({
		error: normalizedError,
		attemptNumber,
		retriesLeft,
		retriesConsumed,
		retryDelay: effectiveDelay,
	});

	await options.onFailedAttempt(context);

	abortIfNeeded();

	const remainingTime = calculateRemainingTime(startTime, options.maxRetryTime);

	// No time or budget left, or a failure that retrying cannot help with.
	if (
		!isRetriableError
		|| remainingTime <= 0
		|| retriesLeft <= 0
	) {
		throw normalizedError;
	}

	const shouldRetry = await options.shouldRetry(context);

	abortIfNeeded();

	if (!shouldRetry) {
		throw normalizedError;
	}

	const remainingTimeAfterShouldRetry = calculateRemainingTime(startTime, options.maxRetryTime);

	if (remainingTimeAfterShouldRetry <= 0) {
		throw normalizedError;
	}

	if (!consumeRetry) {
		return false;
	}

	await delayForRetry(Math.min(effectiveDelay, remainingTimeAfterShouldRetry), options);

	return true;
}

async function pRetry(input, options = {}) {
	options = {...options};

	// Applied before validating, so that `null` means "not provided" here as it does for every other option.
	options.retries ??= 10;

	validateRetries(options.retries);

	if (Object.hasOwn(options, 'forever')) {
		throw new Error('The `forever` option is no longer supported. For many use-cases, you can set `retries: Infinity` instead.');
	}

	options.factor ??= 2;
	options.minTimeout ??= 1000;
	options.maxTimeout ??= Infinity;
	options.maxRetryTime ??= Infinity;
	options.randomize ??= false;
	options.onFailedAttempt ??= () => {};
	options.shouldRetry ??= () => true;
	options.shouldConsumeRetry ??= () => true;

	// Validate the options that have a runtime type to check.
	validateOption('onFailedAttempt', options.onFailedAttempt, 'function');
	validateOption('shouldRetry', options.shouldRetry, 'function');
	validateOption('shouldConsumeRetry', options.shouldConsumeRetry, 'function');
	validateOption('randomize', options.randomize, 'boolean');
	validateOption('unref', options.unref, 'boolean');
	validateSignal(options.signal);
	validateNumberOption('factor', options.factor);
	validateNumberOption('minTimeout', options.minTimeout);
	validateNumberOption('maxTimeout', options.maxTimeout, {allowInfinity: true});
	validateNumberOption('maxRetryTime', options.maxRetryTime, {allowInfinity: true});

	// A negative factor is rejected above, so this only catches `0`. Treat it as `1` to keep the delay constant instead of dropping to zero after the first retry.
	if (options.factor === 0) {
		options.factor = 1;
	}

	options.signal?.throwIfAborted();

	let attemptNumber = 0;
	let retriesConsumed = 0;
	const startTime = performance.now();

	// A consumed count is always finite, so `Infinity` keeps this true and needs no special case.
	while (retriesConsumed <= options.retries) {
		attemptNumber++;

		try {
			options.signal?.throwIfAborted();

			const result = await input(attemptNumber);

			options.signal?.throwIfAborted();

			return result;
		} catch (error) {
			if (await onAttemptFailure({
				error,
				attemptNumber,
				retriesConsumed,
				startTime,
				options,
			})) {
				retriesConsumed++;
			}
		}
	}

	// Unreachable: `onAttemptFailure` throws once `retriesLeft` reaches 0, which is the same state the loop condition tests, so the loop is always left by a throw. Kept as a guard against a future change to either side breaking that pairing.
	throw new Error('Retry attempts exhausted without throwing an error.');
}

function makeRetriable(function_, options) {
	return function (...arguments_) {
		return pRetry(() => function_.apply(this, arguments_), options);
	};
}

;// CONCATENATED MODULE: ./build/src/providers/backoff.js

const MOST_DOUBLINGS = 5;
/**
 * Spaces out the retries of all the questions that wait for an overloaded service. They take turns, so that a long
 * overload costs as many requests for eight questions as for one.
 */
class SharedBackoff {
    firstMs;
    /** The retries of the whole review. */
    retries = 0;
    doublings = 0;
    lastTurn = 0;
    over = new AbortController();
    constructor(firstMs) {
        this.firstMs = firstMs;
    }
    /** Books the next turn, and returns the milliseconds until it. Each is about twice as far from the one before. */
    book() {
        const now = performance.now();
        const gap = this.firstMs * 2 ** Math.min(this.doublings++, MOST_DOUBLINGS) * (1 + Math.random());
        this.lastTurn = Math.max(now, this.lastTurn) + gap;
        return this.lastTurn - now;
    }
    async wait(milliseconds, cancelled) {
        const signal = AbortSignal.any([this.over.signal, ...(cancelled ? [cancelled] : [])]);
        await (0,promises_.setTimeout)(Math.ceil(milliseconds), undefined, { signal }).catch(() => cancelled?.throwIfAborted());
    }
    /** Ends every wait, because the service has answered or never will. */
    reset() {
        this.over.abort();
        [this.over, this.doublings, this.lastTurn] = [new AbortController(), 0, 0];
    }
}

// EXTERNAL MODULE: ./build/src/providers/provider-error.js
var provider_error = __webpack_require__(56932);
// EXTERNAL MODULE: ./build/src/providers/ledger.js
var ledger = __webpack_require__(13063);
// EXTERNAL MODULE: ./build/src/providers/question.js
var providers_question = __webpack_require__(50010);
// EXTERNAL MODULE: ./build/src/providers/reasons.js
var reasons = __webpack_require__(50653);
;// CONCATENATED MODULE: ./build/src/providers/client.js








/** For a fault that time is unlikely to mend. */
const TRIES = 3;
/** The share of the requests that may go on waiting out an overload. */
const OVERLOAD_SHARE = 0.5;
const FIRST_BACKOFF_MS = 1000;
/** Everything around a provider's single attempt: cache, budget, concurrency, timeout, retries and validation. */
class ModelClient {
    options;
    ledger;
    /** Set by a fault that every later request would meet too. */
    stopped;
    limit;
    backoff;
    pausedUntil = 0;
    refused;
    constructor(options) {
        this.options = options;
        this.ledger = new ledger/* Ledger */.Oc(options.budget);
        this.limit = (0,p_limit/* default */.A)(options.budget.concurrency);
        this.backoff = new SharedBackoff(options.backoffMs ?? FIRST_BACKOFF_MS);
    }
    ask = (question) => this.limit(async () => {
        const { cache, signal, backoffMs = FIRST_BACKOFF_MS } = this.options;
        const hit = cache?.get(question);
        if (hit) {
            this.ledger.answered(hit.version, 'cache');
            return hit.reply;
        }
        const faults = [];
        try {
            return await pRetry(() => this.attempt(question), {
                retries: TRIES - 1,
                minTimeout: backoffMs,
                randomize: true,
                signal,
                shouldRetry: ({ error }) => !(error instanceof providers_question/* Unanswered */.XX),
                shouldConsumeRetry: ({ error }) => !(error instanceof provider_error/* Overloaded */.yF),
                onFailedAttempt: async ({ error }) => {
                    if (!(error instanceof providers_question/* Unanswered */.XX))
                        faults.push(error);
                    if (error instanceof provider_error/* Overloaded */.yF)
                        await this.waitOut(error, faults.length, question.closing ?? false);
                },
            });
        }
        catch (error) {
            signal?.throwIfAborted();
            return (0,reasons/* unanswered */.b)(error, faults);
        }
    });
    /** Throws `Unanswered` where another try cannot help. */
    async attempt(question) {
        const { provider, cache } = this.options;
        const closing = question.closing ?? false;
        const estimate = (0,providers_question/* estimateTokens */.bP)(question.prompt);
        await this.waitForTurn(closing);
        if (this.refused && estimate >= this.refused.tokens)
            throw this.refused.failure;
        this.ledger.spend(estimate, closing);
        try {
            const { text, unfinished, tokens, version = provider.model } = await this.complete(question, closing);
            this.backoff.reset();
            this.ledger.settle(estimate, tokens);
            if (unfinished === 'refused')
                throw (0,providers_question/* blocked */.Z5)();
            if (unfinished)
                throw new Error('The reply was cut off.');
            const json = unfenced(text);
            const reply = question.read(json);
            this.ledger.answered(version, 'service');
            cache?.set(question, { text: json, version });
            return reply;
        }
        catch (error) {
            throw this.learnFrom(error, estimate);
        }
    }
    /** Waits until an overloaded service is worth another try. Throws when the budget allows none. */
    async waitOut({ retryAfterSeconds }, tries, closing) {
        const { budget, signal, onProgress } = this.options;
        const isShareSpent = ++this.backoff.retries > budget.requests * OVERLOAD_SHARE && tries >= TRIES;
        if (isShareSpent || this.ledger.requestsLeft(closing) <= 0)
            throw (0,ledger/* overBudget */.qj)(budget, 'requests');
        if (retryAfterSeconds || this.stopped)
            return;
        const [turn, left] = [this.backoff.book(), this.ledger.millisecondsLeft(closing)];
        onProgress('Waiting for the model service, which is overloaded');
        // A turn that comes too late is still worth waiting for: another question's success ends the wait.
        await this.backoff.wait(Math.max(0, Math.min(turn, left)), signal);
    }
    async waitForTurn(closing) {
        const { budget, signal, onProgress } = this.options;
        for (;;) {
            if (this.stopped)
                throw this.stopped;
            const pause = Math.max(0, this.pausedUntil - performance.now());
            if (pause >= this.ledger.millisecondsLeft(closing)) {
                const { message } = (0,ledger/* overBudget */.qj)(budget, 'seconds');
                throw new providers_question/* Unanswered */.XX('budget', pause > 0 ? `The service asks for a wait. ${message}` : message);
            }
            if (pause === 0)
                return;
            onProgress(`Waiting ${Math.ceil(pause / 1000)} s, as the model service asks`);
            await (0,promises_.setTimeout)(Math.ceil(pause), undefined, { signal });
        }
    }
    /** Returns in time even if the provider ignores its signal. */
    async complete({ prompt, schema, shared }, closing) {
        const { provider, budget, signal: cancelled } = this.options;
        const left = this.ledger.millisecondsLeft(closing);
        const over = new AbortController();
        const signal = cancelled ? AbortSignal.any([cancelled, over.signal]) : over.signal;
        const timeOut = async () => {
            await (0,promises_.setTimeout)(Math.max(0, Math.min(budget.timeout * 1000, left)), undefined, { signal });
            if (left <= budget.timeout * 1000)
                throw (0,ledger/* overBudget */.qj)(budget, 'seconds');
            throw new Error(`Timed out after ${budget.timeout} s (budget.timeout).`);
        };
        try {
            return await Promise.race([provider.complete({ ...prompt, schema, shared, signal }), timeOut()]);
        }
        finally {
            over.abort();
        }
    }
    /** Notes what a fault means for the other requests, and returns what to throw. */
    learnFrom(error, estimate) {
        if (error instanceof providers_question/* Unanswered */.XX)
            return error;
        const reason = (0,reasons/* reasonOf */.A)(error, this.options.key);
        const { fault, retryAfterSeconds = 0 } = error instanceof provider_error/* ProviderError */.mZ ? error : { fault: 'transient' };
        switch (fault) {
            case 'transient':
                this.pausedUntil = Math.max(this.pausedUntil, performance.now() + retryAfterSeconds * 1000);
                // Lower the concurrency, so that fewer requests use up a retry on the same rate limit.
                if (retryAfterSeconds > 0)
                    this.limit.concurrency = Math.ceil(this.limit.concurrency / 2);
                if (!(error instanceof provider_error/* Overloaded */.yF) && retryAfterSeconds <= 0)
                    return new Error(reason);
                this.ledger.refund(estimate);
                return new provider_error/* Overloaded */.yF(reason, retryAfterSeconds);
            case 'too-large': {
                const failure = new providers_question/* Unanswered */.XX('too-large', reason);
                this.refused = { tokens: Math.min(estimate, this.refused?.tokens ?? Infinity), failure };
                return failure;
            }
            case 'quota':
                this.backoff.reset();
                return (this.stopped ??= new providers_question/* Unanswered */.XX('outage', reason));
            case 'rejected':
                this.backoff.reset();
                return (this.stopped = new providers_question/* Unanswered */.XX('rejected', reason));
        }
    }
}
/** A server that does not enforce the schema lets its model wrap the JSON in a Markdown code fence. */
function unfenced(text) {
    return /^```(?:json)?([^]*)```$/i.exec(text.trim())?.[1] ?? text;
}


/***/ }),

/***/ 13063:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Oc: () => (/* binding */ Ledger),
/* harmony export */   ZX: () => (/* binding */ OPENING_SHARE),
/* harmony export */   qj: () => (/* binding */ overBudget)
/* harmony export */ });
/* harmony import */ var _question_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(50010);

/** The specialists' share of the time and the tokens. The rest is kept for the verifier and the recommender. */
const OPENING_SHARE = 0.8;
function overBudget(budget, limit) {
    return new _question_js__WEBPACK_IMPORTED_MODULE_0__/* .Unanswered */ .XX('budget', `Over the budget of ${budget[limit]} ${limit}. Raise budget.${limit}.`);
}
/** Counts what is spent, and refuses what the budget does not cover. */
class Ledger {
    budget;
    requests = 0;
    cached = 0;
    tokens = { input: 0, output: 0 };
    versions = new Set();
    /** As `tokens`, with an estimate for each request that is in flight or that the service did not count. */
    committed = 0;
    startedAt;
    constructor(budget) {
        this.budget = budget;
    }
    /** The clock starts with the first question, not with the linters before it. */
    millisecondsLeft(closing) {
        this.startedAt ??= performance.now();
        return this.startedAt + this.budget.seconds * 1000 * (closing ? 1 : OPENING_SHARE) - performance.now();
    }
    /** The last request is kept for a closing question. */
    requestsLeft(closing) {
        return this.budget.requests - (closing ? 0 : 1) - this.requests;
    }
    /** Pays for one request, or throws. */
    spend(estimate, closing) {
        const { budget } = this;
        if (this.requestsLeft(closing) <= 0)
            throw overBudget(budget, 'requests');
        if (this.committed + estimate > budget.tokens * (closing ? 1 : OPENING_SHARE))
            throw overBudget(budget, 'tokens');
        this.requests += 1;
        this.committed += estimate;
    }
    /** A request that the service turned away still counts, but it used no tokens. */
    refund(estimate) {
        this.committed -= estimate;
    }
    /** Replaces a request's estimate with what it cost. */
    settle(estimate, tokens) {
        if (!tokens?.input)
            return;
        this.tokens.input += tokens.input;
        this.tokens.output += tokens.output;
        this.committed += tokens.input + tokens.output - estimate;
    }
    answered(version, from) {
        this.versions.add(version);
        if (from === 'cache')
            this.cached += 1;
    }
    totals() {
        const { requests, cached } = this;
        return { versions: [...this.versions].sort(), requests, cached, tokens: { ...this.tokens } };
    }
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

/***/ 50653:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ reasonOf),
/* harmony export */   b: () => (/* binding */ unanswered)
/* harmony export */ });
/* harmony import */ var _support_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51622);
/* harmony import */ var _question_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(50010);


const LONGEST_REASON = 300;
/** One short line, without the key. */
function reasonOf(error, key) {
    const said = withCauses(error);
    return (key ? said.replaceAll(key, '***') : said).replace(/\s+/g, ' ').slice(0, LONGEST_REASON);
}
/** Why a question was given up. When the budget ended its retries, the fault that called for them is named too. */
function unanswered(last, faults) {
    if (!(last instanceof _question_js__WEBPACK_IMPORTED_MODULE_0__/* .Unanswered */ .XX))
        return new _question_js__WEBPACK_IMPORTED_MODULE_0__/* .Unanswered */ .XX('outage', `No usable reply in ${faults.length} tries. ${(0,_support_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .b)(last)}`);
    const fault = faults.at(-1);
    if (last.why !== 'budget' || !fault)
        return last;
    return new _question_js__WEBPACK_IMPORTED_MODULE_0__/* .Unanswered */ .XX('outage', `No usable reply. ${fault.message.replace(/\.?$/, '.')} ${last.message}`);
}
/** `fetch` says only "fetch failed", and a refusal from a host with two addresses, such as localhost, says nothing. */
function withCauses(error) {
    const cause = error instanceof AggregateError ? error.errors[0] : error instanceof Error && error.cause;
    return [(0,_support_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .b)(error), cause && withCauses(cause)].filter(Boolean).join(': ');
}


/***/ }),

/***/ 70370:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  A: () => (/* binding */ pLimit)
});

// UNUSED EXPORTS: limitFunction

;// CONCATENATED MODULE: ./node_modules/yocto-queue/index.js
/*
How it works:
`this.#head` is an instance of `Node` which keeps track of its current value and nests another instance of `Node` that keeps the value that comes after it. When a value is provided to `.enqueue()`, the code needs to iterate through `this.#head`, going deeper and deeper to find the last value. However, iterating through every single item is slow. This problem is solved by saving a reference to the last value as `this.#tail` so that it can reference it to add a new value.
*/

class Node {
	value;
	next;

	constructor(value) {
		this.value = value;
	}
}

class Queue {
	#head;
	#tail;
	#size;

	constructor() {
		this.clear();
	}

	enqueue(value) {
		const node = new Node(value);

		if (this.#head) {
			this.#tail.next = node;
			this.#tail = node;
		} else {
			this.#head = node;
			this.#tail = node;
		}

		this.#size++;
	}

	dequeue() {
		const current = this.#head;
		if (!current) {
			return;
		}

		this.#head = this.#head.next;
		this.#size--;

		// Clean up tail reference when queue becomes empty
		if (!this.#head) {
			this.#tail = undefined;
		}

		return current.value;
	}

	peek() {
		if (!this.#head) {
			return;
		}

		return this.#head.value;

		// TODO: Node.js 18.
		// return this.#head?.value;
	}

	clear() {
		this.#head = undefined;
		this.#tail = undefined;
		this.#size = 0;
	}

	get size() {
		return this.#size;
	}

	* [Symbol.iterator]() {
		let current = this.#head;

		while (current) {
			yield current.value;
			current = current.next;
		}
	}

	* drain() {
		while (this.#head) {
			yield this.dequeue();
		}
	}
}

;// CONCATENATED MODULE: ./node_modules/p-limit/index.js


function pLimit(concurrency) {
	let rejectOnClear = false;

	if (typeof concurrency === 'object') {
		({concurrency, rejectOnClear = false} = concurrency);
	}

	validateConcurrency(concurrency);

	if (typeof rejectOnClear !== 'boolean') {
		throw new TypeError('Expected `rejectOnClear` to be a boolean');
	}

	const queue = new Queue();
	let activeCount = 0;

	const resumeNext = () => {
		// Process the next queued function if we're under the concurrency limit
		if (activeCount < concurrency && queue.size > 0) {
			activeCount++;
			queue.dequeue().run();
		}
	};

	const next = () => {
		activeCount--;
		resumeNext();
	};

	const run = async (function_, resolve, arguments_) => {
		// Execute the function and capture the result promise
		const result = (async () => function_(...arguments_))();

		// Resolve immediately with the promise (don't wait for completion)
		resolve(result);

		// Wait for the function to complete (success or failure)
		// We catch errors here to prevent unhandled rejections,
		// but the original promise rejection is preserved for the caller
		try {
			await result;
		} catch {}

		// Decrement active count and process next queued function
		next();
	};

	const enqueue = (function_, resolve, reject, arguments_) => {
		const queueItem = {reject};

		// Queue the internal resolve function instead of the run function
		// to preserve the asynchronous execution context.
		new Promise(internalResolve => { // eslint-disable-line promise/param-names
			queueItem.run = internalResolve;
			queue.enqueue(queueItem);
		}).then(run.bind(undefined, function_, resolve, arguments_)); // eslint-disable-line promise/prefer-await-to-then

		// Start processing immediately if we haven't reached the concurrency limit
		if (activeCount < concurrency) {
			resumeNext();
		}
	};

	const generator = (function_, ...arguments_) => new Promise((resolve, reject) => {
		enqueue(function_, resolve, reject, arguments_);
	});

	Object.defineProperties(generator, {
		activeCount: {
			get: () => activeCount,
		},
		pendingCount: {
			get: () => queue.size,
		},
		clearQueue: {
			value() {
				if (!rejectOnClear) {
					queue.clear();
					return;
				}

				const abortError = AbortSignal.abort().reason;

				while (queue.size > 0) {
					queue.dequeue().reject(abortError);
				}
			},
		},
		concurrency: {
			get: () => concurrency,

			set(newConcurrency) {
				validateConcurrency(newConcurrency);
				concurrency = newConcurrency;

				queueMicrotask(() => {
					// eslint-disable-next-line no-unmodified-loop-condition
					while (activeCount < concurrency && queue.size > 0) {
						resumeNext();
					}
				});
			},
		},
		map: {
			async value(iterable, function_) {
				const promises = [];

				try {
					Array.from(iterable, (value, index) => {
						const promise = generator(function_, value, index);
						promises.push(promise);
						return promise;
					});
				} catch (error) {
					// The iterable threw, so `Promise.all` never observes the already scheduled promises. Observe them here to avoid unhandled rejections.
					for (const promise of promises) {
						promise.catch(() => {}); // eslint-disable-line promise/prefer-await-to-then
					}

					throw error;
				}

				return Promise.all(promises);
			},
		},
	});

	return generator;
}

function limitFunction(function_, options) {
	const limit = pLimit(options);

	const limitedFunction = (...arguments_) => limit(() => function_(...arguments_));
	Object.defineProperty(limitedFunction, 'clearQueue', {
		value: limit.clearQueue,
	});

	return limitedFunction;
}

function validateConcurrency(concurrency) {
	if (!((Number.isInteger(concurrency) || concurrency === Number.POSITIVE_INFINITY) && concurrency > 0)) {
		throw new TypeError('Expected `concurrency` to be a number from 1 and up');
	}
}


/***/ })

};
