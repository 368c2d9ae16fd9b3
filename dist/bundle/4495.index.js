export const id = 4495;
export const ids = [4495,8141];
export const modules = {

/***/ 28141:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   checkData: () => (/* binding */ checkData),
/* harmony export */   isToml: () => (/* binding */ isToml),
/* harmony export */   parseDataFile: () => (/* binding */ parseDataFile)
/* harmony export */ });
/* harmony import */ var smol_toml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3292);
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38815);
/* harmony import */ var _support_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(51622);



/** The limit on nesting also stops a YAML alias that contains itself. */
const MAX_DEPTH = 32;
function isToml(path) {
    return /\.toml$/i.test(path);
}
/** The data in a TOML or YAML file of settings, by its suffix. Whatever could be misread is refused. */
function parseDataFile(path, text) {
    if (text.includes('\0'))
        throw notUtf8(path);
    const lines = text.replace(/\r\n?/g, '\n');
    try {
        return isToml(path) ? (0,smol_toml__WEBPACK_IMPORTED_MODULE_0__/* .parse */ .qg)(lines) : parseYaml(lines);
    }
    catch (error) {
        const cause = (0,_support_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .b)(error).split('\n')[0]?.replace(/:$/, '');
        const line = error instanceof Error && 'line' in error ? ` at line ${String(error.line)}` : '';
        const needsQuotes = /^Unresolved (tag|alias)/.test(cause ?? '');
        const fix = needsQuotes ? 'Put quotes around a value that starts with `!` or `*`' : 'Correct it';
        throw new _support_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .e(`${path} cannot be parsed: ${cause}${line}. ${fix}.`);
    }
}
/** For the part of a file that is ours. Another encoding does no harm in a comment, but changes a path or a name. */
function checkData(path, value, depth = 0) {
    if (depth > MAX_DEPTH)
        throw new _support_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .e(`${path} is nested more than ${MAX_DEPTH} levels deep. Flatten it.`);
    if (typeof value === 'string' && value.includes('\uFFFD'))
        throw notUtf8(path);
    if (typeof value === 'object' && value !== null)
        for (const item of Object.values(value))
            checkData(path, item, depth + 1);
}
function parseYaml(text) {
    const lineCounter = new yaml__WEBPACK_IMPORTED_MODULE_1__/* .LineCounter */ .HN();
    // The parser's own test for a repeated key compares each with every other.
    const document = (0,yaml__WEBPACK_IMPORTED_MODULE_1__/* .parseDocument */ .Tp)(text, { merge: true, uniqueKeys: false, lineCounter, logLevel: 'error' });
    if (document.errors[0])
        throw document.errors[0];
    const refuse = (cause, { range }) => {
        throw new Error(`${cause} at line ${lineCounter.linePos(range?.[0] ?? 0).line}`);
    };
    (0,yaml__WEBPACK_IMPORTED_MODULE_1__/* .visit */ .YR)(document, {
        Map(_, { items }) {
            const seen = new Set();
            for (const key of items.map((pair) => pair.key).filter(yaml__WEBPACK_IMPORTED_MODULE_1__/* .isScalar */ .jn)) {
                if (seen.has(key.value))
                    refuse('A key is repeated', key);
                seen.add(key.value);
            }
        },
        // To YAML the pattern `!vendor/` is a tag on an empty value.
        Scalar(_, scalar) {
            if (!scalar.tag?.startsWith('!'))
                return;
            scalar.value = scalar.value ? refuse(`Unresolved tag ${scalar.tag}`, scalar) : scalar.tag;
        },
    });
    return document.toJS();
}
function notUtf8(path) {
    return new _support_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .e(`${path} is not UTF-8 text. Save it as UTF-8.`);
}


/***/ }),

/***/ 50529:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  missingNames: () => (/* binding */ missingNames),
  readModel: () => (/* binding */ readModel)
});

