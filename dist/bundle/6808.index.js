export const id = 6808;
export const ids = [6808];
export const modules = {

/***/ 24069:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ep: () => (/* binding */ classNamed),
/* harmony export */   Ql: () => (/* binding */ writtenOut),
/* harmony export */   RU: () => (/* binding */ classSetting)
/* harmony export */ });
const MAX_HOPS = 8;
/** The expression that a name stands for, through imports and other names, where each is assigned once. */
function writtenOut(expression, index, hops = 0) {
    let bindings = expression.kind === 'Name' ? index.bindingsOf(expression) : undefined;
    const owner = expression.kind === 'Attribute' ? index.resolve(expression.value) : undefined;
    if (expression.kind === 'Attribute' && owner?.kind === 'module')
        bindings = owner.module?.bindings.get(expression.attr);
    const value = hops < MAX_HOPS ? assignedIn(bindings, index, hops) : undefined;
    return value ? writtenOut(value, index, hops + 1) : expression;
}
function assignedIn(bindings = [], index, hops) {
    const [only, ...others] = bindings;
    if (others.length > 0 || hops >= MAX_HOPS)
        return undefined;
    if (only?.kind === 'assignment')
        return only.value;
    if (only?.kind !== 'import' || only.statement.kind !== 'ImportFrom')
        return undefined;
    const source = index.importModule(only.statement.module, only.statement.level, index.moduleOf(only.node).path);
    return source?.kind === 'module'
        ? assignedIn(source.module?.bindings.get(only.node.name), index, hops + 1)
        : undefined;
}
/** What the body of a class, or of the nearest base that does so, assigns to a name. */
function classSetting(definition, name, index) {
    const binding = index
        .mro(definition)
        .find(({ bindings }) => bindings.has(name))
        ?.bindings.get(name)
        ?.at(-1);
    return binding?.kind === 'assignment' ? binding.value : undefined;
}
function classNamed(expression, index) {
    const [quoted] = (expression?.kind === 'Str' && index.moduleOf(expression).bindings.get(expression.value)) || [];
    if (quoted?.kind === 'definition' && quoted.definition.kind === 'class')
        return quoted.definition;
    const value = expression && index.resolve(expression);
    return value?.kind === 'class' ? value.definition : undefined;
}


/***/ }),

/***/ 71723:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M_: () => (/* binding */ modelInput),
/* harmony export */   _o: () => (/* binding */ readAnnotation),
/* harmony export */   cA: () => (/* binding */ declaredFields),
/* harmony export */   dj: () => (/* binding */ validatedInput),
/* harmony export */   pX: () => (/* binding */ validatorsOf),
/* harmony export */   xj: () => (/* binding */ outsideName)
/* harmony export */ });
/* harmony import */ var _syntax_read_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9460);
/* harmony import */ var _patterns_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(61560);
/* harmony import */ var _aliases_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(24069);
/* harmony import */ var _route_inputs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60216);




