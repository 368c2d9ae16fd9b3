export const id = 3074;
export const ids = [3074,7498,414];
export const modules = {

/***/ 87498:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   encodingOf: () => (/* binding */ encodingOf),
/* harmony export */   storedFile: () => (/* binding */ storedFile)
/* harmony export */ });
/* harmony import */ var iconv_lite__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31748);
/* harmony import */ var _system_heap_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3189);
/* harmony import */ var _source_file_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(64636);



/** PEP 263: the encoding that a file declares on one of its first two lines. */
const CODING = /^(?:[ \t\f]*(?:#.*)?(?:\r\n?|\n))??[ \t\f]*#.*?coding[:=][ \t]*([-\w.]+)/;
/** Python takes this name in many spellings and with any suffix, for Emacs's `iso-latin-1-unix` and the like. */
const LATIN_1 = /^(latin$|(iso[-_])?(latin|8859)[-_]1($|[-_]))/i;
/** The encoding of a Python file. Python rejects one that it does not know, and the linters then report that. */
function encodingOf(content) {
    const declared = CODING.exec(content.toString('latin1', 0, 1024))?.[1] ?? '';
    if (LATIN_1.test(declared))
        return 'latin1';
    return iconv_lite__WEBPACK_IMPORTED_MODULE_0__.encodingExists(declared) ? declared : 'utf8';
}
/** A Python file from its bytes. */
function storedFile(path, bytes, id) {
    const decode = () => {
        (0,_system_heap_js__WEBPACK_IMPORTED_MODULE_1__/* .checkHeap */ .V)();
        return iconv_lite__WEBPACK_IMPORTED_MODULE_0__.decode(bytes, encodingOf(bytes));
    };
    return new _source_file_js__WEBPACK_IMPORTED_MODULE_2__/* .LazyFile */ .v1(path, decode, bytes, id);
}


/***/ }),

/***/ 63074:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  addFixCommand: () => (/* binding */ addFixCommand)
});

// EXTERNAL MODULE: external "node:readline"
var external_node_readline_ = __webpack_require__(80481);
// EXTERNAL MODULE: ./build/src/change/locate.js
var locate = __webpack_require__(87622);
// EXTERNAL MODULE: ./build/src/change/remote/address.js
var address = __webpack_require__(44941);
// EXTERNAL MODULE: ./build/src/config/flags.js
var flags = __webpack_require__(25895);
// EXTERNAL MODULE: ./build/src/config/saved-report.js + 1 modules
var saved_report = __webpack_require__(94275);
// EXTERNAL MODULE: ./build/src/support/errors.js
var errors = __webpack_require__(51622);
// EXTERNAL MODULE: ./build/src/gate/thresholds.js
var thresholds = __webpack_require__(19513);
// EXTERNAL MODULE: ./build/src/support/words.js
var words = __webpack_require__(65484);
// EXTERNAL MODULE: ./build/src/support/group-by.js
var group_by = __webpack_require__(61958);
// EXTERNAL MODULE: ./build/src/fixes/edit.js
var edit = __webpack_require__(29457);
// EXTERNAL MODULE: ./build/src/fixes/edited.js
var edited = __webpack_require__(19188);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/src/change/stored-file.js
var stored_file = __webpack_require__(87498);
// EXTERNAL MODULE: ./build/src/system/write-atomically.js
var write_atomically = __webpack_require__(56662);
;// CONCATENATED MODULE: ./build/src/fixes/working-copy.js







/** Why a file is left as it is. */
class Refusal extends Error {
}
const CHANGED = 'it has changed since the review. Review it again';
/** A file of the user's, as the review saw it. This is the only code that writes to one. */
class WorkingCopy {
    root;
    path;
    file;
    written;
    /** Throws a `Refusal` unless the file is the one that has `digest`. */
    constructor(root, path, digest) {
        this.root = root;
        this.path = path;
        this.written = this.read();
        // Git may store with LF what it checks out with CRLF.
        const asStored = Buffer.from(this.written.toString('latin1').replaceAll('\r\n', '\n'), 'latin1');
        const digests = [this.written, asStored].map((bytes) => (0,external_node_crypto_.createHash)('sha256').update(bytes).digest('hex'));
        if (!digest || !digests.includes(digest))
            throw new Refusal(CHANGED);
        this.file = (0,stored_file.storedFile)(path, this.written);
    }
    /** Writes the reviewed file with all of these edits, unless someone else has written to it meanwhile. */
    save(edits) {
        if (!this.read().equals(this.written))
            throw new Refusal(CHANGED);
        const location = (0,external_node_path_.join)(this.root, this.path);
        const { bytes } = (0,edited/* edited */.o)(this.file, edits);
        try {
            (0,external_node_fs_.accessSync)(location, external_node_fs_.constants.W_OK);
            (0,write_atomically/* writeAtomically */.v)(location, bytes, (0,external_node_fs_.lstatSync)(location));
        }
        catch (error) {
            throw new Refusal(`it cannot be written (${(0,errors/* messageOf */.b)(error)})`);
        }
        this.written = bytes;
    }
    /** The path comes from a report, which may come from anywhere. */
    read() {
        if (this.path.split(/[\\/]/).some((part) => ['', '..', '.git'].includes(part.toLowerCase()))) {
            throw new Refusal("it is not among the project's files");
        }
        try {
            const location = (0,external_node_path_.join)((0,external_node_fs_.realpathSync)(this.root), this.path);
            if ((0,external_node_fs_.realpathSync)(location) !== location)
                throw new Refusal('it is a link, or is reached through one');
            if (!(0,external_node_fs_.lstatSync)(location).isFile())
                throw new Refusal('it is not a regular file');
            return (0,external_node_fs_.readFileSync)(location);
        }
        catch (error) {
            throw error instanceof Refusal ? error : new Refusal(`it cannot be read (${(0,errors/* messageOf */.b)(error)})`);
        }
    }
}

;// CONCATENATED MODULE: ./build/src/fixes/offer.js




/** Offers a report's fixes one by one, and writes each as soon as it is accepted. */
async function offerFixes({ findings, scope }, root, decide) {
    const outcome = { applied: [], overtaken: [], refused: [] };
    const fixable = findings.flatMap((finding) => (finding.fix ? { finding, fix: finding.fix } : []));
    for (const [path, inFile] of (0,group_by/* groupBy */.$)(fixable, ({ finding }) => finding.path)) {
        try {
            const copy = new WorkingCopy(root, path, scope.files.find((file) => file.path === path)?.digest);
            const { file } = copy;
            if (!inFile.every(({ fix }) => (0,edited/* fits */.l)(file, fix)))
                throw new Refusal("the report's fix does not fit it");
            const accepted = [];
            for (const sharing of (0,group_by/* groupBy */.$)(inFile, ({ fix }) => (0,edit/* keyOf */.TN)(path, fix)).values()) {
                const offer = { file, fix: sharing[0].fix, findings: sharing.map(({ finding }) => finding) };
                if (accepted.some((other) => (0,edit/* clash */.Gn)(file, other, offer.fix))) {
                    outcome.overtaken.push(offer);
                    continue;
                }
                const answer = await decide(offer);
                if (answer === 'quit')
                    return outcome;
                if (answer === 'no')
                    continue;
                accepted.push(offer.fix);
                copy.save(accepted);
                outcome.applied.push(offer);
            }
        }
        catch (error) {
            if (!(error instanceof Refusal))
                throw error;
            outcome.refused.push({ path, reason: error.message });
        }
    }
    return outcome;
}

