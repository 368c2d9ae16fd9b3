export const id = 87;
export const ids = [87];
export const modules = {

/***/ 16963:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ mutate),
/* harmony export */   k: () => (/* binding */ assign)
/* harmony export */ });
/* harmony import */ var _attributes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(93775);
/* harmony import */ var _containers_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73614);
/* harmony import */ var _expressions_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(46824);
/* harmony import */ var _items_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(82432);
/* harmony import */ var _join_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(87638);
/* harmony import */ var _library_calls_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(86343);
/* harmony import */ var _rewrite_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(28640);
/* harmony import */ var _taint_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(95768);
/* harmony import */ var _value_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(28017);









const MAX_FIELDS = 32;
function assign(frame, target, value) {
    switch (target.kind) {
        case 'Name':
            return frame.state.set(target.id, (0,_rewrite_js__WEBPACK_IMPORTED_MODULE_6__/* .withStep */ .p$)(value, target, `it is kept in \`${target.id}\``));
        case 'Tuple':
        case 'List':
            return unpack(frame, target.elements, value);
        case 'Starred':
            return assign(frame, target.value, (0,_value_js__WEBPACK_IMPORTED_MODULE_8__/* .sequence */ .K2)([], value));
        case 'Attribute':
            return store(frame, target.value, (0,_rewrite_js__WEBPACK_IMPORTED_MODULE_6__/* .withStep */ .p$)(value, target, `it is kept in \`.${target.attr}\``), target.attr);
        case 'Subscript':
            return store(frame, target.value, (0,_rewrite_js__WEBPACK_IMPORTED_MODULE_6__/* .withStep */ .p$)(value, target, 'it is put in a container'), (0,_expressions_js__WEBPACK_IMPORTED_MODULE_2__/* .evaluate */ ._)(frame, target.index));
        default:
    }
}
function unpack(frame, targets, value) {
    const star = targets.findIndex((target) => target.kind === 'Starred');
    targets.forEach((target, position) => {
        const parts = (0,_attributes_js__WEBPACK_IMPORTED_MODULE_0__/* .usable */ .Je)(value).map((option) => {
            if (option.kind === 'data')
                return (0,_value_js__WEBPACK_IMPORTED_MODULE_8__/* .data */ .p)(option.taints.map((taint) => (0,_taint_js__WEBPACK_IMPORTED_MODULE_7__/* .partOf */ .BU)(taint, `[${position}]`)));
            const { items, rest } = (0,_containers_js__WEBPACK_IMPORTED_MODULE_1__/* .itemsOf */ .S3)(option);
            return (star < 0 || position < star ? (items[position] ?? rest) : undefined) ?? (0,_containers_js__WEBPACK_IMPORTED_MODULE_1__/* .elementOf */ .MC)(option);
        });
        assign(frame, target, parts.reduce((a, b) => (0,_join_js__WEBPACK_IMPORTED_MODULE_4__/* .join */ .fj)(a, b)));
    });
}
/** `where` is an attribute's name or an item's key. */
function store(frame, holder, value, where) {
    const options = (0,_attributes_js__WEBPACK_IMPORTED_MODULE_0__/* .usable */ .Je)((0,_expressions_js__WEBPACK_IMPORTED_MODULE_2__/* .evaluate */ ._)(frame, holder));
    const node = statementOf(holder);
    for (const object of options) {
        if (object.kind === 'data' && object.name) {
            const isItem = typeof where !== 'string';
            const given = { args: isItem ? [value, where] : [value], keywords: new Map() };
            (0,_library_calls_js__WEBPACK_IMPORTED_MODULE_5__/* .callModel */ .qN)(frame, { name: `${object.name}${isItem ? '[]' : `.${where}`}=`, receiver: object, node }, given);
        }
        const changed = stored(object, value, where);
        if (changed && ('id' in changed || options.length === 1))
            mutate(frame, changed, holder);
    }
}
function statementOf(target) {
    const { parent } = target;
    return !parent || target.kind === 'Assign' || target.kind === 'AugAssign' || 'body' in parent
        ? target
        : statementOf(parent);
}
function stored(object, value, where) {
    if (object.kind === 'data')
        return withField(object, typeof where === 'string' ? `.${where}` : (0,_items_js__WEBPACK_IMPORTED_MODULE_3__/* .keyText */ .Pu)(where), value);
    if (typeof where === 'string') {
        return object.kind === 'instance' ? { ...object, fields: new Map(object.fields).set(where, value) } : undefined;
    }
    if (object.kind === 'mapping')
        return (0,_containers_js__WEBPACK_IMPORTED_MODULE_1__/* .withEntry */ .rM)(object, where, value);
    return object.kind === 'sequence' ? withItem(object, where, value) : undefined;
}
function withField(object, key, value) {
    if (key === '[*]' || (object.fields?.size ?? 0) > MAX_FIELDS)
        return { ...object, fields: undefined };
    return { ...object, fields: new Map(object.fields).set(key, value) };
}
function withItem(list, index, value) {
    const position = (0,_value_js__WEBPACK_IMPORTED_MODULE_8__/* .numberOf */ .KI)(index);
    const isKnown = position !== undefined && list.items.at(position) && (position >= 0 || !list.rest);
    return isKnown
        ? { ...list, items: list.items.with(position, value) }
        : (0,_containers_js__WEBPACK_IMPORTED_MODULE_1__/* .shuffled */ .A4)({ ...list, items: [...list.items, value] });
}
/** Records that the object which `holder` gives has become `changed`. */
function mutate(frame, changed, holder) {
    if ('id' in changed && frame.state.replace(changed))
        return;
    if (holder?.kind === 'Name')
        frame.state.set(holder.id, changed);
    else if (holder?.kind === 'Attribute' && holder.value.kind === 'Name') {
        const owner = (0,_expressions_js__WEBPACK_IMPORTED_MODULE_2__/* .evaluate */ ._)(frame, holder.value);
        const next = owner.kind === 'instance' || owner.kind === 'data' ? stored(owner, changed, holder.attr) : undefined;
        if (next)
            mutate(frame, next, holder.value);
    }
}


/***/ }),

/***/ 93775:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Je: () => (/* binding */ usable),
/* harmony export */   hd: () => (/* binding */ readMember),
/* harmony export */   vK: () => (/* binding */ readAttribute),
/* harmony export */   y_: () => (/* binding */ part)
/* harmony export */ });
/* harmony import */ var _index_methods_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(5282);
/* harmony import */ var _calls_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(29443);
/* harmony import */ var _join_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(87638);
/* harmony import */ var _names_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(45632);
/* harmony import */ var _outside_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(63999);
/* harmony import */ var _taint_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(95768);
/* harmony import */ var _value_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(28017);







/** The options of a value on which an operation can succeed: using None raises. */
function usable(value) {
    const options = (0,_value_js__WEBPACK_IMPORTED_MODULE_5__/* .optionsOf */ .cz)(value).filter((option) => option.kind !== 'constant' || option.value !== null);
    return options.length > 0 ? options : [_value_js__WEBPACK_IMPORTED_MODULE_5__/* .UNKNOWN */ .HV];
}
function readAttribute(frame, owner, name, node) {
    return (0,_join_js__WEBPACK_IMPORTED_MODULE_1__/* .joinAll */ .If)(usable(owner).map((option) => attributeOf(frame, option, name, node)));
}
function attributeOf(frame, owner, name, node) {
    switch (owner.kind) {
        case 'module':
            return (0,_names_js__WEBPACK_IMPORTED_MODULE_2__/* .readModuleMember */ .zu)(frame, owner, name, node);
        case 'instance':
            return owner.fields.get(name) ?? readMember(frame, owner, name, node);
        case 'class':
            return readMember(frame, owner, name, node);
        case 'data':
            return (owner.fields?.get(`.${name}`) ??
                (0,_outside_js__WEBPACK_IMPORTED_MODULE_3__/* .named */ .KT)(frame, owner.name && `${owner.name}.${name}`, node, part(owner, `.${name}`)));
        case 'function':
            return _value_js__WEBPACK_IMPORTED_MODULE_5__/* .UNKNOWN */ .HV;
        default:
            return { kind: 'data', taints: (0,_value_js__WEBPACK_IMPORTED_MODULE_5__/* .taintsOf */ .fl)(owner) };
    }
}
/** A part of a value holds a part of its input. Of an unknown value nothing is known, however it was cleared. */
function part(whole, which) {
    if (whole.taints.length === 1 && !whole.taints.some(_taint_js__WEBPACK_IMPORTED_MODULE_4__/* .isInput */ .Xy))
        return whole.owner ? { ..._value_js__WEBPACK_IMPORTED_MODULE_5__/* .UNKNOWN */ .HV, owner: whole.owner } : _value_js__WEBPACK_IMPORTED_MODULE_5__/* .UNKNOWN */ .HV;
    return { kind: 'data', taints: whole.taints.map((taint) => (0,_taint_js__WEBPACK_IMPORTED_MODULE_4__/* .partOf */ .BU)(taint, which)), owner: whole.owner };
}
/** A member that the class gives. `after` is the class in which `super()` is written. */
function readMember(frame, object, name, node, after) {
    const { index } = frame.analysis;
    const { definition, exact } = object;
    if (name === '__class__')
        return { kind: 'class', definition, exact };
    const order = index.mro(definition);
    const owner = order.slice(after ? order.indexOf(after) + 1 : 0).find(({ bindings }) => bindings.has(name));
    if (!owner && after)
        return (0,_join_js__WEBPACK_IMPORTED_MODULE_1__/* .joinAll */ .If)([
            _value_js__WEBPACK_IMPORTED_MODULE_5__/* .UNKNOWN */ .HV,
            ...index.externalBases(definition).map((base) => (0,_outside_js__WEBPACK_IMPORTED_MODULE_3__/* .named */ .KT)(frame, `${base}().${name}`, node)),
        ]);
    const found = owner && (0,_names_js__WEBPACK_IMPORTED_MODULE_2__/* .readVariable */ .nt)(frame, owner, name, node);
    if (!found || found === _value_js__WEBPACK_IMPORTED_MODULE_5__/* .UNKNOWN */ .HV)
        return (0,_outside_js__WEBPACK_IMPORTED_MODULE_3__/* .fromIndex */ .pZ)(frame, index.member({ kind: object.kind, definition }, name), node);
    const member = (0,_join_js__WEBPACK_IMPORTED_MODULE_1__/* .joinAll */ .If)((0,_value_js__WEBPACK_IMPORTED_MODULE_5__/* .optionsOf */ .cz)(found).map((option) => bind(frame, object, option, node)));
    const isOverridden = !exact && !after && index.subclassesOf(definition).some(({ bindings }) => bindings.has(name));
    return isOverridden ? (0,_join_js__WEBPACK_IMPORTED_MODULE_1__/* .join */ .fj)(member, _value_js__WEBPACK_IMPORTED_MODULE_5__/* .UNKNOWN */ .HV) : member;
}
function bind(frame, object, member, node) {
    if (member.kind !== 'function' || member.bound || (0,_index_methods_js__WEBPACK_IMPORTED_MODULE_6__/* .isDecorated */ .o2)(member.definition, /^staticmethod$/))
        return member;
    const boundTo = (self) => ({ ...member, bound: { args: [self], keywords: new Map() } });
    const { definition, exact } = object;
    if ((0,_index_methods_js__WEBPACK_IMPORTED_MODULE_6__/* .isDecorated */ .o2)(member.definition, /^classmethod$/))
        return boundTo({ kind: 'class', definition, exact });
    if (object.kind === 'class')
        return member;
    if ((0,_index_methods_js__WEBPACK_IMPORTED_MODULE_6__/* .isDecorated */ .o2)(member.definition, /^(setter|deleter)$/))
        return _value_js__WEBPACK_IMPORTED_MODULE_5__/* .UNKNOWN */ .HV;
    if (!(0,_index_methods_js__WEBPACK_IMPORTED_MODULE_6__/* .isProperty */ .uM)(member.definition))
        return boundTo(object);
    return (0,_calls_js__WEBPACK_IMPORTED_MODULE_0__/* .callValue */ .Q)(frame, boundTo(object), { args: [], keywords: new Map() }, node);
}


/***/ }),

/***/ 86362:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DK: () => (/* binding */ guards),
/* harmony export */   Ek: () => (/* binding */ minor),
/* harmony export */   Is: () => (/* binding */ harmless),
/* harmony export */   OZ: () => (/* binding */ opaque),
/* harmony export */   Qk: () => (/* binding */ sink),
/* harmony export */   Rm: () => (/* binding */ converts),
/* harmony export */   UK: () => (/* binding */ passesFirst),
/* harmony export */   WE: () => (/* binding */ passes),
/* harmony export */   _6: () => (/* binding */ isHtml),
/* harmony export */   gp: () => (/* binding */ neverReturns),
/* harmony export */   hT: () => (/* binding */ cleans),
/* harmony export */   uH: () => (/* binding */ condition),
/* harmony export */   wH: () => (/* binding */ decodes),
/* harmony export */   xR: () => (/* binding */ receiverSink),
/* harmony export */   z7: () => (/* binding */ when),
/* harmony export */   zI: () => (/* binding */ argumentTaints)
/* harmony export */ });
/* harmony import */ var _checks_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31815);
/* harmony import */ var _taint_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(95768);
/* harmony import */ var _value_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(28017);



/** A sink for the argument at a position, or under one of its keywords. */
function sink(kind, call, position = 0, ...keywords) {
    return { kind, call, uses: (at) => at.args[position] ?? keywords.map((name) => at.keywords.get(name)).find(Boolean) };
}
/** Narrows a sink to the calls that pass a test. */
function when(test, base) {
    return { ...base, uses: (call) => (test(call) ? base.uses(call) : undefined) };
}
function minor(base) {
    return { ...base, minor: true };
}
/** A sink for the object whose method is called. */
function receiverSink(kind, call) {
    return { kind, call, uses: ({ receiver }) => receiver };
}
/** Whether a content type is evidently one that browsers render. `byDefault` answers for a call that gives none. */
function isHtml(contentType, byDefault) {
    if (!contentType)
        return byDefault;
    return ((0,_value_js__WEBPACK_IMPORTED_MODULE_2__/* .constantsOf */ .Lg)(contentType)?.some((type) => (type === null ? byDefault : /html|svg/i.test(String(type)))) ?? false);
}
function argumentTaints(call) {
    return [...call.args, ...call.keywords.values(), call.spread].flatMap(_value_js__WEBPACK_IMPORTED_MODULE_2__/* .taintsOf */ .fl);
}
function resultOf(call, taints) {
    return (0,_value_js__WEBPACK_IMPORTED_MODULE_2__/* .data */ .p)(taints, `${call.name}()`);
}
/** The result holds what the arguments hold. */
const passes = (call) => resultOf(call, argumentTaints(call));
/** The result holds what the first argument holds. */
const passesFirst = (call) => resultOf(call, (0,_value_js__WEBPACK_IMPORTED_MODULE_2__/* .taintsOf */ .fl)(call.args[0] ?? _value_js__WEBPACK_IMPORTED_MODULE_2__/* .UNKNOWN */ .HV));
/** The result is a number, a digest or the like, whatever went in. */
const harmless = (call) => 
// What is computed from a predictable number is as predictable.
(0,_value_js__WEBPACK_IMPORTED_MODULE_2__/* .data */ .p)([...argumentTaints(call), ...(0,_value_js__WEBPACK_IMPORTED_MODULE_2__/* .taintsOf */ .fl)(call.receiver)].filter(({ origin }) => origin === 'random'));
/** The result holds nothing that can be traced to the arguments or the receiver. */
const opaque = (call) => resultOf(call, _value_js__WEBPACK_IMPORTED_MODULE_2__/* .UNKNOWN */ .HV.taints);
const neverReturns = (call) => {
    call.stop();
    return _value_js__WEBPACK_IMPORTED_MODULE_2__/* .UNKNOWN */ .HV;
};
/** A sanitiser: the result holds the arguments, cleared. */
function cleans(...clearances) {
    return (call) => resultOf(call, argumentTaints(call).map((taint) => clearances.reduce(_taint_js__WEBPACK_IMPORTED_MODULE_1__/* .cleared */ .LE, taint)));
}
/** The result holds the first argument with its escaping undone, or parsed into a structure. */
function decodes(shape) {
    return (call) => {
        const taints = (0,_value_js__WEBPACK_IMPORTED_MODULE_2__/* .taintsOf */ .fl)(call.args[0] ?? _value_js__WEBPACK_IMPORTED_MODULE_2__/* .UNKNOWN */ .HV);
        // A token that was checked as a whole stays checked; one that was only escaped does not.
        const undone = (taint) => taint.checked === (0,_checks_js__WEBPACK_IMPORTED_MODULE_0__/* .safeFor */ .v)().checked ? taint : { ...taint, safe: 0, checked: 0 };
        return (0,_value_js__WEBPACK_IMPORTED_MODULE_2__/* .data */ .p)(taints.map((taint) => ({ ...(shape ? taint : undone(taint)), shape })));
    };
}
/** A parser such as `int`, which raises on anything else: both its result and its argument are then harmless. */
const converts = (call) => {
    call.assume((0,_checks_js__WEBPACK_IMPORTED_MODULE_0__/* .checksOn */ .HL)((0,_value_js__WEBPACK_IMPORTED_MODULE_2__/* .taintsOf */ .fl)(call.args[0]), (0,_checks_js__WEBPACK_IMPORTED_MODULE_0__/* .safeFor */ .v)()));
    return harmless(call);
};
/** A condition that clears `subject` when it has this outcome. */
function condition(subject, clearance, outcome = true) {
    const checks = (0,_checks_js__WEBPACK_IMPORTED_MODULE_0__/* .checksOn */ .HL)((0,_value_js__WEBPACK_IMPORTED_MODULE_2__/* .taintsOf */ .fl)(subject), clearance);
    return { ..._value_js__WEBPACK_IMPORTED_MODULE_2__/* .SAFE */ .A9, implies: outcome ? { yes: checks, no: _checks_js__WEBPACK_IMPORTED_MODULE_0__/* .NO_CHECKS */ .c } : { yes: _checks_js__WEBPACK_IMPORTED_MODULE_0__/* .NO_CHECKS */ .c, no: checks } };
}
/** A guard: when it is true, its first argument is cleared. */
function guards(clearance) {
    return (call) => condition(call.args[0] ?? [...call.keywords.values()][0], clearance);
}


