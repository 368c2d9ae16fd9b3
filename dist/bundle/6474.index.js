export const id = 6474;
export const ids = [6474];
export const modules = {

/***/ 64256:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IJ: () => (/* binding */ branchesOf),
/* harmony export */   Jz: () => (/* binding */ isConditional),
/* harmony export */   M$: () => (/* binding */ branchesAround),
/* harmony export */   i5: () => (/* binding */ surroundings),
/* harmony export */   t4: () => (/* binding */ loopsAround)
/* harmony export */ });
/* harmony import */ var _syntax_walk_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(43097);
/* harmony import */ var _scopes_lexical_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(25255);


/** What is around a node within its own scope, innermost first. */
function surroundings(node) {
    const ancestors = (0,_syntax_walk_js__WEBPACK_IMPORTED_MODULE_1__/* .ancestorsOf */ .Gw)(node);
    return ancestors.slice(0, ancestors.indexOf((0,_scopes_lexical_js__WEBPACK_IMPORTED_MODULE_0__/* .scopeOf */ .Od)(node).node) + 1);
}
/** The branches that a node is in, with those around the definitions that hold it. */
function branchesAround(node) {
    return (0,_syntax_walk_js__WEBPACK_IMPORTED_MODULE_1__/* .ancestorsOf */ .Gw)(node).flatMap((outer) => branchesOf(outer, node));
}
/** The loops and comprehensions that repeat a node, innermost first. */
function loopsAround(node) {
    return surroundings(node).flatMap((outer) => {
        if (outer.kind === 'For')
            return (0,_syntax_walk_js__WEBPACK_IMPORTED_MODULE_1__/* .contains */ .gR)(outer.iter, node) ? [] : [outer];
        return outer.kind === 'Comprehension' ? outer.clauses.filter(({ iter }) => !(0,_syntax_walk_js__WEBPACK_IMPORTED_MODULE_1__/* .contains */ .gR)(iter, node)) : [];
    });
}
/** Whether a node runs only if something is so: in a branch, or in the handler of an exception. */
function isConditional(node) {
    return surroundings(node).some((outer) => outer.kind === 'ExceptHandler' || branchesOf(outer, node).length > 0);
}
/** The branch of `outer` that holds `node`, if there is one. */
function branchesOf(outer, node) {
    const branch = (test, holds) => ((0,_syntax_walk_js__WEBPACK_IMPORTED_MODULE_1__/* .contains */ .gR)(test, node) ? [] : [{ test, holds }]);
    if (outer.kind === 'If' || outer.kind === 'While')
        return branch(outer.test, node.start < (outer.orelse[0]?.start ?? Infinity));
    if (outer.kind === 'IfExp')
        return branch(outer.test, (0,_syntax_walk_js__WEBPACK_IMPORTED_MODULE_1__/* .contains */ .gR)(outer.body, node));
    if (outer.kind === 'BoolOp')
        return branch(outer.left, outer.op === 'and');
    return outer.kind === 'Match' ? branch(outer.subject, true) : [];
}


/***/ }),

/***/ 35031:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FQ: () => (/* binding */ leaves),
/* harmony export */   Pz: () => (/* binding */ mayLeave),
/* harmony export */   g0: () => (/* binding */ guardsOf),
/* harmony export */   gp: () => (/* binding */ neverReturns)
/* harmony export */ });
/* harmony import */ var _support_memoise_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(30772);
/* harmony import */ var _syntax_read_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(9460);
/* harmony import */ var _syntax_walk_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(43097);
/* harmony import */ var _definitions_decorators_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4584);
/* harmony import */ var _scopes_lexical_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(25255);
/* harmony import */ var _scopes_methods_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(67917);
/* harmony import */ var _branches_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(64256);
/* harmony import */ var _expected_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(15278);
/* harmony import */ var _static_conditions_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(93641);
// Whether a call returns, and so whether control passes from a statement to the next.









