export const id = 4042;
export const ids = [4042];
export const modules = {

/***/ 86751:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   j: () => (/* binding */ asTyped),
/* harmony export */   r: () => (/* binding */ splitList)
/* harmony export */ });
/* harmony import */ var _support_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51622);

/** Brackets around a list, which a pattern such as `[ab]*.[ch]` does not have. */
const BRACKETED = /^\[(?=[^\]]*[,"'/])([^[\]]*)\]$/;
/** YAML leaves a comment in a `|` block, where its commas would make items. */
const COMMENT = /(?<=^|\s)# .*/gm;
/** A list written with commas or one to a line, also with the brackets, dashes, quotes and comments that YAML would take. */
function splitList(text) {
    return text
        .replace(COMMENT, '')
        .trim()
        .replace(BRACKETED, '$1')
        .split(/[,\r\n]/)
        .map((item) => item
        .trim()
        .replace(/^-\s+/, '')
        .replace(/^(["'])(.*)\1$/, '$2'))
        .filter(Boolean);
}
/**
 * Reads a value as people type it, in a flag, an input or a file: any letter case for a choice, a number as text,
 * a list by comma or line, `name=value` pairs for a group. What still does not fit is left for the schema to refuse.
 */
function asTyped(value, shape, where) {
    const options = shape.anyOf ?? [shape];
    const option = (...types) => options.find(({ type }) => types.includes(String(type)));
    if (Array.isArray(value))
        return value.map((item) => asTyped(item, option('array')?.items ?? {}, where));
    if (typeof value === 'object' && value !== null) {
        // YAML reads `{ security: 7,5 }` as 7 and a key `5` with no value.
        const stray = Object.entries(value).find(([key, item]) => item === null && /^\d+$/.test(key));
        if (stray)
            throw commaInNumber(where, `,${stray[0]}`);
        const given = Object.entries(value).filter(([, item]) => item !== undefined && item !== null);
        const { properties, additionalProperties: other } = option('object') ?? {};
        const shapeOf = (key) => properties?.[key] ?? (typeof other === 'object' ? other : {});
        return Object.fromEntries(given.map(([key, item]) => [key, asTyped(item, shapeOf(key), where)]));
    }
    if (typeof value !== 'string')
        return value;
    const text = value.trim();
    if (option('number', 'integer', 'object') && /(^|[=:]\s*)\d+,\d+(?![\w=])/.test(text))
        throw commaInNumber(where, text);
    if (option('number', 'integer') && /^-?(\d+(\.\d+)?|\.\d+)$/.test(text))
        return Number(text);
    if (option('array'))
        return asTyped(splitList(text), shape, where);
    if (option('object') && /[=:]/.test(text)) {
        const pairs = splitList(text).map((pair) => pair.toLowerCase().split(/[=:](.*)/, 2));
        return asTyped(Object.fromEntries(pairs.map(([key = '', item = '']) => [key.trim(), item])), shape, where);
    }
    return shape.enum?.find((choice) => String(choice).toLowerCase() === text.toLowerCase()) ?? text;
}
function commaInNumber(where, text) {
    return new _support_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .e(`${where}: ${JSON.stringify(text)} has a comma in a number. Write decimals with a point, such as 7.5, and no separators.`);
}


/***/ }),

/***/ 80144:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Rz: () => (/* binding */ renameKeys),
/* harmony export */   au: () => (/* binding */ didYouMean),
/* harmony export */   kW: () => (/* binding */ kebabCase),
/* harmony export */   xQ: () => (/* binding */ camelCase)
/* harmony export */ });
/* harmony import */ var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(21916);

function camelCase(name) {
    return name.replace(/-(\w)/g, (_, letter) => letter.toUpperCase());
}
function kebabCase(name) {
    return name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
}
function didYouMean(name, known) {
    if (known.length === 0)
        return undefined;
    const nearest = (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .closest */ .kp)(name.toLowerCase(), known);
    return (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .distance */ .Io)(name.toLowerCase(), nearest.toLowerCase()) <= 3 ? `Did you mean \`${nearest}\`?` : undefined;
}
/** Renames keys at every depth, but not those inside `rules`, which are rule ids. */
function renameKeys(value, rename) {
    if (Array.isArray(value))
        return value.map((item) => renameKeys(item, rename));
    if (typeof value !== 'object' || value === null)
        return value;
    return Object.fromEntries(Object.entries(value).map(([name, item]) => [rename(name), name === 'rules' ? item : renameKeys(item, rename)]));
}


/***/ }),

/***/ 51298:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  OI: () => (/* binding */ SETTING_NAMES),
  ms: () => (/* binding */ settingsFrom),
  e$: () => (/* binding */ validLayer)
});

;// CONCATENATED MODULE: ./build/schemas/config.schema.json
const config_schema_namespaceObject = /*#__PURE__*/JSON.parse('{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"entry-points":{"type":"array","items":{"type":"object","properties":{"context":{"type":"string","enum":["request","save-hook","signal","transaction","migration","task","scheduled","event-loop","import","command"],"description":"When such a function runs."},"function":{"type":"string","description":"A glob of its dotted name, such as `shop.pages.*.on_load`."},"base":{"type":"string","description":"A glob of the dotted name of a class that its own class inherits from."},"decorator":{"type":"string","description":"A glob of the dotted name of one of its decorators."},"call":{"type":"string","description":"A glob of the dotted name of a function that it is passed to, such as `hooks.register`."},"argument":{"type":"string","description":"A string that the decorator or the call must be given, such as `before_save`."},"methods":{"type":"array","items":{"type":"string"},"description":"For a request, its HTTP methods. Without them, they are unknown."},"retries":{"type":"boolean","description":"For a task, whether it is run again after it fails."}},"required":["context"],"additionalProperties":false,"description":"Applies to each function that meets all of `function`, `base`, `decorator` and `call` that are given."},"description":"Entry points of in-house frameworks."},"writes-by-design":{"type":"array","items":{"type":"string"},"description":"Globs of the dotted names of handlers and helpers that write on GET on purpose, such as `shop.views.unsubscribe`."},"provider":{"type":"string","enum":["auto","none","gemini","openai","anthropic","vertex"],"description":"Which model service reviews the code. `auto` is Gemini when its key is set, else none.","default":"auto"},"model":{"type":"string","description":"The model\'s id. Gemini\'s default is `gemini-flash-latest`."},"effort":{"type":"string","enum":["quick","standard","thorough"],"description":"How much the models may read and ask. `quick` makes at most three requests.","default":"standard"},"budget":{"type":"object","properties":{"requests":{"type":"integer","description":"Requests in all, retries included.","default":40,"minimum":2},"tokens":{"type":"integer","description":"Tokens in all, sent and received.","default":1000000,"minimum":1000},"seconds":{"type":"number","description":"Seconds in all.","default":900,"exclusiveMinimum":0,"maximum":86400},"timeout":{"type":"number","description":"Seconds to wait for one reply.","default":180,"exclusiveMinimum":0,"maximum":86400},"concurrency":{"type":"integer","description":"Requests in flight at once.","default":8,"minimum":1},"context":{"type":"integer","description":"Tokens in one request and its reply. Set it to the model\'s context size where that is smaller.","default":64000,"minimum":4000}},"additionalProperties":false,"description":"What the models may spend on one review. The riskiest code goes first, and the rest is listed as not checked.","default":{}},"manuals":{"type":"array","items":{"type":"string"},"description":"Globs of the team\'s own manuals (Markdown, reStructuredText or text), which specialists search and cite.","default":[]},"skip-specialists":{"type":"array","items":{"type":"string"},"description":"Ids of the specialists that never run, such as `style`.","default":[]},"fail-on":{"type":"string","enum":["critical","high","medium","low","never"],"description":"Block on a new finding of this severity or worse.","default":"critical"},"min-score":{"anyOf":[{"type":"number","description":"A score from 0 to 10.","minimum":0,"maximum":10},{"type":"object","properties":{"correctness":{"type":"number","description":"A score from 0 to 10.","minimum":0,"maximum":10},"security":{"type":"number","description":"A score from 0 to 10.","minimum":0,"maximum":10},"style":{"type":"number","description":"A score from 0 to 10.","minimum":0,"maximum":10},"maintainability":{"type":"number","description":"A score from 0 to 10.","minimum":0,"maximum":10},"overall":{"type":"number","description":"A score from 0 to 10.","minimum":0,"maximum":10}},"additionalProperties":false}],"description":"Block on a score below this: a number for the overall score, or one for each dimension that you name."},"fail-on-incomplete":{"type":"string","enum":["checkers","any","never"],"description":"Which gaps fail the job. With `checkers`, a failed linter, a rejected key or an unknown model does, and a model outage or a spent quota or budget warns.","default":"checkers"},"model-findings":{"type":"string","enum":["gate","advisory"],"description":"Whether a model\'s verified findings count toward the scores and the gate, or are only shown.","default":"gate"},"new-suppressions":{"type":"string","enum":["list","block"],"description":"What a suppression comment that the change adds does: it is listed, or the finding that it hides still counts.","default":"list"},"rules":{"type":"object","additionalProperties":{"type":"string","enum":["critical","high","medium","low","info","off"]},"description":"Your own severity for a rule, or `off`, by the id that the report shows: `bandit/B608: high`. `ruff/*` names all of an imported tool."},"paths":{"type":"array","items":{"type":"object","properties":{"match":{"type":"array","items":{"type":"string"},"description":"The files that it applies to, as .gitignore patterns."},"fail-on":{"type":"string","enum":["critical","high","medium","low","never"],"description":"The threshold for these files, unless a flag or input sets one for all."},"rules":{"type":"object","additionalProperties":{"type":"string","enum":["critical","high","medium","low","info","off"]},"description":"Severities for these files, added to the project\'s."}},"required":["match"],"additionalProperties":false},"description":"Other settings for parts of the repository. Where several entries match a file, the last one wins."},"exclude":{"type":"array","items":{"type":"string"},"description":"Files to leave out, as .gitignore patterns. They add to the vendored folders that are always left out; `!vendor/` takes one back.","default":[]},"linter-timeout":{"type":"number","description":"Seconds that one linter may spend on one file.","default":120,"exclusiveMinimum":0,"maximum":3600}},"additionalProperties":false,"description":"Code Broker\'s settings: `[tool.code-broker]` in pyproject.toml, or .code-broker.yml."}');
// EXTERNAL MODULE: ./build/src/support/errors.js
var errors = __webpack_require__(51622);
// EXTERNAL MODULE: ./build/src/gate/path-settings.js
var path_settings = __webpack_require__(12382);
// EXTERNAL MODULE: ./build/src/support/words.js
var words = __webpack_require__(65484);
// EXTERNAL MODULE: ./build/src/config/as-typed.js
var as_typed = __webpack_require__(86751);
;// CONCATENATED MODULE: ./build/src/config/check.generated.js
// Written by `npm run generate` from schemas/config.schema.json. Do not edit.
// @ts-nocheck