/***/ }),

/***/ 12283:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ bounded),
/* harmony export */   u: () => (/* binding */ carriesInput)
/* harmony export */ });
/* harmony import */ var _containers_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73614);
/* harmony import */ var _join_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(87638);
/* harmony import */ var _taint_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(95768);
/* harmony import */ var _value_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(28017);




/** How many values one may hold, at any depth. It keeps joins and comparisons of large objects cheap. */
const MAX_WEIGHT = 120;
const MAX_FIELD_WEIGHT = 6;
/** It stops counting at `limit`. Values are small, and counting them afresh is quicker than remembering. */
function weightOf(value, limit) {
    let weight = 1;
    if (value.kind === 'constant' || (value.kind === 'data' && !value.fields))
        return weight;
    for (const part of (0,_value_js__WEBPACK_IMPORTED_MODULE_3__/* .partsOf */ .CI)(value)) {
        if (weight > limit)
            break;
        weight += weightOf(part, limit - weight);
    }
    return weight;
}
const carriers = new WeakMap();
/** Whether input is anywhere in it, the fields of objects included. */
function carriesInput(value) {
    if (value.kind === 'data' && value.taints.some(_taint_js__WEBPACK_IMPORTED_MODULE_2__/* .isInput */ .Xy))
        return true;
    const parts = (0,_value_js__WEBPACK_IMPORTED_MODULE_3__/* .partsOf */ .CI)(value);
    if (parts.length === 0)
        return false;
    const carries = carriers.get(value) ?? parts.some(carriesInput);
    carriers.set(value, carries);
    return carries;
}
/** The value, with its structure forgotten as far as is needed to keep it small. Its input is kept. */
function bounded(value) {
    if (weightOf(value, MAX_WEIGHT) <= MAX_WEIGHT)
        return value;
    if (value.kind === 'choice')
        return (0,_join_js__WEBPACK_IMPORTED_MODULE_1__/* .joinAll */ .If)(value.options.map(flattened));
    if (value.kind !== 'instance')
        return flattened(value);
    const isSmall = (field) => weightOf(field, MAX_FIELD_WEIGHT) <= MAX_FIELD_WEIGHT;
    const fields = [...value.fields].map(([name, field]) => [name, isSmall(field) ? field : flattened(field)]);
    return { ...value, fields: new Map(fields.slice(0, MAX_WEIGHT / MAX_FIELD_WEIGHT)) };
}
function flattened(value) {
    const whole = (0,_value_js__WEBPACK_IMPORTED_MODULE_3__/* .data */ .p)((0,_value_js__WEBPACK_IMPORTED_MODULE_3__/* .taintsOf */ .fl)(value));
    switch (value.kind) {
        case 'sequence':
            return { ...value, items: [], rest: whole };
        case 'mapping':
            return { ...value, entries: new Map(), rest: { key: (0,_value_js__WEBPACK_IMPORTED_MODULE_3__/* .data */ .p)((0,_value_js__WEBPACK_IMPORTED_MODULE_3__/* .taintsOf */ .fl)((0,_containers_js__WEBPACK_IMPORTED_MODULE_0__/* .keysOf */ .YD)(value))), value: whole } };
        case 'instance':
            return { ...value, fields: new Map() };
        case 'data':
            return { ...value, fields: undefined };
        default:
            return value.kind === 'choice' ? whole : value;
    }
}


/***/ }),

/***/ 29443:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  D: () => (/* binding */ callApart),
  Q: () => (/* binding */ callValue)
});

// EXTERNAL MODULE: ./build/src/evidence/index/methods.js
var methods = __webpack_require__(5282);
// EXTERNAL MODULE: ./build/src/evidence/flow/attributes.js
var attributes = __webpack_require__(93775);
// EXTERNAL MODULE: ./build/src/evidence/flow/bounds.js
var bounds = __webpack_require__(12283);
// EXTERNAL MODULE: ./build/src/evidence/flow/conditions.js
var conditions = __webpack_require__(82712);
// EXTERNAL MODULE: ./build/src/evidence/flow/frame.js
var flow_frame = __webpack_require__(16533);
// EXTERNAL MODULE: ./build/src/evidence/flow/join.js
var join = __webpack_require__(87638);
// EXTERNAL MODULE: ./build/src/evidence/flow/value.js
var flow_value = __webpack_require__(28017);
;// CONCATENATED MODULE: ./build/src/evidence/flow/generalise.js


/** A function this short, such as one that reads a named field or builds a query, is worth running for each constant. */
const SHORT_FUNCTION_LINES = 12;
const REQUEST_OBJECT = /request(\(\))?$/i;
function isRequest(value) {
    return value.kind === 'data' && REQUEST_OBJECT.test(value.name ?? '');
}
/**
 * The arguments of a call that brings no input, without their particulars. Most calls are such calls, and then nearly
 * all callers of a function share one summary, which keeps the work in step with the size of the program.
 */
function generalised({ node }, bound) {
    const isShort = node.endLine - node.line < SHORT_FUNCTION_LINES;
    const general = (value) => {
        if (value.kind === 'instance')
            return { ...value, fields: new Map([...value.fields].filter(([, field]) => isRequest(field))) };
        if (value.kind === 'class' || isRequest(value))
            return value;
        return isShort && (value.kind === 'constant' || value.kind === 'data') && (0,flow_value/* taintsOf */.fl)(value).length === 0
            ? value
            : flow_value/* UNKNOWN */.HV;
    };
    return new Map(Array.from(bound, ([name, value]) => [name, general(value)]));
}
/** What such a call leaves of an object: the callee did not see what was inside it, and may have changed that. */
function afterGeneralCall(argument, seenByCallee) {
    if (argument.kind !== 'instance')
        return argument.kind === 'sequence' && argument.name === flow_value/* TUPLE */.hI ? argument : (0,join/* loosened */.En)(argument);
    const kept = [...argument.fields].filter(([, field]) => !('id' in field));
    const stored = seenByCallee?.kind === 'instance' ? seenByCallee.fields : [];
    return !seenByCallee && kept.length === argument.fields.size
        ? argument
        : { ...argument, fields: new Map([...kept, ...stored]) };
}

// EXTERNAL MODULE: ./build/src/evidence/flow/library-calls.js
var library_calls = __webpack_require__(86343);
// EXTERNAL MODULE: ./build/src/evidence/flow/parameters.js
var parameters = __webpack_require__(18950);
// EXTERNAL MODULE: ./build/src/evidence/flow/rewrite.js
var rewrite = __webpack_require__(28640);
// EXTERNAL MODULE: ./build/src/evidence/flow/state.js
var state = __webpack_require__(82005);
// EXTERNAL MODULE: ./build/src/evidence/flow/statements.js + 1 modules
var statements = __webpack_require__(70899);
;// CONCATENATED MODULE: ./build/src/evidence/flow/calls.js













/** A recursive function is entered twice: the second time may bring input that the first did not. */
const MAX_REENTRIES = 2;
function callValue(frame, callee, given, node) {
    const options = (0,attributes/* usable */.Je)(callee);
    const [only] = options;
    if (only && options.length === 1)
        return callSingle(frame, only, given, node);
    return (0,conditions/* alternatives */.Vo)(frame, options.map((one) => [frame.state.fork(), () => callSingle(frame, one, given, node)]));
}
/** A call that leaves the caller's state as it was. */
function callApart(frame, callee, given, node) {
    const before = frame.state.fork();
    const result = callValue(frame, callee, given, node);
    frame.state = before;
    return result;
}
function callSingle(frame, callee, given, node) {
    if (callee.kind === 'function')
        return callFunction(frame, callee, given, node);
    if (callee.kind === 'class')
        return construct(frame, callee.definition, callee.exact, given, node);
    if (callee.kind === 'instance') {
        const method = (0,attributes/* readMember */.hd)(frame, callee, '__call__', node);
        return method.kind === 'function' ? callFunction(frame, method, given, node) : flow_value/* UNKNOWN */.HV;
    }
    const receiver = callee.kind === 'data' ? callee : flow_value/* UNKNOWN */.HV;
    return (0,library_calls/* callLibrary */.GI)(frame, { name: receiver.name ?? '?', receiver, node }, given);
}
function construct(frame, definition, exact, given, node) {
    const { index } = frame.analysis;
    const initialiser = index.methodOf(definition, '__init__');
    if (!initialiser)
        return (0,parameters/* constructed */.dz)(index, (0,flow_value/* instance */.KJ)(definition, exact), given);
    // The new object is in no variable yet, and only what is in one sees mutations.
    const name = `#new${frame.analysis.budget.nesting}`;
    const self = (0,flow_value/* instance */.KJ)(definition, exact);
    frame.state.set(name, self);
    callFunction(frame, { kind: 'function', definition: initialiser }, { ...given, args: [self, ...given.args] }, node);
    const made = frame.state.variables.get(name) ?? self;
    frame.state.set(name, undefined);
    return made;
}
function callFunction(frame, callee, given, node) {
    const { analysis } = frame;
    const { definition, closure } = callee;
    const actual = (0,parameters/* bindArguments */.mL)(frame, callee, given);
    const isExact = closure !== undefined || [...actual.values()].some(bounds/* carriesInput */.u);
    const bound = isExact ? actual : generalised(definition, actual);
    const signatures = [...bound.values()].map((value) => analysis.signatures.of(value));
    const key = `${analysis.signatures.numberFor(definition)} ${signatures.join()}`;
    let summary = analysis.summaries.get(key);
    if (!summary || closure) {
        const isRecursive = analysis.stack.filter((caller) => caller === definition).length >= MAX_REENTRIES;
        if (isRecursive || analysis.budget.isDeep) {
            if (!isRecursive && [...bound.values()].some(flow_value/* holdsInput */.b_))
                analysis.cutOff(frame.scope, 'calls are nested too deeply');
            (0,library_calls/* loosenArguments */.r2)(frame, given);
            return flow_value/* UNKNOWN */.HV;
        }
        summary = summarise(frame, callee, bound, node);
        if (!closure)
            analysis.summaries.set(key, summary);
    }
    for (const [name, argument] of actual) {
        if (!('id' in argument))
            continue;
        const seen = summary.mutated.get(name);
        const after = isExact ? seen : afterGeneralCall(argument, seen);
        if (after && after !== argument && 'id' in after)
            frame.state.replace({ ...after, id: argument.id });
    }
    return apply(frame, summary, bound, callee, node);
}
function summarise(caller, { definition, closure }, bound, node) {
    const { analysis } = caller;
    const frame = (0,flow_frame/* newFrame */.y)(analysis, definition, { closure });
    const mutable = new Map();
    for (const [name, argument] of bound) {
        const value = (0,rewrite/* withStep */.p$)(argument, node, `it is passed to \`${definition.name}\``);
        frame.state.set(name, value);
        if ('id' in value)
            mutable.set(name, value);
    }
    // A second name for each object still holds it after the parameter has been given another value.
    for (const [name, value] of mutable)
        frame.state.set(`#${name}`, value);
    analysis.stack.push(definition);
    (0,statements/* runBody */.k)(frame);
    analysis.stack.pop();
    const { variables, checks } = frame.state;
    const mutated = new Map();
    for (const [name, value] of mutable) {
        const last = variables.get(`#${name}`);
        if (last && last !== value)
            mutated.set(name, last);
    }
    const result = resultOf(frame);
    if (closure === caller) {
        const outer = [...variables].filter(([name]) => !definition.bindings.has(name) && caller.scope.bindings.has(name));
        for (const [name, value] of outer)
            caller.state.set(name, value);
    }
    return { result: result && (0,bounds/* bounded */.M)(result), checks, mutated };
}
function resultOf({ scope, exits, yields }) {
    if (scope.kind === 'function' && scope.isGenerator) {
        if ((0,methods/* isDecorated */.o2)(scope, /coroutine$/))
            return flow_value/* UNKNOWN */.HV;
        return (0,methods/* isDecorated */.o2)(scope, /contextmanager$/) ? (0,join/* joinAll */.If)(yields) : (0,flow_value/* sequence */.K2)([], (0,join/* joinAll */.If)(yields));
    }
    return exits.length > 0 ? (0,state/* mergePaths */.H$)(exits.map(({ value, state }) => ({ value, checks: state.checks }))) : undefined;
}
function apply(frame, summary, bound, { definition }, node) {
    const { result, checks } = summary;
    if (!result) {
        frame.raised?.push(frame.state.fork());
        frame.state.dead = true;
        return flow_value/* UNKNOWN */.HV;
    }
    frame.state.assume(checks);
    // Callers share a summary, but each gets an object of its own, unless it is one that the caller gave.
    const isGiven = 'id' in result && [...bound.values()].some((value) => 'id' in value && value.id === result.id);
    const own = 'id' in result && !isGiven ? { ...result, id: Symbol() } : result;
    return (0,rewrite/* withStep */.p$)(own, node, `it comes back from \`${definition.name}\``);
}


/***/ }),

/***/ 31815:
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
/* harmony import */ var _sink_kind_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51124);
/* harmony import */ var _taint_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(95768);


const NO_CHECKS = new Map();
/** Whoever checks the host of an address, or the folder of a path, has checked where the whole leads. */
const DECIDING_PARTS = [
    [/\.(netloc|hostname|host)$/, checkedFor('url', 'redirect')],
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
        const { safe, checked } = paths
            .map((checks) => clearanceOf(key, checks))
            .reduce((a, b) => ({ safe: a.safe & b.safe, checked: a.checked & b.checked }));
        if (checked !== 0)
            common.set(key, { safe, checked });
    }
    return common;
}
function applyChecks(taint, checks) {
    return (0,_taint_js__WEBPACK_IMPORTED_MODULE_1__/* .isInput */ .Xy)(taint) ? (0,_taint_js__WEBPACK_IMPORTED_MODULE_1__/* .cleared */ .LE)(taint, clearanceOf(taint.key, checks)) : taint;
}
function clearanceOf(key, checks) {
    let safe = 0;
    let checked = 0;
    for (const [covering, clearance] of checks) {
        if (!key.startsWith(covering) || (covering !== '' && !'[.'.includes(key.charAt(covering.length))))
            continue;
        safe |= clearance.safe;
        checked |= clearance.checked;
    }
    return { safe, checked };
}


/***/ }),

/***/ 24666:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   mU: () => (/* binding */ compared),
/* harmony export */   vR: () => (/* binding */ negated),
/* harmony export */   x7: () => (/* binding */ clearanceWithout)
/* harmony export */ });
/* harmony import */ var _checks_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31815);
/* harmony import */ var _containers_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73614);
/* harmony import */ var _value_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(28017);



