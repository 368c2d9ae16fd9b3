export const id = 3437;
export const ids = [3437];
export const modules = {

/***/ 88637:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  U: () => (/* binding */ compare),
  h: () => (/* binding */ readSides)
});

// EXTERNAL MODULE: ./build/src/domain/wiring-files.js
var wiring_files = __webpack_require__(90704);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/src/domain/errors.js
var errors = __webpack_require__(33047);
// EXTERNAL MODULE: ./build/src/domain/sum-of.js
var sum_of = __webpack_require__(59699);
;// CONCATENATED MODULE: ./build/src/change/contents.js




const MAX_FILE_MIB = 4;
const MAX_FILE_BYTES = MAX_FILE_MIB * 1024 * 1024;
const MAX_TOTAL_MIB = 2048;
const TOO_LARGE = new Error(`It is larger than the limit of ${MAX_FILE_MIB} MiB. Split it, or add it to \`exclude\`.`);
/** The bytes of files, from git where it has them and else from the disk. An error says why there are none. */
class Contents {
    root;
    git;
    maxTotalMib;
    blobs = new Map();
    asked = new Set();
    constructor(root, git, maxTotalMib = MAX_TOTAL_MIB) {
        this.root = root;
        this.git = git;
        this.maxTotalMib = maxTotalMib;
    }
    /** Each call starts git twice, so ask for as many as possible at once. */
    async fetch(entries) {
        const ids = [...new Set(entries.flatMap(({ id }) => (id && !this.asked.has(id) ? id : [])))];
        if (!this.git || ids.length === 0)
            return;
        const sizes = await this.git.sizes(ids);
        const small = ids.filter((_, i) => !((sizes[i] ?? 0) > MAX_FILE_BYTES));
        if ((0,sum_of/* sumOf */.X)(sizes, (size) => (size <= MAX_FILE_BYTES ? size : 0)) > this.maxTotalMib * 1024 * 1024) {
            throw new errors/* UsageError */.e(`The repository has over ${this.maxTotalMib} MiB of Python and of files with no suffix, which is more than one review can read.`);
        }
        const blobs = await this.git.blobs(small);
        small.forEach((id, i) => blobs[i] && this.blobs.set(id, blobs[i]));
        for (const id of ids)
            this.asked.add(id);
    }
    /** For an entry that has been fetched. */
    of(path, { id }) {
        if (id)
            return this.blobs.get(id) ?? TOO_LARGE;
        const file = (0,external_node_path_.join)(this.root, path);
        try {
            return (0,external_node_fs_.statSync)(file).size > MAX_FILE_BYTES ? TOO_LARGE : (0,external_node_fs_.readFileSync)(file);
        }
        catch (error) {
            return new Error(`It could not be read: ${(0,errors/* messageOf */.b)(error)}`);
        }
    }
}

// EXTERNAL MODULE: ./build/src/change/hunks.js
var hunks = __webpack_require__(41139);
;// CONCATENATED MODULE: ./build/src/change/renames.js
/** Git's own threshold. */
const MIN_SIMILARITY = 0.5;
/** A line in more of the deleted files than this is boilerplate, and says nothing about which one moved. */
const MAX_HOLDERS = 50;
/**
 * For each added file that is a deleted one under another name, that deleted file.
 * Git cannot be asked: in a working tree the new file is usually untracked.
 */
function findRenames(deleted, added) {
    const linesOf = new Map([...deleted, ...added].map((file) => [file, distinctLines(file)]));
    const holders = new Map();
    for (const file of deleted) {
        for (const line of linesOf.get(file) ?? []) {
            if (!holders.has(line))
                holders.set(line, []);
            holders.get(line)?.push(file);
        }
    }
    const pairs = added.flatMap((to) => {
        const lines = [...(linesOf.get(to) ?? [])];
        const candidates = new Set(deleted.filter((from) => from.text === to.text));
        for (const line of lines) {
            const files = holders.get(line) ?? [];
            if (files.length <= MAX_HOLDERS)
                files.forEach((file) => candidates.add(file));
        }
        return [...candidates].map((from) => {
            const old = linesOf.get(from) ?? new Set();
            const shared = lines.filter((line) => old.has(line)).length;
            const similarity = from.text === to.text ? 2 : shared / Math.max(lines.length, old.size);
            return { from, to, similarity, sameName: Number(nameOf(from) === nameOf(to)) };
        });
    });
    const renames = new Map();
    const taken = new Set();
    for (const { from, to, similarity } of pairs.sort((a, b) => b.similarity - a.similarity || b.sameName - a.sameName)) {
        if (similarity < MIN_SIMILARITY || renames.has(to) || taken.has(from))
            continue;
        renames.set(to, from);
        taken.add(from);
    }
    return renames;
}
function distinctLines(file) {
    return new Set(file.lines.map((line) => line.trim()).filter(Boolean));
}
function nameOf(file) {
    return file.path.slice(file.path.lastIndexOf('/') + 1);
}

// EXTERNAL MODULE: ./build/src/domain/path-patterns.js
var path_patterns = __webpack_require__(16759);
// EXTERNAL MODULE: ./build/src/change/tree.js
var change_tree = __webpack_require__(57148);
;// CONCATENATED MODULE: ./build/src/change/scope.js


/** Other people's code. A project takes one back with a pattern such as `!vendor/`. */
const VENDORED = [
    'vendor/',
    '_vendor/',
    'vendored/',
    'third_party/',
    'node_modules/',
    'site-packages/',
    '.venv/',
    '/venv/',
];
const GENERATED_NAME = /_pb2(_grpc)?\.py$/;
const GENERATED_HEADER = /^#.*(@generated\b|generated\b.*\bdo not (edit|modify)|do not (edit|modify)\b.*\bgenerated)/i;
const HEADER_LINES = 5;
const HEADER_WIDTH = 300;
const OTHER_FILES = [
    [/\.ipynb$/i, 'Notebooks are not reviewed.'],
    [/\.(pyi|pyx|pxd)$/, 'Type stubs and Cython are not reviewed.'],
    [
        /(^|\/)([\w.-]*(requirements|constraints)[\w.-]*\.(txt|in)|requirements\/[^/]+\.(txt|in)|Pipfile|(Pipfile|poetry|pdm|uv)\.lock|pylock[\w.-]*\.toml|pyproject\.toml|setup\.cfg|environment\.ya?ml)$/,
        'Dependency files are not reviewed.',
    ],
    [/\.(jinja2?|j2|mako|djhtml|html?)$|(^|\/)templates\/.*\.(txt|xml|json|md)$/i, 'Templates are not reviewed.'],
];
/** Tells why a Python file is left out of the review, if it is. */
function exclusions(patterns, targets, { head, base = head }) {
    const excluded = (0,path_patterns/* matcher */.j)(patterns);
    const vendored = (0,path_patterns/* matcher */.j)([...VENDORED, ...patterns]);
    const named = targets.filter((target) => target !== '' && (vendored(target) || vendored(`${target}/`)));
    const movesGenerated = [...base.python.values()].some((file) => !head.paths.has(file.path) && hasHeader(file));
    // The base's header is the one that counts, so that a change cannot exempt a file by adding one.
    const isGenerated = (path) => hasHeader(base.python.get(path) ?? (movesGenerated ? head.python.get(path) : undefined));
    return (path) => {
        if (excluded(path))
            return 'It is excluded by the configuration.';
        if (vendored(path) && !named.some((target) => (0,change_tree/* isWithin */.UO)(path, target)))
            return 'Vendored code is not reviewed. If it is yours, put a pattern such as `!vendor/` in `exclude`.';
        return GENERATED_NAME.test(path) || isGenerated(path) ? 'Generated code is not reviewed.' : undefined;
    };
}
function hasHeader(file) {
    return file?.lines.slice(0, HEADER_LINES).some((line) => GENERATED_HEADER.test(line.slice(0, HEADER_WIDTH))) ?? false;
}
/** Why something that is no Python file, but that a reader might take for reviewed, is not. */
function unreviewed(path, entry) {
    if (entry.kind === 'submodule')
        return 'Submodules are not reviewed.';
    // A link with no suffix may be a package or a script.
    if (entry.kind === 'link')
        return change_tree/* PYTHON_SUFFIX */.bR.test(path) || !/\.\w+$/.test(path) ? 'Symbolic links are not followed.' : undefined;
    return OTHER_FILES.find(([pattern]) => pattern.test(path))?.[1];
}