const HARMLESS = /^(\w*(Int|Float|Bool|Date|Datetime)|(con)?(int|float|decimal|date)|bool|UUID\d?|Decimal|datetime|time|timedelta|Literal)$/;
const TEXT = /^(str|bytes|constr|conbytes|Strict(Str|Bytes)|Secret(Str|Bytes)|Path)$/;
/** Pydantic lets any host and most punctuation through, but no `<`, and it resolves `..`. */
const ADDRESS = /^(\w*(Url|Dsn)|EmailStr|NameEmail)$/;
const LIST = /^(list|List|set|Set|frozenset|FrozenSet|Sequence|Iterable|conlist|conset)$/;
const DICT = /^(dict|Dict|Mapping)$/;
/** What says where a value comes from, or limits it in ways that an attacker can live with. */
const MARKER = /^(Query|Path|Body|Form|File|Header|Cookie|Field|StringConstraints|constr|conbytes|conlist|conset|UrlConstraints|Strict|(Min|Max)?Len|Doc)$/;
const MODEL_BASE = /^(pydantic|sqlmodel|ninja)\./;
const MAX_MODEL_DEPTH = 4;
const MAX_NESTING = 12;
/** The last part of an outside name, whatever it was imported as. */
function outsideName(expression, index) {
    const named = expression.kind === 'Subscript' ? expression.value : (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_2__/* .withoutCall */ .$2)(expression);
    return (0,_patterns_js__WEBPACK_IMPORTED_MODULE_0__/* .lastPart */ .S_)(index.namesOf(named)[0] ?? '');
}
/** Reads through aliases, unions and `Annotated`. A default such as `Query()` is a marker too. */
function readAnnotation(index, annotation, fallback) {
    const types = [];
    const extras = fallback ? [fallback] : [];
    const read = (written, depth) => {
        const type = (0,_aliases_js__WEBPACK_IMPORTED_MODULE_3__/* .writtenOut */ .Ql)(written, index);
        const name = depth < MAX_NESTING ? outsideName(type, index) : '';
        const parts = type.kind === 'Subscript' ? ((0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_2__/* .elementsOf */ .ZE)(type.index) ?? [type.index]) : [];
        let inner;
        if (type.kind === 'BinOp' && depth < MAX_NESTING)
            inner = [type.left, type.right];
        else if (type.kind === 'Call' && /^(NewType|TypeAliasType)$/.test(name))
            inner = type.args.slice(1, 2);
        else if (name === 'Optional' || name === 'Union')
            inner = parts;
        else if (parts.length > 0 && (/^(Annotated|Required|NotRequired)$/.test(name) || MARKER.test(name))) {
            inner = parts.slice(0, 1);
            extras.unshift(...parts.slice(1));
        }
        if (inner)
            for (const part of inner)
                read(part, depth + 1);
        else if (!(0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_2__/* .isConstant */ .VO)(type, null))
            types.push(type);
    };
    if (annotation)
        read(annotation, 0);
    const markers = [...types, ...extras.map((extra) => (0,_aliases_js__WEBPACK_IMPORTED_MODULE_3__/* .writtenOut */ .Ql)(extra, index))];
    return { types, markers: markers.filter((marker) => marker.kind === 'Call') };
}
/** What a value holds once Pydantic has validated the client's data against an annotation. */
function validatedInput(index, { types, markers }, depth = 0) {
    const names = markers.map((marker) => outsideName(marker, index));
    const text = names.includes('Cookie') ? 'cookie' : names.includes('Header') ? 'header' : 'text';
    const options = types.length > 0 ? types.map((type) => inputOfType(index, type, text, depth)) : [text];
    // The client chooses among the members of a union.
    const input = options.find((one) => one && one !== 'safe') ?? (options.includes(undefined) ? undefined : 'safe');
    return markers.reduce((value, marker) => value && marked(index, value, marker), input);
}
function marked(index, input, marker) {
    const name = outsideName(marker, index);
    if (/^(After|Before)Validator$/.test(name)) {
        const validator = marker.args[0] && index.resolve(marker.args[0]);
        if (input === 'safe')
            return input;
        return validator?.kind === 'function' ? { of: validator.definition, args: [input] } : undefined;
    }
    if (!MARKER.test(name))
        return HARMLESS.test(name) ? input : undefined;
    const pattern = (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_2__/* .keywordOf */ .XL)(marker, 'pattern') ?? (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_2__/* .keywordOf */ .XL)(marker, 'regex');
    return pattern && input !== 'safe' ? (0,_route_inputs_js__WEBPACK_IMPORTED_MODULE_1__/* .restrictedBy */ .zt)(index.stringOf(pattern), input) : input;
}
function inputOfType(index, type, text, depth) {
    const name = outsideName(type, index);
    if (HARMLESS.test(name))
        return 'safe';
    if (TEXT.test(name))
        return text;
    if (name === 'UploadFile')
        return { source: 'text', harmless: ['size'] };
    if (ADDRESS.test(name))
        return { source: 'text', checked: ['html', 'path', 'option'] };
    if (depth > MAX_MODEL_DEPTH)
        return undefined;
    const parts = type.kind === 'Subscript' ? ((0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_2__/* .elementsOf */ .ZE)(type.index) ?? [type.index]) : type.kind === 'Call' ? type.args : [];
    const inner = (part) => validatedInput(index, readAnnotation(index, part), depth + 1);
    if (name === 'Any' || (parts.length === 0 && (LIST.test(name) || DICT.test(name))))
        return 'json';
    if (DICT.test(name)) {
        const others = inner(parts[1]);
        return others === 'json' ? others : { entries: {}, others };
    }
    const isUniform = parts.length === 2 && index.textOf(parts[1]) === '...';
    if (LIST.test(name) || (/^tuple$/i.test(name) && isUniform))
        return { items: inner(parts[0]) };
    const model = (0,_aliases_js__WEBPACK_IMPORTED_MODULE_3__/* .classNamed */ .Ep)(type, index);
    if (!model)
        return undefined;
    return index.inherits(model, /^enum\./) ? 'safe' : modelInput(index, model, depth);
}
/** The annotated attributes of a class and its bases, each with its default. */
function declaredFields(index, model) {
    const fields = index
        .mro(model)
        .toReversed()
        .flatMap(({ bindings }) => [...bindings].flatMap(([name, [first]]) => first?.kind === 'assignment' && first.annotation && !name.startsWith('_')
        ? [[name, readAnnotation(index, first.annotation, first.value)]]
        : []));
    return [...new Map(fields)];
}
/** A Pydantic model, a dataclass or a `TypedDict`, after its validators. */
function modelInput(index, model, depth = 0) {
    const isDict = index.inherits(model, /^typing\w*\.TypedDict$/);
    const isDataclass = model.node.decorators.some((one) => outsideName(one, index) === 'dataclass');
    if (!isDict && !isDataclass && !index.inherits(model, MODEL_BASE))
        return undefined;
    if (['__init__', '__post_init__', 'model_post_init'].some((name) => index.methodOf(model, name)))
        return undefined;
    const validators = validatorsOf(index, model);
    const fields = Object.fromEntries(declaredFields(index, model).map(([name, annotation]) => {
        const own = validators.filter(({ of }) => of?.includes(name) || of?.includes('*'));
        const through = (input, { method, isPlain }) => input === 'safe' ? input : input && isPlain ? { of: method, args: [{ model, fields: {} }, input] } : undefined;
        return [name, own.reduce(through, validatedInput(index, annotation, depth + 1))];
    }));
    return validators
        .filter(({ of }) => !of)
        .reduce((input, { method, isPlain }) => (input && isPlain ? { of: method, args: [input], otherwise: input } : undefined), isDict ? { entries: fields } : { model, fields });
}
function validatorsOf(index, model) {
    const names = new Set(index
        .mro(model)
        .toReversed()
        .flatMap(({ bindings }) => [...bindings.keys()]));
    return [...names].flatMap((name) => {
        const method = index.methodOf(model, name);
        const decorator = method?.decorators.find((one) => /^((field|model|root)_)?validator$/.test(outsideName(one, index)));
        if (!method || !decorator)
            return [];
        const call = decorator.kind === 'Call' ? decorator : undefined;
        const mode = call && index.stringOf((0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_2__/* .keywordOf */ .XL)(call, 'mode'));
        if (!call || /^(model|root)/.test(outsideName(decorator, index)))
            return { method, isPlain: mode === 'after' };
        const of = call.args.map((field) => index.stringOf(field) ?? '*');
        return { method, of, isPlain: mode !== 'wrap' && !(0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_2__/* .keywordOf */ .XL)(call, 'each_item') };
    });
}


/***/ }),

