export const id = 3117;
export const ids = [3117];
export const modules = {

/***/ 32367:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ argumentFor),
/* harmony export */   l: () => (/* binding */ CallGraph)
/* harmony export */ });
/* harmony import */ var _domain_test_code_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(91768);
/* harmony import */ var _syntax_read_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(95491);
/* harmony import */ var _lexical_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41540);
/* harmony import */ var _memo_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(65912);
/* harmony import */ var _methods_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5282);
/* harmony import */ var _domain_group_by_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1691);






/** Who calls whom, where the callee is evident. Decorators are taken to call what they wrap. */
class CallGraph {
    scopes;
    resolver;
    byCallee;
    byName;
    constructor(scopes, resolver) {
        this.scopes = scopes;
        this.resolver = resolver;
    }
    calleeOf(call, self) {
        const called = this.resolver.resolve(call.func, self);
        const isObject = called?.kind === 'class' || called?.kind === 'instance';
        const special = called?.kind === 'class' ? '__init__' : '__call__';
        const value = isObject
            ? this.resolver.members.of({ kind: 'instance', definition: called.definition }, special)
            : called;
        if (value?.kind !== 'function')
            return undefined;
        const { definition, receiver } = value;
        const takes = (0,_methods_js__WEBPACK_IMPORTED_MODULE_1__/* .receiverKind */ .sU)(definition);
        const isPlain = definition.parent.kind !== 'class';
        const bound = receiver !== undefined && (takes === 'class' || (receiver.kind === 'instance' && (isPlain || !!takes)));
        return { definition, bound, self: receiver?.definition };
    }
    from = (0,_memo_js__WEBPACK_IMPORTED_MODULE_2__/* .memoise */ .y)((caller) => caller.calls.flatMap((call) => {
        const callee = this.calleeOf(call);
        return callee ? [{ ...callee, call, caller }] : [];
    }), []);
    to(definition) {
        this.byCallee ??= (0,_domain_group_by_js__WEBPACK_IMPORTED_MODULE_3__/* .groupBy */ .$)(this.scopes.flatMap(this.from), (edge) => edge.definition);
        return this.byCallee.get(definition) ?? [];
    }
    /** What the calls outside tests that are written with a function's own name give one of its parameters. */
    argumentsFor(parameter, definition) {
        const name = (0,_methods_js__WEBPACK_IMPORTED_MODULE_1__/* .shortName */ .EU)((0,_methods_js__WEBPACK_IMPORTED_MODULE_1__/* .shortName */ .EU)(definition) === '__init__' ? definition.parent : definition);
        return (this.edgesNamed(name).get(definition) ?? []).flatMap((edge) => argumentFor(parameter, edge.call, edge) ?? []);
    }
    edgesNamed = (0,_memo_js__WEBPACK_IMPORTED_MODULE_2__/* .memoise */ .y)((name) => {
        const edges = this.named(name).flatMap((call) => {
            const callee = (0,_domain_test_code_js__WEBPACK_IMPORTED_MODULE_4__/* .isTestPath */ .MQ)((0,_lexical_js__WEBPACK_IMPORTED_MODULE_0__/* .scopeOf */ .Od)(call).path) ? undefined : this.calleeOf(call);
            return callee ? [{ ...callee, call }] : [];
        });
        return (0,_domain_group_by_js__WEBPACK_IMPORTED_MODULE_3__/* .groupBy */ .$)(edges, (edge) => edge.definition);
    }, new Map());
    named(name) {
        this.byName ??= (0,_domain_group_by_js__WEBPACK_IMPORTED_MODULE_3__/* .groupBy */ .$)(this.scopes.flatMap((scope) => scope.calls), (call) => (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_5__/* .lastName */ .UK)(call.func));
        return this.byName.get(name) ?? [];
    }
}
/** The argument that a call writes for one of its callee's named parameters. */
function argumentFor(parameter, call, { definition, bound }) {
    const position = definition.node.parameters.indexOf(parameter) - (bound ? 1 : 0);
    return (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_5__/* .argumentOf */ .Nf)(call, parameter.form === 'keyword-only' ? -1 : position, parameter.name);
}


/***/ }),

/***/ 46549:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $I: () => (/* binding */ isNone),
/* harmony export */   X$: () => (/* binding */ extend),
/* harmony export */   d5: () => (/* binding */ agree)
/* harmony export */ });
/* harmony import */ var _syntax_read_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(95491);

const MAX_NAMES = 8;
const MAX_NAME_LENGTH = 400;
/** The outside value that a call (`()`), an item (`[]`) or an attribute (`.name`) of another gives. */
function extend(value, suffix) {
    const names = value.names.map((name) => name + suffix);
    return names.some((name) => name.length > MAX_NAME_LENGTH) ? undefined : { ...value, names };
}
function isNone(value) {
    return value?.kind === 'literal' && (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_0__/* .isConstant */ .VO)(value.node, null);
}
/** What several alternatives have in common. `None` stands for "not set yet" and is left out. */
function agree(alternatives) {
    const [first, ...others] = alternatives.filter((value) => !isNone(value));
    if (others.length === 0)
        return first ?? (alternatives.every(isNone) ? alternatives[0] : undefined);
    return others.reduce((a, b) => a && b && common(a, b), first);
}
function common(a, b) {
    if (a.kind === 'external' && b.kind === 'external') {
        const names = [...new Set([...a.names, ...b.names])];
        const [owner, origin] = [same(a.owner, b.owner), same(a.origin, b.origin)];
        return names.length > MAX_NAMES ? undefined : { kind: 'external', names, owner, origin };
    }
    if (a.kind === 'instance' && b.kind === 'instance' && a.definition === b.definition) {
        return { ...a, origin: same(a.origin, b.origin) };
    }
    return a.kind === b.kind && identity(a) === identity(b) ? a : undefined;
}
function identity(value) {
    if (value.kind === 'module')
        return value.location;
    if (value.kind === 'literal')
        return value.node;
    return value.kind === 'external' ? value : value.definition;
}
function same(a, b) {
    return a === b ? a : undefined;
}


/***/ }),

/***/ 82986:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  z: () => (/* binding */ createIndex)
});

// EXTERNAL MODULE: ./build/src/evidence/syntax/read.js
var read = __webpack_require__(95491);
// EXTERNAL MODULE: ./build/src/evidence/index/call-graph.js
var call_graph = __webpack_require__(32367);
// EXTERNAL MODULE: ./build/src/evidence/index/code-index.js
var code_index = __webpack_require__(74514);
// EXTERNAL MODULE: ./build/src/evidence/index/combine.js
var combine = __webpack_require__(46549);
// EXTERNAL MODULE: ./build/src/evidence/index/layout.js
var index_layout = __webpack_require__(63036);
// EXTERNAL MODULE: ./build/src/evidence/index/lexical.js
var lexical = __webpack_require__(41540);
// EXTERNAL MODULE: ./build/src/evidence/index/memo.js
var memo = __webpack_require__(65912);
// EXTERNAL MODULE: ./build/src/evidence/index/multimap.js
var multimap = __webpack_require__(39067);
// EXTERNAL MODULE: ./build/src/evidence/syntax/walk.js
var walk = __webpack_require__(83218);
;// CONCATENATED MODULE: ./build/src/evidence/index/annotations.js



