export const id = 1334;
export const ids = [1334];
export const modules = {

/***/ 84692:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  CR: () => (/* binding */ comparedRoutes),
  Wy: () => (/* binding */ labelOf),
  iW: () => (/* binding */ paired),
  $t: () => (/* binding */ placeOf)
});

// EXTERNAL MODULE: ./build/src/change/line-map.js
var line_map = __webpack_require__(21221);
// EXTERNAL MODULE: ./build/src/change/test-code.js
var test_code = __webpack_require__(37616);
// EXTERNAL MODULE: ./build/src/python/contexts/access/access.js
var access = __webpack_require__(22492);
// EXTERNAL MODULE: ./build/src/python/contexts/access/frame.js
var access_frame = __webpack_require__(41805);
// EXTERNAL MODULE: ./build/src/python/contexts/access/routes.js
var access_routes = __webpack_require__(81059);
// EXTERNAL MODULE: ./build/src/python/contexts/access/shared-guards.js
var shared_guards = __webpack_require__(54342);
// EXTERNAL MODULE: ./build/src/python/models/wiring/wiring.js
var wiring = __webpack_require__(80258);
// EXTERNAL MODULE: ./build/src/python/syntax/read.js
var read = __webpack_require__(9460);
// EXTERNAL MODULE: ./build/src/support/group-by.js
var group_by = __webpack_require__(61958);
// EXTERNAL MODULE: ./build/src/support/memoise.js
var memoise = __webpack_require__(30772);
// EXTERNAL MODULE: ./build/src/python/semantic/modules/parse-file.js
var parse_file = __webpack_require__(45091);
// EXTERNAL MODULE: ./build/src/python/semantic/reach/reach.js + 1 modules
var reach_reach = __webpack_require__(78059);
// EXTERNAL MODULE: ./build/src/python/syntax/walk.js
var walk = __webpack_require__(43097);
;// CONCATENATED MODULE: ./build/src/checkers/rules/access/analysis/edited-scopes.js
// The functions and classes whose guards may differ after a change. It is narrower than the reach, which has whole files.





const GUARD_METHODS = ['has_permission', 'has_object_permission', '__call__'];
const VIEW_METHODS = ['dispatch', 'get_queryset', 'get_object', 'get_permissions', 'test_func'];
function editedScopes({ index, reach, changed, change }) {
    const isShipped = ({ path }) => !(0,test_code/* isTestPath */.MQ)(path);
    const edited = changed.flatMap(({ head, base }) => (head && base ? head : [])).filter(isShipped);
    const isRebound = change.files.some((file) => isShipped(file.head) && rebinds(file));
    const callers = isRebound
        ? reach.scopes
        : (0,reach_reach/* reachOf */.xw)(index, { reviewed: [], dependents: [], affected: [], callees: edited }).scopes;
    // The framework calls these, so no call leads from them to the routes. The class is named where it applies.
    const isGuard = (scope) => GUARD_METHODS.some((name) => index.methodOf(scope, name));
    const isView = (scope) => index.inherits(scope, /View|Mixin|Resource/) || VIEW_METHODS.some((name) => scope.bindings.has(name));
    const owners = [...callers].flatMap((scope) => scope.kind === 'function' && scope.parent.kind === 'class' && (isGuard(scope.parent) || isView(scope.parent))
        ? scope.parent
        : []);
    const family = [...new Set([...edited, ...owners])].flatMap((scope) => scope.kind === 'class' ? [scope, ...index.subclassesOf(scope)] : []);
    const users = family
        .filter(isGuard)
        .flatMap((scope) => index.referencesTo(scope))
        .flatMap((use) => {
        const node = (0,walk/* ancestorsOf */.Gw)(use).find((one) => one.kind === 'ClassDef' || one.kind === 'FunctionDef');
        if (!node)
            return index.moduleOf(use).functions;
        return node.kind === 'FunctionDef'
            ? [index.definitionOf(node)]
            : [index.definitionOf(node), ...index.subclassesOf(index.definitionOf(node))];
    });
    const classes = new Set([...family, ...users].filter(({ kind }) => kind === 'class'));
    const methods = [...classes].flatMap(({ node }) => index.moduleOf(node).functions.filter(({ parent }) => classes.has(parent)));
    // `Admin = Annotated[User, Depends(admin)]` is used by its own name, and the reach has followed that.
    const isInAlias = (scope) => index.usesPackage('fastapi') &&
        index
            .referencesTo(scope)
            .some((use) => index.scopeOf(use).kind !== 'function' && (0,walk/* ancestorsOf */.Gw)(use).some(({ kind }) => kind === 'Assign'));
    const aliased = [...callers].some((scope) => scope.kind === 'function' && isInAlias(scope));
    return new Set([...callers, ...classes, ...users, ...methods, ...(aliased ? reach.scopes : [])].filter(isShipped));
}
/** Whether a change gives a name at the top of a module another meaning, as by editing a router or an import. */
function rebinds(file) {
    if (!file.base)
        return false;
    const [before, now] = [(0,parse_file/* parseFile */.C)(file.base).module, (0,parse_file/* parseFile */.C)(file.head).module];
    const sources = ({ imports }) => new Map(imports.flatMap((one) => one.names.map(({ name, asname }) => [asname ?? name, `${'module' in one ? one.module : ''}.${name}`])));
    const imported = sources(now);
    const isUrlTable = (statement) => (0,walk/* findAll */.JW)(statement, 'Name').some(({ id }) => id === 'urlpatterns');
    return ([...sources(before)].some(([name, source]) => (imported.get(name) ?? source) !== source) ||
        before.node.body.some((one) => !/^(Import|ImportFrom|FunctionDef|ClassDef)$/.test(one.kind) &&
            (0,line_map/* hunkTouching */.Su)(file, 'base', one) &&
            !isUrlTable(one)));
}

;// CONCATENATED MODULE: ./build/src/checkers/rules/access/analysis/compared-routes.js
// The routes whose guards a change can affect, each with what it was before.











/** The words of a file that can define a route. */
const ROUTE_WORDS = [
    'route',
    'router',
    'APIRouter',
    'FastAPI',
    'Flask',
    'Blueprint',
    'Resource',
    'urlpatterns',
    'rest_framework',
    'ninja',
];
/** The words of a file that can hold a guard for the routes of other files. */
const SHARES_GUARDS = /PERMISSION_CLASSES|middleware|before_\w*request|get_response|has_\w*permission|dependencies *=|decorators *=|include_router|register_blueprint|NinjaAPI|add_router/i;
const comparedRoutes = (0,memoise/* weakMemoise */.aD)((program) => {
    const { change, base, frameworks } = program;
    if (program.snapshot !== change.head || !(0,access_routes/* servesRequests */.Hu)(program))
        return [];
    const old = base && { index: base.index, frameworks };
    const shipped = (paths) => paths.filter((path) => !(0,test_code/* isTestPath */.MQ)(path));
    const paths = shipped(change.files.map(({ head }) => head.path));
    const oldPaths = shipped([...change.files.flatMap((file) => file.base ?? []), ...change.deleted].map(({ path }) => path));
    if (paths.length + oldPaths.length === 0)
        return [];
    const edited = old && editedScopes(program);
    const scopes = [...(edited ?? [])].filter(({ path }) => !change.changedPaths.has(path));
    const unchanged = [...new Set(scopes.map(({ path }) => path))];
    const mayShare = old &&
        [...oldPaths, ...unchanged].some((path) => SHARES_GUARDS.test(old.index.project.files.get(path)?.text ?? ''));
    const shared = mayShare ? sharedGuardsIn(old, [...oldPaths, ...unchanged]) : [];
    const kept = new Set(shared.length > 0 ? sharedGuardsIn(program, [...paths, ...unchanged]) : []);
    const isWide = shared.some((guard) => !kept.has(guard));
    const routes = (code, own) => {
        const { index } = code;
        if (!isWide)
            return (0,access_routes/* routesIn */.ik)(code, own, scopes);
        const importers = [...own, ...unchanged].flatMap((path) => index.project.imports.to(path)).map(({ from }) => from);
        return (0,access_routes/* routesIn */.ik)(code, shipped([...own, ...importers, ...index.pathsMentioning(...ROUTE_WORDS)]), scopes);
    };
    const renamed = new Map(change.files.map((file) => [file.base?.path, file.head.path]));
    const heads = routes(program, paths);
    const earlier = paired(heads, old ? routes(old, oldPaths) : [], (path) => renamed.get(path) ?? path);
    const [accessNow, accessThen] = [
        (0,memoise/* memoise */.y3)((route) => (0,access/* accessOf */.YK)(route, program)),
        (0,memoise/* memoise */.y3)((route) => (route && old ? (0,access/* accessOf */.YK)(route, old) : [])),
    ];
    const isAffected = (route) => {
        const { view, handler, wiring } = route;
        const table = change.files.find(({ head }) => head.path === program.index.moduleOf(wiring).path);
        const was = earlier.get(route)?.view;
        const isMoved = was?.name !== view.name || was.path !== view.path;
        return Boolean(isWide ||
            isMoved ||
            edited?.has(handler ?? view) ||
            edited?.has(view) ||
            (table && (0,line_map/* hunkTouching */.Su)(table, 'head', wiring)));
    };
    return heads.map((route) => ({
        route,
        isAffected: isAffected(route),
        before: earlier.get(route),
        now: () => accessNow(route),
        earlier: () => accessThen(earlier.get(route)),
    }));
});
/** Each guard that stands before routes in other files, as a text that changes when its place or its demands do. */
function sharedGuardsIn(code, paths) {
    const { index } = code;
    const frame = (0,access_frame/* startReading */.Bg)(code, 'POST');
    const options = (0,wiring/* callsIn */.Tz)(paths.flatMap((path) => index.moduleAt(path) ?? []))
        .filter((call) => !(0,wiring/* decoratedBy */.HY)(index, call) && index.scopeOf(call).kind !== 'class')
        .filter(({ keywords, func }) => keywords.some(({ name }) => name === 'dependencies' || name === 'decorators') ||
        /Router$|^NinjaAPI$|^add_router$/.test((0,read/* lastName */.UK)(func) ?? ''))
        .flatMap((call) => (0,access/* optionGuards */.k)(call, frame).map((guard) => ({ guard, place: index.textOf(call.args[0] ?? call.func) })));
    const mounts = (0,wiring/* callsIn */.Tz)(paths.flatMap((path) => index.moduleAt(path) ?? []), 'include_router', 'register_blueprint');
    const declared = [
        ...[...(0,shared_guards/* defaultPermissions */.AC)(index), ...(0,shared_guards/* djangoMiddleware */.WZ)(index), ...(0,shared_guards/* hooksOf */.uj)(index)].map((guard) => ({ guard })),
        ...options,
    ];
    const texts = declared.flatMap(({ guard, place }) => ['GET', 'POST'].flatMap((method) => {
        const { requirement, facts } = (0,access/* readGuard */.I0)(guard, (0,access_frame/* startReading */.Bg)(code, method));
        const ways = requirement.map((way) => way.map(({ key }) => key));
        return facts.length > 0
            ? JSON.stringify([index.moduleOf(guard.node).path, place, method, ways, facts.map(({ key }) => key)])
            : [];
    }));
    // A router that is mounted elsewhere leaves its old parent's guards behind.
    return [
        ...texts,
        ...mounts.map(({ func, args }) => [func, ...args.slice(0, 1)].map((part) => index.textOf(part)).join()),
    ];
}
/** Routes are the same when their view and address are, or else one of the two. */
function paired(heads, bases, pathNow) {
    const place = (route) => `${pathNow(route.view.path)} ${(0,access_routes/* nameOf */.Vb)(route)}`;
    const address = ({ path, methods }) => path && `${path} ${methods.join()}`;
    // An address that is given to another view, while its old one lives on, is a new route.
    const [now, before] = [new Set(heads.map(place)), new Set(bases.map(place))];
    const stays = (route) => now.has(place(route)) && before.has(place(route));
    const keys = [
        (route) => `${place(route)} ${route.path}`,
        (route) => address(route) && `${(0,access_routes/* nameOf */.Vb)(route)} ${address(route)}`,
        place,
        (route) => stays(route) ? undefined : address(route) && `${pathNow(route.view.path)} ${address(route)} ${route.action}`,
        (route) => (!stays(route) && /\w/.test(route.path ?? '') ? address(route) : undefined),
    ];
    const pairs = new Map();
    for (const keyOf of keys) {
        const taken = new Set(pairs.values());
        const free = (0,group_by/* groupBy */.$)(bases.filter((route) => !taken.has(route)), keyOf);
        for (const route of heads) {
            const key = pairs.has(route) ? undefined : keyOf(route);
            const match = key === undefined ? undefined : free.get(key)?.shift();
            if (match)
                pairs.set(route, match);
        }
    }
    return pairs;
}
/** Such as "`DELETE /users/{id}`". */
function labelOf(route, method) {
    const verb = route.methods.length === 1 ? route.methods[0] : method;
    return `\`${route.path === undefined || /[(\\]/.test(route.path) ? (0,access_routes/* nameOf */.Vb)(route) : [verb, route.path].filter(Boolean).join(' ')}\``;
}
function placeOf({ handler, view }) {
    const { path, node } = handler?.path === view.path ? handler : view;
    const line = 'nameLine' in node ? node.nameLine : node.line;
    return { path, line, endLine: line };
}


/***/ }),

/***/ 763:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  R: () => (/* binding */ lossesOf),
  J: () => (/* binding */ weakenedGuards)
});

// EXTERNAL MODULE: ./build/src/change/line-map.js
var line_map = __webpack_require__(21221);
// EXTERNAL MODULE: ./build/src/python/contexts/access/access.js
var access = __webpack_require__(22492);
// EXTERNAL MODULE: ./build/src/python/contexts/access/frame.js
var access_frame = __webpack_require__(41805);
// EXTERNAL MODULE: ./build/src/python/contexts/access/requirement.js
var access_requirement = __webpack_require__(35027);
// EXTERNAL MODULE: ./build/src/python/contexts/access/shared-guards.js
var shared_guards = __webpack_require__(54342);
// EXTERNAL MODULE: ./build/src/python/semantic/scopes/lexical.js
var lexical = __webpack_require__(25255);
// EXTERNAL MODULE: ./build/src/support/distinct.js
var distinct = __webpack_require__(87081);
// EXTERNAL MODULE: ./build/src/support/group-by.js
var group_by = __webpack_require__(61958);
// EXTERNAL MODULE: ./build/src/support/words.js
var words = __webpack_require__(65484);
// EXTERNAL MODULE: ./build/src/checkers/rules/access/analysis/compared-routes.js + 1 modules
var compared_routes = __webpack_require__(84692);
;// CONCATENATED MODULE: ./build/src/checkers/rules/access/analysis/losses.js
// What a route asked of visitors before a change, and no longer does.



const factsOf = ({ guards }) => guards.flatMap(({ facts }) => facts);
const keysOf = (facts) => new Set(facts.map(({ key }) => key));
const lookupsOf = ({ lookups }, isOwned) => [...lookups.values()].filter(({ owner }) => (owner !== undefined) === isOwned);
function lossBetween(before, now, change) {
    // Something new that cannot be read may have taken the guard's place.
    const enforced = keysOf(now.requirement.flat());
    if ([...now.doubts].some((doubt) => !before.doubts.has(doubt) && !enforced.has(doubt)))
        return undefined;
    const known = keysOf(factsOf(before));
    const gained = factsOf(now).filter(({ key }) => !known.has(key));
    const facts = unmet(before, now, gained);
    const lookup = gained.some(access_requirement/* isPrivilege */.Mn) ? undefined : lostFilter(before, now);
    if (lookup && !facts.some(({ kind }) => kind !== 'found'))
        return lookup;
    if (facts.length > 0)
        return { facts };
    return gained.length > 0 ? undefined : lostCondition(before, now, change);
}
/** The facts that every request had to meet, and that some way in now does without. */
function unmetBy(wanted, held, gained, kept = keysOf(held.flat())) {
    const fresh = keysOf(gained);
    // Two different tests cannot be ranked, so one that comes as another goes is taken to replace it.
    const replaces = (one, fact) => fresh.has(one.key) &&
        !kept.has(fact.key) &&
        ((0,access_requirement/* isPrivilege */.Mn)(one) || !(0,access_requirement/* isPrivilege */.Mn)(fact)) &&
        !(fact.kind === 'superuser' && one.kind === 'staff');
    return (0,access_requirement/* shortfall */.SE)(held, wanted, (one, fact) => (0,access_requirement/* implies */.M0)(one, fact) || replaces(one, fact));
}
function unmet(before, now, gained) {
    // A fetch of the user's own row guards the other rows that the route reads. With none, it was only a fetch.
    const readsOthers = lookupsOf(now, false).some(({ byId }) => byId);
    const isFiltered = lookupsOf(now, true).length > lookupsOf(before, true).length;
    const wanted = (0,access_requirement/* mapFacts */.kf)(before.requirement, (fact) => (fact.kind === 'found' && !readsOthers) || (isFiltered && /^(owner|found|verdict)$/.test(fact.kind))
        ? undefined
        : fact);
    return unmetBy(wanted, now.requirement, gained);
}
function lostFilter(before, now) {
    const count = (access, isOwned, name) => lookupsOf(access, isOwned).filter(({ model }) => model === name || (isOwned && model === '?')).length;
    for (const lookup of lookupsOf(now, false)) {
        const { model, fields } = lookup;
        if (count(now, false, model) <= count(before, false, model) ||
            count(now, true, model) >= count(before, true, model))
            continue;
        const isAlike = (one) => one.model === model || one.model === '?';
        const keeps = (one) => lookupsOf(now, true).some(({ chain }) => chain.at(-1) === one.chain.at(-1));
        // A query that still has the field takes its value from somewhere that was not followed, unless from the request.
        const lost = lookupsOf(before, true).find((one) => isAlike(one) && !keeps(one) && !fields.has(one.owner ?? ''));
        if (lost)
            return { facts: [{ kind: 'found', key: model, chain: lost.chain }], lookup };
    }
    return undefined;
}
/** A guard that applies only under some setting, or to some objects, is missed only if it is deleted outright. */
function lostCondition(before, now, change) {
    const isMet = (fact) => now.requirement.every((way) => way.some((one) => (0,access_requirement/* implies */.M0)(one, fact)));
    const count = (access, key) => access.checks.filter(({ facts }) => keysOf(facts).has(key)).length;
    const conditional = before.guards.filter(({ requirement }) => (0,access_requirement/* isOpen */.nT)(requirement)).flatMap(({ facts }) => facts);
    const isDeleted = (node) => {
        const file = change.files.find(({ base }) => base?.path === (0,lexical/* scopeOf */.Od)(node).path);
        const hunk = file && (0,line_map/* hunkTouching */.Su)(file, 'base', node);
        if (!hunk || hunk.headCount > 0 || hunk.baseStart > node.line || hunk.baseStart + hunk.baseCount <= node.endLine)
            return false;
        const lines = file.base?.lines.slice(hunk.baseStart - 1, hunk.baseStart - 1 + hunk.baseCount) ?? [];
        return lines.every((text, at) => /^\s*(#|@|$)/.test(text) || (node.line <= hunk.baseStart + at && hunk.baseStart + at <= node.endLine));
    };
    for (const { chain, facts } of before.checks) {
        const missed = facts.filter((fact) => (conditional.includes(fact) || (0,access_requirement/* isPrivilege */.Mn)(fact)) &&
            !isMet(fact) &&
            count(now, fact.key) < count(before, fact.key));
        const deleted = missed.length > 0
            ? chain.find((node) => (node.kind !== 'Call' || node.parent?.kind !== 'Assign' ? isDeleted(node) : false))
            : undefined;
        if (deleted && !missed.some(({ kind }) => kind === 'found'))
            return { facts: missed.map((fact) => ({ ...fact, chain: [deleted] })) };
    }
    return undefined;
}

;// CONCATENATED MODULE: ./build/src/checkers/rules/access/analysis/weakened.js
// Findings for the guards that a change removes or weakens, one for each edit that does so.











const MAX_ROUTES_SHOWN = 5;
function weakenedGuards(program) {
    const { base, change, index } = program;
    if (!base)
        return [];
    const routes = (0,compared_routes/* comparedRoutes */.CR)(program);
    const found = routes
        .filter(({ isAffected }) => isAffected)
        .flatMap((compared) => {
        const { route } = compared;
        const losses = lossesOf(compared, change);
        const [loss] = losses;
        if (!loss)
            return [];
        const label = (0,compared_routes/* labelOf */.Wy)(route, losses.length < route.methods.length ? loss.method : undefined);
        return {
            route,
            loss,
            label,
            place: causeOf(loss.facts, change) ?? editIn(route, change) ?? causeOf(loss.around, change) ?? (0,compared_routes/* placeOf */.$t)(route),
        };
    });
    const hits = [...(0,group_by/* groupBy */.$)(found, ({ place }) => `${place.path}:${place.line}`).values()].flatMap((all) => {
        const [first] = all;
        if (!first)
            return [];
        const routes = (0,distinct/* distinct */.d)(all, ({ label }) => label);
        const others = routes.length - 1;
        const subject = others > 0 ? `${first.label} and ${(0,words/* plural */.LS)(others, 'other route')}` : first.label;
        const query = first.loss.lookup?.chain.at(-1);
        const trace = [
            ...routes.slice(0, MAX_ROUTES_SHOWN).map(({ route, label }) => ({
                path: (0,compared_routes/* placeOf */.$t)(route).path,
                line: (0,compared_routes/* placeOf */.$t)(route).line,
                note: `handles ${label}`,
            })),
            ...(query ? [index.step(query, 'reads the rows of every user')] : []),
        ];
        return [
            {
                ...first.place,
                subject: first.label,
                message: messageFor(subject, others > 0, first.loss),
                cwe: cweOf(first.loss.facts),
                trace,
            },
        ];
    });
    return routes.some(({ route }) => route.isDjango)
        ? hits
        : [...hits, ...openedDefaults(program, { ...program, index: base.index })];
}
/** What a route no longer asks, for each of its methods that asks less. */
function lossesOf(compared, change) {
    return compared.earlier().flatMap((before) => {
        const isGuarded = before.guards.length > 0 || [...before.lookups.values()].some(({ owner }) => owner);
        const now = isGuarded ? compared.now().find(({ method }) => method === before.method) : undefined;
        const loss = now && lossBetween(before, now, change);
        return loss ? { ...loss, method: before.method, around: before.checks } : [];
    });
}
function messageFor(subject, isPlural, { facts, lookup }) {
    const s = isPlural ? '' : 's';
    if (lookup)
        return `${subject} no longer limit${s} \`${lookup.model}\` to the current user's own rows, so one user can reach another's.`;
    return `${subject} no longer require${s} ${(0,access_requirement/* wordsFor */.tu)(facts)}: this change lets in visitors who were refused before.`;
}
function cweOf(facts) {
    return facts.some(access_requirement/* isOwnership */.cK) ? 639 : facts.some(access_requirement/* isPrivilege */.Mn) ? 862 : 306;
}
/** Where the head has the first edited line on the way to a lost check. */
function causeOf(checks, change) {
    const places = (node) => {
        const file = change.files.find(({ base }) => base?.path === (0,lexical/* scopeOf */.Od)(node).path);
        const hunk = file && (0,line_map/* hunkTouching */.Su)(file, 'base', node);
        if (!hunk)
            return [];
        const line = (0,line_map/* headLineOf */.s7)(file, Math.max(hunk.baseStart, node.line));
        return [{ path: file.head.path, line, endLine: line }];
    };
    return checks.flatMap(({ chain }) => chain.flatMap(places))[0];
}
/** The first edit in a view, for a guard that was lost by adding something. */
function editIn(route, change) {
    const [first] = [route.handler, route.view].flatMap((scope) => {
        const file = change.files.find(({ head }) => head.path === scope?.path);
        const hunk = file && scope && (0,line_map/* hunkTouching */.Su)(file, 'head', scope.node);
        const line = hunk && Math.max(hunk.headStart, scope.node.line);
        return line ? { path: scope.path, line, endLine: line } : [];
    });
    return first;
}
/** With no view to judge by, as when they all come from other packages, the settings are compared by themselves. */
function openedDefaults(program, old) {
    const read = (code) => {
        const frame = (0,access_frame/* startReading */.Bg)(code, 'GET');
        const guards = [...(0,shared_guards/* defaultPermissions */.AC)(code.index), ...(0,shared_guards/* djangoMiddleware */.WZ)(code.index)];
        return {
            requirement: (0,access_requirement/* both */.WP)(access_requirement/* ANYONE */.XM, ...guards.map((one) => (0,access/* readGuard */.I0)(one, frame).requirement)),
            doubts: frame.reading.doubts,
        };
    };
    if (!program.change.files.some(({ base }) => /DEFAULT_PERMISSION_CLASSES|MIDDLEWARE/.test(base?.text ?? '')))
        return [];
    const [before, now] = [read(old), read(program)];
    if ([...now.doubts].some((doubt) => !before.doubts.has(doubt)))
        return [];
    const gained = now.requirement
        .flat()
        .filter(({ key }) => !before.requirement.flat().some((fact) => fact.key === key));
    const facts = unmetBy(before.requirement, now.requirement, gained);
    const place = causeOf(facts, program.change);
    return place
        ? [{ ...place, cwe: cweOf(facts), message: messageFor('Views that rely on this setting', true, { facts }) }]
        : [];
}


/***/ }),

/***/ 10946:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   o: () => (/* binding */ isDeprecated)
/* harmony export */ });
/* harmony import */ var _python_syntax_read_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9460);
/* harmony import */ var _python_syntax_walk_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(43097);


const WARNS = /deprecat|FutureWarning|RemovedIn/i;
/** Whether a definition tells its users that it will go: by a decorator, a warning or a notice in its docstring. */
function isDeprecated(index, scope) {
    const says = (0,_python_syntax_walk_js__WEBPACK_IMPORTED_MODULE_0__/* .ownNodes */ .Gk)(scope.node).some((node) => {
        if (scope.kind === 'module' && node.kind !== 'Call')
            return false;
        if (node.kind === 'Call')
            return /warn/i.test((0,_python_syntax_read_js__WEBPACK_IMPORTED_MODULE_1__/* .lastName */ .UK)(node.func) ?? '') && WARNS.test(index.textOf(node));
        if (node.kind === 'Str')
            return node.parent?.kind === 'Expr' && /\bdeprecated\b/i.test(node.value);
        return (node.kind === 'Name' || node.kind === 'Attribute') && WARNS.test((0,_python_syntax_read_js__WEBPACK_IMPORTED_MODULE_1__/* .lastName */ .UK)(node) ?? '');
    });
    if (says || scope.kind !== 'class')
        return says;
    return ['__init__', '__new__'].some((name) => {
        const method = index.methodOf(scope, name);
        // A constructor that warns under a condition warns about one of its arguments.
        return (method?.node.kind === 'FunctionDef' &&
            method.node.body.some((each) => each.kind === 'Expr' && each.value.kind === 'Call' && WARNS.test(index.textOf(each))));
    });
}


