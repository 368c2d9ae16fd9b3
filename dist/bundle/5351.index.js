export const id = 5351;
export const ids = [5351,1768];
export const modules = {

/***/ 91768:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MQ: () => (/* binding */ isTestPath),
/* harmony export */   hl: () => (/* binding */ isTestFile),
/* harmony export */   y6: () => (/* binding */ isMigrationPath)
/* harmony export */ });
const TEST_PATH = /(^|\/)(tests?|__tests__)\/|(^|\/)conftest\.py$/;
/** Product code and scratch scripts have such names too: `ab_test.py`, `lab_tests/views.py`, `test.py`. */
const TEST_LIKE_PATH = /_tests\/|(^|[/_])tests?\.py$|(^|\/)test_[^/]*\.py$/;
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

/***/ 46592:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ BANDIT_TABLE),
/* harmony export */   Z: () => (/* binding */ BANDIT_OTHERS)
/* harmony export */ });
/* harmony import */ var _grade_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(53648);

const security = { dimension: 'security', inTests: 'off' };
/** Bandit sees a dangerous call but not what reaches it, so none of these is critical until data flow proves a path. */
const BANDIT_TABLE = [
    {
        ...security,
        messages: (0,_grade_js__WEBPACK_IMPORTED_MODULE_0__/* .names */ .D)('B102 B307'),
        severity: 'medium',
        cwe: 95,
        why: 'Whoever controls this text can run any code.',
        advice: 'Parse it with `ast.literal_eval` or `json.loads`, or choose from a fixed table.',
    },
    {
        ...security,
        messages: (0,_grade_js__WEBPACK_IMPORTED_MODULE_0__/* .names */ .D)('B602 B604 B605 B601 B609'),
        severity: 'medium',
        cwe: 78,
        why: 'Whoever controls part of a shell command can run commands of their own.',
        advice: 'Pass a list of arguments to `subprocess.run`, without `shell=True`.',
    },
    {
        ...security,
        messages: (0,_grade_js__WEBPACK_IMPORTED_MODULE_0__/* .names */ .D)('B608 B610 B611'),
        severity: 'medium',
        cwe: 89,
        why: 'A value that is pasted into SQL can change the statement.',
        advice: 'Pass values as query parameters.',
    },
    {
        ...security,
        messages: (0,_grade_js__WEBPACK_IMPORTED_MODULE_0__/* .names */ .D)('B301 B302 B506 B614'),
        severity: 'medium',
        cwe: 502,
        why: 'Loading crafted data in this format runs code.',
        advice: 'Use JSON or a safe loader for data that others can write.',
    },
    {
        ...security,
        messages: (0,_grade_js__WEBPACK_IMPORTED_MODULE_0__/* .names */ .D)('B308 B701 B702 B703 B704'),
        severity: 'medium',
        cwe: 79,
        why: "Text that reaches a page unescaped can run script in a visitor's browser.",
        advice: 'Keep escaping on, and escape each value before marking HTML as safe.',
    },
    {
        ...security,
        messages: (0,_grade_js__WEBPACK_IMPORTED_MODULE_0__/* .names */ .D)('B105 B106 B107'),
        severity: 'medium',
        why: 'Everyone who can read the repository, or its history, has this secret.',
        advice: 'Read it from the environment or a secret store, and replace it if it is real.',
    },
    {
        ...security,
        messages: (0,_grade_js__WEBPACK_IMPORTED_MODULE_0__/* .names */ .D)('B201'),
        severity: 'high',
        cwe: 489,
        why: "Flask's debugger lets whoever can reach it run code.",
        advice: 'Take the setting from the environment, off by default.',
    },
    {
        ...security,
        messages: (0,_grade_js__WEBPACK_IMPORTED_MODULE_0__/* .names */ .D)('B323 B501 B507'),
        severity: 'high',
        why: 'Without verifying the other side, anyone on the network path can read and change the traffic.',
        advice: "Leave verification on, and trust the server's certificate or key explicitly.",
    },
    {
        ...security,
        messages: (0,_grade_js__WEBPACK_IMPORTED_MODULE_0__/* .names */ .D)('B613'),
        severity: 'high',
        inTests: 'high',
        why: 'Direction characters make code read differently from how it runs.',
        advice: 'Remove the character, or write it as an escape.',
    },
    {
        ...security,
        messages: (0,_grade_js__WEBPACK_IMPORTED_MODULE_0__/* .names */ .D)('B303 B324'),
        severity: 'medium',
        why: 'Collisions can be made for this hash, so it protects nothing.',
        advice: 'Use SHA-256, or pass `usedforsecurity=False` where it is only a checksum.',
    },
    {
        ...security,
        messages: (0,_grade_js__WEBPACK_IMPORTED_MODULE_0__/* .names */ .D)('B304 B305 B312 B321 B502 B503 B505 B508 B509'),
        severity: 'medium',
        why: 'This cipher, key size or protocol no longer keeps data private.',
    },
    {
        ...security,
        messages: (0,_grade_js__WEBPACK_IMPORTED_MODULE_0__/* .names */ .D)('B103 B202 B306 B612'),
        severity: 'medium',
        why: 'Another user or a crafted input can reach files or settings that were not meant for them.',
    },
    {
        ...security,
        messages: (0,_grade_js__WEBPACK_IMPORTED_MODULE_0__/* .names */ .D)('B113'),
        dimension: 'correctness',
        severity: 'low',
        why: 'A request with no timeout can wait for ever.',
        advice: 'Pass `timeout=`.',
    },
    {
        ...security,
        messages: (0,_grade_js__WEBPACK_IMPORTED_MODULE_0__/* .names */ .D)('B110 B112'),
        dimension: 'correctness',
        severity: 'low',
        why: 'Swallowing every exception hides failures.',
        advice: 'Catch the exception that you expect, or log it.',
    },
    {
        ...security,
        messages: (0,_grade_js__WEBPACK_IMPORTED_MODULE_0__/* .names */ .D)('B104 B108 B310 B311 B313 B314 B315 B316 B317 B318 B319 B504 B615'),
        severity: 'info',
        why: 'Correct in most uses. It matters only with untrusted input or a secret, which data flow reports.',
    },
    {
        ...security,
        messages: (0,_grade_js__WEBPACK_IMPORTED_MODULE_0__/* .names */ .D)('B101 B401 B402 B403 B404 B405 B406 B407 B408 B409 B411 B412 B413 B415 B603 B606 B607'),
        severity: 'off',
        why: 'An `assert`, an import, or starting a program without a shell is no fault in itself.',
    },
];
/** For a test that the table does not name, such as a plugin's. */
const BANDIT_OTHERS = {
    ...security,
    severity: 'low',
    why: 'Bandit takes this for a risk.',
};


