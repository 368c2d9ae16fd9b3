export const id = 4021;
export const ids = [4021,5400];
export const modules = {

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

/***/ 62866:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ cheatSheet),
/* harmony export */   c: () => (/* binding */ asvs)
/* harmony export */ });
/** A section of an OWASP cheat sheet, such as `SQL Injection Prevention`. */
function cheatSheet(topic, section) {
    const url = `https://cheatsheetseries.owasp.org/cheatsheets/${topic.replaceAll(' ', '_')}_Cheat_Sheet.html`;
    return { title: `OWASP ${topic} Cheat Sheet`, section, url };
}
const ASVS_CHAPTERS = {
    1: '0x10-V1-Encoding-and-Sanitization',
    3: '0x12-V3-Web-Frontend-Security',
    5: '0x14-V5-File-Handling',
    8: '0x17-V8-Authorization',
    9: '0x18-V9-Self-contained-Tokens',
    13: '0x22-V13-Configuration',
    15: '0x24-V15-Secure-Coding-and-Architecture',
};
/** A numbered requirement of the OWASP Application Security Verification Standard. */
function asvs(chapter, section, requirement) {
    return {
        title: 'OWASP Application Security Verification Standard 5.0',
        section: `Requirement ${chapter}.${section}.${requirement}`,
        url: `https://github.com/OWASP/ASVS/blob/v5.0.0_release/5.0/en/${ASVS_CHAPTERS[chapter]}.md`,
    };
}


/***/ }),

/***/ 40966:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ script),
/* harmony export */   l: () => (/* binding */ inView)
/* harmony export */ });
/** A rule's example: a Flask view with these statements, after the imports given. */
function inView(imports, ...statements) {
    const head = [
        imports,
        'from flask import Flask, request',
        '',
        'app = Flask(__name__)',
        '',
        "@app.post('/')",
        'def view():',
    ];
    return `${[...head, ...statements.map((statement) => `    ${statement}`)].join('\n').trimStart()}\n`;
}
/** A rule's example: these lines. */
function script(...lines) {
    return `${lines.join('\n')}\n`;
}


/***/ }),

/***/ 259:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   RY: () => (/* binding */ settingsNamed),
/* harmony export */   Tz: () => (/* binding */ callsIn),
/* harmony export */   Z9: () => (/* binding */ wordsOf),
/* harmony export */   ZL: () => (/* binding */ isForProduction),
/* harmony export */   ay: () => (/* binding */ remoteIn),
/* harmony export */   h: () => (/* binding */ firstInEachScope),
/* harmony export */   jn: () => (/* binding */ equalities),
/* harmony export */   lQ: () => (/* binding */ shippedModules),
/* harmony export */   nl: () => (/* binding */ shippedCalls),
/* harmony export */   sN: () => (/* binding */ isAlways),
/* harmony export */   t1: () => (/* binding */ isPasswordName),
/* harmony export */   ud: () => (/* binding */ modelMadeBy),
/* harmony export */   wt: () => (/* binding */ calleeName),
/* harmony export */   z2: () => (/* binding */ isWildcard)
/* harmony export */ });
/* harmony import */ var _change_test_code_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(37616);
/* harmony import */ var _python_semantic_control_flow_static_conditions_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(93641);
/* harmony import */ var _python_syntax_code_of_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(68719);
/* harmony import */ var _python_syntax_read_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9460);
/* harmony import */ var _python_syntax_walk_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(43097);
/* harmony import */ var _python_taint_values_value_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76739);
/* harmony import */ var _support_memoise_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(30772);







