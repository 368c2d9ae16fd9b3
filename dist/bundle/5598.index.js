export const id = 5598;
export const ids = [5598,5983,6412];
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

/***/ 5983:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   launch: () => (/* binding */ launch),
/* harmony export */   preload: () => (/* binding */ preload)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var _support_attempt_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(28300);
/* harmony import */ var _support_memoise_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(30772);
/* harmony import */ var _system_assets_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(22438);
/* harmony import */ var _system_child_env_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(31955);
/* harmony import */ var _run_python_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(37098);








const LAUNCHER = (0,_system_assets_js__WEBPACK_IMPORTED_MODULE_3__/* .assetPath */ .Q)('checkers/linters/python/launcher.py');
const preloadedIn = (0,_support_memoise_js__WEBPACK_IMPORTED_MODULE_6__/* .weakMemoise */ .aD)(() => new Map());
/** Starts a process that loads the linter and waits. Unused, it ends when the review's scratch folder is removed. */
function preload(program) {
    preloadedIn(program.setup).set(program.linter, start(program));
}
/**
 * One answer for each task of a job, which is made while the linter loads.
 * A file that hangs or kills the linter costs only itself.
 */
async function launch(program, makeJob) {
    const preloaded = preloadedIn(program.setup);
    const process = preloaded.get(program.linter) ?? start(program);
    preloaded.delete(program.linter);
    const job = makeJob();
    const folder = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.mkdtempSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(job.scratch, 'job-'));
    (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, 'job.json'), JSON.stringify(job));
    const cause = await process((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, 'job.json'), job.deadline);
    const written = (0,_support_attempt_js__WEBPACK_IMPORTED_MODULE_7__/* .attempt */ .C)(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, 'answers'), 'utf8'));
    if (written === undefined)
        return job.tasks.map(() => ({ error: `It did not start: ${cause}` }));
    // The last piece is empty, or a line that was cut off.
    const lines = written.split('\n').slice(0, -1);
    const answers = lines.map((line) => JSON.parse(line));
    if (answers.at(-1)?.needsCare) {
        const tasks = job.tasks.slice(lines.length - 1, lines.length);
        answers.splice(-1, 1, ...(await launch(program, () => ({ ...job, tasks, careful: true }))));
    }
    else if (answers.length < job.tasks.length)
        answers.push({ error: `It stopped: ${cause}` });
    const tasks = job.tasks.slice(answers.length);
    return tasks.length === 0 ? answers : [...answers, ...(await launch(program, () => ({ ...job, tasks })))];
}
function start({ python, linter, setup }) {
    const child = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)(python, [..._run_python_js__WEBPACK_IMPORTED_MODULE_5__/* .FLAGS */ .Wg, LAUNCHER, linter, setup.scratch], {
        cwd: (0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(LAUNCHER),
        env: (0,_system_child_env_js__WEBPACK_IMPORTED_MODULE_4__/* .childEnv */ .g)('linter'),
        stdio: ['pipe', 'ignore', 'pipe'],
    });
    let stderr = '';
    child.stderr.setEncoding('utf8').on('data', (text) => (stderr += text));
    for (const source of [child, child.stdin])
        source.on('error', ({ message }) => (stderr ||= message));
    const ended = new Promise((resolve) => child.on('close', resolve));
    // Without a job, it must not keep this process alive.
    const handles = [child, child.stderr];
    for (const handle of handles)
        handle.unref();
    return async (jobFile, deadline) => {
        for (const handle of handles)
            handle.ref();
        child.stdin.end(`${JSON.stringify(jobFile)}\n`);
        const code = await ended;
        if (/^Timeout \(/m.test(stderr))
            return `the limit of ${deadline} seconds for one file passed (\`linter-timeout\`)`;
        return code === null ? 'the process was killed' : (0,_run_python_js__WEBPACK_IMPORTED_MODULE_5__/* .lastLineOf */ .SH)(stderr) || `exit code ${code}`;
    };
}


/***/ }),

/***/ 75598:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  lint: () => (/* binding */ lint)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(70370);
// EXTERNAL MODULE: ./build/src/change/source-file.js
var source_file = __webpack_require__(64636);
// EXTERNAL MODULE: ./build/src/change/test-code.js
var test_code = __webpack_require__(37616);
// EXTERNAL MODULE: ./build/src/support/memoise.js
var memoise = __webpack_require__(30772);
// EXTERNAL MODULE: ./build/src/support/group-by.js
var group_by = __webpack_require__(61958);
;// CONCATENATED MODULE: ./build/src/checkers/linters/batches.js

