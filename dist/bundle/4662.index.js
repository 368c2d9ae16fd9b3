export const id = 4662;
export const ids = [4662,414];
export const modules = {

/***/ 74662:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  addDoctorCommand: () => (/* binding */ addDoctorCommand)
});

// EXTERNAL MODULE: ./build/src/config/flags.js
var flags = __webpack_require__(25895);
// EXTERNAL MODULE: ./build/src/change/compare.js
var compare = __webpack_require__(73565);
// EXTERNAL MODULE: ./build/src/change/locate.js
var locate = __webpack_require__(87622);
// EXTERNAL MODULE: ./build/src/config/options.js
var config_options = __webpack_require__(13066);
// EXTERNAL MODULE: ./build/src/config/config-file.js
var config_file = __webpack_require__(9995);
// EXTERNAL MODULE: ./build/src/config/validate.js + 2 modules
var validate = __webpack_require__(51298);
// EXTERNAL MODULE: ./build/src/support/memoise.js
var memoise = __webpack_require__(30772);
// EXTERNAL MODULE: ./build/src/support/errors.js
var errors = __webpack_require__(51622);
// EXTERNAL MODULE: ./build/src/providers/provider-error.js
var provider_error = __webpack_require__(56932);
// EXTERNAL MODULE: ./build/src/checkers/all.js + 5 modules
var checkers_all = __webpack_require__(93734);
// EXTERNAL MODULE: ./build/src/support/group-by.js
var group_by = __webpack_require__(61958);
// EXTERNAL MODULE: ./build/src/providers/choose.js + 1 modules
var choose = __webpack_require__(81441);
// EXTERNAL MODULE: ./build/src/providers/reasons.js
var reasons = __webpack_require__(50653);
// EXTERNAL MODULE: ./build/src/system/git.js
var git = __webpack_require__(40531);
// EXTERNAL MODULE: ./build/src/system/scratch.js
var scratch = __webpack_require__(77713);
// EXTERNAL MODULE: ./build/src/pipeline/caches.js + 1 modules
var caches = __webpack_require__(75033);
;// CONCATENATED MODULE: ./build/src/pipeline/doctor.js















