export const id = 9824;
export const ids = [9824];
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

/***/ 30942:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   mW: () => (/* binding */ mismatchOf),
/* harmony export */   nK: () => (/* binding */ slotsOf),
/* harmony export */   y_: () => (/* binding */ unpacksArguments)
/* harmony export */ });
/* harmony import */ var _domain_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(85611);

function slotsOf(parameters, bound) {
    const slots = parameters.map(({ name, form, default: value }) => ({
        name,
        form,
        required: !value && !form.startsWith('*'),
    }));
    return bound && slots[0]?.form.startsWith('positional') ? slots.slice(1) : slots;
}
function unpacksArguments({ args, keywords }) {
    return args.some(({ kind }) => kind === 'Starred') || keywords.some(({ name }) => name === undefined);
}
/** Why Python would refuse a call that unpacks nothing, as words that follow the callee's name. */
function mismatchOf({ args, keywords }, slots) {
    const takes = (form) => slots.some((slot) => slot.form === form);
    const positional = slots.filter(({ form }) => form.startsWith('positional'));
    if (args.length > positional.length && !takes('*')) {
        const most = positional.some(({ required }) => !required) ? 'at most ' : '';
        return `takes ${most}${(0,_domain_words_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(positional.length, 'positional argument')} and is given ${args.length}`;
    }
    const filled = new Set(positional.slice(0, args.length));
    for (const { name } of keywords) {
        const slot = slots.find((each) => each.name === name && (each.form === 'positional' || each.form === 'keyword-only'));
        if (!slot && !takes('**'))
            return `takes no keyword \`${name}\``;
        if (slot && filled.has(slot))
            return `is given \`${name}\` both by position and by keyword`;
        if (slot)
            filled.add(slot);
    }
    const missing = slots.filter((slot) => slot.required && !filled.has(slot)).map(({ name }) => `\`${name}\``);
    return missing.length > 0 ? `is not given ${(0,_domain_words_js__WEBPACK_IMPORTED_MODULE_0__/* .listOf */ .c3)(missing, 5)}` : undefined;
}


/***/ }),

/***/ 40142:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $r: () => (/* binding */ ownBindings),
/* harmony export */   Ap: () => (/* binding */ familyOf),
/* harmony export */   W4: () => (/* binding */ opaqueBases),
/* harmony export */   fK: () => (/* binding */ DATACLASS),
/* harmony export */   gu: () => (/* binding */ mayBeShadowed),
/* harmony export */   vC: () => (/* binding */ isRewritten)
/* harmony export */ });
/* harmony import */ var _syntax_read_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(95491);

const EMPTY_BASE = /^(builtins\.object|abc\.ABC|typing(_extensions)?\.(Generic|Protocol)(\[\])?)$/;
const ADDS_NO_NAMES = /^(functools\.total_ordering|typing(_extensions)?\.(final|runtime_checkable)|enum\.unique)$/;
const DATACLASS = 'dataclasses.dataclass';
/** What a class body and its methods bind to a name. */
function ownBindings(definition, name) {
    return [...(definition.bindings.get(name) ?? []), ...(definition.attributes.get(name) ?? [])];
}
/** Every class that an instance of this one, or of a subclass, may inherit from. */
function familyOf(index, definition) {
    return [...new Set([definition, ...index.subclassesOf(definition)].flatMap((each) => index.mro(each)))];
}
/** The bases, as written, whose members the index cannot list. */
function opaqueBases(index, { node }) {
    return node.bases.filter((base) => index.resolve(base)?.kind !== 'class' && !index.is(base, EMPTY_BASE));
}
/** Whether a metaclass or a decorator, other than those `allowed`, may have changed what the body defines. */
function isRewritten(index, { node }, ...allowed) {
    return (node.keywords.some(({ name, value }) => name === 'metaclass' && !index.is(value, 'abc.ABCMeta')) ||
        node.decorators.some((decorator) => !index.is((0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_0__/* .withoutCall */ .$2)(decorator), ADDS_NO_NAMES, ...allowed)));
}
/** Whether looking a name up on `receiver` could stop at a library's class before it gets to `owner`. */
function mayBeShadowed(index, receiver, owner) {
    const order = index.mro(receiver);
    const leadsToOwner = (base) => {
        const value = index.resolve(base);
        return value?.kind === 'class' && index.mro(value.definition).includes(owner);
    };
    return order.slice(0, order.indexOf(owner)).some((earlier) => {
        const [opaque] = opaqueBases(index, earlier);
        return opaque && !earlier.node.bases.slice(0, earlier.node.bases.indexOf(opaque)).some(leadsToOwner);
    });
}


/***/ }),

/***/ 80706:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   x: () => (/* binding */ keepsSignature)
/* harmony export */ });
/* harmony import */ var _syntax_read_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(95491);
/* harmony import */ var _syntax_walk_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83218);


/** Decorators whose result takes the arguments of the function under them. */
const PASS_ARGUMENTS_ON = [
    /^builtins\.(staticmethod|classmethod)$/,
    /^abc\.abstractmethod$/,
    /^typing(_extensions)?\.(final|override|no_type_check)$/,
    /^functools\.(cache|lru_cache)$/,
    /^contextlib\.(async)?contextmanager$/,
    /^django\.db\.transaction\.atomic$/,
];
/** Whether calling a function's name takes the arguments that its `def` shows. */
function keepsSignature(index, definition) {
    return definition.decorators.every((decorator) => {
        if (index.is((0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_1__/* .withoutCall */ .$2)(decorator), ...PASS_ARGUMENTS_ON))
            return true;
        const value = index.resolve(decorator);
        return value?.kind === 'function' && !value.receiver && isTransparent(index, value.definition);
    });
}
/** A decorator of the project that gives back its argument, or a wrapper that only hands `*args, **kwargs` to it. */
function isTransparent(index, decorator) {
    const [wrapped] = decorator.node.parameters;
    if (!wrapped || decorator.bindings.get(wrapped.name)?.length !== 1 || decorator.returns.length === 0)
        return false;
    return decorator.returns.every((result) => {
        if ((0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_1__/* .dottedName */ ._P)(result) === wrapped.name)
            return true;
        const wrapper = index.resolve(result);
        return wrapper?.kind === 'function' && forwards(index, wrapper.definition, wrapped.name);
    });
}
function forwards(index, wrapper, wrapped) {
    const { parameters } = wrapper.node;
    const isWraps = (decorator) => index.is((0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_1__/* .withoutCall */ .$2)(decorator), 'functools.wraps');
    if (parameters.map(({ form }) => form).join() !== '*,**' || !wrapper.decorators.every(isWraps))
        return false;
    const calls = wrapper.calls.filter(({ func }) => (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_1__/* .dottedName */ ._P)(func) === wrapped);
    const passesBoth = calls.every(({ args, keywords }) => args.length === 1 && args[0]?.kind === 'Starred' && keywords.length === 1 && !keywords[0]?.name);
    const uses = (0,_syntax_walk_js__WEBPACK_IMPORTED_MODULE_0__/* .findAll */ .JW)(wrapper.node, 'Name').filter(({ id }) => parameters.some(({ name }) => name === id));
    return calls.length > 0 && passesBoth && uses.length === calls.length * 2;
}


/***/ }),

/***/ 19221:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   TG: () => (/* binding */ provides),
/* harmony export */   Ti: () => (/* binding */ dependenciesIn),
/* harmony export */   dd: () => (/* binding */ DEPENDENCY_FILE),
/* harmony export */   pj: () => (/* binding */ plain)
/* harmony export */ });
/* harmony import */ var smol_toml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3292);

const DEPENDENCY_FILE = /^(pyproject\.toml|Pipfile|setup\.(py|cfg)|environment\.ya?ml|[\w.-]*requirements[\w./-]*\.(txt|in))$/;
const DEPENDENCY_KEY = /dependenc|^requires$|^(dev-)?packages$/;
const SETUP_LISTS = /\b\w{0,40}(requires?|requirements|dependencies)\w{0,40}\s*=\s*([[({][^]*?[\])}]\s*,?\s*$|.*(\n[ \t]+.*)*)/gim;
/** The distributions that a file matching DEPENDENCY_FILE asks for. */
function dependenciesIn(name, text) {
    if (/^setup\./.test(name))
        return (text.match(SETUP_LISTS) ?? []).flatMap((list) => list.match(/[\w.-]+/g) ?? []);
    if (!/\.toml$|^Pipfile$/.test(name))
        return text.match(/(?=\w)(?<=^[ \t-]{0,80}|egg=)[\w.-]+/gm) ?? [];
    try {
        return listedIn((0,smol_toml__WEBPACK_IMPORTED_MODULE_0__/* .parse */ .qg)(text), false, name === 'Pipfile');
    }
    catch {
        // Nothing can be installed from a file that does not parse.
        return [];
    }
}
function listedIn(value, isListed, isPipfile) {
    if (typeof value === 'string')
        return isListed ? (/^[\w.-]+/.exec(value) ?? []) : [];
    if (typeof value !== 'object' || value === null)
        return [];
    return Object.entries(value).flatMap(([key, inner]) => {
        const opensList = DEPENDENCY_KEY.test(key) && (isPipfile || !key.endsWith('packages'));
        return [...(isListed ? [key] : []), ...listedIn(inner, isListed || opensList, isPipfile)];
    });
}
/** A name without what packaging and importing spell differently. */
function plain(name) {
    return name.toLowerCase().replace(/[-_.]/g, '');
}
/** Whether a distribution's name suggests that it holds this module: `PyYAML` for `yaml`, `acme-auth` for `acme.auth`. */
function provides(distribution, module) {
    const [offered, wanted] = [plain(distribution), plain(module)];
    return offered === wanted || offered.replace(/^(python|py|django)|(python|py|client|sdk|binary)$/g, '') === wanted;
}


/***/ }),

/***/ 84982:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   QT: () => (/* binding */ hasDynamicNames),
/* harmony export */   WI: () => (/* binding */ rewiresImports),
/* harmony export */   zV: () => (/* binding */ changesSearchPath)
/* harmony export */ });
/* harmony import */ var _index_memo_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(65912);
/* harmony import */ var _syntax_read_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(95491);
/* harmony import */ var _references_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81014);



const READS_A_MAPPING = /^(get|items|keys|values|copy)$/;
/** Whether a module may have names that its text does not show. */
const hasDynamicNames = (0,_index_memo_js__WEBPACK_IMPORTED_MODULE_1__/* .oncePer */ .P)((module) => {
    if (!module.complete || module.bindings.has('__getattr__') || rewiresImports(module))
        return true;
    const writes = (call, name) => name.test((0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_2__/* .dottedName */ ._P)(call.func) ?? '') && call.args.length === 0 && !isOnlyRead(call);
    return (module.calls.some((call) => writes(call, /^(globals|locals|vars)$/) || handsOverModule(call)) ||
        module.functions.some(({ calls }) => calls.some((call) => writes(call, /^globals$/))) ||
        module.classes.some(({ node }) => node.decorators.some((decorator) => (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_2__/* .lastName */ .UK)(decorator) === 'global_enum')));
});
/** Whether a module may make modules importable that are no file of its own package. */
const rewiresImports = (0,_index_memo_js__WEBPACK_IMPORTED_MODULE_1__/* .oncePer */ .P)((module) => /\bmodules\s*(\[|\.(update|setdefault)\b)|\bmeta_path\b|(?<!\.)\b__path__\s*(\+?=|\[|\.)|\bdeclare_namespace\b/.test(module.file.text));
const changesSearchPath = (0,_index_memo_js__WEBPACK_IMPORTED_MODULE_1__/* .oncePer */ .P)((module) => /\bsys\.path\s*(\+?=[^=]|\[[^\]]*\]\s*=|\.(insert|append|extend)\b)|\baddsitedir\b/.test(module.file.text));
function isOnlyRead(mapping) {
    const { parent } = mapping;
    if (parent?.kind === 'Subscript')
        return !(0,_references_js__WEBPACK_IMPORTED_MODULE_0__/* .isTarget */ .E)(parent);
    if (parent?.kind === 'Attribute')
        return READS_A_MAPPING.test(parent.attr);
    return parent?.kind === 'Compare' || (parent?.kind === 'Keyword' && parent.name === undefined);
}
/** `exec(...)`, or a statement such as `install_aliases(__name__)`, which is there for what it does to the module. */
function handsOverModule({ func, args, keywords, parent }) {
    if (/^(exec_?|execfile)$/.test((0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_2__/* .lastName */ .UK)(func) ?? ''))
        return true;
    const given = [...args, ...keywords.map(({ value }) => value)];
    return parent?.kind === 'Expr' && given.some((argument) => (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_2__/* .dottedName */ ._P)(argument) === '__name__');
}


/***/ }),

/***/ 70926:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   It: () => (/* binding */ isForTypeCheckers),
/* harmony export */   JN: () => (/* binding */ isGuarded),
/* harmony export */   p9: () => (/* binding */ isInAnnotation),
/* harmony export */   rt: () => (/* binding */ followsExpectedError)
/* harmony export */ });
/* harmony import */ var _index_lexical_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41540);
/* harmony import */ var _syntax_read_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(95491);
/* harmony import */ var _syntax_walk_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83218);



/** Tests of what is installed or which Python runs. Code behind one may be meant for another place or time. */
const ENVIRONMENT_TEST = /(?<![a-z])version|platform|os\.name|\b(is_?)?(py(thon)?_?\d|pypy|win(dows|32)?\b|linux|darwin|mac_?os)|hasattr|find_spec|callable\(|signature\(|__package__|frozen|^(False|0)$/i;
const FEATURE_FLAG = /\b_?(HAS|HAVE|USE|WITH)_[A-Z]|_(available|installed|AVAILABLE|INSTALLED)\b/;
const EXPECTS_ERROR = /^(suppress|raises|assert_?raises)/i;
const MUST_RAISE = /^(raises|assert_?raises)/i;
const NOT_EXPECTED_TO_PASS = /^(skip|xfail|expectedFailure)$/;
function textOf(node) {
    return (0,_index_lexical_js__WEBPACK_IMPORTED_MODULE_0__/* .moduleAround */ .SO)((0,_index_lexical_js__WEBPACK_IMPORTED_MODULE_0__/* .scopeOf */ .Od)(node)).file.text.slice(node.start, node.end);
}
/** Whether the author allows for `node` failing with one of these errors, or keeps it for another environment. */
function isGuarded(node, ...errors) {
    const names = (type, caught) => ((0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_2__/* .elementsOf */ .ZE)(type) ?? [type]).some((each) => caught.includes((0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_2__/* .lastName */ .UK)(each) ?? ''));
    const covers = (type) => names(type, [...errors, 'Exception', 'BaseException']);
    const expects = (call) => call.kind === 'Call' && EXPECTS_ERROR.test((0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_2__/* .lastName */ .UK)(call.func) ?? '') && call.args.some(covers);
    return (0,_syntax_walk_js__WEBPACK_IMPORTED_MODULE_1__/* .ancestorsOf */ .Gw)(node).some((outer) => {
        switch (outer.kind) {
            case 'Try':
                return (outer.body.some((statement) => (0,_syntax_walk_js__WEBPACK_IMPORTED_MODULE_1__/* .contains */ .gR)(statement, node)) &&
                    outer.handlers.some(({ type }) => !type || covers(type)));
            case 'ExceptHandler':
                // A fallback, which runs only where the first choice fails.
                return outer.type !== undefined && names(outer.type, errors);
            case 'With':
                return outer.items.some(({ context }) => expects(context));
            case 'Call':
                return expects(outer);
            case 'If':
            case 'IfExp':
                return !(0,_syntax_walk_js__WEBPACK_IMPORTED_MODULE_1__/* .contains */ .gR)(outer.test, node) && testsEnvironment(outer.test);
            case 'FunctionDef':
            case 'ClassDef':
                return outer.decorators.some(marksAsFailing);
            default:
                return false;
        }
    });
}
/** Whether a call is in a block that is meant to raise, after another call that may be the one to do so. */
function followsExpectedError(call) {
    const expects = ({ context }) => context.kind === 'Call' && MUST_RAISE.test((0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_2__/* .lastName */ .UK)(context.func) ?? '');
    return (0,_syntax_walk_js__WEBPACK_IMPORTED_MODULE_1__/* .ancestorsOf */ .Gw)(call).some((outer) => outer.kind === 'With' &&
        outer.items.some(expects) &&
        outer.body.some((statement) => (0,_syntax_walk_js__WEBPACK_IMPORTED_MODULE_1__/* .findAll */ .JW)(statement, 'Call').some((other) => other.end < call.end)));
}
/** Such as `@pytest.mark.xfail`, written out or kept in a variable. */
function marksAsFailing(decorator) {
    const [variable] = decorator.kind === 'Name' ? (0,_index_lexical_js__WEBPACK_IMPORTED_MODULE_0__/* .variablesFor */ .j$)(decorator.id, decorator) : [];
    const [binding] = variable?.bindings ?? [];
    const mark = (binding?.kind === 'assignment' && binding.value) || decorator;
    return NOT_EXPECTED_TO_PASS.test((0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_2__/* .lastName */ .UK)((0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_2__/* .withoutCall */ .$2)(mark)) ?? '');
}
function testsEnvironment(test) {
    const text = textOf(test);
    return ENVIRONMENT_TEST.test(text) || FEATURE_FLAG.test(text);
}
/** Whether a node is under `if TYPE_CHECKING:`, where it never runs. */
function isForTypeCheckers(node) {
    return (0,_syntax_walk_js__WEBPACK_IMPORTED_MODULE_1__/* .ancestorsOf */ .Gw)(node).some((outer) => {
        if (outer.kind !== 'If')
            return false;
        const test = textOf(outer.test);
        const block = /\bnot [\w.]*TYPE_CHECKING\b/.test(test) ? outer.orelse : outer.body;
        return /(TYPE_CHECKING|\bMYPY)\b/.test(test) && block.some((statement) => (0,_syntax_walk_js__WEBPACK_IMPORTED_MODULE_1__/* .contains */ .gR)(statement, node));
    });
}
/** Whether a node is part of an annotation, which Python may never evaluate. */
function isInAnnotation(node) {
    return (0,_syntax_walk_js__WEBPACK_IMPORTED_MODULE_1__/* .ancestorsOf */ .Gw)(node).some((outer) => {
        const annotation = outer.kind === 'FunctionDef' ? outer.returns : 'annotation' in outer && outer.annotation;
        return annotation && (0,_syntax_walk_js__WEBPACK_IMPORTED_MODULE_1__/* .contains */ .gR)(annotation, node);
    });
}


/***/ }),

/***/ 25890:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Zv: () => (/* binding */ foldersAbove),
/* harmony export */   cv: () => (/* binding */ moduleAt),
/* harmony export */   lD: () => (/* binding */ split),
/* harmony export */   nx: () => (/* binding */ inside)
/* harmony export */ });
/** A location is a path from the root, with no `.py` or `/__init__.py`. The root itself is ``. */
function inside(folder, name) {
    return folder ? `${folder}/${name}` : name;
}
function split(location) {
    const slash = location.lastIndexOf('/');
    return [location.slice(0, Math.max(0, slash)), location.slice(slash + 1)];
}
/** Nearest first, down to the root. */
function foldersAbove(location) {
    const [folder] = split(location);
    return folder ? [folder, ...foldersAbove(folder)] : [''];
}
function moduleAt(index, location) {
    const found = index?.importModule('', 1, inside(location, '__init__.py'));
    return found?.kind === 'module' ? found : undefined;
}


/***/ }),

/***/ 93825:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bc: () => (/* binding */ bindingIn),
/* harmony export */   Vm: () => (/* binding */ lacksSubmodule),
/* harmony export */   W0: () => (/* binding */ isAbsent),
/* harmony export */   yN: () => (/* binding */ lacksName)
/* harmony export */ });
/* harmony import */ var _domain_group_by_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(1691);
/* harmony import */ var _index_layout_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(63036);
/* harmony import */ var _index_memo_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(65912);
/* harmony import */ var _syntax_read_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(95491);
/* harmony import */ var _dynamics_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(84982);
/* harmony import */ var _locations_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(25890);
/* harmony import */ var _patches_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(35000);
/* harmony import */ var _project_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(88949);
/* harmony import */ var _references_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(81014);









/** The binding that evidently gives a module this name, in its own text or through star imports. */
function bindingIn(index, module, name, except) {
    for (const source of sourcesOf(index, module, name).modules) {
        const binding = source.bindings.get(name)?.find(({ node }) => node !== except);
        if (binding)
            return binding;
    }
    return undefined;
}
/** Whether a module certainly has no such name or submodule. `use` asks for it, and may be an import that binds it too. */
async function lacksName(program, owner, name, use) {
    const { index, snapshot } = program;
    if (!owner.module)
        return lacksSubmodule(program, owner, name);
    if (/^__\w+__$/.test(name) && !/^__(version|author)__$/.test(name))
        return false;
    if (bindingIn(index, owner.module, name, use))
        return false;
    const { modules, complete } = sourcesOf(index, owner.module, name);
    if (!complete || modules.some(_dynamics_js__WEBPACK_IMPORTED_MODULE_1__/* .hasDynamicNames */ .QT))
        return false;
    // A change that only takes away a `__getattr__` which never spoke of the name is not what broke it.
    const earlier = program.base?.index.modules.get(owner.module.path);
    if (earlier && (0,_dynamics_js__WEBPACK_IMPORTED_MODULE_1__/* .hasDynamicNames */ .QT)(earlier) && !earlier.file.text.includes(name))
        return false;
    for (const module of modules) {
        const location = (0,_index_layout_js__WEBPACK_IMPORTED_MODULE_0__/* .locationOf */ .h)(module.path);
        if ((0,_project_files_js__WEBPACK_IMPORTED_MODULE_3__/* .filesOf */ .R)(snapshot).mayBeReplaced(location))
            return false;
        const isPackage = module.path.endsWith('__init__.py');
        if (isPackage && !(await lacksSubmodule(program, { kind: 'module', location, module }, name)))
            return false;
    }
    return !(0,_patches_js__WEBPACK_IMPORTED_MODULE_2__/* .isPatched */ .o)(index, modules, name, use) && !(0,_patches_js__WEBPACK_IMPORTED_MODULE_2__/* .gainsComputedNames */ .w)(index, modules);
}
async function lacksSubmodule(program, parent, name) {
    const { index, base } = program;
    const location = (0,_locations_js__WEBPACK_IMPORTED_MODULE_5__/* .inside */ .nx)(parent.location, name);
    if ((0,_locations_js__WEBPACK_IMPORTED_MODULE_5__/* .moduleAt */ .cv)(index, location))
        return false;
    const packages = (0,_locations_js__WEBPACK_IMPORTED_MODULE_5__/* .foldersAbove */ .Zv)(location).flatMap((folder) => (0,_locations_js__WEBPACK_IMPORTED_MODULE_5__/* .moduleAt */ .cv)(index, folder)?.module ?? []);
    if (packages.some((module) => !module.complete || (0,_dynamics_js__WEBPACK_IMPORTED_MODULE_1__/* .rewiresImports */ .WI)(module)))
        return false;
    // Any distribution can add to a namespace package, so only what was here can be known to be gone.
    const isShared = packages.length === 0 && !informalPackages(index).has(parent.location);
    if (isShared && !(0,_locations_js__WEBPACK_IMPORTED_MODULE_5__/* .moduleAt */ .cv)(base?.index, location))
        return false;
    const dotted = `${(0,_locations_js__WEBPACK_IMPORTED_MODULE_5__/* .split */ .lD)(parent.location)[1]}.${name}`;
    return !(await (0,_project_files_js__WEBPACK_IMPORTED_MODULE_3__/* .filesOf */ .R)(program.snapshot).dependsOn(dotted, location)) && isAbsent(program, location, dotted);
}
/** Whether nothing will generate, compile or register a module that the snapshot has no source for. */
async function isAbsent({ index, snapshot, base }, location, name) {
    if (registeredNames(index).some((registered) => `.${registered}`.endsWith(`.${name}`)))
        return false;
    if (await (0,_project_files_js__WEBPACK_IMPORTED_MODULE_3__/* .filesOf */ .R)(snapshot).mayAppear(location))
        return false;
    // What was already so while the module was plain source does not make it.
    const idle = base && (0,_locations_js__WEBPACK_IMPORTED_MODULE_5__/* .moduleAt */ .cv)(base.index, location) ? await (0,_project_files_js__WEBPACK_IMPORTED_MODULE_3__/* .filesOf */ .R)(base.snapshot).signsOfBuilding(location) : 0;
    return (await (0,_project_files_js__WEBPACK_IMPORTED_MODULE_3__/* .filesOf */ .R)(snapshot).signsOfBuilding(location)) <= idle;
}
/** Folders that only lack an `__init__.py`: several modules, one of which imports from beside it. */
const informalPackages = (0,_index_memo_js__WEBPACK_IMPORTED_MODULE_6__/* .oncePer */ .P)((index) => {
    const importsSibling = ({ imports }) => imports.some((statement) => statement.kind === 'ImportFrom' && statement.level === 1);
    const folders = [...(0,_domain_group_by_js__WEBPACK_IMPORTED_MODULE_7__/* .groupBy */ .$)(index.modules.values(), ({ path }) => (0,_locations_js__WEBPACK_IMPORTED_MODULE_5__/* .split */ .lD)(path)[0])];
    return new Set(folders.filter(([, modules]) => modules.length > 1 && modules.some(importsSibling)).map(([at]) => at));
});
/** The names that may be put into `sys.modules`. */
const registeredNames = (0,_index_memo_js__WEBPACK_IMPORTED_MODULE_6__/* .oncePer */ .P)((index) => [...index.modules.values()]
    .filter(_dynamics_js__WEBPACK_IMPORTED_MODULE_1__/* .rewiresImports */ .WI)
    .flatMap((module) => (0,_references_js__WEBPACK_IMPORTED_MODULE_4__/* .referencesIn */ .i)(module).attributes)
    .filter(({ attr }) => attr === 'modules')
    .flatMap(({ parent }) => {
    if (parent?.kind === 'Subscript')
        return index.stringOf(parent.index) ?? [];
    return (parent?.parent?.kind === 'Call' && index.stringOf(parent.parent.args[0])) || [];
}));
/** A module and those whose star imports could hand it this name. Not `complete` when one is outside the project. */
function sourcesOf(index, start, name) {
    const modules = new Set([start]);
    let complete = true;
    for (const module of modules) {
        for (const star of module.bindings.get('*') ?? []) {
            if (star.kind !== 'import' || star.statement.kind !== 'ImportFrom')
                continue;
            const source = index.importModule(star.statement.module, star.statement.level, module.path);
            if (source?.kind !== 'module' || !source.module)
                complete = false;
            else if (mayExport(source.module, name))
                modules.add(source.module);
        }
    }
    return { modules: [...modules], complete };
}
function mayExport(module, name) {
    const listed = exportsOf(module);
    return listed ? listed.has(name) : module.bindings.has('__all__') || !name.startsWith('_');
}
/** `__all__`, when it is written out once and left alone. An empty one is there to be filled by a decorator. */
const exportsOf = (0,_index_memo_js__WEBPACK_IMPORTED_MODULE_6__/* .oncePer */ .P)((module) => {
    const [all] = module.bindings.get('__all__') ?? [];
    const elements = all?.kind === 'assignment' ? (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_8__/* .elementsOf */ .ZE)(all.value) : undefined;
    if (!elements?.length || module.file.text.split('__all__').length > 2)
        return undefined;
    return elements.every((each) => each.kind === 'Str') ? new Set(elements.map(({ value }) => value)) : undefined;
});


/***/ }),

/***/ 3878:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  v9: () => (/* binding */ holds),
  te: () => (/* binding */ isCertain),
  NP: () => (/* binding */ isOwn),
  In: () => (/* binding */ levelOf),
  aN: () => (/* binding */ moduleNamed),
  V6: () => (/* binding */ rivalsOf),
  HX: () => (/* binding */ topOf)
});

// EXTERNAL MODULE: ./build/src/domain/group-by.js
var group_by = __webpack_require__(1691);
// EXTERNAL MODULE: ./build/src/domain/test-code.js
var test_code = __webpack_require__(91768);
// EXTERNAL MODULE: ./build/src/evidence/index/layout.js
var layout = __webpack_require__(63036);
// EXTERNAL MODULE: ./build/src/evidence/index/memo.js
var memo = __webpack_require__(65912);
// EXTERNAL MODULE: ./build/src/evidence/breakage/dynamics.js
var dynamics = __webpack_require__(84982);
// EXTERNAL MODULE: ./build/src/evidence/breakage/locations.js
var breakage_locations = __webpack_require__(25890);
// EXTERNAL MODULE: ./build/src/evidence/breakage/module-names.js
var module_names = __webpack_require__(93825);
// EXTERNAL MODULE: ./build/src/evidence/breakage/project-files.js
var project_files = __webpack_require__(88949);
;// CONCATENATED MODULE: ./build/src/evidence/breakage/standard-modules.js
/** `sys.stdlib_module_names` of Python 3.10 to 3.14, without the private ones. */
const STANDARD_MODULES = new Set(`__future__ __main__ _thread abc aifc annotationlib antigravity argparse array ast asynchat asyncio asyncore atexit
  audioop base64 bdb binascii bisect builtins bz2 cProfile calendar cgi cgitb chunk cmath cmd code codecs codeop
  collections colorsys compileall compression concurrent configparser contextlib contextvars copy copyreg crypt csv
  ctypes curses dataclasses datetime dbm decimal difflib dis distutils doctest email encodings ensurepip enum errno
  faulthandler fcntl filecmp fileinput fnmatch fractions ftplib functools gc genericpath getopt getpass gettext glob
  graphlib grp gzip hashlib heapq hmac html http idlelib imaplib imghdr imp importlib inspect io ipaddress itertools
  json keyword lib2to3 linecache locale logging lzma mailbox mailcap marshal math mimetypes mmap modulefinder msilib
  msvcrt multiprocessing netrc nis nntplib nt ntpath nturl2path numbers opcode operator optparse os ossaudiodev
  pathlib pdb pickle pickletools pipes pkgutil platform plistlib poplib posix posixpath pprint profile pstats pty
  pwd py_compile pyclbr pydoc pydoc_data pyexpat queue quopri random re readline reprlib resource rlcompleter runpy
  sched secrets select selectors shelve shlex shutil signal site smtpd smtplib sndhdr socket socketserver spwd
  sqlite3 sre_compile sre_constants sre_parse ssl stat statistics string stringprep struct subprocess sunau symtable
  sys sysconfig syslog tabnanny tarfile telnetlib tempfile termios textwrap this threading time timeit tkinter token
  tokenize tomllib trace traceback tracemalloc tty turtle turtledemo types typing unicodedata unittest urllib uu
  uuid venv warnings wave weakref webbrowser winreg winsound wsgiref xdrlib xml xmlrpc zipapp zipfile zipimport zlib
  zoneinfo`.split(/\s+/));

;// CONCATENATED MODULE: ./build/src/evidence/breakage/ownership.js









/** The module that an import loads, as written and without leading dots. */
function moduleNamed(statement, alias) {
    return statement.kind === 'Import' ? alias.name : statement.module;
}
function levelOf(statement) {
    return statement.kind === 'Import' ? 0 : statement.level;
}
/** The top-level module or package of the project in which the index looks for an absolute import. */
function topOf(index, dotted, from) {
    const parts = dotted.split('.');
    for (let length = parts.length; length > 0; length--) {
        const found = index.importModule(parts.slice(0, length).join('.'), 0, from);
        if (found?.kind === 'module')
            return (0,breakage_locations/* moduleAt */.cv)(index, [found.location, ...(0,breakage_locations/* foldersAbove */.Zv)(found.location)][length - 1] ?? '');
    }
    return undefined;
}
/** Whether importing the name of `top` certainly means the project's code, and not a library of the same name. */
async function isOwn(program, top, importer) {
    const { index, snapshot, base } = program;
    const [root, name] = (0,breakage_locations/* split */.lD)(top.location);
    if (STANDARD_MODULES.has(name) || (0,dynamics/* changesSearchPath */.zV)(importer))
        return false;
    if (confirmedIn(index).has(top.location))
        return true;
    if (await (0,project_files/* filesOf */.R)(snapshot).dependsOn(name, importer.path))
        return false;
    if (base && confirmedIn(base.index).has(top.location))
        return true;
    if (snapshot.paths.has((0,breakage_locations/* inside */.nx)(root, '__init__.py')))
        return false;
    // Tests and adapters are often named after the library that they are about.
    if (top.module?.path !== `${top.location}.py`)
        return !(0,test_code/* isTestPath */.MQ)(`${top.location}/`);
    return !index.importsOf(top.module).some((imported) => imported.split('.')[0] === name);
}
/** Whether an import can only mean the module that the index takes it for. */
async function isCertain(program, statement, alias) {
    if (levelOf(statement) > 0)
        return true;
    const { index } = program;
    const importer = index.moduleOf(statement);
    const dotted = moduleNamed(statement, alias);
    const top = topOf(index, dotted, importer.path);
    if (!top || !(await isOwn(program, top, importer)))
        return false;
    const [, second = alias.name] = dotted.split('.');
    return !rivalsOf(index, top.location, importer.path).some((rival) => rival.module ?? holds(index, rival, second));
}
function holds(index, folder, name) {
    return (0,breakage_locations/* moduleAt */.cv)(index, (0,breakage_locations/* inside */.nx)(folder.location, name)) !== undefined;
}
/** The other modules of the project that a top-level name could mean, under another `sys.path`. */
function rivalsOf(index, location, from) {
    const [root, name] = (0,breakage_locations/* split */.lD)(location);
    const above = (0,breakage_locations/* foldersAbove */.Zv)(from);
    // A script sees its own folder first, so what other scripts keep beside them is no rival.
    const isInSight = (rival) => root !== above[0] || above.includes((0,breakage_locations/* split */.lD)(rival.location)[0]) || rival.module?.path !== `${rival.location}.py`;
    return (topLevelIn(index).get(name) ?? []).filter((rival) => rival.location !== location && isInSight(rival));
}
/** Every module and folder of Python that is not inside a package, by name. */
const topLevelIn = (0,memo/* oncePer */.P)((index) => {
    const locations = new Set([...index.modules.keys()].flatMap((path) => [(0,layout/* locationOf */.h)(path), ...(0,breakage_locations/* foldersAbove */.Zv)(path)]));
    const outermost = [...locations].filter((each) => !each.includes('/') || !(0,breakage_locations/* moduleAt */.cv)(index, (0,breakage_locations/* split */.lD)(each)[0])?.module);
    return (0,group_by/* groupBy */.$)(outermost.flatMap((location) => (0,breakage_locations/* moduleAt */.cv)(index, location) ?? []), ({ location }) => (0,breakage_locations/* split */.lD)(location)[1]);
});
/** The top-level modules in which some absolute import finds what it asks for. */
const confirmedIn = (0,memo/* oncePer */.P)((index) => {
    const confirmed = new Set();
    for (const { path, imports } of index.modules.values()) {
        for (const statement of imports.filter((each) => levelOf(each) === 0)) {
            for (const alias of statement.names) {
                const dotted = moduleNamed(statement, alias);
                const source = index.importModule(dotted, 0, path);
                if (source?.kind !== 'module')
                    continue;
                const isFound = statement.kind === 'Import'
                    ? dotted.includes('.')
                    : ((0,breakage_locations/* moduleAt */.cv)(index, (0,breakage_locations/* inside */.nx)(source.location, alias.name)) ??
                        (source.module && (0,module_names/* bindingIn */.Bc)(index, source.module, alias.name)?.kind.match(/definition|assignment/)));
                if (isFound)
                    confirmed.add(topOf(index, dotted, path)?.location);
            }
        }
    }
    return confirmed;
});


/***/ }),

/***/ 35000:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   o: () => (/* binding */ isPatched),
/* harmony export */   w: () => (/* binding */ gainsComputedNames)
/* harmony export */ });
/* harmony import */ var _domain_group_by_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1691);
/* harmony import */ var _domain_test_code_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(91768);
/* harmony import */ var _index_memo_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(65912);
/* harmony import */ var _syntax_read_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(95491);
/* harmony import */ var _references_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81014);





const patchesIn = (0,_index_memo_js__WEBPACK_IMPORTED_MODULE_1__/* .oncePer */ .P)((index) => {
    const assigned = [...index.modules.values()]
        .flatMap((module) => (0,_references_js__WEBPACK_IMPORTED_MODULE_0__/* .referencesIn */ .i)(module).attributes)
        .filter((node) => node.attr === '__dict__' || ((0,_references_js__WEBPACK_IMPORTED_MODULE_0__/* .isTarget */ .E)(node) && (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_2__/* .dottedName */ ._P)(node.value) !== 'self'))
        .map(({ value, attr }) => ({ owner: value, name: attr === '__dict__' ? undefined : attr }));
    const set = index
        .callsNamed('setattr', 'vars')
        .flatMap(({ args: [owner, name] }) => (owner ? [{ owner, name: index.stringOf(name) }] : []));
    return (0,_domain_group_by_js__WEBPACK_IMPORTED_MODULE_3__/* .groupBy */ .$)([...assigned, ...set], ({ name }) => name);
});
/** The modules and classes that are given attributes under computed names. */
const openScopesIn = (0,_index_memo_js__WEBPACK_IMPORTED_MODULE_1__/* .oncePer */ .P)((index) => new Set((patchesIn(index).get(undefined) ?? []).map(({ owner }) => scopeNamedBy(owner, index))));
/** `other`: known to be none of the project's modules and classes. */
function scopeNamedBy(owner, index) {
    const value = index.resolve(owner);
    if (value?.kind === 'module')
        return value.module;
    return value && ('definition' in value ? value.definition : 'other');
}
/** Whether the attribute that `use` reads may be assigned on one of these modules or classes, or on an instance. */
function isPatched(index, scopes, name, use) {
    const isInTest = (node) => (0,_domain_test_code_js__WEBPACK_IMPORTED_MODULE_4__/* .isTestPath */ .MQ)(index.scopeOf(node).path);
    return (patchesIn(index).get(name) ?? []).some(({ owner }) => {
        // What a test puts in place is not there in production.
        if (isInTest(owner) && !isInTest(use))
            return false;
        const scope = scopeNamedBy(owner, index);
        return scope === undefined || (scope !== 'other' && scopes.includes(scope));
    });
}
function gainsComputedNames(index, scopes) {
    return scopes.some((scope) => openScopesIn(index).has(scope));
}


