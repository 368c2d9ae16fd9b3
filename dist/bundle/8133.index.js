export const id = 8133;
export const ids = [8133];
export const modules = {

/***/ 42538:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ checkTeamEdits)
/* harmony export */ });
/* harmony import */ var _team_files_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(90112);

/** Keeps a broken file from reaching the base, and says that the change cannot alter its own review. */
async function checkTeamEdits(change, extra) {
    const paths = (0,_team_files_js__WEBPACK_IMPORTED_MODULE_0__/* .teamFilesIn */ .u)(change.changedPaths);
    if (paths.length > 0)
        await (await Promise.all(/* import() */[__webpack_require__.e(2463), __webpack_require__.e(894)]).then(__webpack_require__.bind(__webpack_require__, 30894))).rosterIn(change.head, extra);
    const reason = 'Specialists are read from the base, so this edit applies once it is merged.';
    return paths.map((path) => ({ checker: 'model', kind: 'skipped', path, reason }));
}


/***/ }),

/***/ 90112:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   u: () => (/* binding */ teamFilesIn)
/* harmony export */ });
/** Those of the paths that hold a team's specialists and house rules. */
function teamFilesIn(paths) {
    return [...paths].filter((path) => /^\.code-broker\/specialists\/[^/]+\.ya?ml$/.test(path)).sort();
}


/***/ }),

/***/ 39742:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   s: () => (/* binding */ withoutProse),
/* harmony export */   u: () => (/* binding */ commentsOf)
/* harmony export */ });
/* harmony import */ var _wiring_files_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(90200);