/** The oldest that is supported. Fetching needs `--end-of-options`. */
const MIN_GIT = [2, 30];
const MODEL_TIMEOUT_MS = 60_000;
const DIAGNOSED = (0,group_by/* groupBy */.$)(checkers_all/* CHECKERS */.P.filter(({ diagnose }) => diagnose), ({ name, diagnosedAs = name }) => diagnosedAs);
/** Tries each thing that a review needs, and goes on after one fails. */
function diagnose(options) {
    const given = (0,config_options/* checkOptions */.J)(options);
    const { cwd = process.cwd(), signal, onProgress = () => undefined } = options;
    return (0,scratch/* withScratch */.h)(signal, async (scratch) => {
        let settings = (0,validate/* settingsFrom */.ms)({}, given);
        let root = cwd;
        let project;
        const setup = (0,memoise/* memoise */.y3)((within) => {
            const cacheDir = Promise.resolve((0,caches/* openCaches */.a)(within, scratch, true).dir);
            return { python: (0,config_options/* pythonOf */.w)(options), cacheDir, scratch, onProgress };
        });
        const checks = {
            git: () => checkGit(new git/* Git */.T(cwd, signal)),
            configuration: async () => {
                const location = await (0,locate/* locate */.x5)({ cwd, targets: [], selection: { kind: 'target' }, scratch, signal });
                root = location.root;
                project = (await (0,compare/* readSides */.h)(location)).head;
                const file = await (0,config_file/* readConfig */.Xg)(project);
                settings = (0,validate/* settingsFrom */.ms)(file?.layer ?? {}, given);
                return file ? `${file.path} is valid.` : 'There is no file, so the defaults apply.';
            },
            ...Object.fromEntries([...DIAGNOSED].map(([name, checkers]) => [name, () => checkTools(checkers, setup(root), project)])),
            model: () => checkModel(settings, options),
        };
        const results = [];
        for (const [name, check] of Object.entries(checks)) {
            const failed = (error) => ({ name, ok: false, detail: (0,errors/* messageOf */.b)(error) });
            results.push(await check().then((detail) => ({ name, ok: true, detail }), failed));
        }
        return results;
    });
}
async function checkTools(checkers, setup, project) {
    const details = await Promise.all(checkers.map(({ diagnose }) => diagnose?.(setup, project)));
    return [...new Set(details)].join(' ');
}
async function checkGit(git) {
    const version = /(\d+)\.(\d+)[\d.]*/.exec((await git.attempt('--version')) ?? '');
    if (!version)
        throw new Error('git is not on PATH. Install it; without it only whole files and folders can be reviewed.');
    if ((Number(version[1]) - MIN_GIT[0] || Number(version[2]) - MIN_GIT[1]) < 0) {
        throw new Error(`git ${version[0]} is too old. Install ${MIN_GIT.join('.')} or later.`);
    }
    const isRepository = await git.attempt('rev-parse', '--show-toplevel');
    return `${version[0]}.${isRepository ? '' : ' This folder is not a repository that git will read, so name files or folders to review.'}`;
}
/** Sends one small request with no code in it, because nothing else shows that the key and the model's id are right. */
async function checkModel(settings, { baseUrl, signal }) {
    const choice = (0,choose/* chooseProvider */.V)({ settings, baseUrl, env: process.env });
    if ('absent' in choice) {
        if (choice.absent.kind === 'skipped')
            return choice.absent.reason.replace('No model ran:', 'No model will run:');
        throw new Error(choice.absent.reason);
    }
    const schema = {
        type: 'object',
        properties: { ok: { type: 'boolean' } },
        required: ['ok'],
        additionalProperties: false,
    };
    const prompt = { assessor: 'doctor', system: 'Reply with the JSON object {"ok": true}.', user: 'Are you there?' };
    const limit = AbortSignal.any([AbortSignal.timeout(MODEL_TIMEOUT_MS), ...(signal ? [signal] : [])]);
    try {
        const { version = choice.provider.model } = await choice.provider.complete({ ...prompt, schema, signal: limit });
        return `${version} answered.`;
    }
    catch (error) {
        throw new Error((0,reasons/* reasonOf */.A)(error, choice.key).replace(/\.?$/, '.') + adviceFor(error), { cause: error });
    }
}
function adviceFor(error) {
    if (error instanceof provider_error/* Overloaded */.yF)
        return ' The service is busy, which a review waits out.';
    const isExplained = error instanceof provider_error/* ProviderError */.mZ && error.fault !== 'transient';
    return isExplained ? '' : ' Check the network and the address, and try again.';
}

// EXTERNAL MODULE: ./build/src/publish/progress.js
var publish_progress = __webpack_require__(84918);
// EXTERNAL MODULE: ./build/src/render/terminal-text.js
var terminal_text = __webpack_require__(72454);
// EXTERNAL MODULE: ./build/src/system/interruption.js
var interruption = __webpack_require__(11528);
// EXTERNAL MODULE: ./build/src/cli/review.js
var review = __webpack_require__(20414);
;// CONCATENATED MODULE: ./build/src/cli/doctor.js






