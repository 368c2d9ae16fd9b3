export const id = 8519;
export const ids = [8519,5400];
export const modules = {

/***/ 8519:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  i: () => (/* binding */ FRAMEWORKS),
  c: () => (/* binding */ frameworksWith)
});

// EXTERNAL MODULE: ./build/src/support/memoise.js
var memoise = __webpack_require__(30772);
// EXTERNAL MODULE: ./build/src/python/syntax/read.js
var read = __webpack_require__(9460);
;// CONCATENATED MODULE: ./build/src/python/models/database/sql.js

const STATEMENTS = [
    ['read', /^\s*select\s[^]*\bfrom\s/i],
    ['insert', /^\s*(insert|replace)\s+(\w+\s+){0,2}into\s/i],
    ['update', /^\s*update\s+\S+\s+(\w+\s+){0,2}set\s/i],
    ['delete', /^\s*(delete\s+from|truncate\s+table|drop\s+table)\s/i],
];
const IGNORES_DUPLICATES = /\bon\s+(conflict|duplicate)\b|^\s*(replace|insert\s+(or\s+)?(ignore|replace))\b/i;
const MAX_PIECES = 8;
/** What running an expression as SQL does, when enough of its text is evident. */
function sqlEffect(statement, index, blocking) {
    const sql = statement ? textOf(statement, index, 0) : '';
    const [action] = STATEMENTS.find(([, pattern]) => pattern.test(sql)) ?? [];
    return action && { kind: 'database', action, sql, idempotent: IGNORES_DUPLICATES.test(sql), blocking };
}
function textOf(written, index, depth) {
    if (depth > MAX_PIECES)
        return '?';
    const part = (inner) => (inner ? textOf(inner, index, depth + 1) : '?');
    const value = index.resolve(written);
    const node = value?.kind === 'literal' ? value.node : written;
    switch (node.kind) {
        case 'Str':
            return node.value;
        case 'FString':
            return node.parts.map((each) => (typeof each === 'string' ? each : '?')).join('');
        case 'BinOp':
            return node.op === '+' ? part(node.left) + part(node.right) : part(node.left);
        case 'Name': {
            const [first] = index.bindingsOf(node);
            return part(first?.kind === 'assignment' ? first.value : undefined);
        }
        case 'Call':
            if (node.func.kind === 'Attribute' && /^(format|bindparams)$/.test(node.func.attr))
                return part(node.func.value);
            return part(/^(text|SQL|dedent)$/.test((0,read/* lastName */.UK)(node.func) ?? '') ? node.args[0] : undefined);
        default:
            return '?';
    }
}

;// CONCATENATED MODULE: ./build/src/python/models/database/db-api.js


/** The methods of drivers, and what projects call their own wrappers around them. The SQL itself is the evidence. */
const RUNS_SQL = /exec|query|fetch|^run/i;
const BLOCKING_DRIVER = /^(sqlite3|psycopg2?|pymysql|MySQLdb|mysql\.connector|pyodbc|django\.db\.connections?)\b(?!.*Async)/;
/* harmony default export */ const db_api = ({
    name: 'db-api',
    packages: [],
    effectOf: (call, index) => RUNS_SQL.test((0,read/* lastName */.UK)(call.func) ?? '') && !index.is(call.func, /sqlalchemy|^sqlmodel\./)
        ? sqlEffect(call.args[0], index, index.is(call.func, BLOCKING_DRIVER))
        : undefined,
});

// EXTERNAL MODULE: ./build/src/python/syntax/walk.js
var walk = __webpack_require__(43097);
// EXTERNAL MODULE: ./build/src/python/models/database/django-models.js
var django_models = __webpack_require__(84705);
;// CONCATENATED MODULE: ./build/src/python/models/database/field-changes.js



/** A row's changes are made near its save; the bound keeps a generated function from costing quadratic time. */
const MAX_CHANGES = 64;
/** The assignments to attributes that a scope itself makes. */
const attributeChanges = (0,memoise/* weakMemoise */.aD)((scope) => (0,walk/* ownNodes */.Gk)(scope.node).flatMap((node) => {
    const targets = node.kind === 'Assign' ? node.targets : node.kind === 'AugAssign' ? [node.target] : [];
    const value = node.kind === 'Assign' ? node.value : undefined;
    return targets.flatMap((target) => target.kind === 'Attribute' ? { holder: target.value, field: target.attr, node, value } : []);
}));
/** The assignments to attributes above a call, in its scope. */
function changesBefore(call, index) {
    const changes = attributeChanges(index.scopeOf(call));
    const end = changes.findLastIndex(({ node }) => node.end <= call.start) + 1;
    return changes.slice(Math.max(0, end - MAX_CHANGES), end);
}
/** The fields of a dict that is written out. */
function itemsOf(dict, index) {
    const items = dict.kind === 'Dict' ? dict.items : [];
    return items.map((node) => ({
        field: index.stringOf(node.key) ?? (node.key && (0,read/* lastName */.UK)(node.key)) ?? '',
        node,
        value: node.value,
    }));
}
/** The fields of `update(a=1)` and `update({'a': 1})`. */
function changesIn(call, index) {
    const keywords = call.keywords.filter(({ name }) => name !== 'synchronize_session');
    return [
        ...call.args.flatMap((argument) => itemsOf(argument, index)),
        ...keywords.map((node) => ({ field: node.name ?? '', node, value: node.value })),
    ];
}

// EXTERNAL MODULE: ./build/src/python/models/wiring/wiring.js
var wiring_wiring = __webpack_require__(80258);
;// CONCATENATED MODULE: ./build/src/python/models/database/django-orm.js