const validate = (/* unused pure expression or super */ null && (validate10));
/* harmony default export */ const check_generated = (validate10);
const schema11 = { "$schema": "http://json-schema.org/draft-07/schema#", "type": "object", "properties": { "entry-points": { "type": "array", "items": { "type": "object", "properties": { "context": { "type": "string", "enum": ["request", "save-hook", "signal", "transaction", "migration", "task", "scheduled", "event-loop", "import", "command"], "description": "When such a function runs." }, "function": { "type": "string", "description": "A glob of its dotted name, such as `shop.pages.*.on_load`." }, "base": { "type": "string", "description": "A glob of the dotted name of a class that its own class inherits from." }, "decorator": { "type": "string", "description": "A glob of the dotted name of one of its decorators." }, "call": { "type": "string", "description": "A glob of the dotted name of a function that it is passed to, such as `hooks.register`." }, "argument": { "type": "string", "description": "A string that the decorator or the call must be given, such as `before_save`." }, "methods": { "type": "array", "items": { "type": "string" }, "description": "For a request, its HTTP methods. Without them, they are unknown." }, "retries": { "type": "boolean", "description": "For a task, whether it is run again after it fails." } }, "required": ["context"], "additionalProperties": false, "description": "Applies to each function that meets all of `function`, `base`, `decorator` and `call` that are given." }, "description": "Entry points of in-house frameworks." }, "writes-by-design": { "type": "array", "items": { "type": "string" }, "description": "Globs of the dotted names of handlers and helpers that write on GET on purpose, such as `shop.views.unsubscribe`." }, "provider": { "type": "string", "enum": ["auto", "none", "gemini", "openai", "anthropic", "vertex"], "description": "Which model service reviews the code. `auto` is Gemini when its key is set, else none.", "default": "auto" }, "model": { "type": "string", "description": "The model's id. Gemini's default is `gemini-flash-latest`." }, "effort": { "type": "string", "enum": ["quick", "standard", "thorough"], "description": "How much the models may read and ask. `quick` makes at most three requests.", "default": "standard" }, "budget": { "type": "object", "properties": { "requests": { "type": "integer", "description": "Requests in all, retries included.", "default": 40, "minimum": 2 }, "tokens": { "type": "integer", "description": "Tokens in all, sent and received.", "default": 1000000, "minimum": 1000 }, "seconds": { "type": "number", "description": "Seconds in all.", "default": 900, "exclusiveMinimum": 0, "maximum": 86400 }, "timeout": { "type": "number", "description": "Seconds to wait for one reply.", "default": 180, "exclusiveMinimum": 0, "maximum": 86400 }, "concurrency": { "type": "integer", "description": "Requests in flight at once.", "default": 8, "minimum": 1 }, "context": { "type": "integer", "description": "Tokens in one request and its reply. Set it to the model's context size where that is smaller.", "default": 64000, "minimum": 4000 } }, "additionalProperties": false, "description": "What the models may spend on one review. The riskiest code goes first, and the rest is listed as not checked.", "default": {} }, "manuals": { "type": "array", "items": { "type": "string" }, "description": "Globs of the team's own manuals (Markdown, reStructuredText or text), which specialists search and cite.", "default": [] }, "skip-specialists": { "type": "array", "items": { "type": "string" }, "description": "Ids of the specialists that never run, such as `style`.", "default": [] }, "fail-on": { "type": "string", "enum": ["critical", "high", "medium", "low", "never"], "description": "Block on a new finding of this severity or worse.", "default": "critical" }, "min-score": { "anyOf": [{ "type": "number", "description": "A score from 0 to 10.", "minimum": 0, "maximum": 10 }, { "type": "object", "properties": { "correctness": { "type": "number", "description": "A score from 0 to 10.", "minimum": 0, "maximum": 10 }, "security": { "type": "number", "description": "A score from 0 to 10.", "minimum": 0, "maximum": 10 }, "style": { "type": "number", "description": "A score from 0 to 10.", "minimum": 0, "maximum": 10 }, "maintainability": { "type": "number", "description": "A score from 0 to 10.", "minimum": 0, "maximum": 10 }, "overall": { "type": "number", "description": "A score from 0 to 10.", "minimum": 0, "maximum": 10 } }, "additionalProperties": false }], "description": "Block on a score below this: a number for the overall score, or one for each dimension that you name." }, "fail-on-incomplete": { "type": "string", "enum": ["checkers", "any", "never"], "description": "Which gaps fail the job. With `checkers`, a failed linter, a rejected key or an unknown model does, and a model outage or a spent quota or budget warns.", "default": "checkers" }, "model-findings": { "type": "string", "enum": ["gate", "advisory"], "description": "Whether a model's verified findings count toward the scores and the gate, or are only shown.", "default": "gate" }, "new-suppressions": { "type": "string", "enum": ["list", "block"], "description": "What a suppression comment that the change adds does: it is listed, or the finding that it hides still counts.", "default": "list" }, "rules": { "type": "object", "additionalProperties": { "type": "string", "enum": ["critical", "high", "medium", "low", "info", "off"] }, "description": "Your own severity for a rule, or `off`, by the id that the report shows: `bandit/B608: high`. `ruff/*` names all of an imported tool." }, "paths": { "type": "array", "items": { "type": "object", "properties": { "match": { "type": "array", "items": { "type": "string" }, "description": "The files that it applies to, as .gitignore patterns." }, "fail-on": { "type": "string", "enum": ["critical", "high", "medium", "low", "never"], "description": "The threshold for these files, unless a flag or input sets one for all." }, "rules": { "type": "object", "additionalProperties": { "type": "string", "enum": ["critical", "high", "medium", "low", "info", "off"] }, "description": "Severities for these files, added to the project's." } }, "required": ["match"], "additionalProperties": false }, "description": "Other settings for parts of the repository. Where several entries match a file, the last one wins." }, "exclude": { "type": "array", "items": { "type": "string" }, "description": "Files to leave out, as .gitignore patterns. They add to the vendored folders that are always left out; `!vendor/` takes one back.", "default": [] }, "linter-timeout": { "type": "number", "description": "Seconds that one linter may spend on one file.", "default": 120, "exclusiveMinimum": 0, "maximum": 3600 } }, "additionalProperties": false, "description": "Code Broker's settings: `[tool.code-broker]` in pyproject.toml, or .code-broker.yml." };
const func2 = Object.prototype.hasOwnProperty;
function validate10(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) { let vErrors = null; let errors = 0; if (errors === 0) {
    if (data && typeof data == "object" && !Array.isArray(data)) {
        if (data.provider === undefined) {
            data.provider = "auto";
        }
        if (data.effort === undefined) {
            data.effort = "standard";
        }
        if (data.budget === undefined) {
            data.budget = {};
        }
        if (data.manuals === undefined) {
            data.manuals = [];
        }
        if (data["skip-specialists"] === undefined) {
            data["skip-specialists"] = [];
        }
        if (data["fail-on"] === undefined) {
            data["fail-on"] = "critical";
        }
        if (data["fail-on-incomplete"] === undefined) {
            data["fail-on-incomplete"] = "checkers";
        }
        if (data["model-findings"] === undefined) {
            data["model-findings"] = "gate";
        }
        if (data["new-suppressions"] === undefined) {
            data["new-suppressions"] = "list";
        }
        if (data.exclude === undefined) {
            data.exclude = [];
        }
        if (data["linter-timeout"] === undefined) {
            data["linter-timeout"] = 120;
        }
        const _errs1 = errors;
        for (const key0 in data) {
            if (!(func2.call(schema11.properties, key0))) {
                validate10.errors = [{ instancePath, schemaPath: "#/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key0 }, message: "must NOT have additional properties", schema: false, parentSchema: schema11, data }];
                return false;
                break;
            }
        }
        if (_errs1 === errors) {
            if (data["entry-points"] !== undefined) {
                let data0 = data["entry-points"];
                const _errs2 = errors;
                if (errors === _errs2) {
                    if (Array.isArray(data0)) {
                        var valid1 = true;
                        const len0 = data0.length;
                        for (let i0 = 0; i0 < len0; i0++) {
                            let data1 = data0[i0];
                            const _errs4 = errors;
                            if (errors === _errs4) {
                                if (data1 && typeof data1 == "object" && !Array.isArray(data1)) {
                                    let missing0;
                                    if ((data1.context === undefined) && (missing0 = "context")) {
                                        validate10.errors = [{ instancePath: instancePath + "/entry-points/" + i0, schemaPath: "#/properties/entry-points/items/required", keyword: "required", params: { missingProperty: missing0 }, message: "must have required property '" + missing0 + "'", schema: schema11.properties["entry-points"].items.required, parentSchema: schema11.properties["entry-points"].items, data: data1 }];
                                        return false;
                                    }
                                    else {
                                        const _errs6 = errors;
                                        for (const key1 in data1) {
                                            if (!((((((((key1 === "context") || (key1 === "function")) || (key1 === "base")) || (key1 === "decorator")) || (key1 === "call")) || (key1 === "argument")) || (key1 === "methods")) || (key1 === "retries"))) {
                                                validate10.errors = [{ instancePath: instancePath + "/entry-points/" + i0, schemaPath: "#/properties/entry-points/items/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key1 }, message: "must NOT have additional properties", schema: false, parentSchema: schema11.properties["entry-points"].items, data: data1 }];
                                                return false;
                                                break;
                                            }
                                        }
                                        if (_errs6 === errors) {
                                            if (data1.context !== undefined) {
                                                let data2 = data1.context;
                                                const _errs7 = errors;
                                                if (typeof data2 !== "string") {
                                                    validate10.errors = [{ instancePath: instancePath + "/entry-points/" + i0 + "/context", schemaPath: "#/properties/entry-points/items/properties/context/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties["entry-points"].items.properties.context.type, parentSchema: schema11.properties["entry-points"].items.properties.context, data: data2 }];
                                                    return false;
                                                }
                                                if (!((((((((((data2 === "request") || (data2 === "save-hook")) || (data2 === "signal")) || (data2 === "transaction")) || (data2 === "migration")) || (data2 === "task")) || (data2 === "scheduled")) || (data2 === "event-loop")) || (data2 === "import")) || (data2 === "command"))) {
                                                    validate10.errors = [{ instancePath: instancePath + "/entry-points/" + i0 + "/context", schemaPath: "#/properties/entry-points/items/properties/context/enum", keyword: "enum", params: { allowedValues: schema11.properties["entry-points"].items.properties.context.enum }, message: "must be equal to one of the allowed values", schema: schema11.properties["entry-points"].items.properties.context.enum, parentSchema: schema11.properties["entry-points"].items.properties.context, data: data2 }];
                                                    return false;
                                                }
                                                var valid2 = _errs7 === errors;
                                            }
                                            else {
                                                var valid2 = true;
                                            }
                                            if (valid2) {
                                                if (data1.function !== undefined) {
                                                    let data3 = data1.function;
                                                    const _errs9 = errors;
                                                    if (typeof data3 !== "string") {
                                                        validate10.errors = [{ instancePath: instancePath + "/entry-points/" + i0 + "/function", schemaPath: "#/properties/entry-points/items/properties/function/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties["entry-points"].items.properties.function.type, parentSchema: schema11.properties["entry-points"].items.properties.function, data: data3 }];
                                                        return false;
                                                    }
                                                    var valid2 = _errs9 === errors;
                                                }
                                                else {
                                                    var valid2 = true;
                                                }
                                                if (valid2) {
                                                    if (data1.base !== undefined) {
                                                        let data4 = data1.base;
                                                        const _errs11 = errors;
                                                        if (typeof data4 !== "string") {
                                                            validate10.errors = [{ instancePath: instancePath + "/entry-points/" + i0 + "/base", schemaPath: "#/properties/entry-points/items/properties/base/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties["entry-points"].items.properties.base.type, parentSchema: schema11.properties["entry-points"].items.properties.base, data: data4 }];
                                                            return false;
                                                        }
                                                        var valid2 = _errs11 === errors;
                                                    }
                                                    else {
                                                        var valid2 = true;
                                                    }
                                                    if (valid2) {
                                                        if (data1.decorator !== undefined) {
                                                            let data5 = data1.decorator;
                                                            const _errs13 = errors;
                                                            if (typeof data5 !== "string") {
                                                                validate10.errors = [{ instancePath: instancePath + "/entry-points/" + i0 + "/decorator", schemaPath: "#/properties/entry-points/items/properties/decorator/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties["entry-points"].items.properties.decorator.type, parentSchema: schema11.properties["entry-points"].items.properties.decorator, data: data5 }];
                                                                return false;
                                                            }
                                                            var valid2 = _errs13 === errors;
                                                        }
                                                        else {
                                                            var valid2 = true;
                                                        }
                                                        if (valid2) {
                                                            if (data1.call !== undefined) {
                                                                let data6 = data1.call;
                                                                const _errs15 = errors;
                                                                if (typeof data6 !== "string") {
                                                                    validate10.errors = [{ instancePath: instancePath + "/entry-points/" + i0 + "/call", schemaPath: "#/properties/entry-points/items/properties/call/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties["entry-points"].items.properties.call.type, parentSchema: schema11.properties["entry-points"].items.properties.call, data: data6 }];
                                                                    return false;
                                                                }
                                                                var valid2 = _errs15 === errors;
                                                            }
                                                            else {
                                                                var valid2 = true;
                                                            }
                                                            if (valid2) {
                                                                if (data1.argument !== undefined) {
                                                                    let data7 = data1.argument;
                                                                    const _errs17 = errors;
                                                                    if (typeof data7 !== "string") {
                                                                        validate10.errors = [{ instancePath: instancePath + "/entry-points/" + i0 + "/argument", schemaPath: "#/properties/entry-points/items/properties/argument/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties["entry-points"].items.properties.argument.type, parentSchema: schema11.properties["entry-points"].items.properties.argument, data: data7 }];
                                                                        return false;
                                                                    }
                                                                    var valid2 = _errs17 === errors;
                                                                }
                                                                else {
                                                                    var valid2 = true;
                                                                }
                                                                if (valid2) {
                                                                    if (data1.methods !== undefined) {
                                                                        let data8 = data1.methods;
                                                                        const _errs19 = errors;
                                                                        if (errors === _errs19) {
                                                                            if (Array.isArray(data8)) {
                                                                                var valid3 = true;
                                                                                const len1 = data8.length;
                                                                                for (let i1 = 0; i1 < len1; i1++) {
                                                                                    let data9 = data8[i1];
                                                                                    const _errs21 = errors;
                                                                                    if (typeof data9 !== "string") {
                                                                                        validate10.errors = [{ instancePath: instancePath + "/entry-points/" + i0 + "/methods/" + i1, schemaPath: "#/properties/entry-points/items/properties/methods/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties["entry-points"].items.properties.methods.items.type, parentSchema: schema11.properties["entry-points"].items.properties.methods.items, data: data9 }];
                                                                                        return false;
                                                                                    }
                                                                                    var valid3 = _errs21 === errors;
                                                                                    if (!valid3) {
                                                                                        break;
                                                                                    }
                                                                                }
                                                                            }
                                                                            else {
                                                                                validate10.errors = [{ instancePath: instancePath + "/entry-points/" + i0 + "/methods", schemaPath: "#/properties/entry-points/items/properties/methods/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema11.properties["entry-points"].items.properties.methods.type, parentSchema: schema11.properties["entry-points"].items.properties.methods, data: data8 }];
                                                                                return false;
                                                                            }
                                                                        }
                                                                        var valid2 = _errs19 === errors;
                                                                    }
                                                                    else {
                                                                        var valid2 = true;
                                                                    }
                                                                    if (valid2) {
                                                                        if (data1.retries !== undefined) {
                                                                            let data10 = data1.retries;
                                                                            const _errs23 = errors;
                                                                            if (typeof data10 !== "boolean") {
                                                                                validate10.errors = [{ instancePath: instancePath + "/entry-points/" + i0 + "/retries", schemaPath: "#/properties/entry-points/items/properties/retries/type", keyword: "type", params: { type: "boolean" }, message: "must be boolean", schema: schema11.properties["entry-points"].items.properties.retries.type, parentSchema: schema11.properties["entry-points"].items.properties.retries, data: data10 }];
                                                                                return false;
                                                                            }
                                                                            var valid2 = _errs23 === errors;
                                                                        }
                                                                        else {
                                                                            var valid2 = true;
                                                                        }
                                                                    }
                                                                }
                                                            }
                                                        }
                                                    }
                                                }
                                            }
                                        }
                                    }
                                }
                                else {
                                    validate10.errors = [{ instancePath: instancePath + "/entry-points/" + i0, schemaPath: "#/properties/entry-points/items/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: schema11.properties["entry-points"].items.type, parentSchema: schema11.properties["entry-points"].items, data: data1 }];
                                    return false;
                                }
                            }
                            var valid1 = _errs4 === errors;
                            if (!valid1) {
                                break;
                            }
                        }
                    }
                    else {
                        validate10.errors = [{ instancePath: instancePath + "/entry-points", schemaPath: "#/properties/entry-points/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema11.properties["entry-points"].type, parentSchema: schema11.properties["entry-points"], data: data0 }];
                        return false;
                    }
                }
                var valid0 = _errs2 === errors;
            }
            else {
                var valid0 = true;
            }
            if (valid0) {
                if (data["writes-by-design"] !== undefined) {
                    let data11 = data["writes-by-design"];
                    const _errs25 = errors;
                    if (errors === _errs25) {
                        if (Array.isArray(data11)) {
                            var valid4 = true;
                            const len2 = data11.length;
                            for (let i2 = 0; i2 < len2; i2++) {
                                let data12 = data11[i2];
                                const _errs27 = errors;
                                if (typeof data12 !== "string") {
                                    validate10.errors = [{ instancePath: instancePath + "/writes-by-design/" + i2, schemaPath: "#/properties/writes-by-design/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties["writes-by-design"].items.type, parentSchema: schema11.properties["writes-by-design"].items, data: data12 }];
                                    return false;
                                }
                                var valid4 = _errs27 === errors;
                                if (!valid4) {
                                    break;
                                }
                            }
                        }
                        else {
                            validate10.errors = [{ instancePath: instancePath + "/writes-by-design", schemaPath: "#/properties/writes-by-design/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema11.properties["writes-by-design"].type, parentSchema: schema11.properties["writes-by-design"], data: data11 }];
                            return false;
                        }
                    }
                    var valid0 = _errs25 === errors;
                }
                else {
                    var valid0 = true;
                }
                if (valid0) {
                    let data13 = data.provider;
                    const _errs29 = errors;
                    if (typeof data13 !== "string") {
                        validate10.errors = [{ instancePath: instancePath + "/provider", schemaPath: "#/properties/provider/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.provider.type, parentSchema: schema11.properties.provider, data: data13 }];
                        return false;
                    }
                    if (!((((((data13 === "auto") || (data13 === "none")) || (data13 === "gemini")) || (data13 === "openai")) || (data13 === "anthropic")) || (data13 === "vertex"))) {
                        validate10.errors = [{ instancePath: instancePath + "/provider", schemaPath: "#/properties/provider/enum", keyword: "enum", params: { allowedValues: schema11.properties.provider.enum }, message: "must be equal to one of the allowed values", schema: schema11.properties.provider.enum, parentSchema: schema11.properties.provider, data: data13 }];
                        return false;
                    }
                    var valid0 = _errs29 === errors;
                    if (valid0) {
                        if (data.model !== undefined) {
                            let data14 = data.model;
                            const _errs31 = errors;
                            if (typeof data14 !== "string") {
                                validate10.errors = [{ instancePath: instancePath + "/model", schemaPath: "#/properties/model/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.model.type, parentSchema: schema11.properties.model, data: data14 }];
                                return false;
                            }
                            var valid0 = _errs31 === errors;
                        }
                        else {
                            var valid0 = true;
                        }
                        if (valid0) {
                            let data15 = data.effort;
                            const _errs33 = errors;
                            if (typeof data15 !== "string") {
                                validate10.errors = [{ instancePath: instancePath + "/effort", schemaPath: "#/properties/effort/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.effort.type, parentSchema: schema11.properties.effort, data: data15 }];
                                return false;
                            }
                            if (!(((data15 === "quick") || (data15 === "standard")) || (data15 === "thorough"))) {
                                validate10.errors = [{ instancePath: instancePath + "/effort", schemaPath: "#/properties/effort/enum", keyword: "enum", params: { allowedValues: schema11.properties.effort.enum }, message: "must be equal to one of the allowed values", schema: schema11.properties.effort.enum, parentSchema: schema11.properties.effort, data: data15 }];
                                return false;
                            }
                            var valid0 = _errs33 === errors;
                            if (valid0) {
                                let data16 = data.budget;
                                const _errs35 = errors;
                                if (errors === _errs35) {
                                    if (data16 && typeof data16 == "object" && !Array.isArray(data16)) {
                                        if (data16.requests === undefined) {
                                            data16.requests = 40;
                                        }
                                        if (data16.tokens === undefined) {
                                            data16.tokens = 1000000;
                                        }
                                        if (data16.seconds === undefined) {
                                            data16.seconds = 900;
                                        }
                                        if (data16.timeout === undefined) {
                                            data16.timeout = 180;
                                        }
                                        if (data16.concurrency === undefined) {
                                            data16.concurrency = 8;
                                        }
                                        if (data16.context === undefined) {
                                            data16.context = 64000;
                                        }
                                        const _errs37 = errors;
                                        for (const key2 in data16) {
                                            if (!((((((key2 === "requests") || (key2 === "tokens")) || (key2 === "seconds")) || (key2 === "timeout")) || (key2 === "concurrency")) || (key2 === "context"))) {
                                                validate10.errors = [{ instancePath: instancePath + "/budget", schemaPath: "#/properties/budget/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key2 }, message: "must NOT have additional properties", schema: false, parentSchema: schema11.properties.budget, data: data16 }];
                                                return false;
                                                break;
                                            }
                                        }
                                        if (_errs37 === errors) {
                                            let data17 = data16.requests;
                                            const _errs38 = errors;
                                            if (!(((typeof data17 == "number") && (!(data17 % 1) && !isNaN(data17))) && (isFinite(data17)))) {
                                                validate10.errors = [{ instancePath: instancePath + "/budget/requests", schemaPath: "#/properties/budget/properties/requests/type", keyword: "type", params: { type: "integer" }, message: "must be integer", schema: schema11.properties.budget.properties.requests.type, parentSchema: schema11.properties.budget.properties.requests, data: data17 }];
                                                return false;
                                            }
                                            if (errors === _errs38) {
                                                if ((typeof data17 == "number") && (isFinite(data17))) {
                                                    if (data17 < 2 || isNaN(data17)) {
                                                        validate10.errors = [{ instancePath: instancePath + "/budget/requests", schemaPath: "#/properties/budget/properties/requests/minimum", keyword: "minimum", params: { comparison: ">=", limit: 2 }, message: "must be >= 2", schema: 2, parentSchema: schema11.properties.budget.properties.requests, data: data17 }];
                                                        return false;
                                                    }
                                                }
                                            }
                                            var valid5 = _errs38 === errors;
                                            if (valid5) {
                                                let data18 = data16.tokens;
                                                const _errs40 = errors;
                                                if (!(((typeof data18 == "number") && (!(data18 % 1) && !isNaN(data18))) && (isFinite(data18)))) {
                                                    validate10.errors = [{ instancePath: instancePath + "/budget/tokens", schemaPath: "#/properties/budget/properties/tokens/type", keyword: "type", params: { type: "integer" }, message: "must be integer", schema: schema11.properties.budget.properties.tokens.type, parentSchema: schema11.properties.budget.properties.tokens, data: data18 }];
                                                    return false;
                                                }
                                                if (errors === _errs40) {
                                                    if ((typeof data18 == "number") && (isFinite(data18))) {
                                                        if (data18 < 1000 || isNaN(data18)) {
                                                            validate10.errors = [{ instancePath: instancePath + "/budget/tokens", schemaPath: "#/properties/budget/properties/tokens/minimum", keyword: "minimum", params: { comparison: ">=", limit: 1000 }, message: "must be >= 1000", schema: 1000, parentSchema: schema11.properties.budget.properties.tokens, data: data18 }];
                                                            return false;
                                                        }
                                                    }
                                                }
                                                var valid5 = _errs40 === errors;
                                                if (valid5) {
                                                    let data19 = data16.seconds;
                                                    const _errs42 = errors;
                                                    if (errors === _errs42) {
                                                        if ((typeof data19 == "number") && (isFinite(data19))) {
                                                            if (data19 > 86400 || isNaN(data19)) {
                                                                validate10.errors = [{ instancePath: instancePath + "/budget/seconds", schemaPath: "#/properties/budget/properties/seconds/maximum", keyword: "maximum", params: { comparison: "<=", limit: 86400 }, message: "must be <= 86400", schema: 86400, parentSchema: schema11.properties.budget.properties.seconds, data: data19 }];
                                                                return false;
                                                            }
                                                            else {
                                                                if (data19 <= 0 || isNaN(data19)) {
                                                                    validate10.errors = [{ instancePath: instancePath + "/budget/seconds", schemaPath: "#/properties/budget/properties/seconds/exclusiveMinimum", keyword: "exclusiveMinimum", params: { comparison: ">", limit: 0 }, message: "must be > 0", schema: 0, parentSchema: schema11.properties.budget.properties.seconds, data: data19 }];
                                                                    return false;
                                                                }
                                                            }
                                                        }
                                                        else {
                                                            validate10.errors = [{ instancePath: instancePath + "/budget/seconds", schemaPath: "#/properties/budget/properties/seconds/type", keyword: "type", params: { type: "number" }, message: "must be number", schema: schema11.properties.budget.properties.seconds.type, parentSchema: schema11.properties.budget.properties.seconds, data: data19 }];
                                                            return false;
                                                        }
                                                    }
                                                    var valid5 = _errs42 === errors;
                                                    if (valid5) {
                                                        let data20 = data16.timeout;
                                                        const _errs44 = errors;
                                                        if (errors === _errs44) {
                                                            if ((typeof data20 == "number") && (isFinite(data20))) {
                                                                if (data20 > 86400 || isNaN(data20)) {
                                                                    validate10.errors = [{ instancePath: instancePath + "/budget/timeout", schemaPath: "#/properties/budget/properties/timeout/maximum", keyword: "maximum", params: { comparison: "<=", limit: 86400 }, message: "must be <= 86400", schema: 86400, parentSchema: schema11.properties.budget.properties.timeout, data: data20 }];
                                                                    return false;
                                                                }
                                                                else {
                                                                    if (data20 <= 0 || isNaN(data20)) {
                                                                        validate10.errors = [{ instancePath: instancePath + "/budget/timeout", schemaPath: "#/properties/budget/properties/timeout/exclusiveMinimum", keyword: "exclusiveMinimum", params: { comparison: ">", limit: 0 }, message: "must be > 0", schema: 0, parentSchema: schema11.properties.budget.properties.timeout, data: data20 }];
                                                                        return false;
                                                                    }
                                                                }
                                                            }
                                                            else {
                                                                validate10.errors = [{ instancePath: instancePath + "/budget/timeout", schemaPath: "#/properties/budget/properties/timeout/type", keyword: "type", params: { type: "number" }, message: "must be number", schema: schema11.properties.budget.properties.timeout.type, parentSchema: schema11.properties.budget.properties.timeout, data: data20 }];
                                                                return false;
                                                            }
                                                        }
                                                        var valid5 = _errs44 === errors;
                                                        if (valid5) {
                                                            let data21 = data16.concurrency;
                                                            const _errs46 = errors;
                                                            if (!(((typeof data21 == "number") && (!(data21 % 1) && !isNaN(data21))) && (isFinite(data21)))) {
                                                                validate10.errors = [{ instancePath: instancePath + "/budget/concurrency", schemaPath: "#/properties/budget/properties/concurrency/type", keyword: "type", params: { type: "integer" }, message: "must be integer", schema: schema11.properties.budget.properties.concurrency.type, parentSchema: schema11.properties.budget.properties.concurrency, data: data21 }];
                                                                return false;
                                                            }
                                                            if (errors === _errs46) {
                                                                if ((typeof data21 == "number") && (isFinite(data21))) {
                                                                    if (data21 < 1 || isNaN(data21)) {
                                                                        validate10.errors = [{ instancePath: instancePath + "/budget/concurrency", schemaPath: "#/properties/budget/properties/concurrency/minimum", keyword: "minimum", params: { comparison: ">=", limit: 1 }, message: "must be >= 1", schema: 1, parentSchema: schema11.properties.budget.properties.concurrency, data: data21 }];
                                                                        return false;
                                                                    }
                                                                }
                                                            }
                                                            var valid5 = _errs46 === errors;
                                                            if (valid5) {
                                                                let data22 = data16.context;
                                                                const _errs48 = errors;
                                                                if (!(((typeof data22 == "number") && (!(data22 % 1) && !isNaN(data22))) && (isFinite(data22)))) {
                                                                    validate10.errors = [{ instancePath: instancePath + "/budget/context", schemaPath: "#/properties/budget/properties/context/type", keyword: "type", params: { type: "integer" }, message: "must be integer", schema: schema11.properties.budget.properties.context.type, parentSchema: schema11.properties.budget.properties.context, data: data22 }];
                                                                    return false;
                                                                }
                                                                if (errors === _errs48) {
                                                                    if ((typeof data22 == "number") && (isFinite(data22))) {
                                                                        if (data22 < 4000 || isNaN(data22)) {
                                                                            validate10.errors = [{ instancePath: instancePath + "/budget/context", schemaPath: "#/properties/budget/properties/context/minimum", keyword: "minimum", params: { comparison: ">=", limit: 4000 }, message: "must be >= 4000", schema: 4000, parentSchema: schema11.properties.budget.properties.context, data: data22 }];
                                                                            return false;
                                                                        }
                                                                    }
                                                                }
                                                                var valid5 = _errs48 === errors;
                                                            }
                                                        }
                                                    }
                                                }
                                            }
                                        }
                                    }
                                    else {
                                        validate10.errors = [{ instancePath: instancePath + "/budget", schemaPath: "#/properties/budget/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: schema11.properties.budget.type, parentSchema: schema11.properties.budget, data: data16 }];
                                        return false;
                                    }
                                }
                                var valid0 = _errs35 === errors;
                                if (valid0) {
                                    let data23 = data.manuals;
                                    const _errs50 = errors;
                                    if (errors === _errs50) {
                                        if (Array.isArray(data23)) {
                                            var valid6 = true;
                                            const len3 = data23.length;
                                            for (let i3 = 0; i3 < len3; i3++) {
                                                let data24 = data23[i3];
                                                const _errs52 = errors;
                                                if (typeof data24 !== "string") {
                                                    validate10.errors = [{ instancePath: instancePath + "/manuals/" + i3, schemaPath: "#/properties/manuals/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.manuals.items.type, parentSchema: schema11.properties.manuals.items, data: data24 }];
                                                    return false;
                                                }
                                                var valid6 = _errs52 === errors;
                                                if (!valid6) {
                                                    break;
                                                }
                                            }
                                        }
                                        else {
                                            validate10.errors = [{ instancePath: instancePath + "/manuals", schemaPath: "#/properties/manuals/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema11.properties.manuals.type, parentSchema: schema11.properties.manuals, data: data23 }];
                                            return false;
                                        }
                                    }
                                    var valid0 = _errs50 === errors;
                                    if (valid0) {
                                        let data25 = data["skip-specialists"];
                                        const _errs54 = errors;
                                        if (errors === _errs54) {
                                            if (Array.isArray(data25)) {
                                                var valid7 = true;
                                                const len4 = data25.length;
                                                for (let i4 = 0; i4 < len4; i4++) {
                                                    let data26 = data25[i4];
                                                    const _errs56 = errors;
                                                    if (typeof data26 !== "string") {
                                                        validate10.errors = [{ instancePath: instancePath + "/skip-specialists/" + i4, schemaPath: "#/properties/skip-specialists/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties["skip-specialists"].items.type, parentSchema: schema11.properties["skip-specialists"].items, data: data26 }];
                                                        return false;
                                                    }
                                                    var valid7 = _errs56 === errors;
                                                    if (!valid7) {
                                                        break;
                                                    }
                                                }
                                            }
                                            else {
                                                validate10.errors = [{ instancePath: instancePath + "/skip-specialists", schemaPath: "#/properties/skip-specialists/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema11.properties["skip-specialists"].type, parentSchema: schema11.properties["skip-specialists"], data: data25 }];
                                                return false;
                                            }
                                        }
                                        var valid0 = _errs54 === errors;
                                        if (valid0) {
                                            let data27 = data["fail-on"];
                                            const _errs58 = errors;
                                            if (typeof data27 !== "string") {
                                                validate10.errors = [{ instancePath: instancePath + "/fail-on", schemaPath: "#/properties/fail-on/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties["fail-on"].type, parentSchema: schema11.properties["fail-on"], data: data27 }];
                                                return false;
                                            }
                                            if (!(((((data27 === "critical") || (data27 === "high")) || (data27 === "medium")) || (data27 === "low")) || (data27 === "never"))) {
                                                validate10.errors = [{ instancePath: instancePath + "/fail-on", schemaPath: "#/properties/fail-on/enum", keyword: "enum", params: { allowedValues: schema11.properties["fail-on"].enum }, message: "must be equal to one of the allowed values", schema: schema11.properties["fail-on"].enum, parentSchema: schema11.properties["fail-on"], data: data27 }];
                                                return false;
                                            }
                                            var valid0 = _errs58 === errors;
                                            if (valid0) {
                                                if (data["min-score"] !== undefined) {
                                                    let data28 = data["min-score"];
                                                    const _errs60 = errors;
                                                    const _errs61 = errors;
                                                    let valid8 = false;
                                                    const _errs62 = errors;
                                                    if (errors === _errs62) {
                                                        if ((typeof data28 == "number") && (isFinite(data28))) {
                                                            if (data28 > 10 || isNaN(data28)) {
                                                                const err0 = { instancePath: instancePath + "/min-score", schemaPath: "#/properties/min-score/anyOf/0/maximum", keyword: "maximum", params: { comparison: "<=", limit: 10 }, message: "must be <= 10", schema: 10, parentSchema: schema11.properties["min-score"].anyOf[0], data: data28 };
                                                                if (vErrors === null) {
                                                                    vErrors = [err0];
                                                                }
                                                                else {
                                                                    vErrors.push(err0);
                                                                }
                                                                errors++;
                                                            }
                                                            else {
                                                                if (data28 < 0 || isNaN(data28)) {
                                                                    const err1 = { instancePath: instancePath + "/min-score", schemaPath: "#/properties/min-score/anyOf/0/minimum", keyword: "minimum", params: { comparison: ">=", limit: 0 }, message: "must be >= 0", schema: 0, parentSchema: schema11.properties["min-score"].anyOf[0], data: data28 };
                                                                    if (vErrors === null) {
                                                                        vErrors = [err1];
                                                                    }
                                                                    else {
                                                                        vErrors.push(err1);
                                                                    }
                                                                    errors++;
                                                                }
                                                            }
                                                        }
                                                        else {
                                                            const err2 = { instancePath: instancePath + "/min-score", schemaPath: "#/properties/min-score/anyOf/0/type", keyword: "type", params: { type: "number" }, message: "must be number", schema: schema11.properties["min-score"].anyOf[0].type, parentSchema: schema11.properties["min-score"].anyOf[0], data: data28 };
                                                            if (vErrors === null) {
                                                                vErrors = [err2];
                                                            }
                                                            else {
                                                                vErrors.push(err2);
                                                            }
                                                            errors++;
                                                        }
                                                    }
                                                    var _valid0 = _errs62 === errors;
                                                    valid8 = valid8 || _valid0;
                                                    if (!valid8) {
                                                        const _errs64 = errors;
                                                        if (errors === _errs64) {
                                                            if (data28 && typeof data28 == "object" && !Array.isArray(data28)) {
                                                                const _errs66 = errors;
                                                                for (const key3 in data28) {
                                                                    if (!(((((key3 === "correctness") || (key3 === "security")) || (key3 === "style")) || (key3 === "maintainability")) || (key3 === "overall"))) {
                                                                        const err3 = { instancePath: instancePath + "/min-score", schemaPath: "#/properties/min-score/anyOf/1/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key3 }, message: "must NOT have additional properties", schema: false, parentSchema: schema11.properties["min-score"].anyOf[1], data: data28 };
                                                                        if (vErrors === null) {
                                                                            vErrors = [err3];
                                                                        }
                                                                        else {
                                                                            vErrors.push(err3);
                                                                        }
                                                                        errors++;
                                                                        break;
                                                                    }
                                                                }
                                                                if (_errs66 === errors) {
                                                                    if (data28.correctness !== undefined) {
                                                                        let data29 = data28.correctness;
                                                                        const _errs67 = errors;
                                                                        if (errors === _errs67) {
                                                                            if ((typeof data29 == "number") && (isFinite(data29))) {
                                                                                if (data29 > 10 || isNaN(data29)) {
                                                                                    const err4 = { instancePath: instancePath + "/min-score/correctness", schemaPath: "#/properties/min-score/anyOf/1/properties/correctness/maximum", keyword: "maximum", params: { comparison: "<=", limit: 10 }, message: "must be <= 10", schema: 10, parentSchema: schema11.properties["min-score"].anyOf[1].properties.correctness, data: data29 };
                                                                                    if (vErrors === null) {
                                                                                        vErrors = [err4];
                                                                                    }
                                                                                    else {
                                                                                        vErrors.push(err4);
                                                                                    }
                                                                                    errors++;
                                                                                }
                                                                                else {
                                                                                    if (data29 < 0 || isNaN(data29)) {
                                                                                        const err5 = { instancePath: instancePath + "/min-score/correctness", schemaPath: "#/properties/min-score/anyOf/1/properties/correctness/minimum", keyword: "minimum", params: { comparison: ">=", limit: 0 }, message: "must be >= 0", schema: 0, parentSchema: schema11.properties["min-score"].anyOf[1].properties.correctness, data: data29 };
                                                                                        if (vErrors === null) {
                                                                                            vErrors = [err5];
                                                                                        }
                                                                                        else {
                                                                                            vErrors.push(err5);
                                                                                        }
                                                                                        errors++;
                                                                                    }
                                                                                }
                                                                            }
                                                                            else {
                                                                                const err6 = { instancePath: instancePath + "/min-score/correctness", schemaPath: "#/properties/min-score/anyOf/1/properties/correctness/type", keyword: "type", params: { type: "number" }, message: "must be number", schema: schema11.properties["min-score"].anyOf[1].properties.correctness.type, parentSchema: schema11.properties["min-score"].anyOf[1].properties.correctness, data: data29 };
                                                                                if (vErrors === null) {
                                                                                    vErrors = [err6];
                                                                                }
                                                                                else {
                                                                                    vErrors.push(err6);
                                                                                }
                                                                                errors++;
                                                                            }
                                                                        }
                                                                        var valid9 = _errs67 === errors;
                                                                    }
                                                                    else {
                                                                        var valid9 = true;
                                                                    }
                                                                    if (valid9) {
                                                                        if (data28.security !== undefined) {
                                                                            let data30 = data28.security;
                                                                            const _errs69 = errors;
                                                                            if (errors === _errs69) {
                                                                                if ((typeof data30 == "number") && (isFinite(data30))) {
                                                                                    if (data30 > 10 || isNaN(data30)) {
                                                                                        const err7 = { instancePath: instancePath + "/min-score/security", schemaPath: "#/properties/min-score/anyOf/1/properties/security/maximum", keyword: "maximum", params: { comparison: "<=", limit: 10 }, message: "must be <= 10", schema: 10, parentSchema: schema11.properties["min-score"].anyOf[1].properties.security, data: data30 };
                                                                                        if (vErrors === null) {
                                                                                            vErrors = [err7];
                                                                                        }
                                                                                        else {
                                                                                            vErrors.push(err7);
                                                                                        }
                                                                                        errors++;
                                                                                    }
                                                                                    else {
                                                                                        if (data30 < 0 || isNaN(data30)) {
                                                                                            const err8 = { instancePath: instancePath + "/min-score/security", schemaPath: "#/properties/min-score/anyOf/1/properties/security/minimum", keyword: "minimum", params: { comparison: ">=", limit: 0 }, message: "must be >= 0", schema: 0, parentSchema: schema11.properties["min-score"].anyOf[1].properties.security, data: data30 };
                                                                                            if (vErrors === null) {
                                                                                                vErrors = [err8];
                                                                                            }
                                                                                            else {
                                                                                                vErrors.push(err8);
                                                                                            }
                                                                                            errors++;
                                                                                        }
                                                                                    }
                                                                                }
                                                                                else {
                                                                                    const err9 = { instancePath: instancePath + "/min-score/security", schemaPath: "#/properties/min-score/anyOf/1/properties/security/type", keyword: "type", params: { type: "number" }, message: "must be number", schema: schema11.properties["min-score"].anyOf[1].properties.security.type, parentSchema: schema11.properties["min-score"].anyOf[1].properties.security, data: data30 };
                                                                                    if (vErrors === null) {
                                                                                        vErrors = [err9];
                                                                                    }
                                                                                    else {
                                                                                        vErrors.push(err9);
                                                                                    }
                                                                                    errors++;
                                                                                }
                                                                            }
                                                                            var valid9 = _errs69 === errors;
                                                                        }
                                                                        else {
                                                                            var valid9 = true;
                                                                        }
                                                                        if (valid9) {
                                                                            if (data28.style !== undefined) {
                                                                                let data31 = data28.style;
                                                                                const _errs71 = errors;
                                                                                if (errors === _errs71) {
                                                                                    if ((typeof data31 == "number") && (isFinite(data31))) {
                                                                                        if (data31 > 10 || isNaN(data31)) {
                                                                                            const err10 = { instancePath: instancePath + "/min-score/style", schemaPath: "#/properties/min-score/anyOf/1/properties/style/maximum", keyword: "maximum", params: { comparison: "<=", limit: 10 }, message: "must be <= 10", schema: 10, parentSchema: schema11.properties["min-score"].anyOf[1].properties.style, data: data31 };
                                                                                            if (vErrors === null) {
                                                                                                vErrors = [err10];
                                                                                            }
                                                                                            else {
                                                                                                vErrors.push(err10);
                                                                                            }
                                                                                            errors++;
                                                                                        }
                                                                                        else {
                                                                                            if (data31 < 0 || isNaN(data31)) {
                                                                                                const err11 = { instancePath: instancePath + "/min-score/style", schemaPath: "#/properties/min-score/anyOf/1/properties/style/minimum", keyword: "minimum", params: { comparison: ">=", limit: 0 }, message: "must be >= 0", schema: 0, parentSchema: schema11.properties["min-score"].anyOf[1].properties.style, data: data31 };
                                                                                                if (vErrors === null) {
                                                                                                    vErrors = [err11];
                                                                                                }
                                                                                                else {
                                                                                                    vErrors.push(err11);
                                                                                                }
                                                                                                errors++;
                                                                                            }
                                                                                        }
                                                                                    }
                                                                                    else {
                                                                                        const err12 = { instancePath: instancePath + "/min-score/style", schemaPath: "#/properties/min-score/anyOf/1/properties/style/type", keyword: "type", params: { type: "number" }, message: "must be number", schema: schema11.properties["min-score"].anyOf[1].properties.style.type, parentSchema: schema11.properties["min-score"].anyOf[1].properties.style, data: data31 };
                                                                                        if (vErrors === null) {
                                                                                            vErrors = [err12];
                                                                                        }
                                                                                        else {
                                                                                            vErrors.push(err12);
                                                                                        }
                                                                                        errors++;
                                                                                    }
                                                                                }
                                                                                var valid9 = _errs71 === errors;
                                                                            }
                                                                            else {
                                                                                var valid9 = true;
                                                                            }
                                                                            if (valid9) {
                                                                                if (data28.maintainability !== undefined) {
                                                                                    let data32 = data28.maintainability;
                                                                                    const _errs73 = errors;
                                                                                    if (errors === _errs73) {
                                                                                        if ((typeof data32 == "number") && (isFinite(data32))) {
                                                                                            if (data32 > 10 || isNaN(data32)) {
                                                                                                const err13 = { instancePath: instancePath + "/min-score/maintainability", schemaPath: "#/properties/min-score/anyOf/1/properties/maintainability/maximum", keyword: "maximum", params: { comparison: "<=", limit: 10 }, message: "must be <= 10", schema: 10, parentSchema: schema11.properties["min-score"].anyOf[1].properties.maintainability, data: data32 };
                                                                                                if (vErrors === null) {
                                                                                                    vErrors = [err13];
                                                                                                }
                                                                                                else {
                                                                                                    vErrors.push(err13);
                                                                                                }
                                                                                                errors++;
                                                                                            }
                                                                                            else {
                                                                                                if (data32 < 0 || isNaN(data32)) {
                                                                                                    const err14 = { instancePath: instancePath + "/min-score/maintainability", schemaPath: "#/properties/min-score/anyOf/1/properties/maintainability/minimum", keyword: "minimum", params: { comparison: ">=", limit: 0 }, message: "must be >= 0", schema: 0, parentSchema: schema11.properties["min-score"].anyOf[1].properties.maintainability, data: data32 };
                                                                                                    if (vErrors === null) {
                                                                                                        vErrors = [err14];
                                                                                                    }
                                                                                                    else {
                                                                                                        vErrors.push(err14);
                                                                                                    }
                                                                                                    errors++;
                                                                                                }
                                                                                            }
                                                                                        }
                                                                                        else {
                                                                                            const err15 = { instancePath: instancePath + "/min-score/maintainability", schemaPath: "#/properties/min-score/anyOf/1/properties/maintainability/type", keyword: "type", params: { type: "number" }, message: "must be number", schema: schema11.properties["min-score"].anyOf[1].properties.maintainability.type, parentSchema: schema11.properties["min-score"].anyOf[1].properties.maintainability, data: data32 };
                                                                                            if (vErrors === null) {
                                                                                                vErrors = [err15];
                                                                                            }
                                                                                            else {
                                                                                                vErrors.push(err15);
                                                                                            }
                                                                                            errors++;
                                                                                        }
                                                                                    }
                                                                                    var valid9 = _errs73 === errors;
                                                                                }
                                                                                else {
                                                                                    var valid9 = true;
                                                                                }
                                                                                if (valid9) {
                                                                                    if (data28.overall !== undefined) {
                                                                                        let data33 = data28.overall;
                                                                                        const _errs75 = errors;
                                                                                        if (errors === _errs75) {
                                                                                            if ((typeof data33 == "number") && (isFinite(data33))) {
                                                                                                if (data33 > 10 || isNaN(data33)) {
                                                                                                    const err16 = { instancePath: instancePath + "/min-score/overall", schemaPath: "#/properties/min-score/anyOf/1/properties/overall/maximum", keyword: "maximum", params: { comparison: "<=", limit: 10 }, message: "must be <= 10", schema: 10, parentSchema: schema11.properties["min-score"].anyOf[1].properties.overall, data: data33 };
                                                                                                    if (vErrors === null) {
                                                                                                        vErrors = [err16];
                                                                                                    }
                                                                                                    else {
                                                                                                        vErrors.push(err16);
                                                                                                    }
                                                                                                    errors++;
                                                                                                }
                                                                                                else {
                                                                                                    if (data33 < 0 || isNaN(data33)) {
                                                                                                        const err17 = { instancePath: instancePath + "/min-score/overall", schemaPath: "#/properties/min-score/anyOf/1/properties/overall/minimum", keyword: "minimum", params: { comparison: ">=", limit: 0 }, message: "must be >= 0", schema: 0, parentSchema: schema11.properties["min-score"].anyOf[1].properties.overall, data: data33 };
                                                                                                        if (vErrors === null) {
                                                                                                            vErrors = [err17];
                                                                                                        }
                                                                                                        else {
                                                                                                            vErrors.push(err17);
                                                                                                        }
                                                                                                        errors++;
                                                                                                    }
                                                                                                }
                                                                                            }
                                                                                            else {
                                                                                                const err18 = { instancePath: instancePath + "/min-score/overall", schemaPath: "#/properties/min-score/anyOf/1/properties/overall/type", keyword: "type", params: { type: "number" }, message: "must be number", schema: schema11.properties["min-score"].anyOf[1].properties.overall.type, parentSchema: schema11.properties["min-score"].anyOf[1].properties.overall, data: data33 };
                                                                                                if (vErrors === null) {
                                                                                                    vErrors = [err18];
                                                                                                }
                                                                                                else {
                                                                                                    vErrors.push(err18);
                                                                                                }
                                                                                                errors++;
                                                                                            }
                                                                                        }
                                                                                        var valid9 = _errs75 === errors;
                                                                                    }
                                                                                    else {
                                                                                        var valid9 = true;
                                                                                    }
                                                                                }
                                                                            }
                                                                        }
                                                                    }
                                                                }
                                                            }
                                                            else {
                                                                const err19 = { instancePath: instancePath + "/min-score", schemaPath: "#/properties/min-score/anyOf/1/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: schema11.properties["min-score"].anyOf[1].type, parentSchema: schema11.properties["min-score"].anyOf[1], data: data28 };
                                                                if (vErrors === null) {
                                                                    vErrors = [err19];
                                                                }
                                                                else {
                                                                    vErrors.push(err19);
                                                                }
                                                                errors++;
                                                            }
                                                        }
                                                        var _valid0 = _errs64 === errors;
                                                        valid8 = valid8 || _valid0;
                                                    }
                                                    if (!valid8) {
                                                        const err20 = { instancePath: instancePath + "/min-score", schemaPath: "#/properties/min-score/anyOf", keyword: "anyOf", params: {}, message: "must match a schema in anyOf", schema: schema11.properties["min-score"].anyOf, parentSchema: schema11.properties["min-score"], data: data28 };
                                                        if (vErrors === null) {
                                                            vErrors = [err20];
                                                        }
                                                        else {
                                                            vErrors.push(err20);
                                                        }
                                                        errors++;
                                                        validate10.errors = vErrors;
                                                        return false;
                                                    }
                                                    else {
                                                        errors = _errs61;
                                                        if (vErrors !== null) {
                                                            if (_errs61) {
                                                                vErrors.length = _errs61;
                                                            }
                                                            else {
                                                                vErrors = null;
                                                            }
                                                        }
                                                    }
                                                    var valid0 = _errs60 === errors;
                                                }
                                                else {
                                                    var valid0 = true;
                                                }
                                                if (valid0) {
                                                    let data34 = data["fail-on-incomplete"];
                                                    const _errs77 = errors;
                                                    if (typeof data34 !== "string") {
                                                        validate10.errors = [{ instancePath: instancePath + "/fail-on-incomplete", schemaPath: "#/properties/fail-on-incomplete/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties["fail-on-incomplete"].type, parentSchema: schema11.properties["fail-on-incomplete"], data: data34 }];
                                                        return false;
                                                    }
                                                    if (!(((data34 === "checkers") || (data34 === "any")) || (data34 === "never"))) {
                                                        validate10.errors = [{ instancePath: instancePath + "/fail-on-incomplete", schemaPath: "#/properties/fail-on-incomplete/enum", keyword: "enum", params: { allowedValues: schema11.properties["fail-on-incomplete"].enum }, message: "must be equal to one of the allowed values", schema: schema11.properties["fail-on-incomplete"].enum, parentSchema: schema11.properties["fail-on-incomplete"], data: data34 }];
                                                        return false;
                                                    }
                                                    var valid0 = _errs77 === errors;
                                                    if (valid0) {
                                                        let data35 = data["model-findings"];
                                                        const _errs79 = errors;
                                                        if (typeof data35 !== "string") {
                                                            validate10.errors = [{ instancePath: instancePath + "/model-findings", schemaPath: "#/properties/model-findings/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties["model-findings"].type, parentSchema: schema11.properties["model-findings"], data: data35 }];
                                                            return false;
                                                        }
                                                        if (!((data35 === "gate") || (data35 === "advisory"))) {
                                                            validate10.errors = [{ instancePath: instancePath + "/model-findings", schemaPath: "#/properties/model-findings/enum", keyword: "enum", params: { allowedValues: schema11.properties["model-findings"].enum }, message: "must be equal to one of the allowed values", schema: schema11.properties["model-findings"].enum, parentSchema: schema11.properties["model-findings"], data: data35 }];
                                                            return false;
                                                        }
                                                        var valid0 = _errs79 === errors;
                                                        if (valid0) {
                                                            let data36 = data["new-suppressions"];
                                                            const _errs81 = errors;
                                                            if (typeof data36 !== "string") {
                                                                validate10.errors = [{ instancePath: instancePath + "/new-suppressions", schemaPath: "#/properties/new-suppressions/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties["new-suppressions"].type, parentSchema: schema11.properties["new-suppressions"], data: data36 }];
                                                                return false;
                                                            }
                                                            if (!((data36 === "list") || (data36 === "block"))) {
                                                                validate10.errors = [{ instancePath: instancePath + "/new-suppressions", schemaPath: "#/properties/new-suppressions/enum", keyword: "enum", params: { allowedValues: schema11.properties["new-suppressions"].enum }, message: "must be equal to one of the allowed values", schema: schema11.properties["new-suppressions"].enum, parentSchema: schema11.properties["new-suppressions"], data: data36 }];
                                                                return false;
                                                            }
                                                            var valid0 = _errs81 === errors;
                                                            if (valid0) {
                                                                if (data.rules !== undefined) {
                                                                    let data37 = data.rules;
                                                                    const _errs83 = errors;
                                                                    if (errors === _errs83) {
                                                                        if (data37 && typeof data37 == "object" && !Array.isArray(data37)) {
                                                                            for (const key4 in data37) {
                                                                                let data38 = data37[key4];
                                                                                const _errs86 = errors;
                                                                                if (typeof data38 !== "string") {
                                                                                    validate10.errors = [{ instancePath: instancePath + "/rules/" + key4.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/rules/additionalProperties/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.rules.additionalProperties.type, parentSchema: schema11.properties.rules.additionalProperties, data: data38 }];
                                                                                    return false;
                                                                                }
                                                                                if (!((((((data38 === "critical") || (data38 === "high")) || (data38 === "medium")) || (data38 === "low")) || (data38 === "info")) || (data38 === "off"))) {
                                                                                    validate10.errors = [{ instancePath: instancePath + "/rules/" + key4.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/rules/additionalProperties/enum", keyword: "enum", params: { allowedValues: schema11.properties.rules.additionalProperties.enum }, message: "must be equal to one of the allowed values", schema: schema11.properties.rules.additionalProperties.enum, parentSchema: schema11.properties.rules.additionalProperties, data: data38 }];
                                                                                    return false;
                                                                                }
                                                                                var valid10 = _errs86 === errors;
                                                                                if (!valid10) {
                                                                                    break;
                                                                                }
                                                                            }
                                                                        }
                                                                        else {
                                                                            validate10.errors = [{ instancePath: instancePath + "/rules", schemaPath: "#/properties/rules/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: schema11.properties.rules.type, parentSchema: schema11.properties.rules, data: data37 }];
                                                                            return false;
                                                                        }
                                                                    }
                                                                    var valid0 = _errs83 === errors;
                                                                }
                                                                else {
                                                                    var valid0 = true;
                                                                }
                                                                if (valid0) {
                                                                    if (data.paths !== undefined) {
                                                                        let data39 = data.paths;
                                                                        const _errs88 = errors;
                                                                        if (errors === _errs88) {
                                                                            if (Array.isArray(data39)) {
                                                                                var valid11 = true;
                                                                                const len5 = data39.length;
                                                                                for (let i5 = 0; i5 < len5; i5++) {
                                                                                    let data40 = data39[i5];
                                                                                    const _errs90 = errors;
                                                                                    if (errors === _errs90) {
                                                                                        if (data40 && typeof data40 == "object" && !Array.isArray(data40)) {
                                                                                            let missing1;
                                                                                            if ((data40.match === undefined) && (missing1 = "match")) {
                                                                                                validate10.errors = [{ instancePath: instancePath + "/paths/" + i5, schemaPath: "#/properties/paths/items/required", keyword: "required", params: { missingProperty: missing1 }, message: "must have required property '" + missing1 + "'", schema: schema11.properties.paths.items.required, parentSchema: schema11.properties.paths.items, data: data40 }];
                                                                                                return false;
                                                                                            }
                                                                                            else {
                                                                                                const _errs92 = errors;
                                                                                                for (const key5 in data40) {
                                                                                                    if (!(((key5 === "match") || (key5 === "fail-on")) || (key5 === "rules"))) {
                                                                                                        validate10.errors = [{ instancePath: instancePath + "/paths/" + i5, schemaPath: "#/properties/paths/items/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key5 }, message: "must NOT have additional properties", schema: false, parentSchema: schema11.properties.paths.items, data: data40 }];
                                                                                                        return false;
                                                                                                        break;
                                                                                                    }
                                                                                                }
                                                                                                if (_errs92 === errors) {
                                                                                                    if (data40.match !== undefined) {
                                                                                                        let data41 = data40.match;
                                                                                                        const _errs93 = errors;
                                                                                                        if (errors === _errs93) {
                                                                                                            if (Array.isArray(data41)) {
                                                                                                                var valid13 = true;
                                                                                                                const len6 = data41.length;
                                                                                                                for (let i6 = 0; i6 < len6; i6++) {
                                                                                                                    let data42 = data41[i6];
                                                                                                                    const _errs95 = errors;
                                                                                                                    if (typeof data42 !== "string") {
                                                                                                                        validate10.errors = [{ instancePath: instancePath + "/paths/" + i5 + "/match/" + i6, schemaPath: "#/properties/paths/items/properties/match/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.paths.items.properties.match.items.type, parentSchema: schema11.properties.paths.items.properties.match.items, data: data42 }];
                                                                                                                        return false;
                                                                                                                    }
                                                                                                                    var valid13 = _errs95 === errors;
                                                                                                                    if (!valid13) {
                                                                                                                        break;
                                                                                                                    }
                                                                                                                }
                                                                                                            }
                                                                                                            else {
                                                                                                                validate10.errors = [{ instancePath: instancePath + "/paths/" + i5 + "/match", schemaPath: "#/properties/paths/items/properties/match/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema11.properties.paths.items.properties.match.type, parentSchema: schema11.properties.paths.items.properties.match, data: data41 }];
                                                                                                                return false;
                                                                                                            }
                                                                                                        }
                                                                                                        var valid12 = _errs93 === errors;
                                                                                                    }
                                                                                                    else {
                                                                                                        var valid12 = true;
                                                                                                    }
                                                                                                    if (valid12) {
                                                                                                        if (data40["fail-on"] !== undefined) {
                                                                                                            let data43 = data40["fail-on"];
                                                                                                            const _errs97 = errors;
                                                                                                            if (typeof data43 !== "string") {
                                                                                                                validate10.errors = [{ instancePath: instancePath + "/paths/" + i5 + "/fail-on", schemaPath: "#/properties/paths/items/properties/fail-on/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.paths.items.properties["fail-on"].type, parentSchema: schema11.properties.paths.items.properties["fail-on"], data: data43 }];
                                                                                                                return false;
                                                                                                            }
                                                                                                            if (!(((((data43 === "critical") || (data43 === "high")) || (data43 === "medium")) || (data43 === "low")) || (data43 === "never"))) {
                                                                                                                validate10.errors = [{ instancePath: instancePath + "/paths/" + i5 + "/fail-on", schemaPath: "#/properties/paths/items/properties/fail-on/enum", keyword: "enum", params: { allowedValues: schema11.properties.paths.items.properties["fail-on"].enum }, message: "must be equal to one of the allowed values", schema: schema11.properties.paths.items.properties["fail-on"].enum, parentSchema: schema11.properties.paths.items.properties["fail-on"], data: data43 }];
                                                                                                                return false;
                                                                                                            }
                                                                                                            var valid12 = _errs97 === errors;
                                                                                                        }
                                                                                                        else {
                                                                                                            var valid12 = true;
                                                                                                        }
                                                                                                        if (valid12) {
                                                                                                            if (data40.rules !== undefined) {
                                                                                                                let data44 = data40.rules;
                                                                                                                const _errs99 = errors;
                                                                                                                if (errors === _errs99) {
                                                                                                                    if (data44 && typeof data44 == "object" && !Array.isArray(data44)) {
                                                                                                                        for (const key6 in data44) {
                                                                                                                            let data45 = data44[key6];
                                                                                                                            const _errs102 = errors;
                                                                                                                            if (typeof data45 !== "string") {
                                                                                                                                validate10.errors = [{ instancePath: instancePath + "/paths/" + i5 + "/rules/" + key6.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/paths/items/properties/rules/additionalProperties/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.paths.items.properties.rules.additionalProperties.type, parentSchema: schema11.properties.paths.items.properties.rules.additionalProperties, data: data45 }];
                                                                                                                                return false;
                                                                                                                            }
                                                                                                                            if (!((((((data45 === "critical") || (data45 === "high")) || (data45 === "medium")) || (data45 === "low")) || (data45 === "info")) || (data45 === "off"))) {
                                                                                                                                validate10.errors = [{ instancePath: instancePath + "/paths/" + i5 + "/rules/" + key6.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/paths/items/properties/rules/additionalProperties/enum", keyword: "enum", params: { allowedValues: schema11.properties.paths.items.properties.rules.additionalProperties.enum }, message: "must be equal to one of the allowed values", schema: schema11.properties.paths.items.properties.rules.additionalProperties.enum, parentSchema: schema11.properties.paths.items.properties.rules.additionalProperties, data: data45 }];
                                                                                                                                return false;
                                                                                                                            }
                                                                                                                            var valid14 = _errs102 === errors;
                                                                                                                            if (!valid14) {
                                                                                                                                break;
                                                                                                                            }
                                                                                                                        }
                                                                                                                    }
                                                                                                                    else {
                                                                                                                        validate10.errors = [{ instancePath: instancePath + "/paths/" + i5 + "/rules", schemaPath: "#/properties/paths/items/properties/rules/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: schema11.properties.paths.items.properties.rules.type, parentSchema: schema11.properties.paths.items.properties.rules, data: data44 }];
                                                                                                                        return false;
                                                                                                                    }
                                                                                                                }
                                                                                                                var valid12 = _errs99 === errors;
                                                                                                            }
                                                                                                            else {
                                                                                                                var valid12 = true;
                                                                                                            }
                                                                                                        }
                                                                                                    }
                                                                                                }
                                                                                            }
                                                                                        }
                                                                                        else {
                                                                                            validate10.errors = [{ instancePath: instancePath + "/paths/" + i5, schemaPath: "#/properties/paths/items/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: schema11.properties.paths.items.type, parentSchema: schema11.properties.paths.items, data: data40 }];
                                                                                            return false;
                                                                                        }
                                                                                    }
                                                                                    var valid11 = _errs90 === errors;
                                                                                    if (!valid11) {
                                                                                        break;
                                                                                    }
                                                                                }
                                                                            }
                                                                            else {
                                                                                validate10.errors = [{ instancePath: instancePath + "/paths", schemaPath: "#/properties/paths/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema11.properties.paths.type, parentSchema: schema11.properties.paths, data: data39 }];
                                                                                return false;
                                                                            }
                                                                        }
                                                                        var valid0 = _errs88 === errors;
                                                                    }
                                                                    else {
                                                                        var valid0 = true;
                                                                    }
                                                                    if (valid0) {
                                                                        let data46 = data.exclude;
                                                                        const _errs104 = errors;
                                                                        if (errors === _errs104) {
                                                                            if (Array.isArray(data46)) {
                                                                                var valid15 = true;
                                                                                const len7 = data46.length;
                                                                                for (let i7 = 0; i7 < len7; i7++) {
                                                                                    let data47 = data46[i7];
                                                                                    const _errs106 = errors;
                                                                                    if (typeof data47 !== "string") {
                                                                                        validate10.errors = [{ instancePath: instancePath + "/exclude/" + i7, schemaPath: "#/properties/exclude/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.exclude.items.type, parentSchema: schema11.properties.exclude.items, data: data47 }];
                                                                                        return false;
                                                                                    }
                                                                                    var valid15 = _errs106 === errors;
                                                                                    if (!valid15) {
                                                                                        break;
                                                                                    }
                                                                                }
                                                                            }
                                                                            else {
                                                                                validate10.errors = [{ instancePath: instancePath + "/exclude", schemaPath: "#/properties/exclude/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema11.properties.exclude.type, parentSchema: schema11.properties.exclude, data: data46 }];
                                                                                return false;
                                                                            }
                                                                        }
                                                                        var valid0 = _errs104 === errors;
                                                                        if (valid0) {
                                                                            let data48 = data["linter-timeout"];
                                                                            const _errs108 = errors;
                                                                            if (errors === _errs108) {
                                                                                if ((typeof data48 == "number") && (isFinite(data48))) {
                                                                                    if (data48 > 3600 || isNaN(data48)) {
                                                                                        validate10.errors = [{ instancePath: instancePath + "/linter-timeout", schemaPath: "#/properties/linter-timeout/maximum", keyword: "maximum", params: { comparison: "<=", limit: 3600 }, message: "must be <= 3600", schema: 3600, parentSchema: schema11.properties["linter-timeout"], data: data48 }];
                                                                                        return false;
                                                                                    }
                                                                                    else {
                                                                                        if (data48 <= 0 || isNaN(data48)) {
                                                                                            validate10.errors = [{ instancePath: instancePath + "/linter-timeout", schemaPath: "#/properties/linter-timeout/exclusiveMinimum", keyword: "exclusiveMinimum", params: { comparison: ">", limit: 0 }, message: "must be > 0", schema: 0, parentSchema: schema11.properties["linter-timeout"], data: data48 }];
                                                                                            return false;
                                                                                        }
                                                                                    }
                                                                                }
                                                                                else {
                                                                                    validate10.errors = [{ instancePath: instancePath + "/linter-timeout", schemaPath: "#/properties/linter-timeout/type", keyword: "type", params: { type: "number" }, message: "must be number", schema: schema11.properties["linter-timeout"].type, parentSchema: schema11.properties["linter-timeout"], data: data48 }];
                                                                                    return false;
                                                                                }
                                                                            }
                                                                            var valid0 = _errs108 === errors;
                                                                        }
                                                                    }
                                                                }
                                                            }
                                                        }
                                                    }
                                                }
                                            }
                                        }
                                    }
                                }
                            }
                        }
                    }
                }
            }
        }
    }
    else {
        validate10.errors = [{ instancePath, schemaPath: "#/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: schema11.type, parentSchema: schema11, data }];
        return false;
    }
} validate10.errors = vErrors; return errors === 0; }

// EXTERNAL MODULE: ./build/src/config/names.js
var names = __webpack_require__(80144);
;// CONCATENATED MODULE: ./build/src/config/validate.js







/** An endpoint, an executable or a trust option: only whoever runs the review may choose these. */
const RUNNER_ONLY = /^(base-url|api-key|github-token|python|pylint-plugins|load-plugins|init-hook)$/;
const SETTING_NAMES = Object.keys(config_schema_namespaceObject.properties);
const check = check_generated;
/** Checks the settings from one place, such as a file, and gives them their plain form. */
function validLayer(raw, where) {
    const layer = (0,as_typed/* asTyped */.j)(raw ?? {}, config_schema_namespaceObject, where);
    if (check(structuredClone(layer)))
        return layer;
    // Each alternative of the schema gives an error. The deepest is most likely about what the user meant.
    const deepest = check.errors?.toSorted((a, b) => depth(b) - depth(a))[0];
    throw new errors/* UsageError */.e(`${where}: ${deepest ? explain(deepest) : 'the settings are not valid'}`);
}
/** What is given wins over the file, and the budget is merged key by key. The schema supplies the rest. */
function settingsFrom(file = {}, given = {}) {
    const budget = { ...file.budget, ...given.budget };
    const merged = structuredClone({ ...file, ...given, budget });
    check(merged);
    const failOn = given['fail-on'];
    return (0,path_settings/* withThresholds */.Rk)((0,names/* renameKeys */.Rz)(merged, names/* camelCase */.xQ), failOn ? { failOn } : {});
}
function depth(error) {
    return error.instancePath.split('/').length + (['type', 'anyOf'].includes(error.keyword) ? 0 : 0.5);
}
function explain({ instancePath, keyword, params, message, data, parentSchema }) {
    const name = instancePath.slice(1).replaceAll('/', '.');
    if (keyword === 'additionalProperties') {
        const key = String(params.additionalProperty);
        if (RUNNER_ONLY.test(key.toLowerCase().replaceAll('_', '-'))) {
            return `\`${key}\` cannot be set in a file of the reviewed repository. Remove it, and pass it as a flag or an input.`;
        }
        const known = Object.keys(parentSchema.properties ?? {});
        return `unknown key \`${name ? `${name}.` : ''}${key}\`. ${(0,names/* didYouMean */.au)(key, known) ?? `The keys are ${(0,words/* listOf */.c3)(known)}.`}`;
    }
    if (!name)
        return 'the settings must be keys with values, such as `fail-on: high`.';
    const wanted = keyword === 'enum' ? `must be one of ${params.allowedValues.join(', ')}` : message;
    return `\`${name}\` ${wanted}, but is ${JSON.stringify(data)?.slice(0, 60)}.`;
}


/***/ }),

/***/ 12382:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Rk: () => (/* binding */ withThresholds),
/* harmony export */   _D: () => (/* binding */ settingsByPath),
/* harmony export */   pM: () => (/* binding */ namesRule),
/* harmony export */   zc: () => (/* binding */ settingsFor)
/* harmony export */ });
/* harmony import */ var _support_memoise_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(30772);
/* harmony import */ var _support_path_patterns_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1124);



/** The settings for one file: the project's, then each entry of `paths` that matches it, the last one winning. */
function settingsByPath(gate) {
    const entries = (gate.paths ?? []).map((entry) => ({ ...entry, matches: (0,_support_path_patterns_js__WEBPACK_IMPORTED_MODULE_0__/* .matcher */ .j)(entry.match) }));
    return (0,_support_memoise_js__WEBPACK_IMPORTED_MODULE_1__/* .memoise */ .y3)((path) => {
        const layers = [gate, ...entries.filter(({ matches }) => matches(path))];
        const severities = layers.flatMap(({ rules }) => Object.entries(rules ?? {}));
        return {
            failOn: layers.findLast(({ failOn }) => failOn)?.failOn ?? gate.failOn,
            severityOf: (rule) => severities.findLast(([name]) => namesRule(name, rule))?.[1],
        };
    });
}
/** People name a rule with or without its checker: `bandit/B608` or `b608`. */
function namesRule(name, rule) {
    return `/${rule}`.toLowerCase().endsWith(`/${name}`.toLowerCase());
}
/** A threshold that is given by a flag holds everywhere, since a flag wins over all of the file. */
function withThresholds(settings, given) {
    const paths = given.failOn ? settings.paths?.map((entry) => ({ ...entry, failOn: undefined })) : settings.paths;
    return { ...settings, paths, ...given };
}
/** The same, made once for each gate. */
const settingsFor = (0,_support_memoise_js__WEBPACK_IMPORTED_MODULE_1__/* .weakMemoise */ .aD)(settingsByPath);


/***/ }),

/***/ 1124:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   j: () => (/* binding */ matcher)
/* harmony export */ });
/* harmony import */ var ignore__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(70298);

/** Matches paths against .gitignore patterns, also as they are typed in a shell or on Windows. */
function matcher(patterns) {
    const plain = patterns.map((pattern) => pattern.replaceAll('\\', '/').replace(/^\.\//, '/'));
    const rules = ignore__WEBPACK_IMPORTED_MODULE_0__({ ignorecase: false, allowRelativePaths: true }).add(plain);
    return (path) => rules.ignores(path);
}


/***/ }),

/***/ 77713:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ withScratch)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var _support_attempt_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(28300);
/* harmony import */ var _support_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(51622);





const PREFIX = 'code-broker-scratch-';
/** No review takes this long, so the process that made such a folder was killed. */
const ABANDONED_AFTER_MS = 86_400_000;
const NO_ROOM = ['ENOSPC', 'EDQUOT', 'EFBIG'];
/** Gives `work` a private folder in `parent`, which is removed when it ends or, at once, when `signal` aborts. */
async function withScratch(signal, work, parent = (0,node_os__WEBPACK_IMPORTED_MODULE_1__.tmpdir)()) {
    signal?.throwIfAborted();
    // Pylint resolves links and Windows's short names, and its paths are compared with this one.
    const dir = node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdtempSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(parent, PREFIX)));
    // A folder that is another's, or that a child or a virus scanner holds, must not cost the review. A later run retries.
    const remove = () => (0,_support_attempt_js__WEBPACK_IMPORTED_MODULE_3__/* .attempt */ .C)(() => removeFolder(dir));
    signal?.addEventListener('abort', remove);
    try {
        (0,_support_attempt_js__WEBPACK_IMPORTED_MODULE_3__/* .attempt */ .C)(() => removeAbandoned(parent));
        return await work(dir);
    }
    catch (error) {
        if (!NO_ROOM.includes(error.code ?? ''))
            throw error;
        throw new Error(`there is no room for temporary files in ${parent} (${(0,_support_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .b)(error)})`, { cause: error });
    }
    finally {
        signal?.removeEventListener('abort', remove);
        remove();
        // Whatever the missing folder caused, the abort is what the caller needs to hear of.
        signal?.throwIfAborted();
    }
}
function removeAbandoned(parent) {
    for (const name of (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(parent).filter((each) => each.startsWith(PREFIX))) {
        const dir = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(parent, name);
        (0,_support_attempt_js__WEBPACK_IMPORTED_MODULE_3__/* .attempt */ .C)(() => Date.now() - (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(dir).mtimeMs > ABANDONED_AFTER_MS && removeFolder(dir));
    }
}
function removeFolder(dir) {
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(dir, { recursive: true, force: true, maxRetries: 3 });
}


/***/ })

};
