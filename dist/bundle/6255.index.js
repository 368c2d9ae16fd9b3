export const id = 6255;
export const ids = [6255];
export const modules = {

/***/ 84705:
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
/* harmony import */ var _semantic_names_code_index_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(97500);
/* harmony import */ var _support_memoise_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(30772);
/* harmony import */ var _semantic_scopes_methods_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(67917);
/* harmony import */ var _syntax_read_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9460);
/* harmony import */ var _wiring_wiring_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80258);





/** Every manager, related manager and queryset gets this one name, and keeps its model as `owner`. */
const MANAGER = 'django.db.models.Model.objects';
/** A row of a model that is not the project's own. */
const ROW = 'django.db.models.Model()';
const MODEL_BASE = /^django\.(db\.models(\.base)?\.Model|contrib\.\w+\.(db\.)?(models|base_user)\.(?!\w*(Manager|Choices)$)\w+)$/;
const OUTSIDE_MANAGER = /(\.models\.\w+|^django\.contrib\.auth\.get_user_model\(\)|^django\.apps\.apps\.get_model\(\))\.objects$/;
const OF_GENERIC_VIEW = /^(?:django\.views|rest_framework)\..*\(\)\.(object|get_object\(\)|get_queryset\(\))$/;
const MANAGER_CLASS = /^django\..*(Manager|QuerySet)(\[\])?\(\)(?=\.|$)/;
const RELATION = /^django\.db\.models\.(ForeignKey|OneToOneField|ManyToManyField)\(\)$/;
const RELATED = ['ForeignKey', 'ManyToManyField'];
const SAME_ROWS = /^\.(all|filter|exclude|order_by|select_related|prefetch_related|annotate|alias|distinct|only|defer|using|reverse|select_for_update|none|get_queryset|iterator)\(\)$/;
const ONE_ROW = /^(\.a?(get|first|last|create|latest|earliest)\(\)|\[\])$/;
const modelTest = (0,_support_memoise_js__WEBPACK_IMPORTED_MODULE_1__/* .weakMemoise */ .aD)((index) => (0,_support_memoise_js__WEBPACK_IMPORTED_MODULE_1__/* .memoiseRecursive */ .M4)((definition) => {
    if (index.inherits(definition, MODEL_BASE))
        return true;
    // Under a base from another library, its fields tell.
    const isField = (call) => /Field$|^ForeignKey$/.test((0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_2__/* .lastName */ .UK)(call.func) ?? '') && index.is(call.func, /^django\.db\.models\./);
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
    return field?.kind === 'external' && (0,_semantic_names_code_index_js__WEBPACK_IMPORTED_MODULE_3__/* .matches */ .c)(field.names, [/^django\.db\.models\.(ForeignKey|OneToOneField)\(\)$/]);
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
const classesNamed = (0,_support_memoise_js__WEBPACK_IMPORTED_MODULE_1__/* .weakMemoise */ .aD)((index) => (0,_support_memoise_js__WEBPACK_IMPORTED_MODULE_1__/* .memoiseRecursive */ .M4)((name) => index
    .modulesWith(name, { before: 'class +' })
    .flatMap(({ classes }) => classes.filter((each) => each.name === name)), []));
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
    if (!value.owner && (0,_semantic_names_code_index_js__WEBPACK_IMPORTED_MODULE_3__/* .matches */ .c)(value.names, [OUTSIDE_MANAGER]))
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
        const target = modelNamed((0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_2__/* .argumentOf */ .Nf)(value.origin, 0, 'to'), index);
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
        : (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_2__/* .elementsOf */ .ZE)(from.parent)?.[0] === from;
    return /^\.a?(get|update)_or_create\(\)\[\]$/.test(step) && isFirst ? row(value.owner, value.origin) : undefined;
}
function manager(owner) {
    return { kind: 'external', names: [MANAGER], owner };
}
function row(definition, origin) {
    return definition ? { kind: 'instance', definition, origin } : { kind: 'external', names: [ROW], origin };
}
/** The models that point at others, by the name of the manager that they give them. */
const relatedNames = (0,_support_memoise_js__WEBPACK_IMPORTED_MODULE_1__/* .weakMemoise */ .aD)((index) => {
    const names = new Map();
    const paths = index.pathsMentioning(...RELATED).filter((path) => !/(^|\/)migrations\//.test(path));
    for (const field of (0,_wiring_wiring_js__WEBPACK_IMPORTED_MODULE_0__/* .callsIn */ .Tz)(paths.flatMap((path) => index.moduleAt(path) ?? []), ...RELATED)) {
        const model = index.scopeOf(field);
        if (model.kind !== 'class')
            continue;
        const given = (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_2__/* .keywordOf */ .XL)(field, 'related_name');
        const name = given?.kind === 'Str' ? given.value : `${(0,_semantic_scopes_methods_js__WEBPACK_IMPORTED_MODULE_4__/* .shortName */ .EU)(model).toLowerCase()}_set`;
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
            const isRelated = /(^|\.)request\.user$/.test((0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_2__/* .dottedName */ ._P)(node.value) ?? '') && relatedNames(index).has(node.attr);
            if (isRelated || node.attr === 'objects')
                return { kind: 'external', names: [MANAGER + steps], owner: relatedNames(index).get(node.attr) };
        }
        steps = (node.kind === 'Call' ? '()' : `.${node.attr}`) + steps;
    }
    return undefined;
}


/***/ }),

/***/ 87745:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ir: () => (/* binding */ ROWS),
/* harmony export */   Jj: () => (/* binding */ QUERY),
/* harmony export */   OG: () => (/* binding */ refineMappedValue),
/* harmony export */   Wv: () => (/* binding */ runnerMethod),
/* harmony export */   _Z: () => (/* binding */ statementRoot),
/* harmony export */   ab: () => (/* binding */ isMapped),
/* harmony export */   cE: () => (/* binding */ mappedClass)
/* harmony export */ });
/* harmony import */ var _syntax_read_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9460);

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


/***/ }),

/***/ 70799:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cx: () => (/* binding */ annotatedInputs),
/* harmony export */   PU: () => (/* binding */ dependsIn),
/* harmony export */   Sc: () => (/* binding */ dependencyInput),
/* harmony export */   kb: () => (/* binding */ isDepends)
/* harmony export */ });
/* harmony import */ var _syntax_read_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9460);
/* harmony import */ var _annotations_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(71723);
/* harmony import */ var _route_inputs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60216);



const DEPENDS = /^fastapi\.(params\.|param_functions\.)?(Depends|Security)$/;
const MAX_DEPENDENCY_DEPTH = 5;
/** What the parameters hold in a framework that converts and validates them by their annotations. */
function annotatedInputs(index, scope, route, depth = 0) {
    const names = (0,_route_inputs_js__WEBPACK_IMPORTED_MODULE_1__/* .parameterNames */ .u6)(scope);
    const parameters = scope.node.parameters
        .filter(({ name }) => names.includes(name))
        .map(({ name, annotation, default: fallback }) => [name, (0,_annotations_js__WEBPACK_IMPORTED_MODULE_0__/* .readAnnotation */ ._o)(index, annotation, fallback)]);
    return inputsOf(index, parameters, route, depth);
}
function inputsOf(index, parameters, route, depth) {
    const routed = (0,_route_inputs_js__WEBPACK_IMPORTED_MODULE_1__/* .converterLastInputs */ .e$)(route);
    return Object.fromEntries(parameters.map(([name, annotation]) => {
        const [type] = annotation.types;
        const marker = dependsIn(annotation, index);
        if (marker)
            return [name, dependencyInput(index, marker, type, route, depth)];
        if (type && index.is(type, /^(fastapi|starlette)\b.*\.Request$/))
            return [name, { object: 'starlette.requests.Request()' }];
        const input = (0,_annotations_js__WEBPACK_IMPORTED_MODULE_0__/* .validatedInput */ .dj)(index, annotation);
        return [name, input === 'text' && Object.hasOwn(routed, name) ? routed[name] : input];
    }));
}
function isDepends(expression, index) {
    return expression.kind === 'Call' && index.is(expression.func, DEPENDS);
}
function dependsIn({ markers }, index) {
    return markers.findLast((marker) => isDepends(marker, index));
}
/** What `Depends(provider)` gives. The provider's parameters are filled as a handler's are. With none, `type` provides. */
function dependencyInput(index, marker, type, route, depth = 0) {
    const provider = (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_2__/* .argumentOf */ .Nf)(marker, 0, 'dependency') ?? type;
    const value = provider && depth < MAX_DEPENDENCY_DEPTH ? index.resolve(provider) : undefined;
    const called = (of, signature, ...args) => ({
        of,
        args,
        keywords: annotatedInputs(index, signature, route, depth + 1),
    });
    switch (value?.kind) {
        case 'function': {
            const { definition, receiver } = value;
            return receiver
                ? called(definition, definition, { model: receiver.definition, fields: {} })
                : called(definition, definition);
        }
        case 'instance': {
            const method = index.methodOf(value.definition, '__call__');
            return method && called(method, method, { model: value.definition, fields: {} });
        }
        case 'class': {
            const model = value.definition;
            const initialiser = index.methodOf(model, '__init__');
            if (initialiser)
                return called(model, initialiser);
            if (index.externalBases(model).length > 0)
                return (0,_annotations_js__WEBPACK_IMPORTED_MODULE_0__/* .validatedInput */ .dj)(index, (0,_annotations_js__WEBPACK_IMPORTED_MODULE_0__/* .readAnnotation */ ._o)(index, provider));
            return { model, fields: inputsOf(index, (0,_annotations_js__WEBPACK_IMPORTED_MODULE_0__/* .declaredFields */ .cA)(index, model), route, depth + 1) };
        }
        case 'external':
            // A security scheme hands over the credentials as they were sent.
            if (!provider || !index.is(provider, /^fastapi\.security\./))
                return undefined;
            return /RequestForm|Query/.test((0,_annotations_js__WEBPACK_IMPORTED_MODULE_0__/* .outsideName */ .xj)(provider, index)) ? 'text' : 'header';
        default:
            return undefined;
    }
}


/***/ }),

/***/ 29274:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   PI: () => (/* binding */ FORM),
/* harmony export */   PR: () => (/* binding */ SERIALIZER),
/* harmony export */   x: () => (/* binding */ validatedData)
/* harmony export */ });
/* harmony import */ var _syntax_read_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9460);
/* harmony import */ var _aliases_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(24069);
/* harmony import */ var _annotations_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(71723);
/* harmony import */ var _route_inputs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60216);




const SERIALIZER = /^rest_framework\.serializers\.\w*Serializer$/;
const FORM = /^django\.(forms|contrib)\.(.*\.)?\w*Form$/;
/** A valid URL or e-mail address may name any host, and may hold quotes and a shell's signs. */
const TEXT_FIELD = /^(Char|Text|URL|Email|Regex)Field$/;
const HARMLESS_FIELD = /(Integer|Float|Decimal|Boolean|Date|Time|Duration|UUID|Slug|Auto)Field$|^(Typed)?(Multiple)?ChoiceField$/;
const LOOSE_VALIDATOR = /^(URLValidator|EmailValidator|validate_email|M(in|ax)LengthValidator|ProhibitNullCharactersValidator|UniqueValidator)$/;
const MAX_NESTING = 3;
/** What `cleaned_data` or `validated_data` holds. */
function validatedData(index, form, stage = 'whole', depth = 0) {
    const isSerializer = index.inherits(form, SERIALIZER);
    const bypasses = ['to_internal_value', 'run_validation', 'full_clean', 'get_fields'];
    if (depth > MAX_NESTING || bypasses.some((name) => index.methodOf(form, name)))
        return undefined;
    const verb = isSerializer ? 'validate' : 'clean';
    const fields = [...fieldsOf(index, form)].map(([name, field]) => {
        const input = isReplaced(index, form, name) ? undefined : fieldInput(index, field, `${form.name}[${name}]`, depth);
        return { name, key: index.stringOf((0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_2__/* .keywordOf */ .XL)(field, 'source')) ?? name, input };
    });
    const raw = { entries: Object.fromEntries(fields.map(({ key, input }) => [key, input])) };
    if (stage === 'fields')
        return raw;
    /** A serializer's method is given the data. A form's reads it from `self`. */
    const through = (name, given, held) => {
        const of = index.methodOf(form, name);
        const fields = isSerializer ? {} : { cleaned_data: held };
        return of ? { of, args: [{ model: form, fields }, ...(isSerializer ? [given] : [])] } : given;
    };
    const cleaned = fields.map(({ name, key, input }) => [key, input && through(`${verb}_${name}`, input, raw)]);
    const data = { entries: Object.fromEntries(cleaned) };
    const whole = stage === 'whole' ? through(verb, data, data) : data;
    if (typeof whole === 'string' || !('of' in whole))
        return whole;
    // A form's `clean` need not return the data, and may then have changed it in place.
    return /\]\s*=[^=]|\.update\(/.test(index.textOf(whole.of.node)) ? whole : { ...whole, otherwise: data };
}
/** Whether a method gives the field another class or more validators. */
function isReplaced(index, form, name) {
    const changes = index
        .mro(form)
        .flatMap(({ node }) => [...index.textOf(node).matchAll(/fields\[['"](\w+)['"]\](\s*=|\.validators)/g)]);
    return changes.some(([, changed]) => changed === name);
}
/** The calls that declare its fields, or else those of the model that `Meta` names. */
function fieldsOf(index, form) {
    const meta = index.member({ kind: 'class', definition: form }, 'Meta');
    const option = (name) => meta?.kind === 'class' ? (0,_aliases_js__WEBPACK_IMPORTED_MODULE_3__/* .classSetting */ .RU)(meta.definition, name, index) : undefined;
    const model = (0,_aliases_js__WEBPACK_IMPORTED_MODULE_3__/* .classNamed */ .Ep)(option('model'), index);
    const listed = index.stringsOf(option('fields'));
    const takesAll = index.stringOf(option('fields')) === '__all__' || index.stringsOf(option('exclude')) !== undefined;
    const excepted = ['exclude', 'read_only_fields', 'extra_kwargs', 'field_classes']
        .flatMap((name) => option(name) ?? [])
        .flatMap((given) => index.textOf((0,_aliases_js__WEBPACK_IMPORTED_MODULE_3__/* .writtenOut */ .Ql)(given, index)).match(/\w+/g) ?? []);
    // A model's own `clean` runs for a form, but not for a serializer.
    const isKnown = model && (index.inherits(form, SERIALIZER) || !index.methodOf(model, 'clean'));
    const inherited = isKnown ? callsAssigned(index, model) : [];
    return new Map([
        ...inherited.filter(([name]) => (takesAll || listed?.includes(name)) && !excepted.includes(name)),
        ...callsAssigned(index, form),
    ]);
}
function callsAssigned(index, definition) {
    const names = new Set(index.mro(definition).flatMap(({ bindings }) => [...bindings.keys()]));
    return [...names].flatMap((name) => {
        const value = (0,_aliases_js__WEBPACK_IMPORTED_MODULE_3__/* .classSetting */ .RU)(definition, name, index);
        return value?.kind === 'Call' ? [[name, value]] : [];
    });
}
function fieldInput(index, field, key, depth) {
    const is = (option, value) => (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_2__/* .isConstant */ .VO)((0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_2__/* .keywordOf */ .XL)(field, option), value);
    if (is('read_only', true) || is('disabled', true) || is('editable', false))
        return undefined;
    if (field.keywords.some(({ name }) => !name))
        return undefined;
    const type = (0,_annotations_js__WEBPACK_IMPORTED_MODULE_0__/* .outsideName */ .xj)(field, index);
    if (HARMLESS_FIELD.test(type) || (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_2__/* .keywordOf */ .XL)(field, 'choices'))
        return 'safe';
    const nested = (0,_aliases_js__WEBPACK_IMPORTED_MODULE_3__/* .classNamed */ .Ep)(field.func, index);
    const child = (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_2__/* .keywordOf */ .XL)(field, 'child');
    const part = () => child?.kind === 'Call' ? fieldInput(index, child, `${key}[*]`, depth) : { source: 'json', key: `${key}[*]` };
    let input;
    if (nested && index.inherits(nested, SERIALIZER)) {
        const data = validatedData(index, nested, 'whole', depth + 1);
        input = is('many', true) ? { items: data } : data;
    }
    else if (type === 'ListField')
        input = { items: part() };
    else if (type === 'DictField')
        input = { entries: {}, others: part() };
    else if (type === 'JSONField')
        input = { source: 'json', key };
    else if (TEXT_FIELD.test(type))
        input = { source: 'text', key };
    if (input && type === 'RegexField')
        input = (0,_route_inputs_js__WEBPACK_IMPORTED_MODULE_1__/* .restrictedBy */ .zt)(index.stringOf((0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_2__/* .argumentOf */ .Nf)(field, 0, 'regex')), input);
    const listed = (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_2__/* .keywordOf */ .XL)(field, 'validators');
    const validators = listed ? (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_2__/* .elementsOf */ .ZE)((0,_aliases_js__WEBPACK_IMPORTED_MODULE_3__/* .writtenOut */ .Ql)(listed, index)) : [];
    return validators?.reduce((value, validator) => value && validated(index, value, validator), input);
}
function validated(index, input, written) {
    const validator = (0,_aliases_js__WEBPACK_IMPORTED_MODULE_3__/* .writtenOut */ .Ql)(written, index);
    const name = (0,_annotations_js__WEBPACK_IMPORTED_MODULE_0__/* .outsideName */ .xj)(validator, index);
    if (input === 'safe' || LOOSE_VALIDATOR.test(name))
        return input;
    if (name === 'RegexValidator' && validator.kind === 'Call' && !(0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_2__/* .keywordOf */ .XL)(validator, 'inverse_match'))
        return (0,_route_inputs_js__WEBPACK_IMPORTED_MODULE_1__/* .restrictedBy */ .zt)(index.stringOf((0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_2__/* .argumentOf */ .Nf)(validator, 0, 'regex')), input);
    const value = index.resolve(validator);
    return value?.kind === 'function' ? { of: value.definition, args: [input], otherwise: input } : undefined;
}


/***/ }),

/***/ 93099:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ isNamed),
/* harmony export */   t: () => (/* binding */ argumentAt)
/* harmony export */ });
/* harmony import */ var _support_memoise_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(30772);
/* harmony import */ var _semantic_names_code_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(97500);
/* harmony import */ var _syntax_read_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9460);
/* harmony import */ var _own_declared_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(70832);
/* harmony import */ var _patterns_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(61560);