// EXTERNAL MODULE: ./build/src/pipeline/review.js + 2 modules
var review = __webpack_require__(6250);
// EXTERNAL MODULE: ./build/src/system/engine.js
var engine = __webpack_require__(17913);
// EXTERNAL MODULE: ./build/src/publish/progress.js
var publish_progress = __webpack_require__(84918);
// EXTERNAL MODULE: ./node_modules/diff/libesm/diff/base.js + 1 modules
var base = __webpack_require__(86311);
;// CONCATENATED MODULE: ./node_modules/diff/libesm/diff/line.js


class LineDiff extends base/* default */.A {
    constructor() {
        super(...arguments);
        this.tokenize = tokenize;
    }
    normalizeToken(token, options) {
        // Casing is normalized in super
        token = super.normalizeToken(token, options);
        // If we're ignoring whitespace, we need to normalise lines by stripping
        // whitespace before checking equality. (This has an annoying interaction
        // with newlineIsToken that requires special handling: if newlines get their
        // own token, then we DON'T want to trim the *newline* tokens down to empty
        // strings, since this would cause us to treat whitespace-only line content
        // as equal to a separator between lines, which would be weird and
        // inconsistent with the documented behavior of the options.)
        if (options.ignoreWhitespace) {
            if (!options.newlineIsToken || !token.includes('\n')) {
                token = token.trim();
            }
        }
        else if (options.ignoreNewlineAtEof && !options.newlineIsToken) {
            if (token.endsWith('\n')) {
                token = token.slice(0, -1);
            }
        }
        return token;
    }
}
const lineDiff = new LineDiff();
function diffLines(oldStr, newStr, options) {
    return lineDiff.diff(oldStr, newStr, options);
}
function diffTrimmedLines(oldStr, newStr, options) {
    options = generateOptions(options, { ignoreWhitespace: true });
    return lineDiff.diff(oldStr, newStr, options);
}
// Exported standalone so it can be used from jsonDiff too.
function tokenize(value, options) {
    if (options.stripTrailingCr) {
        // remove one \r before \n to match GNU diff's --strip-trailing-cr behavior
        value = value.replace(/\r\n/g, '\n');
    }
    if (options.newlineIsToken) {
        const tokens = value.split(/(\n|\r\n)/);
        // Ignore the final empty token that occurs if the string ends with a new line
        if (!tokens[tokens.length - 1]) {
            tokens.pop();
        }
        return tokens;
    }
    return value.match(/.*?\n|.+$/gs) || [];
}
//# sourceMappingURL=line.js.map
;// CONCATENATED MODULE: ./node_modules/diff/libesm/patch/create.js

/**
 * Returns true if the filename contains characters that require C-style
 * quoting (as used by Git and GNU diffutils in diff output), or if it
 * contains leading or trailing spaces (in which case GNU `diff -u`, though
 * not Git, will also quote the filename).
 */
function needsQuoting(s) {
    if (s.startsWith(' ') || s.endsWith(' ')) {
        return true;
    }
    for (let i = 0; i < s.length; i++) {
        if (s[i] < '\x20' || s[i] > '\x7e' || s[i] === '"' || s[i] === '\\') {
            return true;
        }
    }
    return false;
}
/**
 * C-style quotes a filename, encoding special characters as escape sequences
 * and non-ASCII bytes as octal escapes. This is the inverse of
 * `parseQuotedFileName` in parse.ts.
 *
 * Non-ASCII bytes are encoded as UTF-8 before being emitted as octal escapes.
 * This matches the behaviour of both Git and GNU diffutils, which always emit
 * UTF-8 octal escapes regardless of the underlying filesystem encoding (e.g.
 * Git for Windows converts from NTFS's UTF-16 to UTF-8 internally).
 *
 * If the filename doesn't need quoting, returns it as-is.
 */
