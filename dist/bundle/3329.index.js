export const id = 3329;
export const ids = [3329];
export const modules = {

/***/ 65710:
/***/ ((__webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.a(__webpack_module__, async (__webpack_handle_async_dependencies__, __webpack_async_result__) => { try {
__webpack_require__.r(__webpack_exports__);
/* harmony import */ var node_worker_threads__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(75919);
/* harmony import */ var _system_address_space_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(67452);


if (node_worker_threads__WEBPACK_IMPORTED_MODULE_0__.isMainThread)
    (0,_system_address_space_js__WEBPACK_IMPORTED_MODULE_1__/* .explainAddressLimit */ .D)();
// The action starts itself again, in a worker, to talk to the cache service.
if (!node_worker_threads__WEBPACK_IMPORTED_MODULE_0__.isMainThread)
    await Promise.all(/* import() */[__webpack_require__.e(4942), __webpack_require__.e(1955), __webpack_require__.e(6050), __webpack_require__.e(3838), __webpack_require__.e(1030), __webpack_require__.e(9956), __webpack_require__.e(8625)]).then(__webpack_require__.bind(__webpack_require__, 8625));
else if (process.env.INPUT_PROVE?.trim())
    process.exitCode = await (await Promise.all(/* import() */[__webpack_require__.e(2463), __webpack_require__.e(3135), __webpack_require__.e(1318), __webpack_require__.e(1196), __webpack_require__.e(4942), __webpack_require__.e(1955), __webpack_require__.e(3838), __webpack_require__.e(5281), __webpack_require__.e(4042), __webpack_require__.e(5890), __webpack_require__.e(4376), __webpack_require__.e(4275), __webpack_require__.e(3580), __webpack_require__.e(6542), __webpack_require__.e(3044), __webpack_require__.e(5734)]).then(__webpack_require__.bind(__webpack_require__, 35734))).main();
else
    process.exitCode = await (await Promise.all(/* import() */[__webpack_require__.e(3135), __webpack_require__.e(1318), __webpack_require__.e(1196), __webpack_require__.e(4942), __webpack_require__.e(1955), __webpack_require__.e(3838), __webpack_require__.e(5281), __webpack_require__.e(4042), __webpack_require__.e(5890), __webpack_require__.e(4376), __webpack_require__.e(6250), __webpack_require__.e(3580), __webpack_require__.e(6542), __webpack_require__.e(6118)]).then(__webpack_require__.bind(__webpack_require__, 2964))).main();

__webpack_async_result__();
} catch(e) { __webpack_async_result__(e); } }, 1);

/***/ }),

/***/ 67452:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ explainAddressLimit)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);

const ADVICE = "Node's HTTP client could not reserve the address space that it needs, as happens under `ulimit -v`. " +
    'Raise that limit, or set NODE_OPTIONS=--disable-wasm-trap-handler.\n';
/** The client is WebAssembly, and fails as it loads, where no caller can catch it. Node's exit code 1 would mean "blocked". */
function explainAddressLimit() {
    process.on('uncaughtExceptionMonitor', (error) => {
        if (!/WebAssembly.*(out of memory|could not allocate)/i.test(String(error)))
            return;
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeSync)(process.stderr.fd, ADVICE);
        process.exit(3);
    });
}


/***/ })

};