const DEVELOPMENT = /(^|[^a-z])(dev|devel|develop|development|local|debug|test|tests|testing|ci|examples?|samples?|docs?)([^a-z]|$)/;
const SWITCH = /debug|dev|test|prod|env|config|setting|mode|option|args/i;
/** The files under review that are attack surface: all but the tests. */
function shippedModules({ reach }) {
    return reach.reviewed.filter(({ file }) => !(0,_change_test_code_js__WEBPACK_IMPORTED_MODULE_2__/* .isTestFile */ .hl)(file));
}
/** The calls that are written with one of these last names. */
function callsIn(modules, name) {
    return modules.flatMap((module) => inventoryOf(module).calls).filter(({ func }) => name.test((0,_python_syntax_read_js__WEBPACK_IMPORTED_MODULE_3__/* .lastName */ .UK)(func) ?? ''));
}
function shippedCalls(program, name = /^/) {
    return callsIn(shippedModules(program), name);
}
const inventoryOf = (0,_support_memoise_js__WEBPACK_IMPORTED_MODULE_4__/* .weakMemoise */ .aD)((module) => {
    const settings = [];
    const comparisons = [];
    const calls = [];
    (0,_python_syntax_walk_js__WEBPACK_IMPORTED_MODULE_5__/* .walk */ .GG)(module.node, (node) => {
        if (node.kind === 'Call')
            calls.push(node);
        else if (node.kind === 'Compare' && /^[=!]=$/.test(node.ops.join()))
            comparisons.push(node);
        else
            settings.push(...settingsAt(node));
    });
    return { settings, comparisons, calls };
});
function settingsAt(node) {
    const owner = node.parent;
    if (node.kind === 'Keyword')
        return node.name ? [{ name: node.name, form: 'keyword', node, value: node.value, owner }] : [];
    if (node.kind === 'DictItem')
        return node.key?.kind === 'Str' ? [{ name: node.key.value, form: 'entry', node, value: node.value, owner }] : [];
    if (node.kind !== 'Assign' || !node.value)
        return [];
    const { value } = node;
    return node.targets.flatMap((target) => {
        if (target.kind === 'Name')
            return [{ name: target.id, form: 'variable', node, value }];
        if (target.kind === 'Attribute')
            return [{ name: target.attr, form: 'attribute', node, value, owner: target.value }];
        if (target.kind !== 'Subscript')
            return [];
        // With a computed key, the container's name says what is kept.
        const name = target.index.kind === 'Str'
            ? target.index.value
            : `${(0,_python_syntax_read_js__WEBPACK_IMPORTED_MODULE_3__/* .lastName */ .UK)(target.value) ?? ''}[${(0,_python_syntax_read_js__WEBPACK_IMPORTED_MODULE_3__/* .lastName */ .UK)(target.index) ?? ''}]`;
        return [{ name, form: 'item', node, value, owner: target.value }];
    });
}
/** By default, those that the change affects, since a setting in an unchanged file can take its value from a changed one. */
function settingsNamed({ index, reach }, test, modules) {
    return (modules ?? reach.affectedModules.filter(({ file }) => !(0,_change_test_code_js__WEBPACK_IMPORTED_MODULE_2__/* .isTestFile */ .hl)(file)))
        .flatMap((module) => inventoryOf(module).settings)
        .filter(({ name, node }) => test.test(name) && (modules ?? reach.scopes.has(index.scopeOf(node))));
}
/** Each `==` and `!=`, once with either operand first. */
function equalities(program) {
    return shippedModules(program)
        .flatMap((module) => inventoryOf(module).comparisons)
        .flatMap((node) => node.comparators.flatMap((right) => [
        { node, one: node.left, other: right },
        { node, one: right, other: node.left },
    ]));
}
/** Whether an expression is this constant on every path. */
function isAlways(program, expression, constant) {
    return (0,_python_taint_values_value_js__WEBPACK_IMPORTED_MODULE_1__/* .constantsOf */ .Lg)(program.flow.valueOf(expression))?.every((value) => value === constant) ?? false;
}
/** Whether an expression is `'*'`, or a list that has it. */
function isWildcard(program, expression) {
    const value = program.flow.valueOf(expression);
    return (value?.kind === 'sequence' ? value.items : [value]).some((item) => (0,_python_taint_values_value_js__WEBPACK_IMPORTED_MODULE_1__/* .textOf */ .b6)(item) === '*');
}
/** The remote input that an expression holds on some path. */
function remoteIn(program, expression) {
    return program.flow.inputsIn(expression).filter(({ origin }) => origin === 'remote');
}
/** The outside name of what a call calls, or else the name that the code writes. */
function calleeName(program, call) {
    if (call?.kind !== 'Call')
        return '';
    return (0,_python_taint_values_value_js__WEBPACK_IMPORTED_MODULE_1__/* .namesOf */ .eZ)(program.flow.valueOf(call.func))[0] ?? (0,_python_syntax_read_js__WEBPACK_IMPORTED_MODULE_3__/* .lastName */ .UK)(call.func) ?? '';
}
/** `api key` for `API_KEY` and for `apiKey`. */
function wordsOf(name) {
    return name
        .replace(/([a-z])([A-Z])/g, '$1 $2')
        .toLowerCase()
        .replace(/[^a-z]+/g, ' ')
        .trim();
}
/** Whether a name is that of a password itself, and not of its hash, field or address. */
function isPasswordName(name) {
    return /\b(pass(word|wd)?|pwd)$/.test(wordsOf(name ?? '')) && !/hash|crypt|has_|is_/i.test(name ?? '');
}
/** Whether a setting can be in force in production: it is under no switch, and in no file or class for development. */
function isForProduction({ index }, node) {
    const scope = index.scopeOf(node);
    const tests = (0,_python_syntax_walk_js__WEBPACK_IMPORTED_MODULE_5__/* .ancestorsOf */ .Gw)(node).flatMap((outer) => (outer.kind === 'If' ? (0,_python_syntax_code_of_js__WEBPACK_IMPORTED_MODULE_6__/* .codeOf */ .$)(outer.test) : []));
    const switches = (0,_python_semantic_control_flow_static_conditions_js__WEBPACK_IMPORTED_MODULE_0__/* .isInMainBlock */ .gR)(node) ? tests.filter((test) => !test.includes('__name__')) : tests;
    const isSwitched = switches.some((test) => scope.kind !== 'function' || SWITCH.test(test));
    return !isSwitched && !DEVELOPMENT.test(wordsOf(`${scope.path} ${scope.kind === 'class' ? scope.name : ''}`));
}
/** The model that `Model(...)` or `Model.objects.create(...)` makes. */
function modelMadeBy({ index }, call) {
    const callee = index.resolve(call.func);
    if (callee?.kind === 'class')
        return index.inherits(callee.definition, /^(django|flask_sqlalchemy|sqlalchemy|peewee)\./)
            ? callee.definition
            : undefined;
    return callee?.kind === 'external' && (0,_python_syntax_read_js__WEBPACK_IMPORTED_MODULE_3__/* .lastName */ .UK)(call.func) === 'create' ? callee.owner : undefined;
}
/** The first of the things in each function, for a fault that is mended once however often it shows there. */
function firstInEachScope({ index }, things) {
    return [...new Map(things.toReversed().map((thing) => [index.scopeOf(thing.node), thing])).values()];
}


