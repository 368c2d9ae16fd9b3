export const id = 1826;
export const ids = [1826,6412,9445];
export const modules = {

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

/***/ 61826:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   neededPython: () => (/* binding */ neededPython)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _change_contents_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(41806);
/* harmony import */ var _change_snapshots_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(48615);
/* harmony import */ var _change_source_file_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(64636);
/* harmony import */ var _change_tree_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(57148);
/* harmony import */ var _python_project_version_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(56412);






/** The latest minor version of Python 3 that any folder of the project needs. It reads the declarations and none of the code. */
async function neededPython({ root, git, head }) {
    const snapshot = (await (0,_change_snapshots_js__WEBPACK_IMPORTED_MODULE_2__/* .readTrees */ .i)(new _change_contents_js__WEBPACK_IMPORTED_MODULE_1__/* .Contents */ .v(root, git), [head], false))(head);
    const paths = [...snapshot.paths].filter((path) => _change_tree_js__WEBPACK_IMPORTED_MODULE_4__/* .PYTHON_SUFFIX */ .bR.test(path));
    const oneInEachFolder = new Map(paths.map((path) => [node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(path), path]));
    const python = new Map([...oneInEachFolder.values()].map((path) => [path, (0,_change_source_file_js__WEBPACK_IMPORTED_MODULE_3__/* .sourceFile */ .sm)(path, '')]));
    return (await (0,_python_project_version_js__WEBPACK_IMPORTED_MODULE_5__.newestVersionIn)({ ...snapshot, python }))?.minor;
}


/***/ }),

/***/ 56412:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   latestNamedBeside: () => (/* binding */ latestNamedBeside),
/* harmony export */   mayDeclareVersion: () => (/* binding */ mayDeclareVersion),
/* harmony export */   newestVersionIn: () => (/* binding */ newestVersionIn),
/* harmony export */   pythonVersionOf: () => (/* binding */ pythonVersionOf)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var smol_toml__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3292);
/* harmony import */ var _support_attempt_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(28300);
/* harmony import */ var _support_memoise_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(30772);
// Which Python a file is written for, as its project declares it.




const matches = (pattern) => (text) => Array.from(text.matchAll(pattern), ([, found = '']) => found);
/** The first of these dotted keys that is set. */
const toml = (...keys) => (text) => {
    const data = (0,_support_attempt_js__WEBPACK_IMPORTED_MODULE_2__/* .attempt */ .C)(() => (0,smol_toml__WEBPACK_IMPORTED_MODULE_1__/* .parse */ .qg)(text));
    const at = (key) => key.split('.').reduce((table, part) => Object(table)[part], data);
    const values = [keys.map(at).find((value) => value !== undefined)].flat();
    // Ruff and Black write 3.12 as `py312`.
    return values.flatMap((value) => (typeof value === 'string' ? value.replace(/^py3/, '3.') : []));
};
const TOOL_KEYS = `pixi.dependencies.python ruff.target-version ty.environment.python-version mypy.python_version
  pyright.pythonVersion black.target-version`.split(/\s+/);
/** Within one folder, what the package supports comes first, then what it is run with, then what its tools are told. */
const DECLARATIONS = [
    ['pyproject.toml', toml('project.requires-python', 'tool.poetry.dependencies.python')],
    ['setup.cfg', matches(/^python[_-]requires[ \t]*[=:]\s*(.*)/gm)],
    ['setup.py', matches(/^[^#\n]*?\bpython_requires["']?\s*[=:]\s*["']([^"']*)/gim)],
    ['.python-version', matches(/^[^#\d\n]*(\d\.\d+)/gm)],
    ['Pipfile', toml('requires.python_version', 'requires.python_full_version')],
    ['runtime.txt', matches(/^(?:python-)?(\d\.\d+)/gm)],
    ['.tool-versions', matches(/^python[ \t]+(\S+)/gm)],
    ['mise.toml', toml('tools.python')],
    ['.mise.toml', toml('tools.python')],
    ['pixi.toml', toml('dependencies.python')],
    ['environment.yml', matches(/^[ \t]*-[ \t]*["']?python(?![\w-])(.*)/gm)],
    ['environment.yaml', matches(/^[ \t]*-[ \t]*["']?python(?![\w-])(.*)/gm)],
    ['pyproject.toml', toml(...TOOL_KEYS.map((key) => `tool.${key}`)), true],
    ['ruff.toml', toml('target-version'), true],
    ['.ruff.toml', toml('target-version'), true],
    ['Dockerfile', matches(/^FROM[ \t].*?\bpython:(\d\.\d+)/gim)],
];
/** Inline script metadata (PEP 723). */
const inScript = matches(/^# \/\/\/ script\n(?:#(?! \/\/\/).*\n){0,200}?# requires-python *= *["']([^"']*)/gm);
/** From a script's own metadata, or else from the nearest folder that declares one. */
async function pythonVersionOf(file, snapshot) {
    return oldestOf(inScript(file.text), file.path) ?? nearestIn(snapshot)(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(file.path));
}
/** The latest Python that any part of a project needs. */
async function newestVersionIn(snapshot) {
    const versions = await Promise.all([...snapshot.python.values()].map((file) => pythonVersionOf(file, snapshot)));
    return versions.filter((version) => version !== undefined).sort((a, b) => b.minor - a.minor)[0];
}
/** Whether a file can say which Python a project is for. */
function mayDeclareVersion(path) {
    return DECLARATIONS.some(([name]) => name === node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path));
}
/** The latest Python that is named beside a declaration of the oldest, by a classifier or as the one to run with. */
async function latestNamedBeside(oldest, snapshot) {
    const versions = await Promise.all(DECLARATIONS.filter(([, , isToolSetting]) => !isToolSetting).map(async ([name, read]) => {
        const path = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(oldest.declaredIn, '..', name);
        const text = (await snapshot.read(path)) ?? '';
        return [...read(text), ...classifiers(text)].flatMap((range) => oldestOf([range], path) ?? []);
    }));
    return versions.flat().reduce((a, b) => (b.minor > a.minor ? b : a), oldest);
}
const classifiers = matches(/^[^#\n]*?Programming Language :: Python :: (3\.\d+)/gm);
const nearestIn = (0,_support_memoise_js__WEBPACK_IMPORTED_MODULE_3__/* .weakMemoise */ .aD)((snapshot) => {
    const nearest = (0,_support_memoise_js__WEBPACK_IMPORTED_MODULE_3__/* .memoise */ .y3)(async (folder) => {
        for (const [name, read, isToolSetting] of DECLARATIONS) {
            const path = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder, name);
            const text = await snapshot.read(path);
            const version = text === undefined ? undefined : oldestOf(read(text), path);
            if (version)
                return isToolSetting ? { ...version, isToolSetting } : version;
        }
        return folder === '.' ? undefined : nearest(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(folder));
    });
    return nearest;
});
/** A lower bound as PEP 440, Poetry or conda writes it, or a version by itself; not what follows `<`, `<=` or `!=`. */
const LOWER_BOUND = /(?<!<=? {0,9}|!= {0,9}|[\d.])([23])(?!\d)(?:\.(\d+))?/g;
function oldestOf(ranges, declaredIn) {
    const minors = ranges
        .flatMap((range) => range.replace(/#.*/, '').split('|'))
        .flatMap((alternative) => {
        const [, major, minor = 0] = alternative.matchAll(LOWER_BOUND).next().value ?? [];
        return major ? [major === '3' ? Number(minor) : 0] : [];
    });
    return minors.length > 0 ? { minor: minors.reduce((a, b) => Math.min(a, b)), declaredIn } : undefined;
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


/***/ })

};