const TYPING = String.raw `^typing(_extensions)?\.`;
/** `Annotated[T, ...]` and its like say no more about a value than `T` does. */
const TRANSPARENT = new RegExp(`${TYPING}(Annotated|Optional|Final|ClassVar)$`);
const UNION = new RegExp(`${TYPING}Union$`);
const CLASS_OF = new RegExp(`${TYPING}Type$|^builtins\\.type$`);
const SAYS_NOTHING = new RegExp(`${TYPING}|^builtins\\.object$|^collections\\.abc\\.`);
/** The type that `Optional[T]`, `Annotated[T, ...]` or `Union[T, None]` stands for; `false` for any other subscript. */
function unwrapType(generic, index, resolver) {
    if (generic.kind !== 'external')
        return false;
    const parts = (0,read/* elementsOf */.ZE)(index) ?? [index];
    if ((0,code_index/* matches */.c)(generic.names, [UNION]))
        return (0,combine/* agree */.d5)(parts.map((part) => typeNamed(part, resolver)));
    return (0,code_index/* matches */.c)(generic.names, [TRANSPARENT]) && parts[0] && typeNamed(parts[0], resolver);
}
/** The value of something that has this annotation. */
function annotatedValue(annotation, resolver) {
    if (annotation.kind === 'Subscript') {
        const generic = resolver.resolve(annotation.value);
        if (generic?.kind === 'external' && (0,code_index/* matches */.c)(generic.names, [CLASS_OF])) {
            const type = typeNamed(annotation.index, resolver);
            return type?.kind === 'class' ? type : undefined;
        }
    }
    const type = typeNamed(annotation, resolver);
    if (type?.kind === 'class')
        return { kind: 'instance', definition: type.definition };
    if (type?.kind !== 'external')
        return undefined;
    const names = type.names.map((name) => name.replace(/\[\]$/, ''));
    return (0,code_index/* matches */.c)(names, [SAYS_NOTHING]) ? undefined : { kind: 'external', names: names.map((name) => `${name}()`) };
}
function typeNamed(annotation, resolver) {
    if (annotation.kind === 'BinOp' && annotation.op === '|') {
        const sides = [annotation.left, annotation.right].filter((side) => !(0,read/* isConstant */.VO)(side, null));
        return (0,combine/* agree */.d5)(sides.map((side) => typeNamed(side, resolver)));
    }
    if (annotation.kind !== 'Str')
        return resolver.resolve(annotation);
    const [first, ...rest] = /^([\w.]+)(?:\s*\|\s*None)?$/.exec(annotation.value)?.[1]?.split('.') ?? [];
    return first === undefined ? undefined : resolver.follow(resolver.ofName(first, annotation, 'later'), rest);
}

// EXTERNAL MODULE: ./build/src/evidence/index/builtins.js
var builtins = __webpack_require__(89778);
;// CONCATENATED MODULE: ./build/src/evidence/index/hierarchy.js

/** No real class has more; the bound keeps a generated chain of subclasses from costing quadratic time. */
const MAX_ANCESTORS = 64;
/** Bases that add no members worth knowing. */
const EMPTY_BASES = /^(builtins\.object|abc\.ABC|typing(_extensions)?\.(Generic|Protocol))$/;
/** Inheritance among the project's classes. */
class Hierarchy {
    resolve;
    constructor(resolve) {
        this.resolve = resolve;
    }
    mro = (0,memo/* memoise */.y)((definition) => {
        const bases = definition.node.bases.flatMap((base) => {
            const value = this.resolve(base);
            return value?.kind === 'class' ? [value.definition] : [];
        });
        const inherited = linearise([...bases.map((base) => [...this.mro(base)]), bases]);
        return [definition, ...inherited.filter((base) => base !== definition)].slice(0, MAX_ANCESTORS);
    }, []);
    externalBases = (0,memo/* memoise */.y)((definition) => {
        const names = this.mro(definition).flatMap(({ node }) => node.bases.flatMap((base) => {
            const value = this.resolve(base);
            return value?.kind === 'external' ? value.names.map((name) => name.replace(/\[\]$/, '')) : [];
        }));
        return [...new Set(names)].filter((name) => !EMPTY_BASES.test(name));
    }, []);
}
/** Python's C3 merge. An order that Python would refuse falls back on left to right. */
function linearise(lists) {
    const order = [];
    for (let rest = lists;;) {
        const heads = rest.flatMap((list) => list.slice(0, 1));
        const next = heads.find((head) => rest.every((list) => list.indexOf(head) <= 0)) ?? heads[0];
        if (!next)
            return order;
        order.push(next);
        rest = rest.map((list) => list.filter((item) => item !== next));
    }
}

// EXTERNAL MODULE: ./build/src/evidence/index/methods.js
var methods = __webpack_require__(5282);
;// CONCATENATED MODULE: ./build/src/evidence/index/members.js





const LITERAL_TYPES = {
    Str: 'str',
    FString: 'str',
    List: 'list',
    Tuple: 'tuple',
    Set: 'set',
    Dict: 'dict',
};
/** Attribute lookup on modules, classes and instances. */
class Members {
    resolver;
    constructor(resolver) {
        this.resolver = resolver;
    }
    of(value, name) {
        switch (value.kind) {
            case 'external':
                return (0,combine/* extend */.X$)(value, `.${name}`);
            case 'module':
                return this.ofModule(value, name);
            case 'class':
            case 'instance':
                return this.inherited(value, name, this.resolver.hierarchy.mro(value.definition));
            case 'literal': {
                const type = LITERAL_TYPES[value.node.kind];
                return type ? { kind: 'external', names: [`builtins.${type}().${name}`] } : undefined;
            }
            case 'function':
                return undefined;
        }
    }
    /** Looks through `classes` in order, then at the receiver's outside bases. */
    inherited(receiver, name, classes) {
        const declaring = classes.find((definition) => definition.bindings.has(name));
        const declared = declaring && this.declared(declaring, name);
        if (declared?.kind === 'function' && (0,methods/* isProperty */.uM)(declared.definition)) {
            return receiver.kind === 'instance' ? this.resolver.resultOf({ ...declared, receiver }) : undefined;
        }
        if (declared?.kind === 'function')
            return declared.receiver ? declared : { ...declared, receiver };
        // What a class body makes from a library, such as a model's field, says more than later assignments do.
        if (declared?.kind === 'external' || declared?.kind === 'instance')
            return declared;
        const assigned = classes.find((definition) => definition.attributes.has(name))?.attributes.get(name);
        if (assigned) {
            const annotated = assigned.find((binding) => binding.kind === 'assignment' && binding.annotation);
            const value = this.resolver.ofBindings(annotated ? [annotated] : assigned);
            return declaring ? (0,combine/* agree */.d5)([declared, value]) : value;
        }
        if (declaring)
            return declared;
        const { definition: owner } = receiver;
        const suffix = receiver.kind === 'instance' ? `().${name}` : `.${name}`;
        const names = this.resolver.hierarchy.externalBases(owner).map((base) => base + suffix);
        const origin = receiver.kind === 'instance' ? receiver.origin : undefined;
        return names.length > 0 ? { kind: 'external', names, owner, origin } : undefined;
    }
    /** What the star imports of a module give a name. `false`: they certainly do not bind it. */
    starred(module, name) {
        const { project, outside } = this.starSources(module);
        const source = project.find((candidate) => candidate.bindings.has(name) && this.exports(candidate, name));
        if (source)
            return this.global(source, name);
        return outside.length > 0 && { kind: 'external', names: outside.map((from) => `${from}.${name}`) };
    }
    declared(definition, name) {
        const bindings = (definition.bindings.get(name) ?? []).filter((binding) => !isAccessor(binding));
        return this.resolver.ofBindings((0,lexical/* reaching */.Y1)(bindings, definition));
    }
    global(module, name) {
        return this.resolver.ofBindings((0,lexical/* reaching */.Y1)(module.bindings.get(name) ?? [], module));
    }
    ofModule(value, name) {
        const { module } = value;
        const submodule = this.resolver.layout.submodule(value, name);
        // `from . import x` in a package binds the submodule, and asks for the very attribute that it is setting.
        const rebinds = (binding) => binding.kind !== 'import' || this.resolver.sourceOf(binding.statement, binding.node)?.module !== module;
        if (module?.bindings.get(name)?.some(rebinds))
            return this.global(module, name);
        const starred = module && this.starred(module, name);
        return starred && starred.kind !== 'external' ? starred : (submodule ?? (starred || undefined));
    }
    exports(module, name) {
        const [all, ...changes] = module.bindings.get('__all__') ?? [];
        const listed = all?.kind === 'assignment' && changes.length === 0 ? (0,read/* elementsOf */.ZE)(all.value) : undefined;
        if (!listed?.every((element) => element.kind === 'Str'))
            return !name.startsWith('_');
        return listed.some((element) => element.value === name);
    }
    /** Every module that star imports lead to, at any depth, the one that wins first. */
    starSources = (0,memo/* memoise */.y)((start) => {
        const project = new Set([start]);
        const outside = [];
        for (const module of project) {
            for (const binding of module.bindings.get('*')?.toReversed() ?? []) {
                if (binding.kind !== 'import' || binding.statement.kind !== 'ImportFrom')
                    continue;
                const source = this.resolver.layout.find(binding.statement.module, binding.statement.level, module.path);
                if (source?.kind === 'external')
                    outside.push(...source.names);
                else if (source?.module)
                    project.add(source.module);
            }
        }
        return { project: [...project].slice(1), outside };
    }, { project: [], outside: [] });
}
/** A property's setter or deleter rebinds the name to the same property. */
function isAccessor(binding) {
    return (binding.kind === 'definition' &&
        binding.definition.kind === 'function' &&
        (0,methods/* isDecorated */.o2)(binding.definition, /^(setter|deleter)$/));
}

