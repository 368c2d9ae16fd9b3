export const id = 5236;
export const ids = [5236];
export const modules = {

/***/ 40343:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ severityForTool)
/* harmony export */ });
/* harmony import */ var _path_settings_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12382);

/** The project's severity for another tool's rule, or else for all of that tool, where it has set one. */
function severityForTool({ rule, path }, gate) {
    const { severityOf } = (0,_path_settings_js__WEBPACK_IMPORTED_MODULE_0__/* .settingsFor */ .zc)(gate)(path);
    const [tool = ''] = rule.split('/');
    return severityOf(rule) ?? severityOf(`${tool}/*`) ?? severityOf(tool);
}


/***/ }),

/***/ 65236:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   compareImported: () => (/* binding */ compareImported)
/* harmony export */ });
/* harmony import */ var _change_line_map_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(21221);
/* harmony import */ var _change_source_file_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64636);
/* harmony import */ var _change_text_files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(62261);
/* harmony import */ var _change_tree_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(57148);
/* harmony import */ var _gate_tool_severity_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(40343);
/* harmony import */ var _support_memoise_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(30772);
/* harmony import */ var _located_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(89076);
/* harmony import */ var _suppressions_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5508);
// Other tools' results have no base to be compared with, so they are new where they lie on the change.








/** The comments of the tools that keep a suppressed result in their output. */
const OWN_COMMENT = /\b(nosem(grep)?|nosec|noqa|lgtm|codeql)\b|[-:\s](disable|ignore|skip|suppress)/i;
/** Locates and grades the results. Those that are neither new nor in a changed file are left out, as ours are. */
async function compareImported(results, { change, facts, gate }) {
    const { head, base, changedPaths } = change;
    const pathsOf = ({ path, trace = [] }) => [path, ...trace.map((step) => step.path)];
    const near = results.filter((result) => !base || result.isStatedNew || pathsOf(result).some((path) => changedPaths.has(path)));
    // A file that is gone may have been renamed.
    const gone = [...changedPaths].filter((path) => !head.paths.has(path));
    const withText = await (0,_change_text_files_js__WEBPACK_IMPORTED_MODULE_1__/* .withTextFiles */ .h)(change, [...near.flatMap(pathsOf), ...gone]);
    const edited = new Map(withText.change.files.map((file) => [file.head.path, file]));
    const textOf = (path) => (0,_change_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .isNotebook */ .Aj)(path) ? undefined : (head.python.get(path) ?? withText.inHead.get(path));
    const fileOf = (0,_support_memoise_js__WEBPACK_IMPORTED_MODULE_6__/* .memoise */ .y3)((path) => textOf(path) ?? (0,_change_source_file_js__WEBPACK_IMPORTED_MODULE_0__/* .sourceFile */ .sm)(path, ''));
    const suppressionsOf = (0,_support_memoise_js__WEBPACK_IMPORTED_MODULE_6__/* .memoise */ .y3)((file) => (0,_suppressions_js__WEBPACK_IMPORTED_MODULE_5__/* .suppressionsIn */ .k)(file, []));
    const namesIn = (0,_support_memoise_js__WEBPACK_IMPORTED_MODULE_6__/* .memoise */ .y3)((path) => (0,_located_js__WEBPACK_IMPORTED_MODULE_4__/* .namesByLine */ .K)(facts.definitions(path)));
    const liesOnChange = (result) => {
        const { path, trace = [] } = result;
        if (!textOf(path))
            return changedPaths.has(path);
        if (result.isAboutFile)
            return Boolean(edited.get(path)?.hunks.length);
        return [result, ...trace.map((step) => ({ ...step, endLine: step.line }))].some((place) => {
            const file = edited.get(place.path);
            return file && (0,_change_line_map_js__WEBPACK_IMPORTED_MODULE_7__/* .hunkTouching */ .Su)(file, 'head', place);
        });
    };
    return near.flatMap((result) => {
        const { path, line, message, isAboutFile } = result;
        const severity = (0,_gate_tool_severity_js__WEBPACK_IMPORTED_MODULE_3__/* .severityForTool */ .F)(result, gate) ?? result.severity;
        const isNew = !base || result.isStatedNew || liesOnChange(result);
        if (severity === 'off' || (!isNew && !changedPaths.has(path)))
            return [];
        const file = fileOf(path);
        const byTool = result.isSuppressedInSource ? toolsComment(file, line) : undefined;
        const hiddenBy = byTool ?? suppressionsOf(file)(result);
        return {
            ...{ ...result, original: result, imported: result, file, severity, hiddenBy },
            subject: message,
            definition: isAboutFile ? undefined : namesIn(path).get(line),
            dismissed: byTool ? undefined : result.dismissed,
            status: isNew ? 'new' : 'existing',
            newlyHidden: Boolean(base) && isAddedComment(hiddenBy, edited.get(path)),
        };
    });
}
/** SARIF seldom says where the comment is. It is nearly always on the result's first line, or on the one above. */
function toolsComment({ lines }, resultLine) {
    for (const line of [resultLine, resultLine - 1]) {
        const comment = /(?<!\S)(#|\/\/|\/\*|--|<!--|\{\/\*).*/.exec(lines[line - 1] ?? '')?.[0];
        if (comment && OWN_COMMENT.test(comment))
            return { line, comment, lines: [line] };
    }
    return undefined;
}
/** An edit to the code before a comment does not make the comment new. */
function isAddedComment(suppression, file) {
    if (!suppression || !file || !(0,_change_line_map_js__WEBPACK_IMPORTED_MODULE_7__/* .isAdded */ .N0)(file, suppression.line))
        return false;
    const count = (text = '') => text.split(suppression.comment).length;
    return count(file.head.text) > count(file.base?.text);
}


/***/ })

};