const OPPOSITES = { '!=': '==', 'is not': 'is', 'not in': 'in' };
/** The characters whose absence matters to a sink. */
const SPECIAL = [
    [/['"]/, ['sql', 'xpath', 'code', 'command']],
    [/^\.$|\.\.|[/\\]/, ['path']],
    [/\/\/|:/, ['redirect']],
    [/[;&|`$]/, ['command']],
    [/[<>]/, ['html']],
    [/[()*]/, ['ldap']],
    [/<!(DOCTYPE|ENTITY)/i, ['xml']],
];
/** What removing or refusing this text does for input. A list of refused things is never proof of safety. */
function clearanceWithout(refused) {
    const texts = (0,_value_js__WEBPACK_IMPORTED_MODULE_2__/* .constantsOf */ .Lg)(refused)?.join('');
    if (texts === undefined)
        return (0,_value_js__WEBPACK_IMPORTED_MODULE_2__/* .holdsInput */ .b_)(refused) ? { safe: 0, checked: 0 } : (0,_checks_js__WEBPACK_IMPORTED_MODULE_0__/* .checkedFor */ .lY)();
    const names = SPECIAL.flatMap(([characters, sinks]) => (characters.test(texts) ? sinks : []));
    return names.length > 0 ? (0,_checks_js__WEBPACK_IMPORTED_MODULE_0__/* .checkedFor */ .lY)(...names) : { safe: 0, checked: 0 };
}
function negated(value, truth, implies = value.implies) {
    return {
        ...(truth === undefined ? _value_js__WEBPACK_IMPORTED_MODULE_2__/* .SAFE */ .A9 : (0,_value_js__WEBPACK_IMPORTED_MODULE_2__/* .constant */ .dY)(!truth)),
        implies: implies && { yes: implies.no, no: implies.yes },
    };
}
function compared(left, op, right) {
    const opposite = OPPOSITES[op];
    const plain = opposite ?? op;
    const truth = plain === 'in' ? isAmong(left, right) : decided(left, plain, right);
    const value = { ...(truth === undefined ? _value_js__WEBPACK_IMPORTED_MODULE_2__/* .SAFE */ .A9 : (0,_value_js__WEBPACK_IMPORTED_MODULE_2__/* .constant */ .dY)(truth)), implies: implications(left, plain, right) };
    return opposite ? negated(value, truth) : value;
}
function agreed(outcomes) {
    return outcomes?.every((outcome) => outcome === outcomes[0]) ? outcomes[0] : undefined;
}
function decided(left, op, right) {
    const [lefts, rights] = [(0,_value_js__WEBPACK_IMPORTED_MODULE_2__/* .constantsOf */ .Lg)(left), (0,_value_js__WEBPACK_IMPORTED_MODULE_2__/* .constantsOf */ .Lg)(right)];
    if (op === 'is' && rights?.join() === '' && rights[0] === null && 'id' in left)
        return false;
    return agreed(rights && lefts?.flatMap((a) => rights.map((b) => outcomeOf(a, op, b))));
}
function outcomeOf(a, op, b) {
    // Python's True equals 1.
    if (op === '==')
        return typeof a === typeof b || ![a, b].some((one) => typeof one === 'boolean') ? a === b : undefined;
    if (op === 'is')
        return a === b;
    if (typeof a !== 'number' || typeof b !== 'number')
        return undefined;
    return { '<': a < b, '<=': a <= b, '>': a > b, '>=': a >= b }[op];
}
function isAmong(needle, haystack) {
    const needles = (0,_value_js__WEBPACK_IMPORTED_MODULE_2__/* .constantsOf */ .Lg)(needle);
    const texts = (0,_value_js__WEBPACK_IMPORTED_MODULE_2__/* .constantsOf */ .Lg)(haystack);
    if (texts)
        return agreed(needles?.flatMap((one) => texts.map((text) => String(text).includes(String(one)))));
    if (haystack.kind !== 'sequence' && haystack.kind !== 'mapping')
        return undefined;
    const { items, rest } = (0,_containers_js__WEBPACK_IMPORTED_MODULE_1__/* .itemsOf */ .S3)(haystack);
    if (rest)
        return undefined;
    const outcomes = items.map((item) => decided(needle, '==', item));
    return outcomes.includes(true) || (outcomes.includes(undefined) ? undefined : false);
}
/** Input that equals a harmless value is harmless. Input that equals an unknown one is at least the program's choice. */
function equalTo(subject, other) {
    if ((0,_value_js__WEBPACK_IMPORTED_MODULE_2__/* .holdsInput */ .b_)(other))
        return _checks_js__WEBPACK_IMPORTED_MODULE_0__/* .NO_CHECKS */ .c;
    return (0,_checks_js__WEBPACK_IMPORTED_MODULE_0__/* .checksOn */ .HL)((0,_value_js__WEBPACK_IMPORTED_MODULE_2__/* .taintsOf */ .fl)(subject), (0,_value_js__WEBPACK_IMPORTED_MODULE_2__/* .taintsOf */ .fl)(other).length === 0 ? (0,_checks_js__WEBPACK_IMPORTED_MODULE_0__/* .safeFor */ .v)() : (0,_checks_js__WEBPACK_IMPORTED_MODULE_0__/* .checkedFor */ .lY)());
}
function implications(left, op, right) {
    // `match is None` and `valid == False` test what the bare value would.
    const isTruthTest = (op === 'is' || op === '==') &&
        right.kind === 'constant' &&
        (right.value === null || typeof right.value === 'boolean');
    if (left.implies && isTruthTest)
        return right.value ? left.implies : { yes: left.implies.no, no: left.implies.yes };
    if (!(0,_value_js__WEBPACK_IMPORTED_MODULE_2__/* .holdsInput */ .b_)(left) && !(0,_value_js__WEBPACK_IMPORTED_MODULE_2__/* .holdsInput */ .b_)(right))
        return undefined;
    if (op === '==' || op === 'is')
        return { yes: (0,_checks_js__WEBPACK_IMPORTED_MODULE_0__/* .bothChecks */ .fw)(equalTo(left, right), equalTo(right, left)), no: _checks_js__WEBPACK_IMPORTED_MODULE_0__/* .NO_CHECKS */ .c };
    if (op !== 'in')
        return undefined;
    if ((0,_value_js__WEBPACK_IMPORTED_MODULE_2__/* .taintsOf */ .fl)(right).some(({ key }) => key.endsWith('.parents')))
        return { yes: equalTo(right, left), no: _checks_js__WEBPACK_IMPORTED_MODULE_0__/* .NO_CHECKS */ .c };
    const allowed = right.kind === 'mapping' ? (0,_containers_js__WEBPACK_IMPORTED_MODULE_1__/* .elementOf */ .MC)(right) : right;
    // A check on a slice is meant for the whole.
    const searched = (0,_value_js__WEBPACK_IMPORTED_MODULE_2__/* .partsOf */ .CI)(right).length > 0 && right.kind !== 'choice' ? [] : (0,_value_js__WEBPACK_IMPORTED_MODULE_2__/* .taintsOf */ .fl)(right);
    const whole = searched.map((taint) => ({ ...taint, key: taint.key.replace(/\[:\]$/, '') }));
    return { yes: equalTo(left, allowed), no: (0,_checks_js__WEBPACK_IMPORTED_MODULE_0__/* .checksOn */ .HL)(whole, clearanceWithout(left)) };
}


/***/ }),

/***/ 82712:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Vo: () => (/* binding */ alternatives),
/* harmony export */   g2: () => (/* binding */ splitOn),
/* harmony export */   lD: () => (/* binding */ split),
/* harmony export */   xP: () => (/* binding */ conditionValue)
/* harmony export */ });
/* harmony import */ var _comparisons_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(24666);
/* harmony import */ var _containers_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73614);
/* harmony import */ var _expressions_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(46824);
/* harmony import */ var _join_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(87638);
/* harmony import */ var _rewrite_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(28640);
/* harmony import */ var _state_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(82005);
/* harmony import */ var _value_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(28017);







function split(frame, test) {
    if (test.kind === 'UnaryOp' && test.op === 'not') {
        const { value, yes, no } = split(frame, test.operand);
        return { value: (0,_comparisons_js__WEBPACK_IMPORTED_MODULE_0__/* .negated */ .vR)(value, (0,_value_js__WEBPACK_IMPORTED_MODULE_6__/* .truthOf */ .D)(value), { yes: yes.checks, no: no.checks }), yes: no, no: yes };
    }
    if (test.kind === 'BoolOp')
        return splitBoth(frame, test);
    if (test.kind === 'Compare')
        return splitComparison(frame, test);
    return splitOn(frame, (0,_expressions_js__WEBPACK_IMPORTED_MODULE_2__/* .evaluate */ ._)(frame, test));
}
function splitOn({ state }, value) {
    const side = (outcome) => {
        const fork = state.fork();
        fork.dead ||= (0,_value_js__WEBPACK_IMPORTED_MODULE_6__/* .truthOf */ .D)(value) === !outcome;
        if (!fork.dead)
            fork.assume((0,_state_js__WEBPACK_IMPORTED_MODULE_5__/* .implied */ .TU)(value, outcome));
        return fork;
    };
    return { value, yes: side(true), no: side(false) };
}
/** The value of a condition that is used as a value. */
function conditionValue(frame, test) {
    const before = frame.state.checks;
    const { value, yes, no } = split(frame, test);
    frame.state = yes.merge(no);
    const isGuard = yes.checks !== before || no.checks !== before;
    return isGuard ? { ...value, implies: { yes: yes.checks, no: no.checks } } : value;
}
function splitBoth(frame, { left, op, right }) {
    const first = split(frame, left);
    const [onward, settled] = op === 'and' ? [first.yes, first.no] : [first.no, first.yes];
    if (onward.dead)
        return first;
    frame.state = onward;
    const second = split(frame, right);
    const kept = op === 'and'
        ? _value_js__WEBPACK_IMPORTED_MODULE_6__/* .SAFE */ .A9
        : (0,_rewrite_js__WEBPACK_IMPORTED_MODULE_4__/* .withChecks */ .cX)((0,_join_js__WEBPACK_IMPORTED_MODULE_3__/* .choiceOf */ .FH)((0,_value_js__WEBPACK_IMPORTED_MODULE_6__/* .optionsOf */ .cz)(first.value).filter((one) => (0,_value_js__WEBPACK_IMPORTED_MODULE_6__/* .truthOf */ .D)(one) !== false)), settled.checks);
    const value = settled.dead ? second.value : (0,_join_js__WEBPACK_IMPORTED_MODULE_3__/* .joinAll */ .If)([kept, second.value]);
    return op === 'and'
        ? { value, yes: second.yes, no: settled.merge(second.no) }
        : { value, yes: settled.merge(second.yes), no: second.no };
}
function splitComparison(frame, { left, ops, comparators }) {
    const [subject = _value_js__WEBPACK_IMPORTED_MODULE_6__/* .SAFE */ .A9, other = _value_js__WEBPACK_IMPORTED_MODULE_6__/* .SAFE */ .A9] = [left, ...comparators].map((operand) => (0,_expressions_js__WEBPACK_IMPORTED_MODULE_2__/* .evaluate */ ._)(frame, operand));
    const [op = ''] = ops;
    if (ops.length > 1)
        return splitOn(frame, _value_js__WEBPACK_IMPORTED_MODULE_6__/* .SAFE */ .A9);
    const result = splitOn(frame, (0,_comparisons_js__WEBPACK_IMPORTED_MODULE_0__/* .compared */ .mU)(subject, op, other));
    // Checks follow input by its key. A variable of unknown origin has none, so it is narrowed by its name.
    const match = op.endsWith('in') ? (0,_containers_js__WEBPACK_IMPORTED_MODULE_1__/* .elementOf */ .MC)(other) : other;
    const isUnknown = (0,_value_js__WEBPACK_IMPORTED_MODULE_6__/* .taintsOf */ .fl)(subject).length > 0 && !(0,_value_js__WEBPACK_IMPORTED_MODULE_6__/* .holdsInput */ .b_)(subject);
    if (left.kind === 'Name' && isUnknown && /^(==|!=|in|not in)$/.test(op) && (0,_value_js__WEBPACK_IMPORTED_MODULE_6__/* .taintsOf */ .fl)(match).length === 0) {
        (op === '==' || op === 'in' ? result.yes : result.no).set(left.id, match);
    }
    return result;
}
/** Runs each alternative in its own state, and joins the states and the results of those that finish. */
function alternatives(frame, branches) {
    const ends = branches
        .filter(([state]) => !state.dead)
        .map(([state, run]) => {
        frame.state = state;
        return { value: run(), state: frame.state };
    });
    const [first, ...others] = ends.length > 0 ? ends.map(({ state }) => state) : branches.map(([state]) => state);
    if (first)
        frame.state = first.merge(...others);
    return (0,_state_js__WEBPACK_IMPORTED_MODULE_5__/* .mergePaths */ .H$)(ends.filter(({ state }) => !state.dead).map(({ value, state }) => ({ value, checks: state.checks })));
}


/***/ }),

/***/ 73614:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A4: () => (/* binding */ shuffled),
/* harmony export */   C2: () => (/* binding */ updated),
/* harmony export */   MC: () => (/* binding */ elementOf),
/* harmony export */   R9: () => (/* binding */ itemAt),
/* harmony export */   S3: () => (/* binding */ itemsOf),
/* harmony export */   YD: () => (/* binding */ keysOf),
/* harmony export */   YP: () => (/* binding */ appended),
/* harmony export */   _f: () => (/* binding */ entryAt),
/* harmony export */   rM: () => (/* binding */ withEntry),
/* harmony export */   sm: () => (/* binding */ valuesOf),
/* harmony export */   uQ: () => (/* binding */ extended)
/* harmony export */ });
/* harmony import */ var _join_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87638);
/* harmony import */ var _taint_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(95768);
/* harmony import */ var _value_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(28017);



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


/***/ }),

/***/ 46824:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  _: () => (/* binding */ evaluate)
});

// EXTERNAL MODULE: ./build/src/evidence/flow/assignment.js
var assignment = __webpack_require__(16963);
// EXTERNAL MODULE: ./build/src/evidence/flow/attributes.js
var attributes = __webpack_require__(93775);
// EXTERNAL MODULE: ./build/src/evidence/flow/calls.js + 1 modules
var calls = __webpack_require__(29443);
// EXTERNAL MODULE: ./build/src/evidence/flow/conditions.js
var flow_conditions = __webpack_require__(82712);
// EXTERNAL MODULE: ./build/src/evidence/flow/containers.js
var containers = __webpack_require__(73614);
// EXTERNAL MODULE: ./build/src/evidence/flow/join.js
var join = __webpack_require__(87638);
// EXTERNAL MODULE: ./build/src/evidence/flow/library-calls.js
var library_calls = __webpack_require__(86343);
// EXTERNAL MODULE: ./build/src/evidence/flow/value.js
var flow_value = __webpack_require__(28017);
;// CONCATENATED MODULE: ./build/src/evidence/flow/call-sites.js








function evaluateCall(frame, node) {
    const { func } = node;
    if (func.kind !== 'Attribute' || isSuper(func.value)) {
        return (0,calls/* callValue */.Q)(frame, evaluate(frame, func), evaluateArguments(frame, node), node);
    }
    const receivers = (0,attributes/* usable */.Je)(evaluate(frame, func.value));
    const given = evaluateArguments(frame, node);
    const [only] = receivers;
    if (only && receivers.length === 1)
        return callMethod(frame, only, func, given, node);
    return (0,flow_conditions/* alternatives */.Vo)(frame, receivers.map((one) => [frame.state.fork(), () => callMethod(frame, one, func, given, node)]));
}
function callMethod(frame, receiver, func, given, node) {
    if (receiver.kind === 'constant' || receiver.kind === 'data' || 'name' in receiver) {
        const type = receiver.kind === 'constant' ? 'builtins.str()' : receiver.name;
        const name = `${type ?? '?'}.${func.attr}`;
        if (type && frame.isWatched)
            frame.analysis.findings.sawValue(func, { ...flow_value/* UNKNOWN */.HV, name });
        return (0,library_calls/* callLibrary */.GI)(frame, { name, receiver, holder: func.value, node }, given);
    }
    // A task's arguments reach it through the queue.
    if (receiver.kind === 'function' && func.attr === 'delay')
        (0,calls/* callApart */.D)(frame, receiver, given, node);
    const method = (0,attributes/* readAttribute */.vK)(frame, receiver, func.attr, func);
    if (frame.isWatched)
        frame.analysis.findings.sawValue(func, method);
    if (method === flow_value/* UNKNOWN */.HV)
        return (0,library_calls/* callLibrary */.GI)(frame, { name: `?.${func.attr}`, receiver: method, node }, given);
    return (0,calls/* callValue */.Q)(frame, method, given, node);
}
function evaluateArguments(frame, node) {
    const args = [];
    const keywords = new Map();
    const spread = [];
    for (const argument of node.args) {
        const value = evaluate(frame, argument);
        const { items, rest } = argument.kind === 'Starred' ? (0,containers/* itemsOf */.S3)(value) : { items: [value], rest: undefined };
        (spread.length > 0 ? spread : args).push(...items);
        if (rest)
            spread.push(rest);
    }
    for (const { name, value: written } of node.keywords) {
        const value = evaluate(frame, written);
        if (name)
            keywords.set(name, value);
        else if (value.kind !== 'mapping')
            spread.push((0,flow_value/* data */.p)((0,flow_value/* taintsOf */.fl)(value)));
        else {
            for (const [key, entry] of value.entries)
                keywords.set(String(key), entry);
            if (value.rest)
                spread.push(value.rest.value);
        }
    }
    return { args, keywords, spread: spread.length > 0 ? (0,join/* joinAll */.If)(spread) : undefined };
}
function isSuper(node) {
    return node.kind === 'Call' && node.func.kind === 'Name' && node.func.id === 'super';
}
/** The value of `super().name`; undefined for any other attribute. */
function superMember(frame, node) {
    const { scope, state } = frame;
    if (!isSuper(node.value))
        return undefined;
    if (scope.kind !== 'function' || scope.parent.kind !== 'class')
        return flow_value/* UNKNOWN */.HV;
    const self = state.variables.get(scope.node.parameters[0]?.name ?? '');
    const isObject = self?.kind === 'instance' || self?.kind === 'class';
    return isObject ? (0,attributes/* readMember */.hd)(frame, self, node.attr, node, scope.parent) : flow_value/* UNKNOWN */.HV;
}

// EXTERNAL MODULE: ./build/src/evidence/flow/items.js
var items = __webpack_require__(82432);
// EXTERNAL MODULE: ./build/src/evidence/flow/names.js
var names = __webpack_require__(45632);
// EXTERNAL MODULE: ./build/src/evidence/flow/operators.js
var operators = __webpack_require__(32545);
// EXTERNAL MODULE: ./build/src/evidence/flow/rewrite.js
var rewrite = __webpack_require__(28640);
// EXTERNAL MODULE: ./build/src/evidence/flow/state.js
var state = __webpack_require__(82005);
// EXTERNAL MODULE: ./build/src/evidence/flow/text.js
var flow_text = __webpack_require__(81501);
;// CONCATENATED MODULE: ./build/src/evidence/flow/expressions.js












const DISPLAYS = { List: flow_value/* LIST */.rl, Tuple: flow_value/* TUPLE */.hI, Set: flow_value/* SET */.rK };
function evaluate(frame, node) {
    const { budget, findings } = frame.analysis;
    budget.spend(1);
    budget.nesting++;
    const fresh = expressions_valueOf(frame, node);
    budget.nesting--;
    // Input that is read again is as checked as it was the first time.
    const isRead = node.kind === 'Attribute' || node.kind === 'Subscript' || node.kind === 'Call';
    const value = isRead && (0,flow_value/* holdsInput */.b_)(fresh) ? (0,rewrite/* withChecks */.cX)(fresh, frame.state.checks) : fresh;
    if (frame.isWatched || (0,flow_value/* holdsInput */.b_)(value))
        findings.sawValue(node, value);
    return value;
}
function expressions_valueOf(frame, node) {
    switch (node.kind) {
        case 'Str':
        case 'Num':
            return Number.isNaN(node.value) ? (0,flow_value/* data */.p)([]) : { kind: 'constant', value: node.value, node };
        case 'Constant':
            return node.value === '...' ? flow_value/* UNKNOWN */.HV : (0,flow_value/* constant */.dY)(node.value);
        case 'Name':
            return (0,names/* readName */.MQ)(frame, node);
        case 'Attribute':
            return superMember(frame, node) ?? (0,attributes/* readAttribute */.vK)(frame, evaluate(frame, node.value), node.attr, node);
        case 'Subscript':
            return subscript(frame, node);
        case 'Call':
            return evaluateCall(frame, node);
        case 'FString':
            return (0,flow_text/* concatenated */.c)(node.parts.map((part) => (typeof part === 'string' ? (0,flow_value/* constant */.dY)(part) : evaluate(frame, part))), node);
        case 'BinOp':
            return (0,operators/* operate */.N)(frame, evaluate(frame, node.left), node.op, evaluate(frame, node.right), node);
        case 'UnaryOp':
            return node.op === 'not' ? (0,flow_conditions/* conditionValue */.xP)(frame, node) : signed(node.op, evaluate(frame, node.operand));
        case 'BoolOp':
        case 'Compare':
            return (0,flow_conditions/* conditionValue */.xP)(frame, node);
        case 'IfExp': {
            const { yes, no } = (0,flow_conditions/* split */.lD)(frame, node.test);
            return (0,flow_conditions/* alternatives */.Vo)(frame, [
                [yes, () => evaluate(frame, node.body)],
                [no, () => evaluate(frame, node.orelse)],
            ]);
        }
        case 'List':
        case 'Tuple':
        case 'Set':
            return node.elements.reduce((list, item) => (item.kind === 'Starred' ? containers/* extended */.uQ : containers/* appended */.YP)(list, evaluate(frame, item)), (0,flow_value/* sequence */.K2)([], undefined, DISPLAYS[node.kind]));
        case 'Dict':
            return node.items.reduce((dict, { key, value }) => key ? (0,containers/* withEntry */.rM)(dict, evaluate(frame, key), evaluate(frame, value)) : (0,containers/* updated */.C2)(dict, evaluate(frame, value)), (0,flow_value/* mapping */.pq)(new Map()));
        case 'Comprehension':
            return comprehension(frame, node);
        case 'Lambda':
            return {
                kind: 'function',
                definition: frame.analysis.index.definitionOf(node),
                closure: frame.scope.kind === 'function' ? frame : undefined,
            };
        case 'NamedExpr': {
            const value = evaluate(frame, node.value);
            (0,assignment/* assign */.k)(frame, node.target, value);
            return value;
        }
        case 'Starred':
        case 'Await':
            return evaluate(frame, node.value);
        case 'Yield': {
            const value = node.value ? evaluate(frame, node.value) : flow_value/* NONE */.x3;
            frame.yields.push(node.from ? (0,containers/* elementOf */.MC)(value) : value);
            // Tornado's coroutines wait with `yield`, and what comes back is not what went out.
            return flow_value/* UNKNOWN */.HV;
        }
        case 'Slice':
            return flow_value/* UNKNOWN */.HV;
        case 'Opaque':
            node.parts.forEach((part) => evaluate(frame, part));
            return flow_value/* UNKNOWN */.HV;
    }
}
function signed(op, operand) {
    const number = (0,flow_value/* numberOf */.KI)(operand);
    return number !== undefined && op === '-' ? (0,flow_value/* constant */.dY)(-number) : (0,flow_value/* data */.p)((0,flow_value/* taintsOf */.fl)(operand));
}
function subscript(frame, node) {
    const container = evaluate(frame, node.value);
    const { index } = node;
    if (index.kind !== 'Slice')
        return (0,items/* readItem */.k0)(frame, container, evaluate(frame, index), node);
    return (0,items/* readSlice */.Vw)(container, [index.lower, index.upper, index.step].map((bound) => bound && evaluate(frame, bound)));
}
/** The element keeps what it implies, for `all` and `any`. The variables and conditions end with the comprehension. */
function comprehension(frame, node) {
    const outside = frame.state;
    frame.state = outside.fork();
    for (const { target, iter, conditions } of node.clauses) {
        (0,assignment/* assign */.k)(frame, target, (0,containers/* elementOf */.MC)(evaluate(frame, iter)));
        for (const condition of conditions)
            frame.state = (0,flow_conditions/* split */.lD)(frame, condition).yes;
    }
    const key = node.key && evaluate(frame, node.key);
    const value = evaluate(frame, node.element);
    const element = (0,state/* mergePaths */.H$)([{ value, checks: frame.state.checks }]);
    frame.state = outside;
    return key ? (0,flow_value/* mapping */.pq)(new Map(), { key, value }) : (0,flow_value/* sequence */.K2)([], element, node.form === 'set' ? flow_value/* SET */.rK : flow_value/* LIST */.rl);
}


/***/ }),

/***/ 16533:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   y: () => (/* binding */ newFrame)
/* harmony export */ });
/* harmony import */ var _state_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(82005);

function newFrame(analysis, scope, around = {}) {
    const module = analysis.index.modules.get(scope.path);
    const isWatched = module !== undefined && analysis.affected.has(module);
    return { analysis, scope, ...around, isWatched, state: new _state_js__WEBPACK_IMPORTED_MODULE_0__/* .State */ .Uw(analysis.budget.spend), exits: [], yields: [] };
}


/***/ }),

/***/ 82432:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Pu: () => (/* binding */ keyText),
/* harmony export */   Vw: () => (/* binding */ readSlice),
/* harmony export */   k0: () => (/* binding */ readItem)
/* harmony export */ });
/* harmony import */ var _attributes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(93775);
/* harmony import */ var _containers_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73614);
/* harmony import */ var _join_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87638);
/* harmony import */ var _library_calls_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(86343);
/* harmony import */ var _outside_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(63999);
/* harmony import */ var _value_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(28017);






/** How a key is written in an input's key and among a value's fields. */
function keyText(key) {
    return key.kind === 'constant' ? `[${key.value}]` : '[*]';
}
function readItem(frame, container, key, node) {
    return (0,_join_js__WEBPACK_IMPORTED_MODULE_2__/* .joinAll */ .If)((0,_attributes_js__WEBPACK_IMPORTED_MODULE_0__/* .usable */ .Je)(container).map((option) => itemOf(frame, option, key, node)));
}
function itemOf(frame, container, key, node) {
    switch (container.kind) {
        case 'sequence':
            return (0,_containers_js__WEBPACK_IMPORTED_MODULE_1__/* .itemAt */ .R9)(container, key);
        case 'mapping':
            return (0,_containers_js__WEBPACK_IMPORTED_MODULE_1__/* .entryAt */ ._f)(container, key) ?? _value_js__WEBPACK_IMPORTED_MODULE_5__/* .UNKNOWN */ .HV;
        case 'constant': {
            const position = (0,_value_js__WEBPACK_IMPORTED_MODULE_5__/* .numberOf */ .KI)(key);
            const character = position === undefined ? undefined : String(container.value).at(position);
            return character === undefined ? _value_js__WEBPACK_IMPORTED_MODULE_5__/* .SAFE */ .A9 : (0,_value_js__WEBPACK_IMPORTED_MODULE_5__/* .constant */ .dY)(character);
        }
        case 'data':
            return itemOfData(frame, container, key, node);
        default:
            return _value_js__WEBPACK_IMPORTED_MODULE_5__/* .UNKNOWN */ .HV;
    }
}
function itemOfData(frame, container, key, node) {
    const stored = container.fields?.get(keyText(key));
    if (stored)
        return stored;
    const name = container.name && `${container.name}[]`;
    const modelled = name && (0,_library_calls_js__WEBPACK_IMPORTED_MODULE_3__/* .callModel */ .qN)(frame, { name, receiver: container, node }, { args: [key], keywords: new Map() });
    return modelled || (0,_outside_js__WEBPACK_IMPORTED_MODULE_4__/* .named */ .KT)(frame, name, node, (0,_attributes_js__WEBPACK_IMPORTED_MODULE_0__/* .part */ .y_)(container, keyText(key)));
}
/** `bounds` are the lower, the upper and the step, where they are written. */
function readSlice(container, bounds) {
    const [lower, upper] = bounds.map(_value_js__WEBPACK_IMPORTED_MODULE_5__/* .numberOf */ .KI);
    const isKnown = !bounds[2] && bounds.every((bound) => !bound || (0,_value_js__WEBPACK_IMPORTED_MODULE_5__/* .numberOf */ .KI)(bound) !== undefined);
    return (0,_join_js__WEBPACK_IMPORTED_MODULE_2__/* .joinAll */ .If)((0,_attributes_js__WEBPACK_IMPORTED_MODULE_0__/* .usable */ .Je)(container).map((option) => {
        if (option.kind === 'constant')
            return isKnown ? (0,_value_js__WEBPACK_IMPORTED_MODULE_5__/* .constant */ .dY)(String(option.value).slice(lower, upper)) : _value_js__WEBPACK_IMPORTED_MODULE_5__/* .SAFE */ .A9;
        if (option.kind === 'data')
            return (0,_attributes_js__WEBPACK_IMPORTED_MODULE_0__/* .part */ .y_)(option, '[:]');
        if (option.kind !== 'sequence')
            return _value_js__WEBPACK_IMPORTED_MODULE_5__/* .UNKNOWN */ .HV;
        const { items, rest, name } = isKnown && !option.rest ? { ...option, items: option.items.slice(lower, upper) } : (0,_containers_js__WEBPACK_IMPORTED_MODULE_1__/* .shuffled */ .A4)(option);
        return (0,_value_js__WEBPACK_IMPORTED_MODULE_5__/* .sequence */ .K2)(items, rest, name);
    }));
}


/***/ }),

/***/ 87638:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   En: () => (/* binding */ loosened),
/* harmony export */   FH: () => (/* binding */ choiceOf),
/* harmony export */   If: () => (/* binding */ joinAll),
/* harmony export */   K: () => (/* binding */ MAX_OPTIONS),
/* harmony export */   fj: () => (/* binding */ join)
/* harmony export */ });
/* harmony import */ var _taint_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(95768);
/* harmony import */ var _value_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(28017);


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

/***/ 86343:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GI: () => (/* binding */ callLibrary),
/* harmony export */   qN: () => (/* binding */ callModel),
/* harmony export */   r2: () => (/* binding */ loosenArguments)
/* harmony export */ });
/* harmony import */ var _syntax_read_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(95491);
/* harmony import */ var _assignment_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16963);
/* harmony import */ var _attributes_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(93775);
/* harmony import */ var _behaviours_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(86362);
/* harmony import */ var _calls_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(29443);
/* harmony import */ var _checks_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(31815);
/* harmony import */ var _items_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(82432);
/* harmony import */ var _join_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(87638);
/* harmony import */ var _outside_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(63999);
/* harmony import */ var _taint_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(95768);
/* harmony import */ var _value_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(28017);











/** Code that cannot be read is believed when its name says that it checks its arguments. */
const PREDICATE = /valid|safe|allow|permit|trust|match|check|verif|ensure|assert|^(is|has)_/i;
const RAISES = /^_*(validate|verify|ensure|assert|check)(?!_(password|output|call))/i;
/** Applies what the models say of a call: its sinks, and its result if one of them gives it. */
function callModel(frame, site, given) {
    const { catalogue, findings } = frame.analysis;
    const { name, sinks, behaviours } = catalogue.lookUp(site.name);
    if (sinks.length === 0 && behaviours.length === 0)
        return undefined;
    const call = libraryCall(frame, { ...site, name }, given);
    for (const { kind, uses, minor } of sinks) {
        const used = uses(call);
        if (used && (frame.isWatched || (0,_value_js__WEBPACK_IMPORTED_MODULE_9__/* .holdsInput */ .b_)(used)))
            findings.sawUse(kind, site.node, used, minor);
    }
    for (const behaviour of behaviours) {
        const result = behaviour(call);
        if (result)
            return result.kind === 'data' && result.name ? { ...result, name: catalogue.lookUp(result.name).name } : result;
    }
    return undefined;
}
function callLibrary(frame, site, given) {
    const modelled = lookedUp(frame, site, given) ?? callModel(frame, site, given);
    if (modelled)
        return modelled;
    const { name, node, receiver } = site;
    const isUnknown = name.startsWith('?');
    if (isUnknown)
        loosenArguments(frame, given);
    // A method of input, or of text that the program wrote, gives the same. What any other code gives is unknown.
    const held = (0,_value_js__WEBPACK_IMPORTED_MODULE_9__/* .taintsOf */ .fl)(receiver);
    const taints = held.some(_taint_js__WEBPACK_IMPORTED_MODULE_8__/* .isInput */ .Xy) || (held.length === 0 && given.args.length === 0) ? held : _value_js__WEBPACK_IMPORTED_MODULE_9__/* .UNKNOWN */ .HV.taints;
    const owner = receiver.kind === 'data' ? receiver.owner : undefined;
    const result = (0,_outside_js__WEBPACK_IMPORTED_MODULE_7__/* .named */ .KT)(frame, isUnknown ? undefined : `${frame.analysis.catalogue.lookUp(name).name}()`, node, {
        ...(0,_value_js__WEBPACK_IMPORTED_MODULE_9__/* .data */ .p)(taints),
        owner,
    });
    return asCheck(frame, site, given, result);
}
/** `thing.get(key, default)` is `thing[key]`, on input and on whatever a model describes by its items. */
function lookedUp(frame, { name, receiver, node }, { args, keywords }) {
    const [key, fallback = keywords.get('default')] = args;
    if (!key || receiver.kind !== 'data' || !/\.(get|pop|getone)$/.test(name))
        return undefined;
    const { source, behaviours } = frame.analysis.catalogue.lookUp(`${receiver.name}[]`);
    if (!(0,_value_js__WEBPACK_IMPORTED_MODULE_9__/* .holdsInput */ .b_)(receiver) && !source && behaviours.length === 0 && !receiver.fields?.has((0,_items_js__WEBPACK_IMPORTED_MODULE_5__/* .keyText */ .Pu)(key)))
        return undefined;
    const item = (0,_items_js__WEBPACK_IMPORTED_MODULE_5__/* .readItem */ .k0)(frame, receiver, key, node);
    const convert = keywords.get('type') ?? args[2];
    // A conversion that fails gives the default, so it proves nothing about other reads of the same input.
    const value = convert ? (0,_calls_js__WEBPACK_IMPORTED_MODULE_3__/* .callApart */ .D)(frame, convert, { args: [item], keywords: new Map() }, node) : item;
    return fallback ? (0,_join_js__WEBPACK_IMPORTED_MODULE_6__/* .join */ .fj)(value, fallback) : value;
}
function asCheck(frame, { name, node }, given, result) {
    const written = (node.kind === 'Call' && (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_10__/* .lastName */ .UK)(node.func)) || '';
    if (!PREDICATE.test(written) || frame.analysis.catalogue.lookUp(name).sinks.length > 0)
        return result;
    const checks = (0,_checks_js__WEBPACK_IMPORTED_MODULE_4__/* .checksOn */ .HL)((0,_behaviours_js__WEBPACK_IMPORTED_MODULE_2__/* .argumentTaints */ .zI)(given), (0,_checks_js__WEBPACK_IMPORTED_MODULE_4__/* .checkedFor */ .lY)());
    if (RAISES.test(written))
        frame.state.assume(checks);
    return { ...result, implies: { yes: checks, no: checks } };
}
function loosenArguments(frame, { args, keywords }) {
    for (const value of [...args, ...keywords.values()]) {
        if (value.kind === 'mapping' || (value.kind === 'sequence' && value.name !== _value_js__WEBPACK_IMPORTED_MODULE_9__/* .TUPLE */ .hI))
            (0,_assignment_js__WEBPACK_IMPORTED_MODULE_0__/* .mutate */ .T)(frame, (0,_join_js__WEBPACK_IMPORTED_MODULE_6__/* .loosened */ .En)(value), undefined);
    }
}
function libraryCall(frame, { name, node, receiver, holder }, given) {
    return {
        args: given.args,
        keywords: given.keywords,
        spread: given.spread,
        name,
        node,
        receiver,
        index: frame.analysis.index,
        request: frame.request,
        argument: (position, keyword) => given.args[position] ?? (keyword ? given.keywords.get(keyword) : undefined),
        input: (kind) => (0,_outside_js__WEBPACK_IMPORTED_MODULE_7__/* .input */ .hF)(frame, kind, node, name.replace(/\[\]$/, '') + (0,_items_js__WEBPACK_IMPORTED_MODULE_5__/* .keyText */ .Pu)(given.args[0] ?? _value_js__WEBPACK_IMPORTED_MODULE_9__/* .SAFE */ .A9)),
        attribute: (owner, attribute) => (0,_attributes_js__WEBPACK_IMPORTED_MODULE_1__/* .readAttribute */ .vK)(frame, owner, attribute, node),
        update: (changed) => (0,_assignment_js__WEBPACK_IMPORTED_MODULE_0__/* .mutate */ .T)(frame, changed, holder),
        assume: (checks) => frame.state.assume(checks),
        stop: () => {
            frame.raised?.push(frame.state.fork());
            frame.state.dead = true;
        },
        invoke: (callee, args) => (0,_calls_js__WEBPACK_IMPORTED_MODULE_3__/* .callValue */ .Q)(frame, callee, args, node),
        schedule: (callee, args) => void (0,_calls_js__WEBPACK_IMPORTED_MODULE_3__/* .callApart */ .D)(frame, callee, args, node),
    };
}


/***/ }),

/***/ 45632:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MQ: () => (/* binding */ readName),
/* harmony export */   nt: () => (/* binding */ readVariable),
/* harmony export */   zu: () => (/* binding */ readModuleMember)
/* harmony export */ });
/* harmony import */ var _join_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87638);
/* harmony import */ var _outside_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(63999);
/* harmony import */ var _taint_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(95768);
/* harmony import */ var _value_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(28017);




const MAX_REEXPORTS = 12;
/** Imports and definitions are looked up when they are used, so a path's state holds only what was assigned. */
function isDeclaration(binding) {
    return binding.kind === 'import' || binding.kind === 'definition';
}
function readName(frame, node) {
    const local = frame.state.variables.get(node.id);
    if (local && !frame.scope.bindings.get(node.id)?.some(isDeclaration))
        return typed(frame, node, local);
    for (let scope = frame.scope;; scope = scope.parent) {
        const isVisible = scope === frame.scope || scope.kind !== 'class';
        if (isVisible && scope.bindings.has(node.id))
            return typed(frame, node, readVariable(frame, scope, node.id, node));
        if (scope.kind === 'module')
            return starImported(frame, scope, node) ?? (0,_outside_js__WEBPACK_IMPORTED_MODULE_1__/* .fromIndex */ .pZ)(frame, frame.analysis.index.resolve(node), node);
    }
}
function starImported(frame, { imports, path }, node) {
    for (const statement of imports.toReversed()) {
        if (statement.kind !== 'ImportFrom' || statement.names[0]?.name !== '*')
            continue;
        const source = frame.analysis.index.importModule(statement.module, statement.level, path);
        if (source?.kind === 'module' && source.module?.bindings.has(node.id))
            return readModuleMember(frame, source, node.id, node);
    }
    return undefined;
}
/** Where the flow knows nothing of a value, the index may still know its type, from an annotation or a model. */
function typed(frame, node, value) {
    if (value.kind !== 'data' || value.fields || value.taints.length === 0 || value.taints.some(_taint_js__WEBPACK_IMPORTED_MODULE_2__/* .isInput */ .Xy))
        return value;
    const evident = frame.analysis.index.resolve(node);
    const isBetter = evident?.kind === 'instance' || (evident?.kind === 'external' && !value.name && value.taints[0]?.checked === 0);
    return isBetter ? { ...(0,_outside_js__WEBPACK_IMPORTED_MODULE_1__/* .fromIndex */ .pZ)(frame, evident, node), implies: value.implies } : value;
}
/** A variable of `owner`, as code in `frame` sees it. */
function readVariable(frame, owner, name, at, hops = 0) {
    const { analysis } = frame;
    const bindings = owner.bindings.get(name) ?? [];
    let running = frame;
    while (running && running.scope !== owner)
        running = running.closure;
    const values = bindings.filter(isDeclaration).map((binding) => declared(frame, binding, running, at, hops));
    if (values.length === bindings.length)
        return (0,_join_js__WEBPACK_IMPORTED_MODULE_0__/* .joinAll */ .If)(values);
    const held = (running ?? analysis.frameOf(owner))?.state.variables.get(name) ?? _value_js__WEBPACK_IMPORTED_MODULE_3__/* .UNKNOWN */ .HV;
    values.push(running ? held : analysis.shared.read(name, held));
    const isRebound = bindings.some(({ kind, node }) => kind !== 'parameter' && analysis.index.scopeOf(node) !== owner);
    return (0,_join_js__WEBPACK_IMPORTED_MODULE_0__/* .joinAll */ .If)(isRebound ? [...values, _value_js__WEBPACK_IMPORTED_MODULE_3__/* .UNKNOWN */ .HV] : values);
}
function readModuleMember(frame, value, name, at, hops = 0) {
    const evident = frame.analysis.index.member(value, name);
    if (evident?.kind === 'module' || !value.module?.bindings.has(name) || hops > MAX_REEXPORTS) {
        return (0,_outside_js__WEBPACK_IMPORTED_MODULE_1__/* .fromIndex */ .pZ)(frame, evident, at);
    }
    return readVariable(frame, value.module, name, at, hops + 1);
}
function declared(frame, binding, running, at, hops) {
    if (binding.kind === 'definition') {
        const { definition } = binding;
        if (definition.kind === 'class')
            return { kind: 'class', definition, exact: true };
        return { kind: 'function', definition, closure: definition.parent.kind === 'function' ? running : undefined };
    }
    if (binding.kind !== 'import')
        return _value_js__WEBPACK_IMPORTED_MODULE_3__/* .UNKNOWN */ .HV;
    const { index } = frame.analysis;
    const { node: alias, statement } = binding;
    const { path } = index.moduleOf(alias);
    if (statement.kind === 'Import') {
        const [first = ''] = alias.name.split('.');
        return (0,_outside_js__WEBPACK_IMPORTED_MODULE_1__/* .fromIndex */ .pZ)(frame, index.importModule(alias.asname ? alias.name : first, 0, path), at);
    }
    const source = index.importModule(statement.module, statement.level, path);
    if (source?.kind === 'module')
        return readModuleMember(frame, source, alias.name, at, hops);
    return source ? (0,_join_js__WEBPACK_IMPORTED_MODULE_0__/* .joinAll */ .If)(source.names.map((name) => (0,_outside_js__WEBPACK_IMPORTED_MODULE_1__/* .named */ .KT)(frame, `${name}.${alias.name}`, at))) : _value_js__WEBPACK_IMPORTED_MODULE_3__/* .UNKNOWN */ .HV;
}


/***/ }),

/***/ 32545:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ operate),
/* harmony export */   g: () => (/* binding */ PATH)
/* harmony export */ });
/* harmony import */ var _attributes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(93775);
/* harmony import */ var _checks_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(31815);
/* harmony import */ var _containers_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73614);
/* harmony import */ var _join_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(87638);
/* harmony import */ var _library_calls_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(86343);
/* harmony import */ var _taint_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(95768);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(81501);
/* harmony import */ var _value_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(28017);








const PATH = 'pathlib.Path()';
const ARITHMETIC = {
    '+': (a, b) => a + b,
    '-': (a, b) => a - b,
    '*': (a, b) => a * b,
    '/': (a, b) => a / b,
    '//': (a, b) => Math.floor(a / b),
    '%': (a, b) => a - b * Math.floor(a / b),
    '**': (a, b) => a ** b,
};
/** The operators that a library's class may give its own meaning, by the method that a model names. */
const METHODS = { '+': '__add__', '%': '__mod__' };
function operate(frame, left, op, right, node) {
    const [a, b] = [(0,_value_js__WEBPACK_IMPORTED_MODULE_7__/* .numberOf */ .KI)(left), (0,_value_js__WEBPACK_IMPORTED_MODULE_7__/* .numberOf */ .KI)(right)];
    if (a !== undefined && b !== undefined) {
        const result = ARITHMETIC[op]?.(a, b) ?? NaN;
        return Math.abs(result) <= Number.MAX_SAFE_INTEGER ? (0,_value_js__WEBPACK_IMPORTED_MODULE_7__/* .constant */ .dY)(result) : _value_js__WEBPACK_IMPORTED_MODULE_7__/* .SAFE */ .A9;
    }
    const modelled = byModel(frame, left, op, right, node) ?? (op === '+' ? byModel(frame, right, op, left, node) : undefined);
    if (modelled)
        return modelled;
    const lists = (0,_attributes_js__WEBPACK_IMPORTED_MODULE_0__/* .usable */ .Je)(left).filter((option) => option.kind === 'sequence');
    if (lists.length === (0,_attributes_js__WEBPACK_IMPORTED_MODULE_0__/* .usable */ .Je)(left).length && (op === '+' || op === '|')) {
        return (0,_join_js__WEBPACK_IMPORTED_MODULE_3__/* .joinAll */ .If)(lists.map((list) => ({ ...(0,_containers_js__WEBPACK_IMPORTED_MODULE_2__/* .extended */ .uQ)(list, right), id: Symbol() })));
    }
    if (left.kind === 'sequence')
        return { ...(0,_containers_js__WEBPACK_IMPORTED_MODULE_2__/* .shuffled */ .A4)(left), id: Symbol() };
    if (left.kind === 'mapping' && op === '|')
        return { ...(0,_containers_js__WEBPACK_IMPORTED_MODULE_2__/* .updated */ .C2)(left, right), id: Symbol() };
    const isNumeric = (0,_attributes_js__WEBPACK_IMPORTED_MODULE_0__/* .usable */ .Je)(left).some((option) => (0,_value_js__WEBPACK_IMPORTED_MODULE_7__/* .numberOf */ .KI)(option) !== undefined);
    if (op === '+' && !isNumeric)
        return (0,_text_js__WEBPACK_IMPORTED_MODULE_6__/* .concatenated */ .c)([left, right], node);
    if (op === '%' && !isNumeric)
        return (0,_text_js__WEBPACK_IMPORTED_MODULE_6__/* .percentFormatted */ .qZ)(left, right, node);
    const taints = [...(0,_value_js__WEBPACK_IMPORTED_MODULE_7__/* .taintsOf */ .fl)(left), ...(0,_value_js__WEBPACK_IMPORTED_MODULE_7__/* .taintsOf */ .fl)(right)];
    // On text these raise, so input that gets past them is a number.
    const takesNoText = op !== '*' && op !== '|' && (op !== '/' || isNumeric || (0,_value_js__WEBPACK_IMPORTED_MODULE_7__/* .numberOf */ .KI)(right) !== undefined);
    if (takesNoText)
        return (0,_value_js__WEBPACK_IMPORTED_MODULE_7__/* .data */ .p)(taints.map((taint) => (0,_taint_js__WEBPACK_IMPORTED_MODULE_5__/* .cleared */ .LE)(taint, (0,_checks_js__WEBPACK_IMPORTED_MODULE_1__/* .checkedFor */ .lY)())));
    // Nothing but a path can be divided by text.
    const isPath = op === '/' && ((0,_value_js__WEBPACK_IMPORTED_MODULE_7__/* .namesOf */ .eZ)(left).includes(PATH) || (0,_value_js__WEBPACK_IMPORTED_MODULE_7__/* .textOf */ .b6)(right) !== undefined || (0,_value_js__WEBPACK_IMPORTED_MODULE_7__/* .holdsInput */ .b_)(right));
    return (0,_value_js__WEBPACK_IMPORTED_MODULE_7__/* .data */ .p)(taints, isPath ? PATH : undefined);
}
function byModel(frame, receiver, op, other, node) {
    const method = METHODS[op];
    if (!method || receiver.kind !== 'data' || !receiver.name)
        return undefined;
    return (0,_library_calls_js__WEBPACK_IMPORTED_MODULE_4__/* .callModel */ .qN)(frame, { name: `${receiver.name}.${method}`, receiver, node }, { args: [other], keywords: new Map() });
}


/***/ }),

/***/ 63999:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KT: () => (/* binding */ named),
/* harmony export */   hF: () => (/* binding */ input),
/* harmony export */   pZ: () => (/* binding */ fromIndex)
/* harmony export */ });
/* harmony import */ var _checks_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31815);
/* harmony import */ var _join_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(87638);
/* harmony import */ var _taint_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(95768);
/* harmony import */ var _value_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(28017);




const MAX_NAME_LENGTH = 200;
const UNCHECKED = { safe: 0, checked: 0 };
const FIXED_ROUTE = /^[\w/.-]+$/;
/** The request's own address leads back to this site, and a part of a route cannot start another address. */
const CLEARANCES = {
    path: (0,_checks_js__WEBPACK_IMPORTED_MODULE_0__/* .checkedFor */ .lY)('redirect', 'url'),
    url: (0,_checks_js__WEBPACK_IMPORTED_MODULE_0__/* .checkedFor */ .lY)('redirect', 'url'),
    segment: (0,_checks_js__WEBPACK_IMPORTED_MODULE_0__/* .checkedFor */ .lY)('redirect'),
    random: (0,_checks_js__WEBPACK_IMPORTED_MODULE_0__/* .safeFor */ .v)(),
};
const NOTES = {
    local: 'local input enters',
    random: 'a predictable number is drawn',
    message: 'input arrives from the network',
};
/** Input that enters at `node`. Reads of a request that have the same `name` are the same input. */
function input(frame, kind, node, name) {
    if (kind === 'path') {
        const route = frame.request?.route;
        // Only a handler knows its route, and a route with no variable leaves the client no say in the path.
        if (!frame.request)
            return _value_js__WEBPACK_IMPORTED_MODULE_3__/* .UNKNOWN */ .HV;
        if (route !== undefined && FIXED_ROUTE.test(route))
            return _value_js__WEBPACK_IMPORTED_MODULE_3__/* .SAFE */ .A9;
    }
    const origin = kind === 'local' || kind === 'random' ? kind : 'remote';
    const isFresh = kind === 'message' || (origin !== 'remote' && name.endsWith(')'));
    const taint = {
        origin,
        key: isFresh ? `${name}@${node.start}` : name,
        source: { kind, node },
        shape: kind === 'json' ? kind : undefined,
        trail: { node, note: NOTES[kind] ?? 'input from the request enters' },
        ...(CLEARANCES[kind] ?? UNCHECKED),
    };
    return (0,_value_js__WEBPACK_IMPORTED_MODULE_3__/* .data */ .p)([taint]);
}
/** Gives a value its outside name. If a model calls that name a source, the value is input. */
function named(frame, written, node, base = _value_js__WEBPACK_IMPORTED_MODULE_3__/* .UNKNOWN */ .HV) {
    if (written === undefined || written.length > MAX_NAME_LENGTH)
        return { kind: 'data', taints: base.taints };
    const { name, source, clearance } = frame.analysis.catalogue.lookUp(written);
    const { taints } = source ? input(frame, source, node, name) : base;
    return {
        kind: 'data',
        taints: clearance ? taints.map((taint) => (0,_taint_js__WEBPACK_IMPORTED_MODULE_2__/* .cleared */ .LE)(taint, clearance)) : taints,
        name,
        owner: base.owner,
    };
}
/** What the code index found, as a value. */
function fromIndex(frame, evident, node) {
    switch (evident?.kind) {
        case 'external':
            return (0,_join_js__WEBPACK_IMPORTED_MODULE_1__/* .joinAll */ .If)(evident.names.map((name) => named(frame, name, node, { ..._value_js__WEBPACK_IMPORTED_MODULE_3__/* .UNKNOWN */ .HV, owner: evident.owner })));
        case 'instance':
            return (0,_value_js__WEBPACK_IMPORTED_MODULE_3__/* .instance */ .KJ)(evident.definition, false);
        case 'class':
            return { kind: 'class', definition: evident.definition, exact: true };
        case 'function':
            return evident.receiver ? _value_js__WEBPACK_IMPORTED_MODULE_3__/* .UNKNOWN */ .HV : { kind: 'function', definition: evident.definition };
        case 'module':
            return evident;
        default:
            return _value_js__WEBPACK_IMPORTED_MODULE_3__/* .UNKNOWN */ .HV;
    }
}


/***/ }),

/***/ 18950:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LJ: () => (/* binding */ bindFromOutside),
/* harmony export */   dz: () => (/* binding */ constructed),
/* harmony export */   mL: () => (/* binding */ bindArguments)
/* harmony export */ });
/* harmony import */ var _frameworks_routes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12891);
/* harmony import */ var _index_methods_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5282);
/* harmony import */ var _expressions_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(46824);
/* harmony import */ var _outside_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(63999);
/* harmony import */ var _value_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(28017);





/** What each parameter holds in one call. */
function bindArguments(frame, { definition, bound }, given) {
    const args = [...(bound?.args ?? []), ...given.args];
    const keywords = new Map([...(bound?.keywords ?? []), ...given.keywords]);
    const values = new Map();
    // Which parameter a spread value lands in is not known, so it proves no path to any of them.
    const spread = given.spread && _value_js__WEBPACK_IMPORTED_MODULE_3__/* .UNKNOWN */ .HV;
    for (const parameter of definition.node.parameters) {
        const { name, form } = parameter;
        if (form === '*')
            values.set(name, (0,_value_js__WEBPACK_IMPORTED_MODULE_3__/* .sequence */ .K2)(args.splice(0), given.spread, _value_js__WEBPACK_IMPORTED_MODULE_3__/* .TUPLE */ .hI));
        else if (form === '**')
            values.set(name, (0,_value_js__WEBPACK_IMPORTED_MODULE_3__/* .mapping */ .pq)(keywords, spread && { key: spread, value: spread }));
        else {
            const argument = (form === 'keyword-only' ? undefined : args.shift()) ?? keywords.get(name);
            keywords.delete(name);
            const value = argument ?? spread ?? defaultOf(frame, parameter.default);
            values.set(name, value === _value_js__WEBPACK_IMPORTED_MODULE_3__/* .UNKNOWN */ .HV ? conventional(frame, definition, parameter) : value);
        }
    }
    return values;
}
function defaultOf(frame, written) {
    const isLiteral = written?.kind === 'Str' || written?.kind === 'Num' || written?.kind === 'Constant';
    return isLiteral ? (0,_expressions_js__WEBPACK_IMPORTED_MODULE_1__/* .evaluate */ ._)(frame, written) : _value_js__WEBPACK_IMPORTED_MODULE_3__/* .UNKNOWN */ .HV;
}
/** A parameter with no annotation may have a name that a framework which the file imports gives a meaning. */
function conventional(frame, scope, parameter) {
    const { program, index } = frame.analysis;
    if (parameter.annotation)
        return _value_js__WEBPACK_IMPORTED_MODULE_3__/* .UNKNOWN */ .HV;
    for (const { flow, packages } of program.frameworks) {
        const known = flow?.parameters;
        if (!known || !Object.hasOwn(known, parameter.name))
            continue;
        if ((0,_frameworks_routes_js__WEBPACK_IMPORTED_MODULE_0__/* .fileImports */ .$s)(index, scope.node, packages))
            return (0,_outside_js__WEBPACK_IMPORTED_MODULE_2__/* .named */ .KT)(frame, known[parameter.name], parameter);
    }
    return _value_js__WEBPACK_IMPORTED_MODULE_3__/* .UNKNOWN */ .HV;
}
/** Fills the parameters of a function whose caller is unknown, or is a framework that answers a request. */
function bindFromOutside(frame, scope) {
    const { request, state } = frame;
    scope.node.parameters.forEach((parameter, position) => {
        const { name } = parameter;
        const given = request?.inputs && Object.hasOwn(request.inputs, name) ? request.inputs[name] : undefined;
        const receiver = position === 0 ? receiverOf(frame, scope) : undefined;
        const key = `${scope.name}:${name}`;
        state.set(name, receiver ?? (given ? fromInput(frame, given, parameter, key) : conventional(frame, scope, parameter)));
    });
}
function receiverOf({ request }, scope) {
    const kind = scope.node.kind === 'Lambda' ? undefined : (0,_index_methods_js__WEBPACK_IMPORTED_MODULE_4__/* .receiverKind */ .sU)(scope);
    if (!kind || scope.parent.kind !== 'class')
        return undefined;
    return kind === 'class'
        ? { kind, definition: scope.parent, exact: false }
        : (0,_value_js__WEBPACK_IMPORTED_MODULE_3__/* .instance */ .KJ)(request?.self ?? scope.parent, false);
}
function fromInput(frame, given, parameter, key) {
    if (given === 'safe')
        return _value_js__WEBPACK_IMPORTED_MODULE_3__/* .SAFE */ .A9;
    if (typeof given === 'string')
        return (0,_outside_js__WEBPACK_IMPORTED_MODULE_2__/* .input */ .hF)(frame, given, parameter, key);
    if ('object' in given)
        return (0,_outside_js__WEBPACK_IMPORTED_MODULE_2__/* .named */ .KT)(frame, given.object, parameter);
    const fields = Object.entries(given.fields).map(([name, field]) => [name, field ? fromInput(frame, field, parameter, `${key}.${name}`) : _value_js__WEBPACK_IMPORTED_MODULE_3__/* .UNKNOWN */ .HV]);
    return (0,_value_js__WEBPACK_IMPORTED_MODULE_3__/* .instance */ .KJ)(given.model, true, new Map(fields));
}
/** An object of a class with no `__init__` of its own, such as a dataclass or a model, keeps its arguments. */
function constructed(index, object, { args, keywords }) {
    const order = index.mro(object.definition);
    const declared = new Map(order
        .toReversed()
        .flatMap(({ bindings }) => [...bindings].flatMap(([name, [first]]) => first?.kind === 'assignment' && first.annotation ? [[name, first.annotation]] : [])));
    const given = [...[...declared.keys()].map((name, position) => [name, args[position]]), ...keywords];
    // Pydantic converts and validates what it is given, so only plain text is known to stay as it was.
    const converts = index.inherits(object.definition, /^pydantic/);
    const validates = order.some(({ node }) => node.body.some((member) => member.kind === 'FunctionDef' &&
        (member.name === '__post_init__' || (converts && member.decorators.length > 0))));
    const stays = (name) => {
        const annotation = declared.get(name);
        return !validates && (!converts || (annotation?.kind === 'Name' && annotation.id === 'str'));
    };
    return {
        ...object,
        fields: new Map(given.flatMap(([name, value]) => (value ? [[name, stays(name) ? value : _value_js__WEBPACK_IMPORTED_MODULE_3__/* .UNKNOWN */ .HV]] : []))),
    };
}


/***/ }),

/***/ 76781:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ htmlBodyOf),
/* harmony export */   W: () => (/* binding */ markupIn)
/* harmony export */ });
/* harmony import */ var _behaviours_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(86362);
/* harmony import */ var _value_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(28017);


const REQUEST_DICT = /\.(args|form|values|cookies|query|params)$/;
/**
 * What is sent as HTML when a view gives a body, perhaps with a status and headers, as Flask and its like allow.
 * A dict or a list is sent as JSON, and a response object has been judged where it was made.
 */
function htmlBodyOf(body, ...others) {
    if (!body || others.some(setsOtherType))
        return undefined;
    const taints = (0,_value_js__WEBPACK_IMPORTED_MODULE_1__/* .optionsOf */ .cz)(body).flatMap((option) => {
        const sent = option.kind === 'sequence' && option.name === _value_js__WEBPACK_IMPORTED_MODULE_1__/* .TUPLE */ .hI ? htmlBodyOf(...option.items) : option;
        return sent?.kind === 'data' && !REQUEST_DICT.test(sent.name ?? '')
            ? sent.taints.filter(({ shape }) => shape !== 'json')
            : [];
    });
    return (0,_value_js__WEBPACK_IMPORTED_MODULE_1__/* .data */ .p)(taints);
}
function setsOtherType(headers) {
    const entries = (0,_value_js__WEBPACK_IMPORTED_MODULE_1__/* .optionsOf */ .cz)(headers).flatMap((option) => option.kind === 'mapping' ? [...option.entries] : []);
    return entries.some(([name, value]) => /^content-type$/i.test(String(name)) && !(0,_behaviours_js__WEBPACK_IMPORTED_MODULE_0__/* .isHtml */ ._6)(value, true));
}
/** Only the input that has been joined to tags, for a response that is not HTML unless it evidently is. */
function markupIn(body) {
    return (0,_value_js__WEBPACK_IMPORTED_MODULE_1__/* .data */ .p)((0,_value_js__WEBPACK_IMPORTED_MODULE_1__/* .taintsOf */ .fl)(body).filter(({ shape }) => shape === 'markup'));
}


/***/ }),

/***/ 28640:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   cX: () => (/* binding */ withChecks),
/* harmony export */   "do": () => (/* binding */ widened),
/* harmony export */   nD: () => (/* binding */ withReplaced),
/* harmony export */   p$: () => (/* binding */ withStep)
/* harmony export */ });
/* harmony import */ var _bounds_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12283);
/* harmony import */ var _checks_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(31815);
/* harmony import */ var _join_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87638);
/* harmony import */ var _taint_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(95768);
/* harmony import */ var _value_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(28017);





/** The value with `change` applied to each value directly inside it; the same object if none differs. */
function mapParts(value, change) {
    let differs = false;
    const changed = (part) => {
        const next = change(part);
        differs ||= next !== part;
        return next;
    };
    const next = rebuilt(value, changed);
    return differs ? next : value;
}
function rebuilt(value, change) {
    const mapped = (map) => new Map(Array.from(map, ([key, part]) => [key, change(part)]));
    switch (value.kind) {
        case 'choice': {
            const options = value.options.map(change);
            const same = options.every((option, position) => option === value.options[position]);
            return same ? value : { ...(0,_join_js__WEBPACK_IMPORTED_MODULE_2__/* .joinAll */ .If)(options), implies: value.implies };
        }
        case 'sequence':
            return { ...value, items: value.items.map(change), rest: value.rest && change(value.rest) };
        case 'mapping': {
            const rest = value.rest && { key: change(value.rest.key), value: change(value.rest.value) };
            return { ...value, entries: mapped(value.entries), rest };
        }
        case 'instance':
        case 'data':
            return value.fields?.size ? { ...value, fields: mapped(value.fields) } : value;
        default:
            return value;
    }
}
/** Changes every input that the value holds. */
function mapInputs(value, change) {
    if (!(0,_bounds_js__WEBPACK_IMPORTED_MODULE_0__/* .carriesInput */ .u)(value))
        return value;
    const inner = mapParts(value, (part) => mapInputs(part, change));
    if (inner.kind !== 'data' || !inner.taints.some(_taint_js__WEBPACK_IMPORTED_MODULE_3__/* .isInput */ .Xy))
        return inner;
    const taints = inner.taints.map((taint) => ((0,_taint_js__WEBPACK_IMPORTED_MODULE_3__/* .isInput */ .Xy)(taint) ? change(taint) : taint));
    return taints.every((taint, position) => taint === inner.taints[position]) ? inner : { ...inner, taints };
}
function withChecks(value, checks) {
    return checks.size === 0 ? value : mapInputs(value, (taint) => (0,_checks_js__WEBPACK_IMPORTED_MODULE_1__/* .applyChecks */ .EW)(taint, checks));
}
/** Adds a step to the trail of the input in a value. */
function withStep(value, node, note) {
    return (0,_value_js__WEBPACK_IMPORTED_MODULE_4__/* .holdsInput */ .b_)(value) ? mapInputs(value, (taint) => (0,_taint_js__WEBPACK_IMPORTED_MODULE_3__/* .stepped */ .Ip)(taint, node, note)) : value;
}
/** Puts the new state of a mutable object wherever the value holds that object. */
function withReplaced(value, object) {
    if ('id' in value && value.id === object.id)
        return object;
    return holds(value, object.id) ? mapParts(value, (part) => withReplaced(part, object)) : value;
}
function holds(value, id) {
    return ('id' in value && value.id === id) || (0,_value_js__WEBPACK_IMPORTED_MODULE_4__/* .partsOf */ .CI)(value).some((part) => holds(part, id));
}
/** Forgets the values among which a loop makes a variable choose, so that a counter stops changing. */
function widened(value) {
    if (value.kind !== 'choice')
        return mapParts(value, widened);
    return (0,_join_js__WEBPACK_IMPORTED_MODULE_2__/* .joinAll */ .If)(value.options.map((option) => (option.kind === 'constant' ? _value_js__WEBPACK_IMPORTED_MODULE_4__/* .SAFE */ .A9 : widened(option))));
}


/***/ }),

/***/ 51124:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ kinds),
/* harmony export */   O: () => (/* binding */ ALL_KINDS)
/* harmony export */ });
/** The ways in which a value can be used that the data flow watches. */
const SINK_KINDS = [
    'sql',
    'nosql',
    'command',
    'program',
    'code',
    'deserialisation',
    'path',
    'url',
    'redirect',
    'template',
    'html',
    'xml',
    'xpath',
    'ldap',
    'regex',
    'subject',
    'log',
    'session',
    'key',
    'hash',
];
function kinds(...names) {
    return names.reduce((set, name) => set | (1 << SINK_KINDS.indexOf(name)), 0);
}
const ALL_KINDS = kinds(...SINK_KINDS);


/***/ }),

/***/ 82005:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H$: () => (/* binding */ mergePaths),
/* harmony export */   TU: () => (/* binding */ implied),
/* harmony export */   Uw: () => (/* binding */ State)
/* harmony export */ });
/* harmony import */ var _bounds_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12283);
/* harmony import */ var _checks_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(31815);
/* harmony import */ var _join_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87638);
/* harmony import */ var _rewrite_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(28640);
/* harmony import */ var _value_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(28017);





/** What is known at one point of one path. Forks share their variables until one of them writes. */
class State {
    spend;
    held;
    checks;
    /** No run gets here. */
    dead = false;
    shared = false;
    constructor(spend, held = new Map(), checks = _checks_js__WEBPACK_IMPORTED_MODULE_1__/* .NO_CHECKS */ .c) {
        this.spend = spend;
        this.held = held;
        this.checks = checks;
    }
    get variables() {
        return this.held;
    }
    set(name, value) {
        if (this.shared) {
            this.spend(this.held.size >> 3);
            this.held = new Map(this.held);
            this.shared = false;
        }
        if (value)
            this.held.set(name, (0,_bounds_js__WEBPACK_IMPORTED_MODULE_0__/* .bounded */ .M)(value));
        else
            this.held.delete(name);
    }
    fork() {
        const fork = new State(this.spend, this.held, this.checks);
        fork.dead = this.dead;
        fork.shared = this.shared = true;
        return fork;
    }
    assume(checks) {
        if (checks.size === 0 || checks === this.checks)
            return;
        this.spend(checks.size * this.checks.size);
        this.checks = (0,_checks_js__WEBPACK_IMPORTED_MODULE_1__/* .bothChecks */ .fw)(this.checks, checks);
        this.rewrite((value) => (0,_rewrite_js__WEBPACK_IMPORTED_MODULE_3__/* .withChecks */ .cX)(value, checks));
    }
    /** Records a mutation. False when no variable holds the object. */
    replace(object) {
        return this.rewrite((value) => (0,_rewrite_js__WEBPACK_IMPORTED_MODULE_3__/* .withReplaced */ .nD)(value, object));
    }
    /** What is known where several paths meet. */
    merge(...others) {
        const live = [this, ...others].filter((state) => !state.dead);
        const [first = this] = live;
        const merged = first.fork();
        merged.checks = (0,_checks_js__WEBPACK_IMPORTED_MODULE_1__/* .commonChecks */ .RI)(live.map((state) => state.checks));
        const differing = live.filter((state) => state.held !== first.held);
        const names = new Set();
        for (const state of differing) {
            this.spend(state.held.size >> 3);
            for (const [name, value] of state.held)
                if (first.held.get(name) !== value)
                    names.add(name);
        }
        for (const name of names) {
            const paths = live.flatMap(({ held, checks }) => {
                const value = held.get(name);
                return value ? [{ value, checks }] : [];
            });
            this.spend(paths.length);
            merged.set(name, mergePaths(paths));
        }
        return merged;
    }
    rewrite(change) {
        let changed = false;
        this.spend(this.held.size >> 2);
        for (const [name, value] of this.held) {
            const next = change(value);
            if (next === value)
                continue;
            this.set(name, next);
            changed = true;
        }
        return changed;
    }
}
/** What is known of the inputs once a value has turned out true or false. Input that is false is empty. */
function implied(value, outcome) {
    if (value.implies)
        return outcome ? value.implies.yes : value.implies.no;
    return outcome ? _checks_js__WEBPACK_IMPORTED_MODULE_1__/* .NO_CHECKS */ .c : (0,_checks_js__WEBPACK_IMPORTED_MODULE_1__/* .checksOn */ .HL)((0,_value_js__WEBPACK_IMPORTED_MODULE_4__/* .taintsOf */ .fl)(value), (0,_checks_js__WEBPACK_IMPORTED_MODULE_1__/* .safeFor */ .v)());
}
/** Joins what several paths give, and remembers which guards lead to a true result, as with a flag or a predicate. */
function mergePaths(paths) {
    const joined = (0,_join_js__WEBPACK_IMPORTED_MODULE_2__/* .joinAll */ .If)(paths.map(({ value }) => value));
    if (paths.every(({ value, checks }) => checks.size === 0 && !value.implies))
        return joined;
    const when = (outcome) => (0,_checks_js__WEBPACK_IMPORTED_MODULE_1__/* .commonChecks */ .RI)(paths
        .filter(({ value }) => (0,_value_js__WEBPACK_IMPORTED_MODULE_4__/* .truthOf */ .D)(value) !== !outcome)
        .map(({ value, checks }) => (0,_checks_js__WEBPACK_IMPORTED_MODULE_1__/* .bothChecks */ .fw)(checks, implied(value, outcome))));
    return { ...joined, implies: { yes: when(true), no: when(false) } };
}


/***/ }),

/***/ 70899:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  r: () => (/* binding */ runBlock),
  k: () => (/* binding */ runBody)
});

// EXTERNAL MODULE: ./build/src/evidence/syntax/read.js
var read = __webpack_require__(95491);
// EXTERNAL MODULE: ./build/src/evidence/flow/assignment.js
var assignment = __webpack_require__(16963);
// EXTERNAL MODULE: ./build/src/evidence/flow/conditions.js
var conditions = __webpack_require__(82712);
// EXTERNAL MODULE: ./build/src/evidence/flow/containers.js
var containers = __webpack_require__(73614);
// EXTERNAL MODULE: ./build/src/evidence/flow/checks.js
var checks = __webpack_require__(31815);
// EXTERNAL MODULE: ./build/src/evidence/flow/comparisons.js
var comparisons = __webpack_require__(24666);
// EXTERNAL MODULE: ./build/src/evidence/flow/expressions.js + 1 modules
var expressions = __webpack_require__(46824);
// EXTERNAL MODULE: ./build/src/evidence/flow/rewrite.js
var rewrite = __webpack_require__(28640);
// EXTERNAL MODULE: ./build/src/evidence/flow/value.js
var flow_value = __webpack_require__(28017);
;// CONCATENATED MODULE: ./build/src/evidence/flow/control.js









/** Constants that change are forgotten after the first pass, so later ones only carry input a step further. */
const MAX_PASSES = 3;
function runIf(frame, node) {
    const { yes, no } = (0,conditions/* split */.lD)(frame, node.test);
    const taken = runFrom(frame, yes, node.body);
    frame.state = taken.merge(runFrom(frame, no, node.orelse));
}
function runFrom(frame, state, block) {
    frame.state = state;
    runBlock(frame, block);
    return frame.state;
}
function runLoop(frame, node) {
    const items = node.kind === 'For' ? (0,containers/* itemsOf */.S3)((0,expressions/* evaluate */._)(frame, node.iter)) : undefined;
    const outer = frame.loop;
    const breaks = [];
    let head = frame.state;
    let end = head;
    for (let pass = 1; pass <= MAX_PASSES; pass++) {
        const loop = (frame.loop = { breaks, continues: [] });
        frame.state = head.fork();
        if (node.kind === 'While')
            frame.state = (0,conditions/* split */.lD)(frame, node.test).yes;
        else if (items)
            (0,assignment/* assign */.k)(frame, node.target, (0,containers/* elementOf */.MC)(items));
        frame.state.dead ||= (0,flow_value/* truthOf */.D)(items) === false;
        runBlock(frame, node.body);
        end = frame.state.merge(...loop.continues);
        const next = head.merge(end);
        const changed = widenChanges(frame, head, next);
        head = next;
        if (!changed)
            break;
    }
    frame.loop = outer;
    frame.state = head;
    if (node.kind === 'While')
        frame.state = (0,conditions/* split */.lD)(frame, node.test).no;
    // What every pass checks has been checked of every item.
    else
        frame.state.assume(end.dead ? checks/* NO_CHECKS */.c : end.checks);
    frame.state = runFrom(frame, frame.state, node.orelse).merge(...breaks);
}
/** Whether a pass changed a variable that was there before it. */
function widenChanges({ analysis: { signatures } }, before, after) {
    let changed = false;
    for (const [name, value] of after.variables) {
        const old = before.variables.get(name);
        if (!old || old === value || signatures.of(old) === signatures.of(value))
            continue;
        const wide = { ...(0,rewrite/* widened */["do"])(value), implies: value.implies };
        after.set(name, wide);
        changed ||= signatures.of(wide) !== signatures.of(old);
    }
    return changed;
}
function runTry(frame, node) {
    const outer = frame.raised;
    const raised = (frame.raised = []);
    let caught = frame.state.fork();
    for (const statement of node.body) {
        runBlock(frame, [statement]);
        // A simple statement that raises has not had its effect, but a compound one may have had some of it.
        if (statement !== node.body.at(-1) || 'body' in statement)
            caught = caught.merge(frame.state);
    }
    caught = caught.merge(...raised);
    frame.raised = outer;
    const finished = runFrom(frame, frame.state, node.orelse);
    const handled = node.handlers.map(({ target, body }) => {
        const state = caught.fork();
        if (target)
            state.set(target.id, flow_value/* UNKNOWN */.HV);
        return runFrom(frame, state, body);
    });
    const after = finished.merge(...handled);
    runFrom(frame, after.dead ? caught : after, node.finalbody).dead ||= after.dead;
}
function runMatch(frame, node) {
    const subject = (0,expressions/* evaluate */._)(frame, node.subject);
    const ends = [];
    for (const { pattern, captures, guard, body } of node.cases) {
        if (frame.state.dead)
            break;
        let { yes, no } = splitOnPattern(frame, subject, pattern);
        for (const name of captures)
            yes.set(name, pattern.kind === 'Name' ? subject : (0,flow_value/* data */.p)((0,flow_value/* taintsOf */.fl)(subject)));
        if (guard && !yes.dead) {
            frame.state = yes;
            const guarded = (0,conditions/* split */.lD)(frame, guard);
            [yes, no] = [guarded.yes, no.merge(guarded.no)];
        }
        ends.push(runFrom(frame, yes, body));
        frame.state = no;
    }
    frame.state = frame.state.merge(...ends);
}
function splitOnPattern(frame, subject, pattern) {
    if (pattern.kind === 'Name')
        return (0,conditions/* splitOn */.g2)(frame, { kind: 'constant', value: true });
    if (pattern.kind === 'BinOp' && pattern.op === '|') {
        const first = splitOnPattern(frame, subject, pattern.left);
        frame.state = first.no;
        const second = splitOnPattern(frame, subject, pattern.right);
        return { yes: first.yes.merge(second.yes), no: second.no };
    }
    const isValue = ['Str', 'Num', 'Constant', 'Attribute'].includes(pattern.kind);
    return (0,conditions/* splitOn */.g2)(frame, isValue ? (0,comparisons/* compared */.mU)(subject, '==', (0,expressions/* evaluate */._)(frame, pattern)) : flow_value/* UNKNOWN */.HV);
}

// EXTERNAL MODULE: ./build/src/evidence/flow/frame.js
var flow_frame = __webpack_require__(16533);
// EXTERNAL MODULE: ./build/src/evidence/flow/join.js
var join = __webpack_require__(87638);
// EXTERNAL MODULE: ./build/src/evidence/flow/operators.js
var operators = __webpack_require__(32545);
// EXTERNAL MODULE: ./build/src/evidence/flow/response.js
var response = __webpack_require__(76781);
;// CONCATENATED MODULE: ./build/src/evidence/flow/statements.js











/** Runs a scope to its end. Its state is then what holds at any of its exits. */
function runBody(frame) {
    const { node } = frame.scope;
    if (node.kind === 'Lambda')
        leave(frame, (0,expressions/* evaluate */._)(frame, node.body));
    else
        runBlock(frame, node.body);
    leave(frame, flow_value/* NONE */.x3);
    frame.state = frame.exits.reduce((merged, { state }) => merged.merge(state), frame.state);
}
function runBlock(frame, block) {
    const { budget } = frame.analysis;
    budget.nesting++;
    let current = frame;
    for (const statement of frame.state.dead ? [] : block) {
        // What follows an exit is still read, with nothing known, in case the exit is not as certain as it seems.
        if (current.state.dead)
            current = (0,flow_frame/* newFrame */.y)(frame.analysis, frame.scope);
        budget.spend(1);
        run(current, statement);
    }
    budget.nesting--;
}
function run(frame, node) {
    switch (node.kind) {
        case 'Expr':
            return void (0,expressions/* evaluate */._)(frame, node.value);
        case 'Assign': {
            const value = node.value && (0,expressions/* evaluate */._)(frame, node.value);
            return value && node.targets.forEach((target) => (0,assignment/* assign */.k)(frame, target, value));
        }
        case 'AugAssign':
            return augment(frame, node);
        case 'Return':
            return runReturn(frame, node);
        case 'Raise':
            return runRaise(frame, node);
        case 'Delete':
            for (const target of node.targets) {
                if (target.kind === 'Subscript')
                    (0,assignment/* mutate */.T)(frame, (0,join/* loosened */.En)((0,expressions/* evaluate */._)(frame, target.value)), undefined);
            }
            return;
        case 'Assert':
            frame.state = (0,conditions/* split */.lD)(frame, node.test).yes;
            return;
        case 'Break':
        case 'Continue':
            return jump(frame, node.kind === 'Break' ? frame.loop?.breaks : frame.loop?.continues);
        case 'If':
            return runIf(frame, node);
        case 'For':
        case 'While':
            return runLoop(frame, node);
        case 'Try':
            return runTry(frame, node);
        case 'Match':
            return runMatch(frame, node);
        case 'With':
            return runWith(frame, node);
        case 'FunctionDef':
        case 'ClassDef':
            return node.decorators.forEach((decorator) => (0,expressions/* evaluate */._)(frame, decorator));
        default:
    }
}
function jump(frame, destination) {
    destination?.push(frame.state.fork());
    frame.state.dead = true;
}
function leave(frame, value) {
    if (!frame.state.dead)
        frame.exits.push({ value, state: frame.state.fork() });
    frame.state.dead = true;
}
function augment(frame, node) {
    const [left, right] = [(0,expressions/* evaluate */._)(frame, node.target), (0,expressions/* evaluate */._)(frame, node.value)];
    if (left.kind === 'sequence' && left.name === flow_value/* LIST */.rl && node.op === '+')
        (0,assignment/* mutate */.T)(frame, (0,containers/* extended */.uQ)(left, right), node.target);
    else
        (0,assignment/* assign */.k)(frame, node.target, (0,operators/* operate */.N)(frame, left, node.op, right, node));
}
function runReturn(frame, node) {
    const { analysis, scope, request } = frame;
    const value = node.value ? (0,expressions/* evaluate */._)(frame, node.value) : flow_value/* NONE */.x3;
    const body = request?.returnsHtml ? (0,response/* htmlBodyOf */.V)(value) : undefined;
    if (body && scope.kind === 'function') {
        // The project's own decorator may turn the result into something else, unless it is plainly a page.
        const isWrapped = scope.decorators.some((one) => analysis.index.resolve((0,read/* withoutCall */.$2)(one))?.kind === 'function');
        analysis.findings.sawUse('html', node, isWrapped ? (0,response/* markupIn */.W)(body) : body);
    }
    leave(frame, value);
}
function runRaise(frame, { exception }) {
    if (exception)
        (0,expressions/* evaluate */._)(frame, exception);
    // An abstract method stands for the one that overrides it.
    if (exception && (0,read/* lastName */.UK)((0,read/* withoutCall */.$2)(exception)) === 'NotImplementedError')
        leave(frame, flow_value/* UNKNOWN */.HV);
    else
        jump(frame, frame.raised);
}
function runWith(frame, node) {
    for (const { context, target } of node.items) {
        const value = (0,expressions/* evaluate */._)(frame, context);
        if (target)
            (0,assignment/* assign */.k)(frame, target, value);
    }
    const before = frame.state.fork();
    runBlock(frame, node.body);
    const swallows = node.items.some(({ context }) => (0,read/* lastName */.UK)((0,read/* withoutCall */.$2)(context)) === 'suppress');
    if (swallows)
        frame.state = frame.state.merge(before);
}


/***/ }),

/***/ 95768:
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
/* harmony import */ var _sink_kind_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51124);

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

/***/ 81501:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ql: () => (/* binding */ braceFormatted),
/* harmony export */   c: () => (/* binding */ concatenated),
/* harmony export */   qZ: () => (/* binding */ percentFormatted)
/* harmony export */ });
/* harmony import */ var _checks_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31815);
/* harmony import */ var _containers_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73614);
/* harmony import */ var _join_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87638);
/* harmony import */ var _taint_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(95768);
/* harmony import */ var _value_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(28017);





const MAX_FOLDED_LENGTH = 4000;
/** Text after which the next text still chooses the host of an address. */
const HOST_IS_OPEN = /^([a-z]+:)?\/{0,2}$/i;
const AFTER_A_PREFIX = (0,_checks_js__WEBPACK_IMPORTED_MODULE_0__/* .checkedFor */ .lY)('url', 'redirect', 'program');
const SHAPES = [
    [
        'sql',
        /\b(SELECT|WHERE|UPDATE|[Ss]elect [\w*, ]{1,80} from|(INSERT|insert) (INTO|into)|(DELETE|delete) (FROM|from))\b/,
    ],
    ['markup', /<[a-z/!]/i],
];
const PERCENT_FIELD = /%(?:\((\w+)\))?[-#0 +]*[\d*]*(?:\.[\d*]+)?([a-zA-Z%])/g;
const BRACE_FIELD = /\{\{|\}\}|\{(\w*)(?!\w)([^{}!:]*)(?:![rsa])?(?::([^{}]*))?\}/g;
function printed(value) {
    if (typeof value === 'boolean')
        return value ? 'True' : 'False';
    return value === null ? 'None' : String(value);
}
/** Every text that the parts can make, when they are all constants and there are few. */
function folded(parts) {
    let texts = [''];
    for (const part of parts) {
        const options = (0,_value_js__WEBPACK_IMPORTED_MODULE_4__/* .constantsOf */ .Lg)(part);
        if (!options || texts.length * options.length > _join_js__WEBPACK_IMPORTED_MODULE_2__/* .MAX_OPTIONS */ .K)
            return undefined;
        texts = texts.flatMap((text) => options.map((option) => text + printed(option)));
        if (texts.some((text) => text.length > MAX_FOLDED_LENGTH))
            return undefined;
    }
    return texts;
}
function literalsIn(part) {
    return (0,_value_js__WEBPACK_IMPORTED_MODULE_4__/* .optionsOf */ .cz)(part).flatMap((option) => (option.kind === 'constant' ? [printed(option.value)] : []));
}
function shapeOf(parts) {
    const written = parts.flatMap(literalsIn);
    const earlier = parts.flatMap(_value_js__WEBPACK_IMPORTED_MODULE_4__/* .taintsOf */ .fl).map(({ shape }) => shape);
    return SHAPES.find(([shape, sign]) => earlier.includes(shape) || written.some((text) => sign.test(text)))?.[0];
}
/** The text that these parts make, one after another. */
function concatenated(parts, node) {
    const texts = folded(parts);
    if (texts)
        return (0,_join_js__WEBPACK_IMPORTED_MODULE_2__/* .joinAll */ .If)(texts.map(_value_js__WEBPACK_IMPORTED_MODULE_4__/* .constant */ .dY));
    const shape = parts.some(_value_js__WEBPACK_IMPORTED_MODULE_4__/* .holdsInput */ .b_) ? shapeOf(parts) : undefined;
    const taints = [];
    let openings = [''];
    for (const part of parts) {
        for (const taint of (0,_value_js__WEBPACK_IMPORTED_MODULE_4__/* .taintsOf */ .fl)(part)) {
            const placed = openings.length > 0 ? taint : (0,_taint_js__WEBPACK_IMPORTED_MODULE_3__/* .cleared */ .LE)(taint, AFTER_A_PREFIX);
            taints.push(placed.origin === 'unknown' ? placed : (0,_taint_js__WEBPACK_IMPORTED_MODULE_3__/* .stepped */ .Ip)({ ...placed, shape }, node, 'it is joined into a string'));
        }
        const next = openings.flatMap((before) => literalsIn(part).map((text) => before + text));
        openings = [...new Set(next.filter((text) => HOST_IS_OPEN.test(text)))];
    }
    return (0,_value_js__WEBPACK_IMPORTED_MODULE_4__/* .data */ .p)(taints);
}
/** Fills each field of every text that the template may be. A template that is not constant is followed by `all`. */
function filled(template, all, node, fields, filler) {
    const texts = (0,_value_js__WEBPACK_IMPORTED_MODULE_4__/* .constantsOf */ .Lg)(template);
    if (!texts)
        return concatenated([template, ...all], node);
    const fill = (text) => {
        const valueOf = filler();
        const parts = [];
        let end = 0;
        for (const field of text.matchAll(fields)) {
            parts.push((0,_value_js__WEBPACK_IMPORTED_MODULE_4__/* .constant */ .dY)(text.slice(end, field.index)), valueOf(field));
            end = field.index + field[0].length;
        }
        return concatenated([...parts, (0,_value_js__WEBPACK_IMPORTED_MODULE_4__/* .constant */ .dY)(text.slice(end))], node);
    };
    return (0,_join_js__WEBPACK_IMPORTED_MODULE_2__/* .joinAll */ .If)(texts.map((text) => fill(printed(text))));
}
function entryOrAll(container, key) {
    if (container.kind === 'sequence')
        return (0,_containers_js__WEBPACK_IMPORTED_MODULE_1__/* .itemAt */ .R9)(container, (0,_value_js__WEBPACK_IMPORTED_MODULE_4__/* .constant */ .dY)(key));
    return (container.kind === 'mapping' && (0,_containers_js__WEBPACK_IMPORTED_MODULE_1__/* .entryAt */ ._f)(container, (0,_value_js__WEBPACK_IMPORTED_MODULE_4__/* .constant */ .dY)(key))) || (0,_value_js__WEBPACK_IMPORTED_MODULE_4__/* .data */ .p)((0,_value_js__WEBPACK_IMPORTED_MODULE_4__/* .taintsOf */ .fl)(container));
}
/** `template % values` */
function percentFormatted(template, values, node) {
    return filled(template, [values], node, PERCENT_FIELD, () => {
        let position = 0;
        return ([, key, type = '']) => {
            if (type === '%')
                return (0,_value_js__WEBPACK_IMPORTED_MODULE_4__/* .constant */ .dY)('%');
            const isTuple = values.kind === 'sequence' && values.name === _value_js__WEBPACK_IMPORTED_MODULE_4__/* .TUPLE */ .hI;
            const value = (key ?? isTuple) ? entryOrAll(values, key ?? position++) : values;
            return 'srabc'.includes(type) ? value : asNumber(value);
        };
    });
}
/** `template.format(...)` */
function braceFormatted(template, { args, keywords, spread }, node) {
    const all = [...args, ...keywords.values(), ...(spread ? [spread] : [])];
    return filled(template, all, node, BRACE_FIELD, () => {
        let position = 0;
        return ([field, name, path, format = '']) => {
            if (name === undefined)
                return (0,_value_js__WEBPACK_IMPORTED_MODULE_4__/* .constant */ .dY)(field.charAt(0));
            const given = /^\d*$/.test(name) ? args[name ? Number(name) : position++] : keywords.get(name);
            const value = given ?? (spread ? (0,_containers_js__WEBPACK_IMPORTED_MODULE_1__/* .elementOf */ .MC)(spread) : (0,_join_js__WEBPACK_IMPORTED_MODULE_2__/* .joinAll */ .If)(all));
            if (/[bdeEfFgGnoxX%]$/.test(format))
                return asNumber(value);
            const [, key] = /^\[(\w+)\]$/.exec(path ?? '') ?? [];
            if (key)
                return entryOrAll(value, /^\d+$/.test(key) ? Number(key) : key);
            return path || format ? (0,_value_js__WEBPACK_IMPORTED_MODULE_4__/* .data */ .p)((0,_value_js__WEBPACK_IMPORTED_MODULE_4__/* .taintsOf */ .fl)(value)) : value;
        };
    });
}
/** A numeric field takes nothing but a number. */
function asNumber(value) {
    const random = (0,_value_js__WEBPACK_IMPORTED_MODULE_4__/* .taintsOf */ .fl)(value).filter(({ origin }) => origin === 'random');
    return random.length > 0 ? (0,_value_js__WEBPACK_IMPORTED_MODULE_4__/* .data */ .p)(random) : _value_js__WEBPACK_IMPORTED_MODULE_4__/* .SAFE */ .A9;
}


/***/ }),

/***/ 28017:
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
/* harmony export */   b6: () => (/* binding */ textOf),
/* harmony export */   b_: () => (/* binding */ holdsInput),
/* harmony export */   cz: () => (/* binding */ optionsOf),
/* harmony export */   dY: () => (/* binding */ constant),
/* harmony export */   eZ: () => (/* binding */ namesOf),
/* harmony export */   fl: () => (/* binding */ taintsOf),
/* harmony export */   hI: () => (/* binding */ TUPLE),
/* harmony export */   lr: () => (/* binding */ MAX_DEPTH),
/* harmony export */   p: () => (/* binding */ data),
/* harmony export */   pq: () => (/* binding */ mapping),
/* harmony export */   rK: () => (/* binding */ SET),
/* harmony export */   rl: () => (/* binding */ LIST),
/* harmony export */   x3: () => (/* binding */ NONE)
/* harmony export */ });
/* harmony import */ var _taint_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(95768);

const UNKNOWN = { kind: 'data', taints: _taint_js__WEBPACK_IMPORTED_MODULE_0__/* .ONLY_UNKNOWN */ .w4 };
const SAFE = { kind: 'data', taints: [] };
const NONE = { kind: 'constant', value: null };
/** How far containers inside containers are followed. */
const MAX_DEPTH = 5;
const LIST = 'builtins.list()';
const TUPLE = 'builtins.tuple()';
const SET = 'builtins.set()';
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


/***/ }),

/***/ 77921:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   XI: () => (/* binding */ modelNamed),
/* harmony export */   _T: () => (/* binding */ writtenManagerMethod),
/* harmony export */   ep: () => (/* binding */ refineModelValue),
/* harmony export */   nw: () => (/* binding */ ROW),
/* harmony export */   oi: () => (/* binding */ isForeignKey),
/* harmony export */   qb: () => (/* binding */ isDjangoQuery),
/* harmony export */   u: () => (/* binding */ MANAGER),
/* harmony export */   yX: () => (/* binding */ isModel)
/* harmony export */ });
/* harmony import */ var _index_code_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(74514);
/* harmony import */ var _index_memo_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(65912);
/* harmony import */ var _index_methods_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5282);
/* harmony import */ var _syntax_read_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(95491);




/** Every manager, related manager and queryset gets this one name, and keeps its model as `owner`. */
const MANAGER = 'django.db.models.Model.objects';
/** A row of a model that is not the project's own. */
const ROW = 'django.db.models.Model()';
const MODEL_BASE = /^django\.(db\.models(\.base)?\.Model|contrib\.\w+\.(db\.)?(models|base_user)\.(?!\w*(Manager|Choices)$)\w+)$/;
const OUTSIDE_MANAGER = /(\.models\.\w+|^django\.contrib\.auth\.get_user_model\(\)|^django\.apps\.apps\.get_model\(\))\.objects$/;
const OF_GENERIC_VIEW = /^(?:django\.views|rest_framework)\..*\(\)\.(object|get_object\(\)|get_queryset\(\))$/;
const MANAGER_CLASS = /^django\..*(Manager|QuerySet)(\[\])?\(\)(?=\.|$)/;
const RELATION = /^django\.db\.models\.(ForeignKey|OneToOneField|ManyToManyField)\(\)$/;
const SAME_ROWS = /^\.(all|filter|exclude|order_by|select_related|prefetch_related|annotate|alias|distinct|only|defer|using|reverse|select_for_update|none|get_queryset|iterator)\(\)$/;
const ONE_ROW = /^(\.a?(get|first|last|create|latest|earliest)\(\)|\[\])$/;
const modelTest = (0,_index_memo_js__WEBPACK_IMPORTED_MODULE_0__/* .oncePer */ .P)((index) => (0,_index_memo_js__WEBPACK_IMPORTED_MODULE_0__/* .memoise */ .y)((definition) => {
    if (index.inherits(definition, MODEL_BASE))
        return true;
    // Under a base from another library, its fields tell.
    const isField = (call) => /Field$|^ForeignKey$/.test((0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_1__/* .lastName */ .UK)(call.func) ?? '') && index.is(call.func, /^django\.db\.models\./);
    return index.externalBases(definition).length > 0 && index.mro(definition).some(({ calls }) => calls.some(isField));
}, false));
function isModel(definition, index) {
    return modelTest(index)(definition);
}
function isDjangoQuery({ func }, effect, index) {
    return (effect.kind === 'database' &&
        (index.is(func, /^django\./) || (effect.model !== undefined && isModel(effect.model, index))));
}
/** Whether an attribute is one that loads a related row when it is first read. */
function isForeignKey({ value, attr }, index) {
    const holder = index.resolve(value);
    const field = holder?.kind === 'instance' ? index.member(holder, attr) : undefined;
    return field?.kind === 'external' && (0,_index_code_index_js__WEBPACK_IMPORTED_MODULE_2__/* .matches */ .c)(field.names, [/^django\.db\.models\.(ForeignKey|OneToOneField)\(\)$/]);
}
/** The project's model that a class, or a string such as `shop.Order`, names. */
function modelNamed(expression, index) {
    const value = expression && index.resolve(expression);
    if (value?.kind === 'class')
        return value.definition;
    const name = index.stringOf(expression)?.replace(/^.*\./, '');
    const [only, ...others] = name ? classesNamed(index)(name).filter((each) => isModel(each, index)) : [];
    return others.length === 0 ? only : undefined;
}
const classesNamed = (0,_index_memo_js__WEBPACK_IMPORTED_MODULE_0__/* .oncePer */ .P)((index) => (0,_index_memo_js__WEBPACK_IMPORTED_MODULE_0__/* .memoise */ .y)((name) => index.classes.filter((each) => each.name === name), []));
/** Gives managers, querysets and the rows that they hold their types. */
function refineModelValue(value, from, index) {
    const [name = ''] = value.names;
    if (name.startsWith(MANAGER) && name !== MANAGER)
        return refineQuery(value, name.slice(MANAGER.length).replace(/^\.all\(\)(?=.)/, ''), from);
    if (name === 'django.shortcuts.get_object_or_404()' && from.kind === 'Call') {
        const source = from.args[0] && index.resolve(from.args[0]);
        return row(source?.kind === 'class' ? source.definition : source?.kind === 'external' ? source.owner : undefined, from);
    }
    const shown = value.names.map((each) => OF_GENERIC_VIEW.exec(each)?.[1]).find(Boolean);
    const viewed = shown && value.owner && modelOfView(value.owner, index);
    if (viewed)
        return shown === 'get_queryset()' ? { ...manager(viewed), names: [`${MANAGER}.all()`] } : row(viewed);
    return from.kind === 'Attribute' ? refineAttribute(value, from, index) : undefined;
}
function modelOfView(definition, index) {
    const [model, rows] = ['model', 'queryset'].map((name) => index.member({ kind: 'class', definition }, name));
    if (model?.kind === 'class')
        return model.definition;
    return rows?.kind === 'external' && rows.names[0]?.startsWith(MANAGER) ? rows.owner : undefined;
}
function refineAttribute(value, from, index) {
    const [name = ''] = value.names;
    if (!value.owner && (0,_index_code_index_js__WEBPACK_IMPORTED_MODULE_2__/* .matches */ .c)(value.names, [OUTSIDE_MANAGER]))
        return manager(undefined);
    const holder = index.resolve(from.value);
    const model = holder && (holder.kind === 'class' || holder.kind === 'instance') && isModel(holder.definition, index)
        ? holder.definition
        : undefined;
    if (model && holder?.kind === 'class') {
        return /^(objects|_default_manager)$/.test(from.attr) || /Manager|as_manager/.test(name)
            ? manager(model)
            : undefined;
    }
    if (model && RELATION.test(name) && value.origin) {
        const target = modelNamed((0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_1__/* .argumentOf */ .Nf)(value.origin, 0, 'to'), index);
        return name.includes('ManyToMany') ? manager(target) : row(target);
    }
    if (name.endsWith(`().${from.attr}`) && (model || name.startsWith(ROW)) && relatedNames(index).has(from.attr)) {
        // A row of an unknown model may be a migration's historical one, whose relations are not today's classes.
        return manager(model && relatedNames(index).get(from.attr));
    }
    if (!MANAGER_CLASS.test(name) || !name.endsWith(`().${from.attr}`))
        return undefined;
    // A method that one of the project's own managers inherits.
    const through = from.value.kind === 'Attribute' ? modelNamed(from.value.value, index) : undefined;
    return { kind: 'external', names: [`${MANAGER}.${from.attr}`], owner: through };
}
function refineQuery(value, step, from) {
    if (SAME_ROWS.test(step))
        return { ...value, names: [`${MANAGER}.all()`] };
    if (ONE_ROW.test(step))
        return row(value.owner, from.kind === 'Call' ? from : value.origin);
    const isFirst = from.kind === 'Subscript'
        ? from.index.kind === 'Num' && from.index.value === 0
        : (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_1__/* .elementsOf */ .ZE)(from.parent)?.[0] === from;
    return /^\.a?(get|update)_or_create\(\)\[\]$/.test(step) && isFirst ? row(value.owner, value.origin) : undefined;
}
function manager(owner) {
    return { kind: 'external', names: [MANAGER], owner };
}
function row(definition, origin) {
    return definition ? { kind: 'instance', definition, origin } : { kind: 'external', names: [ROW], origin };
}
/** The models that point at others, by the name of the manager that they give them. */
const relatedNames = (0,_index_memo_js__WEBPACK_IMPORTED_MODULE_0__/* .oncePer */ .P)((index) => {
    const names = new Map();
    for (const field of index.callsNamed('ForeignKey', 'ManyToManyField')) {
        const model = index.scopeOf(field);
        if (model.kind !== 'class' || /(^|\/)migrations\//.test(model.path))
            continue;
        const given = (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_1__/* .keywordOf */ .XL)(field, 'related_name');
        const name = given?.kind === 'Str' ? given.value : `${(0,_index_methods_js__WEBPACK_IMPORTED_MODULE_3__/* .shortName */ .EU)(model).toLowerCase()}_set`;
        names.set(name, names.has(name) && names.get(name) !== model ? undefined : model);
    }
    return names;
});
/**
 * A method of a manager that is known only by how it is written, because what it hangs on is unknown:
 * `Order.objects.filter().delete`, `request.user.order_set.all().delete`.
 */
function writtenManagerMethod(method, index) {
    let steps = '';
    for (let node = method; node.kind === 'Attribute' || node.kind === 'Call'; node = node.kind === 'Call' ? node.func : node.value) {
        if (node.kind === 'Attribute' && steps.startsWith('.')) {
            const isRelated = /(^|\.)request\.user$/.test((0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_1__/* .dottedName */ ._P)(node.value) ?? '') && relatedNames(index).has(node.attr);
            if (isRelated || node.attr === 'objects')
                return { kind: 'external', names: [MANAGER + steps], owner: relatedNames(index).get(node.attr) };
        }
        steps = (node.kind === 'Call' ? '()' : `.${node.attr}`) + steps;
    }
    return undefined;
}


/***/ }),

/***/ 12891:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $s: () => (/* binding */ fileImports),
/* harmony export */   Bk: () => (/* binding */ withUnwired),
/* harmony export */   Dx: () => (/* binding */ verbHandlers),
/* harmony export */   HY: () => (/* binding */ decoratedBy),
/* harmony export */   KN: () => (/* binding */ methodsIn),
/* harmony export */   Lp: () => (/* binding */ handlersAt),
/* harmony export */   Lu: () => (/* binding */ routeOf),
/* harmony export */   N$: () => (/* binding */ entryPoint),
/* harmony export */   du: () => (/* binding */ viewOf),
/* harmony export */   hU: () => (/* binding */ VERBS),
/* harmony export */   oz: () => (/* binding */ methodsOf),
/* harmony export */   tI: () => (/* binding */ routerCalls),
/* harmony export */   uZ: () => (/* binding */ decoratedWith)
/* harmony export */ });
/* harmony import */ var _index_code_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(74514);
/* harmony import */ var _index_memo_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(65912);
/* harmony import */ var _syntax_read_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(95491);



const VERBS = ['get', 'head', 'post', 'put', 'patch', 'delete', 'options'];
function entryPoint(index, { wiring, ...handler }) {
    const note = handler.route === undefined ? 'handles requests' : `routes ${handler.route}`;
    return { kind: 'request', ...handler, wiring: index.step(wiring, note) };
}
const packagesByModule = (0,_index_memo_js__WEBPACK_IMPORTED_MODULE_0__/* .oncePer */ .P)((index) => (0,_index_memo_js__WEBPACK_IMPORTED_MODULE_0__/* .oncePer */ .P)((module) => new Set(index.importsOf(module).map((name) => name.split('.')[0]))));
/** Whether the file that holds a node imports one of these packages. */
function fileImports(index, node, packages) {
    const imported = packagesByModule(index)(index.moduleOf(node));
    return packages.some((name) => imported.has(name));
}
/**
 * Whether `callee` is a method of one of the routers. An application that arrives as a plain parameter, as in
 * `def register(app)`, is taken to be one when the file imports the framework and the call names a route.
 */
function isRouterMethod(index, callee, routers) {
    const names = index.namesOf(callee);
    if (names.length > 0 || index.resolve(callee))
        return (0,_index_code_index_js__WEBPACK_IMPORTED_MODULE_1__/* .matches */ .c)(names, [routers.names]);
    const call = callee.parent;
    return (callee.kind === 'Attribute' &&
        call?.kind === 'Call' &&
        call.args.slice(0, 2).some((argument) => index.stringOf(argument)?.startsWith('/')) &&
        fileImports(index, callee, routers.packages));
}
function routerCalls(index, routers, ...names) {
    return index.callsNamed(...names).filter((call) => isRouterMethod(index, call.func, routers));
}
/** By the call that made a blueprint, router or namespace, the first call that mounts it. */
const mounts = (0,_index_memo_js__WEBPACK_IMPORTED_MODULE_0__/* .oncePer */ .P)((index) => {
    const calls = index.callsNamed('register_blueprint', 'include_router', 'add_namespace');
    return new Map(calls.toReversed().map((call) => [makerOf(index, call.args[0]), call]));
});
function makerOf(index, router) {
    const value = router && index.resolve(router);
    return value?.kind === 'external' ? value.origin : undefined;
}
/** FastAPI puts the prefix of the mount before the router's own; Flask's replaces it. */
function prefixOf(index, made) {
    const mount = mounts(index).get(made);
    const replaced = (mount && ((0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_2__/* .keywordOf */ .XL)(mount, 'url_prefix') ?? (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_2__/* .argumentOf */ .Nf)(mount, 1, 'path'))) ?? (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_2__/* .keywordOf */ .XL)(made, 'url_prefix');
    const parts = [mount && (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_2__/* .keywordOf */ .XL)(mount, 'prefix'), replaced ?? (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_2__/* .keywordOf */ .XL)(made, 'prefix')];
    return parts.map((part) => index.stringOf(part)?.replace(/\/$/, '') ?? '').join('');
}
/** The route that a call names, after the prefix of its blueprint or router. */
function routeOf(index, call, position = 0) {
    const written = ['rule', 'path', 'uri'].map((keyword) => (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_2__/* .argumentOf */ .Nf)(call, position, keyword)).find(Boolean);
    const route = index.stringOf(written);
    const made = makerOf(index, call.func);
    return route === undefined ? undefined : (made ? prefixOf(index, made) : '') + route;
}
/** The methods that an argument names; `fallback` when it is absent, and undefined when it is computed. */
function methodsIn(index, given, fallback) {
    if (!given)
        return fallback;
    const single = index.stringOf(given);
    const methods = (single === undefined ? index.stringsOf(given) : [single])?.map((method) => method.toUpperCase());
    return methods?.some((method) => method === '*' || method === 'ANY') ? 'any' : methods;
}
/** The methods of `app.get(...)`, `router.add_post(...)` or `app.route(..., methods=...)`, which may go by `position`. */
function methodsOf(index, call, position = -1) {
    const verb = (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_2__/* .lastName */ .UK)(call.func)?.replace(/^add_/, '') ?? '';
    if (VERBS.includes(verb))
        return [verb.toUpperCase()];
    if (verb.includes('websocket'))
        return undefined;
    const given = call.args[position] ?? (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_2__/* .keywordOf */ .XL)(call, 'methods') ?? (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_2__/* .keywordOf */ .XL)(call, 'method');
    // `**options` can hold them.
    return methodsIn(index, given, call.keywords.some(({ name }) => !name) ? undefined : ['GET']);
}
/** The function or class that a decorator is written on. */
function decoratedBy(index, decorator) {
    const { parent } = decorator;
    if (parent?.kind === 'FunctionDef' && parent.decorators.includes(decorator))
        return index.definitionOf(parent);
    if (parent?.kind === 'ClassDef' && parent.decorators.includes(decorator))
        return index.definitionOf(parent);
    return undefined;
}
/** The function or class behind `view`, `View.as_view()`, `View()` or `login_required(view)`. */
function viewOf(index, view) {
    const value = view && index.resolve(view);
    if (view?.kind === 'Call') {
        const { func, args } = view;
        if (func.kind === 'Attribute' && func.attr === 'as_view')
            return viewOf(index, func.value);
        if (value?.kind !== 'instance')
            return viewOf(index, args[0]);
    }
    return value && 'definition' in value ? value.definition : undefined;
}
/** The methods of a class that are named for HTTP methods: `get`, or `on_get` with the prefix `on_`. */
function verbHandlers(index, self, wired, nameOf = (verb) => verb) {
    return VERBS.flatMap((verb) => {
        const scope = index.methodOf(self, nameOf(verb));
        return scope ? [{ ...wired, scope, self, methods: [verb.toUpperCase()] }] : [];
    });
}
/** What a routing call wires: the definition that it decorates, or else `view`. */
function handlersAt(index, call, view, given = {}) {
    const { route, methods } = { route: routeOf(index, call), methods: methodsOf(index, call), ...given };
    const target = decoratedBy(index, call) ?? viewOf(index, view);
    if (target?.kind === 'class')
        return verbHandlers(index, target, { wiring: call, route });
    return target ? [{ scope: target, wiring: call, route, methods }] : [];
}
/** Adds the handlers of the classes with such a base that no route names, since wiring is often computed. */
function withUnwired(index, wired, base, handlersOf = (self) => verbHandlers(index, self, { wiring: self.node })) {
    const known = new Set(wired.flatMap(({ self }) => (self ? index.mro(self) : [])));
    const others = index.classes.filter((definition) => !known.has(definition) && index.inherits(definition, base));
    return [...wired, ...others.flatMap(handlersOf)];
}
/** The functions under a decorator with such an outside name, called or not. */
function decoratedWith(index, name) {
    return index.functions.flatMap((scope) => scope.decorators.filter((one) => index.is((0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_2__/* .withoutCall */ .$2)(one), name)).map((wiring) => ({ scope, wiring })));
}


/***/ }),

/***/ 22497:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ir: () => (/* binding */ ROWS),
/* harmony export */   Jj: () => (/* binding */ QUERY),
/* harmony export */   OG: () => (/* binding */ refineMappedValue),
/* harmony export */   Wv: () => (/* binding */ runnerMethod),
/* harmony export */   _Z: () => (/* binding */ statementRoot),
/* harmony export */   ab: () => (/* binding */ isMapped),
/* harmony export */   cE: () => (/* binding */ mappedClass),
/* harmony export */   oB: () => (/* binding */ LIBRARY)
/* harmony export */ });
/* harmony import */ var _syntax_read_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(95491);

const LIBRARY = /^(sqlalchemy|flask_sqlalchemy|sqlmodel)\./;
/** Every legacy `Query` gets this one name, and keeps its model as `owner`. */
const QUERY = 'sqlalchemy.orm.Query()';
/** The same for the rows that a `select()` gives. */
const ROWS = 'sqlalchemy.ScalarResult()';
const MODEL_BASE = /^(sqlalchemy|flask_sqlalchemy|sqlmodel)\..*(Model|declarative_base\(\)|DeclarativeBase)$/;
const RUNNER = /([sS]ession(maker)?|SQLAlchemy|Connection|Engine|create_(async_)?engine|connect|begin)(\(\))*\.(\w+)(\(\))?$/;
const SAME_ROWS = /^\.(filter|filter_by|where|order_by|options|(outer)?join|limit|offset|distinct|with_for_update|populate_existing|unique|scalars|all|yield_per)\(\)$/;
const ONE_ROW = /^(\.(get|first|one|one_or_none|scalar_one(_or_none)?|\w+_or_404)\(\)|\[\])$/;
function isMapped(definition, index) {
    return index.inherits(definition, MODEL_BASE);
}
/** The method of a session, connection or engine that a name ends with. */
function runnerMethod(name) {
    return LIBRARY.test(name) ? RUNNER.exec(name)?.[5] : undefined;
}
/** The call that a statement is built from: `select(Order)` for `select(Order).where(...)`. */
function statementRoot(statement, index) {
    const [binding] = statement?.kind === 'Name' ? index.bindingsOf(statement) : [];
    let node = binding?.kind === 'assignment' ? binding.value : statement;
    while (node?.kind === 'Call' && node.func.kind === 'Attribute' && node.func.value.kind === 'Call')
        node = node.func.value;
    return node?.kind === 'Call' && /^(select|insert|update|delete)$/.test((0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_0__/* .lastName */ .UK)(node.func) ?? '') ? node : undefined;
}
function mappedClass(expression, index) {
    const value = expression && index.resolve(expression);
    return value?.kind === 'class' && isMapped(value.definition, index) ? value.definition : undefined;
}
/** Gives queries and the rows that they load their types. */
function refineMappedValue(value, from, index) {
    const [name = ''] = value.names;
    const rows = [QUERY, ROWS].find((prefix) => name.startsWith(prefix));
    if (rows) {
        const step = name.slice(rows.length);
        if (SAME_ROWS.test(step))
            return { ...value, names: [step === '.all()' ? ROWS : rows] };
        return ONE_ROW.test(step) ? row(value.owner, value.origin) : undefined;
    }
    if (from.kind === 'Attribute' && from.attr === 'query') {
        const owner = mappedClass(from.value, index);
        return owner && { kind: 'external', names: [QUERY], owner };
    }
    const method = from.kind === 'Call' ? runnerMethod(name) : undefined;
    if (!method || from.kind !== 'Call')
        return undefined;
    const selection = statementRoot(from.args[0], index) ?? from;
    const owner = method.startsWith('get') || selection.args.length === 1 ? mappedClass(selection.args[0], index) : undefined;
    if (method === 'query')
        return { kind: 'external', names: [QUERY], owner };
    if (/^(scalars|exec|execute)$/.test(method))
        return { kind: 'external', names: [ROWS], owner };
    return /^(get|get_one|scalar|\w+_or_404)$/.test(method) ? row(owner, from) : undefined;
}
function row(definition, origin) {
    return definition && { kind: 'instance', definition, origin };
}


/***/ })

};