/** Strings are matched too, only so that a `#` inside one is passed over. */
const STRING_OR_COMMENT = /("""|''')(?:[^\\]|\\[^])*?\1|(["'])(?:[^\\\n]|\\[^])*?\2|(#[^\n]*)/g;
/** How far before a string the colon of a heading is looked for. */
const MAX_INDENT = 80;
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
    // The quotes in a template's text are no strings, so its comments are sought line by line.
    for (const [index, text] of (0,_wiring_files_js__WEBPACK_IMPORTED_MODULE_0__/* .mayBeTemplate */ .Lz)(file.path) ? file.lines.entries() : []) {
        const [start, end] = [text.indexOf('{#'), text.lastIndexOf('#}')];
        if (start >= 0 && end > start)
            comments.set(index + 1, text.slice(start, end + 2));
    }
    return comments;
}
/** Python without its comments, and without the triple-quoted strings that stand alone, as docstrings do. */
function withoutProse(code) {
    return code.replace(STRING_OR_COMMENT, (text, triple, _, comment, at = 0) => {
        const isDocstring = triple && /(^|:\n)\s*$/.test(code.slice(Math.max(0, at - MAX_INDENT), at));
        return comment || isDocstring ? '' : text;
    });
}


/***/ }),

/***/ 21221:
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

/***/ 37616:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MQ: () => (/* binding */ isTestPath),
/* harmony export */   hl: () => (/* binding */ isTestFile),
/* harmony export */   y6: () => (/* binding */ isMigrationPath)
/* harmony export */ });
const TEST_PATH = /(^|\/)(tests?|__tests__)\/|(^|\/)conftest\.py$/;
/** Product code and scratch scripts have such names too: `ab_test.py`, `lab_tests/views.py`, `test.py`. */
const TEST_LIKE_PATH = /[_-]tests\/|(^|\/)(tests[_-][^/]*|(unit|integration|functional)tests|e2e)\/|(^|[/_])tests?\.py$|(^|\/)test_[^/]*\.py$/;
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

/***/ 59430:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ blocks),
/* harmony export */   a: () => (/* binding */ gated)
/* harmony export */ });
/* harmony import */ var _path_settings_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12382);
/* harmony import */ var _severity_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(20746);
/* harmony import */ var _support_words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(65484);



const STATUS_ORDER = ['new', 'existing', 'dismissed', 'fixed'];
/** Whether a finding that counts would block, by the `fail-on` of its path. */
function blocks({ path, severity }, gate) {
    const { failOn } = (0,_path_settings_js__WEBPACK_IMPORTED_MODULE_0__/* .settingsFor */ .zc)(gate)(path);
    return failOn !== 'never' && (0,_severity_js__WEBPACK_IMPORTED_MODULE_1__/* .atLeast */ .jZ)(severity, failOn);
}
/** The findings with `fail-on` applied, worst first. */
function gated(findings, gate) {
    return findings
        .map((finding) => ({ ...finding, blocking: finding.counts && blocks(finding, gate) }))
        .sort((a, b) => Number(b.blocking) - Number(a.blocking) ||
        STATUS_ORDER.indexOf(a.status) - STATUS_ORDER.indexOf(b.status) ||
        (0,_severity_js__WEBPACK_IMPORTED_MODULE_1__/* .compareSeverity */ .zK)(a.severity, b.severity) ||
        (0,_support_words_js__WEBPACK_IMPORTED_MODULE_2__/* .compareText */ .n6)(a.path, b.path) ||
        a.line - b.line);
}


/***/ }),

/***/ 87038:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  L: () => (/* binding */ decide)
});

// UNUSED EXPORTS: verdictOf

// EXTERNAL MODULE: ./build/src/domain/severity.js
var domain_severity = __webpack_require__(73339);
// EXTERNAL MODULE: ./build/src/support/sum-of.js
var sum_of = __webpack_require__(37426);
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

// EXTERNAL MODULE: ./build/src/gate/severity.js
var gate_severity = __webpack_require__(20746);
// EXTERNAL MODULE: ./build/src/gate/status.js
var gate_status = __webpack_require__(943);
// EXTERNAL MODULE: ./build/src/gate/thresholds.js
var thresholds = __webpack_require__(19513);
;// CONCATENATED MODULE: ./build/src/gate/decide.js




/** The scores and the verdict, from findings that are gated. A review and a merge of shards both end here. */
function decide({ findings, notChecked, scope, gate }) {
    const scored = { gate, ...score(findings, scope), scope, findings, notChecked };
    return { verdict: verdictOf(scored), ...scored };
}
function verdictOf({ findings, scores, notChecked, gate, scope }) {
    // A shard's scores are of a part, so `min-score` waits for the merge.
    const scoresLow = !scope.shard && (0,thresholds/* shortfalls */.Tn)(scores, gate).length > 0;
    if (scoresLow || findings.some((finding) => finding.blocking))
        return 'block';
    if (notChecked.some(gate_status/* isMissed */.O))
        return 'incomplete';
    const worthALook = findings.some(({ status, severity, suppression }) => (status === 'new' && (0,gate_severity/* atLeast */.jZ)(severity, 'medium')) || (suppression?.added && (0,gate_severity/* atLeast */.jZ)(severity, 'high')));
    return worthALook ? 'comment' : 'approve';
}


/***/ }),

/***/ 39394:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ runCheckers)
/* harmony export */ });
/* harmony import */ var _checkers_all_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(93734);
/* harmony import */ var _checkers_rules_checker_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(43329);
/* harmony import */ var _checkers_shared_program_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(74356);
/* harmony import */ var _python_no_facts_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(26991);
/* harmony import */ var _support_distinct_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(87081);
/* harmony import */ var _support_words_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(65484);






/** Runs, side by side, the checkers that apply to the change, and joins their results. */
async function runCheckers(run, overrides) {
    const { signal, pylintPlugins: plugins = [] } = run.options;
    const job = { ...run, signal, plugins, ...overrides };
    const applies = await Promise.all(_checkers_all_js__WEBPACK_IMPORTED_MODULE_0__/* .CHECKERS */ .P.map((checker) => checker.appliesTo(job.change)));
    const checkers = _checkers_all_js__WEBPACK_IMPORTED_MODULE_0__/* .CHECKERS */ .P.filter((_, i) => applies[i]);
    if (checkers.length > 0) {
        job.onProgress(`Running ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_4__/* .listOf */ .c3)(checkers.flatMap(({ title }) => title ?? []))}`);
        run.host.beforeAnalysis?.();
    }
    const running = [];
    for (const checker of checkers) {
        const started = checker.start(job);
        running.push(run.timings.of(checker.name, async () => (await started).result));
        // Racing with the earlier checkers keeps a rejection of theirs from going unhandled. It is thrown below.
        await Promise.race([started, Promise.all(running)]).catch(() => undefined);
    }
    const results = await Promise.all(running);
    run.masker.learn(results.flatMap(({ secrets = [] }) => secrets));
    for (const code of results.flatMap(({ codeWithSecrets = [] }) => codeWithSecrets))
        run.masker.learnLiterals(code);
    const [head, base] = await run.timings.of('cross-checking', () => Promise.all([join(job.change.head, results, 'head'), job.change.base && join(job.change.base, results, 'base')]));
    const inBase = (base?.gaps ?? [])
        .filter((gap) => gap.kind === 'failed' && !gap.path && !head.gaps.some(({ reason }) => reason === gap.reason))
        .map((gap) => ({ ...gap, reason: `In the base: ${gap.reason}` }));
    return {
        head: { ...head, gaps: [...run.gaps, ...head.gaps, ...inBase] },
        base,
        program: checkers.includes(_checkers_rules_checker_js__WEBPACK_IMPORTED_MODULE_1__/* .rules */ .a) ? await (0,_checkers_shared_program_js__WEBPACK_IMPORTED_MODULE_2__/* .sharedProgram */ .w)(job).head : undefined,
        notices: results.flatMap(({ notices = [] }) => notices),
        versions: Object.fromEntries(results.flatMap(({ versions = {} }) => Object.entries(versions))),
    };
}
/** Each checker's observations are reassessed by the others, then confirmed. Reassessing can add to the gaps. */
async function join(snapshot, all, side) {
    const results = all.flatMap((result) => result[side] ?? []);
    let observations = results.flatMap((own) => {
        const witnesses = results.flatMap((other) => (other !== own && other.reassess) || []);
        return witnesses.reduce((seen, reassess) => seen.flatMap((one) => reassess(one) ?? []), own.observations);
    });
    const gaps = results.flatMap((result) => result.gaps);
    for (const confirm of results.flatMap((result) => result.confirm ?? [])) {
        const confirmed = await confirm(observations);
        observations = confirmed.observations;
        gaps.push(...confirmed.gaps);
    }
    const facts = results.find((result) => result.facts)?.facts ?? _python_no_facts_js__WEBPACK_IMPORTED_MODULE_3__/* .NO_FACTS */ .K;
    return { snapshot, facts, observations, gaps: (0,_support_distinct_js__WEBPACK_IMPORTED_MODULE_5__/* .distinct */ .d)(gaps) };
}


/***/ }),

/***/ 18133:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runStages: () => (/* binding */ runStages)
});

// EXTERNAL MODULE: ./build/src/providers/choose.js + 1 modules
var choose = __webpack_require__(81441);
// EXTERNAL MODULE: ./build/src/assessors/specialists/team-edits.js
var team_edits = __webpack_require__(42538);
;// CONCATENATED MODULE: ./build/src/assessors/open-council.js


/** A review without a model loads none of the code that consults one. */
async function openCouncil(options) {
    if (options.dryRun && (options.provider || options.settings.provider !== 'none')) {
        return (await Promise.all(/* import() */[__webpack_require__.e(2463), __webpack_require__.e(4006), __webpack_require__.e(2150), __webpack_require__.e(9758), __webpack_require__.e(4752)]).then(__webpack_require__.bind(__webpack_require__, 24752))).dryCouncil(options);
    }
    const choice = (0,choose/* chooseProvider */.V)(options);
    if (!('absent' in choice)) {
        return (await Promise.all(/* import() */[__webpack_require__.e(2463), __webpack_require__.e(4006), __webpack_require__.e(2150), __webpack_require__.e(9758), __webpack_require__.e(4752)]).then(__webpack_require__.bind(__webpack_require__, 24752))).liveCouncil(choice.provider, choice.key, options);
    }
    const { specialists = [] } = options;
    return {
        assess: async ({ change }) => ({
            observations: [],
            gaps: [choice.absent, ...(await (0,team_edits/* checkTeamEdits */.R)(change, specialists))],
        }),
        recommend: async () => ({ gaps: [] }),
        reproduce: async () => ({ reproductions: new Map(), gaps: [] }),
        use: () => undefined,
        prompts: () => [],
    };
}

// EXTERNAL MODULE: ./build/src/checkers/all.js + 5 modules
var checkers_all = __webpack_require__(93734);
// EXTERNAL MODULE: ./build/src/gate/decide.js + 1 modules
var decide = __webpack_require__(87038);
// EXTERNAL MODULE: ./build/src/recommend/actions.js
var recommend_actions = __webpack_require__(69011);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/src/change/source-file.js
var source_file = __webpack_require__(64636);
// EXTERNAL MODULE: ./build/src/support/group-by.js
var group_by = __webpack_require__(61958);
// EXTERNAL MODULE: ./build/src/change/line-map.js
var line_map = __webpack_require__(21221);
// EXTERNAL MODULE: ./build/src/support/sum-of.js
var sum_of = __webpack_require__(37426);
// EXTERNAL MODULE: ./build/src/change/test-code.js
var test_code = __webpack_require__(37616);
// EXTERNAL MODULE: ./build/src/change/wiring-files.js
var wiring_files = __webpack_require__(90200);
// EXTERNAL MODULE: ./build/src/support/words.js
var words = __webpack_require__(65484);
;// CONCATENATED MODULE: ./build/src/recommend/outline.js








const MAX_NAMES = 4;
/** By the start of a context's label. */
const OTHER_ENTRY_POINTS = {
    'command line': 'commands',
    task: 'tasks',
    'scheduled task': 'scheduled tasks',
    'save hook': 'save hooks',
    'signal receiver': 'signal receivers',
    migration: 'migrations',
};
function measure(change, facts) {
    const functions = touched(change, facts).filter(isFunction);
    const unknown = functions.filter((found) => facts.contexts(found).length === 0);
    return {
        files: change.files.map(({ head, hunks }) => ({
            path: head.path,
            added: (0,sum_of/* sumOf */.X)(hunks, (hunk) => hunk.headCount),
            removed: (0,sum_of/* sumOf */.X)(hunks, (hunk) => hunk.baseCount),
            digest: (0,source_file/* fileDigest */.hd)(head),
        })),
        deleted: change.deleted.map((file) => file.path),
        functions: { total: functions.length, unknownContext: unknown.length },
    };
}
/** What the change or target is, as far as the index can say without a model. */
function describe(change, head, base) {
    if (change.files.length + change.deleted.length === 0) {
        return change.base ? otherFiles(change) : 'The target holds no Python file that is under review.';
    }
    const own = touched(change, head).filter(({ path }) => !(0,test_code/* isTestPath */.MQ)(path));
    if (base)
        return whatChanged(change, own.filter(isFunction), head, base);
    const contexts = own
        .flatMap((found) => head.contexts(found))
        .filter(({ chain }) => !(0,test_code/* isTestPath */.MQ)(chain[0]?.path ?? ''));
    return [...orientation(change, own), ...entryPoints(contexts)].join(' ');
}
/** Routes by their addresses, and the others by their kinds. */
function entryPoints(contexts) {
    // After its trigger, a label says how the code runs, such as in a transaction.
    const routes = contexts.flatMap(({ label, remote }) => remote && label.includes('/') ? label.replace(/^(any method|request to) |, .*/g, '') : []);
    const kinds = Object.entries(OTHER_ENTRY_POINTS).flatMap(([trigger, words]) => contexts.some(({ label }) => label.startsWith(trigger)) ? words : []);
    return [
        ...(routes.length > 0 ? [`${clause('Its entry points include', byFrequency(routes))}.`] : []),
        ...(kinds.length > 0 ? [`It ${routes.length > 0 ? 'also ' : ''}has ${(0,words/* listOf */.c3)(kinds, kinds.length)}.`] : []),
    ];
}
/** For a change with no Python under review. */
function otherFiles({ changedPaths, head, base }) {
    const verbFor = (path) => !head.paths.has(path) ? 'deletes' : base?.paths.has(path) ? 'edits' : 'adds';
    const kindOf = (path) => (0,wiring_files/* mayBeTemplate */.Lz)(path) ? ' the template' : (0,wiring_files/* listsDependencies */.HS)(path) ? ' the dependencies in' : '';
    const clauses = [...(0,group_by/* groupBy */.$)([...changedPaths].sort(), (path) => verbFor(path) + kindOf(path))].map(([lead, paths]) => clause(paths.length > 1 ? lead.replace(/template$/, 'templates') : lead, paths));
    const none = 'touches no Python file that is under review.';
    return clauses.length > 0 ? `This change ${clauses.join('; ')}. It ${none}` : `This change ${none}`;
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
    const deletedPaths = deleted.map(({ path }) => path);
    const tests = paths.filter(test_code/* isTestPath */.MQ).length;
    const clauses = [
        clause('adds', namesOf(byAge.get(false))),
        clause('edits', namesOf(byAge.get(true))),
        clause('removes', removed),
        clause('renames', renames),
        clause('deletes', deletedPaths),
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
function byFrequency(items) {
    return [...(0,group_by/* groupBy */.$)(items, String).values()].sort((a, b) => b.length - a.length).map(([item]) => item);
}
function clause(lead, names) {
    const quoted = [...new Set(names)].map((name) => `\`${name}\``);
    return quoted.length > 0 ? `${lead} ${(0,words/* listOf */.c3)(quoted, MAX_NAMES)}` : '';
}

// EXTERNAL MODULE: ./build/src/system/version.js + 1 modules
var version = __webpack_require__(48441);
// EXTERNAL MODULE: ./build/src/triage/notebooks.js
var notebooks = __webpack_require__(39896);
// EXTERNAL MODULE: ./build/src/gate/blocking.js
var blocking = __webpack_require__(59430);
// EXTERNAL MODULE: ./build/src/gate/status.js
var gate_status = __webpack_require__(943);
// EXTERNAL MODULE: ./build/src/change/text-files.js
var text_files = __webpack_require__(62261);
// EXTERNAL MODULE: ./build/src/change/tree.js
var tree = __webpack_require__(57148);
// EXTERNAL MODULE: ./build/src/gate/severity.js
var gate_severity = __webpack_require__(20746);
;// CONCATENATED MODULE: ./build/src/triage/entry-points.js
// A change can make an old sink worse without touching it, by leading input to it from another entry point.



/**
 * The entry points whose input reaches a sink in the head and did not in the base. One that comes while another goes
 * from a changed file is taken for a rename or a move.
 */
function newEntryPoints(head, base, change) {
    const [after, before] = [entryPointsOf(head), entryPointsOf(base)];
    const added = [...after].flatMap(([key, entry]) => (before.has(key) ? [] : entry));
    // The head is analysed only as far as the change reaches, so it can lack an entry point in an unchanged file.
    const gone = [...before].flatMap(([key, entry]) => after.has(key) || !change.changedPaths.has(entry.path) ? [] : entry);
    if (added.length <= gone.length)
        return [];
    const notMoved = added.filter(({ name }) => !gone.some((entry) => entry.name === name));
    return notMoved.length > 0 ? notMoved : added;
}
function entryPointsOf(observation) {
    const keys = (observation?.inputs ?? []).map((key) => key.split('::'));
    return new Map(keys.map(([path = '', name = '']) => [`${path}::${name}`, { path, name: name.replace(/#\d+$/, '') }]));
}
/**
 * Where a sink is excluded, or gated less strictly than the changed code that now leads input to it, its finding
 * moves to that code.
 */
function atStrictestPlace(seen, { change, facts, gate, locate }) {
    if (!seen.newEntryPoints?.length || seen.dismissed || seen.hiddenBy)
        return seen;
    const fileAt = (path) => change.files.find(({ head }) => head.path === path);
    const addedSteps = (seen.trace ?? []).filter(({ path, line }) => {
        const file = fileAt(path);
        return file && (0,line_map/* isAdded */.N0)(file, line);
    });
    const handlers = seen.newEntryPoints.flatMap(({ path, name }) => fileAt(path) ? facts.definitions(path).filter((definition) => definition.name === name) : []);
    const message = `${seen.original.message} This code leads input to it, at \`${seen.path}:${seen.line}\`.`;
    const stricter = [...addedSteps.reverse(), ...handlers]
        .flatMap(({ path, line }) => locate({ ...seen.original, path, line, endLine: line, message, suppressedAt: undefined }) ?? [])
        .filter((moved) => !moved.isUnreported)
        .find((moved) => seen.isUnreported || !(0,gate_severity/* atLeast */.jZ)(seen.severity, moved.severity) || ((0,blocking/* blocks */.B)(moved, gate) && !(0,blocking/* blocks */.B)(seen, gate)));
    return stricter ? { ...stricter, status: 'new', newlyHidden: stricter.hiddenBy && true } : seen;
}

// EXTERNAL MODULE: ./build/src/support/digest.js
var digest = __webpack_require__(92853);
// EXTERNAL MODULE: ./build/src/change/normalise-code.js
var normalise_code = __webpack_require__(52788);
// EXTERNAL MODULE: ./build/src/support/memoise.js
var memoise = __webpack_require__(30772);
// EXTERNAL MODULE: ./build/src/secrets/masker.js + 1 modules
var masker = __webpack_require__(39018);
// EXTERNAL MODULE: ./build/src/gate/weakness.js
var weakness = __webpack_require__(53006);
// EXTERNAL MODULE: ./build/src/triage/cluster.js
var cluster = __webpack_require__(83604);
// EXTERNAL MODULE: ./build/src/triage/joined-lines.js + 1 modules
var joined_lines = __webpack_require__(41035);
;// CONCATENATED MODULE: ./build/src/triage/suppression-place.js


/** In a notebook's script: a cell's header, a cell magic, which must come first, and a line of another language. */
const NOT_PYTHON = /^\s*#> |^# In\[ \]:|get_ipython\(\)\.run_cell_magic\(/;
/** Other tools' comments that apply to the very next line, so that nothing may come between them. */
const FOR_NEXT_LINE = /^\s*(#|\/[/*]|--)\s*(pylint:\s*disable-next|\w+-disable-next-line|nosemgrep|codeql\[|@ts-(ignore|expect-error)|prettier-ignore|NOLINTNEXTLINE|(trivy|tfsec):ignore|hadolint ignore)/;
/** These work only as the first line of a file. */
const OPENS_FILE = /^(#!|#\s*(syntax|escape)\s*=)/;
/** Where a comment suppresses a finding and leaves the file's meaning as it is. */
function suppressionPlace(members, isPython) {
    // Naming only a model's rule would leave the checker's report of the same fault standing.
    const { rule, file, line, endLine, imported } = (0,cluster/* decidingMembers */.Tx)(members)[0];
    // A result about a whole file would stay on line 1, and in a file that is not read no comment is seen.
    const syntax = imported?.isAboutFile ? undefined : (0,joined_lines/* syntaxOf */.rS)(file, isPython);
    const first = (0,joined_lines/* firstJoinedLine */.S1)(file, line);
    // In many files of settings, a `#` after a value is part of the value.
    for (let at = line; at <= endLine && (syntax === 'python' || syntax === 'template'); at++)
        if (canEndInComment(file, at))
            return placeAt(file, { rule, position: 'end-of-line', line: at });
    if (!syntax || isFixed(file, first))
        return { rule, position: 'settings', line };
    const above = FOR_NEXT_LINE.test(file.lines[first - 2] ?? '') ? first - 1 : first;
    return placeAt(file, { rule, position: 'above-line', line: above });
}
function canEndInComment(file, line) {
    const [text, written] = [file.lines[line - 1], file.cellLines?.[line - 1]?.source];
    // A notebook's magic takes the rest of its line as its argument.
    const isMagic = written !== undefined && written.trim() !== text?.trim();
    return text !== undefined && !isMagic && !(0,joined_lines/* joinedLines */.Hy)(file).has(line) && !isFixed(file, line);
}
/** Whether a line takes no comment, above it or after it. */
function isFixed({ lines, cellLines }, line) {
    const text = lines[line - 1] ?? '';
    return cellLines ? NOT_PYTHON.test(text) : line === 1 && OPENS_FILE.test(text);
}
/** A notebook is edited by cell, so its lines are counted in the cell. */
function placeAt({ cellLines }, place) {
    const inCell = cellLines?.[place.line - 1];
    return inCell ? { ...place, line: inCell.line, cell: inCell.cell } : place;
}

;// CONCATENATED MODULE: ./build/src/triage/finding.js







const LINES_AROUND = 2;
const MAX_FRAME_LINES = 12;
const MAX_LINE_LENGTH = 240;
const MAX_TEXT_LENGTH = 2000;
/** Writes clusters out as findings. Everything that comes from the code or a model passes through `mask` here. */
class FindingWriter {
    mask;
    isPython;
    tracedFile;
    occurrences = new Map();
    linesOf = (0,memoise/* memoise */.y3)((file) => this.mask(file.text).split('\n', file.lines.length));
    text = (0,memoise/* memoise */.y3)((text) => text && clip(this.mask(text), MAX_TEXT_LENGTH));
    /** Secrets are masked, as the hash of a short password can be reversed. Only the line itself decides what is one, so that other files cannot alter a fingerprint. */
    codeOf = (0,memoise/* memoise */.y3)((line) => (0,normalise_code/* normaliseCode */.g)((0,masker/* maskEvident */.CI)(line)));
    constructor(mask, isPython, 
    /** The file whose code a step of this observation's trace may show. */
    tracedFile) {
        this.mask = mask;
        this.isPython = isPython;
        this.tracedFile = tracedFile;
    }
    /** Call it in line order: the order tells apart findings that are otherwise alike. */
    write(members) {
        const [lead] = members;
        const { rule, dimension, severity, path, line, endLine, definition } = lead;
        const hidden = hiddenMember(members);
        const status = lead.dismissed || hidden ? 'dismissed' : lead.status;
        // In a file of settings, the lines beside a credential often hold others that no pattern knows.
        const around = holdsSecret(lead) && !this.isPython(path) ? 0 : LINES_AROUND;
        const firstLine = Math.max(1, line - around);
        // A result that names no line shows no code: the start of its file may be the very secret that it reports.
        const lastLine = lead.imported?.isAboutFile ? 0 : Math.min(endLine + around, firstLine + MAX_FRAME_LINES - 1);
        const secrets = members.flatMap(({ imported }) => imported?.secrets ?? []);
        const sources = new Map(members.map((member) => [`${member.checker}\0${member.rule}`, member]));
        return {
            fingerprint: this.fingerprint(members),
            ...{ rule, dimension, severity, status },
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
                    .map((text) => clip((0,masker/* blanked */.GK)(text, secrets), MAX_LINE_LENGTH)),
            },
            trace: first(members, 'trace')?.map((step) => this.step(step, lead)),
            dismissal: this.text(lead.dismissed) ?? (hidden && 'A comment suppresses it.'),
            suppression: hidden?.hiddenBy && {
                line: hidden.hiddenBy.line,
                comment: this.text(hidden.hiddenBy.comment) ?? '',
                added: Boolean(hidden.newlyHidden),
            },
            suppressAt: status === 'new' ? suppressionPlace(members, this.isPython(path)) : undefined,
            model: lead.model && { ...lead.model, quote: this.text(lead.model.quote) ?? '' },
        };
    }
    step(step, lead) {
        const file = step.removed ? undefined : this.tracedFile(step.path, lead);
        const code = file && this.linesOf(file)[step.line - 1]?.trim();
        return { ...step, note: this.text(step.note) ?? '', code: code ? clip(code, MAX_LINE_LENGTH) : undefined };
    }
    /** Taken from a checker's observation where there is one, because a model's wording varies between runs. */
    fingerprint(members) {
        const [seen] = (0,cluster/* decidingMembers */.Tx)(members);
        const { rule, path, definition, file, line, imported } = seen;
        // Only Python's literals are known well enough to leave a credential out of its line.
        const isOpaque = (0,weakness/* isCredential */.u)(seen) && !this.isPython(path);
        const code = isOpaque ? (seen.subject ?? '') : this.codeOf(file.lines[line - 1] ?? '');
        const own = [rule, path, definition, (0,weakness/* isCredential */.u)(seen) ? code.replace(/".*"/, '') : code];
        // Another tool's result does without the definition, which is known only when the change has Python.
        const isByLine = imported && !imported.isAboutFile && !imported.secrets;
        const identity = JSON.stringify(imported ? [seen.checker, rule, path, isByLine ? code : ''] : own);
        const occurrence = this.occurrences.get(identity) ?? 0;
        this.occurrences.set(identity, occurrence + 1);
        return (0,digest/* digestOf */.o)([identity, occurrence]).slice(0, 16);
    }
}
/** A comment that names any checker's report of the fault hides it. One that names only a model's or another tool's does not hide a checker's. */
function hiddenMember(members) {
    const isOutdated = members.some((member) => member.hasOutdatedComment);
    const hidden = (0,cluster/* decidingMembers */.Tx)(members).filter((member) => member.hiddenBy && (member.newlyHidden || !isOutdated));
    return members[0].dismissed ? undefined : (hidden.find((member) => !member.newlyHidden) ?? hidden[0]);
}
function holdsSecret(seen) {
    return (0,weakness/* isCredential */.u)(seen) || Boolean(seen.imported?.secrets);
}
function first(members, key) {
    return members.find((member) => member[key] !== undefined)?.[key];
}
/** Never cuts a surrogate pair in half. */
function clip(text, length) {
    return text.length > length ? `${text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, '')}…` : text;
}

// EXTERNAL MODULE: ./build/src/triage/same-fault.js
var same_fault = __webpack_require__(53663);
;// CONCATENATED MODULE: ./build/src/triage/pairing.js






/** Each gives a key under which a head observation matches one of the base, or none. The most reliable come first. */
const MATCHERS = [
    (_, { path, unchangedLine }) => unchangedLine?.toString().concat('\0', path),
    (seen, { path }, codeOf) => [path, seen.definition, codeOf(seen)].join('\0'),
    // A finding about a whole file is reported on line 1, whatever that line now holds.
    (seen, { path }) => (seen.line === 1 && !(0,gate_severity/* atLeast */.jZ)(seen.severity, 'medium') ? path : undefined),
    // Moved to another function or file. Both lines must be edited, or a second copy could pass for the first.
    (seen, { unchangedLine }, codeOf) => unchangedLine === undefined ? `${codeOf({ ...seen, endLine: seen.line })}\0${codeOf(seen)}` : undefined,
    // Edited in place. A replaced credential is a new one.
    (seen, { path, editAt }) => editAt === undefined || (0,weakness/* isCredential */.u)(seen) ? undefined : [path, seen.definition, editAt].join('\0'),
    // Edited and moved within its function. Too loose for a high or critical finding, which may be a different one.
    (seen, { path, editAt }) => editAt === undefined || !seen.definition || (0,weakness/* isCredential */.u)(seen) || (0,gate_severity/* atLeast */.jZ)(seen.severity, 'high')
        ? undefined
        : [path, seen.definition].join('\0'),
];
/** Maps each head observation, other than a model's, to the same one in the base, if the base had it. */
function pairUp(head, base) {
    const unpaired = new Set(base.located);
    const earlier = new Map();
    const codeOf = codeReader();
    for (const matcher of MATCHERS) {
        if (unpaired.size === 0)
            break;
        const keyOf = (seen, side) => matcher(seen, side.placeOf(seen), codeOf)?.concat('\0', seen.rule, '\0', seen.subject ?? '');
        // Reversed, so that `pop` takes the first: `shift` copies a long list each time.
        const candidates = (0,group_by/* groupBy */.$)([...unpaired].reverse(), (seen) => keyOf(seen, base));
        candidates.delete(undefined);
        for (const seen of head.located.filter((item) => !item.model && !earlier.has(item))) {
            const match = candidates.get(keyOf(seen, head))?.pop();
            if (!match)
                continue;
            earlier.set(seen, match);
            unpaired.delete(match);
        }
    }
    return earlier;
}
/** A short key for an observation's code. One long line may hold thousands of observations, and is read once. */
function codeReader() {
    const keyOf = (0,memoise/* memoise */.y3)((text) => (0,digest/* digestOf */.o)((0,normalise_code/* normaliseCode */.g)(text)));
    return ({ file, line, endLine }) => keyOf(file.lines.slice(line - 1, endLine).join('\n'));
}

;// CONCATENATED MODULE: ./build/src/triage/compare-sides.js









const MAX_NAMED = 3;
/** Says of each observation whether the change introduced it, left it or fixed it. */
function compareSides(head, base, { change, gate, dialects }) {
    const byHead = new Map(change.files.map((file) => [file.head.path, file]));
    const byBase = new Map(change.files.flatMap((file) => (file.base ? [[file.base.path, file]] : [])));
    const inHead = (seen) => placeOf(seen, 'head', byHead.get(seen.path));
    const deleted = new Set(change.deleted);
    const inBase = (seen) => deleted.has(seen.file) ? { path: seen.path, editAt: 1 } : placeOf(seen, 'base', byBase.get(seen.path));
    const earlier = pairUp({ ...head, placeOf: inHead }, { ...base, placeOf: inBase });
    const widensDisable = (0,memoise/* memoise */.y3)((file) => dialects.some((dialect) => dropsEnable(file, dialect)));
    const [isUncheckedInBase, isUncheckedInHead] = [uncheckedBy(base.gaps), uncheckedBy(head.gaps)];
    const present = head.located.map((seen) => {
        const file = byHead.get(seen.path);
        const before = earlier.get(seen);
        const isUnchecked = !before && isUncheckedInBase(seen.checker, file?.base?.path ?? seen.path);
        const entries = isUnchecked ? [] : newEntryPoints(seen, before, change);
        let isNew = !before || isWorse(seen, before, gate) || entries.length > 0;
        if (seen.model)
            isNew = seen.model.restsOn !== 'unchanged';
        // Where the base could not be checked, only findings on edited lines are new.
        else if (isUnchecked)
            isNew = inHead(seen).editAt !== undefined;
        const isCommentNew = file && seen.hiddenBy && (seen.hiddenBy.lines.some((line) => (0,line_map/* isAdded */.N0)(file, line)) || widensDisable(file));
        const newlyHidden = isCommentNew && (!before?.hiddenBy || entries.length > 0);
        const compared = { ...seen, status: isNew ? 'new' : 'existing', newlyHidden, newEntryPoints: entries };
        if (entries.length === 0)
            return compared;
        return seen.hiddenBy && !isCommentNew
            ? pastOldComment(compared, before)
            : before
                ? withNewEntryPoints(compared)
                : compared;
    });
    const kept = new Set(earlier.values());
    const fixed = base.located
        .filter((seen) => !kept.has(seen))
        .filter((seen) => !seen.dismissed && !seen.hiddenBy && !isUncheckedInHead(seen.checker, inBase(seen).path))
        .map((seen) => ({ ...seen, status: 'fixed' }));
    return [...present, ...fixed];
}
/** Code that moves to a place where its fault blocks brings that fault into the gate. */
function isWorse(seen, before, gate) {
    if (before.dismissed || !(0,gate_severity/* atLeast */.jZ)(before.severity, seen.severity) || (before.isUnreported && !seen.isUnreported))
        return true;
    return before.path !== seen.path && (0,blocking/* blocks */.B)(seen, gate) && !(0,blocking/* blocks */.B)(before, gate);
}
function withNewEntryPoints(seen) {
    const names = (seen.newEntryPoints ?? []).map(({ path, name }) => `\`${name}\` in \`${path}\``);
    return { ...seen, message: `${seen.message} Input now also reaches it from ${(0,words/* listOf */.c3)(names, MAX_NAMED)}.` };
}
/** A comment that already accepted some input is more likely to hold for more, so the finding is then at most medium. */
function pastOldComment(seen, before) {
    const hadInput = Boolean(before?.inputs?.length);
    const ceiling = hadInput ? 'medium' : 'critical';
    const { message } = hadInput ? withNewEntryPoints(seen) : seen;
    return {
        ...{ ...seen, hiddenBy: undefined, hasOutdatedComment: true },
        severity: (0,gate_severity/* milder */.IH)(seen.severity, ceiling),
        original: { ...seen.original, severity: (0,gate_severity/* milder */.IH)(seen.original.severity, ceiling) },
        message: `${message} The comment on line ${seen.hiddenBy?.line} is older than this input. If it still holds, edit it to say so.`,
    };
}
function placeOf(seen, side, file) {
    const { path, line } = seen;
    if (!file)
        return { path, unchangedLine: line };
    const isEdited = (0,line_map/* hunkTouching */.Su)(file, side, { line, endLine: line });
    const unchangedLine = isEdited ? undefined : side === 'head' ? line : (0,line_map/* headLineOf */.s7)(file, line);
    return { path: file.head.path, unchangedLine, editAt: (0,line_map/* hunkTouching */.Su)(file, side, seen)?.headStart };
}
/** Taking an `enable` away widens the `disable` before it. */
function dropsEnable({ base, head }, { enableComment }) {
    const count = (text = '') => (enableComment && text.match(enableComment)?.length) ?? 0;
    return count(head.text) < count(base?.text);
}
/** Whether a checker missed a file. Our own rules count as having missed any file that another checker could not read. */
function uncheckedBy(gaps) {
    const byPath = (0,group_by/* groupBy */.$)(gaps.filter(gate_status/* isMissed */.O), (gap) => gap.path);
    const failedWholly = (checker) => byPath.get(undefined)?.some((gap) => gap.checker === checker && gap.kind === 'failed') ?? false;
    const failedOn = (checker, path) => byPath.get(path)?.some((gap) => checker === 'rules' || ['all', checker].includes(gap.checker)) ?? false;
    return (checker, path) => failedWholly(checker) || failedOn(checker, path);
}

// EXTERNAL MODULE: ./build/src/triage/located.js
var triage_located = __webpack_require__(89076);
;// CONCATENATED MODULE: ./build/src/triage/triage.js














/** Turns observations into the report's findings, worst first. */
async function triage(input) {
    const { head, base, baseline = [], gate, dialects, mask } = input;
    const paths = [...head.observations, ...(base?.observations ?? [])].map(({ path }) => path);
    const { change, inHead, inBase } = await (0,text_files/* withTextFiles */.h)(input.change, paths);
    const context = { change, gate, dialects };
    const locate = (0,triage_located/* locator */.f)(head, inHead, context);
    const located = head.observations.flatMap((seen) => locate(seen) ?? []);
    let compared = located.map((seen) => ({ ...seen, status: 'new' }));
    if (base) {
        const locateInBase = (0,triage_located/* locator */.f)(base, inBase, context);
        const earlier = { gaps: base.gaps, located: base.observations.flatMap((seen) => locateInBase(seen) ?? []) };
        compared = compareSides({ gaps: head.gaps, located }, earlier, context).map((seen) => atStrictestPlace(seen, { ...context, facts: head.facts, locate }));
    }
    const reported = compared.filter(({ isUnreported }) => !isUnreported);
    const reviewed = new Set(change.files.map((file) => file.head.path));
    const clusters = await withImported((0,cluster/* cluster */.bz)(reported, gate, dialects).filter(([lead]) => reviewed.has(lead.path) || (lead.status !== 'existing' && !lead.dismissed)), input);
    const writer = new FindingWriter(mask, (path) => head.snapshot.python.has(path) || Boolean(base?.snapshot.python.has(path)) || tree/* PYTHON_SUFFIX */.bR.test(path), await tracedFiles(clusters.flat(), head.snapshot, base?.snapshot));
    const known = new Map(baseline.filter(gate_status/* isLive */.D).map((finding) => [finding.fingerprint, finding.severity]));
    const place = fixedPlacer(change);
    const findings = clusters.sort(inLineOrder).map((members) => {
        const draft = place(writer.write(members));
        const earlier = known.get(draft.fingerprint);
        if (draft.status === 'new' && earlier && (0,gate_severity/* atLeast */.jZ)(earlier, draft.severity))
            draft.status = 'existing';
        if (draft.suppression?.added && gate.newSuppressions === 'block')
            Object.assign(draft, { status: 'new', dismissal: undefined });
        return { ...draft, counts: draft.status === 'new' && (0,cluster/* isEvidence */.em)(members[0], gate) };
    });
    return (0,blocking/* gated */.a)(findings, gate);
}
async function withImported(own, { imported, change, head, gate }) {
    if (!imported)
        return own;
    const [{ compareImported }, { joinImported }] = await Promise.all([
        __webpack_require__.e(/* import() */ 5236).then(__webpack_require__.bind(__webpack_require__, 65236)),
        __webpack_require__.e(/* import() */ 2181).then(__webpack_require__.bind(__webpack_require__, 72181)),
    ]);
    return joinImported(own, await compareImported(imported, { change, facts: head.facts, gate }), gate);
}
/** Python and templates only: the lines of a file of settings can hold secrets that no pattern knows. */
async function tracedFiles(compared, head, base) {
    const paths = new Set(compared.flatMap(({ trace = [] }) => trace.map(({ path }) => path)));
    const templates = await (0,text_files/* readTextFiles */.L)(head, [...paths].filter(wiring_files/* mayBeTemplate */.Lz));
    return (path, { status }) => status === 'fixed' ? base?.python.get(path) : (head.python.get(path) ?? templates.get(path));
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
/** A file whose syntax error is suppressed is not meant to parse, so the checkers' failure to read it is only `skipped`. */
function withoutIntendedErrors(gaps, findings, dialects) {
    const meant = new Set(findings
        .filter((finding) => (0,same_fault/* isSyntaxError */.e)(finding, dialects) && finding.status === 'dismissed')
        .map(({ path }) => path));
    return gaps.map((gap) => (meant.has(gap.path ?? '') ? { ...gap, kind: 'skipped' } : gap));
}

// EXTERNAL MODULE: ./build/src/pipeline/run-checkers.js
var run_checkers = __webpack_require__(39394);
// EXTERNAL MODULE: ./build/src/support/errors.js
var errors = __webpack_require__(51622);
;// CONCATENATED MODULE: ./build/src/pipeline/fixes.js


/**
 * The same findings, with a `fix` on each new one whose proposed edit passes the deterministic checkers.
 * `head` holds the assessors' observations too. A failure here costs the fixes and adds a notice, nothing more.
 */
async function withCheckedFixes(run, findings, head, mildest = 'medium') {
    // A fix cannot be checked by a checker that has failed.
    if (head.gaps.some(({ kind, path }) => kind === 'failed' && !path))
        return findings;
    // A fix replaces lines of Python, which a notebook's file does not have.
    const reviewed = new Set(run.change.files.flatMap(({ head }) => (head.cellLines ? [] : head.path)));
    const wanted = findings.filter(({ status, severity, path }) => status === 'new' && (0,gate_severity/* atLeast */.jZ)(severity, mildest) && reviewed.has(path));
    if (wanted.length === 0)
        return findings;
    try {
        const fixes = await (await Promise.all(/* import() */[__webpack_require__.e(3292), __webpack_require__.e(1748), __webpack_require__.e(397), __webpack_require__.e(2334), __webpack_require__.e(6808), __webpack_require__.e(6255), __webpack_require__.e(4726), __webpack_require__.e(8519), __webpack_require__.e(5447)]).then(__webpack_require__.bind(__webpack_require__, 45447))).tryFixes(run, wanted, head);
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

// EXTERNAL MODULE: ./build/src/checkers/affects-python.js
var affects_python = __webpack_require__(13991);
;// CONCATENATED MODULE: ./build/src/impact/impact.js


const SHOWN = { changes: 30, tests: 20, untested: 20 };
const NO_CODE = { entryPoints: [], reached: 0, changes: [], tests: [], untested: [], readFirst: [] };
/**
 * Undefined for a whole target, and for Python that could not be indexed. Every review loads this file, so it imports
 * the analysis only for a change that needs it.
 */
async function impactOf(change, program) {
    if (!change.base || (!program && (await (0,affects_python/* affectsPython */.n)(change))))
        return undefined;
    const code = program?.base ? await (await Promise.all(/* import() */[__webpack_require__.e(3292), __webpack_require__.e(397), __webpack_require__.e(2334), __webpack_require__.e(6808), __webpack_require__.e(6255), __webpack_require__.e(4726), __webpack_require__.e(6474), __webpack_require__.e(82), __webpack_require__.e(1334), __webpack_require__.e(5600)]).then(__webpack_require__.bind(__webpack_require__, 85600))).codeImpact(program, program.base) : NO_CODE;
    const lists = [...change.changedPaths].filter((path) => (0,wiring_files/* listsDependencies */.HS)(path) || /(^|\/)setup\.py$/.test(path));
    const dependencies = lists.length > 0 ? await (await Promise.all(/* import() */[__webpack_require__.e(3292), __webpack_require__.e(397), __webpack_require__.e(7307), __webpack_require__.e(4262)]).then(__webpack_require__.bind(__webpack_require__, 41703))).dependencyChanges(change, lists) : [];
    const changes = [...code.changes, ...dependencies];
    const { entryPoints, reached, tests, untested, readFirst, cutShort } = code;
    return {
        entryPoints,
        changes: changes.slice(0, SHOWN.changes),
        tests: tests.slice(0, SHOWN.tests),
        untested: untested.slice(0, SHOWN.untested),
        readFirst,
        totals: { entryPoints: reached, changes: changes.length, tests: tests.length, untested: untested.length },
        cutShort,
    };
}

// EXTERNAL MODULE: ./build/src/support/deadline.js
var deadline = __webpack_require__(80021);
;// CONCATENATED MODULE: ./build/src/pipeline/impact.js




/** The search is bounded by steps. This stands behind those bounds, as the rules' deadline does. */
const MAX_SECONDS = 60;
/** What a change touches, fit to be shown. It decides nothing, so a fault in it is a notice and the review goes on. */
async function impactOfRun({ change, mask }, program) {
    try {
        const impact = await new deadline/* Deadline */.B2(MAX_SECONDS).run('impact', () => impactOf(change, program));
        return { impact: impact && presented(impact, change, mask) };
    }
    catch (error) {
        return {
            notice: `The report does not say what the change touches, as working that out failed: ${(0,errors/* messageOf */.b)(error)}`,
        };
    }
}
/** With secrets masked, and the lines of notebooks as their files have them. */
function presented(impact, { head, base = head }, mask) {
    const placed = (item) => ({
        ...item,
        line: (0,notebooks/* lineInFile */.ml)(item.status === 'removed' ? base : head, item.path, item.line),
    });
    const named = (item) => ({ ...placed(item), name: mask(item.name) });
    return {
        ...impact,
        entryPoints: impact.entryPoints.map((entry) => ({
            ...placed(entry),
            label: mask(entry.label),
            guards: entry.guards.map(mask),
            lostGuards: entry.lostGuards?.map(mask),
            via: entry.via.map(named),
        })),
        changes: impact.changes.map((each) => ({ ...named(each), detail: each.detail && mask(each.detail) })),
        tests: impact.tests.map(named),
        untested: impact.untested.map(named),
        readFirst: impact.readFirst.map((step) => ({ ...placed(step), note: mask(step.note) })),
    };
}

// EXTERNAL MODULE: ./build/src/change/compare.js
var compare = __webpack_require__(73565);
// EXTERNAL MODULE: ./build/src/system/scratch.js
var scratch = __webpack_require__(77713);
;// CONCATENATED MODULE: ./build/src/pipeline/merge-in-progress.js








/** During a merge, a finding stays new only if it is new to each of the merged branches as well. */
async function withoutMergedFindings(run, all) {
    const reviewed = new Set(run.change.files.map(({ head }) => head.path));
    let findings = all;
    for (const branch of run.sides.merged) {
        const paths = new Set(findings.filter(isIntroduced).map(({ path }) => path));
        if (paths.size === 0)
            break;
        const whole = (0,compare/* compare */.U)({ ...run.sides, ...branch, merged: [] }, run.settings.exclude).change;
        const isNew = await newTo(run, {
            ...whole,
            files: whole.files.filter(({ head }) => paths.has(head.path)),
            deleted: [],
        });
        findings = findings.flatMap((finding) => {
            if (!isIntroduced(finding) || isNew(finding))
                return finding;
            return reviewed.has(finding.path) ? asExisting(finding) : [];
        });
    }
    return (0,blocking/* gated */.a)(findings, run.gate);
}
/** A file that cannot be checked does not hold a merge up if it is as the merged branch has it. */
function withoutMergedGaps({ sides }, gaps) {
    const isBrought = (path) => sides.merged.some(({ changedPaths }) => !changedPaths.has(path));
    return gaps.map((gap) => (gap.path && isBrought(gap.path) ? { ...gap, kind: 'skipped' } : gap));
}
/** Reviews the head again with a merged branch as its base, and tells which findings that review also has as new. */
async function newTo(run, change) {
    const { head, base } = await (0,scratch/* withScratch */.h)(run.options.signal, (scratch) => (0,run_checkers/* runCheckers */.O)(run, { change, part: change, scratch }));
    const again = await triage({
        change,
        head,
        base,
        imported: run.imports?.results,
        gate: run.gate,
        dialects: checkers_all/* DIALECTS */.O,
        mask: run.mask,
    });
    const introduced = again.filter(isIntroduced);
    return (finding) => {
        const { path, line, model, sources } = finding;
        const file = change.files.find(({ head }) => head.path === path);
        if (model)
            return Boolean(file && (0,line_map/* hunkTouching */.Su)(file, 'head', finding));
        // A checker that failed this time has cleared nothing.
        const isUnchecked = head.gaps.some((gap) => (0,gate_status/* isMissed */.O)(gap) &&
            (gap.path ?? path) === path &&
            sources.some(({ checker }) => checker === gap.checker) &&
            (file || !gap.path));
        const isSame = (other) => other.path === path && other.line === line && other.sources.some(({ rule }) => rule === finding.rule);
        return introduced.some(isSame) || (isUnchecked && !again.some(isSame));
    };
}
function isIntroduced({ status, suppression }) {
    return status === 'new' || Boolean(suppression?.added);
}
function asExisting({ suppression, ...finding }) {
    const status = suppression ? 'dismissed' : 'existing';
    return { ...finding, status, counts: false, suppression: suppression && { ...suppression, added: false } };
}

;// CONCATENATED MODULE: ./build/src/pipeline/stages.js












/** The whole pipeline: evidence, assessors, triage, fixes, gate, recommendations, impact. */
async function runStages(run) {
    const { change, shard, gate, mask, timings } = run;
    const council = await openCouncil(run.council);
    const { head: checked, base, notices, versions, program } = await (0,run_checkers/* runCheckers */.O)(run, { part: shard.read });
    const { facts, observations: evidence } = checked;
    const assessed = await timings.of('models', () => council.assess({ change: shard.own, owns: shard.owns, facts, baseFacts: base?.facts, evidence }));
    const head = { ...checked, observations: [...evidence, ...assessed.observations] };
    const triaged = await timings.of('triage', () => triage({
        change,
        head,
        base,
        imported: run.imports?.results,
        baseline: run.baseline,
        gate,
        dialects: checkers_all/* DIALECTS */.O,
        mask,
    }));
    const own = await withoutMergedFindings(run, triaged.filter(({ path }) => shard.owns(path)));
    const fixable = await timings.of('fixes', () => withCheckedFixes(run, own, head, run.host.fixFrom));
    const findings = fixable.map((finding) => (0,notebooks/* placedInNotebook */.eB)(finding, change, mask));
    const ownGaps = withoutMergedGaps(run, head.gaps).filter(({ path }) => !path || shard.owns(path));
    const gaps = withoutIntendedErrors([...ownGaps, ...assessed.gaps], findings, checkers_all/* DIALECTS */.O);
    const decided = (0,decide/* decide */.L)({ findings, notChecked: gaps, gate, scope: { ...run.scope, ...measure(shard.own, facts) } });
    const [ranked, tested] = await timings.of('models', () => Promise.all([council.recommend(decided.findings), council.reproduce(decided.findings)]));
    const actions = ranked.recommendations ?? (0,recommend_actions/* actionsFor */.r)(decided.findings);
    const { impact, notice } = await timings.of('impact', () => impactOfRun(run, program));
    return {
        schemaVersion: 1,
        ...decided,
        findings: decided.findings.map((finding) => {
            const written = tested.reproductions.get(finding.fingerprint);
            return written ? { ...finding, reproduction: { ...written, test: run.masker.maskKnown(written.test) } } : finding;
        }),
        notChecked: [...gaps, ...ranked.gaps, ...tested.gaps].map((gap) => ({ ...gap, reason: mask(gap.reason) })),
        description: {
            text: mask(assessed.description ?? describe(change, facts, base?.facts)),
            by: assessed.description ? 'model' : 'index',
        },
        impact,
        recommendations: actions.map((item) => ({ ...item, action: mask(item.action) })),
        notices: [...run.notices, ...notices, ...(notice ? [notice] : [])].map(mask),
        model: council.use(),
        prompts: run.options.dryRun ? [...council.prompts()] : undefined,
        versions: { 'code-broker': version/* VERSION */.x, ...versions },
    };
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


/***/ }),

/***/ 26991:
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
    usedOn: nothing,
    relatives: nothing,
    contexts: nothing,
    guards: nothing,
    oldestPython: async () => undefined,
};


/***/ }),

/***/ 69011:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   r: () => (/* binding */ actionsFor)
/* harmony export */ });
/* harmony import */ var _support_group_by_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(61958);
/* harmony import */ var _gate_severity_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(20746);
/* harmony import */ var _support_words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(65484);



const MAX_ACTIONS = 10;
/** The actions when no model ranks them: one for each rule that has new findings, worst and then most frequent first. `findings` must be worst first too. */
function actionsFor(findings) {
    const open = findings.filter(({ status, severity }) => status === 'new' && severity !== 'info');
    return [...(0,_support_group_by_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$)(open, ({ rule }) => rule).values()]
        .sort((a, b) => (0,_gate_severity_js__WEBPACK_IMPORTED_MODULE_0__/* .compareSeverity */ .zK)(a[0].severity, b[0].severity) || b.length - a.length)
        .slice(0, MAX_ACTIONS)
        .map((group) => {
        const [{ advice, message }] = group;
        const places = [...new Set(group.map(({ path, line }) => `\`${path}:${line}\``))];
        const what = group.length > 1 ? `${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(group.length, 'finding')} like ` : '';
        const action = `Resolve ${what}“${message.replace(/\.$/, '')}” (${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_2__/* .listOf */ .c3)(places, 2)}).`;
        return {
            action: advice ? `${action} ${advice}` : action,
            findings: group.map((finding) => finding.fingerprint),
        };
    });
}


/***/ }),

/***/ 83604:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Tx: () => (/* binding */ decidingMembers),
/* harmony export */   bz: () => (/* binding */ cluster),
/* harmony export */   em: () => (/* binding */ isEvidence)
/* harmony export */ });
/* harmony import */ var _support_group_by_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(61958);
/* harmony import */ var _support_memoise_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(30772);
/* harmony import */ var _gate_severity_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(20746);
/* harmony import */ var _support_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(65484);
/* harmony import */ var _same_fault_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(53663);





/** Whether an observation can count: a checker's does, and a model's when it is verified and models may gate. */
function isEvidence({ model }, { modelFindings }) {
    return !model || (model.verification === 'upheld' && modelFindings === 'gate');
}
/** The members that identify a finding and can suppress it: our checkers', or else all of them. */
function decidingMembers(members) {
    const [first, ...rest] = members.filter(({ model, imported }) => !model && !imported);
    return first ? [first, ...rest] : members;
}
/** Joins what several checkers and assessors say about one fault. */
function cluster(compared, gate, dialects) {
    // A model's claim decides a finding only if it is verified, new and more severe, so it can never lower one.
    const rank = (seen) => Number(!isEvidence(seen, gate) || (!!seen.model && seen.status !== 'new'));
    const ordered = compared.toSorted((a, b) => rank(a) - rank(b) ||
        (0,_gate_severity_js__WEBPACK_IMPORTED_MODULE_0__/* .compareSeverity */ .zK)(a.severity, b.severity) ||
        Number(!!a.model) - Number(!!b.model) ||
        Number(a.status === 'new') - Number(b.status === 'new') ||
        Number(!a.trace) - Number(!b.trace) ||
        (0,_support_words_js__WEBPACK_IMPORTED_MODULE_1__/* .compareText */ .n6)(a.rule, b.rule));
    const apart = (0,_support_group_by_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$)(ordered, ({ path, status, dismissed }) => [path, status === 'fixed', Boolean(dismissed)].join('\0'));
    return [...apart.values()].flatMap((group) => clustersOf(group, dialects));
}
/** Each observation joins the first cluster on its lines that it belongs to, or starts one. */
function clustersOf(located, dialects) {
    const clusters = [];
    const startedOn = (0,_support_memoise_js__WEBPACK_IMPORTED_MODULE_3__/* .memoise */ .y3)(() => []);
    for (const seen of located) {
        const onItsLines = Array.from({ length: seen.endLine - seen.line + 1 }, (_, i) => startedOn(seen.line + i));
        const accepts = (members) => belongs(seen, members, dialects);
        const joined = onItsLines.find((started) => started.some(accepts))?.find(accepts);
        if (joined) {
            joined.push(seen);
            continue;
        }
        const members = [seen];
        clusters.push(members);
        for (const started of onItsLines)
            started.push(members);
    }
    return clusters;
}
/** A model's claim may resemble two faults that the checkers tell apart, and must not join them. */
function belongs(seen, members, dialects) {
    const checked = members.find((member) => !member.model);
    return (0,_same_fault_js__WEBPACK_IMPORTED_MODULE_4__/* .isSameFault */ .z)(seen, (!seen.model && checked) || members[0], dialects);
}


/***/ }),

/***/ 41035:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  S1: () => (/* binding */ firstJoinedLine),
  Hy: () => (/* binding */ joinedLines),
  rS: () => (/* binding */ syntaxOf)
});

// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(38815);
// EXTERNAL MODULE: ./build/src/change/wiring-files.js
var wiring_files = __webpack_require__(90200);
// EXTERNAL MODULE: ./build/src/support/comment-markers.js
var comment_markers = __webpack_require__(4894);
// EXTERNAL MODULE: ./build/src/support/memoise.js
var memoise = __webpack_require__(30772);
;// CONCATENATED MODULE: ./build/src/triage/python-spans.js
const OPENING = String.raw `(?<format>\b(?:r[ft]|[ft]r?))?(?<quote>"""|'''|["'])`;
const COMMENT = '#[^\\n]*';
/** Python allows deeper fields than this, and nobody writes them. */
const MAX_DEPTH = 20;
/** The strings and backslash continuations of Python code, in order. The code need not parse. */
function pythonSpans(text) {
    const token = new RegExp(String.raw `${COMMENT}|\\\n|${OPENING}`, 'gi');
    const spans = [];
    for (let match = token.exec(text); match; match = token.exec(text)) {
        const { format, quote } = match.groups ?? {};
        if (quote)
            token.lastIndex = endOfString(text, token.lastIndex, quote, Boolean(format), 0) ?? token.lastIndex;
        if (!match[0].startsWith('#'))
            spans.push([match.index, token.lastIndex]);
    }
    return spans;
}
/** Undefined when the string is not closed. */
function endOfString(text, from, quote, hasFields, depth) {
    let at = from;
    while (at !== undefined && at < text.length) {
        if (text.startsWith(quote, at))
            return at + quote.length;
        if (text[at] === '\n' && quote.length === 1)
            return undefined;
        if (text.startsWith('{{', at) || (text[at] === '\\' && text[at + 1] !== '{'))
            at += 2;
        else
            at = hasFields && text[at] === '{' ? endOfField(text, at + 1, depth + 1) : at + 1;
    }
    return undefined;
}
/** Since Python 3.12, a field of an f-string can hold line breaks, comments and the string's own kind of quote. */
function endOfField(text, from, depth) {
    if (depth > MAX_DEPTH)
        return undefined;
    const inCode = new RegExp(String.raw `${COMMENT}|[:()[\]{}]|${OPENING}`, 'gi');
    let [token, brackets] = [inCode, 0];
    token.lastIndex = from;
    for (let match = token.exec(text); match; match = token.exec(text)) {
        const { format, quote } = match.groups ?? {};
        if (quote) {
            const end = endOfString(text, token.lastIndex, quote, Boolean(format), depth);
            if (end === undefined)
                return undefined;
            token.lastIndex = end;
        }
        else if (match[0] === ':' && brackets === 0) {
            // What follows is a format, in which only braces mean anything.
            token = Object.assign(/[{}]/g, { lastIndex: inCode.lastIndex });
        }
        else if ('([{'.includes(match[0]))
            brackets++;
        else if (')]}'.includes(match[0]) && brackets-- === 0)
            return token.lastIndex;
    }
    return undefined;
}

;// CONCATENATED MODULE: ./build/src/triage/joined-lines.js
// Some line breaks are part of a string, a tag or a value. A comment put at one would change what the file means.





/** Tags, and the blocks whose text is printed or translated as it stands. */
const IN_TEMPLATE = /\{%[-+\s]*(raw|verbatim|blocktrans(?:late)?|trans(?!\s*["']))\b[^]{0,5000}?\{%[-+\s]*end\1\b[^%]{0,80}%\}|\{\{[^]{0,2000}?\}\}|\{%[^]{0,2000}?%\}|\{#[^]{0,2000}?#\}/g;
/** Here-documents, quotes and backslashes. Comments are matched so that a quote in one is passed over. */
const IN_SCRIPT = /(?<!\S)#.*|<<[-~]?\s*["']?(\w+)[^]{0,20000}?^\s*\1$|("""|''')[^]*?\2|"(?:[^"\\]|\\[^])*"|'[^']*'|\\[^]/gm;
const CONTINUED = /\\\n/g;
/** Comments, strings that can hold a line break, and backslashes, in the languages that take after C. */
const IN_CODE = /\/\/.*|\/\*[^]*?\*\/|"""[^]*?"""|@"[^"]*"|\b[Rr]#*"[^]*?"|`(?:[^`\\]|\\[^])*`|"(?:[^"\\\n]|\\[^])*"|'(?:[^'\\\n]|\\[^])*'|\\\n/g;
const IN_SQL_OR_LUA = /\[\[[^]*?\]\]|--.*|\/\*[^]*?\*\/|'[^']*'|"[^"]*"/g;
/** A line that opens a JSX element, with those indented under it. A comment there would be shown as text. */
const IN_JSX = /^([ \t]*)(?![ \t])(?:.{0,200}?(?:[(=?:&]|=>|return)[ \t]*)?<[A-Za-z>].*(?:\n+\1[ \t].*)*/gm;
/** The files other than Python and templates in which a line that starts with `#` is a comment. */
const SETTINGS = [
    [/\.ya?ml$/i, yamlSpans],
    [
        /(^|\/)(\.env(rc)?|(Docker|Container)file|Pipfile)(\.[\w.-]+)?(?<!\.json|\.lock)$|\.(env|dockerfile|toml|tf|tfvars|hcl|sh|bash|zsh|rb)$/i,
        matches(IN_SCRIPT),
    ],
    [
        /\.(ini|cfg|properties|npmrc|pypirc)$|(^|\/)Procfile$|(requirements|constraints)(\/?[\w.-]*)\.(txt|in)$/i,
        matches(CONTINUED),
    ],
];
/** Undefined for a file that has no comments, or none that are read. */
function syntaxOf({ path, text }, isPython) {
    if (isPython)
        return 'python';
    if ((0,wiring_files/* mayBeTemplate */.Lz)(path))
        return /\{[{%#]/.test(text) ? 'template' : undefined;
    return spansIn(path) && 'other';
}
/** The lines that go on into the next, so that no comment fits at their end. */
const joinedLines = (0,memoise/* weakMemoise */.aD)((file) => {
    const { path, text } = file;
    const spansOf = (0,wiring_files/* mayBeTemplate */.Lz)(path) ? matches(IN_TEMPLATE) : spansIn(path);
    const joined = new Set();
    let [line, lineBreak] = [1, text.indexOf('\n')];
    for (const [start, end] of (spansOf ?? pythonSpans)(text))
        for (; lineBreak >= 0 && lineBreak < end; line++, lineBreak = text.indexOf('\n', lineBreak + 1))
            if (lineBreak >= start)
                joined.add(line);
    return joined;
});
/** The first of the joined lines that `line` is among. A comment above that one is above them all. */
function firstJoinedLine(file, line) {
    const joined = joinedLines(file);
    let first = line;
    while (joined.has(first - 1))
        first--;
    return first;
}
/** For a file that has comments, and is neither Python nor a template. */
function spansIn(path) {
    const open = (0,comment_markers/* commentMarkers */.F)(path)?.open;
    if (!open)
        return SETTINGS.find(([pattern]) => pattern.test(path))?.[1];
    const patterns = open === '--' ? [IN_SQL_OR_LUA] : [IN_CODE, ...(/\.(jsx?|tsx)$/i.test(path) ? [IN_JSX] : [])];
    return (text) => patterns.flatMap((pattern) => matches(pattern)(text)).sort(([a], [b]) => a - b);
}
function matches(pattern) {
    return (text) => [...text.matchAll(pattern)].map(({ 0: match, index }) => [index, index + match.length]);
}
function yamlSpans(text) {
    const spans = [];
    for (const document of (0,dist/* parseAllDocuments */.hR)(text, { uniqueKeys: false })) {
        (0,dist/* visit */.YR)(document, {
            Scalar(_, { range }) {
                if (range)
                    spans.push([range[0], range[0] + text.slice(range[0], range[1]).trimEnd().length]);
            },
        });
    }
    return spans;
}


/***/ }),

/***/ 89076:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ namesByLine),
/* harmony export */   f: () => (/* binding */ locator)
/* harmony export */ });
/* harmony import */ var _support_memoise_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(30772);
/* harmony import */ var _gate_path_settings_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12382);
/* harmony import */ var _gate_severity_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(20746);
/* harmony import */ var _notebooks_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(39896);
/* harmony import */ var _suppressions_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5508);





