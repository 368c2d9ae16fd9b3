export const id = 4057;
export const ids = [4057,6412];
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

/***/ 45583:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Uk: () => (/* binding */ lostMembers),
/* harmony export */   Vg: () => (/* binding */ receiverOf),
/* harmony export */   nQ: () => (/* binding */ isOpenClass),
/* harmony export */   t2: () => (/* binding */ probesFor),
/* harmony export */   vH: () => (/* binding */ removedMember)
/* harmony export */ });
/* harmony import */ var _support_memoise_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(30772);
/* harmony import */ var _python_semantic_scopes_methods_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(67917);
/* harmony import */ var _python_models_schemas_pydantic_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31356);
/* harmony import */ var _python_syntax_read_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9460);
/* harmony import */ var _python_semantic_definitions_classes_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51768);
/* harmony import */ var _python_semantic_dynamic_patches_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6042);






/** Library classes that projects extend, each with a pattern that covers the names which it gives a subclass. */
const KNOWN_BASES = [
    [
        /^builtins\.\w*(Exception|Error|Warning)$/,
        /^(args|add_note|with_traceback|errno|strerror|filename2?|name|path|obj|msg|code|value)$/,
    ],
    [/^enum\.(Int)?(Enum|Flag)$/, /^(_.*|name|value|real|imag|numerator|denominator|conjugate|bit_\w+|\w+_bytes)$/],
    [/^typing\.NamedTuple$/, /^(_.*|count|index)$/],
    [
        /^django\.db\.models\.Model$/,
        /^(_.*|id|pk|objects|a?(save|delete|refresh_from_db)|save_base|\w*clean\w*|check|from_db|validate_\w+|serializable_value|prepare_database_save|\w+_error_message|get_(\w+_display|(next|previous)_\w+|deferred_fields|constraints|\w+_order)|set_\w+_order|\w+_(id|set|ptr)|[A-Z]\w+)$/,
    ],
    [
        /^pydantic(_settings)?\.Base(Model|Settings)$/,
        /^(_.*|model_\w+|dict|json|copy|construct|validate|schema\w*|parse_\w+|from_orm|update_forward_refs|settings_customise_sources|Config)$/,
    ],
];
/** The names that some class of a changed or deleted file had, itself or through a base, and has no longer. */
const lostMembers = (0,_support_memoise_js__WEBPACK_IMPORTED_MODULE_3__/* .weakMemoise */ .aD)(({ index, base, change }) => {
    const namesOf = (side, definition) => (definition ? side.mro(definition) : []).flatMap((each) => [...each.bindings.keys(), ...each.attributes.keys()]);
    const earlier = [...change.files.flatMap((file) => file.base ?? []), ...change.deleted];
    const lost = (side, { path }) => (side.moduleAt(path)?.classes ?? []).flatMap((was) => {
        const kept = new Set(namesOf(index, index.moduleAt(path)?.classes.find(({ name }) => name === was.name)));
        return namesOf(side, was).filter((name) => !kept.has(name));
    });
    return new Set(base && earlier.flatMap((file) => lost(base.index, file)));
});
/** The class in which looking up an attribute starts. For `super()`, only where no other base can come between. */
function receiverOf(index, { value }) {
    if (!(0,_python_syntax_read_js__WEBPACK_IMPORTED_MODULE_4__/* .isSuperCall */ .aA)(value)) {
        const owner = index.resolve(value);
        return owner?.kind === 'class' || owner?.kind === 'instance' ? owner.definition : undefined;
    }
    const own = (0,_python_semantic_scopes_methods_js__WEBPACK_IMPORTED_MODULE_5__/* .classAround */ .gm)(index.scopeOf(value));
    return own && [own, ...index.subclassesOf(own)].every(({ node }) => node.bases.length === 1)
        ? index.mro(own)[1]
        : undefined;
}
/** What the base had under a name that `use` reads on a class, when the change removed it and nothing else gives it. */
function removedMember({ index, base, change }, definition, use) {
    const { attr } = use;
    const declared = (classes) => classes.flatMap((each) => (0,_python_semantic_definitions_classes_js__WEBPACK_IMPORTED_MODULE_1__/* .ownBindings */ .$r)(each, attr));
    if (!base || /^__\w+__$/.test(attr) || declared(index.mro(definition)).length > 0)
        return undefined;
    const renamed = change.files.find(({ head }) => head.path === definition.path)?.base?.path;
    const module = index.moduleOf(use);
    // An unchanged file shows where a class that has moved used to be.
    const earlier = base.index.moduleAt(renamed ?? definition.path)?.classes.find(({ name }) => name === definition.name) ??
        (base.index.moduleAt(module.path) === module ? receiverOf(base.index, use) : undefined);
    const [removed] = earlier ? declared(base.index.mro(earlier)) : [];
    if (!removed)
        return undefined;
    const family = (0,_python_syntax_read_js__WEBPACK_IMPORTED_MODULE_4__/* .isSuperCall */ .aA)(use.value) ? index.mro(definition) : (0,_python_semantic_definitions_classes_js__WEBPACK_IMPORTED_MODULE_1__/* .familyOf */ .Ap)(index, definition);
    const mayHave = (each) => (0,_python_semantic_definitions_classes_js__WEBPACK_IMPORTED_MODULE_1__/* .ownBindings */ .$r)(each, attr).length > 0 || isOpenClass(index, each, attr);
    const isOpen = family.some(mayHave) || (0,_python_semantic_dynamic_patches_js__WEBPACK_IMPORTED_MODULE_2__/* .gainsComputedNames */ .wf)(index, family) || (0,_python_semantic_dynamic_patches_js__WEBPACK_IMPORTED_MODULE_2__/* .isPatched */ .oR)(index, family, attr, use);
    return isOpen || givenNames(index).has(attr) ? undefined : removed;
}
/** Whether a class may give its objects an attribute that its body does not show. */
function isOpenClass(index, definition, name) {
    return (['__getattr__', '__getattribute__', '__new__', '__init_subclass__'].some((hook) => definition.bindings.has(hook)) ||
        !index.moduleOf(definition.node).complete ||
        (0,_python_semantic_definitions_classes_js__WEBPACK_IMPORTED_MODULE_1__/* .isRewritten */ .vC)(index, definition, _python_semantic_definitions_classes_js__WEBPACK_IMPORTED_MODULE_1__/* .DATACLASS */ .fK) ||
        (0,_python_models_schemas_pydantic_js__WEBPACK_IMPORTED_MODULE_0__/* .mayKeepExtras */ .GU)(index, definition) ||
        (0,_python_semantic_definitions_classes_js__WEBPACK_IMPORTED_MODULE_1__/* .opaqueBases */ .W4)(index, definition).some((library) => mayInherit(index, library, name)));
}
function mayInherit(index, library, name) {
    return KNOWN_BASES.find(([base]) => index.is(library, base))?.[1].test(name) ?? true;
}
/** Names that an ORM or a helper attaches to objects of a class which does not declare them. */
const givenNames = (0,_support_memoise_js__WEBPACK_IMPORTED_MODULE_3__/* .weakMemoise */ .aD)((index) => {
    const relations = index.callsNamed('ForeignKey', 'OneToOneField', 'ManyToManyField', 'Prefetch');
    const annotations = index.callsNamed('annotate', 'alias', 'extra');
    const attached = index.callsNamed('add_to_class', 'contribute_to_class', '__setattr__');
    return new Set([
        ...relations.flatMap(({ keywords }) => keywords.map(({ value }) => index.stringOf(value))),
        ...index.callsNamed('OneToOneField').map((call) => index.scopeOf(call).name.toLowerCase()),
        ...annotations.flatMap(({ keywords }) => keywords.map(({ name }) => name)),
        ...attached.flatMap(({ args }) => args.map(index.stringOf)),
    ]);
});
/** Whether a file asks if an object has this attribute, and so expects that it may not. */
function probesFor(index, use) {
    const module = index.moduleOf(use);
    return [module, ...module.classes, ...module.functions]
        .flatMap(({ calls }) => calls)
        .some(({ func, args }) => /^(has|get)attr$/.test((0,_python_syntax_read_js__WEBPACK_IMPORTED_MODULE_4__/* .lastName */ .UK)(func) ?? '') && index.stringOf(args[1]) === use.attr);
}


