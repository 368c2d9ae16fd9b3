export const id = 8411;
export const ids = [8411,6412];
export const modules = {

/***/ 21221:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EF: () => (/* binding */ overlap),
/* harmony export */   KV: () => (/* binding */ hunkRemoving),
/* harmony export */   N0: () => (/* binding */ isAdded),
/* harmony export */   Su: () => (/* binding */ hunkTouching),
/* harmony export */   s7: () => (/* binding */ headLineOf)
/* harmony export */ });
function overlap(a, b) {
    return a.line <= b.endLine && b.line <= a.endLine;
}
/** The first hunk that writes, deletes or falls between some lines of one side. */
function hunkTouching({ hunks }, side, { line, endLine }) {
    const hunk = hunks[countBefore(hunks, side, line)];
    return hunk && hunk[`${side}Start`] <= endLine ? hunk : undefined;
}
function isAdded(file, headLine) {
    return hunkTouching(file, 'head', { line: headLine, endLine: headLine }) !== undefined;
}
/** The hunk that deletes or rewrites a line of the base. */
function hunkRemoving(file, baseLine) {
    return hunkTouching(file, 'base', { line: baseLine, endLine: baseLine });
}
/** Where a line of the base is in the head; for a deleted line, the nearest line that the head has. */
function headLineOf(file, baseLine) {
    const previous = file.hunks[countBefore(file.hunks, 'base', baseLine) - 1];
    const shift = previous ? endOf(previous, 'head') - endOf(previous, 'base') : 0;
    const line = hunkRemoving(file, baseLine)?.headStart ?? baseLine + shift;
    return Math.max(1, Math.min(line, file.head.lines.length));
}
/** How many hunks lie wholly before a line. It bisects, since a reformatted file has as many hunks as findings. */
function countBefore(hunks, side, line) {
    let [low, high] = [0, hunks.length];
    while (low < high) {
        const middle = (low + high) >> 1;
        const hunk = hunks[middle];
        if (hunk && endOf(hunk, side) <= line)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}
/** The line that follows a hunk. */
function endOf(hunk, side) {
    return side === 'base' ? hunk.baseStart + hunk.baseCount : hunk.headStart + hunk.headCount;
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

/***/ 89696:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  confirm: () => (/* binding */ witness_confirm)
});

// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(70370);
// EXTERNAL MODULE: ./build/src/change/line-map.js
var line_map = __webpack_require__(21221);
// EXTERNAL MODULE: ./build/src/python/project-version.js
var project_version = __webpack_require__(56412);
// EXTERNAL MODULE: ./build/src/python/semantic/modules/parse-file.js
var parse_file = __webpack_require__(45091);
// EXTERNAL MODULE: ./build/src/python/semantic/scopes/lexical.js
var lexical = __webpack_require__(25255);
// EXTERNAL MODULE: ./build/src/support/group-by.js
var group_by = __webpack_require__(61958);
// EXTERNAL MODULE: ./build/src/checkers/pylint/dialect.js
var dialect = __webpack_require__(4635);
// EXTERNAL MODULE: ./build/src/checkers/pylint/imported-files.js
var imported_files = __webpack_require__(1731);
// EXTERNAL MODULE: ./build/src/checkers/ty/diagnose.js
var diagnose = __webpack_require__(50622);
// EXTERNAL MODULE: ./build/src/checkers/ty/dialect.js
var ty_dialect = __webpack_require__(28246);
// EXTERNAL MODULE: ./build/src/checkers/ty/project.js
var ty_project = __webpack_require__(81153);
// EXTERNAL MODULE: ./build/src/python/semantic/control-flow/static-conditions.js
var static_conditions = __webpack_require__(93641);
// EXTERNAL MODULE: ./build/src/support/distinct.js
var distinct = __webpack_require__(87081);
// EXTERNAL MODULE: ./build/src/checkers/pylint/reassess/node-at.js
var node_at = __webpack_require__(98119);
// EXTERNAL MODULE: ./build/src/checkers/pylint/table.js
var table = __webpack_require__(72705);
;// CONCATENATED MODULE: ./build/src/checkers/ty/questions.js