// EXTERNAL MODULE: ./build/src/system/heap.js
var heap = __webpack_require__(3189);
;// CONCATENATED MODULE: ./build/src/change/snapshots.js




const MAX_LINKS_IN_A_ROW = 8;
/** The settings that every review asks for. They come with the code, which spares git a start for each. */
const SETTINGS = /^(pyproject\.toml|setup\.cfg|tox\.ini|\.code-broker\.ya?ml)$/;
/**
 * Reads what these trees need, and returns what makes a snapshot of any of them. Content that two share is read and
 * decoded once. Without `withPython`, the snapshots have every path and no Python.
 */
async function readTrees(contents, trees, withPython) {
    const isWanted = ([path, { kind }]) => kind === 'file' && (SETTINGS.test(path) || (withPython && (0,change_tree/* mayBePython */.zD)(path)));
    const [pythonAt] = await Promise.all([
        withPython ? decoder(contents) : () => undefined,
        contents.fetch(trees.flatMap((tree) => [...tree].filter(isWanted).map(([, entry]) => entry))),
    ]);
    return (tree) => snapshotOf(tree, contents, pythonAt);
}
async function decoder(contents) {
    const { asPython } = await Promise.all(/* import() */[__webpack_require__.e(1748), __webpack_require__.e(5060)]).then(__webpack_require__.bind(__webpack_require__, 15060));
    const known = new Map();
    return (path, entry) => {
        const key = `${entry.id}:${path}`;
        (0,heap/* checkHeap */.V)();
        if (!known.has(key))
            known.set(key, asPython(path, contents.of(path, entry)));
        return known.get(key);
    };
}
function snapshotOf(tree, contents, pythonAt) {
    const regular = [...tree].filter(([, entry]) => entry.kind === 'file');
    const python = new Map();
    const unreadable = new Map();
    for (const [path, entry] of regular.filter(([path]) => (0,change_tree/* mayBePython */.zD)(path)).sort(([a], [b]) => (a < b ? -1 : 1))) {
        const file = pythonAt(path, entry);
        if (file instanceof Error)
            unreadable.set(path, file.message);
        else if (file)
            python.set(path, file);
    }
    const links = new Set([...tree].filter(([, entry]) => entry.kind !== 'file').map(([path]) => path));
    const read = async (name) => {
        const path = await behindLinks(tree, name, contents);
        const entry = tree.get(path);
        if (entry?.kind !== 'file')
            return undefined;
        if (python.has(path))
            return python.get(path)?.text;
        await contents.fetch([entry]);
        const content = contents.of(path, entry);
        return content instanceof Error ? undefined : new TextDecoder().decode(content);
    };
    return { paths: new Set(regular.map(([path]) => path)), links, python, unreadable, read };
}
/** Links are resolved among the tree's own paths and never on the disk, so none can lead out of it. */
async function behindLinks(tree, start, contents) {
    let path = start;
    for (let hops = 0; hops < MAX_LINKS_IN_A_ROW; hops++) {
        const entry = tree.get(path);
        if (entry?.kind !== 'link')
            break;
        await contents.fetch([entry]);
        const target = entry.id
            ? String(contents.of(path, entry))
            : (0,external_node_fs_.readlinkSync)((0,external_node_path_.join)(contents.root, path)).replaceAll(external_node_path_.sep, '/');
        path = external_node_path_.posix.isAbsolute(target) ? target : external_node_path_.posix.join(external_node_path_.posix.dirname(path), target);
    }
    return path;
}

;// CONCATENATED MODULE: ./build/src/change/compare.js







async function readSides(location) {
    const paths = location.base ? [...location.base.keys(), ...location.head.keys()] : [];
    const changedPaths = new Set(paths.filter((path) => (0,change_tree/* differs */.Ag)(location.head.get(path), location.base?.get(path))));
    const withPython = !location.base || [...changedPaths].some((path) => (0,change_tree/* mayBePython */.zD)(path) || (0,wiring_files/* mayWirePython */.d)(path));
    const trees = [location.head, location.base ?? [], location.tip ?? []].flat();
    const snapshotOf = await readTrees(new Contents(location.root, location.git), trees, withPython);
    const head = snapshotOf(location.head);
    const base = location.base && snapshotOf(location.base);
    return { location, head, base, trusted: location.tip ? snapshotOf(location.tip) : (base ?? head), changedPaths };
}
/** What there is to review, and what a reader must be told is not reviewed. */
function compare(sides, exclude) {
    const { location, head, base, changedPaths } = sides;
    const whyExcluded = exclusions(exclude, location.targets, sides);
    const isTarget = (path) => location.targets.some((target) => (0,change_tree/* isWithin */.UO)(path, target));
    const inScope = (path) => isTarget(path) && !whyExcluded(path);
    const touched = (path) => isTarget(path) && (!base || changedPaths.has(path));
    const live = [...head.python.values()].filter((file) => touched(file.path) && inScope(file.path));
    // Code that arrives from an excluded folder was never reviewed, so it is no rename.
    const gone = [...(base?.python.values() ?? [])].filter(({ path }) => !head.paths.has(path) && !whyExcluded(path));
    const renames = findRenames(gone, live.filter((file) => !base?.python.has(file.path)));
    const renamed = new Set(renames.values());
    const files = live
        .map((file) => reviewed(file, base?.python.get(file.path) ?? renames.get(file)))
        .filter((file) => file.base?.path !== file.head.path || !sameContent(file.base, file.head));
    const deleted = gone.filter((file) => isTarget(file.path) && !renamed.has(file));
    const gaps = [...location.head].flatMap(([path, entry]) => {
        if (!touched(path))
            return [];
        const problem = head.unreadable.get(path);
        const skipped = head.python.has(path) || problem ? whyExcluded(path) : unreviewed(path, entry);
        if (skipped)
            return [{ checker: 'all', path, reason: skipped, kind: 'skipped' }];
        if (!problem)
            return [];
        // A large file with no suffix is far more often a program or data than a script.
        const isPython = change_tree/* PYTHON_SUFFIX */.bR.test(path) || base?.python.has(path);
        return [{ checker: 'all', path, reason: problem, kind: isPython ? 'failed' : 'skipped' }];
    });
    return { change: { head, base, files, deleted, changedPaths, inScope }, gaps };
}
function reviewed(head, base) {
    return { head, base, hunks: (0,hunks/* hunksBetween */.Y)(base?.lines ?? [], head.lines) };
}
function sameContent(a, b) {
    return a.bytes && b.bytes ? Buffer.compare(a.bytes, b.bytes) === 0 : a.text === b.text;
}


