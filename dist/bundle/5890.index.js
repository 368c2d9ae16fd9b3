export const id = 5890;
export const ids = [5890];
export const modules = {

/***/ 23784:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ IMPORT_CHECKER)
/* harmony export */ });
/** The checker that a report names for every result of another tool. The rule's id starts with the tool's name. */
const IMPORT_CHECKER = 'import';


/***/ }),

/***/ 73339:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K$: () => (/* binding */ SCORE_NAMES),
/* harmony export */   Yf: () => (/* binding */ DIMENSIONS),
/* harmony export */   oC: () => (/* binding */ SEVERITIES)
/* harmony export */ });
/** Worst first. */
const SEVERITIES = ['critical', 'high', 'medium', 'low', 'info'];
const DIMENSIONS = ['correctness', 'security', 'style', 'maintainability'];
const SCORE_NAMES = [...DIMENSIONS, 'overall'];


/***/ }),

/***/ 20746:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IH: () => (/* binding */ milder),
/* harmony export */   jZ: () => (/* binding */ atLeast),
/* harmony export */   zK: () => (/* binding */ compareSeverity)
/* harmony export */ });
/* harmony import */ var _domain_severity_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73339);

/** Sorts the worse severity first. */
function compareSeverity(a, b) {
    return _domain_severity_js__WEBPACK_IMPORTED_MODULE_0__/* .SEVERITIES */ .oC.indexOf(a) - _domain_severity_js__WEBPACK_IMPORTED_MODULE_0__/* .SEVERITIES */ .oC.indexOf(b);
}
function atLeast(severity, threshold) {
    return compareSeverity(severity, threshold) <= 0;
}
function milder(a, b) {
    return atLeast(a, b) ? b : a;
}


/***/ }),

/***/ 943:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ isLive),
/* harmony export */   O: () => (/* binding */ isMissed)
/* harmony export */ });
/** Whether the head has the finding, neither fixed nor dismissed. */
function isLive({ status }) {
    return status === 'new' || status === 'existing';
}
/** Whether a gap is a check that should have run, and so makes the review incomplete. */
function isMissed({ kind }) {
    return kind !== 'skipped';
}


/***/ }),

/***/ 19513:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FO: () => (/* binding */ exitCodeOf),
/* harmony export */   Tn: () => (/* binding */ shortfalls),
/* harmony export */   so: () => (/* binding */ failingGaps)
/* harmony export */ });
/** The scores that are below `min-score`. */
function shortfalls(scores, { minScore }) {
    const minimums = typeof minScore === 'number' ? { overall: minScore } : (minScore ?? {});
    return Object.entries(minimums)
        .map(([name, minimum]) => ({ name, score: scores[name], minimum }))
        .filter(({ score, minimum }) => score < minimum);
}
/** The gaps that `fail-on-incomplete` covers. */
function failingGaps({ notChecked, gate }) {
    const covered = { checkers: ['failed'], any: ['failed', 'interrupted'], never: [] }[gate.failOnIncomplete];
    return notChecked.filter((gap) => covered.includes(gap.kind));
}
function exitCodeOf(report) {
    if (report.override)
        return 0;
    if (report.verdict === 'block')
        return 1;
    return failingGaps(report).length > 0 ? 3 : 0;
}


/***/ }),

/***/ 48199:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _5: () => (/* binding */ coverageOf),
/* harmony export */   mG: () => (/* binding */ rulesOffSentence),
/* harmony export */   nH: () => (/* binding */ logicCaveat)
/* harmony export */ });
/* harmony import */ var _gate_status_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(943);
/* harmony import */ var _support_group_by_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(61958);
/* harmony import */ var _support_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(65484);



// What a review looked for and what it did not, going by the checkers and specialists that its report says ran.
const TOOLS = { rules: 'the rules', pylint: 'Pylint', bandit: 'Bandit', ty: 'ty' };
/** Only a change can weaken one. */
const WEAKENED_GUARDS = 'weakened route guards';
/** What each checker or built-in specialist looks for, by its id. */
const SUBJECTS = {
    correctness: {
        rules: ['broken imports and calls', 'framework misuse'],
        pylint: ['undefined names'],
        ty: ['type errors'],
        correctness: ['logic errors'],
    },
    security: {
        rules: ['injection', WEAKENED_GUARDS, 'unsafe settings'],
        bandit: ['risky calls'],
        security: ['flaws in who may do what'],
    },
    style: { pylint: ['unused code', 'departures from convention'], style: ['unclear names and comments'] },
    maintainability: { rules: ['complexity', 'duplication', 'import cycles'], architecture: ['design problems'] },
};
function coverageOf(report, dimension) {
    if (report.scope.files.length === 0)
        return {};
    const checks = Object.entries(SUBJECTS[dimension]).map(([id, subjects]) => ({
        id,
        subjects: subjects.filter((subject) => subject !== WEAKENED_GUARDS || report.scope.kind === 'change'),
        extent: extentOf(report, id),
    }));
    const ran = checks.filter(({ extent }) => extent !== 'none');
    const missed = (0,_support_group_by_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$)(checks.filter(({ extent }) => extent !== 'all'), ({ id, extent }) => (extent === 'part' ? ' in every file' : ` (${absence(report, id)})`));
    const limits = [...missed].map(([cause, same]) => `for ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_1__/* .listOf */ .c3)(same.flatMap(({ subjects }) => subjects))}${cause}`);
    const found = ran.flatMap(({ id, subjects }) => (id in TOOLS ? subjects : `${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_1__/* .listOf */ .c3)(subjects)} (with a model)`));
    return {
        lookedFor: ran.length > 0 ? `Looked for ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_1__/* .listOf */ .c3)(found)}.` : undefined,
        notLookedFor: limits.length > 0 ? `Did not look ${limits.join(', nor ')}.` : undefined,
    };
}
/** The limit that matters most to someone about to merge. Absent when a model read all of the logic, or there is none. */
function logicCaveat(report) {
    const extent = extentOf(report, 'correctness');
    if (report.scope.files.length === 0 || extent === 'all')
        return undefined;
    return extent === 'part'
        ? 'A model reviewed the logic of only some files.'
        : `Logic was not reviewed: ${absence(report, 'correctness')}.`;
}
/** The rules that the settings turn off everywhere. */
function rulesOffSentence({ gate }) {
    const off = Object.entries(gate.rules ?? {}).flatMap(([id, severity]) => (severity === 'off' ? `\`${id}\`` : []));
    return off.length > 0 ? `The settings turn off ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_1__/* .listOf */ .c3)(off, 3)}.` : undefined;
}
function absence({ model }, id) {
    if (id in TOOLS)
        return `${TOOLS[id]} did not run`;
    if (!model?.versions.length)
        return 'no model ran';
    return model.seats.some(({ specialist }) => specialist === id) ? 'the model did not answer' : 'no model was asked';
}
function extentOf({ scope, notChecked, versions, model }, id) {
    const isTool = id in TOOLS;
    const seat = model?.versions.length ? model.seats.find(({ specialist }) => specialist === id) : undefined;
    if (!(isTool ? id === 'rules' || versions[id] : seat))
        return 'none';
    const concerns = (gap) => gap.checker === id || (!isTool && gap.checker === 'model' && (0,_gate_status_js__WEBPACK_IMPORTED_MODULE_2__/* .isMissed */ .O)(gap));
    const gaps = notChecked.filter(concerns);
    const reviewed = new Set(scope.files.map(({ path }) => path));
    const own = gaps.filter(({ path }) => !path || reviewed.has(path));
    // A tool that was interrupted did some of its work. A specialist's request has an answer or none.
    const lost = own.filter(({ kind }) => !isTool || kind !== 'interrupted');
    const lostFiles = new Set(lost.map(({ path }) => path));
    if (lostFiles.has(undefined) || lostFiles.size >= (seat?.files ?? reviewed.size))
        return 'none';
    return own.length > 0 ? 'part' : 'all';
}


