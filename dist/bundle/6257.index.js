export const id = 6257;
export const ids = [6257];
export const modules = {

/***/ 98119:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gd: () => (/* binding */ nodeIn),
/* harmony export */   OI: () => (/* binding */ innermost),
/* harmony export */   _$: () => (/* binding */ lineStarts)
/* harmony export */ });
/* harmony import */ var _python_syntax_walk_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(43097);
/* harmony import */ var _support_memoise_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(30772);


const lineStarts = (0,_support_memoise_js__WEBPACK_IMPORTED_MODULE_0__/* .weakMemoise */ .aD)(({ text }) => [
    0,
    ...Array.from(text.matchAll(/\n/g), ({ index }) => index + 1),
]);
/** The innermost node that holds the code which an observation is about. */
function nodeIn(module, { line, endLine, site }) {
    if (!module || !site)
        return undefined;
    const { file } = module;
    const offsetOf = (row, column) => (lineStarts(file)[row - 1] ?? 0) + column;
    // A message with no column of its own has 0, which is outside an indented statement.
    const start = offsetOf(line, Math.max(site.columns[0], file.lines[line - 1]?.search(/\S/) ?? 0));
    const end = Math.max(start + 1, offsetOf(endLine, site.columns[1]));
    return innermost(module.node, start, end);
}
/** The innermost node, at or below this one, that holds the text between two offsets. */
function innermost(node, start, end) {
    const child = (0,_python_syntax_walk_js__WEBPACK_IMPORTED_MODULE_1__/* .childrenOf */ .LU)(node).find((each) => each.start <= start && end <= each.end);
    return child ? innermost(child, start, end) : node;
}


/***/ }),

/***/ 72705:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ko: () => (/* binding */ PYLINT_TABLE),
/* harmony export */   PN: () => (/* binding */ WRONG_ARGUMENTS),
/* harmony export */   XP: () => (/* binding */ NOQA_CODES),
/* harmony export */   nG: () => (/* binding */ PYLINT_OTHERS)
/* harmony export */ });
/* harmony import */ var _linters_grade_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(96901);

const WRONG_ARGUMENTS = (0,_linters_grade_js__WEBPACK_IMPORTED_MODULE_0__/* .names */ .Dy)(`no-value-for-parameter too-many-function-args
  unexpected-keyword-arg redundant-keyword-arg missing-kwoa positional-only-arguments-expected`);