const SAVING = ['pre_save', 'post_save'];
const DELETING = ['pre_delete', 'post_delete'];
/** A method of a manager or queryset, and the calls between. After these it is a plain value. */
const QUERY_METHOD = /^((?:\.\w+\(\))*)\.(\w+)$/;
const LEFT_THE_QUERY = /\.(get|first|last|aggregate|in_bulk|count|exists)\(/;
const ACTIONS = new Map([
    ...['get', 'first', 'last', 'latest', 'earliest', 'count', 'exists', 'aggregate', 'in_bulk'].map((name) => [name, { action: 'read' }]),
    ['create', { action: 'insert', fires: SAVING }],
    ['create_user', { action: 'insert', fires: SAVING }],
    ['bulk_create', { action: 'insert' }],
    ['get_or_create', { action: 'insert', fires: SAVING, idempotent: true }],
    ['add', { action: 'insert', idempotent: true }],
    ['update_or_create', { action: 'insert', fires: SAVING, idempotent: true }],
    ['update', { action: 'update' }],
    ['bulk_update', { action: 'update' }],
    ['set', { action: 'update' }],
    ['delete', { action: 'delete', fires: DELETING }],
    ['remove', { action: 'delete' }],
    ['clear', { action: 'delete' }],
]);
/** A queryset is lazy until something goes through it. */
function isIterated(call, index) {
    const { parent } = call;
    if (parent?.kind === 'For')
        return parent.iter === call && !parent.isAsync;
    if (parent?.kind === 'ForClause')
        return parent.iter === call && !index.textOf(parent).startsWith('async');
    return (parent?.kind === 'Call' &&
        parent.args[0] === call &&
        index.is(parent.func, /^builtins\.(list|len|tuple|set|sorted|dict)$/));
}
function queryEffect(call, index) {
    const value = index.resolve(call.func) ?? (0,django_models/* writtenManagerMethod */._T)(call.func, index);
    if (value?.kind !== 'external')
        return undefined;
    const [name = ''] = value.names;
    if (name === 'django.shortcuts.get_object_or_404')
        return { kind: 'database', action: 'read', blocking: true };
    if (isIterated(call, index) &&
        index.is(call, /^django\.db\.models\.Model\.objects(\.all\(\))?\.(all|values|values_list)\(\)$/)) {
        return { kind: 'database', action: 'read', model: value.owner, blocking: true };
    }
    const [, between = '', method = ''] = (name.startsWith(django_models/* MANAGER */.u) && QUERY_METHOD.exec(name.slice(django_models/* MANAGER */.u.length))) || [];
    const action = ACTIONS.get(method) ?? (method.startsWith('a') ? ACTIONS.get(method.slice(1)) : undefined);
    if (!action || LEFT_THE_QUERY.test(between))
        return undefined;
    const defaults = method.endsWith('update_or_create') ? (0,read/* keywordOf */.XL)(call, 'defaults') : undefined;
    const changes = action.action === 'update' ? changesIn(call, index) : defaults && itemsOf(defaults, index);
    return { kind: 'database', ...action, model: value.owner, changes, blocking: ACTIONS.has(method) };
}
function rowEffect(call, { value: holder, attr }, index) {
    // The call that reached the override has been counted.
    if (holder.kind === 'Call' && (0,read/* lastName */.UK)(holder.func) === 'super')
        return undefined;
    const row = index.resolve(holder);
    const model = row?.kind === 'instance' && (0,django_models/* isModel */.yX)(row.definition, index) ? row.definition : undefined;
    const isUser = /(^|\.)request\.user(\.\w*profile)?$/.test((0,read/* dottedName */._P)(holder) ?? '');
    if (!model && !isUser && !index.is(holder, django_models/* ROW */.nw))
        return undefined;
    const common = { kind: 'database', model, blocking: !attr.startsWith('a') };
    if (attr.endsWith('delete'))
        return { ...common, action: 'delete', fires: DELETING };
    const made = row && 'origin' in row ? row.origin : undefined;
    const isNew = made && (index.resolve(made.func)?.kind === 'class' || /^a?create(_user)?$/.test((0,read/* lastName */.UK)(made.func) ?? ''));
    if (isNew)
        return { ...common, action: 'insert', fires: SAVING };
    const only = index.stringsOf((0,read/* keywordOf */.XL)(call, 'update_fields'));
    const assigned = changesBefore(call, index).filter((change) => (0,read/* dottedName */._P)(change.holder) === (0,read/* dottedName */._P)(holder) && only?.includes(change.field) !== false);
    const changes = assigned.length > 0 ? assigned : (only ?? []).map((field) => ({ field, node: call }));
    return { ...common, action: 'update', fires: SAVING, changes };
}
/** The setting that turns `ATOMIC_REQUESTS` on, as a key of a dict or as an item that is assigned. */
const atomicRequests = (0,memoise/* weakMemoise */.aD)((index) => {
    const keys = index
        .modulesMentioning('ATOMIC_REQUESTS')
        .flatMap(({ node }) => (0,walk/* findAll */.JW)(node, 'Str').filter(({ value }) => value === 'ATOMIC_REQUESTS'));
    const setting = keys.find(({ parent }) => {
        const holder = parent?.kind === 'Subscript' ? parent.parent : parent;
        return (holder?.kind === 'Assign' || holder?.kind === 'DictItem') && (0,read/* isConstant */.VO)(holder.value, true);
    });
    return setting && index.step(setting, 'runs each request in a transaction');
});
/* harmony default export */ const django_orm = ({
    name: 'django-orm',
    packages: ['django'],
    refine: django_models/* refineModelValue */.ep,
    entryPoints: (index, reach) => (0,wiring_wiring/* overrides */.mt)(index, reach, /./, 'save')
        .filter(({ parent }) => parent.kind === 'class' && (0,django_models/* isModel */.yX)(parent, index))
        .flatMap((scope) => (0,wiring_wiring/* wire */.O4)(index, { kind: 'save-hook', event: 'save' }, scope, scope.node, 'runs whenever the model is saved')),
    effectOf(call, index) {
        const { func } = call;
        return ((func.kind === 'Attribute' && /^a?(save|delete)$/.test(func.attr) && rowEffect(call, func, index)) ||
            queryEffect(call, index));
    },
    transactionAround(entry, index) {
        if (entry.kind !== 'request' || entry.scope.kind !== 'function')
            return undefined;
        const optsOut = (one) => index.is((0,read/* withoutCall */.$2)(one), 'django.db.transaction.non_atomic_requests');
        return entry.scope.decorators.some(optsOut) ? undefined : atomicRequests(index);
    },
});

;// CONCATENATED MODULE: ./build/src/python/models/database/django-signals.js




const RECEIVER = /^django\.dispatch\.(dispatcher\.)?receiver$/;
const MODEL_SIGNAL = /^django\.db\.models\.signals\.((pre|post)_(save|delete)|m2m_changed)$/;
function receiverOf(scope, signal, call, index) {
    const event = index.namesOf(signal).flatMap((name) => MODEL_SIGNAL.exec(name)?.[1] ?? [])[0];
    if (!event)
        return (0,wiring_wiring/* wire */.O4)(index, { kind: 'signal' }, scope, call, `receives \`${(0,read/* lastName */.UK)(signal) ?? 'a signal'}\``);
    const model = (0,django_models/* modelNamed */.XI)((0,read/* argumentOf */.Nf)(call, 1, 'sender'), index);
    return (0,wiring_wiring/* wire */.O4)(index, { kind: 'save-hook', event, model }, scope, call, `receives \`${event}\`${model ? ` of \`${model.name}\`` : ''}`);
}
function receiversIn(modules, index) {
    return (0,wiring_wiring/* callsIn */.Tz)(modules, 'receiver', 'connect').flatMap((call) => {
        const { func, parent } = call;
        if (func.kind === 'Attribute' && func.attr === 'connect') {
            if (!index.is(func, /^django\..*[sS]ignal/))
                return [];
            return receiverOf((0,wiring_wiring/* callbackOf */.R3)((0,read/* argumentOf */.Nf)(call, 0, 'receiver'), index), func.value, call, index);
        }
        const signals = (0,read/* argumentOf */.Nf)(call, 0, 'signal');
        if (!signals || parent?.kind !== 'FunctionDef' || !index.is(func, RECEIVER))
            return [];
        const scope = index.definitionOf(parent);
        return ((0,read/* elementsOf */.ZE)(signals) ?? [signals]).flatMap((signal) => receiverOf(scope, signal, call, index));
    });
}
const saveHooks = (0,memoise/* weakMemoise */.aD)((index) => {
    const modules = index.modulesMentioning('pre_save', 'post_save', 'pre_delete', 'post_delete', 'm2m_changed');
    return receiversIn(modules, index).filter(({ kind }) => kind === 'save-hook');
});
/* harmony default export */ const django_signals = ({
    name: 'django-signals',
    packages: ['django'],
    entryPoints: (index, reach) => [
        ...saveHooks(index),
        ...receiversIn(reach.modules, index).filter(({ kind }) => kind === 'signal'),
    ],
    argumentFor(parameter, definition, index) {
        if (parameter.name !== 'instance')
            return undefined;
        const senders = saveHooks(index).flatMap((entry) => entry.kind === 'save-hook' && entry.scope === definition && entry.event !== 'm2m_changed' ? [entry.model] : []);
        const [model] = senders;
        if (model && senders.every((sender) => sender === model))
            return { kind: 'instance', definition: model };
        return senders.length > 0 ? { kind: 'external', names: [django_models/* ROW */.nw] } : undefined;
    },
});

;// CONCATENATED MODULE: ./build/src/python/models/database/migrations.js

const alembic = {
    name: 'alembic',
    packages: ['alembic'],
    entryPoints: (index, reach) => reach.functions
        .filter(({ name, parent }) => /^(up|down)grade$/.test(name) && parent.bindings.has('down_revision'))
        .flatMap((scope) => (0,wiring_wiring/* wire */.O4)(index, { kind: 'migration' }, scope, scope.node, 'is a step of a migration')),
};
const djangoMigrations = {
    name: 'django-migrations',
    packages: ['django'],
    argumentFor: ({ name }, { path }) => name === 'apps' && /(^|\/)migrations\//.test(path) ? { kind: 'external', names: ['django.apps.apps'] } : undefined,
};

// EXTERNAL MODULE: ./build/src/python/models/database/sqlalchemy-models.js
var sqlalchemy_models = __webpack_require__(87745);
;// CONCATENATED MODULE: ./build/src/python/models/database/sqlalchemy.js






const FLUSH_EVENT = /^(before|after)_(insert|update|delete|flush)$/;
const READS = /^(get|get_one|first|one|one_or_none|all|count|scalar|paginate|\w+_or_404)$/;
const VERBS = { select: 'read', insert: 'insert', update: 'update', delete: 'delete' };
/** Whether an expression is a row that came from the database, which a commit writes back when it has changed. */
function isLoaded(expression, index) {
    if (index.is(expression, 'flask_login.current_user'))
        return true;
    const row = index.resolve(expression);
    return (row?.kind === 'instance' && (0,sqlalchemy_models/* isMapped */.ab)(row.definition, index) && !(row.origin && (0,sqlalchemy_models/* mappedClass */.cE)(row.origin.func, index)));
}
/** What has been set on loaded rows since the last commit, here or by the rows' own methods. */
function pendingChanges(commit, index) {
    const { calls } = index.scopeOf(commit);
    const position = calls.indexOf(commit);
    let first = position;
    while (first > 0 && (0,read/* lastName */.UK)(calls[first - 1].func) !== 'commit')
        first--;
    const [earlier, since] = [calls.slice(first, position), calls[first - 1]?.end ?? 0];
    const byMethods = earlier.flatMap((call) => {
        const method = call.func.kind === 'Attribute' && isLoaded(call.func.value, index) ? index.calleeOf(call)?.definition : undefined;
        const own = method
            ? attributeChanges(method).filter(({ holder, node }) => (0,read/* lastName */.UK)(holder) === 'self' && node.parent === method.node)
            : [];
        return own.map((change) => ({ ...change, node: call }));
    });
    const direct = changesBefore(commit, index).filter(({ holder }) => isLoaded(holder, index));
    return [...direct, ...byMethods].filter(({ node }) => node.start >= since);
}
function sessionEffect(call, method, blocking, index) {
    const [first] = call.args;
    const row = first && index.resolve(first);
    const common = {
        kind: 'database',
        model: row && 'definition' in row && row.definition.kind === 'class' ? row.definition : undefined,
        blocking,
    };
    // Given a class, `db.delete` only builds a statement.
    if (method === 'delete' && row?.kind !== 'class')
        return { ...common, action: 'delete', fires: ['before_delete', 'after_delete'] };
    if (/^(add|add_all|merge)$/.test(method)) {
        if (!first || isLoaded(first, index))
            return undefined;
        // Nothing is sent until the session is flushed.
        return {
            ...common,
            action: 'insert',
            fires: ['before_insert', 'after_insert'],
            idempotent: method === 'merge',
            blocking: false,
        };
    }
    if (method === 'commit') {
        const changes = pendingChanges(call, index);
        return changes.length > 0 ? { ...common, action: 'update', changes } : undefined;
    }
    if (!/^(exec|scalar|stream)/.test(method) && !READS.test(method))
        return undefined;
    const root = (0,sqlalchemy_models/* statementRoot */._Z)(first, index);
    if (!root || !first)
        return sqlEffect(first, index, blocking) ?? (READS.test(method) ? { ...common, action: 'read' } : undefined);
    const changes = (0,walk/* findAll */.JW)(first, 'Call').flatMap((part) => (0,read/* lastName */.UK)(part.func) === 'values' ? changesIn(part, index) : []);
    return {
        ...common,
        action: VERBS[(0,read/* lastName */.UK)(root.func)],
        model: (0,sqlalchemy_models/* mappedClass */.cE)(root.args[0], index),
        changes,
    };
}
function listenerOf(call, index) {
    if (!index.is(call.func, /sqlalchemy\..*event\.listen/))
        return [];
    const scope = call.parent?.kind === 'FunctionDef' ? index.definitionOf(call.parent) : (0,wiring_wiring/* callbackOf */.R3)(call.args[2], index);
    const event = index.stringOf(call.args[1]) ?? 'an event';
    const trigger = FLUSH_EVENT.test(event)
        ? { kind: 'save-hook', event, model: (0,sqlalchemy_models/* mappedClass */.cE)(call.args[0], index) }
        : { kind: 'signal' };
    return (0,wiring_wiring/* wire */.O4)(index, trigger, scope, call, `listens for \`${event}\``);
}
function listening(index) {
    const withEvent = new Set(index.pathsMentioning('event'));
    const paths = index.pathsMentioning('listens_for', 'listen').filter((path) => withEvent.has(path));
    return paths.flatMap((path) => index.moduleAt(path) ?? []);
}
/* harmony default export */ const sqlalchemy = ({
    name: 'sqlalchemy',
    packages: ['sqlalchemy', 'flask_sqlalchemy', 'sqlmodel'],
    refine: sqlalchemy_models/* refineMappedValue */.OG,
    entryPoints: (index) => (0,wiring_wiring/* callsIn */.Tz)(listening(index), 'listens_for', 'listen').flatMap((call) => listenerOf(call, index)),
    effectOf(call, index) {
        const value = index.resolve(call.func);
        if (value?.kind !== 'external')
            return undefined;
        const [name = ''] = value.names;
        const method = (0,sqlalchemy_models/* runnerMethod */.Wv)(name);
        if (method)
            return sessionEffect(call, method, !/async/i.test(name), index);
        const step = name.startsWith(`${sqlalchemy_models/* QUERY */.Jj}.`) ? name.slice(sqlalchemy_models/* QUERY */.Jj.length + 1) : '';
        const common = { kind: 'database', model: value.owner, blocking: true };
        if (step === 'update')
            return { ...common, action: step, changes: changesIn(call, index) };
        if (step === 'delete')
            return { ...common, action: step };
        return READS.test(step) ? { ...common, action: 'read' } : undefined;
    },
    // A flush is always part of a transaction.
    transactionAround: (entry) => entry.kind === 'save-hook' && FLUSH_EVENT.test(entry.event) ? entry.wiring : undefined,
});

