export const id = 8141;
export const ids = [8141];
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
/* harmony import */ var _domain_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(33047);



/** The parser compares each key of a mapping with every other. */
const MAX_YAML_CHARACTERS = 128_000;
/** It also ends a YAML alias that contains itself. */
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
        const cause = (0,_domain_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .b)(error).split('\n')[0]?.replace(/:$/, '');
        const line = error instanceof Error && 'line' in error ? ` at line ${String(error.line)}` : '';
        const needsQuotes = /^Unresolved (tag|alias)/.test(cause ?? '');
        const fix = needsQuotes ? 'Put quotes around a value that starts with `!` or `*`' : 'Correct it';
        throw new _domain_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .e(`${path} cannot be parsed: ${cause}${line}. ${fix}.`);
    }
}
/** For the part of a file that is ours. Another encoding does no harm in a comment, but changes a path or a name. */
function checkData(path, value, depth = 0) {
    if (depth > MAX_DEPTH)
        throw new _domain_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .e(`${path} is nested more than ${MAX_DEPTH} levels deep. Flatten it.`);
    if (typeof value === 'string' && value.includes('\uFFFD'))
        throw notUtf8(path);
    if (typeof value === 'object' && value !== null)
        for (const item of Object.values(value))
            checkData(path, item, depth + 1);
}
function parseYaml(text) {
    if (text.length > MAX_YAML_CHARACTERS)
        throw new Error(`it has more than ${MAX_YAML_CHARACTERS} characters`);
    const document = (0,yaml__WEBPACK_IMPORTED_MODULE_1__/* .parseDocument */ .Tp)(text, { merge: true, logLevel: 'error' });
    // `!vendor/` is a tag to YAML, which only warns of it and reads an empty value.
    const [problem] = [...document.errors, ...document.warnings.filter(({ code }) => code === 'TAG_RESOLVE_FAILED')];
    if (problem)
        throw problem;
    return document.toJS();
}
function notUtf8(path) {
    return new _domain_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .e(`${path} is not UTF-8 text. Save it as UTF-8.`);
}


/***/ })

};