/***/ }),

/***/ 73994:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gm: () => (/* binding */ pathUri),
/* harmony export */   O9: () => (/* binding */ isWebUrl),
/* harmony export */   gV: () => (/* binding */ lineUrl)
/* harmony export */ });
/** A path of the repository as a relative URI. */
function pathUri(path) {
    // The round trip replaces half a surrogate pair, on which encoding would throw.
    return Buffer.from(path).toString().split('/').map(encodeURIComponent).join('/');
}
/** Where a line can be seen, given the address of the head's files. */
function lineUrl({ path, line }, root) {
    return root && `${root}/${pathUri(path)}#L${line}`;
}
/** Citations and saved reports can hold any address, and only these may become links. */
function isWebUrl(url) {
    return url !== undefined && /^https?:\/\/[^\s<>]+$/.test(url);
}


/***/ }),

/***/ 93478:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _q: () => (/* binding */ suppressionAdvice),
/* harmony export */   nB: () => (/* binding */ reproduceCommand),
/* harmony export */   xx: () => (/* binding */ suppressComment)
/* harmony export */ });
/* harmony import */ var _domain_imported_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(23784);
/* harmony import */ var _support_comment_markers_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4894);
/* harmony import */ var _support_distinct_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87081);
/* harmony import */ var _file_url_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73994);




/** A command that shows the finding on the author's machine, run from the repository's root. */
function reproduceCommand({ scope, model }, finding) {
    const [tool, name = ''] = finding.rule.split('/');
    const path = finding.path.startsWith('-') ? `./${finding.path}` : finding.path;
    const own = ['code-broker', 'review'];
    if (scope.url)
        return [...own, `${scope.url}/${(0,_file_url_js__WEBPACK_IMPORTED_MODULE_0__/* .pathUri */ .Gm)(finding.path)}`].map(shellWord).join(' ');
    if (scope.head === 'staged')
        own.push('--staged');
    else if (scope.base)
        own.push('--base', scope.base.slice(0, 12));
    if (finding.model && model)
        own.push('--provider', model.provider, '--model', model.model);
    // A change is not narrowed to the finding's file, because the edit that caused it may be in another.
    if (scope.kind === 'target')
        own.push(path);
    if (finding.sources[0]?.checker === _domain_imported_js__WEBPACK_IMPORTED_MODULE_1__/* .IMPORT_CHECKER */ .A)
        own.push('--import', `${tool}.sarif`);
    const linter = finding.model
        ? undefined
        : { pylint: ['pylint', '--disable=all', `--enable=${name}`, path], bandit: ['bandit', '-q', '-t', name, path] }[tool ?? ''];
    return (linter ?? own).map(shellWord).join(' ');
}
/** Undefined where a comment that the change adds would not lift the block. */
function suppressionAdvice({ gate, scope }, finding) {
    const { suppressAt, path, sources } = finding;
    const isChange = scope.kind === 'change';
    if (suppressAt?.position === 'settings') {
        const rules = (0,_support_distinct_js__WEBPACK_IMPORTED_MODULE_2__/* .distinct */ .d)(sources.map(({ rule }) => `${JSON.stringify(rule)}: "off"`));
        // A pattern has no way to escape its wildcards, but `?` matches each of them.
        const pattern = JSON.stringify(`/${path.replace(/[*[\]\\]/g, '?')}`);
        return {
            text: `{ match: [${pattern}], rules: { ${rules.join(', ')} } }`,
            where: `to the list \`paths\` in \`.code-broker.yml\`${isChange ? ' on the base branch' : ''}, as no comment works here`,
        };
    }
    if (isChange && gate.newSuppressions === 'block')
        return undefined;
    return { text: suppressComment(finding), where: placeInWords(finding) };
}
function placeInWords({ suppressAt, line }) {
    // A report from before the place was recorded.
    if (!suppressAt)
        return `on a line of its own above the statement at line ${line}`;
    const position = suppressAt.position === 'end-of-line' ? 'at the end of' : 'on a line of its own above';
    return `${position} line ${suppressAt.line}${suppressAt.cell ? ` of cell ${suppressAt.cell}` : ''}`;
}
function suppressComment({ rule, sources, path, suppressAt }) {
    // Naming only a model's rule would leave the checker's report of the same fault standing.
    const checked = suppressAt ?? sources.find(({ checker }) => ['pylint', 'bandit', 'ty', 'rules'].includes(checker));
    const { open = '#', close } = (0,_support_comment_markers_js__WEBPACK_IMPORTED_MODULE_3__/* .commentMarkers */ .F)(path) ?? {};
    const comment = `${open} code-broker: ignore[${checked?.rule ?? rule}] your reason${close ? ` ${close}` : ''}`;
    // A template would print a bare `#` comment.
    return /\.(html?|jinja2?|j2|djhtml)$|(^|\/)templates\/.*\.(txt|xml|json|md)$/i.test(path)
        ? `{${comment} #}`
        : comment;
}
function shellWord(word) {
    return /^[\p{L}\p{N}_./=:+-]+$/u.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
}


/***/ }),

/***/ 89478:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $t: () => (/* binding */ placeOf),
/* harmony export */   UF: () => (/* binding */ numberedLines),
/* harmony export */   eN: () => (/* binding */ verificationNote),
/* harmony export */   fD: () => (/* binding */ rulesOf),
/* harmony export */   m3: () => (/* binding */ citationLabel),
/* harmony export */   n6: () => (/* binding */ checkedSentence),
/* harmony export */   x0: () => (/* binding */ fixSentence)
/* harmony export */ });
/* harmony import */ var _support_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(65484);
/* harmony import */ var _reproduction_wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(25227);


// What every format says of one finding.
function placeOf({ path, line }) {
    return `${path}:${line}`;
}
/** Every rule that reported it, the deciding one first. */
function rulesOf({ sources }) {
    return [...new Set(sources.map(({ rule }) => rule))];
}
function citationLabel({ title, section }) {
    return [title, section].filter(Boolean).join(', ');
}
/** Its lines of code and those around them, each with its number. */
function numberedLines({ code, line, endLine }) {
    const digits = String(code.firstLine + code.lines.length).length;
    return code.lines.map((text, i) => {
        const number = code.firstLine + i;
        return {
            text: `${String(number).padStart(digits)} | ${text}`.trimEnd(),
            isOwn: number >= line && number <= endLine,
        };
    });
}
function fixSentence({ fix }) {
    return fix && `${fix.description} \`code-broker fix\` shows this edit and asks before it makes it.`;
}
function checkedSentence(checked) {
    return `Checked on a copy: ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_1__/* .listOf */ .c3)(checked)}. The code was not run.`;
}
/** For a new finding: whether a model's was verified and counts, and what its test showed. */
function verificationNote(finding) {
    if (finding.status !== 'new')
        return undefined;
    return [modelNote(finding), (0,_reproduction_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .proofNote */ .f)(finding)].filter(Boolean).join('; ') || undefined;
}
function modelNote({ model, counts }) {
    if (!model)
        return undefined;
    if (model.verification === 'unverified')
        return `unverified: a model found it${counts ? '' : ', and it does not count'}`;
    return counts
        ? 'found by a model and upheld by a separate verification'
        : 'advisory: a model found it, and it does not count';
}


/***/ }),

/***/ 69723:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ leadOf),
/* harmony export */   by: () => (/* binding */ impactParts),
/* harmony export */   cF: () => (/* binding */ isListOfNames),
/* harmony export */   eZ: () => (/* binding */ namesOf)
/* harmony export */ });
/* unused harmony export entryPointFacts */
/* harmony import */ var _support_group_by_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(61958);
/* harmony import */ var _support_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(65484);