// EXTERNAL MODULE: ./build/src/python/models/libraries.generated.json
var libraries_generated = __webpack_require__(2650);
// EXTERNAL MODULE: ./build/src/python/models/patterns.js
var patterns = __webpack_require__(61560);
// EXTERNAL MODULE: ./build/src/python/models/loader/names.js
var names = __webpack_require__(93099);
// EXTERNAL MODULE: ./build/src/python/models/inputs/annotated-inputs.js
var annotated_inputs = __webpack_require__(70799);
// EXTERNAL MODULE: ./build/src/python/models/inputs/route-inputs.js
var route_inputs = __webpack_require__(60216);
// EXTERNAL MODULE: ./build/src/python/models/wiring/routes.js
var wiring_routes = __webpack_require__(82146);
// EXTERNAL MODULE: ./build/src/python/models/wiring/views.js
var wiring_views = __webpack_require__(34300);
// EXTERNAL MODULE: ./build/src/python/models/inputs/aliases.js
var aliases = __webpack_require__(24069);
;// CONCATENATED MODULE: ./build/src/python/models/loader/web.js








function requestHandlers(web, packages, index, reach) {
    const { routes = [], viewMethodPrefix: prefix, hooks } = web;
    const nameOf = (verb) => (prefix ? prefix + verb.toUpperCase() : verb);
    const views = new wiring_views/* Views */.P(index, reach, (name) => wiring_routes/* VERBS */.hU.some((verb) => nameOf(verb) === name) || name === 'dispatch_request');
    const routers = { packages, objects: (0,patterns/* regexOf */.jB)(web.routers) };
    const wired = routes.flatMap(({ method, handler, route, methods }) => (0,wiring_routes/* routerCalls */.tI)(index, views, routers, ...(0,patterns/* expand */.fT)(method)).flatMap((call) => (0,wiring_routes/* handlersAt */.Lp)(index, call, (0,names/* argumentAt */.t)(call, handler), (0,wiring_routes/* routeOf */.Lu)(index, call, route), (0,wiring_routes/* methodsOf */.oz)(index, call, methods))));
    const unwired = (0,wiring_routes/* unwiredViews */.V4)(index, views, wired, (0,patterns/* regexOf */.jB)(web.views));
    const handlers = [
        ...wired,
        ...unwired.flatMap((self) => (0,wiring_routes/* verbHandlers */.Dx)(index, self, { wiring: self.node }, nameOf)),
        ...(hooks ? (0,wiring_routes/* decoratedWith */.uZ)(index, reach, (0,patterns/* regexOf */.jB)(hooks)) : []),
    ];
    return handlers.map((handler) => (0,wiring_routes/* entryPoint */.N$)(index, {
        ...handler,
        inputs: { ...variablesOf(web, handler, index), ...(0,route_inputs/* objectInputs */.Vj)(handler.scope, ...(web.arguments ?? [])) },
        before: dependenciesOf(web, handler, index),
        returnsHtml: returnsHtml(web, handler, index),
    }));
}
function variablesOf({ variables }, handler, index) {
    if (variables === 'annotations')
        return (0,annotated_inputs/* annotatedInputs */.Cx)(index, handler.scope, handler.route);
    return variables && (variables === 'converter-first' ? route_inputs/* converterFirstInputs */.Mw : route_inputs/* converterLastInputs */.e$)(handler.route);
}
function dependenciesOf({ dependencies }, { wiring, route }, index) {
    return (dependencies ? (0,wiring_routes/* optionsOf */.cz)(index, wiring, dependencies) : [])
        .flatMap((list) => (0,read/* elementsOf */.ZE)((0,aliases/* writtenOut */.Ql)(list, index)) ?? [])
        .map((marker) => (0,aliases/* writtenOut */.Ql)(marker, index))
        .flatMap((marker) => ((0,annotated_inputs/* isDepends */.kb)(marker, index) && (0,annotated_inputs/* dependencyInput */.Sc)(index, marker, undefined, route)) || []);
}
function returnsHtml({ returnsHtml: html, jsonViews }, { self, wiring }, index) {
    if (typeof html !== 'object')
        return html === true && !(self && index.inherits(self, (0,patterns/* regexOf */.jB)(jsonViews)));
    const given = [`default_${html.option}`, html.option].flatMap((name) => (0,wiring_routes/* optionsOf */.cz)(index, wiring, name)).at(-1);
    return given !== undefined && (0,names/* isNamed */.e)(given, html.is, index);
}