/***/ }),

/***/ 19196:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ raisesMajorVersion),
/* harmony export */   e: () => (/* binding */ isLibrary)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var smol_toml__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3292);
/* harmony import */ var _support_attempt_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(28300);
// Whether a file belongs to a library that is published, and whether a change announces a break in its version.



const METADATA = ['pyproject.toml', 'setup.cfg', 'setup.py'];
const VERSION = /^[ \t]*(?:__version__|version)(?: *: *str)? *= *["']?(\d+)\.(\d+)|\bsetup\(.*\bversion *= *["'](\d+)\.(\d+)/im;
const APPLICATION = /^\w+ *= *(\w+\.)?(FastAPI|Flask|Quart|Starlette|get_[aw]sgi_application)\(/m;
/** Whether the package in a folder is installed by others: it has packaging metadata, and is no web application. */
async function isLibrary(snapshot, folder) {
    const parent = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(folder);
    const root = /(^|\/)(src|lib|python)$/.test(parent) ? node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(parent) : parent;
    const [toml = '', ...others] = await Promise.all(METADATA.map((name) => snapshot.read(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(root, name))));
    const { project, tool } = (0,_support_attempt_js__WEBPACK_IMPORTED_MODULE_2__/* .attempt */ .C)(() => (0,smol_toml__WEBPACK_IMPORTED_MODULE_1__/* .parse */ .qg)(toml)) ?? {};
    const isNamed = Boolean(project?.name ?? tool?.poetry?.name) || others.some((text) => /^name *=|\bsetup\(/m.test(text ?? ''));
    const isPrivate = tool?.poetry?.['package-mode'] === false ||
        tool?.uv?.package === false ||
        [toml, ...others].some((text) => text?.includes('Private ::'));
    // Scripts lie beside the metadata too, so a lone module counts only if the metadata names it.
    const stem = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(folder, '.py').replace(/[\W_]/g, '.');
    const isScript = folder.endsWith('.py') && !new RegExp(`(name|modules) *= *\\[?["']?${stem}\\b`).test([toml, ...others].join('\n'));
    if (!isNamed || isScript || isPrivate || snapshot.paths.has(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(root, 'manage.py')))
        return false;
    const isNearTop = (path) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(path) === folder;
    return ![...snapshot.python.values()].some(({ path, text }) => isNearTop(path) && APPLICATION.test(text));
}
/** Whether a change raises the major version, or before 1.0 the minor one. */
async function raisesMajorVersion({ change: { changedPaths, head, base } }) {
    const paths = [...changedPaths].filter((path) => /(^|\/)(pyproject\.toml|setup\.(cfg|py)|_*(init|version|about)_*\.py)$/.test(path));
    const rankIn = async (snapshot, path) => {
        const [, ...parts] = VERSION.exec((await snapshot?.read(path)) ?? '') ?? [];
        const [major = NaN, minor = NaN] = parts.filter(Boolean).map(Number);
        return major === 0 ? minor / (minor + 1) : major;
    };
    const raised = await Promise.all(paths.map(async (path) => (await rankIn(head, path)) > (await rankIn(base, path))));
    return raised.includes(true);
}


/***/ }),

/***/ 89023:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $N: () => (/* binding */ codeOf),
/* harmony export */   TN: () => (/* binding */ keyOf),
/* harmony export */   Wy: () => (/* binding */ labelOf),
/* harmony export */   t_: () => (/* binding */ endpointChanges)
/* harmony export */ });
/* harmony import */ var _change_line_map_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(21221);
/* harmony import */ var _change_test_code_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(37616);
/* harmony import */ var _python_models_database_django_models_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(84705);
/* harmony import */ var _python_models_database_sqlalchemy_models_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(87745);
/* harmony import */ var _python_models_api_endpoint_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(94699);
/* harmony import */ var _python_models_api_endpoints_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(49503);
/* harmony import */ var _python_models_schemas_pydantic_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(31356);
/* harmony import */ var _python_models_schemas_sensitive_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(67964);
/* harmony import */ var _python_models_schemas_serializers_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(49711);
/* harmony import */ var _python_semantic_names_references_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(40198);
/* harmony import */ var _python_semantic_scopes_methods_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(67917);
/* harmony import */ var _python_syntax_walk_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(43097);
/* harmony import */ var _support_group_by_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(61958);
/* harmony import */ var _support_memoise_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(30772);
// The endpoints that a change can affect, as the base and the head have them.














/** A line that can move every route of a router. */
const MOUNT = /\b(include(_router)?|register_blueprint|add_(namespace|router)|mount|\w*Router|Blueprint|Namespace)\(|prefix\s*[:=]/i;
function keyOf({ method, path, view, handler }) {
    return `${method} ${path === undefined ? `${view?.name} ${handler?.name}` : (0,_python_models_api_endpoint_js__WEBPACK_IMPORTED_MODULE_5__/* .addressOf */ .ci)(path)}`;
}
/** What runs for an endpoint, by name, so that it is the same after a move to another file. */
function codeOf({ view, handler, action }) {
    return [view?.name, action ?? handler?.name].join();
}
function labelOf({ method, path, view, handler }) {
    if (path === undefined)
        return `\`${(view ?? handler)?.name}\``;
    const shown = path
        .replace('«include»', '')
        .replace(/«[^»]*»/g, '…')
        .replace(/\/+/g, '/');
    return method === '*' ? `\`${shown}\`` : `\`${method} ${shown}\``;
}
const endpointChanges = (0,_support_memoise_js__WEBPACK_IMPORTED_MODULE_6__/* .weakMemoise */ .aD)((program) => {
    const { index, base } = program;
    if (!base || !(0,_python_models_api_endpoints_js__WEBPACK_IMPORTED_MODULE_1__/* .servesRequests */ .Hu)(base.index) || !touchesWebCode(program, base.index))
        return { before: [], after: [], pairs: [] };
    const { paths, editsData } = affected(program, base.index);
    const [before, after] = [(0,_python_models_api_endpoints_js__WEBPACK_IMPORTED_MODULE_1__/* .endpointsIn */ .yN)(base.index, paths), (0,_python_models_api_endpoints_js__WEBPACK_IMPORTED_MODULE_1__/* .endpointsIn */ .yN)(index, paths)];
    const byKey = (0,_support_group_by_js__WEBPACK_IMPORTED_MODULE_7__/* .groupBy */ .$)(before, keyOf);
    const byCode = (0,_support_group_by_js__WEBPACK_IMPORTED_MODULE_7__/* .groupBy */ .$)(before, codeOf);
    const pairs = after.map((head) => {
        const [same, alike] = [byKey.get(keyOf(head)), byCode.get(codeOf(head))];
        const earlier = same?.find((each) => codeOf(each) === codeOf(head)) ?? same?.[0];
        return { head, base: earlier ?? alike?.find(({ method }) => method === head.method) };
    });
    const textOf = ({ wiring, view, handler }) => [wiring, view?.node, handler?.node].map((node) => node && index.textOf(node)).join();
    return {
        before,
        after,
        pairs: pairs.filter(({ base, head }) => editsData || !base || textOf(base) !== textOf(head)),
    };
});
/** In a project that is only in part a web application, most changes are to code that no route imports. */
function touchesWebCode({ change, index }, base) {
    if (index.usesPackage('django', 'rest_framework'))
        return true;
    const served = index.project.imports.importedFrom([...(0,_python_models_api_endpoints_js__WEBPACK_IMPORTED_MODULE_1__/* .routeFiles */ .lC)(index), ...(0,_python_models_api_endpoints_js__WEBPACK_IMPORTED_MODULE_1__/* .routeFiles */ .lC)(base)]);
    const files = [...change.files.flatMap(({ head, base }) => [head, base ?? head]), ...change.deleted];
    return files.some(({ path, text }) => served.has(path) || (isShipped(path) && /\b(include_router|register_blueprint|add_namespace)\b/.test(text)));
}
function isShipped(path) {
    return !(0,_change_test_code_js__WEBPACK_IMPORTED_MODULE_8__/* .isTestPath */ .MQ)(path) && !(0,_change_test_code_js__WEBPACK_IMPORTED_MODULE_8__/* .isMigrationPath */ .y6)(path);
}
/** The files whose endpoints may differ, and whether a schema or a dict changes under handlers that stay as they are. */
function affected(program, base) {
    const { change, index, changed, reach } = program;
    const files = change.files.filter(({ head }) => isShipped(head.path));
    const paths = [...files.flatMap(({ head, base }) => [head, base ?? head]), ...change.deleted].map(({ path }) => path);
    const movesRoutes = files.some(({ base, hunks }) => hunks.some(({ baseStart, baseCount }) => base?.lines.slice(baseStart - 1, baseStart - 1 + baseCount).some((line) => MOUNT.test(line))));
    const edited = changed.flatMap(({ base, head }) => (base && head && isShipped(head.path) ? { base, head } : []));
    const keysOf = (scope) => (0,_python_syntax_walk_js__WEBPACK_IMPORTED_MODULE_9__/* .findAll */ .JW)(scope.node, 'DictItem')
        .map(({ key }) => key?.kind === 'Str' && key.value)
        .join();
    const editsKeys = edited.some(({ base, head }) => head.kind === 'function' && keysOf(base) !== keysOf(head));
    const classes = edited.flatMap((pair) => pair.head.kind === 'class' && mayMatter(base, pair.base, index, pair.head) ? pair.head : []);
    const users = usersOf(index, [...classes, ...listingClasses(program)]);
    const all = [
        ...paths,
        ...users,
        ...(editsKeys ? reach.modules.map(({ path }) => path) : []),
        ...(movesRoutes ? (0,_python_models_api_endpoints_js__WEBPACK_IMPORTED_MODULE_1__/* .routeFiles */ .lC)(base) : []),
    ];
    return { paths: [...new Set(all)].filter(isShipped), editsData: editsKeys || classes.length + users.length > 0 };
}
/** The serializers whose `Meta` takes its fields from a constant that the change edits. */
function listingClasses({ change, index }) {
    return change.files.flatMap((file) => {
        const { bindings, classes = [] } = index.moduleAt(file.head.path) ?? {};
        const isEdited = ({ id }) => bindings
            ?.get(id)
            ?.some(({ kind, node }) => kind === 'assignment' && (0,_change_line_map_js__WEBPACK_IMPORTED_MODULE_10__/* .hunkTouching */ .Su)(file, 'head', node.parent ?? node)) ?? false;
        return classes.flatMap(({ node, parent }) => node.name === 'Meta' && parent.kind === 'class' && (0,_python_syntax_walk_js__WEBPACK_IMPORTED_MODULE_9__/* .findAll */ .JW)(node, 'Name').some(isEdited) ? parent : []);
    });
}
/** Whether an edit to a class can show in an API. Most add an optional field or change a method, and open no other file. */
function mayMatter(base, before, index, after) {
    const [old, now] = [declarationsOf(base, before), declarationsOf(index, after)];
    if (old.some((each) => !now.includes(each)))
        return true;
    if (old.length === now.length || !(0,_python_models_schemas_pydantic_js__WEBPACK_IMPORTED_MODULE_2__/* .isTypedModel */ .SI)(index, after))
        return old.length !== now.length;
    const shape = (0,_python_models_schemas_pydantic_js__WEBPACK_IMPORTED_MODULE_2__/* .modelShape */ .Te)(index, after, 'request');
    return [...shape.fields.values()].some((field) => after.bindings.has(field.name) &&
        !before.bindings.has(field.name) &&
        (field.isRequired === true || (0,_python_models_schemas_sensitive_js__WEBPACK_IMPORTED_MODULE_11__/* .isPrivilege */ .M)(field, shape) || (0,_python_models_schemas_sensitive_js__WEBPACK_IMPORTED_MODULE_11__/* .secrecyOf */ .o)(field) || field.nested?.()));
}
/** The bases and statements of a class, with the decorators of its methods in place of them. */
function declarationsOf(index, { node }) {
    if (node.kind !== 'ClassDef')
        return [];
    const parts = node.body.flatMap((each) => each.kind === 'FunctionDef' ? each.decorators : each.kind === 'Expr' ? [] : [each]);
    return [...node.bases, ...parts].map(index.textOf);
}
/** The files that use these schemas and models, or a schema that inherits from one, holds one or is made from one. */
function usersOf(index, classes) {
    const isSchema = (each) => (0,_python_models_schemas_pydantic_js__WEBPACK_IMPORTED_MODULE_2__/* .isTypedModel */ .SI)(index, each) || (0,_python_models_schemas_serializers_js__WEBPACK_IMPORTED_MODULE_3__/* .isSerializer */ .TT)(index, each);
    const found = new Set(classes);
    const paths = [];
    for (const used of found) {
        const name = (0,_python_semantic_scopes_methods_js__WEBPACK_IMPORTED_MODULE_12__/* .shortName */ .EU)(used);
        const isTable = !isSchema(used) && ((0,_python_models_database_django_models_js__WEBPACK_IMPORTED_MODULE_0__/* .isModel */ .yX)(used, index) || (0,_python_models_database_sqlalchemy_models_js__WEBPACK_IMPORTED_MODULE_13__/* .isMapped */ .ab)(used, index));
        if (!isTable && !isSchema(used))
            continue;
        // Much of a project names its models, and only a `Meta` or a generic view takes their fields over.
        const files = index.project.words.filesWith(name, isTable ? { before: String.raw `model *= *[\w.]*` } : {});
        for (const module of files.flatMap(({ path }) => (isShipped(path) && index.moduleAt(path)) || [])) {
            paths.push(module.path);
            const uses = (0,_python_semantic_names_references_js__WEBPACK_IMPORTED_MODULE_4__/* .referencesIn */ .i)(module).get(name) ?? [];
            for (const each of module.classes)
                if (uses.some((use) => (0,_python_syntax_walk_js__WEBPACK_IMPORTED_MODULE_9__/* .contains */ .gR)(each.node, use)) && isSchema(each))
                    found.add(each);
        }
    }
    return paths;
}


/***/ }),

/***/ 97895:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  ek: () => (/* binding */ brokenNames),
  Ji: () => (/* binding */ libraryModules),
  bU: () => (/* binding */ packageBreaks)
});

// EXTERNAL MODULE: ./build/src/change/test-code.js
var test_code = __webpack_require__(37616);
// EXTERNAL MODULE: ./build/src/python/semantic/dynamic/namespaces.js
var namespaces = __webpack_require__(29031);
// EXTERNAL MODULE: ./build/src/python/semantic/modules/layout.js
var modules_layout = __webpack_require__(12421);
// EXTERNAL MODULE: ./build/src/python/semantic/names/imports.js
var imports = __webpack_require__(37228);
// EXTERNAL MODULE: ./build/src/support/distinct.js
var distinct = __webpack_require__(87081);
// EXTERNAL MODULE: ./build/src/support/group-by.js
var group_by = __webpack_require__(61958);
// EXTERNAL MODULE: ./build/src/support/memoise.js
var memoise = __webpack_require__(30772);
// EXTERNAL MODULE: ./build/src/support/words.js
var words = __webpack_require__(65484);
// EXTERNAL MODULE: ./build/src/checkers/rules/contract/analysis/deprecation.js
var deprecation = __webpack_require__(10946);
// EXTERNAL MODULE: ./build/src/checkers/rules/contract/analysis/distribution.js
var distribution = __webpack_require__(19196);
// EXTERNAL MODULE: ./build/src/python/semantic/definitions/classes.js
var classes = __webpack_require__(51768);
// EXTERNAL MODULE: ./build/src/python/semantic/definitions/records.js
var records = __webpack_require__(34146);
// EXTERNAL MODULE: ./build/src/python/semantic/definitions/signatures.js
var signatures = __webpack_require__(16753);
// EXTERNAL MODULE: ./build/src/python/semantic/scopes/methods.js
var methods = __webpack_require__(67917);
;// CONCATENATED MODULE: ./build/src/checkers/rules/contract/analysis/interface-breaks.js
// How a function or class of the head fails the code that was written for the base's.





/** Any other decorator that a change adds may accept the old form of a call, or supply an argument. */
const KEEPS_ARGUMENTS = /^(staticmethod|classmethod|abstractmethod|final|override|(lru_)?cache|(async)?contextmanager)$/;
function breaksBetween(sides, before, after) {
    if (before?.kind === 'function' && after?.kind === 'function')
        return functionBreaks(sides, before.definition, after.definition, '');
    if (before?.kind !== 'class' || after?.kind !== 'class' || (0,deprecation/* isDeprecated */.o)(sides.base, before.definition))
        return [];
    return classBreaks(sides, before.definition, after.definition);
}
function classBreaks(sides, before, after) {
    const { base, head } = sides;
    const order = head.mro(after);
    const isEnum = base.inherits(before, /^enum\./);
    const mayInherit = !isEnum &&
        order.some((each) => (0,classes/* opaqueBases */.W4)(head, each).some((one) => !head.is(one, /^builtins\.\w*(Error|Exception)$/)) ||
            each.bindings.has('__getattr__'));
    const members = new Map(base
        .mro(before)
        .toReversed()
        .flatMap(({ bindings }) => [...bindings]));
    const found = [...members].flatMap(([name, [binding]]) => {
        const old = binding?.kind === 'definition' && binding.definition.kind === 'function' ? binding.definition : undefined;
        if (!binding || (name.startsWith('_') && name !== '__init__') || !(old ?? isEnum))
            return [];
        const [from, to] = [base.methodOf(before, name), head.methodOf(after, name)];
        if (from && to)
            return functionBreaks(sides, from, to, name === '__init__' ? '' : `.${name}`);
        const isKept = name === '__init__' || mayInherit || order.some((each) => each.bindings.has(name) || each.attributes.has(name));
        return isKept || (old && (0,deprecation/* isDeprecated */.o)(base, old))
            ? []
            : [{ member: `.${name}`, fault: 'is removed', was: binding.node }];
    });
    const [from, to] = [(0,records/* fieldsOf */.P)(base, before), (0,records/* fieldsOf */.P)(head, after)];
    const fault = from && to && signatureFault(from, to);
    return fault ? [{ member: '', fault, was: before.node, now: after.node }, ...found] : found;
}
function functionBreaks({ base }, before, after, member) {
    const isWrapped = after.decorators.length > before.decorators.length && !(0,methods/* isDecorated */.o2)(after, KEEPS_ARGUMENTS);
    if (before === after || isWrapped || (0,methods/* isProperty */.uM)(before) || (0,methods/* isProperty */.uM)(after) || (0,deprecation/* isDeprecated */.o)(base, before))
        return [];
    const slots = (scope) => (0,signatures/* slotsOf */.nK)(scope.node.parameters, (0,methods/* receiverKind */.sU)(scope) !== undefined);
    const fault = signatureFault(slots(before), slots(after));
    return fault ? [{ member, fault, was: before.node, now: after.node }] : [];
}
/** The first way in which a call that fitted the old parameters does not fit the new ones. */
function signatureFault(before, after) {
    const takes = (form) => after.some((slot) => slot.form === form);
    const positional = (slots) => slots.filter(({ form }) => form.startsWith('positional'));
    const [from, to] = [positional(before), positional(after)];
    const kept = new Set();
    for (const old of before.filter(({ name }) => !name.startsWith('_'))) {
        const at = from.indexOf(old);
        const now = old.form === 'positional-only'
            ? to[at]
            : after.find(({ name, form }) => name === old.name && !form.startsWith('*'));
        const name = `\`${old.name}\``;
        if (old.form.startsWith('*'))
            continue;
        if (!now) {
            const heir = to[at] && !before.some((slot) => slot.name === to[at]?.name) ? to[at] : undefined;
            if (takes('**') && (at < 0 || takes('*') || heir?.required === false || at >= to.length))
                continue;
            return heir ? `has its parameter ${name} renamed to \`${heir.name}\`` : `no longer takes ${name}`;
        }
        kept.add(now);
        if (at >= 0 && now.form === 'keyword-only' && !takes('*'))
            return `no longer takes ${name} by position`;
        if (old.form !== 'positional-only' && now.form === 'positional-only')
            return `no longer takes ${name} by keyword`;
        if (at >= 0 && to.includes(now) && to.indexOf(now) !== at)
            return `takes ${name} at position ${to.indexOf(now) + 1}, not ${at + 1}`;
        if (now.required && !old.required)
            return `now requires ${name}`;
    }
    const passedOn = before.some(({ name, form }) => form.startsWith('*') || name.startsWith('_'));
    const added = passedOn ? undefined : after.find((slot) => slot.required && !kept.has(slot));
    return added && `now requires \`${added.name}\``;
}

// EXTERNAL MODULE: ./build/src/checkers/rules/contract/analysis/places.js
var places = __webpack_require__(98170);
// EXTERNAL MODULE: ./build/src/checkers/rules/contract/analysis/public-names.js
var public_names = __webpack_require__(68418);
;// CONCATENATED MODULE: ./build/src/checkers/rules/contract/analysis/package-breaks.js













const NOT_INSTALLED = /(^|\/)(docs?|examples?|scripts|benchmarks?|tools)\//;
/** The subclasses of a class that more files than this name are not sought. */
const MAX_USERS = 20;
/** The files of one side that are part of a published library, each with its top-level package. */
async function libraryModules({ index, snapshot }, paths) {
    const modules = paths
        .filter((path) => !(0,test_code/* isTestPath */.MQ)(path) && !NOT_INSTALLED.test(path))
        .flatMap((path) => index.moduleAt(path) ?? []);
    const found = [];
    for (const [top, all] of (0,group_by/* groupBy */.$)(modules, (module) => (0,public_names/* packageOf */.wg)(index, module)))
        if (await (0,distribution/* isLibrary */.e)(snapshot, top))
            found.push(...all.map((module) => ({ module, top })));
    return found;
}
/** What a change breaks among the public names of the libraries that it edits. */
const brokenNames = (0,memoise/* weakMemoise */.aD)(async (program) => {
    const { change, base } = program;
    if (!base)
        return [];
    const paths = [...change.files.flatMap((file) => file.base ?? []), ...change.deleted].map(({ path }) => path);
    const found = [];
    for (const { module, top } of await libraryModules(base, paths))
        // A package that is gone as a whole has moved, or is no longer published.
        if (program.index.project.layout.at((0,modules_layout/* locationOf */.hD)(top))?.path)
            found.push(...(await publicBreaks(program, base, module, top)));
    return (0,distinct/* distinct */.d)(found, ({ was }) => was);
});
async function packageBreaks(program) {
    const placed = (await brokenNames(program)).flatMap((each) => {
        const place = each.now ? (0,places/* placeOf */.$t)(each.now) : ((0,places/* placeLeftBy */.uG)(program, each.was) ?? (0,places/* firstEdit */.vp)(program));
        return place ? { ...each, place, name: `\`${each.dotted}${each.member}\`` } : [];
    });
    // A name that goes from its module and from the package's imports is one fault.
    const faults = (0,distinct/* distinct */.d)(placed, ({ name }) => name);
    // The members of a class are reported together, and so are the names that go from one place.
    const groups = (0,group_by/* groupBy */.$)(faults, ({ place, member, dotted }) => [place.path, member ? dotted : place.line].join());
    return [...groups.values()].map((group) => {
        const [{ place, name }] = group;
        const what = (0,words/* listOf */.c3)(group.map((each) => `${each.name} ${each.fault}`), 3);
        return {
            ...place,
            subject: name,
            message: `The package's public interface changes, which breaks the code that uses it: ${what}.`,
        };
    });
}
async function publicBreaks({ index }, base, module, top) {
    const sides = { base: base.index, head: index };
    const head = index.moduleAt(module.path);
    const isSame = (name) => {
        const [old, now] = [module, head].map((each) => each?.bindings
            .get(name)
            ?.map(({ node }) => index.textOf(node))
            .join());
        return old === now;
    };
    const suspects = [...module.bindings.keys()].filter((name) => name !== '*' && !isSame(name) && breaksAt(sides, module, name).length > 0);
    if (suspects.length === 0 || (0,deprecation/* isDeprecated */.o)(base.index, module))
        return [];
    const documented = await (0,public_names/* documentedNames */.xb)(base.snapshot, module);
    const exporters = (0,public_names/* withPackages */.yc)(base.index, module, top);
    return suspects.flatMap((suspect) => {
        const value = package_breaks_valueOf(base.index, module, suspect);
        const own = value && 'definition' in value && value.definition.path === module.path ? value.definition : undefined;
        // Users get the methods of an internal class through its public subclasses.
        const heirs = own?.kind === 'class' && base.index.pathsMentioning(suspect).length <= MAX_USERS
            ? base.index.subclassesOf(own).filter(({ path }) => !(0,test_code/* isTestPath */.MQ)(path))
            : [];
        const candidates = [
            ...exporters.map((exporter) => ({ exporter, name: suspect, definition: own })),
            ...heirs.flatMap((definition) => (0,public_names/* withPackages */.yc)(base.index, base.index.moduleOf(definition.node), top).map((exporter) => ({
                exporter,
                name: definition.name,
                definition,
            }))),
        ];
        return candidates.flatMap(({ exporter, name, definition }) => {
            const owner = base.index.qualifiedName(exporter);
            const dotted = `${owner}.${name}`;
            const isListed = documented.has(dotted) ||
                (definition?.path === exporter.path && documented.has(`${owner}.*`) && !(0,public_names/* isInternal */.iu)(dotted));
            if (!isListed && !(0,public_names/* isExported */.g4)(base.index, exporter, name))
                return [];
            const there = package_breaks_valueOf(base.index, exporter, name);
            const isAnother = there && 'definition' in there && there.definition !== definition && exporter !== module;
            return isAnother ? [] : breaksAt(sides, exporter, name).map((each) => ({ ...each, dotted }));
        });
    });
}
function package_breaks_valueOf(index, { path }, name) {
    const module = index.project.layout.at((0,modules_layout/* locationOf */.hD)(path));
    return module && index.member(module, name);
}
/** How `module.name` of the base fails its users in the head. */
function breaksAt(sides, module, name) {
    const { base, head } = sides;
    const { layout } = head.project;
    const was = (0,imports/* bindingIn */.Bc)(base.project.layout, module, name)?.node;
    const before = package_breaks_valueOf(base, module, name);
    const location = layout.at((0,modules_layout/* locationOf */.hD)(module.path));
    const now = location?.module;
    const isKept = (location && layout.submodule(location, name)) ??
        (now &&
            ((0,imports/* bindingIn */.Bc)(layout, now, name) ?? (!(0,imports/* sourcesOf */.u0)(layout, now, name).complete || (0,namespaces/* mayHaveHidden */.MH)(head, now, name))));
    if (isKept)
        return breaksBetween(sides, before, package_breaks_valueOf(head, module, name));
    const wasAnnounced = before && 'definition' in before && (0,deprecation/* isDeprecated */.o)(base, before.definition);
    return was && !wasAnnounced ? [{ member: '', fault: 'is removed', was }] : [];
}


/***/ }),

