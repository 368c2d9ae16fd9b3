export const id = 5400;
export const ids = [5400];
export const modules = {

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


/***/ })

};
