export const id = 9335;
export const ids = [9335,3340];
export const modules = {

/***/ 39595:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $d: () => (/* binding */ sizeOf),
/* harmony export */   GA: () => (/* binding */ instructions),
/* harmony export */   Qi: () => (/* binding */ lookUpTerms),
/* harmony export */   Zz: () => (/* binding */ compose),
/* harmony export */   _Q: () => (/* binding */ fitting),
/* harmony export */   vs: () => (/* binding */ template)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var _support_group_by_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(61958);
/* harmony import */ var _support_memoise_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(30772);
/* harmony import */ var _system_assets_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(22438);





const TAG_LENGTH = 16;
/** The two tags and the line breaks around a block. */
const WRAPPING = 2 * TAG_LENGTH + 24;
const readTemplate = (0,_support_memoise_js__WEBPACK_IMPORTED_MODULE_3__/* .memoise */ .y3)((name) => (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync)((0,_system_assets_js__WEBPACK_IMPORTED_MODULE_2__/* .assetPath */ .Q)(`assessors/prompts/${name}.md`), 'utf8').trim());
/** A file of `prompts/`, with each `{{name}}` filled in. What is filled in is not searched for names again. */
function template(name, values = {}) {
    return readTemplate(name).replace(/\{\{(\w+)\}\}/g, (placeholder, key) => values[key] ?? placeholder);
}
/** The schema is spelled out because some servers enforce it without showing it to the model. */
function instructions(task, { schema }) {
    return template('frame', { task, schema: JSON.stringify(schema) });
}
/** Every prompt is made here, so all that is sent is masked and all material is marked as data. */
function compose(assessor, system, blocks, mask, closing) {
    const sections = [...(0,_support_group_by_js__WEBPACK_IMPORTED_MODULE_4__/* .groupBy */ .$)(blocks, ({ heading }) => heading)].map(([heading, group]) => [`# ${heading}`, ...group.map(({ text }) => asData(mask(text)))].join('\n\n'));
    return { assessor, system: mask(system), user: [...sections, ...(closing ? [mask(closing)] : [])].join('\n\n') };
}
/** What a request says last: whether it may ask to see more, and whether it already has. */
function lookUpTerms(isOpen, isAnswered) {
    const terms = template(isOpen ? 'look-ups-open' : 'look-ups-closed');
    return isAnswered ? `${template('look-ups-answered')} ${terms}` : terms;
}
/** The tag is a hash of the text: the text cannot hold it, and the same text makes the same prompt for the cache. */
function asData(text) {
    const tag = `data-${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(text).digest('hex').slice(0, TAG_LENGTH)}`;
    return `<${tag}>\n${text}\n</${tag}>`;
}
/** At most the characters that these blocks take in a prompt. */
function sizeOf(blocks) {
    return blocks.reduce((sum, block) => sum + block.heading.length + block.text.length + WRAPPING, 0);
}
/** Those of the blocks that fit, each once. `room` is in characters, and earlier blocks go first. */
function fitting(blocks, room) {
    const kept = new Map();
    let left = room;
    for (const block of blocks) {
        const size = sizeOf([block]);
        if (size > left || kept.has(block.text))
            continue;
        kept.set(block.text, block);
        left -= size;
    }
    return [...kept.values()];
}


/***/ }),

/***/ 9122:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  tC: () => (/* binding */ DESCRIPTION),
  TG: () => (/* binding */ FINDINGS),
  Ld: () => (/* binding */ OUTSIDE_ROLE),
  p5: () => (/* binding */ RECOMMENDATIONS),
  a0: () => (/* binding */ REPRODUCTIONS),
  bk: () => (/* binding */ VERDICTS),
  r2: () => (/* binding */ findingsCiting),
  TN: () => (/* binding */ oneLine),
  Tz: () => (/* binding */ replyFormatOf),
  IA: () => (/* binding */ verdictsOn),
  hV: () => (/* binding */ withCheck)
});