/***/ }),

/***/ 16777:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ie: () => (/* binding */ mayRunAnother),
/* harmony export */   MX: () => (/* binding */ methodsOfChangedClasses),
/* harmony export */   OH: () => (/* binding */ stepAt),
/* harmony export */   fj: () => (/* binding */ editedFunctions),
/* harmony export */   p9: () => (/* binding */ callsOf),
/* harmony export */   qc: () => (/* binding */ callsInReach)
/* harmony export */ });
/* harmony import */ var _python_semantic_control_flow_static_conditions_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(93641);
/* harmony import */ var _python_semantic_dynamic_patches_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6042);
/* harmony import */ var _python_semantic_dynamic_test_doubles_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(39432);
/* harmony import */ var _python_semantic_names_references_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(40198);
/* harmony import */ var _python_semantic_scopes_methods_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(67917);





/** The functions that both sides have, with a changed line. */
function editedFunctions({ changed }) {
    return changed.flatMap(({ base, head }) => base?.kind === 'function' && head?.kind === 'function' ? { base, head } : []);
}
/** The methods of the changed classes. One whose decorators alone have changed is not among the edited functions. */
function methodsOfChangedClasses({ changed, }) {
    const methodIn = (owner, name) => {
        const [first] = owner.bindings.get(name) ?? [];
        return first?.kind === 'definition' && first.definition.kind === 'function' ? first.definition : undefined;
    };
    return changed.flatMap(({ base, head }) => {
        if (base?.kind !== 'class' || head?.kind !== 'class')
            return [];
        return [...head.bindings.keys()].flatMap((name) => {
            const method = methodIn(head, name);
            return method ? { base: methodIn(base, name), head: method } : [];
        });
    });
}
/** Every call in the files that the change can break. */
function callsInReach({ reach, change }) {
    return reach.dependents
        .filter(({ path }) => change.inScope(path))
        .flatMap((module) => [module, ...module.classes, ...module.functions].flatMap(({ calls }) => calls));
}
/** The calls that evidently run a function: those outside tests, and those in the tests that the change can break. */
function callsOf({ index, reach }, definition) {
    const named = reach.dependents.flatMap((module) => (0,_python_semantic_names_references_js__WEBPACK_IMPORTED_MODULE_2__/* .referencesIn */ .i)(module).get((0,_python_semantic_scopes_methods_js__WEBPACK_IMPORTED_MODULE_3__/* .shortName */ .EU)(definition)) ?? []);
    return [...new Set([...index.referencesTo(definition), ...named])].flatMap((use) => {
        const call = use.parent;
        return call?.kind === 'Call' && call.func === use && index.calleeOf(call)?.definition === definition ? call : [];
    });
}
/** Whether a call may run something other than the definition that it names, or never runs. */
function mayRunAnother(index, call) {
    return (0,_python_semantic_control_flow_static_conditions_js__WEBPACK_IMPORTED_MODULE_0__/* .isForTypeCheckers */ .It)(call) || (0,_python_semantic_dynamic_test_doubles_js__WEBPACK_IMPORTED_MODULE_4__/* .callsDouble */ .L)(index, call) || (0,_python_semantic_dynamic_patches_js__WEBPACK_IMPORTED_MODULE_1__/* .callsReplacement */ .Wn)(index, call);
}
function stepAt({ path, node }, note) {
    return { path, line: 'nameLine' in node ? node.nameLine : node.line, note };
}


/***/ }),

/***/ 96967:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ uncheckedUseOf),
/* harmony export */   q: () => (/* binding */ newNoneIn)
/* harmony export */ });
/* harmony import */ var _python_semantic_control_flow_exits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(35031);
/* harmony import */ var _python_semantic_control_flow_results_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(46360);
/* harmony import */ var _python_semantic_control_flow_value_uses_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(43884);
/* harmony import */ var _python_semantic_modules_word_search_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76104);
/* harmony import */ var _python_semantic_scopes_lexical_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(25255);
/* harmony import */ var _python_syntax_read_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(9460);
/* harmony import */ var _python_syntax_walk_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(43097);







