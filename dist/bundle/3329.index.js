export const id = 3329;
export const ids = [3329];
export const modules = {

/***/ 43329:
/***/ ((__webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.a(__webpack_module__, async (__webpack_handle_async_dependencies__, __webpack_async_result__) => { try {
__webpack_require__.r(__webpack_exports__);
/* harmony import */ var node_worker_threads__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(75919);

// The action starts itself again, in a worker, to talk to the cache service.
if (node_worker_threads__WEBPACK_IMPORTED_MODULE_0__.isMainThread)
    process.exitCode = await (await Promise.all(/* import() */[__webpack_require__.e(3135), __webpack_require__.e(1318), __webpack_require__.e(4942), __webpack_require__.e(1955), __webpack_require__.e(3838), __webpack_require__.e(3423), __webpack_require__.e(9995), __webpack_require__.e(5504), __webpack_require__.e(3437), __webpack_require__.e(7966)]).then(__webpack_require__.bind(__webpack_require__, 62841))).main();
else
    await Promise.all(/* import() */[__webpack_require__.e(4942), __webpack_require__.e(1955), __webpack_require__.e(1030), __webpack_require__.e(3838), __webpack_require__.e(9956), __webpack_require__.e(8625)]).then(__webpack_require__.bind(__webpack_require__, 8625));

__webpack_async_result__();
} catch(e) { __webpack_async_result__(e); } }, 1);

/***/ })

};
