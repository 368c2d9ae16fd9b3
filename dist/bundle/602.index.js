export const id = 602;
export const ids = [602];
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

/***/ 41228:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   mayReadSpecifications: () => (/* binding */ mayReadSpecifications)
/* harmony export */ });
/* harmony import */ var _models_all_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8519);

/** Whether the code so much as names a framework that takes its routes from YAML or JSON. */
function mayReadSpecifications({ python }) {
    const names = _models_all_js__WEBPACK_IMPORTED_MODULE_0__/* .FRAMEWORKS */ .i.filter((framework) => framework.wiringFiles).flatMap(({ packages }) => packages);
    return [...python.values()].some(({ text }) => names.some((name) => text.includes(name)));
}


/***/ })

};
