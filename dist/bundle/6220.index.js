export const id = 6220;
export const ids = [6220,2754];
export const modules = {

/***/ 73847:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   q: () => (/* binding */ cyclesFrom)
/* harmony export */ });
/**
 * The strongly connected components that `start` leads to, each after all that it leads to itself. The caller adds
 * each one's members to `done`, which is not entered. It is Gabow's path-based search, with a stack of its own because
 * a chain of imports can be deeper than the engine's.
 */
function* cyclesFrom(start, next, done) {
    const open = [];
    const places = new Map();
    /** Where in `open` each component begins, as far as is known. */
    const roots = [];
    const path = [{ place: -1, rest: [start].values() }];
    for (let top = path.at(-1); top; top = path.at(-1)) {
        const step = top.rest.next();
        if (step.done) {
            path.pop();
            if (roots.at(-1) === top.place)
                yield open.splice(roots.pop() ?? 0);
        }
        else if (!done.has(step.value)) {
            const place = places.get(step.value) ?? open.length;
            while ((roots.at(-1) ?? 0) > place)
                roots.pop();
            if (place < open.length)
                continue;
            places.set(step.value, place);
            roots.push(place);
            open.push(step.value);
            path.push({ place, rest: next(step.value).values() });
        }
    }
}


/***/ }),

/***/ 65912:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ oncePer),
/* harmony export */   y: () => (/* binding */ memoise)
/* harmony export */ });
/** Computes once for each key. A computation that needs its own result gets `whileComputing`. */
function memoise(compute, whileComputing) {
    const results = new Map();
    return (key) => {
        const known = results.get(key);
        if (known !== undefined || results.has(key))
            return known;
        results.set(key, whileComputing);
        const result = compute(key);
        results.set(key, result);
        return result;
    };
}
/** Computes once for each object, such as an index or a program, and for as long as that object lives. */
function oncePer(compute) {
    const results = new WeakMap();
    return (key) => {
        if (!results.has(key))
            results.set(key, compute(key));
        return results.get(key);
    };
}


/***/ }),

/***/ 46592:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ BANDIT_TABLE),
/* harmony export */   Z: () => (/* binding */ BANDIT_OTHERS)
/* harmony export */ });
/* harmony import */ var _grade_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(53648);

const security = { dimension: 'security', inTests: 'off' };
/** Bandit sees a dangerous call but not what reaches it, so none of these is critical until data flow proves a path. */
const BANDIT_TABLE = [
    {
        ...security,
        messages: (0,_grade_js__WEBPACK_IMPORTED_MODULE_0__/* .names */ .D)('B102 B307'),
        severity: 'medium',
        cwe: 95,
        why: 'Whoever controls this text can run any code.',
        advice: 'Parse it with `ast.literal_eval` or `json.loads`, or choose from a fixed table.',
    },
    {
        ...security,
        messages: (0,_grade_js__WEBPACK_IMPORTED_MODULE_0__/* .names */ .D)('B602 B604 B605 B601 B609'),
        severity: 'medium',
        cwe: 78,
        why: 'Whoever controls part of a shell command can run commands of their own.',
        advice: 'Pass a list of arguments to `subprocess.run`, without `shell=True`.',
    },
    {
        ...security,
        messages: (0,_grade_js__WEBPACK_IMPORTED_MODULE_0__/* .names */ .D)('B608 B610 B611'),
        severity: 'medium',
        cwe: 89,
        why: 'A value that is pasted into SQL can change the statement.',
        advice: 'Pass values as query parameters.',
    },
    {
        ...security,
        messages: (0,_grade_js__WEBPACK_IMPORTED_MODULE_0__/* .names */ .D)('B301 B302 B506 B614'),
        severity: 'medium',
        cwe: 502,
        why: 'Loading crafted data in this format runs code.',
        advice: 'Use JSON or a safe loader for data that others can write.',
    },
    {
        ...security,
        messages: (0,_grade_js__WEBPACK_IMPORTED_MODULE_0__/* .names */ .D)('B308 B701 B702 B703 B704'),
        severity: 'medium',
        cwe: 79,
        why: "Text that reaches a page unescaped can run script in a visitor's browser.",
        advice: 'Keep escaping on, and escape each value before marking HTML as safe.',
    },
    {
        ...security,
        messages: (0,_grade_js__WEBPACK_IMPORTED_MODULE_0__/* .names */ .D)('B105 B106 B107'),
        severity: 'medium',
        why: 'Everyone who can read the repository, or its history, has this secret.',
        advice: 'Read it from the environment or a secret store, and replace it if it is real.',
    },
    {
        ...security,
        messages: (0,_grade_js__WEBPACK_IMPORTED_MODULE_0__/* .names */ .D)('B201'),
        severity: 'high',
        cwe: 489,
        why: "Flask's debugger lets whoever can reach it run code.",
        advice: 'Take the setting from the environment, off by default.',
    },
    {
        ...security,
        messages: (0,_grade_js__WEBPACK_IMPORTED_MODULE_0__/* .names */ .D)('B323 B501 B507'),
        severity: 'high',
        why: 'Without verifying the other side, anyone on the network path can read and change the traffic.',
        advice: "Leave verification on, and trust the server's certificate or key explicitly.",
    },
    {
        ...security,
        messages: (0,_grade_js__WEBPACK_IMPORTED_MODULE_0__/* .names */ .D)('B613'),
        severity: 'high',
        inTests: 'high',
        why: 'Direction characters make code read differently from how it runs.',
        advice: 'Remove the character, or write it as an escape.',
    },
    {
        ...security,
        messages: (0,_grade_js__WEBPACK_IMPORTED_MODULE_0__/* .names */ .D)('B303 B324'),
        severity: 'medium',
        why: 'Collisions can be made for this hash, so it protects nothing.',
        advice: 'Use SHA-256, or pass `usedforsecurity=False` where it is only a checksum.',
    },
    {
        ...security,
        messages: (0,_grade_js__WEBPACK_IMPORTED_MODULE_0__/* .names */ .D)('B304 B305 B312 B321 B502 B503 B505 B508 B509'),
        severity: 'medium',
        why: 'This cipher, key size or protocol no longer keeps data private.',
    },
    {
        ...security,
        messages: (0,_grade_js__WEBPACK_IMPORTED_MODULE_0__/* .names */ .D)('B103 B202 B306 B612'),
        severity: 'medium',
        why: 'Another user or a crafted input can reach files or settings that were not meant for them.',
    },
    {
        ...security,
        messages: (0,_grade_js__WEBPACK_IMPORTED_MODULE_0__/* .names */ .D)('B113'),
        dimension: 'correctness',
        severity: 'low',
        why: 'A request with no timeout can wait for ever.',
        advice: 'Pass `timeout=`.',
    },
    {
        ...security,
        messages: (0,_grade_js__WEBPACK_IMPORTED_MODULE_0__/* .names */ .D)('B110 B112'),
        dimension: 'correctness',
        severity: 'low',
        why: 'Swallowing every exception hides failures.',
        advice: 'Catch the exception that you expect, or log it.',
    },
    {
        ...security,
        messages: (0,_grade_js__WEBPACK_IMPORTED_MODULE_0__/* .names */ .D)('B104 B108 B310 B311 B313 B314 B315 B316 B317 B318 B319 B504 B615'),
        severity: 'info',
        why: 'Correct in most uses. It matters only with untrusted input or a secret, which data flow reports.',
    },
    {
        ...security,
        messages: (0,_grade_js__WEBPACK_IMPORTED_MODULE_0__/* .names */ .D)('B101 B401 B402 B403 B404 B405 B406 B407 B408 B409 B411 B412 B413 B415 B603 B606 B607'),
        severity: 'off',
        why: 'An `assert`, an import, or starting a program without a shell is no fault in itself.',
    },
];
/** For a test that the table does not name, such as a plugin's. */
const BANDIT_OTHERS = {
    ...security,
    severity: 'low',
    why: 'Bandit takes this for a risk.',
};