/***/ 60216:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bv: () => (/* binding */ routeInputs),
/* harmony export */   Mw: () => (/* binding */ converterFirstInputs),
/* harmony export */   Vj: () => (/* binding */ objectInputs),
/* harmony export */   e$: () => (/* binding */ converterLastInputs),
/* harmony export */   j3: () => (/* binding */ allInputs),
/* harmony export */   jQ: () => (/* binding */ matched),
/* harmony export */   tS: () => (/* binding */ groupInputs),
/* harmony export */   u6: () => (/* binding */ parameterNames),
/* harmony export */   zt: () => (/* binding */ restrictedBy)
/* harmony export */ });
/* harmony import */ var _syntax_regex_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(43429);

const HARMLESS = /^(int|float|uuid|slug|alpha|ymd|dt|any)\b/;
const PLAIN = /^(str|string|strorempty|default)\b/;
/** The parameters that a framework can fill by position, without `self`. */
function parameterNames(scope) {
    const names = scope.node.parameters.filter(({ form }) => !form.startsWith('*')).map(({ name }) => name);
    return /^(self|cls)$/.test(names[0] ?? '') ? names.slice(1) : names;
}
/** Gives the first parameters these library objects. */
function objectInputs(scope, ...objects) {
    const names = parameterNames(scope).slice(0, objects.length);
    return Object.fromEntries(names.map((name, position) => [name, { object: objects[position] ?? '' }]));
}
/** For `<int:id>`, as Django and Werkzeug write it. */
function converterFirstInputs(route = '') {
    const variables = [...route.matchAll(/(?<!\?P)<(?:([^<>]+):)?(\w+)>/g)];
    return Object.fromEntries(variables.map(([, converter, name = '']) => [name, converted(converter)]));
}
/** For `<id:int>` and `{id:int}`. */
function converterLastInputs(route = '') {
    const variables = [...route.matchAll(/[<{](\w+)(?::((?:\[[^\]]*\]|\{[\d,]*\}|[^{}<>[])*))?[>}]/g)];
    return Object.fromEntries(variables.map(([, name = '', converter]) => [name, converted(converter)]));
}
/** For a regular expression: a named group fills the parameter of its name, the others those in `positional`. */
function groupInputs(route = '', positional = []) {
    const groups = [...route.matchAll(/\((?:\?P<(\w+)>|(?!\?))((?:[^()]|\([^()]*\))*)\)/g)];
    return Object.fromEntries(groups.map(([, name, pattern = ''], position) => [name ?? positional[position] ?? '', matched(pattern)]));
}
/** What a project's own converter lets through is unknown. */
function converted(converter = 'str') {
    if (HARMLESS.test(converter))
        return 'safe';
    if (PLAIN.test(converter))
        return 'segment';
    if (converter === 'path')
        return 'text';
    return /^\w+(\(.*\))?$/.test(converter) ? undefined : matched(converter.replace(/^re:/, ''));
}
function matched(pattern) {
    if ((0,_syntax_regex_js__WEBPACK_IMPORTED_MODULE_0__/* .admitsOnlyWords */ .OD)(pattern))
        return 'safe';
    if (/^\.[*+]\??$/.test(pattern))
        return 'text';
    if (/^\[\^(\\?\/\\?\.|\\?\.\\?\/)\][*+]$/.test(pattern))
        return { source: 'segment', checked: ['path'] };
    return /^\[\^\\?\/\][*+]\??$/.test(pattern) ? 'segment' : undefined;
}
/** What is left of input that a validator's pattern must be found in. A scheme alone leaves the rest to the client. */
function restrictedBy(pattern, input) {
    if (pattern === undefined)
        return undefined;
    if (/^\^?https?\??(:\/\/)?(\.[*+]\$?)?$/.test(pattern))
        return input;
    if (!(0,_syntax_regex_js__WEBPACK_IMPORTED_MODULE_0__/* .admitsOnlyWords */ .OD)(pattern))
        return undefined;
    return /^(\^|\\A)/.test(pattern) && (0,_syntax_regex_js__WEBPACK_IMPORTED_MODULE_0__/* .reachesEnd */ .Vw)(pattern) ? 'safe' : input;
}
function allInputs(names, input) {
    return Object.fromEntries(names.map((name) => [name, input]));
}
/** For a route in any of these notations. */
function routeInputs(route = '') {
    return route.includes('<') ? { ...converterFirstInputs(route), ...groupInputs(route) } : converterLastInputs(route);
}


/***/ }),

/***/ 61560:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S_: () => (/* binding */ lastPart),
/* harmony export */   fT: () => (/* binding */ expand),
/* harmony export */   jB: () => (/* binding */ regexOf),
/* harmony export */   lD: () => (/* binding */ PatternTable)
/* harmony export */ });
/* harmony import */ var _support_memoise_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(30772);
/* harmony import */ var _support_multimap_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(74032);


/** Every name that the braces stand for. */
function expand(patterns = []) {
    if (typeof patterns !== 'string')
        return patterns.flatMap((pattern) => expand(pattern));
    const braces = /\{([^{}]*)\}/.exec(patterns);
    if (!braces)
        return [patterns];
    const [before, after] = [patterns.slice(0, braces.index), patterns.slice(braces.index + braces[0].length)];
    return [...new Set((braces[1] ?? '').split(',').flatMap((option) => expand(before + option + after)))];
}
function lastPart(name) {
    return name.slice(name.lastIndexOf('.') + 1);
}
function sourceOf(name) {
    return name.replace(/[.()[\]?]/g, '\\$&').replaceAll('*', '.*');
}
/** Matches the whole of any name that the patterns stand for. */
const regexOf = (0,_support_memoise_js__WEBPACK_IMPORTED_MODULE_0__/* .memoise */ .y3)((patterns) => new RegExp(`^(?:${expand(patterns).map(sourceOf).join('|') || '(?!)'})$`));
/** Things found by outside name. */
class PatternTable {
    exact = new Map();
    /** By the name's last part, or by `*` where that has a wildcard too. */
    wild = new Map();
    constructor(entries) {
        for (const [patterns, thing] of entries) {
            for (const name of expand(patterns)) {
                const key = lastPart(name).includes('*') ? '*' : lastPart(name);
                if (name.includes('*'))
                    (0,_support_multimap_js__WEBPACK_IMPORTED_MODULE_1__/* .append */ .B)(this.wild, key, { test: new RegExp(`^${sourceOf(name)}$`), thing });
                else
                    (0,_support_multimap_js__WEBPACK_IMPORTED_MODULE_1__/* .append */ .B)(this.exact, name, thing);
            }
        }
        for (const list of this.wild.values())
            list.sort((a, b) => b.test.source.length - a.test.source.length);
    }
    /** Whole names first, then longer patterns before shorter ones. */
    find(name) {
        const wild = [...(this.wild.get(lastPart(name)) ?? []), ...(this.wild.get('*') ?? [])];
        return [...(this.exact.get(name) ?? []), ...wild.filter(({ test }) => test.test(name)).map(({ thing }) => thing)];
    }
}