/** How Django and SQLAlchemy fetch one row. */
const STRICT_QUERY = /^(get|one|scalar_one|latest|earliest)$/;
const LENIENT_QUERY = /^(first|last|(scalar_)?one_or_none)$/;
/** Where a function that always gave a value can now give `None` to the callers that it had. */
function newNoneIn({ index, base: before }, { base, head }) {
    if (!before || base.returns.length === 0 || head.isGenerator || base.isGenerator)
        return undefined;
    if ((0,_python_semantic_control_flow_results_js__WEBPACK_IMPORTED_MODULE_1__/* .allowsNone */ .zH)((0,_python_semantic_control_flow_results_js__WEBPACK_IMPORTED_MODULE_1__/* .annotationOf */ .lW)(base)) || (0,_python_semantic_control_flow_results_js__WEBPACK_IMPORTED_MODULE_1__/* .noneResultsOf */ .QC)(before.index, base).length > 0)
        return undefined;
    const had = new Set(base.returns.map((value) => (0,_python_semantic_scopes_lexical_js__WEBPACK_IMPORTED_MODULE_4__/* .textOf */ .b6)((0,_python_semantic_control_flow_value_uses_js__WEBPACK_IMPORTED_MODULE_2__/* .originOf */ .yv)(value))));
    const fresh = head.returns.filter((value) => !had.has((0,_python_semantic_scopes_lexical_js__WEBPACK_IMPORTED_MODULE_4__/* .textOf */ .b6)((0,_python_semantic_control_flow_value_uses_js__WEBPACK_IMPORTED_MODULE_2__/* .originOf */ .yv)(value))));
    const isLenientLookup = (value) => replacesStrictLookup(value, base);
    // An annotation that gains `None` over the same returns only says what was already so.
    const declared = (0,_python_semantic_control_flow_results_js__WEBPACK_IMPORTED_MODULE_1__/* .annotationOf */ .lW)(base) && (0,_python_semantic_control_flow_results_js__WEBPACK_IMPORTED_MODULE_1__/* .allowsNone */ .zH)((0,_python_semantic_control_flow_results_js__WEBPACK_IMPORTED_MODULE_1__/* .annotationOf */ .lW)(head)) ? fresh : [];
    const written = (0,_python_semantic_control_flow_results_js__WEBPACK_IMPORTED_MODULE_1__/* .noneResultsOf */ .QC)(index, head);
    const places = written.length > 0 ? written : [...fresh.map(_python_semantic_control_flow_value_uses_js__WEBPACK_IMPORTED_MODULE_2__/* .originOf */ .yv).filter(isLenientLookup), ...declared];
    const old = new Set(base.node.parameters.map(({ name }) => name));
    const added = head.node.parameters.map(({ name }) => name).filter((name) => !old.has(name));
    const isOptedInto = (test) => (0,_python_semantic_modules_word_search_js__WEBPACK_IMPORTED_MODULE_3__/* .wordsIn */ .H)((0,_python_semantic_scopes_lexical_js__WEBPACK_IMPORTED_MODULE_4__/* .textOf */ .b6)(test)).some((word) => added.includes(word)) ||
        (test.kind === 'Compare' && old.has((0,_python_syntax_read_js__WEBPACK_IMPORTED_MODULE_5__/* .dottedName */ ._P)(test.left) ?? '') && (0,_python_syntax_read_js__WEBPACK_IMPORTED_MODULE_5__/* .isConstant */ .VO)(test.comparators[0], null));
    return places.find((place) => !(0,_python_semantic_control_flow_exits_js__WEBPACK_IMPORTED_MODULE_0__/* .guardsOf */ .g0)(index, place).some(({ test }) => isOptedInto(test)));
}
/** Whether a look-up that gives `None` for a missing item stands where the function had one that raises an error. */
function replacesStrictLookup(value, base) {
    if (value.kind !== 'Call' || value.func.kind !== 'Attribute')
        return false;
    const { attr, value: owner } = value.func;
    if (attr === 'get' && value.args.length === 1 && value.keywords.length === 0)
        return (0,_python_syntax_walk_js__WEBPACK_IMPORTED_MODULE_6__/* .findAll */ .JW)(base.node, 'Subscript').some((item) => (0,_python_semantic_scopes_lexical_js__WEBPACK_IMPORTED_MODULE_4__/* .textOf */ .b6)(item.value) === (0,_python_semantic_scopes_lexical_js__WEBPACK_IMPORTED_MODULE_4__/* .textOf */ .b6)(owner));
    const had = base.calls.map(({ func }) => (0,_python_syntax_read_js__WEBPACK_IMPORTED_MODULE_5__/* .lastName */ .UK)(func) ?? '');
    return LENIENT_QUERY.test(attr) && !had.includes(attr) && had.some((name) => STRICT_QUERY.test(name));
}
/** The first use of a value that fails on `None`, unless the code has looked at it, or at what it was made from. */
function uncheckedUseOf(index, value) {
    const first = (0,_python_semantic_control_flow_value_uses_js__WEBPACK_IMPORTED_MODULE_2__/* .usesOf */ .MZ)(value).find(({ manner }) => manner !== 'formatted');
    if (!first || !_python_semantic_control_flow_value_uses_js__WEBPACK_IMPORTED_MODULE_2__/* .DEMANDING */ .Em.includes(first.manner))
        return undefined;
    const given = value.kind === 'Call' ? [...value.args, ...value.keywords.map((each) => each.value)] : [];
    const subjects = [value, first.node, ...given].map(_python_semantic_scopes_lexical_js__WEBPACK_IMPORTED_MODULE_4__/* .textOf */ .b6);
    const asks = (test) => subjects.some((text) => (/^\w+$/.test(text) ? (0,_python_semantic_modules_word_search_js__WEBPACK_IMPORTED_MODULE_3__/* .wordsIn */ .H)((0,_python_semantic_scopes_lexical_js__WEBPACK_IMPORTED_MODULE_4__/* .textOf */ .b6)(test)) : (0,_python_semantic_scopes_lexical_js__WEBPACK_IMPORTED_MODULE_4__/* .textOf */ .b6)(test)).includes(text));
    return (0,_python_semantic_control_flow_exits_js__WEBPACK_IMPORTED_MODULE_0__/* .guardsOf */ .g0)(index, first.node).some(({ test }) => asks(test)) ? undefined : first;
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

/***/ 46360:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   QC: () => (/* binding */ noneResultsOf),
/* harmony export */   QN: () => (/* binding */ givesNoAwaitable),
/* harmony export */   lW: () => (/* binding */ annotationOf),
/* harmony export */   rk: () => (/* binding */ tupleLengthsOf),
/* harmony export */   zH: () => (/* binding */ allowsNone),
/* harmony export */   zR: () => (/* binding */ fitsTargets)
/* harmony export */ });
/* harmony import */ var _syntax_read_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(9460);
/* harmony import */ var _syntax_walk_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(43097);
/* harmony import */ var _scopes_lexical_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(25255);
/* harmony import */ var _exits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(35031);
/* harmony import */ var _static_conditions_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(93641);
/* harmony import */ var _value_uses_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(43884);