const CALL_RULES = [
    ...['missing-argument', 'too-many-positional-arguments', 'unknown-argument', 'parameter-already-assigned'],
    ...['positional-only-parameter-as-kwarg', 'no-matching-overload', 'not-callable'],
];
const NAME_RULES = ['unresolved-reference', 'possibly-unresolved-reference', 'undefined-reveal'];
const ABOUT_CALLS = [...table/* WRONG_ARGUMENTS */.PN, 'not-callable'].map((name) => `pylint/${name}`);
const ABOUT_NAMES = ['pylint/undefined-variable', 'pylint/used-before-assignment'];
/** Pylint's other critical messages are about syntax or literals, and need no second witness. */
function restsOnInference({ rule }) {
    return ABOUT_CALLS.includes(rule) || ABOUT_NAMES.includes(rule);
}
function questionOf(observation, file) {
    const node = (0,node_at/* nodeIn */.Gd)((0,parse_file/* parseFile */.C)(file).module, observation);
    if (!node)
        return undefined;
    const { start, end } = node;
    if (node.kind === 'Call' && ABOUT_CALLS.includes(observation.rule))
        return { start, end, rules: CALL_RULES, control: { from: node.func.end, to: node.func.end, prefix: '.' } };
    if (node.kind === 'Name' && !isOnlyDeclared(node, file))
        return { start, end, rules: NAME_RULES, control: { from: start, to: end, prefix: '' } };
    return undefined;
}
/**
 * A type checker trusts declarations that give a name no value when the code runs: an import under `TYPE_CHECKING`,
 * a bare `name: int`, a `global name` that is only ever incremented, and the `ellipsis` of its own stubs.
 */
function isOnlyDeclared({ id }, file) {
    const { module } = (0,parse_file/* parseFile */.C)(file);
    const givesNoValue = (binding) => binding.kind === 'assignment' ? !binding.value : ['AugAssign', 'Delete'].includes(binding.node.parent?.kind ?? '');
    const isHidden = ({ bindings }) => [id, '*'].some((name) => bindings.get(name)?.some(({ node }) => (0,static_conditions/* isForTypeCheckers */.It)(node)));
    return ((module.bindings.get(id)?.every(givesNoValue) ?? id === 'ellipsis') ||
        [module, ...module.classes, ...module.functions].some(isHidden));
}
/**
 * ty is silent both where it finds the code right and where it knows nothing. To tell these apart, it is run again
 * with a certain error at each such place: an attribute that the callee lacks, or a name that nothing defines.
 */
async function ask(project, file, questions) {
    const found = (await project.check([file.path])).map(({ rule, begin }) => ({ rule, at: (0,ty_project/* offsetOf */.b4)(begin, file) }));
    const silent = questions.filter(({ start, end, rules }) => !found.some(({ rule, at }) => rules.includes(rule) && start <= at && at < end));
    if (silent.length === 0)
        return questions.map(() => 'agrees');
    project.write(file.path, withControls(file.text, silent));
    const noticed = (await project.check([file.path])).filter(showsKnowledge);
    return questions.map((question) => {
        if (!silent.includes(question))
            return 'agrees';
        return noticed.some(({ message }) => message.includes(controlName(question))) ? 'disagrees' : 'unknown';
    });
}
function controlName({ control }) {
    return `code_broker_${control.from}_control`;
}
/** Edits from the end, so that the earlier offsets stay true. */
function withControls(text, questions) {
    return (0,distinct/* distinct */.d)(questions, controlName)
        .sort((a, b) => b.control.from - a.control.from)
        .reduce((edited, question) => {
        const { from, to, prefix } = question.control;
        return edited.slice(0, from) + prefix + controlName(question) + edited.slice(to);
    }, text);
}
/** A callable of type `(...) -> T` is known to take anything only because its parameters are unknown. */
function showsKnowledge({ rule, message }) {
    return rule === 'unresolved-reference' || (rule === 'missing-attribute' && !message.includes('(...)'));
}

;// CONCATENATED MODULE: ./build/src/checkers/ty/witness.js













