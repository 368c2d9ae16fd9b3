export const id = 8340;
export const ids = [8340,1768];
export const modules = {

/***/ 76953:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ checkTeamEdits),
/* harmony export */   u: () => (/* binding */ teamFilesIn)
/* harmony export */ });
const TEAM_FILE = /^\.code-broker\/specialists\/[^/]+\.ya?ml$/;
/** Those of the paths that hold a team's specialists and house rules. */
function teamFilesIn(paths) {
    return [...paths].filter((path) => TEAM_FILE.test(path)).sort();
}
/** Keeps a broken file from reaching the base, and says that the change cannot alter its own review. */
async function checkTeamEdits(change, extra) {
    const paths = teamFilesIn(change.changedPaths);
    if (paths.length > 0)
        await (await Promise.all(/* import() */[__webpack_require__.e(2463), __webpack_require__.e(8815), __webpack_require__.e(8569)]).then(__webpack_require__.bind(__webpack_require__, 58569))).rosterIn(change.head, extra);
    const reason = 'Specialists are read from the base, so this edit applies once it is merged.';
    return paths.map((path) => ({ checker: 'model', kind: 'skipped', path, reason }));
}


/***/ }),

/***/ 85763:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ gated)
/* harmony export */ });
/* harmony import */ var _path_settings_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(25121);
/* harmony import */ var _severity_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73339);
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(85611);



const STATUS_ORDER = ['new', 'existing', 'dismissed', 'fixed'];
/** The findings with `fail-on` applied, worst first. */
function gated(findings, gate) {
    const settingsOf = (0,_path_settings_js__WEBPACK_IMPORTED_MODULE_0__/* .settingsByPath */ ._D)(gate);
    return findings
        .map((finding) => {
        const { failOn } = settingsOf(finding.path);
        return { ...finding, blocking: finding.counts && failOn !== 'never' && (0,_severity_js__WEBPACK_IMPORTED_MODULE_1__/* .atLeast */ .jZ)(finding.severity, failOn) };
    })
        .sort((a, b) => Number(b.blocking) - Number(a.blocking) ||
        STATUS_ORDER.indexOf(a.status) - STATUS_ORDER.indexOf(b.status) ||
        (0,_severity_js__WEBPACK_IMPORTED_MODULE_1__/* .compareSeverity */ .zK)(a.severity, b.severity) ||
        (0,_words_js__WEBPACK_IMPORTED_MODULE_2__/* .compareText */ .n6)(a.path, b.path) ||
        a.line - b.line);
}


/***/ }),

/***/ 71675:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ NO_FACTS)
/* harmony export */ });
const nothing = () => [];
/** Stands in when the code was not indexed. */
const NO_FACTS = {
    definitions: nothing,
    imports: nothing,
    lookUp: nothing,
    callers: nothing,
    callees: nothing,
    contexts: nothing,
};


/***/ }),

/***/ 88215:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ isLive)
/* harmony export */ });
/** Whether the head has it, neither fixed nor dismissed. */
function isLive({ status }) {
    return status === 'new' || status === 'existing';
}


/***/ }),

/***/ 56909:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EF: () => (/* binding */ overlap),
/* harmony export */   KV: () => (/* binding */ hunkRemoving),
/* harmony export */   N0: () => (/* binding */ isAdded),
/* harmony export */   Su: () => (/* binding */ hunkTouching),
/* harmony export */   s7: () => (/* binding */ headLineOf)
/* harmony export */ });
function overlap(a, b) {
    return a.line <= b.endLine && b.line <= a.endLine;
}
/** The first hunk that writes, deletes or falls between some lines of one side. */
function hunkTouching({ hunks }, side, { line, endLine }) {
    const hunk = hunks[countBefore(hunks, side, line)];
    return hunk && hunk[`${side}Start`] <= endLine ? hunk : undefined;
}
function isAdded(file, headLine) {
    return hunkTouching(file, 'head', { line: headLine, endLine: headLine }) !== undefined;
}
/** The hunk that deletes or rewrites a line of the base. */
function hunkRemoving(file, baseLine) {
    return hunkTouching(file, 'base', { line: baseLine, endLine: baseLine });
}
/** Where a line of the base is in the head; for a deleted line, the nearest line that the head has. */
function headLineOf(file, baseLine) {
    const previous = file.hunks[countBefore(file.hunks, 'base', baseLine) - 1];
    const shift = previous ? endOf(previous, 'head') - endOf(previous, 'base') : 0;
    const line = hunkRemoving(file, baseLine)?.headStart ?? baseLine + shift;
    return Math.max(1, Math.min(line, file.head.lines.length));
}
/** How many hunks lie wholly before a line. It bisects, since a reformatted file has as many hunks as findings. */
function countBefore(hunks, side, line) {
    let [low, high] = [0, hunks.length];
    while (low < high) {
        const middle = (low + high) >> 1;
        const hunk = hunks[middle];
        if (hunk && endOf(hunk, side) <= line)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}
/** The line that follows a hunk. */
function endOf(hunk, side) {
    return side === 'base' ? hunk.baseStart + hunk.baseCount : hunk.headStart + hunk.headCount;
}


/***/ }),

/***/ 91768:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MQ: () => (/* binding */ isTestPath),
/* harmony export */   hl: () => (/* binding */ isTestFile),
/* harmony export */   y6: () => (/* binding */ isMigrationPath)
/* harmony export */ });
const TEST_PATH = /(^|\/)(tests?|__tests__)\/|(^|\/)conftest\.py$/;
/** Product code and scratch scripts have such names too: `ab_test.py`, `lab_tests/views.py`, `test.py`. */
const TEST_LIKE_PATH = /_tests\/|(^|[/_])tests?\.py$|(^|\/)test_[^/]*\.py$/;
const TEST_CONTENT = /^[ \t]*(async )?def test|\bTestCase\b|^[ \t]*(from|import) (pytest|unittest)\b/m;
/** Whether a file may hold tests or their helpers, by the naming that pytest, unittest and Django look for. */
function isTestPath(path) {
    return TEST_PATH.test(path) || TEST_LIKE_PATH.test(path);
}
/** The same, but sure enough to spare the file a security finding. */
function isTestFile({ path, text }) {
    return TEST_PATH.test(path) || (TEST_LIKE_PATH.test(path) && TEST_CONTENT.test(text));
}
/** Files that a framework writes and nobody polishes. */
function isMigrationPath(path) {
    return /(^|\/)(migrations|alembic\/versions)\//.test(path);
}


/***/ }),

/***/ 92964:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  L: () => (/* binding */ decide)
});

// EXTERNAL MODULE: ./build/src/domain/severity.js
var domain_severity = __webpack_require__(73339);
// EXTERNAL MODULE: ./build/src/domain/sum-of.js
var sum_of = __webpack_require__(59699);
;// CONCATENATED MODULE: ./build/src/gate/scores.js


/**
 * The weight of one finding, given the size in hundreds of lines. The milder it is, the more size dilutes it:
 * a large codebase has many small findings and is still healthy, but no amount of clean code hides a critical.
 */
