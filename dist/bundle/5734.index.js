export const id = 5734;
export const ids = [5734];
export const modules = {

/***/ 35734:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   main: () => (/* binding */ main)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(33838);
/* harmony import */ var _config_names_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(80144);
/* harmony import */ var _config_options_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(13066);
/* harmony import */ var _config_saved_report_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(94275);
/* harmony import */ var _gate_thresholds_js__WEBPACK_IMPORTED_MODULE_21__ = __webpack_require__(19513);
/* harmony import */ var _pipeline_host_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(82352);
/* harmony import */ var _proof_prove_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(93044);
/* harmony import */ var _proof_refusals_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(2575);
/* harmony import */ var _publish_annotations_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(27767);
/* harmony import */ var _publish_artifact_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(47343);
/* harmony import */ var _publish_file_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(96435);
/* harmony import */ var _publish_outputs_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(95999);
/* harmony import */ var _publish_progress_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(84918);
/* harmony import */ var _publish_summary_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(62505);
/* harmony import */ var _render_render_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(24425);
/* harmony import */ var _render_terminal_text_js__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(72454);
/* harmony import */ var _support_errors_js__WEBPACK_IMPORTED_MODULE_22__ = __webpack_require__(51622);
/* harmony import */ var _system_interruption_js__WEBPACK_IMPORTED_MODULE_16__ = __webpack_require__(11528);
/* harmony import */ var _connection_js__WEBPACK_IMPORTED_MODULE_23__ = __webpack_require__(94354);
/* harmony import */ var _dismissals_js__WEBPACK_IMPORTED_MODULE_17__ = __webpack_require__(13437);
/* harmony import */ var _event_js__WEBPACK_IMPORTED_MODULE_18__ = __webpack_require__(33412);
/* harmony import */ var _inputs_js__WEBPACK_IMPORTED_MODULE_19__ = __webpack_require__(73991);
/* harmony import */ var _override_js__WEBPACK_IMPORTED_MODULE_20__ = __webpack_require__(14294);
























const OPTIONS = ['cwd', 'python', 'format', 'output'];
/** The action with the input `prove`. It posts no comment and uses no cache, since its job has run the change's code. */
async function main() {
    try {
        const inputs = (0,_inputs_js__WEBPACK_IMPORTED_MODULE_19__/* .readInputs */ .K)();
        (0,_proof_refusals_js__WEBPACK_IMPORTED_MODULE_7__/* .refusePrivilegedEvent */ .qy)();
        refuseReviewInputs(inputs);
        const report = await proveReport(inputs);
        await publish(report, inputs);
        return (0,_gate_thresholds_js__WEBPACK_IMPORTED_MODULE_21__/* .exitCodeOf */ .FO)(report);
    }
    catch (error) {
        _actions_core__WEBPACK_IMPORTED_MODULE_1__.error((0,_render_terminal_text_js__WEBPACK_IMPORTED_MODULE_15__/* .terminalLine */ .tL)((0,_support_errors_js__WEBPACK_IMPORTED_MODULE_22__/* .messageOf */ .b)(error)), { title: 'Code Broker could not run' });
        _actions_core__WEBPACK_IMPORTED_MODULE_1__.setOutput('verdict', 'incomplete');
        await (0,_publish_summary_js__WEBPACK_IMPORTED_MODULE_13__/* .writeFailure */ .EU)((0,_support_errors_js__WEBPACK_IMPORTED_MODULE_22__/* .messageOf */ .b)(error));
        return error instanceof _support_errors_js__WEBPACK_IMPORTED_MODULE_22__/* .UsageError */ .e ? 2 : 3;
    }
}
/** A threshold that was ignored would leave the gate looser than its owner believes. */
function refuseReviewInputs({ options, merge }) {
    if (options.apiKey)
        throw new _support_errors_js__WEBPACK_IMPORTED_MODULE_22__/* .UsageError */ .e("`prove` runs the change's code, so its job must hold no key. Remove `api-key`.");
    const isGiven = (value) => (Array.isArray(value) ? value.length > 0 : value !== undefined);
    const [name] = Object.entries({ ...options, merge }).find(([key, value]) => !OPTIONS.includes(key) && isGiven(value)) ?? [];
    if (name)
        throw new _support_errors_js__WEBPACK_IMPORTED_MODULE_22__/* .UsageError */ .e(`\`prove\` gates by the report's own settings. Move \`${(0,_config_names_js__WEBPACK_IMPORTED_MODULE_2__/* .kebabCase */ .kW)(name)}\` to the review's step.`);
}
async function proveReport({ options, token, overrideLabel }) {
    const { cwd = '.', python, output } = options;
    (0,_config_options_js__WEBPACK_IMPORTED_MODULE_3__/* .checkOptions */ .J)(options);
    if (output)
        (0,_publish_file_js__WEBPACK_IMPORTED_MODULE_10__/* .checkOutput */ .y)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(cwd, output));
    const event = (0,_event_js__WEBPACK_IMPORTED_MODULE_18__/* .readEvent */ .j_)();
    const saved = (0,_config_saved_report_js__WEBPACK_IMPORTED_MODULE_4__.readReport)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(cwd, _actions_core__WEBPACK_IMPORTED_MODULE_1__.getInput('prove')));
    const progress = new _publish_progress_js__WEBPACK_IMPORTED_MODULE_12__/* .Progress */ .k(process.stdout);
    const host = { credential: (0,_connection_js__WEBPACK_IMPORTED_MODULE_23__/* .credentialOf */ .$)(token), signal: (0,_system_interruption_js__WEBPACK_IMPORTED_MODULE_16__/* .interruption */ .Y)(), onProgress: progress.show };
    const proved = await (0,_proof_prove_js__WEBPACK_IMPORTED_MODULE_6__/* .prove */ .z)(saved, { cwd, python, ...host }).finally(progress.clear);
    // A re-run of this job alone has the old report, and a finding may have been dismissed, or the label changed, since.
    const connection = (0,_connection_js__WEBPACK_IMPORTED_MODULE_23__/* .connectionTo */ .m)(process.env.GITHUB_API_URL ?? 'https://api.github.com', token);
    const report = await (0,_dismissals_js__WEBPACK_IMPORTED_MODULE_17__/* .applyDismissals */ .x)(proved, event, connection);
    const overridden = overrideLabel && (await (0,_override_js__WEBPACK_IMPORTED_MODULE_20__/* .applyOverride */ .T)({ ...report, override: undefined }, overrideLabel, event, connection));
    return (0,_pipeline_host_js__WEBPACK_IMPORTED_MODULE_5__/* .deliver */ .c)(overridden || report, options, {});
}
async function publish(report, { artifact }) {
    _actions_core__WEBPACK_IMPORTED_MODULE_1__.info(await (0,_render_render_js__WEBPACK_IMPORTED_MODULE_14__/* .render */ .X)(report, 'text', { colour: true }));
    const fileOf = await (0,_publish_outputs_js__WEBPACK_IMPORTED_MODULE_11__/* .setOutputs */ .n)(report);
    await (0,_publish_summary_js__WEBPACK_IMPORTED_MODULE_13__/* .writeSummary */ .Sy)(report);
    const trouble = artifact && (await (0,_publish_artifact_js__WEBPACK_IMPORTED_MODULE_9__/* .uploadArtifact */ .m)(artifact, [fileOf('json'), fileOf('html')]));
    // The review's job has annotated the rest.
    const findings = report.findings.filter(({ blocking, reproduction }) => blocking || reproduction?.outcome);
    (0,_publish_annotations_js__WEBPACK_IMPORTED_MODULE_8__/* .annotate */ .f)({ ...report, findings }, trouble ? [trouble] : []);
}


/***/ })

};
