export const id = 82;
export const ids = [82];
export const modules = {

/***/ 22492:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I0: () => (/* binding */ readGuard),
/* harmony export */   YK: () => (/* binding */ accessOf),
/* harmony export */   k: () => (/* binding */ optionGuards)
/* harmony export */ });
/* harmony import */ var _models_inputs_aliases_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(24069);
/* harmony import */ var _models_inputs_annotated_inputs_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(70799);
/* harmony import */ var _models_inputs_annotations_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(71723);
/* harmony import */ var _models_web_rest_framework_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(12727);
/* harmony import */ var _models_wiring_routes_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(82146);
/* harmony import */ var _syntax_read_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(9460);
/* harmony import */ var _frame_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(41805);
/* harmony import */ var _guards_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(66400);
/* harmony import */ var _lookups_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(44723);
/* harmony import */ var _refusals_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(90983);
/* harmony import */ var _requirement_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(35027);
/* harmony import */ var _shared_guards_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(54342);
/* harmony import */ var _meanings_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(70962);
// All that stands between a visitor and one route.













const VIEW_BASE = /^(django\.views|rest_framework)\..*(View|ViewSet)$/;
/** One for each of the route's methods. A route that is too long to read has none. */
function accessOf(route, code) {
    const found = [];
    let dependsOnMethod = true;
    for (const method of route.methods) {
        if (!dependsOnMethod && found[0]) {
            found.push({ ...found[0], method });
            continue;
        }
        const owner = route.view.kind === 'class' ? route.view : route.view.parent;
        const frame = (0,_frame_js__WEBPACK_IMPORTED_MODULE_4__/* .startReading */ .Bg)(code, method, owner.kind === 'class' ? owner : undefined, route.action);
        const { reading } = frame;
        const guards = [...ownGuards(route, frame)].map((declared) => readGuard(declared, frame));
        guards.push(...sharedGuards(route, frame).map((declared) => readGuard(declared, frame)));
        if (reading.steps > _frame_js__WEBPACK_IMPORTED_MODULE_4__/* .MAX_STEPS */ .rh)
            return [];
        dependsOnMethod = reading.dependsOnMethod === true;
        const requirement = (0,_requirement_js__WEBPACK_IMPORTED_MODULE_8__/* .both */ .WP)(...guards.map((guard) => guard.requirement));
        found.push({ ...reading, guards: guards.filter(({ facts }) => facts.length > 0), requirement });
    }
    return found;
}
function readGuard(declared, frame) {
    const { checks } = frame.reading;
    const before = checks.length;
    const requirement = declared.read(frame);
    return {
        node: declared.node,
        requirement,
        facts: [...requirement.flat(), ...checks.slice(before).flatMap(({ facts }) => facts)],
    };
}
const each = (nodes, read) => nodes.map((node) => ({ node, read: (frame) => read(node, (0,_frame_js__WEBPACK_IMPORTED_MODULE_4__/* .through */ .sc)(frame, node)) }));
function* ownGuards(route, frame) {
    const { index } = frame.reading;
    const { handler, wiring, written, view } = route;
    const items = (list) => (list ? (0,_guards_js__WEBPACK_IMPORTED_MODULE_5__/* .itemsOf */ .S3)(list, frame) : []);
    yield* each(wrappersOf(written, frame), _guards_js__WEBPACK_IMPORTED_MODULE_5__/* .ofDecorator */ .$B);
    // A router registers the function as it is at that point, so a decorator above the router's is never called.
    const decorators = handler?.decorators ?? [];
    yield* each(decorators.slice(route.isDjango ? 0 : decorators.findIndex((one) => one === wiring) + 1), _guards_js__WEBPACK_IMPORTED_MODULE_5__/* .ofDecorator */ .$B);
    if (wiring.kind === 'Call' && !route.isDjango) {
        const calls = [...(0,_models_wiring_routes_js__WEBPACK_IMPORTED_MODULE_3__/* .routersOf */ .a0)(index, wiring).flatMap(({ made, mount }) => (mount ? [made, mount] : made)), wiring];
        // The innermost `auth` replaces those around it.
        const innermost = calls.findLast((call) => (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_11__/* .keywordOf */ .XL)(call, 'auth'));
        for (const call of calls)
            yield* optionGuards(call, frame, !innermost || call === innermost);
    }
    if (view.kind === 'class') {
        for (const name of ['decorators', 'method_decorators'])
            yield* each(items((0,_models_inputs_aliases_js__WEBPACK_IMPORTED_MODULE_12__/* .classSetting */ .RU)(view, name, index)), _guards_js__WEBPACK_IMPORTED_MODULE_5__/* .ofDecorator */ .$B);
        yield* classGuards(route, view, frame);
    }
    if (isRestFramework(route, frame))
        yield* permissionGuards(route, frame);
    if (!handler)
        return;
    const body = handler.node.kind === 'FunctionDef' ? handler.node.body : [];
    for (const { marker, type, at } of (0,_guards_js__WEBPACK_IMPORTED_MODULE_5__/* .dependenciesOf */ .hk)(handler, frame))
        yield { node: at, read: (outer) => (0,_guards_js__WEBPACK_IMPORTED_MODULE_5__/* .ofDependency */ .lG)(marker, (0,_frame_js__WEBPACK_IMPORTED_MODULE_4__/* .through */ .sc)(outer, at), type) };
    for (const [, field] of frame.self && !route.isDjango ? (0,_models_inputs_annotations_js__WEBPACK_IMPORTED_MODULE_1__/* .declaredFields */ .cA)(index, frame.self) : []) {
        const marker = (0,_models_inputs_annotated_inputs_js__WEBPACK_IMPORTED_MODULE_0__/* .dependsIn */ .PU)(field, index);
        if (marker)
            yield { node: marker, read: (outer) => (0,_guards_js__WEBPACK_IMPORTED_MODULE_5__/* .ofDependency */ .lG)(marker, outer, field.types[0]) };
    }
    // A view that sends each visitor somewhere else has nothing of its own to protect.
    if (body.at(-1)?.kind === 'Return' && (0,_refusals_js__WEBPACK_IMPORTED_MODULE_7__/* .onlyRedirects */ .EX)(body, frame))
        return;
    yield {
        node: handler.node,
        read: (outer) => (0,_guards_js__WEBPACK_IMPORTED_MODULE_5__/* .ofBody */ .wb)(handler, (0,_frame_js__WEBPACK_IMPORTED_MODULE_4__/* .passing */ .qO)((0,_frame_js__WEBPACK_IMPORTED_MODULE_4__/* .enter */ .Ve)(outer, handler) ?? outer, handler, 'input'), []),
    };
}
/** The `dependencies` and `decorators` of a route, a router or a mount, with those that a router's own class passes on. */
function optionGuards(call, frame, withAuth = true) {
    const { index } = frame.reading;
    const passedOn = index.calleeOf(call)?.definition.calls.filter(({ func }) => func.kind === 'Attribute' && (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_11__/* .isSuperCall */ .aA)(func.value)) ??
        [];
    const option = (name) => [call, ...passedOn].flatMap((one) => (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_11__/* .keywordOf */ .XL)(one, name) ?? []).flatMap((list) => (0,_guards_js__WEBPACK_IMPORTED_MODULE_5__/* .itemsOf */ .S3)(list, frame));
    const declared = [
        ...each(option('dependencies'), _guards_js__WEBPACK_IMPORTED_MODULE_5__/* .ofDependency */ .lG),
        ...each(option('decorators'), _guards_js__WEBPACK_IMPORTED_MODULE_5__/* .ofDecorator */ .$B),
        ...each(withAuth ? [call, ...passedOn].flatMap((one) => (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_11__/* .keywordOf */ .XL)(one, 'auth') ?? []) : [], _guards_js__WEBPACK_IMPORTED_MODULE_5__/* .ofAuthenticators */ .mO),
    ];
    return declared.map(({ node, read }) => ({
        node,
        read: (outer) => read(passedOn.length > 0 ? (0,_frame_js__WEBPACK_IMPORTED_MODULE_4__/* .through */ .sc)(outer, call) : outer),
    }));
}
/** `a` and `b(1)` in `a(b(1)(view))`. */
function wrappersOf(written, frame, depth = 0) {
    const node = written && (0,_meanings_js__WEBPACK_IMPORTED_MODULE_10__/* .meaningOf */ .Pr)(written, frame).node;
    if (node?.kind !== 'Call' || (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_11__/* .lastName */ .UK)(node.func) === 'as_view' || !node.args[0] || depth > 8)
        return [];
    return [node.func, ...wrappersOf(node.args[0], frame, depth + 1)];
}
function* classGuards({ action = '', handler, wiring, isDjango }, view, frame) {
    const { reading } = frame;
    const { index } = reading;
    for (const { node } of index.mro(view)) {
        const applies = (one) => {
            const name = one.kind === 'Call' ? index.stringOf((0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_11__/* .keywordOf */ .XL)(one, 'name') ?? one.args[1]) : undefined;
            return one !== wiring && (name === undefined || name === 'dispatch' || name === action);
        };
        yield* each(node.decorators.filter(applies), _guards_js__WEBPACK_IMPORTED_MODULE_5__/* .ofDecorator */ .$B);
        // Django's `View.dispatch` calls no other, so a mixin that comes after a view is never asked.
        const isView = (base) => index.is(base, VIEW_BASE);
        yield* each(node.bases.filter((_, at) => !node.bases.slice(0, at).some(isView)), (base, inner) => {
            const row = (0,_frame_js__WEBPACK_IMPORTED_MODULE_4__/* .checkRow */ .f3)((0,_frame_js__WEBPACK_IMPORTED_MODULE_4__/* .namesFor */ .GT)(base, reading), reading);
            if (row)
                return (0,_guards_js__WEBPACK_IMPORTED_MODULE_5__/* .ofRow */ .kp)(row, undefined, inner);
            return index.resolve(base)?.kind === 'class' ? _requirement_js__WEBPACK_IMPORTED_MODULE_8__/* .ANYONE */ .XM : (0,_guards_js__WEBPACK_IMPORTED_MODULE_5__/* .unread */ .gy)(base, inner);
        });
    }
    const usesDefaults = !handler ||
        handler.calls.some(({ func }) => /^(get_object|get_queryset)$/.test((0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_11__/* .lastName */ .UK)(func) ?? '') ||
            (func.kind === 'Attribute' && (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_11__/* .isSuperCall */ .aA)(func.value)));
    const isCreation = action === 'create' || index.inherits(view, /\.(Create|Form|Template)View$/);
    const isDetail = _models_web_rest_framework_js__WEBPACK_IMPORTED_MODULE_2__/* .ACTIONS */ .kl[action]?.[1] ?? index.inherits(view, /\.(Detail|Update|Delete)View$/);
    const usesRows = isDjango && usesDefaults && !isCreation;
    const fetches = usesRows && isDetail ? index.methodOf(view, 'get_object') : undefined;
    const readsRows = usesRows && (!fetches || fetches.calls.some(({ func }) => /^get_(object|queryset)$/.test((0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_11__/* .lastName */ .UK)(func) ?? '')));
    const hooks = [
        ...['dispatch', 'initial', 'setup', 'check_permissions', 'dispatch_request', 'prepare'],
        ...(readsRows ? ['get_queryset', 'filter_queryset'] : []),
        ...(fetches ? ['get_object'] : []),
        ...(usesDefaults
            ? [`perform_${action.replace('partial_', '')}`, action === 'post' ? 'form_valid' : 'get_context_data']
            : []),
    ];
    for (const method of hooks.flatMap((name) => index.methodOf(view, name) ?? []).filter((one) => one !== handler))
        yield {
            node: method.node,
            read: (outer) => (0,_guards_js__WEBPACK_IMPORTED_MODULE_5__/* .ofBody */ .wb)(method, (0,_frame_js__WEBPACK_IMPORTED_MODULE_4__/* .passing */ .qO)((0,_frame_js__WEBPACK_IMPORTED_MODULE_4__/* .enter */ .Ve)(outer, method) ?? outer, method, 'input')),
        };
    if (readsRows && !index.methodOf(view, 'get_queryset'))
        (0,_lookups_js__WEBPACK_IMPORTED_MODULE_6__/* .noteViewRows */ .d)(frame, isDetail);
    const backends = (0,_models_inputs_aliases_js__WEBPACK_IMPORTED_MODULE_12__/* .classSetting */ .RU)(view, 'filter_backends', index);
    for (const backend of backends ? (0,_guards_js__WEBPACK_IMPORTED_MODULE_5__/* .itemsOf */ .S3)(backends, frame) : [])
        (0,_guards_js__WEBPACK_IMPORTED_MODULE_5__/* .unread */ .gy)(backend, frame);
}
function isRestFramework({ view }, { reading: { index } }) {
    if (view.kind === 'class')
        return index.inherits(view, /^rest_framework\./);
    return view.decorators.some((one) => index.is((0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_11__/* .withoutCall */ .$2)(one), 'rest_framework.decorators.api_view'));
}
function permissionGuards({ view, handler, written }, frame) {
    const { index } = frame.reading;
    const action = handler && (0,_models_web_rest_framework_js__WEBPACK_IMPORTED_MODULE_2__/* .actionOf */ .qj)(handler, index);
    const decorator = handler?.decorators.find((one) => index.is((0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_11__/* .withoutCall */ .$2)(one), 'rest_framework.decorators.permission_classes'));
    const list = (action && (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_11__/* .keywordOf */ .XL)(action, 'permission_classes')) ??
        (written?.kind === 'Call' ? (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_11__/* .keywordOf */ .XL)(written, 'permission_classes') : undefined) ??
        (view.kind === 'class'
            ? (0,_models_inputs_aliases_js__WEBPACK_IMPORTED_MODULE_12__/* .classSetting */ .RU)(view, 'permission_classes', index)
            : decorator?.kind === 'Call'
                ? decorator.args[0]
                : undefined);
    const items = list && (0,_guards_js__WEBPACK_IMPORTED_MODULE_5__/* .itemsOf */ .S3)(list, frame);
    frame.reading.isPublic ||= items?.length === 0;
    frame.reading.isForCollection = action
        ? (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_11__/* .isConstant */ .VO)((0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_11__/* .argumentOf */ .Nf)(action, 1, 'detail'), false)
        : _models_web_rest_framework_js__WEBPACK_IMPORTED_MODULE_2__/* .ACTIONS */ .kl[frame.reading.action ?? '']?.[1] === false;
    const usual = items ? each(items, _guards_js__WEBPACK_IMPORTED_MODULE_5__/* .ofPermission */ .Jh) : (0,_shared_guards_js__WEBPACK_IMPORTED_MODULE_9__/* .defaultPermissions */ .AC)(index);
    const method = view.kind === 'class' ? index.methodOf(view, 'get_permissions') : undefined;
    if (!method)
        return usual;
    return [
        {
            node: method.node,
            read: (outer) => (0,_guards_js__WEBPACK_IMPORTED_MODULE_5__/* .ofPermissionsMethod */ .Dp)(method, outer, () => (0,_requirement_js__WEBPACK_IMPORTED_MODULE_8__/* .both */ .WP)(...usual.map((one) => one.read(outer)))),
        },
    ];
}
function sharedGuards(route, frame) {
    const { index } = frame.reading;
    if (route.isDjango) {
        // Django REST framework marks its views as `login_not_required` does.
        const isExempt = frame.reading.isPublic === true || isRestFramework(route, frame);
        return (0,_shared_guards_js__WEBPACK_IMPORTED_MODULE_9__/* .djangoMiddleware */ .WZ)(index).filter(({ isOutside }) => !(isOutside && isExempt));
    }
    const routers = route.wiring.kind === 'Call' ? (0,_models_wiring_routes_js__WEBPACK_IMPORTED_MODULE_3__/* .routersOf */ .a0)(index, route.wiring).map(({ made }) => made) : [];
    const applies = ({ router }) => !router || routers.includes(router);
    // Where the way from the application to the route is not known, what is declared elsewhere may be on it.
    if (!routers[0] || !index.is(routers[0].func, _shared_guards_js__WEBPACK_IMPORTED_MODULE_9__/* .APPLICATION */ .zb)) {
        const isBlueprint = routers[0] !== undefined && index.is(routers[0].func, /\.Blueprint$/);
        const hooks = isBlueprint ? [] : (0,_shared_guards_js__WEBPACK_IMPORTED_MODULE_9__/* .hooksOf */ .uj)(index).filter((hook) => !applies(hook));
        for (const node of [...hooks.map((hook) => hook.node), ...(0,_shared_guards_js__WEBPACK_IMPORTED_MODULE_9__/* .computedMounts */ .U3)(index)])
            frame.reading.doubts.add(index.textOf(node));
    }
    return (0,_shared_guards_js__WEBPACK_IMPORTED_MODULE_9__/* .hooksOf */ .uj)(index).filter(applies);
}


/***/ }),

/***/ 60112:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ truthOf),
/* harmony export */   Pd: () => (/* binding */ SAFE_METHODS),
/* harmony export */   eO: () => (/* binding */ known)
/* harmony export */ });
/* harmony import */ var _semantic_control_flow_static_conditions_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(93641);
/* harmony import */ var _syntax_read_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9460);
/* harmony import */ var _requirement_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(35027);
/* harmony import */ var _meanings_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(70962);
/* harmony import */ var _terms_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(61359);
// What a condition says about the visitor when it holds, and when it does not.





const SAFE_METHODS = ['GET', 'HEAD', 'OPTIONS'];
const EITHER_WAY = { yes: _requirement_js__WEBPACK_IMPORTED_MODULE_1__/* .ANYONE */ .XM, no: _requirement_js__WEBPACK_IMPORTED_MODULE_1__/* .ANYONE */ .XM };
/** The attributes of a user on which Django, Flask-Login and Starlette agree. */
const STANDARD = {
    is_authenticated: 'login',
    is_active: 'login',
    is_staff: 'staff',
    is_superuser: 'superuser',
};
const known = (holds) => (holds ? { yes: _requirement_js__WEBPACK_IMPORTED_MODULE_1__/* .ANYONE */ .XM, no: _requirement_js__WEBPACK_IMPORTED_MODULE_1__/* .NOBODY */ .oQ } : { yes: _requirement_js__WEBPACK_IMPORTED_MODULE_1__/* .NOBODY */ .oQ, no: _requirement_js__WEBPACK_IMPORTED_MODULE_1__/* .ANYONE */ .XM });
const negated = ({ yes, no }) => ({ yes: no, no: yes });
const anyOf = (parts) => ({
    yes: (0,_requirement_js__WEBPACK_IMPORTED_MODULE_1__/* .either */ .gP)(...parts.map(({ yes }) => yes)),
    no: (0,_requirement_js__WEBPACK_IMPORTED_MODULE_1__/* .both */ .WP)(...parts.map(({ no }) => no)),
});
function truthOf(written, outer, predicate, depth = 0) {
    const meant = (0,_meanings_js__WEBPACK_IMPORTED_MODULE_2__/* .meaningOf */ .Pr)(written, outer);
    // A variable of the module may be switched by whoever runs it, and a list may have been filled since.
    const isFixed = meant.node === written || !/^(Constant|Num)$/.test(meant.node.kind);
    const { node, frame } = isFixed && depth < 32 ? meant : { node: written, frame: outer };
    const of = (part) => (depth < 32 ? truthOf(part, frame, predicate, depth + 1) : EITHER_WAY);
    switch (node.kind) {
        case 'Constant':
        case 'Num':
            return known((0,_semantic_control_flow_static_conditions_js__WEBPACK_IMPORTED_MODULE_0__/* .staticTruth */ .ED)(node) === true);
        case 'UnaryOp':
            return node.op === 'not' ? negated(of(node.operand)) : EITHER_WAY;
        case 'BoolOp': {
            const sides = [of(node.left), of(node.right)];
            return node.op === 'or' ? anyOf(sides) : negated(anyOf(sides.map(negated)));
        }
        case 'IfExp': {
            const [test, body, orelse] = [of(node.test), of(node.body), of(node.orelse)];
            const when = (side) => (0,_requirement_js__WEBPACK_IMPORTED_MODULE_1__/* .either */ .gP)((0,_requirement_js__WEBPACK_IMPORTED_MODULE_1__/* .both */ .WP)(test.yes, body[side]), (0,_requirement_js__WEBPACK_IMPORTED_MODULE_1__/* .both */ .WP)(test.no, orelse[side]));
            return { yes: when('yes'), no: when('no') };
        }
        case 'Await':
        case 'NamedExpr':
            return of(node.value);
        case 'Compare':
            return ofComparison(node, frame, of);
        case 'Call': {
            if (node.args[0] && frame.reading.index.is(node.func, 'builtins.bool'))
                return of(node.args[0]);
            const result = predicate(node, frame);
            if (result?.yes.some((way) => way.length > 0) || result?.no.some((way) => way.length > 0))
                return result;
            if (result && (result.yes.length === 0 || result.no.length === 0) && (0,_terms_js__WEBPACK_IMPORTED_MODULE_3__/* .termOf */ .iP)(node, frame).from)
                return result;
        }
    }
    return ofTerm((0,_terms_js__WEBPACK_IMPORTED_MODULE_3__/* .termOf */ .iP)(node, frame), node, frame);
}
function ofTerm({ from, text }, node, frame) {
    const chain = [...frame.chain, node];
    if (from === 'credential')
        return { yes: (0,_requirement_js__WEBPACK_IMPORTED_MODULE_1__/* .needs */ .eN)('credential', chain, text), no: _requirement_js__WEBPACK_IMPORTED_MODULE_1__/* .ANYONE */ .XM };
    if (from === 'query')
        return { yes: (0,_requirement_js__WEBPACK_IMPORTED_MODULE_1__/* .needs */ .eN)('found', chain, text), no: _requirement_js__WEBPACK_IMPORTED_MODULE_1__/* .ANYONE */ .XM };
    if (from === 'derived')
        return { yes: (0,_requirement_js__WEBPACK_IMPORTED_MODULE_1__/* .needs */ .eN)('verdict', chain, text), no: _requirement_js__WEBPACK_IMPORTED_MODULE_1__/* .ANYONE */ .XM };
    if (from !== 'user')
        return EITHER_WAY;
    const attribute = /\.(\w+)(\(\))?$/.exec(text)?.[1] ?? '';
    if (attribute === 'is_anonymous')
        return { yes: _requirement_js__WEBPACK_IMPORTED_MODULE_1__/* .ANYONE */ .XM, no: (0,_requirement_js__WEBPACK_IMPORTED_MODULE_1__/* .needs */ .eN)('login', chain) };
    const kind = text === 'user' ? 'login' : Object.hasOwn(STANDARD, attribute) && STANDARD[attribute];
    if (kind)
        return { yes: (0,_requirement_js__WEBPACK_IMPORTED_MODULE_1__/* .needs */ .eN)(kind, chain), no: _requirement_js__WEBPACK_IMPORTED_MODULE_1__/* .ANYONE */ .XM };
    return { yes: (0,_requirement_js__WEBPACK_IMPORTED_MODULE_1__/* .needs */ .eN)('trait', chain, text), no: [[{ kind: 'trait', key: `not ${text}`, isDenial: true, chain }]] };
}
function ofComparison(node, frame, of) {
    const { left, ops, comparators } = node;
    const [[op = ''], [right]] = [ops, comparators];
    if (!right || ops.length > 1)
        return EITHER_WAY;
    const signed = (truth) => (/^(!=|is not|not in)$/.test(op) ? negated(truth) : truth);
    if (right.kind === 'Constant')
        return signed(right.value === true ? of(left) : negated(of(left)));
    const list = op.endsWith('in') ? (0,_meanings_js__WEBPACK_IMPORTED_MODULE_2__/* .meaningOf */ .Pr)(right, frame) : undefined;
    const options = list && (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_4__/* .elementsOf */ .ZE)(list.node)?.map((one) => (0,_terms_js__WEBPACK_IMPORTED_MODULE_3__/* .termOf */ .iP)(one, list.frame));
    const [one, other] = [(0,_terms_js__WEBPACK_IMPORTED_MODULE_3__/* .termOf */ .iP)(left, frame), (0,_terms_js__WEBPACK_IMPORTED_MODULE_3__/* .termOf */ .iP)(right, frame)];
    const { reading } = frame;
    const subject = (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_4__/* .dottedName */ ._P)((0,_meanings_js__WEBPACK_IMPORTED_MODULE_2__/* .meaningOf */ .Pr)(left, frame).node) ?? '';
    const isMethod = /(^|\.)request\.method$/.test(subject);
    const actual = isMethod ? reading.method : /^(self|view)\.action$/.test(subject) && reading.action;
    const texts = (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_4__/* .lastName */ .UK)(right) === 'SAFE_METHODS'
        ? SAFE_METHODS.map((each) => `'${each}'`)
        : (options ?? [other]).map(({ text }) => text);
    if (actual && texts.every((text) => text.startsWith("'"))) {
        reading.dependsOnMethod ||= isMethod;
        return signed(known(texts.includes(`'${actual}'`)));
    }
    if (options?.length)
        return signed(anyOf(options.map((option) => related(one, '==', option, node, frame))));
    if (list && other.from === 'credential' && one.from === 'constant')
        return signed(ofTerm({ ...other, text: `${other.text}[${one.text}]` }, node, frame));
    if (!/[<>]/.test(op))
        return signed(related(one, list ? 'in' : '==', other, node, frame));
    // An ordering is far more often a quota than a rank, so it is only ever a doubt.
    if (one.from === 'user' || other.from === 'user')
        reading.doubts.add(`${one.text} ${op} ${other.text}`);
    return EITHER_WAY;
}
function related(left, op, right, node, frame) {
    const [subject, other] = right.from === 'user' || left.from === 'constant' ? [right, left] : [left, right];
    const chain = [...frame.chain, node];
    const text = op === 'in' ? `${left.text} in ${right.text}` : `${subject.text} == ${other.text}`;
    if (other.from === 'constant') {
        // Credentials that must equal a word hold a role. Anything else that they must equal is a key.
        if (subject.from === 'credential')
            return { yes: (0,_requirement_js__WEBPACK_IMPORTED_MODULE_1__/* .needs */ .eN)(/^'[a-z_]+'$/i.test(other.text) ? 'trait' : 'credential', chain, text), no: _requirement_js__WEBPACK_IMPORTED_MODULE_1__/* .ANYONE */ .XM };
        return subject.from === 'query' ? EITHER_WAY : ofTerm({ ...subject, text }, node, frame);
    }
    if (subject.from === 'user' || [left, right].some(({ from }) => from === 'credential')) {
        const kind = subject.from === 'user' ? 'owner' : 'credential';
        const field = /\w*$/.exec(other.text)?.[0].replace(/_id$/, '');
        return { yes: (0,_requirement_js__WEBPACK_IMPORTED_MODULE_1__/* .needs */ .eN)(kind, chain, kind === 'owner' ? `${subject.text} is ${field}` : text), no: _requirement_js__WEBPACK_IMPORTED_MODULE_1__/* .ANYONE */ .XM };
    }
    return EITHER_WAY;
}


