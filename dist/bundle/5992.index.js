export const id = 5992;
export const ids = [5992];
export const modules = {

/***/ 39742:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   s: () => (/* binding */ withoutProse),
/* harmony export */   u: () => (/* binding */ commentsOf)
/* harmony export */ });
/* harmony import */ var _wiring_files_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(90200);

/** Strings are matched too, only so that a `#` inside one is passed over. */
const STRING_OR_COMMENT = /("""|''')(?:[^\\]|\\[^])*?\1|(["'])(?:[^\\\n]|\\[^])*?\2|(#[^\n]*)/g;
/** How far before a string the colon of a heading is looked for. */
const MAX_INDENT = 80;
function commentsOf(file) {
    const comments = new Map();
    let line = 1;
    let nextBreak = file.text.indexOf('\n');
    for (const { 3: comment, index } of file.text.matchAll(STRING_OR_COMMENT)) {
        for (; nextBreak >= 0 && nextBreak < index; line++)
            nextBreak = file.text.indexOf('\n', nextBreak + 1);
        if (comment)
            comments.set(line, comment.trimEnd());
    }
    // The quotes in a template's text are no strings, so its comments are sought line by line.
    for (const [index, text] of (0,_wiring_files_js__WEBPACK_IMPORTED_MODULE_0__/* .mayBeTemplate */ .Lz)(file.path) ? file.lines.entries() : []) {
        const [start, end] = [text.indexOf('{#'), text.lastIndexOf('#}')];
        if (start >= 0 && end > start)
            comments.set(index + 1, text.slice(start, end + 2));
    }
    return comments;
}
/** Python without its comments, and without the triple-quoted strings that stand alone, as docstrings do. */
function withoutProse(code) {
    return code.replace(STRING_OR_COMMENT, (text, triple, _, comment, at = 0) => {
        const isDocstring = triple && /(^|:\n)\s*$/.test(code.slice(Math.max(0, at - MAX_INDENT), at));
        return comment || isDocstring ? '' : text;
    });
}


/***/ }),

/***/ 37616:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MQ: () => (/* binding */ isTestPath),
/* harmony export */   hl: () => (/* binding */ isTestFile),
/* harmony export */   y6: () => (/* binding */ isMigrationPath)
/* harmony export */ });
const TEST_PATH = /(^|\/)(tests?|__tests__)\/|(^|\/)conftest\.py$/;
/** Product code and scratch scripts have such names too: `ab_test.py`, `lab_tests/views.py`, `test.py`. */
const TEST_LIKE_PATH = /[_-]tests\/|(^|\/)(tests[_-][^/]*|(unit|integration|functional)tests|e2e)\/|(^|[/_])tests?\.py$|(^|\/)test_[^/]*\.py$/;
const TEST_CONTENT = /^[ \t]*(async )?def test|\bTestCase\b|^[ \t]*(from|import) (pytest|unittest)\b/m;
/** Whether a file may hold tests or their helpers, by the naming that pytest, unittest and Django look for. */
function isTestPath(path) {
    return TEST_PATH.test(path) || TEST_LIKE_PATH.test(path);
}
/** The same, but sure enough to spare the file a security finding. */
function isTestFile({ path, text }) {
    return TEST_PATH.test(path) || (TEST_LIKE_PATH.test(path) && TEST_CONTENT.test(text));
}
/** Files that a framework writes and nobody polishes. */
function isMigrationPath(path) {
    return /(^|\/)(migrations|alembic\/versions)\//.test(path);
}


/***/ }),

/***/ 37991:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bg: () => (/* binding */ resultOf),
/* harmony export */   DK: () => (/* binding */ guards),
/* harmony export */   WK: () => (/* binding */ validates),
/* harmony export */   _6: () => (/* binding */ isHtml),
/* harmony export */   gp: () => (/* binding */ neverReturns),
/* harmony export */   hT: () => (/* binding */ cleans),
/* harmony export */   uH: () => (/* binding */ condition),
/* harmony export */   zI: () => (/* binding */ argumentTaints)
/* harmony export */ });
/* harmony import */ var _values_checks_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(53401);
/* harmony import */ var _values_taint_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51210);
/* harmony import */ var _values_value_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76739);



/** Whether a content type is evidently one that browsers render. `byDefault` answers for a call that gives none. */
function isHtml(contentType, byDefault) {
    if (!contentType)
        return byDefault;
    return ((0,_values_value_js__WEBPACK_IMPORTED_MODULE_2__/* .constantsOf */ .Lg)(contentType)?.some((type) => (type === null ? byDefault : /html|svg/i.test(String(type)))) ?? false);
}
function argumentTaints(call) {
    return [...call.args, ...call.keywords.values(), call.spread].flatMap(_values_value_js__WEBPACK_IMPORTED_MODULE_2__/* .taintsOf */ .fl);
}
function resultOf(call, taints) {
    return (0,_values_value_js__WEBPACK_IMPORTED_MODULE_2__/* .data */ .p)(taints, `${call.name}()`);
}
const neverReturns = (call) => {
    call.stop();
    return _values_value_js__WEBPACK_IMPORTED_MODULE_2__/* .UNKNOWN */ .HV;
};
/** A sanitiser: the result holds the arguments, cleared. */
function cleans(clearance) {
    return (call) => resultOf(call, argumentTaints(call).map((taint) => (0,_values_taint_js__WEBPACK_IMPORTED_MODULE_1__/* .cleared */ .LE)(taint, clearance)));
}
/** A condition that clears `subject` when it has this outcome. */
function condition(subject, clearance, outcome = true) {
    const checks = (0,_values_checks_js__WEBPACK_IMPORTED_MODULE_0__/* .checksOn */ .HL)((0,_values_value_js__WEBPACK_IMPORTED_MODULE_2__/* .taintsOf */ .fl)(subject), clearance);
    return { ..._values_value_js__WEBPACK_IMPORTED_MODULE_2__/* .SAFE */ .A9, implies: outcome ? { yes: checks, no: _values_checks_js__WEBPACK_IMPORTED_MODULE_0__/* .NO_CHECKS */ .c } : { yes: _values_checks_js__WEBPACK_IMPORTED_MODULE_0__/* .NO_CHECKS */ .c, no: checks } };
}
/** A guard: when it is true, its first argument is cleared. */
function guards(clearance) {
    return (call) => condition(call.args[0] ?? [...call.keywords.values()][0], clearance);
}
/** A guard that raises on a bad value. It may give the value back. */
function validates(clearance) {
    return (call) => {
        call.assume((0,_values_checks_js__WEBPACK_IMPORTED_MODULE_0__/* .checksOn */ .HL)((0,_values_value_js__WEBPACK_IMPORTED_MODULE_2__/* .taintsOf */ .fl)(call.args[0] ?? [...call.keywords.values()][0]), clearance));
        return cleans(clearance)(call);
    };
}


/***/ }),

/***/ 53401:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EW: () => (/* binding */ applyChecks),
/* harmony export */   HL: () => (/* binding */ checksOn),
/* harmony export */   RI: () => (/* binding */ commonChecks),
/* harmony export */   c: () => (/* binding */ NO_CHECKS),
/* harmony export */   fw: () => (/* binding */ bothChecks),
/* harmony export */   lY: () => (/* binding */ checkedFor),
/* harmony export */   v: () => (/* binding */ safeFor)
/* harmony export */ });
/* harmony import */ var _sink_kind_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(24262);
/* harmony import */ var _taint_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51210);


const NO_CHECKS = new Map();
/** Whoever checks the host of an address, or the folder of a path, has checked where the whole leads. */
const DECIDING_PARTS = [
    [/\.(netloc|hostname|host)$/, checkedFor('url', 'redirect', 'option')],
    [/\.scheme$/, checkedFor('option')],
    [/\.parents?$/, checkedFor('path')],
];
/** Provably harmless at these sinks, or at all when none is named. */
function safeFor(...names) {
    const set = names.length > 0 ? (0,_sink_kind_js__WEBPACK_IMPORTED_MODULE_0__/* .kinds */ .E)(...names) : _sink_kind_js__WEBPACK_IMPORTED_MODULE_0__/* .ALL_KINDS */ .O;
    return { safe: set, checked: set };
}
/** Checked in a way that may be enough for these sinks, or for all when none is named. */
function checkedFor(...names) {
    return { ...safeFor(...names), safe: 0 };
}
function checksOn(taints, clearance) {
    const checks = new Map();
    for (const { key } of taints.filter(_taint_js__WEBPACK_IMPORTED_MODULE_1__/* .isInput */ .Xy)) {
        checks.set(key, clearance);
        for (const [part, whole] of DECIDING_PARTS)
            if (part.test(key))
                checks.set(key.replace(part, ''), whole);
    }
    return checks;
}
function bothChecks(a, b) {
    if (a.size === 0 || b.size === 0)
        return a.size === 0 ? b : a;
    const both = new Map(a);
    for (const [key, { safe, checked }] of b) {
        const known = a.get(key);
        both.set(key, { safe: safe | (known?.safe ?? 0), checked: checked | (known?.checked ?? 0) });
    }
    return both;
}
/** What holds whichever of several paths was taken. */
function commonChecks(paths) {
    const [first = NO_CHECKS] = paths;
    if (paths.every((checks) => checks === first))
        return first;
    const common = new Map();
    for (const key of new Set(paths.flatMap((checks) => [...checks.keys()]))) {
        const own = first.get(key);
        const both = own && paths.every((checks) => checks.get(key) === own)
            ? own
            : paths
                .map((checks) => clearanceOf(key, checks))
                .reduce((a, b) => ({ safe: a.safe & b.safe, checked: a.checked & b.checked }));
        if (both.checked !== 0)
            common.set(key, both);
    }
    return common;
}
function applyChecks(taint, checks) {
    return (0,_taint_js__WEBPACK_IMPORTED_MODULE_1__/* .isInput */ .Xy)(taint) ? (0,_taint_js__WEBPACK_IMPORTED_MODULE_1__/* .cleared */ .LE)(taint, clearanceOf(taint.key, checks)) : taint;
}
function clearanceOf(key, checks) {
    let safe = 0;
    let checked = 0;
    for (let end = 0; end <= key.length; end++) {
        const clearance = end === 0 || '[.'.includes(key.charAt(end)) ? checks.get(key.slice(0, end)) : undefined;
        safe |= clearance?.safe ?? 0;
        checked |= clearance?.checked ?? 0;
    }
    return { safe, checked };
}


/***/ }),

/***/ 42872:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A4: () => (/* binding */ shuffled),
/* harmony export */   C2: () => (/* binding */ updated),
/* harmony export */   MC: () => (/* binding */ elementOf),
/* harmony export */   Pu: () => (/* binding */ keyText),
/* harmony export */   R9: () => (/* binding */ itemAt),
/* harmony export */   S3: () => (/* binding */ itemsOf),
/* harmony export */   YD: () => (/* binding */ keysOf),
/* harmony export */   YP: () => (/* binding */ appended),
/* harmony export */   _f: () => (/* binding */ entryAt),
/* harmony export */   rM: () => (/* binding */ withEntry),
/* harmony export */   sm: () => (/* binding */ valuesOf),
/* harmony export */   uQ: () => (/* binding */ extended)
/* harmony export */ });
/* harmony import */ var _join_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(66732);
/* harmony import */ var _taint_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51210);
/* harmony import */ var _value_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76739);



/** Past this many, items are no longer told apart. */
const MAX_ITEMS = 48;
function keysOf({ entries, rest }) {
    return (0,_value_js__WEBPACK_IMPORTED_MODULE_2__/* .sequence */ .K2)([...entries.keys()].map(_value_js__WEBPACK_IMPORTED_MODULE_2__/* .constant */ .dY), rest?.key);
}
function valuesOf({ entries, rest }) {
    return (0,_value_js__WEBPACK_IMPORTED_MODULE_2__/* .sequence */ .K2)([...entries.values()], rest?.value);
}
/** What iterating over a value gives, in order as far as that is known. */
function itemsOf(value) {
    if (value.kind === 'sequence')
        return value;
    if (value.kind === 'mapping')
        return keysOf(value);
    return (0,_value_js__WEBPACK_IMPORTED_MODULE_2__/* .sequence */ .K2)([], (0,_join_js__WEBPACK_IMPORTED_MODULE_0__/* .joinAll */ .If)((0,_value_js__WEBPACK_IMPORTED_MODULE_2__/* .optionsOf */ .cz)(value).map(elementOfSingle)));
}
/** Any one item. */
function elementOf(value) {
    return (0,_join_js__WEBPACK_IMPORTED_MODULE_0__/* .joinAll */ .If)((0,_value_js__WEBPACK_IMPORTED_MODULE_2__/* .partsOf */ .CI)(itemsOf(value)));
}
function elementOfSingle(value) {
    if (value.kind === 'sequence' || value.kind === 'mapping')
        return elementOf(value);
    if (value.kind === 'constant')
        return _value_js__WEBPACK_IMPORTED_MODULE_2__/* .SAFE */ .A9;
    if (value.kind !== 'data')
        return _value_js__WEBPACK_IMPORTED_MODULE_2__/* .UNKNOWN */ .HV;
    return (0,_value_js__WEBPACK_IMPORTED_MODULE_2__/* .data */ .p)(value.taints.map((taint) => (0,_taint_js__WEBPACK_IMPORTED_MODULE_1__/* .partOf */ .BU)(taint, '[*]')));
}
function appended(list, item) {
    if (!list.rest && list.items.length < MAX_ITEMS)
        return { ...list, items: [...list.items, item] };
    return { ...list, rest: list.rest ? (0,_join_js__WEBPACK_IMPORTED_MODULE_0__/* .join */ .fj)(list.rest, item) : item };
}
function extended(list, more) {
    const { items, rest } = itemsOf(more);
    const longer = items.reduce(appended, list);
    return rest ? { ...longer, rest: longer.rest ? (0,_join_js__WEBPACK_IMPORTED_MODULE_0__/* .join */ .fj)(longer.rest, rest) : rest } : longer;
}
/** The same items, in an order and number that are no longer known. */
function shuffled(list) {
    return (0,_value_js__WEBPACK_IMPORTED_MODULE_2__/* .partsOf */ .CI)(list).length === 0 ? list : { ...list, items: [], rest: elementOf(list) };
}
function itemAt(list, index) {
    const position = (0,_value_js__WEBPACK_IMPORTED_MODULE_2__/* .numberOf */ .KI)(index);
    if (position === undefined || (position < 0 && list.rest))
        return elementOf(list);
    return list.items.at(position) ?? list.rest ?? _value_js__WEBPACK_IMPORTED_MODULE_2__/* .UNKNOWN */ .HV;
}
/** The values that a key may select. With a key that is input, that is any of them, and none of the input. */
function entryAt(dict, key) {
    const found = (0,_value_js__WEBPACK_IMPORTED_MODULE_2__/* .constantsOf */ .Lg)(key)?.flatMap((one) => dict.entries.get(one) ?? dict.rest?.value ?? []) ?? (0,_value_js__WEBPACK_IMPORTED_MODULE_2__/* .partsOf */ .CI)(valuesOf(dict));
    return found.length > 0 ? (0,_join_js__WEBPACK_IMPORTED_MODULE_0__/* .joinAll */ .If)(found) : undefined;
}
function withEntry(dict, key, value) {
    if (key.kind === 'constant' && (dict.entries.size < MAX_ITEMS || dict.entries.has(key.value))) {
        return { ...dict, entries: new Map(dict.entries).set(key.value, value) };
    }
    const { rest } = dict;
    // A computed key may be one that is already there. That is not proof of a path, but it ends proof of a constant.
    const doubt = key.kind !== 'constant' && (0,_value_js__WEBPACK_IMPORTED_MODULE_2__/* .taintsOf */ .fl)(value).length > 0;
    const entries = doubt ? new Map([...dict.entries].map(([name, old]) => [name, (0,_join_js__WEBPACK_IMPORTED_MODULE_0__/* .join */ .fj)(old, _value_js__WEBPACK_IMPORTED_MODULE_2__/* .UNKNOWN */ .HV)])) : dict.entries;
    return {
        ...dict,
        entries,
        rest: rest ? { key: (0,_join_js__WEBPACK_IMPORTED_MODULE_0__/* .join */ .fj)(rest.key, key), value: (0,_join_js__WEBPACK_IMPORTED_MODULE_0__/* .join */ .fj)(rest.value, value) } : { key, value },
    };
}
/** As `dict.update` does. */
function updated(dict, more) {
    if (more.kind !== 'mapping')
        return withEntry(dict, (0,_value_js__WEBPACK_IMPORTED_MODULE_2__/* .data */ .p)((0,_value_js__WEBPACK_IMPORTED_MODULE_2__/* .taintsOf */ .fl)(elementOf(more))), (0,_value_js__WEBPACK_IMPORTED_MODULE_2__/* .data */ .p)((0,_value_js__WEBPACK_IMPORTED_MODULE_2__/* .taintsOf */ .fl)(more).map((taint) => (0,_taint_js__WEBPACK_IMPORTED_MODULE_1__/* .partOf */ .BU)(taint, '[*]'))));
    const known = [...more.entries].reduce((all, [key, value]) => withEntry(all, (0,_value_js__WEBPACK_IMPORTED_MODULE_2__/* .constant */ .dY)(key), value), dict);
    return more.rest ? withEntry(known, more.rest.key, more.rest.value) : known;
}
/** How a key is written in an input's key and among a value's fields. */
function keyText(key) {
    return key.kind === 'constant' ? `[${key.value}]` : '[*]';
}


/***/ }),

/***/ 66732:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   En: () => (/* binding */ loosened),
/* harmony export */   FH: () => (/* binding */ choiceOf),
/* harmony export */   If: () => (/* binding */ joinAll),
/* harmony export */   K: () => (/* binding */ MAX_OPTIONS),
/* harmony export */   fj: () => (/* binding */ join)
/* harmony export */ });
/* harmony import */ var _taint_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51210);
/* harmony import */ var _value_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76739);


const MAX_OPTIONS = 8;
/** A value that stands for any of these; for none, a harmless one. */
function joinAll(values) {
    return values.length === 0 ? _value_js__WEBPACK_IMPORTED_MODULE_1__/* .SAFE */ .A9 : values.reduce((a, b) => join(a, b));
}
function join(a, b, depth = 0) {
    if (a === b)
        return a;
    if (a.kind === 'data' && b.kind === 'data' && a.name === b.name)
        return joinData(a, b, depth + 1);
    if (depth > _value_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_DEPTH */ .lr)
        return (0,_value_js__WEBPACK_IMPORTED_MODULE_1__/* .data */ .p)([...(0,_value_js__WEBPACK_IMPORTED_MODULE_1__/* .taintsOf */ .fl)(a), ...(0,_value_js__WEBPACK_IMPORTED_MODULE_1__/* .taintsOf */ .fl)(b)]);
    const options = [...(0,_value_js__WEBPACK_IMPORTED_MODULE_1__/* .optionsOf */ .cz)(a)];
    for (const option of (0,_value_js__WEBPACK_IMPORTED_MODULE_1__/* .optionsOf */ .cz)(b)) {
        const at = options.findIndex((known) => isAlike(known, option));
        const known = options[at];
        if (known)
            options[at] = joinAlike(known, option, depth + 1);
        else
            options.push(option);
    }
    return choiceOf(options.length > MAX_OPTIONS ? fewer(options) : options);
}
function choiceOf(options) {
    const [only = _value_js__WEBPACK_IMPORTED_MODULE_1__/* .SAFE */ .A9] = options;
    if (options.length > 1)
        return { kind: 'choice', options };
    // What one branch's value implied does not hold of the joined value.
    return 'implies' in only ? { ...only, implies: undefined } : only;
}
/** Constants give way first, since all that is lost is their value. */
function fewer(options) {
    const isPlain = (option) => option.kind === 'constant' || (option.kind === 'data' && !option.name);
    const kept = options.filter((option) => !isPlain(option)).slice(0, MAX_OPTIONS - 1);
    return [...kept, (0,_value_js__WEBPACK_IMPORTED_MODULE_1__/* .data */ .p)(options.filter((option) => !kept.includes(option)).flatMap(_value_js__WEBPACK_IMPORTED_MODULE_1__/* .taintsOf */ .fl))];
}
function isAlike(a, b) {
    if (a.kind !== b.kind)
        return false;
    if (a.kind === 'constant')
        return a.value === b.value;
    if (a.kind === 'module')
        return a.location === b.location;
    return 'definition' in a ? a.definition === b.definition : a.name === b.name;
}
function joinAlike(a, b, depth) {
    if (a === b)
        return a;
    if (a.kind === 'data')
        return joinData(a, b, depth);
    if (a.kind === 'sequence')
        return joinSequences(a, b, depth);
    if (a.kind === 'mapping')
        return joinMappings(a, b, depth);
    if (a.kind !== 'instance')
        return a;
    const other = b;
    return {
        ...a,
        id: sharedId(a, other),
        exact: a.exact && other.exact,
        fields: joinMaps(a.fields, other.fields, depth),
    };
}
function sharedId(a, b) {
    return a.id === b.id ? a.id : Symbol();
}
function joinData(a, b, depth) {
    const taints = a.taints === b.taints ? a.taints : (0,_taint_js__WEBPACK_IMPORTED_MODULE_0__/* .mergeTaints */ .A4)([...a.taints, ...b.taints]);
    const stored = a.fields ?? b.fields;
    if (!stored && taints === a.taints && !('implies' in a))
        return a;
    const fields = stored && joinMaps(a.fields ?? new Map(), b.fields ?? new Map(), depth);
    return { kind: 'data', name: a.name, owner: a.owner, taints, fields };
}
/** What only one side has is joined with what the other gives for a missing key. */
function joinMaps(a, b, depth, [missingInA, missingInB] = [_value_js__WEBPACK_IMPORTED_MODULE_1__/* .UNKNOWN */ .HV, _value_js__WEBPACK_IMPORTED_MODULE_1__/* .UNKNOWN */ .HV]) {
    if (a === b)
        return a;
    const joined = new Map();
    for (const key of new Set([...a.keys(), ...b.keys()])) {
        joined.set(key, joinPresent([a.get(key) ?? missingInA, b.get(key) ?? missingInB], depth) ?? _value_js__WEBPACK_IMPORTED_MODULE_1__/* .UNKNOWN */ .HV);
    }
    return joined;
}
function joinPresent(values, depth) {
    return values.reduce((a, b) => (a && b ? join(a, b, depth) : (a ?? b)), undefined);
}
function joinSequences(a, b, depth) {
    const shared = Math.min(a.items.length, b.items.length);
    const items = a.items.slice(0, shared).map((item, position) => join(item, b.items[position] ?? item, depth));
    const rest = joinPresent([a.rest, b.rest, ...a.items.slice(shared), ...b.items.slice(shared)], depth);
    return { ...a, id: sharedId(a, b), items, rest };
}
function joinMappings(a, b, depth) {
    const entries = joinMaps(a.entries, b.entries, depth, [a.rest?.value, b.rest?.value]);
    const rests = [a.rest, b.rest];
    // A key that one side lacks may be absent, which only a mapping with a rest can say.
    const uneven = entries.size > Math.min(a.entries.size, b.entries.size) ? _value_js__WEBPACK_IMPORTED_MODULE_1__/* .SAFE */ .A9 : undefined;
    const key = joinPresent(rests.map((rest) => rest?.key), depth) ?? uneven;
    const value = joinPresent(rests.map((rest) => rest?.value), depth) ?? uneven;
    return { ...a, id: sharedId(a, b), entries, rest: key && value && { key, value } };
}
/** The value after code that is not followed may have changed what is in it. */
function loosened(value) {
    const loose = (part) => join(part, _value_js__WEBPACK_IMPORTED_MODULE_1__/* .UNKNOWN */ .HV);
    switch (value.kind) {
        case 'choice':
            return joinAll(value.options.map(loosened));
        case 'sequence':
            return { ...value, items: value.items.map(loose), rest: loose(value.rest ?? _value_js__WEBPACK_IMPORTED_MODULE_1__/* .UNKNOWN */ .HV) };
        case 'mapping': {
            const entries = new Map([...value.entries].map(([key, entry]) => [key, loose(entry)]));
            const { key = _value_js__WEBPACK_IMPORTED_MODULE_1__/* .UNKNOWN */ .HV, value: rest = _value_js__WEBPACK_IMPORTED_MODULE_1__/* .UNKNOWN */ .HV } = value.rest ?? {};
            return { ...value, entries, rest: { key: loose(key), value: loose(rest) } };
        }
        case 'instance':
            return { ...value, fields: new Map([...value.fields].map(([name, field]) => [name, loose(field)])) };
        case 'data':
            return { ...value, taints: (0,_taint_js__WEBPACK_IMPORTED_MODULE_0__/* .mergeTaints */ .A4)([...value.taints, _taint_js__WEBPACK_IMPORTED_MODULE_0__/* .UNKNOWN_ORIGIN */ .yE]), fields: undefined };
        default:
            return value;
    }
}


/***/ }),

/***/ 24262:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ kinds),
/* harmony export */   O: () => (/* binding */ ALL_KINDS)
/* harmony export */ });
/* harmony import */ var _models_library_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(95400);

function kinds(...names) {
    return names.reduce((set, name) => set | (1 << _models_library_js__WEBPACK_IMPORTED_MODULE_0__/* .SINK_KINDS */ .O.indexOf(name)), 0);
}
const ALL_KINDS = kinds(..._models_library_js__WEBPACK_IMPORTED_MODULE_0__/* .SINK_KINDS */ .O);


/***/ }),

/***/ 51210:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A4: () => (/* binding */ mergeTaints),
/* harmony export */   BU: () => (/* binding */ partOf),
/* harmony export */   Ip: () => (/* binding */ stepped),
/* harmony export */   LE: () => (/* binding */ cleared),
/* harmony export */   Xy: () => (/* binding */ isInput),
/* harmony export */   _F: () => (/* binding */ fieldOf),
/* harmony export */   w4: () => (/* binding */ ONLY_UNKNOWN),
/* harmony export */   yE: () => (/* binding */ UNKNOWN_ORIGIN)
/* harmony export */ });
/* harmony import */ var _sink_kind_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(24262);

const UNKNOWN_ORIGIN = { origin: 'unknown', key: '', safe: 0, checked: 0 };
const ONLY_UNKNOWN = [UNKNOWN_ORIGIN];
const MAX_TAINTS = 12;
const MAX_KEY_LENGTH = 160;
function isInput(taint) {
    return taint.origin !== 'unknown';
}
function cleared(taint, { safe, checked }) {
    const next = { safe: taint.safe | safe, checked: taint.checked | checked | safe };
    return next.safe === taint.safe && next.checked === taint.checked ? taint : { ...taint, ...next };
}
function stepped(taint, node, note) {
    return isInput(taint) ? { ...taint, trail: { node, note, previous: taint.trail } } : taint;
}
/** A part of the input, such as `[name]` or `.netloc`. */
function partOf(taint, part) {
    return isInput(taint) && taint.key.length < MAX_KEY_LENGTH ? { ...taint, key: taint.key + part } : taint;
}
/** The name under which the client sent it, where the code says. */
function fieldOf(taint) {
    return /[[.:]([\w-]+)\]?(\[[^a-z]*\])*$/i.exec(taint.key)?.[1];
}
/** One taint for each input, cleared only as far as all its occurrences are. */
function mergeTaints(taints) {
    if (taints.length < 2)
        return taints;
    if (taints.every((taint) => taint === UNKNOWN_ORIGIN))
        return ONLY_UNKNOWN;
    const byKey = new Map();
    for (const taint of taints) {
        const known = byKey.get(taint.key);
        byKey.set(taint.key, known ? leastCleared(known, taint) : taint);
    }
    const merged = [...byKey.values()];
    if (merged.length <= MAX_TAINTS)
        return merged;
    // One path proves a finding, so the least cleared inputs stand for the rest, which become unknown.
    const rank = (taint) => (taint.origin === 'remote' ? 0 : _sink_kind_js__WEBPACK_IMPORTED_MODULE_0__/* .ALL_KINDS */ .O + 1) + taint.checked;
    const inputs = merged.filter(isInput).sort((a, b) => rank(a) - rank(b));
    return [...inputs.slice(0, MAX_TAINTS - 1), UNKNOWN_ORIGIN];
}
function leastCleared(a, b) {
    const safe = a.safe & b.safe;
    const checked = a.checked & b.checked;
    const worse = checked === a.checked && (checked !== b.checked || !b.shape || b.shape === 'json') ? a : b;
    return worse.safe === safe && worse.checked === checked ? worse : { ...worse, safe, checked };
}


/***/ }),

/***/ 76739:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A9: () => (/* binding */ SAFE),
/* harmony export */   CI: () => (/* binding */ partsOf),
/* harmony export */   D: () => (/* binding */ truthOf),
/* harmony export */   HV: () => (/* binding */ UNKNOWN),
/* harmony export */   K2: () => (/* binding */ sequence),
/* harmony export */   KI: () => (/* binding */ numberOf),
/* harmony export */   KJ: () => (/* binding */ instance),
/* harmony export */   Lg: () => (/* binding */ constantsOf),
/* harmony export */   ZD: () => (/* binding */ BUFFER),
/* harmony export */   b6: () => (/* binding */ textOf),
/* harmony export */   b_: () => (/* binding */ holdsInput),
/* harmony export */   cz: () => (/* binding */ optionsOf),
/* harmony export */   dY: () => (/* binding */ constant),
/* harmony export */   eZ: () => (/* binding */ namesOf),
/* harmony export */   fl: () => (/* binding */ taintsOf),
/* harmony export */   gI: () => (/* binding */ PATH),
/* harmony export */   hI: () => (/* binding */ TUPLE),
/* harmony export */   lr: () => (/* binding */ MAX_DEPTH),
/* harmony export */   p: () => (/* binding */ data),
/* harmony export */   pq: () => (/* binding */ mapping),
/* harmony export */   rK: () => (/* binding */ SET),
/* harmony export */   rl: () => (/* binding */ LIST),
/* harmony export */   x3: () => (/* binding */ NONE)
/* harmony export */ });
/* harmony import */ var _taint_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51210);

const UNKNOWN = { kind: 'data', taints: _taint_js__WEBPACK_IMPORTED_MODULE_0__/* .ONLY_UNKNOWN */ .w4 };
const SAFE = { kind: 'data', taints: [] };
const NONE = { kind: 'constant', value: null };
/** How far containers inside containers are followed. */
const MAX_DEPTH = 5;
const LIST = 'builtins.list()';
const TUPLE = 'builtins.tuple()';
const SET = 'builtins.set()';
const BUFFER = 'io.StringIO()';
const PATH = 'pathlib.Path()';
function constant(value) {
    return { kind: 'constant', value };
}
function data(taints, name) {
    return { kind: 'data', taints: (0,_taint_js__WEBPACK_IMPORTED_MODULE_0__/* .mergeTaints */ .A4)(taints), name };
}
function sequence(items, rest, name = LIST) {
    return { kind: 'sequence', id: Symbol(), name, items, rest };
}
function mapping(entries, rest, name = 'builtins.dict()') {
    return { kind: 'mapping', id: Symbol(), name, entries, rest };
}
function instance(definition, exact, fields = new Map()) {
    return { kind: 'instance', id: Symbol(), definition, fields, exact };
}
function optionsOf(value) {
    return value.kind === 'choice' ? value.options : [value];
}
/** Every value that it may have, when all are constants. */
function constantsOf(value) {
    const options = value ? optionsOf(value) : [];
    return value && options.every((option) => option.kind === 'constant') ? options.map((one) => one.value) : undefined;
}
function textOf(value) {
    return value?.kind === 'constant' && typeof value.value === 'string' ? value.value : undefined;
}
function numberOf(value) {
    return value?.kind === 'constant' && typeof value.value === 'number' ? value.value : undefined;
}
function namesOf(value) {
    return (value ? optionsOf(value) : []).flatMap((option) => ('name' in option && option.name ? [option.name] : []));
}
/** Whether Python takes it as true; undefined when that depends on the run. */
function truthOf(value) {
    switch (value?.kind) {
        case 'constant':
            return Boolean(value.value);
        case 'sequence':
            return value.items.length > 0 || (value.rest ? undefined : false);
        case 'mapping':
            return value.entries.size > 0 || (value.rest ? undefined : false);
        case 'choice': {
            const [first, ...others] = value.options.map(truthOf);
            return others.every((truth) => truth === first) ? first : undefined;
        }
        default:
            return undefined;
    }
}
/** The values directly inside one. */
function partsOf(value) {
    switch (value.kind) {
        case 'choice':
            return value.options;
        case 'sequence':
            return value.rest ? [...value.items, value.rest] : value.items;
        case 'mapping':
            return [...value.entries.values(), ...(value.rest ? [value.rest.key, value.rest.value] : [])];
        case 'instance':
        case 'data':
            return value.fields ? [...value.fields.values()] : [];
        default:
            return [];
    }
}
const contents = new WeakMap();
/** All that the value may hold when it is turned into text. How an object prints itself is unknown. */
function taintsOf(value) {
    return value ? taintsWithin(value, 0) : [];
}
function taintsWithin(value, depth) {
    if (value.kind === 'constant')
        return [];
    if (value.kind === 'data')
        return value.taints;
    if (depth > MAX_DEPTH || !['choice', 'sequence', 'mapping'].includes(value.kind))
        return UNKNOWN.taints;
    const taints = contents.get(value) ?? (0,_taint_js__WEBPACK_IMPORTED_MODULE_0__/* .mergeTaints */ .A4)(partsOf(value).flatMap((part) => taintsWithin(part, depth + 1)));
    contents.set(value, taints);
    return taints;
}
function holdsInput(value) {
    return taintsOf(value).some(_taint_js__WEBPACK_IMPORTED_MODULE_0__/* .isInput */ .Xy);
}


/***/ })

};
