export const id = 4376;
export const ids = [4376];
export const modules = {

/***/ 41139:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ reviewedFile),
/* harmony export */   Y: () => (/* binding */ hunksBetween)
/* harmony export */ });
/* harmony import */ var diff__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(61318);

/** The diff takes time quadratic in this. A file with more edits than this counts as rewritten. */
const MAX_EDITS = 4000;
function reviewedFile(head, base) {
    return { head, base, hunks: hunksBetween(base?.lines ?? [], head.lines) };
}
/** Compares decoded lines, so that a change of line endings or encoding alone changes nothing. */
function hunksBetween(base, head) {
    if (base.length + head.length === 0)
        return [];
    const parts = base.length > 0 && (0,diff__WEBPACK_IMPORTED_MODULE_0__/* .diffArrays */ .E)([...base], [...head], { maxEditLength: MAX_EDITS });
    if (!parts)
        return [{ baseStart: 1, baseCount: base.length, headStart: 1, headCount: head.length }];
    const hunks = [];
    let open = { baseStart: 1, baseCount: 0, headStart: 1, headCount: 0 };
    for (const { added, removed, count } of [...parts, { added: false, removed: false, count: 0 }]) {
        if (added)
            open.headCount += count;
        else if (removed)
            open.baseCount += count;
        else {
            if (open.baseCount + open.headCount > 0)
                hunks.push(open);
            const baseStart = open.baseStart + open.baseCount + count;
            open = { baseStart, baseCount: 0, headStart: open.headStart + open.headCount + count, headCount: 0 };
        }
    }
    return hunks;
}


/***/ }),

/***/ 25895:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ FLAGS),
/* harmony export */   k: () => (/* binding */ optionsFromFlags)
/* harmony export */ });
/* harmony import */ var _domain_format_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(44627);
/* harmony import */ var _support_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(51622);
/* harmony import */ var _as_typed_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(86751);
/* harmony import */ var _names_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80144);




/** The one list behind the CLI's flags, the action's inputs and their reference. Defaults live in the schema. */
const FLAGS = [
    { name: 'base', value: 'ref', help: 'Review the change since the merge base with this ref.' },
    { name: 'head', value: 'ref', help: 'The end of the change, in place of the working tree.' },
    { name: 'staged', help: 'Review what is staged for the next commit.', cliOnly: true },
    { name: 'format', value: 'format', help: `The report's format: ${_domain_format_js__WEBPACK_IMPORTED_MODULE_0__/* .FORMATS */ .h.join(', ')}.` },
    { name: 'output', value: 'file', help: 'Write the report to this file.' },
    {
        name: 'fail-on',
        value: 'severity',
        help: 'Block on a new finding of this severity or worse: critical (default), high, medium, low or never.',
    },
    {
        name: 'min-score',
        value: 'score',
        help: 'Block below this overall score, such as 7, or by dimension: security=9,overall=7.',
    },
    { name: 'fail-on-incomplete', value: 'gaps', help: 'Which gaps fail the job: checkers (default), any or never.' },
    {
        name: 'new-suppressions',
        value: 'mode',
        help: 'A suppression that the change adds is listed (list, default), or hides nothing (block).',
    },
    { name: 'exclude', value: 'patterns', repeats: true, help: 'Files to leave out, as .gitignore patterns.' },
    { name: 'config', value: 'file', help: 'A configuration file, in place of the usual ones.' },
    {
        name: 'baseline',
        value: 'report',
        help: 'An earlier JSON report. In a review of a whole target, what it had is not new.',
    },
    {
        name: 'import',
        value: 'file...',
        repeats: true,
        help: "Other tools' results, in SARIF 2.1.0, to gate with the rest.",
    },
    {
        name: 'context',
        value: 'text',
        repeats: true,
        help: 'When the changed code runs, for code whose wiring is unknown.',
    },
    {
        name: 'provider',
        value: 'name',
        help: 'The model service: auto (default: Gemini when its key is set), none, gemini, vertex, anthropic or openai.',
    },
    { name: 'model', value: 'id', help: "The model's id." },
    {
        name: 'effort',
        value: 'level',
        help: 'How much the models may read and ask: quick (three requests at most), standard (default) or thorough.',
    },
    { name: 'base-url', value: 'url', help: "The model service's address." },
    {
        name: 'model-findings',
        value: 'mode',
        help: "Whether a model's verified findings count (gate, default) or are only shown (advisory).",
    },
    { name: 'budget', value: 'limits', help: 'What the models may spend, such as requests=10,seconds=300.' },
    { name: 'dry-run', help: 'Show what would be sent to the model, and send nothing.' },
    { name: 'no-cache', help: 'Neither read nor store cached results.' },
    { name: 'shard', value: 'i/n', help: 'Review one of N even parts, for `merge` to join.' },
    { name: 'verbose', help: 'Say where the time went.' },
    { name: 'python', value: 'path', help: 'The Python that runs the linters.' },
    { name: 'pylint-plugins', value: 'modules', repeats: true, help: 'Installed Pylint plugins to trust and load.' },
];
/** Turns what was typed for each flag into the library's options, which `review` then checks. */
function optionsFromFlags(read) {
    const options = {};
    for (const flag of FLAGS) {
        const typed = read(flag);
        if (typed === undefined)
            continue;
        const name = (0,_names_js__WEBPACK_IMPORTED_MODULE_1__/* .camelCase */ .xQ)(flag.name);
        if (typeof typed === 'boolean')
            options[name] = typed;
        else if (flag.repeats)
            options[name] = name === 'context' ? [typed].flat() : [typed].flat().flatMap(_as_typed_js__WEBPACK_IMPORTED_MODULE_2__/* .splitList */ .r);
        else
            options[name] = name === 'format' ? String(typed).trim().toLowerCase() : String(typed).trim();
    }
    // As from a variable that was never set. The review would pass without the results.
    if (String(options.import) === '')
        throw new _support_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .e('`import` is empty. Name a SARIF file, or leave it out.');
    return options;
}