function quoteFileNameIfNeeded(s) {
    if (!needsQuoting(s)) {
        return s;
    }
    let result = '"';
    const bytes = new TextEncoder().encode(s);
    let i = 0;
    while (i < bytes.length) {
        const b = bytes[i];
        // See https://en.wikipedia.org/wiki/Escape_sequences_in_C#Escape_sequences
        if (b === 0x07) {
            result += '\\a';
        }
        else if (b === 0x08) {
            result += '\\b';
        }
        else if (b === 0x09) {
            result += '\\t';
        }
        else if (b === 0x0a) {
            result += '\\n';
        }
        else if (b === 0x0b) {
            result += '\\v';
        }
        else if (b === 0x0c) {
            result += '\\f';
        }
        else if (b === 0x0d) {
            result += '\\r';
        }
        else if (b === 0x22) {
            result += '\\"';
        }
        else if (b === 0x5c) {
            result += '\\\\';
        }
        else if (b >= 0x20 && b <= 0x7e) {
            // Just a printable ASCII character that is neither a double quote nor a
            // backslash; no need to escape it.
            result += String.fromCharCode(b);
        }
        else {
            // Either part of a non-ASCII character or a control character without a
            // special escape sequence; needs escaping as a 3-digit octal escape
            result += '\\' + b.toString(8).padStart(3, '0');
        }
        i++;
    }
    result += '"';
    return result;
}
const INCLUDE_HEADERS = {
    includeIndex: true,
    includeUnderline: true,
    includeFileHeaders: true
};
const FILE_HEADERS_ONLY = {
    includeIndex: false,
    includeUnderline: false,
    includeFileHeaders: true
};
const OMIT_HEADERS = {
    includeIndex: false,
    includeUnderline: false,
    includeFileHeaders: false
};
function structuredPatch(oldFileName, newFileName, oldStr, newStr, oldHeader, newHeader, options) {
    let optionsObj;
    if (!options) {
        optionsObj = {};
    }
    else if (typeof options === 'function') {
        optionsObj = { callback: options };
    }
    else {
        optionsObj = options;
    }
    const { context = 4 } = optionsObj;
    // @ts-expect-error (runtime check for something that is correctly a static type error)
    if (optionsObj.newlineIsToken) {
        throw new Error('newlineIsToken may not be used with patch-generation functions, only with diffing functions');
    }
    if (!optionsObj.callback) {
        return diffLinesResultToPatch(diffLines(oldStr, newStr, optionsObj));
    }
    else {
        const { callback } = optionsObj;
        diffLines(oldStr, newStr, {
            ...optionsObj,
            callback: (diff) => {
                const patch = diffLinesResultToPatch(diff);
                // TypeScript is unhappy without the cast because it does not understand that `patch` may
                // be undefined here only if `callback` is StructuredPatchCallbackAbortable:
                callback(patch);
            }
        });
    }
    function diffLinesResultToPatch(diff) {
        // STEP 1: Build up the patch with no "\ No newline at end of file" lines and with the arrays
        //         of lines containing trailing newline characters. We'll tidy up later...
        if (!diff) {
            return;
        }
        diff.push({ value: '', lines: [] }); // Append an empty value to make cleanup easier
        function contextLines(lines) {
            return lines.map(function (entry) { return ' ' + entry; });
        }
        const hunks = [];
        let oldRangeStart = 0, newRangeStart = 0, curRange = [], oldLine = 1, newLine = 1;
        for (let i = 0; i < diff.length; i++) {
            const current = diff[i], lines = current.lines || splitLines(current.value);
            current.lines = lines;
            if (current.added || current.removed) {
                // If we have previous context, start with that
                if (!oldRangeStart) {
                    const prev = diff[i - 1];
                    oldRangeStart = oldLine;
                    newRangeStart = newLine;
                    if (prev) {
                        curRange = context > 0 ? contextLines(prev.lines.slice(-context)) : [];
                        oldRangeStart -= curRange.length;
                        newRangeStart -= curRange.length;
                    }
                }
                // Output our changes
                for (const line of lines) {
                    curRange.push((current.added ? '+' : '-') + line);
                }
                // Track the updated file position
                if (current.added) {
                    newLine += lines.length;
                }
                else {
                    oldLine += lines.length;
                }
            }
            else {
                // Identical context lines. Track line changes
                if (oldRangeStart) {
                    // Close out any changes that have been output (or join overlapping)
                    if (lines.length <= context * 2 && i < diff.length - 2) {
                        // Overlapping
                        for (const line of contextLines(lines)) {
                            curRange.push(line);
                        }
                    }
                    else {
                        // end the range and output
                        const contextSize = Math.min(lines.length, context);
                        for (const line of contextLines(lines.slice(0, contextSize))) {
                            curRange.push(line);
                        }
                        const hunk = {
                            oldStart: oldRangeStart,
                            oldLines: (oldLine - oldRangeStart + contextSize),
                            newStart: newRangeStart,
                            newLines: (newLine - newRangeStart + contextSize),
                            lines: curRange
                        };
                        hunks.push(hunk);
                        oldRangeStart = 0;
                        newRangeStart = 0;
                        curRange = [];
                    }
                }
                oldLine += lines.length;
                newLine += lines.length;
            }
        }
        // Step 2: eliminate the trailing `\n` from each line of each hunk, and, where needed, add
        //         "\ No newline at end of file".
        for (const hunk of hunks) {
            for (let i = 0; i < hunk.lines.length; i++) {
                if (hunk.lines[i].endsWith('\n')) {
                    hunk.lines[i] = hunk.lines[i].slice(0, -1);
                }
                else {
                    hunk.lines.splice(i + 1, 0, '\\ No newline at end of file');
                    i++; // Skip the line we just added, then continue iterating
                }
            }
        }
        return {
            oldFileName: oldFileName, newFileName: newFileName,
            oldHeader: oldHeader, newHeader: newHeader,
            hunks: hunks
        };
    }
}
/**
 * creates a unified diff patch.
 *
 * @param patch either a single structured patch object (as returned by `structuredPatch`) or an
 *   array of them (as returned by `parsePatch`).
 * @param headerOptions behaves the same as the `headerOptions` option of `createTwoFilesPatch`.
 *   Ignored for patches where `isGit` is `true`.
 *
 * When a patch has `isGit: true`, `formatPatch` output is changed to more closely match Git's
 * output: it emits a `diff --git` header, emits Git extended headers as appropriate based on
 * properties like `isRename`, `isCreate`, `newMode`, etc, and will omit `---`/`+++` file
 * headers for patches with no hunks (e.g. renames without content changes).
 */
