export const id = 2328;
export const ids = [2328,414,3632];
export const modules = {

/***/ 2328:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   addMergeCommand: () => (/* binding */ addMergeCommand)
/* harmony export */ });
/* harmony import */ var _config_flags_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(25895);
/* harmony import */ var _pipeline_merge_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51251);
/* harmony import */ var _print_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(18875);
/* harmony import */ var _review_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(20414);




function addMergeCommand(program) {
    const command = program
        .command('merge')
        .description("Join the shards' JSON reports, and gate once.")
        .argument('<reports...>', 'reports, or folders that hold them');
    const read = (0,_review_js__WEBPACK_IMPORTED_MODULE_3__.addFlags)(command, _config_flags_js__WEBPACK_IMPORTED_MODULE_0__/* .FLAGS */ .W.filter(({ name }) => ['format', 'output', ..._pipeline_merge_js__WEBPACK_IMPORTED_MODULE_1__.THRESHOLDS].includes(name)));
    command.action(async (paths) => {
        const options = read();
        await (0,_print_js__WEBPACK_IMPORTED_MODULE_2__/* .printReport */ .Y_)(await (0,_pipeline_merge_js__WEBPACK_IMPORTED_MODULE_1__.runMerge)(paths, options), options);
    });
}


/***/ }),

/***/ 18875:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   PG: () => (/* binding */ hasColour),
/* harmony export */   R8: () => (/* binding */ warn),
/* harmony export */   Y_: () => (/* binding */ printReport)
/* harmony export */ });
/* harmony import */ var _gate_thresholds_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(19513);
/* harmony import */ var _render_render_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(24425);
/* harmony import */ var _render_terminal_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(72454);
/* harmony import */ var _render_verdict_wording_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(49618);
/* harmony import */ var _render_wording_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(40290);





function hasColour() {
    const { stdout, env } = process;
    return env.FORCE_COLOR ? env.FORCE_COLOR !== '0' : Boolean(stdout.isTTY) && stdout.hasColors();
}
/** Puts the report, and nothing else, on stdout unless it went to a file, and sets the exit code. */
async function printReport(report, { format = 'text', output, verbose }) {
    const { stdout, stderr } = process;
    if (output)
        stderr.write(`${(0,_render_terminal_text_js__WEBPACK_IMPORTED_MODULE_1__/* .terminalLine */ .tL)(`${(0,_render_verdict_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .headline */ .Pl)(report).title}. The report is in ${output}.`)}\n`);
    else
        stdout.write(await (0,_render_render_js__WEBPACK_IMPORTED_MODULE_0__/* .render */ .X)(report, format, { colour: hasColour(), width: stdout.columns || undefined }));
    if (verbose)
        stderr.write(`${(0,_render_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .timingLine */ .NC)(report)}\n`);
    process.exitCode = (0,_gate_thresholds_js__WEBPACK_IMPORTED_MODULE_4__/* .exitCodeOf */ .FO)(report);
    const [gap] = (0,_gate_thresholds_js__WEBPACK_IMPORTED_MODULE_4__/* .failingGaps */ .so)(report);
    if (gap && process.exitCode === 3)
        warn((0,_render_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .gapSentence */ .O$)(gap));
}
function warn(message) {
    process.stderr.write(`code-broker: ${(0,_render_terminal_text_js__WEBPACK_IMPORTED_MODULE_1__/* .terminalLine */ .tL)(message)}\n`);
}


/***/ }),

/***/ 78937:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h_: () => (/* binding */ historyKeeper),
/* harmony export */   wT: () => (/* binding */ rootOfReview),
/* harmony export */   zb: () => (/* binding */ nameOfRemote)
/* harmony export */ });
/* harmony import */ var _change_locate_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87622);
/* harmony import */ var _change_remote_address_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(44941);
/* harmony import */ var _support_errors_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(51622);
/* harmony import */ var _history_keep_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26065);
/* harmony import */ var _history_repository_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4464);
/* harmony import */ var _history_settings_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(46437);
/* harmony import */ var _print_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(18875);