/***/ }),

/***/ 13066:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ checkOptions),
/* harmony export */   w: () => (/* binding */ pythonOf)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _support_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(51622);
/* harmony import */ var _domain_format_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(44627);
/* harmony import */ var _flags_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(25895);
/* harmony import */ var _names_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(80144);
/* harmony import */ var _validate_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(51298);






const LIBRARY_ONLY = ['cwd', 'targets', 'apiKey', 'specialists', 'signal', 'onProgress'];
const KNOWN = [...LIBRARY_ONLY, ...[..._flags_js__WEBPACK_IMPORTED_MODULE_2__/* .FLAGS */ .W.map(({ name }) => name), ..._validate_js__WEBPACK_IMPORTED_MODULE_4__/* .SETTING_NAMES */ .OI].map(_names_js__WEBPACK_IMPORTED_MODULE_3__/* .camelCase */ .xQ)];
/** Refuses invalid options before any work starts, and returns the options that are settings. */
function checkOptions(options) {
    const unknown = Object.keys(options).find((name) => !KNOWN.includes(name));
    if (unknown)
        throw new _support_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .e(`Unknown option \`${unknown}\`. ${(0,_names_js__WEBPACK_IMPORTED_MODULE_3__/* .didYouMean */ .au)(unknown, KNOWN) ?? 'Remove it.'}`);
    for (const name of ['targets', 'context', 'pylintPlugins', 'import']) {
        if (options[name] !== undefined && !Array.isArray(options[name]))
            throw new _support_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .e(`\`${name}\` must be a list.`);
    }
    for (const name of ['base', 'head', 'config', 'baseline', 'output']) {
        if (options[name] === '')
            throw new _support_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .e(`\`${name}\` is empty. Give it a value, or leave it out.`);
    }
    const misplaced = options.import && options.targets?.find((target) => /\.sarif(\.json)?$/i.test(target));
    if (misplaced)
        throw new _support_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .e(`${misplaced} is given as a target. Name it after \`--import\`, with no \`=\`.`);
    if (options.head && !options.base)
        throw new _support_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .e('`head` needs `base`: name where the change starts.');
    if (options.head && options.staged)
        throw new _support_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .e('`staged` and `head` both name the end of the change. Use one.');
    if (options.format && !_domain_format_js__WEBPACK_IMPORTED_MODULE_1__/* .FORMATS */ .h.includes(options.format)) {
        throw new _support_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .e(`\`format\` must be one of ${_domain_format_js__WEBPACK_IMPORTED_MODULE_1__/* .FORMATS */ .h.join(', ')}, but is ${JSON.stringify(options.format)}.`);
    }
    const settings = Object.entries(options)
        .map(([name, value]) => [(0,_names_js__WEBPACK_IMPORTED_MODULE_3__/* .kebabCase */ .kW)(name), value])
        .filter(([name, value]) => _validate_js__WEBPACK_IMPORTED_MODULE_4__/* .SETTING_NAMES */ .OI.includes(name) && !(name === 'provider' && typeof value === 'object'));
    return (0,_validate_js__WEBPACK_IMPORTED_MODULE_4__/* .validLayer */ .e$)((0,_names_js__WEBPACK_IMPORTED_MODULE_3__/* .renameKeys */ .Rz)(Object.fromEntries(settings), _names_js__WEBPACK_IMPORTED_MODULE_3__/* .kebabCase */ .kW), 'Wrong option');
}
/** The Python that was asked for, if any. A path is made absolute, because the linters start in another folder. */
function pythonOf({ python = process.env.CODE_BROKER_PYTHON, cwd = '' }) {
    return python && /[/\\]/.test(python) ? (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(cwd, python) : python;
}


/***/ }),