/***/ }),

/***/ 32754:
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
// EXTERNAL MODULE: ./build/src/domain/errors.js
var errors = __webpack_require__(33047);
// EXTERNAL MODULE: ./build/src/system/assets.js
var assets = __webpack_require__(22438);
// EXTERNAL MODULE: ./build/src/domain/attempt.js
var attempt = __webpack_require__(58927);
;// CONCATENATED MODULE: ./build/src/system/find-program.js



/**
 * Where a program is, by its path or its name. The toolkit's own search prints to the standard output, where a report
 * may be going, for each folder on PATH that it cannot enter. A relative folder is skipped: it could be the change's.
 */
function findProgram(program) {
    const { PATH = '', PATHEXT = '' } = process.env;
    const onPath = PATH.split(external_node_path_.delimiter).filter((folder) => (0,external_node_path_.isAbsolute)(folder));
    const places = (0,external_node_path_.basename)(program) === program ? onPath.map((folder) => (0,external_node_path_.join)(folder, program)) : [(0,external_node_path_.resolve)(program)];
    const suffixes = process.platform === 'win32' ? [...PATHEXT.split(external_node_path_.delimiter), ''] : [''];
    return places.flatMap((place) => suffixes.map((suffix) => place + suffix)).find((file) => (0,attempt/* attempt */.C)(() => runs(file)));
}
function runs(file) {
    (0,external_node_fs_.accessSync)(file, external_node_fs_.constants.X_OK);
    return (0,external_node_fs_.statSync)(file).isFile();
}

// EXTERNAL MODULE: ./build/src/system/scratch.js
var scratch = __webpack_require__(77713);
// EXTERNAL MODULE: ./build/src/evidence/linters/run-python.js
var run_python = __webpack_require__(94113);
;// CONCATENATED MODULE: ./build/src/evidence/linters/environment.js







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
    const python = await findPython(options);
    if (hasLinters(python))
        return python;
    const name = ['python3', python.minor, process.arch, ...pins().map(([, version]) => version)].join('-');
    const home = (0,external_node_path_.join)(options.cacheDir, 'linters', name);
    const existing = await probe(interpreterIn(home), options.scratch);
    if (existing && hasLinters(existing))
        return existing;
    options.onProgress(`Installing Pylint and Bandit into ${home} (once)`);
    try {
        // One that is there but does not work has lost the Python that it was made from.
        if ((0,external_node_fs_.existsSync)(home) && !(await probe(interpreterIn(home), options.scratch)))
            (0,external_node_fs_.rmSync)(home, { recursive: true });
        (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)(home), { recursive: true });
        await (0,scratch/* withScratch */.h)(undefined, (draft) => install(python, draft, home, options.scratch), (0,external_node_path_.dirname)(home));
    }
    catch (error) {
        if (error instanceof SetupError)
            throw error;
        throw new SetupError(`Installing the linters failed (${(0,errors/* messageOf */.b)(error)}). Set CODE_BROKER_CACHE_DIR to a writable folder with room.`);
    }
    const installed = await probe(interpreterIn(home), options.scratch);
    if (installed && hasLinters(installed))
        return installed;
    throw new SetupError(`The linters' environment is damaged. Delete ${home} and run again.`);
}
function pins() {
    const text = (0,external_node_fs_.readFileSync)((0,assets/* assetPath */.Q)('evidence/linters/python/requirements.txt'), 'utf8');
    return [...text.matchAll(/^(\w+)==(\S+)/gm)].map(([, name = '', version = '']) => [name, version]);
}
/** Another patch release behaves alike; another minor release has other messages and internals. */
function hasLinters({ versions }) {
    return pins().every(([name, version]) => versions[name]?.startsWith(version.replace(/\d+$/, '')));
}
async function findPython({ python, scratch }) {
    let tooOld;
    for (const candidate of python ? [python] : CANDIDATES) {
        const found = await probe(candidate, scratch);
        if (found && found.minor >= MIN_MINOR)
            return found;
        tooOld ??= found;
    }
    const missing = python ? `${python} does not run as Python 3` : 'Python was not found on PATH';
    const cause = tooOld ? `Python 3.${tooOld.minor} is too old for the linters` : missing;
    throw new SetupError(`${cause}. Install Python 3.${MIN_MINOR} or later (in a workflow, with actions/setup-python), or name one with --python.`);
}
async function probe(command, cwd) {
    const program = findProgram(command);
    if (!program)
        return undefined;
    const { code, stdout } = await (0,run_python/* runPython */.w)(program, ['-c', PROBE], { cwd });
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
    const installer = (0,assets/* assetPath */.Q)('evidence/linters/python/install.py');
    const { code, stderr, lastError } = await (0,run_python/* runPython */.w)(python.executable, [installer, draft], { cwd, program: 'pip' });
    const noRoom = /No space left on device|quota exceeded|File too large/.exec(stderr);
    if (code !== 0 && noRoom)
        throw new Error(noRoom[0]);
    if (code === VENV_FAILED) {
        throw new SetupError(`${python.executable} cannot make a virtual environment. Install its venv module (python3-venv on Debian and Ubuntu), and check that ${(0,external_node_path_.dirname)(home)} has room.`);
    }
    if (code !== 0) {
        const wanted = pins().map((pin) => pin.join('=='));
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

/***/ 53648:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ names),
/* harmony export */   R: () => (/* binding */ byMessage)
/* harmony export */ });
function names(text) {
    return text.trim().split(/\s+/);
}
function byMessage(table) {
    return new Map(table.flatMap((grade) => grade.messages.map((message) => [message, grade])));
}


/***/ }),

/***/ 16220:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  startLinters: () => (/* binding */ startLinters)
});

// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(70370);
// EXTERNAL MODULE: ./build/src/domain/digest.js
var domain_digest = __webpack_require__(78744);
// EXTERNAL MODULE: ./build/src/domain/group-by.js
var group_by = __webpack_require__(1691);
// EXTERNAL MODULE: ./node_modules/smol-toml/dist/index.js + 8 modules
var dist = __webpack_require__(3292);
;// CONCATENATED MODULE: ./build/src/evidence/linters/house-style.js

