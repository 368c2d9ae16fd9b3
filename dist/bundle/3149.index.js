export const id = 3149;
export const ids = [3149];
export const modules = {

/***/ 3149:
/***/ ((__webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.a(__webpack_module__, async (__webpack_handle_async_dependencies__, __webpack_async_result__) => { try {
__webpack_require__.r(__webpack_exports__);
/* harmony import */ var _system_address_space_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(67452);
/* harmony import */ var _main_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(43867);


(0,_system_address_space_js__WEBPACK_IMPORTED_MODULE_0__/* .explainAddressLimit */ .D)();
process.exitCode = await (0,_main_js__WEBPACK_IMPORTED_MODULE_1__/* .main */ .i)(process.argv.slice(2));

__webpack_async_result__();
} catch(e) { __webpack_async_result__(e); } }, 1);

/***/ }),

/***/ 43867:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ main)
/* harmony export */ });
/* harmony import */ var commander__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48179);
/* harmony import */ var _support_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(51622);
/* harmony import */ var _render_terminal_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(72454);
/* harmony import */ var _system_version_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(48441);




/** In the order of the help. Each is loaded only when it is named, which keeps the start short. */
const COMMANDS = {
    review: async () => (await Promise.all(/* import() */[__webpack_require__.e(3135), __webpack_require__.e(1318), __webpack_require__.e(1196), __webpack_require__.e(5281), __webpack_require__.e(4042), __webpack_require__.e(5890), __webpack_require__.e(4376), __webpack_require__.e(6250), __webpack_require__.e(414)]).then(__webpack_require__.bind(__webpack_require__, 20414))).addReviewCommand,
    merge: async () => (await Promise.all(/* import() */[__webpack_require__.e(2463), __webpack_require__.e(3135), __webpack_require__.e(1318), __webpack_require__.e(1196), __webpack_require__.e(5281), __webpack_require__.e(4042), __webpack_require__.e(5890), __webpack_require__.e(4376), __webpack_require__.e(6250), __webpack_require__.e(4275), __webpack_require__.e(2328)]).then(__webpack_require__.bind(__webpack_require__, 2328))).addMergeCommand,
    prove: async () => (await Promise.all(/* import() */[__webpack_require__.e(2463), __webpack_require__.e(3135), __webpack_require__.e(1318), __webpack_require__.e(1196), __webpack_require__.e(5281), __webpack_require__.e(4042), __webpack_require__.e(5890), __webpack_require__.e(4376), __webpack_require__.e(6250), __webpack_require__.e(4275), __webpack_require__.e(3044), __webpack_require__.e(8786)]).then(__webpack_require__.bind(__webpack_require__, 35474))).addProveCommand,
    fix: async () => (await Promise.all(/* import() */[__webpack_require__.e(2463), __webpack_require__.e(3135), __webpack_require__.e(1318), __webpack_require__.e(1196), __webpack_require__.e(1748), __webpack_require__.e(5281), __webpack_require__.e(4042), __webpack_require__.e(5890), __webpack_require__.e(4376), __webpack_require__.e(6250), __webpack_require__.e(4275), __webpack_require__.e(3074)]).then(__webpack_require__.bind(__webpack_require__, 63074))).addFixCommand,
    report: async () => (await Promise.all(/* import() */[__webpack_require__.e(2463), __webpack_require__.e(3135), __webpack_require__.e(1318), __webpack_require__.e(1196), __webpack_require__.e(5281), __webpack_require__.e(4042), __webpack_require__.e(5890), __webpack_require__.e(4376), __webpack_require__.e(6250), __webpack_require__.e(4275), __webpack_require__.e(7972)]).then(__webpack_require__.bind(__webpack_require__, 67972))).addReportCommand,
    history: async () => (await Promise.all(/* import() */[__webpack_require__.e(2463), __webpack_require__.e(5281), __webpack_require__.e(5890), __webpack_require__.e(4275), __webpack_require__.e(9491)]).then(__webpack_require__.bind(__webpack_require__, 39514))).addHistoryCommand,
    ask: async () => (await Promise.all(/* import() */[__webpack_require__.e(2463), __webpack_require__.e(3135), __webpack_require__.e(1318), __webpack_require__.e(1196), __webpack_require__.e(5281), __webpack_require__.e(4042), __webpack_require__.e(5890), __webpack_require__.e(4376), __webpack_require__.e(6250), __webpack_require__.e(4275), __webpack_require__.e(5806)]).then(__webpack_require__.bind(__webpack_require__, 55806))).addAskCommand,
    init: async () => (await Promise.all(/* import() */[__webpack_require__.e(3135), __webpack_require__.e(5281), __webpack_require__.e(4042), __webpack_require__.e(1332)]).then(__webpack_require__.bind(__webpack_require__, 91332))).addInitCommand,
    doctor: async () => (await Promise.all(/* import() */[__webpack_require__.e(3135), __webpack_require__.e(1318), __webpack_require__.e(1196), __webpack_require__.e(5281), __webpack_require__.e(4042), __webpack_require__.e(5890), __webpack_require__.e(4376), __webpack_require__.e(6250), __webpack_require__.e(4662)]).then(__webpack_require__.bind(__webpack_require__, 74662))).addDoctorCommand,
    rules: async () => (await Promise.all(/* import() */[__webpack_require__.e(3135), __webpack_require__.e(1318), __webpack_require__.e(1196), __webpack_require__.e(5281), __webpack_require__.e(4042), __webpack_require__.e(5890), __webpack_require__.e(4376), __webpack_require__.e(6250), __webpack_require__.e(60)]).then(__webpack_require__.bind(__webpack_require__, 70060))).addRulebookCommands,
};
const EXIT_CODES = `
Exit codes:
  0  passed
  1  blocked
  2  wrong usage or configuration
  3  a check that should have run did not`;