const PYLINT_TABLE = [
    {
        messages: (0,_linters_grade_js__WEBPACK_IMPORTED_MODULE_0__/* .names */ .Dy)(`syntax-error not-in-loop return-outside-function yield-outside-function duplicate-argument-name
      too-many-star-expressions invalid-star-assignment-target nonlocal-and-global nonlocal-without-binding
      used-prior-global-declaration misplaced-future bare-name-capture-pattern`),
        dimension: 'correctness',
        severity: 'critical',
        why: 'Python cannot compile this file, so importing it fails.',
        advice: 'Correct the syntax. If the file is a template or test data, add it to `exclude`.',
    },
    {
        messages: (0,_linters_grade_js__WEBPACK_IMPORTED_MODULE_0__/* .names */ .Dy)('undefined-variable used-before-assignment'),
        dimension: 'correctness',
        severity: 'critical',
        why: 'Reading a name that has no value raises NameError when the line is reached.',
        advice: 'Import or assign the name before this line, or correct its spelling.',
    },
    {
        messages: WRONG_ARGUMENTS,
        dimension: 'correctness',
        severity: 'critical',
        why: 'A call that does not fit the signature raises TypeError when it is reached.',
        advice: 'Make the arguments match the definition.',
    },
    {
        messages: (0,_linters_grade_js__WEBPACK_IMPORTED_MODULE_0__/* .names */ .Dy)('not-callable'),
        dimension: 'correctness',
        severity: 'critical',
        why: 'Calling a module raises TypeError when the line is reached.',
        advice: 'Call the function or class inside the module.',
    },
    {
        messages: (0,_linters_grade_js__WEBPACK_IMPORTED_MODULE_0__/* .names */ .Dy)(`too-few-format-args too-many-format-args missing-format-string-key missing-format-argument-key
      unbalanced-tuple-unpacking`),
        dimension: 'correctness',
        severity: 'critical',
        why: 'The values do not match the places for them, which raises an exception when the line is reached.',
        advice: 'Give one value for each place.',
    },
    {
        messages: (0,_linters_grade_js__WEBPACK_IMPORTED_MODULE_0__/* .names */ .Dy)('raising-bad-type'),
        dimension: 'correctness',
        severity: 'critical',
        why: 'Raising something that is no exception raises TypeError in its place, which no handler expects.',
        advice: 'Raise an exception, such as `ValueError(message)`.',
    },
    {
        messages: (0,_linters_grade_js__WEBPACK_IMPORTED_MODULE_0__/* .names */ .Dy)(`init-is-generator return-in-init nonexistent-operator misplaced-format-function no-method-argument
      abstract-class-instantiated bad-reversed-sequence invalid-slots invalid-slots-object inconsistent-mro duplicate-bases
      class-variable-slots-conflict invalid-enum-extension unexpected-special-method-signature invalid-all-object
      bad-except-order notimplemented-raised binary-op-exception bad-super-call repeated-keyword await-outside-async
      dict-iter-missing-items invalid-slice-step modified-iterating-dict modified-iterating-set bad-open-mode
      bad-format-character truncated-format-string mixed-format-string bad-format-string format-combined-specification
      logging-too-few-args logging-too-many-args logging-unsupported-format logging-format-truncated
      assert-on-tuple pointless-exception-statement super-without-brackets star-needs-assignment-target
      function-redefined invalid-field-call too-many-positional-sub-patterns multiple-class-sub-patterns
      invalid-match-args-definition async-context-manager-with-regular-with isinstance-second-argument-not-valid-type`),
        dimension: 'correctness',
        severity: 'high',
        inTests: 'medium',
        why: 'This is very likely to raise an exception, or to do something other than it says.',
    },
    {
        messages: (0,_linters_grade_js__WEBPACK_IMPORTED_MODULE_0__/* .names */ .Dy)('forgotten-debug-statement'),
        dimension: 'correctness',
        severity: 'high',
        why: 'A breakpoint stops the program and waits for a terminal.',
        advice: 'Remove it.',
    },
    {
        messages: (0,_linters_grade_js__WEBPACK_IMPORTED_MODULE_0__/* .names */ .Dy)('dangerous-default-value'),
        dimension: 'correctness',
        severity: 'medium',
        inTests: 'low',
        why: 'A default is made once, so every call shares the same list, dict or set.',
        advice: 'Default to `None` and make the value in the body.',
    },
    {
        messages: (0,_linters_grade_js__WEBPACK_IMPORTED_MODULE_0__/* .names */ .Dy)(`unreachable duplicate-key duplicate-except lost-exception return-in-finally
      comparison-with-itself literal-comparison nan-comparison missing-parentheses-for-call-in-test assert-on-string-literal
      redundant-unittest-assert modified-iterating-list raising-format-tuple arguments-out-of-order bad-thread-instantiation
      shallow-copy-environ useless-with-lock bad-chained-comparison trailing-comma-tuple undefined-all-variable
      stop-iteration-return bad-str-strip-call unused-format-string-argument format-string-without-interpolation
      bare-except invalid-envvar-value condition-evals-to-constant
      invalid-character-backspace invalid-character-sub`),
        dimension: 'correctness',
        severity: 'medium',
        inTests: 'low',
        why: 'Code of this shape is often a mistake, though it can be meant.',
    },
    {
        messages: (0,_linters_grade_js__WEBPACK_IMPORTED_MODULE_0__/* .names */ .Dy)(`possibly-used-before-assignment undefined-loop-variable cell-var-from-loop
      invalid-character-zero-width-space pointless-statement expression-not-assigned
      self-assigning-variable using-constant-test broad-exception-caught raise-missing-from unspecified-encoding
      subprocess-run-check inconsistent-return-statements arguments-differ signature-differs invalid-overridden-method
      super-init-not-called non-parent-init-called implicit-str-concat anomalous-backslash-in-string consider-using-with
      no-self-argument misplaced-bare-raise comparison-with-callable deprecated-method deprecated-module deprecated-class deprecated-argument
      deprecated-decorator deprecated-attribute useless-else-on-loop`),
        dimension: 'correctness',
        severity: 'low',
        inTests: 'off',
        why: 'This can hide a mistake, but correct code often looks the same.',
    },
    {
        messages: (0,_linters_grade_js__WEBPACK_IMPORTED_MODULE_0__/* .names */ .Dy)(`too-many-ancestors too-many-instance-attributes too-many-public-methods too-many-return-statements
      too-many-arguments too-many-locals too-many-boolean-expressions too-many-lines global-statement
      unused-private-member wildcard-import`),
        dimension: 'maintainability',
        severity: 'low',
        inTests: 'off',
        why: 'Code of this size or shape is harder to change safely.',
    },
    {
        messages: (0,_linters_grade_js__WEBPACK_IMPORTED_MODULE_0__/* .names */ .Dy)(`missing-module-docstring missing-class-docstring missing-function-docstring invalid-name
      disallowed-name protected-access redefined-outer-name unused-argument unused-variable import-outside-toplevel
      unnecessary-dunder-call broad-exception-raised use-implicit-booleaness-not-comparison line-too-long`),
        dimension: 'style',
        severity: 'low',
        inTests: 'off',
        why: 'A convention that helps readers, and that tests commonly set aside.',
    },
    {
        messages: (0,_linters_grade_js__WEBPACK_IMPORTED_MODULE_0__/* .names */ .Dy)(`no-member c-extension-no-member unsubscriptable-object not-an-iterable not-a-mapping
      unsupported-membership-test unsupported-assignment-operation unsupported-delete-operation
      unsupported-binary-operation invalid-unary-operand-type invalid-sequence-index invalid-slice-index
      unpacking-non-sequence unbalanced-dict-unpacking not-context-manager not-async-context-manager unhashable-member
      assignment-from-no-return assignment-from-none access-member-before-definition method-hidden assigning-non-slot
      attribute-defined-outside-init raising-non-exception catching-non-exception bad-exception-cause inherit-non-class
      invalid-metaclass missing-format-attribute invalid-format-index bad-string-format-type format-needs-mapping
      potential-index-error non-iterator-returned abstract-method contextmanager-generator-missing-cleanup`),
        dimension: 'correctness',
        severity: 'off',
        why: 'A guess from type inference. It fails on correct code, and changes with the other files that Pylint has read.',
    },
    {
        messages: (0,_linters_grade_js__WEBPACK_IMPORTED_MODULE_0__/* .names */ .Dy)(`import-error no-name-in-module relative-beyond-top-level cyclic-import duplicate-code import-self
      too-many-branches too-many-statements too-many-nested-blocks`),
        dimension: 'correctness',
        severity: 'off',
        why: "The code index answers this for the project's own source, whatever is installed or in the batch.",
    },
    {
        messages: (0,_linters_grade_js__WEBPACK_IMPORTED_MODULE_0__/* .names */ .Dy)('eval-used exec-used missing-timeout bidirectional-unicode'),
        dimension: 'security',
        severity: 'off',
        why: 'Bandit reports it.',
    },
    {
        messages: (0,_linters_grade_js__WEBPACK_IMPORTED_MODULE_0__/* .names */ .Dy)(`missing-final-newline mixed-line-endings unexpected-line-ending-format bad-file-encoding
      non-ascii-file-name invalid-character-carriage-return`),
        dimension: 'style',
        severity: 'off',
        why: 'It is about how the file was saved, not about the code.',
    },
    {
        messages: (0,_linters_grade_js__WEBPACK_IMPORTED_MODULE_0__/* .names */ .Dy)(`too-few-public-methods too-many-positional-arguments unused-wildcard-import wrong-import-order
      useless-import-alias fixme unknown-option-value useless-option-value unrecognized-inline-option
      wrong-spelling-in-comment wrong-spelling-in-docstring`),
        dimension: 'style',
        severity: 'off',
        why: 'It repeats another message, depends on what is installed, or asks for nothing to be changed.',
    },
];
/** For every message that the table does not name, those of plugins included, by Pylint's category. */
const PYLINT_OTHERS = {
    error: { dimension: 'correctness', severity: 'medium', inTests: 'low', why: 'Pylint takes this for an error.' },
    warning: { dimension: 'style', severity: 'low', why: 'It makes the code harder to read.' },
    refactor: { dimension: 'style', severity: 'low', inTests: 'off', why: 'There is a simpler way to write it.' },
    convention: { dimension: 'style', severity: 'low', why: 'It departs from common Python style.' },
};
/** The codes that Flake8 and Ruff have for the same fault, which a `# noqa` comment names. */
const NOQA_CODES = {
    'undefined-variable': ['F821', 'F405'],
    'used-before-assignment': ['F821', 'F823'],
    'undefined-all-variable': ['F822'],
    'function-redefined': ['F811'],
    reimported: ['F811'],
    'unused-import': ['F401'],
    'wildcard-import': ['F403'],
    'unused-variable': ['F841', 'B007'],
    'unused-argument': ['ARG001', 'ARG002', 'ARG003', 'ARG004'],
    'duplicate-key': ['F601', 'F602'],
    'assert-on-tuple': ['F631'],
    'literal-comparison': ['F632'],
    'notimplemented-raised': ['F901'],
    'f-string-without-interpolation': ['F541'],
    'too-few-format-args': ['F507', 'F524'],
    'too-many-format-args': ['F507', 'F523'],
    'line-too-long': ['E501', 'B950'],
    'wrong-import-position': ['E402'],
    'multiple-imports': ['E401'],
    'multiple-statements': ['E701', 'E702', 'E704'],
    'singleton-comparison': ['E711', 'E712'],
    'unidiomatic-typecheck': ['E721'],
    'bare-except': ['E722', 'B001'],
    'unnecessary-lambda-assignment': ['E731'],
    'trailing-whitespace': ['W291', 'W293'],
    'anomalous-backslash-in-string': ['W605'],
    'dangerous-default-value': ['B006'],
    'lost-exception': ['B012'],
    'return-in-finally': ['B012'],
    'pointless-statement': ['B015', 'B018'],
    'expression-not-assigned': ['B015', 'B018'],
    'cell-var-from-loop': ['B023'],
    'raise-missing-from': ['B904'],
    'broad-exception-caught': ['BLE001'],
    'forgotten-debug-statement': ['T100'],
    'protected-access': ['SLF001'],
    'redefined-builtin': ['A001', 'A002', 'A004'],
    'consider-using-with': ['SIM115'],
    'invalid-name': ['N801', 'N802', 'N803', 'N806', 'N815', 'N816'],
    'no-self-argument': ['N805'],
    'missing-module-docstring': ['D100', 'D104'],
    'missing-class-docstring': ['D101', 'D106'],
    'missing-function-docstring': ['D102', 'D103'],
};