/** Tests have long names, and their count says most. */
const MAX_TESTS = 3;
const CHANGE_KINDS = { api: 'API', schema: 'schema', dependency: 'dependency' };
/** The parts that have something to say, each with at most `limit` items. None for a report without an impact. */
function impactParts({ impact, scope }, limit) {
    if (!impact)
        return [];
    const { entryPoints, changes, tests, untested, readFirst, totals, cutShort = [] } = impact;
    const part = (id, lead, all, total) => {
        const items = all.slice(0, id === 'tests' ? Math.min(limit, MAX_TESTS) : limit);
        return total > 0 ? [{ id, lead, items, more: Math.max(total - items.length, 0) }] : [];
    };
    const atLeast = (list) => (cutShort.includes(list) ? 'At least ' : '');
    const reach = part('entry-points', atLeast('entryPoints') + reachLead(impact), entryPoints.map(entryPointItem), totals.entryPoints);
    const unreached = {
        id: 'entry-points',
        lead: `No route, task, command or hook was seen to reach the changed code${cutShort.includes('entryPoints') ? ', but the search stopped at its limit' : ''}`,
        items: [],
        more: 0,
    };
    const places = readFirst.map(({ path, line, note }) => ({
        name: `${path}:${line}`,
        place: { path, line },
        detail: note,
    }));
    return [
        ...(reach.length === 0 && scope.functions.total > 0 ? [unreached] : reach),
        ...part('changes', changesLead(impact), changes.map(changeItem), totals.changes),
        ...part('tests', atLeast('tests') + reaching(totals.tests, (0,_support_words_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(totals.tests, 'test')), tests.map(namedItem), totals.tests),
        ...part('untested', `No test was seen to reach ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(totals.untested, 'changed function')}`, untested.map(namedItem), totals.untested),
        ...part('read-first', 'Read first', places, places.length),
    ];
}
/** Whether a part's items are bare names, which fit on one line. */
function isListOfNames({ id }) {
    return id === 'tests' || id === 'untested';
}
/** The lead with its stop or colon. Above a list, it says when the list is not all of them. */
function leadOf(part) {
    const { lead, items, more } = part;
    if (items.length === 0)
        return `${lead}.`;
    return more > 0 && !isListOfNames(part) ? `${lead} (${items.length} shown):` : `${lead}:`;
}
/** The names of such a part as one phrase, each as `show` gives it. */
function namesOf({ items, more }, show) {
    return (0,_support_words_js__WEBPACK_IMPORTED_MODULE_0__/* .listOf */ .c3)([...items.map(show), ...(more > 0 ? [`${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_0__/* .figure */ .vP)(more)} more`] : [])]);
}
/** What guards an entry point and whether it writes, as short phrases. */
function entryPointFacts({ kind, status, guards, lostGuards = [], writes }) {
    if (status === 'removed')
        return [];
    return [
        lostGuards.length > 0 && `no longer requires ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_0__/* .listOf */ .c3)(lostGuards, 3)}`,
        // Only a route has visitors to keep out.
        guards.length > 0 ? `requires ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_0__/* .listOf */ .c3)(guards, 3)}` : kind === 'route' && 'no guard found',
        writes ? 'writes data' : 'no write found',
    ].filter((fact) => fact !== false);
}
function reaching(count, subject) {
    return `${subject} ${count === 1 ? 'reaches' : 'reach'} the changed code`;
}
function reachLead({ entryPoints, totals }) {
    // The kinds of those that the report left out are unknown.
    if (totals.entryPoints > entryPoints.length)
        return `${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_0__/* .figure */ .vP)(totals.entryPoints)} routes, tasks, commands or hooks reach the changed code`;
    const counted = (all) => (0,_support_words_js__WEBPACK_IMPORTED_MODULE_0__/* .listOf */ .c3)([...(0,_support_group_by_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$)(all, ({ kind }) => kind)].map(([kind, same]) => (0,_support_words_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(same.length, kind)));
    const live = entryPoints.filter(({ status }) => status !== 'removed');
    const removed = entryPoints.filter(({ status }) => status === 'removed');
    return [
        live.length > 0 && reaching(live.length, counted(live)),
        removed.length > 0 && `${counted(removed)} ${removed.length === 1 ? 'is' : 'are'} removed`,
    ]
        .filter(Boolean)
        .join(', and ');
}
function changesLead({ changes, totals }) {
    const names = { api: 'the API', schema: 'the schema', dependency: 'the dependencies' };
    const subject = totals.changes > changes.length
        ? 'the API, the schema or the dependencies'
        : (0,_support_words_js__WEBPACK_IMPORTED_MODULE_0__/* .listOf */ .c3)([...new Set(changes.map(({ kind }) => names[kind]))]);
    return `${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(totals.changes, 'change')} to ${subject}`;
}
function entryPointItem(entry) {
    const { label, path, line, status, lostGuards = [] } = entry;
    return {
        name: label,
        place: status === 'removed' ? undefined : { path, line },
        status,
        detail: entryPointFacts(entry).join('; ') || undefined,
        isWarning: lostGuards.length > 0,
    };
}
function changeItem({ kind, status, name, detail, path, line }) {
    return {
        name,
        place: status === 'removed' ? undefined : { path, line },
        status,
        detail: [CHANGE_KINDS[kind], detail].filter(Boolean).join(', '),
    };
}
function namedItem({ name, path, line }) {
    return { name, place: { path, line } };
}


/***/ }),

/***/ 48113:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ packagesOf)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _support_group_by_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(61958);
/* harmony import */ var _domain_severity_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73339);
/* harmony import */ var _support_sum_of_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(37426);
/* harmony import */ var _selection_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(19484);





function folderOf({ path }) {
    return node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(path);
}
/** File results rolled up by folder, the one with the worst findings first. */
function packagesOf(report) {
    const findings = (0,_support_group_by_js__WEBPACK_IMPORTED_MODULE_3__/* .groupBy */ .$)((0,_selection_js__WEBPACK_IMPORTED_MODULE_2__/* .newFindings */ .FN)(report), folderOf);
    const packages = [...(0,_support_group_by_js__WEBPACK_IMPORTED_MODULE_3__/* .groupBy */ .$)(report.scope.files, folderOf)].map(([name, files]) => {
        const own = findings.get(name) ?? [];
        const lines = (0,_support_sum_of_js__WEBPACK_IMPORTED_MODULE_4__/* .sumOf */ .X)(files, (file) => file.added);
        const counts = _domain_severity_js__WEBPACK_IMPORTED_MODULE_1__/* .SEVERITIES */ .oC.map((severity) => own.filter((finding) => finding.severity === severity).length);
        return { item: { name, files: files.length, lines, findings: own }, counts };
    });
    return packages
        .sort((a, b) => b.counts.map((count, i) => count - (a.counts[i] ?? 0)).find(Boolean) ?? b.item.lines - a.item.lines)
        .map(({ item }) => item);
}


/***/ }),

/***/ 11770:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ recommendationsWorthShowing),
/* harmony export */   X: () => (/* binding */ orderOfWork)
/* harmony export */ });
/* harmony import */ var _support_words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(65484);
/* harmony import */ var _finding_wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(89478);
/* harmony import */ var _selection_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(19484);



/**
 * The recommendations that say more than their findings do. One that quotes its finding only repeats it.
 * But where they gather a whole target's findings, which are too many to read one by one, all are kept as its plan.
 */