function formatPatch(patch, headerOptions) {
    var _a, _b, _c, _d, _e, _f;
    if (!headerOptions) {
        headerOptions = INCLUDE_HEADERS;
    }
    if (Array.isArray(patch)) {
        if (patch.length > 1 && !headerOptions.includeFileHeaders && !patch.every(p => p.isGit)) {
            throw new Error('Cannot omit file headers on a multi-file patch. '
                + '(The result would be unparseable; how would a tool trying to apply '
                + 'the patch know which changes are to which file?)');
        }
        return patch.map(p => formatPatch(p, headerOptions)).join('\n');
    }
    const ret = [];
    // Git patches have a fixed header format (diff --git, extended headers,
    // and ---/+++ when hunks are present), so headerOptions is ignored.
    if (patch.isGit) {
        headerOptions = INCLUDE_HEADERS;
        // Emit Git-style diff --git header and extended headers.
        // Git never puts /dev/null in the "diff --git" line; for file
        // creations/deletions it uses the real filename on both sides.
        if (!patch.oldFileName) {
            throw new Error('oldFileName must be specified for Git patches');
        }
        if (!patch.newFileName) {
            throw new Error('newFileName must be specified for Git patches');
        }
        let gitOldName = patch.oldFileName;
        let gitNewName = patch.newFileName;
        if (patch.isCreate && gitOldName === '/dev/null') {
            gitOldName = gitNewName.replace(/^b\//, 'a/');
        }
        else if (patch.isDelete && gitNewName === '/dev/null') {
            gitNewName = gitOldName.replace(/^a\//, 'b/');
        }
        ret.push('diff --git ' + quoteFileNameIfNeeded(gitOldName) + ' ' + quoteFileNameIfNeeded(gitNewName));
        if (patch.isDelete) {
            ret.push('deleted file mode ' + ((_a = patch.oldMode) !== null && _a !== void 0 ? _a : '100644'));
        }
        if (patch.isCreate) {
            ret.push('new file mode ' + ((_b = patch.newMode) !== null && _b !== void 0 ? _b : '100644'));
        }
        if (patch.oldMode && patch.newMode && !patch.isDelete && !patch.isCreate) {
            ret.push('old mode ' + patch.oldMode);
            ret.push('new mode ' + patch.newMode);
        }
        if (patch.isRename) {
            ret.push('rename from ' + quoteFileNameIfNeeded(((_c = patch.oldFileName) !== null && _c !== void 0 ? _c : '').replace(/^a\//, '')));
            ret.push('rename to ' + quoteFileNameIfNeeded(((_d = patch.newFileName) !== null && _d !== void 0 ? _d : '').replace(/^b\//, '')));
        }
        if (patch.isCopy) {
            ret.push('copy from ' + quoteFileNameIfNeeded(((_e = patch.oldFileName) !== null && _e !== void 0 ? _e : '').replace(/^a\//, '')));
            ret.push('copy to ' + quoteFileNameIfNeeded(((_f = patch.newFileName) !== null && _f !== void 0 ? _f : '').replace(/^b\//, '')));
        }
        if (patch.isBinary) {
            const oldName = patch.isCreate ? '/dev/null' : patch.oldFileName;
            const newName = patch.isDelete ? '/dev/null' : patch.newFileName;
            ret.push('Binary files ' + quoteFileNameIfNeeded(oldName) + ' and ' + quoteFileNameIfNeeded(newName) + ' differ');
        }
    }
    else {
        if (headerOptions.includeIndex && patch.oldFileName == patch.newFileName && patch.oldFileName !== undefined) {
            ret.push('Index: ' + quoteFileNameIfNeeded(patch.oldFileName));
        }
        if (headerOptions.includeUnderline) {
            ret.push('===================================================================');
        }
    }
    // Emit --- / +++ file headers. For Git patches with no hunks (e.g.
    // pure renames, mode-only changes), Git omits these, so we do too.
    const hasHunks = patch.hunks.length > 0;
    if (headerOptions.includeFileHeaders && patch.oldFileName !== undefined && patch.newFileName !== undefined
        && (!patch.isGit || hasHunks)) {
        ret.push('--- ' + quoteFileNameIfNeeded(patch.oldFileName) + (patch.oldHeader ? '\t' + patch.oldHeader : ''));
        ret.push('+++ ' + quoteFileNameIfNeeded(patch.newFileName) + (patch.newHeader ? '\t' + patch.newHeader : ''));
    }
    for (let i = 0; i < patch.hunks.length; i++) {
        const hunk = patch.hunks[i];
        // Unified Diff Format quirk: If the chunk size is 0,
        // the first number is one lower than one would expect.
        // https://www.artima.com/weblogs/viewpost.jsp?thread=164293
        const oldStart = hunk.oldLines === 0 ? hunk.oldStart - 1 : hunk.oldStart;
        const newStart = hunk.newLines === 0 ? hunk.newStart - 1 : hunk.newStart;
        ret.push('@@ -' + oldStart + ',' + hunk.oldLines
            + ' +' + newStart + ',' + hunk.newLines
            + ' @@');
        for (const line of hunk.lines) {
            ret.push(line);
        }
    }
    return ret.join('\n') + '\n';
}
function createTwoFilesPatch(oldFileName, newFileName, oldStr, newStr, oldHeader, newHeader, options) {
    if (typeof options === 'function') {
        options = { callback: options };
    }
    if (!(options === null || options === void 0 ? void 0 : options.callback)) {
        const patchObj = structuredPatch(oldFileName, newFileName, oldStr, newStr, oldHeader, newHeader, options);
        if (!patchObj) {
            return;
        }
        return formatPatch(patchObj, options === null || options === void 0 ? void 0 : options.headerOptions);
    }
    else {
        const { callback } = options;
        structuredPatch(oldFileName, newFileName, oldStr, newStr, oldHeader, newHeader, {
            ...options,
            callback: patchObj => {
                if (!patchObj) {
                    callback(undefined);
                }
                else {
                    callback(formatPatch(patchObj, options.headerOptions));
                }
            }
        });
    }
}
function createPatch(fileName, oldStr, newStr, oldHeader, newHeader, options) {
    return createTwoFilesPatch(fileName, fileName, oldStr, newStr, oldHeader, newHeader, options);
}
/**
 * Split `text` into an array of lines, including the trailing newline character (where present)
 */
function splitLines(text) {
    const hasTrailingNl = text.endsWith('\n');
    const result = text.split('\n').map(line => line + '\n');
    if (hasTrailingNl) {
        result.pop();
    }
    else {
        result.push(result.pop().slice(0, -1));
    }
    return result;
}
//# sourceMappingURL=create.js.map
// EXTERNAL MODULE: ./node_modules/picocolors/picocolors.js
var picocolors = __webpack_require__(57336);
// EXTERNAL MODULE: ./build/src/render/finding-wording.js
var finding_wording = __webpack_require__(89478);
// EXTERNAL MODULE: ./build/src/render/terminal-text.js
var terminal_text = __webpack_require__(72454);
;// CONCATENATED MODULE: ./build/src/render/fix-diff.js




const CONTEXT = 2;
/** One fix for a terminal: the findings that it resolves, its diff against the file's `lines`, and what was checked. */
function renderFix(findings, fix, lines, colour) {
    const { bold, cyan, dim, green, red } = picocolors.createColors(colour);
    const after = lines.toSpliced(fix.line - 1, fix.endLine - fix.line + 1, ...fix.replacement);
    const { hunks } = structuredPatch('', '', `${lines.join('\n')}\n`, `${after.join('\n')}\n`, '', '', {
        context: CONTEXT,
    });
    const paint = (text) => (text.startsWith('+') ? green : text.startsWith('-') ? red : dim)(text);
    return [
        ...findings.map((finding) => bold((0,terminal_text/* terminalLine */.tL)(`${finding.severity.toUpperCase()} ${(0,finding_wording/* placeOf */.$t)(finding)} ${finding.message}`))),
        (0,terminal_text/* terminalLine */.tL)(fix.description),
        ...hunks.flatMap((hunk) => [
            cyan(`@@ -${hunk.oldStart},${hunk.oldLines} +${hunk.newStart},${hunk.newLines} @@`),
            ...hunk.lines.map((text) => paint((0,terminal_text/* terminalLine */.tL)(text))),
        ]),
        dim((0,terminal_text/* terminalLine */.tL)((0,finding_wording/* checkedSentence */.n6)(fix.checked))),
        '',
    ].join('\n');
}

// EXTERNAL MODULE: ./build/src/render/wording.js
var wording = __webpack_require__(40290);
// EXTERNAL MODULE: ./build/src/secrets/masker.js + 1 modules
var secrets_masker = __webpack_require__(39018);
// EXTERNAL MODULE: ./build/src/system/interruption.js
var interruption = __webpack_require__(11528);
// EXTERNAL MODULE: ./build/src/cli/remember.js
var remember = __webpack_require__(78937);
// EXTERNAL MODULE: ./build/src/cli/print.js
var print = __webpack_require__(18875);
// EXTERNAL MODULE: ./build/src/cli/review.js
var cli_review = __webpack_require__(20414);
;// CONCATENATED MODULE: ./build/src/cli/fix.js



















/** These shape a report or its verdict, and `fix` gives neither. */
const NOT_FOR_FIX = /^(format|output|fail-on.*|min-score|import|shard|verbose|dry-run)$/;
const ANSWERS = { y: 'yes', yes: 'yes', q: 'quit', quit: 'quit' };
function addFixCommand(program) {
    const command = program
        .command('fix')
        .description('Review, then show each checked fix and ask before making it.')
        .argument('[targets...]', 'files and directories')
        .option('--yes', 'Make every fix without asking.')
        .option('--diff', 'Show the fixes, and make none.')
        .option('--report <file>', 'Take the fixes of a saved JSON report, and do not review.');
    const read = (0,cli_review.addFlags)(command, flags/* FLAGS */.W.filter(({ name }) => !NOT_FOR_FIX.test(name)));
    command.action((targets, own) => fix(targets, read(), own));
}
async function fix(targets, options, own) {
    refuseMisuse(targets, options, own);
    const report = own.report ? (0,saved_report.readReport)(own.report) : await reviewForFixes({ ...options, targets });
    const root = own.report ? await (0,locate/* projectRoot */.YQ)('.') : await (0,remember/* rootOfReview */.wT)(report, targets);
    const outcome = await offerFixes(report, root, async (offer) => {
        show(offer);
        return own.yes ? 'yes' : own.diff ? 'no' : fix_confirm();
    });
    process.stdout.write(`${summaryOf(report, outcome)}\n`);
    const [gap] = (0,thresholds/* failingGaps */.so)(report);
    if (gap)
        (0,print/* warn */.R8)(`fixes may be missing: ${(0,wording/* gapSentence */.O$)(gap)}`);
    for (const { path, reason } of outcome.refused)
        (0,print/* warn */.R8)(`${path} is left as it is, because ${reason}.`);
    process.exitCode = outcome.refused.length > 0 ? 2 : gap ? 3 : 0;
}
function refuseMisuse(targets, options, { report, yes, diff }) {
    if (yes && diff)
        throw new errors/* UsageError */.e('`--yes` makes the fixes and `--diff` makes none. Use one.');
    if (!yes && !diff && !(process.stdin.isTTY && process.stdout.isTTY)) {
        throw new errors/* UsageError */.e('There is no terminal to ask on. Pass `--yes` to make every fix, or `--diff` to see them.');
    }
    if (report !== undefined && targets.length + Object.keys(options).length > 0) {
        throw new errors/* UsageError */.e("`--report` takes the place of a review. Leave out the targets and the review's flags.");
    }
    if (targets.some((target) => (0,address/* parseRemote */.M8)(target))) {
        throw new errors/* UsageError */.e('Only files on this machine can be fixed. Clone the repository, and run `fix` there.');
    }
}
function reviewForFixes(options) {
    const progress = new publish_progress/* Progress */.k(process.stderr);
    const watched = { ...options, signal: (0,interruption/* interruption */.Y)(), onProgress: progress.show };
    return (0,review/* runReview */.O)(watched, { fixFrom: 'low', beforeAnalysis: engine/* tuneEngine */.B }).finally(progress.clear);
}
/** The lines around a fix come from the file and not from the report, so they are masked here. */
function show({ file, fix, findings }) {
    const masker = new secrets_masker/* Masker */.GX();
    masker.learnFrom(file.text);
    const lines = masker.mask(file.text).split('\n', file.lines.length);
    process.stdout.write(`${renderFix(findings, fix, lines, (0,print/* hasColour */.PG)())}\n`);
}
/** Anything but a yes is a no. The end of input, or Ctrl-C, quits. */
function fix_confirm() {
    const terminal = (0,external_node_readline_.createInterface)({ input: process.stdin, output: process.stdout });
    return new Promise((resolve) => {
        terminal.on('close', () => resolve('quit'));
        terminal.question('Make this fix? [y/N/q] ', (typed) => resolve(ANSWERS[typed.trim().toLowerCase()] ?? 'no'));
    }).finally(() => {
        terminal.close();
        process.stdout.write('\n');
    });
}
function summaryOf({ findings }, { applied, overtaken }) {
    if (!findings.some(({ fix }) => fix))
        return 'No finding has a checked fix.';
    if (applied.length === 0)
        return 'Nothing was changed.';
    const files = new Set(applied.map(({ file }) => file.path));
    const made = `Made ${(0,words/* plural */.LS)(applied.length, 'fix', 'fixes')} in ${(0,words/* plural */.LS)(files.size, 'file')}. Run your tests.`;
    return overtaken.length > 0 ? `${made} Run \`fix\` again for ${overtaken.length} more on the same lines.` : made;
}


/***/ }),

/***/ 18875:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   PG: () => (/* binding */ hasColour),
/* harmony export */   R8: () => (/* binding */ warn),
/* harmony export */   Y_: () => (/* binding */ printReport)
/* harmony export */ });
/* harmony import */ var _gate_thresholds_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(19513);
/* harmony import */ var _render_render_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(24425);
/* harmony import */ var _render_terminal_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(72454);
/* harmony import */ var _render_verdict_wording_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(49618);
/* harmony import */ var _render_wording_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(40290);





function hasColour() {
    const { stdout, env } = process;
    return env.FORCE_COLOR ? env.FORCE_COLOR !== '0' : Boolean(stdout.isTTY) && stdout.hasColors();
}
/** Puts the report, and nothing else, on stdout unless it went to a file, and sets the exit code. */
async function printReport(report, { format = 'text', output, verbose }) {
    const { stdout, stderr } = process;
    if (output)
        stderr.write(`${(0,_render_terminal_text_js__WEBPACK_IMPORTED_MODULE_1__/* .terminalLine */ .tL)(`${(0,_render_verdict_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .headline */ .Pl)(report).title}. The report is in ${output}.`)}\n`);
    else
        stdout.write(await (0,_render_render_js__WEBPACK_IMPORTED_MODULE_0__/* .render */ .X)(report, format, { colour: hasColour(), width: stdout.columns || undefined }));
    if (verbose)
        stderr.write(`${(0,_render_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .timingLine */ .NC)(report)}\n`);
    process.exitCode = (0,_gate_thresholds_js__WEBPACK_IMPORTED_MODULE_4__/* .exitCodeOf */ .FO)(report);
    const [gap] = (0,_gate_thresholds_js__WEBPACK_IMPORTED_MODULE_4__/* .failingGaps */ .so)(report);
    if (gap && process.exitCode === 3)
        warn((0,_render_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .gapSentence */ .O$)(gap));
}
function warn(message) {
    process.stderr.write(`code-broker: ${(0,_render_terminal_text_js__WEBPACK_IMPORTED_MODULE_1__/* .terminalLine */ .tL)(message)}\n`);
}


/***/ }),

/***/ 78937:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h_: () => (/* binding */ historyKeeper),
/* harmony export */   wT: () => (/* binding */ rootOfReview),
/* harmony export */   zb: () => (/* binding */ nameOfRemote)
/* harmony export */ });
/* harmony import */ var _change_locate_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87622);
/* harmony import */ var _change_remote_address_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(44941);
/* harmony import */ var _support_errors_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(51622);
/* harmony import */ var _history_keep_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26065);
/* harmony import */ var _history_repository_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4464);
/* harmony import */ var _history_settings_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(46437);
/* harmony import */ var _print_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(18875);







/**
 * Returns a function that stores the review in the history. Git is asked for the repository's name meanwhile.
 * A failure is one warning, because it says nothing about the code.
 */
function historyKeeper(options) {
    const find = async () => !options.dryRun && (0,_history_settings_js__WEBPACK_IMPORTED_MODULE_4__/* .historyLimit */ .k)(process.env) > 0 && nameOfReviewed(options);
    const finding = find();
    finding.catch(() => undefined);
    return (report) => finding
        .then((name) => (name ? (0,_history_keep_js__WEBPACK_IMPORTED_MODULE_2__/* .keep */ .a)(report, name, process.env) : undefined))
        .catch((error) => (0,_print_js__WEBPACK_IMPORTED_MODULE_5__/* .warn */ .R8)(`this review is not in the history: ${(0,_support_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .messageOf */ .b)(error)}`));
}
/** The folder that a report's paths start from. A change is always that of the current folder's repository. */
function rootOfReview({ scope }, targets) {
    return (0,_change_locate_js__WEBPACK_IMPORTED_MODULE_0__/* .projectRoot */ .YQ)(process.cwd(), scope.kind === 'target' ? targets : []);
}
/** Undefined for a place that is no address. */
function nameOfRemote(place) {
    const remote = (0,_change_remote_address_js__WEBPACK_IMPORTED_MODULE_1__/* .parseRemote */ .M8)(place);
    return remote && (0,_history_repository_js__WEBPACK_IMPORTED_MODULE_3__/* .nameOfAddress */ .ZA)(`${remote.server}/${remote.owner}/${remote.repo}`);
}
async function nameOfReviewed({ targets = [], base, staged }) {
    const wholeTargets = base || staged ? [] : targets;
    // Git knows the origin from any folder of a repository, so a change seldom needs its root to be looked up again.
    const known = nameOfRemote(targets[0] ?? '.') ?? (wholeTargets.length === 0 && (await (0,_history_repository_js__WEBPACK_IMPORTED_MODULE_3__/* .originOf */ .yv)(process.cwd())));
    return known || (await (0,_history_repository_js__WEBPACK_IMPORTED_MODULE_3__/* .namesOfFolder */ .Ct)(await (0,_change_locate_js__WEBPACK_IMPORTED_MODULE_0__/* .projectRoot */ .YQ)(process.cwd(), wholeTargets)))[0];
}


/***/ }),

/***/ 20414:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   addFlags: () => (/* binding */ addFlags),
/* harmony export */   addReviewCommand: () => (/* binding */ addReviewCommand)
/* harmony export */ });
/* harmony import */ var commander__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48179);
/* harmony import */ var _config_flags_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(25895);
/* harmony import */ var _pipeline_review_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6250);
/* harmony import */ var _system_engine_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(17913);
/* harmony import */ var _publish_progress_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(84918);
/* harmony import */ var _system_interruption_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(11528);
/* harmony import */ var _print_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(18875);
/* harmony import */ var _remember_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(78937);