/**
 * Returns a function that stores the review in the history. Git is asked for the repository's name meanwhile.
 * A failure is one warning, because it says nothing about the code.
 */
function historyKeeper(options) {
    const find = async () => !options.dryRun && (0,_history_settings_js__WEBPACK_IMPORTED_MODULE_4__/* .historyLimit */ .k)(process.env) > 0 && nameOfReviewed(options);
    const finding = find();
    finding.catch(() => undefined);
    return (report) => finding
        .then((name) => (name ? (0,_history_keep_js__WEBPACK_IMPORTED_MODULE_2__/* .keep */ .a)(report, name, process.env) : undefined))
        .catch((error) => (0,_print_js__WEBPACK_IMPORTED_MODULE_5__/* .warn */ .R8)(`this review is not in the history: ${(0,_support_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .messageOf */ .b)(error)}`));
}
/** The folder that a report's paths start from. A change is always that of the current folder's repository. */
function rootOfReview({ scope }, targets) {
    return (0,_change_locate_js__WEBPACK_IMPORTED_MODULE_0__/* .projectRoot */ .YQ)(process.cwd(), scope.kind === 'target' ? targets : []);
}
/** Undefined for a place that is no address. */
function nameOfRemote(place) {
    const remote = (0,_change_remote_address_js__WEBPACK_IMPORTED_MODULE_1__/* .parseRemote */ .M8)(place);
    return remote && (0,_history_repository_js__WEBPACK_IMPORTED_MODULE_3__/* .nameOfAddress */ .ZA)(`${remote.server}/${remote.owner}/${remote.repo}`);
}
async function nameOfReviewed({ targets = [], base, staged }) {
    const wholeTargets = base || staged ? [] : targets;
    // Git knows the origin from any folder of a repository, so a change seldom needs its root to be looked up again.
    const known = nameOfRemote(targets[0] ?? '.') ?? (wholeTargets.length === 0 && (await (0,_history_repository_js__WEBPACK_IMPORTED_MODULE_3__/* .originOf */ .yv)(process.cwd())));
    return known || (await (0,_history_repository_js__WEBPACK_IMPORTED_MODULE_3__/* .namesOfFolder */ .Ct)(await (0,_change_locate_js__WEBPACK_IMPORTED_MODULE_0__/* .projectRoot */ .YQ)(process.cwd(), wholeTargets)))[0];
}


/***/ }),

/***/ 20414:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   addFlags: () => (/* binding */ addFlags),
/* harmony export */   addReviewCommand: () => (/* binding */ addReviewCommand)
/* harmony export */ });
/* harmony import */ var commander__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48179);
/* harmony import */ var _config_flags_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(25895);
/* harmony import */ var _pipeline_review_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6250);
/* harmony import */ var _system_engine_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(17913);
/* harmony import */ var _publish_progress_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(84918);
/* harmony import */ var _system_interruption_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(11528);
/* harmony import */ var _print_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(18875);
/* harmony import */ var _remember_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(78937);