const NEVER_AWAITABLE = /^(F?Str(ing)?|Num|Constant|List|Tuple|Set|Dict|Comprehension|Compare|BinOp|UnaryOp)$/;
function allowsNone(annotation) {
    const text = annotation ? (0,_scopes_lexical_js__WEBPACK_IMPORTED_MODULE_0__/* .textOf */ .b6)(annotation).replace(/['"]/g, '') : '';
    const members = /^(?:\w+\.)?Union\[(.*)\]$/s.exec(text)?.[1] ?? text;
    let outer = members;
    while (/\[[^[\]]*\]/.test(outer))
        outer = outer.replace(/\[[^[\]]*\]/g, '');
    return /\b(None|Optional)\b/.test(outer);
}
function annotationOf({ node }) {
    return node.kind === 'FunctionDef' ? node.returns : undefined;
}
/** The places where a function evidently gives `None`: a `return`, or the last statement if control can pass it. */
function noneResultsOf(index, definition) {
    const { node, isGenerator } = definition;
    if (node.kind === 'Lambda' || isGenerator)
        return [];
    const returns = (0,_syntax_walk_js__WEBPACK_IMPORTED_MODULE_4__/* .ownNodes */ .Gk)(node).filter((each) => each.kind === 'Return' && (!each.value || mayBeNone(index, each.value)));
    return [...returns, ...(canComplete(index, node.body) ? node.body.slice(-1) : [])];
}
function mayBeNone(index, value, followsNames = true) {
    const may = (inner) => mayBeNone(index, inner, followsNames);
    if (value.kind === 'IfExp')
        return may(value.body) || may(value.orelse);
    if (value.kind === 'BoolOp')
        return may(value.right);
    if (value.kind === 'Name') {
        // A variable that the function reads anywhere else may have been tested there.
        const origin = followsNames ? (0,_value_uses_js__WEBPACK_IMPORTED_MODULE_3__/* .originOf */ .yv)(value) : value;
        const reads = (0,_syntax_walk_js__WEBPACK_IMPORTED_MODULE_4__/* .ownNodes */ .Gk)(index.scopeOf(value).node).filter((each) => each.kind === 'Name' && each.id === value.id);
        return origin !== value && reads.length === 2 && mayBeNone(index, origin, false);
    }
    if (value.kind !== 'Call')
        return (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_5__/* .isConstant */ .VO)(value, null);
    const hasDefault = /^(get|pop|next|getattr|getenv)$/.test((0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_5__/* .lastName */ .UK)(value.func) ?? '') && value.args.length > 1;
    return hasDefault && (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_5__/* .isConstant */ .VO)(value.args.at(-1), null);
}
/** Whether control can evidently run off the end of a block. A last call or `match` may never let it. */
function canComplete(index, block) {
    const last = block.at(-1);
    const completes = (inner) => canComplete(index, inner);
    if (!last)
        return true;
    switch (last.kind) {
        case 'If':
            return completes(last.body) || completes(last.orelse);
        case 'With':
            return completes(last.body);
        case 'Try':
            return (completes(last.finalbody) &&
                ((completes(last.body) && completes(last.orelse)) || last.handlers.some(({ body }) => completes(body))));
        case 'While':
            return (0,_static_conditions_js__WEBPACK_IMPORTED_MODULE_2__/* .staticTruth */ .ED)(last.test) !== true && completes(last.orelse);
        case 'For':
            return completes(last.orelse);
        case 'Assert':
            return (0,_static_conditions_js__WEBPACK_IMPORTED_MODULE_2__/* .staticTruth */ .ED)(last.test) !== false;
        case 'Match':
            return false;
        default:
            return !(0,_exits_js__WEBPACK_IMPORTED_MODULE_1__/* .leaves */ .FQ)(index, last);
    }
}
/** The lengths of the tuples that a function returns or, as a generator, yields. Undefined if any is not written out. */
function tupleLengthsOf(definition) {
    const values = definition.isGenerator
        ? (0,_syntax_walk_js__WEBPACK_IMPORTED_MODULE_4__/* .ownNodes */ .Gk)(definition.node).flatMap((each) => (each.kind === 'Yield' ? [each.from ? undefined : each.value] : []))
        : definition.returns.filter((value) => !(0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_5__/* .isConstant */ .VO)(value, null));
    const lengths = new Set(values.flatMap(lengthsOf));
    return lengths.size === 0 || lengths.has(NaN) ? undefined : [...lengths];
}
function lengthsOf(value) {
    if (value?.kind === 'IfExp')
        return [value.body, value.orelse].flatMap(lengthsOf);
    const origin = value && (0,_value_uses_js__WEBPACK_IMPORTED_MODULE_3__/* .originOf */ .yv)(value);
    // A list in a variable may have grown since.
    const items = origin === value || origin?.kind === 'Tuple' ? (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_5__/* .elementsOf */ .ZE)(origin) : undefined;
    return [items && !items.some(({ kind }) => kind === 'Starred') ? items.length : NaN];
}
/** Whether unpacking into these targets works for a sequence of this length. */
function fitsTargets(targets, length) {
    return targets.some(({ kind }) => kind === 'Starred') ? length >= targets.length - 1 : length === targets.length;
}
/** Whether a plain function's result cannot be awaited. `known` holds the text of other values that cannot. */
function givesNoAwaitable(definition, known = []) {
    const annotation = annotationOf(definition);
    const isPlain = (value) => NEVER_AWAITABLE.test((0,_value_uses_js__WEBPACK_IMPORTED_MODULE_3__/* .originOf */ .yv)(value).kind) || known.includes((0,_scopes_lexical_js__WEBPACK_IMPORTED_MODULE_0__/* .textOf */ .b6)(value));
    const isDeclared = annotation && /^(str|bytes|int|float|bool)$/.test((0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_5__/* .dottedName */ ._P)(annotation) ?? '');
    return !definition.isAsync && !definition.isGenerator && (isDeclared === true || definition.returns.every(isPlain));
}


/***/ }),

