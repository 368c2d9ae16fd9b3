export const id = 6250;
export const ids = [6250];
export const modules = {

/***/ 73565:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ compare),
/* harmony export */   h: () => (/* binding */ readSides)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _wiring_files_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(90200);
/* harmony import */ var _contents_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(41806);
/* harmony import */ var _hunks_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(41139);
/* harmony import */ var _renames_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(42857);
/* harmony import */ var _scope_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(14784);
/* harmony import */ var _snapshots_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(48615);
/* harmony import */ var _source_file_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(64636);
/* harmony import */ var _tree_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(57148);









async function readSides(location) {
    const changedSince = (tree) => new Set([...tree.keys(), ...location.head.keys()].filter((path) => (0,_tree_js__WEBPACK_IMPORTED_MODULE_6__/* .differs */ .Ag)(location.head.get(path), tree.get(path))));
    const changedPaths = location.base ? changedSince(location.base) : new Set();
    const withPython = !location.base ||
        [...changedPaths].some((path) => [_tree_js__WEBPACK_IMPORTED_MODULE_6__/* .mayBePython */ .zD, _tree_js__WEBPACK_IMPORTED_MODULE_6__/* .isNotebook */ .Aj, _wiring_files_js__WEBPACK_IMPORTED_MODULE_7__/* .mayWirePython */ .dI, _wiring_files_js__WEBPACK_IMPORTED_MODULE_7__/* .isCheckedAgainstPython */ .lf, _wiring_files_js__WEBPACK_IMPORTED_MODULE_7__/* .isSql */ .VT].some((is) => is(path)));
    const trees = [location.head, location.base ?? [], location.tip ?? [], location.merged ?? []].flat();
    const touched = (path) => location.base ? changedPaths.has(path) : location.targets.some((target) => (0,_tree_js__WEBPACK_IMPORTED_MODULE_6__/* .isWithin */ .UO)(path, target));
    const snapshotOf = await (0,_snapshots_js__WEBPACK_IMPORTED_MODULE_4__/* .readTrees */ .i)(new _contents_js__WEBPACK_IMPORTED_MODULE_1__/* .Contents */ .v(location.root, location.git), trees, withPython, touched);
    const head = snapshotOf(location.head);
    const base = location.base && snapshotOf(location.base);
    const merged = (location.merged ?? []).map((tree) => ({ base: snapshotOf(tree), changedPaths: changedSince(tree) }));
    return {
        location,
        head,
        base,
        trusted: location.tip ? snapshotOf(location.tip) : (base ?? head),
        changedPaths,
        merged,
    };
}
/** What there is to review, and what a reader must be told is not reviewed. */
function compare(sides, exclude) {
    const { location, head, base, changedPaths } = sides;
    const whyExcluded = (0,_scope_js__WEBPACK_IMPORTED_MODULE_3__/* .exclusions */ .Gu)(exclude, location.targets, sides);
    const isTarget = (path) => location.targets.some((target) => (0,_tree_js__WEBPACK_IMPORTED_MODULE_6__/* .isWithin */ .UO)(path, target));
    const inScope = (path) => isTarget(path) && !whyExcluded(path);
    const touched = (path) => isTarget(path) && (!base || changedPaths.has(path)) && !isSettledByMerge(path, sides);
    const live = [...head.python.values()].filter((file) => touched(file.path) && inScope(file.path));
    // Code that arrives from an excluded folder was never reviewed, so it is no rename.
    const gone = [...(base?.python.values() ?? [])].filter(({ path }) => !head.paths.has(path) && !whyExcluded(path));
    const renames = (0,_renames_js__WEBPACK_IMPORTED_MODULE_2__/* .findRenames */ .P)(gone, live.filter((file) => !base?.python.has(file.path)));
    const renamed = new Set(renames.values());
    const files = live
        .map((file) => ({ file, earlier: base?.python.get(file.path) ?? renames.get(file) }))
        .map(({ file, earlier }) => (0,_hunks_js__WEBPACK_IMPORTED_MODULE_8__/* .reviewedFile */ .K)(file, earlier && !(0,_scope_js__WEBPACK_IMPORTED_MODULE_3__/* .hasHeader */ .ou)(earlier) ? earlier : undefined))
        .filter((file) => file.base?.path !== file.head.path || (0,_source_file_js__WEBPACK_IMPORTED_MODULE_5__/* .fileDigest */ .hd)(file.base) !== (0,_source_file_js__WEBPACK_IMPORTED_MODULE_5__/* .fileDigest */ .hd)(file.head));
    const deleted = gone.filter((file) => isTarget(file.path) && !renamed.has(file));
    const gaps = [...location.head].flatMap(([path, entry]) => {
        if (!touched(path))
            return [];
        const problem = head.unreadable.get(path);
        const partly = head.python.has(path) || problem ? '' : (0,_scope_js__WEBPACK_IMPORTED_MODULE_3__/* .unreviewed */ .tj)(path, entry, Boolean(base));
        const skipped = partly !== undefined && (whyExcluded(path) ?? partly);
        if (skipped)
            return [{ checker: 'all', path, reason: skipped, kind: 'skipped' }];
        if (!problem)
            return [];
        // A large file with no suffix is far more often a program or data than a script.
        const isPython = _tree_js__WEBPACK_IMPORTED_MODULE_6__/* .PYTHON_SUFFIX */ .bR.test(path) || (base?.python.has(path) && !(0,_tree_js__WEBPACK_IMPORTED_MODULE_6__/* .isNotebook */ .Aj)(path));
        return [{ checker: 'all', path, reason: problem, kind: isPython ? 'failed' : 'skipped' }];
    });
    return { change: { head, base, files, deleted, changedPaths, inScope }, gaps };
}
/**
 * Whether a file is as a merged branch has it, and names no module that differs from that branch's.
 * Nothing in it can then be new, so it need not be checked.
 */
function isSettledByMerge(path, { head, merged }) {
    const text = () => head.python.get(path)?.text ?? '';
    const isNamed = (other) => _tree_js__WEBPACK_IMPORTED_MODULE_6__/* .PYTHON_SUFFIX */ .bR.test(other) && text().includes(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.parse(other.replace(/\/__init__\.py$/, '')).name);
    return merged.some(({ changedPaths }) => !changedPaths.has(path) && ![...changedPaths].some(isNamed));
}


/***/ }),

/***/ 41806:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   v: () => (/* binding */ Contents)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(58500);
/* harmony import */ var _support_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(51622);
/* harmony import */ var _support_sum_of_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(37426);
/* harmony import */ var _tree_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(57148);






const MAX_FILE_MIB = 4;
/** A notebook holds its plots. */
const MAX_NOTEBOOK_MIB = 64;
const MAX_TOTAL_MIB = 2048;
const MIB = 1024 * 1024;
const limitOf = (path) => ((0,_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .isNotebook */ .Aj)(path) ? MAX_NOTEBOOK_MIB : MAX_FILE_MIB);
const tooLarge = (path) => new Error(`It is larger than the limit of ${limitOf(path)} MiB. Split it, or add it to \`exclude\`.`);
/** The bytes of files, from git where it has them and else from the disk. An error says why there are none. */
class Contents {
    root;
    git;
    maxTotalMib;
    blobs = new Map();
    /** By id, the reading of each blob that has been asked for. */
    asked = new Map();
    next;
    constructor(root, git, maxTotalMib = MAX_TOTAL_MIB) {
        this.root = root;
        this.git = git;
        this.maxTotalMib = maxTotalMib;
    }
    /** Reading starts git twice, so all that is asked for in one turn of the event loop is read together. */
    async fetch(entries) {
        const { git } = this;
        const readings = new Set();
        for (const [path, { id }] of entries) {
            if (!git || !id)
                continue;
            if (!this.asked.has(id)) {
                const limits = this.next?.limits ?? new Map();
                this.next ??= { limits, done: (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_2__.setImmediate)().then(() => this.read(git, limits)) };
                limits.set(id, limitOf(path) * MIB);
                this.asked.set(id, this.next.done);
            }
            readings.add(this.asked.get(id));
        }
        await Promise.all(readings);
    }
    async read(git, limits) {
        this.next = undefined;
        const sizes = await git.sizes([...limits.keys()]);
        const small = [...limits].flatMap(([id, limit], i) => ((sizes[i] ?? 0) > limit ? [] : { id, size: sizes[i] ?? 0 }));
        if ((0,_support_sum_of_js__WEBPACK_IMPORTED_MODULE_4__/* .sumOf */ .X)(small, ({ size }) => size || 0) > this.maxTotalMib * MIB) {
            throw new _support_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .e(`The repository has over ${this.maxTotalMib} MiB of Python, changed files and files with no suffix, which is more than one review can read.`);
        }
        const blobs = await git.blobs(small.map(({ id }) => id));
        small.forEach(({ id }, i) => blobs[i] && this.blobs.set(id, blobs[i]));
    }
    /** For an entry that has been fetched. */
    of(path, { id }) {
        if (id)
            return this.blobs.get(id) ?? tooLarge(path);
        const file = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.root, path);
        try {
            return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(file).size > limitOf(path) * MIB ? tooLarge(path) : (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file);
        }
        catch (error) {
            return new Error(`It could not be read: ${(0,_support_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .messageOf */ .b)(error)}`);
        }
    }
}


/***/ }),

/***/ 52788:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g: () => (/* binding */ normaliseCode)
/* harmony export */ });
/** Code without what a formatter changes: spacing, the kind of quote, a trailing comma or comment. A `#` that a quote follows may be in a string. */
function normaliseCode(code) {
    return code
        .replace(/\s#[^'"\n]*(['"])?/g, (text, quote) => (quote ? text : ''))
        .replace(/\s+/g, '')
        .replaceAll("'", '"')
        .replace(/,(?=[)\]}]|$)/g, '');
}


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

/***/ 42857:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ findRenames)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _support_multimap_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(74032);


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
    for (const file of deleted)
        for (const line of linesOf.get(file) ?? [])
            (0,_support_multimap_js__WEBPACK_IMPORTED_MODULE_1__/* .append */ .B)(holders, line, file);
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
            return { from, to, similarity, sameName: Number(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(from.path) === node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(to.path)) };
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


/***/ }),

/***/ 14784:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Gu: () => (/* binding */ exclusions),
  ou: () => (/* binding */ hasHeader),
  tj: () => (/* binding */ unreviewed)
});

// EXTERNAL MODULE: ./build/src/support/path-patterns.js
var path_patterns = __webpack_require__(1124);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/src/change/renames.js
var renames = __webpack_require__(42857);
;// CONCATENATED MODULE: ./build/src/change/not-python-3.js
// Files that are named like Python 3 code and are not. No rule here may let a change hide an ordinary file.