/***/ }),

/***/ 41805:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bg: () => (/* binding */ startReading),
/* harmony export */   GT: () => (/* binding */ namesFor),
/* harmony export */   Ve: () => (/* binding */ enter),
/* harmony export */   f3: () => (/* binding */ checkRow),
/* harmony export */   qO: () => (/* binding */ passing),
/* harmony export */   rh: () => (/* binding */ MAX_STEPS),
/* harmony export */   sc: () => (/* binding */ through),
/* harmony export */   yy: () => (/* binding */ isListed)
/* harmony export */ });
/* harmony import */ var _support_deadline_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80021);
/* harmony import */ var _support_memoise_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(30772);
/* harmony import */ var _models_own_declared_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(70832);
/* harmony import */ var _models_patterns_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(61560);
/* harmony import */ var _semantic_scopes_methods_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(67917);
/* harmony import */ var _syntax_read_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9460);
// The state of reading one route: what has been met so far, and where in its code the reading is.






const MAX_DEPTH = 6;
const MAX_STEPS = 1500;
function startReading(code, method, self, action) {
    const { index, frameworks } = code;
    const reading = {
        index,
        frameworks,
        method,
        action,
        checks: [],
        doubts: new Set(),
        lookups: new Map(),
        steps: 0,
    };
    return { reading, self, given: new Map(), chain: [], stack: [] };
}
function through(frame, node) {
    return { ...frame, chain: [...frame.chain, node] };
}
/** The frame inside a function, with the arguments of `call` if there is one. Undefined at a limit, or in a recursion. */
function enter(frame, callee, call, self = frame.self) {
    (0,_support_deadline_js__WEBPACK_IMPORTED_MODULE_0__/* .checkDeadline */ .Ft)('reading access checks');
    const { reading, stack } = frame;
    if (stack.length >= MAX_DEPTH || stack.includes(callee) || ++reading.steps > MAX_STEPS)
        return undefined;
    const given = new Map(frame.given);
    callee.node.parameters.slice((0,_semantic_scopes_methods_js__WEBPACK_IMPORTED_MODULE_3__/* .receiverKind */ .sU)(callee) ? 1 : 0).forEach((parameter, position) => {
        const isNamed = parameter.form === 'keyword-only';
        const node = call && (isNamed ? (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_4__/* .keywordOf */ .XL)(call, parameter.name) : (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_4__/* .argumentOf */ .Nf)(call, position, parameter.name));
        if (!node)
            return;
        const rest = { ...call, kind: 'Tuple', elements: call.args.slice(position) };
        given.set(parameter, { node: parameter.form === '*' ? rest : node, frame });
    });
    return { reading, self, given, chain: call ? [...frame.chain, call] : frame.chain, stack: [...stack, callee] };
}
/** The frame in which a function's parameters all hold what the framework passes. */
function passing(frame, { node }, given) {
    return { ...frame, given: new Map([...frame.given, ...node.parameters.map((one) => [one, given])]) };
}
/** The names by which a row can mean an expression. */
function namesFor(expression, { index }) {
    return namesIn(index)(expression);
}
const namesIn = (0,_support_memoise_js__WEBPACK_IMPORTED_MODULE_5__/* .weakMemoise */ .aD)((index) => (0,_support_memoise_js__WEBPACK_IMPORTED_MODULE_5__/* .weakMemoise */ .aD)((expression) => namesOf(expression, index)));
function namesOf(expression, index) {
    const onRequest = /(?:^|\.)(request(?:\.\w+)*)$/.exec((0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_4__/* .dottedName */ ._P)(expression) ?? '');
    if (onRequest)
        return [`?.${onRequest[1]}`];
    const value = index.resolve(expression);
    if (value?.kind === 'function' || value?.kind === 'class')
        return [index.qualifiedName(value.definition), ...(0,_models_own_declared_js__WEBPACK_IMPORTED_MODULE_1__/* .declaredNames */ .ff)(index, value)];
    return value?.kind === 'external' ? value.names.map((name) => name.replace(/^.*Request\(\)/, '?.request')) : [];
}
const rowsOf = (0,_support_memoise_js__WEBPACK_IMPORTED_MODULE_5__/* .weakMemoise */ .aD)((frameworks) => frameworks.flatMap(({ access }) => access && (access.accessChecks ?? access.visitor ?? access.refusals) ? access : []));
function isListed(names, code, pick) {
    return rowsOf(code.frameworks).some((rows) => {
        const patterns = pick(rows);
        return patterns !== undefined && names.some((name) => (0,_models_patterns_js__WEBPACK_IMPORTED_MODULE_2__/* .regexOf */ .jB)(patterns).test(name));
    });
}
function checkRow(names, { frameworks }) {
    return rowsOf(frameworks)
        .flatMap(({ accessChecks = [] }) => accessChecks)
        .find((row) => names.some((name) => (0,_models_patterns_js__WEBPACK_IMPORTED_MODULE_2__/* .regexOf */ .jB)(row.name).test(name)));
}


/***/ }),

/***/ 66400:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $B: () => (/* binding */ ofDecorator),
/* harmony export */   Dp: () => (/* binding */ ofPermissionsMethod),
/* harmony export */   Jh: () => (/* binding */ ofPermission),
/* harmony export */   S3: () => (/* binding */ itemsOf),
/* harmony export */   am: () => (/* binding */ ofCall),
/* harmony export */   gy: () => (/* binding */ unread),
/* harmony export */   hk: () => (/* binding */ dependenciesOf),
/* harmony export */   kp: () => (/* binding */ ofRow),
/* harmony export */   lG: () => (/* binding */ ofDependency),
/* harmony export */   mO: () => (/* binding */ ofAuthenticators),
/* harmony export */   wb: () => (/* binding */ ofBody)
/* harmony export */ });
/* harmony import */ var _models_inputs_aliases_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(24069);
/* harmony import */ var _models_inputs_annotated_inputs_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(70799);
/* harmony import */ var _models_inputs_annotations_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(71723);
/* harmony import */ var _models_loader_names_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(93099);
/* harmony import */ var _syntax_read_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(9460);
/* harmony import */ var _conditions_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(60112);
/* harmony import */ var _frame_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(41805);
/* harmony import */ var _lookups_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(44723);
/* harmony import */ var _read_once_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(86702);
/* harmony import */ var _requirement_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(35027);
/* harmony import */ var _roles_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(13477);
/* harmony import */ var _statements_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(44056);
/* harmony import */ var _meanings_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(70962);
/* harmony import */ var _terms_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(61359);














/** The packages whose every guard has a row, so that the rest of them is known to be none. */
const DESCRIBED = /^(builtins|functools|typing\w*|abc|contextlib|logging|django|rest_framework|flask|flask_rest\w+|werkzeug|quart|fastapi|starlette|drf_\w+)\./;
/** Something that cannot be read may be a guard. */
function unread(node, { reading }) {
    const names = (0,_frame_js__WEBPACK_IMPORTED_MODULE_4__/* .namesFor */ .GT)((0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_12__/* .withoutCall */ .$2)(node), reading);
    if (!names.some((name) => DESCRIBED.test(name)))
        reading.doubts.add((0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_12__/* .lastName */ .UK)((0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_12__/* .withoutCall */ .$2)(node)) ?? node.kind);
    return _requirement_js__WEBPACK_IMPORTED_MODULE_7__/* .ANYONE */ .XM;
}
/** The items of a list, through variables, `+` and `*`. What is not written out stays as one item. */
function itemsOf(written, frame, depth = 0) {
    const { node } = (0,_meanings_js__WEBPACK_IMPORTED_MODULE_10__/* .meaningOf */ .Pr)(written, frame);
    const parts = node.kind === 'BinOp' && node.op === '+'
        ? [node.left, node.right]
        : node.kind === 'Starred'
            ? [node.value]
            : (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_12__/* .elementsOf */ .ZE)(node);
    return parts && depth < 8 ? parts.flatMap((part) => itemsOf(part, frame, depth + 1)) : [written];
}
function ofRow(row, call, frame) {
    const { reading, self, chain } = frame;
    const { index } = reading;
    if (call && Object.entries(row.unless ?? {}).some(([option, value]) => (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_12__/* .isConstant */ .VO)((0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_12__/* .keywordOf */ .XL)(call, option), value)))
        return _requirement_js__WEBPACK_IMPORTED_MODULE_7__/* .ANYONE */ .XM;
    if (call && row.superuserIf && (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_12__/* .isConstant */ .VO)((0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_12__/* .keywordOf */ .XL)(call, row.superuserIf), true))
        return (0,_requirement_js__WEBPACK_IMPORTED_MODULE_7__/* .needs */ .eN)('superuser', chain);
    reading.dependsOnMethod ||= row.toRead !== undefined;
    reading.isPublic ||= row.requires === 'nothing';
    const requires = (_conditions_js__WEBPACK_IMPORTED_MODULE_3__/* .SAFE_METHODS */ .Pd.includes(reading.method) && row.toRead) || row.requires;
    if (requires === 'nothing')
        return _requirement_js__WEBPACK_IMPORTED_MODULE_7__/* .ANYONE */ .XM;
    if (requires === 'login' || requires === 'staff' || requires === 'superuser')
        return (0,_requirement_js__WEBPACK_IMPORTED_MODULE_7__/* .needs */ .eN)(requires, chain);
    const named = call && (0,_models_loader_names_js__WEBPACK_IMPORTED_MODULE_2__/* .argumentAt */ .t)(call, row.argument);
    const setting = self && row.member ? (0,_models_inputs_aliases_js__WEBPACK_IMPORTED_MODULE_13__/* .classSetting */ .RU)(self, row.member, index) : undefined;
    const all = call ? (call.args.length > 0 ? call.args : (0,_meanings_js__WEBPACK_IMPORTED_MODULE_10__/* .argumentsOf */ .aX)(call).slice(0, 1)) : [];
    const given = setting ? [setting] : named ? [named] : all;
    if (requires === 'test') {
        const method = self && row.member ? index.methodOf(self, row.member) : undefined;
        const test = given[0] && (0,_meanings_js__WEBPACK_IMPORTED_MODULE_10__/* .callableOf */ .q2)(given[0], frame);
        if (method)
            return answerOf(method, frame);
        return test
            ? (0,_statements_js__WEBPACK_IMPORTED_MODULE_9__/* .truthOfResult */ .W7)(test.callee, (0,_frame_js__WEBPACK_IMPORTED_MODULE_4__/* .passing */ .qO)(test.frame, test.callee, 'user')).yes
            : (0,_requirement_js__WEBPACK_IMPORTED_MODULE_7__/* .needs */ .eN)('trait', chain, 'a test');
    }
    const permissions = given
        .flatMap((one) => itemsOf(one, frame))
        .map((one) => (0,_requirement_js__WEBPACK_IMPORTED_MODULE_7__/* .needs */ .eN)('trait', [...chain, one], `user.has_perm(${(0,_terms_js__WEBPACK_IMPORTED_MODULE_11__/* .termOf */ .iP)(one, frame).text})`));
    if (permissions.length === 0)
        return (0,_requirement_js__WEBPACK_IMPORTED_MODULE_7__/* .needs */ .eN)('trait', chain, 'user.has_perm(...)');
    return requires === 'permissions' ? (0,_requirement_js__WEBPACK_IMPORTED_MODULE_7__/* .both */ .WP)(...permissions) : (0,_requirement_js__WEBPACK_IMPORTED_MODULE_7__/* .either */ .gP)(...permissions);
}
function answerOf(method, frame) {
    const inner = method && (0,_frame_js__WEBPACK_IMPORTED_MODULE_4__/* .enter */ .Ve)(frame, method);
    return inner ? (0,_statements_js__WEBPACK_IMPORTED_MODULE_9__/* .truthOfResult */ .W7)(method, inner).yes : _requirement_js__WEBPACK_IMPORTED_MODULE_7__/* .ANYONE */ .XM;
}
/** What a row says of a name, of a call to it, or of a variable that holds one. */
function listed(written, outer) {
    const { node } = (0,_meanings_js__WEBPACK_IMPORTED_MODULE_10__/* .meaningOf */ .Pr)(written, outer);
    const row = (0,_frame_js__WEBPACK_IMPORTED_MODULE_4__/* .checkRow */ .f3)((0,_frame_js__WEBPACK_IMPORTED_MODULE_4__/* .namesFor */ .GT)((0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_12__/* .withoutCall */ .$2)(node), outer.reading), outer.reading);
    return row && ofRow(row, node.kind === 'Call' ? node : undefined, (0,_frame_js__WEBPACK_IMPORTED_MODULE_4__/* .through */ .sc)(outer, node));
}
function ofDecorator(written, outer) {
    const frame = (0,_frame_js__WEBPACK_IMPORTED_MODULE_4__/* .through */ .sc)(outer, written);
    const { index } = frame.reading;
    const { node } = (0,_meanings_js__WEBPACK_IMPORTED_MODULE_10__/* .meaningOf */ .Pr)(written, frame);
    if (frame.chain.length > 24)
        return unread(node, frame);
    if (node.kind === 'Call' && node.args[0] && index.is(node.func, 'django.utils.decorators.method_decorator'))
        return (0,_requirement_js__WEBPACK_IMPORTED_MODULE_7__/* .both */ .WP)(...itemsOf(node.args[0], frame).map((one) => ofDecorator(one, frame)));
    const known = listed(written, frame);
    if (known)
        return known;
    const maker = index.resolve((0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_12__/* .withoutCall */ .$2)(node));
    if (maker?.kind !== 'function')
        return unread(node, frame);
    const { definition } = maker;
    const read = (start) => ofOwnDecorator(definition, node, start);
    return node.kind === 'Call' ? read(frame) : (0,_read_once_js__WEBPACK_IMPORTED_MODULE_6__/* .readOnce */ .W)(definition, frame, read);
}
/** Django Ninja's `auth`: `None`, an authenticator, or several of which any one will do. */
function ofAuthenticators(written, frame) {
    const { reading } = frame;
    const ways = itemsOf(written, frame).map((one) => {
        reading.isPublic ||= (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_12__/* .isConstant */ .VO)(one, null);
        if ((0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_12__/* .isConstant */ .VO)(one, null))
            return _requirement_js__WEBPACK_IMPORTED_MODULE_7__/* .ANYONE */ .XM;
        const value = reading.index.resolve(one);
        const row = value?.kind === 'instance' && (0,_frame_js__WEBPACK_IMPORTED_MODULE_4__/* .checkRow */ .f3)(reading.index.externalBases(value.definition), reading);
        // What a subclass asks besides a login is not read.
        if (row)
            unread(one, frame);
        return row ? ofRow(row, undefined, (0,_frame_js__WEBPACK_IMPORTED_MODULE_4__/* .through */ .sc)(frame, one)) : (listed(one, frame) ?? unread(one, frame));
    });
    return ways.length > 0 ? (0,_requirement_js__WEBPACK_IMPORTED_MODULE_7__/* .either */ .gP)(...ways) : _requirement_js__WEBPACK_IMPORTED_MODULE_7__/* .ANYONE */ .XM;
}
function ofOwnDecorator(definition, node, frame) {
    const { index } = frame.reading;
    const inner = (0,_frame_js__WEBPACK_IMPORTED_MODULE_4__/* .enter */ .Ve)(frame, definition, node.kind === 'Call' ? node : undefined);
    if (!inner)
        return unread(node, frame);
    const wrappers = [...(0,_roles_js__WEBPACK_IMPORTED_MODULE_8__/* .wrappersIn */ .Mo)(definition, inner)].map(([wrapper, calls]) => (0,_requirement_js__WEBPACK_IMPORTED_MODULE_7__/* .both */ .WP)(...wrapper.decorators.map((one) => ofDecorator(one, inner)), ofDependencies(wrapper, inner), (0,_statements_js__WEBPACK_IMPORTED_MODULE_9__/* .requirementOf */ .h2)(wrapper, inner, (0,_roles_js__WEBPACK_IMPORTED_MODULE_8__/* .forwarding */ .Sb)(calls, ofCall))));
    // It may be made of other decorators, as in `return login_required(wrapper)`.
    const applied = [
        definition,
        ...index.moduleOf(definition.node).functions.filter(({ parent }) => parent === definition),
    ]
        .filter((scope) => !(0,_roles_js__WEBPACK_IMPORTED_MODULE_8__/* .wrappersIn */ .Mo)(definition, inner).has(scope))
        .flatMap(({ calls }) => calls)
        .flatMap((call) => {
        const isApplied = call.args.length === 1 && call.args[0]?.kind !== 'Str' && index.resolve(call.func)?.kind === 'function';
        const row = (0,_frame_js__WEBPACK_IMPORTED_MODULE_4__/* .checkRow */ .f3)((0,_frame_js__WEBPACK_IMPORTED_MODULE_4__/* .namesFor */ .GT)(call.func, frame.reading), frame.reading);
        return row ? [ofRow(row, call, (0,_frame_js__WEBPACK_IMPORTED_MODULE_4__/* .through */ .sc)(inner, call))] : isApplied ? [ofDecorator(call.func, inner)] : [];
    });
    if (wrappers.length + applied.length === 0 && definition.calls.length > 0)
        unread(node, frame);
    return (0,_requirement_js__WEBPACK_IMPORTED_MODULE_7__/* .both */ .WP)(wrappers.length > 0 ? (0,_requirement_js__WEBPACK_IMPORTED_MODULE_7__/* .either */ .gP)(...wrappers) : _requirement_js__WEBPACK_IMPORTED_MODULE_7__/* .ANYONE */ .XM, ...applied);
}
/** The `Depends(...)` among a function's parameters. */
function dependenciesOf({ node }, { reading: { index } }) {
    return node.parameters.flatMap(({ annotation, default: fallback }) => {
        const read = (0,_models_inputs_annotations_js__WEBPACK_IMPORTED_MODULE_1__/* .readAnnotation */ ._o)(index, annotation, fallback);
        const marker = (0,_models_inputs_annotated_inputs_js__WEBPACK_IMPORTED_MODULE_0__/* .dependsIn */ .PU)(read, index);
        return marker ? { marker, type: read.types[0], at: (marker === fallback ? fallback : annotation) ?? marker } : [];
    });
}
function ofDependencies(scope, frame) {
    return (0,_requirement_js__WEBPACK_IMPORTED_MODULE_7__/* .both */ .WP)(...dependenciesOf(scope, frame).map(({ marker, type, at }) => ofDependency(marker, (0,_frame_js__WEBPACK_IMPORTED_MODULE_4__/* .through */ .sc)(frame, at), type)));
}
function ofDependency(written, outer, type) {
    const { node: marker } = (0,_meanings_js__WEBPACK_IMPORTED_MODULE_10__/* .meaningOf */ .Pr)(written, outer);
    const provider = (0,_models_inputs_annotated_inputs_js__WEBPACK_IMPORTED_MODULE_0__/* .isDepends */ .kb)(marker, outer.reading.index) ? ((0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_12__/* .argumentOf */ .Nf)(marker, 0, 'dependency') ?? type) : undefined;
    if (!provider)
        return unread(written, outer);
    const frame = (0,_frame_js__WEBPACK_IMPORTED_MODULE_4__/* .through */ .sc)(outer, marker);
    const scopes = marker.kind === 'Call' ? (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_12__/* .keywordOf */ .XL)(marker, 'scopes') : undefined;
    const scoped = (scopes ? itemsOf(scopes, frame) : []).map((one) => (0,_requirement_js__WEBPACK_IMPORTED_MODULE_7__/* .needs */ .eN)('trait', [...frame.chain, one], `scope ${(0,_terms_js__WEBPACK_IMPORTED_MODULE_11__/* .termOf */ .iP)(one, frame).text}`));
    const known = listed(provider, frame);
    const called = known ? undefined : (0,_meanings_js__WEBPACK_IMPORTED_MODULE_10__/* .callableOf */ .q2)(provider, frame);
    if (!called)
        return known ?? (frame.reading.index.resolve(provider)?.kind === 'class' ? _requirement_js__WEBPACK_IMPORTED_MODULE_7__/* .ANYONE */ .XM : unread(provider, frame));
    const { callee } = called;
    const read = (start) => {
        const inner = (0,_frame_js__WEBPACK_IMPORTED_MODULE_4__/* .passing */ .qO)(start, callee, 'input');
        return (0,_requirement_js__WEBPACK_IMPORTED_MODULE_7__/* .both */ .WP)(ofDependencies(callee, inner), (0,_statements_js__WEBPACK_IMPORTED_MODULE_9__/* .requirementOf */ .h2)(callee, inner, { isGuard: true, call: ofCall }));
    };
    const isPlain = callee.parent.kind === 'module';
    return (0,_requirement_js__WEBPACK_IMPORTED_MODULE_7__/* .both */ .WP)(...scoped, isPlain ? (0,_read_once_js__WEBPACK_IMPORTED_MODULE_6__/* .readOnce */ .W)(callee, frame, (start) => read({ ...start, stack: [callee] })) : read(called.frame));
}
/** One of Django REST framework's permission classes, an instance, its dotted name, or several joined by `&` and `|`. */
function ofPermission(written, outer) {
    const frame = (0,_frame_js__WEBPACK_IMPORTED_MODULE_4__/* .through */ .sc)(outer, written);
    const { reading } = frame;
    const { index } = reading;
    const { node } = (0,_meanings_js__WEBPACK_IMPORTED_MODULE_10__/* .meaningOf */ .Pr)(written, frame);
    if (node.kind === 'BinOp')
        return (node.op === '|' ? _requirement_js__WEBPACK_IMPORTED_MODULE_7__/* .either */ .gP : _requirement_js__WEBPACK_IMPORTED_MODULE_7__/* .both */ .WP)(ofPermission(node.left, frame), ofPermission(node.right, frame));
    const value = node.kind === 'Str' ? index.lookUp(node.value, index.moduleOf(node).path) : index.resolve((0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_12__/* .withoutCall */ .$2)(node));
    const row = (0,_frame_js__WEBPACK_IMPORTED_MODULE_4__/* .checkRow */ .f3)(node.kind === 'Str' ? [node.value] : (0,_frame_js__WEBPACK_IMPORTED_MODULE_4__/* .namesFor */ .GT)((0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_12__/* .withoutCall */ .$2)(node), reading), reading);
    if (row)
        return ofRow(row, undefined, frame);
    if (value?.kind !== 'class') {
        reading.doubts.add(index.textOf(node));
        return _requirement_js__WEBPACK_IMPORTED_MODULE_7__/* .ANYONE */ .XM;
    }
    const inner = { ...frame, self: value.definition };
    const [onRequest, onObject] = ['has_permission', 'has_object_permission'].map((name) => index.methodOf(value.definition, name));
    const inherited = (0,_frame_js__WEBPACK_IMPORTED_MODULE_4__/* .checkRow */ .f3)(index.externalBases(value.definition), reading);
    const usesInherited = inherited && (!onRequest || onRequest.calls.some(({ func }) => (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_12__/* .lastName */ .UK)(func) === 'has_permission'));
    return (0,_requirement_js__WEBPACK_IMPORTED_MODULE_7__/* .both */ .WP)(usesInherited ? ofRow(inherited, undefined, frame) : _requirement_js__WEBPACK_IMPORTED_MODULE_7__/* .ANYONE */ .XM, answerOf(onRequest, inner), reading.isForCollection ? _requirement_js__WEBPACK_IMPORTED_MODULE_7__/* .ANYONE */ .XM : answerOf(onObject, inner));
}
/** What a view's `get_permissions` asks. Where it lists none itself, `usual` applies. */
function ofPermissionsMethod(method, outer, usual) {
    const frame = (0,_frame_js__WEBPACK_IMPORTED_MODULE_4__/* .enter */ .Ve)(outer, method) ?? outer;
    const exit = (statement) => {
        const value = statement.kind === 'Return' || statement.kind === 'Assign' ? statement.value : undefined;
        if (value && (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_12__/* .elementsOf */ .ZE)(value))
            return (0,_requirement_js__WEBPACK_IMPORTED_MODULE_7__/* .both */ .WP)(...itemsOf(value, frame).map((one) => ofPermission(one, frame)));
        if (statement.kind === 'Return' && value?.kind === 'BinOp')
            frame.reading.doubts.add(frame.reading.index.textOf(value));
        return statement.kind === 'Return' ? usual() : undefined;
    };
    // What is added to a list later is not followed.
    for (const call of method.calls)
        if (/^(append|extend|insert)$/.test((0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_12__/* .lastName */ .UK)(call.func) ?? ''))
            frame.reading.doubts.add(frame.reading.index.textOf(call));
    return (0,_statements_js__WEBPACK_IMPORTED_MODULE_9__/* .requirementOf */ .h2)(method, frame, { exit, isPredicate: true });
}
/** What a function asks when it is called, with its decorators. */
function ofBody(scope, frame, decorators = scope.decorators) {
    return (0,_requirement_js__WEBPACK_IMPORTED_MODULE_7__/* .both */ .WP)(...decorators.map((one) => ofDecorator(one, frame)), (0,_statements_js__WEBPACK_IMPORTED_MODULE_9__/* .requirementOf */ .h2)(scope, frame, { call: ofCall }));
}
function ofCall(call, frame) {
    const { reading } = frame;
    const names = (0,_frame_js__WEBPACK_IMPORTED_MODULE_4__/* .namesFor */ .GT)(call.func, reading);
    const row = (0,_frame_js__WEBPACK_IMPORTED_MODULE_4__/* .checkRow */ .f3)(names, reading);
    if (row)
        return ofRow(row, call, (0,_frame_js__WEBPACK_IMPORTED_MODULE_4__/* .through */ .sc)(frame, call));
    reading.isPublic ||= (0,_frame_js__WEBPACK_IMPORTED_MODULE_4__/* .isListed */ .yy)(names, reading, ({ visitor }) => visitor?.signIn);
    const callee = reading.index.calleeOf(call, frame.self);
    const inner = callee && (0,_terms_js__WEBPACK_IMPORTED_MODULE_11__/* .mayConcernVisitor */ .iS)(call, frame) && (0,_frame_js__WEBPACK_IMPORTED_MODULE_4__/* .enter */ .Ve)(frame, callee.definition, call, callee.self);
    const asked = inner ? ofCallee(callee.definition, call, frame, inner) : _requirement_js__WEBPACK_IMPORTED_MODULE_7__/* .ANYONE */ .XM;
    const before = reading.lookups.size;
    const found = (0,_lookups_js__WEBPACK_IMPORTED_MODULE_5__/* .noteLookup */ .t)(call, frame);
    // The user is handed to code that is not read as a check or as a query, and that may be either.
    const isGivenUser = (0,_meanings_js__WEBPACK_IMPORTED_MODULE_10__/* .argumentsOf */ .aX)(call).some((one) => (0,_terms_js__WEBPACK_IMPORTED_MODULE_11__/* .termOf */ .iP)(one, frame).from === 'user');
    if (!inner && reading.lookups.size === before && isGivenUser && frame.stack.length <= 2)
        unread(call, frame);
    else if (callee && !inner && call.parent?.kind === 'Expr' && frame.stack.length <= 2)
        unread(call, frame);
    // A function that always fails is a refusal, which the statement around it accounts for.
    return (0,_requirement_js__WEBPACK_IMPORTED_MODULE_7__/* .both */ .WP)(asked.length > 0 ? asked : _requirement_js__WEBPACK_IMPORTED_MODULE_7__/* .ANYONE */ .XM, found);
}
function ofCallee(callee, call, caller, inner) {
    const terms = (0,_meanings_js__WEBPACK_IMPORTED_MODULE_10__/* .argumentsOf */ .aX)(call).map((argument) => (0,_terms_js__WEBPACK_IMPORTED_MODULE_11__/* .termOf */ .iP)(argument, caller));
    const isPlain = callee.parent.kind === 'module' && terms.every(({ from }) => from === 'user' || from === 'input');
    if (!isPlain)
        return ofBody(callee, inner);
    const variant = [
        inner.stack.length,
        ...call.keywords.map(({ name }) => name),
        ...terms.map(({ from, text }) => `${from} ${text}`),
    ];
    return (0,_read_once_js__WEBPACK_IMPORTED_MODULE_6__/* .readOnce */ .W)(callee, inner, ({ reading }) => ofBody(callee, { ...inner, reading, chain: [] }), variant.join());
}


