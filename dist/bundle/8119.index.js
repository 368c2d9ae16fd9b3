export const id = 8119;
export const ids = [8119];
export const modules = {

/***/ 73247:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ firstAnswer)
/* harmony export */ });
function firstAnswer(frameworks, ask) {
    for (const framework of frameworks) {
        const answer = ask(framework);
        if (answer)
            return answer;
    }
    return undefined;
}


/***/ }),

/***/ 94401:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ argumentFor),
/* harmony export */   l: () => (/* binding */ CallGraph)
/* harmony export */ });
/* harmony import */ var _change_test_code_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(37616);
/* harmony import */ var _syntax_read_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9460);
/* harmony import */ var _support_memoise_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(30772);
/* harmony import */ var _scopes_methods_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(67917);
/* harmony import */ var _support_group_by_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(61958);
/* harmony import */ var _modules_parse_file_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(45091);






/** A function that more files than this call is for general use, and its callers say nothing about its parameters. */
const MAX_CALLING_FILES = 16;
const AS_CALLEE = { before: '(?<!def |class )', after: String.raw `[\s\\]*\(` };
const callsIn = (0,_support_memoise_js__WEBPACK_IMPORTED_MODULE_1__/* .weakMemoise */ .aD)((module) => (0,_support_group_by_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$)([module, ...module.classes, ...module.functions].flatMap(({ calls }) => calls), (call) => (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_3__/* .lastName */ .UK)(call.func)));
/** Who calls whom, where the callee is evident. Decorators are taken to call what they wrap. */
class CallGraph {
    project;
    resolver;
    constructor(project, resolver) {
        this.project = project;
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
        const takes = (0,_scopes_methods_js__WEBPACK_IMPORTED_MODULE_4__/* .receiverKind */ .sU)(definition);
        const isPlain = definition.parent.kind !== 'class';
        const bound = receiver !== undefined && (takes === 'class' || (receiver.kind === 'instance' && (isPlain || !!takes)));
        return { definition, bound, self: receiver?.definition };
    }
    from = (0,_support_memoise_js__WEBPACK_IMPORTED_MODULE_1__/* .memoiseRecursive */ .M4)((caller) => caller.calls.flatMap((call) => {
        const callee = this.calleeOf(call);
        return callee ? [{ ...callee, call, caller }] : [];
    }), []);
    /** What the calls outside tests that are written with a function's own name give one of its parameters. */
    argumentsFor(parameter, definition) {
        return this.directCalls(definition).flatMap((edge) => argumentFor(parameter, edge.call, edge) ?? []);
    }
    named = (0,_support_memoise_js__WEBPACK_IMPORTED_MODULE_1__/* .memoiseRecursive */ .M4)((name) => this.project.words.filesWith(name, AS_CALLEE).flatMap((file) => callsNamedIn(file, name)), []);
    directCalls = (0,_support_memoise_js__WEBPACK_IMPORTED_MODULE_1__/* .memoiseRecursive */ .M4)((definition) => {
        const { words, imports } = this.project;
        const name = (0,_scopes_methods_js__WEBPACK_IMPORTED_MODULE_4__/* .shortName */ .EU)((0,_scopes_methods_js__WEBPACK_IMPORTED_MODULE_4__/* .shortName */ .EU)(definition) === '__init__' ? definition.parent : definition);
        const calling = words
            .filesWith(name, AS_CALLEE)
            .filter(({ path }) => !(0,_change_test_code_js__WEBPACK_IMPORTED_MODULE_5__/* .isTestPath */ .MQ)(path) && (path === definition.path || imports.connectedTo(definition.path).has(path)));
        if (calling.length > MAX_CALLING_FILES)
            return [];
        return calling
            .flatMap((file) => callsNamedIn(file, name))
            .flatMap((call) => {
            const callee = this.calleeOf(call);
            return callee?.definition === definition ? { ...callee, call } : [];
        });
    }, []);
}
function callsNamedIn(file, name) {
    return callsIn((0,_modules_parse_file_js__WEBPACK_IMPORTED_MODULE_0__/* .parseFile */ .C)(file).module).get(name) ?? [];
}
/** The argument that a call writes for one of its callee's named parameters. */
function argumentFor(parameter, call, { definition, bound }) {
    const position = definition.node.parameters.indexOf(parameter) - (bound ? 1 : 0);
    return (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_3__/* .argumentOf */ .Nf)(call, parameter.form === 'keyword-only' ? -1 : position, parameter.name);
}


/***/ }),

/***/ 85379:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  J: () => (/* binding */ sideOf)
});

// EXTERNAL MODULE: ./build/src/python/models/all.js + 23 modules
var models_all = __webpack_require__(8519);
// EXTERNAL MODULE: ./build/src/python/models/framework.js
var framework = __webpack_require__(73247);
// EXTERNAL MODULE: ./build/src/python/models/own/declared.js
var declared = __webpack_require__(70832);
// EXTERNAL MODULE: ./build/src/change/test-code.js
var test_code = __webpack_require__(37616);
// EXTERNAL MODULE: ./build/src/support/words.js
var support_words = __webpack_require__(65484);
// EXTERNAL MODULE: ./build/src/support/group-by.js
var group_by = __webpack_require__(61958);
// EXTERNAL MODULE: ./build/src/python/syntax/read.js
var read = __webpack_require__(9460);
// EXTERNAL MODULE: ./build/src/python/semantic/names/call-graph.js
var call_graph = __webpack_require__(94401);
// EXTERNAL MODULE: ./build/src/python/semantic/names/code-index.js
var code_index = __webpack_require__(97500);
// EXTERNAL MODULE: ./build/src/python/semantic/names/combine.js
var combine = __webpack_require__(36135);
// EXTERNAL MODULE: ./build/src/python/semantic/modules/layout.js
var modules_layout = __webpack_require__(12421);
// EXTERNAL MODULE: ./build/src/python/semantic/modules/parse-file.js
var parse_file = __webpack_require__(45091);
// EXTERNAL MODULE: ./build/src/support/memoise.js
var memoise = __webpack_require__(30772);
// EXTERNAL MODULE: ./build/src/python/semantic/modules/summary.js
var summary = __webpack_require__(88971);
;// CONCATENATED MODULE: ./build/src/python/semantic/modules/import-graph.js



/** Who imports whom, by path. It parses no file. */
class ImportGraph {
    files;
    layout;
    incoming;
    components = new Map();
    constructor(files, layout) {
        this.files = files;
        this.layout = layout;
    }
    /** In source order, one for each imported name. */
    from = (0,memoise/* memoise */.y3)((from) => {
        const file = this.files.get(from);
        return (file ? (0,summary/* importsIn */.K)(file) : []).flatMap((written) => {
            const to = this.targetOf(written, from);
            return to === undefined || to === from ? [] : { from, to, written };
        });
    });
    to(path) {
        this.incoming ??= (0,group_by/* groupBy */.$)([...this.files.keys()].flatMap(this.from), ({ to }) => to);
        return this.incoming.get(path) ?? [];
    }
    /** The files that one imports itself. */
    importedBy = (0,memoise/* memoise */.y3)((path) => new Set(this.from(path).map(({ to }) => to)));
    importing = (0,memoise/* memoise */.y3)((path) => new Set(this.to(path).map(({ from }) => from)));
    /** These files, and all that they import at any depth through the imports that `follows` accepts. */
    importedFrom(paths, follows) {
        if (!follows)
            return closureOf(paths, this.importedBy);
        return closureOf(paths, (path) => this.from(path)
            .filter(follows)
            .map(({ to }) => to));
    }
    /** These files, and all that import them at any depth through the imports that `follows` accepts. */
    importersOf(paths, follows) {
        if (!follows)
            return closureOf(paths, this.importing);
        return closureOf(paths, (path) => this.to(path)
            .filter(follows)
            .map(({ from }) => from));
    }
    /** The files joined to one by imports in either direction. No other can get hold of what it defines. */
    connectedTo(path) {
        const known = this.components.get(path);
        if (known)
            return known;
        const component = closureOf([path], (each) => [...this.importedBy(each), ...this.importing(each)]);
        for (const member of component)
            this.components.set(member, component);
        return component;
    }
    targetOf({ module, level, name }, from) {
        const submodule = name && this.layout.find(module ? `${module}.${name}` : name, level, from);
        const found = submodule && submodule.kind === 'module' ? submodule : this.layout.find(module, level, from);
        return found?.kind === 'module' ? found.path : undefined;
    }
}
function closureOf(start, next) {
    const reached = new Set(start);
    for (const path of reached)
        for (const other of next(path))
            reached.add(other);
    return reached;
}

// EXTERNAL MODULE: ./build/src/python/semantic/modules/word-search.js
var word_search = __webpack_require__(76104);
;// CONCATENATED MODULE: ./build/src/python/semantic/modules/project.js




const projectOf = (0,memoise/* weakMemoise */.aD)(({ python: files, paths }) => {
    const layout = new modules_layout/* Layout */.PE(files, paths);
    return { files, layout, imports: new ImportGraph(files, layout), words: new word_search/* WordSearch */.b([...files.values()]) };
});

// EXTERNAL MODULE: ./build/src/python/semantic/names/references.js
var names_references = __webpack_require__(40198);
// EXTERNAL MODULE: ./build/src/python/semantic/scopes/lexical.js
var lexical = __webpack_require__(25255);
// EXTERNAL MODULE: ./build/src/python/semantic/names/resolver.js + 3 modules
var names_resolver = __webpack_require__(71081);
;// CONCATENATED MODULE: ./build/src/python/semantic/names/create-index.js















/** Joins the files of one snapshot. Each is parsed, and each answer worked out, when it is first asked for. */
function createIndex(snapshot, hooks) {
    const project = projectOf(snapshot);
    const { files, layout } = project;
    // Callers are found without asking what any parameter holds, or each question would spread over the whole project.
    const callers = new call_graph/* CallGraph */.l(project, new names_resolver/* Resolver */.x(layout, { ...hooks, refine: (value) => value, argumentFor: () => undefined }));
    const resolver = new names_resolver/* Resolver */.x(layout, {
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
    const graph = new call_graph/* CallGraph */.l(project, resolver);
    const lookup = { resolve: (each) => resolver.resolve(each), mro: hierarchy.mro };
    const references = new names_references/* References */.N(project, lookup);
    const outsideTests = new names_references/* References */.N(project, lookup, (0,memoise/* memoise */.y3)((file) => !(0,test_code/* isTestFile */.hl)(file)));
    const hasOverrider = (0,memoise/* memoise */.y3)((definition) => (0,memoise/* memoise */.y3)((name) => references.someOverrider(definition, name, () => true)));
    const opened = (file) => (0,parse_file/* parseFile */.C)(file).module;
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
    function importsOf({ file }) {
        const names = (0,summary/* importsIn */.K)(file).map(({ module, level, name }) => {
            const folder = level > 0 ? layout.nameOf(file.path.split('/').slice(0, -level).join('/')) : '';
            return [folder, module, name === '*' ? '' : name].filter(Boolean).join('.');
        });
        return [...new Set(names)];
    }
    const filesMentioning = (words) => {
        return [...new Set(words.flatMap((word) => project.words.filesWith(word)))].sort((a, b) => (0,support_words/* compareText */.n6)(a.path, b.path));
    };
    /** By top-level name, the absolute imports of the project. */
    const importsByPackage = (0,memoise/* weakMemoise */.aD)((all) => (0,group_by/* groupBy */.$)([...all.values()].flatMap((file) => (0,summary/* importsIn */.K)(file).flatMap(({ module, level, name }) => (level > 0 ? [] : { module, name, path: file.path }))), ({ module }) => module.split('.', 1)[0]));
    function usesPackage(wanted) {
        return (importsByPackage(files).get(wanted.split('.', 1)[0]) ?? []).some(({ module, name, path }) => {
            const dotted = name ? `${module}.${name}` : module;
            return `${dotted}.`.startsWith(`${wanted}.`) && layout.find(dotted, 0, path)?.kind === 'external';
        });
    }
    return {
        project,
        moduleAt(path) {
            const file = files.get(path);
            return file && opened(file);
        },
        pathsMentioning: (...words) => filesMentioning(words).map(({ path }) => path),
        modulesMentioning: (...words) => filesMentioning(words).map(opened),
        modulesWith: (word, surroundings) => project.words.filesWith(word, surroundings).map(opened),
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
        neverReturns: hooks.neverReturns,
        is: (expression, ...patterns) => (0,code_index/* matches */.c)(namesOf(expression), patterns),
        stringOf,
        stringsOf(expression) {
            const strings = (0,read/* elementsOf */.ZE)(literalOf(expression))?.map(stringOf);
            return strings?.every((text) => text !== undefined) ? strings : undefined;
        },
        qualifiedName(scope) {
            const module = layout.nameOf((0,modules_layout/* locationOf */.hD)(scope.path));
            return scope.kind === 'module' ? module : `${module}.${scope.name}`;
        },
        lookUp,
        importModule: (dotted, level, from) => layout.find(dotted, level, from),
        importsOf,
        usesPackage: (...packages) => packages.some(usesPackage),
        mro: hierarchy.mro,
        externalBases: hierarchy.externalBases,
        inherits: (definition, ...patterns) => (0,code_index/* matches */.c)(hierarchy.externalBases(definition), patterns),
        subclassesOf: references.subclassesOf,
        isOverridden: (definition, name, test) => test ? references.someOverrider(definition, name, test) : hasOverrider(definition)(name),
        methodOf(definition, name) {
            const value = members.of({ kind: 'class', definition }, name);
            return value?.kind === 'function' ? value.definition : undefined;
        },
        calleeOf: (call, self) => graph.calleeOf(call, self),
        callsFrom: graph.from,
        referencesTo: (definition, receiver) => outsideTests.to(definition, receiver),
        referencesToVariable: (owner, name) => outsideTests.toVariable(owner, name),
        callsTo: (0,memoise/* memoise */.y3)((definition) => [...new Set(references.to(definition))].flatMap((use) => {
            const { parent: call } = use;
            if (call?.kind !== 'Call' || call.func !== use)
                return [];
            const callee = graph.calleeOf(call);
            return callee?.definition === definition ? { ...callee, call, caller: (0,lexical/* scopeOf */.Od)(call) } : [];
        })),
        callsNamed: (...names) => names.flatMap((name) => graph.named(name)),
    };
}

;// CONCATENATED MODULE: ./build/src/python/side.js




function sideOf(snapshot, problems, own) {
    const frameworks = own ? (0,models_all/* frameworksWith */.c)(own) : models_all/* FRAMEWORKS */.i;
    const index = createIndex(snapshot, {
        cutOff: problems.cutOff,
        neverReturns: (name) => used.some((framework) => framework.neverReturns?.(name)),
        refine: (value, from) => (0,framework/* firstAnswer */.N)(refining, (framework) => framework.refine?.(value, from, index)) ?? value,
        argumentFor: (parameter, definition) => (0,framework/* firstAnswer */.N)(used, (framework) => framework.argumentFor?.(parameter, definition, index)),
    });
    const used = frameworks.filter(({ packages }) => packages.length === 0 || index.usesPackage(...packages));
    const refining = used.filter((framework) => framework.refine);
    if (own)
        (0,declared/* declare */.xe)(Object.values(own), index);
    return { snapshot, index, frameworks, used, problems };
}


/***/ }),

