export const id = 7972;
export const ids = [7972,414];
export const modules = {

/***/ 94342:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  jC: () => (/* binding */ openHistory),
  Lu: () => (/* binding */ readHistory),
  kF: () => (/* binding */ repoOption)
});

// EXTERNAL MODULE: ./node_modules/commander/esm.mjs
var esm = __webpack_require__(48179);
// EXTERNAL MODULE: ./build/src/change/locate.js
var locate = __webpack_require__(87622);
// EXTERNAL MODULE: ./build/src/history/repository.js
var repository = __webpack_require__(4464);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/src/config/saved-report.js + 1 modules
var saved_report = __webpack_require__(94275);
// EXTERNAL MODULE: ./build/src/support/errors.js
var errors = __webpack_require__(51622);
// EXTERNAL MODULE: ./build/src/history/files.js
var files = __webpack_require__(52377);
// EXTERNAL MODULE: ./build/src/history/keep.js
var keep = __webpack_require__(26065);
;// CONCATENATED MODULE: ./build/src/history/store.js






/** One repository's reviews, under all of its names. */
class History {
    names;
    env;
    /** Where new reviews go. */
    folder;
    folders;
    constructor(names, env) {
        this.names = names;
        this.env = env;
        this.folder = (0,files/* folderOf */.yS)(names[0], env);
        this.folders = names.map((name) => (0,files/* folderOf */.yS)(name, env));
    }
    /** Returns false if the review is already there. */
    add(report) {
        const isNew = !this.has(report);
        if (isNew)
            (0,keep/* keep */.a)(report, this.names[0], this.env);
        return isNew;
    }
    has(report) {
        const name = (0,files/* fileNameOf */.bV)(report);
        return this.folders.some((folder) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(folder, name)));
    }
    /** The newest first, and a sentence on each file that cannot be read. */
    read() {
        const [reviews, problems] = [[], []];
        for (const { id, path } of (0,files/* reviewFiles */.Kq)(this.folders)) {
            try {
                reviews.push({ id, report: (0,saved_report.readReport)(path) });
            }
            catch (error) {
                // Another run may have dropped it since the folder was listed.
                if ((0,external_node_fs_.existsSync)(path))
                    problems.push((0,errors/* messageOf */.b)(error));
            }
        }
        return { reviews, problems };
    }
    fileOf(id) {
        return (0,files/* reviewFiles */.Kq)(this.folders).find((file) => file.id === id)?.path;
    }
}

// EXTERNAL MODULE: ./build/src/cli/print.js
var print = __webpack_require__(18875);
// EXTERNAL MODULE: ./build/src/cli/remember.js
var remember = __webpack_require__(78937);
;// CONCATENATED MODULE: ./build/src/cli/memory.js






function repoOption() {
    return new esm/* Option */.c$('--repo <folder-or-url>', "Another repository than the current folder's.");
}
async function openHistory(place = '.') {
    const address = (0,remember/* nameOfRemote */.zb)(place);
    return new History(address ? [address] : await (0,repository/* namesOfFolder */.Ct)(await (0,locate/* projectRoot */.YQ)(place)), process.env);
}
/** The newest first. A file that cannot be read costs a warning, and hides no other. */
function readHistory(history) {
    const { reviews, problems } = history.read();
    for (const problem of problems)
        (0,print/* warn */.R8)(`left out and left untouched: ${problem}`);
    return reviews;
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

/***/ 67972:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   addReportCommand: () => (/* binding */ addReportCommand)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _config_flags_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(25895);
/* harmony import */ var _config_options_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(13066);
/* harmony import */ var _config_saved_report_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(94275);
/* harmony import */ var _publish_file_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(96435);
/* harmony import */ var _memory_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(94342);
/* harmony import */ var _print_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(18875);
/* harmony import */ var _review_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(20414);









function addReportCommand(program) {
    const command = program
        .command('report')
        .description('Render a saved report again. The exit code is that of its review.')
        .argument('<report>', 'a JSON report, or the id of a review in the history')
        .addOption((0,_memory_js__WEBPACK_IMPORTED_MODULE_6__/* .repoOption */ .kF)());
    const read = (0,_review_js__WEBPACK_IMPORTED_MODULE_8__.addFlags)(command, _config_flags_js__WEBPACK_IMPORTED_MODULE_2__/* .FLAGS */ .W.filter(({ name }) => ['format', 'output'].includes(name)));
    command.action(async (name, { repo }) => {
        const options = read();
        (0,_config_options_js__WEBPACK_IMPORTED_MODULE_3__/* .checkOptions */ .J)(options);
        const stored = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(name) ? undefined : (await (0,_memory_js__WEBPACK_IMPORTED_MODULE_6__/* .openHistory */ .jC)(repo)).fileOf(name);
        const report = (0,_config_saved_report_js__WEBPACK_IMPORTED_MODULE_4__.readReport)(stored ?? name);
        if (options.output) {
            (0,_publish_file_js__WEBPACK_IMPORTED_MODULE_5__/* .checkOutput */ .y)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(options.output));
            await (0,_publish_file_js__WEBPACK_IMPORTED_MODULE_5__/* .writeReport */ .u)(report, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(options.output), options.format);
        }
        await (0,_print_js__WEBPACK_IMPORTED_MODULE_7__/* .printReport */ .Y_)(report, options);
    });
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
