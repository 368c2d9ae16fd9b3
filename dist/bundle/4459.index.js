export const id = 4459;
export const ids = [4459];
export const modules = {

/***/ 74514:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ matches)
/* harmony export */ });
function matches(names, patterns) {
    return names.some((name) => patterns.some((pattern) => (typeof pattern === 'string' ? pattern === name : pattern.test(name))));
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

/***/ 65912:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ oncePer),
/* harmony export */   y: () => (/* binding */ memoise)
/* harmony export */ });
/** Computes once for each key. A computation that needs its own result gets `whileComputing`. */
function memoise(compute, whileComputing) {
    const results = new Map();
    return (key) => {
        const known = results.get(key);
        if (known !== undefined || results.has(key))
            return known;
        results.set(key, whileComputing);
        const result = compute(key);
        results.set(key, result);
        return result;
    };
}
/** Computes once for each object, such as an index or a program, and for as long as that object lives. */
function oncePer(compute) {
    const results = new WeakMap();
    return (key) => {
        if (!results.has(key))
            results.set(key, compute(key));
        return results.get(key);
    };
}


/***/ }),

/***/ 5282:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EU: () => (/* binding */ shortName),
/* harmony export */   gm: () => (/* binding */ classAround),
/* harmony export */   o2: () => (/* binding */ isDecorated),
/* harmony export */   sU: () => (/* binding */ receiverKind),
/* harmony export */   uM: () => (/* binding */ isProperty)
/* harmony export */ });
/* harmony import */ var _syntax_read_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(95491);

function isDecorated(definition, name) {
    return definition.decorators.some((decorator) => name.test((0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_0__/* .lastName */ .UK)((0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_0__/* .withoutCall */ .$2)(decorator)) ?? ''));
}
/** What Python passes as a function's first argument when it is looked up on an instance. */
function receiverKind(definition) {
    if (definition.parent.kind !== 'class' || isDecorated(definition, /^staticmethod$/))
        return undefined;
    const implicit = /\.__(new|init_subclass|class_getitem)__$/.test(definition.name);
    return implicit || isDecorated(definition, /^class(method|property)$/) ? 'class' : 'instance';
}
function isProperty(definition) {
    return isDecorated(definition, /property$|^reify$/);
}
/** The class of the method that a scope is, or is inside. */
function classAround(scope) {
    if (scope.kind !== 'function')
        return undefined;
    return scope.parent.kind === 'class' ? scope.parent : classAround(scope.parent);
}
/** The unqualified name of a function or class. */
function shortName(scope) {
    return scope.name.slice(scope.name.lastIndexOf('.') + 1);
}


/***/ }),

/***/ 30217:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   mayReadSpecifications: () => (/* binding */ mayReadSpecifications)
/* harmony export */ });
/* harmony import */ var _frameworks_all_generated_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31263);

/** Whether the code so much as names a framework that takes its routes from YAML or JSON. */
function mayReadSpecifications({ python }) {
    const names = _frameworks_all_generated_js__WEBPACK_IMPORTED_MODULE_0__/* .FRAMEWORKS */ .i.filter((framework) => framework.wiringFiles).flatMap(({ packages }) => packages);
    return [...python.values()].some(({ text }) => names.some((name) => text.includes(name)));
}


/***/ }),

/***/ 95491:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $2: () => (/* binding */ withoutCall),
/* harmony export */   Nf: () => (/* binding */ argumentOf),
/* harmony export */   UK: () => (/* binding */ lastName),
/* harmony export */   VO: () => (/* binding */ isConstant),
/* harmony export */   XL: () => (/* binding */ keywordOf),
/* harmony export */   ZE: () => (/* binding */ elementsOf),
/* harmony export */   _P: () => (/* binding */ dottedName)
/* harmony export */ });
/** `a.b.c` as written; undefined for anything but a chain of names. */
function dottedName(expression) {
    if (expression.kind === 'Name')
        return expression.id;
    if (expression.kind !== 'Attribute')
        return undefined;
    const owner = dottedName(expression.value);
    return owner && `${owner}.${expression.attr}`;
}
/** The last name of `a.b().c` or `c`. */
function lastName(expression) {
    if (expression.kind === 'Name')
        return expression.id;
    return expression.kind === 'Attribute' ? expression.attr : undefined;
}
function keywordOf(call, name) {
    return call.keywords.find((keyword) => keyword.name === name)?.value;
}
/** The argument given at a position, from 0, or by keyword. */
function argumentOf(call, position, keyword) {
    const shifted = call.args.slice(0, position + 1).some((argument) => argument.kind === 'Starred');
    return (shifted ? undefined : call.args[position]) ?? (keyword ? keywordOf(call, keyword) : undefined);
}
/** `route` for both `@route` and `@route('/')`. */
function withoutCall(expression) {
    return expression.kind === 'Call' ? expression.func : expression;
}
/** The items of a list, tuple or set that is written out. */
function elementsOf(expression) {
    return expression && 'elements' in expression ? expression.elements : undefined;
}
function isConstant(expression, value) {
    return expression?.kind === 'Constant' && expression.value === value;
}