/***/ 31817:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  x0: () => (/* binding */ BEHAVIOURS),
  Np: () => (/* binding */ LANGUAGE),
  dL: () => (/* binding */ OF_OBJECTS),
  Hk: () => (/* binding */ READERS),
  ZM: () => (/* binding */ SELECTORS)
});

// NAMESPACE OBJECT: ./build/src/python/taint/libraries/code/callbacks.js
var callbacks_namespaceObject = {};
__webpack_require__.r(callbacks_namespaceObject);
__webpack_require__.d(callbacks_namespaceObject, {
  bindsArguments: () => (bindsArguments),
  callsFirst: () => (callsFirst),
  callsSecond: () => (callsSecond),
  schedulesFirst: () => (schedulesFirst),
  startsTarget: () => (startsTarget)
});

// NAMESPACE OBJECT: ./build/src/python/taint/libraries/code/general.js
var general_namespaceObject = {};
__webpack_require__.r(general_namespaceObject);
__webpack_require__.d(general_namespaceObject, {
  converts: () => (converts),
  decodes: () => (decodes),
  escapesArguments: () => (escapesArguments),
  harmless: () => (harmless),
  holdsUrl: () => (holdsUrl),
  joinsPath: () => (joinsPath),
  opaque: () => (opaque),
  parses: () => (parses),
  passes: () => (passes),
  passesFirst: () => (passesFirst),
  requiresFolder: () => (requiresFolder),
  returnsFirst: () => (returnsFirst),
  testsFolder: () => (testsFolder)
});

// NAMESPACE OBJECT: ./build/src/python/taint/libraries/code/cryptography.js
var cryptography_namespaceObject = {};
__webpack_require__.r(cryptography_namespaceObject);
__webpack_require__.d(cryptography_namespaceObject, {
  comparesSignature: () => (comparesSignature),
  digests: () => (digests),
  drawsItem: () => (drawsItem)
});

// NAMESPACE OBJECT: ./build/src/python/taint/libraries/code/forms.js
var forms_namespaceObject = {};
__webpack_require__.r(forms_namespaceObject);
__webpack_require__.d(forms_namespaceObject, {
  dumpsFields: () => (dumpsFields),
  readsRepresentation: () => (readsRepresentation),
  readsValidated: () => (readsValidated),
  rejectsForm: () => (rejectsForm),
  runsValidators: () => (runsValidators),
  savesValidated: () => (savesValidated),
  validatesModel: () => (validatesModel)
});

// NAMESPACE OBJECT: ./build/src/python/taint/libraries/code/queries.js
var queries_namespaceObject = {};
__webpack_require__.r(queries_namespaceObject);
__webpack_require__.d(queries_namespaceObject, {
  ifDatabase: () => (ifDatabase),
  mongoOperators: () => (mongoOperators)
});

// NAMESPACE OBJECT: ./build/src/python/taint/libraries/code/requests.js
var requests_namespaceObject = {};
__webpack_require__.r(requests_namespaceObject);
__webpack_require__.d(requests_namespaceObject, {
  declaresTextField: () => (declaresTextField),
  readsCookie: () => (readsCookie),
  readsCookieUnlessSigned: () => (readsCookieUnlessSigned),
  readsMeta: () => (readsMeta),
  readsRouteVariable: () => (readsRouteVariable),
  readsSocket: () => (readsSocket),
  readsText: () => (readsText),
  readsTextOrDefault: () => (readsTextOrDefault),
  readsTextUnlessConverted: () => (readsTextUnlessConverted),
  readsUnlessConstrained: () => (readsUnlessConstrained),
  readsZeroMq: () => (readsZeroMq)
});

// NAMESPACE OBJECT: ./build/src/python/taint/libraries/code/selectors.js
var selectors_namespaceObject = {};
__webpack_require__.r(selectors_namespaceObject);
__webpack_require__.d(selectors_namespaceObject, {
  body: () => (body),
  bodyWithHeaders: () => (bodyWithHeaders),
  everyArgument: () => (everyArgument),
  extraClauses: () => (extraClauses),
  ifLocationHeader: () => (ifLocationHeader),
  markup: () => (markup),
  receiver: () => (receiver)
});

// NAMESPACE OBJECT: ./build/src/python/taint/libraries/code/shell.js
var shell_namespaceObject = {};
__webpack_require__.r(shell_namespaceObject);
__webpack_require__.d(shell_namespaceObject, {
  optionArguments: () => (optionArguments),
  optionWords: () => (optionWords),
  programName: () => (programName),
  shellText: () => (shellText)
});

// EXTERNAL MODULE: ./build/src/python/taint/libraries/behaviours.js
var behaviours = __webpack_require__(37991);
// EXTERNAL MODULE: ./build/src/python/taint/values/checks.js
var values_checks = __webpack_require__(53401);
// EXTERNAL MODULE: ./build/src/python/taint/values/containers.js
var containers = __webpack_require__(42872);
// EXTERNAL MODULE: ./build/src/python/taint/values/join.js
var join = __webpack_require__(66732);
// EXTERNAL MODULE: ./build/src/python/taint/values/value.js
var values_value = __webpack_require__(76739);
// EXTERNAL MODULE: ./build/src/python/taint/values/rewrite.js
var rewrite = __webpack_require__(9234);
// EXTERNAL MODULE: ./build/src/python/taint/values/text.js
var values_text = __webpack_require__(60431);
;// CONCATENATED MODULE: ./build/src/python/taint/libraries/code/builtins.js









const TEXT_TYPES = /^builtins\.(str|bytes)$/;
const NUMBER_TYPES = /^builtins\.(int|float|bool)$/;
const asText = ({ args: [value], node }) => {
    if (value?.kind === 'data')
        return (0,values_value/* data */.p)(value.taints.map((taint) => (taint.shape === 'json' ? { ...taint, shape: undefined } : taint)));
    return (0,values_text/* concatenated */.c)(value ? [value] : [], node);
};
const isInstance = ({ args: [subject, type = values_value/* UNKNOWN */.HV] }) => {
    const names = (type.kind === 'sequence' ? type.items : [type]).map((one) => (0,values_value/* namesOf */.eZ)(one).join());
    if (names.every((name) => NUMBER_TYPES.test(name)))
        return (0,behaviours/* condition */.uH)(subject, (0,values_checks/* safeFor */.v)());
    if (names.every((name) => TEXT_TYPES.test(name)))
        return (0,behaviours/* condition */.uH)(subject, (0,values_checks/* safeFor */.v)('nosql'));
    // Text from a client is no path and no object of the project's.
    const isOther = type.kind === 'class' || (names.join() === 'pathlib.Path' && !(0,values_value/* namesOf */.eZ)(subject).includes(values_value/* PATH */.gI));
    return isOther ? (0,behaviours/* condition */.uH)(subject, (0,values_checks/* checkedFor */.lY)()) : (0,behaviours/* condition */.uH)(subject, (0,values_checks/* checkedFor */.lY)('nosql'), false);
};
/** With a computed name, a module's attribute is any of its definitions: that is how plug-ins are chosen. */
const getAttribute = (call) => {
    const [owner = values_value/* UNKNOWN */.HV, name, fallback] = call.args;
    const defined = owner.kind === 'module'
        ? [...(owner.module?.bindings ?? [])].filter(([, [first]]) => first?.kind === 'definition')
        : [];
    const names = (0,values_value/* constantsOf */.Lg)(name)?.map(String) ?? defined.map(([key]) => key);
    const found = names.length <= join/* MAX_OPTIONS */.K ? names.map((one) => call.attribute(owner, one)) : [];
    return (0,join/* joinAll */.If)([...found, ...((0,values_value/* constantsOf */.Lg)(name) ? [] : [values_value/* UNKNOWN */.HV]), ...(fallback ? [fallback] : [])]);
};
/** `all` being true, or `any` being false, says the same of every item. */
function quantifier(outcome) {
    return ({ args: [items = values_value/* UNKNOWN */.HV] }) => {
        const parts = (0,values_value/* partsOf */.CI)((0,containers/* itemsOf */.S3)(items));
        const checks = parts
            .map((item) => item.implies?.[outcome ? 'yes' : 'no'] ?? values_checks/* NO_CHECKS */.c)
            .reduce(values_checks/* bothChecks */.fw, values_checks/* NO_CHECKS */.c);
        // `any(url.startswith(prefix) for prefix in ALLOWED)` being true is what one of its items being true would be.
        const ofOne = parts.length === 1 ? parts[0]?.implies?.[outcome ? 'no' : 'yes'] : undefined;
        // That does not hold where the items are themselves input: one that passes says nothing of the others.
        const isOverInput = items.kind === 'sequence' && items.isOverInput;
        const some = isOverInput ? undefined : ofOne;
        return {
            ...values_value/* SAFE */.A9,
            implies: outcome ? { yes: checks, no: some ?? values_checks/* NO_CHECKS */.c } : { yes: some ?? values_checks/* NO_CHECKS */.c, no: checks },
        };
    };
}
const mapped = (call) => {
    const [callee = values_value/* UNKNOWN */.HV, ...lists] = call.args;
    return (0,values_value/* sequence */.K2)([], call.invoke(callee, { args: lists.map(containers/* elementOf */.MC), keywords: new Map() }));
};
const filtered = (call) => {
    const [test = values_value/* NONE */.x3, items = values_value/* UNKNOWN */.HV] = call.args;
    const item = (0,containers/* elementOf */.MC)(items);
    const kept = test.kind === 'constant' ? item : call.invoke(test, { args: [item], keywords: new Map() });
    return (0,values_value/* sequence */.K2)([], (0,rewrite/* withChecks */.cX)(item, test.kind === 'data' ? (0,values_checks/* checksOn */.HL)((0,values_value/* taintsOf */.fl)(item), (0,values_checks/* checkedFor */.lY)()) : (0,rewrite/* implied */.TU)(kept, true)));
};
const builtins_length = ({ args: [value] }) => {
    const text = (0,values_value/* textOf */.b6)(value);
    // JavaScript counts differently outside ASCII.
    return text !== undefined && /^[ -~]*$/.test(text)
        ? (0,values_value/* constant */.dY)(text.length)
        : { ...values_value/* SAFE */.A9, implies: value && { yes: values_checks/* NO_CHECKS */.c, no: (0,values_checks/* checksOn */.HL)((0,values_value/* taintsOf */.fl)(value), (0,values_checks/* safeFor */.v)()) } };
};
const BUILTINS = {
    'builtins.len': builtins_length,
    'builtins.{str,bytes,bytearray,repr,ascii,format}': asText,
    'builtins.isinstance': isInstance,
    'builtins.getattr': getAttribute,
    'builtins.all': quantifier(true),
    'builtins.any': quantifier(false),
    'builtins.map': mapped,
    'builtins.filter': filtered,
    '{copy.copy,copy.deepcopy}': ({ args: [value] }) => (value && 'id' in value ? { ...value, id: Symbol() } : value),
    'typing.cast': ({ args }) => args[1],
};

;// CONCATENATED MODULE: ./build/src/python/taint/libraries/code/callbacks.js


/** Calls the argument at a position with those that follow it. */
function callsArgument(position) {
    return (call) => call.invoke(call.args[position] ?? values_value/* UNKNOWN */.HV, { ...call, args: call.args.slice(position + 1) });
}
/** The same for the first argument, where the caller does not wait for the result or see what is raised. */
const schedulesFirst = (call) => void call.schedule(call.args[0] ?? values_value/* UNKNOWN */.HV, { ...call, args: call.args.slice(1) });
const startsTarget = (call) => {
    const { items, rest } = (0,containers/* itemsOf */.S3)(call.keywords.get('args') ?? (0,values_value/* sequence */.K2)([]));
    call.schedule(call.keywords.get('target') ?? values_value/* UNKNOWN */.HV, { args: items, keywords: new Map(), spread: rest });
    return undefined;
};
const bindsArguments = ({ args: [callee, ...args], keywords }) => {
    if (callee?.kind !== 'function')
        return undefined;
    return {
        ...callee,
        bound: {
            args: [...(callee.bound?.args ?? []), ...args],
            keywords: new Map([...(callee.bound?.keywords ?? []), ...keywords]),
        },
    };
};
const callsFirst = callsArgument(0);
const callsSecond = callsArgument(1);

// EXTERNAL MODULE: ./build/src/python/taint/values/comparisons.js
var comparisons = __webpack_require__(29900);
// EXTERNAL MODULE: ./build/src/python/taint/values/taint.js
var values_taint = __webpack_require__(51210);
;// CONCATENATED MODULE: ./build/src/python/taint/libraries/code/general.js