/***/ 98170:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $t: () => (/* binding */ placeOf),
/* harmony export */   uG: () => (/* binding */ placeLeftBy),
/* harmony export */   vp: () => (/* binding */ firstEdit)
/* harmony export */ });
/* harmony import */ var _change_line_map_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(21221);
/* harmony import */ var _python_semantic_scopes_lexical_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(25255);


/** The first line of a node of the head; for a definition, the line of its name. */
function placeOf(node) {
    const line = 'nameLine' in node ? node.nameLine : node.line;
    return { path: (0,_python_semantic_scopes_lexical_js__WEBPACK_IMPORTED_MODULE_0__/* .scopeOf */ .Od)(node).path, line, endLine: line };
}
/** Where a node of the base is in the head, or was. Undefined when its file is gone or empty. */
function placeLeftBy({ change }, node) {
    const { path, line: earlier } = placeOf(node);
    const file = change.files.find(({ base }) => base?.path === path);
    if (!file)
        return change.head.python.has(path) ? placeOf(node) : undefined;
    const line = (0,_change_line_map_js__WEBPACK_IMPORTED_MODULE_1__/* .headLineOf */ .s7)(file, earlier);
    return { path: file.head.path, line, endLine: line };
}
/** The first edit of the change, for what went with its file and left no place behind. */
function firstEdit({ change: { files } }) {
    const [file] = files;
    const line = Math.max(1, Math.min(file?.hunks[0]?.headStart ?? 1, file?.head.lines.length ?? 1));
    return file && { path: file.head.path, line, endLine: line };
}


/***/ }),

/***/ 68418:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g4: () => (/* binding */ isExported),
/* harmony export */   iu: () => (/* binding */ isInternal),
/* harmony export */   wg: () => (/* binding */ packageOf),
/* harmony export */   xb: () => (/* binding */ documentedNames),
/* harmony export */   yc: () => (/* binding */ withPackages)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _python_models_schemas_settings_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48575);
/* harmony import */ var _python_semantic_modules_layout_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(12421);
/* harmony import */ var _python_semantic_names_imports_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(37228);
// The names that a library promises to its users. Being importable is no promise.




const INTERNAL = /(^|\.)(_\w*|internals?|private|vendor(ed)?|compat|experimental)(\.|$)/;
const MANUAL = /(^|\/)docs?\/.*\.(rst|md)$/;
const MAX_PAGES = 8;
/** Sphinx's autodoc directives, each with its options, and mkdocstrings'. */
const DIRECTIVE = /^[ \t]*(?:\.\. +(auto\w+|(?:py:)?(?:current)?module)::|:::) +([\w.]+).*((?:\n[ \t]+:.*)*)/gm;
function isInternal(dotted) {
    return INTERNAL.test(dotted);
}
/** The folder of the top-level package that a file is in, or the file itself when it is in none. */
function packageOf(index, module) {
    const depth = index.qualifiedName(module).split('.').length - (module.path.endsWith('__init__.py') ? 0 : 1);
    const folders = module.path.split('/').slice(0, -1);
    return depth > 0 ? folders.slice(0, folders.length - depth + 1).join('/') : module.path;
}
/** A module, and the `__init__.py` of each package around it, outermost first. */
function withPackages(index, module, top) {
    const paths = [module.path];
    for (let folder = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(module.path); folder.length >= top.length && folder !== '.'; folder = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(folder))
        paths.unshift(`${folder}/__init__.py`);
    return [...new Set(paths)].flatMap((path) => index.moduleAt(path) ?? []);
}
/** Whether a module lists a name in `__all__`, or is the top of a package that has no list and re-exports it. */
function isExported(index, module, name) {
    const dotted = index.qualifiedName(module);
    if (isInternal(`${dotted}.${name}`))
        return false;
    const lists = module.bindings.get('__all__');
    if (lists)
        return lists.some((each) => each.kind === 'assignment' && (0,_python_models_schemas_settings_js__WEBPACK_IMPORTED_MODULE_1__/* .namesIn */ .wX)(index, each.value)?.has(name));
    const binding = dotted.includes('.') ? undefined : module.bindings.get(name)?.[0];
    if (binding?.kind === 'import')
        return (binding.statement.kind === 'ImportFrom' &&
            (0,_python_semantic_names_imports_js__WEBPACK_IMPORTED_MODULE_3__/* .importedBy */ .SW)(index.project.layout, binding.statement, binding.node)?.kind === 'module');
    if (dotted.includes('.'))
        return false;
    if (!binding)
        return (0,_python_semantic_names_imports_js__WEBPACK_IMPORTED_MODULE_3__/* .bindingIn */ .Bc)(index.project.layout, module, name)?.kind === 'definition';
    // Beside other modules, an `__init__.py` mostly defines helpers, such as those that work out the version.
    const folder = `${(0,_python_semantic_modules_layout_js__WEBPACK_IMPORTED_MODULE_2__/* .locationOf */ .hD)(module.path)}/`;
    const isAlone = ![...index.project.files.keys()].some((path) => path.startsWith(folder) && path !== module.path);
    return binding.kind === 'definition' && isAlone;
}
/** The dotted names in a library's API reference; `module.*` for all that a module defines. */
async function documentedNames(snapshot, module) {
    const stem = (0,_python_semantic_modules_layout_js__WEBPACK_IMPORTED_MODULE_2__/* .stemOf */ .Vc)(module.path).replace(/_/g, '');
    const pages = [...snapshot.paths].filter((path) => MANUAL.test(path));
    const isNamedForIt = (path) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path).toLowerCase().replace(/_/g, '').split('.').includes(stem);
    const likely = [
        ...pages.filter(isNamedForIt),
        ...pages.filter((path) => /\b(api|reference)(\/index)?\.\w+$/.test(path)),
    ];
    const texts = await Promise.all(likely.slice(0, MAX_PAGES).map((path) => snapshot.read(path)));
    const names = new Set();
    for (const text of texts) {
        let current = '';
        for (const [, directive, name = '', options = ''] of (text ?? '').replaceAll('\r', '').matchAll(DIRECTIVE)) {
            if (directive?.endsWith('module'))
                current = name;
            const members = /:members:(.*)/.exec(options)?.[1];
            if (!directive)
                names.add(name).add(`${name}.*`);
            else if (!directive.endsWith('module'))
                names.add(name).add(`${current}.${name}`);
            else if (members !== undefined)
                for (const member of members.match(/\w+/g) ?? ['*'])
                    names.add(`${name}.${member}`);
        }
    }
    return names;
}


/***/ }),

/***/ 66116:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $H: () => (/* binding */ changedHistories),
/* harmony export */   $t: () => (/* binding */ placeOf),
/* harmony export */   Af: () => (/* binding */ addedMigrations),
/* harmony export */   TF: () => (/* binding */ sqlNames),
/* harmony export */   dF: () => (/* binding */ codeOfStep),
/* harmony export */   z7: () => (/* binding */ mayTouch)
/* harmony export */ });
/* harmony import */ var _python_models_database_history_histories_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62054);
/* harmony import */ var _python_models_database_history_migration_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73310);
/* harmony import */ var _python_models_database_schema_declared_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(32479);
/* harmony import */ var _python_semantic_modules_word_search_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76104);
/* harmony import */ var _support_memoise_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(30772);





/** The histories in which a change adds, edits or deletes a migration. None on the base, or in a whole target. */
const changedHistories = (0,_support_memoise_js__WEBPACK_IMPORTED_MODULE_4__/* .weakMemoise */ .aD)(({ change, index, base }) => {
    if (!base)
        return [];
    const paths = [...change.changedPaths].filter((path) => [index, base.index].some(({ project }) => {
        const file = project.files.get(path);
        return file && (0,_python_models_database_schema_declared_js__WEBPACK_IMPORTED_MODULE_2__/* .looksLikeMigration */ .Qj)(file);
    }));
    return (paths.length > 0 ? (0,_python_models_database_schema_declared_js__WEBPACK_IMPORTED_MODULE_2__/* .ormsOf */ .Lz)(index) : []).flatMap((orm) => [...new Set(paths.map((path) => (0,_python_models_database_history_histories_js__WEBPACK_IMPORTED_MODULE_0__/* .historyFolder */ .vc)(path, orm, index)))]
        .filter((folder) => (0,_python_models_database_history_histories_js__WEBPACK_IMPORTED_MODULE_0__/* .historyFolders */ .kD)(orm, index).includes(folder))
        .map((folder) => {
        const head = (0,_python_models_database_history_histories_js__WEBPACK_IMPORTED_MODULE_0__/* .historyIn */ .E9)(folder, orm, index);
        return { head, base: (0,_python_models_database_history_histories_js__WEBPACK_IMPORTED_MODULE_0__/* .historyIn */ .E9)(formerFolder(head, change, base.index), orm, base.index) };
    }));
});
/** Where the base had a history that the change may have moved. */
function formerFolder({ folder, orm, migrations }, { files }, base) {
    if ((0,_python_models_database_history_histories_js__WEBPACK_IMPORTED_MODULE_0__/* .historyFolders */ .kD)(orm, base).includes(folder))
        return folder;
    const moved = files.find((file) => file.base && migrations.some(({ module }) => module.path === file.head.path));
    return moved?.base ? (0,_python_models_database_history_histories_js__WEBPACK_IMPORTED_MODULE_0__/* .historyFolder */ .vc)(moved.base.path, orm, base) : folder;
}
/** The migrations that will run on a database that the base had brought up to date. A squash runs nothing there. */
function addedMigrations({ head, base }) {
    const known = new Set(base.migrations.map(({ id }) => id));
    return head.migrations.filter(({ id, replaces }) => !known.has(id) && !replaces.some((each) => known.has(each)));
}
/** Whether raw SQL has a name, or the column that Django makes of it for a foreign key. */
function sqlNames(sql, name) {
    const wanted = name.toLowerCase();
    return (0,_python_semantic_modules_word_search_js__WEBPACK_IMPORTED_MODULE_3__/* .wordsIn */ .H)(sql.toLowerCase().replaceAll('__', ' ')).some((word) => word === wanted || word === `${wanted}_id`);
}
/** Whether a step is raw SQL that has a name, or code that may do anything. */
function mayTouch(step, name) {
    return step.kind === 'code' && (step.sql === undefined || sqlNames(step.sql, name));
}
/** The SQL of a step, or else the code of its file, in lower case. Empty for a step that is no code. */
function codeOfStep(step, index) {
    return step.kind === 'code' ? (step.sql?.toLowerCase() ?? (0,_python_models_database_history_migration_js__WEBPACK_IMPORTED_MODULE_1__/* .codeIn */ .ry)(index.moduleOf(step.node))) : '';
}
/** Where to report a node: the line of `class`, or the first line of anything else. */
function placeOf(node, index) {
    const line = node.kind === 'ClassDef' ? node.nameLine : node.line;
    return { path: index.scopeOf(node).path, line, endLine: line };
}


/***/ }),

/***/ 75411:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ modelFiles),
/* harmony export */   i: () => (/* binding */ changedTables)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _change_test_code_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(37616);
/* harmony import */ var _python_models_database_history_histories_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(62054);
/* harmony import */ var _python_models_database_history_replay_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(13867);
/* harmony import */ var _python_models_database_schema_declared_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(32479);
/* harmony import */ var _support_memoise_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(30772);
/* harmony import */ var _changed_histories_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(66116);
// The tables whose models or migrations a change alters, each with the histories that may migrate it.







const MAY_DECLARE = /^\s*class\s|\bTable\(/m;
/** How many of a history's tables are looked up to learn which models it is for. */
const SAMPLE = 4;
const changedTables = (0,_support_memoise_js__WEBPACK_IMPORTED_MODULE_5__/* .weakMemoise */ .aD)((program) => {
    const { index, base } = program;
    return base ? (0,_python_models_database_schema_declared_js__WEBPACK_IMPORTED_MODULE_3__/* .ormsOf */ .Lz)(index).flatMap((orm) => changedIn(orm, program, base.index)) : [];
});
/** The files whose tables a change may alter, in the head and in the base. Undefined if one did not wholly parse. */
function modelFiles(program, base) {
    const { index, change, changed } = program;
    const classes = changed.flatMap(({ head }) => (head?.kind === 'class' && !(0,_change_test_code_js__WEBPACK_IMPORTED_MODULE_6__/* .isTestPath */ .MQ)(head.path) ? head : []));
    const paths = [...change.changedPaths, ...(0,_python_models_database_schema_declared_js__WEBPACK_IMPORTED_MODULE_3__/* .heirsOf */ .f6)(classes, index).map(({ path }) => path)];
    const modulesOn = (side) => paths.flatMap((path) => {
        const file = side.project.files.get(path);
        return (file && MAY_DECLARE.test(file.text) && !(0,_python_models_database_schema_declared_js__WEBPACK_IMPORTED_MODULE_3__/* .looksLikeMigration */ .Qj)(file) && side.moduleAt(path)) || [];
    });
    const [headModules, baseModules] = [modulesOn(index), modulesOn(base)];
    return [...headModules, ...baseModules].every(({ complete }) => complete) ? [headModules, baseModules] : undefined;
}
function changedIn(orm, program, base) {
    const { index, change } = program;
    const files = (0,_python_models_database_history_histories_js__WEBPACK_IMPORTED_MODULE_1__/* .historyFolders */ .kD)(orm, index).length > 0 && modelFiles(program, base);
    if (!files)
        return [];
    const [headModules, baseModules] = files;
    const [now, before] = [(0,_python_models_database_schema_declared_js__WEBPACK_IMPORTED_MODULE_3__/* .tablesOf */ .tI)(headModules, orm, index), (0,_python_models_database_schema_declared_js__WEBPACK_IMPORTED_MODULE_3__/* .tablesOf */ .tI)(baseModules, orm, base)];
    const onlyIn = (some, others) => {
        const known = new Set(others.map(signatureOf));
        return some.filter((table) => !known.has(signatureOf(table))).map(({ name }) => name);
    };
    const migrated = (0,_changed_histories_js__WEBPACK_IMPORTED_MODULE_4__/* .changedHistories */ .$H)(program)
        .flatMap(({ head, base: old }) => (head.orm === orm ? [...head.migrations, ...old.migrations] : []))
        .filter(({ module }) => change.changedPaths.has(module.path))
        .flatMap((migration) => migration.operations().flatMap((step) => ('table' in step && step.table) || []));
    return [...new Set([...onlyIn(now, before), ...onlyIn(before, now), ...migrated])].flatMap((name) => {
        const [heads, bases] = [(0,_python_models_database_schema_declared_js__WEBPACK_IMPORTED_MODULE_3__/* .tablesNamed */ .P3)(name, orm, index, headModules), (0,_python_models_database_schema_declared_js__WEBPACK_IMPORTED_MODULE_3__/* .tablesNamed */ .P3)(name, orm, base, baseModules)];
        return orm === 'django' ? pairByApp(name, heads, bases, index, base) : pairByName(name, heads, bases, index, base);
    });
}
function signatureOf({ name, owner, storedAs, isManaged, columns, constraints }) {
    const traits = [...columns.values()].map((column) => [column.name, column.traits]);
    return JSON.stringify([name, owner, storedAs, isManaged, traits, constraints.map(({ words }) => words)]);
}
function pairByApp(name, heads, bases, index, before) {
    const historyOf = (owner, side) => (0,_python_models_database_history_histories_js__WEBPACK_IMPORTED_MODULE_1__/* .historyIn */ .E9)(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(owner, 'migrations'), 'django', side);
    return [...new Set([...heads, ...bases].map(({ owner }) => owner))].map((app) => {
        const head = heads.find(({ owner }) => owner === app);
        const base = bases.find(({ owner }) => owner === app) ??
            bases.find(({ owner }) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(owner) === node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(app) && !heads.some((each) => each.owner === owner));
        return {
            name,
            head,
            base,
            histories: [{ head: historyOf(app, index), base: historyOf(base?.owner ?? app, before) }],
        };
    });
}
function pairByName(name, heads, bases, index, before) {
    const [[head], [base]] = [heads, bases];
    if (!head || heads.length > 1 || bases.length > 1)
        return [];
    const all = (0,_python_models_database_history_histories_js__WEBPACK_IMPORTED_MODULE_1__/* .historyFolders */ .kD)('sqlalchemy', index).map((folder) => (0,_python_models_database_history_histories_js__WEBPACK_IMPORTED_MODULE_1__/* .historyIn */ .E9)(folder, 'sqlalchemy', index));
    const naming = all.filter((history) => (0,_python_models_database_history_replay_js__WEBPACK_IMPORTED_MODULE_2__/* .schemaOf */ .pP)(history).tables.has(name) || (0,_python_models_database_history_replay_js__WEBPACK_IMPORTED_MODULE_2__/* .schemaOf */ .pP)(history).gone.has(name));
    const histories = naming.length > 0 ? naming : all.filter((history) => migratesOthersLike(head, history, index));
    return [
        {
            name,
            head,
            base,
            histories: histories.map((each) => ({ head: each, base: (0,_python_models_database_history_histories_js__WEBPACK_IMPORTED_MODULE_1__/* .historyIn */ .E9)(each.folder, 'sqlalchemy', before) })),
        },
    ];
}
/** A project that calls `create_all` may leave some tables to it, as a plugin's. Then only neighbours tell. */
function migratesOthersLike(table, history, index) {
    const folderOf = ({ node }) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(index.scopeOf(node).path);
    const createsAll = index.modulesWith('create_all', { before: '\\.' }).some(({ path }) => !(0,_change_test_code_js__WEBPACK_IMPORTED_MODULE_6__/* .isTestPath */ .MQ)(path));
    const created = [...(0,_python_models_database_history_replay_js__WEBPACK_IMPORTED_MODULE_2__/* .schemaOf */ .pP)(history).tables].flatMap(([name, { creation }]) => (creation ? name : []));
    return created
        .slice(-SAMPLE)
        .some((name) => (0,_python_models_database_schema_declared_js__WEBPACK_IMPORTED_MODULE_3__/* .tablesNamed */ .P3)(name, 'sqlalchemy', index).some((other) => other.owner === table.owner && (!createsAll || folderOf(other) === folderOf(table))));
}


/***/ }),

/***/ 80657:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ djangoEndpoints),
/* harmony export */   y: () => (/* binding */ mountingsOf)
/* harmony export */ });
/* harmony import */ var _support_group_by_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(61958);
/* harmony import */ var _support_memoise_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(30772);
/* harmony import */ var _syntax_read_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9460);
/* harmony import */ var _syntax_walk_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(43097);
/* harmony import */ var _inputs_aliases_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(24069);
/* harmony import */ var _web_django_views_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(15924);
/* harmony import */ var _web_rest_framework_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12727);
/* harmony import */ var _wiring_routes_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(82146);
/* harmony import */ var _wiring_views_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(34300);
/* harmony import */ var _endpoint_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(94699);
// The endpoints of Django's URL tables, with those that Django REST framework's generic views answer by themselves.










/** The library's classes that give a view each action. */
const INHERITED = {
    list: /^rest_framework\..*(List\w+|ModelViewSet)$/,
    create: /^rest_framework\..*(Create\w+|\.ModelViewSet)$/,
    retrieve: /^rest_framework\..*(Retrieve\w+|ModelViewSet)$/,
    update: /^rest_framework\..*(Update\w+|\.ModelViewSet)$/,
    partial_update: /^rest_framework\..*(Update\w+|\.ModelViewSet)$/,
    destroy: /^rest_framework\..*(Destroy\w+|\.ModelViewSet)$/,
};
const VIEW_SET = /^rest_framework\..*ViewSet$/;
const MAX_INCLUDES = 6;
function djangoEndpoints(index, views, reach) {
    const patterns = views
        .callsNamed('path', 're_path', 'url')
        .filter((call) => index.is(call.func, _web_django_views_js__WEBPACK_IMPORTED_MODULE_0__/* .URL_FUNCTION */ .b0) && !(0,_web_django_views_js__WEBPACK_IMPORTED_MODULE_0__/* .includedBy */ .Gm)(call));
    const registrations = views
        .callsNamed('register')
        .filter(({ func }) => index.is(func, /^rest_framework.*Router\(\)\.register$/));
    const routed = [...patterns, ...registrations].flatMap((wiring) => {
        const isPattern = patterns.includes(wiring);
        const given = (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_4__/* .argumentOf */ .Nf)(wiring, 1, isPattern ? 'view' : 'viewset');
        const own = (0,_endpoint_js__WEBPACK_IMPORTED_MODULE_5__/* .pathText */ .LF)(index, (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_4__/* .argumentOf */ .Nf)(wiring, 0, isPattern ? 'route' : 'prefix'));
        const answers = answersOf(index, (0,_wiring_views_js__WEBPACK_IMPORTED_MODULE_3__/* .viewOf */ .d)(index, given), given && (0,_inputs_aliases_js__WEBPACK_IMPORTED_MODULE_6__/* .writtenOut */ .Ql)(given, index));
        return mountingsOf(index, isPattern ? wiring : ((0,_wiring_routes_js__WEBPACK_IMPORTED_MODULE_2__/* .makerOf */ .Or)(index, wiring.func) ?? wiring)).flatMap(({ prefix, ...mounting }) => answers.map((answer) => ({
            ...answer,
            ...mounting,
            wiring,
            path: `/${prefix}${own}${answer.path ?? ''}`.replace('//', '/'),
        })));
    });
    const known = new Set(routed.flatMap(({ view, handler }) => [handler, ...(view ? index.mro(view) : [])]));
    const unrouted = reach.reviewed.flatMap(({ classes, functions }) => [
        ...classes.filter((each) => index.inherits(each, _web_django_views_js__WEBPACK_IMPORTED_MODULE_0__/* .VIEW_CLASS */ .Fn)),
        ...functions.filter(({ node, parent }) => parent.kind === 'module' && node.parameters[0]?.name === 'request'),
    ]);
    return [
        ...routed,
        ...unrouted
            .filter((view) => !known.has(view))
            .flatMap((view) => answersOf(index, view).map((each) => ({ ...each, path: undefined, wiring: view.node, routers: [] }))),
    ];
}
function answersOf(index, view, written) {
    if (!view)
        return [{ method: '*' }];
    if (view.kind === 'function') {
        const methods = (0,_web_django_views_js__WEBPACK_IMPORTED_MODULE_0__/* .allowedMethods */ .nY)(index, view, (0,_web_django_views_js__WEBPACK_IMPORTED_MODULE_0__/* .wrappersOf */ .u2)(written));
        return (typeof methods === 'object' ? methods : ['*']).map((method) => ({ method, handler: view }));
    }
    const allowed = index.stringsOf((0,_inputs_aliases_js__WEBPACK_IMPORTED_MODULE_6__/* .classSetting */ .RU)(view, 'http_method_names', index));
    return classAnswers(index, view, written?.kind === 'Call' ? written.args[0] : undefined)
        .filter(({ method }) => method === '*' || (allowed?.includes(method.toLowerCase()) ?? true))
        .map((answer) => ({ ...answer, view }));
}
/** `mapping` is the dict in `as_view({'get': 'list'})`. */
function classAnswers(index, view, mapping) {
    const running = (method, action) => ({
        method,
        action,
        handler: index.methodOf(view, action),
    });
    if (mapping?.kind === 'Dict')
        return mapping.items.map(({ key, value }) => running(index.stringOf(key)?.toUpperCase() ?? '*', index.stringOf(value) ?? ''));
    const isViewSet = index.inherits(view, VIEW_SET);
    const standard = Object.entries(INHERITED).flatMap(([action, base]) => {
        const [method = '*', isDetail] = _web_rest_framework_js__WEBPACK_IMPORTED_MODULE_1__/* .ACTIONS */ .kl[action] ?? [];
        const isAnswered = index.inherits(view, base) || (isViewSet && index.methodOf(view, action));
        return isAnswered ? { ...running(method, action), path: isViewSet ? (isDetail ? '/<pk>/' : '/') : '' } : [];
    });
    const verbs = _wiring_routes_js__WEBPACK_IMPORTED_MODULE_2__/* .VERBS */ .hU.flatMap((verb) => {
        const [method, handler] = [verb.toUpperCase(), index.methodOf(view, verb)];
        return handler ? { ...standard.find((each) => each.method === method), method, handler } : [];
    });
    const extra = (0,_web_rest_framework_js__WEBPACK_IMPORTED_MODULE_1__/* .extraActions */ .u_)(index, view).flatMap(({ scope, methods, isDetail, path = '«action»' }) => (typeof methods === 'object' ? methods : ['*']).map((method) => ({
        method,
        handler: scope,
        path: `${isDetail ? '/<pk>' : ''}/${path}/`,
    })));
    // Django's own generic views, and those of other libraries, answer methods that are not listed here.
    const inheritsMore = index.externalBases(view).some((base) => !/^rest_framework\.|\.View$|Mixin$/.test(base));
    const kept = standard.filter(({ method }) => !verbs.some((each) => each.method === method));
    return [
        ...verbs,
        ...kept,
        ...extra,
        ...(inheritsMore ? [{ method: '*' }, ...(isViewSet ? [{ method: '*', path: '/<pk>/' }] : [])] : []),
    ];
}
/** The `include` patterns, by the list, router or file that each includes; under `undefined` when it is computed. */
const includesByTarget = (0,_support_memoise_js__WEBPACK_IMPORTED_MODULE_7__/* .weakMemoise */ .aD)((index) => (0,_support_group_by_js__WEBPACK_IMPORTED_MODULE_8__/* .groupBy */ .$)((0,_web_django_views_js__WEBPACK_IMPORTED_MODULE_0__/* .includingPatterns */ .$6)(index), (pattern) => {
    const included = (0,_web_django_views_js__WEBPACK_IMPORTED_MODULE_0__/* .includedBy */ .Gm)(pattern);
    const dotted = index.stringOf(included);
    const value = dotted ? index.lookUp(dotted, index.moduleOf(pattern).path) : included && index.resolve(included);
    if (value?.kind === 'literal')
        return value.node;
    return value?.kind === 'module' ? value.path : ((0,_wiring_routes_js__WEBPACK_IMPORTED_MODULE_2__/* .makerOf */ .Or)(index, included) ?? dotted ?? value?.kind);
}));
/** Every chain of `include`s that leads to a pattern, or to the call that made a router. */
function mountingsOf(index, pattern, chain = []) {
    const includes = [pattern, ...(0,_syntax_walk_js__WEBPACK_IMPORTED_MODULE_9__/* .ancestorsOf */ .Gw)(pattern), index.moduleOf(pattern).path]
        .map((place) => includesByTarget(index)
        .get(place)
        ?.filter((each) => each !== pattern && !chain.includes(each)) ?? [])
        .find((found) => found.length > 0);
    if (!includes || chain.length > MAX_INCLUDES)
        return [
            includesByTarget(index).has(undefined)
                ? { prefix: '«include»', routers: [] }
                : { prefix: '', routers: [], isUnmounted: chain.length === 0 },
        ];
    return includes.flatMap((include) => mountingsOf(index, include, [...chain, pattern]).map(({ prefix, routers, isUnmounted }) => ({
        isUnmounted,
        prefix: prefix + (0,_endpoint_js__WEBPACK_IMPORTED_MODULE_5__/* .pathText */ .LF)(index, (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_4__/* .argumentOf */ .Nf)(include, 0, 'route')),
        routers: [...routers, include],
    })));
}


