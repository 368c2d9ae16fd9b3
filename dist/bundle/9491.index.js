export const id = 9491;
export const ids = [9491];
export const modules = {

/***/ 57336:
/***/ ((module) => {

let p = process || {}, argv = p.argv || [], env = p.env || {}
let isColorSupported =
	!(!!env.NO_COLOR || argv.includes("--no-color")) &&
	(!!env.FORCE_COLOR || argv.includes("--color") || p.platform === "win32" || ((p.stdout || {}).isTTY && env.TERM !== "dumb") || !!env.CI)

let formatter = (open, close, replace = open) =>
	input => {
		let string = "" + input, index = string.indexOf(close, open.length)
		return ~index ? open + replaceClose(string, close, replace, index) + close : open + string + close
	}

let replaceClose = (string, close, replace, index) => {
	let result = "", cursor = 0
	do {
		result += string.substring(cursor, index) + replace
		cursor = index + close.length
		index = string.indexOf(close, cursor)
	} while (~index)
	return result + string.substring(cursor)
}

let createColors = (enabled = isColorSupported) => {
	let f = enabled ? formatter : () => String
	return {
		isColorSupported: enabled,
		reset: f("\x1b[0m", "\x1b[0m"),
		bold: f("\x1b[1m", "\x1b[22m", "\x1b[22m\x1b[1m"),
		dim: f("\x1b[2m", "\x1b[22m", "\x1b[22m\x1b[2m"),
		italic: f("\x1b[3m", "\x1b[23m"),
		underline: f("\x1b[4m", "\x1b[24m"),
		inverse: f("\x1b[7m", "\x1b[27m"),
		hidden: f("\x1b[8m", "\x1b[28m"),
		strikethrough: f("\x1b[9m", "\x1b[29m"),

		black: f("\x1b[30m", "\x1b[39m"),
		red: f("\x1b[31m", "\x1b[39m"),
		green: f("\x1b[32m", "\x1b[39m"),
		yellow: f("\x1b[33m", "\x1b[39m"),
		blue: f("\x1b[34m", "\x1b[39m"),
		magenta: f("\x1b[35m", "\x1b[39m"),
		cyan: f("\x1b[36m", "\x1b[39m"),
		white: f("\x1b[37m", "\x1b[39m"),
		gray: f("\x1b[90m", "\x1b[39m"),

		bgBlack: f("\x1b[40m", "\x1b[49m"),
		bgRed: f("\x1b[41m", "\x1b[49m"),
		bgGreen: f("\x1b[42m", "\x1b[49m"),
		bgYellow: f("\x1b[43m", "\x1b[49m"),
		bgBlue: f("\x1b[44m", "\x1b[49m"),
		bgMagenta: f("\x1b[45m", "\x1b[49m"),
		bgCyan: f("\x1b[46m", "\x1b[49m"),
		bgWhite: f("\x1b[47m", "\x1b[49m"),

		blackBright: f("\x1b[90m", "\x1b[39m"),
		redBright: f("\x1b[91m", "\x1b[39m"),
		greenBright: f("\x1b[92m", "\x1b[39m"),
		yellowBright: f("\x1b[93m", "\x1b[39m"),
		blueBright: f("\x1b[94m", "\x1b[39m"),
		magentaBright: f("\x1b[95m", "\x1b[39m"),
		cyanBright: f("\x1b[96m", "\x1b[39m"),
		whiteBright: f("\x1b[97m", "\x1b[39m"),

		bgBlackBright: f("\x1b[100m", "\x1b[49m"),
		bgRedBright: f("\x1b[101m", "\x1b[49m"),
		bgGreenBright: f("\x1b[102m", "\x1b[49m"),
		bgYellowBright: f("\x1b[103m", "\x1b[49m"),
		bgBlueBright: f("\x1b[104m", "\x1b[49m"),
		bgMagentaBright: f("\x1b[105m", "\x1b[49m"),
		bgCyanBright: f("\x1b[106m", "\x1b[49m"),
		bgWhiteBright: f("\x1b[107m", "\x1b[49m"),
	}
}

module.exports = createColors()
module.exports.createColors = createColors


/***/ }),

/***/ 44941:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fk: () => (/* binding */ homeServer),
/* harmony export */   M8: () => (/* binding */ parseRemote),
/* harmony export */   yQ: () => (/* binding */ GITHUB_COM)
/* harmony export */ });
/* harmony import */ var node_querystring__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41792);
/* harmony import */ var _support_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51622);


