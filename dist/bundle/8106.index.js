export const id = 8106;
export const ids = [8106];
export const modules = {

/***/ 68106:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   authorizeWith: () => (/* binding */ authorizeWith),
/* harmony export */   defaultCredentials: () => (/* binding */ defaultCredentials)
/* harmony export */ });
/* harmony import */ var google_auth_library__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(492);
/* harmony import */ var _support_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(51622);
/* harmony import */ var _provider_error_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(56932);



const SCOPE = 'https://www.googleapis.com/auth/cloud-platform';
/** Application Default Credentials. Without the project's id, the library would run `gcloud` with our environment. */
function defaultCredentials(projectId) {
    return authorizeWith(new google_auth_library__WEBPACK_IMPORTED_MODULE_0__.GoogleAuth({ projectId, scopes: SCOPE }));
}
function authorizeWith(auth) {
    return async () => {
        try {
            return Object.fromEntries(await auth.getRequestHeaders());
        }
        catch (error) {
            throw credentialFault(error);
        }
    };
}
function credentialFault(error) {
    // The rest of the message can quote the credentials, as when their variable holds the JSON and not its path.
    const [cause = ''] = (0,_support_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .b)(error).split(/[:.]\s|["'{\n]/);
    const said = `Google gave no access token (${cause.trim()}).`;
    if (error instanceof google_auth_library__WEBPACK_IMPORTED_MODULE_0__.gaxios.GaxiosError && (!error.status || error.status === 429 || error.status >= 500))
        return new _provider_error_js__WEBPACK_IMPORTED_MODULE_1__/* .ProviderError */ .mZ('transient', said);
    // A fork's pull request has no credentials. Like a spent quota, that ends the requests without failing the review.
    const fault = cause === 'Could not load the default credentials' ? 'quota' : 'rejected';
    const fix = 'Run `gcloud auth application-default login`, or set GOOGLE_APPLICATION_CREDENTIALS to the path of a file.';
    return new _provider_error_js__WEBPACK_IMPORTED_MODULE_1__/* .ProviderError */ .mZ(fault, `${said} ${fix}`);
}


/***/ }),

/***/ 56932:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   il: () => (/* binding */ UnknownModel),
/* harmony export */   mZ: () => (/* binding */ ProviderError),
/* harmony export */   yF: () => (/* binding */ Overloaded)
/* harmony export */ });
class ProviderError extends Error {
    fault;
    retryAfterSeconds;
    name = 'ProviderError';
    constructor(fault, message, 
    /** How long the service asked to be left alone. */
    retryAfterSeconds) {
        super(message);
        this.fault = fault;
        this.retryAfterSeconds = retryAfterSeconds;
    }
}
/** The service is busy. Time mends that, so the request is tried again for as long as the budget allows. */
class Overloaded extends ProviderError {
    constructor(message, retryAfterSeconds) {
        super('transient', message, retryAfterSeconds);
    }
}
class UnknownModel extends ProviderError {
    constructor(message) {
        super('rejected', message);
    }
}


/***/ })

};
