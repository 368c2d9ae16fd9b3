export const id = 3044;
export const ids = [3044];
export const modules = {

/***/ 37616:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MQ: () => (/* binding */ isTestPath),
/* harmony export */   hl: () => (/* binding */ isTestFile),
/* harmony export */   y6: () => (/* binding */ isMigrationPath)
/* harmony export */ });
const TEST_PATH = /(^|\/)(tests?|__tests__)\/|(^|\/)conftest\.py$/;
/** Product code and scratch scripts have such names too: `ab_test.py`, `lab_tests/views.py`, `test.py`. */
const TEST_LIKE_PATH = /[_-]tests\/|(^|\/)(tests[_-][^/]*|(unit|integration|functional)tests|e2e)\/|(^|[/_])tests?\.py$|(^|\/)test_[^/]*\.py$/;
const TEST_CONTENT = /^[ \t]*(async )?def test|\bTestCase\b|^[ \t]*(from|import) (pytest|unittest)\b/m;
/** Whether a file may hold tests or their helpers, by the naming that pytest, unittest and Django look for. */
function isTestPath(path) {
    return TEST_PATH.test(path) || TEST_LIKE_PATH.test(path);
}
/** The same, but sure enough to spare the file a security finding. */
function isTestFile({ path, text }) {
    return TEST_PATH.test(path) || (TEST_LIKE_PATH.test(path) && TEST_CONTENT.test(text));
}
/** Files that a framework writes and nobody polishes. */
function isMigrationPath(path) {
    return /(^|\/)(migrations|alembic\/versions)\//.test(path);
}


/***/ }),

/***/ 93044:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  z: () => (/* binding */ prove)
});

// EXTERNAL MODULE: ./build/src/change/locate.js
var locate = __webpack_require__(87622);
// EXTERNAL MODULE: ./build/src/gate/proofs.js
var gate_proofs = __webpack_require__(56298);
// EXTERNAL MODULE: ./build/src/recommend/actions.js
var actions = __webpack_require__(69011);
// EXTERNAL MODULE: ./build/src/support/words.js
var words = __webpack_require__(65484);
// EXTERNAL MODULE: ./build/src/system/git.js
var git = __webpack_require__(40531);
// EXTERNAL MODULE: ./build/src/system/scratch.js
var scratch = __webpack_require__(77713);
// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(31421);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./build/src/support/errors.js
var errors = __webpack_require__(51622);
// EXTERNAL MODULE: ./build/src/system/assets.js
var assets = __webpack_require__(22438);
// EXTERNAL MODULE: ./build/src/system/child-env.js
var child_env = __webpack_require__(31955);
// EXTERNAL MODULE: ./build/src/system/find-program.js
var find_program = __webpack_require__(3337);
;// CONCATENATED MODULE: ./build/src/proof/environment.js







const DEFAULT_SECONDS = 60;
const MAX_SECONDS = 3600;
/** What tests commonly need, beyond what any program does. */
const FOR_TESTS = /^(LANG|LC_\w+|TZ|CI|USER|LOGNAME|PYTHONPATH|DJANGO_(SETTINGS_MODULE|CONFIGURATION))$/;
/** The job's and the review's own credentials, and the files through which a step commands the runner. */
const NEVER = /^(GITHUB_|GH_|ACTIONS_|INPUT_|GEMINI_|GOOGLE_|OPENAI_|ANTHROPIC_)/i;
const PROBE = `
import sys
sys.path[:] = [entry for entry in sys.path if entry]
import importlib.util, json, site
usable = sys.version_info >= (3, 8) and importlib.util.find_spec("pytest") is not None
print(json.dumps([usable, sys.executable, site.getuserbase()]))`;
async function environmentFor(root, asked) {
    const seconds = timeLimit();
    const variables = passedVariables();
    const { python, userBase } = await probe(pythonFor(root, asked), root, variables);
    const before = (first, name) => [first, variables[name]].filter(Boolean).join(external_node_path_.delimiter);
    return {
        python,
        seconds,
        variables: {
            ...variables,
            PATH: before((0,external_node_path_.dirname)(python), 'PATH'),
            PYTHONPATH: before((0,assets/* assetPath */.Q)('proof/python'), 'PYTHONPATH'),
            // A run has a home folder of its own, and must still find what `pip install --user` installed.
            PYTHONUSERBASE: userBase,
            PYTHONDONTWRITEBYTECODE: '1',
            // The order of a set must not differ between the sides by chance.
            PYTHONHASHSEED: '0',
        },
    };
}
/** The names that the user lets through to the tests. */
function namedVariables() {
    return process.env.CODE_BROKER_PROVE_ENV?.match(/[^\s,]+/g) ?? [];
}
function isCredential(name) {
    return /TOKEN|SECRET|PASSW|KEY/i.test(name);
}
function passedVariables() {
    const named = namedVariables();
    const refused = named.find((name) => NEVER.test(name));
    if (refused)
        throw new errors/* UsageError */.e(`${refused} is never passed to a test. Remove it from CODE_BROKER_PROVE_ENV.`);
    const basic = Object.entries((0,child_env/* childEnv */.g)('linter')).filter(([name]) => !name.startsWith('XDG_') && !isCredential(name));
    const more = Object.entries(process.env).filter(([name]) => FOR_TESTS.test(name) || named.includes(name));
    // Windows spells it `Path`.
    return Object.fromEntries([...basic, ...more].map(([name, value = '']) => [name.replace(/^path$/i, 'PATH'), value]));
}
function timeLimit() {
    const typed = process.env.CODE_BROKER_PROVE_TIMEOUT;
    const seconds = Number(typed || DEFAULT_SECONDS);
    if (seconds > 0 && seconds <= MAX_SECONDS)
        return seconds;
    throw new errors/* UsageError */.e(`CODE_BROKER_PROVE_TIMEOUT must be a number of seconds up to ${MAX_SECONDS}, but is "${typed}".`);
}
function pythonFor(root, asked) {
    const inVenv = (folder) => (0,external_node_path_.join)(folder, process.platform === 'win32' ? 'Scripts' : 'bin', 'python');
    const usual = [inVenv(process.env.VIRTUAL_ENV || (0,external_node_path_.join)(root, '.venv')), 'python', 'python3'];
    const found = (asked === undefined ? usual : [asked]).map(find_program/* findProgram */.K).find(Boolean);
    if (found)
        return found;
    throw new errors/* UsageError */.e(`${asked || 'Python'} was not found. Name the Python that runs your tests with \`--python\`.`);
}
/** It starts in the project, where a version manager's shim picks the project's Python. */
async function probe(program, cwd, env) {
    const [usable, python, userBase] = await (0,external_node_util_.promisify)(external_node_child_process_.execFile)(program, ['-B', '-c', PROBE], {
        cwd,
        env,
        timeout: 60_000,
    })
        .then(({ stdout }) => JSON.parse(stdout.trim().split('\n').at(-1) ?? ''))
        .catch(() => [false, '', '']);
    if (usable)
        return { python, userBase };
    throw new errors/* UsageError */.e(`${program} is not a Python of 3.8 or later with pytest installed. Install the project's test dependencies there, or name another with \`--python\`.`);
}