const PYDANTIC_DATACLASS = /\bpydantic(\.| import .*)dataclasses\b/;
/** Asks ty about each critical message of Pylint's that rests on inference, unless one of our rules already agrees. */
async function witness_confirm(observations, snapshot, ty, job) {
    const answers = new Map();
    const byPath = (0,group_by/* groupBy */.$)(observations, ({ path }) => path);
    const gaps = await (0,p_limit/* default */.A)((0,external_node_os_.availableParallelism)()).map(byPath, async ([path, all]) => {
        const file = snapshot.python.get(path);
        const asked = all
            .filter((each) => needsWitness(each, all))
            .flatMap((observation) => {
            const question = file && questionOf(observation, file);
            return question ? { observation, question } : [];
        });
        if (!file || asked.length === 0)
            return [];
        try {
            const questions = asked.map(({ question }) => question);
            const given = await answersFor(file, questions, snapshot, ty, job);
            asked.forEach(({ observation }, at) => answers.set(observation, given[at]));
            return [];
        }
        catch (error) {
            return [(0,diagnose.gapOf)(error, path, job)];
        }
    });
    const confirmed = observations.map((each) => graded(each, answers.get(each), snapshot));
    return { observations: withoutEchoes(confirmed), gaps: gaps.flat() };
}
/** Where a fault already blocks, ty's report of it is left out, or a `# type: ignore` would hide both. */
function withoutEchoes(observations) {
    const blocking = observations.filter(({ severity, dismissed }) => severity === 'critical' && !dismissed);
    const echoes = (own, other) => own.path === other.path &&
        (0,line_map/* overlap */.EF)(own, other) &&
        Boolean(ty_dialect/* tyDialect */.D.isSameFault?.(own, other) || dialect/* pylintDialect */.p.isSameFault?.(other, own));
    return observations.filter((own) => own.checker !== 'ty' || !blocking.some((other) => echoes(own, other)));
}
function needsWitness(observation, inFile) {
    const { severity, dismissed } = observation;
    const agrees = (other) => !other.dismissed && (0,line_map/* overlap */.EF)(observation, other) && !!dialect/* pylintDialect */.p.isSameFault?.(observation, other);
    return severity === 'critical' && !dismissed && restsOnInference(observation) && !inFile.some(agrees);
}
/** Each file gets a copy of its own, so that its answers do not depend on which other files are in the run. */
async function answersFor(file, questions, snapshot, ty, { cache, scratch, settings, signal }) {
    const imports = (0,imported_files/* importsOf */.c)(file, snapshot);
    const { roots } = imports;
    const minor = (await (0,project_version.pythonVersionOf)(file, snapshot))?.minor || ty.environment.minor;
    const key = ['ty', file.path, imports.digestOf(file), roots, minor, questions, ty.environment];
    const earlier = cache?.get(key);
    if (earlier)
        return earlier;
    const files = imports.from([file]);
    const project = new ty_project/* TyProject */.LS(ty, { files, roots, minor, scratch, seconds: settings.linterTimeout, signal });
    const answers = await ask(project, file, questions);
    cache?.set(key, answers);
    return answers;
}
/**
 * Where ty knows nothing, the message stands if it rests on what is written out: a name, or the parameters of a `def`.
 * A constructor that Pylint has put together, such as a dataclass's, is where it is often wrong.
 */
function graded(observation, answer, snapshot) {
    const derived = derivedConstructor(observation, snapshot);
    // Where Pydantic is not installed, ty takes its dataclasses for classes that need no argument.
    if (derived?.node.decorators.length && PYDANTIC_DATACLASS.test((0,lexical/* moduleAround */.SO)(derived).file.text))
        return observation;
    if (answer === 'disagrees')
        return { ...observation, dismissed: 'The type checker ty finds no fault here.' };
    return answer === 'unknown' && derived ? { ...observation, severity: 'medium' } : observation;
}
function derivedConstructor({ site }, { python }) {
    const { path = '', line = 0 } = site?.callee ?? {};
    const file = python.get(path);
    const called = file && (0,parse_file/* parseFile */.C)(file).module.classes.find(({ node }) => node.line <= line && line <= node.nameLine);
    return called?.bindings.has('__init__') ? undefined : called;
}


/***/ }),

/***/ 56412:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   latestNamedBeside: () => (/* binding */ latestNamedBeside),
/* harmony export */   mayDeclareVersion: () => (/* binding */ mayDeclareVersion),
/* harmony export */   newestVersionIn: () => (/* binding */ newestVersionIn),
/* harmony export */   pythonVersionOf: () => (/* binding */ pythonVersionOf)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var smol_toml__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3292);
/* harmony import */ var _support_attempt_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(28300);
/* harmony import */ var _support_memoise_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(30772);
// Which Python a file is written for, as its project declares it.




const matches = (pattern) => (text) => Array.from(text.matchAll(pattern), ([, found = '']) => found);
/** The first of these dotted keys that is set. */
const toml = (...keys) => (text) => {
    const data = (0,_support_attempt_js__WEBPACK_IMPORTED_MODULE_2__/* .attempt */ .C)(() => (0,smol_toml__WEBPACK_IMPORTED_MODULE_1__/* .parse */ .qg)(text));
    const at = (key) => key.split('.').reduce((table, part) => Object(table)[part], data);
    const values = [keys.map(at).find((value) => value !== undefined)].flat();
    // Ruff and Black write 3.12 as `py312`.
    return values.flatMap((value) => (typeof value === 'string' ? value.replace(/^py3/, '3.') : []));
};
const TOOL_KEYS = `pixi.dependencies.python ruff.target-version ty.environment.python-version mypy.python_version
  pyright.pythonVersion black.target-version`.split(/\s+/);