/** Only the nearest early exits are likely to concern a node. */
const MAX_EXITS = 32;
const NO_RETURN = /^['"]?(\w+\.)?(NoReturn|Never)['"]?$/;
const SOUNDS_FINAL = /fail|error|exit|quit|abort|skip|die$|raise|throw|fatal|usage|bail|panic|stop|never|^exec[lv]/i;
const IS_LOGGER = /log(ger|ging)?(\(.*\))?\.\w+$/i;
/** Whether a call is proven to raise or exit: the library is known to, or the project's function always does. */
function neverReturns(index, call) {
    const names = index.namesOf(call.func);
    if (names.length > 0)
        return names.every(index.neverReturns);
    const callee = index.resolve(call.func);
    if (callee?.kind !== 'function')
        return false;
    const { definition, receiver } = callee;
    const stops = alwaysStops(index);
    if ((definition.isAsync && call.parent?.kind !== 'Await') || !stops(definition))
        return false;
    const name = (0,_scopes_methods_js__WEBPACK_IMPORTED_MODULE_5__/* .shortName */ .EU)(definition);
    const exitsToo = (subclass) => {
        const override = index.methodOf(subclass, name);
        return override !== undefined && stops(override);
    };
    return !receiver || !index.isOverridden(receiver.definition, name, (subclass) => !exitsToo(subclass));
}
/** Whether control is unlikely to pass from a simple statement to the next. An unknown `abort` or `exit` counts. */
function leaves(index, statement) {
    const call = callIn(statement);
    if (!call)
        return /^(Return|Raise|Break|Continue)$/.test(statement.kind);
    return /^(abort|exit)$/.test((0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_6__/* .lastName */ .UK)(call.func) ?? '') || neverReturns(index, call);
}
/** More lenient still: the statement calls a helper that raises on some path, or an unknown one that sounds as if it does. */
function mayLeave(index, statement, depth = 2) {
    if (leaves(index, statement))
        return true;
    const call = callIn(statement);
    if (!call)
        return false;
    const callee = index.resolve(call.func);
    if (callee?.kind !== 'function' || depth === 0)
        return SOUNDS_FINAL.test((0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_6__/* .lastName */ .UK)(call.func) ?? '') && !IS_LOGGER.test((0,_scopes_lexical_js__WEBPACK_IMPORTED_MODULE_1__/* .textOf */ .b6)(call.func));
    return (0,_syntax_walk_js__WEBPACK_IMPORTED_MODULE_7__/* .ownNodes */ .Gk)(callee.definition.node).some((node) => node.kind === 'Raise' || (node.kind === 'Expr' && mayLeave(index, node, depth - 1)));
}
/** The branches that a node is in, and the early exits that it comes after, within its own scope. */
function guardsOf(index, node) {
    const endsInExit = (block) => block.slice(-1).some((last) => leaves(index, last));
    return (0,_branches_js__WEBPACK_IMPORTED_MODULE_2__/* .surroundings */ .i5)(node).flatMap((outer) => {
        const exits = ifsIn(outer)
            .filter((exit) => exit.end <= node.start && isSameBlock(exit, node))
            .filter(({ body, orelse }) => endsInExit(body) || endsInExit(orelse))
            .slice(-MAX_EXITS);
        return [
            ...(0,_branches_js__WEBPACK_IMPORTED_MODULE_2__/* .branchesOf */ .IJ)(outer, node).map((branch) => ({ ...branch, encloses: true })),
            ...exits.map(({ test, body }) => ({ test, holds: !endsInExit(body), encloses: false })),
        ];
    });
}
const alwaysStops = (0,_support_memoise_js__WEBPACK_IMPORTED_MODULE_8__/* .weakMemoise */ .aD)((index) => (0,_support_memoise_js__WEBPACK_IMPORTED_MODULE_8__/* .memoiseRecursive */ .M4)((definition) => {
    const { node, isGenerator } = definition;
    if (node.kind === 'Lambda' || isGenerator || definition.returns.length > 0)
        return false;
    const stops = (node.returns && NO_RETURN.test((0,_scopes_lexical_js__WEBPACK_IMPORTED_MODULE_1__/* .textOf */ .b6)(node.returns))) ||
        (endsInError(index, node.body) && !(0,_syntax_walk_js__WEBPACK_IMPORTED_MODULE_7__/* .ownNodes */ .Gk)(node).some(({ kind }) => kind === 'Return'));
    return stops && (0,_definitions_decorators_js__WEBPACK_IMPORTED_MODULE_0__/* .isUndecorated */ .Bf)(index, definition);
}, false));
/** Only last statements are read, so that one question does not open every function that a helper calls. */
function endsInError(index, block) {
    const last = block.at(-1);
    const ends = (inner) => endsInError(index, inner);
    switch (last?.kind) {
        case 'Raise':
            // An abstract method stands for the one that overrides it.
            return !last.exception || (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_6__/* .lastName */ .UK)((0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_6__/* .withoutCall */ .$2)(last.exception)) !== 'NotImplementedError';
        case 'Assert':
            return (0,_static_conditions_js__WEBPACK_IMPORTED_MODULE_4__/* .staticTruth */ .ED)(last.test) === false;
        case 'If':
            return ends(last.orelse) && ends(last.body);
        case 'With':
            return !(0,_expected_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .swallowsErrors */ ._J)(last) && ends(last.body);
        case 'Try':
            return (ends(last.finalbody) || ([last.body, last.orelse].some(ends) && last.handlers.every(({ body }) => ends(body))));
        default: {
            const call = last && callIn(last);
            return call !== undefined && neverReturns(index, call);
        }
    }
}
function callIn(statement) {
    if (statement.kind !== 'Expr')
        return undefined;
    const value = statement.value.kind === 'Await' ? statement.value.value : statement.value;
    return value.kind === 'Call' ? value : undefined;
}
const ifsIn = (0,_support_memoise_js__WEBPACK_IMPORTED_MODULE_8__/* .weakMemoise */ .aD)((outer) => (0,_syntax_walk_js__WEBPACK_IMPORTED_MODULE_7__/* .childrenOf */ .LU)(outer).filter((child) => child.kind === 'If'));
/** For an exit and a later node below the exit's parent: false when they are in two arms of one `if`. */
function isSameBlock(exit, node) {
    const otherArm = exit.parent?.kind === 'If' ? exit.parent.orelse[0] : undefined;
    return !otherArm || exit.start >= otherArm.start || node.start < otherArm.start;
}


/***/ }),