/***/ 44627:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ SUFFIXES),
/* harmony export */   h: () => (/* binding */ FORMATS)
/* harmony export */ });
/** The report's formats, each with the suffix of its files. */
const SUFFIXES = {
    text: '.txt',
    json: '.json',
    markdown: '.md',
    html: '.html',
    sarif: '.sarif',
    gitlab: '.gitlab.json',
};
const FORMATS = Object.keys(SUFFIXES);


/***/ }),

/***/ 82352:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ deliver)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _publish_file_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(96435);


async function deliver(made, { cwd = '', output, format }, host) {
    const report = (await host.amend?.(made)) ?? made;
    if (output)
        await (0,_publish_file_js__WEBPACK_IMPORTED_MODULE_1__/* .writeReport */ .u)(report, (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(cwd, output), format);
    return report;
}


/***/ }),

/***/ 96435:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   u: () => (/* binding */ writeReport),
/* harmony export */   y: () => (/* binding */ checkOutput)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _support_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(51622);
/* harmony import */ var _domain_format_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(44627);
/* harmony import */ var _render_render_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(24425);
/* harmony import */ var _system_write_atomically_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(56662);






/** The file can be written but not replaced: it is mounted by itself, or it or its folder is another user's. */
const NOT_REPLACEABLE = ['EACCES', 'EPERM', 'EBUSY', 'EROFS'];
/** Refuses a place that cannot take the report before any time is spent on the review. */
function checkOutput(file) {
    if (/\.pyw?$/i.test(file))
        throw new _support_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .e(`The output ${file} is a Python file. Name another, so that no code is overwritten.`);
    let nearest = file;
    while (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(nearest) && nearest !== (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(nearest))
        nearest = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(nearest);
    try {
        if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(nearest).isDirectory() === (nearest === file))
            throw new Error(`${nearest} is ${nearest === file ? 'a' : 'no'} folder`);
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.accessSync)(nearest, node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.W_OK);
    }
    catch (error) {
        throw cannotWrite(file, error);
    }
}
/** Without a format, the file's suffix chooses one. */
async function writeReport(report, file, format) {
    const bySuffix = _domain_format_js__WEBPACK_IMPORTED_MODULE_2__/* .FORMATS */ .h.find((name) => _domain_format_js__WEBPACK_IMPORTED_MODULE_2__/* .SUFFIXES */ .Y[name] === (0,node_path__WEBPACK_IMPORTED_MODULE_1__.extname)(file).toLowerCase());
    try {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(file), { recursive: true });
        replace(file, await (0,_render_render_js__WEBPACK_IMPORTED_MODULE_3__/* .render */ .X)(report, format ?? bySuffix ?? 'text'));
    }
    catch (error) {
        throw cannotWrite(file, error);
    }
}
/** A write that fails leaves an earlier report, which may be a baseline, as it was. A link or a device is written through. */
function replace(file, text) {
    const earlier = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(file, { throwIfNoEntry: false });
    if (!earlier)
        return (0,_system_write_atomically_js__WEBPACK_IMPORTED_MODULE_4__/* .writeAtomically */ .v)(file, text, undefined, 0o666);
    try {
        if (earlier.isFile())
            return (0,_system_write_atomically_js__WEBPACK_IMPORTED_MODULE_4__/* .writeAtomically */ .v)(file, text, earlier);
    }
    catch (error) {
        if (!NOT_REPLACEABLE.includes(error.code ?? ''))
            throw error;
    }
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(file, text);
}
function cannotWrite(file, error) {
    return new _support_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .e(`The report cannot be written to ${file} (${(0,_support_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .messageOf */ .b)(error)}). Choose another output.`);
}


/***/ }),