const WEIGHT = {
    critical: () => 1.5,
    high: (size) => 0.4 / Math.sqrt(size),
    medium: (size) => 0.1 / size,
    low: (size) => 0.02 / size,
    info: () => 0,
};
const SHARE = { correctness: 0.35, security: 0.35, style: 0.15, maintainability: 0.15 };
/** The formula is in docs/scoring.md. */
function score(findings, { files }) {
    const size = Math.max(1, (0,sum_of/* sumOf */.X)(files, (file) => file.added) / 100);
    const counted = findings.filter((finding) => finding.counts);
    const deductions = [];
    const scoreOf = (dimension) => {
        let weight = 0;
        let remaining = 10;
        // Worst first, each severity is charged what it takes from the score so far, so the deductions add up.
        for (const severity of domain_severity/* SEVERITIES */.oC) {
            const count = counted.filter((finding) => finding.dimension === dimension && finding.severity === severity).length;
            weight += count * WEIGHT[severity](size);
            const next = roundDown(10 / (1 + weight));
            if (count > 0 && severity !== 'info')
                deductions.push({ dimension, severity, count, points: roundDown(remaining - next) });
            remaining = next;
        }
        return remaining;
    };
    const parts = Object.fromEntries(domain_severity/* DIMENSIONS */.Yf.map((name) => [name, scoreOf(name)]));
    const mean = (0,sum_of/* sumOf */.X)(domain_severity/* DIMENSIONS */.Yf, (name) => SHARE[name] * parts[name]);
    const overall = roundDown(Math.min(mean, parts.correctness + 1, parts.security + 1));
    return { scores: { ...parts, overall }, deductions };
}
/** To one decimal, so that 10 means that nothing counted. The small addition undoes binary rounding. */
function roundDown(value) {
    return Math.floor(value * 10 + 1e-9) / 10;
}

// EXTERNAL MODULE: ./build/src/domain/observation.js
var observation = __webpack_require__(39856);
// EXTERNAL MODULE: ./build/src/domain/thresholds.js
var thresholds = __webpack_require__(70940);
;// CONCATENATED MODULE: ./build/src/gate/verdict.js



function verdictOf({ findings, scores, notChecked, gate, scope, }) {
    // A shard's scores are of a part, so `min-score` waits for the merge.
    const scoresLow = !scope.shard && (0,thresholds/* shortfalls */.Tn)(scores, gate).length > 0;
    if (scoresLow || findings.some((finding) => finding.blocking))
        return 'block';
    if (notChecked.some(observation/* isMissed */.O))
        return 'incomplete';
    const worthALook = findings.some(({ status, severity, suppression }) => (status === 'new' && (0,domain_severity/* atLeast */.jZ)(severity, 'medium')) || (suppression?.added && (0,domain_severity/* atLeast */.jZ)(severity, 'high')));
    return worthALook ? 'comment' : 'approve';
}

;// CONCATENATED MODULE: ./build/src/gate/decide.js


/** The scores and the verdict, from findings that are gated. A review and a merge of shards both end here. */
function decide({ findings, notChecked, scope, gate, }) {
    const facts = { gate, ...score(findings, scope), scope, findings, notChecked };
    return { verdict: verdictOf(facts), ...facts };
}


/***/ }),

/***/ 58340:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runStages: () => (/* binding */ runStages)
});

// EXTERNAL MODULE: ./build/src/providers/choose.js
var choose = __webpack_require__(63139);
// EXTERNAL MODULE: ./build/src/assessors/team-edits.js
var team_edits = __webpack_require__(76953);
;// CONCATENATED MODULE: ./build/src/assessors/council.js


/** A review without a model loads none of the code that consults one. */
async function openCouncil(options) {
    if (options.dryRun && (options.provider || options.settings.provider !== 'none')) {
        return (await Promise.all(/* import() */[__webpack_require__.e(2463), __webpack_require__.e(8815), __webpack_require__.e(4006), __webpack_require__.e(2150), __webpack_require__.e(9376), __webpack_require__.e(6689)]).then(__webpack_require__.bind(__webpack_require__, 96689))).dryCouncil(options);
    }
    const choice = (0,choose/* chooseProvider */.V)(options);
    if ('absent' in choice)
        return absentCouncil(choice.absent, options);
    return (await Promise.all(/* import() */[__webpack_require__.e(2463), __webpack_require__.e(8815), __webpack_require__.e(4006), __webpack_require__.e(2150), __webpack_require__.e(9376), __webpack_require__.e(6720), __webpack_require__.e(4859)]).then(__webpack_require__.bind(__webpack_require__, 34859))).liveCouncil(choice.provider, choice.key, options);
}
function absentCouncil(gap, { specialists = [] }) {
    return {
        assess: async ({ change }) => ({ observations: [], gaps: [gap, ...(await (0,team_edits/* checkTeamEdits */.R)(change, specialists))] }),
        recommend: async () => ({ gaps: [] }),
        use: () => undefined,
        prompts: () => [],
    };
}

// EXTERNAL MODULE: ./build/src/gate/decide.js + 2 modules
var decide = __webpack_require__(92964);
// EXTERNAL MODULE: ./build/src/recommend/actions.js
var recommend_actions = __webpack_require__(69011);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/src/domain/digest.js
var digest = __webpack_require__(78744);
// EXTERNAL MODULE: ./build/src/domain/group-by.js
var group_by = __webpack_require__(1691);
// EXTERNAL MODULE: ./build/src/domain/line-map.js
var line_map = __webpack_require__(56909);
// EXTERNAL MODULE: ./build/src/domain/sum-of.js
var sum_of = __webpack_require__(59699);
// EXTERNAL MODULE: ./build/src/domain/test-code.js
var test_code = __webpack_require__(91768);
// EXTERNAL MODULE: ./build/src/domain/words.js
var words = __webpack_require__(85611);
;// CONCATENATED MODULE: ./build/src/recommend/outline.js