/** The result holds what the arguments hold. */
const passes = (call) => (0,behaviours/* resultOf */.Bg)(call, (0,behaviours/* argumentTaints */.zI)(call));
const passesFirst = (call) => (0,behaviours/* resultOf */.Bg)(call, (0,values_value/* taintsOf */.fl)(call.args[0] ?? values_value/* UNKNOWN */.HV));
/** The result is the first argument itself. */
const returnsFirst = ({ args }) => args[0];
const joinsPath = (call) => {
    const parts = [...(call.name.endsWith('.joinpath') ? [call.receiver] : []), ...call.args];
    return (0,behaviours/* resultOf */.Bg)(call, (0,values_text/* pathOf */.XM)(call.spread ? [...parts, call.spread] : parts));
};
/** The result is a number, a digest or the like. What is computed from a predictable number is as predictable. */
const harmless = (call) => (0,values_value/* data */.p)([...(0,behaviours/* argumentTaints */.zI)(call), ...(0,values_value/* taintsOf */.fl)(call.receiver)].filter(({ origin }) => origin === 'random'));
/** The result holds nothing that can be traced to the arguments or the receiver. */
const opaque = (call) => (0,behaviours/* resultOf */.Bg)(call, values_value/* UNKNOWN */.HV.taints);
/** A parser such as `int`, which raises on anything else: both its result and its argument are then harmless. */
const converts = (call) => {
    call.assume((0,values_checks/* checksOn */.HL)((0,values_value/* taintsOf */.fl)(call.args[0]), (0,values_checks/* safeFor */.v)()));
    return harmless(call);
};
/** The result holds the first argument with its escaping undone. A token that was checked as a whole stays checked. */
const decodes = ({ args: [text = values_value/* UNKNOWN */.HV] }) => {
    const undone = (taint) => taint.checked === (0,values_checks/* safeFor */.v)().checked ? taint : { ...taint, safe: 0, checked: 0 };
    return (0,values_value/* data */.p)((0,values_value/* taintsOf */.fl)(text).map((taint) => ({ ...undone(taint), shape: undefined })));
};
/** The result is the first argument, read into dicts and lists. */
const parses = ({ args: [text = values_value/* UNKNOWN */.HV] }) => (0,values_value/* data */.p)((0,values_value/* taintsOf */.fl)(text).map((taint) => ({ ...taint, shape: 'json' })));
const holdsUrl = (call) => (0,values_value/* data */.p)((0,values_value/* taintsOf */.fl)(call.argument(0, 'url') ?? values_value/* UNKNOWN */.HV));
/** Markup escapes what is put into it. */
const escapesArguments = (call) => (0,values_value/* data */.p)([...(0,values_value/* taintsOf */.fl)(call.receiver), ...(0,behaviours/* argumentTaints */.zI)(call).map((taint) => (0,values_taint/* cleared */.LE)(taint, (0,values_checks/* safeFor */.v)('html')))], 'markupsafe.Markup()');
/** True when the path that it is called on lies in a folder. */
const testsFolder = ({ receiver }) => (0,behaviours/* condition */.uH)(receiver, (0,values_checks/* checkedFor */.lY)('path'));
/** Raises unless the path that it is called on lies in a folder. */
const requiresFolder = (call) => void call.assume((0,values_checks/* checksOn */.HL)((0,values_value/* taintsOf */.fl)(call.receiver), (0,values_checks/* checkedFor */.lY)('path')));

;// CONCATENATED MODULE: ./build/src/python/taint/libraries/code/collections.js







const LISTS = '{builtins.list,builtins.set,builtins.tuple}()';
const DICT = 'builtins.dict()';
function onList(behaviour) {
    return (call) => (call.receiver.kind === 'sequence' ? behaviour(call.receiver, call.args, call) : undefined);
}
function onDict(behaviour) {
    return (call) => (call.receiver.kind === 'mapping' ? behaviour(call.receiver, call.args, call) : undefined);
}
/** A method that changes its receiver and gives `result`. */
function changes(call, receiver, result = values_value/* NONE */.x3) {
    call.update(receiver);
    return result;
}
function copied(name, reorder = (list) => list) {
    return ({ args: [source] }) => {
        const { items, rest } = source ? reorder((0,containers/* itemsOf */.S3)(source)) : (0,values_value/* sequence */.K2)([]);
        return (0,values_value/* sequence */.K2)(items, rest, name);
    };
}
function merged(dict, { args, keywords, spread }) {
    return [...args, (0,values_value/* mapping */.pq)(keywords), ...(spread ? [spread] : [])].reduce((all, more) => (0,containers/* updated */.C2)(all, more), dict);
}
const popped = onList((list, [index = (0,values_value/* constant */.dY)(-1)], call) => {
    const position = (0,values_value/* numberOf */.KI)(index);
    const isKnown = position !== undefined && !list.rest && list.name === values_value/* LIST */.rl;
    return isKnown
        ? changes(call, { ...list, items: list.items.toSpliced(position, 1) }, (0,containers/* itemAt */.R9)(list, index))
        : changes(call, (0,containers/* shuffled */.A4)(list), (0,containers/* elementOf */.MC)(list));
});
const inserted = onList((list, [index, item = values_value/* UNKNOWN */.HV], call) => {
    const position = (0,values_value/* numberOf */.KI)(index);
    const isKnown = position !== undefined && position >= 0 && position <= list.items.length;
    return changes(call, isKnown ? { ...list, items: list.items.toSpliced(position, 0, item) } : (0,containers/* shuffled */.A4)((0,containers/* appended */.YP)(list, item)));
});
function lookedUp(dict, [key = values_value/* UNKNOWN */.HV, fallback = values_value/* NONE */.x3]) {
    const found = (0,containers/* entryAt */._f)(dict, key);
    const isCertain = key.kind === 'constant' && dict.entries.has(key.value) && !dict.rest;
    const value = found ? (isCertain ? found : (0,join/* join */.fj)(found, fallback)) : fallback;
    const yes = fallback.kind === 'constant' && fallback.value === null ? (0,comparisons/* keyFound */.WW)(dict, key) : values_checks/* NO_CHECKS */.c;
    return yes.size > 0 ? { ...value, implies: { yes, no: values_checks/* NO_CHECKS */.c } } : value;
}
const whenTrue = (yes) => ({ ...values_value/* SAFE */.A9, implies: { yes, no: values_checks/* NO_CHECKS */.c } });
const pair = (...items) => (0,values_value/* sequence */.K2)(items, undefined, values_value/* TUPLE */.hI);
const COLLECTIONS = {
    'builtins.{list,iter}': copied(values_value/* LIST */.rl),
    'builtins.tuple': copied(values_value/* TUPLE */.hI),
    'builtins.{set,frozenset}': copied(values_value/* SET */.rK),
    'builtins.{sorted,reversed}': copied(values_value/* LIST */.rl, containers/* shuffled */.A4),
    'builtins.next': ({ args: [items = values_value/* UNKNOWN */.HV, ...fallback] }) => (0,join/* joinAll */.If)([(0,containers/* elementOf */.MC)(items), ...fallback]),
    'builtins.{min,max}': ({ args }) => (0,join/* joinAll */.If)(args.length === 1 ? args.map(containers/* elementOf */.MC) : args),
    'builtins.enumerate': ({ args: [items = values_value/* UNKNOWN */.HV] }) => (0,values_value/* sequence */.K2)([], pair(values_value/* SAFE */.A9, (0,containers/* elementOf */.MC)(items))),
    'builtins.zip': ({ args, spread }) => (spread ? undefined : (0,values_value/* sequence */.K2)([], pair(...args.map(containers/* elementOf */.MC)))),
    '{builtins.dict,collections.OrderedDict}': (call) => merged((0,values_value/* mapping */.pq)(new Map()), call),
    [`${LISTS}.{append,add}`]: onList((list, [item = values_value/* UNKNOWN */.HV], call) => changes(call, (0,containers/* appended */.YP)(list, item))),
    [`${LISTS}.{extend,update}`]: onList((list, [more = values_value/* UNKNOWN */.HV], call) => changes(call, (0,containers/* extended */.uQ)(list, more))),
    [`${LISTS}.{remove,discard,sort,reverse,clear}`]: onList((list, _, call) => changes(call, (0,containers/* shuffled */.A4)(list))),
    [`${LISTS}.insert`]: inserted,
    [`${LISTS}.pop`]: popped,
    [`${LISTS}.copy`]: onList(({ items, rest, name }) => (0,values_value/* sequence */.K2)(items, rest, name)),
    '*.issubset': ({ receiver, args: [allowed = values_value/* UNKNOWN */.HV] }) => whenTrue((0,comparisons/* subsetOf */.cy)(receiver, allowed)),
    '*.issuperset': ({ receiver, args: [items = values_value/* UNKNOWN */.HV] }) => whenTrue((0,comparisons/* subsetOf */.cy)(items, receiver)),
    '*.isdisjoint': ({ receiver, args: [other = values_value/* UNKNOWN */.HV] }) => {
        const [items, refused] = (0,values_value/* holdsInput */.b_)(receiver) ? [receiver, other] : [other, receiver];
        return whenTrue((0,comparisons/* checksOnText */.Es)(items, (0,comparisons/* clearanceWithout */.x7)((0,containers/* elementOf */.MC)(refused))));
    },
    [`${LISTS}.intersection`]: opaque,
    [`${LISTS}.intersection_update`]: onList((list, [other = values_value/* UNKNOWN */.HV], call) => changes(call, { ...list, items: [], rest: (0,containers/* elementOf */.MC)((0,values_value/* holdsInput */.b_)(list) ? other : list) })),
    [`${DICT}.get`]: onDict(lookedUp),
    [`${DICT}.pop`]: onDict((dict, args, call) => {
        const entries = new Map([...dict.entries].filter(([key]) => key !== (0,values_value/* textOf */.b6)(args[0])));
        const rest = (0,values_value/* textOf */.b6)(args[0]) === undefined ? (dict.rest ?? { key: values_value/* SAFE */.A9, value: values_value/* SAFE */.A9 }) : dict.rest;
        return changes(call, { ...dict, entries, rest }, lookedUp(dict, args));
    }),
    [`${DICT}.setdefault`]: onDict((dict, args, call) => {
        const value = lookedUp(dict, args);
        return changes(call, (0,containers/* withEntry */.rM)(dict, args[0] ?? values_value/* UNKNOWN */.HV, value), value);
    }),
    [`${DICT}.update`]: onDict((dict, _, call) => changes(call, merged(dict, call))),
    [`${DICT}.copy`]: onDict(({ entries, rest }) => (0,values_value/* mapping */.pq)(entries, rest)),
    [`${DICT}.keys`]: onDict(containers/* keysOf */.YD),
    [`${DICT}.values`]: onDict(containers/* valuesOf */.sm),
    [`${DICT}.items`]: onDict(({ entries, rest }) => (0,values_value/* sequence */.K2)([...entries].map(([key, value]) => pair((0,values_value/* constant */.dY)(key), value)), rest && pair(rest.key, rest.value))),
    'io.{StringIO,BytesIO}': ({ args }) => (0,values_value/* sequence */.K2)(args.slice(0, 1), undefined, values_value/* BUFFER */.ZD),
    [`${values_value/* BUFFER */.ZD}.write`]: onList((list, [text = values_value/* UNKNOWN */.HV], call) => changes(call, (0,containers/* appended */.YP)(list, text), values_value/* SAFE */.A9)),
    // Libraries write into buffers too, so what one holds is never wholly known.
    [`${values_value/* BUFFER */.ZD}.{getvalue,read}`]: onList((list, _, { node }) => (0,values_text/* concatenated */.c)([...(0,values_value/* partsOf */.CI)(list), values_value/* UNKNOWN */.HV], node)),
};

;// CONCATENATED MODULE: ./build/src/python/taint/libraries/code/cryptography.js




/** A draw from a list gives one of its items. */
const drawsItem = (call) => (0,values_value/* data */.p)([...(0,values_value/* taintsOf */.fl)(call.input('random')), ...(0,values_value/* taintsOf */.fl)(call.args[0])]);
/** Once a signature has been compared, what it signs may be the server's own. */
const comparesSignature = (call) => ({
    ...values_value/* SAFE */.A9,
    implies: {
        yes: (0,values_checks/* bothChecks */.fw)(new Map([['', (0,values_checks/* checkedFor */.lY)('deserialisation', 'redirect', 'url')]]), (0,values_checks/* checksOn */.HL)((0,behaviours/* argumentTaints */.zI)(call), (0,values_checks/* checkedFor */.lY)())),
        no: values_checks/* NO_CHECKS */.c,
    },
});
const digests = (call) => (0,behaviours/* resultOf */.Bg)(call, (0,values_value/* taintsOf */.fl)(harmless(call)));

// EXTERNAL MODULE: ./build/src/python/taint/libraries/code/files.js
var files = __webpack_require__(30882);
// EXTERNAL MODULE: ./build/src/python/models/inputs/annotations.js
var annotations = __webpack_require__(71723);
// EXTERNAL MODULE: ./build/src/python/models/inputs/forms.js
var inputs_forms = __webpack_require__(29274);
// EXTERNAL MODULE: ./build/src/python/semantic/scopes/methods.js
var methods = __webpack_require__(67917);
// EXTERNAL MODULE: ./build/src/python/taint/libraries/model.js
var model = __webpack_require__(9614);
;// CONCATENATED MODULE: ./build/src/python/taint/libraries/code/forms.js