// EXTERNAL MODULE: ./build/src/secrets/masker.js + 1 modules
var secrets_masker = __webpack_require__(39018);
;// CONCATENATED MODULE: ./build/src/proof/failure-text.js


const MAX_LINE_LENGTH = 200;
const MAX_ERROR_LINES = 12;
const MAX_LINES = 30;
/** A proof as a report may hold it. It is masked before it is cut, since half of a secret is not recognised. */
function forReport({ outcome, reason, failure }) {
    const masker = new secrets_masker/* Masker */.GX();
    masker.learn(Object.entries(process.env).flatMap(([name, value]) => (isCredential(name) ? [value] : [])));
    masker.learnFrom(failure ?? '');
    return { outcome, reason: masker.mask(reason), failure: failure && excerpt(masker.mask(failure)) };
}
/** The last calls, and the start of the last error, whose lines pytest marks with `E`. The rest can be a whole web page. */
function excerpt(failure) {
    const lines = failure.trim().split(/\r?\n/);
    const isError = (line = '') => /^E(\s|$)/.test(line);
    const start = lines.findLastIndex((line, at) => isError(line) && !isError(lines[at - 1]));
    return lines
        .slice(0, start < 0 ? undefined : start + MAX_ERROR_LINES)
        .slice(-MAX_LINES)
        .map((line) => (line.length > MAX_LINE_LENGTH ? `${[...line].slice(0, MAX_LINE_LENGTH).join('')}…` : line))
        .join('\n');
}

;// CONCATENATED MODULE: ./build/src/proof/outcome.js
/** The results that neither confirm a finding nor speak against it. */
const UNTELLING = new Map([
    ['uncollected', 'cannot be collected'],
    ['fixture', 'fails in a fixture'],
    ['environment', 'is stopped by a missing package or service, or by a pytest plugin,'],
    ['test', 'fails in its own code, and not in an assertion or the project,'],
    ['skipped', 'is skipped'],
]);
/**
 * Runs a test as often as it takes to judge it. A proof's order is head, base, base, head, so that neither a test
 * that fails every other time nor one that depends on an earlier run looks like a regression.
 */