/** A process never frees a syntax tree, so its share of the lines bounds its memory. */
const MAX_LINES = 25_000;
/** What a file costs beyond its lines. */
const LINES_PER_FILE = 50;
/** Divides tasks evenly among processes, and starts no process for fewer than `minLines`. */
function batchesOf(tasks, workers, minLines) {
    // Neighbours with one setup import the same modules, which a process then reads once.
    const bySetup = (0,group_by/* groupBy */.$)(tasks, ({ side, config, imports }) => [side, config?.path, imports?.roots].join('\0'));
    const total = tasks.reduce((sum, task) => sum + weightOf(task), 0);
    const count = Math.max(Math.ceil(total / MAX_LINES), Math.min(workers, Math.floor(total / minLines)));
    let before = 0;
    const batches = (0,group_by/* groupBy */.$)([...bySetup.values()].flat(), (task) => {
        const middle = before + weightOf(task) / 2;
        before += weightOf(task);
        return Math.floor((middle / total) * count);
    });
    return [...batches.values()];
}
function weightOf({ file }) {
    return file.lines.length + LINES_PER_FILE;
}

// EXTERNAL MODULE: ./node_modules/smol-toml/dist/index.js + 8 modules
var dist = __webpack_require__(3292);
;// CONCATENATED MODULE: ./build/src/checkers/linters/house-style.js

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

// EXTERNAL MODULE: ./build/src/checkers/linters/launch.js
var launch = __webpack_require__(5983);
// EXTERNAL MODULE: ./build/src/python/syntax/older/edits.js
var older_edits = __webpack_require__(56618);
// EXTERNAL MODULE: ./build/src/python/syntax/marks.js
var marks = __webpack_require__(3244);
// EXTERNAL MODULE: ./build/src/python/syntax/parse.js + 4 modules
var parse = __webpack_require__(90397);
// EXTERNAL MODULE: ./build/src/python/syntax/walk.js
var walk = __webpack_require__(43097);
// EXTERNAL MODULE: ./build/src/python/syntax/older/literals.js
var literals = __webpack_require__(52975);
// EXTERNAL MODULE: ./build/src/python/syntax/older/uses.js
var older_uses = __webpack_require__(27603);
;// CONCATENATED MODULE: ./build/src/python/syntax/older/older-copy.js






const lineEndsOf = (written) => written.replace(/[^\n]/g, '');
const withoutSign = ({ start }) => [(0,older_edits/* edit */.hc)(start, start + 1, ' ')];
const wrapped = ({ start, end }, dropped, before) => [
    (0,older_edits/* edit */.hc)(start, start + dropped, `${before}(`),
    (0,older_edits/* edit */.hc)(end, end, ')'),
];
const REWRITES = {
    '`except*`': withoutSign,
    'a starred index or annotation': withoutSign,
    '`+` in a pattern': withoutSign,
    // An unknown base stands in for `Generic`. The mark takes in the opening bracket of the bases, if there are any.
    'a generic class': ({ start, end }, written) => [
        (0,older_edits/* edit */.hc)(start, end, `(${older_edits/* PLACEHOLDER */.Kx},${lineEndsOf(written)}${written.endsWith('(') ? '' : ')'}`),
    ],
    'a generic function': ({ start, end }, written) => [(0,older_edits/* edit */.hc)(start, end, `(${lineEndsOf(written)}`)],
    'a `type` statement': ({ start, end }, written) => [
        (0,older_edits/* edit */.hc)(start, end, `${written.split(/[\s\\[=]+/, 2)[1]} = (${older_edits/* PLACEHOLDER */.Kx}${lineEndsOf(written)})`),
    ],
    "a type parameter's default": ({ start, end }, written) => [(0,older_edits/* edit */.hc)(start, end, lineEndsOf(written))],
    '`except` without brackets': (mark) => wrapped(mark, 0, ''),
    // For both of these `requoted` does the rest.
    'this f-string': () => [],
    'a t-string': (mark) => wrapped(mark, 0, older_edits/* PLACEHOLDER */.Kx),
    'a lazy import': ({ start, end }, written) => [(0,older_edits/* edit */.hc)(start, end, written.replace(/^lazy([\s\\]+)(\w+)/, '$2$1'))],
    '`*` in a comprehension': (mark) => wrapped(mark, 1, older_edits/* PLACEHOLDER */.Kx),
    '`**` in a comprehension': (mark) => wrapped(mark, 2, `0: ${older_edits/* PLACEHOLDER */.Kx}`),
};
const ERASED = [
    'a generic class',
    'a generic function',
    'a `type` statement',
    "a type parameter's default",
];
/** Undefined when Python 3.`minor` knows all the syntax of the text. A real syntax error stays one in the copy. */
function olderCopy(text, minor) {
    if (!(0,older_uses/* mayBeNewer */.I)(text, minor))
        return undefined;
    const noted = new Map();
    const { tree, damaged, refused } = (0,parse/* parse */.q)(text, noted);
    const misplaced = new Set(misplacedLazyImports(tree).map(({ start }) => start));
    const uses = (0,older_uses/* usesIn */.c)(text, noted, minor).filter(({ start }) => !misplaced.has(start));
    const [newest] = uses.toSorted((a, b) => b.minor - a.minor || a.start - b.start);
    if (!newest)
        return undefined;
    const isTooNew = (literal) => (minor < marks/* NEWER_SYNTAX */.E['a t-string'] && (0,literals/* holdsTemplate */.hn)(text, literal)) ||
        (minor < marks/* NEWER_SYNTAX */.E['this f-string'] && (0,literals/* isFreeForm */.pQ)(text, literal));
    const wanted = [
        ...withoutErased(uses).flatMap((use) => REWRITES[use.syntax](use, text.slice(use.start, use.end))),
        ...(0,literals/* literalsOf */.cr)(noted).flatMap((literal) => (isTooNew(literal) ? (0,literals/* requoted */.WW)(text, literal) : [])),
    ];
    const edits = (0,older_edits/* outermost */.J9)(wanted.filter((each) => each !== undefined));
    const isValid = damaged.length === 0;
    // The question mark keeps the copy invalid, should the error have been in something that was rewritten.
    const copy = (0,older_edits/* applied */.Ic)(text, edits) + (isValid ? '' : '\n?');
    return {
        text: refused || (isValid && wanted.includes(undefined)) ? undefined : copy,
        edits,
        newest,
        typeParameters: typeParametersOf(tree, text, (0,marks/* inOrder */.a)(noted)),
    };
}
/** What stands in a type's parameters or value goes with them. */
function withoutErased(uses) {
    let erasedUntil = 0;
    return uses.filter(({ syntax, start, end }) => {
        if (start < erasedUntil)
            return false;
        if (ERASED.includes(syntax))
            erasedUntil = end;
        return true;
    });
}
/** Python 3.15 refuses these (PEP 810), so they are left as they are. */
function misplacedLazyImports(tree) {
    return [...(0,walk/* findAll */.JW)(tree, 'Import'), ...(0,walk/* findAll */.JW)(tree, 'ImportFrom')].filter((node) => node.isLazy &&
        (node.names[0]?.name === '*' ||
            ('module' in node && node.module === '__future__') ||
            (0,walk/* ancestorsOf */.Gw)(node).some(({ kind }) => kind === 'FunctionDef' || kind === 'ClassDef' || kind === 'Try')));
}
function typeParametersOf(tree, text, marks) {
    const definitions = [...(0,walk/* findAll */.JW)(tree, 'FunctionDef'), ...(0,walk/* findAll */.JW)(tree, 'ClassDef')].sort((a, b) => b.start - a.start);
    return marks
        .filter(({ kind }) => kind === 'type parameter')
        .flatMap((mark) => {
        while ((definitions.at(-2)?.start ?? Infinity) < mark.start)
            definitions.pop();
        const owner = definitions.at(-1);
        const isInHead = owner && owner.start < mark.start && mark.start < (owner.body[0]?.start ?? 0);
        return isInHead ? { name: text.slice(mark.start, mark.end), start: owner.start, end: owner.end } : [];
    });
}