const GITHUB_COM = 'https://github.com';
const SCHEME = /^(?:git\+)?(https?|ssh|git):\/\//i;
const NAME = /^[\w.-]+$/;
/** The server that `GITHUB_TOKEN` belongs to. */
function homeServer(env) {
    return urlOf(env.GITHUB_SERVER_URL ?? '')?.origin ?? GITHUB_COM;
}
/** Undefined for a path. An address that cannot be reviewed is refused, without the password that it may hold. */
function parseRemote(target, env = process.env) {
    const text = target
        .trim()
        .replace(/^<(.*)>$/, '$1')
        .replace(/^(git@[^/:]+):\/?/, 'ssh://$1/');
    const scheme = SCHEME.exec(text)?.[1]?.toLowerCase();
    if (!scheme && !/^\w/.test(text))
        return undefined;
    const url = urlOf(`https://${text.replace(SCHEME, '')}`);
    // SSH has a port of its own.
    const part = scheme === 'ssh' ? 'hostname' : 'host';
    const server = [homeServer(env), GITHUB_COM].find((known) => [new URL(known)[part], `www.${new URL(known)[part]}`].includes(url?.[part] ?? ''));
    if (!url || !server) {
        if (!scheme)
            return undefined;
        throw new _support_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .e(`${url?.host ?? 'That address'} is not GitHub. For an enterprise server, set GITHUB_SERVER_URL; otherwise clone the repository and review the folder.`);
    }
    const [owner = '', name = '', ...rest] = url.pathname.split('/').filter(Boolean).flatMap(decoded);
    const repo = name.replace(/\.git$/i, '');
    const page = pageOf(rest);
    if (!NAME.test(owner) || !NAME.test(repo) || !page) {
        throw new _support_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .e(`${server}${url.pathname} cannot be reviewed. Give the address of a repository, branch, folder, file, commit or pull request.`);
    }
    const sshUrl = scheme === 'ssh' ? `ssh://git@${url.host}/${owner}/${repo}.git` : undefined;
    return { server, owner, repo, sshUrl, page };
}
function pageOf(segments) {
    const path = segments.join('/');
    const id = /^(?:commit|pull\/\d+\/(?:commits|changes))\/([0-9a-f]{7,40})(?:\.diff|\.patch)?$/i.exec(path)?.[1];
    if (id)
        return { kind: 'commit', id: id.toLowerCase() };
    const number = /^pull\/(\d+)(?:$|\/|\.diff$|\.patch$)/.exec(path)?.[1];
    if (number)
        return { kind: 'pull', number: Number(number) };
    const refAndPath = path ? /^(?:tree|blob|blame|raw|releases\/tag)\/(.+)/.exec(path)?.[1]?.split('/') : ['HEAD'];
    return refAndPath && !refAndPath.includes('..') ? { kind: 'tree', refAndPath } : undefined;
}
/** GitHub writes the slashes of a branch's name plainly on some pages, and as `%2F` on others. */
function decoded(segment) {
    return (0,node_querystring__WEBPACK_IMPORTED_MODULE_0__.unescape)(segment).split(/[/\\]/);
}
function urlOf(text) {
    return URL.canParse(text) ? new URL(text) : undefined;
}


/***/ }),

/***/ 39514:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  addHistoryCommand: () => (/* binding */ addHistoryCommand)
});