/***/ }),

/***/ 12421:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   PE: () => (/* binding */ Layout),
/* harmony export */   Vc: () => (/* binding */ stemOf),
/* harmony export */   hD: () => (/* binding */ locationOf)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _change_test_code_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(37616);
/* harmony import */ var _support_memoise_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(30772);
/* harmony import */ var _support_multimap_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(74032);
/* harmony import */ var _locations_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(24071);
/* harmony import */ var _parse_file_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(45091);
/* harmony import */ var _roots_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(26078);
/* harmony import */ var _summary_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(88971);








const parentOf = (location) => (0,_locations_js__WEBPACK_IMPORTED_MODULE_3__/* .split */ .lD)(location)[0];
function locationOf(path) {
    return path.replace(/(^|\/)__init__\.py$|\.py$/, '');
}
/** The last name that a file is imported by. */
function stemOf(path) {
    return node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(locationOf(path)).replace(/\..*/, '');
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
    constructor(files, paths) {
        this.paths = paths;
        for (const [path, file] of files) {
            const location = locationOf(path);
            if (path.endsWith('__init__.py') || !this.byLocation.has(location))
                this.byLocation.set(location, file);
            for (let folder = parentOf(path); folder && !this.folders.has(folder); folder = parentOf(folder))
                this.folders.add(folder);
        }
        this.findPackages(files.values());
        for (const folder of this.folders) {
            const root = parentOf(folder);
            const isRoot = !(0,_roots_js__WEBPACK_IMPORTED_MODULE_4__/* .hasInit */ .Rc)(root, this.paths) && (node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(root) === 'src' || (0,_roots_js__WEBPACK_IMPORTED_MODULE_4__/* .startsProject */ .Zm)(root, this.paths));
            if (isRoot && (0,_roots_js__WEBPACK_IMPORTED_MODULE_4__/* .hasInit */ .Rc)(folder, this.paths) && !(0,_change_test_code_js__WEBPACK_IMPORTED_MODULE_5__/* .isTestPath */ .MQ)(`${folder}/`))
                (0,_support_multimap_js__WEBPACK_IMPORTED_MODULE_6__/* .append */ .B)(this.installable, node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(folder), folder);
        }
    }
    at = (0,_support_memoise_js__WEBPACK_IMPORTED_MODULE_7__/* .memoise */ .y3)((location) => {
        const file = this.byLocation.get(location);
        if (!file)
            return this.folders.has(location) || location === '' ? { kind: 'module', location } : undefined;
        return {
            kind: 'module',
            location,
            path: file.path,
            get module() {
                return (0,_parse_file_js__WEBPACK_IMPORTED_MODULE_1__/* .parseFile */ .C)(file).module;
            },
        };
    });
    submodule(parent, name) {
        return this.at((0,_locations_js__WEBPACK_IMPORTED_MODULE_3__/* .inside */ .nx)(parent.location, name));
    }
    /** A module's `import` of its own name means a library, as in `celery.py`; a name in a string may mean the module. */
    find(dotted, level, from, mayBeItself = false) {
        const key = `${dotted} ${level} ${mayBeItself}`;
        const known = this.foundFrom(from);
        if (!known.has(key))
            known.set(key, this.search(dotted, level, from, mayBeItself));
        return known.get(key);
    }
    foundFrom = (0,_support_memoise_js__WEBPACK_IMPORTED_MODULE_7__/* .memoise */ .y3)(() => new Map());
    search(dotted, level, from, mayBeItself) {
        const relative = dotted.replaceAll('.', '/');
        if (level > 0) {
            const folders = from.split('/').slice(0, -1);
            return level > folders.length + 1
                ? undefined
                : this.at((0,_locations_js__WEBPACK_IMPORTED_MODULE_3__/* .inside */ .nx)(folders.slice(0, folders.length + 1 - level).join('/'), relative));
        }
        const [top = '', second] = dotted.split('.');
        const root = this.rootsFor(from).find((candidate) => {
            const location = (0,_locations_js__WEBPACK_IMPORTED_MODULE_3__/* .inside */ .nx)(candidate, top);
            const file = this.byLocation.get(location);
            if (file)
                return mayBeItself || file.path !== from || from.endsWith('__init__.py');
            // A plain folder loses to an installed package of its name, so it counts only when something in it is imported.
            return (this.usedAsPackage.has(location) || (second !== undefined && this.at((0,_locations_js__WEBPACK_IMPORTED_MODULE_3__/* .inside */ .nx)(location, second)) !== undefined));
        });
        const [only, ...others] = this.installable.get(top) ?? [];
        if (root !== undefined && !(only && this.isMirror((0,_locations_js__WEBPACK_IMPORTED_MODULE_3__/* .inside */ .nx)(root, top), only, second)))
            return this.at((0,_locations_js__WEBPACK_IMPORTED_MODULE_3__/* .inside */ .nx)(root, relative));
        if (only === undefined)
            return { kind: 'external', names: [dotted] };
        return others.length > 0 ? undefined : this.at((0,_locations_js__WEBPACK_IMPORTED_MODULE_3__/* .inside */ .nx)(parentOf(only), relative));
    }
    /** The dotted name that a location is imported by. */
    nameOf(location) {
        let root = parentOf(location);
        while (root && !(0,_roots_js__WEBPACK_IMPORTED_MODULE_4__/* .startsProject */ .Zm)(root, this.paths) && ((0,_roots_js__WEBPACK_IMPORTED_MODULE_4__/* .hasInit */ .Rc)(root, this.paths) || this.usedAsPackage.has(root)))
            root = parentOf(root);
        return location.slice(root ? root.length + 1 : 0).replaceAll('/', '.');
    }
    /** Whether a folder of tests only has a package's name, as `tests/pkg` beside `src/pkg`, so the import means that. */
    isMirror(folder, original, submodule = '') {
        const holds = (location) => this.at((0,_locations_js__WEBPACK_IMPORTED_MODULE_3__/* .inside */ .nx)(location, submodule)) !== undefined;
        return (0,_change_test_code_js__WEBPACK_IMPORTED_MODULE_5__/* .isTestPath */ .MQ)(`${folder}/`) && this.folders.has(folder) && (holds(original) || !holds(folder));
    }
    /** The folders that may be on `sys.path` when a file runs, nearest first. */
    rootsFor = (0,_support_memoise_js__WEBPACK_IMPORTED_MODULE_7__/* .memoise */ .y3)((path) => {
        const roots = (0,_roots_js__WEBPACK_IMPORTED_MODULE_4__/* .importRoots */ .bn)(path, this.paths, (folder) => this.isInPackage(folder));
        // A script also sees its siblings, even from inside a package.
        const text = this.byLocation.get(locationOf(path))?.text ?? '';
        // Beside an `__init__.py` it may be run with `-m` instead, unless it has to put its own package on the path.
        const isRunByPath = !(0,_roots_js__WEBPACK_IMPORTED_MODULE_4__/* .hasInit */ .Rc)(parentOf(path), this.paths) || /^sys\.path\.(append|insert)\(/m.test(text);
        return isRunByPath && /^if __name__ == .__main__.:/m.test(text) ? [...roots, parentOf(path)] : roots;
    });
    isInPackage(folder) {
        if (!folder || (0,_roots_js__WEBPACK_IMPORTED_MODULE_4__/* .startsProject */ .Zm)(folder, this.paths))
            return false;
        const outer = parentOf(folder);
        const distributed = this.installable.get(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(folder))?.includes(folder) && outer !== '';
        return (this.usedAsPackage.has(folder) || distributed === true || ((0,_roots_js__WEBPACK_IMPORTED_MODULE_4__/* .hasInit */ .Rc)(outer, this.paths) && this.isInPackage(outer)));
    }
    findPackages(files) {
        const imported = new Set();
        for (const file of files) {
            for (const { module, level, name } of (0,_summary_js__WEBPACK_IMPORTED_MODULE_2__/* .importsIn */ .K)(file)) {
                if (level > 0)
                    this.usedAsPackage.add(parentOf(file.path));
                else
                    imported.add(name ? `${module}.${name}` : module);
            }
        }
        const pairs = new Set();
        for (const dotted of imported) {
            const parts = dotted.split('.');
            parts.slice(1).forEach((part, position) => pairs.add(`${parts[position]}/${part}`));
        }
        for (const location of [...this.byLocation.keys(), ...this.folders]) {
            const folder = parentOf(location);
            const name = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(folder);
            // In `shop/shop/`, `import shop.x` means the inner one.
            const isShadowed = () => !(0,_roots_js__WEBPACK_IMPORTED_MODULE_4__/* .hasInit */ .Rc)(folder, this.paths) && this.at((0,_locations_js__WEBPACK_IMPORTED_MODULE_3__/* .inside */ .nx)(folder, name)) !== undefined;
            if (pairs.has(`${name}/${node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(location)}`) && !isShadowed())
                this.usedAsPackage.add(folder);
        }
    }
}


/***/ }),