function recommendationsWorthShowing({ recommendations, findings, scope }) {
    if (scope.kind === 'target' && recommendations.some((one) => one.findings.length > 1))
        return recommendations;
    const messages = new Map(findings.map(({ fingerprint, message }) => [fingerprint, message.replace(/\.$/, '')]));
    return recommendations.filter(({ action, findings: ids }) => !ids.some((id) => action.includes(`“${messages.get(id)}”`)));
}
/** What to do first and what can wait, in one line. Empty when there is nothing new. */
function orderOfWork(report) {
    const fresh = (0,_selection_js__WEBPACK_IMPORTED_MODULE_1__/* .newFindings */ .FN)(report);
    const places = (findings) => (0,_support_words_js__WEBPACK_IMPORTED_MODULE_2__/* .listOf */ .c3)([...new Set(findings.map((finding) => `\`${(0,_finding_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .placeOf */ .$t)(finding)}\``))], 3);
    const blocking = fresh.filter((finding) => finding.blocking);
    const notable = fresh.filter((finding) => (0,_selection_js__WEBPACK_IMPORTED_MODULE_1__/* .isNotable */ ._r)(finding) && !finding.blocking);
    const minor = fresh.length - blocking.length - notable.length;
    const isScoreLow = report.verdict === 'block' && blocking.length === 0;
    return [
        blocking.length > 0 && `Fix ${places(blocking)} to pass the gate.`,
        notable.length > 0 && `${blocking.length > 0 ? 'Then look' : 'Look'} at ${places(notable)}.`,
        minor > 0 &&
            `The ${minor > 1 ? (0,_support_words_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(minor, 'minor note') : 'minor note'} ${isScoreLow ? 'also took from the score' : 'can wait'}.`,
    ]
        .filter(Boolean)
        .join(' ');
}


/***/ }),

/***/ 24425:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  P: () => (/* binding */ json),
  X: () => (/* binding */ render)
});

// EXTERNAL MODULE: ./build/src/support/group-by.js
var group_by = __webpack_require__(61958);
// EXTERNAL MODULE: ./build/src/support/words.js
var words = __webpack_require__(65484);
// EXTERNAL MODULE: ./build/src/render/coverage-wording.js
var coverage_wording = __webpack_require__(48199);
// EXTERNAL MODULE: ./build/src/render/finding-wording.js
var finding_wording = __webpack_require__(89478);
// EXTERNAL MODULE: ./build/src/render/packages.js
var render_packages = __webpack_require__(48113);
// EXTERNAL MODULE: ./build/src/render/recommendation-wording.js
var recommendation_wording = __webpack_require__(11770);
// EXTERNAL MODULE: ./build/src/render/score-wording.js
var score_wording = __webpack_require__(81841);
// EXTERNAL MODULE: ./build/src/render/selection.js
var selection = __webpack_require__(19484);
// EXTERNAL MODULE: ./node_modules/picocolors/picocolors.js
var picocolors = __webpack_require__(57336);
// EXTERNAL MODULE: ./build/src/render/terminal-text.js
var terminal_text = __webpack_require__(72454);
;// CONCATENATED MODULE: ./build/src/render/terminal.js


/** The colours and the width of a report's text. */
class Terminal {
    colours;
    width;
    constructor({ colour = false, width = 100 }) {
        this.colours = picocolors.createColors(colour);
        this.width = Math.min(Math.max(width, 50), 120);
    }
    /** Nothing, when it has no lines. */
    section(title, lines) {
        return lines.length > 0 ? [this.colours.bold(title), ...lines] : [];
    }
    /** Wraps text under a prefix that hangs to its left. */
    wrap(text, prefix = '', paint = String) {
        return paint(prefix) + (0,terminal_text/* wrapped */.ky)(text, this.width, prefix);
    }
    paint(severity) {
        const { red, yellow, blue } = this.colours;
        return { critical: red, high: red, medium: yellow, low: blue, info: blue }[severity];
    }
}

// EXTERNAL MODULE: ./build/src/render/finding-commands.js
var finding_commands = __webpack_require__(93478);
// EXTERNAL MODULE: ./build/src/render/reproduction-wording.js
var reproduction_wording = __webpack_require__(25227);
;// CONCATENATED MODULE: ./build/src/render/text-finding.js




const LABEL_WIDTH = 13;
/** One finding in full; a blocking one also says how to reproduce and suppress it. */
function detailedFinding(report, finding, terminal) {
    const { bold, dim, cyan } = terminal.colours;
    const field = (name, text) => text ? [terminal.wrap(text, label(name), dim)] : [];
    // Commands and addresses are never wrapped, so that they can be copied.
    const verbatim = (name, text) => text ? [dim(label(name)) + (0,terminal_text/* terminalLine */.tL)(text)] : [];
    const { citation, trace = [], severity } = finding;
    const suppress = (0,finding_commands/* suppressionAdvice */._q)(report, finding);
    const rules = (0,finding_wording/* rulesOf */.fD)(finding).join(', ');
    return [
        `${bold(terminal.paint(severity)(severity.toUpperCase()))} ${cyan((0,terminal_text/* terminalLine */.tL)((0,finding_wording/* placeOf */.$t)(finding)))} ${dim((0,terminal_text/* terminalLine */.tL)(rules))}`,
        bold(terminal.wrap(finding.message, '  ')),
        ...text_finding_frame(finding, terminal),
        ...field('Fix', finding.advice),
        ...field('Checked', (0,finding_wording/* fixSentence */.x0)(finding)),
        ...field('Why', finding.why),
        ...trace.flatMap((step, i) => field(i === 0 ? 'How' : '', `${i + 1}. ${step.note} (${(0,finding_wording/* placeOf */.$t)(step)})`)),
        ...field('Standing', (0,finding_wording/* verificationNote */.eN)(finding)),
        ...verbatim('Source', citation?.url ?? citation?.title),
        ...(finding.blocking
            ? [
                ...verbatim('Reproduce', (0,finding_commands/* reproduceCommand */.nB)(report, finding)),
                ...verbatim('Suppress', suppress?.text),
                ...field('', suppress && `Add that ${suppress.where}.`),
            ]
            : []),
        ...reproductionOf(finding, terminal),
    ];
}
/** One finding on one line. */
function briefFinding(finding, { colours: { cyan, dim } }) {
    return `  ${cyan((0,terminal_text/* terminalLine */.tL)((0,finding_wording/* placeOf */.$t)(finding)))} ${(0,terminal_text/* terminalLine */.tL)(finding.message)} ${dim((0,terminal_text/* terminalLine */.tL)(finding.rule))}`;
}
function text_finding_frame(finding, terminal) {
    const marker = terminal.paint(finding.severity)('>');
    return (0,finding_wording/* numberedLines */.UF)(finding).map(({ text, isOwn }) => isOwn ? `  ${marker} ${(0,terminal_text/* terminalLine */.tL)(text)}` : `    ${terminal.colours.dim((0,terminal_text/* terminalLine */.tL)(text))}`);
}
function reproductionOf(finding, terminal) {
    const { reproduction } = finding;
    const wording = (0,reproduction_wording/* reproductionWording */.T)(finding);
    if (!reproduction || !wording)
        return [];
    const { dim } = terminal.colours;
    // Not indented, so that the test can be copied into a file as it stands.
    const block = (name, text) => text ? [dim(`--- ${name} ---`), (0,terminal_text/* terminalText */.eR)(text.replaceAll('\r\n', '\n').trimEnd())] : [];
    return [
        terminal.wrap(`${wording.title}. ${wording.explanation}`, label('Test'), dim),
        ...block('how it failed', reproduction.failure),
        ...block('the test', reproduction.test),
        dim('--- end ---'),
    ];
}
function label(name) {
    return `  ${name}`.padEnd(LABEL_WIDTH);
}

// EXTERNAL MODULE: ./build/src/render/impact-wording.js
var impact_wording = __webpack_require__(69723);
;// CONCATENATED MODULE: ./build/src/render/text-impact.js