function selfOf({ receiver }) {
    const self = receiver.kind === 'data' ? receiver.fields?.get(model/* SELF */.T) : undefined;
    return self?.kind === 'instance' ? self : undefined;
}
function isRemote(value) {
    return (0,values_value/* taintsOf */.fl)(value).some(({ origin }) => origin === 'remote');
}
function methodAround({ index, node }) {
    const scope = index.scopeOf(node);
    return (0,methods/* classAround */.gm)(scope) ? (0,methods/* shortName */.EU)(scope) : '';
}
/** A form is taken to be bound to a request, unless it was seen to be given something else. */
const readsValidated = (call) => {
    const self = selfOf(call);
    const given = self?.fields.get('initial_data') ?? self?.fields.get('data');
    if (!self || (given && !isRemote(given)))
        return values_value/* UNKNOWN */.HV;
    const around = (0,methods/* classAround */.gm)(call.index.scopeOf(call.node));
    const method = around && call.index.mro(self.definition).includes(around) ? methodAround(call) : '';
    const stage = method.startsWith('clean_') ? 'fields' : method === 'clean' ? 'methods' : 'whole';
    const data = self.fields.get('cleaned_data') ??
        call.provide((0,inputs_forms/* validatedData */.x)(call.index, self.definition, stage), self.definition.name);
    return (0,values_value/* truthOf */.D)(self.fields.get('many')) ? (0,values_value/* sequence */.K2)([], data) : data;
};
/** A serializer's `data` shows what it validated, unless it was given an object to show. */
const readsRepresentation = (call) => {
    const fields = selfOf(call)?.fields;
    return isRemote(fields?.get('initial_data')) && !fields?.has('instance') ? readsValidated(call) : values_value/* UNKNOWN */.HV;
};
const runsValidators = (call) => void readsValidated(call);
/** A serializer's `save` passes the validated data and its own keywords to `update` if it has an object, else to `create`. */
const savesValidated = (call) => {
    const self = selfOf(call);
    const all = readsValidated(call) ?? values_value/* UNKNOWN */.HV;
    const one = all.kind === 'sequence' ? (0,containers/* elementOf */.MC)(all) : all;
    if (!self || one.kind !== 'mapping' || call.spread)
        return values_value/* UNKNOWN */.HV;
    const data = (0,containers/* updated */.C2)(one, (0,values_value/* mapping */.pq)(call.keywords));
    const object = self.fields.get('instance') ?? (self.fields.has('initial_data') ? values_value/* NONE */.x3 : values_value/* UNKNOWN */.HV);
    const hook = /(create|update)$/.exec(methodAround(call))?.[1];
    const updates = self.fields.has('instance') || self.fields.has('initial_data')
        ? (0,values_value/* truthOf */.D)(object) !== false
        : hook && hook === 'update';
    const run = (name, ...args) => {
        const definition = call.index.methodOf(self.definition, name);
        return [
            definition
                ? call.invoke({ kind: 'function', definition }, { args: [self, ...args], keywords: new Map() })
                : values_value/* UNKNOWN */.HV,
        ];
    };
    return (0,join/* joinAll */.If)([
        ...(updates === true ? [] : run('create', data)),
        ...(updates === false ? [] : run('update', object, data)),
    ]);
};
/** After `add_error` the form is not valid, so nothing that follows is true of its cleaned data. */
const rejectsForm = (call) => (methodAround(call).startsWith('clean') ? void call.stop() : undefined);
const dumpsFields = (call) => {
    const self = selfOf(call);
    const isWhole = !call.keywords.has('include') && !call.keywords.has('exclude');
    return self && isWhole ? (0,values_value/* mapping */.pq)(self.fields, { key: values_value/* UNKNOWN */.HV, value: values_value/* UNKNOWN */.HV }) : undefined;
};
/** A Pydantic model that is read from the client's data. */
const validatesModel = (call) => {
    const model = call.receiver.kind === 'data' ? call.receiver.owner : undefined;
    return model && isRemote(call.args[0]) ? call.provide((0,annotations/* modelInput */.M_)(call.index, model), model.name) : undefined;
};

// EXTERNAL MODULE: ./build/src/python/syntax/code-of.js
var code_of = __webpack_require__(68719);
;// CONCATENATED MODULE: ./build/src/python/taint/libraries/code/queries.js


const DATABASE = /sql|psycopg|asyncpg|aiopg|oracle|odbc|duckdb|django\.db|curs|conn|engine|session|database|\b(cur|con|db|c)\b/i;
const MONGO = /mongo|motor|collection|\bdb\b/i;
/** The receiver's outside name and the words in which the code writes it. */
function receiverWords({ name, node }) {
    return node.kind === 'Call' ? `${name} ${(0,code_of/* codeOf */.$)(node.func)}` : name;
}
/** Many things have an `execute`. It takes SQL if its receiver is named for a database, or its text reads as SQL. */
const ifDatabase = (call, text) => DATABASE.test(receiverWords(call)) || (0,values_value/* taintsOf */.fl)(text).some(({ shape }) => shape === 'sql') ? text : undefined;
/** A value from JSON can be an operator, such as `{"$ne": null}`, and `$where` takes JavaScript. */
function mongoOperators(call, filter) {
    if (!filter || !MONGO.test(receiverWords(call)))
        return undefined;
    const script = filter.kind === 'mapping' ? filter.entries.get('$where') : undefined;
    const direct = filter.kind === 'mapping' ? (0,values_value/* partsOf */.CI)(filter).filter(({ kind }) => kind !== 'mapping') : [filter];
    return (0,values_value/* data */.p)([...direct.flatMap(values_value/* taintsOf */.fl).filter(({ shape }) => shape === 'json'), ...(0,values_value/* taintsOf */.fl)(script)]);
}

// EXTERNAL MODULE: ./build/src/python/syntax/regex.js
var regex = __webpack_require__(43429);
// EXTERNAL MODULE: ./build/src/python/taint/values/sink-kind.js
var sink_kind = __webpack_require__(24262);
;// CONCATENATED MODULE: ./build/src/python/taint/libraries/code/regular-expressions.js






