export const id = 3416;
export const ids = [3416];
export const modules = {

/***/ 44329:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AU: () => (/* binding */ bindModule),
/* harmony export */   C_: () => (/* binding */ OPENED),
/* harmony export */   U8: () => (/* binding */ isInBody),
/* harmony export */   lm: () => (/* binding */ COMPREHENSION_VARIABLES)
/* harmony export */ });
/* harmony import */ var _syntax_read_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(95491);
/* harmony import */ var _syntax_walk_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83218);
/* harmony import */ var _multimap_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(39067);



/** The scope that each module, definition and lambda opens. */
const OPENED = new WeakMap();
/** The variables of each comprehension, which its scope does not see. */
const COMPREHENSION_VARIABLES = new WeakMap();
/** Finds the scopes of one file and what each binds. It looks at no other file. */
function bindModule(file, { tree, damaged }) {
    const functions = [];
    const classes = [];
    const imports = [];
    const tables = () => ({ bindings: new Map(), calls: [] });
    const own = tables();
    const complete = damaged.length === 0;
    const common = { path: file.path, name: '<module>', file, complete, functions, classes, imports };
    const module = { kind: 'module', node: tree, ...common, ...own };
    const top = { scope: module, ...own, redirected: new Map() };
    function bind(open, name, binding) {
        (0,_multimap_js__WEBPACK_IMPORTED_MODULE_1__/* .append */ .B)((open.redirected.get(name) ?? open).bindings, name, binding);
    }
    function bindTarget(open, target, source, into) {
        const binding = { ...source, node: target };
        if (target.kind === 'Name')
            return into ? (0,_multimap_js__WEBPACK_IMPORTED_MODULE_1__/* .append */ .B)(into, target.id, binding) : bind(open, target.id, binding);
        if (target.kind === 'Starred')
            return bindTarget(open, target.value, { kind: 'other' }, into);
        if (target.kind === 'Attribute') {
            const attributes = open.outer?.attributes;
            const self = open.scope.kind === 'function' ? open.scope.node.parameters[0]?.name : undefined;
            if (attributes && target.value.kind === 'Name' && target.value.id === self)
                (0,_multimap_js__WEBPACK_IMPORTED_MODULE_1__/* .append */ .B)(attributes, target.attr, binding);
        }
        const targets = (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_2__/* .elementsOf */ .ZE)(target) ?? [];
        targets.forEach((element, position) => bindTarget(open, element, unpack(source, targets, position), into));
    }
    function define(node, outer) {
        const simple = node.kind === 'Lambda' ? '<lambda>' : node.name;
        const name = outer === top ? simple : `${outer.scope.name}.${simple}`;
        const shared = { path: file.path, name, parent: outer.scope, ...tables() };
        let open;
        if (node.kind === 'ClassDef') {
            const scope = { kind: 'class', node, ...shared, attributes: new Map() };
            classes.push(scope);
            open = { ...scope, scope, outer, redirected: new Map() };
        }
        else {
            const isDef = node.kind === 'FunctionDef';
            const traits = {
                decorators: isDef ? [...node.decorators] : [],
                isAsync: isDef && node.isAsync,
                isGenerator: false,
            };
            const scope = { kind: 'function', node, ...shared, ...traits, returns: isDef ? [] : [node.body] };
            functions.push(scope);
            open = { ...scope, scope, outer, redirected: new Map() };
            for (const each of node.parameters)
                bind(open, each.name, { kind: 'parameter', node: each, function: scope });
        }
        OPENED.set(node, open.scope);
        if (node.kind !== 'Lambda')
            bind(outer, node.name, { kind: 'definition', node, definition: open.scope });
        for (const child of (0,_syntax_walk_js__WEBPACK_IMPORTED_MODULE_0__/* .childrenOf */ .LU)(node))
            visit(child, isInBody(node, child) ? open : outer);
    }
    function visit(node, open) {
        switch (node.kind) {
            case 'FunctionDef':
            case 'Lambda':
            case 'ClassDef':
                return define(node, open);
            case 'Call':
                open.calls.push(node);
                break;
            case 'Return':
                if (node.value)
                    open.returns?.push(node.value);
                break;
            case 'Yield':
                Object.assign(open.scope, { isGenerator: true });
                break;
            case 'Global':
            case 'Nonlocal':
                for (const name of node.names)
                    open.redirected.set(name, node.kind === 'Global' ? top : ownerOf(name, open));
                break;
            case 'Import':
            case 'ImportFrom':
                imports.push(node);
                for (const alias of node.names) {
                    bind(open, alias.asname ?? alias.name.replace(/\..*/, ''), { kind: 'import', node: alias, statement: node });
                }
                break;
            case 'Comprehension': {
                const variables = new Map();
                COMPREHENSION_VARIABLES.set(node, variables);
                for (const { target, iter } of node.clauses)
                    bindTarget(open, target, { kind: 'loop', iter }, variables);
                break;
            }
            case 'MatchCase':
                for (const name of node.captures)
                    bind(open, name, { kind: 'other', node: node.pattern });
                break;
            default:
                if (recordDecoration(node, open))
                    break;
                for (const [target, source] of targetsOf(node))
                    bindTarget(open, target, source);
        }
        for (const child of (0,_syntax_walk_js__WEBPACK_IMPORTED_MODULE_0__/* .childrenOf */ .LU)(node))
            visit(child, open);
    }
    OPENED.set(tree, module);
    visit(tree, top);
    return module;
}
/** Whether `parent` opens a scope and this child of it runs there: a default or a decorator runs outside. */
function isInBody(parent, child) {
    if (parent.kind === 'Lambda')
        return child === parent.body;
    if (parent.kind !== 'FunctionDef' && parent.kind !== 'ClassDef')
        return parent.kind === 'Module';
    return child.start >= (parent.body[0]?.start ?? Infinity);
}
/** `view = login_required(view)` is a decorator written out, and leaves the name bound to the function. */
function recordDecoration(node, { scope, bindings }) {
    if (node.kind !== 'Assign' || node.value?.kind !== 'Call' || node.parent !== scope.node)
        return false;
    const [[target], [wrapped, ...more]] = [node.targets, node.value.args];
    if (target?.kind !== 'Name' || wrapped?.kind !== 'Name' || target.id !== wrapped.id || more.length > 0)
        return false;
    const last = bindings.get(target.id)?.at(-1);
    if (last?.kind !== 'definition' || last.definition.kind !== 'function')
        return false;
    last.definition.decorators.unshift(node.value.func);
    return true;
}
function targetsOf(node) {
    switch (node.kind) {
        case 'Assign':
            return node.targets.map((target) => [
                target,
                { kind: 'assignment', value: node.value, annotation: node.annotation },
            ]);
        case 'NamedExpr':
            return [[node.target, { kind: 'assignment', value: node.value }]];
        case 'For':
            return [[node.target, { kind: 'loop', iter: node.iter }]];
        case 'WithItem':
            return node.target ? [[node.target, { kind: 'with', value: node.context }]] : [];
        case 'AugAssign':
        case 'ExceptHandler':
            return node.target ? [[node.target, { kind: 'other' }]] : [];
        case 'Delete':
            return node.targets.map((target) => [target, { kind: 'other' }]);
        default:
            return [];
    }
}
function unpack(source, targets, position) {
    if (source.kind !== 'assignment' || !source.value)
        return { kind: 'other' };
    const values = (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_2__/* .elementsOf */ .ZE)(source.value);
    if ([...targets, ...(values ?? [])].some((element) => element.kind === 'Starred'))
        return { kind: 'other' };
    const value = values?.[position];
    return value ? { kind: 'assignment', value } : { kind: 'unpacking', value: source.value, position };
}
/** The function that a `nonlocal` name belongs to: the nearest that has bound it so far, else the nearest. */
function ownerOf(name, open) {
    const functions = [];
    for (let outer = open.outer; outer; outer = outer.outer)
        if (outer.scope.kind === 'function')
            functions.push(outer);
    return functions.find((outer) => outer.bindings.has(name)) ?? functions[0] ?? open;
}