;// CONCATENATED MODULE: ./build/src/evidence/index/resolver.js










/** How many names, attributes and calls deep one question is followed. */
const MAX_STEPS = 250;
/** Works out what expressions evidently are, across files. */
class Resolver {
    layout;
    hooks;
    hierarchy = new Hierarchy((expression) => this.resolve(expression));
    members = new Members(this);
    steps = 0;
    constructor(layout, hooks) {
        this.layout = layout;
        this.hooks = hooks;
    }
    resolve(expression, self) {
        return self ? this.refined(this.evaluate(expression, self), expression) : this.remembered(expression);
    }
    follow(start, attributes) {
        return attributes.reduce((value, name) => value && this.members.of(value, name), start);
    }
    /** `later`: the name is looked up once its scope has run, as one in a quoted annotation is. */
    ofName(name, use, when = 'now', self) {
        const here = (0,lexical/* scopeOf */.Od)(use);
        for (const { scope, bindings } of (0,lexical/* variablesFor */.j$)(name, use)) {
            if (!scope)
                return this.ofBindings(bindings);
            const found = (0,lexical/* reaching */.Y1)(bindings, scope, scope === here && when === 'now' ? use : undefined);
            // An annotation may name what is defined further down.
            if (found?.length === 0 && scope.kind === 'module' && !(0,builtins/* isBuiltin */.i)(name))
                return this.ofBindings((0,lexical/* reaching */.Y1)(bindings, scope));
            if (found?.length === 0 && scope.kind !== 'function')
                continue;
            const [only] = found ?? [];
            if (self && only?.kind === 'parameter' && found?.length === 1)
                return this.ofParameter(only, self);
            return this.ofBindings(found);
        }
        const module = (0,lexical/* moduleAround */.SO)(here);
        const starred = this.members.starred(module, name);
        if (starred && !(starred.kind === 'external' && (0,builtins/* isBuiltin */.i)(name)))
            return starred;
        return module.complete || (0,builtins/* isBuiltin */.i)(name) ? { kind: 'external', names: [`builtins.${name}`] } : undefined;
    }
    ofBindings(bindings) {
        return bindings && (0,combine/* agree */.d5)(bindings.map(this.ofBinding));
    }
    /** The project module that an import statement reads. */
    sourceOf(statement, alias) {
        const source = this.imported(statement, alias);
        return source?.kind === 'module' ? source : undefined;
    }
    resultOf({ definition, receiver }) {
        const annotation = definition.node.kind === 'FunctionDef' ? definition.node.returns : undefined;
        if (annotation && (0,read/* lastName */.UK)(annotation) === 'Self')
            return receiver && { ...receiver, kind: 'instance' };
        const result = this.returned(definition);
        // A subclass may give another constant, and a method that only gives `None` is there to be overridden.
        return (0,combine/* isNone */.$I)(result) || (receiver && result?.kind === 'literal') ? undefined : result;
    }
    remembered = (0,memo/* memoise */.y)((expression) => this.bounded(expression, () => this.refined(this.evaluate(expression), expression)), undefined);
    ofBinding = (0,memo/* memoise */.y)((binding) => this.bounded(binding.node, () => this.evaluateBinding(binding)), undefined);
    returned = (0,memo/* memoise */.y)((definition) => {
        const { node } = definition;
        if ((0,methods/* isDecorated */.o2)(definition, /^(async)?contextmanager$/)) {
            return (0,combine/* agree */.d5)((0,walk/* findAll */.JW)(node, 'Yield').map(({ value }) => value && this.resolve(value)));
        }
        if (definition.isGenerator)
            return undefined;
        const annotated = node.kind === 'FunctionDef' && node.returns ? annotatedValue(node.returns, this) : undefined;
        return (0,combine/* agree */.d5)(definition.returns.map((value) => this.resolve(value))) ?? annotated;
    }, undefined);
    bounded(node, compute) {
        if (this.steps >= MAX_STEPS) {
            this.hooks.cutOff(`a chain of more than ${MAX_STEPS} names was not followed to its end`, (0,lexical/* scopeOf */.Od)(node).path);
            return undefined;
        }
        this.steps++;
        try {
            return compute();
        }
        finally {
            this.steps--;
        }
    }
    refined(value, from) {
        return value?.kind === 'external' ? this.hooks.refine(value, from) : value;
    }
    evaluate(node, self) {
        switch (node.kind) {
            case 'Name':
                return this.ofName(node.id, node, 'now', self);
            case 'Attribute':
                return this.ofAttribute(node, self);
            case 'Call':
                return this.ofCall(node, self);
            case 'Subscript': {
                const value = this.resolve(node.value, self);
                const type = value && unwrapType(value, node.index, this);
                if (type !== false)
                    return type;
                if (value?.kind !== 'external')
                    return value?.kind === 'class' ? value : undefined;
                return node.index.kind === 'Slice' ? value : (0,combine/* extend */.X$)(value, '[]');
            }
            case 'Await':
            case 'NamedExpr':
                return this.resolve(node.value, self);
            case 'IfExp':
                return (0,combine/* agree */.d5)([this.resolve(node.body), this.resolve(node.orelse)]);
            case 'BoolOp':
                return node.op === 'or' ? (0,combine/* agree */.d5)([this.resolve(node.left), this.resolve(node.right)]) : undefined;
            case 'Lambda':
                return { kind: 'function', definition: (0,lexical/* openedBy */.pe)(node) };
            default:
                return /^(F?Str(ing)?|Num|Constant|List|Tuple|Set|Dict|Comprehension)$/.test(node.kind)
                    ? { kind: 'literal', node }
                    : undefined;
        }
    }
    ofAttribute({ value, attr }, self) {
        const isSuper = value.kind === 'Call' && value.func.kind === 'Name' && value.func.id === 'super';
        if (!isSuper)
            return this.follow(this.resolve(value, self), [attr]);
        const method = (0,lexical/* scopeOf */.Od)(value);
        const owner = (0,methods/* classAround */.gm)(method);
        if (!owner || method.kind !== 'function')
            return undefined;
        const definition = self && this.hierarchy.mro(self).includes(owner) ? self : owner;
        const order = this.hierarchy.mro(definition);
        const receiver = { kind: (0,methods/* receiverKind */.sU)(method) ?? 'instance', definition };
        return this.members.inherited(receiver, attr, order.slice(order.indexOf(owner) + 1));
    }
    ofCall(call, self) {
        const callee = this.resolve(call.func, self);
        if (callee?.kind === 'class')
            return { kind: 'instance', definition: callee.definition, origin: call };
        if (callee?.kind === 'function')
            return this.resultOf(callee);
        if (callee?.kind !== 'external')
            return undefined;
        const [first, second] = call.args;
        if (callee.names.includes('typing.cast') && first && second)
            return annotatedValue(first, this) ?? this.resolve(second);
        if (callee.names.includes('contextlib.closing') && first)
            return this.resolve(first);
        return (0,combine/* extend */.X$)({ ...callee, origin: call }, '()');
    }
    evaluateBinding(binding) {
        switch (binding.kind) {
            case 'definition': {
                const { definition } = binding;
                return definition.kind === 'class' ? { kind: 'class', definition } : { kind: 'function', definition };
            }
            case 'import': {
                const source = this.imported(binding.statement, binding.node);
                return binding.statement.kind === 'Import' ? source : this.follow(source, [binding.node.name]);
            }
            case 'parameter':
                return this.ofParameter(binding);
            case 'assignment': {
                const value = binding.value && this.resolve(binding.value);
                const annotated = binding.annotation && annotatedValue(binding.annotation, this);
                const isField = (0,walk/* ancestorsOf */.Gw)(binding.node)[1]?.kind === 'ClassDef' && annotated?.kind === 'instance';
                return value && !(0,combine/* isNone */.$I)(value) && !isField ? value : (annotated ?? value);
            }
            case 'with': {
                const manager = this.resolve(binding.value);
                if (manager?.kind !== 'instance')
                    return manager;
                const enter = [this.members.of(manager, '__enter__'), this.members.of(manager, '__aenter__')];
                const method = enter.find((value) => value?.kind === 'function');
                return method ? this.resultOf(method) : manager;
            }
            case 'loop':
            case 'unpacking': {
                const whole = this.resolve(binding.kind === 'loop' ? binding.iter : binding.value);
                return whole?.kind === 'external' ? this.refined((0,combine/* extend */.X$)(whole, '[]'), binding.node) : undefined;
            }
            case 'other':
                return undefined;
        }
    }
    ofParameter(binding, self) {
        const { node, function: method } = binding;
        if (node.form === '*' || node.form === '**')
            return undefined;
        const kind = method.node.parameters[0] === node ? (0,methods/* receiverKind */.sU)(method) : undefined;
        if (!kind || method.parent.kind !== 'class') {
            return node.annotation ? annotatedValue(node.annotation, this) : this.hooks.argumentFor(node, method);
        }
        return { kind, definition: self && this.hierarchy.mro(self).includes(method.parent) ? self : method.parent };
    }
    /** For `import a.b`, `a`; for `import a.b as c` and `from a.b import c`, `a.b`. */
    imported(statement, alias) {
        const { path } = (0,lexical/* scopeOf */.Od)(statement);
        if (statement.kind === 'ImportFrom')
            return this.layout.find(statement.module, statement.level, path);
        return this.layout.find(alias.asname ? alias.name : alias.name.replace(/\..*/, ''), 0, path);
    }
}

