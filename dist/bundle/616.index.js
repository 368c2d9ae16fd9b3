export const id = 616;
export const ids = [616,1768];
export const modules = {

/***/ 91768:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MQ: () => (/* binding */ isTestPath),
/* harmony export */   hl: () => (/* binding */ isTestFile),
/* harmony export */   y6: () => (/* binding */ isMigrationPath)
/* harmony export */ });
const TEST_PATH = /(^|\/)(tests?|__tests__)\/|(^|\/)conftest\.py$/;
/** Product code and scratch scripts have such names too: `ab_test.py`, `lab_tests/views.py`, `test.py`. */
const TEST_LIKE_PATH = /_tests\/|(^|[/_])tests?\.py$|(^|\/)test_[^/]*\.py$/;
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

/***/ 51570:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   listContexts: () => (/* binding */ listContexts)
/* harmony export */ });
/* harmony import */ var _evidence_facts_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(97512);
/* harmony import */ var _evidence_gap_list_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(50380);
/* harmony import */ var _evidence_index_read_modules_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(35838);
/* harmony import */ var _evidence_program_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(24017);
/* harmony import */ var _system_scratch_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(77713);
/* harmony import */ var _prepare_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(35204);






/** When each function of the targets runs, with the code and settings that a review of them would have. */
function listContexts(options) {
    return (0,_system_scratch_js__WEBPACK_IMPORTED_MODULE_3__/* .withScratch */ .h)(options.signal, async (scratch) => {
        const { change, settings, gaps: unread } = await (0,_prepare_js__WEBPACK_IMPORTED_MODULE_4__/* .prepare */ .i)(options, {}, scratch);
        const gaps = new _evidence_gap_list_js__WEBPACK_IMPORTED_MODULE_5__/* .GapList */ .b(change);
        const read = await (0,_evidence_index_read_modules_js__WEBPACK_IMPORTED_MODULE_1__/* .readModules */ .U)(change.head.python.values(), options.signal);
        for (const { module, problem } of read)
            if (problem)
                gaps.cutOff(problem, module.path);
        const modules = read.map(({ module }) => module);
        const facts = (0,_evidence_facts_js__WEBPACK_IMPORTED_MODULE_0__/* .factsOf */ .x)(await (0,_evidence_program_js__WEBPACK_IMPORTED_MODULE_2__/* .createProgram */ .r)({ change, snapshot: change.head, modules, settings, statedContext: [], gaps }));
        const functions = change.files
            .flatMap(({ head }) => facts.definitions(head.path))
            .filter(({ kind }) => kind === 'function')
            .map((definition) => ({ ...definition, contexts: facts.contexts(definition) }));
        return { functions, gaps: [...unread, ...gaps.all].filter(({ kind }) => kind !== 'skipped') };
    });
}


/***/ })

};