/***/ 43884:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Em: () => (/* binding */ DEMANDING),
/* harmony export */   Ji: () => (/* binding */ mannerOf),
/* harmony export */   MZ: () => (/* binding */ usesOf),
/* harmony export */   QR: () => (/* binding */ targetsOf),
/* harmony export */   yv: () => (/* binding */ originOf)
/* harmony export */ });
/* harmony import */ var _syntax_read_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9460);
/* harmony import */ var _names_references_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(40198);
/* harmony import */ var _scopes_lexical_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(25255);



/** The uses that raise an error on an object which supports nothing, such as `None` or a coroutine. */
const DEMANDING = [
    ...['attribute', 'subscripted', 'iterated', 'unpacked'],
    ...['called', 'entered', 'operand', 'converted'],
];
const CONVERTS = /^(len|int|float|list|tuple|set|dict|sorted|sum|enumerate|zip|reversed|any|all|abs|round)$/;
const FORMATS = /^(print|str|json\.dumps?)$/;
/** In source order. A variable that nothing reads drops the value. */
function usesOf(value) {
    const { parent } = value;
    const [target, ...others] = parent?.kind === 'Assign' && parent.value === value ? parent.targets : [];
    const reads = target?.kind === 'Name' && others.length === 0 ? readsOf(target) : undefined;
    if (!reads)
        return [{ node: value, manner: mannerOf(value) }];
    if (reads.length > 0)
        return reads.map((node) => ({ node, manner: mannerOf(node) }));
    return [{ node: value, manner: (0,_scopes_lexical_js__WEBPACK_IMPORTED_MODULE_1__/* .scopeOf */ .Od)(value).kind === 'function' ? 'dropped' : 'passed' }];
}
/** The expression that a variable certainly holds where it is read; any other expression stands for itself. */
function originOf(node) {
    if (node.kind !== 'Name')
        return node;
    const [variable] = (0,_scopes_lexical_js__WEBPACK_IMPORTED_MODULE_1__/* .variablesFor */ .j$)(node.id, node);
    const scope = (0,_scopes_lexical_js__WEBPACK_IMPORTED_MODULE_1__/* .scopeOf */ .Od)(node);
    const [only, ...others] = (variable?.scope === scope && (0,_scopes_lexical_js__WEBPACK_IMPORTED_MODULE_1__/* .reaching */ .Y1)(variable.bindings, scope, node)) || [];
    return only?.kind === 'assignment' && only.value && others.length === 0 ? only.value : node;
}
/** The targets of `a, b = node` or, for the items of `node`, of `for a, b in node`. */
function targetsOf(node) {
    const { parent } = node;
    if (parent?.kind === 'Assign')
        return (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_2__/* .elementsOf */ .ZE)(parent.targets[0]);
    return parent?.kind === 'For' || parent?.kind === 'ForClause' ? (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_2__/* .elementsOf */ .ZE)(parent.target) : undefined;
}
/** Undefined when a read may see another value too, or is in another scope. */
function readsOf(target) {
    const scope = (0,_scopes_lexical_js__WEBPACK_IMPORTED_MODULE_1__/* .scopeOf */ .Od)(target);
    const [variable] = (0,_scopes_lexical_js__WEBPACK_IMPORTED_MODULE_1__/* .variablesFor */ .j$)(target.id, target);
    if (variable?.scope !== scope || scope.kind === 'class')
        return undefined;
    const reads = [];
    for (const use of (0,_names_references_js__WEBPACK_IMPORTED_MODULE_0__/* .referencesIn */ .i)((0,_scopes_lexical_js__WEBPACK_IMPORTED_MODULE_1__/* .moduleAround */ .SO)(scope)).get(target.id) ?? []) {
        if (use.kind !== 'Name' || (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_2__/* .isTarget */ .Ex)(use) || use.start < scope.node.start || use.end > scope.node.end)
            continue;
        const [seen] = (0,_scopes_lexical_js__WEBPACK_IMPORTED_MODULE_1__/* .variablesFor */ .j$)(use.id, use);
        if (seen?.bindings !== variable.bindings)
            continue;
        const found = (0,_scopes_lexical_js__WEBPACK_IMPORTED_MODULE_1__/* .scopeOf */ .Od)(use) === scope ? (0,_scopes_lexical_js__WEBPACK_IMPORTED_MODULE_1__/* .reaching */ .Y1)(variable.bindings, scope, use) : undefined;
        if (found && !found.some(({ node }) => node === target))
            continue;
        if (found?.length !== 1)
            return undefined;
        reads.push(use);
    }
    return reads;
}
/** What the code around an expression does with it. */
function mannerOf(node) {
    const parent = node.parent;
    switch (parent.kind) {
        case 'Expr':
            return 'dropped';
        case 'Await':
            return 'awaited';
        case 'Return':
            return 'returned';
        case 'Attribute':
            return 'attribute';
        case 'Subscript':
            return parent.value === node ? 'subscripted' : 'passed';
        case 'For':
        case 'ForClause':
            return parent.iter === node ? 'iterated' : 'tested';
        case 'Starred':
            return 'iterated';
        case 'Assign':
            return targetsOf(node) ? 'unpacked' : 'passed';
        case 'WithItem':
            return 'entered';
        case 'FString':
            return 'formatted';
        case 'If':
        case 'While':
        case 'IfExp':
        case 'Assert':
            return parent.test === node ? 'tested' : 'passed';
        case 'UnaryOp':
            return parent.op === 'not' ? 'tested' : 'operand';
        case 'BoolOp':
            return parent.left === node || mannerOf(parent) === 'tested' ? 'tested' : 'passed';
        case 'NamedExpr':
            return mannerOf(parent) === 'tested' ? 'tested' : 'passed';
        case 'BinOp':
        case 'AugAssign':
            return parent.op === '%' ? 'formatted' : 'operand';
        case 'Compare': {
            const [op = ''] = parent.ops;
            if (op.startsWith('is'))
                return 'inspected';
            if (op.endsWith('in'))
                return parent.left === node ? 'compared' : 'iterated';
            return /^[<>]/.test(op) ? 'operand' : 'compared';
        }
        case 'Call': {
            if (parent.func === node)
                return 'called';
            const name = (parent.args[0] === node && (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_2__/* .dottedName */ ._P)(parent.func)) || '';
            if (name === 'bool')
                return 'tested';
            if (FORMATS.test(name))
                return 'formatted';
            return CONVERTS.test(name) ? 'converted' : 'passed';
        }
        default:
            return 'passed';
    }
}