/** Whether a row's patterns name an expression. */
function isNamed(expression, patterns, index) {
    return patterns !== undefined && (0,_semantic_names_code_index_js__WEBPACK_IMPORTED_MODULE_2__/* .matches */ .c)(namesIn(index)(expression), [(0,_patterns_js__WEBPACK_IMPORTED_MODULE_1__/* .regexOf */ .jB)(patterns)]);
}
const namesIn = (0,_support_memoise_js__WEBPACK_IMPORTED_MODULE_3__/* .weakMemoise */ .aD)((index) => (0,_support_memoise_js__WEBPACK_IMPORTED_MODULE_3__/* .weakMemoise */ .aD)((expression) => namesOf(expression, index)));
function namesOf(expression, index) {
    const value = index.resolve(expression);
    if (value?.kind === 'external')
        return value.names;
    const decorated = [...(0,_own_declared_js__WEBPACK_IMPORTED_MODULE_0__/* .declaredNames */ .ff)(index, value), ...decoratedNames(expression, index)];
    return value || decorated.length > 0 ? decorated : [`?.${(0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_4__/* .lastName */ .UK)(expression) ?? ''}`];
}
/** `@(dramatiq.actor).send` for `work.send`, where `work` is a project function under that decorator. */
function decoratedNames(expression, index) {
    const value = index.resolve(expression);
    if (value?.kind === 'function')
        return value.definition.decorators.map((one) => `@(${index.namesOf((0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_4__/* .withoutCall */ .$2)(one))[0] ?? '?'})`);
    if (value)
        return [];
    if (expression.kind === 'Attribute')
        return decoratedNames(expression.value, index).map((name) => `${name}.${expression.attr}`);
    const isMethodCall = expression.kind === 'Call' && !index.resolve(expression.func);
    return isMethodCall ? decoratedNames(expression.func, index).map((name) => `${name}()`) : [];
}
function argumentAt(call, places = []) {
    return places.map((at) => (typeof at === 'number' ? (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_4__/* .argumentOf */ .Nf)(call, at) : (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_4__/* .keywordOf */ .XL)(call, at))).find(Boolean);
}


/***/ }),

/***/ 70832:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _m: () => (/* binding */ declaresAny),
/* harmony export */   dw: () => (/* binding */ declaresIn),
/* harmony export */   ff: () => (/* binding */ declaredNames),
/* harmony export */   xe: () => (/* binding */ declare)
/* harmony export */ });
/* harmony import */ var _support_memoise_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(30772);
/* harmony import */ var _support_multimap_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(74032);
/* harmony import */ var _semantic_scopes_methods_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(67917);
/* harmony import */ var _patterns_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(61560);
/* harmony import */ var _locate_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(27964);
/* harmony import */ var _written_names_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58406);
// Rows describe things by outside name. This gives such a name to the project's own definitions that a team's rows describe.






class Declared {
    index;
    exact = new Map();
    wild;
    /** The first words of the names that lead into the project. */
    packages = new Set();
    constructor(libraries, index) {
        this.index = index;
        const names = libraries.flatMap(_written_names_js__WEBPACK_IMPORTED_MODULE_1__/* .namesIn */ .w).flatMap(({ name }) => (0,_patterns_js__WEBPACK_IMPORTED_MODULE_0__/* .expand */ .fT)(name));
        this.wild = (0,_patterns_js__WEBPACK_IMPORTED_MODULE_0__/* .regexOf */ .jB)(names.filter((name) => name.includes('*')));
        for (const name of names) {
            const found = (0,_locate_js__WEBPACK_IMPORTED_MODULE_2__/* .locate */ .x)(name, index);
            if (!found || 'problem' in found)
                continue;
            this.packages.add(name.replace(/\..*/, ''));
            for (const [definition, written] of found.definitions)
                (0,_support_multimap_js__WEBPACK_IMPORTED_MODULE_3__/* .append */ .B)(this.exact, definition, written);
        }
    }
    namesOf = (0,_support_memoise_js__WEBPACK_IMPORTED_MODULE_4__/* .memoise */ .y3)((definition) => {
        const { index, wild } = this;
        const asMethod = `${index.qualifiedName(definition.parent)}().${(0,_semantic_scopes_methods_js__WEBPACK_IMPORTED_MODULE_5__/* .shortName */ .EU)(definition)}`;
        const matched = [index.qualifiedName(definition), ...(definition.parent.kind === 'class' ? [asMethod] : [])].find((name) => wild.test(name) || wild.test(`${name}()`));
        return [...new Set([...(this.exact.get(definition) ?? []), ...(matched ? [matched] : [])])];
    });
}
/** An index serves one side of one review, so no other review sees these. */
const declared = new WeakMap();
function declare(libraries, index) {
    declared.set(index, new Declared(libraries, index));
}
/** The names, as the team wrote them, of a function or class of the project. */
function declaredNames(index, value) {
    const isDefinition = value?.kind === 'function' || value?.kind === 'class';
    return (isDefinition && declared.get(index)?.namesOf(value.definition)) || [];
}
function declaresAny(index) {
    return declared.has(index);
}
/** Whether the team's rows describe something in this top-level package of the project. */
function declaresIn(index, name) {
    return declared.get(index)?.packages.has(name) ?? false;
}


/***/ }),

/***/ 27964:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   x: () => (/* binding */ locate)
/* harmony export */ });
/* harmony import */ var _syntax_walk_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(43097);

/** Follows a row's name through the project, as far as its first wildcard. Undefined for a name from outside. */
function locate(name, index) {
    const first = name.replace(/\..*/, '');
    const fromRoot = index.lookUp(first, '');
    if (fromRoot?.kind === 'module')
        return follow(name, fromRoot, index);
    // A service in a folder of its own imports its modules from there, and several may have one of this name.
    const modules = [...index.project.files.keys()]
        .filter((path) => `/${path}`.includes(`/${first}/`) || path.endsWith(`/${first}.py`))
        .map((path) => index.lookUp(first, path))
        .filter((value) => value?.kind === 'module');
    const found = [...new Map(modules.map((one) => [one.location, one])).values()].map((one) => follow(name, one, index));
    const definitions = found.flatMap((one) => (one && 'definitions' in one ? one.definitions : []));
    if (definitions.length > 0)
        return { definitions };
    return index.usesPackage(first) ? undefined : found[0];
}
function follow(name, start, index) {
    const [first = '', ...steps] = name.split('.');
    let value = start;
    const definitions = [];
    let written = first;
    for (const step of steps) {
        const part = step.replace(/[([=].*/, '');
        if (part.includes('*'))
            break;
        if (value.kind === 'function')
            return { problem: 'goes on after a function. Name the function, or a member of the class that it returns.' };
        const member = index.member(value, part);
        if (member?.kind === 'function' || member?.kind === 'class') {
            definitions.push([member.definition, `${written}.${part}`]);
        }
        else if (value.kind === 'class' || value.kind === 'instance') {
            return attributeProblem(value.definition, part, index) ?? { definitions };
        }
        else if (member?.kind === 'external') {
            const outside = `${member.names[0]}${name.slice(`${written}.${part}`.length)}`;
            return { problem: `comes from outside the project. Write it as \`${outside}\`.` };
        }
        else if (member?.kind !== 'module' && member?.kind !== 'instance') {
            const module = value.kind === 'module' ? value.module : undefined;
            if (module?.bindings.has(part))
                return { problem: 'is a variable. Name a function, a class or a member of one.' };
            // Installed packages can add to a folder that has no `__init__.py`.
            if (!module && index.pathsMentioning(part).length > 0)
                return undefined;
            return absent(written, part, [...(module?.bindings.keys() ?? [])]);
        }
        value = member;
        written += `.${step}`;
    }
    if (value.kind === 'instance')
        definitions.push([value.definition, written]);
    if (value.kind === 'module' && !name.includes('*'))
        return { problem: `is a module. Name a function or class in it, or all of them as \`${name}.*\`.` };
    return { definitions };
}
function attributeProblem(owner, part, index) {
    const known = index
        .mro(owner)
        .flatMap(({ bindings, node }) => [...bindings.keys(), ...(0,_syntax_walk_js__WEBPACK_IMPORTED_MODULE_0__/* .findAll */ .JW)(node, 'Attribute').map(({ attr }) => attr)]);
    const isOpen = known.includes('__getattr__') || index.externalBases(owner).some((base) => !/^(abc|typing)\./.test(base));
    return isOpen || known.includes(part) ? undefined : absent(index.qualifiedName(owner), part, known);
}
function absent(owner, part, known) {
    return { problem: `does not exist: \`${owner}\` has no \`${part}\`.`, part, known };
}


/***/ }),

/***/ 58406:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ isWellFormed),
/* harmony export */   w: () => (/* binding */ namesIn)
/* harmony export */ });
/* harmony import */ var _patterns_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(61560);

/** Where rows hold dotted names. `*` is any row or key. */
const PLACES = (0,_patterns_js__WEBPACK_IMPORTED_MODULE_0__/* .expand */ .fT)([
    '{sources,behaviours,visitor,refusals}.*',
    '{sinks,effects,handoffs}.*.call',
    '{sanitisers,guards,parts,accessChecks}.*.name',
    '{handlers,entryPoints}.*.{decorator,call,base}',
    'web.{routers,views,hooks,jsonViews}',
    '{neverReturns,predicates,properties,asynchronous,transactions}',
]).map((place) => place.split('.'));
const WORD = String.raw `[\p{L}_*][\p{L}\p{N}_*]*`;
const NAME = new RegExp(String.raw `^(${WORD}|\?|@\([^\s@]+\))(\.${WORD}|\(\)|\[\w*\])*=?$`, 'u');
/** Each pair of braces multiplies the names, and each wildcard the time that a match takes. */
const MAX_OPERATORS = 6;
function namesIn(rows) {
    const below = (value, [next, ...rest], keys) => next === undefined
        ? [value].flat().map((name) => ({ keys, name }))
        : Object.entries(value).flatMap(([key, inner]) => next === '*' || next === key ? below(inner, rest, [...keys, key]) : []);
    return PLACES.flatMap((place) => below(rows, place, []));
}
function isWellFormed(name) {
    if (name.split(/[{*]/).length - 1 > MAX_OPERATORS)
        return false;
    return /[.*]/.test(name) && (0,_patterns_js__WEBPACK_IMPORTED_MODULE_0__/* .expand */ .fT)(name).every((one) => NAME.test(one));
}


/***/ }),

/***/ 29778:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   OJ: () => (/* binding */ classHandlers),
/* harmony export */   SM: () => (/* binding */ takesRequest),
/* harmony export */   p4: () => (/* binding */ actionRoutes),
/* harmony export */   vX: () => (/* binding */ isViewMethod)
/* harmony export */ });
/* harmony import */ var _semantic_scopes_methods_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(67917);
/* harmony import */ var _inputs_aliases_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(24069);
/* harmony import */ var _wiring_routes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(82146);
/* harmony import */ var _rest_framework_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12727);