/***/ }),

/***/ 41139:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ hunksBetween)
/* harmony export */ });
/* harmony import */ var diff__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(61318);

/** The diff takes time quadratic in this. A file with more edits than this counts as rewritten. */
const MAX_EDITS = 4000;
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
        name: 'context',
        value: 'text',
        repeats: true,
        help: 'When the changed code runs, for code whose wiring is unknown.',
    },
    {
        name: 'provider',
        value: 'name',
        help: 'The model service: auto (default: Gemini when its key is set), none, gemini or openai.',
    },
    { name: 'model', value: 'id', help: "The model's id." },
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
/* harmony import */ var _domain_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(33047);
/* harmony import */ var _domain_format_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(44627);
/* harmony import */ var _flags_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(25895);
/* harmony import */ var _names_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(80144);
/* harmony import */ var _validate_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(51298);






const LIBRARY_ONLY = ['cwd', 'targets', 'apiKey', 'specialists', 'signal', 'onProgress'];
const KNOWN = [...LIBRARY_ONLY, ...[..._flags_js__WEBPACK_IMPORTED_MODULE_2__/* .FLAGS */ .W.map(({ name }) => name), ..._validate_js__WEBPACK_IMPORTED_MODULE_4__/* .SETTING_NAMES */ .OI].map(_names_js__WEBPACK_IMPORTED_MODULE_3__/* .camelCase */ .xQ)];
/** Refuses what cannot be meant, before any work starts, and returns the options that are settings. */
function checkOptions(options) {
    const unknown = Object.keys(options).find((name) => !KNOWN.includes(name));
    if (unknown)
        throw new _domain_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .e(`Unknown option \`${unknown}\`. ${(0,_names_js__WEBPACK_IMPORTED_MODULE_3__/* .didYouMean */ .au)(unknown, KNOWN) ?? 'Remove it.'}`);
    for (const name of ['targets', 'context', 'pylintPlugins']) {
        if (options[name] !== undefined && !Array.isArray(options[name]))
            throw new _domain_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .e(`\`${name}\` must be a list.`);
    }
    for (const name of ['base', 'head', 'config', 'baseline', 'output']) {
        if (options[name] === '')
            throw new _domain_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .e(`\`${name}\` is empty. Give it a value, or leave it out.`);
    }
    if (options.head && !options.base)
        throw new _domain_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .e('`head` needs `base`: name where the change starts.');
    if (options.head && options.staged)
        throw new _domain_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .e('`staged` and `head` both name the end of the change. Use one.');
    if (options.format && !_domain_format_js__WEBPACK_IMPORTED_MODULE_1__/* .FORMATS */ .h.includes(options.format)) {
        throw new _domain_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .e(`\`format\` must be one of ${_domain_format_js__WEBPACK_IMPORTED_MODULE_1__/* .FORMATS */ .h.join(', ')}, but is ${JSON.stringify(options.format)}.`);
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

/***/ 67224:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g: () => (/* binding */ findCredentials),
/* harmony export */   u: () => (/* binding */ isLexerToken)
/* harmony export */ });
/** Formats whose issuer gives them a prefix or frame that nothing else has. */
const FORMATS = [
    ['AWS access key', /\b(?:AKIA|ASIA)[A-Z0-9]{16}\b/g],
    ['GitHub token', /\b(?:gh[pousr]_[A-Za-z0-9]{36,255}|github_pat_\w{22,255})\b/g],
    ['GitLab token', /\bglpat-[\w-]{20,255}/g],
    ['Google API key', /\b(?:AIza[\w-]{35}|AQ\.[\w-]{40,255})/g],
    ['Slack token', /\bxox[abeprs]-\d[A-Za-z0-9-]{20,255}/g],
    ['Slack webhook', /\bhooks\.slack\.com\/services\/T\w{8,12}\/B\w{8,12}\/\w{24}/g],
    ['Stripe live key', /\b[sr]k_live_[A-Za-z0-9]{20,255}\b/g],
    ['model API key', /\bsk-(?:(?:proj|ant|svcacct|admin)-[\w-]{32,255}|[A-Za-z0-9]{32,255})/g],
    ['SendGrid key', /\bSG\.[\w-]{22}\.[\w-]{43}/g],
    ['PyPI token', /\bpypi-AgE[\w-]{50,}/g],
    ['npm token', /\bnpm_[A-Za-z0-9]{36}\b/g],
    ['Hugging Face token', /\bhf_[A-Za-z]{34}\b/g],
    [
        'private key',
        /-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----(?:(?!-----)[^]){64,12000}-----END [A-Z ]{0,20}PRIVATE KEY-----/g,
    ],
];
/** Everything in `text` that has the form of a credential, placeholders of that form included. */
function findCredentials(text) {
    return FORMATS.flatMap(([kind, pattern]) => {
        let [line, counted] = [1, 0];
        return [...text.matchAll(pattern)].map(({ 0: value, index }) => {
            line += text.slice(counted, index).split('\n').length - 1;
            counted = index;
            return { kind, value, line };
        });
    });
}
/** A parser compares its `token` with short words and signs, as in `token == "YYYY"`. Those are no secrets. */
function isLexerToken(code, value) {
    return /\btoken\s*[=!]=/.test(code) && /^\D{0,8}$/.test(value);
}


/***/ }),

/***/ 56676:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ essence)
/* harmony export */ });
/** Code without what a formatter changes: spacing, the kind of quote, a trailing comma or comment. A `#` that a quote follows may be in a string. */
function essence(code) {
    return code
        .replace(/\s#[^'"\n]*(['"])?/g, (text, quote) => (quote ? text : ''))
        .replace(/\s+/g, '')
        .replaceAll("'", '"')
        .replace(/,(?=[)\]}]|$)/g, '');
}