/***/ }),

/***/ 6042:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Wn: () => (/* binding */ callsReplacement),
/* harmony export */   oR: () => (/* binding */ isPatched),
/* harmony export */   wf: () => (/* binding */ gainsComputedNames)
/* harmony export */ });
/* harmony import */ var _change_test_code_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(37616);
/* harmony import */ var _support_memoise_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(30772);
/* harmony import */ var _syntax_read_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9460);
/* harmony import */ var _definitions_classes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51768);
/* harmony import */ var _names_references_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(40198);





/** The objects on which code outside their class sets an attribute: this one, or one whose name is computed. */
const patchedWith = (0,_support_memoise_js__WEBPACK_IMPORTED_MODULE_2__/* .weakMemoise */ .aD)((index) => (0,_support_memoise_js__WEBPACK_IMPORTED_MODULE_2__/* .memoise */ .y3)((name) => {
    const word = name ?? '__dict__';
    const assigned = index
        .modulesWith(word, { before: String.raw `\.\s*`, after: name ? '(?![(.])' : '' })
        .flatMap((module) => (0,_names_references_js__WEBPACK_IMPORTED_MODULE_1__/* .referencesIn */ .i)(module).get(word) ?? [])
        .filter((node) => node.kind === 'Attribute')
        .filter((node) => !name || ((0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_3__/* .isTarget */ .Ex)(node) && (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_3__/* .dottedName */ ._P)(node.value) !== 'self'));
    const set = index
        .callsNamed('setattr', 'vars')
        // pytest replaces only what is there, unless it is told `raising=False`.
        .filter(({ func, args, keywords }) => (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_3__/* .dottedName */ ._P)(func) !== 'monkeypatch.setattr' || args.length + keywords.length > 3)
        .filter(({ args: [, key] }) => index.stringOf(key) === name || (name && loopsOver(index, key, name)));
    return [...assigned.map(({ value }) => value), ...set.flatMap(({ args }) => args.slice(0, 1))];
}));
function loopsOver(index, key, name) {
    const bindings = key?.kind === 'Name' ? index.bindingsOf(key) : [];
    return bindings.some((each) => each.kind === 'loop' && index.stringsOf(each.iter)?.includes(name));
}
/** `other`: known to be none of the project's modules and classes. */
function scopeNamedBy(owner, index) {
    const value = index.resolve(owner);
    if (value?.kind === 'module')
        return value.module;
    return value && ('definition' in value ? value.definition : 'other');
}
/** Whether the attribute that `use` reads may be assigned on one of these modules or classes, or on an instance. */
function isPatched(index, scopes, name, use) {
    const isInTest = (node) => (0,_change_test_code_js__WEBPACK_IMPORTED_MODULE_4__/* .isTestPath */ .MQ)(index.scopeOf(node).path);
    return (scopes.length > 0 &&
        patchedWith(index)(name).some((owner) => {
            // What a test puts in place is not there in production.
            if (isInTest(owner) && !isInTest(use))
                return false;
            const scope = scopeNamedBy(owner, index);
            return scope === undefined || (scope !== 'other' && scopes.includes(scope));
        }));
}
function gainsComputedNames(index, scopes) {
    return patchedWith(index)(undefined).some((owner) => scopes.some((scope) => scope === scopeNamedBy(owner, index)));
}
/** Whether code replaces what a call runs: the method, the constructor, their defaults, or the object's class. */
function callsReplacement(index, { func }) {
    const isSet = (name, isOwner) => patchedWith(index)(name).some((owner) => isOwner(owner) && (!(0,_change_test_code_js__WEBPACK_IMPORTED_MODULE_4__/* .isTestPath */ .MQ)(index.scopeOf(owner).path) || (0,_change_test_code_js__WEBPACK_IMPORTED_MODULE_4__/* .isTestPath */ .MQ)(index.scopeOf(func).path)));
    const isCallee = (owner) => (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_3__/* .lastName */ .UK)(owner.kind === 'Attribute' && /^__\w+__$/.test(owner.attr) ? owner.value : owner) === (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_3__/* .lastName */ .UK)(func);
    if (['__defaults__', '__kwdefaults__', '__code__'].some((name) => isSet(name, isCallee)))
        return true;
    const called = index.resolve(func);
    const isMethod = called?.kind !== 'class' && func.kind === 'Attribute';
    const receiver = isMethod ? index.resolve(func.value) : called;
    if (!receiver || receiver.kind === 'function' || !('definition' in receiver || receiver.kind === 'module'))
        return false;
    const scopes = receiver.kind === 'module' ? [receiver.module] : (0,_definitions_classes_js__WEBPACK_IMPORTED_MODULE_0__/* .familyOf */ .Ap)(index, receiver.definition);
    const isReceiver = (owner) => scopes.some((each) => each === scopeNamedBy(owner, index));
    if ((isMethod ? [func.attr, '__class__'] : ['__init__', '__new__']).some((name) => isSet(name, isReceiver)))
        return true;
    const isMade = !isMethod || (receiver.kind === 'instance' && receiver.origin !== undefined);
    return scopes.some((each) => each?.kind === 'class' &&
        ((isMethod && each.attributes.has('__class__')) || (isMade && makesOthers(index, each))));
}
/** Whether a class's `__new__` may return an object of another class, unlike that of a singleton. */
function makesOthers(index, { bindings }) {
    const [binding] = bindings.get('__new__') ?? [];
    const method = binding?.kind === 'definition' ? binding.definition : undefined;
    if (method?.kind !== 'function')
        return false;
    const own = method.node.parameters[0]?.name ?? '';
    return method.calls.some((call) => (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_3__/* .lastName */ .UK)(call.func) === '__new__'
        ? !call.args[0] || (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_3__/* .dottedName */ ._P)(call.args[0]) !== own || method.bindings.get(own)?.length !== 1
        : method.returns.includes(call) || index.resolve(call.func)?.kind === 'class');
}