/***/ }),

/***/ 88949:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ filesOf)
/* harmony export */ });
/* harmony import */ var ignore__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(70298);
/* harmony import */ var _domain_group_by_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1691);
/* harmony import */ var _index_memo_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(65912);
/* harmony import */ var _dependencies_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(19221);
/* harmony import */ var _locations_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(25890);





const BUILD_FILE = /^(setup\.(py|cfg)|pyproject\.toml|\w*build\w*\.py|meson\.build|CMakeLists\.txt|Cargo\.toml|Makefile|BUILD(\.bazel)?)$/;
const NATIVE_SOURCE = /\.(pyx|c|cc|cpp|cxx|cu|rs|f|f90|pyf|i|so|pyd)(\.(in|tp|src))?$/i;
/** What follows a module's name in the name of a stub, a template or a sample to copy. */
const STAND_IN = /^(\.py.+|\.(ui|qrc|thrift)|[._-](example|sample|template|dist|default)\.py)$/;
/** Written by protoc, by version plug-ins, by Qt's compilers, or by whoever deploys the project. */
const CONVENTIONALLY_ABSENT = /_pb2(_\w+)?$|^_+version_*$|^(local_settings|settings_local)$|_rc$|^ui_/;
/** What a snapshot's other files say about modules that it does not hold as Python source. Files are read on demand. */
class ProjectFiles {
    snapshot;
    byFolder;
    folders;
    nativeNames;
    constructor(snapshot) {
        this.snapshot = snapshot;
        const paths = [...snapshot.paths];
        this.byFolder = (0,_domain_group_by_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$)(paths, (path) => (0,_locations_js__WEBPACK_IMPORTED_MODULE_3__/* .split */ .lD)(path)[0]);
        this.folders = new Set([...this.byFolder.keys()].flatMap((folder) => [folder, ...(0,_locations_js__WEBPACK_IMPORTED_MODULE_3__/* .foldersAbove */ .Zv)(folder)]));
        const native = paths.filter((path) => NATIVE_SOURCE.test(path));
        this.nativeNames = new Set(native.map((path) => (0,_locations_js__WEBPACK_IMPORTED_MODULE_3__/* .split */ .lD)(path)[1].replace(/(_?module)?\..*/, '')));
    }
    /** Whether a module may be at `location` when the code runs, though no Python source of it was read. */
    async mayAppear(location) {
        const [folder, name] = (0,_locations_js__WEBPACK_IMPORTED_MODULE_3__/* .split */ .lD)(location);
        const standsIn = (file) => file.startsWith(name) && (STAND_IN.test(file.slice(name.length)) || this.isBinaryOf(name, file));
        const { paths, links, python } = this.snapshot;
        const init = (0,_locations_js__WEBPACK_IMPORTED_MODULE_3__/* .inside */ .nx)(folder, '__init__.py');
        const hasUnreadInit = links.has(init) || (!python.has(init) && this.namesIn(folder).some((file) => file.startsWith('__init__.')));
        return (CONVENTIONALLY_ABSENT.test(name) ||
            this.folders.has(location) ||
            [location, `${location}.py`].some((path) => links.has(path)) ||
            paths.has(`${location}.py`) ||
            hasUnreadInit ||
            this.namesIn(folder).some(standsIn) ||
            (await this.isIgnored(`${location}.py`)) ||
            this.isIgnored(`${location}/__init__.py`));
    }
    /** Whether the source at `location` may give way to a compiled or generated module. */
    mayBeReplaced(location) {
        const [folder, name] = (0,_locations_js__WEBPACK_IMPORTED_MODULE_3__/* .split */ .lD)(location);
        return CONVENTIONALLY_ABSENT.test(name) || this.namesIn(folder).some((file) => this.isBinaryOf(name, file));
    }
    /** How many things suggest that a build makes the module: native source that could be its, mentions in build files. */
    async signsOfBuilding(location) {
        const [folder, name] = (0,_locations_js__WEBPACK_IMPORTED_MODULE_3__/* .split */ .lD)(location);
        const texts = await Promise.all(this.around(location, BUILD_FILE).map(this.read));
        const starts = ['"', "'", '(', `${(0,_locations_js__WEBPACK_IMPORTED_MODULE_3__/* .split */ .lD)(folder)[1]}.`, `${(0,_locations_js__WEBPACK_IMPORTED_MODULE_3__/* .split */ .lD)(folder)[1]}/`];
        const mentions = texts.flatMap((text) => starts.flatMap((start) => text.split(start + name).slice(1)));
        // A private module's name need not be that of its source.
        const sources = name.startsWith('_') ? this.nativeNames.size : Number(this.nativeNames.has(name));
        return sources + mentions.filter((rest) => !/^[\w:-]/.test(rest)).length;
    }
    /** Whether the project around `path` depends on a distribution that seems to hold this module. */
    async dependsOn(module, path) {
        return (await this.dependenciesAround(path)).some((distribution) => (0,_dependencies_js__WEBPACK_IMPORTED_MODULE_1__/* .provides */ .TG)(distribution, module));
    }
    async dependenciesAround(path) {
        return (await Promise.all(this.around(path, _dependencies_js__WEBPACK_IMPORTED_MODULE_1__/* .DEPENDENCY_FILE */ .dd).map(this.dependencies))).flat();
    }
    isBinaryOf(name, file) {
        return file.startsWith(`${name}.`) && NATIVE_SOURCE.test(file);
    }
    async isIgnored(path) {
        for (const folder of (0,_locations_js__WEBPACK_IMPORTED_MODULE_3__/* .foldersAbove */ .Zv)(path)) {
            const rules = await this.ignoreRules(folder);
            const verdict = rules?.test(folder ? path.slice(folder.length + 1) : path);
            if (verdict?.ignored || verdict?.unignored)
                return verdict.ignored;
        }
        return false;
    }
    namesIn(folder) {
        return (this.byFolder.get(folder) ?? []).map((path) => (0,_locations_js__WEBPACK_IMPORTED_MODULE_3__/* .split */ .lD)(path)[1]);
    }
    /** The files of a kind in the folders above a location, and in their `requirements` folders. */
    around(location, kind) {
        return (0,_locations_js__WEBPACK_IMPORTED_MODULE_3__/* .foldersAbove */ .Zv)(location).flatMap((folder) => {
            const listed = this.namesIn((0,_locations_js__WEBPACK_IMPORTED_MODULE_3__/* .inside */ .nx)(folder, 'requirements')).map((name) => `requirements/${name}`);
            return [...this.namesIn(folder), ...listed].filter((name) => kind.test(name)).map((name) => (0,_locations_js__WEBPACK_IMPORTED_MODULE_3__/* .inside */ .nx)(folder, name));
        });
    }
    read = (0,_index_memo_js__WEBPACK_IMPORTED_MODULE_4__/* .memoise */ .y)(async (path) => (await this.snapshot.read(path)) ?? '', Promise.resolve(''));
    dependencies = (0,_index_memo_js__WEBPACK_IMPORTED_MODULE_4__/* .memoise */ .y)(async (path) => (0,_dependencies_js__WEBPACK_IMPORTED_MODULE_1__/* .dependenciesIn */ .Ti)((0,_locations_js__WEBPACK_IMPORTED_MODULE_3__/* .split */ .lD)(path)[1], await this.read(path)), Promise.resolve([]));
    ignoreRules = (0,_index_memo_js__WEBPACK_IMPORTED_MODULE_4__/* .memoise */ .y)(async (folder) => {
        const text = await this.read((0,_locations_js__WEBPACK_IMPORTED_MODULE_3__/* .inside */ .nx)(folder, '.gitignore'));
        return text ? ignore__WEBPACK_IMPORTED_MODULE_0__({ ignorecase: false, allowRelativePaths: true }).add(text) : undefined;
    }, undefined);
}
const filesOf = (0,_index_memo_js__WEBPACK_IMPORTED_MODULE_4__/* .oncePer */ .P)((snapshot) => new ProjectFiles(snapshot));


/***/ }),

/***/ 81014:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ isTarget),
/* harmony export */   i: () => (/* binding */ referencesIn)
/* harmony export */ });
/* harmony import */ var _index_memo_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(65912);
/* harmony import */ var _syntax_walk_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83218);


/** Everything by which a file may refer to something else. */
const referencesIn = (0,_index_memo_js__WEBPACK_IMPORTED_MODULE_1__/* .oncePer */ .P)((module) => {
    const found = { names: [], attributes: [], strings: new Set() };
    (0,_syntax_walk_js__WEBPACK_IMPORTED_MODULE_0__/* .walk */ .GG)(module.node, (node) => {
        if (node.kind === 'Name')
            found.names.push(node);
        else if (node.kind === 'Attribute')
            found.attributes.push(node);
        else if (node.kind === 'Str' && /^[\w.]+$/.test(node.value))
            found.strings.add(node.value);
    });
    return found;
});
/** Whether an expression is assigned to, not read. */
function isTarget(node) {
    const { parent } = node;
    if (!parent)
        return false;
    if (parent.kind === 'Tuple' || parent.kind === 'List' || parent.kind === 'Starred')
        return isTarget(parent);
    if (parent.kind === 'Assign')
        return parent.targets.some((target) => target === node);
    return parent.kind !== 'AugAssign' && 'target' in parent && parent.target === node;
}


/***/ }),

/***/ 66347:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ callsDouble)
/* harmony export */ });
/* harmony import */ var _index_methods_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5282);
/* harmony import */ var _syntax_read_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(95491);
/* harmony import */ var _syntax_walk_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83218);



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
    const owner = (0,_index_methods_js__WEBPACK_IMPORTED_MODULE_1__/* .classAround */ .gm)(scope);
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
    const autospec = (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_2__/* .keywordOf */ .XL)(patcher, 'autospec');
    return (!block || (0,_syntax_walk_js__WEBPACK_IMPORTED_MODULE_0__/* .contains */ .gR)(block, call)) && (!autospec || (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_2__/* .isConstant */ .VO)(autospec, false));
}
function replaces(index, patcher, callee) {
    const [owner, name] = targetOf(index, patcher).slice(-2);
    if (name !== '__init__' && name !== '__new__')
        return name !== undefined && name === (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_2__/* .lastName */ .UK)(callee);
    const made = index.resolve(callee);
    const classes = made?.kind === 'class' ? index.mro(made.definition).map((each) => each.name) : [];
    return [(0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_2__/* .lastName */ .UK)(callee), ...classes].includes(owner);
}
/** The parts of the dotted name that a call patches; none for any other call. */
function targetOf(index, patcher) {
    const patch = (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_2__/* .dottedName */ ._P)(patcher.func) ?? '';
    const target = (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_2__/* .argumentOf */ .Nf)(patcher, 0, 'target');
    if (!target || !(TAKES_A_PATH.test(patch) || TAKES_AN_OWNER.test(patch)))
        return [];
    const path = index.stringOf(target);
    if (path !== undefined)
        return path.split('.');
    return TAKES_AN_OWNER.test(patch) ? [(0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_2__/* .lastName */ .UK)(target), index.stringOf((0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_2__/* .argumentOf */ .Nf)(patcher, 1, 'attribute'))] : [];
}


/***/ }),

/***/ 72608:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ not),
/* harmony export */   X: () => (/* binding */ Conditions)
/* harmony export */ });
/* harmony import */ var _syntax_read_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(95491);

const REQUEST = /(^|[._])req(uest)?$/;
/** The parts of a request that are empty when it has no body. */
const BODY = /^(POST|FILES|form|files|forms|body|data|json|json_body)$/;
const VALIDATES_BODY = /^(is_valid|validate|validate_on_submit|is_submitted)$/;
const QUERY_STRING = /\.(GET|args|query_params|values)\b/;
/** How many local variables a condition is followed through. */
const MAX_HOPS = 4;
/** Decides conditions under some assumptions, where they can be decided. */
class Conditions {
    index;
    given;
    bodiless;
    constructor(index, given) {
        this.index = index;
        this.given = given;
        this.bodiless = given.method === 'GET' || given.method === 'HEAD';
    }
    truthOf(test, hops = 0) {
        switch (test.kind) {
            case 'Constant':
                return Boolean(test.value);
            case 'UnaryOp':
                return test.op === 'not' ? not(this.truthOf(test.operand, hops)) : undefined;
            case 'BoolOp': {
                const sides = [this.truthOf(test.left, hops), this.truthOf(test.right, hops)];
                const decisive = test.op === 'or';
                if (sides.includes(decisive))
                    return decisive;
                if (sides.includes('opaque'))
                    return 'opaque';
                return sides.includes(undefined) ? undefined : !decisive;
            }
            case 'NamedExpr':
            case 'Await':
                return this.truthOf(test.value, hops);
            case 'Compare':
                return this.compare(test, hops);
            case 'Name': {
                if (test.id === 'TYPE_CHECKING')
                    return false;
                if (this.given.flags.has(test.id))
                    return Boolean(this.given.flags.get(test.id));
                const value = hops < MAX_HOPS ? this.onlyValueOf(test) : undefined;
                return value && this.truthOf(value, hops + 1);
            }
            default:
                if (this.bodiless && (this.isFromBody(test, hops) || this.validatesBody(test)))
                    return false;
                return test.kind === 'Call' && test.args.some((argument) => this.methodIn(argument, hops))
                    ? 'opaque'
                    : undefined;
        }
    }
    /** Whether a `case` matches, when the subject is the request's method. */
    matches(subject, pattern) {
        const method = this.methodIn(subject, 0);
        if (method === undefined)
            return undefined;
        if (pattern.kind === 'Name')
            return true;
        if (pattern.kind !== 'BinOp')
            return equals(method, this.methodNamed(pattern));
        return this.matches(subject, pattern.left) || this.matches(subject, pattern.right);
    }
    /** Whether evaluating this raises, as reading a field of a body that is not there does. */
    raises(node) {
        if (!this.bodiless)
            return false;
        if (node.kind === 'Subscript')
            return node.index.kind !== 'Slice' && this.isFromBody(node.value, 0);
        if (node.kind !== 'Call')
            return false;
        const name = (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_0__/* .lastName */ .UK)(node.func);
        if (name === 'loads')
            return node.args.some((argument) => this.isFromBody(argument, 0));
        if (name === 'get_json' || name === 'json')
            return node.keywords.length === 0 && isOfRequest(node.func);
        return node.keywords.length > 0 && this.validatesBody(node);
    }
    compare({ left, ops: [op, ...more], comparators: [right] }, hops) {
        if (!op || !right || more.length > 0)
            return undefined;
        const truth = op.endsWith('in')
            ? this.isIn(left, right, hops)
            : (this.isSame(left, right, hops) ?? this.isSame(right, left, hops));
        if (/^(==|is|in)$/.test(op))
            return truth;
        return /^(!=|is not|not in)$/.test(op) ? not(truth) : undefined;
    }
    isSame(left, right, hops) {
        if ((0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_0__/* .dottedName */ ._P)(left) === '__name__' && this.index.stringOf(right) === '__main__')
            return this.given.isMain;
        const flag = left.kind === 'Name' ? this.given.flags.get(left.id) : undefined;
        if (flag !== undefined && right.kind === 'Constant')
            return flag === right.value;
        const method = this.methodIn(left, hops);
        if (method !== undefined)
            return equals(method, this.methodNamed(right));
        if (!this.bodiless || !this.isFromBody(left, hops))
            return undefined;
        if (right.kind === 'Str')
            return right.value === '' ? undefined : false;
        return (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_0__/* .isConstant */ .VO)(right, null) && this.unwrapped(left).kind === 'Call' ? true : undefined;
    }
    isIn(item, container, hops) {
        if (this.bodiless && this.isFromBody(container, hops))
            return false;
        const method = this.methodIn(item, hops);
        if (method === undefined)
            return undefined;
        if ((0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_0__/* .lastName */ .UK)(container) === 'SAFE_METHODS')
            return /^(GET|HEAD|OPTIONS)$/.test(method);
        return this.index.stringsOf(container)?.includes(method) ?? 'opaque';
    }
    /** The value of an expression that reads the request's method. */
    methodIn(written, hops) {
        const { method } = this.given;
        const node = this.unwrapped(written);
        if (method === undefined || hops > MAX_HOPS)
            return undefined;
        if (node.kind === 'Attribute') {
            return (node.attr === 'method' && isOfRequest(node)) || (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_0__/* .dottedName */ ._P)(node) === 'self.command' ? method : undefined;
        }
        if (node.kind === 'Subscript')
            return this.index.stringOf(node.index) === 'REQUEST_METHOD' ? method : undefined;
        if (node.kind !== 'Call' || node.func.kind !== 'Attribute')
            return undefined;
        const inner = /^(lower|upper)$/.test(node.func.attr) ? this.methodIn(node.func.value, hops + 1) : undefined;
        return node.func.attr === 'lower' ? inner?.toLowerCase() : inner;
    }
    /** `'POST'`, `HTTPMethod.POST` or aiohttp's `hdrs.METH_POST`. */
    methodNamed(node) {
        return (this.index.stringOf(node) ??
            /^(?:METH_)?(GET|HEAD|POST|PUT|PATCH|DELETE|OPTIONS)$/.exec((0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_0__/* .lastName */ .UK)(node) ?? '')?.[1]);
    }
    /** The request's body, or a field of it that has no default. */
    isFromBody(written, hops) {
        const node = this.unwrapped(written);
        if (node.kind === 'Attribute')
            return BODY.test(node.attr) && isOfRequest(node);
        if (node.kind !== 'Call' || node.func.kind !== 'Attribute' || hops > MAX_HOPS)
            return false;
        const [, fallback] = node.args;
        const isEmpty = !fallback || (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_0__/* .isConstant */ .VO)(fallback, null) || (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_0__/* .isConstant */ .VO)(fallback, false) || this.index.stringOf(fallback) === '';
        return (/^(get|getlist|strip|decode|copy|dict)$/.test(node.func.attr) &&
            isEmpty &&
            this.isFromBody(node.func.value, hops + 1));
    }
    /** A form or serializer is valid only with data, and its data is the body unless it was given the query string. */
    validatesBody(node) {
        if (node.kind !== 'Call' || node.func.kind !== 'Attribute' || !VALIDATES_BODY.test(node.func.attr))
            return false;
        const made = this.index.textOf(this.unwrapped(node.func.value));
        return /form|serializer/i.test(`${(0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_0__/* .dottedName */ ._P)(node.func)} ${made}`) && !QUERY_STRING.test(made);
    }
    unwrapped(node) {
        if (node.kind === 'NamedExpr')
            return node.value;
        return (node.kind === 'Name' && this.onlyValueOf(node)) || node;
    }
    /** The value of a function's variable that is assigned once. */
    onlyValueOf(name) {
        const bindings = this.index.bindingsOf(name);
        const [binding] = bindings;
        const isLocal = bindings.length === 1 && binding && this.index.scopeOf(binding.node).kind === 'function';
        return isLocal && binding.kind === 'assignment' ? binding.value : undefined;
    }
}
function isOfRequest(node) {
    return node.kind === 'Attribute' && REQUEST.test((0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_0__/* .dottedName */ ._P)(node.value) ?? '');
}
function equals(method, other) {
    return other === undefined ? 'opaque' : method === other;
}
function not(truth) {
    return typeof truth === 'boolean' ? !truth : truth;
}


/***/ }),

/***/ 55392:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ decoratorFunction),
/* harmony export */   z: () => (/* binding */ wrappedCalls)
/* harmony export */ });
/* harmony import */ var _syntax_read_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(95491);
/* harmony import */ var _syntax_walk_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83218);


/** The project function that a decorator is, or that makes it. */
function decoratorFunction(decorator, index) {
    const isAdapter = decorator.kind === 'Call' && index.is(decorator.func, 'django.utils.decorators.method_decorator');
    const value = index.resolve((0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_1__/* .withoutCall */ .$2)((isAdapter && decorator.args[0]) || decorator));
    return value?.kind === 'function' ? value.definition : undefined;
}
/** The calls by which the wrapper of one of the project's decorators runs the function that it wraps. */
function wrappedCalls(decorator, index) {
    return (0,_syntax_walk_js__WEBPACK_IMPORTED_MODULE_0__/* .findAll */ .JW)(decorator.node, 'Call').filter((call) => {
        const [binding] = call.func.kind === 'Name' ? index.bindingsOf(call.func) : [];
        if (binding?.kind !== 'parameter' || binding.function === index.scopeOf(call))
            return false;
        // Of a decorator factory's parameters, only the first of the innermost function that is not the wrapper is wrapped.
        const wrapper = index.scopeOf(call);
        const position = binding.function.node.parameters.indexOf(binding.node);
        return wrapper.kind === 'function' && wrapper.parent === binding.function && position <= 1;
    });
}


/***/ }),

/***/ 21475:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B9: () => (/* binding */ linksTo),
/* harmony export */   Bz: () => (/* binding */ triggerLabel),
/* harmony export */   Wy: () => (/* binding */ labelOf),
/* harmony export */   dR: () => (/* binding */ chainOf),
/* harmony export */   y8: () => (/* binding */ HTTP_METHODS)
/* harmony export */ });
/* harmony import */ var _index_lexical_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41540);

const HTTP_METHODS = ['GET', 'HEAD', 'POST', 'PUT', 'PATCH', 'DELETE', 'OPTIONS'];
const TRIGGERS = {
    signal: 'signal receiver',
    migration: 'migration',
    scheduled: 'scheduled task',
    'event-loop': '',
    import: 'import time',
    command: 'command line',
    test: 'test',
    unknown: '',
};
const HANDOFFS = { 'on-commit': 'after commit', background: 'in the background', worker: 'in a worker thread' };
/** Such as `GET /orders/<id>` or `task that retries, in a transaction`. Empty when nothing is known. */
function labelOf(context) {
    const { transaction, onLoop, handedOff } = context;
    const traits = [handedOff && HANDOFFS[handedOff], transaction && 'in a transaction', onLoop && 'on the event loop'];
    return [triggerLabel(context), ...traits].filter(Boolean).join(', ');
}
function triggerLabel({ origin: { trigger }, methods }) {
    switch (trigger.kind) {
        case 'request': {
            const verbs = methods?.length === HTTP_METHODS.length ? 'any method' : methods?.join('|');
            return trigger.route === undefined
                ? `${verbs ?? ''} request`.trim()
                : `${verbs ?? 'request to'} ${trigger.route}`;
        }
        case 'save-hook':
            return trigger.event ? `save hook (${trigger.event})` : 'save hook';
        case 'task':
            return trigger.retries ? 'task that retries' : 'task';
        default:
            return TRIGGERS[trigger.kind];
    }
}
/** The calls that lead to a context, outermost first, each with the context in which it is made. */
function linksTo(context) {
    const links = [];
    for (let link = context.from; link; link = link.context.from)
        links.push(link);
    return links.reverse();
}
/** From the wiring to the context's scope, with the opening of its transaction in its place. */
function chainOf(context) {
    const { origin, transaction } = context;
    const steps = new Set(origin.trigger.kind === 'unknown' ? [] : [origin.wiring]);
    for (const link of linksTo(context)) {
        if (transaction && link.context.transaction === transaction)
            steps.add(transaction);
        steps.add({ path: (0,_index_lexical_js__WEBPACK_IMPORTED_MODULE_0__/* .scopeOf */ .Od)(link.node).path, line: link.node.line, note: link.note });
    }
    return [...(transaction ? steps.add(transaction) : steps)];
}


/***/ }),

/***/ 79525:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ leaves),
/* harmony export */   e: () => (/* binding */ Reachability)
/* harmony export */ });
/* harmony import */ var _syntax_read_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(95491);
/* harmony import */ var _syntax_walk_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83218);
/* harmony import */ var _conditions_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(72608);



/** Which parts of one scope can run under some assumptions. */
class Reachability {
    conditions;
    marks = new Map();
    constructor(scope, conditions) {
        this.conditions = conditions;
        const { node } = scope;
        if (node.kind === 'Lambda')
            this.expression(node.body);
        else
            this.block(node.body, true);
    }
    of(node) {
        if (this.marks.size === 0)
            return true;
        return [node, ...(0,_syntax_walk_js__WEBPACK_IMPORTED_MODULE_0__/* .ancestorsOf */ .Gw)(node)].reduce((reach, each) => both(reach, this.marks.get(each)), true);
    }
    /** Returns whether control can come out at the end. */
    block(statements, entered) {
        let reach = both(true, entered);
        for (const statement of statements) {
            this.mark(statement, reach);
            if (reach)
                reach = both(reach, this.statement(statement));
        }
        return reach;
    }
    statement(node) {
        switch (node.kind) {
            case 'If': {
                this.expression(node.test);
                const truth = this.conditions.truthOf(node.test);
                const exits = [this.block(node.body, truth), this.block(node.orelse, (0,_conditions_js__WEBPACK_IMPORTED_MODULE_1__/* .not */ .A)(truth))];
                return truth === 'opaque' && !exits.includes(false) ? true : either(exits);
            }
            case 'Match': {
                let unmatched = true;
                const exits = node.cases.map((each) => {
                    const truth = this.conditions.matches(node.subject, each.pattern);
                    const exit = this.block(each.body, both(unmatched, truth));
                    if (!each.guard)
                        unmatched = both(unmatched, (0,_conditions_js__WEBPACK_IMPORTED_MODULE_1__/* .not */ .A)(truth));
                    return exit;
                });
                return either([...exits, unmatched]);
            }
            case 'Try': {
                const exits = [
                    this.block(node.orelse, this.block(node.body, true)),
                    ...node.handlers.map(({ body }) => this.block(body, true)),
                ];
                return both(either(exits), this.block(node.finalbody, true));
            }
            case 'With':
                return this.block(node.body, true);
            case 'For':
            case 'While':
                this.block(node.body, node.kind === 'While' ? this.conditions.truthOf(node.test) : true);
                this.block(node.orelse, true);
                return true;
            case 'Assert':
                return both(true, this.conditions.truthOf(node.test));
            case 'FunctionDef':
            case 'ClassDef':
                return true;
            default:
                return this.expression(node) && !leaves(node);
        }
    }
    /** Returns false when evaluating it is certain to raise. */
    expression(node) {
        if (node.kind === 'Lambda')
            return true;
        if (node.kind === 'IfExp' || node.kind === 'BoolOp') {
            const test = node.kind === 'IfExp' ? node.test : node.left;
            const truth = this.conditions.truthOf(test);
            if (node.kind === 'BoolOp')
                this.mark(node.right, node.op === 'and' ? truth : (0,_conditions_js__WEBPACK_IMPORTED_MODULE_1__/* .not */ .A)(truth));
            else {
                this.mark(node.body, truth);
                this.mark(node.orelse, (0,_conditions_js__WEBPACK_IMPORTED_MODULE_1__/* .not */ .A)(truth));
            }
            return this.expression(test);
        }
        const completes = (0,_syntax_walk_js__WEBPACK_IMPORTED_MODULE_0__/* .childrenOf */ .LU)(node)
            .map((child) => this.expression(child))
            .every(Boolean);
        if (!completes && node.kind === 'Call')
            this.mark(node, false);
        return completes && !((node.kind === 'Call' || node.kind === 'Subscript') && this.conditions.raises(node));
    }
    mark(node, truth) {
        if (truth === false || truth === 'opaque')
            this.marks.set(node, truth);
    }
}
/** Whether control never passes from a simple statement to the next. */
function leaves(statement) {
    if (statement.kind !== 'Expr')
        return /^(Return|Raise|Break|Continue)$/.test(statement.kind);
    return statement.value.kind === 'Call' && /^(abort|exit)$/.test((0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_2__/* .lastName */ .UK)(statement.value.func) ?? '');
}
function both(a, b) {
    if (a === false || b === false)
        return false;
    return a === 'opaque' || b === 'opaque' ? 'opaque' : true;
}
function either(reaches) {
    return reaches.includes(true) || (reaches.includes('opaque') && 'opaque');
}


/***/ }),

/***/ 11990:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ affectedBy)
/* harmony export */ });
/* harmony import */ var _domain_test_code_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(91768);
/* harmony import */ var _index_memo_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(65912);
/* harmony import */ var _index_multimap_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(39067);



/**
 * The modules whose data flow a change can alter: those that changed, those that import one of them at any depth,
 * and those whose handlers a changed file wires. What the others do is the same on both sides. Without a base, all.
 */
const affectedBy = (0,_index_memo_js__WEBPACK_IMPORTED_MODULE_0__/* .oncePer */ .P)(affectedModules);
function affectedModules({ index, change, entryPoints, frameworks }) {
    const modules = [...index.modules.values()];
    // Tests are no attack surface, but `eval(input())` is as wrong there as anywhere.
    const matters = ({ file }) => !(0,_domain_test_code_js__WEBPACK_IMPORTED_MODULE_1__/* .isTestFile */ .hl)(file) || /\b(eval|exec)\s*\(/.test(file.text);
    // Who imported a deleted file can be seen on one side only.
    if (!change.base || change.deleted.length > 0)
        return new Set(modules.filter(matters));
    const importers = new Map();
    for (const module of modules.filter(({ file }) => !(0,_domain_test_code_js__WEBPACK_IMPORTED_MODULE_1__/* .isTestFile */ .hl)(file))) {
        for (const imported of importedBy(index, module))
            (0,_index_multimap_js__WEBPACK_IMPORTED_MODULE_2__/* .append */ .B)(importers, imported, module);
    }
    const affected = new Set(modules.filter(({ path }) => change.changedPaths.has(path)));
    for (const module of affected)
        importers.get(module)?.forEach((importer) => affected.add(importer));
    const wiredOutsidePython = frameworks.filter((framework) => framework.wiringFiles).map(({ name }) => name);
    for (const { kind, scope, wiring, framework } of entryPoints) {
        const mayDiffer = change.changedPaths.has(wiring.path) || wiredOutsidePython.includes(framework);
        if (kind === 'request' && mayDiffer)
            affected.add(index.moduleOf(scope.node));
    }
    return new Set(modules.filter((module) => affected.has(module) && matters(module)));
}
function importedBy(index, { imports, path }) {
    const found = imports.flatMap((statement) => {
        if (statement.kind === 'Import')
            return statement.names.map(({ name }) => index.importModule(name, 0, path));
        const source = index.importModule(statement.module, statement.level, path);
        return source?.kind === 'module' ? [source, ...statement.names.map(({ name }) => index.member(source, name))] : [];
    });
    return found.flatMap((value) => (value?.kind === 'module' && value.module ? value.module : []));
}


/***/ }),

/***/ 38964:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  g: () => (/* binding */ flowOf)
});

// UNUSED EXPORTS: Analysis

// EXTERNAL MODULE: ./build/src/domain/test-code.js
var test_code = __webpack_require__(91768);
// EXTERNAL MODULE: ./build/src/evidence/index/memo.js
var memo = __webpack_require__(65912);
// EXTERNAL MODULE: ./build/src/evidence/flow/affected.js
var affected = __webpack_require__(11990);
;// CONCATENATED MODULE: ./build/src/evidence/flow/budget.js
const STEPS_FOR_ONE = 1_000_000;
const STEPS_FOR_ALL = 40_000_000;
/** Statements and expressions under way at once, across calls. It keeps well inside the engine's own stack. */
const MAX_NESTING = 350;
class OverBudget extends Error {
}
/** Bounds the work by counting it, so that the result does not depend on the machine. */
class Budget {
    nesting = 0;
    spent = 0;
    limit = 0;
    spend = (steps) => {
        this.spent += steps;
        if (this.spent > this.limit)
            throw new OverBudget();
    };
    get isDeep() {
        return this.nesting > MAX_NESTING;
    }
    /** Runs one starting point with an allowance of its own. False when that ran out. */
    allow(work) {
        const { limit, spent, nesting } = this;
        this.limit = Math.min(spent + STEPS_FOR_ONE, STEPS_FOR_ALL);
        try {
            work();
            return true;
        }
        catch (error) {
            if (error instanceof OverBudget)
                return false;
            throw error;
        }
        finally {
            this.limit = limit + this.spent - spent;
            this.nesting = nesting;
        }
    }
}

;// CONCATENATED MODULE: ./build/src/evidence/flow/catalogue.js
function expand(pattern) {
    const braces = /\{([^{}]*)\}/.exec(pattern);
    if (!braces)
        return [pattern];
    const [before, after] = [pattern.slice(0, braces.index), pattern.slice(braces.index + braces[0].length)];
    return (braces[1] ?? '').split(',').flatMap((option) => expand(before + option + after));
}
function lastPart(name) {
    return name.slice(name.lastIndexOf('.') + 1);
}
/** Things found by outside name. */
class PatternTable {
    exact = new Map();
    /** By the name's last part, or by `*` where that has a wildcard too. */
    wild = new Map();
    constructor(entries) {
        for (const [pattern, thing] of entries) {
            for (const name of expand(pattern)) {
                if (name.includes('*'))
                    this.addWild(name, thing);
                else
                    this.exact.set(name, [...(this.exact.get(name) ?? []), thing]);
            }
        }
    }
    /** Whole names first, then longer patterns before shorter ones. */
    find(name) {
        const wild = [...(this.wild.get(lastPart(name)) ?? []), ...(this.wild.get('*') ?? [])];
        return [...(this.exact.get(name) ?? []), ...wild.filter(({ test }) => test.test(name)).map(({ thing }) => thing)];
    }
    addWild(name, thing) {
        const test = new RegExp(`^${name.replace(/[.()[\]?]/g, '\\$&').replaceAll('*', '.*')}$`);
        const key = lastPart(name).includes('*') ? '*' : lastPart(name);
        const entries = [...(this.wild.get(key) ?? []), { test, thing }];
        this.wild.set(key, entries.sort((a, b) => b.test.source.length - a.test.source.length));
    }
}
/** All the frameworks' models, as one. */
class Catalogue {
    aliases;
    sources;
    parts;
    sinks;
    behaviours;
    entries = new Map();
    constructor(models) {
        const sources = models.flatMap((model) => Object.entries(model.sources ?? {}));
        this.aliases = new PatternTable(models.flatMap((model) => Object.entries(model.aliases ?? {})));
        this.sources = new PatternTable(sources.flatMap(([kind, all]) => all.map((one) => [one, kind])));
        this.parts = new PatternTable(models.flatMap((model) => Object.entries(model.parts ?? {})));
        this.sinks = new PatternTable(models.flatMap((model) => model.sinks ?? []).map((sink) => [sink.call, sink]));
        this.behaviours = new PatternTable(models.flatMap((model) => Object.entries(model.calls ?? {})));
    }
    lookUp(written) {
        let entry = this.entries.get(written);
        if (!entry) {
            const name = this.aliases.find(written)[0] ?? written;
            const sinks = [...new Set(this.sinks.find(name))];
            entry = {
                name,
                source: this.sources.find(name)[0],
                clearance: this.parts.find(name)[0],
                sinks,
                behaviours: this.behaviours.find(name),
            };
            this.entries.set(written, entry);
        }
        return entry;
    }
}

// EXTERNAL MODULE: ./build/src/evidence/flow/bounds.js
var bounds = __webpack_require__(12283);
// EXTERNAL MODULE: ./build/src/evidence/flow/join.js
var join = __webpack_require__(87638);
// EXTERNAL MODULE: ./build/src/evidence/flow/taint.js
var flow_taint = __webpack_require__(95768);
// EXTERNAL MODULE: ./build/src/evidence/flow/value.js
var flow_value = __webpack_require__(28017);
;// CONCATENATED MODULE: ./build/src/evidence/flow/findings.js




const MAX_INPUTS = 64;
/** Rules ask about few expressions, so the values of one are joined only when they do, or to free memory. */
const MAX_UNJOINED = 64;
/** What the analysis saw, over all paths and callers. */
class Findings {
    /** Files in which the analysis was cut off: a value seen there may not be the only one. */
    partial = new Set();
    values = new Map();
    uses = new Map();
    /** Undefined for code that no path reaches. */
    valueOf(node) {
        const seen = node && this.values.get(node);
        return seen && settle(seen);
    }
    usesOf(kind) {
        return [...(this.uses.get(kind)?.values() ?? [])];
    }
    sawValue(node, value) {
        // No rule looks inside the project's own objects, and they are costly to join.
        const seen = value.kind === 'instance' ? flow_value/* UNKNOWN */.HV : value;
        const known = this.values.get(node);
        if (!known)
            this.values.set(node, [seen]);
        else if ((known.length > 1 || known[0] !== seen) && known.push(seen) > MAX_UNJOINED)
            settle(known);
    }
    sawUse(kind, node, value, minor = false) {
        const uses = this.uses.get(kind) ?? new Map();
        const use = uses.get(node) ?? { kind, node, minor, value, inputs: [] };
        use.value = (0,join/* join */.fj)(use.value, value);
        for (const taint of (0,flow_value/* taintsOf */.fl)(value).filter(flow_taint/* isInput */.Xy)) {
            const isKnown = use.inputs.some((known) => isSame(known, taint));
            if (!isKnown && use.inputs.length < MAX_INPUTS)
                use.inputs.push(taint);
        }
        this.uses.set(kind, uses.set(node, use));
    }
}
/** Replaces the values with one that stands for all. */
function settle(values) {
    const all = values.reduce((known, seen) => (known === seen ? known : (0,bounds/* bounded */.M)((0,join/* join */.fj)((0,bounds/* bounded */.M)(known), (0,bounds/* bounded */.M)(seen)))));
    values.splice(0, values.length, all);
    return all;
}
function isSame(a, b) {
    return a.source?.node === b.source?.node && a.key === b.key && a.checked === b.checked && a.shape === b.shape;
}