/** Cookiecutter and Copier fill in the names of files and folders too, and Python cannot import from such a path. */
const TEMPLATED_PATH = /\{\{[^/]+\}\}|\{%[^/]+%\}/;
const HOOK = /(^|\/)hooks\/(pre|post)_gen_project\.py$/;
const JINJA = /\{\{-?\s*cookiecutter\b|\{%/;
const PYTHON_2_SHEBANG = /^#!.*\b(python|pypy)2[\d.]*\b/;
const PYTHON_2_CODE = new RegExp([
    String.raw `^(?:[^#"'\n]*:)?[ \t]*(?:(?:print|exec)[ \t]+[\w"'>]|raise [\w.]+,|except [\w.]+, *\w+:|except \(.*\), *\w+:)`,
    String.raw `^[^#"'\n]*(?:\b(?:basestring|execfile|raw_input|unichr|unicode|xrange|urllib2|StandardError)\b|\b(?:cmp|file|long|reduce|reload)\(|\b0[1-7]\d*\b|\b\d+L\b|\bur["']|<>|\x60)`,
].join('|'), 'm');
function whyNotPython3(path, head, base) {
    const file = head.python.get(path) ?? base.python.get(path);
    if (TEMPLATED_PATH.test(path) || (file && isTemplatedHook(file, head, base)))
        return 'Project templates are not reviewed.';
    return file && isPython2(file, head, base) ? 'Python 2 is not reviewed.' : undefined;
}
function isTemplatedHook({ path, text }, head, base) {
    const settings = external_node_path_.posix.join(path, '../../cookiecutter.json');
    return HOOK.test(path) && (head.paths.has(settings) || base.paths.has(settings)) && JINJA.test(text);
}
const hasShebang = (file) => PYTHON_2_SHEBANG.test(file.text);
/** A shebang counts when the base had it too, or on a new file that is written in Python 2. Importing ignores it. */
function isPython2(file, head, base) {
    if (!hasShebang(file))
        return false;
    const gone = () => [...base.python.values()].filter(({ path }) => !head.paths.has(path));
    const earlier = base.python.get(file.path) ?? (0,renames/* findRenames */.P)(gone(), [file]).get(file);
    if (earlier ? !hasShebang(earlier) : !PYTHON_2_CODE.test(file.text))
        return false;
    const name = external_node_path_.posix.basename(file.path.replace(/(\/__init__)?\.py$/, '')).replace(/\W/g, '_');
    const importing = new RegExp(String.raw `^[ \t]*(?:lazy )?(?:from|import)\b(?:[^\n(#]*|[^\n(#]*\([^)]{0,2000})\b${name}\b`, 'm');
    return ![...head.python.values()].some((other) => other.text.includes(name) && !hasShebang(other) && importing.test(other.text));
}

// EXTERNAL MODULE: ./build/src/change/tree.js
var tree = __webpack_require__(57148);
// EXTERNAL MODULE: ./build/src/change/wiring-files.js
var wiring_files = __webpack_require__(90200);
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
/** Tells why a Python file is left out of the review, if it is. */
function exclusions(patterns, targets, { head, base = head }) {
    const excluded = (0,path_patterns/* matcher */.j)(patterns);
    const vendored = (0,path_patterns/* matcher */.j)([...VENDORED, ...patterns]);
    const named = targets.filter((target) => target !== '' && (vendored(target) || vendored(`${target}/`)));
    const movesGenerated = [...base.python.values()].some((file) => !head.paths.has(file.path) && hasHeader(file));
    // Both sides must have the header: a change cannot exempt a file by adding one, and ends the exemption by removing it.
    const isGenerated = (path) => {
        const versions = [base, head].flatMap((side) => side.python.get(path) ?? []);
        return (base.python.has(path) || movesGenerated) && versions.length > 0 && versions.every(hasHeader);
    };
    return (path) => {
        if (excluded(path))
            return 'It is excluded by the configuration.';
        if (vendored(path) && !named.some((target) => (0,tree/* isWithin */.UO)(path, target)))
            return 'Vendored code is not reviewed. If it is yours, put a pattern such as `!vendor/` in `exclude`.';
        return GENERATED_NAME.test(path) || isGenerated(path)
            ? 'Generated code is not reviewed.'
            : whyNotPython3(path, head, base);
    };
}
function hasHeader(file) {
    return (file?.text.split('\n', HEADER_LINES).some((line) => GENERATED_HEADER.test(line.slice(0, HEADER_WIDTH))) ?? false);
}
/** What is left unchecked in something that is no Python file. A whole target lists only what looks reviewed. */
function unreviewed(path, entry, isChanged) {
    if (entry.kind === 'submodule')
        return 'Submodules are not reviewed.';
    // A link with no suffix may be a package or a script.
    if (entry.kind === 'link')
        return isChanged || tree/* PYTHON_SUFFIX */.bR.test(path) || !/\.\w+$/.test(path)
            ? 'Symbolic links are not followed.'
            : undefined;
    if (/\.(pyi|pyx|pxd)$/.test(path))
        return 'Type stubs and Cython are not reviewed.';
    if ((0,wiring_files/* listsDependencies */.HS)(path))
        return 'Dependencies are compared with the imports; their versions are not reviewed.';
    if ((0,wiring_files/* mayBeTemplate */.Lz)(path))
        return 'Templates are checked only for URL names, paths and unescaped input.';
    return isChanged ? 'In files that are not Python, the built-in rules look for credentials at most.' : undefined;
}


/***/ }),

/***/ 48615:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ readTrees)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _wiring_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(90200);
/* harmony import */ var _tree_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(57148);




const MAX_LINKS_IN_A_ROW = 8;
const SHEBANG = /^(\xef\xbb\xbf)?#!.*\b(python(3[\d.]*)?|pypy3?|uv run)\b/;
/** The settings that every review asks for. They are fetched with the code, to save starting git for each. */
const SETTINGS = /^(pyproject\.toml|setup\.cfg|tox\.ini|\.code-broker(\/libraries\/.+)?\.ya?ml)$/;
/**
 * Reads what these trees need, and returns a function that makes a snapshot of any of them. A file that two share is
 * one object. Without `withPython`, the snapshots have every path and no Python. Nothing imports a notebook, so only
 * those that are `touched` are read.
 */
async function readTrees(contents, trees, withPython, touched = () => false) {
    const isCode = (path) => (0,_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .mayBePython */ .zD)(path) || ((0,_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .isNotebook */ .Aj)(path) && touched(path));
    const isWanted = ([path, { kind }]) => kind === 'file' && (SETTINGS.test(path) || (withPython && (isCode(path) || (0,_wiring_files_js__WEBPACK_IMPORTED_MODULE_3__/* .describesProject */ .CB)(path))));
    const [pythonAt] = await Promise.all([
        withPython ? decoder(contents) : () => undefined,
        contents.fetch(trees.flatMap((tree) => [...tree].filter(isWanted))),
    ]);
    return (tree) => snapshotOf(tree, contents, (path, entry) => (isCode(path) ? pythonAt(path, entry) : undefined));
}
async function decoder(contents) {
    const [{ storedFile }, { notebookFile }] = await Promise.all([
        Promise.all(/* import() */[__webpack_require__.e(1748), __webpack_require__.e(7498)]).then(__webpack_require__.bind(__webpack_require__, 87498)),
        __webpack_require__.e(/* import() */ 3018).then(__webpack_require__.bind(__webpack_require__, 73018)),
    ]);
    const known = new Map();
    return (path, entry) => {
        const shared = known.get(path);
        if (shared && shared.id === entry.id)
            return shared;
        const content = contents.of(path, entry);
        if (content instanceof Error)
            return content;
        if ((0,_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .isNotebook */ .Aj)(path))
            return notebookFile(path, content);
        if (!_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .PYTHON_SUFFIX */ .bR.test(path) && !SHEBANG.test(content.toString('latin1', 0, 1024)))
            return undefined;
        const file = storedFile(path, content, entry.id);
        known.set(path, file);
        return file;
    };
}
function snapshotOf(tree, contents, pythonAt) {
    const [paths, links] = [new Set(), new Set()];
    for (const [path, { kind }] of tree)
        (kind === 'file' ? paths : links).add(path);
    const python = new Map();
    const unreadable = new Map();
    for (const path of [...paths].sort()) {
        const file = pythonAt(path, { kind: 'file', id: tree.get(path)?.id });
        if (file instanceof Error)
            unreadable.set(path, file.message);
        else if (file)
            python.set(path, file);
    }
    const read = async (name) => {
        const path = await behindLinks(tree, name, contents);
        const entry = tree.get(path);
        if (entry?.kind !== 'file')
            return undefined;
        if (python.has(path))
            return python.get(path)?.text;
        await contents.fetch([[path, entry]]);
        const content = contents.of(path, entry);
        return content instanceof Error ? undefined : new TextDecoder().decode(content);
    };
    return { paths, links, python, unreadable, read };
}
/** Links are resolved among the tree's own paths and never on the disk, so none can lead out of it. */
async function behindLinks(tree, start, contents) {
    let path = start;
    for (let hops = 0; hops < MAX_LINKS_IN_A_ROW; hops++) {
        const entry = tree.get(path);
        if (entry?.kind !== 'link')
            break;
        await contents.fetch([[path, entry]]);
        const target = entry.id
            ? String(contents.of(path, entry))
            : (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readlinkSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(contents.root, path)).replaceAll(node_path__WEBPACK_IMPORTED_MODULE_1__.sep, '/');
        path = node_path__WEBPACK_IMPORTED_MODULE_1__.posix.isAbsolute(target) ? target : node_path__WEBPACK_IMPORTED_MODULE_1__.posix.join(node_path__WEBPACK_IMPORTED_MODULE_1__.posix.dirname(path), target);
    }
    return path;
}


/***/ }),

/***/ 62261:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ readTextFiles),
/* harmony export */   h: () => (/* binding */ withTextFiles)
/* harmony export */ });
/* harmony import */ var _hunks_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(41139);
/* harmony import */ var _renames_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42857);
/* harmony import */ var _source_file_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(64636);