/***/ }),

/***/ 44627:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ SUFFIXES),
/* harmony export */   h: () => (/* binding */ FORMATS)
/* harmony export */ });
/** The report's formats, each with the suffix of its files. */
const SUFFIXES = { text: '.txt', json: '.json', markdown: '.md', html: '.html', sarif: '.sarif' };
const FORMATS = Object.keys(SUFFIXES);


/***/ }),

/***/ 90704:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ describesProject),
/* harmony export */   d: () => (/* binding */ mayWirePython)
/* harmony export */ });
/** These say which modules exist, how they are built and which functions are commands. */
const OF_PROJECT = /(\.(toml|cfg|ini)|\.gitignore|(^|\/)environment\.ya?ml)$/;
/** A framework can take its routes from one of these. */
const SPECIFICATION = /\.(ya?ml|json)$/;
/** Whether a file that is not Python can say how Python code is wired or built. */
function mayWirePython(path) {
    return describesProject(path) || (SPECIFICATION.test(path) && !path.startsWith('.github/'));
}
function describesProject(path) {
    return OF_PROJECT.test(path) && !path.startsWith('.github/');
}


/***/ }),

/***/ 86013:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ configFinder),
/* harmony export */   v: () => (/* binding */ linterSettingsIn)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);

const PYLINT_TABLE = /^[ \t]*\[?[ \t]?tool\.["']?pylint["']?[ \t]*[.\]]/m;
const BANDIT_TABLE = /^[ \t]*\[?[ \t]?tool\.["']?bandit["']?[ \t]*[.\]]/m;
/** In each linter's order of preference; a file that other tools share counts only when it has the linter's section. */
const FILES = {
    pylint: [
        ['pylintrc'],
        ['pylintrc.toml', PYLINT_TABLE],
        ['.pylintrc'],
        ['.pylintrc.toml', PYLINT_TABLE],
        ['pyproject.toml', PYLINT_TABLE],
        ['setup.cfg', /^\[pylint[.\]]/m],
        ['tox.ini', /^\[pylint[.\]]/m],
    ],
    bandit: [
        ['pyproject.toml', BANDIT_TABLE],
        ['bandit.yaml'],
        ['bandit.yml'],
        ['.bandit.yaml'],
        ['.bandit.yml'],
        ['.bandit'],
    ],
};
/** Finds the configuration nearest to a file. The same configuration is always the same object. */
function configFinder(snapshot, linter) {
    const byFolder = new Map();
    const search = async (folder) => {
        for (const [name, section] of FILES[linter]) {
            const path = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder, name);
            const config = await configAt(snapshot, path);
            if (config && (config.problem || !section || section.test(config.text)))
                return config;
        }
        return folder === '.' ? undefined : nearest(folder);
    };
    const nearest = (path) => {
        const folder = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(path);
        const found = byFolder.get(folder) ?? search(folder);
        byFolder.set(folder, found);
        return found;
    };
    return nearest;
}
async function configAt(snapshot, path) {
    const unread = (cause) => ({
        path,
        text: '',
        problem: `${cause}, so no setting in it applies`,
    });
    const text = await snapshot.read(path);
    if (text?.includes('\0'))
        return unread('is not UTF-8 text');
    if (text !== undefined)
        return { path, text: text.replace(/\r\n?/g, '\n') };
    if (snapshot.links.has(path))
        return unread('is a symbolic link to no file of the repository');
    return snapshot.paths.has(path) ? unread('is too large or cannot be read') : undefined;
}
/** For a file that can hold a linter's settings, a function that picks those out of its text. */
function linterSettingsIn(path) {
    const kinds = [...FILES.pylint, ...FILES.bandit].filter(([name]) => name === node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path));
    if (kinds.length === 0)
        return undefined;
    const isOurs = (part) => kinds.some(([, section]) => !section || section.test(part));
    return (text) => text
        .split(/^(?=\[)/m)
        .filter(isOurs)
        .map((part) => part.trim())
        .join('\n');
}


/***/ }),

/***/ 75033:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  a: () => (/* binding */ openCaches)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/src/change/locate.js + 4 modules
var locate = __webpack_require__(72915);
// EXTERNAL MODULE: ./build/src/system/cache.js
var cache = __webpack_require__(84657);
;// CONCATENATED MODULE: ./build/src/system/cache-dir.js


/** Where Code Broker keeps what it can make again. It is never inside the reviewed tree by default. */
function cacheDir(env) {
    if (env.CODE_BROKER_CACHE_DIR)
        return env.CODE_BROKER_CACHE_DIR;
    const parent = env.RUNNER_TOOL_CACHE || env.XDG_CACHE_HOME || env.LOCALAPPDATA || (0,external_node_path_.join)((0,external_node_os_.homedir)(), '.cache');
    return (0,external_node_path_.join)(parent, 'code-broker');
}

;// CONCATENATED MODULE: ./build/src/pipeline/caches.js






/** A cache inside the reviewed tree could have come with the code, and it holds programs as well as results. */
function openCaches(root, scratch, noCache) {
    const dir = (0,external_node_path_.resolve)(cacheDir(process.env));
    let existing = dir;
    while (!(0,external_node_fs_.existsSync)(existing))
        existing = (0,external_node_path_.dirname)(existing);
    const isHome = (0,locate/* inside */.nx)(root, (0,external_node_os_.homedir)()) !== undefined;
    if (isHome || (0,locate/* inside */.nx)(root, external_node_fs_.realpathSync.native(existing)) === undefined) {
        return { dir, results: noCache ? undefined : new cache/* Cache */.l((0,external_node_path_.join)(dir, 'results')), notices: [] };
    }
    const notice = 'The cache folder is inside the reviewed tree, so it was not used. Set CODE_BROKER_CACHE_DIR to a folder outside it.';
    return { dir: (0,external_node_path_.join)(scratch, 'cache'), notices: [notice] };
}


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

/***/ 35204:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  V: () => (/* binding */ SECRET_VARIABLES),
  i: () => (/* binding */ prepare)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/src/change/compare.js + 4 modules
var compare = __webpack_require__(88637);
// EXTERNAL MODULE: ./build/src/domain/errors.js
var errors = __webpack_require__(33047);
// EXTERNAL MODULE: ./build/src/domain/essence.js
var essence = __webpack_require__(56676);
;// CONCATENATED MODULE: ./build/src/change/shard.js


function parseShard(text) {
    const [, index = 0, count = 0] = /^\s*(\d+)\s*\/\s*(\d+)\s*$/.exec(text)?.map(Number) ?? [];
    if (index >= 1 && index <= count && count <= 256)
        return { index, count };
    throw new errors/* UsageError */.e(`\`shard\` must be I/N, with I from 1 to N and N at most 256, such as 2/4, but is "${text}".`);
}
/** Splits a review evenly by lines, the same way on every machine. */
function shardOf(change, { index, count }) {
    const units = [...change.files, ...change.deleted.map(asDeletion)];
    const loads = Array.from({ length: count }, () => 0);
    const owners = new Map();
    for (const unit of units.toSorted((a, b) => sizeOf(b) - sizeOf(a))) {
        const lightest = loads.indexOf(Math.min(...loads));
        loads[lightest] = (loads[lightest] ?? 0) + sizeOf(unit);
        owners.set(unit.head.path, lightest + 1);
    }
    const owns = (path) => (owners.get(path) ?? 1) === index;
    const edits = change.base ? units.map((unit) => ({ path: unit.head.path, ...editedLines(unit) })) : [];
    const removed = new Set(edits.flatMap((edit) => edit.removed));
    const moved = new Set(edits.flatMap((edit) => edit.added).filter((line) => removed.has(line)));
    const movedIn = (edit) => [...edit.added, ...edit.removed].filter((line) => moved.has(line));
    const ownMoves = new Set(edits.filter(({ path }) => owns(path)).flatMap(movedIn));
    const partners = new Set(edits.filter((edit) => movedIn(edit).some((line) => ownMoves.has(line))).map(({ path }) => path));
    const narrowed = (keep) => ({
        ...change,
        files: change.files.filter((file) => keep(file.head.path)),
        deleted: change.deleted.filter((file) => keep(file.path)),
    });
    return { own: narrowed(owns), read: narrowed((path) => owns(path) || partners.has(path)), owns };
}
function asDeletion(base) {
    const hunk = { baseStart: 1, baseCount: base.lines.length, headStart: 1, headCount: 0 };
    return { base, head: { path: base.path, text: '', lines: [] }, hunks: [hunk] };
}
function sizeOf({ head, base }) {
    return 1 + head.lines.length + (base?.lines.length ?? 0);
}
function editedLines({ head, base, hunks }) {
    const cut = (file, start, length) => (file?.lines.slice(start - 1, start - 1 + length) ?? []).map(essence/* essence */.P).filter((line) => /\w/.test(line));
    return {
        added: hunks.flatMap((hunk) => cut(head, hunk.headStart, hunk.headCount)),
        removed: hunks.flatMap((hunk) => cut(base, hunk.baseStart, hunk.baseCount)),
    };
}

// EXTERNAL MODULE: ./build/src/config/options.js
var config_options = __webpack_require__(13066);
// EXTERNAL MODULE: ./build/src/config/validate.js + 2 modules
var validate = __webpack_require__(51298);
// EXTERNAL MODULE: ./build/src/domain/digest.js
var digest = __webpack_require__(78744);
;// CONCATENATED MODULE: ./build/src/domain/timings.js
/** Milliseconds by stage. Stages that run side by side each count their own time. */
class Timings {
    started = performance.now();
    stages = {};
    async of(stage, work) {
        const start = performance.now();
        try {
            return await work();
        }
        finally {
            this.stages[stage] = (this.stages[stage] ?? 0) + Math.round(performance.now() - start);
        }
    }
    soFar() {
        return { ...this.stages, total: Math.round(performance.now() - this.started) };
    }
}

// EXTERNAL MODULE: ./build/src/publish/file.js
var file = __webpack_require__(96435);
// EXTERNAL MODULE: ./build/src/secrets/masker.js + 1 modules
var secrets_masker = __webpack_require__(39018);
// EXTERNAL MODULE: ./build/src/system/version.js + 1 modules
var version = __webpack_require__(48441);
// EXTERNAL MODULE: ./build/src/pipeline/caches.js + 1 modules
var pipeline_caches = __webpack_require__(75033);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./build/src/change/locate.js + 4 modules
var locate = __webpack_require__(72915);
// EXTERNAL MODULE: ./build/src/config/config-file.js
var config_file = __webpack_require__(9995);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
;// CONCATENATED MODULE: ./build/src/config/project-settings.js



/** The project's settings. A change is judged by those of its base, so that it cannot loosen its own review. */
async function projectSettings({ head, base, trusted }, path) {
    if (!base)
        return { layer: (await (0,config_file/* readConfig */.Xg)(head, path))?.layer ?? {}, notices: [] };
    const [applied, before, after] = await Promise.all([trusted, base, head].map((side) => tryRead(side, path)));
    const edited = !(0,external_node_util_.isDeepStrictEqual)(before, after);
    // Refusing here keeps a broken file from reaching the base, where it would stop every later review.
    if (edited && after instanceof errors/* UsageError */.e)
        throw after;
    if (applied instanceof errors/* UsageError */.e) {
        if (!edited)
            throw new errors/* UsageError */.e(`The base's settings are not valid, and this change does not repair them. ${applied.message}`);
        const notice = `The base's settings are not valid, so this change, which repairs them, was reviewed with the defaults. ${applied.message}`;
        return { layer: {}, notices: [notice] };
    }
    if (!edited || after instanceof errors/* UsageError */.e)
        return { layer: applied?.layer ?? {}, notices: [] };
    const file = after?.path ?? (before instanceof errors/* UsageError */.e ? undefined : before?.path) ?? 'its file';
    const verb = after ? (before ? 'edits' : 'adds') : 'removes';
    const used = applied ? "the base's settings" : 'the defaults, as the base has no settings';
    const notice = `This change ${verb} Code Broker's configuration in \`${file}\`. It was reviewed with ${used}; the new ones apply once it is merged.`;
    return { layer: applied?.layer ?? {}, notices: [notice] };
}
async function tryRead(snapshot, path) {
    return (0,config_file/* readConfig */.Xg)(snapshot, path).catch((error) => {
        if (error instanceof errors/* UsageError */.e)
            return error;
        throw error;
    });
}

// EXTERNAL MODULE: ./build/src/domain/path-settings.js
var path_settings = __webpack_require__(25121);
// EXTERNAL MODULE: ./build/src/evidence/linters/project-config.js
var project_config = __webpack_require__(86013);
;// CONCATENATED MODULE: ./build/src/pipeline/own-settings.js








const WORKFLOW = /^\.github\/workflows\/[^/]+\.ya?ml$/;
/** A file that `--config` names is read like the usual ones when git has it; otherwise it is the runner's own. */
async function loadSettings(sides, file) {
    if (!file)
        return projectSettings(sides);
    const { root, head } = sides.location;
    const path = [file, withRealFolder(file)]
        .flatMap((name) => (0,locate/* inside */.nx)(root, name) ?? [])
        .find((name) => sides.trusted.paths.has(name) || sides.trusted.links.has(name) || head.get(name)?.id);
    if (path && sides.base)
        return projectSettings(sides, path);
    let text;
    try {
        text = new TextDecoder().decode((0,external_node_fs_.readFileSync)(file));
    }
    catch (error) {
        throw new errors/* UsageError */.e(`The configuration file cannot be read (${(0,errors/* messageOf */.b)(error)}). Check the path.`);
    }
    return { layer: (await (0,config_file/* parseConfig */.o4)((0,locate/* inside */.nx)(root, file) ?? file, text)) ?? {}, notices: [] };
}
/** A file that is reached through a linked folder, as all of macOS's /tmp is, can still be the change's own. */
function withRealFolder(file) {
    const folder = (0,external_node_path_.dirname)(file);
    if (folder === file)
        return file;
    return (0,external_node_path_.join)((0,external_node_fs_.existsSync)(folder) ? external_node_fs_.realpathSync.native(folder) : withRealFolder(folder), (0,external_node_path_.basename)(file));
}
/** Notices for the edits by which a change could alter how it, or a later one, is reviewed. */
async function ownEdits({ changedPaths, head, base }, workflow) {
    const notices = [];
    for (const path of changedPaths) {
        const settingsIn = (0,project_config/* linterSettingsIn */.v)(path);
        if (!settingsIn && !WORKFLOW.test(path))
            continue;
        const [before = '', after = ''] = await Promise.all([base?.read(path), head.read(path)]);
        if (settingsIn && settingsIn(before) !== settingsIn(after)) {
            notices.push(`This change edits the linters' settings in \`${path}\`. The base's applied; the new ones apply once it is merged.`);
        }
        else if (!settingsIn && (path === workflow || /code-broker/i.test(before + after))) {
            notices.push(`This change edits \`${path}\`, a workflow that runs Code Broker. A workflow's inputs come from the change's side, so check that the gate is as strict as you intend.`);
        }
    }
    return notices;
}
/** A misspelt rule id would leave its severity as it was. It is no error: a plugin or specialist may have that rule. */
async function unknownRules({ rules, paths = [] }) {
    const names = new Set([rules, ...paths.map((entry) => entry.rules)].flatMap((set) => Object.keys(set ?? {})));
    if (names.size === 0)
        return [];
    const { explain } = await Promise.all(/* import() */[__webpack_require__.e(8815), __webpack_require__.e(3292), __webpack_require__.e(4006), __webpack_require__.e(3416), __webpack_require__.e(87), __webpack_require__.e(9824), __webpack_require__.e(5351)]).then(__webpack_require__.bind(__webpack_require__, 3854));
    return [...names].flatMap((name) => {
        try {
            const { id, ceiling } = explain(name);
            if (!(0,path_settings/* namesRule */.pM)(name, id))
                return `In \`rules\`, write \`${name}\` as \`${id}\`.`;
            return ceiling === 'off' ? `\`rules\` names \`${id}\`, which is never run.` : [];
        }
        catch (error) {
            return `\`rules\` may have a slip. ${(0,errors/* messageOf */.b)(error)}`;
        }
    });
}

// EXTERNAL MODULE: ./build/src/change/remote/address.js
var address = __webpack_require__(44941);
;// CONCATENATED MODULE: ./build/src/change/remote.js

/** Brings what an address names into `scratch`. GitHub's client is loaded here, so that a local review does without it. */
async function fetchRemote(remote, options) {
    const { fetchInto } = await Promise.all(/* import() */[__webpack_require__.e(4942), __webpack_require__.e(3293), __webpack_require__.e(2875)]).then(__webpack_require__.bind(__webpack_require__, 2875));
    return fetchInto(remote, options);
}

;// CONCATENATED MODULE: ./build/src/pipeline/source.js



/** Finds the code that the options name: on this machine, or at an address. */
async function findSource(options, host, scratch) {
    const { cwd = process.cwd(), targets = [], context = [], base, staged, signal } = options;
    const [remote] = targets.flatMap((target) => (0,address/* parseRemote */.M8)(target) ?? []);
    if (!remote) {
        const location = await (0,locate/* locate */.x5)({ cwd, targets, selection: selectionOf(options, host), scratch, signal });
        return { location, statedContext: context };
    }
    if (targets.length > 1 || base || staged) {
        throw new errors/* UsageError */.e('An address says by itself what to review. Leave out other targets, `base` and `staged`.');
    }
    const fetched = await fetchRemote(remote, { scratch, signal, env: process.env });
    const location = await (0,locate/* locate */.x5)({ ...fetched, scratch, signal });
    return { location, url: fetched.blobUrl, statedContext: [...context, ...fetched.statedContext] };
}
function selectionOf({ base, head, staged, targets }, host) {
    if (staged)
        return { kind: 'staged', base };
    if (base)
        return { kind: 'refs', base, head };
    return host.selection ?? { kind: targets?.length ? 'target' : 'default-branch' };
}

;// CONCATENATED MODULE: ./build/src/pipeline/prepare.js














const SECRET_VARIABLES = ['GEMINI_API_KEY', 'GOOGLE_API_KEY', 'OPENAI_API_KEY', 'GITHUB_TOKEN'];
async function prepare(options, host, scratch) {
    const timings = new Timings();
    const given = (0,config_options/* checkOptions */.J)(options);
    const part = options.shard === undefined ? undefined : parseShard(options.shard);
    const { cwd = process.cwd(), signal, onProgress = () => undefined } = options;
    if (options.output)
        (0,file/* checkOutput */.y)((0,external_node_path_.resolve)(cwd, options.output));
    onProgress('Reading the code');
    const { location, url, statedContext } = await timings.of('finding the change', () => findSource(options, host, scratch));
    const sides = await timings.of('reading', () => (0,compare/* readSides */.h)(location));
    const project = await loadSettings(sides, options.config && (0,external_node_path_.resolve)(cwd, options.config));
    const settings = (0,validate/* settingsFrom */.ms)(project.layer, given);
    const { change, gaps } = (0,compare/* compare */.U)(sides, settings.exclude);
    // Reviewing nothing must not look like a pass; a change without Python is different, as it has nothing to check.
    if (!change.base && !host.selection && change.files.length + gaps.length === 0) {
        throw new errors/* UsageError */.e(`There is no Python file in ${options.targets?.join(', ')}. Name the folder that holds the code.`);
    }
    const baseline = options.baseline && !change.base ? await findingsIn((0,external_node_path_.resolve)(cwd, options.baseline)) : undefined;
    const caches = (0,pipeline_caches/* openCaches */.a)(location.root, scratch, options.noCache);
    if (caches.results && change.files.length > 0)
        await timings.of('restoring the cache', () => host.restoreCache?.(caches.dir));
    const notices = [
        location.range.notice ?? [],
        project.notices,
        await ownEdits(change, host.workflow),
        await unknownRules(settings),
        caches.notices,
        host.notices ?? [],
    ].flat();
    if (options.baseline && change.base)
        notices.push('The baseline was not used, because a change is compared with its base.');
    const { env } = process;
    const masker = new secrets_masker/* Masker */.GX();
    masker.learn([options.apiKey, ...SECRET_VARIABLES.map((name) => env[name]), ...(host.secrets ?? [])]);
    for (const file of change.files)
        masker.learnFrom(`${file.head.text}\n${file.base?.text ?? ''}`);
    const { base, head } = location.range;
    const code = [...change.head.python.values()].map((file) => file.path + (0,digest/* fileDigest */.h)(file));
    const choices = [settings, location.targets, statedContext, baseline, options.pylintPlugins, part?.count];
    const identity = (0,digest/* digestOf */.o)([version/* VERSION */.x, base, head, code, choices]);
    const { failOn, minScore, failOnIncomplete, modelFindings, newSuppressions, rules, paths } = settings;
    const python = { python: (0,config_options/* pythonOf */.w)(options), cacheDir: caches.dir, scratch, onProgress };
    let environment;
    const shared = { trusted: sides.trusted, settings, mask: masker.mask, onProgress };
    return {
        ...shared,
        ...{ options, host, sides, change, identity, statedContext, baseline, gaps, notices, masker, scratch, timings },
        shard: part ? shardOf(change, part) : { own: change, read: change, owns: () => true },
        gate: { failOn, minScore, failOnIncomplete, modelFindings, newSuppressions, rules, paths },
        scope: {
            ...{ kind: base ? 'change' : 'target', base: base === 'empty' ? undefined : base, head, url },
            baseline: Boolean(baseline),
            shard: part && { ...part, review: identity },
        },
        environment: () => (environment ??= timings.of('finding Python', () => findLinters(python))),
        cache: caches.results,
        council: {
            ...shared,
            ...{ env, signal, baseUrl: options.baseUrl, apiKey: options.apiKey, specialists: options.specialists },
            provider: typeof options.provider === 'object' ? options.provider : undefined,
            cacheDir: caches.results && caches.dir,
            dryRun: Boolean(options.dryRun),
        },
    };
}
async function findingsIn(report) {
    return (await Promise.all(/* import() */[__webpack_require__.e(2463), __webpack_require__.e(4275)]).then(__webpack_require__.bind(__webpack_require__, 94275))).readReport(report).findings;
}
async function findLinters(options) {
    return (await Promise.all(/* import() */[__webpack_require__.e(1955), __webpack_require__.e(2754)]).then(__webpack_require__.bind(__webpack_require__, 32754))).findEnvironment(options);
}


/***/ }),