// EXTERNAL MODULE: ./node_modules/ajv/dist/ajv.js
var ajv = __webpack_require__(42463);
;// CONCATENATED MODULE: ./build/schemas/description.schema.json
const description_schema_namespaceObject = /*#__PURE__*/JSON.parse('{"$schema":"http://json-schema.org/draft-07/schema#","title":"The description of a change or a project","type":"object","properties":{"description":{"type":"string","description":"Plain text, under 1,200 characters.","minLength":1,"maxLength":1900}},"required":["description"],"additionalProperties":false}');
;// CONCATENATED MODULE: ./build/schemas/findings.schema.json
const findings_schema_namespaceObject = /*#__PURE__*/JSON.parse('{"$schema":"http://json-schema.org/draft-07/schema#","title":"A specialist\'s reply","type":"object","properties":{"findings":{"type":"array","items":{"type":"object","properties":{"path":{"type":"string","maxLength":1000},"line":{"type":"integer"},"quote":{"type":"string","description":"One to three lines, copied exactly.","maxLength":1500},"scenario":{"type":"string","description":"The input or state under which it goes wrong, and what happens then.","maxLength":1500},"message":{"type":"string","description":"The fault, in one sentence.","minLength":1,"maxLength":600},"citation":{"type":"string","description":"The id of a rule, note or passage that you were given.","maxLength":300},"cwe":{"type":"integer","description":"The CWE number of a security weakness, else 0."},"severity":{"type":"string","enum":["critical","high","medium","low","info"]},"confidence":{"type":"string","enum":["high","medium","low"]},"fix":{"type":"string","description":"What to change.","maxLength":1500},"replacement":{"type":"string","description":"The quoted lines rewritten, whole and indented, if that alone fixes it; else empty.","maxLength":1500}},"required":["path","line","quote","scenario","message","citation","cwe","severity","confidence","fix","replacement"],"additionalProperties":false},"maxItems":40},"lookups":{"type":"array","items":{"type":"object","properties":{"kind":{"type":"string","enum":["definition","callers","search","reference"]},"query":{"type":"string","maxLength":300}},"required":["kind","query"],"additionalProperties":false},"maxItems":12}},"required":["findings","lookups"],"additionalProperties":false}');
;// CONCATENATED MODULE: ./build/schemas/recommendations.schema.json
const recommendations_schema_namespaceObject = /*#__PURE__*/JSON.parse('{"$schema":"http://json-schema.org/draft-07/schema#","title":"The recommender\'s reply","type":"object","properties":{"actions":{"type":"array","items":{"type":"object","properties":{"action":{"type":"string","description":"One or two sentences that begin with a verb.","minLength":1,"maxLength":800},"findings":{"type":"array","items":{"type":"integer"},"maxItems":100}},"required":["action","findings"],"additionalProperties":false},"maxItems":20}},"required":["actions"],"additionalProperties":false}');
;// CONCATENATED MODULE: ./build/schemas/reproductions.schema.json
const reproductions_schema_namespaceObject = /*#__PURE__*/JSON.parse('{"$schema":"http://json-schema.org/draft-07/schema#","title":"Tests that reproduce findings","type":"object","properties":{"tests":{"type":"array","items":{"type":"object","properties":{"id":{"type":"integer"},"test":{"type":"string","description":"The whole text of a pytest file, or empty.","maxLength":8000}},"required":["id","test"],"additionalProperties":false},"maxItems":20}},"required":["tests"],"additionalProperties":false}');
;// CONCATENATED MODULE: ./build/schemas/verdicts.schema.json
const verdicts_schema_namespaceObject = /*#__PURE__*/JSON.parse('{"$schema":"http://json-schema.org/draft-07/schema#","title":"The verifier\'s reply","type":"object","properties":{"verdicts":{"type":"array","items":{"type":"object","properties":{"id":{"type":"integer"},"reason":{"type":"string","description":"The trace that decides it, in a few sentences that point to the code.","minLength":1,"maxLength":1500},"verdict":{"type":"string","enum":["upheld","lowered","intended","refuted"]},"severity":{"type":"string","enum":["critical","high","medium","low","info"]},"sameAs":{"type":"integer","description":"The id of an earlier claim about the same fault, else 0.","default":0}},"required":["id","reason","verdict","severity","sameAs"],"additionalProperties":false},"maxItems":60},"lookups":{"type":"array","items":{"type":"object","properties":{"kind":{"type":"string","enum":["definition","callers","search","reference"]},"query":{"type":"string","maxLength":300}},"required":["kind","query"],"additionalProperties":false},"maxItems":12,"default":[]}},"required":["verdicts","lookups"],"additionalProperties":false}');
// EXTERNAL MODULE: ./build/src/support/attempt.js
var attempt = __webpack_require__(28300);
;// CONCATENATED MODULE: ./build/src/assessors/requests/replies.js







