export const id = 1715;
export const ids = [1715];
export const modules = {

/***/ 78215:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ CHECKER),
/* harmony export */   b: () => (/* binding */ GapList)
/* harmony export */ });
/* harmony import */ var _support_deadline_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80021);
/* harmony import */ var _support_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51622);


const CHECKER = 'rules';
/** What the analysis of one side did not check. */
class GapList {
    change;
    /** It can still grow after the rules have run, when a linter's observation is reassessed. */
    all = [];
    seen = new Set();
    reviewed;
    constructor(change) {
        this.change = change;
        this.reviewed = new Set(change.files.map((file) => file.head.path));
    }
    /** A limit that is met in a file which the change leaves alone is listed, and does not hold the change up. */
    cutOff = (reason, path) => {
        if (path === undefined || this.reviewed.has(path))
            this.add({ reason, path, kind: 'interrupted' });
        else if (this.change.inScope(path))
            this.add({ reason, path, kind: 'skipped' });
    };
    /** No rule saw any of this file. That must not pass, or one deep expression would hide the rest of it. */
    refuse(reason, path) {
        if (this.reviewed.has(path))
            this.add({ reason, path, kind: 'failed' });
        else
            this.cutOff(reason, path);
    }
    /** Runs one part of the analysis, so that a fault in it costs that part alone. */
    attempt(part, run) {
        try {
            return run();
        }
        catch (error) {
            this.fail(part, error);
            return undefined;
        }
    }
    fail(part, error) {
        const late = `The analysis ${(0,_support_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .b)(error)}. Raise \`linter-timeout\`, or \`exclude\` the code that causes it.`;
        const reason = error instanceof _support_deadline_js__WEBPACK_IMPORTED_MODULE_0__/* .DeadlineExceeded */ .m4 ? late : `${part} failed: ${(0,_support_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .b)(error)}`;
        this.add({ reason, kind: 'failed' });
    }
    add(gap) {
        const key = `${gap.path} ${gap.reason}`;
        if (!this.seen.has(key))
            this.all.push({ checker: CHECKER, ...gap });
        this.seen.add(key);
    }
}


/***/ }),

/***/ 8626:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ entryPointsIn),
/* harmony export */   c: () => (/* binding */ reachAndEntryPoints)
/* harmony export */ });
/* harmony import */ var _change_test_code_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(37616);
/* harmony import */ var _models_framework_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(73247);
/* harmony import */ var _models_wiring_wiring_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80258);
/* harmony import */ var _semantic_reach_reach_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78059);
/* harmony import */ var _semantic_scopes_methods_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(67917);





/**
 * The reach of a change and the entry points that lead to it. Each can widen the other: a changed file may wire a
 * handler that it does not name in code, and a hook is set off by code that never names it.
 */
async function reachAndEntryPoints(change, side, seeds) {
    const { index, used } = side;
    const reach = (0,_semantic_reach_reach_js__WEBPACK_IMPORTED_MODULE_1__/* .reachOf */ .xw)(index, seeds);
    const entryPoints = await entryPointsIn(side, reach);
    const withChangedSpecification = used.filter(({ wiringFiles }) => [...(wiringFiles?.(index, side.snapshot.paths) ?? [])].some((path) => change.changedPaths.has(path)));
    const isWiredByChange = ({ kind, wiring, framework }) => (change.changedPaths.has(wiring.path) || withChangedSpecification.some(({ name }) => name === framework)) &&
        kind !== 'import' &&
        kind !== 'command';
    const wired = entryPoints.flatMap((entry) => (isWiredByChange(entry) ? entry.scope : []));
    // The base has the head's callers already.
    const hooks = seeds.known ? [] : entryPoints.filter(({ scope }) => reach.scopes.has(scope));
    const indirect = seeds.known ? [] : used.flatMap((framework) => framework.indirectCallers?.(index, reach) ?? []);
    const triggers = [...hooks.flatMap((hook) => triggersOf(hook, side)), ...indirect];
    if ([...wired, ...triggers].every((scope) => reach.scopes.has(scope)))
        return { reach, entryPoints };
    return reachAndEntryPoints(change, side, {
        ...seeds,
        affected: [...seeds.affected, ...wired, ...triggers],
        callees: [...seeds.callees, ...triggers],
    });
}
/** At least those that run a scope of the reach. */
async function entryPointsIn(side, reach) {
    return (await Promise.all(side.used.map((framework) => entryPointsOf(framework, side, reach)))).flat();
}
async function entryPointsOf(framework, { index, snapshot, problems }, reach) {
    try {
        const files = new Map();
        for (const path of framework.wiringFiles?.(index, snapshot.paths) ?? [])
            files.set(path, (await snapshot.read(path)) ?? '');
        return Array.from(framework.entryPoints?.(index, reach, files) ?? [], (entry) => ({
            ...entry,
            framework: framework.name,
        }));
    }
    catch (error) {
        problems.fail(`finding the entry points of ${framework.name}`, error);
        return [];
    }
}
/** The scopes whose writes set a save hook off, among the files that name its model or import the model's file. */
function triggersOf(entry, { index, used }) {
    if (entry.kind !== 'save-hook' || !entry.model)
        return [];
    const { model, event } = entry;
    const importers = index.project.imports.to(model.path).map(({ from }) => from);
    return [...new Set([...index.pathsMentioning((0,_semantic_scopes_methods_js__WEBPACK_IMPORTED_MODULE_2__/* .shortName */ .EU)(model)), ...importers])]
        .flatMap((path) => ((0,_change_test_code_js__WEBPACK_IMPORTED_MODULE_3__/* .isTestPath */ .MQ)(path) ? [] : (index.moduleAt(path) ?? [])))
        .flatMap((module) => (0,_models_wiring_wiring_js__WEBPACK_IMPORTED_MODULE_0__/* .callsIn */ .Tz)([module]))
        .filter((call) => {
        const effect = (0,_models_framework_js__WEBPACK_IMPORTED_MODULE_4__/* .firstAnswer */ .N)(used, (framework) => framework.effectOf?.(call, index));
        return effect?.kind === 'database' && effect.model === model && effect.fires?.includes(event);
    })
        .map((call) => index.scopeOf(call));
}


/***/ }),

/***/ 16107:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  x: () => (/* binding */ factsOf)
});

// EXTERNAL MODULE: ./build/src/support/memoise.js
var memoise = __webpack_require__(30772);
// EXTERNAL MODULE: ./build/src/python/contexts/access/access.js
var access = __webpack_require__(22492);
// EXTERNAL MODULE: ./build/src/python/contexts/access/requirement.js
var access_requirement = __webpack_require__(35027);
// EXTERNAL MODULE: ./build/src/python/contexts/access/routes.js
var routes = __webpack_require__(81059);
;// CONCATENATED MODULE: ./build/src/python/contexts/access/describe.js




function guardSteps(code) {
    const routesAt = (0,memoise/* memoise */.y3)((path) => (0,routes/* routesIn */.ik)(code, [path]));
    return (handler) => {
        const notes = new Map();
        const routes = routesAt(handler.path).filter((route) => route.handler === handler);
        for (const { guards, lookups } of routes.slice(0, 1).flatMap((route) => (0,access/* accessOf */.YK)(route, code))) {
            for (const { node, requirement, facts } of guards) {
                const ways = [...new Set(requirement.map(access_requirement/* wordsFor */.tu))].join(', or ');
                if (!(0,access_requirement/* isOpen */.nT)(requirement) && ways)
                    notes.set(node, `requires ${ways}`);
                else if (!notes.has(node))
                    notes.set(node, `in some cases requires ${(0,access_requirement/* wordsFor */.tu)(facts)}`);
            }
            for (const { chain, model, owner } of lookups.values()) {
                const query = chain.at(-1);
                if (owner && query && model !== '?')
                    notes.set(query, `limits \`${model}\` by \`${owner}\``);
            }
        }
        return [...notes].map(([node, note]) => code.index.step(node, note));
    };
}

// EXTERNAL MODULE: ./build/src/python/contexts/describe.js
var describe = __webpack_require__(86656);
// EXTERNAL MODULE: ./build/src/python/project-version.js
var project_version = __webpack_require__(56412);
// EXTERNAL MODULE: ./build/src/python/semantic/names/references.js
var names_references = __webpack_require__(40198);
// EXTERNAL MODULE: ./build/src/python/semantic/scopes/methods.js
var methods = __webpack_require__(67917);
// EXTERNAL MODULE: ./build/src/python/syntax/walk.js
var walk = __webpack_require__(43097);
;// CONCATENATED MODULE: ./build/src/python/relations.js



/** An attribute that is set in more places than this is state, and no one of them says what it holds. */
const MOST_ASSIGNMENTS = 3;
/** Finding the subclasses of a widely used class parses much of the project. */
const MOST_FILES_NAMING_CLASS = 40;
/** The functions and classes that these lines name, and the statements that set the globals and attributes they read. */
function usedOn(index, path, lines) {
    const module = index.moduleAt(path);
    const references = module ? [...(0,names_references/* referencesIn */.i)(module).values()].flat() : [];
    return references
        .filter((use) => lines.has(use.endLine))
        .sort((a, b) => a.start - b.start)
        .flatMap((use) => {
        const value = index.resolve(use);
        if (value?.kind === 'function')
            return value.definition.node.kind === 'Lambda' ? [] : spanOf(value.definition);
        if (value?.kind !== 'class')
            return assignmentsOf(index, use);
        // Of `Cart.LIMIT`, the member is what matters.
        if (use.parent?.kind === 'Attribute')
            return [];
        const isCalled = use.parent?.kind === 'Call' && use.parent.func === use;
        return spanOf((isCalled && index.methodOf(value.definition, '__init__')) || value.definition);
    });
}
/** The method that this one overrides, and those that override it. For a class, its subclasses. */
function relativesOf(index, definition) {
    const subclassesOf = (base) => index.pathsMentioning((0,methods/* shortName */.EU)(base)).length <= MOST_FILES_NAMING_CLASS ? index.subclassesOf(base) : [];
    if (definition.kind === 'class')
        return [...subclassesOf(definition)];
    const owner = definition.parent;
    if (owner.kind !== 'class')
        return [];
    const versionsIn = (classes) => classes
        .flatMap(({ bindings }) => bindings.get((0,methods/* shortName */.EU)(definition)) ?? [])
        .flatMap((binding) => (binding.kind === 'definition' ? binding.definition : []));
    return [...versionsIn(index.mro(owner).slice(1)).slice(0, 1), ...versionsIn(subclassesOf(owner))];
}
function spanOf({ kind, name, path, node }) {
    return { kind, name, path, line: node.line, endLine: node.endLine };
}
function assignmentsOf(index, use) {
    const name = use.kind === 'Name' ? use.id : use.attr;
    const assignments = (use.kind === 'Name' ? globalBindings(index, use) : memberBindings(index, use)).filter(({ kind }) => kind === 'assignment');
    if (assignments.length > MOST_ASSIGNMENTS)
        return [];
    return assignments.map(({ node }) => ({ kind: 'variable', name, ...index.locate(statementOf(node)) }));
}
/** Follows `from module import NAME` one step. Local variables are left out. */
function globalBindings(index, use) {
    return index.bindingsOf(use).flatMap((binding) => {
        if (binding.kind !== 'import')
            return index.scopeOf(binding.node).kind === 'function' ? [] : binding;
        const { statement, node } = binding;
        if (statement.kind !== 'ImportFrom')
            return [];
        const from = index.importModule(statement.module ?? '', statement.level, index.moduleOf(use).path);
        return (from?.kind === 'module' && from.module?.bindings.get(node.name)) || [];
    });
}
function memberBindings(index, { value, attr }) {
    const owner = index.resolve(value);
    const boundIn = (scope) => [
        ...(scope?.bindings.get(attr) ?? []),
        ...((scope?.kind === 'class' && scope.attributes.get(attr)) || []),
    ];
    if (owner?.kind === 'module')
        return boundIn(owner.module);
    if (owner?.kind !== 'class' && owner?.kind !== 'instance')
        return [];
    return (index
        .mro(owner.definition)
        .map(boundIn)
        .find(({ length }) => length > 0) ?? []);
}
function statementOf(target) {
    return (0,walk/* ancestorsOf */.Gw)(target).find(({ kind }) => kind === 'Assign') ?? target;
}

;// CONCATENATED MODULE: ./build/src/python/facts.js




/** A function that everything calls would otherwise list every route. */
const MAX_CONTEXTS = 12;
/** The index as plain data, for the stages that know nothing of syntax. */
function factsOf({ snapshot, index, contexts, frameworks, }) {
    const guardsOf = guardSteps({ index, frameworks });
    function definedIn(path) {
        const module = index.moduleAt(path);
        const scopes = module ? [...module.classes, ...module.functions] : [];
        return scopes.filter(({ node }) => node.kind !== 'Lambda').sort((a, b) => a.node.start - b.node.start);
    }
    function scopeFor({ path, name, line }) {
        const module = index.moduleAt(path);
        const fits = (scope) => scope.node.line === line && scope.name === name;
        return module?.functions.find(fits) ?? module?.classes.find(fits);
    }
    function contextsOf(scope) {
        const facts = new Map();
        for (const context of contexts.of(scope)) {
            const [label, stated] = [(0,describe/* labelOf */.Wy)(context), context.origin.stated !== undefined];
            if (label && !facts.has(label) && facts.size < MAX_CONTEXTS)
                facts.set(label, { label, stated, remote: context.origin.trigger.kind === 'request', chain: (0,describe/* chainOf */.dR)(context) });
        }
        return [...facts.values()];
    }
    return {
        definitions: (path) => definedIn(path).map(spanOf),
        imports(path) {
            const file = index.project.files.get(path);
            return file ? index.importsOf({ file }) : [];
        },
        lookUp: (name) => index
            .modulesWith(name.slice(name.lastIndexOf('.') + 1), { before: '(?:def|class) +' })
            .flatMap(({ classes, functions }) => [...classes, ...functions])
            .filter((scope) => `.${index.qualifiedName(scope)}`.endsWith(`.${name}`))
            .map(spanOf),
        callers(definition) {
            const scope = scopeFor(definition);
            const callee = scope?.kind === 'class' ? index.methodOf(scope, '__init__') : scope;
            return (callee ? index.callsTo(callee) : []).map(({ call, caller }) => index.step(call, `called by \`${caller.name}\``));
        },
        usedOn: (path, lines) => usedOn(index, path, lines),
        relatives(definition) {
            const scope = scopeFor(definition);
            return scope ? relativesOf(index, scope).map(spanOf) : [];
        },
        async oldestPython(path) {
            const file = snapshot.python.get(path);
            return file && (await (0,project_version.pythonVersionOf)(file, snapshot))?.minor;
        },
        contexts(definition) {
            const scope = scopeFor(definition);
            return scope ? contextsOf(scope) : [];
        },
        guards(definition) {
            const scope = scopeFor(definition);
            const isHandler = scope?.kind === 'function' &&
                contexts.of(scope).some(({ origin, from }) => !from && origin.trigger.kind === 'request');
            return isHandler ? guardsOf(scope) : [];
        },
    };
}


/***/ }),

/***/ 35431:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  y: () => (/* binding */ baseProgram),
  j: () => (/* binding */ headProgram)
});

// EXTERNAL MODULE: ./build/src/change/test-code.js
var test_code = __webpack_require__(37616);
// EXTERNAL MODULE: ./build/src/support/memoise.js
var memoise = __webpack_require__(30772);
// EXTERNAL MODULE: ./build/src/support/deadline.js
var deadline = __webpack_require__(80021);
// EXTERNAL MODULE: ./build/src/support/multimap.js
var multimap = __webpack_require__(74032);
// EXTERNAL MODULE: ./build/src/python/contexts/describe.js
var describe = __webpack_require__(86656);
;// CONCATENATED MODULE: ./build/src/python/contexts/search.js




const MAX_CHAIN = 64;
const MAX_CONTEXTS_OF_SCOPE = 1000;
/** Origins of one kind that are kept for each function, so that it can show several of its routes. */
const MAX_ALIKE = 3;
/** Carries contexts along the call graph, breadth first, so that each chain that is kept is a shortest one. */
class Search {
    stepper;
    cutOff;
    enters;
    found = new Map();
    seen = new Map();
    constructor(stepper, cutOff, enters = () => true) {
        this.stepper = stepper;
        this.cutOff = cutOff;
        this.enters = enters;
    }
    from(origins) {
        const queue = origins.map((origin) => this.stepper.start(origin)).filter((context) => this.admit(context));
        for (const context of queue) {
            for (const next of this.stepper.next(context))
                if (this.admit(next))
                    queue.push(next);
        }
        return this;
    }
    admit(context) {
        (0,deadline/* checkDeadline */.Ft)('following execution contexts');
        if (!context)
            return false;
        const { scope, origin } = context;
        // What a test does with a function says nothing about when it runs in production.
        if ((0,test_code/* isTestPath */.MQ)(origin.wiring.path) && !(0,test_code/* isTestPath */.MQ)(scope.path))
            return false;
        // A call from a function of which nothing is known tells nothing about the function that it calls.
        const isBlank = origin.trigger.kind === 'unknown' && !context.transaction && !context.onLoop && !context.handedOff;
        if (isBlank && context.from)
            return false;
        const kinds = this.seen.get(scope) ?? new Map();
        this.seen.set(scope, kinds);
        const kind = kindOf(context);
        const alike = kinds.get(kind) ?? [];
        const room = origin.trigger.kind === 'request' ? MAX_ALIKE : 1;
        if (context.from && (alike.length >= room || alike.includes(origin)))
            return false;
        if (!this.enters(context))
            return false;
        if (context.from && (kinds.size >= MAX_CONTEXTS_OF_SCOPE || (0,describe/* linksTo */.B9)(context).length > MAX_CHAIN)) {
            this.cutOff(`execution contexts were followed for ${MAX_CHAIN} calls and ${MAX_CONTEXTS_OF_SCOPE} ways into a function, and no further`, scope.path);
            return false;
        }
        (0,multimap/* append */.B)(kinds, kind, origin);
        (0,multimap/* append */.B)(this.found, scope, context);
        return true;
    }
}
/** Two contexts of one kind lead to the same findings. */
function kindOf({ origin, methods, transaction, onLoop, handedOff, flags, self, isAffected }) {
    const { trigger, stated } = origin;
    const detail = trigger.kind === 'save-hook' ? [trigger.event, trigger.model?.name] : trigger.kind === 'task' && trigger.retries;
    const inTransaction = transaction && (transaction === origin.transaction ? 'around' : 'opened');
    const receiver = self && trigger.kind !== 'test' ? [self.path, self.name] : '';
    return [
        trigger.kind,
        detail,
        stated,
        methods,
        inTransaction,
        onLoop,
        handedOff,
        [...flags],
        receiver,
        isAffected,
    ].join(';');
}

// EXTERNAL MODULE: ./build/src/python/models/framework.js
var framework = __webpack_require__(73247);
// EXTERNAL MODULE: ./build/src/python/models/wiring/wiring.js
var wiring = __webpack_require__(80258);
// EXTERNAL MODULE: ./build/src/python/semantic/names/call-graph.js
var call_graph = __webpack_require__(94401);
// EXTERNAL MODULE: ./build/src/python/semantic/scopes/lexical.js
var lexical = __webpack_require__(25255);
// EXTERNAL MODULE: ./build/src/python/semantic/scopes/mentions.js
var mentions = __webpack_require__(30148);
// EXTERNAL MODULE: ./build/src/python/semantic/scopes/methods.js
var methods = __webpack_require__(67917);
// EXTERNAL MODULE: ./build/src/support/group-by.js
var group_by = __webpack_require__(61958);
// EXTERNAL MODULE: ./build/src/python/syntax/walk.js
var walk = __webpack_require__(43097);
// EXTERNAL MODULE: ./build/src/python/semantic/control-flow/static-conditions.js
var static_conditions = __webpack_require__(93641);
// EXTERNAL MODULE: ./build/src/python/syntax/read.js
var read = __webpack_require__(9460);
;// CONCATENATED MODULE: ./build/src/python/contexts/conditions.js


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
        const known = (0,static_conditions/* staticTruth */.ED)(test, this.given);
        if (known !== undefined)
            return known;
        switch (test.kind) {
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
        const name = (0,read/* lastName */.UK)(node.func);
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
        return (0,read/* isConstant */.VO)(right, null) && this.unwrapped(left).kind === 'Call' ? true : undefined;
    }
    isIn(item, container, hops) {
        if (this.bodiless && this.isFromBody(container, hops))
            return false;
        const method = this.methodIn(item, hops);
        if (method === undefined)
            return undefined;
        if ((0,read/* lastName */.UK)(container) === 'SAFE_METHODS')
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
            return (node.attr === 'method' && isOfRequest(node)) || (0,read/* dottedName */._P)(node) === 'self.command' ? method : undefined;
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
            /^(?:METH_)?(GET|HEAD|POST|PUT|PATCH|DELETE|OPTIONS)$/.exec((0,read/* lastName */.UK)(node) ?? '')?.[1]);
    }
    /** The request's body, or a field of it that has no default. */
    isFromBody(written, hops) {
        const node = this.unwrapped(written);
        if (node.kind === 'Attribute')
            return BODY.test(node.attr) && isOfRequest(node);
        if (node.kind !== 'Call' || node.func.kind !== 'Attribute' || hops > MAX_HOPS)
            return false;
        const [, fallback] = node.args;
        const isEmpty = !fallback || (0,read/* isConstant */.VO)(fallback, null) || (0,read/* isConstant */.VO)(fallback, false) || this.index.stringOf(fallback) === '';
        return (/^(get|getlist|strip|decode|copy|dict)$/.test(node.func.attr) &&
            isEmpty &&
            this.isFromBody(node.func.value, hops + 1));
    }
    /** A form or serializer is valid only with data, and its data is the body unless it was given the query string. */
    validatesBody(node) {
        if (node.kind !== 'Call' || node.func.kind !== 'Attribute' || !VALIDATES_BODY.test(node.func.attr))
            return false;
        const made = this.index.textOf(this.unwrapped(node.func.value));
        return /form|serializer/i.test(`${(0,read/* dottedName */._P)(node.func)} ${made}`) && !QUERY_STRING.test(made);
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
    return node.kind === 'Attribute' && REQUEST.test((0,read/* dottedName */._P)(node.value) ?? '');
}
function equals(method, other) {
    return other === undefined ? 'opaque' : method === other;
}
function not(truth) {
    return typeof truth === 'boolean' ? !truth : truth;
}