const MAX_ITEMS = 5;
function impactLines(report, terminal) {
    const lines = (0,impact_wording/* impactParts */.by)(report, MAX_ITEMS).flatMap((part) => {
        if ((0,impact_wording/* isListOfNames */.cF)(part))
            return terminal.wrap(`${(0,impact_wording/* leadOf */.M)(part)} ${(0,impact_wording/* namesOf */.eZ)(part, ({ name }) => `\`${name}\``)}`, '  ');
        return [
            terminal.wrap((0,impact_wording/* leadOf */.M)(part), '  '),
            ...part.items.map((item) => terminal.wrap(itemText(item), item.isWarning ? '    ! ' : '    - ', item.isWarning ? terminal.colours.yellow : String)),
        ];
    });
    return terminal.section('Impact', lines);
}
function itemText({ name, place, status, detail }) {
    const where = place && (0,finding_wording/* placeOf */.$t)(place);
    const notes = [status, where !== name && where].filter(Boolean).join(', ');
    return `${name}${notes && ` (${notes})`}${detail ? `: ${detail}` : ''}`;
}

// EXTERNAL MODULE: ./build/src/render/verdict-wording.js
var verdict_wording = __webpack_require__(49618);
// EXTERNAL MODULE: ./build/src/render/wording.js
var wording = __webpack_require__(40290);
;// CONCATENATED MODULE: ./build/src/render/text.js














const MAX_OPENING = 10;
const MAX_DETAILED = 50;
const MAX_MINOR = 20;
const MAX_PACKAGES = 10;
/** The report for a terminal or a job log. */
function renderText(report, options = {}) {
    const terminal = new Terminal(options);
    const { bold, dim, red, yellow, green } = terminal.colours;
    const { title, next } = (0,verdict_wording/* headline */.Pl)(report);
    const tone = { block: red, incomplete: yellow, comment: yellow, approve: green }[(0,verdict_wording/* toneOf */.YV)(report)];
    const fresh = (0,selection/* newFindings */.FN)(report);
    const blocking = (0,selection/* blockingFindings */.Ur)(report);
    const notable = [...blocking, ...fresh.filter((finding) => (0,selection/* isNotable */._r)(finding) && !finding.blocking)];
    const eventful = fresh.length > 0 || report.verdict !== 'approve';
    const list = (heading, lines) => terminal.section(heading, lines.map((line) => terminal.wrap(line, '  - ')));
    const blocks = [
        [
            bold(tone(terminal.wrap(title))),
            // A single one follows in full at once.
            ...(blocking.length > 1 ? blocking.slice(0, MAX_OPENING).map((finding) => briefFinding(finding, terminal)) : []),
            ...(blocking.length > MAX_OPENING ? [`  and ${(0,words/* figure */.vP)(blocking.length - MAX_OPENING)} more`] : []),
            ...(eventful ? [terminal.wrap(next)] : []),
        ],
        ...notable.slice(0, MAX_DETAILED).map((finding) => detailedFinding(report, finding, terminal)),
        leftOut(notable.length - MAX_DETAILED, terminal),
        report.notices.map((notice) => terminal.wrap(notice, 'Note: ', yellow)),
        [terminal.wrap(report.description.text), terminal.wrap((0,wording/* figures */.u5)(report))],
        impactLines(report, terminal),
        minorNotes(fresh.filter((finding) => !(0,selection/* isNotable */._r)(finding)), terminal),
        list('Suppressed by this change', (0,selection/* addedSuppressions */.d4)(report).map(suppressed)),
        list('Dismissed', (0,selection/* dismissedByPeople */.yu)(report).map(dismissed)),
        list('Packages with the most to look at', text_packages(report)),
        scores(report, terminal),
        terminal.section('Recommendations', (notable.length > 0 || report.verdict === 'block' ? (0,recommendation_wording/* recommendationsWorthShowing */.G)(report) : []).map(({ action }, i) => terminal.wrap(action, `${String(i + 1).padStart(3)}. `))),
        list('Specialists', (0,wording/* specialistLines */.lB)(report)),
        notChecked(report, terminal),
        ...(report.prompts ?? []).map(({ assessor, system, user }, i) => [
            bold(`Request ${i + 1}, not sent: ${(0,terminal_text/* terminalLine */.tL)(assessor)}`),
            ...[dim('--- instructions ---'), (0,terminal_text/* terminalText */.eR)(system), dim('--- material ---'), (0,terminal_text/* terminalText */.eR)(user)],
        ]),
        [
            bold(tone(terminal.wrap([(0,verdict_wording/* conclusion */.q$)(report), (0,coverage_wording/* logicCaveat */.nH)(report)].filter(Boolean).join(' ')))),
            dim(terminal.wrap((0,wording/* provenance */.aH)(report))),
            dim(terminal.wrap(wording/* FOOTER */.sE)),
        ],
    ];
    return `${blocks
        .filter((lines) => lines.length > 0)
        .map((lines) => lines.join('\n'))
        .join('\n\n')}\n`;
}
/** The start of a long list would be all about the first few files, so that is summed up by rule. */
function minorNotes(findings, terminal) {
    const brief = (finding) => briefFinding(finding, terminal);
    if (findings.length <= MAX_MINOR)
        return terminal.section('Minor notes', findings.map(brief));
    const byRule = [...(0,group_by/* groupBy */.$)(findings, ({ rule }) => rule).values()].sort((a, b) => b.length - a.length);
    const shown = byRule.slice(0, MAX_MINOR);
    return terminal.section('Minor notes: how many of each rule, and the first', [
        ...shown.map((same) => (0,words/* figure */.vP)(same.length).padStart(6) + brief(same[0])),
        ...leftOut(findings.length - shown.length, terminal),
    ]);
}
function suppressed(finding) {
    return `${(0,finding_wording/* placeOf */.$t)(finding)} \`${finding.suppression?.comment}\` hides a ${finding.severity} finding: ${finding.message}`;
}
function dismissed(finding) {
    return `${(0,finding_wording/* placeOf */.$t)(finding)}, ${finding.severity}: ${finding.message}\n${finding.dismissal}`;
}
function text_packages(report) {
    const troubled = report.scope.kind === 'target' ? (0,render_packages/* packagesOf */.D)(report).filter(({ findings }) => findings.length > 0) : [];
    const lines = troubled.map(({ name, files, findings }) => `${name} (${(0,words/* plural */.LS)(files, 'file')}): ${(0,wording/* tally */.N4)(findings)}`);
    return troubled.length > 1 ? lines.slice(0, MAX_PACKAGES) : [];
}
function scores(report, terminal) {
    const all = (0,score_wording/* standings */.E)(report);
    const rows = all.flatMap(({ name, score, reason, lookedFor, notLookedFor }) => {
        const prefix = `  ${(0,words/* capitalised */.Iu)(name).padEnd(17)}`;
        const coverage = [lookedFor, notLookedFor].filter(Boolean).join(' ');
        if (score === undefined)
            return terminal.wrap(`${reason}. ${coverage}`, prefix);
        return [
            terminal.wrap(reason, `${prefix}${score.toFixed(1)}  `),
            ...(coverage ? [terminal.wrap(coverage, ' '.repeat(prefix.length))] : []),
        ];
    });
    return terminal.section(all.some(({ score }) => score !== undefined) ? (0,score_wording/* scoresCaption */.A)(report) : 'What was looked for', rows);
}
function notChecked(report, terminal) {
    const off = (0,coverage_wording/* rulesOffSentence */.mG)(report);
    return terminal.section('Not checked', [
        ...(0,wording/* gapLines */.kE)(report, 5, 3).map(({ kind, text }) => kind === 'skipped' ? terminal.wrap(text, '  - ') : terminal.wrap(text, '  ! ', terminal.colours.yellow)),
        ...(off ? [terminal.wrap(off, '  - ')] : []),
    ]);
}
function leftOut(count, { colours }) {
    return count > 0 ? [colours.dim(`  ${(0,words/* plural */.LS)(count, 'more finding')} not shown; --format json has them all.`)] : [];
}

;// CONCATENATED MODULE: ./build/src/render/render.js

/** The larger renderers load only when they are asked for, which keeps the start of every other run short. */
const RENDERERS = {
    text: renderText,
    json,
    markdown: async (report, options) => (await __webpack_require__.e(/* import() */ 3580).then(__webpack_require__.bind(__webpack_require__, 83580))).renderMarkdown(report, options),
    html: async (report) => (await Promise.all(/* import() */[__webpack_require__.e(1318), __webpack_require__.e(7865), __webpack_require__.e(4245)]).then(__webpack_require__.bind(__webpack_require__, 74245))).renderHtml(report),
    sarif: async (report) => json((await __webpack_require__.e(/* import() */ 5127).then(__webpack_require__.bind(__webpack_require__, 65127))).sarifLog(report)),
    gitlab: async (report) => json((await __webpack_require__.e(/* import() */ 3911).then(__webpack_require__.bind(__webpack_require__, 93911))).codeQualityReport(report)),
};
async function render(report, format, options = {}) {
    return RENDERERS[format](report, options);
}
function json(value) {
    // The escape reads back as the same text, and keeps the Actions runner from seeing a command in a job log.
    return `${JSON.stringify(value, null, 2).replaceAll('##[', '##\\u005b')}\n`;
}


/***/ }),

