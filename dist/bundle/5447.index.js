export const id = 5447;
export const ids = [5447];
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

/***/ 45447:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  tryFixes: () => (/* binding */ tryFixes)
});

// EXTERNAL MODULE: ./build/src/change/hunks.js
var hunks = __webpack_require__(41139);
// EXTERNAL MODULE: ./build/src/support/group-by.js
var group_by = __webpack_require__(61958);
// EXTERNAL MODULE: ./build/src/change/line-map.js
var line_map = __webpack_require__(21221);
// EXTERNAL MODULE: ./build/src/gate/severity.js
var gate_severity = __webpack_require__(20746);
// EXTERNAL MODULE: ./build/src/fixes/edit.js
var edit = __webpack_require__(29457);
// EXTERNAL MODULE: ./build/src/python/side.js + 3 modules
var side = __webpack_require__(85379);
// EXTERNAL MODULE: ./build/src/python/syntax/walk.js
var walk = __webpack_require__(43097);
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
        if (!type || index.textOf(type).includes('#'))
            return undefined;
        // `errors or Exception` chooses between two values, and is meant as it is written.
        const isClass = (each) => index.resolve(each)?.kind === 'class' || index.namesOf(each).some((name) => /\.[A-Z]+[a-z]\w*$/.test(name));
        if (!alternativesOf(type).every(isClass))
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
        if (statement?.value.kind !== 'Call' || !index.is(statement.value.func, 'builtins.breakpoint'))
            return undefined;
        // Its arguments may have effects of their own.
        return (0,walk/* findAll */.JW)(statement, 'Call').length === 1 ? deleting(file, statement) : undefined;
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

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
;// CONCATENATED MODULE: ./build/src/fixes/standard-library.js
const words = (text) => text.trim().split(/\s+/);
/** Modules whose name hardly anything else has. */
const DISTINCT = words(`argparse asyncio base64 binascii bisect collections configparser contextlib csv dataclasses
  difflib errno fnmatch functools getpass gzip hashlib heapq hmac inspect io ipaddress itertools logging math mimetypes
  multiprocessing os pathlib pickle re shlex shutil sqlite3 ssl struct subprocess sys tarfile tempfile textwrap
  threading traceback typing unicodedata unittest weakref zipfile zlib`);
