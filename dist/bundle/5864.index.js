export const id = 5864;
export const ids = [5864];
export const modules = {

/***/ 32111:
/***/ ((module) => {

/*!
 * word-wrap <https://github.com/jonschlinkert/word-wrap>
 *
 * Copyright (c) 2014-2023, Jon Schlinkert.
 * Released under the MIT License.
 */

function trimEnd(str) {
  let lastCharPos = str.length - 1;
  let lastChar = str[lastCharPos];
  while(lastChar === ' ' || lastChar === '\t') {
    lastChar = str[--lastCharPos];
  }
  return str.substring(0, lastCharPos + 1);
}

function trimTabAndSpaces(str) {
  const lines = str.split('\n');
  const trimmedLines = lines.map((line) => trimEnd(line));
  return trimmedLines.join('\n');
}

module.exports = function(str, options) {
  options = options || {};
  if (str == null) {
    return str;
  }

  var width = options.width || 50;
  var indent = (typeof options.indent === 'string')
    ? options.indent
    : '  ';

  var newline = options.newline || '\n' + indent;
  var escape = typeof options.escape === 'function'
    ? options.escape
    : identity;

  var regexString = '.{1,' + width + '}';
  if (options.cut !== true) {
    regexString += '([\\s\u200B]+|$)|[^\\s\u200B]+?([\\s\u200B]+|$)';
  }

  var re = new RegExp(regexString, 'g');
  var lines = str.match(re) || [];
  var result = indent + lines.map(function(line) {
    if (line.slice(-1) === '\n') {
      line = line.slice(0, line.length - 1);
    }
    return escape(line);
  }).join(newline);

  if (options.trim === true) {
    result = trimTabAndSpaces(result);
  }
  return result;
};

function identity(str) {
  return str;
}


/***/ }),

/***/ 6857:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ProviderError: () => (/* reexport safe */ _providers_provider_error_js__WEBPACK_IMPORTED_MODULE_2__.mZ),
/* harmony export */   UsageError: () => (/* reexport safe */ _support_errors_js__WEBPACK_IMPORTED_MODULE_1__.e),
/* harmony export */   exitCodeOf: () => (/* reexport safe */ _gate_thresholds_js__WEBPACK_IMPORTED_MODULE_3__.FO),
/* harmony export */   review: () => (/* binding */ review)
/* harmony export */ });
/* harmony import */ var _pipeline_review_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6250);
/* harmony import */ var _support_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51622);
/* harmony import */ var _providers_provider_error_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(56932);
/* harmony import */ var _gate_thresholds_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(19513);

/**
 * Reviews a change or a whole target. A blocked or incomplete review is a report like any other;
 * the promise is rejected, with a `UsageError`, only for wrong options or configuration.
 */
function review(options = {}) {
    return (0,_pipeline_review_js__WEBPACK_IMPORTED_MODULE_0__/* .runReview */ .O)(options);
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