/***/ }),

/***/ 94699:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LF: () => (/* binding */ pathText),
/* harmony export */   ci: () => (/* binding */ addressOf),
/* harmony export */   dK: () => (/* binding */ mayServe)
/* harmony export */ });
/* harmony import */ var _inputs_aliases_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(24069);

/** Encloses the code of a part of a path whose value is not evident. */
const COMPUTED = /«[^»]*»/g;
const VARIABLE = /\(\?P<\w+>(?:[^()]|\([^()]*\))*\)|<[^<>]+>|\{[^{}]*\}|\((?!\?)[^()|]*[\\[.][^()|]*\)/g;
function pathText(index, written, depth = 0) {
    if (!written)
        return '';
    const text = index.stringOf(written);
    if (text !== undefined)
        return text.replace(/^\^|\$$/g, '');
    const value = (0,_inputs_aliases_js__WEBPACK_IMPORTED_MODULE_0__/* .writtenOut */ .Ql)(written, index);
    const isSum = value.kind === 'BinOp' && value.op === '+';
    const parts = value.kind === 'FString' ? value.parts : isSum ? [value.left, value.right] : undefined;
    if (!parts || depth > 4)
        return `«${index.textOf(written)}»`;
    return parts.map((part) => (typeof part === 'string' ? part : pathText(index, part, depth + 1))).join('');
}
/** A path as clients see it: without the names and types of its variables, or a last slash, which is redirected. */
function addressOf(path) {
    const plain = path.replace(VARIABLE, '{}').replace(/\\([.-])/g, '$1');
    return `/${plain}`.replace(/\/\??$/, '').replace(/\/+/g, '/');
}
/** Whether a route may answer the requests for an address. What is computed, or a regular expression, may be anything. */
function mayServe(route, address) {
    const source = route
        .replace(COMPUTED, '\0')
        .replace(/\/?[([?*+|\\].*/, '\0')
        .replace(/\/?\0\/?/g, '\0')
        .replace(/[.^$)\]]/g, '\\$&')
        .replace(/\{\}|[{}]/g, '[^/]+')
        .replaceAll('\0', '.*');
    return new RegExp(`^${source}$`).test(address);
}


/***/ }),

/***/ 49503:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  yN: () => (/* binding */ endpointsIn),
  lC: () => (/* binding */ routeFiles),
  Hu: () => (/* binding */ servesRequests)
});

// EXTERNAL MODULE: ./build/src/change/test-code.js
var test_code = __webpack_require__(37616);
// EXTERNAL MODULE: ./build/src/support/memoise.js
var memoise = __webpack_require__(30772);
// EXTERNAL MODULE: ./build/src/python/semantic/reach/reach.js + 1 modules
var reach_reach = __webpack_require__(78059);
// EXTERNAL MODULE: ./build/src/python/models/wiring/views.js
var wiring_views = __webpack_require__(34300);
// EXTERNAL MODULE: ./build/src/python/models/api/django.js
var django = __webpack_require__(80657);
// EXTERNAL MODULE: ./build/src/support/group-by.js
var group_by = __webpack_require__(61958);
// EXTERNAL MODULE: ./build/src/python/syntax/read.js
var read = __webpack_require__(9460);
// EXTERNAL MODULE: ./build/src/python/models/libraries.generated.json
var libraries_generated = __webpack_require__(2650);
// EXTERNAL MODULE: ./build/src/python/models/loader/names.js
var names = __webpack_require__(93099);
// EXTERNAL MODULE: ./build/src/python/models/patterns.js
var patterns = __webpack_require__(61560);
// EXTERNAL MODULE: ./build/src/python/models/wiring/routes.js
var routes = __webpack_require__(82146);
// EXTERNAL MODULE: ./build/src/python/models/api/endpoint.js
var endpoint = __webpack_require__(94699);
;// CONCATENATED MODULE: ./build/src/python/models/api/routers.js
// The endpoints of the frameworks whose routes are methods of an application or a router, such as Flask and FastAPI.









const MOUNTS = ['register_blueprint', 'include_router', 'add_namespace', 'add_router', 'mount'];
const MAX_MOUNTS = 6;
function routerLibraries(index) {
    return Object.values(libraries_generated).filter(({ web, packages = [] }) => web?.routes && index.usesPackage(...packages));
}
function routerEndpoints(index, views) {
    return routerLibraries(index).flatMap(({ web = {}, packages = [] }) => (web.routes ?? []).flatMap((row) => (0,routes/* routerCalls */.tI)(index, views, { packages, objects: (0,patterns/* regexOf */.jB)(web.routers) }, ...(0,patterns/* expand */.fT)(row.method)).flatMap((call) => {
        const written = ['rule', 'path', 'uri'].map((name) => (0,read/* argumentOf */.Nf)(call, row.route ?? 0, name)).find(Boolean);
        const methods = (0,routes/* methodsOf */.oz)(index, call, row.methods);
        const found = (0,routes/* handlersAt */.Lp)(index, call, (0,names/* argumentAt */.t)(call, row.handler), undefined, methods);
        const handlers = found.length > 0 ? found : [{ methods: undefined, scope: undefined, self: undefined }];
        return mountingsOf(index, (0,routes/* makerOf */.Or)(index, call.func)).flatMap(({ prefix, ...mounting }) => handlers.flatMap(({ methods, scope, self }) => (typeof methods === 'object' ? methods : ['*']).map((method) => ({
            ...{ method, path: `${prefix}/${(0,endpoint/* pathText */.LF)(index, written)}`.replace(/\/+/g, '/').replace(/(.)\/$/, '$1') },
            ...{ ...mounting, wiring: call, handler: scope, view: self, isTyped: web.variables === 'annotations' },
        }))));
    })));
}
/** The calls that mount a router, by the call that made it; under `undefined` when that is not evident. */
const mountsByRouter = (0,memoise/* weakMemoise */.aD)((index) => (0,group_by/* groupBy */.$)(index.callsNamed(...MOUNTS).filter((call) => !(0,test_code/* isTestPath */.MQ)(index.moduleOf(call).path)), (call) => (0,routes/* makerOf */.Or)(index, call.args[takesPathFirst(call) ? 1 : 0]) ?? ((0,read/* lastName */.UK)(call.func) === 'mount' ? call : undefined)));
function takesPathFirst({ func }) {
    return /^(mount|add_router)$/.test((0,read/* lastName */.UK)(func) ?? '');
}
/** Every place where a router is mounted, as one router can serve several versions of an API. */
function mountingsOf(index, made, depth = 0) {
    if (!made || depth > MAX_MOUNTS)
        return [{ prefix: '«router»', routers: [] }];
    const own = (0,read/* keywordOf */.XL)(made, 'prefix') ?? (0,read/* keywordOf */.XL)(made, 'url_prefix') ?? (0,read/* keywordOf */.XL)(made, 'path');
    const mounts = mountsByRouter(index).get(made);
    if (!mounts) {
        // A router may be mounted in a way that is not evident, such as in a loop, and then under any prefix.
        const isRouter = /(Router|Blueprint|Namespace)$/.test((0,read/* lastName */.UK)(made.func) ?? '');
        const outer = isRouter && mountsByRouter(index).has(undefined) ? '«mount»' : '';
        return [{ prefix: outer + (0,endpoint/* pathText */.LF)(index, own), routers: [made], isUnmounted: isRouter && !outer }];
    }
    return mounts.flatMap((mount) => {
        // Flask's prefix replaces the blueprint's own; the others come before it.
        const replacement = (0,read/* keywordOf */.XL)(mount, 'url_prefix') ?? (takesPathFirst(mount) ? undefined : (0,read/* argumentOf */.Nf)(mount, 1, 'path'));
        const before = takesPathFirst(mount) ? mount.args[0] : (0,read/* keywordOf */.XL)(mount, 'prefix');
        return mountingsOf(index, (0,routes/* makerOf */.Or)(index, mount.func), depth + 1).map(({ prefix, routers, isUnmounted }) => ({
            isUnmounted,
            prefix: prefix + (0,endpoint/* pathText */.LF)(index, before) + (0,endpoint/* pathText */.LF)(index, replacement ?? own),
            routers: [...routers, mount, made],
        }));
    });
}

;// CONCATENATED MODULE: ./build/src/python/models/api/endpoints.js






/** A file that routes to views which it imports. */
const TABLE = /\b(urlpatterns|add_url_rule|add_resource|add_(api_)?route)\b|router\.register\(/;
const DECORATED_ROUTE = /@[\w.]+\.(\w*route|get|post|put|delete|(?<!mock\.)patch)\(/;
function servesRequests(index) {
    return index.usesPackage('django', 'rest_framework') || routerLibraries(index).length > 0;
}
/** The endpoints that these files declare or handle. */
function endpointsIn(index, paths) {
    if (paths.length === 0)
        return [];
    const { files, imports } = index.project;
    const importersOf = (path) => imports.to(path).map(({ from }) => from);
    // A table may get its views from the `__init__.py` of their package.
    const importers = paths
        .flatMap(importersOf)
        .flatMap((path) => (path.endsWith('__init__.py') ? [path, ...importersOf(path)] : path));
    const tables = [...new Set(importers)]
        .filter((path) => !(0,test_code/* isTestPath */.MQ)(path) && TABLE.test(files.get(path)?.text ?? ''))
        .flatMap((path) => index.moduleAt(path) ?? []);
    const reach = (0,reach_reach/* reachOf */.xw)(index, { reviewed: paths, dependents: [], affected: tables, callees: [] });
    const views = new wiring_views/* Views */.P(index, reach, () => false);
    const usesDjango = index.usesPackage('django', 'rest_framework');
    return [
        ...routerEndpoints(index, views),
        ...(usesDjango ? (0,django/* djangoEndpoints */.S)(index, views, reach).map((each) => ({ ...each, isDjango: true })) : []),
    ];
}
/** Every file outside the tests that may declare a route. None is parsed. */
function routeFiles(index) {
    return [...index.project.files.values()].filter(mayDeclareRoutes).map(({ path }) => path);
}
const mayDeclareRoutes = (0,memoise/* weakMemoise */.aD)(({ path, text }) => !(0,test_code/* isTestPath */.MQ)(path) && (TABLE.test(text) || DECORATED_ROUTE.test(text)));


/***/ }),

/***/ 75714:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ lineageOf),
/* harmony export */   c: () => (/* binding */ graphOf)
/* harmony export */ });
/* harmony import */ var _support_multimap_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(74032);
/* harmony import */ var _support_memoise_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(30772);


const graphOf = (0,_support_memoise_js__WEBPACK_IMPORTED_MODULE_0__/* .weakMemoise */ .aD)(({ migrations, app }) => {
    const squashes = new Map(migrations.flatMap((squash) => squash.replaces.map((id) => [id, squash])));
    const byId = new Map(migrations.map((each) => [each.id, each]));
    const standingFor = (id) => {
        let found = squashes.get(id) ?? byId.get(id);
        for (let depth = 0; found && depth < migrations.length && squashes.has(found.id); depth++)
            found = squashes.get(found.id);
        return found;
    };
    const [parents, children] = [new Map(), new Map()];
    const link = (first, then) => {
        const [parent, child] = [standingFor(first), standingFor(then)];
        if (!parent || !child || (parent === child && first !== then))
            return;
        (0,_support_multimap_js__WEBPACK_IMPORTED_MODULE_1__/* .append */ .B)(parents, child, parent);
        (0,_support_multimap_js__WEBPACK_IMPORTED_MODULE_1__/* .append */ .B)(children, parent, child);
    };
    for (const each of migrations) {
        for (const parent of each.parents)
            if (parent.app === app)
                link(parent.id, each.id);
        for (const child of each.children)
            if (child.app === app)
                link(each.id, child.id);
    }
    const live = migrations.filter((each) => standingFor(each.id) === each);
    const order = new Set(live.filter((each) => !parents.has(each)));
    for (const done of order)
        for (const child of children.get(done) ?? [])
            if (parents.get(child)?.every((each) => order.has(each)))
                order.add(child);
    return {
        order: [...order],
        cyclic: live.filter((each) => !order.has(each)),
        heads: live.filter((each) => !children.has(each)),
        parentsOf: (migration) => parents.get(migration) ?? [],
    };
});
/** A migration and all that run before it, nearest first. */
function lineageOf(migration, graph) {
    const found = new Set([migration]);
    for (const each of found)
        for (const parent of graph.parentsOf(each))
            found.add(parent);
    return [...found];
}


/***/ }),

/***/ 62054:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  EK: () => (/* binding */ definesRevision),
  Ec: () => (/* binding */ foldersOfApp),
  vc: () => (/* binding */ historyFolder),
  kD: () => (/* binding */ historyFolders),
  E9: () => (/* binding */ historyIn)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/src/change/test-code.js
var test_code = __webpack_require__(37616);
// EXTERNAL MODULE: ./build/src/support/group-by.js
var group_by = __webpack_require__(61958);
// EXTERNAL MODULE: ./build/src/support/memoise.js
var memoise = __webpack_require__(30772);
// EXTERNAL MODULE: ./build/src/python/syntax/read.js
var read = __webpack_require__(9460);
// EXTERNAL MODULE: ./build/src/python/models/database/schema/class-body.js
var class_body = __webpack_require__(75094);
// EXTERNAL MODULE: ./build/src/python/models/database/schema/declared.js
var declared = __webpack_require__(32479);
// EXTERNAL MODULE: ./build/src/python/semantic/control-flow/branches.js
var branches = __webpack_require__(64256);
// EXTERNAL MODULE: ./build/src/python/semantic/modules/word-search.js
var word_search = __webpack_require__(76104);
// EXTERNAL MODULE: ./build/src/python/semantic/scopes/mentions.js
var mentions = __webpack_require__(30148);
// EXTERNAL MODULE: ./build/src/python/syntax/code-of.js
var code_of = __webpack_require__(68719);
// EXTERNAL MODULE: ./build/src/python/models/database/schema/sqlalchemy-column.js
var sqlalchemy_column = __webpack_require__(88789);
// EXTERNAL MODULE: ./build/src/python/models/database/schema/table.js
var schema_table = __webpack_require__(17849);
// EXTERNAL MODULE: ./build/src/python/models/database/history/migration.js
var migration = __webpack_require__(73310);
;// CONCATENATED MODULE: ./build/src/python/models/database/history/alembic-operations.js








const RUNS_SQL = /^(execute|exec|exec_driver_sql|executemany|bulk_insert|query|commit|flush)$/;
const DOES_NOTHING = /^(f|get_bind|get_context|inline_literal|batch_alter_table|\w+_table_comment)$/;
const UNREAD = (0,migration/* codeAction */.k8)(undefined, true);
/** What `upgrade` does, with the functions of its file that it calls. With several databases, each has its own. */
function alembicOperations(module, index) {
    const seen = new Set();
    const operationsOf = (scope) => {
        if (seen.has(scope))
            return [];
        seen.add(scope);
        return scope.calls
            .toSorted((a, b) => a.end - b.end)
            .flatMap((node) => {
            const callee = index.calleeOf(node)?.definition;
            const isLocal = callee?.path === module.path;
            const found = callee && isLocal
                ? operationsOf(callee)
                : (actionsOf(node, callee, index) ?? [UNREAD]).map((action) => ({ ...action, node }));
            return found.length > 0 && (0,branches/* isConditional */.Jz)(node) ? found.map((each) => ({ ...each, mayNotRun: true })) : found;
        });
    };
    return module.functions.filter(({ name }) => /^upgrade(_\w+)?$/.test(name)).flatMap(operationsOf);
}
/** The `batch_alter_table` call that gave a name its value. The name is often used again further down. */
function batchOf(receiver, index) {
    const bindings = receiver.kind === 'Name' ? index.bindingsOf(receiver) : [];
    const binding = bindings.findLast(({ node }) => node.start < receiver.start);
    const value = binding?.kind === 'with' ? binding.value : undefined;
    return value?.kind === 'Call' && (0,read/* lastName */.UK)(value.func) === 'batch_alter_table' ? value : undefined;
}
function actionsOf(call, callee, index) {
    const { func } = call;
    const method = (0,read/* lastName */.UK)(func) ?? '';
    if (RUNS_SQL.test(method)) {
        const [statement] = call.args;
        const text = statement?.kind === 'Call' && (0,read/* lastName */.UK)(statement.func) === 'text' ? statement.args[0] : statement;
        const sql = index.stringOf(text);
        return [(0,migration/* codeAction */.k8)(sql, migration/* SCHEMA_SQL */.xS.test((0,migration/* codeIn */.ry)(index.moduleOf(call))))];
    }
    if (callee)
        return (0,mentions/* mentions */.w)(index.moduleOf(callee.node), /\b(op|execute|session)\b/) ? undefined : [];
    const batch = func.kind === 'Attribute' ? batchOf(func.value, index) : undefined;
    const isOperation = /^(add|drop|alter)_column$|^(create|drop|rename)_table$/.test(method);
    if (!batch && !isOperation && !index.is(func, /^alembic\.op\.\w+$/))
        return /^create(_all)?$/.test(method) && index.is(func, /(Table|MetaData|metadata|__table__)\b/) ? undefined : [];
    if (DOES_NOTHING.test(method))
        return [];
    const table = index.stringOf((0,read/* argumentOf */.Nf)(batch ?? call, 0, 'table_name') ?? (0,read/* keywordOf */.XL)(call, 'old_table_name'));
    if (/_(index|constraint|key)$/.test(method))
        return [{ kind: 'constraint', words: (0,word_search/* wordsIn */.H)(`${batch ? table : ''} ${(0,code_of/* codeOf */.$)(call)}`) }];
    if (!table || !isOperation)
        return undefined;
    return method.endsWith('_table')
        ? tableActions(method, table, call, index)
        : columnActions(method, table, call, batch ? 0 : 1, index);
}
function tableActions(method, table, call, index) {
    if (method === 'drop_table')
        return [{ kind: 'drop-table', table }];
    if (method === 'rename_table') {
        const to = index.stringOf((0,read/* argumentOf */.Nf)(call, 1, 'new_table_name'));
        return to ? [{ kind: 'rename-table', table, to }] : undefined;
    }
    const parts = call.args.slice(1);
    const constraints = parts.filter((part) => part.kind === 'Call' && /(Constraint|Index)$/.test((0,read/* lastName */.UK)(part.func) ?? ''));
    const columns = parts.flatMap((part) => ((0,sqlalchemy_column/* isColumn */.R3)(part, index) && (0,sqlalchemy_column/* sqlalchemyColumn */.y_)(part, index)) || []);
    return [
        { kind: 'create-table', table, columns },
        ...constraints.map((part) => ({ kind: 'constraint', table, words: (0,word_search/* wordsIn */.H)((0,code_of/* codeOf */.$)(part)) })),
        ...(columns.length + constraints.length === parts.length ? [] : [UNREAD]),
    ];
}
function columnActions(method, table, call, position, index) {
    if (method === 'add_column') {
        const given = (0,read/* argumentOf */.Nf)(call, position, 'column');
        const column = (0,sqlalchemy_column/* isColumn */.R3)(given, index) ? (0,sqlalchemy_column/* sqlalchemyColumn */.y_)(given, index) : undefined;
        return column && [{ kind: 'add-column', table, name: column.name, column }];
    }
    const name = index.stringOf((0,read/* argumentOf */.Nf)(call, position, 'column_name'));
    if (!name)
        return undefined;
    if (method === 'drop_column')
        return [{ kind: 'drop-column', table, name }];
    const type = (0,read/* keywordOf */.XL)(call, 'type_');
    const nullable = (0,read/* keywordOf */.XL)(call, 'nullable') && { nullable: (0,schema_table/* optionOf */.XD)(call, 'nullable', index) };
    const traits = { ...(type && (0,sqlalchemy_column/* typeTraits */.wN)(type, index)), ...nullable };
    const was = {
        ...(0,sqlalchemy_column/* typeTraits */.wN)((0,read/* keywordOf */.XL)(call, 'existing_type'), index),
        nullable: (0,schema_table/* optionOf */.XD)(call, 'existing_nullable', index),
    };
    // A new server default is for new rows, and leaves the nulls that are there.
    const filledBy = (0,read/* keywordOf */.XL)(call, 'postgresql_using')
        ? 'unknown'
        : (0,read/* keywordOf */.XL)(call, 'server_default')
            ? 'implicit'
            : 'nothing';
    const to = index.stringOf((0,read/* keywordOf */.XL)(call, 'new_column_name'));
    return [
        { kind: 'alter-column', table, name, was, column: { name, node: call, traits, filledBy } },
        ...(to ? [{ kind: 'rename-column', table, name, to }] : []),
    ];
}

// EXTERNAL MODULE: ./build/src/python/models/patterns.js
var patterns = __webpack_require__(61560);
// EXTERNAL MODULE: ./build/src/python/models/database/schema/django-field.js
var django_field = __webpack_require__(71435);
;// CONCATENATED MODULE: ./build/src/python/models/database/history/django-operations.js






const OPERATION = /^django\.(db\.migrations|contrib\.postgres\.operations)\./;
const EDITS_SCHEMA = new RegExp(String.raw `\.(add|remove|alter)_field\b|\.(create|delete)_model\b|${migration/* SCHEMA_SQL */.xS.source}`);
const django_operations_UNREAD = (0,migration/* codeAction */.k8)(undefined, true);
/** A list of operations. What is not written out becomes a step that may do anything. */
function djangoOperations(list, index) {
    if (!list)
        return [];
    const value = index.resolve(list);
    const items = value?.kind === 'literal' ? (0,read/* elementsOf */.ZE)(value.node) : undefined;
    return (items ?? [list]).flatMap((node) => {
        const name = node.kind === 'Call' && index.namesOf(node.func).find((each) => OPERATION.test(each));
        if (node.kind !== 'Call' || !name)
            return [{ ...django_operations_UNREAD, node }];
        const isSplit = (0,patterns/* lastPart */.S_)(name) === 'SeparateDatabaseAndState';
        const state = isSplit ? (0,read/* argumentOf */.Nf)(node, 1, 'state_operations') : (0,read/* keywordOf */.XL)(node, 'state_operations');
        const actions = isSplit
            ? (0,read/* argumentOf */.Nf)(node, 0, 'database_operations')
                ? [django_operations_UNREAD]
                : []
            : django_operations_actionsOf((0,patterns/* lastPart */.S_)(name), node, index);
        return [
            ...(actions ?? [django_operations_UNREAD]).map((action) => ({ ...action, node })),
            ...djangoOperations(state, index).map((operation) => ({ ...operation, mayNotRun: true })),
        ];
    });
}
function django_operations_actionsOf(operation, call, index) {
    const text = (position, keyword) => index.stringOf((0,read/* argumentOf */.Nf)(call, position, keyword));
    if (operation === 'RunSQL') {
        const sql = (0,read/* argumentOf */.Nf)(call, 0, 'sql');
        return sql && (0,read/* lastName */.UK)(sql) === 'noop'
            ? []
            : [(0,migration/* codeAction */.k8)(index.stringOf(sql) ?? index.stringsOf(sql)?.join(';'), true)];
    }
    if (operation === 'RunPython')
        return pythonActions((0,read/* argumentOf */.Nf)(call, 0, 'code'), index);
    const table = (text(0, 'model_name') ?? text(0, 'name') ?? text(0, 'old_name'))?.toLowerCase();
    if (/Index|Constraint|Together/.test(operation))
        return [{ kind: 'constraint', table, words: (0,word_search/* wordsIn */.H)((0,code_of/* codeOf */.$)(call)) }];
    if (!/^((Create|Delete|Rename)Model|\w+Field)$/.test(operation))
        return [];
    if (!table)
        return undefined;
    if (operation === 'CreateModel')
        return creation(table, call, index);
    if (operation === 'DeleteModel')
        return [{ kind: 'drop-table', table }];
    if (operation === 'RenameModel') {
        const to = text(1, 'new_name')?.toLowerCase();
        return to ? [{ kind: 'rename-table', table, to }] : undefined;
    }
    const name = text(1, 'name') ?? text(1, 'old_name');
    const [to, field] = [text(2, 'new_name'), (0,read/* argumentOf */.Nf)(call, 2, 'field')];
    if (!name)
        return undefined;
    if (operation === 'RemoveField')
        return [{ kind: 'drop-column', table, name }];
    if (operation === 'RenameField')
        return to ? [{ kind: 'rename-column', table, name, to }] : undefined;
    const kind = operation === 'AddField' ? 'add-column' : 'alter-column';
    return field && [{ kind, table, name, column: (0,django_field/* djangoColumn */.on)(name, field, index) }];
}
function pythonActions(code, index) {
    if (!code || (0,read/* lastName */.UK)(code) === 'noop')
        return [];
    const value = index.resolve(code);
    return [
        (0,migration/* codeAction */.k8)(undefined, EDITS_SCHEMA.test((0,migration/* codeIn */.ry)(index.moduleOf(value?.kind === 'function' ? value.definition.node : code)))),
    ];
}
function creation(table, call, index) {
    const fields = (0,read/* elementsOf */.ZE)((0,read/* argumentOf */.Nf)(call, 1, 'fields'));
    const columns = (fields ?? []).flatMap((pair) => {
        const [first, field] = (0,read/* elementsOf */.ZE)(pair) ?? [];
        const name = index.stringOf(first);
        return name && field ? [(0,django_field/* djangoColumn */.on)(name, field, index)] : [];
    });
    const options = (0,read/* argumentOf */.Nf)(call, 2, 'options');
    const words = options ? (0,word_search/* wordsIn */.H)((0,code_of/* codeOf */.$)(options)) : [];
    return [
        { kind: 'create-table', table, columns },
        ...(words.some((word) => /^(unique_together|constraints|indexes)$/.test(word))
            ? [{ kind: 'constraint', table, words }]
            : []),
        ...(columns.length === fields?.length ? [] : [django_operations_UNREAD]),
    ];
}

;// CONCATENATED MODULE: ./build/src/python/models/database/history/histories.js
// Finds a project's migrations, and reads where each stands among the others.