/***/ }),

/***/ 30773:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   VV: () => (/* binding */ restsOnCallers),
/* harmony export */   Vf: () => (/* binding */ bindingsBehind),
/* harmony export */   oX: () => (/* binding */ proofOf)
/* harmony export */ });
/* harmony import */ var _syntax_read_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(9460);
/* harmony import */ var _syntax_walk_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(43097);
/* harmony import */ var _definitions_classes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51768);
/* harmony import */ var _definitions_decorators_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4584);
/* harmony import */ var _names_combine_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(36135);
/* harmony import */ var _names_imports_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(37228);
/* harmony import */ var _names_resolver_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(71081);
/* harmony import */ var _scopes_methods_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(67917);
/* harmony import */ var _patches_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6042);









/** Undefined when what the index makes of an expression is only likely. It may search the project, so ask late. */
function proofOf(index, expression) {
    const resolver = new StrictResolver(index);
    return resolver.resolve(expression) && resolver;
}
/** Whether only callers can say what a name, or an attribute of it, holds. That is never proven, and is slow to ask. */
function restsOnCallers(index, node) {
    if (node.kind === 'Attribute')
        return restsOnCallers(index, node.value);
    const [only, ...others] = node.kind === 'Name' ? index.bindingsOf(node) : [];
    if (only?.kind !== 'parameter' || others.length > 0 || only.node.annotation)
        return false;
    return !isSelf(only);
}
/** The bindings that a name or an attribute may read. */
function bindingsBehind(index, node) {
    if (node.kind === 'Attribute')
        return ownersOf(index, node.value).flatMap((owner) => (0,_definitions_classes_js__WEBPACK_IMPORTED_MODULE_0__/* .ownBindings */ .$r)(owner, node.attr));
    if (node.kind !== 'Name')
        return [];
    const bindings = index.bindingsOf(node);
    const starred = bindings.length === 0 && (0,_names_imports_js__WEBPACK_IMPORTED_MODULE_2__/* .bindingIn */ .Bc)(index.project.layout, index.moduleOf(node), node.id);
    return starred ? (0,_definitions_classes_js__WEBPACK_IMPORTED_MODULE_0__/* .ownBindings */ .$r)(index.moduleOf(starred.node), node.id) : bindings;
}
class StrictResolver extends _names_resolver_js__WEBPACK_IMPORTED_MODULE_3__/* .Resolver */ .x {
    index;
    imports = new Set();
    hierarchy;
    constructor(index) {
        super(index.project.layout, { refine: (value) => value, argumentFor: () => undefined, cutOff: () => undefined });
        this.index = index;
        this.hierarchy = index;
    }
    resolve(node) {
        const { index } = this;
        const likely = index.resolve(node);
        if (!likely || likely.kind === 'external')
            return likely;
        if (node.kind === 'Call' && index.resolve(node.func)?.kind === 'external')
            return this.namesModel(node) ? likely : undefined;
        const bindings = bindingsBehind(index, node);
        if (mayBeAnother(index, node, bindings))
            return undefined;
        for (const binding of bindings)
            if (binding.kind === 'import')
                this.imports.add(binding);
        const proven = super.resolve(node);
        return proven && (0,_names_combine_js__WEBPACK_IMPORTED_MODULE_5__/* .agree */ .d5)([proven, likely]) && likely;
    }
    /** A query's row is proven where the query names its model: `Order.objects.get()`, `session.get(Order, key)`. */
    namesModel(call) {
        return [rootOf(call), ...call.args.slice(0, 1)].some((each) => this.resolve(each)?.kind === 'class');
    }
}
function mayBeAnother(index, node, bindings) {
    if (node.kind === 'Call') {
        const made = index.resolve(node.func);
        return made?.kind === 'class' && index.methodOf(made.definition, '__new__') !== undefined;
    }
    return (isReassigned(index, bindings) ||
        isWrapped(index, node, bindings) ||
        isNarrowed(index, node, bindings) ||
        (node.kind === 'Attribute' && (0,_patches_js__WEBPACK_IMPORTED_MODULE_4__/* .isPatched */ .oR)(index, ownersOf(index, node.value), node.attr, node)));
}
/** The module, or the classes, in which an attribute of this expression may be found. */
function ownersOf(index, expression) {
    const owner = index.resolve(expression);
    if (owner?.kind === 'module')
        return owner.module ? [owner.module] : [];
    return owner?.kind === 'class' || owner?.kind === 'instance' ? (0,_definitions_classes_js__WEBPACK_IMPORTED_MODULE_0__/* .familyOf */ .Ap)(index, owner.definition) : [];
}
/** Which of several values a global or an attribute holds depends on what ran before. */
function isReassigned(index, bindings) {
    const given = bindings.filter((each) => each.kind !== 'assignment' || (each.value && !(0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_6__/* .isConstant */ .VO)(each.value, null)));
    const isLocal = ({ node }) => node.kind !== 'Attribute' && index.scopeOf(node).kind === 'function';
    return given.length > 1 && given.some(({ kind }) => kind === 'assignment') && !given.every(isLocal);
}
/** A property gives what its getter returns, unless a subclass has another getter and no annotation binds them. */
function isWrapped(index, node, bindings) {
    const functions = bindings.flatMap((each) => each.kind === 'definition' && each.definition.kind === 'function' ? each.definition : []);
    const getters = node.kind === 'Attribute' ? functions.filter((each) => (0,_definitions_decorators_js__WEBPACK_IMPORTED_MODULE_1__/* .isPlainProperty */ .kK)(index, each)) : [];
    if (getters.length === 0)
        return !functions.every((each) => (0,_definitions_decorators_js__WEBPACK_IMPORTED_MODULE_1__/* .keepsSignature */ .xg)(index, each));
    const isAnnotated = getters.every((each) => 'returns' in each.node && each.node.returns);
    const others = functions.filter((each) => !getters.includes(each) && !(0,_scopes_methods_js__WEBPACK_IMPORTED_MODULE_7__/* .isAccessor */ .Ey)(each));
    return others.length > 0 || (getters.length > 1 && !isAnnotated);
}
/** Whether the code around a variable or an attribute asks for its class, which may then be any other. */
function isNarrowed(index, node, bindings) {
    const name = (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_6__/* .dottedName */ ._P)(node);
    const isReceiver = node.kind === 'Name' && bindings.some((each) => each.kind === 'parameter' && isSelf(each));
    const asks = (each) => {
        if (each.kind === 'Match')
            return !isReceiver && (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_6__/* .dottedName */ ._P)(each.subject) === name;
        if (each.kind === 'Attribute')
            return !isReceiver && each.attr === '__class__' && (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_6__/* .dottedName */ ._P)(each.value) === name;
        if (each.kind !== 'Call' || !each.args[0] || (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_6__/* .dottedName */ ._P)(each.args[0]) !== name)
            return false;
        return (isReceiver ? /^isinstance$/ : /^(is(instance|subclass)|assertIsInstance|type)$/).test((0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_6__/* .lastName */ .UK)(each.func) ?? '');
    };
    // What an import or a definition binds is the same object, whatever is asked of it.
    if (!name || (bindings.every(({ kind }) => kind === 'import' || kind === 'definition') && node.kind === 'Name'))
        return false;
    const functions = (0,_syntax_walk_js__WEBPACK_IMPORTED_MODULE_8__/* .ancestorsOf */ .Gw)(node).filter(({ kind }) => kind === 'FunctionDef');
    return [index.scopeOf(node).node, ...functions].some((each) => (0,_syntax_walk_js__WEBPACK_IMPORTED_MODULE_8__/* .ownNodes */ .Gk)(each).some(asks));
}
function isSelf({ node, function: method }) {
    return method.node.parameters[0] === node && (0,_scopes_methods_js__WEBPACK_IMPORTED_MODULE_7__/* .receiverKind */ .sU)(method) !== undefined;
}
function rootOf(node) {
    if (node.kind === 'Call')
        return rootOf(node.func);
    return node.kind === 'Attribute' ? rootOf(node.value) : node;
}