/***/ 15278:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R1: () => (/* binding */ mayFailAnywhere),
/* harmony export */   YO: () => (/* binding */ mayFail),
/* harmony export */   _J: () => (/* binding */ swallowsErrors),
/* harmony export */   cf: () => (/* binding */ ANY_ERROR),
/* harmony export */   rf: () => (/* binding */ expectsError),
/* harmony export */   rt: () => (/* binding */ followsExpectedError)
/* harmony export */ });
/* harmony import */ var _syntax_read_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9460);
/* harmony import */ var _syntax_walk_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(43097);
/* harmony import */ var _modules_word_search_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76104);
/* harmony import */ var _scopes_lexical_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(25255);
/* harmony import */ var _static_conditions_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(93641);





const ALLOWS_ERROR = /raises|suppress/i;
const MUST_RAISE = /^(raises|assert_?raises)/i;
const NOT_EXPECTED_TO_PASS = /^(skip|xfail|expectedFailure)$/;
/** What a handler of every error names. A bare `except:` counts as naming them. */
const ANY_ERROR = ['Exception', 'BaseException'];
/** Whether a handler, `suppress` or `raises` around a node names one of these errors, or its test is marked to fail. */
function expectsError(node, errors) {
    const expects = (call) => call.kind === 'Call' &&
        ALLOWS_ERROR.test((0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_3__/* .lastName */ .UK)(call.func) ?? '') &&
        [...call.args, ...call.keywords].some((argument) => !(0,_syntax_walk_js__WEBPACK_IMPORTED_MODULE_4__/* .contains */ .gR)(argument, node) && namesAny(argument, errors));
    return (0,_syntax_walk_js__WEBPACK_IMPORTED_MODULE_4__/* .ancestorsOf */ .Gw)(node).some((outer) => {
        if (outer.kind === 'With')
            return outer.items.some(({ context }) => expects(context));
        if (outer.kind === 'Call')
            return expects(outer);
        if (outer.kind !== 'Try')
            return 'decorators' in outer && outer.decorators.some(marksAsFailing);
        return (outer.body.some((statement) => (0,_syntax_walk_js__WEBPACK_IMPORTED_MODULE_4__/* .contains */ .gR)(statement, node)) &&
            outer.handlers.some(({ type }) => (type ? namesAny(type, errors) : errors.includes('BaseException'))));
    });
}
/** As `mayFailAnywhere`, or the node is for a particular version or platform. */
function mayFail(node, ...errors) {
    return mayFailAnywhere(node, ...errors) || (0,_static_conditions_js__WEBPACK_IMPORTED_MODULE_2__/* .dependsOnEnvironment */ .aF)(node);
}
/** More lenient than `expectsError`: the error may be caught by any handler, or the node is a fallback or dead. */
function mayFailAnywhere(node, ...errors) {
    const isFallback = (outer) => outer.kind === 'ExceptHandler' && outer.type !== undefined && namesAny(outer.type, errors);
    return (expectsError(node, [...errors, ...ANY_ERROR]) ||
        (0,_syntax_walk_js__WEBPACK_IMPORTED_MODULE_4__/* .ancestorsOf */ .Gw)(node).some(isFallback) ||
        ((0,_static_conditions_js__WEBPACK_IMPORTED_MODULE_2__/* .isDead */ .XU)(node) && !(0,_static_conditions_js__WEBPACK_IMPORTED_MODULE_2__/* .isForTypeCheckers */ .It)(node)));
}
/** Whether control can go on after a `with` whose body raises. */
function swallowsErrors({ items }) {
    return items.some(({ context }) => ALLOWS_ERROR.test((0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_3__/* .lastName */ .UK)((0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_3__/* .withoutCall */ .$2)(context)) ?? ''));
}
/** Whether a call is in a block that is meant to raise, after another call that may be the one to do so. */
function followsExpectedError(call) {
    return (0,_syntax_walk_js__WEBPACK_IMPORTED_MODULE_4__/* .ancestorsOf */ .Gw)(call).some((outer) => outer.kind === 'With' &&
        outer.items.some(({ context }) => MUST_RAISE.test((0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_3__/* .lastName */ .UK)((0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_3__/* .withoutCall */ .$2)(context)) ?? '')) &&
        outer.body.some((statement) => (0,_syntax_walk_js__WEBPACK_IMPORTED_MODULE_4__/* .findAll */ .JW)(statement, 'Call').some((other) => other.end < call.end)));
}
function namesAny(node, errors) {
    return (0,_modules_word_search_js__WEBPACK_IMPORTED_MODULE_0__/* .wordsIn */ .H)((0,_scopes_lexical_js__WEBPACK_IMPORTED_MODULE_1__/* .textOf */ .b6)(node)).some((word) => errors.includes(word));
}
/** Such as `@pytest.mark.xfail`, written out or kept in a variable. */
function marksAsFailing(decorator) {
    const [variable] = decorator.kind === 'Name' ? (0,_scopes_lexical_js__WEBPACK_IMPORTED_MODULE_1__/* .variablesFor */ .j$)(decorator.id, decorator) : [];
    const [binding] = variable?.bindings ?? [];
    const mark = (binding?.kind === 'assignment' && binding.value) || decorator;
    return NOT_EXPECTED_TO_PASS.test((0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_3__/* .lastName */ .UK)((0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_3__/* .withoutCall */ .$2)(mark)) ?? '');
}