/** The folder whose history a file would be part of. Alembic's revisions may be in several below its `env.py`. */
function historyFolder(path, orm, index) {
    const own = external_node_path_.posix.dirname(path);
    if (orm === 'django')
        return own;
    for (let folder = own; folder !== '.'; folder = external_node_path_.posix.dirname(folder))
        if (index.project.files.has(`${folder}/env.py`))
            return folder;
    return own;
}
/** The paths of the files that may be migrations, by folder. None is parsed. */
const foldersOf = (0,memoise/* weakMemoise */.aD)((index) => (0,memoise/* memoise */.y3)((orm) => {
    const paths = index.pathsMentioning(orm === 'django' ? 'Migration' : 'down_revision').filter((path) => {
        const file = index.project.files.get(path);
        const isSkipped = orm === 'django' ? /^[_~]/ : /^(\.#|__init__)/;
        return (file &&
            (0,declared/* looksLikeMigration */.Qj)(file) &&
            !isSkipped.test(external_node_path_.posix.basename(path)) &&
            !(0,test_code/* isTestPath */.MQ)(`${external_node_path_.posix.dirname(path)}/`));
    });
    return (0,group_by/* groupBy */.$)(paths, (path) => historyFolder(path, orm, index));
}));
function historyFolders(orm, index) {
    return [...foldersOf(index)(orm).keys()];
}
const histories = (0,memoise/* weakMemoise */.aD)((index) => (0,memoise/* memoise */.y3)((orm) => (0,memoise/* memoise */.y3)((folder) => {
    const modules = (foldersOf(index)(orm).get(folder) ?? []).flatMap((path) => index.moduleAt(path) ?? []);
    const migrations = modules.flatMap((module) => (orm === 'django' ? djangoMigration : revision)(module, index) ?? []);
    const isComplete = migrations.length === modules.length && (orm !== 'django' || !hasOthers(folder, modules, index));
    return {
        orm,
        folder,
        migrations,
        isComplete,
        app: orm === 'django' ? labelOf(folder, migrations, index) : undefined,
    };
})));
function historyIn(folder, orm, index) {
    return histories(index)(orm)(folder);
}
/** Django loads every module in the folder, and one may get its `Migration` from elsewhere. */
function hasOthers(folder, read, index) {
    const isLoaded = (path) => external_node_path_.posix.dirname(path) === folder && !/^[_~]/.test(external_node_path_.posix.basename(path));
    return index.pathsMentioning('Migration').filter(isLoaded).length > read.length;
}
/** Whether any file of the project sets `revision` to an id, in whatever folder. */
function definesRevision(id, index) {
    return index.modulesWith(id, { before: String.raw `\brevision\b[^=\n]*=\s*["']`, after: `["']` }).length > 0;
}
/** The folders of the Django apps with a label. */
function foldersOfApp(app, index) {
    return historyFolders('django', index).filter((folder) => declaredLabel(folder, index) === app);
}
function declaredLabel(folder, index) {
    if (external_node_path_.posix.basename(folder) !== 'migrations')
        return undefined;
    const app = external_node_path_.posix.dirname(folder);
    const configs = ['apps.py', '__init__.py'].flatMap((name) => {
        const file = index.project.files.get(external_node_path_.posix.join(app, name));
        return file && /\blabel\b/.test(file.text) ? (index.moduleAt(file.path)?.classes ?? []) : [];
    });
    const label = configs.map((config) => (0,class_body/* assigned */.Xz)(config, 'label')).find(Boolean);
    return label ? index.stringOf(label) : external_node_path_.posix.basename(app);
}
/** Where the settings decide the label, the migrations show it by how they name each other. */
function labelOf(folder, migrations, index) {
    const declared = declaredLabel(folder, index);
    const ids = new Set(migrations.map(({ id }) => id));
    const used = migrations.flatMap(({ id: own, parents }) => parents.filter(({ id }) => id !== own && ids.has(id)));
    if (used.some(({ app }) => app === declared))
        return declared;
    const others = used.flatMap(({ app }) => (app && foldersOfApp(app, index).length === 0 ? app : []));
    return [...(0,group_by/* groupBy */.$)(others, String).values()].sort((a, b) => b.length - a.length)[0]?.[0] ?? declared;
}
function isMutated({ calls, classes }, list) {
    return [...calls, ...classes.flatMap((each) => each.calls)].some(({ func }) => func.kind === 'Attribute' && /^(append|extend|insert)$/.test(func.attr) && (0,read/* lastName */.UK)(func.value) === list);
}
function once(compute) {
    let result;
    return () => (result ??= compute());
}
function djangoMigration(module, index) {
    const definition = module.classes.find(({ name }) => name === 'Migration');
    if (!definition || !module.complete || definition.node.bases.some((base) => index.is(base, /^south\./)))
        return undefined;
    const [parents, children, replaces] = ['dependencies', 'run_before', 'replaces'].map((name) => referencesIn(definition, name, index));
    const isRebound = (definition.bindings.get('operations')?.length ?? 0) > 1 || isMutated(module, 'operations');
    const written = definition.bindings.get('operations')?.[0];
    return {
        id: external_node_path_.posix.basename(module.path, '.py'),
        module,
        node: (0,class_body/* assigned */.Xz)(definition, 'dependencies') ?? definition.node,
        parents: parents?.found ?? [],
        isPlaced: [parents, children, replaces].every((list) => list?.isWhole),
        children: children?.found ?? [],
        replaces: replaces?.found.map(({ id }) => id) ?? [],
        labels: [],
        operations: once(() => [
            ...djangoOperations(written?.kind === 'assignment' ? written.value : undefined, index),
            ...(isRebound || written?.kind === 'definition'
                ? [{ ...(0,migration/* codeAction */.k8)(undefined, true), node: definition.node }]
                : []),
        ]),
    };
}
function referencesIn(definition, name, index) {
    const items = definition.bindings.has(name) ? (0,read/* elementsOf */.ZE)((0,class_body/* assigned */.Xz)(definition, name)) : [];
    const listed = (items ?? []).filter((item) => item.kind !== 'Call' || (0,read/* lastName */.UK)(item.func) !== 'swappable_dependency');
    const found = listed.flatMap((node) => {
        const [app, id] = index.stringsOf(node) ?? [];
        return app && id ? { node, app, id } : [];
    });
    const isEdited = (definition.bindings.get(name)?.length ?? 0) > 1 || isMutated(index.moduleOf(definition.node), name);
    return { found, isWhole: items !== undefined && found.length === listed.length && !isEdited };
}
function revision(module, index) {
    const [id, node] = [index.stringOf((0,class_body/* assigned */.Xz)(module, 'revision')), (0,class_body/* assigned */.Xz)(module, 'down_revision')];
    if (!id || !node || !module.complete)
        return undefined;
    const idsIn = (value) => {
        const only = index.stringOf(value);
        if (only !== undefined)
            return only ? [only] : [];
        return !value || (0,read/* isConstant */.VO)(value, null) ? [] : index.stringsOf(value);
    };
    return {
        id,
        module,
        node,
        parents: (idsIn(node) ?? []).map((parent) => ({ node, id: parent })),
        isPlaced: idsIn(node) !== undefined,
        children: [],
        replaces: [],
        labels: idsIn((0,class_body/* assigned */.Xz)(module, 'branch_labels')) ?? [id],
        operations: once(() => alembicOperations(module, index)),
    };
}


/***/ }),

/***/ 73310:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k8: () => (/* binding */ codeAction),
/* harmony export */   ry: () => (/* binding */ codeIn),
/* harmony export */   xS: () => (/* binding */ SCHEMA_SQL)
/* harmony export */ });
/* harmony import */ var _support_memoise_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(30772);
/* harmony import */ var _syntax_code_of_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(68719);


const SCHEMA_SQL = /\b(alter|create|drop|rename)\s+(\w+\s+){0,3}(table|view|index)\b/i;
/** The names and strings of a file, in lower case. It stands in for the SQL of a step that builds it at run time. */
const codeIn = (0,_support_memoise_js__WEBPACK_IMPORTED_MODULE_0__/* .weakMemoise */ .aD)(({ node }) => (0,_syntax_code_of_js__WEBPACK_IMPORTED_MODULE_1__/* .codeOf */ .$)(node).toLowerCase());
function codeAction(sql, changesSchema) {
    return { kind: 'code', sql, changesSchema: sql === undefined ? changesSchema : SCHEMA_SQL.test(sql) };
}


/***/ }),

/***/ 13867:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B_: () => (/* binding */ stepsOf),
/* harmony export */   Sj: () => (/* binding */ Schema),
/* harmony export */   eZ: () => (/* binding */ replay),
/* harmony export */   pP: () => (/* binding */ schemaOf)
/* harmony export */ });
/* harmony import */ var _support_memoise_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(30772);
/* harmony import */ var _graph_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(75714);
// Works out, without running anything, which tables and columns a history leaves.


class Schema {
    tables = new Map();
    /** The steps that dropped or renamed a table, by its name. */
    gone = new Map();
    apply(step) {
        if (step.kind === 'code' || step.kind === 'constraint')
            return;
        if (step.kind === 'create-table') {
            const columns = new Map(step.columns.map((column) => [column.name, column]));
            return this.put(step.table, { creation: step, columns, gone: new Map() });
        }
        const table = this.tables.get(step.table) ?? { columns: new Map(), gone: new Map() };
        if (step.kind === 'drop-table' || step.kind === 'rename-table') {
            this.tables.delete(step.table);
            this.gone.set(step.table, step);
            return step.kind === 'rename-table' ? this.put(step.to, table) : undefined;
        }
        this.put(step.table, table);
        const old = table.columns.get(step.name);
        table.columns.delete(step.name);
        if (!('column' in step))
            table.gone.set(step.name, step);
        const column = columnAfter(step, old);
        if (!column)
            return;
        table.columns.set(column.name, column);
        table.gone.delete(column.name);
    }
    put(name, table) {
        this.tables.set(name, table);
        this.gone.delete(name);
    }
}
function columnAfter(step, old) {
    if (step.kind === 'rename-column') {
        const column = old?.traits.column === step.name ? step.to : old?.traits.column;
        return { filledBy: 'unknown', ...old, traits: { ...old?.traits, column }, name: step.to, node: step.node };
    }
    // Django gives the whole field again, and Alembic only what changes.
    if (step.kind !== 'alter-column' || !step.was)
        return 'column' in step ? step.column : undefined;
    const filledBy = step.column.filledBy === 'nothing' ? old?.filledBy : undefined;
    return { ...old, ...step.column, traits: { ...old?.traits, ...step.column.traits }, filledBy: filledBy ?? 'unknown' };
}
function replay(steps) {
    const schema = new Schema();
    for (const step of steps)
        schema.apply(step);
    return schema;
}
const stepsOf = (0,_support_memoise_js__WEBPACK_IMPORTED_MODULE_1__/* .weakMemoise */ .aD)((history) => (0,_graph_js__WEBPACK_IMPORTED_MODULE_0__/* .graphOf */ .c)(history).order.flatMap((each) => each.operations()));
const schemaOf = (0,_support_memoise_js__WEBPACK_IMPORTED_MODULE_1__/* .weakMemoise */ .aD)((history) => replay(stepsOf(history)));


/***/ }),

/***/ 75094:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Jq: () => (/* binding */ inherited),
/* harmony export */   KQ: () => (/* binding */ unreadParts),
/* harmony export */   Un: () => (/* binding */ itemsIn),
/* harmony export */   Xz: () => (/* binding */ assigned),
/* harmony export */   lS: () => (/* binding */ membersOf)
/* harmony export */ });
/* harmony import */ var _semantic_definitions_classes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51768);
/* harmony import */ var _syntax_read_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9460);


/** What a module or class last assigns to a name in its own body. */
function assigned(scope, name) {
    const binding = scope?.bindings.get(name)?.at(-1);
    return binding?.kind === 'assignment' ? binding.value : undefined;
}
/** The same, for a class or the nearest of its bases that binds the name. */
function inherited(definition, name, index) {
    const holder = definition && index.mro(definition).find(({ bindings }) => bindings.has(name));
    return assigned(holder, name);
}
/** Each name that these classes bind, with the binding that wins. The first class comes first in the lookup. */
function membersOf(classes) {
    return new Map(classes
        .toReversed()
        .flatMap(({ bindings }) => [...bindings].flatMap(([name, all]) => all.slice(-1).map((last) => [name, last]))));
}
/** The items that are written out in a list or tuple, directly, through a name, or joined with `+`. */
function itemsIn(expression, index) {
    if (expression?.kind === 'BinOp' && expression.op === '+')
        return [...itemsIn(expression.left, index), ...itemsIn(expression.right, index)];
    const value = expression && index.resolve(expression);
    return (value?.kind === 'literal' && (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_1__/* .elementsOf */ .ZE)(value.node)) || [];
}
/** What may give a class members that its source does not show: bases that are not `known`, metaclasses, decorators. */
function unreadParts(definition, known, index) {
    return index.mro(definition).flatMap((each) => [
        ...(0,_semantic_definitions_classes_js__WEBPACK_IMPORTED_MODULE_0__/* .opaqueBases */ .W4)(index, each)
            .filter((base) => !index.is(base, known))
            .map((base) => index.textOf(base)),
        ...((0,_semantic_definitions_classes_js__WEBPACK_IMPORTED_MODULE_0__/* .isRewritten */ .vC)(index, each, 'django.contrib.admin.register') || !index.moduleOf(each.node).complete
            ? [each.name]
            : []),
    ]);
}


/***/ }),

/***/ 32479:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Lz: () => (/* binding */ ormsOf),
/* harmony export */   P3: () => (/* binding */ tablesNamed),
/* harmony export */   Qj: () => (/* binding */ looksLikeMigration),
/* harmony export */   f6: () => (/* binding */ heirsOf),
/* harmony export */   tI: () => (/* binding */ tablesOf),
/* harmony export */   xG: () => (/* binding */ modulesMatching)
/* harmony export */ });
/* harmony import */ var _change_test_code_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(37616);
/* harmony import */ var _support_group_by_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(61958);
/* harmony import */ var _support_memoise_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(30772);
/* harmony import */ var _django_models_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(84705);
/* harmony import */ var _sqlalchemy_models_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(87745);
/* harmony import */ var _django_tables_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(81742);
/* harmony import */ var _sqlalchemy_tables_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2350);
// Finds the tables that a project's models declare, parsing only the files that may hold them.







const MIGRATION = /^(down_revision\b|class\s+Migration\s*\()/m;
/** Whether a file may be a migration, judged without parsing it. */
const looksLikeMigration = (0,_support_memoise_js__WEBPACK_IMPORTED_MODULE_3__/* .weakMemoise */ .aD)(({ text }) => MIGRATION.test(text));
function ormsOf(index) {
    return [
        ...(index.usesPackage('django') ? ['django'] : []),
        ...(index.usesPackage('sqlalchemy', 'flask_sqlalchemy', 'sqlmodel', 'alembic') ? ['sqlalchemy'] : []),
    ];
}
/** The files, other than migrations, whose text has a match. */
const modulesMatching = (0,_support_memoise_js__WEBPACK_IMPORTED_MODULE_3__/* .weakMemoise */ .aD)((index) => (0,_support_memoise_js__WEBPACK_IMPORTED_MODULE_3__/* .memoise */ .y3)((source) => {
    const pattern = new RegExp(source, 'i');
    return [...index.project.files.values()]
        .filter((file) => pattern.test(file.text) && !looksLikeMigration(file))
        .flatMap(({ path }) => index.moduleAt(path) ?? []);
}));
const tablesIn = (0,_support_memoise_js__WEBPACK_IMPORTED_MODULE_3__/* .weakMemoise */ .aD)((index) => (0,_support_memoise_js__WEBPACK_IMPORTED_MODULE_3__/* .memoise */ .y3)((module) => (0,_support_memoise_js__WEBPACK_IMPORTED_MODULE_3__/* .memoise */ .y3)((orm) => (0,_change_test_code_js__WEBPACK_IMPORTED_MODULE_4__/* .isTestPath */ .MQ)(module.path) ? [] : (orm === 'django' ? _django_tables_js__WEBPACK_IMPORTED_MODULE_1__/* .djangoTables */ .hB : _sqlalchemy_tables_js__WEBPACK_IMPORTED_MODULE_2__/* .sqlalchemyTables */ .Z)(module, index))));
/** The classes that take their fields from these: the subclasses of an abstract model or of a mixin with columns. */
function heirsOf(classes, index) {
    const lends = (each) => (0,_django_models_js__WEBPACK_IMPORTED_MODULE_0__/* .isModel */ .yX)(each, index)
        ? (0,_django_tables_js__WEBPACK_IMPORTED_MODULE_1__/* .isAbstract */ .p3)(each, index)
        : !each.bindings.has('__tablename__') &&
            ((0,_sqlalchemy_models_js__WEBPACK_IMPORTED_MODULE_5__/* .isMapped */ .ab)(each, index) || /\b(Column|Mapped|mapped_column)\b/.test(index.textOf(each.node)));
    return classes.filter(lends).flatMap((each) => index.subclassesOf(each));
}
/** The tables of some files. The parts of one that several classes share are joined. */
function tablesOf(modules, orm, index) {
    const parts = [...new Set(modules)].flatMap((module) => tablesIn(index)(module)(orm));
    return [...(0,_support_group_by_js__WEBPACK_IMPORTED_MODULE_6__/* .groupBy */ .$)(parts, ({ owner, name }) => `${owner} ${name}`).values()].map((all) => ({
        ...all[0],
        columns: new Map(all.toReversed().flatMap(({ columns }) => [...columns])),
        constraints: all.flatMap(({ constraints }) => constraints),
        unread: all.flatMap(({ unread }) => unread),
    }));
}
/** The tables with a name, wherever they are declared. `known` are files that may hold a part without naming it. */
function tablesNamed(name, orm, index, known = []) {
    if (!/^\w+$/.test(name))
        return [];
    const asClass = String.raw `\bclass\s+${name.replaceAll('_', '_?')}\s*\(`;
    const asString = String.raw `(__tablename__[^=\n]*=|\bTable\()\s*["']${name}["']`;
    const modules = modulesMatching(index)(orm === 'django' ? asClass : `${asClass}|${asString}`);
    return tablesOf([...modules, ...known], orm, index).filter((table) => table.name === name);
}


/***/ }),

/***/ 71435:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   cR: () => (/* binding */ builtinField),
/* harmony export */   iH: () => (/* binding */ isStoredField),
/* harmony export */   kh: () => (/* binding */ addsFields),
/* harmony export */   l7: () => (/* binding */ relationKind),
/* harmony export */   on: () => (/* binding */ djangoColumn)
/* harmony export */ });
/* harmony import */ var _syntax_read_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9460);
/* harmony import */ var _patterns_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(61560);
/* harmony import */ var _table_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(17849);



const FIELD = /^django\.(db\.models|contrib\.(postgres|gis\.db\.models))\.(\w+\.)*(\w*Field|ForeignKey)$/;
const RELATION = /ForeignKey$|(OneToOne|ManyToMany)Field$|^GenericRelation$|^ParentalKey$/;
const FILLS_ITSELF = /AutoField$|^(Generated|ManyToMany)Field$/;
const ALLOWS_EMPTY_TEXT = /^(Char|Text|Binary)Field$/;
/** The fields that are another one to the database, with the options that they preset. */
const PRESETS = {
    EmailField: { type: 'CharField', length: 254 },
    URLField: { type: 'CharField', length: 200 },
    SlugField: { type: 'CharField', length: 50, index: true },
    FileField: { type: 'CharField', length: 100 },
    ImageField: { type: 'CharField', length: 100 },
    FilePathField: { type: 'CharField', length: 100 },
    NullBooleanField: { type: 'BooleanField', nullable: true },
    ForeignKey: { index: true },
    OneToOneField: { type: 'ForeignKey', unique: true, index: true },
};
/** The class of one of Django's own fields. */
function builtinField({ func }, index) {
    const name = index.namesOf(func).find((each) => FIELD.test(each));
    return name && (0,_patterns_js__WEBPACK_IMPORTED_MODULE_0__/* .lastPart */ .S_)(name);
}
/** Whether a call makes a field that is stored: one of Django's, or of a project class that extends one. */
function isStoredField(call, index) {
    const made = index.resolve(call.func);
    return made?.kind === 'class' ? index.inherits(made.definition, FIELD) : index.is(call.func, FIELD);
}
/** Whether a field of the project's own may add others to its model. */
function addsFields({ func }, index) {
    const made = index.resolve(func);
    return made?.kind === 'class' && index.methodOf(made.definition, 'contribute_to_class') !== undefined;
}
/** The class that makes a call a relation, such as `ForeignKey`. */
function relationKind({ func }, index) {
    const made = index.resolve(func);
    const names = made?.kind === 'class' ? index.externalBases(made.definition) : index.namesOf(func);
    return names.map(_patterns_js__WEBPACK_IMPORTED_MODULE_0__/* .lastPart */ .S_).find((name) => RELATION.test(name));
}
/** A field, in a model or in a migration. */
function djangoColumn(name, field, index) {
    const builtin = field.kind === 'Call' ? builtinField(field, index) : undefined;
    const typeName = field.kind === 'Call' ? (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_1__/* .lastName */ .UK)(field.func) : undefined;
    if (field.kind !== 'Call' || !builtin)
        return { name, node: field, traits: {}, typeName, filledBy: 'unknown' };
    const preset = PRESETS[builtin] ?? {};
    const type = String(preset.type ?? builtin);
    const option = (keyword, otherwise) => (0,_table_js__WEBPACK_IMPORTED_MODULE_2__/* .optionOf */ .XD)(field, keyword, index, otherwise);
    const unique = option('primary_key', false) || option('unique', preset.unique ?? false);
    const traits = {
        type,
        length: type === 'CharField' ? option('max_length', preset.length) : option('max_digits'),
        precision: option('decimal_places'),
        nullable: type === 'ManyToManyField' || option('null', preset.nullable ?? false),
        unique,
        index: unique ? undefined : option('db_index', preset.index ?? false),
        column: option('db_column', name),
        target: RELATION.test(builtin) ? targetName((0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_1__/* .argumentOf */ .Nf)(field, 0, 'to'), index) : undefined,
    };
    return {
        name,
        node: field,
        traits,
        isVirtual: (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_1__/* .keywordOf */ .XL)(field, 'through') !== undefined,
        typeName: builtin,
        filledBy: fillerOf(field, type),
    };
}
function targetName(to, index) {
    const value = to && index.resolve(to);
    const name = value?.kind === 'class' ? value.definition.name : index.stringOf(to);
    return name && name !== 'self' ? (0,_patterns_js__WEBPACK_IMPORTED_MODULE_0__/* .lastPart */ .S_)(name).toLowerCase() : undefined;
}
function fillerOf(field, type) {
    const isSet = (keyword) => {
        const value = (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_1__/* .keywordOf */ .XL)(field, keyword);
        return value !== undefined && !(0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_1__/* .isConstant */ .VO)(value, null) && (/default/.test(keyword) || !(0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_1__/* .isConstant */ .VO)(value, false));
    };
    if (FILLS_ITSELF.test(type) || isSet('db_default'))
        return 'database';
    if (isSet('default'))
        return 'python';
    if ((0,_table_js__WEBPACK_IMPORTED_MODULE_2__/* .hasUnpackedKeywords */ .Wo)(field))
        return 'unknown';
    const isImplied = (isSet('blank') && ALLOWS_EMPTY_TEXT.test(type)) || isSet('auto_now') || isSet('auto_now_add');
    return isImplied ? 'implicit' : 'nothing';
}


/***/ }),

/***/ 81742:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Lf: () => (/* binding */ metaOption),
/* harmony export */   Ro: () => (/* binding */ PLAIN_MODEL),
/* harmony export */   fX: () => (/* binding */ metaOf),
/* harmony export */   hB: () => (/* binding */ djangoTables),
/* harmony export */   p3: () => (/* binding */ isAbstract)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _support_memoise_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(30772);
/* harmony import */ var _syntax_read_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(9460);
/* harmony import */ var _django_models_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(84705);
/* harmony import */ var _class_body_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(75094);
/* harmony import */ var _django_field_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(71435);
/* harmony import */ var _table_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(17849);







const PLAIN_MODEL = /^django\.(db|contrib\.gis\.db)\.models(\.base)?\.Model$/;
const MARKS_AN_APP = /^(.*?)\/?(?<![^/])(apps\.py|models\.py|(models|migrations)\/[^/]+\.py)$/;
function metaOf(definition) {
    const binding = definition.bindings.get('Meta')?.at(-1);
    return binding?.kind === 'definition' && binding.definition.kind === 'class' ? binding.definition : undefined;
}
function isAbstract(definition, index) {
    const abstract = (0,_class_body_js__WEBPACK_IMPORTED_MODULE_2__/* .assigned */ .Xz)(metaOf(definition), 'abstract');
    return abstract !== undefined && (0,_table_js__WEBPACK_IMPORTED_MODULE_4__/* .scalarOf */ .ol)(abstract, index) !== false;
}
/** An option of a model's `Meta`. A model that has none takes that of an abstract base. */
function metaOption(definition, name, index) {
    const holder = index.mro(definition).find((each) => metaOf(each) && (each === definition || isAbstract(each, index)));
    return (0,_class_body_js__WEBPACK_IMPORTED_MODULE_2__/* .inherited */ .Jq)(holder && metaOf(holder), name, index);
}
const appFolders = (0,_support_memoise_js__WEBPACK_IMPORTED_MODULE_5__/* .weakMemoise */ .aD)(({ project }) => new Set([...project.files.keys()]
    .flatMap((path) => MARKS_AN_APP.exec(path)?.slice(1, 2) ?? [])
    .map((folder) => folder || '.')));
