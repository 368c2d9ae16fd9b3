export const id = 894;
export const ids = [894];
export const modules = {

/***/ 30894:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  loadRoster: () => (/* binding */ loadRoster),
  rosterIn: () => (/* binding */ rosterIn)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./node_modules/ajv/dist/ajv.js
var ajv = __webpack_require__(42463);
// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(38815);
;// CONCATENATED MODULE: ./build/schemas/specialist.schema.json
const specialist_schema_namespaceObject = /*#__PURE__*/JSON.parse('{"$schema":"http://json-schema.org/draft-07/schema#","title":"A specialist, or house rules for one","type":"object","properties":{"id":{"$ref":"#/definitions/id"},"role":{"type":"string","minLength":1},"limits":{"type":"string","minLength":1},"dimension":{"enum":["correctness","security","style","maintainability"]},"tests":{"type":"boolean"},"when":{"type":"array","minItems":1,"items":{"type":"object","properties":{"reason":{"type":"string","minLength":1},"changes":{"enum":["code","prose","signatures","imports"]},"paths":{"$ref":"#/definitions/list"},"imports":{"$ref":"#/definitions/list"},"words":{"$ref":"#/definitions/list"},"edits":{"$ref":"#/definitions/list"},"lines":{"type":"integer","minimum":1},"reachable":{"enum":[true,"by-request"]},"findings":{"enum":["correctness","security","style","maintainability"]}},"required":["reason"],"additionalProperties":false}},"rules":{"type":"array","items":{"type":"object","properties":{"id":{"$ref":"#/definitions/id"},"text":{"type":"string","minLength":1},"ceiling":{"enum":["critical","high","medium","low","info"]},"cwe":{"type":"integer","minimum":1},"citation":{"$ref":"#/definitions/citation"}},"required":["id","text","ceiling","citation"],"additionalProperties":false}},"notes":{"type":"array","items":{"type":"object","properties":{"id":{"$ref":"#/definitions/id"},"rule":{"$ref":"#/definitions/id"},"imports":{"$ref":"#/definitions/list"},"words":{"$ref":"#/definitions/list"},"edits":{"$ref":"#/definitions/list"},"text":{"type":"string","minLength":1},"citation":{"$ref":"#/definitions/citation"}},"required":["id","rule","text","citation"],"additionalProperties":false}},"doNotFlag":{"$ref":"#/definitions/list"}},"required":["id","rules"],"additionalProperties":false,"dependencies":{"role":["limits","dimension"],"limits":["role"],"dimension":["role"],"when":["role"],"tests":["role"]},"definitions":{"id":{"type":"string","pattern":"^[a-z][a-z0-9-]*$"},"list":{"type":"array","items":{"type":"string","minLength":1}},"citation":{"type":"object","properties":{"title":{"type":"string","minLength":1},"section":{"type":"string","minLength":1},"url":{"type":"string","minLength":1}},"required":["title"],"additionalProperties":false}}}');
// EXTERNAL MODULE: ./build/src/support/errors.js
var errors = __webpack_require__(51622);
// EXTERNAL MODULE: ./build/src/system/assets.js
var assets = __webpack_require__(22438);
// EXTERNAL MODULE: ./build/src/assessors/specialists/team-files.js
var team_files = __webpack_require__(90112);
;// CONCATENATED MODULE: ./build/src/assessors/specialists/roster.js







/** When the budget is short, the earlier ones are served first. */
const BUILT_IN = ['correctness', 'security', 'performance', 'architecture', 'style', 'documentation'];
/** A report uses these as the names of checkers and of the other assessors. */
const RESERVED = ['model', 'description', 'verifier', 'recommender', 'pylint', 'bandit', 'rules'];
let validate;
let builtIn;
/** The available specialists: our specialists, then the library user's, then the team's, each with its house rules. */
async function loadRoster(sources, change) {
    const isEdited = (0,team_files/* teamFilesIn */.u)(change.changedPaths).length > 0;
    const roster = await rosterIn(sources.trusted, sources.extra).catch((error) => {
        // The change that repairs a broken file must be able to merge.
        if (isEdited)
            return assemble(fromLibrary(sources.extra));
        throw error;
    });
    const ids = roster.map(({ id }) => id);
    const unknown = sources.skip.find((id) => !ids.includes(id));
    if (unknown !== undefined && !isEdited) {
        throw new errors/* UsageError */.e(`skipSpecialists names ${JSON.stringify(unknown)}. Choose from ${ids.join(', ')}.`);
    }
    return roster.filter(({ id }) => !sources.skip.includes(id));
}
async function rosterIn(snapshot, extra) {
    const team = (0,team_files/* teamFilesIn */.u)(snapshot.paths).map(async (path) => [path, fromYaml(path, (await snapshot.read(path)) ?? '')]);
    return assemble([...fromLibrary(extra), ...(await Promise.all(team))]);
}
function fromLibrary(extra) {
    return extra.map((entry, index) => [`specialists[${index}]`, checked(`specialists[${index}]`, entry)]);
}
function assemble(entries) {
    builtIn ??= BUILT_IN.map((id) => (0,dist/* parse */.qg)((0,external_node_fs_.readFileSync)((0,assets/* assetPath */.Q)(`assessors/specialists/built-in/${id}.yml`), 'utf8')));
    const roster = new Map(builtIn.map((specialist) => [specialist.id, specialist]));
    for (const [source, entry] of entries) {
        if (!('role' in entry))
            continue;
        if (roster.has(entry.id) || RESERVED.includes(entry.id)) {
            throw invalid(source, `the id ${entry.id} is taken. Choose another, or give only rules to add to a specialist`);
        }
        roster.set(entry.id, checkIds(source, entry));
    }
    for (const [source, entry] of entries) {
        if ('role' in entry)
            continue;
        const host = roster.get(entry.id);
        if (!host)
            throw invalid(source, `no specialist is called ${entry.id}. A new one needs role, limits and dimension`);
        roster.set(entry.id, checkIds(source, withHouseRules(host, entry)));
    }
    return [...roster.values()];
}
function withHouseRules(host, { rules, notes = [], doNotFlag = [] }) {
    return {
        ...host,
        rules: [...host.rules, ...rules],
        notes: [...(host.notes ?? []), ...notes],
        doNotFlag: [...(host.doNotFlag ?? []), ...doNotFlag],
    };
}
/** A citation must lead to exactly one rule. */
function checkIds(source, specialist) {
    const { rules, notes = [] } = specialist;
    const ids = [...rules, ...notes].map(({ id }) => id);
    const repeated = ids.find((id, index) => ids.indexOf(id) !== index);
    if (repeated)
        throw invalid(source, `${specialist.id} already has ${repeated}. Choose another id`);
    const stray = notes.find((note) => !rules.some(({ id }) => id === note.rule));
    if (stray)
        throw invalid(source, `the note ${stray.id} explains ${stray.rule}, which is not one of the rules`);
    return specialist;
}
function fromYaml(source, text) {
    let data;
    try {
        data = (0,dist/* parse */.qg)(text, { logLevel: 'error' });
    }
    catch (error) {
        throw invalid(source, (0,errors/* messageOf */.b)(error).replace(/:?\n.*/s, ''));
    }
    return checked(source, data);
}
function checked(source, data) {
    validate ??= new ajv.Ajv({ meta: false, validateSchema: false }).compile(specialist_schema_namespaceObject);
    if (validate(data))
        return data;
    const [error] = validate.errors ?? [];
    const { additionalProperty, allowedValues } = (error?.params ?? {});
    const detail = additionalProperty ?? allowedValues;
    throw invalid(source, `${error?.instancePath || 'it'} ${error?.message}${detail ? ` (${String(detail)})` : ''}`);
}
function invalid(source, problem) {
    return new errors/* UsageError */.e(`${source}: ${problem}. See docs/models.md.`);
}


/***/ }),

/***/ 22438:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ assetPath)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73136);


/**
 * The path of a file that ships beside the code, named as it is under `src/`.
 * The build copies every such file into the bundle's sibling folders, so one level up is right for both.
 */
function assetPath(name) {
    return (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.dirname)((0,node_url__WEBPACK_IMPORTED_MODULE_1__.fileURLToPath)(import.meta.url)), '..', name);
}


/***/ })

};