// EXTERNAL MODULE: ./build/src/python/semantic/definitions/decorators.js
var decorators = __webpack_require__(4584);
// EXTERNAL MODULE: ./build/src/python/semantic/control-flow/exits.js
var exits = __webpack_require__(35031);
// EXTERNAL MODULE: ./build/src/python/semantic/control-flow/expected-errors.js
var expected_errors = __webpack_require__(15278);
;// CONCATENATED MODULE: ./build/src/python/contexts/reachability.js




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
        return [node, ...(0,walk/* ancestorsOf */.Gw)(node)].reduce((reach, each) => both(reach, this.marks.get(each)), true);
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
                const exits = [this.block(node.body, truth), this.block(node.orelse, not(truth))];
                return truth === 'opaque' && !exits.includes(false) ? true : either(exits);
            }
            case 'Match': {
                let unmatched = true;
                const exits = node.cases.map((each) => {
                    const truth = this.conditions.matches(node.subject, each.pattern);
                    const exit = this.block(each.body, both(unmatched, truth));
                    if (!each.guard)
                        unmatched = both(unmatched, not(truth));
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
                return either([this.block(node.body, true), (0,expected_errors/* swallowsErrors */._J)(node)]);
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
                return this.expression(node) && !(0,exits/* leaves */.FQ)(this.conditions.index, node);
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
                this.mark(node.right, node.op === 'and' ? truth : not(truth));
            else {
                this.mark(node.body, truth);
                this.mark(node.orelse, not(truth));
            }
            return this.expression(test);
        }
        const completes = (0,walk/* childrenOf */.LU)(node)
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
function both(a, b) {
    if (a === false || b === false)
        return false;
    return a === 'opaque' || b === 'opaque' ? 'opaque' : true;
}
function either(reaches) {
    return reaches.includes(true) || (reaches.includes('opaque') && 'opaque');
}

;// CONCATENATED MODULE: ./build/src/python/contexts/stepper.js













const NO_FLAGS = new Map();
/** A scope that has none of these words reads the same whatever the request's method is. */
const ABOUT_REQUEST = /req(uest)?\.|self\.command|REQUEST_METHOD|\.(is_valid|validate|is_submitted)/;
const classesIn = (0,memoise/* weakMemoise */.aD)(({ classes }) => (0,group_by/* groupBy */.$)(classes, ({ parent }) => parent));
/** How a context changes: along a function's branches, and from a call into what it runs. */
class Stepper {
    index;
    frameworks;
    within;
    hooks;
    reachabilities = (0,memoise/* memoiseRecursive */.M4)(() => new Map(), new Map());
    constructor(index, frameworks, origins, within) {
        this.index = index;
        this.frameworks = frameworks;
        this.within = within;
        this.hooks = (0,group_by/* groupBy */.$)(origins, ({ trigger }) => (trigger.kind === 'save-hook' ? trigger.model : undefined));
    }
    effectOf = (0,memoise/* memoiseRecursive */.M4)((call) => {
        const effect = (0,framework/* firstAnswer */.N)(this.frameworks, (framework) => framework.effectOf?.(call, this.index));
        return effect && call.parent?.kind === 'Await' ? { ...effect, blocking: false } : effect;
    }, undefined);
    handoffOf = (0,memoise/* memoiseRecursive */.M4)((call) => (0,framework/* firstAnswer */.N)(this.frameworks, (framework) => framework.handoffOf?.(call, this.index)), undefined);
    start(origin) {
        const { trigger, scope, self, transaction } = origin;
        const declared = trigger.kind === 'request' ? trigger.methods : undefined;
        const methods = declared === 'any' ? describe/* HTTP_METHODS */.y8 : declared;
        return this.enter({
            origin,
            scope,
            self,
            methods,
            transaction,
            onLoop: trigger.kind === 'event-loop',
            flags: NO_FLAGS,
        });
    }
    narrow(context, node) {
        const reaches = (context.methods ?? [undefined]).map((method) => this.reach(context, method, node));
        if (!reaches.some(Boolean))
            return undefined;
        const methods = reaches.includes('opaque')
            ? undefined
            : context.methods?.filter((_, position) => reaches[position]);
        // A transaction that the code itself opens says more than one that a setting puts around everything.
        const inherited = context.transaction === context.origin.transaction ? undefined : context.transaction;
        return { ...context, methods, transaction: inherited ?? this.transactionAt(node) ?? context.transaction };
    }
    /** The contexts that one leads to directly. */
    *next(context) {
        const { scope } = context;
        for (const inner of classesIn((0,lexical/* moduleAround */.SO)(scope)).get(scope) ?? [])
            yield this.into(context, inner.node, inner, 'defines');
        for (const { call, callee, handoff, hooks } of this.exitsOf(scope)(context.self)(Boolean(context.isAffected))) {
            if (callee)
                yield this.called(context, call, callee);
            if (handoff)
                yield this.handed(context, call, handoff);
            for (const hook of hooks)
                yield this.into(context, call, hook.scope, 'sets off');
        }
        if (scope.kind !== 'function')
            return;
        for (const { decorator, calls } of this.wrappersOf(scope)) {
            for (const call of calls) {
                const from = { context, node: decorator, note: 'is wrapped by this decorator' };
                yield { ...context, scope: this.index.scopeOf(call), self: undefined, flags: NO_FLAGS, from };
            }
        }
    }
    /** The few calls of a scope that lead to more of the project's code, for each class that `self` may have. */
    exitsOf = (0,memoise/* memoise */.y3)((scope) => (0,memoise/* memoise */.y3)((self) => (0,memoise/* memoise */.y3)((isAffected) => scope.calls.flatMap((call) => {
        if (!isAffected && !this.within.links.has(call))
            return [];
        const called = this.index.calleeOf(call, self);
        const callee = called && this.effectOf(call)?.kind !== 'enqueue' ? called : undefined;
        const [handoff, hooks] = [this.handoffOf(call), this.hooksOf(call)];
        return callee || handoff || hooks.length > 0 ? [{ call, callee, handoff, hooks }] : [];
    }))));
    hooksOf(call) {
        const effect = this.hooks.size > 1 ? this.effectOf(call) : undefined;
        if (effect?.kind !== 'database' || !effect.model)
            return [];
        return (this.hooks.get(effect.model) ?? []).filter(({ trigger }) => trigger.kind === 'save-hook' && effect.fires?.includes(trigger.event));
    }
    called(caller, call, callee) {
        const { definition, self } = callee;
        const around = call.parent?.kind === 'Call' ? this.handoffOf(call.parent) : undefined;
        if (around?.callback === call && definition.isAsync)
            return undefined;
        // A plain function that is awaited has been wrapped, most often so as to run in a thread.
        const offLoop = (0,methods/* isDecorated */.o2)(definition, /sync_to_async$|executor|thread/) ||
            (call.parent?.kind === 'Await' && definition.decorators.length > 0);
        const changes = { self: self === definition.parent ? undefined : self, flags: flagsOf(call, callee) };
        return this.into(caller, call, definition, 'calls', offLoop ? { ...changes, onLoop: false } : changes);
    }
    handed(caller, call, { callback, runs }) {
        const definition = (0,wiring/* callbackOf */.R3)(callback, this.index);
        const onLoop = runs === 'on-commit' && caller.onLoop;
        const handedOff = caller.handedOff === 'background' ? caller.handedOff : runs;
        return (definition && this.into(caller, call, definition, 'hands over', { handedOff, onLoop, transaction: undefined }));
    }
    into(caller, node, scope, verb, changes = {}) {
        if (!caller.isAffected && !this.within.scopes.has(scope))
            return undefined;
        const context = this.narrow(caller, node);
        const from = context && { context, node, note: `${verb} \`${scope.name}\`` };
        return context && this.enter({ ...context, scope, self: undefined, flags: NO_FLAGS, from, ...changes });
    }
    /** Applies what a function's own `async` and decorators do. */
    enter(given) {
        const { scope } = given;
        const outside = { ...given, isAffected: given.isAffected || this.within.affected.has(scope) };
        if (scope.kind !== 'function')
            return outside;
        const opened = scope.decorators.map(this.openedBy).find(Boolean);
        let context = { ...outside, onLoop: outside.onLoop || scope.isAsync, transaction: opened ?? outside.transaction };
        for (const { calls } of this.wrappersOf(scope)) {
            const ways = calls.flatMap((call) => this.narrow({ ...context, scope: this.index.scopeOf(call), flags: NO_FLAGS }, call) ?? []);
            if (ways.length === 0)
                return undefined;
            const methods = ways.every((way) => way.methods)
                ? context.methods?.filter((method) => ways.some((way) => way.methods?.includes(method)))
                : undefined;
            context = {
                ...context,
                methods,
                transaction: ways.every((way) => way.transaction) ? ways[0]?.transaction : undefined,
            };
        }
        return context;
    }
    wrappersOf = (0,memoise/* memoiseRecursive */.M4)((scope) => scope.decorators.flatMap((decorator) => {
        const definition = (0,decorators/* decoratorFunction */.kA)(decorator, this.index);
        const calls = definition ? (0,decorators/* wrappedCalls */.zW)(definition, this.index) : [];
        return calls.length > 0 ? [{ decorator, calls }] : [];
    }), []);
    reach({ scope, origin, flags, from }, method, node) {
        const isMain = origin.trigger.kind === 'command' && (!from || scope.kind === 'function');
        const given = { method: method && (0,mentions/* mentions */.w)(scope, ABOUT_REQUEST) ? method : undefined, isMain, flags };
        const key = `${given.method} ${isMain} ${[...flags].join()}`;
        const known = this.reachabilities(scope);
        const reachability = known.get(key) ?? new Reachability(scope, new Conditions(this.index, given));
        known.set(key, reachability);
        return reachability.of(node);
    }
    transactionAt = (0,memoise/* memoiseRecursive */.M4)((node) => {
        const scope = this.index.scopeOf(node);
        return (0,walk/* ancestorsOf */.Gw)(node)
            .flatMap((outer) => (outer.kind === 'With' && (0,walk/* contains */.gR)(scope.node, outer) ? outer.items : []))
            .map((item) => (item.end <= node.start ? this.openedBy(item.context) : undefined))
            .findLast(Boolean);
    }, undefined);
    openedBy = (0,memoise/* memoiseRecursive */.M4)((expression) => {
        const opens = this.frameworks.some((framework) => framework.opensTransaction?.(expression, this.index));
        return opens ? this.index.step(expression, 'opens a transaction') : undefined;
    }, undefined);
}
/** The parameters that a call sets to `True`, `False` or `None`, or leaves at such a default. */
function flagsOf(call, callee) {
    const { node, bindings } = callee.definition;
    const flags = new Map();
    const spreads = call.args.some(({ kind }) => kind === 'Starred') || call.keywords.some(({ name }) => !name);
    for (const parameter of node.parameters) {
        if (parameter.form.startsWith('*') || bindings.get(parameter.name)?.length !== 1)
            continue;
        const value = (0,call_graph/* argumentFor */.V)(parameter, call, callee) ?? (spreads ? undefined : parameter.default);
        if (value?.kind === 'Constant' && value.value !== '...')
            flags.set(parameter.name, value.value);
    }
    return flags.size > 0 ? flags : NO_FLAGS;
}

;// CONCATENATED MODULE: ./build/src/python/contexts/create-contexts.js




function createContexts(index, frameworks, wiring, cutOff) {
    const stepper = new Stepper(index, frameworks, wiring.origins, wiring.reach);
    const search = new Search(stepper, cutOff).from(wiring.origins);
    const unwired = wiring.reach.functions.filter((scope) => !search.found.has(scope) && !(0,test_code/* isTestPath */.MQ)(scope.path));
    const stated = wiring.stated(unwired);
    search.from(unwired.map((scope) => unknownOrigin(scope))).from(stated);
    const of = (scope) => search.found.get(scope) ?? [];
    const reviewed = new Set(wiring.reach.reviewed.map(({ path }) => path));
    // In the other callers, nothing can have changed.
    const isOfInterest = ({ scope, isAffected }) => isAffected || reviewed.has(scope.path);
    const effectsIn = (0,memoise/* memoiseRecursive */.M4)((scope) => scope.calls.flatMap((call) => {
        const effect = stepper.effectOf(call);
        return effect ? [{ call, effect }] : [];
    }), []);
    const sitesIn = (contexts) => contexts
        .filter((context) => isOfInterest(context) && !(0,test_code/* isTestPath */.MQ)(context.scope.path))
        .flatMap((outer) => effectsIn(outer.scope).flatMap((site) => {
        const context = stepper.narrow(outer, site.call);
        return context ? [{ ...site, context }] : [];
    }));
    let allSites;
    return {
        origins: [...wiring.origins, ...stated],
        functions: [...search.found].flatMap(([scope, all]) => scope.kind === 'function' && all.some(isOfInterest) ? scope : []),
        of,
        at: (node) => of(index.scopeOf(node)).flatMap((context) => stepper.narrow(context, node) ?? []),
        narrow: (context, node) => stepper.narrow(context, node),
        reach: (origins, enters) => [...new Search(stepper, cutOff, enters).from(origins).found.values()].flat(),
        effectOf: stepper.effectOf,
        handoffOf: stepper.handoffOf,
        sites: (contexts) => (contexts ? sitesIn(contexts) : (allSites ??= sitesIn([...search.found.values()].flat()))),
    };
}
function unknownOrigin(scope) {
    const wiring = { path: scope.path, line: scope.node.line, note: `defines \`${scope.name}\`` };
    return { trigger: { kind: 'unknown' }, scope, wiring };
}

// EXTERNAL MODULE: ./node_modules/picomatch/index.js
var picomatch = __webpack_require__(14006);
;// CONCATENATED MODULE: ./build/src/python/contexts/declared.js




function declaredOrigin({ context, methods, retries = false }, scope, wiring) {
    if (context === 'transaction') {
        return { trigger: { kind: 'unknown' }, scope, wiring, transaction: wiring };
    }
    let trigger;
    if (context === 'request')
        trigger = { kind: context, methods: methods?.map((method) => method.toUpperCase()) };
    else if (context === 'task')
        trigger = { kind: context, retries };
    else
        trigger = context === 'save-hook' ? { kind: context, event: '' } : { kind: context };
    return { trigger, scope, wiring };
}
/** The entry points that one declaration in the configuration describes, among these functions. */
function declaredOrigins(declaration, index, functions) {
    const { function: name, base, decorator, call, argument } = declaration;
    if (!name && !base && !decorator && !call)
        return [];
    const [isName, isBase, isDecorator, isCall] = [name, base, decorator, call].map((glob) => glob ? picomatch(glob) : undefined);
    function namesOf(expression) {
        const value = index.resolve(expression);
        const own = value && 'definition' in value ? [index.qualifiedName(value.definition)] : [];
        return [...own, ...index.namesOf(expression), (0,read/* dottedName */._P)(expression) ?? ''].filter(Boolean);
    }
    function fits(use, matcher) {
        if (!namesOf((0,read/* withoutCall */.$2)(use)).some((each) => matcher(each)))
            return false;
        return argument === undefined || givenTo(use).some((given) => index.stringOf(given) === argument);
    }
    function inheritsBase({ parent }, matcher) {
        if (parent.kind !== 'class')
            return false;
        return index
            .mro(parent)
            .some(({ node }) => node.bases.some((each) => namesOf(each).some((found) => matcher(found))));
    }
    /** The call that is given the function. */
    function registration(scope, matcher) {
        return [scope.node, ...index.referencesTo(scope)]
            .flatMap(walk/* ancestorsOf */.Gw)
            .find((outer) => outer.kind === 'Call' &&
            fits(outer, matcher) &&
            givenTo(outer).some((given) => (0,wiring/* callbackOf */.R3)(given, index) === scope));
    }
    return functions.flatMap((scope) => {
        if ((isName && !isName(index.qualifiedName(scope))) || (isBase && !inheritsBase(scope, isBase)))
            return [];
        const decoration = isDecorator ? scope.decorators.find((each) => fits(each, isDecorator)) : scope.node;
        const node = decoration && (isCall ? registration(scope, isCall) : decoration);
        const note = `the configuration declares \`${scope.name}\` an entry point: ${declaration.context}`;
        return node ? [declaredOrigin(declaration, scope, index.step(node, note))] : [];
    });
}
function givenTo(use) {
    return use.kind === 'Call' ? [...use.args, ...use.keywords.map(({ value }) => value)] : [];
}

;// CONCATENATED MODULE: ./build/src/python/contexts/stated.js


const PHRASES = [
    [
        /\bpage[ -](load|view|render|display)s?\b|\bpage (is )?(loads|loaded|opens|opened|rendered|displayed|shown)\b/i,
        { context: 'request', methods: ['GET'] },
    ],
    [/\b(GET|HEAD)\b|\b[Gg]et (request|handler)s?\b|^\s*get\s*$/, { context: 'request', methods: ['GET'] }],
    [/\b(POST|PUT|PATCH)\b|\b[Ff]orm submi/, { context: 'request', methods: ['POST'] }],
    [/\b(before|after|pre|post|on)[ _-]save\b|\bsave[ -]hook/i, { context: 'save-hook' }],
    [/\b(in|inside|within)( \w+){0,2} (transaction|atomic block)\b|^\s*transaction\s*$/i, { context: 'transaction' }],
    [/\b(in|during|from|as|by)( \w+){0,2} migrations?\b|^\s*migration\s*$/i, { context: 'migration' }],
    [/^(?=.*\b(tasks?|jobs?|workers?)\b).*\b(auto)?retr(y|ies|ied|ying)\b/i, { context: 'task', retries: true }],
    [/^(?!.*retr[yi]).*\b(background|celery|queued) (task|job|worker)|^\s*task\s*$/i, { context: 'task' }],
    [/\b(cron|nightly|hourly|scheduled|on a schedule)\b/i, { context: 'scheduled' }],
    [/\bevent[ -]loop\b|\basync (handler|view|endpoint)|\bcoroutine\b/i, { context: 'event-loop' }],
    [/\bimport[ -]time\b|\b(on|at) import\b|^\s*import\s*$/i, { context: 'import' }],
    [/\bcommand[ -]line\b|\bCLI\b|\bmanagement command\b|^\s*command\s*$/i, { context: 'command' }],
    [/\brequest handler\b|\b(every|each|per) request\b|^\s*request\s*$/i, { context: 'request' }],
];
const CONTEXT_LINE = /^[\s>*_-]*(?:(?:execution|code-broker)[ :-]*)?context[*_]*:[*_]*(.*)$/i;
/** A sentence that opens with "Run" is an instruction. */
const SAYS_WHEN = /\b((?<=\w )run|runs|running|called|invoked|triggered|executed|executes|fires|fired|happens)\b/i;
/** What follows these words, to the end of the clause, is what does not happen. */
const DENIAL = /(\b(not|never|no longer|instead of|rather than|used to|previously|outside|off|was|were)\b|n['’]t\b).*/i;
const MAX_SENTENCE = 500;
/** A text this short that has no verb, such as `page load`, is the name of a context. */
const MAX_BARE_WORDS = 5;
/** Reads what a text says about when code runs. Code blocks and comments, which hold templates' hints, are skipped. */
function readStatements(text) {
    const prose = text.replace(/```[^]*?(```|$)|<!--[^]*?(-->|$)/g, '');
    const sentences = prose.split(/\n|(?<=[.!?])\s/).filter((sentence) => sentence.trim() !== '');
    return sentences.flatMap((whole) => {
        const sentence = whole.slice(0, MAX_SENTENCE);
        const explicit = CONTEXT_LINE.exec(sentence)?.[1];
        const isBare = sentences.length === 1 && sentence.trim().split(/\s+/).length <= MAX_BARE_WORDS;
        if (explicit === undefined && !isBare && !SAYS_WHEN.test(sentence))
            return [];
        const claim = (explicit ?? sentence)
            .split(/[,;]|\bbut\b/)
            .map((clause) => clause.replace(DENIAL, ''))
            .join(',');
        const words = new Set(sentence.match(/(?<=`)[\w.]+(?=(\(\))?`)|\w+(?=\(\))|\b\w+_\w+/g)?.map((name) => name.replace(/.*\./, '')));
        const deliberate = explicit !== undefined || sentences.length === 1;
        return PHRASES.filter(([phrase]) => phrase.test(claim)).map(([, declared]) => ({ declared, words, deliberate }));
    });
}
/** Applies statements to the changed functions among those whose wiring is unknown. */
function statedOrigins(texts, change, index, unwired) {
    const statements = texts.flatMap(readStatements);
    if (statements.length === 0)
        return [];
    const hunks = new Map(change.files.map((file) => [file.head.path, file.hunks]));
    const changed = unwired.filter(({ path, node, parent }) => node.kind === 'FunctionDef' &&
        parent.kind !== 'function' &&
        hunks.get(path)?.some((hunk) => hunk.headStart <= node.endLine && hunk.headStart + hunk.headCount > node.line));
    return statements.flatMap(({ declared, words, deliberate }) => {
        const namesOne = [...words].some((word) => index.modulesWith(word, { before: 'def +' }).length > 0);
        const subjects = namesOne ? changed.filter((scope) => words.has((0,methods/* shortName */.EU)(scope))) : changed;
        const stated = deliberate || namesOne || subjects.length === 1 ? 'firmly' : 'loosely';
        return subjects.map((scope) => {
            const wiring = {
                path: scope.path,
                line: scope.node.line,
                note: `stated, not derived: \`${scope.name}\` runs in this context`,
            };
            return { ...declaredOrigin(declared, scope, wiring), stated };
        });
    });
}

// EXTERNAL MODULE: ./build/src/python/entry-points.js
var entry_points = __webpack_require__(8626);
// EXTERNAL MODULE: ./build/src/python/semantic/reach/definitions.js
var definitions = __webpack_require__(8523);
// EXTERNAL MODULE: ./build/src/python/semantic/reach/reach.js + 1 modules
var reach = __webpack_require__(78059);
// EXTERNAL MODULE: ./build/src/python/taint/values/bounds.js
var bounds = __webpack_require__(84509);
// EXTERNAL MODULE: ./build/src/python/taint/values/join.js
var join = __webpack_require__(66732);
// EXTERNAL MODULE: ./build/src/python/taint/values/value.js
var values_value = __webpack_require__(76739);
;// CONCATENATED MODULE: ./build/src/python/taint/frames/observed.js




/** Rules ask about few expressions, so the values of one are joined only when they do, or to free memory. */
const MAX_UNJOINED = 16;
/** The values that expressions had and that sinks were given. */
class Observed {
    uses = new Map();
    values = new Map();
    /** Over all paths. Undefined for code that no path reaches. */
    valueOf(node) {
        const seen = this.values.get(node);
        return seen && settle(seen);
    }
    sawValue(node, value) {
        // No rule looks inside the project's own objects, and they are costly to join.
        const seen = value.kind === 'instance' ? values_value/* UNKNOWN */.HV : value;
        const known = this.values.get(node);
        if (!known)
            this.values.set(node, [seen]);
        else if (known.at(-1) !== seen && known.push(seen) > MAX_UNJOINED)
            settle(known);
    }
    sawUse(use) {
        (0,multimap/* append */.B)(this.uses, use.kind, use);
    }
}
/** Replaces the values with one that stands for all. */
function settle(values) {
    const all = values.reduce((known, seen) => (known === seen ? known : (0,bounds/* bounded */.M)((0,join/* join */.fj)((0,bounds/* bounded */.M)(known), (0,bounds/* bounded */.M)(seen)))));
    values.splice(0, values.length, all);
    return all;
}

// EXTERNAL MODULE: ./build/src/python/models/loader/handlers.js
var handlers = __webpack_require__(34346);
;// CONCATENATED MODULE: ./build/src/python/taint/frames/budget.js

const MAX_STEPS = 1_000_000;
/** Statements and expressions under way at once, across calls. It keeps well inside the engine's own stack. */
const MAX_NESTING = 350;
class OverBudget extends Error {
}
/** Bounds the work on one function by counting it, so that the result does not depend on the machine. */
class Budget {
    nesting = 0;
    left = 0;
    spend = (steps) => {
        (0,deadline/* checkDeadline */.Ft)('data flow');
        this.left -= steps;
        if (this.left < 0)
            throw new OverBudget();
    };
    get isDeep() {
        return this.nesting > MAX_NESTING;
    }
    /** Gives the work an allowance of its own. False when that ran out. */
    allow(work) {
        const { left, nesting } = this;
        this.left = MAX_STEPS;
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
            Object.assign(this, { left, nesting });
        }
    }
}

// EXTERNAL MODULE: ./build/src/python/taint/values/checks.js
var values_checks = __webpack_require__(53401);
// EXTERNAL MODULE: ./build/src/python/taint/values/rewrite.js
var rewrite = __webpack_require__(9234);
;// CONCATENATED MODULE: ./build/src/python/taint/frames/state.js





/** What is known at one point of one path. Forks share their variables until one of them writes. */
class State {
    spend;
    held;
    checks;
    /** No run gets here. */
    dead = false;
    shared = false;
    constructor(spend, held = new Map(), checks = values_checks/* NO_CHECKS */.c) {
        this.spend = spend;
        this.held = held;
        this.checks = checks;
    }
    get variables() {
        return this.held;
    }
    set(name, value) {
        if (this.shared) {
            this.spend(this.held.size >> 3);
            this.held = new Map(this.held);
            this.shared = false;
        }
        if (value)
            this.held.set(name, (0,bounds/* bounded */.M)(value));
        else
            this.held.delete(name);
    }
    fork() {
        const fork = new State(this.spend, this.held, this.checks);
        fork.dead = this.dead;
        fork.shared = this.shared = true;
        return fork;
    }
    assume(checks) {
        if (checks.size === 0 || checks === this.checks)
            return;
        this.spend(checks.size * this.checks.size);
        this.checks = (0,values_checks/* bothChecks */.fw)(this.checks, checks);
        this.rewrite((value) => (0,rewrite/* withChecks */.cX)(value, checks));
    }
    /** Records a mutation. False when no variable holds the object. */
    replace(object) {
        return this.rewrite((value) => (0,rewrite/* withReplaced */.nD)(value, object));
    }
    /** What is known where several paths meet. */
    merge(...others) {
        const live = [this, ...others].filter((state) => !state.dead);
        const [first = this] = live;
        const merged = first.fork();
        merged.checks = (0,values_checks/* commonChecks */.RI)(live.map((state) => state.checks));
        const differing = live.filter((state) => state.held !== first.held);
        const names = new Set();
        for (const state of differing) {
            this.spend(state.held.size >> 3);
            for (const [name, value] of state.held)
                if (first.held.get(name) !== value)
                    names.add(name);
        }
        // What holds on every path need not be remembered with each variable.
        const isNew = ([key, clearance]) => merged.checks.get(key) !== clearance;
        const own = names.size > 0 ? live.map(({ checks }) => new Map([...checks].filter(isNew))) : [];
        for (const name of names) {
            const paths = live.flatMap(({ held }, position) => {
                const value = held.get(name);
                return value ? [{ value, checks: own[position] ?? values_checks/* NO_CHECKS */.c }] : [];
            });
            this.spend(paths.length);
            merged.set(name, mergePaths(paths));
        }
        return merged;
    }
    rewrite(change) {
        let changed = false;
        this.spend(this.held.size >> 2);
        for (const [name, value] of this.held) {
            const next = change(value);
            if (next === value)
                continue;
            this.set(name, next);
            changed = true;
        }
        return changed;
    }
}
/** Joins what several paths give, and remembers which guards lead to a true result, as with a flag or a predicate. */
function mergePaths(paths) {
    const joined = (0,join/* joinAll */.If)(paths.map(({ value }) => value));
    if (paths.every(({ value, checks }) => checks.size === 0 && !value.implies))
        return joined;
    const when = (outcome) => (0,values_checks/* commonChecks */.RI)(paths
        .filter(({ value }) => (0,values_value/* truthOf */.D)(value) !== !outcome)
        .map(({ value, checks }) => (0,values_checks/* bothChecks */.fw)(checks, (0,rewrite/* implied */.TU)(value, outcome))));
    return { ...joined, implies: { yes: when(true), no: when(false) } };
}

;// CONCATENATED MODULE: ./build/src/python/taint/frames/frame.js


function newFrame(analysis, scope, links = {}) {
    return { analysis, scope, ...links, state: new State(analysis.budget.spend), exits: [], yields: [] };
}
function evaluate(frame, node) {
    return frame.analysis.evaluate(frame, node);
}
/** A call that leaves the caller's state as it was. */
function callApart(frame, callee, given, node) {
    const before = frame.state.fork();
    const result = frame.analysis.call(frame, callee, given, node);
    frame.state = before;
    return result;
}
/** Ends the path, and hands its state to the loop or the `try` that goes on from it. */
function jump(frame, destination) {
    destination?.push(frame.state.fork());
    frame.state.dead = true;
}
function sawValue({ analysis, log }, node, value) {
    log?.sawValue(node, value);
    if ((0,values_value/* holdsInput */.b_)(value))
        analysis.observed.sawValue(node, value);
}
function sawUse({ analysis, log }, kind, node, value, { minor = false, indirect = false } = {}) {
    const use = { kind, node, minor, indirect, value };
    log?.sawUse(use);
    if ((0,values_value/* holdsInput */.b_)(value))
        analysis.observed.sawUse(use);
}

// EXTERNAL MODULE: ./build/src/python/models/own/declared.js
var declared = __webpack_require__(70832);
// EXTERNAL MODULE: ./build/src/python/models/patterns.js
var patterns = __webpack_require__(61560);
// EXTERNAL MODULE: ./build/src/python/taint/values/sink-kind.js
var sink_kind = __webpack_require__(24262);
// EXTERNAL MODULE: ./build/src/python/taint/values/taint.js
var values_taint = __webpack_require__(51210);
// EXTERNAL MODULE: ./build/src/python/taint/libraries/behaviours.js
var behaviours = __webpack_require__(37991);
// EXTERNAL MODULE: ./build/src/python/taint/libraries/code/all.js + 14 modules
var code_all = __webpack_require__(31817);
// EXTERNAL MODULE: ./build/src/python/taint/libraries/code/files.js
var files = __webpack_require__(30882);
;// CONCATENATED MODULE: ./build/src/python/taint/libraries/catalogue.js







/** All the libraries' rows, by the outside names that they describe. */
class Catalogue {
    aliases;
    sources;
    parts;
    sinks;
    behaviours;
    properties;
    constructors;
    entries = new Map();
    constructor(libraries) {
        const sources = libraries.flatMap((rows) => Object.entries(rows.sources ?? {}));
        this.aliases = new patterns/* PatternTable */.lD(libraries.flatMap((rows) => Object.entries(rows.aliases ?? {})));
        this.sources = new patterns/* PatternTable */.lD(sources.map(([kind, names]) => [names, kind]));
        this.parts = new patterns/* PatternTable */.lD(libraries.flatMap(({ parts = [] }) => parts).map((row) => [row.name, clearanceOf(row)]));
        this.sinks = new patterns/* PatternTable */.lD(libraries.flatMap(({ sinks = [] }) => sinks).map((row) => [row.call, sinkOf(row)]));
        this.properties = new patterns/* PatternTable */.lD(libraries.map(({ properties }) => [properties, true]));
        this.constructors = new patterns/* PatternTable */.lD(libraries.flatMap((rows) => Object.entries(rows.constructors ?? {})));
        this.behaviours = new patterns/* PatternTable */.lD([...libraries.flatMap(behavioursOf), ...Object.entries(code_all/* LANGUAGE */.Np)]);
    }
    lookUp(written) {
        let entry = this.entries.get(written);
        if (!entry) {
            const name = this.aliases.find(written)[0] ?? written;
            const behaviours = this.behaviours.find(name);
            entry = {
                name,
                source: this.sources.find(name)[0],
                clearance: this.parts.find(name)[0],
                sinks: [...new Set(this.sinks.find(name))],
                behaviours,
                needsObject: behaviours.some((one) => code_all/* OF_OBJECTS */.dL.includes(one)),
                isProperty: this.properties.find(name).length > 0,
            };
            this.entries.set(written, entry);
        }
        return entry;
    }
    /** The arguments of a constructor that one of these bases gives, under the names of the attributes that keep them. */
    asKept(bases, given) {
        const [kept] = bases.flatMap((base) => this.constructors.find(base));
        if (!kept)
            return given;
        const values = Object.entries(kept).map(([keyword, attribute], position) => [attribute, given.args[position] ?? given.keywords.get(keyword)]);
        return { args: [], keywords: new Map(values.flatMap(([attribute, value]) => (value ? [[attribute, value]] : []))) };
    }
}
/** Every name at which a library's rows let input enter. */
function inputNames({ sources = {}, behaviours = {} }) {
    return [...Object.values(sources), ...code_all/* READERS */.Hk.map((name) => behaviours[name])].flatMap((names) => (0,patterns/* expand */.fT)(names));
}
function behavioursOf(rows) {
    return [
        [rows.neverReturns, behaviours/* neverReturns */.gp],
        ...(rows.sanitisers ?? []).map((row) => [row.name, (0,behaviours/* cleans */.hT)(clearanceOf(row))]),
        ...(rows.guards ?? []).map((row) => [row.name, (row.raises ? behaviours/* validates */.WK : behaviours/* guards */.DK)(clearanceOf(row))]),
        ...Object.entries(rows.behaviours ?? {}).map(([name, calls]) => [calls, named(code_all/* BEHAVIOURS */.x0, name)]),
    ];
}
function clearanceOf({ safe, checked }) {
    const bits = (names) => (names === 'all' ? sink_kind/* ALL_KINDS */.O : (0,sink_kind/* kinds */.E)(...(names ?? [])));
    return { safe: bits(safe), checked: bits(safe) | bits(checked) };
}
function sinkOf({ kind, minor, indirect, argument = [0], when, remoteOnly, htmlIf, htmlUnless, select, }) {
    const selector = select === undefined ? undefined : named(code_all/* SELECTORS */.ZM, select);
    const uses = (call) => {
        if (when && !isOneOf(call, when))
            return undefined;
        if (htmlIf && !(0,behaviours/* isHtml */._6)(valueAt(call, htmlIf), false))
            return undefined;
        // `**options` can hold the content type.
        if (htmlUnless && !(0,behaviours/* isHtml */._6)(valueAt(call, htmlUnless), !call.spread))
            return undefined;
        const given = (kind === 'deserialisation' ? (0,files/* contentOf */.$E)(call) : undefined) ?? valueAt(call, argument);
        const used = selector ? selector(call, given) : given;
        return used && remoteOnly ? (0,values_value/* data */.p)((0,values_value/* taintsOf */.fl)(used).map(unknownIfLocal)) : used;
    };
    return { kind, minor, indirect, uses };
}
function unknownIfLocal(taint) {
    return taint.origin === 'local' ? values_taint/* UNKNOWN_ORIGIN */.yE : taint;
}
function isOneOf(call, { argument, is }) {
    const value = valueAt(call, argument) ?? (call.spread ? values_value/* UNKNOWN */.HV : values_value/* NONE */.x3);
    return [...((0,values_value/* constantsOf */.Lg)(value) ?? []), ...(0,values_value/* namesOf */.eZ)(value)].some((one) => is.some((wanted) => wanted === one));
}
function valueAt({ args, keywords }, places) {
    return places.map((at) => (typeof at === 'number' ? args[at] : keywords.get(at))).find(Boolean);
}
function named(things, name) {
    if (Object.hasOwn(things, name))
        return things[name];
    throw new Error(`A library's row names \`${name}\`, which is none of: ${Object.keys(things).join(', ')}.`);
}

;// CONCATENATED MODULE: ./build/src/python/taint/frames/relevance.js
// Tells from the names in a scope, without running it, whether it can have to do with input.










/** How many calls below a scope a source or a sink is looked for. Short helpers in its own file do not count. */
const DEPTH = { remote: 3, local: 1, sink: 3, full: 30 };
/** The callers of a function that more files name are not sought from a sink or a socket. */
const MAX_FILES = 20;
const SHORT_FUNCTION_LINES = 12;
/** Local input is dangerous only at these. */
const LOCAL_SINKS = ['code', 'command', 'sql', 'deserialisation'];
/** A function this short, such as one that reads a named field or builds a query, is worth running for each constant. */
function isShort({ node }) {
    return node.endLine - node.line < SHORT_FUNCTION_LINES;
}
/** The identifier that code must have to use an outside name: `META` for `django.http.HttpRequest().META[]`. */
function wordOf(name) {
    return /([\w*]+)\W*$/.exec(name)?.[1] ?? '';
}
function ownerOf(name) {
    return name.replace(/\(.*/, '');
}
/** The identifiers of a scope, with those that give the imports and the module's variables among them their values. */
const wordsOf = (0,memoise/* weakMemoise */.aD)((scope) => {
    const words = new Set();
    const note = (node) => words.add(node.kind === 'Name' ? node.id : 'attr' in node ? node.attr : '');
    (0,walk/* ownNodes */.Gk)(scope.node).forEach(note);
    const globals = (0,lexical/* moduleAround */.SO)(scope).bindings;
    for (const word of words) {
        for (const binding of scope.bindings.get(word) ?? globals.get(word) ?? []) {
            if (binding.kind === 'import')
                words.add(binding.node.name);
            else if (binding.kind === 'assignment' && binding.value && !scope.bindings.has(word))
                [binding.value, ...(0,walk/* ownNodes */.Gk)(binding.value)].forEach(note);
        }
    }
    return words;
});
function hasArguments({ args, keywords }) {
    return args.length + keywords.length > 0;
}
function givesResult(scope) {
    return (scope.kind === 'function' && (scope.returns.length > 0 || scope.isGenerator || scope.name.endsWith('.__init__')));
}
/** A nested function sees the variables of the one around it. */
function passesWithOuter(test, scope) {
    return (test(scope) ||
        (scope.kind === 'function' && scope.parent.kind === 'function' && passesWithOuter(test, scope.parent)));
}
/** Without `shell=` or `-c`, `subprocess.run` is given a program and its arguments, not a command. */
function mayUseShell(scope) {
    return (0,walk/* ownNodes */.Gk)(scope.node).some((node) => node.kind === 'Keyword' ? node.name === 'shell' : node.kind === 'Str' && /^(-l?c|\/c|-command)$/i.test(node.value));
}
class Relevance {
    index;
    libraries;
    catalogue;
    remote;
    local;
    random;
    hasSink;
    renders;
    leadsToSink;
    /** Whether a scope has a sink or calls one that has. Stored text and parameters are so common that they count only there. */
    isNearSink;
    /** Whether the reach can hand something to `eval` or `exec`, the only sinks at which local input blocks. */
    isNearCode;
    constructor(index, reach, libraries, catalogue) {
        this.index = index;
        this.libraries = libraries;
        this.catalogue = catalogue;
        const namesOf = (kind) => libraries.flatMap(({ sources }) => (0,patterns/* expand */.fT)(sources?.[kind]));
        const local = namesOf('local');
        const random = [...namesOf('random'), ...libraries.flatMap(({ behaviours }) => (0,patterns/* expand */.fT)(behaviours?.drawsItem))];
        const remote = libraries.flatMap(inputNames).filter((name) => !local.includes(name) && !random.includes(name));
        // Programs that serve nothing use these modules too, and `read` and `path` are common words.
        const streams = remote.filter((name) => /^(asyncio|http|socketserver|websockets|tarfile|zipfile)\./.test(name));
        const scopes = [...reach.scopes];
        const towards = (kind, elsewhere) => this.withCallers([...scopes, ...elsewhere].filter(this.calling(kind)), ({ node }) => node.parameters.length > 0);
        const toCode = towards('code', this.scopesCalling('(?<![.`])', 'eval', 'exec'));
        this.isNearCode = scopes.some((scope) => toCode.has(scope));
        this.hasSink = this.calling(...LOCAL_SINKS);
        const hasPage = this.calling('html', 'template');
        const hasRows = index.usesPackage('django', 'sqlalchemy', 'flask_sqlalchemy');
        this.renders = (scope) => hasRows && hasPage(scope);
        this.isNearSink = this.throughCalls((scope) => this.hasSink(scope) || this.renders(scope), 1, hasArguments);
        const passesOn = this.throughCalls(this.hasSink, DEPTH.sink, hasArguments);
        this.leadsToSink = (scope) => toCode.has(scope) || passesOn(scope);
        const toObjects = towards('deserialisation', this.scopesCalling(String.raw `ickle\.`, 'loads'));
        const exposed = scopes.filter((scope) => toCode.has(scope) || toObjects.has(scope));
        const sockets = exposed.length > 0 ? this.scopesCalling(String.raw `\.`, 'recv', 'recvfrom') : [];
        const fromSockets = this.withCallers(sockets, givesResult);
        if (!exposed.some((scope) => fromSockets.has(scope)))
            fromSockets.clear();
        const fromRequests = this.yielding(remote, DEPTH.remote, streams);
        this.remote = (scope) => fromSockets.has(scope) || fromRequests(scope);
        this.local = this.yielding(local, this.isNearCode ? DEPTH.full : DEPTH.local);
        this.random = this.yielding(random, DEPTH.local);
    }
    /**
     * Whether input can enter a scope and matter, where only these of its calls are of interest. A sink is always a start,
     * since it can be given another file's variable with no source named.
     */
    isStart(scope, calls) {
        if (this.hasSink(scope) || this.renders(scope) || passesWithOuter(this.remote, scope))
            return true;
        if (this.isNearCode && this.leadsToSink(scope) && passesWithOuter(this.local, scope))
            return true;
        const callees = () => calls.flatMap((call) => this.index.calleeOf(call)?.definition ?? []);
        return calls.length > 0 && passesWithOuter(this.local, scope) && callees().some(this.leadsToSink);
    }
    /** Whether a call may give input that was not passed to it. One that gives nothing may still check the request. */
    yieldsInput(callee, caller) {
        if (this.remote(callee) || (this.isNearCode && this.local(callee)))
            return true;
        return givesResult(callee) && (this.random(callee) || (this.local(callee) && this.leadsToSink(caller)));
    }
    /** Most programs pass their arguments and environment everywhere, so local input is followed only near its sinks. */
    takesLocalInput(callee, caller) {
        return this.isNearCode || this.hasSink(caller) || this.leadsToSink(callee);
    }
    drawsRandom(scope) {
        return passesWithOuter(this.random, scope);
    }
    /** A test for the scopes that call a sink of one of these kinds themselves. */
    calling(...kinds) {
        // What only remote input can abuse is met by following that input.
        const rows = this.libraries
            .flatMap(({ sinks = [] }) => sinks)
            .filter(({ kind, remoteOnly }) => kinds.includes(kind) && !remoteOnly);
        const pattern = new RegExp(`^(?:${rows
            .flatMap(({ call }) => (0,patterns/* expand */.fT)(call).map(wordOf))
            .join('|')
            .replaceAll('*', '.*')})$`);
        const packages = new Set(rows.flatMap(({ call }) => (0,patterns/* expand */.fT)(call)).map((name) => name.replace(/\..*/, '')));
        const needsNoImport = (name) => name === '*' || name === 'builtins' || (0,declared/* declaresIn */.dw)(this.index, name);
        const paths = [...packages].some(needsNoImport) ? undefined : new Set(this.index.pathsMentioning(...packages));
        const isSink = ({ func }, scope) => {
            if (func.kind !== 'Name' && !pattern.test((0,read/* lastName */.UK)(func) ?? ''))
                return false;
            const value = this.index.resolve(func);
            const names = value ? this.index.namesOf(func) : func.kind === 'Attribute' ? [`?.${func.attr}`] : [];
            return [...names, ...(0,declared/* declaredNames */.ff)(this.index, value)].some((name) => {
                const { sinks } = this.catalogue.lookUp(name);
                if (sinks.some(({ kind }) => kind === 'program') && !mayUseShell(scope))
                    return false;
                return sinks.some(({ kind, minor }) => !minor && kinds.includes(kind));
            });
        };
        return (0,memoise/* memoise */.y3)((scope) => paths?.has(scope.path) !== false &&
            [...wordsOf(scope)].some((word) => pattern.test(word)) &&
            scope.calls.some((call) => isSink(call, scope)));
    }
    /** A test for the scopes that read one of these sources, or call something that returns its input. */
    yielding(names, depth, onlyWhereNamed = []) {
        const synonyms = this.libraries.flatMap(({ aliases, parameters }) => Object.entries({ ...aliases, ...parameters }));
        const cues = names.flatMap((name) => {
            const forms = [name, ...synonyms.flatMap(([other, usual]) => (name.startsWith(usual) ? (0,patterns/* expand */.fT)(other) : []))];
            return forms.map((form) => ({ word: wordOf(form), forms, isNear: onlyWhereNamed.includes(name) }));
        });
        const byWord = (0,group_by/* groupBy */.$)(cues, ({ word }) => word);
        const applies = (scope, word) => (byWord.get(word) ?? []).some(({ forms, isNear }) => forms.some((form) => {
            const files = this.filesUsing(ownerOf(form));
            return !files || (isNear ? files.includes((0,lexical/* moduleAround */.SO)(scope).file) : files.length > 0);
        }));
        const reads = (0,memoise/* memoise */.y3)((scope) => [...wordsOf(scope)].some((word) => applies(scope, word)));
        // Where no framework is in use, only a socket is left to look for, which is not worth opening more files.
        const isInUse = cues.some(({ forms, isNear }) => !isNear && forms.some((form) => this.filesUsing(ownerOf(form))?.length));
        // Any function can read a request that is a module's variable, as Flask's is. Other requests are passed down.
        const isGlobal = cues.some(({ forms }) => forms.some((form) => form.endsWith('.request') && this.filesUsing(form)?.length));
        if (isGlobal || depth === DEPTH.full)
            return this.throughCalls(reads, DEPTH.full, () => true);
        return this.throughCalls(reads, isInUse ? depth : 1, ({ parent }, callee) => parent?.kind !== 'Expr' && givesResult(callee));
    }
    /** The files, tests apart, that have each word of a dotted name. Undefined for a name that needs no import. */
    filesUsing = (0,memoise/* memoise */.y3)((dotted) => {
        const [first = '', ...others] = dotted.split('.');
        if (first === 'builtins' || first === '*')
            return undefined;
        const { words } = this.index.project;
        // The project's own definitions can be imported by a relative path.
        if ((0,declared/* declaresIn */.dw)(this.index, first))
            return words.filesWith(dotted.includes('*') ? first : wordOf(dotted)).filter((file) => !(0,test_code/* isTestFile */.hl)(file));
        // A framework makes its requests itself, so their class need not be named.
        const needed = dotted.endsWith('Request') ? [] : others.map((word) => word.replaceAll('*', ''));
        return words
            .filesWith(first, { before: String.raw `\b(?:import|from)\b.*` })
            .filter((file) => others.length > 0 && needed.every((word) => file.text.includes(word)))
            .filter((file) => !(0,test_code/* isTestFile */.hl)(file));
    });
    /** The scopes of the whole project, tests apart, that call one of these names, written after `before`. */
    scopesCalling(before, ...names) {
        return names
            .flatMap((name) => this.index.project.words.filesWith(name, { before, after: String.raw `\((?!\))` }))
            .flatMap((file) => ((0,test_code/* isTestFile */.hl)(file) ? [] : (this.index.moduleAt(file.path)?.functions ?? [])))
            .filter(({ calls }) => calls.some(({ func }) => names.includes((0,read/* lastName */.UK)(func) ?? '')));
    }
    /** These scopes, and the callers at any distance of the functions that `climbs` accepts. */
    withCallers(first, climbs) {
        const scopes = new Set(first);
        for (const scope of scopes) {
            if (scope.kind !== 'function' || !climbs(scope))
                continue;
            const name = (0,methods/* shortName */.EU)(scope.name.endsWith('.__init__') ? scope.parent : scope);
            if (this.index.pathsMentioning(name).length > MAX_FILES)
                continue;
            for (const { caller } of this.index.callsTo(scope))
                scopes.add(caller);
        }
        return scopes;
    }
    /** Whether a scope passes a test, or calls something that does through the calls that `follows` accepts. */
    throughCalls(test, maxDepth, follows) {
        const calleeOf = (0,memoise/* memoise */.y3)((call) => this.index.calleeOf(call)?.definition);
        const leadsOn = (scope, call, depth) => {
            const callee = calleeOf(call);
            if (!callee || !follows(call, callee))
                return false;
            return within(callee.path === scope.path && isShort(callee) ? depth : depth - 1)(callee);
        };
        const within = (0,memoise/* memoise */.y3)((depth) => (0,memoise/* memoiseRecursive */.M4)((scope) => test(scope) || (depth > 0 && scope.calls.some((call) => leadsOn(scope, call, depth))), false));
        return within(maxDepth);
    }
}

// EXTERNAL MODULE: ./build/src/python/semantic/modules/parse-file.js
var parse_file = __webpack_require__(45091);
;// CONCATENATED MODULE: ./build/src/python/taint/frames/shared-state.js








const MUTATORS = 'append|extend|insert|add|update|setdefault|pop|remove|clear|set|write';
const MUTATOR = new RegExp(`^(${MUTATORS})$`);
/** How such a change is written. Only the files that have this text are parsed. */
const WRITTEN = {
    assigned: { before: String.raw `\.`, after: String.raw `(?:[,:)\]][^\n=]* |\s*[^\w\s=!(.,]{0,2})=(?!=)` },
    mutated: { after: String.raw `(?:\[|\s*\.(?:${MUTATORS})\b)` },
};
/** The attributes that a file assigns, and the names of the containers that it changes. */
const changesIn = (0,memoise/* weakMemoise */.aD)((file) => {
    const assigned = new Set();
    const mutated = new Set();
    const noteStore = (target) => {
        if (target.kind === 'Attribute')
            assigned.add(target.attr);
        else if (target.kind === 'Subscript')
            mutated.add((0,read/* lastName */.UK)(rootOf(target)));
        else if ('elements' in target)
            target.elements.forEach(noteStore);
    };
    (0,walk/* walk */.GG)((0,parse_file/* parseFile */.C)(file).module.node, (node) => {
        if (node.kind === 'Assign' || node.kind === 'Delete')
            node.targets.forEach(noteStore);
        else if (node.kind === 'AugAssign')
            noteStore(node.target);
        else if (node.kind === 'Attribute' && MUTATOR.test(node.attr))
            mutated.add((0,read/* lastName */.UK)(rootOf(node.value)));
    });
    return { assigned, mutated };
});
/** Knows which variables of modules and classes are changed somewhere, so that their first value is not taken as fixed. */
class SharedState {
    words;
    isAssigned = (0,memoise/* memoise */.y3)((name) => this.isChanged('assigned', name));
    isMutated = (0,memoise/* memoise */.y3)((name) => this.isChanged('mutated', name));
    constructor(words) {
        this.words = words;
    }
    /** What a variable that others can reach may be by the time that it is read. */
    read(name, first) {
        if (first.kind === 'data' && first.taints === values_taint/* ONLY_UNKNOWN */.w4 && !first.fields)
            return first;
        const canChange = first.kind === 'instance' || (first.kind !== 'constant' && this.isMutated(name));
        const value = canChange ? (0,join/* loosened */.En)(first) : first;
        return this.isAssigned(name) ? (0,join/* join */.fj)(value, values_value/* UNKNOWN */.HV) : value;
    }
    isChanged(how, name) {
        return this.words.filesWith(name, WRITTEN[how]).some((file) => !(0,test_code/* isTestFile */.hl)(file) && changesIn(file)[how].has(name));
    }
}
function rootOf(expression) {
    return expression.kind === 'Subscript' ? rootOf(expression.value) : expression;
}

// EXTERNAL MODULE: ./build/src/python/taint/values/containers.js
var containers = __webpack_require__(42872);
;// CONCATENATED MODULE: ./build/src/python/taint/operations/outside.js




const MAX_NAME_LENGTH = 200;
const UNCHECKED = { safe: 0, checked: 0 };
const FIXED_ROUTE = /^[\w/.-]+$/;
/** The request's own address leads back to this site, and a part of a route cannot start another address. */
const CLEARANCES = {
    path: (0,values_checks/* checkedFor */.lY)('redirect', 'url'),
    url: (0,values_checks/* checkedFor */.lY)('redirect', 'url'),
    segment: (0,values_checks/* checkedFor */.lY)('redirect'),
    random: (0,values_checks/* safeFor */.v)(),
};
const NOTES = {
    local: 'local input enters',
    random: 'a predictable number is drawn',
    message: 'input arrives from the network',
    tool: 'a model chooses this argument',
    reply: "a model's reply arrives",
    widget: 'input from the page enters',
    event: 'a message arrives',
    member: 'a name is read from an archive',
    stored: 'it is read back from the database',
    parameter: "the library's user passes it",
};
const ORIGINS = {
    local: 'local',
    parameter: 'local',
    random: 'random',
    stored: 'stored',
};
/** Each call for one of these gives other input. */
const DELIVERED = ['reply', 'widget', 'event', 'local', 'random'];
/** Input that enters at `node`. Reads of a request that have the same `name` are the same input. */
function input(frame, kind, node, name) {
    if (kind === 'path') {
        const route = frame.request?.route;
        // Only a handler knows its route, and a route with no variable leaves the client no say in the path.
        if (!frame.request)
            return values_value/* UNKNOWN */.HV;
        if (route !== undefined && FIXED_ROUTE.test(route))
            return values_value/* SAFE */.A9;
    }
    const origin = ORIGINS[kind] ?? 'remote';
    const isFresh = kind === 'message' || (DELIVERED.includes(kind) && name.endsWith(')'));
    const taint = {
        origin,
        key: isFresh ? `${name}@${node.start}` : name,
        source: { kind, node },
        shape: kind === 'json' ? kind : undefined,
        trail: { node, note: NOTES[kind] ?? 'input from the request enters' },
        ...(CLEARANCES[kind] ?? UNCHECKED),
    };
    return (0,values_value/* data */.p)([taint]);
}
/** Gives a value its outside name. If a model calls that name a source, the value is input. */
function outside_named(frame, written, node, base = values_value/* UNKNOWN */.HV) {
    if (written === undefined || written.length > MAX_NAME_LENGTH)
        return { kind: 'data', taints: base.taints };
    const { name, source, clearance } = frame.analysis.catalogue.lookUp(written);
    const { taints } = source ? input(frame, source, node, name) : base;
    return {
        kind: 'data',
        taints: clearance ? taints.map((taint) => (0,values_taint/* cleared */.LE)(taint, clearance)) : taints,
        name,
        owner: base.owner,
    };
}
/** What the code index found, as a value. */
function fromIndex(frame, evident, node) {
    switch (evident?.kind) {
        case 'external':
            return (0,join/* joinAll */.If)(evident.names.map((name) => outside_named(frame, name, node, { ...values_value/* UNKNOWN */.HV, owner: evident.owner })));
        case 'instance':
            return (0,values_value/* instance */.KJ)(evident.definition, false);
        case 'class':
            return { kind: 'class', definition: evident.definition, exact: true };
        case 'function':
            return evident.receiver ? values_value/* UNKNOWN */.HV : { kind: 'function', definition: evident.definition };
        case 'module':
            return evident;
        default:
            return values_value/* UNKNOWN */.HV;
    }
}

;// CONCATENATED MODULE: ./build/src/python/taint/operations/inputs.js






/** The value that a model describes. It enters at `node`. `key` names it, and ends in `:name` for a parameter. */
function provided(frame, given, node, key, as) {
    const inner = (part, partKey = key) => provided(frame, part, node, partKey, as);
    const each = (parts, keyOf) => new Map(Object.entries(parts).map(([name, part]) => [name, inner(part, keyOf(name))]));
    if (!given)
        return values_value/* UNKNOWN */.HV;
    if (given === 'safe')
        return values_value/* SAFE */.A9;
    if (typeof given === 'string')
        return input(frame, as ?? given, node, key);
    if ('validated' in given)
        return provided(frame, given.validated, node, key, given.as);
    if ('object' in given)
        return outside_named(frame, given.object, node);
    if ('model' in given)
        return (0,values_value/* instance */.KJ)(given.model, true, each(given.fields, (name) => `${key}.${name}`));
    if ('items' in given)
        return (0,values_value/* sequence */.K2)([], inner(given.items, `${key}[*]`));
    if ('entries' in given) {
        const others = { key: inner(given.others && 'text', `${key}.keys`), value: inner(given.others, `${key}[*]`) };
        return (0,values_value/* mapping */.pq)(each(given.entries, (name) => `${key}[${name}]`), others);
    }
    if ('source' in given) {
        const { source, checked, harmless } = given;
        const { taints } = input(frame, as ?? source, node, given.key ?? key);
        const whole = (0,values_value/* data */.p)(checked ? taints.map((taint) => (0,values_taint/* cleared */.LE)(taint, (0,values_checks/* checkedFor */.lY)(...checked))) : taints);
        return harmless ? { ...whole, fields: new Map(harmless.map((name) => [`.${name}`, values_value/* SAFE */.A9])) } : whole;
    }
    // A dependency's parameter is the same field of the request as the handler's parameter of that name.
    const keywords = each(given.keywords ?? {}, (name) => key.replace(/:[^:]*$/, `:${name}`));
    const result = resultOf(frame, given.of, (given.args ?? []).map((part) => inner(part)), keywords, node);
    const isNone = (value) => value.kind === 'constant' && value.value === null;
    return given.otherwise
        ? (0,join/* joinAll */.If)((0,values_value/* optionsOf */.cz)(result).map((one) => (isNone(one) ? inner(given.otherwise) : one)))
        : result;
}
function resultOf(frame, definition, args, keywords, node) {
    const before = frame.state.fork();
    const callee = definition.kind === 'class' ? { kind: 'class', definition, exact: true } : { kind: 'function', definition };
    const result = frame.analysis.call(frame, callee, { args, keywords }, node);
    if (frame.state.dead) {
        // One that always raises is a stub, which the application overrides.
        frame.state = before;
        return values_value/* UNKNOWN */.HV;
    }
    return definition.kind === 'function' && definition.isGenerator && result.kind === 'sequence'
        ? (0,containers/* elementOf */.MC)(result)
        : result;
}

;// CONCATENATED MODULE: ./build/src/python/taint/values/signatures.js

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
        if (value === values_value/* UNKNOWN */.HV)
            return -1;
        let signature = this.known.get(value);
        if (signature !== undefined)
            return signature;
        const inner = value.kind === 'function' && value.bound
            ? [...value.bound.args, ...value.bound.keywords.values()]
            : (0,values_value/* partsOf */.CI)(value);
        const parts = depth > values_value/* MAX_DEPTH */.lr ? [] : inner.map((part) => this.of(part, depth + 1));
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
    ofTaint({ origin, key, safe, checked, shape, source }) {
        return `${origin} ${key} ${safe} ${checked} ${shape} ${this.numberFor(source?.node)}`;
    }
}

// EXTERNAL MODULE: ./build/src/python/taint/libraries/model.js
var model = __webpack_require__(9614);
// EXTERNAL MODULE: ./build/src/python/taint/sources/stored.js
var stored = __webpack_require__(61807);
;// CONCATENATED MODULE: ./build/src/python/taint/operations/declared.js
// What a team's rows say about the attributes of the project's own classes.



/** An attribute or property that is a source or a harmless part. `read` gives what it would hold otherwise. */
function declaredAttribute(frame, { definition }, attribute, node, read) {
    const { index, catalogue } = frame.analysis;
    const isCalled = node.parent?.kind === 'Call' && node.parent.func === node;
    if (!(0,declared/* declaresAny */._m)(index) || (isCalled && index.methodOf(definition, attribute)))
        return read();
    const names = index
        .mro(definition)
        .flatMap((one) => (0,declared/* declaredNames */.ff)(index, { kind: 'class', definition: one }))
        .flatMap((owner) => [`${owner}().${attribute}`, `${owner}.${attribute}`]);
    for (const name of names) {
        const { source, clearance, sinks, behaviours } = catalogue.lookUp(name);
        if (clearance)
            return outside_named(frame, name, node, (0,values_value/* data */.p)((0,values_value/* taintsOf */.fl)(read())));
        const givesInput = source ?? catalogue.lookUp(`${name}[]`).source ?? catalogue.lookUp(`${name}()`).source;
        // A member that a base from outside gives, or that is assigned, has no definition to carry the row.
        const isModelled = isCalled && sinks.length + behaviours.length > 0;
        if (givesInput || isModelled)
            return outside_named(frame, name, node);
    }
    return read();
}

;// CONCATENATED MODULE: ./build/src/python/taint/operations/names.js




const MAX_REEXPORTS = 12;
/** Imports and definitions are looked up when they are used, so a path's state holds only what was assigned. */
function isDeclaration(binding) {
    return binding.kind === 'import' || binding.kind === 'definition';
}
function readName(frame, node) {
    const local = frame.state.variables.get(node.id);
    if (local && !frame.scope.bindings.get(node.id)?.some(isDeclaration))
        return typed(frame, node, local);
    for (let scope = frame.scope;; scope = scope.parent) {
        const isVisible = scope === frame.scope || scope.kind !== 'class';
        if (isVisible && scope.bindings.has(node.id))
            return typed(frame, node, readVariable(frame, scope, node.id, node));
        if (scope.kind === 'module')
            return starImported(frame, scope, node) ?? fromIndex(frame, frame.analysis.index.resolve(node), node);
    }
}
function starImported(frame, { imports, path }, node) {
    for (const statement of imports.toReversed()) {
        if (statement.kind !== 'ImportFrom' || statement.names[0]?.name !== '*')
            continue;
        const source = frame.analysis.index.importModule(statement.module, statement.level, path);
        if (source?.kind === 'module' && source.module?.bindings.has(node.id))
            return readModuleMember(frame, source, node.id, node);
    }
    return undefined;
}
/** Where the flow knows nothing of a value, the index may still know its type, from an annotation or a model. */
function typed(frame, node, value) {
    if (value.kind !== 'data' || value.fields || value.taints.length === 0 || value.taints.some(values_taint/* isInput */.Xy))
        return value;
    const evident = frame.analysis.index.resolve(node);
    const isBetter = evident?.kind === 'instance' || (evident?.kind === 'external' && !value.name && value.taints[0]?.checked === 0);
    return isBetter ? { ...fromIndex(frame, evident, node), implies: value.implies } : value;
}
/** A variable of `owner`, as code in `frame` sees it. */
function readVariable(frame, owner, name, at, hops = 0) {
    const { analysis } = frame;
    const bindings = owner.bindings.get(name) ?? [];
    let running = frame;
    while (running && running.scope !== owner)
        running = running.closure;
    const values = bindings.filter(isDeclaration).map((binding) => names_declared(frame, binding, running, at, hops));
    if (values.length === bindings.length)
        return (0,join/* joinAll */.If)(values);
    const held = (running ?? analysis.frameOf(owner))?.state.variables.get(name) ?? values_value/* UNKNOWN */.HV;
    values.push(running ? held : analysis.shared.read(name, held));
    const isRebound = bindings.some(({ kind, node }) => kind !== 'parameter' && analysis.index.scopeOf(node) !== owner);
    return (0,join/* joinAll */.If)(isRebound ? [...values, values_value/* UNKNOWN */.HV] : values);
}
function readModuleMember(frame, value, name, at, hops = 0) {
    const evident = frame.analysis.index.member(value, name);
    if (evident?.kind === 'module' || !value.module?.bindings.has(name) || hops > MAX_REEXPORTS) {
        return fromIndex(frame, evident, at);
    }
    return readVariable(frame, value.module, name, at, hops + 1);
}
function names_declared(frame, binding, running, at, hops) {
    if (binding.kind === 'definition') {
        const { definition } = binding;
        if (definition.kind === 'class')
            return { kind: 'class', definition, exact: true };
        return { kind: 'function', definition, closure: definition.parent.kind === 'function' ? running : undefined };
    }
    if (binding.kind !== 'import')
        return values_value/* UNKNOWN */.HV;
    const { index } = frame.analysis;
    const { node: alias, statement } = binding;
    const { path } = index.moduleOf(alias);
    if (statement.kind === 'Import') {
        const [first = ''] = alias.name.split('.');
        return fromIndex(frame, index.importModule(alias.asname ? alias.name : first, 0, path), at);
    }
    const source = index.importModule(statement.module, statement.level, path);
    if (source?.kind === 'module')
        return readModuleMember(frame, source, alias.name, at, hops);
    return source ? (0,join/* joinAll */.If)(source.names.map((name) => outside_named(frame, `${name}.${alias.name}`, at))) : values_value/* UNKNOWN */.HV;
}

;// CONCATENATED MODULE: ./build/src/python/taint/operations/attributes.js









/** The options of a value on which an operation can succeed: using None raises. */
function usable(value) {
    const options = (0,values_value/* optionsOf */.cz)(value).filter((option) => option.kind !== 'constant' || option.value !== null);
    return options.length > 0 ? options : [values_value/* UNKNOWN */.HV];
}
function readAttribute(frame, owner, name, node) {
    return (0,join/* joinAll */.If)(usable(owner).map((option) => attributeOf(frame, option, name, node)));
}
function attributeOf(frame, owner, name, node) {
    switch (owner.kind) {
        case 'module':
            return readModuleMember(frame, owner, name, node);
        case 'instance':
            return declaredAttribute(frame, owner, name, node, () => owner.fields.get(name) ?? readMember(frame, owner, name, node));
        case 'class':
            return readMember(frame, owner, name, node);
        case 'data':
            return (owner.fields?.get(`.${name}`) ??
                outside_named(frame, owner.name && `${owner.name}.${name}`, node, part(owner, `.${name}`)));
        case 'function':
            return values_value/* UNKNOWN */.HV;
        default:
            return { kind: 'data', taints: (0,values_value/* taintsOf */.fl)(owner) };
    }
}
/** A part of a value holds a part of its input. Of an unknown value nothing is known, however it was cleared. */
function part(whole, which) {
    if (whole.taints.length === 1 && !whole.taints.some(values_taint/* isInput */.Xy))
        return whole.owner ? { ...values_value/* UNKNOWN */.HV, owner: whole.owner } : values_value/* UNKNOWN */.HV;
    return { kind: 'data', taints: whole.taints.map((taint) => (0,values_taint/* partOf */.BU)(taint, which)), owner: whole.owner };
}
/** A member that the class gives. `after` is the class in which `super()` is written. */
function readMember(frame, object, name, node, after) {
    const { index } = frame.analysis;
    const { definition, exact } = object;
    if (name === '__class__')
        return { kind: 'class', definition, exact };
    const order = index.mro(definition);
    const owner = order.slice(after ? order.indexOf(after) + 1 : 0).find(({ bindings }) => bindings.has(name));
    if (!owner && after) {
        const bases = index.externalBases(definition).map((base) => outside_named(frame, `${base}().${name}`, node));
        return bases.map((member) => modelled(frame, object, member, node)).find(Boolean) ?? (0,join/* joinAll */.If)([values_value/* UNKNOWN */.HV, ...bases]);
    }
    if (owner && object.kind === 'instance' && isStored(frame, owner, name)) {
        const { taints } = input(frame, 'stored', node, `${owner.name}.${name}`);
        frame.analysis.storedFields.set(node, { model: owner, name });
        return { kind: 'data', taints };
    }
    const found = owner && readVariable(frame, owner, name, node);
    if (!found || found === values_value/* UNKNOWN */.HV) {
        const member = fromIndex(frame, index.member({ kind: object.kind, definition }, name), node);
        return (!owner && modelled(frame, object, member, node)) || member;
    }
    const member = (0,join/* joinAll */.If)((0,values_value/* optionsOf */.cz)(found).map((option) => bind(frame, object, option, node)));
    const isOpaque = member.kind === 'data' && member.taints === values_value/* UNKNOWN */.HV.taints;
    const isOverridden = !isOpaque && !exact && !after && index.isOverridden(definition, name);
    return isOverridden ? (0,join/* join */.fj)(member, values_value/* UNKNOWN */.HV) : member;
}
function isStored({ analysis, scope, request }, model, name) {
    return ((0,stored/* isTextField */.m)({ model, name }, analysis.index) &&
        (request?.returnsHtml === true || analysis.relevance.isNearSink(scope)));
}
/** A member of an outside base that has a behaviour, which may need the object that it was looked up on. */
function modelled(frame, object, member, node) {
    const { catalogue } = frame.analysis;
    for (const option of (0,values_value/* optionsOf */.cz)(member)) {
        const entry = option.kind === 'data' && option.name ? catalogue.lookUp(option.name) : undefined;
        if (option.kind !== 'data' || !entry?.needsObject)
            continue;
        const bound = { ...option, fields: new Map([[model/* SELF */.T, object]]) };
        return entry.isProperty ? frame.analysis.call(frame, bound, { args: [], keywords: new Map() }, node) : bound;
    }
    return undefined;
}
function bind(frame, object, member, node) {
    if (member.kind !== 'function' || member.bound || (0,methods/* isDecorated */.o2)(member.definition, /^staticmethod$/))
        return member;
    const boundTo = (self) => ({ ...member, bound: { args: [self], keywords: new Map() } });
    const { definition, exact } = object;
    if ((0,methods/* isDecorated */.o2)(member.definition, /^classmethod$/))
        return boundTo({ kind: 'class', definition, exact });
    if (object.kind === 'class')
        return member;
    if ((0,methods/* isDecorated */.o2)(member.definition, /^(setter|deleter)$/))
        return values_value/* UNKNOWN */.HV;
    if (!(0,methods/* isProperty */.uM)(member.definition))
        return boundTo(object);
    return frame.analysis.call(frame, boundTo(object), { args: [], keywords: new Map() }, node);
}

// EXTERNAL MODULE: ./build/src/python/taint/values/comparisons.js
var comparisons = __webpack_require__(29900);
;// CONCATENATED MODULE: ./build/src/python/taint/operations/conditions.js








function split(frame, test) {
    if (test.kind === 'UnaryOp' && test.op === 'not') {
        const { value, yes, no } = split(frame, test.operand);
        return { value: (0,comparisons/* negated */.vR)(value, (0,values_value/* truthOf */.D)(value), { yes: yes.checks, no: no.checks }), yes: no, no: yes };
    }
    if (test.kind === 'BoolOp')
        return splitBoth(frame, test);
    if (test.kind === 'Compare')
        return splitComparison(frame, test);
    const truth = test.kind === 'Name' || test.kind === 'Attribute' ? (0,static_conditions/* staticTruth */.ED)(test) : undefined;
    return splitOn(frame, truth === undefined ? evaluate(frame, test) : (0,values_value/* constant */.dY)(truth));
}
function splitOn({ state }, value) {
    const side = (outcome) => {
        const fork = state.fork();
        fork.dead ||= (0,values_value/* truthOf */.D)(value) === !outcome;
        if (!fork.dead)
            fork.assume((0,rewrite/* implied */.TU)(value, outcome));
        return fork;
    };
    return { value, yes: side(true), no: side(false) };
}
/** The value of a condition that is used as a value. */
function conditionValue(frame, test) {
    const before = frame.state.checks;
    const { value, yes, no } = split(frame, test);
    frame.state = yes.merge(no);
    const isGuard = yes.checks !== before || no.checks !== before;
    return isGuard ? { ...value, implies: { yes: yes.checks, no: no.checks } } : value;
}
function splitBoth(frame, { left, op, right }) {
    const first = split(frame, left);
    const [onward, settled] = op === 'and' ? [first.yes, first.no] : [first.no, first.yes];
    if (onward.dead)
        return first;
    frame.state = onward;
    const second = split(frame, right);
    const kept = op === 'and'
        ? values_value/* SAFE */.A9
        : (0,rewrite/* withChecks */.cX)((0,join/* choiceOf */.FH)((0,values_value/* optionsOf */.cz)(first.value).filter((one) => (0,values_value/* truthOf */.D)(one) !== false)), settled.checks);
    const value = settled.dead ? second.value : (0,join/* joinAll */.If)([kept, second.value]);
    return op === 'and'
        ? { value, yes: second.yes, no: settled.merge(second.no) }
        : { value, yes: settled.merge(second.yes), no: second.no };
}
function splitComparison(frame, { left, ops, comparators }) {
    const [subject = values_value/* SAFE */.A9, other = values_value/* SAFE */.A9] = [left, ...comparators].map((operand) => evaluate(frame, operand));
    const [op = ''] = ops;
    if (ops.length > 1)
        return splitOn(frame, values_value/* SAFE */.A9);
    const result = splitOn(frame, (0,comparisons/* compared */.mU)(subject, op, other));
    // Checks follow input by its key. A variable of unknown origin has none, so it is narrowed by its name.
    const match = op.endsWith('in') ? (0,containers/* elementOf */.MC)(other) : other;
    const isUnknown = (0,values_value/* taintsOf */.fl)(subject).length > 0 && !(0,values_value/* holdsInput */.b_)(subject);
    if (left.kind === 'Name' && isUnknown && /^(==|!=|in|not in)$/.test(op) && (0,values_value/* taintsOf */.fl)(match).length === 0) {
        (op === '==' || op === 'in' ? result.yes : result.no).set(left.id, match);
    }
    return result;
}
/** Runs each alternative in its own state, and joins the states and the results of those that finish. */
function alternatives(frame, branches) {
    const ends = branches
        .filter(([state]) => !state.dead)
        .map(([state, run]) => {
        frame.state = state;
        return { value: run(), state: frame.state };
    });
    const [first, ...others] = ends.length > 0 ? ends.map(({ state }) => state) : branches.map(([state]) => state);
    if (first)
        frame.state = first.merge(...others);
    return mergePaths(ends.filter(({ state }) => !state.dead).map(({ value, state }) => ({ value, checks: state.checks })));
}
/** Does something with each thing that a value may be, as alternatives. */
function eachOption(frame, options, run) {
    const [only] = options;
    if (only && options.length === 1)
        return run(only);
    return alternatives(frame, options.map((option) => [frame.state.fork(), () => run(option)]));
}

;// CONCATENATED MODULE: ./build/src/python/taint/operations/mutation.js



const MAX_FIELDS = 32;
/** The object after a store to one of its attributes or items. */
function mutation_stored(object, value, where) {
    if (object.kind === 'data')
        return withField(object, typeof where === 'string' ? `.${where}` : (0,containers/* keyText */.Pu)(where), value);
    if (typeof where === 'string') {
        return object.kind === 'instance' ? { ...object, fields: new Map(object.fields).set(where, value) } : undefined;
    }
    if (object.kind === 'mapping')
        return (0,containers/* withEntry */.rM)(object, where, value);
    return object.kind === 'sequence' ? withItem(object, where, value) : undefined;
}
function withField(object, key, value) {
    if (key === '[*]' || (object.fields?.size ?? 0) > MAX_FIELDS)
        return { ...object, fields: undefined };
    return { ...object, fields: new Map(object.fields).set(key, value) };
}
function withItem(list, index, value) {
    const position = (0,values_value/* numberOf */.KI)(index);
    const isKnown = position !== undefined && list.items.at(position) && (position >= 0 || !list.rest);
    return isKnown
        ? { ...list, items: list.items.with(position, value) }
        : (0,containers/* shuffled */.A4)({ ...list, items: [...list.items, value] });
}
/** Records that the object which `holder` gives has become `changed`. */
function mutate(frame, changed, holder) {
    if ('id' in changed && frame.state.replace(changed))
        return;
    if (holder?.kind === 'Name')
        frame.state.set(holder.id, changed);
    else if (holder?.kind === 'Attribute' && holder.value.kind === 'Name') {
        const owner = evaluate(frame, holder.value);
        const next = owner.kind === 'instance' || owner.kind === 'data' ? mutation_stored(owner, changed, holder.attr) : undefined;
        if (next)
            mutate(frame, next, holder.value);
    }
}

;// CONCATENATED MODULE: ./build/src/python/taint/operations/model-calls.js







/** Applies what the models say of a call: its sinks, and its result if one of them gives it. */
function callModel(frame, site, given) {
    const { catalogue } = frame.analysis;
    const { name, sinks, behaviours } = catalogue.lookUp(site.name);
    if (sinks.length === 0 && behaviours.length === 0)
        return undefined;
    const call = libraryCall(frame, { ...site, name }, given);
    for (const { kind, uses, ...grade } of sinks) {
        const used = uses(call);
        // A buffer is a file that is already open, not the name of one.
        if (used && !(kind === 'path' && (0,values_value/* namesOf */.eZ)(used).includes(values_value/* BUFFER */.ZD)))
            sawUse(frame, kind, site.node, used, grade);
    }
    for (const behaviour of behaviours) {
        const result = behaviour(call);
        if (result)
            return result.kind === 'data' && result.name ? { ...result, name: catalogue.lookUp(result.name).name } : result;
    }
    return undefined;
}
function libraryCall(frame, { name, node, receiver, holder }, given) {
    return {
        args: given.args,
        keywords: given.keywords,
        spread: given.spread,
        name,
        node,
        receiver,
        index: frame.analysis.index,
        request: frame.request,
        argument: (position, keyword) => given.args[position] ?? (keyword ? given.keywords.get(keyword) : undefined),
        input: (kind) => input(frame, kind, node, name.replace(/\[\]$/, '') + (0,containers/* keyText */.Pu)(given.args[0] ?? values_value/* SAFE */.A9)),
        provide: (described, key) => provided(frame, described, node, key),
        files: {
            read: (path) => frame.state.variables.get(`#file ${path}`),
            write: (path, content) => frame.state.set(`#file ${path}`, content),
        },
        attribute: (owner, attribute) => readAttribute(frame, owner, attribute, node),
        update: (changed) => mutate(frame, changed, holder),
        assume: (checks) => frame.state.assume(checks),
        stop: () => jump(frame, frame.raised),
        invoke: (callee, args) => frame.analysis.call(frame, callee, args, node),
        schedule: (callee, args) => void callApart(frame, callee, args, node),
    };
}

;// CONCATENATED MODULE: ./build/src/python/taint/operations/items.js







function readItem(frame, container, key, node) {
    return (0,join/* joinAll */.If)(usable(container).map((option) => itemOf(frame, option, key, node)));
}
/** What a loop over a value gives. A library's object may deliver input that way, as a consumer of a queue does. */
function iterated(frame, value, node) {
    const entry = value.kind === 'data' && value.name ? frame.analysis.catalogue.lookUp(`${value.name}[]`) : undefined;
    const isModelled = entry && (entry.source !== undefined || entry.behaviours.length > 0);
    return isModelled ? (0,values_value/* sequence */.K2)([], readItem(frame, value, values_value/* UNKNOWN */.HV, node)) : (0,containers/* itemsOf */.S3)(value);
}
function itemOf(frame, container, key, node) {
    switch (container.kind) {
        case 'sequence': {
            const item = (0,containers/* itemAt */.R9)(container, key);
            // A check of one item says nothing of the others.
            const isOneOfMany = item === container.rest && item.kind === 'data' && (0,values_value/* holdsInput */.b_)(item);
            return isOneOfMany ? { ...item, taints: part(item, (0,containers/* keyText */.Pu)(key)).taints } : item;
        }
        case 'mapping':
            // A key that is not there raises.
            if (container.name === 'builtins.dict()')
                frame.state.assume((0,comparisons/* keyFound */.WW)(container, key));
            return (0,containers/* entryAt */._f)(container, key) ?? values_value/* UNKNOWN */.HV;
        case 'constant': {
            const position = (0,values_value/* numberOf */.KI)(key);
            const character = position === undefined ? undefined : String(container.value).at(position);
            return character === undefined ? values_value/* SAFE */.A9 : (0,values_value/* constant */.dY)(character);
        }
        case 'data':
            return itemOfData(frame, container, key, node);
        default:
            return values_value/* UNKNOWN */.HV;
    }
}
function itemOfData(frame, container, key, node) {
    const stored = container.fields?.get((0,containers/* keyText */.Pu)(key));
    if (stored)
        return stored;
    const name = container.name && `${container.name}[]`;
    const modelled = name && callModel(frame, { name, receiver: container, node }, { args: [key], keywords: new Map() });
    return modelled || outside_named(frame, name, node, part(container, (0,containers/* keyText */.Pu)(key)));
}
/** `bounds` are the lower, the upper and the step, where they are written. */
function readSlice(container, bounds, node) {
    const [lower, upper] = bounds.map(values_value/* numberOf */.KI);
    // A check of one slice says nothing of another.
    const which = `[${bounds.map((bound) => (bound ? ((0,values_value/* numberOf */.KI)(bound) ?? `@${node.start}`) : '')).join(':')}]`;
    const isKnown = !bounds[2] && bounds.every((bound) => !bound || (0,values_value/* numberOf */.KI)(bound) !== undefined);
    return (0,join/* joinAll */.If)(usable(container).map((option) => {
        if (option.kind === 'constant')
            return isKnown ? (0,values_value/* constant */.dY)(String(option.value).slice(lower, upper)) : values_value/* SAFE */.A9;
        if (option.kind === 'data')
            return part(option, which);
        if (option.kind !== 'sequence')
            return values_value/* UNKNOWN */.HV;
        const { items, rest, name } = isKnown && !option.rest ? { ...option, items: option.items.slice(lower, upper) } : (0,containers/* shuffled */.A4)(option);
        return (0,values_value/* sequence */.K2)(items, rest, name);
    }));
}

;// CONCATENATED MODULE: ./build/src/python/taint/operations/library-calls.js









function callLibrary(frame, site, given) {
    const modelled = lookedUp(frame, site, given) ?? callModel(frame, site, given);
    if (modelled)
        return modelled;
    const { name, node, receiver } = site;
    const isUnknown = name.startsWith('?');
    if (isUnknown)
        loosenArguments(frame, given);
    // A method of input, or of text that the program wrote, gives the same. What any other code gives is unknown.
    const held = (0,values_value/* taintsOf */.fl)(receiver);
    const taints = held.some(values_taint/* isInput */.Xy) || (held.length === 0 && given.args.length === 0) ? held : values_value/* UNKNOWN */.HV.taints;
    const owner = receiver.kind === 'data' ? receiver.owner : undefined;
    return outside_named(frame, isUnknown ? undefined : `${frame.analysis.catalogue.lookUp(name).name}()`, node, {
        ...(0,values_value/* data */.p)(taints),
        owner,
    });
}
/** `thing.get(key, default)` is `thing[key]`, on input and on whatever a model describes by its items. */
function lookedUp(frame, { name, receiver, node }, { args, keywords }) {
    const [key, fallback = keywords.get('default')] = args;
    if (!key || receiver.kind !== 'data' || !/\.(get|pop|getone)$/.test(name))
        return undefined;
    const { source, behaviours } = frame.analysis.catalogue.lookUp(`${receiver.name}[]`);
    if (!(0,values_value/* holdsInput */.b_)(receiver) && !source && behaviours.length === 0 && !receiver.fields?.has((0,containers/* keyText */.Pu)(key)))
        return undefined;
    const item = readItem(frame, receiver, key, node);
    const convert = keywords.get('type') ?? args[2];
    // A conversion that fails gives the default, so it proves nothing about other reads of the same input.
    const value = convert ? callApart(frame, convert, { args: [item], keywords: new Map() }, node) : item;
    return fallback ? (0,join/* join */.fj)(value, fallback) : value;
}
function loosenArguments(frame, { args, keywords }) {
    for (const value of [...args, ...keywords.values()]) {
        if (value.kind === 'mapping' || (value.kind === 'sequence' && value.name !== values_value/* TUPLE */.hI))
            mutate(frame, (0,join/* loosened */.En)(value), undefined);
    }
}

;// CONCATENATED MODULE: ./build/src/python/taint/interpreter/declared-calls.js
// What a team's rows say about calls to the project's own functions and classes.







function callDeclared(frame, call, given) {
    const { names, node, follow } = call;
    const { catalogue } = frame.analysis;
    const named = byPositionAndKeyword(call, given);
    const [result] = names.flatMap((name) => {
        const modelled = callModel(frame, { name, node, receiver: values_value/* UNKNOWN */.HV }, named);
        const source = catalogue.lookUp(`${name}()`).source ?? catalogue.lookUp(name).source;
        return source
            ? input(frame, source, node, name + (named.args[0] ? (0,containers/* keyText */.Pu)(named.args[0]) : '()'))
            : (modelled ?? []);
    });
    const kinds = names.flatMap((name) => catalogue.lookUp(name).sinks.map(({ kind }) => kind));
    // What is reported at the call is not reported again in the body.
    const reported = (value) => kinds.length > 0 && value.kind === 'data'
        ? { ...value, taints: value.taints.map((taint) => (0,values_taint/* cleared */.LE)(taint, (0,values_checks/* checkedFor */.lY)(...kinds))) }
        : value;
    const keywords = new Map([...given.keywords].map(([name, value]) => [name, reported(value)]));
    const passed = { ...given, args: given.args.map(reported), keywords };
    if (!result)
        return follow(passed);
    // The row gives the result, but the body may still hold sinks.
    const before = frame.state.fork();
    follow(passed);
    frame.state = before;
    return result;
}
/** The signature is known, so a row need not list both ways to give an argument. The receiver does not count. */
function byPositionAndKeyword({ taker, isBound }, given) {
    if (!taker)
        return given;
    const receivers = taker.parent.kind === 'class' && (0,methods/* receiverKind */.sU)(taker) ? 1 : 0;
    const args = given.args.slice(isBound ? 0 : receivers);
    const keywords = new Map(given.keywords);
    for (const [position, { name, form }] of taker.node.parameters.slice(receivers).entries()) {
        if (form === '*' || form === '**' || form === 'keyword-only')
            break;
        const value = args[position] ?? keywords.get(name);
        if (value)
            keywords.set(name, value);
        if (value && position === args.length)
            args.push(value);
    }
    return { ...given, args, keywords };
}

;// CONCATENATED MODULE: ./build/src/python/taint/interpreter/generalise.js






const REQUEST_OBJECT = /request(\(\))?$/i;
function holdsRequest(value) {
    if (value.kind === 'instance')
        return [...value.fields.values()].some(holdsRequest);
    return value.kind === 'data' && REQUEST_OBJECT.test(value.name ?? '');
}
/** Whether a function has `thing[parameter]` or `thing.get(parameter)`. */
const readsByParameter = (0,memoise/* weakMemoise */.aD)(({ node }) => (0,walk/* ownNodes */.Gk)(node).some((one) => {
    const isGet = one.kind === 'Call' && /^get(list)?$/.test((0,read/* lastName */.UK)(one.func) ?? '');
    const key = one.kind === 'Subscript' ? one.index : isGet ? one.args[0] : undefined;
    return key?.kind === 'Name' && node.parameters.some(({ name }) => name === key.id);
}));
/** The arguments of a call that brings no input, without their particulars, so that most callers share one summary. */
function generalised(definition, args) {
    // A helper that reads a named field of the request needs the name, or a check of one field would clear them all.
    const mayReadField = args.some((value) => value.kind === 'data' && holdsRequest(value)) && readsByParameter(definition);
    return args.map((value) => {
        if (mayReadField && value.kind === 'constant')
            return value;
        if (value.kind === 'instance')
            return { ...value, fields: new Map([...value.fields].filter(([, field]) => holdsRequest(field))) };
        if (value.kind === 'class' || holdsRequest(value))
            return value;
        const isPlain = (value.kind === 'constant' || value.kind === 'data') && (0,values_value/* taintsOf */.fl)(value).length === 0;
        return isPlain && isShort(definition) ? value : values_value/* UNKNOWN */.HV;
    });
}
/** What is left of an object when the callee did not see what was inside it, or was not run. It may have changed that. */
function afterGeneralCall(argument, summary, position) {
    if (argument.kind === 'sequence' && argument.name === values_value/* TUPLE */.hI)
        return argument;
    if (argument.kind !== 'instance')
        return (0,join/* loosened */.En)(argument);
    if (!summary)
        return argument.fields.size > 0 ? (0,join/* loosened */.En)(argument) : argument;
    const seen = summary.mutated[position];
    const kept = [...argument.fields].filter(([, field]) => !('id' in field));
    if (!seen && kept.length === argument.fields.size)
        return argument;
    return { ...argument, fields: new Map([...kept, ...(seen?.kind === 'instance' ? seen.fields : [])]) };
}

// EXTERNAL MODULE: ./build/src/python/models/wiring/routes.js
var routes = __webpack_require__(82146);
;// CONCATENATED MODULE: ./build/src/python/taint/interpreter/parameters.js







/** What each parameter holds in one call. */
function bindArguments(frame, { definition, bound }, given) {
    const args = [...(bound?.args ?? []), ...given.args];
    const keywords = new Map([...(bound?.keywords ?? []), ...given.keywords]);
    // Which parameter a spread value lands in is not known, so it proves no path to any of them.
    const spread = given.spread && values_value/* UNKNOWN */.HV;
    return definition.node.parameters.map((parameter) => {
        const { name, form } = parameter;
        if (form === '*')
            return (0,values_value/* sequence */.K2)(args.splice(0), given.spread, values_value/* TUPLE */.hI);
        if (form === '**')
            return (0,values_value/* mapping */.pq)(keywords, spread && { key: spread, value: spread });
        const argument = (form === 'keyword-only' ? undefined : args.shift()) ?? keywords.get(name);
        keywords.delete(name);
        const value = argument ?? spread ?? defaultOf(frame, parameter.default);
        return value === values_value/* UNKNOWN */.HV ? conventional(frame, definition, parameter) : value;
    });
}
function defaultOf(frame, written) {
    const isLiteral = written?.kind === 'Str' || written?.kind === 'Num' || written?.kind === 'Constant';
    return isLiteral ? evaluate(frame, written) : values_value/* UNKNOWN */.HV;
}
/** A parameter with no annotation may have a name that a framework which the file imports gives a meaning. */
function conventional(frame, scope, parameter) {
    const { frameworks, index } = frame.analysis;
    if (parameter.annotation)
        return values_value/* UNKNOWN */.HV;
    for (const { flow, packages } of frameworks) {
        const known = flow?.parameters;
        if (!known || !Object.hasOwn(known, parameter.name))
            continue;
        if ((0,routes/* fileImports */.$s)(index, scope.node, packages))
            return outside_named(frame, known[parameter.name], parameter);
    }
    return values_value/* UNKNOWN */.HV;
}
/** Fills the parameters of a function whose caller is unknown, or is a framework that answers a request. */
function bindFromOutside(frame, scope) {
    const { request } = frame;
    scope.node.parameters.forEach((parameter, position) => {
        const { name } = parameter;
        const given = request?.inputs && Object.hasOwn(request.inputs, name) ? request.inputs[name] : undefined;
        const receiver = position === 0 ? receiverOf(frame, scope) : undefined;
        const key = `${scope.name}:${name}`;
        const value = receiver ?? (given ? provided(frame, given, parameter, key) : conventional(frame, scope, parameter));
        // A dependency of an earlier parameter may have checked this one.
        frame.state.set(name, (0,rewrite/* withChecks */.cX)(value, frame.state.checks));
    });
    for (const dependency of request?.before ?? [])
        provided(frame, dependency, scope.node, `${scope.name}:`);
}
function receiverOf({ request }, scope) {
    const kind = scope.node.kind === 'Lambda' ? undefined : (0,methods/* receiverKind */.sU)(scope);
    if (!kind || scope.parent.kind !== 'class')
        return undefined;
    return kind === 'class'
        ? { kind, definition: scope.parent, exact: false }
        : (0,values_value/* instance */.KJ)(request?.self ?? scope.parent, false);
}
/** An object of a class with no `__init__` of its own, such as a dataclass or a model, keeps its arguments. */
function constructed(index, object, { args, keywords }) {
    const order = index.mro(object.definition);
    const declared = new Map(order
        .toReversed()
        .flatMap(({ bindings }) => [...bindings].flatMap(([name, [first]]) => first?.kind === 'assignment' && first.annotation ? [[name, first.annotation]] : [])));
    const given = [...[...declared.keys()].map((name, position) => [name, args[position]]), ...keywords];
    // Pydantic converts and validates what it is given, so only text is known to stay as it was.
    const converts = index.inherits(object.definition, /^pydantic/);
    const validates = order.some(({ node }) => node.body.some((member) => member.kind === 'FunctionDef' &&
        (member.name === '__post_init__' || (converts && member.decorators.length > 0))));
    const stays = (name) => {
        const annotation = declared.get(name);
        return !validates && (!converts || (annotation?.kind === 'Name' && /^(str|EmailStr|\w*Url)$/.test(annotation.id)));
    };
    return {
        ...object,
        fields: new Map(given.flatMap(([name, value]) => (value ? [[name, stays(name) ? value : values_value/* UNKNOWN */.HV]] : []))),
    };
}

;// CONCATENATED MODULE: ./build/src/python/taint/values/placeholders.js
// A function is summarised with placeholders for the input in its arguments, so that one summary serves every caller.



const PLACEHOLDER = /^\$\d+/;
/** Of the steps inside one call. Calls within calls could otherwise double a trail at each level. */
const placeholders_MAX_STEPS = 32;
/** The arguments with placeholders numbered from `first`, and the input that each replaces. */
function withPlaceholders(values, first) {
    const inputs = [];
    const replace = (taint) => {
        const { origin, shape, safe, checked } = taint;
        const known = inputs.findIndex(({ key }) => key === taint.key);
        return { origin, shape, safe, checked, key: `$${first + (known < 0 ? inputs.push(taint) - 1 : known)}` };
    };
    return { values: values.map((value) => (0,rewrite/* mapInputs */.k3)(value, replace)), inputs };
}
function placeholderIn(key) {
    return PLACEHOLDER.exec(key)?.[0] ?? '';
}
/** What a callee made of a placeholder, said of the input that a caller gave for it. */
function substituted(taint, given) {
    const { key } = (0,values_taint/* partOf */.BU)(given, taint.key.replace(PLACEHOLDER, ''));
    const isJoined = taint.isJoined ?? given.isJoined;
    return { ...taint, key, isJoined, source: given.source, trail: continued(given.trail, taint.trail) };
}
function continued(start, rest, room = placeholders_MAX_STEPS) {
    return rest && room > 0 ? { ...rest, previous: continued(start, rest.previous, room - 1) } : start;
}
function checksFor(checks, inputs) {
    return Array.from(checks, ([key, clearance]) => {
        const given = inputs.get(placeholderIn(key));
        return given ? (0,values_checks/* checksOn */.HL)([(0,values_taint/* partOf */.BU)(given, key.replace(PLACEHOLDER, ''))], clearance) : new Map([[key, clearance]]);
    }).reduce(values_checks/* bothChecks */.fw, values_checks/* NO_CHECKS */.c);
}
function valueFor(value, inputs) {
    if (inputs.size === 0)
        return value;
    const inner = (0,rewrite/* mapParts */.xc)(value, (part) => valueFor(part, inputs));
    const { implies: was } = inner;
    const own = was ? { ...inner, implies: { yes: checksFor(was.yes, inputs), no: checksFor(was.no, inputs) } } : inner;
    if (own.kind !== 'data' || !own.taints.some(values_taint/* isInput */.Xy))
        return own;
    const taints = own.taints.map((taint) => {
        const given = inputs.get(placeholderIn(taint.key));
        return given ? substituted(taint, given) : taint;
    });
    return { ...own, taints };
}
/** The input from sources that a taint stands for, given what all callers have passed for each placeholder. */
function sourcesOf(taint, passed) {
    // Breadth first, so that each source is shown by its shortest chain of calls.
    const found = [taint];
    const seen = new Set();
    for (const each of found) {
        const placeholder = placeholderIn(each.key);
        if (seen.has(placeholder))
            continue;
        seen.add(placeholder);
        for (const given of passed.get(placeholder) ?? [])
            found.push(substituted(each, given));
    }
    return found.filter(({ source }) => source);
}

// EXTERNAL MODULE: ./build/src/python/taint/libraries/response.js
var response = __webpack_require__(95164);
;// CONCATENATED MODULE: ./build/src/python/taint/operations/assignment.js









function assignment_assign(frame, target, value) {
    switch (target.kind) {
        case 'Name':
            return frame.state.set(target.id, (0,rewrite/* withStep */.p$)(value, target, `it is kept in \`${target.id}\``));
        case 'Tuple':
        case 'List':
            return unpack(frame, target.elements, value);
        case 'Starred':
            return assignment_assign(frame, target.value, (0,values_value/* sequence */.K2)([], value));
        case 'Attribute':
            return store(frame, target.value, (0,rewrite/* withStep */.p$)(value, target, `it is kept in \`.${target.attr}\``), target.attr);
        case 'Subscript':
            return store(frame, target.value, (0,rewrite/* withStep */.p$)(value, target, 'it is put in a container'), evaluate(frame, target.index));
        default:
    }
}
function unpack(frame, targets, value) {
    const star = targets.findIndex((target) => target.kind === 'Starred');
    targets.forEach((target, position) => {
        const parts = usable(value).map((option) => {
            if (option.kind === 'data')
                return (0,values_value/* data */.p)(option.taints.map((taint) => (0,values_taint/* partOf */.BU)(taint, `[${position}]`)));
            const { items, rest } = (0,containers/* itemsOf */.S3)(option);
            return (star < 0 || position < star ? (items[position] ?? rest) : undefined) ?? (0,containers/* elementOf */.MC)(option);
        });
        assignment_assign(frame, target, parts.reduce((a, b) => (0,join/* join */.fj)(a, b)));
    });
}
/** `where` is an attribute's name or an item's key. */
function store(frame, holder, value, where) {
    const options = usable(evaluate(frame, holder));
    const node = statementOf(holder);
    for (const object of options) {
        if (object.kind === 'data' && object.name) {
            const isItem = typeof where !== 'string';
            const given = { args: isItem ? [value, where] : [value], keywords: new Map() };
            callModel(frame, { name: `${object.name}${isItem ? '[]' : `.${where}`}=`, receiver: object, node }, given);
        }
        const changed = mutation_stored(object, value, where);
        if (changed && ('id' in changed || options.length === 1))
            mutate(frame, changed, holder);
    }
}
function statementOf(target) {
    const { parent } = target;
    return !parent || target.kind === 'Assign' || target.kind === 'AugAssign' || 'body' in parent
        ? target
        : statementOf(parent);
}

// EXTERNAL MODULE: ./build/src/python/taint/values/text.js
var values_text = __webpack_require__(60431);
;// CONCATENATED MODULE: ./build/src/python/taint/operations/operators.js








const ARITHMETIC = {
    '+': (a, b) => a + b,
    '-': (a, b) => a - b,
    '*': (a, b) => a * b,
    '/': (a, b) => a / b,
    '//': (a, b) => Math.floor(a / b),
    '%': (a, b) => a - b * Math.floor(a / b),
    '**': (a, b) => a ** b,
};
/** The operators that a library's class may give its own meaning, by the method that a model names. */
const METHODS = { '+': '__add__', '%': '__mod__' };
function operate(frame, left, op, right, node) {
    const [a, b] = [(0,values_value/* numberOf */.KI)(left), (0,values_value/* numberOf */.KI)(right)];
    if (a !== undefined && b !== undefined) {
        const result = ARITHMETIC[op]?.(a, b) ?? NaN;
        return Math.abs(result) <= Number.MAX_SAFE_INTEGER ? (0,values_value/* constant */.dY)(result) : values_value/* SAFE */.A9;
    }
    const modelled = byModel(frame, left, op, right, node) ?? (op === '+' ? byModel(frame, right, op, left, node) : undefined);
    if (modelled)
        return modelled;
    // An intersection holds only what both sides do.
    if (op === '&' && [left, right].flatMap(values_value/* namesOf */.eZ).includes(values_value/* SET */.rK))
        return (0,values_value/* sequence */.K2)([], (0,containers/* elementOf */.MC)((0,values_value/* holdsInput */.b_)(left) ? right : left), values_value/* SET */.rK);
    const lists = usable(left).filter((option) => option.kind === 'sequence');
    if (lists.length === usable(left).length && (op === '+' || op === '|')) {
        return (0,join/* joinAll */.If)(lists.map((list) => ({ ...(0,containers/* extended */.uQ)(list, right), id: Symbol() })));
    }
    if (left.kind === 'sequence')
        return { ...(0,containers/* shuffled */.A4)(left), id: Symbol() };
    if (left.kind === 'mapping' && op === '|')
        return { ...(0,containers/* updated */.C2)(left, right), id: Symbol() };
    const isNumeric = usable(left).some((option) => (0,values_value/* numberOf */.KI)(option) !== undefined);
    if (op === '+' && !isNumeric)
        return (0,values_text/* concatenated */.c)([left, right], node);
    if (op === '%' && !isNumeric)
        return (0,values_text/* percentFormatted */.qZ)(left, right, node);
    const taints = [...(0,values_value/* taintsOf */.fl)(left), ...(0,values_value/* taintsOf */.fl)(right)];
    // On text these raise, so input that gets past them is a number.
    const takesNoText = op !== '*' && op !== '|' && (op !== '/' || isNumeric || (0,values_value/* numberOf */.KI)(right) !== undefined);
    if (takesNoText)
        return (0,values_value/* data */.p)(taints.map((taint) => (0,values_taint/* cleared */.LE)(taint, (0,values_checks/* checkedFor */.lY)())));
    // Nothing but a path can be divided by text.
    const isPath = op === '/' && ((0,values_value/* namesOf */.eZ)(left).includes(values_value/* PATH */.gI) || (0,values_value/* textOf */.b6)(right) !== undefined || (0,values_value/* holdsInput */.b_)(right));
    return isPath ? (0,values_value/* data */.p)((0,values_text/* pathOf */.XM)([left, right]), values_value/* PATH */.gI) : (0,values_value/* data */.p)(taints);
}
function byModel(frame, receiver, op, other, node) {
    const method = METHODS[op];
    if (!method || receiver.kind !== 'data' || !receiver.name)
        return undefined;
    return callModel(frame, { name: `${receiver.name}.${method}`, receiver, node }, { args: [other], keywords: new Map() });
}

;// CONCATENATED MODULE: ./build/src/python/taint/interpreter/control.js









/** Constants that change are forgotten after the first pass, so later ones only carry input a step further. */
const MAX_PASSES = 3;
function runIf(frame, node) {
    const { yes, no } = split(frame, node.test);
    const taken = runFrom(frame, yes, node.body);
    frame.state = taken.merge(runFrom(frame, no, node.orelse));
}
function runFrom(frame, state, block) {
    frame.state = state;
    frame.analysis.runBlock(frame, block);
    return frame.state;
}
function runLoop(frame, node) {
    const items = node.kind === 'For' ? iterated(frame, evaluate(frame, node.iter), node.iter) : undefined;
    const outer = frame.loop;
    const breaks = [];
    let head = frame.state;
    let end = head;
    for (let pass = 1; pass <= MAX_PASSES; pass++) {
        const loop = (frame.loop = { breaks, continues: [] });
        frame.state = head.fork();
        if (node.kind === 'While')
            frame.state = split(frame, node.test).yes;
        else if (items)
            assignment_assign(frame, node.target, (0,containers/* elementOf */.MC)(items));
        frame.state.dead ||= (0,values_value/* truthOf */.D)(items) === false;
        frame.analysis.runBlock(frame, node.body);
        end = frame.state.merge(...loop.continues);
        const next = head.merge(end);
        const changed = widenChanges(frame, head, next);
        head = next;
        if (!changed)
            break;
    }
    frame.loop = outer;
    frame.state = head;
    if (node.kind === 'While')
        frame.state = split(frame, node.test).no;
    // What every pass checks has been checked of every item.
    else
        frame.state.assume(end.dead ? values_checks/* NO_CHECKS */.c : end.checks);
    frame.state = runFrom(frame, frame.state, node.orelse).merge(...breaks);
}
/** Whether a pass changed a variable that was there before it. */
function widenChanges({ analysis: { signatures } }, before, after) {
    let changed = false;
    for (const [name, value] of after.variables) {
        const old = before.variables.get(name);
        if (!old || old === value || signatures.of(old) === signatures.of(value))
            continue;
        const wide = { ...(0,rewrite/* widened */["do"])(value), implies: value.implies };
        after.set(name, wide);
        changed ||= signatures.of(wide) !== signatures.of(old);
    }
    return changed;
}
function runTry(frame, node) {
    const outer = frame.raised;
    const raised = (frame.raised = []);
    let caught = frame.state.fork();
    for (const statement of node.body) {
        frame.analysis.runBlock(frame, [statement]);
        // A simple statement that raises has not had its effect, but a compound one may have had some of it.
        if (statement !== node.body.at(-1) || 'body' in statement)
            caught = caught.merge(frame.state);
    }
    caught = caught.merge(...raised);
    frame.raised = outer;
    const finished = runFrom(frame, frame.state, node.orelse);
    const handled = node.handlers.map(({ target, body }) => {
        const state = caught.fork();
        if (target)
            state.set(target.id, values_value/* UNKNOWN */.HV);
        return runFrom(frame, state, body);
    });
    const after = finished.merge(...handled);
    runFrom(frame, after.dead ? caught : after, node.finalbody).dead ||= after.dead;
}
function runMatch(frame, node) {
    const subject = evaluate(frame, node.subject);
    const ends = [];
    for (const { pattern, captures, guard, body } of node.cases) {
        if (frame.state.dead)
            break;
        let { yes, no } = splitOnPattern(frame, subject, pattern);
        for (const name of captures)
            yes.set(name, pattern.kind === 'Name' ? subject : (0,values_value/* data */.p)((0,values_value/* taintsOf */.fl)(subject)));
        if (guard && !yes.dead) {
            frame.state = yes;
            const guarded = split(frame, guard);
            [yes, no] = [guarded.yes, no.merge(guarded.no)];
        }
        ends.push(runFrom(frame, yes, body));
        frame.state = no;
    }
    frame.state = frame.state.merge(...ends);
}
function splitOnPattern(frame, subject, pattern) {
    if (pattern.kind === 'Name')
        return splitOn(frame, { kind: 'constant', value: true });
    if (pattern.kind === 'BinOp' && pattern.op === '|') {
        const first = splitOnPattern(frame, subject, pattern.left);
        frame.state = first.no;
        const second = splitOnPattern(frame, subject, pattern.right);
        return { yes: first.yes.merge(second.yes), no: second.no };
    }
    const isValue = ['Str', 'Num', 'Constant', 'Attribute'].includes(pattern.kind);
    return splitOn(frame, isValue ? (0,comparisons/* compared */.mU)(subject, '==', evaluate(frame, pattern)) : values_value/* UNKNOWN */.HV);
}

;// CONCATENATED MODULE: ./build/src/python/taint/interpreter/statements.js












/** Runs a scope to its end. Its state is then what holds at any of its exits. */
function runBody(frame) {
    const { node } = frame.scope;
    if (node.kind === 'Lambda')
        leave(frame, evaluate(frame, node.body));
    else
        runBlock(frame, node.body);
    leave(frame, values_value/* NONE */.x3);
    frame.state = frame.exits.reduce((merged, { state }) => merged.merge(state), frame.state);
}
function runBlock(frame, block) {
    const { budget } = frame.analysis;
    budget.nesting++;
    let current = frame;
    for (const statement of frame.state.dead ? [] : block) {
        // What follows an exit is still read, with nothing known, in case the exit is not as certain as it seems.
        if (current.state.dead)
            current = newFrame(frame.analysis, frame.scope, { caller: frame.caller, log: frame.log });
        budget.spend(1);
        run(current, statement);
    }
    budget.nesting--;
}
function run(frame, node) {
    switch (node.kind) {
        case 'Expr':
            return void evaluate(frame, node.value);
        case 'Assign': {
            const value = node.value && evaluate(frame, node.value);
            return value && node.targets.forEach((target) => assignment_assign(frame, target, value));
        }
        case 'AugAssign':
            return augment(frame, node);
        case 'Return':
            return runReturn(frame, node);
        case 'Raise':
            return runRaise(frame, node);
        case 'Delete':
            for (const target of node.targets) {
                if (target.kind === 'Subscript')
                    mutate(frame, (0,join/* loosened */.En)(evaluate(frame, target.value)), undefined);
            }
            return;
        case 'Assert':
            frame.state = split(frame, node.test).yes;
            return;
        case 'Break':
        case 'Continue':
            return jump(frame, node.kind === 'Break' ? frame.loop?.breaks : frame.loop?.continues);
        case 'If':
            return runIf(frame, node);
        case 'For':
        case 'While':
            return runLoop(frame, node);
        case 'Try':
            return runTry(frame, node);
        case 'Match':
            return runMatch(frame, node);
        case 'With':
            return runWith(frame, node);
        case 'FunctionDef':
        case 'ClassDef':
            return node.decorators.forEach((decorator) => evaluate(frame, decorator));
        default:
    }
}
function leave(frame, value) {
    if (!frame.state.dead)
        frame.exits.push({ value, state: frame.state.fork() });
    frame.state.dead = true;
}
function augment(frame, node) {
    const [left, right] = [evaluate(frame, node.target), evaluate(frame, node.value)];
    if (left.kind === 'sequence' && left.name === values_value/* LIST */.rl && node.op === '+')
        mutate(frame, (0,containers/* extended */.uQ)(left, right), node.target);
    else
        assignment_assign(frame, node.target, operate(frame, left, node.op, right, node));
}
function runReturn(frame, node) {
    const { analysis, scope, request } = frame;
    const value = node.value ? evaluate(frame, node.value) : values_value/* NONE */.x3;
    const body = request?.returnsHtml ? (0,response/* htmlBodyOf */.V)(value) : undefined;
    if (body && scope.kind === 'function') {
        // The project's own decorator may turn the result into something else, unless it is plainly a page.
        const isWrapped = scope.decorators.some((one) => analysis.index.resolve((0,read/* withoutCall */.$2)(one))?.kind === 'function');
        sawUse(frame, 'html', node, isWrapped ? (0,response/* markupIn */.W)(body) : body);
    }
    leave(frame, value);
}
function runRaise(frame, { exception }) {
    if (exception)
        evaluate(frame, exception);
    // An abstract method stands for the one that overrides it.
    if (exception && (0,read/* lastName */.UK)((0,read/* withoutCall */.$2)(exception)) === 'NotImplementedError')
        leave(frame, values_value/* UNKNOWN */.HV);
    else
        jump(frame, frame.raised);
}
function runWith(frame, node) {
    for (const { context, target } of node.items) {
        const value = evaluate(frame, context);
        if (target)
            assignment_assign(frame, target, value);
    }
    const before = frame.state.fork();
    runBlock(frame, node.body);
    if ((0,expected_errors/* swallowsErrors */._J)(node))
        frame.state = frame.state.merge(before);
}

;// CONCATENATED MODULE: ./build/src/python/taint/interpreter/summaries.js









/** A recursive function is entered twice: the second time may bring input that the first did not. */
const MAX_REENTRIES = 2;
/**
 * One summary for each function and shape of arguments: their types and constants, and which of them hold input.
 * Which input that is plays no part, so the function is not run again for another source.
 */
class Summaries {
    /** What callers have given for each placeholder. It leads from a sink inside a callee back to the sources. */
    passed = new Map();
    known = new Map();
    placeholders = 0;
    /** Undefined where the call cannot be followed. `args` has a value for each parameter. */
    of(caller, definition, args) {
        const { signatures, budget } = caller.analysis;
        const { values: shapes, inputs } = withPlaceholders(args, 0);
        const key = `${signatures.numberFor(definition)} ${shapes.map((shape) => signatures.of(shape)).join()}`;
        if (!this.known.has(key)) {
            if (!canEnter(caller, definition, inputs.length > 0))
                return undefined;
            const made = { first: this.placeholders };
            this.known.set(key, made);
            this.placeholders += inputs.length;
            const frame = newFrame(caller.analysis, definition, { caller });
            const finished = budget.allow(() => (made.summary = summarise(frame, withPlaceholders(args, made.first).values)));
            if (!finished)
                caller.analysis.cutOff(definition, 'it takes too many steps');
        }
        const { first = 0, summary } = this.known.get(key) ?? {};
        const given = new Map(inputs.map((taint, position) => [`$${first + position}`, taint]));
        for (const [placeholder, taint] of given)
            (0,multimap/* append */.B)(this.passed, placeholder, taint);
        if (!summary || given.size === 0)
            return summary;
        return {
            result: summary.result && valueFor(summary.result, given),
            returned: summary.returned,
            checks: checksFor(summary.checks, given),
            mutated: summary.mutated.map((value) => value && valueFor(value, given)),
        };
    }
}
/** A closure also depends on the variables around it, and can change them, so it is run at each call. */
function runClosure(caller, closure, definition, args) {
    if (!canEnter(caller, definition, true))
        return undefined;
    const frame = newFrame(caller.analysis, definition, { caller, closure, log: closure.log });
    const summary = summarise(frame, args);
    for (const [name, value] of closure === caller ? frame.state.variables : []) {
        if (!definition.bindings.has(name) && caller.scope.bindings.has(name))
            caller.state.set(name, value);
    }
    return summary;
}
function canEnter(caller, definition, bringsInput) {
    let entries = 0;
    for (let frame = caller; frame.caller; frame = frame.caller)
        if (frame.scope === definition)
            entries++;
    if (entries >= MAX_REENTRIES)
        return false;
    const { analysis } = caller;
    if (analysis.budget.isDeep && bringsInput)
        analysis.cutOff(caller.scope, 'calls are nested too deeply');
    return !analysis.budget.isDeep;
}
function summarise(frame, args) {
    const { parameters } = frame.scope.node;
    args.forEach((value, position) => {
        frame.state.set(parameters[position]?.name ?? '', value);
        // A second name for each object still holds it after the parameter has been given another value.
        if ('id' in value)
            frame.state.set(`#${position}`, value);
    });
    const before = frame.state.fork().variables;
    runBody(frame);
    const { variables, checks } = frame.state;
    const result = summaries_resultOf(frame);
    return {
        result: result && (0,bounds/* bounded */.M)(result),
        returned: result && 'id' in result ? args.findIndex((value) => 'id' in value && value.id === result.id) : -1,
        checks,
        mutated: args.map((_, at) => variables.get(`#${at}`) === before.get(`#${at}`) ? undefined : variables.get(`#${at}`)),
    };
}
function summaries_resultOf({ scope, exits, yields }) {
    if (scope.kind === 'function' && scope.isGenerator) {
        if ((0,methods/* isDecorated */.o2)(scope, /coroutine$/))
            return values_value/* UNKNOWN */.HV;
        return (0,methods/* isDecorated */.o2)(scope, /contextmanager$/) ? (0,join/* joinAll */.If)(yields) : (0,values_value/* sequence */.K2)([], (0,join/* joinAll */.If)(yields));
    }
    return exits.length > 0 ? mergePaths(exits.map(({ value, state }) => ({ value, checks: state.checks }))) : undefined;
}

;// CONCATENATED MODULE: ./build/src/python/taint/interpreter/calls.js
















class Calls {
    summaries;
    constructor(summaries) {
        this.summaries = summaries;
    }
    call(frame, callee, given, node) {
        return eachOption(frame, usable(callee), (option) => this.callSingle(frame, option, given, node));
    }
    callSingle(frame, callee, given, node) {
        if (callee.kind === 'function' || callee.kind === 'class') {
            const { index } = frame.analysis;
            const follow = (passed) => callee.kind === 'class'
                ? this.construct(frame, callee.definition, callee.exact, passed, node)
                : this.callFunction(frame, callee, passed, node);
            const names = (0,declared/* declaredNames */.ff)(index, callee);
            if (names.length === 0)
                return follow(given);
            const taker = callee.kind === 'class' ? index.methodOf(callee.definition, '__init__') : callee.definition;
            const isBound = callee.kind === 'class' || callee.bound !== undefined;
            return callDeclared(frame, { names, node, taker, isBound, follow }, given);
        }
        if (callee.kind === 'instance') {
            const method = readMember(frame, callee, '__call__', node);
            return method.kind === 'function' ? this.callSingle(frame, method, given, node) : values_value/* UNKNOWN */.HV;
        }
        const receiver = callee.kind === 'data' ? callee : values_value/* UNKNOWN */.HV;
        return callLibrary(frame, { name: receiver.name ?? '?', receiver, node }, given);
    }
    construct(frame, definition, exact, given, node) {
        const { index, budget } = frame.analysis;
        // An enumeration raises unless it is given one of its values.
        if (given.args.some(values_value/* holdsInput */.b_) && index.inherits(definition, /^enum\./))
            frame.state.assume((0,values_checks/* checksOn */.HL)(given.args.flatMap(values_value/* taintsOf */.fl), (0,values_checks/* checkedFor */.lY)()));
        const initialiser = index.methodOf(definition, '__init__');
        const self = (0,values_value/* instance */.KJ)(definition, exact);
        if (!initialiser)
            return constructed(index, self, frame.analysis.catalogue.asKept(index.externalBases(definition), given));
        // The new object is in no variable yet, and only what is in one sees mutations.
        const name = `#new${budget.nesting}`;
        frame.state.set(name, self);
        const args = [self, ...given.args];
        this.callFunction(frame, { kind: 'function', definition: initialiser }, { ...given, args }, node);
        const made = frame.state.variables.get(name) ?? self;
        frame.state.set(name, undefined);
        return made;
    }
    callFunction(frame, callee, given, node) {
        const { definition, closure } = callee;
        const args = bindArguments(frame, callee, given);
        const passed = args.map((value) => (0,rewrite/* withStep */.p$)(value, node, `it is passed to \`${definition.name}\``));
        const isExact = closure !== undefined || isWorthFollowing(frame, definition, args);
        let summary;
        if (closure)
            summary = runClosure(frame, closure, definition, passed);
        else if (isExact)
            summary = this.summaries.of(frame, definition, passed);
        else if (isWorthRunning(frame, definition, args))
            summary = this.summaries.of(frame, definition, generalised(definition, args));
        args.forEach((argument, position) => {
            if (!('id' in argument))
                return;
            const after = isExact && summary ? summary.mutated[position] : afterGeneralCall(argument, summary, position);
            if (after && after !== argument && 'id' in after)
                frame.state.replace({ ...after, id: argument.id });
        });
        if (!summary && !(node.kind === 'Call' && (0,exits/* neverReturns */.gp)(frame.analysis.index, node)))
            return unknownResult(frame, node);
        if (!summary?.result) {
            jump(frame, frame.raised);
            return values_value/* UNKNOWN */.HV;
        }
        const { result, returned, checks } = summary;
        frame.state.assume(checks);
        // Callers share a summary, but each gets an object of its own, unless it is one that the caller gave.
        const same = args[returned];
        const own = 'id' in result ? { ...result, id: same && 'id' in same ? same.id : Symbol() } : result;
        return (0,rewrite/* withStep */.p$)(own, node, `it comes back from \`${definition.name}\``);
    }
}
function isWorthFollowing({ analysis, scope }, definition, args) {
    const carried = args.filter(bounds/* carriesInput */.u);
    if (carried.length === 0)
        return false;
    return isShort(definition) || carried.some(carriesRemote) || analysis.relevance.takesLocalInput(definition, scope);
}
function carriesRemote(value) {
    return ((value.kind === 'data' && value.taints.some(({ origin }) => origin === 'remote')) ||
        (0,values_value/* partsOf */.CI)(value).some(carriesRemote));
}
/** A call that brings no input matters if it gives some. A short function may give a constant or a library's object. */
function isWorthRunning({ analysis, scope }, definition, args) {
    return isShort(definition) || args.some(holdsRequest) || analysis.relevance.yieldsInput(definition, scope);
}
/** The index may know the type of what a call gives. That opens more files, so it is asked only where a type is needed. */
function unknownResult(frame, node) {
    const isReceiver = node.kind === 'Call' && node.parent?.kind === 'Attribute';
    return isReceiver ? fromIndex(frame, frame.analysis.index.resolve(node), node) : values_value/* UNKNOWN */.HV;
}

;// CONCATENATED MODULE: ./build/src/python/taint/libraries/tasks.js



/** What a Celery or RQ task is called with, when this method of it queues it or makes its signature. */
function taskArguments({ decorators }, method, given) {
    const isBound = decorators.some((one) => one.kind === 'Call' && (0,read/* isConstant */.VO)((0,read/* keywordOf */.XL)(one, 'bind'), true));
    const self = isBound ? [values_value/* UNKNOWN */.HV] : [];
    if (/^(delay(_on_commit)?|si)$/.test(method))
        return { ...given, args: [...self, ...given.args] };
    if (!/^apply(_async(_on_commit)?)?$/.test(method))
        return undefined;
    const { items, rest } = (0,containers/* itemsOf */.S3)(given.args[0] ?? given.keywords.get('args') ?? (0,values_value/* sequence */.K2)([]));
    const options = given.args[1] ?? given.keywords.get('kwargs');
    const entries = options?.kind === 'mapping' ? [...options.entries] : [];
    return {
        args: [...self, ...items],
        keywords: new Map(entries.map(([key, value]) => [String(key), value])),
        spread: rest,
    };
}

;// CONCATENATED MODULE: ./build/src/python/taint/interpreter/call-sites.js








function evaluateCall(frame, node) {
    const { func } = node;
    if (func.kind !== 'Attribute' || isSuper(func.value)) {
        return frame.analysis.call(frame, evaluate(frame, func), evaluateArguments(frame, node), node);
    }
    const receivers = usable(evaluate(frame, func.value));
    const given = evaluateArguments(frame, node);
    return eachOption(frame, receivers, (receiver) => callMethod(frame, receiver, func, given, node));
}
function callMethod(frame, receiver, func, given, node) {
    if (receiver.kind === 'constant' || receiver.kind === 'data' || 'name' in receiver) {
        const type = receiver.kind === 'constant' ? 'builtins.str()' : receiver.name;
        const name = `${type ?? '?'}.${func.attr}`;
        if (type)
            frame.log?.sawValue(func, { ...values_value/* UNKNOWN */.HV, name });
        return callLibrary(frame, { name, receiver, holder: func.value, node }, given);
    }
    // A task's arguments reach it through the queue.
    const queued = receiver.kind === 'function' ? taskArguments(receiver.definition, func.attr, given) : undefined;
    if (queued)
        callApart(frame, receiver, queued, node);
    const method = readAttribute(frame, receiver, func.attr, func);
    frame.log?.sawValue(func, method);
    if (method === values_value/* UNKNOWN */.HV)
        return callLibrary(frame, { name: `?.${func.attr}`, receiver: method, node }, given);
    return frame.analysis.call(frame, method, given, node);
}
function evaluateArguments(frame, node) {
    const args = [];
    const keywords = new Map();
    const spread = [];
    for (const argument of node.args) {
        const value = evaluate(frame, argument);
        const { items, rest } = argument.kind === 'Starred' ? (0,containers/* itemsOf */.S3)(value) : { items: [value], rest: undefined };
        (spread.length > 0 ? spread : args).push(...items);
        if (rest)
            spread.push(rest);
    }
    for (const { name, value: written } of node.keywords) {
        const value = evaluate(frame, written);
        if (name)
            keywords.set(name, value);
        else if (value.kind !== 'mapping')
            spread.push((0,values_value/* data */.p)((0,values_value/* taintsOf */.fl)(value)));
        else {
            for (const [key, entry] of value.entries)
                keywords.set(String(key), entry);
            if (value.rest)
                spread.push(value.rest.value);
        }
    }
    return { args, keywords, spread: spread.length > 0 ? (0,join/* joinAll */.If)(spread) : undefined };
}
function isSuper(node) {
    return node.kind === 'Call' && node.func.kind === 'Name' && node.func.id === 'super';
}
/** The value of `super().name`; undefined for any other attribute. */
function superMember(frame, node) {
    const { scope, state } = frame;
    if (!isSuper(node.value))
        return undefined;
    if (scope.kind !== 'function' || scope.parent.kind !== 'class')
        return values_value/* UNKNOWN */.HV;
    const self = state.variables.get(scope.node.parameters[0]?.name ?? '');
    const isObject = self?.kind === 'instance' || self?.kind === 'class';
    return isObject ? readMember(frame, self, node.attr, node, scope.parent) : values_value/* UNKNOWN */.HV;
}

;// CONCATENATED MODULE: ./build/src/python/taint/interpreter/expressions.js













const DISPLAYS = { List: values_value/* LIST */.rl, Tuple: values_value/* TUPLE */.hI, Set: values_value/* SET */.rK };
function expressions_evaluate(frame, node) {
    const { budget } = frame.analysis;
    budget.spend(1);
    budget.nesting++;
    const fresh = expressions_valueOf(frame, node);
    budget.nesting--;
    // Input that is read again is as checked as it was the first time.
    const isRead = node.kind === 'Attribute' || node.kind === 'Subscript' || node.kind === 'Call';
    const value = isRead && (0,values_value/* holdsInput */.b_)(fresh) ? (0,rewrite/* withChecks */.cX)(fresh, frame.state.checks) : fresh;
    sawValue(frame, node, value);
    return value;
}
function expressions_valueOf(frame, node) {
    switch (node.kind) {
        case 'Str':
        case 'Num':
            return Number.isNaN(node.value) ? (0,values_value/* data */.p)([]) : { kind: 'constant', value: node.value, node };
        case 'Constant':
            return node.value === '...' ? values_value/* UNKNOWN */.HV : (0,values_value/* constant */.dY)(node.value);
        case 'Name':
            return readName(frame, node);
        case 'Attribute':
            return superMember(frame, node) ?? readAttribute(frame, expressions_evaluate(frame, node.value), node.attr, node);
        case 'Subscript':
            return subscript(frame, node);
        case 'Call':
            return evaluateCall(frame, node);
        case 'FString':
            return (0,values_text/* concatenated */.c)(node.parts.map((part) => (typeof part === 'string' ? (0,values_value/* constant */.dY)(part) : expressions_evaluate(frame, part))), node);
        case 'BinOp':
            return operate(frame, expressions_evaluate(frame, node.left), node.op, expressions_evaluate(frame, node.right), node);
        case 'UnaryOp':
            return node.op === 'not' ? conditionValue(frame, node) : signed(node.op, expressions_evaluate(frame, node.operand));
        case 'BoolOp':
        case 'Compare':
            return conditionValue(frame, node);
        case 'IfExp': {
            const { yes, no } = split(frame, node.test);
            return alternatives(frame, [
                [yes, () => expressions_evaluate(frame, node.body)],
                [no, () => expressions_evaluate(frame, node.orelse)],
            ]);
        }
        case 'List':
        case 'Tuple':
        case 'Set':
            return node.elements.reduce((list, item) => (item.kind === 'Starred' ? containers/* extended */.uQ : containers/* appended */.YP)(list, expressions_evaluate(frame, item)), (0,values_value/* sequence */.K2)([], undefined, DISPLAYS[node.kind]));
        case 'Dict':
            return node.items.reduce((dict, { key, value }) => key ? (0,containers/* withEntry */.rM)(dict, expressions_evaluate(frame, key), expressions_evaluate(frame, value)) : (0,containers/* updated */.C2)(dict, expressions_evaluate(frame, value)), (0,values_value/* mapping */.pq)(new Map()));
        case 'Comprehension':
            return comprehension(frame, node);
        case 'Lambda':
            return {
                kind: 'function',
                definition: frame.analysis.index.definitionOf(node),
                closure: frame.scope.kind === 'function' ? frame : undefined,
            };
        case 'NamedExpr': {
            const value = expressions_evaluate(frame, node.value);
            assignment_assign(frame, node.target, value);
            return value;
        }
        case 'Starred':
        case 'Await':
            return expressions_evaluate(frame, node.value);
        case 'Yield': {
            const value = node.value ? expressions_evaluate(frame, node.value) : values_value/* NONE */.x3;
            frame.yields.push(node.from ? (0,containers/* elementOf */.MC)(value) : value);
            // Tornado's coroutines wait with `yield`, and what comes back is not what went out.
            return values_value/* UNKNOWN */.HV;
        }
        case 'Slice':
            return values_value/* UNKNOWN */.HV;
        case 'Opaque':
            node.parts.forEach((part) => expressions_evaluate(frame, part));
            return values_value/* UNKNOWN */.HV;
    }
}
function signed(op, operand) {
    const number = (0,values_value/* numberOf */.KI)(operand);
    return number !== undefined && op === '-' ? (0,values_value/* constant */.dY)(-number) : (0,values_value/* data */.p)((0,values_value/* taintsOf */.fl)(operand));
}
function subscript(frame, node) {
    const container = expressions_evaluate(frame, node.value);
    const { index } = node;
    if (index.kind !== 'Slice')
        return readItem(frame, container, expressions_evaluate(frame, index), node);
    return readSlice(container, [index.lower, index.upper, index.step].map((bound) => bound && expressions_evaluate(frame, bound)), node);
}
/** The element keeps what it implies, for `all` and `any`. The variables and conditions end with the comprehension. */
function comprehension(frame, node) {
    const outside = frame.state;
    frame.state = outside.fork();
    let isOverInput = false;
    for (const { target, iter, conditions } of node.clauses) {
        const item = (0,containers/* elementOf */.MC)(expressions_evaluate(frame, iter));
        isOverInput ||= (0,values_value/* holdsInput */.b_)(item);
        assignment_assign(frame, target, item);
        for (const condition of conditions)
            frame.state = split(frame, condition).yes;
    }
    const key = node.key && expressions_evaluate(frame, node.key);
    const value = expressions_evaluate(frame, node.element);
    const element = mergePaths([{ value, checks: frame.state.checks }]);
    frame.state = outside;
    return key
        ? (0,values_value/* mapping */.pq)(new Map(), { key, value })
        : { ...(0,values_value/* sequence */.K2)([], element, node.form === 'set' ? values_value/* SET */.rK : values_value/* LIST */.rl), isOverInput };
}

;// CONCATENATED MODULE: ./build/src/python/taint/interpreter/handlers.js

/**
 * The distinct ways in which each function is called to answer a request. A large site routes hundreds of classes to
 * one inherited method, and those that only set attributes behave alike.
 */
function handlersByScope(index, entryPoints) {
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

;// CONCATENATED MODULE: ./build/src/python/taint/interpreter/interpreter.js
















const rowsOf = (frameworks) => frameworks.flatMap(({ flow }) => flow ?? []);
const catalogueOf = (0,memoise/* weakMemoise */.aD)((frameworks) => new Catalogue(rowsOf(frameworks)));
/** An abstract interpreter: it runs code on descriptions of values, along all paths at once. */
class Interpreter {
    subject;
    index;
    frameworks;
    catalogue;
    relevance;
    shared;
    handlers;
    budget = new Budget();
    signatures = new Signatures();
    observed = new Observed();
    storedFields = new Map();
    summaries = new Summaries();
    calls = new Calls(this.summaries);
    frames = new Map();
    evaluate = expressions_evaluate;
    runBlock = runBlock;
    call = this.calls.call.bind(this.calls);
    constructor(subject) {
        this.subject = subject;
        const { index, frameworks, reach, change } = subject;
        const isAffected = ({ scope, self, wiring }) => reach.scopes.has(scope) || reach.scopes.has(self ?? scope) || change.changedPaths.has(wiring.path);
        this.index = index;
        this.frameworks = frameworks;
        this.catalogue = catalogueOf(frameworks);
        this.relevance = new Relevance(index, reach, rowsOf(frameworks), this.catalogue);
        this.shared = new SharedState(index.project.words);
        const others = frameworks
            .filter(({ flow, packages }) => flow?.handlers && (packages.length === 0 || index.usesPackage(...packages)))
            .flatMap(({ flow }) => flow?.handlers ?? [])
            .flatMap((row) => (0,handlers/* inputHandlers */.M)(row, index, reach));
        this.handlers = handlersByScope(index, [...subject.entryPoints, ...others].filter(isAffected));
    }
    /** Runs a scope with nothing known of its caller, or a handler with its framework's input. False if it was cut off. */
    run(scope, log) {
        const requests = this.handlers.get(scope) ?? [undefined];
        return requests.every((request) => this.start(newFrame(this, scope, { request, log })));
    }
    /** Runs a function with these inputs, and nothing else known of its caller. */
    runWith(scope, inputs) {
        const wiring = this.index.step(scope.node, 'is public');
        this.start(newFrame(this, scope, { request: { kind: 'request', scope, inputs, wiring } }));
    }
    /** What a model of input gives, as if it entered at a class. */
    provide(input, at) {
        let value;
        this.budget.allow(() => (value = provided(newFrame(this, at), input, at.node, at.name)));
        return value;
    }
    frameOf(scope) {
        if (!this.frames.has(scope) && !this.budget.isDeep) {
            const frame = newFrame(this, scope, { request: this.handlers.get(scope)?.[0] });
            this.frames.set(scope, frame);
            // What the variables held half-way is not what they hold at the end.
            if (!this.start(frame))
                this.frames.set(scope, newFrame(this, scope));
        }
        return this.frames.get(scope);
    }
    cutOff(scope, why) {
        this.subject.cutOff(`Data flow was not followed to the end: ${why}. Split up the code there.`, scope.path);
    }
    start(frame) {
        const finished = this.budget.allow(() => {
            if (frame.scope.kind === 'function')
                bindFromOutside(frame, frame.scope);
            runBody(frame);
        });
        if (!finished)
            this.cutOff(frame.scope, 'it takes too many steps');
        return finished;
    }
}

// EXTERNAL MODULE: ./build/src/python/models/inputs/route-inputs.js
var route_inputs = __webpack_require__(60216);
;// CONCATENATED MODULE: ./build/src/python/taint/sources/public-surface.js
// A library has no requests. What its users pass to it is the nearest thing to input that it has.





const NOT_SHIPPED = /(^|\/)(_(?!_init__\.py)|(scripts?|tools|examples?|docs?|benchmarks?|migrations|vendor)\/)/;
/** A parameter that is meant to be code, or a piece of it. */
const CODE = /(^|_)(cmd|command|sql|query|statement|stmt|code|source|script|expr|expression|where|clause|condition|args|arguments|options|opts|flags|program|executable)s?(_|$)/i;
/** The public functions in reach of a package that nothing runs, with what their parameters hold. */
function publicSurface(subject, isNearSink) {
    const { index, reach, frameworks, entryPoints } = subject;
    const served = frameworks.flatMap(({ flow, packages }) => (flow && 'web' in flow ? packages : []));
    // Clients use the standard `http` package too.
    if (index.usesPackage('django', ...served.filter((name) => name !== 'http')))
        return [];
    const wired = new Set(entryPoints.map(({ scope }) => scope));
    return reach.functions
        .filter((scope) => isPublic(scope) && isInLibrary(scope.path, index) && !wired.has(scope))
        .map((scope) => [scope, (0,route_inputs/* parameterNames */.u6)(scope).filter((name) => !CODE.test(name))])
        .filter(([scope, names]) => names.length > 0 && isNearSink(scope) && isForUsers(scope, index))
        .map(([scope, names]) => [
        scope,
        Object.fromEntries(names.map((name) => [name, (0,handlers/* annotatedAs */.r)('parameter', scope, name, index)])),
    ]);
}
function isPublic(scope) {
    const owner = scope.parent.kind === 'class' ? scope.parent.parent : scope.parent;
    const isPrivate = /(^|\.)_(?!_(init|call)__$)/.test(scope.name);
    return scope.node.kind === 'FunctionDef' && owner.kind === 'module' && !isPrivate && !(0,test_code/* isTestFile */.hl)(owner.file);
}
/** The `__init__.py` of each package around a file, innermost first. */
function packagesAround(path, { project }) {
    const folders = path.split('/').slice(0, -1);
    const all = folders.map((_, at) => `${folders.slice(0, folders.length - at).join('/')}/__init__.py`);
    return all.filter((file) => project.files.has(file));
}
function isInLibrary(path, index) {
    const packages = packagesAround(path, index);
    const isProgram = packages.some((file) => index.project.files.has(file.replace(/__init__\.py$/, '__main__.py')));
    return packages.length > 0 && !isProgram && !NOT_SHIPPED.test(path);
}
/** A function that the package calls is its own helper, unless it exports that too. */
function isForUsers(scope, index) {
    const name = (0,methods/* shortName */.EU)(scope.parent.kind === 'class' ? scope.parent : scope);
    const module = (0,lexical/* moduleAround */.SO)(scope);
    const listed = module.bindings.get('__all__')?.flatMap((one) => ('value' in one && index.stringsOf(one.value)) || []);
    const isExported = packagesAround(scope.path, index).some((file) => index.moduleAt(file)?.bindings.has(name));
    if (isExported || listed)
        return isExported || listed?.includes(name) === true;
    return index.callsTo(scope).length === 0;
}

;// CONCATENATED MODULE: ./build/src/python/taint/data-flow.js












/** An address or a file's name is often stored in order to be used, so only these count for stored input. */
const STORED_SINKS = ['code', 'command', 'sql', 'deserialisation', 'template', 'html'];
/** Tests are no attack surface, but `eval(input())` is as wrong there as anywhere. */
function isAnalysed(scope) {
    const { file } = (0,lexical/* moduleAround */.SO)(scope);
    return !(0,test_code/* isTestFile */.hl)(file) || /\b(eval|exec)\s*\(/.test(file.text);
}
/** Answers questions about the values in one side of a change. Nothing runs until a question needs it. */
class DataFlow {
    subject;
    started;
    hasFollowedInput = false;
    constructor(subject) {
        this.subject = subject;
    }
    get interpreter() {
        return (this.started ??= new Interpreter(this.subject));
    }
    /** The sinks of a kind that input gets to, by a way that passes through the reach of the change. */
    sinksReached = (0,memoise/* memoise */.y3)((kind) => [...(0,group_by/* groupBy */.$)(this.withInput().uses.get(kind) ?? [], ({ node }) => node)].map(([node, uses]) => {
        const inputs = this.fromSources(uses.flatMap(({ value }) => (0,values_value/* taintsOf */.fl)(value))).flatMap((taint) => taint.origin === 'stored' ? this.storedBefore(taint, kind) : taint);
        return {
            kind,
            node,
            minor: uses.every(({ minor }) => minor),
            indirect: uses.every(({ indirect }) => indirect),
            inputs: inputs.filter((taint) => kind === 'code' || this.isInReach(node, taint)),
        };
    }));
    /** The input that an expression holds on some path from some caller. `part` narrows the question to a part of it. */
    inputsIn(node, part = (value) => value) {
        const value = node && this.withInput().valueOf(node);
        return this.fromSources((0,values_value/* taintsOf */.fl)(value && part(value))).filter(({ origin }) => origin !== 'stored');
    }
    /** The predictable random numbers that an expression holds. */
    randomIn(node) {
        const isDrawn = this.interpreter.relevance.drawsRandom(this.subject.index.scopeOf(node));
        return this.fromSources((0,values_value/* taintsOf */.fl)(isDrawn ? this.valueOf(node) : undefined)).filter(({ origin }) => origin === 'random');
    }
    /** What an expression may be, whoever calls its function. Undefined where no path reaches it. */
    valueOf(node) {
        return node && this.logOf(this.subject.index.scopeOf(node)).valueOf(node);
    }
    /** What these scopes give to the sinks of a kind, whoever calls them. */
    usesIn(scopes, kind) {
        const { index } = this.subject;
        return [...scopes].flatMap((scope) => (this.logOf(scope).uses.get(kind) ?? []).filter(({ node }) => index.scopeOf(node) === scope));
    }
    /** The same, of all the scopes in reach that name such a sink. */
    usesOf(kind) {
        return this.usesIn([...this.subject.reach.scopes].filter(this.interpreter.relevance.calling(kind)), kind);
    }
    /** A nested function is also seen as the function around it calls it, when their variables may hold other values. */
    logOf = (0,memoise/* memoise */.y3)((scope) => {
        const log = new Observed();
        const scopes = [scope];
        for (const inner of scopes)
            if (inner.kind === 'function' && inner.parent.kind === 'function')
                scopes.push(inner.parent);
        return isAnalysed(scope) && scopes.every((each) => this.interpreter.run(each, log)) ? log : new Observed();
    });
    /** Follows input, once, from every scope in reach where it can enter. */
    withInput() {
        const { relevance, handlers, observed } = this.interpreter;
        if (this.hasFollowedInput)
            return observed;
        this.hasFollowedInput = true;
        const { scopes, affected, links } = this.subject.reach;
        for (const scope of new Set([...scopes, ...handlers.keys()])) {
            const calls = affected.has(scope) ? scope.calls : scope.calls.filter((call) => links.has(call));
            if (isAnalysed(scope) && (handlers.has(scope) || relevance.isStart(scope, calls)))
                this.interpreter.run(scope);
        }
        for (const [scope, inputs] of publicSurface(this.subject, relevance.isNearSink))
            if (!handlers.has(scope))
                this.interpreter.runWith(scope, inputs);
        return observed;
    }
    /** The remote input that was written to a field, as it is after the way from where the field is read. */
    storedBefore(read, kind) {
        const field = read.source && this.interpreter.storedFields.get(read.source.node);
        if (!field || !STORED_SINKS.includes(kind) || (read.checked & (0,sink_kind/* kinds */.E)(kind)) !== 0)
            return [];
        return this.writtenTo(field.model)(field.name).map((written) => ({
            ...(0,values_taint/* cleared */.LE)(read, written),
            origin: 'remote',
            trail: continued(written.trail, read.trail),
        }));
    }
    writtenTo = (0,memoise/* memoise */.y3)((model) => (0,memoise/* memoise */.y3)((name) => (0,stored/* writersOf */.k)({ model, name }, this.subject.index).flatMap((writer) => {
        const node = 'form' in writer ? writer.form.node : writer.value;
        const value = 'form' in writer ? this.interpreter.provide(writer.input, writer.form) : this.valueOf(writer.value);
        return this.fromSources((0,values_value/* taintsOf */.fl)(value))
            .filter(({ origin }) => origin === 'remote')
            .map((taint) => (0,values_taint/* stepped */.Ip)(taint, node, `it is stored in \`${model.name}.${name}\``));
    })));
    fromSources(taints) {
        const { signatures, summaries } = this.interpreter;
        const distinct = (all) => [...(0,group_by/* groupBy */.$)(all, (taint) => signatures.ofTaint(taint)).values()].flatMap((same) => same.slice(0, 1));
        return distinct(distinct(taints.filter(values_taint/* isInput */.Xy)).flatMap((taint) => sourcesOf(taint, summaries.passed)));
    }
    /** A way that lies wholly in callees is met by chance, unless the change may have given it a new route. */
    isInReach(sink, { trail, origin }) {
        const { index, reach } = this.subject;
        if (origin === 'remote' && [...this.interpreter.handlers.keys()].some((each) => reach.affected.has(each)))
            return true;
        const nodes = [sink];
        for (let step = trail; step; step = step.previous)
            nodes.push(step.node);
        return nodes
            .map((node) => index.scopeOf(node))
            .some((scope) => reach.scopes.has(scope) || this.interpreter.handlers.has(scope));
    }
}

// EXTERNAL MODULE: ./build/src/python/templates/changed-output.js
var changed_output = __webpack_require__(81260);
// EXTERNAL MODULE: ./build/src/python/templates/templates.js + 2 modules
var templates = __webpack_require__(75485);
;// CONCATENATED MODULE: ./build/src/python/program.js











/** The head of a change, or a whole target. */
async function headProgram(change, head, settings, { base, statedContext = [], places = [] } = {}) {
    const seeds = await (0,reach/* seedsOfHead */.Ee)(change, head.index, base?.index);
    const rendering = await (0,changed_output/* scopesRenderingChange */.Y)(change, (0,templates/* templatesOf */.r)(head), (0,templates/* templatesOf */.r)(base));
    const callees = [...seeds.callees, ...rendering, ...(0,reach/* scopesAt */.b5)(places, head.index)];
    const found = await (0,entry_points/* reachAndEntryPoints */.c)(change, head, withGlobalSettings({ ...seeds, callees }, change, head));
    return { ...programOf(change, head, settings, found, statedContext), base };
}
/** The base of a change: the files under review as they were, and the other places that the head has findings in. */
async function baseProgram(change, base, settings, head, asked) {
    const found = await (0,entry_points/* reachAndEntryPoints */.c)(change, base, (0,reach/* seedsOfBase */.t6)(change, base.index, head, asked));
    return programOf(change, base, settings, found, []);
}
/** A setting that changes how every entry point runs affects all the code outside tests. */
function withGlobalSettings(seeds, { files }, { index, used }) {
    const settings = used.flatMap(({ globalSettings = [] }) => globalSettings);
    const linesSetting = (file) => (file?.lines ?? []).filter((line) => settings.some((name) => line.includes(name))).join();
    if (files.every(({ head, base }) => linesSetting(head) === linesSetting(base)))
        return seeds;
    const code = [...index.project.files.keys()].flatMap((path) => (0,test_code/* isTestPath */.MQ)(path) ? [] : (index.moduleAt(path) ?? []));
    return { ...seeds, affected: [...seeds.affected, ...code.flatMap(({ functions }) => functions)] };
}
function programOf(change, side, settings, { reach, entryPoints }, statedContext) {
    const { index, used, problems } = side;
    const { cutOff } = problems;
    const declared = (settings.entryPoints ?? []).flatMap((each) => declaredOrigins(each, index, reach.functions));
    const configured = declared.flatMap(({ trigger, scope, wiring }) => trigger.kind === 'unknown' || scope.kind === 'class'
        ? []
        : [{ ...trigger, scope, wiring, framework: 'configuration' }]);
    const contexts = createContexts(index, used, {
        origins: [...declared, ...entryPoints.map((entry) => originOf(entry, side))],
        reach,
        stated: (unwired) => statedOrigins(statedContext, change, index, unwired),
    }, cutOff);
    const known = {
        ...side,
        reach,
        change,
        cutOff,
        entryPoints: [...entryPoints, ...configured],
    };
    return { ...known, contexts, flow: new DataFlow(known), settings, changed: (0,definitions/* changedDefinitions */.v)(change) };
}
function originOf(entry, { used, index }) {
    const transaction = (0,framework/* firstAnswer */.N)(used, (framework) => framework.transactionAround?.(entry, index));
    return { trigger: entry, scope: entry.scope, self: entry.self, wiring: entry.wiring, transaction };
}


/***/ }),

/***/ 81260:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ scopesRenderingChange),
/* harmony export */   v: () => (/* binding */ renderingsOf)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _change_test_code_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(37616);
/* harmony import */ var _models_pages_renderings_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(14895);
/* harmony import */ var _escaping_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(71710);
/* harmony import */ var _references_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8164);
/* harmony import */ var _unescaped_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2538);
// A change to a template, or to how templates are escaped, affects the views that render it.