;// CONCATENATED MODULE: ./build/src/checkers/linters/newer-syntax.js



/** The copy is written in UTF-8, whatever the file declares. */
const ENCODING = /^((?:.*\n)?[ \t\f]*#.*?coding)[:=]/;
/** For a file that cannot be rewritten: a module that may have any name. */
const UNKNOWN_MODULE = `from ${older_edits/* PLACEHOLDER */.Kx} import *\n`;
/** Pylint's messages about what rewriting a line changes. */
const ABOUT_FORM = /^(line-too-long|trailing-whitespace|superfluous-parens|invalid-name|inconsistent-quotes)$/;
const copiesFor = (0,memoise/* memoise */.y3)((minor) => 
// Bytes that could not be decoded are an error that a copy would hide.
(0,memoise/* weakMemoise */.aD)((file) => (file.bytes && isUndecodable(file) ? undefined : olderCopy(file.text, minor))));
function isUndecodable({ text, bytes = new Uint8Array() }) {
    return text.includes('\uFFFD') && !Buffer.from(bytes).includes('\uFFFD');
}
const olderCopyOf = (file, minor) => copiesFor(minor)(file);
/** What to write in place of a file for Python 3.`minor`, if not the file itself. */
function olderTextOf(file, minor) {
    const copy = olderCopyOf(file, minor);
    return copy && (copy.text?.replace(ENCODING, '$1 ') ?? UNKNOWN_MODULE);
}
/** Turns an answer about the copy into one about the file. */
function forOriginal(answer, file, minor) {
    const copy = olderCopyOf(file, minor);
    if (!copy || answer.ignored)
        return answer;
    if (copy.text === undefined)
        return { error: tooOld(copy.newest.minor, minor) };
    const restore = restorer(file, copy, copy.text);
    return { ...answer, messages: answer.messages?.flatMap((message) => restore(message) ?? []) };
}
function tooOld(needed, minor) {
    return (`It uses syntax of Python 3.${needed}, and the linters ran on 3.${minor}. ` +
        `Set up Python 3.${needed} or later first (in a workflow, with actions/setup-python)`);
}
/** Moves a message to its place in the original, or drops it when the rewriting caused it. */
function restorer(file, copy, text) {
    const [lines, starts, originalStarts] = [text.split('\n'), lineStartsOf(text), lineStartsOf(file.text)];
    const erased = new Set(copy.edits.flatMap(({ start, end }) => file.text.slice(start, end).split(/[^\p{ID_Continue}]+/u)));
    const isEdited = (line) => lines[line - 1] !== file.lines[line - 1];
    const offsetOf = (line, bytes) => (0,older_edits/* offsetBefore */.fh)(copy.edits, (starts[line - 1] ?? 0) + Buffer.from(lines[line - 1] ?? '').toString('utf8', 0, bytes).length);
    const columnOf = (line, bytes) => isEdited(line) ? Buffer.byteLength(file.text.slice(originalStarts[line - 1], offsetOf(line, bytes))) : bytes;
    return (message) => {
        const { name, line, endLine, columns } = message;
        if (message.text.includes(`'${older_edits/* PLACEHOLDER */.Kx}'`) || (ABOUT_FORM.test(name) && isEdited(line)))
            return undefined;
        if (/^unused-(import|variable)$/.test(name) && erased.has(subjectOf(message)))
            return undefined;
        if (/undefined-variable|used-before-assignment/.test(name)) {
            const [subject, offset] = [subjectOf(message), offsetOf(line, columns?.[0] ?? 0)];
            if (copy.typeParameters.some(({ name, start, end }) => name === subject && start <= offset && offset < end))
                return undefined;
        }
        if (!columns)
            return message;
        return { ...message, columns: [columnOf(line, columns[0]), columns[1] && columnOf(endLine, columns[1])] };
    };
}
/** The name in "Undefined variable 'a'", "Unused import a.b", "Unused a imported from b" or "Unused b imported as a". */
function subjectOf({ text }) {
    return /(?:'| as |^Unused import )([^\s'.]+)/.exec(text)?.[1] ?? text.split(' ')[1] ?? '';
}
function lineStartsOf(text) {
    return [0, ...Array.from(text.matchAll(/\n/g), ({ index }) => index + 1)];
}