function addReviewCommand(program) {
    const command = program
        .command('review')
        .description('Review a change, or whole files and directories. With no target and no flag: the change against the default branch.')
        .argument('[targets...]', 'files and directories');
    const read = addFlags(command, _config_flags_js__WEBPACK_IMPORTED_MODULE_1__/* .FLAGS */ .W);
    command.action(async (targets) => {
        const options = read();
        const progress = new _publish_progress_js__WEBPACK_IMPORTED_MODULE_4__/* .Progress */ .k(process.stderr);
        const watched = { ...options, targets, signal: (0,_system_interruption_js__WEBPACK_IMPORTED_MODULE_5__/* .interruption */ .Y)(), onProgress: progress.show };
        const keep = (0,_remember_js__WEBPACK_IMPORTED_MODULE_7__/* .historyKeeper */ .h_)(watched);
        const report = await (0,_pipeline_review_js__WEBPACK_IMPORTED_MODULE_2__/* .runReview */ .O)(watched, { beforeAnalysis: _system_engine_js__WEBPACK_IMPORTED_MODULE_3__/* .tuneEngine */ .B }).finally(progress.clear);
        await (0,_print_js__WEBPACK_IMPORTED_MODULE_6__/* .printReport */ .Y_)(report, options);
        await keep(report);
    });
}
/** Adds flags to a command, and returns what reads them as the library's options once it is parsed. */
function addFlags(command, flags) {
    const typed = new Map();
    for (const flag of flags) {
        command.addOption(new commander__WEBPACK_IMPORTED_MODULE_0__/* .Option */ .c$(`--${flag.name}${flag.value ? ` <${flag.value}>` : ''}`, flag.help));
        command.on(`option:${flag.name}`, (value) => typed.set(flag, [...(typed.get(flag) ?? []), value]));
    }
    return () => (0,_config_flags_js__WEBPACK_IMPORTED_MODULE_1__/* .optionsFromFlags */ .k)((flag) => {
        const values = typed.get(flag);
        if (!values)
            return undefined;
        return flag.repeats ? values : !flag.value || values.at(-1);
    });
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

/***/ 52377:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Kq: () => (/* binding */ reviewFiles),
/* harmony export */   bV: () => (/* binding */ fileNameOf),
/* harmony export */   sO: () => (/* binding */ DAY_MS),
/* harmony export */   yS: () => (/* binding */ folderOf)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _support_digest_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(92853);
/* harmony import */ var _support_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(51622);
/* harmony import */ var _support_words_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(65484);
/* harmony import */ var _settings_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(46437);






// Each review is a file that is written once, so there is no index to lock or to damage.
/** The time, the kind and the id. Sorting the names sorts the reviews. */
const REVIEW_FILE = /^\d{8}T\d{9}Z-(?<kind>change|target)-(?<id>[\da-f]{10})\.json$/;
const DAY_MS = 86_400_000;
function folderOf(repository, env) {
    return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)((0,_settings_js__WEBPACK_IMPORTED_MODULE_3__/* .dataDir */ .K)(env), 'history', (0,_support_digest_js__WEBPACK_IMPORTED_MODULE_2__/* .digestOf */ .o)(repository).slice(0, 16));
}
/** A future date is refused: such a report would always sort as the newest, and real ones would be dropped. */
function fileNameOf(report) {
    const time = Date.parse(report.createdAt);
    if (!(time >= 0 && time < Date.now() + DAY_MS)) {
        throw new _support_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UsageError */ .e(`A report's \`createdAt\` is "${report.createdAt}", which is no time in the past.`);
    }
    const stamp = new Date(time).toISOString().replace(/[-:.]/g, '');
    return `${stamp}-${report.scope.kind}-${(0,_support_digest_js__WEBPACK_IMPORTED_MODULE_2__/* .digestOf */ .o)(report).slice(0, 10)}.json`;
}
/** The newest first. */
function reviewFiles(folders) {
    return folders
        .filter((folder) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(folder))
        .flatMap((folder) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(folder).map((name) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, name)))
        .sort((a, b) => (0,_support_words_js__WEBPACK_IMPORTED_MODULE_5__/* .compareText */ .n6)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(b), (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(a)))
        .flatMap((path) => {
        const { kind, id } = REVIEW_FILE.exec((0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(path))?.groups ?? {};
        return kind && id ? { path, kind, id } : [];
    });
}


/***/ }),

/***/ 26065:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ keep)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _support_attempt_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(28300);
/* harmony import */ var _support_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(51622);
/* harmony import */ var _system_write_atomically_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(56662);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(52377);
/* harmony import */ var _settings_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(46437);







/**
 * Stores a review, then drops the oldest past the limit. Each kind has its own limit, so that reviews of changes
 * never displace those of whole targets. This runs after every review, so it avoids loading the schema validator.
 */