;// CONCATENATED MODULE: ./build/src/python/models/loader/load.js





/** Turns a library's rows into the answers that the analyses ask for. */
function load(name, rows) {
    const { packages = [], entryPoints = [] } = rows;
    return {
        name,
        packages,
        globalSettings: rows.globalSettings,
        flow: rows,
        access: rows,
        entryPoints: (index, reach) => [
            ...entryPoints.flatMap((row) => entryPointsOf(row, index, reach)),
            ...(rows.web ? requestHandlers(rows.web, packages, index, reach) : []),
        ],
        effectOf: (call, index) => effectOf(rows, call, index),
        handoffOf: (call, index) => handoffOf(rows, call, index),
        opensTransaction: (expression, index) => (0,names/* isNamed */.e)(expression, rows.transactions, index),
        neverReturns: (called) => (0,patterns/* regexOf */.jB)(rows.neverReturns).test(called),
    };
}
function entryPointsOf(row, index, reach) {
    const { runs, decorator, call, callback, base, method } = row;
    const entry = (scope, node) => {
        if (!scope || !node)
            return [];
        const trigger = runs === 'task' ? { kind: runs, retries: retries(row, scope, node) } : { kind: runs };
        return (0,wiring_wiring/* wire */.O4)(index, trigger, scope, node, row.note);
    };
    if (base && method)
        return (0,wiring_wiring/* overrides */.mt)(index, reach, (0,patterns/* regexOf */.jB)(base), method).flatMap((one) => entry(one, one.node));
    if (decorator) {
        const isIt = (written) => (0,names/* isNamed */.e)((0,read/* withoutCall */.$2)(written), decorator, index);
        return reach.functions.flatMap((scope) => entry(scope, scope.decorators.find(isIt)));
    }
    return (0,wiring_wiring/* callsIn */.Tz)(reach.modules, ...new Set((0,patterns/* expand */.fT)(call).map(patterns/* lastPart */.S_)))
        .filter(({ func }) => (0,names/* isNamed */.e)(func, call, index))
        .flatMap((one) => {
        const given = callback ? [(0,names/* argumentAt */.t)(one, callback)] : [...one.args, ...one.keywords.map(({ value }) => value)];
        return given.flatMap((argument) => entry((0,wiring_wiring/* callbackOf */.R3)(argument, index), one));
    });
}
function retries({ retriesIf = [], retriesUnless, retriesBy }, task, use) {
    const option = (name) => (use.kind === 'Call' ? (0,read/* keywordOf */.XL)(use, name) : undefined);
    if (retriesUnless) {
        const limit = option(retriesUnless);
        return limit?.kind !== 'Num' || limit.value !== 0;
    }
    return (retriesIf
        .map(option)
        .some((given) => given && ((given.kind !== 'Constant' && given.kind !== 'Num') || given.value)) ||
        task.calls.some(({ func }) => func.kind === 'Attribute' && func.attr === retriesBy));
}
function effectOf({ effects, asynchronous }, call, index) {
    const row = effects?.find((each) => (0,names/* isNamed */.e)(call.func, each.call, index));
    if (!row)
        return undefined;
    const { kind, method, postsIf, waitsForCommit } = row;
    const blocking = kind !== 'enqueue' && !(0,names/* isNamed */.e)(call.func, asynchronous, index);
    if (kind === 'read' || kind === 'insert' || kind === 'update' || kind === 'delete')
        return { kind: 'database', action: kind, blocking };
    if (kind !== 'http')
        return { kind, blocking, waitsForCommit };
    if (postsIf)
        return { kind, method: (0,names/* argumentAt */.t)(call, postsIf) && 'POST', blocking };
    const [name = ''] = index.namesOf(call.func);
    const verb = typeof method === 'object' ? index.stringOf((0,names/* argumentAt */.t)(call, method)) : (method ?? (0,patterns/* lastPart */.S_)(name));
    return { kind, method: verb?.toUpperCase(), blocking };
}
function handoffOf({ handoffs }, call, index) {
    const row = handoffs?.find((each) => (0,names/* isNamed */.e)(call.func, each.call, index));
    const callback = row && (0,names/* argumentAt */.t)(call, row.callback);
    if (!callback)
        return undefined;
    return { callback, runs: row.runs, args: row.passesRest ? call.args.slice(call.args.indexOf(callback) + 1) : [] };
}

;// CONCATENATED MODULE: ./build/src/python/models/runtime/celery-beat.js


const SETTINGS = ['beat_schedule', 'BEAT_SCHEDULE', 'CELERY_BEAT_SCHEDULE', 'CELERYBEAT_SCHEDULE'];
/** The entries of a beat schedule are dicts that have both a `task` and a `schedule`. */
/* harmony default export */ const celery_beat = ({
    name: 'celery-beat',
    packages: ['celery'],
    entryPoints: (index) => index.modulesMentioning(...SETTINGS).flatMap(({ node, path }) => (0,walk/* findAll */.JW)(node, 'Dict').flatMap((entry) => {
        const items = new Map(entry.items.map(({ key, value }) => [index.stringOf(key), value]));
        const name = items.has('schedule') ? index.stringOf(items.get('task')) : undefined;
        const task = name ? index.lookUp(name, path) : undefined;
        return task?.kind === 'function'
            ? (0,wiring_wiring/* wire */.O4)(index, { kind: 'scheduled' }, task.definition, entry, 'schedules it')
            : [];
    })),
});

// EXTERNAL MODULE: ./build/src/change/test-code.js
var test_code = __webpack_require__(37616);
;// CONCATENATED MODULE: ./build/src/python/models/runtime/modules.js



/** Where a file that nothing imports is more likely run than loaded by name. */
const SCRIPT_FOLDER = /(^|\/)(scripts?|bin|tools|examples?|docs?|migrations|alembic)\//;
function mainGuard({ node }) {
    return node.body.find((statement) => statement.kind === 'If' && statement.test.kind === 'Compare' && (0,read/* dottedName */._P)(statement.test.left) === '__name__');
}
/** Where production code first imports a module. */
function importOf(module, index) {
    const { files, imports } = index.project;
    const edge = imports.to(module.path).find(({ from }) => !(0,test_code/* isTestPath */.MQ)(from));
    const line = edge && files.get(edge.from)?.text.slice(0, edge.written.start).split('\n').length;
    return edge && line ? { path: edge.from, line, note: `imports \`${index.qualifiedName(module)}\`` } : undefined;
}
/** A module that nothing is seen to import may be loaded by name, or by code outside the project. */
function isLoadedByName(module, index) {
    if (SCRIPT_FOLDER.test(module.path))
        return false;
    if (module.functions.some(({ decorators, parent }) => parent === module && decorators.length > 0))
        return true;
    const isInPackage = index.project.files.has(module.path.replace(/[^/]*$/, '__init__.py'));
    const acts = module.node.body.some((each) => each.kind === 'For' ||
        each.kind === 'While' ||
        each.kind === 'With' ||
        (each.kind === 'Expr' && each.value.kind === 'Call'));
    return !mainGuard(module) && (isInPackage || (!acts && module.functions.length + module.classes.length > 0));
}
function* modules_entryPointsOf(scope, index) {
    const guard = mainGuard(scope);
    const isMain = /(^|\/)__main__\.py$/.test(scope.path);
    if (guard || isMain)
        yield* (0,wiring_wiring/* wire */.O4)(index, { kind: 'command' }, scope, guard ?? scope.node, 'runs when the file is started as a program');
    const wiring = importOf(scope, index);
    if (wiring)
        yield { kind: 'import', scope, wiring };
    else if (!isMain && isLoadedByName(scope, index))
        yield* (0,wiring_wiring/* wire */.O4)(index, { kind: 'import' }, scope, scope.node, 'runs when the module is loaded');
}
/* harmony default export */ const modules = ({
    name: 'modules',
    packages: [],
    entryPoints: (index, reach) => reach.modules.flatMap((module) => (reach.scopes.has(module) ? [...modules_entryPointsOf(module, index)] : [])),
});