async function judge(onHead, onBase) {
    const first = await onHead();
    if (passes(first)) {
        const second = await onHead();
        if (passes(second))
            return { outcome: 'disproved', reason: 'The test passes on the head.' };
        return flaky('head', second);
    }
    const failures = tellingFailures(first);
    if (failures.length === 0)
        return untelling('head', first);
    const failure = failures[0]?.text;
    if (!onBase)
        return inconclusive('The test fails on the head, but the report has no base to run it on.', failure);
    const base = await onBase();
    const [shared] = tellingFailures(base);
    if (shared)
        return inconclusive('The test fails on the base as well as on the head.', shared.text);
    if (!passes(base, failures))
        return untelling('base', base);
    if (![first, base].every((run) => 'results' in run && run.ranProject))
        return inconclusive("The test did not run the project's code on both sides.", failure);
    const baseAgain = await onBase();
    if (!passes(baseAgain, failures))
        return flaky('base', baseAgain);
    const names = new Set(failures.map(({ name }) => name));
    const twice = tellingFailures(await onHead()).find(({ name }) => names.has(name));
    if (!twice)
        return flaky('head', first);
    const where = twice.status === 'assertion' ? 'an assertion' : "the project's code";
    const reason = `It failed twice on the head, in ${where}.`;
    return { outcome: 'proven', reason, failure: twice.text };
}
function resultsOf(run) {
    return 'results' in run ? run.results : [];
}
function tellingFailures(run) {
    return resultsOf(run).filter(({ status }) => status === 'assertion' || status === 'project');
}
/** Whether nothing failed, and the tests that matter, by default all, were run. */
function passes(run, needed = resultsOf(run)) {
    const results = resultsOf(run);
    const passed = new Set(results.filter(({ status }) => status === 'passed').map(({ name }) => name));
    const failed = results.some(({ status }) => status !== 'passed' && status !== 'skipped');
    return !failed && needed.length > 0 && needed.every(({ name }) => passed.has(name));
}
function untelling(side, run) {
    if ('trouble' in run)
        return inconclusive(`The test ${run.trouble} on the ${side}.`, run.text);
    for (const [status, what] of UNTELLING) {
        const result = run.results.find((each) => each.status === status);
        if (result)
            return inconclusive(`The test ${what} on the ${side}.`, result.text);
    }
    return inconclusive(`pytest found no test to run on the ${side}.`);
}
function flaky(side, failed) {
    if ('trouble' in failed)
        return untelling(side, failed);
    const failure = failed.results.find(({ text }) => text)?.text;
    return inconclusive(`The test is flaky: two runs on the ${side} ended differently.`, failure);
}
function inconclusive(reason, failure) {
    return { outcome: 'inconclusive', reason, failure: failure || undefined };
}

// EXTERNAL MODULE: ./build/src/proof/refusals.js
var refusals = __webpack_require__(2575);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./build/src/change/disk-tree.js
var disk_tree = __webpack_require__(3630);
// EXTERNAL MODULE: ./build/src/change/test-code.js
var test_code = __webpack_require__(37616);
// EXTERNAL MODULE: ./build/src/support/attempt.js
var attempt = __webpack_require__(28300);
// EXTERNAL MODULE: ./build/src/change/tree.js
var change_tree = __webpack_require__(57148);
;// CONCATENATED MODULE: ./build/src/proof/layout.js




// Where things are in a project. Paths are relative to its root, which is `''`.
const PROJECT_FILES = ['pyproject.toml', 'setup.py', 'setup.cfg', 'tox.ini', 'manage.py'];
const SOURCE_FOLDER = /(^|\/)(src|lib)$/;
const TEST_FILE = /(^|\/)(test_[^/]*|[^/]*_test|tests|conftest)\.py$/;
/** The root first. */
function foldersAbove(path) {
    const parts = path.split('/');
    return parts.map((_, depth) => parts.slice(0, depth).join('/'));
}
function isPackage(tree, folder) {
    return tree.has(`${folder}/__init__.py`);
}
/** The folder that must be on the import path for a file to be imported by its own name. */
function importRootOf(tree, path) {
    const folders = foldersAbove(path);
    const top = folders.findIndex((folder) => isPackage(tree, folder));
    const outside = top < 0 ? folders : folders.slice(0, top);
    // The folders between `src` and the first package are namespace packages.
    return outside.findLast((folder) => SOURCE_FOLDER.test(folder)) ?? outside.at(-1) ?? '';
}
/** The folder from which the tests in `folder` are run: in a repository of several projects, their own. */
function projectOf(tree, folder) {
    const isProject = (above) => PROJECT_FILES.some((name) => tree.has(external_node_path_.posix.join(above, name)));
    return foldersAbove(`${folder}/`).findLast(isProject) ?? '';
}
/** Where a reproduction is put: the folder that it names, or else among the tests nearest to its finding. */
function testFolderOf(tree, { path, reproduction }) {
    const paths = [...tree.keys()];
    if (reproduction.folder !== undefined) {
        const named = external_node_path_.posix.join(reproduction.folder.replaceAll('\\', '/'), '.').replace(/^\.\/?$|\/$/, '');
        if (paths.some((each) => each !== named && (0,change_tree/* isWithin */.UO)(each, named)))
            return named;
    }
    const project = projectOf(tree, folderOf(path));
    const tests = paths.filter((each) => TEST_FILE.test(each) && (0,test_code/* isTestPath */.MQ)(each));
    const inProject = tests.filter((each) => projectOf(tree, folderOf(each)) === project);
    const candidates = inProject.length > 0 ? inProject : tests.filter((each) => (0,change_tree/* isWithin */.UO)(each, project));
    const [nearest] = candidates
        .map((test) => ({ test, rank: rankOf(test, path) }))
        .sort((a, b) => a.rank.map((value, i) => (b.rank[i] ?? 0) - value).find(Boolean) ?? (0,words/* compareText */.n6)(a.test, b.test));
    return nearest ? folderOf(nearest.test) : project;
}
/** Higher is nearer: by the folders' names in common, the module's own test, a folder of tests, a test before a conftest.py, the least depth. */
function rankOf(test, path) {
    const [folders, own] = [folderOf(test).split('/'), folderOf(path).split('/')];
    const [name, module] = [external_node_path_.posix.basename(test, '.py'), external_node_path_.posix.parse(path).name];
    return [
        folders.filter((folder) => folder && own.includes(folder.replace(/^test_/, ''))).length,
        Number(name === `test_${module}` || name === `${module}_test`),
        Number(folders.some((folder) => /^test(s|ing)?$/.test(folder))),
        Number(name !== 'conftest'),
        -folders.length,
    ];
}
function folderOf(path) {
    return foldersAbove(path).at(-1) ?? '';
}