;// CONCATENATED MODULE: ./build/src/evidence/index/create-index.js









/** Joins the files of one snapshot. Everything is worked out when it is first asked for. */
function createIndex(modules, paths, hooks) {
    const functions = modules.flatMap((module) => module.functions);
    const classes = modules.flatMap((module) => module.classes);
    const layout = new index_layout/* Layout */.P(modules, paths);
    const scopes = [...modules, ...classes, ...functions];
    // Callers are found without asking what any parameter holds, or each question would spread over the whole project.
    const callers = new call_graph/* CallGraph */.l(scopes, new Resolver(layout, { ...hooks, refine: (value) => value, argumentFor: () => undefined }));
    const resolver = new Resolver(layout, {
        ...hooks,
        argumentFor(parameter, definition) {
            const supplied = hooks.argumentFor(parameter, definition);
            if (supplied)
                return supplied;
            const given = callers.argumentsFor(parameter, definition).flatMap((argument) => resolver.resolve(argument) ?? []);
            const value = (0,combine/* agree */.d5)(given);
            // Only a type carries over: another caller may pass another constant, function or class.
            return value?.kind === 'instance' ||
                (value?.kind === 'external' && value.names.every((name) => name.includes('()')))
                ? value
                : undefined;
        },
    });
    const { hierarchy, members } = resolver;
    const graph = new call_graph/* CallGraph */.l(scopes, resolver);
    let subclasses;
    const moduleOf = (node) => (0,lexical/* moduleAround */.SO)((0,lexical/* scopeOf */.Od)(node));
    function namesOf(expression) {
        const value = resolver.resolve(expression);
        return value?.kind === 'external' ? value.names : [];
    }
    function literalOf(expression) {
        const value = expression && resolver.resolve(expression);
        return value?.kind === 'literal' ? value.node : undefined;
    }
    function stringOf(expression) {
        const literal = literalOf(expression);
        return literal?.kind === 'Str' ? literal.value : undefined;
    }
    function lookUp(dotted, from) {
        const parts = dotted.split(/[.:]/);
        for (let length = parts.length; length > 0; length--) {
            const module = layout.find(parts.slice(0, length).join('.'), 0, from, true);
            if (module)
                return resolver.follow(module, parts.slice(length));
        }
        return undefined;
    }
    function importedNames(statement, path) {
        if (statement.kind === 'Import')
            return statement.names.map(({ name }) => name);
        const folder = path.split('/').slice(0, -statement.level).join('/');
        const source = [statement.level > 0 ? layout.nameOf(folder) : '', statement.module];
        return statement.names.map(({ name }) => [...source, name === '*' ? '' : name].filter(Boolean).join('.'));
    }
    const outsidePackages = (0,memo/* memoise */.y)((module) => {
        const names = module.imports.flatMap((statement) => {
            if (statement.kind === 'Import')
                return statement.names.map(({ name }) => name);
            return statement.level === 0 ? statement.names.map(({ name }) => `${statement.module}.${name}`) : [];
        });
        return names.filter((name) => layout.find(name, 0, module.path)?.kind === 'external').map((name) => `${name}.`);
    }, []);
    return {
        modules: new Map(modules.map((module) => [module.path, module])),
        functions,
        classes,
        scopeOf: lexical/* scopeOf */.Od,
        moduleOf,
        definitionOf: lexical/* openedBy */.pe,
        bindingsOf(name) {
            const [innermost] = (0,lexical/* variablesFor */.j$)(name.id, name);
            return innermost?.bindings ?? [];
        },
        textOf: (node) => moduleOf(node).file.text.slice(node.start, node.end),
        locate: (node) => ({ path: (0,lexical/* scopeOf */.Od)(node).path, line: node.line, endLine: node.endLine }),
        step: (node, note) => ({ path: (0,lexical/* scopeOf */.Od)(node).path, line: node.line, note }),
        resolve: (expression, self) => resolver.resolve(expression, self),
        member: (value, name) => members.of(value, name),
        namesOf,
        is: (expression, ...patterns) => (0,code_index/* matches */.c)(namesOf(expression), patterns),
        stringOf,
        stringsOf(expression) {
            const strings = (0,read/* elementsOf */.ZE)(literalOf(expression))?.map(stringOf);
            return strings?.every((text) => text !== undefined) ? strings : undefined;
        },
        qualifiedName(scope) {
            const module = layout.nameOf((0,index_layout/* locationOf */.h)(scope.path));
            return scope.kind === 'module' ? module : `${module}.${scope.name}`;
        },
        lookUp,
        importModule: (dotted, level, from) => layout.find(dotted, level, from),
        importsOf: (module) => [...new Set(module.imports.flatMap((statement) => importedNames(statement, module.path)))],
        importersOf: (...packages) => modules.filter((module) => outsidePackages(module).some((name) => packages.some((wanted) => name.startsWith(`${wanted}.`)))),
        mro: hierarchy.mro,
        externalBases: hierarchy.externalBases,
        inherits: (definition, ...patterns) => (0,code_index/* matches */.c)(hierarchy.externalBases(definition), patterns),
        subclassesOf(definition) {
            if (!subclasses) {
                const found = new Map();
                for (const each of classes)
                    for (const base of hierarchy.mro(each).slice(1))
                        (0,multimap/* append */.B)(found, base, each);
                subclasses = found;
            }
            return subclasses.get(definition) ?? [];
        },
        methodOf(definition, name) {
            const value = members.of({ kind: 'class', definition }, name);
            return value?.kind === 'function' ? value.definition : undefined;
        },
        calleeOf: (call, self) => graph.calleeOf(call, self),
        callsFrom: graph.from,
        callsTo: (definition) => graph.to(definition),
        callsNamed: (...names) => names.flatMap((name) => graph.named(name)),
    };
}