/***/ }),

/***/ 93641:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ED: () => (/* binding */ staticTruth),
/* harmony export */   It: () => (/* binding */ isForTypeCheckers),
/* harmony export */   XU: () => (/* binding */ isDead),
/* harmony export */   aF: () => (/* binding */ dependsOnEnvironment),
/* harmony export */   gR: () => (/* binding */ isInMainBlock)
/* harmony export */ });
/* harmony import */ var _syntax_read_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9460);
/* harmony import */ var _scopes_lexical_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(25255);
/* harmony import */ var _branches_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(64256);



/** Tests of what is installed or which Python runs. */
const ENVIRONMENT_TEST = /(?<![a-z])(version|(is_?)?(py(thon)?_?\d|pypy|win(dows|32)?\b|linux|darwin|mac_?os))|platform|os\.name|hasattr|find_spec|callable\(|signature\(|__package__|frozen|\bstr (is|[=!]=).* bytes\b|\bbytes (is|[=!]=).* str\b/i;
const FEATURE_FLAG = /\b_?(HAS|HAVE|USE|WITH)_[A-Z]|_(available|installed|AVAILABLE|INSTALLED)\b/;
/** The truth of a constant, `TYPE_CHECKING` or a test of `__name__`, also under `not`, `and` and `or`. */
function staticTruth(test, reading = {}) {
    switch (test.kind) {
        case 'Constant':
        case 'Num':
            return test.value !== 0 && test.value !== false && test.value !== null;
        case 'Name':
        case 'Attribute':
            return /TYPE_CHECKING$|^MYPY$/.test((0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_2__/* .lastName */ .UK)(test) ?? '') ? Boolean(reading.isTypeChecker) : undefined;
        case 'UnaryOp': {
            const truth = test.op === 'not' ? staticTruth(test.operand, reading) : undefined;
            return truth === undefined ? undefined : !truth;
        }
        case 'BoolOp': {
            const sides = [staticTruth(test.left, reading), staticTruth(test.right, reading)];
            const decisive = test.op === 'or';
            if (sides.includes(decisive))
                return decisive;
            return sides.includes(undefined) ? undefined : !decisive;
        }
        case 'Compare': {
            const sides = [test.left, ...test.comparators];
            const asksIfMain = sides.some((side) => (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_2__/* .dottedName */ ._P)(side) === '__name__') &&
                sides.some((side) => side.kind === 'Str' && side.value === '__main__');
            if (!asksIfMain || reading.isMain === undefined)
                return undefined;
            return reading.isMain === /^(==|is|in)$/.test(test.ops.join());
        }
        default:
            return undefined;
    }
}
/** Whether a node is in a branch that Python never takes. */
function isDead(node, reading) {
    return (0,_branches_js__WEBPACK_IMPORTED_MODULE_1__/* .branchesAround */ .M$)(node).some(({ test, holds }) => staticTruth(test, reading) === !holds);
}
/** Whether a node is under `if TYPE_CHECKING:` or its like. */
function isForTypeCheckers(node) {
    return isMeantFor(node, { isTypeChecker: true }, {});
}
/** Whether a node is under `if __name__ == '__main__':`. */
function isInMainBlock(node) {
    return isMeantFor(node, { isMain: true }, { isMain: false });
}
function isMeantFor(node, reading, other) {
    return (0,_branches_js__WEBPACK_IMPORTED_MODULE_1__/* .branchesAround */ .M$)(node).some(({ test, holds }) => {
        const [here, there] = [staticTruth(test, reading), staticTruth(test, other)];
        return here !== there && (here === holds || there === !holds);
    });
}
/** Whether a node is behind a test of the version, the platform or what is installed, so may be dead where it runs. */
function dependsOnEnvironment(node) {
    return (0,_branches_js__WEBPACK_IMPORTED_MODULE_1__/* .branchesAround */ .M$)(node)
        .filter(({ test }) => test.parent?.kind === 'If' || test.parent?.kind === 'IfExp')
        .some(({ test }) => ENVIRONMENT_TEST.test((0,_scopes_lexical_js__WEBPACK_IMPORTED_MODULE_0__/* .textOf */ .b6)(test)) || FEATURE_FLAG.test((0,_scopes_lexical_js__WEBPACK_IMPORTED_MODULE_0__/* .textOf */ .b6)(test)));
}


/***/ }),