;// CONCATENATED MODULE: ./build/src/proof/imports.js






// Which code a run should import, and whether it did. python/sitecustomize.py does the steering.
/** The folders to import from, ahead of any installed copy: the finding's own, and those of the changed packages. */
function importRoots({ changed }, { tree }, path) {
    const packaged = changed.filter((each) => !(0,test_code/* isTestPath */.MQ)(each) && foldersAbove(each).some((folder) => isPackage(tree, folder) || folder === 'src'));
    return [...new Set(['', ...[path, ...packaged].map((each) => importRootOf(tree, each))])];
}
/** The modules that a side must not find anywhere else. */
function absentModules({ checkout, changed }, { tree }) {
    return [...checkout.tree.keys(), ...changed].filter((path) => change_tree/* PYTHON_SUFFIX */.bR.test(path) && !tree.has(path));
}
/** A file that a run executed in place of the side's own: the checkout's, or another copy of code that matters here. */
function strayFile(sides, side, path, outside) {
    const { checkout, changed } = sides;
    const names = new Set([path, ...changed].filter((each) => !(0,test_code/* isTestPath */.MQ)(each)).flatMap((each) => namesOf(side, each)));
    return outside.find((file) => checkout.tree.has((0,locate/* inside */.nx)(checkout.dir, file) ?? '') || names.has(importPathOf(file)));
}
/** Each path that a file could have below a folder of the import path. */
function namesOf({ tree }, path) {
    // Some projects have a `src/__init__.py` that no import goes through.
    const top = foldersAbove(path).find((folder) => isPackage(tree, folder) && external_node_path_.posix.basename(folder) !== 'src');
    return foldersAbove(top ?? path).map((root) => path.slice(root ? root.length + 1 : 0));
}
function importPathOf(file) {
    let root = (0,external_node_path_.dirname)(file);
    const installed = /^.*[/\\](site|dist)-packages(?=[/\\])/.exec(file)?.[0];
    while (!installed && root !== (0,external_node_path_.dirname)(root) && (0,external_node_fs_.existsSync)((0,external_node_path_.join)(root, '__init__.py')))
        root = (0,external_node_path_.dirname)(root);
    return (0,locate/* inside */.nx)(installed ?? root, file) ?? file;
}

;// CONCATENATED MODULE: ./build/src/proof/supervised.js


const MAX_OUTPUT_MIB = 16;
const KEPT_CHARACTERS = 20_000;
/** For the supervisor to end the others, and for the last of the output to arrive. */
const GRACE_MS = 5000;
/** Runs Python within the limits of time and output, under python/supervise.py, which ends all that it starts. */
function runSupervised(args, cwd, { python, variables, seconds }) {
    const supervisor = ['-I', '-S', '-B', (0,assets/* assetPath */.Q)('proof/python/supervise.py')];
    // Detached, it outlives a Ctrl-C for long enough to end the others.
    const child = (0,external_node_child_process_.spawn)(python, [...supervisor, python, ...args], {
        cwd,
        env: variables,
        detached: true,
        windowsHide: true,
    });
    const ended = { output: '' };
    let printed = 0;
    let grace;
    const abandon = () => {
        child.kill('SIGKILL');
        for (const stream of [child.stdout, child.stderr])
            stream.destroy();
    };
    const stop = (limit) => {
        ended.exceeded ??= limit;
        child.stdin.destroy();
        grace ??= setTimeout(abandon, GRACE_MS);
    };
    const timer = setTimeout(stop, seconds * 1000, 'time');
    for (const stream of [child.stdout, child.stderr]) {
        stream.setEncoding('utf8').on('data', (text) => {
            ended.output = (ended.output + text).slice(-KEPT_CHARACTERS);
            printed += Buffer.byteLength(text);
            if (printed > MAX_OUTPUT_MIB * 1024 * 1024)
                stop('output');
        });
    }
    child.on('exit', () => stop());
    return new Promise((resolve, reject) => child.on('error', reject).on('close', () => resolve(ended))).finally(() => [timer, grace].forEach(clearTimeout));
}

;// CONCATENATED MODULE: ./build/src/proof/run-test.js