/***/ }),

/***/ 24021:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   "default": () => (__WEBPACK_DEFAULT_EXPORT__),
/* harmony export */   hitOf: () => (/* binding */ hitOf)
/* harmony export */ });
/* harmony import */ var _python_syntax_code_of_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(68719);
/* harmony import */ var _python_syntax_walk_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(43097);
/* harmony import */ var _secrets_credentials_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(46465);
/* harmony import */ var _secrets_placeholders_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(13305);
/* harmony import */ var _analysis_citations_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(62866);
/* harmony import */ var _analysis_example_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(40966);
/* harmony import */ var _analysis_settings_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(259);







/** Put together here, so that no scanner takes this file for a leak. */
const MADE_UP_TOKEN = ['ghp', 'q7Rk2VnB9sLw4TzH'.repeat(3).slice(0, 36)].join('_');
function hitOf(path, { kind, line }, severity) {
    return { path, line, endLine: line, subject: kind, severity, message: `A credential is committed here: ${kind}.` };
}
/** Firebase's web configuration is sent to every browser: https://firebase.google.com/docs/projects/api-keys */
function isFirebaseWebKey(module, key) {
    const written = key.startsWith('AIza') ? (0,_python_syntax_walk_js__WEBPACK_IMPORTED_MODULE_3__/* .findAll */ .JW)(module.node, 'Str').filter(({ value }) => value.includes(key)) : [];
    return (written.length > 0 &&
        written.every((text) => {
            const statement = [text, ...(0,_python_syntax_walk_js__WEBPACK_IMPORTED_MODULE_3__/* .ancestorsOf */ .Gw)(text)].find(({ parent }) => parent && 'body' in parent);
            const code = (0,_python_syntax_code_of_js__WEBPACK_IMPORTED_MODULE_4__/* .codeOf */ .$)(statement ?? text);
            return /firebase|auth_?domain/i.test(code) && !/server|admin|fcm/i.test(code);
        }));
}
const SECRET_VARIABLE = /(PASSWORD|SECRET|TOKEN|(API|ACCESS)_?KEY)$/;
/** `os.environ['SERVICE_API_KEY'] = '...'` does what a line of `.env` would, and is how notebooks sign in. */
function exportedSecrets(program) {
    const { index } = program;
    return (0,_analysis_settings_js__WEBPACK_IMPORTED_MODULE_2__/* .settingsNamed */ .RY)(program, SECRET_VARIABLE, (0,_analysis_settings_js__WEBPACK_IMPORTED_MODULE_2__/* .shippedModules */ .lQ)(program)).flatMap(({ name, node, owner, value }) => {
        const isExported = owner?.kind === 'Attribute' || owner?.kind === 'Name' ? index.is(owner, 'os.environ') : false;
        if (!isExported || value.kind !== 'Str' || !/^[\w+=-]{16,}$/.test(value.value) || !(0,_secrets_placeholders_js__WEBPACK_IMPORTED_MODULE_5__/* .looksReal */ .X)(value.value))
            return [];
        if ((0,_secrets_credentials_js__WEBPACK_IMPORTED_MODULE_0__/* .findCredentials */ .g)(index.textOf(node)).length > 0 || !(0,_analysis_settings_js__WEBPACK_IMPORTED_MODULE_2__/* .isForProduction */ .ZL)(program, node))
            return [];
        const found = { kind: `value of \`${name}\``, line: value.line, value: value.value };
        return hitOf(index.moduleOf(node).path, found, 'high');
    });
}
/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = ({
    id: 'committed-credential',
    title: 'A live credential is in the source',
    dimension: 'security',
    ceiling: 'critical',
    cwe: 798,
    reason: 'Whoever can read the repository, now or from its history, can use it.',
    advice: 'Revoke it first: removing the line leaves it in the history. Then read its replacement from the environment.',
    citation: (0,_analysis_citations_js__WEBPACK_IMPORTED_MODULE_1__/* .asvs */ .c)(13, 3, 1),
    check: (program) => [
        ...(0,_analysis_settings_js__WEBPACK_IMPORTED_MODULE_2__/* .shippedModules */ .lQ)(program).flatMap((module) => (0,_secrets_credentials_js__WEBPACK_IMPORTED_MODULE_0__/* .findCredentials */ .g)(module.file.text)
            .filter(({ value }) => !(0,_secrets_placeholders_js__WEBPACK_IMPORTED_MODULE_5__/* .isPlaceholder */ .w)(value) && !isFirebaseWebKey(module, value))
            // Keys for Maps have Google's form too, and are often made to be published.
            .map((found) => hitOf(module.path, found, found.kind === 'Google API key' ? 'medium' : 'critical'))),
        ...exportedSecrets(program),
    ],
    bad: [
        (0,_analysis_example_js__WEBPACK_IMPORTED_MODULE_6__/* .script */ .K)(`TOKEN = '${MADE_UP_TOKEN}'  # flagged: critical`),
        (0,_analysis_example_js__WEBPACK_IMPORTED_MODULE_6__/* .script */ .K)('import os', '', `os.environ['MAIL_API_KEY'] = '${MADE_UP_TOKEN.slice(4, 24)}'  # flagged: high`),
    ],
    good: [(0,_analysis_example_js__WEBPACK_IMPORTED_MODULE_6__/* .script */ .K)('import os', '', "TOKEN = os.environ['GITHUB_TOKEN']")],
    doNotFlag: [
        { text: 'An obvious placeholder.', example: (0,_analysis_example_js__WEBPACK_IMPORTED_MODULE_6__/* .script */ .K)(`TOKEN = 'ghp_${'x'.repeat(36)}'`) },
        { text: 'Tests.', example: { files: { 'tests/test_api.py': (0,_analysis_example_js__WEBPACK_IMPORTED_MODULE_6__/* .script */ .K)(`TOKEN = '${MADE_UP_TOKEN}'`) } } },
    ],
});