function keep(report, repository, env) {
    const limit = (0,_settings_js__WEBPACK_IMPORTED_MODULE_4__/* .historyLimit */ .k)(env);
    if (limit === 0)
        throw new _support_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .e('The history is off. Unset CODE_BROKER_HISTORY_LIMIT to keep reviews.');
    const folder = (0,_files_js__WEBPACK_IMPORTED_MODULE_3__/* .folderOf */ .yS)(repository, env);
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(folder, { recursive: true, mode: 0o700 });
    (0,_system_write_atomically_js__WEBPACK_IMPORTED_MODULE_2__/* .writeAtomically */ .v)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, (0,_files_js__WEBPACK_IMPORTED_MODULE_3__/* .fileNameOf */ .bV)(report)), JSON.stringify(report));
    const old = (0,_files_js__WEBPACK_IMPORTED_MODULE_3__/* .reviewFiles */ .Kq)([folder])
        .filter(({ kind }) => kind === report.scope.kind)
        .slice(limit)
        .map(({ path }) => path)
        .filter((file) => versionOf(file) === report.schemaVersion);
    for (const file of [...old, ...abandoned(folder)])
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(file, { force: true });
}
/** Used to keep the files that this release cannot read, such as a newer release's reports. */
function versionOf(file) {
    return (0,_support_attempt_js__WEBPACK_IMPORTED_MODULE_6__/* .attempt */ .C)(() => JSON.parse((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file, 'utf8')).schemaVersion);
}
/** Temporary files of interrupted writes, old enough that no process is still writing them. */
function abandoned(folder) {
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(folder)
        .filter((name) => _system_write_atomically_js__WEBPACK_IMPORTED_MODULE_2__/* .UNFINISHED */ .y.test(name))
        .map((name) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, name))
        .filter((file) => ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(file, { throwIfNoEntry: false })?.mtimeMs ?? Infinity) < Date.now() - _files_js__WEBPACK_IMPORTED_MODULE_3__/* .DAY_MS */ .sO);
}


/***/ }),

/***/ 4464:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ct: () => (/* binding */ namesOfFolder),
/* harmony export */   ZA: () => (/* binding */ nameOfAddress),
/* harmony export */   yv: () => (/* binding */ originOf)
/* harmony export */ });
/* harmony import */ var _system_git_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(40531);

const ADDRESS = /^(?:(?:https?|ssh|git):\/\/(?:[^/]*@)?([^/:]+)(?::\d+)?\/|(?:[^/@]+@)?([^/\\:]{2,}):(?!\/\/))(.+)$/i;
/** Clones and worktrees share an origin or a first commit. A plain folder has only its path. */
async function namesOfFolder(root) {
    const [best, ...others] = (await Promise.all([originOf(root), firstCommitOf(root)])).flatMap((name) => name || []);
    return best ? [best, ...others, root] : [root];
}
async function originOf(root) {
    return nameOfAddress((await new _system_git_js__WEBPACK_IMPORTED_MODULE_0__/* .Git */ .T(root).attempt('config', '--get', 'remote.origin.url')) ?? '');
}
async function firstCommitOf(root) {
    const git = new _system_git_js__WEBPACK_IMPORTED_MODULE_0__/* .Git */ .T(root);
    const [shallow, first] = await Promise.all([
        git.attempt('rev-parse', '--is-shallow-repository'),
        git.attempt('rev-list', '--max-parents=0', '--first-parent', 'HEAD', '--'),
    ]);
    // A shallow clone's history starts wherever it was cut.
    return shallow === 'false' ? first : undefined;
}
/** `host/owner/repo` for any way of writing a repository's address, with no user or password. */
function nameOfAddress(address) {
    const [, host, sshHost, path] = ADDRESS.exec(address) ?? [];
    return path && `${host ?? sshHost}/${path.replace(/^\/|(\.git)?\/*$/g, '')}`.toLowerCase();
}


/***/ }),