function addDoctorCommand(program) {
    const command = program
        .command('doctor')
        .description('Check git, the configuration, Python, the linters and the key, and say how to fix each.');
    const read = (0,review.addFlags)(command, flags/* FLAGS */.W.filter(({ name }) => ['python', 'provider', 'model', 'base-url'].includes(name)));
    command.action(async () => {
        const progress = new publish_progress/* Progress */.k(process.stderr);
        const checks = await diagnose({ ...read(), signal: (0,interruption/* interruption */.Y)(), onProgress: progress.show }).finally(progress.clear);
        for (const { name, ok, detail } of checks)
            process.stdout.write(`${ok ? 'ok  ' : 'FAIL'} ${name}: ${(0,terminal_text/* terminalLine */.tL)(detail)}\n`);
        if (checks.some(({ ok }) => !ok))
            process.exitCode = 2;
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

/***/ 56932:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   il: () => (/* binding */ UnknownModel),
/* harmony export */   mZ: () => (/* binding */ ProviderError),
/* harmony export */   yF: () => (/* binding */ Overloaded)
/* harmony export */ });
class ProviderError extends Error {
    fault;
    retryAfterSeconds;
    name = 'ProviderError';
    constructor(fault, message, 
    /** How long the service asked to be left alone. */
    retryAfterSeconds) {
        super(message);
        this.fault = fault;
        this.retryAfterSeconds = retryAfterSeconds;
    }
}
/** The service is busy. Time mends that, so the request is tried again for as long as the budget allows. */
class Overloaded extends ProviderError {
    constructor(message, retryAfterSeconds) {
        super('transient', message, retryAfterSeconds);
    }
}
class UnknownModel extends ProviderError {
    constructor(message) {
        super('rejected', message);
    }
}


/***/ }),

/***/ 50010:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AS: () => (/* binding */ promptLimit),
/* harmony export */   XX: () => (/* binding */ Unanswered),
/* harmony export */   Z5: () => (/* binding */ blocked),
/* harmony export */   bP: () => (/* binding */ estimateTokens)
/* harmony export */ });
/** Why a question has no answer. */
class Unanswered extends Error {
    why;
    name = 'Unanswered';
    constructor(why, message) {
        super(message);
        this.why = why;
    }
}
function blocked() {
    return new Unanswered('outage', 'The service blocked the prompt or its reply.');
}
/** Lower than is usual for code, so that the number of tokens is overestimated. */
const CHARACTERS_PER_TOKEN = 3;
const LONGEST_REPLY_TOKENS = 8000;
function estimateTokens({ system, user }) {
    return Math.ceil((system.length + user.length) / CHARACTERS_PER_TOKEN);
}
/** The characters that one prompt may have, so that its reply fits the context too. */
function promptLimit({ context }) {
    return Math.floor(context - Math.min(context / 4, LONGEST_REPLY_TOKENS)) * CHARACTERS_PER_TOKEN;
}


/***/ }),

/***/ 50653:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ reasonOf),
/* harmony export */   b: () => (/* binding */ unanswered)
/* harmony export */ });
/* harmony import */ var _support_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51622);
/* harmony import */ var _question_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(50010);


const LONGEST_REASON = 300;
/** One short line, without the key. */
function reasonOf(error, key) {
    const said = withCauses(error);
    return (key ? said.replaceAll(key, '***') : said).replace(/\s+/g, ' ').slice(0, LONGEST_REASON);
}
/** Why a question was given up. When the budget ended its retries, the fault that called for them is named too. */
function unanswered(last, faults) {
    if (!(last instanceof _question_js__WEBPACK_IMPORTED_MODULE_0__/* .Unanswered */ .XX))
        return new _question_js__WEBPACK_IMPORTED_MODULE_0__/* .Unanswered */ .XX('outage', `No usable reply in ${faults.length} tries. ${(0,_support_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .b)(last)}`);
    const fault = faults.at(-1);
    if (last.why !== 'budget' || !fault)
        return last;
    return new _question_js__WEBPACK_IMPORTED_MODULE_0__/* .Unanswered */ .XX('outage', `No usable reply. ${fault.message.replace(/\.?$/, '.')} ${last.message}`);
}
/** `fetch` says only "fetch failed", and a refusal from a host with two addresses, such as localhost, says nothing. */
function withCauses(error) {
    const cause = error instanceof AggregateError ? error.errors[0] : error instanceof Error && error.cause;
    return [(0,_support_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .b)(error), cause && withCauses(cause)].filter(Boolean).join(': ');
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
