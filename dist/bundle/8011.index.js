export const id = 8011;
export const ids = [8011];
export const modules = {

/***/ 97512:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   x: () => (/* binding */ factsOf)
/* harmony export */ });
/* harmony import */ var _contexts_describe_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(21475);

/** A function that everything calls would otherwise list every route. */
const MAX_CONTEXTS = 12;
/** The index as plain data, for the stages that know nothing of syntax. */
function factsOf({ index, contexts }) {
    function definedIn(path) {
        const module = index.modules.get(path);
        const scopes = module ? [...module.classes, ...module.functions] : [];
        return scopes.filter(({ node }) => node.kind !== 'Lambda').sort((a, b) => a.node.start - b.node.start);
    }
    function scopeFor({ path, name, line }) {
        const module = index.modules.get(path);
        const fits = (scope) => scope.node.line === line && scope.name === name;
        return module?.functions.find(fits) ?? module?.classes.find(fits);
    }
    function contextsOf(scope) {
        const facts = new Map();
        for (const context of contexts.of(scope)) {
            const [label, stated] = [(0,_contexts_describe_js__WEBPACK_IMPORTED_MODULE_0__/* .labelOf */ .Wy)(context), context.origin.stated !== undefined];
            if (label && !facts.has(label) && facts.size < MAX_CONTEXTS)
                facts.set(label, { label, stated, chain: (0,_contexts_describe_js__WEBPACK_IMPORTED_MODULE_0__/* .chainOf */ .dR)(context) });
        }
        return [...facts.values()];
    }
    return {
        definitions: (path) => definedIn(path).map(definitionOf),
        imports(path) {
            const module = index.modules.get(path);
            return module ? index.importsOf(module) : [];
        },
        lookUp: (name) => [...index.classes, ...index.functions]
            .filter((scope) => scope.name.endsWith(name.slice(name.lastIndexOf('.') + 1)))
            .filter((scope) => `.${index.qualifiedName(scope)}`.endsWith(`.${name}`))
            .map(definitionOf),
        callers(definition) {
            const scope = scopeFor(definition);
            const callee = scope?.kind === 'class' ? index.methodOf(scope, '__init__') : scope;
            return (callee ? index.callsTo(callee) : []).map(({ call, caller }) => index.step(call, `called by \`${caller.name}\``));
        },
        callees(definition) {
            const scope = scopeFor(definition);
            const callees = new Set((scope ? index.callsFrom(scope) : []).map((edge) => edge.definition));
            return [...callees].filter(({ node }) => node.kind !== 'Lambda').map(definitionOf);
        },
        contexts(definition) {
            const scope = scopeFor(definition);
            return scope ? contextsOf(scope) : [];
        },
    };
}
function definitionOf({ kind, name, path, node }) {
    return { kind, name, path, line: node.line, endLine: node.endLine };
}


/***/ }),

/***/ 50380:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ CHECKER),
/* harmony export */   b: () => (/* binding */ GapList)
/* harmony export */ });
/* harmony import */ var _domain_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33047);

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
        this.add({ reason: `${part} failed: ${(0,_domain_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .b)(error)}`, kind: 'failed' });
    }
    add(gap) {
        const key = `${gap.path} ${gap.reason}`;
        if (!this.seen.has(key))
            this.all.push({ checker: CHECKER, ...gap });
        this.seen.add(key);
    }
}


/***/ }),

/***/ 24017:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  r: () => (/* binding */ createProgram)
});