/***/ 73437:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  O: () => (/* binding */ runReview)
});

// EXTERNAL MODULE: ./build/src/system/scratch.js
var scratch = __webpack_require__(77713);
// EXTERNAL MODULE: ./build/src/pipeline/host.js
var pipeline_host = __webpack_require__(82352);
// EXTERNAL MODULE: ./build/src/pipeline/prepare.js + 6 modules
var prepare = __webpack_require__(35204);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/src/domain/digest.js
var digest = __webpack_require__(78744);
;// CONCATENATED MODULE: ./build/src/pipeline/remembered.js



/**
 * The report of an earlier run on exactly the same input, or else a new one. Only a complete review without a model
 * is kept whole: a model's replies have their own entries, and its report says what this run spent.
 */
async function remembered(run, make) {
    const { cache, notices } = run;
    if (!cache || run.change.files.length === 0 || run.options.dryRun)
        return make();
    const key = await keyOf(run);
    const earlier = cache.get(key);
    if (earlier)
        return earlier;
    const noticed = notices.length;
    const made = await make();
    // A notice that a stage added tells of something that failed.
    const isWhole = notices.length === noticed && made.notChecked.every(({ kind }) => kind === 'skipped');
    if (isWhole && !made.model)
        cache.set(key, made);
    return made;
}
async function keyOf({ identity, sides, council, scope, notices, host, environment }) {
    const { apiKey, baseUrl, provider, specialists, env } = council;
    const models = [apiKey, baseUrl, provider, specialists, env.GEMINI_API_KEY, env.OPENAI_API_KEY].map(Boolean);
    const { root, range, head } = sides.location;
    // Wiring and linter settings live in files that are not Python. Where git has no id for one, its times stand in.
    const others = [...head].map(([path, { kind, id }]) => {
        const stats = id || kind !== 'file' || sides.head.python.has(path)
            ? undefined
            : (0,external_node_fs_.statSync)((0,external_node_path_.join)(root, path), { throwIfNoEntry: false });
        return [path, kind, id, stats?.size, stats?.mtimeMs, stats?.ctimeMs];
    });
    return (0,digest/* digestOf */.o)([identity, range, others, await environment(), models, scope, notices, host.fixFrom]);
}

