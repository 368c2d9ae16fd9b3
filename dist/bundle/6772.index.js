export const id = 6772;
export const ids = [6772];
export const modules = {

/***/ 39742:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   s: () => (/* binding */ withoutProse),
/* harmony export */   u: () => (/* binding */ commentsOf)
/* harmony export */ });
/* harmony import */ var _wiring_files_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(90200);

/** Strings are matched too, only so that a `#` inside one is passed over. */
const STRING_OR_COMMENT = /("""|''')(?:[^\\]|\\[^])*?\1|(["'])(?:[^\\\n]|\\[^])*?\2|(#[^\n]*)/g;
/** How far before a string the colon of a heading is looked for. */
const MAX_INDENT = 80;
function commentsOf(file) {
    const comments = new Map();
    let line = 1;
    let nextBreak = file.text.indexOf('\n');
    for (const { 3: comment, index } of file.text.matchAll(STRING_OR_COMMENT)) {
        for (; nextBreak >= 0 && nextBreak < index; line++)
            nextBreak = file.text.indexOf('\n', nextBreak + 1);
        if (comment)
            comments.set(line, comment.trimEnd());
    }
    // The quotes in a template's text are no strings, so its comments are sought line by line.
    for (const [index, text] of (0,_wiring_files_js__WEBPACK_IMPORTED_MODULE_0__/* .mayBeTemplate */ .Lz)(file.path) ? file.lines.entries() : []) {
        const [start, end] = [text.indexOf('{#'), text.lastIndexOf('#}')];
        if (start >= 0 && end > start)
            comments.set(index + 1, text.slice(start, end + 2));
    }
    return comments;
}
/** Python without its comments, and without the triple-quoted strings that stand alone, as docstrings do. */
function withoutProse(code) {
    return code.replace(STRING_OR_COMMENT, (text, triple, _, comment, at = 0) => {
        const isDocstring = triple && /(^|:\n)\s*$/.test(code.slice(Math.max(0, at - MAX_INDENT), at));
        return comment || isDocstring ? '' : text;
    });
}


/***/ }),

/***/ 37616:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MQ: () => (/* binding */ isTestPath),
/* harmony export */   hl: () => (/* binding */ isTestFile),
/* harmony export */   y6: () => (/* binding */ isMigrationPath)
/* harmony export */ });
const TEST_PATH = /(^|\/)(tests?|__tests__)\/|(^|\/)conftest\.py$/;
/** Product code and scratch scripts have such names too: `ab_test.py`, `lab_tests/views.py`, `test.py`. */
const TEST_LIKE_PATH = /[_-]tests\/|(^|\/)(tests[_-][^/]*|(unit|integration|functional)tests|e2e)\/|(^|[/_])tests?\.py$|(^|\/)test_[^/]*\.py$/;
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

/***/ 37098:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   SH: () => (/* binding */ lastLineOf),
/* harmony export */   Wg: () => (/* binding */ FLAGS),
/* harmony export */   wn: () => (/* binding */ runPython)
/* harmony export */ });
/* harmony import */ var _actions_exec__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41955);
/* harmony import */ var _support_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(51622);
/* harmony import */ var _system_child_env_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(31955);



/** Isolated mode keeps the current folder, the user's packages and PYTHON* variables off the import path. */
const FLAGS = ['-I', '-B', '-X', 'utf8'];
async function runPython(executable, args, { cwd, program = 'linter' }) {
    const options = { cwd, env: (0,_system_child_env_js__WEBPACK_IMPORTED_MODULE_1__/* .childEnv */ .g)(program), silent: true, ignoreReturnCode: true };
    // The first argument is parsed as a command line, so a path with spaces needs quotes.
    const { exitCode, stdout, stderr } = await (0,_actions_exec__WEBPACK_IMPORTED_MODULE_0__/* .getExecOutput */ .H)(`"${executable}"`, [...FLAGS, ...args], options).catch((error) => ({ exitCode: null, stdout: '', stderr: (0,_support_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .b)(error) }));
    return { code: exitCode, stdout, stderr, lastError: lastLineOf(stderr) };
}
function lastLineOf(stderr) {
    return stderr.trim().split('\n').at(-1)?.slice(0, 300) ?? '';
}


/***/ }),

/***/ 40585:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  find: () => (/* binding */ find)
});

// EXTERNAL MODULE: ./build/src/change/comments.js
var comments = __webpack_require__(39742);
// EXTERNAL MODULE: ./build/src/change/normalise-code.js
var normalise_code = __webpack_require__(52788);
// EXTERNAL MODULE: ./build/src/change/test-code.js
var test_code = __webpack_require__(37616);
// EXTERNAL MODULE: ./build/src/support/words.js
var words = __webpack_require__(65484);
// EXTERNAL MODULE: ./build/src/support/distinct.js
var distinct = __webpack_require__(87081);
// EXTERNAL MODULE: ./build/src/support/group-by.js
var group_by = __webpack_require__(61958);
// EXTERNAL MODULE: ./build/src/checkers/shared-program.js
var shared_program = __webpack_require__(74356);
// EXTERNAL MODULE: ./build/src/python/semantic/names/references.js
var references = __webpack_require__(40198);
// EXTERNAL MODULE: ./build/src/python/semantic/reach/changed-names.js
var changed_names = __webpack_require__(97564);
// EXTERNAL MODULE: ./build/src/python/semantic/definitions/classes.js
var definitions_classes = __webpack_require__(51768);
// EXTERNAL MODULE: ./build/src/python/semantic/scopes/methods.js
var methods = __webpack_require__(67917);
// EXTERNAL MODULE: ./build/src/python/semantic/scopes/lexical.js
var lexical = __webpack_require__(25255);
// EXTERNAL MODULE: ./build/src/checkers/rules/breakage/analysis/members.js
var members = __webpack_require__(45583);
;// CONCATENATED MODULE: ./build/src/checkers/ty/dependents.js






/** The unchanged files in the change's reach that use a name which is gone, or has another type than it had. */
function dependentsFor(program) {
    const { change, index, base, reach } = program;
    const others = reach.dependents.filter(({ path }) => !change.changedPaths.has(path) && change.inScope(path));
    if (!base || others.length === 0)
        return [];
    const retyped = change.files.flatMap((file) => {
        const before = file.base && base.index.moduleAt(file.base.path);
        return before ? retypedIn(before, index.moduleAt(file.head.path)) : [];
    });
    const names = [...new Set([...retyped, ...(0,members/* lostMembers */.Uk)(program)])];
    return others.filter((module) => names.some((name) => (0,references/* referencesIn */.i)(module).has(name))).map(({ file }) => file);
}
/** A new name breaks no old code, and our own rules find the uses of a name that a module has lost. */
function retypedIn(before, after) {
    return (0,changed_names/* changedNames */.tS)(before, after).flatMap(({ name, owner }) => {
        const within = (module) => owner ? module?.classes.find((each) => each.name === owner.name) : module;
        const [was, is] = [typingOf(within(before), name), typingOf(within(after), name)];
        if (!was || !is || was === is)
            return [];
        return owner && name.startsWith('__') ? (0,methods/* shortName */.EU)(owner) : name;
    });
}
/** The text from which ty works out a name's type. Of a definition it reads only the heading. */
function typingOf(scope, name) {
    const textsOf = ({ kind, node }) => {
        if (!scope || kind === 'import')
            return [];
        return [
            node.kind === 'FunctionDef' || node.kind === 'ClassDef' ? (0,changed_names/* headingOf */.Wm)(scope, node) : (0,lexical/* textOf */.b6)(node.parent ?? node),
        ];
    };
    return (scope ? (0,definitions_classes/* ownBindings */.$r)(scope, name) : []).flatMap(textsOf).join();
}

// EXTERNAL MODULE: ./build/src/checkers/ty/diagnose.js
var diagnose = __webpack_require__(50622);
// EXTERNAL MODULE: ./build/src/checkers/ty/dialect.js
var dialect = __webpack_require__(28246);
// EXTERNAL MODULE: ./build/src/checkers/rules/breakage/callers/call-sites.js
var call_sites = __webpack_require__(16777);
// EXTERNAL MODULE: ./build/src/python/semantic/control-flow/static-conditions.js
var static_conditions = __webpack_require__(93641);
// EXTERNAL MODULE: ./build/src/python/syntax/walk.js
var walk = __webpack_require__(43097);
// EXTERNAL MODULE: ./build/src/checkers/pylint/reassess/node-at.js
var node_at = __webpack_require__(98119);
// EXTERNAL MODULE: ./build/src/checkers/ty/project.js
var ty_project = __webpack_require__(81153);
// EXTERNAL MODULE: ./build/src/checkers/ty/table.js
var table = __webpack_require__(30932);
// EXTERNAL MODULE: ./build/src/python/semantic/control-flow/expected-errors.js
var expected_errors = __webpack_require__(15278);
// EXTERNAL MODULE: ./build/src/python/semantic/control-flow/value-uses.js
var value_uses = __webpack_require__(43884);
// EXTERNAL MODULE: ./build/src/python/semantic/definitions/decorators.js
var decorators = __webpack_require__(4584);
// EXTERNAL MODULE: ./build/src/python/semantic/definitions/signatures.js
var signatures = __webpack_require__(16753);
// EXTERNAL MODULE: ./build/src/python/semantic/dynamic/proof.js
var proof = __webpack_require__(30773);
// EXTERNAL MODULE: ./build/src/python/syntax/read.js
var read = __webpack_require__(9460);
// EXTERNAL MODULE: ./build/src/python/semantic/control-flow/exits.js
var exits = __webpack_require__(35031);
// EXTERNAL MODULE: ./build/src/change/line-map.js
var line_map = __webpack_require__(21221);
;// CONCATENATED MODULE: ./build/src/checkers/ty/judge/suspect.js







/** Types that stand for many classes, any of which may have more than they do. */
const ABSTRACT = /^(object|type|None|Any|Unknown|\w*(Exception|Error|Warning)|_?\w*IO(Base)?|Supports\w+|\w*(Iterable|Iterator|Generator|Sequence|Mapping|Collection|Container|Callable|Awaitable|Protocol|Handler|Transport|Loader|Type)|(Abstract|Base|Mutable)\w*|\w+Base|Sized|Hashable|PathLike|PurePath|AST|expr|stmt|Node|Message|Thread|Enum|partial|property|tuple)$/;
/** The first type that a message names, without `None` and what narrowing has ruled out. */
function typeIn({ message }) {
    const [, type = ''] = /`([^`]*)`/.exec(message.replace(/^Operator `[^`]*`/, '')) ?? [];
    let outer = type.replace(/^type\[(.*)\]$/, '$1').replace(/^<class '(.*)'>$/, '$1');
    while (/\[[^[\]]*\]/.test(outer))
        outer = outer.replace(/\[[^[\]]*\]/g, '');
    return outer.replace(/ & ~(Always\w+|None)|^None \| | \| None$/g, '').replace(/^\((\S+)\)$|\*$/, '$1');
}
/** The project's class of which an expression is an instance, or which it is, if ty's `type` agrees. */
function classOf(index, value, type) {
    const known = index.resolve(value);
    const name = type.split('.').at(-1) ?? '';
    if (known?.kind === 'instance' || known?.kind === 'class')
        if (type.startsWith('Self@') || (0,methods/* shortName */.EU)(known.definition) === name)
            return known.definition;
    const [only, ...namesakes] = classesNamed(index, name, value);
    return namesakes.length === 0 && !isFromLibrary(index, value) ? only : undefined;
}
/** Our index takes an item of any list or dict for a library's object, so for those only ty knows. */
function isFromLibrary(index, value) {
    return index.namesOf(value).some((name) => !/^(builtins|typing|collections)\.|\[\]/.test(name));
}
/** The classes of this name that a file can get hold of. */
function classesNamed(index, name, from) {
    const modules = /^\w+$/.test(name) ? index.modulesWith(name, { before: String.raw `\bclass +` }) : [];
    const reachable = modules.length > 0 ? index.project.imports.importedFrom([index.moduleOf(from).path]) : undefined;
    return modules
        .filter(({ path }) => reachable?.has(path))
        .flatMap(({ classes }) => classes.filter((each) => (0,methods/* shortName */.EU)(each) === name));
}
/** Whether the code has asked what a value is, in a way that ty may not follow, before it comes to a node. */
function isExamined(index, value, node) {
    const text = index.textOf(value);
    return (0,exits/* guardsOf */.g0)(index, node).some(({ test }) => (0,walk/* findAll */.JW)(test, 'Call').some(({ func, args }) => (0,read/* lastName */.UK)(func) !== 'len' && args.some((each) => index.textOf(each) === text)));
}
/** ty gives an item of a dict or list the type of the items that it was made with, whatever is put in later. */
function isItem(value) {
    const origin = (0,value_uses/* originOf */.yv)(value);
    if (origin.kind === 'Subscript')
        return origin.index.kind !== 'Slice';
    return origin.kind === 'Call' && /^(get|pop|setdefault)$/.test((0,read/* lastName */.UK)(origin.func) ?? '');
}
function isEdited({ change, snapshot, index }, node) {
    const side = snapshot === change.head ? 'head' : 'base';
    const { path } = index.moduleOf(node);
    const file = change.files.find((each) => each[side]?.path === path);
    return file ? (0,line_map/* hunkTouching */.Su)(file, side, node) !== undefined : change.changedPaths.has(path);
}
/** The function, field or variable of the project that gives a value its type. */
function sourceOf(index, value) {
    const origin = (0,value_uses/* originOf */.yv)(value);
    const named = (0,read/* withoutCall */.$2)(origin.kind === 'Await' ? origin.value : origin);
    const known = index.resolve(named);
    const node = known?.kind === 'function' ? known.definition.node : (0,proof/* bindingsBehind */.Vf)(index, named)[0]?.node;
    if (!node || node.kind === 'Alias')
        return undefined;
    const step = index.step(node, `\`${(0,read/* lastName */.UK)(named)}\` is defined`);
    return 'nameLine' in node ? { ...step, line: node.nameLine } : step;
}
/** The last name on the way to a value: `find` for `await users.find(key)`, and for a variable that holds that. */
function nameOf(value) {
    const origin = (0,value_uses/* originOf */.yv)(value);
    return (0,read/* lastName */.UK)((0,read/* withoutCall */.$2)(origin.kind === 'Await' ? origin.value : origin)) ?? (0,read/* lastName */.UK)(value) ?? '';
}

;// CONCATENATED MODULE: ./build/src/checkers/ty/judge/arguments.js











/** The callee, as the messages name it: "function `loads`", "bound method `Path.open`", "`Cart.__init__`". */
const CALLEE = / (?:of|to) (?:function |bound method |class |constructor )?`([\w.]+)`(?!.* (?:of|to) (?:function|bound))/;
/** For the type of an argument, the parameter types that no conversion makes it fit. */
const REFUSED = {
    str: /^(Buffer|bytes|int|float|Supports(Index|Float))( \| (Buffer|bytes|int|float|Supports(Index|Float)|None))*$/,
    int: /^(Sized|Iterable\[.*\]|Buffer)$/,
};
function wrongArguments(suspect) {
    const { index, diagnostic } = suspect;
    const call = callOf(suspect);
    const [, callee] = CALLEE.exec(diagnostic.message) ?? [];
    if (!call || !callee || (0,expected_errors/* mayFail */.YO)(call, 'TypeError') || (0,expected_errors/* followsExpectedError */.rt)(call))
        return undefined;
    const { func } = call;
    if (func.kind === 'Attribute' && (isItem(func.value) || isExamined(index, func.value, call)))
        return undefined;
    const own = definitionOf(index, call, callee);
    const verdict = own ? againstOwn(suspect, call, callee, own) : againstLibrary(suspect, call, callee);
    return verdict && !(0,call_sites/* mayRunAnother */.Ie)(index, call) ? verdict : undefined;
}
/** Some messages are placed at the call, and others at one of its arguments. */
function callOf({ node, diagnostic: { rule } }) {
    const atCall = rule === 'missing-argument' || rule === 'no-matching-overload';
    const call = atCall ? node : node.parent?.kind === 'Keyword' ? node.parent.parent : node.parent;
    return call?.kind === 'Call' && !(0,walk/* ancestorsOf */.Gw)(call).some((outer) => isDecoratorOf(outer, call)) ? call : undefined;
}
function isDecoratorOf(outer, call) {
    return outer.kind === 'FunctionDef' && outer.parent?.kind === 'ClassDef' && outer.decorators.includes(call);
}
function definitionOf(index, call, callee) {
    const known = index.resolve(call.func);
    if (known?.kind === 'function' || known?.kind === 'class')
        return known.definition;
    const [name = '', member] = callee.split('.');
    const [owner] = classesNamed(index, name, call);
    return (owner && member && index.methodOf(owner, member)) || owner;
}
/** Only the number and the names of the arguments count, as the project's annotations may be imprecise. */
function againstOwn(suspect, call, callee, definition) {
    const { index, diagnostic } = suspect;
    const { func } = call;
    if (/^(invalid-argument-type|no-matching-overload)$/.test(diagnostic.rule))
        return undefined;
    // An error in the implicit `self` of a call is placed at the whole call, which may be an argument of another.
    if (definition.kind === 'class' ? !/\b__init__$|^\w+$/.test(callee) : !callee.endsWith((0,methods/* shortName */.EU)(definition)))
        return undefined;
    const method = definition.kind === 'function' ? definition : index.methodOf(definition, '__init__');
    const owner = definition.kind === 'class' ? definition : (index.calleeOf(call)?.self ?? definition.parent);
    const isOpen = (each) => (0,definitions_classes/* isRewritten */.vC)(index, each, definitions_classes/* DATACLASS */.fK) ||
        each.bindings.has('__new__') ||
        (0,definitions_classes/* opaqueBases */.W4)(index, each).some((base) => !index.is(base, /^(builtins\.\w+|typing\.NamedTuple)$/));
    // A variable, `cls` included, may hold a subclass or another function by the time that it is called.
    const isDirect = (0,proof/* bindingsBehind */.Vf)(index, func).every(({ kind }) => kind === 'definition' || kind === 'import');
    if (!isDirect || (0,read/* lastName */.UK)(func) === undefined || (0,read/* lastName */.UK)(func) === '__class__')
        return undefined;
    if (method && !(0,decorators/* keepsSignature */.xg)(index, method))
        return undefined;
    if (owner.kind === 'class' && index.mro(owner).some(isOpen))
        return undefined;
    if (definition.kind === 'function') {
        const name = (0,read/* lastName */.UK)(func) ?? '';
        if ((0,definitions_classes/* ownBindings */.$r)(definition.parent, name).length > 1)
            return undefined;
        const isSuper = func.kind === 'Attribute' && (0,read/* isSuperCall */.aA)(func.value);
        const hasMixins = (each) => index.subclassesOf(each).some(({ node }) => node.bases.length > 1);
        if (owner.kind === 'class' && (isSuper ? hasMixins(owner) : index.isOverridden(owner, name)))
            return undefined;
    }
    return { ...verdictOf(suspect, call), cause: (0,call_sites/* stepAt */.OH)(method ?? definition, `\`${definition.name}\` is defined`) };
}
function againstLibrary(suspect, call, callee) {
    const { index, diagnostic, node } = suspect;
    const { func } = call;
    const [owner = '', member] = callee.split('.');
    const isSuper = func.kind === 'Attribute' && (0,read/* isSuperCall */.aA)(func.value);
    const isNamed = (0,read/* lastName */.UK)(func) === (/^__(init|new)__$/.test(member ?? '') ? owner : (member ?? owner));
    // A variable may hold another function, and what `super()` finds depends on the subclass.
    const isImported = namesImport(index, func);
    if (isSuper || (!isImported && (!isNamed || func.kind === 'Name')))
        return undefined;
    if (member && ABSTRACT.test(owner) && !/^__(init|new)__$/.test(member) && !isMadeInSight(index, func))
        return undefined;
    if (member && /IO|^(object|partial)$/.test(owner))
        return undefined;
    // A function that no module of a library gives is the project's, reached in a way that our index cannot follow.
    if (!member && index.resolve(func)?.kind !== 'external')
        return undefined;
    if (owner === 'partial')
        return undefined;
    if (diagnostic.rule === 'invalid-argument-type') {
        const [, expected = '', found = ''] = /Expected `([^`]*)`, found `(\w+)`$/.exec(diagnostic.message) ?? [];
        const argument = node.kind === 'Keyword' ? node.value : node;
        if (!REFUSED[found]?.test(expected) || !hasEvidentType(index, argument) || isExamined(index, argument, call))
            return undefined;
        // Whether a value is text or bytes is where annotations are most often wrong.
        if (owner === 'bytes')
            return undefined;
        const message = `\`${(0,read/* lastName */.UK)(func)}\` takes \`${expected.replace('Buffer', 'bytes')}\` and is given \`${found}\`, so this call raises \`TypeError\`.`;
        return { ...verdictOf(suspect, call), message, library: {} };
    }
    if (diagnostic.rule !== 'no-matching-overload')
        return { ...verdictOf(suspect, call), library: {} };
    // Most such messages are about imprecise types. Ruling that out takes more runs, so it is done for edited calls only.
    const given = [...call.args, ...call.keywords.map(({ value }) => value)];
    const doubtful = given.filter(({ kind }) => kind !== 'Str' && kind !== 'Num');
    const isBare = given.some((each) => each.kind === 'Comprehension' && each.form === 'generator');
    const isGeneric = member !== undefined && /Mapping|^(dict|list|set|Pattern|Formatter)$/.test(owner);
    return isEdited(suspect, call) && !(0,signatures/* unpacksArguments */.y_)(call) && !isBare
        ? { ...verdictOf(suspect, call), library: { doubtful: isGeneric ? given : doubtful } }
        : undefined;
}
function namesImport(index, node) {
    if (node.kind === 'Attribute')
        return namesImport(index, node.value);
    return node.kind === 'Name' && index.bindingsOf(node).every(({ kind }) => kind === 'import');
}
function isMadeInSight(index, method) {
    const known = index.resolve(method);
    return known?.kind === 'external' && known.origin !== undefined;
}
/** A literal, or a parameter that is annotated with just one class and keeps its value. */
function hasEvidentType(index, argument) {
    const origin = (0,value_uses/* originOf */.yv)(argument);
    const [only, ...others] = origin.kind === 'Name' ? index.bindingsOf(origin) : [];
    const annotation = only?.kind === 'parameter' && others.length === 0 ? only.node.annotation : undefined;
    return /^(Str|FString|Num)$/.test(origin.kind) || (annotation !== undefined && (0,read/* dottedName */._P)(annotation) !== undefined);
}
function verdictOf({ diagnostic: { rule, message } }, call) {
    const subject = (0,read/* lastName */.UK)(call.func) ?? '';
    const names = message.replace(CALLEE, '').match(/`\w+`/g)?.join(', ') ?? 'an argument';
    const words = {
        'unknown-argument': `takes no keyword ${names}`,
        'missing-argument': `is not given ${names}`,
        'too-many-positional-arguments': 'is given too many positional arguments',
        'parameter-already-assigned': `is given ${names} twice`,
        'positional-only-parameter-as-kwarg': `takes ${names} only by position`,
    };
    const problem = words[rule] ?? 'has no form that takes these arguments';
    return {
        kind: 'ty/wrong-arguments',
        node: call,
        subject,
        message: `\`${subject}\` ${problem}, so this call raises \`TypeError\`.`,
    };
}

// EXTERNAL MODULE: ./node_modules/fastest-levenshtein/mod.js
var mod = __webpack_require__(21916);
// EXTERNAL MODULE: ./build/src/python/semantic/dynamic/patches.js
var patches = __webpack_require__(6042);
;// CONCATENATED MODULE: ./build/src/checkers/ty/judge/members.js








/** Bases that give a subclass no names beyond those that ty can see. */
const PLAIN_BASES = /^(builtins\.\w+|enum\.\w+|typing\.NamedTuple|collections\.(abc\.\w+|OrderedDict|defaultdict|deque)|threading\.Thread|unittest\.\w*TestCase|pydantic\.BaseModel)(\[\])?$/;
/** Code that may give an object any name. `setattr(self.part, …)` gives it to another object. */
const MAKES_NAMES = /\b(setattr|vars)\b(?!\(\s*self\.(?!__))|\b(__setattr__|__dict__|__getattr__|__getattribute__|locals|exec)\b|\bextra *=|\.__class__ *=[^=]/;
/** An attribute that one of the project's classes lacks, and that no subclass, mixin or other code can give it. */
function missingMember(suspect, node, definition) {
    const { index, diagnostic } = suspect;
    const { attr } = node;
    const order = index.mro(definition);
    if (/^_\w+__\w/.test(attr) || order.some((each) => mayHave(index, each, attr)))
        return undefined;
    const made = index.resolve(node.value);
    const isExact = made?.kind === 'instance' && made.origin !== undefined && !typeIn(diagnostic).startsWith('Self@');
    const family = isExact ? order : (0,definitions_classes/* familyOf */.Ap)(index, definition);
    if (family.some((each) => mayHave(index, each, attr)) || (0,patches/* gainsComputedNames */.wf)(index, family))
        return undefined;
    const cause = removalOf(suspect, definition, attr);
    const meant = order
        .flatMap(({ bindings, attributes }) => [...bindings.keys(), ...attributes.keys()])
        .find((name) => isMisspelling(attr, name));
    const isOnSelf = (0,methods/* classAround */.gm)(index.scopeOf(node)) === definition && typeIn(diagnostic).startsWith('Self@');
    const isDoubtful = (0,test_code/* isTestPath */.MQ)(diagnostic.path) || isItem(node.value);
    if (!cause && !meant && (isDoubtful || !standsAlone(index, definition, isOnSelf)))
        return undefined;
    if (!cause && isOnSelf && isSetOnOtherSelf(index, definition, attr))
        return undefined;
    const lookUps = index.externalBases(definition).map((owner) => ({ owner, name: attr, isModule: false }));
    const hint = meant ? ` Did you mean \`${meant}\`?` : '';
    return {
        ...{ kind: 'ty/missing-attribute', node, subject: attr, cause },
        message: `\`${definition.name}\` ${cause ? 'no longer has' : 'has no attribute'} \`${attr}\`, so this raises \`AttributeError\`.${hint}`,
        library: lookUps.length > 0 ? { lookUps } : undefined,
    };
}
function mayHave(index, definition, name) {
    const text = (0,comments/* withoutProse */.s)(index.textOf(definition.node));
    const isSlot = (0,definitions_classes/* ownBindings */.$r)(definition, '__slots__').length > 0 && new RegExp(`["' ]${name}["' ]`).test(text);
    return ((0,definitions_classes/* ownBindings */.$r)(definition, name).length > 0 ||
        isSlot ||
        MAKES_NAMES.test(text) ||
        !index.moduleOf(definition.node).complete ||
        (0,definitions_classes/* isRewritten */.vC)(index, definition, definitions_classes/* DATACLASS */.fK) ||
        (0,definitions_classes/* opaqueBases */.W4)(index, definition).some((base) => !index.is(base, PLAIN_BASES)));
}
/** One slip of a finger, or two in a long name. Swapping two letters is one slip. */
function isMisspelling(written, name) {
    const isSwap = [...written].sort().join() === [...name].sort().join();
    return name.length > 3 && (0,mod/* distance */.Io)(written, name) <= (isSwap || name.length > 9 ? 2 : 1);
}
/** A mixin or an abstract class may count on a subclass in another repository to supply what it reads. */
function standsAlone(index, definition, isOnSelf) {
    const order = index.mro(definition);
    const { functions } = index.moduleOf(definition.node);
    const isAbstract = /Mixin|Abstract/.test(definition.name) ||
        definition.node.bases.some((base) => /\b(ABC|Protocol)\b/.test(index.textOf(base))) ||
        (0,comments/* withoutProse */.s)(index.textOf(definition.node)).includes('NotImplementedError') ||
        functions.some((each) => each.parent === definition && (0,methods/* isDecorated */.o2)(each, /^abstract/));
    const setsItselfUp = order.some(({ bindings, node }) => bindings.has('__init__') || node.decorators.length > 0);
    return !isAbstract && (!isOnSelf || setsItselfUp || index.callsNamed(definition.node.name).length > 0);
}
/** A function outside the class that is given the object as `self` may set it, as may a nested one. */
function isSetOnOtherSelf(index, definition, name) {
    return index
        .moduleOf(definition.node)
        .functions.some((each) => !(0,methods/* classAround */.gm)(each) && new RegExp(`\\bself\\.${name} *=[^=]`).test(index.textOf(each.node)));
}
/** Where the change took the attribute away from the class or from one of its bases. */
function removalOf({ base, change }, definition, name) {
    const path = change.files.find(({ head }) => head.path === definition.path)?.base?.path ?? definition.path;
    const earlier = base?.index.moduleAt(path)?.classes.find((each) => each.name === definition.name);
    const [removed] = base && earlier ? base.index.mro(earlier).flatMap((each) => (0,definitions_classes/* ownBindings */.$r)(each, name)) : [];
    if (!base || !removed)
        return undefined;
    const file = change.files.find((each) => each.base === base.index.moduleOf(removed.node).file);
    const note = `\`${name}\` is removed`;
    return file
        ? { path: file.head.path, line: (0,line_map/* headLineOf */.s7)(file, removed.node.line), note, removed: true }
        : { path: definition.path, line: definition.node.nameLine, note };
}

;// CONCATENATED MODULE: ./build/src/checkers/ty/judge/attributes.js











/** Classes whose stubs are complete, and which an annotation means as they are. */
const CONCRETE = /^(str|bytes|list|dict|set|frozenset|deque|Path|datetime|timedelta|Decimal|UUID|Match|Pattern|Logger)$/;
/** An annotation that names one of these often lets an array through too. */
const NUMBERS = /^(int|float|bool)$/;
function missingAttribute(suspect) {
    const { index, node, diagnostic } = suspect;
    if (node.kind === 'Alias')
        return missingImport(suspect, node);
    if (node.kind !== 'Attribute' || (0,read/* isTarget */.Ex)(node) || /^__\w+__$/.test(node.attr))
        return undefined;
    if (!/^(Module|Object|Class) /.test(diagnostic.message) || (0,expected_errors/* mayFailAnywhere */.R1)(node, 'AttributeError'))
        return undefined;
    if ((0,members/* probesFor */.t2)(index, node) || isExamined(index, node.value, node))
        return undefined;
    const type = typeIn(diagnostic);
    const isModule = diagnostic.message.startsWith('Module');
    const definition = isModule || (0,read/* isSuperCall */.aA)(node.value) ? undefined : classOf(index, node.value, type);
    // What a library has differs between versions and platforms. What the project's own classes have does not.
    if ((0,static_conditions/* dependsOnEnvironment */.aF)(node) && (!definition || index.externalBases(definition).length > 0))
        return undefined;
    if (isModule)
        return missingFromModule(index, node, type);
    const verdict = definition ? missingMember(suspect, node, definition) : missingFromLibrary(index, node, type);
    return verdict && !isSetElsewhere(index, node) ? verdict : undefined;
}
function missingImport({ index, diagnostic }, alias) {
    const { parent, name } = alias;
    if (parent?.kind !== 'ImportFrom' || name.startsWith('_') || (0,expected_errors/* mayFail */.YO)(alias, 'ImportError', 'ModuleNotFoundError'))
        return undefined;
    if (index.importModule(parent.module, parent.level, diagnostic.path)?.kind !== 'external')
        return undefined;
    return {
        ...{ kind: 'ty/missing-attribute', node: alias, subject: name },
        message: `The module \`${parent.module}\` has no \`${name}\`, so this import raises \`ImportError\`.`,
        library: { lookUps: [{ owner: parent.module, name, isModule: true }] },
    };
}
/** The project's own modules are left to the rule `missing-name`, which knows how they gain names. */
function missingFromModule(index, node, module) {
    const { attr: name, value } = node;
    if (name.startsWith('_') || index.resolve(value)?.kind !== 'external' || isSetElsewhere(index, node))
        return undefined;
    return {
        ...{ kind: 'ty/missing-attribute', node, subject: name },
        message: `The module \`${module}\` has no \`${name}\`, so this raises \`AttributeError\`.`,
        library: { lookUps: [{ owner: module, name, isModule: true }] },
    };
}
function missingFromLibrary(index, node, type) {
    const { attr: name, value } = node;
    if (!/^\w+$/.test(type) || name.startsWith('_') || isItem(value) || /^(Coroutine|None$)/.test(type))
        return undefined;
    const made = index.resolve(value);
    const isMadeInSight = made?.kind === 'literal' || (made?.kind === 'external' && made.origin !== undefined);
    const isNamedClass = made?.kind === 'external' && made.names.some((each) => each.endsWith(`.${type}`));
    const isExact = CONCRETE.test(type) || isMadeInSight || isNamedClass || (NUMBERS.test(type) && isCounted(value));
    if (!isExact || (ABSTRACT.test(type) && made?.kind !== 'literal'))
        return undefined;
    if (classesNamed(index, type, node).length > 0 || (!isMadeInSight && mayBeSubclass(index, type, name)))
        return undefined;
    if (isDefault(index, value) || isLooselyAnnotated(index, node))
        return undefined;
    const makers = CONCRETE.test(type) || made?.kind !== 'external' ? [] : made.names;
    return {
        ...{ kind: 'ty/missing-attribute', node, subject: name, cause: sourceOf(index, value) },
        message: `\`${type}\` has no attribute \`${name}\`, so this raises \`AttributeError\`.`,
        library: { lookUps: makers.map((owner) => ({ owner: owner.replace(/\W+$|[([].*/, ''), name, isModule: false })) },
    };
}
function isCounted(value) {
    const origin = (0,value_uses/* originOf */.yv)(value);
    return origin.kind === 'Call' && /^(len|int|float|round)$/.test((0,read/* dottedName */._P)(origin.func) ?? '');
}
/** ty trusts what a class starts a variable with, and what was just given to a setter that may convert it. */
function isDefault(index, value) {
    if (value.kind !== 'Attribute')
        return false;
    const bindings = (0,proof/* bindingsBehind */.Vf)(index, value);
    const isAssigned = (use) => (0,read/* isTarget */.Ex)(use) && index.textOf(use) === index.textOf(value);
    if (bindings.length === 0)
        return (0,references/* referencesIn */.i)(index.moduleOf(value)).get(value.attr)?.some(isAssigned) ?? false;
    return bindings.length > 1 && bindings.some(({ node }) => node.kind === 'Name');
}
/** A parameter may be given an object of the project's that only resembles the class in its annotation. */
function isLooselyAnnotated(index, { value, attr }) {
    const isParameter = value.kind === 'Name' && index.bindingsOf(value).some(({ kind }) => kind === 'parameter');
    const defining = isParameter ? index.modulesWith(attr, { before: String.raw `(?:def |self\.)` }) : [];
    return defining.some(({ classes }) => classes.some((each) => (0,definitions_classes/* ownBindings */.$r)(each, attr).length > 0));
}
/** Whether the project extends a library's class, and has this name in a file where it does. */
function mayBeSubclass(index, type, name) {
    const extending = index.project.words.filesWith(type, { before: String.raw `\bclass \w+\([\w\s.,]*` });
    const mentioning = new Set(index.pathsMentioning(name));
    return extending.some(({ path }) => mentioning.has(path));
}
/** Whether code may give the object an attribute of this name from outside. What a test sets is there only in tests. */
function isSetElsewhere(index, node) {
    const counts = ({ path }) => !(0,test_code/* isTestPath */.MQ)(path) || (0,test_code/* isTestPath */.MQ)(index.moduleOf(node).path);
    const isAssigned = index
        .modulesWith(node.attr, { before: String.raw `\.\s*`, after: '(?![(.])' })
        .filter(counts)
        .flatMap((module) => (0,references/* referencesIn */.i)(module).get(node.attr) ?? [])
        .some((use) => use.kind === 'Attribute' && (0,read/* isTarget */.Ex)(use) && (0,read/* dottedName */._P)(use.value) !== 'self');
    const asName = { before: String.raw `(?:setattr(?:__)?|\bobject)\([^\n]*["']` };
    return isAssigned || index.project.words.filesWith(node.attr, asName).some(counts);
}

;// CONCATENATED MODULE: ./build/src/checkers/ty/judge/awaits.js








const HARM = {
    'unused-coroutine': 'this call is never awaited, so its body does not run',
    'redundant-condition': 'this call is tested without `await`, so the test is always true',
};
function wrongAwait(suspect) {
    const { index, node, diagnostic } = suspect;
    const isAwaited = diagnostic.rule === 'invalid-await';
    const type = typeIn(diagnostic);
    if (!(isAwaited ? isPlain(diagnostic) : isCoroutine(diagnostic)))
        return undefined;
    const value = operandsOf(node, diagnostic.rule).find((each) => (0,value_uses/* originOf */.yv)(each).kind === 'Call');
    const call = value && (0,value_uses/* originOf */.yv)(value);
    if (!call || (0,expected_errors/* expectsError */.rf)(node, ['TypeError', 'AttributeError', 'RuntimeWarning']))
        return undefined;
    if (isExamined(index, value, node) || !isAsDeclared(index, call))
        return undefined;
    if (!isAwaited && (0,value_uses/* usesOf */.MZ)(call).some(({ manner }) => manner === 'awaited' || manner === 'passed'))
        return undefined;
    // An interface declares an async generator or context manager as an async function with an empty body.
    const mayBeInterface = !index.calleeOf(call)?.definition.returns.length && !isFromLibrary(index, call.func);
    if (mayBeInterface && /iterable|context-manager/.test(diagnostic.rule))
        return undefined;
    const subject = nameOf(call);
    const message = isAwaited
        ? `\`${subject}\` is not async and gives \`${type}\`, so awaiting its result raises \`TypeError\`.`
        : `\`${subject}\` is async, and ${HARM[diagnostic.rule] ?? 'without `await` this call gives a coroutine, not the result'}.`;
    return { kind: 'ty/wrong-await', node: call, subject, message, cause: sourceOf(index, call) };
}
function isPlain({ message }) {
    return /^`(?!object`|Unknown`)\w+(\[[^`|]*\])?` is not awaitable/.test(message);
}
function isCoroutine(diagnostic) {
    const { message } = diagnostic;
    return (/^Coroutine(Type)?$/.test(typeIn(diagnostic)) || (/`Coroutine(Type)?\[/.test(message) && !message.includes(' | ')));
}
/** The expressions whose type a message may be about. */
function operandsOf(node, rule) {
    if (node.kind === 'Attribute' && rule.endsWith('attribute'))
        return [node.value];
    if (node.kind === 'Subscript' && /subscriptable|bounds/.test(rule))
        return [node.value];
    if (node.kind === 'BinOp')
        return [node.left, node.right];
    if (node.kind === 'Compare')
        return [node.left, ...node.comparators];
    if (node.kind === 'AugAssign')
        return [node.value];
    if (node.kind === 'UnaryOp')
        return [node.operand];
    return /^(Call|Name|Attribute|Await)$/.test(node.kind) ? [node] : [];
}
/** Whether a call gives what its callee declares: no decorator, metaclass, subclass or patch comes between. */
function isAsDeclared(index, call) {
    const callee = index.calleeOf(call);
    const { self } = callee ?? {};
    const name = (0,read/* lastName */.UK)(call.func) ?? '';
    const differs = (subclass) => index.methodOf(subclass, name)?.isAsync !== callee?.definition.isAsync || !callee?.definition.isAsync;
    if (callee && !(0,decorators/* isUndecorated */.Bf)(index, callee.definition))
        return false;
    if (self &&
        (index.mro(self).some((each) => (0,definitions_classes/* isRewritten */.vC)(index, each, definitions_classes/* DATACLASS */.fK)) || index.isOverridden(self, name, differs)))
        return false;
    // A callback's annotation often leaves out that it may be of either kind.
    const isDirect = (0,proof/* bindingsBehind */.Vf)(index, call.func).every(({ kind }) => kind === 'definition' || kind === 'import');
    return isDirect && !(0,call_sites/* mayRunAnother */.Ie)(index, call);
}

// EXTERNAL MODULE: ./build/src/python/semantic/control-flow/results.js
var results = __webpack_require__(46360);
// EXTERNAL MODULE: ./build/src/checkers/rules/breakage/callers/new-none.js
var new_none = __webpack_require__(96967);
;// CONCATENATED MODULE: ./build/src/checkers/ty/judge/none.js











/** Working code is full of values that are `None` only in theory, so this reports just those that the change made so. */
function possibleNone(suspect) {
    const { index, node, diagnostic, base } = suspect;
    if (!base || !/\bNone\b/.test(diagnostic.message) || isEdited(suspect, node))
        return undefined;
    for (const value of operandsOf(node, diagnostic.rule)) {
        const [subject, origin] = [nameOf(value), (0,value_uses/* originOf */.yv)(value)];
        const source = sourcesNamed(suspect, subject).find((each) => mayBeFrom(index, origin, each));
        if (!source || isEdited(suspect, origin) || !(0,new_none/* uncheckedUseOf */.J)(index, origin))
            continue;
        if ((0,expected_errors/* mayFail */.YO)(node, 'AttributeError', 'TypeError'))
            continue;
        const note = `\`${subject}\` can now be \`None\``;
        const message = `${note}, and this uses it without a check.`;
        return { kind: 'ty/possible-none', node, subject, message, cause: index.step(source.place, note) };
    }
    return undefined;
}
function sourcesNamed(side, name) {
    const results = (0,call_sites/* editedFunctions */.fj)(side).flatMap((pair) => {
        const place = (0,methods/* shortName */.EU)(pair.head) === name && (0,new_none/* newNoneIn */.q)(side, pair);
        return place ? { node: pair.head.node, place } : [];
    });
    const fields = side.changed.flatMap(({ base, head }) => base?.kind === 'class' && head?.kind === 'class' ? newlyOptional(base, head, name) : []);
    return [...results, ...fields];
}
/** Where our index does not know what a name means, any definition that the file can get hold of may be meant. */
function mayBeFrom(index, origin, { node }) {
    const named = (0,read/* withoutCall */.$2)(origin.kind === 'Await' ? origin.value : origin);
    const [known, bindings] = [index.resolve(named), (0,proof/* bindingsBehind */.Vf)(index, named)];
    if (known?.kind === 'function')
        return known.definition.node === node;
    if (bindings.length > 0)
        return bindings.some((each) => each.node === node);
    const reachable = index.project.imports.importedFrom([index.moduleOf(origin).path]);
    return !isFromLibrary(index, named) && reachable.has(index.moduleOf(node).path);
}
function newlyOptional(base, head, name) {
    const isDeclared = (binding) => binding.kind === 'assignment' && binding.annotation !== undefined;
    const admitsNone = (binding) => binding.kind === 'assignment' && ((0,results/* allowsNone */.zH)(binding.annotation) || (0,read/* isConstant */.VO)(binding.value, null));
    const [was, optional] = [(0,definitions_classes/* ownBindings */.$r)(base, name), (0,definitions_classes/* ownBindings */.$r)(head, name).filter(isDeclared).find(admitsNone)];
    return optional && was.some(isDeclared) && !was.some(admitsNone)
        ? [{ node: optional.node, place: optional.node }]
        : [];
}

;// CONCATENATED MODULE: ./build/src/checkers/ty/judge/reassigned.js

/** Whether some code uses a value that comes from such a variable. `all` has ty's messages about its file. */
function restsOnReassigned(index, node, all) {
    const misfits = all.filter(({ rule, message }) => rule === 'invalid-assignment' && message.includes('is not assignable to'));
    const seen = new Set();
    const isFrom = (binding) => {
        if (seen.has(binding))
            return false;
        seen.add(binding);
        const value = binding.kind === 'loop' ? binding.iter : 'value' in binding ? binding.value : undefined;
        if (!value)
            return false;
        return misfits.some(({ begin }) => binding.node.line <= begin.line && begin.line <= value.endLine) || uses(value);
    };
    const uses = (root) => (0,walk/* findAll */.JW)(root, 'Name').some((name) => index.bindingsOf(name).some(isFrom));
    return misfits.length > 0 && uses(node);
}

;// CONCATENATED MODULE: ./build/src/checkers/ty/judge/unpacking.js








/** A call's result that is unpacked or indexed as a tuple which it is not. */
function wrongUnpacking(suspect) {
    const { index, node, diagnostic } = suspect;
    const isUnpacking = /values to unpack/.test(diagnostic.message);
    const assigned = node.parent?.kind === 'Assign' ? node.parent.value : undefined;
    const [value] = diagnostic.rule === 'invalid-assignment' ? [isUnpacking ? assigned : undefined] : operandsOf(node, diagnostic.rule);
    const origin = value && (0,value_uses/* originOf */.yv)(value);
    const call = origin?.kind === 'Await' ? origin.value : origin;
    if (!value || call?.kind !== 'Call' || isItem(value))
        return undefined;
    const definition = index.calleeOf(call)?.definition;
    const annotation = definition && (0,results/* annotationOf */.lW)(definition);
    // For a union, ty reports each member that does not fit, though the arguments may choose among them.
    if (annotation && /\||Union|Optional/.test(index.textOf(annotation).replace(/^tuple\[[^[\]]*\]$/i, '')))
        return undefined;
    if ((0,exits/* guardsOf */.g0)(index, node).some(({ test }) => value.kind === 'Name' && index.textOf(test).includes(value.id)))
        return undefined;
    const problem = problemOf(suspect, value, definition && (0,results/* tupleLengthsOf */.rk)(definition));
    if (!problem || (0,expected_errors/* mayFail */.YO)(node, 'ValueError', 'IndexError', 'TypeError') || !isAsDeclared(index, call))
        return undefined;
    const subject = nameOf(call);
    const library = index.resolve(call.func)?.kind === 'external' ? {} : undefined;
    return {
        kind: 'ty/wrong-unpacking',
        node,
        subject,
        message: `\`${subject}\` ${problem}.`,
        cause: sourceOf(index, call),
        library,
    };
}
/** `lengths` is what the function's own returns show, which counts for more than its annotation. */
function problemOf({ index, node, diagnostic }, value, lengths) {
    const { rule, message } = diagnostic;
    const targets = (0,value_uses/* targetsOf */.QR)(value);
    if (rule === 'invalid-assignment') {
        if (!targets || lengths?.some((length) => (0,results/* fitsTargets */.zR)(targets, length)))
            return undefined;
        const more = message.startsWith('Too many') ? 'more' : 'fewer';
        return `returns ${more} than ${(0,words/* plural */.LS)(targets.length, 'value')}, so unpacking it raises \`ValueError\``;
    }
    const item = node.parent?.kind === 'Subscript' ? node.parent : node;
    const position = item.kind === 'Subscript' && item.index.kind === 'Num' ? item.index.value : undefined;
    if (rule === 'index-out-of-bounds') {
        const [, length] = /for tuple .* with length (\d+)$/.exec(message) ?? [];
        if (!length || position === undefined || lengths?.some((each) => position < each))
            return undefined;
        return `returns ${(0,words/* plural */.LS)(Number(length), 'value')}, so reading item ${position} raises \`IndexError\``;
    }
    const type = typeIn(diagnostic);
    if (lengths || message.includes(' | ') || (rule === 'not-iterable' ? !targets : position === undefined))
        return undefined;
    const made = classOf(index, value, type);
    const mayBeSequence = (made ? (0,definitions_classes/* familyOf */.Ap)(index, made) : []).some((each) => ['__iter__', '__getitem__'].some((name) => each.bindings.has(name)) ||
        (0,definitions_classes/* isRewritten */.vC)(index, each, definitions_classes/* DATACLASS */.fK) ||
        (0,definitions_classes/* opaqueBases */.W4)(index, each).length > 0);
    return (made ? !mayBeSequence : /^(int|float|bool)$/.test(type))
        ? `returns \`${type}\`, which is no tuple, so taking items from it raises \`TypeError\``
        : undefined;
}

;// CONCATENATED MODULE: ./build/src/checkers/ty/judge/judge.js













const JUDGES = [
    ['ty/wrong-await', wrongAwait],
    ['ty/missing-attribute', missingAttribute],
    ['ty/wrong-arguments', wrongArguments],
    ['ty/wrong-unpacking', wrongUnpacking],
    ['ty/possible-none', possibleNone],
];
/** The fault that a message shows, or undefined where the code may well work. */
function faultOf(diagnostic, side, inFile) {
    const { snapshot, index, change, changed, base } = side;
    const module = index.moduleAt(diagnostic.path);
    if (!module)
        return undefined;
    const node = (0,node_at/* innermost */.OI)(module.node, (0,ty_project/* offsetOf */.b4)(diagnostic.begin, module.file), (0,ty_project/* offsetOf */.b4)(diagnostic.end, module.file));
    if ((0,walk/* isInAnnotation */.p9)(node) || (0,static_conditions/* isDead */.XU)(node))
        return undefined;
    for (const [kind, judge] of JUDGES) {
        const suspect = { snapshot, index, change, changed, base, diagnostic, node };
        const verdict = table/* KINDS */.GW[kind].rules.includes(diagnostic.rule) ? judge(suspect) : undefined;
        if (verdict && diagnostic.rule !== 'invalid-assignment' && restsOnReassigned(index, node, inFile))
            return undefined;
        if (verdict)
            return { ...verdict, diagnostic, cause: verdict.cause ?? changedNamesake(side, verdict) };
    }
    return undefined;
}
/** Where our index cannot follow ty to the callee, it is the one changed function of that name, if there is one. */
function changedNamesake({ changed }, { kind, subject }) {
    const [only, ...others] = changed.flatMap(({ base, head }) => base && head && (0,methods/* shortName */.EU)(head) === subject ? head : []);
    const isAboutResult = kind === 'ty/wrong-await' || kind === 'ty/wrong-unpacking';
    return only && others.length === 0 && isAboutResult ? (0,call_sites/* stepAt */.OH)(only, `\`${only.name}\` is changed`) : undefined;
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/src/python/project-version.js
var project_version = __webpack_require__(56412);
// EXTERNAL MODULE: ./build/src/system/assets.js
var assets = __webpack_require__(22438);
// EXTERNAL MODULE: ./build/src/checkers/linters/run-python.js
var run_python = __webpack_require__(37098);
;// CONCATENATED MODULE: ./build/src/checkers/ty/libraries.js
// What ty knows of a library comes from stubs, which are written for one version at a time and leave things out.









/** Taken for the oldest Python of a project that declares none. */
const OLDEST_IN_USE = 9;
/** One character, so that it fits in the place of any expression. */
const UNKNOWN_NAME = 'ǂ';
/** Leaves out the faults that rest on a library's stubs, unless its source and every version of Python bear them out. */
async function provenAgainstLibraries(faults, session) {
    const proven = faults.filter(({ library }) => !library);
    const gaps = [];
    const doubted = faults.filter(({ library }) => library);
    for (const [file, own] of (0,group_by/* groupBy */.$)(doubted, ({ node }) => (0,lexical/* moduleAround */.SO)((0,lexical/* scopeOf */.Od)(node)).file)) {
        try {
            proven.push(...(await inEveryVersion(await absentFromSource(own, session), file, session)));
        }
        catch (error) {
            gaps.push((0,diagnose.gapOf)(error, file.path, session.job));
        }
    }
    return { faults: proven, gaps };
}
async function absentFromSource(faults, { ty, job }) {
    const asked = faults.flatMap(({ library }) => library?.lookUps ?? []);
    if (asked.length === 0)
        return [...faults];
    const key = ['ty look-ups', asked, ty.environment];
    let answers = job.cache?.get(key);
    if (!answers) {
        const cwd = (0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)(job.scratch, 'ty-'));
        (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(cwd, 'questions.json'), JSON.stringify(asked));
        const script = (0,assets/* assetPath */.Q)('checkers/ty/python/may_have.py');
        const { code, stdout, lastError } = await (0,run_python/* runPython */.wn)(ty.environment.executable, [script, 'questions.json'], { cwd });
        if (code !== 0)
            throw new Error(lastError);
        answers = JSON.parse(stdout);
        job.cache?.set(key, answers);
    }
    const possible = new Set(asked.filter((_, at) => answers[at]));
    return faults.filter(({ library }) => !library?.lookUps?.some((each) => possible.has(each)));
}
/** Asks again for the project's oldest Python and for the newest, with the arguments of doubtful type made unknown. */
async function inEveryVersion(faults, file, session) {
    if (faults.length === 0)
        return [];
    const oldest = (await (0,project_version.pythonVersionOf)(file, session.snapshot))?.minor || OLDEST_IN_USE;
    const project = (0,diagnose.projectFor)([file], oldest, session);
    project.write(file.path, faults.flatMap(({ library }) => library?.doubtful ?? []).reduce(withUnknown, file.text));
    const answers = await Promise.all([oldest, ty_project/* NEWEST_MINOR */.nh].map((minor) => project.check([file.path], minor)));
    return faults.filter(({ node, diagnostic }) => answers.every((found) => found.some(({ rule, begin }) => rule === diagnostic.rule && node.line <= begin.line && begin.line <= node.endLine)));
}
/** Nothing moves to another line or offset. */
function withUnknown(text, { start, end }) {
    return text.slice(0, start) + UNKNOWN_NAME + text.slice(start + 1, end).replace(/[^\n]/g, ' ') + text.slice(end);
}

;// CONCATENATED MODULE: ./build/src/checkers/ty/find.js













/** Runs ty on the head's files under review and on their dependents, and on the base only where it found something. */
async function find(ty, job) {
    const { change, part } = job;
    // Finding the executable can take a process, which can run while the code is indexed. A failure is met again below.
    ty.program().catch(() => undefined);
    const program = await (0,shared_program/* sharedProgram */.w)(job).head;
    // The rules report that the code could not be indexed.
    if (!program)
        return { head: { observations: [], gaps: [] } };
    const head = await findIn([...part.files.map((file) => file.head), ...dependentsFor(program)], program, ty, job);
    const { base: earlier } = program;
    const isElsewhere = ({ path }) => !change.changedPaths.has(path);
    const asked = part.base ? head.observations : head.observations.filter(isElsewhere);
    if (!earlier || asked.length === 0)
        return { head };
    const side = { ...earlier, change, changed: program.changed };
    const base = await findIn(sourcesOf(asked, part, change), side, ty, job);
    // What an unchanged file had before is no concern of this change, nor of a fix that is being tried.
    const keyOf = ({ rule, path, line, subject }) => [rule, path, line, subject].join();
    const old = new Set(base.observations.filter(isElsewhere).map(keyOf));
    return {
        head: { ...head, observations: head.observations.filter((each) => !old.has(keyOf(each))) },
        base: { ...base, observations: base.observations.filter((each) => !isElsewhere(each)) },
    };
}
/** The files of the base that may have had these faults: their own, and those that their lines may have moved from. */
function sourcesOf(found, { files, deleted }, { head, base }) {
    const paths = new Set(found.map(({ path }) => path));
    const code = new Set(found.map(({ path, line }) => (0,normalise_code/* normaliseCode */.g)(head.python.get(path)?.lines[line - 1] ?? '')));
    const hadLine = (lines) => lines.some((line) => code.has((0,normalise_code/* normaliseCode */.g)(line)));
    const edited = files.flatMap(({ head: now, base: was, hunks }) => {
        const removed = hunks.flatMap(({ baseStart, baseCount }) => was?.lines.slice(baseStart - 1, baseStart - 1 + baseCount) ?? []);
        return was && (paths.has(now.path) || hadLine(removed)) ? was : [];
    });
    const unchanged = [...paths]
        .flatMap((path) => base?.python.get(path) ?? [])
        .filter((file) => head.python.get(file.path) === file);
    return [...new Set([...edited, ...deleted.filter(({ lines }) => hadLine(lines)), ...unchanged])];
}
async function findIn(files, side, ty, job) {
    const session = { ty, job, snapshot: side.snapshot };
    // The other checkers report a file that does not parse.
    const parsed = files.filter(({ path }) => side.index.moduleAt(path)?.complete);
    const { diagnostics, gaps } = await (0,diagnose.diagnose)(parsed, session);
    const faults = [];
    for (const [path, own] of (0,group_by/* groupBy */.$)(diagnostics, (each) => each.path)) {
        try {
            faults.push(...own.flatMap((each) => faultOf(each, side, own) ?? []));
        }
        catch (error) {
            gaps.push((0,diagnose.gapOf)(error, path, job));
        }
    }
    const proven = await provenAgainstLibraries(faults, session);
    const observations = proven.faults.flatMap((fault) => observationOf(fault, side) ?? []);
    return {
        observations: (0,distinct/* distinct */.d)(observations, ({ rule, path, line, subject }) => [rule, path, line, subject].join()).sort((a, b) => (0,words/* compareText */.n6)(a.path, b.path) || a.line - b.line),
        gaps: [...gaps, ...proven.gaps].sort((a, b) => (0,words/* compareText */.n6)(a.path, b.path)),
    };
}
function observationOf({ kind: rule, node, subject, message, cause, diagnostic }, { index }) {
    const { file } = index.moduleOf(node);
    const { dimension, why, advice, severity: ceiling } = table/* KINDS */.GW[rule];
    const severity = ((0,test_code/* isTestFile */.hl)(file) && (0,table/* kindOf */.I)(rule)?.inTests) || ceiling;
    if (severity === 'off')
        return undefined;
    return {
        ...{ checker: 'ty', rule, dimension, severity, why, advice, subject, message },
        ...index.locate(node),
        citation: (0,table/* citationOf */.Rw)(table/* KINDS */.GW[rule]),
        trace: cause && [cause, index.step(node, 'it is used here')],
        suppressedAt: commentOver(file, rule, diagnostic.begin.line),
    };
}
/** The line of an `ignore` comment where ty places its message, or before the code, where it covers the whole file. */
function commentOver(file, rule, at) {
    const firstCode = file.lines.findIndex((line) => /^\s*[^\s#]/.test(line)) + 1;
    return [...(0,comments/* commentsOf */.u)(file)].find(([line, comment]) => (line < firstCode || line === at) && (0,dialect/* ignores */.W)(comment, rule))?.[0];
}


/***/ }),

/***/ 31356:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GU: () => (/* binding */ mayKeepExtras),
/* harmony export */   SI: () => (/* binding */ isTypedModel),
/* harmony export */   Te: () => (/* binding */ modelShape),
/* harmony export */   cn: () => (/* binding */ annotatedShape),
/* harmony export */   hw: () => (/* binding */ annotatedField)
/* harmony export */ });
/* harmony import */ var _support_memoise_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(30772);
/* harmony import */ var _semantic_definitions_records_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(34146);
/* harmony import */ var _semantic_scopes_mentions_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(30148);
/* harmony import */ var _semantic_scopes_methods_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(67917);
/* harmony import */ var _syntax_read_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(9460);
/* harmony import */ var _inputs_aliases_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(24069);
/* harmony import */ var _inputs_annotations_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(71723);
/* harmony import */ var _settings_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(48575);
/* harmony import */ var _shape_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(19841);
// Pydantic's models, and the dataclasses and typed dicts that it validates in the same way.









const MODEL = /^(pydantic(\.\w+)*\.(Base|Generic)Model|sqlmodel\.SQLModel|ninja\.Schema|typing\w*\.TypedDict)$/;
const ADDS_NO_FIELDS = /^(typing\w*\.Generic|abc\.ABC)/;
const COLLECTION = /^(list|List|set|Set|Sequence|Iterable|tuple|Tuple)$/;
const MARKER = /^(Field|field|Query|Body|Form|File|Header|Cookie)$/;
const MAX_NESTING = 4;
function isTypedModel(index, definition) {
    return index.inherits(definition, MODEL) || (0,_semantic_definitions_records_js__WEBPACK_IMPORTED_MODULE_0__/* .hasDataclass */ .V)(index, definition);
}
/** With `extra="allow"`, a model keeps the fields that it is given and does not declare. */
function mayKeepExtras(index, model) {
    const mayAllow = (setting) => {
        const value = setting && (0,_inputs_aliases_js__WEBPACK_IMPORTED_MODULE_5__/* .writtenOut */ .Ql)(setting, index);
        return value !== undefined && (value.kind === 'Name' || /\ballow\b|\*\*/.test(index.textOf(value)));
    };
    // A subclass's configuration adds to that of its bases.
    return index.mro(model).some((each) => [
        (0,_inputs_aliases_js__WEBPACK_IMPORTED_MODULE_5__/* .classSetting */ .RU)(each, 'model_config', index),
        (0,_settings_js__WEBPACK_IMPORTED_MODULE_3__/* .innerSetting */ .zv)(index, each, 'Config', 'extra'),
        each.node.keywords.find(({ name }) => name === 'extra')?.value,
    ].some(mayAllow));
}
const shapes = (0,_support_memoise_js__WEBPACK_IMPORTED_MODULE_6__/* .weakMemoise */ .aD)((index) => (0,_support_memoise_js__WEBPACK_IMPORTED_MODULE_6__/* .memoise */ .y3)((direction) => (0,_support_memoise_js__WEBPACK_IMPORTED_MODULE_6__/* .memoise */ .y3)((model) => readModel(index, model, direction))));
function modelShape(index, model, direction) {
    return shapes(index)(direction)(model);
}
function readModel(index, model, direction) {
    const order = index.mro(model).toReversed();
    const members = new Map(order.flatMap(({ bindings }) => [...bindings]).filter(([name]) => !name.startsWith('_')));
    const methods = [...members.keys()].flatMap((name) => index.methodOf(model, name) ?? []);
    if (direction === 'response' && methods.some((each) => (0,_semantic_scopes_methods_js__WEBPACK_IMPORTED_MODULE_7__/* .isDecorated */ .o2)(each, /^model_serializer$/)))
        return (0,_shape_js__WEBPACK_IMPORTED_MODULE_4__/* .unknownAt */ .aI)(model.node);
    // A validator that sees the raw data can fill in a field that the client left out.
    const fillers = (0,_inputs_annotations_js__WEBPACK_IMPORTED_MODULE_2__/* .validatorsOf */ .pX)(index, model).filter(({ of, isPlain }) => !of && !isPlain);
    const mayFillIn = (key) => fillers.some(({ method }) => (0,_semantic_scopes_mentions_js__WEBPACK_IMPORTED_MODULE_1__/* .mentions */ .w)(method, new RegExp(`\\b(${key.replace(/\W/g, '.')}|setdefault|update)\\b`)));
    const isPartial = order.some(({ node }) => node.keywords.some(({ name }) => name === 'total'));
    const fields = [...members].flatMap(([name, bindings]) => {
        const found = memberField(index, name, bindings, direction);
        if (!found)
            return [];
        const [key, field] = found;
        return [[key, { ...field, schema: model, isRequired: mayFillIn(key) || isPartial ? undefined : field.isRequired }]];
    });
    const isOpen = index.externalBases(model).some((base) => !MODEL.test(base) && !ADDS_NO_FIELDS.test(base)) ||
        order.some(({ node }) => node.bases.some((base) => !index.resolve(base))) ||
        mayKeepExtras(index, model);
    return { fields: new Map(fields), isOpen, node: model.node };
}
function memberField(index, name, [binding], direction) {
    if (binding?.kind === 'definition' && binding.definition.kind === 'function') {
        const isShown = direction === 'response' && (0,_semantic_scopes_methods_js__WEBPACK_IMPORTED_MODULE_7__/* .isDecorated */ .o2)(binding.definition, /^computed_field$/);
        return isShown ? [name, { name, node: binding.node }] : undefined;
    }
    if (binding?.kind !== 'assignment' || name === 'model_config')
        return undefined;
    const { annotation, value, node } = binding;
    if (!annotation || (0,_inputs_annotations_js__WEBPACK_IMPORTED_MODULE_2__/* .outsideName */ .xj)(annotation, index) === 'ClassVar')
        return undefined;
    if (value && (0,_inputs_annotations_js__WEBPACK_IMPORTED_MODULE_2__/* .outsideName */ .xj)(value, index) === 'Relationship')
        return undefined;
    return annotatedField(index, { name, node }, annotation, value, direction);
}
/** A model's attribute or a handler's parameter, with the name that the client uses. Undefined when it is left out. */
function annotatedField(index, place, annotation, value, direction) {
    const { types, markers } = (0,_inputs_annotations_js__WEBPACK_IMPORTED_MODULE_2__/* .readAnnotation */ ._o)(index, annotation, value);
    const calls = markers.filter((marker) => MARKER.test((0,_inputs_annotations_js__WEBPACK_IMPORTED_MODULE_2__/* .outsideName */ .xj)(marker, index)));
    const option = (name) => calls.map((call) => (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_8__/* .keywordOf */ .XL)(call, name)).find(Boolean);
    if (direction === 'response' && (0,_settings_js__WEBPACK_IMPORTED_MODULE_3__/* .flagOf */ .iP)(option('exclude'), false) !== false)
        return undefined;
    const alias = option(direction === 'response' ? 'serialization_alias' : 'validation_alias') ?? option('alias');
    const aliases = alias?.kind === 'Call' ? alias.args.map(index.stringOf) : [index.stringOf(alias)];
    const hasDefault = calls.some(givesDefault) || (value && !isEllipsis(value) && !calls.some((c) => c === value));
    // Pydantic 1 gives an optional type the default None, and Pydantic 2 does not.
    const mayBeNone = annotation && /\b(Optional|None|Any|NotRequired)\b/.test(index.textOf(annotation));
    const isUnsure = (mayBeNone && place.node.kind !== 'Parameter') || alias?.kind === 'Call';
    const inner = (0,_support_memoise_js__WEBPACK_IMPORTED_MODULE_6__/* .memoise */ .y3)((way) => annotatedShape(index, annotation, way));
    const field = {
        ...place,
        isRequired: hasDefault ? false : isUnsure ? undefined : true,
        isDeprecated: (0,_settings_js__WEBPACK_IMPORTED_MODULE_3__/* .flagOf */ .iP)(option('deprecated'), false) !== false,
        isVerbatim: types.every((type) => /^(str|bytes)$/.test((0,_inputs_annotations_js__WEBPACK_IMPORTED_MODULE_2__/* .outsideName */ .xj)(type, index))),
        nested: () => inner(direction),
    };
    return [aliases[0] ?? place.name, field];
}
function isEllipsis(value) {
    return value.kind === 'Constant' && value.value === '...';
}
function givesDefault(call) {
    const given = call.args[0] ?? (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_8__/* .keywordOf */ .XL)(call, 'default') ?? (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_8__/* .keywordOf */ .XL)(call, 'default_factory');
    return (given !== undefined && !isEllipsis(given)) || (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_8__/* .isConstant */ .VO)((0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_8__/* .keywordOf */ .XL)(call, 'init'), false);
}
/** The fields of the model that an annotation names, alone, in a union or in a list. Undefined when it names none. */
function annotatedShape(index, annotation, direction, depth = 0) {
    const options = (0,_inputs_annotations_js__WEBPACK_IMPORTED_MODULE_2__/* .readAnnotation */ ._o)(index, annotation).types.map((type) => {
        const [item] = type.kind === 'Subscript' ? ((0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_8__/* .elementsOf */ .ZE)(type.index) ?? [type.index]) : [];
        const inner = () => depth < MAX_NESTING ? annotatedShape(index, item, direction, depth + 1) : undefined;
        if (item && COLLECTION.test((0,_inputs_annotations_js__WEBPACK_IMPORTED_MODULE_2__/* .outsideName */ .xj)(type, index)))
            return inner();
        const model = (0,_inputs_aliases_js__WEBPACK_IMPORTED_MODULE_5__/* .classNamed */ .Ep)(type.kind === 'Subscript' ? type.value : type, index);
        return model && isTypedModel(index, model) ? modelShape(index, model, direction) : undefined;
    });
    return options.some(Boolean) ? (0,_shape_js__WEBPACK_IMPORTED_MODULE_4__/* .either */ .gP)(options.map((shape) => shape ?? _shape_js__WEBPACK_IMPORTED_MODULE_4__/* .UNKNOWN */ .HV)) : undefined;
}


/***/ }),

/***/ 48575:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   SA: () => (/* binding */ settingValue),
/* harmony export */   fQ: () => (/* binding */ narrowed),
/* harmony export */   iP: () => (/* binding */ flagOf),
/* harmony export */   wX: () => (/* binding */ namesIn),
/* harmony export */   zv: () => (/* binding */ innerSetting)
/* harmony export */ });
/* harmony import */ var _syntax_read_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9460);
/* harmony import */ var _inputs_aliases_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(24069);
/* harmony import */ var _shape_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(19841);



const MAX_PARTS = 12;
/** An option of a class's inner `Meta` or `Config`. */
function innerSetting(index, owner, inner, name) {
    const settings = index.member({ kind: 'class', definition: owner }, inner);
    return settings?.kind === 'class' ? (0,_inputs_aliases_js__WEBPACK_IMPORTED_MODULE_1__/* .classSetting */ .RU)(settings.definition, name, index) : undefined;
}
/** What a constant, or an option of another class such as `Base.Meta.fields`, is set to. */
function settingValue(index, written) {
    const owner = written.kind === 'Attribute' ? (0,_inputs_aliases_js__WEBPACK_IMPORTED_MODULE_1__/* .classNamed */ .Ep)(written.value, index) : undefined;
    return (owner && (0,_inputs_aliases_js__WEBPACK_IMPORTED_MODULE_1__/* .classSetting */ .RU)(owner, (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_2__/* .lastName */ .UK)(written) ?? '', index)) ?? (0,_inputs_aliases_js__WEBPACK_IMPORTED_MODULE_1__/* .writtenOut */ .Ql)(written, index);
}
/** The strings of a list such as `Base.Meta.fields + ['name']`, each with its node. Undefined when it is computed. */
function namesIn(index, written, depth = 0) {
    if (!written || depth > MAX_PARTS)
        return undefined;
    const text = index.stringOf(written);
    if (text !== undefined)
        return new Map([[text, written]]);
    const list = settingValue(index, written);
    let parts = (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_2__/* .elementsOf */ .ZE)(list);
    if (list.kind === 'BinOp' && list.op === '+')
        parts = [list.left, list.right];
    else if (list.kind === 'Starred')
        parts = [list.value];
    else if (list !== written)
        parts = [list];
    const found = parts?.map((part) => namesIn(index, part, depth + 1));
    return found?.every((each) => each !== undefined) ? new Map(found.flatMap((each) => [...each])) : undefined;
}
/** A flag's value; `fallback` when it is not given, and undefined when it is computed. */
function flagOf(given, fallback) {
    if (!given)
        return fallback;
    return given.kind === 'Constant' ? (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_2__/* .isConstant */ .VO)(given, true) : undefined;
}
/** What is left of a shape after a call's options that keep only some fields, or leave some out. */
function narrowed(index, shape, call, keeps, drops) {
    const [only, without] = [(0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_2__/* .keywordOf */ .XL)(call, keeps), (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_2__/* .keywordOf */ .XL)(call, drops)];
    const [kept, dropped] = [namesIn(index, only), namesIn(index, without)];
    if ((only && !kept) || (without && !dropped))
        return (0,_shape_js__WEBPACK_IMPORTED_MODULE_0__/* .unknownAt */ .aI)(call);
    return (0,_shape_js__WEBPACK_IMPORTED_MODULE_0__/* .mapped */ .CV)(shape, (field) => ((kept?.has(field.name) ?? true) && !dropped?.has(field.name) ? field : undefined));
}


/***/ }),

/***/ 19841:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CV: () => (/* binding */ mapped),
/* harmony export */   HV: () => (/* binding */ UNKNOWN),
/* harmony export */   aI: () => (/* binding */ unknownAt),
/* harmony export */   eL: () => (/* binding */ NO_FIELDS),
/* harmony export */   gP: () => (/* binding */ either),
/* harmony export */   oR: () => (/* binding */ joined)
/* harmony export */ });
const UNKNOWN = { fields: new Map(), isOpen: true, isUnread: true };
const NO_FIELDS = { fields: new Map(), isOpen: false };
/** The parts of one request, or a dict and what is spread into it. Later parts win. */
function joined(parts) {
    return {
        fields: new Map(parts.flatMap(({ fields }) => [...fields])),
        isOpen: parts.some(({ isOpen }) => isOpen),
        isUnread: parts.some(({ isUnread }) => isUnread),
        node: parts.find(({ node }) => node)?.node,
    };
}
/** Data that has any one of these shapes. */
function either(options) {
    const [only, ...others] = options;
    if (!only || others.length === 0)
        return only ?? UNKNOWN;
    const merged = (field, key) => {
        const all = options.flatMap(({ fields }) => fields.get(key) ?? []);
        const nested = () => either(all.map((each) => each.nested?.() ?? UNKNOWN));
        return { ...field, isRequired: undefined, isOccasional: all.length < options.length, nested };
    };
    return { ...mapped(joined(options), merged), variants: options.length };
}
/** A shape with each field changed, or left out where `change` gives nothing. */
function mapped(shape, change) {
    const entries = [...shape.fields].flatMap(([key, field]) => {
        const changed = change(field, key);
        return changed ? [[key, changed]] : [];
    });
    return { ...shape, fields: new Map(entries) };
}
/** For a shape that code may alter as it runs: nothing is known to be there, or to be missing. */
function unknownAt(node) {
    return { ...UNKNOWN, node };
}


/***/ }),

/***/ 51768:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $r: () => (/* binding */ ownBindings),
/* harmony export */   Ap: () => (/* binding */ familyOf),
/* harmony export */   Do: () => (/* binding */ slotNames),
/* harmony export */   W4: () => (/* binding */ opaqueBases),
/* harmony export */   fK: () => (/* binding */ DATACLASS),
/* harmony export */   gu: () => (/* binding */ mayBeShadowed),
/* harmony export */   vC: () => (/* binding */ isRewritten)
/* harmony export */ });
/* harmony import */ var _decorators_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4584);

const EMPTY_BASE = /^(builtins\.object|abc\.ABC|typing(_extensions)?\.(Generic|Protocol)(\[\])?)$/;
const ADDS_NO_NAMES = /^(functools\.total_ordering|typing(_extensions)?\.(final|runtime_checkable)|enum\.unique)$/;
const DATACLASS = 'dataclasses.dataclass';
/** What a scope binds to a name, with what a class's methods assign to it on `self`. */
function ownBindings(scope, name) {
    return [...(scope.bindings.get(name) ?? []), ...((scope.kind === 'class' && scope.attributes.get(name)) || [])];
}
/** What a class's own `__slots__` lists; undefined when it has none, or they are computed. */
function slotNames(index, { bindings }) {
    const [only, ...others] = bindings.get('__slots__') ?? [];
    return only?.kind === 'assignment' && others.length === 0 ? index.stringsOf(only.value) : undefined;
}
/** Every class that an instance of this one, or of a subclass, may inherit from. */
function familyOf(index, definition) {
    return [...new Set([definition, ...index.subclassesOf(definition)].flatMap((each) => index.mro(each)))];
}
/** The bases, as written, whose members the index cannot list. */
function opaqueBases(index, { node }) {
    return node.bases.filter((base) => index.resolve(base)?.kind !== 'class' && !index.is(base, EMPTY_BASE));
}
/** Whether a metaclass or a decorator, other than those `allowed`, may have changed what the body defines. */
function isRewritten(index, definition, ...allowed) {
    return (definition.node.keywords.some(({ name, value }) => name === 'metaclass' && !index.is(value, 'abc.ABCMeta')) ||
        !(0,_decorators_js__WEBPACK_IMPORTED_MODULE_0__/* .isUndecorated */ .Bf)(index, definition, ADDS_NO_NAMES, ...allowed));
}
/** Whether looking a name up on `receiver` could stop at a library's class before it gets to `owner`. */
function mayBeShadowed(index, receiver, owner) {
    const order = index.mro(receiver);
    const leadsToOwner = (base) => {
        const value = index.resolve(base);
        return value?.kind === 'class' && index.mro(value.definition).includes(owner);
    };
    return order.slice(0, order.indexOf(owner)).some((earlier) => {
        const [opaque] = opaqueBases(index, earlier);
        return opaque && !earlier.node.bases.slice(0, earlier.node.bases.indexOf(opaque)).some(leadsToOwner);
    });
}


/***/ }),

/***/ 34146:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ fieldsOf),
/* harmony export */   V: () => (/* binding */ hasDataclass)
/* harmony export */ });
/* harmony import */ var _syntax_read_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9460);
/* harmony import */ var _classes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51768);


/** Whether a class or one of its bases is a dataclass. */
function hasDataclass(index, definition) {
    return index.mro(definition).some((each) => decoratorOf(index, each));
}
/** The parameters of a class's constructor, if Python writes it; undefined for any other class, or in doubt. */
function fieldsOf(index, definition) {
    const isTuple = (each) => each.node.bases.some((base) => index.is(base, 'typing.NamedTuple'));
    const declares = (each) => isTuple(each) || decoratorOf(index, each) !== undefined;
    const order = index.mro(definition);
    const owner = order.find((each) => each.bindings.has('__init__') || (declares(each) && !isOff(decoratorOf(index, each), 'init')));
    const isOpaque = (each) => (0,_classes_js__WEBPACK_IMPORTED_MODULE_0__/* .isRewritten */ .vC)(index, each, _classes_js__WEBPACK_IMPORTED_MODULE_0__/* .DATACLASS */ .fK) || (!isTuple(each) && (0,_classes_js__WEBPACK_IMPORTED_MODULE_0__/* .opaqueBases */ .W4)(index, each).length > 0);
    if (!owner || owner.bindings.has('__init__') || order.some(isOpaque))
        return undefined;
    const fields = new Map();
    for (const each of index.mro(owner).filter(declares).reverse()) {
        const own = ownFields(index, each);
        if (!own)
            return undefined;
        for (const [name, slot] of own)
            fields.set(name, slot);
    }
    const slots = [...fields.values()].flatMap((slot) => slot ?? []);
    // Python refuses a required field after an optional one, so a helper that makes fields has been misread.
    const required = slots.filter(({ form }) => form === 'positional').map((slot) => slot.required);
    return required.some((is, position) => is && required[position - 1] === false) ? undefined : slots;
}
/** A field that is left out of the constructor has no slot. */
function ownFields(index, definition) {
    const fields = new Map();
    const options = decoratorOf(index, definition);
    let keywordOnly = isOn(options, 'kw_only');
    for (const statement of definition.node.body) {
        if (statement.kind === 'If' || statement.kind === 'Try')
            return undefined;
        if (statement.kind !== 'Assign' || !statement.annotation)
            continue;
        const { targets, annotation, value } = statement;
        const name = targets.map(index.textOf).join();
        const type = [index.textOf(annotation), ...index.namesOf(annotation)].join();
        const field = value?.kind === 'Call' && index.is(value.func, 'dataclasses.field') ? value : undefined;
        if (isComputed(options) || isComputed(field))
            return undefined;
        if (/\bKW_ONLY\b/.test(type))
            keywordOnly = true;
        else if (/\bClassVar\b/.test(type) || isOff(field, 'init'))
            fields.set(name, undefined);
        else {
            const isKeywordOnly = isOn(field, 'kw_only') || (keywordOnly && !isOff(field, 'kw_only'));
            const hasDefault = field?.keywords.some((each) => each.name?.startsWith('default')) ?? hasValue(index, definition, name);
            fields.set(name, { name, form: isKeywordOnly ? 'keyword-only' : 'positional', required: !hasDefault });
        }
    }
    return fields;
}
/** A field's default is whatever its class has under the name, so a base can give it. */
function hasValue(index, definition, name) {
    const bindings = index.mro(definition).flatMap((each) => each.bindings.get(name) ?? []);
    return bindings.some((binding) => binding.kind !== 'assignment' || binding.value);
}
function decoratorOf(index, { node }) {
    return node.decorators.find((decorator) => index.is((0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_1__/* .withoutCall */ .$2)(decorator), _classes_js__WEBPACK_IMPORTED_MODULE_0__/* .DATACLASS */ .fK));
}
function isComputed(call) {
    const decides = ({ name = 'init', value }) => /^(init|kw_only)$/.test(name) && value.kind !== 'Constant';
    return call?.kind === 'Call' && call.keywords.some(decides);
}
function isOn(call, option) {
    return call?.kind === 'Call' && (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_1__/* .isConstant */ .VO)((0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_1__/* .keywordOf */ .XL)(call, option), true);
}
function isOff(call, option) {
    return call?.kind === 'Call' && (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_1__/* .isConstant */ .VO)((0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_1__/* .keywordOf */ .XL)(call, option), false);
}


/***/ }),

/***/ 16753:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   mW: () => (/* binding */ mismatchOf),
/* harmony export */   nK: () => (/* binding */ slotsOf),
/* harmony export */   y_: () => (/* binding */ unpacksArguments)
/* harmony export */ });
/* harmony import */ var _support_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(65484);

function slotsOf(parameters, bound) {
    const slots = parameters.map(({ name, form, default: value }) => ({
        name,
        form,
        required: !value && !form.startsWith('*'),
    }));
    return bound && slots[0]?.form.startsWith('positional') ? slots.slice(1) : slots;
}
function unpacksArguments({ args, keywords }) {
    return args.some(({ kind }) => kind === 'Starred') || keywords.some(({ name }) => name === undefined);
}
/** Why Python would refuse a call that unpacks nothing, as words that follow the callee's name. */
function mismatchOf({ args, keywords }, slots) {
    const takes = (form) => slots.some((slot) => slot.form === form);
    const positional = slots.filter(({ form }) => form.startsWith('positional'));
    if (args.length > positional.length && !takes('*')) {
        const most = positional.some(({ required }) => !required) ? 'at most ' : '';
        return `takes ${most}${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(positional.length, 'positional argument')} and is given ${args.length}`;
    }
    const filled = new Set(positional.slice(0, args.length));
    for (const { name } of keywords) {
        const slot = slots.find((each) => each.name === name && (each.form === 'positional' || each.form === 'keyword-only'));
        if (!slot && !takes('**'))
            return `takes no keyword \`${name}\``;
        if (slot && filled.has(slot))
            return `is given \`${name}\` both by position and by keyword`;
        if (slot)
            filled.add(slot);
    }
    const missing = slots.filter((slot) => slot.required && !filled.has(slot)).map(({ name }) => `\`${name}\``);
    return missing.length > 0 ? `is not given ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_0__/* .listOf */ .c3)(missing, 5)}` : undefined;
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