const COMPILED = 're.compile()';
const SOURCE = '.pattern';
/** The pattern and the other arguments, whether it is `re.match(pattern, ...)` or `pattern.match(...)`. */
function operands({ name, receiver, args }) {
    const [first, ...rest] = name.startsWith(COMPILED) ? [receiver, ...args] : args;
    return { pattern: (0,values_value/* textOf */.b6)(first?.kind === 'data' ? first.fields?.get(SOURCE) : first), rest };
}
/** What removing or refusing all that a pattern matches does for input. */
function clearanceAfter(pattern) {
    if (pattern === undefined || /\[\^|\\[WD]/.test(pattern))
        return (0,values_checks/* checkedFor */.lY)();
    const refused = pattern.match(/\[[^\]]{0,500}\]|(\\\W)+|['"<>;/&`]/g) ?? [];
    return (0,comparisons/* clearanceWithout */.x7)((0,values_value/* constant */.dY)(refused.join('').replaceAll('\\.', '.')));
}
/** The match holds parts of the text, which are as restricted as the pattern makes them. */
const matched = (call) => {
    const { pattern, rest } = operands(call);
    const taints = (0,values_value/* taintsOf */.fl)(rest[0] ?? values_value/* UNKNOWN */.HV);
    const takesAnything = pattern !== undefined && /(?<!\\)\.[*+]/.test(pattern);
    const isWhole = call.name.endsWith('fullmatch') || pattern === undefined || (0,regex/* reachesEnd */.Vw)(pattern);
    const isAnchored = !call.name.endsWith('search') || /^(\^|\\A)/.test(pattern ?? '');
    const isProof = isWhole && isAnchored && pattern !== undefined && (0,regex/* admitsOnlyWords */.OD)(pattern);
    const { safe, checked } = isProof
        ? (0,values_checks/* safeFor */.v)()
        : isWhole && !takesAnything
            ? (0,values_checks/* checkedFor */.lY)()
            : (0,values_checks/* checkedFor */.lY)('url', 'redirect', 'option');
    // A pattern for any well-formed address leaves the choice of host to the client.
    const isAnyHost = pattern !== undefined && /http|:\\?\/\\?\//.test(pattern) && !/[a-z\d)]\\?\.\(?(\?:)?[a-z]{2}/.test(pattern);
    const yes = (0,values_checks/* checksOn */.HL)(taints, { safe, checked: isAnyHost ? checked & ~(0,sink_kind/* kinds */.E)('url', 'redirect') : checked });
    // A pattern that must not be found anywhere is a list of refused things.
    const no = isAnchored && pattern !== undefined ? values_checks/* NO_CHECKS */.c : (0,values_checks/* checksOn */.HL)(taints, clearanceAfter(pattern));
    return { ...(takesAnything ? (0,values_value/* data */.p)(taints.map((taint) => (0,values_taint/* partOf */.BU)(taint, '.group'))) : values_value/* UNKNOWN */.HV), implies: { yes, no } };
};
const substituted = (call) => {
    const { pattern, rest } = operands(call);
    const clearance = clearanceAfter(pattern);
    return (0,values_value/* data */.p)([...(0,values_value/* taintsOf */.fl)(rest[1] ?? values_value/* UNKNOWN */.HV).map((taint) => (0,values_taint/* cleared */.LE)(taint, clearance)), ...(0,values_value/* taintsOf */.fl)(rest[0])]);
};
function slowSubject(call) {
    const { pattern, rest } = operands(call);
    return pattern && (0,values_value/* holdsInput */.b_)(rest[0]) && (0,regex/* backtracksExponentially */.S9)(pattern) ? rest[0] : undefined;
}
const REGULAR_EXPRESSIONS = {
    're.compile': ({ args: [pattern = values_value/* UNKNOWN */.HV] }) => ({
        ...(0,values_value/* data */.p)(values_value/* UNKNOWN */.HV.taints, COMPILED),
        fields: new Map([[SOURCE, pattern]]),
    }),
    [`{re,${COMPILED}}.{match,fullmatch,search}`]: matched,
    [`{re,${COMPILED}}.sub`]: substituted,
};

// EXTERNAL MODULE: ./build/src/python/models/inputs/route-inputs.js
var route_inputs = __webpack_require__(60216);
;// CONCATENATED MODULE: ./build/src/python/taint/libraries/code/requests.js




const readsText = (call) => call.input('text');
const readsTextOrDefault = (call) => (0,join/* joinAll */.If)([call.input('text'), ...call.args.slice(1, 2)]);
const readsTextUnlessConverted = (call) => call.argument(1, 'transform') ? values_value/* UNKNOWN */.HV : call.input('text');
const readsCookie = (call) => call.input('cookie');
const readsCookieUnlessSigned = (call) => call.argument(2, 'secret') ? values_value/* UNKNOWN */.HV : call.input('cookie');
/** A pipe's `recv` takes no size. */
const readsSocket = (call) => (call.args.length > 0 ? call.input('message') : undefined);
/** Looks a variable of the handler's route up by name. */
const readsRouteVariable = (call) => {
    const name = (0,values_value/* textOf */.b6)(call.args[0]) ?? '';
    const inputs = { ...(0,route_inputs/* routeInputs */.Bv)(call.request?.route), ...call.request?.inputs };
    const input = Object.hasOwn(inputs, name) ? inputs[name] : undefined;
    if (typeof input === 'object' && !('source' in input))
        return values_value/* UNKNOWN */.HV;
    return call.provide(input, `${call.name.replace(/\[\]$/, '')}[${name}]`);
};
/** Azure Functions refuses a request whose variable does not meet the route's constraint, as in `{id:int}`. */
const readsUnlessConstrained = ({ index, node, args }) => {
    const name = (0,values_value/* textOf */.b6)(args[0]);
    const variables = index.moduleOf(node).file.text.matchAll(/\{(\w+):(?!(?:min|max)?length)[a-z]{3,}/g);
    return [...variables].some(([, variable]) => variable === name) ? values_value/* UNKNOWN */.HV : undefined;
};
/** Django's `META` mixes the client's headers with what the server sets. */
const readsMeta = (call) => {
    const key = (0,values_value/* textOf */.b6)(call.args[0]) ?? '';
    if (key === 'QUERY_STRING')
        return call.input('text');
    return key.startsWith('HTTP_') && key !== 'HTTP_HOST' ? call.input('header') : values_value/* UNKNOWN */.HV;
};
/** The validators of WTForms that leave a field's text to the client. */
const LOOSE_VALIDATOR = /^wtforms\.validators\.(\w*[rR]equired|Optional|Length|EqualTo|Email|URL)\(\)$/;
/** A WTForms field with any other validator, or with a filter, holds unknown text. */
const declaresTextField = (call) => {
    const { items, rest } = (0,containers/* itemsOf */.S3)(call.argument(1, 'validators') ?? (0,values_value/* sequence */.K2)([]));
    const isLoose = !rest && items.every((validator) => LOOSE_VALIDATOR.test((0,values_value/* namesOf */.eZ)(validator).join()));
    return isLoose && !call.argument(2, 'filters') ? undefined : { ...values_value/* UNKNOWN */.HV, name: 'wtforms.Field()' };
};
/** A ZeroMQ socket may also join a program's own processes, which is all that `ipc` and `inproc` can do. */
const readsZeroMq = (call) => {
    const { text } = call.index.moduleOf(call.node).file;
    return /\b(ipc|inproc):\/\//.test(text) && !text.includes('tcp://') ? values_value/* UNKNOWN */.HV : call.input('event');
};

// EXTERNAL MODULE: ./build/src/python/taint/libraries/response.js
var response = __webpack_require__(95164);
;// CONCATENATED MODULE: ./build/src/python/taint/libraries/code/selectors.js


const receiver = (call) => call.receiver;
const everyArgument = ({ args }) => (0,values_value/* sequence */.K2)(args);
const markup = (_, argument) => (0,response/* markupIn */.W)(argument);
const body = (_, argument) => (0,response/* htmlBodyOf */.V)(argument);
const bodyWithHeaders = ({ args }) => (0,response/* htmlBodyOf */.V)(...args);
const ifLocationHeader = ({ args: [name] }, value) => (0,values_value/* textOf */.b6)(name)?.toLowerCase() === 'location' ? value : undefined;
/** The arguments of Django's `extra` that are SQL. */
const extraClauses = ({ keywords }) => (0,values_value/* data */.p)(['select', 'where', 'tables'].flatMap((name) => (0,values_value/* taintsOf */.fl)(keywords.get(name))));

;// CONCATENATED MODULE: ./build/src/python/taint/libraries/code/serialisers.js


/** PyYAML's loaders that build arbitrary objects. With none given, versions before 5.1 did too. */
const ifUnsafeLoader = (call, stream) => {
    const loader = call.argument(1, 'Loader');
    const names = loader?.kind === 'class' ? call.index.externalBases(loader.definition) : (0,values_value/* namesOf */.eZ)(loader);
    return !loader || names.some((name) => /\.C?(Unsafe)?Loader$/.test(name)) ? stream : undefined;
};
/** Whether a JSON schema is all in view, and says no more of its values than that they are text. */
function allowsAnyText(schema, depth = 0) {
    if (schema.kind === 'constant')
        return schema.value !== 'integer' && schema.value !== 'number';
    if (depth > values_value/* MAX_DEPTH */.lr || (schema.kind !== 'mapping' && schema.kind !== 'sequence') || schema.rest)
        return false;
    const restricts = schema.kind === 'mapping' && ['pattern', 'enum', 'format', 'const', '$ref'].some((key) => schema.entries.has(key));
    return !restricts && (0,values_value/* partsOf */.CI)(schema).every((inner) => allowsAnyText(inner, depth + 1));
}
const validatesJson = (call) => {
    const schema = call.argument(1, 'schema');
    const clearance = schema && allowsAnyText(schema) ? (0,values_checks/* safeFor */.v)('nosql') : (0,values_checks/* checkedFor */.lY)();
    call.assume((0,values_checks/* checksOn */.HL)((0,values_value/* taintsOf */.fl)(call.argument(0, 'instance')), clearance));
    return values_value/* NONE */.x3;
};

;// CONCATENATED MODULE: ./build/src/python/taint/libraries/code/shell.js


const SHELL = /(^|[/\\])((ba|z|da|k)?sh|cmd(\.exe)?|powershell(\.exe)?|pwsh)$/;
const usesShell = (call) => (0,values_value/* truthOf */.D)(call.keywords.get('shell') ?? values_value/* NONE */.x3) !== false;
/** The words of each command line that a call may be given. Text that is not a list is one word. */
function commandLines(call) {
    return (0,values_value/* optionsOf */.cz)(call.argument(0, 'args') ?? values_value/* SAFE */.A9).map((line) => (line.kind === 'sequence' ? (0,values_value/* partsOf */.CI)(line) : [line]));
}
function firstWords(call) {
    return (0,join/* joinAll */.If)(commandLines(call).flatMap((words) => words.slice(0, 1)));
}
/** The script in `['sh', '-c', script]`. */
function scripts(call) {
    const is = (word, test) => (0,values_value/* constantsOf */.Lg)(word)?.some((text) => test.test(String(text))) ?? false;
    const found = commandLines(call).flatMap(([program, flag, script]) => script && is(program, SHELL) && is(flag, /^(-l?c|\/c|-command)$/i) ? [script] : []);
    return found.length > 0 ? (0,join/* joinAll */.If)(found) : undefined;
}
const shellText = (call) => (usesShell(call) ? firstWords(call) : scripts(call));
const programName = (call) => (usesShell(call) ? undefined : firstWords(call));
/** Programs with an option that runs a command or writes a file, such as `--upload-pack` or `-oProxyCommand`. */
const HAS_DANGEROUS_OPTIONS = /(^|[/\\])(git|hg|ssh|scp|rsync|tar|zip|curl|wget|find|nmap|pip3?|yt-dlp|youtube-dl)$/;
/** Options that take no value. Any other may take the next word as its own. */
const SWITCH = /^(--(bare|mirror|quiet|verbose|silent|oneline|recursive|stat|name-only|[\w-]+=.*)|-[qvs]|-[avz]{2,}|-[fsSL]{2,})$/;
function freeWords([program, ...words]) {
    if (!HAS_DANGEROUS_OPTIONS.test((0,values_value/* textOf */.b6)(program) ?? ''))
        return [];
    const end = words.findIndex((word) => /^--(end-of-options)?$/.test((0,values_value/* textOf */.b6)(word) ?? ''));
    return words.slice(0, end < 0 ? undefined : end).filter((_, at) => {
        const before = at > 0 ? ((0,values_value/* constantsOf */.Lg)(words[at - 1]) ?? []).map(String) : [];
        return !before.some((word) => word.startsWith('-') && !SWITCH.test(word));
    });
}
/** The words of a command line that its program reads as options if they begin with a dash. */
const optionWords = (call) => {
    // The order of a list's further items is not known, so neither is whether `--` comes before them.
    const lines = (0,values_value/* optionsOf */.cz)(call.argument(0, 'args') ?? values_value/* SAFE */.A9).flatMap((line) => (line.kind === 'sequence' ? [line] : []));
    return usesShell(call) ? undefined : (0,values_value/* sequence */.K2)(lines.flatMap(({ items }) => freeWords(items)));
};
const optionArguments = ({ args }) => (0,values_value/* sequence */.K2)(freeWords(args));

;// CONCATENATED MODULE: ./build/src/python/taint/libraries/code/strings.js








const FOLDS = {
    lower: (text) => text.toLowerCase(),
    upper: (text) => text.toUpperCase(),
    strip: (text) => text.trim(),
    encode: (text) => text,
    decode: (text) => text,
};
const reworded = ({ name, receiver, args }) => {
    const method = name.slice(name.lastIndexOf('.') + 1);
    const fold = args.length === 0 || method.endsWith('code') ? FOLDS[method] : undefined;
    if (receiver.kind === 'constant' && fold)
        return { ...receiver, value: fold(String(receiver.value)) };
    return isText(receiver)
        ? (0,values_value/* data */.p)((0,values_value/* taintsOf */.fl)(receiver).map((taint) => (taint.shape === 'json' ? { ...taint, shape: undefined } : taint)))
        : undefined;
};
/** `jwt.decode` and `os.replace` are no methods of text. */
function isText(receiver) {
    return receiver.kind === 'constant' || (receiver.kind === 'data' && (!receiver.name || (0,values_value/* holdsInput */.b_)(receiver)));
}
const joined = ({ receiver, args: [list], node }) => {
    if (!list || !isText(receiver))
        return undefined;
    const { items, rest } = (0,containers/* itemsOf */.S3)(list);
    // The items of a rest are many and in no known order, so they never fold to a constant.
    const parts = [...items, ...(rest ? [(0,values_value/* data */.p)((0,values_value/* taintsOf */.fl)(rest))] : [])];
    return (0,values_text/* concatenated */.c)(parts
        .flatMap((item, position) => (position > 0 ? [receiver, item] : [item]))
        .concat(rest ? (0,values_value/* data */.p)((0,values_value/* taintsOf */.fl)(receiver)) : []), node);
};
const replaced = ({ receiver, args: [old, fresh], node }) => {
    const isResult = (0,values_value/* namesOf */.eZ)(receiver).some((name) => name.endsWith(')'));
    if (!old || !fresh || !(isText(receiver) || (isResult && (0,values_value/* holdsInput */.b_)(fresh))))
        return undefined;
    const text = (0,values_value/* textOf */.b6)(receiver);
    const mark = (0,values_value/* textOf */.b6)(old);
    if (text !== undefined && mark) {
        return (0,values_text/* concatenated */.c)(text.split(mark).flatMap((piece, position) => [...(position > 0 ? [fresh] : []), (0,values_value/* constant */.dY)(piece)]), node);
    }
    return (0,values_value/* data */.p)([...(0,values_value/* taintsOf */.fl)(receiver).map((taint) => (0,values_taint/* cleared */.LE)(taint, (0,comparisons/* clearanceWithout */.x7)(old))), ...(0,values_value/* taintsOf */.fl)(fresh)]);
};
/** A scheme alone leaves the host open; any other beginning may be enough for an address or a path. */
const startsWith = ({ receiver, args: [prefix = values_value/* UNKNOWN */.HV] }) => {
    const texts = (0,values_value/* constantsOf */.Lg)(prefix.kind === 'sequence' ? (0,containers/* elementOf */.MC)(prefix) : prefix);
    if (texts?.includes('-'))
        return (0,behaviours/* condition */.uH)(receiver, (0,values_checks/* checkedFor */.lY)('option'), false);
    if (texts?.every((text) => /^https?(:\/\/)?$/.test(String(text))))
        return (0,behaviours/* condition */.uH)(receiver, (0,values_checks/* checkedFor */.lY)('option'));
    const checks = (0,values_checks/* checksOn */.HL)((0,values_value/* taintsOf */.fl)(receiver), (0,values_checks/* checkedFor */.lY)('path', 'url', 'redirect', 'option'));
    return { ...values_value/* SAFE */.A9, implies: { yes: checks, no: texts?.includes('//') ? checks : values_checks/* NO_CHECKS */.c } };
};
/** An ending can fix the domain of a host. A file's extension says nothing of where an address leads. */
const endsWith = ({ receiver, args: [suffix = values_value/* UNKNOWN */.HV] }) => {
    const texts = (0,values_value/* constantsOf */.Lg)(suffix.kind === 'sequence' ? (0,containers/* elementOf */.MC)(suffix) : suffix);
    return texts?.some((text) => !/\w\.\w/.test(String(text)))
        ? values_value/* SAFE */.A9
        : (0,behaviours/* condition */.uH)(receiver, (0,values_checks/* checkedFor */.lY)('url', 'redirect'));
};
/** `name.split('.')[-1]` or `name.rsplit('.', 1)[1]`, which holds no dot. */
function isExtension({ args, index, name, node: { parent } }) {
    if ((0,values_value/* textOf */.b6)(args[0]) !== '.' || parent?.kind !== 'Subscript')
        return false;
    const position = index.textOf(parent.index);
    return /\.r(split|partition)$/.test(name)
        ? /^(-1|1|2)$/.test(position)
        : position === '-1' && name.endsWith('.split') && args.length === 1;
}
/** Neither what lies between slashes nor an extension can climb out of a folder by itself. */
const divided = (call) => {
    // The `partition` of text takes an argument, unlike that of a Kafka message.
    if (!isText(call.receiver) || (call.name.endsWith('.partition') && call.args.length === 0))
        return undefined;
    const taints = (0,values_value/* taintsOf */.fl)(call.receiver).map((taint) => ({ ...taint, shape: undefined }));
    const isAtSlashes = /^[/\\]$/.test((0,values_value/* textOf */.b6)(call.args[0]) ?? '') && call.args.length === 1;
    return (0,values_value/* data */.p)(isAtSlashes || isExtension(call) ? taints.map((taint) => (0,values_taint/* cleared */.LE)(taint, (0,values_checks/* checkedFor */.lY)('path'))) : taints);
};
/** A search whose result is only compared, as in `name.find('..') >= 0`, is taken to refuse what it looks for. */
const searched = (call) => {
    const [sought] = call.args;
    if (!sought || !(0,values_value/* holdsInput */.b_)(call.receiver))
        return undefined;
    if (call.node.parent?.kind === 'Compare')
        call.assume((0,values_checks/* checksOn */.HL)((0,values_value/* taintsOf */.fl)(call.receiver), (0,comparisons/* clearanceWithout */.x7)(sought)));
    return values_value/* SAFE */.A9;
};
/** The values that a query string or form has for one key, or for all. */
const listed = ({ receiver, args: [key] }) => {
    if (!(0,values_value/* holdsInput */.b_)(receiver))
        return undefined;
    const values = (0,values_value/* data */.p)((0,values_value/* taintsOf */.fl)(receiver).map((taint) => (0,values_taint/* partOf */.BU)(taint, key ? (0,containers/* keyText */.Pu)(key) : '[*]')));
    return key ? (0,values_value/* sequence */.K2)([], values) : (0,values_value/* mapping */.pq)(new Map(), { key: values, value: values });
};
/** The methods of text are known by their names, since the type of text seldom is. */
const STRINGS = {
    '*.{lower,upper,title,capitalize,casefold,strip,lstrip,rstrip,encode,decode,removeprefix,removesuffix}': reworded,
    '*.format': (call) => (0,values_text/* braceFormatted */.Ql)(call.receiver, call, call.node),
    '*.join': joined,
    '*.replace': replaced,
    '*.{split,rsplit,splitlines,partition,rpartition}': divided,
    '*.{getlist,getall,to_dict,dict}': listed,
    '*.translate': ({ receiver }) => (0,values_value/* data */.p)((0,values_value/* taintsOf */.fl)(receiver).map((taint) => (0,values_taint/* cleared */.LE)(taint, (0,values_checks/* checkedFor */.lY)()))),
    '*.{isalnum,isalpha,isdigit,isdecimal,isnumeric,isidentifier}': ({ receiver }) => (0,behaviours/* condition */.uH)(receiver, (0,values_checks/* safeFor */.v)()),
    '*.startswith': startsWith,
    '*.endswith': endsWith,
    '*.{find,rfind,index,count}': searched,
    'string.Template().{substitute,safe_substitute}': (call) => (0,values_value/* data */.p)([...(0,values_value/* taintsOf */.fl)(call.receiver), ...(0,behaviours/* argumentTaints */.zI)(call)]),
};

;// CONCATENATED MODULE: ./build/src/python/taint/libraries/code/xml.js

/** Marks a parser that has been told to fetch external entities. */
const RESOLVES = '.resolves_entities';
function resolving(parser) {
    return parser.kind === 'data' ? { ...parser, fields: new Map([[RESOLVES, (0,values_value/* constant */.dY)(true)]]) } : parser;
}
function resolves(parser) {
    return (0,values_value/* optionsOf */.cz)(parser ?? values_value/* NONE */.x3).some((option) => option.kind === 'data' && option.fields?.has(RESOLVES));
}
const XML_SELECTORS = {
    ifParserResolves: (call, text) => (resolves(call.argument(1, 'parser')) ? text : undefined),
    ifReceiverResolves: (call, text) => (resolves(call.receiver) ? text : undefined),
    ifDefaultParser: (call, text) => (call.argument(1, 'parser') ? undefined : text),
};
const XML_BEHAVIOURS = {
    setsSaxFeature(call) {
        const [feature, state] = call.args;
        const isExternal = /external[_-](ges|pes|general|parameter)/.test((0,values_value/* textOf */.b6)(feature) ?? (0,values_value/* namesOf */.eZ)(feature).join());
        if (isExternal && (0,values_value/* truthOf */.D)(state))
            call.update(resolving(call.receiver));
        return values_value/* NONE */.x3;
    },
    makesLxmlParser({ name, keywords }) {
        const isOn = (0,values_value/* constantsOf */.Lg)(keywords.get('resolve_entities'))?.includes(true) ?? (0,values_value/* truthOf */.D)(keywords.get('load_dtd'));
        return isOn ? resolving((0,values_value/* data */.p)(values_value/* UNKNOWN */.HV.taints, `${name}()`)) : undefined;
    },
};

;// CONCATENATED MODULE: ./build/src/python/taint/libraries/code/all.js















/** What Python's own types and functions do, by pattern. */
const LANGUAGE = { ...BUILTINS, ...COLLECTIONS, ...STRINGS, ...REGULAR_EXPRESSIONS };
/** What a library's `behaviours` can name. */
const BEHAVIOURS = {
    ...general_namespaceObject,
    ...callbacks_namespaceObject,
    ...cryptography_namespaceObject,
    ...files/* FILE_BEHAVIOURS */.CC,
    ...forms_namespaceObject,
    ...requests_namespaceObject,
    ...XML_BEHAVIOURS,
    validatesJson: validatesJson,
};
/** The behaviours at which input can enter. */
const READERS = [...Object.keys(requests_namespaceObject), 'drawsItem', 'namesMember', 'readsValidated'];
/** The behaviours that ask for the project object whose method is called. */
const OF_OBJECTS = Object.values(forms_namespaceObject);
/** What a sink's `select` can name. */
const SELECTORS = {
    ...selectors_namespaceObject,
    ...files/* FILE_SELECTORS */.WR,
    ...queries_namespaceObject,
    ...shell_namespaceObject,
    ...XML_SELECTORS,
    slowSubject: slowSubject,
    receivedOverTcp: (call) => readsZeroMq(call),
    ifUnsafeLoader: ifUnsafeLoader,
};


/***/ }),

/***/ 30882:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $E: () => (/* binding */ contentOf),
/* harmony export */   CC: () => (/* binding */ FILE_BEHAVIOURS),
/* harmony export */   WR: () => (/* binding */ FILE_SELECTORS)
/* harmony export */ });
/* harmony import */ var _syntax_code_of_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(68719);
/* harmony import */ var _syntax_walk_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(43097);
/* harmony import */ var _values_checks_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(53401);
/* harmony import */ var _values_sink_kind_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(24262);
/* harmony import */ var _values_taint_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(51210);
/* harmony import */ var _values_value_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76739);
/* harmony import */ var _behaviours_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(37991);