const ANSWERS_GET = /(Template|Redirect|Detail|List|Form|Create|Update|Delete|Archive)View$|(List|Retrieve)\w*(APIView|Mixin)$|ModelViewSet$/;
const HAS_ACTIONS = /^rest_framework\..*(ViewSet|\wAPIView|ModelMixin)$/;
const FORM_HOOKS = ['form_valid', 'form_invalid'];
const READ_HOOKS = ['get_context_data', 'get_queryset', 'filter_queryset', 'get_object', 'get_redirect_url'];
/** Whether Django or Django REST framework may call a method of a view. */
function isViewMethod(method, index) {
    return ([...FORM_HOOKS, ...READ_HOOKS, ...Object.keys(_rest_framework_js__WEBPACK_IMPORTED_MODULE_1__/* .ACTIONS */ .kl)].includes((0,_semantic_scopes_methods_js__WEBPACK_IMPORTED_MODULE_2__/* .shortName */ .EU)(method)) || takesRequest(method, index));
}
function takesRequest(method, index) {
    const name = (0,_semantic_scopes_methods_js__WEBPACK_IMPORTED_MODULE_2__/* .shortName */ .EU)(method);
    const isAction = Object.hasOwn(_rest_framework_js__WEBPACK_IMPORTED_MODULE_1__/* .ACTIONS */ .kl, name) && !name.startsWith('perform_');
    return isAction || [..._wiring_routes_js__WEBPACK_IMPORTED_MODULE_0__/* .VERBS */ .hU, 'dispatch'].includes(name) || Boolean((0,_rest_framework_js__WEBPACK_IMPORTED_MODULE_1__/* .actionOf */ .qj)(method, index) ?? (0,_rest_framework_js__WEBPACK_IMPORTED_MODULE_1__/* .mappingOf */ .GS)(method));
}
/** The route of a view's action. A router puts the actions on one object, and the extra ones, below the view set's. */
function actionRoutes(index, self, { wiring, route, ending }) {
    const isRouted = ending !== undefined || (route === undefined && index.inherits(self, /^rest_framework\..*ViewSet$/));
    const lookup = isRouted ? (0,_rest_framework_js__WEBPACK_IMPORTED_MODULE_1__/* .lookupOf */ ._H)(index, self) : undefined;
    return (isDetail, ...below) => {
        if (!lookup)
            return { wiring, route };
        const parts = [route?.replace(/\/$/, ''), ...(isDetail ? [`<${lookup.name}>`] : []), ...below];
        const whole = parts.includes(undefined) ? undefined : parts.join('/') + (ending ?? '') || '/';
        return { wiring, route: whole, inputs: isDetail ? { [lookup.name]: lookup.input } : {} };
    };
}
function classHandlers(index, self, wired) {
    const { wiring, route, actions } = wired;
    const at = actionRoutes(index, self, wired);
    const named = (name, methods, isDetail = false) => {
        const scope = index.methodOf(self, name);
        return scope ? [{ ...at(isDetail), scope, self, methods }] : [];
    };
    /** With a dict of actions, only those that it names are routed here, by the methods that it gives. */
    const methodsOf = (name, usual) => {
        if (actions?.kind !== 'Dict')
            return usual;
        const action = name.replace('perform_', '');
        const isIt = (given) => given === action || (action !== name && given === `partial_${action}`);
        return actions.items.flatMap(({ key, value }) => isIt(index.stringOf(value)) ? (index.stringOf(key)?.toUpperCase() ?? []) : []);
    };
    const standard = index.inherits(self, HAS_ACTIONS) ? Object.entries(_rest_framework_js__WEBPACK_IMPORTED_MODULE_1__/* .ACTIONS */ .kl) : [];
    const all = [
        ...(0,_wiring_routes_js__WEBPACK_IMPORTED_MODULE_0__/* .verbHandlers */ .Dx)(index, self, { wiring, route }),
        ...standard.flatMap(([name, [method, isDetail]]) => named(name, methodsOf(name, [method]), isDetail)),
        ...FORM_HOOKS.flatMap((name) => named(name, ['POST'])),
        ...READ_HOOKS.flatMap((name) => named(name, index.inherits(self, ANSWERS_GET) ? ['GET'] : undefined, name === 'get_object')).map((handler) => ({ ...handler, inputs: at(true).inputs })),
        ...(0,_rest_framework_js__WEBPACK_IMPORTED_MODULE_1__/* .extraActions */ .u_)(index, self).map(({ scope, methods, isDetail, path }) => ({
            ...at(isDetail, path),
            scope,
            self,
            methods: methodsOf((0,_semantic_scopes_methods_js__WEBPACK_IMPORTED_MODULE_2__/* .shortName */ .EU)(scope), methods),
        })),
        ...['create', 'update'].flatMap((action) => {
            const methods = methodsOf(`perform_${action}`, [action === 'create' ? 'POST' : 'PUT']);
            return (0,_rest_framework_js__WEBPACK_IMPORTED_MODULE_1__/* .serializerHandlers */ .Qd)(index, self, action).map((handler) => ({
                ...at(action === 'update'),
                ...handler,
                methods,
            }));
        }),
        ...named('dispatch', undefined),
    ];
    const allowed = (0,_wiring_routes_js__WEBPACK_IMPORTED_MODULE_0__/* .methodsIn */ .KN)(index, (0,_inputs_aliases_js__WEBPACK_IMPORTED_MODULE_3__/* .classSetting */ .RU)(self, 'http_method_names', index), undefined);
    const isAllowed = (method) => typeof allowed !== 'object' || allowed.includes(method);
    return all.filter(({ methods }) => typeof methods !== 'object' || methods.some(isAllowed));
}


/***/ }),

/***/ 3097:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (__WEBPACK_DEFAULT_EXPORT__),
/* harmony export */   l: () => (/* binding */ formOfView)
/* harmony export */ });
/* harmony import */ var _semantic_names_combine_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(36135);
/* harmony import */ var _semantic_scopes_methods_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(67917);
/* harmony import */ var _inputs_aliases_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(24069);
/* harmony import */ var _inputs_forms_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(29274);
/* harmony import */ var _inputs_route_inputs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60216);





const MAKES_ONE = /^(?:django|rest_framework)\..*\(\)\.get_(form|serializer)\(\)$/;
const RUN_BY_THE_FRAMEWORK = /^((validate|clean)(_\w+)?|create|update|save)$/;
/** The form or serializer class that a generic view makes. */
function formOfView(view, kind, index) {
    const chooser = index.methodOf(view, `get_${kind}_class`);
    if (!chooser)
        return (0,_inputs_aliases_js__WEBPACK_IMPORTED_MODULE_2__/* .classNamed */ .Ep)((0,_inputs_aliases_js__WEBPACK_IMPORTED_MODULE_2__/* .classSetting */ .RU)(view, `${kind}_class`, index), index);
    const chosen = chooser.returns.map((one) => index.resolve(one));
    const value = chosen.every(Boolean) ? (0,_semantic_names_combine_js__WEBPACK_IMPORTED_MODULE_3__/* .agree */ .d5)(chosen) : undefined;
    return value?.kind === 'class' ? value.definition : undefined;
}
function instanceOf(definition) {
    return definition && { kind: 'instance', definition };
}
/** The code that makes a form or serializer, itself or as a part of another. */
function makersOf(forms, index) {
    const makers = [];
    for (const form of forms) {
        for (const subclass of index.subclassesOf(form))
            forms.add(subclass);
        for (const scope of index.referencesTo(form).map((use) => index.scopeOf(use))) {
            if (scope.kind === 'function')
                makers.push(scope);
            if (scope.kind !== 'class')
                continue;
            if (index.inherits(scope, _inputs_forms_js__WEBPACK_IMPORTED_MODULE_0__/* .SERIALIZER */ .PR))
                forms.add(scope);
            else
                makers.push(scope, ...index.moduleOf(scope.node).functions.filter(({ parent }) => parent === scope));
        }
    }
    return makers;
}
/** Which form or serializer Django's and Django REST framework's generic views work with. */
/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = ({
    name: 'django-forms',
    packages: ['django', 'rest_framework'],
    refine({ names, owner }, _, index) {
        const kind = names.map((name) => MAKES_ONE.exec(name)?.[1]).find(Boolean);
        return kind && owner ? instanceOf(formOfView(owner, kind, index)) : undefined;
    },
    argumentFor({ name }, method, index) {
        const hook = /^(?:(form)_(?:in)?valid|perform_(?:create|update))$/.exec((0,_semantic_scopes_methods_js__WEBPACK_IMPORTED_MODULE_4__/* .shortName */ .EU)(method));
        if (!hook || method.parent.kind !== 'class' || (0,_inputs_route_inputs_js__WEBPACK_IMPORTED_MODULE_1__/* .parameterNames */ .u6)(method)[0] !== name)
            return undefined;
        return instanceOf(formOfView(method.parent, hook[1] ?? 'serializer', index));
    },
    indirectCallers(index, { functions }) {
        const forms = functions.flatMap((scope) => {
            const { parent } = scope;
            const isHook = parent.kind === 'class' && RUN_BY_THE_FRAMEWORK.test((0,_semantic_scopes_methods_js__WEBPACK_IMPORTED_MODULE_4__/* .shortName */ .EU)(scope));
            return isHook && index.inherits(parent, _inputs_forms_js__WEBPACK_IMPORTED_MODULE_0__/* .SERIALIZER */ .PR, _inputs_forms_js__WEBPACK_IMPORTED_MODULE_0__/* .FORM */ .PI) ? parent : [];
        });
        return makersOf(new Set(forms), index);
    },
});


/***/ }),

/***/ 15924:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $6: () => (/* binding */ includingPatterns),
/* harmony export */   Fn: () => (/* binding */ VIEW_CLASS),
/* harmony export */   Gm: () => (/* binding */ includedBy),
/* harmony export */   Sl: () => (/* binding */ wiredViews),
/* harmony export */   ak: () => (/* binding */ djangoViews),
/* harmony export */   b0: () => (/* binding */ URL_FUNCTION),
/* harmony export */   nY: () => (/* binding */ allowedMethods),
/* harmony export */   u2: () => (/* binding */ wrappersOf)
/* harmony export */ });
/* harmony import */ var _syntax_read_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9460);
/* harmony import */ var _syntax_walk_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(43097);
/* harmony import */ var _wiring_routes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(82146);
/* harmony import */ var _wiring_views_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(34300);
/* harmony import */ var _wiring_wiring_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(80258);
/* harmony import */ var _inputs_aliases_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(24069);
/* harmony import */ var _django_classes_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(29778);







const URL_FUNCTION = /^django\.(urls(\.conf)?|conf\.urls)\.(path|re_path|url)$/;
const VIEW_CLASS = /^(django\.views|django\.contrib\.auth\.views|rest_framework)\.(.*\.)?\w*(View|ViewSet)$/;
const MAX_INCLUDES = 8;
const FIXED_METHODS = {
    require_GET: ['GET'],
    require_POST: ['POST'],
    require_safe: ['GET', 'HEAD'],
};
/** The functions that Django and Django REST framework call, with the routes that `urls.py` gives them. */
function djangoViews(index, reach) {
    return wiredViews(index, reach).flatMap(({ view, ...wired }) => view.kind === 'class'
        ? (0,_django_classes_js__WEBPACK_IMPORTED_MODULE_3__/* .classHandlers */ .OJ)(index, view, wired)
        : [{ scope: view, wiring: wired.wiring, route: wired.route, methods: wired.methods }]);
}
function wiredViews(index, reach) {
    const views = new _wiring_views_js__WEBPACK_IMPORTED_MODULE_1__/* .Views */ .P(index, reach, (_, method) => (0,_django_classes_js__WEBPACK_IMPORTED_MODULE_3__/* .isViewMethod */ .vX)(method, index));
    const patterns = views.callsNamed('path', 're_path', 'url').filter((call) => index.is(call.func, URL_FUNCTION));
    const registrations = views
        .callsNamed('register')
        .filter(({ func }) => index.is(func, /^rest_framework.*Router\(\)\.register$/));
    const prefixOf = includePrefixes(index, patterns.length + registrations.length > 0 ? includingPatterns(index) : []);
    const routed = patterns.flatMap((wiring) => {
        const given = (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_4__/* .argumentOf */ .Nf)(wiring, 1, 'view');
        const written = given && (0,_inputs_aliases_js__WEBPACK_IMPORTED_MODULE_5__/* .writtenOut */ .Ql)(given, index);
        const view = includedBy(wiring) ? undefined : (0,_wiring_views_js__WEBPACK_IMPORTED_MODULE_1__/* .viewOf */ .d)(index, given);
        if (!view || !written)
            return [];
        const own = patternOf(index, wiring);
        const route = own === undefined ? undefined : `/${prefixOf(wiring)}${own}`;
        if (view.kind === 'class')
            return [{ view, wiring, route, written, actions: written.kind === 'Call' ? written.args[0] : undefined }];
        return [{ view, wiring, route, written, methods: allowedMethods(index, view, wrappersOf(written)) }];
    });
    const registered = registrations.flatMap((wiring) => {
        const view = (0,_wiring_views_js__WEBPACK_IMPORTED_MODULE_1__/* .viewOf */ .d)(index, (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_4__/* .argumentOf */ .Nf)(wiring, 1, 'viewset'));
        const router = (0,_wiring_routes_js__WEBPACK_IMPORTED_MODULE_0__/* .makerOf */ .Or)(index, wiring.func);
        const own = index.stringOf((0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_4__/* .argumentOf */ .Nf)(wiring, 0, 'prefix'))?.replace(/^\^/, '');
        const route = own === undefined ? undefined : `/${router ? prefixOf(router) : ''}${own}`;
        const ending = router && (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_4__/* .isConstant */ .VO)((0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_4__/* .argumentOf */ .Nf)(router, 0, 'trailing_slash'), false) ? '' : '/';
        return view?.kind === 'class' ? [{ view, wiring, route, ending }] : [];
    });
    const apiViews = (0,_wiring_routes_js__WEBPACK_IMPORTED_MODULE_0__/* .decoratedWith */ .uZ)(index, reach, /^rest_framework\.decorators\.api_view$/)
        .filter(({ scope }) => !routed.some(({ view }) => view === scope))
        .map(({ scope, wiring }) => ({ view: scope, wiring, methods: allowedMethods(index, scope, []) }));
    const wired = [...routed, ...registered, ...apiViews];
    const classes = wired.map(({ view }) => ({ self: view.kind === 'class' ? view : undefined }));
    return [...wired, ...(0,_wiring_routes_js__WEBPACK_IMPORTED_MODULE_0__/* .unwiredViews */ .V4)(index, views, classes, VIEW_CLASS).map((view) => ({ view, wiring: view.node }))];
}
function patternOf(index, call) {
    return index.stringOf((0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_4__/* .argumentOf */ .Nf)(call, 0, 'route'))?.replace(/^\^|\$$/g, '');
}
function includedBy(pattern) {
    const view = (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_4__/* .argumentOf */ .Nf)(pattern, 1, 'view');
    const included = view?.kind === 'Call' && (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_4__/* .lastName */ .UK)(view.func) === 'include' ? view.args[0] : undefined;
    return included?.kind === 'Tuple' ? included.elements[0] : included;
}
function includingPatterns(index) {
    return (0,_wiring_wiring_js__WEBPACK_IMPORTED_MODULE_2__/* .callsIn */ .Tz)(index.modulesWith('include', { after: ' *\\(' }), 'include').flatMap(({ parent }) => {
        const pattern = parent?.kind === 'Keyword' ? parent.parent : parent;
        return pattern?.kind === 'Call' && index.is(pattern.func, URL_FUNCTION) ? pattern : [];
    });
}
/** Finds what the `include`s around a pattern, or the call that made a router, put before it. */
function includePrefixes(index, patterns) {
    const placesOf = (pattern) => [
        pattern,
        ...(0,_syntax_walk_js__WEBPACK_IMPORTED_MODULE_6__/* .ancestorsOf */ .Gw)(pattern),
        index.moduleOf(pattern).path,
    ];
    const includers = new Map();
    for (const pattern of patterns) {
        const included = includedBy(pattern);
        if (!included)
            continue;
        const dotted = index.stringOf(included);
        const value = dotted ? index.lookUp(dotted, index.moduleOf(pattern).path) : index.resolve(included);
        const target = value?.kind === 'literal' ? value.node : value?.kind === 'module' ? value.path : (0,_wiring_routes_js__WEBPACK_IMPORTED_MODULE_0__/* .makerOf */ .Or)(index, included);
        const includesItself = placesOf(pattern).some((place) => place === target);
        if (target && !includesItself && !includers.has(target))
            includers.set(target, pattern);
    }
    const prefixOf = (pattern, depth = 0) => {
        const outer = placesOf(pattern)
            .map((node) => includers.get(node))
            .find(Boolean);
        return outer && depth < MAX_INCLUDES ? prefixOf(outer, depth + 1) + (patternOf(index, outer) ?? '') : '';
    };
    return prefixOf;
}
/** `a` and `b(1)` in `a(b(1)(view))`. */
function wrappersOf(view) {
    return view?.kind === 'Call' ? [view.func, ...wrappersOf(view.args[0])] : [];
}
function allowedMethods(index, view, wrappers) {
    for (const decorator of [...wrappers, ...view.decorators]) {
        const outside = index.namesOf((0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_4__/* .withoutCall */ .$2)(decorator)).find((name) => /^(django|rest_framework)\./.test(name));
        const name = outside?.split('.').at(-1) ?? '';
        if (Object.hasOwn(FIXED_METHODS, name))
            return FIXED_METHODS[name];
        if (decorator.kind === 'Call' && (name === 'require_http_methods' || name === 'api_view')) {
            return (0,_wiring_routes_js__WEBPACK_IMPORTED_MODULE_0__/* .methodsIn */ .KN)(index, decorator.args[0] ?? decorator.keywords[0]?.value, ['GET']);
        }
    }
    return 'any';
}


