export const id = 8696;
export const ids = [8696,5658];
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

/***/ 98696:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Comparison: () => (/* binding */ Comparison)
/* harmony export */ });
/* harmony import */ var _domain_group_by_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1691);
/* harmony import */ var _domain_line_map_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(56909);
/* harmony import */ var _edit_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(29457);
/* harmony import */ var _propose_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(35658);




const PARSES = 'the file parses';
const GONE = 'the finding is gone';
const NOTHING_NEW = 'the checkers find nothing new';
/** Compares what the deterministic checkers say before and after some edits. */
class Comparison {
    mask;
    /** Everything of a kind that there is now more of. */
    appeared;
    before;
    after;
    gaps;
    constructor(before, after, mask) {
        this.mask = mask;
        const standing = ({ model, dismissed }) => !model && !dismissed;
        this.before = before.observations.filter(standing);
        this.after = after.observations.filter(standing);
        const earlier = (0,_domain_group_by_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$)(this.before, kindOf);
        this.appeared = [...(0,_domain_group_by_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$)(this.after, kindOf)].flatMap(([kind, all]) => all.length > (earlier.get(kind)?.length ?? 0) ? all : []);
        const known = new Set(before.gaps.map((gap) => JSON.stringify(gap)));
        this.gaps = after.gaps.filter((gap) => gap.kind === 'failed' || !known.has(JSON.stringify(gap)));
    }
    /** Whether the checkers read all of the edited file, and found nothing new in it. */
    isClean({ path }) {
        return !this.gaps.some((gap) => (gap.path ?? path) === path) && !this.appeared.some((seen) => seen.path === path);
    }
    /** Whether something new is on the lines that a proposal wrote. */
    blames(proposal, batch) {
        const written = (0,_edit_js__WEBPACK_IMPORTED_MODULE_2__/* .linesAfter */ .EU)(proposal.file, batch, proposal);
        return this.appeared.some((seen) => seen.path === proposal.file.path && (0,_domain_line_map_js__WEBPACK_IMPORTED_MODULE_3__/* .overlap */ .EF)(seen, written));
    }
    /** For a clean file: what can be said of a finding's fix, or undefined when a checker still reports it. */
    checksPassed(finding, proposal, batch) {
        // One line can hold several findings of a rule, which only their messages tell apart.
        const reports = this.before.filter((seen) => (0,_propose_js__WEBPACK_IMPORTED_MODULE_0__/* .isSourceOf */ .b)(finding, seen) && (seen.rule !== finding.rule || this.mask(seen.message) === finding.message));
        if (reports.length === 0)
            return finding.model && [PARSES, NOTHING_NEW];
        const places = [finding, proposal].map((lines) => (0,_edit_js__WEBPACK_IMPORTED_MODULE_2__/* .linesAfter */ .EU)(proposal.file, batch, lines));
        const remains = this.after.some((seen) => reports.some(({ path, rule, subject }) => seen.path === path && seen.rule === rule && seen.subject === subject) && places.some((place) => (0,_domain_line_map_js__WEBPACK_IMPORTED_MODULE_3__/* .overlap */ .EF)(place, seen)));
        return remains ? undefined : [PARSES, GONE, NOTHING_NEW];
    }
}
function kindOf({ path, rule, subject, severity }) {
    return JSON.stringify([path, rule, subject, severity]);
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

/***/ 35658:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  b: () => (/* binding */ isSourceOf),
  propose: () => (/* binding */ propose)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/src/domain/line-map.js
var line_map = __webpack_require__(56909);
// EXTERNAL MODULE: ./build/src/evidence/index/create-index.js + 4 modules
var create_index = __webpack_require__(82986);
// EXTERNAL MODULE: ./build/src/evidence/index/read-modules.js + 7 modules
var read_modules = __webpack_require__(35838);
// EXTERNAL MODULE: ./build/src/evidence/syntax/walk.js
var walk = __webpack_require__(83218);
// EXTERNAL MODULE: ./build/src/fixes/edit.js
var edit = __webpack_require__(29457);
;// CONCATENATED MODULE: ./build/src/fixes/fixers/asserted-tuple.js

const assertedTuple = {
    rule: 'pylint/assert-on-tuple',
    description: 'Assert the condition, with the text as its message.',
    edit({ file, index, nodes }) {
        const [statement] = nodes('Assert');
        if (statement?.test.kind !== 'Tuple' || statement.message || statement.line < statement.endLine)
            return undefined;
        const [, message, more] = statement.test.elements;
        if ((message?.kind !== 'Str' && message?.kind !== 'FString') || more)
            return undefined;
        const inside = index.textOf(statement).replace(/^assert\s*\(\s*(.*?),?\s*\)$/, '$1');
        return (0,edit/* rewriting */.kT)(file, [[statement, `assert ${inside}`]]);
    },
};

;// CONCATENATED MODULE: ./build/src/fixes/fixers/either-exception.js

const eitherException = {
    rule: 'pylint/binary-op-exception',
    description: 'Catch each of the exceptions, with a tuple.',
    edit({ file, index, nodes }) {
        const type = nodes('ExceptHandler').findLast((handler) => handler.type?.kind === 'BoolOp')?.type;
        if (!type)
            return undefined;
        const names = alternativesOf(type).map((name) => index.textOf(name));
        const bracketed = file.text.slice(0, type.start).trimEnd().endsWith('(');
        return (0,edit/* rewriting */.kT)(file, [[type, bracketed ? names.join(', ') : `(${names.join(', ')})`]]);
    },
};
function alternativesOf(type) {
    return type.kind === 'BoolOp' && type.op === 'or' ? [type.left, type.right].flatMap(alternativesOf) : [type];
}

;// CONCATENATED MODULE: ./build/src/fixes/fixer.js
/** What stands before a statement on its first line, when that is only indentation. */
function indentOf({ text }, { start }) {
    const before = text.slice(0, start).split('\n').at(-1) ?? '';
    return before.trim() === '' ? before : undefined;
}
/** Deletes a statement that has its lines to itself. */
function deleting(file, statement) {
    const after = file.text.slice(statement.end).split('\n', 1)[0] ?? '';
    if (indentOf(file, statement) === undefined || after.trim() !== '')
        return undefined;
    return { line: statement.line, endLine: statement.endLine, replacement: [] };
}
function isDocstring(statement) {
    return statement?.kind === 'Expr' && statement.value.kind === 'Str';
}

;// CONCATENATED MODULE: ./build/src/fixes/fixers/forgotten-breakpoint.js

const forgottenBreakpoint = {
    rule: 'pylint/forgotten-debug-statement',
    description: 'Remove the breakpoint.',
    edit({ file, index, nodes }) {
        const [statement] = nodes('Expr');
        const isBreakpoint = statement?.value.kind === 'Call' && index.is(statement.value.func, 'builtins.breakpoint');
        return isBreakpoint ? deleting(file, statement) : undefined;
    },
};

;// CONCATENATED MODULE: ./build/src/fixes/fixers/identity-with-literal.js

const LITERALS = ['Str', 'Num', 'List', 'Set', 'Dict'];
const identityWithLiteral = {
    rule: 'pylint/literal-comparison',
    description: 'Compare the values, not their identities.',
    edit({ file, nodes }) {
        const rewrites = nodes('Compare').flatMap(({ left: first, ops, comparators }) => comparators.flatMap((right, at) => {
            const left = comparators[at - 1] ?? first;
            const between = file.text.slice(left.end, right.start);
            if (!ops[at]?.startsWith('is') || !LITERALS.includes(right.kind) || between.includes('#'))
                return [];
            return [[{ start: left.end, end: right.start }, between.replace(/is[\s\\]+not/, '!=').replace('is', '==')]];
        }));
        return (0,edit/* rewriting */.kT)(file, rewrites);
    },
};

;// CONCATENATED MODULE: ./build/src/fixes/standard-library.js
const words = (text) => text.trim().split(/\s+/);
/** Modules whose name hardly anything else has. */
const DISTINCT = words(`argparse asyncio base64 binascii bisect collections configparser contextlib csv dataclasses
  difflib errno fnmatch functools getpass gzip hashlib heapq hmac inspect io ipaddress itertools logging math mimetypes
  multiprocessing os pathlib pickle re shlex shutil sqlite3 ssl struct subprocess sys tarfile tempfile textwrap
  threading traceback typing unicodedata unittest weakref zipfile zlib`);
/** Modules whose name a variable, a class or a function often has too, with the members that tell them apart. */
const TOLD_BY_MEMBERS = new Map(Object.entries({
    copy: 'copy deepcopy',
    datetime: 'datetime timedelta timezone UTC',
    decimal: 'Decimal InvalidOperation ROUND_HALF_UP',
    enum: 'Enum IntEnum StrEnum Flag auto',
    glob: 'glob iglob',
    json: 'dump dumps load loads JSONDecodeError JSONDecoder JSONEncoder',
    random: 'choice choices randint random randrange sample seed shuffle uniform',
    secrets: 'choice compare_digest randbelow token_bytes token_hex token_urlsafe',
    string: 'ascii_letters ascii_lowercase ascii_uppercase digits hexdigits punctuation Template',
    time: 'ctime gmtime localtime monotonic perf_counter sleep time time_ns',
    uuid: 'UUID uuid1 uuid3 uuid4 uuid5',
    warnings: 'catch_warnings filterwarnings simplefilter warn',
}).map(([module, members]) => [module, words(members)]));
/** Importing the package does not bring these. */
const SUBMODULES = words('collections.abc logging.config logging.handlers multiprocessing.pool unittest.mock');
/** Names that are usually imported on their own, and from one module only. */
const HOMES = new Map(Object.entries({
    abc: 'ABC abstractmethod',
    collections: 'defaultdict deque namedtuple',
    contextlib: 'asynccontextmanager contextmanager',
    dataclasses: 'dataclass',
    datetime: 'timedelta',
    functools: 'lru_cache wraps',
    io: 'BytesIO StringIO',
    typing: 'Any Optional TypeVar TYPE_CHECKING',
}).flatMap(([module, names]) => words(names).map((name) => [name, module])));
/** Whether a module is one of the standard library's whose import has no effect but to bind a name. */
function isStandard(module) {
    const [top = ''] = module.split('.');
    return DISTINCT.includes(top) || TOLD_BY_MEMBERS.has(top) || [...HOMES.values()].includes(top);
}
/** The import that evidently provides a name, given the member that each use reads; undefined for a bare use. */
function importFor(name, members) {
    const home = HOMES.get(name);
    if (home)
        return `from ${home} import ${name}`;
    const isMember = (member) => TOLD_BY_MEMBERS.get(name)?.includes(member) ??
        (DISTINCT.includes(name) && !SUBMODULES.includes(`${name}.${member}`));
    return members.length > 0 && members.every((member) => member && isMember(member)) ? `import ${name}` : undefined;
}

;// CONCATENATED MODULE: ./build/src/fixes/fixers/missing-import.js



const missingImport = {
    rule: 'pylint/undefined-variable',
    description: 'Import it from the standard library.',
    edit({ finding, file, module, index }) {
        const name = /'(\w+)'/.exec(finding.message)?.[1] ?? '';
        const members = (0,walk/* findAll */.JW)(module.node, 'Name')
            .filter((use) => use.id === name && index.bindingsOf(use).length === 0)
            .map(({ parent }) => (parent?.kind === 'Attribute' ? parent.attr : undefined));
        const statement = importFor(name, members);
        return statement ? inserting(file, module.node.body, statement) : undefined;
    },
};
/** In order among the standard library's imports at the top, or ahead of everything that may follow them. */
function inserting(file, body, statement) {
    const code = body.filter((node, at) => !(at === 0 && isDocstring(node)) && !(node.kind === 'ImportFrom' && node.module === '__future__'));
    const textAt = (line) => file.lines[line - 1] ?? '';
    const rank = (text) => (text.startsWith('import') ? `1${text}` : `2${text}`);
    const firstOther = code.findIndex(({ kind }) => kind !== 'Import' && kind !== 'ImportFrom');
    const imports = code.slice(0, Math.max(0, firstOther));
    const standard = imports.slice(0, imports.findLastIndex(importsStandard) + 1);
    const previous = standard.findLast((node) => rank(textAt(node.line)) < rank(statement));
    const [next] = code;
    if (previous) {
        return { line: previous.endLine, endLine: previous.endLine, replacement: [textAt(previous.endLine), statement] };
    }
    if (!next)
        return undefined;
    const line = topOf(file, next);
    const gap = standard.length > 0 ? [] : 'decorators' in next ? ['', ''] : [''];
    return { line, endLine: line, replacement: [statement, ...gap, textAt(line)] };
}
function importsStandard(node) {
    if (node.kind === 'ImportFrom')
        return node.level === 0 && isStandard(node.module);
    return node.kind === 'Import' && node.names.every(({ name }) => isStandard(name));
}
/** A comment just above a statement belongs to it, unless it opens the file, as a shebang or a licence does. */
function topOf({ lines }, { line }) {
    const above = lines.slice(0, line - 1).findLastIndex((text) => !text.startsWith('#'));
    return above < 0 ? line : above + 2;
}

;// CONCATENATED MODULE: ./build/src/fixes/fixers/missing-raise.js

const missingRaise = {
    rule: 'pylint/pointless-exception-statement',
    description: 'Raise the exception.',
    edit({ file, nodes }) {
        const [statement, another] = nodes('Expr');
        if (!statement || another)
            return undefined;
        return (0,edit/* rewriting */.kT)(file, [[{ start: statement.start, end: statement.start }, 'raise ']]);
    },
};

;// CONCATENATED MODULE: ./build/src/fixes/fixers/mutable-default.js



/** Such a default is shared between calls on purpose. */
const MEMORY = /cache|memo|^_/i;
const mutableDefault = {
    rule: 'pylint/dangerous-default-value',
    description: 'Default to `None`, and make a fresh value in each call.',
    edit(site) {
        const { file, index } = site;
        const definition = site.nodes('FunctionDef').at(-1);
        // A decorator may read the signature, as FastAPI's and Typer's do.
        if (!definition?.decorators.every((decorator) => index.is(decorator, /^builtins\.(static|class)method$/))) {
            return undefined;
        }
        const opening = definition.body[isDocstring(definition.body[0]) ? 1 : 0];
        const indent = opening && indentOf(file, opening);
        if (!opening || !indent)
            return undefined;
        const step = indent.slice(indentOf(file, definition)?.length);
        const rewrites = [];
        let guards = '';
        for (const parameter of definition.parameters) {
            const { name, default: value } = parameter;
            if (!value || !isFreshContainer(value, site))
                continue;
            const annotation = allowingNone(parameter, site);
            if (MEMORY.test(name) || !annotation)
                return undefined;
            rewrites.push(...annotation, [value, 'None']);
            guards += `\n${indent}if ${name} is None:\n${indent}${step}${name} = ${index.textOf(value)}`;
        }
        // Above any comment on the opening statement.
        const above = file.lines.slice(0, opening.line - 1).findLastIndex((text) => !/^\s*(#|$)/.test(text));
        const end = file.lines.slice(0, above + 1).join('\n').length;
        return guards ? (0,edit/* rewriting */.kT)(file, [...rewrites, [{ start: end, end }, guards]]) : undefined;
    },
};
/** A value that is the same whether it is made with the function or in its body. */
function isFreshContainer(value, { index }) {
    if (value.kind !== 'Call')
        return ['List', 'Set', 'Dict'].includes(value.kind) && (0,walk/* findAll */.JW)(value, 'Name').length === 0;
    return value.args.length + value.keywords.length === 0 && index.is(value.func, /^builtins\.(list|set|dict)$/);
}
/** `| None` needs Python 3.10, so it is written only where the file shows that it works. */
function allowingNone({ annotation }, { file, index, module }) {
    const text = annotation ? index.textOf(annotation) : '';
    if (!annotation || /^(\w+\.)?(Any$|Optional\[)|\| None$/.test(text))
        return [];
    if (module.bindings.has('Optional'))
        return [[annotation, `Optional[${text}]`]];
    const hasUnions = module.bindings.has('annotations') || /[\w\]] \| None\b/.test(file.text);
    return hasUnions && annotation.kind !== 'Str' ? [[annotation, `${text} | None`]] : undefined;
}

// EXTERNAL MODULE: ./build/src/evidence/syntax/read.js
var read = __webpack_require__(95491);
;// CONCATENATED MODULE: ./build/src/fixes/fixers/raised-not-implemented.js


/** In an operator's method, `return NotImplemented` is as likely to be meant. */
const OPERATOR = /\.__(eq|ne|[lg][te]|[ri]?(add|sub|mul|matmul|truediv|floordiv|mod|divmod|pow|[lr]shift|and|x?or))__$/;
const raisedNotImplemented = {
    rule: 'pylint/notimplemented-raised',
    description: 'Raise `NotImplementedError`.',
    edit({ finding, file, index, nodes }) {
        const exception = nodes('Raise')[0]?.exception;
        const name = exception && (0,read/* withoutCall */.$2)(exception);
        if (!name || index.textOf(name) !== 'NotImplemented' || OPERATOR.test(finding.definition ?? ''))
            return undefined;
        return (0,edit/* rewriting */.kT)(file, [[name, 'NotImplementedError']]);
    },
};

;// CONCATENATED MODULE: ./build/src/fixes/fixers/uncalled-super.js

const uncalledSuper = {
    rule: 'pylint/super-without-brackets',
    description: 'Call `super`.',
    edit({ file, index, nodes }) {
        const call = nodes('Call').find(({ func }) => func.kind === 'Attribute' && index.textOf(func.value) === 'super');
        // `super.method(self)` would pass `self` twice.
        if (call?.func.kind !== 'Attribute' || call.args.some((first) => index.textOf(first) === 'self'))
            return undefined;
        return (0,edit/* rewriting */.kT)(file, [[call.func.value, 'super()']]);
    },
};

;// CONCATENATED MODULE: ./build/src/fixes/fixers/unsafe-yaml.js


const STOCK_LOADER = /^yaml\.C?(Full|Unsafe)?Loader$/;
/** Signs that the file loads tags of its own, which the safe loader would refuse. */
const OWN_TAGS = /add_(multi_)?constructor|YAMLObject|!!python/;
const unsafeYaml = {
    rule: 'bandit/B506',
    description: 'Use `safe_load`, which builds plain data only and refuses tags such as `!!python/object`.',
    edit({ file, index, nodes }) {
        if (OWN_TAGS.test(file.text))
            return undefined;
        const rewrites = nodes('Call').flatMap((call) => {
            const { func, args, keywords } = call;
            const [stream] = args;
            const loader = (0,read/* argumentOf */.Nf)(call, 1, 'Loader');
            if (func.kind !== 'Attribute' || !index.is(func, 'yaml.load') || !stream || stream.kind === 'Starred')
                return [];
            if (args.length + keywords.length !== (loader ? 2 : 1) || (loader && !index.is(loader, STOCK_LOADER)))
                return [];
            const renamed = [{ start: func.end - 'load'.length, end: func.end }, 'safe_load'];
            return loader ? [renamed, [{ start: stream.end, end: loader.end }, '']] : [renamed];
        });
        return (0,edit/* rewriting */.kT)(file, rewrites);
    },
};

;// CONCATENATED MODULE: ./build/src/fixes/fixers/unused-import.js



/** An import may be there for its effect, or for other files to use. Only one that is neither is removed. */
const unusedImport = {
    rule: 'pylint/unused-import',
    description: 'Remove what is imported and never used.',
    edit({ file, index, nodes, isUsedElsewhere }) {
        const [statement] = [...nodes('Import'), ...nodes('ImportFrom')];
        if (statement?.parent?.kind !== 'Module' || file.path.endsWith('__init__.py'))
            return undefined;
        if (index.textOf(statement).includes('#'))
            return undefined;
        const from = statement.kind === 'ImportFrom' ? '.'.repeat(statement.level) + statement.module : undefined;
        // Words, not names, so that `__all__`, a quoted annotation and a doctest count as uses.
        const rest = file.text.slice(0, statement.start) + file.text.slice(statement.end);
        const mentioned = new Set(rest.match(/[\p{L}\p{N}_]+/gu));
        const isUnused = ({ name, asname }) => {
            const bound = asname ?? name.split('.')[0] ?? name;
            return name !== '*' && asname !== name && !mentioned.has(bound) && !isUsedElsewhere(bound);
        };
        // Outside the standard library, a class can go when its module is still imported; a submodule cannot.
        const stillImported = from !== undefined && !statement.names.every(isUnused);
        const isIdle = ({ name }) => isStandard(from ?? name) || (stillImported && /^[A-Z]/.test(name));
        const kept = statement.names.filter((alias) => !isUnused(alias) || !isIdle(alias));
        if (kept.length === 0)
            return deleting(file, statement);
        const [first, second] = statement.names;
        if (!first || !second)
            return undefined;
        const names = kept.map((alias) => index.textOf(alias)).join(file.text.slice(first.end, second.start));
        return (0,edit/* rewriting */.kT)(file, [[{ start: first.start, end: (statement.names.at(-1) ?? second).end }, names]]);
    },
};

;// CONCATENATED MODULE: ./build/src/fixes/fixers/unverified-request.js


const unverifiedRequest = {
    rule: 'bandit/B501',
    description: "Verify the server's certificate. For a private authority, give `verify` the path of its certificate.",
    edit({ file, nodes }) {
        const off = nodes('Keyword').filter(({ name, value }) => name === 'verify' && (0,read/* isConstant */.VO)(value, false));
        return (0,edit/* rewriting */.kT)(file, off.map(({ value }) => [value, 'True']));
    },
};

;// CONCATENATED MODULE: ./build/src/fixes/all-fixers.js












const FIXERS = [
    assertedTuple,
    eitherException,
    forgottenBreakpoint,
    identityWithLiteral,
    missingImport,
    missingRaise,
    mutableDefault,
    raisedNotImplemented,
    uncalledSuper,
    unsafeYaml,
    unusedImport,
    unverifiedRequest,
];

// EXTERNAL MODULE: ./build/src/fixes/edited.js
var edited = __webpack_require__(19188);
;// CONCATENATED MODULE: ./build/src/fixes/propose.js








/** Making an edit reads its whole file, so without these the work would be that of findings times lines. */
const MAX_CANDIDATES = 500;
const MAX_PROPOSALS = 100;
/** At most one proposal for each finding, in their order. A fixer's is preferred to an assessor's. */
async function propose(findings, head) {
    const patched = head.observations.filter(({ patch, model }) => patch && (model?.verification ?? 'upheld') === 'upheld');
    const patchesFor = (finding) => patched.filter((seen) => isSourceOf(finding, seen));
    const candidates = findings
        .filter((finding) => fixerFor(finding) ?? patchesFor(finding).length > 0)
        .slice(0, MAX_CANDIDATES);
    const sites = await sitesOf(candidates.filter(fixerFor), head);
    const proposals = new Map();
    for (const finding of candidates) {
        const file = head.snapshot.python.get(finding.path);
        if (!file)
            continue;
        const proposal = [fromFixer(sites.get(finding)), ...patchesFor(finding).map(fromAssessor)].find((offer) => offer && (0,edited/* fits */.lA)(file, offer));
        if (!proposal)
            continue;
        const key = (0,edit/* keyOf */.TN)(file.path, proposal);
        proposals.set(key, { ...proposal, file, findings: [...(proposals.get(key)?.findings ?? []), finding] });
    }
    return [...proposals.values()].slice(0, MAX_PROPOSALS);
}
function isSourceOf(finding, observation) {
    return (observation.path === finding.path &&
        !observation.dismissed &&
        (0,line_map/* overlap */.EF)(observation, finding) &&
        finding.sources.some(({ rule }) => rule === observation.rule));
}
function fromFixer(site) {
    const fixer = site && fixerFor(site.finding);
    const edit = site && fixer?.edit(site);
    return fixer && edit && { ...edit, description: fixer.description, by: 'fixer' };
}
function fromAssessor({ patch }) {
    return patch && { ...patch, by: 'assessor' };
}
function fixerFor({ sources }) {
    return FIXERS.find((fixer) => sources.some(({ rule }) => rule === fixer.rule));
}
async function sitesOf(findings, head) {
    const sites = new Map();
    if (findings.length === 0)
        return sites;
    const paths = new Set(findings.map(({ path }) => path));
    const python = new Map([...head.snapshot.python].filter(([path]) => paths.has(path)));
    const modules = (await (0,read_modules/* readModules */.U)(python.values())).map(({ module }) => module);
    const hooks = { refine: (value) => value, argumentFor: () => undefined, cutOff: () => undefined };
    const index = (0,create_index/* createIndex */.z)(modules, head.snapshot.paths, hooks);
    for (const finding of findings) {
        const module = index.modules.get(finding.path);
        if (!module?.complete)
            continue;
        sites.set(finding, {
            ...{ finding, module, index, file: module.file },
            nodes: (kind) => (0,walk/* findAll */.JW)(module.node, kind).filter((node) => (0,line_map/* overlap */.EF)(node, finding)),
            isUsedElsewhere: (name) => isUsedElsewhere(module.path, name, head),
        });
    }
    return sites;
}
/** By an import, a star import, or `module.name` in code or in a string such as `mock.patch` takes. */
function isUsedElsewhere(path, name, { snapshot, facts }) {
    const stem = external_node_path_.posix.parse(path).name;
    const reaches = (imported) => [name, '*'].some((last) => `.${imported}`.endsWith(`.${stem}.${last}`));
    return [...snapshot.python.values()].some((other) => other.path !== path &&
        other.text.includes(stem) &&
        (other.text.includes(`${stem}.${name}`) || facts.imports(other.path).some(reaches)));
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