/** Reads those of `paths` that are text but not Python, and adds the changed ones to the files under review. */
async function withTextFiles(change, paths) {
    const { head, base, changedPaths, inScope } = change;
    const wanted = [...new Set(paths)].filter((path) => !head.python.has(path) && !base?.python.has(path) && inScope(path));
    const [inHead, inBase] = await Promise.all([readTextFiles(head, wanted), readTextFiles(base, wanted)]);
    const changed = [...inHead.values()].filter(({ path }) => !base || changedPaths.has(path));
    const gone = [...inBase.values()].filter(({ path }) => !head.paths.has(path));
    const renames = (0,_renames_js__WEBPACK_IMPORTED_MODULE_0__/* .findRenames */ .P)(gone, changed.filter(({ path }) => !inBase.has(path)));
    const added = changed.map((file) => (0,_hunks_js__WEBPACK_IMPORTED_MODULE_2__/* .reviewedFile */ .K)(file, inBase.get(file.path) ?? renames.get(file)));
    const deleted = gone.filter((file) => !added.some((other) => other.base === file));
    return {
        change: { ...change, files: [...change.files, ...added], deleted: [...change.deleted, ...deleted] },
        inHead,
        inBase,
    };
}
/** Those of `paths` that the snapshot has as text. */
async function readTextFiles(snapshot, paths) {
    const texts = await Promise.all(paths.map(async (path) => snapshot?.read(path)));
    return new Map(paths.flatMap((path, i) => (texts[i]?.includes('\0') === false ? [[path, (0,_source_file_js__WEBPACK_IMPORTED_MODULE_1__/* .sourceFile */ .sm)(path, texts[i])]] : [])));
}


/***/ }),

/***/ 90200:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CB: () => (/* binding */ describesProject),
/* harmony export */   HS: () => (/* binding */ listsDependencies),
/* harmony export */   Lz: () => (/* binding */ mayBeTemplate),
/* harmony export */   VT: () => (/* binding */ isSql),
/* harmony export */   dI: () => (/* binding */ mayWirePython),
/* harmony export */   lf: () => (/* binding */ isCheckedAgainstPython)
/* harmony export */ });
/** These say which modules exist, how they are built and which functions are commands. */
const OF_PROJECT = /(\.(toml|cfg|ini)|\.gitignore|(^|\/)environment\.ya?ml)$/;
/** A framework can take its routes from one of these. */
const SPECIFICATION = /\.(ya?ml|json)$/;
const DEPENDENCIES = /(^|\/)([\w.-]*(requirements|constraints)[\w.-]*\.(txt|in)|requirements\/[^/]+\.(txt|in)|Pipfile|(Pipfile|poetry|pdm|uv)\.lock|pylock[\w.-]*\.toml|pyproject\.toml|setup\.cfg|environment\.ya?ml)$/;
/** These say which Python runs the project, and what it starts. */
const OF_RUNTIME = /(^|\/)(\.python-version|runtime\.txt|Procfile|Dockerfile)$/;
const TEMPLATE = /\.(jinja2?|j2|djhtml|html?)$|(^|\/)templates\/.*\.(txt|xml|json|md)$/i;
/** Whether a file that is not Python can say how Python code is wired or built. */
function mayWirePython(path) {
    return describesProject(path) || (SPECIFICATION.test(path) && !path.startsWith('.github/'));
}
function describesProject(path) {
    return OF_PROJECT.test(path) && !path.startsWith('.github/');
}
function listsDependencies(path) {
    return DEPENDENCIES.test(path);
}
/** Whether a file can be a Django or Jinja template. */
function mayBeTemplate(path) {
    return TEMPLATE.test(path);
}
/** Whether our rules compare a file with the Python code, so that a change to it alone can break something. */
function isCheckedAgainstPython(path) {
    return listsDependencies(path) || OF_RUNTIME.test(path) || mayBeTemplate(path);
}
function isSql(path) {
    return /\.sql$/i.test(path);
}


/***/ }),

/***/ 13991:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ affectsPython)
/* harmony export */ });
/* harmony import */ var _change_wiring_files_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(90200);

/** Whether a change can alter what a checker of Python code finds. */
async function affectsPython({ changedPaths, head, base }) {
    if (!base)
        return true;
    const paths = [...changedPaths];
    if (paths.some((path) => head.python.has(path) || base.python.has(path) || (0,_change_wiring_files_js__WEBPACK_IMPORTED_MODULE_0__/* .describesProject */ .CB)(path)))
        return true;
    return paths.some(_change_wiring_files_js__WEBPACK_IMPORTED_MODULE_0__/* .mayWirePython */ .dI) && (await Promise.all(/* import() */[__webpack_require__.e(3292), __webpack_require__.e(8815), __webpack_require__.e(397), __webpack_require__.e(2334), __webpack_require__.e(6808), __webpack_require__.e(6255), __webpack_require__.e(8519), __webpack_require__.e(602)]).then(__webpack_require__.bind(__webpack_require__, 41228))).mayReadSpecifications(head);
}


/***/ }),

/***/ 93734:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  P: () => (/* binding */ CHECKERS),
  O: () => (/* binding */ DIALECTS)
});

// EXTERNAL MODULE: ./build/src/support/memoise.js
var memoise = __webpack_require__(30772);
// EXTERNAL MODULE: ./build/src/checkers/affects-python.js
var affects_python = __webpack_require__(13991);
// EXTERNAL MODULE: ./build/src/checkers/linters/project-config.js
var project_config = __webpack_require__(51522);
;// CONCATENATED MODULE: ./build/src/checkers/linters/checker.js



const environmentOf = (0,memoise/* weakMemoise */.aD)(async (setup) => (await Promise.all(/* import() */[__webpack_require__.e(1955), __webpack_require__.e(1738)]).then(__webpack_require__.bind(__webpack_require__, 1738))).findEnvironment(setup));
/** A checker that runs in Python processes, one file at a time. */
function linterChecker({ name, title, dialect, settingsFiles, loadsSlowly, load }) {
    return {
        name,
        title,
        diagnosedAs: 'linters',
        dialects: [dialect],
        appliesTo: affects_python/* affectsPython */.n,
        settingsIn: (path) => (0,project_config/* settingsIn */.R)(path, settingsFiles),
        rules: async () => (await load()).rules(),
        prepare: (0,memoise/* weakMemoise */.aD)(async (setup) => {
            const [found, { preload }] = await Promise.all([environmentOf(setup), Promise.all(/* import() */[__webpack_require__.e(1955), __webpack_require__.e(5983)]).then(__webpack_require__.bind(__webpack_require__, 5983))]);
            if (loadsSlowly && !(found instanceof Error))
                preload({ python: found.executable, linter: name, setup });
            return found;
        }),
        async start(job) {
            if (job.part.files.length + job.part.deleted.length === 0)
                return { result: Promise.resolve(unchecked()) };
            const [found, linter, { lint }] = await Promise.all([environmentOf(job.setup), load(), Promise.all(/* import() */[__webpack_require__.e(3292), __webpack_require__.e(1955), __webpack_require__.e(397), __webpack_require__.e(5598)]).then(__webpack_require__.bind(__webpack_require__, 75598))]);
            if (!(found instanceof Error))
                return lint({ ...linter, name, title, settingsFiles }, found, job);
            return { result: Promise.resolve(unchecked({ checker: name, reason: found.message, kind: 'failed' })) };
        },
        async diagnose(setup, project) {
            const found = await environmentOf(setup);
            if (found instanceof Error)
                throw found;
            const { python, pylint, bandit } = found.versions;
            const detail = `Pylint ${pylint} and Bandit ${bandit} on Python ${python} (${found.executable}).`;
            const newest = project && (await (await Promise.all(/* import() */[__webpack_require__.e(3292), __webpack_require__.e(6412)]).then(__webpack_require__.bind(__webpack_require__, 56412))).newestVersionIn(project));
            if (!newest || newest.minor <= found.minor)
                return detail;
            throw new Error(`${detail} That is too old for this project: ${newest.declaredIn} asks for 3.${newest.minor}, so newer syntax is checked only in a rewritten copy. ` +
                `Set up Python 3.${newest.minor} (in a workflow, with actions/setup-python), or name one with --python.`);
        },
    };
}
function unchecked(...gaps) {
    return { head: { observations: [], gaps } };
}

// EXTERNAL MODULE: ./build/src/checkers/bandit/dialect.js
var dialect = __webpack_require__(51559);
;// CONCATENATED MODULE: ./build/src/checkers/bandit/checker.js