// EXTERNAL MODULE: ./build/src/domain/test-code.js
var test_code = __webpack_require__(91768);
// EXTERNAL MODULE: ./build/src/evidence/index/memo.js
var memo = __webpack_require__(65912);
// EXTERNAL MODULE: ./build/src/evidence/index/multimap.js
var multimap = __webpack_require__(39067);
// EXTERNAL MODULE: ./build/src/evidence/contexts/describe.js
var describe = __webpack_require__(21475);
;// CONCATENATED MODULE: ./build/src/evidence/contexts/search.js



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
        if (!context)
            return false;
        const { scope, origin } = context;
        // What a test does with a function says nothing about when it runs in production.
        if ((0,test_code/* isTestPath */.MQ)(origin.wiring.path) && !(0,test_code/* isTestPath */.MQ)(scope.path))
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
function kindOf({ origin, methods, transaction, onLoop, handedOff, flags, self }) {
    const { trigger, stated } = origin;
    const detail = trigger.kind === 'save-hook' ? [trigger.event, trigger.model?.name] : trigger.kind === 'task' && trigger.retries;
    const inTransaction = transaction && (transaction === origin.transaction ? 'around' : 'opened');
    const receiver = self && trigger.kind !== 'test' ? [self.path, self.name] : '';
    return [trigger.kind, detail, stated, methods, inTransaction, onLoop, handedOff, [...flags], receiver].join(';');
}

;// CONCATENATED MODULE: ./build/src/evidence/frameworks/framework.js
function firstAnswer(frameworks, ask) {
    for (const framework of frameworks) {
        const answer = ask(framework);
        if (answer)
            return answer;
    }
    return undefined;
}

// EXTERNAL MODULE: ./build/src/evidence/frameworks/wiring.js
var wiring = __webpack_require__(32531);
// EXTERNAL MODULE: ./build/src/evidence/index/call-graph.js
var call_graph = __webpack_require__(32367);
// EXTERNAL MODULE: ./build/src/evidence/index/mentions.js
var mentions = __webpack_require__(18757);
// EXTERNAL MODULE: ./build/src/evidence/index/methods.js
var methods = __webpack_require__(5282);
// EXTERNAL MODULE: ./build/src/domain/group-by.js
var group_by = __webpack_require__(1691);
// EXTERNAL MODULE: ./build/src/evidence/syntax/walk.js
var walk = __webpack_require__(83218);
// EXTERNAL MODULE: ./build/src/evidence/contexts/conditions.js
var conditions = __webpack_require__(72608);
// EXTERNAL MODULE: ./build/src/evidence/contexts/decorators.js
var decorators = __webpack_require__(55392);
// EXTERNAL MODULE: ./build/src/evidence/contexts/reachability.js
var contexts_reachability = __webpack_require__(79525);
;// CONCATENATED MODULE: ./build/src/evidence/contexts/stepper.js