/***/ }),

/***/ 36257:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  analyse: () => (/* binding */ analyse)
});

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./build/src/python/facts.js + 2 modules
var facts = __webpack_require__(16107);
// EXTERNAL MODULE: ./build/src/python/no-facts.js
var no_facts = __webpack_require__(26991);
// EXTERNAL MODULE: ./build/src/python/program.js + 42 modules
var program = __webpack_require__(35431);
// EXTERNAL MODULE: ./build/src/python/semantic/modules/parse-file.js
var parse_file = __webpack_require__(45091);
// EXTERNAL MODULE: ./build/src/python/side.js + 3 modules
var side = __webpack_require__(85379);
// EXTERNAL MODULE: ./build/src/support/deadline.js
var deadline = __webpack_require__(80021);
// EXTERNAL MODULE: ./build/src/checkers/rules/all.generated.js + 154 modules
var all_generated = __webpack_require__(33669);
// EXTERNAL MODULE: ./build/src/python/syntax/read.js
var read = __webpack_require__(9460);
// EXTERNAL MODULE: ./build/src/python/syntax/walk.js
var walk = __webpack_require__(43097);
;// CONCATENATED MODULE: ./build/src/checkers/bandit/safe-loader.js


const LOAD = /\byaml\.load$/;
/** PyYAML's loaders that build only plain data. */
const SAFE = /\.C?(Safe|Base)Loader$/;
/** The tags and constructors with which a subclass builds any object again. */
const BUILDS_OBJECTS = /python\/(object|name|module)|construct_python_(object|name|module)/;
/** Dismisses B506 where the loader is safe. Bandit knows one only by its last name, so no alias and no subclass. */
function excuseSafeLoader(index, observation) {
    const module = observation.rule === 'bandit/B506' && index.moduleAt(observation.path);
    if (!module)
        return observation;
    const loads = (0,walk/* findAll */.JW)(module.node, 'Call').filter(({ line, func }) => line === observation.line && index.is(func, LOAD));
    const isSafe = loads.length > 0 && loads.every((call) => hasSafeLoader(index, call));
    return isSafe ? { ...observation, dismissed: 'Its loader builds only plain data.' } : observation;
}
function hasSafeLoader(index, call) {
    const argument = (0,read/* argumentOf */.Nf)(call, 1, 'Loader');
    const loader = argument && index.resolve(argument);
    const areSafe = (names) => names.length > 0 && names.every((name) => SAFE.test(name));
    if (loader?.kind !== 'class')
        return loader?.kind === 'external' && areSafe(loader.names);
    const places = [call, ...index.mro(loader.definition).map(({ node }) => node)];
    return (areSafe(index.externalBases(loader.definition)) &&
        !places.some((node) => BUILDS_OBJECTS.test(index.moduleOf(node).file.text)));
}

// EXTERNAL MODULE: ./build/src/python/semantic/control-flow/static-conditions.js
var static_conditions = __webpack_require__(93641);
// EXTERNAL MODULE: ./build/src/python/semantic/control-flow/expected-errors.js
var expected_errors = __webpack_require__(15278);
// EXTERNAL MODULE: ./build/src/python/semantic/definitions/decorators.js
var decorators = __webpack_require__(4584);
// EXTERNAL MODULE: ./build/src/python/semantic/scopes/lexical.js
var lexical = __webpack_require__(25255);
// EXTERNAL MODULE: ./build/src/checkers/pylint/table.js
var table = __webpack_require__(72705);
// EXTERNAL MODULE: ./build/src/gate/severity.js
var severity = __webpack_require__(20746);
// EXTERNAL MODULE: ./build/src/python/semantic/scopes/methods.js
var methods = __webpack_require__(67917);
// EXTERNAL MODULE: ./build/src/python/semantic/definitions/records.js
var records = __webpack_require__(34146);
// EXTERNAL MODULE: ./build/src/python/semantic/definitions/signatures.js
var signatures = __webpack_require__(16753);
// EXTERNAL MODULE: ./build/src/python/semantic/definitions/classes.js
var classes = __webpack_require__(51768);
// EXTERNAL MODULE: ./build/src/python/semantic/dynamic/patches.js
var patches = __webpack_require__(6042);
// EXTERNAL MODULE: ./build/src/python/semantic/dynamic/test-doubles.js
var test_doubles = __webpack_require__(39432);
;// CONCATENATED MODULE: ./build/src/checkers/pylint/reassess/calls.js