/***/ 25227:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ reproductionWording),
/* harmony export */   f: () => (/* binding */ proofNote)
/* harmony export */ });
const TITLES = {
    proven: 'Proven by a test',
    disproved: 'Disproved by its test, for a person to judge',
    inconclusive: 'Its test was inconclusive',
};
function reproductionWording({ reproduction, severity }) {
    if (!reproduction)
        return undefined;
    const { outcome, reason, raisedFrom } = reproduction;
    if (!outcome)
        return { title: 'A test that should show it (not run)', explanation: howToRun(reproduction) };
    const effect = {
        proven: raisedFrom && raisedFrom !== severity ? `The proof raised it from ${raisedFrom} to ${severity}.` : '',
        disproved: 'Either the finding or the test is wrong. A test never lifts a block, so the finding stands.',
        inconclusive: 'The finding stands as it was.',
    }[outcome];
    return {
        title: TITLES[outcome],
        explanation: [reason ?? (outcome === 'proven' && 'It passes before the change and fails after it.'), effect]
            .filter(Boolean)
            .join(' '),
    };
}
/** A few words for a list of findings, once the test has run. */
function proofNote({ reproduction, severity }) {
    if (!reproduction?.outcome)
        return undefined;
    const { outcome, raisedFrom } = reproduction;
    const raised = raisedFrom && raisedFrom !== severity ? `, and raised from ${raisedFrom}` : '';
    return {
        proven: `proven by a test${raised}`,
        disproved: 'disproved by its test, for a person to judge',
        inconclusive: 'its test was inconclusive',
    }[outcome];
}
function howToRun({ folder }) {
    const where = folder ? `in \`${folder}\`` : 'with your tests';
    return `It should pass before the change and fail after it. Read it before you run it: save it ${where} for pytest, or run \`code-broker prove\` on the JSON report.`;
}


/***/ }),

/***/ 81841:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ scoresCaption),
/* harmony export */   E: () => (/* binding */ standings)
/* harmony export */ });
/* harmony import */ var _domain_severity_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73339);
/* harmony import */ var _gate_status_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(943);
/* harmony import */ var _support_words_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(65484);
/* harmony import */ var _coverage_wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48199);
/* harmony import */ var _selection_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(19484);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(40290);






/** The four dimensions, and then `overall` if any of them has a score. None when there was no Python to review. */
function standings(report) {
    const parts = _domain_severity_js__WEBPACK_IMPORTED_MODULE_0__/* .DIMENSIONS */ .Yf.map((name) => {
        const score = report.scores[name] < 10 ? report.scores[name] : undefined;
        const coverage = (0,_coverage_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .coverageOf */ ._5)(report, name);
        return { name, score, reason: scoreReason(report, name), ...coverage };
    });
    if (parts.every(({ score }) => score === undefined))
        return report.scope.files.length > 0 ? parts : [];
    return [...parts, { name: 'overall', score: report.scores.overall, reason: scoreReason(report, 'overall') }];
}
function scoreReason(report, name) {
    if (name === 'overall')
        return overallReason(report.scores);
    const own = report.deductions.filter(({ dimension }) => dimension === name);
    const cause = ({ count, severity }) => `${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_4__/* .figure */ .vP)(count)} ${severity}`;
    const slight = own.filter(({ points }) => points === 0).map(cause);
    const reasons = [
        ...own.filter(({ points }) => points > 0).map((taken) => `−${taken.points.toFixed(1)} for ${cause(taken)}`),
        ...(slight.length > 0 ? [`under 0.1 for ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_4__/* .listOf */ .c3)(slight)}`] : []),
    ];
    return reasons.join(', ') || withoutDeductions(report, name);
}
function overallReason(scores) {
    const cap = ['correctness', 'security'].find((part) => Math.abs(scores[part] + 1 - scores.overall) < 0.01);
    return cap && scores.overall < 10
        ? `At most one point above ${cap}, so that the other scores cannot hide a fault there`
        : 'The mean of the four, in which correctness and security weigh most';
}
function withoutDeductions(report, name) {
    const fresh = (0,_selection_js__WEBPACK_IMPORTED_MODULE_2__/* .newFindings */ .FN)(report).filter(({ dimension }) => dimension === name);
    if (fresh.length > 0)
        return `${(0,_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .tally */ .N4)(fresh)}${fresh.some(({ counts }) => counts) ? '' : ', not counted'}`;
    if (report.scope.files.length === 0)
        return 'No Python to review';
    if (!(0,_coverage_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .coverageOf */ ._5)(report, name).lookedFor)
        return 'Not checked';
    return (0,_selection_js__WEBPACK_IMPORTED_MODULE_2__/* .comparesWithEarlier */ .d$)(report) ? 'No new findings' : 'No findings';
}
function scoresCaption({ scope, notChecked }) {
    const what = scope.kind === 'change' ? 'this change' : scope.baseline ? 'what is new since the baseline' : 'the whole target';
    return `Scores for ${what}${notChecked.some(_gate_status_js__WEBPACK_IMPORTED_MODULE_5__/* .isMissed */ .O) ? ', as far as it was checked' : ''}`;
}


/***/ }),

/***/ 19484:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FN: () => (/* binding */ newFindings),
/* harmony export */   Ur: () => (/* binding */ blockingFindings),
/* harmony export */   _r: () => (/* binding */ isNotable),
/* harmony export */   d$: () => (/* binding */ comparesWithEarlier),
/* harmony export */   d4: () => (/* binding */ addedSuppressions),
/* harmony export */   yu: () => (/* binding */ dismissedByPeople)
/* harmony export */ });
/* harmony import */ var _gate_severity_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(20746);

// Which findings a report shows, and how prominently.
function newFindings({ findings }) {
    return findings.filter(({ status, severity }) => status === 'new' && severity !== 'info');
}
function addedSuppressions({ findings }) {
    return findings.filter((finding) => finding.suppression?.added);
}
/** Those that a person dismissed from a thread. Checkers use other words, and a verifier, which chooses its own, only refutes. */
function dismissedByPeople({ findings }) {
    return findings.filter(({ status, dismissal, model }) => status === 'dismissed' && model?.verification !== 'refuted' && dismissal?.startsWith('Dismissed by '));
}
function blockingFindings({ findings }) {
    return findings.filter(({ blocking }) => blocking);
}
function comparesWithEarlier({ scope }) {
    return scope.kind === 'change' || scope.baseline;
}
/** Whether a new finding is shown in full, and not as a minor note. */
function isNotable({ blocking, severity }) {
    return blocking || (0,_gate_severity_js__WEBPACK_IMPORTED_MODULE_0__/* .atLeast */ .jZ)(severity, 'medium');
}


/***/ }),