/***/ 46465:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  g: () => (/* binding */ findCredentials),
  u: () => (/* binding */ isLexerToken)
});

// EXTERNAL MODULE: ./node_modules/@secretlint/secretlint-rule-preset-recommend/module/index.js
var secretlint_rule_preset_recommend_module = __webpack_require__(31577);
;// CONCATENATED MODULE: ./build/src/secrets/secretlint.js
// The token formats that Secretlint keeps: https://github.com/secretlint/secretlint

/**
 * Left out: rules for passwords in addresses, which have no issuer's format; the one that opens files; the one by
 * which a comment in the reviewed text could silence the others; and Slack's, which takes any `xoxb-a-b`.
 */
const UNUSED = /-(basicauth|database-connection-string|gcp|filter-comments|slack)$/;
let reported = [];
/** Secretlint's own runner is asynchronous and keeps a profile of every call. The masker asks often and cannot wait. */
const context = {
    createTranslator: (messages) => (id, props) => ({ text: messages[id]?.en(props), props }),
    report: (report) => reported.push(report),
};
const scanners = secretlint_rule_preset_recommend_module/* rules */.a.filter(({ meta }) => !UNUSED.test(meta.id)).map((rule) => rule.create(context, {}));
function secretlintMatches(content, filePath = '-') {
    reported = [];
    for (const scanner of scanners)
        void scanner.file?.({ content, filePath });
    return reported.map(({ message: { text, props }, range: [start] }) => {
        // Each message is "found KIND: VALUE". A range can start at the name that the value is given.
        const value = Object.values(props).find((each) => text.endsWith(`: ${each}`)) ?? '';
        return { kind: text.replace(/^found |[(:][^]*/g, ''), value, index: content.indexOf(value, start) };
    });
}

;// CONCATENATED MODULE: ./build/src/secrets/credentials.js

/** Issuers' formats that Secretlint lacks, or knows only in some of their lengths. */
const FORMATS = [
    ['AWS access key', /\b(?:AKIA|ASIA)[A-Z0-9]{16}\b/g],
    ['GitHub token', /\b(?:gh[pousr]_[A-Za-z0-9]{36,255}|github_pat_\w{22,255})\b/g],
    ['GitLab token', /\bglpat-[\w-]{20,255}/g],
    ['Google API key', /\b(?:AIza[\w-]{35}|AQ\.[\w-]{40,255})/g],
    ['Slack token', /\bxox[abeprs]-\d[A-Za-z0-9-]{20,255}/g],
    ['Slack webhook', /\bhooks\.slack\.com\/services\/T\w{8,12}\/B\w{8,12}\/\w{24}/g],
    ['Stripe live key', /\b[sr]k_live_[A-Za-z0-9]{20,255}\b/g],
    ['model API key', /\bsk-(?:(?:proj|ant|svcacct|admin)-[\w-]{32,255}|[A-Za-z0-9]{32,255})/g],
    ['PyPI token', /\bpypi-AgE[\w-]{50,}/g],
    [
        'private key',
        /-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----(?:(?!-----)[^]){64,12000}-----END [A-Z ]{0,20}PRIVATE KEY-----/g,
    ],
];
/** Everything in `text` that has the form of a credential, placeholders of that form included. */
function findCredentials(text, path) {
    const own = FORMATS.flatMap(([kind, pattern]) => [...text.matchAll(pattern)].map(({ 0: value, index }) => ({ kind, value, index })));
    const found = [];
    let [line, counted, end] = [1, 0, 0];
    for (const { kind, value, index } of [...own, ...secretlintMatches(text, path)].sort((a, b) => a.index - b.index)) {
        if (index < end)
            continue;
        line += text.slice(counted, index).split('\n').length - 1;
        [counted, end] = [index, index + value.length];
        found.push({ kind, value, line });
    }
    return found;
}
/** A parser compares its `token` with short words and signs, as in `token == "YYYY"`. Those are no secrets. */
function isLexerToken(code, value) {
    return /\btoken\s*[=!]=/.test(code) && /^\D{0,8}$/.test(value);
}


/***/ }),

/***/ 39018:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  v5: () => (/* binding */ MASK),
  GX: () => (/* binding */ Masker),
  J4: () => (/* binding */ SECRET_NAME),
  hQ: () => (/* binding */ blank),
  GK: () => (/* binding */ blanked),
  CI: () => (/* binding */ maskEvident)
});