// EXTERNAL MODULE: ./build/src/evidence/flow/frame.js
var flow_frame = __webpack_require__(16533);
// EXTERNAL MODULE: ./build/src/evidence/index/multimap.js
var multimap = __webpack_require__(39067);
;// CONCATENATED MODULE: ./build/src/evidence/flow/handlers.js

/**
 * The distinct ways in which each function is called to answer a request. A large site routes hundreds of classes to
 * one inherited method, and those that only set attributes behave alike.
 */
function handlersByScope({ index, entryPoints }) {
    const handlers = new Map();
    const seen = new Set();
    for (const entry of entryPoints) {
        if (entry.kind !== 'request')
            continue;
        const self = entry.self && nearestWithMethods(index, entry.self);
        const variables = entry.route?.replace(/(^|\/)[\w.-]*(?=\/|$)/g, '');
        const key = [entry.scope.path, entry.scope.node.start, self?.path, self?.name, variables, entry.returnsHtml].join(' ');
        if (!self || !seen.has(key))
            (0,multimap/* append */.B)(handlers, entry.scope, { ...entry, self });
        seen.add(key);
    }
    return handlers;
}
function nearestWithMethods(index, definition) {
    const isAlias = ({ node }) => node.bases.length === 1 && node.body.every(({ kind }) => kind !== 'FunctionDef');
    return index.mro(definition).find((one) => !isAlias(one)) ?? definition;
}

// EXTERNAL MODULE: ./build/src/evidence/flow/parameters.js
var parameters = __webpack_require__(18950);
// EXTERNAL MODULE: ./build/src/evidence/syntax/read.js
var read = __webpack_require__(95491);
// EXTERNAL MODULE: ./build/src/evidence/syntax/walk.js
var walk = __webpack_require__(83218);
;// CONCATENATED MODULE: ./build/src/evidence/flow/shared-state.js




const MUTATORS = new Set([
    'append',
    'extend',
    'insert',
    'add',
    'update',
    'setdefault',
    'pop',
    'remove',
    'clear',
    'set',
    'write',
]);
/** Knows which names of modules and classes are changed somewhere, so that their first value is not taken as fixed. */
class SharedState {
    assigned = new Set();
    mutated = new Set();
    constructor(modules) {
        for (const module of modules) {
            (0,walk/* walk */.GG)(module.node, (node) => {
                if (node.kind === 'Assign' || node.kind === 'Delete')
                    node.targets.forEach((target) => this.noteStore(target));
                else if (node.kind === 'AugAssign')
                    this.noteStore(node.target);
                else if (node.kind === 'Attribute' && MUTATORS.has(node.attr))
                    this.mutated.add((0,read/* lastName */.UK)(rootOf(node.value)));
            });
        }
    }
    /** What a variable that others can reach may be by the time that it is read. */
    read(name, first) {
        const canChange = first.kind === 'instance' || (this.mutated.has(name) && first.kind !== 'constant');
        const value = canChange ? (0,join/* loosened */.En)(first) : first;
        return this.assigned.has(name) ? (0,join/* join */.fj)(value, flow_value/* UNKNOWN */.HV) : value;
    }
    noteStore(target) {
        if (target.kind === 'Attribute')
            this.assigned.add(target.attr);
        else if (target.kind === 'Subscript')
            this.mutated.add((0,read/* lastName */.UK)(rootOf(target)));
        else if ('elements' in target)
            target.elements.forEach((element) => this.noteStore(element));
    }
}
function rootOf(expression) {
    return expression.kind === 'Subscript' ? rootOf(expression.value) : expression;
}

;// CONCATENATED MODULE: ./build/src/evidence/flow/signatures.js

/** Numbers values, so that two which would behave the same get the same number. Trails and identities are ignored. */
class Signatures {
    numbers = new Map();
    known = new WeakMap();
    /** A number for any object or text. */
    numberFor(thing) {
        const number = this.numbers.get(thing) ?? this.numbers.size;
        this.numbers.set(thing, number);
        return number;
    }
    of(value, depth = 0) {
        if (value === flow_value/* UNKNOWN */.HV)
            return -1;
        let signature = this.known.get(value);
        if (signature !== undefined)
            return signature;
        const inner = value.kind === 'function' && value.bound
            ? [...value.bound.args, ...value.bound.keywords.values()]
            : (0,flow_value/* partsOf */.CI)(value);
        const parts = depth > flow_value/* MAX_DEPTH */.lr ? [] : inner.map((part) => this.of(part, depth + 1));
        signature = this.numberFor(`${value.kind} ${this.head(value)} ${parts.join()}`);
        this.known.set(value, signature);
        return signature;
    }
    head(value) {
        switch (value.kind) {
            case 'constant':
                return `${typeof value.value} ${value.value}`;
            case 'data': {
                const taints = value.taints.map((taint) => this.ofTaint(taint));
                return [value.name, this.numberFor(value.owner), ...taints, ...(value.fields?.keys() ?? [])].join();
            }
            case 'sequence':
                return `${value.name} ${value.items.length}`;
            case 'mapping':
                return JSON.stringify([value.name, ...value.entries.keys()]);
            case 'instance':
                return [this.numberFor(value.definition), value.exact, ...value.fields.keys()].join();
            case 'class':
                return `${this.numberFor(value.definition)} ${value.exact}`;
            case 'function':
                return `${this.numberFor(value.definition)} ${this.numberFor(value.closure)}`;
            case 'module':
                return value.location;
            case 'choice':
                return '';
        }
    }
    ofTaint({ key, safe, checked, shape, source }) {
        return `${key} ${safe} ${checked} ${shape} ${this.numberFor(source?.node)}`;
    }
}

// EXTERNAL MODULE: ./build/src/evidence/flow/statements.js + 1 modules
var statements = __webpack_require__(70899);
;// CONCATENATED MODULE: ./build/src/evidence/flow/analysis.js












const catalogueOf = (0,memo/* oncePer */.P)((frameworks) => new Catalogue(frameworks.flatMap(({ flow }) => flow ?? [])));
const sharedStateOf = (0,memo/* oncePer */.P)((index) => new SharedState([...index.modules.values()].filter(({ file }) => !(0,test_code/* isTestFile */.hl)(file))));
/** Follows the values of a program, once, however many rules ask. */
const flowOf = (0,memo/* oncePer */.P)((program) => new Analysis(program).run());
/**
 * An abstract interpreter. It runs every affected module, class and function once with nothing known of its
 * caller, and every request handler with its framework's input. Calls are followed, once for each distinct set of
 * arguments.
 */
class Analysis {
    program;
    index;
    catalogue;
    affected;
    budget = new Budget();
    findings = new Findings();
    signatures = new Signatures();
    summaries = new Map();
    /** The functions whose calls are being followed, outermost first. */
    stack = [];
    frames = new Map();
    handlers;
    constructor(program) {
        this.program = program;
        this.index = program.index;
        this.catalogue = catalogueOf(program.frameworks);
        this.affected = (0,affected/* affectedBy */.M)(program);
        this.handlers = handlersByScope(program);
    }
    get shared() {
        return sharedStateOf(this.index);
    }
    run() {
        for (const module of this.affected) {
            for (const scope of [module, ...module.classes, ...module.functions]) {
                this.frameOf(scope);
                for (const request of this.handlers.get(scope)?.slice(1) ?? [])
                    this.start((0,flow_frame/* newFrame */.y)(this, scope, { request }));
            }
        }
        return this.findings;
    }
    /** The run of a scope on its own, which may still be under way. */
    frameOf(scope) {
        const known = this.frames.get(scope);
        if (known || this.budget.isDeep)
            return known;
        const frame = (0,flow_frame/* newFrame */.y)(this, scope, { request: this.handlers.get(scope)?.[0] });
        this.frames.set(scope, frame);
        this.start(frame);
        return frame;
    }
    cutOff(scope, why) {
        this.findings.partial.add(scope.path);
        this.program.cutOff(`Data flow was not followed to the end: ${why}. Split up the code there.`, scope.path);
    }
    start(frame) {
        const callers = this.stack.splice(0);
        const finished = this.budget.allow(() => {
            if (frame.scope.kind === 'function')
                (0,parameters/* bindFromOutside */.LJ)(frame, frame.scope);
            (0,statements/* runBody */.k)(frame);
        });
        this.stack.splice(0, this.stack.length, ...callers);
        if (finished)
            return;
        // What the variables held half-way is not what they hold at the end.
        frame.state = (0,flow_frame/* newFrame */.y)(this, frame.scope).state;
        this.cutOff(frame.scope, 'it takes too many steps');
    }
}


/***/ }),

/***/ 39901:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X0: () => (/* binding */ injections),
/* harmony export */   b: () => (/* binding */ isUnchecked),
/* harmony export */   fC: () => (/* binding */ traceOf)
/* harmony export */ });
/* harmony import */ var _domain_group_by_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(1691);
/* harmony import */ var _domain_severity_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73339);
/* harmony import */ var _domain_test_code_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(91768);
/* harmony import */ var _affected_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(11990);
/* harmony import */ var _analysis_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(38964);
/* harmony import */ var _sink_kind_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(51124);
/* harmony import */ var _taint_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(95768);







const MAX_STEPS = 14;
/** Whether a taint is input that nothing has cleared for a kind of sink. */
function isUnchecked(taint, kind) {
    return (taint.origin === 'remote' || taint.origin === 'local') && (taint.checked & (0,_sink_kind_js__WEBPACK_IMPORTED_MODULE_3__/* .kinds */ .E)(kind)) === 0;
}
/** One finding for each sink of a kind that input gets to, shown by its worst path. */
function injections(program, kind, injection) {
    const { index } = program;
    const inTest = (node) => node !== undefined && (0,_domain_test_code_js__WEBPACK_IMPORTED_MODULE_5__/* .isTestFile */ .hl)(index.moduleOf(node).file);
    const counts = ({ node }, { origin, source }) => (kind === 'code' && origin === 'local') || !(inTest(node) || inTest(source?.node));
    // A path that lies wholly outside what the change affects is met only by chance, perhaps on one side alone.
    const affected = (0,_affected_js__WEBPACK_IMPORTED_MODULE_1__/* .affectedBy */ .M)(program);
    const isAffected = ({ node }, { trail }) => {
        let step = trail;
        while (step && !affected.has(index.moduleOf(step.node)))
            step = step.previous;
        return step !== undefined || affected.has(index.moduleOf(node));
    };
    const graded = (0,_analysis_js__WEBPACK_IMPORTED_MODULE_2__/* .flowOf */ .g)(program)
        .usesOf(kind)
        .flatMap((use) => {
        const proofs = use.inputs
            .filter((taint) => isUnchecked(taint, kind) && counts(use, taint) && isAffected(use, taint))
            .flatMap((taint) => withSeverity({ use, taint }, injection));
        return proofs.sort((a, b) => (0,_domain_severity_js__WEBPACK_IMPORTED_MODULE_0__/* .compareSeverity */ .zK)(a.severity, b.severity)).slice(0, 1);
    });
    // One name that a function tests for, opens and removes is one fault.
    const placeOf = ({ use, taint }) => kind === 'path' ? `${taint.key} ${index.moduleOf(use.node).path} ${index.scopeOf(use.node).name}` : use;
    return [...(0,_domain_group_by_js__WEBPACK_IMPORTED_MODULE_6__/* .groupBy */ .$)(graded, placeOf).values()]
        .flatMap((proofs) => proofs.toSorted((a, b) => (0,_domain_severity_js__WEBPACK_IMPORTED_MODULE_0__/* .compareSeverity */ .zK)(a.severity, b.severity)).slice(0, 1))
        .map(({ use: { node }, taint, severity }) => ({
        ...index.locate(node),
        severity,
        subject: kind,
        message: `${describeInput(taint)} ${injection.effect}.`,
        trace: traceOf(program, taint, node, `it ${injection.effect}`),
    }));
}
function withSeverity(proof, { local, grade }) {
    const { use, taint } = proof;
    const remote = use.minor ? 'medium' : 'critical';
    const usual = taint.origin === 'remote' ? remote : use.minor ? undefined : local;
    const own = grade?.(proof);
    return usual && own !== 'none' ? [{ ...proof, severity: own ? (0,_domain_severity_js__WEBPACK_IMPORTED_MODULE_0__/* .milder */ .IH)(own, usual) : usual }] : [];
}
function describeInput(taint) {
    if (taint.origin === 'local')
        return 'Local input (an argument, standard input or the environment)';
    if (taint.source?.kind === 'message')
        return 'Input from the network';
    const field = (0,_taint_js__WEBPACK_IMPORTED_MODULE_4__/* .fieldOf */ ._F)(taint);
    return field ? `The request's \`${field}\`` : 'Input from the request';
}
/** From the route, by way of the source, to `last`: one step to a line. */
function traceOf(program, taint, last, note) {
    const { index, contexts } = program;
    const backwards = [];
    for (let trail = taint.trail; trail; trail = trail.previous)
        backwards.push(index.step(trail.node, trail.note));
    const onLine = (a, b) => a.path === b?.path && a.line === b.line;
    const end = index.step(last, note);
    const steps = backwards
        .reverse()
        .filter((step, at, all) => at === 0 || !(onLine(step, all[at - 1]) || onLine(step, end)));
    const shown = steps.length > MAX_STEPS ? [...steps.slice(0, MAX_STEPS / 2), ...steps.slice(-MAX_STEPS / 2)] : steps;
    const source = taint.origin === 'remote' ? taint.source?.node : undefined;
    const scope = source?.kind === 'Parameter'
        ? source.parent?.kind === 'FunctionDef' && index.definitionOf(source.parent)
        : source && index.scopeOf(source);
    const route = scope ? contexts.of(scope).find(({ origin }) => origin.trigger.kind === 'request') : undefined;
    return [...(route ? [route.origin.wiring] : []), ...shown, end];
}


/***/ }),

/***/ 18757:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   w: () => (/* binding */ mentions)
/* harmony export */ });
/* harmony import */ var _lexical_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41540);
/* harmony import */ var _memo_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(65912);


const answers = (0,_memo_js__WEBPACK_IMPORTED_MODULE_1__/* .oncePer */ .P)((scope) => {
    const text = (0,_lexical_js__WEBPACK_IMPORTED_MODULE_0__/* .moduleAround */ .SO)(scope).file.text.slice(scope.node.start, scope.node.end);
    return (0,_memo_js__WEBPACK_IMPORTED_MODULE_1__/* .memoise */ .y)((pattern) => new RegExp(pattern, 'i').test(text), false);
});
/** Whether a scope's text has a match, in any case. It is searched once, however many of its lines ask. */
function mentions(scope, pattern) {
    return answers(scope)(pattern.source);
}


/***/ }),

/***/ 83593:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ targetOf),
/* harmony export */   N: () => (/* binding */ importGraphOf)
/* harmony export */ });
/* harmony import */ var _breakage_guards_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(70926);
/* harmony import */ var _breakage_locations_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(25890);
/* harmony import */ var _breakage_ownership_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3878);
/* harmony import */ var _index_memo_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(65912);
/* harmony import */ var _syntax_walk_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(83218);
/* harmony import */ var _measured_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(37049);






const importGraphOf = (0,_index_memo_js__WEBPACK_IMPORTED_MODULE_3__/* .oncePer */ .P)((index) => new Map((0,_measured_js__WEBPACK_IMPORTED_MODULE_4__/* .measuredModules */ .A4)(index).map((each) => [each.path, edgesFrom(index, each)])));
function edgesFrom(index, { path, imports }) {
    const edges = new Map();
    for (const statement of imports.filter((each) => runsOnImport(index, each))) {
        for (const alias of statement.names) {
            const to = targetOf(index, statement, alias, path)?.path;
            if (to && to !== path && !edges.has(to))
                edges.set(to, { from: path, to, statement });
        }
    }
    return [...edges.values()];
}
/** The file of the project that one name of an import loads. */
function targetOf(index, statement, alias, from) {
    const source = index.importModule((0,_breakage_ownership_js__WEBPACK_IMPORTED_MODULE_1__/* .moduleNamed */ .aN)(statement, alias), (0,_breakage_ownership_js__WEBPACK_IMPORTED_MODULE_1__/* .levelOf */ .In)(statement), from);
    if (source?.kind !== 'module')
        return undefined;
    // A module's own packages are loaded before it whatever it imports, so naming one adds nothing.
    if (statement.kind === 'Import')
        return from.startsWith(`${source.location}/`) ? undefined : source.module;
    return ((0,_breakage_locations_js__WEBPACK_IMPORTED_MODULE_5__/* .moduleAt */ .cv)(index, (0,_breakage_locations_js__WEBPACK_IMPORTED_MODULE_5__/* .inside */ .nx)(source.location, alias.name)) ?? source).module;
}
function runsOnImport(index, statement) {
    const isDeferred = (0,_syntax_walk_js__WEBPACK_IMPORTED_MODULE_2__/* .ancestorsOf */ .Gw)(statement).some((outer) => outer.kind === 'FunctionDef' || (outer.kind === 'If' && index.textOf(outer.test).includes('__main__')));
    return !isDeferred && !(0,_breakage_guards_js__WEBPACK_IMPORTED_MODULE_0__/* .isForTypeCheckers */ .It)(statement);
}


/***/ }),

/***/ 37049:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A4: () => (/* binding */ measuredModules),
/* harmony export */   Cx: () => (/* binding */ measuredFunctions),
/* harmony export */   DD: () => (/* binding */ atDefinition),
/* harmony export */   vn: () => (/* binding */ functionsIn)
/* harmony export */ });
/* harmony import */ var _domain_test_code_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(91768);

/** Tests repeat themselves on purpose, and migrations are written by a tool and never edited. */
function measuredModules(index) {
    return [...index.modules.values()].filter(({ path }) => !(0,_domain_test_code_js__WEBPACK_IMPORTED_MODULE_0__/* .isTestPath */ .MQ)(path) && !(0,_domain_test_code_js__WEBPACK_IMPORTED_MODULE_0__/* .isMigrationPath */ .y6)(path));
}
function functionsIn(module) {
    return module.functions.filter((each) => each.node.kind === 'FunctionDef');
}
function measuredFunctions(index) {
    return measuredModules(index).flatMap(functionsIn);
}
/** A finding about a whole function sits on its `def`, so that edits to the body do not make it new again. */
function atDefinition({ path, node }, message) {
    return { path, line: node.nameLine, endLine: node.nameLine, message };
}


/***/ }),

/***/ 19824:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  RULES: () => (/* binding */ RULES)
});

// EXTERNAL MODULE: ./build/src/evidence/index/methods.js
var methods = __webpack_require__(5282);
// EXTERNAL MODULE: ./build/src/evidence/syntax/read.js
var read = __webpack_require__(95491);
// EXTERNAL MODULE: ./build/src/evidence/breakage/arguments.js
var breakage_arguments = __webpack_require__(30942);
// EXTERNAL MODULE: ./build/src/evidence/breakage/classes.js
var breakage_classes = __webpack_require__(40142);
// EXTERNAL MODULE: ./build/src/evidence/breakage/decorators.js
var decorators = __webpack_require__(80706);
// EXTERNAL MODULE: ./build/src/evidence/breakage/module-names.js
var module_names = __webpack_require__(93825);
// EXTERNAL MODULE: ./build/src/evidence/breakage/ownership.js + 1 modules
var ownership = __webpack_require__(3878);
// EXTERNAL MODULE: ./build/src/evidence/breakage/patches.js
var patches = __webpack_require__(35000);
;// CONCATENATED MODULE: ./build/src/evidence/breakage/evident.js







/** How many expressions one proof may visit. */
const MAX_STEPS = 64;
/**
 * Whether what the index makes of an expression is proven. The index also settles for what is likely, such as the
 * type that a parameter's known callers pass, and that is not enough to block a merge.
 */
async function isEvident(program, expression) {
    const pending = new Set([expression]);
    for (const node of pending) {
        const grounds = pending.size > MAX_STEPS ? undefined : await groundsOf(program, node);
        if (!grounds)
            return false;
        for (const ground of grounds)
            pending.add(ground);
    }
    return true;
}
/** The bindings that a name or an attribute reads. */
function bindingsBehind(index, node) {
    if (node.kind === 'Name') {
        const bindings = index.bindingsOf(node);
        const starred = bindings.length === 0 && (0,module_names/* bindingIn */.Bc)(index, index.moduleOf(node), node.id);
        return starred ? (index.moduleOf(starred.node).bindings.get(node.id) ?? []) : bindings;
    }
    if (node.kind !== 'Attribute')
        return [];
    const owner = index.resolve(node.value);
    if (owner?.kind === 'module')
        return owner.module?.bindings.get(node.attr) ?? [];
    const isObject = owner?.kind === 'class' || owner?.kind === 'instance';
    return isObject ? (0,breakage_classes/* familyOf */.Ap)(index, owner.definition).flatMap((each) => (0,breakage_classes/* ownBindings */.$r)(each, node.attr)) : [];
}
function isSuperCall(node) {
    return node.kind === 'Call' && (0,read/* dottedName */._P)(node.func) === 'super';
}
/** The expressions that must be evident for this one to be; undefined when it cannot be. */
async function groundsOf(program, node) {
    const { index } = program;
    if (node.kind === 'Await')
        return [node.value];
    if (node.kind === 'Constant')
        return [];
    if (node.kind === 'Call')
        return groundsOfResult(index, node);
    if (node.kind !== 'Name' && node.kind !== 'Attribute')
        return undefined;
    if (node.kind === 'Attribute' && mayBeReplaced(index, node))
        return undefined;
    const bindings = bindingsBehind(index, node);
    if (isReassigned(index, bindings))
        return undefined;
    const grounds = node.kind === 'Attribute' ? [node.value] : [];
    for (const binding of bindings) {
        const more = await groundsOfBinding(program, binding);
        if (!more)
            return undefined;
        grounds.push(...more);
    }
    return grounds;
}
function mayBeReplaced(index, node) {
    const owner = index.resolve(node.value);
    if (owner?.kind === 'module')
        return owner.module !== undefined && (0,patches/* isPatched */.o)(index, [owner.module], node.attr, node);
    const isObject = owner?.kind === 'class' || owner?.kind === 'instance';
    return isObject && (0,patches/* isPatched */.o)(index, (0,breakage_classes/* familyOf */.Ap)(index, owner.definition), node.attr, node);
}
/** Which of several values a global or an attribute holds depends on what ran before. */
function isReassigned(index, bindings) {
    const given = bindings.filter((each) => each.kind !== 'assignment' || (each.value && !(0,read/* isConstant */.VO)(each.value, null)));
    const isLocal = ({ node }) => node.kind !== 'Attribute' && index.scopeOf(node).kind === 'function';
    return given.length > 1 && given.some(({ kind }) => kind === 'assignment') && !given.every(isLocal);
}
async function groundsOfBinding(program, binding) {
    switch (binding.kind) {
        case 'definition': {
            const { definition } = binding;
            return definition.kind === 'class' || (0,decorators/* keepsSignature */.x)(program.index, definition) ? [] : undefined;
        }
        case 'import':
            return (await (0,ownership/* isCertain */.te)(program, binding.statement, binding.node)) ? [] : undefined;
        case 'parameter': {
            const { node, function: owner } = binding;
            const isReceiver = owner.node.parameters[0] === node && (0,methods/* receiverKind */.sU)(owner) !== undefined;
            const isNarrowed = owner.calls.some(({ func, args: [first] }) => (0,read/* lastName */.UK)(func) === 'isinstance' && first && (0,read/* dottedName */._P)(first) === node.name);
            return (isReceiver || node.annotation) && !isNarrowed ? [] : undefined;
        }
        case 'assignment':
            return binding.annotation || !binding.value ? [] : [binding.value];
        case 'with':
            return [binding.value];
        default:
            return undefined;
    }
}
function groundsOfResult(index, call) {
    if (isSuperCall(call))
        return [];
    const callee = index.resolve(call.func);
    if (callee?.kind === 'class')
        return index.methodOf(callee.definition, '__new__') ? undefined : [call.func];
    if (callee?.kind === 'external') {
        // A query's row, where the query names its model: `Order.objects.get()`, `session.get(Order, key)`.
        const models = [rootOf(call), ...call.args.slice(0, 1)].filter((each) => index.resolve(each)?.kind === 'class');
        return models.length > 0 && index.resolve(call)?.kind === 'instance' ? models : undefined;
    }
    if (callee?.kind !== 'function')
        return undefined;
    const { node, returns } = callee.definition;
    return node.kind === 'FunctionDef' && node.returns ? [call.func] : [call.func, ...returns];
}
function rootOf(node) {
    if (node.kind === 'Call')
        return rootOf(node.func);
    return node.kind === 'Attribute' ? rootOf(node.value) : node;
}

;// CONCATENATED MODULE: ./build/src/evidence/breakage/records.js


/** The constructor that Python writes for a dataclass or a named tuple; undefined for any other class, or in doubt. */
function fieldsOf(index, definition) {
    const order = index.mro(definition);
    const isTuple = definition.node.bases.some((base) => index.is(base, 'typing.NamedTuple'));
    const decoratorOf = ({ node }) => node.decorators.find((decorator) => index.is((0,read/* withoutCall */.$2)(decorator), breakage_classes/* DATACLASS */.fK));
    if (!isTuple && !order.every((each) => decoratorOf(each) && (0,breakage_classes/* opaqueBases */.W4)(index, each).length === 0))
        return undefined;
    const fields = new Map();
    for (const each of order.toReversed()) {
        const decorator = decoratorOf(each);
        const options = decorator?.kind === 'Call' ? decorator : undefined;
        if (each.bindings.has('__init__') || flag(options, 'init') === false)
            return undefined;
        let keywordOnly = flag(options, 'kw_only') ?? false;
        for (const statement of each.node.body) {
            if (statement.kind === 'If')
                return undefined;
            if (statement.kind !== 'Assign' || !statement.annotation)
                continue;
            const [name, type] = [statement.targets.map(index.textOf).join(), index.textOf(statement.annotation)];
            if (/\bKW_ONLY\b/.test(type))
                keywordOnly = true;
            else if (!/\bClassVar\b/.test(type)) {
                const hasValue = order.some((owner) => (owner.bindings.get(name)?.length ?? 0) > (owner === each ? 1 : 0));
                fields.set(name, slotOf(index, name, statement.value, keywordOnly, hasValue));
            }
        }
    }
    return [...fields.values()].flatMap((slot) => slot ?? []);
}
/** `hasValue`: a base or another statement may give the name a value, which then is its default. */
function slotOf(index, name, value, keywordOnly, hasValue) {
    const field = value?.kind === 'Call' && index.is(value.func, 'dataclasses.field') ? value : undefined;
    if (flag(field, 'init') === false)
        return undefined;
    const hasDefault = field ? field.keywords.some((each) => each.name?.startsWith('default') ?? true) : Boolean(value);
    const form = (flag(field, 'kw_only') ?? keywordOnly) ? 'keyword-only' : 'positional';
    return { name, form, required: !hasDefault && !hasValue };
}
function flag(call, name) {
    const value = call && (0,read/* keywordOf */.XL)(call, name);
    return value && (0,read/* isConstant */.VO)(value, true);
}

;// CONCATENATED MODULE: ./build/src/evidence/breakage/calls.js







/** Why a call to the project's own code must raise `TypeError`, when that is proven. */
async function callFaultOf(program, call) {
    const { index } = program;
    const called = (0,breakage_arguments/* unpacksArguments */.y_)(call) ? undefined : index.resolve(call.func);
    if (called?.kind !== 'class' && called?.kind !== 'function')
        return undefined;
    const fault = called.kind === 'class' ? constructorFault(index, call, called.definition) : functionFault(index, call);
    if (!fault)
        return undefined;
    // A function that is held in a variable or a class attribute may be bound otherwise, or be a mere default.
    const isDirect = bindingsBehind(index, call.func).every(({ kind }) => /definition|import|parameter/.test(kind));
    return isDirect && (await isEvident(program, call.func)) ? fault : undefined;
}
function functionFault(index, call) {
    const callee = index.calleeOf(call);
    const fault = callee && faultAgainst(index, call, callee);
    if (!fault || !callee.self)
        return fault;
    const { func } = call;
    const { definition, self } = callee;
    if (isPlaceholder(definition) || (0,breakage_classes/* isRewritten */.vC)(index, self, breakage_classes/* DATACLASS */.fK))
        return undefined;
    const subclasses = index.subclassesOf(self);
    if (func.kind === 'Attribute' && func.value.kind === 'Call' && isSuperCall(func.value)) {
        // `super()` goes on along the order of the instance's class, which a subclass can change.
        const [start] = func.value.args;
        const isOwnClass = !start || (0,read/* dottedName */._P)(start) === (0,methods/* shortName */.EU)((0,methods/* classAround */.gm)(index.scopeOf(call)) ?? definition);
        const isFixed = subclasses.every((subclass) => subclass.node.bases.length === 1);
        const isGenerated = index.mro(self).some((each) => (0,breakage_classes/* isRewritten */.vC)(index, each));
        return isOwnClass && isFixed && !isGenerated ? fault : undefined;
    }
    const name = (0,methods/* shortName */.EU)(definition);
    const isOverridden = subclasses.some((subclass) => {
        const override = index.methodOf(subclass, name);
        return !override || !faultAgainst(index, call, { ...callee, definition: override, self: subclass });
    });
    return isOverridden ? undefined : fault;
}
function constructorFault(index, call, definition) {
    const faultOf = (made) => {
        const init = index.methodOf(made, '__init__');
        const fields = fieldsOf(index, made);
        const mismatch = fields && (0,breakage_arguments/* mismatchOf */.mW)(call, fields);
        const found = init && faultAgainst(index, call, { definition: init, bound: true, self: made });
        const fault = mismatch ? { definition: made, mismatch } : found;
        const allowed = fields ? [breakage_classes/* DATACLASS */.fK] : [];
        const interferes = (each) => each.bindings.has('__new__') ||
            (0,breakage_classes/* isRewritten */.vC)(index, each, ...allowed) ||
            (0,breakage_classes/* opaqueBases */.W4)(index, each).some((base) => !index.resolve(base) || /Enum|Flag|Choices/.test(index.textOf(base)));
        return fault && !index.mro(made).some(interferes) ? fault : undefined;
    };
    const fault = faultOf(definition);
    // `cls(...)` may make any subclass.
    const isExact = fault && bindingsBehind(index, call.func).every(({ kind }) => kind !== 'parameter');
    return fault && (isExact || index.subclassesOf(definition).every(faultOf)) ? fault : undefined;
}
function faultAgainst(index, call, { definition, bound, self }) {
    const mismatch = (0,breakage_arguments/* mismatchOf */.mW)(call, (0,breakage_arguments/* slotsOf */.nK)(definition.node.parameters, bound));
    if (!mismatch)
        return undefined;
    const [name, { parent }] = [(0,methods/* shortName */.EU)(definition), definition];
    const bindings = parent.kind === 'class' ? (0,breakage_classes/* ownBindings */.$r)(parent, name) : parent.bindings.get(name);
    const isSure = bindings?.length === 1 &&
        name !== '__new__' &&
        index.moduleOf(definition.node).complete &&
        (0,decorators/* keepsSignature */.x)(index, definition) &&
        !(self && parent.kind === 'class' && (0,breakage_classes/* mayBeShadowed */.gu)(index, self, parent));
    return isSure ? { definition, mismatch } : undefined;
}
/** A method that is there to be overridden says nothing about the one that will run. */
function isPlaceholder(definition) {
    const { node } = definition;
    const isFiller = (statement) => statement.kind === 'Raise' || (statement.kind === 'Expr' && /Str|Constant/.test(statement.value.kind));
    return (0,methods/* isDecorated */.o2)(definition, /^abstract/) || (node.kind === 'FunctionDef' && node.body.every(isFiller));
}

// EXTERNAL MODULE: ./build/src/evidence/breakage/guards.js
var guards = __webpack_require__(70926);
// EXTERNAL MODULE: ./build/src/evidence/breakage/test-doubles.js
var test_doubles = __webpack_require__(66347);
;// CONCATENATED MODULE: ./build/src/evidence/rules/python.js
/** Takes off a text's first line break, and the indentation of the line after it from every line. */
function dedent(text) {
    const indent = /^\n( *)/.exec(text)?.[1];
    return indent === undefined ? text : text.slice(1).replace(new RegExp(`^ {0,${indent.length}}`, 'gm'), '');
}
/** Tags the Python of an example, so that it can be indented with the TypeScript around it. */
function python(text) {
    return dedent(text.raw.join(''));
}

;// CONCATENATED MODULE: ./build/src/evidence/rules/breakage/broken-call.js




async function check(program) {
    const { index, change } = program;
    const hits = [];
    for (const { path, calls } of [...index.modules.values(), ...index.classes, ...index.functions]) {
        for (const call of change.inScope(path) ? calls : []) {
            const fault = await callFaultOf(program, call);
            if (!fault || (0,guards/* isGuarded */.JN)(call, 'TypeError') || (0,guards/* isForTypeCheckers */.It)(call))
                continue;
            if ((0,test_doubles/* callsDouble */.L)(index, call) || (0,guards/* followsExpectedError */.rt)(call))
                continue;
            const { name, node, path: definedIn } = fault.definition;
            hits.push({
                ...index.locate(call),
                subject: name,
                message: `\`${name}\` ${fault.mismatch}, so this call raises \`TypeError\`.`,
                trace: [
                    { path: definedIn, line: 'nameLine' in node ? node.nameLine : node.line, note: `\`${name}\` is defined` },
                    index.step(call, 'it is called with arguments that do not fit'),
                ],
            });
        }
    }
    return hits;
}
const CALLER = 'from prices import total\n\nprint(total([1, 2]))\n';
/* harmony default export */ const broken_call = ({
    id: 'broken-call',
    title: "A call that does not fit the signature of the project's own function",
    dimension: 'correctness',
    ceiling: 'critical',
    reason: 'A missing, surplus or unknown argument raises `TypeError` when the call is reached. A change to a signature breaks callers in files that the diff does not show.',
    advice: 'Update the call, or keep the old form working, for example by giving a new parameter a default.',
    citation: {
        title: 'The Python Language Reference',
        section: 'Calls',
        url: 'https://docs.python.org/3/reference/expressions.html#calls',
    },
    bad: [
        { files: { 'prices.py': 'def total(items, tax):\n    return sum(items) * tax\n', 'app.py': CALLER } },
        python `
      class Mailer:
          def send(self, address):
              print(address)

      def welcome(mailer: Mailer):
          mailer.send(to="ada@example.com")
    `,
    ],
    good: [{ files: { 'prices.py': 'def total(items, tax=1):\n    return sum(items) * tax\n', 'app.py': CALLER } }],
    doNotFlag: [
        {
            text: 'A function under a decorator that may supply or take arguments.',
            example: python `
        import click

        @click.command()
        @click.argument("name")
        def greet(name):
            print(name)

        greet()
      `,
        },
        {
            text: 'A call that unpacks `*args` or `**kwargs`.',
            example: 'def area(width, height):\n    return width * height\n\narea(*(2, 3))\n',
        },
        {
            text: 'A method that is abstract, or that a subclass overrides in a way that fits.',
            example: python `
        class Shape:
            def draw(self):
                print("shape")

            def show(self):
                self.draw("red")

        class Circle(Shape):
            def draw(self, colour=None):
                print(colour)
      `,
        },
        {
            text: 'A function with overloads, or with several definitions.',
            example: python `
        import os

        if os.getenv("VERBOSE"):
            def log(text, level):
                print(level, text)
        else:
            def log(text):
                print(text)

        log("ready")
      `,
        },
        {
            text: 'A call that expects a `TypeError`.',
            example: python `
        import pytest

        def area(width, height):
            return width * height

        with pytest.raises(TypeError):
            area(2)
      `,
        },
        {
            text: 'A call to something that the test has patched, or one after the error that it expects.',
            example: python `
        from unittest.mock import patch

        class Mailer:
            def __init__(self, host):
                self.host = host

        def test_mailer():
            with patch.object(Mailer, "__init__", return_value=None):
                assert Mailer()
      `,
        },
    ],
    check,
});

// EXTERNAL MODULE: ./build/src/evidence/breakage/dependencies.js
var dependencies = __webpack_require__(19221);
// EXTERNAL MODULE: ./build/src/evidence/breakage/locations.js
var locations = __webpack_require__(25890);
// EXTERNAL MODULE: ./build/src/evidence/breakage/project-files.js
var project_files = __webpack_require__(88949);
;// CONCATENATED MODULE: ./build/src/evidence/breakage/imports.js