function addReviewCommand(program) {
    const command = program
        .command('review')
        .description('Review a change, or whole files and directories. With no target and no flag: the change against the default branch.')
        .argument('[targets...]', 'files and directories');
    const read = addFlags(command, _config_flags_js__WEBPACK_IMPORTED_MODULE_1__/* .FLAGS */ .W);
    command.action(async (targets) => {
        const options = read();
        const progress = new _publish_progress_js__WEBPACK_IMPORTED_MODULE_4__/* .Progress */ .k(process.stderr);
        const watched = { ...options, targets, signal: (0,_system_interruption_js__WEBPACK_IMPORTED_MODULE_5__/* .interruption */ .Y)(), onProgress: progress.show };
        const keep = (0,_remember_js__WEBPACK_IMPORTED_MODULE_7__/* .historyKeeper */ .h_)(watched);
        const report = await (0,_pipeline_review_js__WEBPACK_IMPORTED_MODULE_2__/* .runReview */ .O)(watched, { beforeAnalysis: _system_engine_js__WEBPACK_IMPORTED_MODULE_3__/* .tuneEngine */ .B }).finally(progress.clear);
        await (0,_print_js__WEBPACK_IMPORTED_MODULE_6__/* .printReport */ .Y_)(report, options);
        await keep(report);
    });
}
/** Adds flags to a command, and returns what reads them as the library's options once it is parsed. */
function addFlags(command, flags) {
    const typed = new Map();
    for (const flag of flags) {
        command.addOption(new commander__WEBPACK_IMPORTED_MODULE_0__/* .Option */ .c$(`--${flag.name}${flag.value ? ` <${flag.value}>` : ''}`, flag.help));
        command.on(`option:${flag.name}`, (value) => typed.set(flag, [...(typed.get(flag) ?? []), value]));
    }
    return () => (0,_config_flags_js__WEBPACK_IMPORTED_MODULE_1__/* .optionsFromFlags */ .k)((flag) => {
        const values = typed.get(flag);
        if (!values)
            return undefined;
        return flag.repeats ? values : !flag.value || values.at(-1);
    });
}