const PYDANTIC_OPTION = /alias|validator|config|Annotated|kw_only|init *=/i;
/** Grades a message about a call's arguments, where the index knows of something that Pylint cannot see. */
function reassessCall(index, observation, call) {
    const callee = observation.site?.callee && definitionAt(index, observation.site.callee);
    if ((callee && mayBeWrapped(index, callee, observation.rule)) || maySuitDataclass(index, call, callee))
        return undefined;
    if ((0,patches/* callsReplacement */.Wn)(index, call))
        return undefined;
    const dismissed = excuseFor(index, call);
    if (dismissed)
        return { ...observation, dismissed };
    // Pylint takes a table of functions to hold what it was made with.
    return call.func.kind === 'Subscript'
        ? { ...observation, severity: (0,severity/* milder */.IH)(observation.severity, 'medium') }
        : observation;
}
function definitionAt(index, { path, line }) {
    const module = index.moduleAt(path);
    const definitions = module ? [...module.functions, ...module.classes] : [];
    return definitions.find(({ node }) => node.kind !== 'Lambda' && node.line <= line && line <= node.nameLine);
}
/** Whether a decorator may have changed what a function takes, or given a class another constructor. */
function mayBeWrapped(index, callee, rule = '') {
    if (callee.kind !== 'class')
        return !(0,decorators/* isUndecorated */.Bf)(index, callee);
    const order = index.mro(callee);
    const init = index.methodOf(callee, '__init__');
    const owners = order.slice(0, order.findIndex((each) => each === init?.parent) + 1 || undefined);
    // Pydantic ignores unknown keywords, and has options that rename a field or fill it in.
    const isPlain = !rule.endsWith('keyword-arg') && !order.some(({ node }) => PYDANTIC_OPTION.test(index.textOf(node)));
    const allowed = isPlain ? [classes/* DATACLASS */.fK, 'pydantic.dataclasses.dataclass'] : [classes/* DATACLASS */.fK];
    return owners.some((each) => (0,classes/* isRewritten */.vC)(index, each, ...allowed)) || (!!init && mayBeWrapped(index, init));
}
/** Pylint's model of a dataclass's constructor goes wrong on fields that are keyword-only or left out, once inherited. */
function maySuitDataclass(index, call, callee) {
    const { func } = call;
    if (func.kind === 'Attribute' && func.attr === '__init__') {
        const own = (0,methods/* classAround */.gm)(index.scopeOf(call));
        return own !== undefined && hasFieldOptions(index, own);
    }
    if (callee?.kind !== 'class' || !(0,records/* hasDataclass */.V)(index, callee))
        return false;
    const fields = (0,records/* fieldsOf */.P)(index, callee);
    return fields ? !(0,signatures/* mismatchOf */.mW)(call, fields) : hasFieldOptions(index, callee);
}
function hasFieldOptions(index, definition) {
    return ((0,records/* hasDataclass */.V)(index, definition) &&
        index.mro(definition).some(({ node }) => /\b(KW_ONLY|kw_only|init *=)|field\(\*\*/.test(index.textOf(node))));
}
function excuseFor(index, call) {
    if ((0,test_doubles/* callsDouble */.L)(index, call))
        return 'The test has replaced what it calls.';
    if ((0,expected_errors/* followsExpectedError */.rt)(call))
        return 'The test expects an error that can come before this call.';
    return maySuitSubclass(index, call)
        ? 'A subclass replaces what is called here, and may take these arguments.'
        : undefined;
}
/** Pylint looks `self.name` up in the class that it is written in, though the object may be of any subclass. */
function maySuitSubclass(index, call) {
    const { func } = call;
    if (func.kind !== 'Attribute' || func.value.kind !== 'Name')
        return false;
    const receiver = index.resolve(func.value);
    if (receiver?.kind !== 'instance' && receiver?.kind !== 'class')
        return false;
    if (!index.bindingsOf(func.value).every(({ kind }) => kind === 'parameter'))
        return false;
    const inherited = index.mro(receiver.definition);
    return index
        .subclassesOf(receiver.definition)
        .flatMap((subclass) => index.mro(subclass).filter((each) => !inherited.includes(each)))
        .flatMap((each) => (0,classes/* ownBindings */.$r)(each, func.attr))
        .some((binding) => {
        const override = binding.kind === 'definition' ? binding.definition : undefined;
        if (override?.kind !== 'function' || !(0,decorators/* keepsSignature */.xg)(index, override))
            return true;
        return !(0,signatures/* mismatchOf */.mW)(call, (0,signatures/* slotsOf */.nK)(override.node.parameters, (0,methods/* receiverKind */.sU)(override) !== undefined));
    });
}

// EXTERNAL MODULE: ./build/src/change/test-code.js
var test_code = __webpack_require__(37616);
// EXTERNAL MODULE: ./build/src/python/semantic/modules/word-search.js
var word_search = __webpack_require__(76104);
;// CONCATENATED MODULE: ./build/src/python/semantic/dynamic/hosts.js




const SCONS = {
    path: /(^|\/)(SCons\w+|SCsub|[Ss]construct|site_scons\/site_init)(\.py)?$/,
    text: /^(Import\(['"]|(\w+ = )?(SConscript|DefaultEnvironment)\()/m,
    names: /^[A-Z]/,
};
const HOSTS = [
    // Names that mean nothing else: IPython, Databricks, Synapse, Snakemake, type checkers, Windows, Nuitka
    { names: /^(get_ipython|__IPYTHON__|dbutils|displayHTML|sqlContext|mssparkutils|notebookutils|snakemake)$/ },
    { names: /^(reveal_(type|locals)|WindowsError|__compiled__)$/ },
    // Salt's loader
    { names: /^__(salt|opts|grains|(ext_)?pillar|context|utils|states|proxy|runners?|executors|ret|thorium|sdb)__$/ },
    { names: /^__(serializers|file_client|env|low(state)?|running|instance_id|jid_event|active_provider_name)__$/ },
    // Notebooks that are saved as scripts
    {
        text: /^# (Databricks|Fabric|Synapse Analytics) notebook source|\b(dbutils\.|displayHTML\()/m,
        names: /^(spark|sc|display|table|sql|udf|getArgument|_sqldf)$/,
    },
    {
        text: /\bget_ipython\(|^# In ?\[/m,
        path: /profile_\w+\/startup\//,
        names: /^(display|In|Out|_+|_[dio]h|_i{1,3}|_i?\d+)$/,
    },
    // `%run` brings in all that another notebook defines, and these other magics define names too
    {
        text: /^# (MAGIC )?%run\s|\brun_(line|cell)_magic\(['"](run|pylab|store|R|sql|bigquery|cython)\b/m,
        names: /./,
    },
    SCONS,
    // Sphinx, Jupyter, LLVM's lit, GDB
    { path: /(^|\/)conf\.py$/, names: /^tags$/ },
    { path: /(^|\/)(jupyter|ipython)\w*_config\.py$/, names: /^(c|get_config|load_subconfig)$/ },
    { path: /(^|\/)lit(\.\w+)?\.cfg\.py$/, names: /^(config|lit_config)$/ },
    { path: /-gdb\.py$/, names: /^gdb$/ },
    // Pygame Zero
    {
        text: /^import pgzrun\b/m,
        names: /^(screen|Actor|Z?Rect|animate|clock|images|sounds|music|tone|keyboard|keys|keymods|mouse)$/,
    },
];
/** Some of the hosts' names are also ordinary words, and count only where they are used as the host's. */
function isFromHost(name) {
    const { id, parent } = name;
    const module = (0,lexical/* moduleAround */.SO)((0,lexical/* scopeOf */.Od)(name));
    return (HOSTS.some((host) => host.names.test(id) && runs(host, module)) ||
        (runs(SCONS, module) && isExportedBySCons(id, module)) ||
        (id === 'profile' && parent !== undefined && 'decorators' in parent && parent.decorators.includes(name)) ||
        (id === 'display' && parent?.kind === 'Call' && parent.func === name) ||
        (id === 'spark' && parent?.kind === 'Attribute'));
}
/** Whether Python itself defines a name here. */
function isImplicit(name) {
    const scope = (0,lexical/* scopeOf */.Od)(name);
    const isInClass = (inner) => inner.kind !== 'module' && (inner.parent.kind === 'class' || isInClass(inner.parent));
    const isLazy = (0,walk/* ancestorsOf */.Gw)(name).some((outer) => outer.kind === 'Comprehension' && outer.form === 'generator');
    switch (name.id) {
        case '__class__':
            return isInClass(scope) || (scope.kind === 'class' && isLazy);
        case '__module__':
        case '__qualname__':
        case '__firstlineno__':
            return scope.kind === 'class';
        case '__annotations__':
        case '__annotate__':
            return (0,walk/* findAll */.JW)((0,lexical/* moduleAround */.SO)(scope).node, 'Assign').some((each) => each.annotation && [scope, (0,lexical/* moduleAround */.SO)(scope)].includes((0,lexical/* scopeOf */.Od)(each)) && (0,lexical/* scopeOf */.Od)(each).kind !== 'function');
        default:
            return /^__(builtins|cached|loader|spec)__$/.test(name.id);
    }
}
function runs({ path, text }, module) {
    return (!path && !text) || path?.test(module.path) === true || text?.test(module.file.text) === true;
}
/** `Import('env')` binds what the calling script exported, and `Import('*')` all of it. */
function isExportedBySCons(id, { calls }) {
    const imported = calls.filter(({ func }) => (0,read/* lastName */.UK)(func) === 'Import').map(lexical/* textOf */.b6);
    return imported.some((text) => text.includes('*') || (0,word_search/* wordsIn */.H)(text).includes(id));
}

// EXTERNAL MODULE: ./build/src/python/semantic/dynamic/globals.js
var globals = __webpack_require__(11663);
// EXTERNAL MODULE: ./build/src/python/semantic/control-flow/exits.js
var exits = __webpack_require__(35031);
;// CONCATENATED MODULE: ./build/src/checkers/pylint/reassess/versions.js






/** The built-ins that Python 3.10 lacks, with the release that brought each. */
const NEWER_BUILTINS = new Map([
    ['BaseExceptionGroup', 11],
    ['ExceptionGroup', 11],
    ['PythonFinalizationError', 13],
    ['ImportCycleError', 15],
    ['__lazy_import__', 15],
    ['frozendict', 15],
    ['sentinel', 15],
]);
/** Where no version is declared, one of these is far more likely a forgotten import. */
const ALSO_IN_LIBRARIES = ['frozendict', 'sentinel'];
const VERSION_TEST = /version|(?<![a-z])py(thon)?_?(ge_?|lt_?)?\d|hasattr\( *(__)?builtins/i;
const isGeneric = (definition) => (0,lexical/* textOf */.b6)(definition).includes(` ${definition.name}[`);
/** Whether a name is a built-in, or a generic class's own, wherever this code runs. */
function isNewerBuiltin(index, { site }, name) {
    const { node } = index.scopeOf(name);
    if (name.id === '__type_params__')
        return node.kind === 'ClassDef' && isGeneric(node);
    const since = NEWER_BUILTINS.get(name.id);
    if (since === undefined)
        return false;
    const declared = site?.pythonMinor;
    if (declared === undefined ? !ALSO_IN_LIBRARIES.includes(name.id) : declared >= since)
        return true;
    // A backport that is imported for the older releases alone.
    const backports = index
        .moduleOf(name)
        .bindings.get(name.id)
        ?.map(({ node }) => node) ?? [];
    return [name, ...backports].some((node) => isBehindVersionTest(index, node));
}
/** A bound or a default has no node, and is evaluated only when asked for, so it may name what is defined later. */
function reassessInTypeParameters(observation, definition) {
    if (!isGeneric(definition))
        return observation;
    const isBound = !(0,lexical/* variablesFor */.j$)(observation.message.split("'")[1] ?? '', definition).next().done;
    return isBound ? undefined : { ...observation, severity: (0,severity/* milder */.IH)(observation.severity, 'medium') };
}
/** Whether a module is for a later Python than the rest of its project: every import of it is ready for it to fail. */
function isImportedConditionally(index, path) {
    const edges = index.project.imports.to(path);
    const isConditional = ({ from, written }) => {
        const statement = index.moduleAt(from)?.imports.find(({ end }) => written.start < end);
        if (!statement)
            return false;
        return ((0,static_conditions/* dependsOnEnvironment */.aF)(statement) ||
            isBehindVersionTest(index, statement) ||
            (0,expected_errors/* expectsError */.rf)(statement, ['SyntaxError', ...expected_errors/* ANY_ERROR */.cf]));
    };
    return edges.length > 0 && edges.every(isConditional);
}
/** In a branch, after an early exit, or in a definition that a decorator such as `skipif` switches off. */
function isBehindVersionTest(index, node) {
    const decorators = (0,walk/* ancestorsOf */.Gw)(node).flatMap((outer) => ('decorators' in outer ? outer.decorators : []));
    const skips = decorators.filter((decorator) => /^[\w.]*skip/i.test((0,lexical/* textOf */.b6)(decorator)));
    return [...(0,exits/* guardsOf */.g0)(index, node).map(({ test }) => test), ...skips].some((test) => VERSION_TEST.test((0,lexical/* textOf */.b6)(test)));
}

;// CONCATENATED MODULE: ./build/src/checkers/pylint/reassess/names.js







const PYTHON_2_NAMES = /^(basestring|buffer|cmp|execfile|file|long|raw_input|reduce|reload|unichr|unicode|xrange)$/;
/** `gettext.install` puts these among the built-ins. */
const GETTEXT_NAMES = /^(_|(n|p|np)gettext)$/;
/** Grades a message that a name has no value. */
function reassessName(index, observation, name) {
    if (PYTHON_2_NAMES.test(name.id) && (0,static_conditions/* dependsOnEnvironment */.aF)(name))
        return undefined;
    if (mayHaveValue(index, name) || isNewerBuiltin(index, observation, name))
        return undefined;
    const isDoubtful = GETTEXT_NAMES.test(name.id) ||
        (0,static_conditions/* isForTypeCheckers */.It)(name) ||
        isForwardInTest(index, name) ||
        isUnevaluatedAnnotation(index, name, observation.site?.pythonMinor);
    return isDoubtful ? { ...observation, severity: (0,severity/* milder */.IH)(observation.severity, 'medium') } : observation;
}
function mayHaveValue(index, name) {
    const bindings = index.bindingsOf(name);
    const found = (0,globals/* namesKnownAt */.PK)(index, name);
    if (found.includes(name.id) || (0,globals/* isMadeInClass */.HN)(index, name))
        return true;
    // Nothing outside a function can give one of its variables a value.
    if (bindings.some(({ node }) => index.scopeOf(node).kind === 'function'))
        return false;
    const module = index.moduleOf(name);
    // A module that finds one of its own names set is being reloaded, as Blender's add-ons are, and has the others too.
    if (found.some((other) => (other === 'bpy' || module.bindings.has(other)) && bindings.length > 0))
        return true;
    return isImplicit(name) || isFromHost(name) || (0,globals/* isBoundMangled */.D4)(module, name) || (0,globals/* isSupplied */.DO)(index, module, name.id);
}
/** A postponed annotation, as all are from Python 3.14 on, or that of a local variable. */
function isUnevaluatedAnnotation(index, name, minor = 0) {
    const isLocal = index.scopeOf(name).kind === 'function' && (0,walk/* ancestorsOf */.Gw)(name).some(({ kind }) => kind === 'Assign');
    return ((0,walk/* isInAnnotation */.p9)(name) &&
        (isLocal || minor >= 14 || index.importsOf(index.moduleOf(name)).includes('__future__.annotations')));
}
/** A test file is often run only on the newer Pythons, where an annotation may name what is defined after it. */
function isForwardInTest(index, name) {
    const module = index.moduleOf(name);
    return (0,walk/* isInAnnotation */.p9)(name) && module.bindings.has(name.id) && (0,test_code/* isTestFile */.hl)(module.file);
}

// EXTERNAL MODULE: ./build/src/checkers/pylint/reassess/node-at.js
var node_at = __webpack_require__(98119);
;// CONCATENATED MODULE: ./build/src/checkers/pylint/reassess/reassess.js










/** For each message, when the code is as it should be. */
const UNFOUNDED = {
    // A decorator may register the earlier definition, or choose the parameters.
    'function-redefined': (index, node) => isInDecorated(index, node, 'builtins.property'),
    'unused-argument': (index, node) => isInDecorated(index, node),
    // The block that runs a file as a script is often written to stand alone.
    reimported: (_, node) => (0,static_conditions/* isInMainBlock */.gR)(node),
    'ungrouped-imports': (_, node) => (0,static_conditions/* isInMainBlock */.gR)(node),
    'redefined-outer-name': (index, node, message) => index
        .moduleOf(node)
        .bindings.get(message.split("'")[1] ?? '')
        ?.every((outer) => (0,static_conditions/* isInMainBlock */.gR)(outer.node)) ?? false,
    // A package that may be absent is imported where its absence can be handled.
    'import-outside-toplevel': (_, node) => (0,expected_errors/* expectsError */.rf)(node, ['ImportError', 'ModuleNotFoundError', ...expected_errors/* ANY_ERROR */.cf]),
};
/** The observation as it should be reported; undefined when it is no fault, and not worth listing as dismissed. */
function reassessPylint(index, observation) {
    const { site, message } = observation;
    const rule = observation.rule.replace(/^pylint\//, '');
    const isTooNew = rule === 'syntax-error' && / needs Python 3\.\d+, and /.test(message);
    if (isTooNew && isImportedConditionally(index, observation.path))
        return undefined;
    const isUnfounded = UNFOUNDED[rule];
    const node = isUnfounded || site?.isError ? (0,node_at/* nodeIn */.Gd)(index.moduleAt(observation.path), observation) : undefined;
    if (!node)
        return observation;
    if (isUnfounded?.(index, node, message) || (site?.isError && (0,expected_errors/* expectsError */.rf)(node, errorsOf(node))))
        return undefined;
    if (node.kind === 'Call' && table/* WRONG_ARGUMENTS */.PN.includes(rule))
        return reassessCall(index, observation, node);
    const isAboutName = /^(undefined-variable|(possibly-)?used-before-assignment)$/.test(rule);
    if (isAboutName && 'decorators' in node)
        return reassessInTypeParameters(observation, node);
    return node.kind === 'Name' && isAboutName ? reassessName(index, observation, node) : observation;
}
function errorsOf(node) {
    if (node.kind !== 'Name')
        return ['TypeError'];
    // A name that is a whole statement can only be there to raise, so a handler of everything expects it.
    return ['NameError', 'UnboundLocalError', ...(node.parent?.kind === 'Expr' ? expected_errors/* ANY_ERROR */.cf : [])];
}
function isInDecorated(index, node, ...allowed) {
    const holder = [node, ...(0,walk/* ancestorsOf */.Gw)(node)].find((each) => 'decorators' in each || each.kind === 'Lambda');
    return holder !== undefined && !(0,decorators/* isUndecorated */.Bf)(index, (0,lexical/* openedBy */.pe)(holder), ...allowed);
}

// EXTERNAL MODULE: ./build/src/checkers/rules/gap-list.js
var gap_list = __webpack_require__(78215);
// EXTERNAL MODULE: ./build/src/checkers/rules/observation.js
var observation = __webpack_require__(67496);
// EXTERNAL MODULE: ./build/src/python/semantic/names/imports.js
var imports = __webpack_require__(37228);
// EXTERNAL MODULE: ./build/src/support/memoise.js
var memoise = __webpack_require__(30772);
// EXTERNAL MODULE: ./build/src/checkers/rules/maintainability/metrics/import-graph.js
var import_graph = __webpack_require__(37260);
;// CONCATENATED MODULE: ./build/src/checkers/rules/maintainability/metrics/deferred-imports.js



const MOVE_IT_UP = ['pylint/import-outside-toplevel', 'pylint/wrong-import-position'];
/** Dismisses the advice to move an import to the top of its file, where what it loads needs that file first. */
function excuseDeferredImport(index, observation) {
    const { rule, path, line } = observation;
    if (!MOVE_IT_UP.includes(rule))
        return observation;
    const importer = index.project.imports
        .from(path)
        .find((edge) => (0,imports/* statementOf */.T8)(index, edge)?.line === line && !(0,import_graph/* isOwnPackage */.H)(edge) && loadedBy(index)(edge.to).has(path))?.to;
    const dismissed = `Importing \`${importer}\` imports this file, so it cannot come first.`;
    return importer ? { ...observation, dismissed } : observation;
}
const loadedBy = (0,memoise/* weakMemoise */.aD)((index) => (0,memoise/* memoise */.y3)((path) => index.project.imports.importedFrom([path], (edge) => (0,import_graph/* importsOnLoad */.e)(index)(edge.from).includes(edge))));

// EXTERNAL MODULE: ./build/src/python/taint/values/sink-kind.js
var sink_kind = __webpack_require__(24262);
// EXTERNAL MODULE: ./build/src/python/taint/values/value.js
var value = __webpack_require__(76739);
// EXTERNAL MODULE: ./build/src/checkers/rules/security/analysis/proofs.js + 2 modules
var proofs = __webpack_require__(72334);
// EXTERNAL MODULE: ./build/src/checkers/rules/security/analysis/senders.js
var senders = __webpack_require__(94658);
;// CONCATENATED MODULE: ./build/src/checkers/rules/security/analysis/reassess.js






/** Bandit's tests that flag a call or a string without knowing what is in it, by the kind of sink. */
const TESTS = {
    B102: 'code',
    B307: 'code',
    B301: 'deserialisation',
    B302: 'deserialisation',
    B506: 'deserialisation',
    B308: 'html',
    B703: 'html',
    B704: 'html',
    B310: 'url',
    B601: 'command',
    B602: 'command',
    B605: 'command',
    B608: 'sql',
    B610: 'sql',
    B611: 'sql',
};
/** This test flags the string where it is built, which may be far from where it is run. */
const BUILT_QUERY = 'bandit/B608';
const PASSWORD_TEST = /^bandit\/B10[567]$/;
const TEST_SETTINGS = /\bTest(ing)?(Config|Settings)\w*$/;
const REQUEST_FORGERY = 918;
const WEAK_HASH = 328;
/**
 * Judges one of Bandit's observations by what reaches it. Provably harmless input dismisses it. Proven input moves it
 * to the sink that our own rule `reported`, so that the two become one finding. An unknown origin leaves it as it is.
 */
function reassess(program, observation, reported) {
    // Bandit files a weak hash under the wider entry for all weak cryptography.
    if (observation.rule === 'bandit/B324')
        return { ...observation, cwe: WEAK_HASH };
    const kind = TESTS[observation.rule.replace(/^bandit\//, '')];
    const isPassword = PASSWORD_TEST.test(observation.rule);
    const module = kind || isPassword ? program.index.moduleAt(observation.path) : undefined;
    const dismissed = module && isPassword && whyNoSecret(program, module, observation);
    if (dismissed)
        return { ...observation, dismissed };
    if (!kind || !module)
        return observation;
    const { flow, index } = program;
    const isHere = ({ node }) => overlaps(node, observation) && index.moduleOf(node) === module;
    const isBuilt = observation.rule === BUILT_QUERY;
    const builders = isBuilt ? buildersAt(module, observation) : [];
    const built = new Set(builders
        .flatMap((node) => flow.inputsIn(node))
        .filter((taint) => (0,proofs/* isUnchecked */.b)(taint, kind))
        .map(({ source }) => source?.node));
    const reached = flow
        .sinksReached(kind)
        .filter((sink) => isBuilt || isHere(sink))
        .filter(({ inputs }) => inputs.some((taint) => (0,proofs/* isUnchecked */.b)(taint, kind) && (0,senders/* limitOf */.L)(taint, kind) !== 'none' && (!isBuilt || built.has(taint.source?.node))));
    const proven = reached.find(({ inputs }) => inputs.some((taint) => passesThrough(program, taint, observation))) ?? reached[0];
    if (proven) {
        const sink = program.index.locate(proven.node);
        const ours = reported.find((seen) => seen.path === sink.path && seen.line === sink.line && seen.subject === kind);
        if (sink.path === observation.path)
            return { ...observation, ...sink, inputs: ours?.inputs, cwe: kind === 'url' ? REQUEST_FORGERY : observation.cwe };
        // It stays in its own file, or the other's findings would depend on whether this one is in the run or the shard.
        const dismissed = ours && `It is reported as \`${ours.rule}\` where it is run, at \`${sink.path}:${sink.line}\`.`;
        return { ...observation, dismissed };
    }
    const around = [module, ...module.classes, ...module.functions].filter((scope) => scope.calls.some((node) => isHere({ node })));
    const values = isBuilt
        ? builders.map((node) => flow.valueOf(node) ?? value/* UNKNOWN */.HV)
        : flow
            .usesIn(around, kind)
            .filter(isHere)
            .map(({ value }) => value);
    const taints = values.flatMap(value/* taintsOf */.fl);
    if (values.length === 0 || taints.some(({ safe }) => (safe & (0,sink_kind/* kinds */.E)(kind)) === 0))
        return observation;
    const what = taints.length === 0
        ? 'only constants, numbers and values from a fixed list'
        : 'only constants and input that is escaped or validated for this use';
    return { ...observation, dismissed: `Data flow shows that ${what} get here.` };
}
function overlaps(a, b) {
    return a.line <= b.endLine && b.line <= a.endLine;
}
function passesThrough({ index }, taint, place) {
    for (let trail = taint.trail; trail; trail = trail.previous) {
        if (overlaps(trail.node, place) && index.moduleOf(trail.node).path === place.path)
            return true;
    }
    return false;
}
/** The outermost expressions on these lines that build a string. */
function buildersAt(module, place) {
    const found = [];
    (0,walk/* walk */.GG)(module.node, (node) => {
        if (!overlaps(node, place) && node.kind !== 'Module')
            return false;
        const builds = node.kind === 'Str' ||
            node.kind === 'BinOp' ||
            node.kind === 'FString' ||
            (node.kind === 'Call' && /^(format|replace)$/.test((0,read/* lastName */.UK)(node.func) ?? ''));
        if (builds)
            found.push(node);
        return !builds;
    });
    return found;
}
/** It skips the statements elsewhere, as a file of passwords has one observation for each line. */
function stringsAt(module, place) {
    const found = [];
    (0,walk/* walk */.GG)(module.node, (node) => {
        if (node.kind === 'Str' && overlaps(node, place))
            found.push(node);
        return (node.kind === 'Module' || (node.endLine >= place.line && (node.line <= place.endLine || 'decorators' in node)));
    });
    return found;
}
function whyNoSecret({ index }, module, place) {
    const texts = stringsAt(module, place);
    if (!texts[0])
        return undefined;
    if (texts.every(({ value }) => value === ''))
        return 'The value is empty, so it is no secret.';
    return TEST_SETTINGS.test(index.scopeOf(texts[0]).name) ? 'These settings are for tests only.' : undefined;
}

;// CONCATENATED MODULE: ./build/src/checkers/rules/analyse.js














/** Runs our own rules on both sides of a change. It rejects only when it is aborted: a fault becomes a gap. */
async function analyse(change, options) {
    const { settings, statedContext, isHeadOnly, signal } = options;
    const [headGaps, baseGaps] = [new gap_list/* GapList */.b(change), new gap_list/* GapList */.b(change)];
    const baseSide = change.base && headGaps.attempt('indexing the base', side/* sideOf */.J.bind(null, change.base, baseGaps, change.ownModels));
    let headSide;
    const openHead = async (places = []) => {
        await parseInTurns(change.files.map((file) => file.head), signal);
        headSide ??= (0,side/* sideOf */.J)(change.head, headGaps, change.ownModels);
        return (0,program/* headProgram */.j)(change, headSide, settings, { base: baseSide, statedContext, places });
    };
    const head = await analyseSide(headGaps, options, async () => {
        const program = await openHead();
        options.onOpen?.(program);
        return program;
    });
    const { reach } = head;
    if (!baseSide || !reach || isHeadOnly)
        return { head, base: baseSide && unanalysed(baseGaps) };
    // Of the files that the change leaves alone, the base is asked only whether it had what the head has.
    const elsewhere = head.observations.filter(({ path }) => !change.changedPaths.has(path));
    const asked = { places: elsewhere, ways: head.observations.flatMap(({ trace = [] }) => trace) };
    const base = await analyseSide(baseGaps, options, () => (0,program/* baseProgram */.y)(change, baseSide, settings, reach, asked));
    const [inHead, inBase] = [new Set(elsewhere.map(keyOf)), new Set(base.observations.map(keyOf))];
    // The head saw a callee outside its reach from the change alone, and the callee's other callers may excuse it.
    const isInReach = ({ path, line }) => reach.functions.some((scope) => scope.path === path && scope.node.line <= line && line <= scope.node.endLine);
    const doubted = elsewhere.filter((each) => each.trace && !inBase.has(keyOf(each)) && !isInReach(each));
    // Inputs are named by their routes, and so far only the base has sought the routes that lead to such a callee.
    const oldInputs = new Map(base.observations.map((each) => [keyOf(each), each.inputs]));
    const hasOtherInputs = (each) => each.inputs?.some((input) => oldInputs.get(keyOf(each))?.includes(input) === false) ?? false;
    const unsure = [...doubted, ...elsewhere.filter((each) => hasOtherInputs(each) && !isInReach(each))];
    const runs = ({ id }) => unsure.some(({ rule }) => rule === id);
    const again = unsure.length > 0 ? await analyseSide(headGaps, { ...options, runs }, () => openHead(unsure)) : head;
    const confirmed = new Map(again.observations.map((each) => [keyOf(each), each]));
    const withAllInputs = (each) => hasOtherInputs(each) && unsure.includes(each)
        ? { ...each, inputs: confirmed.get(keyOf(each))?.inputs ?? each.inputs }
        : each;
    const stands = (each) => !doubted.includes(each) || confirmed.has(keyOf(each));
    const wasAsked = (each) => change.changedPaths.has(each.path) || inHead.has(keyOf(each));
    return {
        head: { ...head, observations: head.observations.filter(stands).map(withAllInputs) },
        base: { ...base, observations: base.observations.filter(wasAsked) },
    };
}
function keyOf({ rule, path, line }) {
    return [rule, path, line].join();
}
/** Lets the event loop turn between files, since it is feeding the linters meanwhile. */
async function parseInTurns(files, signal) {
    for (const file of files) {
        await (0,promises_.setImmediate)(undefined, { signal });
        (0,parse_file/* parseFile */.C)(file);
    }
}
async function analyseSide(gaps, { runs = () => true, signal }, open) {
    try {
        (0,deadline/* startStage */.Nx)('indexing');
        const program = await open();
        for (const { file } of new Set([...program.reach.dependents, ...program.reach.modules])) {
            const { problem, refused } = (0,parse_file/* parseFile */.C)(file);
            if (refused)
                gaps.refuse(`not checked: ${problem}`, file.path);
            else if (problem)
                gaps.cutOff(`not wholly checked: ${problem}`, file.path);
        }
        const observations = await runRules(all_generated.RULES.filter(runs), program, gaps, signal);
        const reported = observations.filter(({ path }) => program.change.inScope(path));
        const reassess = (observation) => (gaps.attempt('data flow', () => [reassessed(program, observation, reported)]) ?? [observation])[0];
        return { observations, gaps: gaps.all, facts: (0,facts/* factsOf */.x)(program), reach: program.reach, reassess };
    }
    catch (error) {
        signal?.throwIfAborted();
        gaps.fail('indexing the code', error);
        return unanalysed(gaps);
    }
}
function unanalysed(gaps) {
    return { observations: [], gaps: gaps.all, facts: no_facts/* NO_FACTS */.K, reassess: (observation) => observation };
}
function reassessed(program, observation, ours) {
    if (observation.checker !== 'pylint')
        return reassess(program, excuseSafeLoader(program.index, observation), ours);
    return reassessPylint(program.index, excuseDeferredImport(program.index, observation));
}
async function runRules(rules, program, gaps, signal) {
    const reportable = ({ path, line, inputs }) => {
        const file = program.snapshot.python.get(path);
        const damaged = file ? (0,parse_file/* parseFile */.C)(file).damaged : [];
        // Triage tells whether a change leads new input to a sink that is out of scope.
        const isWanted = program.change.inScope(path) || Boolean(inputs && program.change.base);
        return isWanted && !damaged.some((range) => range.line <= line && line <= range.endLine);
    };
    const observations = [];
    for (const rule of rules) {
        await (0,promises_.setImmediate)(undefined, { signal });
        try {
            (0,deadline/* startStage */.Nx)(`the rule ${rule.id}`);
            for (const hit of await rule.check(program))
                if (reportable(hit))
                    observations.push((0,observation.observationOf)(rule, hit));
        }
        catch (error) {
            gaps.fail(`the rule ${rule.id}`, error);
        }
    }
    return observations;
}


/***/ }),

/***/ 67496:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   observationOf: () => (/* binding */ observationOf)
/* harmony export */ });
/* harmony import */ var _gap_list_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78215);

/** A hit, with what its rule's card says. */
function observationOf({ id, dimension, ceiling, cwe, reason, advice, citation }, { ifWrong, ...hit }) {
    const card = { checker: _gap_list_js__WEBPACK_IMPORTED_MODULE_0__/* .CHECKER */ .Y, rule: id, dimension, ceiling, why: reason, advice, citation };
    const advised = ifWrong && { advice: `${hit.advice ?? advice} ${ifWrong}` };
    return { ...card, ...hit, ...advised, severity: hit.severity ?? ceiling, cwe: hit.cwe ?? cwe };
}


/***/ }),

/***/ 26991:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ NO_FACTS)
/* harmony export */ });
const nothing = () => [];
/** Stands in when the code was not indexed. */
const NO_FACTS = {
    definitions: nothing,
    imports: nothing,
    lookUp: nothing,
    callers: nothing,
    usedOn: nothing,
    relatives: nothing,
    contexts: nothing,
    guards: nothing,
    oldestPython: async () => undefined,
};


/***/ })

};