/***/ }),

/***/ 89778:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ isBuiltin)
/* harmony export */ });
/** The names of the `builtins` module that can be called, apart from exceptions and warnings. */
const FUNCTIONS = new Set(`__import__ abs aiter all anext any ascii bin bool breakpoint bytearray bytes callable chr classmethod compile complex
  delattr dict dir divmod enumerate eval exec exit filter float format frozenset getattr globals hasattr hash help hex id
  input int isinstance issubclass iter len list locals map max memoryview min next object oct open ord pow print property
  quit range repr reversed round set setattr slice sorted staticmethod str sum super tuple type vars zip`.split(/\s+/));
function isBuiltin(name) {
    return FUNCTIONS.has(name);
}


/***/ }),

/***/ 74514:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ matches)
/* harmony export */ });
function matches(names, patterns) {
    return names.some((name) => patterns.some((pattern) => (typeof pattern === 'string' ? pattern === name : pattern.test(name))));
}


/***/ }),

/***/ 63036:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ Layout),
/* harmony export */   h: () => (/* binding */ locationOf)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _domain_test_code_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(91768);
/* harmony import */ var _memo_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(65912);
/* harmony import */ var _multimap_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(39067);




/** A folder with one of these is where a project starts, whatever else it holds. */
const ROOT_MARKERS = ['pyproject.toml', 'setup.py', 'setup.cfg', 'manage.py'];
function parentOf(location) {
    return location.slice(0, Math.max(0, location.lastIndexOf('/')));
}
function below(folder, name) {
    return folder && name ? `${folder}/${name}` : folder || name;
}
function locationOf(path) {
    return path.replace(/(^|\/)__init__\.py$|\.py$/, '');
}
/** Which file an import finds. Nothing says what `sys.path` will be, so it is inferred from the folders and imports. */
class Layout {
    paths;
    byLocation = new Map();
    folders = new Set();
    /** Folders that some import treats as a package, with or without an `__init__.py`. */
    usedAsPackage = new Set();
    /** The top-level packages of every project in the repository, by name. */
    installable = new Map();
    constructor(modules, paths) {
        this.paths = paths;
        for (const module of modules) {
            const location = locationOf(module.path);
            if (module.path.endsWith('__init__.py') || !this.byLocation.has(location))
                this.byLocation.set(location, module);
            for (let folder = parentOf(module.path); folder; folder = parentOf(folder))
                this.folders.add(folder);
        }
        this.findPackages(modules);
        for (const folder of this.folders) {
            const root = parentOf(folder);
            const isRoot = !this.hasInit(root) && (node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(root) === 'src' || this.hasMarker(root));
            if (isRoot && this.hasInit(folder) && !(0,_domain_test_code_js__WEBPACK_IMPORTED_MODULE_1__/* .isTestPath */ .MQ)(`${folder}/`))
                (0,_multimap_js__WEBPACK_IMPORTED_MODULE_2__/* .append */ .B)(this.installable, node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(folder), folder);
        }
    }
    at(location) {
        const module = this.byLocation.get(location);
        return module || this.folders.has(location) || location === '' ? { kind: 'module', location, module } : undefined;
    }
    submodule(parent, name) {
        return this.at(below(parent.location, name));
    }
    /** A module's `import` of its own name means a library, as in `celery.py`; a name in a string may mean the module. */
    find(dotted, level, from, mayBeItself = false) {
        const relative = dotted.replaceAll('.', '/');
        if (level > 0) {
            const folders = from.split('/').slice(0, -1);
            return level > folders.length + 1
                ? undefined
                : this.at(below(folders.slice(0, folders.length + 1 - level).join('/'), relative));
        }
        const [top = '', second] = dotted.split('.');
        const root = this.rootsFor(from).find((candidate) => {
            const location = below(candidate, top);
            const module = this.byLocation.get(location);
            if (module)
                return mayBeItself || module.path !== from || from.endsWith('__init__.py');
            // A plain folder loses to an installed package of its name, so it counts only when something in it is imported.
            return (this.usedAsPackage.has(location) || (second !== undefined && this.at(below(location, second)) !== undefined));
        });
        if (root !== undefined)
            return this.at(below(root, relative));
        const [only, ...others] = this.installable.get(top) ?? [];
        if (only === undefined)
            return { kind: 'external', names: [dotted] };
        return others.length > 0 ? undefined : this.at(below(parentOf(only), relative));
    }
    /** The dotted name that a location is imported by. */
    nameOf(location) {
        let root = parentOf(location);
        while (root && !this.hasMarker(root) && (this.hasInit(root) || this.usedAsPackage.has(root)))
            root = parentOf(root);
        return location.slice(root ? root.length + 1 : 0).replaceAll('/', '.');
    }
    /** The folders that may be on `sys.path` when a file runs, nearest first. */
    rootsFor = (0,_memo_js__WEBPACK_IMPORTED_MODULE_3__/* .memoise */ .y)((path) => {
        const roots = [];
        for (let folder = parentOf(path);; folder = parentOf(folder)) {
            if (!folder || this.hasMarker(folder) || !this.isInPackage(folder))
                roots.push(folder, below(folder, 'src'));
            if (!folder)
                break;
        }
        // A script also sees its siblings, even from inside a package.
        const isScript = /^if __name__ == .__main__.:/m.test(this.byLocation.get(locationOf(path))?.file.text ?? '');
        return isScript && !this.hasInit(parentOf(path)) ? [...roots, parentOf(path)] : roots;
    }, []);
    isInPackage(folder) {
        if (!folder || this.hasMarker(folder))
            return false;
        const outer = parentOf(folder);
        const distributed = this.installable.get(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(folder))?.includes(folder) && outer !== '';
        return this.usedAsPackage.has(folder) || distributed === true || (this.hasInit(outer) && this.isInPackage(outer));
    }
    hasInit(folder) {
        return this.paths.has(below(folder, '__init__.py'));
    }
    hasMarker(folder) {
        // Inside a package, `setup.py` and `manage.py` are ordinary modules.
        const markers = this.hasInit(folder) ? ROOT_MARKERS.filter((name) => !name.endsWith('.py')) : ROOT_MARKERS;
        return markers.some((name) => this.paths.has(below(folder, name)));
    }
    findPackages(modules) {
        const pairs = new Set();
        for (const module of modules) {
            for (const statement of module.imports) {
                if (statement.kind === 'ImportFrom' && statement.level > 0) {
                    this.usedAsPackage.add(parentOf(module.path));
                    continue;
                }
                for (const { name } of statement.names) {
                    const parts = (statement.kind === 'Import' ? name : `${statement.module}.${name}`).split('.');
                    parts.slice(1).forEach((part, position) => pairs.add(`${parts[position]}/${part}`));
                }
            }
        }
        for (const location of [...this.byLocation.keys(), ...this.folders]) {
            const folder = parentOf(location);
            const name = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(folder);
            // In `shop/shop/`, `import shop.x` means the inner one.
            const shadowed = !this.hasInit(folder) && this.at(below(folder, name)) !== undefined;
            if (!shadowed && pairs.has(`${name}/${node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(location)}`))
                this.usedAsPackage.add(folder);
        }
    }
}