;// CONCATENATED MODULE: ./build/src/pipeline/review.js




async function runReview(options, host = {}) {
    const report = await (0,scratch/* withScratch */.h)(options.signal, async (scratch) => {
        const run = await (0,prepare/* prepare */.i)(options, host, scratch);
        // The stages are most of the code, and a review that is remembered never loads them.
        const made = await remembered(run, async () => (await __webpack_require__.e(/* import() */ 8340).then(__webpack_require__.bind(__webpack_require__, 58340))).runStages(run));
        return { ...made, timings: run.timings.soFar(), createdAt: new Date().toISOString() };
    });
    return (0,pipeline_host/* deliver */.c)(report, options, host);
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
/* harmony import */ var _domain_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(33047);
/* harmony import */ var _domain_format_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(44627);
/* harmony import */ var _render_render_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(75102);
/* harmony import */ var _system_write_atomically_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(56662);






/** The file can be written but not replaced: it is mounted by itself, or it or its folder is another user's. */
const NOT_REPLACEABLE = ['EACCES', 'EPERM', 'EBUSY', 'EROFS'];
/** Refuses a place that cannot take the report before the review is paid for. */
function checkOutput(file) {
    if (/\.pyw?$/i.test(file))
        throw new _domain_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .e(`The output ${file} is a Python file. Name another, so that no code is overwritten.`);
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
    return new _domain_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .e(`The report cannot be written to ${file} (${(0,_domain_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .messageOf */ .b)(error)}). Choose another output.`);
}


/***/ }),