/***/ }),

/***/ 44723:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ noteViewRows),
/* harmony export */   t: () => (/* binding */ noteLookup)
/* harmony export */ });
/* harmony import */ var _models_inputs_aliases_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(24069);
/* harmony import */ var _syntax_read_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9460);
/* harmony import */ var _syntax_walk_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(43097);
/* harmony import */ var _requirement_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(35027);
/* harmony import */ var _terms_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(61359);
// The queries that a route makes, and which of them are limited to the user's own rows.





const MANAGER = /^(objects|query|_default_manager)$/;
const TAKES_MODEL = /^(a?get_(object|list)_or_404|select|query|delete|update|get|get_or_404)$/;
const FAILS_IF_EMPTY = /^(a?get|one|\w+_or_404)$/;
const STORE_QUERY = /^(find|(find|delete|update)_(one|many)|filter(_by)?)$/;
const IDENTIFIER = /(^|_)(pk|id|uuid|code|slug)(__in|__exact)?$/;
/** Notes what a call does to a query. A fetch that fails unless the row is the user's is a check as well. */
function noteLookup(call, frame) {
    const name = (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_2__/* .lastName */ .UK)(call.func) ?? '';
    const modelled = sourcesOf(call, frame, new Set());
    const sources = modelled.length > 0 ? modelled : tableOf(call, frame);
    if (sources.length === 0 || /create$/.test(name))
        return _requirement_js__WEBPACK_IMPORTED_MODULE_0__/* .ANYONE */ .XM;
    const conditions = name === 'exclude' || name === 'update' ? [] : conditionsOf(call, frame);
    const owned = conditions.find(({ term }) => (0,_terms_js__WEBPACK_IMPORTED_MODULE_1__/* .isVisitors */ .Kn)(term));
    const chain = [...frame.chain, call];
    let requirement = _requirement_js__WEBPACK_IMPORTED_MODULE_0__/* .ANYONE */ .XM;
    for (const { model, node, isUsers } of sources) {
        const lookup = lookupAt(frame, model, node);
        for (const { field } of conditions)
            lookup.fields.add(field);
        if (owned || isUsers)
            Object.assign(lookup, { owner: lookup.owner ?? owned?.field ?? 'user', chain });
        if (conditions.some(({ isById }) => isById))
            lookup.byId ??= call;
        if (owned?.term.from === 'user' && FAILS_IF_EMPTY.test(name))
            requirement = (0,_requirement_js__WEBPACK_IMPORTED_MODULE_0__/* .needs */ .eN)('found', chain, `own ${model}`);
    }
    return requirement;
}
/** Notes the rows that a generic view serves when it has no `get_queryset`. */
function noteViewRows(frame, isById) {
    const setting = viewRows(frame);
    for (const { model, node } of setting ? rowsOf(setting, frame, new Set(), true) : []) {
        const lookup = lookupAt(frame, model, node);
        if (isById)
            lookup.byId ??= node;
    }
}
function viewRows({ self, reading }) {
    return self && ((0,_models_inputs_aliases_js__WEBPACK_IMPORTED_MODULE_3__/* .classSetting */ .RU)(self, 'queryset', reading.index) ?? (0,_models_inputs_aliases_js__WEBPACK_IMPORTED_MODULE_3__/* .classSetting */ .RU)(self, 'model', reading.index));
}
function lookupAt({ reading: { lookups }, chain }, model, node) {
    const lookup = lookups.get(node) ?? { model, chain: [...chain, node], fields: new Set() };
    lookups.set(node, lookup);
    return lookup;
}
function sourcesOf(call, frame, seen) {
    const { func, args } = call;
    const name = (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_2__/* .lastName */ .UK)(func) ?? '';
    // Django's `none()` is a query that has no rows.
    if (name === 'none')
        return [];
    if (func.kind === 'Attribute' &&
        name === 'get_queryset' &&
        ((0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_2__/* .isSuperCall */ .aA)(func.value) || (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_2__/* .dottedName */ ._P)(func.value) === 'self')) {
        const setting = frame.reading.index.calleeOf(call, frame.self) ? undefined : viewRows(frame);
        if (setting)
            return rowsOf(setting, frame, seen, true);
    }
    const given = TAKES_MODEL.test(name) && args[0] ? rowsOf(args[0], frame, seen, true) : [];
    if (given.length > 0)
        return given;
    const callee = frame.reading.index.calleeOf(call, frame.self)?.definition;
    const returned = callee?.returns.flatMap((value) => rowsOf(value, frame, seen)) ?? [];
    if (returned.length > 0 || func.kind !== 'Attribute')
        return returned;
    const { from, text } = (0,_terms_js__WEBPACK_IMPORTED_MODULE_1__/* .termOf */ .iP)(func.value, frame);
    if (from === 'user' && text !== 'user' && _terms_js__WEBPACK_IMPORTED_MODULE_1__/* .QUERY */ .Jj.test(name) && call.args[0]?.kind !== 'Str')
        return [{ model: '?', node: func.value, isUsers: true }];
    // What is called on a row is no part of the query that found it.
    return rowsOf(func.value, frame, seen);
}
/** What a statement in SQL, or a query on a collection or a store of unknown type, reads from. */
function tableOf(call, frame) {
    const { func, args } = call;
    if (func.kind !== 'Attribute')
        return [];
    const sql = /^(execute|fetch\w*)$/.test(func.attr) ? frame.reading.index.stringOf(args[0]) : undefined;
    const isStore = STORE_QUERY.test(func.attr) &&
        (call.keywords.length > 0 || args[0]?.kind === 'Dict') &&
        (0,_terms_js__WEBPACK_IMPORTED_MODULE_1__/* .termOf */ .iP)(func.value, frame).from === 'constant';
    const model = isStore ? (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_2__/* .lastName */ .UK)(func.value) : /\b(?:from|update)\s+(\w+)/i.exec(sql ?? '')?.[1];
    return model ? [{ model, node: call }] : [];
}
function rowsOf(node, frame, seen, mayBeModel = false) {
    const { index } = frame.reading;
    if (seen.has(node))
        return [];
    seen.add(node);
    if (node.kind === 'Await')
        return rowsOf(node.value, frame, seen);
    if (node.kind === 'Call')
        return mayBeModel || !/^(a?get|a?first|one|scalar|\w+_or_(404|none))$/.test((0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_2__/* .lastName */ .UK)(node.func) ?? '')
            ? sourcesOf(node, frame, seen)
            : [];
    if (node.kind === 'Attribute' && /^self\.(queryset|model)$/.test((0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_2__/* .dottedName */ ._P)(node) ?? '')) {
        const setting = viewRows(frame);
        return setting ? rowsOf(setting, frame, seen, true) : [];
    }
    if (node.kind === 'Attribute' && MANAGER.test(node.attr))
        return rowsOf(node.value, frame, seen, true);
    const assigned = (node.kind === 'Name' ? index.bindingsOf(node) : []).flatMap((binding) => {
        const given = binding.kind === 'parameter' ? frame.given.get(binding.node) : undefined;
        if (typeof given === 'object')
            return rowsOf(given.node, given.frame, seen, mayBeModel);
        return binding.kind === 'assignment' && binding.value ? rowsOf(binding.value, frame, seen) : [];
    });
    if (assigned.length > 0 || !mayBeModel)
        return assigned;
    if (node.kind === 'Attribute' && (0,_terms_js__WEBPACK_IMPORTED_MODULE_1__/* .termOf */ .iP)(node, frame).from === 'user')
        return [{ model: '?', node, isUsers: true }];
    // A model that is imported from outside the project is known only by being written as classes are.
    const model = (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_2__/* .lastName */ .UK)(node) ?? '';
    return /^[A-Z].*[a-z]/.test(model) ? [{ model, node }] : [];
}
/** Each field that a call compares with something: by keyword, in a `Q`, with `==`, or as the key that `get` takes. */
function conditionsOf(call, frame) {
    const condition = (written, value) => {
        const term = (0,_terms_js__WEBPACK_IMPORTED_MODULE_1__/* .termOf */ .iP)(value, frame);
        const isInput = term.from === 'input';
        // The owner's field is of no use as a filter once the request supplies its value, so it then counts as another.
        const field = `${(written ?? '').replace(/(__(id|pk|in|exact)|_id)+$/, '')}${isInput ? '?' : ''}`;
        return { field, term, isById: isInput && IDENTIFIER.test(written ?? '') };
    };
    const isByKey = /^get(_or_404)?$/.test((0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_2__/* .lastName */ .UK)(call.func) ?? '');
    return [
        ...call.keywords.map(({ name, value }) => condition(name, value)),
        ...call.args.flatMap((argument) => {
            const comparisons = (0,_syntax_walk_js__WEBPACK_IMPORTED_MODULE_4__/* .findAll */ .JW)(argument, 'Compare').flatMap(({ left, comparators: [right] }) => right
                ? (0,_terms_js__WEBPACK_IMPORTED_MODULE_1__/* .isVisitors */ .Kn)((0,_terms_js__WEBPACK_IMPORTED_MODULE_1__/* .termOf */ .iP)(left, frame))
                    ? condition((0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_2__/* .lastName */ .UK)(right), left)
                    : condition((0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_2__/* .lastName */ .UK)(left), right)
                : []);
            const entries = argument.kind === 'Dict'
                ? argument.items.map(({ key, value }) => condition(frame.reading.index.stringOf(key), value))
                : [];
            const nested = [
                ...entries,
                ...comparisons,
                ...(0,_syntax_walk_js__WEBPACK_IMPORTED_MODULE_4__/* .findAll */ .JW)(argument, 'Keyword').map(({ name, value }) => condition(name, value)),
            ];
            if (nested.length > 0)
                return nested;
            return TAKES_MODEL.test((0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_2__/* .lastName */ .UK)(call.func) ?? '') && !isByKey
                ? []
                : ((0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_2__/* .elementsOf */ .ZE)(argument) ?? [argument]).map((one) => condition(isByKey ? 'id' : (0,_terms_js__WEBPACK_IMPORTED_MODULE_1__/* .isVisitors */ .Kn)((0,_terms_js__WEBPACK_IMPORTED_MODULE_1__/* .termOf */ .iP)(one, frame)) ? 'user' : '', one));
        }),
    ];
}


/***/ }),

/***/ 70962:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Pr: () => (/* binding */ meaningOf),
/* harmony export */   aX: () => (/* binding */ argumentsOf),
/* harmony export */   kK: () => (/* binding */ bindingsOf),
/* harmony export */   q2: () => (/* binding */ callableOf)
/* harmony export */ });
/* harmony import */ var _models_inputs_aliases_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(24069);
/* harmony import */ var _syntax_read_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9460);
/* harmony import */ var _frame_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41805);
// What a name stands for in the frame in which it is read.



function argumentsOf({ args, keywords }) {
    return [...args, ...keywords.map(({ value }) => value)];
}
/** What a variable, a parameter or an attribute of `self` stands for, where that is one expression. */
function meaningOf(node, frame, hops = 8) {
    const [only, ...others] = bindingsOf(node, frame);
    const given = only?.kind === 'parameter' ? frame.given.get(only.node) : undefined;
    if (hops === 0 || others.length > 0)
        return { node, frame };
    if (typeof given === 'object')
        return meaningOf(given.node, given.frame, hops - 1);
    const value = only?.kind === 'assignment' ? only.value : (0,_models_inputs_aliases_js__WEBPACK_IMPORTED_MODULE_1__/* .writtenOut */ .Ql)(node, frame.reading.index);
    return value && value !== node ? meaningOf(value, frame, hops - 1) : { node, frame };
}
function bindingsOf(node, { reading: { index }, self }) {
    if (node.kind === 'Name')
        return index.bindingsOf(node);
    if (node.kind !== 'Attribute' || !self || (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_2__/* .dottedName */ ._P)(node.value) !== 'self')
        return [];
    return index.mro(self).flatMap(({ attributes }) => attributes.get(node.attr) ?? []);
}
/** The function that `Depends(provider)` runs, in a frame that has the arguments of its factory or class. */
function callableOf(written, outer) {
    const { index } = outer.reading;
    const { node, frame } = meaningOf(written, outer);
    const value = index.resolve(node, frame.self);
    const maker = node.kind === 'Call' ? index.calleeOf(node) : undefined;
    const made = maker && node.kind === 'Call' ? (0,_frame_js__WEBPACK_IMPORTED_MODULE_0__/* .enter */ .Ve)(frame, maker.definition, node, maker.self) : frame;
    let callee = value?.kind === 'function' ? value.definition : undefined;
    let self = value?.kind === 'function' ? value.receiver?.definition : undefined;
    if (value?.kind === 'instance' || value?.kind === 'class') {
        self = value.definition;
        callee = index.methodOf(self, value.kind === 'class' ? '__init__' : '__call__');
    }
    const inner = callee && made && (0,_frame_js__WEBPACK_IMPORTED_MODULE_0__/* .enter */ .Ve)({ ...made, chain: outer.chain, stack: outer.stack }, callee, undefined, self);
    return callee && inner && { callee, frame: inner };
}


/***/ }),

/***/ 48102:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   o: () => (/* binding */ holdsPassword),
/* harmony export */   u: () => (/* binding */ restsOnPassword)
/* harmony export */ });
/* harmony import */ var _models_inputs_annotated_inputs_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(70799);
/* harmony import */ var _models_inputs_annotations_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(71723);
/* harmony import */ var _syntax_read_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9460);
/* harmony import */ var _syntax_walk_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(43097);
/* harmony import */ var _terms_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(61359);
// Tells signing in from being signed in: both answer 401 when they fail.





const PASSWORD = /(^|_)passw(or)?d$/i;
const PASSWORD_FORM = /^fastapi\.security\..*OAuth2PasswordRequestForm/;
/** Whether a value is worked out from a password that the request itself submits. */
function restsOnPassword(value, frame, seen = new Set()) {
    const { index } = frame.reading;
    const isFrom = (binding) => {
        if (seen.has(binding))
            return false;
        seen.add(binding);
        if (binding.kind === 'parameter')
            return frame.given.get(binding.node) === 'input' && holdsPassword(binding.node, index);
        if (index.scopeOf(binding.node).kind !== 'function')
            return false;
        return 'value' in binding && binding.value !== undefined && restsOnPassword(binding.value, frame, seen);
    };
    let found = false;
    (0,_syntax_walk_js__WEBPACK_IMPORTED_MODULE_3__/* .walk */ .GG)(value, (node) => {
        found ||= isSubmitted(node, frame) || (node.kind === 'Name' && index.bindingsOf(node).some(isFrom));
        return !found;
    });
    return found;
}
/** `password`, `form.password` or `body["password"]`, but not a setting or the user's stored one. */
function isSubmitted(node, frame) {
    if (node.kind === 'Str')
        return PASSWORD.test(node.value);
    if (node.kind !== 'Name' && node.kind !== 'Attribute')
        return false;
    return PASSWORD.test((0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_4__/* .lastName */ .UK)(node) ?? '') && (0,_terms_js__WEBPACK_IMPORTED_MODULE_2__/* .termOf */ .iP)(node, frame).from === 'input';
}
/** Whether a parameter is a form or a body with a password in it. What a dependency returns may be the user. */
function holdsPassword(parameter, index) {
    const annotation = (0,_models_inputs_annotations_js__WEBPACK_IMPORTED_MODULE_1__/* .readAnnotation */ ._o)(index, parameter.annotation, parameter.default);
    const marker = (0,_models_inputs_annotated_inputs_js__WEBPACK_IMPORTED_MODULE_0__/* .dependsIn */ .PU)(annotation, index);
    if (marker && (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_4__/* .argumentOf */ .Nf)(marker, 0, 'dependency'))
        return false;
    return annotation.types.some((type) => {
        const value = index.resolve(type);
        if (value?.kind !== 'class')
            return index.is(type, PASSWORD_FORM);
        const fields = (0,_models_inputs_annotations_js__WEBPACK_IMPORTED_MODULE_1__/* .declaredFields */ .cA)(index, value.definition).map(([name]) => name);
        const parameters = index.methodOf(value.definition, '__init__')?.node.parameters.map(({ name }) => name) ?? [];
        return [...fields, ...parameters].some((name) => PASSWORD.test(name));
    });
}


/***/ }),

/***/ 86702:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ readOnce)
/* harmony export */ });
/* harmony import */ var _support_memoise_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(30772);
/* harmony import */ var _frame_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41805);
/* harmony import */ var _requirement_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(35027);
// A guard is usually shared by many routes, so it is read once and its findings are copied to each.



const ANY_METHOD = '*';
/** By the guard's definition, the variant and the HTTP method. */
const results = (0,_support_memoise_js__WEBPACK_IMPORTED_MODULE_2__/* .weakMemoise */ .aD)(() => (0,_support_memoise_js__WEBPACK_IMPORTED_MODULE_2__/* .weakMemoise */ .aD)(() => (0,_support_memoise_js__WEBPACK_IMPORTED_MODULE_2__/* .memoise */ .y3)(() => new Map())));
/** `read` must depend on nothing but the definition, the `variant` and the request's method. */
function readOnce(definition, { reading, chain }, read, variant = '') {
    const known = results(reading.index)(definition)(variant);
    let result = known.get(ANY_METHOD) ?? known.get(reading.method);
    if (!result) {
        const frame = (0,_frame_js__WEBPACK_IMPORTED_MODULE_0__/* .startReading */ .Bg)(reading, reading.method);
        // A guard that uses itself adds nothing the second time.
        known.set(reading.method, { requirement: _requirement_js__WEBPACK_IMPORTED_MODULE_1__/* .ANYONE */ .XM, reading: (0,_frame_js__WEBPACK_IMPORTED_MODULE_0__/* .startReading */ .Bg)(reading, reading.method).reading });
        result = { requirement: read(frame), reading: frame.reading };
        known.set(frame.reading.dependsOnMethod ? reading.method : ANY_METHOD, result);
    }
    const { checks, doubts, lookups, dependsOnMethod } = result.reading;
    const placed = (facts) => facts.map((fact) => ({ ...fact, chain: [...chain, ...fact.chain] }));
    reading.checks.push(...checks.map((check) => ({ chain: [...chain, ...check.chain], facts: placed(check.facts) })));
    for (const doubt of doubts)
        reading.doubts.add(doubt);
    for (const [node, lookup] of lookups)
        reading.lookups.set(node, { ...lookup, chain: [...chain, ...lookup.chain] });
    reading.dependsOnMethod ||= dependsOnMethod;
    reading.isPublic ||= result.reading.isPublic;
    return result.requirement.map(placed);
}


/***/ }),

/***/ 90983:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EX: () => (/* binding */ onlyRedirects),
/* harmony export */   c3: () => (/* binding */ refusalIn),
/* harmony export */   oy: () => (/* binding */ refusalBy),
/* harmony export */   xB: () => (/* binding */ isIdle)
/* harmony export */ });
/* harmony import */ var _semantic_control_flow_exits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(35031);
/* harmony import */ var _syntax_read_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9460);
/* harmony import */ var _frame_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(41805);
/* harmony import */ var _meanings_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(70962);
// Whether a statement turns the visitor away, and how.




const LISTED = ['unauthenticated', 'forbidden', 'not-found', 'redirect'];
const BY_STATUS = { 401: 'unauthenticated', 403: 'forbidden', 404: 'not-found' };
/** The members of `http.HTTPStatus`. */
const STATUS_NAMES = {
    UNAUTHORIZED: 401,
    FORBIDDEN: 403,
    NOT_FOUND: 404,
    BAD_REQUEST: 400,
};
const REPORTS = /^(logging\.|builtins\.print$|warnings\.|structlog\.|loguru\.|(flask|quart)\.flash$|django\.contrib\.messages\.)|\.logger\./;
const MAX_DEPTH = 4;
function refusalBy(statement, frame) {
    if (statement?.kind === 'Raise')
        return (statement.exception && answerOf(statement.exception, frame)) ?? 'error';
    if (statement?.kind === 'Return')
        return statement.value && answerOf(statement.value, frame);
    const call = statement?.kind === 'Expr' && statement.value.kind === 'Call' ? statement.value : undefined;
    if (!call)
        return undefined;
    const isAbort = (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_3__/* .lastName */ .UK)(call.func) === 'abort' || (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_3__/* .lastName */ .UK)(call.func) === 'permission_denied';
    return isAbort || (0,_semantic_control_flow_exits_js__WEBPACK_IMPORTED_MODULE_0__/* .neverReturns */ .gp)(frame.reading.index, call) ? (answerOf(call, frame) ?? 'error') : undefined;
}
/** How a block refuses, when that is all that it does. A redirect after some work is the answer to a success. */
function refusalIn(block, frame) {
    const last = block.at(-1);
    if (last?.kind === 'If') {
        const first = refusalIn(last.body, frame);
        const second = first && refusalIn(last.orelse, frame);
        return second && (LISTED.find((kind) => kind === first || kind === second) ?? 'error');
    }
    const refusal = refusalBy(last, frame);
    if (refusal !== 'redirect')
        return refusal;
    return block.slice(0, -1).every((one) => isIdle(one, frame) || (one.kind === 'If' && refusalIn(one.body, frame)))
        ? refusal
        : undefined;
}
/** Whether all that a block does is choose where to send the visitor. */
function onlyRedirects(block, frame) {
    return block.every((one) => one.kind === 'If'
        ? onlyRedirects([...one.body, ...one.orelse], frame)
        : isIdle(one, frame) || refusalBy(one, frame) === 'redirect');
}
/** Whether a statement does no more than log, show a message or set a variable. */
function isIdle(statement, { reading }) {
    if (statement.kind !== 'Expr')
        return (statement.kind === 'Pass' ||
            (statement.kind === 'Assign' && statement.targets.every(({ kind }) => kind !== 'Attribute')));
    return statement.value.kind !== 'Call' || reading.index.is(statement.value.func, REPORTS);
}
function answerOf(written, outer, depth = 0) {
    const { reading } = outer;
    const { index } = reading;
    const { node, frame } = (0,_meanings_js__WEBPACK_IMPORTED_MODULE_2__/* .meaningOf */ .Pr)(written, outer);
    if (node.kind === 'Tuple')
        return statusIn(node.elements.slice(1), frame);
    if (node.kind === 'Await')
        return answerOf(node.value, frame, depth + 1);
    const value = index.resolve((0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_3__/* .withoutCall */ .$2)(node), frame.self);
    const names = value?.kind === 'class' ? index.externalBases(value.definition) : (0,_frame_js__WEBPACK_IMPORTED_MODULE_1__/* .namesFor */ .GT)((0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_3__/* .withoutCall */ .$2)(node), reading);
    const direct = (node.kind === 'Call' ? statusIn(statusArguments(node), frame) : undefined) ??
        LISTED.find((kind) => (0,_frame_js__WEBPACK_IMPORTED_MODULE_1__/* .isListed */ .yy)(names, reading, ({ refusals }) => refusals?.[kind]));
    if (direct || depth >= MAX_DEPTH)
        return direct;
    const inner = (part) => answerOf(part, frame, depth + 1);
    if (value?.kind === 'external' && node.kind !== 'Call' && value.origin)
        return inner(value.origin);
    if (value?.kind === 'class') {
        const classes = index.mro(value.definition);
        const settings = classes.flatMap(({ bindings }) => [
            ...(bindings.get('status_code') ?? []),
            ...(bindings.get('code') ?? []),
        ]);
        const given = index.methodOf(value.definition, '__init__')?.calls.flatMap(statusArguments) ?? [];
        return statusIn([...settings.flatMap((one) => (one.kind === 'assignment' && one.value) || []), ...given], frame);
    }
    if (node.kind !== 'Call')
        return undefined;
    if ((0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_3__/* .lastName */ .UK)(node.func) === 'abort')
        return node.args[0] && inner(node.args[0]);
    // A function that only builds the refusal.
    const body = value?.kind === 'function' && value.definition.node.kind === 'FunctionDef' ? value.definition.node.body : [];
    const last = body.at(-1);
    const built = last?.kind === 'Raise' ? last.exception : last && 'value' in last && last.kind !== 'Assign' && last.value;
    return built && body.slice(0, -1).every((one) => isIdle(one, frame)) ? inner(built) : undefined;
}
function statusArguments(call) {
    return (0,_meanings_js__WEBPACK_IMPORTED_MODULE_2__/* .argumentsOf */ .aX)(call).filter(({ parent }) => parent?.kind !== 'Keyword' || /status|code/.test(parent.name ?? ''));
}
function statusIn(candidates, frame) {
    for (const candidate of candidates) {
        const { node } = (0,_meanings_js__WEBPACK_IMPORTED_MODULE_2__/* .meaningOf */ .Pr)(candidate, frame);
        const name = (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_3__/* .lastName */ .UK)(node) ?? '';
        const status = node.kind === 'Num' ? node.value : (STATUS_NAMES[name] ?? Number(/^HTTP_(\d+)_/.exec(name)?.[1]));
        if (status >= 400 && status < 600)
            return BY_STATUS[status] ?? 'error';
    }
    return undefined;
}


/***/ }),