/***/ 46437:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ dataDir),
/* harmony export */   k: () => (/* binding */ historyLimit)
/* harmony export */ });
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48161);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _support_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(51622);



const DEFAULT_LIMIT = 200;
/** The folder of the history. Unlike the cache, it cannot be rebuilt. */
function dataDir(env) {
    if (env.CODE_BROKER_DATA_DIR)
        return env.CODE_BROKER_DATA_DIR;
    return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(env.XDG_DATA_HOME || env.APPDATA || (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)((0,node_os__WEBPACK_IMPORTED_MODULE_0__.homedir)(), '.local', 'share'), 'code-broker');
}
/** How many reviews of each kind are kept. A project cannot set it, or a change could erase the history. */
function historyLimit({ CODE_BROKER_HISTORY_LIMIT: typed }) {
    if (!typed)
        return DEFAULT_LIMIT;
    if (/^\d+$/.test(typed))
        return Number(typed);
    throw new _support_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .e(`CODE_BROKER_HISTORY_LIMIT is "${typed}". Set it to a number of reviews, or to 0 to keep none.`);
}


/***/ }),

/***/ 51251:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  THRESHOLDS: () => (/* binding */ THRESHOLDS),
  runMerge: () => (/* binding */ runMerge)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/src/config/options.js
var config_options = __webpack_require__(13066);
// EXTERNAL MODULE: ./build/src/config/saved-report.js + 1 modules
var saved_report = __webpack_require__(94275);
// EXTERNAL MODULE: ./build/src/config/names.js
var names = __webpack_require__(80144);
// EXTERNAL MODULE: ./build/src/gate/blocking.js
var blocking = __webpack_require__(59430);
// EXTERNAL MODULE: ./build/src/support/errors.js
var errors = __webpack_require__(51622);
// EXTERNAL MODULE: ./build/src/support/group-by.js
var group_by = __webpack_require__(61958);
// EXTERNAL MODULE: ./build/src/gate/path-settings.js
var path_settings = __webpack_require__(12382);
// EXTERNAL MODULE: ./build/src/support/sum-of.js
var sum_of = __webpack_require__(37426);
// EXTERNAL MODULE: ./build/src/support/words.js
var words = __webpack_require__(65484);
// EXTERNAL MODULE: ./build/src/support/distinct.js
var distinct = __webpack_require__(87081);
// EXTERNAL MODULE: ./build/src/gate/decide.js + 1 modules
var decide = __webpack_require__(87038);
;// CONCATENATED MODULE: ./build/src/gate/join-shards.js








