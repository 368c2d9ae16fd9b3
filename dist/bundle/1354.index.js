export const id = 1354;
export const ids = [1354];
export const modules = {

/***/ 31354:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   openSession: () => (/* binding */ openSession)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _config_config_file_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9995);
/* harmony import */ var _config_options_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(13066);
/* harmony import */ var _config_validate_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(51298);
/* harmony import */ var _providers_choose_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(81441);
/* harmony import */ var _providers_client_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(89758);







/** The model that a review of the project at `root` would use, or the reason that there is none. */
async function openSession(root, options, mask) {
    const read = (path) => (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, path), 'utf8').catch(() => undefined);
    const project = await (0,_config_config_file_js__WEBPACK_IMPORTED_MODULE_2__/* .readConfig */ .Xg)({ paths: new Set(), python: new Map(), links: new Set(), read });
    const settings = (0,_config_validate_js__WEBPACK_IMPORTED_MODULE_4__/* .settingsFrom */ .ms)(project?.layer ?? {}, (0,_config_options_js__WEBPACK_IMPORTED_MODULE_3__/* .checkOptions */ .J)(options));
    const choice = await (0,_providers_choose_js__WEBPACK_IMPORTED_MODULE_5__/* .chooseProvider */ .V)({ settings, baseUrl: options.baseUrl, env: process.env });
    if ('absent' in choice)
        return choice.absent.reason;
    const { signal, onProgress = () => undefined } = options;
    const { ask } = new _providers_client_js__WEBPACK_IMPORTED_MODULE_6__/* .ModelClient */ .f({ ...choice, budget: settings.budget, signal, onProgress });
    return { ask, mask, budget: settings.budget };
}


/***/ }),

/***/ 81441:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  V: () => (/* binding */ chooseProvider)
});

// EXTERNAL MODULE: ./build/src/support/errors.js
var errors = __webpack_require__(51622);
;// CONCATENATED MODULE: ./build/src/providers/keys.js

const GOOGLE_KEY = /^(AIza|AQ\.)/;
const KEYS = {
    gemini: { variable: 'GEMINI_API_KEY', shape: GOOGLE_KEY },
    openai: { variable: 'OPENAI_API_KEY', shape: /^sk-(?!ant-)/ },
    anthropic: { variable: 'ANTHROPIC_API_KEY', shape: /^sk-ant-/ },
    vertex: { variable: 'GOOGLE_API_KEY', shape: GOOGLE_KEY },
};
/** `api-key` serves every provider while a file in the repository can choose among them, so it is checked. */
function keyFor(service, { apiKey, baseUrl, env }) {
    const own = env[KEYS[service].variable]?.trim() || undefined;
    const given = apiKey?.trim();
    if (!given || given === own)
        return own;
    // Whoever gives both a key and an address means that key for that address.
    if (baseUrl || KEYS[service].shape.test(given))
        return given;
    const [other] = Object.entries(KEYS).find(([, { variable, shape }]) => shape.test(given) || given === env[variable]?.trim()) ?? [];
    if (other) {
        throw new errors/* UsageError */.e(`api-key is a key for ${other}, and will not be sent to ${service}. Set provider to ${other}.`);
    }
    // Gemini and OpenAI have always been sent a key of any other form.
    if (service === 'gemini' || service === 'openai')
        return given;
    throw new errors/* UsageError */.e(`api-key does not look like a key for ${service}, and will not be sent there. If it is one, set ${KEYS[service].variable} to it.`);
}

;// CONCATENATED MODULE: ./build/src/providers/choose.js