/***/ }),

/***/ 83218:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GG: () => (/* binding */ walk),
/* harmony export */   Gk: () => (/* binding */ ownNodes),
/* harmony export */   Gw: () => (/* binding */ ancestorsOf),
/* harmony export */   JW: () => (/* binding */ findAll),
/* harmony export */   LU: () => (/* binding */ childrenOf),
/* harmony export */   gR: () => (/* binding */ contains)
/* harmony export */ });
/** The fields of each kind that hold nodes. */
const CHILD_FIELDS = {
    Name: [],
    Attribute: ['value'],
    Subscript: ['value', 'index'],
    Slice: ['lower', 'upper', 'step'],
    Call: ['func', 'args', 'keywords'],
    Str: [],
    FString: ['parts'],
    Num: [],
    Constant: [],
    List: ['elements'],
    Tuple: ['elements'],
    Set: ['elements'],
    Dict: ['items'],
    Comprehension: ['clauses', 'key', 'element'],
    BinOp: ['left', 'right'],
    BoolOp: ['left', 'right'],
    UnaryOp: ['operand'],
    Compare: ['left', 'comparators'],
    IfExp: ['test', 'body', 'orelse'],
    Lambda: ['parameters', 'body'],
    NamedExpr: ['target', 'value'],
    Starred: ['value'],
    Await: ['value'],
    Yield: ['value'],
    Opaque: ['parts'],
    Expr: ['value'],
    Assign: ['targets', 'annotation', 'value'],
    AugAssign: ['target', 'value'],
    Return: ['value'],
    Raise: ['exception', 'cause'],
    Delete: ['targets'],
    Assert: ['test', 'message'],
    Pass: [],
    Break: [],
    Continue: [],
    Global: [],
    Nonlocal: [],
    Import: ['names'],
    ImportFrom: ['names'],
    If: ['test', 'body', 'orelse'],
    While: ['test', 'body', 'orelse'],
    For: ['target', 'iter', 'body', 'orelse'],
    With: ['items', 'body'],
    Try: ['body', 'handlers', 'orelse', 'finalbody'],
    Match: ['subject', 'cases'],
    FunctionDef: ['decorators', 'parameters', 'returns', 'body'],
    ClassDef: ['decorators', 'bases', 'keywords', 'body'],
    Module: ['body'],
    Keyword: ['value'],
    DictItem: ['key', 'value'],
    ForClause: ['target', 'iter', 'conditions'],
    Parameter: ['annotation', 'default'],
    Alias: [],
    WithItem: ['context', 'target'],
    ExceptHandler: ['type', 'target', 'body'],
    MatchCase: ['pattern', 'guard', 'body'],
};
function childrenOf(node) {
    const children = [];
    for (const field of CHILD_FIELDS[node.kind]) {
        const slot = node[field];
        if (!slot)
            continue;
        if (!Array.isArray(slot))
            children.push(slot);
        else
            for (const item of slot)
                if (typeof item !== 'string')
                    children.push(item);
    }
    return children;
}
/** Visits `root` and all below it, parents first. Return false to skip what is below a node. */
function walk(root, visit) {
    if (visit(root) === false)
        return;
    for (const child of childrenOf(root))
        walk(child, visit);
}
/** Every node of a kind at or below `root`, nested functions included. */
function findAll(root, kind) {
    const found = [];
    walk(root, (node) => {
        if (node.kind === kind)
            found.push(node);
    });
    return found;
}
/** The nodes around one, innermost first. */
function ancestorsOf(node) {
    const ancestors = [];
    for (let parent = node.parent; parent; parent = parent.parent)
        ancestors.push(parent);
    return ancestors;
}
/** For two nodes of one file. A node contains itself. */
function contains(outer, inner) {
    return outer.start <= inner.start && inner.end <= outer.end;
}
/** The nodes below a function, class or module, without those in the bodies of the definitions inside it. */
function ownNodes(root) {
    const nodes = [];
    walk(root, (node) => {
        if (node !== root)
            nodes.push(node);
        return node === root || (node.kind !== 'FunctionDef' && node.kind !== 'ClassDef' && node.kind !== 'Lambda');
    });
    return nodes;
}


/***/ })

};