// EXTERNAL MODULE: ./build/src/secrets/credentials.js + 1 modules
var secrets_credentials = __webpack_require__(46465);
;// CONCATENATED MODULE: ./build/src/secrets/texts.js
/** Texts are indexed by this many first characters, so none may be shorter. */
const OPENING = 3;
/** A set of texts to search for in one pass, so that thousands of them cost little more than one. */
class Texts {
    all = new Set();
    lengthsByOpening = new Map();
    add(text) {
        this.all.add(text);
        const opening = openingAt(text, 0);
        this.lengthsByOpening.set(opening, (this.lengthsByOpening.get(opening) ?? new Set()).add(text.length));
    }
    /** Every occurrence, those that overlap included. */
    spansIn(text) {
        const spans = [];
        for (let at = 0; this.all.size > 0 && at + OPENING <= text.length; at++) {
            this.lengthsByOpening.get(openingAt(text, at))?.forEach((length) => {
                if (at + length <= text.length && this.all.has(text.slice(at, at + length)))
                    spans.push([at, at + length]);
            });
        }
        return spans;
    }
}
/** A hash of the characters that start at a place. */
function openingAt(text, at) {
    let hash = 0;
    for (let offset = 0; offset < OPENING; offset++)
        hash = hash * 127 + text.charCodeAt(at + offset);
    return hash;
}

;// CONCATENATED MODULE: ./build/src/secrets/masker.js


