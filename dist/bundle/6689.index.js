export const id = 6689;
export const ids = [6689];
export const modules = {

/***/ 96689:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   dryCouncil: () => (/* binding */ dryCouncil)
/* harmony export */ });
/* harmony import */ var _providers_question_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(50010);
/* harmony import */ var _recommender_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(53171);
/* harmony import */ var _sitting_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(42954);



/** Keeps the prompts that a review would send, and sends none. */
function dryCouncil(options) {
    const reason = 'No model ran: this is a dry run.';
    const prompts = [];
    const session = (0,_sitting_js__WEBPACK_IMPORTED_MODULE_2__/* .sessionOf */ .M)(options, async ({ prompt }) => {
        prompts.push(prompt);
        return new _providers_question_js__WEBPACK_IMPORTED_MODULE_0__/* .Unanswered */ .XX('dry-run', reason);
    });
    return {
        async assess(input) {
            const { gaps } = await (0,_sitting_js__WEBPACK_IMPORTED_MODULE_2__/* .sit */ .F)(input, session, options);
            return {
                observations: [],
                gaps: [{ checker: 'model', reason }, ...gaps].map((gap) => ({ ...gap, kind: 'skipped' })),
            };
        },
        recommend: (findings) => (0,_recommender_js__WEBPACK_IMPORTED_MODULE_1__/* .recommend */ .v)(findings, session),
        use: () => undefined,
        prompts: () => prompts,
    };
}


/***/ })

};
