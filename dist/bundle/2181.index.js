export const id = 2181;
export const ids = [2181];
export const modules = {

/***/ 72181:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   joinImported: () => (/* binding */ joinImported)
/* harmony export */ });
/* harmony import */ var _change_line_map_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(21221);
/* harmony import */ var _gate_severity_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(20746);
/* harmony import */ var _gate_weakness_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(53006);
/* harmony import */ var _support_group_by_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(61958);
/* harmony import */ var _cluster_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83604);





/** The tools whose rule ids are the codes of `# noqa`. */
const USES_NOQA = /^(ruff|flake8)\//;
/** These are each about one name, and a line can have several. */
const ABOUT_A_NAME = /\/F(401|8[124]1)$/;
/**
 * Adds other tools' results to our checkers' findings of the same faults, and makes findings of the rest. A result
 * can raise one of ours. It never changes its wording, its status or its fingerprint, and never hides it.
 */
function joinImported(own, imported, gate) {
    const clusters = own.map(([lead, ...rest]) => [lead, ...rest]);
    const open = (0,_support_group_by_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$)(clusters.filter(([lead]) => lead.status !== 'fixed' && !lead.dismissed), ([lead]) => lead.path);
    const alone = imported.filter((result) => {
        const members = open.get(result.path)?.find((each) => accepts(each, result));
        members?.push(result);
        if (members && !(0,_gate_severity_js__WEBPACK_IMPORTED_MODULE_0__/* .atLeast */ .jZ)(members[0].severity, result.severity))
            members[0] = { ...members[0], severity: result.severity };
        return !members;
    });
    const byStatus = (0,_support_group_by_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$)(alone, ({ status }) => status);
    return [...clusters, ...[...byStatus.values()].flatMap((results) => (0,_cluster_js__WEBPACK_IMPORTED_MODULE_1__/* .cluster */ .bz)(results, gate, []))];
}
function accepts(members, result) {
    const checked = members.filter(({ model, imported }) => !model && !imported);
    if (!checked.some((own) => (0,_change_line_map_js__WEBPACK_IMPORTED_MODULE_3__/* .overlap */ .EF)(own, result) && isTwin(own, result)))
        return false;
    if (result.dismissed || result.imported?.isAboutFile)
        return false;
    if (result.hiddenBy && !checked.some(({ hiddenBy }) => hiddenBy))
        return false;
    // The tool may see what makes an old line newly wrong.
    return !(result.imported?.isStatedNew && members[0].status === 'existing');
}
function isTwin(own, result) {
    if (own.cwe !== undefined && (0,_gate_weakness_js__WEBPACK_IMPORTED_MODULE_4__/* .weaknessOf */ .v)(own) === (0,_gate_weakness_js__WEBPACK_IMPORTED_MODULE_4__/* .weaknessOf */ .v)(result))
        return true;
    if (own.rule === result.rule)
        return own.line === result.line;
    const code = result.rule.replace(USES_NOQA, '');
    if (code === 'invalid-syntax')
        return own.rule === 'pylint/syntax-error';
    const name = ABOUT_A_NAME.test(result.rule) ? /(\w+)`/.exec(result.message)?.[1] : undefined;
    return Boolean(own.noqa?.includes(code)) && (!name || own.message.split(/\W+/).includes(name));
}


/***/ })

};