/***/ }),

/***/ 12727:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GS: () => (/* binding */ mappingOf),
/* harmony export */   Qd: () => (/* binding */ serializerHandlers),
/* harmony export */   _H: () => (/* binding */ lookupOf),
/* harmony export */   kl: () => (/* binding */ ACTIONS),
/* harmony export */   qj: () => (/* binding */ actionOf),
/* harmony export */   u_: () => (/* binding */ extraActions)
/* harmony export */ });
/* harmony import */ var _semantic_scopes_mentions_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(30148);
/* harmony import */ var _semantic_scopes_methods_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(67917);
/* harmony import */ var _syntax_read_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(9460);
/* harmony import */ var _inputs_aliases_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(24069);
/* harmony import */ var _inputs_forms_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(29274);
/* harmony import */ var _inputs_route_inputs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(60216);
/* harmony import */ var _wiring_routes_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(82146);
/* harmony import */ var _django_forms_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3097);








/** What a router calls on a view set, and what that calls in turn: the HTTP method, and whether the route names one object. */
const ACTIONS = {
    list: ['GET', false],
    create: ['POST', false],
    perform_create: ['POST', false],
    retrieve: ['GET', true],
    update: ['PUT', true],
    perform_update: ['PUT', true],
    partial_update: ['PATCH', true],
    destroy: ['DELETE', true],
    perform_destroy: ['DELETE', true],
};
const SAVES = {
    create: /^rest_framework\..*(Create(ModelMixin|APIView)|\.ModelViewSet)$/,
    update: /^rest_framework\..*(Update(ModelMixin|(Destroy)?APIView)|\.ModelViewSet)$/,
};
function actionOf({ decorators }, index) {
    return decorators
        .filter((one) => one.kind === 'Call')
        .find(({ func }) => index.is(func, 'rest_framework.decorators.action'));
}
/** `@name.mapping.delete` gives another method the route of the action `name`. */
function mappingOf({ decorators }) {
    const found = decorators
        .map((one) => /^(\w+)\.mapping\.(\w+)$/.exec((0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_5__/* .dottedName */ ._P)((0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_5__/* .withoutCall */ .$2)(one)) ?? ''))
        .find(Boolean);
    return found ? { action: found[1] ?? '', verb: (found[2] ?? '').toUpperCase() } : undefined;
}
/** The methods under `@action`, each with its HTTP methods and its path below the view set's. */
function extraActions(index, view) {
    const names = new Set(index.mro(view).flatMap(({ bindings }) => [...bindings.keys()]));
    return [...names].flatMap((name) => {
        const scope = index.methodOf(view, name);
        const mapping = scope && mappingOf(scope);
        const declared = mapping ? index.methodOf(view, mapping.action) : scope;
        const action = declared && actionOf(declared, index);
        if (!scope || !action)
            return [];
        const path = (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_5__/* .argumentOf */ .Nf)(action, 2, 'url_path');
        return {
            scope,
            methods: mapping ? [mapping.verb] : (0,_wiring_routes_js__WEBPACK_IMPORTED_MODULE_3__/* .methodsIn */ .KN)(index, (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_5__/* .argumentOf */ .Nf)(action, 0, 'methods'), ['GET']),
            isDetail: (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_5__/* .isConstant */ .VO)((0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_5__/* .argumentOf */ .Nf)(action, 1, 'detail'), true),
            path: path ? index.stringOf(path) : (0,_semantic_scopes_methods_js__WEBPACK_IMPORTED_MODULE_6__/* .shortName */ .EU)(declared),
        };
    });
}
/** The variable by which a router's route names one object. */
function lookupOf(index, view) {
    const setting = (name) => (0,_inputs_aliases_js__WEBPACK_IMPORTED_MODULE_7__/* .classSetting */ .RU)(view, `lookup_${name}`, index);
    const name = index.stringOf(setting('url_kwarg')) ?? index.stringOf(setting('field')) ?? 'pk';
    const pattern = setting('value_regex') ? index.stringOf(setting('value_regex')) : '[^/.]+';
    return { name, input: pattern === undefined || setting('value_converter') ? undefined : (0,_inputs_route_inputs_js__WEBPACK_IMPORTED_MODULE_2__/* .matched */ .jQ)(pattern) };
}
/** The methods of a generic view's serializer that the framework itself calls, with what it gives them. */
function serializerHandlers(index, view, action) {
    const keepsDefault = (name) => {
        const override = index.methodOf(view, name);
        return !override || (0,_semantic_scopes_mentions_js__WEBPACK_IMPORTED_MODULE_0__/* .mentions */ .w)(override, new RegExp(`(super\\(.*\\)|self)\\.(perform_)?${action}\\(`));
    };
    const self = index.inherits(view, SAVES[action]) && keepsDefault(action) ? (0,_django_forms_js__WEBPACK_IMPORTED_MODULE_4__/* .formOfView */ .l)(view, 'serializer', index) : undefined;
    if (!self)
        return [];
    const given = (name, position, input) => {
        const scope = index.methodOf(self, name);
        const inputs = scope ? { [(0,_inputs_route_inputs_js__WEBPACK_IMPORTED_MODULE_2__/* .parameterNames */ .u6)(scope)[position] ?? '']: input } : {};
        return scope ? [{ scope, self, inputs }] : [];
    };
    const raw = (0,_inputs_forms_js__WEBPACK_IMPORTED_MODULE_1__/* .validatedData */ .x)(index, self, 'fields');
    const fields = typeof raw === 'object' && 'entries' in raw ? Object.entries(raw.entries) : [];
    const saves = keepsDefault(`perform_${action}`) && !index.methodOf(self, 'save');
    return [
        ...fields.flatMap(([name, input]) => given(`validate_${name}`, 0, input)),
        ...given('validate', 0, (0,_inputs_forms_js__WEBPACK_IMPORTED_MODULE_1__/* .validatedData */ .x)(index, self, 'methods')),
        ...(saves ? given(action, action === 'create' ? 0 : 1, (0,_inputs_forms_js__WEBPACK_IMPORTED_MODULE_1__/* .validatedData */ .x)(index, self)) : []),
    ];
}


/***/ }),

/***/ 82146:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $s: () => (/* binding */ fileImports),
/* harmony export */   Dx: () => (/* binding */ verbHandlers),
/* harmony export */   KN: () => (/* binding */ methodsIn),
/* harmony export */   Lp: () => (/* binding */ handlersAt),
/* harmony export */   Lu: () => (/* binding */ routeOf),
/* harmony export */   N$: () => (/* binding */ entryPoint),
/* harmony export */   Or: () => (/* binding */ makerOf),
/* harmony export */   V4: () => (/* binding */ unwiredViews),
/* harmony export */   a0: () => (/* binding */ routersOf),
/* harmony export */   cz: () => (/* binding */ optionsOf),
/* harmony export */   hU: () => (/* binding */ VERBS),
/* harmony export */   oz: () => (/* binding */ methodsOf),
/* harmony export */   tI: () => (/* binding */ routerCalls),
/* harmony export */   uZ: () => (/* binding */ decoratedWith)
/* harmony export */ });
/* harmony import */ var _support_memoise_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(30772);
/* harmony import */ var _syntax_read_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9460);
/* harmony import */ var _views_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(34300);
/* harmony import */ var _wiring_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80258);




const VERBS = ['get', 'head', 'post', 'put', 'patch', 'delete', 'options'];
function entryPoint(index, { wiring, ...handler }) {
    const note = handler.route === undefined ? 'handles requests' : `routes ${handler.route}`;
    return { kind: 'request', ...handler, wiredBy: wiring, wiring: index.step(wiring, note) };
}
const packagesByModule = (0,_support_memoise_js__WEBPACK_IMPORTED_MODULE_2__/* .weakMemoise */ .aD)((index) => (0,_support_memoise_js__WEBPACK_IMPORTED_MODULE_2__/* .weakMemoise */ .aD)((module) => new Set(index.importsOf(module).map((name) => name.split('.')[0]))));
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
        return names.some((name) => routers.objects.test(name.replace(/\.\w+$/, '')));
    const call = callee.parent;
    return (callee.kind === 'Attribute' &&
        call?.kind === 'Call' &&
        call.args.slice(0, 2).some((argument) => index.stringOf(argument)?.startsWith('/')) &&
        fileImports(index, callee, routers.packages));
}
function routerCalls(index, views, routers, ...names) {
    return views.callsNamed(...names).filter((call) => isRouterMethod(index, call.func, routers));
}
/** By the call that made a blueprint, router or namespace, the first call that mounts it. */
const mounts = (0,_support_memoise_js__WEBPACK_IMPORTED_MODULE_2__/* .weakMemoise */ .aD)((index) => {
    const calls = index.callsNamed('register_blueprint', 'include_router', 'add_namespace', 'add_router');
    const routerIn = (call) => (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_3__/* .lastName */ .UK)(call.func) === 'add_router' ? (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_3__/* .argumentOf */ .Nf)(call, 1, 'router') : call.args[0];
    return new Map(calls.toReversed().map((call) => [makerOf(index, routerIn(call)), call]));
});
/** The calls that made a route's router and those that it is mounted on, outermost first, each with its mount. */
function routersOf(index, route) {
    const routers = [];
    for (let made = makerOf(index, route.func); made && !routers.some((one) => one.made === made);) {
        const mount = mounts(index).get(made);
        routers.unshift({ made, mount });
        made = mount && makerOf(index, mount.func);
    }
    return routers;
}
/** The values of a keyword on a route and on the routers around it, outermost first. */
function optionsOf(index, route, keyword) {
    if (route.kind !== 'Call')
        return [];
    const calls = [...routersOf(index, route).flatMap(({ made, mount }) => (mount ? [mount, made] : made)), route];
    return calls.flatMap((call) => (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_3__/* .keywordOf */ .XL)(call, keyword) ?? []);
}
function makerOf(index, router) {
    const value = router && index.resolve(router);
    return value?.kind === 'external' || value?.kind === 'instance' ? value.origin : undefined;
}
/** FastAPI puts the prefix of the mount before the router's own; Flask's replaces it. */
function prefixOf(index, made, mount) {
    const replaced = (mount && ((0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_3__/* .keywordOf */ .XL)(mount, 'url_prefix') ?? (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_3__/* .argumentOf */ .Nf)(mount, 1, 'path'))) ?? (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_3__/* .keywordOf */ .XL)(made, 'url_prefix');
    const parts = [mount && (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_3__/* .keywordOf */ .XL)(mount, 'prefix'), replaced ?? (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_3__/* .keywordOf */ .XL)(made, 'prefix')];
    return parts.map((part) => index.stringOf(part)?.replace(/\/$/, '') ?? '').join('');
}
/** The route that a call names, after the prefix of its blueprint or router. */
function routeOf(index, call, position = 0) {
    const written = ['rule', 'path', 'uri'].map((keyword) => (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_3__/* .argumentOf */ .Nf)(call, position, keyword)).find(Boolean);
    const route = index.stringOf(written);
    const routers = routersOf(index, call);
    // Flask-RESTful's and Flask-RESTX's `Api(blueprint)` serves below the blueprint's prefix.
    const outermost = routers[0]?.made;
    const blueprint = outermost && index.is(outermost.func, /^flask_rest\w+\..*Api$/) ? makerOf(index, outermost.args[0]) : undefined;
    const around = blueprint ? [{ made: blueprint, mount: mounts(index).get(blueprint) }] : [];
    const prefixes = [...around, ...routers].map(({ made, mount }) => prefixOf(index, made, mount));
    return route === undefined ? undefined : prefixes.join('') + route;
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
    const verb = (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_3__/* .lastName */ .UK)(call.func)?.replace(/^add_/, '') ?? '';
    if (VERBS.includes(verb))
        return [verb.toUpperCase()];
    if (verb.includes('websocket'))
        return undefined;
    const given = call.args[position] ?? (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_3__/* .keywordOf */ .XL)(call, 'methods') ?? (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_3__/* .keywordOf */ .XL)(call, 'method');
    // `**options` can hold them.
    return methodsIn(index, given, call.keywords.some(({ name }) => !name) ? undefined : ['GET']);
}
/** The methods of a class that are named for HTTP methods: `get`, or `on_get` with the prefix `on_`. */
function verbHandlers(index, self, wired, nameOf = (verb) => verb) {
    return VERBS.flatMap((verb) => {
        const scope = index.methodOf(self, nameOf(verb));
        return scope ? [{ ...wired, scope, self, methods: [verb.toUpperCase()] }] : [];
    });
}
/** What a routing call wires: the definition that it decorates, or else `view`. */
function handlersAt(index, call, view, route, methods) {
    const target = (0,_wiring_js__WEBPACK_IMPORTED_MODULE_1__/* .decoratedBy */ .HY)(index, call) ?? (0,_views_js__WEBPACK_IMPORTED_MODULE_0__/* .viewOf */ .d)(index, view);
    const dispatch = target?.kind === 'class' && index.methodOf(target, 'dispatch_request');
    // Flask's plain `View` has this one method for all its HTTP methods.
    if (target?.kind === 'class')
        return [
            ...verbHandlers(index, target, { wiring: call, route }),
            ...(dispatch ? [{ scope: dispatch, self: target, wiring: call, route }] : []),
        ];
    return target ? [{ scope: target, wiring: call, route, methods }] : [];
}
/** The classes with such a base that no route names. They count too, since wiring is often computed. */
function unwiredViews(index, views, wired, base) {
    const known = new Set(wired.flatMap(({ self }) => (self ? index.mro(self) : [])));
    return views.classes.filter((definition) => !known.has(definition) && index.inherits(definition, base));
}
/** The functions under a decorator with such an outside name, called or not. */
function decoratedWith(index, reach, name) {
    return reach.functions.flatMap((scope) => scope.decorators.filter((one) => index.is((0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_3__/* .withoutCall */ .$2)(one), name)).map((wiring) => ({ scope, wiring })));
}


/***/ }),

/***/ 34300:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ Views),
/* harmony export */   d: () => (/* binding */ viewOf)
/* harmony export */ });
/* harmony import */ var _semantic_scopes_methods_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(67917);
/* harmony import */ var _syntax_walk_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(43097);
/* harmony import */ var _wiring_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80258);
/* harmony import */ var _inputs_aliases_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(24069);