/***/ }),

/***/ 35838:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  U: () => (/* binding */ readModules)
});

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./build/src/domain/errors.js
var errors = __webpack_require__(33047);
// EXTERNAL MODULE: ./build/src/system/heap.js
var heap = __webpack_require__(3189);
;// CONCATENATED MODULE: ./build/src/evidence/syntax/builder.js
/** Makes the nodes of one file, each with its place in the text. */
class Builder {
    source;
    lineStarts = [0];
    constructor(source) {
        this.source = source;
        for (let at = source.indexOf('\n'); at >= 0; at = source.indexOf('\n', at + 1))
            this.lineStarts.push(at + 1);
    }
    text(span) {
        return span ? this.source.slice(span.start, span.end) : '';
    }
    lineAt(offset) {
        let low = 0;
        let high = this.lineStarts.length;
        while (high - low > 1) {
            const middle = (low + high) >> 1;
            if ((this.lineStarts[middle] ?? Infinity) <= offset)
                low = middle;
            else
                high = middle;
        }
        return low + 1;
    }
    node(kind, { start, end }, fields) {
        const line = this.lineAt(start);
        const endLine = end <= (this.lineStarts[line] ?? Infinity) ? line : this.lineAt(end - 1);
        return { kind, line, endLine, start, end, parent: undefined, ...fields };
    }
}

// EXTERNAL MODULE: external "node:fs/promises"
var external_node_fs_promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:url"
var external_node_url_ = __webpack_require__(73136);
// EXTERNAL MODULE: ./build/src/system/assets.js
var assets = __webpack_require__(22438);
;// CONCATENATED MODULE: ./build/src/evidence/syntax/concrete.js



/** Every later pass recurses, so depth is bounded once, here. Python itself refuses far less nesting of brackets. */
const MAX_DEPTH = 400;
class TooDeep extends Error {
}
const KEPT_WORDS = new Set(['async', 'from', '_', '-']);
const IGNORED = new Set(['comment', 'line_continuation', 'string_end']);
const LEAVES = new Set(['identifier', 'string_content', 'string_start', 'integer']);
/** The commonest nodes, whose children are told apart by position. Asking for a field's name is a call into WebAssembly. */
const POSITIONAL = /^(attribute|call|argument_list|subscript|block|expression_statement|string|list|tuple|dictionary|type)$/;
let loading;
function loadGrammar() {
    return (loading ??= load());
}
async function load() {
    // The library breaks when it is bundled, so it ships as a copied file.
    const url = (0,external_node_url_.pathToFileURL)((0,assets/* assetPath */.Q)('vendor/web-tree-sitter.js')).href;
    const { Parser, Language } = (await import(/* webpackIgnore: true */ url));
    await Parser.init();
    const language = await Language.load(new Uint8Array(await (0,external_node_fs_promises_.readFile)((0,assets/* assetPath */.Q)('vendor/tree-sitter-python.wasm'))));
    const parser = new Parser().setLanguage(language);
    const named = language.types.map((_, id) => language.nodeTypeIsNamed(id));
    function copyChildren(cursor, parent, depth) {
        if (depth > MAX_DEPTH)
            throw new TooDeep();
        if (!cursor.gotoFirstChild())
            return;
        const hasFields = !POSITIONAL.test(parent.type);
        do {
            const id = cursor.nodeTypeId;
            const type = language.types[id] ?? 'ERROR';
            const isNamed = named[id] ?? true;
            const wanted = isNamed ? !IGNORED.has(type) : keepsToken(parent.type, type);
            if (!wanted)
                continue;
            const node = {
                type,
                field: hasFields ? cursor.currentFieldName : null,
                start: cursor.startIndex,
                end: cursor.endIndex,
                children: [],
            };
            parent.children.push(node);
            if (isNamed && !LEAVES.has(type))
                copyChildren(cursor, node, depth + 1);
        } while (cursor.gotoNextSibling());
        cursor.gotoParent();
    }
    return (text) => {
        const tree = parser.parse(text);
        if (!tree)
            throw new Error('the parser gave no tree');
        const cursor = tree.walk();
        try {
            const root = { type: 'module', field: null, start: 0, end: text.length, children: [] };
            copyChildren(cursor, root, 0);
            return { root, damaged: damagedIn(tree.rootNode) };
        }
        finally {
            cursor.delete();
            tree.delete();
        }
    };
}
function keepsToken(parentType, token) {
    if (parentType === 'slice')
        return true;
    return parentType.endsWith('_operator') || parentType === 'augmented_assignment' || KEPT_WORDS.has(token);
}
function damagedIn(root) {
    if (!root.hasError)
        return [];
    const statements = root.isError ? [] : root.children.filter((child) => child.hasError);
    return (statements.length > 0 ? statements : [root]).map((node) => ({ start: node.startIndex, end: node.endIndex }));
}
function fieldOf(node, field) {
    return node.children.find((child) => child.field === field);
}
function fieldsOf(node, field) {
    return node.children.filter((child) => child.field === field);
}
function childrenOfType(node, type) {
    return node.children.filter((child) => child.type === type);
}
function has(node, type) {
    return node.children.some((child) => child.type === type);
}

;// CONCATENATED MODULE: ./build/src/evidence/syntax/strings.js
const ESCAPE = /\\(?:x\p{AHex}{2}|u\p{AHex}{4}|U\p{AHex}{8}|[0-7]{1,3}|[\s\S])/gu;
const SIMPLE = {
    '\n': '',
    '\\': '\\',
    "'": "'",
    '"': '"',
    a: '\x07',
    b: '\b',
    f: '\f',
    n: '\n',
    r: '\r',
    t: '\t',
    v: '\v',
};
/** The value of the text between a literal's quotes. `prefix` is in lower case. `\N{...}` stays as written. */
function decodeString(written, prefix) {
    const text = /[ft]/.test(prefix) ? written.replace(/([{}])\1/g, '$1') : written;
    if (prefix.includes('r'))
        return text;
    return text.replace(ESCAPE, (escape) => {
        const body = escape.slice(1);
        if (/^[0-7]/.test(body))
            return String.fromCodePoint(parseInt(body, 8));
        if (body.length < 3 || (prefix.includes('b') && !body.startsWith('x')))
            return SIMPLE[body] ?? escape;
        const code = parseInt(body.slice(1), 16);
        return code <= 0x10ffff ? String.fromCodePoint(code) : escape;
    });
}

;// CONCATENATED MODULE: ./build/src/evidence/syntax/expressions.js