/***/ 35027:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M0: () => (/* binding */ implies),
/* harmony export */   Mn: () => (/* binding */ isPrivilege),
/* harmony export */   SE: () => (/* binding */ shortfall),
/* harmony export */   WP: () => (/* binding */ both),
/* harmony export */   XM: () => (/* binding */ ANYONE),
/* harmony export */   _W: () => (/* binding */ BY_PASSWORD),
/* harmony export */   cK: () => (/* binding */ isOwnership),
/* harmony export */   eN: () => (/* binding */ needs),
/* harmony export */   gP: () => (/* binding */ either),
/* harmony export */   kf: () => (/* binding */ mapFacts),
/* harmony export */   nT: () => (/* binding */ isOpen),
/* harmony export */   oQ: () => (/* binding */ NOBODY),
/* harmony export */   tu: () => (/* binding */ wordsFor)
/* harmony export */ });
const ANYONE = [[]];
const NOBODY = [];
/** The key of a login that is made in this request, and not before it. */
const BY_PASSWORD = 'password';
/** Past this, only what all the ways share is kept. */
const MAX_WAYS = 12;
const has = (way, { key }) => way.some((fact) => fact.key === key);
function needs(kind, chain, key = kind) {
    return [[{ kind, key, chain }]];
}
function either(...options) {
    const ways = [];
    for (const way of options.flat().sort((a, b) => a.length - b.length))
        if (!ways.some((shorter) => shorter.every((fact) => has(way, fact))))
            ways.push(way);
    return ways.length > MAX_WAYS ? [(ways[0] ?? []).filter((fact) => ways.every((way) => has(way, fact)))] : ways;
}
function both(...parts) {
    const asking = parts.filter((part) => part[0]?.length !== 0);
    if (asking.length <= 1)
        return asking[0] ?? ANYONE;
    return asking.reduce((all, part) => either(all.flatMap((a) => part.map((b) => [...a, ...b.filter((fact) => !has(a, fact))]))), ANYONE);
}
/** The requirement with each fact replaced, or left out where `change` gives nothing. */
function mapFacts(requirement, change) {
    return either(...requirement.map((way) => both(...way.map(change).map((fact) => (fact ? [[fact]] : ANYONE)))));
}
function isOpen(requirement) {
    return requirement.some((way) => way.length === 0);
}
/** Whether a fact says more than that the visitor is known. */
function isPrivilege({ kind }) {
    return kind !== 'login' && kind !== 'credential';
}
function isOwnership({ kind }) {
    return kind === 'owner' || kind === 'found';
}
/** Whether a visitor of whom `held` is true is evidently let in where `wanted` is asked. */
function implies(held, wanted) {
    if (held.key === wanted.key || held.kind === 'superuser')
        return true;
    // A filter on an anonymous user fails or matches nothing, but nobody means it as the check for a login.
    if (wanted.kind === 'login')
        return held.kind !== 'found' && !held.isDenial;
    if (wanted.kind === 'credential')
        return held.kind === 'login' && !wanted.key.includes(' == ');
    return held.kind === 'staff' && isOwnership(wanted);
}
/** A superuser's way in is the exception, and says least about whom the route is for. */
const weightOf = (facts) => facts.length + (facts.some(({ kind }) => kind === 'superuser') ? 0.5 : 0);
/** The fewest facts of `wanted` that a way into `held` lacks; none when `held` is as strict. */
function shortfall(held, wanted, standsFor = implies) {
    const lacking = held.map((way) => wanted
        .map((option) => option.filter((fact) => !way.some((one) => standsFor(one, fact))))
        .sort((a, b) => weightOf(a) - weightOf(b))[0] ?? []);
    return lacking.find((facts) => facts.length > 0) ?? [];
}
const WORDS = {
    login: 'a signed-in user',
    credential: 'credentials',
    staff: 'a member of staff',
    superuser: 'a superuser',
    owner: "the object's owner",
    found: "the object's owner",
};
/** Such as "a member of staff and `user.has_perm('pay')`". A login goes without saying beside anything else. */
function wordsFor(facts) {
    const isImplied = (fact) => facts.some((other) => (isPrivilege(other) && !isPrivilege(fact)) ||
        (other.kind === 'login' && fact.kind === 'credential') ||
        other.key.startsWith(`${fact.key} `));
    const telling = facts.filter((fact) => !isImplied(fact));
    // What credentials are compared with may be a secret, so only tests of the user are quoted.
    const words = telling.map(({ kind, key }) => {
        if (kind === 'login' && key === BY_PASSWORD)
            return 'the right password';
        return (WORDS[kind] ?? (/\buser\b/.test(key) && !key.includes('[') && key.length < 50 ? `\`${key}\`` : 'a permission'));
    });
    return [...new Set(words)].join(' and ');
}


/***/ }),

/***/ 13477:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Mo: () => (/* binding */ wrappersIn),
/* harmony export */   Sb: () => (/* binding */ forwarding),
/* harmony export */   gC: () => (/* binding */ hookRole)
/* harmony export */ });
/* harmony import */ var _semantic_definitions_decorators_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4584);
/* harmony import */ var _syntax_read_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9460);
/* harmony import */ var _syntax_walk_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(43097);
/* harmony import */ var _requirement_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(35027);
// Each kind of function has its own way of letting a request through.




/** The role of a function that lets the request through by making one of these calls. */
function forwarding(calls, call) {
    const exit = (statement) => {
        if (calls.some((one) => (0,_syntax_walk_js__WEBPACK_IMPORTED_MODULE_2__/* .contains */ .gR)(statement, one)))
            return _requirement_js__WEBPACK_IMPORTED_MODULE_1__/* .ANYONE */ .XM;
        return statement.kind === 'Return' ? _requirement_js__WEBPACK_IMPORTED_MODULE_1__/* .NOBODY */ .oQ : undefined;
    };
    return { exit, end: _requirement_js__WEBPACK_IMPORTED_MODULE_1__/* .NOBODY */ .oQ, isGuard: true, call };
}
/** The wrappers inside a decorator, each with the calls by which it runs what it wraps. */
function wrappersIn(decorator, { reading: { index } }) {
    const wrappers = new Map();
    for (const call of (0,_semantic_definitions_decorators_js__WEBPACK_IMPORTED_MODULE_0__/* .wrappedCalls */ .zW)(decorator, index)) {
        const scope = index.scopeOf(call);
        if (scope.kind === 'function')
            wrappers.set(scope, [...(wrappers.get(scope) ?? []), call]);
    }
    return wrappers;
}
/** The role of a hook, which lets the request through by returning nothing. */
function hookRole(call) {
    const exit = (one) => {
        if (one.kind !== 'Return')
            return undefined;
        return !one.value || (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_3__/* .isConstant */ .VO)(one.value, null) ? _requirement_js__WEBPACK_IMPORTED_MODULE_1__/* .ANYONE */ .XM : _requirement_js__WEBPACK_IMPORTED_MODULE_1__/* .NOBODY */ .oQ;
    };
    return { exit, isGuard: true, call };
}


/***/ }),

/***/ 81059:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hu: () => (/* binding */ servesRequests),
/* harmony export */   VJ: () => (/* binding */ ANY_METHOD),
/* harmony export */   Vb: () => (/* binding */ nameOf),
/* harmony export */   ik: () => (/* binding */ routesIn)
/* harmony export */ });
/* harmony import */ var _change_test_code_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(37616);
/* harmony import */ var _models_web_django_classes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(29778);
/* harmony import */ var _models_web_django_views_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(15924);
/* harmony import */ var _models_web_rest_framework_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(12727);
/* harmony import */ var _models_wiring_routes_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(82146);
/* harmony import */ var _semantic_reach_reach_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(78059);
/* harmony import */ var _semantic_scopes_methods_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(67917);
/* harmony import */ var _syntax_read_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(9460);
// The routes whose guards can be read: one for each function view, and for each action of a class.








const ANY_METHOD = ['GET', 'POST', 'PUT', 'DELETE'];
const TABLES = ['urlpatterns', 'add_url_rule', 'add_resource', 'add_api_route'];
/** The actions that a view has from its base classes. */
const INHERITED = {
    list: /^rest_framework\..*(List\w*(Mixin|APIView)|ModelViewSet)$/,
    retrieve: /^rest_framework\..*(Retrieve\w*(Mixin|APIView)|ModelViewSet)$/,
    create: /^rest_framework\..*(Create\w*(Mixin|APIView)|\.ModelViewSet)$/,
    update: /^rest_framework\..*(Update\w*(Mixin|APIView)|\.ModelViewSet)$/,
    destroy: /^rest_framework\..*(Destroy\w*(Mixin|APIView)|\.ModelViewSet)$/,
    get: /^django\..*(Template|Redirect|Detail|List|Form|Create|Update|Delete|Archive)View$/,
    post: /^django\..*(Form|Create|Update|Delete)View$/,
};
const DJANGO = ['django', 'rest_framework'];
function routersUsed({ index, frameworks }) {
    return frameworks.filter(({ flow, packages }) => flow && 'web' in flow && index.usesPackage(...packages));
}
function servesRequests(code) {
    return code.index.usesPackage(...DJANGO) || routersUsed(code).length > 0;
}
/**
 * The routes that these files define or wire, and those of these other scopes. `withUnknown` adds one for a Django
 * class whose base has actions that are not known, such as a feed.
 */
function routesIn({ index, frameworks }, paths, scopes = [], withUnknown = false) {
    const web = routersUsed({ index, frameworks });
    const hasDjango = index.usesPackage(...DJANGO);
    const tables = index.pathsMentioning(...TABLES).flatMap((path) => (!(0,_change_test_code_js__WEBPACK_IMPORTED_MODULE_5__/* .isTestPath */ .MQ)(path) && index.moduleAt(path)) || []);
    const reach = (0,_semantic_reach_reach_js__WEBPACK_IMPORTED_MODULE_4__/* .reachOf */ .xw)(index, { reviewed: paths, dependents: [], affected: [...scopes, ...tables], callees: [] });
    const others = web
        .flatMap((framework) => [...(framework.entryPoints?.(index, reach, new Map()) ?? [])])
        .flatMap((entry) => {
        if (entry.kind !== 'request' || !entry.wiredBy || entry.scope.kind !== 'function')
            return [];
        const { scope: handler, self, route: path, wiredBy: wiring, methods } = entry;
        const isHook = wiring.kind !== 'ClassDef' &&
            /_request$|errorhandler$|middleware$/.test((0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_6__/* .lastName */ .UK)((0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_6__/* .withoutCall */ .$2)(wiring)) ?? '');
        const written = wiring.kind === 'Call' && !wiring.parent?.kind.endsWith('Def')
            ? [...wiring.args, ...wiring.keywords.map(({ value }) => value)].find(({ kind }) => kind === 'Call')
            : undefined;
        const action = self && (0,_semantic_scopes_methods_js__WEBPACK_IMPORTED_MODULE_7__/* .shortName */ .EU)(handler);
        return isHook
            ? []
            : [
                {
                    isDjango: false,
                    view: self ?? handler,
                    handler,
                    action,
                    path,
                    methods: listOf(methods),
                    wiring,
                    written,
                },
            ];
    });
    const django = (hasDjango ? (0,_models_web_django_views_js__WEBPACK_IMPORTED_MODULE_1__/* .wiredViews */ .Sl)(index, reach) : []).flatMap(({ view, written, methods, ...wired }) => {
        const route = { isDjango: true, view, written, path: wired.route, wiring: wired.wiring };
        if (view.kind === 'function')
            return [{ ...route, handler: view, methods: listOf(methods) }];
        const handlers = (0,_models_web_django_classes_js__WEBPACK_IMPORTED_MODULE_0__/* .classHandlers */ .OJ)(index, view, wired);
        const extras = (0,_models_web_rest_framework_js__WEBPACK_IMPORTED_MODULE_2__/* .extraActions */ .u_)(index, view).map(({ scope }) => (0,_semantic_scopes_methods_js__WEBPACK_IMPORTED_MODULE_7__/* .shortName */ .EU)(scope));
        const actions = [
            ..._models_wiring_routes_js__WEBPACK_IMPORTED_MODULE_3__/* .VERBS */ .hU,
            ...Object.keys(_models_web_rest_framework_js__WEBPACK_IMPORTED_MODULE_2__/* .ACTIONS */ .kl).filter((name) => !name.startsWith('perform_')),
            ...extras,
        ].flatMap((action) => {
            const own = handlers.find(({ scope, self }) => self === view && (0,_semantic_scopes_methods_js__WEBPACK_IMPORTED_MODULE_7__/* .shortName */ .EU)(scope) === action);
            const inherited = INHERITED[action];
            if (own)
                return { ...route, action, handler: own.scope, path: own.route, methods: listOf(own.methods) };
            if (!inherited || !index.inherits(view, inherited))
                return [];
            const [method = action.toUpperCase(), isDetail] = _models_web_rest_framework_js__WEBPACK_IMPORTED_MODULE_2__/* .ACTIONS */ .kl[action] ?? [];
            const path = isDetail === undefined ? route.path : (0,_models_web_django_classes_js__WEBPACK_IMPORTED_MODULE_0__/* .actionRoutes */ .p4)(index, view, wired)(isDetail).route;
            return { ...route, action, path, methods: [method] };
        });
        const isUnknown = withUnknown && actions.length === 0 && wired.route !== undefined;
        return isUnknown ? [{ ...route, methods: ANY_METHOD }] : actions;
    });
    // A class that nothing routes to and that others inherit from is only their base.
    const isBase = ({ view, wiring }) => view.kind === 'class' && wiring === view.node && index.subclassesOf(view).length > 0;
    return [...others, ...django].filter((route) => !(0,_change_test_code_js__WEBPACK_IMPORTED_MODULE_5__/* .isTestPath */ .MQ)(route.view.path) && !isBase(route));
}
function listOf(methods) {
    return typeof methods === 'object' ? methods : ANY_METHOD;
}
function nameOf({ view, action }) {
    return action ? `${view.name}.${action}` : view.name;
}


/***/ }),

/***/ 54342:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AC: () => (/* binding */ defaultPermissions),
/* harmony export */   U3: () => (/* binding */ computedMounts),
/* harmony export */   WZ: () => (/* binding */ djangoMiddleware),
/* harmony export */   uj: () => (/* binding */ hooksOf),
/* harmony export */   zb: () => (/* binding */ APPLICATION)
/* harmony export */ });
/* harmony import */ var _change_test_code_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(37616);
/* harmony import */ var _support_memoise_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(30772);
/* harmony import */ var _models_wiring_routes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(82146);
/* harmony import */ var _models_wiring_wiring_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80258);
/* harmony import */ var _syntax_read_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(9460);
/* harmony import */ var _syntax_walk_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(43097);
/* harmony import */ var _frame_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(41805);
/* harmony import */ var _guards_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(66400);
/* harmony import */ var _read_once_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(86702);
/* harmony import */ var _requirement_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(35027);
/* harmony import */ var _roles_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(13477);
/* harmony import */ var _statements_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(44056);
// The guards that stand before many routes: middleware, hooks and the project's defaults.












const HOOKS = ['before_request', 'before_app_request', 'middleware', 'add_middleware'];
const APPLICATION = /\.(Flask|Quart|APIFlask|FastAPI|Starlette|NinjaAPI)$/;
const NOT_DEPLOYED = /(^|[^a-z])(dev|develop|development|local|test|tests|testing|ci|examples?|docs?)([^a-z]|$)/;
const shipped = (modules) => modules.filter(({ file }) => !(0,_change_test_code_js__WEBPACK_IMPORTED_MODULE_8__/* .isTestFile */ .hl)(file));
const settings = (index, word) => shipped(index.modulesMentioning(word)).filter(({ path }) => !NOT_DEPLOYED.test(path));
/** The items of `DEFAULT_PERMISSION_CLASSES`. */
const defaultPermissions = (0,_support_memoise_js__WEBPACK_IMPORTED_MODULE_9__/* .weakMemoise */ .aD)((index) => {
    const isKey = (node) => node?.kind === 'Str' && node.value === 'DEFAULT_PERMISSION_CLASSES';
    return settings(index, 'DEFAULT_PERMISSION_CLASSES')
        .flatMap(({ node }) => [
        ...(0,_syntax_walk_js__WEBPACK_IMPORTED_MODULE_10__/* .findAll */ .JW)(node, 'DictItem').filter(({ key }) => isKey(key)),
        ...(0,_syntax_walk_js__WEBPACK_IMPORTED_MODULE_10__/* .findAll */ .JW)(node, 'Keyword').filter(({ name }) => name === 'DEFAULT_PERMISSION_CLASSES'),
        ...(0,_syntax_walk_js__WEBPACK_IMPORTED_MODULE_10__/* .findAll */ .JW)(node, 'Assign').filter(({ targets: [target] }) => target?.kind === 'Subscript' && isKey(target.index)),
    ])
        .flatMap(({ value }) => value ?? [])
        .map((list) => ({
        node: list,
        read: (frame) => (0,_requirement_js__WEBPACK_IMPORTED_MODULE_5__/* .both */ .WP)(...(0,_guards_js__WEBPACK_IMPORTED_MODULE_3__/* .itemsOf */ .S3)(list, frame).map((one) => (0,_guards_js__WEBPACK_IMPORTED_MODULE_3__/* .ofPermission */ .Jh)(one, frame))),
    }));
});
/** What Django's `MIDDLEWARE` is set to or extended with. `isListed`: a library's, which a view can opt out of. */
const djangoMiddleware = (0,_support_memoise_js__WEBPACK_IMPORTED_MODULE_9__/* .weakMemoise */ .aD)((index) => settings(index, 'MIDDLEWARE')
    .flatMap(({ node }) => (0,_syntax_walk_js__WEBPACK_IMPORTED_MODULE_10__/* .findAll */ .JW)(node, 'Name').filter(({ id }) => id === 'MIDDLEWARE'))
    .flatMap(({ parent }) => parent?.kind === 'Attribute' ? (parent.attr === 'remove' ? [] : (parent.parent ?? [])) : (parent ?? []))
    .flatMap((statement) => (0,_syntax_walk_js__WEBPACK_IMPORTED_MODULE_10__/* .findAll */ .JW)(statement, 'Str'))
    .map((node) => {
    const value = index.lookUp(node.value, index.moduleOf(node).path);
    const read = (outer) => {
        const frame = (0,_frame_js__WEBPACK_IMPORTED_MODULE_2__/* .through */ .sc)(outer, node);
        const row = (0,_frame_js__WEBPACK_IMPORTED_MODULE_2__/* .checkRow */ .f3)([node.value, ...(value?.kind === 'class' ? index.externalBases(value.definition) : [])], frame.reading);
        if (row)
            return (0,_guards_js__WEBPACK_IMPORTED_MODULE_3__/* .ofRow */ .kp)(row, undefined, frame);
        if (value?.kind === 'class')
            return ofMiddleware(value.definition, frame);
        if (!node.value.startsWith('django.'))
            frame.reading.doubts.add(node.value);
        return _requirement_js__WEBPACK_IMPORTED_MODULE_5__/* .ANYONE */ .XM;
    };
    return {
        node,
        read,
        isOutside: value?.kind !== 'class' || index.inherits(value.definition, /LoginRequiredMiddleware$/),
    };
}));
const hooksOf = (0,_support_memoise_js__WEBPACK_IMPORTED_MODULE_9__/* .weakMemoise */ .aD)((index) => {
    const modules = shipped([
        ...new Set(HOOKS.flatMap((word) => index.modulesWith(word, { before: String.raw `\w\.`, after: String.raw `(?: *\(| *(?:#.*)?\n)` }))),
    ]);
    const isHook = (node) => (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_11__/* .withoutCall */ .$2)(node).kind === 'Attribute' && HOOKS.includes((0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_11__/* .lastName */ .UK)((0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_11__/* .withoutCall */ .$2)(node)) ?? '');
    const hook = (node, read) => {
        const func = (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_11__/* .withoutCall */ .$2)(node);
        const router = (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_11__/* .lastName */ .UK)(func) === 'before_request' ? (0,_models_wiring_routes_js__WEBPACK_IMPORTED_MODULE_0__/* .makerOf */ .Or)(index, func) : undefined;
        return {
            node,
            read: (frame) => read((0,_frame_js__WEBPACK_IMPORTED_MODULE_2__/* .through */ .sc)(frame, node)),
            router: router && !index.is(router.func, APPLICATION) ? router : undefined,
        };
    };
    const decorated = modules
        .flatMap(({ functions }) => functions)
        .flatMap((scope) => scope.decorators.filter(isHook).map((node) => hook(node, (frame) => ofHook(scope, frame, node))));
    const called = (0,_models_wiring_wiring_js__WEBPACK_IMPORTED_MODULE_1__/* .callsIn */ .Tz)(modules, ...HOOKS).flatMap((call) => {
        const given = call.args[0] ?? (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_11__/* .keywordOf */ .XL)(call, 'middleware_class');
        if (!given || given.kind === 'Str')
            return [];
        return hook(call, (frame) => {
            const [value, scope] = [index.resolve(given), (0,_models_wiring_wiring_js__WEBPACK_IMPORTED_MODULE_1__/* .callbackOf */ .R3)((0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_11__/* .keywordOf */ .XL)(call, 'dispatch') ?? given, index)];
            if (scope)
                return ofHook(scope, frame);
            if (value?.kind === 'class')
                return ofMiddleware(value.definition, frame);
            if (!/CORS|GZip|Session|TrustedHost/.test(index.textOf(given)))
                frame.reading.doubts.add(index.textOf(given));
            return _requirement_js__WEBPACK_IMPORTED_MODULE_5__/* .ANYONE */ .XM;
        });
    });
    return [...decorated, ...called];
});
/** The guards of the mounts whose router is computed, as in a loop, or is given by its dotted name. */
const computedMounts = (0,_support_memoise_js__WEBPACK_IMPORTED_MODULE_9__/* .weakMemoise */ .aD)((index) => [
    ...index
        .callsNamed('include_router')
        .flatMap((call) => (!(0,_models_wiring_routes_js__WEBPACK_IMPORTED_MODULE_0__/* .makerOf */ .Or)(index, call.args[0]) && (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_11__/* .keywordOf */ .XL)(call, 'dependencies')) || []),
    ...(index.usesPackage('ninja') ? index.callsNamed('add_router') : [])
        .filter((call) => !(0,_models_wiring_routes_js__WEBPACK_IMPORTED_MODULE_0__/* .makerOf */ .Or)(index, call.args[1]))
        .flatMap((call) => [call, (0,_models_wiring_routes_js__WEBPACK_IMPORTED_MODULE_0__/* .makerOf */ .Or)(index, call.func)].flatMap((one) => (one && (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_11__/* .keywordOf */ .XL)(one, 'auth')) ?? [])),
].flatMap((list) => (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_11__/* .elementsOf */ .ZE)(list) ?? list));
function ofMiddleware(self, frame) {
    const methods = ['__call__', 'dispatch', 'process_request', 'process_view'].flatMap((name) => frame.reading.index.methodOf(self, name) ?? []);
    return (0,_requirement_js__WEBPACK_IMPORTED_MODULE_5__/* .both */ .WP)(...methods.map((method) => ofHook(method, { ...frame, self })));
}
/** Middleware passes the request on by calling what it was given; a hook does so by returning nothing. */
function ofHook(scope, frame, wiring) {
    // What a hook queries is no part of what the route serves.
    const reading = { ...frame.reading, lookups: new Map() };
    const requirement = (0,_read_once_js__WEBPACK_IMPORTED_MODULE_4__/* .readOnce */ .W)(scope, { ...frame, reading }, (start) => readHook(scope, { ...start, self: frame.self, stack: [scope] }, wiring));
    frame.reading.dependsOnMethod ||= reading.dependsOnMethod;
    return requirement;
}
function readHook(scope, frame, wiring) {
    const onward = scope.calls.filter(({ func }) => {
        const name = (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_11__/* .dottedName */ ._P)(func) ?? '';
        return /^self\.(get_response|app)$/.test(name) || scope.node.parameters.some((one) => one.name === name);
    });
    const decorators = scope.decorators.slice(wiring ? scope.decorators.indexOf(wiring) + 1 : 0);
    const role = onward.length > 0 ? (0,_roles_js__WEBPACK_IMPORTED_MODULE_6__/* .forwarding */ .Sb)(onward, _guards_js__WEBPACK_IMPORTED_MODULE_3__/* .ofCall */ .am) : (0,_roles_js__WEBPACK_IMPORTED_MODULE_6__/* .hookRole */ .gC)(_guards_js__WEBPACK_IMPORTED_MODULE_3__/* .ofCall */ .am);
    return (0,_requirement_js__WEBPACK_IMPORTED_MODULE_5__/* .both */ .WP)(...decorators.map((one) => (0,_guards_js__WEBPACK_IMPORTED_MODULE_3__/* .ofDecorator */ .$B)(one, frame)), (0,_statements_js__WEBPACK_IMPORTED_MODULE_7__/* .requirementOf */ .h2)(scope, frame, role));
}


/***/ }),

/***/ 44056:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W7: () => (/* binding */ truthOfResult),
/* harmony export */   h2: () => (/* binding */ requirementOf)
/* harmony export */ });
/* unused harmony export conditionOf */
/* harmony import */ var _support_memoise_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(30772);
/* harmony import */ var _syntax_read_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(9460);
/* harmony import */ var _syntax_walk_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(43097);
/* harmony import */ var _conditions_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(60112);
/* harmony import */ var _frame_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(41805);
/* harmony import */ var _passwords_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(48102);
/* harmony import */ var _refusals_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(90983);
/* harmony import */ var _requirement_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(35027);
/* harmony import */ var _terms_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(61359);
// What a visitor must be to get through a function's statements.









