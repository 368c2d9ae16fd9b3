export const id = 1789;
export const ids = [1789];
export const modules = {

/***/ 61789:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   explain: () => (/* binding */ explain)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38815);
/* harmony import */ var _checkers_all_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(93734);
/* harmony import */ var _config_names_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(80144);
/* harmony import */ var _support_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(51622);
/* harmony import */ var _system_assets_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(22438);






/** Finds a rule by its id in a report, or else by a checker's or specialist's own name for it. */
async function explain(name) {
    const entries = [...(await Promise.all(_checkers_all_js__WEBPACK_IMPORTED_MODULE_2__/* .CHECKERS */ .P.map(({ rules }) => rules?.() ?? []))).flat(), ...specialistEntries()];
    const isNamed = (each) => each.toLowerCase() === name.toLowerCase();
    const found = entries.find(({ explanation }) => isNamed(explanation.id)) ?? entries.find(({ aliases }) => aliases.some(isNamed));
    if (found)
        return found.explanation;
    const names = entries.flatMap(({ explanation, aliases }) => [explanation.id, ...aliases]);
    const hint = (0,_config_names_js__WEBPACK_IMPORTED_MODULE_3__/* .didYouMean */ .au)(name, names) ?? 'Use the id that the report shows, or see `code-broker rules`.';
    throw new _support_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .e(`There is no built-in rule \`${name}\`. ${hint}`);
}
function specialistEntries() {
    const folder = 'assessors/specialists/built-in';
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)((0,_system_assets_js__WEBPACK_IMPORTED_MODULE_4__/* .assetPath */ .Q)(folder)).flatMap((file) => {
        const specialist = (0,yaml__WEBPACK_IMPORTED_MODULE_1__/* .parse */ .qg)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)((0,_system_assets_js__WEBPACK_IMPORTED_MODULE_4__/* .assetPath */ .Q)(`${folder}/${file}`), 'utf8'));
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