/***/ 97500:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ matches)
/* harmony export */ });
function matches(names, patterns) {
    return names.some((name) => patterns.some((pattern) => (typeof pattern === 'string' ? pattern === name : pattern.test(name))));
}


/***/ }),

/***/ 36135:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $I: () => (/* binding */ isNone),
/* harmony export */   X$: () => (/* binding */ extend),
/* harmony export */   d5: () => (/* binding */ agree)
/* harmony export */ });
/* harmony import */ var _syntax_read_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9460);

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

/***/ 40198:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ References),
/* harmony export */   i: () => (/* binding */ referencesIn)
/* harmony export */ });
/* harmony import */ var _support_multimap_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(74032);
/* harmony import */ var _support_memoise_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(30772);
/* harmony import */ var _syntax_walk_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(43097);
/* harmony import */ var _modules_layout_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12421);
/* harmony import */ var _modules_summary_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(88971);
/* harmony import */ var _modules_parse_file_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(45091);
/* harmony import */ var _scopes_lexical_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(25255);
/* harmony import */ var _scopes_methods_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(67917);








/** The methods that Python runs for an object or its class, where no code names them. */
const SPECIAL_METHOD = /^__\w+__$/;
/** How the text of a file shows that a class binds a name. */
const AS_MEMBER = {
    before: String.raw `(?:\b(?:def|class) +|(?:[\n;=]|class .*:)[ \t]*)`,
    after: String.raw `(?:(?<=\b(?:def|class) +\w+)| *(?::|=(?!=)))`,
};
const AS_ATTRIBUTE = { before: String.raw `\.\s*` };
/** A name that more files than this have, such as `get` or `close`, says little about which definition is meant. */
const MAX_FILES_OF_RARE_NAME = 24;
/** A file's names and attributes, by the identifier that each ends in. */
const referencesIn = (0,_support_memoise_js__WEBPACK_IMPORTED_MODULE_4__/* .weakMemoise */ .aD)((module) => {
    const found = new Map();
    (0,_syntax_walk_js__WEBPACK_IMPORTED_MODULE_5__/* .walk */ .GG)(module.node, (node) => {
        if (node.kind === 'Name')
            (0,_support_multimap_js__WEBPACK_IMPORTED_MODULE_6__/* .append */ .B)(found, node.id, node);
        else if (node.kind === 'Attribute')
            (0,_support_multimap_js__WEBPACK_IMPORTED_MODULE_6__/* .append */ .B)(found, node.attr, node);
    });
    return found;
});
/** Finds what uses a definition. It parses only the files that have its name, or a name that it is given. */
class References {
    project;
    lookup;
    includes;
    constructor(project, lookup, 
    /** Which files are searched. */
    includes = () => true) {
        this.project = project;
        this.lookup = lookup;
        this.includes = includes;
    }
    /** The expressions that may mean a definition, under its own name or an alias. It errs on the side of too many. */
    to(definition, receiver) {
        return this.found(definition)(receiver ?? definition.parent);
    }
    found = (0,_support_memoise_js__WEBPACK_IMPORTED_MODULE_4__/* .memoise */ .y3)((definition) => (0,_support_memoise_js__WEBPACK_IMPORTED_MODULE_4__/* .memoise */ .y3)((parent) => this.search(definition, parent)));
    search(definition, parent) {
        const name = (0,_scopes_methods_js__WEBPACK_IMPORTED_MODULE_7__/* .shortName */ .EU)(definition);
        if (parent.kind === 'class' && SPECIAL_METHOD.test(name))
            return this.toSpecialMethod(parent, name);
        return this.usesOfAll(definition.node.kind === 'Lambda' ? variablesGiven(definition.node) : [[parent, name]], definition);
    }
    /** The reads of a variable of a module or a class, under its own name or one that an import gives it. */
    toVariable(owner, name) {
        return this.usesOfAll([[owner, name]]);
    }
    /** `definition` is what the variables hold, where that is a function or a class. */
    usesOfAll(variables, definition) {
        const found = new Set();
        const followed = new Map();
        const follow = (owner, variable) => {
            if (followed.get(owner)?.includes(variable))
                return;
            (0,_support_multimap_js__WEBPACK_IMPORTED_MODULE_6__/* .append */ .B)(followed, owner, variable);
            for (const use of this.usesOf(owner, variable, follow)) {
                const value = this.lookup.resolve(use);
                if (definition && use.kind === 'Name' && isAnother(value, definition))
                    continue;
                found.add(use);
                for (const alias of definition ? variablesGiven(use) : [])
                    follow(...alias);
            }
        };
        for (const variable of variables)
            follow(...variable);
        return [...found];
    }
    /** At any depth. */
    subclassesOf = (0,_support_memoise_js__WEBPACK_IMPORTED_MODULE_4__/* .memoise */ .y3)((definition) => {
        const family = new Set([definition]);
        for (const member of family)
            for (const child of this.childrenOf(member))
                family.add(child);
        return [...family].slice(1);
    });
    /** Whether a subclass that binds a name itself passes a test. It stops parsing files at the first that does. */
    someOverrider(definition, name, test) {
        const overrides = (other) => other !== definition && other.bindings.has(name) && this.lookup.mro(other).includes(definition);
        return this.near(definition.path, name, AS_MEMBER).some((file) => (0,_modules_parse_file_js__WEBPACK_IMPORTED_MODULE_2__/* .parseFile */ .C)(file).module.classes.some((other) => overrides(other) && test(other)));
    }
    /** A nested class is found as a member, which can in turn ask for subclasses. */
    childrenOf = (0,_support_memoise_js__WEBPACK_IMPORTED_MODULE_4__/* .memoiseRecursive */ .M4)((definition) => [...new Set(this.to(definition).map((use) => (0,_scopes_lexical_js__WEBPACK_IMPORTED_MODULE_3__/* .moduleAround */ .SO)((0,_scopes_lexical_js__WEBPACK_IMPORTED_MODULE_3__/* .scopeOf */ .Od)(use))))]
        .flatMap(({ classes }) => classes)
        .filter((other) => other !== definition && this.lookup.mro(other).includes(definition)), []);
    /** Whatever names the class or a subclass may run it, and so may their own methods, as through `super()` or `cls`. */
    toSpecialMethod(owner, name) {
        return [owner, ...this.subclassesOf(owner)].flatMap((member) => [
            ...this.to(member),
            ...[name, 'cls', '__class__']
                .flatMap((word) => referencesIn((0,_scopes_lexical_js__WEBPACK_IMPORTED_MODULE_3__/* .moduleAround */ .SO)(member)).get(word) ?? [])
                .filter((use) => (0,_syntax_walk_js__WEBPACK_IMPORTED_MODULE_5__/* .contains */ .gR)(member.node, use)),
        ]);
    }
    /** The reads of one variable. An import of it under another name is passed to `onAlias`. */
    usesOf(owner, name, onAlias) {
        const bindings = owner.bindings.get(name);
        const isTheVariable = (use) => use.kind === 'Name' && bindings !== undefined && bindingsAt(use) === bindings;
        const own = (referencesIn((0,_scopes_lexical_js__WEBPACK_IMPORTED_MODULE_3__/* .moduleAround */ .SO)(owner)).get(name) ?? []).filter(isTheVariable);
        if (owner.kind === 'function')
            return own;
        if (owner.kind === 'class') {
            const attributes = this.filesUsingMember(owner, name)
                .flatMap((file) => referencesIn((0,_modules_parse_file_js__WEBPACK_IMPORTED_MODULE_2__/* .parseFile */ .C)(file).module).get(name) ?? [])
                .filter((use) => use.kind === 'Attribute' && this.mayBeInstance(use.value, owner));
            return [...own, ...attributes];
        }
        const elsewhere = this.filesUsingGlobal(owner, name).flatMap((file) => {
            const { module } = (0,_modules_parse_file_js__WEBPACK_IMPORTED_MODULE_2__/* .parseFile */ .C)(file);
            for (const statement of module.imports)
                for (const { name: imported, asname } of statement.names)
                    if (imported === name && asname && statement.kind === 'ImportFrom')
                        onAlias((0,_scopes_lexical_js__WEBPACK_IMPORTED_MODULE_3__/* .scopeOf */ .Od)(statement), asname);
            return (referencesIn(module).get(name) ?? []).filter((use) => use.kind === 'Name'
                ? (bindingsAt(use)?.some(({ kind }) => kind === 'import') ?? module.bindings.has('*'))
                : this.lookup.resolve(use.value)?.kind === 'module');
        });
        return [...own, ...elsewhere];
    }
    /** A file gets a module's name by importing it, or as an attribute of something that it imports. */
    filesUsingGlobal({ path }, name) {
        const asAttribute = new Set(this.near(path, name, AS_ATTRIBUTE));
        return this.near(path, name, {}).filter((file) => {
            const isImported = (0,_modules_summary_js__WEBPACK_IMPORTED_MODULE_1__/* .importsIn */ .K)(file).some((written) => written.name === name || written.name === '*');
            if (isImported && this.imports(file, path))
                return true;
            return asAttribute.has(file) && (asAttribute.size <= MAX_FILES_OF_RARE_NAME || this.namesModule(file, path));
        });
    }
    /** At any depth. Most imports are direct, which is far quicker to see. */
    imports(file, path) {
        return this.project.imports.importedBy(file.path).has(path) || this.importersOf(path).has(file.path);
    }
    importersOf = (0,_support_memoise_js__WEBPACK_IMPORTED_MODULE_4__/* .memoise */ .y3)((path) => this.project.imports.importersOf([path]));
    namesModule(file, path) {
        return this.project.words.filesWith((0,_modules_layout_js__WEBPACK_IMPORTED_MODULE_0__/* .stemOf */ .Vc)(path)).includes(file);
    }
    /** A member with a common name is sought only in the class's family, and in files that name or import the class. */
    filesUsingMember(owner, name) {
        const files = this.near(owner.path, name, AS_ATTRIBUTE);
        if (files.length <= MAX_FILES_OF_RARE_NAME)
            return files;
        const acquainted = this.acquaintedWith(owner);
        return files.filter(({ path }) => acquainted.has(path));
    }
    acquaintedWith = (0,_support_memoise_js__WEBPACK_IMPORTED_MODULE_4__/* .memoise */ .y3)((owner) => {
        const family = [owner, ...this.subclassesOf(owner)];
        const naming = family.flatMap((member) => this.near(member.path, (0,_scopes_methods_js__WEBPACK_IMPORTED_MODULE_7__/* .shortName */ .EU)(member), {}));
        const importers = this.project.imports.to(owner.path).map(({ from }) => from);
        return new Set([...[...family.flatMap(this.lookup.mro), ...naming].map(({ path }) => path), ...importers]);
    });
    mayBeInstance(receiver, owner) {
        const here = (0,_scopes_lexical_js__WEBPACK_IMPORTED_MODULE_3__/* .scopeOf */ .Od)(receiver);
        const isSuper = receiver.kind === 'Call' && receiver.func.kind === 'Name' && receiver.func.id === 'super';
        const value = this.lookup.resolve(receiver);
        const type = value?.kind === 'instance' || value?.kind === 'class' ? value.definition : undefined;
        const definition = isSuper ? (0,_scopes_methods_js__WEBPACK_IMPORTED_MODULE_7__/* .classAround */ .gm)(here) : type;
        // Data flow may know what an expression holds where the resolver does not, mostly close to the class.
        if (!definition)
            return !value && (here.path === owner.path || this.project.imports.importedBy(here.path).has(owner.path));
        // `self.method()` in a base class or a mixin runs the method of whichever class inherits both.
        const inherits = (child, base) => this.lookup.mro(child).includes(base);
        if (inherits(definition, owner) || inherits(owner, definition))
            return true;
        const isSelf = isSuper || definition === (0,_scopes_methods_js__WEBPACK_IMPORTED_MODULE_7__/* .classAround */ .gm)(here);
        const isWidelyUsed = this.near(owner.path, (0,_scopes_methods_js__WEBPACK_IMPORTED_MODULE_7__/* .shortName */ .EU)(owner), {}).length > MAX_FILES_OF_RARE_NAME;
        if (!isSelf || isWidelyUsed)
            return false;
        return this.subclassesOf(owner).some((child) => inherits(child, definition));
    }
    /** The files that have a word and are joined to this one by imports. */
    near(path, word, surroundings) {
        const { words, imports } = this.project;
        return words
            .filesWith(word, surroundings)
            .filter((file) => file.path === path || (this.includes(file) && imports.connectedTo(path).has(file.path)));
    }
}
function bindingsAt(name) {
    const [innermost] = (0,_scopes_lexical_js__WEBPACK_IMPORTED_MODULE_3__/* .variablesFor */ .j$)(name.id, name);
    return innermost?.bindings;
}
function isAnother(value, definition) {
    return (value?.kind === 'function' || value?.kind === 'class') && value.definition !== definition;
}
/** The variables that are given a definition, alone or in a table: `alias = f`, `self.handlers = {'a': f}`. */
function variablesGiven(use) {
    const { parent } = use;
    if (parent && /^(List|Tuple|Set|Dict|DictItem|IfExp|BoolOp)$/.test(parent.kind))
        return variablesGiven(parent);
    if (parent?.kind !== 'Assign' || parent.value !== use)
        return [];
    const scope = (0,_scopes_lexical_js__WEBPACK_IMPORTED_MODULE_3__/* .scopeOf */ .Od)(parent);
    return parent.targets.flatMap((target) => {
        if (target.kind === 'Name')
            return [[scope, target.id]];
        const owner = (0,_scopes_methods_js__WEBPACK_IMPORTED_MODULE_7__/* .classAround */ .gm)(scope);
        return target.kind === 'Attribute' && owner ? [[owner, target.attr]] : [];
    });
}


