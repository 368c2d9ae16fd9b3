export const id = 4859;
export const ids = [4859];
export const modules = {

/***/ 34859:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  liveCouncil: () => (/* binding */ liveCouncil)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/src/providers/client.js + 2 modules
var providers_client = __webpack_require__(96720);
// EXTERNAL MODULE: ./build/src/system/cache.js
var cache = __webpack_require__(84657);
;// CONCATENATED MODULE: ./build/src/providers/reply-cache.js

/** Valid replies, by everything that went into the request. */
class ReplyCache {
    model;
    cache;
    constructor(dir, 
    /** What tells one model from another: provider, id and address. */
    model) {
        this.model = model;
        this.cache = new cache/* Cache */.l(dir);
    }
    get(question) {
        const entry = this.cache.get(this.keyOf(question));
        return entry && { reply: question.read(entry.text), version: entry.version };
    }
    set(question, entry) {
        this.cache.set(this.keyOf(question), entry);
    }
    keyOf({ prompt, schema }) {
        return [this.model, prompt, schema];
    }
}

// EXTERNAL MODULE: ./build/src/assessors/recommender.js
var recommender = __webpack_require__(53171);
// EXTERNAL MODULE: ./build/src/assessors/sitting.js + 18 modules
var assessors_sitting = __webpack_require__(42954);
;// CONCATENATED MODULE: ./build/src/assessors/live-council.js





function liveCouncil(provider, key, options) {
    const { cacheDir, baseUrl, settings } = options;
    const cache = cacheDir
        ? new ReplyCache((0,external_node_path_.join)(cacheDir, 'replies'), [provider.name, provider.model, baseUrl])
        : undefined;
    const client = new providers_client/* ModelClient */.f({ ...options, provider, key, cache, budget: settings.budget });
    const session = (0,assessors_sitting/* sessionOf */.M)(options, client.ask);
    let sitting = { seats: [], dropped: 0 };
    let rejectionReported = false;
    const rejection = (kind) => {
        if (rejectionReported || client.stopped?.why !== 'rejected')
            return [];
        rejectionReported = true;
        return [{ checker: 'model', kind, reason: client.stopped.message }];
    };
    return {
        async assess(input) {
            const { seats, dropped, gaps, ...found } = await (0,assessors_sitting/* sit */.F)(input, session, options);
            sitting = { seats, dropped };
            return { ...found, gaps: [...rejection('failed'), ...gaps] };
        },
        async recommend(findings) {
            const advice = await (0,recommender/* recommend */.v)(findings, session);
            return { ...advice, gaps: [...rejection('skipped'), ...advice.gaps] };
        },
        use: () => ({ provider: provider.name, model: provider.model, ...client.ledger.totals(), ...sitting }),
        prompts: () => [],
    };
}


/***/ })

};