/***/ 4584:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bf: () => (/* binding */ isUndecorated),
/* harmony export */   kA: () => (/* binding */ decoratorFunction),
/* harmony export */   kK: () => (/* binding */ isPlainProperty),
/* harmony export */   xg: () => (/* binding */ keepsSignature),
/* harmony export */   zW: () => (/* binding */ wrappedCalls)
/* harmony export */ });
/* harmony import */ var _scopes_methods_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(67917);
/* harmony import */ var _syntax_read_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9460);
/* harmony import */ var _syntax_walk_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(43097);



/** These bind, mark or cache a function, and leave what it does alone. */
const MARKERS = [
    /^builtins\.(staticmethod|classmethod)$/,
    /^abc\.abstractmethod$/,
    /^typing(_extensions)?\.(final|override|no_type_check)$/,
    /^functools\.(cache|lru_cache)$/,
];
const PROPERTY = /^(builtins\.property|abc\.abstractproperty|.*\.(cached_property|reify))$/;
const PASS_ARGUMENTS_ON = [
    ...MARKERS,
    /^contextlib\.(async)?contextmanager$/,
    /^django\.db\.transaction\.atomic$/,
    /^twisted\.internet\.defer\.inlineCallbacks$/,
];
/** Whether no decorator, but for those `allowed`, can register a definition or change what it takes or does. */
function isUndecorated(index, definition, ...allowed) {
    if (definition.kind === 'module')
        return true;
    const { decorators } = definition.kind === 'class' ? definition.node : definition;
    return decorators.every((decorator) => index.is((0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_0__/* .withoutCall */ .$2)(decorator), ...MARKERS, ...allowed));
}
/** Whether reading an attribute gives just what this method returns. */
function isPlainProperty(index, definition) {
    return (0,_scopes_methods_js__WEBPACK_IMPORTED_MODULE_1__/* .isProperty */ .uM)(definition) && isUndecorated(index, definition, PROPERTY);
}
/** Whether calling a function's name takes the arguments that its `def` shows. */
function keepsSignature(index, definition) {
    return definition.decorators.every((decorator) => {
        if (index.is((0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_0__/* .withoutCall */ .$2)(decorator), ...PASS_ARGUMENTS_ON))
            return true;
        const value = index.resolve(decorator);
        return value?.kind === 'function' && !value.receiver && isTransparent(index, value.definition);
    });
}
/** The project function that a decorator is, or that makes it. */
function decoratorFunction(decorator, index) {
    const isAdapter = decorator.kind === 'Call' && index.is(decorator.func, 'django.utils.decorators.method_decorator');
    const value = index.resolve((0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_0__/* .withoutCall */ .$2)((isAdapter && decorator.args[0]) || decorator));
    return value?.kind === 'function' ? value.definition : undefined;
}
/** The calls by which the wrapper of one of the project's decorators runs the function that it wraps. */
function wrappedCalls(decorator, index) {
    return (0,_syntax_walk_js__WEBPACK_IMPORTED_MODULE_2__/* .findAll */ .JW)(decorator.node, 'Call').filter((call) => {
        const [binding] = call.func.kind === 'Name' ? index.bindingsOf(call.func) : [];
        if (binding?.kind !== 'parameter' || binding.function === index.scopeOf(call))
            return false;
        // Of a decorator factory's parameters, only the first of the innermost function that is not the wrapper is wrapped.
        const wrapper = index.scopeOf(call);
        const position = binding.function.node.parameters.indexOf(binding.node);
        return wrapper.kind === 'function' && wrapper.parent === binding.function && position <= 1;
    });
}
/** A decorator of the project that gives back its argument, or a wrapper that only hands `*args, **kwargs` to it. */
function isTransparent(index, decorator) {
    const [wrapped] = decorator.node.parameters;
    if (!wrapped || decorator.bindings.get(wrapped.name)?.length !== 1 || decorator.returns.length === 0)
        return false;
    return decorator.returns.every((result) => {
        if ((0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_0__/* .dottedName */ ._P)(result) === wrapped.name)
            return true;
        const wrapper = index.resolve(result);
        return wrapper?.kind === 'function' && forwards(index, wrapper.definition, wrapped.name);
    });
}
function forwards(index, wrapper, wrapped) {
    const { parameters } = wrapper.node;
    const isWraps = (decorator) => index.is((0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_0__/* .withoutCall */ .$2)(decorator), 'functools.wraps');
    if (parameters.map(({ form }) => form).join() !== '*,**' || !wrapper.decorators.every(isWraps))
        return false;
    const calls = wrapper.calls.filter(({ func }) => (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_0__/* .dottedName */ ._P)(func) === wrapped);
    const passesBoth = calls.every(({ args, keywords }) => args.length === 1 && args[0]?.kind === 'Starred' && keywords.length === 1 && !keywords[0]?.name);
    const uses = (0,_syntax_walk_js__WEBPACK_IMPORTED_MODULE_2__/* .findAll */ .JW)(wrapper.node, 'Name').filter(({ id }) => parameters.some(({ name }) => name === id));
    return calls.length > 0 && passesBoth && uses.length === calls.length * 2;
}