// EXTERNAL MODULE: ./node_modules/ajv/dist/ajv.js
var ajv = __webpack_require__(42463);
;// CONCATENATED MODULE: ./build/schemas/library.schema.json
const library_schema_namespaceObject = /*#__PURE__*/JSON.parse('{"$schema":"http://json-schema.org/draft-07/schema#","$ref":"#/definitions/Library","definitions":{"Library":{"type":"object","properties":{"aliases":{"type":"object","additionalProperties":{"type":"string"},"description":"Other names of an object, each with the name that the other rows use."},"parameters":{"type":"object","additionalProperties":{"type":"string"},"description":"What a parameter of this name is, by convention, in a file that imports one of `packages`."},"sources":{"type":"object","properties":{"text":{"$ref":"#/definitions/Patterns"},"json":{"$ref":"#/definitions/Patterns"},"segment":{"$ref":"#/definitions/Patterns"},"path":{"$ref":"#/definitions/Patterns"},"url":{"$ref":"#/definitions/Patterns"},"cookie":{"$ref":"#/definitions/Patterns"},"header":{"$ref":"#/definitions/Patterns"},"message":{"$ref":"#/definitions/Patterns"},"local":{"$ref":"#/definitions/Patterns"},"random":{"$ref":"#/definitions/Patterns"},"tool":{"$ref":"#/definitions/Patterns"},"reply":{"$ref":"#/definitions/Patterns"},"widget":{"$ref":"#/definitions/Patterns"},"event":{"$ref":"#/definitions/Patterns"},"member":{"$ref":"#/definitions/Patterns"},"stored":{"$ref":"#/definitions/Patterns"},"parameter":{"$ref":"#/definitions/Patterns"}},"additionalProperties":false},"handlers":{"type":"array","items":{"$ref":"#/definitions/HandlerRow"}},"sinks":{"type":"array","items":{"$ref":"#/definitions/SinkRow"}},"sanitisers":{"type":"array","items":{"$ref":"#/definitions/ClearanceRow"},"description":"Calls whose result holds their arguments, cleared."},"guards":{"type":"array","items":{"$ref":"#/definitions/GuardRow"},"description":"Calls that clear their first argument when they return true."},"parts":{"type":"array","items":{"$ref":"#/definitions/ClearanceRow"},"description":"Attributes that hold a harmless part of their object, such as the last name in a path."},"properties":{"$ref":"#/definitions/Patterns","description":"Attributes of a project object\'s outside base that `behaviours` give the value of, as if they were called."},"constructors":{"type":"object","additionalProperties":{"type":"object","additionalProperties":{"type":"string"}},"description":"For outside bases, the attribute in which each parameter of the constructor is kept, in order."},"neverReturns":{"$ref":"#/definitions/Patterns"},"predicates":{"$ref":"#/definitions/Patterns","description":"Methods whose result is tested or compared, so that leaving out the call is an easy mistake."},"behaviours":{"type":"object","additionalProperties":{"$ref":"#/definitions/Patterns"},"description":"Calls, by the name of the behaviour in taint/libraries that gives their result."},"accessChecks":{"type":"array","items":{"$ref":"#/definitions/AccessCheckRow"}},"visitor":{"type":"object","properties":{"user":{"anyOf":[{"type":"string"},{"type":"array","items":{"type":"string"}}],"description":"The signed-in user, or their tenant."},"credentials":{"anyOf":[{"type":"string"},{"type":"array","items":{"type":"string"}}],"description":"What the user is found from: the session, headers, cookies, a token."},"state":{"anyOf":[{"type":"string"},{"type":"array","items":{"type":"string"}}],"description":"The objects on which a project keeps its own values for one request."},"signIn":{"anyOf":[{"type":"string"},{"type":"array","items":{"type":"string"}}],"description":"The calls that sign a visitor in or set a password. A route that makes one is public by nature."}},"additionalProperties":false,"description":"`?.request` is any variable or attribute named `request`."},"refusals":{"type":"object","properties":{"unauthenticated":{"anyOf":[{"type":"string"},{"type":"array","items":{"type":"string"}}]},"forbidden":{"anyOf":[{"type":"string"},{"type":"array","items":{"type":"string"}}]},"not-found":{"anyOf":[{"type":"string"},{"type":"array","items":{"type":"string"}}]},"redirect":{"anyOf":[{"type":"string"},{"type":"array","items":{"type":"string"}}]}},"additionalProperties":false,"description":"The exceptions and responses that turn a visitor away, by what they answer."},"packages":{"type":"array","items":{"type":"string"},"description":"Top-level packages. When there are any, the rows below apply only to a project that imports one."},"globalSettings":{"type":"array","items":{"type":"string"},"description":"The names of the settings that change how all its entry points run."},"web":{"$ref":"#/definitions/WebRows"},"entryPoints":{"type":"array","items":{"$ref":"#/definitions/EntryPointRow"}},"effects":{"type":"array","items":{"$ref":"#/definitions/EffectRow"}},"asynchronous":{"$ref":"#/definitions/Patterns","description":"The calls among `effects` that do not hold the thread."},"handoffs":{"type":"array","items":{"$ref":"#/definitions/HandoffRow"}},"transactions":{"$ref":"#/definitions/Patterns","description":"The `with` items and decorators that hold a database transaction open."}},"additionalProperties":false},"Patterns":{"anyOf":[{"type":"string"},{"type":"array","items":{"type":"string"}}],"description":"Names from outside the project, as the code index writes them: `()` stands for a result or an instance, and `[]` for an item. `{a,b}` gives alternatives, `*` stands for any text and `?` for an object of unknown type. `@(name)` is a project function under that decorator. A store is a call to `name[]=` or `name.attr=`, with the value first."},"HandlerRow":{"type":"object","properties":{"decorator":{"$ref":"#/definitions/Patterns"},"call":{"$ref":"#/definitions/Patterns"},"callback":{"$ref":"#/definitions/Argument","description":"By default the first argument."},"base":{"$ref":"#/definitions/Patterns"},"method":{"$ref":"#/definitions/Patterns"},"signature":{"type":"array","items":{"type":"string"},"description":"The names that its parameters must have, without `self`."},"arguments":{"type":"array","items":{"anyOf":[{"$ref":"#/definitions/Given"},{"type":"null"}]},"description":"What its first parameters hold. `null` is no input."},"others":{"$ref":"#/definitions/SourceKind","description":"What the other parameters hold, as far as their annotations let text through."},"controls":{"type":"object","properties":{"argument":{"$ref":"#/definitions/Argument","description":"Where the `call` lists them."},"text":{"$ref":"#/definitions/Patterns","description":"The controls, or their short names, that give any text."},"textIf":{"type":"string","description":"The option with which any other does."},"uploads":{"$ref":"#/definitions/Patterns","description":"Those that give the path of a file that was uploaded."}},"required":["argument","text"],"additionalProperties":false,"description":"The controls of a page that fill its parameters, in order."}},"additionalProperties":false,"description":"A function that the library calls with input: one under a `decorator`, one given to a `call`, or a `method` under a `base`. With none of these, it is a function of a module that has the `signature` and that the project never calls."},"Argument":{"type":"array","items":{"type":["number","string"]},"description":"The positions, from 0, and the keywords at which an argument can be given."},"Given":{"anyOf":[{"$ref":"#/definitions/SourceKind"},{"type":"object","properties":{"object":{"type":"string"}},"required":["object"],"additionalProperties":false},{"type":"object","properties":{"items":{"$ref":"#/definitions/Given"}},"required":["items"],"additionalProperties":false},{"type":"object","properties":{"entries":{"type":"object","additionalProperties":{"anyOf":[{"$ref":"#/definitions/Given"},{"type":"null"}]}},"others":{"$ref":"#/definitions/SourceKind"}},"required":["entries"],"additionalProperties":false}],"description":"Input of a kind, a library\'s object, a list, or a dict whose entries hold several kinds. `null` is no input."},"SourceKind":{"type":"string","enum":["text","json","segment","path","url","cookie","header","message","local","random","tool","reply","widget","event","member","stored","parameter"],"description":"`text`: a field or body of a request. `json`: one that may be a dict or a list. `segment`: a part of the route with no slash in it. `path` and `url`: the request\'s own address. `message`: what a socket or queue delivers. `local`: arguments, standard input, the environment. `random`: a predictable random number.\\n\\nWhoever sends the others may be trusted, so they never block. `tool`: an argument that a model chooses. `reply`: what a model writes. `widget`: a field of a data app. `event`: what a queue, a cloud platform or another service delivers. `member`: a name in an archive. `stored`: a field of a database row. `parameter`: what a library\'s user passes."},"SinkRow":{"type":"object","properties":{"kind":{"$ref":"#/definitions/SinkKind"},"call":{"$ref":"#/definitions/Patterns"},"argument":{"$ref":"#/definitions/Argument","description":"By default the first."},"when":{"type":"object","properties":{"argument":{"$ref":"#/definitions/Argument"},"is":{"type":"array","items":{"type":["string","boolean","null"]}}},"required":["argument","is"],"additionalProperties":false,"description":"It is a sink only when an argument is one of these constants or outside names. `null` also stands for none given."},"remoteOnly":{"type":"boolean","description":"It is ordinary for a program\'s own user to choose this, so local input is no finding."},"htmlIf":{"$ref":"#/definitions/Argument","description":"The content type of a response that is HTML only when it says so."},"htmlUnless":{"$ref":"#/definitions/Argument","description":"The content type of a response that is HTML unless it says otherwise."},"select":{"type":"string","description":"The name of a selector in taint/libraries, which decides what the call uses in the dangerous way."},"minor":{"type":"boolean","description":"Input here tells an attacker something but gives no control, as with a test for a file\'s existence."},"indirect":{"type":"boolean","description":"The call only writes a file that is dangerous once it is loaded, so it does not block."}},"required":["kind","call"],"additionalProperties":false},"SinkKind":{"type":"string","enum":["sql","nosql","command","program","code","deserialisation","path","url","redirect","template","html","xml","xpath","ldap","regex","subject","log","session","key","hash","option","archive"],"description":"`command` is a shell\'s text and `program` the name of what is run without one. `subject` is the text that a slow regular expression runs on, `key` a cryptographic key and `hash` the input of a fast hash. `option` is a word that a program may take for one, and `archive` is one that is extracted wherever its members say."},"ClearanceRow":{"type":"object","properties":{"name":{"$ref":"#/definitions/Patterns"},"safe":{"anyOf":[{"type":"array","items":{"$ref":"#/definitions/SinkKind"}},{"type":"string","const":"all"}],"description":"The sinks at which the value is provably harmless."},"checked":{"anyOf":[{"type":"array","items":{"$ref":"#/definitions/SinkKind"}},{"type":"string","const":"all"}],"description":"The sinks for which this may be enough, so that no path to them is proven."}},"required":["name"],"additionalProperties":false},"GuardRow":{"type":"object","properties":{"name":{"$ref":"#/definitions/Patterns"},"safe":{"anyOf":[{"type":"array","items":{"$ref":"#/definitions/SinkKind"}},{"type":"string","const":"all"}],"description":"The sinks at which the value is provably harmless."},"checked":{"anyOf":[{"type":"array","items":{"$ref":"#/definitions/SinkKind"}},{"type":"string","const":"all"}],"description":"The sinks for which this may be enough, so that no path to them is proven."},"raises":{"type":"boolean","description":"It raises on a bad value, so it clears its argument whenever it returns."}},"additionalProperties":false,"required":["name"]},"AccessCheckRow":{"type":"object","properties":{"name":{"anyOf":[{"type":"string"},{"type":"array","items":{"type":"string"}}],"description":"An outside name, or the dotted name of one of the project\'s own definitions."},"requires":{"type":"string","enum":["login","staff","superuser","permissions","any-permission","test","nothing"],"description":"`permissions` and `any-permission` are those that its arguments name, and `test` is the function that it is given. `nothing` says that the route is meant to be public, and lifts the middleware\'s checks."},"member":{"type":"string","description":"For a mixin, the attribute or method of the view that stands for the arguments."},"argument":{"type":"array","items":{"type":["number","string"]},"description":"The one argument that names the permissions: its position and its keyword. By default all do."},"superuserIf":{"type":"string","description":"The option with which it lets in only a superuser."},"unless":{"type":"object","additionalProperties":{"type":"boolean"},"description":"The options that let everyone in, each with the value that does so."},"toRead":{"type":"string","enum":["login","nothing"],"description":"All that GET, HEAD and OPTIONS require, where that is less."}},"required":["name","requires"],"additionalProperties":false,"description":"A decorator, wrapper, mixin, permission class, dependency, middleware or call that turns visitors away."},"WebRows":{"type":"object","properties":{"routers":{"$ref":"#/definitions/Patterns","description":"The objects on which routes are declared."},"routes":{"type":"array","items":{"$ref":"#/definitions/RouteRow"}},"views":{"$ref":"#/definitions/Patterns","description":"Base classes whose methods are named for HTTP methods: `get`, or `do_GET` with the prefix `do_`."},"viewMethodPrefix":{"type":"string"},"hooks":{"$ref":"#/definitions/Patterns","description":"The decorators of other functions that run during a request."},"arguments":{"type":"array","items":{"type":"string"},"description":"The objects that a handler is given first."},"variables":{"type":"string","enum":["converter-first","converter-last","annotations"],"description":"What fills its other parameters: a route such as `<int:id>`, one such as `<id:int>`, or their annotations."},"dependencies":{"type":"string","description":"The option of a route or router that lists what runs before its handlers."},"returnsHtml":{"anyOf":[{"type":"boolean"},{"type":"object","properties":{"option":{"type":"string"},"is":{"$ref":"#/definitions/Patterns"}},"required":["option","is"],"additionalProperties":false}],"description":"Whether a returned string is sent as HTML: always, or when an option of the route, or its routers\' `default_`, has this value."},"jsonViews":{"$ref":"#/definitions/Patterns","description":"The base classes of the views that send it as JSON all the same."}},"additionalProperties":false},"RouteRow":{"type":"object","properties":{"method":{"$ref":"#/definitions/Patterns","description":"Names with no `*`. One that is named for an HTTP method routes only that."},"handler":{"$ref":"#/definitions/Argument"},"route":{"type":"number","description":"The position of the route, by default 0."},"methods":{"type":"number","description":"The position of the HTTP methods, where they need no keyword."}},"required":["method"],"additionalProperties":false,"description":"A router\'s method that wires the definition which it decorates, or else `handler`."},"EntryPointRow":{"type":"object","properties":{"runs":{"type":"string","enum":["task","scheduled","command","migration","event-loop","import","signal"]},"note":{"type":"string","description":"What the line that wires it does, for the report."},"decorator":{"$ref":"#/definitions/Patterns"},"call":{"$ref":"#/definitions/Patterns"},"callback":{"$ref":"#/definitions/Argument","description":"By default every argument."},"base":{"$ref":"#/definitions/Patterns"},"method":{"type":"string"},"retriesIf":{"type":"array","items":{"type":"string"},"description":"The options that make a task retry when they are on."},"retriesUnless":{"type":"string","description":"The option that stops a task\'s retries when it is 0."},"retriesBy":{"type":"string","description":"The method that a task calls to be run again."}},"required":["runs","note"],"additionalProperties":false,"description":"A function that the library runs: one under a `decorator`, one given to a `call`, or a `method` under a `base`."},"EffectRow":{"type":"object","properties":{"kind":{"type":"string","enum":["http","mail","enqueue","sleep","process","read","insert","update","delete"]},"call":{"$ref":"#/definitions/Patterns"},"method":{"anyOf":[{"type":"string"},{"$ref":"#/definitions/Argument"}],"description":"The HTTP method, or the argument that gives it. By default the call is named for it."},"postsIf":{"$ref":"#/definitions/Argument","description":"The argument that makes the request a POST."},"waitsForCommit":{"type":"boolean","description":"In a transaction, it happens only once that has been committed."}},"required":["kind","call"],"additionalProperties":false},"HandoffRow":{"type":"object","properties":{"call":{"$ref":"#/definitions/Patterns"},"callback":{"$ref":"#/definitions/Argument"},"runs":{"type":"string","enum":["on-commit","background","worker"],"description":"`background`: a thread or a task that may outlive the caller. `worker`: a thread that the caller waits for."},"passesRest":{"type":"boolean","description":"Whether the callback gets the arguments that follow it."}},"required":["call","callback","runs"],"additionalProperties":false}}}');
// EXTERNAL MODULE: ./build/src/support/errors.js
var support_errors = __webpack_require__(51622);
// EXTERNAL MODULE: ./build/src/support/words.js
var words = __webpack_require__(65484);
// EXTERNAL MODULE: ./build/src/config/data-file.js
var data_file = __webpack_require__(28141);
// EXTERNAL MODULE: ./build/src/config/names.js
var names = __webpack_require__(80144);
;// CONCATENATED MODULE: ./build/src/config/library-file.js