function appOf(path, index) {
    let folder = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(path);
    while (folder !== '.' && !appFolders(index).has(folder))
        folder = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(folder);
    return folder;
}
function djangoTables(module, index) {
    return module.classes
        .filter((each) => each.parent === module && (0,_django_models_js__WEBPACK_IMPORTED_MODULE_1__/* .isModel */ .yX)(each, index))
        .map((definition) => tableOf(definition, index));
}
function tableOf(definition, index) {
    // The fields of a concrete base stay in that base's table.
    const [, ...bases] = index.mro(definition).filter((each) => (0,_django_models_js__WEBPACK_IMPORTED_MODULE_1__/* .isModel */ .yX)(each, index));
    const inOtherTables = new Set(bases.flatMap((base) => (isAbstract(base, index) ? [] : index.mro(base))));
    const columns = new Map();
    const unread = (0,_class_body_js__WEBPACK_IMPORTED_MODULE_2__/* .unreadParts */ .KQ)(definition, PLAIN_MODEL, index);
    for (const [name, binding] of (0,_class_body_js__WEBPACK_IMPORTED_MODULE_2__/* .membersOf */ .lS)([definition, ...bases.filter((base) => !inOtherTables.has(base))])) {
        const value = binding.kind === 'assignment' ? binding.value : undefined;
        if (value?.kind !== 'Call')
            continue;
        if ((0,_django_field_js__WEBPACK_IMPORTED_MODULE_3__/* .addsFields */ .kh)(value, index))
            unread.push(name);
        if ((0,_django_field_js__WEBPACK_IMPORTED_MODULE_3__/* .isStoredField */ .iH)(value, index) && !(0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_6__/* .keywordOf */ .XL)(value, 'name'))
            columns.set(name, (0,_django_field_js__WEBPACK_IMPORTED_MODULE_3__/* .djangoColumn */ .on)(name, value, index));
        else if (!/Manager$|^as_manager$|^property$/.test((0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_6__/* .lastName */ .UK)(value.func) ?? ''))
            unread.push(name);
    }
    const option = (name) => metaOption(definition, name, index);
    const managed = option('managed');
    const isElsewhere = ['proxy', 'app_label'].some(option) || definition.node.parent?.kind !== 'Module';
    return {
        name: definition.name.toLowerCase(),
        storedAs: index.stringOf(option('db_table')),
        label: definition.name,
        node: definition.node,
        owner: appOf(definition.path, index),
        columns,
        constraints: constraintsOf(option, index),
        unread,
        isManaged: !isAbstract(definition, index) && !isElsewhere && (!managed || (0,_table_js__WEBPACK_IMPORTED_MODULE_4__/* .scalarOf */ .ol)(managed, index) === true),
    };
}
function constraintsOf(option, index) {
    const together = option('unique_together');
    const groups = (0,_class_body_js__WEBPACK_IMPORTED_MODULE_2__/* .itemsIn */ .Un)(together, index).some(_syntax_read_js__WEBPACK_IMPORTED_MODULE_6__/* .elementsOf */ .ZE) ? (0,_class_body_js__WEBPACK_IMPORTED_MODULE_2__/* .itemsIn */ .Un)(together, index) : together ? [together] : [];
    const declared = ['constraints', 'indexes'].flatMap((name) => (0,_class_body_js__WEBPACK_IMPORTED_MODULE_2__/* .itemsIn */ .Un)(option(name), index));
    const wordsOf = (node) => {
        if (node.kind !== 'Call')
            return index.stringsOf(node);
        const name = index.stringOf((0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_6__/* .keywordOf */ .XL)(node, 'name'));
        return name ? [name] : index.stringsOf((0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_6__/* .keywordOf */ .XL)(node, 'fields'));
    };
    return [...groups, ...declared]
        .map((node) => ({ node, words: wordsOf(node) ?? [] }))
        .filter(({ words }) => words.length > 0 && words.every((word) => /^\w+$/.test(word)));
}


/***/ }),

/***/ 88789:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AO: () => (/* binding */ SQLALCHEMY),
/* harmony export */   R3: () => (/* binding */ isColumn),
/* harmony export */   Sx: () => (/* binding */ sqlalchemyConstraints),
/* harmony export */   wN: () => (/* binding */ typeTraits),
/* harmony export */   y_: () => (/* binding */ sqlalchemyColumn)
/* harmony export */ });
/* harmony import */ var _syntax_read_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9460);
/* harmony import */ var _table_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(17849);


const SQLALCHEMY = /^(sqlalchemy|flask_sqlalchemy|sqlmodel)\./;
const NOT_A_TYPE = /^(ForeignKey|Sequence|Identity|Computed|\w+Constraint|FetchedValue|DefaultClause)$/;
const FILLS_ITSELF = /^(Identity|Computed|FetchedValue|DefaultClause)$/;
/** The spellings of each type. Any other may be a wrapper that stores the same thing, and so proves no difference. */
const TYPES = {
    String: /^(String|Unicode|N?VARCHAR|AutoString)$/,
    Text: /^(Text|UnicodeText|TEXT)$/,
    Integer: /^(Integer|INTEGER|INT)$/,
    BigInteger: /^(BigInteger|BIGINT)$/,
    SmallInteger: /^(SmallInteger|SMALLINT)$/,
    Numeric: /^(Numeric|NUMERIC|DECIMAL)$/,
    Float: /^(Float|FLOAT)$/,
    Boolean: /^(Boolean|BOOLEAN)$/,
    Date: /^(Date|DATE)$/,
    DateTime: /^(DateTime|DATETIME|TIMESTAMP)$/,
};
const COLUMN = new RegExp(String.raw `${SQLALCHEMY.source}(.*\.)?(mapped_column|Column)$`);
/** Whether a call makes a column, directly or through a `partial` or a subclass that presets its options. */
function isColumn(expression, index) {
    if (expression?.kind !== 'Call')
        return false;
    const maker = index.resolve(expression.func);
    if (maker?.kind === 'class')
        return index.inherits(maker.definition, COLUMN);
    const wrapped = maker?.kind === 'external' && maker.names.includes('functools.partial()') && maker.origin?.args[0];
    return index.is(wrapped || expression.func, COLUMN);
}
function typeTraits(type, index) {
    const written = type && index.is((0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_0__/* .withoutCall */ .$2)(type), SQLALCHEMY) && (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_0__/* .lastName */ .UK)((0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_0__/* .withoutCall */ .$2)(type));
    const name = written ? Object.keys(TYPES).find((each) => TYPES[each]?.test(written)) : undefined;
    const length = name === 'String' && type?.kind === 'Call' ? (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_0__/* .argumentOf */ .Nf)(type, 0, 'length') : undefined;
    return { type: name, length: (0,_table_js__WEBPACK_IMPORTED_MODULE_1__/* .scalarOf */ .ol)(length, index) };
}
/** A `Column` or `mapped_column`. Undefined when its name is not evident. */
function sqlalchemyColumn(call, index, attribute, nullable) {
    const given = index.stringOf(call.args[0]);
    const named = (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_0__/* .keywordOf */ .XL)(call, 'name');
    const name = given ?? (named ? index.stringOf(named) : call.args[0]?.kind === 'FString' ? undefined : attribute);
    if (!name)
        return undefined;
    if (!index.is(call.func, COLUMN))
        return { name, node: call, traits: {}, filledBy: 'unknown' };
    const parts = call.args.slice(given ? 1 : 0);
    const nameOf = (part) => (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_0__/* .lastName */ .UK)((0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_0__/* .withoutCall */ .$2)(part)) ?? '';
    const type = (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_0__/* .keywordOf */ .XL)(call, 'type_') ?? parts.find((part) => !NOT_A_TYPE.test(nameOf(part)));
    const isKey = (0,_table_js__WEBPACK_IMPORTED_MODULE_1__/* .optionOf */ .XD)(call, 'primary_key', index, false) === true;
    const serverDefault = (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_0__/* .keywordOf */ .XL)(call, 'server_default');
    const isFilled = isKey ||
        (serverDefault && !(0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_0__/* .isConstant */ .VO)(serverDefault, null)) ||
        parts.some((part) => FILLS_ITSELF.test(nameOf(part)));
    const isPlain = index.is(call.func, /\.Column$/);
    return {
        name,
        node: call,
        traits: {
            ...typeTraits(type, index),
            nullable: (0,_table_js__WEBPACK_IMPORTED_MODULE_1__/* .optionOf */ .XD)(call, 'nullable', index, !isKey && (isPlain || nullable)),
            unique: (0,_table_js__WEBPACK_IMPORTED_MODULE_1__/* .optionOf */ .XD)(call, 'unique', index, false),
            index: (0,_table_js__WEBPACK_IMPORTED_MODULE_1__/* .optionOf */ .XD)(call, 'index', index, false),
        },
        typeName: type && nameOf(type),
        filledBy: isFilled ? 'database' : (0,_table_js__WEBPACK_IMPORTED_MODULE_1__/* .hasUnpackedKeywords */ .Wo)(call) ? 'unknown' : 'nothing',
    };
}
/** A named `UniqueConstraint` or `Index`, or one that lists its columns. */
function sqlalchemyConstraints(parts, index) {
    return parts.flatMap((node) => {
        if (node.kind !== 'Call' || !/^(UniqueConstraint|Index)$/.test((0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_0__/* .lastName */ .UK)(node.func) ?? ''))
            return [];
        const listed = node.args.slice((0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_0__/* .lastName */ .UK)(node.func) === 'Index' ? 1 : 0).map((each) => index.stringOf(each));
        const words = listed.filter((each) => each !== undefined);
        return words.length > 0 && words.length === listed.length ? { node, words } : [];
    });
}


/***/ }),

/***/ 2350:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ PLAIN_BASE),
/* harmony export */   Z: () => (/* binding */ sqlalchemyTables)
/* harmony export */ });
/* harmony import */ var _syntax_read_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9460);
/* harmony import */ var _sqlalchemy_models_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87745);
/* harmony import */ var _class_body_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(75094);
/* harmony import */ var _sqlalchemy_column_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(88789);




/** The bases that add no column and no attribute that a query could name. */
const PLAIN_BASE = /^(sqlalchemy|flask_sqlalchemy|sqlmodel)\..*(Model|declarative_base\(\)|DeclarativeBase|AsyncAttrs|MappedAsDataclass)$|^flask_login\.(mixins\.)?UserMixin$/;
/** A `Mapped[...]` of one of these is a column even with nothing assigned to it. */
const PLAIN_TYPE = /^(Optional\[)?(\w+\.)?(str|int|bool|float|bytes|Decimal|date|datetime|time|UUID)\b/;
const OPTIONAL = /\b(Optional|None)\b/;
function sqlalchemyTables(module, index) {
    const classes = module.classes.filter((each) => each.parent === module);
    return [
        ...classes.flatMap((each) => ((0,_sqlalchemy_models_js__WEBPACK_IMPORTED_MODULE_2__/* .isMapped */ .ab)(each, index) && mappedTable(each, index)) || []),
        ...[module, ...classes].flatMap(({ calls }) => calls.flatMap((call) => coreTable(call, index) ?? [])),
    ];
}
function coreTable(call, index) {
    const name = (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_3__/* .lastName */ .UK)(call.func) === 'Table' ? index.stringOf(call.args[0]) : undefined;
    const parts = call.args.slice(1);
    const columns = parts.flatMap((part) => ((0,_sqlalchemy_column_js__WEBPACK_IMPORTED_MODULE_1__/* .isColumn */ .R3)(part, index) && (0,_sqlalchemy_column_js__WEBPACK_IMPORTED_MODULE_1__/* .sqlalchemyColumn */ .y_)(part, index)) || []);
    if (!name || columns.length === 0)
        return undefined;
    const [metadata] = parts;
    const base = metadata?.kind === 'Attribute' ? index.resolve(metadata.value) : undefined;
    return {
        name,
        label: name,
        node: call,
        owner: base?.kind === 'class'
            ? ownerOf(base.definition, index)
            : `${index.scopeOf(call).path} ${metadata && (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_3__/* .lastName */ .UK)(metadata)}`,
        columns: new Map(columns.map((column) => [column.name, column])),
        constraints: (0,_sqlalchemy_column_js__WEBPACK_IMPORTED_MODULE_1__/* .sqlalchemyConstraints */ .Sx)(parts, index),
        unread: parts.slice(1).flatMap((part) => (part.kind === 'Call' ? [] : index.textOf(part))),
        isManaged: !['autoload_with', 'autoload', 'info'].some((keyword) => (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_3__/* .keywordOf */ .XL)(call, keyword)),
    };
}
function isSqlModel(definition, index) {
    return index.inherits(definition, /^sqlmodel\./);
}
/** The name of the table that a class itself starts. */
function ownTableName(definition, index) {
    const isTable = definition.node.keywords.some(({ name, value }) => name === 'table' && (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_3__/* .isConstant */ .VO)(value, true));
    if ((0,_class_body_js__WEBPACK_IMPORTED_MODULE_0__/* .assigned */ .Xz)(definition, '__abstract__') || (isSqlModel(definition, index) && !isTable))
        return undefined;
    if (definition.bindings.has('__tablename__'))
        return index.stringOf((0,_class_body_js__WEBPACK_IMPORTED_MODULE_0__/* .assigned */ .Xz)(definition, '__tablename__'));
    if (isComputed(definition, index))
        return undefined;
    if (isTable)
        return definition.name.toLowerCase();
    // Flask-SQLAlchemy names a model that has a key of its own after its class.
    const isNamed = index.inherits(definition, /^flask_sqlalchemy\./) && (0,_sqlalchemy_models_js__WEBPACK_IMPORTED_MODULE_2__/* .isMapped */ .ab)(definition, index);
    const hasKey = (each) => each.calls.some((call) => (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_3__/* .keywordOf */ .XL)(call, 'primary_key'));
    return isNamed && ownClasses(definition, index).some(hasKey)
        ? definition.name.replace(/(?<=[a-z\d])[A-Z]|(?<!^)[A-Z](?=[a-z])/g, '_$&').toLowerCase()
        : undefined;
}
function isComputed(definition, index) {
    const members = (0,_class_body_js__WEBPACK_IMPORTED_MODULE_0__/* .membersOf */ .lS)(index.mro(definition));
    return members.has('__table__') || members.get('__tablename__')?.kind === 'definition';
}
/** The class and its mixins, without the bases that have a table. */
function ownClasses(definition, index) {
    const order = index.mro(definition);
    const parents = order.slice(1).filter((base) => (0,_sqlalchemy_models_js__WEBPACK_IMPORTED_MODULE_2__/* .isMapped */ .ab)(base, index) && ownTableName(base, index));
    return order.filter((each) => !parents.some((parent) => index.mro(parent).includes(each)));
}
function ownerOf(definition, index) {
    const [root] = index
        .mro(definition)
        .flatMap(({ node }) => node.bases.filter((base) => index.is(base, PLAIN_BASE) && index.is(base, _sqlalchemy_column_js__WEBPACK_IMPORTED_MODULE_1__/* .SQLALCHEMY */ .AO)));
    const value = root && index.resolve(root);
    const made = value?.kind === 'external' ? value.origin : undefined;
    const place = made ?? (isSqlModel(definition, index) ? undefined : root);
    return `${place && index.scopeOf(place).path} ${index.stringOf((0,_class_body_js__WEBPACK_IMPORTED_MODULE_0__/* .inherited */ .Jq)(definition, '__bind_key__', index))}`;
}
function mappedTable(definition, index) {
    // A subclass with no table of its own adds its columns to its parent's.
    const names = index.mro(definition).map((each) => ((0,_sqlalchemy_models_js__WEBPACK_IMPORTED_MODULE_2__/* .isMapped */ .ab)(each, index) ? ownTableName(each, index) : undefined));
    const name = names[0] ?? (isComputed(definition, index) ? undefined : names.find(Boolean));
    if (!name || (0,_class_body_js__WEBPACK_IMPORTED_MODULE_0__/* .assigned */ .Xz)(definition, '__abstract__') || (!names[0] && isSqlModel(definition, index)))
        return undefined;
    const columns = new Map();
    const unread = (0,_class_body_js__WEBPACK_IMPORTED_MODULE_0__/* .unreadParts */ .KQ)(definition, PLAIN_BASE, index);
    for (const [attribute, binding] of (0,_class_body_js__WEBPACK_IMPORTED_MODULE_0__/* .membersOf */ .lS)(ownClasses(definition, index))) {
        const column = isSqlModel(definition, index)
            ? sqlModelColumn(attribute, binding, index)
            : mappedColumn(attribute, binding, index);
        if (column)
            columns.set(column.name, column);
        else if (mayBeColumn(attribute, binding, index))
            unread.push(attribute);
    }
    const options = (0,_class_body_js__WEBPACK_IMPORTED_MODULE_0__/* .assigned */ .Xz)(definition, '__table_args__');
    return {
        name,
        label: definition.name,
        node: definition.node,
        owner: ownerOf(definition, index),
        columns,
        constraints: (0,_sqlalchemy_column_js__WEBPACK_IMPORTED_MODULE_1__/* .sqlalchemyConstraints */ .Sx)((0,_class_body_js__WEBPACK_IMPORTED_MODULE_0__/* .itemsIn */ .Un)(options, index), index),
        unread,
        isManaged: !options || !/["'](info|autoload|autoload_with)["']/.test(index.textOf(options)),
    };
}
function mayBeColumn(attribute, binding, index) {
    if (attribute.startsWith('__'))
        return false;
    if (binding.kind === 'definition')
        return /\b(mapped_column|Column)\(/.test(index.textOf(binding.definition.node));
    const value = binding.kind === 'assignment' ? binding.value : undefined;
    if (value?.kind !== 'Call')
        return !value || index.resolve(value)?.kind !== 'literal';
    return !/^(relationship|association_proxy|synonym)$/i.test((0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_3__/* .lastName */ .UK)(value.func) ?? '');
}
function mappedColumn(attribute, binding, index) {
    if (binding.kind !== 'assignment')
        return undefined;
    const { annotation, value, node } = binding;
    const isMappedType = annotation?.kind === 'Subscript' && (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_3__/* .lastName */ .UK)(annotation.value) === 'Mapped';
    const type = isMappedType ? index.textOf(annotation.index).replace(/["']/g, '') : '';
    const nullable = OPTIONAL.test(type) || (PLAIN_TYPE.test(type) ? false : undefined);
    const deferred = value?.kind === 'Call' && (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_3__/* .lastName */ .UK)(value.func) === 'deferred' ? value.args[0] : value;
    if ((0,_sqlalchemy_column_js__WEBPACK_IMPORTED_MODULE_1__/* .isColumn */ .R3)(deferred, index))
        return (0,_sqlalchemy_column_js__WEBPACK_IMPORTED_MODULE_1__/* .sqlalchemyColumn */ .y_)(deferred, index, attribute, nullable);
    return !value && PLAIN_TYPE.test(type)
        ? { name: attribute, node, traits: { nullable }, filledBy: 'nothing' }
        : undefined;
}
function sqlModelColumn(name, binding, index) {
    if (binding.kind !== 'assignment' || !binding.annotation || /^(_|model_config$)/.test(name))
        return undefined;
    const type = index.textOf(binding.annotation);
    const call = binding.value?.kind === 'Call' ? binding.value : undefined;
    if (/\b(ClassVar|Annotated)\b/.test(type) || (call && (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_3__/* .lastName */ .UK)(call.func) !== 'Field'))
        return undefined;
    const given = (keyword) => call && (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_3__/* .keywordOf */ .XL)(call, keyword);
    const column = given('sa_column');
    if (column)
        return (0,_sqlalchemy_column_js__WEBPACK_IMPORTED_MODULE_1__/* .isColumn */ .R3)(column, index) ? (0,_sqlalchemy_column_js__WEBPACK_IMPORTED_MODULE_1__/* .sqlalchemyColumn */ .y_)(column, index, name) : undefined;
    if (given('sa_column_kwargs'))
        return { name, node: binding.node, traits: {}, filledBy: 'unknown' };
    const nullable = given('nullable') || given('primary_key') ? undefined : OPTIONAL.test(type);
    return { name, node: binding.node, traits: { nullable }, filledBy: 'nothing' };
}


/***/ }),

/***/ 17849:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Wo: () => (/* binding */ hasUnpackedKeywords),
/* harmony export */   XD: () => (/* binding */ optionOf),
/* harmony export */   ol: () => (/* binding */ scalarOf),
/* harmony export */   wk: () => (/* binding */ differingTraits)
/* harmony export */ });
/* unused harmony export TRAITS */
/* harmony import */ var _syntax_read_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9460);

const TRAITS = ['type', 'length', 'precision', 'nullable', 'unique', 'index', 'column', 'target'];
function scalarOf(expression, index) {
    const value = expression && index.resolve(expression);
    const node = value?.kind === 'literal' ? value.node : undefined;
    if (node?.kind === 'Constant')
        return node.value ?? false;
    return node?.kind === 'Num' || node?.kind === 'Str' ? node.value : undefined;
}
function hasUnpackedKeywords({ keywords }) {
    return keywords.some(({ name }) => name === undefined);
}
/** The value of a keyword argument, or `otherwise` when it is certainly not given. `None` reads as false. */
function optionOf(call, name, index, otherwise) {
    const given = (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_0__/* .keywordOf */ .XL)(call, name);
    if (given)
        return scalarOf(given, index);
    return hasUnpackedKeywords(call) ? undefined : otherwise;
}
/** The traits that are evident in both, and differ. */
function differingTraits(a, b) {
    return TRAITS.filter((trait) => a[trait] !== undefined && b[trait] !== undefined && a[trait] !== b[trait]);
}


/***/ }),

/***/ 4130:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   j: () => (/* binding */ skipOf),
/* harmony export */   lr: () => (/* binding */ assertionsIn),
/* harmony export */   pu: () => (/* binding */ testsIn)
/* harmony export */ });
/* harmony import */ var _semantic_control_flow_branches_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64256);
/* harmony import */ var _semantic_control_flow_static_conditions_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(93641);
/* harmony import */ var _semantic_scopes_methods_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(67917);
/* harmony import */ var _syntax_read_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9460);
/* harmony import */ var _syntax_walk_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(43097);
/* harmony import */ var _inputs_aliases_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(24069);
// What pytest and unittest run, what switches a test off, and what makes it fail.






const ALWAYS_SKIPS = /^(pytest\.mark\.skip|unittest\.(case\.)?(skip|expectedFailure))$/;
const SKIPS_IF = /^(pytest\.mark\.(skipif|xfail)|unittest\.(case\.)?skipIf)$/;
const ASSERTS = /^_?assert|^(raises|warns|fail)$/;
function testsIn({ functions }) {
    return functions.filter((each) => (0,_semantic_scopes_methods_js__WEBPACK_IMPORTED_MODULE_2__/* .shortName */ .EU)(each).startsWith('test') && each.parent.kind !== 'function');
}
/** What skips a test, or expects it to fail, wherever it runs. */
function skipOf(index, scope) {
    const marked = scope.bindings.get('pytestmark')?.flatMap((each) => (each.kind === 'assignment' && each.value) || []) ?? [];
    const decorators = scope.kind === 'module' ? [] : scope.kind === 'class' ? scope.node.decorators : scope.decorators;
    const marks = [...decorators, ...marked.flatMap((each) => (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_3__/* .elementsOf */ .ZE)(each) ?? each)];
    const isHandled = (call) => (0,_semantic_control_flow_branches_js__WEBPACK_IMPORTED_MODULE_0__/* .isConditional */ .Jz)(call) || (0,_syntax_walk_js__WEBPACK_IMPORTED_MODULE_4__/* .ancestorsOf */ .Gw)(call).some(({ kind }) => kind === 'Try');
    // An earlier `return` under a condition leaves the skip to the other cases.
    const isAlways = (call) => !isHandled(call) &&
        !(0,_syntax_walk_js__WEBPACK_IMPORTED_MODULE_4__/* .findAll */ .JW)(scope.node, 'Return').some(({ start }) => scope.kind === 'function' && start < call.start);
    return (marks.find((mark) => isSkipMark(index, (0,_inputs_aliases_js__WEBPACK_IMPORTED_MODULE_5__/* .writtenOut */ .Ql)(mark, index))) ??
        scope.calls.find((call) => (index.is(call.func, /^pytest\.(skip|xfail)$/) || /^[sS]kipTest$/.test((0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_3__/* .lastName */ .UK)(call.func) ?? '')) &&
            isAlways(call)) ??
        (scope.kind === 'module' ? undefined : skipOf(index, scope.parent)));
}
function isSkipMark(index, mark) {
    const name = (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_3__/* .withoutCall */ .$2)(mark);
    const condition = mark.kind === 'Call' ? (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_3__/* .argumentOf */ .Nf)(mark, 0, 'condition') : undefined;
    if (index.is(name, 'unittest.skipUnless'))
        return condition !== undefined && (0,_semantic_control_flow_static_conditions_js__WEBPACK_IMPORTED_MODULE_1__/* .staticTruth */ .ED)(condition) === false;
    // pytest evaluates a condition that is a string.
    const holds = !condition || (condition.kind !== 'Str' && (0,_semantic_control_flow_static_conditions_js__WEBPACK_IMPORTED_MODULE_1__/* .staticTruth */ .ED)(condition) === true);
    return index.is(name, ALWAYS_SKIPS) || (index.is(name, SKIPS_IF) && holds);
}
/** The assertions of a function that can make it fail. */
function assertionsIn(index, { node }) {
    const calls = (0,_syntax_walk_js__WEBPACK_IMPORTED_MODULE_4__/* .findAll */ .JW)(node, 'Call').filter(({ func }) => ASSERTS.test((0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_3__/* .lastName */ .UK)(func) ?? ''));
    const exit = (0,_syntax_walk_js__WEBPACK_IMPORTED_MODULE_4__/* .ownNodes */ .Gk)(node).find((each) => each.kind === 'Return' && each.parent === node);
    return [...(0,_syntax_walk_js__WEBPACK_IMPORTED_MODULE_4__/* .findAll */ .JW)(node, 'Assert'), ...calls].filter((each) => !(exit && exit.end <= each.start) && !(0,_semantic_control_flow_static_conditions_js__WEBPACK_IMPORTED_MODULE_1__/* .isDead */ .XU)(each) && !isSwallowed(each) && !alwaysHolds(index, each));
}
function alwaysHolds(index, assertion) {
    const isSame = (a, b) => !!a && !!b && index.textOf(a) === index.textOf(b) && (0,_syntax_walk_js__WEBPACK_IMPORTED_MODULE_4__/* .findAll */ .JW)(a, 'Call').length === 0;
    const isTrue = (test) => (0,_semantic_control_flow_static_conditions_js__WEBPACK_IMPORTED_MODULE_1__/* .staticTruth */ .ED)(test) === true ||
        (test.kind === 'Tuple' && test.elements.length > 0) ||
        (test.kind === 'BoolOp' && test.op === 'or' && (isTrue(test.left) || isTrue(test.right))) ||
        (test.kind === 'Compare' && /^(==|is)$/.test(test.ops.join()) && isSame(test.left, test.comparators[0]));
    if (assertion.kind === 'Assert')
        return isTrue(assertion.test);
    const [first, second] = assertion.args;
    const name = (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_3__/* .lastName */ .UK)(assertion.func);
    return name === 'assertTrue' ? !!first && isTrue(first) : name === 'assertEqual' && isSame(first, second);
}
/** Whether a handler around an assertion catches its failure and carries on. */
function isSwallowed(assertion) {
    return (0,_syntax_walk_js__WEBPACK_IMPORTED_MODULE_4__/* .ancestorsOf */ .Gw)(assertion).some((outer) => outer.kind === 'Try' &&
        outer.body.some((each) => (0,_syntax_walk_js__WEBPACK_IMPORTED_MODULE_4__/* .contains */ .gR)(each, assertion)) &&
        outer.handlers.some(({ type, body }) => (!type || /^(AssertionError|(Base)?Exception)$/.test((0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_3__/* .lastName */ .UK)(type) ?? '')) &&
            body.every(({ kind }) => kind === 'Pass')));
}


/***/ }),

/***/ 31356:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GU: () => (/* binding */ mayKeepExtras),
/* harmony export */   SI: () => (/* binding */ isTypedModel),
/* harmony export */   Te: () => (/* binding */ modelShape),
/* harmony export */   cn: () => (/* binding */ annotatedShape),
/* harmony export */   hw: () => (/* binding */ annotatedField)
/* harmony export */ });
/* harmony import */ var _support_memoise_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(30772);
/* harmony import */ var _semantic_definitions_records_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(34146);
/* harmony import */ var _semantic_scopes_mentions_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(30148);
/* harmony import */ var _semantic_scopes_methods_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(67917);
/* harmony import */ var _syntax_read_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(9460);
/* harmony import */ var _inputs_aliases_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(24069);
/* harmony import */ var _inputs_annotations_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(71723);
/* harmony import */ var _settings_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(48575);
/* harmony import */ var _shape_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(19841);
// Pydantic's models, and the dataclasses and typed dicts that it validates in the same way.