/** Finds each observation's file, definition and suppression, and applies the project's severity or else the rule's ceiling. */
function locator({ snapshot, facts }, textFiles, { change, gate, dialects }) {
    const settingsOf = (0,_gate_path_settings_js__WEBPACK_IMPORTED_MODULE_0__/* .settingsByPath */ ._D)(gate);
    const suppressionsOf = (0,_support_memoise_js__WEBPACK_IMPORTED_MODULE_4__/* .memoise */ .y3)((file) => (0,_suppressions_js__WEBPACK_IMPORTED_MODULE_3__/* .suppressionsIn */ .k)(file, dialects));
    const namesIn = (0,_support_memoise_js__WEBPACK_IMPORTED_MODULE_4__/* .memoise */ .y3)((path) => namesByLine(facts.definitions(path)));
    return (seen) => {
        const original = (0,_notebooks_js__WEBPACK_IMPORTED_MODULE_2__/* .forNotebook */ .fT)(seen);
        if (!original)
            return undefined;
        const { rule, path, line, severity, ceiling, inputs } = original;
        const file = snapshot.python.get(path) ?? textFiles.get(path);
        const chosen = settingsOf(path).severityOf(rule);
        if (!file || (chosen === 'off' && !inputs))
            return undefined;
        return {
            ...{ ...original, original, file },
            severity: chosen && chosen !== 'off' ? chosen : (0,_gate_severity_js__WEBPACK_IMPORTED_MODULE_1__/* .milder */ .IH)(severity, ceiling ?? severity),
            definition: namesIn(path).get(line),
            hiddenBy: suppressionsOf(file)(original),
            isUnreported: inputs && (chosen === 'off' || !change.inScope(path)),
        };
    };
}
/** The innermost definition around each line. */
function namesByLine(definitions) {
    const names = new Map();
    for (const { name, line, endLine } of definitions)
        for (let at = line; at <= endLine; at++)
            names.set(at, name);
    return names;
}