const check = new ajv.Ajv({ allowUnionTypes: true, verbose: true, validateSchema: false }).compile(library_schema_namespaceObject);
const TYPES = {
    array: 'a list',
    object: 'keys with values',
    string: 'text',
    boolean: 'true or false',
    number: 'a number',
};
/** The rows in one of a team's files of models. Throws when they do not fit the schema of the built-in ones. */
function parseLibrary(path, text) {
    const data = (0,data_file.parseDataFile)(path, text) ?? {};
    (0,data_file.checkData)(path, data);
    if (check(data))
        return data;
    // Each alternative of the schema gives an error. The deepest are most likely about what the user meant.
    const errors = (check.errors ?? []).filter(({ keyword }) => keyword !== 'anyOf');
    const [deepest] = errors.toSorted((a, b) => b.instancePath.length - a.instancePath.length);
    const there = errors.filter(({ instancePath }) => instancePath === deepest.instancePath);
    throw new support_errors/* UsageError */.e(mistakeAt(path, deepest.instancePath.split('/').slice(1), causeOf(deepest, there)));
}
/** `keys` lead from the top of the file to the mistake. */
function mistakeAt(path, keys, cause) {
    const isPosition = (key = '') => /^\d+$/.test(key);
    const row = isPosition(keys[1]) ? `, row ${Number(keys[1]) + 1} of \`${keys[0]}\`` : '';
    const field = keys.slice(row ? 2 : 0).filter((key) => !isPosition(key));
    return `${path}${row}${field.length > 0 ? `, in \`${field.join('.')}\`` : ''}: ${cause}`;
}
function unknownChoice(what, given, known) {
    return `unknown ${what} \`${given}\`. ${(0,names/* didYouMean */.au)(given, known) ?? `The ${what}s are ${(0,words/* listOf */.c3)([...known])}.`}`;
}
function causeOf({ data }, errors) {
    for (const { keyword, params, parentSchema } of errors) {
        const keys = Object.keys(parentSchema.properties ?? {});
        if (keyword === 'additionalProperties')
            return unknownChoice('key', String(params.additionalProperty), keys);
        if (keyword === 'enum')
            return unknownChoice('value', String(data), params.allowedValues);
        if (keyword !== 'required')
            continue;
        const stray = Object.keys(data).find((key) => !keys.includes(key));
        return stray ? unknownChoice('key', stray, keys) : `\`${String(params.missingProperty)}\` is missing. Add it.`;
    }
    const wanted = errors.flatMap(({ keyword, params }) => keyword === 'const'
        ? `\`${String(params.allowedValue)}\``
        : [params.type].flat().map((t) => TYPES[t] ?? t));
    return `it must be ${[...new Set(wanted)].join(' or ')}, but is ${JSON.stringify(data)?.slice(0, 60)}.`;
}