/***/ 49618:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Pl: () => (/* binding */ headline),
/* harmony export */   YV: () => (/* binding */ toneOf),
/* harmony export */   q$: () => (/* binding */ conclusion)
/* harmony export */ });
/* harmony import */ var _gate_status_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(943);
/* harmony import */ var _gate_severity_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(20746);
/* harmony import */ var _gate_thresholds_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(19513);
/* harmony import */ var _support_words_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(65484);
/* harmony import */ var _finding_commands_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(93478);
/* harmony import */ var _selection_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(19484);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(40290);







// The first and the last words of a report.
function counted(findings) {
    return `${(0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .tally */ .N4)(findings)} ${findings.length === 1 ? 'finding' : 'findings'}`;
}
/** The verdict with its cause, and what to do about it. */
function headline(report) {
    const fresh = (0,_selection_js__WEBPACK_IMPORTED_MODULE_1__/* .newFindings */ .FN)(report);
    if (report.override) {
        const { by, label, commit } = report.override;
        const { title } = headline({ ...report, override: undefined });
        return {
            title: `Overridden by ${by}`,
            next: `The label \`${label}\` passes commit \`${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_3__/* .shortCommit */ .Ax)(commit)}\` alone; a new commit is gated again. Without it the result is: ${title}.`,
        };
    }
    switch (report.verdict) {
        case 'block': {
            const blocking = (0,_selection_js__WEBPACK_IMPORTED_MODULE_1__/* .blockingFindings */ .Ur)(report);
            const low = (0,_gate_thresholds_js__WEBPACK_IMPORTED_MODULE_4__/* .shortfalls */ .Tn)(report.scores, report.gate).map(({ name, score, minimum }) => `the ${name} score, ${score.toFixed(1)}, is below ${minimum}`);
            const [them, each] = blocking.length === 1 ? ['it', 'it'] : ['them', 'one'];
            const way = blocking.some((finding) => (0,_finding_commands_js__WEBPACK_IMPORTED_MODULE_5__/* .suppressionAdvice */ ._q)(report, finding))
                ? 'suppress it as shown'
                : 'ask a maintainer: here, a comment that the change adds does not lift a block';
            return {
                title: `Blocked: ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_3__/* .listOf */ .c3)([...(blocking.length > 0 ? [counted(blocking)] : []), ...low])}`,
                next: blocking.length > 0
                    ? `Fix ${them} and run the review again. If ${each} is wrong, ${way}.`
                    : 'Fix the findings that took the most points, and run the review again.',
            };
        }
        case 'incomplete': {
            const [failing] = (0,_gate_thresholds_js__WEBPACK_IMPORTED_MODULE_4__/* .failingGaps */ .so)(report);
            const gap = failing ?? report.notChecked.find(_gate_status_js__WEBPACK_IMPORTED_MODULE_6__/* .isMissed */ .O);
            const outcome = failing
                ? 'This is not a pass.'
                : 'The job does not fail for this, and nothing that was checked blocks.';
            return { title: 'Incomplete: a check did not run', next: `${gap ? (0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .gapSentence */ .O$)(gap) : ''} ${outcome}` };
        }
        case 'comment': {
            const notable = fresh.filter(({ severity }) => (0,_gate_severity_js__WEBPACK_IMPORTED_MODULE_0__/* .atLeast */ .jZ)(severity, 'medium'));
            const what = notable.length > 0 ? counted(notable) : 'a new suppression';
            return { title: `Passed, with ${what} to look at`, next: 'Nothing blocks. Read what follows before you merge.' };
        }
        case 'approve': {
            const left = report.notChecked.filter(({ checker, path }) => checker === 'all' && path?.endsWith('.py')).length;
            const leftOut = left > 0 ? `; ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_3__/* .plural */ .LS)(left, 'Python file')} left out` : '';
            if (fresh.length > 0)
                return {
                    title: `Approved, with ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_3__/* .plural */ .LS)(fresh.length, 'minor note')}${leftOut}`,
                    next: 'Nothing needs to change.',
                };
            const nothing = left > 0 ? 'nothing reviewed' : 'no Python to review';
            const found = report.scope.files.length + report.scope.deleted.length === 0
                ? nothing
                : `no ${(0,_selection_js__WEBPACK_IMPORTED_MODULE_1__/* .comparesWithEarlier */ .d$)(report) ? 'new ' : ''}findings`;
            return { title: `Approved: ${found}${leftOut}`, next: 'There is nothing to do.' };
        }
    }
}
/** The result, and the thresholds that gave it. */
function conclusion({ verdict, gate, override }) {
    const outcome = { block: 'Blocked', incomplete: 'Incomplete', comment: 'Passed', approve: 'Approved' }[verdict];
    const minimums = typeof gate.minScore === 'number' ? { overall: gate.minScore } : (gate.minScore ?? {});
    const thresholds = [
        ...(gate.failOn === 'never'
            ? []
            : [`new ${gate.failOn} findings${gate.failOn === 'critical' ? '' : ' and worse'}`]),
        ...Object.entries(minimums).map(([name, minimum]) => `${name === 'overall' ? 'an' : 'a'} ${name} score below ${minimum}`),
    ];
    const rule = thresholds.length > 0 ? `The gate blocks on ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_3__/* .listOf */ .c3)(thresholds)}` : 'No severity blocks here';
    const exception = gate.paths?.some(({ failOn }) => failOn) ? ', except where `paths` says otherwise' : '';
    return `${outcome}${override ? ' but overridden' : ''}. ${rule}${exception}.`;
}
/** A result that a label overrides is neither a block nor a pass, and is shown as a warning. */
function toneOf({ verdict, override }) {
    return override ? 'incomplete' : verdict;
}


/***/ }),

/***/ 40290:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N4: () => (/* binding */ tally),
/* harmony export */   NC: () => (/* binding */ timingLine),
/* harmony export */   O$: () => (/* binding */ gapSentence),
/* harmony export */   aH: () => (/* binding */ provenance),
/* harmony export */   kE: () => (/* binding */ gapLines),
/* harmony export */   lB: () => (/* binding */ specialistLines),
/* harmony export */   sE: () => (/* binding */ FOOTER),
/* harmony export */   u5: () => (/* binding */ figures)
/* harmony export */ });
/* harmony import */ var _support_group_by_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(61958);
/* harmony import */ var _domain_severity_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73339);
/* harmony import */ var _support_sum_of_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(37426);
/* harmony import */ var _support_words_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(65484);
/* harmony import */ var _selection_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(19484);





