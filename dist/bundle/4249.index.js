export const id = 4249;
export const ids = [4249,6412];
export const modules = {

/***/ 21221:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EF: () => (/* binding */ overlap),
/* harmony export */   KV: () => (/* binding */ hunkRemoving),
/* harmony export */   N0: () => (/* binding */ isAdded),
/* harmony export */   Su: () => (/* binding */ hunkTouching),
/* harmony export */   s7: () => (/* binding */ headLineOf)
/* harmony export */ });
function overlap(a, b) {
    return a.line <= b.endLine && b.line <= a.endLine;
}
/** The first hunk that writes, deletes or falls between some lines of one side. */
function hunkTouching({ hunks }, side, { line, endLine }) {
    const hunk = hunks[countBefore(hunks, side, line)];
    return hunk && hunk[`${side}Start`] <= endLine ? hunk : undefined;
}
function isAdded(file, headLine) {
    return hunkTouching(file, 'head', { line: headLine, endLine: headLine }) !== undefined;
}
/** The hunk that deletes or rewrites a line of the base. */
function hunkRemoving(file, baseLine) {
    return hunkTouching(file, 'base', { line: baseLine, endLine: baseLine });
}
/** Where a line of the base is in the head; for a deleted line, the nearest line that the head has. */
function headLineOf(file, baseLine) {
    const previous = file.hunks[countBefore(file.hunks, 'base', baseLine) - 1];
    const shift = previous ? endOf(previous, 'head') - endOf(previous, 'base') : 0;
    const line = hunkRemoving(file, baseLine)?.headStart ?? baseLine + shift;
    return Math.max(1, Math.min(line, file.head.lines.length));
}
/** How many hunks lie wholly before a line. It bisects, since a reformatted file has as many hunks as findings. */
function countBefore(hunks, side, line) {
    let [low, high] = [0, hunks.length];
    while (low < high) {
        const middle = (low + high) >> 1;
        const hunk = hunks[middle];
        if (hunk && endOf(hunk, side) <= line)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}
/** The line that follows a hunk. */
function endOf(hunk, side) {
    return side === 'base' ? hunk.baseStart + hunk.baseCount : hunk.headStart + hunk.headCount;
}


/***/ }),

/***/ 51570:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   listContexts: () => (/* binding */ listContexts)
/* harmony export */ });
/* harmony import */ var _python_facts_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16107);
/* harmony import */ var _checkers_rules_gap_list_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78215);
/* harmony import */ var _python_semantic_modules_parse_file_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(45091);
/* harmony import */ var _python_side_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(85379);
/* harmony import */ var _python_program_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(35431);
/* harmony import */ var _system_scratch_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(77713);
/* harmony import */ var _prepare_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(99114);







/** When each function of the targets runs, with the code and settings that a review of them would have. */
function listContexts(options) {
    return (0,_system_scratch_js__WEBPACK_IMPORTED_MODULE_5__/* .withScratch */ .h)(options.signal, async (scratch) => {
        const { change, settings, gaps: unread } = await (0,_prepare_js__WEBPACK_IMPORTED_MODULE_6__/* .prepare */ .i)(options, {}, scratch);
        const gaps = new _checkers_rules_gap_list_js__WEBPACK_IMPORTED_MODULE_1__/* .GapList */ .b(change);
        for (const { head } of change.files) {
            const { problem } = (0,_python_semantic_modules_parse_file_js__WEBPACK_IMPORTED_MODULE_2__/* .parseFile */ .C)(head);
            if (problem)
                gaps.cutOff(problem, head.path);
        }
        const facts = (0,_python_facts_js__WEBPACK_IMPORTED_MODULE_0__/* .factsOf */ .x)(await (0,_python_program_js__WEBPACK_IMPORTED_MODULE_4__/* .headProgram */ .j)(change, (0,_python_side_js__WEBPACK_IMPORTED_MODULE_3__/* .sideOf */ .J)(change.head, gaps, change.ownModels), settings));
        const functions = change.files
            .flatMap(({ head }) => facts.definitions(head.path))
            .filter(({ kind }) => kind === 'function')
            .map((definition) => {
            const guards = facts.guards(definition);
            return { ...definition, contexts: facts.contexts(definition), ...(guards.length > 0 && { guards }) };
        });
        return { functions, gaps: [...unread, ...gaps.all].filter(({ kind }) => kind !== 'skipped') };
    });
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

/***/ 61807:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ writersOf),
/* harmony export */   m: () => (/* binding */ isTextField)
/* harmony export */ });
/* harmony import */ var _change_test_code_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(37616);
/* harmony import */ var _models_inputs_forms_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(29274);
/* harmony import */ var _semantic_scopes_methods_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(67917);
/* harmony import */ var _syntax_code_of_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(68719);
/* harmony import */ var _syntax_read_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9460);
/* harmony import */ var _syntax_walk_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(43097);
// A field of a database model holds input when some code is seen to write input to it.