const TOML_TABLE = /^[ \t]*\[?[ \t]?tool\.["']?bandit["']?[ \t]*[.\]]/m;
const OWN_FILES = ['bandit.yaml', 'bandit.yml', '.bandit.yaml', '.bandit.yml', '.bandit'];
const bandit = linterChecker({
    name: 'bandit',
    title: 'Bandit',
    dialect: dialect/* banditDialect */.Z,
    settingsFiles: [['pyproject.toml', TOML_TABLE], ...OWN_FILES.map((name) => [name])],
    load: async () => (await Promise.all(/* import() */[__webpack_require__.e(8596), __webpack_require__.e(3220)]).then(__webpack_require__.bind(__webpack_require__, 63220))).linter,
});

// EXTERNAL MODULE: ./build/src/change/text-files.js
var text_files = __webpack_require__(62261);
// EXTERNAL MODULE: ./build/src/change/tree.js
var tree = __webpack_require__(57148);
// EXTERNAL MODULE: ./build/src/checkers/credentials/settings-files.js
var settings_files = __webpack_require__(13196);
;// CONCATENATED MODULE: ./build/src/checkers/credentials/checker.js



/** The rule `committed-credential`, for the files that are not Python. */
const credentials = {
    name: 'credentials',
    appliesTo: (change) => Promise.resolve(pathsOf(change).length > 0),
    start: async (job) => ({ result: check(job) }),
};
/** Every changed file. A whole target can hold gigabytes of data, so there only the files of settings. */
function pathsOf({ head, base, changedPaths, inScope }) {
    return (base ? [...changedPaths] : [...head.paths].filter(settings_files/* holdsSettings */.c)).filter((path) => !head.python.has(path) && !tree/* PYTHON_SUFFIX */.bR.test(path) && !(0,tree/* isNotebook */.Aj)(path) && inScope(path));
}
async function check({ change, trial }) {
    // A fix edits Python alone.
    const paths = trial ? [] : pathsOf(change);
    const [head, base] = await Promise.all([scan(change.head, paths), change.base && scan(change.base, paths)]);
    return { head, base, secrets: [...head.secrets, ...(base?.secrets ?? [])] };
}
async function scan(snapshot, paths) {
    const [files, { credentialsIn }] = await Promise.all([(0,text_files/* readTextFiles */.L)(snapshot, paths), __webpack_require__.e(/* import() */ 6992).then(__webpack_require__.bind(__webpack_require__, 96992))]);
    const found = [...files.values()].flatMap((file) => credentialsIn(file).map((each) => ({ ...each, path: file.path })));
    if (found.length === 0)
        return { observations: [], gaps: [], secrets: [] };
    const [{ default: rule, hitOf }, { observationOf }] = await Promise.all([
        __webpack_require__.e(/* import() */ 4021).then(__webpack_require__.bind(__webpack_require__, 24021)),
        __webpack_require__.e(/* import() */ 7496).then(__webpack_require__.bind(__webpack_require__, 67496)),
    ]);
    return {
        observations: found.map((each) => observationOf(rule, hitOf(each.path, each, each.severity))),
        gaps: [],
        secrets: found.map(({ value }) => value),
    };
}

// EXTERNAL MODULE: ./build/src/checkers/pylint/dialect.js
var pylint_dialect = __webpack_require__(4635);
;// CONCATENATED MODULE: ./build/src/checkers/pylint/checker.js


const checker_TOML_TABLE = /^[ \t]*\[?[ \t]?tool\.["']?pylint["']?[ \t]*[.\]]/m;
const INI_SECTION = /^\[pylint[.\]]/m;
const pylint = linterChecker({
    name: 'pylint',
    title: 'Pylint',
    dialect: pylint_dialect/* pylintDialect */.p,
    settingsFiles: [
        ['pylintrc'],
        ['pylintrc.toml', checker_TOML_TABLE],
        ['.pylintrc'],
        ['.pylintrc.toml', checker_TOML_TABLE],
        ['pyproject.toml', checker_TOML_TABLE],
        ['setup.cfg', INI_SECTION],
        ['tox.ini', INI_SECTION],
    ],
    loadsSlowly: true,
    load: async () => (await Promise.all(/* import() */[__webpack_require__.e(8596), __webpack_require__.e(6655)]).then(__webpack_require__.bind(__webpack_require__, 6655))).linter,
});

// EXTERNAL MODULE: ./build/src/checkers/rules/checker.js
var checker = __webpack_require__(43329);
// EXTERNAL MODULE: ./build/src/checkers/ty/dialect.js
var ty_dialect = __webpack_require__(28246);
// EXTERNAL MODULE: ./build/src/checkers/ty/table.js
var table = __webpack_require__(30932);
;// CONCATENATED MODULE: ./build/src/checkers/ty/checker.js





const NOTHING = { observations: [], gaps: [] };
const installationOf = (0,memoise/* weakMemoise */.aD)(async (setup) => {
    const [environment, { findTy }] = await Promise.all([environmentOf(setup), Promise.all(/* import() */[__webpack_require__.e(1955), __webpack_require__.e(9406)]).then(__webpack_require__.bind(__webpack_require__, 59406))]);
    // The linters report an environment that is missing altogether.
    return environment instanceof Error ? undefined : findTy(environment, setup.scratch);
});
/** The type checker. It finds faults beside the linters, and then checks those of Pylint's messages that would block. */
const ty = {
    name: 'ty',
    diagnosedAs: 'linters',
    dialects: [ty_dialect/* tyDialect */.D],
    appliesTo: affects_python/* affectsPython */.n,
    start: async (job) => ({ result: checker_check(job) }),
    rules: async () => (0,table/* ruleEntries */.Fg)(),
    async diagnose(setup) {
        const found = await installationOf(setup);
        if (!found)
            return '';
        return 'absent' in found ? `ty: ${found.absent}` : `ty ${found.version} checks types and Pylint's messages.`;
    },
};
async function checker_check(job) {
    const found = job.part.files.length + job.part.deleted.length > 0 ? await installationOf(job.setup) : undefined;
    if (!found || 'absent' in found) {
        const gaps = found ? [{ checker: 'ty', kind: 'skipped', reason: found.absent }] : [];
        return { head: { observations: [], gaps } };
    }
    const [{ find }, { gapOf }] = await Promise.all([Promise.all(/* import() */[__webpack_require__.e(3292), __webpack_require__.e(1955), __webpack_require__.e(397), __webpack_require__.e(2334), __webpack_require__.e(6808), __webpack_require__.e(4726), __webpack_require__.e(6474), __webpack_require__.e(4057), __webpack_require__.e(622), __webpack_require__.e(6772)]).then(__webpack_require__.bind(__webpack_require__, 40585)), Promise.all(/* import() */[__webpack_require__.e(3292), __webpack_require__.e(622), __webpack_require__.e(7892)]).then(__webpack_require__.bind(__webpack_require__, 50622))]);
    const { head, base = NOTHING } = await find(found, job).catch((error) => ({
        head: { observations: [], gaps: [gapOf(error, undefined, job)] },
        base: undefined,
    }));
    const side = (snapshot, evidence) => ({
        ...evidence,
        confirm: async (observations) => (await Promise.all(/* import() */[__webpack_require__.e(3292), __webpack_require__.e(397), __webpack_require__.e(2334), __webpack_require__.e(622), __webpack_require__.e(8411)]).then(__webpack_require__.bind(__webpack_require__, 89696))).confirm(observations, snapshot, found, job),
    });
    return {
        head: side(job.change.head, head),
        base: job.part.base && side(job.part.base, base),
        versions: { ty: found.version },
    };
}

;// CONCATENATED MODULE: ./build/src/checkers/all.js





/** In the order in which they start. The rules run in this process, so those with processes of their own come first. */
const CHECKERS = [pylint, bandit, ty, credentials, checker/* rules */.a];
const DIALECTS = CHECKERS.flatMap(({ dialects = [] }) => dialects);


/***/ }),

/***/ 51559:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ banditDialect),
/* harmony export */   t: () => (/* binding */ weaknessOfTest)
/* harmony export */ });
/* harmony import */ var _gate_weakness_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(53006);

/** By weakness, Bandit's tests for it, without the B. */
const TESTS = {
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
/** The weakness that one of Bandit's tests, or Ruff's rule of the same number, looks for. */
function weaknessOfTest(id) {
    const [weakness] = Object.entries(TESTS).find(([, tests]) => tests.test(id.slice(1))) ?? [];
    return weakness ? Number(weakness) : undefined;
}
const NOSEC = /#\s*nosec\b(.*)/;
const NOSEC_OR_NOQA = /#\s*no(?:sec|qa)\b.*/;
/** Bandit's `B608`, or Ruff's `S608`. */
const TEST_IDS = /\b[BS]\d{3}\b/g;
const TEST_ID_OR_NAME = /\b(B\d{3}|[a-z]+_[a-z_]+)\b/;
const banditDialect = {
    /** A comment that names one of Bandit's tests also hides our own rule for the same weakness. */
    directiveFor(comment, observation) {
        const tests = observation.checker === 'rules' ? TESTS[(0,_gate_weakness_js__WEBPACK_IMPORTED_MODULE_0__/* .weaknessOf */ .v)(observation) ?? 0] : undefined;
        const isNamed = NOSEC_OR_NOQA.exec(comment)?.[0]
            .match(TEST_IDS)
            ?.some((id) => tests?.test(id.slice(1)));
        const afterNosec = NOSEC.exec(comment)?.[1];
        const isBare = afterNosec !== undefined && !TEST_ID_OR_NAME.test(afterNosec);
        return isNamed || (isBare && observation.dimension === 'security') ? 'line' : undefined;
    },
};


/***/ }),

/***/ 13196:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ holdsSettings)
/* harmony export */ });
const SETTINGS = /(^|\/)(\.env|\.(envrc|npmrc|pypirc|netrc)$|(Docker|Container)file|id_(rsa|ecdsa|ed25519)$)[^/]*$|\.(env|dockerfile|ya?ml|json|toml|ini|cfg|conf|properties|tfvars|tf|sh|pem|key)$/i;
/** These name passwords all over and hold none: translations, and lock files with their hashes. */
const OTHER_DATA = /(^|\/)(locales?|lang|i18n|translations?|messages)\/|[.-]lock\.(json|yaml)$/i;
/** Whether a file is of a kind in which credentials are kept by name. */
function holdsSettings(path) {
    return SETTINGS.test(path) && !OTHER_DATA.test(path);
}


/***/ }),

/***/ 96901:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dy: () => (/* binding */ names),
/* harmony export */   Ol: () => (/* binding */ offAmong),
/* harmony export */   R1: () => (/* binding */ byMessage),
/* harmony export */   WE: () => (/* binding */ explain)
/* harmony export */ });
function names(text) {
    return text.trim().split(/\s+/);
}
function byMessage(table) {
    return new Map(table.flatMap((grade) => grade.messages.map((message) => [message, grade])));
}
function offAmong(known) {
    return {
        code: known.filter(({ grade }) => grade.severity === 'off').map(({ name }) => name),
        tests: known.filter(({ grade }) => (grade.inTests ?? grade.severity) === 'off').map(({ name }) => name),
    };
}
function explain(id, grade, citation) {
    const { dimension, severity, inTests, why, advice, cwe } = grade;
    return { id, dimension, ceiling: severity, inTests, cwe, reason: why, advice, citation };
}


/***/ }),

/***/ 51522:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ configFinder),
/* harmony export */   R: () => (/* binding */ settingsIn)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);