/** The scopes that render a template in which the change alters what is printed unescaped. */
async function scopesRenderingChange(change, head, base) {
    if (!head || !base)
        return [];
    const { index } = head;
    const changed = await head.underReview(change);
    const differs = await Promise.all(changed.map(async ({ path }) => (await outputOf(head, path)) !== (await outputOf(base, path))));
    const paths = new Set(changed.filter((_, at) => differs[at]).map(({ path }) => path));
    const mentionsEscaping = change.files.some((file) => file.head.text.includes('autoescape'));
    if (mentionsEscaping && (0,_escaping_js__WEBPACK_IMPORTED_MODULE_2__/* .escapingSwitchedOff */ .RO)(index).length > (0,_escaping_js__WEBPACK_IMPORTED_MODULE_2__/* .escapingSwitchedOff */ .RO)(base.index).length)
        for (const { path } of await head.containing(['{{']))
            paths.add(path);
    return (await renderingsOf(head, paths)).flatMap(({ context }) => context.map(({ value }) => index.scopeOf(value)));
}
/** The places outside tests that render these templates, or one that includes or extends them at any depth. */
async function renderingsOf(head, templates) {
    const { index } = head;
    const paths = new Set(templates);
    for (let found = [...paths]; found.length > 0;) {
        const users = (await head.containing(found.map((path) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path)))).filter((user) => !paths.has(user.path) &&
            user.tags
                .flatMap((tag) => (0,_references_js__WEBPACK_IMPORTED_MODULE_3__/* .namesLoadedBy */ .Zh)(tag, user))
                .some((name) => paths.has(head.pathOf(name, user.path) ?? '')));
        found = users.map(({ path }) => path);
        for (const path of found)
            paths.add(path);
    }
    const files = new Set([...paths].flatMap((path) => index.project.words.filesWith(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path))));
    const modules = [...files].flatMap(({ path }) => (!(0,_change_test_code_js__WEBPACK_IMPORTED_MODULE_5__/* .isTestPath */ .MQ)(path) && index.moduleAt(path)) || []);
    return modules.flatMap((module) => (0,_models_pages_renderings_js__WEBPACK_IMPORTED_MODULE_1__/* .renderingsIn */ .R)(index, module).filter(({ names }) => names.some((name) => paths.has(head.pathOf(name, module.path) ?? ''))));
}
/** What a template prints unescaped, in a form that is the same when its lines only move. */
async function outputOf(side, path) {
    const template = await side.at(path);
    if (!template)
        return '';
    const { index } = side;
    const hasBareEnvironment = index.project.words
        .filesWith('Environment', { after: '\\(' })
        .some(({ path, text }) => !(0,_change_test_code_js__WEBPACK_IMPORTED_MODULE_5__/* .isTestPath */ .MQ)(path) && text.includes('jinja2') && !text.includes('autoescape'));
    const mayBeOff = hasBareEnvironment || (0,_escaping_js__WEBPACK_IMPORTED_MODULE_2__/* .escapingSwitchedOff */ .RO)(index).length > 0;
    const escapes = (file) => !mayBeOff && (template.dialect === 'django' || _escaping_js__WEBPACK_IMPORTED_MODULE_2__/* .ESCAPED_SUFFIX */ .Sv.test(file));
    const printed = await (0,_unescaped_js__WEBPACK_IMPORTED_MODULE_4__/* .unescapedIn */ .U)(side, path, { escapes, withMacros: true });
    // Such a block holds for the templates that extend this one.
    const switches = template.tags.filter(({ name }) => name === 'autoescape').map(({ source }) => source);
    return [...printed.map((one) => [one.path, one.variable, ...one.keys].join(' ')).sort(), ...switches].join('\n');
}


/***/ })

};