/***/ }),

/***/ 97564:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   WQ: () => (/* binding */ retypedNames),
/* harmony export */   Wm: () => (/* binding */ headingOf),
/* harmony export */   eu: () => (/* binding */ aliasesIn),
/* harmony export */   f5: () => (/* binding */ plainResolver),
/* harmony export */   tS: () => (/* binding */ changedNames)
/* harmony export */ });
/* harmony import */ var _support_multimap_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(74032);
/* harmony import */ var _syntax_read_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(9460);
/* harmony import */ var _modules_word_search_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76104);
/* harmony import */ var _names_resolver_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(71081);
/* harmony import */ var _scopes_lexical_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(25255);
/* harmony import */ var _scopes_methods_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(67917);
// Which names mean something else to other files after a change. The inside of a function is no part of its meaning.






/** What a function returns matters to its callers by type, which for these their kind tells. */
const TYPE_IS_EVIDENT = /^(Dict|List|Set|Comprehension|FString|Compare|BinOp|UnaryOp)$/;
function changedNames(before, after) {
    const [old, current] = [meanings(before), meanings(after)];
    // A name that a module only now imports meant nothing to anyone before, unless a star import gave it.
    const added = [...current].filter(([key, { name, owner, bindings }]) => {
        const isImport = !owner && bindings.every(({ kind }) => kind === 'import');
        return !old.has(key) && (!isImport || name === '*' || before?.bindings.has('*'));
    });
    const edited = [...old].filter(([key, { text }]) => current.get(key)?.text !== text);
    const named = [...edited, ...added].map(([key, { name, owner }]) => ({
        name,
        owner: current.get(key)?.owner ?? owner,
    }));
    return [...named, ...lostWords(before, after).map((name) => ({ name }))];
}
/** In a module that makes globals as it runs, any word that is gone may have been one. */
function lostWords(before, after) {
    const { text = '' } = before?.file ?? {};
    if (!after || !/\b(globals|locals|vars)\(\)(\[|\.update)|\bmodules\[__name__|\bglobal_enum\b/.test(text))
        return [];
    const kept = new Set((0,_modules_word_search_js__WEBPACK_IMPORTED_MODULE_0__/* .wordsIn */ .H)(after.file.text));
    const lost = (0,_modules_word_search_js__WEBPACK_IMPORTED_MODULE_0__/* .wordsIn */ .H)(text).filter((word) => !kept.has(word));
    const enums = lost.includes('global_enum') ? (before?.classes ?? []) : [];
    return [...lost, ...enums.flatMap(({ bindings }) => [...bindings.keys()])];
}
/** It asks no caller what a parameter holds: nothing is proven that way, and it would open much of the project. */
function plainResolver(layout) {
    return new _names_resolver_js__WEBPACK_IMPORTED_MODULE_1__/* .Resolver */ .x(layout, { refine: (value) => value, argumentFor: () => undefined, cutOff: () => undefined });
}
/** The names of a module that hold or return an object of another of the project's classes than they did. */
function retypedNames(before, base, after, head) {
    const typeOf = (resolver, bindings) => {
        const held = resolver.ofBindings(bindings.filter(({ kind }) => kind !== 'import'));
        const value = held?.kind === 'function' ? resolver.resultOf(held) : held;
        if (value?.kind !== 'instance' && value?.kind !== 'class')
            return undefined;
        return resolver.hierarchy
            .mro(value.definition)
            .map(({ path, name }) => `${path} ${name}`)
            .join();
    };
    const old = meanings(before);
    return [...meanings(after)].flatMap(([key, { name, owner, bindings }]) => {
        const earlier = old.get(key)?.bindings;
        const type = earlier && typeOf(head, bindings);
        return type && type !== typeOf(base, earlier) ? { name, owner } : [];
    });
}
/** For each word, the names of a module that stand for it: aliases, instances, subclasses, what it decorates and what returns it. */
function aliasesIn(module) {
    const aliases = new Map();
    for (const scope of [module, ...module.classes]) {
        const owner = scope.kind === 'class' ? scope : undefined;
        for (const [name, bindings] of scope.bindings)
            for (const word of bindings.flatMap(sourcesOf).flatMap((node) => (0,_modules_word_search_js__WEBPACK_IMPORTED_MODULE_0__/* .wordsIn */ .H)(textOf(scope, node))))
                (0,_support_multimap_js__WEBPACK_IMPORTED_MODULE_3__/* .append */ .B)(aliases, word, owner && name === '__init__' ? { name: (0,_scopes_methods_js__WEBPACK_IMPORTED_MODULE_4__/* .shortName */ .EU)(owner) } : { name, owner });
    }
    return aliases;
}
function sourcesOf(binding) {
    if (binding.kind === 'import')
        return binding.node.asname ? [binding.node] : [];
    if (binding.kind === 'assignment')
        return binding.value && /^(Name|Attribute|Call)$/.test(binding.value.kind) ? [(0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_5__/* .withoutCall */ .$2)(binding.value)] : [];
    if (binding.kind !== 'definition')
        return [];
    const { definition } = binding;
    if (definition.kind === 'class')
        return definition.node.bases.map(_syntax_read_js__WEBPACK_IMPORTED_MODULE_5__/* .withoutCall */ .$2);
    const isGlobal = (value) => value.kind === 'Name' && !definition.bindings.has(value.id);
    return [...definition.decorators.map(_syntax_read_js__WEBPACK_IMPORTED_MODULE_5__/* .withoutCall */ .$2), ...definition.returns.filter(isGlobal)];
}
/** By qualified name. */
function meanings(module) {
    const found = new Map();
    for (const scope of module ? [module, ...module.classes] : []) {
        const owner = scope.kind === 'class' ? scope : undefined;
        for (const [name, own] of [...scope.bindings, ...(owner?.attributes ?? [])]) {
            const key = `${scope.name}.${name}`;
            const bindings = [...(found.get(key)?.bindings ?? []), ...own];
            found.set(key, { name, owner, bindings, text: bindings.map((each) => meaningOf(each, scope)).join() });
        }
    }
    return found;
}
function meaningOf(binding, scope) {
    if (binding.kind === 'import') {
        const { statement, node } = binding;
        return (statement.kind === 'ImportFrom' ? [statement.level, statement.module, node.name] : [node.name]).join();
    }
    if (binding.kind !== 'definition')
        return textOf(scope, binding.node.parent ?? binding.node);
    const { definition } = binding;
    return definition.kind === 'class' ? interfaceOfClass(definition) : interfaceOfFunction(definition);
}
/** All that calling or entering the class depends on: its heading, its fields and its special methods. */
function interfaceOfClass(definition) {
    const members = definition.node.body.flatMap((member) => {
        const text = textOf(definition, member);
        if (member.kind !== 'FunctionDef') {
            const isField = member.kind === 'Assign' && (member.annotation ?? definition.node.decorators.length > 0);
            return isField || text.includes('__init__') ? text : [];
        }
        if (/^__a?enter__$/.test(member.name))
            return text;
        return member.name.startsWith('__') ? headingOf(definition, member) : [];
    });
    return [headingOf(definition, definition.node), ...members].join();
}
function interfaceOfFunction(definition) {
    const { node, returns, isGenerator, bindings } = definition;
    // A decorator's wrapper decides how the functions that it decorates are called.
    const wraps = [...bindings.values()].flat().some(({ kind }) => kind === 'definition');
    if (node.kind === 'Lambda' || (wraps && definition.parent.kind === 'module'))
        return textOf(definition, node);
    const resultOf = (value) => TYPE_IS_EVIDENT.test(value.kind) ? value.kind : textOf(definition, (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_5__/* .withoutCall */ .$2)(value));
    // Its last statement says whether it can return at all.
    const last = node.body.at(-1);
    const ending = last?.kind === 'Expr' ? textOf(definition, (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_5__/* .withoutCall */ .$2)(last.value)) : last?.kind === 'Raise';
    return [headingOf(definition, node), isGenerator, ending, ...new Set(returns.map(resultOf))].join();
}
function headingOf(scope, node) {
    return textOf(scope, { start: node.start, end: node.body[0]?.start ?? node.end });
}
function textOf(scope, { start, end }) {
    return (0,_scopes_lexical_js__WEBPACK_IMPORTED_MODULE_2__/* .moduleAround */ .SO)(scope).file.text.slice(start, end);
}


/***/ })

};