const MAX_NAMES = 4;
function measure(change, facts) {
    const functions = touched(change, facts).filter(isFunction);
    const unknown = functions.filter((found) => facts.contexts(found).length === 0);
    return {
        files: change.files.map(({ head, hunks }) => ({
            path: head.path,
            added: (0,sum_of/* sumOf */.X)(hunks, (hunk) => hunk.headCount),
            removed: (0,sum_of/* sumOf */.X)(hunks, (hunk) => hunk.baseCount),
            digest: (0,digest/* fileDigest */.h)(head),
        })),
        deleted: change.deleted.map((file) => file.path),
        functions: { total: functions.length, unknownContext: unknown.length },
    };
}
/** What the change or target is, as far as the index can say without a model. */
function describe(change, head, base) {
    if (change.files.length + change.deleted.length === 0) {
        return `${base ? 'This change touches' : 'The target holds'} no Python file that is under review.`;
    }
    const own = touched(change, head).filter(({ path }) => !(0,test_code/* isTestPath */.MQ)(path));
    const sentences = base ? [whatChanged(change, own.filter(isFunction), head, base)] : orientation(change, own);
    const contexts = own
        .flatMap((found) => head.contexts(found))
        .filter(({ chain, label }) => !(0,test_code/* isTestPath */.MQ)(chain[0]?.path ?? '') && (base || !label.startsWith('import time')));
    const reach = clause(base ? 'That code is reached from' : 'Its entry points include', byFrequency(contexts.map(({ label }) => label)));
    return [...sentences, reach && `${reach}.`].filter(Boolean).join(' ');
}
function touched(change, facts) {
    return change.files.flatMap((file) => facts.definitions(file.head.path).filter((found) => (0,line_map/* hunkTouching */.Su)(file, 'head', found)));
}
function whatChanged({ files, deleted }, functions, head, base) {
    const namesIn = (facts, path = '') => new Set(namesOf(facts.definitions(path)));
    const before = new Map(files.map((file) => [file.head.path, namesIn(base, file.base?.path)]));
    const byAge = (0,group_by/* groupBy */.$)(functions, ({ path, name }) => before.get(path)?.has(name));
    const removed = [...before].flatMap(([path, names]) => {
        const kept = namesIn(head, path);
        return (0,test_code/* isTestPath */.MQ)(path) ? [] : [...names].filter((name) => !kept.has(name));
    });
    const renames = files.flatMap(({ base: from, head: to }) => from && from.path !== to.path ? `${from.path} → ${to.path}` : []);
    const paths = files.map((file) => file.head.path);
    const tests = paths.filter(test_code/* isTestPath */.MQ).length;
    const clauses = [
        clause('adds', namesOf(byAge.get(false))),
        clause('edits', namesOf(byAge.get(true))),
        clause('removes', removed),
        clause('renames', renames),
        clause('deletes', deleted.map(pathOf)),
    ].filter(Boolean);
    if (clauses.length > 0 && tests > 0)
        clauses.push(`touches ${(0,words/* plural */.LS)(tests, 'test file')}`);
    return `This change ${clauses.join('; ') || clause('edits', paths)}.`;
}
function orientation({ files }, definitions) {
    const own = files.map((file) => file.head).filter(({ path }) => !(0,test_code/* isTestPath */.MQ)(path));
    const folders = byFrequency(definitions.map(({ path }) => external_node_path_.posix.dirname(path)));
    const main = own.find(({ path }) => path === `${folders[0]}/__init__.py`) ?? (own.length === 1 ? own[0] : undefined);
    const purpose = /^(?:\s*#.*\n)*\s*[ru]?"""\s*(?:.*\n[-=~]{3,}\s*)?([^"]{10,300}?)(?:\.\s|\.?\s*"""|\n\n)/.exec(main?.text ?? '')?.[1];
    const functions = definitions.filter(isFunction).length;
    const classes = definitions.length - functions;
    const size = (0,words/* plural */.LS)(functions, 'function') + (classes > 0 ? ` and ${(0,words/* plural */.LS)(classes, 'class', 'classes')}` : '');
    return [
        purpose ? `In its own words: “${purpose.replace(/\s+/g, ' ')}”.` : '',
        `The code outside tests has ${size}${folders.length > 1 ? `, ${clause('in', folders)}` : ''}.`,
    ];
}
function isFunction({ kind }) {
    return kind === 'function';
}
function namesOf(definitions = []) {
    return definitions.map(({ name }) => name);
}
function pathOf({ path }) {
    return path;
}
function byFrequency(items) {
    return [...(0,group_by/* groupBy */.$)(items, String).values()].sort((a, b) => b.length - a.length).map(([item]) => item);
}
function clause(lead, names) {
    const quoted = [...new Set(names)].map((name) => `\`${name}\``);
    return quoted.length > 0 ? `${lead} ${(0,words/* listOf */.c3)(quoted, MAX_NAMES)}` : '';
}

// EXTERNAL MODULE: ./build/src/system/version.js + 1 modules
var version = __webpack_require__(48441);
// EXTERNAL MODULE: ./build/src/domain/blocking.js
var blocking = __webpack_require__(85763);
// EXTERNAL MODULE: ./build/src/domain/finding.js
var finding = __webpack_require__(88215);
// EXTERNAL MODULE: ./build/src/domain/severity.js
var domain_severity = __webpack_require__(73339);
// EXTERNAL MODULE: ./build/src/domain/essence.js
var essence = __webpack_require__(56676);
// EXTERNAL MODULE: ./build/src/domain/memoised.js
var memoised = __webpack_require__(99515);
// EXTERNAL MODULE: ./build/src/secrets/masker.js + 1 modules
var masker = __webpack_require__(39018);
;// CONCATENATED MODULE: ./build/src/triage/kinship.js
const SYNTAX_ERROR = 'pylint/syntax-error';
/** CWE entries that different checkers use for one weakness. */
const SAME_WEAKNESS = [
    [78, 77, 88],
    [95, 94],
    [22, 23, 36, 73],
    [79, 80, 116],
    [89, 564],
    [327, 326, 328, 759, 916],
    [330, 338],
    [798, 259, 321],
    [611, 20, 776],
    [489, 215],
];
/** Checks that report the same fault as some of Pylint's messages, which are named here with their ids. */
const PYLINT_TWINS = {
    'broken-call': [
        ...['no-value-for-parameter', 'too-many-function-args', 'unexpected-keyword-arg', 'redundant-keyword-arg'],
        ...['missing-kwoa', 'positional-only-arguments-expected', 'e1120', 'e1121', 'e1123', 'e1124', 'e1125', 'e3102'],
    ],
    'broken-import': ['import-error', 'no-name-in-module', 'relative-beyond-top-level', 'e0401', 'e0611', 'e0402'],
    'missing-name': ['no-member', 'undefined-variable', 'e1101', 'e0602'],
    'import-cycle': ['cyclic-import', 'r0401'],
    'duplicate-code': ['duplicate-code', 'r0801'],
    'complex-function': ['too-many-branches', 'r0912'],
    'long-function': ['too-many-statements', 'r0915'],
    'deep-nesting': ['too-many-nested-blocks', 'r1702'],
    'bandit/B307': ['eval-used', 'w0123'],
    'bandit/B102': ['exec-used', 'w0122'],
    'bandit/B113': ['missing-timeout', 'w3101'],
};
/** By weakness, Bandit's tests for it, without the B. */
const BANDIT_TESTS = {
    78: /^60[1-59]$/,
    79: /^(308|70[1-4])$/,
    89: /^(608|61[01])$/,
    95: /^(102|307)$/,
    327: /^(303|324)$/,
    330: /^311$/,
    489: /^201$/,
    502: /^(30[12]|506|614)$/,
    611: /^31[3-9]$/,
    798: /^10[5-7]$/,
    918: /^310$/,
};
/** Whether `B608`, or Ruff's `S608`, is a test for what one of our own rules found. */
function isBanditTwin(id, observation) {
    return observation.checker === 'rules' && Boolean(BANDIT_TESTS[weaknessOf(observation) ?? 0]?.test(id.slice(1)));
}
function pylintNamesFor(rule) {
    return PYLINT_TWINS[rule] ?? [];
}
function isCredential(observation) {
    return weaknessOf(observation) === 798;
}
function weaknessOf({ cwe }) {
    return SAME_WEAKNESS.find((family) => cwe !== undefined && family.includes(cwe))?.[0] ?? cwe;
}
/** Whether two observations on overlapping lines are about one fault. */
function isSameFault(a, b) {
    if (a.rule === b.rule)
        return a.line === b.line && a.subject === b.subject;
    if (a.cwe !== undefined && b.cwe !== undefined)
        return weaknessOf(a) === weaknessOf(b);
    if ([a, b].some(({ rule }) => rule === SYNTAX_ERROR))
        return a.line === b.line && isDefect(a) && isDefect(b);
    if (a.model || b.model)
        return a.checker !== b.checker && a.line === b.line && isDefect(a) === isDefect(b);
    return isTwin(a, b) || isTwin(b, a);
}
function isTwin(ours, pylint) {
    return pylint.checker === 'pylint' && pylintNamesFor(ours.rule).includes(pylint.rule.replace('pylint/', ''));
}
/** Models name one fault in many ways, so their claims are only told apart into defects and matters of form. */
function isDefect({ dimension, severity }) {
    return (dimension === 'correctness' || dimension === 'security') && severity !== 'low';
}

;// CONCATENATED MODULE: ./build/src/triage/finding.js





const LINES_AROUND = 2;
const MAX_FRAME_LINES = 12;
const MAX_LINE_LENGTH = 240;
const MAX_TEXT_LENGTH = 2000;
/** Writes clusters out as findings. Everything that comes from the code or a model passes through `mask` here. */
class FindingWriter {
    mask;
    occurrences = new Map();
    linesOf = (0,memoised/* memoised */.Q)((file) => this.mask(file.text).split('\n', file.lines.length));
    text = (0,memoised/* memoised */.Q)((text) => text && clip(this.mask(text), MAX_TEXT_LENGTH));
    /** Without secrets, because the hash of a short password can be reversed, but by this line alone, whatever else is in the run. */
    codeOf = (0,memoised/* memoised */.Q)((line) => (0,essence/* essence */.P)((0,masker/* maskEvident */.CI)(line)));
    constructor(mask) {
        this.mask = mask;
    }
    /** Call it in line order: the order tells apart findings that are otherwise alike. */
    write(members) {
        const [lead] = members;
        const { rule, dimension, severity, path, line, endLine, definition } = lead;
        const hidden = hiddenMember(members);
        const firstLine = Math.max(1, line - LINES_AROUND);
        const lastLine = Math.min(endLine + LINES_AROUND, firstLine + MAX_FRAME_LINES - 1);
        const sources = new Map(members.map((member) => [`${member.checker}\0${member.rule}`, member]));
        return {
            fingerprint: this.fingerprint(members),
            ...{ rule, dimension, severity },
            status: lead.dismissed || hidden ? 'dismissed' : lead.status,
            ...{ path, line, endLine, definition },
            message: this.text(lead.message) ?? '',
            cwe: first(members, 'cwe'),
            why: this.text(first(members, 'why')),
            advice: this.text(first(members, 'advice')),
            citation: first(members, 'citation'),
            sources: [...sources.values()].map(({ checker, rule }) => ({ checker, rule })),
            code: {
                firstLine,
                lines: this.linesOf(lead.file)
                    .slice(firstLine - 1, lastLine)
                    .map((text) => clip(text, MAX_LINE_LENGTH)),
            },
            trace: first(members, 'trace')?.map((step) => ({ ...step, note: this.text(step.note) ?? '' })),
            dismissal: this.text(lead.dismissed) ?? (hidden && 'A comment suppresses it.'),
            suppression: hidden?.hiddenBy && {
                line: hidden.hiddenBy.line,
                comment: this.text(hidden.hiddenBy.comment) ?? '',
                added: Boolean(hidden.newlyHidden),
            },
            model: lead.model && { ...lead.model, quote: this.text(lead.model.quote) ?? '' },
        };
    }
    /** A checker's sighting gives the identity where there is one, so that it holds whatever a model says next time. */
    fingerprint(members) {
        const sighting = members.find((member) => !member.model) ?? members[0];
        const { rule, path, definition, file, line } = sighting;
        const code = this.codeOf(file.lines[line - 1] ?? '');
        const identity = JSON.stringify([rule, path, definition, isCredential(sighting) ? code.replace(/".*"/, '') : code]);
        const occurrence = this.occurrences.get(identity) ?? 0;
        this.occurrences.set(identity, occurrence + 1);
        return (0,digest/* digestOf */.o)([identity, occurrence]).slice(0, 16);
    }
}
/** A comment that names any checker's report of the fault hides it. One that names only a model's does not hide a checker's. */
function hiddenMember(members) {
    const checked = members.filter((member) => !member.model);
    const hidden = (checked.length > 0 ? checked : members).filter((member) => member.hiddenBy);
    return members[0].dismissed ? undefined : (hidden.find((member) => !member.newlyHidden) ?? hidden[0]);
}
function first(members, key) {
    return members.find((member) => member[key] !== undefined)?.[key];
}
/** Half of a surrogate pair is no text, so a cut never leaves one. */
function clip(text, length) {
    return text.length > length ? `${text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, '')}…` : text;
}

;// CONCATENATED MODULE: ./build/src/triage/merge.js





/** Whether a sighting is evidence enough to count: a checker's, or a model's that was verified and may gate. */
function isEvidence({ model }, { modelFindings }) {
    return !model || (model.verification === 'upheld' && modelFindings === 'gate');
}
/** Joins what several checkers and assessors say about one fault. */
function cluster(judged, gate) {
    // A model leads only by adding to what a checker found: a verified, new and worse claim. It can never take away.
    const rank = (sighting) => Number(!isEvidence(sighting, gate) || (!!sighting.model && sighting.status !== 'new'));
    const ordered = judged.toSorted((a, b) => rank(a) - rank(b) ||
        (0,domain_severity/* compareSeverity */.zK)(a.severity, b.severity) ||
        Number(!!a.model) - Number(!!b.model) ||
        Number(a.status === 'new') - Number(b.status === 'new') ||
        Number(!a.trace) - Number(!b.trace) ||
        (0,words/* compareText */.n6)(a.rule, b.rule));
    const apart = (0,group_by/* groupBy */.$)(ordered, ({ path, status, dismissed }) => [path, status === 'fixed', Boolean(dismissed)].join('\0'));
    return [...apart.values()].flatMap(clustersOf);
}
/** Each sighting joins the first cluster on its lines that it belongs to, or starts one. */
function clustersOf(sightings) {
    const clusters = [];
    const startedOn = (0,memoised/* memoised */.Q)(() => []);
    for (const sighting of sightings) {
        const onItsLines = Array.from({ length: sighting.endLine - sighting.line + 1 }, (_, i) => startedOn(sighting.line + i));
        const isHome = (members) => belongs(sighting, members);
        const home = onItsLines.find((started) => started.some(isHome))?.find(isHome);
        if (home) {
            home.push(sighting);
            continue;
        }
        const members = [sighting];
        clusters.push(members);
        for (const started of onItsLines)
            started.push(members);
    }
    return clusters;
}
/** A model's claim may resemble two faults that the checkers tell apart, and must not join them. */
function belongs(sighting, members) {
    const checked = members.find((member) => !member.model);
    return isSameFault(sighting, (!sighting.model && checked) || members[0]);
}

// EXTERNAL MODULE: ./build/src/domain/observation.js
var observation = __webpack_require__(39856);
;// CONCATENATED MODULE: ./build/src/triage/pairing.js






/** Ways to know a head sighting for one of the base, surest first. No key means that the way does not apply. */
const WAYS = [
    (_, { path, steadyLine }) => steadyLine?.toString().concat('\0', path),
    (sighting, { path }, codeOf) => [path, sighting.definition, codeOf(sighting)].join('\0'),
    // What is said of a whole file is put on its first line, whatever that now is.
    (sighting, { path }) => (sighting.line === 1 && !(0,domain_severity/* atLeast */.jZ)(sighting.severity, 'medium') ? path : undefined),
    // Moved to another function or file. Both lines must be edited, or a second copy could pass for the first.
    (sighting, { steadyLine }, codeOf) => steadyLine === undefined ? `${codeOf({ ...sighting, endLine: sighting.line })}\0${codeOf(sighting)}` : undefined,
    // Edited in place. A replaced credential is a new one.
    (sighting, { path, editAt }) => editAt === undefined || isCredential(sighting) ? undefined : [path, sighting.definition, editAt].join('\0'),
    // Edited and moved within its function. For a grave finding that is too loose: it may well be another one.
    (sighting, { path, editAt }) => editAt === undefined || !sighting.definition || isCredential(sighting) || (0,domain_severity/* atLeast */.jZ)(sighting.severity, 'high')
        ? undefined
        : [path, sighting.definition].join('\0'),
];
/** For each of a checker's sightings in the head that the base had too, the base's. */
function pairUp(head, base) {
    const unpaired = new Set(base.sightings);
    const earlier = new Map();
    const codeOf = codeReader();
    for (const way of WAYS) {
        if (unpaired.size === 0)
            break;
        const keyOf = (sighting, side) => way(sighting, side.placeOf(sighting), codeOf)?.concat('\0', sighting.rule, '\0', sighting.subject ?? '');
        // Reversed, so that `pop` takes the first: `shift` copies a long list each time.
        const candidates = (0,group_by/* groupBy */.$)([...unpaired].reverse(), (sighting) => keyOf(sighting, base));
        candidates.delete(undefined);
        for (const sighting of head.sightings.filter((item) => !item.model && !earlier.has(item))) {
            const match = candidates.get(keyOf(sighting, head))?.pop();
            if (!match)
                continue;
            earlier.set(sighting, match);
            unpaired.delete(match);
        }
    }
    return earlier;
}
/** A short key for a sighting's code. One long line may hold thousands of sightings, and is read once. */
function codeReader() {
    const keyOf = (0,memoised/* memoised */.Q)((text) => (0,digest/* digestOf */.o)((0,essence/* essence */.P)(text)));
    return ({ file, line, endLine }) => keyOf(file.lines.slice(line - 1, endLine).join('\n'));
}

;// CONCATENATED MODULE: ./build/src/triage/novelty.js






/** Says of each sighting whether the change introduced it, left it or fixed it. */
function compareSides(change, head, base) {
    const byHead = new Map(change.files.map((file) => [file.head.path, file]));
    const byBase = new Map(change.files.flatMap((file) => (file.base ? [[file.base.path, file]] : [])));
    const inHead = (sighting) => placeInHead(sighting, byHead.get(sighting.path));
    const deleted = new Set(change.deleted);
    const inBase = (sighting) => deleted.has(sighting.file) ? { path: sighting.path, editAt: 1 } : placeInBase(sighting, byBase.get(sighting.path));
    const earlier = pairUp({ ...head, placeOf: inHead }, { ...base, placeOf: inBase });
    const widensDisable = (0,memoised/* memoised */.Q)(dropsEnable);
    const [blindInBase, blindInHead] = [blindSpots(base.gaps), blindSpots(head.gaps)];
    const present = head.sightings.map((sighting) => {
        const file = byHead.get(sighting.path);
        const before = earlier.get(sighting);
        const newlyHidden = sighting.hiddenBy && file && !before?.hiddenBy && ((0,line_map/* isAdded */.N0)(file, sighting.hiddenBy.line) || widensDisable(file));
        let isNew = !before || Boolean(before.dismissed) || !(0,domain_severity/* atLeast */.jZ)(before.severity, sighting.severity);
        if (sighting.model)
            isNew = sighting.model.restsOn !== 'unchanged';
        // Where the base could not be checked, only the lines that the change wrote are laid at its door.
        else if (!before && blindInBase(sighting.checker, file?.base?.path ?? sighting.path))
            isNew = inHead(sighting).editAt !== undefined;
        return { ...sighting, status: isNew ? 'new' : 'existing', newlyHidden };
    });
    const kept = new Set(earlier.values());
    const fixed = base.sightings
        .filter((sighting) => !kept.has(sighting))
        .filter((sighting) => !sighting.dismissed && !sighting.hiddenBy && !blindInHead(sighting.checker, inBase(sighting).path))
        .map((sighting) => ({ ...sighting, status: 'fixed' }));
    return [...present, ...fixed];
}
function placeInHead(sighting, file) {
    const { path, line } = sighting;
    if (!file)
        return { path, steadyLine: line };
    const steadyLine = (0,line_map/* isAdded */.N0)(file, line) ? undefined : line;
    return { path, steadyLine, editAt: (0,line_map/* hunkTouching */.Su)(file, 'head', sighting)?.headStart };
}
function placeInBase(sighting, file) {
    const { path, line } = sighting;
    if (!file)
        return { path, steadyLine: line };
    const steadyLine = (0,line_map/* hunkRemoving */.KV)(file, line) ? undefined : (0,line_map/* headLineOf */.s7)(file, line);
    return { path: file.head.path, steadyLine, editAt: (0,line_map/* hunkTouching */.Su)(file, 'base', sighting)?.headStart };
}
/** Taking an `enable` away widens the `disable` before it. */
function dropsEnable({ base, head }) {
    const count = (text = '') => text.match(/#\s*pylint:\s*enable/g)?.length ?? 0;
    return count(head.text) < count(base?.text);
}
/** Our rules are blind in a file that any checker could not read; a linter only where it failed itself. */
function blindSpots(gaps) {
    const byPath = (0,group_by/* groupBy */.$)(gaps.filter(observation/* isMissed */.O), (gap) => gap.path);
    const failedWholly = (checker) => byPath.get(undefined)?.some((gap) => gap.checker === checker && gap.kind === 'failed') ?? false;
    const failedOn = (checker, path) => byPath.get(path)?.some((gap) => checker === 'rules' || ['all', checker].includes(gap.checker)) ?? false;
    return (checker, path) => failedWholly(checker) || failedOn(checker, path);
}

// EXTERNAL MODULE: ./build/src/domain/path-settings.js
var path_settings = __webpack_require__(25121);
;// CONCATENATED MODULE: ./build/src/triage/comments.js
/** Strings are matched too, only so that a `#` inside one is passed over. */
const STRING_OR_COMMENT = /("""|''')(?:[^\\]|\\[^])*?\1|(["'])(?:[^\\\n]|\\[^])*?\2|(#[^\n]*)/g;
function commentsOf(file) {
    const comments = new Map();
    let line = 1;
    let nextBreak = file.text.indexOf('\n');
    for (const { 3: comment, index } of file.text.matchAll(STRING_OR_COMMENT)) {
        for (; nextBreak >= 0 && nextBreak < index; line++)
            nextBreak = file.text.indexOf('\n', nextBreak + 1);
        if (comment)
            comments.set(line, comment.trimEnd());
    }
    return comments;
}

;// CONCATENATED MODULE: ./build/src/triage/directives.js


// What one comment says about one observation.
const OURS = /#\s*code-broker:\s*ignore\s*\[([^[\]]*)\]/i;
const PYLINT = /\bpylint:\s*(disable-next|disable|enable)\s*=\s*([\w\s,-]+)/;
const NOQA = /#\s*noqa\b(?::\s*((?:[A-Z]+\d+[\s,]*)+))?/i;
const NOSEC = /#\s*nosec\b(.*)/;
const NOSEC_OR_NOQA = /#\s*no(?:sec|qa)\b.*/;
const BANDIT_IDS = /\b[BS]\d{3}\b/g;
/** By its id or its name. */
const BANDIT_TEST = /\b(B\d{3}|[a-z]+_[a-z_]+)\b/;
/** How a comment on a line of its own bears on a rule below it: on the next line of code, or on the rest of its block. */
function directiveFor(comment, rule) {
    if (items(OURS.exec(comment)?.[1]).some((name) => (0,path_settings/* namesRule */.pM)(name, rule)))
        return 'disable-next';
    // Pylint applies its comments to its own messages; this covers the checks that we make in its place.
    const [, verb, names] = PYLINT.exec(comment) ?? [];
    const isNamed = items(names).some((name) => pylintNamesFor(rule).includes(name));
    return isNamed ? verb : undefined;
}
function hidesOnItsLine(comment, observation) {
    const directive = directiveFor(comment, observation.rule);
    return ((directive !== undefined && directive !== 'enable') ||
        hidesAsNoqa(comment, observation) ||
        hidesAsBanditTest(comment, observation));
}
function hidesAsNoqa(comment, { checker, noqa }) {
    const [directive, codes] = NOQA.exec(comment) ?? [];
    // A bare `# noqa` is written for style checkers, so it does not hide a security finding.
    if (!codes)
        return directive !== undefined && checker === 'pylint';
    return items(codes).some((code) => noqa?.includes(code.toUpperCase()));
}
function hidesAsBanditTest(comment, observation) {
    const ids = NOSEC_OR_NOQA.exec(comment)?.[0].match(BANDIT_IDS) ?? [];
    const afterNosec = NOSEC.exec(comment)?.[1];
    const isBare = afterNosec !== undefined && !BANDIT_TEST.test(afterNosec);
    return ids.some((id) => isBanditTwin(id, observation)) || (isBare && observation.dimension === 'security');
}
function items(list) {
    return list?.toLowerCase().match(/[^\s,]+/g) ?? [];
}

;// CONCATENATED MODULE: ./build/src/triage/suppressions.js



/** For a file's observations, the comment that hides each: one on its lines, or on a line of its own above. */
function suppressionsIn(file) {
    const comments = commentsOf(file);
    const fromAbove = (0,memoised/* memoised */.Q)((rule) => hiddenFromAbove(file, comments, rule));
    return (observation) => {
        const line = observation.suppressedAt ??
            hidingOnItsLines(observation, comments) ??
            fromAbove(observation.rule).get(observation.line);
        return line ? { line, comment: comments.get(line) ?? '' } : undefined;
    };
}
function hidingOnItsLines(observation, comments) {
    for (let line = observation.line; line <= observation.endLine; line++) {
        const comment = comments.get(line);
        if (comment && hidesOnItsLine(comment, observation))
            return line;
    }
    return undefined;
}
/** For each line on which a comment above hides a rule, the comment's line. */
function hiddenFromAbove({ lines }, comments, rule) {
    const hidden = new Map();
    /** Each `disable` and `enable` whose block has not ended, the latest last. */
    const inForce = [];
    /** The comment that hides the next line of code, however that is indented. */
    let nextAt;
    for (const [index, text] of lines.entries()) {
        const [line, depth] = [index + 1, text.search(/\S/)];
        const comment = text[depth] === '#' ? comments.get(line) : undefined;
        while (!comment && depth >= 0 && depth < (inForce.at(-1)?.depth ?? 0))
            inForce.pop();
        const hiddenBy = nextAt ?? inForce.at(-1)?.disabledAt;
        if (hiddenBy)
            hidden.set(line, hiddenBy);
        const directive = comment && directiveFor(comment, rule);
        if (!comment || (directive === 'enable' && nextAt === inForce.at(-1)?.disabledAt))
            nextAt = undefined;
        else if (directive && directive !== 'enable')
            nextAt = line;
        if (directive === 'disable')
            inForce.push({ depth, disabledAt: line });
        if (directive === 'enable')
            inForce.push({ depth });
    }
    return hidden;
}

;// CONCATENATED MODULE: ./build/src/triage/sighting.js




/** Places each observation, and gives it the project's severity or else holds it to its ceiling: only this does. */
function sightings({ observations, snapshot, facts }, gate) {
    const settingsOf = (0,path_settings/* settingsByPath */._D)(gate);
    const suppressionsOf = (0,memoised/* memoised */.Q)(suppressionsIn);
    const namesIn = (0,memoised/* memoised */.Q)((path) => namesByLine(facts.definitions(path)));
    return observations.flatMap((observation) => {
        const { rule, path, line, severity, ceiling } = observation;
        const file = snapshot.python.get(path);
        const chosen = settingsOf(path).severityOf(rule);
        if (!file || chosen === 'off')
            return [];
        return {
            ...observation,
            file,
            severity: chosen ?? (0,domain_severity/* milder */.IH)(severity, ceiling ?? severity),
            definition: namesIn(path).get(line),
            hiddenBy: suppressionsOf(file)(observation),
        };
    });
}
/** The innermost definition around each line. */
function namesByLine(definitions) {
    const names = new Map();
    for (const { name, line, endLine } of definitions)
        for (let at = line; at <= endLine; at++)
            names.set(at, name);
    return names;
}

;// CONCATENATED MODULE: ./build/src/triage/triage.js










/** Turns observations into the report's findings, worst first. */
function triage({ change, head, base, baseline = [], gate, mask }) {
    const judged = base
        ? compareSides(change, { ...head, sightings: sightings(head, gate) }, { ...base, sightings: sightings(base, gate) })
        : sightings(head, gate).map((sighting) => ({ ...sighting, status: 'new' }));
    const writer = new FindingWriter(mask);
    const known = new Map(baseline.filter(finding/* isLive */.D).map((finding) => [finding.fingerprint, finding.severity]));
    const reviewed = new Set(change.files.map((file) => file.head.path));
    const place = fixedPlacer(change);
    const findings = cluster(judged, gate)
        .sort(inLineOrder)
        .filter(([lead]) => reviewed.has(lead.path) || (lead.status !== 'existing' && !lead.dismissed))
        .map((members) => {
        const draft = place(writer.write(members));
        const earlier = known.get(draft.fingerprint);
        if (draft.status === 'new' && earlier && (0,domain_severity/* atLeast */.jZ)(earlier, draft.severity))
            draft.status = 'existing';
        if (draft.suppression?.added && gate.newSuppressions === 'block')
            Object.assign(draft, { status: 'new', dismissal: undefined });
        return { ...draft, counts: draft.status === 'new' && isEvidence(members[0], gate) };
    });
    return (0,blocking/* gated */.a)(findings, gate);
}
/** Fixed findings come last, so that they never take a live one's occurrence number. */
function inLineOrder([a], [b]) {
    return (Number(a.status === 'fixed') - Number(b.status === 'fixed') ||
        (0,words/* compareText */.n6)(a.path, b.path) ||
        a.line - b.line ||
        (0,words/* compareText */.n6)(a.rule, b.rule) ||
        (0,words/* compareText */.n6)(a.subject, b.subject));
}
/** Moves a fixed finding from the base's path and lines to the head's. */
function fixedPlacer(change) {
    const byBase = new Map(change.files.map((file) => [file.base?.path, file]));
    return (draft) => {
        const file = draft.status === 'fixed' && byBase.get(draft.path);
        if (!file)
            return draft;
        const line = (0,line_map/* headLineOf */.s7)(file, draft.line);
        return { ...draft, path: file.head.path, line, endLine: line };
    };
}
/** A file whose syntax error is suppressed is not meant to parse, so that the checkers cannot read it is no failure. */
function excused(gaps, findings) {
    const meant = new Set(findings.filter(({ rule, status }) => rule === SYNTAX_ERROR && status === 'dismissed').map(({ path }) => path));
    return gaps.map((gap) => (meant.has(gap.path ?? '') ? { ...gap, kind: 'skipped' } : gap));
}

// EXTERNAL MODULE: ./build/src/domain/code-facts.js
var code_facts = __webpack_require__(71675);
// EXTERNAL MODULE: ./build/src/domain/wiring-files.js
var wiring_files = __webpack_require__(90704);
;// CONCATENATED MODULE: ./build/src/pipeline/evidence.js


/**
 * Runs the deterministic checkers in parallel: the linters in their own processes, the index and rules in this one.
 * The base is checked only when `toLint` has it.
 */
async function gatherEvidence(run, toLint = run.change) {
    const { change, options, settings, statedContext, timings } = run;
    if (change.base && !(await canAffectPython(change)))
        return nothingFound(run, change.base);
    run.onProgress('Running Pylint, Bandit and the rules');
    const { startLinters } = await Promise.all(/* import() */[__webpack_require__.e(3292), __webpack_require__.e(1955), __webpack_require__.e(6220)]).then(__webpack_require__.bind(__webpack_require__, 16220));
    const started = await startLinters(toLint, {
        ...run,
        plugins: options.pylintPlugins ?? [],
        deadline: settings.linterTimeout,
    });
    const [linted, analysis] = await Promise.all([
        timings.of('linters', () => started.linted),
        timings.of('index and rules', async () => {
            const { analyse } = await Promise.all(/* import() */[__webpack_require__.e(8815), __webpack_require__.e(3292), __webpack_require__.e(4006), __webpack_require__.e(3416), __webpack_require__.e(87), __webpack_require__.e(3117), __webpack_require__.e(9824), __webpack_require__.e(1263), __webpack_require__.e(8011), __webpack_require__.e(5654)]).then(__webpack_require__.bind(__webpack_require__, 45654));
            run.host.beforeAnalysis?.();
            return analyse(change, { settings, statedContext, isHeadOnly: !toLint.base, signal: options.signal });
        }),
    ]);
    run.masker.learn(linted.secrets);
    for (const code of [secretsIn(change.head, analysis.head), secretsIn(change.base, analysis.base)].flat())
        run.masker.learnLiterals(code);
    const head = side(change.head, linted.head, analysis.head);
    const base = change.base && analysis.base && side(change.base, linted.base, analysis.base);
    const inBase = (base?.gaps ?? [])
        .filter((gap) => gap.kind === 'failed' && !gap.path && !head.gaps.some(({ reason }) => reason === gap.reason))
        .map((gap) => ({ ...gap, reason: `In the base: ${gap.reason}` }));
    return { ...linted, head: { ...head, gaps: [...run.gaps, ...head.gaps, ...inBase] }, base };
}
function nothingFound({ change, gaps }, base) {
    const nothing = { facts: code_facts/* NO_FACTS */.K, observations: [], gaps: [] };
    return {
        head: { ...nothing, snapshot: change.head, gaps },
        base: { ...nothing, snapshot: base },
        notices: [],
        versions: {},
    };
}
async function canAffectPython({ changedPaths, head, base }) {
    const paths = [...changedPaths];
    if (paths.some((path) => head.python.has(path) || base?.python.has(path) || (0,wiring_files/* describesProject */.C)(path)))
        return true;
    return paths.some(wiring_files/* mayWirePython */.d) && (await Promise.all(/* import() */[__webpack_require__.e(8815), __webpack_require__.e(3292), __webpack_require__.e(87), __webpack_require__.e(1263), __webpack_require__.e(4459)]).then(__webpack_require__.bind(__webpack_require__, 30217))).mayReadSpecifications(head);
}
/** The code in which a rule found a password or a key. */
function secretsIn(snapshot, rules) {
    return (rules?.observations ?? [])
        .filter(({ rule }) => rule.startsWith('hardcoded-'))
        .flatMap(({ path, line, endLine }) => snapshot?.python
        .get(path)
        ?.lines.slice(line - 1, endLine)
        .join('\n') ?? []);
}
function side(snapshot, linters, rules) {
    return {
        snapshot,
        facts: rules.facts,
        observations: [...linters.observations.map((observation) => rules.reassess(observation)), ...rules.observations],
        gaps: [...linters.gaps, ...rules.gaps],
    };
}

// EXTERNAL MODULE: ./build/src/change/hunks.js
var hunks = __webpack_require__(41139);
// EXTERNAL MODULE: ./build/src/domain/errors.js
var errors = __webpack_require__(33047);
// EXTERNAL MODULE: ./build/src/system/scratch.js
var scratch = __webpack_require__(77713);
;// CONCATENATED MODULE: ./build/src/pipeline/fixes.js






/**
 * The same findings, with a `fix` on each new one whose proposed edit passes the deterministic checkers.
 * `head` holds the assessors' observations too. A failure here costs the fixes and adds a notice, nothing more.
 */
async function withCheckedFixes(run, findings, head, mildest = 'medium') {
    // With a checker down, nothing could be said to have been checked.
    if (head.gaps.some(({ kind, path }) => kind === 'failed' && !path))
        return findings;
    const reviewed = new Set(run.change.files.map((file) => file.head.path));
    const wanted = findings.filter(({ status, severity, path }) => status === 'new' && (0,domain_severity/* atLeast */.jZ)(severity, mildest) && reviewed.has(path));
    if (wanted.length === 0)
        return findings;
    try {
        const { propose } = await Promise.all(/* import() */[__webpack_require__.e(1748), __webpack_require__.e(3416), __webpack_require__.e(3117), __webpack_require__.e(5658)]).then(__webpack_require__.bind(__webpack_require__, 35658));
        const { tryProposals } = await Promise.all(/* import() */[__webpack_require__.e(1748), __webpack_require__.e(124)]).then(__webpack_require__.bind(__webpack_require__, 60124));
        const proposals = (await propose(wanted, head)).filter((proposal) => isFitToShow(proposal, run.mask));
        const fixes = await tryProposals(proposals, (files) => recheck(run, head, files));
        return findings.map((finding) => {
            const fix = fixes.get(finding);
            return fix ? { ...finding, fix: { ...fix, description: run.mask(fix.description) } } : finding;
        });
    }
    catch (error) {
        run.options.signal?.throwIfAborted();
        run.notices.push(`No fix is offered, because checking them failed: ${(0,errors/* messageOf */.b)(error)}`);
        return findings;
    }
}
/** A fix is copied from the report into the code, so it can hold neither a secret nor the mask for one. */
function isFitToShow({ file, line, endLine, replacement }, mask) {
    // What makes a value a secret, such as its name, may be on another line.
    const lines = file.lines.toSpliced(line - 1, endLine - line + 1, ...replacement);
    const shown = mask(lines.join('\n')).split('\n');
    return !shown.slice(line - 1, line - 1 + replacement.length).some((text) => text.includes(masker/* MASK */.v5));
}
async function recheck(run, before, files) {
    run.onProgress('Checking the proposed fixes');
    const change = changeWith(run.change, files);
    const { head } = await (0,scratch/* withScratch */.h)(run.options.signal, (scratch) => gatherEvidence({ ...run, change, scratch, onProgress: () => undefined }, { ...change, base: undefined, deleted: [] }));
    const { Comparison } = await Promise.all(/* import() */[__webpack_require__.e(1748), __webpack_require__.e(3416), __webpack_require__.e(3117), __webpack_require__.e(8696)]).then(__webpack_require__.bind(__webpack_require__, 98696));
    return new Comparison(before, head, run.mask);
}
/** The change as it would be with these files in its head, narrowed to them so that the linters read no others. */
function changeWith(change, files) {
    const edits = new Map(files.map((file) => [file.path, file]));
    const python = new Map([...change.head.python, ...edits]);
    return {
        ...change,
        head: { ...change.head, python, read: async (path) => edits.get(path)?.text ?? change.head.read(path) },
        files: change.files.flatMap(({ head: { path }, base }) => {
            const head = edits.get(path);
            return head ? { head, base, hunks: (0,hunks/* hunksBetween */.Y)(base?.lines ?? [], head.lines) } : [];
        }),
    };
}

;// CONCATENATED MODULE: ./build/src/pipeline/stages.js








/** The whole pipeline: evidence, assessors, triage, fixes, gate, recommendations. */
async function runStages(run) {
    const { change, shard, gate, mask, timings } = run;
    const council = await openCouncil(run.council);
    const { head: checked, base, notices, versions } = await gatherEvidence(run, shard.read);
    const { facts, observations: evidence } = checked;
    const assessed = await timings.of('models', () => council.assess({ change: shard.own, facts, evidence }));
    const head = { ...checked, observations: [...evidence, ...assessed.observations] };
    const triaged = await timings.of('triage', () => triage({ change, head, base, baseline: run.baseline, gate, mask }));
    const own = triaged.filter(({ path }) => shard.owns(path));
    const findings = await timings.of('fixes', () => withCheckedFixes(run, own, head, run.host.fixFrom));
    const ownGaps = head.gaps.filter(({ path }) => !path || shard.owns(path));
    const gaps = excused([...ownGaps, ...assessed.gaps], findings);
    const decided = (0,decide/* decide */.L)({ findings, notChecked: gaps, gate, scope: { ...run.scope, ...measure(shard.own, facts) } });
    const ranked = await timings.of('models', () => council.recommend(decided.findings));
    const actions = ranked.recommendations ?? (0,recommend_actions/* actionsFor */.r)(decided.findings);
    return {
        schemaVersion: 1,
        ...decided,
        notChecked: [...gaps, ...ranked.gaps].map((gap) => ({ ...gap, reason: mask(gap.reason) })),
        description: {
            text: mask(assessed.description ?? describe(change, facts, base?.facts)),
            by: assessed.description ? 'model' : 'index',
        },
        recommendations: actions.map((item) => ({ ...item, action: mask(item.action) })),
        notices: [...run.notices, ...notices].map(mask),
        model: council.use(),
        prompts: run.options.dryRun ? [...council.prompts()] : undefined,
        versions: { 'code-broker': version/* VERSION */.x, ...versions },
    };
}


/***/ }),

/***/ 63139:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ chooseProvider)
/* harmony export */ });
/* harmony import */ var _domain_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33047);

const DEFAULT_GEMINI_MODEL = 'gemini-flash-latest';
const SERVICES = {
    gemini: { variable: 'GEMINI_API_KEY', keyShape: /^(AIza|AQ\.)/ },
    openai: { variable: 'OPENAI_API_KEY', keyShape: /^sk-/ },
};
function chooseProvider(options) {
    const { provider: named, model } = options.settings;
    if (options.provider)
        return { provider: options.provider };
    if (named === 'none')
        return absent('skipped', 'provider is none. Set it to gemini or openai to turn one on.');
    const baseUrl = checkedUrl(options.baseUrl);
    const service = named === 'auto' ? 'gemini' : named;
    const key = keyFor(service, options);
    if (key && /[^ -~]/.test(key)) {
        return absent('failed', 'the API key holds a line break or a character that no key has. Copy it again.');
    }
    // Its 401 would otherwise be taken for that of a fork's run, which does not fail.
    if (!key && service === 'openai' && baseUrl && new URL(baseUrl).password)
        throw new _domain_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .e('base-url holds a password, which is not sent. Give the key as api-key.');
    // A server of the team's own may need no key.
    if (service === 'openai' && (key || baseUrl)) {
        if (!model)
            throw new _domain_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .e('The openai provider has no default model. Name one with model.');
        const load = async () => (await Promise.all(/* import() */[__webpack_require__.e(4942), __webpack_require__.e(4140)]).then(__webpack_require__.bind(__webpack_require__, 84140))).openaiCompleter(model, key, baseUrl);
        return { provider: onDemand(service, model, load), key };
    }
    if (key) {
        const id = checkedGeminiModel(model);
        const load = async () => (await Promise.all(/* import() */[__webpack_require__.e(4942), __webpack_require__.e(3238), __webpack_require__.e(525)]).then(__webpack_require__.bind(__webpack_require__, 10525))).geminiCompleter(id, key, baseUrl);
        return { provider: onDemand(service, id, load), key };
    }
    if (named === 'auto') {
        return absent('skipped', 'no key is set. Set GEMINI_API_KEY, or choose the openai provider, to turn one on.');
    }
    // A fork's pull request has no secrets. It must not fail for that, and must not look reviewed.
    return absent('interrupted', `provider is ${named}, but ${SERVICES[service].variable} and api-key are empty.`);
}
/** The clients are large, and a review whose replies are all cached needs none. */
function onDemand(name, model, load) {
    let loaded;
    return { name, model, complete: async (request) => (await (loaded ??= load()))(request) };
}
function absent(kind, why) {
    return { absent: { checker: 'model', kind, reason: `No model ran: ${why}` } };
}
/** `api-key` serves both providers while a file in the repository can choose between them, so it is checked. */
function keyFor(service, { apiKey, baseUrl, env }) {
    const own = env[SERVICES[service].variable]?.trim() || undefined;
    const given = apiKey?.trim();
    if (!given || given === own)
        return own;
    const other = service === 'gemini' ? 'openai' : 'gemini';
    const { variable, keyShape } = SERVICES[other];
    // Whoever gives both a key and an address means that key for that address.
    if (!baseUrl && (keyShape.test(given) || given === env[variable]?.trim())) {
        throw new _domain_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .e(`api-key is a key for ${other}, and will not be sent to ${service}. Set provider to ${other}.`);
    }
    return given;
}
function checkedUrl(url) {
    if (!url)
        return undefined;
    if (!/^https?:\/\//i.test(url) || !URL.canParse(url)) {
        throw new _domain_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .e('base-url is not a web address. Give one such as http://localhost:8080/v1.');
    }
    return url;
}
/** The id becomes part of the request's path. */
function checkedGeminiModel(model) {
    if (!model)
        return DEFAULT_GEMINI_MODEL;
    if (/^(\w+\/)?\w+([.-]\w+)*$/.test(model))
        return model;
    throw new _domain_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .e(`${JSON.stringify(model)} is not a Gemini model id. Give one such as ${DEFAULT_GEMINI_MODEL}.`);
}


/***/ }),

/***/ 69011:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   r: () => (/* binding */ actionsFor)
/* harmony export */ });
/* harmony import */ var _domain_group_by_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1691);
/* harmony import */ var _domain_severity_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73339);
/* harmony import */ var _domain_words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(85611);



const MAX_ACTIONS = 10;
/** The actions when no model ranks them: one for each rule that has new findings, worst and then most frequent first. `findings` must be worst first too. */
function actionsFor(findings) {
    const open = findings.filter(({ status, severity }) => status === 'new' && severity !== 'info');
    return [...(0,_domain_group_by_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$)(open, ({ rule }) => rule).values()]
        .sort((a, b) => (0,_domain_severity_js__WEBPACK_IMPORTED_MODULE_0__/* .compareSeverity */ .zK)(a[0].severity, b[0].severity) || b.length - a.length)
        .slice(0, MAX_ACTIONS)
        .map((group) => {
        const [{ advice, message }] = group;
        const places = [...new Set(group.map(({ path, line }) => `\`${path}:${line}\``))];
        const what = group.length > 1 ? `${(0,_domain_words_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(group.length, 'finding')} like ` : '';
        const action = `Resolve ${what}“${message.replace(/\.$/, '')}” (${(0,_domain_words_js__WEBPACK_IMPORTED_MODULE_2__/* .listOf */ .c3)(places, 2)}).`;
        return {
            action: advice ? `${action} ${advice}` : action,
            findings: group.map((finding) => finding.fingerprint),
        };
    });
}


/***/ })

};