// What every format says of a review as a whole. All wording is plain text, with names in backticks.
const FOOTER = "This is a first pass before a person's review, not a substitute for it.";
/** `2 critical and 1 low`. */
function tally(findings) {
    const bySeverity = (0,_support_group_by_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$)(findings, ({ severity }) => severity);
    const counts = _domain_severity_js__WEBPACK_IMPORTED_MODULE_0__/* .SEVERITIES */ .oC.map((name) => [name, bySeverity.get(name)?.length]);
    return (0,_support_words_js__WEBPACK_IMPORTED_MODULE_3__/* .listOf */ .c3)(counts.flatMap(([name, count]) => (count ? `${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_3__/* .figure */ .vP)(count)} ${name}` : [])));
}
function gapSentence({ path, reason }) {
    return path ? `\`${path}\`: ${reason}` : reason;
}
/** What was reviewed and what was found, in figures. */
function figures(report) {
    const { kind, base, baseline, files, deleted, functions } = report.scope;
    const sum = (key) => (0,_support_sum_of_js__WEBPACK_IMPORTED_MODULE_4__/* .sumOf */ .X)(files, (file) => file[key]);
    const having = (status) => tally(report.findings.filter((finding) => finding.status === status && finding.severity !== 'info'));
    const fresh = (0,_selection_js__WEBPACK_IMPORTED_MODULE_1__/* .newFindings */ .FN)(report);
    const python = (0,_support_words_js__WEBPACK_IMPORTED_MODULE_3__/* .plural */ .LS)(files.length, 'Python file');
    const since = base ? ` since \`${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_3__/* .shortCommit */ .Ax)(base)}\`` : '';
    const lines = files.length > 0 ? `, +${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_3__/* .figure */ .vP)(sum('added'))} −${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_3__/* .figure */ .vP)(sum('removed'))}` : '';
    const scope = kind === 'change'
        ? `Reviewed the change${since}: ${python}${lines}${deleted.length > 0 ? `, and ${deleted.length} deleted` : ''}.`
        : `Reviewed the whole target${baseline ? ' against a baseline' : ''}: ${python}, ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_3__/* .plural */ .LS)(sum('added'), 'line')}.`;
    const which = kind === 'change' ? 'changed function' : 'function';
    return [
        report.scope.shard &&
            `This is shard ${report.scope.shard.index} of ${report.scope.shard.count}; merging them all gives the verdict.`,
        scope,
        fresh.length > 0 && `${(0,_selection_js__WEBPACK_IMPORTED_MODULE_1__/* .comparesWithEarlier */ .d$)(report) ? 'New' : 'Found'}: ${tally(fresh)}.`,
        having('fixed') && `Fixed: ${having('fixed')}.`,
        having('existing') && `Already there, and not counted: ${having('existing')}.`,
        functions.unknownContext > 0 &&
            `Rules about when code runs could not judge ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_3__/* .figure */ .vP)(functions.unknownContext)} of ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_3__/* .plural */ .LS)(functions.total, which)}, whose execution context (such as a request or a task) is unknown.`,
    ]
        .filter(Boolean)
        .join(' ');
}
/** Gaps with the same cause as one line each, the ones that matter first. Files that are out of scope can be named more sparingly. */
function gapLines({ notChecked }, pathsShown, skippedShown = pathsShown) {
    const order = ['failed', 'interrupted', 'skipped'];
    return [...(0,_support_group_by_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$)(notChecked, ({ kind, reason }) => kind + reason).values()]
        .sort((a, b) => order.indexOf(a[0].kind) - order.indexOf(b[0].kind))
        .map((gaps) => {
        const checkers = [...new Set(gaps.map(({ checker }) => checker))].filter((name) => !['all', 'model'].includes(name));
        const paths = [...new Set(gaps.flatMap(({ path }) => (path ? `\`${path}\`` : [])))];
        const subject = [
            (0,_support_words_js__WEBPACK_IMPORTED_MODULE_3__/* .listOf */ .c3)(checkers.map((name) => (name === 'ty' ? name : (0,_support_words_js__WEBPACK_IMPORTED_MODULE_3__/* .capitalised */ .Iu)(name)))),
            someFiles(paths, gaps[0].kind === 'skipped' ? skippedShown : pathsShown),
        ]
            .filter(Boolean)
            .join(' on ');
        return { kind: gaps[0].kind, text: subject ? `${subject}: ${gaps[0].reason}` : gaps[0].reason };
    });
}
function someFiles(paths, shown) {
    return paths.length > shown
        ? `${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_3__/* .plural */ .LS)(paths.length, 'file')}, among them ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_3__/* .listOf */ .c3)(paths.slice(0, shown))}`
        : (0,_support_words_js__WEBPACK_IMPORTED_MODULE_3__/* .listOf */ .c3)(paths);
}
/** What did the checking. */
function provenance({ versions, model }) {
    const tools = [`Code Broker ${versions['code-broker']}`];
    if (versions.pylint)
        tools.push(`Pylint ${versions.pylint} and Bandit ${versions.bandit} on Python ${versions.python}`);
    if (versions.ty)
        tools.push(`ty ${versions.ty}`);
    if (!model?.versions.length)
        return `${tools.join(', ')}. No model ran.`;
    const cost = [(0,_support_words_js__WEBPACK_IMPORTED_MODULE_3__/* .plural */ .LS)(model.requests, 'request'), (0,_support_words_js__WEBPACK_IMPORTED_MODULE_3__/* .plural */ .LS)(model.tokens.input + model.tokens.output, 'token')];
    if (model.cached > 0)
        cost.push((0,_support_words_js__WEBPACK_IMPORTED_MODULE_3__/* .plural */ .LS)(model.cached, 'cached reply', 'cached replies'));
    if (model.dropped > 0)
        cost.push(`${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_3__/* .plural */ .LS)(model.dropped, 'finding')} dropped for quoting code that is not there`);
    return `${tools.join(', ')}, and ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_3__/* .listOf */ .c3)(model.versions)} (${cost.join(', ')}).`;
}
function specialistLines({ model }) {
    return (model?.seats.map(({ specialist, files, reason }) => `${specialist}, on ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_3__/* .plural */ .LS)(files, 'file')}: ${reason}`) ?? []);
}
function timingLine({ timings = {} }) {
    return `Seconds: ${Object.entries(timings)
        .map(([stage, ms]) => `${stage} ${(ms / 1000).toFixed(2)}`)
        .join(', ')}.`;
}


/***/ }),

/***/ 4894:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ commentMarkers)
/* harmony export */ });
/** The languages whose comments do not start with `#`, by suffix. */
const MARKERS = [
    [/\.([cm]?[jt]s|[jt]sx|go|rs|java|kts?|scala|groovy|gradle|swift|dart|cs|[ch](pp)?|cc|proto|scss|less)$/i, '//'],
    [/\.css$/i, '/*', '*/'],
    [/\.(sql|lua)$/i, '--'],
];
/** Undefined for a file whose comments start with `#`, or are not known. */
function commentMarkers(path) {
    const [, open, close] = MARKERS.find(([pattern]) => pattern.test(path)) ?? [];
    return open ? { open, close } : undefined;
}


/***/ }),

/***/ 92853:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   o: () => (/* binding */ digestOf)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);

/** The SHA-256 of a value as JSON. */
function digestOf(value) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(JSON.stringify(value)).digest('hex');
}


/***/ }),

/***/ 87081:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ distinct)
/* harmony export */ });
/* harmony import */ var _group_by_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(61958);

/** The first item for each key. By default, items that are equal as JSON are the same. */
function distinct(items, keyOf = JSON.stringify) {
    return [...(0,_group_by_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$)(items, keyOf).values()].map(([first]) => first);
}


/***/ }),

/***/ 61958:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ groupBy)
/* harmony export */ });
/* harmony import */ var _multimap_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(74032);

/** `Map.groupBy`, which Node 20 lacks. */
function groupBy(items, keyOf) {
    const groups = new Map();
    for (const item of items)
        (0,_multimap_js__WEBPACK_IMPORTED_MODULE_0__/* .append */ .B)(groups, keyOf(item), item);
    return groups;
}


/***/ }),

/***/ 74032:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ append)
/* harmony export */ });
function append(map, key, item) {
    const items = map.get(key);
    if (items)
        items.push(item);
    else
        map.set(key, [item]);
}


/***/ }),

/***/ 37426:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ sumOf)
/* harmony export */ });
function sumOf(items, amountOf) {
    return items.reduce((sum, item) => sum + amountOf(item), 0);
}


/***/ }),

/***/ 56662:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   v: () => (/* binding */ writeAtomically),
/* harmony export */   y: () => (/* binding */ UNFINISHED)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);



/** What a process that was killed in the middle of a write leaves behind. */
const UNFINISHED = /^\.code-broker-[\da-f-]+\.tmp$/;
/** Readers see the old file or the whole new one. It takes its mode and owner from `like`, or is created with `mode`. */
function writeAtomically(file, content, like, mode = 0o600) {
    const draft = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(file), `.code-broker-${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)()}.tmp`);
    try {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.writeFileSync)(draft, content, { flag: 'wx', mode, flush: true });
        if (like) {
            (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.chownSync)(draft, like.uid, like.gid);
            (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.chmodSync)(draft, like.mode);
        }
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.renameSync)(draft, file);
    }
    finally {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.rmSync)(draft, { force: true });
    }
}


/***/ })

};