/** The citation with which a specialist passes on a fault that is not its own to judge. */
const OUTSIDE_ROLE = 'outside-role';
const FINDINGS = replyFormatOf(findings_schema_namespaceObject);
const VERDICTS = replyFormatOf(verdicts_schema_namespaceObject);
const REPRODUCTIONS = replyFormatOf(reproductions_schema_namespaceObject);
const DESCRIPTION = replyFormatOf(description_schema_namespaceObject);
const RECOMMENDATIONS = replyFormatOf(recommendations_schema_namespaceObject);
/**
 * Has the service offer the model only ids that it may cite, so that a misspelt one does not cap a real critical.
 * A reply that cites another is still read.
 */
function findingsCiting(ids) {
    const schema = structuredClone(FINDINGS.schema);
    Object.assign(schema.properties.findings.items.properties, {
        citation: { type: 'string', enum: [...new Set([...ids, OUTSIDE_ROLE, 'none'])] },
    });
    return { schema, read: FINDINGS.read };
}
/** One verdict for each claim and no other: a model that counts from 0 would judge the wrong claims. */
function verdictsOn(claims) {
    const schema = structuredClone(VERDICTS.schema);
    Object.assign(schema.properties.verdicts, { minItems: claims, maxItems: claims });
    Object.assign(schema.properties.verdicts.items.properties.id, { minimum: 1, maximum: claims });
    return withCheck({ schema, read: VERDICTS.read }, ({ verdicts: given }) => given.length === claims && given.every((_, at) => given.some(({ id }) => id === at + 1)), 'The reply does not give one verdict for each claim.');
}
/** Adds a check that a schema cannot express. */
function withCheck(format, holds, otherwise) {
    return {
        schema: format.schema,
        read(text) {
            const reply = format.read(text);
            if (!holds(reply))
                throw new Error(otherwise);
            return reply;
        },
    };
}
function oneLine(text) {
    return text.replace(/\s+/g, ' ').trim();
}
function replyFormatOf(file) {
    // Services refuse these two keywords. A `default` is for a provider that still replies as release 1.0.0 asked.
    const schema = JSON.parse(JSON.stringify(file), (key, value) => key === '$schema' || key === 'default' ? undefined : value);
    let validate;
    return {
        schema,
        read(text) {
            validate ??= new ajv.Ajv({ meta: false, validateSchema: false, useDefaults: true }).compile(file);
            const reply = (0,attempt/* attempt */.C)(() => JSON.parse(text));
            if (reply === undefined)
                throw new Error('The reply is not JSON.');
            if (validate(reply))
                return reply;
            const [error] = validate.errors ?? [];
            throw new Error(`The reply does not fit its schema: ${error?.instancePath || 'it'} ${error?.message}.`);
        },
    };
}


/***/ }),

/***/ 33341:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Qh: () => (/* binding */ smallerRoom),
/* harmony export */   To: () => (/* binding */ gapsFor),
/* harmony export */   _W: () => (/* binding */ roomBeside)
/* harmony export */ });
/* harmony import */ var _providers_question_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(50010);