const TEST_NAME = 'test_code_broker_proof.py';
/** Runs a finding's reproduction once, in a fresh copy of one side, so that no run sees what another left. */
async function runTest(finding, side, { sides, environment, scratch }) {
    const folder = testFolderOf(sides.head.tree, finding);
    const blocked = foldersAbove(`${folder}/`).find((above) => (0,disk_tree/* diskEntry */.E)((0,external_node_path_.join)(side.dir, above)));
    if (blocked)
        return { trouble: `cannot be put in \`${blocked}\`, which is no folder` };
    const dir = (0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)(scratch, 'run-'));
    try {
        const job = jobFor(finding, folder, side, sides, dir);
        (0,external_node_fs_.cpSync)(side.dir, job.copy, { recursive: true, verbatimSymlinks: true, mode: external_node_fs_.constants.COPYFILE_FICLONE });
        for (const made of [(0,external_node_path_.join)(job.copy, folder), job.temp])
            (0,external_node_fs_.mkdirSync)(made, { recursive: true });
        (0,external_node_fs_.rmSync)(job.test, { force: true, recursive: true });
        (0,external_node_fs_.writeFileSync)(job.test, finding.reproduction.test);
        (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(dir, 'job.json'), JSON.stringify(job));
        const own = Object.fromEntries(['HOME', 'USERPROFILE', 'TMPDIR', 'TEMP', 'TMP'].map((name) => [name, job.temp]));
        const variables = { ...environment.variables, ...own, CODE_BROKER_PROOF: (0,external_node_path_.join)(dir, 'job.json') };
        const cwd = (0,external_node_path_.join)(job.copy, projectOf(sides.head.tree, folder));
        const { output, exceeded } = await runSupervised(['-m', 'code_broker_pytest'], cwd, { ...environment, variables });
        if (exceeded === 'output')
            return { trouble: `printed more than ${MAX_OUTPUT_MIB} MiB` };
        if (exceeded)
            return { trouble: `timed out at ${environment.seconds} s (CODE_BROKER_PROVE_TIMEOUT)` };
        const relative = (text) => text.replaceAll(job.copy + external_node_path_.sep, '');
        const results = resultsIn(job.results);
        if (!results)
            return { trouble: 'made pytest stop early', text: relative(output) };
        const executed = readBounded(job.executed)?.split('\n').filter(Boolean) ?? [];
        const outside = executed.filter((file) => (0,locate/* inside */.nx)(job.copy, file) === undefined);
        const stray = strayFile(sides, side, finding.path, outside);
        if (stray)
            return { trouble: `imported \`${stray}\` in place of the code under test` };
        const ranProject = executed.some((file) => {
            const path = (0,locate/* inside */.nx)(job.copy, file) ?? '';
            return side.tree.has(path) && (path === finding.path || !(0,test_code/* isTestPath */.MQ)(path));
        });
        return { ranProject, results: results.map((result) => ({ ...result, text: relative(result.text) })) };
    }
    finally {
        (0,attempt/* attempt */.C)(() => (0,external_node_fs_.rmSync)(dir, { recursive: true, force: true }));
    }
}
function jobFor({ path }, folder, side, sides, dir) {
    // Some projects are imported by the name of their own folder.
    const copy = (0,external_node_path_.join)(dir, 'code', (0,external_node_path_.basename)(sides.checkout.dir));
    const inCopy = (paths) => paths.map((each) => (0,external_node_path_.join)(copy, each));
    return {
        checkout: sides.checkout.dir,
        copy,
        test: (0,external_node_path_.join)(copy, folder, TEST_NAME),
        roots: inCopy(importRoots(sides, side, path)),
        absent: inCopy(absentModules(sides, side)),
        testCode: inCopy([...side.tree.keys()].filter((each) => each !== path && (0,test_code/* isTestPath */.MQ)(each))),
        temp: (0,external_node_path_.join)(dir, 'tmp'),
        executed: (0,external_node_path_.join)(dir, 'executed.txt'),
        results: (0,external_node_path_.join)(dir, 'results.json'),
    };
}
/** The code under test can write these files too, so nothing in them is taken for granted. */
function resultsIn(file) {
    return (0,attempt/* attempt */.C)(() => JSON.parse(readBounded(file) ?? '').map(({ name, status, text }) => ({
        name: String(name),
        status,
        text: String(text),
    })));
}
function readBounded(file) {
    const stats = (0,external_node_fs_.statSync)(file, { throwIfNoEntry: false });
    return stats?.isFile() && stats.size <= MAX_OUTPUT_MIB * 1024 * 1024 ? (0,external_node_fs_.readFileSync)(file, 'utf8') : undefined;
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./build/src/change/git-trees.js
var git_trees = __webpack_require__(18934);
// EXTERNAL MODULE: ./build/src/change/history.js + 1 modules
var change_history = __webpack_require__(13241);
// EXTERNAL MODULE: ./build/src/support/memoise.js
var memoise = __webpack_require__(30772);
;// CONCATENATED MODULE: ./build/src/proof/built-files.js






const MAX_FILES_IN_FOLDER = 5000;
const MAX_DATA_BYTES = 16 * 1024 * 1024;
const CODE = /\.(py|pyd|so(\.\d+)*|dylib|dll|mo)$|\.(egg|dist)-info\//;
/** Hidden files such as `.env`, keys, caches, other languages' packages, and a build's stale copy of the project. */
const NOT_WANTED = /(^|\/)(\.|(__pycache__|node_modules|site-packages)\/)|^(build|dist)\/|\.(env|pem|key)$/;
async function builtFiles(git) {
    const root = git.cwd;
    const has = (folder, name) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(root, folder, name));
    const isWanted = (path) => !NOT_WANTED.test(path);
    const isPackage = (0,memoise/* memoise */.y3)((folder) => folder !== '' && has(folder, '__init__.py'));
    const isPackageData = (path) => foldersAbove(path).some(isPackage) && (0,external_node_fs_.lstatSync)((0,external_node_path_.join)(root, path)).size <= MAX_DATA_BYTES;
    const filesIn = (path) => [...((0,attempt/* attempt */.C)(() => (0,disk_tree/* walk */.G)(root, path.replace(/\/$/, ''), MAX_FILES_IN_FOLDER)) ?? [])].flatMap(([file, { kind }]) => kind === 'file' ? file : []);
    const foldersIn = (path) => ((0,attempt/* attempt */.C)(() => (0,external_node_fs_.readdirSync)((0,external_node_path_.join)(root, path), { withFileTypes: true })) ?? []).flatMap((entry) => entry.isDirectory() ? `${path}${entry.name}/` : []);
    // A folder is listed with a slash at its end, in place of its contents.
    const listed = await git.records('ls-files', '--others', '--ignored', '--exclude-standard', '--directory', '-z');
    const ignored = listed.filter((path) => isWanted(path) && !has(path, 'pyvenv.cfg') && !has(path, 'conda-meta'));
    const files = ignored.flatMap(filesIn).filter((path) => isWanted(path) && (CODE.test(path) || isPackageData(path)));
    const folders = ignored.filter((path) => path.endsWith('/')).flatMap((path) => [path, ...foldersIn(path)]);
    return { files: [...new Set(files)], folders: folders.filter(isWanted) };
}