/***/ }),

/***/ 29457:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EU: () => (/* binding */ linesAfter),
/* harmony export */   Gn: () => (/* binding */ clash),
/* harmony export */   TN: () => (/* binding */ keyOf),
/* harmony export */   WS: () => (/* binding */ spliceOf),
/* harmony export */   kT: () => (/* binding */ rewriting)
/* harmony export */ });
/* harmony import */ var _support_sum_of_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(37426);

/** The whole-line edit that makes these rewrites, which must not overlap. */
function rewriting({ text }, rewrites) {
    const ordered = rewrites.toSorted(([a], [b]) => a.start - b.start);
    const [first, last] = [ordered[0]?.[0], ordered.at(-1)?.[0]];
    if (!first || !last)
        return undefined;
    const rewritten = ordered.reduceRight((all, [{ start, end }, put]) => all.slice(0, start) + put + all.slice(end), text);
    const line = text.slice(0, first.start).split('\n').length;
    const endLine = text.slice(0, last.end).split('\n').length;
    const lines = rewritten.split('\n');
    return { line, endLine, replacement: lines.slice(line - 1, endLine + lines.length - text.split('\n').length) };
}
function spliceOf(file, { line, endLine, replacement }) {
    const old = file.lines.slice(line - 1, endLine);
    const shortest = Math.min(old.length, replacement.length);
    let [tail, lead] = [0, 0];
    while (tail < shortest && old.at(-1 - tail) === replacement.at(-1 - tail))
        tail++;
    while (lead + tail < shortest && old[lead] === replacement[lead])
        lead++;
    return {
        line: line + lead,
        count: old.length - lead - tail,
        lines: replacement.slice(lead, replacement.length - tail),
    };
}
/** Whether two edits cannot both be made. Two insertions at one place can. */
function clash(file, first, second) {
    const [a, b] = [spliceOf(file, first), spliceOf(file, second)];
    return a.line < b.line + b.count && b.line < a.line + a.count;
}
/** Findings that one edit resolves, such as each use of a missing import, have the same key. */
function keyOf(path, { line, endLine, replacement }) {
    return JSON.stringify([path, line, endLine, replacement]);
}
/** Where some lines are once the edits are made, with all that is written in their place or just before them. */
function linesAfter(file, edits, { line, endLine }) {
    const splices = edits.map((edit) => spliceOf(file, edit));
    const growth = (those) => (0,_support_sum_of_js__WEBPACK_IMPORTED_MODULE_0__/* .sumOf */ .X)(those, ({ count, lines }) => lines.length - count);
    const start = splices.find((splice) => splice.line <= line && line < splice.line + splice.count)?.line ?? line;
    const upToEnd = splices.filter((splice) => splice.line <= endLine);
    return {
        line: start + growth(splices.filter((splice) => splice.line < start)),
        endLine: Math.max(endLine, ...upToEnd.map((splice) => splice.line + splice.count - 1)) + growth(upToEnd),
    };
}


/***/ }),

/***/ 19188:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ fits),
/* harmony export */   o: () => (/* binding */ edited)
/* harmony export */ });
/* harmony import */ var iconv_lite__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31748);
/* harmony import */ var _change_stored_file_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(87498);
/* harmony import */ var _support_group_by_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(61958);
/* harmony import */ var _support_multimap_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(74032);
/* harmony import */ var _edit_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(29457);