/***/ }),

/***/ 39896:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   eB: () => (/* binding */ placedInNotebook),
/* harmony export */   fT: () => (/* binding */ forNotebook),
/* harmony export */   ml: () => (/* binding */ lineInFile)
/* harmony export */ });
/* harmony import */ var _change_tree_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57148);
/* harmony import */ var _domain_imported_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(23784);
/* harmony import */ var _gate_severity_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(20746);
// The checkers see a notebook as a script. This fits what they say to a notebook, and places it in the notebook's file.



/** What is a fault in a module and usual in a notebook, which is run by hand, with its own path and packages. */
const USUAL = /function-redefined|await-outside-async|misplaced-future|forgotten-debug|at-import-time|broken-import|undeclared|unresolved-import|unused-awaitable/;
/** Each cell is compiled by itself, and may await. */
const ALLOWED_IN_A_CELL = /from __future__ imports must|'(await|async for|async with)' outside|asynchronous comprehension/;
/** Style is not reviewed. Cells can be run in any order, so only a security finding is sure enough to pass medium. */
function forNotebook(seen) {
    if (!(0,_change_tree_js__WEBPACK_IMPORTED_MODULE_0__/* .isNotebook */ .Aj)(seen.path))
        return seen;
    if (!(0,_gate_severity_js__WEBPACK_IMPORTED_MODULE_1__/* .atLeast */ .jZ)(seen.severity, 'medium') || USUAL.test(seen.rule) || ALLOWED_IN_A_CELL.test(seen.message))
        return undefined;
    if (seen.dimension === 'security')
        return seen;
    return seen.dimension === 'correctness' ? { ...seen, severity: (0,_gate_severity_js__WEBPACK_IMPORTED_MODULE_1__/* .milder */ .IH)(seen.severity, 'medium') } : undefined;
}
/** Where a line of a notebook's script is in the notebook's file. Any other file's line stays as it is. */
function lineInFile({ python }, path, line) {
    return (0,_change_tree_js__WEBPACK_IMPORTED_MODULE_0__/* .isNotebook */ .Aj)(path) ? (python.get(path)?.cellLines?.[line - 1]?.fileLine ?? 1) : line;
}
/** Turns the lines of a notebook's script into those of its file, and names the cell. */
function placedInNotebook(finding, { head, base }, mask) {
    const placeOf = (path, line) => head.python.get(path)?.cellLines?.[line - 1];
    const fileLine = (path, line) => lineInFile(head, path, line);
    const { path, line, endLine, message, code, suppression } = finding;
    const trace = finding.trace?.map((step) => ({ ...step, line: fileLine(step.path, step.line) }));
    // Another tool's result is about the notebook as a whole.
    if (!(0,_change_tree_js__WEBPACK_IMPORTED_MODULE_0__/* .isNotebook */ .Aj)(path) || finding.sources[0]?.checker === _domain_imported_js__WEBPACK_IMPORTED_MODULE_2__/* .IMPORT_CHECKER */ .A)
        return trace ? { ...finding, trace } : finding;
    const place = placeOf(path, line);
    const placed = {
        ...finding,
        trace,
        line: fileLine(path, line),
        endLine: fileLine(path, endLine),
        suppression: suppression && { ...suppression, line: fileLine(path, suppression.line) },
    };
    if (!place || finding.status === 'fixed') {
        const first = base?.python.get(path)?.cellLines?.[code.firstLine - 1];
        return { ...placed, code: { ...code, firstLine: first?.fileLine ?? 1 } };
    }
    // The frame is numbered by the file, so it keeps the neighbours that are the same distance away in both.
    const shown = code.lines.flatMap((text, i) => {
        const other = placeOf(path, code.firstLine + i);
        const isInStep = other?.cell === place.cell && other.fileLine - place.fileLine === code.firstLine + i - line;
        const isRewritten = head.python.get(path)?.lines[code.firstLine + i - 1] !== other?.source;
        return isInStep && other.line > 0 ? { ...other, text: isRewritten ? mask(other.source) : text } : [];
    });
    return {
        ...placed,
        message: `Cell ${place.cell}, line ${Math.max(1, place.line)}: ${message}`,
        code: { firstLine: shown[0]?.fileLine ?? place.fileLine, lines: shown.map(({ text }) => text) },
    };
}