/***/ }),

/***/ 95400:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ SINK_KINDS)
/* harmony export */ });
/** The ways in which a value can be used that the data flow watches. */
const SINK_KINDS = [
    'sql',
    'nosql',
    'command',
    'program',
    'code',
    'deserialisation',
    'path',
    'url',
    'redirect',
    'template',
    'html',
    'xml',
    'xpath',
    'ldap',
    'regex',
    'subject',
    'log',
    'session',
    'key',
    'hash',
    'option',
    'archive',
];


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

/***/ 38464:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AU: () => (/* binding */ bindModule),
/* harmony export */   C_: () => (/* binding */ OPENED),
/* harmony export */   U8: () => (/* binding */ isInBody),
/* harmony export */   lm: () => (/* binding */ COMPREHENSION_VARIABLES)
/* harmony export */ });
/* harmony import */ var _syntax_read_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9460);
/* harmony import */ var _syntax_walk_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(43097);
/* harmony import */ var _support_multimap_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(74032);



/** The scope that each module, definition and lambda opens. */
const OPENED = new WeakMap();
/** The variables of each comprehension, which its scope does not see. */
const COMPREHENSION_VARIABLES = new WeakMap();
/** Finds the scopes of one file and what each binds. It looks at no other file. */
function bindModule(file, { tree, damaged }) {
    const functions = [];
    const classes = [];
    const imports = [];
    const { path } = file;
    const contents = { file, complete: damaged.length === 0, functions, classes, imports };
    const top = {
        scope: { kind: 'module', node: tree, path, name: '<module>', bindings: new Map(), calls: [], ...contents },
    };
    let open = top;
    function bind(name, binding) {
        (0,_support_multimap_js__WEBPACK_IMPORTED_MODULE_0__/* .append */ .B)((open.redirected?.get(name) ?? open).scope.bindings, name, binding);
    }
    function bindTarget(target, source, into) {
        const binding = { node: target, ...source };
        if (target.kind === 'Name')
            return into ? (0,_support_multimap_js__WEBPACK_IMPORTED_MODULE_0__/* .append */ .B)(into, target.id, binding) : bind(target.id, binding);
        if (target.kind === 'Starred')
            return bindTarget(target.value, { kind: 'other' }, into);
        const { scope } = open;
        if (target.kind === 'Attribute' && scope.kind === 'function' && scope.parent.kind === 'class') {
            const isOnSelf = target.value.kind === 'Name' && target.value.id === scope.node.parameters[0]?.name;
            if (isOnSelf)
                (0,_support_multimap_js__WEBPACK_IMPORTED_MODULE_0__/* .append */ .B)(scope.parent.attributes, target.attr, binding);
        }
        (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_1__/* .elementsOf */ .ZE)(target)?.forEach((element, position, all) => bindTarget(element, unpack(source, all, position), into));
    }
    function define(node) {
        const outer = open;
        const simple = node.kind === 'Lambda' ? '<lambda>' : node.name;
        const [name, parent] = [outer === top ? simple : `${outer.scope.name}.${simple}`, outer.scope];
        const bindings = new Map();
        let scope;
        if (node.kind === 'ClassDef') {
            scope = { kind: 'class', node, path, name, bindings, calls: [], parent, attributes: new Map() };
            classes.push(scope);
        }
        else {
            const isDef = node.kind === 'FunctionDef';
            const [decorators, returns, isAsync] = isDef
                ? [[...node.decorators], [], node.isAsync]
                : [[], [node.body], false];
            scope = {
                kind: 'function',
                node,
                path,
                name,
                bindings,
                calls: [],
                parent,
                decorators,
                returns,
                isAsync,
                isGenerator: false,
            };
            functions.push(scope);
            for (const each of node.parameters)
                (0,_support_multimap_js__WEBPACK_IMPORTED_MODULE_0__/* .append */ .B)(bindings, each.name, { kind: 'parameter', node: each, function: scope });
        }
        OPENED.set(node, scope);
        if (node.kind !== 'Lambda')
            bind(node.name, { kind: 'definition', node, definition: scope });
        const inner = { scope, outer, redirected: undefined };
        (0,_syntax_walk_js__WEBPACK_IMPORTED_MODULE_2__/* .forEachChild */ .dK)(node, (child) => {
            open = isInBody(node, child) ? inner : outer;
            visit(child);
        });
        open = outer;
    }
    function visit(node) {
        switch (node.kind) {
            case 'Name':
                return;
            case 'FunctionDef':
            case 'Lambda':
            case 'ClassDef':
                return define(node);
            case 'Call':
                open.scope.calls.push(node);
                break;
            case 'Assign': {
                if (recordDecoration(node, open.scope))
                    break;
                const source = { kind: 'assignment', value: node.value, annotation: node.annotation };
                for (const target of node.targets)
                    bindTarget(target, source);
                break;
            }
            case 'NamedExpr':
                bindTarget(node.target, { kind: 'assignment', value: node.value });
                break;
            case 'For':
                bindTarget(node.target, { kind: 'loop', iter: node.iter });
                break;
            case 'WithItem':
                if (node.target)
                    bindTarget(node.target, { kind: 'with', value: node.context });
                break;
            case 'AugAssign':
            case 'ExceptHandler':
                if (node.target)
                    bindTarget(node.target, { kind: 'other' });
                break;
            case 'Delete':
                for (const target of node.targets)
                    bindTarget(target, { kind: 'other' });
                break;
            case 'Return':
                if (node.value && open.scope.kind === 'function')
                    open.scope.returns.push(node.value);
                break;
            case 'Yield':
                Object.assign(open.scope, { isGenerator: true });
                break;
            case 'Global':
            case 'Nonlocal':
                open.redirected ??= new Map();
                for (const name of node.names)
                    open.redirected.set(name, node.kind === 'Global' ? top : ownerOf(name, open));
                break;
            case 'Import':
            case 'ImportFrom':
                imports.push(node);
                for (const alias of node.names)
                    bind(alias.asname ?? alias.name.replace(/\..*/, ''), { kind: 'import', node: alias, statement: node });
                break;
            case 'Comprehension': {
                const variables = new Map();
                COMPREHENSION_VARIABLES.set(node, variables);
                for (const { target, iter } of node.clauses)
                    bindTarget(target, { kind: 'loop', iter }, variables);
                break;
            }
            case 'MatchCase':
                for (const name of node.captures)
                    bind(name, { kind: 'other', node: node.pattern });
        }
        (0,_syntax_walk_js__WEBPACK_IMPORTED_MODULE_2__/* .forEachChild */ .dK)(node, visit);
    }
    OPENED.set(tree, top.scope);
    visit(tree);
    return top.scope;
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
function recordDecoration(node, scope) {
    if (node.value?.kind !== 'Call' || node.parent !== scope.node)
        return false;
    const [[target], [wrapped, ...more]] = [node.targets, node.value.args];
    if (target?.kind !== 'Name' || wrapped?.kind !== 'Name' || target.id !== wrapped.id || more.length > 0)
        return false;
    const last = scope.bindings.get(target.id)?.at(-1);
    if (last?.kind !== 'definition' || last.definition.kind !== 'function')
        return false;
    last.definition.decorators.unshift(node.value.func);
    return true;
}
function unpack(source, targets, position) {
    if (source.kind !== 'assignment' || !source.value)
        return { kind: 'other' };
    const values = (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_1__/* .elementsOf */ .ZE)(source.value);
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
    return functions.find((outer) => outer.scope.bindings.has(name)) ?? functions[0] ?? open;
}


/***/ }),