const BYTE_ORDER_MARK = /^\xef\xbb\xbf/;
const LINE = /[^\r\n]*(?:\r\n?|\n)|[^\r\n]+/g;
const ENDING = /(?:\r\n?|\n)$/;
/** Whether an edit changes lines that the file has, to lines that its encoding can hold. */
function fits(file, edit) {
    const { line, endLine } = edit;
    if (![line, endLine].every(Number.isInteger) || line < 1 || endLine < line || endLine > file.lines.length) {
        return false;
    }
    const { count, lines } = (0,_edit_js__WEBPACK_IMPORTED_MODULE_2__/* .spliceOf */ .WS)(file, edit);
    const encoding = (0,_change_stored_file_js__WEBPACK_IMPORTED_MODULE_1__.encodingOf)(bytesOf(file));
    // U+FFFD stands for bytes that were not decoded, and writing it would lose them.
    const survives = (text) => !/[\r\n\0\ufffd]/.test(text) && iconv_lite__WEBPACK_IMPORTED_MODULE_0__.decode(iconv_lite__WEBPACK_IMPORTED_MODULE_0__.encode(text, encoding), encoding) === text;
    return count + lines.length > 0 && lines.every(survives);
}
/** The file with edits that fit it and do not clash. Every line and character that they leave alone keeps its bytes. */
function edited(file, edits) {
    const bytes = bytesOf(file);
    const encoding = (0,_change_stored_file_js__WEBPACK_IMPORTED_MODULE_1__.encodingOf)(bytes);
    // Latin-1 has one character for each byte, and any encoding that Python accepts ends its lines as ASCII does.
    const raw = bytes.toString('latin1');
    const mark = BYTE_ORDER_MARK.exec(raw)?.[0] ?? '';
    const stored = raw.slice(mark.length).match(LINE) ?? [];
    const endingAt = (line) => ENDING.exec(stored[line - 1] ?? '')?.[0] ?? ENDING.exec(stored[0] ?? '')?.[0] ?? '\n';
    const result = stored.map((text, at) => text.replace(ENDING, '') + endingAt(at + 1));
    const splices = edits.map((edit) => (0,_edit_js__WEBPACK_IMPORTED_MODULE_2__/* .spliceOf */ .WS)(file, edit)).sort((a, b) => a.line - b.line || a.count - b.count);
    for (const { line, count, lines } of splices.reverse()) {
        const old = result.slice(line - 1, line - 1 + count);
        const encode = encoderLike(old.join(''), encoding);
        const kept = (0,_support_group_by_js__WEBPACK_IMPORTED_MODULE_3__/* .groupBy */ .$)(old.keys(), (at) => file.lines[line - 1 + at]);
        const encoded = lines.map((text) => encode(text) + endingAt(line + (kept.get(text)?.shift() ?? 0)));
        result.splice(line - 1, count, ...encoded);
    }
    const text = /[\r\n]$/.test(raw) ? result.join('') : result.join('').replace(ENDING, '');
    return (0,_change_stored_file_js__WEBPACK_IMPORTED_MODULE_1__.storedFile)(file.path, Buffer.from(mark + text, 'latin1'));
}
/**
 * Some encodings, such as EUC-JP, have two spellings for one character, so decoding and encoding can alter bytes.
 * This encoder spells each character as `stored` did. Both strings hold one byte in each character.
 */
function encoderLike(stored, encoding) {
    const decoder = iconv_lite__WEBPACK_IMPORTED_MODULE_0__.getDecoder(encoding, { stripBOM: false });
    const spellings = new Map();
    let pending = '';
    for (const byte of stored) {
        pending += byte;
        const character = decoder.write(Buffer.from(byte, 'latin1'));
        if (!character)
            continue;
        (0,_support_multimap_js__WEBPACK_IMPORTED_MODULE_4__/* .append */ .B)(spellings, character, pending);
        pending = '';
    }
    const spell = (character) => spellings.get(character)?.shift() ?? iconv_lite__WEBPACK_IMPORTED_MODULE_0__.encode(character, encoding).toString('latin1');
    return (text) => [...text].map(spell).join('');
}
function bytesOf({ bytes, text }) {
    return Buffer.from(bytes ?? Buffer.from(text));
}


/***/ }),

/***/ 52377:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Kq: () => (/* binding */ reviewFiles),
/* harmony export */   bV: () => (/* binding */ fileNameOf),
/* harmony export */   sO: () => (/* binding */ DAY_MS),
/* harmony export */   yS: () => (/* binding */ folderOf)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _support_digest_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(92853);
/* harmony import */ var _support_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(51622);
/* harmony import */ var _support_words_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(65484);
/* harmony import */ var _settings_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(46437);






// Each review is a file that is written once, so there is no index to lock or to damage.
/** The time, the kind and the id. Sorting the names sorts the reviews. */
const REVIEW_FILE = /^\d{8}T\d{9}Z-(?<kind>change|target)-(?<id>[\da-f]{10})\.json$/;
const DAY_MS = 86_400_000;
function folderOf(repository, env) {
    return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)((0,_settings_js__WEBPACK_IMPORTED_MODULE_3__/* .dataDir */ .K)(env), 'history', (0,_support_digest_js__WEBPACK_IMPORTED_MODULE_2__/* .digestOf */ .o)(repository).slice(0, 16));
}
/** A future date is refused: such a report would always sort as the newest, and real ones would be dropped. */
function fileNameOf(report) {
    const time = Date.parse(report.createdAt);
    if (!(time >= 0 && time < Date.now() + DAY_MS)) {
        throw new _support_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UsageError */ .e(`A report's \`createdAt\` is "${report.createdAt}", which is no time in the past.`);
    }
    const stamp = new Date(time).toISOString().replace(/[-:.]/g, '');
    return `${stamp}-${report.scope.kind}-${(0,_support_digest_js__WEBPACK_IMPORTED_MODULE_2__/* .digestOf */ .o)(report).slice(0, 10)}.json`;
}
/** The newest first. */
function reviewFiles(folders) {
    return folders
        .filter((folder) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(folder))
        .flatMap((folder) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(folder).map((name) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, name)))
        .sort((a, b) => (0,_support_words_js__WEBPACK_IMPORTED_MODULE_5__/* .compareText */ .n6)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(b), (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(a)))
        .flatMap((path) => {
        const { kind, id } = REVIEW_FILE.exec((0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(path))?.groups ?? {};
        return kind && id ? { path, kind, id } : [];
    });
}


/***/ }),

/***/ 26065:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ keep)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _support_attempt_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(28300);
/* harmony import */ var _support_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(51622);
/* harmony import */ var _system_write_atomically_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(56662);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(52377);
/* harmony import */ var _settings_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(46437);







/**
 * Stores a review, then drops the oldest past the limit. Each kind has its own limit, so that reviews of changes
 * never displace those of whole targets. This runs after every review, so it avoids loading the schema validator.
 */
function keep(report, repository, env) {
    const limit = (0,_settings_js__WEBPACK_IMPORTED_MODULE_4__/* .historyLimit */ .k)(env);
    if (limit === 0)
        throw new _support_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .e('The history is off. Unset CODE_BROKER_HISTORY_LIMIT to keep reviews.');
    const folder = (0,_files_js__WEBPACK_IMPORTED_MODULE_3__/* .folderOf */ .yS)(repository, env);
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(folder, { recursive: true, mode: 0o700 });
    (0,_system_write_atomically_js__WEBPACK_IMPORTED_MODULE_2__/* .writeAtomically */ .v)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, (0,_files_js__WEBPACK_IMPORTED_MODULE_3__/* .fileNameOf */ .bV)(report)), JSON.stringify(report));
    const old = (0,_files_js__WEBPACK_IMPORTED_MODULE_3__/* .reviewFiles */ .Kq)([folder])
        .filter(({ kind }) => kind === report.scope.kind)
        .slice(limit)
        .map(({ path }) => path)
        .filter((file) => versionOf(file) === report.schemaVersion);
    for (const file of [...old, ...abandoned(folder)])
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(file, { force: true });
}
/** Used to keep the files that this release cannot read, such as a newer release's reports. */
function versionOf(file) {
    return (0,_support_attempt_js__WEBPACK_IMPORTED_MODULE_6__/* .attempt */ .C)(() => JSON.parse((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file, 'utf8')).schemaVersion);
}
/** Temporary files of interrupted writes, old enough that no process is still writing them. */
function abandoned(folder) {
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(folder)
        .filter((name) => _system_write_atomically_js__WEBPACK_IMPORTED_MODULE_2__/* .UNFINISHED */ .y.test(name))
        .map((name) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, name))
        .filter((file) => ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(file, { throwIfNoEntry: false })?.mtimeMs ?? Infinity) < Date.now() - _files_js__WEBPACK_IMPORTED_MODULE_3__/* .DAY_MS */ .sO);
}