/** The fewest characters of code that are worth a request. */
const SMALLEST_ROOM = 600;
/** A short token budget is spread over several requests, where one full context would use it up. */
const FEWEST_REQUESTS = 4;
const SMALLEST_CONTEXT = 4000;
/** The characters of material that fit beside these instructions. */
function roomBeside(system, { context, tokens }) {
    const affordable = Math.min(context, Math.max(SMALLEST_CONTEXT, tokens / FEWEST_REQUESTS));
    return Math.max(SMALLEST_ROOM, (0,_providers_question_js__WEBPACK_IMPORTED_MODULE_0__/* .promptLimit */ .AS)({ context: affordable }) - system.length);
}
/** The room to try next, if the material was too large for the model and can still be made smaller. */
function smallerRoom(answer, room, used) {
    if (!(answer instanceof _providers_question_js__WEBPACK_IMPORTED_MODULE_0__/* .Unanswered */ .XX) || answer.why !== 'too-large')
        return undefined;
    const half = Math.floor(Math.min(room, used) / 2);
    return half >= SMALLEST_ROOM ? half : undefined;
}
/** A rejection and a dry run concern the whole council, which reports each once. */
function gapsFor(failure, checker, paths) {
    if (failure.why === 'rejected' || failure.why === 'dry-run')
        return [];
    const tooLarge = "Too large for the model's context, even when split. Use a larger context. ";
    const gap = {
        checker,
        kind: 'interrupted',
        reason: (failure.why === 'too-large' ? tooLarge : '') + failure.message,
    };
    return paths?.map((path) => ({ ...gap, path })) ?? [gap];
}


/***/ }),

/***/ 19335:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  answer: () => (/* binding */ answer)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
;// CONCATENATED MODULE: ./build/schemas/answer.schema.json
const answer_schema_namespaceObject = /*#__PURE__*/JSON.parse('{"$schema":"http://json-schema.org/draft-07/schema#","title":"The answer to a question about earlier reviews","type":"object","properties":{"answer":{"type":"string","minLength":1,"maxLength":6000},"citations":{"type":"array","items":{"type":"object","properties":{"review":{"type":"string","description":"The id of a review."},"fingerprint":{"type":"string","description":"The fingerprint of one of its findings. Empty to cite the review as a whole."}},"required":["review","fingerprint"],"additionalProperties":false},"maxItems":30}},"required":["answer","citations"],"additionalProperties":false}');
// EXTERNAL MODULE: ./build/src/assessors/requests/prompt.js
var requests_prompt = __webpack_require__(39595);
// EXTERNAL MODULE: ./build/src/assessors/requests/replies.js + 5 modules
var replies = __webpack_require__(9122);
// EXTERNAL MODULE: ./build/src/assessors/requests/session.js
var session = __webpack_require__(33341);
// EXTERNAL MODULE: ./build/src/providers/question.js
var question = __webpack_require__(50010);
// EXTERNAL MODULE: ./build/src/system/assets.js
var assets = __webpack_require__(22438);
// EXTERNAL MODULE: ./build/src/support/group-by.js
var group_by = __webpack_require__(61958);
// EXTERNAL MODULE: ./build/src/gate/status.js
var gate_status = __webpack_require__(943);
// EXTERNAL MODULE: ./build/src/history/search.js
var search = __webpack_require__(33340);
;// CONCATENATED MODULE: ./build/src/history/material.js