/***/ }),

/***/ 53663:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ isSyntaxError),
/* harmony export */   z: () => (/* binding */ isSameFault)
/* harmony export */ });
/* harmony import */ var _gate_weakness_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(53006);

/** Whether two observations on overlapping lines are about one fault. */
function isSameFault(a, b, dialects) {
    if (a.rule === b.rule)
        return a.line === b.line && a.subject === b.subject;
    if (a.cwe !== undefined && b.cwe !== undefined)
        return (0,_gate_weakness_js__WEBPACK_IMPORTED_MODULE_0__/* .weaknessOf */ .v)(a) === (0,_gate_weakness_js__WEBPACK_IMPORTED_MODULE_0__/* .weaknessOf */ .v)(b);
    if (isSyntaxError(a, dialects) || isSyntaxError(b, dialects))
        return a.line === b.line && isDefect(a) && isDefect(b);
    if (a.model || b.model)
        return a.checker !== b.checker && a.line === b.line && isDefect(a) === isDefect(b);
    return dialects.some((dialect) => dialect.isSameFault?.(a, b) || dialect.isSameFault?.(b, a));
}
function isSyntaxError({ rule }, dialects) {
    return dialects.some(({ syntaxError }) => syntaxError === rule);
}
/** Models name one fault in many ways, so their claims are compared only by whether they are about a defect or about style. */
function isDefect({ dimension, severity }) {
    return (dimension === 'correctness' || dimension === 'security') && severity !== 'low';
}