const CONSTANTS = { true: true, false: false, none: null, ellipsis: '...' };
const COMPREHENSIONS = {
    list_comprehension: 'list',
    set_comprehension: 'set',
    dictionary_comprehension: 'dict',
    generator_expression: 'generator',
};
/** Turns tree-sitter's expressions into ours. */
class Expressions {
    build;
    constructor(build) {
        this.build = build;
    }
    optional(node) {
        return node && this.convert(node);
    }
    all(nodes) {
        return nodes.map((node) => this.convert(node));
    }
    /** A part that the grammar requires; in damaged code it may be missing. */
    part(parent, which) {
        const node = typeof which === 'string' ? fieldOf(parent, which) : parent.children[which];
        return this.optional(node) ?? this.build.node('Opaque', parent, { parts: [] });
    }
    /** One expression, or the tuple that several make without brackets. */
    joined(parent, nodes) {
        const [first] = nodes;
        if (first && nodes.length === 1)
            return this.convert(first);
        const span = { start: (first ?? parent).start, end: (nodes.at(-1) ?? parent).end };
        return this.build.node('Tuple', span, { elements: this.all(nodes) });
    }
    name(node) {
        return this.build.node('Name', node, { id: this.build.text(node) });
    }
    convert(node) {
        const { build } = this;
        const operator = () => fieldOf(node, 'operator')?.type ?? '';
        switch (node.type) {
            case 'identifier':
            case '_':
                return this.name(node);
            case 'attribute':
            case 'member_type':
                return this.suffixed(node, (value) => build.node('Attribute', node, { value, attr: build.text(node.children[1]) }));
            case 'subscript':
                return this.suffixed(node, (value) => build.node('Subscript', node, { value, index: this.joined(node, node.children.slice(1)) }));
            case 'generic_type': {
                const index = this.joined(node, node.children[1]?.children ?? []);
                return build.node('Subscript', node, { value: this.part(node, 0), index });
            }
            case 'call':
                return this.suffixed(node, (func) => build.node('Call', node, { func, ...this.callArguments(node.children[1]) }));
            case 'slice':
                return this.slice(node);
            case 'string':
            case 'concatenated_string':
                return this.string(node);
            case 'integer':
            case 'float':
                return build.node('Num', node, { value: Number(build.text(node).replaceAll('_', '')) });
            case 'true':
            case 'false':
            case 'none':
            case 'ellipsis':
                return build.node('Constant', node, { value: CONSTANTS[node.type] });
            case 'list':
            case 'list_pattern':
                return build.node('List', node, { elements: this.all(node.children) });
            case 'tuple':
            case 'tuple_pattern':
            case 'expression_list':
            case 'pattern_list':
                return build.node('Tuple', node, { elements: this.all(node.children) });
            case 'set':
                return build.node('Set', node, { elements: this.all(node.children) });
            case 'dictionary':
                return build.node('Dict', node, { items: node.children.map((item) => this.dictItem(item)) });
            case 'list_comprehension':
            case 'set_comprehension':
            case 'dictionary_comprehension':
            case 'generator_expression':
                return this.comprehension(node, COMPREHENSIONS[node.type]);
            case 'binary_operator':
                return build.node('BinOp', node, {
                    left: this.part(node, 'left'),
                    op: operator(),
                    right: this.part(node, 'right'),
                });
            case 'union_type':
                return build.node('BinOp', node, { left: this.part(node, 0), op: '|', right: this.part(node, 1) });
            case 'boolean_operator': {
                const op = operator() === 'and' ? 'and' : 'or';
                return build.node('BoolOp', node, { left: this.part(node, 'left'), op, right: this.part(node, 'right') });
            }
            case 'not_operator':
            case 'unary_operator': {
                const op = (operator() || 'not');
                return build.node('UnaryOp', node, { op, operand: this.part(node, 'argument') });
            }
            case 'comparison_operator': {
                const ops = fieldsOf(node, 'operators').map((token) => token.type);
                const comparators = this.all(node.children.slice(1).filter((child) => child.field !== 'operators'));
                return build.node('Compare', node, { left: this.part(node, 0), ops, comparators });
            }
            case 'conditional_expression':
                return this.conditional(node);
            case 'lambda':
                return build.node('Lambda', node, { parameters: this.parameters(node), body: this.part(node, 'body') });
            case 'named_expression':
                return build.node('NamedExpr', node, {
                    target: this.name(node.children[0] ?? node),
                    value: this.part(node, 'value'),
                });
            case 'list_splat':
            case 'list_splat_pattern':
            case 'splat_type':
                return build.node('Starred', node, { value: this.part(node, 0) });
            case 'await':
                return build.node('Await', node, { value: this.part(node, 0) });
            case 'yield': {
                const value = this.optional(node.children.find((child) => child.type !== 'from'));
                return build.node('Yield', node, { value, from: has(node, 'from') });
            }
            case 'parenthesized_expression':
            case 'type':
            case 'as_pattern_target':
                return node.children.length > 0 ? this.part(node, 0) : this.name(node);
            default:
                return build.node('Opaque', node, { parts: this.all(node.children) });
        }
    }
    callArguments(list) {
        const args = [];
        const keywords = [];
        for (const node of list?.type === 'generator_expression' ? [list] : (list?.children ?? [])) {
            if (node.type === 'keyword_argument') {
                const name = this.build.text(node.children[0]);
                keywords.push(this.build.node('Keyword', node, { name, value: this.part(node, 'value') }));
            }
            else if (node.type === 'dictionary_splat') {
                keywords.push(this.build.node('Keyword', node, { name: undefined, value: this.part(node, 0) }));
            }
            else
                args.push(this.convert(node));
        }
        return { args, keywords };
    }
    parameters(definition) {
        const nodes = fieldOf(definition, 'parameters')?.children ?? [];
        const slash = nodes.findIndex((node) => node.type === 'positional_separator');
        let starSeen = false;
        return nodes.flatMap((node, position) => {
            const written = this.build.text(node.type.endsWith('_parameter') ? node.children[0] : node);
            const stars = /^\*{0,2}/.exec(written)?.[0];
            const plain = starSeen ? 'keyword-only' : position < slash ? 'positional-only' : 'positional';
            starSeen ||= stars === '*';
            if (node.type.endsWith('_separator'))
                return [];
            return this.build.node('Parameter', node, {
                name: written.replace(/^\*+\s*/, ''),
                form: stars === '*' || stars === '**' ? stars : plain,
                annotation: this.optional(fieldOf(node, 'type')),
                default: this.optional(fieldOf(node, 'value')),
            });
        });
    }
    /** The grammar can read `*a.b()` as `(*a).b()`; the star belongs outside. */
    suffixed(node, make) {
        const base = this.part(node, 0);
        return base.kind === 'Starred' ? this.build.node('Starred', node, { value: make(base.value) }) : make(base);
    }
    /** The grammar reads `x := a if b else c` as `(x := a) if b else c`. */
    conditional(node) {
        const [body, test, orelse] = [this.part(node, 0), this.part(node, 1), this.part(node, 2)];
        if (body.kind !== 'NamedExpr' || body.start > node.start)
            return this.build.node('IfExp', node, { test, body, orelse });
        const value = this.build.node('IfExp', { start: body.value.start, end: node.end }, { test, body: body.value, orelse });
        return this.build.node('NamedExpr', node, { target: body.target, value });
    }
    slice(node) {
        const bounds = [];
        let colons = 0;
        for (const child of node.children) {
            if (child.type === ':')
                colons++;
            else
                bounds[colons] = this.convert(child);
        }
        return this.build.node('Slice', node, { lower: bounds[0], upper: bounds[1], step: bounds[2] });
    }
    dictItem(node) {
        const key = this.optional(fieldOf(node, 'key'));
        return this.build.node('DictItem', node, { key, value: this.part(node, key ? 'value' : 0) });
    }
    comprehension(node, form) {
        const clauses = [];
        let conditions = [];
        for (const child of node.children) {
            if (child.type === 'if_clause')
                conditions.push(this.part(child, 0));
            if (child.type !== 'for_in_clause')
                continue;
            conditions = [];
            const iter = this.joined(child, fieldsOf(child, 'right'));
            clauses.push(this.build.node('ForClause', child, { target: this.part(child, 'left'), iter, conditions }));
        }
        const [body] = node.children;
        const item = form === 'dict' && body ? this.dictItem(body) : undefined;
        const element = item?.value ?? this.part(node, 'body');
        return this.build.node('Comprehension', node, { form, clauses, key: item?.key, element });
    }
    string(node) {
        const parts = [];
        let prefix = '';
        for (const piece of node.type === 'string' ? node.children : node.children.flatMap((child) => child.children)) {
            if (piece.type === 'string_start')
                prefix = this.build.text(piece).toLowerCase();
            else if (piece.type === 'interpolation')
                parts.push(...this.fields(piece));
            else if (piece.type === 'string_content') {
                const before = typeof parts.at(-1) === 'string' ? parts.pop() : '';
                parts.push(before + decodeString(this.build.text(piece), prefix));
            }
        }
        return parts.every((part) => typeof part === 'string')
            ? this.build.node('Str', node, { value: parts.join(''), bytes: prefix.includes('b') })
            : this.build.node('FString', node, { parts });
    }
    fields(field) {
        const specifier = fieldOf(field, 'format_specifier');
        const nested = specifier ? childrenOfType(specifier, 'format_expression') : [];
        return [this.part(field, 'expression'), ...nested.flatMap((inner) => this.fields(inner))];
    }
}