/** Each gives undefined when it has nothing to sign in with. */
const LOADERS = { gemini, openai, anthropic, vertex };
function chooseProvider(options) {
    const { provider: named, model } = options.settings;
    if (options.provider)
        return { provider: options.provider };
    if (named === 'none')
        return absent('skipped', 'provider is none. Name a service there to turn one on.');
    const baseUrl = checkedUrl(options.baseUrl);
    const name = named === 'auto' ? 'gemini' : named;
    const key = keyFor(name, options);
    if (key && /[^ -~]/.test(key)) {
        return absent('failed', 'the API key holds a line break or a character that no key has. Copy it again.');
    }
    const loader = LOADERS[name]({ ...options, model, key, baseUrl });
    if (loader) {
        let loaded;
        const complete = async (request) => (await (loaded ??= loader.load()))(request);
        return { provider: { name, model: loader.model, complete }, key };
    }
    if (named === 'auto') {
        return absent('skipped', 'no key is set. Set GEMINI_API_KEY, or choose another provider, to turn one on.');
    }
    // A fork's pull request has no secrets. It must not fail for that, and must not look reviewed.
    const variables = `${name === 'vertex' ? 'GOOGLE_CLOUD_PROJECT, ' : ''}${KEYS[name].variable}`;
    return absent('interrupted', `provider is ${name}, but ${variables} and api-key are empty.`);
}
function gemini({ model: named, key, baseUrl }) {
    if (!key)
        return undefined;
    const model = checkedGeminiModel(named, 'gemini-flash-latest');
    return { model, load: async () => (await Promise.all(/* import() */[__webpack_require__.e(4942), __webpack_require__.e(3238), __webpack_require__.e(525)]).then(__webpack_require__.bind(__webpack_require__, 10525))).geminiCompleter(model, key, baseUrl) };
}
function openai({ model, key, baseUrl }) {
    if (!key && !isOwnServer(baseUrl))
        return undefined;
    if (!model)
        throw new errors/* UsageError */.e('The openai provider has no default model. Name one with model.');
    return { model, load: async () => (await Promise.all(/* import() */[__webpack_require__.e(4942), __webpack_require__.e(4140)]).then(__webpack_require__.bind(__webpack_require__, 84140))).openaiCompleter(model, key, baseUrl) };
}
function anthropic({ model: named, key, baseUrl }) {
    if (!key)
        return undefined;
    const model = named || 'claude-sonnet-5-6';
    return { model, load: async () => (await Promise.all(/* import() */[__webpack_require__.e(4942), __webpack_require__.e(9959), __webpack_require__.e(2652)]).then(__webpack_require__.bind(__webpack_require__, 62652))).anthropicCompleter(model, key, baseUrl) };
}
/**
 * A cloud token opens far more than a model. It is looked for only when the environment, which no file in the
 * repository can set, names a project, and it never goes to a `base-url`.
 */
function vertex({ model: named, key, apiKey, baseUrl, env }) {
    const project = apiKey?.trim() ? undefined : cloudProject(env);
    if (!project && !key && !isOwnServer(baseUrl))
        return undefined;
    const model = checkedGeminiModel(named, 'gemini-3.8-flash').replace(/^(models|google)\//, '');
    const load = async () => {
        const authorize = project && !baseUrl
            ? (await Promise.all(/* import() */[__webpack_require__.e(492), __webpack_require__.e(8106)]).then(__webpack_require__.bind(__webpack_require__, 68106))).defaultCredentials(project.id)
            : async () => (key ? { 'x-goog-api-key': key } : {});
        return (await Promise.all(/* import() */[__webpack_require__.e(4942), __webpack_require__.e(3238), __webpack_require__.e(3960)]).then(__webpack_require__.bind(__webpack_require__, 43960))).vertexCompleter(model, { project, baseUrl, authorize });
    };
    return { model, load };
}
function absent(kind, why) {
    return { absent: { checker: 'model', kind, reason: `No model ran: ${why}` } };
}
/** A server of the team's own may need no key. */
function isOwnServer(baseUrl) {
    // Its 401 would otherwise be taken for that of a fork's run, which does not fail.
    if (baseUrl && new URL(baseUrl).password)
        throw new errors/* UsageError */.e('base-url holds a password, which is not sent. Give the key as api-key.');
    return Boolean(baseUrl);
}
function checkedUrl(url) {
    if (!url)
        return undefined;
    if (!/^https?:\/\//i.test(url) || !URL.canParse(url)) {
        throw new errors/* UsageError */.e('base-url is not a web address. Give one such as http://localhost:8080/v1.');
    }
    return url;
}
/** The id becomes part of the request's path. */
function checkedGeminiModel(model, usual) {
    if (!model)
        return usual;
    if (/^(\w+\/)?\w+([.-]\w+)*$/.test(model))
        return model;
    throw new errors/* UsageError */.e(`${JSON.stringify(model)} is not a Gemini model id. Give one such as ${usual}.`);
}
/** The project becomes part of the request's path, and the location part of its host. */
function cloudProject(env) {
    const [id, location] = [env.GOOGLE_CLOUD_PROJECT?.trim(), env.GOOGLE_CLOUD_LOCATION?.trim() || 'global'];
    if (!id)
        return undefined;
    if (!/^[a-z\d][a-z\d.:-]*$/.test(id))
        throw new errors/* UsageError */.e("GOOGLE_CLOUD_PROJECT is not a project's id. Give one such as my-project-123.");
    if (!/^[a-z][a-z\d-]*$/.test(location))
        throw new errors/* UsageError */.e('GOOGLE_CLOUD_LOCATION is not a location. Give one such as global or europe-west4.');
    return { id, location };
}


/***/ })

};