const TOML_FILES = ['.ruff.toml', 'ruff.toml', 'pyproject.toml'];
const INI_FILES = ['.flake8', 'setup.cfg', 'tox.ini'];
/** As Ruff, Black and Flake8 write it in their settings, and in the arguments of a pre-commit hook. */
const LINE_LENGTH = /^[^#\n]*line[-_]length\b\W+(\d+)/gm;
const FLAKE8_SECTION = /^\[flake8\][^]*?(?=^\[|(?![^]))/m;
const FLAKE8_IGNORE = /^(?:extend[-_])?ignore\s*[=:].*(?:\r?\n[ \t].*)*/gm;
const TOO_LONG = /(?<=^Line too long \()(\d+)\/(\d+)/;
async function houseStyleOf(snapshot) {
    const read = (paths) => Promise.all(paths.map(async (path) => (await snapshot.read(path)) ?? ''));
    const [toml, ini, hooks] = await Promise.all([read(TOML_FILES), read(INI_FILES), read(['.pre-commit-config.yaml'])]);
    const lengths = [...toml, ...ini, ...hooks].flatMap((text) => [...text.matchAll(LINE_LENGTH)]);
    return {
        lineLength: Math.max(0, ...lengths.map(([, length]) => Number(length))),
        ignored: [...toml.flatMap(ignoredByRuff), ...ini.flatMap(ignoredByFlake8)],
    };
}
/** Leaves out a low finding that the project has decided against. Nothing graver is a matter of style. */
function inHouseStyle(observation, { lineLength, ignored }) {
    if (observation.severity !== 'low')
        return observation;
    if (observation.noqa?.some((code) => ignored.some((selector) => selects(selector, code))))
        return undefined;
    const [, length, limit] = TOO_LONG.exec(observation.message) ?? [];
    if (!length || lineLength <= Number(limit))
        return observation;
    const message = observation.message.replace(TOO_LONG, `$1/${lineLength}`);
    return Number(length) > lineLength ? { ...observation, message } : undefined;
}
/** `E5` selects `E501`, and `B` selects `B904` but not `BLE001`. */
function selects(selector, code) {
    return code.startsWith(selector) && /^\d*$/.test(code.slice(selector.length));
}
function ignoredByRuff(text) {
    if (!/ignore\s*=/.test(text))
        return [];
    try {
        const file = (0,dist/* parse */.qg)(text);
        const ruff = file.tool ? member(file.tool, 'ruff') : file;
        const lists = [ruff, member(ruff, 'lint')].flatMap((table) => [
            member(table, 'ignore'),
            member(table, 'extend-ignore'),
        ]);
        return lists.flat().filter((code) => typeof code === 'string');
    }
    catch {
        // Ruff reports its own settings' faults; here they only leave the findings in.
        return [];
    }
}
function member(table, key) {
    return typeof table === 'object' && table !== null ? Reflect.get(table, key) : undefined;
}
function ignoredByFlake8(text) {
    const lists = FLAKE8_SECTION.exec(text)?.[0].match(FLAKE8_IGNORE) ?? [];
    return lists.flatMap((list) => list.replace(/#.*/g, '').match(/\b[A-Z]+\d*\b/g) ?? []);
}

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
;// CONCATENATED MODULE: ./build/src/evidence/linters/import-roots.js

const PROJECT_FILES = ['pyproject.toml', 'setup.py', 'setup.cfg', 'manage.py'];
/**
 * The folders that a file's imports resolve against, its own first: the one above its top package,
 * then each enclosing project and its `src/`. Files with different roots must not share a Pylint process,
 * which remembers a module by name alone.
 */
function importRoots(path, snapshot) {
    const has = (folder, name) => snapshot.paths.has(external_node_path_.posix.join(folder, name));
    let own = external_node_path_.posix.dirname(path);
    while (own !== '.' && has(own, '__init__.py'))
        own = external_node_path_.posix.dirname(own);
    const roots = new Set([own]);
    for (let folder = own;; folder = external_node_path_.posix.dirname(folder)) {
        if (folder === '.' || PROJECT_FILES.some((name) => has(folder, name)))
            roots.add(folder).add(external_node_path_.posix.join(folder, 'src'));
        if (folder === '.')
            return [...roots];
    }
}

// EXTERNAL MODULE: ./build/src/evidence/linters/project-config.js
var project_config = __webpack_require__(86013);
;// CONCATENATED MODULE: ./build/src/evidence/linters/tasks.js



const LINTERS = ['pylint', 'bandit'];
const REQUIRES_PYTHON = /^(?:requires-)?python\s*=\s*["'][>=~^\s]+3\.(\d+)/m;
/** Each linter on both versions of every file under review, with the settings of `trusted` on both sides. */
async function tasksOf(change, trusted) {
    const baseFiles = [...change.files.flatMap((file) => file.base ?? []), ...change.deleted];
    const sides = [
        { side: 'head', snapshot: change.head, files: change.files.map((file) => file.head) },
        ...(change.base ? [{ side: 'base', snapshot: change.base, files: baseFiles }] : []),
    ];
    const houseStyle = await houseStyleOf(trusted);
    const tasks = [];
    for (const linter of LINTERS) {
        const configOf = (0,project_config/* configFinder */.N)(trusted, linter);
        for (const { side, snapshot, files } of sides) {
            const requiredMinor = Number(REQUIRES_PYTHON.exec((await snapshot.read('pyproject.toml')) ?? '')?.[1] ?? 0);
            for (const file of files) {
                const roots = linter === 'pylint' ? importRoots(file.path, snapshot) : [];
                tasks.push({
                    linter,
                    side,
                    snapshot,
                    file,
                    config: await configOf(file.path),
                    houseStyle,
                    importRoots: roots,
                    requiredMinor,
                });
            }
        }
    }
    return tasks;
}

;// CONCATENATED MODULE: ./build/src/evidence/linters/batches.js


/** A process never frees a syntax tree, so its share of the lines bounds its memory. */
const MAX_LINES = 25_000;
/** Below this, another process costs more than it saves: each has to read the standard library for itself. */
const MIN_LINES = { pylint: 2500, bandit: 10_000 };
/** What a file costs beyond its lines. */
const LINES_PER_FILE = 50;
/** Divides tasks among processes, evenly, with the slow linter's first so that no core waits for it at the end. */
function batchesOf(tasks, workers) {
    return LINTERS.flatMap((linter) => {
        // Neighbours with one setup import the same modules, which a process then reads once.
        const own = tasks.filter((task) => task.linter === linter);
        const ordered = [
            ...(0,group_by/* groupBy */.$)(own, (task) => [task.side, task.config?.path, task.importRoots].join('\0')).values(),
        ].flat();
        const total = ordered.reduce((sum, task) => sum + weightOf(task), 0);
        const count = Math.max(Math.ceil(total / MAX_LINES), Math.min(workers, Math.floor(total / MIN_LINES[linter])));
        let before = 0;
        const batches = (0,group_by/* groupBy */.$)(ordered, (task) => {
            const middle = before + weightOf(task) / 2;
            before += weightOf(task);
            return Math.floor((middle / total) * count);
        });
        return [...batches.values()];
    });
}
function weightOf({ file }) {
    return file.lines.length + LINES_PER_FILE;
}

// EXTERNAL MODULE: ./build/src/evidence/linters/environment.js + 1 modules
var linters_environment = __webpack_require__(32754);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./build/src/system/assets.js
var assets = __webpack_require__(22438);
// EXTERNAL MODULE: ./build/src/evidence/linters/run-python.js
var run_python = __webpack_require__(94113);
;// CONCATENATED MODULE: ./build/src/evidence/linters/launch.js




const LAUNCHER = 'evidence/linters/python/launcher.py';
/** One answer for each task of the job. A file that hangs or kills the linter costs only itself. */
async function launch(python, job) {
    const answers = [];
    while (answers.length < job.tasks.length) {
        const tasks = job.tasks.slice(answers.length);
        const cwd = (0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)(job.scratch, 'job-'));
        (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(cwd, 'job.json'), JSON.stringify({ ...job, tasks }));
        const outcome = await (0,run_python/* runPython */.w)(python, [(0,assets/* assetPath */.Q)(LAUNCHER), (0,external_node_path_.join)(cwd, 'job.json')], { cwd });
        // The last piece is empty, or a line that was cut off.
        const [ready, ...lines] = outcome.stdout.split('\n').slice(0, -1);
        if (ready === undefined)
            return [...answers, ...tasks.map(() => ({ error: `It did not start: ${cause(outcome, job)}` }))];
        answers.push(...lines.map((line) => JSON.parse(line)));
        if (lines.length < tasks.length)
            answers.push({ error: `It stopped: ${cause(outcome, job)}` });
    }
    return answers;
}
function cause({ code, stderr, lastError }, { deadline }) {
    if (/^Timeout \(/m.test(stderr))
        return `the limit of ${deadline} seconds for one file passed (\`linter-timeout\`)`;
    return code === null ? 'the process was killed' : lastError || `exit code ${code}`;
}

// EXTERNAL MODULE: ./build/src/domain/credentials.js
var credentials = __webpack_require__(67224);
// EXTERNAL MODULE: ./build/src/domain/severity.js
var severity = __webpack_require__(73339);
// EXTERNAL MODULE: ./build/src/domain/test-code.js
var test_code = __webpack_require__(91768);
// EXTERNAL MODULE: ./build/src/evidence/linters/bandit-table.js
var bandit_table = __webpack_require__(46592);
// EXTERNAL MODULE: ./build/src/evidence/linters/grade.js
var grade = __webpack_require__(53648);
// EXTERNAL MODULE: ./build/src/evidence/linters/pylint-table.js
var pylint_table = __webpack_require__(9652);
;// CONCATENATED MODULE: ./build/src/evidence/linters/observe.js






const PYLINT = (0,grade/* byMessage */.R)(pylint_table/* PYLINT_TABLE */.Ko);
const BANDIT = (0,grade/* byMessage */.R)(bandit_table/* BANDIT_TABLE */.I);
const PASSWORD = /^Possible hardcoded password: '([^]*)'$/;
/** What programs assign to a name like `token` that is no secret. */
const NO_SECRET = [
    /^\W*$|^bearer\s*$/i,
    // An address or a path
    /^\w+:\/\/[^@]*$|^(\/[\w.-]+)+\/?$/,
    // A sentence, a template or a placeholder
    /^[A-Z]\S*( \S+){2,}$|\{\w*\}|%s\b|%\(\w+\)|^<.*>$/,
    // The name of a field
    /^([a-z]+[_.:-])+(password|token|secret|key)s?$|^(password|token|secret)([_.-][a-z]+)+$/i,
];
const LOOPBACK = /\bhost\s*=\s*["'](127\.0\.0\.1|localhost|::1)["']/;
const CEILINGS = { proven: 'critical', doubtful: 'medium', harmless: 'low', unfounded: 'info' };
/** The value that Bandit repeats in its message about a password, unless it is evidently none. */
function secretIn(message, file) {
    const value = PASSWORD.exec(message.text)?.[1];
    if (value === undefined || (0,credentials/* isLexerToken */.u)(codeOf(message, file), value))
        return undefined;
    return NO_SECRET.some((pattern) => pattern.test(value)) ? undefined : value;
}
function codeOf({ line, endLine }, file) {
    return file.lines.slice(line - 1, endLine).join('\n');
}
function withoutStrings(code) {
    return code.replace(/"[^"]*"|'[^']*'/g, '');
}
/** Grades one message by the linter's table; undefined when it is not reported. */
function observe(linter, file, message) {
    const grade = linter === 'pylint' ? pylintGrade(message, file) : banditGrade(message, file);
    const graded = (0,test_code/* isTestFile */.hl)(file) ? (grade?.inTests ?? grade?.severity) : grade?.severity;
    if (!grade || !graded || graded === 'off')
        return undefined;
    if (graded === 'low' && (0,test_code/* isMigrationPath */.y6)(file.path))
        return undefined;
    const line = Math.max(1, Math.min(message.line, file.lines.length));
    return {
        checker: linter,
        dimension: grade.dimension,
        severity: (0,severity/* milder */.IH)(graded, CEILINGS[message.certainty ?? 'proven']),
        path: file.path,
        line,
        endLine: Math.max(line, Math.min(message.endLine, file.lines.length)),
        why: grade.why,
        advice: grade.advice,
        suppressedAt: message.suppressedAt ?? undefined,
        ...(linter === 'pylint' ? fromPylint(message) : fromBandit(message, grade)),
    };
}
function pylintGrade(message, file) {
    if (message.certainty === 'unfounded')
        return undefined;
    // With a comma between its items, as in `a, b,`, the tuple was meant.
    if (message.name === 'trailing-comma-tuple' && /^[^([{#]*,[^#]*,/.test(withoutStrings(codeOf(message, file))))
        return undefined;
    return PYLINT.get(message.name) ?? pylint_table/* PYLINT_OTHERS */.nG[message.level];
}
function banditGrade(message, file) {
    if (PASSWORD.test(message.text) && !secretIn(message, file))
        return undefined;
    // This loader makes only strings, lists and dicts, but Bandit knows only the one named Safe.
    if (message.id === 'B506' && /\bC?BaseLoader\b/.test(codeOf(message, file)))
        return undefined;
    // Bandit says LOW of a shell command that is a plain literal.
    if (message.level === 'LOW' && ['B602', 'B605'].includes(message.id))
        return undefined;
    if (message.id === 'B102' && readsOwnVersion(message, file))
        return undefined;
    const grade = BANDIT.get(message.id) ?? bandit_table/* BANDIT_OTHERS */.Z;
    return message.id === 'B201' && LOOPBACK.test(codeOf(message, file)) ? { ...grade, severity: 'medium' } : grade;
}
/** A build script cannot import the package that it builds, so it executes the file that holds the version. */
function readsOwnVersion(message, file) {
    const withLineAbove = codeOf({ ...message, line: Math.max(1, message.line - 1) }, file);
    return (/(^|\/)(setup|conf)\.py$/.test(file.path) &&
        /(version|about)_*\.py["']/.test(withLineAbove) &&
        /\b(open|read_text)\(/.test(withLineAbove));
}
function fromPylint({ id, name, level, text }) {
    const message = text.split('\n')[0]?.replace(/^Parsing failed: '(.*?)(?: \(.*, line \d+\))?'$/, 'Syntax error: $1') ?? '';
    return {
        rule: `pylint/${name}`,
        message,
        subject: message.replace(/\b\d+\b/g, ''),
        citation: {
            title: `Pylint ${id}`,
            url: `https://pylint.readthedocs.io/en/stable/user_guide/messages/${level}/${name}.html`,
        },
        noqa: [`PL${id}`, id, ...(pylint_table/* NOQA_CODES */.XP[name] ?? [])],
    };
}
function fromBandit(message, grade) {
    return {
        rule: `bandit/${message.id}`,
        message: !PASSWORD.test(message.text)
            ? message.text.replace(/\s+/g, ' ')
            : 'A password or secret is written in the code.',
        cwe: grade.dimension === 'security' ? (grade.cwe ?? message.cwe ?? undefined) : undefined,
        citation: { title: `Bandit ${message.id}`, url: message.url },
        noqa: [message.id.replace('B', 'S')],
    };
}

// EXTERNAL MODULE: ./build/src/domain/cycles.js
var cycles = __webpack_require__(73847);
// EXTERNAL MODULE: ./build/src/evidence/index/memo.js
var memo = __webpack_require__(65912);
;// CONCATENATED MODULE: ./build/src/evidence/linters/reach.js





const IMPORT = /(?:\bfrom\b[^\n#;]{0,300}?)?\bimport\b[ \t]*(?:\((?:#.*|[^)])*|[^\n#;]*)/g;
/**
 * The files of a snapshot that can affect what Pylint says of one: whatever it can import, at any depth.
 * It errs on the wide side: a word in an import statement stands for every module of that name.
 */
class Reach {
    imports;
    digests = new Map();
    constructor(snapshot) {
        this.imports = importGraph(snapshot);
    }
    /** These files and all that they reach. */
    from(files) {
        const reached = new Set(files);
        for (const file of reached)
            for (const imported of this.imports(file))
                reached.add(imported);
        return reached;
    }
    /** Changes with the file and with any that it reaches. The files of an import cycle share one, so each is read once. */
    digestOf(file) {
        for (const cycle of (0,cycles/* cyclesFrom */.q)(file, this.imports, this.digests)) {
            const members = cycle.map((member) => member.path + (0,domain_digest/* fileDigest */.h)(member));
            const beyond = new Set(cycle.flatMap(this.imports).flatMap((imported) => this.digests.get(imported) ?? []));
            const digest = (0,domain_digest/* digestOf */.o)([members.sort(), [...beyond].sort()]);
            for (const member of cycle)
                this.digests.set(member, digest);
        }
        return this.digests.get(file) ?? '';
    }
}
const reachIn = (0,memo/* oncePer */.P)((snapshot) => new Reach(snapshot));
function importGraph(snapshot) {
    const byName = (0,group_by/* groupBy */.$)(snapshot.python.values(), ({ path }) => external_node_path_.posix.parse(path.replace(/\/__init__\.py$/, '.py')).name);
    const known = new Map();
    return (file) => {
        let imported = known.get(file);
        if (!imported) {
            const words = new Set(file.text
                .replaceAll('\\\n', ' ')
                .match(IMPORT)
                ?.join(' ')
                .match(/[\p{L}\p{N}_]+/gu));
            const folders = file.path.split('/').map((_, i, parts) => parts.slice(0, i));
            const packages = folders.flatMap((folder) => snapshot.python.get([...folder, '__init__.py'].join('/')) ?? []);
            imported = [...packages, ...[...words].flatMap((word) => byName.get(word) ?? [])];
            known.set(file, imported);
        }
        return imported;
    };
}

;// CONCATENATED MODULE: ./build/src/evidence/linters/newer-syntax.js
/** The constructs that Python 3.10 cannot parse, each with the release that brought it. */
const CONSTRUCTS = [
    [15, /^\s*lazy\s+(import|from)\s|[[({]\s*\*\*?[\w.]+\s+for\s/],
    [14, /(?<![\w"'])(r?t|tr)["']|^\s*except\*?\s+[\w.]+(\s*,\s*[\w.]+)+\s*:/i],
    [13, /^\s*(async\s+def|def|class|type)\s+\w+\[[^()]*=[^()]*\]\s*[(:=]/],
    [12, /^\s*(async\s+def|def|class)\s+\w+\[(.*\]\s*[(:]|\s*$)|^\s*type\s+\w+(\[.*\])?\s*=/],
    // An f-string whose field reuses the quote, holds a backslash, or goes on to the next line.
    [12, /(?<!\w)(?:r?f|fr)(?:("|')(?:(?!\1).)*\{[^{}]*?(?:\1.*\1[^{}]*\}.*\1|\\.*\}.*\1)|["'][^"']*\{\s*$)/i],
    [11, /^\s*except\s*\*|[\w\]]\[([^\][]*,\s*)?\*\w|\*\w+\s*:\s*\*\w/],
];
/** When a syntax error is at a construct that the linters' Python is too old for, the minor version that has it. */
function newerSyntaxAt(file, line, minor, error) {
    // No release of Python accepts these.
    if (/never closed|unmatched '[)\]}]'(?!.*f-string)|indent|expected ':'/.test(error))
        return undefined;
    const text = (file.lines[line - 1] ?? '').slice(0, 500);
    return CONSTRUCTS.find(([since, pattern]) => since > minor && pattern.test(text))?.[0];
}

;// CONCATENATED MODULE: ./build/src/evidence/linters/read-answers.js



/** Turns one side's answers into observations and gaps. `minor` is the version of the Python 3 that gave them. */
function readAnswers(answered, minor) {
    const byPylint = new Map(answered.filter(({ linter }) => linter === 'pylint').map(({ file, answer }) => [file, answer]));
    const evidence = { observations: [], gaps: [] };
    for (const { linter, file, answer, config, houseStyle } of answered) {
        const pylint = byPylint.get(file);
        const syntax = pylint?.unparsed ? pylint.messages?.find(({ name }) => name === 'syntax-error') : undefined;
        const needed = syntax && newerSyntaxAt(file, syntax.line, minor, syntax.text);
        // Projects have Pylint ignore their fixtures that do not parse, and never need to tell Bandit.
        const isFixture = pylint?.ignored && answer.error?.includes('syntax error');
        const gap = gapOf(isFixture ? { ignored: true } : answer, Boolean(syntax), needed ? tooOld(needed, minor) : undefined);
        if (gap)
            evidence.gaps.push({ checker: linter, path: file.path, ...gap });
        if (needed)
            continue;
        const found = (answer.messages ?? []).flatMap((message) => observe(linter, file, message) ?? []);
        // A linter's own settings say all that the project wants of it.
        evidence.observations.push(...(config ? found : found.flatMap((one) => inHouseStyle(one, houseStyle) ?? [])));
    }
    return evidence;
}
function gapOf({ ignored, error, crashed }, isUnparsed, why = 'It has a syntax error.') {
    if (ignored)
        return { kind: 'skipped', reason: "The project's linter settings ignore it." };
    if (isUnparsed)
        return { kind: 'failed', reason: why };
    if (error)
        return { kind: 'failed', reason: `${error}.` };
    return crashed?.length
        ? { kind: 'interrupted', reason: `These tests crashed on it: ${crashed.join(', ')}.` }
        : undefined;
}
function tooOld(needed, minor) {
    return (`It uses syntax of Python 3.${needed}, and the linters ran on 3.${minor}. ` +
        `Set up Python 3.${needed} or later first (in a workflow, with actions/setup-python).`);
}

;// CONCATENATED MODULE: ./build/src/evidence/linters/workspace.js




/** A name that git can hold and this disk cannot: too long, with a forbidden sign, or another's in a different case. */
const BAD_NAME = ['EEXIST', 'EINVAL', 'ENAMETOOLONG', 'ENOENT', 'ENOTDIR', 'EISDIR'];
/** Copies what the linters read into the scratch folder: Python files and their settings, and nothing else. */
class Workspace {
    scratch;
    unnameable = new Set();
    configs = new Map();
    constructor(scratch) {
        this.scratch = scratch;
    }
    /** Writes the tasks' files, and all that Pylint can import from them. */
    write(tasks) {
        for (const [side, own] of (0,group_by/* groupBy */.$)(tasks, (task) => task.side)) {
            const read = own.filter(({ linter }) => linter === 'pylint').map(({ file }) => file);
            const imported = own[0] ? reachIn(own[0].snapshot).from(read) : [];
            for (const file of new Set([...own.map(({ file }) => file), ...imported]))
                this.writeFile(side, file);
        }
    }
    setUp(task) {
        const root = (0,external_node_path_.join)(this.scratch, task.side);
        return {
            root,
            requiredMinor: task.requiredMinor,
            config: task.config ? this.copyOf(task.config) : null,
            configFolder: external_node_path_.posix.dirname(task.config?.path ?? ''),
            importRoots: task.importRoots.map((folder) => (0,external_node_path_.join)(root, folder)),
        };
    }
    /** Whether a task's own file is there, once it is written. */
    holds({ side, file }) {
        return !this.unnameable.has(`${side}/${file.path}`);
    }
    writeFile(side, { path, bytes, text }) {
        const file = (0,external_node_path_.join)(this.scratch, side, path);
        try {
            (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)(file), { recursive: true });
            (0,external_node_fs_.writeFileSync)(file, bytes ? withoutLoneReturns(bytes) : text, { flag: 'wx' });
        }
        catch (error) {
            if (!BAD_NAME.includes(error.code ?? ''))
                throw error;
            this.unnameable.add(`${side}/${path}`);
        }
    }
    copyOf(config) {
        let file = this.configs.get(config);
        if (!file) {
            file = (0,external_node_path_.join)((0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)(this.scratch, 'config-')), external_node_path_.posix.basename(config.path));
            (0,external_node_fs_.writeFileSync)(file, config.text);
            this.configs.set(config, file);
        }
        return file;
    }
}
/** Python ends a line at a lone carriage return. Its `tokenize` module, which both linters use, fails or crashes. */
function withoutLoneReturns(bytes) {
    const [CR, LF] = [13, 10];
    return bytes.includes(CR) ? bytes.map((byte, i) => (byte === CR && bytes[i + 1] !== LF ? LF : byte)) : bytes;
}

;// CONCATENATED MODULE: ./build/src/evidence/linters/lint.js












const OFF = pylint_table/* PYLINT_TABLE */.Ko.filter((grade) => grade.severity === 'off').flatMap((grade) => grade.messages);
const NO_SUCH_NAME = { error: "This disk cannot hold its name, or confuses it with another file's. Rename it" };
/** Starts Pylint and Bandit on base and head. It returns once they are under way, so that other work can overlap. */
async function startLinters(change, options) {
    const environment = change.files.length + change.deleted.length > 0 ? await options.environment() : undefined;
    if (!environment || environment instanceof linters_environment.SetupError)
        return { linted: Promise.resolve(notLinted(environment)) };
    const tasks = await tasksOf(change, options.trusted);
    const keys = new Map(tasks.map((task) => [task, options.cache ? keyOf(task, environment, options) : '']));
    const answers = new Map(tasks.map((task) => [task, options.cache?.get(keys.get(task))]));
    const pending = tasks.filter((task) => !answers.get(task));
    const workspace = new Workspace(options.scratch);
    workspace.write(pending);
    const workers = (0,external_node_os_.availableParallelism)();
    const batches = batchesOf(pending, workers).map((batch) => batch.map((task) => ({ task, setup: workspace.setUp(task) })));
    let done = tasks.length - pending.length;
    const { scratch, deadline, plugins } = options;
    const running = (0,p_limit/* default */.A)(workers).map(batches, async (batch) => {
        const job = {
            scratch,
            deadline,
            plugins,
            off: OFF,
            tasks: batch.map(({ task, setup }) => ({ path: task.file.path, setup })),
        };
        const given = await launch(environment.executable, { ...job, linter: batch[0]?.task.linter ?? 'pylint' });
        batch.forEach(({ task }, i) => {
            const answer = workspace.holds(task) ? given[i] : NO_SUCH_NAME;
            answers.set(task, answer);
            if (answer && isFitToKeep({ ...task, answer }, options.mask))
                options.cache?.set(keys.get(task), answer);
        });
        done += batch.length;
        options.onProgress(`Running Pylint and Bandit (${Math.floor((100 * done) / tasks.length)}%)`);
    });
    const answered = () => tasks.map((task) => ({ ...task, answer: answers.get(task) ?? { error: 'It gave no answer' } }));
    return { linted: running.then(() => collect(answered(), environment)) };
}
function keyOf(task, environment, { plugins }) {
    const { linter, file, snapshot, config, importRoots, requiredMinor } = task;
    const code = linter === 'pylint' ? reachIn(snapshot).digestOf(file) : (0,domain_digest/* fileDigest */.h)(file);
    return (0,domain_digest/* digestOf */.o)([linter, file.path, code, config, importRoots, requiredMinor, plugins, environment]);
}
/** A failure is tried again next time, and a secret is never written to disk. */
function isFitToKeep({ file, answer }, mask) {
    const { error, crashed, messages = [] } = answer;
    return (!error &&
        !crashed?.length &&
        messages.every((message) => !secretIn(message, file) && mask(message.text) === message.text));
}
function notLinted(error) {
    const gaps = error ? LINTERS.map((checker) => ({ checker, reason: error.message, kind: 'failed' })) : [];
    return {
        head: { observations: [], gaps },
        base: { observations: [], gaps: [] },
        secrets: [],
        notices: [],
        versions: {},
    };
}
function collect(answered, { minor, versions: { pylint = '', bandit = '' } }) {
    const evidenceOf = (side) => readAnswers(answered.filter((task) => task.side === side), minor);
    const notices = answered.flatMap(({ config, answer }) => [config?.problem ?? [], answer.notices ?? []].flat().map((text) => `\`${config?.path}\` ${text}.`));
    return {
        head: evidenceOf('head'),
        base: evidenceOf('base'),
        secrets: answered.flatMap(({ file, answer }) => answer.messages?.flatMap((message) => secretIn(message, file) ?? []) ?? []),
        notices: [...new Set(notices)],
        versions: { python: `3.${minor}`, pylint, bandit },
    };
}


/***/ }),

/***/ 9652:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ko: () => (/* binding */ PYLINT_TABLE),
/* harmony export */   PN: () => (/* binding */ WRONG_ARGUMENTS),
/* harmony export */   XP: () => (/* binding */ NOQA_CODES),
/* harmony export */   nG: () => (/* binding */ PYLINT_OTHERS)
/* harmony export */ });
/* harmony import */ var _grade_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(53648);

const WRONG_ARGUMENTS = (0,_grade_js__WEBPACK_IMPORTED_MODULE_0__/* .names */ .D)(`no-value-for-parameter too-many-function-args
  unexpected-keyword-arg redundant-keyword-arg missing-kwoa positional-only-arguments-expected`);
const PYLINT_TABLE = [
    {
        messages: (0,_grade_js__WEBPACK_IMPORTED_MODULE_0__/* .names */ .D)(`syntax-error not-in-loop return-outside-function yield-outside-function duplicate-argument-name
      too-many-star-expressions invalid-star-assignment-target nonlocal-and-global nonlocal-without-binding
      used-prior-global-declaration misplaced-future bare-name-capture-pattern`),
        dimension: 'correctness',
        severity: 'critical',
        why: 'Python cannot compile this file, so importing it fails.',
        advice: 'Correct the syntax. If the file is a template or test data, add it to `exclude`.',
    },
    {
        messages: (0,_grade_js__WEBPACK_IMPORTED_MODULE_0__/* .names */ .D)('undefined-variable used-before-assignment'),
        dimension: 'correctness',
        severity: 'critical',
        why: 'Reading a name that has no value raises NameError when the line is reached.',
        advice: 'Import or assign the name before this line, or correct its spelling.',
    },
    {
        messages: WRONG_ARGUMENTS,
        dimension: 'correctness',
        severity: 'critical',
        why: 'A call that does not fit the signature raises TypeError when it is reached.',
        advice: 'Make the arguments match the definition.',
    },
    {
        messages: (0,_grade_js__WEBPACK_IMPORTED_MODULE_0__/* .names */ .D)('not-callable'),
        dimension: 'correctness',
        severity: 'critical',
        why: 'Calling a module raises TypeError when the line is reached.',
        advice: 'Call the function or class inside the module.',
    },
    {
        messages: (0,_grade_js__WEBPACK_IMPORTED_MODULE_0__/* .names */ .D)(`too-few-format-args too-many-format-args missing-format-string-key missing-format-argument-key
      unbalanced-tuple-unpacking`),
        dimension: 'correctness',
        severity: 'critical',
        why: 'The values do not match the places for them, which raises an exception when the line is reached.',
        advice: 'Give one value for each place.',
    },
    {
        messages: (0,_grade_js__WEBPACK_IMPORTED_MODULE_0__/* .names */ .D)('raising-bad-type'),
        dimension: 'correctness',
        severity: 'critical',
        why: 'Raising something that is no exception raises TypeError in its place, which no handler expects.',
        advice: 'Raise an exception, such as `ValueError(message)`.',
    },
    {
        messages: (0,_grade_js__WEBPACK_IMPORTED_MODULE_0__/* .names */ .D)(`init-is-generator return-in-init nonexistent-operator misplaced-format-function no-method-argument
      abstract-class-instantiated bad-reversed-sequence invalid-slots invalid-slots-object inconsistent-mro duplicate-bases
      class-variable-slots-conflict invalid-enum-extension unexpected-special-method-signature invalid-all-object
      bad-except-order notimplemented-raised binary-op-exception bad-super-call repeated-keyword await-outside-async
      dict-iter-missing-items invalid-slice-step modified-iterating-dict modified-iterating-set bad-open-mode
      bad-format-character truncated-format-string mixed-format-string bad-format-string format-combined-specification
      logging-too-few-args logging-too-many-args logging-unsupported-format logging-format-truncated
      assert-on-tuple pointless-exception-statement super-without-brackets star-needs-assignment-target
      function-redefined invalid-field-call too-many-positional-sub-patterns multiple-class-sub-patterns
      invalid-match-args-definition async-context-manager-with-regular-with isinstance-second-argument-not-valid-type`),
        dimension: 'correctness',
        severity: 'high',
        inTests: 'medium',
        why: 'This is very likely to raise an exception, or to do something other than it says.',
    },
    {
        messages: (0,_grade_js__WEBPACK_IMPORTED_MODULE_0__/* .names */ .D)('forgotten-debug-statement'),
        dimension: 'correctness',
        severity: 'high',
        why: 'A breakpoint stops the program and waits for a terminal.',
        advice: 'Remove it.',
    },
    {
        messages: (0,_grade_js__WEBPACK_IMPORTED_MODULE_0__/* .names */ .D)('dangerous-default-value'),
        dimension: 'correctness',
        severity: 'medium',
        inTests: 'low',
        why: 'A default is made once, so every call shares the same list, dict or set.',
        advice: 'Default to `None` and make the value in the body.',
    },
    {
        messages: (0,_grade_js__WEBPACK_IMPORTED_MODULE_0__/* .names */ .D)(`unreachable duplicate-key duplicate-except lost-exception return-in-finally
      comparison-with-itself literal-comparison nan-comparison missing-parentheses-for-call-in-test assert-on-string-literal
      redundant-unittest-assert modified-iterating-list raising-format-tuple arguments-out-of-order bad-thread-instantiation
      shallow-copy-environ useless-with-lock bad-chained-comparison trailing-comma-tuple undefined-all-variable
      stop-iteration-return bad-str-strip-call unused-format-string-argument format-string-without-interpolation
      bare-except invalid-envvar-value condition-evals-to-constant
      invalid-character-backspace invalid-character-sub`),
        dimension: 'correctness',
        severity: 'medium',
        inTests: 'low',
        why: 'Code of this shape is often a mistake, though it can be meant.',
    },
    {
        messages: (0,_grade_js__WEBPACK_IMPORTED_MODULE_0__/* .names */ .D)(`possibly-used-before-assignment undefined-loop-variable cell-var-from-loop
      invalid-character-zero-width-space pointless-statement expression-not-assigned
      self-assigning-variable using-constant-test broad-exception-caught raise-missing-from unspecified-encoding
      subprocess-run-check inconsistent-return-statements arguments-differ signature-differs invalid-overridden-method
      super-init-not-called non-parent-init-called implicit-str-concat anomalous-backslash-in-string consider-using-with
      no-self-argument misplaced-bare-raise comparison-with-callable deprecated-method deprecated-module deprecated-class deprecated-argument
      deprecated-decorator deprecated-attribute useless-else-on-loop`),
        dimension: 'correctness',
        severity: 'low',
        inTests: 'off',
        why: 'This can hide a mistake, but correct code often looks the same.',
    },
    {
        messages: (0,_grade_js__WEBPACK_IMPORTED_MODULE_0__/* .names */ .D)(`too-many-ancestors too-many-instance-attributes too-many-public-methods too-many-return-statements
      too-many-arguments too-many-locals too-many-boolean-expressions too-many-lines global-statement
      unused-private-member wildcard-import`),
        dimension: 'maintainability',
        severity: 'low',
        inTests: 'off',
        why: 'Code of this size or shape is harder to change safely.',
    },
    {
        messages: (0,_grade_js__WEBPACK_IMPORTED_MODULE_0__/* .names */ .D)(`missing-module-docstring missing-class-docstring missing-function-docstring invalid-name
      disallowed-name protected-access redefined-outer-name unused-argument unused-variable import-outside-toplevel
      unnecessary-dunder-call broad-exception-raised use-implicit-booleaness-not-comparison line-too-long`),
        dimension: 'style',
        severity: 'low',
        inTests: 'off',
        why: 'A convention that helps readers, and that tests commonly set aside.',
    },
    {
        messages: (0,_grade_js__WEBPACK_IMPORTED_MODULE_0__/* .names */ .D)(`no-member c-extension-no-member unsubscriptable-object not-an-iterable not-a-mapping
      unsupported-membership-test unsupported-assignment-operation unsupported-delete-operation
      unsupported-binary-operation invalid-unary-operand-type invalid-sequence-index invalid-slice-index
      unpacking-non-sequence unbalanced-dict-unpacking not-context-manager not-async-context-manager unhashable-member
      assignment-from-no-return assignment-from-none access-member-before-definition method-hidden assigning-non-slot
      attribute-defined-outside-init raising-non-exception catching-non-exception bad-exception-cause inherit-non-class
      invalid-metaclass missing-format-attribute invalid-format-index bad-string-format-type format-needs-mapping
      potential-index-error non-iterator-returned abstract-method contextmanager-generator-missing-cleanup`),
        dimension: 'correctness',
        severity: 'off',
        why: 'A guess from type inference. It fails on correct code, and changes with the other files that Pylint has read.',
    },
    {
        messages: (0,_grade_js__WEBPACK_IMPORTED_MODULE_0__/* .names */ .D)(`import-error no-name-in-module relative-beyond-top-level cyclic-import duplicate-code import-self
      too-many-branches too-many-statements too-many-nested-blocks`),
        dimension: 'correctness',
        severity: 'off',
        why: "The code index answers this for the project's own source, whatever is installed or in the batch.",
    },
    {
        messages: (0,_grade_js__WEBPACK_IMPORTED_MODULE_0__/* .names */ .D)('eval-used exec-used missing-timeout bidirectional-unicode'),
        dimension: 'security',
        severity: 'off',
        why: 'Bandit reports it.',
    },
    {
        messages: (0,_grade_js__WEBPACK_IMPORTED_MODULE_0__/* .names */ .D)(`missing-final-newline mixed-line-endings unexpected-line-ending-format bad-file-encoding
      non-ascii-file-name invalid-character-carriage-return`),
        dimension: 'style',
        severity: 'off',
        why: 'It is about how the file was saved, not about the code.',
    },
    {
        messages: (0,_grade_js__WEBPACK_IMPORTED_MODULE_0__/* .names */ .D)(`too-few-public-methods too-many-positional-arguments unused-wildcard-import wrong-import-order
      useless-import-alias fixme unknown-option-value useless-option-value unrecognized-inline-option
      wrong-spelling-in-comment wrong-spelling-in-docstring`),
        dimension: 'style',
        severity: 'off',
        why: 'It repeats another message, depends on what is installed, or asks for nothing to be changed.',
    },
];
/** For every message that the table does not name, those of plugins included, by Pylint's category. */
const PYLINT_OTHERS = {
    error: { dimension: 'correctness', severity: 'medium', inTests: 'low', why: 'Pylint takes this for an error.' },
    warning: { dimension: 'style', severity: 'low', why: 'It makes the code harder to read.' },
    refactor: { dimension: 'style', severity: 'low', inTests: 'off', why: 'There is a simpler way to write it.' },
    convention: { dimension: 'style', severity: 'low', why: 'It departs from common Python style.' },
};
/** The codes that Flake8 and Ruff have for the same fault, which a `# noqa` comment names. */
const NOQA_CODES = {
    'undefined-variable': ['F821', 'F405'],
    'used-before-assignment': ['F821', 'F823'],
    'undefined-all-variable': ['F822'],
    'function-redefined': ['F811'],
    reimported: ['F811'],
    'unused-import': ['F401'],
    'wildcard-import': ['F403'],
    'unused-variable': ['F841', 'B007'],
    'unused-argument': ['ARG001', 'ARG002', 'ARG003', 'ARG004'],
    'duplicate-key': ['F601', 'F602'],
    'assert-on-tuple': ['F631'],
    'literal-comparison': ['F632'],
    'notimplemented-raised': ['F901'],
    'f-string-without-interpolation': ['F541'],
    'too-few-format-args': ['F507', 'F524'],
    'too-many-format-args': ['F507', 'F523'],
    'line-too-long': ['E501', 'B950'],
    'wrong-import-position': ['E402'],
    'multiple-imports': ['E401'],
    'multiple-statements': ['E701', 'E702', 'E704'],
    'singleton-comparison': ['E711', 'E712'],
    'unidiomatic-typecheck': ['E721'],
    'bare-except': ['E722', 'B001'],
    'unnecessary-lambda-assignment': ['E731'],
    'trailing-whitespace': ['W291', 'W293'],
    'anomalous-backslash-in-string': ['W605'],
    'dangerous-default-value': ['B006'],
    'lost-exception': ['B012'],
    'return-in-finally': ['B012'],
    'pointless-statement': ['B015', 'B018'],
    'expression-not-assigned': ['B015', 'B018'],
    'cell-var-from-loop': ['B023'],
    'raise-missing-from': ['B904'],
    'broad-exception-caught': ['BLE001'],
    'forgotten-debug-statement': ['T100'],
    'protected-access': ['SLF001'],
    'redefined-builtin': ['A001', 'A002', 'A004'],
    'consider-using-with': ['SIM115'],
    'invalid-name': ['N801', 'N802', 'N803', 'N806', 'N815', 'N816'],
    'no-self-argument': ['N805'],
    'missing-module-docstring': ['D100', 'D104'],
    'missing-class-docstring': ['D101', 'D106'],
    'missing-function-docstring': ['D102', 'D103'],
};


/***/ }),

/***/ 94113:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   w: () => (/* binding */ runPython)
/* harmony export */ });
/* harmony import */ var _actions_exec__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41955);
/* harmony import */ var _domain_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(33047);
/* harmony import */ var _system_child_env_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(31955);



/** Isolated mode keeps the current folder, the user's packages and PYTHON* variables off the import path. */
async function runPython(executable, args, { cwd, program = 'linter' }) {
    const options = { cwd, env: (0,_system_child_env_js__WEBPACK_IMPORTED_MODULE_1__/* .childEnv */ .g)(program), silent: true, ignoreReturnCode: true };
    // The first argument is parsed as a command line, so a path with spaces needs quotes.
    const { exitCode, stdout, stderr } = await (0,_actions_exec__WEBPACK_IMPORTED_MODULE_0__/* .getExecOutput */ .H)(`"${executable}"`, ['-I', '-B', '-X', 'utf8', ...args], options).catch((error) => ({ exitCode: null, stdout: '', stderr: (0,_domain_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .b)(error) }));
    return { code: exitCode, stdout, stderr, lastError: stderr.trim().split('\n').at(-1)?.slice(0, 300) ?? '' };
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

/***/ 70370:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  A: () => (/* binding */ pLimit)
});

// UNUSED EXPORTS: limitFunction

;// CONCATENATED MODULE: ./node_modules/yocto-queue/index.js
/*
How it works:
`this.#head` is an instance of `Node` which keeps track of its current value and nests another instance of `Node` that keeps the value that comes after it. When a value is provided to `.enqueue()`, the code needs to iterate through `this.#head`, going deeper and deeper to find the last value. However, iterating through every single item is slow. This problem is solved by saving a reference to the last value as `this.#tail` so that it can reference it to add a new value.
*/

class Node {
	value;
	next;

	constructor(value) {
		this.value = value;
	}
}

class Queue {
	#head;
	#tail;
	#size;

	constructor() {
		this.clear();
	}

	enqueue(value) {
		const node = new Node(value);

		if (this.#head) {
			this.#tail.next = node;
			this.#tail = node;
		} else {
			this.#head = node;
			this.#tail = node;
		}

		this.#size++;
	}

	dequeue() {
		const current = this.#head;
		if (!current) {
			return;
		}

		this.#head = this.#head.next;
		this.#size--;

		// Clean up tail reference when queue becomes empty
		if (!this.#head) {
			this.#tail = undefined;
		}

		return current.value;
	}

	peek() {
		if (!this.#head) {
			return;
		}

		return this.#head.value;

		// TODO: Node.js 18.
		// return this.#head?.value;
	}

	clear() {
		this.#head = undefined;
		this.#tail = undefined;
		this.#size = 0;
	}

	get size() {
		return this.#size;
	}

	* [Symbol.iterator]() {
		let current = this.#head;

		while (current) {
			yield current.value;
			current = current.next;
		}
	}

	* drain() {
		while (this.#head) {
			yield this.dequeue();
		}
	}
}

;// CONCATENATED MODULE: ./node_modules/p-limit/index.js


function pLimit(concurrency) {
	let rejectOnClear = false;

	if (typeof concurrency === 'object') {
		({concurrency, rejectOnClear = false} = concurrency);
	}

	validateConcurrency(concurrency);

	if (typeof rejectOnClear !== 'boolean') {
		throw new TypeError('Expected `rejectOnClear` to be a boolean');
	}

	const queue = new Queue();
	let activeCount = 0;

	const resumeNext = () => {
		// Process the next queued function if we're under the concurrency limit
		if (activeCount < concurrency && queue.size > 0) {
			activeCount++;
			queue.dequeue().run();
		}
	};

	const next = () => {
		activeCount--;
		resumeNext();
	};

	const run = async (function_, resolve, arguments_) => {
		// Execute the function and capture the result promise
		const result = (async () => function_(...arguments_))();

		// Resolve immediately with the promise (don't wait for completion)
		resolve(result);

		// Wait for the function to complete (success or failure)
		// We catch errors here to prevent unhandled rejections,
		// but the original promise rejection is preserved for the caller
		try {
			await result;
		} catch {}

		// Decrement active count and process next queued function
		next();
	};

	const enqueue = (function_, resolve, reject, arguments_) => {
		const queueItem = {reject};

		// Queue the internal resolve function instead of the run function
		// to preserve the asynchronous execution context.
		new Promise(internalResolve => { // eslint-disable-line promise/param-names
			queueItem.run = internalResolve;
			queue.enqueue(queueItem);
		}).then(run.bind(undefined, function_, resolve, arguments_)); // eslint-disable-line promise/prefer-await-to-then

		// Start processing immediately if we haven't reached the concurrency limit
		if (activeCount < concurrency) {
			resumeNext();
		}
	};

	const generator = (function_, ...arguments_) => new Promise((resolve, reject) => {
		enqueue(function_, resolve, reject, arguments_);
	});

	Object.defineProperties(generator, {
		activeCount: {
			get: () => activeCount,
		},
		pendingCount: {
			get: () => queue.size,
		},
		clearQueue: {
			value() {
				if (!rejectOnClear) {
					queue.clear();
					return;
				}

				const abortError = AbortSignal.abort().reason;

				while (queue.size > 0) {
					queue.dequeue().reject(abortError);
				}
			},
		},
		concurrency: {
			get: () => concurrency,

			set(newConcurrency) {
				validateConcurrency(newConcurrency);
				concurrency = newConcurrency;

				queueMicrotask(() => {
					// eslint-disable-next-line no-unmodified-loop-condition
					while (activeCount < concurrency && queue.size > 0) {
						resumeNext();
					}
				});
			},
		},
		map: {
			async value(iterable, function_) {
				const promises = [];

				try {
					Array.from(iterable, (value, index) => {
						const promise = generator(function_, value, index);
						promises.push(promise);
						return promise;
					});
				} catch (error) {
					// The iterable threw, so `Promise.all` never observes the already scheduled promises. Observe them here to avoid unhandled rejections.
					for (const promise of promises) {
						promise.catch(() => {}); // eslint-disable-line promise/prefer-await-to-then
					}

					throw error;
				}

				return Promise.all(promises);
			},
		},
	});

	return generator;
}

function limitFunction(function_, options) {
	const limit = pLimit(options);

	const limitedFunction = (...arguments_) => limit(() => function_(...arguments_));
	Object.defineProperty(limitedFunction, 'clearQueue', {
		value: limit.clearQueue,
	});

	return limitedFunction;
}

function validateConcurrency(concurrency) {
	if (!((Number.isInteger(concurrency) || concurrency === Number.POSITIVE_INFINITY) && concurrency > 0)) {
		throw new TypeError('Expected `concurrency` to be a number from 1 and up');
	}
}


/***/ })

};