/** One report from all the shards of one review, gated once. A report of a whole review is gated again. */
function joinShards(reports, thresholds) {
    const all = complete(reports);
    const [first] = all;
    const gate = (0,path_settings/* withThresholds */.Rk)(first.gate, thresholds);
    const findings = all.flatMap((report) => report.findings);
    const described = all
        .filter(({ description }) => description.by === 'model')
        .map(({ description }) => description.text);
    const timings = all.flatMap((report) => Object.entries(report.timings ?? {}));
    const stages = (0,group_by/* groupBy */.$)(timings, ([stage]) => stage);
    return {
        ...first,
        ...(0,decide/* decide */.L)({
            gate,
            findings: (0,blocking/* gated */.a)(findings, gate),
            notChecked: (0,distinct/* distinct */.d)(all.flatMap((report) => report.notChecked)),
            scope: {
                ...first.scope,
                shard: undefined,
                files: all.flatMap(({ scope }) => scope.files).sort((a, b) => (0,words/* compareText */.n6)(a.path, b.path)),
                deleted: all.flatMap(({ scope }) => scope.deleted).sort(),
                functions: {
                    total: (0,sum_of/* sumOf */.X)(all, ({ scope }) => scope.functions.total),
                    unknownContext: (0,sum_of/* sumOf */.X)(all, ({ scope }) => scope.functions.unknownContext),
                },
            },
        }),
        // Whether a label passes this commit is asked anew by whoever publishes the result.
        override: undefined,
        description: described.length > 0 ? { text: (0,distinct/* distinct */.d)(described).join('\n\n'), by: 'model' } : first.description,
        // Each shard works out that of the whole change.
        impact: all.find(({ impact }) => impact)?.impact,
        notices: (0,distinct/* distinct */.d)(all.flatMap((report) => report.notices)),
        model: joinModels(all.flatMap((report) => report.model ?? [])),
        prompts: first.prompts && all.flatMap((report) => report.prompts ?? []),
        versions: Object.fromEntries(all.flatMap((report) => Object.entries(report.versions))),
        timings: Object.fromEntries([...stages].map(([stage, times]) => [stage, Math.max(...times.map(([, ms]) => ms))])),
    };
}
/** The shards in order. Anything but each shard of one review exactly once is refused. */
function complete(reports) {
    const [first, ...rest] = reports.toSorted((a, b) => (a.scope.shard?.index ?? 0) - (b.scope.shard?.index ?? 0));
    if (!first)
        throw new errors/* UsageError */.e("There is no report to merge. Check that each shard's job ran and kept its report.");
    const { shard } = first.scope;
    if (!shard) {
        if (rest.length === 0)
            return [first];
        throw new errors/* UsageError */.e('A report of a whole review cannot be merged with others. Give only reports made with --shard.');
    }
    const toolsets = new Set(reports.flatMap(({ versions }) => (versions.pylint ? `${versions.python} ${versions.pylint} ${versions.ty}` : [])));
    if (toolsets.size > 1 || rest.some(({ scope }) => scope.shard?.review !== shard.review)) {
        throw new errors/* UsageError */.e('The reports are not shards of one review: their code, settings, versions or shard counts differ. Run all the shards again.');
    }
    const given = (0,group_by/* groupBy */.$)(reports, ({ scope }) => scope.shard?.index);
    const names = (test) => (0,words/* listOf */.c3)(Array.from({ length: shard.count }, (_, i) => i + 1)
        .filter((index) => test(given.get(index)?.length ?? 0))
        .map((index) => `${index}/${shard.count}`));
    const [repeated, missing] = [names((times) => times > 1), names((times) => times === 0)];
    if (repeated)
        throw new errors/* UsageError */.e(`Shard ${repeated} is given more than once. Give each shard's report once.`);
    if (missing)
        throw new errors/* UsageError */.e(`Shard ${missing} is missing. Check that its job ran and kept its report.`);
    return [first, ...rest];
}
function joinModels(all) {
    if (!all[0])
        return undefined;
    const seats = all.flatMap((use) => use.seats);
    const bySpecialist = [...(0,group_by/* groupBy */.$)(seats, (seat) => seat.specialist).values()];
    return {
        ...all[0],
        versions: (0,distinct/* distinct */.d)(all.flatMap((use) => use.versions)),
        requests: (0,sum_of/* sumOf */.X)(all, (use) => use.requests),
        cached: (0,sum_of/* sumOf */.X)(all, (use) => use.cached),
        dropped: (0,sum_of/* sumOf */.X)(all, (use) => use.dropped),
        tokens: { input: (0,sum_of/* sumOf */.X)(all, (use) => use.tokens.input), output: (0,sum_of/* sumOf */.X)(all, (use) => use.tokens.output) },
        seats: bySpecialist.map((same) => ({ ...same[0], files: (0,sum_of/* sumOf */.X)(same, (seat) => seat.files) })),
    };
}

// EXTERNAL MODULE: ./build/src/recommend/actions.js
var actions = __webpack_require__(69011);
// EXTERNAL MODULE: ./build/src/pipeline/host.js
var pipeline_host = __webpack_require__(82352);
;// CONCATENATED MODULE: ./build/src/pipeline/merge.js









