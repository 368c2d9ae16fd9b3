export const id = 124;
export const ids = [124];
export const modules = {

/***/ 81324:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   s: () => (/* binding */ sourceFile)
/* harmony export */ });
function sourceFile(path, raw) {
    const text = raw.replace(/\r\n?/g, '\n');
    return { path, text, lines: text === '' ? [] : text.replace(/\n$/, '').split('\n') };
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
/* harmony import */ var _domain_sum_of_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(59699);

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
    const growth = (those) => (0,_domain_sum_of_js__WEBPACK_IMPORTED_MODULE_0__/* .sumOf */ .X)(those, ({ count, lines }) => lines.length - count);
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
/* harmony export */   Oy: () => (/* binding */ storedFile),
/* harmony export */   lA: () => (/* binding */ fits),
/* harmony export */   oh: () => (/* binding */ edited)
/* harmony export */ });
/* harmony import */ var iconv_lite__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31748);
/* harmony import */ var _domain_change_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(81324);
/* harmony import */ var _system_source_encoding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(96954);
/* harmony import */ var _edit_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(29457);




const BYTE_ORDER_MARK = /^\xef\xbb\xbf/;
const LINE = /[^\r\n]*(?:\r\n?|\n)|[^\r\n]+/g;
const ENDING = /(?:\r\n?|\n)$/;
function storedFile(path, bytes) {
    return { ...(0,_domain_change_js__WEBPACK_IMPORTED_MODULE_2__/* .sourceFile */ .s)(path, iconv_lite__WEBPACK_IMPORTED_MODULE_0__.decode(bytes, (0,_system_source_encoding_js__WEBPACK_IMPORTED_MODULE_1__/* .encodingOf */ .P)(bytes))), bytes };
}
/** Whether an edit changes lines that the file has, to lines that its encoding can hold. */
function fits(file, edit) {
    const { line, endLine } = edit;
    if (![line, endLine].every(Number.isInteger) || line < 1 || endLine < line || endLine > file.lines.length) {
        return false;
    }
    const { count, lines } = (0,_edit_js__WEBPACK_IMPORTED_MODULE_3__/* .spliceOf */ .WS)(file, edit);
    const encoding = (0,_system_source_encoding_js__WEBPACK_IMPORTED_MODULE_1__/* .encodingOf */ .P)(bytesOf(file));
    // U+FFFD stands for bytes that were not decoded, and writing it would lose them.
    const survives = (text) => !/[\r\n\0\ufffd]/.test(text) && iconv_lite__WEBPACK_IMPORTED_MODULE_0__.decode(iconv_lite__WEBPACK_IMPORTED_MODULE_0__.encode(text, encoding), encoding) === text;
    return count + lines.length > 0 && lines.every(survives);
}
/** The file with edits that fit it and do not clash. Every line that they leave alone keeps its bytes. */
function edited(file, edits) {
    const bytes = bytesOf(file);
    const encoding = (0,_system_source_encoding_js__WEBPACK_IMPORTED_MODULE_1__/* .encodingOf */ .P)(bytes);
    // Latin-1 has one character for each byte, and any encoding that Python accepts ends its lines as ASCII does.
    const raw = bytes.toString('latin1');
    const mark = BYTE_ORDER_MARK.exec(raw)?.[0] ?? '';
    const stored = raw.slice(mark.length).match(LINE) ?? [];
    const endingAt = (line) => ENDING.exec(stored[line - 1] ?? '')?.[0] ?? ENDING.exec(stored[0] ?? '')?.[0] ?? '\n';
    const result = stored.map((text, at) => text.replace(ENDING, '') + endingAt(at + 1));
    const splices = edits.map((edit) => (0,_edit_js__WEBPACK_IMPORTED_MODULE_3__/* .spliceOf */ .WS)(file, edit)).sort((a, b) => a.line - b.line || a.count - b.count);
    for (const { line, count, lines } of splices.reverse()) {
        const encoded = lines.map((text) => iconv_lite__WEBPACK_IMPORTED_MODULE_0__.encode(text, encoding).toString('latin1') + endingAt(line));
        result.splice(line - 1, count, ...encoded);
    }
    const text = /[\r\n]$/.test(raw) ? result.join('') : result.join('').replace(ENDING, '');
    return storedFile(file.path, Buffer.from(mark + text, 'latin1'));
}
function bytesOf({ bytes, text }) {
    return Buffer.from(bytes ?? Buffer.from(text));
}


/***/ }),

/***/ 60124:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   tryProposals: () => (/* binding */ tryProposals)
/* harmony export */ });
/* harmony import */ var _edit_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(29457);
/* harmony import */ var _edited_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(19188);


/** Each round runs the checkers once, over every file that has an edit to try. */
const MAX_ROUNDS = 3;
/** Tries proposals on copies of their files, the earliest first, and returns the fixes that pass. */
async function tryProposals(proposals, recheck) {
    const fixes = new Map();
    let waiting = batchesOf(proposals);
    for (let round = 0; round < MAX_ROUNDS && waiting.length > 0; round++) {
        const tried = waiting.filter((batch) => batch === waiting.find(([{ file }]) => file === batch[0].file));
        const comparison = await recheck(tried.map((batch) => (0,_edited_js__WEBPACK_IMPORTED_MODULE_0__/* .edited */ .oh)(batch[0].file, batch)));
        const hurtsOthers = comparison.appeared.some(({ path }) => !tried.some(([{ file }]) => file.path === path));
        const again = tried.flatMap((batch) => {
            // Any edit of the round may have broken another file, and an assessor's is by far the likeliest.
            if (hurtsOthers)
                return batch[0].by === 'fixer' && tried.some(([{ by }]) => by === 'assessor') ? [batch] : [];
            if (!comparison.isClean(batch[0].file))
                return withoutCulprits(batch, comparison);
            for (const proposal of batch) {
                const { line, endLine, replacement, description } = proposal;
                for (const finding of proposal.findings) {
                    const checked = comparison.checksPassed(finding, proposal, batch);
                    if (checked)
                        fixes.set(finding, { line, endLine, replacement, description, checked });
                }
            }
            return [];
        });
        waiting = [...again, ...waiting.filter((batch) => !tried.includes(batch))];
    }
    return fixes;
}
/** A fixer's edit stands on its own. An assessor's is tried alone, or it could pass thanks to another's import. */
function batchesOf(proposals) {
    const batches = [];
    for (const proposal of proposals) {
        const { file, by } = proposal;
        const suits = (other) => other.by === 'fixer' && other.file === file && !(0,_edit_js__WEBPACK_IMPORTED_MODULE_1__/* .clash */ .Gn)(file, other, proposal);
        const home = by === 'fixer' && batches.find((batch) => batch.every(suits));
        if (home)
            home.push(proposal);
        else
            batches.push([proposal]);
    }
    return batches;
}
/** What is worth another try: the rest, when it is plain which edits did harm, and otherwise each half. */
function withoutCulprits(batch, comparison) {
    if (batch.length === 1)
        return [];
    const innocent = batch.filter((proposal) => !comparison.blames(proposal, batch));
    const half = Math.ceil(batch.length / 2);
    const parts = innocent.length < batch.length ? [innocent] : [batch.slice(0, half), batch.slice(half)];
    return parts.flatMap(([first, ...rest]) => (first ? [[first, ...rest]] : []));
}


/***/ }),

/***/ 96954:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ encodingOf)
/* harmony export */ });
/* harmony import */ var iconv_lite__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31748);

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


/***/ })

};