;// CONCATENATED MODULE: ./build/src/checkers/linters/read-answers.js





/** Turns one side's answers into observations and gaps. */
function readAnswers(answered, reader) {
    const { name, houseStyle, fixtures } = reader;
    const evidence = { observations: [], gaps: [] };
    for (const task of answered) {
        const { side, file, answer, config, python } = task;
        const gap = gapOf(answer.syntaxError && fixtures.has(file) ? { ignored: true } : answer);
        if (gap)
            evidence.gaps.push({ checker: name, path: file.path, ...gap });
        // A gap in the base would pass off new findings on unchanged lines as old, for the sake of one node.
        if (side === 'head' && !gap)
            evidence.gaps.push(...crashesIn(answer, file, reader));
        const found = [...(answer.messages ?? []), ...tooNewForProject(task, reader)]
            .filter((message) => !isAllowedLater(message, task))
            .flatMap((message) => reader.observe(message, file) ?? [])
            .map((one) => (one.site ? { ...one, site: { ...one.site, pythonMinor: python?.minor } } : one));
        // A linter's own settings say all that the project wants of it.
        evidence.observations.push(...(config ? found : found.flatMap((one) => inHouseStyle(one, houseStyle) ?? [])));
    }
    return evidence;
}
function gapOf(answer) {
    const { ignored, syntaxError, error } = answer;
    if (ignored)
        return { kind: 'skipped', reason: "The project's linter settings ignore it." };
    if (syntaxError)
        return { kind: 'failed', reason: 'It has a syntax error.' };
    return error ? { kind: 'failed', reason: `${error}.` } : undefined;
}
/** The review is incomplete only if a check that crashed could have found something worse than low. */
function crashesIn({ crashed = {} }, { path }, { name, isMinor }) {
    const checks = Object.keys(crashed).sort();
    if (checks.length === 0)
        return [];
    const kind = isMinor && Object.values(crashed).flat().every(isMinor) ? 'skipped' : 'interrupted';
    return [{ checker: name, path, kind, reason: `These checks crashed on it: ${checks.join(', ')}.` }];
}
/** Only Python 3.10 refuses an asynchronous comprehension inside an ordinary one, in an `async def`. */
function isAllowedLater({ text, line }, { file, python }) {
    if (!text.includes('asynchronous comprehension outside') || (python && python.minor <= 10))
        return false;
    const around = (0,walk/* findAll */.JW)((0,parse/* parse */.q)(file.text).tree, 'FunctionDef').findLast((each) => each.line <= line && line <= each.endLine);
    return around?.isAsync ?? false;
}
/** Syntax that neither the linters' Python nor the project's has is an error. Tests may be for some releases only. */
function tooNewForProject({ file, python, answer }, { minor, syntaxError }) {
    if (!python || !syntaxError || !answer.messages || answer.syntaxError || (0,test_code/* isTestFile */.hl)(file))
        return [];
    const newest = olderCopyOf(file, minor)?.newest;
    if (!newest || newest.minor <= python.minor)
        return [];
    const supported = python.minor > 0 ? `3.${python.minor}` : 'older releases';
    const text = `Syntax error: ${newest.syntax} needs Python 3.${newest.minor}, and ${python.declaredIn} allows ${supported}`;
    return [syntaxError(file.text.slice(0, newest.start).split('\n').length, text)];
}

