export const id = 9445;
export const ids = [9445,6412];
export const modules = {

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


/***/ })

};