const MAX_WRAPPERS = 8;
/** The function or class behind `view`, `View.as_view()`, `View()` or `login_required(view)`. */
function viewOf(index, written, depth = 0) {
    const value = written && index.resolve(written);
    const view = written && !(value && 'definition' in value) && depth < MAX_WRAPPERS ? (0,_inputs_aliases_js__WEBPACK_IMPORTED_MODULE_1__/* .writtenOut */ .Ql)(written, index) : written;
    if (view?.kind === 'Call') {
        const { func, args } = view;
        if (func.kind === 'Attribute' && func.attr === 'as_view')
            return viewOf(index, func.value, depth + 1);
        if (value?.kind !== 'instance')
            return viewOf(index, args[0], depth + 1);
    }
    return value && 'definition' in value ? value.definition : undefined;
}
/** What in the reach of a change can be a view, and the routes to it. Other routes' files are never parsed. */
class Views {
    index;
    reach;
    /** The classes in the reach, and those that define or inherit a handler in it. */
    classes;
    handling;
    definitions;
    names;
    found;
    /** `isHandler` accepts the methods that the framework may call on a view class. */
    constructor(index, reach, isHandler) {
        this.index = index;
        this.reach = reach;
        const owners = reach.functions.flatMap((scope) => scope.parent.kind === 'class' && isHandler((0,_semantic_scopes_methods_js__WEBPACK_IMPORTED_MODULE_2__/* .shortName */ .EU)(scope), scope) ? scope.parent : []);
        this.handling = [...new Set(owners.flatMap((owner) => [owner, ...index.subclassesOf(owner)]))];
        this.classes = [...new Set([...reach.classes, ...this.handling])];
        this.definitions = new Set([...reach.functions, ...this.classes]);
        this.names = new Set([...this.definitions].map(_semantic_scopes_methods_js__WEBPACK_IMPORTED_MODULE_2__/* .shortName */ .EU));
    }
    /** The files that can route to one of them. The reach has those that name a function, so only other names are sought. */
    tables() {
        if (this.found)
            return this.found;
        const { index, names } = this;
        const naming = new Set([...this.reach.modules, ...index.modulesMentioning(...this.handling.map(_semantic_scopes_methods_js__WEBPACK_IMPORTED_MODULE_2__/* .shortName */ .EU))]);
        const aliases = [...naming].flatMap(({ bindings }) => [...bindings].flatMap(([name, all]) => (all.some((binding) => this.isAlias(name, binding)) ? name : [])));
        for (const alias of aliases)
            names.add(alias);
        return (this.found = [...new Set([...naming, ...index.modulesMentioning(...aliases)])]);
    }
    /** The calls with one of these last names that may route to one of them. */
    callsNamed(...names) {
        return (0,_wiring_js__WEBPACK_IMPORTED_MODULE_0__/* .callsIn */ .Tz)(this.tables(), ...names).filter((call) => this.mayRoute(call));
    }
    /** Whether a route is under review, decorates one of them, or names one. Nothing is resolved to find out. */
    mayRoute(route) {
        const { index, definitions } = this;
        if (this.reach.reviewed.includes(index.moduleOf(route)))
            return true;
        const decorated = (0,_wiring_js__WEBPACK_IMPORTED_MODULE_0__/* .decoratedBy */ .HY)(index, route);
        if (decorated)
            return definitions.has(decorated);
        const isGivenOne = (binding) => binding.kind === 'assignment' && binding.value !== undefined && this.mentionsOne(binding.value);
        return (this.mentionsOne(route) ||
            (0,_syntax_walk_js__WEBPACK_IMPORTED_MODULE_3__/* .findAll */ .JW)(route, 'Name').some((name) => index.bindingsOf(name).some(isGivenOne)) ||
            (0,_syntax_walk_js__WEBPACK_IMPORTED_MODULE_3__/* .findAll */ .JW)(route, 'Lambda').some((lambda) => definitions.has(index.definitionOf(lambda))));
    }
    /** `from views import index as home`, or `home = Index()`. */
    isAlias(name, binding) {
        if (binding.kind === 'import')
            return binding.node.name !== name && this.names.has(binding.node.name);
        const value = binding.kind === 'assignment' ? binding.value : undefined;
        const view = value && this.mentionsOne(value) ? viewOf(this.index, value) : undefined;
        return view !== undefined && (view.kind === 'class' ? this.handling.includes(view) : this.definitions.has(view));
    }
    mentionsOne(node) {
        return ((0,_syntax_walk_js__WEBPACK_IMPORTED_MODULE_3__/* .findAll */ .JW)(node, 'Name').some(({ id }) => this.names.has(id)) ||
            (0,_syntax_walk_js__WEBPACK_IMPORTED_MODULE_3__/* .findAll */ .JW)(node, 'Attribute').some(({ attr }) => this.names.has(attr)));
    }
}


/***/ }),

/***/ 80258:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HY: () => (/* binding */ decoratedBy),
/* harmony export */   O4: () => (/* binding */ wire),
/* harmony export */   R3: () => (/* binding */ callbackOf),
/* harmony export */   Tz: () => (/* binding */ callsIn),
/* harmony export */   mt: () => (/* binding */ overrides)
/* harmony export */ });
/* harmony import */ var _support_group_by_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(61958);
/* harmony import */ var _support_memoise_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(30772);
/* harmony import */ var _syntax_read_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9460);



/** The project function that is meant by `f`, `partial(f, x)` or the coroutine `f(x)`. */
function callbackOf(callback, index) {
    if (!callback)
        return undefined;
    const isPartial = callback.kind === 'Call' && index.is(callback.func, 'functools.partial');
    const coroutine = callback.kind === 'Call' ? index.calleeOf(callback)?.definition : undefined;
    if (coroutine?.isAsync)
        return coroutine;
    const value = index.resolve((isPartial && callback.args[0]) || callback);
    return value?.kind === 'function' ? value.definition : undefined;
}
/** The entry point that `node` wires, if there is a function to wire. */
function wire(index, trigger, scope, node, note) {
    return scope ? [{ ...trigger, scope, wiring: index.step(node, note) }] : [];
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
/** The calls in these files: those with one of these last names, if any is given. */
function callsIn(modules, ...names) {
    if (names.length === 0)
        return modules.flatMap(callsOf);
    return names.flatMap((name) => modules.flatMap((module) => callsByName(module).get(name) ?? []));
}
const callsOf = (module) => [module, ...module.classes, ...module.functions].flatMap(({ calls }) => calls);
const callsByName = (0,_support_memoise_js__WEBPACK_IMPORTED_MODULE_0__/* .weakMemoise */ .aD)((module) => (0,_support_group_by_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$)(callsOf(module), ({ func }) => (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_2__/* .lastName */ .UK)(func)));
/** The methods with this name of the classes that have such an outside base. */
function overrides(index, reach, base, name) {
    return reach.functions.filter(({ node, parent }) => node.kind === 'FunctionDef' && node.name === name && parent.kind === 'class' && index.inherits(parent, base));
}


/***/ }),

