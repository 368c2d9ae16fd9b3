export const id = 1738;
export const ids = [1738];
export const modules = {

/***/ 1738:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  SetupError: () => (/* binding */ SetupError),
  findEnvironment: () => (/* binding */ findEnvironment)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/src/support/errors.js
var errors = __webpack_require__(51622);
// EXTERNAL MODULE: ./build/src/system/assets.js
var assets = __webpack_require__(22438);
// EXTERNAL MODULE: ./build/src/system/find-program.js
var find_program = __webpack_require__(3337);
// EXTERNAL MODULE: ./build/src/system/scratch.js
var scratch = __webpack_require__(77713);
// EXTERNAL MODULE: ./build/src/checkers/linters/pins.js
var pins = __webpack_require__(17148);
// EXTERNAL MODULE: ./build/src/checkers/linters/run-python.js
var run_python = __webpack_require__(37098);
// EXTERNAL MODULE: ./build/src/support/attempt.js
var attempt = __webpack_require__(28300);
;// CONCATENATED MODULE: ./build/src/checkers/linters/tool-cache.js



/**
 * The released Pythons that a GitHub runner has off PATH, where actions/setup-python would find them.
 * The oldest minor version comes first, and within one the latest patch.
 */
function pythonsInToolCache() {
    const { RUNNER_TOOL_CACHE: toolCache } = process.env;
    if (!toolCache)
        return [];
    const folder = (0,external_node_path_.join)(toolCache, 'Python');
    const found = ((0,attempt/* attempt */.C)(() => (0,external_node_fs_.readdirSync)(folder)) ?? []).flatMap((version) => {
        const [, minor, patch] = /^3\.(\d+)\.(\d+)$/.exec(version) ?? [];
        const home = (0,external_node_path_.join)(folder, version, process.arch);
        // The runner writes this marker once an installation is whole.
        if (!minor || !(0,external_node_fs_.existsSync)(`${home}.complete`))
            return [];
        const executable = process.platform === 'win32' ? (0,external_node_path_.join)(home, 'python.exe') : (0,external_node_path_.join)(home, 'bin', 'python');
        return { minor: Number(minor), patch: Number(patch), executable };
    });
    return found.sort((a, b) => a.minor - b.minor || b.patch - a.patch);
}

;// CONCATENATED MODULE: ./build/src/checkers/linters/environment.js









const MIN_MINOR = 10;
/** Python's installer for Windows puts only the launcher `py` on PATH. Elsewhere the names carry the version. */
const OTHER_NAMES = process.platform === 'win32' ? ['py'] : [15, 14, 13, 12, 11, 10].map((minor) => `python3.${minor}`);
/** The Python that a user set up comes first. */
const CANDIDATES = ['python3', 'python', ...OTHER_NAMES];
/** The exit code of python/install.py. */
const VENV_FAILED = 2;
const PROBE = `
import json, os, sys
installed = [name for folder in sys.path if os.path.isdir(folder) for name in os.listdir(folder) if name.endswith("-info")]
print(json.dumps({"executable": sys.executable, "release": list(sys.version_info[:3]), "installed": installed}))`;
/** The linters cannot run at all. The message names the cause and the fix. */
class SetupError extends Error {
}
/** The user's Python when it has the linters, else a virtual environment of ours, made once. */
async function findEnvironment(options) {
    return findOrInstall(options).catch((error) => {
        if (error instanceof SetupError)
            return error;
        throw error;
    });
}
async function findOrInstall(options) {
    const found = await findPython(options);
    if (hasLinters(found))
        return found;
    const folder = (0,external_node_path_.join)(await options.cacheDir, 'linters');
    const python = (await newerIfNeeded(found, options)) ?? found;
    if (hasLinters(python))
        return python;
    const homeFor = (wanted) => (0,external_node_path_.join)(folder, ['python3', python.minor, process.arch, ...wanted.map(({ version }) => version)].join('-'));
    const home = homeFor((0,pins/* pins */.hm)());
    try {
        return (await installedIn(home)) ?? (await installInto(home, python, options));
    }
    catch (error) {
        // With no network, the environment that an earlier release made, without the optional tools, still serves.
        const earlier = await installedIn(homeFor((0,pins/* requiredPins */.aY)()));
        if (earlier)
            return earlier;
        throw error;
    }
}
/** Not in the scratch folder: that goes when a review ends early, and a sound environment would then look broken. */
function probeHome(home) {
    return probe(interpreterIn(home), home);
}
async function installedIn(home) {
    const found = await probeHome(home);
    return found && hasLinters(found) ? found : undefined;
}
async function installInto(home, python, options) {
    options.onProgress(`Installing Pylint and Bandit into ${home} (once)`);
    try {
        // One that is there but does not work has lost the Python that it was made from.
        if ((0,external_node_fs_.existsSync)(home) && !(await probeHome(home)))
            (0,external_node_fs_.rmSync)(home, { recursive: true });
        (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)(home), { recursive: true });
        await (0,scratch/* withScratch */.h)(undefined, (draft) => install(python, draft, home, options.scratch), (0,external_node_path_.dirname)(home));
    }
    catch (error) {
        if (error instanceof SetupError)
            throw error;
        throw new SetupError(`Installing the linters failed (${(0,errors/* messageOf */.b)(error)}). Set CODE_BROKER_CACHE_DIR to a writable folder with room.`);
    }
    const installed = await installedIn(home);
    if (installed)
        return installed;
    throw new SetupError(`The linters' environment is damaged. Delete ${home} and run again.`);
}
function hasLinters(environment) {
    return (0,pins/* requiredPins */.aY)().every((pin) => (0,pins/* fitsPin */.e4)(environment.versions, pin));
}
async function findPython({ python, scratch }) {
    let tooOld;
    const offPath = pythonsInToolCache().map(({ executable }) => executable);
    for (const candidate of python ? [python] : [...CANDIDATES, ...offPath.reverse()]) {
        const found = await probe(candidate, scratch);
        if (found && found.minor >= MIN_MINOR)
            return found;
        tooOld ??= found;
    }
    const missing = python ? `${python} does not run as Python 3` : 'Python was not found on PATH';
    const cause = tooOld ? `Python 3.${tooOld.minor} is too old for the linters` : missing;
    throw new SetupError(`${cause}. Install Python 3.${MIN_MINOR} or later (in a workflow, with actions/setup-python), or name one with --python.`);
}
/** For a project that is newer than `found`, the runner's oldest Python that is new enough, or else its nearest. */
async function newerIfNeeded(found, options) {
    const newer = options.python ? [] : pythonsInToolCache().filter(({ minor }) => minor > found.minor);
    const needed = (newer.length > 0 && (await options.neededPython?.())) || 0;
    if (needed <= found.minor)
        return undefined;
    const shortfall = ({ minor }) => Math.max(0, needed - minor);
    for (const { executable } of newer.sort((a, b) => shortfall(a) - shortfall(b))) {
        // In a job's container, the runner's builds may not start.
        const python = await probe(executable, options.scratch);
        if (python)
            return python;
    }
    return undefined;
}
async function probe(command, cwd) {
    const program = (0,find_program/* findProgram */.K)(command);
    if (!program)
        return undefined;
    const { code, stdout } = await (0,run_python/* runPython */.wn)(program, ['-c', PROBE], { cwd });
    if (code !== 0 || !stdout.startsWith('{'))
        return undefined;
    const { executable, release, installed } = JSON.parse(stdout);
    // Each is named `name-version.dist-info`. Reversed, so that the one earlier on the import path wins.
    const packages = installed.reverse().map((name) => name
        .replace(/\.\w+-info$/, '')
        .toLowerCase()
        .split('-', 2));
    const versions = Object.fromEntries([...packages, ['python', release.join('.')]].sort(([a = ''], [b = '']) => a.localeCompare(b)));
    return { executable, minor: release[1] ?? 0, versions };
}
function interpreterIn(home) {
    return process.platform === 'win32' ? (0,external_node_path_.join)(home, 'Scripts', 'python.exe') : (0,external_node_path_.join)(home, 'bin', 'python');
}
/** Builds in `draft` and renames, so that two first runs at once never see half an environment. */
async function install(python, draft, home, cwd) {
    const installer = (0,assets/* assetPath */.Q)('checkers/linters/python/install.py');
    const { code, stderr, lastError } = await (0,run_python/* runPython */.wn)(python.executable, [installer, draft], { cwd, program: 'pip' });
    const noRoom = /No space left on device|quota exceeded|File too large/.exec(stderr);
    if (code !== 0 && noRoom)
        throw new Error(noRoom[0]);
    if (code === VENV_FAILED) {
        throw new SetupError(`${python.executable} cannot make a virtual environment. Install its venv module (python3-venv on Debian and Ubuntu), and check that ${(0,external_node_path_.dirname)(home)} has room.`);
    }
    if (code !== 0) {
        const wanted = (0,pins/* requiredPins */.aY)().map(({ name, version }) => `${name}==${version}`);
        throw new SetupError(`pip could not install the linters (${lastError}). Check the network, or run \`pip install ${wanted.join(' ')}\` first.`);
    }
    try {
        (0,external_node_fs_.renameSync)((0,external_node_path_.join)(draft, 'venv'), home);
    }
    catch (error) {
        if (!(0,external_node_fs_.existsSync)(home))
            throw error;
    }
}