/***/ }),

/***/ 5508:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ suppressionsIn)
/* harmony export */ });
/* harmony import */ var _gate_path_settings_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12382);
/* harmony import */ var _change_comments_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(39742);
/* harmony import */ var _support_comment_markers_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4894);
/* harmony import */ var _joined_lines_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(41035);




const IGNORE = /(?:#|\/[/*]|--)\s*code-broker:\s*ignore\s*\[([^[\]]*)\]/gi;
const NOQA = /#\s*noqa:\s*((?:[A-Z]+\d+[\s,]*)+)/gi;
/** Our own comment, and a `# noqa` that gives one of an observation's codes. */
const COMMON = {
    directiveFor(comment, { rule, noqa }) {
        const listed = (pattern) => [...comment.matchAll(pattern)].flatMap(([, list = '']) => list.match(/[^\s,]+/g) ?? []);
        if (listed(IGNORE).some((name) => (0,_gate_path_settings_js__WEBPACK_IMPORTED_MODULE_0__/* .namesRule */ .pM)(name, rule)))
            return 'disable-next';
        return listed(NOQA).some((code) => noqa?.includes(code.toUpperCase())) ? 'line' : undefined;
    },
};
/** For a file's observations, the comment that hides each: one on its lines, or on a line of its own above. */
function suppressionsIn(file, dialects) {
    const comments = commentsIn(file);
    const fromAbove = new Map();
    return (observation) => {
        const { rule, line, endLine, suppressedAt } = observation;
        const directivesIn = (comment) => [COMMON, ...dialects].flatMap((dialect) => dialect.directiveFor?.(comment, observation) ?? []);
        const hides = (at) => comments.has(at) && directivesIn(comments.get(at) ?? '').some((directive) => directive !== 'enable');
        if (!fromAbove.has(rule))
            fromAbove.set(rule, hiddenFromAbove(file, comments, directivesIn));
        const ownLines = Array.from({ length: endLine - line + 1 }, (_, i) => line + i);
        const hidden = fromAbove.get(rule);
        const above = hidden?.size ? (hidden.get(line) ?? hidden.get((0,_joined_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .firstJoinedLine */ .S1)(file, line))) : undefined;
        const lines = [suppressedAt ?? [], ownLines.filter(hides), above ?? []].flat();
        const [at] = lines;
        return at ? { line: at, comment: comments.get(at) ?? '', lines } : undefined;
    };
}
/** In a language with other markers than `#`, a marker after a space is taken for a comment, even in a string. */
function commentsIn(file) {
    const open = (0,_support_comment_markers_js__WEBPACK_IMPORTED_MODULE_2__/* .commentMarkers */ .F)(file.path)?.open;
    const comments = new Map((0,_change_comments_js__WEBPACK_IMPORTED_MODULE_3__/* .commentsOf */ .u)(file));
    if (!open)
        return comments;
    for (const [index, text] of file.lines.entries()) {
        const start = ` ${text.replaceAll('\t', ' ')}`.indexOf(` ${open}`);
        if (start >= 0)
            comments.set(index + 1, text.slice(start).trimEnd());
    }
    return comments;
}
/** For each line on which a comment above hides a rule, the comment's line. */
function hiddenFromAbove({ lines }, comments, directivesIn) {
    const hidden = new Map();
    /** Each `disable` and `enable` whose block has not ended, the latest last. */
    const inForce = [];
    /** The comment that hides the next line of code, however that is indented. */
    let nextAt;
    for (const [index, text] of lines.entries()) {
        const [line, depth] = [index + 1, text.search(/\S/)];
        const comment = text[depth] === '#' || comments.get(line) === text.trim() ? comments.get(line) : undefined;
        while (!comment && depth >= 0 && depth < (inForce.at(-1)?.depth ?? 0))
            inForce.pop();
        const hiddenBy = nextAt ?? inForce.at(-1)?.disabledAt;
        if (hiddenBy)
            hidden.set(line, hiddenBy);
        const directive = comment && directivesIn(comment).find((each) => each !== 'line');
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


/***/ })

};