// EXTERNAL MODULE: ./build/src/python/project-version.js
var project_version = __webpack_require__(56412);
// EXTERNAL MODULE: ./build/src/checkers/linters/project-config.js
var project_config = __webpack_require__(51522);
;// CONCATENATED MODULE: ./build/src/checkers/linters/tasks.js


/** Both versions of every file under review, with the trusted snapshot's settings on both sides. */
async function tasksOf({ part, trusted }, linter, settingsFiles) {
    const configOf = (0,project_config/* configFinder */.N)(trusted, settingsFiles);
    const tasksIn = async (side, snapshot, files) => {
        return Promise.all(files.map(async (file) => {
            const imports = linter.importsOf?.(file, snapshot);
            return {
                side,
                file,
                config: await configOf(file.path),
                imports,
                python: await (0,project_version.pythonVersionOf)(file, snapshot),
            };
        }));
    };
    const headFiles = part.files.map(({ head }) => head);
    const baseFiles = [...part.files.flatMap(({ base }) => base ?? []), ...part.deleted];
    const sides = [tasksIn('head', part.head, headFiles), part.base ? tasksIn('base', part.base, baseFiles) : []];
    return (await Promise.all(sides)).flat();
}

// EXTERNAL MODULE: ./build/src/system/write-copy.js
var write_copy = __webpack_require__(81060);
;// CONCATENATED MODULE: ./build/src/checkers/linters/workspace.js