/***/ 25255:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Od: () => (/* binding */ scopeOf),
/* harmony export */   SO: () => (/* binding */ moduleAround),
/* harmony export */   Ut: () => (/* binding */ isPlainlyBound),
/* harmony export */   Y1: () => (/* binding */ reaching),
/* harmony export */   b6: () => (/* binding */ textOf),
/* harmony export */   j$: () => (/* binding */ variablesFor),
/* harmony export */   pe: () => (/* binding */ openedBy)
/* harmony export */ });
/* harmony import */ var _syntax_walk_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(43097);
/* harmony import */ var _bind_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38464);


/** More candidates than this are treated as unknown. */
const MAX_REACHING = 16;
function openedBy(node) {
    const scope = _bind_js__WEBPACK_IMPORTED_MODULE_0__/* .OPENED */ .C_.get(node);
    if (!scope)
        throw new Error(`the ${node.kind} at line ${node.line} opens no scope`);
    return scope;
}
function scopeOf(node) {
    let child = node;
    for (let parent = node.parent; parent; child = parent, parent = parent.parent) {
        if ((0,_bind_js__WEBPACK_IMPORTED_MODULE_0__/* .isInBody */ .U8)(parent, child))
            return openedBy(parent);
    }
    return openedBy(child);
}
function moduleAround(scope) {
    return scope.kind === 'module' ? scope : moduleAround(scope.parent);
}
function textOf(node) {
    return moduleAround(scopeOf(node)).file.text.slice(node.start, node.end);
}
/** The variables that a name at `use` may mean, innermost first. Only a class's or a module's may be unbound there. */
function* variablesFor(name, use) {
    let innermost = true;
    for (let child = use, parent = use.parent; parent; child = parent, parent = parent.parent) {
        if (parent.kind === 'Comprehension') {
            const bindings = _bind_js__WEBPACK_IMPORTED_MODULE_0__/* .COMPREHENSION_VARIABLES */ .lm.get(parent)?.get(name);
            const [first] = parent.clauses;
            if (bindings && first && !(0,_syntax_walk_js__WEBPACK_IMPORTED_MODULE_1__/* .contains */ .gR)(first.iter, use))
                yield { bindings };
            continue;
        }
        if (!(0,_bind_js__WEBPACK_IMPORTED_MODULE_0__/* .isInBody */ .U8)(parent, child))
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
    const loop = use && (0,_syntax_walk_js__WEBPACK_IMPORTED_MODULE_1__/* .ancestorsOf */ .Gw)(use).findLast((node) => isLoopIn(node, scope) && !(certain && (0,_syntax_walk_js__WEBPACK_IMPORTED_MODULE_1__/* .contains */ .gR)(node, certain.node)));
    for (let position = Math.max(0, split - 1); loop && position < bindings.length; position++) {
        const binding = bindings[position];
        if (binding.node.start >= loop.end || found.length > MAX_REACHING)
            break;
        if ((0,_syntax_walk_js__WEBPACK_IMPORTED_MODULE_1__/* .contains */ .gR)(loop, binding.node) && !found.includes(binding))
            found.push(binding);
    }
    const all = [...new Set([...found, ...rebindings(bindings, scope)])];
    return all.length > MAX_REACHING ? undefined : all;
}
/** Whether one of the bindings is above `use` in its own block or one around it, and so has run on every way there. */
function isPlainlyBound(bindings, scope, use) {
    return bindings.some(({ node }) => {
        const statement = bindingStatement(node);
        const isAbove = node.start < use.start && statement.kind !== 'AugAssign' && !isStillEvaluating(statement, use);
        return isAbove && alwaysPrecedes(statement, use, scope);
    });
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
        return (0,_syntax_walk_js__WEBPACK_IMPORTED_MODULE_1__/* .contains */ .gR)(statement.iter, use);
    if (statement.kind === 'ExceptHandler' || statement.kind === 'MatchCase' || !(0,_syntax_walk_js__WEBPACK_IMPORTED_MODULE_1__/* .contains */ .gR)(statement, use))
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


/***/ }),