/***/ 39018:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  v5: () => (/* binding */ MASK),
  GX: () => (/* binding */ Masker),
  CI: () => (/* binding */ maskEvident)
});

// EXTERNAL MODULE: ./build/src/domain/credentials.js
var domain_credentials = __webpack_require__(67224);
;// CONCATENATED MODULE: ./build/src/secrets/texts.js
/** No text that is added is shorter. */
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
        const quoted = this.quoted.spansIn(text).filter(([start, end]) => isQuoted(text, start, end));
        const evident = evidentSpans(text).filter((span) => !PLACEHOLDER.test(text.slice(...span)));
        return blank(text, [...evident, ...this.anywhere.spansIn(text), ...quoted]);
    };
}
/** Hides only what the text itself shows to be secret. */
function maskEvident(text) {
    return blank(text, evidentSpans(text));
}
function isFieldName(value) {
    return value.length <= MAX_FIELD_NAME && FIELD_NAME.test(value);
}
function evidentSpans(text) {
    const credentials = new Texts();
    for (const { value } of (0,domain_credentials/* findCredentials */.g)(text))
        credentials.add(value);
    return [...secretSpans(text), ...credentials.spansIn(text)];
}
function secretSpans(text) {
    return PLACES.flatMap((pattern) => [...text.matchAll(pattern)])
        .filter((match) => !(0,domain_credentials/* isLexerToken */.u)(match[0], match.groups?.value ?? ''))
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


/***/ }),