const MOST_FINDINGS = 25;
const MOST_REVIEWS = 15;
const MOST_GAPS = 5;
/** Of the room in a prompt, what the conversation and the reviews' summaries may each take. */
const SHARE = 0.25;
/** What a model is shown, in at most `room` characters. */
function materialFor(inquiry, room) {
    const { question, turns, reviews } = inquiry;
    const asked = { heading: 'The question', text: question };
    const named = reviews.filter(({ id }) => question.includes(id));
    const summaries = (0,requests_prompt/* fitting */._Q)([...named, ...reviews.slice(0, MOST_REVIEWS)].map(reviewBlock), room * SHARE);
    const earlier = (0,requests_prompt/* fitting */._Q)(turns.map(turnBlock).reverse(), room * SHARE).reverse();
    const left = room - (0,requests_prompt/* sizeOf */.$d)([asked, ...summaries, ...earlier]);
    return [...summaries, ...(0,requests_prompt/* fitting */._Q)(findingsFor(inquiry, named).map(findingBlock), left), ...earlier, asked];
}
/** "Why did it block?" names no finding, so what the conversation and the latest review are about comes along too. */
function findingsFor({ question, turns, reviews }, named) {
    const known = (0,search.pastFindings)(reviews);
    const inFocus = [
        ...(turns.at(-1)?.findings ?? []),
        ...[...named, ...reviews.slice(0, 1)].flatMap(({ report }) => report.findings.map(({ fingerprint }) => fingerprint)),
    ];
    const byFingerprint = new Map(known.map((item) => [item.finding.fingerprint, item]));
    const focus = inFocus.flatMap((fingerprint) => byFingerprint.get(fingerprint) ?? []);
    const matches = (0,search.search)(known, question, 'any').slice(0, MOST_FINDINGS);
    // Taking turns keeps either list from crowding out the other.
    const mixed = Array.from({ length: MOST_FINDINGS }, (_, at) => [matches[at] ?? [], focus[at] ?? []]).flat(2);
    return [...new Set(mixed)].slice(0, MOST_FINDINGS);
}
function reviewBlock({ id, report }) {
    const { createdAt, scope, verdict, scores, description, findings, notChecked } = report;
    const kinds = (0,group_by/* groupBy */.$)(findings, ({ status, severity }) => `${status} ${severity}`);
    const summary = {
        ...{ review: id, createdAt, of: scope.kind, head: scope.head, files: scope.files.length, verdict, scores },
        description: description.text,
        findings: Object.fromEntries([...kinds].map(([kind, all]) => [kind, all.length])),
        didNotRun: notChecked.filter(gate_status/* isMissed */.O).slice(0, MOST_GAPS),
    };
    return { heading: 'Reviews', text: JSON.stringify(summary) };
}
function findingBlock({ finding, review, first, times, absentFrom }) {
    const dated = ({ id, report }) => `${id} (${report.createdAt})`;
    const { code, ...facts } = finding;
    const seen = {
        ...{ review: review.id, createdAt: review.report.createdAt, reviewsThatHaveIt: times },
        ...{ firstIn: dated(first), noLongerIn: absentFrom && dated(absentFrom) },
    };
    const lines = code.lines.map((text, at) => `${code.firstLine + at} | ${text}`);
    return { heading: 'Findings', text: [JSON.stringify({ ...seen, ...facts }), ...lines].join('\n') };
}
function turnBlock({ question, answer }) {
    return { heading: 'Earlier turns', text: `Question: ${question}\nAnswer: ${answer}` };
}

;// CONCATENATED MODULE: ./build/src/history/ask.js








const REPLY = (0,replies/* replyFormatOf */.Tz)(answer_schema_namespaceObject);
/** A review's id or a fingerprint. */
const ID = /\b(?:[\da-f]{10}|[\da-f]{16})\b/g;
/** Asks a model. A reply that cites what it was not shown is asked for again, and never printed. */
async function answer(inquiry, { ask, mask, budget }) {
    const system = (0,requests_prompt/* instructions */.GA)((0,external_node_fs_.readFileSync)((0,assets/* assetPath */.Q)('history/ask.md'), 'utf8').trim(), REPLY);
    const sourcesOf = ({ citations }) => citations.flatMap((it) => sourceOf(it, inquiry.reviews));
    for (let room = (0,session/* roomBeside */._W)(system, budget);;) {
        const prompt = (0,requests_prompt/* compose */.Zz)('ask', system, materialFor(inquiry, room), mask);
        const isGrounded = (reply) => sourcesOf(reply).length === reply.citations.length &&
            (JSON.stringify(reply).match(ID) ?? []).every((id) => prompt.user.includes(id));
        const format = (0,replies/* withCheck */.hV)(REPLY, isGrounded, 'The answer cites a review or a finding that it was not given.');
        const reply = await ask({ ...format, prompt, closing: true });
        if (!(reply instanceof question/* Unanswered */.XX))
            return { text: mask(reply.answer), cited: sourcesOf(reply) };
        const smaller = (0,session/* smallerRoom */.Qh)(reply, room, prompt.user.length);
        if (!smaller)
            return reply;
        room = smaller;
    }
}
function sourceOf({ review: id, fingerprint }, reviews) {
    const review = reviews.find((stored) => stored.id === id);
    const finding = review?.report.findings.find((found) => found.fingerprint === fingerprint);
    return review && (finding || !fingerprint) ? [{ review, finding }] : [];
}