const NO_FLAGS = new Map();
/** A scope that has none of these words reads the same whatever the request's method is. */
const ABOUT_REQUEST = /req(uest)?\.|self\.command|REQUEST_METHOD|\.(is_valid|validate|is_submitted)/;
/** How a context changes: along a function's branches, and from a call into what it runs. */
class Stepper {
    index;
    frameworks;
    hooks;
    classes;
    reachabilities = (0,memo/* memoise */.y)(() => new Map(), new Map());
    constructor(index, frameworks, origins) {
        this.index = index;
        this.frameworks = frameworks;
        this.hooks = (0,group_by/* groupBy */.$)(origins, ({ trigger }) => (trigger.kind === 'save-hook' ? trigger.model : undefined));
        this.classes = (0,group_by/* groupBy */.$)(index.classes, (definition) => definition.parent);
    }
    effectOf = (0,memo/* memoise */.y)((call) => {
        const effect = firstAnswer(this.frameworks, (framework) => framework.effectOf?.(call, this.index));
        return effect && call.parent?.kind === 'Await' ? { ...effect, blocking: false } : effect;
    }, undefined);
    handoffOf = (0,memo/* memoise */.y)((call) => firstAnswer(this.frameworks, (framework) => framework.handoffOf?.(call, this.index)), undefined);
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
        for (const inner of this.classes.get(scope) ?? [])
            yield this.into(context, inner.node, inner, 'defines');
        for (const { call, callee, handoff, hooks } of this.exitsOf(scope)(context.self)) {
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
    exitsOf = (0,memo/* oncePer */.P)((scope) => (0,memo/* memoise */.y)((self) => scope.calls.flatMap((call) => {
        const called = this.index.calleeOf(call, self);
        const callee = called && this.effectOf(call)?.kind !== 'enqueue' ? called : undefined;
        const [handoff, hooks] = [this.handoffOf(call), this.hooksOf(call)];
        return callee || handoff || hooks.length > 0 ? [{ call, callee, handoff, hooks }] : [];
    }), []));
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
        const context = this.narrow(caller, node);
        const from = context && { context, node, note: `${verb} \`${scope.name}\`` };
        return context && this.enter({ ...context, scope, self: undefined, flags: NO_FLAGS, from, ...changes });
    }
    /** Applies what a function's own `async` and decorators do. */
    enter(outside) {
        const { scope } = outside;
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
    wrappersOf = (0,memo/* memoise */.y)((scope) => scope.decorators.flatMap((decorator) => {
        const definition = (0,decorators/* decoratorFunction */.k)(decorator, this.index);
        const calls = definition ? (0,decorators/* wrappedCalls */.z)(definition, this.index) : [];
        return calls.length > 0 ? [{ decorator, calls }] : [];
    }), []);
    reach({ scope, origin, flags, from }, method, node) {
        const isMain = origin.trigger.kind === 'command' && (!from || scope.kind === 'function');
        const given = { method: method && (0,mentions/* mentions */.w)(scope, ABOUT_REQUEST) ? method : undefined, isMain, flags };
        const key = `${given.method} ${isMain} ${[...flags].join()}`;
        const known = this.reachabilities(scope);
        const reachability = known.get(key) ?? new contexts_reachability/* Reachability */.e(scope, new conditions/* Conditions */.X(this.index, given));
        known.set(key, reachability);
        return reachability.of(node);
    }
    transactionAt = (0,memo/* memoise */.y)((node) => {
        const scope = this.index.scopeOf(node);
        return (0,walk/* ancestorsOf */.Gw)(node)
            .flatMap((outer) => (outer.kind === 'With' && (0,walk/* contains */.gR)(scope.node, outer) ? outer.items : []))
            .map((item) => (item.end <= node.start ? this.openedBy(item.context) : undefined))
            .findLast(Boolean);
    }, undefined);
    openedBy = (0,memo/* memoise */.y)((expression) => {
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

;// CONCATENATED MODULE: ./build/src/evidence/contexts/create-contexts.js




function createContexts(index, frameworks, wiring, cutOff) {
    const stepper = new Stepper(index, frameworks, wiring.origins);
    const search = new Search(stepper, cutOff).from(wiring.origins);
    const unwired = index.functions.filter((scope) => !search.found.has(scope) && !(0,test_code/* isTestPath */.MQ)(scope.path));
    const stated = wiring.stated(unwired);
    search.from(unwired.map((scope) => unknownOrigin(scope))).from(stated);
    const of = (scope) => search.found.get(scope) ?? [];
    const effectsIn = (0,memo/* memoise */.y)((scope) => scope.calls.flatMap((call) => {
        const effect = stepper.effectOf(call);
        return effect ? [{ call, effect }] : [];
    }), []);
    const sitesIn = (contexts) => contexts
        .filter(({ scope }) => !(0,test_code/* isTestPath */.MQ)(scope.path))
        .flatMap((outer) => effectsIn(outer.scope).flatMap((site) => {
        const context = stepper.narrow(outer, site.call);
        return context ? [{ ...site, context }] : [];
    }));
    let allSites;
    return {
        origins: [...wiring.origins, ...stated],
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
// EXTERNAL MODULE: ./build/src/evidence/syntax/read.js
var read = __webpack_require__(95491);
;// CONCATENATED MODULE: ./build/src/evidence/contexts/declared.js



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
/** The entry points that one declaration in the configuration describes. */
function declaredOrigins(declaration, index) {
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
    const registered = new Map();
    if (isCall) {
        for (const each of [...index.modules.values(), ...index.classes, ...index.functions].flatMap((scope) => scope.calls)) {
            if (fits(each, isCall))
                for (const given of givenTo(each))
                    registered.set((0,wiring/* callbackOf */.R3)(given, index), each);
        }
    }
    return index.functions.flatMap((scope) => {
        if ((isName && !isName(index.qualifiedName(scope))) || (isBase && !inheritsBase(scope, isBase)))
            return [];
        const decoration = isDecorator ? scope.decorators.find((each) => fits(each, isDecorator)) : scope.node;
        const node = decoration && (isCall ? registered.get(scope) : decoration);
        const note = `the configuration declares \`${scope.name}\` an entry point: ${declaration.context}`;
        return node ? [declaredOrigin(declaration, scope, index.step(node, note))] : [];
    });
}
function givenTo(use) {
    return use.kind === 'Call' ? [...use.args, ...use.keywords.map(({ value }) => value)] : [];
}

;// CONCATENATED MODULE: ./build/src/evidence/contexts/stated.js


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
function statedOrigins(texts, change, all, unwired) {
    const statements = texts.flatMap(readStatements);
    if (statements.length === 0)
        return [];
    const hunks = new Map(change.files.map((file) => [file.head.path, file.hunks]));
    const changed = unwired.filter(({ path, node, parent }) => node.kind === 'FunctionDef' &&
        parent.kind !== 'function' &&
        hunks.get(path)?.some((hunk) => hunk.headStart <= node.endLine && hunk.headStart + hunk.headCount > node.line));
    const names = new Set(all.map(methods/* shortName */.EU));
    return statements.flatMap(({ declared, words, deliberate }) => {
        const namesOne = [...words].some((word) => names.has(word));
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

// EXTERNAL MODULE: ./build/src/evidence/frameworks/all.generated.js + 59 modules
var all_generated = __webpack_require__(31263);
// EXTERNAL MODULE: ./build/src/evidence/index/create-index.js + 4 modules
var create_index = __webpack_require__(82986);
;// CONCATENATED MODULE: ./build/src/evidence/program.js






/** Indexes one side of a change, finds its entry points and carries their contexts along its calls. */
async function createProgram(parts) {
    const { change, snapshot, modules, settings, statedContext, gaps, base } = parts;
    const { cutOff } = gaps;
    const { index, used } = indexWithFrameworks(modules, snapshot, cutOff);
    const found = (await Promise.all(used.map((framework) => entryPointsOf(framework, index, parts)))).flat();
    const declared = (settings.entryPoints ?? []).flatMap((declaration) => declaredOrigins(declaration, index));
    const origins = [...declared, ...found.map((entry) => originOf(entry, used, index))];
    const configured = declared.flatMap(({ trigger, scope, wiring }) => trigger.kind === 'unknown' || scope.kind === 'class'
        ? []
        : [{ ...trigger, scope, wiring, framework: 'configuration' }]);
    const contexts = createContexts(index, used, { origins, stated: (unwired) => statedOrigins(statedContext, change, index.functions, unwired) }, cutOff);
    const entryPoints = [...found, ...configured];
    return { snapshot, index, frameworks: all_generated/* FRAMEWORKS */.i, entryPoints, contexts, settings, change, base, cutOff };
}
function indexWithFrameworks(modules, snapshot, cutOff) {
    const index = (0,create_index/* createIndex */.z)(modules, snapshot.paths, {
        cutOff,
        refine: (value, from) => firstAnswer(refining, (framework) => framework.refine?.(value, from, index)) ?? value,
        argumentFor: (parameter, definition) => firstAnswer(used, (framework) => framework.argumentFor?.(parameter, definition, index)),
    });
    const used = all_generated/* FRAMEWORKS */.i.filter(({ packages }) => packages.length === 0 || index.importersOf(...packages).length > 0);
    const refining = used.filter((framework) => framework.refine);
    return { index, used };
}
async function entryPointsOf(framework, index, { snapshot, gaps }) {
    try {
        const files = new Map();
        for (const path of framework.wiringFiles?.(index, snapshot.paths) ?? [])
            files.set(path, (await snapshot.read(path)) ?? '');
        return Array.from(framework.entryPoints?.(index, files) ?? [], (entry) => ({
            ...entry,
            framework: framework.name,
        }));
    }
    catch (error) {
        gaps.fail(`finding the entry points of ${framework.name}`, error);
        return [];
    }
}
function originOf(entry, frameworks, index) {
    const transaction = firstAnswer(frameworks, (framework) => framework.transactionAround?.(entry, index));
    return { trigger: entry, scope: entry.scope, self: entry.self, wiring: entry.wiring, transaction };
}


/***/ })

};