/***/ }),

/***/ 41540:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Od: () => (/* binding */ scopeOf),
/* harmony export */   SO: () => (/* binding */ moduleAround),
/* harmony export */   Y1: () => (/* binding */ reaching),
/* harmony export */   j$: () => (/* binding */ variablesFor),
/* harmony export */   pe: () => (/* binding */ openedBy)
/* harmony export */ });
/* harmony import */ var _syntax_walk_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83218);
/* harmony import */ var _bind_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(44329);


/** More candidates than this are treated as unknown. */
const MAX_REACHING = 16;
function openedBy(node) {
    const scope = _bind_js__WEBPACK_IMPORTED_MODULE_1__/* .OPENED */ .C_.get(node);
    if (!scope)
        throw new Error(`the ${node.kind} at line ${node.line} opens no scope`);
    return scope;
}
function scopeOf(node) {
    let child = node;
    for (let parent = node.parent; parent; child = parent, parent = parent.parent) {
        if ((0,_bind_js__WEBPACK_IMPORTED_MODULE_1__/* .isInBody */ .U8)(parent, child))
            return openedBy(parent);
    }
    return openedBy(child);
}
function moduleAround(scope) {
    return scope.kind === 'module' ? scope : moduleAround(scope.parent);
}
/** The variables that a name at `use` may mean, innermost first. Only a class's or a module's may be unbound there. */
function* variablesFor(name, use) {
    let innermost = true;
    for (let child = use, parent = use.parent; parent; child = parent, parent = parent.parent) {
        if (parent.kind === 'Comprehension') {
            const bindings = _bind_js__WEBPACK_IMPORTED_MODULE_1__/* .COMPREHENSION_VARIABLES */ .lm.get(parent)?.get(name);
            const [first] = parent.clauses;
            if (bindings && first && !(0,_syntax_walk_js__WEBPACK_IMPORTED_MODULE_0__/* .contains */ .gR)(first.iter, use))
                yield { bindings };
            continue;
        }
        if (!(0,_bind_js__WEBPACK_IMPORTED_MODULE_1__/* .isInBody */ .U8)(parent, child))
            continue;
        const scope = openedBy(parent);
        const bindings = scope.bindings.get(name);
        if (bindings && (innermost || scope.kind !== 'class'))
            yield { scope, bindings };
        innermost = false;
    }
}
/**
 * The bindings whose value a variable of `scope` may hold at `use`, or once the scope has run when there is no `use`.
 * Undefined when there are too many to tell.
 */