/***/ }),

/***/ 30148:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   w: () => (/* binding */ mentions)
/* harmony export */ });
/* harmony import */ var _change_comments_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(39742);
/* harmony import */ var _support_memoise_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(30772);
/* harmony import */ var _lexical_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(25255);



const answers = (0,_support_memoise_js__WEBPACK_IMPORTED_MODULE_1__/* .weakMemoise */ .aD)((scope) => {
    const code = (0,_change_comments_js__WEBPACK_IMPORTED_MODULE_2__/* .withoutProse */ .s)((0,_lexical_js__WEBPACK_IMPORTED_MODULE_0__/* .moduleAround */ .SO)(scope).file.text.slice(scope.node.start, scope.node.end));
    return (0,_support_memoise_js__WEBPACK_IMPORTED_MODULE_1__/* .memoise */ .y3)((pattern) => new RegExp(pattern, 'i').test(code));
});
/** Whether a scope's code has a match, in any case. Comments and docstrings prove nothing, so they do not count. */
function mentions(scope, pattern) {
    return answers(scope)(pattern.source);
}


/***/ }),

/***/ 67917:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dp: () => (/* binding */ mangled),
/* harmony export */   EU: () => (/* binding */ shortName),
/* harmony export */   Ey: () => (/* binding */ isAccessor),
/* harmony export */   gm: () => (/* binding */ classAround),
/* harmony export */   o2: () => (/* binding */ isDecorated),
/* harmony export */   sU: () => (/* binding */ receiverKind),
/* harmony export */   uM: () => (/* binding */ isProperty),
/* harmony export */   vi: () => (/* binding */ isOverload)
/* harmony export */ });
/* harmony import */ var _syntax_read_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9460);
/* harmony import */ var _syntax_walk_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(43097);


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
/** A property's setter or deleter, which binds the name to the same property again. */
function isAccessor(definition) {
    return definition.kind === 'function' && isDecorated(definition, /^(setter|deleter)$/);
}
/** A signature for type checkers, which never runs. */
function isOverload(definition) {
    return definition.kind === 'function' && isDecorated(definition, /^overload$/);
}
/** The class of the method that a scope is, or is inside. */
function classAround(scope) {
    if (scope.kind !== 'function')
        return undefined;
    return scope.parent.kind === 'class' ? scope.parent : classAround(scope.parent);
}
/** The name that Python uses for one that is written at this node: in a class, `__name` is `_Class__name`. */
function mangled(name, node) {
    const owner = /^__(?!.*__$)/.test(name) && (0,_syntax_walk_js__WEBPACK_IMPORTED_MODULE_1__/* .ancestorsOf */ .Gw)(node).find((each) => each.kind === 'ClassDef');
    return owner ? `_${owner.name.replace(/^_+/, '')}${name}` : name;
}
/** The unqualified name of a function or class. */
function shortName(scope) {
    return scope.name.slice(scope.name.lastIndexOf('.') + 1);
}