/***/ 2650:
/***/ ((module) => {

module.exports = /*#__PURE__*/JSON.parse('{"agent-tools":{"packages":["mcp","fastmcp","langchain","langchain_core","agents","pydantic_ai","smolagents"],"handlers":[{"decorator":"{mcp.server,fastmcp}*.{FastMCP,MCPServer}().{tool,resource,prompt}","others":"tool"},{"call":"{mcp.server,fastmcp}*.{FastMCP,MCPServer}().{add_tool,tool}","callback":[0,"fn"],"others":"tool"},{"decorator":"mcp.server*.Server().call_tool","arguments":["tool","tool"]},{"call":"mcp.server*.Server","callback":["on_call_tool"],"arguments":[null,"tool"]},{"decorator":"{{langchain,langchain_core}.*.tool,agents.function_tool,smolagents.tool}","others":"tool"},{"call":"{langchain,langchain_core}.*Tool.from_function","callback":[0,"func","coroutine"],"others":"tool"},{"call":"{langchain,langchain_core}.*.Tool","callback":[1,"func"],"others":"tool"},{"base":"{langchain,langchain_core}.*.BaseTool","method":"{_run,_arun}","others":"tool"},{"base":"smolagents.Tool","method":"forward","others":"tool"},{"decorator":"pydantic_ai.Agent*.tool","arguments":[null],"others":"tool"},{"decorator":"pydantic_ai.Agent*.tool_plain","others":"tool"}]},"gradio":{"packages":["gradio"],"handlers":[{"call":["gradio.*.{click,submit,change,input,upload,select,blur,release,load,then,success}","gradio.Interface"],"callback":[0,"fn"],"controls":{"argument":[1,"inputs"],"text":["text","textbox","textarea","gradio.{,components.}{Textbox,Text,TextArea,Code}()"],"textIf":"allow_custom_value","uploads":["file","gradio.{,components.}{File,UploadButton}()"]}},{"decorator":"gradio.*.{click,submit,change,input,upload,select,blur,release}","controls":{"argument":[1,"inputs"],"text":["text","textbox","textarea","gradio.{,components.}{Textbox,Text,TextArea,Code}()"],"textIf":"allow_custom_value","uploads":["file","gradio.{,components.}{File,UploadButton}()"]}},{"call":"gradio.ChatInterface","callback":[0,"fn"],"arguments":["widget"]},{"call":"gradio.on","callback":[1,"fn"],"controls":{"argument":[2,"inputs"],"text":"gradio.{,components.}{Textbox,Text,TextArea,Code}()","textIf":"allow_custom_value"}}]},"model-clients":{"sources":{"reply":["openai.{{,Async}{OpenAI,AzureOpenAI,Client}().,}{{,beta.}chat.completions,completions,responses}.{create,parse}()","openai.{ChatCompletion,Completion}.create()","anthropic.{,Async}{Anthropic*,Client}().{,beta.}messages.{create(),parse(),stream().text_stream}","anthropic.{,Async}{Anthropic*,Client}().{,beta.}messages.stream().get_final_{text,message}()","ollama.{,Client().,AsyncClient().}{chat,generate}()","litellm.{{,Router().}{,a}completion,{,a}text_completion}()","google.{genai.Client().{,aio.}models,generativeai.GenerativeModel()}.generate_content()","google.genai.Client().{,aio.}{models.generate_content_stream,chats.create().send_message{,_stream}}()","{langchain_openai.{,Azure}ChatOpenAI,langchain_anthropic.ChatAnthropic,langchain_ollama.ChatOllama}().{,bind_tools().}{,a}invoke()","langchain.chat_models.init_chat_model().{,bind_tools().}{,a}invoke()"]},"parts":[{"name":["{openai,anthropic,ollama,litellm,google,langchain{,_*}}.*().{id,model,created,created_at,usage,usage_metadata,stop_reason}","{openai,litellm}.*.{choices[].{finish_reason,index},tool_calls[].id}","openai.*().{status,service_tier}","ollama.*().{done,done_reason,{,prompt_}eval_{count,duration},{total,load}_duration}"],"safe":"all"}]},"model-files":{"sinks":[{"kind":"deserialisation","call":"torch.{,serialization.}load","argument":[0,"f"],"remoteOnly":true,"when":{"argument":["weights_only"],"is":[false]}},{"kind":"deserialisation","call":"torch.{,serialization.}load","argument":[0,"f"],"when":{"argument":["weights_only"],"is":[null]},"minor":true},{"kind":"deserialisation","call":"numpy.load","argument":[0,"file"],"remoteOnly":true,"when":{"argument":[2,"allow_pickle"],"is":[true]}},{"kind":"deserialisation","call":"{,tensorflow.}keras.{models,saving}.load_model","argument":[0,"filepath"],"remoteOnly":true,"when":{"argument":[3,"safe_mode"],"is":[false]}},{"kind":"deserialisation","call":"dill.{load_module,load_session}","argument":[0,"filename"],"remoteOnly":true}]},"streamlit":{"sources":{"widget":["streamlit.{,sidebar.,form().,container().,expander().,columns()[].,tabs()[].}{text_input,text_area,chat_input}()","streamlit.{,sidebar.}file_uploader(){,.name}","streamlit.query_params"]},"parts":[{"name":"streamlit.{,sidebar.}file_uploader()","checked":["path"]},{"name":"streamlit.{,sidebar.}file_uploader().size","safe":"all"}],"sinks":[{"kind":"sql","call":"streamlit.connection().query","argument":[0,"sql"]}]},"ldap":{"sinks":[{"kind":"ldap","call":"ldap3.*Connection().search","argument":[1,"search_filter"]},{"kind":"ldap","call":"ldap.*.{search,search_s,search_st,search_ext,search_ext_s}","argument":[2,"filterstr"]}],"sanitisers":[{"name":"{ldap3.utils.{conv.escape_filter_chars,dn.escape_rdn},ldap.{filter.escape_filter_chars,dn.escape_dn_chars}}","safe":["ldap"]}]},"pydantic":{"behaviours":{"dumpsFields":"{pydantic.BaseModel,sqlmodel.SQLModel,ninja.Schema}().{model_dump,dict}","validatesModel":"pydantic.BaseModel.{model_validate,model_validate_json,parse_obj,parse_raw}"}},"pymongo":{"packages":["pymongo","flask_pymongo","motor"],"effects":[{"kind":"read","call":"{pymongo,flask_pymongo,motor}.*.{find_one,count_documents}"},{"kind":"insert","call":"{pymongo,flask_pymongo,motor}.*.insert_{one,many}"},{"kind":"update","call":"{pymongo,flask_pymongo,motor}.*.{update_{one,many},replace_one,find_one_and_{update,replace}}"},{"kind":"delete","call":"{pymongo,flask_pymongo,motor}.*.{delete_{one,many},find_one_and_delete}"}],"asynchronous":["motor.*","*AsyncMongoClient*"],"sinks":[{"kind":"nosql","call":"*.{find,find_one,find_one_and_update,update_one,update_many,delete_one,delete_many,count_documents}","argument":[0,"filter"],"select":"mongoOperators"}],"behaviours":{"converts":"bson.{,objectid.}ObjectId"}},"serialisers":{"sinks":[{"kind":"deserialisation","call":"{pickle,_pickle,cPickle,dill,cloudpickle,marshal}.{load,loads,Unpickler}"},{"kind":"deserialisation","call":"{jsonpickle.{decode,loads},shelve.open,joblib.load,pandas.read_pickle}"},{"kind":"deserialisation","call":"yaml.{unsafe_load,unsafe_load_all}","argument":[0,"stream"]},{"kind":"deserialisation","call":"yaml.{load,load_all}","argument":[0,"stream"],"select":"ifUnsafeLoader"}],"sanitisers":[{"name":"{json,ujson,orjson,simplejson,flask.json}.dumps","checked":["html","nosql"]}],"behaviours":{"parses":"{{json,ujson,orjson,simplejson,flask.json}.{load,loads},yaml.safe_load,ast.literal_eval,tomllib.loads}","validatesJson":"jsonschema.validate"}},"sql":{"transactions":["{sqlite3,psycopg2}.{connect,Connection}()","{psycopg,asyncpg,databases}.*.transaction()","{sqlalchemy,flask_sqlalchemy,sqlmodel}.*.begin{,_nested}()"],"sinks":[{"kind":"sql","call":"*.{execute,executemany,executescript,exec_driver_sql,execute_sql,execute_query,execute_query_dict,execute_script}","argument":[0,"sql","query","statement","operation"],"select":"ifDatabase"},{"kind":"sql","call":"*.{fetch,fetchrow,fetchval,fetch_all,fetch_one}","argument":[0,"query"],"select":"ifDatabase"},{"kind":"sql","call":"sqlalchemy.{,sql.,sql.expression.}{text,literal_column}","argument":[0,"text"]},{"kind":"sql","call":"{flask_sqlalchemy.SQLAlchemy(),sqlmodel}.text","argument":[0,"text"]},{"kind":"sql","call":"{psycopg,psycopg2}.sql.SQL"},{"kind":"sql","call":"{pandas.{read_sql,read_sql_query},peewee.SQL}","argument":[0,"sql"]},{"kind":"sql","call":"{peewee,tortoise}.*Model.raw","argument":[0,"sql"]},{"kind":"sql","call":"{tortoise.expressions.RawSQL,pony.orm.raw_sql,*.{select_by_sql,get_by_sql}}","argument":[0,"sql"]},{"kind":"sql","call":"pony.orm.Database().{select,get,exists}","argument":[0,"sql"]},{"kind":"sql","call":"{sqlalchemy.{,schema.}DDL,duckdb{,.connect(){,.cursor()}}.{sql,query,from_query}}","argument":[0,"statement","query"]}],"sanitisers":[{"name":"*.{escape_string,quote_name,quote_ident,mogrify}","safe":["sql"]}]},"templates":{"aliases":{"{markupsafe,flask,jinja2}.escape()":"markupsafe.Markup()","{flask,jinja2}.Markup":"markupsafe.Markup"},"sinks":[{"kind":"template","call":"jinja2.{,environment.}{Template,Environment().from_string}","argument":[0,"source"]},{"kind":"template","call":"{mako.template.Template,tornado.template.Template,chameleon.PageTemplate}","argument":[0,"text","template_string"]},{"kind":"html","call":"markupsafe.Markup"}],"sanitisers":[{"name":"{markupsafe,markupsafe.Markup,flask,jinja2}.escape","safe":["html"],"checked":["xpath"]},{"name":"markupsafe.Markup","checked":["html"]},{"name":"{html.escape,cgi.escape,xml.sax.saxutils.{escape,quoteattr}}","safe":["html"],"checked":["xpath","xml"]},{"name":"{bleach.{clean,linkify},bleach.{,linkifier.}Linker().linkify,bleach.{,sanitizer.}Cleaner().clean,nh3.clean}","safe":["html"]}],"behaviours":{"escapesArguments":"markupsafe.Markup().{format,join,__add__,__mod__}","passesFirst":"markdown.markdown"}},"xml":{"sinks":[{"kind":"xml","call":"xml.dom.{minidom,pulldom}.{parse,parseString}","select":"ifParserResolves"},{"kind":"xml","call":"lxml.{etree,objectify}.{parse,fromstring,XML}","select":"ifParserResolves"},{"kind":"xml","call":"{xml.sax.make_parser,lxml.etree.XMLParser}().{parse,feed}","select":"ifReceiverResolves"},{"kind":"xml","call":"lxml.{etree,objectify}.{fromstring,XML}","select":"ifDefaultParser","minor":true},{"kind":"xpath","call":"{*.xpath,lxml.etree.{XPath,ETXPath}}","argument":[0,"_path","path"]},{"kind":"xpath","call":"elementpath.{select,iter_select}","argument":[1,"path"]},{"kind":"xpath","call":"{lxml.etree,xml.etree.ElementTree}.*.{find,findall,findtext,iterfind}"}],"behaviours":{"setsSaxFeature":"xml.sax.make_parser().setFeature","makesLxmlParser":"lxml.etree.XMLParser"}},"aws-lambda":{"handlers":[{"signature":["event","{,_}{context,ctx,}"],"arguments":[{"others":"event","entries":{"body":"text","queryStringParameters":"text","multiValueQueryStringParameters":"text","rawQueryString":"text","pathParameters":"text","headers":"header","cookies":"cookie","requestContext":null,"stageVariables":null,"httpMethod":null,"routeKey":null,"Records":{"items":{"others":"event","entries":{"awsRegion":null,"eventName":null,"eventSource":null,"eventSourceARN":null,"eventTime":null,"messageId":null,"s3":{"entries":{"bucket":null,"object":{"entries":{"key":"event"}}}}}}}}}]}]},"cloud-functions":{"packages":["azure","functions_framework","chalice"],"handlers":[{"decorator":"azure.functions.{FunctionApp,Blueprint}().route","arguments":[{"object":"azure.functions.HttpRequest()"}]},{"decorator":"functions_framework.http","arguments":[{"object":"flask.Request()"}]},{"decorator":"functions_framework.cloud_event","arguments":["event"]},{"decorator":"chalice.{Chalice,Blueprint}().route","others":"segment"}],"sources":{"text":["azure.functions.HttpRequest().{params,route_params,form,files,get_body()}","chalice.{Chalice,Blueprint}().current_request.{query_params,raw_body}"],"json":"{azure.functions.HttpRequest().get_json(),chalice.{Chalice,Blueprint}().current_request.json_body}","header":"{azure.functions.HttpRequest(),chalice.{Chalice,Blueprint}().current_request}.headers","event":["azure.functions.{QueueMessage,ServiceBusMessage,EventHubEvent}().get_body()","azure.functions.{QueueMessage,EventGridEvent}().get_json()","azure.functions.InputStream().read()"]},"behaviours":{"readsUnlessConstrained":"azure.functions.HttpRequest().route_params[]"},"sinks":[{"kind":"html","call":"azure.functions.HttpResponse","argument":[0,"body"],"htmlIf":["mimetype"]}]},"queues":{"packages":["pika","aio_pika","kombu","paho"],"handlers":[{"call":"{pika.*,?}.basic_consume","callback":[1,"on_message_callback"],"arguments":[null,null,null,"event"]},{"call":"aio_pika.*.consume","callback":[0,"callback"],"arguments":["event"]},{"call":"kombu.*.register_callback","arguments":["event"]},{"signature":["client","userdata","{msg,message}"],"arguments":[null,null,"event"]}],"sources":{"event":["{kafka.KafkaConsumer,aiokafka.AIOKafkaConsumer}()[]","{kafka.KafkaConsumer().poll,aiokafka.AIOKafkaConsumer().{getone,getmany}}()","confluent_kafka.{,Deserializing}Consumer().{poll(),consume()[]}","aio_pika.{,abc.Abstract}IncomingMessage().body","boto3.{,Session().,session.Session().}client().receive_message()","boto3.{,Session().,session.Session().}resource().{Queue,get_queue_by_name,create_queue}().receive_messages()[]","redis.{,asyncio.}{{,Strict}Redis{,.from_url},from_url}().pubsub().{listen,get_message}()"]},"parts":[{"name":["confluent_kafka.*Consumer().{poll(),consume()[]}.{topic,partition,offset,timestamp,error,latency,leader_epoch}()","{kafka.KafkaConsumer()[],aiokafka.AIOKafkaConsumer(){[],.getone()}}.{topic,partition,offset,timestamp}","boto3.*.receive_messages()[].{message_id,md5_of_body,queue_url}"],"safe":"all"}]},"zeromq":{"sinks":[{"kind":"deserialisation","call":"*.recv_pyobj","select":"receivedOverTcp"}],"behaviours":{"readsZeroMq":"{zmq.*.recv,*.{recv_multipart,recv_json,recv_string}}"}},"archives":{"aliases":{"tarfile.{TarFile,TarFile.open}()":"tarfile.open()"},"sinks":[{"kind":"archive","call":"tarfile.open().extractall","select":"wholeArchive","when":{"argument":["filter"],"is":[null,"fully_trusted","tarfile.fully_trusted_filter"]}},{"kind":"archive","call":"tarfile.open().extract","select":"uncheckedMember","argument":[0,"member"],"when":{"argument":["filter"],"is":[null,"fully_trusted","tarfile.fully_trusted_filter"]}},{"kind":"archive","call":"shutil.unpack_archive","select":"unlessZip","argument":[0,"filename"],"when":{"argument":["filter"],"is":[null,"fully_trusted","tarfile.fully_trusted_filter"]}}],"behaviours":{"opensArchive":"{tarfile.{open,TarFile,TarFile.open},zipfile.ZipFile}","namesMember":"{tarfile.open(){.getnames,.getmembers,[]},zipfile.ZipFile().{namelist,infolist}}"}},"argparse":{"packages":["argparse"],"entryPoints":[{"call":"*.set_defaults","runs":"command","note":"makes it a subcommand"}],"sources":{"local":"argparse.ArgumentParser().{parse_args,parse_known_args}()"}},"builtins":{"sources":{"local":"{builtins.{input,raw_input}(),sys.{argv,stdin},os.{environ,getenv()},fileinput.input()}"},"parts":[{"name":"{sys.executable,string.{ascii_{letters,lowercase,uppercase},digits,hexdigits}}","safe":"all"}],"effects":[{"kind":"sleep","call":"time.sleep"}],"sinks":[{"kind":"code","call":"{builtins.{eval,exec,execfile},PIL.ImageMath.{eval,unsafe_eval}}"},{"kind":"code","call":"code.Interactive{Interpreter,Console}().{runsource,runcode,push}"},{"kind":"code","call":"{builtins.__import__,importlib.import_module,runpy.run_module}","minor":true}],"neverReturns":"{builtins.{exit,quit},sys.exit,os._exit}","behaviours":{"converts":["{builtins.{int,float,complex},uuid.UUID,decimal.Decimal,datetime.{date,datetime,time}.{strptime,fromisoformat}}","{ipaddress.{ip_address,ip_network,IPv4Address,IPv6Address},socket.inet_aton}"],"harmless":["builtins.{bool,abs,round,ord,hex,oct,bin,hash,id,sum,range,hasattr,callable}","{uuid.{uuid1,uuid4},time.time,datetime.{date.today,datetime.now,datetime.utcnow},os.getpid}"],"passesFirst":"builtins.compile"}},"click":{"packages":["click","typer","flask"],"entryPoints":[{"decorator":"{click{,.*},@(*)}.{command,group}","runs":"command","note":"is a command"},{"decorator":"typer.Typer().{command,callback}","runs":"command","note":"is a command"},{"call":"typer.run","callback":[0],"runs":"command","note":"is a command"}],"sources":{"local":"click.prompt()"}},"concurrency":{"handoffs":[{"call":"*.{create_task,ensure_future}","callback":[0],"runs":"background","passesRest":true},{"call":"*.{to_thread,run_in_threadpool,run_sync}","callback":[0],"runs":"worker","passesRest":true},{"call":"*.{,database_}sync_to_async","callback":[0],"runs":"worker","passesRest":true},{"call":"*.run_in_executor","callback":[1],"runs":"worker","passesRest":true}],"entryPoints":[{"call":"asyncio.*.call_soon{,_threadsafe}","callback":[0],"runs":"event-loop","note":"schedules it on the event loop"},{"call":"asyncio.*.call_{later,at}","callback":[1],"runs":"event-loop","note":"schedules it on the event loop"}],"predicates":["{threading,asyncio,multiprocessing}.{Event().is_set,Lock().locked,Thread().is_alive,Process().is_alive}","{queue,asyncio,multiprocessing}.Queue().{empty,full}"],"behaviours":{"returnsFirst":"{asgiref.sync.{sync_to_async,async_to_sync},asyncio.{run,wait_for,shield}}","callsFirst":"{asyncio.to_thread,anyio.to_thread.run_sync,{starlette,fastapi}.concurrency.run_in_threadpool}","callsSecond":"*.run_in_executor","schedulesFirst":"*.{submit,add_task,enqueue}","startsTarget":"{threading.Thread,multiprocessing.Process}","bindsArguments":"functools.partial"}},"cryptography":{"sources":{"random":"random.{,Random().}{random,randint,randrange,randbytes,getrandbits,uniform,gauss,normalvariate}()"},"sinks":[{"kind":"hash","call":"hashlib.{md5,sha1,sha224,sha256,sha384,sha512,sha3_256,sha3_512}{,().update}"},{"kind":"hash","call":"hashlib.new().update"},{"kind":"hash","call":"hashlib.new","argument":[1,"data"]},{"kind":"key","call":"{jwt,jose.jwt}.{encode,decode}","argument":[1,"key"]},{"kind":"key","call":"cryptography.{fernet.Fernet,hazmat.*.{AES,AESGCM}}","argument":[0,"key"]},{"kind":"key","call":"{{Crypto,Cryptodome}.Cipher.*,hmac}.new","argument":[0,"key"]},{"kind":"key","call":"itsdangerous.*{Serializer,Signer}","argument":[0,"secret_key"]}],"behaviours":{"drawsItem":"random.{,Random().}{choice,choices,sample}","digests":["hashlib.{md5,sha1,sha224,sha256,sha384,sha512,sha3_256,sha3_512,new}","secrets.{token_hex,token_urlsafe,randbelow,randbits}"],"comparesSignature":"{hmac,secrets}.compare_digest"}},"files":{"aliases":{"pathlib.{PurePath,PosixPath,PurePosixPath,WindowsPath}()":"pathlib.Path()","pathlib.Path().{parent,resolve(),absolute(),expanduser(),joinpath(),with_suffix()}":"pathlib.Path()"},"parts":[{"name":"pathlib.Path().{name,stem,suffix}","safe":["path"]}],"predicates":"pathlib.Path().{exists,is_*,owner,group,read_text}","sinks":[{"kind":"path","call":"{builtins,io,os,codecs,gzip,bz2,tarfile,aiofiles,anyio}.open","argument":[0,"file","filename"]},{"kind":"path","call":"os.{remove,unlink,rmdir,removedirs,mkdir,makedirs,listdir,scandir,walk,chmod,chown,truncate}","argument":[0,"path"]},{"kind":"path","call":"{shutil.{rmtree,unpack_archive},zipfile.ZipFile}"},{"kind":"path","call":"{os.{rename,replace,link,symlink},shutil.{copy,copy2,copyfile,copytree,move}}"},{"kind":"path","call":"{os.{rename,replace,link,symlink},shutil.{copy,copy2,copyfile,copytree,move}}","argument":[1]},{"kind":"path","call":"pathlib.Path().{open,{read,write}_{text,bytes},unlink,rmdir,mkdir,touch,iterdir,rename,chmod}","select":"receiver"},{"kind":"path","call":"pathlib.Path().{exists,is_file,is_dir,stat}","select":"receiver","minor":true},{"kind":"path","call":"os.{path.{exists,isfile,isdir,getsize,getmtime},stat}","minor":true},{"kind":"path","call":"{glob.{glob,iglob},pathlib.Path().{glob,rglob}}","minor":true},{"kind":"code","call":"{builtins,io,aiofiles}.open().{write,writelines}","select":"ifPythonFile","indirect":true,"remoteOnly":true},{"kind":"template","call":"{builtins,io,aiofiles}.open().{write,writelines}","select":"ifTemplateFile","indirect":true,"remoteOnly":true}],"sanitisers":[{"name":"{{os.path,posixpath,ntpath}.basename,pathvalidate.sanitize_filename}","safe":["path"]}],"behaviours":{"passes":["os.path.{abspath,realpath,normpath,expanduser,dirname,relpath,commonpath,commonprefix}","{posixpath.normpath,os.fspath}"],"splitsExtension":"{os.path,posixpath}.splitext","joinsPath":"{{os.path,posixpath}.join,pathlib.{Path,PurePath,PosixPath,PurePosixPath,WindowsPath,Path().joinpath}}","opensFile":"{builtins,io,aiofiles}.open","writesFile":"{builtins,io,aiofiles}.open().{write,writelines}","copiesFile":"shutil.copyfileobj","testsFolder":"pathlib.Path().is_relative_to","requiresFolder":"pathlib.Path().relative_to","opaque":"pathlib.Path().{open,read_text,read_bytes,iterdir,glob,rglob,stat,exists,is_file,is_dir}"}},"logging":{"sinks":[{"kind":"log","call":"{logging{,.getLogger()},loguru.logger,structlog.get_logger(),flask.*.logger}.{debug,info,warning,error,exception,critical}","select":"everyArgument"}]},"network":{"effects":[{"kind":"http","call":["requests{,.api,.Session(),.session(),.sessions.Session()}.{get,head,options,post,put,patch,delete}","{httpx{,.Client(),.AsyncClient()},aiohttp.{,client.}ClientSession()}.{get,head,options,post,put,patch,delete}"]},{"kind":"http","call":["{requests{,.api,.Session(),.session(),.sessions.Session()},httpx{,.Client(),.AsyncClient()}}.request","{aiohttp.{,client.}ClientSession(),urllib3{,.PoolManager()},http.client.HTTP{,S}Connection()}.request"],"method":[0,"method"]},{"kind":"http","call":"urllib.request.urlopen","postsIf":[1,"data"]},{"kind":"http","call":"stripe.*.{create,modify,capture,confirm}","method":"POST"},{"kind":"mail","call":"{smtplib.{SMTP,SMTP_SSL,LMTP}().{sendmail,send_message},flask_mail.Mail().{send,send_message}}"}],"asynchronous":["aiohttp.*","httpx.AsyncClient().*"],"aliases":{"urllib.parse.urlsplit()":"urllib.parse.urlparse()"},"handlers":[{"call":"asyncio.start_server","callback":[0,"client_connected_cb"],"arguments":[{"object":"asyncio.StreamReader()"}]},{"base":"asyncio.{,Datagram}Protocol","method":"{data,datagram}_received","arguments":["event"]}],"sources":{"message":["{asyncio.StreamReader().{read,readline,readexactly,readuntil},websockets.*.recv}()","asyncio.StreamReader()[]","socketserver.*RequestHandler().rfile"]},"parts":[{"name":"urllib.parse.urlparse().{path,query,fragment}","checked":["url","redirect"]}],"sinks":[{"kind":"url","call":["requests{,.api,.Session(),.session(),.sessions.Session()}.{get,head,options,post,put,patch,delete}","{httpx{,.Client(),.AsyncClient()},aiohttp.{,client.}ClientSession()}.{get,head,options,post,put,patch,delete}"],"argument":[0,"url"]},{"kind":"url","call":["{requests{,.Session(),.session(),.sessions.Session()},httpx{,.Client(),.AsyncClient()}}.{request,stream}","{aiohttp{,.ClientSession()},urllib3{,.PoolManager()}}.{request,stream}"],"argument":[1,"url"]},{"kind":"url","call":"{urllib.request,urllib2,urllib}.{urlopen,urlretrieve}","argument":[0,"url"]},{"kind":"url","call":"{urllib.request.build_opener().open,http.client.HTTP{,S}Connection}"},{"kind":"url","call":"tornado.httpclient.*Client().fetch"}],"sanitisers":[{"name":"urllib.parse.{quote,quote_plus,urlencode}","safe":["html","command"],"checked":"all"}],"behaviours":{"readsSocket":"*.{recv,recvfrom}","holdsUrl":"{urllib.request,urllib2}.Request","passesFirst":"urllib.parse.{urlparse,urlsplit}","opaque":"urllib.parse.urlparse()._replace","passes":"urllib.parse.urljoin","decodes":"urllib.parse.{unquote,unquote_plus,unquote_to_bytes,parse_qs,parse_qsl}"}},"processes":{"effects":[{"kind":"process","call":"{subprocess.{run,call,check_call,check_output,getoutput,getstatusoutput,Popen().{wait,communicate}},os.system}"}],"sinks":[{"kind":"command","call":["{os.{system,popen},subprocess.{getoutput,getstatusoutput},commands.getoutput}","{asyncio.create_subprocess_shell,paramiko.*.exec_command}"],"argument":[0,"command","cmd"]},{"kind":"command","call":"subprocess.{run,call,check_call,check_output,Popen}","select":"shellText"},{"kind":"program","call":"subprocess.{run,call,check_call,check_output,Popen}","select":"programName"},{"kind":"option","call":"subprocess.{run,call,check_call,check_output,Popen}","select":"optionWords"},{"kind":"option","call":"asyncio.create_subprocess_exec","select":"optionArguments"},{"kind":"program","call":"{os.{execl,execlp,execv,execvp,execve,startfile},asyncio.create_subprocess_exec,pty.spawn}"}],"sanitisers":[{"name":"{shlex.{quote,join},pipes.quote}","safe":["command"]}],"behaviours":{"passesFirst":"shlex.split"}},"text":{"sinks":[{"kind":"regex","call":"re.{compile,sub,match,fullmatch,search,findall,finditer,split}","argument":[0,"pattern"]},{"kind":"subject","call":"re{,.compile()}.{match,fullmatch,search,findall,finditer,split}","select":"slowSubject"}],"sanitisers":[{"name":"re.escape","safe":["regex"],"checked":["command"]}],"predicates":"builtins.str().{is*,lower,upper,casefold,strip,lstrip,rstrip}","behaviours":{"harmless":"*.{hex,hexdigest,digest,isoformat,timestamp}","passesFirst":"{string.Template,textwrap.{dedent,indent,fill,shorten},base64.{b64encode,urlsafe_b64encode}}","passes":"unicodedata.normalize","decodes":["{base64.{b64decode,urlsafe_b64decode,standard_b64decode,b32decode,decodebytes},binascii.{unhexlify,a2b_base64}}","{builtins.bytes.fromhex,codecs.decode,html.unescape,zlib.decompress,gzip.decompress}"]}},"apscheduler":{"packages":["apscheduler"],"entryPoints":[{"decorator":"apscheduler.*.scheduled_job","runs":"scheduled","note":"schedules it"},{"call":"apscheduler.*.add_job","callback":[0,"func"],"runs":"scheduled","note":"schedules it"}]},"celery":{"packages":["celery"],"entryPoints":[{"decorator":"{celery.{,*.}{shared_task,task},?.task}","runs":"task","note":"makes it a Celery task","retriesIf":["autoretry_for","acks_late"],"retriesBy":"retry"},{"decorator":"celery.{,*.}periodic_task","runs":"scheduled","note":"makes it a Celery task"}],"effects":[{"kind":"enqueue","call":"{celery{,.*},@(*){,.s(),.si(),.signature()}}.{delay,apply_async,send_task}"},{"kind":"enqueue","call":"@(*).{delay,apply_async}_on_commit","waitsForCommit":true}]},"dramatiq":{"packages":["dramatiq"],"entryPoints":[{"decorator":"dramatiq.actor","runs":"task","note":"makes it a Dramatiq actor","retriesUnless":"max_retries"}],"effects":[{"kind":"enqueue","call":"@(dramatiq.actor).{send,send_with_options}"}]},"huey":{"packages":["huey"],"entryPoints":[{"decorator":"huey.*.{,db_}task","runs":"task","note":"makes it a Huey task","retriesIf":["retries"]},{"decorator":"huey.*.{,db_}periodic_task","runs":"scheduled","note":"schedules it"}],"effects":[{"kind":"enqueue","call":"@(huey.*.{,db_}task){,.schedule}"}]},"rq":{"packages":["rq","django_rq"],"entryPoints":[{"decorator":"{rq,django_rq}{,.decorators}.job","runs":"task","note":"makes it an RQ job","retriesIf":["retry"]},{"call":"{rq,django_rq}.{,*.}enqueue","callback":[0],"runs":"task","note":"queues it as an RQ job","retriesIf":["retry"]},{"call":"{rq,django_rq}.{,*.}enqueue_{at,in}","callback":[1],"runs":"task","note":"queues it as an RQ job","retriesIf":["retry"]}],"effects":[{"kind":"enqueue","call":"{rq,django_rq}.{,*.}enqueue{,_at,_in}"},{"kind":"enqueue","call":"@({rq,django_rq}{,.decorators}.job).{delay,enqueue}"}]},"access-control":{"accessChecks":[{"name":["django.contrib.auth.{decorators.login_required,mixins.LoginRequiredMixin,middleware.LoginRequiredMiddleware}","rest_framework.permissions.IsAuthenticated","ninja.security{,.*}.{django_auth,SessionAuth,HttpBearer,HttpBasicAuth,APIKey{Header,Cookie,Query}}","{flask_login{,.utils}.{,fresh_}login_required,quart_auth.login_required}","flask_security{,.decorators}.{login,auth,auth_token,http_auth}_required","tornado.web.authenticated","aiohttp_security.check_authorized"],"requires":"login"},{"name":["flask_jwt_extended{,.view_decorators}.{jwt_required,verify_jwt_in_request}","flask_httpauth.*Auth().login_required"],"requires":"login","unless":{"optional":true}},{"name":"fastapi_users.FastAPIUsers*.current_user{,_token}","requires":"login","superuserIf":"superuser","unless":{"optional":true}},{"name":"fastapi.security{,.*}.{OAuth2,OAuth2*Bearer,HTTP{Basic,Bearer,Digest},APIKey{Header,Cookie,Query},OpenIdConnect}","requires":"login","unless":{"auto_error":false}},{"name":"rest_framework.permissions.IsAuthenticatedOrReadOnly","requires":"login","toRead":"nothing"},{"name":["django.contrib.admin.{views.decorators.staff_member_required,site.admin_view}","rest_framework.permissions.IsAdminUser","ninja.security{,.*}.{django_auth_is_staff,SessionAuthIsStaff}"],"requires":"staff"},{"name":"ninja.security{,.*}.{django_auth_superuser,SessionAuthSuperUser}","requires":"superuser"},{"name":"django.contrib.auth.decorators.permission_required","requires":"permissions","argument":[0,"perm"]},{"name":"starlette.authentication.requires","requires":"permissions","argument":[0,"scopes"]},{"name":"aiohttp_security.check_permission","requires":"permissions","argument":[1,"permission"]},{"name":"flask_security{,.decorators}.{roles,permissions}_required","requires":"permissions"},{"name":"flask_security{,.decorators}.{roles,permissions}_accepted","requires":"any-permission"},{"name":"django.contrib.auth.mixins.PermissionRequiredMixin","requires":"permissions","member":"permission_required"},{"name":"rest_framework.permissions.Django{Model,Object}Permissions","requires":"permissions","toRead":"login"},{"name":"rest_framework.permissions.DjangoModelPermissionsOrAnonReadOnly","requires":"permissions","toRead":"nothing"},{"name":"django.contrib.auth.decorators.user_passes_test","requires":"test"},{"name":"django.contrib.auth.mixins.UserPassesTestMixin","requires":"test","member":"test_func"},{"name":["django.contrib.auth.decorators.login_not_required","rest_framework.permissions.AllowAny"],"requires":"nothing"}],"visitor":{"user":["?.request.{user,auth,tenant}","{flask_login{,.utils},flask_security,flask_jwt_extended,quart_auth}.current_user","flask_jwt_extended.{get_jwt_identity,get_jwt,get_current_user}()","flask_httpauth.*Auth().current_user()","aiohttp_security.authorized_userid()","{flask,quart}.g.{user,current_user}"],"credentials":["?.request.{session,headers,cookies,COOKIES,META,authorization}","{flask,quart}.session","fastapi.{Header,Cookie}()","fastapi.security{,.*}.{OAuth2,OAuth2*Bearer,HTTP{Basic,Bearer,Digest},APIKey{Header,Cookie,Query},OpenIdConnect}()"],"state":["?.request{,.state}","{flask,quart}.g"],"signIn":["django.contrib.auth.{{,a}{login,logout,authenticate},forms.UserCreationForm}","*.objects.create_user","{{flask_login,flask_security,quart_auth}.{login,logout}_user,aiohttp_security.{remember,forget}}","{flask_jwt_extended.create_access_token,{,jose.}jwt.encode}","{werkzeug.security.{check,generate}_password_hash,bcrypt.{checkpw,hashpw},passlib.*.{verify,hash}}"]},"refusals":{"unauthenticated":["rest_framework.exceptions.{NotAuthenticated,AuthenticationFailed}","django.contrib.auth.views.redirect_to_login","{{werkzeug.exceptions,quart_auth}.Unauthorized,aiohttp.web.HTTPUnauthorized,*.login_manager.unauthorized}"],"forbidden":["{django.core,rest_framework}.exceptions.PermissionDenied","django.http.{,response.}HttpResponseForbidden","{django.contrib.auth.mixins.*.handle_no_permission,rest_framework.*.permission_denied}","{werkzeug.exceptions.Forbidden,aiohttp.web.HTTPForbidden,builtins.PermissionError}"],"not-found":["django.http.{,response.}{Http404,HttpResponseNotFound}","{{rest_framework,werkzeug}.exceptions.NotFound,aiohttp.web.HTTPNotFound}"],"redirect":["django.{shortcuts.redirect,http.{,response.}HttpResponseRedirect}","{flask,quart,werkzeug.utils}.redirect","{{fastapi,starlette}.responses.RedirectResponse,aiohttp.web.HTTP{Found,SeeOther}}"]}},"aiohttp":{"packages":["aiohttp"],"web":{"routers":"aiohttp.web{,.RouteTableDef(),.Application(),.Application().router,.UrlDispatcher()}","routes":[{"method":"{,add_}{get,head,post,put,patch,delete,options,view}","handler":[1,"handler"]},{"method":"{,add_}route","methods":0,"route":1,"handler":[2,"handler"]}],"views":"aiohttp.web.View","hooks":"aiohttp.web.middleware","arguments":["aiohttp.web.Request()"]},"aliases":{"aiohttp.{web_request.Request(),web.View().request}":"aiohttp.web.Request()"},"sources":{"text":"aiohttp.web.Request().{query,query_string,{rel_url,url}.query,content,post(),text(),read(),multipart()}","json":"aiohttp.web.Request().json()","cookie":"aiohttp.web.Request().cookies","header":"aiohttp.web.Request().{headers,raw_headers}","path":"aiohttp.web.Request().{path,raw_path}","url":"aiohttp.web.Request().path_qs","message":"aiohttp.web.WebSocketResponse().receive_{str,bytes,json}()"},"sinks":[{"kind":"html","call":"aiohttp.web.Response","argument":["text","body"],"htmlIf":["content_type"]},{"kind":"path","call":"aiohttp.web.FileResponse","argument":[0,"path"]},{"kind":"redirect","call":"aiohttp.{web,web_exceptions}.HTTP{Found,SeeOther,MovedPermanently,{Temporary,Permanent}Redirect,MultipleChoices}","argument":[0,"location"]}],"behaviours":{"readsRouteVariable":"aiohttp.web.Request().match_info[]"}},"bottle":{"packages":["bottle"],"web":{"routers":"bottle{,.Bottle(),.default_app()}","routes":[{"method":"{route,get,head,post,put,patch,delete,options}","methods":1,"handler":[2,"callback"]}],"variables":"converter-last","returnsHtml":true},"sources":{"text":"bottle.request.{query,forms,params,files,body,GET,POST,query_string}","json":"bottle.request.json","cookie":"bottle.request.cookies","header":"bottle.request.{headers,get_header()}","path":"bottle.request.path"},"parts":[{"name":"bottle.request.files*.filename","safe":"all"}],"sinks":[{"kind":"redirect","call":"bottle.redirect","argument":[0,"url"]},{"kind":"path","call":"bottle.static_file","argument":[1,"root"]},{"kind":"path","call":"bottle.request.files*.save","argument":[0,"destination"]},{"kind":"template","call":"bottle.{,mako_,cheetah_,jinja2_}template"},{"kind":"template","call":"bottle.SimpleTemplate","argument":[0,"source"]}],"sanitisers":[{"name":"bottle.html_escape","safe":["html"]}],"neverReturns":"bottle.{abort,redirect}","behaviours":{"readsCookieUnlessSigned":"bottle.request.get_cookie"}},"cherrypy":{"sources":{"text":"cherrypy.request.{params,body,query_string}","json":"cherrypy.request.json","cookie":"cherrypy.request.cookie","header":"cherrypy.request.headers"},"sinks":[{"kind":"redirect","call":"cherrypy.HTTPRedirect","argument":[0,"urls"]},{"kind":"path","call":"cherrypy.lib.static.{serve_file,serve_download}","argument":[0,"path"]},{"kind":"session","call":"cherrypy.session[]="}]},"django-ninja":{"packages":["ninja"],"web":{"routers":"ninja.{NinjaAPI,Router}()","routes":[{"method":"{get,head,post,put,patch,delete,options}"}],"arguments":["django.http.HttpRequest()"],"variables":"annotations"}},"django":{"packages":["django","rest_framework"],"globalSettings":["ATOMIC_REQUESTS","AUTOCOMMIT","DJANGO_ALLOW_ASYNC_UNSAFE"],"entryPoints":[{"base":"django.*management.*Command","method":"handle","runs":"command","note":"is a management command"},{"base":"django.apps.{,config.}AppConfig","method":"ready","runs":"import","note":"runs while Django loads its applications"},{"call":"django.db.migrations.{,*.}RunPython","runs":"migration","note":"runs it in a migration"}],"effects":[{"kind":"mail","call":"django.core.mail.{send_mail,send_mass_mail,mail_admins,mail_managers,{,message.}Email*().send}"}],"handoffs":[{"call":"django.db.transaction.on_commit","callback":[0,"func"],"runs":"on-commit"}],"transactions":"django.db.transaction.atomic{,()}","parameters":{"request":"django.http.HttpRequest()"},"aliases":{"django.{http.request.Http,core.handlers.wsgi.WSGI,core.handlers.asgi.ASGI}Request()":"django.http.HttpRequest()","rest_framework.request.Request()":"django.http.HttpRequest()","{django.views,django.contrib,rest_framework}.*().request":"django.http.HttpRequest()"},"properties":"{django.{forms,contrib}.*Form().cleaned_data,rest_framework.serializers.*().{validated_data,data}}","predicates":["django.{forms,contrib}.*Form().{is_valid,has_changed}","rest_framework.serializers.*Serializer().is_valid","django.db.models.*.{filter,exclude,all}().{exists,count}","django.http.HttpRequest().is_secure"],"constructors":{"django.forms.*Form":{"data":"data","files":"files"},"rest_framework.serializers.*Serializer":{"instance":"instance","data":"initial_data","many":"many","context":"context"}},"sources":{"text":"django.http.HttpRequest().{GET,POST,FILES,body,query_params,read(),readline(),readlines()}","json":"django.http.HttpRequest().data","cookie":"django.http.HttpRequest().COOKIES","header":"django.http.HttpRequest().headers","path":"django.http.HttpRequest().{path,path_info}"},"parts":[{"name":"django.http.HttpRequest().FILES[].name","safe":["path"]},{"name":"django.http.HttpRequest().FILES[].{size,temporary_file_path()}","safe":"all"}],"sinks":[{"kind":"html","call":"django.http.{,response.}HttpResponse{,BadRequest,NotFound,Forbidden,ServerError,Gone}","argument":[0,"content"],"htmlUnless":[1,"content_type"]},{"kind":"html","call":"django.utils.{safestring,html}.{mark_safe,SafeString}"},{"kind":"html","call":"django.utils.html.format_html","argument":[0,"format_string"]},{"kind":"redirect","call":"django.shortcuts.redirect","argument":[0,"to"]},{"kind":"redirect","call":"django.http.{,response.}HttpResponse{,Permanent}Redirect","argument":[0,"redirect_to"]},{"kind":"template","call":"django.template.{,base.}Template","argument":[0,"template_string"]},{"kind":"template","call":"django.template.*.from_string"},{"kind":"sql","call":"*.objects{,.*}.raw","argument":[0,"raw_query"]},{"kind":"sql","call":"django.db.models.{,expressions.}RawSQL","argument":[0,"sql"]},{"kind":"sql","call":"*.extra","select":"extraClauses"},{"kind":"code","call":"django.utils.module_loading.import_string","minor":true},{"kind":"session","call":"django.http.HttpRequest().session[]="},{"kind":"key","call":"django.core.signing.{Signer,TimestampSigner,dumps,loads}","argument":["key"]}],"sanitisers":[{"name":"django.utils.html.{escape,conditional_escape,escapejs,format_html,format_html_join,json_script}","safe":["html"]},{"name":"django.utils.html.strip_tags","checked":["html"]},{"name":"django.{utils.text.{slugify,get_valid_filename},template.defaultfilters.slugify}","safe":"all"},{"name":"django.utils._os.safe_join","safe":["path"]}],"guards":[{"name":"django.utils.http.{url_has_allowed_host_and_scheme,is_safe_url}","safe":["redirect","url"]}],"behaviours":{"converts":"django.core.validators.validate_{slug,unicode_slug,integer,ipv4_address,ipv6_address,ipv46_address}","readsMeta":"django.http.HttpRequest().META[]","readsRouteVariable":"{django.views,rest_framework}.*().kwargs[]","readsValidated":["{django.{forms,contrib}.*Form().cleaned_data,rest_framework.serializers.*().validated_data}","django.forms.*Form().clean"],"readsRepresentation":"rest_framework.serializers.*Serializer().data","runsValidators":"{django.forms.*Form,rest_framework.serializers.*Serializer}().is_valid","savesValidated":"rest_framework.serializers.*Serializer().save","rejectsForm":"django.{forms,contrib}.*Form().add_error","opaque":"django.http.HttpRequest().{GET,POST,query_params}{,.copy()}.urlencode","passesFirst":["django.utils.encoding.{force_str,force_text,force_bytes,smart_str,smart_bytes,iri_to_uri}","django.{utils.http.urlsafe_base64_decode,shortcuts.resolve_url}"],"returnsFirst":["django.utils.translation.{gettext,gettext_lazy,ugettext}","rest_framework.serializers.*Serializer().validate"],"comparesSignature":"django.utils.crypto.constant_time_compare"}},"falcon":{"sources":{"text":"falcon.Request().{params,query_string,stream,bounded_stream}","json":"falcon.Request().{media,get_media(),get_param_as_json()}","cookie":"falcon.Request().{cookies,get_cookie_values()}","header":"falcon.Request().{headers,get_header()}","path":"falcon.Request().path"},"sinks":[{"kind":"html","call":"falcon.Response().{text,body,data}=","select":"markup"},{"kind":"redirect","call":"falcon.HTTP{Found,SeeOther,MovedPermanently,TemporaryRedirect,PermanentRedirect}","argument":[0,"location"]}],"behaviours":{"readsText":"falcon.Request().get_param","readsTextUnlessConverted":"falcon.Request().get_param_as_list"}},"fastapi":{"packages":["fastapi"],"web":{"routers":"fastapi.{,applications.,routing.}{FastAPI,APIRouter}()","routes":[{"method":"{get,head,post,put,patch,delete,options,trace}"},{"method":"{api_route,add_api_route,websocket,add_api_websocket_route}","handler":[1,"endpoint"]}],"variables":"annotations","dependencies":"dependencies","returnsHtml":{"option":"response_class","is":"*.HTMLResponse"}},"handoffs":[{"call":"fastapi.BackgroundTasks().add_task","callback":[0],"runs":"background","passesRest":true}]},"flask":{"packages":["flask","quart","flask_restful","flask_restx","flask_restplus","flask_smorest","apiflask"],"web":{"routers":["{flask,quart,apiflask}*.{Flask,Quart,Blueprint,APIFlask,APIBlueprint,Api,Namespace}(){,.app,.namespace()}","{flask.current_app,connexion.*App()}{,.app}"],"routes":[{"method":"{route,websocket,get,head,post,put,patch,delete,options}"},{"method":"add_url_rule","handler":[2,"view_func"]},{"method":"add_resource","handler":[0,"resource"],"route":1}],"views":"{flask,quart}*.{MethodView,Resource}","hooks":"{flask,quart}.*.{{before,after}_{,app_}request,{,app_}errorhandler}","variables":"converter-first","returnsHtml":true,"jsonViews":["*Resource","flask_smorest*"]},"entryPoints":[{"decorator":"flask.{,*.}cli{,.*}.{command,group}","runs":"command","note":"is a command"}],"aliases":{"{flask,quart,connexion}.{,globals.}request":"flask.Request()","{flask.wrappers,quart,werkzeug,werkzeug.wrappers}.Request()":"flask.Request()","{flask,quart}.{,globals.}session":"flask.session","{flask,quart}.{,helpers.}make_response()":"flask.Response()"},"sources":{"text":["flask.Request().{args,form,values,files,data,stream,query_string,get_data(),authorization}","wtforms.{,fields.}{String,TextArea,Password,Hidden,Search,URL,Email,Tel}Field().data"],"json":"flask.Request().{json,get_json()}","cookie":"flask.Request().cookies","header":"flask.Request().{headers,user_agent,origin,content_type}","path":"flask.Request().{path,base_url}","url":"flask.Request().{url,full_path,referrer}","message":"quart.websocket.{receive,receive_json}()"},"parts":[{"name":"flask.Request().files[].{content_length,tell(),stream.tell()}","safe":"all"}],"sinks":[{"kind":"html","call":"{flask,quart}.{,helpers.}make_response","select":"bodyWithHeaders"},{"kind":"html","call":"{flask,flask.wrappers,quart,werkzeug,werkzeug.wrappers}.Response","argument":[0,"response"],"htmlUnless":[3,"mimetype",4,"content_type"]},{"kind":"redirect","call":"{flask,flask.helpers,quart,werkzeug.utils}.redirect","argument":[0,"location"]},{"kind":"template","call":"{flask,quart}.{,templating.}{render,stream}_template_string","argument":[0,"source"]},{"kind":"template","call":"{flask,quart}.*.jinja_env.from_string","argument":[0,"source"]},{"kind":"path","call":"{flask,flask.helpers,quart,werkzeug.utils}.send_file","argument":[0,"path_or_file"]},{"kind":"path","call":"{flask,flask.helpers,quart,werkzeug.utils}.send_from_directory","argument":[0,"directory"]},{"kind":"path","call":"flask.Request().files*.save","argument":[0,"dst"]},{"kind":"session","call":"flask.session[]="},{"kind":"session","call":"flask.session[]=","argument":[1]}],"sanitisers":[{"name":"werkzeug.{,utils.}secure_filename","safe":"all"},{"name":"{flask,flask.helpers,werkzeug.utils,werkzeug.security}.safe_join","safe":["path"]}],"neverReturns":"{flask,quart,flask_restful,flask_restx,flask_smorest,werkzeug.exceptions}.abort","behaviours":{"savesUpload":"flask.Request().files*.save","readsRouteVariable":"flask.Request().view_args[]","declaresTextField":"wtforms.{,fields.}{String,TextArea,Password,Hidden,Search,URL,Email,Tel}Field"}},"http-server":{"packages":["http"],"web":{"views":"http.server.*RequestHandler","viewMethodPrefix":"do_"},"sources":{"text":"{http.server.*RequestHandler().rfile,cgi.FieldStorage()}","url":"http.server.*RequestHandler().path","header":"http.server.*RequestHandler().headers"},"sinks":[{"kind":"html","call":"http.server.*RequestHandler().wfile.write","select":"markup"},{"kind":"redirect","call":"http.server.*RequestHandler().send_header","argument":[1],"select":"ifLocationHeader"}]},"pyramid":{"packages":["pyramid"],"parameters":{"request":"pyramid.request.Request()"},"sources":{"text":"pyramid.request.Request().{GET,POST,params,body,text,query_string}","json":"pyramid.request.Request().{json,json_body}","cookie":"pyramid.request.Request().cookies","header":"pyramid.request.Request().headers","path":"pyramid.request.Request().path_info"},"sinks":[{"kind":"html","call":"pyramid.response.Response","argument":[0,"body","text"],"htmlUnless":["content_type"]},{"kind":"path","call":"pyramid.response.FileResponse","argument":[0,"path"]},{"kind":"session","call":"pyramid.request.Request().session[]="},{"kind":"redirect","call":"pyramid.httpexceptions.HTTP{Found,SeeOther,MovedPermanently,TemporaryRedirect,PermanentRedirect}","argument":[0,"location"]}],"behaviours":{"readsRouteVariable":"pyramid.request.Request().matchdict[]"}},"sanic":{"packages":["sanic"],"web":{"routers":"sanic.{,app.,blueprints.}{Sanic,Blueprint}()","routes":[{"method":"route","methods":1},{"method":"{websocket,get,head,post,put,patch,delete,options}"},{"method":"add_websocket_route","handler":[0,"handler"],"route":1},{"method":"add_route","handler":[0,"handler"],"route":1,"methods":2}],"views":"sanic.views.HTTPMethodView","hooks":"sanic.{Sanic,Blueprint}().{middleware,on_request,on_response,exception}","arguments":["sanic.Request()"],"variables":"converter-last"},"aliases":{"sanic.request.Request()":"sanic.Request()"},"sources":{"text":"sanic.Request().{args,form,files,body,query_string,query_args,get_args(),get_query_args(),get_form()}","json":"sanic.Request().json","cookie":"sanic.Request().cookies","header":"sanic.Request().{headers,token}","path":"sanic.Request().path"},"sinks":[{"kind":"html","call":"sanic.{,response.}{text,raw,HTTPResponse}","argument":[0,"body"],"htmlIf":[3,"content_type"]},{"kind":"html","call":"sanic.{,response.}html","argument":[0,"body"]},{"kind":"redirect","call":"sanic.{,response.}redirect","argument":[0,"to"]},{"kind":"path","call":"sanic.{,response.}{file,file_stream}","argument":[0,"location"]}],"behaviours":{"readsRouteVariable":"sanic.Request().match_info[]"}},"starlette":{"packages":["starlette","fastapi"],"web":{"routers":["starlette.{applications.Starlette(),routing.Router(),routing}","fastapi.{FastAPI,APIRouter}()"],"routes":[{"method":"route","methods":1},{"method":"{Route,add_route}","handler":[1,"endpoint","route"],"methods":2}],"views":"starlette.endpoints.HTTPEndpoint","hooks":"fastapi.FastAPI().{middleware,exception_handler}","arguments":["starlette.requests.Request()"]},"handoffs":[{"call":"starlette.background.BackgroundTask{,s().add_task}","callback":[0],"runs":"background","passesRest":true}],"aliases":{"fastapi.{,requests.}Request()":"starlette.requests.Request()","{fastapi,starlette}{,.requests}.HTTPConnection()":"starlette.requests.Request()"},"sources":{"text":["starlette.requests.Request().{query_params,url.query,body(),form(),stream()}","{fastapi,starlette.websockets}.WebSocket().query_params"],"json":"starlette.requests.Request().json()","cookie":"starlette.requests.Request().cookies","header":"starlette.requests.Request().headers","path":"starlette.requests.Request().url.path","message":"{fastapi,starlette.websockets}.WebSocket().{receive,iter}_{text,bytes,json}()"},"sinks":[{"kind":"html","call":"{starlette,fastapi}{,.responses}.{,Streaming}Response","argument":[0,"content"],"htmlIf":[3,"media_type"]},{"kind":"html","call":"{starlette,fastapi}{,.responses}.HTMLResponse","argument":[0,"content"],"htmlUnless":[3,"media_type"]},{"kind":"redirect","call":"{starlette,fastapi}{,.responses}.RedirectResponse","argument":[0,"url"]},{"kind":"path","call":"{starlette,fastapi}{,.responses}.FileResponse","argument":[0,"path"]},{"kind":"session","call":"starlette.requests.Request().session[]="}],"behaviours":{"readsRouteVariable":"starlette.requests.Request().path_params[]"}},"tornado":{"aliases":{"tornado.{web.Request,websocket.WebSocket}Handler().request":"tornado.httputil.HTTPServerRequest()"},"sources":{"text":"tornado.httputil.HTTPServerRequest().{body,arguments,query_arguments,body_arguments,files,query}","header":"tornado.httputil.HTTPServerRequest().headers","path":"tornado.httputil.HTTPServerRequest().path"},"sinks":[{"kind":"html","call":"tornado.{web.Request,websocket.WebSocket}Handler().{write,finish}","select":"body"},{"kind":"redirect","call":"tornado.{web.Request,websocket.WebSocket}Handler().redirect","argument":[0,"url"]}],"sanitisers":[{"name":"tornado.escape.xhtml_escape","safe":["html"]}],"behaviours":{"readsTextOrDefault":"tornado.{web.Request,websocket.WebSocket}Handler().get_{,query_,body_}{argument,arguments}","readsCookie":"tornado.{web.Request,websocket.WebSocket}Handler().get_cookie","parses":"tornado.escape.json_decode","passesFirst":"tornado.escape.{to_unicode,utf8}"}},"websockets":{"packages":["websockets","socketio","flask_socketio","channels"],"handlers":[{"call":"websockets.{,*.}serve","callback":[0,"handler"],"arguments":[{"object":"websockets.ServerConnection()"}]},{"decorator":"flask_socketio.SocketIO().{on,event}","others":"message"},{"decorator":"socketio.{,Async}Server().{on,event}","signature":["*","*"],"arguments":[null,"message"]},{"base":"channels.generic.websocket.*Consumer","method":"{receive,receive_json}","arguments":["message","message"]}],"aliases":{"websockets.*{ServerConnection,WebSocketServerProtocol}()":"websockets.ServerConnection()"},"sources":{"message":"{websockets.ServerConnection(),aiohttp.web.WebSocketResponse()}[]"}}}');

/***/ })

};