/***/ }),

/***/ 53648:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ names),
/* harmony export */   R: () => (/* binding */ byMessage)
/* harmony export */ });
function names(text) {
    return text.trim().split(/\s+/);
}
function byMessage(table) {
    return new Map(table.flatMap((grade) => grade.messages.map((message) => [message, grade])));
}


/***/ }),

/***/ 9652:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ko: () => (/* binding */ PYLINT_TABLE),
/* harmony export */   PN: () => (/* binding */ WRONG_ARGUMENTS),
/* harmony export */   XP: () => (/* binding */ NOQA_CODES),
/* harmony export */   nG: () => (/* binding */ PYLINT_OTHERS)
/* harmony export */ });
/* harmony import */ var _grade_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(53648);

const WRONG_ARGUMENTS = (0,_grade_js__WEBPACK_IMPORTED_MODULE_0__/* .names */ .D)(`no-value-for-parameter too-many-function-args
  unexpected-keyword-arg redundant-keyword-arg missing-kwoa positional-only-arguments-expected`);
const PYLINT_TABLE = [
    {
        messages: (0,_grade_js__WEBPACK_IMPORTED_MODULE_0__/* .names */ .D)(`syntax-error not-in-loop return-outside-function yield-outside-function duplicate-argument-name
      too-many-star-expressions invalid-star-assignment-target nonlocal-and-global nonlocal-without-binding
      used-prior-global-declaration misplaced-future bare-name-capture-pattern`),
        dimension: 'correctness',
        severity: 'critical',
        why: 'Python cannot compile this file, so importing it fails.',
        advice: 'Correct the syntax. If the file is a template or test data, add it to `exclude`.',
    },
    {
        messages: (0,_grade_js__WEBPACK_IMPORTED_MODULE_0__/* .names */ .D)('undefined-variable used-before-assignment'),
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
        messages: (0,_grade_js__WEBPACK_IMPORTED_MODULE_0__/* .names */ .D)('not-callable'),
        dimension: 'correctness',
        severity: 'critical',
        why: 'Calling a module raises TypeError when the line is reached.',
        advice: 'Call the function or class inside the module.',
    },
    {
        messages: (0,_grade_js__WEBPACK_IMPORTED_MODULE_0__/* .names */ .D)(`too-few-format-args too-many-format-args missing-format-string-key missing-format-argument-key
      unbalanced-tuple-unpacking`),
        dimension: 'correctness',
        severity: 'critical',
        why: 'The values do not match the places for them, which raises an exception when the line is reached.',
        advice: 'Give one value for each place.',
    },
    {
        messages: (0,_grade_js__WEBPACK_IMPORTED_MODULE_0__/* .names */ .D)('raising-bad-type'),
        dimension: 'correctness',
        severity: 'critical',
        why: 'Raising something that is no exception raises TypeError in its place, which no handler expects.',
        advice: 'Raise an exception, such as `ValueError(message)`.',
    },
    {
        messages: (0,_grade_js__WEBPACK_IMPORTED_MODULE_0__/* .names */ .D)(`init-is-generator return-in-init nonexistent-operator misplaced-format-function no-method-argument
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
        messages: (0,_grade_js__WEBPACK_IMPORTED_MODULE_0__/* .names */ .D)('forgotten-debug-statement'),
        dimension: 'correctness',
        severity: 'high',
        why: 'A breakpoint stops the program and waits for a terminal.',
        advice: 'Remove it.',
    },
    {
        messages: (0,_grade_js__WEBPACK_IMPORTED_MODULE_0__/* .names */ .D)('dangerous-default-value'),
        dimension: 'correctness',
        severity: 'medium',
        inTests: 'low',
        why: 'A default is made once, so every call shares the same list, dict or set.',
        advice: 'Default to `None` and make the value in the body.',
    },
    {
        messages: (0,_grade_js__WEBPACK_IMPORTED_MODULE_0__/* .names */ .D)(`unreachable duplicate-key duplicate-except lost-exception return-in-finally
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
        messages: (0,_grade_js__WEBPACK_IMPORTED_MODULE_0__/* .names */ .D)(`possibly-used-before-assignment undefined-loop-variable cell-var-from-loop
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
        messages: (0,_grade_js__WEBPACK_IMPORTED_MODULE_0__/* .names */ .D)(`too-many-ancestors too-many-instance-attributes too-many-public-methods too-many-return-statements
      too-many-arguments too-many-locals too-many-boolean-expressions too-many-lines global-statement
      unused-private-member wildcard-import`),
        dimension: 'maintainability',
        severity: 'low',
        inTests: 'off',
        why: 'Code of this size or shape is harder to change safely.',
    },
    {
        messages: (0,_grade_js__WEBPACK_IMPORTED_MODULE_0__/* .names */ .D)(`missing-module-docstring missing-class-docstring missing-function-docstring invalid-name
      disallowed-name protected-access redefined-outer-name unused-argument unused-variable import-outside-toplevel
      unnecessary-dunder-call broad-exception-raised use-implicit-booleaness-not-comparison line-too-long`),
        dimension: 'style',
        severity: 'low',
        inTests: 'off',
        why: 'A convention that helps readers, and that tests commonly set aside.',
    },
    {
        messages: (0,_grade_js__WEBPACK_IMPORTED_MODULE_0__/* .names */ .D)(`no-member c-extension-no-member unsubscriptable-object not-an-iterable not-a-mapping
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
        messages: (0,_grade_js__WEBPACK_IMPORTED_MODULE_0__/* .names */ .D)(`import-error no-name-in-module relative-beyond-top-level cyclic-import duplicate-code import-self
      too-many-branches too-many-statements too-many-nested-blocks`),
        dimension: 'correctness',
        severity: 'off',
        why: "The code index answers this for the project's own source, whatever is installed or in the batch.",
    },
    {
        messages: (0,_grade_js__WEBPACK_IMPORTED_MODULE_0__/* .names */ .D)('eval-used exec-used missing-timeout bidirectional-unicode'),
        dimension: 'security',
        severity: 'off',
        why: 'Bandit reports it.',
    },
    {
        messages: (0,_grade_js__WEBPACK_IMPORTED_MODULE_0__/* .names */ .D)(`missing-final-newline mixed-line-endings unexpected-line-ending-format bad-file-encoding
      non-ascii-file-name invalid-character-carriage-return`),
        dimension: 'style',
        severity: 'off',
        why: 'It is about how the file was saved, not about the code.',
    },
    {
        messages: (0,_grade_js__WEBPACK_IMPORTED_MODULE_0__/* .names */ .D)(`too-few-public-methods too-many-positional-arguments unused-wildcard-import wrong-import-order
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

/***/ 3854:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  explain: () => (/* binding */ explain)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(38815);
// EXTERNAL MODULE: ./build/src/config/names.js
var names = __webpack_require__(80144);
// EXTERNAL MODULE: ./build/src/domain/errors.js
var errors = __webpack_require__(33047);
// EXTERNAL MODULE: ./build/src/evidence/linters/bandit-table.js
var bandit_table = __webpack_require__(46592);
;// CONCATENATED MODULE: ./build/src/evidence/linters/catalogue.generated.json
const catalogue_generated_namespaceObject = /*#__PURE__*/JSON.parse('{"x":{"B101":"plugins/b101_assert_used.html","B102":"plugins/b102_exec_used.html","B103":"plugins/b103_set_bad_file_permissions.html","B104":"plugins/b104_hardcoded_bind_all_interfaces.html","B105":"plugins/b105_hardcoded_password_string.html","B106":"plugins/b106_hardcoded_password_funcarg.html","B107":"plugins/b107_hardcoded_password_default.html","B108":"plugins/b108_hardcoded_tmp_directory.html","B110":"plugins/b110_try_except_pass.html","B112":"plugins/b112_try_except_continue.html","B113":"plugins/b113_request_without_timeout.html","B201":"plugins/b201_flask_debug_true.html","B202":"plugins/b202_tarfile_unsafe_members.html","B301":"blacklists/blacklist_calls.html#b301-pickle","B302":"blacklists/blacklist_calls.html#b302-marshal","B303":"blacklists/blacklist_calls.html#b303-md5","B304":"blacklists/blacklist_calls.html#b304-b305-ciphers-and-modes","B305":"blacklists/blacklist_calls.html#b304-b305-ciphers-and-modes","B306":"blacklists/blacklist_calls.html#b306-mktemp-q","B307":"blacklists/blacklist_calls.html#b307-eval","B308":"blacklists/blacklist_calls.html#b308-mark-safe","B310":"blacklists/blacklist_calls.html#b310-urllib-urlopen","B311":"blacklists/blacklist_calls.html#b311-random","B312":"blacklists/blacklist_calls.html#b312-telnetlib","B313":"blacklists/blacklist_calls.html#b313-b320-xml-bad-celementtree","B314":"blacklists/blacklist_calls.html#b313-b320-xml-bad-elementtree","B315":"blacklists/blacklist_calls.html#b313-b320-xml-bad-expatreader","B316":"blacklists/blacklist_calls.html#b313-b320-xml-bad-expatbuilder","B317":"blacklists/blacklist_calls.html#b313-b320-xml-bad-sax","B318":"blacklists/blacklist_calls.html#b313-b320-xml-bad-minidom","B319":"blacklists/blacklist_calls.html#b313-b320-xml-bad-pulldom","B321":"blacklists/blacklist_calls.html#b321-ftplib","B323":"blacklists/blacklist_calls.html#b323-unverified-context","B324":"plugins/b324_hashlib.html","B401":"blacklists/blacklist_imports.html#b401-import-telnetlib","B402":"blacklists/blacklist_imports.html#b402-import-ftplib","B403":"blacklists/blacklist_imports.html#b403-import-pickle","B404":"blacklists/blacklist_imports.html#b404-import-subprocess","B405":"blacklists/blacklist_imports.html#b405-import-xml-etree","B406":"blacklists/blacklist_imports.html#b406-import-xml-sax","B407":"blacklists/blacklist_imports.html#b407-import-xml-expat","B408":"blacklists/blacklist_imports.html#b408-import-xml-minidom","B409":"blacklists/blacklist_imports.html#b409-import-xml-pulldom","B411":"blacklists/blacklist_imports.html#b411-import-xmlrpclib","B412":"blacklists/blacklist_imports.html#b412-import-httpoxy","B413":"blacklists/blacklist_imports.html#b413-import-pycrypto","B415":"blacklists/blacklist_imports.html#b415-import-pyghmi","B501":"plugins/b501_request_with_no_cert_validation.html","B502":"plugins/b502_ssl_with_bad_version.html","B503":"plugins/b503_ssl_with_bad_defaults.html","B504":"plugins/b504_ssl_with_no_version.html","B505":"plugins/b505_weak_cryptographic_key.html","B506":"plugins/b506_yaml_load.html","B507":"plugins/b507_ssh_no_host_key_verification.html","B508":"plugins/b508_snmp_insecure_version_check.html","B509":"plugins/b509_snmp_crypto_check.html","B601":"plugins/b601_paramiko_calls.html","B602":"plugins/b602_subprocess_popen_with_shell_equals_true.html","B603":"plugins/b603_subprocess_without_shell_equals_true.html","B604":"plugins/b604_any_other_function_with_shell_equals_true.html","B605":"plugins/b605_start_process_with_a_shell.html","B606":"plugins/b606_start_process_with_no_shell.html","B607":"plugins/b607_start_process_with_partial_path.html","B608":"plugins/b608_hardcoded_sql_expressions.html","B609":"plugins/b609_linux_commands_wildcard_injection.html","B610":"plugins/b610_django_extra_used.html","B611":"plugins/b611_django_rawsql_used.html","B612":"plugins/b612_logging_config_insecure_listen.html","B613":"plugins/b613_trojansource.html","B614":"plugins/b614_pytorch_load.html","B615":"plugins/b615_huggingface_unsafe_download.html","B701":"plugins/b701_jinja2_autoescape_false.html","B702":"plugins/b702_use_of_mako_templates.html","B703":"plugins/b703_django_mark_safe.html","B704":"plugins/b704_markupsafe_markup_xss.html"},"T":{"abstract-class-instantiated":["E0110","error"],"abstract-method":["W0223","warning"],"access-member-before-definition":["E0203","error"],"anomalous-backslash-in-string":["W1401","warning"],"anomalous-unicode-escape-in-string":["W1402","warning"],"arguments-differ":["W0221","warning"],"arguments-out-of-order":["W1114","warning"],"arguments-renamed":["W0237","warning"],"assert-on-string-literal":["W0129","warning"],"assert-on-tuple":["W0199","warning"],"assigning-non-slot":["E0237","error"],"assignment-from-no-return":["E1111","error"],"assignment-from-none":["E1128","error"],"astroid-error":["F0002","fatal"],"async-context-manager-with-regular-with":["E1145","error"],"attribute-defined-outside-init":["W0201","warning"],"await-outside-async":["E1142","error"],"bad-builtin":["W0141","warning"],"bad-chained-comparison":["W3601","warning"],"bad-classmethod-argument":["C0202","convention"],"bad-configuration-section":["E0014","error"],"bad-docstring-quotes":["C0198","convention"],"bad-dunder-name":["W3201","warning"],"bad-except-order":["E0701","error"],"bad-exception-cause":["E0705","error"],"bad-file-encoding":["C2503","convention"],"bad-format-character":["E1300","error"],"bad-format-string":["W1302","warning"],"bad-format-string-key":["W1300","warning"],"bad-indentation":["W0311","warning"],"bad-inline-option":["I0010","information"],"bad-mcs-classmethod-argument":["C0204","convention"],"bad-mcs-method-argument":["C0203","convention"],"bad-open-mode":["W1501","warning"],"bad-plugin-value":["E0013","error"],"bad-reversed-sequence":["E0111","error"],"bad-staticmethod-argument":["W0211","warning"],"bad-str-strip-call":["E1310","error"],"bad-string-format-type":["E1307","error"],"bad-super-call":["E1003","error"],"bad-thread-instantiation":["W1506","warning"],"bare-except":["W0702","warning"],"bare-name-capture-pattern":["E1901","error"],"bidirectional-unicode":["E2502","error"],"binary-op-exception":["W0711","warning"],"boolean-datetime":["W1502","warning"],"break-in-finally":["W0137","warning"],"broad-exception-caught":["W0718","warning"],"broad-exception-raised":["W0719","warning"],"broken-collections-callable":["E6005","error"],"broken-noreturn":["E6004","error"],"c-extension-no-member":["I1101","information"],"catching-non-exception":["E0712","error"],"cell-var-from-loop":["W0640","warning"],"chained-comparison":["R1716","refactor"],"class-variable-slots-conflict":["E0242","error"],"comparison-of-constants":["R0133","refactor"],"comparison-with-callable":["W0143","warning"],"comparison-with-itself":["R0124","refactor"],"condition-evals-to-constant":["R1727","refactor"],"config-parse-error":["F0011","fatal"],"confusing-consecutive-elif":["R5601","refactor"],"confusing-with-statement":["W0124","warning"],"consider-alternative-union-syntax":["R6003","refactor"],"consider-iterating-dictionary":["C0201","convention"],"consider-math-not-float":["R6106","refactor"],"consider-merging-isinstance":["R1701","refactor"],"consider-refactoring-into-while-condition":["R3501","refactor"],"consider-swap-variables":["R1712","refactor"],"consider-ternary-expression":["W0160","warning"],"consider-using-alias":["R6002","refactor"],"consider-using-any-or-all":["C0501","convention"],"consider-using-assignment-expr":["R6103","refactor"],"consider-using-augmented-assign":["R6104","refactor"],"consider-using-dict-comprehension":["R1717","refactor"],"consider-using-dict-items":["C0206","convention"],"consider-using-enumerate":["C0200","convention"],"consider-using-f-string":["C0209","convention"],"consider-using-from-import":["R0402","refactor"],"consider-using-generator":["R1728","refactor"],"consider-using-get":["R1715","refactor"],"consider-using-in":["R1714","refactor"],"consider-using-join":["R1713","refactor"],"consider-using-max-builtin":["R1731","refactor"],"consider-using-min-builtin":["R1730","refactor"],"consider-using-namedtuple-or-dataclass":["R6101","refactor"],"consider-using-set-comprehension":["R1718","refactor"],"consider-using-sys-exit":["R1722","refactor"],"consider-using-ternary":["R1706","refactor"],"consider-using-tuple":["R6102","refactor"],"consider-using-with":["R1732","refactor"],"contextmanager-generator-missing-cleanup":["W0135","warning"],"continue-in-finally":["W0136","warning"],"cyclic-import":["R0401","refactor"],"dangerous-default-value":["W0102","warning"],"declare-non-slot":["E0245","error"],"deprecated-argument":["W4903","warning"],"deprecated-attribute":["W4906","warning"],"deprecated-class":["W4904","warning"],"deprecated-decorator":["W4905","warning"],"deprecated-method":["W4902","warning"],"deprecated-module":["W4901","warning"],"deprecated-pragma":["I0022","information"],"deprecated-typing-alias":["W6001","warning"],"dict-init-mutate":["C3401","convention"],"dict-iter-missing-items":["E1141","error"],"differing-param-doc":["W9017","warning"],"differing-type-doc":["W9018","warning"],"disallowed-name":["C0104","convention"],"docstring-first-line-empty":["C0199","convention"],"duplicate-argument-name":["E0108","error"],"duplicate-bases":["E0241","error"],"duplicate-code":["R0801","refactor"],"duplicate-except":["W0705","warning"],"duplicate-key":["W0109","warning"],"duplicate-string-formatting-argument":["W1308","warning"],"duplicate-value":["W0130","warning"],"else-if-used":["R5501","refactor"],"empty-comment":["R2044","refactor"],"empty-docstring":["C0112","convention"],"eq-without-hash":["W1641","warning"],"eval-used":["W0123","warning"],"exec-used":["W0122","warning"],"expression-not-assigned":["W0106","warning"],"f-string-without-interpolation":["W1309","warning"],"fatal":["F0001","fatal"],"file-ignored":["I0013","information"],"fixme":["W0511","warning"],"forgotten-debug-statement":["W1515","warning"],"format-combined-specification":["W1305","warning"],"format-needs-mapping":["E1303","error"],"format-string-without-interpolation":["W1310","warning"],"function-redefined":["E0102","error"],"global-at-module-level":["W0604","warning"],"global-statement":["W0603","warning"],"global-variable-not-assigned":["W0602","warning"],"global-variable-undefined":["W0601","warning"],"implicit-flag-alias":["W0213","warning"],"implicit-str-concat":["W1404","warning"],"import-error":["E0401","error"],"import-outside-toplevel":["C0415","convention"],"import-private-name":["C2701","convention"],"import-self":["W0406","warning"],"inconsistent-mro":["E0240","error"],"inconsistent-quotes":["W1405","warning"],"inconsistent-return-statements":["R1710","refactor"],"inherit-non-class":["E0239","error"],"init-is-generator":["E0100","error"],"invalid-all-format":["E0605","error"],"invalid-all-object":["E0604","error"],"invalid-bool-returned":["E0304","error"],"invalid-bytes-returned":["E0308","error"],"invalid-character-backspace":["E2510","error"],"invalid-character-carriage-return":["E2511","error"],"invalid-character-esc":["E2513","error"],"invalid-character-nul":["E2514","error"],"invalid-character-sub":["E2512","error"],"invalid-character-zero-width-space":["E2515","error"],"invalid-characters-in-docstring":["C0403","convention"],"invalid-class-object":["E0243","error"],"invalid-enum-extension":["E0244","error"],"invalid-envvar-default":["W1508","warning"],"invalid-envvar-value":["E1507","error"],"invalid-field-call":["E3701","error"],"invalid-format-index":["W1307","warning"],"invalid-format-returned":["E0311","error"],"invalid-getnewargs-ex-returned":["E0313","error"],"invalid-getnewargs-returned":["E0312","error"],"invalid-hash-returned":["E0309","error"],"invalid-index-returned":["E0305","error"],"invalid-length-hint-returned":["E0310","error"],"invalid-length-returned":["E0303","error"],"invalid-match-args-definition":["E1902","error"],"invalid-metaclass":["E1139","error"],"invalid-name":["C0103","convention"],"invalid-overridden-method":["W0236","warning"],"invalid-repr-returned":["E0306","error"],"invalid-sequence-index":["E1126","error"],"invalid-slice-index":["E1127","error"],"invalid-slice-step":["E1144","error"],"invalid-slots":["E0238","error"],"invalid-slots-object":["E0236","error"],"invalid-star-assignment-target":["E0113","error"],"invalid-str-returned":["E0307","error"],"invalid-unary-operand-type":["E1130","error"],"invalid-unicode-codec":["E2501","error"],"isinstance-second-argument-not-valid-type":["W1116","warning"],"keyword-arg-before-vararg":["W1113","warning"],"kwarg-superseded-by-positional-arg":["W1117","warning"],"line-too-long":["C0301","convention"],"literal-comparison":["R0123","refactor"],"locally-disabled":["I0011","information"],"logging-format-interpolation":["W1202","warning"],"logging-format-truncated":["E1201","error"],"logging-fstring-interpolation":["W1203","warning"],"logging-not-lazy":["W1201","warning"],"logging-too-few-args":["E1206","error"],"logging-too-many-args":["E1205","error"],"logging-unsupported-format":["E1200","error"],"lost-exception":["W0150","warning"],"magic-value-comparison":["R2004","refactor"],"match-class-bind-self":["R1905","refactor"],"match-class-positional-attributes":["R1906","refactor"],"method-cache-max-size-none":["W1518","warning"],"method-check-failed":["F0202","fatal"],"method-hidden":["E0202","error"],"misplaced-bare-raise":["E0704","error"],"misplaced-comparison-constant":["C2201","convention"],"misplaced-format-function":["E0119","error"],"misplaced-future":["W0410","warning"],"missing-any-param-doc":["W9021","warning"],"missing-class-docstring":["C0115","convention"],"missing-final-newline":["C0304","convention"],"missing-format-argument-key":["W1303","warning"],"missing-format-attribute":["W1306","warning"],"missing-format-string-key":["E1304","error"],"missing-function-docstring":["C0116","convention"],"missing-kwoa":["E1125","error"],"missing-module-docstring":["C0114","convention"],"missing-param-doc":["W9015","warning"],"missing-parentheses-for-call-in-test":["W0126","warning"],"missing-raises-doc":["W9006","warning"],"missing-return-doc":["W9011","warning"],"missing-return-type-doc":["W9012","warning"],"missing-timeout":["W3101","warning"],"missing-type-doc":["W9016","warning"],"missing-yield-doc":["W9013","warning"],"missing-yield-type-doc":["W9014","warning"],"mixed-format-string":["E1302","error"],"mixed-line-endings":["C0327","convention"],"modified-iterating-dict":["E4702","error"],"modified-iterating-list":["W4701","warning"],"modified-iterating-set":["E4703","error"],"multiple-class-sub-patterns":["E1904","error"],"multiple-constructor-doc":["W9005","warning"],"multiple-imports":["C0410","convention"],"multiple-statements":["C0321","convention"],"named-expr-without-context":["W0131","warning"],"nan-comparison":["W0177","warning"],"nested-min-max":["W3301","warning"],"no-classmethod-decorator":["R0202","refactor"],"no-else-break":["R1723","refactor"],"no-else-continue":["R1724","refactor"],"no-else-raise":["R1720","refactor"],"no-else-return":["R1705","refactor"],"no-member":["E1101","error"],"no-method-argument":["E0211","error"],"no-name-in-module":["E0611","error"],"no-self-argument":["E0213","error"],"no-self-use":["R6301","refactor"],"no-staticmethod-decorator":["R0203","refactor"],"no-value-for-parameter":["E1120","error"],"non-ascii-file-name":["W2402","warning"],"non-ascii-module-import":["C2403","convention"],"non-ascii-name":["C2401","convention"],"non-iterator-returned":["E0301","error"],"non-parent-init-called":["W0233","warning"],"non-str-assignment-to-dunder-name":["W1115","warning"],"nonexistent-operator":["E0107","error"],"nonlocal-and-global":["E0115","error"],"nonlocal-without-binding":["E0117","error"],"not-a-mapping":["E1134","error"],"not-an-iterable":["E1133","error"],"not-async-context-manager":["E1701","error"],"not-callable":["E1102","error"],"not-context-manager":["E1129","error"],"not-in-loop":["E0103","error"],"notimplemented-raised":["E0711","error"],"overlapping-except":["W0714","warning"],"overridden-final-method":["W0239","warning"],"parse-error":["F0010","fatal"],"pointless-exception-statement":["W0133","warning"],"pointless-statement":["W0104","warning"],"pointless-string-statement":["W0105","warning"],"positional-only-arguments-expected":["E3102","error"],"possibly-unused-variable":["W0641","warning"],"possibly-used-before-assignment":["E0606","error"],"potential-index-error":["E0643","error"],"prefer-typing-namedtuple":["R6105","refactor"],"preferred-module":["W0407","warning"],"property-with-parameters":["R0206","refactor"],"protected-access":["W0212","warning"],"raise-missing-from":["W0707","warning"],"raising-bad-type":["E0702","error"],"raising-format-tuple":["W0715","warning"],"raising-non-exception":["E0710","error"],"raw-checker-failed":["I0001","information"],"redeclared-assigned-name":["W0128","warning"],"redefined-argument-from-local":["R1704","refactor"],"redefined-builtin":["W0622","warning"],"redefined-loop-name":["W2901","warning"],"redefined-outer-name":["W0621","warning"],"redefined-slots-in-subclass":["W0244","warning"],"redefined-variable-type":["R0204","refactor"],"redundant-keyword-arg":["E1124","error"],"redundant-returns-doc":["W9008","warning"],"redundant-typehint-argument":["R6006","refactor"],"redundant-u-string-prefix":["W1406","warning"],"redundant-unittest-assert":["W1503","warning"],"redundant-yields-doc":["W9010","warning"],"reimported":["W0404","warning"],"relative-beyond-top-level":["E0402","error"],"repeated-keyword":["E1132","error"],"return-arg-in-generator":["E0106","error"],"return-in-finally":["W0134","warning"],"return-in-init":["E0101","error"],"return-outside-function":["E0104","error"],"self-assigning-variable":["W0127","warning"],"self-cls-assignment":["W0642","warning"],"shadowed-import":["W0416","warning"],"shallow-copy-environ":["W1507","warning"],"signature-differs":["W0222","warning"],"simplifiable-condition":["R1726","refactor"],"simplifiable-if-expression":["R1719","refactor"],"simplifiable-if-statement":["R1703","refactor"],"simplify-boolean-expression":["R1709","refactor"],"single-string-used-for-slots":["C0205","convention"],"singledispatch-method":["E1519","error"],"singledispatchmethod-function":["E1520","error"],"singleton-comparison":["C0121","convention"],"star-needs-assignment-target":["E0114","error"],"stop-iteration-return":["R1708","refactor"],"subclassed-final-class":["W0240","warning"],"subprocess-popen-preexec-fn":["W1509","warning"],"subprocess-run-check":["W1510","warning"],"super-init-not-called":["W0231","warning"],"super-with-arguments":["R1725","refactor"],"super-without-brackets":["W0245","warning"],"superfluous-parens":["C0325","convention"],"suppressed-message":["I0020","information"],"syntax-error":["E0001","error"],"too-complex":["R1260","refactor"],"too-few-format-args":["E1306","error"],"too-few-public-methods":["R0903","refactor"],"too-many-ancestors":["R0901","refactor"],"too-many-arguments":["R0913","refactor"],"too-many-boolean-expressions":["R0916","refactor"],"too-many-branches":["R0912","refactor"],"too-many-format-args":["E1305","error"],"too-many-function-args":["E1121","error"],"too-many-instance-attributes":["R0902","refactor"],"too-many-lines":["C0302","convention"],"too-many-locals":["R0914","refactor"],"too-many-nested-blocks":["R1702","refactor"],"too-many-positional-arguments":["R0917","refactor"],"too-many-positional-sub-patterns":["E1903","error"],"too-many-public-methods":["R0904","refactor"],"too-many-return-statements":["R0911","refactor"],"too-many-star-expressions":["E0112","error"],"too-many-statements":["R0915","refactor"],"too-many-try-statements":["W0717","warning"],"trailing-comma-tuple":["R1707","refactor"],"trailing-newlines":["C0305","convention"],"trailing-whitespace":["C0303","convention"],"truncated-format-string":["E1301","error"],"try-except-raise":["W0706","warning"],"typevar-double-variance":["C0131","convention"],"typevar-name-incorrect-variance":["C0105","convention"],"typevar-name-mismatch":["C0132","convention"],"unbalanced-dict-unpacking":["W0644","warning"],"unbalanced-tuple-unpacking":["W0632","warning"],"undefined-all-variable":["E0603","error"],"undefined-loop-variable":["W0631","warning"],"undefined-variable":["E0602","error"],"unexpected-keyword-arg":["E1123","error"],"unexpected-line-ending-format":["C0328","convention"],"unexpected-special-method-signature":["E0302","error"],"ungrouped-imports":["C0412","convention"],"unhashable-member":["E1143","error"],"unidiomatic-typecheck":["C0123","convention"],"unknown-option-value":["W0012","warning"],"unnecessary-comprehension":["R1721","refactor"],"unnecessary-default-type-args":["R6007","refactor"],"unnecessary-dict-index-lookup":["R1733","refactor"],"unnecessary-direct-lambda-call":["C3002","convention"],"unnecessary-dunder-call":["C2801","convention"],"unnecessary-ellipsis":["W2301","warning"],"unnecessary-lambda":["W0108","warning"],"unnecessary-lambda-assignment":["C3001","convention"],"unnecessary-list-index-lookup":["R1736","refactor"],"unnecessary-negation":["C0117","convention"],"unnecessary-pass":["W0107","warning"],"unnecessary-semicolon":["W0301","warning"],"unpacking-non-sequence":["E0633","error"],"unreachable":["W0101","warning"],"unrecognized-inline-option":["E0011","error"],"unrecognized-option":["E0015","error"],"unspecified-encoding":["W1514","warning"],"unsubscriptable-object":["E1136","error"],"unsupported-assignment-operation":["E1137","error"],"unsupported-binary-operation":["E1131","error"],"unsupported-delete-operation":["E1138","error"],"unsupported-membership-test":["E1135","error"],"unused-argument":["W0613","warning"],"unused-format-string-argument":["W1304","warning"],"unused-format-string-key":["W1301","warning"],"unused-import":["W0611","warning"],"unused-private-member":["W0238","warning"],"unused-variable":["W0612","warning"],"unused-wildcard-import":["W0614","warning"],"use-a-generator":["R1729","refactor"],"use-dict-literal":["R1735","refactor"],"use-implicit-booleaness-not-comparison":["C1803","convention"],"use-implicit-booleaness-not-comparison-to-string":["C1804","convention"],"use-implicit-booleaness-not-comparison-to-zero":["C1805","convention"],"use-implicit-booleaness-not-len":["C1802","convention"],"use-list-literal":["R1734","refactor"],"use-maxsplit-arg":["C0207","convention"],"use-sequence-for-iteration":["C0208","convention"],"use-set-for-membership":["R6201","refactor"],"use-symbolic-message-instead":["I0023","information"],"use-yield-from":["R1737","refactor"],"used-before-assignment":["E0601","error"],"used-prior-global-declaration":["E0118","error"],"useless-else-on-loop":["W0120","warning"],"useless-import-alias":["C0414","convention"],"useless-object-inheritance":["R0205","refactor"],"useless-option-value":["R0022","refactor"],"useless-param-doc":["W9019","warning"],"useless-parent-delegation":["W0246","warning"],"useless-return":["R1711","refactor"],"useless-suppression":["I0021","information"],"useless-type-doc":["W9020","warning"],"useless-with-lock":["W2101","warning"],"using-assignment-expression-in-unsupported-version":["W2605","warning"],"using-constant-test":["W0125","warning"],"using-exception-groups-in-unsupported-version":["W2603","warning"],"using-f-string-in-unsupported-version":["W2601","warning"],"using-final-decorator-in-unsupported-version":["W2602","warning"],"using-generic-type-syntax-in-unsupported-version":["W2604","warning"],"using-positional-only-args-in-unsupported-version":["W2606","warning"],"while-used":["W0149","warning"],"wildcard-import":["W0401","warning"],"wrong-exception-operation":["W0716","warning"],"wrong-import-order":["C0411","convention"],"wrong-import-position":["C0413","convention"],"wrong-spelling-in-comment":["C0401","convention"],"wrong-spelling-in-docstring":["C0402","convention"],"yield-inside-async-function":["E1700","error"],"yield-outside-function":["E0105","error"]}}');
// EXTERNAL MODULE: ./build/src/evidence/linters/grade.js
var grade = __webpack_require__(53648);
// EXTERNAL MODULE: ./build/src/evidence/linters/pylint-table.js
var pylint_table = __webpack_require__(9652);
// EXTERNAL MODULE: ./build/src/evidence/rules/all.generated.js + 73 modules
var all_generated = __webpack_require__(19824);
// EXTERNAL MODULE: ./build/src/system/assets.js
var assets = __webpack_require__(22438);
;// CONCATENATED MODULE: ./build/src/pipeline/rulebook.js










/** Finds a rule by its id in a report, or by a linter's or specialist's own name for it. Ours win a tie. */
function explain(name) {
    const entries = [
        ...all_generated.RULES.map((explanation) => ({ explanation, aliases: [] })),
        ...pylintEntries(),
        ...banditEntries(),
        ...specialistEntries(),
    ];
    const namesOf = ({ explanation, aliases }) => [explanation.id, ...aliases];
    const found = entries.find((entry) => namesOf(entry).some((each) => each.toLowerCase() === name.toLowerCase()));
    if (found)
        return found.explanation;
    const hint = (0,names/* didYouMean */.au)(name, entries.flatMap(namesOf)) ?? 'Use the id that the report shows, or see `code-broker rules`.';
    throw new errors/* UsageError */.e(`There is no built-in rule \`${name}\`. ${hint}`);
}
function graded(id, grade, title, url) {
    const { dimension, severity, inTests, why, advice, cwe } = grade;
    return { id, dimension, ceiling: severity, inTests, cwe, reason: why, advice, citation: { title, url } };
}
function pylintEntries() {
    const table = (0,grade/* byMessage */.R)(pylint_table/* PYLINT_TABLE */.Ko);
    return Object.entries(catalogue_generated_namespaceObject.T).flatMap(([name, [code = '', category = '']]) => {
        const grade = table.get(name) ?? pylint_table/* PYLINT_OTHERS */.nG[category];
        if (!grade)
            return [];
        const url = `https://pylint.readthedocs.io/en/stable/user_guide/messages/${category}/${name}.html`;
        return {
            explanation: graded(`pylint/${name}`, grade, `Pylint ${code}`, url),
            aliases: [name, code, `pylint/${code}`],
        };
    });
}
function banditEntries() {
    const table = (0,grade/* byMessage */.R)(bandit_table/* BANDIT_TABLE */.I);
    return Object.entries(catalogue_generated_namespaceObject.x).map(([code, page]) => {
        const url = `https://bandit.readthedocs.io/en/latest/${page}`;
        return {
            explanation: graded(`bandit/${code}`, table.get(code) ?? bandit_table/* BANDIT_OTHERS */.Z, `Bandit ${code}`, url),
            aliases: [code],
        };
    });
}
function specialistEntries() {
    const folder = 'assessors/specialists';
    return (0,external_node_fs_.readdirSync)((0,assets/* assetPath */.Q)(folder)).flatMap((file) => {
        const specialist = (0,dist/* parse */.qg)((0,external_node_fs_.readFileSync)((0,assets/* assetPath */.Q)(`${folder}/${file}`), 'utf8'));
        const doNotFlag = specialist.doNotFlag?.map((text) => ({ text }));
        return specialist.rules.map(({ id, text, ceiling, cwe, citation }) => {
            const dimension = cwe ? 'security' : specialist.dimension;
            const explanation = { id: `${specialist.id}/${id}`, dimension, ceiling, cwe, reason: text, citation, doNotFlag };
            return { explanation, aliases: [id] };
        });
    });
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