/** Copies what a linter reads into an empty folder: Python files and their settings, and nothing else. */
class Workspace {
    scratch;
    minor;
    /** By full path, whether the file could be written. */
    written = new Map();
    configs = new Map();
    unwritten;
    constructor(scratch, tasks, 
    /** The version of the Python 3 that will parse the files. */
    minor = Infinity) {
        this.scratch = scratch;
        this.minor = minor;
        this.unwritten = (0,group_by/* groupBy */.$)(tasks, (task) => task.side);
    }
    /** Writes a side whole, so that no file appears while a process reads it: the tasks' files and what they import. */
    write(side) {
        for (const [imports, own] of (0,group_by/* groupBy */.$)(this.unwritten.get(side) ?? [], (task) => task.imports)) {
            const files = own.map(({ file }) => file);
            for (const file of imports?.from(files) ?? files)
                this.writeFile(side, file);
        }
        this.unwritten.delete(side);
    }
    setUp(task) {
        this.write(task.side);
        const root = (0,external_node_path_.join)(this.scratch, task.side);
        return {
            root,
            requiredMinor: Math.max(task.python?.minor ?? this.minor, olderCopyOf(task.file, this.minor)?.newest.minor ?? 8),
            config: task.config ? this.copyOf(task.config) : null,
            configFolder: external_node_path_.posix.dirname(task.config?.path ?? ''),
            importRoots: (task.imports?.roots ?? []).map((folder) => (0,external_node_path_.join)(root, folder)),
        };
    }
    /** Whether a task's own file is there, once it is written. */
    holds({ side, file }) {
        return this.written.get((0,external_node_path_.join)(this.scratch, side, file.path)) === true;
    }
    writeFile(side, source) {
        const { path, bytes, text } = source;
        const file = (0,external_node_path_.join)(this.scratch, side, path);
        if (this.written.has(file))
            return;
        const content = olderTextOf(source, this.minor) ?? (bytes ? withoutLoneReturns(bytes) : text);
        this.written.set(file, (0,write_copy/* writeCopy */.b)(file, content, 'wx'));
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

;// CONCATENATED MODULE: ./build/src/checkers/linters/lint.js














const NO_SUCH_NAME = { error: "This disk cannot hold its name, or confuses it with another file's. Rename it" };
/** The answers of the linters that a job has started so far. */
const startedIn = (0,memoise/* weakMemoise */.aD)(() => []);
/** Starts a linter on base and head. It resolves once that is under way, so that other work can overlap. */
async function lint(linter, environment, job) {
    const tasks = await tasksOf(job, linter, linter.settingsFiles);
    const [earlier, answers] = [[...startedIn(job)], answer(tasks, linter, environment, job)];
    startedIn(job).push(answers);
    const result = answers.then(async (answered) => {
        // Projects have one linter ignore their fixtures that do not parse, and never need to tell the other.
        const others = answered.some(({ answer }) => answer.syntaxError) ? (await Promise.all(earlier)).flat() : [];
        const fixtures = new Set(others.filter(({ answer }) => answer.ignored).map(({ file }) => file));
        const reader = { ...linter, fixtures, minor: environment.minor, houseStyle: await houseStyleOf(job.trusted) };
        const sideOf = (side) => readAnswers(answered.filter((task) => task.side === side), reader);
        const notices = answered.flatMap(({ config, answer }) => [config?.problem ?? [], answer.notices ?? []].flat().map((text) => `\`${config?.path}\` ${text}.`));
        return {
            head: sideOf('head'),
            base: sideOf('base'),
            secrets: answered.flatMap((each) => secretsIn(each, linter)),
            notices: [...new Set(notices)],
            versions: { python: `3.${environment.minor}`, [linter.name]: environment.versions[linter.name] ?? '' },
        };
    });
    return { result };
}
/** Takes each answer from the cache, or else from a process. */
async function answer(tasks, linter, environment, job) {
    const { cache, plugins, setup } = job;
    const keyOf = ({ file, config, imports, python }) => {
        const code = imports?.digestOf(file) ?? (0,source_file/* contentId */.fm)(file);
        return [linter.name, file.path, code, config, imports?.roots, python?.minor, plugins, environment];
    };
    const answers = new Map(tasks.map((task) => [task, cache?.get(keyOf(task))]));
    const pending = tasks.filter((task) => !answers.get(task));
    const scratch = (0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)(job.scratch, 'lint-'));
    const workspace = new Workspace(scratch, pending, environment.minor);
    const program = { python: environment.executable, linter: linter.name, setup };
    const shared = { scratch, plugins, deadline: job.settings.linterTimeout, off: linter.off };
    const workers = (0,external_node_os_.availableParallelism)();
    let done = tasks.length - pending.length;
    await (0,p_limit/* default */.A)(workers).map(batchesOf(pending, workers, linter.linesPerProcess), async (batch) => {
        const given = await (0,launch.launch)(program, () => {
            const tasks = batch.map((task) => ({
                path: task.file.path,
                kind: (0,test_code/* isTestFile */.hl)(task.file) ? 'tests' : 'code',
                setup: workspace.setUp(task),
            }));
            return { ...shared, tasks };
        });
        batch.forEach((task, i) => {
            const answer = workspace.holds(task)
                ? given[i] && forOriginal(given[i], task.file, environment.minor)
                : NO_SUCH_NAME;
            answers.set(task, answer);
            if (answer && isFitToKeep({ ...task, answer }, linter, job))
                cache?.set(keyOf(task), answer);
        });
        done += batch.length;
        job.onProgress(`Running ${linter.title} (${Math.floor((100 * done) / tasks.length)}%)`);
    });
    return tasks.map((task) => ({ ...task, answer: answers.get(task) ?? { error: 'It gave no answer' } }));
}
function secretsIn({ file, answer }, linter) {
    return answer.messages?.flatMap((message) => linter.secretIn?.(message, file) ?? []) ?? [];
}
/** A failure is tried again next time, and a secret is never written to the cache. */
function isFitToKeep(answered, linter, { mask }) {
    const { error, crashed = {}, messages = [], syntaxError } = answered.answer;
    const isPlain = [messages, syntaxError ?? []].flat().every(({ text }) => mask(text) === text);
    return !error && Object.keys(crashed).length === 0 && isPlain && secretsIn(answered, linter).length === 0;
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

/***/ 3244:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ NEWER_SYNTAX),
/* harmony export */   a: () => (/* binding */ inOrder)
/* harmony export */ });
/** The syntax that Python 3.10 lacks, with the release that brought it. */
const NEWER_SYNTAX = {
    '`except*`': 11,
    'a starred index or annotation': 11,
    'a generic class': 12,
    'a generic function': 12,
    'a `type` statement': 12,
    'this f-string': 12,
    "a type parameter's default": 13,
    '`except` without brackets': 14,
    'a t-string': 14,
    'a lazy import': 15,
    '`*` in a comprehension': 15,
    '`**` in a comprehension': 15,
    '`+` in a pattern': 15,
};
/** Outer before inner. Of two with one span, the outer was noted last. */
function inOrder(marks) {
    return [...marks.values()].reverse().sort((a, b) => a.start - b.start || b.end - a.end);
}


/***/ }),

/***/ 56618:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ic: () => (/* binding */ applied),
/* harmony export */   J9: () => (/* binding */ outermost),
/* harmony export */   Kx: () => (/* binding */ PLACEHOLDER),
/* harmony export */   fh: () => (/* binding */ offsetBefore),
/* harmony export */   hc: () => (/* binding */ edit)
/* harmony export */ });
/** A name that nothing defines, so that a linter infers nothing from what it stands for. */
const PLACEHOLDER = '_newer_syntax_';
const edit = (start, end, text) => ({ start, end, text });
/** In order, without those that lie within another. */
function outermost(edits) {
    let reached = 0;
    return edits
        .toSorted((a, b) => a.start - b.start || a.end - b.end)
        .filter(({ start, end }) => start >= reached && (reached = end) >= 0);
}
function applied(text, edits) {
    const pieces = edits.map((each, i) => text.slice(edits[i - 1]?.end ?? 0, each.start) + each.text);
    return pieces.join('') + text.slice(edits.at(-1)?.end ?? 0);
}
/** Where an offset in the edited text was before. One inside a replacement goes to its start. */
function offsetBefore(edits, offset) {
    let growth = 0;
    for (const { start, end, text } of edits) {
        if (offset < start + growth + text.length)
            return Math.min(start, offset - growth);
        growth += text.length - (end - start);
    }
    return offset - growth;
}