const PASSES = { next: _requirement_js__WEBPACK_IMPORTED_MODULE_4__/* .ANYONE */ .XM, done: _requirement_js__WEBPACK_IMPORTED_MODULE_4__/* .NOBODY */ .oQ };
const MAX_REFUSAL_LENGTH = 3;
const CATCHES_REFUSALS = /^(Exception|BaseException|HTTPException|PermissionDenied|Forbidden|Unauthorized|Http404|DoesNotExist)$/;
/** The facts that each refusal proves to be about access. A test of any other may be about a quota or a setting. */
const TELLING = {
    unauthenticated: () => true,
    forbidden: () => true,
    // Things are also not found for being absent, so a verdict counts only if the user was an argument.
    'not-found': ({ kind, key, isDenial }) => !isDenial && (kind !== 'verdict' || /\buser\b[^()]*\)$/.test(key)),
    redirect: ({ kind, isDenial }) => !isDenial && kind !== 'verdict' && kind !== 'found',
    error: ({ kind }) => /^(login|staff|superuser|owner)$/.test(kind),
    none: ({ isDenial }) => !isDenial,
};
function requirementOf({ node }, frame, role) {
    const body = node.kind === 'Lambda' ? [{ ...node.body, kind: 'Return', value: node.body }] : node.body;
    const { next, done } = new Reader(frame, role).block(body);
    return (0,_requirement_js__WEBPACK_IMPORTED_MODULE_4__/* .either */ .gP)(done, (0,_requirement_js__WEBPACK_IMPORTED_MODULE_4__/* .both */ .WP)(next, role.end ?? _requirement_js__WEBPACK_IMPORTED_MODULE_4__/* .ANYONE */ .XM));
}
/** What a function's result says about the visitor. */
function truthOfResult(callee, frame) {
    const truths = (0,_support_memoise_js__WEBPACK_IMPORTED_MODULE_6__/* .weakMemoise */ .aD)((value) => conditionOf(value, frame));
    const when = (side) => requirementOf(callee, frame, {
        isPredicate: true,
        end: (0,_conditions_js__WEBPACK_IMPORTED_MODULE_0__/* .known */ .eO)(false)[side],
        exit: (one) => (one.kind === 'Return' ? (one.value ? truths(one.value) : (0,_conditions_js__WEBPACK_IMPORTED_MODULE_0__/* .known */ .eO)(false))[side] : undefined),
    });
    return { yes: when('yes'), no: when('no') };
}
function conditionOf(test, outer) {
    return conditionsIn(outer)(test);
}
const conditionsIn = (0,_support_memoise_js__WEBPACK_IMPORTED_MODULE_6__/* .weakMemoise */ .aD)((outer) => (0,_support_memoise_js__WEBPACK_IMPORTED_MODULE_6__/* .weakMemoise */ .aD)((test) => (0,_conditions_js__WEBPACK_IMPORTED_MODULE_0__/* .truthOf */ .D)(test, outer, (call, frame) => {
    // The user's own methods are facts by themselves, and a function that gives the user is asked only for a login.
    const { from, text } = (0,_terms_js__WEBPACK_IMPORTED_MODULE_5__/* .termOf */ .iP)(call, frame);
    const isUsers = call.func.kind === 'Attribute' && (0,_terms_js__WEBPACK_IMPORTED_MODULE_5__/* .termOf */ .iP)(call.func.value, frame).from === 'user';
    const callee = isUsers || (from === 'user' && text === 'user') ? undefined : frame.reading.index.calleeOf(call, frame.self);
    const inner = callee && (0,_terms_js__WEBPACK_IMPORTED_MODULE_5__/* .mayConcernVisitor */ .iS)(call, frame) && (0,_frame_js__WEBPACK_IMPORTED_MODULE_1__/* .enter */ .Ve)(frame, callee.definition, call, callee.self);
    return inner ? truthOfResult(callee.definition, inner) : undefined;
})));
class Reader {
    frame;
    role;
    constructor(frame, role) {
        this.frame = frame;
        this.role = role;
    }
    block(statements) {
        let { next, done } = PASSES;
        for (const [at, statement] of statements.entries()) {
            if (next.length === 0)
                break;
            const outcome = this.statement(statement, statements.slice(at + 1));
            done = (0,_requirement_js__WEBPACK_IMPORTED_MODULE_4__/* .either */ .gP)(done, (0,_requirement_js__WEBPACK_IMPORTED_MODULE_4__/* .both */ .WP)(next, outcome.done));
            next = (0,_requirement_js__WEBPACK_IMPORTED_MODULE_4__/* .both */ .WP)(next, outcome.next);
        }
        return { next, done };
    }
    statement(node, rest) {
        switch (node.kind) {
            case 'If':
                return after(this.calls(node.test), this.branch(node, rest));
            case 'Try':
                return this.attempt(node);
            case 'With':
                return after((0,_requirement_js__WEBPACK_IMPORTED_MODULE_4__/* .both */ .WP)(...node.items.map((item) => this.calls(item))), this.block(node.body));
            case 'For':
            case 'While':
                // Read as if it ran once, since a loop that refuses goes over the permissions or the objects to check.
                return after(this.calls(node.kind === 'For' ? node.iter : node.test), this.block([...node.body, ...node.orelse]));
            case 'Match':
                return merged([
                    ...node.cases.map(({ body }) => this.block(body)),
                    ...(node.cases.some(({ pattern }) => pattern.kind === 'Name') ? [] : [PASSES]),
                ]);
            case 'Assert':
                this.doubt(conditionOf(node.test, this.frame).yes.flat());
                return PASSES;
            case 'FunctionDef':
            case 'ClassDef':
                return PASSES;
            default: {
                const refusal = this.role.isPredicate && node.kind === 'Return' ? undefined : (0,_refusals_js__WEBPACK_IMPORTED_MODULE_3__/* .refusalBy */ .oy)(node, this.frame);
                if (refusal && refusal !== 'redirect')
                    return { next: _requirement_js__WEBPACK_IMPORTED_MODULE_4__/* .NOBODY */ .oQ, done: _requirement_js__WEBPACK_IMPORTED_MODULE_4__/* .NOBODY */ .oQ };
                const exit = this.role.exit?.(node) ?? (node.kind === 'Return' ? _requirement_js__WEBPACK_IMPORTED_MODULE_4__/* .ANYONE */ .XM : undefined);
                return after(this.calls(node), exit ? { next: _requirement_js__WEBPACK_IMPORTED_MODULE_4__/* .NOBODY */ .oQ, done: exit } : { ...PASSES, next: refusal ? _requirement_js__WEBPACK_IMPORTED_MODULE_4__/* .NOBODY */ .oQ : _requirement_js__WEBPACK_IMPORTED_MODULE_4__/* .ANYONE */ .XM });
            }
        }
    }
    calls(root) {
        const { call } = this.role;
        const parts = [];
        (0,_syntax_walk_js__WEBPACK_IMPORTED_MODULE_7__/* .walk */ .GG)(root, (node) => {
            if (node.kind === 'Call' && call)
                parts.push(call(node, this.frame));
            return node.kind !== 'Lambda';
        });
        return (0,_requirement_js__WEBPACK_IMPORTED_MODULE_4__/* .both */ .WP)(...parts);
    }
    branch(node, rest) {
        const { frame, role } = this;
        const truth = conditionOf(node.test, frame);
        const arm = (block, entered) => entered.length > 0 ? this.block(block) : PASSES;
        const [body, orelse] = [arm(node.body, truth.yes), arm(node.orelse, truth.no)];
        if (role.isPredicate)
            return merged([after(truth.yes, body), after(truth.no, orelse)]);
        const ifSo = this.refusal(node.body, body);
        const isRestTheElse = node.orelse.length === 0 && body.next.length === 0 && !ifSo;
        const otherwise = isRestTheElse ? this.refusalAfter(rest) : this.refusal(node.orelse, orelse);
        const refusal = ifSo ?? otherwise;
        const [yes, no] = [this.telling(truth.yes, refusal), this.telling(truth.no, refusal)];
        if (!refusal)
            return this.withoutRefusal(node, { yes, no }, body, orelse);
        if (ifSo && otherwise)
            return { next: _requirement_js__WEBPACK_IMPORTED_MODULE_4__/* .NOBODY */ .oQ, done: _requirement_js__WEBPACK_IMPORTED_MODULE_4__/* .NOBODY */ .oQ };
        const chain = [...frame.chain, node];
        // Whatever fails with a 401 is the project's way of knowing the visitor.
        const isLogin = refusal === 'unauthenticated' && (ifSo ? truth.yes : truth.no).length > 0;
        const key = isLogin && (0,_passwords_js__WEBPACK_IMPORTED_MODULE_2__/* .restsOnPassword */ .u)(node.test, frame) ? _requirement_js__WEBPACK_IMPORTED_MODULE_4__/* .BY_PASSWORD */ ._W : 'login';
        const asked = (0,_requirement_js__WEBPACK_IMPORTED_MODULE_4__/* .both */ .WP)(ifSo ? no : yes, isLogin ? (0,_requirement_js__WEBPACK_IMPORTED_MODULE_4__/* .needs */ .eN)('login', [...frame.chain, node.test], key) : _requirement_js__WEBPACK_IMPORTED_MODULE_4__/* .ANYONE */ .XM);
        if (asked.some((way) => way.length > 0))
            frame.reading.checks.push({ chain, facts: asked.flat() });
        else if (refusal === 'forbidden')
            frame.reading.doubts.add(`refuses on ${(0,_terms_js__WEBPACK_IMPORTED_MODULE_5__/* .termOf */ .iP)(node.test, frame).text} ${frame.stack.at(-1)?.name}`);
        return after(asked, ifSo ? orelse : body);
    }
    withoutRefusal(node, { yes, no }, body, orelse) {
        const facts = [...yes.flat(), ...no.flat()];
        const works = (block) => block.some((one) => one.kind === 'Assign' || !(0,_refusals_js__WEBPACK_IMPORTED_MODULE_3__/* .isIdle */ .xB)(one, this.frame));
        // Work that is done only for some users may be all that the route does.
        const isForSome = (!(0,_requirement_js__WEBPACK_IMPORTED_MODULE_4__/* .isOpen */ .nT)(yes) && works(node.body)) || (!(0,_requirement_js__WEBPACK_IMPORTED_MODULE_4__/* .isOpen */ .nT)(no) && (works(node.orelse) || body.next.length === 0));
        if (isForSome && this.frame.stack.length <= 2)
            this.doubt(facts);
        // A view that answers early for a reason of its own, such as an empty form, has not served what its checks protect.
        const isEarlyAnswer = facts.length === 0 && yes.length > 0 && no.length > 0 && body.next.length === 0 && (0,_requirement_js__WEBPACK_IMPORTED_MODULE_4__/* .isOpen */ .nT)(body.done);
        if (isEarlyAnswer && !this.role.isGuard && orelse.next.length > 0)
            return orelse;
        return merged([after(yes, body), after(no, orelse)]);
    }
    refusal(block, { next, done }) {
        const isStopped = next.length === 0 && done.length === 0;
        if (next.length > 0)
            return undefined;
        return (0,_refusals_js__WEBPACK_IMPORTED_MODULE_3__/* .refusalIn */ .c3)(block, this.frame) ?? (isStopped ? (this.role.isGuard ? 'redirect' : 'error') : undefined);
    }
    /** How the few statements after an `if` that lets the request through refuse the other visitors. */
    refusalAfter(rest) {
        const { exit, end, isGuard } = this.role;
        if (rest.length > MAX_REFUSAL_LENGTH)
            return undefined;
        const isStopped = isGuard && end?.length === 0 && rest.every((one) => one.kind !== 'If' && !exit?.(one)?.length);
        return (0,_refusals_js__WEBPACK_IMPORTED_MODULE_3__/* .refusalIn */ .c3)(rest, this.frame) ?? (isStopped ? 'redirect' : undefined);
    }
    telling(requirement, refusal) {
        const isTelling = TELLING[refusal ?? 'none'];
        if (refusal)
            this.doubt(requirement.flat().filter((fact) => !isTelling(fact) && !fact.isDenial));
        return (0,_requirement_js__WEBPACK_IMPORTED_MODULE_4__/* .mapFacts */ .kf)(requirement, (fact) => {
            const isLogin = refusal === 'unauthenticated' && (/^(verdict|found|credential)$/.test(fact.kind) || fact.key.endsWith(']'));
            return isTelling(fact) && !isLogin ? fact : undefined;
        });
    }
    doubt(facts) {
        for (const { key } of facts)
            this.frame.reading.doubts.add(key);
    }
    attempt(node) {
        const { frame } = this;
        const tried = this.block([...node.body, ...node.orelse]);
        const refusals = node.handlers.map(({ body }) => (0,_refusals_js__WEBPACK_IMPORTED_MODULE_3__/* .refusalIn */ .c3)(body, frame));
        const chain = [...frame.chain, node];
        const verifies = () => {
            let found = false;
            for (const statement of node.body)
                (0,_syntax_walk_js__WEBPACK_IMPORTED_MODULE_7__/* .walk */ .GG)(statement, (one) => void (found ||= one.kind === 'Name' && (0,_terms_js__WEBPACK_IMPORTED_MODULE_5__/* .termOf */ .iP)(one, frame).from === 'credential'));
            return found;
        };
        const isLogin = refusals.includes('unauthenticated') || (refusals.includes('forbidden') && verifies());
        const asked = isLogin ? (0,_requirement_js__WEBPACK_IMPORTED_MODULE_4__/* .needs */ .eN)('login', chain) : _requirement_js__WEBPACK_IMPORTED_MODULE_4__/* .ANYONE */ .XM;
        if (isLogin)
            frame.reading.checks.push({ chain, facts: asked.flat() });
        // A handler that catches the refusal and carries on lets everyone by.
        const swallowed = node.handlers
            .filter(({ type }, at) => !refusals[at] &&
            ((0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_8__/* .elementsOf */ .ZE)(type) ?? [type]).some((one) => !one || CATCHES_REFUSALS.test((0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_8__/* .lastName */ .UK)(one) ?? '')))
            .map(({ body }) => this.block(body))
            .map((outcome) => (this.role.isGuard || this.role.isPredicate ? outcome : { ...outcome, done: _requirement_js__WEBPACK_IMPORTED_MODULE_4__/* .NOBODY */ .oQ }));
        const { next, done } = merged([after(asked, tried), ...swallowed]);
        return { next: (0,_requirement_js__WEBPACK_IMPORTED_MODULE_4__/* .both */ .WP)(next, this.block(node.finalbody).next), done };
    }
}
function after(first, { next, done }) {
    return { next: (0,_requirement_js__WEBPACK_IMPORTED_MODULE_4__/* .both */ .WP)(first, next), done: (0,_requirement_js__WEBPACK_IMPORTED_MODULE_4__/* .both */ .WP)(first, done) };
}
function merged(outcomes) {
    return { next: (0,_requirement_js__WEBPACK_IMPORTED_MODULE_4__/* .either */ .gP)(...outcomes.map(({ next }) => next)), done: (0,_requirement_js__WEBPACK_IMPORTED_MODULE_4__/* .either */ .gP)(...outcomes.map(({ done }) => done)) };
}


/***/ }),

/***/ 61359:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Jj: () => (/* binding */ QUERY),
/* harmony export */   Kn: () => (/* binding */ isVisitors),
/* harmony export */   iP: () => (/* binding */ termOf),
/* harmony export */   iS: () => (/* binding */ mayConcernVisitor)
/* harmony export */ });
/* harmony import */ var _change_test_code_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(37616);
/* harmony import */ var _support_memoise_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(30772);
/* harmony import */ var _models_inputs_aliases_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(24069);
/* harmony import */ var _models_inputs_annotated_inputs_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(70799);
/* harmony import */ var _models_inputs_annotations_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(71723);
/* harmony import */ var _syntax_read_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(9460);
/* harmony import */ var _syntax_walk_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(43097);
/* harmony import */ var _frame_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(41805);
/* harmony import */ var _meanings_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(70962);
// What an expression has to do with the visitor.









const UNKNOWN = { text: '_' };
const USER = { from: 'user', text: 'user' };
const INPUT = { from: 'input', text: '_' };
const ORDER = ['user', 'query', 'derived', 'credential', 'input'];
const KEEPS_VALUE = /^(builtins\.(bool|int|str|set|list|tuple)|uuid\.UUID)$/;
const QUERY = /^(a?get|a?first|a?exists|a?get_(object|list)_or_404|(get|first|one)_or_404|filter(_by)?|where|one(_or_none)?|scalar\w*|find(_one)?|all|exec(ute)?)$/;
/** The standard headers that say nothing of who the visitor is. */
function isOrdinaryHeader(name) {
    return /^'?(http_)?(accept|content.|user.agent|referer|origin|host|range|if.|x.forwarded|x.requested|remote.addr|hx.)/i.test(name);
}
function isVisitors({ from }) {
    return from !== undefined && from !== 'input' && from !== 'constant';
}
const termsIn = (0,_support_memoise_js__WEBPACK_IMPORTED_MODULE_4__/* .weakMemoise */ .aD)((frame) => (0,_support_memoise_js__WEBPACK_IMPORTED_MODULE_4__/* .memoiseRecursive */ .M4)((node) => evaluate(node, frame), UNKNOWN));
function termOf(expression, frame) {
    return termsIn(frame)(expression);
}
/** Of several values that something can have, the one that says most about the visitor. */
function strongest(terms) {
    const [only] = terms;
    if (only && terms.length === 1)
        return only;
    return ORDER.map((from) => terms.find((term) => term.from === from)).find(Boolean) ?? UNKNOWN;
}
function evaluate(node, frame) {
    const { reading } = frame;
    if (node.kind === 'Name' || node.kind === 'Attribute' || node.kind === 'Call') {
        const names = (0,_frame_js__WEBPACK_IMPORTED_MODULE_2__/* .namesFor */ .GT)(node, reading);
        if ((0,_frame_js__WEBPACK_IMPORTED_MODULE_2__/* .isListed */ .yy)(names, reading, ({ visitor }) => visitor?.user))
            return USER;
        if ((0,_frame_js__WEBPACK_IMPORTED_MODULE_2__/* .isListed */ .yy)(names, reading, ({ visitor }) => visitor?.credentials))
            return { from: 'credential', text: (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_5__/* .lastName */ .UK)(node) ?? 'credential' };
        if (names.includes('?.request'))
            return { from: 'input', text: 'request' };
    }
    switch (node.kind) {
        case 'Str':
            return { from: 'constant', text: `'${node.value}'` };
        case 'Num':
        case 'Constant':
            return { from: 'constant', text: reading.index.textOf(node) };
        case 'Name':
            return ofName(node, frame);
        case 'Attribute':
            return ofAttribute(node, frame);
        case 'Call':
            return (0,_models_inputs_annotated_inputs_js__WEBPACK_IMPORTED_MODULE_0__/* .isDepends */ .kb)(node, reading.index) ? provided(node, frame) : ofCall(node, frame);
        case 'Await':
        case 'NamedExpr':
            return termOf(node.value, frame);
        case 'Subscript': {
            const [whole, key] = [termOf(node.value, frame), termOf(node.index, frame)];
            if (whole.from === 'credential' && isOrdinaryHeader(key.text))
                return INPUT;
            if (!isVisitors(whole) && key.from === 'credential')
                return USER;
            return { from: whole.from ?? (key.from === 'user' ? 'derived' : undefined), text: `${whole.text}[${key.text}]` };
        }
        case 'Compare':
        case 'UnaryOp':
        case 'Comprehension':
            return (0,_syntax_walk_js__WEBPACK_IMPORTED_MODULE_6__/* .findAll */ .JW)(node, 'Name').some((name) => termOf(outermost(name), frame).from === 'user')
                ? { from: 'derived', text: '_' }
                : UNKNOWN;
        default:
            return strongest((0,_syntax_walk_js__WEBPACK_IMPORTED_MODULE_6__/* .childrenOf */ .LU)(node)
                .map((child) => (child.kind === 'DictItem' ? child.value : child))
                .filter((child) => child.kind !== 'Parameter' && !(node.kind === 'IfExp' && child === node.test))
                .map((child) => termOf(child, frame)));
    }
}
/** `a.b.c` for its `a`. */
function outermost(node) {
    return node.parent?.kind === 'Attribute' ? outermost(node.parent) : node;
}
function ofName(name, frame) {
    const { index } = frame.reading;
    const bindings = index.bindingsOf(name);
    const [first] = bindings;
    if (first && index.scopeOf(first.node).kind === 'function')
        return ofBindings(bindings, frame);
    if (first?.kind === 'parameter')
        return ofBindings(bindings, frame);
    const text = index.stringOf(name);
    return { from: 'constant', text: text === undefined ? name.id : `'${text}'` };
}
function ofBindings(bindings, frame) {
    return strongest(bindings.map((binding) => {
        if (binding.kind === 'parameter')
            return ofParameter(binding.node, frame);
        const value = binding.kind === 'loop' ? binding.iter : 'value' in binding && binding.value;
        const term = value ? termOf(value, frame) : UNKNOWN;
        if (binding.kind !== 'unpacking' || !isVisitors(term))
            return term;
        return { from: term.from === 'query' ? 'derived' : term.from, text: `${term.text}[${binding.position}]` };
    }));
}
function ofParameter(parameter, frame) {
    const { index } = frame.reading;
    const given = frame.given.get(parameter);
    if (typeof given === 'object')
        return termOf(given.node, given.frame);
    const annotation = (0,_models_inputs_annotations_js__WEBPACK_IMPORTED_MODULE_1__/* .readAnnotation */ ._o)(index, parameter.annotation, parameter.default);
    const marker = (0,_models_inputs_annotated_inputs_js__WEBPACK_IMPORTED_MODULE_0__/* .dependsIn */ .PU)(annotation, index);
    if (marker)
        return provided(marker, frame, annotation.types[0]);
    const marked = annotation.markers.map((each) => termOf(each, frame)).find(isVisitors);
    if (marked)
        return isOrdinaryHeader(parameter.name) ? INPUT : { ...marked, text: parameter.name };
    return given === 'user' ? USER : given && parameter.name !== 'self' ? INPUT : UNKNOWN;
}
/** A dependency that works anything out from the credentials gives the user, or something as good for a filter. */
function provided(marker, frame, type) {
    const provider = (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_5__/* .argumentOf */ .Nf)(marker, 0, 'dependency') ?? type;
    if (!provider)
        return UNKNOWN;
    const scheme = termOf(provider, frame);
    if (scheme.from === 'credential')
        return scheme;
    const { node } = (0,_meanings_js__WEBPACK_IMPORTED_MODULE_3__/* .meaningOf */ .Pr)(provider, frame);
    if ((0,_frame_js__WEBPACK_IMPORTED_MODULE_2__/* .checkRow */ .f3)((0,_frame_js__WEBPACK_IMPORTED_MODULE_2__/* .namesFor */ .GT)(node.kind === 'Call' ? node.func : node, frame.reading), frame.reading))
        return USER;
    const called = (0,_meanings_js__WEBPACK_IMPORTED_MODULE_3__/* .callableOf */ .q2)(provider, frame);
    const isPlain = called?.callee.parent.kind === 'module';
    const result = called && (isPlain ? resultOnce(called.callee, frame) : resultOf(called.callee, called.frame));
    return result && isVisitors(result) && result.from !== 'credential' ? USER : (result ?? UNKNOWN);
}
const results = (0,_support_memoise_js__WEBPACK_IMPORTED_MODULE_4__/* .weakMemoise */ .aD)(() => new Map());
/** For a function that takes nothing from its caller. */
function resultOnce(callee, { reading }) {
    const known = results(reading.index);
    if (!known.has(callee)) {
        known.set(callee, UNKNOWN);
        known.set(callee, resultOf(callee, { ...(0,_frame_js__WEBPACK_IMPORTED_MODULE_2__/* .startReading */ .Bg)(reading, reading.method), stack: [callee] }));
    }
    return known.get(callee) ?? UNKNOWN;
}
function resultOf(callee, frame) {
    const yielded = callee.isGenerator ? (0,_syntax_walk_js__WEBPACK_IMPORTED_MODULE_6__/* .findAll */ .JW)(callee.node, 'Yield').flatMap(({ value }) => value ?? []) : [];
    const result = strongest([...callee.returns, ...yielded].map((value) => termOf(value, frame)));
    return isVisitors(result) ? result : UNKNOWN;
}
function ofAttribute(node, frame) {
    const { reading, self } = frame;
    const { index } = reading;
    if (self && (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_5__/* .dottedName */ ._P)(node.value) === 'self') {
        if (node.attr === 'kwargs')
            return INPUT;
        const property = index.methodOf(self, node.attr);
        const inner = property && (0,_frame_js__WEBPACK_IMPORTED_MODULE_2__/* .enter */ .Ve)(frame, property);
        if (inner)
            return resultOf(property, inner);
        const declared = (0,_models_inputs_aliases_js__WEBPACK_IMPORTED_MODULE_7__/* .classSetting */ .RU)(self, node.attr, index);
        if (declared && (0,_models_inputs_annotated_inputs_js__WEBPACK_IMPORTED_MODULE_0__/* .isDepends */ .kb)(declared, index))
            return provided(declared, frame);
        const assigned = ofBindings((0,_meanings_js__WEBPACK_IMPORTED_MODULE_3__/* .bindingsOf */ .kK)(node, frame), frame);
        return assigned.from ? assigned : isUserClass(node, frame) ? USER : UNKNOWN;
    }
    if ((0,_frame_js__WEBPACK_IMPORTED_MODULE_2__/* .isListed */ .yy)((0,_frame_js__WEBPACK_IMPORTED_MODULE_2__/* .namesFor */ .GT)(node.value, reading), reading, ({ visitor }) => visitor?.state)) {
        const kept = keptOnRequest(index)(reading.frameworks)(node.attr);
        if (kept)
            return { from: 'user', text: `user.${node.attr}` };
    }
    const { from, text } = termOf(node.value, frame);
    const constant = from === 'constant' ? index.stringOf(node) : undefined;
    if (constant !== undefined)
        return { from, text: `'${constant}'` };
    return { from: from === 'query' ? 'derived' : from, text: `${text}.${node.attr}` };
}
/** Whether a helper object's attribute has the class of the user that the route's own class is given. */
function isUserClass(node, frame) {
    const { index } = frame.reading;
    const value = index.resolve(node, frame.self);
    const owner = frame.stack[0]?.parent;
    if (value?.kind !== 'instance' || owner?.kind !== 'class')
        return false;
    const fields = index.mro(owner).flatMap(({ bindings }) => [...bindings.values()].flat());
    return fields.some((field) => {
        if (field.kind !== 'assignment' || !field.value || !field.annotation || !(0,_models_inputs_annotated_inputs_js__WEBPACK_IMPORTED_MODULE_0__/* .isDepends */ .kb)(field.value, index))
            return false;
        const type = index.resolve(field.annotation);
        return type?.kind === 'class' && type.definition === value.definition && provided(field.value, frame) === USER;
    });
}
/** Whether the project sets an attribute of the request, such as `request.profile`, from the user or the credentials. */
const keptOnRequest = (0,_support_memoise_js__WEBPACK_IMPORTED_MODULE_4__/* .weakMemoise */ .aD)((index) => (0,_support_memoise_js__WEBPACK_IMPORTED_MODULE_4__/* .weakMemoise */ .aD)((frameworks) => (0,_support_memoise_js__WEBPACK_IMPORTED_MODULE_4__/* .memoiseRecursive */ .M4)((name) => {
    const frame = (0,_frame_js__WEBPACK_IMPORTED_MODULE_2__/* .startReading */ .Bg)({ index, frameworks }, 'GET');
    return index
        .modulesWith(name, { before: String.raw `\b(?:request|g|state)\.`, after: ' *=[^=]' })
        .filter(({ file }) => !(0,_change_test_code_js__WEBPACK_IMPORTED_MODULE_8__/* .isTestFile */ .hl)(file))
        .flatMap(({ node }) => (0,_syntax_walk_js__WEBPACK_IMPORTED_MODULE_6__/* .findAll */ .JW)(node, 'Assign'))
        .some(({ targets, value }) => {
        const isSet = targets.some((target) => target.kind === 'Attribute' && target.attr === name);
        return isSet && value !== undefined && isVisitors(termOf(value, frame));
    });
}, false)));
function ofCall(call, frame) {
    const { index } = frame.reading;
    const { func } = call;
    const terms = (0,_meanings_js__WEBPACK_IMPORTED_MODULE_3__/* .argumentsOf */ .aX)(call).map((argument) => termOf(argument, frame));
    const [first = UNKNOWN, second] = terms;
    if (index.is(func, KEEPS_VALUE))
        return first;
    if (index.is(func, 'builtins.getattr') && second?.from === 'constant')
        return { ...first, text: `${first.text}.${second.text.replaceAll("'", '')}` };
    const name = (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_5__/* .lastName */ .UK)(func) ?? '';
    const receiver = func.kind === 'Attribute' ? termOf(func.value, frame) : UNKNOWN;
    const shown = terms.map(({ from, text }) => from === 'constant' || from === 'user' || from === 'credential' ? text : '_');
    const text = `${name}(${shown.join(', ')})`;
    if (receiver.from === 'credential' && isOrdinaryHeader(first.text))
        return INPUT;
    if (receiver.from === 'credential' || (receiver.from === 'user' && !QUERY.test(name)))
        return {
            from: receiver.from,
            text: name === 'get' ? `${receiver.text}[${first.text}]` : `${receiver.text}.${text}`,
        };
    if (receiver.from === 'user' && name === 'get' && first.from === 'constant')
        return { from: 'user', text: `${receiver.text}[${first.text}]` };
    if (receiver === USER && call.args.length === 0 && /^(first|one|scalar)/.test(name))
        return USER;
    const variable = terms.filter(({ from }) => from !== 'constant');
    const callee = index.calleeOf(call, frame.self);
    const inner = callee && mayConcernVisitor(call, frame) && (0,_frame_js__WEBPACK_IMPORTED_MODULE_2__/* .enter */ .Ve)(frame, callee.definition, call, callee.self);
    if (inner) {
        const result = isSelfContained(callee.definition)
            ? resultOnce(callee.definition, frame)
            : resultOf(callee.definition, inner);
        if (result.from)
            return result.from === 'query' || result.text === '_' ? { ...result, text } : result;
        const readsUser = (0,_syntax_walk_js__WEBPACK_IMPORTED_MODULE_6__/* .ownNodes */ .Gk)(callee.definition.node).some((one) => one.kind === 'Attribute' && (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_5__/* .dottedName */ ._P)(one.value) === 'request' && termOf(one, inner) === USER);
        if (readsUser)
            return { from: 'derived', text };
    }
    // What is looked up or decoded by a credential, or by the user's own id, is the user.
    const isById = call.keywords.length > 0 && call.keywords.every((keyword) => /^(id|pk)$/.test(keyword.name ?? ''));
    const isKey = ({ from }) => from === 'credential' || (isById && from === 'user');
    if (variable.some(isKey) &&
        !variable.some(({ from }) => from === 'input') &&
        !index.is(func, /^builtins\.(?!dict\(\)\.get$)/))
        return USER;
    const source = strongest([receiver, ...variable]);
    if (!isVisitors(source) || source.from === 'credential')
        return { from: source.from === 'constant' ? undefined : source.from, text };
    return { from: QUERY.test(name) && source.from !== 'derived' ? 'query' : 'derived', text };
}
/** Whether a function gives the same answer to every caller, as one that reads Flask's globals does. */
function isSelfContained({ node, parent }) {
    return parent.kind === 'module' && node.parameters.length === 0;
}
/** A function is read if it is given the request or the user. Near the route, one that could get them by itself is too. */
function mayConcernVisitor(call, frame) {
    const terms = (0,_meanings_js__WEBPACK_IMPORTED_MODULE_3__/* .argumentsOf */ .aX)(call).map((argument) => termOf(argument, frame));
    if (terms.some(({ from, text }) => from === 'user' || from === 'credential' || text === 'request'))
        return true;
    const isOwn = call.func.kind === 'Name' || /^self\.\w+$/.test((0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_5__/* .dottedName */ ._P)(call.func) ?? '');
    return frame.stack.length <= (terms.length === 0 && isOwn ? 4 : isOwn ? 2 : 1);
}


