export const id = 1263;
export const ids = [1263];
export const modules = {

/***/ 31263:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  i: () => (/* binding */ FRAMEWORKS)
});

// EXTERNAL MODULE: ./build/src/evidence/syntax/read.js
var read = __webpack_require__(95491);
;// CONCATENATED MODULE: ./build/src/evidence/frameworks/clients/http.js

const CLIENT = /^(?:requests(?:\.api|\.(?:sessions\.)?[sS]ession\(\))?|httpx(?:\.(?:Async)?Client\(\))?|aiohttp\.(?:client\.)?ClientSession\(\)|urllib3(?:\.PoolManager\(\))?|http\.client\.HTTPS?Connection\(\))\.(get|head|options|post|put|patch|delete|request)$/;
const STRIPE_WRITE = /^stripe\.[\w.]+\.(create|modify|capture|confirm)$/;
/* harmony default export */ const http = ({
    name: 'http-clients',
    packages: ['requests', 'httpx', 'aiohttp', 'urllib', 'urllib3', 'http', 'stripe'],
    effectOf(call, index) {
        const [name = ''] = index.namesOf(call.func);
        if (name === 'urllib.request.urlopen')
            return { kind: 'http', method: (0,read/* argumentOf */.Nf)(call, 1, 'data') && 'POST', blocking: true };
        if (STRIPE_WRITE.test(name))
            return { kind: 'http', method: 'POST', blocking: true };
        const verb = CLIENT.exec(name)?.[1];
        if (!verb)
            return undefined;
        const method = verb === 'request' ? index.stringOf((0,read/* argumentOf */.Nf)(call, 0, 'method')) : verb;
        return { kind: 'http', method: method?.toUpperCase(), blocking: !/^aiohttp|AsyncClient/.test(name) };
    },
});

;// CONCATENATED MODULE: ./build/src/evidence/frameworks/clients/mail.js
const SENDS = [
    /^smtplib\.(SMTP|SMTP_SSL|LMTP)\(\)\.(sendmail|send_message)$/,
    /^django\.core\.mail\.(send_mail|send_mass_mail|mail_admins|mail_managers|(message\.)?Email\w+\(\)\.send)$/,
    /^flask_mail\.Mail\(\)\.(send|send_message)$/,
];
/* harmony default export */ const mail = ({
    name: 'mail',
    packages: ['smtplib', 'django', 'flask_mail'],
    effectOf: ({ func }, index) => (index.is(func, ...SENDS) ? { kind: 'mail', blocking: true } : undefined),
});

// EXTERNAL MODULE: ./build/src/evidence/frameworks/wiring.js
var wiring = __webpack_require__(32531);
;// CONCATENATED MODULE: ./build/src/evidence/frameworks/commands/argparse.js

/* harmony default export */ const argparse = ({
    name: 'argparse',
    packages: ['argparse'],
    entryPoints: (index) => index
        .callsNamed('set_defaults')
        .flatMap((call) => call.keywords.flatMap(({ value }) => (0,wiring/* wire */.O4)(index, { kind: 'command' }, (0,wiring/* callbackOf */.R3)(value, index), call, 'makes it a subcommand'))),
});

;// CONCATENATED MODULE: ./build/src/evidence/frameworks/commands/click.js

const COMMAND = /^(click\.(.*\.)?(command|group)|typer\.Typer\(\)\.(command|callback)|flask\.(.*\.)?cli\b.*\.(command|group))$/;
/** Click, and Typer and Flask's commands, which are built on it. */
/* harmony default export */ const click = ({
    name: 'click',
    packages: ['click', 'typer', 'flask'],
    entryPoints(index) {
        const groups = new Set((0,wiring/* decorated */.EM)(index, COMMAND).map(({ scope }) => scope));
        // `@cli.command()`, where `cli` is a function that a decorator has made a group.
        const subcommands = index.callsNamed('command', 'group').flatMap(({ func, parent }) => {
            const group = func.kind === 'Attribute' ? (0,wiring/* callbackOf */.R3)(func.value, index) : undefined;
            return group && group.decorators.length > 0 && parent?.kind === 'FunctionDef' ? [index.definitionOf(parent)] : [];
        });
        const run = index
            .callsNamed('run')
            .flatMap((call) => (index.is(call.func, 'typer.run') && (0,wiring/* callbackOf */.R3)(call.args[0], index)) || []);
        return [...new Set([...groups, ...subcommands, ...run])].flatMap((scope) => (0,wiring/* wire */.O4)(index, { kind: 'command' }, scope, scope.node, 'is a command'));
    },
});

;// CONCATENATED MODULE: ./build/src/evidence/frameworks/commands/django-commands.js

/* harmony default export */ const django_commands = ({
    name: 'django-commands',
    packages: ['django'],
    entryPoints: (index) => (0,wiring/* overrides */.mt)(index, /^django\..*management\..*Command$/, 'handle').flatMap((scope) => (0,wiring/* wire */.O4)(index, { kind: 'command' }, scope, scope.node, 'is a management command')),
});