/***/ 9460:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $2: () => (/* binding */ withoutCall),
/* harmony export */   Ex: () => (/* binding */ isTarget),
/* harmony export */   Nf: () => (/* binding */ argumentOf),
/* harmony export */   UK: () => (/* binding */ lastName),
/* harmony export */   VO: () => (/* binding */ isConstant),
/* harmony export */   XL: () => (/* binding */ keywordOf),
/* harmony export */   ZE: () => (/* binding */ elementsOf),
/* harmony export */   _P: () => (/* binding */ dottedName),
/* harmony export */   aA: () => (/* binding */ isSuperCall)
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
/** Whether an expression is assigned to, not read. */
function isTarget(node) {
    const { parent } = node;
    if (!parent)
        return false;
    if (parent.kind === 'Tuple' || parent.kind === 'List' || parent.kind === 'Starred')
        return isTarget(parent);
    if (parent.kind === 'Assign')
        return parent.targets.some((target) => target === node);
    return parent.kind !== 'AugAssign' && 'target' in parent && parent.target === node;
}
function isSuperCall(node) {
    return node.kind === 'Call' && dottedName(node.func) === 'super';
}


/***/ }),

/***/ 43097:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GG: () => (/* binding */ walk),
/* harmony export */   Gk: () => (/* binding */ ownNodes),
/* harmony export */   Gw: () => (/* binding */ ancestorsOf),
/* harmony export */   JW: () => (/* binding */ findAll),
/* harmony export */   LU: () => (/* binding */ childrenOf),
/* harmony export */   dK: () => (/* binding */ forEachChild),
/* harmony export */   gR: () => (/* binding */ contains),
/* harmony export */   p9: () => (/* binding */ isInAnnotation)
/* harmony export */ });
/** In the order in which the parser wrote the node's fields. */
function forEachChild(node, visit) {
    if (node.kind === 'Name')
        return;
    for (const field in node) {
        const value = node[field];
        if (typeof value !== 'object' || value === null || field === 'parent')
            continue;
        if (!Array.isArray(value))
            visit(value, node);
        else
            for (const item of value)
                if (typeof item !== 'string')
                    visit(item, node);
    }
}
function childrenOf(node) {
    const children = [];
    forEachChild(node, (child) => children.push(child));
    return children;
}
/** Visits `root` and all below it, parents first. Return false to skip what is below a node. */
function walk(root, visit) {
    const descend = (node) => visit(node) === false || forEachChild(node, descend);
    descend(root);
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
/** Whether a node is part of an annotation, which Python may never evaluate. */
function isInAnnotation(node) {
    return ancestorsOf(node).some((outer) => {
        const annotation = outer.kind === 'FunctionDef' ? outer.returns : 'annotation' in outer && outer.annotation;
        return annotation && contains(annotation, node);
    });
}


/***/ }),

/***/ 24262:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ kinds),
/* harmony export */   O: () => (/* binding */ ALL_KINDS)
/* harmony export */ });
/* harmony import */ var _models_library_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(95400);

function kinds(...names) {
    return names.reduce((set, name) => set | (1 << _models_library_js__WEBPACK_IMPORTED_MODULE_0__/* .SINK_KINDS */ .O.indexOf(name)), 0);
}
const ALL_KINDS = kinds(..._models_library_js__WEBPACK_IMPORTED_MODULE_0__/* .SINK_KINDS */ .O);


/***/ }),