/** Finds the configuration nearest to a file. The same configuration is always the same object. */
function configFinder(snapshot, files) {
    const byFolder = new Map();
    const search = async (folder) => {
        for (const [name, section] of files) {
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
function settingsIn(path, files) {
    const kinds = files.filter(([name]) => name === node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path));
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

/***/ 4635:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   p: () => (/* binding */ pylintDialect)
/* harmony export */ });
const WRONG_ARGUMENTS = [
    ...['no-value-for-parameter', 'too-many-function-args', 'unexpected-keyword-arg', 'redundant-keyword-arg'],
    ...['missing-kwoa', 'positional-only-arguments-expected', 'e1120', 'e1121', 'e1123', 'e1124', 'e1125', 'e3102'],
];
const WRONG_LENGTH = ['unbalanced-tuple-unpacking', 'w0632'];
/** Checks that report the same fault as some of Pylint's messages, which are named here with their ids. */
const TWINS = {
    'broken-call': WRONG_ARGUMENTS,
    'broken-forwarded-call': WRONG_ARGUMENTS,
    'ty/wrong-arguments': WRONG_ARGUMENTS,
    'ty/missing-attribute': ['no-member', 'no-name-in-module', 'e1101', 'e0611'],
    'ty/wrong-unpacking': WRONG_LENGTH,
    'changed-result': WRONG_LENGTH,
    'broken-override': ['arguments-differ', 'signature-differs', 'invalid-overridden-method', 'w0221', 'w0222', 'w0236'],
    'broken-import': ['import-error', 'no-name-in-module', 'relative-beyond-top-level', 'e0401', 'e0611', 'e0402'],
    'undeclared-dependency': ['import-error', 'e0401'],
    'incompatible-python-version': [
        ...['using-exception-groups-in-unsupported-version', 'using-generic-type-syntax-in-unsupported-version'],
        ...['using-assignment-expression-in-unsupported-version', 'using-positional-only-args-in-unsupported-version'],
        ...['deprecated-module', 'deprecated-method', 'deprecated-class', 'undefined-variable'],
    ],
    'missing-name': ['no-member', 'undefined-variable', 'e1101', 'e0602'],
    'unset-local': [
        'used-before-assignment',
        'possibly-used-before-assignment',
        'undefined-loop-variable',
        'e0601',
        'e0606',
        'w0631',
    ],
    'unset-attribute': ['access-member-before-definition', 'assigning-non-slot', 'e0203', 'e0237'],
    'broken-loop': ['undefined-loop-variable', 'w0631'],
    'constant-condition': ['using-constant-test', 'comparison-with-callable', 'w0125', 'w0143'],
    'missing-comma': ['implicit-str-concat', 'w1404'],
    'import-cycle': ['cyclic-import', 'r0401'],
    'duplicate-code': ['duplicate-code', 'r0801'],
    'complex-function': ['too-many-branches', 'r0912'],
    'long-function': ['too-many-statements', 'r0915'],
    'deep-nesting': ['too-many-nested-blocks', 'r1702'],
    'bandit/B307': ['eval-used', 'w0123'],
    'bandit/B102': ['exec-used', 'w0122'],
    'bandit/B110': ['bare-except', 'broad-exception-caught', 'w0702', 'w0718'],
    'bandit/B112': ['bare-except', 'broad-exception-caught', 'w0702', 'w0718'],
    'bandit/B113': ['missing-timeout', 'w3101'],
};
const DIRECTIVE = /\bpylint:\s*(disable-next|disable|enable)\s*=\s*([\w\s,-]+)/;
const BARE_NOQA = /#\s*noqa\b(?!:\s*[A-Z]+\d)/i;
const pylintDialect = {
    syntaxError: 'pylint/syntax-error',
    enableComment: /#\s*pylint:\s*enable/g,
    isSameFault: (own, other) => TWINS[other.rule]?.some((name) => own.rule === `pylint/${name}`) ?? false,
    /** Pylint applies its comments to its own messages. This covers the checks that others make in its place. */
    directiveFor(comment, { checker, rule }) {
        const [, verb, list] = DIRECTIVE.exec(comment) ?? [];
        const names = list?.toLowerCase().split(/[\s,]+/) ?? [];
        if (names.some((name) => TWINS[rule]?.includes(name)))
            return verb;
        // A bare `# noqa` is written for style checkers, so it hides nothing of the other checkers'.
        return checker === 'pylint' && BARE_NOQA.test(comment) ? 'line' : undefined;
    },
};


/***/ }),

/***/ 43329:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ rules)
/* harmony export */ });
/* harmony import */ var _change_wiring_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(90200);
/* harmony import */ var _support_deadline_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80021);
/* harmony import */ var _support_sum_of_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(37426);
/* harmony import */ var _affects_python_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(13991);
/* harmony import */ var _shared_program_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(74356);





/** The rules get `linter-timeout` for each this many lines under review. That setting is for one file, so it may be short. */
const LINES_PER_TIMEOUT = 20_000;
const MIN_SECONDS = 30;
/** Our own rules. */
const rules = {
    name: 'index and rules',
    title: 'the rules',
    appliesTo: async (change) => (change.head.python.size > 0 && [...change.changedPaths].some(_change_wiring_files_js__WEBPACK_IMPORTED_MODULE_2__/* .isCheckedAgainstPython */ .lf)) || (0,_affects_python_js__WEBPACK_IMPORTED_MODULE_3__/* .affectsPython */ .n)(change),
    start: async (job) => ({ result: check(job).finally(() => (0,_shared_program_js__WEBPACK_IMPORTED_MODULE_1__/* .sharedProgram */ .w)(job).resolve(undefined)) }),
    rules: async () => (await Promise.all(/* import() */[__webpack_require__.e(3292), __webpack_require__.e(4006), __webpack_require__.e(397), __webpack_require__.e(2334), __webpack_require__.e(6808), __webpack_require__.e(6255), __webpack_require__.e(4726), __webpack_require__.e(6474), __webpack_require__.e(82), __webpack_require__.e(5992), __webpack_require__.e(1334), __webpack_require__.e(4057), __webpack_require__.e(7307), __webpack_require__.e(3669), __webpack_require__.e(5400)]).then(__webpack_require__.bind(__webpack_require__, 33669))).RULES.map((explanation) => ({ explanation, aliases: [] })),
};
async function check(job) {
    const { change, part, settings, statedContext, trial, signal } = job;
    const { analyse } = await Promise.all(/* import() */[__webpack_require__.e(3292), __webpack_require__.e(8815), __webpack_require__.e(4006), __webpack_require__.e(397), __webpack_require__.e(2334), __webpack_require__.e(6808), __webpack_require__.e(6255), __webpack_require__.e(4726), __webpack_require__.e(8519), __webpack_require__.e(6474), __webpack_require__.e(82), __webpack_require__.e(5992), __webpack_require__.e(1334), __webpack_require__.e(8119), __webpack_require__.e(4057), __webpack_require__.e(7307), __webpack_require__.e(3669), __webpack_require__.e(1715), __webpack_require__.e(6257)]).then(__webpack_require__.bind(__webpack_require__, 36257));
    const lines = (0,_support_sum_of_js__WEBPACK_IMPORTED_MODULE_4__/* .sumOf */ .X)(change.files, ({ head }) => head.lines.length);
    const deadline = new _support_deadline_js__WEBPACK_IMPORTED_MODULE_0__/* .Deadline */ .B2(Math.max(settings.linterTimeout, MIN_SECONDS) * Math.ceil((lines + 1) / LINES_PER_TIMEOUT));
    // Metrics cannot show that an edit breaks anything, and they move with every edit, in other files too.
    const runs = ({ id, dimension }) => !trial || dimension !== 'maintainability' || trial.rules.has(id);
    const options = { settings, statedContext, isHeadOnly: !part.base, runs, onOpen: (0,_shared_program_js__WEBPACK_IMPORTED_MODULE_1__/* .sharedProgram */ .w)(job).resolve, signal };
    const { head, base } = await deadline.run('indexing', () => analyse(change, options));
    const timed = (side) => ({
        ...side,
        reassess: (seen) => deadline.run("the other checkers' findings", () => side.reassess(seen)),
    });
    const codeWithSecrets = [...secretsIn(change.head, head), ...secretsIn(change.base, base)];
    return { head: timed(head), base: base && timed(base), codeWithSecrets };
}
/** The code in which a rule found a password or a key. */
function secretsIn(snapshot, found) {
    return (found?.observations ?? [])
        .filter(({ rule }) => rule.startsWith('hardcoded-'))
        .map(({ path, line, endLine }) => (snapshot?.python.get(path)?.lines ?? []).slice(line - 1, endLine).join('\n'));
}


/***/ }),

/***/ 74356:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   w: () => (/* binding */ sharedProgram)
/* harmony export */ });
/* harmony import */ var _support_memoise_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(30772);

/**
 * The rules index the code and find the change's reach. Another checker of the same job waits here for that head,
 * so that the work is done once. It is undefined if indexing failed.
 */
const sharedProgram = (0,_support_memoise_js__WEBPACK_IMPORTED_MODULE_0__/* .weakMemoise */ .aD)(() => {
    let resolve = () => undefined;
    const head = new Promise((settle) => (resolve = settle));
    return { head, resolve };
});


/***/ }),

/***/ 28246:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ tyDialect),
/* harmony export */   W: () => (/* binding */ ignores)
/* harmony export */ });
/* harmony import */ var _table_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(30932);

const TYPE_IGNORE = /#\s*type\s*:\s*ignore\b/;
const TY_IGNORE = /#\s*ty\s*:\s*ignore\b(?:\s*\[([^\]]*)\])?/;
/** Our own rules that do a type checker's work and cannot block, with ty's rules for the same faults. */
const OWN_RULES = {
    'missing-await': _table_js__WEBPACK_IMPORTED_MODULE_0__/* .KINDS */ .GW['ty/wrong-await'].rules,
    'changed-result': ['invalid-await', ..._table_js__WEBPACK_IMPORTED_MODULE_0__/* .KINDS */ .GW['ty/wrong-unpacking'].rules, ..._table_js__WEBPACK_IMPORTED_MODULE_0__/* .KINDS */ .GW['ty/possible-none'].rules],
    'broken-override': ['incompatible-method-override'],
    'broken-forwarded-call': _table_js__WEBPACK_IMPORTED_MODULE_0__/* .KINDS */ .GW['ty/wrong-arguments'].rules,
};
/** The codes of a `type: ignore` are another checker's, so it hides every kind. */
function ignores(comment, rule) {
    const rules = (0,_table_js__WEBPACK_IMPORTED_MODULE_0__/* .kindOf */ .I)(rule)?.rules ?? OWN_RULES[rule];
    const [directive, listed] = TY_IGNORE.exec(comment) ?? [];
    if (!rules || TYPE_IGNORE.test(comment))
        return Boolean(rules);
    return Boolean(directive) && (listed?.split(/[\s,]+/).some((name) => rules.includes(name)) ?? true);
}
const tyDialect = {
    directiveFor: (comment, { rule }) => (ignores(comment, rule) ? 'line' : undefined),
    isSameFault: (own, other) => ((0,_table_js__WEBPACK_IMPORTED_MODULE_0__/* .kindOf */ .I)(own.rule)?.twins.includes(other.rule) ?? false) &&
        (own.rule !== 'ty/missing-attribute' || own.subject === other.subject),
};


/***/ }),

/***/ 30932:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fg: () => (/* binding */ ruleEntries),
/* harmony export */   GW: () => (/* binding */ KINDS),
/* harmony export */   I: () => (/* binding */ kindOf),
/* harmony export */   MC: () => (/* binding */ TY_RULES),
/* harmony export */   Rw: () => (/* binding */ citationOf)
/* harmony export */ });
/* unused harmony exports TY_TABLE, TY_OTHERS */
/* harmony import */ var _linters_grade_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(96901);