// EXTERNAL MODULE: ./node_modules/commander/esm.mjs
var esm = __webpack_require__(48179);
// EXTERNAL MODULE: ./build/src/config/saved-report.js + 1 modules
var saved_report = __webpack_require__(94275);
// EXTERNAL MODULE: ./build/src/support/words.js
var words = __webpack_require__(65484);
// EXTERNAL MODULE: ./build/src/support/group-by.js
var group_by = __webpack_require__(61958);
;// CONCATENATED MODULE: ./build/src/history/trends.js

const COMMONEST = 3;
/** One trend for the changes, and one for each target. Shards and incomplete reviews are left out: they score too high. */
function trendsOf(reviews) {
    const whole = reviews
        .map(({ report }) => report)
        .filter(({ scope, notChecked }) => !scope.shard && notChecked.every(({ kind, path }) => kind === 'skipped' || path))
        .filter(({ scope }) => scope.files.length > 0);
    return [...(0,group_by/* groupBy */.$)(whole, (report) => JSON.stringify(subjectOf(report))).values()]
        .filter((reports) => reports.length > 1)
        .map((reports) => ({
        ...subjectOf(reports[0]),
        scores: reports.map(({ scores }) => scores).reverse(),
        blocked: reports.filter(({ verdict }) => verdict === 'block').length,
        commonest: commonestRules(reports),
    }));
}
function subjectOf({ scope: { kind, baseline, files } }) {
    if (kind === 'change')
        return { kind, baseline };
    const [first = [], ...others] = files.map(({ path }) => path.split('/'));
    const differs = first.findIndex((part, at) => others.some((other) => other[at] !== part));
    return { kind, baseline, target: (differs < 0 ? first : first.slice(0, differs)).join('/') || '.' };
}
function commonestRules(reports) {
    const counted = reports.flatMap(({ findings }) => findings.filter(({ counts }) => counts));
    const distinct = new Map(counted.map((finding) => [finding.fingerprint, finding]));
    return [...(0,group_by/* groupBy */.$)(distinct.values(), ({ rule }) => rule)]
        .map(([rule, findings]) => ({ rule, findings: findings.length }))
        .sort((a, b) => b.findings - a.findings)
        .slice(0, COMMONEST);
}

// EXTERNAL MODULE: ./build/src/render/history.js
var render_history = __webpack_require__(62454);
// EXTERNAL MODULE: ./build/src/render/render.js + 4 modules
var render = __webpack_require__(24425);
// EXTERNAL MODULE: ./build/src/cli/memory.js + 1 modules
var memory = __webpack_require__(94342);
;// CONCATENATED MODULE: ./build/src/cli/history.js







const DEFAULT_LIMIT = 20;
function addHistoryCommand(program) {
    const history = program
        .command('history')
        .description("List this repository's earlier reviews, and show trends.")
        .addOption((0,memory/* repoOption */.kF)())
        .addOption(new esm/* Option */.c$('--limit <count>', 'How many to show.').default(DEFAULT_LIMIT).argParser(count))
        .addOption(new esm/* Option */.c$('--format <format>', 'How to show them.').choices(['text', 'json']).default('text'))
        .configureHelp({ showGlobalOptions: true });
    const options = () => history.opts();
    history.action(() => list(options()));
    history
        .command('search')
        .description('Find earlier findings by their text, rule, path, code or fingerprint.')
        .argument('<words...>')
        .action((words) => find(words.join(' '), options()));
    history
        .command('import')
        .description('Add JSON reports, such as the artifacts of the action.')
        .argument('<files...>')
        .action((files) => add(files, options()));
}
async function list({ repo, limit, format }) {
    const reviews = (0,memory/* readHistory */.Lu)(await (0,memory/* openHistory */.jC)(repo));
    const trends = trendsOf(reviews);
    if (format === 'json') {
        const listed = reviews.slice(0, limit).map(({ id, report: { createdAt, verdict, scores, scope } }) => {
            return { id, createdAt, kind: scope.kind, head: scope.head, verdict, scores };
        });
        return printJson({ reviews: listed, trends });
    }
    const none = 'No review of this repository is stored. Run `code-broker review`, or `code-broker history import`.\n';
    process.stdout.write(reviews.length > 0 ? (0,render_history/* renderHistory */.zs)(reviews, trends, limit) : none);
}
async function find(query, { repo, limit, format }) {
    const { pastFindings, search } = await Promise.all(/* import() */[__webpack_require__.e(2150), __webpack_require__.e(3340)]).then(__webpack_require__.bind(__webpack_require__, 33340));
    const matches = search(pastFindings((0,memory/* readHistory */.Lu)(await (0,memory/* openHistory */.jC)(repo))), query, 'all');
    if (format === 'text')
        process.stdout.write((0,render_history/* renderMatches */.KT)(matches, limit));
    else
        printJson(matches.slice(0, limit).map(({ review, finding }) => ({ review: review.id, finding })));
}
async function add(files, { repo }) {
    const reports = files.map(saved_report.readReport);
    const history = await (0,memory/* openHistory */.jC)(repo);
    const added = reports.filter((report) => history.add(report));
    const kept = added.filter((report) => history.has(report));
    const notes = [
        `Imported ${(0,words/* plural */.LS)(kept.length, 'review')}.`,
        added.length < reports.length && `Already there: ${reports.length - added.length}.`,
        kept.length < added.length && `Too old for CODE_BROKER_HISTORY_LIMIT: ${added.length - kept.length}.`,
    ];
    process.stdout.write(`${notes.filter(Boolean).join(' ')}\n`);
}
function count(typed) {
    if (!/^[1-9]\d*$/.test(typed))
        throw new esm/* InvalidArgumentError */.Di('Give a whole number from 1');
    return Number(typed);
}
function printJson(value) {
    process.stdout.write((0,render/* json */.P)(value));
}