/***/ }),

/***/ 52975:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   WW: () => (/* binding */ requoted),
/* harmony export */   cr: () => (/* binding */ literalsOf),
/* harmony export */   hn: () => (/* binding */ holdsTemplate),
/* harmony export */   pQ: () => (/* binding */ isFreeForm)
/* harmony export */ });
/* harmony import */ var _marks_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3244);
/* harmony import */ var _edits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(56618);
// Before Python 3.12 a field of an f-string could hold no backslash, no comment and none of the quotes around it.


/** Each can stand inside those before it. */
const QUOTES = ['"""', "'''", '"', "'"];
const OPENING = /^(\w*)("""|'''|"|')/;
/** The outermost literals. */
function literalsOf(marks) {
    const literals = [];
    const open = [];
    for (const mark of (0,_marks_js__WEBPACK_IMPORTED_MODULE_0__/* .inOrder */ .a)(marks).filter(({ kind }) => kind === 'literal' || kind === 'field' || kind === 'value')) {
        while ((open.at(-1)?.end ?? Infinity) <= mark.start)
            open.pop();
        const part = { ...mark, parts: [] };
        // A syntax error can leave fields whose literal never ended.
        if (open.length > 0 || mark.kind === 'literal')
            (open.at(-1)?.parts ?? literals).push(part);
        open.push(part);
    }
    return literals;
}
function openingOf(text, { start }) {
    const [, prefix = '', quote = ''] = OPENING.exec(text.slice(start, start + 5)) ?? [];
    return { prefix, quote };
}
const valuesOf = ({ parts }) => parts.flatMap((part) => (part.kind === 'value' ? part : valuesOf(part)));
const fieldDepthOf = ({ parts }) => parts.reduce((depth, part) => (part.kind === 'field' ? Math.max(depth, 1 + fieldDepthOf(part)) : depth), 0);
function gapsIn({ start, end }, parts) {
    return [...parts, { start: end }].map((part, i) => ({ start: parts[i - 1]?.end ?? start, end: part.start }));
}
/** Whether a literal uses a freedom that came with Python 3.12 (PEP 701). */
function isFreeForm(text, literal) {
    const { quote } = openingOf(text, literal);
    const forbidden = ['\\', quote, ...(quote.length === 1 ? ['\n'] : [])];
    const isFree = (value) => forbidden.some((each) => text.slice(value.start, value.end).includes(each)) ||
        gapsIn(value, value.parts).some(({ start, end }) => /#|![rsa]\s/.test(text.slice(start, end))) ||
        value.parts.some((inner) => isFreeForm(text, inner));
    return fieldDepthOf(literal) > 2 || valuesOf(literal).some(isFree);
}
function holdsTemplate(text, literal) {
    const inner = valuesOf(literal).flatMap(({ parts }) => parts);
    return /t/i.test(openingOf(text, literal).prefix) || inner.some((each) => holdsTemplate(text, each));
}
/**
 * Gives a literal and those inside it quotes that do not clash. The code in the fields is kept, and the text loses only
 * what may not stand there. An edit is undefined where the nesting is too deep for that.
 */
function requoted(text, literal, depth = 0) {
    const { start, end } = literal;
    const { prefix, quote } = openingOf(text, literal);
    const fresh = QUOTES[depth];
    if (!fresh || fieldDepthOf(literal) > 2 || (fresh.length === 1 && text.slice(start, end).includes('\n')))
        return [undefined];
    const replacing = (span, pattern, by) => Array.from(text.slice(span.start, span.end).matchAll(pattern), ({ 0: found, index }) => (0,_edits_js__WEBPACK_IMPORTED_MODULE_1__/* .edit */ .hc)(span.start + index, span.start + index + found.length, found.replace(/[^\n]/g, by)));
    const values = valuesOf(literal);
    const inside = { start: start + prefix.length + quote.length, end: end - quote.length };
    // A template is not a string, so its words must not be taken for a query that is put together.
    const isTemplate = /t/i.test(prefix);
    const unwanted = isTemplate ? /\\N\{[^}]*\}|[^{}:\n]+/g : depth > 0 ? /\\N\{[^}]*\}|["'\\]/g : /(?<!\\)\\*"/g;
    return [
        (0,_edits_js__WEBPACK_IMPORTED_MODULE_1__/* .edit */ .hc)(start, inside.start, (depth > 0 ? ' ' : '') + prefix.replace(/t/i, values[0] ? 'f' : '') + fresh),
        (0,_edits_js__WEBPACK_IMPORTED_MODULE_1__/* .edit */ .hc)(inside.end, end, fresh + (depth > 0 || /["']/.test(text[end] ?? '') ? ' ' : '')),
        ...gapsIn(inside, values).flatMap((gap) => replacing(gap, unwanted, '_')),
        ...values.flatMap((value) => gapsIn(value, value.parts).flatMap((gap) => replacing(gap, /#.*|\\|![\s\\]*[rsa](?=[\s\\#])/g, ' '))),
        ...values.flatMap((value) => value.parts.flatMap((inner) => requoted(text, inner, depth + 1))),
    ];
}


/***/ }),

/***/ 27603:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ mayBeNewer),
/* harmony export */   c: () => (/* binding */ usesIn)
/* harmony export */ });
/* harmony import */ var _support_attempt_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(28300);
/* harmony import */ var _expressions_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(79075);
/* harmony import */ var _marks_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3244);
/* harmony import */ var _parser_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(371);
/* harmony import */ var _literals_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(52975);
// Finds the syntax in a text that came after a given Python.





function usesIn(text, marks, minor) {
    const freeForm = (0,_literals_js__WEBPACK_IMPORTED_MODULE_3__/* .literalsOf */ .cr)(marks).filter((literal) => (0,_literals_js__WEBPACK_IMPORTED_MODULE_3__/* .isFreeForm */ .pQ)(text, literal));
    return [...(0,_marks_js__WEBPACK_IMPORTED_MODULE_1__/* .inOrder */ .a)(marks), ...freeForm.map((literal) => ({ ...literal, kind: 'this f-string' }))]
        .map(({ kind, start, end }) => ({
        syntax: kind,
        minor: _marks_js__WEBPACK_IMPORTED_MODULE_1__/* .NEWER_SYNTAX */ .E[kind],
        start,
        end,
    }))
        .filter((use) => use.minor > minor);
}
const GAP = String.raw `(?:[\s\\]|#.*\n){0,200}`;
/** Each matches wherever some new syntax is used, and seldom elsewhere. */
const SIGNS = [
    [15, /\blazy[\s\\]+(?:import|from)\b|^[ \t\f]*case[ \t\\([{+]/m],
    [14, /\bexcept(?<=^[ \t\f]*except)\b(?!(?: [\w.]+| \([\w.,\s]*\))?(?: as \w+)?:)/m],
    [13, /\b(?:def|class|type)[ \t\\][\s\\]*[\w\x80-\uffff]+[\s\\]*\[/],
    [12, /\btype[ \t\\][\s\\]*[\w\x80-\uffff]+[\s\\]*=/],
    [11, new RegExp(String.raw `[[,]${GAP}\*(?!\*|\w*\))|:${GAP}\*`)],
];
/** Each matches at the start of a bracket or a string that has to be read to tell. */
const CANDIDATES = [
    [15, new RegExp(String.raw `[[({]${GAP}\*(?!\*?[\w.]*[,):\]}])`, 'g')],
    [14, /\b(?:r?t|tr)["'](?<!\\..)/gi],
    // All but an f-string whose fields have no quote, comment, backslash or nesting.
    [12, /\b(?:r?f|fr)(["'])(?!(?:(?!\1)[^\\{\n]|\\[^{]|\{(?:[^"'\\#{}!\n]|!r(?!\s)){1,200}\}){1,500}\1)/gi],
];
const CANDIDATE_LENGTH = 2000;
/** False only when a text has no such syntax. A linter reads hundreds of files, and parsing them all would hold it up. */
function mayBeNewer(text, minor) {
    const after = (signs) => signs.filter(([since]) => since > minor).map(([, pattern]) => pattern);
    if (after(SIGNS).some((pattern) => pattern.test(text)))
        return true;
    const candidates = after(CANDIDATES).flatMap((pattern) => Array.from(text.matchAll(pattern), ({ index }) => index));
    // Where they are dense, parsing the whole text costs less.
    return (candidates.length * 200 > text.length + CANDIDATE_LENGTH ||
        candidates.some((start) => mayStartNewer(text.slice(start, start + CANDIDATE_LENGTH), minor)));
}
function mayStartNewer(excerpt, minor) {
    const marks = new Map();
    const p = new _parser_js__WEBPACK_IMPORTED_MODULE_2__/* .Parser */ .iX(excerpt, marks);
    p.next();
    (0,_support_attempt_js__WEBPACK_IMPORTED_MODULE_4__/* .attempt */ .C)(() => (0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__/* .atom */ .eU)(p));
    const isCutOff = excerpt.length === CANDIDATE_LENGTH && Math.max(p.end, p.failedAt) === CANDIDATE_LENGTH;
    return isCutOff || usesIn(excerpt, marks, minor).length > 0;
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