// EXTERNAL MODULE: ./build/src/system/write-copy.js
var write_copy = __webpack_require__(81060);
;// CONCATENATED MODULE: ./build/src/proof/write-tree.js





const BLOBS_AT_ONCE = 500;
/**
 * Writes a tree into a new folder, with no git command that could touch an index or run a hook.
 * A file that the checkout has unchanged is copied from there, and so is as git's filters, such as LFS, made it.
 */
async function writeTree(dir, { tree, executable, built, checkout, git }) {
    const isCheckedOut = (path, { id, kind }) => id === checkout.tree.get(path)?.id && (0,disk_tree/* diskEntry */.E)((0,external_node_path_.join)(checkout.dir, path))?.kind === kind;
    const copy = (path) => {
        (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)((0,external_node_path_.join)(dir, path)), { recursive: true });
        (0,external_node_fs_.copyFileSync)((0,external_node_path_.join)(checkout.dir, path), (0,external_node_path_.join)(dir, path), external_node_fs_.constants.COPYFILE_FICLONE);
    };
    const links = new Map();
    const stored = [];
    (0,external_node_fs_.mkdirSync)(dir);
    for (const [path, entry] of tree) {
        if (entry.kind === 'submodule')
            (0,external_node_fs_.mkdirSync)((0,external_node_path_.join)(dir, path), { recursive: true });
        else if (!isCheckedOut(path, entry))
            stored.push(...(entry.id ? [{ path, id: entry.id }] : []));
        else if (entry.kind === 'link')
            links.set(path, (0,external_node_fs_.readlinkSync)((0,external_node_path_.join)(checkout.dir, path)));
        else
            copy(path);
    }
    for (let at = 0; at < stored.length; at += BLOBS_AT_ONCE) {
        const batch = stored.slice(at, at + BLOBS_AT_ONCE);
        const blobs = await git.blobs(batch.map(({ id }) => id));
        for (const [i, { path }] of batch.entries()) {
            const content = blobs[i] ?? '';
            if (tree.get(path)?.kind === 'link')
                links.set(path, content.toString());
            else if ((0,write_copy/* writeCopy */.b)((0,external_node_path_.join)(dir, path), content, 'wx') && executable.has(path))
                (0,external_node_fs_.chmodSync)((0,external_node_path_.join)(dir, path), 0o755);
        }
    }
    // A name can be a folder in the checkout and a file here.
    for (const path of built.files.filter((each) => !tree.has(each)))
        (0,attempt/* attempt */.C)(() => copy(path));
    for (const path of built.folders)
        (0,attempt/* attempt */.C)(() => (0,external_node_fs_.mkdirSync)((0,external_node_path_.join)(dir, path), { recursive: true }));
    // Links come after every file and folder, so that nothing is written through one.
    for (const path of links.keys())
        (0,attempt/* attempt */.C)(() => (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)((0,external_node_path_.join)(dir, path)), { recursive: true }));
    for (const [path, target] of links)
        (0,attempt/* attempt */.C)(() => (0,external_node_fs_.symlinkSync)(target, (0,external_node_path_.join)(dir, path)));
    // A submodule is a dependency, so both sides get what is checked out.
    for (const [path, { kind }] of tree) {
        const from = (0,external_node_path_.join)(checkout.dir, path);
        if (kind === 'submodule' && (0,disk_tree/* diskEntry */.E)(from)?.kind === kind)
            (0,external_node_fs_.cpSync)(from, (0,external_node_path_.join)(dir, path), {
                recursive: true,
                verbatimSymlinks: true,
                filter: (it) => (0,external_node_path_.basename)(it) !== '.git',
            });
    }
}

;// CONCATENATED MODULE: ./build/src/proof/sides.js