;// CONCATENATED MODULE: ./build/src/evidence/syntax/patterns.js
/** Reads the patterns of one `case` as expressions, and collects the names that they bind. */
class Patterns {
    build;
    expressions;
    captures = [];
    constructor(build, expressions) {
        this.build = build;
        this.expressions = expressions;
    }
    sequence(parent, nodes) {
        const elements = this.all(nodes);
        const span = { start: (nodes[0] ?? parent).start, end: (nodes.at(-1) ?? parent).end };
        return elements.length === 1 && elements[0] ? elements[0] : this.build.node('List', span, { elements });
    }
    /** A minus sign is a sibling of its number. */
    all(nodes) {
        return nodes.flatMap((node, position) => {
            if (node.type === '-')
                return [];
            const [operand, sign] = [this.convert(node), nodes[position - 1]];
            if (sign?.type !== '-')
                return operand;
            return this.build.node('UnaryOp', { start: sign.start, end: node.end }, { op: '-', operand });
        });
    }
    convert(node) {
        const { build } = this;
        const opaque = (nodes) => build.node('Opaque', node, { parts: this.all(nodes) });
        switch (node.type) {
            case 'case_pattern':
                return this.sequence(node, node.children);
            case 'identifier':
                this.captures.push(build.text(node));
                return this.expressions.name(node);
            case 'dotted_name':
                return node.children.length === 1 ? this.sequence(node, node.children) : this.dotted(node);
            case 'union_pattern':
                return this.all(node.children).reduce((left, right) => build.node('BinOp', { start: left.start, end: right.end }, { left, op: '|', right }));
            case 'list_pattern':
            case 'tuple_pattern':
                return build.node('List', node, { elements: this.all(node.children) });
            case 'class_pattern':
            case 'keyword_pattern':
                return opaque(node.children.slice(1));
            case 'as_pattern':
            case 'dict_pattern':
            case 'splat_pattern':
            case 'complex_pattern':
                return opaque(node.children);
            default:
                return this.expressions.convert(node);
        }
    }
    dotted(node) {
        const [first = node, ...rest] = node.children;
        return rest.reduce((value, part) => this.build.node('Attribute', { start: node.start, end: part.end }, { value, attr: this.build.text(part) }), this.expressions.name(first));
    }
}

;// CONCATENATED MODULE: ./build/src/evidence/syntax/statements.js