async function faultOf(program, statement, alias) {
    const { index, base } = program;
    const importer = index.moduleOf(statement);
    const [dotted, level] = [(0,ownership/* moduleNamed */.aN)(statement, alias), (0,ownership/* levelOf */.In)(statement)];
    const parts = dotted.split('.').filter(Boolean);
    const wanted = statement.kind === 'ImportFrom' && alias.name !== '*' ? alias : undefined;
    if (level > 0) {
        const start = index.importModule('', level, importer.path);
        return start?.kind === 'module' ? faultBelow(program, start, parts, wanted) : undefined;
    }
    const earlier = base && (0,ownership/* topOf */.HX)(base.index, dotted, importer.path);
    const top = (0,ownership/* topOf */.HX)(index, dotted, importer.path) ?? (earlier && (0,locations/* moduleAt */.cv)(index, earlier.location));
    if (!top) {
        const isGone = earlier && (await isRemoved(program, base, earlier, importer));
        return isGone ? { kind: 'module', location: earlier.location } : undefined;
    }
    const fault = await faultBelow(program, top, parts.slice(1), wanted);
    if (!fault || !(await (0,ownership/* isOwn */.NP)(program, top, importer)))
        return undefined;
    for (const rival of (0,ownership/* rivalsOf */.V6)(index, top.location, importer.path)) {
        const satisfies = rival.module
            ? !(await faultBelow(program, rival, parts.slice(1), wanted))
            : (0,ownership/* holds */.v9)(index, rival, parts[1] ?? alias.name);
        if (satisfies)
            return undefined;
    }
    return fault;
}
async function faultBelow(program, owner, [next, ...rest], wanted) {
    if (next === undefined) {
        return wanted && (await (0,module_names/* lacksName */.yN)(program, owner, wanted.name, wanted)) ? { kind: 'name', owner } : undefined;
    }
    const location = (0,locations/* inside */.nx)(owner.location, next);
    const submodule = (0,locations/* moduleAt */.cv)(program.index, location);
    if (submodule)
        return faultBelow(program, submodule, rest, wanted);
    return (await (0,module_names/* lacksSubmodule */.Vm)(program, owner, next)) ? { kind: 'module', location } : undefined;
}
/** Whether the change took away a top-level module of the base, and put nothing in its place. */
async function isRemoved(head, base, top, importer) {
    const [, name] = (0,locations/* split */.lD)(top.location);
    const hasMoved = (0,ownership/* rivalsOf */.V6)(head.index, top.location, '').some(({ location }) => !(0,locations/* moduleAt */.cv)(base.index, location));
    const before = await (0,project_files/* filesOf */.R)(base.snapshot).dependenciesAround(importer.path);
    const after = await (0,project_files/* filesOf */.R)(head.snapshot).dependenciesAround(importer.path);
    const isSplitOff = after.some((each) => !before.includes(each) && (0,dependencies/* plain */.pj)(each).includes((0,dependencies/* plain */.pj)(name)));
    return (!hasMoved &&
        !isSplitOff &&
        (await (0,ownership/* isOwn */.NP)(base, top, importer)) &&
        !(await (0,project_files/* filesOf */.R)(head.snapshot).dependsOn(name, importer.path)) &&
        (0,module_names/* isAbsent */.W0)(head, top.location, name));
}

;// CONCATENATED MODULE: ./build/src/evidence/rules/breakage/broken-import.js



async function broken_import_check(program) {
    const hits = [];
    for (const { path, imports } of program.index.modules.values()) {
        if (!program.change.inScope(path))
            continue;
        for (const statement of imports) {
            for (const alias of statement.names) {
                const fault = await faultOf(program, statement, alias);
                if (!fault || (0,guards/* isGuarded */.JN)(statement, 'ImportError', 'ModuleNotFoundError'))
                    continue;
                hits.push({ path, ...describe(fault, statement, alias) });
                if (fault.kind === 'module' && statement.kind === 'ImportFrom')
                    break;
            }
        }
    }
    return hits;
}
function describe(fault, statement, alias) {
    const module = '.'.repeat((0,ownership/* levelOf */.In)(statement)) + (0,ownership/* moduleNamed */.aN)(statement, alias);
    const isInert = (0,guards/* isForTypeCheckers */.It)(statement);
    const outcome = isInert ? 'type checkers cannot follow this import' : 'this import raises `ImportError`';
    const severity = isInert ? 'medium' : 'critical';
    if (fault.kind === 'module') {
        const message = `The project has no module \`${module}\` (no \`${fault.location}.py\`), so ${outcome}.`;
        return { line: statement.line, endLine: statement.line, severity, subject: module, message };
    }
    const message = `\`${fault.owner.module?.path ?? `${fault.owner.location}/`}\` has no \`${alias.name}\`, so ${outcome}.`;
    return { line: alias.line, endLine: alias.endLine, severity, subject: alias.name, message };
}
const SHOP = { 'shop/__init__.py': '', 'shop/prices.py': 'def total(items):\n    return sum(items)\n' };
const HELPERS = { 'helpers.py': 'def slug(text):\n    return text.lower()\n', 'app.py': 'from helpers import slug\n' };
const rule = {
    id: 'broken-import',
    title: "An import of the project's own code that does not exist",
    dimension: 'correctness',
    ceiling: 'critical',
    reason: 'Importing a module or name that is not there raises `ImportError`, and takes down every module that imports this one.',
    advice: 'Import it from where it is now, or restore it. If a build step makes the module, list it in `.gitignore`.',
    citation: {
        title: 'The Python Language Reference',
        section: 'The import statement',
        url: 'https://docs.python.org/3/reference/simple_stmts.html#the-import-statement',
    },
    bad: [
        { files: { ...SHOP, 'app.py': 'from shop.prices import subtotal\n' } },
        { files: { ...SHOP, 'shop/cart.py': 'from .pricing import total\n' } },
        { before: HELPERS, files: { 'text.py': HELPERS['helpers.py'], 'app.py': HELPERS['app.py'] } },
    ],
    good: [{ files: { ...SHOP, 'app.py': 'from shop.prices import total\n' } }],
    doNotFlag: [
        { text: 'Third-party packages, installed or not.', example: 'from pandas import DataFrame\n' },
        {
            text: 'Generated and git-ignored modules.',
            example: {
                files: { ...SHOP, '.gitignore': 'keys.py\n', 'app.py': 'from shop import keys, orders_pb2, _version\n' },
            },
        },
        {
            text: 'Compiled modules, known by their source, their stub or a build file.',
            example: { files: { ...SHOP, 'shop/fast.pyx': '', 'app.py': 'from shop.fast import total\n' } },
        },
        {
            text: 'What another distribution may add to a namespace package.',
            example: { files: { 'acme/billing/__init__.py': '', 'app.py': 'import acme.billing\nimport acme.auth\n' } },
        },
        {
            text: 'Modules whose names are made at run time: `__getattr__`, `globals()`, a star import from a library.',
            example: {
                files: { 'lazy.py': 'def __getattr__(name):\n    return name\n', 'app.py': 'from lazy import anything\n' },
            },
        },
        {
            text: 'Files that change `sys.path`, and modules that are put into `sys.modules`.',
            example: {
                files: { ...HELPERS, 'app.py': "import sys\nsys.path.insert(0, '../lib')\nfrom helpers import title\n" },
            },
        },
        {
            text: 'Imports that are allowed to fail, or are behind a test of the version or platform.',
            example: {
                files: { ...SHOP, 'app.py': 'try:\n    from shop import extras\nexcept ImportError:\n    extras = None\n' },
            },
        },
        {
            text: 'A deleted module that the project now installs as a dependency.',
            example: { before: HELPERS, files: { 'app.py': HELPERS['app.py'], 'requirements.txt': 'helpers==1.0\n' } },
        },
    ],
    check: broken_import_check,
};
/* harmony default export */ const broken_import = (rule);

// EXTERNAL MODULE: ./build/src/evidence/index/memo.js
var memo = __webpack_require__(65912);
// EXTERNAL MODULE: ./build/src/evidence/breakage/references.js
var references = __webpack_require__(81014);
;// CONCATENATED MODULE: ./build/src/evidence/breakage/members.js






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
        /^pydantic\.BaseModel$/,
        /^(_.*|model_\w+|dict|json|copy|construct|validate|schema\w*|parse_\w+|from_orm|update_forward_refs|Config)$/,
    ],
];
/** The class in which looking up an attribute starts. For `super()`, only where no other base can come between. */
function receiverOf(index, { value }) {
    if (!isSuperCall(value)) {
        const owner = index.resolve(value);
        return owner?.kind === 'class' || owner?.kind === 'instance' ? owner.definition : undefined;
    }
    const own = (0,methods/* classAround */.gm)(index.scopeOf(value));
    return own && [own, ...index.subclassesOf(own)].every(({ node }) => node.bases.length === 1)
        ? index.mro(own)[1]
        : undefined;
}
/** What the base had under a name that `use` reads on a class, when the change removed it and nothing else gives it. */
function removedMember({ index, base, change }, definition, use) {
    const { attr } = use;
    const declared = (classes) => classes.flatMap((each) => (0,breakage_classes/* ownBindings */.$r)(each, attr));
    if (!base || /^__\w+__$/.test(attr) || declared(index.mro(definition)).length > 0)
        return undefined;
    const renamed = change.files.find(({ head }) => head.path === definition.path)?.base?.path;
    const earlier = base.index.modules
        .get(renamed ?? definition.path)
        ?.classes.find(({ name }) => name === definition.name);
    const [removed] = earlier ? declared(base.index.mro(earlier)) : [];
    if (!removed)
        return undefined;
    const family = isSuperCall(use.value) ? index.mro(definition) : (0,breakage_classes/* familyOf */.Ap)(index, definition);
    const mayHave = (each) => [attr, '__getattr__', '__getattribute__', '__new__', '__init_subclass__'].some((name) => (0,breakage_classes/* ownBindings */.$r)(each, name).length > 0) ||
        !index.moduleOf(each.node).complete ||
        (0,breakage_classes/* isRewritten */.vC)(index, each, breakage_classes/* DATACLASS */.fK) ||
        (0,breakage_classes/* opaqueBases */.W4)(index, each).some((library) => mayInherit(index, library, attr));
    const isOpen = family.some(mayHave) || (0,patches/* gainsComputedNames */.w)(index, family) || (0,patches/* isPatched */.o)(index, family, attr, use);
    return isOpen || givenNames(index).has(attr) ? undefined : removed;
}
function mayInherit(index, library, name) {
    return KNOWN_BASES.find(([base]) => index.is(library, base))?.[1].test(name) ?? true;
}
/** Names that an ORM or a helper attaches to objects of a class which does not declare them. */
const givenNames = (0,memo/* oncePer */.P)((index) => {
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
    return ((0,references/* referencesIn */.i)(module).strings.has(use.attr) &&
        index
            .callsNamed('hasattr', 'getattr')
            .some((call) => index.moduleOf(call) === module && index.stringOf(call.args[1]) === use.attr));
}

// EXTERNAL MODULE: ./build/src/evidence/index/builtins.js
var builtins = __webpack_require__(89778);
// EXTERNAL MODULE: ./build/src/evidence/index/layout.js
var layout = __webpack_require__(63036);
;// CONCATENATED MODULE: ./build/src/evidence/rules/breakage/missing-name.js








async function missing_name_check(program) {
    const hits = [];
    for (const module of program.index.modules.values()) {
        if (!program.change.inScope(module.path))
            continue;
        const { names, attributes } = (0,references/* referencesIn */.i)(module);
        for (const use of [...attributes, ...(module.bindings.has('*') ? names : [])]) {
            const [absence, error] = use.kind === 'Name'
                ? [await lostByStar(program, module, use), 'NameError']
                : [await missingAttribute(program, use), 'AttributeError'];
            if (absence && !(0,guards/* isGuarded */.JN)(use, error))
                hits.push(hitOf(program, use, absence, error));
        }
    }
    return hits;
}
async function missingAttribute(program, use) {
    const { index } = program;
    if ((0,references/* isTarget */.E)(use))
        return undefined;
    const absence = (await missingFromModule(program, use)) ?? removedFromClass(program, use);
    return absence && !probesFor(index, use) && (await isEvident(program, use.value)) ? absence : undefined;
}
async function missingFromModule(program, use) {
    const owner = program.index.resolve(use.value);
    if (owner?.kind !== 'module' || !(await (0,module_names/* lacksName */.yN)(program, owner, use.attr, use)))
        return undefined;
    const isImported = bindingsBehind(program.index, use.value).every(({ kind }) => kind === 'import');
    return isImported ? { words: `\`${owner.module?.path ?? `${owner.location}/`}\` has no \`${use.attr}\`` } : undefined;
}
function removedFromClass(program, use) {
    const receiver = program.base && receiverOf(program.index, use);
    const removed = receiver && removedMember(program, receiver, use);
    return removed && { words: `\`${receiver.name}\` no longer has \`${use.attr}\``, removed };
}
async function lostByStar(program, module, use) {
    const { index, base } = program;
    const earlier = base?.index.modules.get(module.path);
    if (!base || !earlier || (0,builtins/* isBuiltin */.i)(use.id) || index.bindingsOf(use).length > 0)
        return undefined;
    const removed = (0,module_names/* bindingIn */.Bc)(base.index, earlier, use.id);
    const owner = { kind: 'module', location: (0,layout/* locationOf */.h)(module.path), module };
    if (!removed || !(await (0,module_names/* lacksName */.yN)(program, owner, use.id, use)))
        return undefined;
    return { words: `No star import gives this file \`${use.id}\` any more`, removed };
}
function hitOf({ index }, use, { words, removed }, error) {
    const isInert = (0,guards/* isForTypeCheckers */.It)(use) || (0,guards/* isInAnnotation */.p9)(use);
    const origin = removed ? ` (it was in \`${index.scopeOf(removed.node).path}\`)` : '';
    return {
        ...index.locate(use),
        severity: isInert ? 'medium' : 'critical',
        subject: use.kind === 'Name' ? use.id : use.attr,
        message: `${words}${origin}, so ${isInert ? 'this names no type' : `this raises \`${error}\``}.`,
    };
}
const cart = (method, base = '') => `class Cart${base}:\n    def ${method}(self):\n        return 0\n`;
const CHECKOUT = 'from cart import Cart\n\ndef pay(cart: Cart):\n    return cart.total()\n';
const STARRED = 'from limits import *\n\nprint(TIMEOUT)\n';
const missing_name_rule = {
    id: 'missing-name',
    title: "A name that the project's own module or class does not have",
    dimension: 'correctness',
    ceiling: 'critical',
    reason: 'Reading a name that was removed, renamed or misspelt raises an error only when that line is reached, often in a file that the diff does not show.',
    advice: 'Use the present name, or keep the old one as an alias.',
    citation: {
        title: 'The Python Language Reference',
        section: 'Attribute references',
        url: 'https://docs.python.org/3/reference/expressions.html#attribute-references',
    },
    bad: [
        { files: { 'limits.py': 'TIMEOUT_SECONDS = 5\n', 'app.py': 'import limits\n\nprint(limits.TIMEOUT)\n' } },
        {
            before: { 'cart.py': cart('total'), 'app.py': CHECKOUT },
            files: { 'cart.py': cart('price'), 'app.py': CHECKOUT },
        },
        {
            before: { 'limits.py': 'TIMEOUT = 5\n', 'app.py': STARRED },
            files: { 'limits.py': 'TIMEOUT_SECONDS = 5\n', 'app.py': STARRED },
        },
    ],
    good: [{ files: { 'limits.py': 'TIMEOUT = 5\n', 'app.py': 'import limits\n\nprint(limits.TIMEOUT)\n' } }],
    doNotFlag: [
        {
            text: 'A name that other code assigns, or that `__getattr__` may give.',
            example: { files: { 'state.py': '', 'app.py': 'import state\n\nstate.ready = True\nprint(state.ready)\n' } },
        },
        {
            text: 'A use that is guarded by `hasattr` or `except AttributeError`.',
            example: {
                files: { 'limits.py': '', 'app.py': 'import limits\n\nprint(hasattr(limits, "TIMEOUT") and limits.TIMEOUT)\n' },
            },
        },
        {
            text: "A removed member that a subclass, a library's base class, a metaclass or a decorator may still give.",
            example: {
                before: { 'cart.py': cart('total'), 'app.py': CHECKOUT },
                files: { 'cart.py': `from baskets import Basket\n\n${cart('price', '(Basket)')}`, 'app.py': CHECKOUT },
            },
        },
        {
            text: 'An attribute that the class never declared: a mixin or a framework may set it.',
            example: python `
        class Greeting:
            def text(self):
                return f"Hello, {self.user}"
      `,
        },
    ],
    check: missing_name_check,
};
/* harmony default export */ const missing_name = (missing_name_rule);

// EXTERNAL MODULE: ./build/src/evidence/frameworks/django-models.js
var django_models = __webpack_require__(77921);
// EXTERNAL MODULE: ./build/src/domain/group-by.js
var group_by = __webpack_require__(1691);
// EXTERNAL MODULE: ./build/src/domain/test-code.js
var test_code = __webpack_require__(91768);
// EXTERNAL MODULE: ./build/src/domain/severity.js
var severity = __webpack_require__(73339);
// EXTERNAL MODULE: ./build/src/evidence/contexts/describe.js
var contexts_describe = __webpack_require__(21475);
;// CONCATENATED MODULE: ./build/src/evidence/rules/context-hits.js




/** One hit for each place: that of its worst context, with the chain that leads there. */
function hitsOf({ index }, found) {
    // A remark in passing, about code that it does not name, is too little to block on.
    const graded = Array.from(found, (each) => each.context.origin.stated === 'loosely' ? { ...each, severity: (0,severity/* milder */.IH)(each.severity, 'medium') } : each);
    const worst = [...(0,group_by/* groupBy */.$)(graded, ({ node }) => node).values()]
        .flatMap((atNode) => [...(0,group_by/* groupBy */.$)(atNode, ({ per }) => per).values()])
        .map((rivals) => rivals.reduce((a, b) => ((0,severity/* compareSeverity */.zK)(b.severity, a.severity) < 0 ? b : a)));
    return worst.map(({ context, node, severity, what, message, per }) => ({
        ...index.locate(node),
        severity,
        subject: per ? `${what} from ${per}` : what,
        message: `${message.charAt(0).toUpperCase()}${message.slice(1)}${context.origin.stated ? ' (going by the stated context)' : ''}.`,
        trace: [...(0,contexts_describe/* chainOf */.dR)(context), index.step(node, what)],
    }));
}
const OUTSIDE = {
    http: 'this HTTP request',
    mail: 'sending this mail',
    enqueue: 'queueing this task',
    sleep: 'this sleep',
    process: 'waiting for this process',
};
function nameOf(effect) {
    if (effect.kind !== 'database')
        return OUTSIDE[effect.kind];
    return `this ${effect.action === 'read' ? 'query' : effect.action}${effect.model ? ` of \`${effect.model.name}\`` : ''}`;
}
/** Each function outside test code that has contexts which `wanted` accepts, with those contexts. */
function functionsIn({ index, contexts }, wanted) {
    return index.functions.flatMap((scope) => {
        const found = (0,test_code/* isTestPath */.MQ)(scope.path) ? [] : contexts.of(scope).filter(wanted);
        return found.length > 0 ? [[scope, found]] : [];
    });
}
/** The first of these contexts that gets as far as the node. */
function firstAt({ contexts }, candidates, node) {
    for (const candidate of candidates) {
        const context = contexts.narrow(candidate, node);
        if (context)
            return context;
    }
    return undefined;
}

;// CONCATENATED MODULE: ./build/src/evidence/rules/context/blocking-call-on-event-loop.js



function gradeOf({ effect, context }, { entryPoints }) {
    const { trigger } = context.origin;
    // A script's or a task's loop has nobody else on it, and Flask starts a loop for each request.
    const isPrivate = /^(command|task|scheduled|import)$/.test(trigger.kind) ||
        entryPoints.some((entry) => entry === trigger && entry.framework === 'flask');
    if (isPrivate || /lifespan|start_?up|shutdown/.test(context.origin.scope.name))
        return 'low';
    if (effect.kind === 'database')
        return trigger.kind === 'request' && !context.from ? 'medium' : 'low';
    return trigger.kind === 'request' ? 'high' : 'medium';
}
/* harmony default export */ const blocking_call_on_event_loop = ({
    id: 'blocking-call-on-event-loop',
    title: 'A blocking call on the event loop',
    dimension: 'correctness',
    ceiling: 'high',
    reason: 'One thread runs every coroutine, so while it sleeps or waits for the network, every other request and task waits too.',
    advice: 'Await an asynchronous equivalent, or hand the call to a thread with `asyncio.to_thread`.',
    citation: {
        title: 'Python documentation: Developing with asyncio',
        section: 'Running Blocking Code',
        url: 'https://docs.python.org/3/library/asyncio-dev.html#running-blocking-code',
    },
    bad: [
        python `
      import requests

      def fetch_rate():
          return requests.get("https://rates.example/eur", timeout=5).json()

      async def quote(amount):
          return amount * fetch_rate()
    `,
    ],
    good: [
        python `
      import httpx

      async def quote(amount):
          async with httpx.AsyncClient() as client:
              response = await client.get("https://rates.example/eur")
          return amount * response.json()
    `,
    ],
    doNotFlag: [
        {
            text: 'A call that is handed to a thread.',
            example: python `
        import asyncio
        import time

        def pause():
            time.sleep(1)

        async def wait():
            await asyncio.to_thread(pause)
            await asyncio.get_running_loop().run_in_executor(None, lambda: time.sleep(1))
      `,
        },
        {
            text: 'A function that a decorator moves to a thread.',
            example: python `
        import time
        from asgiref.sync import sync_to_async

        @sync_to_async
        def pause():
            time.sleep(1)

        async def wait():
            await pause()
      `,
        },
        {
            text: 'A plain `def` handler, which the framework runs in a thread.',
            example: python `
        import time
        from fastapi import FastAPI

        app = FastAPI()

        @app.get("/slow")
        def slow():
            time.sleep(1)
      `,
        },
    ],
    check: (program) => hitsOf(program, program.contexts
        .sites()
        .filter(({ call, effect, context }) => context.onLoop && effect.blocking && !(0,django_models/* isDjangoQuery */.qb)(call, effect, program.index))
        .map((site) => {
        const what = nameOf(site.effect);
        return {
            ...site,
            node: site.call,
            severity: gradeOf(site, program),
            what,
            message: `${what} blocks the event loop, and every other task with it`,
        };
    })),
});

// EXTERNAL MODULE: ./build/src/evidence/index/lexical.js
var lexical = __webpack_require__(41540);
// EXTERNAL MODULE: ./build/src/evidence/syntax/walk.js
var walk = __webpack_require__(83218);
// EXTERNAL MODULE: ./build/src/evidence/contexts/reachability.js
var reachability = __webpack_require__(79525);
;// CONCATENATED MODULE: ./build/src/evidence/contexts/guards.js





/** The nearest early exits are the ones that are about a node. */
const MAX_EXITS = 32;
/** What is around a node within its own scope, innermost first. */
function surroundings(node) {
    const ancestors = (0,walk/* ancestorsOf */.Gw)(node);
    return ancestors.slice(0, ancestors.indexOf((0,lexical/* scopeOf */.Od)(node).node) + 1);
}
function guardsOf(node) {
    return surroundings(node).flatMap((outer) => {
        const exits = exitsIn(outer)
            .filter((exit) => exit.end <= node.start && isSameBlock(exit, node))
            .slice(-MAX_EXITS);
        return [
            ...branchOf(outer, node),
            ...exits.map(({ test, body }) => ({ test, holds: !endsInExit(body), encloses: false })),
        ];
    });
}
/** The calls that lead to a node, outermost first, and then the node. */
function pathTo(context, node) {
    return [...(0,contexts_describe/* linksTo */.B9)(context).map((link) => link.node), node];
}
/** The loops and comprehensions that repeat a node, innermost first. */
function loopsAround(node) {
    return surroundings(node).flatMap((outer) => {
        if (outer.kind === 'For')
            return (0,walk/* contains */.gR)(outer.iter, node) ? [] : [outer];
        return outer.kind === 'Comprehension' ? outer.clauses.filter(({ iter }) => !(0,walk/* contains */.gR)(iter, node)) : [];
    });
}
/** Whether a node runs only if something is so: in a branch, or in the handler of an exception. */
function isConditional(node) {
    return surroundings(node).some((outer) => outer.kind === 'ExceptHandler' || branchOf(outer, node).length > 0);
}
function branchOf(outer, node) {
    const guard = (test, holds) => (0,walk/* contains */.gR)(test, node) ? [] : [{ test, holds, encloses: true }];
    if (outer.kind === 'If' || outer.kind === 'While')
        return guard(outer.test, node.start < (outer.orelse[0]?.start ?? Infinity));
    if (outer.kind === 'IfExp')
        return guard(outer.test, (0,walk/* contains */.gR)(outer.body, node));
    if (outer.kind === 'BoolOp')
        return guard(outer.left, outer.op === 'and');
    return outer.kind === 'Match' ? guard(outer.subject, true) : [];
}
function endsInExit(block) {
    const last = block.at(-1);
    return last !== undefined && (0,reachability/* leaves */.F)(last);
}
const exitsIn = (0,memo/* oncePer */.P)((outer) => (0,walk/* childrenOf */.LU)(outer).filter((child) => child.kind === 'If' && (endsInExit(child.body) || endsInExit(child.orelse))));
/** For an exit and a later node below the exit's parent: false when they are in two arms of one `if`. */
function isSameBlock(exit, node) {
    const otherArm = exit.parent?.kind === 'If' ? exit.parent.orelse[0] : undefined;
    return !otherArm || exit.start >= otherArm.start || node.start < otherArm.start;
}

// EXTERNAL MODULE: ./build/src/evidence/frameworks/sqlalchemy-models.js
var sqlalchemy_models = __webpack_require__(22497);
;// CONCATENATED MODULE: ./build/src/evidence/rules/context/current-model-in-migration.js







/** The name of the imported model whose table a node goes to: `Order.objects`, `Order(...)`, `query(Order)`. */
function currentModelAt(node, migration, index) {
    if (node.kind !== 'Name' && node.kind !== 'Attribute')
        return undefined;
    const { parent } = node;
    const isQueried = parent?.kind === 'Attribute' && /^(objects|_default_manager|query)$/.test(parent.attr);
    if (!isQueried &&
        !(parent?.kind === 'Call' && (parent.func === node || /^(query|select)$/.test((0,read/* lastName */.UK)(parent.func) ?? ''))))
        return undefined;
    const value = index.resolve(node);
    if (value?.kind !== 'class')
        return isQueried && index.is(node, /^django\.contrib\.(auth\.get_user_model\(\)|(auth|sites)\.models\.\w+)$/)
            ? (0,read/* lastName */.UK)(node)
            : undefined;
    const { definition } = value;
    return definition.path !== migration && ((0,django_models/* isModel */.yX)(definition, index) || (0,sqlalchemy_models/* isMapped */.ab)(definition, index))
        ? definition.name
        : undefined;
}
/** The migration's own line: it is the migration that must change, not the helper that it borrows. */
function inMigration(context, node, index) {
    const isOwn = (each) => index.scopeOf(each).path === context.origin.wiring.path;
    if (isOwn(node) || !context.from || !pathTo(context, node).some(isOwn))
        return { context, node };
    return inMigration(context.from.context, context.from.node, index);
}
function project(forwards) {
    const rest = python `
    class Migration(migrations.Migration):
        operations = [migrations.RunPython(forwards)]
  `;
    return {
        files: {
            'shop/migrations/0002_open_orders.py': `from django.db import migrations\n${forwards}\n${rest}`,
            'shop/models.py': python `
        from django.db import models

        class Order(models.Model):
            OPEN = "open"
            status = models.CharField(max_length=20)
      `,
        },
    };
}
/* harmony default export */ const current_model_in_migration = ({
    id: 'current-model-in-migration',
    title: "A migration uses today's model",
    dimension: 'correctness',
    ceiling: 'medium',
    reason: 'A migration runs against the tables as they were when it was written. Once the imported model gains a field, the migration fails on every new database.',
    advice: 'In Django, take the model from `apps.get_model()`. In Alembic, describe the table in the migration itself.',
    citation: {
        title: 'Django documentation: Migrations',
        section: 'Historical models',
        url: 'https://docs.djangoproject.com/en/stable/topics/migrations/#historical-models',
    },
    bad: [
        project(python `
      from shop.models import Order

      def forwards(apps, schema_editor):
          Order.objects.update(status="open")
    `),
    ],
    good: [
        project(python `
      def forwards(apps, schema_editor):
          Order = apps.get_model("shop", "Order")
          Order.objects.update(status="open")
    `),
    ],
    doNotFlag: [
        {
            text: 'A constant that is read from a model.',
            example: project(python `
        from shop.models import Order

        def forwards(apps, schema_editor):
            apps.get_model("shop", "Order").objects.update(status=Order.OPEN)
      `),
        },
    ],
    check(program) {
        const { index } = program;
        const found = new Map();
        for (const [scope, contexts] of functionsIn(program, ({ origin }) => origin.trigger.kind === 'migration')) {
            for (const node of (0,walk/* ownNodes */.Gk)(scope.node)) {
                for (const context of contexts) {
                    const migration = context.origin.wiring.path;
                    const model = currentModelAt(node, migration, index);
                    if (!model || found.has(`${migration} ${model}`) || !program.contexts.narrow(context, node))
                        continue;
                    const message = `this migration uses the current \`${model}\`, and will fail on a new database once that model changes`;
                    found.set(`${migration} ${model}`, {
                        ...inMigration(context, node, index),
                        severity: 'medium',
                        what: `this use of \`${model}\``,
                        message,
                    });
                }
            }
        }
        return hitsOf(program, found.values());
    },
});

;// CONCATENATED MODULE: ./build/src/evidence/rules/context/django-orm-on-event-loop.js




/** These use rows that were already fetched or prefetched, when there are any. */
const MAY_USE_CACHE = /^(count|exists|first|all)$/;
/* harmony default export */ const django_orm_on_event_loop = ({
    id: 'django-orm-on-event-loop',
    title: "Django's synchronous ORM on the event loop",
    dimension: 'correctness',
    ceiling: 'high',
    reason: 'Django refuses to run a query in a thread that has a running event loop, also from a plain function that a coroutine calls, and raises `SynchronousOnlyOperation`.',
    advice: 'Use the asynchronous method, such as `aget` or `asave`, or wrap the function in `sync_to_async`.',
    citation: {
        title: 'Django documentation: Asynchronous support',
        section: 'Async safety',
        url: 'https://docs.djangoproject.com/en/stable/topics/async/#async-safety',
    },
    bad: [
        python `
      from django.contrib.auth.models import User

      async def profile(request, pk):
          return User.objects.get(pk=pk)
    `,
    ],
    good: [
        python `
      from django.contrib.auth.models import User

      async def profile(request, pk):
          return await User.objects.aget(pk=pk)
    `,
    ],
    doNotFlag: [
        {
            text: 'Building a queryset, which runs nothing.',
            example: python `
        from django.contrib.auth.models import User

        async def staff():
            return [user async for user in User.objects.filter(is_staff=True)]
      `,
        },
        {
            text: 'A query under `sync_to_async`.',
            example: python `
        from asgiref.sync import sync_to_async
        from django.contrib.auth.models import User

        async def profile(request, pk):
            return await sync_to_async(lambda: User.objects.get(pk=pk))()
      `,
        },
        {
            text: 'A project that sets `DJANGO_ALLOW_ASYNC_UNSAFE`.',
            example: python `
        import os
        from django.contrib.auth.models import User

        os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "true"

        async def profile(request, pk):
            return User.objects.get(pk=pk)
      `,
        },
    ],
    check(program) {
        const { index, contexts } = program;
        const sites = contexts.sites().filter(({ call, effect, context }) => {
            const isCached = MAY_USE_CACHE.test((0,read/* lastName */.UK)(call.func) ?? '') && !index.textOf(call).includes('.objects.');
            return context.onLoop && effect.blocking && (0,django_models/* isDjangoQuery */.qb)(call, effect, index) && !isCached;
        });
        if (sites.length === 0 ||
            [...index.modules.values()].some(({ file }) => file.text.includes('DJANGO_ALLOW_ASYNC_UNSAFE')))
            return [];
        return hitsOf(program, sites.map(({ call, effect, context }) => {
            const what = nameOf(effect);
            return {
                context,
                node: call,
                severity: 'high',
                what,
                message: `${what} runs on the event loop, where Django raises \`SynchronousOnlyOperation\``,
            };
        }));
    },
});

;// CONCATENATED MODULE: ./build/src/evidence/rules/context/effect-before-commit.js




const CONSEQUENCES = {
    enqueue: 'the worker may start before the rows exist, or after they have been rolled back',
    mail: 'a rollback cannot take it back',
    http: 'a rollback cannot take it back, and the locks are held while it waits',
};
/** Where a setting makes every request a transaction, only the race between a write and its task is worth a word. */
function racesWithWrite({ call, effect, context }, { index, contexts }) {
    return (effect.kind === 'enqueue' &&
        pathTo(context, call).some((node) => index.scopeOf(node).calls.some((other) => {
            const earlier = other.start <= node.start ? contexts.effectOf(other) : undefined;
            return earlier?.kind === 'database' && earlier.action !== 'read';
        })));
}
/* harmony default export */ const effect_before_commit = ({
    id: 'effect-before-commit',
    title: 'Mail, HTTP or a queued task inside a transaction',
    dimension: 'correctness',
    ceiling: 'medium',
    reason: 'The outside world learns of a change that is not yet visible and may still be rolled back: a task finds no row, or a customer is told of an order that does not exist.',
    advice: 'Do it after the commit: in Django, pass it to `transaction.on_commit`.',
    citation: {
        title: 'Django documentation: Database transactions',
        section: 'Performing actions after commit',
        url: 'https://docs.djangoproject.com/en/stable/topics/db/transactions/#performing-actions-after-commit',
    },
    bad: [
        python `
      from celery import shared_task
      from django.db import transaction

      @shared_task
      def ship(order_id): ...

      @transaction.atomic
      def place(order):
          order.save()
          ship.delay(order.pk)
    `,
        python `
      from django.core.mail import mail_admins
      from django.db import transaction

      def announce(order):
          mail_admins("New order", str(order))

      def place(order):
          with transaction.atomic():
              order.save()
              announce(order)
    `,
    ],
    good: [
        python `
      from celery import shared_task
      from django.db import transaction

      @shared_task
      def ship(order_id): ...

      @transaction.atomic
      def place(order):
          order.save()
          transaction.on_commit(lambda: ship.delay(order.pk))
    `,
    ],
    doNotFlag: [
        {
            text: 'What comes after the block.',
            example: python `
        from django.core.mail import mail_admins
        from django.db import transaction

        def place(order):
            with transaction.atomic():
                order.save()
            mail_admins("New order", str(order))
      `,
        },
        {
            text: 'An HTTP request that only reads.',
            example: python `
        import requests
        from django.db import transaction

        @transaction.atomic
        def price(order):
            order.rate = requests.get("https://rates.example/eur", timeout=5).json()
            order.save()
      `,
        },
    ],
    check: (program) => hitsOf(program, program.contexts.sites().flatMap((site) => {
        const { call, effect, context } = site;
        const { transaction, origin } = context;
        if (!transaction || (effect.kind !== 'enqueue' && effect.kind !== 'mail' && effect.kind !== 'http'))
            return [];
        if (effect.kind === 'http' && !/^(POST|PUT|PATCH|DELETE)$/.test(effect.method ?? ''))
            return [];
        if (transaction === origin.transaction && origin.trigger.kind === 'request' && !racesWithWrite(site, program))
            return [];
        const what = nameOf(effect);
        // Further from the transaction, a condition may well be one that this caller never meets.
        const within = (0,contexts_describe/* linksTo */.B9)(context).filter((link) => link.context.transaction);
        const severity = within.length > 0 && [...within.slice(1).map(({ node }) => node), call].some(isConditional)
            ? 'low'
            : 'medium';
        return {
            context,
            node: call,
            severity,
            what,
            message: `${what} happens before the transaction commits, so ${CONSEQUENCES[effect.kind]}`,
        };
    })),
});

;// CONCATENATED MODULE: ./build/src/evidence/rules/context/io-at-import-time.js




/** A function that builds the application is there to start it, whoever calls it. */
const STARTS_UP = /^(create|make|build|get|init)_(\w+_)?app(lication)?$|^(init|setup)_(db|database)$/;
function io_at_import_time_module(text) {
    return { files: { 'shop/rates.py': text, 'shop/__init__.py': '' } };
}
/* harmony default export */ const io_at_import_time = ({
    id: 'io-at-import-time',
    title: 'A query or a network call at import time',
    dimension: 'correctness',
    ceiling: 'medium',
    reason: 'It runs in every process that imports the module, tests and migrations included. It fails when the table or the service is not there yet, and its result is never refreshed.',
    advice: 'Move it into a function that is called when the result is first needed, and cache that if it is costly.',
    citation: {
        title: 'Django documentation: Applications',
        section: 'Troubleshooting',
        url: 'https://docs.djangoproject.com/en/stable/ref/applications/#troubleshooting',
    },
    bad: [
        io_at_import_time_module(python `
      import requests

      RATES = requests.get("https://rates.example/", timeout=5).json()
    `),
        io_at_import_time_module(python `
      from django import forms
      from django.contrib.auth.models import Group

      class InviteForm(forms.Form):
          group = forms.ChoiceField(choices=[(group.pk, group.name) for group in Group.objects.all()])
    `),
    ],
    good: [
        io_at_import_time_module(python `
      import functools
      import requests

      @functools.cache
      def rates():
          return requests.get("https://rates.example/", timeout=5).json()
    `),
    ],
    doNotFlag: [
        {
            text: 'A queryset that is built and not evaluated.',
            example: io_at_import_time_module(python `
        from django import forms
        from django.contrib.auth.models import Group

        class InviteForm(forms.Form):
            group = forms.ModelChoiceField(Group.objects.order_by("name"))
      `),
        },
        {
            text: 'Code under `if __name__ == "__main__"`.',
            example: io_at_import_time_module(python `
        import requests

        if __name__ == "__main__":
            print(requests.get("https://rates.example/", timeout=5).text)
      `),
        },
        {
            text: 'A script that nothing imports.',
            example: python `
        import requests

        print(requests.get("https://rates.example/", timeout=5).text)
      `,
        },
    ],
    check(program) {
        const { contexts } = program;
        const imports = contexts.origins.filter(({ trigger }) => trigger.kind === 'import');
        const enters = ({ scope, handedOff }) => !handedOff && !STARTS_UP.test((0,methods/* shortName */.EU)(scope));
        return hitsOf(program, contexts.sites(contexts.reach(imports, enters)).flatMap(({ call, effect, context }) => {
            if (effect.kind === 'sleep' || effect.kind === 'process')
                return [];
            const what = nameOf(effect);
            const severity = pathTo(context, call).some(isConditional) ? 'low' : 'medium';
            return {
                context,
                node: call,
                severity,
                what,
                message: `${what} runs at import time, in every process that loads the module`,
            };
        }));
    },
});