/***/ }),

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

/***/ 62454:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KT: () => (/* binding */ renderMatches),
/* harmony export */   x1: () => (/* binding */ renderAnswer),
/* harmony export */   zs: () => (/* binding */ renderHistory)
/* harmony export */ });
/* harmony import */ var _support_memoise_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(30772);
/* harmony import */ var _domain_severity_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73339);
/* harmony import */ var _support_sum_of_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(37426);
/* harmony import */ var _support_words_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(65484);
/* harmony import */ var _finding_wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(89478);
/* harmony import */ var _selection_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(19484);
/* harmony import */ var _terminal_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(72454);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(40290);








const BARS = '▁▂▃▄▅▆▇█';
const MOST_BARS = 40;
const TOP_SCORE = 10;
/** The latest `limit` reviews as a table, then the trends. */
function renderHistory(reviews, trends, limit) {
    const rows = reviews.slice(0, limit).map((review) => {
        const { scope, verdict, scores } = review.report;
        const part = scope.shard ? `, shard ${scope.shard.index}/${scope.shard.count}` : '';
        const what = `${scope.kind}, ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_5__/* .plural */ .LS)(scope.files.length, 'file')}${part}`;
        return [
            review.id,
            timeOf(review),
            what,
            (0,_support_words_js__WEBPACK_IMPORTED_MODULE_5__/* .shortCommit */ .Ax)(scope.head),
            verdict,
            // A full score would promise more than was checked.
            scores.overall < TOP_SCORE ? scores.overall.toFixed(1) : '–',
            (0,_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .tally */ .N4)((0,_selection_js__WEBPACK_IMPORTED_MODULE_2__/* .newFindings */ .FN)(review.report)),
        ];
    });
    return paragraphs([
        [
            ...table([['Review', 'Time (UTC)', 'Of', 'Head', 'Verdict', 'Score', 'New findings'], ...rows]),
            ...leftOut(reviews.length - limit, 'earlier review'),
        ],
        ...trends.map(trendLines),
    ]);
}
function renderMatches(matches, limit) {
    if (matches.length === 0)
        return 'No stored finding matches.\n';
    return paragraphs([...matches.slice(0, limit).map(matchLines), leftOut(matches.length - limit, 'more finding')]);
}
function renderAnswer({ text, cited }) {
    const sources = cited.map(({ review, finding }) => {
        const what = finding ? `${finding.fingerprint}  ${titleOf(finding)}` : `verdict ${review.report.verdict}`;
        return `  review ${review.id}  ${timeOf(review)}  ${what}`;
    });
    const footing = sources.length > 0
        ? ['A model wrote this from:', ...new Set(sources)]
        : ['A model wrote this, and cited no stored review.'];
    return `${(0,_terminal_text_js__WEBPACK_IMPORTED_MODULE_3__/* .terminalText */ .eR)(text.trim())}\n\n${paragraphs([footing])}`;
}
function matchLines({ finding, review, first, times, absentFrom }) {
    const dated = (stored) => `${stored.id} (${timeOf(stored)})`;
    return [
        `${titleOf(finding)}  ${finding.fingerprint}`,
        `  ${finding.message}`,
        ...(finding.advice ? [`  Fix: ${finding.advice}`] : []),
        `  Was ${finding.status} in review ${dated(review)}.`,
        ...(times > 1 ? [`  In ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_5__/* .plural */ .LS)(times, 'review')} since ${dated(first)}.`] : []),
        ...(absentFrom && finding.status !== 'fixed' ? [`  No longer in ${dated(absentFrom)}.`] : []),
    ];
}
function trendLines({ kind, target, baseline, scores, blocked, commonest }) {
    const subject = kind === 'change' ? 'Changes' : `The whole of ${target === '.' ? 'the project' : target}`;
    const rows = _domain_severity_js__WEBPACK_IMPORTED_MODULE_0__/* .SCORE_NAMES */ .K$.map((name) => {
        const series = scores.map((score) => score[name]);
        return [`  ${name}`, series.slice(-MOST_BARS).map(barOf).join(''), summaryOf(series, kind)];
    });
    const rules = commonest.map(({ rule, findings }) => `${rule} (${findings})`);
    return [
        `${subject}${baseline ? ', against a baseline' : ''}: ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_5__/* .plural */ .LS)(scores.length, 'review')}, ${blocked} blocked`,
        ...table(rows),
        ...(rules.length > 0 ? [`  Most findings: ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_5__/* .listOf */ .c3)(rules)}`] : []),
    ];
}
/** As in a report, a full score is never printed: it would promise more than was checked. */
function summaryOf(series, kind) {
    if (series.every((score) => score === TOP_SCORE))
        return 'no deductions';
    const shown = (score = TOP_SCORE) => score < TOP_SCORE ? Math.min(score, TOP_SCORE - 0.1).toFixed(1) : 'no deductions';
    // Each change scores different code, so the first and the last show no trend.
    return kind === 'change'
        ? `mean ${shown((0,_support_sum_of_js__WEBPACK_IMPORTED_MODULE_6__/* .sumOf */ .X)(series, Number) / series.length)}`
        : `from ${shown(series[0])} to ${shown(series.at(-1))}`;
}
function barOf(score) {
    return BARS.charAt(Math.floor((score / TOP_SCORE) * (BARS.length - 1)));
}
function titleOf(finding) {
    return `${finding.severity.toUpperCase()} ${(0,_finding_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .placeOf */ .$t)(finding)} ${finding.rule}`;
}
function timeOf({ report }) {
    return report.createdAt.slice(0, 16).replace('T', ' ');
}
function leftOut(count, noun) {
    return count > 0 ? [`${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_5__/* .plural */ .LS)(count, noun)} not shown; raise --limit.`] : [];
}
function table(rows) {
    const widthOf = (0,_support_memoise_js__WEBPACK_IMPORTED_MODULE_7__/* .memoise */ .y3)((column) => Math.max(...rows.map((row) => row[column]?.length ?? 0)));
    return rows.map((row) => row
        .map((cell, column) => cell.padEnd(widthOf(column)))
        .join('  ')
        .trimEnd());
}
function paragraphs(blocks) {
    const shown = blocks.filter((lines) => lines.length > 0);
    return `${shown.map((lines) => lines.map(_terminal_text_js__WEBPACK_IMPORTED_MODULE_3__/* .terminalLine */ .tL).join('\n')).join('\n\n')}\n`;
}


/***/ })

};