/***/ }),

/***/ 17148:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   aY: () => (/* binding */ requiredPins),
/* harmony export */   e4: () => (/* binding */ fitsPin),
/* harmony export */   hm: () => (/* binding */ pins)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var _system_assets_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(22438);


function pins() {
    const text = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)((0,_system_assets_js__WEBPACK_IMPORTED_MODULE_1__/* .assetPath */ .Q)('checkers/linters/python/requirements.txt'), 'utf8');
    const lines = [...text.matchAll(/^(\w+)==(\S+)( +# optional)?/gm)];
    return lines.map(([, name = '', version = '', optional]) => ({ name, version, isOptional: Boolean(optional) }));
}
function requiredPins() {
    return pins().filter(({ isOptional }) => !isOptional);
}
/** Another patch release behaves alike; another minor release has other messages and internals. */
function fitsPin(installed, { name, version }) {
    return installed[name]?.startsWith(version.replace(/\d+$/, '')) ?? false;
}


/***/ }),

/***/ 37098:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   SH: () => (/* binding */ lastLineOf),
/* harmony export */   Wg: () => (/* binding */ FLAGS),
/* harmony export */   wn: () => (/* binding */ runPython)
/* harmony export */ });
/* harmony import */ var _actions_exec__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41955);
/* harmony import */ var _support_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(51622);
/* harmony import */ var _system_child_env_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(31955);



