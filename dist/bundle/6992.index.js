export const id = 6992;
export const ids = [6992];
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

/***/ 96992:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   credentialsIn: () => (/* binding */ credentialsIn)
/* harmony export */ });
/* harmony import */ var _change_test_code_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(37616);
/* harmony import */ var _secrets_credentials_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(46465);
/* harmony import */ var _secrets_placeholders_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(13305);
/* harmony import */ var _settings_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(13196);




/** Here a password or a private key is made up to show the form. A token in an issuer's format is a leak even so. */
const ILLUSTRATION = /(^|[/._-])(examples?|samples?|docs?|demos?|templates?|dist|tests?|testdata|fixtures?|e2e|dev|development|ci)([/._-]|$)|\.(md|rst)$/i;
const IN_ADDRESS = /:\/\/[^\s:/@"']{0,100}:([^\s/@"']{1,200})@([\w.-]+)/g;
/** A name with no dot is a container beside the application, or the machine itself. */
const LOCAL_HOST = /^[^.]*$|^(127|0)\.|(^|\.)(localhost|example(\.\w+)?|test|invalid)$|^host\.docker\./i;
/** `NAME=value`, `name: value`, `"name": "value"` and a Dockerfile's `ENV NAME value`, where the name ends in a secret. */
const SETTING = /(?:^[\s-]*(?:export\s+|ENV\s+|ARG\s+)?|[\s,{])["']?([\w.-]{0,60}?(?:passw(?:or)?d|_pass|_pwd|secret|token|(?:api|access|private|secret|signing|encryption)[_-]?key))["']?(?:\s*[:=]\s*|(?<=^ENV \S+) +)["']?([^\s"',;]{8,200})(?=["',;]|\s*$|\s+[#\\]|\s+\w+=)/gi;
/** Keys that are made to be sent to every browser. */
const PUBLIC = /public|publishable|site_?key|^(VITE|REACT_APP)_/i;
/** The credentials of a text file that is not Python. */
function credentialsIn({ path, text, lines }) {
    const isIllustration = ILLUSTRATION.test(path);
    const formatted = (0,_secrets_credentials_js__WEBPACK_IMPORTED_MODULE_0__/* .findCredentials */ .g)(text, path);
    const issued = formatted
        .filter(({ kind, value }) => !(0,_secrets_placeholders_js__WEBPACK_IMPORTED_MODULE_1__/* .isPlaceholder */ .w)(value) && !(isIllustration && kind === 'private key'))
        .filter(({ kind }) => !(kind === 'Google API key' && /firebase|auth_?domain/i.test(text)))
        .map((each) => ({ ...each, severity: each.kind === 'Google API key' ? 'medium' : 'critical' }));
    if ((0,_change_test_code_js__WEBPACK_IMPORTED_MODULE_2__/* .isTestPath */ .MQ)(path))
        return [];
    if (isIllustration)
        return issued;
    const taken = new Set(formatted.map(({ line }) => line));
    const passwords = lines.flatMap((code, i) => taken.has(i + 1)
        ? []
        : passwordsIn(code, (0,_settings_files_js__WEBPACK_IMPORTED_MODULE_3__/* .holdsSettings */ .c)(path)).map((each) => ({ ...each, line: i + 1, severity: 'high' })));
    return [...issued, ...passwords];
}
function passwordsIn(code, isSettings) {
    const inAddresses = [...code.matchAll(IN_ADDRESS)]
        .filter(([, , host = '']) => !LOCAL_HOST.test(host))
        .map(([, value = '', host]) => ({ kind: `password for \`${host}\``, value }));
    const named = (isSettings ? [...code.matchAll(SETTING)] : [])
        .filter(([, name = '', value = '']) => !PUBLIC.test(name) && !/:\/\/|^[~.]*\/\w+\/|\w[([]/.test(value))
        .map(([, name, value = '']) => ({ kind: `value of \`${name}\``, value }));
    return [...inAddresses, ...named].filter(({ value }) => (0,_secrets_placeholders_js__WEBPACK_IMPORTED_MODULE_1__/* .looksReal */ .X)(value));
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