// EXTERNAL MODULE: ./node_modules/smol-toml/dist/index.js + 8 modules
var dist = __webpack_require__(3292);
;// CONCATENATED MODULE: ./build/src/python/models/runtime/packaging.js

function scriptsIn(text) {
    try {
        const { project, tool } = (0,dist/* parse */.qg)(text);
        return { ...tool?.poetry?.scripts, ...project?.['gui-scripts'], ...project?.scripts };
    }
    catch (error) {
        // A file that is not TOML installs nothing.
        if (error instanceof dist/* TomlError */.zx)
            return {};
        throw error;
    }
}
/* harmony default export */ const packaging = ({
    name: 'packaging',
    packages: [],
    wiringFiles: (_, paths) => [...paths].filter((path) => /(^|\/)pyproject\.toml$/.test(path)),
    *entryPoints(index, _, files) {
        for (const [path, text] of files) {
            for (const [name, reference] of Object.entries(scriptsIn(text))) {
                if (typeof reference !== 'string')
                    continue;
                // A reference may end with extras: `shop.cli:main [colour]`.
                const value = index.lookUp(reference.replace(/\[.*|\s/g, ''), path);
                if (value?.kind !== 'function')
                    continue;
                const line = text.slice(0, Math.max(0, text.indexOf(reference))).split('\n').length;
                yield {
                    kind: 'command',
                    scope: value.definition,
                    wiring: { path, line, note: `installs the command \`${name}\`` },
                };
            }
        }
    },
});

// EXTERNAL MODULE: ./build/src/python/semantic/scopes/methods.js
var methods = __webpack_require__(67917);
;// CONCATENATED MODULE: ./build/src/python/models/runtime/pytest.js



const COLLECTED = /^(test|(async)?(set_?up|tear_?down))/i;
/** What pytest collects, which includes all that unittest does. */
/* harmony default export */ const pytest = ({
    name: 'pytest',
    packages: [],
    entryPoints: (index, reach) => reach.functions
        .filter((scope) => (0,test_code/* isTestPath */.MQ)(scope.path) && (COLLECTED.test((0,methods/* shortName */.EU)(scope)) || (0,methods/* isDecorated */.o2)(scope, /^fixture$/)))
        .flatMap((scope) => (0,wiring_wiring/* wire */.O4)(index, { kind: 'test' }, scope, scope.node, 'is a test or its set-up')),
});

;// CONCATENATED MODULE: ./build/src/python/models/runtime/threading.js

/* harmony default export */ const threading = ({
    name: 'threading',
    packages: ['threading', 'concurrent'],
    handoffOf(call, index) {
        const submits = index.is(call.func, /^concurrent\.futures\..*ThreadPoolExecutor\(\)\.submit$/);
        if (!submits && !index.is(call.func, 'threading.Thread', 'threading.Timer'))
            return undefined;
        const isTimer = (0,read/* lastName */.UK)(call.func) === 'Timer';
        const callback = submits ? call.args[0] : (0,read/* argumentOf */.Nf)(call, 1, isTimer ? 'function' : 'target');
        const args = submits ? call.args.slice(1) : ((0,read/* elementsOf */.ZE)((0,read/* argumentOf */.Nf)(call, isTimer ? 2 : 3, 'args')) ?? []);
        // A pool that the function makes is shut down, and so waited for, by its `with`.
        const waits = index.scopeOf(call).calls.some((other) => {
            const name = (0,read/* lastName */.UK)(other.func) ?? '';
            return submits
                ? /^(result|wait|as_completed|ThreadPoolExecutor)$/.test(name)
                : name === 'join' && !index.is(other.func, /^(builtins|os)\./);
        });
        return callback && { callback, runs: waits ? 'worker' : 'background', args };
    },
});

;// CONCATENATED MODULE: ./build/src/python/models/web/cherrypy.js




/** A method that is exposed answers every HTTP method, and takes the request's fields as its parameters. */
function handlers(index, reach) {
    const dispatched = new wiring_views/* Views */.P(index, reach, (name) => wiring_routes/* VERBS */.hU.some((verb) => verb.toUpperCase() === name)).classes
        .filter(({ node, bindings }) => bindings.has('exposed') || node.decorators.some((one) => index.is(one, 'cherrypy.expose')))
        .flatMap((self) => (0,wiring_routes/* verbHandlers */.Dx)(index, self, { wiring: self.node }, (verb) => verb.toUpperCase()));
    const exposed = (0,wiring_routes/* decoratedWith */.uZ)(index, reach, /^cherrypy\.expose$/).map((handler) => {
        // `tools.allow` limits the methods.
        return { ...handler, methods: (0,methods/* isDecorated */.o2)(handler.scope, /^allow$/) ? undefined : 'any' };
    });
    return [...exposed, ...dispatched];
}
/* harmony default export */ const cherrypy = ({
    name: 'cherrypy',
    packages: ['cherrypy'],
    entryPoints: (index, reach) => handlers(index, reach).map((handler) => (0,wiring_routes/* entryPoint */.N$)(index, {
        ...handler,
        inputs: (0,route_inputs/* allInputs */.j3)((0,route_inputs/* parameterNames */.u6)(handler.scope), 'text'),
        returnsHtml: !(0,methods/* isDecorated */.o2)(handler.scope, /^json_out$/),
    })),
});

// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var yaml_dist = __webpack_require__(38815);
;// CONCATENATED MODULE: ./build/src/python/models/web/connexion.js



function objectOf(value) {
    return typeof value === 'object' && value !== null ? value : {};
}
function specificationCalls(index) {
    return index.callsNamed('add_api').filter((call) => (0,wiring_routes/* fileImports */.$s)(index, call, ['connexion']));
}
/** The folder of a specification is set elsewhere, so the file is known by the end of its path. */
function filesFor(index, call, paths) {
    const name = index.stringOf((0,read/* argumentOf */.Nf)(call, 0, 'specification'))?.replace(/^[./]+/, '');
    return name ? [...paths].filter((path) => `/${path}`.endsWith(`/${name}`)) : [];
}
function inputOf(parameter) {
    const { type, enum: choices, pattern, format } = { ...parameter, ...objectOf(parameter.schema) };
    if (choices || type === 'integer' || type === 'number' || type === 'boolean')
        return 'safe';
    if (type !== 'string' || pattern || (format && !['uri', 'url', 'email'].includes(format)))
        return undefined;
    return parameter.in === 'path' ? 'segment' : 'text';
}
function handlersIn(index, wiring, specification) {
    // Its errors are left unread: Connexion itself refuses to start on a file that does not parse.
    const { paths } = objectOf((0,yaml_dist/* parseDocument */.Tp)(specification).toJS({ maxAliasCount: -1 }));
    return Object.entries(objectOf(paths)).flatMap(([route, item]) => wiring_routes/* VERBS */.hU.flatMap((verb) => {
        const operation = objectOf(objectOf(item)[verb]);
        const controller = operation['x-openapi-router-controller'] ?? operation['x-swagger-router-controller'];
        const dotted = [controller, operation.operationId].filter((part) => typeof part === 'string').join('.');
        const view = dotted ? index.lookUp(dotted, index.moduleOf(wiring).path) : undefined;
        if (view?.kind !== 'function')
            return [];
        const parameters = [objectOf(item).parameters, operation.parameters].flat().map(objectOf);
        const inputs = Object.fromEntries(parameters.map((parameter) => [String(parameter.name), inputOf(parameter)]));
        return { scope: view.definition, wiring, route, methods: [verb.toUpperCase()], inputs };
    }));
}
/* harmony default export */ const connexion = ({
    name: 'connexion',
    packages: ['connexion'],
    wiringFiles: (index, paths) => specificationCalls(index).flatMap((call) => filesFor(index, call, paths)),
    entryPoints: (index, _, files) => specificationCalls(index)
        .flatMap((call) => filesFor(index, call, files.keys()).flatMap((path) => handlersIn(index, call, files.get(path) ?? '')))
        .map((handler) => (0,wiring_routes/* entryPoint */.N$)(index, handler)),
});

// EXTERNAL MODULE: ./build/src/python/models/inputs/forms.js
var inputs_forms = __webpack_require__(29274);
// EXTERNAL MODULE: ./build/src/python/models/web/django-classes.js
var django_classes = __webpack_require__(29778);
// EXTERNAL MODULE: ./build/src/python/models/web/django-views.js
var django_views = __webpack_require__(15924);
;// CONCATENATED MODULE: ./build/src/python/models/web/django.js





function inputsOf({ scope, route, self, inputs }, index) {
    if (self && (index.inherits(self, inputs_forms/* SERIALIZER */.PR) || !(0,django_classes/* takesRequest */.SM)(scope, index)))
        return inputs;
    const variables = {
        ...(0,route_inputs/* converterFirstInputs */.Mw)(route),
        ...(0,route_inputs/* groupInputs */.tS)(route, (0,route_inputs/* parameterNames */.u6)(scope).slice(1)),
        ...inputs,
    };
    const named = (0,route_inputs/* parameterNames */.u6)(scope);
    const rest = scope.node.parameters.find(({ form }) => form === '**');
    const entries = Object.fromEntries(Object.entries(variables).filter(([name]) => name && !named.includes(name)));
    return {
        ...variables,
        ...(rest && { [rest.name]: { entries } }),
        ...(0,route_inputs/* objectInputs */.Vj)(scope, 'django.http.HttpRequest()'),
    };
}
/* harmony default export */ const django = ({
    name: 'django',
    packages: ['django', 'rest_framework'],
    entryPoints: (index, reach) => (0,django_views/* djangoViews */.ak)(index, reach).map((view) => (0,wiring_routes/* entryPoint */.N$)(index, { ...view, inputs: inputsOf(view, index) })),
});

// EXTERNAL MODULE: ./build/src/python/models/web/django-forms.js
var django_forms = __webpack_require__(3097);
;// CONCATENATED MODULE: ./build/src/python/models/web/falcon.js




const ROUTERS = { packages: ['falcon'], objects: /^falcon\.(asgi\.)?(App|API)\(\)$/ };
const REQUEST = 'falcon.Request()';
const RESPONSE = 'falcon.Response()';
function falcon_handlers(index, reach) {
    const views = new wiring_views/* Views */.P(index, reach, (name) => wiring_routes/* VERBS */.hU.some((verb) => name.startsWith(`on_${verb}`)));
    const wired = (0,wiring_routes/* routerCalls */.tI)(index, views, ROUTERS, 'add_route').flatMap((wiring) => {
        const resource = (0,wiring_views/* viewOf */.d)(index, (0,read/* argumentOf */.Nf)(wiring, 1, 'resource'));
        const suffix = index.stringOf((0,read/* keywordOf */.XL)(wiring, 'suffix'));
        if (resource?.kind !== 'class')
            return [];
        return (0,wiring_routes/* verbHandlers */.Dx)(index, resource, { wiring, route: (0,wiring_routes/* routeOf */.Lu)(index, wiring) }, (verb) => suffix ? `on_${verb}_${suffix}` : `on_${verb}`);
    });
    // A resource has no base class. It is known by its responders, which take a request and a response.
    const others = views.classes
        .filter((self) => !wired.some((handler) => handler.self === self))
        .flatMap((self) => (0,wiring_routes/* verbHandlers */.Dx)(index, self, { wiring: self.node }, (verb) => `on_${verb}`));
    return [...wired, ...others.filter(({ scope }) => (0,route_inputs/* parameterNames */.u6)(scope).length >= 2)];
}
/* harmony default export */ const falcon = ({
    name: 'falcon',
    packages: ['falcon'],
    entryPoints: (index, reach) => falcon_handlers(index, reach).map((handler) => (0,wiring_routes/* entryPoint */.N$)(index, {
        ...handler,
        inputs: { ...(0,route_inputs/* converterLastInputs */.e$)(handler.route), ...(0,route_inputs/* objectInputs */.Vj)(handler.scope, REQUEST, RESPONSE) },
    })),
});

// EXTERNAL MODULE: ./build/src/python/semantic/names/combine.js
var combine = __webpack_require__(36135);
// EXTERNAL MODULE: ./build/src/python/semantic/names/references.js
var references = __webpack_require__(40198);
// EXTERNAL MODULE: ./build/src/python/models/inputs/annotations.js
var annotations = __webpack_require__(71723);
;// CONCATENATED MODULE: ./build/src/python/models/web/fastapi-dependencies.js








const MAX_ALIASES = 4;
/** The definitions whose signature, fields or decorators name this node, directly or through variables. */
function declaredWith(use, index, depth = 0) {
    const scope = index.scopeOf(use);
    if (scope.kind === 'function')
        return [];
    const holder = (0,walk/* ancestorsOf */.Gw)(use).find(({ kind }) => kind === 'FunctionDef' || kind === 'Assign' || kind === 'Expr');
    if (holder?.kind === 'FunctionDef')
        return [index.definitionOf(holder)];
    if (depth >= MAX_ALIASES)
        return [];
    // `app.include_router(router, dependencies=...)` says it of all that `router` routes.
    const mounted = holder?.kind === 'Expr' && holder.value.kind === 'Call' ? holder.value.args[0] : undefined;
    const router = mounted && index.resolve(mounted);
    if (router?.kind === 'external')
        return router.origin ? declaredWith(router.origin, index, depth + 1) : [];
    if (scope.kind === 'class')
        return index.referencesTo(scope).flatMap((one) => declaredWith(one, index, depth + 1));
    const [target] = holder?.kind === 'Assign' ? holder.targets : [];
    if (target?.kind !== 'Name')
        return [];
    return index
        .modulesMentioning(target.id)
        .filter(({ path }) => path === scope.path || index.project.imports.importedBy(path).has(scope.path))
        .flatMap((module) => (0,references/* referencesIn */.i)(module).get(target.id) ?? [])
        .flatMap((one) => (one === target ? [] : declaredWith(one, index, depth + 1)));
}
function isValidator({ decorators }, index) {
    return decorators.some((one) => (0,annotations/* outsideName */.xj)(one, index).endsWith('validator'));
}
/** What FastAPI runs before a handler: its dependencies, and the validators of its models. */
/* harmony default export */ const fastapi_dependencies = ({
    name: 'fastapi-dependencies',
    packages: ['fastapi'],
    argumentFor({ annotation, default: fallback }, _, index) {
        const marker = (0,annotated_inputs/* dependsIn */.PU)((0,annotations/* readAnnotation */._o)(index, annotation, fallback), index);
        const provider = marker && (0,wiring_wiring/* callbackOf */.R3)((0,read/* argumentOf */.Nf)(marker, 0, 'dependency'), index);
        if (!provider)
            return undefined;
        const provided = provider.isGenerator
            ? (0,walk/* findAll */.JW)(provider.node, 'Yield').map(({ value }) => value)
            : provider.returns;
        const value = (0,combine/* agree */.d5)(provided.map((each) => each && index.resolve(each)));
        return value?.kind === 'literal' ? undefined : value;
    },
    indirectCallers(index, reach) {
        const markers = (0,wiring_wiring/* callsIn */.Tz)(reach.modules, 'Depends', 'Security').filter((call) => {
            const provider = (0,annotated_inputs/* isDepends */.kb)(call, index) ? (0,wiring_wiring/* callbackOf */.R3)((0,read/* argumentOf */.Nf)(call, 0, 'dependency'), index) : undefined;
            return provider !== undefined && reach.scopes.has(provider);
        });
        const models = reach.functions.flatMap((scope) => (isValidator(scope, index) && (0,methods/* classAround */.gm)(scope)) || []);
        const uses = [...markers, ...[...new Set(models)].flatMap((model) => index.referencesTo(model))];
        return uses.flatMap((use) => declaredWith(use, index));
    },
});

;// CONCATENATED MODULE: ./build/src/python/models/web/graphql.js




const SCHEMA_CLASS = /^graphene\w*\.(.*\.)?(\w*ObjectType|Mutation)$/;
const RESOLVER = /^(strawberry\.(field|mutation)|ariadne\.\w+Type\(\)\.field)$/;
/** Graphene declares arguments apart from the resolver: `name=String()` in the field, or in `class Arguments`. */
function grapheneResolvers(index, reach) {
    return reach.functions.flatMap((scope) => {
        const { parent } = scope;
        const name = (0,methods/* shortName */.EU)(scope);
        if (parent.kind !== 'class' || !/^(resolve_|mutate$)/.test(name) || !index.inherits(parent, SCHEMA_CLASS))
            return [];
        const field = parent.bindings.get(name === 'mutate' ? 'Arguments' : name.replace('resolve_', ''))?.[0]?.node;
        const declaration = field?.kind === 'Name' ? field.parent : field;
        const declared = declaration ? index.textOf(declaration) : '';
        const texts = [...declared.matchAll(/\b(\w+)\s*=\s*(?:graphene\.)?(?:String|ID)\(/g)].map(([, argument = '']) => argument);
        return { scope, wiring: scope.node, inputs: (0,route_inputs/* allInputs */.j3)(texts, 'text') };
    });
}
function decoratedResolvers(index, reach) {
    return (0,wiring_routes/* decoratedWith */.uZ)(index, reach, RESOLVER).map((handler) => {
        // Without an annotation, what the schema lets through is unknown.
        const annotated = handler.scope.node.parameters.filter(({ annotation }) => annotation).map(({ name }) => name);
        const inputs = Object.entries((0,annotated_inputs/* annotatedInputs */.Cx)(index, handler.scope)).filter(([name]) => annotated.includes(name) && !/^(root|obj|parent|_)$/.test(name));
        return { ...handler, inputs: Object.fromEntries(inputs) };
    });
}
/** Queries and mutations arrive by the same HTTP methods, so a resolver has none. */
/* harmony default export */ const graphql = ({
    name: 'graphql',
    packages: ['graphene', 'graphene_django', 'strawberry', 'ariadne'],
    entryPoints: (index, reach) => [...grapheneResolvers(index, reach), ...decoratedResolvers(index, reach)].map((handler) => (0,wiring_routes/* entryPoint */.N$)(index, handler)),
});

// EXTERNAL MODULE: ./build/src/python/models/loader/handlers.js
var loader_handlers = __webpack_require__(34346);
;// CONCATENATED MODULE: ./build/src/python/models/web/grpc.js
// The methods of gRPC servicers. A `.proto` file says which fields of their requests can hold no text.



const METHOD = { base: '*_grpc.*Servicer', signature: ['*', '{,_,unused_}{context,ctx,}'] };
/** https://protobuf.dev/programming-guides/proto3/#scalar */
const NUMBER = /^(double|float|bool|[su]?int(32|64)|s?fixed(32|64))$/;
const MAX_FILES = 12;
/** The fields of a method's request that are numbers or members of an enumeration. */
function numberFields(method, definitions) {
    const named = (pattern) => [...definitions.matchAll(new RegExp(pattern, 'g'))].map(([, name = '']) => name);
    const enumerations = named(String.raw `\benum\s+(\w+)`);
    const fields = named(String.raw `\brpc\s+${method}\s*\(\s*(?:\w*\.)*(\w+)\s*\)`)
        .flatMap((message) => named(String.raw `\bmessage\s+${message}\s*\{((?:[^{}]|\{[^{}]*\})*)`))
        .flatMap((body) => [...body.matchAll(/(\w+)\s+(\w+)\s*=\s*\d/g)]);
    return fields.flatMap(([, type = '', name = '']) => (NUMBER.test(type) || enumerations.includes(type) ? name : []));
}
/* harmony default export */ const grpc = ({
    name: 'grpc',
    // A servicer's file may import nothing but generated code.
    packages: [],
    wiringFiles: (index, paths) => [...paths]
        .filter((path) => {
        const stem = path.endsWith('.proto') && /([\w-]+)\.proto$/.exec(path)?.[1]?.replaceAll('-', '_');
        return stem && index.pathsMentioning(`${stem}_pb2_grpc`).length > 0;
    })
        .slice(0, MAX_FILES),
    entryPoints(index, reach, files) {
        const definitions = [...files.values()].join('\n').replace(/\/\/.*|\/\*[^]*?\*\//g, '');
        return (0,loader_handlers/* inputHandlers */.M)(METHOD, index, reach).map((entry) => {
            const { scope } = entry;
            if (scope.kind !== 'function')
                return entry;
            const [request = ''] = (0,route_inputs/* parameterNames */.u6)(scope);
            const harmless = numberFields((0,methods/* shortName */.EU)(scope), definitions);
            return { ...entry, inputs: { [request]: { source: 'event', harmless } } };
        });
    },
});

;// CONCATENATED MODULE: ./build/src/python/models/web/pyramid.js





const pyramid_REQUEST = 'pyramid.request.Request()';
function pyramid_handlers(index, reach) {
    const routes = new Map(index.callsNamed('add_route').map((call) => [index.stringOf((0,read/* argumentOf */.Nf)(call, 0, 'name')), call]));
    const calls = new wiring_views/* Views */.P(index, reach, (name) => name === '__call__')
        .callsNamed('view_config', 'add_view')
        .filter((call) => index.is(call.func, /^pyramid\.(view|config)\./));
    return calls.flatMap((call) => {
        const view = (0,wiring_wiring/* decoratedBy */.HY)(index, call) ?? (0,wiring_views/* viewOf */.d)(index, (0,read/* argumentOf */.Nf)(call, 0, 'view'));
        const scope = view?.kind === 'class' ? index.methodOf(view, index.stringOf((0,read/* keywordOf */.XL)(call, 'attr')) ?? '__call__') : view;
        if (!scope)
            return [];
        const defaults = scope.parent.kind === 'class' ? scope.parent.node.decorators.filter((one) => one.kind === 'Call') : [];
        const option = (name) => [call, ...defaults].map((one) => (0,read/* keywordOf */.XL)(one, name)).find(Boolean);
        const name = index.stringOf(option('route_name'));
        const route = name ? routes.get(name) : undefined;
        // A route's predicates are tried before those of its views.
        const routed = (0,wiring_routes/* methodsIn */.KN)(index, route && (0,read/* keywordOf */.XL)(route, 'request_method'), 'any');
        return [
            {
                scope,
                wiring: call,
                route: route && index.stringOf((0,read/* argumentOf */.Nf)(route, 1, 'pattern')),
                methods: (0,wiring_routes/* methodsIn */.KN)(index, option('request_method'), routed),
            },
        ];
    });
}
/* harmony default export */ const pyramid = ({
    name: 'pyramid',
    packages: ['pyramid'],
    entryPoints: (index, reach) => 
    // A view takes the request last, after the context if it wants that.
    pyramid_handlers(index, reach).map((handler) => (0,wiring_routes/* entryPoint */.N$)(index, { ...handler, inputs: { [(0,route_inputs/* parameterNames */.u6)(handler.scope).at(-1) ?? '']: { object: pyramid_REQUEST } } })),
});

;// CONCATENATED MODULE: ./build/src/python/models/web/tornado.js





const HOOKS = ['prepare', 'on_message'];
const HANDLER_CLASS = /^tornado\.(web\.RequestHandler|websocket\.WebSocketHandler)$/;
function handlersOf(index, self, wired) {
    const hooks = HOOKS.flatMap((name) => index.methodOf(self, name) ?? []);
    return [...(0,wiring_routes/* verbHandlers */.Dx)(index, self, wired), ...hooks.map((scope) => ({ ...wired, scope, self }))];
}
/** A route is a pattern and a handler class, as a tuple or in `url(...)`. */
function tornado_handlers(index, reach) {
    const views = new wiring_views/* Views */.P(index, reach, (name) => [...wiring_routes/* VERBS */.hU, ...HOOKS].includes(name));
    const pairs = [
        ...views
            .tables()
            .flatMap(({ node }) => (0,walk/* findAll */.JW)(node, 'Tuple'))
            .map((wiring) => ({ wiring, parts: wiring.elements })),
        ...views.callsNamed('url', 'URLSpec').map((wiring) => ({ wiring, parts: wiring.args })),
    ];
    const wired = pairs.flatMap(({ wiring, parts: [pattern, handler] }) => {
        const self = pattern?.kind === 'Str' && views.mayRoute(wiring) ? (0,wiring_views/* viewOf */.d)(index, handler) : undefined;
        if (self?.kind !== 'class' || !index.inherits(self, HANDLER_CLASS))
            return [];
        return handlersOf(index, self, { wiring, route: index.stringOf(pattern) });
    });
    const unwired = (0,wiring_routes/* unwiredViews */.V4)(index, views, wired, HANDLER_CLASS);
    return [...wired, ...unwired.flatMap((self) => handlersOf(index, self, { wiring: self.node }))];
}
function tornado_inputsOf({ scope, route }) {
    const names = (0,route_inputs/* parameterNames */.u6)(scope);
    return (0,methods/* shortName */.EU)(scope) === 'on_message' ? { [names[0] ?? '']: 'message' } : (0,route_inputs/* groupInputs */.tS)(route, names);
}
/* harmony default export */ const tornado = ({
    name: 'tornado',
    packages: ['tornado'],
    entryPoints: (index, reach) => tornado_handlers(index, reach).map((handler) => (0,wiring_routes/* entryPoint */.N$)(index, { ...handler, inputs: tornado_inputsOf(handler) })),
});

;// CONCATENATED MODULE: ./build/src/python/models/all.js























/** The files in libraries/, and the code for what their rows cannot say. The first with an answer gives it. */
const FRAMEWORKS = [
    ...[packaging, alembic, db_api, djangoMigrations, django_orm, django_signals, sqlalchemy, modules, threading, pytest],
    ...Object.entries(libraries_generated).map(([name, rows]) => load(name, rows)),
    ...[celery_beat, cherrypy, connexion, django, django_forms/* default */.A, falcon, fastapi_dependencies, graphql, pyramid, tornado],
    grpc,
];
/** A team's own rows, and after them the built-in ones. */
const frameworksWith = (0,memoise/* weakMemoise */.aD)((own) => [
    ...Object.entries(own).map(([path, rows]) => load(path, rows)),
    ...FRAMEWORKS,
]);


/***/ }),

/***/ 95400:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ SINK_KINDS)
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
    'option',
    'archive',
];