const DJANGO_TEXT = /^django\.db\.models\.(Char|Text|JSON|Binary)Field$/;
const COLUMN = /^(flask_)?sqlalchemy\..*\b(Column|mapped_column)$/;
const COLUMN_TEXT = /\b(String|Text|Unicode(Text)?|VARCHAR|TEXT|JSONB?|LargeBinary|str|bytes)\b/;
const WRITES = /^a?(create|update|get_or_create|update_or_create)$/;
/** Of the files that name both a model and its field. */
const MAX_FILES = 20;
/** Whether a class declares a column that takes any text. */
function isTextField({ model, name }, index) {
    const [binding] = model.bindings.get(name) ?? [];
    if (binding?.kind !== 'assignment' || binding.value?.kind !== 'Call')
        return false;
    const { value, annotation } = binding;
    if (value.keywords.some((keyword) => keyword.name === 'choices'))
        return false;
    if (index.is(value.func, DJANGO_TEXT))
        return true;
    return index.is(value.func, COLUMN) && [value, annotation].some((one) => one && COLUMN_TEXT.test((0,_syntax_code_of_js__WEBPACK_IMPORTED_MODULE_1__/* .codeOf */ .$)(one)));
}
function writersOf({ model, name }, index) {
    const isModel = (definition) => definition !== undefined && index.mro(definition).includes(model);
    const classOf = (expression) => {
        const value = expression && index.resolve(expression);
        if (value?.kind === 'external')
            return WRITES.test((expression && (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_2__/* .lastName */ .UK)(expression)) ?? '') ? value.owner : undefined;
        return value?.kind === 'class' || value?.kind === 'instance' ? value.definition : undefined;
    };
    const writers = [];
    const note = (node) => {
        if (node.kind === 'Keyword' && node.name === name && node.parent?.kind === 'Call') {
            if (isModel(classOf(node.parent.func)))
                writers.push({ value: node.value });
        }
        else if (node.kind === 'Assign' && node.value) {
            const { targets, value } = node;
            if (targets.some((one) => one.kind === 'Attribute' && one.attr === name && isModel(classOf(one.value))))
                writers.push({ value });
            // `model = Note` in the `Meta` of a form or a serializer.
            const meta = targets.some((one) => one.kind === 'Name' && one.id === 'model') ? index.scopeOf(node) : undefined;
            if (meta?.kind !== 'class' || meta.parent.kind !== 'class' || !isModel(classOf(value)))
                return;
            const data = (0,_models_inputs_forms_js__WEBPACK_IMPORTED_MODULE_0__/* .validatedData */ .x)(index, meta.parent, 'whole');
            const input = typeof data === 'object' && 'entries' in data ? data.entries[name] : undefined;
            if (input)
                writers.push({ form: meta.parent, input });
        }
    };
    const files = index.project.words
        .filesWith((0,_semantic_scopes_methods_js__WEBPACK_IMPORTED_MODULE_3__/* .shortName */ .EU)(model))
        .filter((file) => !(0,_change_test_code_js__WEBPACK_IMPORTED_MODULE_4__/* .isTestFile */ .hl)(file) && !file.path.includes('migrations/'))
        .filter(({ text }) => text.includes(name) || text.includes('__all__'));
    for (const { path } of files.slice(0, MAX_FILES)) {
        const module = index.moduleAt(path);
        if (module)
            (0,_syntax_walk_js__WEBPACK_IMPORTED_MODULE_5__/* .walk */ .GG)(module.node, note);
    }
    return writers;
}


/***/ })

};