// EXTERNAL MODULE: ./build/src/python/models/own/locate.js
var locate = __webpack_require__(27964);
// EXTERNAL MODULE: ./build/src/python/models/own/written-names.js
var written_names = __webpack_require__(58406);
// EXTERNAL MODULE: ./build/src/python/models/patterns.js
var patterns = __webpack_require__(61560);
// EXTERNAL MODULE: ./build/src/python/side.js + 3 modules
var side = __webpack_require__(85379);
// EXTERNAL MODULE: ./build/src/python/taint/libraries/code/all.js + 14 modules
var code_all = __webpack_require__(31817);
;// CONCATENATED MODULE: ./build/src/pipeline/model-files.js
// Reads one of a team's files of models, and checks what its schema cannot.








async function readModel(snapshot, path) {
    const text = await snapshot.read(path);
    if (text === undefined)
        throw new support_errors/* UsageError */.e(`${path} cannot be read. Check that it is a file, and within the limit on size.`);
    const rows = parseLibrary(path, text);
    for (const [keys, cause] of mistakesIn(rows))
        throw new support_errors/* UsageError */.e(mistakeAt(path, keys, cause));
    return rows;
}
function* mistakesIn(rows) {
    for (const { keys, name } of (0,written_names/* namesIn */.w)(rows)) {
        if (!(0,written_names/* isWellFormed */.U)(name))
            yield [keys, `\`${name}\` is not a full dotted name, such as \`shop.text.clean\` or \`shop.db.Store().run\`.`];
    }
    for (const section of ['sanitisers', 'guards', 'parts']) {
        const at = rows[section]?.findIndex(({ safe, checked }) => !safe?.length && !checked?.length) ?? -1;
        if (at >= 0)
            yield [[section, String(at)], 'it clears nothing. Add the kinds of sink, as in `safe: [sql]`.'];
    }
    for (const [at, { select }] of (rows.sinks ?? []).entries()) {
        if (select !== undefined && !Object.hasOwn(code_all/* SELECTORS */.ZM, select))
            yield [['sinks', String(at)], unknownChoice('selector', select, Object.keys(code_all/* SELECTORS */.ZM))];
    }
    for (const name of Object.keys(rows.behaviours ?? {})) {
        if (!Object.hasOwn(code_all/* BEHAVIOURS */.x0, name))
            yield [['behaviours'], unknownChoice('key', name, Object.keys(code_all/* BEHAVIOURS */.x0))];
    }
}
/** A message for each name that leads into the project and to nothing that a row can describe. */
function missingNames(path, rows, snapshot) {
    const { index } = (0,side/* sideOf */.J)(snapshot, { cutOff: () => undefined, fail: () => undefined });
    return (0,written_names/* namesIn */.w)(rows).flatMap(({ keys, name }) => (0,patterns/* expand */.fT)(name).flatMap((one) => {
        const found = (0,locate/* locate */.x)(one, index);
        if (!found || !('problem' in found))
            return [];
        const hint = found.part && (0,names/* didYouMean */.au)(found.part, found.known ?? []);
        return mistakeAt(path, keys, `\`${one}\` ${found.problem}${hint ? ` ${hint}` : ''}`);
    }));
}


/***/ }),

/***/ 68719:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ codeOf)
/* harmony export */ });
/* harmony import */ var _read_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9460);
/* harmony import */ var _walk_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(43097);


/** The dotted names, keywords and strings of some code, for a search that no comment or docstring can affect. */
function codeOf(root) {
    const words = [];
    (0,_walk_js__WEBPACK_IMPORTED_MODULE_0__/* .walk */ .GG)(root, (node) => {
        if (node.kind === 'Name' || node.kind === 'Attribute')
            words.push((0,_read_js__WEBPACK_IMPORTED_MODULE_1__/* .dottedName */ ._P)(node) ?? ('attr' in node ? `.${node.attr}` : ''));
        else if (node.kind === 'Keyword')
            words.push(node.name ?? '');
        else if (node.kind === 'Str' && node.parent?.kind !== 'Expr')
            words.push(node.value);
        else if (node.kind === 'FString')
            words.push(...node.parts.filter((part) => typeof part === 'string'));
    });
    return words.join(' ');
}


/***/ })

};