// EXTERNAL MODULE: ./node_modules/smol-toml/dist/index.js + 8 modules
var dist = __webpack_require__(3292);
;// CONCATENATED MODULE: ./build/src/evidence/frameworks/commands/packaging.js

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
    *entryPoints(index, files) {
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

;// CONCATENATED MODULE: ./build/src/evidence/frameworks/database/alembic.js

/* harmony default export */ const alembic = ({
    name: 'alembic',
    packages: ['alembic'],
    entryPoints: (index) => [...index.modules.values()]
        .filter(({ bindings }) => bindings.has('down_revision'))
        .flatMap(({ functions }) => functions.filter(({ name }) => name === 'upgrade' || name === 'downgrade'))
        .flatMap((scope) => (0,wiring/* wire */.O4)(index, { kind: 'migration' }, scope, scope.node, 'is a step of a migration')),
});

;// CONCATENATED MODULE: ./build/src/evidence/frameworks/sql.js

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

;// CONCATENATED MODULE: ./build/src/evidence/frameworks/database/db-api.js


/** The methods of drivers, and what projects call their own wrappers around them. The SQL itself is the evidence. */
const RUNS_SQL = /exec|query|fetch|^run/i;
const BLOCKING_DRIVER = /^(sqlite3|psycopg2?|pymysql|MySQLdb|mysql\.connector|pyodbc|django\.db\.connections?)\b(?!.*Async)/;
/** `with connection:` commits or rolls back in these two drivers. */
const TRANSACTION = /^(sqlite3|psycopg2)\.(connect|Connection)\(\)$|^(psycopg|asyncpg|databases)\..*\.transaction\(\)$/;
/* harmony default export */ const db_api = ({
    name: 'db-api',
    packages: [],
    effectOf: (call, index) => RUNS_SQL.test((0,read/* lastName */.UK)(call.func) ?? '') && !index.is(call.func, /sqlalchemy|^sqlmodel\./)
        ? sqlEffect(call.args[0], index, index.is(call.func, BLOCKING_DRIVER))
        : undefined,
    opensTransaction: (expression, index) => index.is(expression, TRANSACTION),
});

;// CONCATENATED MODULE: ./build/src/evidence/frameworks/database/django-migrations.js

/* harmony default export */ const django_migrations = ({
    name: 'django-migrations',
    packages: ['django'],
    entryPoints: (index) => index
        .callsNamed('RunPython')
        .filter((call) => index.is(call.func, /^django\.db\.migrations\./))
        .flatMap((call) => [...call.args, ...call.keywords.map(({ value }) => value)].flatMap((code) => (0,wiring/* wire */.O4)(index, { kind: 'migration' }, (0,wiring/* callbackOf */.R3)(code, index), call, 'runs it in a migration'))),
    argumentFor: ({ name }, { path }) => name === 'apps' && /(^|\/)migrations\//.test(path) ? { kind: 'external', names: ['django.apps.apps'] } : undefined,
});

// EXTERNAL MODULE: ./build/src/evidence/index/memo.js
var memo = __webpack_require__(65912);
// EXTERNAL MODULE: ./build/src/evidence/syntax/walk.js
var walk = __webpack_require__(83218);
// EXTERNAL MODULE: ./build/src/evidence/frameworks/django-models.js
var django_models = __webpack_require__(77921);
;// CONCATENATED MODULE: ./build/src/evidence/frameworks/field-changes.js



/** A row's changes are made near its save; the bound keeps a generated function from costing quadratic time. */
const MAX_CHANGES = 64;
/** The assignments to attributes that a scope itself makes. */
const attributeChanges = (0,memo/* oncePer */.P)((scope) => (0,walk/* ownNodes */.Gk)(scope.node).flatMap((node) => {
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

;// CONCATENATED MODULE: ./build/src/evidence/frameworks/database/django-orm.js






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
const atomicRequests = (0,memo/* oncePer */.P)((index) => {
    const keys = [...index.modules.values()]
        .filter(({ file }) => file.text.includes('ATOMIC_REQUESTS'))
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
    entryPoints: (index) => (0,wiring/* overrides */.mt)(index, /./, 'save')
        .filter(({ parent }) => parent.kind === 'class' && (0,django_models/* isModel */.yX)(parent, index))
        .flatMap((scope) => (0,wiring/* wire */.O4)(index, { kind: 'save-hook', event: 'save' }, scope, scope.node, 'runs whenever the model is saved')),
    effectOf(call, index) {
        const { func } = call;
        return ((func.kind === 'Attribute' && /^a?(save|delete)$/.test(func.attr) && rowEffect(call, func, index)) ||
            queryEffect(call, index));
    },
    opensTransaction: (expression, index) => index.is((0,read/* withoutCall */.$2)(expression), 'django.db.transaction.atomic'),
    transactionAround(entry, index) {
        if (entry.kind !== 'request' || entry.scope.kind !== 'function')
            return undefined;
        return (0,wiring/* decoratorOf */.PU)(entry.scope, index, 'django.db.transaction.non_atomic_requests')
            ? undefined
            : atomicRequests(index);
    },
    handoffOf(call, index) {
        const callback = (0,read/* argumentOf */.Nf)(call, 0, 'func');
        return callback && index.is(call.func, 'django.db.transaction.on_commit')
            ? { callback, runs: 'on-commit', args: [] }
            : undefined;
    },
});

;// CONCATENATED MODULE: ./build/src/evidence/frameworks/database/django-signals.js




const MODEL_SIGNAL = /^django\.db\.models\.signals\.((pre|post)_(save|delete)|m2m_changed)$/;
function receiverOf(scope, signal, call, index) {
    const event = index.namesOf(signal).flatMap((name) => MODEL_SIGNAL.exec(name)?.[1] ?? [])[0];
    if (!event)
        return (0,wiring/* wire */.O4)(index, { kind: 'signal' }, scope, call, `receives \`${(0,read/* lastName */.UK)(signal) ?? 'a signal'}\``);
    const model = (0,django_models/* modelNamed */.XI)((0,read/* argumentOf */.Nf)(call, 1, 'sender'), index);
    return (0,wiring/* wire */.O4)(index, { kind: 'save-hook', event, model }, scope, call, `receives \`${event}\`${model ? ` of \`${model.name}\`` : ''}`);
}
const receivers = (0,memo/* oncePer */.P)((index) => [
    ...index.callsNamed('receiver').flatMap((call) => {
        const signals = (0,read/* argumentOf */.Nf)(call, 0, 'signal');
        if (!signals ||
            call.parent?.kind !== 'FunctionDef' ||
            !index.is(call.func, /^django\.dispatch\.(dispatcher\.)?receiver$/))
            return [];
        const scope = index.definitionOf(call.parent);
        return ((0,read/* elementsOf */.ZE)(signals) ?? [signals]).flatMap((signal) => receiverOf(scope, signal, call, index));
    }),
    ...index.callsNamed('connect').flatMap((call) => {
        if (call.func.kind !== 'Attribute' || !index.is(call.func, /^django\..*[sS]ignal/))
            return [];
        return receiverOf((0,wiring/* callbackOf */.R3)((0,read/* argumentOf */.Nf)(call, 0, 'receiver'), index), call.func.value, call, index);
    }),
]);
/* harmony default export */ const django_signals = ({
    name: 'django-signals',
    packages: ['django'],
    entryPoints: receivers,
    argumentFor(parameter, definition, index) {
        if (parameter.name !== 'instance')
            return undefined;
        const senders = receivers(index).flatMap((entry) => entry.kind === 'save-hook' && entry.scope === definition && entry.event !== 'm2m_changed' ? [entry.model] : []);
        const [model] = senders;
        if (model && senders.every((sender) => sender === model))
            return { kind: 'instance', definition: model };
        return senders.length > 0 ? { kind: 'external', names: [django_models/* ROW */.nw] } : undefined;
    },
});

;// CONCATENATED MODULE: ./build/src/evidence/frameworks/database/pymongo.js

const pymongo_ACTIONS = [
    ['read', /^(find_one|count_documents)$/],
    ['insert', /^insert_(one|many)$/],
    ['update', /^(update_(one|many)|replace_one|find_one_and_(update|replace))$/],
    ['delete', /^(delete_(one|many)|find_one_and_delete)$/],
];
/* harmony default export */ const pymongo = ({
    name: 'pymongo',
    packages: ['pymongo', 'flask_pymongo', 'motor'],
    effectOf(call, index) {
        const [action] = pymongo_ACTIONS.find(([, method]) => method.test((0,read/* lastName */.UK)(call.func) ?? '')) ?? [];
        if (!action || !index.is(call.func, /^(pymongo|flask_pymongo|motor)\./))
            return undefined;
        return { kind: 'database', action, blocking: !index.is(call.func, /^motor\.|AsyncMongoClient/) };
    },
});

// EXTERNAL MODULE: ./build/src/evidence/frameworks/sqlalchemy-models.js
var sqlalchemy_models = __webpack_require__(22497);
;// CONCATENATED MODULE: ./build/src/evidence/frameworks/database/sqlalchemy.js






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
    const scope = call.parent?.kind === 'FunctionDef' ? index.definitionOf(call.parent) : (0,wiring/* callbackOf */.R3)(call.args[2], index);
    const event = index.stringOf(call.args[1]) ?? 'an event';
    const trigger = FLUSH_EVENT.test(event)
        ? { kind: 'save-hook', event, model: (0,sqlalchemy_models/* mappedClass */.cE)(call.args[0], index) }
        : { kind: 'signal' };
    return (0,wiring/* wire */.O4)(index, trigger, scope, call, `listens for \`${event}\``);
}
/* harmony default export */ const sqlalchemy = ({
    name: 'sqlalchemy',
    packages: ['sqlalchemy', 'flask_sqlalchemy', 'sqlmodel'],
    refine: sqlalchemy_models/* refineMappedValue */.OG,
    entryPoints: (index) => index.callsNamed('listens_for', 'listen').flatMap((call) => listenerOf(call, index)),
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
    opensTransaction: (expression, index) => index.is(expression, sqlalchemy_models/* LIBRARY */.oB) && index.is(expression, /\.begin(_nested)?\(\)$/),
    // A flush is always part of a transaction.
    transactionAround: (entry) => entry.kind === 'save-hook' && FLUSH_EVENT.test(entry.event) ? entry.wiring : undefined,
});

// EXTERNAL MODULE: ./build/src/evidence/flow/behaviours.js
var behaviours = __webpack_require__(86362);
// EXTERNAL MODULE: ./build/src/evidence/flow/checks.js
var flow_checks = __webpack_require__(31815);
// EXTERNAL MODULE: ./build/src/evidence/flow/value.js
var flow_value = __webpack_require__(28017);
;// CONCATENATED MODULE: ./build/src/evidence/frameworks/libraries/addresses.js



const METHODS = '{get,post,put,patch,delete,head,options}';
const CLIENTS = '{requests,requests.{Session,session,sessions.Session}(),httpx,httpx.{Client,AsyncClient}(),aiohttp.ClientSession()}';
/* harmony default export */ const addresses = ({
    name: 'addresses',
    packages: [],
    flow: {
        sources: {
            message: [
                '{asyncio.StreamReader().{read,readline,readexactly,readuntil},websockets.*.recv}()',
                'socketserver.*RequestHandler().rfile',
            ],
        },
        aliases: { 'urllib.parse.urlsplit()': 'urllib.parse.urlparse()' },
        // What comes after the host cannot lead to another.
        parts: { 'urllib.parse.urlparse().{path,query,fragment}': (0,flow_checks/* checkedFor */.lY)('url', 'redirect') },
        sinks: [
            (0,behaviours/* sink */.Qk)('url', `${CLIENTS}.${METHODS}`, 0, 'url'),
            (0,behaviours/* sink */.Qk)('url', `{${CLIENTS},aiohttp,urllib3,urllib3.PoolManager()}.{request,stream}`, 1, 'url'),
            (0,behaviours/* sink */.Qk)('url', '{urllib.request,urllib2,urllib}.{urlopen,urlretrieve}', 0, 'url'),
            (0,behaviours/* sink */.Qk)('url', '{urllib.request.build_opener().open,http.client.{HTTP,HTTPS}Connection,tornado.httpclient.*Client().fetch}'),
        ],
        calls: {
            // A pipe's `recv` takes no size.
            '*.{recv,recvfrom}': (call) => (call.args.length > 0 ? call.input('message') : undefined),
            '{urllib.request,urllib2}.Request': (call) => (0,flow_value/* data */.p)((0,flow_value/* taintsOf */.fl)(call.argument(0, 'url') ?? flow_value/* UNKNOWN */.HV)),
            'urllib.parse.{urlparse,urlsplit}': behaviours/* passesFirst */.UK,
            'urllib.parse.urlparse()._replace': behaviours/* opaque */.OZ,
            'urllib.parse.urljoin': behaviours/* passes */.WE,
            'urllib.parse.{unquote,unquote_plus,unquote_to_bytes,parse_qs,parse_qsl}': (0,behaviours/* decodes */.wH)(),
            'urllib.parse.{quote,quote_plus,urlencode}': (0,behaviours/* cleans */.hT)((0,flow_checks/* safeFor */.v)('html', 'command'), (0,flow_checks/* checkedFor */.lY)()),
        },
    },
});

// EXTERNAL MODULE: ./build/src/evidence/flow/containers.js
var containers = __webpack_require__(73614);
// EXTERNAL MODULE: ./build/src/evidence/flow/join.js
var join = __webpack_require__(87638);
// EXTERNAL MODULE: ./build/src/evidence/flow/operators.js
var operators = __webpack_require__(32545);
// EXTERNAL MODULE: ./build/src/evidence/flow/rewrite.js
var rewrite = __webpack_require__(28640);
// EXTERNAL MODULE: ./build/src/evidence/flow/state.js
var state = __webpack_require__(82005);
// EXTERNAL MODULE: ./build/src/evidence/flow/text.js
var flow_text = __webpack_require__(81501);
;// CONCATENATED MODULE: ./build/src/evidence/frameworks/libraries/builtins.js









const TEXT_TYPES = /^builtins\.(str|bytes)$/;
const NUMBER_TYPES = /^builtins\.(int|float|bool)$/;
const asText = ({ args: [value], node }) => {
    if (value?.kind === 'data')
        return (0,flow_value/* data */.p)(value.taints.map((taint) => (taint.shape === 'json' ? { ...taint, shape: undefined } : taint)));
    return (0,flow_text/* concatenated */.c)(value ? [value] : [], node);
};
const isInstance = ({ args: [subject, type = flow_value/* UNKNOWN */.HV] }) => {
    const names = (type.kind === 'sequence' ? type.items : [type]).map((one) => (0,flow_value/* namesOf */.eZ)(one).join());
    if (names.every((name) => NUMBER_TYPES.test(name)))
        return (0,behaviours/* condition */.uH)(subject, (0,flow_checks/* safeFor */.v)());
    if (names.every((name) => TEXT_TYPES.test(name)))
        return (0,behaviours/* condition */.uH)(subject, (0,flow_checks/* safeFor */.v)('nosql'));
    // Text from a client is no path and no object of the project's.
    const isOther = type.kind === 'class' || (names.join() === 'pathlib.Path' && !(0,flow_value/* namesOf */.eZ)(subject).includes(operators/* PATH */.g));
    return isOther ? (0,behaviours/* condition */.uH)(subject, (0,flow_checks/* checkedFor */.lY)()) : (0,behaviours/* condition */.uH)(subject, (0,flow_checks/* checkedFor */.lY)('nosql'), false);
};
/** With a computed name, a module's attribute is any of its definitions: that is how plug-ins are chosen. */
const getAttribute = (call) => {
    const [owner = flow_value/* UNKNOWN */.HV, name, fallback] = call.args;
    const defined = owner.kind === 'module'
        ? [...(owner.module?.bindings ?? [])].filter(([, [first]]) => first?.kind === 'definition')
        : [];
    const names = (0,flow_value/* constantsOf */.Lg)(name)?.map(String) ?? defined.map(([key]) => key);
    const found = names.length <= join/* MAX_OPTIONS */.K ? names.map((one) => call.attribute(owner, one)) : [];
    return (0,join/* joinAll */.If)([...found, ...((0,flow_value/* constantsOf */.Lg)(name) ? [] : [flow_value/* UNKNOWN */.HV]), ...(fallback ? [fallback] : [])]);
};
/** `all` being true, or `any` being false, says the same of every item. */
function quantifier(outcome) {
    return ({ args: [items = flow_value/* UNKNOWN */.HV] }) => {
        const parts = (0,flow_value/* partsOf */.CI)((0,containers/* itemsOf */.S3)(items));
        const checks = parts
            .map((item) => item.implies?.[outcome ? 'yes' : 'no'] ?? flow_checks/* NO_CHECKS */.c)
            .reduce(flow_checks/* bothChecks */.fw, flow_checks/* NO_CHECKS */.c);
        // `any(url.startswith(prefix) for prefix in ALLOWED)` being true is what one of its items being true would be.
        const some = parts.length === 1 ? parts[0]?.implies?.[outcome ? 'no' : 'yes'] : undefined;
        return {
            ...flow_value/* SAFE */.A9,
            implies: outcome ? { yes: checks, no: some ?? flow_checks/* NO_CHECKS */.c } : { yes: some ?? flow_checks/* NO_CHECKS */.c, no: checks },
        };
    };
}
const mapped = (call) => {
    const [callee = flow_value/* UNKNOWN */.HV, ...lists] = call.args;
    return (0,flow_value/* sequence */.K2)([], call.invoke(callee, { args: lists.map(containers/* elementOf */.MC), keywords: new Map() }));
};
const filtered = (call) => {
    const [test = flow_value/* NONE */.x3, items = flow_value/* UNKNOWN */.HV] = call.args;
    const item = (0,containers/* elementOf */.MC)(items);
    const kept = test.kind === 'constant' ? item : call.invoke(test, { args: [item], keywords: new Map() });
    return (0,flow_value/* sequence */.K2)([], (0,rewrite/* withChecks */.cX)(item, test.kind === 'data' ? (0,flow_checks/* checksOn */.HL)((0,flow_value/* taintsOf */.fl)(item), (0,flow_checks/* checkedFor */.lY)()) : (0,state/* implied */.TU)(kept, true)));
};
const builtins_length = ({ args: [value] }) => {
    const text = (0,flow_value/* textOf */.b6)(value);
    // JavaScript counts differently outside ASCII.
    return text !== undefined && /^[ -~]*$/.test(text) ? (0,flow_value/* constant */.dY)(text.length) : flow_value/* SAFE */.A9;
};
/* harmony default export */ const builtins = ({
    name: 'builtins',
    packages: [],
    flow: {
        sources: {
            local: [
                'builtins.{input,raw_input}()',
                'sys.{argv,stdin}',
                'os.{environ,getenv()}',
                'fileinput.input()',
                'argparse.ArgumentParser().{parse_args,parse_known_args}()',
                'click.prompt()',
            ],
        },
        // The path of the running interpreter is nobody's input.
        parts: { 'sys.executable': (0,flow_checks/* safeFor */.v)() },
        sinks: [
            (0,behaviours/* sink */.Qk)('code', 'builtins.{eval,exec,execfile}'),
            (0,behaviours/* sink */.Qk)('code', 'code.Interactive{Interpreter,Console}().{runsource,runcode,push}'),
            (0,behaviours/* sink */.Qk)('code', 'PIL.ImageMath.{eval,unsafe_eval}'),
            (0,behaviours/* minor */.Ek)((0,behaviours/* sink */.Qk)('code', '{builtins.__import__,importlib.import_module,runpy.run_module}')),
        ],
        calls: {
            'builtins.{int,float,complex}': behaviours/* converts */.Rm,
            '{uuid.UUID,decimal.Decimal,ipaddress.{ip_address,ip_network,IPv4Address,IPv6Address},socket.inet_aton}': behaviours/* converts */.Rm,
            'datetime.{date,datetime,time}.{strptime,fromisoformat}': behaviours/* converts */.Rm,
            'builtins.{bool,abs,round,ord,hex,oct,bin,hash,id,sum,range,hasattr,callable}': behaviours/* harmless */.Is,
            '{uuid.{uuid1,uuid4},time.time,datetime.{date.today,datetime.now,datetime.utcnow},os.getpid}': behaviours/* harmless */.Is,
            'builtins.len': builtins_length,
            'builtins.{str,bytes,bytearray,repr,ascii,format}': asText,
            'builtins.compile': behaviours/* passesFirst */.UK,
            'builtins.isinstance': isInstance,
            'builtins.getattr': getAttribute,
            'builtins.all': quantifier(true),
            'builtins.any': quantifier(false),
            'builtins.map': mapped,
            'builtins.filter': filtered,
            '{builtins.{exit,quit},sys.exit,os._exit}': behaviours/* neverReturns */.gp,
            '{copy.copy,copy.deepcopy}': ({ args: [value] }) => (value && 'id' in value ? { ...value, id: Symbol() } : value),
            'typing.cast': ({ args }) => args[1],
        },
    },
});

;// CONCATENATED MODULE: ./build/src/evidence/frameworks/libraries/callbacks.js


/** Calls the argument at a position with those that follow it. */
function callsArgument(position) {
    return (call) => call.invoke(call.args[position] ?? flow_value/* UNKNOWN */.HV, { ...call, args: call.args.slice(position + 1) });
}
/** The same, where the caller does not wait for the result or see what is raised. */
function schedules(position) {
    return (call) => {
        call.schedule(call.args[position] ?? flow_value/* UNKNOWN */.HV, { ...call, args: call.args.slice(position + 1) });
        return undefined;
    };
}
const startsThread = (call) => {
    const { items, rest } = (0,containers/* itemsOf */.S3)(call.keywords.get('args') ?? (0,flow_value/* sequence */.K2)([]));
    call.schedule(call.keywords.get('target') ?? flow_value/* UNKNOWN */.HV, { args: items, keywords: new Map(), spread: rest });
    return undefined;
};
const partial = ({ args: [callee, ...args], keywords }) => {
    if (callee?.kind !== 'function')
        return undefined;
    return {
        ...callee,
        bound: {
            args: [...(callee.bound?.args ?? []), ...args],
            keywords: new Map([...(callee.bound?.keywords ?? []), ...keywords]),
        },
    };
};
/* harmony default export */ const callbacks = ({
    name: 'callbacks',
    packages: [],
    flow: {
        calls: {
            'functools.partial': partial,
            'asgiref.sync.{sync_to_async,async_to_sync}': ({ args }) => args[0],
            'asyncio.{run,wait_for,shield}': ({ args }) => args[0],
            '{asyncio.to_thread,anyio.to_thread.run_sync,{starlette,fastapi}.concurrency.run_in_threadpool}': callsArgument(0),
            '*.run_in_executor': callsArgument(1),
            '*.{submit,add_task,enqueue}': schedules(0),
            '{threading.Thread,multiprocessing.Process}': startsThread,
        },
    },
});

;// CONCATENATED MODULE: ./build/src/evidence/frameworks/libraries/collections.js






const LISTS = '{builtins.list,builtins.set,builtins.tuple}()';
const DICT = 'builtins.dict()';
const BUFFER = 'io.StringIO()';
const CONFIG = 'configparser.ConfigParser()';
function onList(behaviour) {
    return (call) => (call.receiver.kind === 'sequence' ? behaviour(call.receiver, call.args, call) : undefined);
}
function onDict(behaviour) {
    return (call) => (call.receiver.kind === 'mapping' ? behaviour(call.receiver, call.args, call) : undefined);
}
/** A method that changes its receiver and gives `result`. */
function changes(call, receiver, result = flow_value/* NONE */.x3) {
    call.update(receiver);
    return result;
}
function copied(name, reorder = (list) => list) {
    return ({ args: [source] }) => {
        const { items, rest } = source ? reorder((0,containers/* itemsOf */.S3)(source)) : (0,flow_value/* sequence */.K2)([]);
        return (0,flow_value/* sequence */.K2)(items, rest, name);
    };
}
function merged(dict, { args, keywords, spread }) {
    return [...args, (0,flow_value/* mapping */.pq)(keywords), ...(spread ? [spread] : [])].reduce((all, more) => (0,containers/* updated */.C2)(all, more), dict);
}
const popped = onList((list, [index = (0,flow_value/* constant */.dY)(-1)], call) => {
    const position = (0,flow_value/* numberOf */.KI)(index);
    const isKnown = position !== undefined && !list.rest && list.name === flow_value/* LIST */.rl;
    return isKnown
        ? changes(call, { ...list, items: list.items.toSpliced(position, 1) }, (0,containers/* itemAt */.R9)(list, index))
        : changes(call, (0,containers/* shuffled */.A4)(list), (0,containers/* elementOf */.MC)(list));
});
const inserted = onList((list, [index, item = flow_value/* UNKNOWN */.HV], call) => {
    const position = (0,flow_value/* numberOf */.KI)(index);
    const isKnown = position !== undefined && position >= 0 && position <= list.items.length;
    return changes(call, isKnown ? { ...list, items: list.items.toSpliced(position, 0, item) } : (0,containers/* shuffled */.A4)((0,containers/* appended */.YP)(list, item)));
});
function lookedUp(dict, [key = flow_value/* UNKNOWN */.HV, fallback = flow_value/* NONE */.x3]) {
    const found = (0,containers/* entryAt */._f)(dict, key);
    const isCertain = key.kind === 'constant' && dict.entries.has(key.value) && !dict.rest;
    return found ? (isCertain ? found : (0,join/* join */.fj)(found, fallback)) : fallback;
}
const pair = (...items) => (0,flow_value/* sequence */.K2)(items, undefined, flow_value/* TUPLE */.hI);
function collections_option([section = flow_value/* UNKNOWN */.HV, name = flow_value/* UNKNOWN */.HV], { node }) {
    return (0,flow_text/* concatenated */.c)([section, (0,flow_value/* constant */.dY)('.'), name], node);
}
/* harmony default export */ const collections = ({
    name: 'collections',
    packages: [],
    flow: {
        calls: {
            'builtins.{list,iter}': copied(flow_value/* LIST */.rl),
            'builtins.tuple': copied(flow_value/* TUPLE */.hI),
            'builtins.{set,frozenset}': copied(flow_value/* SET */.rK),
            'builtins.{sorted,reversed}': copied(flow_value/* LIST */.rl, containers/* shuffled */.A4),
            'builtins.next': ({ args: [items = flow_value/* UNKNOWN */.HV, ...fallback] }) => (0,join/* joinAll */.If)([(0,containers/* elementOf */.MC)(items), ...fallback]),
            'builtins.{min,max}': ({ args }) => (0,join/* joinAll */.If)(args.length === 1 ? args.map(containers/* elementOf */.MC) : args),
            'builtins.enumerate': ({ args: [items = flow_value/* UNKNOWN */.HV] }) => (0,flow_value/* sequence */.K2)([], pair(flow_value/* SAFE */.A9, (0,containers/* elementOf */.MC)(items))),
            'builtins.zip': ({ args, spread }) => (spread ? undefined : (0,flow_value/* sequence */.K2)([], pair(...args.map(containers/* elementOf */.MC)))),
            '{builtins.dict,collections.OrderedDict}': (call) => merged((0,flow_value/* mapping */.pq)(new Map()), call),
            [`${LISTS}.{append,add}`]: onList((list, [item = flow_value/* UNKNOWN */.HV], call) => changes(call, (0,containers/* appended */.YP)(list, item))),
            [`${LISTS}.{extend,update}`]: onList((list, [more = flow_value/* UNKNOWN */.HV], call) => changes(call, (0,containers/* extended */.uQ)(list, more))),
            [`${LISTS}.{remove,discard,sort,reverse,clear}`]: onList((list, _, call) => changes(call, (0,containers/* shuffled */.A4)(list))),
            [`${LISTS}.insert`]: inserted,
            [`${LISTS}.pop`]: popped,
            [`${LISTS}.copy`]: onList(({ items, rest, name }) => (0,flow_value/* sequence */.K2)(items, rest, name)),
            [`${LISTS}.{issubset,issuperset,isdisjoint}`]: (call) => {
                const checks = (0,flow_checks/* checksOn */.HL)([...(0,flow_value/* taintsOf */.fl)(call.receiver), ...(0,behaviours/* argumentTaints */.zI)(call)], (0,flow_checks/* checkedFor */.lY)());
                return { ...flow_value/* SAFE */.A9, implies: { yes: checks, no: flow_checks/* NO_CHECKS */.c } };
            },
            [`${LISTS}.intersection`]: behaviours/* opaque */.OZ,
            [`${DICT}.get`]: onDict(lookedUp),
            [`${DICT}.pop`]: onDict((dict, args, call) => {
                const entries = new Map([...dict.entries].filter(([key]) => key !== (0,flow_value/* textOf */.b6)(args[0])));
                const rest = (0,flow_value/* textOf */.b6)(args[0]) === undefined ? (dict.rest ?? { key: flow_value/* SAFE */.A9, value: flow_value/* SAFE */.A9 }) : dict.rest;
                return changes(call, { ...dict, entries, rest }, lookedUp(dict, args));
            }),
            [`${DICT}.setdefault`]: onDict((dict, args, call) => {
                const value = lookedUp(dict, args);
                return changes(call, (0,containers/* withEntry */.rM)(dict, args[0] ?? flow_value/* UNKNOWN */.HV, value), value);
            }),
            [`${DICT}.update`]: onDict((dict, _, call) => changes(call, merged(dict, call))),
            [`${DICT}.copy`]: onDict(({ entries, rest }) => (0,flow_value/* mapping */.pq)(entries, rest)),
            [`${DICT}.keys`]: onDict(containers/* keysOf */.YD),
            [`${DICT}.values`]: onDict(containers/* valuesOf */.sm),
            [`${DICT}.items`]: onDict(({ entries, rest }) => (0,flow_value/* sequence */.K2)([...entries].map(([key, value]) => pair((0,flow_value/* constant */.dY)(key), value)), rest && pair(rest.key, rest.value))),
            'io.{StringIO,BytesIO}': ({ args }) => (0,flow_value/* sequence */.K2)(args.slice(0, 1), undefined, BUFFER),
            [`${BUFFER}.write`]: onList((list, [text = flow_value/* UNKNOWN */.HV], call) => changes(call, (0,containers/* appended */.YP)(list, text), flow_value/* SAFE */.A9)),
            // Libraries write into buffers too, so what one holds is never wholly known.
            [`${BUFFER}.{getvalue,read}`]: onList((list, _, { node }) => (0,flow_text/* concatenated */.c)([...(0,flow_value/* partsOf */.CI)(list), flow_value/* UNKNOWN */.HV], node)),
            'configparser.{ConfigParser,RawConfigParser}': () => (0,flow_value/* mapping */.pq)(new Map(), { key: flow_value/* UNKNOWN */.HV, value: flow_value/* UNKNOWN */.HV }, CONFIG),
            [`${CONFIG}.set`]: onDict((config, args, call) => changes(call, (0,containers/* withEntry */.rM)(config, collections_option(args, call), args[2] ?? flow_value/* NONE */.x3))),
            [`${CONFIG}.get`]: onDict((config, args, call) => (0,containers/* entryAt */._f)(config, collections_option(args, call))),
            [`${CONFIG}.read*`]: onDict((config, _, call) => changes(call, (0,join/* loosened */.En)(config), flow_value/* UNKNOWN */.HV)),
        },
    },
});

;// CONCATENATED MODULE: ./build/src/evidence/frameworks/libraries/cryptography.js



const FAST_HASH = 'hashlib.{md5,sha1,sha224,sha256,sha384,sha512,sha3_256,sha3_512}';
/** A draw from a list gives one of its items. */
const drawn = (call) => (0,flow_value/* data */.p)([...(0,flow_value/* taintsOf */.fl)(call.input('random')), ...(0,flow_value/* taintsOf */.fl)(call.args[0])]);
/** Once a signature has been compared, what it signs may be the server's own. */
const comparesSignature = (call) => ({
    ...flow_value/* SAFE */.A9,
    implies: {
        yes: (0,flow_checks/* bothChecks */.fw)(new Map([['', (0,flow_checks/* checkedFor */.lY)('deserialisation', 'redirect', 'url')]]), (0,flow_checks/* checksOn */.HL)((0,behaviours/* argumentTaints */.zI)(call), (0,flow_checks/* checkedFor */.lY)())),
        no: flow_checks/* NO_CHECKS */.c,
    },
});
/* harmony default export */ const cryptography = ({
    name: 'cryptography',
    packages: [],
    flow: {
        sources: {
            random: ['random.{,Random().}{random,randint,randrange,randbytes,getrandbits,uniform,gauss,normalvariate}()'],
        },
        sinks: [
            (0,behaviours/* sink */.Qk)('hash', FAST_HASH),
            (0,behaviours/* sink */.Qk)('hash', `{${FAST_HASH},hashlib.new}().update`),
            (0,behaviours/* sink */.Qk)('hash', 'hashlib.new', 1, 'data'),
            (0,behaviours/* sink */.Qk)('key', '{jwt,jose.jwt}.{encode,decode}', 1, 'key'),
            (0,behaviours/* sink */.Qk)('key', '{cryptography.fernet.Fernet,cryptography.hazmat.*.{AES,AESGCM},{Crypto,Cryptodome}.Cipher.*.new,hmac.new}', 0, 'key'),
            (0,behaviours/* sink */.Qk)('key', 'itsdangerous.*{Serializer,Signer}', 0, 'secret_key'),
        ],
        calls: {
            'random.{,Random().}{choice,choices,sample}': drawn,
            [`{${FAST_HASH},hashlib.new,secrets.{token_hex,token_urlsafe,randbelow,randbits}}`]: (call) => (0,flow_value/* data */.p)((0,flow_value/* taintsOf */.fl)((0,behaviours/* harmless */.Is)(call)), `${call.name}()`),
            '{hmac,secrets}.compare_digest': comparesSignature,
            'django.utils.crypto.constant_time_compare': comparesSignature,
        },
    },
});

;// CONCATENATED MODULE: ./build/src/evidence/frameworks/libraries/files.js




/* harmony default export */ const files = ({
    name: 'files',
    packages: [],
    flow: {
        aliases: {
            'pathlib.{PurePath,PosixPath,PurePosixPath,WindowsPath}()': operators/* PATH */.g,
            [`${operators/* PATH */.g}.{parent,resolve(),absolute(),expanduser(),joinpath(),with_suffix()}`]: operators/* PATH */.g,
        },
        parts: { [`${operators/* PATH */.g}.{name,stem,suffix}`]: (0,flow_checks/* safeFor */.v)('path') },
        sinks: [
            (0,behaviours/* sink */.Qk)('path', '{builtins,io,os,codecs,gzip,bz2,tarfile,aiofiles,anyio}.open', 0, 'file', 'filename'),
            (0,behaviours/* sink */.Qk)('path', 'os.{remove,unlink,rmdir,removedirs,mkdir,makedirs,listdir,scandir,walk,chmod,chown,truncate}', 0, 'path'),
            (0,behaviours/* sink */.Qk)('path', '{shutil.{rmtree,unpack_archive},zipfile.ZipFile}'),
            ...[0, 1].map((position) => (0,behaviours/* sink */.Qk)('path', '{os.{rename,replace,link,symlink},shutil.{copy,copy2,copyfile,copytree,move}}', position)),
            (0,behaviours/* receiverSink */.xR)('path', `${operators/* PATH */.g}.{open,read_text,read_bytes,write_text,write_bytes,unlink,rmdir,mkdir,touch,iterdir,rename,chmod}`),
            (0,behaviours/* minor */.Ek)((0,behaviours/* receiverSink */.xR)('path', `${operators/* PATH */.g}.{exists,is_file,is_dir,stat}`)),
            (0,behaviours/* minor */.Ek)((0,behaviours/* sink */.Qk)('path', `{os.path.{exists,isfile,isdir,getsize,getmtime},os.stat,glob.{glob,iglob},${operators/* PATH */.g}.{glob,rglob}}`)),
        ],
        calls: {
            '{os.path.{join,abspath,realpath,normpath,expanduser,dirname,splitext,relpath},posixpath.{join,normpath},os.fspath}': behaviours/* passes */.WE,
            'pathlib.{Path,PurePath,PosixPath,PurePosixPath,WindowsPath}': behaviours/* passes */.WE,
            [`${operators/* PATH */.g}.joinpath`]: (call) => (0,flow_value/* data */.p)([...(0,flow_value/* taintsOf */.fl)(call.receiver), ...(0,behaviours/* argumentTaints */.zI)(call)], operators/* PATH */.g),
            '{os.path,posixpath,ntpath}.basename': (0,behaviours/* cleans */.hT)((0,flow_checks/* safeFor */.v)('path')),
            'os.path.{commonpath,commonprefix}': behaviours/* passes */.WE,
            [`${operators/* PATH */.g}.is_relative_to`]: ({ receiver }) => (0,behaviours/* condition */.uH)(receiver, (0,flow_checks/* checkedFor */.lY)('path')),
            [`${operators/* PATH */.g}.relative_to`]: (call) => {
                call.assume((0,flow_checks/* checksOn */.HL)((0,flow_value/* taintsOf */.fl)(call.receiver), (0,flow_checks/* checkedFor */.lY)('path')));
                return undefined;
            },
            // What a file holds is not its name.
            [`${operators/* PATH */.g}.{open,read_text,read_bytes,iterdir,glob,rglob,stat,exists,is_file,is_dir}`]: behaviours/* opaque */.OZ,
            'pathvalidate.sanitize_filename': (0,behaviours/* cleans */.hT)((0,flow_checks/* safeFor */.v)('path')),
        },
    },
});

;// CONCATENATED MODULE: ./build/src/evidence/frameworks/libraries/logging.js

/* harmony default export */ const logging = ({
    name: 'logging',
    packages: [],
    flow: {
        sinks: [
            {
                kind: 'log',
                call: '{logging,logging.getLogger(),loguru.logger,structlog.get_logger(),flask.*.logger}.{debug,info,warning,error,exception,critical}',
                uses: ({ args }) => (0,flow_value/* sequence */.K2)(args),
            },
        ],
    },
});

;// CONCATENATED MODULE: ./build/src/evidence/frameworks/libraries/queries.js



const DATABASE = /sql|psycopg|asyncpg|aiopg|oracle|odbc|duckdb|django\.db|curs|conn|engine|session|database|\b(cur|con|db|c)\b/i;
const MONGO = /mongo|motor|collection|\bdb\b/i;
/** The receiver's outside name and the words in which the code writes it. */
function receiverWords({ name, node, index }) {
    return node.kind === 'Call' ? `${name} ${index.textOf(node.func)}` : name;
}
/** Many things have an `execute`. It takes SQL if its receiver is named for a database, or its text reads as SQL. */
function takesSql(call) {
    return DATABASE.test(receiverWords(call)) || (0,flow_value/* taintsOf */.fl)(call.args[0]).some(({ shape }) => shape === 'sql');
}
/** A value from JSON can be an operator, such as `{"$ne": null}`, and `$where` takes JavaScript. */
function mongoFilter(call) {
    const filter = call.argument(0, 'filter');
    if (!filter || !MONGO.test(receiverWords(call)))
        return undefined;
    const script = filter.kind === 'mapping' ? filter.entries.get('$where') : undefined;
    const direct = filter.kind === 'mapping' ? (0,flow_value/* partsOf */.CI)(filter).filter(({ kind }) => kind !== 'mapping') : [filter];
    return (0,flow_value/* data */.p)([...direct.flatMap(flow_value/* taintsOf */.fl).filter(({ shape }) => shape === 'json'), ...(0,flow_value/* taintsOf */.fl)(script)]);
}
/* harmony default export */ const queries = ({
    name: 'queries',
    packages: [],
    flow: {
        sinks: [
            (0,behaviours/* when */.z7)(takesSql, (0,behaviours/* sink */.Qk)('sql', '*.{execute,executemany,executescript,exec_driver_sql,execute_sql,execute_query}', 0, 'sql', 'query', 'statement', 'operation')),
            (0,behaviours/* when */.z7)(takesSql, (0,behaviours/* sink */.Qk)('sql', '*.{fetch,fetchrow,fetchval,fetch_all,fetch_one}', 0, 'query')),
            (0,behaviours/* sink */.Qk)('sql', '{sqlalchemy.{,sql.,sql.expression.}{text,literal_column},flask_sqlalchemy.SQLAlchemy().text,sqlmodel.text}', 0, 'text'),
            (0,behaviours/* sink */.Qk)('sql', '{psycopg,psycopg2}.sql.SQL'),
            (0,behaviours/* sink */.Qk)('sql', '{pandas.{read_sql,read_sql_query},peewee.SQL}', 0, 'sql'),
            {
                kind: 'nosql',
                call: '*.{find,find_one,find_one_and_update,update_one,update_many,delete_one,delete_many,count_documents}',
                uses: mongoFilter,
            },
            (0,behaviours/* sink */.Qk)('ldap', 'ldap3.*Connection().search', 1, 'search_filter'),
            (0,behaviours/* sink */.Qk)('ldap', 'ldap.*.{search,search_s,search_st,search_ext,search_ext_s}', 2, 'filterstr'),
        ],
        calls: {
            '{ldap3.utils.{conv.escape_filter_chars,dn.escape_rdn},ldap.{filter.escape_filter_chars,dn.escape_dn_chars}}': (0,behaviours/* cleans */.hT)((0,flow_checks/* safeFor */.v)('ldap')),
            '*.{escape_string,quote_name,quote_ident,mogrify}': (0,behaviours/* cleans */.hT)((0,flow_checks/* safeFor */.v)('sql')),
            'bson.{,objectid.}ObjectId': behaviours/* converts */.Rm,
        },
    },
});

// EXTERNAL MODULE: ./build/src/evidence/flow/comparisons.js
var comparisons = __webpack_require__(24666);
;// CONCATENATED MODULE: ./build/src/evidence/flow/regex.js
const WORD_ESCAPE = /\\[dw]|\\[-_]/g;
const WORD_CLASS = /\[(?:a-z|A-Z|a-f|A-F|[01]-9|[\w-])+\]/g;
const STRUCTURE = /\(\?P<\w+>|\(\?:|\{\d*(?:,\d*)?\}|\\[AZ]|[()|*+?^$]/g;
/** Whether a regular expression can match only letters, digits, `_` and `-`, which mean nothing to any sink. */
function admitsOnlyWords(pattern) {
    return /^[\w-]*$/.test(pattern.replace(WORD_ESCAPE, 'a').replace(WORD_CLASS, 'a').replace(STRUCTURE, ''));
}
/** Whether a match must run to the end of the text, so that it says something about all of it. */
function reachesEnd(pattern) {
    return /(\$|\\[Zz])\)*\s*$/.test(pattern);
}
const ATOM = /(\[\^?\]?(?:\\.|[^\]\\])*\]|\\.|[^\\[\]()|])([*+?]|\{\d*,?\d*\})?(\+)?\??/g;
const REPEATED_GROUP = /\((?:\?:|\?P<\w+>)?((?:\[\^?\]?(?:\\.|[^\]\\])*\]|\\.|[^\\[()|])+)\)(?:[*+]|\{\d*,\})(?!\+)(?=.)/g;
const PRINTABLE = Array.from({ length: 95 }, (_, offset) => String.fromCharCode(32 + offset));
const MAX_PATTERN_LENGTH = 1000;
/**
 * Whether a failing match takes exponential time, as with `(\w+\s?)*$`: inside a repeated group one character both
 * continues an inner repetition and satisfies all that the group requires, so every way of dividing it up is tried.
 */
function backtracksExponentially(pattern) {
    if (pattern.length > MAX_PATTERN_LENGTH)
        return false;
    return [...pattern.matchAll(REPEATED_GROUP)].some(([, body = '']) => {
        const atoms = [...body.matchAll(ATOM)].map(([, atom = '', count = '', possessive]) => ({
            accepts: charactersOf(atom),
            repeats: !possessive && /^[*+]|,\}/.test(count),
            required: !/^([*?]|\{0?,)/.test(count),
        }));
        return PRINTABLE.some((character) => atoms.some(({ accepts, repeats }) => repeats && accepts.includes(character)) &&
            atoms.every(({ accepts, required }) => !required || accepts.includes(character)));
    });
}
function charactersOf(atom) {
    try {
        const test = new RegExp(`^${atom}$`);
        return PRINTABLE.filter((character) => test.test(character));
    }
    catch {
        // Python's syntax is not quite JavaScript's, and what cannot be read proves nothing.
        return [];
    }
}

// EXTERNAL MODULE: ./build/src/evidence/flow/taint.js
var flow_taint = __webpack_require__(95768);
;// CONCATENATED MODULE: ./build/src/evidence/frameworks/libraries/regular-expressions.js






const COMPILED = 're.compile()';
const SEARCHES = '{match,fullmatch,search,findall,finditer,split}';
const SOURCE = '.pattern';
/** The pattern and the other arguments, whether it is `re.match(pattern, ...)` or `pattern.match(...)`. */
function operands({ name, receiver, args }) {
    const [first, ...rest] = name.startsWith(COMPILED) ? [receiver, ...args] : args;
    return { pattern: (0,flow_value/* textOf */.b6)(first?.kind === 'data' ? first.fields?.get(SOURCE) : first), rest };
}
/** The match holds parts of the text, which are as restricted as the pattern makes them. */
const matched = (call) => {
    const { pattern, rest } = operands(call);
    const taints = (0,flow_value/* taintsOf */.fl)(rest[0] ?? flow_value/* UNKNOWN */.HV);
    const takesAnything = pattern !== undefined && /(?<!\\)\.[*+]/.test(pattern);
    const isWhole = call.name.endsWith('fullmatch') || pattern === undefined || reachesEnd(pattern);
    const isAnchored = !call.name.endsWith('search') || /^(\^|\\A)/.test(pattern ?? '');
    const isProof = isWhole && isAnchored && pattern !== undefined && admitsOnlyWords(pattern);
    const yes = (0,flow_checks/* checksOn */.HL)(taints, isProof ? (0,flow_checks/* safeFor */.v)() : isWhole && !takesAnything ? (0,flow_checks/* checkedFor */.lY)() : (0,flow_checks/* checkedFor */.lY)('url', 'redirect'));
    // A pattern that must not be found is a list of refused things.
    const no = isWhole && pattern !== undefined ? flow_checks/* NO_CHECKS */.c : (0,flow_checks/* checksOn */.HL)(taints, (0,flow_checks/* checkedFor */.lY)());
    return { ...(takesAnything ? (0,flow_value/* data */.p)(taints.map((taint) => (0,flow_taint/* partOf */.BU)(taint, '.group'))) : flow_value/* UNKNOWN */.HV), implies: { yes, no } };
};
const substituted = (call) => {
    const { pattern, rest } = operands(call);
    const keepsOnly = pattern === undefined || /\[\^|\\[WD]/.test(pattern);
    const removed = pattern?.match(/\[[^\]]{0,500}\]|\\\W|['"<>;]/g)?.join('') ?? '';
    const clearance = keepsOnly ? (0,flow_checks/* checkedFor */.lY)() : (0,comparisons/* clearanceWithout */.x7)((0,flow_value/* constant */.dY)(removed));
    return (0,flow_value/* data */.p)([...(0,flow_value/* taintsOf */.fl)(rest[1] ?? flow_value/* UNKNOWN */.HV).map((taint) => (0,flow_taint/* cleared */.LE)(taint, clearance)), ...(0,flow_value/* taintsOf */.fl)(rest[0])]);
};
function slowSubject(call) {
    const { pattern, rest } = operands(call);
    return pattern && (0,flow_value/* holdsInput */.b_)(rest[0]) && backtracksExponentially(pattern) ? rest[0] : undefined;
}
/* harmony default export */ const regular_expressions = ({
    name: 'regular-expressions',
    packages: [],
    flow: {
        sinks: [
            (0,behaviours/* sink */.Qk)('regex', `re.{compile,sub,${SEARCHES}}`, 0, 'pattern'),
            { kind: 'subject', call: `{re,${COMPILED}}.${SEARCHES}`, uses: slowSubject },
        ],
        calls: {
            're.compile': ({ args: [pattern = flow_value/* UNKNOWN */.HV] }) => ({
                ...(0,flow_value/* data */.p)(flow_value/* UNKNOWN */.HV.taints, COMPILED),
                fields: new Map([[SOURCE, pattern]]),
            }),
            [`{re,${COMPILED}}.{match,fullmatch,search}`]: matched,
            [`{re,${COMPILED}}.sub`]: substituted,
            're.escape': (0,behaviours/* cleans */.hT)((0,flow_checks/* safeFor */.v)('regex'), (0,flow_checks/* checkedFor */.lY)('command')),
        },
    },
});

;// CONCATENATED MODULE: ./build/src/evidence/frameworks/libraries/serialisers.js



/** PyYAML's loaders that build arbitrary objects. With none given, versions before 5.1 did too. */
function isUnsafe(call) {
    const loader = call.argument(1, 'Loader');
    return !loader || (0,flow_value/* namesOf */.eZ)(loader).some((name) => /\.C?(Unsafe)?Loader$/.test(name));
}
/** Whether a JSON schema is all in view, and says no more of its values than that they are text. */
function allowsAnyText(schema, depth = 0) {
    if (schema.kind === 'constant')
        return schema.value !== 'integer' && schema.value !== 'number';
    if (depth > flow_value/* MAX_DEPTH */.lr || (schema.kind !== 'mapping' && schema.kind !== 'sequence') || schema.rest)
        return false;
    const restricts = schema.kind === 'mapping' && ['pattern', 'enum', 'format', 'const', '$ref'].some((key) => schema.entries.has(key));
    return !restricts && (0,flow_value/* partsOf */.CI)(schema).every((inner) => allowsAnyText(inner, depth + 1));
}
/* harmony default export */ const serialisers = ({
    name: 'serialisers',
    packages: [],
    flow: {
        sinks: [
            (0,behaviours/* sink */.Qk)('deserialisation', '{pickle,_pickle,cPickle,dill,cloudpickle,marshal}.{load,loads,Unpickler}'),
            (0,behaviours/* sink */.Qk)('deserialisation', '{jsonpickle.{decode,loads},shelve.open,joblib.load,pandas.read_pickle}'),
            (0,behaviours/* sink */.Qk)('deserialisation', 'yaml.{unsafe_load,unsafe_load_all}', 0, 'stream'),
            (0,behaviours/* when */.z7)(isUnsafe, (0,behaviours/* sink */.Qk)('deserialisation', 'yaml.{load,load_all}', 0, 'stream')),
        ],
        calls: {
            '{json,ujson,orjson,simplejson,flask.json}.{load,loads}': (0,behaviours/* decodes */.wH)('json'),
            '{yaml.safe_load,ast.literal_eval,tomllib.loads}': (0,behaviours/* decodes */.wH)('json'),
            // Whether JSON that is sent as a page can run script depends on headers that are set elsewhere.
            '{json,ujson,orjson,simplejson,flask.json}.dumps': (0,behaviours/* cleans */.hT)((0,flow_checks/* checkedFor */.lY)('html', 'nosql')),
            'jsonschema.validate': (call) => {
                const schema = call.argument(1, 'schema');
                call.assume((0,flow_checks/* checksOn */.HL)((0,flow_value/* taintsOf */.fl)(call.argument(0, 'instance')), schema && allowsAnyText(schema) ? (0,flow_checks/* safeFor */.v)('nosql') : (0,flow_checks/* checkedFor */.lY)()));
                return flow_value/* NONE */.x3;
            },
        },
    },
});

;// CONCATENATED MODULE: ./build/src/evidence/frameworks/libraries/shell.js




const SUBPROCESS = 'subprocess.{run,call,check_call,check_output,Popen}';
const SHELL = /(^|[/\\])((ba|z|da|k)?sh|cmd(\.exe)?|powershell(\.exe)?|pwsh)$/;
const usesShell = (call) => (0,flow_value/* truthOf */.D)(call.keywords.get('shell') ?? flow_value/* NONE */.x3) !== false;
/** The words of each command line that a call may be given. Text that is not a list is one word. */
function commandLines(call) {
    return (0,flow_value/* optionsOf */.cz)(call.argument(0, 'args') ?? flow_value/* SAFE */.A9).map((line) => (line.kind === 'sequence' ? (0,flow_value/* partsOf */.CI)(line) : [line]));
}
function firstWords(call) {
    return (0,join/* joinAll */.If)(commandLines(call).flatMap((words) => words.slice(0, 1)));
}
/** The script in `['sh', '-c', script]`. */
function scripts(call) {
    const is = (word, test) => (0,flow_value/* constantsOf */.Lg)(word)?.some((text) => test.test(String(text))) ?? false;
    const found = commandLines(call).flatMap(([program, flag, script]) => script && is(program, SHELL) && is(flag, /^(-l?c|\/c|-command)$/i) ? [script] : []);
    return found.length > 0 ? (0,join/* joinAll */.If)(found) : undefined;
}
/* harmony default export */ const shell = ({
    name: 'shell',
    packages: [],
    flow: {
        sinks: [
            (0,behaviours/* sink */.Qk)('command', '{os.{system,popen},subprocess.{getoutput,getstatusoutput},commands.getoutput}', 0, 'command', 'cmd'),
            (0,behaviours/* sink */.Qk)('command', '{asyncio.create_subprocess_shell,paramiko.*.exec_command}', 0, 'cmd', 'command'),
            { kind: 'command', call: SUBPROCESS, uses: (call) => (usesShell(call) ? firstWords(call) : scripts(call)) },
            { kind: 'program', call: SUBPROCESS, uses: (call) => (usesShell(call) ? undefined : firstWords(call)) },
            (0,behaviours/* sink */.Qk)('program', '{os.{execl,execlp,execv,execvp,execve,startfile},asyncio.create_subprocess_exec,pty.spawn}'),
        ],
        calls: {
            '{shlex.{quote,join},pipes.quote}': (0,behaviours/* cleans */.hT)((0,flow_checks/* safeFor */.v)('command')),
            'shlex.split': behaviours/* passesFirst */.UK,
        },
    },
});

// EXTERNAL MODULE: ./build/src/evidence/flow/items.js
var items = __webpack_require__(82432);
;// CONCATENATED MODULE: ./build/src/evidence/frameworks/libraries/strings.js








const FOLDS = {
    lower: (text) => text.toLowerCase(),
    upper: (text) => text.toUpperCase(),
    strip: (text) => text.trim(),
    encode: (text) => text,
    decode: (text) => text,
};
const reworded = ({ name, receiver, args }) => {
    const method = name.slice(name.lastIndexOf('.') + 1);
    const fold = args.length === 0 || method.endsWith('code') ? FOLDS[method] : undefined;
    if (receiver.kind === 'constant' && fold)
        return { ...receiver, value: fold(String(receiver.value)) };
    return isText(receiver)
        ? (0,flow_value/* data */.p)((0,flow_value/* taintsOf */.fl)(receiver).map((taint) => (taint.shape === 'json' ? { ...taint, shape: undefined } : taint)))
        : undefined;
};
/** `jwt.decode` and `os.replace` are no methods of text. */
function isText(receiver) {
    return receiver.kind === 'constant' || (receiver.kind === 'data' && (!receiver.name || (0,flow_value/* holdsInput */.b_)(receiver)));
}
const joined = ({ receiver, args: [list], node }) => {
    if (!list || !isText(receiver))
        return undefined;
    const { items, rest } = (0,containers/* itemsOf */.S3)(list);
    // The items of a rest are many and in no known order, so they never fold to a constant.
    const parts = [...items, ...(rest ? [(0,flow_value/* data */.p)((0,flow_value/* taintsOf */.fl)(rest))] : [])];
    return (0,flow_text/* concatenated */.c)(parts
        .flatMap((item, position) => (position > 0 ? [receiver, item] : [item]))
        .concat(rest ? (0,flow_value/* data */.p)((0,flow_value/* taintsOf */.fl)(receiver)) : []), node);
};
const replaced = ({ receiver, args: [old, fresh], node }) => {
    const isResult = (0,flow_value/* namesOf */.eZ)(receiver).some((name) => name.endsWith(')'));
    if (!old || !fresh || !(isText(receiver) || (isResult && (0,flow_value/* holdsInput */.b_)(fresh))))
        return undefined;
    const text = (0,flow_value/* textOf */.b6)(receiver);
    const mark = (0,flow_value/* textOf */.b6)(old);
    if (text !== undefined && mark) {
        return (0,flow_text/* concatenated */.c)(text.split(mark).flatMap((piece, position) => [...(position > 0 ? [fresh] : []), (0,flow_value/* constant */.dY)(piece)]), node);
    }
    return (0,flow_value/* data */.p)([...(0,flow_value/* taintsOf */.fl)(receiver).map((taint) => (0,flow_taint/* cleared */.LE)(taint, (0,comparisons/* clearanceWithout */.x7)(old))), ...(0,flow_value/* taintsOf */.fl)(fresh)]);
};
/** A scheme alone leaves the host open; any other beginning may be enough for an address or a path. */
const startsWith = ({ receiver, args: [prefix = flow_value/* UNKNOWN */.HV] }) => {
    const texts = (0,flow_value/* constantsOf */.Lg)(prefix.kind === 'sequence' ? (0,containers/* elementOf */.MC)(prefix) : prefix);
    if (texts?.every((text) => /^https?(:\/\/)?$/.test(String(text))))
        return flow_value/* SAFE */.A9;
    const checks = (0,flow_checks/* checksOn */.HL)((0,flow_value/* taintsOf */.fl)(receiver), (0,flow_checks/* checkedFor */.lY)('path', 'url', 'redirect'));
    return { ...flow_value/* SAFE */.A9, implies: { yes: checks, no: texts?.includes('//') ? checks : flow_checks/* NO_CHECKS */.c } };
};
/** What lies between slashes cannot climb out of a folder by itself. */
const divided = (call) => {
    if (!isText(call.receiver))
        return undefined;
    const taints = (0,flow_value/* taintsOf */.fl)(call.receiver).map((taint) => ({ ...taint, shape: undefined }));
    const isAtSlashes = /^[/\\]$/.test((0,flow_value/* textOf */.b6)(call.args[0]) ?? '') && call.args.length === 1;
    return (0,flow_value/* data */.p)(isAtSlashes ? taints.map((taint) => (0,flow_taint/* cleared */.LE)(taint, (0,flow_checks/* checkedFor */.lY)('path'))) : taints);
};
/** A search whose result is only compared, as in `name.find('..') >= 0`, is taken to refuse what it looks for. */
const searched = (call) => {
    const [sought] = call.args;
    if (!sought || !(0,flow_value/* holdsInput */.b_)(call.receiver))
        return undefined;
    if (call.node.parent?.kind === 'Compare')
        call.assume((0,flow_checks/* checksOn */.HL)((0,flow_value/* taintsOf */.fl)(call.receiver), (0,comparisons/* clearanceWithout */.x7)(sought)));
    return flow_value/* SAFE */.A9;
};
/** The values that a query string or form has for one key, or for all. */
const listed = ({ receiver, args: [key] }) => {
    if (!(0,flow_value/* holdsInput */.b_)(receiver))
        return undefined;
    const values = (0,flow_value/* data */.p)((0,flow_value/* taintsOf */.fl)(receiver).map((taint) => (0,flow_taint/* partOf */.BU)(taint, key ? (0,items/* keyText */.Pu)(key) : '[*]')));
    return key ? (0,flow_value/* sequence */.K2)([], values) : (0,flow_value/* mapping */.pq)(new Map(), { key: values, value: values });
};
/** The methods of text are known by their names, since the type of text seldom is. */
/* harmony default export */ const strings = ({
    name: 'strings',
    packages: [],
    flow: {
        calls: {
            '*.{lower,upper,title,capitalize,casefold,strip,lstrip,rstrip,encode,decode,removeprefix,removesuffix}': reworded,
            '*.format': (call) => (0,flow_text/* braceFormatted */.Ql)(call.receiver, call, call.node),
            '*.join': joined,
            '*.replace': replaced,
            '*.{split,rsplit,splitlines,partition,rpartition}': divided,
            '*.{getlist,getall,to_dict,dict}': listed,
            '*.translate': ({ receiver }) => (0,flow_value/* data */.p)((0,flow_value/* taintsOf */.fl)(receiver).map((taint) => (0,flow_taint/* cleared */.LE)(taint, (0,flow_checks/* checkedFor */.lY)()))),
            '*.{isalnum,isalpha,isdigit,isdecimal,isnumeric,isidentifier}': ({ receiver }) => (0,behaviours/* condition */.uH)(receiver, (0,flow_checks/* safeFor */.v)()),
            '*.startswith': startsWith,
            '*.endswith': ({ receiver }) => (0,behaviours/* condition */.uH)(receiver, (0,flow_checks/* checkedFor */.lY)('url', 'redirect')),
            '*.{find,rfind,index,count}': searched,
            '*.{hex,hexdigest,digest,isoformat,timestamp}': behaviours/* harmless */.Is,
            'string.Template': behaviours/* passesFirst */.UK,
            'string.Template().{substitute,safe_substitute}': (call) => (0,flow_value/* data */.p)([...(0,flow_value/* taintsOf */.fl)(call.receiver), ...(0,behaviours/* argumentTaints */.zI)(call)]),
            '{textwrap.{dedent,indent,fill,shorten},base64.{b64encode,urlsafe_b64encode}}': behaviours/* passesFirst */.UK,
            'unicodedata.normalize': behaviours/* passes */.WE,
            '{base64.{b64decode,urlsafe_b64decode,standard_b64decode,b32decode,decodebytes},binascii.{unhexlify,a2b_base64}}': (0,behaviours/* decodes */.wH)(),
            '{builtins.bytes.fromhex,codecs.decode,html.unescape,zlib.decompress,gzip.decompress}': (0,behaviours/* decodes */.wH)(),
            '{html.escape,cgi.escape,xml.sax.saxutils.{escape,quoteattr}}': (0,behaviours/* cleans */.hT)((0,flow_checks/* safeFor */.v)('html'), (0,flow_checks/* checkedFor */.lY)('xpath', 'xml')),
            '{bleach.{clean,linkify},nh3.clean}': (0,behaviours/* cleans */.hT)((0,flow_checks/* safeFor */.v)('html')),
        },
    },
});

;// CONCATENATED MODULE: ./build/src/evidence/frameworks/libraries/templates.js




const MARKUP = 'markupsafe.Markup()';
/** Markup escapes what is put into it. */
const escapesArguments = (call) => (0,flow_value/* data */.p)([...(0,flow_value/* taintsOf */.fl)(call.receiver), ...(0,behaviours/* argumentTaints */.zI)(call).map((taint) => (0,flow_taint/* cleared */.LE)(taint, (0,flow_checks/* safeFor */.v)('html')))], MARKUP);
/* harmony default export */ const templates = ({
    name: 'templates',
    packages: [],
    flow: {
        aliases: { '{markupsafe,flask,jinja2}.escape()': MARKUP, '{flask,jinja2}.Markup': 'markupsafe.Markup' },
        sinks: [
            (0,behaviours/* sink */.Qk)('template', '{jinja2.{,environment.}Template,jinja2.{,environment.}Environment().from_string}', 0, 'source'),
            (0,behaviours/* sink */.Qk)('template', '{mako.template.Template,tornado.template.Template,chameleon.PageTemplate}', 0, 'text', 'template_string'),
            (0,behaviours/* sink */.Qk)('html', 'markupsafe.Markup'),
        ],
        calls: {
            '{markupsafe,markupsafe.Markup,flask,jinja2}.escape': (0,behaviours/* cleans */.hT)((0,flow_checks/* safeFor */.v)('html'), (0,flow_checks/* checkedFor */.lY)('xpath')),
            'markupsafe.Markup': (0,behaviours/* cleans */.hT)((0,flow_checks/* checkedFor */.lY)('html')),
            [`${MARKUP}.{format,join,__add__,__mod__}`]: escapesArguments,
            'markdown.markdown': behaviours/* passesFirst */.UK,
        },
    },
});

;// CONCATENATED MODULE: ./build/src/evidence/frameworks/libraries/xml.js


/** Marks a parser that has been told to fetch external entities. */
const RESOLVES = '.resolves_entities';
function resolving(parser) {
    return parser.kind === 'data' ? { ...parser, fields: new Map([[RESOLVES, (0,flow_value/* constant */.dY)(true)]]) } : parser;
}
function resolves(parser) {
    return (0,flow_value/* optionsOf */.cz)(parser ?? flow_value/* NONE */.x3).some((option) => option.kind === 'data' && option.fields?.has(RESOLVES));
}
const hasResolvingParser = (call) => resolves(call.argument(1, 'parser'));
const setFeature = (call) => {
    const [feature, state] = call.args;
    const isExternal = /external[_-](ges|pes|general|parameter)/.test((0,flow_value/* textOf */.b6)(feature) ?? (0,flow_value/* namesOf */.eZ)(feature).join());
    if (isExternal && (0,flow_value/* truthOf */.D)(state))
        call.update(resolving(call.receiver));
    return flow_value/* NONE */.x3;
};
/* harmony default export */ const xml = ({
    name: 'xml',
    packages: [],
    flow: {
        sinks: [
            (0,behaviours/* when */.z7)(hasResolvingParser, (0,behaviours/* sink */.Qk)('xml', '{xml.dom.{minidom,pulldom}.{parse,parseString},lxml.{etree,objectify}.{parse,fromstring,XML}}')),
            (0,behaviours/* when */.z7)(({ receiver }) => resolves(receiver), (0,behaviours/* sink */.Qk)('xml', '{xml.sax.make_parser,lxml.etree.XMLParser}().{parse,feed}')),
            // Before version 5, lxml resolved external entities unless it was told not to.
            (0,behaviours/* minor */.Ek)((0,behaviours/* when */.z7)((call) => !call.argument(1, 'parser'), (0,behaviours/* sink */.Qk)('xml', 'lxml.{etree,objectify}.{fromstring,XML}'))),
            (0,behaviours/* sink */.Qk)('xpath', '{*.xpath,lxml.etree.{XPath,ETXPath}}', 0, '_path', 'path'),
            (0,behaviours/* sink */.Qk)('xpath', 'elementpath.{select,iter_select}', 1, 'path'),
            (0,behaviours/* sink */.Qk)('xpath', '{lxml.etree,xml.etree.ElementTree}.*.{find,findall,findtext,iterfind}'),
        ],
        calls: {
            'xml.sax.make_parser().setFeature': setFeature,
            'lxml.etree.XMLParser': (call) => {
                const isOn = (0,flow_value/* constantsOf */.Lg)(call.keywords.get('resolve_entities'))?.includes(true) ?? (0,flow_value/* truthOf */.D)(call.keywords.get('load_dtd'));
                return isOn ? resolving((0,flow_value/* data */.p)(flow_value/* UNKNOWN */.HV.taints, `${call.name}()`)) : undefined;
            },
        },
    },
});

;// CONCATENATED MODULE: ./build/src/evidence/frameworks/runtime/asyncio.js


/** By the name of the function that takes a callback: its position, and how it runs. No other library uses these names. */
const HANDOFFS = new Map([
    ['create_task', [0, 'background']],
    ['ensure_future', [0, 'background']],
    ['to_thread', [0, 'worker']],
    ['run_in_executor', [1, 'worker']],
    ['run_in_threadpool', [0, 'worker']],
    ['run_sync', [0, 'worker']],
    ['sync_to_async', [0, 'worker']],
    ['database_sync_to_async', [0, 'worker']],
]);
/* harmony default export */ const asyncio = ({
    name: 'asyncio',
    packages: [],
    entryPoints: (index) => index
        .callsNamed('call_soon', 'call_soon_threadsafe', 'call_later', 'call_at')
        .filter((call) => index.is(call.func, /^asyncio\./))
        .flatMap((call) => {
        const callback = call.args[(0,read/* lastName */.UK)(call.func)?.startsWith('call_soon') ? 0 : 1];
        return (0,wiring/* wire */.O4)(index, { kind: 'event-loop' }, (0,wiring/* callbackOf */.R3)(callback, index), call, 'schedules it on the event loop');
    }),
    handoffOf(call, index) {
        const [position, runs] = HANDOFFS.get((0,read/* lastName */.UK)(call.func) ?? '') ?? [];
        const [callback, ...args] = position === undefined || index.calleeOf(call) ? [] : call.args.slice(position);
        return callback && runs && { callback, runs, args };
    },
});

// EXTERNAL MODULE: ./build/src/evidence/index/combine.js
var combine = __webpack_require__(46549);
;// CONCATENATED MODULE: ./build/src/evidence/frameworks/runtime/fastapi-services.js



const BACKGROUND = /^(fastapi|starlette\.background)\.(BackgroundTasks\(\)\.add_task|BackgroundTask)$/;
/** What FastAPI and Starlette do around a handler: dependencies before it, and background tasks after. */
/* harmony default export */ const fastapi_services = ({
    name: 'fastapi-services',
    packages: ['fastapi', 'starlette'],
    argumentFor({ default: marker }, _, index) {
        const provider = marker?.kind === 'Call' && index.is(marker.func, 'fastapi.Depends')
            ? (0,wiring/* callbackOf */.R3)(marker.args[0], index)
            : undefined;
        if (!provider)
            return undefined;
        const provided = provider.isGenerator
            ? (0,walk/* findAll */.JW)(provider.node, 'Yield').map(({ value }) => value)
            : provider.returns;
        const value = (0,combine/* agree */.d5)(provided.map((each) => each && index.resolve(each)));
        return value?.kind === 'literal' ? undefined : value;
    },
    handoffOf(call, index) {
        const [callback, ...args] = index.is(call.func, BACKGROUND) ? call.args : [];
        return callback && { callback, runs: 'background', args };
    },
});

// EXTERNAL MODULE: ./build/src/domain/test-code.js
var test_code = __webpack_require__(91768);
;// CONCATENATED MODULE: ./build/src/evidence/frameworks/runtime/modules.js



/** Where a file that nothing imports is more likely run than loaded by name. */
const SCRIPT_FOLDER = /(^|\/)(scripts?|bin|tools|examples?|docs?|migrations|alembic)\//;
function mainGuard({ node }) {
    return node.body.find((statement) => statement.kind === 'If' && statement.test.kind === 'Compare' && (0,read/* dottedName */._P)(statement.test.left) === '__name__');
}
/** One import of each module that production code imports. */
function importsByModule(index) {
    const imported = new Map();
    for (const { path, imports } of index.modules.values()) {
        for (const statement of (0,test_code/* isTestPath */.MQ)(path) ? [] : imports) {
            const [from, level] = statement.kind === 'ImportFrom' ? [statement.module, statement.level] : ['', 0];
            const names = statement.names.map(({ name }) => (from ? `${from}.${name}` : name));
            for (const name of statement.kind === 'ImportFrom' ? [from, ...names] : names) {
                const found = index.importModule(name, level, path);
                if (found?.kind === 'module' && !imported.has(found.module))
                    imported.set(found.module, statement);
            }
        }
    }
    return imported;
}
/** A module that nothing is seen to import may be loaded by name, or by code outside the project. */
function isLoadedByName(module, index) {
    if (SCRIPT_FOLDER.test(module.path))
        return false;
    if (module.functions.some(({ decorators, parent }) => parent === module && decorators.length > 0))
        return true;
    const isInPackage = index.modules.has(module.path.replace(/[^/]*$/, '__init__.py'));
    const acts = module.node.body.some((each) => each.kind === 'For' ||
        each.kind === 'While' ||
        each.kind === 'With' ||
        (each.kind === 'Expr' && each.value.kind === 'Call'));
    return !mainGuard(module) && (isInPackage || (!acts && module.functions.length + module.classes.length > 0));
}
function entryPointsOf(module, importer, index) {
    const guard = mainGuard(module);
    const isMain = /(^|\/)__main__\.py$/.test(module.path);
    const isImported = importer !== undefined || (!isMain && isLoadedByName(module, index));
    return [
        ...(guard || isMain
            ? (0,wiring/* wire */.O4)(index, { kind: 'command' }, module, guard ?? module.node, 'runs when the file is started as a program')
            : []),
        ...(isImported
            ? (0,wiring/* wire */.O4)(index, { kind: 'import' }, module, importer ?? module.node, importer ? `imports \`${index.qualifiedName(module)}\`` : 'runs when the module is loaded')
            : []),
    ];
}
/* harmony default export */ const modules = ({
    name: 'modules',
    packages: [],
    entryPoints(index) {
        const imported = importsByModule(index);
        return [
            ...[...index.modules.values()].flatMap((module) => entryPointsOf(module, imported.get(module), index)),
            ...(0,wiring/* overrides */.mt)(index, /^django\.apps\.(config\.)?AppConfig$/, 'ready').flatMap((scope) => (0,wiring/* wire */.O4)(index, { kind: 'import' }, scope, scope.node, 'runs while Django loads its applications')),
        ];
    },
});

;// CONCATENATED MODULE: ./build/src/evidence/frameworks/runtime/standard-library.js
const WAITS_FOR_PROCESS = /^(subprocess\.(run|call|check_call|check_output|getoutput|getstatusoutput|Popen\(\)\.(wait|communicate))|os\.system)$/;
/* harmony default export */ const standard_library = ({
    name: 'standard-library',
    packages: ['time', 'subprocess', 'os'],
    effectOf({ func }, index) {
        if (index.is(func, 'time.sleep'))
            return { kind: 'sleep', blocking: true };
        return index.is(func, WAITS_FOR_PROCESS) ? { kind: 'process', blocking: true } : undefined;
    },
});

;// CONCATENATED MODULE: ./build/src/evidence/frameworks/runtime/threading.js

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

;// CONCATENATED MODULE: ./build/src/evidence/frameworks/tasks/apscheduler.js


/* harmony default export */ const apscheduler = ({
    name: 'apscheduler',
    packages: ['apscheduler'],
    entryPoints: (index) => [
        ...(0,wiring/* decorated */.EM)(index, /^apscheduler\..*\.scheduled_job$/).flatMap(({ scope, decorator }) => (0,wiring/* wire */.O4)(index, { kind: 'scheduled' }, scope, decorator, 'schedules it')),
        ...index
            .callsNamed('add_job')
            .filter((call) => index.is(call.func, /^apscheduler\./))
            .flatMap((call) => (0,wiring/* wire */.O4)(index, { kind: 'scheduled' }, (0,wiring/* callbackOf */.R3)((0,read/* argumentOf */.Nf)(call, 0, 'func'), index), call, 'schedules it')),
    ],
});

;// CONCATENATED MODULE: ./build/src/evidence/frameworks/tasks/celery.js



const TASK = /^celery\.(.*\.)?(shared_task|task|periodic_task)$/;
/** An application often comes from a factory, so `@<unknown>.task` counts in a project that uses Celery. */
function taskDecorator(scope, index) {
    return scope?.decorators.find((decorator) => {
        const name = (0,read/* withoutCall */.$2)(decorator);
        return index.is(name, TASK) || (name.kind === 'Attribute' && name.attr === 'task' && !index.resolve(name));
    });
}
function retries(scope, decorator) {
    const configured = ['autoretry_for', 'acks_late'].some((name) => !(0,wiring/* isOff */.gK)((0,wiring/* optionOf */.XD)(decorator, name)));
    return configured || scope.calls.some(({ func }) => func.kind === 'Attribute' && func.attr === 'retry');
}
/** The entries of a beat schedule: dicts that have both a `task` and a `schedule`. */
function scheduled(index) {
    return [...index.modules.values()]
        .filter(({ file }) => /beat_?schedule/i.test(file.text))
        .flatMap(({ node, path }) => (0,walk/* findAll */.JW)(node, 'Dict').flatMap((entry) => {
        const items = new Map(entry.items.map(({ key, value }) => [index.stringOf(key), value]));
        const name = items.has('schedule') ? index.stringOf(items.get('task')) : undefined;
        const task = name ? index.lookUp(name, path) : undefined;
        return task?.kind === 'function'
            ? (0,wiring/* wire */.O4)(index, { kind: 'scheduled' }, task.definition, entry, 'schedules it')
            : [];
    }));
}
function enqueues(call, index) {
    const { func } = call;
    if (func.kind !== 'Attribute' || !/^(delay|apply_async|send_task)$/.test(func.attr))
        return false;
    const signature = func.value.kind === 'Call' ? (0,wiring/* functionBefore */.IE)(func.value, index, 's', 'si', 'signature') : undefined;
    const task = signature ?? (0,wiring/* functionBefore */.IE)(call, index, func.attr);
    return task ? task.decorators.length > 0 : index.is(func, /^celery\./);
}
/* harmony default export */ const celery = ({
    name: 'celery',
    packages: ['celery'],
    entryPoints: (index) => [
        ...index.functions.flatMap((scope) => {
            const decorator = taskDecorator(scope, index);
            if (!decorator)
                return [];
            const isPeriodic = (0,read/* lastName */.UK)((0,read/* withoutCall */.$2)(decorator)) === 'periodic_task';
            return (0,wiring/* wire */.O4)(index, isPeriodic ? { kind: 'scheduled' } : { kind: 'task', retries: retries(scope, decorator) }, scope, decorator, 'makes it a Celery task');
        }),
        ...scheduled(index),
    ],
    effectOf: (call, index) => (enqueues(call, index) ? { kind: 'enqueue', blocking: false } : undefined),
});

;// CONCATENATED MODULE: ./build/src/evidence/frameworks/tasks/dramatiq.js

const ACTOR = 'dramatiq.actor';
/* harmony default export */ const dramatiq = ({
    name: 'dramatiq',
    packages: ['dramatiq'],
    entryPoints: (index) => (0,wiring/* decorated */.EM)(index, ACTOR).flatMap(({ scope, decorator }) => {
        // An actor is retried unless it is told not to be.
        const limit = (0,wiring/* optionOf */.XD)(decorator, 'max_retries');
        const retries = !(limit?.kind === 'Num' && limit.value === 0);
        return (0,wiring/* wire */.O4)(index, { kind: 'task', retries }, scope, decorator, 'makes it a Dramatiq actor');
    }),
    effectOf: (call, index) => (0,wiring/* decoratorOf */.PU)((0,wiring/* functionBefore */.IE)(call, index, 'send', 'send_with_options'), index, ACTOR) && {
        kind: 'enqueue',
        blocking: false,
    },
});

;// CONCATENATED MODULE: ./build/src/evidence/frameworks/tasks/huey.js

const huey_TASK = /^huey\..*\.(db_)?task$/;
const PERIODIC = /^huey\..*\.(db_)?periodic_task$/;
/* harmony default export */ const huey = ({
    name: 'huey',
    packages: ['huey'],
    entryPoints: (index) => [
        ...(0,wiring/* decorated */.EM)(index, huey_TASK).flatMap(({ scope, decorator }) => (0,wiring/* wire */.O4)(index, { kind: 'task', retries: !(0,wiring/* isOff */.gK)((0,wiring/* optionOf */.XD)(decorator, 'retries')) }, scope, decorator, 'makes it a Huey task')),
        ...(0,wiring/* decorated */.EM)(index, PERIODIC).flatMap(({ scope, decorator }) => (0,wiring/* wire */.O4)(index, { kind: 'scheduled' }, scope, decorator, 'schedules it')),
    ],
    // Calling a task queues it.
    effectOf: (call, index) => (0,wiring/* decoratorOf */.PU)(index.calleeOf(call)?.definition ?? (0,wiring/* functionBefore */.IE)(call, index, 'schedule'), index, huey_TASK) && {
        kind: 'enqueue',
        blocking: false,
    },
});

;// CONCATENATED MODULE: ./build/src/evidence/frameworks/tasks/rq.js


const JOB = /^(rq\.decorators|django_rq(\.decorators)?)\.job$/;
function isEnqueue(call, index) {
    return index.is(call.func, /^(rq|django_rq)\.(.*\.)?enqueue(_at|_in)?$/);
}
function triggerOf(use) {
    return { kind: 'task', retries: !(0,wiring/* isOff */.gK)((0,wiring/* optionOf */.XD)(use, 'retry')) };
}
/* harmony default export */ const rq = ({
    name: 'rq',
    packages: ['rq', 'django_rq'],
    entryPoints: (index) => [
        ...(0,wiring/* decorated */.EM)(index, JOB).flatMap(({ scope, decorator }) => (0,wiring/* wire */.O4)(index, triggerOf(decorator), scope, decorator, 'makes it an RQ job')),
        ...index
            .callsNamed('enqueue', 'enqueue_at', 'enqueue_in')
            .filter((call) => isEnqueue(call, index))
            .flatMap((call) => (0,wiring/* wire */.O4)(index, triggerOf(call), (0,wiring/* callbackOf */.R3)(call.args[(0,read/* lastName */.UK)(call.func) === 'enqueue' ? 0 : 1], index), call, 'queues it as an RQ job')),
    ],
    effectOf: (call, index) => isEnqueue(call, index) || (0,wiring/* decoratorOf */.PU)((0,wiring/* functionBefore */.IE)(call, index, 'delay', 'enqueue'), index, JOB)
        ? { kind: 'enqueue', blocking: false }
        : undefined,
});

// EXTERNAL MODULE: ./build/src/evidence/index/methods.js
var methods = __webpack_require__(5282);
;// CONCATENATED MODULE: ./build/src/evidence/frameworks/testing/pytest.js



const COLLECTED = /^(test|(async)?(set_?up|tear_?down))/i;
/** What pytest collects, which includes all that unittest does. */
/* harmony default export */ const pytest = ({
    name: 'pytest',
    packages: [],
    entryPoints: (index) => index.functions
        .filter((scope) => (0,test_code/* isTestPath */.MQ)(scope.path) && (COLLECTED.test((0,methods/* shortName */.EU)(scope)) || (0,methods/* isDecorated */.o2)(scope, /^fixture$/)))
        .flatMap((scope) => (0,wiring/* wire */.O4)(index, { kind: 'test' }, scope, scope.node, 'is a test or its set-up')),
});

;// CONCATENATED MODULE: ./build/src/evidence/frameworks/route-inputs.js


const HARMLESS = /^(int|float|uuid|slug|alpha|ymd|dt|any)\b/;
const PLAIN = /^(str|string|strorempty|default)\b/;
/** The parameters that a framework can fill by position, without `self`. */
function parameterNames(scope) {
    const names = scope.node.parameters.filter(({ form }) => !form.startsWith('*')).map(({ name }) => name);
    return /^(self|cls)$/.test(names[0] ?? '') ? names.slice(1) : names;
}
/** Gives the first parameters these library objects. */
function objectInputs(scope, ...objects) {
    const names = parameterNames(scope).slice(0, objects.length);
    return Object.fromEntries(names.map((name, position) => [name, { object: objects[position] ?? '' }]));
}
/** For `<int:id>`, as Django and Werkzeug write it. */
function converterFirstInputs(route = '') {
    const variables = [...route.matchAll(/(?<!\?P)<(?:([^<>]+):)?(\w+)>/g)];
    return Object.fromEntries(variables.map(([, converter, name = '']) => [name, converted(converter)]));
}
/** For `<id:int>` and `{id:int}`. */
function converterLastInputs(route = '') {
    const variables = [...route.matchAll(/[<{](\w+)(?::((?:\[[^\]]*\]|\{[\d,]*\}|[^{}<>[])*))?[>}]/g)];
    return Object.fromEntries(variables.map(([, name = '', converter]) => [name, converted(converter)]));
}
/** For a regular expression: a named group fills the parameter of its name, the others those in `positional`. */
function groupInputs(route = '', positional = []) {
    const groups = [...route.matchAll(/\((?:\?P<(\w+)>|(?!\?))((?:[^()]|\([^()]*\))*)\)/g)];
    return Object.fromEntries(groups.map(([, name, pattern = ''], position) => [name ?? positional[position] ?? '', route_inputs_matched(pattern)]));
}
/** What a project's own converter lets through is unknown. */
function converted(converter = 'str') {
    if (HARMLESS.test(converter))
        return 'safe';
    if (PLAIN.test(converter))
        return 'segment';
    if (converter === 'path')
        return 'text';
    return /^\w+(\(.*\))?$/.test(converter) ? undefined : route_inputs_matched(converter.replace(/^re:/, ''));
}
function route_inputs_matched(pattern) {
    if (admitsOnlyWords(pattern))
        return 'safe';
    if (/^\.[*+]\??$/.test(pattern))
        return 'text';
    return /^\[\^\\?\/\][*+]\??$/.test(pattern) ? 'segment' : undefined;
}
function allInputs(names, input) {
    return Object.fromEntries(names.map((name) => [name, input]));
}
/** For a framework whose handlers look their route's variables up by name. */
const routeVariable = (call) => {
    const { route } = call.request ?? {};
    const name = (0,flow_value/* textOf */.b6)(call.args[0]) ?? '';
    const inputs = route?.includes('<')
        ? { ...converterFirstInputs(route), ...groupInputs(route) }
        : converterLastInputs(route);
    const input = Object.hasOwn(inputs, name) ? inputs[name] : undefined;
    if (input === 'safe')
        return flow_value/* SAFE */.A9;
    return typeof input === 'string' ? call.input(input) : flow_value/* UNKNOWN */.HV;
};

// EXTERNAL MODULE: ./build/src/evidence/frameworks/routes.js
var frameworks_routes = __webpack_require__(12891);
;// CONCATENATED MODULE: ./build/src/evidence/frameworks/web/aiohttp.js




const ROUTERS = {
    packages: ['aiohttp'],
    names: /^aiohttp\.web(\.(RouteTableDef\(\)|Application\(\)(\.router)?|UrlDispatcher\(\)))?\.\w+$/,
};
const REQUEST = 'aiohttp.web.Request()';
function handlers(index) {
    const named = [...frameworks_routes/* VERBS */.hU, 'view'].flatMap((verb) => [verb, `add_${verb}`]);
    const wired = [
        ...(0,frameworks_routes/* routerCalls */.tI)(index, ROUTERS, ...named).flatMap((call) => (0,frameworks_routes/* handlersAt */.Lp)(index, call, (0,read/* argumentOf */.Nf)(call, 1, 'handler'))),
        ...(0,frameworks_routes/* routerCalls */.tI)(index, ROUTERS, 'route', 'add_route').flatMap((call) => (0,frameworks_routes/* handlersAt */.Lp)(index, call, (0,read/* argumentOf */.Nf)(call, 2, 'handler'), {
            route: (0,frameworks_routes/* routeOf */.Lu)(index, call, 1),
            methods: (0,frameworks_routes/* methodsIn */.KN)(index, call.args[0], undefined),
        })),
    ];
    return [...(0,frameworks_routes/* withUnwired */.Bk)(index, wired, /^aiohttp\.web\.View$/), ...(0,frameworks_routes/* decoratedWith */.uZ)(index, /^aiohttp\.web\.middleware$/)];
}
const sendsHtml = (call) => (0,behaviours/* isHtml */._6)(call.keywords.get('content_type'), false);
/* harmony default export */ const aiohttp = ({
    name: 'aiohttp-server',
    packages: ['aiohttp'],
    entryPoints: (index) => handlers(index).map((handler) => (0,frameworks_routes/* entryPoint */.N$)(index, { ...handler, inputs: objectInputs(handler.scope, REQUEST) })),
    flow: {
        aliases: { 'aiohttp.{web_request.Request(),web.View().request}': REQUEST },
        sources: {
            text: [`${REQUEST}.{query,query_string,rel_url.query,post(),text(),read(),multipart()}`],
            json: [`${REQUEST}.json()`],
            cookie: [`${REQUEST}.cookies`],
            header: [`${REQUEST}.headers`],
            path: [`${REQUEST}.path`],
        },
        sinks: [
            (0,behaviours/* when */.z7)(sendsHtml, (0,behaviours/* sink */.Qk)('html', 'aiohttp.web.Response', -1, 'text', 'body')),
            (0,behaviours/* sink */.Qk)('redirect', 'aiohttp.{web,web_exceptions}.HTTP{Found,SeeOther,MovedPermanently,TemporaryRedirect,PermanentRedirect}', 0, 'location'),
            (0,behaviours/* sink */.Qk)('path', 'aiohttp.web.FileResponse', 0, 'path'),
        ],
        calls: { [`${REQUEST}.match_info[]`]: routeVariable },
    },
});

;// CONCATENATED MODULE: ./build/src/evidence/frameworks/web/bottle.js






const bottle_ROUTERS = { packages: ['bottle'], names: /^bottle\.((Bottle|default_app)\(\)\.)?\w+$/ };
const bottle_REQUEST = 'bottle.request';
/* harmony default export */ const bottle = ({
    name: 'bottle',
    packages: ['bottle'],
    entryPoints: (index) => (0,frameworks_routes/* routerCalls */.tI)(index, bottle_ROUTERS, 'route', ...frameworks_routes/* VERBS */.hU)
        .flatMap((call) => (0,frameworks_routes/* handlersAt */.Lp)(index, call, (0,read/* argumentOf */.Nf)(call, 2, 'callback'), { methods: (0,frameworks_routes/* methodsOf */.oz)(index, call, 1) }))
        .map((handler) => (0,frameworks_routes/* entryPoint */.N$)(index, { ...handler, inputs: converterLastInputs(handler.route), returnsHtml: true })),
    flow: {
        sources: {
            text: [`${bottle_REQUEST}.{query,forms,params,files,body,GET,POST,query_string}`],
            json: [`${bottle_REQUEST}.json`],
            cookie: [`${bottle_REQUEST}.cookies`],
            header: [`${bottle_REQUEST}.{headers,get_header()}`],
            path: [`${bottle_REQUEST}.path`],
        },
        // Bottle cleans an upload's `filename`, and keeps what was sent as `raw_filename`.
        parts: { [`${bottle_REQUEST}.files*.filename`]: (0,flow_checks/* safeFor */.v)() },
        sinks: [
            (0,behaviours/* sink */.Qk)('redirect', 'bottle.redirect', 0, 'url'),
            (0,behaviours/* sink */.Qk)('path', 'bottle.static_file', 1, 'root'),
            // A file's name with a `{`, `%` or `$` in it is taken for the template itself.
            (0,behaviours/* sink */.Qk)('template', 'bottle.{,mako_,cheetah_,jinja2_}template'),
            (0,behaviours/* sink */.Qk)('path', `${bottle_REQUEST}.files*.save`, 0, 'destination'),
            (0,behaviours/* sink */.Qk)('template', 'bottle.SimpleTemplate', 0, 'source'),
        ],
        calls: {
            'bottle.{abort,redirect}': behaviours/* neverReturns */.gp,
            'bottle.html_escape': (0,behaviours/* cleans */.hT)((0,flow_checks/* safeFor */.v)('html')),
            [`${bottle_REQUEST}.get_cookie`]: (call) => (call.argument(2, 'secret') ? flow_value/* UNKNOWN */.HV : call.input('cookie')),
        },
    },
});

;// CONCATENATED MODULE: ./build/src/evidence/frameworks/web/cherrypy.js




const cherrypy_REQUEST = 'cherrypy.request';
/** A method that is exposed answers every HTTP method, and takes the request's fields as its parameters. */
function cherrypy_handlers(index) {
    const dispatched = index.classes
        .filter(({ node, bindings }) => bindings.has('exposed') || node.decorators.some((one) => index.is(one, 'cherrypy.expose')))
        .flatMap((self) => (0,frameworks_routes/* verbHandlers */.Dx)(index, self, { wiring: self.node }, (verb) => verb.toUpperCase()));
    const exposed = (0,frameworks_routes/* decoratedWith */.uZ)(index, /^cherrypy\.expose$/).map((handler) => {
        // `tools.allow` limits the methods.
        return { ...handler, methods: (0,methods/* isDecorated */.o2)(handler.scope, /^allow$/) ? undefined : 'any' };
    });
    return [...exposed, ...dispatched];
}
/* harmony default export */ const cherrypy = ({
    name: 'cherrypy',
    packages: ['cherrypy'],
    entryPoints: (index) => cherrypy_handlers(index).map((handler) => (0,frameworks_routes/* entryPoint */.N$)(index, {
        ...handler,
        inputs: allInputs(parameterNames(handler.scope), 'text'),
        returnsHtml: !(0,methods/* isDecorated */.o2)(handler.scope, /^json_out$/),
    })),
    flow: {
        sources: {
            text: [`${cherrypy_REQUEST}.{params,body,query_string}`],
            json: [`${cherrypy_REQUEST}.json`],
            cookie: [`${cherrypy_REQUEST}.cookie`],
            header: [`${cherrypy_REQUEST}.headers`],
        },
        sinks: [
            (0,behaviours/* sink */.Qk)('redirect', 'cherrypy.HTTPRedirect', 0, 'urls'),
            (0,behaviours/* sink */.Qk)('path', 'cherrypy.lib.static.{serve_file,serve_download}', 0, 'path'),
            (0,behaviours/* sink */.Qk)('session', 'cherrypy.session[]='),
        ],
    },
});

// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var yaml_dist = __webpack_require__(38815);
;// CONCATENATED MODULE: ./build/src/evidence/frameworks/web/connexion.js



function objectOf(value) {
    return typeof value === 'object' && value !== null ? value : {};
}
function specificationCalls(index) {
    return index.callsNamed('add_api').filter((call) => (0,frameworks_routes/* fileImports */.$s)(index, call, ['connexion']));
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
    if (type !== 'string' || pattern || format)
        return undefined;
    return parameter.in === 'path' ? 'segment' : 'text';
}
function handlersIn(index, wiring, specification) {
    // Its errors are left unread: Connexion itself refuses to start on a file that does not parse.
    const { paths } = objectOf((0,yaml_dist/* parseDocument */.Tp)(specification).toJS({ maxAliasCount: -1 }));
    return Object.entries(objectOf(paths)).flatMap(([route, item]) => frameworks_routes/* VERBS */.hU.flatMap((verb) => {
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
    entryPoints: (index, files) => specificationCalls(index)
        .flatMap((call) => filesFor(index, call, files.keys()).flatMap((path) => handlersIn(index, call, files.get(path) ?? '')))
        .map((handler) => (0,frameworks_routes/* entryPoint */.N$)(index, handler)),
    flow: { aliases: { 'connexion.request': 'flask.Request()' } },
});

;// CONCATENATED MODULE: ./build/src/evidence/frameworks/annotated-inputs.js


const NUMBERS = /^(int|float|bool|UUID\d?|Decimal|date|datetime|time|Literal\[.*\])$/;
const TEXTS = /^(str|bytes|UploadFile|(list|List|set)\[(str|UploadFile)\])$/;
const STRUCTURES = /^(Any|(dict|Dict)(\[.*\])?|list)$/;
const FROM_THE_CLIENT = /^(Query|Path|Body|Form|File|Header|Cookie|Field)$/;
const MAX_MODEL_DEPTH = 2;
/** What the parameters hold in a framework that converts and validates them by their annotations. */
function annotatedInputs(index, { scope, route }) {
    const routed = converterLastInputs(route);
    const names = parameterNames(scope);
    const parameters = scope.node.parameters.filter(({ name }) => names.includes(name));
    return Object.fromEntries(parameters.map(({ name, annotation, default: fallback }) => {
        const input = annotated_inputs_inputOf(index, annotation, fallback, 0);
        return [name, input === 'text' && Object.hasOwn(routed, name) ? routed[name] : input];
    }));
}
function annotated_inputs_inputOf(index, annotation, fallback, depth) {
    const [type, ...extras] = annotation ? unwrapped(annotation) : [];
    const markers = [...extras, fallback].filter((marker) => marker?.kind === 'Call');
    const names = markers.map(({ func }) => (0,read/* lastName */.UK)(func) ?? '');
    // A dependency, a pattern or a validator stands between the client and the value.
    if (names.some((name) => !FROM_THE_CLIENT.test(name)) ||
        markers.some((call) => (0,read/* keywordOf */.XL)(call, 'pattern') ?? (0,read/* keywordOf */.XL)(call, 'regex')))
        return undefined;
    const written = type ? index.textOf(type).replace(/\b\w+\./g, '') : 'str';
    if (NUMBERS.test(written))
        return 'safe';
    if (TEXTS.test(written))
        return names.includes('Cookie') ? 'cookie' : names.includes('Header') ? 'header' : 'text';
    if (STRUCTURES.test(written))
        return 'json';
    const named = type && index.resolve(type);
    if (named?.kind !== 'class')
        return undefined;
    return index.inherits(named.definition, /^enum\./) ? 'safe' : modelInput(index, named.definition, depth);
}
/** The type in `Optional[T]`, `T | None` or `Annotated[T, ...]`, then what is annotated on it. */
function unwrapped(annotation) {
    if (annotation.kind === 'BinOp' && (0,read/* isConstant */.VO)(annotation.right, null))
        return unwrapped(annotation.left);
    if (annotation.kind !== 'Subscript' || !/^(Optional|Annotated|Union)$/.test((0,read/* lastName */.UK)(annotation.value) ?? ''))
        return [annotation];
    const [type = annotation.index, ...extras] = (0,read/* elementsOf */.ZE)(annotation.index) ?? [];
    return [...unwrapped(type), ...extras];
}
function modelInput(index, model, depth) {
    if (depth > MAX_MODEL_DEPTH || !index.inherits(model, /^(pydantic|sqlmodel|ninja)\./))
        return undefined;
    const members = index
        .mro(model)
        .toReversed()
        .flatMap(({ node }) => node.body);
    const validators = members.flatMap((member) => member.kind === 'FunctionDef' ? member.decorators.map((one) => index.textOf(one)) : []);
    const isValidated = (name) => validators.some((text) => /(model|root)_validator|['"]\*['"]/.test(text) || (text.includes('validator') && text.includes(name)));
    const fields = members.flatMap((member) => {
        const name = member.kind === 'Assign' && member.annotation && member.targets[0] && (0,read/* lastName */.UK)(member.targets[0]);
        return name && !isValidated(name)
            ? [[name, annotated_inputs_inputOf(index, member.annotation, member.value, depth + 1)]]
            : [];
    });
    return { model, fields: Object.fromEntries(fields) };
}

;// CONCATENATED MODULE: ./build/src/evidence/frameworks/web/django-ninja.js



const django_ninja_ROUTERS = { packages: ['ninja'], names: /^ninja\.(NinjaAPI|Router)\(\)\.\w+$/ };
/* harmony default export */ const django_ninja = ({
    name: 'django-ninja',
    packages: ['ninja'],
    entryPoints: (index) => (0,frameworks_routes/* routerCalls */.tI)(index, django_ninja_ROUTERS, ...frameworks_routes/* VERBS */.hU)
        .flatMap((call) => (0,frameworks_routes/* handlersAt */.Lp)(index, call))
        .map((handler) => {
        const inputs = {
            ...annotatedInputs(index, handler),
            ...objectInputs(handler.scope, 'django.http.HttpRequest()'),
        };
        return (0,frameworks_routes/* entryPoint */.N$)(index, { ...handler, inputs });
    }),
});

;// CONCATENATED MODULE: ./build/src/evidence/frameworks/django-views.js



const URL_FUNCTION = /^django\.(urls(\.conf)?|conf\.urls)\.(path|re_path|url)$/;
const VIEW_CLASS = /^(django\.views|django\.contrib\.auth\.views|rest_framework)\.(.*\.)?\w*(View|ViewSet)$/;
const ANSWERS_GET = /(Template|Redirect|Detail|List|Form|Create|Update|Delete|Archive)View$|(List|Retrieve)\w*(APIView|Mixin)$|ModelViewSet$/;
const HAS_ACTIONS = /^rest_framework\..*(ViewSet|\wAPIView|ModelMixin)$/;
const MAX_INCLUDES = 8;
/** What a router calls on a view set. */
const django_views_ACTIONS = {
    list: 'GET',
    retrieve: 'GET',
    create: 'POST',
    update: 'PUT',
    partial_update: 'PATCH',
    destroy: 'DELETE',
};
/** What generic views call while they change something, and while they show it. */
const WRITE_HOOKS = {
    form_valid: 'POST',
    form_invalid: 'POST',
    perform_create: 'POST',
    perform_update: 'PUT',
    perform_destroy: 'DELETE',
};
const READ_HOOKS = ['get_context_data', 'get_queryset', 'get_object', 'get_redirect_url'];
const FIXED_METHODS = {
    require_GET: ['GET'],
    require_POST: ['POST'],
    require_safe: ['GET', 'HEAD'],
};
/** Django's and Django REST framework's views, with the routes that `urls.py` gives them. */
function djangoViews(index) {
    const patterns = index.callsNamed('path', 're_path', 'url').filter((call) => index.is(call.func, URL_FUNCTION));
    const prefixOf = includePrefixes(index, patterns);
    const routed = patterns.flatMap((wiring) => {
        const written = (0,read/* argumentOf */.Nf)(wiring, 1, 'view');
        const view = (0,frameworks_routes/* viewOf */.du)(index, written);
        if (!view || !written || includedBy(wiring))
            return [];
        const own = patternOf(index, wiring);
        const route = own === undefined ? undefined : `/${prefixOf(wiring)}${own}`;
        if (view.kind === 'class')
            return classHandlers(index, view, { wiring, route });
        return [{ scope: view, wiring, route, methods: allowedMethods(index, view, wrappersOf(written)) }];
    });
    const registered = index.callsNamed('register').flatMap((wiring) => {
        const view = index.is(wiring.func, /^rest_framework.*Router\(\)\.register$/) && (0,frameworks_routes/* viewOf */.du)(index, wiring.args[1]);
        if (!view || view.kind !== 'class')
            return [];
        return classHandlers(index, view, { wiring, route: `/${patternOf(index, wiring) ?? ''}` });
    });
    const apiViews = (0,frameworks_routes/* decoratedWith */.uZ)(index, /^rest_framework\.decorators\.api_view$/)
        .filter(({ scope }) => !routed.some((handler) => handler.scope === scope))
        .map((handler) => ({ ...handler, methods: allowedMethods(index, handler.scope, []) }));
    return (0,frameworks_routes/* withUnwired */.Bk)(index, [...routed, ...registered, ...apiViews], VIEW_CLASS, (self) => classHandlers(index, self, { wiring: self.node }));
}
function patternOf(index, call) {
    return index.stringOf((0,read/* argumentOf */.Nf)(call, 0, 'route'))?.replace(/^\^|\$$/g, '');
}
function includedBy(pattern) {
    const view = (0,read/* argumentOf */.Nf)(pattern, 1, 'view');
    const included = view?.kind === 'Call' && (0,read/* lastName */.UK)(view.func) === 'include' ? view.args[0] : undefined;
    return included?.kind === 'Tuple' ? included.elements[0] : included;
}
/** Finds what the `include`s around a pattern put before it. */
function includePrefixes(index, patterns) {
    const includers = new Map();
    for (const pattern of patterns) {
        const included = includedBy(pattern);
        if (!included)
            continue;
        const dotted = index.stringOf(included);
        const value = dotted ? index.lookUp(dotted, index.moduleOf(pattern).path) : index.resolve(included);
        const target = value?.kind === 'literal' ? value.node : value?.kind === 'module' ? value.module?.node : undefined;
        const includesItself = target && index.moduleOf(target) === index.moduleOf(pattern) && (0,walk/* contains */.gR)(target, pattern);
        if (target && !includesItself && !includers.has(target))
            includers.set(target, pattern);
    }
    const prefixOf = (pattern, depth = 0) => {
        const outer = (0,walk/* ancestorsOf */.Gw)(pattern)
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
        const outside = index.namesOf((0,read/* withoutCall */.$2)(decorator)).find((name) => /^(django|rest_framework)\./.test(name));
        const name = outside?.split('.').at(-1) ?? '';
        if (Object.hasOwn(FIXED_METHODS, name))
            return FIXED_METHODS[name];
        if (decorator.kind === 'Call' && (name === 'require_http_methods' || name === 'api_view')) {
            return (0,frameworks_routes/* methodsIn */.KN)(index, decorator.args[0] ?? decorator.keywords[0]?.value, ['GET']);
        }
    }
    return 'any';
}
function classHandlers(index, self, wired) {
    const named = (name, methods) => {
        const scope = index.methodOf(self, name);
        return scope ? [{ ...wired, scope, self, methods }] : [];
    };
    const called = index.inherits(self, HAS_ACTIONS) ? { ...django_views_ACTIONS, ...WRITE_HOOKS } : WRITE_HOOKS;
    const hooks = [
        ...Object.entries(called).flatMap(([name, method]) => named(name, [method])),
        ...READ_HOOKS.flatMap((name) => named(name, index.inherits(self, ANSWERS_GET) ? ['GET'] : undefined)),
    ];
    const actions = index.mro(self).flatMap((owner) => owner.node.body.flatMap((member) => {
        if (member.kind !== 'FunctionDef')
            return [];
        const action = member.decorators.find((one) => index.is((0,read/* withoutCall */.$2)(one), 'rest_framework.decorators.action'));
        if (action?.kind !== 'Call')
            return [];
        return named(member.name, (0,frameworks_routes/* methodsIn */.KN)(index, (0,read/* keywordOf */.XL)(action, 'methods') ?? action.args[0], ['GET']));
    }));
    const all = [...(0,frameworks_routes/* verbHandlers */.Dx)(index, self, wired), ...hooks, ...actions, ...named('dispatch', undefined)];
    const [listed] = index.mro(self).flatMap((owner) => owner.bindings.get('http_method_names') ?? []);
    const allowed = listed?.kind === 'assignment' ? (0,frameworks_routes/* methodsIn */.KN)(index, listed.value, undefined) : undefined;
    if (typeof allowed !== 'object')
        return all;
    return all.filter(({ methods }) => typeof methods !== 'object' || methods.some((method) => allowed.includes(method)));
}

;// CONCATENATED MODULE: ./build/src/evidence/frameworks/web/django.js







const django_REQUEST = 'django.http.HttpRequest()';
function inputsOf({ scope, route, self }) {
    const [first, ...others] = parameterNames(scope);
    const takesRequest = !self || /^_?req(uest)?$/.test(first ?? '');
    return takesRequest
        ? { ...converterFirstInputs(route), ...groupInputs(route, others), ...objectInputs(scope, django_REQUEST) }
        : {};
}
/** `META` mixes the client's headers with what the server sets. */
const readsMeta = (call) => {
    const key = (0,flow_value/* textOf */.b6)(call.args[0]) ?? '';
    if (key === 'QUERY_STRING')
        return call.input('text');
    return key.startsWith('HTTP_') && key !== 'HTTP_HOST' ? call.input('header') : flow_value/* UNKNOWN */.HV;
};
/** A form's or serializer's field is free text when it is a plain `CharField` that nothing else validates. */
const readsField = (call) => {
    const { index, receiver } = call;
    const name = (0,flow_value/* textOf */.b6)(call.args[0]);
    const form = receiver.kind === 'data' ? receiver.owner : undefined;
    if (!form || !name)
        return flow_value/* UNKNOWN */.HV;
    const [field] = index.mro(form).flatMap((owner) => owner.bindings.get(name) ?? []);
    const made = field?.kind === 'assignment' ? field.value : undefined;
    const isFree = made?.kind === 'Call' && index.is(made.func, /\.CharField$/) && !(0,read/* keywordOf */.XL)(made, 'validators');
    const validators = ['clean', `clean_${name}`, 'validate', `validate_${name}`];
    return isFree && !validators.some((method) => index.methodOf(form, method)) ? call.input('text') : flow_value/* UNKNOWN */.HV;
};
const django_sendsHtml = (call) => !call.spread && (0,behaviours/* isHtml */._6)(call.argument(1, 'content_type'), true);
/* harmony default export */ const django = ({
    name: 'django',
    packages: ['django', 'rest_framework'],
    entryPoints: (index) => djangoViews(index).map((view) => (0,frameworks_routes/* entryPoint */.N$)(index, { ...view, inputs: inputsOf(view) })),
    flow: {
        parameters: { request: django_REQUEST },
        aliases: {
            'django.{http.request.HttpRequest,core.handlers.wsgi.WSGIRequest,core.handlers.asgi.ASGIRequest}()': django_REQUEST,
            'rest_framework.request.Request()': django_REQUEST,
            '{django.views,django.contrib,rest_framework}.*().request': django_REQUEST,
            '{django.forms,rest_framework.serializers}.*().{cleaned_data,validated_data}': 'django.forms.Form().cleaned_data',
        },
        sources: {
            text: [`${django_REQUEST}.{GET,POST,FILES,body,query_params,read(),readline(),readlines()}`],
            json: [`${django_REQUEST}.data`],
            cookie: [`${django_REQUEST}.COOKIES`],
            header: [`${django_REQUEST}.headers`],
            path: [`${django_REQUEST}.{path,path_info}`],
        },
        parts: {
            // Django keeps only the last part of an upload's name.
            [`${django_REQUEST}.FILES[].name`]: (0,flow_checks/* safeFor */.v)('path'),
            [`${django_REQUEST}.FILES[].{size,temporary_file_path()}`]: (0,flow_checks/* safeFor */.v)(),
        },
        sinks: [
            (0,behaviours/* when */.z7)(django_sendsHtml, (0,behaviours/* sink */.Qk)('html', 'django.http.{,response.}HttpResponse{,BadRequest,NotFound,Forbidden,ServerError,Gone}', 0, 'content')),
            (0,behaviours/* sink */.Qk)('html', 'django.utils.{safestring,html}.{mark_safe,SafeString}'),
            (0,behaviours/* sink */.Qk)('html', 'django.utils.html.format_html', 0, 'format_string'),
            (0,behaviours/* sink */.Qk)('redirect', 'django.shortcuts.redirect', 0, 'to'),
            (0,behaviours/* sink */.Qk)('redirect', 'django.http.{,response.}HttpResponse{,Permanent}Redirect', 0, 'redirect_to'),
            (0,behaviours/* sink */.Qk)('template', 'django.template.{,base.}Template', 0, 'template_string'),
            (0,behaviours/* sink */.Qk)('template', 'django.template.*.from_string'),
            (0,behaviours/* sink */.Qk)('sql', '*.objects{,.*}.raw', 0, 'raw_query'),
            (0,behaviours/* sink */.Qk)('sql', 'django.db.models.{,expressions.}RawSQL', 0, 'sql'),
            {
                kind: 'sql',
                call: '*.extra',
                uses: (call) => (0,flow_value/* data */.p)(['select', 'where', 'tables'].flatMap((name) => (0,flow_value/* taintsOf */.fl)(call.keywords.get(name)))),
            },
            (0,behaviours/* minor */.Ek)((0,behaviours/* sink */.Qk)('code', 'django.utils.module_loading.import_string')),
            (0,behaviours/* sink */.Qk)('session', `${django_REQUEST}.session[]=`),
            (0,behaviours/* sink */.Qk)('key', 'django.core.signing.{Signer,TimestampSigner,dumps,loads}', -1, 'key'),
        ],
        calls: {
            [`${django_REQUEST}.META[]`]: readsMeta,
            '{django.views,rest_framework}.*().kwargs[]': routeVariable,
            'django.forms.Form().cleaned_data[]': readsField,
            [`${django_REQUEST}.{GET,POST,query_params}{,.copy()}.urlencode`]: behaviours/* opaque */.OZ,
            'django.utils.html.{escape,conditional_escape,escapejs,format_html,format_html_join,json_script}': (0,behaviours/* cleans */.hT)((0,flow_checks/* safeFor */.v)('html')),
            'django.utils.html.strip_tags': (0,behaviours/* cleans */.hT)((0,flow_checks/* checkedFor */.lY)('html')),
            'django.{utils.text,template.defaultfilters}.slugify': (0,behaviours/* cleans */.hT)((0,flow_checks/* safeFor */.v)()),
            'django.utils.text.get_valid_filename': (0,behaviours/* cleans */.hT)((0,flow_checks/* safeFor */.v)()),
            'django.utils._os.safe_join': (0,behaviours/* cleans */.hT)((0,flow_checks/* safeFor */.v)('path')),
            'django.utils.http.{url_has_allowed_host_and_scheme,is_safe_url}': (0,behaviours/* guards */.DK)((0,flow_checks/* safeFor */.v)('redirect', 'url')),
            'django.utils.encoding.{force_str,force_text,force_bytes,smart_str,smart_bytes,iri_to_uri}': behaviours/* passesFirst */.UK,
            'django.utils.translation.{gettext,gettext_lazy,ugettext}': (call) => call.args[0],
            'django.utils.http.urlsafe_base64_decode': behaviours/* passesFirst */.UK,
            'django.shortcuts.resolve_url': behaviours/* passesFirst */.UK,
        },
    },
});

// EXTERNAL MODULE: ./build/src/evidence/flow/response.js
var response = __webpack_require__(76781);
;// CONCATENATED MODULE: ./build/src/evidence/frameworks/web/falcon.js






const falcon_ROUTERS = { packages: ['falcon'], names: /^falcon\.(asgi\.)?(App|API)\(\)\.\w+$/ };
const falcon_REQUEST = 'falcon.Request()';
const RESPONSE = 'falcon.Response()';
function falcon_handlers(index) {
    const wired = (0,frameworks_routes/* routerCalls */.tI)(index, falcon_ROUTERS, 'add_route').flatMap((wiring) => {
        const resource = (0,frameworks_routes/* viewOf */.du)(index, (0,read/* argumentOf */.Nf)(wiring, 1, 'resource'));
        const suffix = index.stringOf((0,read/* keywordOf */.XL)(wiring, 'suffix'));
        if (resource?.kind !== 'class')
            return [];
        return (0,frameworks_routes/* verbHandlers */.Dx)(index, resource, { wiring, route: (0,frameworks_routes/* routeOf */.Lu)(index, wiring) }, (verb) => suffix ? `on_${verb}_${suffix}` : `on_${verb}`);
    });
    // A resource has no base class. It is known by its responders, which take a request and a response.
    const others = index.classes
        .filter((self) => !wired.some((handler) => handler.self === self))
        .flatMap((self) => (0,frameworks_routes/* verbHandlers */.Dx)(index, self, { wiring: self.node }, (verb) => `on_${verb}`));
    return [...wired, ...others.filter(({ scope }) => parameterNames(scope)[0]?.startsWith('req'))];
}
/* harmony default export */ const falcon = ({
    name: 'falcon',
    packages: ['falcon'],
    entryPoints: (index) => falcon_handlers(index).map((handler) => (0,frameworks_routes/* entryPoint */.N$)(index, {
        ...handler,
        inputs: { ...converterLastInputs(handler.route), ...objectInputs(handler.scope, falcon_REQUEST, RESPONSE) },
    })),
    flow: {
        sources: {
            text: [`${falcon_REQUEST}.{params,query_string,stream,bounded_stream}`],
            json: [`${falcon_REQUEST}.{media,get_media(),get_param_as_json()}`],
            cookie: [`${falcon_REQUEST}.{cookies,get_cookie_values()}`],
            header: [`${falcon_REQUEST}.{headers,get_header()}`],
            path: [`${falcon_REQUEST}.path`],
        },
        sinks: [
            // Responses are JSON unless the responder says otherwise, which one that writes tags does.
            { kind: 'html', call: `${RESPONSE}.{text,body,data}=`, uses: ({ args }) => (0,response/* markupIn */.W)(args[0]) },
            (0,behaviours/* sink */.Qk)('redirect', 'falcon.HTTP{Found,SeeOther,MovedPermanently,TemporaryRedirect,PermanentRedirect}', 0, 'location'),
        ],
        calls: {
            [`${falcon_REQUEST}.get_param`]: (call) => call.input('text'),
            [`${falcon_REQUEST}.get_param_as_list`]: (call) => (call.argument(1, 'transform') ? flow_value/* UNKNOWN */.HV : call.input('text')),
        },
    },
});

;// CONCATENATED MODULE: ./build/src/evidence/frameworks/web/fastapi.js



const fastapi_ROUTERS = { packages: ['fastapi'], names: /^fastapi\.(\w+\.)?(FastAPI|APIRouter)\(\)\.\w+$/ };
function fastapi_handlers(index) {
    const calls = (0,frameworks_routes/* routerCalls */.tI)(index, fastapi_ROUTERS, 'api_route', 'add_api_route', 'websocket', ...frameworks_routes/* VERBS */.hU);
    return calls.flatMap((call) => (0,frameworks_routes/* handlersAt */.Lp)(index, call, (0,read/* argumentOf */.Nf)(call, 1, 'endpoint')));
}
function returnsHtml(index, { wiring }) {
    const type = wiring.kind === 'Call' ? (0,read/* keywordOf */.XL)(wiring, 'response_class') : undefined;
    return type !== undefined && index.is(type, /\.HTMLResponse$/);
}
/** FastAPI's requests and responses are Starlette's, whose model has them. */
/* harmony default export */ const fastapi = ({
    name: 'fastapi',
    packages: ['fastapi'],
    entryPoints: (index) => fastapi_handlers(index).map((handler) => (0,frameworks_routes/* entryPoint */.N$)(index, {
        ...handler,
        inputs: annotatedInputs(index, handler),
        returnsHtml: returnsHtml(index, handler),
    })),
});

;// CONCATENATED MODULE: ./build/src/evidence/frameworks/web/flask.js







/** Quart has Flask's interface, so it shares this model. */
const PACKAGES = ['flask', 'quart', 'flask_restful', 'flask_restx', 'flask_restplus', 'flask_smorest', 'apiflask'];
const flask_ROUTERS = {
    packages: PACKAGES,
    names: /^((flask|quart|apiflask)\w*\.(.*\.)?(Flask|Quart|Blueprint|APIFlask|APIBlueprint|Api|Namespace)\(\)|flask\.current_app|connexion\.\w*App\(\))(\.app|\.namespace\(\))?\.\w+$/,
};
const flask_VIEW_CLASS = /^(flask|quart)\w*\.(.*\.)?(MethodView|Resource)$/;
const HOOK = /^(flask|quart)\..*\.(before_(app_)?request|(app_)?errorhandler)$/;
const flask_REQUEST = 'flask.Request()';
function flask_handlers(index) {
    const wired = [
        ...(0,frameworks_routes/* routerCalls */.tI)(index, flask_ROUTERS, 'route', 'websocket', ...frameworks_routes/* VERBS */.hU).flatMap((call) => (0,frameworks_routes/* handlersAt */.Lp)(index, call)),
        ...(0,frameworks_routes/* routerCalls */.tI)(index, flask_ROUTERS, 'add_url_rule').flatMap((call) => (0,frameworks_routes/* handlersAt */.Lp)(index, call, (0,read/* argumentOf */.Nf)(call, 2, 'view_func'))),
        ...(0,frameworks_routes/* routerCalls */.tI)(index, flask_ROUTERS, 'add_resource').flatMap((call) => (0,frameworks_routes/* handlersAt */.Lp)(index, call, call.args[0], { route: (0,frameworks_routes/* routeOf */.Lu)(index, call, 1) })),
    ];
    return [...(0,frameworks_routes/* withUnwired */.Bk)(index, wired, flask_VIEW_CLASS), ...(0,frameworks_routes/* decoratedWith */.uZ)(index, HOOK)];
}
/** A field with a validator that restricts its characters holds unknown text, not free text. */
const textField = (call) => /Regexp|AnyOf|Email|URL|UUID|Address|\b[a-z_]\w*\s*[,\]]/.test(call.index.textOf(call.node).split('[')[1] ?? '')
    ? flow_value/* UNKNOWN */.HV
    : undefined;
const flask_sendsHtml = (call) => !call.spread && (0,behaviours/* isHtml */._6)(call.argument(3, 'mimetype') ?? call.argument(4, 'content_type'), true);
/* harmony default export */ const flask = ({
    name: 'flask',
    packages: PACKAGES,
    entryPoints: (index) => flask_handlers(index).map((handler) => {
        const isResource = handler.self && index.inherits(handler.self, /Resource$/, /^flask_smorest/);
        return (0,frameworks_routes/* entryPoint */.N$)(index, { ...handler, inputs: converterFirstInputs(handler.route), returnsHtml: !isResource });
    }),
    flow: {
        aliases: {
            '{flask,quart}.{,globals.}request': flask_REQUEST,
            '{flask.wrappers,quart,werkzeug,werkzeug.wrappers}.Request()': flask_REQUEST,
            '{flask,quart}.{,globals.}session': 'flask.session',
            '{flask,quart}.{,helpers.}make_response()': 'flask.Response()',
        },
        sources: {
            text: [
                `${flask_REQUEST}.{args,form,values,files,data,stream,query_string,get_data(),authorization}`,
                'wtforms.{,fields.}{String,TextArea,Password,Hidden,Search}Field().data',
            ],
            json: [`${flask_REQUEST}.{json,get_json()}`],
            cookie: [`${flask_REQUEST}.cookies`],
            header: [`${flask_REQUEST}.{headers,user_agent}`],
            path: [`${flask_REQUEST}.{path,base_url}`],
            url: [`${flask_REQUEST}.{url,full_path,referrer}`],
            message: ['quart.websocket.{receive,receive_json}()'],
        },
        sinks: [
            { kind: 'html', call: '{flask,quart}.{,helpers.}make_response', uses: (call) => (0,response/* htmlBodyOf */.V)(...call.args) },
            (0,behaviours/* when */.z7)(flask_sendsHtml, (0,behaviours/* sink */.Qk)('html', '{flask,flask.wrappers,quart,werkzeug,werkzeug.wrappers}.Response', 0, 'response')),
            (0,behaviours/* sink */.Qk)('redirect', '{flask,flask.helpers,quart,werkzeug.utils}.redirect', 0, 'location'),
            (0,behaviours/* sink */.Qk)('template', '{flask,quart}.{,templating.}{render,stream}_template_string', 0, 'source'),
            (0,behaviours/* sink */.Qk)('template', '{flask,quart}.*.jinja_env.from_string', 0, 'source'),
            (0,behaviours/* sink */.Qk)('path', '{flask,flask.helpers,quart,werkzeug.utils}.send_file', 0, 'path_or_file'),
            (0,behaviours/* sink */.Qk)('path', '{flask,flask.helpers,quart,werkzeug.utils}.send_from_directory', 0, 'directory'),
            (0,behaviours/* sink */.Qk)('path', `${flask_REQUEST}.files*.save`, 0, 'dst'),
            (0,behaviours/* sink */.Qk)('session', 'flask.session[]=', 0),
            (0,behaviours/* sink */.Qk)('session', 'flask.session[]=', 1),
        ],
        calls: {
            '{flask,quart,flask_restful,flask_restx,flask_smorest,werkzeug.exceptions}.abort': behaviours/* neverReturns */.gp,
            'werkzeug.{,utils.}secure_filename': (0,behaviours/* cleans */.hT)((0,flow_checks/* safeFor */.v)()),
            '{flask,flask.helpers,werkzeug.utils,werkzeug.security}.safe_join': (0,behaviours/* cleans */.hT)((0,flow_checks/* safeFor */.v)('path')),
            'wtforms.{,fields.}{String,TextArea,Password,Hidden,Search}Field': textField,
        },
    },
});

;// CONCATENATED MODULE: ./build/src/evidence/frameworks/web/graphql.js




const SCHEMA_CLASS = /^graphene\w*\.(.*\.)?(\w*ObjectType|Mutation)$/;
const RESOLVER = /^(strawberry\.(field|mutation)|ariadne\.\w+Type\(\)\.field)$/;
/** Graphene declares arguments apart from the resolver: `name=String()` in the field, or in `class Arguments`. */
function grapheneResolvers(index) {
    return index.functions.flatMap((scope) => {
        const { parent } = scope;
        const name = (0,methods/* shortName */.EU)(scope);
        if (parent.kind !== 'class' || !/^(resolve_|mutate$)/.test(name) || !index.inherits(parent, SCHEMA_CLASS))
            return [];
        const field = parent.bindings.get(name === 'mutate' ? 'Arguments' : name.replace('resolve_', ''))?.[0]?.node;
        const declaration = field?.kind === 'Name' ? field.parent : field;
        const declared = declaration ? index.textOf(declaration) : '';
        const texts = [...declared.matchAll(/\b(\w+)\s*=\s*(?:graphene\.)?(?:String|ID)\(/g)].map(([, argument = '']) => argument);
        return { scope, wiring: scope.node, inputs: allInputs(texts, 'text') };
    });
}
function decoratedResolvers(index) {
    return (0,frameworks_routes/* decoratedWith */.uZ)(index, RESOLVER).map((handler) => {
        // Without an annotation, what the schema lets through is unknown.
        const annotated = handler.scope.node.parameters.filter(({ annotation }) => annotation).map(({ name }) => name);
        const inputs = Object.entries(annotatedInputs(index, handler)).filter(([name]) => annotated.includes(name) && !/^(root|obj|parent|_)$/.test(name));
        return { ...handler, inputs: Object.fromEntries(inputs) };
    });
}
/** Queries and mutations arrive by the same HTTP methods, so a resolver has none. */
/* harmony default export */ const graphql = ({
    name: 'graphql',
    packages: ['graphene', 'graphene_django', 'strawberry', 'ariadne'],
    entryPoints: (index) => [...grapheneResolvers(index), ...decoratedResolvers(index)].map((handler) => (0,frameworks_routes/* entryPoint */.N$)(index, handler)),
});

;// CONCATENATED MODULE: ./build/src/evidence/frameworks/web/http-server.js




const HANDLER_CLASS = /^http\.server\.\w+RequestHandler$/;
const HANDLER = 'http.server.*RequestHandler()';
const isLocation = ({ args }) => (0,flow_value/* textOf */.b6)(args[0])?.toLowerCase() === 'location';
/* harmony default export */ const http_server = ({
    name: 'http-server',
    packages: ['http'],
    entryPoints: (index) => (0,frameworks_routes/* withUnwired */.Bk)(index, [], HANDLER_CLASS, (self) => (0,frameworks_routes/* verbHandlers */.Dx)(index, self, { wiring: self.node }, (verb) => `do_${verb.toUpperCase()}`)).map((handler) => (0,frameworks_routes/* entryPoint */.N$)(index, handler)),
    flow: {
        sources: {
            text: [`${HANDLER}.rfile`, 'cgi.FieldStorage()'],
            url: [`${HANDLER}.path`],
            header: [`${HANDLER}.headers`],
        },
        sinks: [
            {
                kind: 'html',
                call: `${HANDLER}.wfile.write`,
                // The type of the response is sent apart, so only what has tags in it is known to be a page.
                uses: ({ args }) => (0,response/* markupIn */.W)(args[0]),
            },
            (0,behaviours/* when */.z7)(isLocation, (0,behaviours/* sink */.Qk)('redirect', `${HANDLER}.send_header`, 1)),
        ],
    },
});

;// CONCATENATED MODULE: ./build/src/evidence/frameworks/web/pyramid.js




const pyramid_REQUEST = 'pyramid.request.Request()';
function pyramid_handlers(index) {
    const routes = new Map(index.callsNamed('add_route').map((call) => [index.stringOf((0,read/* argumentOf */.Nf)(call, 0, 'name')), call]));
    const calls = index
        .callsNamed('view_config', 'add_view')
        .filter((call) => index.is(call.func, /^pyramid\.(view|config)\./));
    return calls.flatMap((call) => {
        const view = (0,frameworks_routes/* decoratedBy */.HY)(index, call) ?? (0,frameworks_routes/* viewOf */.du)(index, (0,read/* argumentOf */.Nf)(call, 0, 'view'));
        const scope = view?.kind === 'class' ? index.methodOf(view, index.stringOf((0,read/* keywordOf */.XL)(call, 'attr')) ?? '__call__') : view;
        if (!scope)
            return [];
        const defaults = scope.parent.kind === 'class' ? scope.parent.node.decorators.filter((one) => one.kind === 'Call') : [];
        const option = (name) => [call, ...defaults].map((one) => (0,read/* keywordOf */.XL)(one, name)).find(Boolean);
        const name = index.stringOf(option('route_name'));
        const route = name ? routes.get(name) : undefined;
        // A route's predicates are tried before those of its views.
        const routed = (0,frameworks_routes/* methodsIn */.KN)(index, route && (0,read/* keywordOf */.XL)(route, 'request_method'), 'any');
        return [
            {
                scope,
                wiring: call,
                route: route && index.stringOf((0,read/* argumentOf */.Nf)(route, 1, 'pattern')),
                methods: (0,frameworks_routes/* methodsIn */.KN)(index, option('request_method'), routed),
            },
        ];
    });
}
const pyramid_sendsHtml = (call) => !call.spread && (0,behaviours/* isHtml */._6)(call.keywords.get('content_type'), true);
/* harmony default export */ const pyramid = ({
    name: 'pyramid',
    packages: ['pyramid'],
    entryPoints: (index) => 
    // A view takes the request last, after the context if it wants that.
    pyramid_handlers(index).map((handler) => (0,frameworks_routes/* entryPoint */.N$)(index, { ...handler, inputs: { [parameterNames(handler.scope).at(-1) ?? '']: { object: pyramid_REQUEST } } })),
    flow: {
        parameters: { request: pyramid_REQUEST },
        sources: {
            text: [`${pyramid_REQUEST}.{GET,POST,params,body,text,query_string}`],
            json: [`${pyramid_REQUEST}.{json,json_body}`],
            cookie: [`${pyramid_REQUEST}.cookies`],
            header: [`${pyramid_REQUEST}.headers`],
            path: [`${pyramid_REQUEST}.path_info`],
        },
        sinks: [
            (0,behaviours/* when */.z7)(pyramid_sendsHtml, (0,behaviours/* sink */.Qk)('html', 'pyramid.response.Response', 0, 'body', 'text')),
            (0,behaviours/* sink */.Qk)('redirect', 'pyramid.httpexceptions.HTTP{Found,SeeOther,MovedPermanently,TemporaryRedirect,PermanentRedirect}', 0, 'location'),
            (0,behaviours/* sink */.Qk)('path', 'pyramid.response.FileResponse', 0, 'path'),
            (0,behaviours/* sink */.Qk)('session', `${pyramid_REQUEST}.session[]=`),
        ],
        calls: { [`${pyramid_REQUEST}.matchdict[]`]: routeVariable },
    },
});

;// CONCATENATED MODULE: ./build/src/evidence/frameworks/web/sanic.js




const sanic_ROUTERS = { packages: ['sanic'], names: /^sanic\.(\w+\.)?(Sanic|Blueprint)\(\)\.\w+$/ };
const sanic_REQUEST = 'sanic.Request()';
function sanic_handlers(index) {
    const wired = [
        ...(0,frameworks_routes/* routerCalls */.tI)(index, sanic_ROUTERS, 'route', 'websocket', ...frameworks_routes/* VERBS */.hU).flatMap((call) => (0,frameworks_routes/* handlersAt */.Lp)(index, call, undefined, { methods: (0,frameworks_routes/* methodsOf */.oz)(index, call, 1) })),
        ...(0,frameworks_routes/* routerCalls */.tI)(index, sanic_ROUTERS, 'add_route').flatMap((call) => (0,frameworks_routes/* handlersAt */.Lp)(index, call, (0,read/* argumentOf */.Nf)(call, 0, 'handler'), {
            route: (0,frameworks_routes/* routeOf */.Lu)(index, call, 1),
            methods: (0,frameworks_routes/* methodsOf */.oz)(index, call, 2),
        })),
    ];
    return (0,frameworks_routes/* withUnwired */.Bk)(index, wired, /^sanic\.views\.HTTPMethodView$/);
}
/* harmony default export */ const sanic = ({
    name: 'sanic',
    packages: ['sanic'],
    entryPoints: (index) => sanic_handlers(index).map((handler) => (0,frameworks_routes/* entryPoint */.N$)(index, {
        ...handler,
        inputs: { ...converterLastInputs(handler.route), ...objectInputs(handler.scope, sanic_REQUEST) },
    })),
    flow: {
        aliases: { 'sanic.request.Request()': sanic_REQUEST },
        sources: {
            text: [`${sanic_REQUEST}.{args,form,files,body,query_string,query_args}`],
            json: [`${sanic_REQUEST}.json`],
            cookie: [`${sanic_REQUEST}.cookies`],
            header: [`${sanic_REQUEST}.headers`],
            path: [`${sanic_REQUEST}.path`],
        },
        sinks: [
            (0,behaviours/* sink */.Qk)('html', 'sanic.{,response.}html', 0, 'body'),
            (0,behaviours/* sink */.Qk)('redirect', 'sanic.{,response.}redirect', 0, 'to'),
            (0,behaviours/* sink */.Qk)('path', 'sanic.{,response.}{file,file_stream}', 0, 'location'),
        ],
    },
});

;// CONCATENATED MODULE: ./build/src/evidence/frameworks/web/starlette.js




const starlette_ROUTERS = { packages: ['starlette'], names: /^starlette\.(applications\.Starlette|routing\.Router)\(\)\.\w+$/ };
const starlette_REQUEST = 'starlette.requests.Request()';
const RESPONSES = '{starlette.responses,fastapi.responses,fastapi}';
function starlette_handlers(index) {
    const calls = [
        ...index.callsNamed('Route').filter((call) => index.is(call.func, 'starlette.routing.Route')),
        ...(0,frameworks_routes/* routerCalls */.tI)(index, starlette_ROUTERS, 'route', 'add_route'),
    ];
    const wired = calls.flatMap((call) => {
        const methods = (0,frameworks_routes/* methodsOf */.oz)(index, call, (0,read/* lastName */.UK)(call.func) === 'route' ? 1 : 2);
        return (0,frameworks_routes/* handlersAt */.Lp)(index, call, (0,read/* argumentOf */.Nf)(call, 1, 'endpoint') ?? (0,read/* keywordOf */.XL)(call, 'route'), { methods });
    });
    return (0,frameworks_routes/* withUnwired */.Bk)(index, wired, /^starlette\.endpoints\.HTTPEndpoint$/);
}
const starlette_sendsHtml = (call) => (0,behaviours/* isHtml */._6)(call.argument(3, 'media_type'), call.name.endsWith('HTMLResponse'));
/* harmony default export */ const starlette = ({
    name: 'starlette',
    packages: ['starlette'],
    entryPoints: (index) => starlette_handlers(index).map((handler) => (0,frameworks_routes/* entryPoint */.N$)(index, { ...handler, inputs: objectInputs(handler.scope, starlette_REQUEST) })),
    flow: {
        aliases: { 'fastapi.{,requests.}Request()': starlette_REQUEST },
        sources: {
            text: [`${starlette_REQUEST}.{query_params,body(),form(),stream()}`],
            json: [`${starlette_REQUEST}.json()`],
            cookie: [`${starlette_REQUEST}.cookies`],
            header: [`${starlette_REQUEST}.headers`],
            message: ['{fastapi,starlette.websockets}.WebSocket().receive_{text,bytes,json}()'],
        },
        sinks: [
            (0,behaviours/* when */.z7)(starlette_sendsHtml, (0,behaviours/* sink */.Qk)('html', `${RESPONSES}.{Response,HTMLResponse}`, 0, 'content')),
            (0,behaviours/* sink */.Qk)('redirect', `${RESPONSES}.RedirectResponse`, 0, 'url'),
            (0,behaviours/* sink */.Qk)('path', `${RESPONSES}.FileResponse`, 0, 'path'),
            (0,behaviours/* sink */.Qk)('session', `${starlette_REQUEST}.session[]=`),
        ],
        calls: { [`${starlette_REQUEST}.path_params[]`]: routeVariable },
    },
});

;// CONCATENATED MODULE: ./build/src/evidence/frameworks/web/tornado.js








const tornado_HANDLER_CLASS = /^tornado\.(web\.RequestHandler|websocket\.WebSocketHandler)$/;
const tornado_HANDLER = 'tornado.{web.RequestHandler,websocket.WebSocketHandler}()';
const tornado_REQUEST = 'tornado.httputil.HTTPServerRequest()';
function handlersOf(index, self, wired) {
    const hooks = ['prepare', 'on_message'].flatMap((name) => index.methodOf(self, name) ?? []);
    return [...(0,frameworks_routes/* verbHandlers */.Dx)(index, self, wired), ...hooks.map((scope) => ({ ...wired, scope, self }))];
}
/** A route is a pattern and a handler class, as a tuple or in `url(...)`. */
function tornado_handlers(index) {
    const pairs = [
        ...[...index.modules.values()]
            .flatMap(({ node }) => (0,walk/* findAll */.JW)(node, 'Tuple'))
            .map((wiring) => ({ wiring, parts: wiring.elements })),
        ...index.callsNamed('url', 'URLSpec').map((wiring) => ({ wiring, parts: wiring.args })),
    ];
    const wired = pairs.flatMap(({ wiring, parts: [pattern, handler] }) => {
        const self = pattern?.kind === 'Str' ? (0,frameworks_routes/* viewOf */.du)(index, handler) : undefined;
        if (self?.kind !== 'class' || !index.inherits(self, tornado_HANDLER_CLASS))
            return [];
        return handlersOf(index, self, { wiring, route: index.stringOf(pattern) });
    });
    return (0,frameworks_routes/* withUnwired */.Bk)(index, wired, tornado_HANDLER_CLASS, (self) => handlersOf(index, self, { wiring: self.node }));
}
function tornado_inputsOf({ scope, route }) {
    const names = parameterNames(scope);
    return (0,methods/* shortName */.EU)(scope) === 'on_message' ? { [names[0] ?? '']: 'message' } : groupInputs(route, names);
}
const readsArgument = (call) => (0,join/* joinAll */.If)([call.input('text'), ...call.args.slice(1, 2)]);
/* harmony default export */ const tornado = ({
    name: 'tornado',
    packages: ['tornado'],
    entryPoints: (index) => tornado_handlers(index).map((handler) => (0,frameworks_routes/* entryPoint */.N$)(index, { ...handler, inputs: tornado_inputsOf(handler) })),
    flow: {
        aliases: { [`${tornado_HANDLER}.request`]: tornado_REQUEST },
        sources: {
            text: [`${tornado_REQUEST}.{body,arguments,query_arguments,body_arguments,files,query}`],
            header: [`${tornado_REQUEST}.headers`],
            path: [`${tornado_REQUEST}.path`],
        },
        sinks: [
            { kind: 'html', call: `${tornado_HANDLER}.{write,finish}`, uses: ({ args }) => (0,response/* htmlBodyOf */.V)(args[0]) },
            (0,behaviours/* sink */.Qk)('redirect', `${tornado_HANDLER}.redirect`, 0, 'url'),
        ],
        calls: {
            [`${tornado_HANDLER}.get_{,query_,body_}{argument,arguments}`]: readsArgument,
            [`${tornado_HANDLER}.get_cookie`]: (call) => call.input('cookie'),
            'tornado.escape.xhtml_escape': (0,behaviours/* cleans */.hT)((0,flow_checks/* safeFor */.v)('html')),
            'tornado.escape.json_decode': (0,behaviours/* decodes */.wH)('json'),
            'tornado.escape.{to_unicode,utf8}': behaviours/* passesFirst */.UK,
        },
    },
});

;// CONCATENATED MODULE: ./build/src/evidence/frameworks/all.generated.js





















































const FRAMEWORKS = [
    http,
    mail,
    argparse,
    click,
    django_commands,
    packaging,
    alembic,
    db_api,
    django_migrations,
    django_orm,
    django_signals,
    pymongo,
    sqlalchemy,
    addresses,
    builtins,
    callbacks,
    collections,
    cryptography,
    files,
    logging,
    queries,
    regular_expressions,
    serialisers,
    shell,
    strings,
    templates,
    xml,
    asyncio,
    fastapi_services,
    modules,
    standard_library,
    threading,
    apscheduler,
    celery,
    dramatiq,
    huey,
    rq,
    pytest,
    aiohttp,
    bottle,
    cherrypy,
    connexion,
    django_ninja,
    django,
    falcon,
    fastapi,
    flask,
    graphql,
    http_server,
    pyramid,
    sanic,
    starlette,
    tornado,
];


/***/ }),

/***/ 32531:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EM: () => (/* binding */ decorated),
/* harmony export */   IE: () => (/* binding */ functionBefore),
/* harmony export */   O4: () => (/* binding */ wire),
/* harmony export */   PU: () => (/* binding */ decoratorOf),
/* harmony export */   R3: () => (/* binding */ callbackOf),
/* harmony export */   XD: () => (/* binding */ optionOf),
/* harmony export */   gK: () => (/* binding */ isOff),
/* harmony export */   mt: () => (/* binding */ overrides)
/* harmony export */ });
/* harmony import */ var _syntax_read_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(95491);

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
/** The decorator of a function that has one of these outside names, whether it is called or not. */
function decoratorOf(scope, index, ...names) {
    return scope?.decorators.find((decorator) => index.is((0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_0__/* .withoutCall */ .$2)(decorator), ...names));
}
function decorated(index, ...names) {
    return index.functions.flatMap((scope) => {
        const decorator = decoratorOf(scope, index, ...names);
        return decorator ? [{ scope, decorator }] : [];
    });
}
/** A keyword argument of a decorator that may not be called at all. */
function optionOf(decorator, name) {
    return decorator.kind === 'Call' ? (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_0__/* .keywordOf */ .XL)(decorator, name) : undefined;
}
/** Whether an option is absent, `False`, `None` or 0. */
function isOff(option) {
    return !option || ((option.kind === 'Constant' || option.kind === 'Num') && !option.value);
}
/** The project function whose method is called in `function.method(...)`, when the method has one of these names. */
function functionBefore(call, index, ...methods) {
    return call.func.kind === 'Attribute' && methods.includes(call.func.attr)
        ? callbackOf(call.func.value, index)
        : undefined;
}
/** The methods with this name of the classes that have such an outside base. */
function overrides(index, base, name) {
    return index.functions.filter(({ node, parent }) => node.kind === 'FunctionDef' && node.name === name && parent.kind === 'class' && index.inherits(parent, base));
}


/***/ })

};