/***/ 68305:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   j: () => (/* binding */ BUILD_ID)
/* harmony export */ });
const BUILD_ID = '2ab68c07e8db1aa27c27adcfa9f7631fcbc05e9bfb12e644d462b9ebbd2da18c';


/***/ }),

/***/ 84657:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ Cache)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var _domain_digest_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(78744);
/* harmony import */ var _build_id_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(68305);





const MAX_BYTES = 256 * 1024 * 1024;
/** Looking at every entry is slow, so it is done when about this many bytes have been added. */
const BYTES_BETWEEN_SWEEPS = 4 * 1024 * 1024;
const BLOCK_BYTES = 4096;
/** Results by everything that they depend on. One that is damaged, or cannot be read or written, costs only time. */
class Cache {
    dir;
    maxBytes;
    constructor(dir, maxBytes = MAX_BYTES) {
        this.dir = dir;
        this.maxBytes = maxBytes;
    }
    get(key) {
        const file = this.fileOf(key);
        try {
            const { value, check } = JSON.parse(node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync(file, 'utf8'));
            if (check !== (0,_domain_digest_js__WEBPACK_IMPORTED_MODULE_3__/* .digestOf */ .o)([key, value]))
                return undefined;
            node_fs__WEBPACK_IMPORTED_MODULE_1__.utimesSync(file, new Date(), new Date());
            return value;
        }
        catch {
            return undefined;
        }
    }
    set(key, value) {
        const file = this.fileOf(key);
        const draft = `${file}.${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)()}`;
        const text = JSON.stringify({ value, check: (0,_domain_digest_js__WEBPACK_IMPORTED_MODULE_3__/* .digestOf */ .o)([key, value]) });
        try {
            node_fs__WEBPACK_IMPORTED_MODULE_1__.mkdirSync(this.dir, { recursive: true, mode: 0o700 });
            node_fs__WEBPACK_IMPORTED_MODULE_1__.writeFileSync(draft, text);
            node_fs__WEBPACK_IMPORTED_MODULE_1__.renameSync(draft, file);
            // By chance, because many short runs share the folder and none of them sees much of the growth.
            if (Math.random() * Math.min(BYTES_BETWEEN_SWEEPS, this.maxBytes / 8) < text.length + BLOCK_BYTES)
                this.sweep();
        }
        catch {
            // The next run does the work again, and a sweep removes any draft.
        }
    }
    /** Removes the entries that were used longest ago, until the rest fit. */
    sweep() {
        const entries = node_fs__WEBPACK_IMPORTED_MODULE_1__.readdirSync(this.dir)
            .map((name) => ({ file: (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(this.dir, name), stats: node_fs__WEBPACK_IMPORTED_MODULE_1__.statSync((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(this.dir, name)) }));
        let bytes = 0;
        for (const { file, stats } of entries.sort((a, b) => b.stats.mtimeMs - a.stats.mtimeMs)) {
            bytes += Math.max(stats.size, BLOCK_BYTES);
            if (bytes > this.maxBytes)
                node_fs__WEBPACK_IMPORTED_MODULE_1__.rmSync(file, { force: true });
        }
    }
    fileOf(key) {
        return (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(this.dir, (0,_domain_digest_js__WEBPACK_IMPORTED_MODULE_3__/* .digestOf */ .o)([_build_id_js__WEBPACK_IMPORTED_MODULE_4__/* .BUILD_ID */ .j, key]));
    }
}


/***/ }),

/***/ 3189:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ checkHeap)
/* harmony export */ });
/* harmony import */ var node_v8__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78877);

/** The rest is room for the file in hand. */
const USABLE_SHARE = 0.8;
/** Node aborts when its heap is full, with no report and no clean-up. This gives up in time, and says what helps. */
function checkHeap() {
    const { used_heap_size: used, heap_size_limit: limit } = (0,node_v8__WEBPACK_IMPORTED_MODULE_0__.getHeapStatistics)();
    if (used <= limit * USABLE_SHARE)
        return;
    const mib = Math.round(limit / 2 ** 20);
    throw new Error(`the code does not fit in Node's ${mib} MiB of memory. Set NODE_OPTIONS=--max-old-space-size=${2 * mib}`);
}


/***/ }),

/***/ 77713:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ withScratch)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var _domain_attempt_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(58927);
/* harmony import */ var _domain_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(33047);





const PREFIX = 'code-broker-scratch-';
/** No review takes this long, so the process that made such a folder was killed. */
const ABANDONED_AFTER_MS = 86_400_000;
const NO_ROOM = ['ENOSPC', 'EDQUOT', 'EFBIG'];
/** Gives `work` a private folder in `parent`, which is removed when it ends or, at once, when `signal` aborts. */
async function withScratch(signal, work, parent = (0,node_os__WEBPACK_IMPORTED_MODULE_1__.tmpdir)()) {
    signal?.throwIfAborted();
    // Pylint resolves links and Windows's short names, and its paths are compared with this one.
    const dir = node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdtempSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(parent, PREFIX)));
    // A folder that is another's, or that a child or a virus scanner holds, must not cost the review. A later run retries.
    const remove = () => (0,_domain_attempt_js__WEBPACK_IMPORTED_MODULE_3__/* .attempt */ .C)(() => removeFolder(dir));
    signal?.addEventListener('abort', remove);
    try {
        (0,_domain_attempt_js__WEBPACK_IMPORTED_MODULE_3__/* .attempt */ .C)(() => removeAbandoned(parent));
        return await work(dir);
    }
    catch (error) {
        if (!NO_ROOM.includes(error.code ?? ''))
            throw error;
        throw new Error(`there is no room for temporary files in ${parent} (${(0,_domain_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .b)(error)})`, { cause: error });
    }
    finally {
        signal?.removeEventListener('abort', remove);
        remove();
        // Whatever the missing folder caused, the abort is what the caller needs to hear of.
        signal?.throwIfAborted();
    }
}
function removeAbandoned(parent) {
    for (const name of (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(parent).filter((each) => each.startsWith(PREFIX))) {
        const dir = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(parent, name);
        (0,_domain_attempt_js__WEBPACK_IMPORTED_MODULE_3__/* .attempt */ .C)(() => Date.now() - (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(dir).mtimeMs > ABANDONED_AFTER_MS && removeFolder(dir));
    }
}
function removeFolder(dir) {
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(dir, { recursive: true, force: true, maxRetries: 3 });
}


/***/ })

};