const KINDS = {
    'ty/missing-attribute': {
        rules: (0,_linters_grade_js__WEBPACK_IMPORTED_MODULE_0__/* .names */ .Dy)('missing-attribute missing-module-member'),
        twins: (0,_linters_grade_js__WEBPACK_IMPORTED_MODULE_0__/* .names */ .Dy)('missing-name broken-import incompatible-python-version'),
        dimension: 'correctness',
        severity: 'high',
        inTests: 'medium',
        why: 'Reading an attribute that an object does not have raises AttributeError when the line is reached.',
        advice: 'Correct the name, or define the attribute.',
    },
    'ty/wrong-arguments': {
        rules: (0,_linters_grade_js__WEBPACK_IMPORTED_MODULE_0__/* .names */ .Dy)(`unknown-argument missing-argument too-many-positional-arguments parameter-already-assigned
      positional-only-parameter-as-kwarg no-matching-overload invalid-argument-type`),
        twins: (0,_linters_grade_js__WEBPACK_IMPORTED_MODULE_0__/* .names */ .Dy)('broken-call broken-forwarded-call'),
        dimension: 'correctness',
        severity: 'high',
        inTests: 'medium',
        why: 'A call that does not fit the signature raises TypeError when it is reached.',
        advice: 'Make the arguments match the definition.',
    },
    'ty/wrong-await': {
        rules: (0,_linters_grade_js__WEBPACK_IMPORTED_MODULE_0__/* .names */ .Dy)(`unused-coroutine redundant-condition invalid-await missing-attribute not-iterable not-subscriptable
      unsupported-operator invalid-context-manager`),
        twins: (0,_linters_grade_js__WEBPACK_IMPORTED_MODULE_0__/* .names */ .Dy)('missing-await changed-result'),
        dimension: 'correctness',
        severity: 'high',
        why: 'A coroutine that is not awaited never runs and is always true, and awaiting a plain value raises TypeError.',
        advice: 'Await the calls of async functions, and no others.',
    },
    'ty/wrong-unpacking': {
        rules: (0,_linters_grade_js__WEBPACK_IMPORTED_MODULE_0__/* .names */ .Dy)('invalid-assignment index-out-of-bounds not-iterable not-subscriptable'),
        twins: (0,_linters_grade_js__WEBPACK_IMPORTED_MODULE_0__/* .names */ .Dy)('changed-result'),
        dimension: 'correctness',
        severity: 'high',
        inTests: 'medium',
        why: 'Taking more or fewer items from a result than it has raises an exception when the line is reached.',
        advice: 'Take the items that the function returns.',
    },
    'ty/possible-none': {
        rules: (0,_linters_grade_js__WEBPACK_IMPORTED_MODULE_0__/* .names */ .Dy)('missing-union-attribute not-subscriptable not-iterable unsupported-operator'),
        twins: (0,_linters_grade_js__WEBPACK_IMPORTED_MODULE_0__/* .names */ .Dy)('changed-result'),
        dimension: 'correctness',
        severity: 'medium',
        inTests: 'off',
        why: 'The change lets a result or a field be None, and code that was written before it does not expect that.',
        advice: 'Check for `None` first, or raise an exception where there is no value.',
    },
};
function kindOf(rule) {
    return KINDS[rule];
}
const TY_RULES = [...new Set(Object.values(KINDS).flatMap(({ rules }) => rules))];
const TY_TABLE = Object.entries(KINDS).map(([id, kind]) => ({ ...kind, messages: [id] }));
const TY_OTHERS = {
    dimension: 'correctness',
    severity: 'off',
    why: 'On working code these are mostly about annotations that are imprecise, or about what is set at run time.',
};
function citationOf({ rules: [rule] }) {
    return { title: `ty's rule ${rule}`, url: `https://docs.astral.sh/ty/reference/rules/#${rule}` };
}
function ruleEntries() {
    return Object.entries(KINDS).map(([id, kind]) => ({
        explanation: (0,_linters_grade_js__WEBPACK_IMPORTED_MODULE_0__/* .explain */ .WE)(id, kind, citationOf(kind)),
        aliases: [id.slice('ty/'.length), ...kind.rules.flatMap((rule) => [rule, `ty/${rule}`])],
    }));
}


/***/ }),

/***/ 9995:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Xg: () => (/* binding */ readConfig),
/* harmony export */   n0: () => (/* binding */ CONFIG_FILES),
/* harmony export */   o4: () => (/* binding */ parseConfig)
/* harmony export */ });
/* harmony import */ var _support_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51622);
/* harmony import */ var _validate_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51298);


const CONFIG_FILES = ['.code-broker.yml', '.code-broker.yaml', 'pyproject.toml'];
/** The settings that a snapshot holds, in `path` or under one of the usual names. Throws when they are not valid. */
async function readConfig(snapshot, path) {
    const found = [];
    for (const name of path ? [path] : CONFIG_FILES) {
        const text = await snapshot.read(name);
        // A pyproject.toml that is a link seldom holds our settings. The linters' notice says that it was not read.
        if (text === undefined && snapshot.links.has(name) && name !== 'pyproject.toml')
            throw new _support_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .e(`${name} is a symbolic link to no file of the repository. Replace it with the file itself.`);
        if (text === undefined && snapshot.paths.has(name))
            throw new _support_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .e(`${name} cannot be read. Check its permissions, and that it is within the limit on size.`);
        const layer = text === undefined ? undefined : await parseConfig(name, text);
        if (layer)
            found.push({ path: name, layer });
    }
    if (found[1])
        throw new _support_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .e(`Both ${found[0]?.path} and ${found[1].path} hold settings. Keep one of them.`);
    return found[0];
}
/** Undefined for a pyproject.toml that has no table of ours. */
async function parseConfig(path, text) {
    const isShared = /pyproject\.toml$/i.test(path);
    // A pyproject.toml that does not mention Code Broker is not parsed, so its errors do not stop a review.
    if (isShared && !/code[-_]?broker/i.test(text.replaceAll('\0', '')))
        return undefined;
    const { checkData, isToml, parseDataFile } = await Promise.all(/* import() */[__webpack_require__.e(3292), __webpack_require__.e(8815), __webpack_require__.e(8141)]).then(__webpack_require__.bind(__webpack_require__, 28141));
    const data = parseDataFile(path, text);
    const tools = (isToml(path) && data.tool) || {};
    const misnamed = Object.keys(tools).find((name) => name !== 'code-broker' && /^code[-_]?broker$/i.test(name));
    if (misnamed)
        throw new _support_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .e(`${path}: rename \`[tool.${misnamed}]\` to \`[tool.code-broker]\`.`);
    if (isShared && !tools['code-broker'])
        return undefined;
    const settings = tools['code-broker'] ?? data;
    checkData(path, settings);
    return (0,_validate_js__WEBPACK_IMPORTED_MODULE_0__/* .validLayer */ .e$)(settings, path);
}


/***/ }),

/***/ 53006:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   u: () => (/* binding */ isCredential),
/* harmony export */   v: () => (/* binding */ weaknessOf)
/* harmony export */ });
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
/** One CWE number for all those that name the same weakness. */
function weaknessOf({ cwe }) {
    return SAME_WEAKNESS.find((family) => cwe !== undefined && family.includes(cwe))?.[0] ?? cwe;
}
function isCredential(observation) {
    return weaknessOf(observation) === 798;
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
// EXTERNAL MODULE: ./build/src/change/locate.js
var locate = __webpack_require__(87622);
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






/** A cache inside the reviewed tree is not used: the change could have supplied it, and it holds programs that get run. */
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

/***/ 99114:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  V: () => (/* binding */ SECRET_VARIABLES),
  i: () => (/* binding */ prepare)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/src/change/compare.js
var compare = __webpack_require__(73565);
;// CONCATENATED MODULE: ./build/src/change/intent.js
const MOST_COMMITS = 20;
/** The lines of a commit message that name people, and the hidden comments of a pull request's template. */
const NOT_INTENT = /^(?:[\w-]+[- ]by|cc|change-id):.*$|<!--[^]*?-->/gim;
/** What the authors say that a change is for: its pull request's `description`, then its commits' messages. */
async function intentOf({ git, range: { base, head } }, description = '') {
    const end = head === 'staged' || head === 'working-tree' ? 'HEAD' : head;
    const commits = base && base !== 'empty' ? `${base}..${end}` : undefined;
    const options = ['--no-merges', '--no-show-signature', '--reverse', `-${MOST_COMMITS}`, '--format=%B'];
    const messages = commits && (await git?.attempt('log', ...options, commits, '--'));
    return `${description}\n\n${messages ?? ''}`
        .replace(/\r/g, '')
        .replace(NOT_INTENT, '')
        .replace(/\n{3,}/g, '\n\n')
        .trim();
}

// EXTERNAL MODULE: ./build/src/support/errors.js
var errors = __webpack_require__(51622);
// EXTERNAL MODULE: ./build/src/change/normalise-code.js
var normalise_code = __webpack_require__(52788);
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
    const cut = (file, start, length) => (file?.lines.slice(start - 1, start - 1 + length) ?? []).map(normalise_code/* normaliseCode */.g).filter((line) => /\w/.test(line));
    return {
        added: hunks.flatMap((hunk) => cut(head, hunk.headStart, hunk.headCount)),
        removed: hunks.flatMap((hunk) => cut(base, hunk.baseStart, hunk.baseCount)),
    };
}

// EXTERNAL MODULE: ./build/src/config/options.js
var config_options = __webpack_require__(13066);
// EXTERNAL MODULE: ./build/src/config/validate.js + 2 modules
var validate = __webpack_require__(51298);
// EXTERNAL MODULE: ./build/src/support/digest.js
var digest = __webpack_require__(92853);
// EXTERNAL MODULE: ./build/src/change/source-file.js
var source_file = __webpack_require__(64636);
// EXTERNAL MODULE: ./build/src/support/timings.js
var support_timings = __webpack_require__(60718);
// EXTERNAL MODULE: ./build/src/publish/file.js
var file = __webpack_require__(96435);
// EXTERNAL MODULE: ./build/src/secrets/masker.js + 1 modules
var secrets_masker = __webpack_require__(39018);
// EXTERNAL MODULE: ./build/src/system/version.js + 1 modules
var version = __webpack_require__(48441);
// EXTERNAL MODULE: ./build/src/pipeline/caches.js + 1 modules
var pipeline_caches = __webpack_require__(75033);
;// CONCATENATED MODULE: ./build/src/pipeline/own-models.js