/***/ }),

/***/ 86656:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B9: () => (/* binding */ linksTo),
/* harmony export */   Bz: () => (/* binding */ triggerLabel),
/* harmony export */   Wy: () => (/* binding */ labelOf),
/* harmony export */   dR: () => (/* binding */ chainOf),
/* harmony export */   vs: () => (/* binding */ pathTo),
/* harmony export */   y8: () => (/* binding */ HTTP_METHODS)
/* harmony export */ });
/* harmony import */ var _semantic_scopes_lexical_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(25255);

const HTTP_METHODS = ['GET', 'HEAD', 'POST', 'PUT', 'PATCH', 'DELETE', 'OPTIONS'];
const TRIGGERS = {
    signal: 'signal receiver',
    migration: 'migration',
    scheduled: 'scheduled task',
    'event-loop': '',
    import: 'import time',
    command: 'command line',
    test: 'test',
    unknown: '',
};
const HANDOFFS = { 'on-commit': 'after commit', background: 'in the background', worker: 'in a worker thread' };
/** Such as `GET /orders/<id>` or `task that retries, in a transaction`. Empty when nothing is known. */
function labelOf(context) {
    const { transaction, onLoop, handedOff } = context;
    const traits = [handedOff && HANDOFFS[handedOff], transaction && 'in a transaction', onLoop && 'on the event loop'];
    return [triggerLabel(context), ...traits].filter(Boolean).join(', ');
}
function triggerLabel({ origin: { trigger }, methods }) {
    switch (trigger.kind) {
        case 'request': {
            const verbs = methods?.length === HTTP_METHODS.length ? 'any method' : methods?.join('|');
            return trigger.route === undefined
                ? `${verbs ?? ''} request`.trim()
                : `${verbs ?? 'request to'} ${trigger.route}`;
        }
        case 'save-hook':
            return trigger.event ? `save hook (${trigger.event})` : 'save hook';
        case 'task':
            return trigger.retries ? 'task that retries' : 'task';
        default:
            return TRIGGERS[trigger.kind];
    }
}
/** The calls that lead to a context, outermost first, each with the context in which it is made. */
function linksTo(context) {
    const links = [];
    for (let link = context.from; link; link = link.context.from)
        links.push(link);
    return links.reverse();
}
/** From the wiring to the context's scope, with the opening of its transaction in its place. */
function chainOf(context) {
    const { origin, transaction } = context;
    const steps = new Set(origin.trigger.kind === 'unknown' ? [] : [origin.wiring]);
    for (const link of linksTo(context)) {
        if (transaction && link.context.transaction === transaction)
            steps.add(transaction);
        steps.add({ path: (0,_semantic_scopes_lexical_js__WEBPACK_IMPORTED_MODULE_0__/* .scopeOf */ .Od)(link.node).path, line: link.node.line, note: link.note });
    }
    return [...(transaction ? steps.add(transaction) : steps)];
}
/** The calls that lead to a node, outermost first, and then the node. */
function pathTo(context, node) {
    return [...linksTo(context).map((link) => link.node), node];
}


/***/ }),

/***/ 79276:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cu: () => (/* binding */ valuesNamed),
/* harmony export */   EO: () => (/* binding */ flaskExtensions),
/* harmony export */   I9: () => (/* binding */ possibleStrings),
/* harmony export */   Lv: () => (/* binding */ shippedModulesWith),
/* harmony export */   dn: () => (/* binding */ isPackage),
/* harmony export */   i5: () => (/* binding */ isPlugIn),
/* harmony export */   pN: () => (/* binding */ valuesNamedIn)
/* harmony export */ });
/* harmony import */ var _change_test_code_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(37616);
/* harmony import */ var _syntax_read_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9460);
/* harmony import */ var _syntax_walk_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(43097);



/** Whether the project can be installed, and so may be one part of other people's sites. */
function isPackage({ paths }) {
    return ['setup.py', 'setup.cfg', 'pyproject.toml'].some((path) => paths.has(path));
}
/** Whether the project is a package that makes no application, and so runs in one whose routes and templates are elsewhere. */
function isPlugIn({ snapshot, index }) {
    const makers = ['Flask', 'Quart', 'FastAPI', 'Starlette'].flatMap((name) => index.project.words.filesWith(name, { after: '[()]' }));
    return isPackage(snapshot) && makers.every(({ path }) => (0,_change_test_code_js__WEBPACK_IMPORTED_MODULE_0__/* .isTestPath */ .MQ)(path) || /(^|\/)(examples?|docs?)\//.test(path));
}
/** The files, tests apart, that have one of these words. */
function shippedModulesWith(index, ...words) {
    return index.pathsMentioning(...words).flatMap((path) => (!(0,_change_test_code_js__WEBPACK_IMPORTED_MODULE_0__/* .isTestPath */ .MQ)(path) && index.moduleAt(path)) || []);
}
/** What the project, tests apart, gives under a name: as a variable, attribute, item, keyword or entry of a dict. */
function valuesNamed(index, name) {
    return shippedModulesWith(index, name).flatMap((module) => valuesNamedIn(module, [name]));
}
function valuesNamedIn({ node: root, file }, names) {
    const values = [];
    if (!names.some((name) => file.text.includes(name)))
        return values;
    const isIt = (key) => key?.kind === 'Subscript'
        ? isIt(key.index)
        : names.includes((key?.kind === 'Str' ? key.value : key && (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_1__/* .lastName */ .UK)(key)) ?? '');
    const valueOf = (node) => {
        if (node.kind === 'Keyword')
            return names.includes(node.name ?? '') && node.value;
        if (node.kind === 'DictItem')
            return node.key?.kind === 'Str' && isIt(node.key) && node.value;
        if (node.kind === 'AugAssign')
            return isIt(node.target) && node.value;
        return node.kind === 'Assign' && node.targets.some(isIt) && node.value;
    };
    (0,_syntax_walk_js__WEBPACK_IMPORTED_MODULE_2__/* .walk */ .GG)(root, (node) => {
        const value = valueOf(node);
        if (value)
            values.push(value);
    });
    return values;
}
/** Each string that an expression evidently can be: both arms of `a if c else b`, and all that a local is assigned. */
function possibleStrings(index, expression) {
    if (expression?.kind === 'IfExp')
        return [expression.body, expression.orelse].flatMap((arm) => possibleStrings(index, arm));
    const bindings = expression?.kind === 'Name' ? index.bindingsOf(expression) : [];
    const assigned = bindings.map((one) => (one.kind === 'assignment' ? one.value : undefined));
    const isWrittenOut = (value) => value?.kind === 'Str' || (value?.kind === 'IfExp' && isWrittenOut(value.body) && isWrittenOut(value.orelse));
    if (expression && assigned.length > 0 && assigned.every(isWrittenOut)) {
        const isLocal = bindings.every(({ node }) => index.scopeOf(node) === index.scopeOf(expression));
        if (isLocal)
            return assigned.flatMap((value) => possibleStrings(index, value));
    }
    // A subclass may give an attribute another value.
    const isOfObject = expression?.kind === 'Attribute' && index.resolve(expression.value)?.kind === 'instance';
    const only = isOfObject ? undefined : index.stringOf(expression);
    return only === undefined ? [] : [only];
}
/** The extensions of Flask and Quart that the project imports. They can bring blueprints and templates. */
function flaskExtensions({ project }) {
    const imports = [...project.files.values()].flatMap(({ text }) => text.match(/\b(from|import) (flask|quart)_\w+/g) ?? []);
    return [...new Set(imports.map((statement) => statement.replace(/\w+ /, '')))];
}


/***/ }),

/***/ 14895:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ renderingsIn)
/* harmony export */ });
/* harmony import */ var _syntax_read_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9460);
/* harmony import */ var _syntax_walk_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(43097);
/* harmony import */ var _inputs_aliases_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(24069);
/* harmony import */ var _loader_names_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(93099);
/* harmony import */ var _patterns_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(61560);
/* harmony import */ var _named_values_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(79276);
/* harmony import */ var _wiring_views_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(34300);
/* harmony import */ var _wiring_wiring_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(80258);








const RESPONSE = 'django.template.response.';
const STARLETTE = '{starlette,fastapi}.templating.Jinja2Templates()';
const RENDERERS = [
    {
        engine: 'django',
        call: 'django.shortcuts.render',
        name: [1, 'template_name'],
        context: [2, 'context'],
        isResponse: true,
    },
    {
        engine: 'django',
        call: `${RESPONSE}TemplateResponse`,
        name: [1, 'template'],
        context: [2, 'context'],
        isResponse: true,
    },
    {
        engine: 'django',
        call: `${RESPONSE}SimpleTemplateResponse`,
        name: [0, 'template'],
        context: [1, 'context'],
        isResponse: true,
    },
    {
        engine: 'django',
        call: 'django.template.loader.render_to_string',
        name: [0, 'template_name'],
        context: [1, 'context'],
    },
    {
        engine: 'django',
        call: 'django.template.loader.{get,select}_template',
        name: [0, 'template_name'],
        context: 'render',
    },
    { engine: 'django', call: 'django.template.{,library.}Library().inclusion_tag', name: [0, 'filename'] },
    { engine: 'flask', call: '{flask,quart}.{,templating.}{render,stream}_template', name: [0], context: 'keywords' },
    // Starlette has taken both `(name, context)` and `(request, name, context)`.
    {
        engine: 'starlette',
        call: `${STARLETTE}.TemplateResponse`,
        name: ['name', 0],
        context: ['context', 1],
        isResponse: true,
    },
    { engine: 'starlette', call: `${STARLETTE}.TemplateResponse`, name: [1], context: ['context', 2], isResponse: true },
    { engine: 'starlette', call: `${STARLETTE}.get_template`, name: [0, 'name'], context: 'render' },
    {
        engine: 'aiohttp',
        call: 'aiohttp_jinja2.render_template{,_async}',
        name: [0, 'template_name'],
        context: [2, 'context'],
        isResponse: true,
    },
    {
        engine: 'aiohttp',
        call: 'aiohttp_jinja2.render_string{,_async}',
        name: [0, 'template_name'],
        context: [2, 'context'],
    },
    {
        engine: 'aiohttp',
        call: 'aiohttp_jinja2.template',
        name: [0, 'template_name'],
        context: 'returned',
        isResponse: true,
    },
    {
        engine: 'jinja',
        call: 'jinja2.{,environment.,sandbox.Sandboxed}Environment().get_template',
        name: [0, 'name'],
        context: 'render',
    },
];
const CALLEES = [...new Set(RENDERERS.flatMap(({ call }) => (0,_patterns_js__WEBPACK_IMPORTED_MODULE_1__/* .expand */ .fT)(call).map(_patterns_js__WEBPACK_IMPORTED_MODULE_1__/* .lastPart */ .S_)))];
const DJANGO_VIEW = /^django\.(views|contrib\.auth\.views)\..*(View|Mixin)$/;
function renderingsIn(index, module) {
    const byCalls = (0,_wiring_wiring_js__WEBPACK_IMPORTED_MODULE_3__/* .callsIn */ .Tz)([module], ...CALLEES).flatMap((call) => RENDERERS.filter((row) => (0,_loader_names_js__WEBPACK_IMPORTED_MODULE_0__/* .isNamed */ .e)(call.func, row.call, index)).flatMap((row) => renderingsAt(index, call, row)));
    const byRoutes = (0,_wiring_wiring_js__WEBPACK_IMPORTED_MODULE_3__/* .callsIn */ .Tz)([module], 'as_view').flatMap((call) => {
        const node = (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_4__/* .keywordOf */ .XL)(call, 'template_name');
        const view = node && (0,_wiring_views_js__WEBPACK_IMPORTED_MODULE_2__/* .viewOf */ .d)(index, call);
        if (view?.kind === 'class')
            return ofView(index, view, node);
        const isDjangos = node && index.is(call.func, /^django\.(?!.*(List|Archive))/);
        return isDjangos ? named(index, { engine: 'django', node, isResponse: true, context: [] }) : [];
    });
    const byClasses = module.file.text.includes('template_name') || module.file.text.includes('get_context_data');
    return [
        ...byCalls,
        ...byRoutes,
        ...(byClasses ? module.classes : []).flatMap((view) => ofView(index, view, (0,_inputs_aliases_js__WEBPACK_IMPORTED_MODULE_5__/* .classSetting */ .RU)(view, 'template_name', index))),
    ];
}
/** One rendering for each name that the expression can be. A list is one, as its names stand in for each other. */
function named(index, rendering) {
    const listed = (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_4__/* .elementsOf */ .ZE)(rendering.node) && index.stringsOf(rendering.node);
    const options = listed ? [listed] : (0,_named_values_js__WEBPACK_IMPORTED_MODULE_6__/* .possibleStrings */ .I9)(index, rendering.node).map((name) => [name]);
    return options
        .filter((names) => names.length > 0 && !names.includes(''))
        .map((names) => ({ ...rendering, names: names.map((name) => name.replace(/^\.?\//, '')) }));
}
function renderingsAt(index, loader, { engine, name, context, isResponse }) {
    const node = (0,_loader_names_js__WEBPACK_IMPORTED_MODULE_0__/* .argumentAt */ .t)(loader, name);
    if (!node)
        return [];
    const giving = (call, entries) => named(index, { engine, node, loader, call, isResponse: isResponse === true, context: entries });
    const dicts = (...values) => values.flatMap((value) => (value ? { value } : []));
    if (context === 'keywords')
        return giving(loader, loader.keywords);
    if (context === 'returned') {
        const view = (0,_wiring_wiring_js__WEBPACK_IMPORTED_MODULE_3__/* .decoratedBy */ .HY)(index, loader);
        return giving(loader, view?.kind === 'function' ? dicts(...view.returns) : []);
    }
    if (context !== 'render')
        return giving(loader, dicts((0,_loader_names_js__WEBPACK_IMPORTED_MODULE_0__/* .argumentAt */ .t)(loader, context)));
    const renders = index
        .scopeOf(loader)
        .calls.filter(({ func }) => func.kind === 'Attribute' && func.attr === 'render' && (0,_inputs_aliases_js__WEBPACK_IMPORTED_MODULE_5__/* .writtenOut */ .Ql)(func.value, index) === loader);
    const contextOf = (call) => engine === 'django' ? dicts((0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_4__/* .argumentOf */ .Nf)(call, 0, 'context')) : [...dicts(call.args[0]), ...call.keywords];
    return renders.length > 0 ? renders.flatMap((call) => giving(call, contextOf(call))) : giving(undefined, []);
}
/** A class-based view of Django's, whose template is named by `node`. */
function ofView(index, view, node) {
    if (!node || !index.inherits(view, DJANGO_VIEW) || index.methodOf(view, 'get_template_names'))
        return [];
    const methods = index
        .mro(view)
        .flatMap((owner) => index.moduleOf(owner.node).functions.filter(({ parent }) => parent === owner));
    const isResponse = !(0,_inputs_aliases_js__WEBPACK_IMPORTED_MODULE_5__/* .classSetting */ .RU)(view, 'content_type', index);
    const model = (0,_inputs_aliases_js__WEBPACK_IMPORTED_MODULE_5__/* .classSetting */ .RU)(view, 'model', index) ?? (0,_inputs_aliases_js__WEBPACK_IMPORTED_MODULE_5__/* .classSetting */ .RU)(view, 'queryset', index);
    const lower = model && (0,_syntax_walk_js__WEBPACK_IMPORTED_MODULE_7__/* .findAll */ .JW)(model, 'Name')[0]?.id.toLowerCase();
    const fallback = index.inherits(view, /List|Archive/) && lower;
    const chosen = index.stringOf((0,_inputs_aliases_js__WEBPACK_IMPORTED_MODULE_5__/* .classSetting */ .RU)(view, 'context_object_name', index));
    const variables = fallback ? ['object_list', 'page_obj', chosen ?? `${lower}_list`] : ['object', chosen ?? lower];
    const context = [
        ...(model && lower ? variables.map((name) => ({ name, value: model })) : []),
        ...methods.flatMap((method) => contextMadeBy(index, method)),
    ];
    // A list view falls back on a template that is named after its model.
    const app = view.path
        .replace(/\/views(\/.*|\.py)$/, '')
        .split('/')
        .at(-1);
    return named(index, { engine: 'django', node, isResponse, context }).map((rendering) => fallback ? { ...rendering, names: [...rendering.names, `${app}/${fallback}_list.html`] } : rendering);
}
/** What a view's method puts in the context. Data flow does not know that Django's own context is a dict. */
function contextMadeBy(index, method) {
    const calledOnSelf = method.calls.flatMap((call) => {
        const callee = (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_4__/* .lastName */ .UK)(call.func);
        if (callee === 'get_context_data')
            return call.keywords;
        const given = callee === 'render_to_response' ? call.args[0] : callee === 'render' && call.args[2];
        const isOwn = callee !== 'render' || (call.args[1] && (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_4__/* .lastName */ .UK)(call.args[1]) === 'template_name');
        return given && isOwn ? [{ value: given }] : [];
    });
    if (!method.name.endsWith('.get_context_data'))
        return calledOnSelf;
    const dicts = new Set([...method.returns, ...calledOnSelf.map(({ value }) => value)].map(_syntax_read_js__WEBPACK_IMPORTED_MODULE_4__/* .lastName */ .UK));
    const isContext = (holder) => holder.kind === 'Name' && dicts.has(holder.id);
    const stored = (0,_syntax_walk_js__WEBPACK_IMPORTED_MODULE_7__/* .findAll */ .JW)(method.node, 'Assign').flatMap(({ targets: [target], value }) => {
        const name = target?.kind === 'Subscript' && isContext(target.value) ? index.stringOf(target.index) : undefined;
        return name && value ? [[name, { name, value }]] : [];
    });
    const updates = method.calls.flatMap(({ func, args, keywords }) => func.kind === 'Attribute' && func.attr === 'update' && isContext(func.value)
        ? [...args.map((value) => ({ value })), ...keywords]
        : []);
    return [...calledOnSelf, ...method.returns.map((value) => ({ value })), ...new Map(stored).values(), ...updates];
}


/***/ }),

/***/ 8523:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   v: () => (/* binding */ changedDefinitions)
/* harmony export */ });
/* harmony import */ var _change_line_map_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(21221);
/* harmony import */ var _support_group_by_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(61958);
/* harmony import */ var _support_memoise_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(30772);
/* harmony import */ var _modules_parse_file_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(45091);
/* harmony import */ var _scopes_methods_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(67917);





/** The definitions that have a changed line, paired by their qualified names. Without a base, all are added. */
const changedDefinitions = (0,_support_memoise_js__WEBPACK_IMPORTED_MODULE_1__/* .weakMemoise */ .aD)(({ files, deleted }) => {
    const edited = files.flatMap((file) => {
        const before = (0,_support_group_by_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$)(definitionsIn(file.base), keyOf);
        // A name that is defined twice, as by a property and its setter, is paired in order.
        const pairs = definitionsIn(file.head).map((head) => ({ head, base: before.get(keyOf(head))?.shift() }));
        const removed = [...before.values()].flat().map((base) => ({ base, head: undefined }));
        return [...pairs, ...removed].filter(({ head, base }) => !head || !base || (0,_change_line_map_js__WEBPACK_IMPORTED_MODULE_3__/* .hunkTouching */ .Su)(file, 'head', linesOf(head)) || (0,_change_line_map_js__WEBPACK_IMPORTED_MODULE_3__/* .hunkTouching */ .Su)(file, 'base', linesOf(base)));
    });
    return [...edited, ...deleted.flatMap(definitionsIn).map((base) => ({ base }))];
});
/** A function's overloads are paired apart from it, since they come before it. */
function keyOf(definition) {
    return definition.name + ((0,_scopes_methods_js__WEBPACK_IMPORTED_MODULE_4__/* .isOverload */ .vi)(definition) ? ' overload' : '');
}
/** With its decorators. */
function linesOf({ node }) {
    const [first] = 'decorators' in node ? node.decorators : [];
    return { line: (first ?? node).line, endLine: node.endLine };
}
function definitionsIn(file) {
    const { classes = [], functions = [] } = file ? (0,_modules_parse_file_js__WEBPACK_IMPORTED_MODULE_0__/* .parseFile */ .C)(file).module : {};
    return [...classes, ...functions].filter(({ node }) => node.kind !== 'Lambda');
}


/***/ }),

/***/ 78059:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  xw: () => (/* binding */ reachOf),
  Zc: () => (/* binding */ receiverAt),
  b5: () => (/* binding */ scopesAt),
  t6: () => (/* binding */ seedsOfBase),
  Ee: () => (/* binding */ seedsOfHead),
  si: () => (/* binding */ usersAt)
});

// EXTERNAL MODULE: ./build/src/change/test-code.js
var test_code = __webpack_require__(37616);
// EXTERNAL MODULE: ./build/src/python/syntax/walk.js
var walk = __webpack_require__(43097);
// EXTERNAL MODULE: ./build/src/python/semantic/names/references.js
var references = __webpack_require__(40198);
// EXTERNAL MODULE: ./build/src/python/semantic/scopes/bind.js
var bind = __webpack_require__(38464);
// EXTERNAL MODULE: ./build/src/python/semantic/scopes/lexical.js
var lexical = __webpack_require__(25255);
// EXTERNAL MODULE: ./build/src/support/deadline.js
var deadline = __webpack_require__(80021);
// EXTERNAL MODULE: ./build/src/support/multimap.js
var multimap = __webpack_require__(74032);
// EXTERNAL MODULE: ./build/src/python/semantic/scopes/methods.js
var methods = __webpack_require__(67917);
// EXTERNAL MODULE: ./build/src/python/semantic/reach/definitions.js
var definitions = __webpack_require__(8523);
// EXTERNAL MODULE: ./build/src/change/wiring-files.js
var wiring_files = __webpack_require__(90200);
// EXTERNAL MODULE: ./build/src/support/memoise.js
var memoise = __webpack_require__(30772);
// EXTERNAL MODULE: ./build/src/python/syntax/read.js
var read = __webpack_require__(9460);
// EXTERNAL MODULE: ./build/src/python/semantic/modules/layout.js
var layout = __webpack_require__(12421);
// EXTERNAL MODULE: ./build/src/python/semantic/modules/locations.js
var locations = __webpack_require__(24071);
// EXTERNAL MODULE: ./build/src/python/semantic/modules/summary.js
var summary = __webpack_require__(88971);
// EXTERNAL MODULE: ./build/src/python/semantic/modules/word-search.js
var word_search = __webpack_require__(76104);
// EXTERNAL MODULE: ./build/src/python/semantic/reach/changed-names.js
var changed_names = __webpack_require__(97564);
;// CONCATENATED MODULE: ./build/src/python/semantic/reach/dependents.js