const MAX_FILES_WITHOUT_GIT = 20_000;
/** Writes out the code that a report is about, whatever is checked out. Refuses when that code cannot be found. */
async function writeSides(scope, git, scratch, credential) {
    const root = git.cwd;
    const hasGit = (await git.attempt('rev-parse', '--git-dir')) !== undefined;
    const onDisk = hasGit ? withoutInstalled(await (0,git_trees/* workingTree */.cn)(git)) : folderTree(root, scope);
    const checkout = { dir: root, tree: onDisk };
    const built = hasGit ? await builtFiles(git) : { files: [], folders: [] };
    const history = new change_history/* History */.B(git, scratch, credential);
    const write = async (name, revision) => {
        const { tree, listing } = await find(revision, history, git, onDisk);
        const executable = new Set(listing.flatMap((record) => /^100755 [^\t]*\t(.*)/s.exec(record)?.[1] ?? []));
        const dir = (0,external_node_path_.join)(scratch, name);
        await writeTree(dir, { tree, executable, built, checkout, git: history.git });
        return { name, dir, tree };
    };
    const head = await write('head', scope.head);
    if ((0,refusals/* isUncommitted */._k)(scope.head))
        refuseOtherCode(scope, head.dir);
    const base = scope.base === undefined ? undefined : await write('base', scope.base);
    const paths = new Set(base ? [...head.tree.keys(), ...base.tree.keys()] : []);
    return {
        head,
        base,
        checkout,
        changed: [...paths].filter((path) => (0,change_tree/* differs */.Ag)(head.tree.get(path), base?.tree.get(path))),
    };
}
/** A revision's files, and git's listing of them, which has their modes. */
async function find(revision, history, git, onDisk) {
    if (revision === 'working-tree')
        return { tree: onDisk, listing: [] };
    if (revision === 'staged')
        return { tree: await (0,git_trees/* stagedTree */.Vz)(git), listing: await git.records('ls-files', '-sz') };
    const commit = (await history.obtain(revision)) ? await history.git.commit(revision) : undefined;
    // A branch can be named like a commit.
    if (!commit?.startsWith(revision)) {
        throw new errors/* UsageError */.e(`The report is about the commit ${(0,words/* shortCommit */.Ax)(revision)}, which is not in this clone and could not be fetched. ` +
            'Run `prove` in the repository that was reviewed; in a workflow, set `fetch-depth: 0` on actions/checkout.');
    }
    return { tree: await (0,git_trees/* commitTree */.SC)(history.git, commit), listing: await history.git.records('ls-tree', '-rz', commit) };
}
/** A virtual environment in the checkout is not the project's code, even where nothing tells git to ignore it. */
function withoutInstalled(tree) {
    const isEnvironment = (folder) => tree.has(`${folder}/pyvenv.cfg`) || folder.endsWith('site-packages');
    return new Map([...tree].filter(([path, { id }]) => id !== undefined || !foldersAbove(path).some(isEnvironment)));
}
function folderTree(root, { base, head }) {
    const tree = !base && head === 'working-tree' && (0,disk_tree/* walk */.G)(root, '', MAX_FILES_WITHOUT_GIT);
    if (tree)
        return tree;
    throw new errors/* UsageError */.e(`${root} is not a git repository that can be read. Run \`prove\` in the one that was reviewed.`);
}
/** Code that is in no commit is known only by the digests of its files. A notebook's is of its cells, which no test imports. */
function refuseOtherCode({ head, files, deleted }, dir) {
    const other = files.find(({ path, digest }) => !(0,change_tree/* isNotebook */.Aj)(path) && !digestsOf((0,external_node_path_.join)(dir, path)).includes(digest))?.path ??
        deleted.find((path) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(dir, path)));
    if (other === undefined)
        return;
    const place = head === 'staged' ? 'the index' : 'the working tree';
    throw new errors/* UsageError */.e(`${other} has changed in ${place} since the review. Review again, and prove that report.`);
}
/** Git may store with LF what it checks out with CRLF. */
function digestsOf(file) {
    const text = (0,attempt/* attempt */.C)(() => (0,external_node_fs_.readFileSync)(file, 'latin1'));
    const forms = text === undefined ? [] : [text, text.replaceAll('\r\n', '\n')];
    return forms.map((form) => (0,external_node_crypto_.createHash)('sha256').update(form, 'latin1').digest('hex'));
}

;// CONCATENATED MODULE: ./build/src/proof/prove.js