/** Runs one command and returns its exit code. Commands set `process.exitCode` for anything but success. */
async function main(args) {
    // A reader such as `head` may close the pipe early; the exit code must still be the verdict's.
    process.stdout.on('error', (error) => {
        if (error.code !== 'EPIPE')
            process.exitCode = fail(error);
    });
    // A log that cannot be written must not turn into exit code 1, which means blocked.
    process.stderr.on('error', () => undefined);
    const program = new commander__WEBPACK_IMPORTED_MODULE_0__/* .Command */ .uB('code-broker')
        .description('A merge gate for Python.')
        .version(_system_version_js__WEBPACK_IMPORTED_MODULE_2__/* .VERSION */ .x)
        .addHelpText('afterAll', EXIT_CODES)
        .exitOverride()
        .configureOutput({ outputError: () => undefined });
    try {
        const named = Object.entries(COMMANDS).filter(([name]) => name === args[0]);
        for (const [, load] of named.length > 0 ? named : Object.entries(COMMANDS))
            (await load())(program);
        await program.parseAsync(args, { from: 'user' });
        return Number(process.exitCode ?? 0);
    }
    catch (error) {
        if (!(error instanceof commander__WEBPACK_IMPORTED_MODULE_0__/* .CommanderError */ .b7))
            return fail(error);
        if (error.exitCode === 0)
            return 0;
        if (error.code === 'commander.help')
            return 2;
        return fail(new _support_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .e(`${error.message
            .replace(/^error: /, '')
            .replace('\n', ' ')
            .replace(/\.$/, '')}; see \`code-broker --help\`.`));
    }
}
function fail(error) {
    const isUsage = error instanceof _support_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .e;
    process.stderr.write(`code-broker: ${isUsage ? '' : 'the review could not finish: '}${(0,_render_terminal_text_js__WEBPACK_IMPORTED_MODULE_1__/* .terminalLine */ .tL)((0,_support_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .b)(error))}\n`);
    return isUsage ? 2 : 3;
}


/***/ }),

/***/ 72454:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   RK: () => (/* binding */ visible),
/* harmony export */   eR: () => (/* binding */ terminalText),
/* harmony export */   ky: () => (/* binding */ wrapped),
/* harmony export */   tL: () => (/* binding */ terminalLine)
/* harmony export */ });
/* harmony import */ var word_wrap__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32111);

/** Control characters, and those that reorder or hide text. */
const UNSEEN = /[^\P{Cc}\t\n]|[\u061c\u200b\u200e\u200f\u2028-\u202e\u2066-\u2069]/gu;
function visible(text) {
    return text.replace(UNSEEN, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`);
}
/**
 * Makes text safe to print: it cannot move the cursor, and it cannot be a command to the Actions runner,
 * which obeys `::name::` at the start of a line and `##[name]` anywhere. Apply it after any line wrapping.
 */
function terminalText(text) {
    return visible(text)
        .replace(/^([^\S\n]*):(?=:)/gm, '$1: ')
        .replaceAll('##[', '## [');
}
/** The same, for what must stay on one line, such as a path. */
function terminalLine(text) {
    return terminalText(text.replaceAll('\n', '\\n'));
}
/** Safe text in lines of at most `width` characters, which follow a prefix that hangs to their left. No word is cut. */
function wrapped(text, width, prefix = '') {
    const lines = visible(text)
        .split('\n')
        .map((line) => word_wrap__WEBPACK_IMPORTED_MODULE_0__(line.trim(), { width: width - prefix.length, indent: '', trim: true }));
    return terminalText(lines.join('\n')).replaceAll('\n', `\n${' '.repeat(prefix.length)}`);
}


/***/ }),

/***/ 51622:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ messageOf),
/* harmony export */   e: () => (/* binding */ UsageError)
/* harmony export */ });
/** Wrong usage or configuration. The message is one line that names the cause and the fix. */
class UsageError extends Error {
    name = 'UsageError';
}
function messageOf(error) {
    return error instanceof Error ? error.message : String(error);
}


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


/***/ }),

/***/ 48441:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  x: () => (/* binding */ VERSION)
});

;// CONCATENATED MODULE: ./build/package.json
const package_namespaceObject = {"rE":"2.0.0"};
;// CONCATENATED MODULE: ./build/src/system/version.js

const VERSION = package_namespaceObject.rE;


/***/ })

};