/***/ 51210:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A4: () => (/* binding */ mergeTaints),
/* harmony export */   BU: () => (/* binding */ partOf),
/* harmony export */   Ip: () => (/* binding */ stepped),
/* harmony export */   LE: () => (/* binding */ cleared),
/* harmony export */   Xy: () => (/* binding */ isInput),
/* harmony export */   _F: () => (/* binding */ fieldOf),
/* harmony export */   w4: () => (/* binding */ ONLY_UNKNOWN),
/* harmony export */   yE: () => (/* binding */ UNKNOWN_ORIGIN)
/* harmony export */ });
/* harmony import */ var _sink_kind_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(24262);

const UNKNOWN_ORIGIN = { origin: 'unknown', key: '', safe: 0, checked: 0 };
const ONLY_UNKNOWN = [UNKNOWN_ORIGIN];
const MAX_TAINTS = 12;
const MAX_KEY_LENGTH = 160;
function isInput(taint) {
    return taint.origin !== 'unknown';
}
function cleared(taint, { safe, checked }) {
    const next = { safe: taint.safe | safe, checked: taint.checked | checked | safe };
    return next.safe === taint.safe && next.checked === taint.checked ? taint : { ...taint, ...next };
}
function stepped(taint, node, note) {
    return isInput(taint) ? { ...taint, trail: { node, note, previous: taint.trail } } : taint;
}
/** A part of the input, such as `[name]` or `.netloc`. */
function partOf(taint, part) {
    return isInput(taint) && taint.key.length < MAX_KEY_LENGTH ? { ...taint, key: taint.key + part } : taint;
}
/** The name under which the client sent it, where the code says. */
function fieldOf(taint) {
    return /[[.:]([\w-]+)\]?(\[[^a-z]*\])*$/i.exec(taint.key)?.[1];
}
/** One taint for each input, cleared only as far as all its occurrences are. */
function mergeTaints(taints) {
    if (taints.length < 2)
        return taints;
    if (taints.every((taint) => taint === UNKNOWN_ORIGIN))
        return ONLY_UNKNOWN;
    const byKey = new Map();
    for (const taint of taints) {
        const known = byKey.get(taint.key);
        byKey.set(taint.key, known ? leastCleared(known, taint) : taint);
    }
    const merged = [...byKey.values()];
    if (merged.length <= MAX_TAINTS)
        return merged;
    // One path proves a finding, so the least cleared inputs stand for the rest, which become unknown.
    const rank = (taint) => (taint.origin === 'remote' ? 0 : _sink_kind_js__WEBPACK_IMPORTED_MODULE_0__/* .ALL_KINDS */ .O + 1) + taint.checked;
    const inputs = merged.filter(isInput).sort((a, b) => rank(a) - rank(b));
    return [...inputs.slice(0, MAX_TAINTS - 1), UNKNOWN_ORIGIN];
}
function leastCleared(a, b) {
    const safe = a.safe & b.safe;
    const checked = a.checked & b.checked;
    const worse = checked === a.checked && (checked !== b.checked || !b.shape || b.shape === 'json') ? a : b;
    return worse.safe === safe && worse.checked === checked ? worse : { ...worse, safe, checked };
}


/***/ }),

/***/ 76739:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A9: () => (/* binding */ SAFE),
/* harmony export */   CI: () => (/* binding */ partsOf),
/* harmony export */   D: () => (/* binding */ truthOf),
/* harmony export */   HV: () => (/* binding */ UNKNOWN),
/* harmony export */   K2: () => (/* binding */ sequence),
/* harmony export */   KI: () => (/* binding */ numberOf),
/* harmony export */   KJ: () => (/* binding */ instance),
/* harmony export */   Lg: () => (/* binding */ constantsOf),
/* harmony export */   ZD: () => (/* binding */ BUFFER),
/* harmony export */   b6: () => (/* binding */ textOf),
/* harmony export */   b_: () => (/* binding */ holdsInput),
/* harmony export */   cz: () => (/* binding */ optionsOf),
/* harmony export */   dY: () => (/* binding */ constant),
/* harmony export */   eZ: () => (/* binding */ namesOf),
/* harmony export */   fl: () => (/* binding */ taintsOf),
/* harmony export */   gI: () => (/* binding */ PATH),
/* harmony export */   hI: () => (/* binding */ TUPLE),
/* harmony export */   lr: () => (/* binding */ MAX_DEPTH),
/* harmony export */   p: () => (/* binding */ data),
/* harmony export */   pq: () => (/* binding */ mapping),
/* harmony export */   rK: () => (/* binding */ SET),
/* harmony export */   rl: () => (/* binding */ LIST),
/* harmony export */   x3: () => (/* binding */ NONE)
/* harmony export */ });
/* harmony import */ var _taint_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51210);