const MAX_RECOMMENDATIONS = 10;
const OWN_NOTICE = /^`prove` (ran|found) /;
/** Runs a report's reproductions on its head and its base, and gates again. */
async function prove(report, options) {
    const findings = (0,gate_proofs/* provable */.y)(report);
    if (findings.length === 0)
        return withNotice(report, '`prove` found no reproduction to run.');
    (0,refusals/* refuseUnsafeReport */.lW)(report);
    const proofs = await runAll(report, findings, options);
    const proved = (0,gate_proofs/* withProofs */.K)(report, proofs);
    return withNotice({ ...proved, recommendations: recommendationsFor(proved) }, tally([...proofs.values()]));
}
async function runAll({ scope }, findings, { cwd, python, credential, confirm, onProgress, signal }) {
    const root = await (0,locate/* projectRoot */.YQ)(cwd);
    return (0,scratch/* withScratch */.h)(signal, async (scratch) => {
        const sides = await writeSides(scope, new git/* Git */.T(root, signal), scratch, credential);
        await confirm?.(findings);
        const setup = { sides, scratch, environment: await environmentFor(root, python) };
        const { head, base } = sides;
        const proofs = new Map();
        for (const finding of findings) {
            onProgress?.(`Running test ${proofs.size + 1} of ${findings.length}, for ${finding.path}:${finding.line}`);
            const proof = await judge(() => runTest(finding, head, setup), base && (() => runTest(finding, base, setup)));
            proofs.set(finding, forReport(proof));
        }
        return proofs;
    });
}
/** What blocks or is proven comes first, and a proven finding is there even if the review left it out. */
function recommendationsFor({ findings, recommendations }) {
    const urgent = findings.filter((each) => each.blocking || (each.counts && each.reproduction?.outcome === 'proven'));
    const covered = new Set(recommendations.flatMap((action) => action.findings));
    const missing = urgent.filter(({ fingerprint, reproduction }) => reproduction && !covered.has(fingerprint));
    const isUrgent = (action) => urgent.some((each) => action.findings.includes(each.fingerprint));
    return [...recommendations, ...(0,actions/* actionsFor */.r)(missing)]
        .sort((a, b) => Number(isUrgent(b)) - Number(isUrgent(a)))
        .slice(0, MAX_RECOMMENDATIONS);
}
function tally(proofs) {
    const counts = ['proven', 'disproved', 'inconclusive'].flatMap((name) => {
        const count = proofs.filter(({ outcome }) => outcome === name).length;
        return count > 0 ? `${count} ${name}` : [];
    });
    return `\`prove\` ran ${(0,words/* plural */.LS)(proofs.length, 'reproduction')}: ${(0,words/* listOf */.c3)(counts)}.`;
}
function withNotice(report, notice) {
    return { ...report, notices: [notice, ...report.notices.filter((earlier) => !OWN_NOTICE.test(earlier))] };
}


/***/ }),

/***/ 2575:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _k: () => (/* binding */ isUncommitted),
/* harmony export */   lW: () => (/* binding */ refuseUnsafeReport),
/* harmony export */   qy: () => (/* binding */ refusePrivilegedEvent)
/* harmony export */ });
/* harmony import */ var _gate_proofs_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(56298);
/* harmony import */ var _support_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51622);


const MAX_REPRODUCTIONS = 100;
const MAX_TEST_KIB = 64;
/** Their jobs have the repository's secrets and a token that can write, whoever wrote the code. */
const PRIVILEGED_EVENTS = ['pull_request_target', 'workflow_run', 'issue_comment'];
const COMMIT = /^[0-9a-f]{7,64}$/;
const LEAVES_PROJECT = /(^|[/\\])(\.\.|\.git)([/\\]|$)|^([/\\]|[a-z]:)|\0/i;
function refusePrivilegedEvent() {
    const event = process.env.GITHUB_EVENT_NAME ?? '';
    if (PRIVILEGED_EVENTS.includes(event)) {
        throw new _support_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .e(`\`prove\` runs the change's code, and a job on \`${event}\` holds the repository's secrets. Run it on \`pull_request\`.`);
    }
}
/** Anyone can have written the report, and its names reach git and the disk. */
function refuseUnsafeReport(report) {
    const { base, head, files, deleted } = report.scope;
    const findings = (0,_gate_proofs_js__WEBPACK_IMPORTED_MODULE_0__/* .provable */ .y)(report);
    if (findings.length > MAX_REPRODUCTIONS)
        refuse(`it has ${findings.length} reproductions, and the limit is ${MAX_REPRODUCTIONS}`);
    const large = findings.find(({ reproduction }) => Buffer.byteLength(reproduction.test) > MAX_TEST_KIB * 1024);
    if (large)
        refuse(`the test for ${quoted(large.path)} is larger than the limit of ${MAX_TEST_KIB} KiB`);
    const revision = [base, isUncommitted(head) ? undefined : head].find((it) => it !== undefined && !COMMIT.test(it));
    if (revision !== undefined)
        refuse(`${quoted(revision)} is not the id of a commit`);
    const named = findings.flatMap(({ path, reproduction }) => [path, reproduction.folder ?? '']);
    const outside = [...named, ...files.map(({ path }) => path), ...deleted].find((path) => LEAVES_PROJECT.test(path));
    if (outside)
        refuse(`the path ${quoted(outside)} is outside the project`);
}
function isUncommitted(head) {
    return head === 'working-tree' || head === 'staged';
}
function quoted(text) {
    return JSON.stringify(text.slice(0, 200));
}
function refuse(cause) {
    throw new _support_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .e(`The report cannot be proved: ${cause}. Nothing was run.`);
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


/***/ }),

/***/ 81060:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ writeCopy)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);


/** A name that git can hold and this disk cannot: too long, with a forbidden sign, or another's in a different case. */
const BAD_NAME = ['EEXIST', 'EINVAL', 'ENAMETOOLONG', 'ENOENT', 'ENOTDIR', 'EISDIR'];
/** Writes a copy of a reviewed file for a tool to read. False when this disk cannot hold its name. */
function writeCopy(file, content, flag) {
    try {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(file), { recursive: true });
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(file, content, { flag });
        return true;
    }
    catch (error) {
        if (BAD_NAME.includes(error.code ?? ''))
            return false;
        throw error;
    }
}


/***/ })

};