const MODEL_FILE = /^\.code-broker\/libraries\/.+\.ya?ml$/;
function filesIn({ paths, links }) {
    return [...paths, ...links].filter((path) => MODEL_FILE.test(path)).sort();
}
/** The team's own models. A change is judged by those of its base, so that it cannot loosen its own review. */
async function loadOwnModels(sides) {
    const { head, base, trusted, changedPaths } = sides;
    const applied = filesIn(trusted);
    const edited = [...changedPaths].filter((path) => MODEL_FILE.test(path)).sort();
    if (applied.length + edited.length === 0)
        return { notices: [] };
    const { missingNames, readModel } = await Promise.all(/* import() */[__webpack_require__.e(3292), __webpack_require__.e(2463), __webpack_require__.e(8815), __webpack_require__.e(397), __webpack_require__.e(2334), __webpack_require__.e(6808), __webpack_require__.e(6255), __webpack_require__.e(4726), __webpack_require__.e(8519), __webpack_require__.e(5992), __webpack_require__.e(8119), __webpack_require__.e(4495)]).then(__webpack_require__.bind(__webpack_require__, 50529));
    const notices = [];
    const inHead = filesIn(head);
    // Refusing here keeps a broken file from reaching the base, where it would stop every later review.
    for (const path of inHead.filter((each) => !base || edited.includes(each))) {
        const [missing] = missingNames(path, await readModel(head, path), head);
        if (missing)
            throw new errors/* UsageError */.e(missing);
    }
    for (const path of edited) {
        const verb = inHead.includes(path) ? (base?.paths.has(path) ? 'edits' : 'adds') : 'removes';
        notices.push(`This change ${verb} Code Broker's configuration in \`${path}\`. It was reviewed with the base's models; the new ones apply once it is merged.`);
    }
    const ownModels = {};
    for (const path of applied) {
        try {
            const rows = (ownModels[path] = await readModel(trusted, path));
            // Renaming a function must not stop every later review, so a row that the code has left behind is only noted.
            if (base && !edited.includes(path) && inHead.includes(path))
                notices.push(...missingNames(path, rows, head));
        }
        catch (error) {
            if (!(error instanceof errors/* UsageError */.e))
                throw error;
            if (!edited.includes(path))
                throw new errors/* UsageError */.e(`The base's models are not valid, and this change does not repair them. ${error.message}`);
            notices.push(`The base's \`${path}\` is not valid, so this change, which repairs it, was reviewed without it. ${error.message}`);
        }
    }
    return { ownModels: applied.length > 0 ? ownModels : undefined, notices };
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./build/src/change/locate.js
var locate = __webpack_require__(87622);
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

// EXTERNAL MODULE: ./build/src/gate/path-settings.js
var path_settings = __webpack_require__(12382);
// EXTERNAL MODULE: ./build/src/checkers/all.js + 5 modules
var checkers_all = __webpack_require__(93734);
;// CONCATENATED MODULE: ./build/src/pipeline/own-settings.js








/** One configuration serves the runs that import these tools' results and those that do not. */
const USUAL_TOOLS = ['codeql', 'eslint', 'ruff', 'semgrep', 'trivy', 'zizmor'];
const WORKFLOW = /^\.github\/workflows\/[^/]+\.ya?ml$/;
/** A file that `--config` names is read from the trusted snapshot when git tracks it, and otherwise from the disk. */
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
/** Resolves linked folders, such as macOS's /tmp, so that a file inside the repository is recognised as such. */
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
        const readers = checkers_all/* CHECKERS */.P.flatMap(({ settingsIn }) => settingsIn?.(path) ?? []);
        const isWorkflow = WORKFLOW.test(path);
        if (readers.length === 0 && !isWorkflow)
            continue;
        const [before = '', after = ''] = await Promise.all([base?.read(path), head.read(path)]);
        if (readers.some((settingsIn) => settingsIn(before) !== settingsIn(after))) {
            notices.push(`This change edits the linters' settings in \`${path}\`. The base's applied; the new ones apply once it is merged.`);
        }
        else if (isWorkflow && (path === workflow || /code-broker/i.test(before + after))) {
            notices.push(`This change edits \`${path}\`, a workflow that runs Code Broker. A workflow's inputs come from the change's side, so check that the gate is as strict as you intend.`);
        }
    }
    return notices;
}
/** A misspelt rule id would leave its severity as it was. It is no error: a plugin or specialist may have that rule. */
async function unknownRules({ rules, paths = [] }, imports) {
    const isImported = (name) => [...USUAL_TOOLS, ...(imports?.tools ?? [])].includes(name.toLowerCase().split('/')[0] ?? '') ||
        Boolean(imports?.results.some(({ rule }) => (0,path_settings/* namesRule */.pM)(name, rule)));
    const named = [rules, ...paths.map((entry) => entry.rules)].flatMap((set) => Object.keys(set ?? {}));
    const names = new Set(named.filter((name) => !isImported(name)));
    if (names.size === 0)
        return [];
    const { explain } = await Promise.all(/* import() */[__webpack_require__.e(8815), __webpack_require__.e(1789)]).then(__webpack_require__.bind(__webpack_require__, 61789));
    const problems = [...names].map((name) => explain(name).then(({ id, ceiling }) => {
        if (!(0,path_settings/* namesRule */.pM)(name, id))
            return `In \`rules\`, write \`${name}\` as \`${id}\`.`;
        return ceiling === 'off' ? `\`rules\` names \`${id}\`, which is never run.` : [];
    }, (error) => `\`rules\` may have a slip. ${(0,errors/* messageOf */.b)(error)}`));
    return (await Promise.all(problems)).flat();
}

// EXTERNAL MODULE: ./build/src/pipeline/setup.js
var pipeline_setup = __webpack_require__(20469);
// EXTERNAL MODULE: ./build/src/change/remote/address.js
var address = __webpack_require__(44941);
;// CONCATENATED MODULE: ./build/src/pipeline/source.js



/** Finds the code that the options name: on this machine, or at an address. */
async function findSource(options, host, scratch) {
    const { cwd = process.cwd(), targets = [], context = [], base, staged, signal } = options;
    const [remote] = targets.flatMap((target) => (0,address/* parseRemote */.M8)(target) ?? []);
    if (!remote) {
        const selection = selectionOf(options, host);
        const location = await (0,locate/* locate */.x5)({ cwd, targets, selection, scratch, signal, credential: host.credential });
        return { location, statedContext: context };
    }
    if (targets.length > 1 || base || staged) {
        throw new errors/* UsageError */.e('An address says by itself what to review. Leave out other targets, `base` and `staged`.');
    }
    // GitHub's client is large, so a local review does not load it.
    const { fetchRemote } = await Promise.all(/* import() */[__webpack_require__.e(4942), __webpack_require__.e(3293), __webpack_require__.e(6520)]).then(__webpack_require__.bind(__webpack_require__, 76520));
    const fetched = await fetchRemote(remote, { scratch, signal, env: process.env });
    const location = await (0,locate/* locate */.x5)({ ...fetched, scratch, signal });
    return {
        location,
        url: fetched.blobUrl,
        intent: fetched.intent,
        statedContext: [...context, ...fetched.statedContext],
    };
}
function selectionOf({ base, head, staged, targets }, host) {
    if (staged)
        return { kind: 'staged', base };
    if (base)
        return { kind: 'refs', base, head };
    return host.selection ?? { kind: targets?.length ? 'target' : 'default-branch' };
}

;// CONCATENATED MODULE: ./build/src/pipeline/prepare.js


















const SECRET_VARIABLES = [
    'GEMINI_API_KEY',
    'GOOGLE_API_KEY',
    'OPENAI_API_KEY',
    'ANTHROPIC_API_KEY',
    'GITHUB_TOKEN',
];
async function prepare(options, host, scratch) {
    const timings = new support_timings/* Timings */.M();
    const given = (0,config_options/* checkOptions */.J)(options);
    const part = options.shard === undefined ? undefined : parseShard(options.shard);
    const { cwd = process.cwd(), signal, onProgress = () => undefined } = options;
    if (options.output)
        (0,file/* checkOutput */.y)((0,external_node_path_.resolve)(cwd, options.output));
    const sarif = options.import?.length
        ? (await Promise.all(/* import() */[__webpack_require__.e(2463), __webpack_require__.e(1748), __webpack_require__.e(167)]).then(__webpack_require__.bind(__webpack_require__, 10167))).readSarifFiles(options.import, cwd)
        : undefined;
    onProgress('Reading the code');
    const { location: found, url, statedContext, intent, } = await timings.of('finding the change', () => findSource(options, host, scratch));
    const location = sarif?.leftOutOf(found) ?? found;
    const caches = (0,pipeline_caches/* openCaches */.a)(location.root, scratch, options.noCache);
    const { setup, allowInstalling } = (0,pipeline_setup/* startSetup */.o)(location, { python: (0,config_options/* pythonOf */.w)(options), scratch, onProgress });
    const sides = await timings.of('reading', () => (0,compare/* readSides */.h)(location));
    const project = await loadSettings(sides, options.config && (0,external_node_path_.resolve)(cwd, options.config));
    const settings = (0,validate/* settingsFrom */.ms)(project.layer, given);
    const { ownModels, notices: aboutModels } = await loadOwnModels(sides);
    const { change: compared, gaps } = (0,compare/* compare */.U)(sides, settings.exclude);
    const change = { ...compared, ownModels };
    // Reviewing nothing must not look like a pass; a change without Python is different, as it has nothing to check.
    if (!change.base && !host.selection && !sarif && change.files.length + gaps.length === 0) {
        throw new errors/* UsageError */.e(`There is no Python file in ${options.targets?.join(', ')}. Name the folder that holds the code.`);
    }
    const baseline = options.baseline && !change.base
        ? (await Promise.all(/* import() */[__webpack_require__.e(2463), __webpack_require__.e(4275)]).then(__webpack_require__.bind(__webpack_require__, 94275))).readReport((0,external_node_path_.resolve)(cwd, options.baseline)).findings
        : undefined;
    if (caches.results && change.files.length > 0)
        await timings.of('restoring the cache', () => host.restoreCache?.(caches.dir));
    allowInstalling(change.files.length + change.deleted.length > 0 ? caches.dir : undefined);
    const { env } = process;
    const masker = new secrets_masker/* Masker */.GX();
    masker.learn([options.apiKey, ...SECRET_VARIABLES.map((name) => env[name]), ...(host.secrets ?? [])]);
    for (const file of change.files)
        masker.learnFrom(`${file.head.text}\n${file.base?.text ?? ''}`);
    const imports = sarif && (await timings.of('importing', () => sarif.placeIn({ location, change, gate: settings, masker })));
    gaps.push(...(imports?.gaps ?? []));
    const notices = [
        location.range.notice ?? [],
        project.notices,
        aboutModels,
        await ownEdits(change, host.workflow),
        await unknownRules(settings, imports),
        imports?.notices ?? [],
        caches.notices,
        host.notices ?? [],
    ].flat();
    if (options.baseline && change.base)
        notices.push('The baseline was not used, because a change is compared with its base.');
    const { base, head } = location.range;
    const code = [...change.head.python.values()].map((file) => file.path + (0,source_file/* contentId */.fm)(file));
    const choices = [settings, location.targets, statedContext, baseline, options.pylintPlugins, part?.count];
    const identity = (0,digest/* digestOf */.o)([version/* VERSION */.x, base, head, code, choices, ownModels, imports?.results]);
    const { failOn, minScore, failOnIncomplete, modelFindings, newSuppressions, rules, paths } = settings;
    const shared = { trusted: sides.trusted, settings, mask: masker.mask, onProgress };
    return {
        ...shared,
        ...{ options, host, sides, change, identity, statedContext, baseline, gaps, notices, masker, scratch, timings },
        imports,
        shard: part ? shardOf(change, part) : { own: change, read: change, owns: () => true },
        gate: { failOn, minScore, failOnIncomplete, modelFindings, newSuppressions, rules, paths },
        scope: {
            ...{ kind: base ? 'change' : 'target', base: base === 'empty' ? undefined : base, head, url },
            baseline: Boolean(baseline),
            shard: part && { ...part, review: identity },
        },
        setup,
        cache: caches.results,
        council: {
            ...shared,
            ...{ env, signal, baseUrl: options.baseUrl, apiKey: options.apiKey, specialists: options.specialists },
            provider: typeof options.provider === 'object' ? options.provider : undefined,
            cacheDir: caches.results && caches.dir,
            dryRun: Boolean(options.dryRun),
            intent: () => intentOf(location, host.intent ?? intent),
        },
    };
}