/** Among the fields of an open file: its path as the call writes it, and the code that built that path. */
const PATH_CODE = '.path_code';
const PATH_TEXT = '.path_text';
function firstArgument({ node }) {
    return node.kind === 'Call' ? (node.args[0] ?? node.keywords[0]?.value) : undefined;
}
/** The input that this function has written to the file which a call's first argument names. */
function contentOf(call) {
    const path = firstArgument(call);
    return path && call.files.read(call.index.textOf(path));
}
function fieldOf(file, name) {
    return (0,_values_value_js__WEBPACK_IMPORTED_MODULE_3__/* .textOf */ .b6)(file?.kind === 'data' ? file.fields?.get(name) : undefined) ?? '';
}
/** The code that builds a path, through one variable. */
function textOfPath({ index }, path) {
    const [binding, ...others] = path.kind === 'Name' ? index.bindingsOf(path) : [];
    const written = (others.length === 0 && binding?.kind === 'assignment' && binding.value) || path;
    return index.textOf(written);
}
function write(call, path, content) {
    if (path && content && (0,_values_value_js__WEBPACK_IMPORTED_MODULE_3__/* .holdsInput */ .b_)(content))
        call.files.write(path, (0,_values_value_js__WEBPACK_IMPORTED_MODULE_3__/* .data */ .p)((0,_values_value_js__WEBPACK_IMPORTED_MODULE_3__/* .taintsOf */ .fl)(content)));
    return _values_value_js__WEBPACK_IMPORTED_MODULE_3__/* .NONE */ .x3;
}
const FILE_BEHAVIOURS = {
    opensFile(call) {
        const path = firstArgument(call);
        if (!path)
            return undefined;
        const fields = new Map([
            [PATH_CODE, (0,_values_value_js__WEBPACK_IMPORTED_MODULE_3__/* .constant */ .dY)(call.index.textOf(path))],
            [PATH_TEXT, (0,_values_value_js__WEBPACK_IMPORTED_MODULE_3__/* .constant */ .dY)(textOfPath(call, path))],
        ]);
        return { ...(0,_values_value_js__WEBPACK_IMPORTED_MODULE_3__/* .data */ .p)((0,_values_value_js__WEBPACK_IMPORTED_MODULE_3__/* .taintsOf */ .fl)(contentOf(call) ?? _values_value_js__WEBPACK_IMPORTED_MODULE_3__/* .UNKNOWN */ .HV), `${call.name}()`), fields };
    },
    // An extension holds no slash.
    splitsExtension({ args: [path = _values_value_js__WEBPACK_IMPORTED_MODULE_3__/* .UNKNOWN */ .HV] }) {
        const extension = (0,_values_value_js__WEBPACK_IMPORTED_MODULE_3__/* .taintsOf */ .fl)(path).map((taint) => (0,_values_taint_js__WEBPACK_IMPORTED_MODULE_2__/* .cleared */ .LE)((0,_values_taint_js__WEBPACK_IMPORTED_MODULE_2__/* .partOf */ .BU)(taint, '.suffix'), (0,_values_checks_js__WEBPACK_IMPORTED_MODULE_0__/* .safeFor */ .v)('path')));
        return (0,_values_value_js__WEBPACK_IMPORTED_MODULE_3__/* .sequence */ .K2)([(0,_values_value_js__WEBPACK_IMPORTED_MODULE_3__/* .data */ .p)((0,_values_value_js__WEBPACK_IMPORTED_MODULE_3__/* .taintsOf */ .fl)(path)), (0,_values_value_js__WEBPACK_IMPORTED_MODULE_3__/* .data */ .p)(extension)], undefined, _values_value_js__WEBPACK_IMPORTED_MODULE_3__/* .TUPLE */ .hI);
    },
    writesFile: (call) => void write(call, fieldOf(call.receiver, PATH_CODE), call.args[0]),
    copiesFile: (call) => write(call, fieldOf(call.args[1], PATH_CODE), call.args[0]),
    savesUpload(call) {
        const path = firstArgument(call);
        return write(call, path ? call.index.textOf(path) : '', call.receiver);
    },
    opensArchive(call) {
        const given = contentOf(call) ?? call.keywords.get('fileobj') ?? call.args[0];
        const remote = (0,_values_value_js__WEBPACK_IMPORTED_MODULE_3__/* .taintsOf */ .fl)(given).filter(({ origin }) => origin === 'remote');
        return (0,_behaviours_js__WEBPACK_IMPORTED_MODULE_4__/* .resultOf */ .Bg)(call, remote.length > 0 ? remote : _values_value_js__WEBPACK_IMPORTED_MODULE_3__/* .UNKNOWN */ .HV.taints);
    },
    /** Code that looks at the members before it extracts them all may have refused the bad ones. */
    namesMember(call) {
        const taints = (0,_values_value_js__WEBPACK_IMPORTED_MODULE_3__/* .taintsOf */ .fl)(call.receiver);
        if (!(0,_values_value_js__WEBPACK_IMPORTED_MODULE_3__/* .holdsInput */ .b_)(call.receiver))
            return call.input('member');
        call.assume((0,_values_checks_js__WEBPACK_IMPORTED_MODULE_0__/* .checksOn */ .HL)(taints, (0,_values_checks_js__WEBPACK_IMPORTED_MODULE_0__/* .checkedFor */ .lY)('archive')));
        return (0,_values_value_js__WEBPACK_IMPORTED_MODULE_3__/* .data */ .p)(taints.map((taint) => (0,_values_taint_js__WEBPACK_IMPORTED_MODULE_2__/* .partOf */ .BU)(taint, '.member')));
    },
};
const FILE_SELECTORS = {
    ifPythonFile: ({ receiver }, text) => (/\.py['"]\)*$/.test(fieldOf(receiver, PATH_TEXT)) ? text : undefined),
    ifTemplateFile: ({ receiver }, text) => /\btemplates['"/].*\.(html|j2|jinja2?)['"]\)*$/.test(fieldOf(receiver, PATH_TEXT)) ? text : undefined,
    wholeArchive: (call) => (call.argument(1, 'members') ? undefined : call.receiver),
    /** One member is as safe to extract as its name is to open. */
    uncheckedMember(call, member) {
        const { node, index } = call;
        const isTested = (0,_syntax_walk_js__WEBPACK_IMPORTED_MODULE_5__/* .findAll */ .JW)(index.scopeOf(node).node, 'If').some(({ test }) => /name|path/.test((0,_syntax_code_of_js__WEBPACK_IMPORTED_MODULE_6__/* .codeOf */ .$)(test)));
        const open = (0,_values_value_js__WEBPACK_IMPORTED_MODULE_3__/* .taintsOf */ .fl)(member).filter(({ checked }) => !isTested && (checked & (0,_values_sink_kind_js__WEBPACK_IMPORTED_MODULE_1__/* .kinds */ .E)('path')) === 0);
        return (0,_values_value_js__WEBPACK_IMPORTED_MODULE_3__/* .data */ .p)(open.map((taint) => ({ ...taint, checked: taint.checked & ~(0,_values_sink_kind_js__WEBPACK_IMPORTED_MODULE_1__/* .kinds */ .E)('archive') })));
    },
    /** Its first argument is a path, so only what was written there is known to be the client's. */
    unlessZip: (call) => (/\bzip\b/.test((0,_syntax_code_of_js__WEBPACK_IMPORTED_MODULE_6__/* .codeOf */ .$)(call.node)) ? undefined : contentOf(call)),
};


/***/ }),

/***/ 9614:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ SELF)
/* harmony export */ });
/** Among the fields of a method that a project object inherits from a library, that object. */
const SELF = '.__self__';


/***/ }),

/***/ 95164:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ htmlBodyOf),
/* harmony export */   W: () => (/* binding */ markupIn)
/* harmony export */ });
/* harmony import */ var _behaviours_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(37991);
/* harmony import */ var _values_value_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76739);


const REQUEST_DICT = /\.(args|form|values|cookies|query|params)$/;
/**
 * What is sent as HTML when a view gives a body, perhaps with a status and headers, as Flask and its like allow.
 * A dict or a list is sent as JSON, and a response object has been judged where it was made.
 */
function htmlBodyOf(body, ...others) {
    if (!body || others.some(setsOtherType))
        return undefined;
    const taints = (0,_values_value_js__WEBPACK_IMPORTED_MODULE_1__/* .optionsOf */ .cz)(body).flatMap((option) => {
        const sent = option.kind === 'sequence' && option.name === _values_value_js__WEBPACK_IMPORTED_MODULE_1__/* .TUPLE */ .hI ? htmlBodyOf(...option.items) : option;
        return sent?.kind === 'data' && !REQUEST_DICT.test(sent.name ?? '')
            ? sent.taints.filter(({ shape }) => shape !== 'json')
            : [];
    });
    return (0,_values_value_js__WEBPACK_IMPORTED_MODULE_1__/* .data */ .p)(taints);
}
function setsOtherType(headers) {
    const entries = (0,_values_value_js__WEBPACK_IMPORTED_MODULE_1__/* .optionsOf */ .cz)(headers).flatMap((option) => option.kind === 'mapping' ? [...option.entries] : []);
    return entries.some(([name, value]) => /^content-type$/i.test(String(name)) && !(0,_behaviours_js__WEBPACK_IMPORTED_MODULE_0__/* .isHtml */ ._6)(value, true));
}
/** Only the input that has been joined to tags, for a response that is not HTML unless it evidently is. */
function markupIn(body) {
    return (0,_values_value_js__WEBPACK_IMPORTED_MODULE_1__/* .data */ .p)((0,_values_value_js__WEBPACK_IMPORTED_MODULE_1__/* .taintsOf */ .fl)(body).filter(({ shape }) => shape === 'markup'));
}


/***/ }),

/***/ 84509:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ bounded),
/* harmony export */   u: () => (/* binding */ carriesInput)
/* harmony export */ });
/* harmony import */ var _containers_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42872);
/* harmony import */ var _join_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(66732);
/* harmony import */ var _taint_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(51210);
/* harmony import */ var _value_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76739);