const MODEL = /^(pydantic(\.\w+)*\.(Base|Generic)Model|sqlmodel\.SQLModel|ninja\.Schema|typing\w*\.TypedDict)$/;
const ADDS_NO_FIELDS = /^(typing\w*\.Generic|abc\.ABC)/;
const COLLECTION = /^(list|List|set|Set|Sequence|Iterable|tuple|Tuple)$/;
const MARKER = /^(Field|field|Query|Body|Form|File|Header|Cookie)$/;
const MAX_NESTING = 4;
function isTypedModel(index, definition) {
    return index.inherits(definition, MODEL) || (0,_semantic_definitions_records_js__WEBPACK_IMPORTED_MODULE_0__/* .hasDataclass */ .V)(index, definition);
}
/** With `extra="allow"`, a model keeps the fields that it is given and does not declare. */
function mayKeepExtras(index, model) {
    const mayAllow = (setting) => {
        const value = setting && (0,_inputs_aliases_js__WEBPACK_IMPORTED_MODULE_5__/* .writtenOut */ .Ql)(setting, index);
        return value !== undefined && (value.kind === 'Name' || /\ballow\b|\*\*/.test(index.textOf(value)));
    };
    // A subclass's configuration adds to that of its bases.
    return index.mro(model).some((each) => [
        (0,_inputs_aliases_js__WEBPACK_IMPORTED_MODULE_5__/* .classSetting */ .RU)(each, 'model_config', index),
        (0,_settings_js__WEBPACK_IMPORTED_MODULE_3__/* .innerSetting */ .zv)(index, each, 'Config', 'extra'),
        each.node.keywords.find(({ name }) => name === 'extra')?.value,
    ].some(mayAllow));
}
const shapes = (0,_support_memoise_js__WEBPACK_IMPORTED_MODULE_6__/* .weakMemoise */ .aD)((index) => (0,_support_memoise_js__WEBPACK_IMPORTED_MODULE_6__/* .memoise */ .y3)((direction) => (0,_support_memoise_js__WEBPACK_IMPORTED_MODULE_6__/* .memoise */ .y3)((model) => readModel(index, model, direction))));
function modelShape(index, model, direction) {
    return shapes(index)(direction)(model);
}
function readModel(index, model, direction) {
    const order = index.mro(model).toReversed();
    const members = new Map(order.flatMap(({ bindings }) => [...bindings]).filter(([name]) => !name.startsWith('_')));
    const methods = [...members.keys()].flatMap((name) => index.methodOf(model, name) ?? []);
    if (direction === 'response' && methods.some((each) => (0,_semantic_scopes_methods_js__WEBPACK_IMPORTED_MODULE_7__/* .isDecorated */ .o2)(each, /^model_serializer$/)))
        return (0,_shape_js__WEBPACK_IMPORTED_MODULE_4__/* .unknownAt */ .aI)(model.node);
    // A validator that sees the raw data can fill in a field that the client left out.
    const fillers = (0,_inputs_annotations_js__WEBPACK_IMPORTED_MODULE_2__/* .validatorsOf */ .pX)(index, model).filter(({ of, isPlain }) => !of && !isPlain);
    const mayFillIn = (key) => fillers.some(({ method }) => (0,_semantic_scopes_mentions_js__WEBPACK_IMPORTED_MODULE_1__/* .mentions */ .w)(method, new RegExp(`\\b(${key.replace(/\W/g, '.')}|setdefault|update)\\b`)));
    const isPartial = order.some(({ node }) => node.keywords.some(({ name }) => name === 'total'));
    const fields = [...members].flatMap(([name, bindings]) => {
        const found = memberField(index, name, bindings, direction);
        if (!found)
            return [];
        const [key, field] = found;
        return [[key, { ...field, schema: model, isRequired: mayFillIn(key) || isPartial ? undefined : field.isRequired }]];
    });
    const isOpen = index.externalBases(model).some((base) => !MODEL.test(base) && !ADDS_NO_FIELDS.test(base)) ||
        order.some(({ node }) => node.bases.some((base) => !index.resolve(base))) ||
        mayKeepExtras(index, model);
    return { fields: new Map(fields), isOpen, node: model.node };
}
function memberField(index, name, [binding], direction) {
    if (binding?.kind === 'definition' && binding.definition.kind === 'function') {
        const isShown = direction === 'response' && (0,_semantic_scopes_methods_js__WEBPACK_IMPORTED_MODULE_7__/* .isDecorated */ .o2)(binding.definition, /^computed_field$/);
        return isShown ? [name, { name, node: binding.node }] : undefined;
    }
    if (binding?.kind !== 'assignment' || name === 'model_config')
        return undefined;
    const { annotation, value, node } = binding;
    if (!annotation || (0,_inputs_annotations_js__WEBPACK_IMPORTED_MODULE_2__/* .outsideName */ .xj)(annotation, index) === 'ClassVar')
        return undefined;
    if (value && (0,_inputs_annotations_js__WEBPACK_IMPORTED_MODULE_2__/* .outsideName */ .xj)(value, index) === 'Relationship')
        return undefined;
    return annotatedField(index, { name, node }, annotation, value, direction);
}
/** A model's attribute or a handler's parameter, with the name that the client uses. Undefined when it is left out. */
function annotatedField(index, place, annotation, value, direction) {
    const { types, markers } = (0,_inputs_annotations_js__WEBPACK_IMPORTED_MODULE_2__/* .readAnnotation */ ._o)(index, annotation, value);
    const calls = markers.filter((marker) => MARKER.test((0,_inputs_annotations_js__WEBPACK_IMPORTED_MODULE_2__/* .outsideName */ .xj)(marker, index)));
    const option = (name) => calls.map((call) => (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_8__/* .keywordOf */ .XL)(call, name)).find(Boolean);
    if (direction === 'response' && (0,_settings_js__WEBPACK_IMPORTED_MODULE_3__/* .flagOf */ .iP)(option('exclude'), false) !== false)
        return undefined;
    const alias = option(direction === 'response' ? 'serialization_alias' : 'validation_alias') ?? option('alias');
    const aliases = alias?.kind === 'Call' ? alias.args.map(index.stringOf) : [index.stringOf(alias)];
    const hasDefault = calls.some(givesDefault) || (value && !isEllipsis(value) && !calls.some((c) => c === value));
    // Pydantic 1 gives an optional type the default None, and Pydantic 2 does not.
    const mayBeNone = annotation && /\b(Optional|None|Any|NotRequired)\b/.test(index.textOf(annotation));
    const isUnsure = (mayBeNone && place.node.kind !== 'Parameter') || alias?.kind === 'Call';
    const inner = (0,_support_memoise_js__WEBPACK_IMPORTED_MODULE_6__/* .memoise */ .y3)((way) => annotatedShape(index, annotation, way));
    const field = {
        ...place,
        isRequired: hasDefault ? false : isUnsure ? undefined : true,
        isDeprecated: (0,_settings_js__WEBPACK_IMPORTED_MODULE_3__/* .flagOf */ .iP)(option('deprecated'), false) !== false,
        isVerbatim: types.every((type) => /^(str|bytes)$/.test((0,_inputs_annotations_js__WEBPACK_IMPORTED_MODULE_2__/* .outsideName */ .xj)(type, index))),
        nested: () => inner(direction),
    };
    return [aliases[0] ?? place.name, field];
}
function isEllipsis(value) {
    return value.kind === 'Constant' && value.value === '...';
}
function givesDefault(call) {
    const given = call.args[0] ?? (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_8__/* .keywordOf */ .XL)(call, 'default') ?? (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_8__/* .keywordOf */ .XL)(call, 'default_factory');
    return (given !== undefined && !isEllipsis(given)) || (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_8__/* .isConstant */ .VO)((0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_8__/* .keywordOf */ .XL)(call, 'init'), false);
}
/** The fields of the model that an annotation names, alone, in a union or in a list. Undefined when it names none. */
function annotatedShape(index, annotation, direction, depth = 0) {
    const options = (0,_inputs_annotations_js__WEBPACK_IMPORTED_MODULE_2__/* .readAnnotation */ ._o)(index, annotation).types.map((type) => {
        const [item] = type.kind === 'Subscript' ? ((0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_8__/* .elementsOf */ .ZE)(type.index) ?? [type.index]) : [];
        const inner = () => depth < MAX_NESTING ? annotatedShape(index, item, direction, depth + 1) : undefined;
        if (item && COLLECTION.test((0,_inputs_annotations_js__WEBPACK_IMPORTED_MODULE_2__/* .outsideName */ .xj)(type, index)))
            return inner();
        const model = (0,_inputs_aliases_js__WEBPACK_IMPORTED_MODULE_5__/* .classNamed */ .Ep)(type.kind === 'Subscript' ? type.value : type, index);
        return model && isTypedModel(index, model) ? modelShape(index, model, direction) : undefined;
    });
    return options.some(Boolean) ? (0,_shape_js__WEBPACK_IMPORTED_MODULE_4__/* .either */ .gP)(options.map((shape) => shape ?? _shape_js__WEBPACK_IMPORTED_MODULE_4__/* .UNKNOWN */ .HV)) : undefined;
}


/***/ }),

/***/ 67964:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ isPrivilege),
/* harmony export */   o: () => (/* binding */ secrecyOf)
/* harmony export */ });
const PRIVILEGE = /^(is_?(super_?(user|admin)|staff|admin|moderator)|superuser|user_permissions)$/i;
/** These are privileges on an account, and ordinary words elsewhere, as in the role of a chat message. */
const OF_ACCOUNT = /^(admin|staff|roles?|role_ids?|permissions|groups|(is_|email_|is_email_)verified)$/i;
const ACCOUNT = /user|account|profile|regist|sign_?up/i;
const PASSWORD = /^((hashed|encrypted)_?password|password(_?(hash|digest|salt))?|(pw|pwd|pass)_?hash)$/i;
const KEY = /^((api|secret|private|signing)_?key|(\w+_)?secret|\w*reset_token|(recovery|backup)_codes)$/i;
/** Whether a field of a request says what its owner may do. */
function isPrivilege({ name, schema }, { fields }) {
    const isAccount = ACCOUNT.test(schema?.name ?? '') || fields.has('password') || fields.has('username');
    return PRIVILEGE.test(name) || (isAccount && OF_ACCOUNT.test(name));
}
function secrecyOf({ name }) {
    return PASSWORD.test(name) ? 'password' : KEY.test(name) ? 'key' : undefined;
}


/***/ }),

/***/ 49711:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Id: () => (/* binding */ declaredShape),
  TT: () => (/* binding */ isSerializer),
  fX: () => (/* binding */ metaOf),
  lq: () => (/* binding */ optional),
  o4: () => (/* binding */ serializerShape),
  tq: () => (/* binding */ withOptions)
});

// EXTERNAL MODULE: ./build/src/python/semantic/scopes/mentions.js
var mentions = __webpack_require__(30148);
// EXTERNAL MODULE: ./build/src/python/syntax/read.js
var read = __webpack_require__(9460);
// EXTERNAL MODULE: ./build/src/python/models/inputs/aliases.js
var aliases = __webpack_require__(24069);
// EXTERNAL MODULE: ./build/src/python/models/inputs/forms.js
var inputs_forms = __webpack_require__(29274);
// EXTERNAL MODULE: ./build/src/python/models/patterns.js
var patterns = __webpack_require__(61560);
// EXTERNAL MODULE: ./build/src/python/models/database/schema/django-field.js
var django_field = __webpack_require__(71435);
;// CONCATENATED MODULE: ./build/src/python/models/schemas/columns.js




/** A library's own kinds of field, and SQLAlchemy's columns. */
const COLUMN = /(Field|^Column|^mapped_column)$/;
const PLAIN_BASE = /^(django\.db\.models(\.base)?\.Model|(flask_)?sqlalchemy\..*)$/;
const USER = /^django\.contrib\.auth\.(get_user_model\(\)|models\.(Abstract)?User)$/;
/** What the abstract models of `django.contrib.auth` declare. */
const INHERITED = [
    [/\.AbstractBaseUser$/, 'password last_login'],
    [/\.PermissionsMixin$/, 'is_superuser groups user_permissions'],
    [
        USER,
        'password last_login is_superuser groups user_permissions username first_name last_name email is_staff is_active date_joined',
    ],
];
function columnsOf(index, written) {
    const model = (0,aliases/* classNamed */.Ep)(written, index);
    const bases = model ? index.externalBases(model) : index.namesOf((0,aliases/* writtenOut */.Ql)(written, index));
    const inherited = INHERITED.filter(([base]) => bases.some((name) => base.test(name)))
        .flatMap(([, names]) => names.split(' '))
        .map((name) => ({ name, isEditable: true, isVerbatim: true }));
    // Django adds the key itself, unless a field is declared to be it.
    const hasOwnKey = model && index.mro(model).some((each) => (0,mentions/* mentions */.w)(each, /primary_key/));
    const key = hasOwnKey ? [] : [{ name: 'id', isEditable: false }];
    const columns = [...key, ...inherited, ...(model ? ownColumns(index, model) : [])];
    const isKnown = (base) => PLAIN_BASE.test(base) || INHERITED.some(([known]) => known.test(base));
    return { columns: new Map(columns.map((each) => [each.name, each])), isOpen: !model || !bases.every(isKnown) };
}
/** The attributes of a class and its bases that are the result of a call, such as `name = CharField()`. */
function callAttributes(index, definition) {
    const names = new Set(index.mro(definition).flatMap(({ bindings }) => [...bindings.keys()]));
    return [...names].flatMap((name) => {
        const value = (0,aliases/* classSetting */.RU)(definition, name, index);
        return value?.kind === 'Call' ? [[name, value]] : [];
    });
}
function ownColumns(index, model) {
    return callAttributes(index, model).flatMap(([name, call]) => {
        const type = (0,read/* lastName */.UK)(call.func) ?? '';
        if (!(0,django_field/* isStoredField */.iH)(call, index) && !COLUMN.test(type))
            return [];
        const has = (...options) => options.some((option) => (0,read/* keywordOf */.XL)(call, option) && !(0,read/* isConstant */.VO)((0,read/* keywordOf */.XL)(call, option), false));
        const isAutomatic = has('auto_now', 'auto_now_add') || /^((Big|Small)?Auto|Generated)Field$/.test(type);
        const isOptional = has('blank', 'null') || Boolean((0,read/* keywordOf */.XL)(call, 'default') ?? (0,read/* keywordOf */.XL)(call, 'db_default'));
        const isPlain = index.is(call.func, /^django\./) && type !== 'BooleanField';
        return {
            name,
            node: call,
            isEditable: !isAutomatic && !(0,read/* isConstant */.VO)((0,read/* keywordOf */.XL)(call, 'editable'), false),
            isRequired: isOptional ? false : isPlain || undefined,
            isVerbatim: !/Bool/.test(index.textOf(call)),
        };
    });
}

// EXTERNAL MODULE: ./build/src/python/models/schemas/settings.js
var settings = __webpack_require__(48575);
// EXTERNAL MODULE: ./build/src/python/models/schemas/shape.js
var schemas_shape = __webpack_require__(19841);
;// CONCATENATED MODULE: ./build/src/python/models/schemas/serializers.js








const MARSHMALLOW = /^(marshmallow\w*|flask_marshmallow|apiflask)\..*Schema$/;
/** Code that chooses the fields as it runs. */
const CHOOSES_FIELDS = /\bdef (get_fields|get_field_names|get_extra_kwargs)\b|\.fields\.(pop|update)|\bdel \w+\.fields|\.fields\[\w|\["(only|exclude)"\]|\['(only|exclude)'\]|\b(only|exclude)=\w+[,)]/;
const RESHAPES = { request: /\bdef to_internal_value\b|@pre_load/, response: /\bdef to_representation\b|@post_dump/ };
/** The options that keep a field out of a direction: on the field, and as a list in `Meta`. */
const HIDDEN = {
    request: { flags: ['read_only', 'dump_only', 'disabled'], lists: ['read_only_fields', 'dump_only'] },
    response: { flags: ['write_only', 'load_only'], lists: ['load_only'] },
};
const ONE_WAY = { request: /^(SerializerMethodField|ReadOnly\w*|Hidden|StringRelated|HyperlinkedIdentity|Method|Function|Constant)(Field)?$/, response: /^HiddenField$/ };
/** The options of an instance that leave its fields as the class declares them, or that are applied here. */
const KNOWN_OPTIONS = /^(data|files|instance|initial|prefix|many|context|partial|only|exclude|unknown|session|source|required|allow_\w+|read_only|write_only|help_text|label|default)$/;
function isSerializer(index, definition) {
    return index.inherits(definition, inputs_forms/* SERIALIZER */.PR, inputs_forms/* FORM */.PI, MARSHMALLOW);
}
function metaOf(index, schema) {
    return (name) => (0,settings/* innerSetting */.zv)(index, schema, 'Meta', name);
}
/** The fields of a serializer that is named as a class, or as an instance with its options. */
function serializerShape(index, written, direction) {
    const value = written.kind === 'Str' ? undefined : index.resolve(written);
    const made = written.kind === 'Call' && (0,aliases/* classNamed */.Ep)(written.func, index) ? written : undefined;
    const schema = value?.kind === 'instance' ? value.definition : (0,aliases/* classNamed */.Ep)(made?.func ?? written, index);
    if (!schema || !isSerializer(index, schema))
        return undefined;
    const shape = declaredShape(index, schema, direction, metaOf(index, schema));
    const call = made ?? (value?.kind === 'instance' ? value.origin : undefined);
    if (!call)
        return shape;
    if (call.keywords.some(({ name = '' }) => !KNOWN_OPTIONS.test(name)))
        return (0,schemas_shape/* unknownAt */.aI)(schema.node);
    return withOptions(index, shape, call);
}
/** Applies the `only`, `exclude` and `partial` of a call. */
function withOptions(index, shape, call) {
    const kept = (0,settings/* narrowed */.fQ)(index, shape, call, 'only', 'exclude');
    return (0,settings/* flagOf */.iP)((0,read/* keywordOf */.XL)(call, 'partial'), false) === false ? kept : optional(kept);
}
function optional(shape) {
    return (0,schemas_shape/* mapped */.CV)(shape, (field) => ({ ...field, isRequired: false, nested: undefined }));
}
/** `setting` gives the options of `Meta`, or those of a generic view that makes its own form. */
function declaredShape(index, schema, direction, setting) {
    const has = (pattern) => index.mro(schema).some((each) => (0,mentions/* mentions */.w)(each, pattern));
    const lists = ['fields', 'exclude', ...HIDDEN[direction].lists].map((name) => setting(name));
    const [listed, ...omitted] = lists.map((list) => (0,settings/* namesIn */.wX)(index, list));
    const options = setting('extra_kwargs');
    const extra = options && (0,settings/* settingValue */.SA)(index, options);
    const isComputed = lists.some((list) => list && !(0,settings/* namesIn */.wX)(index, list)) || (extra && !isWrittenOut(extra));
    if (isComputed || has(CHOOSES_FIELDS))
        return (0,schemas_shape/* unknownAt */.aI)(schema.node);
    const isMarshmallow = index.inherits(schema, MARSHMALLOW);
    const model = setting('model');
    const takesColumns = model && !index.inherits(schema, /\.SQLAlchemySchema$/);
    const { columns, isOpen } = takesColumns ? columnsOf(index, model) : { columns: new Map(), isOpen: false };
    const declared = new Map(callAttributes(index, schema));
    const isListed = listed && !listed.has('__all__');
    // A form keeps the fields that it declares, whether or not `Meta` lists them.
    const unlisted = isListed && !index.inherits(schema, inputs_forms/* FORM */.PI) ? [] : declared.keys();
    const names = new Set([...(isListed ? listed : columns).keys(), ...unlisted]);
    const fields = [...names].flatMap((name) => {
        const [call, column] = [declared.get(name), columns.get(name)];
        const own = call && (0,aliases/* classNamed */.Ep)(call.func, index);
        const type = (0,patterns/* lastPart */.S_)((own && index.externalBases(own)[0]) ?? (call && (0,read/* lastName */.UK)(call.func)) ?? '');
        const option = (key) => (call ? (0,read/* keywordOf */.XL)(call, key) : entryOf(entryOf(extra, name), key));
        // Django REST framework applies `Meta` only to the fields that it makes itself.
        const isOmitted = (!call || isMarshmallow) && omitted.some((list) => list?.has(name));
        const isHidden = HIDDEN[direction].flags.some((flag) => (0,settings/* flagOf */.iP)(option(flag), false) !== false) ||
            ONE_WAY[direction].test(type) ||
            (direction === 'request' && !call && column?.isEditable === false);
        if (isOmitted || isHidden)
            return [];
        const node = call ?? listed?.get(name) ?? listed?.get('__all__') ?? setting('exclude') ?? column?.node ?? schema.node;
        const usual = isMarshmallow ? false : call ? isRequiredByDefault(index, call) : column?.isRequired;
        const isAdjusted = has(RESHAPES.request) || has(new RegExp(`fields\\[.${name}.\\]`));
        if (direction === 'request' && has(new RegExp(`fields\\[.${name}.\\]\\.(disabled|read_only)`)))
            return [];
        const source = index.stringOf(option('source') ?? option('attribute'));
        const field = {
            ...{ name: source?.replace(/.*\./, '') ?? name, node, schema },
            isRequired: isAdjusted ? undefined : (0,settings/* flagOf */.iP)(option('required'), usual),
            isVerbatim: call ? /^(Char|Str|String|ReadOnly|auto_field|field_for)(Field)?$/.test(type) : column?.isVerbatim,
            nested: () => call && nestedShape(index, call, direction),
        };
        return [[index.stringOf(option('data_key')) ?? name, field]];
    });
    const shape = { fields: new Map(fields), isOpen: isOpen && !isListed, node: schema.node };
    return has(RESHAPES[direction]) ? reshaped(shape, has) : shape;
}
/** A class that has a constructor of its own, or is another library's, may set any option. */
function isRequiredByDefault(index, field) {
    if ((0,read/* keywordOf */.XL)(field, 'default'))
        return false;
    const own = (0,aliases/* classNamed */.Ep)(field.func, index);
    const isPlain = own ? !index.methodOf(own, '__init__') && index.inherits(own, /^rest_framework\./) : index.is(field.func, /^rest_framework\./);
    return (isPlain && field.keywords.every(({ name }) => name)) || undefined;
}
/** A hook that edits the data may add, drop or mask any field that the class's code names as a key. */
function reshaped(shape, has) {
    const isEdited = (key) => has(new RegExp(`(\\w\\[|pop\\()["']${key.replace(/\W/g, '.')}["']`));
    return { ...(0,schemas_shape/* mapped */.CV)(shape, (field, key) => (isEdited(key) ? undefined : field)), isOpen: true };
}
function nestedShape(index, call, direction) {
    const inner = /^(Nested|List(Field)?)$/.test((0,read/* lastName */.UK)(call.func) ?? '') && (call.args[0] ?? (0,read/* keywordOf */.XL)(call, 'child'));
    if (!inner)
        return serializerShape(index, call, direction);
    const shape = inner.kind === 'Call' ? nestedShape(index, inner, direction) : serializerShape(index, inner, direction);
    return shape && withOptions(index, shape, call);
}
function isWrittenOut(options) {
    const isDict = (each) => each.kind === 'Dict' && each.items.every(({ key }) => key?.kind === 'Str');
    return options.kind === 'Dict' && isDict(options) && options.items.every(({ value }) => isDict(value));
}
function entryOf(dict, name) {
    return dict?.kind === 'Dict' ? dict.items.find(({ key }) => key?.kind === 'Str' && key.value === name)?.value : undefined;
}


/***/ }),

/***/ 48575:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   SA: () => (/* binding */ settingValue),
/* harmony export */   fQ: () => (/* binding */ narrowed),
/* harmony export */   iP: () => (/* binding */ flagOf),
/* harmony export */   wX: () => (/* binding */ namesIn),
/* harmony export */   zv: () => (/* binding */ innerSetting)
/* harmony export */ });
/* harmony import */ var _syntax_read_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9460);
/* harmony import */ var _inputs_aliases_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(24069);
/* harmony import */ var _shape_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(19841);



const MAX_PARTS = 12;
/** An option of a class's inner `Meta` or `Config`. */
function innerSetting(index, owner, inner, name) {
    const settings = index.member({ kind: 'class', definition: owner }, inner);
    return settings?.kind === 'class' ? (0,_inputs_aliases_js__WEBPACK_IMPORTED_MODULE_1__/* .classSetting */ .RU)(settings.definition, name, index) : undefined;
}
/** What a constant, or an option of another class such as `Base.Meta.fields`, is set to. */
function settingValue(index, written) {
    const owner = written.kind === 'Attribute' ? (0,_inputs_aliases_js__WEBPACK_IMPORTED_MODULE_1__/* .classNamed */ .Ep)(written.value, index) : undefined;
    return (owner && (0,_inputs_aliases_js__WEBPACK_IMPORTED_MODULE_1__/* .classSetting */ .RU)(owner, (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_2__/* .lastName */ .UK)(written) ?? '', index)) ?? (0,_inputs_aliases_js__WEBPACK_IMPORTED_MODULE_1__/* .writtenOut */ .Ql)(written, index);
}
/** The strings of a list such as `Base.Meta.fields + ['name']`, each with its node. Undefined when it is computed. */
function namesIn(index, written, depth = 0) {
    if (!written || depth > MAX_PARTS)
        return undefined;
    const text = index.stringOf(written);
    if (text !== undefined)
        return new Map([[text, written]]);
    const list = settingValue(index, written);
    let parts = (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_2__/* .elementsOf */ .ZE)(list);
    if (list.kind === 'BinOp' && list.op === '+')
        parts = [list.left, list.right];
    else if (list.kind === 'Starred')
        parts = [list.value];
    else if (list !== written)
        parts = [list];
    const found = parts?.map((part) => namesIn(index, part, depth + 1));
    return found?.every((each) => each !== undefined) ? new Map(found.flatMap((each) => [...each])) : undefined;
}
/** A flag's value; `fallback` when it is not given, and undefined when it is computed. */
function flagOf(given, fallback) {
    if (!given)
        return fallback;
    return given.kind === 'Constant' ? (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_2__/* .isConstant */ .VO)(given, true) : undefined;
}
/** What is left of a shape after a call's options that keep only some fields, or leave some out. */
function narrowed(index, shape, call, keeps, drops) {
    const [only, without] = [(0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_2__/* .keywordOf */ .XL)(call, keeps), (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_2__/* .keywordOf */ .XL)(call, drops)];
    const [kept, dropped] = [namesIn(index, only), namesIn(index, without)];
    if ((only && !kept) || (without && !dropped))
        return (0,_shape_js__WEBPACK_IMPORTED_MODULE_0__/* .unknownAt */ .aI)(call);
    return (0,_shape_js__WEBPACK_IMPORTED_MODULE_0__/* .mapped */ .CV)(shape, (field) => ((kept?.has(field.name) ?? true) && !dropped?.has(field.name) ? field : undefined));
}