/***/ }),

/***/ 4464:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ct: () => (/* binding */ namesOfFolder),
/* harmony export */   ZA: () => (/* binding */ nameOfAddress),
/* harmony export */   yv: () => (/* binding */ originOf)
/* harmony export */ });
/* harmony import */ var _system_git_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(40531);

const ADDRESS = /^(?:(?:https?|ssh|git):\/\/(?:[^/]*@)?([^/:]+)(?::\d+)?\/|(?:[^/@]+@)?([^/\\:]{2,}):(?!\/\/))(.+)$/i;
/** Clones and worktrees share an origin or a first commit. A plain folder has only its path. */
async function namesOfFolder(root) {
    const [best, ...others] = (await Promise.all([originOf(root), firstCommitOf(root)])).flatMap((name) => name || []);
    return best ? [best, ...others, root] : [root];
}
async function originOf(root) {
    return nameOfAddress((await new _system_git_js__WEBPACK_IMPORTED_MODULE_0__/* .Git */ .T(root).attempt('config', '--get', 'remote.origin.url')) ?? '');
}
async function firstCommitOf(root) {
    const git = new _system_git_js__WEBPACK_IMPORTED_MODULE_0__/* .Git */ .T(root);
    const [shallow, first] = await Promise.all([
        git.attempt('rev-parse', '--is-shallow-repository'),
        git.attempt('rev-list', '--max-parents=0', '--first-parent', 'HEAD', '--'),
    ]);
    // A shallow clone's history starts wherever it was cut.
    return shallow === 'false' ? first : undefined;
}
/** `host/owner/repo` for any way of writing a repository's address, with no user or password. */
function nameOfAddress(address) {
    const [, host, sshHost, path] = ADDRESS.exec(address) ?? [];
    return path && `${host ?? sshHost}/${path.replace(/^\/|(\.git)?\/*$/g, '')}`.toLowerCase();
}


/***/ }),

/***/ 46437:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ dataDir),
/* harmony export */   k: () => (/* binding */ historyLimit)
/* harmony export */ });
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48161);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _support_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(51622);



const DEFAULT_LIMIT = 200;
/** The folder of the history. Unlike the cache, it cannot be rebuilt. */
function dataDir(env) {
    if (env.CODE_BROKER_DATA_DIR)
        return env.CODE_BROKER_DATA_DIR;
    return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(env.XDG_DATA_HOME || env.APPDATA || (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)((0,node_os__WEBPACK_IMPORTED_MODULE_0__.homedir)(), '.local', 'share'), 'code-broker');
}
/** How many reviews of each kind are kept. A project cannot set it, or a change could erase the history. */
function historyLimit({ CODE_BROKER_HISTORY_LIMIT: typed }) {
    if (!typed)
        return DEFAULT_LIMIT;
    if (/^\d+$/.test(typed))
        return Number(typed);
    throw new _support_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .e(`CODE_BROKER_HISTORY_LIMIT is "${typed}". Set it to a number of reviews, or to 0 to keep none.`);
}


/***/ }),

/***/ 84918:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ Progress)
/* harmony export */ });
/* harmony import */ var _render_terminal_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(72454);

/** In a log, a step is worth a line only once someone may be wondering what takes so long. */
const QUIET_MS = 3000;
/** Says what the review is doing: on one line of a terminal, or now and then in a log. */
class Progress {
    stream;
    timer;
    latest = '';
    constructor(stream) {
        this.stream = stream;
    }
    show = (message) => {
        this.latest = (0,_render_terminal_text_js__WEBPACK_IMPORTED_MODULE_0__/* .terminalLine */ .tL)(message);
        if (this.stream.isTTY) {
            this.stream.write(`\r\x1b[K${`${this.latest}…`.slice(0, (this.stream.columns || 80) - 1)}`);
            return;
        }
        this.timer ??= setTimeout(() => {
            this.stream.write(`${this.latest}…\n`);
            this.timer = undefined;
        }, QUIET_MS).unref();
    };
    clear = () => {
        clearTimeout(this.timer);
        if (this.stream.isTTY)
            this.stream.write('\r\x1b[K');
    };
}


/***/ }),

/***/ 17913:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ tuneEngine)
/* harmony export */ });
/* harmony import */ var node_v8__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78877);

/** V8 complains of a flag that it does not know, and a later one may have dropped these. */
const NEWEST_NODE = 24;
const FLAGS = [
    // A review is over before the costliest optimisations pay back. On Node 20 they take a quarter of its processor time.
    '--no-turbo-inlining',
    // Syntax trees stay alive, so collecting a small nursery only copies them.
    '--semi-space-growth-factor=16',
    // A large heap would otherwise grow up to fourfold between collections.
    '--heap-growing-percent=50',
];
/** The flags hold for the whole process, so the CLI and the action set them and the library does not. */
function tuneEngine() {
    if (Number.parseInt(process.versions.node) <= NEWEST_NODE)
        (0,node_v8__WEBPACK_IMPORTED_MODULE_0__.setFlagsFromString)(FLAGS.join(' '));
}


/***/ }),

/***/ 3189:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ checkHeap)
/* harmony export */ });
/* harmony import */ var node_v8__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78877);

/** The rest is room for the file in hand. */
const USABLE_SHARE = 0.8;
/** Node aborts when its heap is full, with no report and no clean-up. This gives up in time, and says what helps. */
function checkHeap() {
    const { used_heap_size: used, heap_size_limit: limit } = (0,node_v8__WEBPACK_IMPORTED_MODULE_0__.getHeapStatistics)();
    if (used <= limit * USABLE_SHARE)
        return;
    const mib = Math.round(limit / 2 ** 20);
    throw new Error(`the code does not fit in Node's ${mib} MiB of memory. Set NODE_OPTIONS=--max-old-space-size=${2 * mib}`);
}


/***/ }),

/***/ 11528:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ interruption)
/* harmony export */ });
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48161);

/**
 * For the CLI and the action: a signal that aborts on Ctrl-C or a cancelled job, just before the process exits.
 * The abort removes the scratch folder, and with it the job files that keep the linters alive.
 */
function interruption() {
    const controller = new AbortController();
    for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
        process.once(name, () => {
            controller.abort();
            process.exit(128 + node_os__WEBPACK_IMPORTED_MODULE_0__.constants.signals[name]);
        });
    }
    return controller.signal;
}


/***/ })

};
