export const id = 5060;
export const ids = [5060];
export const modules = {

/***/ 15060:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   asPython: () => (/* binding */ asPython)
/* harmony export */ });
/* harmony import */ var iconv_lite__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31748);
/* harmony import */ var _domain_change_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(81324);
/* harmony import */ var _system_source_encoding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(96954);
/* harmony import */ var _tree_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(57148);




const SHEBANG = /^#!.*\b(python(3[\d.]*)?|pypy3?|uv run)\b/;
/** Undefined for a file that is known not to be Python. */
function asPython(path, content) {
    if (content instanceof Error)
        return content;
    const top = content.toString('latin1', 0, 1024);
    if (!_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .PYTHON_SUFFIX */ .bR.test(path) && !SHEBANG.test(top.replace(/^\xef\xbb\xbf/, '')))
        return undefined;
    return { ...(0,_domain_change_js__WEBPACK_IMPORTED_MODULE_3__/* .sourceFile */ .s)(path, iconv_lite__WEBPACK_IMPORTED_MODULE_0__.decode(content, (0,_system_source_encoding_js__WEBPACK_IMPORTED_MODULE_1__/* .encodingOf */ .P)(content))), bytes: content };
}


/***/ }),

/***/ 81324:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   s: () => (/* binding */ sourceFile)
/* harmony export */ });
function sourceFile(path, raw) {
    const text = raw.replace(/\r\n?/g, '\n');
    return { path, text, lines: text === '' ? [] : text.replace(/\n$/, '').split('\n') };
}


/***/ }),

/***/ 96954:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ encodingOf)
/* harmony export */ });
/* harmony import */ var iconv_lite__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31748);

/** PEP 263: the encoding that a file declares on one of its first two lines. */
const CODING = /^(?:[ \t\f]*(?:#.*)?(?:\r\n?|\n))??[ \t\f]*#.*?coding[:=][ \t]*([-\w.]+)/;
/** Python takes this name in many spellings and with any suffix, for Emacs's `iso-latin-1-unix` and the like. */
const LATIN_1 = /^(latin$|(iso[-_])?(latin|8859)[-_]1($|[-_]))/i;
/** The encoding of a Python file. Python rejects one that it does not know, and the linters then report that. */
function encodingOf(content) {
    const declared = CODING.exec(content.toString('latin1', 0, 1024))?.[1] ?? '';
    if (LATIN_1.test(declared))
        return 'latin1';
    return iconv_lite__WEBPACK_IMPORTED_MODULE_0__.encodingExists(declared) ? declared : 'utf8';
}


/***/ })

};