/***/ }),

/***/ 33340:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   pastFindings: () => (/* binding */ pastFindings),
/* harmony export */   search: () => (/* binding */ search)
/* harmony export */ });
/* harmony import */ var minisearch__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(72150);
/* harmony import */ var _support_group_by_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(61958);
/* harmony import */ var _gate_status_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(943);



/** The words of a question that say nothing of what it is about. */
const NOISE = new Set(`a about an and any are at be been by can could did do does finding findings for from had has have how i in is it me my
  of on or our review reviews should tell that the there these this to was we were what when where which who why with you`.split(/\s+/));
const FIELDS = {
    identity: ({ fingerprint, sources, cwe }) => [fingerprint, ...sources.map(({ rule }) => rule), cwe && `CWE ${cwe}`],
    place: ({ path, definition }) => [path, definition],
    message: ({ message }) => [message],
    grade: ({ severity, dimension, status, blocking }) => [severity, dimension, status, blocking && 'blocking blocked'],
    detail: ({ why, advice, dismissal, trace = [] }) => [why, advice, dismissal, ...trace.map(({ note }) => note)],
    code: ({ code, line, endLine }) => code.lines.slice(line - code.firstLine, endLine - code.firstLine + 1),
};
const BOOST = { identity: 3, place: 2, message: 2 };
const LONG_WORD = 4;
/** Each finding once, those of the newest review first. `reviews` must be newest first too. */
function pastFindings(reviews) {
    const occurrences = reviews.flatMap((review) => review.report.findings.map((finding) => ({ finding, review })));
    const checked = new Map(reviews.map((review) => [review, pathsChecked(review.report)]));
    const laterThan = new Map(reviews.map((review, at) => [review, reviews.slice(0, at)]));
    return [...(0,_support_group_by_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$)(occurrences, ({ finding }) => finding.fingerprint).values()].map((all) => {
        const [{ finding, review }] = all;
        // A model may miss what it once found, so a later review without its finding proves no fix.
        const later = finding.model ? [] : laterThan.get(review);
        const absentFrom = later?.findLast((other) => checked.get(other)?.has(finding.path));
        return { finding, review, first: all.at(-1)?.review ?? review, times: all.length, absentFrom };
    });
}
function pathsChecked({ scope, notChecked }) {
    const missed = new Set(notChecked.filter(_gate_status_js__WEBPACK_IMPORTED_MODULE_1__/* .isMissed */ .O).map(({ path }) => path));
    return new Set(missed.has(undefined) ? [] : scope.files.map(({ path }) => path).filter((path) => !missed.has(path)));
}
/** The best match first. A search wants `all` of its words; a question is served by `any`. */
function search(known, query, needs) {
    const index = new minisearch__WEBPACK_IMPORTED_MODULE_2__/* ["default"] */ .A({
        fields: Object.keys(FIELDS),
        tokenize: (text) => text.match(/[\p{L}\p{N}]+/gu) ?? [],
        processTerm: (word) => (NOISE.has(word.toLowerCase()) ? null : word.toLowerCase().replace(/(?<=...)s$/, '')),
    });
    for (const [id, { finding }] of known.entries()) {
        const texts = Object.entries(FIELDS).map(([name, read]) => [name, read(finding).filter(Boolean).join(' ')]);
        index.add({ id, ...Object.fromEntries(texts) });
    }
    return index
        .search(query, {
        boost: BOOST,
        combineWith: needs === 'all' ? 'AND' : 'OR',
        prefix: (word) => word.length >= LONG_WORD,
        // A near miss of a rule's number or a fingerprint is another rule or finding.
        fuzzy: (word) => word.length > LONG_WORD && !/\d/.test(word) && 1,
    })
        .flatMap(({ id }) => known[id] ?? []);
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