/***/ }),

/***/ 6250:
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
var prepare = __webpack_require__(99114);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/src/system/git.js
var git = __webpack_require__(40531);
;// CONCATENATED MODULE: ./build/src/pipeline/project-name.js


/** The last two parts of the path in an address. Nothing before an `@`, and no address with a query, can match. */
const PATH = /^(?:[a-z+]+:\/\/(?:[^?#]*@)?[^/@?#]+\/|(?:[^/?#]*@)?[\w.-]{2,}:\/?)(?:[\w.~-]+\/)*?((?:[\w.~-]+\/)?[\w.~-]+?)(?:\.git)?\/*$/i;
/** What people call the project: `owner/repository` from its address, or else its folder's name. */
async function projectName(root, blobUrl) {
    const address = blobUrl?.replace(/\/blob\/[^/]+$/, '') ?? (await new git/* Git */.T(root).attempt('config', '--get', 'remote.origin.url'));
    return PATH.exec(address ?? '')?.[1] ?? (0,external_node_path_.basename)(root);
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./build/src/checkers/all.js + 5 modules
var checkers_all = __webpack_require__(93734);
// EXTERNAL MODULE: ./build/src/support/digest.js
var digest = __webpack_require__(92853);
;// CONCATENATED MODULE: ./build/src/pipeline/cached-report.js




/**
 * The report of an earlier run on exactly the same input, or else a new one. Only a complete review without a model
 * is kept whole: a model's replies have their own entries, and its report says what this run spent.
 */
async function cachedReport(run, make) {
    const { cache, notices } = run;
    if (!cache || run.change.files.length === 0 || run.options.dryRun)
        return make();
    const key = await keyOf(run);
    const earlier = cache.get(key);
    if (earlier)
        return earlier;
    const noticesBefore = notices.length;
    const made = await make();
    // A notice that a stage added means that something failed.
    const isComplete = notices.length === noticesBefore && made.notChecked.every(({ kind }) => kind === 'skipped');
    if (isComplete && !made.model)
        cache.set(key, made);
    return made;
}
async function keyOf({ identity, sides, council, scope, gaps, notices, host, setup, timings }) {
    const { apiKey, baseUrl, provider, specialists, env } = council;
    const models = [apiKey, baseUrl, provider, specialists, env.GEMINI_API_KEY, env.OPENAI_API_KEY].map(Boolean);
    const { root, range, head } = sides.location;
    // Wiring and linter settings live in files that are not Python. One that git has no id for is known by its size and times.
    const others = [...head].map(([path, { kind, id }]) => {
        const stats = id || kind !== 'file' || sides.head.python.has(path)
            ? undefined
            : (0,external_node_fs_.statSync)((0,external_node_path_.join)(root, path), { throwIfNoEntry: false });
        return [path, kind, id, stats?.size, stats?.mtimeMs, stats?.ctimeMs];
    });
    const tools = await timings.of('finding Python', () => Promise.all(checkers_all/* CHECKERS */.P.map(({ prepare }) => prepare?.(setup))));
    return (0,digest/* digestOf */.o)([identity, range, others, tools, models, scope, gaps, notices, host.fixFrom]);
}

;// CONCATENATED MODULE: ./build/src/pipeline/review.js





async function runReview(options, host = {}) {
    const report = await (0,scratch/* withScratch */.h)(options.signal, async (scratch) => {
        const run = await (0,prepare/* prepare */.i)(options, host, scratch);
        // The stages are most of the code, and a cached review never loads them.
        const made = await cachedReport(run, async () => (await Promise.all(/* import() */[__webpack_require__.e(8815), __webpack_require__.e(8133)]).then(__webpack_require__.bind(__webpack_require__, 18133))).runStages(run));
        const project = run.mask(await projectName(run.sides.location.root, run.scope.url));
        return { ...made, project, timings: run.timings.soFar(), createdAt: new Date().toISOString() };
    });
    return (0,pipeline_host/* deliver */.c)(report, options, host);
}


/***/ }),

/***/ 20469:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   o: () => (/* binding */ startSetup)
/* harmony export */ });
/* harmony import */ var _change_tree_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57148);
/* harmony import */ var _checkers_all_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(93734);


/**
 * Lets the checkers look for their tools while this process reads the code. They can install nothing until
 * `allowInstalling` gives them a folder, which it does not when no file turns out to need them.
 */
function startSetup(location, given) {
    const { head, base } = location;
    let allowInstalling = () => undefined;
    const cacheDir = new Promise((resolve, reject) => {
        allowInstalling = (dir) => (dir ? resolve(dir) : reject(new Error('There is no Python file to check.')));
    });
    const neededPython = async () => (await Promise.all(/* import() */[__webpack_require__.e(3292), __webpack_require__.e(9445)]).then(__webpack_require__.bind(__webpack_require__, 61826))).neededPython(location);
    const setup = { ...given, cacheDir, neededPython };
    const touchesPython = [...head].some(([path, entry]) => (0,_change_tree_js__WEBPACK_IMPORTED_MODULE_0__/* .differs */ .Ag)(entry, base?.get(path)) && _change_tree_js__WEBPACK_IMPORTED_MODULE_0__/* .PYTHON_SUFFIX */ .bR.test(path));
    // A failure is reported when the checker starts and asks for its tools.
    void Promise.allSettled([cacheDir, ...(touchesPython ? _checkers_all_js__WEBPACK_IMPORTED_MODULE_1__/* .CHECKERS */ .P.map(({ prepare }) => prepare?.(setup)) : [])]);
    return { setup, allowInstalling };
}


/***/ }),

/***/ 80021:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B2: () => (/* binding */ Deadline),
/* harmony export */   Ft: () => (/* binding */ checkDeadline),
/* harmony export */   Nx: () => (/* binding */ startStage),
/* harmony export */   m4: () => (/* binding */ DeadlineExceeded)
/* harmony export */ });
/* harmony import */ var node_async_hooks__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16698);

const CALLS_BETWEEN_CLOCK_READS = 256;
const STAGES_NAMED = 3;
const running = new node_async_hooks__WEBPACK_IMPORTED_MODULE_0__.AsyncLocalStorage();
let calls = 0;
class DeadlineExceeded extends Error {
}
/** A limit by the clock on work in this process. A timer cannot stop a synchronous loop, so such loops check it. */
class Deadline {
    seconds;
    now;
    spent = new Map();
    total = 0;
    stage = { name: '', since: 0 };
    exceeded;
    constructor(seconds, now = () => performance.now() / 1000) {
        this.seconds = seconds;
        this.now = now;
    }
    /** Applies the limit to `work` and to all that it awaits. The time between two runs does not count. */
    run(stage, work) {
        this.stage = { name: stage, since: this.now() };
        return running.run(this, work);
    }
    /** Once the time is up, every call throws the same error, which says where the time went. */
    check(where, nextStage = this.stage.name) {
        const [{ name, since }, now] = [this.stage, this.now()];
        this.spent.set(name, (this.spent.get(name) ?? 0) + now - since);
        this.total += now - since;
        this.stage = { name: nextStage, since: now };
        if (this.total <= this.seconds)
            return;
        const slowest = [...this.spent].sort(([, a], [, b]) => b - a).slice(0, STAGES_NAMED);
        const times = slowest.map(([stage, seconds]) => `${Math.round(seconds)} s on ${stage}`).join(', ');
        this.exceeded ??= new DeadlineExceeded(`stopped in ${where} at the limit of ${this.seconds} s, after ${times}`);
        throw this.exceeded;
    }
}
/** Cheap enough for an inner loop. Outside `Deadline.run` it does nothing. */
function checkDeadline(where) {
    if (++calls % CALLS_BETWEEN_CLOCK_READS === 0)
        running.getStore()?.check(where);
}
/** Checks the deadline, and counts the time from now on toward this stage. */
function startStage(name) {
    running.getStore()?.check(name, name);
}


/***/ }),

/***/ 60718:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ Timings)
/* harmony export */ });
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


/***/ }),

/***/ 68305:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   j: () => (/* binding */ BUILD_ID)
/* harmony export */ });
const BUILD_ID = '7ea4d9c5ff100f82ed4e8e55664aa4aa8e347ea556f4f9593a0b90ac249f5f4c';


/***/ }),

/***/ 84657:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ Cache)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var _support_digest_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(92853);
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
            if (check !== (0,_support_digest_js__WEBPACK_IMPORTED_MODULE_3__/* .digestOf */ .o)([key, value]))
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
        const text = JSON.stringify({ value, check: (0,_support_digest_js__WEBPACK_IMPORTED_MODULE_3__/* .digestOf */ .o)([key, value]) });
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
        return (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(this.dir, (0,_support_digest_js__WEBPACK_IMPORTED_MODULE_3__/* .digestOf */ .o)([_build_id_js__WEBPACK_IMPORTED_MODULE_4__/* .BUILD_ID */ .j, key]));
    }
}


/***/ })

};