/***/ }),

/***/ 34346:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ inputHandlers),
/* harmony export */   r: () => (/* binding */ annotatedAs)
/* harmony export */ });
/* harmony import */ var _semantic_scopes_methods_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(67917);
/* harmony import */ var _syntax_read_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(9460);
/* harmony import */ var _inputs_annotations_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(71723);
/* harmony import */ var _inputs_route_inputs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60216);
/* harmony import */ var _library_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(95400);
/* harmony import */ var _patterns_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(61560);
/* harmony import */ var _wiring_wiring_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(80258);
/* harmony import */ var _names_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(93099);








/** The server names an uploaded file, and the client decides only what it holds. */
const UPLOAD = {
    source: 'widget',
    checked: _library_js__WEBPACK_IMPORTED_MODULE_5__/* .SINK_KINDS */ .O.filter((kind) => kind !== 'deserialisation' && kind !== 'archive'),
};
/** The functions that a row describes, with what their parameters hold. To data flow, each answers a request. */
function inputHandlers(row, index, reach) {
    return wiredBy(row, index, reach).map(([scope, wiring]) => {
        const given = row.controls ? controlInputs(row.controls, wiring, index) : (row.arguments ?? []).map(inputOf);
        const inputs = (0,_inputs_route_inputs_js__WEBPACK_IMPORTED_MODULE_1__/* .parameterNames */ .u6)(scope).map((name, position) => {
            const other = position >= given.length && row.others ? annotatedAs(row.others, scope, name, index) : undefined;
            return [name, given[position] ?? other];
        });
        return { kind: 'request', scope, inputs: Object.fromEntries(inputs), wiring: index.step(wiring, 'gives it input') };
    });
}
function inputOf(given) {
    if (!given || typeof given === 'string' || 'object' in given)
        return given ?? undefined;
    if ('items' in given)
        return { items: inputOf(given.items) };
    const entries = Object.entries(given.entries).map(([key, entry]) => [key, inputOf(entry)]);
    return { entries: Object.fromEntries(entries), others: given.others };
}
/** Input of a kind, as far as a parameter's annotation lets text through. */
function annotatedAs(as, { node }, name, index) {
    const parameter = node.parameters.find((one) => one.name === name);
    const annotation = (0,_inputs_annotations_js__WEBPACK_IMPORTED_MODULE_0__/* .readAnnotation */ ._o)(index, parameter?.annotation, parameter?.default);
    // A marker such as LangChain's `InjectedToolArg` says that the program fills the parameter.
    const isInjected = parameter?.annotation && /\bInjected[A-Z]/.test(index.textOf(parameter.annotation));
    return { validated: isInjected ? undefined : (0,_inputs_annotations_js__WEBPACK_IMPORTED_MODULE_0__/* .validatedInput */ .dj)(index, annotation), as };
}
function wiredBy(row, index, reach) {
    const { decorator, call, callback = [0], base, method = '*', signature } = row;
    if (call) {
        return (0,_wiring_wiring_js__WEBPACK_IMPORTED_MODULE_3__/* .callsIn */ .Tz)(reach.modules, ...new Set((0,_patterns_js__WEBPACK_IMPORTED_MODULE_2__/* .expand */ .fT)(call).map(_patterns_js__WEBPACK_IMPORTED_MODULE_2__/* .lastPart */ .S_))).flatMap((one) => {
            const scope = (0,_names_js__WEBPACK_IMPORTED_MODULE_4__/* .isNamed */ .e)(one.func, call, index) && (0,_wiring_wiring_js__WEBPACK_IMPORTED_MODULE_3__/* .callbackOf */ .R3)((0,_names_js__WEBPACK_IMPORTED_MODULE_4__/* .argumentAt */ .t)(one, callback), index);
            return scope ? [[scope, one]] : [];
        });
    }
    const wiringOf = (scope) => {
        const { parent, node, decorators } = scope;
        if (decorator)
            return decorators.find((one) => (0,_names_js__WEBPACK_IMPORTED_MODULE_4__/* .isNamed */ .e)((0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_6__/* .withoutCall */ .$2)(one), decorator, index));
        if (!base)
            return parent.kind === 'module' && index.callsTo(scope).length === 0 ? node : undefined;
        if (parent.kind !== 'class' || !(0,_patterns_js__WEBPACK_IMPORTED_MODULE_2__/* .regexOf */ .jB)(method).test((0,_semantic_scopes_methods_js__WEBPACK_IMPORTED_MODULE_7__/* .shortName */ .EU)(scope)))
            return undefined;
        // A generated base, as gRPC's are, may be one of the project's files.
        const own = index.mro(parent).map((one) => index.qualifiedName(one));
        return [...own.slice(1), ...index.externalBases(parent)].some((name) => (0,_patterns_js__WEBPACK_IMPORTED_MODULE_2__/* .regexOf */ .jB)(base).test(name))
            ? node
            : undefined;
    };
    return reach.functions.flatMap((scope) => {
        const wiring = (!signature || hasSignature(scope, signature)) && wiringOf(scope);
        return wiring ? [[scope, wiring]] : [];
    });
}
function hasSignature(scope, signature) {
    const names = (0,_inputs_route_inputs_js__WEBPACK_IMPORTED_MODULE_1__/* .parameterNames */ .u6)(scope);
    return names.length === signature.length && names.every((name, at) => (0,_patterns_js__WEBPACK_IMPORTED_MODULE_2__/* .regexOf */ .jB)(signature[at]).test(name));
}
function controlInputs({ argument, text, textIf = '', uploads }, wiring, index) {
    const written = wiring.kind === 'Call' ? (0,_names_js__WEBPACK_IMPORTED_MODULE_4__/* .argumentAt */ .t)(wiring, argument) : undefined;
    const value = written && index.resolve(written);
    const listed = value?.kind === 'literal' ? value.node : written;
    // A set of controls arrives as one dict, and a starred list hides the positions.
    if (!listed || listed.kind === 'Set')
        return [];
    const controls = (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_6__/* .elementsOf */ .ZE)(listed) ?? [listed];
    const starred = controls.findIndex(({ kind }) => kind === 'Starred');
    return controls.slice(0, starred < 0 ? undefined : starred).map((control) => {
        const made = index.resolve(control);
        const isOpen = made?.kind === 'external' && made.origin && (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_6__/* .isConstant */ .VO)((0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_6__/* .keywordOf */ .XL)(made.origin, textIf), true);
        const name = index.stringOf(control) ?? index.namesOf(control)[0] ?? '';
        if (isOpen || (0,_patterns_js__WEBPACK_IMPORTED_MODULE_2__/* .regexOf */ .jB)(text).test(name))
            return 'widget';
        return (0,_patterns_js__WEBPACK_IMPORTED_MODULE_2__/* .regexOf */ .jB)(uploads).test(name) ? UPLOAD : undefined;
    });
}


/***/ })

};