/** Modules whose name a variable, a class or a function often has too, with the members that tell them apart. */
const AMBIGUOUS = new Map(Object.entries({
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
const MODULE_OF = new Map(Object.entries({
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
    return DISTINCT.includes(top) || AMBIGUOUS.has(top) || [...MODULE_OF.values()].includes(top);
}
/** The import that evidently provides a name, given the member that each use reads; undefined for a bare use. */
function importFor(name, members) {
    const module = MODULE_OF.get(name);
    if (module)
        return `from ${module} import ${name}`;
    const isMember = (member) => AMBIGUOUS.get(name)?.includes(member) ?? (DISTINCT.includes(name) && !SUBMODULES.includes(`${name}.${member}`));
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
        // The project's own module of that name may be the one that is found, and gevent must patch a module before its import.
        const source = statement?.split(' ')[1] ?? '';
        if (index.project.files.has(external_node_path_.posix.join(external_node_path_.posix.dirname(file.path), `${source}.py`)) ||
            /\b(monkey_patch|patch_all)\(/.test(file.text))
            return undefined;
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

// EXTERNAL MODULE: ./build/src/python/syntax/read.js
var read = __webpack_require__(9460);
;// CONCATENATED MODULE: ./build/src/fixes/fixers/mutable-default.js




/** Names of defaults that are meant to keep their contents between calls. */
const SHARED_ON_PURPOSE = /cache|memo|^_/i;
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
            // In the body, `list()` would call a parameter or variable of that name.
            if (value.kind === 'Call' && index.definitionOf(definition).bindings.has(index.textOf(value.func)))
                return undefined;
            const annotation = allowingNone(parameter, site);
            if (SHARED_ON_PURPOSE.test(name) || !annotation || givesNoneAMeaning(definition, parameter, site))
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
/** Whether `None` can already arrive and be told from the default. After the fix the two would be the same. */
function givesNoneAMeaning(definition, { name, default: value }, { index }) {
    const isNone = (node) => (0,read/* isConstant */.VO)(node, null);
    const isEmpty = !value || value.kind === 'Call' || /^.\s*.$/.test(index.textOf(value));
    const tellsNoneApart = (use) => {
        const { parent } = use;
        if (parent?.kind === 'Compare')
            return [parent.left, ...parent.comparators].some((side) => (0,walk/* findAll */.JW)(side, 'Constant').some(isNone));
        if (parent?.kind === 'Call')
            return index.is(parent.func, /^builtins\.(isinstance|type)$/);
        const isTruthTest = parent && (['BoolOp', 'UnaryOp'].includes(parent.kind) || ('test' in parent && parent.test === use));
        return parent?.kind === 'Match' || (Boolean(isTruthTest) && !isEmpty);
    };
    const position = definition.parameters.findIndex((parameter) => parameter.name === name);
    return ((0,walk/* findAll */.JW)(definition, 'Name').some((use) => use.id === name && tellsNoneApart(use)) ||
        index
            .callsTo(index.definitionOf(definition))
            .some(({ call, bound }) => (0,read/* isConstant */.VO)((0,read/* argumentOf */.Nf)(call, position - Number(bound), name), null)));
}
/** A value that is the same whether it is made with the function or in its body. */
function isFreshContainer(value, { index }) {
    if (value.kind !== 'Call')
        return ['List', 'Set', 'Dict'].includes(value.kind) && (0,walk/* findAll */.JW)(value, 'Name').length === 0;
    return value.args.length + value.keywords.length === 0 && index.is(value.func, /^builtins\.(list|set|dict)$/);
}
/** `| None` needs Python 3.10, so it is written only where the file shows that it works. */
function allowingNone({ annotation }, { index, module }) {
    const text = annotation ? index.textOf(annotation) : '';
    if (!annotation || /^(\w+\.)?(Any$|Optional\[)|\| None$/.test(text))
        return [];
    const imports = index.importsOf(module);
    if (imports.includes('typing.Optional') && module.bindings.has('Optional'))
        return [[annotation, `Optional[${text}]`]];
    const hasUnions = imports.includes('__future__.annotations') ||
        (0,walk/* findAll */.JW)(module.node, 'BinOp').some(({ right }) => (0,read/* isConstant */.VO)(right, null));
    return hasUnions && annotation.kind !== 'Str' ? [[annotation, `${text} | None`]] : undefined;
}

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
        const method = nodes('FunctionDef').at(-1);
        if (call?.func.kind !== 'Attribute' || method?.parent?.kind !== 'ClassDef')
            return undefined;
        // `super.method(self)` would pass `self` twice.
        if (call.args.some((argument) => index.textOf(argument) === method.parameters[0]?.name))
            return undefined;
        return (0,edit/* rewriting */.kT)(file, [[call.func.value, 'super()']]);
    },
};

;// CONCATENATED MODULE: ./build/src/fixes/fixers/unsafe-yaml.js


const STOCK_LOADER = /^yaml\.C?(Full|Unsafe)?Loader$/;
/** Any file can register a tag for the whole program, and the safe loader would refuse it. */
const REGISTERS_TAGS = ['add_constructor', 'add_multi_constructor', 'YAMLObject'];
const unsafeYaml = {
    rule: 'bandit/B506',
    description: 'Use `safe_load`, which builds plain data only and refuses tags such as `!!python/object`.',
    edit({ file, index, nodes }) {
        if (file.text.includes('!!python') || index.pathsMentioning(...REGISTERS_TAGS).length > 0)
            return undefined;
        const rewrites = nodes('Call').flatMap((call) => {
            const { func, args, keywords } = call;
            const [stream] = args;
            const loader = (0,read/* argumentOf */.Nf)(call, 1, 'Loader');
            if (func.kind !== 'Attribute' || !index.is(func, 'yaml.load') || !stream || stream.kind === 'Starred')
                return [];
            if (args.length + keywords.length !== (loader ? 2 : 1) || (loader && !index.is(loader, STOCK_LOADER)))
                return [];
            if (loader && file.text.slice(stream.end, loader.end).includes('#'))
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
    edit({ file, index, nodes }) {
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
            return name !== '*' && asname !== name && !mentioned.has(bound) && !isUsedElsewhere(file.path, bound, index);
        };
        // `import a.b` sets `a.b` for every file. Outside the standard library, a class can go when its module is still imported; a submodule cannot.
        const stillImported = from !== undefined && !statement.names.every(isUnused);
        const hasNoEffect = ({ name }) => (isStandard(from ?? name) && !name.includes('.')) || (stillImported && /^[A-Z]/.test(name));
        const kept = statement.names.filter((alias) => !isUnused(alias) || !hasNoEffect(alias));
        if (kept.length === 0)
            return deleting(file, statement);
        const [first, second] = statement.names;
        if (!first || !second)
            return undefined;
        const names = kept.map((alias) => index.textOf(alias)).join(file.text.slice(first.end, second.start));
        return (0,edit/* rewriting */.kT)(file, [[{ start: first.start, end: (statement.names.at(-1) ?? second).end }, names]]);
    },
};
/** By an import, a star import, or `module.name` in code or in a string such as `mock.patch` takes. */
function isUsedElsewhere(path, name, index) {
    const stem = external_node_path_.posix.parse(path).name;
    const takesIt = (imported) => [name, '*'].some((last) => `.${imported}`.endsWith(`.${stem}.${last}`));
    const others = index.project.words.filesWith(stem).filter((file) => file.path !== path);
    return others.some((file) => file.text.includes(`${stem}.${name}`) || index.importsOf({ file }).some(takesIt));
}

;// CONCATENATED MODULE: ./build/src/fixes/fixers/unverified-request.js


const unverifiedRequest = {
    rule: 'bandit/B501',
    description: "Verify the server's certificate. For a private authority, give `verify` the path of its certificate.",
    edit({ file, index, nodes }) {
        const requests = nodes('Call').filter(({ func }) => index.is(func, /^(requests|httpx)\./));
        const off = requests
            .flatMap(({ keywords }) => keywords)
            .filter(({ name, value }) => name === 'verify' && (0,read/* isConstant */.VO)(value, false));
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






/** Making an edit reads its whole file, so the number of edits is limited. */
const MAX_CANDIDATES = 500;
const MAX_PROPOSALS = 100;
/** At most one proposal for each finding, in their order. A fixer's is preferred to an assessor's. */
function propose(findings, head) {
    const patched = head.observations.filter(({ patch, model }) => patch && (model?.verification ?? 'upheld') === 'upheld');
    const patchesFor = (finding) => patched.filter((seen) => isSourceOf(finding, seen));
    const candidates = findings.filter((finding) => fixerFor(finding) ?? patchesFor(finding).length > 0);
    const { index } = (0,side/* sideOf */.J)(head.snapshot, { cutOff: () => undefined, fail: () => undefined });
    const proposals = new Map();
    for (const finding of candidates.slice(0, MAX_CANDIDATES)) {
        const file = head.snapshot.python.get(finding.path);
        if (!file)
            continue;
        const patches = patchesFor(finding).map(({ patch }) => patch && { ...patch, by: 'assessor' });
        const proposal = [fromFixer(finding, index), ...patches].find((offer) => offer && (0,edited/* fits */.l)(file, offer));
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
function fromFixer(finding, index) {
    const fixer = fixerFor(finding);
    const module = fixer && index.moduleAt(finding.path);
    if (!fixer || !module?.complete)
        return undefined;
    const edit = fixer.edit({
        ...{ finding, module, index, file: module.file },
        nodes: (kind) => (0,walk/* findAll */.JW)(module.node, kind).filter((node) => (0,line_map/* overlap */.EF)(node, finding)),
    });
    return edit && { ...edit, description: fixer.description, by: 'fixer' };
}
function fixerFor({ sources }) {
    return FIXERS.find((fixer) => sources.some(({ rule }) => rule === fixer.rule));
}

;// CONCATENATED MODULE: ./build/src/fixes/comparison.js





const PARSES = 'the file parses';
const GONE = 'the finding is gone';
const NOTHING_NEW = 'the checkers find nothing new';
const ONLY_LOW = 'the checkers find nothing new above low severity';
/** Compares what the deterministic checkers say before and after some edits. */
class Comparison {
    mask;
    /** The observations of each kind that there is now more of. */
    appeared;
    before;
    after;
    gaps;
    constructor(before, after, mask) {
        this.mask = mask;
        const standing = ({ model, dismissed }) => !model && !dismissed;
        this.before = before.observations.filter(standing);
        this.after = after.observations.filter(standing);
        const earlier = (0,group_by/* groupBy */.$)(this.before, kindOf);
        this.appeared = [...(0,group_by/* groupBy */.$)(this.after, kindOf)].flatMap(([kind, all]) => all.length > (earlier.get(kind)?.length ?? 0) ? all : []);
        const known = new Set(before.gaps.map((gap) => JSON.stringify(gap)));
        this.gaps = after.gaps.filter((gap) => gap.kind === 'failed' || !known.has(JSON.stringify(gap)));
    }
    /** Whether something new appeared in a file that none of the batches edits. */
    harmsOtherFiles(batches) {
        return this.appeared.some(({ path }) => !batches.some(([{ file }]) => file.path === path));
    }
    /** Whether the checkers read all of the edited file, and found no harm in it. */
    isClean(batch) {
        const { path } = batch[0].file;
        return !this.gaps.some((gap) => (gap.path ?? path) === path) && this.harmOf(batch).length === 0;
    }
    /** Whether there is harm on the lines that a proposal wrote. */
    blames(proposal, batch) {
        const written = (0,edit/* linesAfter */.EU)(proposal.file, batch, proposal);
        return this.harmOf(batch).some((seen) => (0,line_map/* overlap */.EF)(seen, written));
    }
    /** Repaired code can draw a note on style that the broken code hid. That is no reason to withhold a fixer's repair. */
    harmOf(batch) {
        const mildest = batch.every(isRepair) ? 'medium' : 'info';
        return this.appeared.filter(({ path, severity }) => path === batch[0].file.path && (0,gate_severity/* atLeast */.jZ)(severity, mildest));
    }
    /** For a clean file: what can be said of a finding's fix, or undefined when a checker still reports it. */
    checksPassed(finding, proposal, batch) {
        // One line can hold several findings of a rule, which only their messages tell apart.
        const reports = this.before.filter((seen) => isSourceOf(finding, seen) && (seen.rule !== finding.rule || this.mask(seen.message) === finding.message));
        if (reports.length === 0)
            return finding.model && [PARSES, NOTHING_NEW];
        const places = [finding, proposal].map((lines) => (0,edit/* linesAfter */.EU)(proposal.file, batch, lines));
        const remains = this.after.some((seen) => reports.some(({ path, rule, subject }) => seen.path === path && seen.rule === rule && seen.subject === subject) && places.some((place) => (0,line_map/* overlap */.EF)(place, seen)));
        return remains
            ? undefined
            : [PARSES, GONE, this.appeared.some(({ path }) => path === finding.path) ? ONLY_LOW : NOTHING_NEW];
    }
}
function isRepair({ by, findings }) {
    return by === 'fixer' && findings.some(({ severity }) => (0,gate_severity/* atLeast */.jZ)(severity, 'medium'));
}
function kindOf({ path, rule, subject, severity }) {
    return JSON.stringify([path, rule, subject, severity]);
}

;// CONCATENATED MODULE: ./build/src/fixes/trials.js

/** Each round runs the checkers once, over every file that has an edit to try. */
const MAX_ROUNDS = 3;
/** Tries proposals on copies of their files, the earliest first, and returns the fixes that pass. */
async function tryProposals(proposals, recheck) {
    const fixes = new Map();
    let waiting = batchesOf(proposals);
    for (let round = 0; round < MAX_ROUNDS && waiting.length > 0; round++) {
        const tried = waiting.filter((batch) => batch === waiting.find(([{ file }]) => file === batch[0].file));
        const comparison = await recheck(tried);
        const harmsOthers = comparison.harmsOtherFiles(tried);
        const again = tried.flatMap((batch) => {
            // Any edit of the round may have broken another file, and an assessor's is by far the likeliest.
            if (harmsOthers)
                return batch[0].by === 'fixer' && tried.some(([{ by }]) => by === 'assessor') ? [batch] : [];
            if (!comparison.isClean(batch))
                return worthRetrying(batch, comparison);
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
/** Fixers' edits to a file are tried together. An assessor's is tried alone, or it could pass thanks to another's import. */
function batchesOf(proposals) {
    const batches = [];
    for (const proposal of proposals) {
        const { file, by } = proposal;
        const suits = (other) => other.by === 'fixer' && other.file === file && !(0,edit/* clash */.Gn)(file, other, proposal);
        const joined = by === 'fixer' && batches.find((batch) => batch.every(suits));
        if (joined)
            joined.push(proposal);
        else
            batches.push([proposal]);
    }
    return batches;
}
/** What is worth another try: the rest, when it is plain which edits did harm, and otherwise each half. */
function worthRetrying(batch, comparison) {
    if (batch.length === 1)
        return [];
    const unblamed = batch.filter((proposal) => !comparison.blames(proposal, batch));
    const half = Math.ceil(batch.length / 2);
    const parts = unblamed.length < batch.length ? [unblamed] : [batch.slice(0, half), batch.slice(half)];
    return parts.flatMap(([first, ...rest]) => (first ? [[first, ...rest]] : []));
}

// EXTERNAL MODULE: ./build/src/secrets/masker.js + 1 modules
var masker = __webpack_require__(39018);
// EXTERNAL MODULE: ./build/src/support/timings.js
var timings = __webpack_require__(60718);
// EXTERNAL MODULE: ./build/src/system/scratch.js
var scratch = __webpack_require__(77713);
// EXTERNAL MODULE: ./build/src/pipeline/run-checkers.js
var run_checkers = __webpack_require__(39394);
;// CONCATENATED MODULE: ./build/src/pipeline/try-fixes.js









/** Proposes edits for these findings, and returns those that pass the checkers. */
function tryFixes(run, findings, head) {
    const proposals = propose(findings, head).filter((proposal) => isFitToShow(proposal, run.mask));
    return tryProposals(proposals, (batches) => recheck(run, head, batches));
}
/** A fix is copied from the report into the code, so it can hold neither a secret nor the mask for one. */
function isFitToShow({ file, line, endLine, replacement }, mask) {
    // What makes a value a secret, such as its name, may be on another line.
    const lines = file.lines.toSpliced(line - 1, endLine - line + 1, ...replacement);
    const shown = mask(lines.join('\n')).split('\n');
    return !shown.slice(line - 1, line - 1 + replacement.length).some((text) => text.includes(masker/* MASK */.v5));
}
async function recheck(run, before, batches) {
    run.onProgress('Checking the proposed fixes');
    const edits = new Map(batches.map((batch) => [batch[0].file.path, (0,edited/* edited */.o)(batch[0].file, batch)]));
    const proposals = batches.flat();
    const whole = withEdits(run.change, edits);
    const files = whole.files.filter(({ head }) => edits.has(head.path));
    // Taken as a change to the reviewed code, the edits are analysed only as far as they reach.
    const alone = {
        ...{ ...whole, base: run.change.head, deleted: [], changedPaths: new Set(edits.keys()) },
        files: files.map(({ head }) => (0,hunks/* reviewedFile */.K)(head, run.change.head.python.get(head.path))),
    };
    // A model's edit may be for a finding that only the comparison with the real base shows.
    const change = whole.base && proposals.some(({ by }) => by === 'assessor') ? whole : alone;
    const part = { ...whole, files, base: undefined, deleted: [] };
    const rules = new Set(proposals.flatMap(({ findings }) => findings.flatMap(({ sources }) => sources.map(({ rule }) => rule))));
    const { head } = await (0,scratch/* withScratch */.h)(run.options.signal, (scratch) => (0,run_checkers/* runCheckers */.O)({ ...run, timings: new timings/* Timings */.M() }, { change, part, trial: { rules }, scratch, onProgress: () => undefined }));
    const observations = head.observations.filter(({ path }) => change.inScope(path));
    return new Comparison(before, { ...head, observations }, run.mask);
}
function withEdits(change, edits) {
    const python = new Map([...change.head.python, ...edits]);
    return {
        ...change,
        head: { ...change.head, python, read: async (path) => edits.get(path)?.text ?? change.head.read(path) },
        files: change.files.map((file) => {
            const head = edits.get(file.head.path);
            return head ? (0,hunks/* reviewedFile */.K)(head, file.base) : file;
        }),
    };
}


/***/ }),

/***/ 73247:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ firstAnswer)
/* harmony export */ });
function firstAnswer(frameworks, ask) {
    for (const framework of frameworks) {
        const answer = ask(framework);
        if (answer)
            return answer;
    }
    return undefined;
}


/***/ }),

/***/ 94401:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ argumentFor),
/* harmony export */   l: () => (/* binding */ CallGraph)
/* harmony export */ });
/* harmony import */ var _change_test_code_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(37616);
/* harmony import */ var _syntax_read_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9460);
/* harmony import */ var _support_memoise_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(30772);
/* harmony import */ var _scopes_methods_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(67917);
/* harmony import */ var _support_group_by_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(61958);
/* harmony import */ var _modules_parse_file_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(45091);






/** A function that more files than this call is for general use, and its callers say nothing about its parameters. */
const MAX_CALLING_FILES = 16;
const AS_CALLEE = { before: '(?<!def |class )', after: String.raw `[\s\\]*\(` };
const callsIn = (0,_support_memoise_js__WEBPACK_IMPORTED_MODULE_1__/* .weakMemoise */ .aD)((module) => (0,_support_group_by_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$)([module, ...module.classes, ...module.functions].flatMap(({ calls }) => calls), (call) => (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_3__/* .lastName */ .UK)(call.func)));
/** Who calls whom, where the callee is evident. Decorators are taken to call what they wrap. */
class CallGraph {
    project;
    resolver;
    constructor(project, resolver) {
        this.project = project;
        this.resolver = resolver;
    }
    calleeOf(call, self) {
        const called = this.resolver.resolve(call.func, self);
        const isObject = called?.kind === 'class' || called?.kind === 'instance';
        const special = called?.kind === 'class' ? '__init__' : '__call__';
        const value = isObject
            ? this.resolver.members.of({ kind: 'instance', definition: called.definition }, special)
            : called;
        if (value?.kind !== 'function')
            return undefined;
        const { definition, receiver } = value;
        const takes = (0,_scopes_methods_js__WEBPACK_IMPORTED_MODULE_4__/* .receiverKind */ .sU)(definition);
        const isPlain = definition.parent.kind !== 'class';
        const bound = receiver !== undefined && (takes === 'class' || (receiver.kind === 'instance' && (isPlain || !!takes)));
        return { definition, bound, self: receiver?.definition };
    }
    from = (0,_support_memoise_js__WEBPACK_IMPORTED_MODULE_1__/* .memoiseRecursive */ .M4)((caller) => caller.calls.flatMap((call) => {
        const callee = this.calleeOf(call);
        return callee ? [{ ...callee, call, caller }] : [];
    }), []);
    /** What the calls outside tests that are written with a function's own name give one of its parameters. */
    argumentsFor(parameter, definition) {
        return this.directCalls(definition).flatMap((edge) => argumentFor(parameter, edge.call, edge) ?? []);
    }
    named = (0,_support_memoise_js__WEBPACK_IMPORTED_MODULE_1__/* .memoiseRecursive */ .M4)((name) => this.project.words.filesWith(name, AS_CALLEE).flatMap((file) => callsNamedIn(file, name)), []);
    directCalls = (0,_support_memoise_js__WEBPACK_IMPORTED_MODULE_1__/* .memoiseRecursive */ .M4)((definition) => {
        const { words, imports } = this.project;
        const name = (0,_scopes_methods_js__WEBPACK_IMPORTED_MODULE_4__/* .shortName */ .EU)((0,_scopes_methods_js__WEBPACK_IMPORTED_MODULE_4__/* .shortName */ .EU)(definition) === '__init__' ? definition.parent : definition);
        const calling = words
            .filesWith(name, AS_CALLEE)
            .filter(({ path }) => !(0,_change_test_code_js__WEBPACK_IMPORTED_MODULE_5__/* .isTestPath */ .MQ)(path) && (path === definition.path || imports.connectedTo(definition.path).has(path)));
        if (calling.length > MAX_CALLING_FILES)
            return [];
        return calling
            .flatMap((file) => callsNamedIn(file, name))
            .flatMap((call) => {
            const callee = this.calleeOf(call);
            return callee?.definition === definition ? { ...callee, call } : [];
        });
    }, []);
}
function callsNamedIn(file, name) {
    return callsIn((0,_modules_parse_file_js__WEBPACK_IMPORTED_MODULE_0__/* .parseFile */ .C)(file).module).get(name) ?? [];
}
/** The argument that a call writes for one of its callee's named parameters. */
function argumentFor(parameter, call, { definition, bound }) {
    const position = definition.node.parameters.indexOf(parameter) - (bound ? 1 : 0);
    return (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_3__/* .argumentOf */ .Nf)(call, parameter.form === 'keyword-only' ? -1 : position, parameter.name);
}


/***/ }),

/***/ 85379:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  J: () => (/* binding */ sideOf)
});

// EXTERNAL MODULE: ./build/src/python/models/all.js + 23 modules
var models_all = __webpack_require__(8519);
// EXTERNAL MODULE: ./build/src/python/models/framework.js
var framework = __webpack_require__(73247);
// EXTERNAL MODULE: ./build/src/python/models/own/declared.js
var declared = __webpack_require__(70832);
// EXTERNAL MODULE: ./build/src/change/test-code.js
var test_code = __webpack_require__(37616);
// EXTERNAL MODULE: ./build/src/support/words.js
var support_words = __webpack_require__(65484);
// EXTERNAL MODULE: ./build/src/support/group-by.js
var group_by = __webpack_require__(61958);
// EXTERNAL MODULE: ./build/src/python/syntax/read.js
var read = __webpack_require__(9460);
// EXTERNAL MODULE: ./build/src/python/semantic/names/call-graph.js
var call_graph = __webpack_require__(94401);
// EXTERNAL MODULE: ./build/src/python/semantic/names/code-index.js
var code_index = __webpack_require__(97500);
// EXTERNAL MODULE: ./build/src/python/semantic/names/combine.js
var combine = __webpack_require__(36135);
// EXTERNAL MODULE: ./build/src/python/semantic/modules/layout.js
var modules_layout = __webpack_require__(12421);
// EXTERNAL MODULE: ./build/src/python/semantic/modules/parse-file.js
var parse_file = __webpack_require__(45091);
// EXTERNAL MODULE: ./build/src/support/memoise.js
var memoise = __webpack_require__(30772);
// EXTERNAL MODULE: ./build/src/python/semantic/modules/summary.js
var summary = __webpack_require__(88971);
;// CONCATENATED MODULE: ./build/src/python/semantic/modules/import-graph.js



/** Who imports whom, by path. It parses no file. */
class ImportGraph {
    files;
    layout;
    incoming;
    components = new Map();
    constructor(files, layout) {
        this.files = files;
        this.layout = layout;
    }
    /** In source order, one for each imported name. */
    from = (0,memoise/* memoise */.y3)((from) => {
        const file = this.files.get(from);
        return (file ? (0,summary/* importsIn */.K)(file) : []).flatMap((written) => {
            const to = this.targetOf(written, from);
            return to === undefined || to === from ? [] : { from, to, written };
        });
    });
    to(path) {
        this.incoming ??= (0,group_by/* groupBy */.$)([...this.files.keys()].flatMap(this.from), ({ to }) => to);
        return this.incoming.get(path) ?? [];
    }
    /** The files that one imports itself. */
    importedBy = (0,memoise/* memoise */.y3)((path) => new Set(this.from(path).map(({ to }) => to)));
    importing = (0,memoise/* memoise */.y3)((path) => new Set(this.to(path).map(({ from }) => from)));
    /** These files, and all that they import at any depth through the imports that `follows` accepts. */
    importedFrom(paths, follows) {
        if (!follows)
            return closureOf(paths, this.importedBy);
        return closureOf(paths, (path) => this.from(path)
            .filter(follows)
            .map(({ to }) => to));
    }
    /** These files, and all that import them at any depth through the imports that `follows` accepts. */
    importersOf(paths, follows) {
        if (!follows)
            return closureOf(paths, this.importing);
        return closureOf(paths, (path) => this.to(path)
            .filter(follows)
            .map(({ from }) => from));
    }
    /** The files joined to one by imports in either direction. No other can get hold of what it defines. */
    connectedTo(path) {
        const known = this.components.get(path);
        if (known)
            return known;
        const component = closureOf([path], (each) => [...this.importedBy(each), ...this.importing(each)]);
        for (const member of component)
            this.components.set(member, component);
        return component;
    }
    targetOf({ module, level, name }, from) {
        const submodule = name && this.layout.find(module ? `${module}.${name}` : name, level, from);
        const found = submodule && submodule.kind === 'module' ? submodule : this.layout.find(module, level, from);
        return found?.kind === 'module' ? found.path : undefined;
    }
}
function closureOf(start, next) {
    const reached = new Set(start);
    for (const path of reached)
        for (const other of next(path))
            reached.add(other);
    return reached;
}

// EXTERNAL MODULE: ./build/src/python/semantic/modules/word-search.js
var word_search = __webpack_require__(76104);
;// CONCATENATED MODULE: ./build/src/python/semantic/modules/project.js




const projectOf = (0,memoise/* weakMemoise */.aD)(({ python: files, paths }) => {
    const layout = new modules_layout/* Layout */.PE(files, paths);
    return { files, layout, imports: new ImportGraph(files, layout), words: new word_search/* WordSearch */.b([...files.values()]) };
});

// EXTERNAL MODULE: ./build/src/python/semantic/names/references.js
var names_references = __webpack_require__(40198);
// EXTERNAL MODULE: ./build/src/python/semantic/scopes/lexical.js
var lexical = __webpack_require__(25255);
// EXTERNAL MODULE: ./build/src/python/semantic/names/resolver.js + 3 modules
var names_resolver = __webpack_require__(71081);
;// CONCATENATED MODULE: ./build/src/python/semantic/names/create-index.js















/** Joins the files of one snapshot. Each is parsed, and each answer worked out, when it is first asked for. */
function createIndex(snapshot, hooks) {
    const project = projectOf(snapshot);
    const { files, layout } = project;
    // Callers are found without asking what any parameter holds, or each question would spread over the whole project.
    const callers = new call_graph/* CallGraph */.l(project, new names_resolver/* Resolver */.x(layout, { ...hooks, refine: (value) => value, argumentFor: () => undefined }));
    const resolver = new names_resolver/* Resolver */.x(layout, {
        ...hooks,
        argumentFor(parameter, definition) {
            const supplied = hooks.argumentFor(parameter, definition);
            if (supplied)
                return supplied;
            const given = callers.argumentsFor(parameter, definition).flatMap((argument) => resolver.resolve(argument) ?? []);
            const value = (0,combine/* agree */.d5)(given);
            // Only a type carries over: another caller may pass another constant, function or class.
            return value?.kind === 'instance' ||
                (value?.kind === 'external' && value.names.every((name) => name.includes('()')))
                ? value
                : undefined;
        },
    });
    const { hierarchy, members } = resolver;
    const graph = new call_graph/* CallGraph */.l(project, resolver);
    const lookup = { resolve: (each) => resolver.resolve(each), mro: hierarchy.mro };
    const references = new names_references/* References */.N(project, lookup);
    const outsideTests = new names_references/* References */.N(project, lookup, (0,memoise/* memoise */.y3)((file) => !(0,test_code/* isTestFile */.hl)(file)));
    const hasOverrider = (0,memoise/* memoise */.y3)((definition) => (0,memoise/* memoise */.y3)((name) => references.someOverrider(definition, name, () => true)));
    const opened = (file) => (0,parse_file/* parseFile */.C)(file).module;
    const moduleOf = (node) => (0,lexical/* moduleAround */.SO)((0,lexical/* scopeOf */.Od)(node));
    function namesOf(expression) {
        const value = resolver.resolve(expression);
        return value?.kind === 'external' ? value.names : [];
    }
    function literalOf(expression) {
        const value = expression && resolver.resolve(expression);
        return value?.kind === 'literal' ? value.node : undefined;
    }
    function stringOf(expression) {
        const literal = literalOf(expression);
        return literal?.kind === 'Str' ? literal.value : undefined;
    }
    function lookUp(dotted, from) {
        const parts = dotted.split(/[.:]/);
        for (let length = parts.length; length > 0; length--) {
            const module = layout.find(parts.slice(0, length).join('.'), 0, from, true);
            if (module)
                return resolver.follow(module, parts.slice(length));
        }
        return undefined;
    }
    function importsOf({ file }) {
        const names = (0,summary/* importsIn */.K)(file).map(({ module, level, name }) => {
            const folder = level > 0 ? layout.nameOf(file.path.split('/').slice(0, -level).join('/')) : '';
            return [folder, module, name === '*' ? '' : name].filter(Boolean).join('.');
        });
        return [...new Set(names)];
    }
    const filesMentioning = (words) => {
        return [...new Set(words.flatMap((word) => project.words.filesWith(word)))].sort((a, b) => (0,support_words/* compareText */.n6)(a.path, b.path));
    };
    /** By top-level name, the absolute imports of the project. */
    const importsByPackage = (0,memoise/* weakMemoise */.aD)((all) => (0,group_by/* groupBy */.$)([...all.values()].flatMap((file) => (0,summary/* importsIn */.K)(file).flatMap(({ module, level, name }) => (level > 0 ? [] : { module, name, path: file.path }))), ({ module }) => module.split('.', 1)[0]));
    function usesPackage(wanted) {
        return (importsByPackage(files).get(wanted.split('.', 1)[0]) ?? []).some(({ module, name, path }) => {
            const dotted = name ? `${module}.${name}` : module;
            return `${dotted}.`.startsWith(`${wanted}.`) && layout.find(dotted, 0, path)?.kind === 'external';
        });
    }
    return {
        project,
        moduleAt(path) {
            const file = files.get(path);
            return file && opened(file);
        },
        pathsMentioning: (...words) => filesMentioning(words).map(({ path }) => path),
        modulesMentioning: (...words) => filesMentioning(words).map(opened),
        modulesWith: (word, surroundings) => project.words.filesWith(word, surroundings).map(opened),
        scopeOf: lexical/* scopeOf */.Od,
        moduleOf,
        definitionOf: lexical/* openedBy */.pe,
        bindingsOf(name) {
            const [innermost] = (0,lexical/* variablesFor */.j$)(name.id, name);
            return innermost?.bindings ?? [];
        },
        textOf: (node) => moduleOf(node).file.text.slice(node.start, node.end),
        locate: (node) => ({ path: (0,lexical/* scopeOf */.Od)(node).path, line: node.line, endLine: node.endLine }),
        step: (node, note) => ({ path: (0,lexical/* scopeOf */.Od)(node).path, line: node.line, note }),
        resolve: (expression, self) => resolver.resolve(expression, self),
        member: (value, name) => members.of(value, name),
        namesOf,
        neverReturns: hooks.neverReturns,
        is: (expression, ...patterns) => (0,code_index/* matches */.c)(namesOf(expression), patterns),
        stringOf,
        stringsOf(expression) {
            const strings = (0,read/* elementsOf */.ZE)(literalOf(expression))?.map(stringOf);
            return strings?.every((text) => text !== undefined) ? strings : undefined;
        },
        qualifiedName(scope) {
            const module = layout.nameOf((0,modules_layout/* locationOf */.hD)(scope.path));
            return scope.kind === 'module' ? module : `${module}.${scope.name}`;
        },
        lookUp,
        importModule: (dotted, level, from) => layout.find(dotted, level, from),
        importsOf,
        usesPackage: (...packages) => packages.some(usesPackage),
        mro: hierarchy.mro,
        externalBases: hierarchy.externalBases,
        inherits: (definition, ...patterns) => (0,code_index/* matches */.c)(hierarchy.externalBases(definition), patterns),
        subclassesOf: references.subclassesOf,
        isOverridden: (definition, name, test) => test ? references.someOverrider(definition, name, test) : hasOverrider(definition)(name),
        methodOf(definition, name) {
            const value = members.of({ kind: 'class', definition }, name);
            return value?.kind === 'function' ? value.definition : undefined;
        },
        calleeOf: (call, self) => graph.calleeOf(call, self),
        callsFrom: graph.from,
        referencesTo: (definition, receiver) => outsideTests.to(definition, receiver),
        referencesToVariable: (owner, name) => outsideTests.toVariable(owner, name),
        callsTo: (0,memoise/* memoise */.y3)((definition) => [...new Set(references.to(definition))].flatMap((use) => {
            const { parent: call } = use;
            if (call?.kind !== 'Call' || call.func !== use)
                return [];
            const callee = graph.calleeOf(call);
            return callee?.definition === definition ? { ...callee, call, caller: (0,lexical/* scopeOf */.Od)(call) } : [];
        })),
        callsNamed: (...names) => names.flatMap((name) => graph.named(name)),
    };
}

;// CONCATENATED MODULE: ./build/src/python/side.js




function sideOf(snapshot, problems, own) {
    const frameworks = own ? (0,models_all/* frameworksWith */.c)(own) : models_all/* FRAMEWORKS */.i;
    const index = createIndex(snapshot, {
        cutOff: problems.cutOff,
        neverReturns: (name) => used.some((framework) => framework.neverReturns?.(name)),
        refine: (value, from) => (0,framework/* firstAnswer */.N)(refining, (framework) => framework.refine?.(value, from, index)) ?? value,
        argumentFor: (parameter, definition) => (0,framework/* firstAnswer */.N)(used, (framework) => framework.argumentFor?.(parameter, definition, index)),
    });
    const used = frameworks.filter(({ packages }) => packages.length === 0 || index.usesPackage(...packages));
    const refining = used.filter((framework) => framework.refine);
    if (own)
        (0,declared/* declare */.xe)(Object.values(own), index);
    return { snapshot, index, frameworks, used, problems };
}


/***/ })

};