/** Isolated mode keeps the current folder, the user's packages and PYTHON* variables off the import path. */
const FLAGS = ['-I', '-B', '-X', 'utf8'];
async function runPython(executable, args, { cwd, program = 'linter' }) {
    const options = { cwd, env: (0,_system_child_env_js__WEBPACK_IMPORTED_MODULE_1__/* .childEnv */ .g)(program), silent: true, ignoreReturnCode: true };
    // The first argument is parsed as a command line, so a path with spaces needs quotes.
    const { exitCode, stdout, stderr } = await (0,_actions_exec__WEBPACK_IMPORTED_MODULE_0__/* .getExecOutput */ .H)(`"${executable}"`, [...FLAGS, ...args], options).catch((error) => ({ exitCode: null, stdout: '', stderr: (0,_support_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .b)(error) }));
    return { code: exitCode, stdout, stderr, lastError: lastLineOf(stderr) };
}
function lastLineOf(stderr) {
    return stderr.trim().split('\n').at(-1)?.slice(0, 300) ?? '';
}


/***/ }),

/***/ 22438:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ assetPath)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73136);


/**
 * The path of a file that ships beside the code, named as it is under `src/`.
 * The build copies every such file into the bundle's sibling folders, so one level up is right for both.
 */
function assetPath(name) {
    return (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.dirname)((0,node_url__WEBPACK_IMPORTED_MODULE_1__.fileURLToPath)(import.meta.url)), '..', name);
}


/***/ }),

/***/ 3337:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ findProgram)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _support_attempt_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(28300);



/**
 * Where a program is, by its path or its name. The toolkit's own search prints to the standard output, where a report
 * may be going, for each folder on PATH that it cannot enter. A relative folder is skipped: it could be the change's.
 */
function findProgram(program) {
    const { PATH = '', PATHEXT = '' } = process.env;
    const onPath = PATH.split(node_path__WEBPACK_IMPORTED_MODULE_1__.delimiter).filter((folder) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.isAbsolute)(folder));
    const places = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(program) === program ? onPath.map((folder) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, program)) : [(0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(program)];
    const suffixes = process.platform === 'win32' ? [...PATHEXT.split(node_path__WEBPACK_IMPORTED_MODULE_1__.delimiter), ''] : [''];
    return places.flatMap((place) => suffixes.map((suffix) => place + suffix)).find((file) => (0,_support_attempt_js__WEBPACK_IMPORTED_MODULE_2__/* .attempt */ .C)(() => runs(file)));
}
function runs(file) {
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.accessSync)(file, node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.X_OK);
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(file).isFile();
}


/***/ })

};