/***/ }),

/***/ 19841:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CV: () => (/* binding */ mapped),
/* harmony export */   HV: () => (/* binding */ UNKNOWN),
/* harmony export */   aI: () => (/* binding */ unknownAt),
/* harmony export */   eL: () => (/* binding */ NO_FIELDS),
/* harmony export */   gP: () => (/* binding */ either),
/* harmony export */   oR: () => (/* binding */ joined)
/* harmony export */ });
const UNKNOWN = { fields: new Map(), isOpen: true, isUnread: true };
const NO_FIELDS = { fields: new Map(), isOpen: false };
/** The parts of one request, or a dict and what is spread into it. Later parts win. */
function joined(parts) {
    return {
        fields: new Map(parts.flatMap(({ fields }) => [...fields])),
        isOpen: parts.some(({ isOpen }) => isOpen),
        isUnread: parts.some(({ isUnread }) => isUnread),
        node: parts.find(({ node }) => node)?.node,
    };
}
/** Data that has any one of these shapes. */
function either(options) {
    const [only, ...others] = options;
    if (!only || others.length === 0)
        return only ?? UNKNOWN;
    const merged = (field, key) => {
        const all = options.flatMap(({ fields }) => fields.get(key) ?? []);
        const nested = () => either(all.map((each) => each.nested?.() ?? UNKNOWN));
        return { ...field, isRequired: undefined, isOccasional: all.length < options.length, nested };
    };
    return { ...mapped(joined(options), merged), variants: options.length };
}
/** A shape with each field changed, or left out where `change` gives nothing. */
function mapped(shape, change) {
    const entries = [...shape.fields].flatMap(([key, field]) => {
        const changed = change(field, key);
        return changed ? [[key, changed]] : [];
    });
    return { ...shape, fields: new Map(entries) };
}
/** For a shape that code may alter as it runs: nothing is known to be there, or to be missing. */
function unknownAt(node) {
    return { ...UNKNOWN, node };
}


/***/ }),

/***/ 51768:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $r: () => (/* binding */ ownBindings),
/* harmony export */   Ap: () => (/* binding */ familyOf),
/* harmony export */   Do: () => (/* binding */ slotNames),
/* harmony export */   W4: () => (/* binding */ opaqueBases),
/* harmony export */   fK: () => (/* binding */ DATACLASS),
/* harmony export */   gu: () => (/* binding */ mayBeShadowed),
/* harmony export */   vC: () => (/* binding */ isRewritten)
/* harmony export */ });
/* harmony import */ var _decorators_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4584);

const EMPTY_BASE = /^(builtins\.object|abc\.ABC|typing(_extensions)?\.(Generic|Protocol)(\[\])?)$/;
const ADDS_NO_NAMES = /^(functools\.total_ordering|typing(_extensions)?\.(final|runtime_checkable)|enum\.unique)$/;
const DATACLASS = 'dataclasses.dataclass';
/** What a scope binds to a name, with what a class's methods assign to it on `self`. */
function ownBindings(scope, name) {
    return [...(scope.bindings.get(name) ?? []), ...((scope.kind === 'class' && scope.attributes.get(name)) || [])];
}
/** What a class's own `__slots__` lists; undefined when it has none, or they are computed. */
function slotNames(index, { bindings }) {
    const [only, ...others] = bindings.get('__slots__') ?? [];
    return only?.kind === 'assignment' && others.length === 0 ? index.stringsOf(only.value) : undefined;
}
/** Every class that an instance of this one, or of a subclass, may inherit from. */
function familyOf(index, definition) {
    return [...new Set([definition, ...index.subclassesOf(definition)].flatMap((each) => index.mro(each)))];
}
/** The bases, as written, whose members the index cannot list. */
function opaqueBases(index, { node }) {
    return node.bases.filter((base) => index.resolve(base)?.kind !== 'class' && !index.is(base, EMPTY_BASE));
}
/** Whether a metaclass or a decorator, other than those `allowed`, may have changed what the body defines. */
function isRewritten(index, definition, ...allowed) {
    return (definition.node.keywords.some(({ name, value }) => name === 'metaclass' && !index.is(value, 'abc.ABCMeta')) ||
        !(0,_decorators_js__WEBPACK_IMPORTED_MODULE_0__/* .isUndecorated */ .Bf)(index, definition, ADDS_NO_NAMES, ...allowed));
}
/** Whether looking a name up on `receiver` could stop at a library's class before it gets to `owner`. */
function mayBeShadowed(index, receiver, owner) {
    const order = index.mro(receiver);
    const leadsToOwner = (base) => {
        const value = index.resolve(base);
        return value?.kind === 'class' && index.mro(value.definition).includes(owner);
    };
    return order.slice(0, order.indexOf(owner)).some((earlier) => {
        const [opaque] = opaqueBases(index, earlier);
        return opaque && !earlier.node.bases.slice(0, earlier.node.bases.indexOf(opaque)).some(leadsToOwner);
    });
}


/***/ }),

/***/ 34146:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ fieldsOf),
/* harmony export */   V: () => (/* binding */ hasDataclass)
/* harmony export */ });
/* harmony import */ var _syntax_read_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9460);
/* harmony import */ var _classes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51768);


/** Whether a class or one of its bases is a dataclass. */
function hasDataclass(index, definition) {
    return index.mro(definition).some((each) => decoratorOf(index, each));
}
/** The parameters of a class's constructor, if Python writes it; undefined for any other class, or in doubt. */
function fieldsOf(index, definition) {
    const isTuple = (each) => each.node.bases.some((base) => index.is(base, 'typing.NamedTuple'));
    const declares = (each) => isTuple(each) || decoratorOf(index, each) !== undefined;
    const order = index.mro(definition);
    const owner = order.find((each) => each.bindings.has('__init__') || (declares(each) && !isOff(decoratorOf(index, each), 'init')));
    const isOpaque = (each) => (0,_classes_js__WEBPACK_IMPORTED_MODULE_0__/* .isRewritten */ .vC)(index, each, _classes_js__WEBPACK_IMPORTED_MODULE_0__/* .DATACLASS */ .fK) || (!isTuple(each) && (0,_classes_js__WEBPACK_IMPORTED_MODULE_0__/* .opaqueBases */ .W4)(index, each).length > 0);
    if (!owner || owner.bindings.has('__init__') || order.some(isOpaque))
        return undefined;
    const fields = new Map();
    for (const each of index.mro(owner).filter(declares).reverse()) {
        const own = ownFields(index, each);
        if (!own)
            return undefined;
        for (const [name, slot] of own)
            fields.set(name, slot);
    }
    const slots = [...fields.values()].flatMap((slot) => slot ?? []);
    // Python refuses a required field after an optional one, so a helper that makes fields has been misread.
    const required = slots.filter(({ form }) => form === 'positional').map((slot) => slot.required);
    return required.some((is, position) => is && required[position - 1] === false) ? undefined : slots;
}
/** A field that is left out of the constructor has no slot. */
function ownFields(index, definition) {
    const fields = new Map();
    const options = decoratorOf(index, definition);
    let keywordOnly = isOn(options, 'kw_only');
    for (const statement of definition.node.body) {
        if (statement.kind === 'If' || statement.kind === 'Try')
            return undefined;
        if (statement.kind !== 'Assign' || !statement.annotation)
            continue;
        const { targets, annotation, value } = statement;
        const name = targets.map(index.textOf).join();
        const type = [index.textOf(annotation), ...index.namesOf(annotation)].join();
        const field = value?.kind === 'Call' && index.is(value.func, 'dataclasses.field') ? value : undefined;
        if (isComputed(options) || isComputed(field))
            return undefined;
        if (/\bKW_ONLY\b/.test(type))
            keywordOnly = true;
        else if (/\bClassVar\b/.test(type) || isOff(field, 'init'))
            fields.set(name, undefined);
        else {
            const isKeywordOnly = isOn(field, 'kw_only') || (keywordOnly && !isOff(field, 'kw_only'));
            const hasDefault = field?.keywords.some((each) => each.name?.startsWith('default')) ?? hasValue(index, definition, name);
            fields.set(name, { name, form: isKeywordOnly ? 'keyword-only' : 'positional', required: !hasDefault });
        }
    }
    return fields;
}
/** A field's default is whatever its class has under the name, so a base can give it. */
function hasValue(index, definition, name) {
    const bindings = index.mro(definition).flatMap((each) => each.bindings.get(name) ?? []);
    return bindings.some((binding) => binding.kind !== 'assignment' || binding.value);
}
function decoratorOf(index, { node }) {
    return node.decorators.find((decorator) => index.is((0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_1__/* .withoutCall */ .$2)(decorator), _classes_js__WEBPACK_IMPORTED_MODULE_0__/* .DATACLASS */ .fK));
}
function isComputed(call) {
    const decides = ({ name = 'init', value }) => /^(init|kw_only)$/.test(name) && value.kind !== 'Constant';
    return call?.kind === 'Call' && call.keywords.some(decides);
}
function isOn(call, option) {
    return call?.kind === 'Call' && (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_1__/* .isConstant */ .VO)((0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_1__/* .keywordOf */ .XL)(call, option), true);
}
function isOff(call, option) {
    return call?.kind === 'Call' && (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_1__/* .isConstant */ .VO)((0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_1__/* .keywordOf */ .XL)(call, option), false);
}


/***/ }),

/***/ 16753:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   mW: () => (/* binding */ mismatchOf),
/* harmony export */   nK: () => (/* binding */ slotsOf),
/* harmony export */   y_: () => (/* binding */ unpacksArguments)
/* harmony export */ });
/* harmony import */ var _support_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(65484);

function slotsOf(parameters, bound) {
    const slots = parameters.map(({ name, form, default: value }) => ({
        name,
        form,
        required: !value && !form.startsWith('*'),
    }));
    return bound && slots[0]?.form.startsWith('positional') ? slots.slice(1) : slots;
}
function unpacksArguments({ args, keywords }) {
    return args.some(({ kind }) => kind === 'Starred') || keywords.some(({ name }) => name === undefined);
}
/** Why Python would refuse a call that unpacks nothing, as words that follow the callee's name. */
function mismatchOf({ args, keywords }, slots) {
    const takes = (form) => slots.some((slot) => slot.form === form);
    const positional = slots.filter(({ form }) => form.startsWith('positional'));
    if (args.length > positional.length && !takes('*')) {
        const most = positional.some(({ required }) => !required) ? 'at most ' : '';
        return `takes ${most}${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(positional.length, 'positional argument')} and is given ${args.length}`;
    }
    const filled = new Set(positional.slice(0, args.length));
    for (const { name } of keywords) {
        const slot = slots.find((each) => each.name === name && (each.form === 'positional' || each.form === 'keyword-only'));
        if (!slot && !takes('**'))
            return `takes no keyword \`${name}\``;
        if (slot && filled.has(slot))
            return `is given \`${name}\` both by position and by keyword`;
        if (slot)
            filled.add(slot);
    }
    const missing = slots.filter((slot) => slot.required && !filled.has(slot)).map(({ name }) => `\`${name}\``);
    return missing.length > 0 ? `is not given ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_0__/* .listOf */ .c3)(missing, 5)}` : undefined;
}


/***/ }),

/***/ 11663:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D4: () => (/* binding */ isBoundMangled),
/* harmony export */   DO: () => (/* binding */ isSupplied),
/* harmony export */   HN: () => (/* binding */ isMadeInClass),
/* harmony export */   PK: () => (/* binding */ namesKnownAt),
/* harmony export */   QM: () => (/* binding */ mayWriteGlobal)
/* harmony export */ });
/* harmony import */ var _support_memoise_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(30772);
/* harmony import */ var _syntax_read_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9460);
/* harmony import */ var _syntax_walk_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(43097);
/* harmony import */ var _control_flow_exits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(35031);
/* harmony import */ var _modules_word_search_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76104);
/* harmony import */ var _names_imports_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(37228);
/* harmony import */ var _names_references_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(40198);
/* harmony import */ var _scopes_methods_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(67917);
// The globals that code makes, or asks about, through a namespace and not by name.








/** Library functions that only read or print the namespace that they are given. */
const READER = /^(eval|\w*(format|print)\w*|timeit|Timer|repeat|runctx|sorted|list|set|tuple|dict|len|dir|(get|has)attr|get\w*members|testmod|__import__|log|debug|info|warning|error)$/;
const OWN_MODULE = /^((\w+\.)?(modules\[__name__\]|(modules\.get|import_module|__import__)\(__name__\))|__main__)$/;
const NAMESPACE = /^((globals|locals|vars|dir)\(\)|_*builtins_*)$/;
/** Whether a module's own code may make this global, though its text binds no such name. */
function mayWriteGlobal(index, module, name) {
    const isAtTop = (node) => index.scopeOf(node) === module;
    const writes = (call) => {
        const callee = (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_4__/* .dottedName */ ._P)(call.func)?.replace(/^six\./, '') ?? '';
        if (/^(exec_?|execfile)$/.test(callee))
            return isAtTop(call) && mayDefine(index, call, name);
        // `IntEnum._convert_` puts the members into the module that it is told of.
        if (callee.endsWith('._convert_'))
            return true;
        if (index.is(call.func, 'enum.global_enum'))
            return call.args.some((each) => hasMember(index, each, name));
        const isNamespace = callee === 'globals' || (isAtTop(call) && /^(locals|vars)$/.test(callee));
        return (isNamespace ? call.args.length === 0 : isOwnModule(index, call)) && mayStore(index, call, name);
    };
    const uses = (word) => (0,_names_references_js__WEBPACK_IMPORTED_MODULE_3__/* .referencesIn */ .i)(module).get(word) ?? [];
    const holders = [
        ...[...uses('modules').flatMap(({ parent }) => parent ?? []), ...uses('__main__')].filter((each) => isOwnModule(index, each)),
        ...uses('f_globals').filter((each) => /(_getframe|currentframe)\(0?\)\.f_globals$/.test(index.textOf(each))),
    ];
    return (namespaceCallsIn(index)(module).some(writes) ||
        holders.some((each) => mayStore(index, each, name)) ||
        module.classes.some(({ node, bindings }) => bindings.has(name) && node.decorators.some((each) => index.is((0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_4__/* .withoutCall */ .$2)(each), 'enum.global_enum'))));
}
function isOwnModule(index, node) {
    return OWN_MODULE.test(index.textOf(node));
}
/** An enum is a class, or is made by a call that lists its members. */
function hasMember(index, enumeration, name) {
    const value = index.resolve(enumeration);
    return value?.kind !== 'class' || value.definition.bindings.has(name);
}
/** Whether a class's body may make this name through `locals()`. */
function isMadeInClass(index, use) {
    const { kind, calls } = index.scopeOf(use);
    const writes = (call) => /^(locals|vars)\(\)$/.test(index.textOf(call)) && mayStore(index, call, use.id);
    return kind === 'class' && calls.some(writes);
}
/** Whether a global that a module never binds may be put there, or among the built-ins, by any code of the project. */
function isSupplied(index, module, name) {
    if ((0,_names_imports_js__WEBPACK_IMPORTED_MODULE_2__/* .sourcesOf */ .u0)(index.project.layout, module, name).modules.some((each) => mayWriteGlobal(index, each, name)))
        return true;
    const isHolder = (node) => {
        const value = index.resolve(node);
        return value?.kind === 'module'
            ? value.path === module.path
            : (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_4__/* .dottedName */ ._P)(node) === '__builtins__' || index.is(node, 'builtins');
    };
    return index.modulesMentioning(name).some((other) => {
        const uses = (word) => (0,_names_references_js__WEBPACK_IMPORTED_MODULE_3__/* .referencesIn */ .i)(other).get(word) ?? [];
        const sets = (call) => {
            const [owner, key] = call.args;
            const callee = (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_4__/* .dottedName */ ._P)(call.func);
            if (callee === 'vars')
                return owner !== undefined && isHolder(owner) && mayStore(index, call, name);
            return callee === 'setattr' && owner !== undefined && isHolder(owner) && mayBe(index, key, name);
        };
        const namespaces = [
            ...uses('__dict__').filter((each) => each.kind === 'Attribute' && isHolder(each.value)),
            ...uses('__builtins__').filter(({ parent }) => parent?.kind === 'Subscript'),
        ];
        return (uses(name).some((each) => each.kind === 'Attribute' && (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_4__/* .isTarget */ .Ex)(each) && isHolder(each.value)) ||
            [...uses('setattr'), ...uses('vars')].some(({ parent }) => parent?.kind === 'Call' && sets(parent)) ||
            namespaces.some((namespace) => mayStore(index, namespace, name)));
    });
}
/** Whether a module binds this global under its other spelling: `__name` inside a class is `_Class__name` outside. */
function isBoundMangled(module, use) {
    const wanted = (0,_scopes_methods_js__WEBPACK_IMPORTED_MODULE_5__/* .mangled */ .Dp)(use.id, use);
    return [...module.bindings].some(([name, bindings]) => name !== use.id && bindings.some(({ node }) => (0,_scopes_methods_js__WEBPACK_IMPORTED_MODULE_5__/* .mangled */ .Dp)(name, node) === wanted));
}
/** The names that code has found in a namespace, as by `'x' in globals()`, on its way to a use. */
function namesKnownAt(index, use) {
    const holders = [use, ...(0,_syntax_walk_js__WEBPACK_IMPORTED_MODULE_6__/* .ancestorsOf */ .Gw)(use).filter(({ kind }) => /^(FunctionDef|ClassDef|Lambda)$/.test(kind))];
    const asserted = (0,_syntax_walk_js__WEBPACK_IMPORTED_MODULE_6__/* .ancestorsOf */ .Gw)(use)
        .flatMap(_syntax_walk_js__WEBPACK_IMPORTED_MODULE_6__/* .childrenOf */ .LU)
        .flatMap((each) => (each.kind === 'Assert' && each.end <= use.start ? { test: each.test, holds: true } : []));
    const filters = (0,_syntax_walk_js__WEBPACK_IMPORTED_MODULE_6__/* .ancestorsOf */ .Gw)(use)
        .flatMap((each) => (each.kind === 'Comprehension' ? each.clauses : []))
        .flatMap((clause) => clause.conditions.map((test) => ({ test, holds: true })));
    const guards = [...holders.flatMap((each) => (0,_control_flow_exits_js__WEBPACK_IMPORTED_MODULE_0__/* .guardsOf */ .g0)(index, each)), ...asserted, ...filters];
    return guards.flatMap(({ test, holds }) => namesFound(index, valueOf(index, test), holds));
}
function namesFound(index, test, holds) {
    switch (test.kind) {
        case 'UnaryOp':
            return test.op === 'not' ? namesFound(index, valueOf(index, test.operand), !holds) : [];
        case 'BoolOp': {
            const [left = [], right = []] = [test.left, test.right].map((side) => namesFound(index, side, holds));
            return holds === (test.op === 'and') ? [...left, ...right] : left.filter((name) => right.includes(name));
        }
        default: {
            // Any other test that has a namespace in it is taken to look for the names that it quotes.
            const isNegated = /\bnot in\b|(\bis|==) None\b/.test(index.textOf(test));
            const parts = [];
            (0,_syntax_walk_js__WEBPACK_IMPORTED_MODULE_6__/* .walk */ .GG)(test, (node) => void parts.push(node.kind === 'Name' ? valueOf(index, node) : node));
            const asks = parts.some((part) => NAMESPACE.test(index.textOf(part)) || isOwnModule(index, part));
            return asks && holds !== isNegated ? parts.flatMap((part) => (part.kind === 'Str' ? part.value : [])) : [];
        }
    }
}
/** Whether what is done with a module, or with its dictionary, may store this name. */
function mayStore(index, namespace, name, seen = new Set()) {
    if (seen.has(namespace))
        return false;
    seen.add(namespace);
    const mayStoreThrough = (variable, id) => ((0,_names_references_js__WEBPACK_IMPORTED_MODULE_3__/* .referencesIn */ .i)(index.moduleOf(variable)).get(id) ?? []).some((use) => use.kind === 'Name' &&
        index.bindingsOf(use).some(({ node }) => node === variable) &&
        mayStore(index, use, name, seen));
    const parent = namespace.parent;
    switch (parent?.kind) {
        case 'Subscript':
            return (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_4__/* .isTarget */ .Ex)(parent) && mayBe(index, parent.index, name);
        case 'Attribute': {
            const call = parent.parent?.kind === 'Call' ? parent.parent : undefined;
            if (parent.attr === '__dict__')
                return mayStore(index, parent, name, seen);
            if (!call)
                return parent.attr === name && (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_4__/* .isTarget */ .Ex)(parent);
            if (parent.attr !== 'update')
                return /^(setdefault|__set(item|attr)__)$/.test(parent.attr) && mayBe(index, call.args[0], name);
            const mayHold = (given) => given.kind !== 'Dict' || given.items.some(({ key }) => mayBe(index, key, name));
            return call.args.some(mayHold) || call.keywords.some((each) => (each.name ?? name) === name);
        }
        case 'Call':
        case 'Keyword': {
            const call = parent.kind === 'Call' ? parent : parent.parent;
            if (call?.kind !== 'Call' || (parent.kind === 'Keyword' && !parent.name))
                return false;
            const callee = (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_4__/* .lastName */ .UK)(call.func) ?? '';
            if (/^(exec_?|execfile)$/.test(callee))
                return mayDefine(index, call, name);
            if (callee === 'setattr')
                return call.args[0] === namespace && mayBe(index, call.args[1], name);
            if (callee === 'vars')
                return mayStore(index, call, name, seen);
            const parameter = parameterFor(index, call, namespace);
            if (parameter)
                return mayStoreThrough(parameter, parameter.name);
            // A library that fills a namespace is called as the module loads, or for that effect alone.
            const mayFill = index.scopeOf(call).kind === 'module' || call.parent?.kind === 'Expr';
            return mayFill && !READER.test(callee);
        }
        case 'Assign':
            return (parent.value === namespace &&
                parent.targets.some((target) => target.kind !== 'Name' || mayStoreThrough(target, target.id)));
        case 'IfExp':
        case 'BoolOp':
            return mayStore(index, parent, name, seen);
        default:
            return /^(AugAssign|NamedExpr|Parameter)$/.test(parent?.kind ?? '');
    }
}
/** The parameter of the project's function that is given this argument. */
function parameterFor(index, call, argument) {
    const { definition, bound } = index.calleeOf(call) ?? {};
    return definition?.node.parameters
        .slice(Number(bound))
        .find(({ name, form }, position) => !form.startsWith('*') && (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_4__/* .argumentOf */ .Nf)(call, position, name) === argument);
}
/** Whether a key may be this name: it is written out, loops over names that are, or starts and ends as it does. */
function mayBe(index, key, name) {
    if (key?.kind === 'Str')
        return key.value === name;
    if (key?.kind === 'FString') {
        const [start = '', end = ''] = [key.parts[0], key.parts.at(-1)].map((part) => typeof part === 'string' ? part : '');
        return name.startsWith(start) && name.endsWith(end);
    }
    if (key?.kind === 'BinOp' && key.op === '+' && key.left.kind === 'Str')
        return name.startsWith(key.left.value);
    const bindings = key?.kind === 'Name' ? index.bindingsOf(key) : [];
    // A list that is held in a variable may have grown since it was written.
    const isOutside = (iter) => (iter.kind !== 'Name' || valueOf(index, iter).kind === 'Tuple') && index.stringsOf(iter)?.includes(name) === false;
    return bindings.length === 0 || !bindings.every((each) => each.kind === 'loop' && isOutside(each.iter));
}
/** Code that is written out can define only the names that it has, unless it has a star import. */
function mayDefine(index, { func, args: [code] }, name) {
    const text = (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_4__/* .lastName */ .UK)(func) === 'execfile' ? undefined : index.stringOf(code);
    return text === undefined || text.includes('*') || (0,_modules_word_search_js__WEBPACK_IMPORTED_MODULE_1__/* .wordsIn */ .H)(text).includes(name);
}
/** What a variable that is assigned once was given; any other expression itself. */
function valueOf(index, node) {
    const [only, ...others] = node.kind === 'Name' ? index.bindingsOf(node) : [];
    return (only?.kind === 'assignment' && others.length === 0 && only.value) || node;
}
/** The few calls of a module that may run code in its namespace, or get hold of that. */
const namespaceCallsIn = (0,_support_memoise_js__WEBPACK_IMPORTED_MODULE_7__/* .weakMemoise */ .aD)((index) => (0,_support_memoise_js__WEBPACK_IMPORTED_MODULE_7__/* .memoise */ .y3)((module) => [module, ...module.classes, ...module.functions]
    .flatMap(({ calls }) => calls)
    .filter((call) => /^(exec_?|execfile|_convert_|globals|locals|vars)$/.test((0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_4__/* .lastName */ .UK)(call.func) ?? '') ||
    index.is(call.func, 'enum.global_enum') ||
    isOwnModule(index, call))));


/***/ }),

/***/ 29031:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MH: () => (/* binding */ mayHaveHidden),
/* harmony export */   WI: () => (/* binding */ rewiresImports),
/* harmony export */   zV: () => (/* binding */ changesSearchPath)
/* harmony export */ });
/* harmony import */ var _support_memoise_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(30772);
/* harmony import */ var _syntax_read_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9460);
/* harmony import */ var _globals_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(11663);



/** Whether a module may have an attribute that its text does not show. */
function mayHaveHidden(index, module, name) {
    return (!module.complete ||
        module.bindings.has('__getattr__') ||
        rewiresImports(module) ||
        module.calls.some(handsOverModule) ||
        (0,_globals_js__WEBPACK_IMPORTED_MODULE_0__/* .mayWriteGlobal */ .QM)(index, module, name));
}
/** Whether a module may make modules importable that are no file of its own package. */
const rewiresImports = (0,_support_memoise_js__WEBPACK_IMPORTED_MODULE_1__/* .weakMemoise */ .aD)((module) => /\bmodules\s*(\[|\.(update|setdefault)\b)|\bmeta_path\b|(?<!\.)\b__path__\s*(\+?=|\[|\.)|\bdeclare_namespace\b/.test(module.file.text));
const changesSearchPath = (0,_support_memoise_js__WEBPACK_IMPORTED_MODULE_1__/* .weakMemoise */ .aD)((module) => /\bsys\.path\s*(\+?=[^=]|\[[^\]]*\]\s*=|\.(insert|append|extend)\b)|\baddsitedir\b/.test(module.file.text));
/** A statement such as `install_aliases(__name__)`, which is there for what it does to the module. */
function handsOverModule({ args, keywords, parent }) {
    const given = [...args, ...keywords.map(({ value }) => value)];
    return parent?.kind === 'Expr' && given.some((argument) => (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_2__/* .dottedName */ ._P)(argument) === '__name__');
}


/***/ })

};