/***/ }),

/***/ 43429:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   OD: () => (/* binding */ admitsOnlyWords),
/* harmony export */   S9: () => (/* binding */ backtracksExponentially),
/* harmony export */   Vw: () => (/* binding */ reachesEnd)
/* harmony export */ });
const WORD_ESCAPE = /\\[dw]|\\[-_]/g;
const WORD_CLASS = /\[(?:a-z|A-Z|a-f|A-F|[01]-9|[\w-])+\]/g;
const STRUCTURE = /\(\?P<\w+>|\(\?:|\{\d*(?:,\d*)?\}|\\[AZ]|[()|*+?^$]/g;
/** Whether a regular expression can match only letters, digits, `_` and `-`, which mean nothing to any sink. */
function admitsOnlyWords(pattern) {
    return /^[\w-]*$/.test(pattern.replace(WORD_ESCAPE, 'a').replace(WORD_CLASS, 'a').replace(STRUCTURE, ''));
}
/** Whether a match must run to the end of the text, so that it says something about all of it. */
function reachesEnd(pattern) {
    return /(\$|\\[Zz])\)*\s*$/.test(pattern);
}
const ATOM = /(\[\^?\]?(?:\\.|[^\]\\])*\]|\\.|[^\\[\]()|])([*+?]|\{\d*,?\d*\})?(\+)?\??/g;
const REPEATED_GROUP = /\((?:\?:|\?P<\w+>)?((?:\[\^?\]?(?:\\.|[^\]\\])*\]|\\.|[^\\[()|])+)\)(?:[*+]|\{\d*,\})(?!\+)(?=.)/g;
const PRINTABLE = Array.from({ length: 95 }, (_, offset) => String.fromCharCode(32 + offset));
const MAX_PATTERN_LENGTH = 1000;
/**
 * Whether a failing match takes exponential time, as with `(\w+\s?)*$`: inside a repeated group one character both
 * continues an inner repetition and satisfies all that the group requires, so every way of dividing it up is tried.
 */
function backtracksExponentially(pattern) {
    if (pattern.length > MAX_PATTERN_LENGTH)
        return false;
    return [...pattern.matchAll(REPEATED_GROUP)].some(([, body = '']) => {
        const atoms = [...body.matchAll(ATOM)].map(([, atom = '', count = '', possessive]) => ({
            accepts: charactersOf(atom),
            repeats: !possessive && /^[*+]|,\}/.test(count),
            required: !/^([*?]|\{0?,)/.test(count),
        }));
        return PRINTABLE.some((character) => atoms.some(({ accepts, repeats }) => repeats && accepts.includes(character)) &&
            atoms.every(({ accepts, required }) => !required || accepts.includes(character)));
    });
}
function charactersOf(atom) {
    try {
        const test = new RegExp(`^${atom}$`);
        return PRINTABLE.filter((character) => test.test(character));
    }
    catch {
        // Python's syntax is not quite JavaScript's, and what cannot be read proves nothing.
        return [];
    }
}


/***/ })

};