const UNKNOWN = { kind: 'data', taints: _taint_js__WEBPACK_IMPORTED_MODULE_0__/* .ONLY_UNKNOWN */ .w4 };
const SAFE = { kind: 'data', taints: [] };
const NONE = { kind: 'constant', value: null };
/** How far containers inside containers are followed. */
const MAX_DEPTH = 5;
const LIST = 'builtins.list()';
const TUPLE = 'builtins.tuple()';
const SET = 'builtins.set()';
const BUFFER = 'io.StringIO()';
const PATH = 'pathlib.Path()';
function constant(value) {
    return { kind: 'constant', value };
}
function data(taints, name) {
    return { kind: 'data', taints: (0,_taint_js__WEBPACK_IMPORTED_MODULE_0__/* .mergeTaints */ .A4)(taints), name };
}
function sequence(items, rest, name = LIST) {
    return { kind: 'sequence', id: Symbol(), name, items, rest };
}
function mapping(entries, rest, name = 'builtins.dict()') {
    return { kind: 'mapping', id: Symbol(), name, entries, rest };
}
function instance(definition, exact, fields = new Map()) {
    return { kind: 'instance', id: Symbol(), definition, fields, exact };
}
function optionsOf(value) {
    return value.kind === 'choice' ? value.options : [value];
}
/** Every value that it may have, when all are constants. */
function constantsOf(value) {
    const options = value ? optionsOf(value) : [];
    return value && options.every((option) => option.kind === 'constant') ? options.map((one) => one.value) : undefined;
}
function textOf(value) {
    return value?.kind === 'constant' && typeof value.value === 'string' ? value.value : undefined;
}
function numberOf(value) {
    return value?.kind === 'constant' && typeof value.value === 'number' ? value.value : undefined;
}
function namesOf(value) {
    return (value ? optionsOf(value) : []).flatMap((option) => ('name' in option && option.name ? [option.name] : []));
}
/** Whether Python takes it as true; undefined when that depends on the run. */
function truthOf(value) {
    switch (value?.kind) {
        case 'constant':
            return Boolean(value.value);
        case 'sequence':
            return value.items.length > 0 || (value.rest ? undefined : false);
        case 'mapping':
            return value.entries.size > 0 || (value.rest ? undefined : false);
        case 'choice': {
            const [first, ...others] = value.options.map(truthOf);
            return others.every((truth) => truth === first) ? first : undefined;
        }
        default:
            return undefined;
    }
}
/** The values directly inside one. */
function partsOf(value) {
    switch (value.kind) {
        case 'choice':
            return value.options;
        case 'sequence':
            return value.rest ? [...value.items, value.rest] : value.items;
        case 'mapping':
            return [...value.entries.values(), ...(value.rest ? [value.rest.key, value.rest.value] : [])];
        case 'instance':
        case 'data':
            return value.fields ? [...value.fields.values()] : [];
        default:
            return [];
    }
}
const contents = new WeakMap();
/** All that the value may hold when it is turned into text. How an object prints itself is unknown. */
function taintsOf(value) {
    return value ? taintsWithin(value, 0) : [];
}
function taintsWithin(value, depth) {
    if (value.kind === 'constant')
        return [];
    if (value.kind === 'data')
        return value.taints;
    if (depth > MAX_DEPTH || !['choice', 'sequence', 'mapping'].includes(value.kind))
        return UNKNOWN.taints;
    const taints = contents.get(value) ?? (0,_taint_js__WEBPACK_IMPORTED_MODULE_0__/* .mergeTaints */ .A4)(partsOf(value).flatMap((part) => taintsWithin(part, depth + 1)));
    contents.set(value, taints);
    return taints;
}
function holdsInput(value) {
    return taintsOf(value).some(_taint_js__WEBPACK_IMPORTED_MODULE_0__/* .isInput */ .Xy);
}


/***/ }),

/***/ 13305:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ looksReal),
/* harmony export */   w: () => (/* binding */ isPlaceholder)
/* harmony export */ });
const PLACEHOLDER = /example|sample|dummy|fake|placeholder|your|redacted|change_?-?me|xxxx|0000|12345|abcdef/i;
/** Where a shell, a template or a format string puts the real value, or a tool decrypts it. */
const SUBSTITUTION = /^[$%<]|\$[{(]|\{\{|\{\w*\}|%\(|^ENC[[(]|\*\*\*|\.\.\./;
/** Words and numbers, joined in any of the usual styles, are a name or a phrase. */
const WORDS = /^(?:(?:[A-Z]?[a-z]{2,20}(?![a-z])|[A-Z]{2,20}(?![A-Z])|\d{1,4}(?![\da-z]))[-_./: ]*)+$/;
/** The name of a resource, such as `shop-s3-login-v2`. */
const RESOURCE = /^[a-z]+\d{0,2}[a-z]?(?:[-_.](?:[a-z]+(?:\d{1,2}[a-z]?)?|\d{1,4}))+$/;
const MIN_DISTINCT_CHARACTERS = 10;
/** Whether a value in an issuer's format only stands for a credential. */
function isPlaceholder(value) {
    // A private key is long enough to hold a short word, or a run of zeros, by chance.
    const telling = value.length > 300 ? value.replace(/[\w+/]{40,}/g, '') : value;
    return PLACEHOLDER.test(telling) || new Set(value).size < MIN_DISTINCT_CHARACTERS;
}
/** Whether a password was made to be hard to guess, unlike `postgres`, `local-dev-2` or `${PASSWORD}`. */
function looksReal(value) {
    if (PLACEHOLDER.test(value) || SUBSTITUTION.test(value) || /test|insecure|secret|passw|replace/i.test(value))
        return false;
    const isName = WORDS.test(value) || RESOURCE.test(value);
    return new Set(value).size >= 8 && /[a-z]/i.test(value) && /[^a-z_./-]/.test(value) && !isName;
}


/***/ })

};
