export const id = 4752;
export const ids = [4752,894];
export const modules = {

/***/ 24752:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  dryCouncil: () => (/* binding */ dryCouncil),
  liveCouncil: () => (/* binding */ liveCouncil)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/src/providers/client.js + 3 modules
var providers_client = __webpack_require__(89758);
// EXTERNAL MODULE: ./build/src/system/cache.js
var cache = __webpack_require__(84657);
;// CONCATENATED MODULE: ./build/src/providers/reply-cache.js

/** Valid replies, by everything that went into the request. */
class ReplyCache {
    model;
    cache;
    constructor(dir, 
    /** What tells one model from another: provider, id and address. */
    model) {
        this.model = model;
        this.cache = new cache/* Cache */.l(dir);
    }
    get(question) {
        const entry = this.cache.get(this.keyOf(question));
        return entry && { reply: question.read(entry.text), version: entry.version };
    }
    set(question, entry) {
        this.cache.set(this.keyOf(question), entry);
    }
    keyOf({ prompt, schema }) {
        return [this.model, prompt, schema];
    }
}

// EXTERNAL MODULE: ./build/src/support/errors.js
var errors = __webpack_require__(51622);
// EXTERNAL MODULE: ./build/src/providers/question.js
var providers_question = __webpack_require__(50010);
// EXTERNAL MODULE: ./build/src/support/distinct.js
var distinct = __webpack_require__(87081);
// EXTERNAL MODULE: ./build/src/change/test-code.js
var test_code = __webpack_require__(37616);
// EXTERNAL MODULE: ./build/src/support/memoise.js
var memoise = __webpack_require__(30772);
// EXTERNAL MODULE: ./build/src/assessors/requests/prompt.js
var requests_prompt = __webpack_require__(39595);
// EXTERNAL MODULE: ./build/src/support/group-by.js
var group_by = __webpack_require__(61958);
// EXTERNAL MODULE: ./build/src/change/source-file.js
var source_file = __webpack_require__(64636);
// EXTERNAL MODULE: ./build/src/change/line-map.js
var line_map = __webpack_require__(21221);
;// CONCATENATED MODULE: ./build/src/assessors/material/rows.js



/** Files are masked whole, since a part of a secret that spans lines may not look like one. */
function maskedLines(masked) {
    return (0,memoise/* memoise */.y3)((file) => (0,source_file/* sourceFile */.sm)(file.path, masked(file)).lines);
}
/** The whole file, with its deleted lines where they were. */
function rowsOf(file, linesOf) {
    const head = linesOf(file.head);
    const base = file.base ? linesOf(file.base) : [];
    const rows = [];
    let next = 1;
    const takeHead = (kind, end) => {
        for (; next < end; next++)
            rows.push({ index: rows.length, kind, line: next, text: head[next - 1] ?? '' });
    };
    for (const { baseStart, baseCount, headStart, headCount } of file.hunks) {
        takeHead('unchanged', headStart);
        const line = (0,line_map/* headLineOf */.s7)(file, baseStart);
        for (const text of base.slice(baseStart - 1, baseStart - 1 + baseCount)) {
            rows.push({ index: rows.length, kind: 'deleted', line, text });
        }
        takeHead('added', headStart + headCount);
    }
    takeHead('unchanged', head.length + 1);
    return rows;
}
function isChanged(row) {
    return row.kind !== 'unchanged';
}
/** Rows in order as a prompt shows them, with `...` where some are left out. */
function listing(rows, shown) {
    return rows.flatMap((row, at) => {
        const previous = rows[at - 1];
        return previous && previous.index !== row.index - 1 ? ['...', ...shown(row)] : shown(row);
    });
}
/** One line of code as a prompt shows it. */
function numbered(line, text, marker = ' ') {
    return `${String(line).padStart(4)} ${marker}| ${text}`;
}

;// CONCATENATED MODULE: ./build/src/assessors/material/edits.js


const FEWEST_REPEATS = 3;
const LICENCE = /copyright|licen[cs]e|\(c\)/i;
/** The runs of rows that follow each other. */
function runsOf(rows) {
    const runs = [];
    for (const [at, row] of rows.entries()) {
        if (rows[at - 1]?.index !== row.index - 1)
            runs.push([]);
        runs.at(-1)?.push(row);
    }
    return runs;
}
/** The rows of edits that repeat an earlier one word for word, as a rename does. They need little code around them. */
function repeatedEdits(files) {
    const edits = files.flatMap(({ rows }) => runsOf(rows.filter(isChanged)));
    const alike = [...(0,group_by/* groupBy */.$)(edits, substitutionIn)].filter(([key, same]) => key && same.length >= FEWEST_REPEATS);
    return new Set(alike.flatMap(([, same]) => same.slice(1).flat()));
}
/** The tokens that an edit takes away and brings. Empty unless it rewrites lines. */
function substitutionIn(edit) {
    const tokensOf = (side) => new Set(edit.flatMap(({ kind, text }) => (kind === side && text.match(/\w+|\S/g)) || []));
    const [before, after] = [tokensOf('deleted'), tokensOf('added')];
    const differing = [...before, ...after].filter((token) => before.has(token) !== after.has(token));
    return before.size > 0 && after.size > 0 ? differing.sort().join(' ') : '';
}
/** The comment that opens a file, if it is about its copyright or licence. */
function licenceHeader(rows) {
    const end = rows.findIndex(({ text }) => !/^\s*(#|$)/.test(text));
    const comment = end < 0 ? rows : rows.slice(0, end);
    // These comments decide how the file runs.
    const inert = comment.filter(({ text }) => !/^#!|coding[:=]/.test(text));
    return comment.some(({ text }) => LICENCE.test(text)) && !comment.some(({ text }) => text.includes('///'))
        ? inert
        : [];
}

;// CONCATENATED MODULE: ./build/src/assessors/material/enclosing.js
// Finds, by indentation, the lines that decide whether and how a line runs. Lines are numbered from 1.
const NO_STATEMENT = /^\s*(#|[)\]}]|$)/;
const LATER_CLAUSE = /^\s*(elif|else|except|finally)\b/;
const HANDLER = /^\s*(except|finally)\b/;
const OPENS_BLOCK = /^\s*(async |def |class |if |elif |while |for |with )/;
const LONGEST_HEADER = 12;
const HANDLER_LINES = 3;
function indentOf(text) {
    return text.length - text.trimStart().length;
}
function lineRange(first, last) {
    return Array.from({ length: Math.max(0, last - first + 1) }, (_, at) => first + at);
}
/** The heads of the blocks around a line, with their earlier clauses and the handlers of each `try`. */
function enclosingLines(lines, line, indent = indentOf(lines[line - 1] ?? '')) {
    const found = [];
    let [depth, wantsEarlierClause] = [indent, false];
    for (let at = line - 1; at >= 1 && (depth > 0 || wantsEarlierClause); at--) {
        const text = lines[at - 1] ?? '';
        if (NO_STATEMENT.test(text) || indentOf(text) > depth || (indentOf(text) === depth && !wantsEarlierClause))
            continue;
        found.push(...headerAt(lines, at), ...(/^\s*try:/.test(text) ? handlersOf(lines, at) : []));
        [depth, wantsEarlierClause] = [indentOf(text), LATER_CLAUSE.test(text)];
    }
    return found;
}
/** The head of a block, with its decorators and up to its colon. */
function headerAt(lines, line) {
    let [first, last] = [line, line];
    while (/^\s*@/.test(lines[first - 2] ?? ''))
        first--;
    if (/^\s*@/.test(lines[line - 1] ?? '') || OPENS_BLOCK.test(lines[line - 1] ?? '')) {
        const colon = lines.slice(line - 1, line + LONGEST_HEADER).findIndex((text) => /:\s*(#.*)?$/.test(text));
        last += Math.max(0, colon);
    }
    return lineRange(first, last);
}
function handlersOf(lines, start) {
    const depth = indentOf(lines[start - 1] ?? '');
    const found = [];
    for (let at = start + 1; at <= lines.length; at++) {
        const text = lines[at - 1] ?? '';
        if (NO_STATEMENT.test(text) || indentOf(text) > depth)
            continue;
        if (indentOf(text) < depth || !LATER_CLAUSE.test(text))
            break;
        if (!HANDLER.test(text))
            continue;
        const body = lines.slice(at, at + HANDLER_LINES);
        const end = body.findIndex((each) => indentOf(each) <= depth);
        found.push(...lineRange(at, at + (end < 0 ? body.length : end)));
    }
    return found;
}

// EXTERNAL MODULE: ./build/src/change/hunks.js
var hunks = __webpack_require__(41139);
;// CONCATENATED MODULE: ./build/src/assessors/material/changed-parts.js
const STRING = String.raw `(?:\b[rRuU])?(?:("""|''')(?:[^\\]|\\[^])*?\1|(["'])(?:[^\\\n]|\\[^])*?\2)`;
const TOKEN = new RegExp(String.raw `#.*|${STRING}|[()[\]{}]`, 'g');
const SIGNATURE = /^[ \t]*(?:async +)?(?:def|class) [^]{0,2000}?:$/gm;
const IMPORT = /^[ \t]*(?:from \S+ )?import (?:\([^)]*\)|.*)/gm;
/** Which kinds of thing differ between the two sides. Layout alone is none of them. */
function changedParts(file) {
    const base = separate(file.base?.text ?? '');
    const head = separate(file.head.text);
    const differ = (pattern) => String(base.code.match(pattern)) !== String(head.code.match(pattern));
    const parts = new Set();
    if (base.code !== head.code)
        parts.add('code');
    if (base.prose !== head.prose)
        parts.add('prose');
    if (differ(SIGNATURE))
        parts.add('signatures');
    if (differ(IMPORT))
        parts.add('imports');
    return parts;
}
/** Parts comments and docstrings from code. Where it cannot tell, as with an f-string, it says code. */
function separate(text) {
    let prose = '';
    let depth = 0;
    const code = text.replace(TOKEN, (token, _triple, _single, at) => {
        if ('([{'.includes(token))
            depth++;
        else if (')]}'.includes(token))
            depth--;
        // A notebook's script keeps the body of a cell in another language, such as SQL, behind `#>`.
        else if (/^#(?!>)/.test(token) ||
            (depth === 0 && !token.startsWith('#') && standsAlone(text, at, at + token.length))) {
            prose += token;
            return '';
        }
        // Blank lines in a string are part of its value, and must survive the tidying below.
        return token.replaceAll('\n', '\\n');
    });
    const lines = code.split('\n').map((line) => line.trimEnd());
    return { code: lines.filter((line) => line !== '').join('\n'), prose };
}
function standsAlone(text, start, end) {
    const lineStart = text.lastIndexOf('\n', start - 1) + 1;
    const lineEnd = text.indexOf('\n', end);
    return (text[lineStart - 2] !== '\\' &&
        text.slice(lineStart, start).trim() === '' &&
        /^\s*(#|$)/.test(text.slice(end, lineEnd < 0 ? undefined : lineEnd)));
}

;// CONCATENATED MODULE: ./build/src/assessors/material/moves.js


/** Shorter runs are alike by chance, and cost little to show twice. */
const FEWEST_LINES = 4;
const MOST_CANDIDATES = 8;
/** The move that each moved row, deleted or added, is part of. */
function findMoves(files) {
    const added = files.flatMap((file) => file.rows.flatMap((row) => (row.kind === 'added' ? { file, row } : [])));
    const byText = (0,group_by/* groupBy */.$)(added, ({ row }) => row.text.trim());
    const moves = new Map();
    for (const { rows } of files) {
        for (const start of rows) {
            if (start.kind !== 'deleted' || moves.has(start) || start.text.trim() === '')
                continue;
            const runs = (byText.get(start.text.trim()) ?? []).slice(0, MOST_CANDIDATES).map(({ file, row }) => {
                const shift = indentOf(row.text) - indentOf(start.text);
                let length = 0;
                while (isCopy(rows[start.index + length], file.rows[row.index + length], shift, moves))
                    length++;
                return { path: file.path, shift, copies: file.rows.slice(row.index, row.index + length) };
            });
            const [longest] = runs.sort((a, b) => b.copies.length - a.copies.length);
            if (!longest || longest.copies.filter(({ text }) => /\w/.test(text)).length < FEWEST_LINES)
                continue;
            const { path, shift, copies } = longest;
            const line = copies[0]?.line ?? 0;
            const move = { path, shift, line, endLine: line + copies.length - 1 };
            for (const row of [...copies, ...rows.slice(start.index, start.index + copies.length)])
                moves.set(row, move);
        }
    }
    return moves;
}
/** All lines of a run must shift alike, because in Python a line that shifts alone changes its meaning. */
function isCopy(from, to, shift, taken) {
    if (from?.kind !== 'deleted' || to?.kind !== 'added' || taken.has(to))
        return false;
    const text = from.text.trim();
    return text === to.text.trim() && (text === '' || indentOf(to.text) - indentOf(from.text) === shift);
}

;// CONCATENATED MODULE: ./build/src/assessors/material/file-material.js







function materialByFile(project) {
    const { change, otherFiles, linesOf } = project;
    const diffsOf = (files, kind) => files.map((file) => ({ ...file, kind, path: file.head.path, rows: rowsOf(file, linesOf) }));
    const emptied = change.deleted.map((base) => (0,hunks/* reviewedFile */.K)((0,source_file/* sourceFile */.sm)(base.path, ''), base));
    const diffs = [...diffsOf(change.files, 'python'), ...diffsOf(otherFiles, 'other'), ...diffsOf(emptied, 'deleted')];
    const across = { moves: findMoves(diffs), repeated: repeatedEdits(diffs) };
    const evidence = (0,group_by/* groupBy */.$)(project.evidence, ({ path }) => path);
    return diffs
        .map((diff) => ({ ...materialOf(diff, { ...project, evidence: evidence.get(diff.path) ?? [] }), ...across }))
        .filter(({ edited }) => edited.length > 0);
}
function materialOf(diff, { change, facts, evidence }) {
    const { path, rows } = diff;
    const licence = new Set(licenceHeader(rows));
    const edited = rows.filter((row) => isChanged(row) && !licence.has(row));
    const definitions = facts.definitions(path);
    const touched = functionsHolding(edited, definitions);
    const affected = [...edited, ...rows.filter((row) => touched.some((definition) => holds(definition, row.line)))];
    const affectedLines = new Set(affected.map((row) => row.line));
    const contexts = touched.flatMap((definition) => facts.contexts(definition));
    const wordsOf = (some) => new Set(some.flatMap((row) => wordsIn(row.text)));
    return {
        ...{ ...diff, edited, definitions, touched },
        isDiff: change.base !== undefined,
        imports: facts.imports(path),
        changes: diff.kind === 'python' ? changedParts(diff) : new Set(['code']),
        editedWords: wordsOf(edited),
        words: wordsOf(affected),
        reachable: contexts.length > 0,
        remote: contexts.some(({ remote }) => remote),
        evidence: evidence.filter((seen) => !seen.dismissed && affectedLines.has(seen.line)),
    };
}
function holds(definition, line) {
    return line >= definition.line && line <= definition.endLine;
}
/** The outermost function around each row. An indented line that is deleted may have ended the function above. */
function functionsHolding(rows, definitions) {
    const functions = definitions.filter((definition) => definition.kind === 'function');
    const lines = rows.flatMap(({ kind, line, text }) => kind === 'deleted' && /^\s/.test(text) ? [line - 1, line] : line);
    return [...new Set([...new Set(lines)].flatMap((line) => functions.find((each) => holds(each, line)) ?? []))];
}
/** `isAdmin` and `IS_ADMIN` both hold `is` and `admin`. */
function wordsIn(text) {
    return (text.match(/[A-Z]+(?![a-z])|[A-Z]?[a-z]+/g) ?? []).map((word) => word.toLowerCase());
}
function uses(file, { imports, words, edits }) {
    const isImported = (module) => file.imports.some((name) => `${name}.`.startsWith(`${module}.`));
    const isAmong = (found, phrase) => phrase.endsWith('*')
        ? [...found].some((word) => word.startsWith(phrase.slice(0, -1).toLowerCase()))
        : wordsIn(phrase).every((word) => found.has(word));
    return ((imports?.some(isImported) ?? true) &&
        (words?.some((phrase) => isAmong(file.words, phrase)) ?? true) &&
        (edits?.some((phrase) => isAmong(file.editedWords, phrase)) ?? true));
}

;// CONCATENATED MODULE: ./build/src/assessors/material/excerpt.js







const NEAR_ROWS = 3;
const NEAR_ROWS_IN_LONG_FUNCTION = 15;
/** A variable that more lines of its function use is not followed through it. */
const MOST_USES = 8;
/** Around a claim, the file's other edits are shown while they are few, and else only those that are near. */
const MOST_OTHER_EDITS = 200;
const NEAR_EDITS = 60;
/** The edited rows with a few around each, and the heads of the blocks that they are in. */
function glanceAt(file) {
    return { ...excerptOf(file, 0, []), focus: file.edited };
}
/** The same, and around the focus all that decides what it does. Functions of up to `wholeFunction` lines are whole. */
function excerptOf(file, wholeFunction, focus = file.edited) {
    const telling = (0,test_code/* isTestPath */.MQ)(file.path) && focus === file.edited ? [] : focus.filter((row) => !file.repeated.has(row));
    const edits = editsBeside(focus, file);
    const lines = new Set([
        ...runsOf([...edits, ...focus]).flatMap((run) => linesAround(run, file)),
        ...functionsHolding(telling, file.definitions).flatMap((each) => each.endLine - each.line < wholeFunction ? lineRange(each.line, each.endLine) : slice(each, telling, file)),
        ...importsFor(telling, file),
    ]);
    const wanted = new Set([...edits, ...focus]);
    const rows = file.rows.filter((row) => wanted.has(row) || (row.kind !== 'deleted' && lines.has(row.line)));
    return { file, rows, focus };
}
function editsBeside(focus, { edited }) {
    if (focus === edited || focus.length === 0 || edited.length <= MOST_OTHER_EDITS)
        return edited;
    return edited.filter((row) => focus.some(({ index }) => Math.abs(index - row.index) <= NEAR_EDITS));
}
function linesAround(run, { head, repeated }) {
    const first = run.find(({ text }) => text.trim() !== '') ?? run[0];
    const near = repeated.has(first) ? 1 : NEAR_ROWS;
    return [
        ...lineRange(first.line - near, run.at(-1).line + near),
        ...enclosingLines(head.lines, first.line, indentOf(first.text)),
    ];
}
/** Of a long function: the lines near the rows, and those that set or read the local variables which the rows use. */
function slice(definition, focus, { head }) {
    const rows = focus.filter(({ line }) => holds(definition, line));
    const body = lineRange(definition.line, definition.endLine).map((line) => ({
        line,
        text: head.lines[line - 1] ?? '',
    }));
    const uses = [...namesIn(rows)].flatMap((name) => {
        const [used, set] = [
            String.raw `(?<![\w.])${name}\b`,
            String.raw `(?:^\s*|for |as |, )${name}(?: [-+|]?= |,.* = | in |:$)`,
        ];
        const holders = body.filter(({ text }) => text.includes(name) && new RegExp(used).test(text));
        return holders.length <= MOST_USES && holders.some(({ text }) => new RegExp(set).test(text)) ? holders : [];
    });
    const near = rows.flatMap(({ line }) => lineRange(line - NEAR_ROWS_IN_LONG_FUNCTION, line + NEAR_ROWS_IN_LONG_FUNCTION));
    return [...near.filter((line) => holds(definition, line)), ...uses.map(({ line }) => line)];
}
/** The lines of the import statements that bring the names which these rows use. */
function importsFor(rows, { head, kind }) {
    const names = namesIn(kind === 'python' ? rows : []);
    let opening = 0;
    return head.lines.flatMap((text, at) => {
        const imported = /^\s*(?:from \S+ )?import (.*)/.exec(text)?.[1];
        const bound = imported ?? (opening > 0 ? text : '');
        const lines = bound.match(/\w+/g)?.some((name) => names.has(name)) ? [opening || at + 1, at + 1] : [];
        if (imported?.startsWith('('))
            opening = at + 1;
        if (text.includes(')'))
            opening = 0;
        return lines;
    });
}
/** The names in some rows, without their attributes. */
function namesIn(rows) {
    return new Set(rows.flatMap(({ text }) => text.match(/(?<![\w.])[A-Za-z_]\w*/g) ?? []));
}
function codeBlock({ file, rows }) {
    const told = new Set();
    const lines = listing(rows, (row) => {
        const move = file.moves.get(row);
        if (row.kind !== 'deleted') {
            return [numbered(row.line, row.text, move ? '>' : row.kind === 'added' && file.isDiff ? '+' : ' ')];
        }
        if (!move)
            return [numbered('', row.text, '-')];
        const place = `${move.path === file.path ? '' : `${move.path} `}lines ${move.line} to ${move.endLine}`;
        const indented = move.shift === 0 ? '' : `, ${Math.abs(move.shift)} columns further ${move.shift > 0 ? 'in' : 'out'}`;
        return told.size === told.add(move).size
            ? []
            : [numbered('', `(what stood here moved to ${place}${indented})`, '<')];
    });
    const isPart = file.isDiff && file.kind !== 'deleted' && rows.filter(isChanged).length < file.edited.length;
    const note = isPart ? '. Only some of its edits are here: what seems deleted may be rewritten in the rest' : '';
    return { heading: 'Code under review', text: [`File: ${titleOf(file)}${note}`, ...lines].join('\n') };
}
function titleOf({ path, base, isDiff, kind }) {
    if (kind === 'deleted')
        return `${path} (deleted)`;
    if (!base)
        return isDiff ? `${path} (new)` : path;
    return base.path === path ? path : `${path} (was ${base.path})`;
}
/** Groups excerpts into requests, in order. Small files share one; a large file is split, and loses no focus row. */
function pack(excerpts, room) {
    const batches = [];
    let left = 0;
    for (const piece of excerpts.flatMap((excerpt) => split(excerpt, room))) {
        const size = (0,requests_prompt/* sizeOf */.$d)([codeBlock(piece)]);
        if (size > left) {
            batches.push([]);
            left = room;
        }
        batches.at(-1)?.push(piece);
        left -= size;
    }
    return batches;
}
function split(excerpt, room) {
    if (excerpt.focus.length === 0)
        return [];
    if (excerpt.rows.length === 1 || (0,requests_prompt/* sizeOf */.$d)([codeBlock(excerpt)]) <= room)
        return [excerpt];
    const cut = bestCut(excerpt);
    return [excerpt.rows.slice(0, cut), excerpt.rows.slice(cut)].flatMap((rows) => {
        const kept = new Set(rows);
        return split({ ...excerpt, rows, focus: excerpt.focus.filter((row) => kept.has(row)) }, room);
    });
}
/** The first lines of the functions and classes that are inside no function. */
const outerStarts = (0,memoise/* weakMemoise */.aD)((definitions) => {
    const starts = new Set();
    let end = 0;
    for (const { kind, line, endLine } of definitions) {
        if (line <= end)
            continue;
        starts.add(line);
        if (kind === 'function')
            end = endLine;
    }
    return starts;
});
/** The start of the function or class that is nearest the middle; the middle itself within one long function. */
function bestCut({ file: { definitions }, rows }) {
    const starts = outerStarts(definitions);
    const middle = Math.floor(rows.length / 2);
    const cuts = rows.flatMap(({ line }, at) => (at > 0 && starts.has(line) && rows[at - 1]?.line !== line ? at : []));
    return cuts.sort((a, b) => Math.abs(a - middle) - Math.abs(b - middle))[0] ?? middle;
}
function pathsOf(excerpts) {
    return [...new Set(excerpts.map(({ file }) => file.path))];
}

// EXTERNAL MODULE: ./build/src/assessors/requests/session.js
var requests_session = __webpack_require__(33341);
;// CONCATENATED MODULE: ./build/src/assessors/material/batches.js


const CODE_SHARE = 0.65;
function batchesOf(excerpts, room) {
    return pack(excerpts, room * CODE_SHARE).map((batch) => ({ excerpts: batch, room }));
}
/** Asks about a batch, and about its parts in turn for as long as the model finds it too large. */
async function askSplitting(batch, askAbout) {
    const outcome = await askAbout(batch);
    const room = (0,requests_session/* smallerRoom */.Qh)(outcome.answer, batch.room, outcome.used);
    if (room === undefined)
        return [outcome];
    const parts = batchesOf(batch.excerpts, room).map((part) => askSplitting(part, askAbout));
    return (await Promise.all(parts)).flat();
}

// EXTERNAL MODULE: ./build/src/support/multimap.js
var multimap = __webpack_require__(74032);
;// CONCATENATED MODULE: ./build/src/assessors/material/background.js





const BEFORE_USE = 2;
/** What follows a call shows what is done with its result. */
const AFTER_USE = 5;
const LONGEST_DOCSTRING = 12;
const LONGEST_VALUE = 15;
const LONGEST_LINE = 240;
const SMALLEST_BLOCK = 150;
/** Collects what a request shows beside the code under review. No line is shown twice, and what is added first fits. */
class Background {
    project;
    room;
    heading;
    blocks = [];
    shown = new Map();
    constructor(project, excerpts, room, heading = 'Related code, not under review') {
        this.project = project;
        this.room = room;
        this.heading = heading;
        for (const { file, rows } of excerpts) {
            for (const row of rows)
                if (row.kind !== 'deleted')
                    (0,multimap/* append */.B)(this.shown, file.path, row.line);
        }
    }
    get isFull() {
        return this.room < SMALLEST_BLOCK;
    }
    isShown({ path, line }) {
        return this.shown.get(path)?.includes(line) ?? false;
    }
    /** Whether it fitted. */
    add(text, heading = this.heading) {
        const size = (0,requests_prompt/* sizeOf */.$d)([{ heading, text }]);
        if (size > this.room)
            return false;
        this.room -= size;
        this.blocks.push({ heading, text });
        return true;
    }
    /** Adds those of a file's lines that are not shown yet. */
    addLines(title, path, wanted) {
        const lines = this.linesOf(path);
        const seen = new Set(this.shown.get(path));
        const fresh = [...new Set(wanted)].filter((line) => !seen.has(line) && line >= 1 && line <= lines.length);
        const rows = fresh.sort((a, b) => a - b).map((index) => ({ index, text: lines[index - 1] ?? '' }));
        if (rows.every(({ text }) => text.trim() === ''))
            return true;
        const code = listing(rows, ({ index, text }) => [numbered(index, text.slice(0, LONGEST_LINE).toWellFormed())]);
        if (!this.add([`${title}, in ${path}`, ...code].join('\n')))
            return false;
        this.shown.set(path, [...seen, ...fresh]);
        return true;
    }
    /** A function whole if it has at most `longest` lines and fits, else its head. Of a class, the heads of its parts. */
    addDefinition(span, longest, title = span.name) {
        const { kind, path, line, endLine } = span;
        const lines = this.linesOf(path);
        if (kind === 'variable')
            return this.addLines(title, path, lineRange(line, Math.min(endLine, line + LONGEST_VALUE)));
        const head = headerAt(lines, line);
        const whole = withShortDocstring(lineRange(line, endLine), head.at(-1) ?? line, lines);
        if (whole.length <= longest && this.addLines(title, path, whole))
            return true;
        const parts = this.project.facts
            .definitions(path)
            .filter((each) => kind === 'class' && each.name.startsWith(`${span.name}.`))
            .flatMap((each) => headerAt(lines, each.line));
        const start = [...whole.slice(0, head.length + LONGEST_DOCSTRING), ...parts].slice(0, longest);
        return this.addLines(`Part of ${title}`, path, start);
    }
    /** A line with the conditions that lead to it, the handlers of its errors and what follows it. */
    addUse(title, { path, line }) {
        if (this.isShown({ path, line }))
            return true;
        const around = enclosingLines(this.linesOf(path), line);
        const owner = this.project.facts.definitions(path).findLast((each) => holds(each, line));
        const near = lineRange(line - BEFORE_USE, line + AFTER_USE).filter((each) => !owner || holds(owner, each));
        return this.addLines(title, path, [...around, ...near]);
    }
    linesOf(path) {
        const { change, searchable, linesOf } = this.project;
        const file = change.head.python.get(path) ?? searchable.find((each) => each.path === path);
        return file ? linesOf(file) : [];
    }
}
/** A long docstring gives up its end before the definition gives up any code. */
function withShortDocstring(wanted, headEnd, lines) {
    const quotes = /^\s*r?("""|''')(?!.*\1)/.exec(lines[headEnd] ?? '')?.[1];
    const closing = quotes && wanted.find((line) => line > headEnd + 1 && lines[line - 1]?.includes(quotes));
    return closing ? wanted.filter((line) => line <= headEnd + LONGEST_DOCSTRING || line >= closing) : wanted;
}

;// CONCATENATED MODULE: ./build/src/assessors/material/mentions.js


const mentions_LONGEST_LINE = 160;
const mentions_IMPORT = /^\s*(from \S+ import |import |\w+,$)/;
const STRING_KEY = /(?<=["'])[a-z][\w.-]{3,60}(?=["'])/gi;
const DEFINED = /(?<=\b(?:def|class) )\w{4,}/g;
const ATTRIBUTE_SET = /(?<=\w\.)\w{4,}(?= [-+|]?= )/g;
const VARIABLE_SET = /^\s*(\w{4,})(?:: [^=]+)? \+?= /;
/** The constants, attributes, keys and definitions that the focus sets or takes away, which other code may rely on. */
function changedNames({ file, focus }) {
    const rows = focus.filter((row) => !file.moves.has(row));
    const added = file.edited.flatMap(({ kind, text }) => (kind === 'added' ? text : [])).join('\n');
    const deleted = rows.flatMap(({ kind, text }) => (kind === 'deleted' ? text : [])).join('\n');
    const lost = (pattern) => deleted.match(pattern)?.filter((name) => !added.includes(name)) ?? [];
    const set = rows.flatMap(({ line, text }) => {
        const isLocal = /^\s/.test(text) && file.touched.some((each) => holds(each, line));
        const variable = isLocal ? undefined : VARIABLE_SET.exec(text)?.[1];
        return [...(text.match(ATTRIBUTE_SET) ?? []), ...(variable ? [variable] : [])];
    });
    // A key in a table of settings or test data is seldom read by name, so those in functions count.
    const keys = rows.some(({ line }) => file.touched.some((each) => holds(each, line))) ? lost(STRING_KEY) : [];
    return [...lost(DEFINED), ...set, ...keys];
}
/** The lines that hold a text and are not shown yet, tests last. It stops after the file that takes it past `most`. */
function mentionsOf({ text, isWord, most }, background) {
    const { searchable, linesOf } = background.project;
    const word = isWord && new RegExp(String.raw `(?<!\w)${text.replace(/\W/g, '\\$&')}(?!\w)`);
    const has = (code) => code.includes(text) && (!word || word.test(code));
    const holders = searchable.filter((file) => has(file.text));
    holders.sort((a, b) => Number((0,test_code/* isTestPath */.MQ)(a.path)) - Number((0,test_code/* isTestPath */.MQ)(b.path)) || (a.path < b.path ? -1 : 1));
    const mentions = [];
    for (const file of holders) {
        if (mentions.length > most)
            break;
        // Matched again after masking, or a search could confirm a guess at a secret.
        const found = linesOf(file).flatMap((code, at) => (has(code) ? { path: file.path, line: at + 1, text: code } : []));
        mentions.push(...found.filter((mention) => !background.isShown(mention)).slice(0, most + 1));
    }
    return mentions;
}
/** Lists who else has a text, and says whether that is all: that nothing else uses a name is evidence too. */
function addMentions(search, background, isAsked = false) {
    const { text, most, inFull } = search;
    const mentions = mentionsOf(search, background);
    const isComplete = mentions.length <= most && background.project.searchesAll;
    // Unasked, the lines that hold a common word are noise.
    if (isAsked ? mentions.length === 0 && background.blocks.length === 0 : mentions.length > most)
        return;
    const uses = mentions.filter((mention) => !mentions_IMPORT.test(mention.text));
    for (const mention of uses.slice(0, inFull))
        background.addUse(`A use of ${text}`, mention);
    const rest = mentions.slice(0, most).filter((mention) => !background.isShown(mention));
    const title = isComplete
        ? `\`${text}\`: ${rest.length === 0 ? 'every line that has it is shown.' : 'besides the code shown, only these lines have it.'}`
        : `\`${text}\`: these are some of the lines that have it.`;
    const listed = rest.map(({ path, line, text: code }) => `${path}:${line}: ${code.trim().slice(0, mentions_LONGEST_LINE)}`);
    background.add([title, ...listed].join('\n').toWellFormed(), "Text searches of the project's Python, templates and SQL");
}

;// CONCATENATED MODULE: ./build/src/assessors/material/surroundings.js
// Chooses the related code that decides whether an edit is right.





const MOST_FUNCTIONS = 30;
/** Of one file. What more rows use would not fit anyway. */
const MOST_ROWS = 400;
const MOST_CONTEXTS = 3;
const MOST_CALLERS = 3;
const MOST_RELATIVES = 2;
const MOST_NAMES = 12;
const MOST_MENTIONS = 10;
const MOST_UNSHOWN = 20;
const SIBLING_LINES = 6;
const LONGEST_CALLEE = 100;
const LONGEST_RELATIVE = 30;
/** Each kind of thing is added in turn, its most telling item first, so that a full background has some of each. */
function addSurroundings(excerpts, background) {
    const { project } = background;
    const code = excerpts.filter(({ file }) => file.kind === 'python');
    const product = code.filter(({ file }) => !(0,test_code/* isTestPath */.MQ)(file.path));
    const functions = product
        .flatMap(({ file, focus }) => functionsHolding(focus, file.definitions).map((definition) => ({ file, definition })))
        .slice(0, MOST_FUNCTIONS);
    const edited = functions.flatMap(({ file, definition }) => (isNew(definition, file) ? [] : definition));
    const names = [
        ...excerpts
            .filter(({ file }) => file.isDiff && file.kind !== 'other' && !(0,test_code/* isTestPath */.MQ)(file.path))
            .flatMap(changedNames),
        ...edited
            .map(({ name }) => name.replace(/\.__init__$/, '').replace(/.*\./, ''))
            .filter((name) => !/^__/.test(name)),
    ];
    for (const { definition } of functions)
        addWhenItRuns(definition, background);
    const unshown = [];
    const used = (0,distinct/* distinct */.d)(product.flatMap((excerpt) => usedBy(excerpt, project))).map((span) => () => {
        if (!background.addDefinition(span, span.kind === 'class' ? LONGEST_RELATIVE : LONGEST_CALLEE))
            unshown.push(span.name);
    });
    const calls = inTurns(edited.map((each) => callersOf(each, project)
        .slice(0, MOST_CALLERS)
        .map((call) => ({ each, call }))));
    const steps = inTurns([
        used,
        calls.map(({ each, call }) => () => background.addUse(`A call of ${each.name}`, call)),
        [...new Set(names)]
            .slice(0, MOST_NAMES)
            .map((text) => () => addMentions({ text, isWord: true, most: MOST_MENTIONS, inFull: 2 }, background)),
        functions.map(({ file, definition }) => () => addRelatives(definition, file, background)),
    ]);
    for (const step of steps)
        if (!background.isFull)
            step();
    if (unshown.length > 0)
        background.add(`Also used, and not shown: ${unshown.slice(0, MOST_UNSHOWN).join(', ')}`);
}
/** The first of each list, then the second of each, and so on. */
function inTurns(lists) {
    const length = Math.max(0, ...lists.map((list) => list.length));
    return Array.from({ length }, (_, at) => lists.flatMap((list) => list.slice(at, at + 1))).flat();
}
function isNew(definition, { rows }) {
    return rows.every(({ kind, line }) => kind === 'added' || !holds(definition, line));
}
/** What the focus relies on, or relied on. What only one side uses comes first: the change is about that. */
function usedBy({ file, focus }, { facts, baseFacts }) {
    const rows = focus.filter((row) => file.moves.get(row)?.path !== file.path).slice(0, MOST_ROWS);
    const now = facts.usedOn(file.path, new Set(rows.flatMap(({ kind, line }) => (kind === 'deleted' ? [] : line))));
    const deletions = new Set(rows.flatMap(({ kind, line }) => (kind === 'deleted' ? line : [])));
    const baseLines = file.hunks
        .filter(({ headStart }) => deletions.has(Math.min(headStart, file.head.lines.length)))
        .flatMap(({ baseStart, baseCount }) => lineRange(baseStart, baseStart + Math.min(baseCount, MOST_ROWS) - 1));
    const before = (file.base && baseFacts ? baseFacts.usedOn(file.base.path, new Set(baseLines)) : []).flatMap((span) => facts.definitions(span.path).filter(({ name }) => name === span.name));
    const isOnBothSides = ({ name }) => Number([now, before].every((side) => side.some((each) => each.name === name)));
    return [...now, ...before].sort((a, b) => isOnBothSides(a) - isOnBothSides(b));
}
function callersOf(definition, { facts }) {
    return facts.callers(definition).toSorted((a, b) => Number((0,test_code/* isTestPath */.MQ)(a.path)) - Number((0,test_code/* isTestPath */.MQ)(b.path)));
}
function addWhenItRuns(definition, background) {
    const { facts } = background.project;
    const contexts = facts.contexts(definition).filter(({ label }) => label !== 'test');
    const guards = facts.guards(definition).map(stepText);
    const lines = [
        ...contexts
            .slice(0, MOST_CONTEXTS)
            .flatMap(({ label, chain }, at) => [`Runs in: ${label}`, ...(at === 0 ? chain.map(stepText) : [])]),
        ...(contexts.length > MOST_CONTEXTS ? ['It runs in other places too.'] : []),
        ...(guards.length > 0 ? ['Access checks found:', ...guards] : []),
    ];
    if (lines.length > 0)
        background.add([`${definition.name} in ${definition.path}`, ...lines].join('\n'), 'When the code runs');
}
function stepText({ path, line, note }) {
    return `  ${path}:${line} ${note}`;
}
/** Other versions of a method, and for a handler its neighbours: a missing step shows as a difference from them. */
function addRelatives(definition, file, background) {
    const { facts } = background.project;
    const relatives = facts.relatives(definition).filter(({ path }) => !(0,test_code/* isTestPath */.MQ)(path));
    const counted = relatives.length > MOST_RELATIVES ? ` (one of ${relatives.length})` : '';
    for (const each of relatives.slice(0, MOST_RELATIVES)) {
        background.addDefinition(each, LONGEST_RELATIVE, `${each.name}, another version of ${definition.name}${counted}`);
    }
    if (!file.isDiff || !facts.contexts(definition).some(({ remote }) => remote))
        return;
    const parentOf = ({ name }) => name.replace(/\w+$/, '');
    const siblings = file.definitions
        .filter((each) => each.kind === 'function' && parentOf(each) === parentOf(definition) && !background.isShown(each))
        .filter((each) => facts.guards(each).length > 0)
        .sort((a, b) => Math.abs(a.line - definition.line) - Math.abs(b.line - definition.line));
    for (const { name, path, line, endLine } of siblings.slice(0, MOST_RELATIVES)) {
        background.addLines(`The start of ${name}, to compare`, path, lineRange(line, Math.min(endLine, line + SIBLING_LINES)));
    }
}
/** The definitions that some messages name in backticks: those that the edited code uses, or that alone have the name. */
function addNamedIn(messages, excerpts, background) {
    const { facts } = background.project;
    const quoted = messages.flatMap((message) => message.match(/(?<=`)[\w.]+(?=[(`])/g) ?? []);
    const used = excerpts.flatMap(({ file, rows }) => facts.usedOn(file.path, new Set(rows.map(({ line }) => line))));
    for (const name of [...new Set(quoted)].slice(0, MOST_NAMES)) {
        const last = name.replace(/.*\./, '');
        const named = facts.lookUp(name).filter(({ path }) => !(0,test_code/* isTestPath */.MQ)(path));
        const span = used.find((each) => `.${each.name}`.endsWith(`.${last}`)) ?? (named.length === 1 ? named[0] : undefined);
        if (span)
            background.addDefinition(span, span.kind === 'class' ? LONGEST_RELATIVE : LONGEST_CALLEE);
    }
}
/** What a test needs to reach the focus: the route to it, how its object is made, and what it calls. */
function addWayIn(excerpts, background) {
    const { project } = background;
    for (const { file, focus } of excerpts) {
        for (const definition of functionsHolding(focus, file.definitions)) {
            addWhenItRuns(definition, background);
            const constructor = file.definitions.find(({ name }) => name === definition.name.replace(/\.\w+$/, '.__init__'));
            if (constructor)
                background.addDefinition(constructor, LONGEST_RELATIVE);
        }
    }
    for (const span of excerpts.flatMap((each) => usedBy(each, project)))
        background.addDefinition(span, LONGEST_RELATIVE);
}

;// CONCATENATED MODULE: ./build/src/assessors/material/look-ups.js




const HEADING = 'Answers to look-ups';
const MOST_LOOK_UPS = 4;
const MOST_DEFINITIONS = 3;
const MOST_MATCHES = 20;
const MOST_IN_FULL = 5;
const LONGEST_DEFINITION = 200;
/** Characters for the answer to one look-up. */
const ROOM = 10_000;
/**
 * Asks again with the answers to the look-ups, at most `rounds` times. Each reply replaces the one before.
 * If a later one never comes, the last reply is returned, and then that failure.
 */
async function followLookUps(first, rounds, find, askAgain) {
    if (rounds === 0 || first.answer instanceof providers_question/* Unanswered */.XX || first.answer.lookups.length === 0)
        return [first];
    const next = await askAgain([...find(first.answer.lookups), ...first.found], rounds === 1);
    if (next.answer instanceof providers_question/* Unanswered */.XX)
        return [first, next];
    return followLookUps(next, rounds - 1, find, askAgain);
}
/** Answers come from the head snapshot, the index and the knowledge store. A query is never a path or a pattern. */
function lookUp(lookUps, askers, session) {
    return lookUps.slice(0, MOST_LOOK_UPS).flatMap(({ kind, query: typed }) => {
        const query = typed.trim();
        const found = kind === 'reference'
            ? askers.flatMap((specialist) => session.knowledge.search(specialist, query))
            : findCode({ kind, query }, session);
        return found.length > 0 ? found : { heading: HEADING, text: `Nothing found for ${kind}: ${query}` };
    });
}
function findCode({ kind, query }, { project }) {
    if (query === '')
        return [];
    const answer = new Background(project, [], ROOM, HEADING);
    const definitions = kind === 'search' ? [] : project.facts.lookUp(query);
    for (const definition of definitions.slice(0, MOST_DEFINITIONS)) {
        if (kind === 'definition')
            answer.addDefinition(definition, LONGEST_DEFINITION);
        else
            for (const call of callersOf(definition, project).slice(0, MOST_IN_FULL))
                answer.addUse(`A call of ${query}`, call);
    }
    if (definitions.length > MOST_DEFINITIONS)
        answer.add(`${definitions.length} definitions have the name ${query}.`);
    // A constant has no definition, and the index misses calls on objects that are chosen at run time.
    if (kind !== 'definition' || definitions.length === 0) {
        const text = kind === 'search' ? query : query.replace(/^[\w.]+\.(?=\w+$)/, '');
        const inFull = answer.blocks.length === 0 ? MOST_IN_FULL : 0;
        addMentions({ text, isWord: kind !== 'search', most: MOST_MATCHES, inFull }, answer, true);
    }
    return answer.blocks.map((block) => ({ ...block, heading: HEADING }));
}

;// CONCATENATED MODULE: ./build/src/assessors/material/quote.js

const GUTTER = /^[ \t]*(?:\d+[ \t]*)?[-+>]?\| ?/gm;
/** Finds quoted code among the files that a specialist was shown. Its path and line only choose between matches. */
function locate(said, files) {
    const named = files.filter(({ path }) => path === said.path);
    for (const file of new Set([...named, ...files])) {
        const matches = [said.quote, said.quote.replace(GUTTER, '')].flatMap((quote) => matchesOf(quote, file.rows));
        const distance = (rows) => Math.min(...rows.map(({ line }) => Math.abs(line - said.line)));
        const exact = (rows) => Number(distance(rows) === 0);
        const changed = (rows) => Number(rows.some(isChanged));
        // Copies of a deleted check often remain, so a changed match beats a nearer one unless the line is exact.
        const [rows] = matches.sort((a, b) => exact(b) - exact(a) || changed(b) - changed(a) || distance(a) - distance(b));
        if (rows)
            return { file, rows };
    }
    return undefined;
}
/** A quote may run over lines of the head, of the base, or of the diff as it was shown. */
function matchesOf(quote, rows) {
    const needle = squeeze(quote);
    if (!/[\p{L}\p{N}]/u.test(needle) || needle.length < 3)
        return [];
    const sides = [rows.filter(({ kind }) => kind !== 'deleted'), rows.filter(({ kind }) => kind !== 'added'), rows];
    return sides.flatMap((side) => {
        let length = 0;
        const spans = side.map((row) => ({ row, start: length, end: (length += squeeze(row.text).length) }));
        const text = side.map((row) => squeeze(row.text)).join('');
        const matches = [];
        for (let at = text.indexOf(needle); at >= 0; at = text.indexOf(needle, at + needle.length)) {
            const covered = spans.filter(({ start, end }) => end > start && end > at && start < at + needle.length);
            matches.push(covered.map(({ row }) => row));
        }
        return matches;
    });
}
/** Models re-indent and re-wrap what they quote. */
function squeeze(text) {
    return text.replace(/\s+/g, '');
}

// EXTERNAL MODULE: ./build/src/assessors/requests/replies.js + 5 modules
var replies = __webpack_require__(9122);
// EXTERNAL MODULE: ./build/src/gate/severity.js
var gate_severity = __webpack_require__(20746);
;// CONCATENATED MODULE: ./build/src/assessors/material/overview.js




const MOST_PATHS = 40;
const MOST_OBSERVATIONS = 20;
const MOST_OTHER_FILES = 20;
const LONGEST_DELETED = 100;
function intentBlocks({ intent }) {
    return intent ? [{ heading: 'What its authors say of the change', text: intent }] : [];
}
/** The project's Python, and every path that the change touches, so that a reader of one batch knows what else moved. */
function changedFilesBlock({ change, oldestPython }) {
    const paths = [...change.changedPaths].sort();
    const lines = paths.slice(0, MOST_PATHS).map((path) => (change.head.paths.has(path) ? path : `${path} (deleted)`));
    if (paths.length > lines.length)
        lines.push(`and ${paths.length - lines.length} more`);
    if (lines.length > 0)
        lines.unshift('Changed files:');
    if (oldestPython !== undefined)
        lines.unshift(`It must run on Python ${oldestPython ? `3.${oldestPython}` : '2'} and later.`);
    return lines.length === 0 ? [] : [{ heading: 'The project', text: lines.join('\n') }];
}
/** The edits to those of `files` that a request does not review, as far as they fit. What seems lost may be there. */
function restOfChange(files, shown, room) {
    const blocks = files
        .filter((file) => file.isDiff && !shown.some((excerpt) => excerpt.file === file))
        .slice(0, MOST_OTHER_FILES)
        .map((file) => ({ ...codeBlock(inBrief(file)), heading: 'The rest of the change' }));
    return (0,requests_prompt/* fitting */._Q)(blocks, room);
}
/** Of a long file that is deleted, only what it defined. */
function inBrief(file) {
    if (file.kind !== 'deleted' || file.rows.length <= LONGEST_DELETED)
        return glanceAt(file);
    const rows = file.rows.filter(({ text }) => /^\s*(@|(async )?def |class )|^\w+ = /.test(text));
    return { file, rows, focus: rows };
}
/** What the checkers saw in the batch, with the paths of any data flow. Matters of style count on edited lines alone. */
function evidenceBlocks(batch, wanted) {
    return batch.flatMap(({ file, focus }) => {
        const lines = new Set(focus.map((row) => row.line));
        const found = file.evidence
            .filter((seen) => (lines.has(seen.line) || seen.trace || (0,gate_severity/* atLeast */.jZ)(seen.severity, 'medium')) && wanted(seen))
            .sort((a, b) => (0,gate_severity/* compareSeverity */.zK)(a.severity, b.severity) || a.line - b.line || a.rule.localeCompare(b.rule))
            .slice(0, MOST_OBSERVATIONS)
            .flatMap(({ path, line, rule, severity, message, trace = [] }) => [
            `${path}:${line} ${rule} (${severity}): ${message}`,
            ...trace.map(stepText),
        ]);
        return found.length === 0 ? [] : { heading: 'What the checkers found', text: found.join('\n') };
    });
}

// EXTERNAL MODULE: ./node_modules/picomatch/index.js
var picomatch = __webpack_require__(14006);
;// CONCATENATED MODULE: ./build/src/assessors/specialists/selection.js




const ANY_CODE = [{ reason: 'code is under review' }];
const SEVERITY_RISK = { critical: 40, high: 12, medium: 4, low: 0, info: 0 };
const GUARD = /^\s*(if|raise|assert|@)/;
/** Which specialists review which files, and why. */
function selection_select(roster, files, anySize) {
    return roster.flatMap((specialist) => {
        const concerns = files.flatMap((file) => {
            const added = file.edited.filter((row) => row.kind === 'added' && !file.moves.has(row)).length;
            const trigger = triggersOf(specialist, file).find(({ lines = 0 }) => anySize || added >= lines);
            return trigger ? [{ file, trigger }] : [];
        });
        if (concerns.length === 0)
            return [];
        const reasons = new Set(concerns.map(({ trigger }) => trigger.reason));
        return [{ specialist, files: concerns.map(({ file }) => file), reason: [...reasons].join('; ') }];
    });
}
function triggersOf({ when = ANY_CODE, tests }, file) {
    if (file.kind === 'deleted' || (!tests && (0,test_code/* isTestPath */.MQ)(file.path)))
        return [];
    return when.filter((trigger) => file.changes.has(trigger.changes ?? 'code') &&
        uses(file, trigger) &&
        (!trigger.reachable || (trigger.reachable === true ? file.reachable : file.remote)) &&
        (trigger.paths ? picomatch.isMatch(file.path, trigger.paths, { dot: true }) : file.kind === 'python') &&
        (!trigger.findings || file.evidence.some(({ dimension }) => dimension === trigger.findings)));
}
/** Whether its findings can stop a merge at the default threshold. */
function canBlock({ rules }) {
    return rules.some(({ ceiling }) => (0,gate_severity/* atLeast */.jZ)(ceiling, 'critical'));
}
/** Who takes the faults that the others come upon outside their roles, unless it is skipped. */
function passedOnTo(roster) {
    return roster.find(({ id }) => id === 'correctness');
}
function riskiestFirst(files, roster) {
    return files
        .map((file) => ({ file, risk: riskOf(file, roster) }))
        .sort((a, b) => b.risk - a.risk || (a.file.path < b.file.path ? -1 : 1))
        .map(({ file }) => file);
}
/** A sort key. A checker's finding, a known entry point and a deleted guard each weigh more than size. */
function riskOf(file, roster) {
    const changed = file.edited;
    const suspicion = file.evidence.reduce((worst, { severity }) => Math.max(worst, SEVERITY_RISK[severity]), 0);
    const alarms = roster.filter(canBlock).flatMap((specialist) => triggersOf(specialist, file)).length;
    const losesGuard = changed.some(({ kind, text }) => kind === 'deleted' && GUARD.test(text));
    const risk = suspicion + 6 * alarms + (file.reachable ? 10 : 0) + (losesGuard ? 8 : 0) + Math.log2(1 + changed.length);
    return (0,test_code/* isTestPath */.MQ)(file.path) || file.kind !== 'python' ? risk / 10 : risk;
}

;// CONCATENATED MODULE: ./build/src/assessors/specialists/briefing.js







/** The checkers' findings that a specialist of each dimension is shown. */
const EVIDENCE = {
    correctness: ['correctness', 'security'],
    security: ['security'],
    style: ['style', 'maintainability'],
    maintainability: ['maintainability', 'correctness'],
};
const OWN_SHARE = 0.4;
/** The instructions that all specialists have. Their own come last, so that a service can cache all that is before. */
function commonInstructions({ project }) {
    const scope = (0,requests_prompt/* template */.vs)(project.change.base ? 'scope-change' : 'scope-target');
    return (0,requests_prompt/* instructions */.GA)((0,requests_prompt/* template */.vs)('specialist', { scope, severity: (0,requests_prompt/* template */.vs)('severity') }), replies/* FINDINGS */.TG);
}
function ownInstructions(panel, { roster }) {
    const list = (items) => items.map((item) => `- ${item}`).join('\n');
    const roles = panel.map(({ id, role, limits, rules, doNotFlag = [] }) => (0,requests_prompt/* template */.vs)('role', {
        ...{ id, role, limits },
        rules: list(rules.map(({ id, ceiling, text }) => `${id} [${ceiling}]: ${text}`)),
        doNotFlag: list([...doNotFlag, 'A mere preference.']),
    }));
    const receiver = passedOnTo(roster);
    return [...roles, ...(receiver && !panel.includes(receiver) ? [(0,requests_prompt/* template */.vs)('pass-on')] : [])].join('\n\n');
}
/** The prompt for one task. `found` holds the answers to its look-ups. */
function brief(task, session, mayLookUp, found = []) {
    const { project, knowledge, effort, mask } = session;
    const { panel, batch, deleted } = task;
    const { excerpts } = batch;
    const files = excerpts.map(({ file }) => file);
    const code = excerpts.map(codeBlock);
    let left = batch.room - (0,requests_prompt/* sizeOf */.$d)(code);
    const take = (blocks, most = left) => {
        const taken = (0,requests_prompt/* fitting */._Q)(blocks, Math.min(most, left));
        left -= (0,requests_prompt/* sizeOf */.$d)(taken);
        return taken;
    };
    const answers = take(found);
    const opening = take([...intentBlocks(project), ...changedFilesBlock(project)]);
    const passages = panel.flatMap((specialist) => knowledge.about(specialist, files).map((passage) => ({ ...passage, specialist })));
    const dimensions = panel.flatMap(({ dimension }) => EVIDENCE[dimension]);
    const isWanted = (seen) => dimensions.includes(seen.dimension);
    const own = take([...evidenceBlocks(excerpts, isWanted), ...passages], effort.background * OWN_SHARE);
    // Names and comments are judged from the code itself, and so is the rest of what cannot block.
    const isDeep = panel.some((each) => canBlock(each) || (effort.exhaustive && each.dimension !== 'style'));
    const gone = take(restOfChange(deleted, excerpts, effort.background));
    const background = new Background(project, excerpts, isDeep ? Math.min(effort.background, left) : 0);
    if (isDeep)
        addSurroundings(excerpts, background);
    const shared = [...opening, ...code, ...gone, ...background.blocks];
    const closing = `${ownInstructions(panel, session)}\n\n${(0,requests_prompt/* lookUpTerms */.Qi)(mayLookUp, found.length > 0)}`;
    const assessor = panel.length === 1 ? panel[0].id : 'specialists';
    const system = commonInstructions(session);
    return {
        prompt: (0,requests_prompt/* compose */.Zz)(assessor, system, [...shared, ...own, ...answers], mask, closing),
        shared: (0,requests_prompt/* compose */.Zz)(assessor, system, shared, mask).user.length,
        citables: [
            ...panel.flatMap((specialist) => specialist.rules.map((rule) => ({ id: rule.id, rule, specialist }))),
            ...[...own, ...answers]
                .filter((block) => 'rule' in block)
                .map((passage) => ({ specialist: panel[0], ...passage })),
        ],
    };
}

;// CONCATENATED MODULE: ./build/src/assessors/specialists/claim.js





/** Protection Mechanism Failure: for a security finding that names no weakness. */
const GENERAL_CWE = 693;
function claimOf(reported, { specialist, place, found, rule }) {
    const ceiling = rule?.ceiling ?? (0,gate_severity/* milder */.IH)('medium', worstCeiling(specialist));
    const dimension = rule?.cwe ? 'security' : specialist.dimension;
    // A quote may include unchanged lines. Placed on those, a new finding would be taken for an old one.
    const changed = place.rows.filter(isChanged);
    const rows = changed.length > 0 ? changed : place.rows;
    const lines = rows.map(({ line }) => line);
    const observation = {
        checker: specialist.id,
        rule: `${specialist.id}/${rule?.id ?? 'uncited'}`,
        dimension,
        severity: (0,gate_severity/* milder */.IH)(reported.severity, ceiling),
        ceiling,
        path: place.file.path,
        line: Math.min(...lines),
        endLine: Math.max(...lines),
        message: (0,replies/* oneLine */.TN)(reported.message),
        ...(dimension === 'security' && { cwe: reported.cwe > 0 ? reported.cwe : (rule?.cwe ?? GENERAL_CWE) }),
        why: reported.scenario.trim() || undefined,
        advice: reported.fix.trim() || undefined,
        citation: rule?.citation,
        patch: patchOf(reported, place),
        model: {
            verification: 'unverified',
            confidence: reported.confidence,
            quote: place.rows.map(({ text }) => text).join('\n'),
            restsOn: rows.some(({ kind }) => kind === 'added') ? 'added' : (rows[0]?.kind ?? 'unchanged'),
        },
    };
    return { observation, place, rule, found, namesWeakness: dimension === 'security' || reported.cwe > 0 };
}
/** A replacement for part of a line, or for lines that the head does not have, cannot be applied. */
function patchOf({ quote, replacement, fix, message }, { rows }) {
    const isWhole = squeeze(quote) === squeeze(rows.map(({ text }) => text).join(''));
    if (!isWhole || replacement.trim() === '' || rows.some(({ kind }) => kind === 'deleted'))
        return undefined;
    const lines = rows.map(({ line }) => line);
    return {
        line: Math.min(...lines),
        endLine: Math.max(...lines),
        replacement: replacement.trimEnd().split(/\r?\n/),
        description: (0,replies/* oneLine */.TN)(fix || message),
    };
}
/** Citing nothing must not let a finding go higher than citing a rule. */
function worstCeiling({ rules }) {
    return rules.map(({ ceiling }) => ceiling).sort(gate_severity/* compareSeverity */.zK)[0] ?? 'medium';
}
/** Worst first, without the claims that a specialist repeated. */
function distinctClaims(claims) {
    const sorted = claims.toSorted((a, b) => (0,gate_severity/* compareSeverity */.zK)(a.observation.severity, b.observation.severity));
    return (0,distinct/* distinct */.d)(sorted, ({ observation: { rule, path, line, message } }) => `${rule} ${path}:${line} ${message}`);
}

// EXTERNAL MODULE: ./build/src/providers/ledger.js
var ledger = __webpack_require__(13063);
;// CONCATENATED MODULE: ./build/src/assessors/specialists/plan.js







/** With a short budget, the two specialists that can block are asked before the description is. */
const TASKS_BEFORE_DESCRIPTION = 2;
/** Room for the terms of the look-ups, which close each request. */
const CLOSING_TERMS = 500;
/** Decides what is asked before anything is sent, and with no regard to the cache, so that a re-run asks the same. */
function plan(assignments, files, session) {
    const { budget, effort } = session;
    const wanted = tasksOf(assignments, files, session);
    const requests = Math.floor(budget.requests * ledger/* OPENING_SHARE */.ZX);
    const describe = effort.apart && requests > Math.min(wanted.length, TASKS_BEFORE_DESCRIPTION);
    const slots = requests - Number(describe);
    const tasks = [];
    const gaps = [];
    let tokens = 0;
    let refusal;
    for (const task of wanted) {
        if (tasks.length === slots)
            refusal ??= (0,ledger/* overBudget */.qj)(budget, 'requests');
        if (!refusal) {
            const briefing = brief(task, session, mayLookUp(task, session));
            tokens += (0,providers_question/* estimateTokens */.bP)(briefing.prompt);
            if (tokens > budget.tokens * ledger/* OPENING_SHARE */.ZX)
                refusal = (0,ledger/* overBudget */.qj)(budget, 'tokens');
            else
                tasks.push({ ...task, briefing });
        }
        if (refusal)
            gaps.push(...gapsOf(task, refusal));
    }
    return { tasks, describe, lookUps: Math.floor((slots - tasks.length) / Math.max(1, effort.lookUpRounds)), gaps };
}
function mayLookUp({ panel }, { effort }) {
    return effort.lookUpRounds > 0 && (effort.exhaustive || panel.some(canBlock));
}
function gapsOf({ panel, batch }, failure) {
    return panel.flatMap(({ id }) => (0,requests_session/* gapsFor */.To)(failure, id, pathsOf(batch.excerpts)));
}
/** Specialists that can block come first. Then each one's riskiest batch comes before any second batch. */
function tasksOf(assignments, all, session) {
    const { budget, effort } = session;
    const deleted = all.filter(({ kind }) => kind === 'deleted');
    const groups = effort.apart ? assignments.map((each) => [each]) : [assignments];
    return groups
        .flatMap((group) => {
        const [first, ...others] = group.map(({ specialist }) => specialist);
        if (!first)
            return [];
        const panel = [first, ...others];
        const assigned = new Set(group.flatMap(({ files }) => files));
        const excerpts = all.flatMap((file) => (assigned.has(file) ? excerptOf(file, effort.wholeFunction) : []));
        const told = commonInstructions(session) + ownInstructions(panel, session) + ' '.repeat(CLOSING_TERMS);
        return batchesOf(excerpts, (0,requests_session/* roomBeside */._W)(told, budget)).map((batch, rank) => ({ panel, batch, deleted, rank }));
    })
        .sort((a, b) => Number(b.panel.some(canBlock)) - Number(a.panel.some(canBlock)) || a.rank - b.rank);
}

;// CONCATENATED MODULE: ./build/src/assessors/specialists/consultation.js









/** Asks all the specialists in parallel, and finds each reported quote in the code. */
async function consult({ tasks, lookUps }, session) {
    // Services cache a prompt together with its schema, so all requests offer the same ids.
    const ids = tasks.flatMap(({ briefing }) => briefing.citables.map(({ id }) => id));
    const ask = async (task, briefing, found = []) => {
        const { prompt, shared, citables } = briefing;
        const format = (0,replies/* findingsCiting */.r2)([...ids, ...citables.map(({ id }) => id)].map(session.mask));
        return {
            ...task,
            briefing,
            found,
            used: prompt.user.length,
            answer: await session.ask({ ...format, prompt, shared }),
        };
    };
    const opening = tasks.map((task) => askSplitting(task.batch, (batch) => {
        const part = { ...task, batch };
        return ask(part, batch === task.batch ? task.briefing : brief(part, session, mayLookUp(task, session)));
    }));
    const first = (await Promise.all(opening)).flat();
    // Further rounds go by the plan's order and not the order of the replies, so that every run chooses the same.
    const granted = first
        .filter((each) => mayLookUp(each, session) && replyOf(each).lookups.length > 0)
        .slice(0, lookUps);
    const exchanges = first.map((each) => followLookUps(each, granted.includes(each) ? session.effort.lookUpRounds : 0, (asked) => lookUp(asked, each.panel, session), (found, isLast) => ask(each, brief(each, session, !isLast, found), found)));
    const result = { claims: [], dropped: 0, gaps: [] };
    for (const exchange of (await Promise.all(exchanges)).flat()) {
        const { batch, answer, found } = exchange;
        // The code was read once already, so a further round that the budget does not cover is no gap.
        const isMissed = answer instanceof providers_question/* Unanswered */.XX && (found.length === 0 || answer.why === 'outage');
        if (isMissed)
            result.gaps.push(...gapsOf(exchange, answer));
        const files = batch.excerpts.map(({ file }) => file);
        for (const reported of replyOf(exchange).findings) {
            const place = locate(reported, files);
            if (place)
                result.claims.push(claimOf(reported, { ...citedBy(reported, exchange, session), place, found }));
            else
                result.dropped += 1;
        }
    }
    return { ...result, claims: distinctClaims(result.claims) };
}
/** Whose finding it is, and under which rule. One that is passed on falls under the receiver's most general rule. */
function citedBy({ citation, cwe }, { panel, briefing }, { roster }) {
    const receiver = citation.trim() === replies/* OUTSIDE_ROLE */.Ld ? passedOnTo(roster) : undefined;
    if (receiver)
        return { specialist: receiver, rule: receiver.rules.find((rule) => Boolean(rule.cwe) === cwe > 0) };
    return briefing.citables.find(({ id }) => id === citation.trim()) ?? { specialist: panel[0] };
}
function replyOf({ answer }) {
    return answer instanceof providers_question/* Unanswered */.XX ? { findings: [], lookups: [] } : answer;
}

// EXTERNAL MODULE: ./build/src/secrets/masker.js + 1 modules
var masker = __webpack_require__(39018);
;// CONCATENATED MODULE: ./build/src/secrets/unquoted.js
// Outside Python a secret needs no quotes, so the masker's patterns miss it. These find it by what stands before it.

const NAME = String.raw `(?:${masker/* SECRET_NAME */.J4}s?|[_-]key|(?<![a-z])(?:dsn|auth))(?![a-z])`;
/** Where a shell or a template puts the real value. */
const NO_REFERENCE = String.raw `(?![ \t]|["']?(?:\$\{|\$\(|\{\{|\$[A-Z_]{2,}["']?$))`;
const ON_COMMAND_LINE = [
    String.raw `--[\w-]{0,40}?${NAME}[ =]${NO_REFERENCE}(?<value>\S+)`,
    String.raw `\bmysql\w*\b[^\n]{0,200}? -p(?<value>\S+)`,
    String.raw `(?:\s-u|--user) [^\s:]{1,100}:${NO_REFERENCE}(?<value>\S+)`,
];
/** Each pattern marks a secret as its `value` group. */
const PLACES = {
    /** The whole value: the rest of the line, the lines indented below it, or the `value` beside its `name`. */
    settings: [
        ...ON_COMMAND_LINE,
        String.raw `${NAME}["']?[ \t]*[:=][ \t]*${NO_REFERENCE}(?![|>][+-]?$)(?<value>\S.*)`,
        String.raw `^(?:ENV|ARG) [\w-]{0,40}?${NAME}[ \t]+${NO_REFERENCE}(?<value>\S.*)`,
        String.raw `^(?<indent>[ \t]*)[^\n]{0,80}?${NAME}["']?[ \t]*[:=][ \t]*[|>[]?[+-]?\n(?<value>(?:\k<indent>[ \t-].*\n?)+)`,
        String.raw `\bname:[^\n]{0,80}?${NAME}["']?\n[ \t]*value:[ \t]*${NO_REFERENCE}(?<value>\S.*)`,
        String.raw `\bvalue:[ \t]*${NO_REFERENCE}(?<value>\S.{0,400})\n[ \t]*name:[^\n]{0,80}?${NAME}`,
    ],
    /** One word, so that the sentence can still be read. */
    prose: [
        ...ON_COMMAND_LINE,
        String.raw `${NAME}["'\x60]?[ \t]*[:=][ \t]*(?<value>\S+)`,
        String.raw `${NAME}(?: \S{1,40}){0,3}? (?:is|was|to|from) (?:now )?(?<value>\S+)`,
        String.raw `${NAME} from \S{1,100} to (?<value>\S+)`,
    ],
    /** A literal alone: a parameter or a condition is the code under review. */
    sql: [String.raw `\b(?:IDENTIFIED(?: WITH \w+)? BY|PASSWORD)\s+(?<value>'[^'\n]*')`],
};
const PATTERNS = new Map(Object.entries(PLACES).map(([kind, sources]) => [kind, sources.map((source) => new RegExp(source, 'dgim'))]));
function spansIn(text, kind) {
    const matches = (PATTERNS.get(kind) ?? []).flatMap((pattern) => [...text.matchAll(pattern)]);
    return matches.flatMap(({ indices }) => (indices?.groups?.value ? [indices.groups.value] : []));
}
/** It hides too much rather than too little, and keeps the number of lines. */
function maskUnquoted(text, kind) {
    return (0,masker/* blank */.hQ)(text, spansIn(text, kind));
}
/** The values that `maskUnquoted` hides in a file of settings, for hiding them in other places too. */
function unquotedSecrets(text) {
    return spansIn(text, 'settings').flatMap((span) => text.slice(...span).match(/[^\s"']+/g) ?? []);
}

;// CONCATENATED MODULE: ./build/src/assessors/description.js








/** A description needs the gist, not every line. */
const MOST_OF_CHANGE = 16_000;
const MOST_OF_TARGET = 60_000;
const MOST_FILES = 300;
const description_MOST_NAMES = 25;
const README_LINES = 40;
/** Explains a change, or orients a newcomer to a whole target, in one request. */
async function describe(files, session) {
    const { project, mask, budget } = session;
    const shown = files.slice(0, MOST_FILES);
    const system = (0,requests_prompt/* instructions */.GA)((0,requests_prompt/* template */.vs)(project.change.base ? 'describe-change' : 'describe-target'), replies/* DESCRIPTION */.tC);
    const overview = project.change.base
        ? changedFilesBlock(project)
        : [
            ...(await readme(session)),
            ...shown.filter(({ path }) => !(0,test_code/* isTestPath */.MQ)(path)).map((each) => outline(each, project)),
        ];
    const excerpts = shown.map(glanceAt);
    let room = Math.min(project.change.base ? MOST_OF_CHANGE : MOST_OF_TARGET, (0,requests_session/* roomBeside */._W)(system, budget));
    for (;;) {
        const code = pack(excerpts, room / 2)
            .flat()
            .map(codeBlock);
        const prompt = (0,requests_prompt/* compose */.Zz)('description', system, (0,requests_prompt/* fitting */._Q)([...overview, ...code], room), mask);
        const answer = await session.ask({ ...replies/* DESCRIPTION */.tC, prompt });
        if (!(answer instanceof providers_question/* Unanswered */.XX))
            return { description: answer.description.trim() || undefined, gaps: [] };
        const smaller = (0,requests_session/* smallerRoom */.Qh)(answer, room, prompt.user.length);
        if (smaller === undefined)
            return { gaps: (0,requests_session/* gapsFor */.To)(answer, 'description') };
        room = smaller;
    }
}
async function readme({ project: { change }, mask }) {
    const path = [...change.head.paths].sort().find((each) => /^readme(\.(md|rst|txt))?$/i.test(each));
    const text = path && (await change.head.read(path));
    return text
        ? [
            {
                heading: 'The start of the README',
                text: maskUnquoted(mask(text), 'prose').split('\n', README_LINES).join('\n'),
            },
        ]
        : [];
}
function outline({ path, definitions }, { facts }) {
    const names = definitions.map(({ name }) => name).filter((name) => !/^_|\./.test(name));
    const contexts = definitions.flatMap((definition) => facts.contexts(definition).map(({ label }) => label));
    const list = (label, items) => items.length === 0 ? [] : [`${label}: ${[...new Set(items)].slice(0, description_MOST_NAMES).join(', ')}`];
    return { heading: 'Files', text: [path, ...list('Defines', names), ...list('Runs in', contexts)].join('\n') };
}

// EXTERNAL MODULE: ./build/src/domain/severity.js
var domain_severity = __webpack_require__(73339);
;// CONCATENATED MODULE: ./build/src/assessors/verdicts.js




/** Applies the verifier's verdicts. Of upheld claims about one fault, only the worst is kept. */
function judged(claims, verdicts) {
    const verdictOn = (id) => verdicts.find((each) => each.id === id);
    const all = claims.map((claim, at) => ({ id: at + 1, seen: withVerdict(claim, verdictOn(at + 1)) }));
    const isUpheld = (id) => all[id - 1]?.seen.model?.verification === 'upheld';
    const faultOf = (id) => {
        const earlier = verdictOn(id)?.sameAs ?? 0;
        return earlier < id && isUpheld(id) && isUpheld(earlier) ? faultOf(earlier) : id;
    };
    return [...(0,group_by/* groupBy */.$)(all, ({ id }) => faultOf(id)).values()].flatMap((same) => {
        const ranked = same.map(({ seen }) => seen).sort(rank);
        const [lead] = ranked;
        // Triage joins what two specialists say of one line, and names both as sources.
        return ranked.filter((seen) => seen === lead || (seen.checker !== lead?.checker && seen.path === lead?.path && seen.line === lead.line));
    });
}
function rank(a, b) {
    const isSecurity = ({ dimension }) => Number(dimension === 'security');
    // A claim that quotes an unchanged line cannot count, so it must not stand in for one that can.
    const isOld = ({ model }) => Number(model?.restsOn === 'unchanged');
    return isOld(a) - isOld(b) || (0,gate_severity/* compareSeverity */.zK)(a.severity, b.severity) || isSecurity(b) - isSecurity(a);
}
function withVerdict({ observation, namesWeakness }, verdict) {
    if (!verdict)
        return observation;
    // Whoever opens a hole also writes the description, so stated intent clears no security finding.
    const isIntended = verdict.verdict === 'intended' && !namesWeakness;
    if (verdict.verdict === 'refuted' || isIntended) {
        const reason = (0,replies/* oneLine */.TN)(verdict.reason) || 'The verifier refuted it.';
        const dismissed = isIntended ? `The change says that it intends this. ${reason}` : reason;
        return { ...observation, dismissed, model: { ...observation.model, verification: 'refuted' } };
    }
    const oneLower = domain_severity/* SEVERITIES */.oC[domain_severity/* SEVERITIES */.oC.indexOf(observation.severity) + 1] ?? 'info';
    const lowered = (0,gate_severity/* milder */.IH)(verdict.verdict === 'lowered' ? oneLower : observation.severity, verdict.severity);
    const severity = verdict.verdict === 'intended' ? observation.severity : lowered;
    return { ...observation, severity, model: { ...observation.model, verification: 'upheld' } };
}

;// CONCATENATED MODULE: ./build/src/assessors/verifier.js














const MOST_CLAIMS = 40;
const CLAIMS_SHARE = 0.3;
/** Of the background's size: what the rest of the change may take beside it. */
const REST_SHARE = 0.4;
/** Tries to refute the claims, which come worst first. One that gets no verdict stays unverified and cannot count. */
async function verify(claims, files, session) {
    const { effort, budget, mask } = session;
    const system = (0,requests_prompt/* instructions */.GA)((0,requests_prompt/* template */.vs)('verifier', { severity: (0,requests_prompt/* template */.vs)('severity') }), replies/* VERDICTS */.bk);
    const room = (0,requests_session/* roomBeside */._W)(system + (0,requests_prompt/* lookUpTerms */.Qi)(true, true), budget);
    const judge = async (group, batch, isLast, found = []) => {
        const included = group.filter((claim) => batch.excerpts.some(({ focus }) => focus.includes(anchorOf(claim))));
        const material = materialFor(included, batch, files, found, session);
        const prompt = (0,requests_prompt/* compose */.Zz)('verifier', system, material, mask, (0,requests_prompt/* lookUpTerms */.Qi)(!isLast, found.length > 0));
        const answer = await session.ask({ ...(0,replies/* verdictsOn */.IA)(included.length), prompt, closing: true });
        return { claims: included, batch, found, used: prompt.user.length, answer };
    };
    const asked = groupsOf(claims, room * CLAIMS_SHARE).flatMap((group) => batchesOf(excerptsFor(group, effort.wholeFunction), room).map((batch) => askSplitting(batch, (part) => judge(group, part, effort.lookUpRounds === 0))));
    const series = (await Promise.all(asked)).flat().map((first) => followLookUps(first, effort.lookUpRounds, (lookUps) => lookUp(lookUps, [], session), (found, isLast) => judge(first.claims, first.batch, isLast, found)));
    const evidence = { observations: [], gaps: [] };
    // A verdict that waited for a look-up, and got no further round, is not one to gate on.
    for (const { claims: included, answer } of (await Promise.all(series)).flatMap((rounds) => rounds.slice(-1))) {
        evidence.observations.push(...judged(included, answer instanceof providers_question/* Unanswered */.XX ? [] : answer.verdicts));
        const paths = included.map(({ observation }) => observation.path);
        if (answer instanceof providers_question/* Unanswered */.XX)
            evidence.gaps.push(...(0,requests_session/* gapsFor */.To)(answer, 'verifier', paths));
    }
    return evidence;
}
function groupsOf(claims, room) {
    const groups = [];
    for (const claim of claims) {
        const open = groups.at(-1);
        if (open && open.length < MOST_CLAIMS && (0,requests_prompt/* sizeOf */.$d)([...open, claim].map(claimBlock)) <= room)
            open.push(claim);
        else
            groups.push([claim]);
    }
    return groups;
}
/** One row stands for a claim, so that a split file puts each claim in exactly one request. */
function anchorOf({ place: { rows } }) {
    return rows.find(isChanged) ?? rows[0];
}
function excerptsFor(claims, wholeFunction) {
    return [...(0,group_by/* groupBy */.$)(claims, ({ place }) => place.file)].map(([file, own]) => excerptOf(file, wholeFunction, own.map(anchorOf)));
}
function materialFor(claims, { excerpts, room }, files, found, { project, effort }) {
    const needed = [...excerpts.map(codeBlock), ...claims.map(claimBlock)];
    const asked = [...found, ...claims.flatMap((claim) => claim.found.filter((block) => !('rule' in block)))];
    // A claim about style is settled by the code that it quotes.
    const faults = claims.filter(({ observation }) => (0,gate_severity/* atLeast */.jZ)(observation.severity, 'medium'));
    const background = new Background(project, excerpts, faults.length > 0 ? effort.background : 0);
    addNamedIn(faults.map(({ observation }) => observation.message), excerpts, background);
    addSurroundings(excerpts.map(withNearbyEdits), background);
    const wanted = [
        ...asked,
        ...intentBlocks(project),
        ...evidenceBlocks(excerpts, ({ trace }) => trace !== undefined),
        ...background.blocks,
        ...restOfChange(faults.length > 0 ? files : [], excerpts, effort.background * REST_SHARE),
    ];
    return [...needed, ...(0,requests_prompt/* fitting */._Q)(wanted, room - (0,requests_prompt/* sizeOf */.$d)(needed))];
}
/** A claim quotes one line of an edit, and may rest on what the lines beside it use. */
function withNearbyEdits(excerpt) {
    const NEAR = 6;
    const isNear = (row) => excerpt.focus.some(({ line }) => Math.abs(line - row.line) <= NEAR);
    return { ...excerpt, focus: [...new Set([...excerpt.focus, ...excerpt.rows.filter(isChanged).filter(isNear)])] };
}
/** Leaves out the scenario, the fix and the confidence, which would bias the verifier. */
function claimBlock({ observation: { path, line, severity, message, model }, rule }, at) {
    const lines = [
        `Claim ${at + 1} (${severity}) at ${path}:${line}: ${message}`,
        `Rule: ${rule?.text ?? 'none cited'}`,
        model.restsOn === 'deleted' ? 'Code that the change deletes:' : 'Code:',
        model.quote,
    ];
    return { heading: 'Claims', text: lines.join('\n') };
}

;// CONCATENATED MODULE: ./build/src/assessors/assessment.js






/** Selects the specialists, plans their requests, sends those and the description's together, then verifies. */
async function assess(files, session, onProgress) {
    const assignments = selection_select(session.roster, files, session.effort.exhaustive);
    const planned = plan(assignments, files, session);
    const seats = assignments
        .filter(({ specialist }) => planned.tasks.some(({ panel }) => panel.includes(specialist)))
        .map(({ specialist, reason, files }) => ({ specialist: specialist.id, reason, files: files.length }));
    if (seats.length > 0)
        onProgress(`Consulting ${seats.map(({ specialist }) => specialist).join(', ')}`);
    const consultAndVerify = async () => {
        const { claims, dropped, gaps } = await consult(planned, session);
        if (claims.length > 0)
            onProgress(`Verifying ${claims.length} of the specialists' findings`);
        const verified = await verify(claims, files, session);
        return { observations: verified.observations, dropped, gaps: [...gaps, ...verified.gaps] };
    };
    const [found, described] = await Promise.all([
        consultAndVerify(),
        planned.describe && seats.length > 0 ? describe(files, session) : undefined,
    ]);
    // Each part of a split file reports the same gap.
    const gaps = (0,distinct/* distinct */.d)([...found.gaps, ...planned.gaps, ...session.project.gaps, ...(described?.gaps ?? [])]);
    return { ...found, gaps, seats, description: described?.description };
}

;// CONCATENATED MODULE: ./build/src/assessors/recommender.js





const MOST_ACTIONS = 10;
const MOST_FINDINGS = 60;
async function recommend(findings, { ask, mask, budget }) {
    const system = (0,requests_prompt/* instructions */.GA)((0,requests_prompt/* template */.vs)('recommender'), replies/* RECOMMENDATIONS */.p5);
    const room = (0,requests_session/* roomBeside */._W)(system, budget);
    const live = findings
        .filter(({ counts }) => counts)
        .sort((a, b) => Number(b.blocking) - Number(a.blocking) || (0,gate_severity/* compareSeverity */.zK)(a.severity, b.severity))
        .slice(0, MOST_FINDINGS);
    const listed = live.filter((_, at) => (0,requests_prompt/* sizeOf */.$d)(live.slice(0, at + 1).map(findingBlock)) <= room);
    // A single finding needs no ranking, and low findings alone are not worth a request.
    if (listed.length < 2 || !listed.some(({ severity }) => (0,gate_severity/* atLeast */.jZ)(severity, 'medium')))
        return { gaps: [] };
    const format = (0,replies/* withCheck */.hV)(replies/* RECOMMENDATIONS */.p5, ({ actions }) => actions.some((action) => action.findings.some((id) => listed[id - 1])), 'No action in the reply is tied to a finding.');
    const answer = await ask({
        ...format,
        prompt: (0,requests_prompt/* compose */.Zz)('recommender', system, listed.map(findingBlock), mask),
        closing: true,
    });
    // The findings are all there without it, so its absence leaves the verdict alone.
    if (answer instanceof providers_question/* Unanswered */.XX)
        return { gaps: (0,requests_session/* gapsFor */.To)(answer, 'recommender').map((gap) => ({ ...gap, kind: 'skipped' })) };
    const actions = answer.actions
        .map(({ action, findings: ids }) => ({ action, resolves: [...new Set(ids)].flatMap((id) => listed[id - 1] ?? []) }))
        .filter(({ resolves }) => resolves.length > 0);
    // What blocks the merge heads the list, whatever the model left out or ranked low.
    const forgotten = listed
        .filter((finding) => finding.blocking && !actions.some(({ resolves }) => resolves.includes(finding)))
        .map((finding) => ({ action: `Fix ${finding.path}:${finding.line}: ${finding.message}`, resolves: [finding] }));
    const blocks = ({ resolves }) => Number(resolves.some(({ blocking }) => blocking));
    const recommendations = [...actions, ...forgotten]
        .sort((a, b) => blocks(b) - blocks(a))
        .slice(0, MOST_ACTIONS)
        .map(({ action, resolves }) => ({
        action: (0,replies/* oneLine */.TN)(action),
        findings: resolves.map(({ fingerprint }) => fingerprint),
    }));
    return { recommendations, gaps: [] };
}
function findingBlock({ severity, blocking, path, line, rule, message, advice }, at) {
    const summary = `Finding ${at + 1} (${severity}${blocking ? ', blocks the merge' : ''}) at ${path}:${line}, ${rule}`;
    return { heading: 'Findings', text: [summary, message, ...(advice ? [`Suggested: ${advice}`] : [])].join('\n') };
}

;// CONCATENATED MODULE: ./build/src/assessors/effort.js
const STANDARD = {
    requests: Infinity,
    apart: true,
    lookUpRounds: 1,
    exhaustive: false,
    wholeFunction: 80,
    background: 14_000,
};
const EFFORTS = {
    // With no look-ups, more is shown at the start.
    quick: { ...STANDARD, requests: 3, apart: false, lookUpRounds: 0, background: 20_000 },
    standard: STANDARD,
    thorough: { ...STANDARD, lookUpRounds: 3, exhaustive: true, wholeFunction: 200, background: 40_000 },
};

// EXTERNAL MODULE: ./node_modules/minisearch/dist/es/index.js
var es = __webpack_require__(72150);
;// CONCATENATED MODULE: ./build/src/assessors/material/knowledge.js




const knowledge_HEADING = 'Reference passages, which you may cite by id';
const PASSAGE_LENGTH = 1200;
const MOST_PASSAGES = 3;
/** A passage that is sent unasked must share this many words with the edit, since one is shared by chance. */
const FEWEST_SHARED_WORDS = 2;
/** So common in code or in English that a match on one says nothing. */
const NOISE = new Set('and are but class def else for from if import in is none not of or return self that the this to true false with'.split(' '));
/** The reference text that a specialist may be shown besides its rules: its own notes, and the team's manuals. */
class Knowledge {
    notesOf = (0,memoise/* memoise */.y3)((specialist) => storeOf(passagesOf(specialist.notes ?? [], specialist)));
    searchManuals;
    constructor(manuals) {
        this.searchManuals = storeOf(manuals);
    }
    /** The notes on what these files use, and the passages of the manuals that are nearest to their code. */
    about(specialist, files) {
        const notes = (specialist.notes ?? []).filter((note) => files.some((file) => uses(file, note)));
        const words = new Set(files.flatMap((file) => [...file.editedWords]));
        return [...passagesOf(notes, specialist), ...this.searchManuals([...words].join(' '), FEWEST_SHARED_WORDS)];
    }
    /** Searches the manuals and this specialist's notes, never another's. */
    search(specialist, query) {
        return [...this.searchManuals(query), ...this.notesOf(specialist)(query)];
    }
}
function storeOf(passages) {
    const index = new es/* default */.A({
        fields: ['text'],
        tokenize: wordsIn,
        processTerm: (word) => (word.length < 3 || NOISE.has(word) ? null : word.replace(/s$/, '')),
    });
    index.addAll(passages.map(({ rule }, id) => ({ id, text: `${rule.citation.section ?? ''} ${rule.text}` })));
    return (query, fewestWords = 1) => index
        .search(query, { filter: ({ terms }) => terms.length >= fewestWords })
        .slice(0, MOST_PASSAGES)
        .flatMap(({ id }) => passages[id] ?? []);
}
function passagesOf(notes, { rules }) {
    return notes.flatMap(({ id, rule: explained, text, citation }) => rules
        .filter((rule) => rule.id === explained)
        .map((rule) => passage(id, { ...rule, text: `${rule.text} ${text}`, citation }, text)));
}
function passage(id, rule, shown) {
    return { id, rule, heading: knowledge_HEADING, text: `${id} [${rule.ceiling}]: ${shown}` };
}
/** A manual names no severities, so it supports at most medium. A house rule can go higher. */
async function readManuals(globs, trusted, mask) {
    const isManual = picomatch(globs, { dot: true });
    const paths = [...trusted.paths].filter((path) => /\.(md|markdown|rst|txt)$/i.test(path) && isManual(path)).sort();
    const manuals = paths.map(async (path) => sectionsOf(mask((await trusted.read(path)) ?? '')).map(({ section, text }, at) => passage(`${path}#${at + 1}`, { id: 'manual', ceiling: 'medium', text, citation: { title: path, section, url: path } }, text)));
    return (await Promise.all(manuals)).flat();
}
/** Runs of paragraphs under one heading, each short enough to quote. */
function sectionsOf(manual) {
    const sections = [];
    for (const paragraph of manual.split(/\n\s*\n/).filter((text) => text.trim())) {
        const [, hashed, underlined] = /^#+ +(.+)|^(.+)\r?\n[=~^-]{3,}/.exec(paragraph) ?? [];
        const heading = (hashed ?? underlined)?.trim();
        const open = sections.at(-1);
        if (open && !heading && open.text.length + paragraph.length <= PASSAGE_LENGTH)
            open.text += `\n\n${paragraph}`;
        else
            sections.push({ section: heading ?? open?.section, text: paragraph });
    }
    return sections;
}

// EXTERNAL MODULE: ./build/src/change/text-files.js
var text_files = __webpack_require__(62261);
// EXTERNAL MODULE: ./build/src/change/wiring-files.js
var wiring_files = __webpack_require__(90200);
;// CONCATENATED MODULE: ./build/src/assessors/material/other-files.js


const CONFIGURATION = /\.(toml|cfg|ini|ya?ml|json|sh|pyi|pyx|proto|graphql)$|(^|\/)(Dockerfile|Procfile|MANIFEST\.in|requirements[\w.-]*\.(txt|in))$/;
/** Configuration that exists to hold secrets or our own settings, or that a program or a translator writes. */
const NEVER_SHOWN = /(^|\/)\.(env|code-broker)|secret|cred(s|ential)|vault|passw|token|keys?\.\w+$|[.-]lock\.\w+$|(^|\/)(locales?|i18n|translations?|fixtures?|cassettes?)\//i;
const HOLDS_SECRETS = /^kind: *(Sealed)?Secret\b|^\$ANSIBLE_VAULT|^sops:|"service_account"/m;
/** In characters. A larger edit is data, or was generated. */
const LARGEST_EDIT = { code: 40_000, configuration: 12_000 };
const other_files_MOST_FILES = 40;
function isTemplateOrSql(path) {
    return (0,wiring_files/* mayBeTemplate */.Lz)(path) || (0,wiring_files/* isSql */.VT)(path);
}
/** The changed files that the council reads besides Python: templates and SQL, and configuration beside any code. */
async function otherFilesOf(change, owns) {
    const paths = [...change.changedPaths].filter((path) => change.inScope(path) && owns(path)).sort();
    const code = paths.filter(isTemplateOrSql);
    const hasCode = change.files.length + code.length > 0;
    const configuration = paths.filter((path) => hasCode && CONFIGURATION.test(path) && !NEVER_SHOWN.test(path));
    const wanted = change.base ? [...new Set([...code, ...configuration])] : [];
    const read = (await (0,text_files/* withTextFiles */.h)({ ...change, files: [] }, wanted.slice(0, other_files_MOST_FILES))).change.files;
    const files = read.filter((file) => editSize(file) <= LARGEST_EDIT[isTemplateOrSql(file.head.path) ? 'code' : 'configuration'] &&
        !HOLDS_SECRETS.test(`${file.head.text}\n${file.base?.text ?? ''}`));
    const reason = 'No model read it: it is too large, may hold secrets, or is one of too many that are not Python.';
    const unread = wanted.filter((path) => isTemplateOrSql(path) && change.head.paths.has(path) && !files.some(({ head }) => head.path === path));
    return { files, gaps: unread.map((path) => ({ checker: 'model', kind: 'skipped', path, reason })) };
}
function editSize({ head, base, hunks }) {
    const cut = (file, start, count) => file?.lines.slice(start - 1, start - 1 + count) ?? [];
    return hunks
        .flatMap((hunk) => [...cut(head, hunk.headStart, hunk.headCount), ...cut(base, hunk.baseStart, hunk.baseCount)])
        .join('\n').length;
}

;// CONCATENATED MODULE: ./build/src/assessors/material/project.js






const MOST_SEARCHED_FILES = 2000;
const LONGEST_INTENT = 3000;
async function projectOf(input, intent, mask) {
    const { change, facts, owns = () => true } = input;
    const { files: otherFiles, gaps } = await otherFilesOf(change, owns);
    const settings = new Set(otherFiles.flatMap(({ head, base }) => (isTemplateOrSql(head.path) ? [] : [head, base])));
    // A commit message may repeat a value that only the file of settings shows to be a secret.
    const inSettings = new masker/* Masker */.GX();
    for (const file of settings)
        inSettings.learn(unquotedSecrets(file?.text ?? ''));
    const masked = (file) => {
        const isSettings = settings.has(file) || ((0,wiring_files/* mayBeTemplate */.Lz)(file.path) && !/\.(dj)?html?\b/.test(file.path));
        const kind = (0,wiring_files/* isSql */.VT)(file.path) ? 'sql' : isSettings && 'settings';
        return kind ? maskUnquoted(mask(file.text), kind) : mask(file.text);
    };
    const searched = [...change.head.paths].filter(isTemplateOrSql);
    const texts = await (0,text_files/* readTextFiles */.L)(change.head, searched.slice(0, MOST_SEARCHED_FILES));
    const versions = await Promise.all(change.files.map(({ head }) => facts.oldestPython(head.path)));
    return {
        ...{ ...input, otherFiles, gaps },
        intent: maskUnquoted(inSettings.mask(mask(intent)), 'prose')
            .slice(0, LONGEST_INTENT)
            .toWellFormed(),
        searchable: [...change.head.python.values(), ...texts.values()],
        searchesAll: searched.length <= MOST_SEARCHED_FILES,
        oldestPython: versions.filter((minor) => minor !== undefined).sort((a, b) => a - b)[0],
        linesOf: maskedLines(masked),
    };
}

;// CONCATENATED MODULE: ./build/src/assessors/material/nearest-tests.js




const LONGEST_OPENING = 35;
const LONGEST_TEST = 35;
const LONGEST_FIXTURE = 20;
const MOST_FIXTURES = 4;
/** The file of tests that says most about some code: it names the function, or is named after the module, or lies near. */
function nearestTests({ path, definition = '' }, { change }) {
    const folders = external_node_path_.posix.dirname(path).split('/');
    const stem = external_node_path_.posix.basename(path, '.py').replace('__init__', folders.at(-1) ?? '');
    const names = definition.split('.').filter((name) => name.length > 3 && !name.startsWith('__'));
    const nearness = (file) => 4 * names.filter((name) => file.text.includes(name)).length +
        3 * Number(external_node_path_.posix.basename(file.path).includes(stem)) +
        2 * Number(new RegExp(String.raw `^(from|import) .*\b${stem.replace(/\W/g, '.')}\b`, 'm').test(file.text)) +
        folders.filter((folder) => file.path.includes(folder)).length;
    return [...change.head.python.values()]
        .filter((file) => (0,test_code/* isTestFile */.hl)(file) && /^\s*(async )?def test/m.test(file.text))
        .map((file) => ({ file, score: nearness(file) }))
        .sort((a, b) => b.score - a.score || a.file.text.length - b.file.text.length)[0]?.file;
}
/** How a file of tests begins, its test that is nearest to the subject, and the set-up and fixtures that the test has. */
function addTestManner(file, { definition = '' }, background) {
    const { facts, change } = background.project;
    const definitions = facts.definitions(file.path);
    const tests = definitions.filter(({ name }) => /(^|\.)test\w*$/.test(name));
    const mention = file.lines.findLastIndex((text) => text.includes(definition.replace(/.*\./, ''))) + 1;
    const example = tests.find((each) => holds(each, mention)) ?? tests[0];
    const opening = lineRange(1, Math.min(LONGEST_OPENING, (definitions[0]?.line ?? 1) - 1));
    const owner = definitions.filter((each) => example && each.kind === 'class' && holds(each, example.line));
    const lines = [...opening.filter((line) => !file.lines[line - 1]?.startsWith('#')), ...owner.map(({ line }) => line)];
    background.addLines('The nearest tests', file.path, lines);
    if (!example)
        return;
    background.addDefinition(example, LONGEST_TEST);
    const words = new Set(file.lines
        .slice(example.line - 1, example.endLine)
        .join('\n')
        .match(/\w+/g));
    const isAbove = (path) => external_node_path_.posix.basename(path) === 'conftest.py' && file.path.startsWith(path.slice(0, -'conftest.py'.length));
    const inConftests = [...change.head.python.keys()].filter(isAbove).flatMap((path) => facts.definitions(path));
    const bases = owner.flatMap(({ line }) => facts.usedOn(file.path, new Set([line])));
    const setUps = [...owner, ...bases].flatMap(({ name, path }) => facts.definitions(path).filter((each) => each.name === `${name}.setUp`));
    const used = [...definitions, ...inConftests].filter(({ name, kind }) => kind === 'function' && words.has(name));
    for (const each of [...setUps, ...used].slice(0, MOST_FIXTURES))
        background.addDefinition(each, LONGEST_FIXTURE);
    const others = inConftests.filter(({ name }) => /^[a-z]\w*$/.test(name) && !name.startsWith('pytest_'));
    if (others.length > 0)
        background.add(`conftest.py defines: ${others.map(({ name }) => name).join(', ')}`);
}

;// CONCATENATED MODULE: ./build/src/assessors/reproduction.js












const NO_REPRODUCTIONS = { reproductions: new Map(), gaps: [] };
const reproduction_MOST_FINDINGS = 5;
/** A test that looks at the source as text would pass and fail with any edit, and so prove nothing. */
const READS_SOURCE = /\bgetsource(lines|file)?\b|\bast\.parse\b|(\w\.__file__|\.py["'])[^]*\.read(_text|_bytes|lines)?\(/;
/** Asks, in one request, for a test of each of the worst findings that the verifier upheld. It runs none. */
async function reproduce(findings, files, session) {
    const { project, effort, budget, mask } = session;
    const fileOf = ({ path }) => files.find((file) => file.path === path);
    const subjects = findings.filter((each) => isWorthATest(each) && fileOf(each)?.base).slice(0, reproduction_MOST_FINDINGS);
    if (subjects.length === 0)
        return NO_REPRODUCTIONS;
    const excerpts = [...(0,group_by/* groupBy */.$)(subjects, fileOf)].flatMap(([file, own]) => {
        const focus = file?.edited.filter(({ line }) => own.some((each) => each.line <= line && line <= each.endLine));
        // The test must get through the function to the fault, so it needs more of it than a reviewer does.
        return file ? excerptOf(file, 2 * effort.wholeFunction, focus) : [];
    });
    const nearest = subjects.map((finding) => ({ finding, tests: nearestTests(finding, project) }));
    const background = new Background(project, excerpts, effort.background);
    for (const { finding, tests } of nearest)
        if (tests)
            addTestManner(tests, finding, background);
    addWayIn(excerpts, background);
    addNamedIn(subjects.map(({ message }) => message), excerpts, background);
    const system = (0,requests_prompt/* instructions */.GA)((0,requests_prompt/* template */.vs)('reproduction'), replies/* REPRODUCTIONS */.a0);
    const material = [...subjects.map(reproduction_findingBlock), ...excerpts.map(codeBlock), ...background.blocks];
    const prompt = (0,requests_prompt/* compose */.Zz)('reproduction', system, (0,requests_prompt/* fitting */._Q)(material, (0,requests_session/* roomBeside */._W)(system, budget)), mask);
    const answer = await session.ask({ ...replies/* REPRODUCTIONS */.a0, prompt, closing: true });
    // The findings stand without their tests, so the verdict is left alone.
    if (answer instanceof providers_question/* Unanswered */.XX)
        return { ...NO_REPRODUCTIONS, gaps: (0,requests_session/* gapsFor */.To)(answer, 'reproduction').map((gap) => ({ ...gap, kind: 'skipped' })) };
    const written = nearest.flatMap(({ finding, tests }, at) => {
        const test = answer.tests.find(({ id }) => id === at + 1)?.test ?? '';
        if (!/^\s*(async )?def test/m.test(test) || READS_SOURCE.test(test))
            return [];
        return [[finding.fingerprint, { test: `${test.trim()}\n`, folder: tests && external_node_path_.posix.dirname(tests.path) }]];
    });
    return { reproductions: new Map(written), gaps: [] };
}
function isWorthATest({ status, severity, dimension, model, path }) {
    const isFault = (0,gate_severity/* atLeast */.jZ)(severity, 'medium') && (dimension === 'correctness' || dimension === 'security');
    return isFault && status === 'new' && model?.verification === 'upheld' && !(0,test_code/* isTestPath */.MQ)(path);
}
function reproduction_findingBlock({ path, line, message, why }, at) {
    return { heading: 'Faults', text: [`Fault ${at + 1} at ${path}:${line}: ${message}`, why ?? ''].join('\n').trim() };
}

// EXTERNAL MODULE: ./build/src/assessors/specialists/roster.js + 1 modules
var specialists_roster = __webpack_require__(30894);
// EXTERNAL MODULE: ./build/src/assessors/specialists/team-edits.js
var team_edits = __webpack_require__(42538);
;// CONCATENATED MODULE: ./build/src/assessors/model-council.js















function liveCouncil(provider, key, options) {
    const { cacheDir, baseUrl, settings } = options;
    const cache = cacheDir
        ? new ReplyCache((0,external_node_path_.join)(cacheDir, 'replies'), [provider.name, provider.model, baseUrl])
        : undefined;
    const client = new providers_client/* ModelClient */.f({ ...options, provider, key, cache, budget: budgetOf(settings) });
    const { apart } = EFFORTS[settings.effort];
    const session = sessionOf(options, client.ask);
    let assessed = { seats: [], dropped: 0 };
    let material;
    let rejectionReported = false;
    const rejection = (kind) => {
        if (rejectionReported || client.stopped?.why !== 'rejected')
            return [];
        rejectionReported = true;
        return [{ checker: 'model', kind, reason: client.stopped.message }];
    };
    return {
        async assess(input) {
            const { seats, dropped, gaps, read, ...found } = await assessWith(input, session, options);
            assessed = { seats, dropped };
            material = read;
            return { ...found, gaps: [...rejection('failed'), ...gaps.map((gap) => (apart ? gap : withMoreEffort(gap)))] };
        },
        async recommend(findings) {
            const advice = apart ? await recommend(findings, session) : { gaps: [] };
            return { ...advice, gaps: [...rejection('skipped'), ...advice.gaps] };
        },
        reproduce: async (findings) => apart && material
            ? reproduce(findings, material.files, material.session).catch((error) => ({
                ...NO_REPRODUCTIONS,
                gaps: [gapForBug(error, 'skipped', options)],
            }))
            : NO_REPRODUCTIONS,
        use: () => ({ provider: provider.name, model: provider.model, ...client.ledger.totals(), ...assessed }),
        prompts: () => [],
    };
}
/** Keeps the prompts that a review would send, and sends none. */
function dryCouncil(options) {
    const reason = 'No model ran: this is a dry run.';
    const prompts = [];
    const session = sessionOf(options, async ({ prompt }) => {
        prompts.push(prompt);
        return new providers_question/* Unanswered */.XX('dry-run', reason);
    });
    return {
        async assess(input) {
            const { gaps } = await assessWith(input, session, options);
            return {
                observations: [],
                gaps: [{ checker: 'model', reason }, ...gaps].map((gap) => ({ ...gap, kind: 'skipped' })),
            };
        },
        recommend: async (findings) => EFFORTS[options.settings.effort].apart ? recommend(findings, session) : { gaps: [] },
        reproduce: async () => NO_REPRODUCTIONS,
        use: () => undefined,
        prompts: () => prompts,
    };
}
/** No budget raises the limit of `quick`. */
function withMoreEffort(gap) {
    return { ...gap, reason: gap.reason.replace('Raise budget.requests.', 'Set effort to standard.') };
}
function budgetOf({ budget, effort }) {
    return { ...budget, requests: Math.min(budget.requests, EFFORTS[effort].requests) };
}
/** No prompt that is larger than the configured context is sent, or shown by a dry run. */
function sessionOf({ mask, settings }, send) {
    const budget = budgetOf(settings);
    const ask = async (question) => (0,providers_question/* estimateTokens */.bP)(question.prompt) > budget.context
        ? new providers_question/* Unanswered */.XX('too-large', `budget.context is ${budget.context}.`)
        : send(question);
    return { ask, mask, budget };
}
/** Loads the team's specialists and manuals, and assesses the change with them. */
async function assessWith(input, session, options) {
    const { settings, trusted, specialists: extra = [], mask, onProgress } = options;
    const gaps = await (0,team_edits/* checkTeamEdits */.R)(input.change, extra);
    const roster = await (0,specialists_roster.loadRoster)({ trusted, extra, skip: settings.skipSpecialists }, input.change);
    const manuals = await readManuals(settings.manuals, trusted, mask);
    if (settings.manuals.length > 0 && manuals.length === 0) {
        gaps.push({ checker: 'model', kind: 'skipped', reason: 'No .md, .rst or .txt file matches the manuals setting.' });
    }
    const readAndAssess = async () => {
        const project = await projectOf(input, (await options.intent?.()) ?? '', mask);
        const files = riskiestFirst(materialByFile(project), roster);
        const review = { ...session, roster, project, effort: EFFORTS[settings.effort], knowledge: new Knowledge(manuals) };
        return { ...(await assess(files, review, onProgress)), read: { files, session: review } };
    };
    const assessment = await readAndAssess().catch((error) => {
        return { observations: [], gaps: [gapForBug(error, 'failed', options)], seats: [], dropped: 0 };
    });
    return { ...assessment, gaps: [...gaps, ...assessment.gaps] };
}
/** A fault of ours must not cost the review the findings that it already has. */
function gapForBug(error, kind, { signal }) {
    signal?.throwIfAborted();
    return { checker: 'model', kind, reason: `The council failed, which is a bug in Code Broker: ${(0,errors/* messageOf */.b)(error)}` };
}


/***/ }),

/***/ 39595:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $d: () => (/* binding */ sizeOf),
/* harmony export */   GA: () => (/* binding */ instructions),
/* harmony export */   Qi: () => (/* binding */ lookUpTerms),
/* harmony export */   Zz: () => (/* binding */ compose),
/* harmony export */   _Q: () => (/* binding */ fitting),
/* harmony export */   vs: () => (/* binding */ template)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var _support_group_by_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(61958);
/* harmony import */ var _support_memoise_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(30772);
/* harmony import */ var _system_assets_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(22438);





const TAG_LENGTH = 16;
/** The two tags and the line breaks around a block. */
const WRAPPING = 2 * TAG_LENGTH + 24;
const readTemplate = (0,_support_memoise_js__WEBPACK_IMPORTED_MODULE_3__/* .memoise */ .y3)((name) => (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync)((0,_system_assets_js__WEBPACK_IMPORTED_MODULE_2__/* .assetPath */ .Q)(`assessors/prompts/${name}.md`), 'utf8').trim());
/** A file of `prompts/`, with each `{{name}}` filled in. What is filled in is not searched for names again. */
function template(name, values = {}) {
    return readTemplate(name).replace(/\{\{(\w+)\}\}/g, (placeholder, key) => values[key] ?? placeholder);
}
/** The schema is spelled out because some servers enforce it without showing it to the model. */
function instructions(task, { schema }) {
    return template('frame', { task, schema: JSON.stringify(schema) });
}
/** Every prompt is made here, so all that is sent is masked and all material is marked as data. */
function compose(assessor, system, blocks, mask, closing) {
    const sections = [...(0,_support_group_by_js__WEBPACK_IMPORTED_MODULE_4__/* .groupBy */ .$)(blocks, ({ heading }) => heading)].map(([heading, group]) => [`# ${heading}`, ...group.map(({ text }) => asData(mask(text)))].join('\n\n'));
    return { assessor, system: mask(system), user: [...sections, ...(closing ? [mask(closing)] : [])].join('\n\n') };
}
/** What a request says last: whether it may ask to see more, and whether it already has. */
function lookUpTerms(isOpen, isAnswered) {
    const terms = template(isOpen ? 'look-ups-open' : 'look-ups-closed');
    return isAnswered ? `${template('look-ups-answered')} ${terms}` : terms;
}
/** The tag is a hash of the text: the text cannot hold it, and the same text makes the same prompt for the cache. */
function asData(text) {
    const tag = `data-${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(text).digest('hex').slice(0, TAG_LENGTH)}`;
    return `<${tag}>\n${text}\n</${tag}>`;
}
/** At most the characters that these blocks take in a prompt. */
function sizeOf(blocks) {
    return blocks.reduce((sum, block) => sum + block.heading.length + block.text.length + WRAPPING, 0);
}
/** Those of the blocks that fit, each once. `room` is in characters, and earlier blocks go first. */
function fitting(blocks, room) {
    const kept = new Map();
    let left = room;
    for (const block of blocks) {
        const size = sizeOf([block]);
        if (size > left || kept.has(block.text))
            continue;
        kept.set(block.text, block);
        left -= size;
    }
    return [...kept.values()];
}


/***/ }),

/***/ 9122:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  tC: () => (/* binding */ DESCRIPTION),
  TG: () => (/* binding */ FINDINGS),
  Ld: () => (/* binding */ OUTSIDE_ROLE),
  p5: () => (/* binding */ RECOMMENDATIONS),
  a0: () => (/* binding */ REPRODUCTIONS),
  bk: () => (/* binding */ VERDICTS),
  r2: () => (/* binding */ findingsCiting),
  TN: () => (/* binding */ oneLine),
  Tz: () => (/* binding */ replyFormatOf),
  IA: () => (/* binding */ verdictsOn),
  hV: () => (/* binding */ withCheck)
});

// EXTERNAL MODULE: ./node_modules/ajv/dist/ajv.js
var ajv = __webpack_require__(42463);
;// CONCATENATED MODULE: ./build/schemas/description.schema.json
const description_schema_namespaceObject = /*#__PURE__*/JSON.parse('{"$schema":"http://json-schema.org/draft-07/schema#","title":"The description of a change or a project","type":"object","properties":{"description":{"type":"string","description":"Plain text, under 1,200 characters.","minLength":1,"maxLength":1900}},"required":["description"],"additionalProperties":false}');
;// CONCATENATED MODULE: ./build/schemas/findings.schema.json
const findings_schema_namespaceObject = /*#__PURE__*/JSON.parse('{"$schema":"http://json-schema.org/draft-07/schema#","title":"A specialist\'s reply","type":"object","properties":{"findings":{"type":"array","items":{"type":"object","properties":{"path":{"type":"string","maxLength":1000},"line":{"type":"integer"},"quote":{"type":"string","description":"One to three lines, copied exactly.","maxLength":1500},"scenario":{"type":"string","description":"The input or state under which it goes wrong, and what happens then.","maxLength":1500},"message":{"type":"string","description":"The fault, in one sentence.","minLength":1,"maxLength":600},"citation":{"type":"string","description":"The id of a rule, note or passage that you were given.","maxLength":300},"cwe":{"type":"integer","description":"The CWE number of a security weakness, else 0."},"severity":{"type":"string","enum":["critical","high","medium","low","info"]},"confidence":{"type":"string","enum":["high","medium","low"]},"fix":{"type":"string","description":"What to change.","maxLength":1500},"replacement":{"type":"string","description":"The quoted lines rewritten, whole and indented, if that alone fixes it; else empty.","maxLength":1500}},"required":["path","line","quote","scenario","message","citation","cwe","severity","confidence","fix","replacement"],"additionalProperties":false},"maxItems":40},"lookups":{"type":"array","items":{"type":"object","properties":{"kind":{"type":"string","enum":["definition","callers","search","reference"]},"query":{"type":"string","maxLength":300}},"required":["kind","query"],"additionalProperties":false},"maxItems":12}},"required":["findings","lookups"],"additionalProperties":false}');
;// CONCATENATED MODULE: ./build/schemas/recommendations.schema.json
const recommendations_schema_namespaceObject = /*#__PURE__*/JSON.parse('{"$schema":"http://json-schema.org/draft-07/schema#","title":"The recommender\'s reply","type":"object","properties":{"actions":{"type":"array","items":{"type":"object","properties":{"action":{"type":"string","description":"One or two sentences that begin with a verb.","minLength":1,"maxLength":800},"findings":{"type":"array","items":{"type":"integer"},"maxItems":100}},"required":["action","findings"],"additionalProperties":false},"maxItems":20}},"required":["actions"],"additionalProperties":false}');
;// CONCATENATED MODULE: ./build/schemas/reproductions.schema.json
const reproductions_schema_namespaceObject = /*#__PURE__*/JSON.parse('{"$schema":"http://json-schema.org/draft-07/schema#","title":"Tests that reproduce findings","type":"object","properties":{"tests":{"type":"array","items":{"type":"object","properties":{"id":{"type":"integer"},"test":{"type":"string","description":"The whole text of a pytest file, or empty.","maxLength":8000}},"required":["id","test"],"additionalProperties":false},"maxItems":20}},"required":["tests"],"additionalProperties":false}');
;// CONCATENATED MODULE: ./build/schemas/verdicts.schema.json
const verdicts_schema_namespaceObject = /*#__PURE__*/JSON.parse('{"$schema":"http://json-schema.org/draft-07/schema#","title":"The verifier\'s reply","type":"object","properties":{"verdicts":{"type":"array","items":{"type":"object","properties":{"id":{"type":"integer"},"reason":{"type":"string","description":"The trace that decides it, in a few sentences that point to the code.","minLength":1,"maxLength":1500},"verdict":{"type":"string","enum":["upheld","lowered","intended","refuted"]},"severity":{"type":"string","enum":["critical","high","medium","low","info"]},"sameAs":{"type":"integer","description":"The id of an earlier claim about the same fault, else 0.","default":0}},"required":["id","reason","verdict","severity","sameAs"],"additionalProperties":false},"maxItems":60},"lookups":{"type":"array","items":{"type":"object","properties":{"kind":{"type":"string","enum":["definition","callers","search","reference"]},"query":{"type":"string","maxLength":300}},"required":["kind","query"],"additionalProperties":false},"maxItems":12,"default":[]}},"required":["verdicts","lookups"],"additionalProperties":false}');
// EXTERNAL MODULE: ./build/src/support/attempt.js
var attempt = __webpack_require__(28300);
;// CONCATENATED MODULE: ./build/src/assessors/requests/replies.js







/** The citation with which a specialist passes on a fault that is not its own to judge. */
const OUTSIDE_ROLE = 'outside-role';
const FINDINGS = replyFormatOf(findings_schema_namespaceObject);
const VERDICTS = replyFormatOf(verdicts_schema_namespaceObject);
const REPRODUCTIONS = replyFormatOf(reproductions_schema_namespaceObject);
const DESCRIPTION = replyFormatOf(description_schema_namespaceObject);
const RECOMMENDATIONS = replyFormatOf(recommendations_schema_namespaceObject);
/**
 * Has the service offer the model only ids that it may cite, so that a misspelt one does not cap a real critical.
 * A reply that cites another is still read.
 */
function findingsCiting(ids) {
    const schema = structuredClone(FINDINGS.schema);
    Object.assign(schema.properties.findings.items.properties, {
        citation: { type: 'string', enum: [...new Set([...ids, OUTSIDE_ROLE, 'none'])] },
    });
    return { schema, read: FINDINGS.read };
}
/** One verdict for each claim and no other: a model that counts from 0 would judge the wrong claims. */
function verdictsOn(claims) {
    const schema = structuredClone(VERDICTS.schema);
    Object.assign(schema.properties.verdicts, { minItems: claims, maxItems: claims });
    Object.assign(schema.properties.verdicts.items.properties.id, { minimum: 1, maximum: claims });
    return withCheck({ schema, read: VERDICTS.read }, ({ verdicts: given }) => given.length === claims && given.every((_, at) => given.some(({ id }) => id === at + 1)), 'The reply does not give one verdict for each claim.');
}
/** Adds a check that a schema cannot express. */
function withCheck(format, holds, otherwise) {
    return {
        schema: format.schema,
        read(text) {
            const reply = format.read(text);
            if (!holds(reply))
                throw new Error(otherwise);
            return reply;
        },
    };
}
function oneLine(text) {
    return text.replace(/\s+/g, ' ').trim();
}
function replyFormatOf(file) {
    // Services refuse these two keywords. A `default` is for a provider that still replies as release 1.0.0 asked.
    const schema = JSON.parse(JSON.stringify(file), (key, value) => key === '$schema' || key === 'default' ? undefined : value);
    let validate;
    return {
        schema,
        read(text) {
            validate ??= new ajv.Ajv({ meta: false, validateSchema: false, useDefaults: true }).compile(file);
            const reply = (0,attempt/* attempt */.C)(() => JSON.parse(text));
            if (reply === undefined)
                throw new Error('The reply is not JSON.');
            if (validate(reply))
                return reply;
            const [error] = validate.errors ?? [];
            throw new Error(`The reply does not fit its schema: ${error?.instancePath || 'it'} ${error?.message}.`);
        },
    };
}


/***/ }),

/***/ 33341:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Qh: () => (/* binding */ smallerRoom),
/* harmony export */   To: () => (/* binding */ gapsFor),
/* harmony export */   _W: () => (/* binding */ roomBeside)
/* harmony export */ });
/* harmony import */ var _providers_question_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(50010);

/** The fewest characters of code that are worth a request. */
const SMALLEST_ROOM = 600;
/** A short token budget is spread over several requests, where one full context would use it up. */
const FEWEST_REQUESTS = 4;
const SMALLEST_CONTEXT = 4000;
/** The characters of material that fit beside these instructions. */
function roomBeside(system, { context, tokens }) {
    const affordable = Math.min(context, Math.max(SMALLEST_CONTEXT, tokens / FEWEST_REQUESTS));
    return Math.max(SMALLEST_ROOM, (0,_providers_question_js__WEBPACK_IMPORTED_MODULE_0__/* .promptLimit */ .AS)({ context: affordable }) - system.length);
}
/** The room to try next, if the material was too large for the model and can still be made smaller. */
function smallerRoom(answer, room, used) {
    if (!(answer instanceof _providers_question_js__WEBPACK_IMPORTED_MODULE_0__/* .Unanswered */ .XX) || answer.why !== 'too-large')
        return undefined;
    const half = Math.floor(Math.min(room, used) / 2);
    return half >= SMALLEST_ROOM ? half : undefined;
}
/** A rejection and a dry run concern the whole council, which reports each once. */
function gapsFor(failure, checker, paths) {
    if (failure.why === 'rejected' || failure.why === 'dry-run')
        return [];
    const tooLarge = "Too large for the model's context, even when split. Use a larger context. ";
    const gap = {
        checker,
        kind: 'interrupted',
        reason: (failure.why === 'too-large' ? tooLarge : '') + failure.message,
    };
    return paths?.map((path) => ({ ...gap, path })) ?? [gap];
}


/***/ }),

/***/ 30894:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  loadRoster: () => (/* binding */ loadRoster),
  rosterIn: () => (/* binding */ rosterIn)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./node_modules/ajv/dist/ajv.js
var ajv = __webpack_require__(42463);
// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(38815);
;// CONCATENATED MODULE: ./build/schemas/specialist.schema.json
const specialist_schema_namespaceObject = /*#__PURE__*/JSON.parse('{"$schema":"http://json-schema.org/draft-07/schema#","title":"A specialist, or house rules for one","type":"object","properties":{"id":{"$ref":"#/definitions/id"},"role":{"type":"string","minLength":1},"limits":{"type":"string","minLength":1},"dimension":{"enum":["correctness","security","style","maintainability"]},"tests":{"type":"boolean"},"when":{"type":"array","minItems":1,"items":{"type":"object","properties":{"reason":{"type":"string","minLength":1},"changes":{"enum":["code","prose","signatures","imports"]},"paths":{"$ref":"#/definitions/list"},"imports":{"$ref":"#/definitions/list"},"words":{"$ref":"#/definitions/list"},"edits":{"$ref":"#/definitions/list"},"lines":{"type":"integer","minimum":1},"reachable":{"enum":[true,"by-request"]},"findings":{"enum":["correctness","security","style","maintainability"]}},"required":["reason"],"additionalProperties":false}},"rules":{"type":"array","items":{"type":"object","properties":{"id":{"$ref":"#/definitions/id"},"text":{"type":"string","minLength":1},"ceiling":{"enum":["critical","high","medium","low","info"]},"cwe":{"type":"integer","minimum":1},"citation":{"$ref":"#/definitions/citation"}},"required":["id","text","ceiling","citation"],"additionalProperties":false}},"notes":{"type":"array","items":{"type":"object","properties":{"id":{"$ref":"#/definitions/id"},"rule":{"$ref":"#/definitions/id"},"imports":{"$ref":"#/definitions/list"},"words":{"$ref":"#/definitions/list"},"edits":{"$ref":"#/definitions/list"},"text":{"type":"string","minLength":1},"citation":{"$ref":"#/definitions/citation"}},"required":["id","rule","text","citation"],"additionalProperties":false}},"doNotFlag":{"$ref":"#/definitions/list"}},"required":["id","rules"],"additionalProperties":false,"dependencies":{"role":["limits","dimension"],"limits":["role"],"dimension":["role"],"when":["role"],"tests":["role"]},"definitions":{"id":{"type":"string","pattern":"^[a-z][a-z0-9-]*$"},"list":{"type":"array","items":{"type":"string","minLength":1}},"citation":{"type":"object","properties":{"title":{"type":"string","minLength":1},"section":{"type":"string","minLength":1},"url":{"type":"string","minLength":1}},"required":["title"],"additionalProperties":false}}}');
// EXTERNAL MODULE: ./build/src/support/errors.js
var errors = __webpack_require__(51622);
// EXTERNAL MODULE: ./build/src/system/assets.js
var assets = __webpack_require__(22438);
// EXTERNAL MODULE: ./build/src/assessors/specialists/team-files.js
var team_files = __webpack_require__(90112);
;// CONCATENATED MODULE: ./build/src/assessors/specialists/roster.js







/** When the budget is short, the earlier ones are served first. */
const BUILT_IN = ['correctness', 'security', 'performance', 'architecture', 'style', 'documentation'];
/** A report uses these as the names of checkers and of the other assessors. */
const RESERVED = ['model', 'description', 'verifier', 'recommender', 'pylint', 'bandit', 'rules'];
let validate;
let builtIn;
/** The available specialists: our specialists, then the library user's, then the team's, each with its house rules. */
async function loadRoster(sources, change) {
    const isEdited = (0,team_files/* teamFilesIn */.u)(change.changedPaths).length > 0;
    const roster = await rosterIn(sources.trusted, sources.extra).catch((error) => {
        // The change that repairs a broken file must be able to merge.
        if (isEdited)
            return assemble(fromLibrary(sources.extra));
        throw error;
    });
    const ids = roster.map(({ id }) => id);
    const unknown = sources.skip.find((id) => !ids.includes(id));
    if (unknown !== undefined && !isEdited) {
        throw new errors/* UsageError */.e(`skipSpecialists names ${JSON.stringify(unknown)}. Choose from ${ids.join(', ')}.`);
    }
    return roster.filter(({ id }) => !sources.skip.includes(id));
}
async function rosterIn(snapshot, extra) {
    const team = (0,team_files/* teamFilesIn */.u)(snapshot.paths).map(async (path) => [path, fromYaml(path, (await snapshot.read(path)) ?? '')]);
    return assemble([...fromLibrary(extra), ...(await Promise.all(team))]);
}
function fromLibrary(extra) {
    return extra.map((entry, index) => [`specialists[${index}]`, checked(`specialists[${index}]`, entry)]);
}
function assemble(entries) {
    builtIn ??= BUILT_IN.map((id) => (0,dist/* parse */.qg)((0,external_node_fs_.readFileSync)((0,assets/* assetPath */.Q)(`assessors/specialists/built-in/${id}.yml`), 'utf8')));
    const roster = new Map(builtIn.map((specialist) => [specialist.id, specialist]));
    for (const [source, entry] of entries) {
        if (!('role' in entry))
            continue;
        if (roster.has(entry.id) || RESERVED.includes(entry.id)) {
            throw invalid(source, `the id ${entry.id} is taken. Choose another, or give only rules to add to a specialist`);
        }
        roster.set(entry.id, checkIds(source, entry));
    }
    for (const [source, entry] of entries) {
        if ('role' in entry)
            continue;
        const host = roster.get(entry.id);
        if (!host)
            throw invalid(source, `no specialist is called ${entry.id}. A new one needs role, limits and dimension`);
        roster.set(entry.id, checkIds(source, withHouseRules(host, entry)));
    }
    return [...roster.values()];
}
function withHouseRules(host, { rules, notes = [], doNotFlag = [] }) {
    return {
        ...host,
        rules: [...host.rules, ...rules],
        notes: [...(host.notes ?? []), ...notes],
        doNotFlag: [...(host.doNotFlag ?? []), ...doNotFlag],
    };
}
/** A citation must lead to exactly one rule. */
function checkIds(source, specialist) {
    const { rules, notes = [] } = specialist;
    const ids = [...rules, ...notes].map(({ id }) => id);
    const repeated = ids.find((id, index) => ids.indexOf(id) !== index);
    if (repeated)
        throw invalid(source, `${specialist.id} already has ${repeated}. Choose another id`);
    const stray = notes.find((note) => !rules.some(({ id }) => id === note.rule));
    if (stray)
        throw invalid(source, `the note ${stray.id} explains ${stray.rule}, which is not one of the rules`);
    return specialist;
}
function fromYaml(source, text) {
    let data;
    try {
        data = (0,dist/* parse */.qg)(text, { logLevel: 'error' });
    }
    catch (error) {
        throw invalid(source, (0,errors/* messageOf */.b)(error).replace(/:?\n.*/s, ''));
    }
    return checked(source, data);
}
function checked(source, data) {
    validate ??= new ajv.Ajv({ meta: false, validateSchema: false }).compile(specialist_schema_namespaceObject);
    if (validate(data))
        return data;
    const [error] = validate.errors ?? [];
    const { additionalProperty, allowedValues } = (error?.params ?? {});
    const detail = additionalProperty ?? allowedValues;
    throw invalid(source, `${error?.instancePath || 'it'} ${error?.message}${detail ? ` (${String(detail)})` : ''}`);
}
function invalid(source, problem) {
    return new errors/* UsageError */.e(`${source}: ${problem}. See docs/models.md.`);
}


/***/ }),

/***/ 50010:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AS: () => (/* binding */ promptLimit),
/* harmony export */   XX: () => (/* binding */ Unanswered),
/* harmony export */   Z5: () => (/* binding */ blocked),
/* harmony export */   bP: () => (/* binding */ estimateTokens)
/* harmony export */ });
/** Why a question has no answer. */
class Unanswered extends Error {
    why;
    name = 'Unanswered';
    constructor(why, message) {
        super(message);
        this.why = why;
    }
}
function blocked() {
    return new Unanswered('outage', 'The service blocked the prompt or its reply.');
}
/** Lower than is usual for code, so that the number of tokens is overestimated. */
const CHARACTERS_PER_TOKEN = 3;
const LONGEST_REPLY_TOKENS = 8000;
function estimateTokens({ system, user }) {
    return Math.ceil((system.length + user.length) / CHARACTERS_PER_TOKEN);
}
/** The characters that one prompt may have, so that its reply fits the context too. */
function promptLimit({ context }) {
    return Math.floor(context - Math.min(context / 4, LONGEST_REPLY_TOKENS)) * CHARACTERS_PER_TOKEN;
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