/** These change what a module offers without naming it. */
const WILDCARDS = ['*', '__all__', '__getattr__'];
const AS_ATTRIBUTE = { before: String.raw `(?:\.\s*|["'])` };
const AS_USE = { before: '(?<!def |class )' };
/** By path, the files of the head that a change can break, each with the changed names that it mentions. */
async function dependentsOf(change, head, base) {
    const dependents = new Map();
    const add = (path) => dependents.has(path) || dependents.set(path, []);
    const { files, imports, words } = head.project;
    const modules = await changedModuleNames(change);
    for (const file of modules.size > 0 ? files.values() : []) {
        const named = (0,summary/* importsIn */.K)(file).flatMap(({ module, name = '' }) => [...module.split('.'), name]);
        if (named.some((word) => modules.has(word.toLowerCase())))
            add(file.path);
    }
    const gone = [...change.changedPaths].filter((path) => base.project.files.has(path) && !files.has(path));
    for (const path of gone)
        for (const { from } of base.project.imports.to(path))
            add(from);
    const aliasesOf = (0,memoise/* memoise */.y3)((path) => (0,changed_names/* aliasesIn */.eu)(head.moduleAt(path)));
    const [was, is] = [(0,changed_names/* plainResolver */.f5)(base.project.layout), (0,changed_names/* plainResolver */.f5)(head.project.layout)];
    const retypedIn = (0,memoise/* memoise */.y3)((path) => {
        const [before, after] = [base.moduleAt(path), head.moduleAt(path)];
        return before && after ? (0,changed_names/* retypedNames */.WQ)(before, was, after, is) : [];
    });
    const unset = [...change.changedPaths].flatMap((path) => unsetNames(base.moduleAt(path), head.moduleAt(path), was));
    for (const path of new Set([...change.changedPaths, ...unset.map((each) => each.path)])) {
        const [before, after] = [base.moduleAt(path), head.moduleAt(path)];
        const names = [...(0,changed_names/* changedNames */.tS)(before, after), ...inheritedNames(before, base, after, head), ...retypedIn(path)];
        names.push(...unset.filter((each) => each.path === path));
        if (before && !after)
            names.push({ name: (0,layout/* stemOf */.Vc)(path) });
        if (names.length === 0)
            continue;
        const importers = (after ? imports : base.project.imports).importersOf([path]);
        const packages = new Set([...importers].filter((each) => each.endsWith('__init__.py')));
        if (names.some(({ name, owner }) => !owner && WILDCARDS.includes(name)) && before) {
            const exporters = imports.importersOf([path], ({ written }) => written.name === '*');
            for (const each of exporters)
                for (const { from } of imports.to(each))
                    add(from);
            for (const user of files.keys())
                if (holdsPackage(head, user, exporters))
                    add(user);
        }
        // `import package` can be enough to reach `package.module.name`.
        for (const file of words.filesWith((0,layout/* stemOf */.Vc)(path), AS_ATTRIBUTE))
            if (imports.connectedTo(path).has(file.path))
                importers.add(file.path);
        // A base class calls its subclass's methods without importing it.
        const ancestors = new Set(names.flatMap(({ owner }) => (owner ? head.mro(owner) : [])).map((each) => each.path));
        const seen = new Set();
        const opened = new Set([path]);
        for (const { name, owner } of names) {
            const key = `${owner ? '.' : ''}${name}`;
            if (seen.has(key) || (owner && /^__\w+__$/.test(name)))
                continue;
            seen.add(key);
            // Inside its class, a member is named without a dot.
            if (owner && after)
                names.push(...(aliasesOf(path).get(name) ?? []));
            const isNamesake = owner || !after ? () => false : importsNamesake(head, name, opened);
            for (const file of words.filesWith(name, owner ? AS_ATTRIBUTE : AS_USE)) {
                const user = file.path;
                if (isNamesake(file))
                    continue;
                if (!importers.has(user) && !(owner && ancestors.has(user)) && !holdsPackage(head, user, packages))
                    continue;
                (0,multimap/* append */.B)(dependents, user, name);
                names.push(...(aliasesOf(user).get(name) ?? []), ...(opened.has(user) ? [] : retypedIn(user)));
                opened.add(user);
            }
        }
    }
    return dependents;
}
/** A test for the files that import a name from somewhere other than these `sources`, and use it in no other way. */
function importsNamesake({ project }, name, sources) {
    const takers = project.imports.importersOf(sources, ({ written }) => written.name === name || written.name === '*');
    const asAttribute = new Set(project.words.filesWith(name, AS_ATTRIBUTE));
    return (file) => !takers.has(file.path) && !asAttribute.has(file) && (0,summary/* importsIn */.K)(file).some((written) => written.name === name);
}
/** `import package.module` also gives a file all that the package's `__init__.py` has. */
function holdsPackage({ project }, path, inits) {
    return project.imports
        .from(path)
        .some(({ to, written }) => !written.name && (0,locations/* foldersAbove */.Zv)(to).some((each) => inits.has((0,locations/* inside */.nx)(each, '__init__.py'))));
}
/** The names that a file used to set on modules and classes from outside. */
function unsetNames(before, after, base) {
    const kept = new Set(storesIn(after).map(({ name }) => name));
    return storesIn(before).flatMap(({ name, target }) => {
        const owner = kept.has(name) ? undefined : base.resolve(target);
        if (owner?.kind === 'class')
            return { path: owner.definition.path, name, owner: owner.definition };
        return owner?.kind === 'module' && owner.path ? { path: owner.path, name } : [];
    });
}
/** Each `target.name = …` and `setattr(target, "name", …)`. */
function storesIn(module) {
    return [...(module ? (0,references/* referencesIn */.i)(module).values() : [])].flat().flatMap((use) => {
        if (use.kind === 'Attribute')
            return (0,read/* isTarget */.Ex)(use) ? { name: use.attr, target: use.value } : [];
        const [target, key] = use.id === 'setattr' && use.parent?.kind === 'Call' ? use.parent.args : [];
        return target && key?.kind === 'Str' ? { name: key.value, target } : [];
    });
}
/** The members that a class gains or loses when its bases change. */
function inheritedNames(before, base, after, head) {
    const lineage = (index, definition) => new Map(index.mro(definition).map((each) => [`${each.path} ${each.name}`, each]));
    const earlier = new Map(before?.classes.map((each) => [each.name, each]));
    return (after?.classes ?? []).flatMap((owner) => {
        const old = earlier.get(owner.name);
        if (!old)
            return [];
        const [was, is] = [lineage(base, old), lineage(head, owner)];
        const moved = [...was, ...is].filter(([key]) => !was.has(key) || !is.has(key)).map(([, each]) => each);
        const members = moved.flatMap(({ bindings, attributes }) => [...bindings.keys(), ...attributes.keys()]);
        const itself = moved.length > 0 && (0,changed_names/* headingOf */.Wm)(old, old.node) === (0,changed_names/* headingOf */.Wm)(owner, owner.node);
        return [...members.map((name) => ({ name, owner })), ...(itself ? [{ name: (0,methods/* shortName */.EU)(owner) }] : [])];
    });
}
/**
 * The names, in lower case, under which an import may now find something else: those of files that come or go, and
 * the words on the changed lines of the files that list a project's dependencies and generated modules.
 */
async function changedModuleNames({ changedPaths, head, base }) {
    const names = [];
    for (const path of changedPaths) {
        if (head.paths.has(path) !== base?.paths.has(path))
            names.push((0,layout/* stemOf */.Vc)(path));
        if ((0,wiring_files/* describesProject */.CB)(path) || /requirements[^/]*\.txt$/.test(path))
            names.push(...(await changedLines(path, head, base)).flatMap((line) => (0,word_search/* wordsIn */.H)(`${line} ${line.replaceAll('-', '_')}`)));
    }
    return new Set(names.filter(Boolean).map((name) => name.toLowerCase()));
}
async function changedLines(path, ...sides) {
    const [one = [], other = []] = await Promise.all(sides.map(async (side) => (await side?.read(path))?.split('\n')));
    const common = new Set(one.filter(Set.prototype.has, new Set(other)));
    return [...one, ...other].filter((line) => !common.has(line));
}

;// CONCATENATED MODULE: ./build/src/python/semantic/reach/reach.js










/** In the head, the change affects the definitions that it edits and whatever refers to a changed name. */
async function seedsOfHead(change, head, base) {
    const reviewed = change.files.map((file) => file.head.path);
    const modules = reviewed.flatMap((path) => head.moduleAt(path) ?? []);
    const dependents = base ? await dependentsOf(change, head, base) : new Map();
    const referrers = [...dependents].flatMap(([path, names]) => {
        const module = head.moduleAt(path);
        return module && !(0,test_code/* isTestFile */.hl)(module.file)
            ? names.flatMap((name) => (0,references/* referencesIn */.i)(module).get(name) ?? []).flatMap(usersAt)
            : [];
    });
    const isWhole = reviewed.length === head.project.files.size;
    return {
        reviewed,
        dependents: [...dependents.keys()],
        affected: [...modules, ...(0,definitions/* changedDefinitions */.v)(change).flatMap((pair) => pair.head ?? []), ...referrers],
        callees: isWhole ? [] : [...modules.flatMap(scopesIn), ...referrers],
    };
}
/** The base is asked what the files under review had, and whether it had what the head has at `places` in others. */
function seedsOfBase(change, base, head, { places, ways }) {
    const reviewed = [...change.files.flatMap((file) => file.base ?? []), ...change.deleted].map(({ path }) => path);
    const asked = scopesAt(places, base);
    // No call names a hook or a dependency, so the base gets to one only if it starts where the head did.
    const starts = scopesAt(ways, base).filter((scope) => head.affected.has(scope));
    const modules = reviewed.flatMap((path) => base.moduleAt(path) ?? []);
    return {
        reviewed,
        dependents: places.map(({ path }) => path),
        affected: [...modules, ...(0,definitions/* changedDefinitions */.v)(change).flatMap((pair) => pair.base ?? []), ...asked, ...starts],
        callees: asked,
        known: head,
    };
}
function reachOf(index, seeds) {
    const modulesAt = (paths) => [...new Set(paths)].sort().flatMap((path) => index.moduleAt(path) ?? []);
    const reviewed = modulesAt(seeds.reviewed);
    const { callers, links } = callersOf(seeds.callees, index);
    const shared = [...(seeds.known?.scopes ?? [])].filter((scope) => (0,lexical/* moduleAround */.SO)(scope) === index.moduleAt(scope.path));
    const own = reviewed.flatMap(scopesIn);
    const scopes = new Set([...own, ...seeds.affected, ...callers, ...shared]);
    const modules = modulesAt([...scopes].map(({ path }) => path));
    const affected = [...reviewed, ...seeds.affected, ...(seeds.known?.affectedModules ?? [])];
    return {
        reviewed,
        dependents: modulesAt([...seeds.reviewed, ...seeds.dependents]),
        scopes,
        functions: modules.flatMap(({ functions }) => functions.filter((each) => scopes.has(each))),
        classes: modules.flatMap(({ classes }) => classes.filter((each) => scopes.has(each))),
        modules,
        affected: new Set(seeds.affected),
        affectedModules: modulesAt(affected.map(({ path }) => path)),
        links: new Set([...links, ...(seeds.known?.links ?? []), ...own.flatMap(({ calls }) => calls)]),
    };
}
/** These scopes and all that may run them, at any distance, with the calls on the way. */
function callersOf(callees, index) {
    const receivers = new Map();
    const queue = [];
    const links = [];
    const visit = (scope, receiver) => {
        const known = receivers.get(scope) ?? [];
        if (known.includes(undefined) || known.includes(receiver))
            return;
        (0,multimap/* append */.B)(receivers, scope, receiver);
        queue.push({ scope, receiver });
    };
    for (const scope of callees)
        visit(scope);
    for (const { scope, receiver } of queue) {
        (0,deadline/* checkDeadline */.Ft)('finding callers');
        if (scope.kind === 'module' || (0,test_code/* isTestFile */.hl)((0,lexical/* moduleAround */.SO)(scope).file))
            continue;
        if (scope.kind === 'class' || scope.node.kind === 'Lambda' || scope.parent.kind === 'function')
            visit(scope.parent, receiver);
        if (scope.kind === 'class')
            continue;
        const isMethod = scope.parent.kind === 'class';
        const self = isMethod ? (receiver ?? (0,methods/* classAround */.gm)(scope)) : undefined;
        for (const use of index.referencesTo(scope, self)) {
            for (const user of usersAt(use))
                visit(user, receiverAt(use, self, index));
            links.push(...callsAround(use));
        }
        links.push(...callsAround(scope.node));
    }
    return { callers: new Set(receivers.keys()), links };
}
/**
 * The class that `self` must have at a use of one of its members, where that says more than the code does. A base
 * class's `self.method()` leads to a subclass's method only for that subclass, so its other subclasses are no callers.
 */
function receiverAt(use, self, index) {
    const onSelf = use.kind === 'Attribute' && use.value.kind === 'Name' && /^(self|cls)$/.test(use.value.id);
    const around = (0,methods/* classAround */.gm)((0,lexical/* scopeOf */.Od)(use));
    return onSelf && self && around && around !== self && index.mro(self).includes(around) ? self : undefined;
}
function callsAround(node) {
    return (0,walk/* ancestorsOf */.Gw)(node).filter(({ kind }) => kind === 'Call');
}
function scopesAt(places, index) {
    return places.flatMap(({ path, line }) => scopesIn(index.moduleAt(path)).filter(({ node }) => node.line <= line && line <= node.endLine));
}
function scopesIn(module) {
    return module ? [module, ...module.classes, ...module.functions] : [];
}
/** The scope that evaluates a node, and the definition whose decorator, default or base class it is part of. */
function usersAt(node) {
    const scope = (0,lexical/* scopeOf */.Od)(node);
    for (let child = node; child.parent && !(0,bind/* isInBody */.U8)(child.parent, child); child = child.parent) {
        const { parent } = child;
        if (parent.kind !== 'FunctionDef' && parent.kind !== 'ClassDef')
            continue;
        const defined = scope.bindings.get(parent.name)?.find((binding) => binding.node === parent);
        if (defined?.kind === 'definition')
            return [scope, defined.definition];
    }
    return [scope];
}


/***/ }),

/***/ 68719:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ codeOf)
/* harmony export */ });
/* harmony import */ var _read_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9460);
/* harmony import */ var _walk_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(43097);


/** The dotted names, keywords and strings of some code, for a search that no comment or docstring can affect. */
function codeOf(root) {
    const words = [];
    (0,_walk_js__WEBPACK_IMPORTED_MODULE_0__/* .walk */ .GG)(root, (node) => {
        if (node.kind === 'Name' || node.kind === 'Attribute')
            words.push((0,_read_js__WEBPACK_IMPORTED_MODULE_1__/* .dottedName */ ._P)(node) ?? ('attr' in node ? `.${node.attr}` : ''));
        else if (node.kind === 'Keyword')
            words.push(node.name ?? '');
        else if (node.kind === 'Str' && node.parent?.kind !== 'Expr')
            words.push(node.value);
        else if (node.kind === 'FString')
            words.push(...node.parts.filter((part) => typeof part === 'string'));
    });
    return words.join(' ');
}


/***/ }),

/***/ 71710:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   RO: () => (/* binding */ escapingSwitchedOff),
/* harmony export */   Sv: () => (/* binding */ ESCAPED_SUFFIX),
/* harmony export */   oT: () => (/* binding */ escapingOf)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _change_tree_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57148);
/* harmony import */ var _support_memoise_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(30772);
/* harmony import */ var _models_pages_named_values_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(79276);
/* harmony import */ var _models_wiring_routes_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(82146);
/* harmony import */ var _syntax_code_of_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(68719);
/* harmony import */ var _syntax_read_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(9460);
/* harmony import */ var _syntax_walk_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(43097);
// Whether an engine escapes what a template prints, where the template itself does not say.








/** The suffixes that Flask escapes. `page.html.j2` is not one. */
const ESCAPED_SUFFIX = /\.(html?|xml|xhtml|svg)$/;
const settingsOf = (0,_support_memoise_js__WEBPACK_IMPORTED_MODULE_3__/* .weakMemoise */ .aD)((index) => (0,_models_pages_named_values_js__WEBPACK_IMPORTED_MODULE_4__/* .valuesNamed */ .Cu)(index, 'autoescape'));
/** The places where the project switches escaping off, for whatever engine. */
function escapingSwitchedOff(index) {
    return settingsOf(index).filter((value) => (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_5__/* .isConstant */ .VO)(value, false));
}
function escapingOf(index, { engine, loader, node }) {
    const statementOf = (value) => (0,_syntax_walk_js__WEBPACK_IMPORTED_MODULE_6__/* .ancestorsOf */ .Gw)(value).find(({ kind }) => kind === 'Assign' || kind === 'Expr') ?? value;
    /** Django's settings lie in a package beside the applications. */
    const isNear = (value) => {
        const folder = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(index.moduleOf(value).path, engine === 'django' ? '../..' : '..');
        return (0,_change_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .isWithin */ .UO)(index.moduleOf(node).path, folder.startsWith('.') ? '' : folder.replace(/(^|\/)(config|settings)$/, ''));
    };
    const switchedOff = (test) => escapingSwitchedOff(index).some((value) => test(value, statementOf(value)));
    if (engine === 'django') {
        // A second engine is usually the one for plain text.
        const hasOneEngine = (statement) => statement.kind === 'Assign' && (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_5__/* .elementsOf */ .ZE)(statement.value)?.length === 1;
        const isOff = switchedOff((value, statement) => isNear(value) && /^TEMPLATES\b/.test((0,_syntax_code_of_js__WEBPACK_IMPORTED_MODULE_7__/* .codeOf */ .$)(statement)) && hasOneEngine(statement));
        return () => !isOff;
    }
    if (engine === 'aiohttp') {
        const isSetUp = (call) => call?.kind === 'Call' && index.is(call.func, 'aiohttp_jinja2.setup');
        const isOff = switchedOff((value) => isNear(value) && isSetUp(value.parent?.parent));
        return () => !isOff;
    }
    if (engine === 'flask') {
        const own = settingsOf(index).filter((value) => /\bjinja_(env|options)\b/.test((0,_syntax_code_of_js__WEBPACK_IMPORTED_MODULE_7__/* .codeOf */ .$)(statementOf(value))));
        if (own.length === 0 && index.pathsMentioning('select_jinja_autoescape', 'select_autoescape').length === 0)
            return (path) => ESCAPED_SUFFIX.test(path);
        const isOff = own.length > 0 && own.every((value) => (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_5__/* .isConstant */ .VO)(value, false) && isNear(value));
        return () => !isOff;
    }
    const made = loader && (0,_models_wiring_routes_js__WEBPACK_IMPORTED_MODULE_2__/* .makerOf */ .Or)(index, loader.func);
    if (!made)
        return () => true;
    const given = (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_5__/* .keywordOf */ .XL)(made, 'autoescape');
    const isSetLater = settingsOf(index).some((value) => value.parent?.kind === 'Assign' && !(0,_syntax_walk_js__WEBPACK_IMPORTED_MODULE_6__/* .contains */ .gR)(made, value));
    // An environment of Jinja's own does not escape unless it is told to.
    const isDefault = engine === 'jinja' &&
        !given &&
        !isSetLater &&
        made.keywords.every(({ name }) => name) &&
        index.is(made.func, /Environment$/);
    const isOff = (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_5__/* .isConstant */ .VO)(given, false) || isDefault;
    return () => !isOff;
}


/***/ }),

/***/ 8164:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   PN: () => (/* binding */ urlUsesIn),
/* harmony export */   Zh: () => (/* binding */ namesLoadedBy),
/* harmony export */   qe: () => (/* binding */ templateUsesIn)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _terms_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(11719);
// The other templates and the routes that a template names.


const LOADS = ['extends', 'include', 'import', 'from'];
/** The names that a tag loads the first existing one of. None if it loads nothing, or a name is computed. */
function namesLoadedBy({ name, args: [first] }, { path, dialect }) {
    if (!LOADS.includes(name))
        return [];
    const names = (first?.kind === 'list' ? first.parts : [first]).map(_terms_js__WEBPACK_IMPORTED_MODULE_1__/* .literalOf */ .Zc);
    // Django takes `./` and `../` from the folder of the template that says so.
    const placed = (one) => dialect === 'django' && /^\.\.?\//.test(one)
        ? `/${node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(path), one)}`
        : one.replace(/^\.?\//, '');
    // Other engines and loaders share this syntax, and give `!`, `:` and `../` meanings of their own.
    const isPlain = (one) => one !== undefined && !/^$|[!:{]/.test(one) && (dialect === 'django' || !one.includes('../'));
    return names.every(isPlain) ? names.map(placed) : [];
}
/** Those that must exist, so not what Jinja includes with `ignore missing`. */
function templateUsesIn(template) {
    return template.tags.flatMap((tag) => {
        const { line, endLine } = tag;
        const names = /\bignore\s+missing\b/.test(tag.source) ? [] : namesLoadedBy(tag, template);
        return names.length > 0 ? { path: template.path, line, endLine, names, isParent: tag.name === 'extends' } : [];
    });
}
/** `urlFor` is the framework whose `url_for` the project's templates are given. */
function urlUsesIn({ path, tags, dialect }, urlFor) {
    return tags.flatMap((tag) => {
        const place = { path, line: tag.line, endLine: tag.endLine };
        if (dialect === 'django') {
            const name = tag.name === 'url' ? (0,_terms_js__WEBPACK_IMPORTED_MODULE_1__/* .literalOf */ .Zc)(tag.args[0]) : undefined;
            // With `as`, a name that does not exist gives an empty string.
            if (name === undefined || (0,_terms_js__WEBPACK_IMPORTED_MODULE_1__/* .nameOf */ .Vb)(tag.args.at(-2)) === 'as')
                return [];
            const given = { count: tag.args.length - 1, keywords: [...tag.keywords.keys()] };
            return [{ ...place, framework: 'django', name, given }];
        }
        return (0,_terms_js__WEBPACK_IMPORTED_MODULE_1__/* .termsIn */ .L2)(tag).flatMap((term) => {
            if (term.kind !== 'call' || !urlFor)
                return [];
            const { of, args, keywords, isSpread } = term;
            const callee = of.kind === 'member' && (0,_terms_js__WEBPACK_IMPORTED_MODULE_1__/* .nameOf */ .Vb)(of.of) === 'request' ? of.key : (0,_terms_js__WEBPACK_IMPORTED_MODULE_1__/* .nameOf */ .Vb)(of);
            const name = callee === 'url_for' ? (0,_terms_js__WEBPACK_IMPORTED_MODULE_1__/* .literalOf */ .Zc)(args[0]) : undefined;
            const given = isSpread ? undefined : { count: 0, keywords: [...keywords.keys()] };
            return name === undefined ? [] : { ...place, framework: urlFor, name, given };
        });
    });
}


/***/ }),

/***/ 75485:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  r: () => (/* binding */ templatesOf)
});

// UNUSED EXPORTS: Templates

// EXTERNAL MODULE: ./build/src/change/test-code.js
var test_code = __webpack_require__(37616);
// EXTERNAL MODULE: ./build/src/change/wiring-files.js
var wiring_files = __webpack_require__(90200);
// EXTERNAL MODULE: ./build/src/support/memoise.js
var memoise = __webpack_require__(30772);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/src/support/group-by.js
var group_by = __webpack_require__(61958);
// EXTERNAL MODULE: ./build/src/python/models/inputs/aliases.js
var aliases = __webpack_require__(24069);
// EXTERNAL MODULE: ./build/src/python/models/pages/named-values.js
var named_values = __webpack_require__(79276);
// EXTERNAL MODULE: ./build/src/python/models/wiring/wiring.js
var wiring = __webpack_require__(80258);
// EXTERNAL MODULE: ./build/src/python/syntax/read.js
var read = __webpack_require__(9460);
// EXTERNAL MODULE: ./build/src/python/syntax/walk.js
var walk = __webpack_require__(43097);
;// CONCATENATED MODULE: ./build/src/python/templates/search-path.js
// Where a project's templates are looked for, as far as its settings show.