/***/ }),

/***/ 39432:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ callsDouble)
/* harmony export */ });
/* harmony import */ var _scopes_methods_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(67917);
/* harmony import */ var _syntax_read_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9460);
/* harmony import */ var _syntax_walk_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(43097);



const TAKES_A_PATH = /(^|\.)patch$/;
const TAKES_AN_OWNER = /(^|\.)patch\.object$|^monkeypatch\.setattr$/;
const SET_UP = /^(setUp(Class)?|setup(_method|_class)?)$/;
/** Whether a test has put a double, which takes any arguments, in the place of what it calls here. */
function callsDouble(index, call) {
    return patchersAround(index, index.scopeOf(call)).some((patcher) => isInForce(patcher, call) && replaces(index, patcher, call.func));
}
/** The calls that may start a patch for a scope: its own, its decorators, and those of its class and its set-up. */
function patchersAround(index, scope) {
    if (scope.kind === 'module')
        return [];
    const decorators = 'decorators' in scope.node ? scope.node.decorators : [];
    const owner = (0,_scopes_methods_js__WEBPACK_IMPORTED_MODULE_0__/* .classAround */ .gm)(scope);
    const setUps = (owner && scope.parent === owner ? index.mro(owner) : [])
        .flatMap(({ bindings }) => [...bindings].filter(([name]) => SET_UP.test(name)).flatMap(([, each]) => each))
        .flatMap((binding) => (binding.kind === 'definition' ? binding.definition.calls : []));
    return [
        ...scope.calls,
        ...decorators.filter((decorator) => decorator.kind === 'Call'),
        ...setUps,
        ...patchersAround(index, scope.parent),
    ];
}
function isInForce(patcher, call) {
    const block = patcher.parent?.kind === 'WithItem' ? patcher.parent.parent : undefined;
    // `autospec` copies the signature.
    const autospec = (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_1__/* .keywordOf */ .XL)(patcher, 'autospec');
    return (!block || (0,_syntax_walk_js__WEBPACK_IMPORTED_MODULE_2__/* .contains */ .gR)(block, call)) && (!autospec || (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_1__/* .isConstant */ .VO)(autospec, false));
}
function replaces(index, patcher, callee) {
    const [owner, name] = targetOf(index, patcher).slice(-2);
    if (name !== '__init__' && name !== '__new__')
        return name !== undefined && name === (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_1__/* .lastName */ .UK)(callee);
    const made = index.resolve(callee);
    const classes = made?.kind === 'class' ? index.mro(made.definition).map((each) => each.name) : [];
    return [(0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_1__/* .lastName */ .UK)(callee), ...classes].includes(owner);
}
/** The parts of the dotted name that a call patches; none for any other call. */
function targetOf(index, patcher) {
    const patch = (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_1__/* .dottedName */ ._P)(patcher.func) ?? '';
    const target = (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_1__/* .argumentOf */ .Nf)(patcher, 0, 'target');
    if (!target || !(TAKES_A_PATH.test(patch) || TAKES_AN_OWNER.test(patch)))
        return [];
    const path = index.stringOf(target);
    if (path !== undefined)
        return path.split('.');
    return TAKES_AN_OWNER.test(patch) ? [(0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_1__/* .lastName */ .UK)(target), index.stringOf((0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_1__/* .argumentOf */ .Nf)(patcher, 1, 'attribute'))] : [];
}


/***/ }),

/***/ 9790:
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


/***/ })

};