const MASK = '********';
const SECRET_WORD = String.raw `(?:pas+wo?r?d|pass(?:phrase)?|pwd|token|secrete?|credentials?|(?:api|access|private|secret|signing|auth|encryption|license)[_-]?key)`;
/** A name with a secret word as one of its parts: `DB_PASSWORD`, `apiKey`, `secret_2`, but not `bypass` or `tokenizer`. */
const SECRET_NAME = String.raw `(?:(?<![a-z])${SECRET_WORD}|password|secret|token)(?:[_-][\w-]{0,40}|\d{0,4})`;
const LITERAL = String.raw `[rbu]{0,2}(?<quote>"""|'''|"|')(?<value>(?:(?<="""|''')[^]{1,4000}?|(?:\\.|(?!\k<quote>)[^\\\n]){1,4000}))\k<quote>`;
/** Each pattern marks a secret as its `value` group. */
const PLACES = [
    // password = "x", password: str = "x", "password": "x", config["password"] = "x", password == "x"
    String.raw `${SECRET_NAME}["']?\]?[ \t]*(?::[ \t]*[\w.[\] |]{1,40}=|[=!:]=|[=:])[ \t]*(?:\(\s*)?${LITERAL}`,
    // os.environ.get("DB_PASSWORD", "x")
    String.raw `(?:get|getenv|setdefault|env|config)\(\s*["'][\w-]{0,40}?${SECRET_NAME}["']\s*,\s*(?:default\s*=\s*)?${LITERAL}`,
    // password = os.environ.get("X") or "x"
    String.raw `${SECRET_NAME}[ \t]*=[^\n=]{1,200}?\sor\s+${LITERAL}`,
    // "host=db password=x", "Uid=me;Pwd=x;": unlike a keyword argument, it follows no comma or bracket
    String.raw `[^\s,(][ ;&?](?:password|pwd)=(?<value>[^\s;&"'{}%$][^\s;&"'{}]{0,200})`,
    // postgres://user:x@host
    String.raw `://[^\s:/@"']{0,100}:(?<value>[^\s/@"'{}%$][^\s/@"'{}]{0,200})@`,
    String.raw `\b(?:Bearer|Basic) (?<value>(?=[a-z]{0,40}[\d._~+/=-])[\w.~+/=-]{16,4000})`,
    String.raw `\b(?<value>eyJ[\w-]{10,2000}\.eyJ[\w-]{10,4000}\.[\w-]{10,2000})`,
    // Google's access and refresh tokens
    String.raw `\b(?<value>ya29\.[\w.-]{20,2000}|1//0[\w-]{30,500})`,
    // DB_PASSWORD=x on a line of its own, as in an environment file
    String.raw `^(?:export )?[\w]{0,40}?${SECRET_NAME}=(?<value>[^\s"'(),]{4,400})$`,
].map((source) => new RegExp(source, 'dgim'));
const ANY_LITERAL = new RegExp(LITERAL, 'gi');
/** Where a value is formatted in. Hiding it would hide an injection, as in `f"WHERE password = '{password}'"`. */
const PLACEHOLDER = /^(?:\{(?:\d|[a-z_.]{1,40})?\}|%(?:\([a-z_]{1,40}\))?s)$/i;
/** The name of a field or header, which code mentions all over, as in `TOKEN_FIELD = "csrf_token"`. */
const FIELD_NAME = new RegExp(String.raw `^(?:[a-z]+[_-])*${SECRET_WORD}(?:[_-][a-z]+)*$`, 'i');
const MAX_FIELD_NAME = 100;
/** Hides secrets in code, messages and prompts. Masked text has the same number of lines. */
class Masker {
    /** Secrets that are hidden wherever they occur. */
    anywhere = new Texts();
    /** Secrets that could be ordinary words, hidden only as a whole string literal. */
    quoted = new Texts();
    /** Remembers values that are known to be secret, so that they are hidden in other places too. */
    learn(values) {
        for (const value of values) {
            if (!value || value.trim().length < 3 || isFieldName(value) || PLACEHOLDER.test(value))
                continue;
            const distinctive = value.length >= 16 || (value.length >= 6 && /[a-z]/i.test(value) && /[^a-z_ ]/i.test(value));
            (distinctive ? this.anywhere : this.quoted).add(value);
        }
    }
    learnFrom(text) {
        this.learn(secretSpans(text).map(([start, end]) => text.slice(start, end)));
    }
    /** For code that a rule found to hold a secret, under a name that does not give it away. */
    learnLiterals(code) {
        if (evidentSpans(code).length > 0)
            return;
        const isKey = ({ index, 0: literal }) => /[\]:]/.test(code.charAt(index + literal.length));
        this.learn([...code.matchAll(ANY_LITERAL)].filter((match) => !isKey(match)).map(({ groups }) => groups?.value));
    }
    mask = (text) => {
        const evident = evidentSpans(text).filter((span) => !PLACEHOLDER.test(text.slice(...span)));
        return blank(text, [...evident, ...this.learnedSpans(text)]);
    };
    /** For a test that a model wrote: its made-up passwords must stay, or it may not run. Only known secrets are hidden. */
    maskKnown(text) {
        return blank(text, [...credentialSpans(text), ...this.learnedSpans(text)]);
    }
    learnedSpans(text) {
        const quoted = this.quoted.spansIn(text).filter(([start, end]) => isQuoted(text, start, end));
        return [...this.anywhere.spansIn(text), ...quoted];
    }
}
/** Hides only what the text itself shows to be secret. */
function maskEvident(text) {
    return blank(text, evidentSpans(text));
}
/** Hides these values however ordinary they look, for a text that is known to be about them. */
function blanked(text, values = []) {
    return values.reduce((rest, value) => rest.replaceAll(value, MASK), text);
}
function isFieldName(value) {
    return value.length <= MAX_FIELD_NAME && FIELD_NAME.test(value);
}
function evidentSpans(text) {
    return [...secretSpans(text), ...credentialSpans(text)];
}
function credentialSpans(text) {
    const credentials = new Texts();
    for (const { value } of (0,secrets_credentials/* findCredentials */.g)(text))
        credentials.add(value);
    return credentials.spansIn(text);
}
function secretSpans(text) {
    return PLACES.flatMap((pattern) => [...text.matchAll(pattern)])
        .filter((match) => !(0,secrets_credentials/* isLexerToken */.u)(match[0], match.groups?.value ?? ''))
        .flatMap((match) => [match, ...(match.groups?.quote ? continuations(text, match) : [])])
        .map((match) => match.indices?.groups?.value)
        .filter((span) => span !== undefined);
}
/** Python joins literals that follow each other, which is how a long secret is split over lines. */
function continuations(text, first) {
    const next = new RegExp(String.raw `${first[0].includes('(') ? '[\\s+]' : '[ \\t+]'}*${LITERAL}`, 'dgiy');
    next.lastIndex = first.index + first[0].length;
    return [...text.matchAll(next)];
}
function isQuoted(text, start, end) {
    return /["'`]/.test(text.charAt(end)) && text.charAt(start - 1) === text.charAt(end);
}
function blank(text, spans) {
    let result = '';
    let done = 0;
    for (const [start, end] of spans.sort((a, b) => a[0] - b[0] || b[1] - a[1])) {
        if (end <= done)
            continue;
        result += text.slice(done, Math.max(done, start)) + text.slice(Math.max(done, start), end).replace(/[^\n]+/g, MASK);
        done = end;
    }
    return result + text.slice(done);
}


/***/ })

};