const USUAL_FOLDERS = ['templates', 'jinja2'];
/** The calls that are given a folder of templates, with the position and keyword of that argument. */
const FOLDER_ARGUMENTS = {
    FileSystemLoader: [0, 'searchpath'],
    PackageLoader: [1, 'package_path'],
    Jinja2Templates: [0, 'directory'],
};
const OTHER_LOADERS = ['BaseLoader', 'ChoiceLoader', 'DictLoader', 'FunctionLoader', 'PrefixLoader', 'jinja_loader'];
const PLAIN_DJANGO_LOADER = /^django\.template\.loaders\.(filesystem|app_directories|cached)\./;
class SearchPath {
    /** Whether a loader or a folder that cannot be read here may supply any name. */
    isOpen;
    folderNames;
    byFileName;
    constructor({ paths, links }, index) {
        const folders = configuredFolders(index).map((folder) => lastPartOf(folder, index));
        const all = [...paths, ...links];
        const isAbsent = (name) => !name || !(USUAL_FOLDERS.includes(name) || all.some((path) => `/${path}`.includes(`/${name}/`)));
        const loaders = (0,named_values/* valuesNamed */.Cu)(index, 'loaders').flatMap((value) => (0,walk/* findAll */.JW)((0,aliases/* writtenOut */.Ql)(value, index), 'Str'));
        this.folderNames = new Set([...USUAL_FOLDERS, ...folders.flatMap((name) => name ?? [])]);
        this.byFileName = (0,group_by/* groupBy */.$)(all, (path) => external_node_path_.posix.basename(path));
        this.isOpen =
            folders.some(isAbsent) ||
                loaders.some(({ value }) => value.includes('Loader') && !PLAIN_DJANGO_LOADER.test(value)) ||
                index.pathsMentioning(...OTHER_LOADERS, 'get_source').some((path) => !(0,test_code/* isTestPath */.MQ)(path)) ||
                // A submodule or a linked folder among the templates.
                [...links].some((path) => external_node_path_.posix.extname(path) === '' && this.folderOf(`${path}/`) !== undefined);
    }
    /** The outermost searched folder that a file is in. */
    folderOf(path) {
        const parts = path.split('/').slice(0, -1);
        const at = parts.findIndex((part) => this.folderNames.has(part));
        return at < 0 ? undefined : parts.slice(0, at + 1).join('/');
    }
    /** A name that starts with `/` is a path from the project's root. */
    providersOf(written) {
        // `page.html#row` is a partial of Django's.
        const name = external_node_path_.posix.normalize(written.replace(/#.*/, ''));
        const namesakes = this.byFileName.get(external_node_path_.posix.basename(name)) ?? [];
        if (name.startsWith('/'))
            return { sure: namesakes.filter((path) => `/${path}` === name), possible: [] };
        const endsWith = (path, ending) => `/${path}`.endsWith(`/${ending}`);
        // A theme's loader takes the first part of `admin/base.html` for the theme: `admin/templates/base.html`.
        const themed = this.isOpen && name.includes('/') ? name.replace('/', '/templates/') : undefined;
        const isSure = (path) => [...this.folderNames].some((folder) => endsWith(path, `${folder}/${name}`)) ||
            (themed !== undefined && endsWith(path, themed));
        const isPossible = (path) => endsWith(path, name) && (this.isOpen || !this.folderOf(path));
        return { sure: namesakes.filter(isSure), possible: namesakes.filter((path) => !isSure(path) && isPossible(path)) };
    }
}
function configuredFolders(index) {
    const callees = Object.keys(FOLDER_ARGUMENTS);
    const modules = index
        .pathsMentioning(...callees)
        .flatMap((path) => (!(0,test_code/* isTestPath */.MQ)(path) && index.moduleAt(path)) || []);
    const given = (0,wiring/* callsIn */.Tz)(modules, ...callees).flatMap((call) => {
        const place = FOLDER_ARGUMENTS[(0,read/* lastName */.UK)(call.func) ?? ''];
        return (place && (0,read/* argumentOf */.Nf)(call, ...place)) ?? [];
    });
    return [...given, ...(0,named_values/* valuesNamed */.Cu)(index, 'DIRS'), ...(0,named_values/* valuesNamed */.Cu)(index, 'template_folder')]
        .map((value) => (0,aliases/* writtenOut */.Ql)(value, index))
        .flatMap((value) => (0,read/* elementsOf */.ZE)(value) ?? value);
}
/** `pages` for `BASE_DIR / 'site/pages'` and `os.path.join(BASE_DIR, 'pages')`. */
function lastPartOf(folder, index) {
    const written = folder && (0,aliases/* writtenOut */.Ql)(folder, index);
    if (written?.kind === 'BinOp')
        return lastPartOf(written.right === folder ? undefined : written.right, index);
    if (written?.kind === 'Call')
        return lastPartOf(written.args.filter((one) => one.kind !== 'Name').at(-1), index);
    const text = written?.kind === 'FString' ? written.parts.at(-1) : index.stringOf(written);
    return typeof text === 'string' ? /([\w-]+)[/\\]?$/.exec(text)?.[1] : undefined;
}

// EXTERNAL MODULE: ./build/src/python/templates/terms.js
var terms = __webpack_require__(11719);
;// CONCATENATED MODULE: ./build/src/python/templates/template.js

/** Django's tags and `{# #}` comments end on the line where they start. The bound keeps a minified line cheap. */
const DJANGO_TAG = /\{#.{0,2000}?#\}|\{\{(?<printed>.{0,2000}?)\}\}|\{%(?<statement>.{0,2000}?)%\}/g;
const JINJA_CODE = String.raw `(?:"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|.)*?`;
const JINJA_TAG = new RegExp([
    String.raw `\{#.*?(?:#\}|$)`,
    String.raw `\{%[-+]?\s*raw\s*-?%\}.*?(?:\{%[-+]?\s*endraw\s*[-+]?%\}|$)`,
    String.raw `\{\{[-+]?(?<printed>${JINJA_CODE})(?:-?\}\}|$)`,
    String.raw `\{%[-+]?(?<statement>${JINJA_CODE})(?:[-+]?%\}|$)`,
].join('|'), 'gs');
const ONLY_DJANGO = /\{%\s*(load|url|csrf_token|comment|verbatim|autoescape o(n|ff))\b|\{\{\s*[\w.|]+\|\w+:/;
const ONLY_JINJA = /\{%[-+]|\{%\s*(macro|import|from|raw|autoescape [TtFf]\w+)\b|\{\{-?\s*[a-z][\w.]*\(/;
const JINJA_PATH = /\.(jinja2?|j2)$|(^|\/)jinja2\//;
/** The language that a template is written in. `usual` is the project's, for one that would be valid in both. */
function dialectOf(path, text, usual) {
    if (JINJA_PATH.test(path))
        return 'jinja';
    if (usual === 'jinja')
        return usual;
    return ONLY_JINJA.test(text) && !ONLY_DJANGO.test(text) ? 'jinja' : usual;
}
function parseTemplate(path, text, dialect) {
    const tags = tagsOf(text.replace(/\r\n?/g, '\n'), dialect);
    const body = [];
    for (const tag of tags) {
        if (!tag.name.startsWith('end'))
            body.push(tag);
        // `{% set a = b %}` has no end.
        const opens = ({ name, body: inner, keywords }) => `end${name}` === tag.name && !inner && (name !== 'set' || keywords.size === 0);
        const start = tag.name.startsWith('end') ? body.findLastIndex(opens) : -1;
        const opener = body[start];
        if (opener)
            opener.body = body.splice(start + 1);
    }
    return { path, dialect, body, tags };
}
function tagsOf(text, dialect) {
    const tags = [];
    let [line, nextBreak] = [1, text.indexOf('\n')];
    /** The tag that ends the `comment` or `verbatim` block that is being passed over. */
    let awaited;
    for (const { 0: whole, index, groups } of text.matchAll(dialect === 'django' ? DJANGO_TAG : JINJA_TAG)) {
        for (; nextBreak >= 0 && nextBreak < index; line++)
            nextBreak = text.indexOf('\n', nextBreak + 1);
        const statement = groups?.statement?.trim();
        const name = /^\w*/.exec(statement ?? '')?.[0] ?? '';
        const source = (name ? statement?.slice(name.length) : groups?.printed)?.trim();
        if (awaited)
            awaited = statement === awaited ? undefined : awaited;
        else if (dialect === 'django' && name === 'comment')
            awaited = 'endcomment';
        else if (dialect === 'django' && name === 'verbatim')
            awaited = `end${statement}`;
        else if (source !== undefined) {
            const endLine = line + whole.split('\n').length - 1;
            tags.push({ name, source, line, endLine, ...(0,terms/* parseArguments */.We)(source, dialect) });
        }
    }
    return tags;
}

;// CONCATENATED MODULE: ./build/src/python/templates/templates.js





const RENDERING_PACKAGES = ['django', 'flask', 'quart', 'starlette', 'fastapi', 'aiohttp_jinja2', 'jinja2'];
/** One side's templates, each read when it is first needed. */
class Templates {
    snapshot;
    index;
    searched;
    constructor(snapshot, index) {
        this.snapshot = snapshot;
        this.index = index;
    }
    get searchPath() {
        return (this.searched ??= new SearchPath(this.snapshot, this.index));
    }
    at = (0,memoise/* memoise */.y3)(async (path) => {
        const text = await this.snapshot.read(path);
        const usual = this.index.usesPackage('django') ? 'django' : 'jinja';
        return text === undefined ? undefined : parseTemplate(path, text, dialectOf(path, text, usual));
    });
    /** The file that a name means. Where applications or themes each have one, it is the nearest to the file at `from`. */
    pathOf(name, from) {
        const { sure, possible } = this.searchPath.providersOf(name);
        const shared = (path) => path.split('/').findIndex((part, at) => part !== from.split('/')[at]);
        // A partial is only a piece of its file.
        const found = (sure.length > 0 ? sure : possible).filter((path) => path !== from && !name.includes('#'));
        return found.sort((a, b) => shared(b) - shared(a))[0];
    }
    /** Those that the change edits, or all of a whole target's. */
    underReview({ base, changedPaths, inScope }) {
        return this.open(this.among([...(base ? changedPaths : this.snapshot.paths)].filter(inScope)));
    }
    /** Those whose text has one of these strings. It reads every template, and parses only those. */
    async containing(texts) {
        const paths = texts.length > 0 ? this.among([...this.snapshot.paths]) : [];
        const contents = await Promise.all(paths.map((path) => this.snapshot.read(path)));
        return this.open(paths.filter((_, at) => texts.some((text) => contents[at]?.includes(text))));
    }
    /** HTML outside the searched folders is documentation or a front end's, and a test's templates may be wrong on purpose. */
    among(paths) {
        return paths.filter((path) => (0,wiring_files/* mayBeTemplate */.Lz)(path) && this.snapshot.paths.has(path) && !(0,test_code/* isTestPath */.MQ)(path) && this.searchPath.folderOf(path));
    }
    async open(paths) {
        return (await Promise.all(paths.map(this.at))).flatMap((template) => template ?? []);
    }
}
const known = (0,memoise/* weakMemoise */.aD)((index) => (0,memoise/* weakMemoise */.aD)((snapshot) => index.usesPackage(...RENDERING_PACKAGES) ? new Templates(snapshot, index) : undefined));
/** Undefined for a project that uses nothing that renders Django's or Jinja's templates. */
function templatesOf(side) {
    return side && known(side.index)(side.snapshot);
}


/***/ }),

/***/ 11719:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L2: () => (/* binding */ termsIn),
/* harmony export */   Vb: () => (/* binding */ nameOf),
/* harmony export */   We: () => (/* binding */ parseArguments),
/* harmony export */   Zc: () => (/* binding */ literalOf)
/* harmony export */ });
// The expressions inside a template's tags. It is lenient: what it does not understand becomes `other`.
const TOKEN = /"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|[\p{L}\p{N}_]+|\*\*|\/\/|[=!<>]=|\S/gsu;
/** It bounds how deep the parser recurses. */
const MAX_TOKENS = 1000;
const NO_ARGUMENTS = { args: [], keywords: new Map(), isSpread: false };
/** Jinja's binary operators, loosest first. A filter binds more tightly than any. */
const OPERATORS = [
    ['either', /^(or|and)$/],
    ['other', /^([=!<>]=|[<>]|in|is|not)$/],
    ['joined', /^[~+%]$/],
    ['other', /^(-|\*\*?|\/\/?)$/],
];
/** The expressions and `key=value` pairs of a tag, whether commas or spaces part them. A word such as `as` is a name. */
function parseArguments(source, dialect) {
    return new TermParser(source.match(TOKEN)?.slice(0, MAX_TOKENS) ?? [], dialect).arguments();
}
/** These and every term inside them. */
function termsIn({ args, keywords }) {
    const terms = [...args, ...keywords.values()];
    for (const term of terms) {
        if ('of' in term)
            terms.push(term.of);
        if ('args' in term)
            terms.push(...term.args, ...term.keywords.values());
        if ('parts' in term)
            terms.push(...term.parts);
    }
    return terms;
}
function nameOf(term) {
    return term?.kind === 'name' ? term.id : undefined;
}
function literalOf(term) {
    return term?.kind === 'text' ? term.value : undefined;
}
class TermParser {
    tokens;
    dialect;
    at = 0;
    constructor(tokens, dialect) {
        this.tokens = tokens;
        this.dialect = dialect;
    }
    arguments(closer) {
        const found = { args: [], keywords: new Map(), isSpread: false };
        while (this.at < this.tokens.length && !this.take(closer)) {
            if (this.take(',') || this.take(':'))
                continue;
            if (this.take('*') || this.take('**'))
                found.isSpread = true;
            const key = this.tokens[this.at + 1] === '=' ? this.next() : undefined;
            if (key !== undefined && this.take('='))
                found.keywords.set(key, this.expression());
            else
                found.args.push(this.expression());
        }
        return found;
    }
    expression() {
        if (this.dialect === 'django')
            return this.postfixed();
        const value = this.binary(0);
        if (!this.take('if'))
            return value;
        const test = { kind: 'other', parts: [this.binary(0)] };
        return { kind: 'either', parts: [value, test, ...(this.take('else') ? [this.expression()] : [])] };
    }
    binary(level) {
        const [kind, operator] = OPERATORS[level] ?? [];
        if (!kind)
            return this.postfixed();
        const first = this.binary(level + 1);
        const parts = [first];
        while (operator.test(this.tokens[this.at] ?? '')) {
            const written = this.next();
            if (written === 'not')
                this.take('in');
            // `a and b` gives `a` only when that is empty.
            if (written === 'and')
                parts.push({ kind: 'other', parts: parts.splice(-1) });
            parts.push(this.binary(level + 1));
        }
        return parts.length > 1 ? { kind, parts } : first;
    }
    postfixed(takesFilters = true) {
        for (let of = this.primary();;) {
            if (this.take('.'))
                of = { kind: 'member', of, key: this.next() };
            else if (this.take('('))
                of = { kind: 'call', of, ...this.arguments(')') };
            else if (this.take('[')) {
                const { args } = this.arguments(']');
                of = { kind: 'member', of, key: args.length === 1 ? literalOf(args[0]) : undefined };
            }
            else if (takesFilters && this.take('|'))
                of = { kind: 'filter', of, name: this.next(), ...this.filterArguments() };
            else
                return of;
        }
    }
    filterArguments() {
        if (this.dialect === 'jinja')
            return this.take('(') ? this.arguments(')') : NO_ARGUMENTS;
        return this.take(':') ? { ...NO_ARGUMENTS, args: [this.postfixed(false)] } : NO_ARGUMENTS;
    }
    primary() {
        const token = this.next();
        if (/^["']./s.test(token))
            return { kind: 'text', value: token.slice(1, -1) };
        if (/^\d/.test(token))
            return { kind: 'text', value: token };
        if (token === 'not' || token === '-')
            return { kind: 'other', parts: [this.postfixed()] };
        if (token === '{')
            return { kind: 'other', parts: this.arguments('}').args };
        if (token === '[')
            return { kind: 'list', parts: this.arguments(']').args };
        if (token !== '(')
            return /^[\p{L}_]/u.test(token) ? { kind: 'name', id: token } : { kind: 'other', parts: [] };
        const { args } = this.arguments(')');
        return args.length === 1 && args[0] ? args[0] : { kind: 'list', parts: args };
    }
    next() {
        return this.tokens[this.at++] ?? '';
    }
    take(token) {
        const isNext = token !== undefined && this.tokens[this.at] === token;
        if (isNext)
            this.at++;
        return isNext;
    }
}


/***/ }),

/***/ 2538:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  U: () => (/* binding */ unescapedIn)
});

// EXTERNAL MODULE: ./build/src/python/templates/references.js
var references = __webpack_require__(8164);
// EXTERNAL MODULE: ./build/src/python/templates/terms.js
var terms = __webpack_require__(11719);
;// CONCATENATED MODULE: ./build/src/python/templates/values.js

const words = (text) => new Set(text.split(' '));
/** The filters that leave tags in their text. Any other escapes it, makes something else of it or is unknown. */
const PASSES = words('lower title trim capfirst capitalize center ljust rjust indent wordwrap string stringformat slice reverse sort list unique ' +
    'truncate truncatechars truncatechars_html truncatewords truncatewords_html addslashes pprint upper join');
/** Django's filters that write HTML. They escape their text unless it is marked, or escaping is off. */
const WRITES_HTML = words('linebreaks linebreaksbr linenumbers urlize urlizetrunc unordered_list join');
const PICKS = words('first last random');
const FALLS_BACK = words('default d default_if_none add format');
const TEXT_METHODS = words('strip lstrip rstrip lower upper title capitalize decode split splitlines format join');
function heldBy(term, around) {
    const ofAll = (terms) => terms.flatMap((one) => heldBy(one, around));
    switch (term?.kind) {
        case 'name':
            return around.lookUp(term.id);
        case 'member':
            return partsOf(heldBy(term.of, around), term.key ?? '*');
        case 'either':
            return ofAll(term.parts);
        case 'joined':
            // Joining to marked text escapes the rest.
            return ofAll(term.parts).filter(({ mark }) => mark || !around.escapes || !term.parts.some(isMarking));
        case 'filter':
            return filtered(term, heldBy(term.of, around), ofAll(term.args), around);
        case 'call': {
            const { of, args } = term;
            if ((0,terms/* nameOf */.Vb)(of) === 'Markup')
                return marked(ofAll(args), '`Markup`', around);
            if (of.kind !== 'member')
                return [];
            const held = heldBy(of.of, around);
            if (of.key === 'get' || of.key === 'getlist')
                return partsOf(held, (0,terms/* literalOf */.Zc)(args[0]) ?? '*');
            if (of.key === 'items' || of.key === 'values')
                return partsOf(held, of.key);
            const given = of.key === 'format' && !isMarking(of.of) ? ofAll(args) : [];
            return TEXT_METHODS.has(of.key ?? '') ? [...held, ...given] : [];
        }
        default:
            return [];
    }
}
function partsOf(held, key) {
    return held.map((one) => ({ ...one, keys: [...one.keys, key] }));
}
function isMarking(term) {
    return term.kind === 'filter'
        ? /^(safe|e|escape)$/.test(term.name)
        : term.kind === 'call' && (0,terms/* nameOf */.Vb)(term.of) === 'Markup';
}
function marked(held, note, { place }) {
    return held.map((one) => ({ ...one, mark: one.mark ?? { ...place, note } }));
}
function filtered({ name, of }, held, given, around) {
    const isDjango = around.dialect === 'django';
    const alreadyMarked = held.filter(({ mark }) => mark);
    if (name === 'safe' || name === 'safeseq')
        return marked(held, `\`|${name}\``, around);
    // Neither language escapes what is marked as safe, even when it is asked to.
    if (name === 'e' || name === 'escape')
        return alreadyMarked;
    if (isDjango && WRITES_HTML.has(name))
        return around.escapes ? alreadyMarked : held;
    // Django escapes this one's result again, as upper case would spoil an entity.
    if (isDjango && name === 'upper')
        return held.map((one) => ({ ...one, mark: undefined }));
    if (PICKS.has(name))
        return partsOf(held, '*');
    if (FALLS_BACK.has(name))
        return name === 'format' && isMarking(of) ? held : [...held, ...given];
    return PASSES.has(name) ? held : [];
}

;// CONCATENATED MODULE: ./build/src/python/templates/unescaped.js



/** Templates and macros may include themselves. */
const MAX_DEPTH = 8;
const MAX_TAGS = 50_000;
/** Of the parts that one variable holds. `a ~ a` doubles them. */
const MAX_HELD = 16;
async function unescapedIn(templates, path, rendered) {
    const template = await templates.at(path);
    const run = new TemplateRun(templates, rendered);
    const start = { variables: new Map(), macros: new Map(), blocks: new Map(), seesContext: true, steps: [] };
    if (template)
        await run.template({ ...start, template, escapes: rendered.escapes(path) });
    return run.found;
}
class TemplateRun {
    templates;
    rendered;
    found = [];
    tagsRun = 0;
    constructor(templates, rendered) {
        this.templates = templates;
        this.rendered = rendered;
    }
    /** A template that extends another prints only its blocks, and only where the other has them. */
    async template(frame) {
        const { template } = frame;
        const heading = template.tags.find(({ name }) => name === 'extends');
        if (!heading)
            return this.tags(template.body, frame);
        await this.tags(template.body.filter(({ name }) => /^(set|import|from|macro)$/.test(name)), frame);
        const own = template.tags.filter(({ name }) => name === 'block');
        const parent = await this.loaded(heading, frame);
        const blocks = new Map(frame.blocks);
        for (const tag of own)
            blocks.set(blockName(tag), [...(blocks.get(blockName(tag)) ?? []), { tag, template }]);
        if (parent)
            return this.template({ ...this.inside(parent, frame, heading, `it extends \`${parent.path}\``), blocks });
        // The parent is a library's or is chosen at run time, so any block may be printed.
        await this.tags(template.body.filter(({ name }) => name === 'block'), frame);
    }
    async tags(tags, frame) {
        for (const tag of tags)
            if (++this.tagsRun < MAX_TAGS)
                await this.tag(tag, frame);
    }
    async tag(tag, frame) {
        const { name, args, body = [] } = tag;
        const inner = () => ({ ...frame, variables: new Map(frame.variables) });
        switch (name) {
            case '':
            case 'call':
                await this.print(args.at(-1), tag, frame);
                return this.tags(body, inner());
            case 'if':
                return this.branches(body, frame);
            case 'for':
                return this.tags(body, this.loop(tag, inner()));
            case 'autoescape':
                return this.tags(body, { ...frame, escapes: !/^(off|false)$/i.test(tag.source) });
            case 'filter':
                return tag.source === 'safe' ? this.tags(body, frame) : undefined;
            case 'block':
                return this.block(tag, inner());
            case 'include':
                return this.include(tag, frame);
            case 'import':
            case 'from':
                return this.importMacros(tag, frame);
            case 'macro':
                return this.defineMacro(tag, frame);
            case 'set':
                for (const target of args)
                    frame.variables.set((0,terms/* nameOf */.Vb)(target) ?? '', []);
                // With several targets, the last is not given the whole value.
                for (const [key, held] of this.assigned(tag, frame))
                    frame.variables.set(key, args.length > 0 ? [] : held);
                return this.tags(body, inner());
            default: {
                const target = tag.body ? inner() : frame;
                const given = this.assigned(tag, frame).filter(([key]) => tag.body || !tag.keywords.has(key));
                for (const [key, held] of given)
                    target.variables.set(key, held);
                return this.tags(body, target);
            }
        }
    }
    held(term, { line, endLine }, frame) {
        const { template, escapes, variables, seesContext, steps } = frame;
        // `request` is given to every template and macro.
        const lookUp = (variable) => variables.get(variable) ?? (seesContext || variable === 'request' ? [{ variable, keys: [], steps }] : []);
        return heldBy(term, { dialect: template.dialect, escapes, place: { path: template.path, line, endLine }, lookUp });
    }
    named(name, held, { line }, { template: { path } }) {
        return [
            name,
            held
                .slice(0, MAX_HELD)
                .map((one) => ({ ...one, steps: [...one.steps, { path, line, note: `it becomes \`${name}\`` }] })),
        ];
    }
    /** What `a=b` and `b as a` set. Any tag but `with` stores a result of its own under the name after `as`. */
    assigned(tag, frame) {
        const { args, keywords, name } = tag;
        const isCopy = /^(with|blocktrans(late)?)$/.test(name);
        const aliases = args.flatMap((term, at) => (0,terms/* nameOf */.Vb)(term) === 'as' ? [[(0,terms/* nameOf */.Vb)(args[at + 1]) ?? '', isCopy ? args[at - 1] : undefined]] : []);
        return [...keywords, ...aliases].map(([key, term]) => this.named(key, this.held(term, tag, frame), tag, frame));
    }
    async print(term, tag, frame) {
        const { line, endLine } = tag;
        for (const { mark, ...held } of this.held(term, tag, frame)) {
            const { note: markedBy, ...place } = mark ?? { path: frame.template.path, line, endLine, note: undefined };
            if (mark || !frame.escapes)
                this.found.push({ ...held, ...place, markedBy });
        }
        let call = term;
        while (call?.kind === 'filter' && call.name === 'safe')
            call = call.of;
        if (call?.kind !== 'call')
            return;
        const callee = call.of.kind === 'member' ? `${(0,terms/* nameOf */.Vb)(call.of.of)}.${call.of.key}` : (0,terms/* nameOf */.Vb)(call.of);
        const macro = frame.macros.get(callee ?? '');
        const [signature] = macro?.tag.args ?? [];
        if (!macro || signature?.kind !== 'call' || frame.steps.length >= MAX_DEPTH)
            return;
        const { args, keywords } = call;
        const given = [...signature.args.map(terms/* nameOf */.Vb), ...signature.keywords.keys()].map((name = '', at) => this.named(name, this.held(args[at] ?? keywords.get(name), tag, frame), tag, frame));
        const isLocal = macro.template === frame.template;
        const inside = this.inside(macro.template, frame, tag, `it calls \`${callee}\``);
        const macros = new Map([...frame.macros, ...macrosOf(macro.template)]);
        const variables = new Map([...(isLocal ? frame.variables : []), ...given]);
        await this.tags(macro.tag.body ?? [], { ...inside, macros, variables, seesContext: isLocal && frame.seesContext });
    }
    /** After an `if`, a variable holds what it does after any branch. */
    async branches(body, frame) {
        const before = new Map(frame.variables);
        const ends = [new Map(before)];
        for (const tag of body) {
            if (tag.name === 'elif' || tag.name === 'else')
                ends.push(new Map(before));
            else
                await this.tags([tag], { ...frame, variables: ends.at(-1) ?? before });
        }
        for (const name of new Set(ends.flatMap((variables) => [...variables.keys()])))
            frame.variables.set(name, [...new Set(ends.flatMap((variables) => variables.get(name) ?? []))].slice(0, MAX_HELD));
    }
    loop(tag, frame) {
        const [, targets = '', source = ''] = /^(.*?)\sin\b(.*)$/s.exec(tag.source) ?? [];
        const items = partsOf(this.held((0,terms/* parseArguments */.We)(source, frame.template.dialect).args[0], tag, frame), '*');
        const names = targets.match(/\w+/g) ?? [];
        for (const [at, name] of names.entries())
            frame.variables.set(...this.named(name, names.length > 1 ? partsOf(items, String(at)) : items, tag, frame));
        return frame;
    }
    async block(own, frame) {
        const name = blockName(own);
        const blocks = new Map([...frame.blocks].filter(([other]) => other !== name));
        for (const { tag, template } of [...(frame.blocks.get(name) ?? []), { tag: own, template: frame.template }]) {
            const escapes = template.dialect === 'django' || tag === own ? frame.escapes : this.rendered.escapes(template.path);
            const steps = tag === own ? frame.steps : frame.steps.slice(0, -1);
            await this.tags(tag.body ?? [], { ...frame, template, blocks, escapes, steps });
            const callsSuper = ({ source, body = [] }) => /\bblock\.super\b|\bsuper\(/.test(source) || body.some(callsSuper);
            if (!callsSuper(tag))
                return;
        }
    }
    async include(tag, frame) {
        const template = await this.loaded(tag, frame);
        if (!template)
            return;
        const isIsolated = /\sonly\b|\swithout\s+context$/.test(tag.source);
        await this.template({
            ...this.inside(template, frame, tag, `it includes \`${template.path}\``),
            variables: new Map([...(isIsolated ? [] : frame.variables), ...this.assigned(tag, frame)]),
            seesContext: frame.seesContext && !isIsolated,
            macros: new Map(frame.macros),
            blocks: new Map(),
        });
    }
    async importMacros(tag, frame) {
        const template = await this.loaded(tag, frame);
        const words = tag.args.map(terms/* nameOf */.Vb);
        for (const [name, macro] of template ? macrosOf(template) : []) {
            const at = tag.name === 'import' ? 0 : words.indexOf(name);
            const alias = words[at + 1] === 'as' ? words[at + 2] : name;
            if (at >= 0)
                frame.macros.set(tag.name === 'import' ? `${alias}.${name}` : (alias ?? name), macro);
        }
    }
    async defineMacro(tag, frame) {
        frame.macros.set(blockName(tag), { tag, template: frame.template });
        if (this.rendered.withMacros)
            await this.tags(tag.body ?? [], { ...frame, variables: new Map() });
    }
    async loaded(tag, { template, steps }) {
        const path = (0,references/* namesLoadedBy */.Zh)(tag, template).flatMap((name) => this.templates.pathOf(name, template.path) ?? [])[0];
        return path && steps.length < MAX_DEPTH ? this.templates.at(path) : undefined;
    }
    /** Django passes the state of escaping on to another template. In Jinja each has its own. */
    inside(template, frame, { line }, note) {
        const escapes = template.dialect === 'django' || template === frame.template
            ? frame.escapes
            : this.rendered.escapes(template.path);
        return { ...frame, template, escapes, steps: [...frame.steps, { path: frame.template.path, line, note }] };
    }
}
function blockName({ source }) {
    return /^[\w-]*/.exec(source)?.[0] ?? '';
}
function macrosOf(template) {
    return template.body.filter(({ name }) => name === 'macro').map((tag) => [blockName(tag), { tag, template }]);
}


/***/ })

};