/** How many values one may hold, at any depth. It keeps joins and comparisons of large objects cheap. */
const MAX_WEIGHT = 120;
const MAX_FIELD_WEIGHT = 6;
/** It stops counting at `limit`. Values are small, and counting them afresh is quicker than remembering. */
function weightOf(value, limit) {
    let weight = 1;
    if (value.kind === 'constant' || (value.kind === 'data' && !value.fields))
        return weight;
    for (const part of (0,_value_js__WEBPACK_IMPORTED_MODULE_3__/* .partsOf */ .CI)(value)) {
        if (weight > limit)
            break;
        weight += weightOf(part, limit - weight);
    }
    return weight;
}
const carriers = new WeakMap();
/** Whether input is anywhere in it, the fields of objects included. */
function carriesInput(value) {
    if (value.kind === 'data' && value.taints.some(_taint_js__WEBPACK_IMPORTED_MODULE_2__/* .isInput */ .Xy))
        return true;
    const parts = (0,_value_js__WEBPACK_IMPORTED_MODULE_3__/* .partsOf */ .CI)(value);
    if (parts.length === 0)
        return false;
    const carries = carriers.get(value) ?? parts.some(carriesInput);
    carriers.set(value, carries);
    return carries;
}
/** The value, with its structure forgotten as far as is needed to keep it small. Its input is kept. */
function bounded(value) {
    if (weightOf(value, MAX_WEIGHT) <= MAX_WEIGHT)
        return value;
    if (value.kind === 'choice')
        return (0,_join_js__WEBPACK_IMPORTED_MODULE_1__/* .joinAll */ .If)(value.options.map(flattened));
    if (value.kind !== 'instance')
        return flattened(value);
    const isSmall = (field) => weightOf(field, MAX_FIELD_WEIGHT) <= MAX_FIELD_WEIGHT;
    const fields = [...value.fields].map(([name, field]) => [name, isSmall(field) ? field : flattened(field)]);
    return { ...value, fields: new Map(fields.slice(0, MAX_WEIGHT / MAX_FIELD_WEIGHT)) };
}
function flattened(value) {
    const whole = (0,_value_js__WEBPACK_IMPORTED_MODULE_3__/* .data */ .p)((0,_value_js__WEBPACK_IMPORTED_MODULE_3__/* .taintsOf */ .fl)(value));
    switch (value.kind) {
        case 'sequence':
            return { ...value, items: [], rest: whole };
        case 'mapping':
            return { ...value, entries: new Map(), rest: { key: (0,_value_js__WEBPACK_IMPORTED_MODULE_3__/* .data */ .p)((0,_value_js__WEBPACK_IMPORTED_MODULE_3__/* .taintsOf */ .fl)((0,_containers_js__WEBPACK_IMPORTED_MODULE_0__/* .keysOf */ .YD)(value))), value: whole } };
        case 'instance':
            return { ...value, fields: new Map() };
        case 'data':
            return { ...value, fields: undefined };
        default:
            return value.kind === 'choice' ? whole : value;
    }
}


/***/ }),

/***/ 29900:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Es: () => (/* binding */ checksOnText),
/* harmony export */   WW: () => (/* binding */ keyFound),
/* harmony export */   cy: () => (/* binding */ subsetOf),
/* harmony export */   mU: () => (/* binding */ compared),
/* harmony export */   vR: () => (/* binding */ negated),
/* harmony export */   x7: () => (/* binding */ clearanceWithout)
/* harmony export */ });
/* harmony import */ var _checks_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(53401);
/* harmony import */ var _containers_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(42872);
/* harmony import */ var _sink_kind_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(24262);
/* harmony import */ var _taint_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(51210);
/* harmony import */ var _value_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(76739);