// EXTERNAL MODULE: ./build/src/evidence/index/mentions.js
var mentions = __webpack_require__(18757);
;// CONCATENATED MODULE: ./build/src/evidence/rules/context/lock-outside-transaction.js






/** Whether something that the index cannot see into may have opened a transaction around a node. */
function mayBeAtomic(node, { origin }, index) {
    const scope = index.scopeOf(node);
    const isOurs = scope.kind === 'function' &&
        scope.decorators.some((decorator) => !index.is((0,read/* withoutCall */.$2)(decorator), /^(django|rest_framework|celery|builtins)\./));
    const classes = origin.self ? index.mro(origin.self) : [];
    return (isOurs ||
        surroundings(node).some(({ kind }) => kind === 'With') ||
        [scope, ...classes].some((each) => (0,mentions/* mentions */.w)(each, /atomic|autocommit/)));
}
/** Middleware and settings can put every request in a transaction. */
function wrapsRequests(index) {
    return [...index.modules.values()].some(({ path, file }) => /ATOMIC_REQUESTS|AUTOCOMMIT/.test(file.text) || (/middleware|urls/.test(path) && file.text.includes('atomic')));
}
function view(body) {
    return `from django.contrib.auth.models import User\nfrom django.db import transaction\nfrom django.views import View\n\n${body}`;
}
/* harmony default export */ const lock_outside_transaction = ({
    id: 'lock-outside-transaction',
    title: '`select_for_update` with no transaction',
    dimension: 'correctness',
    ceiling: 'high',
    reason: 'A lock lasts until its transaction ends, so with no transaction Django raises `TransactionManagementError`. Tests miss it: SQLite ignores the lock, and `TestCase` opens a transaction of its own.',
    advice: 'Put the query and the writes that depend on it in `transaction.atomic()`.',
    citation: {
        title: 'Django documentation: QuerySet API reference',
        section: 'select_for_update()',
        url: 'https://docs.djangoproject.com/en/stable/ref/models/querysets/#select-for-update',
    },
    bad: [
        view(python `
      class Promote(View):
          def post(self, request, pk):
              user = User.objects.select_for_update().get(pk=pk)
    `),
    ],
    good: [
        view(python `
      class Promote(View):
          def post(self, request, pk):
              with transaction.atomic():
                  user = User.objects.select_for_update().get(pk=pk)
    `),
    ],
    doNotFlag: [
        {
            text: 'A helper whose caller has opened the transaction, or whose callers are unknown.',
            example: view(python `
        def lock(pk):
            return User.objects.select_for_update().get(pk=pk)

        def lock_first():
            return User.objects.select_for_update().first()

        class Promote(View):
            @transaction.atomic
            def post(self, request, pk):
                lock(pk)
      `),
        },
    ],
    check(program) {
        const { index, contexts } = program;
        const sites = contexts.sites().filter(({ call, effect, context }) => {
            if (context.transaction ||
                context.origin.stated ||
                !/^(request|task|scheduled|command)$/.test(context.origin.trigger.kind))
                return false;
            const locks = effect.kind === 'database' &&
                effect.action === 'read' &&
                /\.select_for_update\((?![^]*\.(count|aggregate)\()/.test(index.textOf(call));
            return (locks &&
                (0,django_models/* isDjangoQuery */.qb)(call, effect, index) &&
                !pathTo(context, call).some((node) => mayBeAtomic(node, context, index)));
        });
        if (sites.length === 0 || wrapsRequests(index))
            return [];
        const message = 'this lock is taken with no transaction open, so Django raises `TransactionManagementError`';
        return hitsOf(program, sites.map(({ call, context }) => ({ context, node: call, severity: 'high', what: 'this lock', message })));
    },
});

;// CONCATENATED MODULE: ./build/src/evidence/rules/context/module-state-per-request.js





const MUTATES = /^(append|appendleft|extend|insert|add|update|remove|discard|pop|clear|sort|reverse)$/;
/** What is kept for one process on purpose, and can be lost at no cost. */
const PER_PROCESS = /cache|memo|registry|pool|client|conn|socket|subscriber|listener|metric|instance|lock|warned|seen/i;
function isModuleContainer(expression, index) {
    const value = index.resolve(expression);
    const isWritten = value?.kind === 'literal' && /^(List|Dict|Set)$/.test(value.node.kind);
    const isMade = value?.kind === 'external' && index.is(expression, /^(builtins\.(list|dict|set)|collections\.\w+)\(\)$/);
    const made = isWritten ? value.node : isMade ? value.origin : undefined;
    return made !== undefined && index.scopeOf(made).kind === 'module';
}
/** The module's variable that a node rebinds, or whose list, dict or set it changes. */
function stateChangedBy(node, index) {
    if (node.kind === 'Call') {
        const { func } = node;
        return func.kind === 'Attribute' && MUTATES.test(func.attr) && isModuleContainer(func.value, index)
            ? func.value
            : undefined;
    }
    const [target] = node.kind === 'Assign' || node.kind === 'Delete' ? node.targets : node.kind === 'AugAssign' ? [node.target] : [];
    if (target?.kind === 'Subscript')
        return isModuleContainer(target.value, index) ? target.value : undefined;
    return target?.kind === 'Name' && isRebound(target, index) ? target : undefined;
}
/** A module's variable that this very function assigns. */
function isRebound(name, index) {
    const bindings = index.bindingsOf(name);
    return (bindings === index.moduleOf(name).bindings.get(name.id) &&
        bindings.some(({ node }) => index.scopeOf(node) === index.scopeOf(name)));
}
/** It, or a variable that is set with it, is looked at before it is set, or set under a lock. */
function isDeliberate(node, state, index) {
    const name = (0,read/* lastName */.UK)(state) ?? '';
    const fills = node.kind === 'Assign' &&
        guardsOf(node).some(({ test }) => index.textOf(test).includes(name) || (0,walk/* findAll */.JW)(test, 'Name').some((each) => isRebound(each, index)));
    const isSheltered = surroundings(node).some((outer) => outer.kind === 'ExceptHandler' ||
        (outer.kind === 'With' && outer.items.some((item) => /lock|mutex/i.test(index.textOf(item)))));
    return PER_PROCESS.test(`${name} ${index.scopeOf(node).name}`) || fills || isSheltered;
}
function app(rest) {
    return `from flask import Flask, request, session\n\napp = Flask(__name__)\n\n${rest}`;
}
/* harmony default export */ const module_state_per_request = ({
    id: 'module-state-per-request',
    title: "A request changes a module's variable",
    dimension: 'correctness',
    ceiling: 'medium',
    reason: 'Every request that a process serves shares the variable, so one visitor sees what another left there. Each worker process has its own copy, and a restart loses it.',
    advice: 'Keep it in the session, the database or a cache service; for the length of one request, pass it as an argument.',
    citation: { title: 'The Twelve-Factor App', section: 'VI. Processes', url: 'https://12factor.net/processes' },
    bad: [
        app(python `
      cart = []

      @app.post("/cart")
      def add():
          cart.append(request.form["item"])
    `),
        app(python `
      language = "en"

      @app.post("/language")
      def choose():
          global language
          language = request.form["language"]
    `),
    ],
    good: [
        app(python `
      @app.post("/language")
      def choose():
          session["language"] = request.form["language"]
    `),
    ],
    doNotFlag: [
        {
            text: 'A value that is made when it is first needed, or a cache.',
            example: app(python `
        countries = None

        @app.get("/countries")
        def index():
            global countries
            if countries is None:
                countries = app.config["COUNTRIES"].split()
            return countries
      `),
        },
        {
            text: "A change to a copy of the module's value.",
            example: app(python `
        DEFAULTS = {"page": 1}

        @app.get("/search")
        def search():
            options = dict(DEFAULTS)
            options.update(request.args)
            return options
      `),
        },
    ],
    check(program) {
        const { index, contexts } = program;
        const found = functionsIn(program, ({ origin }) => origin.trigger.kind === 'request').flatMap(([scope, candidates]) => {
            // What also runs at import time is filling a registry.
            if (contexts.of(scope).some(({ origin }) => origin.trigger.kind === 'import'))
                return [];
            const byName = new Map();
            for (const node of (0,walk/* ownNodes */.Gk)(scope.node)) {
                const state = stateChangedBy(node, index);
                const context = state && !isDeliberate(node, state, index) ? firstAt(program, candidates, node) : undefined;
                const what = state && `this change to \`${(0,read/* lastName */.UK)(state) ?? 'a value'}\``;
                if (!context || !what || byName.has(what))
                    continue;
                byName.set(what, {
                    context,
                    node,
                    severity: 'medium',
                    what,
                    message: `${what} outlives the request, and other visitors' requests see it`,
                });
            }
            return [...byName.values()];
        });
        return hitsOf(program, found);
    },
});

;// CONCATENATED MODULE: ./build/src/evidence/rules/context/query-per-row.js








const LOADS_AHEAD = /(select|prefetch)_related|joinedload|selectinload/;
function isRequest({ origin, handedOff }) {
    return origin.trigger.kind === 'request' && handedOff !== 'background';
}
/** Pages are asked for far more often than forms are sent, and a loop far from the handler may seldom run. */
function query_per_row_gradeOf({ methods, from }) {
    return methods?.includes('GET') !== false && !from?.context.from ? 'medium' : 'low';
}
/** The expression that a loop's rows come from, through one variable. */
function sourceOf(iter, index) {
    const [only, ...others] = iter.kind === 'Name' ? index.bindingsOf(iter) : [];
    return (others.length === 0 && only?.kind === 'assignment' && only.value) || iter;
}
/** The rows of the loop over a query's results whose variable a node uses. */
function rowsBehind(node, index) {
    const loop = loopsAround(node).find(({ target, iter }) => {
        const source = sourceOf(iter, index);
        const isFetched = source.kind === 'Call' && (0,read/* lastName */.UK)(source.func) === 'fetchall';
        if (!isFetched && !index.is(iter, `${django_models/* MANAGER */.u}.all()`, sqlalchemy_models/* QUERY */.Jj, sqlalchemy_models/* ROWS */.Ir))
            return false;
        const variables = (0,walk/* findAll */.JW)(target, 'Name').map(({ id }) => id);
        return (0,walk/* findAll */.JW)(node, 'Name').some(({ id }) => variables.includes(id));
    });
    return loop && sourceOf(loop.iter, index);
}
function explicitQueries({ index, contexts }) {
    return contexts.sites().flatMap(({ call, effect, context }) => {
        if (effect.kind !== 'database' || effect.action !== 'read' || !isRequest(context))
            return [];
        const repeated = pathTo(context, call).findLast((node) => rowsBehind(node, index));
        if (!repeated || (0,mentions/* mentions */.w)(index.scopeOf(repeated), LOADS_AHEAD))
            return [];
        const what = nameOf(effect);
        return {
            context,
            node: call,
            severity: repeated === call ? query_per_row_gradeOf(context) : 'low',
            what,
            message: `${what} runs once for each row of another query, while a request waits`,
        };
    });
}
/** `order.customer`, on rows that are fetched right here by the default manager, and so without it. */
function lazyRelations(program) {
    const { index } = program;
    return functionsIn(program, isRequest).flatMap(([scope, candidates]) => {
        const found = new Map();
        for (const node of (0,mentions/* mentions */.w)(scope, /\.objects\./) && !(0,mentions/* mentions */.w)(scope, LOADS_AHEAD) ? (0,walk/* ownNodes */.Gk)(scope.node) : []) {
            const isRead = node.kind === 'Attribute' &&
                node.value.kind === 'Name' &&
                !(node.parent?.kind === 'Assign' && node.parent.value !== node);
            const rows = isRead && (0,django_models/* isForeignKey */.oi)(node, index) ? rowsBehind(node, index) : undefined;
            const context = rows && /^\w+\.objects\.(all|filter|exclude|order_by)\(/.test(index.textOf(rows))
                ? firstAt(program, candidates, node)
                : undefined;
            const what = context && `reading \`${index.textOf(node)}\``;
            if (what && !found.has(what))
                found.set(what, {
                    context,
                    node,
                    severity: query_per_row_gradeOf(context),
                    what,
                    message: `${what} runs a query for each row, while a request waits`,
                });
        }
        return [...found.values()];
    });
}
function query_per_row_project(view) {
    const before = python `
    from django.db import models
    from django.views import View

    class Customer(models.Model):
        name = models.CharField(max_length=80)

    class Order(models.Model):
        customer = models.ForeignKey(Customer, models.CASCADE)
  `;
    return `${before}\n${view}`;
}
/* harmony default export */ const query_per_row = ({
    id: 'query-per-row',
    title: 'A query for each row, in a request handler',
    dimension: 'correctness',
    ceiling: 'medium',
    reason: 'The page makes one round trip to the database for every row that it shows. It is quick on test data and slows down as the table grows.',
    advice: 'Fetch the related rows with the first query: `select_related`, `prefetch_related`, a join, or one `IN` query.',
    citation: {
        title: 'Django documentation: Database access optimization',
        section: 'Retrieve everything at once if you know you will need it',
        url: 'https://docs.djangoproject.com/en/stable/topics/db/optimization/#retrieve-everything-at-once-if-you-know-you-will-need-it',
    },
    bad: [
        query_per_row_project(python `
      class Names(View):
          def get(self, request):
              return [order.customer.name for order in Order.objects.all()]
    `),
        query_per_row_project(python `
      class Totals(View):
          def get(self, request):
              return [Order.objects.filter(customer=customer).count() for customer in Customer.objects.all()]
    `),
    ],
    good: [
        query_per_row_project(python `
      class Names(View):
          def get(self, request):
              return [order.customer.name for order in Order.objects.select_related("customer")]
    `),
    ],
    doNotFlag: [
        {
            text: 'A loop over something other than the rows of a query.',
            example: query_per_row_project(python `
        class Totals(View):
            def get(self, request):
                return [Customer.objects.filter(name=name).count() for name in ("Ada", "Grace")]
      `),
        },
        {
            text: 'Code that no request is known to wait for.',
            example: query_per_row_project(python `
        def export():
            return [order.customer.name for order in Order.objects.all()]
      `),
        },
    ],
    check: (program) => hitsOf(program, [...explicitQueries(program), ...lazyRelations(program)]),
});

;// CONCATENATED MODULE: ./build/src/evidence/rules/context/repeated-effect-on-retry.js






/** How many calls deep a later step is searched for something that can fail. */
const MAX_DEPTH = 3;
function addsUp({ effect, context }, { index }) {
    if (effect.kind === 'http')
        return /^(POST|PATCH)$/.test(effect.method ?? '') && !(0,mentions/* mentions */.w)(context.scope, /idempoten/);
    if (effect.kind !== 'database')
        return effect.kind === 'mail';
    const increments = effect.changes?.some(({ value }) => !value || (value.kind === 'BinOp' && /^F\(/.test(index.textOf(value))));
    // A failure rolls a transaction back.
    return (!context.transaction &&
        (effect.action === 'insert'
            ? !effect.idempotent
            : increments === true || /\b(\w+)\s*=\s*\1\s*[+-]/.test(effect.sql ?? '')));
}
/** Any condition may be one, apart from giving up when the row that the task is about has gone. */
function mayTestIfDone({ test, holds }, { index }) {
    return holds || !/^(not \w+|\w+ is None)$/.test(index.textOf(test));
}
function canFail(call, program, depth = 0) {
    const kind = program.contexts.effectOf(call)?.kind;
    if (kind)
        return kind === 'http' || kind === 'mail';
    const callee = depth < MAX_DEPTH ? program.index.calleeOf(call) : undefined;
    return callee?.definition.calls.some((inner) => canFail(inner, program, depth + 1)) ?? false;
}
/** Whether a later step of the same run may fail, or ask for the retry itself. A handler is there for the node's own failure. */
function isFollowedByRisk(node, program) {
    const { calls } = program.index.scopeOf(node);
    const isRisk = (later) => {
        const isAlternative = surroundings(later).some((outer) => outer.kind === 'ExceptHandler' ||
            (outer.kind === 'If' && (0,walk/* contains */.gR)(outer, node) && (outer.orelse[0]?.start ?? Infinity) <= later.start));
        return (!isAlternative && (canFail(later, program) || ((0,read/* lastName */.UK)(later.func) === 'retry' && node.parent?.kind === 'Expr')));
    };
    const last = calls.findLast((call) => call.start < node.end || isRisk(call));
    return last !== undefined && last.start >= node.end;
}
/* harmony default export */ const repeated_effect_on_retry = ({
    id: 'repeated-effect-on-retry',
    title: 'A task that retries does something that must not happen twice',
    dimension: 'correctness',
    ceiling: 'medium',
    reason: 'A retry starts the task from the top. Mail that was sent is sent again, a row is inserted twice, a card is charged twice. It is medium when a later step can fail, and low when only a lost reply would repeat it.',
    advice: 'Record that the step is done and test that first, send an idempotency key, or give the step a task of its own.',
    citation: {
        title: 'Celery user guide: Tasks',
        section: 'Introduction',
        url: 'https://docs.celeryq.dev/en/stable/userguide/tasks.html',
    },
    bad: [
        python `
      import requests
      from celery import shared_task
      from django.core.mail import mail_admins

      @shared_task(autoretry_for=(requests.RequestException,))
      def ship(order_id):
          mail_admins("Shipping", str(order_id))
          requests.put(f"https://carrier.example/parcels/{order_id}", timeout=5)
    `,
    ],
    good: [
        python `
      import requests
      from celery import shared_task

      @shared_task(autoretry_for=(requests.RequestException,))
      def charge(order_id):
          requests.post("https://pay.example/charges", headers={"Idempotency-Key": str(order_id)}, timeout=5)
    `,
    ],
    doNotFlag: [
        {
            text: 'A task that does not retry.',
            example: python `
        from celery import shared_task
        from django.core.mail import mail_admins

        @shared_task
        def announce(order_id):
            mail_admins("Shipping", str(order_id))
      `,
        },
        {
            text: 'A step under a condition, which may be the test of whether it is done.',
            example: python `
        from celery import shared_task
        from django.core.mail import mail_admins

        @shared_task(acks_late=True)
        def announce(order):
            if order.announced:
                return
            mail_admins("Shipping", str(order))
      `,
        },
    ],
    check: (program) => hitsOf(program, program.contexts.sites().flatMap((site) => {
        const { call, effect, context } = site;
        const { trigger, scope } = context.origin;
        if (trigger.kind !== 'task' || !trigger.retries || !addsUp(site, program))
            return [];
        const path = pathTo(context, call);
        if (path.some((node) => guardsOf(node).some((guard) => mayTestIfDone(guard, program))))
            return [];
        const what = nameOf(effect);
        const severity = path.some((node) => isFollowedByRisk(node, program)) ? 'medium' : 'low';
        return {
            context,
            node: call,
            severity,
            what,
            message: `${what} is repeated when the task \`${scope.name}\` is retried`,
        };
    })),
});

;// CONCATENATED MODULE: ./build/src/evidence/rules/context/request-used-after-response.js





const PROXY = /^flask\.(request|session)$/;
const BRINGS_CONTEXT = /request_context|copy_context|flask_executor/;
/** A coroutine's task starts with a copy of its creator's context; a thread or a queued task starts with none. */
function isDetached({ origin, handedOff, onLoop }) {
    return ((handedOff === 'background' && !onLoop) || origin.trigger.kind === 'task' || origin.trigger.kind === 'scheduled');
}
function isPrepared(node, index) {
    const scope = index.scopeOf(node);
    const isChecked = guardsOf(node).some(({ test }) => /request/.test(index.textOf(test))) ||
        surroundings(node).some(({ kind }) => kind === 'Try');
    return isChecked || (0,mentions/* mentions */.w)(scope, BRINGS_CONTEXT);
}
function detachedReads(program) {
    const { index, contexts } = program;
    return functionsIn(program, isDetached).flatMap(([scope, candidates]) => {
        const node = (0,walk/* ownNodes */.Gk)(scope.node).find((each) => (each.kind === 'Attribute' || each.kind === 'Subscript') && index.is(each.value, PROXY));
        if (!node)
            return [];
        return candidates.flatMap((candidate) => {
            const context = contexts.narrow(candidate, node);
            if (!context || pathTo(context, node).some((each) => isPrepared(each, index)))
                return [];
            const what = `reading \`${index.textOf(node)}\``;
            const severity = pathTo(context, node).some((each) => guardsOf(each).length > 0) && context.from?.context.from
                ? 'medium'
                : 'high';
            return {
                context,
                node,
                severity,
                what,
                message: `${what} happens outside the request, where Flask raises \`RuntimeError\``,
            };
        });
    });
}
/** The request itself among what a call gives to a thread or a queue. */
function requestGivenBy(call, { index, contexts }) {
    const handoff = contexts.handoffOf(call);
    if (handoff)
        return handoff.runs === 'background' ? handoff.args.find((given) => index.is(given, PROXY)) : undefined;
    const given = contexts.effectOf(call)?.kind === 'enqueue' ? [...call.args, ...call.keywords.map(({ value }) => value)] : [];
    const isHandlers = (each) => each.kind === 'Name' &&
        each.id === 'request' &&
        contexts.at(call).some(({ origin, from }) => origin.trigger.kind === 'request' && !from) &&
        index.bindingsOf(each).every(({ kind }) => kind === 'parameter');
    return given.find((each) => index.is(each, PROXY) || (isHandlers(each) && index.resolve(each)?.kind !== 'instance'));
}
function handedRequests(program) {
    return functionsIn(program, () => true).flatMap(([scope]) => scope.calls.flatMap((call) => {
        const node = requestGivenBy(call, program);
        const [context] = node && !isPrepared(call, program.index) ? program.contexts.at(call) : [];
        const message = 'the request is handed to work that runs elsewhere or later, where it cannot be read';
        return node && context
            ? { context, node, severity: 'high', what: 'handing over the request', message }
            : [];
    }));
}
function request_used_after_response_app(rest) {
    return `from threading import Thread\nfrom flask import Flask, copy_current_request_context, request\n\napp = Flask(__name__)\n\n${rest}`;
}
/* harmony default export */ const request_used_after_response = ({
    id: 'request-used-after-response',
    title: 'The request is used by work that outlives it',
    dimension: 'correctness',
    ceiling: 'high',
    reason: "Flask's `request` and `session` stand for whatever request the current thread is serving. A background thread or a queued task is serving none, and no framework's request can be sent to another process.",
    advice: 'Read what the work needs in the handler, and pass those values.',
    citation: {
        title: 'Flask API',
        section: 'copy_current_request_context',
        url: 'https://flask.palletsprojects.com/en/stable/api/#flask.copy_current_request_context',
    },
    bad: [
        request_used_after_response_app(python `
      def greet():
          print(request.form["name"])

      @app.post("/join")
      def join():
          Thread(target=greet).start()
    `),
        request_used_after_response_app(python `
      @app.post("/join")
      def join():
          Thread(target=print, args=(request,)).start()
    `),
    ],
    good: [
        request_used_after_response_app(python `
      @app.post("/join")
      def join():
          Thread(target=print, args=(request.form["name"],)).start()
    `),
    ],
    doNotFlag: [
        {
            text: 'A function that is given a copy of the context.',
            example: request_used_after_response_app(python `
        @app.post("/join")
        def join():
            @copy_current_request_context
            def greet():
                print(request.form["name"])

            Thread(target=greet).start()
      `),
        },
        {
            text: 'A function that first asks whether there is a request.',
            example: request_used_after_response_app(python `
        def greet():
            if request:
                print(request.form["name"])

        @app.post("/join")
        def join():
            Thread(target=greet).start()
      `),
        },
    ],
    check: (program) => hitsOf(program, [...detachedReads(program), ...handedRequests(program)]),
});

;// CONCATENATED MODULE: ./build/src/evidence/rules/context/save-triggers-itself.js





/** Whether nothing in a node's scope can keep it from running the second time round. */
function alwaysRuns(node, index) {
    const scope = index.scopeOf(node);
    // `raw` is true only while fixtures are loaded.
    const isGuarded = guardsOf(node).some(({ test }) => !/^(not )?(raw|kwargs(\.get\(|\[)["']raw["'][^)]*[)\]])$/.test(index.textOf(test)));
    const isWrapped = scope.kind === 'function' &&
        scope.decorators.some((decorator) => !/^(receiver|atomic|staticmethod)$/.test((0,read/* lastName */.UK)((0,read/* withoutCall */.$2)(decorator)) ?? ''));
    const isSheltered = surroundings(node).some((outer) => /^(For|With|Try|Comprehension)$/.test(outer.kind));
    return !isGuarded && !isWrapped && !isSheltered && !(0,mentions/* mentions */.w)(scope, /disconnect|\.receivers\b/);
}
function retriggers({ call, effect, context }, index) {
    const { trigger, scope } = context.origin;
    if (trigger.kind !== 'save-hook' || effect.kind !== 'database' || effect.idempotent || call.func.kind !== 'Attribute')
        return false;
    // An override of `save` may take an argument that silences the signal.
    if (index.calleeOf(call) && call.keywords.some(({ name }) => name !== 'update_fields'))
        return false;
    if (trigger.event === 'save')
        return (index.calleeOf(call, context.self)?.definition === scope &&
            (0,read/* lastName */.UK)(call.func.value) === 'self' &&
            call.args.length === 0);
    if (effect.action === 'delete' || !effect.fires?.includes(trigger.event))
        return false;
    const { value: row } = call.func;
    const isSender = context.scope === scope && row.kind === 'Name' && row.id === 'instance' && index.bindingsOf(row).length === 1;
    return (isSender ||
        (trigger.model !== undefined &&
            effect.model === trigger.model &&
            (effect.action === 'insert' || row.kind === 'Name')));
}
function save_triggers_itself_project(receiver) {
    return `${python `
    from django.db import models
    from django.db.models.signals import post_save
    from django.dispatch import receiver

    class Order(models.Model):
        number = models.CharField(max_length=20)

    @receiver(post_save, sender=Order)
  `}${receiver}`;
}
/* harmony default export */ const save_triggers_itself = ({
    id: 'save-triggers-itself',
    title: 'A save hook saves again, and so sets itself off',
    dimension: 'correctness',
    ceiling: 'critical',
    reason: 'Every `save()` sends `pre_save` and `post_save`. A receiver that always saves the same model is called again by its own save, until Python raises `RecursionError`.',
    advice: 'Write with `QuerySet.update()`, which sends no signal, or save only under a condition that the second call does not meet.',
    citation: {
        title: 'Django documentation: Model instance reference',
        section: 'What happens when you save?',
        url: 'https://docs.djangoproject.com/en/stable/ref/models/instances/#what-happens-when-you-save',
    },
    bad: [
        save_triggers_itself_project(python `
      def number_order(sender, instance, **kwargs):
          instance.number = f"A{instance.pk}"
          instance.save()
    `),
    ],
    good: [
        save_triggers_itself_project(python `
      def number_order(sender, instance, **kwargs):
          Order.objects.filter(pk=instance.pk).update(number=f"A{instance.pk}")
    `),
    ],
    doNotFlag: [
        {
            text: 'A save under a condition, such as `created`.',
            example: save_triggers_itself_project(python `
        def number_order(sender, instance, created, **kwargs):
            if not created:
                return
            instance.number = f"A{instance.pk}"
            instance.save()
      `),
        },
        {
            text: 'A receiver that disconnects itself while it saves.',
            example: save_triggers_itself_project(python `
        def number_order(sender, instance, **kwargs):
            post_save.disconnect(number_order, sender=Order)
            instance.save()
            post_save.connect(number_order, sender=Order)
      `),
        },
        {
            text: 'A save of another model.',
            example: save_triggers_itself_project(python `
        def log_order(sender, instance, **kwargs):
            Entry(order=instance).save()

        class Entry(models.Model):
            order = models.ForeignKey(Order, models.CASCADE)
      `),
        },
    ],
    check(program) {
        const { index, contexts } = program;
        const hooks = contexts.origins.filter(({ trigger }) => trigger.kind === 'save-hook');
        const enters = ({ from }) => !from || alwaysRuns(from.node, index);
        return hitsOf(program, contexts
            .sites(contexts.reach(hooks, enters))
            .filter((site) => retriggers(site, index) && alwaysRuns(site.call, index))
            .map(({ call, effect, context }) => {
            const what = nameOf(effect);
            return {
                context,
                node: call,
                severity: 'critical',
                what,
                message: `${what} sets off \`${context.origin.scope.name}\`, which always comes back here, without end`,
            };
        }));
    },
});

;// CONCATENATED MODULE: ./build/src/evidence/rules/context/task-waits-for-task.js



function waitsForTask({ func }, { index, contexts }) {
    if (func.kind !== 'Attribute' || (func.attr !== 'get' && func.attr !== 'wait'))
        return false;
    const [only, ...others] = func.value.kind === 'Name' ? index.bindingsOf(func.value) : [];
    const result = others.length === 0 && only?.kind === 'assignment' ? only.value : func.value;
    return result?.kind === 'Call' && contexts.effectOf(result)?.kind === 'enqueue';
}
function tasks(rest) {
    return `from celery import chain, shared_task\n\n@shared_task\ndef fetch(url): ...\n\n@shared_task\ndef store(page): ...\n\n${rest}`;
}
/* harmony default export */ const task_waits_for_task = ({
    id: 'task-waits-for-task',
    title: 'A task waits for the result of another',
    dimension: 'correctness',
    ceiling: 'high',
    reason: 'The waiting task holds a worker that the other one needs, and once every worker is waiting, nothing finishes. Celery raises `RuntimeError` to prevent it.',
    advice: 'Link the tasks with `chain` or a callback, or call the other function directly.',
    citation: {
        title: 'Celery user guide: Tasks',
        section: 'Avoid launching synchronous subtasks',
        url: 'https://docs.celeryq.dev/en/stable/userguide/tasks.html#avoid-launching-synchronous-subtasks',
    },
    bad: [
        tasks(python `
      @shared_task
      def refresh(url):
          store.delay(fetch.delay(url).get())
    `),
    ],
    good: [
        tasks(python `
      @shared_task
      def refresh(url):
          chain(fetch.s(url), store.s()).delay()
    `),
    ],
    doNotFlag: [
        {
            text: 'Waiting outside a task.',
            example: tasks(python `
        def preview(url):
            return fetch.delay(url).get(timeout=10)
      `),
        },
        {
            text: "A task that has turned Celery's check off.",
            example: tasks(python `
        @shared_task
        def refresh(url):
            return fetch.delay(url).get(disable_sync_subtasks=False)
      `),
        },
    ],
    check: (program) => hitsOf(program, functionsIn(program, ({ origin }) => origin.trigger.kind === 'task').flatMap(([scope, candidates]) => scope.calls.flatMap((node) => {
        const context = waitsForTask(node, program) &&
            !(0,mentions/* mentions */.w)(program.index.moduleOf(node), /allow_join_result|disable_sync_subtasks/)
            ? firstAt(program, candidates, node)
            : undefined;
        const message = 'this task waits for another, which may need the very worker that it holds';
        return context ? { context, node, severity: 'high', what: 'waiting for a task', message } : [];
    }))),
});

// EXTERNAL MODULE: ./node_modules/picomatch/index.js
var picomatch = __webpack_require__(14006);
// EXTERNAL MODULE: ./build/src/evidence/contexts/decorators.js
var contexts_decorators = __webpack_require__(55392);
;// CONCATENATED MODULE: ./build/src/evidence/rules/housekeeping.js


/** What a function, model or table is called when its job is one that no visitor asks for. */
const UPKEEP_NAME = /cache|prune|expired|stale|throttl|rate_?limit|bucket|(get|find)_or_(create|add)|(^|_)(ensure|refresh|sync)_/i;
const TABLE_OF_VISITS = /page_?view|(^|[^a-z])(visit|hit|click|impression)s?($|[^a-z])/i;
/** A field that records that something was looked at, how often, or when. */
const RECORDS_A_VISIT = /(^|_)(views?|hits?|visits?|clicks?|downloads?|impressions?|count|counter|uses|usage|times|last(?!_name)|seen|(un)?read|viewed|accessed|visited|opened|shown|cached?|updated|modified)(_|$)/i;
const OUT_OF_DATE = /expir|stale|outdated|cutoff|\bttl\b|max_age|(__lte?\s*=|<=?)[^,\n]{0,200}(now|today|time(delta)?)\b|\b(now|today)\(\)\s*>/i;
const ORPHANED = /orphan|__isnull\s*=\s*True|== None|\.is_\(None\)|\bis null\b/i;
/** Whether a node runs only when something has expired, or only for what has. */
function isForExpired(node, index) {
    const tests = guardsOf(node).flatMap(({ test, encloses }) => (encloses ? [test] : []));
    return [...tests, ...loopsAround(node).map(({ iter }) => iter)].some((each) => OUT_OF_DATE.test(textBehind(each, index)));
}
/** Whether a node runs only when a look-up has found nothing. */
function isForMissing(node, index) {
    const catchesMiss = (outer) => outer.kind === 'ExceptHandler' &&
        !!outer.type &&
        /DoesNotExist|NoResult|NotFound|KeyError/.test(index.textOf(outer.type));
    const isLookUp = (missing) => /\.(get|first|exists|count|one_or_none|scalar|fetchone|find_one)\w*\(/.test(textBehind(missing, index));
    return surroundings(node).some(catchesMiss) || guardsOf(node).flatMap(absent).some(isLookUp);
}
/** Whether a write fills a cache, counts a view or prunes expired or orphaned rows. `changes` are those that a GET makes. */
function isHousekeeping({ call, effect }, changes, index) {
    if (effect.kind !== 'database')
        return false;
    const target = effect.model?.name.replace(/(?<=[a-z])(?=[A-Z])/g, '_') ??
        /\b(?:into|update|from)\s+(\S+)/i.exec(effect.sql ?? '')?.[1] ??
        '';
    if (UPKEEP_NAME.test(target) || isForExpired(call, index))
        return true;
    if (effect.action !== 'delete' && TABLE_OF_VISITS.test(target))
        return true;
    const isUpkeep = (change) => RECORDS_A_VISIT.test(change.field) || isForExpired(change.node, index);
    if (effect.action === 'insert')
        return (effect.idempotent === true && changes.every(isUpkeep)) || isForMissing(call, index);
    if (effect.action === 'delete') {
        const sources = [
            ...(call.func.kind === 'Attribute' ? [call.func.value] : []),
            ...loopsAround(call).map(({ iter }) => iter),
            call,
        ];
        const rows = [effect.sql, ...sources.map((source) => textBehind(source, index))].join(' ');
        return OUT_OF_DATE.test(rows) || ORPHANED.test(rows);
    }
    const columns = effect.sql?.replace(/\bwhere\b[^]*/i, '').match(/\b\w+(?=["`]?\s*=)/g);
    if (columns)
        return columns.every((column) => RECORDS_A_VISIT.test(column));
    return changes.length > 0 && (changes.every(isUpkeep) || changes.some((change) => fills(change, index)));
}
/** `if not row.field: row.field = computed()`, or a change to a row that has just been `created`. */
function fills({ field, node, value }, index) {
    const guards = guardsOf(node);
    if (guards.some(({ test, holds }) => holds && test.kind === 'Name' && /created|is_new/.test(test.id)))
        return true;
    return (value?.kind !== 'Constant' && guards.flatMap(absent).some((missing) => index.textOf(missing).endsWith(`.${field}`)));
}
/** What a guard shows to be empty or `None`. */
function absent({ test, holds, encloses }) {
    if (test.kind === 'UnaryOp' && test.op === 'not')
        return absent({ test: test.operand, holds: !holds, encloses });
    if (test.kind === 'BoolOp')
        return [test.left, test.right].flatMap((side) => absent({ test: side, holds, encloses }));
    if (test.kind !== 'Compare')
        return holds ? [] : [test];
    const [other] = test.comparators;
    const isEmpty = (0,read/* isConstant */.VO)(other, null) ||
        (other?.kind === 'Str' && other.value === '') ||
        (other?.kind === 'Num' && other.value === 0);
    return isEmpty && /^(is|==)$/.test(test.ops.join()) === holds ? [test.left] : [];
}
/** An expression's text, with what was assigned to it if it is a name. */
function textBehind(expression, index) {
    const bindings = expression.kind === 'Name' ? index.bindingsOf(expression).slice(0, 4) : [];
    const values = bindings.flatMap((binding) => (binding.kind === 'assignment' && binding.value) || []);
    return [expression, ...values].map((each) => index.textOf(each)).join(' ');
}

;// CONCATENATED MODULE: ./build/src/evidence/rules/proof-of-intent.js





const SECRET_WORD = '(token|secret|signature|nonce|hmac|otp|(activation|confirm(ation)?|verification|invit(e|ation)|reset|auth(orization)?)_?(key|code))';
/** `token`, `reset_code`, `token__exact`. */
const SECRET = new RegExp(`(^|_)${SECRET_WORD}(__?(exact|iexact|hash|str))?$`, 'i');
/** Without a session behind it, whoever holds one of these holds the right to act. */
const CAPABILITY = /(^|_)(code|key|uuid|hash)$/;
const VERIFIES = new RegExp(`^unsign|^unserialize$|compare_digest|constant_time_compare|^authorized_response$|^verify$|^(verify|check|validate|decode|confirm|parse|fetch|exchange|authorize|load|(get_\\w+_)?(from|by))_(\\w+_)?(${SECRET_WORD}|state|code|link|jwt|csrf|recaptcha)`, 'i');
const VERIFYING_LIBRARY = /^(itsdangerous|django\.core\.signing|jwt|jose|authlib|requests_oauthlib|oauthlib)\..*\b(loads\w*|decode)$/;
const LOOKS_UP = /^(a?get|filter|filter_by|get_object_or_404|get_by|find\w*)$/;
const USES_SESSION = /login_required|permission_required|request\.user\b|current_user|\bsession\b|LoginRequired/;
/**
 * Whether a scope, before it gets to a node, checks something that a crawler or another site would not have: a token,
 * a signature, or the state of an OAuth exchange.
 */
function checksProof(node, index) {
    return proofs(index)(index.scopeOf(node)) <= node.end;
}
/** For each scope, the offset of its first such check. */
const proofs = (0,memo/* oncePer */.P)((index) => {
    const own = (0,memo/* memoise */.y)((scope) => {
        const isAnonymous = !(0,mentions/* mentions */.w)(scope, USES_SESSION);
        const isSecret = (name) => name !== undefined && (SECRET.test(name) || (isAnonymous && CAPABILITY.test(name)));
        const first = (0,walk/* ownNodes */.Gk)(scope.node).find((node) => {
            if (node.kind === 'Parameter')
                return SECRET.test(node.name) && !node.default;
            if (node.kind === 'Compare')
                return (/^[=!]=$/.test(node.ops.join()) &&
                    comparesProof([node.left, ...node.comparators].map((side) => index.textOf(side))));
            return (node.kind === 'Call' &&
                (verifies(node, index) ||
                    readsCode(node, index) ||
                    (LOOKS_UP.test((0,read/* lastName */.UK)(node.func) ?? '') && node.keywords.some(({ name }) => isSecret(name)))));
        });
        return first?.start ?? Infinity;
    }, Infinity);
    return (0,memo/* memoise */.y)((scope) => {
        const decorators = scope.kind === 'function' ? scope.decorators : [];
        const isWrapped = decorators.some((decorator) => {
            const wrapper = (0,contexts_decorators/* decoratorFunction */.k)(decorator, index);
            return (/sign(ed|ature)|^verify|^validate_\w*(request|webhook)|hmac/.test((0,read/* lastName */.UK)((0,read/* withoutCall */.$2)(decorator)) ?? '') ||
                (wrapper && (0,mentions/* mentions */.w)(wrapper, /compare_digest|unsign/)));
        });
        // A helper that is handed something to check, and not the one that goes on to write.
        const helper = index
            .callsFrom(scope)
            .find(({ call, definition }) => call.args.length + call.keywords.length > 0 && definition.calls.some((inner) => verifies(inner, index)));
        return isWrapped ? 0 : Math.min(own(scope), helper ? helper.call.end + 1 : Infinity);
    }, Infinity);
});
function verifies({ func }, index) {
    return (VERIFIES.test((0,read/* lastName */.UK)(func) ?? '') ||
        index.is(func, VERIFYING_LIBRARY) ||
        /(serializer|signer)\.loads$/i.test((0,read/* dottedName */._P)(func) ?? ''));
}
/** A one-time code that a link brought along. */
function readsCode({ func, args: [name] }, index) {
    const parameter = /\.(GET|args|query_params|query)\.get$/.test((0,read/* dottedName */._P)(func) ?? '')
        ? index.stringOf(name)
        : undefined;
    return parameter === 'code' || SECRET.test(parameter ?? '');
}
/** Both sides are computed, and one is a secret or the `state` that the session holds. */
function comparesProof(sides) {
    if (sides.some((side) => /^(["'\d]|None$)/.test(side)))
        return false;
    const text = sides.join(' ');
    return (new RegExp(SECRET_WORD, 'i').test(text) ||
        (/state/.test(text) && /session|\.(GET|args|query_params|cookies)/i.test(text)));
}

;// CONCATENATED MODULE: ./build/src/evidence/rules/get-writes.js








/** Where browsers are sent by a link or by another site's redirect, which can only be a GET. */
const GET_BY_PROTOCOL = /log_?(out|off)|sign_?(out|off)|oauth|oidc|openid|saml|(^|[^a-z])sso|callback/i;
const ACTION = /(^|[^a-z])(delete|remove|destroy|purge|clear|reset|cancel|archive|toggle|approve|reject|ban|update|set)($|[^a-z])/i;
/** How pages are shown to one person, which a link commonly switches and another link switches back. */
const PREFERENCE = /^(locale|lang(uage)?|theme|time_?zone|sort(_\w+)?|page_size|per_page)$/;
/** What a class-based view runs before the method that answers. */
const BEFORE_HANDLER = ['dispatch', 'setup', 'initial', 'prepare', 'get_object'];
/** The writes that a bare GET reaches and that nothing shows to be deliberate, each with how sure and how bad it is. */
function writesOnGet(program) {
    const { index, contexts, settings } = program;
    const isByDesign = picomatch(settings.writesByDesign ?? []);
    function enters(context) {
        const { scope, from } = context;
        const names = [
            scope,
            context.self ?? (scope.kind === 'function' && scope.parent.kind === 'class' ? scope.parent : scope),
        ];
        if (!answersGet(context) || names.some((each) => isByDesign(index.qualifiedName(each))))
            return false;
        if (!from)
            return true;
        // What a save goes on to do is reported with the save.
        if (from.node.kind === 'Call' && contexts.effectOf(from.node))
            return false;
        return !UPKEEP_NAME.test((0,methods/* shortName */.EU)(scope)) && !checksProof(from.node, index) && !isForExpired(from.node, index);
    }
    const origins = contexts.origins.filter((origin) => origin.trigger.kind === 'request' && !isGetByProtocol(origin) && !isProvenByClass(origin, index));
    const writesFrom = (from, within) => contexts
        .sites(contexts.reach(from, (context) => within?.has(context.scope) !== false && enters(context)))
        .flatMap((site) => judge(site, program));
    const writes = writesFrom(origins);
    // A helper's critical is one for each handler, or a new route to a known fault would not be new.
    const shared = writes.filter(({ severity, context }) => severity === 'critical' && context.from);
    const leadThere = new Set(shared.flatMap(({ context }) => [context.scope, ...(0,contexts_describe/* linksTo */.B9)(context).map((link) => link.context.scope)]));
    for (const scope of leadThere)
        if (scope.kind === 'function')
            for (const { caller } of index.callsTo(scope))
                leadThere.add(caller);
    const byHandler = origins.flatMap((origin) => (leadThere.has(origin.scope) ? writesFrom([origin], leadThere) : []));
    const criticals = [...writes, ...byHandler].filter(({ severity }) => severity === 'critical');
    const settled = new Set(criticals.map(({ call }) => call));
    return [...criticals, ...writes.filter(({ call }) => !settled.has(call))];
}
function judge(site, { index, contexts }) {
    const { call, effect, context } = site;
    if (effect.kind !== 'database' || effect.action === 'read' || !answersGet(context) || checksProof(call, index))
        return [];
    const changes = (effect.changes ?? []).filter(({ node }) => answersGet(contexts.narrow(context, node)));
    if ((effect.changes?.length && changes.length === 0) || isHousekeeping(site, changes, index))
        return [];
    const isFill = (0,contexts_describe/* linksTo */.B9)(context).some(({ node }) => isForMissing(node, index));
    const adds = effect.action === 'insert' || isOnNewRow(site, index);
    return adds && isFill ? [] : [{ ...site, severity: get_writes_gradeOf(site, adds, changes, index) }];
}
/** `if request.method == 'GET': ... else: write()` lets HEAD through too, but that is not what this is about. */
function answersGet(context) {
    const { trigger } = context?.origin ?? {};
    const declared = trigger?.kind === 'request' ? trigger.methods : undefined;
    return context?.methods?.includes(declared === 'any' || declared?.includes('GET') ? 'GET' : 'HEAD') ?? false;
}
function isGetByProtocol({ scope, self, trigger }) {
    return GET_BY_PROTOCOL.test(`${scope.name} ${self?.name} ${trigger.kind === 'request' && trigger.route}`);
}
function isProvenByClass({ self }, index) {
    return BEFORE_HANDLER.some((name) => {
        const { node } = (self && index.methodOf(self, name)) ?? {};
        const last = node?.kind === 'FunctionDef' ? node.body.at(-1) : undefined;
        return last !== undefined && checksProof(last, index);
    });
}
/** A method saves `self`, and the caller has only just made that object. */
function isOnNewRow({ effect, context }, index) {
    return (0,contexts_describe/* linksTo */.B9)(context).some(({ node }) => {
        const row = node.kind === 'Call' && node.func.kind === 'Attribute' ? index.resolve(node.func.value) : undefined;
        const isMade = row?.kind === 'instance' && row.origin && index.resolve(row.origin.func)?.kind === 'class';
        return isMade && effect.kind === 'database' && effect.model && index.mro(row.definition).includes(effect.model);
    });
}
function get_writes_gradeOf(site, adds, changes, index) {
    const { call, effect, context } = site;
    // In a helper, a condition may well be one that this caller never meets.
    const inHelpers = pathTo(context, call).slice(1);
    const changesAreConditional = changes.length > 0 && changes.every(({ node }) => isConditional(node));
    const isCertain = !inHelpers.some(isConditional) && !(context.from && changesAreConditional) && !mayBeShielded(context.origin, index);
    if (adds)
        return isCertain ? 'medium' : 'low';
    if (changes.length > 0 && changes.every(({ field }) => PREFERENCE.test(field)))
        return 'medium';
    const changesNothingEvident = effect.kind === 'database' && effect.action === 'update' && effect.changes?.length === 0;
    if (isAction(context.origin, index))
        return isCertain && (!changesNothingEvident || context.from !== undefined) ? 'critical' : 'medium';
    return isCertain && !changesNothingEvident && !changesAreConditional && !isOccasional(site, index)
        ? 'critical'
        : 'medium';
}
/** A handler that is there to do something, by its name or because it has no page of its own to show. */
function isAction({ scope, self, trigger }, index) {
    const words = `${scope.name} ${self?.name} ${trigger.kind === 'request' && trigger.route}`.replace(/(?<=[a-z])(?=[A-Z])/g, ' ');
    const last = scope.kind === 'function' ? scope.returns.at(-1) : undefined;
    return ACTION.test(words) || (last?.kind === 'Call' && /redirect/i.test(index.textOf(last.func)));
}
/** A page that now and then remembers a preference or tidies up, which the visitor did not come for. */
function isOccasional({ call, effect, context }, index) {
    const [inHandler = call, ...inHelpers] = pathTo(context, call);
    const isOrdered = effect.kind === 'database' &&
        effect.action === 'delete' &&
        guardsOf(inHandler).some(({ test }) => /request\b/.test(index.textOf(test)));
    const maySkip = (node) => guardsOf(node).some(({ test }) => test.parent?.kind === 'If' && test.parent.body.at(-1)?.kind === 'Return');
    return !isOrdered && (isConditional(inHandler) || inHelpers.some(maySkip));
}
/** A view that the wiring opens to every method may have a decorator that closes it, or be meant for machines. */
function mayBeShielded({ trigger, scope }, index) {
    if (trigger.kind !== 'request' || trigger.methods !== 'any' || scope.kind !== 'function')
        return false;
    return scope.decorators.some((decorator) => {
        const own = (0,contexts_decorators/* decoratorFunction */.k)(decorator, index);
        if (own)
            return (0,contexts_decorators/* wrappedCalls */.z)(own, index).length === 0;
        return !index.is((0,read/* withoutCall */.$2)(decorator), /^django\.(?!.*csrf_exempt$)/);
    });
}

;// CONCATENATED MODULE: ./build/src/evidence/rules/context/write-on-get.js




/** A Django project whose one route, which lets every method through, leads to `view`. */
function site(views) {
    return {
        files: {
            'views.py': `from models import Order\n\n${views}`,
            'models.py': python `
        from django.db import models

        class Order(models.Model):
            status = models.CharField(max_length=20)
      `,
            'urls.py': python `
        from django.urls import path
        import views

        urlpatterns = [path("orders/<int:pk>/", views.view)]
      `,
        },
    };
}
/* harmony default export */ const write_on_get = ({
    id: 'write-on-get',
    title: 'A GET request changes stored data',
    dimension: 'correctness',
    ceiling: 'critical',
    reason: 'Browsers, crawlers and link previews send GET without being asked, repeat it on every reload, and are not stopped by CSRF protection.',
    advice: 'Make the write only on POST, PUT, PATCH or DELETE. If it is meant, list the handler under `writes-by-design` in the configuration.',
    citation: {
        title: 'RFC 9110: HTTP Semantics',
        section: '9.2.1 Safe Methods',
        url: 'https://www.rfc-editor.org/rfc/rfc9110#section-9.2.1',
    },
    bad: [
        site(python `
      def view(request, pk):
          Order.objects.get(pk=pk).delete()
    `),
        python `
      from flask import Flask

      app = Flask(__name__)

      def audit(db, order_id):
          db.execute("INSERT INTO audit (order_id) VALUES (?)", (order_id,))

      @app.get("/orders/<int:order_id>")
      def show(order_id):
          audit(app.db, order_id)
    `,
    ],
    good: [
        site(python `
      def view(request, pk):
          if request.method == "POST":
              Order.objects.get(pk=pk).delete()
    `),
    ],
    doNotFlag: [
        {
            text: 'A write that needs the body of the request, which a GET does not have.',
            example: site(python `
        def view(request, pk):
            Order.objects.filter(pk=pk).update(status=request.POST["status"])
      `),
        },
        {
            text: 'A write behind a verified token or signature.',
            example: site(python `
        from django.core import signing

        def view(request, pk):
            signing.loads(request.GET["proof"], max_age=3600)
            Order.objects.filter(pk=pk).update(status="confirmed")
      `),
        },
        {
            text: 'A write behind the state of an OAuth exchange, in a handler that signs someone out, or in a callback.',
            example: site(python `
        def view(request, pk):
            if request.GET["state"] != request.session["state"]:
                return None
            Order.objects.filter(pk=pk).update(status="linked")
      `),
        },
        {
            text: 'Filling in a value or a row that is missing, as a cache does.',
            example: site(python `
        def view(request, pk):
            order, _ = Order.objects.get_or_create(pk=pk)
            if not order.receipt:
                order.receipt = order.render_receipt()
                order.save()
      `),
        },
        {
            text: 'Counting a view, or noting when something was last seen.',
            example: site(python `
        from django.db.models import F

        def view(request, pk):
            Order.objects.filter(pk=pk).update(view_count=F("view_count") + 1)
      `),
        },
        {
            text: 'Pruning rows that have expired.',
            example: site(python `
        from django.utils import timezone

        def view(request, pk):
            Order.objects.filter(held_until__lt=timezone.now()).delete()
      `),
        },
    ],
    check: (program) => hitsOf(program, writesOnGet(program).map(({ call, effect, context, severity }) => {
        const request = (0,contexts_describe/* triggerLabel */.Bz)({ ...context, methods: [context.methods?.includes('GET') ? 'GET' : 'HEAD'] });
        const what = nameOf(effect);
        const { scope, stated } = context.origin;
        const per = severity === 'critical' && context.from && !stated ? scope.name : undefined;
        return {
            per,
            context,
            node: call,
            severity,
            what,
            message: `${what} runs on a ${request}, so a reload, a link preview or a crawler sets it off`,
        };
    })),
});

// EXTERNAL MODULE: ./build/src/evidence/metrics/measured.js
var measured = __webpack_require__(37049);
;// CONCATENATED MODULE: ./build/src/evidence/metrics/shape.js

const shapeOf = (0,memo/* oncePer */.P)((node) => {
    const shape = { statements: [], complexity: 1, depth: 0 };
    const visit = (block, depth) => {
        shape.depth = Math.max(shape.depth, depth);
        for (const statement of block) {
            if (statement.kind === 'Expr' && statement.value.kind === 'Str')
                continue;
            shape.statements.push(statement);
            shape.complexity += decisionsIn(statement);
            for (const inner of blocksOf(statement)) {
                if (inner.length > 0)
                    visit(inner, statement.kind === 'With' || isElif(statement, inner) ? depth : depth + 1);
            }
        }
    };
    visit(node.body, 0);
    return shape;
});
function blocksOf(statement) {
    switch (statement.kind) {
        case 'If':
        case 'While':
        case 'For':
            return [statement.body, statement.orelse];
        case 'With':
            return [statement.body];
        case 'Try':
            return [statement.body, ...statement.handlers.map(({ body }) => body), statement.orelse, statement.finalbody];
        case 'Match':
            return statement.cases.map(({ body }) => body);
        default:
            return [];
    }
}
function decisionsIn(statement) {
    if (statement.kind === 'Try')
        return statement.handlers.length;
    if (statement.kind === 'Match')
        return statement.cases.filter(({ pattern, guard }) => guard ?? pattern.kind !== 'Name').length;
    return statement.kind === 'If' || statement.kind === 'While' || statement.kind === 'For' ? 1 : 0;
}
function isElif(statement, block) {
    return statement.kind === 'If' && block === statement.orelse && block.length === 1 && block[0]?.kind === 'If';
}

;// CONCATENATED MODULE: ./build/src/evidence/rules/maintainability/complex-function.js


const MAX_COMPLEXITY = 12;
const BRANCHES = Array.from({ length: MAX_COMPLEXITY }, (_, n) => `    if size == ${n}: return ${n * n}\n`).join('');
const PRICE = `def price(size):\n${BRANCHES}`;
/* harmony default export */ const complex_function = ({
    id: 'complex-function',
    title: `A function with a McCabe complexity above ${MAX_COMPLEXITY}`,
    dimension: 'maintainability',
    ceiling: 'low',
    reason: 'Each branch, loop and handler is one more path to understand, and one more to test.',
    advice: 'Move a group of branches into a function of its own, or replace a chain of them with a table.',
    citation: {
        title: 'Ruff rules',
        section: 'complex-structure (C901)',
        url: 'https://docs.astral.sh/ruff/rules/complex-structure/',
    },
    bad: [PRICE],
    good: ['def price(size):\n    return PRICES.get(size)\n'],
    doNotFlag: [{ text: 'Tests and migrations.', example: { files: { 'tests/test_prices.py': PRICE } } }],
    *check({ index }) {
        for (const definition of (0,measured/* measuredFunctions */.Cx)(index)) {
            const { complexity } = shapeOf(definition.node);
            if (complexity <= MAX_COMPLEXITY)
                continue;
            yield (0,measured/* atDefinition */.DD)(definition, `\`${definition.name}\` has a complexity of ${complexity}; the limit is ${MAX_COMPLEXITY}.`);
        }
    },
});

;// CONCATENATED MODULE: ./build/src/evidence/rules/maintainability/deep-nesting.js



const deep_nesting_MAX_DEPTH = 4;
const NESTED = python `
  def ship(orders):
      for order in orders:
          if order.paid:
              for item in order.items:
                  if item.in_stock:
                      if not item.shipped:
                          item.ship()
`;
/* harmony default export */ const deep_nesting = ({
    id: 'deep-nesting',
    title: `A function whose blocks nest more than ${deep_nesting_MAX_DEPTH} deep`,
    dimension: 'maintainability',
    ceiling: 'low',
    reason: 'To follow the innermost line, a reader has to keep every condition around it in mind.',
    advice: 'Leave early with `return` or `continue`, or move the inner blocks into a function.',
    citation: {
        title: 'Pylint messages',
        section: 'too-many-nested-blocks / R1702',
        url: 'https://pylint.readthedocs.io/en/stable/user_guide/messages/refactor/too-many-nested-blocks.html',
    },
    bad: [NESTED],
    good: [
        python `
      def ship(orders):
          for order in orders:
              if not order.paid:
                  continue
              for item in order.items:
                  if item.in_stock and not item.shipped:
                      item.ship()
    `,
    ],
    doNotFlag: [
        {
            text: '`elif` and `with`, which add no condition to remember.',
            example: python `
        def copy(paths, lock):
            for path in paths:
                with lock:
                    with open(path) as lines:
                        for line in lines:
                            if line == "a":
                                print(1)
                            elif line == "b":
                                print(2)
                            elif line == "c":
                                print(3)
      `,
        },
        { text: 'Tests and migrations.', example: { files: { 'shop/migrations/0002_ship.py': NESTED } } },
    ],
    *check({ index }) {
        for (const definition of (0,measured/* measuredFunctions */.Cx)(index)) {
            const { depth } = shapeOf(definition.node);
            if (depth <= deep_nesting_MAX_DEPTH)
                continue;
            yield (0,measured/* atDefinition */.DD)(definition, `\`${definition.name}\` nests blocks ${depth} deep; the limit is ${deep_nesting_MAX_DEPTH}.`);
        }
    },
});

;// CONCATENATED MODULE: ./build/src/evidence/metrics/statement-text.js



/** Each statement of a function without its layout and comments; for a compound statement, its heading. */
const statementTexts = (0,memo/* oncePer */.P)((definition) => {
    const { text } = (0,lexical/* moduleAround */.SO)(definition).file;
    return shapeOf(definition.node).statements.map((statement) => {
        const [body] = 'body' in statement ? [statement.body] : blocksOf(statement);
        return text
            .slice(statement.start, body?.[0]?.start ?? statement.end)
            .replace(/#[^'"\n]*$/gm, '')
            .replace(/\s+|,(?=\s*[)\]}])/g, '')
            .replaceAll("'", '"');
    });
});

;// CONCATENATED MODULE: ./build/src/evidence/metrics/changed-functions.js



/** The measured functions whose statements a change adds or edits. `base` is absent for one that it adds. */
function changedFunctions({ index, base, change }) {
    if (!base)
        return [];
    const files = new Map(change.files.map((file) => [file.head.path, file]));
    const bodyOf = (definition) => statementTexts(definition).join('\n');
    return (0,measured/* measuredModules */.A4)(index).flatMap((module) => {
        const file = files.get(module.path);
        if (!file)
            return [];
        const earlier = file.base && base.index.modules.get(file.base.path);
        const before = earlier ? (0,measured/* functionsIn */.vn)(earlier) : [];
        const byName = (0,group_by/* groupBy */.$)(before, ({ name }) => name);
        const kept = new Set(before.map((each) => `${each.name}\n${bodyOf(each)}`));
        return (0,measured/* functionsIn */.vn)(module)
            .filter((head) => !kept.has(`${head.name}\n${bodyOf(head)}`))
            .map((head) => ({ head, base: byName.get(head.name)?.[0] }));
    });
}

;// CONCATENATED MODULE: ./build/src/evidence/metrics/duplicates.js


/** The longest run of `least` or more statements that each function shares with one before it in the list. */
function findDuplicates(functions, least) {
    const ids = new Map();
    const idOf = (text) => ids.get(text) ?? ids.set(text, ids.size).size - 1;
    const seen = new Map();
    const duplicates = [];
    for (const definition of functions.filter(({ node }) => shapeOf(node).statements.length >= least)) {
        const texts = statementTexts(definition);
        const sequence = texts.map(idOf);
        let longest;
        let matchedUpTo = 0;
        for (let at = 0; at + least <= sequence.length; at++) {
            const key = sequence.slice(at, at + least).join();
            const earlier = seen.get(key);
            if (!earlier)
                seen.set(key, { definition, at });
            if (!earlier || earlier.definition === definition || at < matchedUpTo)
                continue;
            const others = statementTexts(earlier.definition);
            let length = least;
            while (at + length < texts.length && texts[at + length] === others[earlier.at + length])
                length++;
            matchedUpTo = at + length;
            if (length > (longest?.length ?? 0) && !texts.slice(at, matchedUpTo).every(isBookkeeping)) {
                longest = { copy: stretch(definition, at), original: stretch(earlier.definition, earlier.at), length };
            }
        }
        if (longest)
            duplicates.push(longest);
    }
    return duplicates;
}
function stretch(definition, at) {
    return { definition, first: shapeOf(definition.node).statements[at] };
}
/** `self.name = name` and its like hold no logic that could drift apart. */
function isBookkeeping(text) {
    return /^[\w.]+=([\w.]+|\[\]|\{\}|"")$/.test(text);
}

;// CONCATENATED MODULE: ./build/src/evidence/rules/maintainability/duplicate-code.js




const MIN_STATEMENTS = 7;
function* duplicate_code_check(program) {
    const { index } = program;
    const functions = (0,measured/* measuredFunctions */.Cx)(index);
    // The copy is the one that the change adds, so new functions come last.
    const added = new Set(changedFunctions(program).flatMap(({ head, base }) => (base ? [] : [head])));
    const ordered = [...functions.filter((each) => !added.has(each)), ...functions.filter((each) => added.has(each))];
    for (const { copy, original, length } of findDuplicates(ordered, MIN_STATEMENTS)) {
        const source = `\`${original.definition.name}\` in \`${original.definition.path}\``;
        yield {
            ...(0,measured/* atDefinition */.DD)(copy.definition, `\`${copy.definition.name}\` repeats ${length} statements of ${source}.`),
            trace: [index.step(original.first, 'the statements start'), index.step(copy.first, 'they are repeated')],
        };
    }
}
const TOTAL = python `
  def total(order):
      amount = 0
      for item in order.items:
          amount += item.price * item.quantity
      if order.coupon:
          amount -= order.coupon.value
      amount += order.shipping
      return round(amount, 2)
`;
const fields = (name) => `class ${name}:\n    def __init__(self):\n${[...'abcdefg'].map((field) => `        self.${field} = None\n`).join('')}`;
/* harmony default export */ const duplicate_code = ({
    id: 'duplicate-code',
    title: `A run of ${MIN_STATEMENTS} or more statements that another function has too`,
    dimension: 'maintainability',
    ceiling: 'low',
    reason: 'A fix to one copy is easily missed in the other.',
    advice: 'Move the shared statements into one function and call it from both.',
    citation: {
        title: 'Pylint messages',
        section: 'duplicate-code / R0801',
        url: 'https://pylint.readthedocs.io/en/stable/user_guide/messages/refactor/duplicate-code.html',
    },
    bad: [{ files: { 'cart.py': TOTAL, 'invoice.py': TOTAL } }],
    good: [{ files: { 'cart.py': TOTAL, 'invoice.py': 'from cart import total\n' } }],
    doNotFlag: [
        { text: 'Runs of plain assignments, as in constructors.', example: `${fields('Draft')}\n${fields('Order')}` },
        { text: 'Tests and migrations.', example: { files: { 'cart.py': TOTAL, 'tests/test_cart.py': TOTAL } } },
    ],
    check: duplicate_code_check,
});

// EXTERNAL MODULE: ./build/src/evidence/metrics/import-graph.js
var import_graph = __webpack_require__(83593);
;// CONCATENATED MODULE: ./build/src/evidence/rules/maintainability/high-fan-out.js

const MAX_MODULES = 20;
/** Files whose job is to gather others. */
const GATHERS = /(^|\/)(__init__|urls|routes|routers?)\.py$/;
function* high_fan_out_check({ index, base }) {
    for (const [path, edges] of (0,import_graph/* importGraphOf */.N)(index)) {
        if (edges.length <= MAX_MODULES || GATHERS.test(path))
            continue;
        // It stays on the import where the base had it, so that adding one above does not make it new again.
        const earlier = base && (0,import_graph/* importGraphOf */.N)(base.index).get(path)?.[0]?.to;
        const line = (edges.find(({ to }) => to === earlier) ?? edges[0])?.statement.line ?? 1;
        const message = `This module imports ${edges.length} of the project's modules; the limit is ${MAX_MODULES}.`;
        yield { path, line, endLine: line, message };
    }
}
const PARTS = Array.from({ length: MAX_MODULES + 1 }, (_, n) => `part${n}`);
const importedBy = (path) => ({
    files: { ...Object.fromEntries(PARTS.map((part) => [`${part}.py`, ''])), [path]: `import ${PARTS.join(', ')}\n` },
});
/* harmony default export */ const high_fan_out = ({
    id: 'high-fan-out',
    title: `A module that imports more than ${MAX_MODULES} of the project's modules`,
    dimension: 'maintainability',
    ceiling: 'low',
    reason: 'The more modules one relies on, the more often a change elsewhere means changing it too.',
    advice: 'Split it by responsibility, so that each part needs only a few of them.',
    citation: {
        title: 'Checkstyle metrics',
        section: 'ClassFanOutComplexity',
        url: 'https://checkstyle.org/checks/metrics/classfanoutcomplexity.html',
    },
    bad: [importedBy('app.py')],
    good: [{ files: { 'part0.py': '', 'app.py': 'import part0\n' } }],
    doNotFlag: [
        { text: 'Imports of libraries.', example: `import ${PARTS.join(', ')}\n` },
        {
            text: "Files that exist to gather others: a package's `__init__.py`, URL tables.",
            example: importedBy('urls.py'),
        },
    ],
    check: high_fan_out_check,
});

// EXTERNAL MODULE: ./build/src/domain/words.js
var words = __webpack_require__(85611);
// EXTERNAL MODULE: ./build/src/domain/cycles.js
var cycles = __webpack_require__(73847);
;// CONCATENATED MODULE: ./build/src/evidence/metrics/cycles.js



/** For each file, one that stands for all the files which it imports and is imported by, at any distance. */
const componentsOf = (0,memo/* oncePer */.P)((graph) => {
    const imported = (path) => graph.get(path)?.map(({ to }) => to) ?? [];
    const components = new Map();
    for (const start of graph.keys()) {
        for (const cycle of (0,cycles/* cyclesFrom */.q)(start, imported, components))
            for (const path of cycle)
                components.set(path, cycle[0] ?? path);
    }
    return components;
});
/** The imports that lie on a cycle, in one list for each set of files that import each other. */
function tanglesOf(graph) {
    const components = componentsOf(graph);
    const cyclic = [...graph.values()].flat().filter(({ from, to }) => components.get(from) === components.get(to));
    return [...(0,group_by/* groupBy */.$)(cyclic, ({ from }) => components.get(from)).values()];
}
/** The shortest cycle within a tangle that starts with `first`. */
function cycleThrough(first, tangle) {
    const leaving = (0,group_by/* groupBy */.$)(tangle, ({ from }) => from);
    const arrivals = new Map([[first.to, first]]);
    for (const path of arrivals.keys()) {
        for (const edge of leaving.get(path) ?? [])
            if (!arrivals.has(edge.to))
                arrivals.set(edge.to, edge);
    }
    const backwards = [];
    for (let edge = arrivals.get(first.from); edge && edge !== first; edge = arrivals.get(edge.from))
        backwards.push(edge);
    return [first, ...backwards.reverse()];
}

;// CONCATENATED MODULE: ./build/src/evidence/rules/maintainability/import-cycle.js



const MAX_NAMED = 4;
const import_cycle_MAX_STEPS = 12;
const keyOf = ({ from, to }) => `${from}\n${to}`;
/** One finding for each tangle, kept where the base had it, and one more where the change draws a file in. */
function* import_cycle_check({ index, base }) {
    const before = base && (0,import_graph/* importGraphOf */.N)(base.index);
    const reported = new Set((before ? tanglesOf(before) : []).map(([first]) => keyOf(first)));
    const widens = ({ from, to }) => before !== undefined &&
        !before.get(from)?.some((edge) => edge.to === to) &&
        (componentsOf(before).get(from) ?? from) !== (componentsOf(before).get(to) ?? to);
    for (const tangle of tanglesOf((0,import_graph/* importGraphOf */.N)(index))) {
        const chosen = [...tangle.filter((edge) => reported.has(keyOf(edge))), tangle.find(widens) ?? []].flat();
        for (const edge of chosen.length > 0 ? chosen : [tangle[0]]) {
            const cycle = cycleThrough(edge, tangle);
            const files = cycle.map(({ from }) => `\`${from}\``);
            yield {
                ...index.locate(edge.statement),
                message: `${(0,words/* listOf */.c3)(files, MAX_NAMED)} import each other in a cycle.`,
                trace: cycle.slice(0, import_cycle_MAX_STEPS).map(({ statement, to }) => index.step(statement, `imports \`${to}\``)),
            };
        }
    }
}
const ORDERS = 'from customers import Customer\n\nclass Order: ...\n';
const withCustomers = (top) => ({
    files: { 'orders.py': ORDERS, 'customers.py': `${top}class Customer: ...\n` },
});
/* harmony default export */ const import_cycle = ({
    id: 'import-cycle',
    title: 'Modules that import each other at import time',
    dimension: 'maintainability',
    ceiling: 'low',
    reason: 'One module of a cycle always sees another half loaded, so whether it works depends on the order of imports and of lines.',
    advice: 'Move what they share into a third module, or move one import into the function that needs it.',
    citation: {
        title: 'Python Programming FAQ',
        section: 'What are the “best practices” for using import in a module?',
        url: 'https://docs.python.org/3/faq/programming.html#what-are-the-best-practices-for-using-import-in-a-module',
    },
    bad: [withCustomers('from orders import Order\n\n')],
    good: [withCustomers('')],
    doNotFlag: [
        { text: 'An import inside a function.', example: withCustomers('def latest():\n    from orders import Order\n\n') },
        {
            text: 'An import under `TYPE_CHECKING`.',
            example: withCustomers('from typing import TYPE_CHECKING\n\nif TYPE_CHECKING:\n    from orders import Order\n\n'),
        },
        {
            text: 'A package that gathers its modules, which import their siblings through it.',
            example: {
                files: { 'shop/__init__.py': 'from . import cart\n', 'shop/cart.py': 'from . import tax\n', 'shop/tax.py': '' },
            },
        },
    ],
    check: import_cycle_check,
});

;// CONCATENATED MODULE: ./build/src/evidence/rules/maintainability/long-function.js


const MAX_STATEMENTS = 50;
const lines = (line) => Array.from({ length: MAX_STATEMENTS + 1 }, (_, n) => line(n)).join('');
const REPORT = `def report(rows):\n${lines((n) => `    print(rows[${n}])\n`)}`;
/* harmony default export */ const long_function = ({
    id: 'long-function',
    title: `A function of more than ${MAX_STATEMENTS} statements`,
    dimension: 'maintainability',
    ceiling: 'low',
    reason: 'A long function is hard to read as a whole, so a later edit to one part easily breaks another.',
    advice: 'Give each stage a function of its own.',
    citation: {
        title: 'Google Python Style Guide',
        section: '3.18 Function length',
        url: 'https://google.github.io/styleguide/pyguide.html#318-function-length',
    },
    bad: [REPORT],
    good: ['def report(rows):\n    for row in rows:\n        print(row)\n'],
    doNotFlag: [
        {
            text: 'Length that comes from data, comments or a docstring.',
            example: `def squares():\n    return [\n${lines((n) => `        ${n * n},\n`)}    ]\n`,
        },
        { text: 'Tests and migrations.', example: { files: { 'tests/test_report.py': REPORT } } },
    ],
    *check({ index }) {
        for (const definition of (0,measured/* measuredFunctions */.Cx)(index)) {
            const { length } = shapeOf(definition.node).statements;
            if (length <= MAX_STATEMENTS)
                continue;
            yield (0,measured/* atDefinition */.DD)(definition, `\`${definition.name}\` has ${length} statements; the limit is ${MAX_STATEMENTS}.`);
        }
    },
});

;// CONCATENATED MODULE: ./build/src/evidence/rules/maintainability/untested-change.js






const NOT_THE_PRODUCT = /(^|\/)(docs?|examples?|scripts|benchmarks?)\/|(^|\/)(setup|noxfile|manage)\.py$/;
function untested_change_check(program) {
    const { index, entryPoints, contexts, change } = program;
    const wired = new Set(entryPoints.map(({ scope }) => scope));
    const changed = changedFunctions(program)
        .map(({ head }) => head)
        .filter((each) => isPublic(each) && !wired.has(each) && !NOT_THE_PRODUCT.test(each.path));
    const tests = [...index.modules.values()].filter(({ path }) => (0,test_code/* isTestPath */.MQ)(path));
    const hasTests = [...program.snapshot.python.values()].some(({ path, text }) => (0,test_code/* isTestPath */.MQ)(path) && /\bdef test/.test(text));
    if (changed.length === 0 || !hasTests)
        return [];
    const mentioned = new Set(tests.flatMap(namesIn));
    const bringsTests = change.files.some(({ head }) => (0,test_code/* isTestPath */.MQ)(head.path));
    const isReachedIndirectly = (each) => contexts.of(each).some(({ origin }) => origin.trigger.kind === 'request') ||
        index.callsTo(each).some(({ caller }) => caller !== each) ||
        (!(0,decorators/* keepsSignature */.x)(index, each) && !(0,methods/* isProperty */.uM)(each));
    return changed
        .filter((each) => !mentioned.has(each.node.name) && !(bringsTests && isReachedIndirectly(each)))
        .map((each) => (0,measured/* atDefinition */.DD)(each, `\`${each.name}\` changes, and no test refers to it.`));
}
function isPublic(scope) {
    if (scope.kind === 'module')
        return true;
    return !/(^|\.)_/.test(scope.name) && scope.parent.kind !== 'function' && isPublic(scope.parent);
}
function namesIn(module) {
    const { names, attributes, strings } = (0,references/* referencesIn */.i)(module);
    return [
        ...names.map(({ id }) => id),
        ...attributes.map(({ attr }) => attr),
        ...[...strings].flatMap((text) => text.split('.')),
        ...module.imports.flatMap((statement) => statement.names.map(({ name }) => name)),
    ];
}
const TESTS = { 'test_cart.py': 'import cart\n\ndef test_total():\n    assert cart.total([1]) == 1\n' };
const edit = (name, body, tests = TESTS) => ({
    before: { ...tests, 'cart.py': `def ${name}(items):\n    return sum(items)\n` },
    files: { ...tests, 'cart.py': `def ${name}(items):\n    ${body}\n` },
});
const shop = (body) => `import flask\n\napp = flask.Flask("shop")\n\ndef discount():\n    ${body}\n\n@app.get("/")\ndef page():\n    return str(discount())\n`;
const schema = (body) => `from marshmallow import Schema, post_dump\n\ndef tidy(data):\n    ${body}\n\nclass Cart(Schema):\n    @post_dump\n    def finish(self, data):\n        data = tidy(data)\n        ${body}\n`;
const ROUNDED = 'return round(sum(items), 2)';
/* harmony default export */ const untested_change = ({
    id: 'untested-change',
    title: 'A changed public function that no test refers to',
    dimension: 'maintainability',
    ceiling: 'low',
    reason: 'Without a test that comes with the change, nothing shows that it works, or that it goes on working.',
    advice: 'Add a test that calls it.',
    citation: {
        title: "Google's Engineering Practices: What to look for in a code review",
        section: 'Tests',
        url: 'https://google.github.io/eng-practices/review/reviewer/looking-for.html#tests',
    },
    bad: [edit('discount', ROUNDED)],
    good: [edit('total', ROUNDED)],
    doNotFlag: [
        { text: 'A project that has no tests.', example: edit('discount', ROUNDED, {}) },
        {
            text: 'Private functions, and entry points such as views, which tests reach by other ways than their names.',
            example: edit('_discount', ROUNDED),
        },
        {
            text: 'What a view calls, when the change comes with tests.',
            example: {
                before: { ...TESTS, 'cart.py': shop('return 1') },
                files: { 'test_cart.py': 'def test_page(client):\n    assert client.get("/")\n', 'cart.py': shop('return 2') },
            },
        },
        {
            text: 'A helper that other code calls, or a hook that a decorator registers, when the change comes with tests.',
            example: {
                before: { ...TESTS, 'cart.py': schema('return data') },
                files: {
                    'test_cart.py': 'import cart\n\ndef test_dump():\n    assert cart.Cart().dump({}) == {}\n',
                    'cart.py': schema('return dict(data)'),
                },
            },
        },
        { text: 'An edit to comments, docstrings or layout.', example: edit('discount', 'return sum(items)  # in cents') },
    ],
    check: untested_change_check,
});

;// CONCATENATED MODULE: ./build/src/evidence/flow/example.js
/** A rule's example: a Flask view with these statements, after the imports given. */
function inView(imports, ...statements) {
    const head = [
        imports,
        'from flask import Flask, request',
        '',
        'app = Flask(__name__)',
        '',
        "@app.post('/')",
        'def view():',
    ];
    return `${[...head, ...statements.map((statement) => `    ${statement}`)].join('\n').trimStart()}\n`;
}
/** A rule's example: these lines. */
function script(...lines) {
    return `${lines.join('\n')}\n`;
}

// EXTERNAL MODULE: ./build/src/evidence/index/multimap.js
var multimap = __webpack_require__(39067);
// EXTERNAL MODULE: ./build/src/evidence/flow/analysis.js + 6 modules
var analysis = __webpack_require__(38964);
// EXTERNAL MODULE: ./build/src/evidence/flow/value.js
var flow_value = __webpack_require__(28017);
;// CONCATENATED MODULE: ./build/src/evidence/flow/settings.js







const DEVELOPMENT = /(^|[^a-z])(dev|devel|develop|development|local|debug|test|tests|testing|ci|examples?|samples?|docs?)([^a-z]|$)/;
const SWITCH = /debug|dev|test|prod|env|config|setting|mode|option|args/i;
/** The modules that are attack surface: all but the tests. */
function shippedModules({ index }) {
    return [...index.modules.values()].filter(({ file }) => !(0,test_code/* isTestFile */.hl)(file));
}
function shippedCalls({ index }, ...names) {
    return index.callsNamed(...names).filter((call) => !(0,test_code/* isTestFile */.hl)(index.moduleOf(call).file));
}
const inventoryOf = (0,memo/* oncePer */.P)((program) => {
    const settings = new Map();
    const comparisons = [];
    for (const module of shippedModules(program)) {
        (0,walk/* walk */.GG)(module.node, (node) => {
            if (node.kind === 'Compare' && /^[=!]=$/.test(node.ops.join()))
                comparisons.push(node);
            for (const setting of settingsAt(node))
                (0,multimap/* append */.B)(settings, setting.name, setting);
        });
    }
    return { settings, comparisons };
});
function settingsAt(node) {
    const owner = node.parent;
    if (node.kind === 'Keyword')
        return node.name ? [{ name: node.name, form: 'keyword', node, value: node.value, owner }] : [];
    if (node.kind === 'DictItem')
        return node.key?.kind === 'Str' ? [{ name: node.key.value, form: 'entry', node, value: node.value, owner }] : [];
    if (node.kind !== 'Assign' || !node.value)
        return [];
    const { value } = node;
    return node.targets.flatMap((target) => {
        if (target.kind === 'Name')
            return [{ name: target.id, form: 'variable', node, value }];
        if (target.kind === 'Attribute')
            return [{ name: target.attr, form: 'attribute', node, value, owner: target.value }];
        if (target.kind !== 'Subscript')
            return [];
        // With a computed key, the container's name says what is kept.
        const name = target.index.kind === 'Str'
            ? target.index.value
            : `${(0,read/* lastName */.UK)(target.value) ?? ''}[${(0,read/* lastName */.UK)(target.index) ?? ''}]`;
        return [{ name, form: 'item', node, value, owner: target.value }];
    });
}
function settingsNamed(program, test) {
    return [...inventoryOf(program).settings].flatMap(([name, settings]) => (test.test(name) ? settings : []));
}
/** Each `==` and `!=`, once with either operand first. */
function equalities(program) {
    return inventoryOf(program).comparisons.flatMap((node) => node.comparators.flatMap((right) => [
        { node, one: node.left, other: right },
        { node, one: right, other: node.left },
    ]));
}
/** Whether an expression is this constant on every path. */
function isAlways(program, expression, constant) {
    return (0,flow_value/* constantsOf */.Lg)((0,analysis/* flowOf */.g)(program).valueOf(expression))?.every((value) => value === constant) ?? false;
}
/** Whether an expression is `'*'`, or a list that has it. */
function isWildcard(program, expression) {
    const value = (0,analysis/* flowOf */.g)(program).valueOf(expression);
    return (value?.kind === 'sequence' ? value.items : [value]).some((item) => (0,flow_value/* textOf */.b6)(item) === '*');
}
/** The remote input that an expression holds on some path. */
function remoteIn(program, expression) {
    return (0,flow_value/* taintsOf */.fl)((0,analysis/* flowOf */.g)(program).valueOf(expression)).filter(({ origin }) => origin === 'remote');
}
/** The outside name of what a call calls, or else the name that the code writes. */
function calleeName(program, call) {
    if (call?.kind !== 'Call')
        return '';
    return (0,flow_value/* namesOf */.eZ)((0,analysis/* flowOf */.g)(program).valueOf(call.func))[0] ?? (0,read/* lastName */.UK)(call.func) ?? '';
}
/** `api key` for `API_KEY` and for `apiKey`. */
function wordsOf(name) {
    return name
        .replace(/([a-z])([A-Z])/g, '$1 $2')
        .toLowerCase()
        .replace(/[^a-z]+/g, ' ')
        .trim();
}
/** Whether a name is that of a password itself, and not of its hash, field or address. */
function isPasswordName(name) {
    return /\b(pass(word|wd)?|pwd)$/.test(wordsOf(name ?? '')) && !/hash|crypt|has_|is_/i.test(name ?? '');
}
/** Whether a setting can be in force in production: it is under no switch, and in no file or class for development. */
function isForProduction({ index }, node) {
    const conditions = (0,walk/* ancestorsOf */.Gw)(node).flatMap((outer) => (outer.kind === 'If' ? index.textOf(outer.test) : []));
    const isInSettings = index.scopeOf(node).kind !== 'function';
    const isSwitched = conditions.some((test) => (isInSettings ? !test.includes('__main__') : SWITCH.test(test)));
    return !isSwitched && !DEVELOPMENT.test(wordsOf(`${index.moduleOf(node).path} ${index.scopeOf(node).name}`));
}
/** The model that `Model(...)` or `Model.objects.create(...)` makes. */
function modelMadeBy({ index }, call) {
    const callee = index.resolve(call.func);
    if (callee?.kind === 'class')
        return index.inherits(callee.definition, /^(django|flask_sqlalchemy|sqlalchemy|peewee)\./)
            ? callee.definition
            : undefined;
    return callee?.kind === 'external' && (0,read/* lastName */.UK)(call.func) === 'create' ? callee.owner : undefined;
}
/** The first of the things in each function, for a fault that is mended once however often it shows there. */
function firstInEachScope({ index }, things) {
    return [...new Map(things.toReversed().map((thing) => [index.scopeOf(thing.node), thing])).values()];
}

;// CONCATENATED MODULE: ./build/src/evidence/rules/security/any-host-allowed.js


/* harmony default export */ const any_host_allowed = ({
    id: 'any-host-allowed',
    title: 'Django accepts any Host header',
    dimension: 'security',
    ceiling: 'low',
    cwe: 16,
    reason: "Django builds links from the `Host` header, so a forged one can point a password-reset mail at an attacker's site.",
    advice: "List the site's own names in `ALLOWED_HOSTS`.",
    citation: {
        title: 'Security in Django',
        section: 'Host header validation',
        url: 'https://docs.djangoproject.com/en/stable/topics/security/#host-header-validation',
    },
    check: (program) => settingsNamed(program, /^ALLOWED_HOSTS$/)
        .filter(({ node, value }) => isWildcard(program, value) && isForProduction(program, node))
        .map(({ node }) => ({
        ...program.index.locate(node),
        message: '`ALLOWED_HOSTS` has `*`, which accepts any host.',
    })),
    bad: [script("ALLOWED_HOSTS = ['*']")],
    good: [script("ALLOWED_HOSTS = ['example.com']")],
    doNotFlag: [
        { text: 'Settings for development.', example: { files: { 'settings/dev.py': script("ALLOWED_HOSTS = ['*']") } } },
    ],
});

;// CONCATENATED MODULE: ./build/src/evidence/flow/citations.js
/** A section of an OWASP cheat sheet, such as `SQL Injection Prevention`. */
function cheatSheet(topic, section) {
    const url = `https://cheatsheetseries.owasp.org/cheatsheets/${topic.replaceAll(' ', '_')}_Cheat_Sheet.html`;
    return { title: `OWASP ${topic} Cheat Sheet`, section, url };
}
const ASVS_CHAPTERS = {
    1: '0x10-V1-Encoding-and-Sanitization',
    3: '0x12-V3-Web-Frontend-Security',
    5: '0x14-V5-File-Handling',
    8: '0x17-V8-Authorization',
    9: '0x18-V9-Self-contained-Tokens',
    13: '0x22-V13-Configuration',
    15: '0x24-V15-Secure-Coding-and-Architecture',
};
/** A numbered requirement of the OWASP Application Security Verification Standard. */
function asvs(chapter, section, requirement) {
    return {
        title: 'OWASP Application Security Verification Standard 5.0',
        section: `Requirement ${chapter}.${section}.${requirement}`,
        url: `https://github.com/OWASP/ASVS/blob/v5.0.0_release/5.0/en/${ASVS_CHAPTERS[chapter]}.md`,
    };
}

;// CONCATENATED MODULE: ./build/src/evidence/rules/security/autoescape-off.js





const PAGE_RENDERER = /^(aiohttp_jinja2\.setup|tornado\.web\.Application|.*\.Jinja2Templates)$/;
const PAGE_SETTINGS = /^TEMPLATES$|^jinja_(env|options)$/;
function isForPages(program, { node, owner }) {
    if (PAGE_RENDERER.test(calleeName(program, owner)))
        return true;
    const targets = [node, ...(0,walk/* ancestorsOf */.Gw)(node)].flatMap((outer) => (outer.kind === 'Assign' ? outer.targets : []));
    return [...targets, owner].some((one) => (one?.kind === 'Name' || one?.kind === 'Attribute') && PAGE_SETTINGS.test((0,read/* lastName */.UK)(one) ?? ''));
}
/* harmony default export */ const autoescape_off = ({
    id: 'autoescape-off',
    title: 'Templates do not escape their values',
    dimension: 'security',
    ceiling: 'medium',
    cwe: 79,
    reason: 'Every value that a template prints is then HTML, so one forgotten filter is a cross-site scripting hole.',
    advice: 'Leave automatic escaping on, and mark the few values that are trusted HTML.',
    citation: cheatSheet('Cross Site Scripting Prevention', 'Framework Security'),
    check: (program) => settingsNamed(program, /^autoescape$/)
        .filter((setting) => ((0,read/* isConstant */.VO)(setting.value, false) || (0,read/* isConstant */.VO)(setting.value, null)) && isForPages(program, setting))
        .map(({ node }) => ({
        ...program.index.locate(node),
        message: "Automatic escaping is switched off for the application's pages.",
    })),
    bad: [
        script('import aiohttp_jinja2', '', 'def configure(app, loader):', '    aiohttp_jinja2.setup(app, loader=loader, autoescape=False)'),
    ],
    good: [
        script('import aiohttp_jinja2', '', 'def configure(app, loader):', '    aiohttp_jinja2.setup(app, loader=loader, autoescape=True)'),
    ],
    doNotFlag: [
        {
            text: 'A template for plain text, such as a mail.',
            example: script('from django.template import Context', '', "context = Context({'name': 'Ann'}, autoescape=False)"),
        },
    ],
});

// EXTERNAL MODULE: ./build/src/evidence/flow/proofs.js
var flow_proofs = __webpack_require__(39901);
// EXTERNAL MODULE: ./build/src/evidence/flow/taint.js
var flow_taint = __webpack_require__(95768);
;// CONCATENATED MODULE: ./build/src/evidence/rules/security/client-side-authorisation.js







const PRIVILEGE = /^(is |user )?(admin|administrator|superuser|staff|role|authenticated|logged in)$/;
/* harmony default export */ const client_side_authorisation = ({
    id: 'client-side-authorisation',
    title: 'A cookie decides what the visitor may do',
    dimension: 'security',
    ceiling: 'high',
    cwe: 285,
    reason: 'Visitors can set their own cookies to anything, so each can give themselves this role.',
    advice: "Keep the role in the server's session or database, and look it up there.",
    citation: asvs(8, 3, 1),
    check: (program) => equalities(program).flatMap(({ node, one, other }) => {
        const cookie = remoteIn(program, one).find(({ source }) => source?.kind === 'cookie');
        const expected = (0,flow_value/* constantsOf */.Lg)((0,analysis/* flowOf */.g)(program).valueOf(other));
        if (!cookie ||
            !expected ||
            ![(0,flow_taint/* fieldOf */._F)(cookie) ?? '', expected.join()].some((name) => PRIVILEGE.test(wordsOf(name))))
            return [];
        const message = "A privilege is granted by the value of a cookie, which is the visitor's to set.";
        return {
            ...program.index.locate(node),
            message,
            trace: (0,flow_proofs/* traceOf */.fC)(program, cookie, node, 'it decides a privilege'),
        };
    }),
    bad: [inView('', "if request.cookies.get('role') == 'admin':", "    return 'All accounts'")],
    good: [inView('from flask import session', "if session.get('role') == 'admin':", "    return 'All accounts'")],
    doNotFlag: [
        {
            text: 'A cookie that holds a preference.',
            example: inView('', "if request.cookies.get('theme') == 'dark':", "    return 'Dark'"),
        },
    ],
});

;// CONCATENATED MODULE: ./build/src/evidence/rules/security/code-injection.js



/* harmony default export */ const code_injection = ({
    id: 'code-injection',
    title: 'Input is run as Python',
    dimension: 'security',
    ceiling: 'critical',
    cwe: 94,
    reason: '`eval` and `exec` run whatever they are given, with all the rights of the process.',
    advice: 'Parse the text with `ast.literal_eval` or `json.loads`, or choose a function from a fixed table.',
    citation: asvs(1, 3, 2),
    check: (program) => (0,flow_proofs/* injections */.X0)(program, 'code', { effect: 'is run as code', local: 'critical' }),
    bad: [inView('', "return {'result': eval(request.form['formula'])}"), script('print(eval(input()))')],
    good: [inView('import ast', "return {'result': ast.literal_eval(request.form['formula'])}")],
    doNotFlag: [
        {
            text: 'Input that only chooses among constants.',
            example: inView('', "formulas = {'sum': '1 + 2', 'product': '1 * 2'}", "return {'result': eval(formulas[request.form['name']])}"),
        },
        {
            text: 'A module that the environment names, as plug-ins and settings are.',
            example: script('import importlib, os', '', "importlib.import_module(os.environ['SETTINGS'])"),
        },
    ],
});

;// CONCATENATED MODULE: ./build/src/evidence/rules/security/command-injection.js



/* harmony default export */ const command_injection = ({
    id: 'command-injection',
    title: 'Input is run as a command',
    dimension: 'security',
    ceiling: 'critical',
    cwe: 78,
    reason: 'A shell gives meaning to `;`, `|` and `$()`, so whoever writes part of a command can run programs of their own.',
    advice: 'Pass a list of arguments with a fixed program and no shell, or quote each value with `shlex.quote`.',
    citation: cheatSheet('OS Command Injection Defense', 'Primary Defenses'),
    check: (program) => [
        ...(0,flow_proofs/* injections */.X0)(program, 'command', { effect: 'is run by a shell', local: 'medium' }),
        ...(0,flow_proofs/* injections */.X0)(program, 'program', { effect: 'chooses the program that is run' }),
    ],
    bad: [
        inView('import subprocess', "subprocess.run('ping -c1 ' + request.form['host'], shell=True)"),
        inView('import subprocess', "subprocess.run(['sh', '-c', f\"ping {request.form['host']}\"])"),
    ],
    good: [inView('import subprocess', "subprocess.run(['ping', '-c1', '--', request.form['host']])")],
    doNotFlag: [
        {
            text: 'Input that is quoted for the shell.',
            example: inView('import os, shlex', "os.system('ping -c1 ' + shlex.quote(request.form['host']))"),
        },
        {
            text: 'A command-line tool that runs the program that its user names.',
            example: script('import subprocess, sys', '', 'subprocess.run(sys.argv[1:])'),
        },
    ],
});

// EXTERNAL MODULE: ./build/src/domain/credentials.js
var credentials = __webpack_require__(67224);
;// CONCATENATED MODULE: ./build/src/evidence/rules/security/committed-credential.js




const PLACEHOLDER = /example|sample|dummy|fake|placeholder|your|redacted|changeme|xxxx|0000|12345|abcdef/i;
const MIN_DISTINCT_CHARACTERS = 10;
/** Put together here, so that no scanner takes this file for a leak. */
const MADE_UP_TOKEN = ['ghp', 'q7Rk2VnB9sLw4TzH'.repeat(3).slice(0, 36)].join('_');
function committed_credential_isPlaceholder(value) {
    // A private key is long enough to hold a short word, or a run of zeros, by chance.
    const telling = value.length > 300 ? value.replace(/\w{40,}/g, '') : value;
    return PLACEHOLDER.test(telling) || new Set(value).size < MIN_DISTINCT_CHARACTERS;
}
/* harmony default export */ const committed_credential = ({
    id: 'committed-credential',
    title: 'A live credential is in the source',
    dimension: 'security',
    ceiling: 'critical',
    cwe: 798,
    reason: 'Whoever can read the repository, now or from its history, can use it.',
    advice: 'Revoke it first: removing the line leaves it in the history. Then read its replacement from the environment.',
    citation: asvs(13, 3, 1),
    check: (program) => shippedModules(program).flatMap(({ path, file }) => (0,credentials/* findCredentials */.g)(file.text)
        .filter(({ value }) => !committed_credential_isPlaceholder(value))
        .map(({ kind, line }) => ({
        path,
        line,
        endLine: line,
        subject: kind,
        // Keys for Maps and Firebase have this form too, and are made to be published.
        severity: kind === 'Google API key' ? 'medium' : 'critical',
        message: `A credential is committed here: ${kind}.`,
    }))),
    bad: [script(`TOKEN = '${MADE_UP_TOKEN}'`)],
    good: [script('import os', '', "TOKEN = os.environ['GITHUB_TOKEN']")],
    doNotFlag: [
        { text: 'An obvious placeholder.', example: script(`TOKEN = 'ghp_${'x'.repeat(36)}'`) },
        { text: 'Tests.', example: { files: { 'tests/test_api.py': script(`TOKEN = '${MADE_UP_TOKEN}'`) } } },
    ],
});

// EXTERNAL MODULE: ./build/src/evidence/flow/behaviours.js
var behaviours = __webpack_require__(86362);
;// CONCATENATED MODULE: ./build/src/evidence/rules/security/cross-site-scripting.js






const CONTENT_TYPE = /^(content[-_]type|mimetype|content-disposition)$/i;
/** The functions that give a response a type other than HTML in a statement of its own. */
function retypingScopes(program) {
    const stored = settingsNamed(program, CONTENT_TYPE)
        .filter(({ form }) => form === 'item' || form === 'attribute')
        .map(({ value }) => value);
    const sent = shippedCalls(program, 'set_header', 'add_header', 'send_header', 'set').flatMap(({ args: [name, value] }) => (value && CONTENT_TYPE.test(program.index.stringOf(name) ?? '') ? [value] : []));
    const others = [...stored, ...sent].filter((type) => !(0,behaviours/* isHtml */._6)((0,analysis/* flowOf */.g)(program).valueOf(type), false));
    return new Set(others.map((type) => program.index.scopeOf(type)));
}
/* harmony default export */ const cross_site_scripting = ({
    id: 'cross-site-scripting',
    title: 'Input is sent as HTML without escaping',
    dimension: 'security',
    ceiling: 'critical',
    cwe: 79,
    reason: "Input that a page repeats unescaped can hold a script, which runs in the visitor's browser with their session.",
    advice: 'Render a template with escaping on, or escape each value.',
    citation: cheatSheet('Cross Site Scripting Prevention', 'Output Encoding'),
    check(program) {
        const retyped = retypingScopes(program);
        return (0,flow_proofs/* injections */.X0)(program, 'html', {
            effect: 'is sent as HTML without escaping',
            grade: ({ use }) => (retyped.has(program.index.scopeOf(use.node)) ? 'none' : undefined),
        });
    },
    bad: [inView('', 'return f"<p>No results for {request.args[\'q\']}</p>"')],
    good: [inView('from flask import render_template', "return render_template('results.html', q=request.args['q'])")],
    doNotFlag: [
        {
            text: 'Input that is escaped.',
            example: inView('from markupsafe import escape', 'return f"<p>No results for {escape(request.args[\'q\'])}</p>"'),
        },
        { text: 'The fields of a request, which are sent as JSON.', example: inView('', 'return request.args') },
        { text: 'JSON.', example: inView('', "return {'query': request.args['q']}, 404") },
        {
            text: 'Plain text.',
            example: inView('from flask import Response', "return Response(request.args['q'], mimetype='text/plain')"),
        },
        {
            text: 'A response whose type is set afterwards.',
            example: inView('from flask import make_response', "response = make_response(request.args['q'])", "response.headers['Content-Type'] = 'text/csv'", 'return response'),
        },
    ],
});

;// CONCATENATED MODULE: ./build/src/evidence/rules/security/csrf-disabled.js




const csrf_disabled_USES_SESSION = /\brequest\.(user|session|COOKIES)\b|\bcurrent_user\b|login_required/;
/** An exemption matters where the view knows its visitor by a cookie and changes stored data. */
function exemptViews(program) {
    const { index, contexts } = program;
    const writes = (call) => {
        const effect = contexts.effectOf(call);
        return effect?.kind === 'database' && effect.action !== 'read';
    };
    return shippedModules(program)
        .flatMap(({ functions }) => functions)
        .flatMap((view) => {
        const exemption = view.decorators.find((one) => index.is(one, /^django\..*\.csrf_exempt$/, /^flask_wtf\..*\.exempt$/));
        if (!exemption || !csrf_disabled_USES_SESSION.test(index.textOf(view.node)) || !view.calls.some(writes))
            return [];
        return {
            ...index.locate(exemption),
            message: `\`${view.name}\` changes data for the signed-in visitor but is exempt from the CSRF check.`,
        };
    });
}
function switchedOff(program) {
    return settingsNamed(program, /^(WTF_CSRF_ENABLED|JWT_COOKIE_CSRF_PROTECT|xsrf_cookies)$/)
        .filter(({ node, value }) => isAlways(program, value, false) && isForProduction(program, node))
        .map(({ name, node }) => ({
        ...program.index.locate(node),
        message: `\`${name}\` is off, so no request is checked.`,
    }));
}
function missingMiddleware(program) {
    const { index } = program;
    return settingsNamed(program, /^MIDDLEWARE(_CLASSES)?$/)
        .filter(({ node, value }) => {
        const listed = index.stringsOf(value) ?? [];
        const mentions = (0,walk/* findAll */.JW)(index.moduleOf(node).node, 'Str').some((text) => /csrf\w*middleware/i.test(text.value));
        return listed.some((name) => name.endsWith('.SessionMiddleware')) && !mentions && isForProduction(program, node);
    })
        .map(({ node }) => ({
        ...index.locate(node),
        message: 'The middleware keeps sessions but has no `CsrfViewMiddleware`.',
    }));
}
/* harmony default export */ const csrf_disabled = ({
    id: 'csrf-disabled',
    title: 'Protection against cross-site requests is off',
    dimension: 'security',
    ceiling: 'medium',
    cwe: 352,
    reason: 'A browser sends its cookies with a form that any other site submits, so that site can act as the signed-in visitor.',
    advice: "Leave the framework's protection on and send its token with the form. Exempt only views that do not rely on cookies.",
    citation: cheatSheet('Django Security', 'Cross Site Request Forgery (CSRF)'),
    check: (program) => [...exemptViews(program), ...switchedOff(program), ...missingMiddleware(program)],
    bad: [
        script('from django.db import models', 'from django.views.decorators.csrf import csrf_exempt', '', 'class Note(models.Model):', '    pass', '', '@csrf_exempt', 'def clear(request):', '    Note.objects.filter(owner=request.user).delete()'),
        script('WTF_CSRF_ENABLED = False'),
        script("MIDDLEWARE = ['django.contrib.sessions.middleware.SessionMiddleware']"),
    ],
    good: [
        script('MIDDLEWARE = [', "    'django.contrib.sessions.middleware.SessionMiddleware',", "    'django.middleware.csrf.CsrfViewMiddleware',", ']'),
    ],
    doNotFlag: [
        {
            text: 'A webhook or API that does not rely on the session.',
            example: script('from django.db import models', 'from django.views.decorators.csrf import csrf_exempt', '', 'class Note(models.Model):', '    pass', '', '@csrf_exempt', 'def hook(request, token):', '    Note.objects.filter(token=token).delete()'),
        },
        { text: 'Settings for tests.', example: script('class TestingConfig:', '    WTF_CSRF_ENABLED = False') },
    ],
});

;// CONCATENATED MODULE: ./build/src/evidence/rules/security/debug-enabled.js






const WEB = /^(flask|quart|connexion|fastapi|starlette|aiohttp\.web|tornado\.web|bottle|sanic|werkzeug\.serving)\b/;
const DJANGO_SETTINGS = ['INSTALLED_APPS', 'ALLOWED_HOSTS', 'ROOT_URLCONF', 'SECRET_KEY'];
function isOfWebApplication(program, { form, node, owner }) {
    if (form === 'variable')
        return DJANGO_SETTINGS.some((name) => program.index.scopeOf(node).bindings.has(name));
    const names = owner?.kind === 'Call' ? [calleeName(program, owner)] : (0,flow_value/* namesOf */.eZ)((0,analysis/* flowOf */.g)(program).valueOf(owner));
    return names.some((name) => WEB.test(name));
}
/* harmony default export */ const debug_enabled = ({
    id: 'debug-enabled',
    title: 'Debug mode is always on',
    dimension: 'security',
    ceiling: 'medium',
    cwe: 489,
    reason: 'Debug pages show source, settings and variables to whoever causes an error, and some let them run code.',
    advice: 'Take the setting from the environment, off by default.',
    citation: asvs(13, 4, 2),
    check: (program) => settingsNamed(program, /^(debug|DEBUG|use_debugger)$/)
        .filter((setting) => (0,read/* isConstant */.VO)(setting.value, true) &&
        isOfWebApplication(program, setting) &&
        isForProduction(program, setting.node))
        .map(({ node }) => ({
        ...program.index.locate(node),
        message: 'Debug mode is switched on, whatever the environment.',
    })),
    bad: [
        script('DEBUG = True', "ALLOWED_HOSTS = ['example.com']"),
        script('from fastapi import FastAPI', '', 'app = FastAPI(debug=True)'),
    ],
    good: [script('import os', '', "DEBUG = os.environ.get('DEBUG') == '1'", "ALLOWED_HOSTS = ['example.com']")],
    doNotFlag: [
        {
            text: 'Settings for development.',
            example: { files: { 'settings/local.py': script('DEBUG = True', 'ALLOWED_HOSTS = []') } },
        },
        { text: "A script's own flag.", example: script('DEBUG = True') },
    ],
});

;// CONCATENATED MODULE: ./build/src/evidence/rules/security/hardcoded-password.js





/** Bandit knows a password by a keyword or a variable. Given by position, only the callee's signature names it. */
function literalPasswords(program, callee) {
    const position = callee.node.parameters.findIndex(({ name }) => isPasswordName(name));
    return (position < 0 || /verify|check/.test((0,methods/* shortName */.EU)(callee)) ? [] : program.index.callsTo(callee)).flatMap(({ call, bound }) => {
        const argument = (0,read/* argumentOf */.Nf)(call, position - Number(bound));
        return argument?.kind === 'Str' && argument.value !== '' && isForProduction(program, call)
            ? [{ node: argument }]
            : [];
    });
}
/* harmony default export */ const hardcoded_password = ({
    id: 'hardcoded-password',
    title: 'An account is given a password that is in the source',
    dimension: 'security',
    ceiling: 'medium',
    cwe: 259,
    reason: 'Every installation then has an account whose password is known to all who can read the code.',
    advice: 'Generate the password, or read it from the environment.',
    citation: asvs(13, 3, 1),
    check(program) {
        const { index } = program;
        const passwords = shippedModules(program)
            .flatMap(({ functions }) => functions)
            .flatMap((callee) => literalPasswords(program, callee));
        return firstInEachScope(program, passwords).map(({ node }) => ({
            ...index.locate(node),
            message: 'A password that is written in the source is passed here.',
        }));
    },
    bad: [script('def add_user(name, password): ...', '', "add_user('admin', 'letmein')")],
    good: [
        script('import os', '', 'def add_user(name, password): ...', '', "add_user('admin', os.environ['ADMIN_PASSWORD'])"),
    ],
    doNotFlag: [
        {
            text: 'An empty password, which stands for none.',
            example: script('def add_user(name, password): ...', '', "add_user('guest', '')"),
        },
    ],
});

;// CONCATENATED MODULE: ./build/src/evidence/rules/security/hardcoded-secret-key.js





const KEY_NAME = /^((jwt|app|flask|session|cookie|csrf|wtf_csrf)_secret(_key)?|secret_key|signing_key|encryption_key)$/i;
function writtenKey(value) {
    const text = (0,flow_value/* textOf */.b6)(value);
    // `SECRET_KEY = 'secret_key'` names a setting and is not its value.
    return value?.kind === 'constant' && value.node && text && !KEY_NAME.test(text) ? [{ text, node: value.node }] : [];
}
/* harmony default export */ const hardcoded_secret_key = ({
    id: 'hardcoded-secret-key',
    title: 'A signing or encryption key is in the source',
    dimension: 'security',
    ceiling: 'medium',
    cwe: 798,
    reason: 'Whoever can read the repository, or its history, can forge sessions and tokens or decrypt what the key protects.',
    advice: 'Read the key from the environment or a secret store, and replace the one that was committed.',
    citation: asvs(13, 3, 1),
    check(program) {
        const flow = (0,analysis/* flowOf */.g)(program);
        const configured = settingsNamed(program, KEY_NAME).map(({ value }) => flow.valueOf(value));
        const literals = [...configured, ...flow.usesOf('key').map(({ value }) => value)].flatMap(writtenKey);
        // One key is one fault, however often a file repeats it.
        const distinct = new Map(literals.toReversed().map((key) => [`${program.index.moduleOf(key.node).path} ${key.text}`, key.node]));
        return [...distinct.values()]
            .filter((node) => isForProduction(program, node))
            .map((node) => ({
            ...program.index.locate(node),
            message: 'A key that signs or encrypts is written in the source.',
        }));
    },
    bad: [
        script("SECRET_KEY = 'not-for-publishing'"),
        script('import jwt', '', 'def sign(claims):', "    return jwt.encode(claims, 'not-for-publishing')"),
    ],
    good: [script('import os', '', "SECRET_KEY = os.environ['SECRET_KEY']")],
    doNotFlag: [
        { text: 'An empty value that configuration fills in.', example: script("SECRET_KEY = ''") },
        { text: 'Settings for development.', example: script('class DevelopmentConfig:', "    SECRET_KEY = 'dev'") },
    ],
});

;// CONCATENATED MODULE: ./build/src/evidence/rules/security/insecure-cookie.js






const CREDENTIAL = /sess|auth(?!or)|token|jwt|remember|login|\bsid\b/i;
const READ_BY_SCRIPTS = /[cx]srf/i;
const NO_HTTP_ONLY = 1004;
function judgeCall(program, call) {
    const { index } = program;
    const name = (0,flow_value/* constantsOf */.Lg)((0,analysis/* flowOf */.g)(program).valueOf((0,read/* argumentOf */.Nf)(call, 0, 'key')))?.join() ?? '';
    const isDeleted = ['', null].some((blank) => isAlways(program, (0,read/* argumentOf */.Nf)(call, 1, 'value'), blank)) ||
        ['expires', 'max_age'].some((age) => isAlways(program, (0,read/* keywordOf */.XL)(call, age), 0));
    if (isDeleted || call.args.length > 2 || call.keywords.some((keyword) => !keyword.name))
        return [];
    const isCredential = CREDENTIAL.test(name) && !READ_BY_SCRIPTS.test(name);
    const isOff = (flag) => isAlways(program, (0,read/* keywordOf */.XL)(call, flag), false);
    const lacks = (flag) => isCredential && (isOff(flag) || !(0,read/* keywordOf */.XL)(call, flag));
    const place = index.locate(call);
    if (lacks('secure'))
        return [{ ...place, message: 'A cookie that holds a credential is set without `secure`.' }];
    if (lacks('httponly'))
        return [{ ...place, cwe: NO_HTTP_ONLY, message: 'A cookie that holds a credential is set without `httponly`.' }];
    return isOff('secure') ? [{ ...place, severity: 'low', message: 'A cookie is set with `secure=False`.' }] : [];
}
function insecure_cookie_switchedOff(program) {
    const ofSessions = settingsNamed(program, /^(httponly|secure|https_only)$/).filter(({ owner }) => /Storage$|Session/.test(calleeName(program, owner)));
    return [
        ...settingsNamed(program, /^((SESSION|REMEMBER|JWT)_COOKIE_(SECURE|HTTPONLY)|CSRF_COOKIE_SECURE)$/),
        ...ofSessions,
    ]
        .filter(({ node, value }) => isAlways(program, value, false) && isForProduction(program, node))
        .map(({ name, node }) => ({
        ...program.index.locate(node),
        subject: name,
        cwe: /httponly/i.test(name) ? NO_HTTP_ONLY : undefined,
        message: `\`${name}\` is off, which exposes the cookie.`,
    }));
}
/* harmony default export */ const insecure_cookie = ({
    id: 'insecure-cookie',
    title: 'A cookie is exposed to the network or to scripts',
    dimension: 'security',
    ceiling: 'medium',
    cwe: 614,
    reason: 'Without `Secure` a cookie also travels over plain HTTP, and without `HttpOnly` any script on the page can read it.',
    advice: 'Pass `secure=True` and `httponly=True`.',
    citation: cheatSheet('Session Management', 'Cookies'),
    check: (program) => [
        ...shippedCalls(program, 'set_cookie').flatMap((call) => judgeCall(program, call)),
        ...insecure_cookie_switchedOff(program),
    ],
    bad: [
        script('def log_in(response, token):', "    response.set_cookie('session', token)"),
        script('SESSION_COOKIE_HTTPONLY = False'),
    ],
    good: [
        script('def log_in(response, token):', "    response.set_cookie('session', token, secure=True, httponly=True)"),
    ],
    doNotFlag: [
        {
            text: 'A cookie that holds a preference.',
            example: script('def remember(response):', "    response.set_cookie('theme', 'dark')"),
        },
        {
            text: 'A cookie that is being deleted.',
            example: script('def log_out(response):', "    response.set_cookie('session', '', expires=0)"),
        },
        {
            text: 'Flags that come from configuration.',
            example: script('def log_in(response, token, flags):', "    response.set_cookie('session', token, **flags)"),
        },
        {
            text: 'Settings for development.',
            example: { files: { 'settings/dev.py': script('SESSION_COOKIE_SECURE = False') } },
        },
    ],
});

;// CONCATENATED MODULE: ./build/src/evidence/rules/security/ldap-injection.js



/* harmony default export */ const ldap_injection = ({
    id: 'ldap-injection',
    title: 'Input is run as an LDAP filter',
    dimension: 'security',
    ceiling: 'critical',
    cwe: 90,
    reason: 'With `*` and parentheses, input can widen a filter to entries that it was not meant to match.',
    advice: 'Escape each value with `escape_filter_chars`.',
    citation: cheatSheet('LDAP Injection Prevention', 'Primary Defenses'),
    check: (program) => (0,flow_proofs/* injections */.X0)(program, 'ldap', { effect: 'is run as an LDAP filter' }),
    bad: [
        inView('import ldap3', "ldap3.Connection('directory').search('dc=example', f\"(uid={request.form['name']})\")"),
    ],
    good: [
        inView('import ldap3\nfrom ldap3.utils.conv import escape_filter_chars', "name = escape_filter_chars(request.form['name'])", "ldap3.Connection('directory').search('dc=example', f'(uid={name})')"),
    ],
    doNotFlag: [
        {
            text: 'The `search` of anything that is not a directory.',
            example: inView('from catalogue import books', "books.search('title', request.args['q'])"),
        },
    ],
});

;// CONCATENATED MODULE: ./build/src/evidence/rules/security/mass-assignment.js






/* harmony default export */ const mass_assignment = ({
    id: 'mass-assignment',
    title: 'The client chooses which fields are set',
    dimension: 'security',
    ceiling: 'medium',
    cwe: 915,
    reason: 'When a whole request is spread into a model, the client can also set the fields that the form never showed, such as a role or an owner.',
    advice: 'Name the fields that may be set, or pass the input through a form or schema.',
    citation: asvs(15, 3, 3),
    check: (program) => shippedModules(program)
        .flatMap((module) => [module, ...module.functions])
        .flatMap(({ calls }) => calls)
        .flatMap((call) => {
        const spread = (0,analysis/* flowOf */.g)(program).valueOf(call.keywords.find(({ name }) => !name)?.value);
        const names = spread?.kind === 'mapping' ? spread.rest?.key : spread;
        const taint = (0,flow_value/* taintsOf */.fl)(names).find(({ origin, checked }) => origin === 'remote' && checked === 0);
        const model = taint && modelMadeBy(program, call);
        if (!taint || !model || program.index.methodOf(model, '__init__'))
            return [];
        const message = `Every field of \`${model.name}\` can be set from the request.`;
        return {
            ...program.index.locate(call),
            message,
            trace: (0,flow_proofs/* traceOf */.fC)(program, taint, call, 'its keys name the fields'),
        };
    }),
    bad: [
        script('import json', 'from django.db import models', '', 'class Member(models.Model):', '    is_staff = models.BooleanField()', '', 'def join(request):', '    Member.objects.create(**json.loads(request.body))'),
    ],
    good: [
        script('import json', 'from django.db import models', '', 'class Member(models.Model):', '    is_staff = models.BooleanField()', '', 'def join(request):', "    Member.objects.create(name=json.loads(request.body)['name'])"),
    ],
    doNotFlag: [
        {
            text: 'Fields that are chosen from a fixed list.',
            example: script('import json', 'from django.db import models', '', 'class Member(models.Model):', '    is_staff = models.BooleanField()', '', 'def join(request):', "    fields = {k: v for k, v in request.POST.items() if k in ('name', 'email')}", '    Member.objects.create(**fields)'),
        },
    ],
});

;// CONCATENATED MODULE: ./build/src/evidence/rules/security/nosql-injection.js



/* harmony default export */ const nosql_injection = ({
    id: 'nosql-injection',
    title: 'Input chooses the operators of a MongoDB query',
    dimension: 'security',
    ceiling: 'critical',
    cwe: 943,
    reason: 'A value from a JSON body can be an object such as `{"$ne": null}`, which the database takes as an operator, so a check for one password or token matches all.',
    advice: 'Convert the value with `str()`, or validate its type, before it goes into the filter. Never build `$where` from input.',
    citation: cheatSheet('NoSQL Security', 'Prevent NoSQL Injection'),
    check: (program) => (0,flow_proofs/* injections */.X0)(program, 'nosql', { effect: 'can add operators to a MongoDB filter' }),
    bad: [
        inView('from pymongo import MongoClient', "MongoClient().shop.users.find_one({'token': request.json['token']})"),
    ],
    good: [
        inView('from pymongo import MongoClient', "MongoClient().shop.users.find_one({'token': str(request.json['token'])})"),
    ],
    doNotFlag: [
        {
            text: 'A field of a form or query string, which is always text.',
            example: inView('from pymongo import MongoClient', "MongoClient().shop.users.find_one({'name': request.args['name']})"),
        },
    ],
});

;// CONCATENATED MODULE: ./build/src/evidence/rules/security/open-redirect.js




/** A link cannot set a visitor's headers or cookies, so these are seldom a way in, and the referrer never is. */
function grade({ taint }) {
    if (/referr?er/i.test((0,flow_taint/* fieldOf */._F)(taint) ?? ''))
        return 'none';
    return taint.source?.kind === 'header' || taint.source?.kind === 'cookie' ? 'medium' : undefined;
}
/* harmony default export */ const open_redirect = ({
    id: 'open-redirect',
    title: 'Input chooses where a visitor is redirected',
    dimension: 'security',
    ceiling: 'critical',
    cwe: 601,
    reason: "A link to this site then leads to an attacker's, which lends it this site's trust, often just after a login.",
    advice: 'Redirect to a named route, or check the address first, as `url_has_allowed_host_and_scheme` does.',
    citation: cheatSheet('Unvalidated Redirects and Forwards', 'Preventing Unvalidated Redirects and Forwards'),
    check: (program) => (0,flow_proofs/* injections */.X0)(program, 'redirect', { effect: 'chooses where the visitor is redirected', grade }),
    bad: [inView('from flask import redirect', "return redirect(request.args.get('next', '/'))")],
    good: [inView('from flask import redirect, url_for', "return redirect(url_for('search', q=request.args['q']))")],
    doNotFlag: [
        {
            text: 'Input after a fixed beginning.',
            example: inView('from flask import redirect', "return redirect('/search?q=' + request.args['q'])"),
        },
        {
            text: 'The page that the visitor came from, or is on.',
            example: inView('from flask import redirect', "return redirect(request.headers.get('Referer') or request.url)"),
        },
        {
            text: 'An address that has been checked.',
            example: script('from django.shortcuts import redirect', 'from django.utils.http import url_has_allowed_host_and_scheme', '', 'def done(request):', "    target = request.GET.get('next')", '    if not url_has_allowed_host_and_scheme(target, allowed_hosts=None):', "        target = '/'", '    return redirect(target)'),
        },
    ],
});

;// CONCATENATED MODULE: ./build/src/evidence/rules/security/password-in-log.js





/* harmony default export */ const password_in_log = ({
    id: 'password-in-log',
    title: 'A password is written to the log',
    dimension: 'security',
    ceiling: 'medium',
    cwe: 532,
    reason: 'Logs are kept longer, copied further and read by more people than the database is.',
    advice: 'Log who tried, and leave the password out.',
    citation: cheatSheet('Logging', 'Data to exclude'),
    check: (program) => (0,flow_proofs/* injections */.X0)(program, 'log', {
        effect: 'is written to the log',
        grade: ({ taint }) => (isPasswordName((0,flow_taint/* fieldOf */._F)(taint)) ? 'medium' : 'none'),
    }),
    bad: [inView('import logging', "logging.info('login %s %s', request.form['name'], request.form['password'])")],
    good: [inView('import logging', "logging.info('login %s', request.form['name'])")],
    doNotFlag: [
        {
            text: 'A fact about the password.',
            example: inView('import logging', "logging.info('length %d', len(request.form['password']))"),
        },
    ],
});

;// CONCATENATED MODULE: ./build/src/evidence/rules/security/path-traversal.js



/* harmony default export */ const path_traversal = ({
    id: 'path-traversal',
    title: 'Input chooses a file',
    dimension: 'security',
    ceiling: 'critical',
    cwe: 22,
    reason: 'With `../` or an absolute path, a name from the client reaches any file that the process can read or write.',
    advice: 'Use `send_from_directory` or `safe_join`, or resolve the path and check that it is still inside the folder.',
    citation: asvs(5, 3, 2),
    check: (program) => (0,flow_proofs/* injections */.X0)(program, 'path', {
        effect: 'is used as a path',
        // With no slash in it, a name can climb one folder at most, except on Windows.
        grade: ({ taint }) => (taint.source?.kind === 'segment' ? 'low' : undefined),
    }),
    bad: [inView('import os', "return open(os.path.join('reports', request.args['name'])).read()")],
    good: [
        inView('from flask import send_from_directory', "return send_from_directory('reports', request.args['name'])"),
    ],
    doNotFlag: [
        {
            text: 'A name that has been stripped of its folders.',
            example: inView('from werkzeug.utils import secure_filename', "upload = request.files['report']", "upload.save('reports/' + secure_filename(upload.filename))"),
        },
        {
            text: 'A path that is checked to be inside its folder.',
            example: inView('from pathlib import Path', "path = Path('/srv/reports', request.args['name']).resolve()", "if path.is_relative_to('/srv/reports'):", '    return path.read_text()'),
        },
        {
            text: 'A path whose folder is checked.',
            example: inView('from pathlib import Path', "path = Path('/srv', request.args['name']).resolve()", "if Path('/srv') in path.parents or path.parent == Path('/tmp'):", '    return path.read_text()'),
        },
        {
            text: 'A name with its dots taken out, after a fixed beginning.',
            example: inView('', "open('logo.' + request.args['type'].replace('.', ''))"),
        },
        {
            text: 'A path that is given on the command line.',
            example: script('import sys', '', 'print(open(sys.argv[1]).read())'),
        },
    ],
});

;// CONCATENATED MODULE: ./build/src/evidence/rules/security/permissive-cors.js




const CREDENTIALS = /^(allow_credentials|supports_credentials|CORS_ALLOW_CREDENTIALS|Access-Control-Allow-Credentials)$/;
function isOn(program, { value }) {
    return isAlways(program, value, true) || isAlways(program, value, 'true');
}
function allowsAnyOrigin(program, { name, node, owner }) {
    const { index } = program;
    const beside = (names) => settingsNamed(program, names).filter((other) => index.scopeOf(other.node) === index.scopeOf(node));
    if (owner?.kind !== 'Call') {
        const echoed = beside(/^Access-Control-Allow-Origin$/).flatMap(({ value }) => remoteIn(program, value));
        return (echoed.some(({ checked }) => checked === 0) ||
            beside(/^CORS_(ALLOW_ALL_ORIGINS|ORIGIN_ALLOW_ALL)$/).some((all) => isOn(program, all)));
    }
    const origins = (0,read/* keywordOf */.XL)(owner, 'allow_origins') ?? (0,read/* keywordOf */.XL)(owner, 'origins');
    if (origins || name !== 'supports_credentials')
        return isWildcard(program, origins);
    // Flask-CORS allows every origin unless it is told otherwise, here or in the application's configuration.
    const isLimited = owner.keywords.some((keyword) => !keyword.name || keyword.name === 'resources');
    return (calleeName(program, owner).startsWith('flask_cors.') &&
        !isLimited &&
        settingsNamed(program, /^CORS_(ORIGINS|RESOURCES)$/).length === 0);
}
/* harmony default export */ const permissive_cors = ({
    id: 'permissive-cors',
    title: "Every site may read responses with the visitor's credentials",
    dimension: 'security',
    ceiling: 'medium',
    cwe: 942,
    reason: 'When any origin is allowed together with credentials, any page that a signed-in visitor opens can call this service as them and read the answer.',
    advice: 'List the origins that may send credentials.',
    citation: asvs(3, 4, 2),
    check: (program) => settingsNamed(program, CREDENTIALS)
        .filter((setting) => isOn(program, setting) && allowsAnyOrigin(program, setting) && isForProduction(program, setting.node))
        .map(({ node }) => ({
        ...program.index.locate(node),
        message: 'Requests with credentials are allowed from every origin.',
    })),
    bad: [
        script('from fastapi import FastAPI', 'from fastapi.middleware.cors import CORSMiddleware', '', 'app = FastAPI()', "app.add_middleware(CORSMiddleware, allow_origins=['*'], allow_credentials=True)"),
        script('CORS_ALLOW_ALL_ORIGINS = True', 'CORS_ALLOW_CREDENTIALS = True'),
        script('from flask_cors import CORS', 'from shop import app', '', 'CORS(app, supports_credentials=True)'),
        inView('from flask import make_response', 'response = make_response()', "response.headers['Access-Control-Allow-Origin'] = request.headers['Origin']", "response.headers['Access-Control-Allow-Credentials'] = 'true'"),
    ],
    good: [
        script('from fastapi import FastAPI', 'from fastapi.middleware.cors import CORSMiddleware', '', 'app = FastAPI()', "app.add_middleware(CORSMiddleware, allow_origins=['https://example.com'], allow_credentials=True)"),
    ],
    doNotFlag: [
        {
            text: 'A public API that takes no credentials.',
            example: script('from fastapi import FastAPI', 'from fastapi.middleware.cors import CORSMiddleware', '', 'app = FastAPI()', "app.add_middleware(CORSMiddleware, allow_origins=['*'])"),
        },
    ],
});

;// CONCATENATED MODULE: ./build/src/evidence/rules/security/plaintext-password.js





const HASHES = /hash|crypt|argon|set_password|PasswordType/i;
function typedPassword(program, expression) {
    return remoteIn(program, expression).find((taint) => isPasswordName((0,flow_taint/* fieldOf */._F)(taint)));
}
function saved(program) {
    const { index } = program;
    return settingsNamed(program, { test: isPasswordName }).flatMap(({ owner, value }) => {
        const taint = typedPassword(program, value);
        const model = taint && owner?.kind === 'Call' ? modelMadeBy(program, owner) : undefined;
        if (!taint || !owner || !model)
            return [];
        if ([...index.mro(model), index.scopeOf(owner)].some(({ node }) => HASHES.test(index.textOf(node))))
            return [];
        const message = `The password is saved in \`${model.name}\` without being hashed.`;
        return { node: owner, message, trace: (0,flow_proofs/* traceOf */.fC)(program, taint, owner, 'it is saved') };
    });
}
function comparedWithStored(program) {
    return equalities(program)
        .filter(({ one, other }) => {
        const field = other.kind === 'Subscript' ? program.index.stringOf(other.index) : other.kind === 'Attribute' ? other.attr : '';
        return (/^pass(word|wd)$/.test(field ?? '') && typedPassword(program, one) && remoteIn(program, other).length === 0);
    })
        .map(({ node }) => ({
        node,
        message: 'The password is compared as it was typed, so it is stored that way.',
    }));
}
/* harmony default export */ const plaintext_password = ({
    id: 'plaintext-password',
    title: 'A password is stored as it was typed',
    dimension: 'security',
    ceiling: 'medium',
    cwe: 256,
    reason: 'Whoever reads the database or a backup gets every password, and people use theirs on other sites too.',
    advice: "Store only a hash from the framework's password hasher, and check against that.",
    citation: cheatSheet('Password Storage', 'Introduction'),
    check: (program) => firstInEachScope(program, [...saved(program), ...comparedWithStored(program)]).map(({ node, ...found }) => ({
        ...program.index.locate(node),
        ...found,
    })),
    bad: [
        script('from django.db import models', '', 'class Member(models.Model):', '    password = models.TextField()', '', 'def join(request):', "    Member.objects.create(password=request.POST['password'])"),
        inView('from store import find', "if find(request.form['name']).password == request.form['password']:", "    return 'Welcome'"),
    ],
    good: [
        script('from django.contrib.auth.hashers import make_password', 'from django.db import models', '', 'class Member(models.Model):', '    password = models.TextField()', '', 'def join(request):', "    Member.objects.create(password=make_password(request.POST['password']))"),
    ],
    doNotFlag: [
        {
            text: 'A function that hashes what it is given.',
            example: script('from django.contrib.auth.models import User', '', 'def join(request):', "    User.objects.create_user('ann', password=request.POST['password'])"),
        },
        {
            text: 'A password that is compared with its confirmation.',
            example: inView('', "if request.form['password'] != request.form['password_again']:", "    return 'They differ'"),
        },
    ],
});

;// CONCATENATED MODULE: ./build/src/evidence/rules/security/predictable-secret.js









const predictable_secret_SECRET = /(token|secret|password|passwd|nonce|salt|cookie|session|session id|csrf|\botp|\bpin|\bkey|(verification|reset|confirmation|activation|auth) code)s?$/;
function isSecretName(name) {
    return predictable_secret_SECRET.test(wordsOf(name)) || /\botp\b/.test(wordsOf(name));
}
/** Picking one of several things makes no secret, and a `key` is most often one in a dict or a cache. */
function makesSecret(draw, name, path) {
    const drawn = draw.kind === 'Call' ? ((0,read/* lastName */.UK)(draw.func) ?? '') : '';
    const isSpelled = (0,walk/* ancestorsOf */.Gw)(draw).some((outer) => outer.kind === 'AugAssign' || (outer.kind === 'Call' && (0,read/* lastName */.UK)(outer.func) === 'join'));
    if (/^(choices?|sample)$/.test(drawn) && !isSpelled)
        return false;
    const isAnyKey = /key\]?$/i.test(name) && !/api|secret|access|private|sign|crypt|session/i.test(name);
    return !isAnyKey || (!/cache/i.test(name + path) && (isSpelled || /bits|bytes/.test(drawn)));
}
/* harmony default export */ const predictable_secret = ({
    id: 'predictable-secret',
    title: 'A secret is made from predictable numbers',
    dimension: 'security',
    ceiling: 'medium',
    cwe: 330,
    reason: 'The `random` module is made for simulations: from a few of its outputs, all the later ones can be worked out.',
    advice: 'Use the `secrets` module.',
    citation: cheatSheet('Cryptographic Storage', 'Secure Random Number Generation'),
    check(program) {
        const named = settingsNamed(program, { test: isSecretName });
        const returned = shippedModules(program)
            .flatMap(({ functions }) => functions)
            .filter((scope) => isSecretName((0,methods/* shortName */.EU)(scope)))
            .flatMap((scope) => scope.returns.map((value) => ({ name: (0,methods/* shortName */.EU)(scope), value })));
        const hits = new Map();
        for (const { name, value } of [...named, ...returned]) {
            for (const taint of (0,flow_value/* taintsOf */.fl)((0,analysis/* flowOf */.g)(program).valueOf(value))) {
                const draw = taint.origin === 'random' ? taint.source?.node : undefined;
                if (!draw || hits.has(draw) || !makesSecret(draw, name, program.index.moduleOf(draw).path))
                    continue;
                const message = `\`${name}\` is made from the \`random\` module's numbers, which can be predicted.`;
                hits.set(draw, {
                    ...program.index.locate(draw),
                    message,
                    trace: (0,flow_proofs/* traceOf */.fC)(program, taint, value, 'it becomes a secret'),
                });
            }
        }
        return hits.values();
    },
    bad: [
        script('import random, string', '', 'def make_token():', "    return ''.join(random.choices(string.ascii_letters, k=32))"),
    ],
    good: [script('import secrets', '', 'def make_token():', '    return secrets.token_urlsafe()')],
    doNotFlag: [
        { text: 'Randomness that guards nothing.', example: script('import random', '', 'delay = random.uniform(1, 2)') },
        {
            text: 'A choice among secrets that already exist.',
            example: script('import random', '', 'def pick(tokens):', '    token = random.choice(tokens)'),
        },
        {
            text: "The system's generator.",
            example: script('import random', '', 'token = random.SystemRandom().getrandbits(128)'),
        },
    ],
});

;// CONCATENATED MODULE: ./build/src/evidence/rules/security/regex-denial-of-service.js



/* harmony default export */ const regex_denial_of_service = ({
    id: 'regex-denial-of-service',
    title: 'Input can make a regular expression run for ever',
    dimension: 'security',
    ceiling: 'medium',
    cwe: 1333,
    reason: 'Some patterns take exponential time on a text that nearly matches, so one short request can hold a worker for hours.',
    advice: 'Escape input with `re.escape`, and rewrite a repetition inside a repetition so that only one way to match is left.',
    citation: asvs(1, 3, 12),
    check: (program) => [
        ...(0,flow_proofs/* injections */.X0)(program, 'regex', { effect: 'is used as a regular expression', grade: () => 'medium' }),
        ...(0,flow_proofs/* injections */.X0)(program, 'subject', {
            effect: 'is matched against a pattern that can take exponential time',
            grade: () => 'medium',
        }),
    ],
    bad: [
        inView('import re', "re.match(r'^(\\w+\\s?)*$', request.form['name'])"),
        inView('import re', "re.compile(request.args['q'])"),
    ],
    good: [inView('import re', "re.match(r'^[\\w\\s]*$', request.form['name'])")],
    doNotFlag: [
        {
            text: 'A repeated group whose parts cannot be confused.',
            example: inView('import re', "re.match(r'^(\\w+\\.)+\\w+$', request.form['host'])"),
        },
        { text: 'Input that is escaped.', example: inView('import re', "re.compile(re.escape(request.args['q']))") },
    ],
});

;// CONCATENATED MODULE: ./build/src/evidence/rules/security/request-forgery.js



/* harmony default export */ const request_forgery = ({
    id: 'request-forgery',
    title: 'Input chooses where the server sends a request',
    dimension: 'security',
    ceiling: 'critical',
    cwe: 918,
    reason: 'The server can reach internal services and cloud credentials that the client cannot, and will fetch them on request.',
    advice: 'Keep the scheme and host fixed, or check the host against a list.',
    citation: cheatSheet('Server Side Request Forgery Prevention', 'Cases'),
    check: (program) => (0,flow_proofs/* injections */.X0)(program, 'url', { effect: 'chooses the host of an outgoing request' }),
    bad: [inView('import requests', "requests.get(request.args['url'], timeout=5)")],
    good: [
        inView('import requests', "requests.get('https://api.example.com/search', params={'q': request.args['q']}, timeout=5)"),
    ],
    doNotFlag: [
        {
            text: 'Input in the path or query of a fixed host.',
            example: inView('import requests', 'requests.get(f"https://api.example.com/users/{request.args[\'name\']}", timeout=5)'),
        },
        {
            text: 'An address whose host has been checked.',
            example: inView('import requests\nfrom urllib.parse import urlparse', "url = request.args['url']", "if urlparse(url).hostname == 'api.example.com':", '    requests.get(url, timeout=5)'),
        },
    ],
});

;// CONCATENATED MODULE: ./build/src/evidence/rules/security/sql-injection.js



/* harmony default export */ const sql_injection = ({
    id: 'sql-injection',
    title: 'Input is run as SQL',
    dimension: 'security',
    ceiling: 'critical',
    cwe: 89,
    reason: 'Input that is pasted into a statement can change it, and so read or alter anything that the database account can.',
    advice: 'Pass values as query parameters. Choose table and column names from a fixed list.',
    citation: cheatSheet('SQL Injection Prevention', 'Primary Defenses'),
    check: (program) => (0,flow_proofs/* injections */.X0)(program, 'sql', { effect: 'is run as SQL', local: 'medium' }),
    bad: [
        inView('from store import cursor', "cursor.execute(f\"SELECT * FROM users WHERE name = '{request.form['name']}'\")"),
    ],
    good: [
        inView('from store import cursor', "cursor.execute('SELECT * FROM users WHERE name = %s', [request.form['name']])"),
    ],
    doNotFlag: [
        {
            text: 'Input that has been converted to a number.',
            example: inView('from store import cursor', 'cursor.execute(f"SELECT * FROM users LIMIT {int(request.args[\'n\'])}")'),
        },
        {
            text: 'A name that was checked against a fixed list.',
            example: inView('from store import cursor', "column = request.args['sort']", "if column not in ('name', 'age'):", "    column = 'name'", "cursor.execute(f'SELECT * FROM users ORDER BY {column}')"),
        },
        {
            text: 'Filters of an ORM.',
            example: inView('from store import User, session', "session.execute(User.select().where(User.name == request.args['name']))"),
        },
        {
            text: 'A value whose origin is unknown.',
            example: script('def count(cursor, table):', "    cursor.execute(f'SELECT count(*) FROM {table}')"),
        },
    ],
});

;// CONCATENATED MODULE: ./build/src/evidence/rules/security/template-injection.js



/* harmony default export */ const template_injection = ({
    id: 'template-injection',
    title: 'Input is compiled as a template',
    dimension: 'security',
    ceiling: 'critical',
    cwe: 1336,
    reason: 'A template can call into Python, so input that becomes part of its source can read secrets and run code.',
    advice: 'Keep the template fixed and pass the input to it as a variable.',
    citation: asvs(1, 3, 7),
    check: (program) => (0,flow_proofs/* injections */.X0)(program, 'template', { effect: 'is compiled as a template' }),
    bad: [
        inView('from flask import render_template_string', "return render_template_string('<p>Hello ' + request.args['name'] + '</p>')"),
    ],
    good: [
        inView('from flask import render_template_string', "return render_template_string('<p>Hello {{ name }}</p>', name=request.args['name'])"),
    ],
    doNotFlag: [
        {
            text: "Jinja's sandbox, which is made for templates that users write.",
            example: inView('from jinja2.sandbox import SandboxedEnvironment', "SandboxedEnvironment().from_string(request.form['template'])"),
        },
    ],
});

;// CONCATENATED MODULE: ./build/src/evidence/rules/security/unsafe-deserialisation.js



/* harmony default export */ const unsafe_deserialisation = ({
    id: 'unsafe-deserialisation',
    title: 'Input is loaded in a format that can run code',
    dimension: 'security',
    ceiling: 'critical',
    cwe: 502,
    reason: 'Pickle and the full YAML loaders build whatever objects the data names, which lets the data run code.',
    advice: 'Use JSON or `yaml.safe_load`.',
    citation: cheatSheet('Deserialization', 'Python'),
    check: (program) => (0,flow_proofs/* injections */.X0)(program, 'deserialisation', { effect: 'is loaded in a format that can run code', local: 'medium' }),
    bad: [inView('import base64, pickle', "cart = pickle.loads(base64.b64decode(request.cookies['cart']))")],
    good: [inView('import json', "cart = json.loads(request.cookies['cart'])")],
    doNotFlag: [
        { text: 'A safe YAML loader.', example: inView('import yaml', 'yaml.load(request.data, Loader=yaml.SafeLoader)') },
        {
            text: 'Data whose signature has been verified.',
            example: inView('import hmac, pickle\nfrom keys import sign', "if hmac.compare_digest(sign(request.data), request.headers['Signature']):", '    pickle.loads(request.data)'),
        },
    ],
});

;// CONCATENATED MODULE: ./build/src/evidence/rules/security/unvalidated-session-data.js


/* harmony default export */ const unvalidated_session_data = ({
    id: 'unvalidated-session-data',
    title: 'Input is kept in the session without validation',
    dimension: 'security',
    ceiling: 'low',
    cwe: 501,
    reason: "Code that reads the session takes it for the server's own word, so input that is stored there escapes later checks.",
    advice: 'Validate or convert the value before storing it.',
    citation: {
        title: 'CWE-501: Trust Boundary Violation',
        section: 'Extended Description',
        url: 'https://cwe.mitre.org/data/definitions/501.html',
    },
    check: (program) => (0,flow_proofs/* injections */.X0)(program, 'session', { effect: 'is kept in the session without validation', grade: () => 'low' }),
    bad: [inView('from flask import session', "session['account'] = request.form['account']")],
    good: [inView('from flask import session', "session['page'] = int(request.form['page'])")],
    doNotFlag: [
        {
            text: 'A choice from a fixed list.',
            example: inView('from flask import session', "if request.form['theme'] in ('light', 'dark'):", "    session['theme'] = request.form['theme']"),
        },
    ],
});

;// CONCATENATED MODULE: ./build/src/evidence/rules/security/unverified-token.js







function skipsSignature(program, call) {
    const options = (0,analysis/* flowOf */.g)(program).valueOf((0,read/* keywordOf */.XL)(call, 'options'));
    const isOff = options?.kind === 'mapping' && (0,flow_value/* truthOf */.D)(options.entries.get('verify_signature')) === false;
    const algorithms = program.index.stringsOf((0,read/* argumentOf */.Nf)(call, 2, 'algorithms')) ?? [];
    return (isOff || isAlways(program, (0,read/* keywordOf */.XL)(call, 'verify'), false) || algorithms.some((name) => /^none$/i.test(name)));
}
/** Decoding again after verification has failed undoes the verification. */
function isFallback(call) {
    return (0,walk/* ancestorsOf */.Gw)(call).some(({ kind }) => kind === 'ExceptHandler');
}
/* harmony default export */ const unverified_token = ({
    id: 'unverified-token',
    title: 'A token is trusted without its signature being verified',
    dimension: 'security',
    ceiling: 'high',
    cwe: 347,
    reason: 'Anyone can write a JSON Web Token with any claims. Only its signature shows who made it.',
    advice: 'Decode it with the key and a fixed list of algorithms that does not have `none`.',
    citation: asvs(9, 1, 1),
    check(program) {
        const { index } = program;
        const calls = shippedCalls(program, 'decode').filter((call) => /^(jose\.)?jwt\.decode$/.test(calleeName(program, call)));
        const verifying = new Set(calls.filter((call) => !skipsSignature(program, call)).map((call) => index.scopeOf(call)));
        return calls
            .filter((call) => skipsSignature(program, call) && (!verifying.has(index.scopeOf(call)) || isFallback(call)))
            .map((call) => ({
            ...index.locate(call),
            // A token that the server itself has just fetched from its issuer needs no signature.
            severity: remoteIn(program, call.args[0]).length > 0 ? 'high' : 'medium',
            message: 'This token is decoded without its signature being verified.',
        }));
    },
    bad: [inView('import jwt', "claims = jwt.decode(request.cookies['token'], options={'verify_signature': False})")],
    good: [inView('import jwt', "claims = jwt.decode(request.cookies['token'], app.secret_key, algorithms=['HS256'])")],
    doNotFlag: [
        {
            text: 'A look at the claims to choose the key with which the token is then verified.',
            example: script('import jwt', '', 'def verify(token, keys):', "    issuer = jwt.decode(token, options={'verify_signature': False})['iss']", "    return jwt.decode(token, keys[issuer], algorithms=['RS256'])"),
        },
    ],
});

;// CONCATENATED MODULE: ./build/src/evidence/rules/security/weak-password-hash.js







/** A step before a slow hash, a look-up among breached passwords, or a protocol that fixes the hash. */
const HAS_OTHER_PURPOSE = /bcrypt|scrypt|argon|pbkdf|pwned|breach|nonce|usedforsecurity/i;
function hashesPassword({ node, inputs }) {
    const written = node.kind === 'Call' ? node.args.flatMap((argument) => (0,walk/* findAll */.JW)(argument, 'Name')) : [];
    return written.some(({ id }) => isPasswordName(id)) || inputs.some((taint) => isPasswordName((0,flow_taint/* fieldOf */._F)(taint)));
}
/* harmony default export */ const weak_password_hash = ({
    id: 'weak-password-hash',
    title: 'A password is hashed with a fast hash',
    dimension: 'security',
    ceiling: 'medium',
    cwe: 916,
    reason: 'Billions of guesses a second can be tried against MD5 or SHA hashes, so a leaked table gives up most of its passwords.',
    advice: "Use the framework's password hasher, Argon2id, scrypt or bcrypt.",
    citation: cheatSheet('Password Storage', 'Password Hashing Algorithms'),
    check(program) {
        const { index } = program;
        return (0,analysis/* flowOf */.g)(program)
            .usesOf('hash')
            .filter(({ node }) => !(0,test_code/* isTestFile */.hl)(index.moduleOf(node).file))
            .filter((use) => hashesPassword(use) && !HAS_OTHER_PURPOSE.test(index.textOf(index.scopeOf(use.node).node)))
            .map(({ node }) => ({
            ...index.locate(node),
            message: 'A password is hashed with a fast, general-purpose hash.',
        }));
    },
    bad: [
        script('import hashlib', '', 'def protect(password):', '    return hashlib.sha256(password.encode()).hexdigest()'),
    ],
    good: [
        script('import hashlib', '', 'def protect(password, salt):', '    return hashlib.scrypt(password.encode(), salt=salt, n=2**17, r=8, p=1, maxmem=2**28)'),
    ],
    doNotFlag: [
        {
            text: 'A digest that is then given to a slow hash.',
            example: script('import bcrypt, hashlib', '', 'def protect(password):', '    return bcrypt.hashpw(hashlib.sha256(password.encode()).hexdigest().encode(), bcrypt.gensalt())'),
        },
        {
            text: 'A checksum of something else.',
            example: script('import hashlib', '', 'def tag(content):', '    return hashlib.sha256(content).hexdigest()'),
        },
    ],
});

;// CONCATENATED MODULE: ./build/src/evidence/rules/security/xml-external-entities.js



/* harmony default export */ const xml_external_entities = ({
    id: 'xml-external-entities',
    title: 'Input is parsed as XML that may fetch external entities',
    dimension: 'security',
    ceiling: 'critical',
    cwe: 611,
    reason: 'A document can declare an entity that names a local file or an internal address, and the parser puts its contents in the result.',
    advice: 'Leave external entities off: pass `resolve_entities=False` to lxml, or use `defusedxml`.',
    citation: cheatSheet('XML External Entity Prevention', 'General Guidance'),
    check: (program) => (0,flow_proofs/* injections */.X0)(program, 'xml', { effect: 'is parsed by an XML parser that can fetch external entities' }),
    bad: [inView('from lxml import etree', 'etree.fromstring(request.data, etree.XMLParser(resolve_entities=True))')],
    good: [inView('from lxml import etree', 'etree.fromstring(request.data, etree.XMLParser(resolve_entities=False))')],
    doNotFlag: [
        {
            text: "The standard library's parsers as they come, which fetch nothing.",
            example: inView('from xml.dom import minidom', 'minidom.parseString(request.data)'),
        },
    ],
});

;// CONCATENATED MODULE: ./build/src/evidence/rules/security/xpath-injection.js



/* harmony default export */ const xpath_injection = ({
    id: 'xpath-injection',
    title: 'Input is run as XPath',
    dimension: 'security',
    ceiling: 'critical',
    cwe: 643,
    reason: 'Input that is pasted into a query can change it, and so select any part of the document.',
    advice: 'Pass values as XPath variables.',
    citation: asvs(1, 2, 7),
    check: (program) => (0,flow_proofs/* injections */.X0)(program, 'xpath', { effect: 'is run as XPath' }),
    bad: [
        inView('from lxml import etree', "etree.parse('staff.xml').xpath(f\"//user[@name='{request.args['name']}']\")"),
    ],
    good: [
        inView('from lxml import etree', "etree.parse('staff.xml').xpath('//user[@name=$name]', name=request.args['name'])"),
    ],
    doNotFlag: [
        {
            text: 'Input that has been checked to be letters and digits.',
            example: inView('from lxml import etree', "name = request.args['name']", 'if name.isalnum():', "    etree.parse('staff.xml').xpath(f\"//user[@name='{name}']\")"),
        },
    ],
});

;// CONCATENATED MODULE: ./build/src/evidence/rules/all.generated.js






















































const RULES = [
    broken_call,
    broken_import,
    missing_name,
    blocking_call_on_event_loop,
    current_model_in_migration,
    django_orm_on_event_loop,
    effect_before_commit,
    io_at_import_time,
    lock_outside_transaction,
    module_state_per_request,
    query_per_row,
    repeated_effect_on_retry,
    request_used_after_response,
    save_triggers_itself,
    task_waits_for_task,
    write_on_get,
    complex_function,
    deep_nesting,
    duplicate_code,
    high_fan_out,
    import_cycle,
    long_function,
    untested_change,
    any_host_allowed,
    autoescape_off,
    client_side_authorisation,
    code_injection,
    command_injection,
    committed_credential,
    cross_site_scripting,
    csrf_disabled,
    debug_enabled,
    hardcoded_password,
    hardcoded_secret_key,
    insecure_cookie,
    ldap_injection,
    mass_assignment,
    nosql_injection,
    open_redirect,
    password_in_log,
    path_traversal,
    permissive_cors,
    plaintext_password,
    predictable_secret,
    regex_denial_of_service,
    request_forgery,
    sql_injection,
    template_injection,
    unsafe_deserialisation,
    unvalidated_session_data,
    unverified_token,
    weak_password_hash,
    xml_external_entities,
    xpath_injection,
];


/***/ })

};