/** Within one folder, what the package supports comes first, then what it is run with, then what its tools are told. */
const DECLARATIONS = [
    ['pyproject.toml', toml('project.requires-python', 'tool.poetry.dependencies.python')],
    ['setup.cfg', matches(/^python[_-]requires[ \t]*[=:]\s*(.*)/gm)],
    ['setup.py', matches(/^[^#\n]*?\bpython_requires["']?\s*[=:]\s*["']([^"']*)/gim)],
    ['.python-version', matches(/^[^#\d\n]*(\d\.\d+)/gm)],
    ['Pipfile', toml('requires.python_version', 'requires.python_full_version')],
    ['runtime.txt', matches(/^(?:python-)?(\d\.\d+)/gm)],
    ['.tool-versions', matches(/^python[ \t]+(\S+)/gm)],
    ['mise.toml', toml('tools.python')],
    ['.mise.toml', toml('tools.python')],
    ['pixi.toml', toml('dependencies.python')],
    ['environment.yml', matches(/^[ \t]*-[ \t]*["']?python(?![\w-])(.*)/gm)],
    ['environment.yaml', matches(/^[ \t]*-[ \t]*["']?python(?![\w-])(.*)/gm)],
    ['pyproject.toml', toml(...TOOL_KEYS.map((key) => `tool.${key}`)), true],
    ['ruff.toml', toml('target-version'), true],
    ['.ruff.toml', toml('target-version'), true],
    ['Dockerfile', matches(/^FROM[ \t].*?\bpython:(\d\.\d+)/gim)],
];
/** Inline script metadata (PEP 723). */
const inScript = matches(/^# \/\/\/ script\n(?:#(?! \/\/\/).*\n){0,200}?# requires-python *= *["']([^"']*)/gm);
/** From a script's own metadata, or else from the nearest folder that declares one. */
async function pythonVersionOf(file, snapshot) {
    return oldestOf(inScript(file.text), file.path) ?? nearestIn(snapshot)(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(file.path));
}
/** The latest Python that any part of a project needs. */
async function newestVersionIn(snapshot) {
    const versions = await Promise.all([...snapshot.python.values()].map((file) => pythonVersionOf(file, snapshot)));
    return versions.filter((version) => version !== undefined).sort((a, b) => b.minor - a.minor)[0];
}
/** Whether a file can say which Python a project is for. */
function mayDeclareVersion(path) {
    return DECLARATIONS.some(([name]) => name === node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path));
}
/** The latest Python that is named beside a declaration of the oldest, by a classifier or as the one to run with. */
async function latestNamedBeside(oldest, snapshot) {
    const versions = await Promise.all(DECLARATIONS.filter(([, , isToolSetting]) => !isToolSetting).map(async ([name, read]) => {
        const path = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(oldest.declaredIn, '..', name);
        const text = (await snapshot.read(path)) ?? '';
        return [...read(text), ...classifiers(text)].flatMap((range) => oldestOf([range], path) ?? []);
    }));
    return versions.flat().reduce((a, b) => (b.minor > a.minor ? b : a), oldest);
}
const classifiers = matches(/^[^#\n]*?Programming Language :: Python :: (3\.\d+)/gm);
const nearestIn = (0,_support_memoise_js__WEBPACK_IMPORTED_MODULE_3__/* .weakMemoise */ .aD)((snapshot) => {
    const nearest = (0,_support_memoise_js__WEBPACK_IMPORTED_MODULE_3__/* .memoise */ .y3)(async (folder) => {
        for (const [name, read, isToolSetting] of DECLARATIONS) {
            const path = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder, name);
            const text = await snapshot.read(path);
            const version = text === undefined ? undefined : oldestOf(read(text), path);
            if (version)
                return isToolSetting ? { ...version, isToolSetting } : version;
        }
        return folder === '.' ? undefined : nearest(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(folder));
    });
    return nearest;
});
/** A lower bound as PEP 440, Poetry or conda writes it, or a version by itself; not what follows `<`, `<=` or `!=`. */
const LOWER_BOUND = /(?<!<=? {0,9}|!= {0,9}|[\d.])([23])(?!\d)(?:\.(\d+))?/g;
function oldestOf(ranges, declaredIn) {
    const minors = ranges
        .flatMap((range) => range.replace(/#.*/, '').split('|'))
        .flatMap((alternative) => {
        const [, major, minor = 0] = alternative.matchAll(LOWER_BOUND).next().value ?? [];
        return major ? [major === '3' ? Number(minor) : 0] : [];
    });
    return minors.length > 0 ? { minor: minors.reduce((a, b) => Math.min(a, b)), declaredIn } : undefined;
}


/***/ }),

/***/ 64256:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IJ: () => (/* binding */ branchesOf),
/* harmony export */   Jz: () => (/* binding */ isConditional),
/* harmony export */   M$: () => (/* binding */ branchesAround),
/* harmony export */   i5: () => (/* binding */ surroundings),
/* harmony export */   t4: () => (/* binding */ loopsAround)
/* harmony export */ });
/* harmony import */ var _syntax_walk_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(43097);
/* harmony import */ var _scopes_lexical_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(25255);


/** What is around a node within its own scope, innermost first. */
function surroundings(node) {
    const ancestors = (0,_syntax_walk_js__WEBPACK_IMPORTED_MODULE_1__/* .ancestorsOf */ .Gw)(node);
    return ancestors.slice(0, ancestors.indexOf((0,_scopes_lexical_js__WEBPACK_IMPORTED_MODULE_0__/* .scopeOf */ .Od)(node).node) + 1);
}
/** The branches that a node is in, with those around the definitions that hold it. */
function branchesAround(node) {
    return (0,_syntax_walk_js__WEBPACK_IMPORTED_MODULE_1__/* .ancestorsOf */ .Gw)(node).flatMap((outer) => branchesOf(outer, node));
}
/** The loops and comprehensions that repeat a node, innermost first. */
function loopsAround(node) {
    return surroundings(node).flatMap((outer) => {
        if (outer.kind === 'For')
            return (0,_syntax_walk_js__WEBPACK_IMPORTED_MODULE_1__/* .contains */ .gR)(outer.iter, node) ? [] : [outer];
        return outer.kind === 'Comprehension' ? outer.clauses.filter(({ iter }) => !(0,_syntax_walk_js__WEBPACK_IMPORTED_MODULE_1__/* .contains */ .gR)(iter, node)) : [];
    });
}
/** Whether a node runs only if something is so: in a branch, or in the handler of an exception. */
function isConditional(node) {
    return surroundings(node).some((outer) => outer.kind === 'ExceptHandler' || branchesOf(outer, node).length > 0);
}
/** The branch of `outer` that holds `node`, if there is one. */
function branchesOf(outer, node) {
    const branch = (test, holds) => ((0,_syntax_walk_js__WEBPACK_IMPORTED_MODULE_1__/* .contains */ .gR)(test, node) ? [] : [{ test, holds }]);
    if (outer.kind === 'If' || outer.kind === 'While')
        return branch(outer.test, node.start < (outer.orelse[0]?.start ?? Infinity));
    if (outer.kind === 'IfExp')
        return branch(outer.test, (0,_syntax_walk_js__WEBPACK_IMPORTED_MODULE_1__/* .contains */ .gR)(outer.body, node));
    if (outer.kind === 'BoolOp')
        return branch(outer.left, outer.op === 'and');
    return outer.kind === 'Match' ? branch(outer.subject, true) : [];
}


/***/ }),

/***/ 93641:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ED: () => (/* binding */ staticTruth),
/* harmony export */   It: () => (/* binding */ isForTypeCheckers),
/* harmony export */   XU: () => (/* binding */ isDead),
/* harmony export */   aF: () => (/* binding */ dependsOnEnvironment),
/* harmony export */   gR: () => (/* binding */ isInMainBlock)
/* harmony export */ });
/* harmony import */ var _syntax_read_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9460);
/* harmony import */ var _scopes_lexical_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(25255);
/* harmony import */ var _branches_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(64256);



/** Tests of what is installed or which Python runs. */
const ENVIRONMENT_TEST = /(?<![a-z])(version|(is_?)?(py(thon)?_?\d|pypy|win(dows|32)?\b|linux|darwin|mac_?os))|platform|os\.name|hasattr|find_spec|callable\(|signature\(|__package__|frozen|\bstr (is|[=!]=).* bytes\b|\bbytes (is|[=!]=).* str\b/i;
const FEATURE_FLAG = /\b_?(HAS|HAVE|USE|WITH)_[A-Z]|_(available|installed|AVAILABLE|INSTALLED)\b/;
/** The truth of a constant, `TYPE_CHECKING` or a test of `__name__`, also under `not`, `and` and `or`. */
function staticTruth(test, reading = {}) {
    switch (test.kind) {
        case 'Constant':
        case 'Num':
            return test.value !== 0 && test.value !== false && test.value !== null;
        case 'Name':
        case 'Attribute':
            return /TYPE_CHECKING$|^MYPY$/.test((0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_2__/* .lastName */ .UK)(test) ?? '') ? Boolean(reading.isTypeChecker) : undefined;
        case 'UnaryOp': {
            const truth = test.op === 'not' ? staticTruth(test.operand, reading) : undefined;
            return truth === undefined ? undefined : !truth;
        }
        case 'BoolOp': {
            const sides = [staticTruth(test.left, reading), staticTruth(test.right, reading)];
            const decisive = test.op === 'or';
            if (sides.includes(decisive))
                return decisive;
            return sides.includes(undefined) ? undefined : !decisive;
        }
        case 'Compare': {
            const sides = [test.left, ...test.comparators];
            const asksIfMain = sides.some((side) => (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_2__/* .dottedName */ ._P)(side) === '__name__') &&
                sides.some((side) => side.kind === 'Str' && side.value === '__main__');
            if (!asksIfMain || reading.isMain === undefined)
                return undefined;
            return reading.isMain === /^(==|is|in)$/.test(test.ops.join());
        }
        default:
            return undefined;
    }
}
/** Whether a node is in a branch that Python never takes. */
function isDead(node, reading) {
    return (0,_branches_js__WEBPACK_IMPORTED_MODULE_1__/* .branchesAround */ .M$)(node).some(({ test, holds }) => staticTruth(test, reading) === !holds);
}
/** Whether a node is under `if TYPE_CHECKING:` or its like. */
function isForTypeCheckers(node) {
    return isMeantFor(node, { isTypeChecker: true }, {});
}
/** Whether a node is under `if __name__ == '__main__':`. */
function isInMainBlock(node) {
    return isMeantFor(node, { isMain: true }, { isMain: false });
}
function isMeantFor(node, reading, other) {
    return (0,_branches_js__WEBPACK_IMPORTED_MODULE_1__/* .branchesAround */ .M$)(node).some(({ test, holds }) => {
        const [here, there] = [staticTruth(test, reading), staticTruth(test, other)];
        return here !== there && (here === holds || there === !holds);
    });
}
/** Whether a node is behind a test of the version, the platform or what is installed, so may be dead where it runs. */
function dependsOnEnvironment(node) {
    return (0,_branches_js__WEBPACK_IMPORTED_MODULE_1__/* .branchesAround */ .M$)(node)
        .filter(({ test }) => test.parent?.kind === 'If' || test.parent?.kind === 'IfExp')
        .some(({ test }) => ENVIRONMENT_TEST.test((0,_scopes_lexical_js__WEBPACK_IMPORTED_MODULE_0__/* .textOf */ .b6)(test)) || FEATURE_FLAG.test((0,_scopes_lexical_js__WEBPACK_IMPORTED_MODULE_0__/* .textOf */ .b6)(test)));
}


/***/ }),

/***/ 9790:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   q: () => (/* binding */ cyclesFrom)
/* harmony export */ });
/**
 * The strongly connected components that `start` leads to, each after all that it leads to itself. The caller adds
 * each one's members to `done`, which is not entered. It is Gabow's path-based search, with a stack of its own because
 * a chain of imports can be deeper than the engine's.
 */
function* cyclesFrom(start, next, done) {
    const open = [];
    const places = new Map();
    /** Where in `open` each component begins, as far as is known. */
    const roots = [];
    const path = [{ place: -1, rest: [start].values() }];
    for (let top = path.at(-1); top; top = path.at(-1)) {
        const step = top.rest.next();
        if (step.done) {
            path.pop();
            if (roots.at(-1) === top.place)
                yield open.splice(roots.pop() ?? 0);
        }
        else if (!done.has(step.value)) {
            const place = places.get(step.value) ?? open.length;
            while ((roots.at(-1) ?? 0) > place)
                roots.pop();
            if (place < open.length)
                continue;
            places.set(step.value, place);
            roots.push(place);
            open.push(step.value);
            path.push({ place, rest: next(step.value).values() });
        }
    }
}


/***/ })

};