function reaching(bindings, scope, use) {
    const found = [];
    const split = use ? countBefore(bindings, use) : bindings.length;
    let certain;
    for (let position = split - 1; position >= 0 && !certain && found.length <= MAX_REACHING; position--) {
        const binding = bindings[position];
        const statement = bindingStatement(binding.node);
        if (use && isStillEvaluating(statement, use))
            continue;
        found.push(binding);
        if (binding.kind === 'parameter' || alwaysPrecedes(statement, use, scope))
            certain = binding;
    }
    // A loop carries later bindings round to the use, unless each round rebinds the name first.
    const loop = use && (0,_syntax_walk_js__WEBPACK_IMPORTED_MODULE_0__/* .ancestorsOf */ .Gw)(use).findLast((node) => isLoopIn(node, scope) && !(certain && (0,_syntax_walk_js__WEBPACK_IMPORTED_MODULE_0__/* .contains */ .gR)(node, certain.node)));
    for (let position = Math.max(0, split - 1); loop && position < bindings.length; position++) {
        const binding = bindings[position];
        if (binding.node.start >= loop.end || found.length > MAX_REACHING)
            break;
        if ((0,_syntax_walk_js__WEBPACK_IMPORTED_MODULE_0__/* .contains */ .gR)(loop, binding.node) && !found.includes(binding))
            found.push(binding);
    }
    const all = [...new Set([...found, ...rebindings(bindings, scope)])];
    return all.length > MAX_REACHING ? undefined : all;
}
const REBINDINGS = new WeakMap();
/** The bindings that functions make through `global` or `nonlocal`, which may happen at any time. */
function rebindings(bindings, scope) {
    if (bindings.length < 2)
        return [];
    const found = REBINDINGS.get(bindings) ??
        bindings.filter(({ kind, node }) => kind !== 'parameter' && scopeOf(node) !== scope).slice(0, MAX_REACHING + 1);
    REBINDINGS.set(bindings, found);
    return found;
}
function countBefore(bindings, use) {
    let [low, high] = [0, bindings.length];
    while (low < high) {
        const middle = (low + high) >> 1;
        if (bindings[middle].node.start <= use.start)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}
function isLoopIn(node, scope) {
    return (node.kind === 'For' || node.kind === 'While') && scopeOf(node) === scope;
}
/** The node that does the binding, given its target. */
function bindingStatement(target) {
    const defines = target.kind === 'FunctionDef' || target.kind === 'ClassDef' || target.kind === 'Parameter';
    if (defines || !target.parent)
        return target;
    const { parent } = target;
    return parent.kind === 'Tuple' || parent.kind === 'List' || parent.kind === 'Starred'
        ? bindingStatement(parent)
        : parent;
}
/** As the second `x` is in `x = x.strip()`. */
function isStillEvaluating(statement, use) {
    if (statement.kind === 'For')
        return (0,_syntax_walk_js__WEBPACK_IMPORTED_MODULE_0__/* .contains */ .gR)(statement.iter, use);
    if (statement.kind === 'ExceptHandler' || statement.kind === 'MatchCase' || !(0,_syntax_walk_js__WEBPACK_IMPORTED_MODULE_0__/* .contains */ .gR)(statement, use))
        return false;
    return !(statement.kind === 'Assign' && statement.targets.some((target) => target === use));
}
function alwaysPrecedes(statement, use, scope) {
    if (statement.kind === 'Assign' && !statement.value)
        return false;
    if (statement.kind === 'For' || statement.kind === 'ExceptHandler' || statement.kind === 'MatchCase') {
        return use !== undefined && use.end <= (statement.body.at(-1)?.end ?? 0);
    }
    let outer = statement;
    while (outer.parent?.kind === 'With')
        outer = outer.parent;
    const { parent } = outer;
    if (parent === scope.node)
        return true;
    if (!use || !parent || outer.kind === 'NamedExpr')
        return false;
    const blocks = [
        'body' in parent ? parent.body : [],
        'orelse' in parent ? parent.orelse : [],
        'finalbody' in parent ? parent.finalbody : [],
    ];
    return blocks.some((block) => {
        const [first, last] = 'kind' in block ? [] : [block[0], block.at(-1)];
        return first && last && first.start <= outer.start && use.end <= last.end;
    });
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

/***/ 39067:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ append)
/* harmony export */ });
function append(map, key, item) {
    const items = map.get(key);
    if (items)
        items.push(item);
    else
        map.set(key, [item]);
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