const BARE = { pass_statement: 'Pass', break_statement: 'Break', continue_statement: 'Continue' };
/** Turns tree-sitter's statements into ours. */
class Statements {
    build;
    expressions;
    constructor(build) {
        this.build = build;
        this.expressions = new Expressions(build);
    }
    block(node) {
        return node?.children.map((child) => this.convert(child)) ?? [];
    }
    bodyOf(clause) {
        return this.block(clause?.children.find((child) => child.type === 'block'));
    }
    convert(node) {
        const { build, expressions } = this;
        const span = spanOf(node);
        const clause = (type) => this.bodyOf(childrenOfType(node, type)[0]);
        const isAsync = has(node, 'async');
        switch (node.type) {
            case 'expression_statement':
                return this.simple(node);
            case 'return_statement':
                return build.node('Return', span, { value: expressions.optional(node.children[0]) });
            case 'raise_statement': {
                const cause = expressions.optional(fieldOf(node, 'cause'));
                return build.node('Raise', span, { exception: expressions.optional(node.children[0]), cause });
            }
            case 'delete_statement': {
                const target = expressions.part(node, 0);
                return build.node('Delete', span, { targets: target.kind === 'Tuple' ? target.elements : [target] });
            }
            case 'assert_statement':
                return build.node('Assert', span, {
                    test: expressions.part(node, 0),
                    message: expressions.optional(node.children[1]),
                });
            case 'pass_statement':
            case 'break_statement':
            case 'continue_statement':
                return build.node(BARE[node.type], span, {});
            case 'global_statement':
            case 'nonlocal_statement': {
                const names = node.children.map((name) => build.text(name));
                return build.node(node.type === 'global_statement' ? 'Global' : 'Nonlocal', span, { names });
            }
            case 'import_statement':
                return build.node('Import', span, { names: this.aliases(node) });
            case 'import_from_statement':
            case 'future_import_statement': {
                const written = this.dotted(fieldOf(node, 'module_name')) || '__future__';
                const module = written.replace(/^\.+/, '');
                return build.node('ImportFrom', span, {
                    module,
                    level: written.length - module.length,
                    names: this.aliases(node),
                });
            }
            case 'if_statement':
                return this.branches(node);
            case 'while_statement': {
                const test = expressions.part(node, 'condition');
                return build.node('While', span, { test, body: this.bodyOf(node), orelse: clause('else_clause') });
            }
            case 'for_statement': {
                const [target, iter] = [expressions.part(node, 'left'), expressions.part(node, 'right')];
                return build.node('For', span, {
                    target,
                    iter,
                    body: this.bodyOf(node),
                    orelse: clause('else_clause'),
                    isAsync,
                });
            }
            case 'with_statement': {
                const items = childrenOfType(node, 'with_clause').flatMap((list) => list.children.flatMap((item) => this.withItems(item)));
                return build.node('With', span, { items, body: this.bodyOf(node), isAsync });
            }
            case 'try_statement':
                return build.node('Try', span, {
                    body: this.bodyOf(node),
                    handlers: childrenOfType(node, 'except_clause').map((handler) => this.handler(handler)),
                    orelse: clause('else_clause'),
                    finalbody: clause('finally_clause'),
                });
            case 'match_statement': {
                const cases = (fieldOf(node, 'body')?.children ?? []).map((one) => this.matchCase(one));
                return build.node('Match', span, { subject: expressions.joined(node, fieldsOf(node, 'subject')), cases });
            }
            case 'decorated_definition':
            case 'function_definition':
            case 'class_definition':
                return this.definition(node);
            case 'type_alias_statement': {
                // The grammar also reads `type(x).y = z` as an alias, and then the target has lost its call.
                const left = expressions.part(node, 'left');
                const named = left.kind === 'Subscript' ? left.value : left;
                const target = named.kind === 'Name' ? named : build.node('Opaque', left, { parts: [left] });
                return build.node('Assign', span, { targets: [target], value: expressions.part(node, 'right') });
            }
            case 'print_statement':
            case 'exec_statement':
                return build.node('Expr', span, { value: expressions.convert(node) });
            default:
                return build.node('Expr', span, { value: build.node('Opaque', span, { parts: [] }) });
        }
    }
    simple(statement) {
        const { build, expressions } = this;
        const [first] = statement.children;
        if (first?.type === 'augmented_assignment') {
            const [target, value] = [expressions.part(first, 'left'), expressions.part(first, 'right')];
            return build.node('AugAssign', statement, {
                target,
                op: build.text(fieldOf(first, 'operator')).slice(0, -1),
                value,
            });
        }
        if (first?.type !== 'assignment') {
            return build.node('Expr', statement, { value: expressions.joined(statement, statement.children) });
        }
        const targets = [];
        let rest = first;
        for (; rest?.type === 'assignment'; rest = fieldOf(rest, 'right'))
            targets.push(expressions.part(rest, 'left'));
        const annotation = expressions.optional(fieldOf(first, 'type'));
        return build.node('Assign', statement, { targets, annotation, value: expressions.optional(rest) });
    }
    branches(statement) {
        const { end } = spanOf(statement);
        const branch = (node, orelse) => {
            const test = this.expressions.part(node, 'condition');
            return this.build.node('If', { start: node.start, end }, { test, body: this.bodyOf(node), orelse });
        };
        const last = this.bodyOf(childrenOfType(statement, 'else_clause')[0]);
        return branch(statement, childrenOfType(statement, 'elif_clause').reduceRight((orelse, node) => [branch(node, orelse)], last));
    }
    definition(outer) {
        const { build, expressions } = this;
        const node = fieldOf(outer, 'definition') ?? outer;
        const common = {
            name: build.text(fieldOf(node, 'name')),
            nameLine: build.lineAt(node.start),
            decorators: childrenOfType(outer, 'decorator').map((decorator) => expressions.part(decorator, 0)),
            body: this.bodyOf(node),
        };
        if (node.type === 'class_definition') {
            const { args, keywords } = expressions.callArguments(fieldOf(node, 'superclasses'));
            return build.node('ClassDef', spanOf(outer), { ...common, bases: args, keywords });
        }
        const [parameters, returns] = [expressions.parameters(node), expressions.optional(fieldOf(node, 'return_type'))];
        return build.node('FunctionDef', spanOf(outer), { ...common, parameters, returns, isAsync: has(node, 'async') });
    }
    dotted(node) {
        return this.build.text(node).replace(/[\s\\]/g, '');
    }
    aliases(statement) {
        return [...fieldsOf(statement, 'name'), ...childrenOfType(statement, 'wildcard_import')].map((node) => {
            const [name, alias] = node.type === 'aliased_import' ? node.children : [node];
            return this.build.node('Alias', node, { name: this.dotted(name), asname: alias && this.build.text(alias) });
        });
    }
    withItems(item) {
        const [value = item] = item.children;
        const bracketed = value.type === 'tuple' || value.type === 'parenthesized_expression';
        return (bracketed ? value.children : [value]).map((node) => {
            const [context, target] = splitAlias(node);
            return this.build.node('WithItem', node, {
                context: this.expressions.convert(context),
                target: this.expressions.optional(target),
            });
        });
    }
    handler(clause) {
        const values = fieldsOf(clause, 'value').map(splitAlias);
        const target = fieldOf(clause, 'alias') ?? values[0]?.[1];
        return this.build.node('ExceptHandler', spanOf(clause), {
            type: values.length > 0
                ? this.expressions.joined(clause, values.map(([type]) => type))
                : undefined,
            target: target && this.expressions.name(target),
            body: this.bodyOf(clause),
        });
    }
    matchCase(clause) {
        const patterns = new Patterns(this.build, this.expressions);
        return this.build.node('MatchCase', spanOf(clause), {
            pattern: patterns.sequence(clause, childrenOfType(clause, 'case_pattern')),
            captures: patterns.captures,
            guard: this.expressions.optional(fieldOf(clause, 'guard')?.children[0]),
            body: this.bodyOf(clause),
        });
    }
}
/** Splits `value as target`. In `a if b else c as d` the grammar hangs the alias on `c`. */
function splitAlias(node) {
    const [first, last] = [node.children[0], node.children.at(-1)];
    if (node.type === 'as_pattern' && first)
        return [first, last];
    if (node.type !== 'conditional_expression' || !last)
        return [node];
    const [orelse, target] = splitAlias(last);
    return [{ ...node, end: orelse.end, children: [...node.children.slice(0, -1), orelse] }, target];
}
/** A compound statement ends with its last statement, not with the comments that tree-sitter counts into its block. */
function spanOf(node) {
    let last = node;
    for (let next = last.children.at(-1); next && /^block$|_(statement|clause|definition)$/.test(next.type);) {
        last = next;
        next = last.children.at(-1);
    }
    return { start: node.start, end: last.end };
}

// EXTERNAL MODULE: ./build/src/evidence/syntax/walk.js
var walk = __webpack_require__(83218);
;// CONCATENATED MODULE: ./build/src/evidence/syntax/parse.js




async function loadParser() {
    const parseConcrete = await loadGrammar();
    return (text) => {
        try {
            const build = new Builder(text);
            const concrete = parseConcrete(text);
            const tree = build.node('Module', concrete.root, { body: new Statements(build).block(concrete.root) });
            linkParents(tree, 0);
            const damaged = concrete.damaged.map((span) => build.node('Pass', span, {}));
            return { tree, damaged, problem: damaged[0] && `the statement at line ${damaged[0].line} could not be parsed` };
        }
        catch (error) {
            if (error instanceof TooDeep)
                return unparsed(text, `it is nested more than ${MAX_DEPTH} levels deep`);
            throw error;
        }
    };
}
/** Stands for a file of which nothing is known. */
function unparsed(text, problem) {
    const tree = new Builder(text).node('Module', { start: 0, end: text.length }, { body: [] });
    return { tree, damaged: [tree], problem, refused: true };
}
/** Checks the depth again, because a run of `elif` is flat in the grammar and nested here. */
function linkParents(node, depth) {
    if (depth > MAX_DEPTH)
        throw new TooDeep();
    for (const child of (0,walk/* childrenOf */.LU)(node)) {
        child.parent = node;
        linkParents(child, depth + 1);
    }
}

// EXTERNAL MODULE: ./build/src/evidence/index/bind.js
var bind = __webpack_require__(44329);
;// CONCATENATED MODULE: ./build/src/evidence/index/read-modules.js





/** Text parsed between two turns of the event loop, which is feeding the linters meanwhile. */
const CHARACTERS_PER_TURN = 50_000;
const READ = new WeakMap();
/** Parses files, in order of path. A file that base and head share is parsed once. */
async function readModules(files, signal) {
    const parse = await loadParser();
    const modules = [];
    let characters = 0;
    for (const file of [...files].sort((a, b) => (a.path < b.path ? -1 : 1))) {
        let read = READ.get(file);
        if (!read) {
            READ.set(file, (read = readModule(file, parse)));
            characters += file.text.length;
        }
        modules.push(read);
        if (characters < CHARACTERS_PER_TURN)
            continue;
        characters = 0;
        (0,heap/* checkHeap */.V)();
        await (0,promises_.setImmediate)(undefined, { signal });
    }
    return modules;
}
function readModule(file, parse) {
    const bound = (parsed) => ({ ...parsed, module: (0,bind/* bindModule */.AU)(file, parsed) });
    try {
        return bound(parse(file.text));
    }
    catch (error) {
        return bound(unparsed(file.text, `the parser failed: ${(0,errors/* messageOf */.b)(error)}`));
    }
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


/***/ })

};