const OPPOSITES = { '!=': '==', 'is not': 'is', 'not in': 'in' };
/** The characters whose absence matters to a sink. */
const SPECIAL = [
    [/['"]/, ['sql', 'xpath']],
    [/^\.$|\.\.|[/\\]/, ['path']],
    [/\/\/|:/, ['redirect']],
    [/[;&|`$]/, ['command']],
    [/[<>]/, ['html']],
    [/[()*]/, ['ldap']],
    [/<!(DOCTYPE|ENTITY)/i, ['xml']],
];
/** What removing or refusing this text does for input. A list of refused things is never proof of safety. */
function clearanceWithout(refused) {
    const texts = (0,_value_js__WEBPACK_IMPORTED_MODULE_4__/* .constantsOf */ .Lg)(refused)?.join('');
    if (texts === undefined)
        return (0,_value_js__WEBPACK_IMPORTED_MODULE_4__/* .holdsInput */ .b_)(refused) ? { safe: 0, checked: 0 } : (0,_checks_js__WEBPACK_IMPORTED_MODULE_0__/* .checkedFor */ .lY)();
    const names = SPECIAL.flatMap(([characters, sinks]) => (characters.test(texts) ? sinks : []));
    return names.length > 0 ? (0,_checks_js__WEBPACK_IMPORTED_MODULE_0__/* .checkedFor */ .lY)(...names) : { safe: 0, checked: 0 };
}
function negated(value, truth, implies = value.implies) {
    return {
        ...(truth === undefined ? _value_js__WEBPACK_IMPORTED_MODULE_4__/* .SAFE */ .A9 : (0,_value_js__WEBPACK_IMPORTED_MODULE_4__/* .constant */ .dY)(!truth)),
        implies: implies && { yes: implies.no, no: implies.yes },
    };
}
function compared(left, op, right) {
    const opposite = OPPOSITES[op];
    const plain = opposite ?? op;
    const truth = plain === 'in' ? isAmong(left, right) : decided(left, plain, right);
    const value = { ...(truth === undefined ? _value_js__WEBPACK_IMPORTED_MODULE_4__/* .SAFE */ .A9 : (0,_value_js__WEBPACK_IMPORTED_MODULE_4__/* .constant */ .dY)(truth)), implies: implications(left, plain, right) };
    return opposite ? negated(value, truth) : value;
}
function agreed(outcomes) {
    return outcomes?.every((outcome) => outcome === outcomes[0]) ? outcomes[0] : undefined;
}
function decided(left, op, right) {
    const [lefts, rights] = [(0,_value_js__WEBPACK_IMPORTED_MODULE_4__/* .constantsOf */ .Lg)(left), (0,_value_js__WEBPACK_IMPORTED_MODULE_4__/* .constantsOf */ .Lg)(right)];
    if (op === 'is' && rights?.join() === '' && rights[0] === null && 'id' in left)
        return false;
    return agreed(rights && lefts?.flatMap((a) => rights.map((b) => outcomeOf(a, op, b))));
}
function outcomeOf(a, op, b) {
    // Python's True equals 1.
    if (op === '==')
        return typeof a === typeof b || ![a, b].some((one) => typeof one === 'boolean') ? a === b : undefined;
    if (op === 'is')
        return a === b;
    if (typeof a !== 'number' || typeof b !== 'number')
        return undefined;
    return { '<': a < b, '<=': a <= b, '>': a > b, '>=': a >= b }[op];
}
function isAmong(needle, haystack) {
    const needles = (0,_value_js__WEBPACK_IMPORTED_MODULE_4__/* .constantsOf */ .Lg)(needle);
    const texts = (0,_value_js__WEBPACK_IMPORTED_MODULE_4__/* .constantsOf */ .Lg)(haystack);
    if (texts)
        return agreed(needles?.flatMap((one) => texts.map((text) => String(text).includes(String(one)))));
    if (haystack.kind !== 'sequence' && haystack.kind !== 'mapping')
        return undefined;
    const { items, rest } = (0,_containers_js__WEBPACK_IMPORTED_MODULE_1__/* .itemsOf */ .S3)(haystack);
    if (rest)
        return undefined;
    const outcomes = items.map((item) => decided(needle, '==', item));
    return outcomes.includes(true) || (outcomes.includes(undefined) ? undefined : false);
}
/**
 * Input that equals a value is as harmless as that value, which may be its own safe form. Input that equals an unknown
 * value is at least the program's choice.
 */
function equalTo(subject, other) {
    const clearance = (0,_value_js__WEBPACK_IMPORTED_MODULE_4__/* .taintsOf */ .fl)(other).reduce((all, taint) => ({
        safe: all.safe & taint.safe,
        checked: all.checked & ((0,_taint_js__WEBPACK_IMPORTED_MODULE_3__/* .isInput */ .Xy)(taint) && taint.origin !== 'stored' ? taint.checked : _sink_kind_js__WEBPACK_IMPORTED_MODULE_2__/* .ALL_KINDS */ .O),
    }), (0,_checks_js__WEBPACK_IMPORTED_MODULE_0__/* .safeFor */ .v)());
    return clearance.checked === 0 ? _checks_js__WEBPACK_IMPORTED_MODULE_0__/* .NO_CHECKS */ .c : (0,_checks_js__WEBPACK_IMPORTED_MODULE_0__/* .checksOn */ .HL)((0,_value_js__WEBPACK_IMPORTED_MODULE_4__/* .taintsOf */ .fl)(subject), clearance);
}
/** What holds of input once it has been found among the fixed keys of a dict. */
function keyFound(dict, key) {
    return (0,_value_js__WEBPACK_IMPORTED_MODULE_4__/* .holdsInput */ .b_)(key) && dict.entries.size > 0 && !dict.rest ? equalTo(key, (0,_containers_js__WEBPACK_IMPORTED_MODULE_1__/* .elementOf */ .MC)(dict)) : _checks_js__WEBPACK_IMPORTED_MODULE_0__/* .NO_CHECKS */ .c;
}
/** A check of each character is a check of the text. */
function checksOnText(characters, clearance) {
    const texts = (0,_value_js__WEBPACK_IMPORTED_MODULE_4__/* .taintsOf */ .fl)((0,_containers_js__WEBPACK_IMPORTED_MODULE_1__/* .elementOf */ .MC)(characters)).map((taint) => ({ ...taint, key: taint.key.replace(/\[\*\]$/, '') }));
    return (0,_checks_js__WEBPACK_IMPORTED_MODULE_0__/* .checksOn */ .HL)(texts, clearance);
}
/** What holds when every item of `items` is one of `allowed`. */
function subsetOf(items, allowed) {
    const checks = equalTo((0,_containers_js__WEBPACK_IMPORTED_MODULE_1__/* .elementOf */ .MC)(items), (0,_containers_js__WEBPACK_IMPORTED_MODULE_1__/* .elementOf */ .MC)(allowed));
    // Text that has only the characters of an alphabet has been checked. A dict with only the allowed keys has not.
    const isAlphabet = (0,_value_js__WEBPACK_IMPORTED_MODULE_4__/* .partsOf */ .CI)((0,_containers_js__WEBPACK_IMPORTED_MODULE_1__/* .itemsOf */ .S3)(allowed)).every((item) => item.kind === 'constant' ? String(item.value).length === 1 : (0,_value_js__WEBPACK_IMPORTED_MODULE_4__/* .taintsOf */ .fl)(item).every(({ safe }) => safe === _sink_kind_js__WEBPACK_IMPORTED_MODULE_2__/* .ALL_KINDS */ .O));
    // So has one field's text, if these are the pieces that it was split into.
    const isSplit = (0,_value_js__WEBPACK_IMPORTED_MODULE_4__/* .taintsOf */ .fl)((0,_containers_js__WEBPACK_IMPORTED_MODULE_1__/* .elementOf */ .MC)(items)).every(({ key, shape }) => !shape && /(\]|:\w+)\[\*\]$/.test(key));
    return isAlphabet || (isSplit && checks.size > 0) ? (0,_checks_js__WEBPACK_IMPORTED_MODULE_0__/* .bothChecks */ .fw)(checks, checksOnText(items, (0,_checks_js__WEBPACK_IMPORTED_MODULE_0__/* .checkedFor */ .lY)())) : checks;
}
function implications(left, op, right) {
    // `match is None`, `valid == False` and `len(rest) == 0` test what the bare value would.
    const isTruthTest = (op === 'is' || op === '==') &&
        right.kind === 'constant' &&
        (right.value === null || right.value === 0 || typeof right.value === 'boolean');
    if (left.implies && isTruthTest)
        return right.value ? left.implies : { yes: left.implies.no, no: left.implies.yes };
    if (left.implies && (0,_value_js__WEBPACK_IMPORTED_MODULE_4__/* .numberOf */ .KI)(right) === 0 && op === '>')
        return left.implies;
    if (!(0,_value_js__WEBPACK_IMPORTED_MODULE_4__/* .holdsInput */ .b_)(left) && !(0,_value_js__WEBPACK_IMPORTED_MODULE_4__/* .holdsInput */ .b_)(right))
        return undefined;
    if (/^[<>]=?$/.test(op) && [left, right].flatMap(_value_js__WEBPACK_IMPORTED_MODULE_4__/* .namesOf */ .eZ).includes(_value_js__WEBPACK_IMPORTED_MODULE_4__/* .SET */ .rK))
        return { yes: op.startsWith('<') ? subsetOf(left, right) : subsetOf(right, left), no: _checks_js__WEBPACK_IMPORTED_MODULE_0__/* .NO_CHECKS */ .c };
    if (op === '==' || op === 'is')
        return { yes: (0,_checks_js__WEBPACK_IMPORTED_MODULE_0__/* .bothChecks */ .fw)(equalTo(left, right), equalTo(right, left)), no: _checks_js__WEBPACK_IMPORTED_MODULE_0__/* .NO_CHECKS */ .c };
    if (op !== 'in')
        return undefined;
    if ((0,_value_js__WEBPACK_IMPORTED_MODULE_4__/* .taintsOf */ .fl)(right).some(({ key }) => key.endsWith('.parents')))
        return { yes: equalTo(right, left), no: _checks_js__WEBPACK_IMPORTED_MODULE_0__/* .NO_CHECKS */ .c };
    const allowed = right.kind === 'mapping' ? (0,_containers_js__WEBPACK_IMPORTED_MODULE_1__/* .elementOf */ .MC)(right) : right;
    const searched = (0,_value_js__WEBPACK_IMPORTED_MODULE_4__/* .partsOf */ .CI)(right).length > 0 && right.kind !== 'choice' ? [] : (0,_value_js__WEBPACK_IMPORTED_MODULE_4__/* .taintsOf */ .fl)(right);
    return { yes: equalTo(left, allowed), no: (0,_checks_js__WEBPACK_IMPORTED_MODULE_0__/* .checksOn */ .HL)(searched, clearanceWithout(left)) };
}


/***/ }),

/***/ 9234:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   TU: () => (/* binding */ implied),
/* harmony export */   cX: () => (/* binding */ withChecks),
/* harmony export */   "do": () => (/* binding */ widened),
/* harmony export */   k3: () => (/* binding */ mapInputs),
/* harmony export */   nD: () => (/* binding */ withReplaced),
/* harmony export */   p$: () => (/* binding */ withStep),
/* harmony export */   xc: () => (/* binding */ mapParts)
/* harmony export */ });
/* harmony import */ var _bounds_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(84509);
/* harmony import */ var _checks_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(53401);
/* harmony import */ var _join_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(66732);
/* harmony import */ var _taint_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(51210);
/* harmony import */ var _value_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(76739);





/** The value with `change` applied to each value directly inside it; the same object if none differs. */
function mapParts(value, change) {
    let differs = false;
    const changed = (part) => {
        const next = change(part);
        differs ||= next !== part;
        return next;
    };
    const next = rebuilt(value, changed);
    return differs ? next : value;
}
function rebuilt(value, change) {
    const mapped = (map) => new Map(Array.from(map, ([key, part]) => [key, change(part)]));
    switch (value.kind) {
        case 'choice': {
            const options = value.options.map(change);
            const same = options.every((option, position) => option === value.options[position]);
            return same ? value : { ...(0,_join_js__WEBPACK_IMPORTED_MODULE_2__/* .joinAll */ .If)(options), implies: value.implies };
        }
        case 'sequence':
            return { ...value, items: value.items.map(change), rest: value.rest && change(value.rest) };
        case 'mapping': {
            const rest = value.rest && { key: change(value.rest.key), value: change(value.rest.value) };
            return { ...value, entries: mapped(value.entries), rest };
        }
        case 'instance':
        case 'data':
            return value.fields?.size ? { ...value, fields: mapped(value.fields) } : value;
        default:
            return value;
    }
}
/** Changes every input that the value holds. */
function mapInputs(value, change) {
    if (!(0,_bounds_js__WEBPACK_IMPORTED_MODULE_0__/* .carriesInput */ .u)(value))
        return value;
    const inner = mapParts(value, (part) => mapInputs(part, change));
    if (inner.kind !== 'data' || !inner.taints.some(_taint_js__WEBPACK_IMPORTED_MODULE_3__/* .isInput */ .Xy))
        return inner;
    const taints = inner.taints.map((taint) => ((0,_taint_js__WEBPACK_IMPORTED_MODULE_3__/* .isInput */ .Xy)(taint) ? change(taint) : taint));
    return taints.every((taint, position) => taint === inner.taints[position]) ? inner : { ...inner, taints };
}
function withChecks(value, checks) {
    return checks.size === 0 ? value : mapInputs(value, (taint) => (0,_checks_js__WEBPACK_IMPORTED_MODULE_1__/* .applyChecks */ .EW)(taint, checks));
}
/** Adds a step to the trail of the input in a value. */
function withStep(value, node, note) {
    return (0,_value_js__WEBPACK_IMPORTED_MODULE_4__/* .holdsInput */ .b_)(value) ? mapInputs(value, (taint) => (0,_taint_js__WEBPACK_IMPORTED_MODULE_3__/* .stepped */ .Ip)(taint, node, note)) : value;
}
/** Puts the new state of a mutable object wherever the value holds that object. */
function withReplaced(value, object) {
    if ('id' in value && value.id === object.id)
        return object;
    return holds(value, object.id) ? mapParts(value, (part) => withReplaced(part, object)) : value;
}
function holds(value, id) {
    return ('id' in value && value.id === id) || (0,_value_js__WEBPACK_IMPORTED_MODULE_4__/* .partsOf */ .CI)(value).some((part) => holds(part, id));
}
/** Forgets the values among which a loop makes a variable choose, so that a counter stops changing. */
function widened(value) {
    if (value.kind !== 'choice')
        return mapParts(value, widened);
    return (0,_join_js__WEBPACK_IMPORTED_MODULE_2__/* .joinAll */ .If)(value.options.map((option) => (option.kind === 'constant' ? _value_js__WEBPACK_IMPORTED_MODULE_4__/* .SAFE */ .A9 : widened(option))));
}
/** What is known of the inputs once a value has turned out true or false. Input that is false is empty. */
function implied(value, outcome) {
    if (value.implies)
        return outcome ? value.implies.yes : value.implies.no;
    return outcome ? _checks_js__WEBPACK_IMPORTED_MODULE_1__/* .NO_CHECKS */ .c : (0,_checks_js__WEBPACK_IMPORTED_MODULE_1__/* .checksOn */ .HL)((0,_value_js__WEBPACK_IMPORTED_MODULE_4__/* .taintsOf */ .fl)(value), (0,_checks_js__WEBPACK_IMPORTED_MODULE_1__/* .safeFor */ .v)());
}


/***/ }),

/***/ 60431:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ql: () => (/* binding */ braceFormatted),
/* harmony export */   XM: () => (/* binding */ pathOf),
/* harmony export */   c: () => (/* binding */ concatenated),
/* harmony export */   qZ: () => (/* binding */ percentFormatted)
/* harmony export */ });
/* harmony import */ var _checks_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(53401);
/* harmony import */ var _containers_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(42872);
/* harmony import */ var _join_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(66732);
/* harmony import */ var _taint_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(51210);
/* harmony import */ var _value_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(76739);





const MAX_FOLDED_LENGTH = 4000;
/** Text after which the next text still chooses the host of an address. */
const HOST_IS_OPEN = /^([a-z]+:)?\/{0,2}$/i;
const AFTER_A_PREFIX = (0,_checks_js__WEBPACK_IMPORTED_MODULE_0__/* .checkedFor */ .lY)('url', 'redirect', 'program');
const NO_OPTION = (0,_checks_js__WEBPACK_IMPORTED_MODULE_0__/* .checkedFor */ .lY)('option');
const SHAPES = [
    [
        'sql',
        /\b(SELECT|WHERE|UPDATE|[Ss]elect [\w*, ]{1,80} from|(INSERT|insert) (INTO|into)|(DELETE|delete) (FROM|from))\b/,
    ],
    ['markup', /<[a-z/!]/i],
];
const PERCENT_FIELD = /%(?:\((\w+)\))?[-#0 +]*[\d*]*(?:\.[\d*]+)?([a-zA-Z%])/g;
const BRACE_FIELD = /\{\{|\}\}|\{(\w*)(?!\w)([^{}!:]*)(?:![rsa])?(?::([^{}]*))?\}/g;
function printed(value) {
    if (typeof value === 'boolean')
        return value ? 'True' : 'False';
    return value === null ? 'None' : String(value);
}
/** Every text that the parts can make, when they are all constants and there are few. */
function folded(parts) {
    let texts = [''];
    for (const part of parts) {
        const options = (0,_value_js__WEBPACK_IMPORTED_MODULE_4__/* .constantsOf */ .Lg)(part);
        if (!options || texts.length * options.length > _join_js__WEBPACK_IMPORTED_MODULE_2__/* .MAX_OPTIONS */ .K)
            return undefined;
        texts = texts.flatMap((text) => options.map((option) => text + printed(option)));
        if (texts.some((text) => text.length > MAX_FOLDED_LENGTH))
            return undefined;
    }
    return texts;
}
function literalsIn(part) {
    return (0,_value_js__WEBPACK_IMPORTED_MODULE_4__/* .optionsOf */ .cz)(part).flatMap((option) => (option.kind === 'constant' ? [printed(option.value)] : []));
}
function shapeOf(parts) {
    const written = parts.flatMap(literalsIn);
    const earlier = parts.flatMap(_value_js__WEBPACK_IMPORTED_MODULE_4__/* .taintsOf */ .fl).map(({ shape }) => shape);
    return SHAPES.find(([shape, sign]) => earlier.includes(shape) || written.some((text) => sign.test(text)))?.[0];
}
/** The text that these parts make, one after another. */
function concatenated(parts, node) {
    const texts = folded(parts);
    if (texts)
        return (0,_join_js__WEBPACK_IMPORTED_MODULE_2__/* .joinAll */ .If)(texts.map(_value_js__WEBPACK_IMPORTED_MODULE_4__/* .constant */ .dY));
    const shape = parts.some(_value_js__WEBPACK_IMPORTED_MODULE_4__/* .holdsInput */ .b_) ? shapeOf(parts) : undefined;
    const taints = [];
    let openings = [''];
    const written = parts.filter((part) => (0,_value_js__WEBPACK_IMPORTED_MODULE_4__/* .textOf */ .b6)(part) !== '');
    for (const part of written) {
        for (const taint of (0,_value_js__WEBPACK_IMPORTED_MODULE_4__/* .taintsOf */ .fl)(part)) {
            const placed = openings.length > 0 ? taint : (0,_taint_js__WEBPACK_IMPORTED_MODULE_3__/* .cleared */ .LE)(taint, AFTER_A_PREFIX);
            const joined = written.length > 1 ? joinedAt(placed, part === written[0]) : placed;
            taints.push(joined.origin === 'unknown' ? joined : (0,_taint_js__WEBPACK_IMPORTED_MODULE_3__/* .stepped */ .Ip)({ ...joined, shape }, node, 'it is joined into a string'));
        }
        const next = openings.flatMap((before) => literalsIn(part).map((text) => before + text));
        openings = [...new Set(next.filter((text) => HOST_IS_OPEN.test(text)))];
    }
    return (0,_value_js__WEBPACK_IMPORTED_MODULE_4__/* .data */ .p)(taints);
}
/** Only the beginning of a word can make it an option. */
function joinedAt(taint, isFirst) {
    return (0,_taint_js__WEBPACK_IMPORTED_MODULE_3__/* .isInput */ .Xy)(taint) ? { ...(isFirst ? taint : (0,_taint_js__WEBPACK_IMPORTED_MODULE_3__/* .cleared */ .LE)(taint, NO_OPTION)), isJoined: true } : taint;
}
/** What the path that these parts make holds. Input that comes first chooses the whole place. */
function pathOf(parts) {
    return parts.flatMap((part, at) => (0,_value_js__WEBPACK_IMPORTED_MODULE_4__/* .taintsOf */ .fl)(part).map((taint) => (at > 0 ? joinedAt(taint, false) : taint)));
}
/** Fills each field of every text that the template may be. A template that is not constant is followed by `all`. */
function filled(template, all, node, fields, filler) {
    const texts = (0,_value_js__WEBPACK_IMPORTED_MODULE_4__/* .constantsOf */ .Lg)(template);
    if (!texts)
        return concatenated([template, ...all], node);
    const fill = (text) => {
        const valueOf = filler();
        const parts = [];
        let end = 0;
        for (const field of text.matchAll(fields)) {
            parts.push((0,_value_js__WEBPACK_IMPORTED_MODULE_4__/* .constant */ .dY)(text.slice(end, field.index)), valueOf(field));
            end = field.index + field[0].length;
        }
        return concatenated([...parts, (0,_value_js__WEBPACK_IMPORTED_MODULE_4__/* .constant */ .dY)(text.slice(end))], node);
    };
    return (0,_join_js__WEBPACK_IMPORTED_MODULE_2__/* .joinAll */ .If)(texts.map((text) => fill(printed(text))));
}
function entryOrAll(container, key) {
    if (container.kind === 'sequence')
        return (0,_containers_js__WEBPACK_IMPORTED_MODULE_1__/* .itemAt */ .R9)(container, (0,_value_js__WEBPACK_IMPORTED_MODULE_4__/* .constant */ .dY)(key));
    return (container.kind === 'mapping' && (0,_containers_js__WEBPACK_IMPORTED_MODULE_1__/* .entryAt */ ._f)(container, (0,_value_js__WEBPACK_IMPORTED_MODULE_4__/* .constant */ .dY)(key))) || (0,_value_js__WEBPACK_IMPORTED_MODULE_4__/* .data */ .p)((0,_value_js__WEBPACK_IMPORTED_MODULE_4__/* .taintsOf */ .fl)(container));
}
/** `template % values` */
function percentFormatted(template, values, node) {
    return filled(template, [values], node, PERCENT_FIELD, () => {
        let position = 0;
        return ([, key, type = '']) => {
            if (type === '%')
                return (0,_value_js__WEBPACK_IMPORTED_MODULE_4__/* .constant */ .dY)('%');
            const isTuple = values.kind === 'sequence' && values.name === _value_js__WEBPACK_IMPORTED_MODULE_4__/* .TUPLE */ .hI;
            const value = (key ?? isTuple) ? entryOrAll(values, key ?? position++) : values;
            return 'srabc'.includes(type) ? value : asNumber(value);
        };
    });
}
/** `template.format(...)` */
function braceFormatted(template, { args, keywords, spread }, node) {
    const all = [...args, ...keywords.values(), ...(spread ? [spread] : [])];
    return filled(template, all, node, BRACE_FIELD, () => {
        let position = 0;
        return ([field, name, path, format = '']) => {
            if (name === undefined)
                return (0,_value_js__WEBPACK_IMPORTED_MODULE_4__/* .constant */ .dY)(field.charAt(0));
            const given = /^\d*$/.test(name) ? args[name ? Number(name) : position++] : keywords.get(name);
            const value = given ?? (spread ? (0,_containers_js__WEBPACK_IMPORTED_MODULE_1__/* .elementOf */ .MC)(spread) : (0,_join_js__WEBPACK_IMPORTED_MODULE_2__/* .joinAll */ .If)(all));
            if (/[bdeEfFgGnoxX%]$/.test(format))
                return asNumber(value);
            const [, key] = /^\[(\w+)\]$/.exec(path ?? '') ?? [];
            if (key)
                return entryOrAll(value, /^\d+$/.test(key) ? Number(key) : key);
            return path || format ? (0,_value_js__WEBPACK_IMPORTED_MODULE_4__/* .data */ .p)((0,_value_js__WEBPACK_IMPORTED_MODULE_4__/* .taintsOf */ .fl)(value)) : value;
        };
    });
}
/** A numeric field takes nothing but a number. */
function asNumber(value) {
    const random = (0,_value_js__WEBPACK_IMPORTED_MODULE_4__/* .taintsOf */ .fl)(value).filter(({ origin }) => origin === 'random');
    return random.length > 0 ? (0,_value_js__WEBPACK_IMPORTED_MODULE_4__/* .data */ .p)(random) : _value_js__WEBPACK_IMPORTED_MODULE_4__/* .SAFE */ .A9;
}


/***/ })

};
