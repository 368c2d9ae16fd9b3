export const id = 8641;
export const ids = [8641];
export const modules = {

/***/ 38641:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   warmUp: () => (/* binding */ warmUp)
/* harmony export */ });
/* harmony import */ var _change_locate_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87622);
/* harmony import */ var _change_tree_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57148);
/* harmony import */ var _checkers_all_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(93734);
/* harmony import */ var _config_options_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(13066);
/* harmony import */ var _system_scratch_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(77713);
/* harmony import */ var _caches_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(75033);
/* harmony import */ var _setup_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(20469);







/** Puts the checkers' tools into the cache folder without reviewing anything, if the project has any Python. */
function warmUp(options, restoreCache) {
    const { cwd = process.cwd(), signal, onProgress = () => undefined } = options;
    return (0,_system_scratch_js__WEBPACK_IMPORTED_MODULE_4__/* .withScratch */ .h)(signal, async (scratch) => {
        const location = await (0,_change_locate_js__WEBPACK_IMPORTED_MODULE_0__/* .locate */ .x5)({ cwd, targets: [], selection: { kind: 'target' }, scratch, signal });
        const { dir, results } = (0,_caches_js__WEBPACK_IMPORTED_MODULE_5__/* .openCaches */ .a)(location.root, scratch, options.noCache);
        if (!results || ![...location.head.keys()].some((path) => _change_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .PYTHON_SUFFIX */ .bR.test(path)))
            return;
        await restoreCache(dir);
        const { setup, allowInstalling } = (0,_setup_js__WEBPACK_IMPORTED_MODULE_6__/* .startSetup */ .o)(location, { python: (0,_config_options_js__WEBPACK_IMPORTED_MODULE_3__/* .pythonOf */ .w)(options), scratch, onProgress });
        allowInstalling(dir);
        await Promise.all(_checkers_all_js__WEBPACK_IMPORTED_MODULE_2__/* .CHECKERS */ .P.map(({ prepare }) => prepare?.(setup)));
    });
}


/***/ })

};