/** What can still be decided once the checkers have run. */
const THRESHOLDS = ['fail-on', 'min-score', 'fail-on-incomplete'];
/** Joins the shards' JSON reports, given as files or as folders that hold them, and gates once. */
async function runMerge(paths, options, host = {}) {
    if (options.import?.length)
        throw new errors/* UsageError */.e('A merge reads only the reports of the shards. Give `import` to each shard instead.');
    const given = Object.entries((0,config_options/* checkOptions */.J)(options)).filter(([name]) => THRESHOLDS.includes(name));
    const reports = paths.flatMap((path) => reportFiles((0,external_node_path_.resolve)(options.cwd ?? '', path))).map(saved_report.readReport);
    const joined = joinShards(reports, Object.fromEntries(given.map(([name, value]) => [(0,names/* camelCase */.xQ)(name), value])));
    const recommendations = reports.length > 1 ? (0,actions/* actionsFor */.r)(joined.findings) : joined.recommendations;
    return (0,pipeline_host/* deliver */.c)({ ...joined, recommendations }, options, host);
}
function reportFiles(path) {
    if (!(0,external_node_fs_.statSync)(path, { throwIfNoEntry: false })?.isDirectory())
        return [path];
    const names = (0,external_node_fs_.readdirSync)(path, { recursive: true, encoding: 'utf8' });
    return names.filter((name) => name.endsWith('.json')).map((name) => (0,external_node_path_.join)(path, name));
}


/***/ }),

/***/ 84918:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ Progress)
/* harmony export */ });
/* harmony import */ var _render_terminal_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(72454);

/** In a log, a step is worth a line only once someone may be wondering what takes so long. */
const QUIET_MS = 3000;
/** Says what the review is doing: on one line of a terminal, or now and then in a log. */
class Progress {
    stream;
    timer;
    latest = '';
    constructor(stream) {
        this.stream = stream;
    }
    show = (message) => {
        this.latest = (0,_render_terminal_text_js__WEBPACK_IMPORTED_MODULE_0__/* .terminalLine */ .tL)(message);
        if (this.stream.isTTY) {
            this.stream.write(`\r\x1b[K${`${this.latest}…`.slice(0, (this.stream.columns || 80) - 1)}`);
            return;
        }
        this.timer ??= setTimeout(() => {
            this.stream.write(`${this.latest}…\n`);
            this.timer = undefined;
        }, QUIET_MS).unref();
    };
    clear = () => {
        clearTimeout(this.timer);
        if (this.stream.isTTY)
            this.stream.write('\r\x1b[K');
    };
}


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

/***/ 17913:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ tuneEngine)
/* harmony export */ });
/* harmony import */ var node_v8__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78877);

/** V8 complains of a flag that it does not know, and a later one may have dropped these. */
const NEWEST_NODE = 24;
const FLAGS = [
    // A review is over before the costliest optimisations pay back. On Node 20 they take a quarter of its processor time.
    '--no-turbo-inlining',
    // Syntax trees stay alive, so collecting a small nursery only copies them.
    '--semi-space-growth-factor=16',
    // A large heap would otherwise grow up to fourfold between collections.
    '--heap-growing-percent=50',
];
/** The flags hold for the whole process, so the CLI and the action set them and the library does not. */
function tuneEngine() {
    if (Number.parseInt(process.versions.node) <= NEWEST_NODE)
        (0,node_v8__WEBPACK_IMPORTED_MODULE_0__.setFlagsFromString)(FLAGS.join(' '));
}


/***/ }),

/***/ 11528:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ interruption)
/* harmony export */ });
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48161);

/**
 * For the CLI and the action: a signal that aborts on Ctrl-C or a cancelled job, just before the process exits.
 * The abort removes the scratch folder, and with it the job files that keep the linters alive.
 */
function interruption() {
    const controller = new AbortController();
    for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
        process.once(name, () => {
            controller.abort();
            process.exit(128 + node_os__WEBPACK_IMPORTED_MODULE_0__.constants.signals[name]);
        });
    }
    return controller.signal;
}


/***/ })

};
