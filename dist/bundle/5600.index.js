export const id = 5600;
export const ids = [5600];
export const modules = {

/***/ 85600:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  codeImpact: () => (/* binding */ codeImpact)
});

// EXTERNAL MODULE: ./build/src/checkers/rules/contract/analysis/package-breaks.js + 1 modules
var package_breaks = __webpack_require__(97895);
// EXTERNAL MODULE: ./build/src/checkers/rules/contract/analysis/public-names.js
var public_names = __webpack_require__(68418);
// EXTERNAL MODULE: ./build/src/python/semantic/scopes/lexical.js
var lexical = __webpack_require__(25255);
// EXTERNAL MODULE: ./build/src/python/semantic/scopes/methods.js
var methods = __webpack_require__(67917);
// EXTERNAL MODULE: ./build/src/support/distinct.js
var distinct = __webpack_require__(87081);
// EXTERNAL MODULE: ./build/src/support/words.js
var words = __webpack_require__(65484);
// EXTERNAL MODULE: ./build/src/change/hunks.js
var hunks = __webpack_require__(41139);
// EXTERNAL MODULE: ./build/src/change/test-code.js
var test_code = __webpack_require__(37616);
// EXTERNAL MODULE: ./build/src/python/models/database/schema/declared.js
var schema_declared = __webpack_require__(32479);
// EXTERNAL MODULE: ./build/src/python/semantic/modules/parse-file.js
var parse_file = __webpack_require__(45091);
// EXTERNAL MODULE: ./build/src/python/templates/changed-output.js
var changed_output = __webpack_require__(81260);
// EXTERNAL MODULE: ./build/src/python/templates/templates.js + 2 modules
var templates_templates = __webpack_require__(75485);
// EXTERNAL MODULE: ./build/src/support/group-by.js
var group_by = __webpack_require__(61958);
// EXTERNAL MODULE: ./build/src/support/sum-of.js
var sum_of = __webpack_require__(37426);
;// CONCATENATED MODULE: ./build/src/impact/edits.js
// What a change edits outside its tests. Comments, docstrings and layout are no part of it.









/** Each needs a search of all the templates. */
const MAX_TEMPLATES = 30;
const OTHER_TESTS = /(^|\/)(tests_\w+|e2e)\//;
const POSITION = /^(parent|start|end|line|endLine|nameLine)$/;
/** `isPartial`: some changed templates are left out. */
async function editsOf(program) {
    const { change, changed } = program;
    const definitions = (0,group_by/* groupBy */.$)(changed, ({ head }) => head?.path);
    const files = change.files.filter(({ head }) => !(0,test_code/* isTestFile */.hl)(head) && !OTHER_TESTS.test(head.path) && !(0,schema_declared/* looksLikeMigration */.Qj)(head));
    const code = files.flatMap((file) => {
        const module = { head: (0,parse_file/* parseFile */.C)(file.head).module, base: file.base && (0,parse_file/* parseFile */.C)(file.base).module };
        return [module, ...(definitions.get(file.head.path) ?? [])].flatMap(({ head, base }) => head && !(0,methods/* isOverload */.vi)(head) ? editsIn(head, base, file) : []);
    });
    const templates = (0,templates_templates/* templatesOf */.r)(program);
    const paths = (await templates?.underReview(change))?.map(({ path }) => path) ?? [];
    const pages = templates ? paths.slice(0, MAX_TEMPLATES).map((path) => templateEdit(path, templates, change)) : [];
    return { edits: [...code, ...(await Promise.all(pages))], isPartial: paths.length > MAX_TEMPLATES };
}
function editsIn(head, base, { hunks }) {
    const extent = (node) => extentOf(hunks, node);
    const whole = { kind: 'scope', scope: head, isNew: !base, ...extent(head.node) };
    if (head.kind === 'function')
        return base && shapeOf(base.node) === shapeOf(head.node) ? [] : [whole];
    if (!base)
        return [whole];
    const variables = [...head.bindings].flatMap(([name, bindings]) => {
        const [first] = bindings;
        const earlier = base.bindings.get(name);
        // Code that uses a new import has changed itself.
        if (!first || first.kind === 'definition' || (!earlier && first.kind === 'import'))
            return [];
        if (earlier?.map(edits_valueOf).join() === bindings.map(edits_valueOf).join())
            return [];
        // What is moved to another file, and imported from there, has its edit there.
        if (first.kind === 'import' || name === '__all__')
            return [];
        return [{ kind: 'variable', scope: head, name, isNew: !earlier, ...extent(first.node.parent ?? first.node) }];
    });
    return [...variables, ...(differsAsWhole(head, base) ? [whole] : [])];
}
/** Whether a class loses a member or has another heading, or a module or class does something else as it is loaded. */
function differsAsWhole(head, base) {
    const outline = ({ node }) => {
        const heading = node.kind === 'ClassDef' ? [...node.decorators, ...node.bases, ...node.keywords] : [];
        const acts = node.kind === 'Lambda' ? [] : node.body.filter((each) => !isDeclaration(each));
        return [...heading, ...acts].map(shapeOf).join();
    };
    const losesMember = head.kind === 'class' && [...base.bindings.keys()].some((name) => !head.bindings.has(name));
    return losesMember || outline(head) !== outline(base);
}
function isDeclaration(node) {
    if (node.kind === 'Assign')
        return node.targets.every(({ kind }) => kind === 'Name');
    if (node.kind === 'If')
        return [...node.body, ...node.orelse].every(isDeclaration);
    return isProse(node) || /^(FunctionDef|ClassDef|Import|ImportFrom|Pass)$/.test(node.kind);
}
function edits_valueOf({ kind, node }) {
    return kind === 'definition' || kind === 'import' ? kind : shapeOf(node.parent ?? node);
}
/** A text that is the same for two pieces of code that parse alike. The definitions inside are compared by themselves. */
function shapeOf(root) {
    const isOwn = (item) => !isProse(item) && item.kind !== 'FunctionDef' && item.kind !== 'ClassDef';
    return JSON.stringify(root, (key, value) => {
        if (POSITION.test(key))
            return undefined;
        return Array.isArray(value) ? value.filter(isOwn) : value;
    });
}
function isProse(node) {
    return node.kind === 'Expr' && node.value.kind === 'Str';
}
function extentOf(hunks, { line, endLine }) {
    const touching = hunks.filter(({ headStart, headCount }) => headStart <= endLine && line < headStart + (headCount || 1));
    const size = (0,sum_of/* sumOf */.X)(touching, ({ headStart, headCount, baseCount }) => headCount === 0 ? baseCount : Math.min(endLine + 1, headStart + headCount) - Math.max(line, headStart));
    return { size: size || 1, line: Math.max(line, touching[0]?.headStart ?? line) };
}
async function templateEdit(path, templates, { base, head }) {
    const [before = [], after = []] = await Promise.all([base, head].map(async (side) => (await side?.read(path))?.split(/\r?\n/)));
    const uses = (await (0,changed_output/* renderingsOf */.v)(templates, [path])).map(({ node }) => node);
    const extent = extentOf((0,hunks/* hunksBetween */.Y)(before, after), { line: 1, endLine: after.length });
    return { kind: 'template', path, uses, isNew: before.length === 0, ...extent };
}

;// CONCATENATED MODULE: ./build/src/impact/part.js
function placeOf(part) {
    if (part.kind === 'template')
        return { name: fileName(part.path), path: part.path, line: 1 };
    if (part.kind === 'scope')
        return placeOfScope(part.scope);
    const { scope, name } = part;
    const line = (scope.bindings.get(name)?.[0] ?? scope).node.line;
    return { name: scope.kind === 'class' ? `${scope.name}.${name}` : name, path: scope.path, line };
}
function placeOfScope({ kind, name, path, node }) {
    return {
        name: kind === 'module' ? fileName(path) : name,
        path,
        line: 'nameLine' in node ? node.nameLine : node.line,
    };
}
function fileName(path) {
    return path.slice(path.lastIndexOf('/') + 1);
}

;// CONCATENATED MODULE: ./build/src/impact/api.js
// What a change does to the public names of a library.








async function apiChanges(program, base) {
    const broken = (await (0,package_breaks/* brokenNames */.ek)(program)).map(({ dotted, member, fault, was, now }) => {
        const node = now ?? was;
        const place = { path: (0,lexical/* scopeOf */.Od)(node).path, line: 'nameLine' in node ? node.nameLine : node.line };
        return {
            kind: 'api',
            name: dotted + member,
            ...place,
            ...(now ? { status: 'changed', detail: fault } : { status: 'removed' }),
        };
    });
    const added = [];
    for (const { module, top } of await (0,package_breaks/* libraryModules */.Ji)(program, program.change.files.map(({ head }) => head.path)))
        added.push(...(await additionsIn(module, top, program, base)));
    return (0,distinct/* distinct */.d)([...broken, ...added], ({ name }) => name);
}
/** New public functions, classes and methods, and new parameters and defaults of the old ones. */
async function additionsIn(module, top, program, base) {
    const { index, changed, snapshot } = program;
    const fresh = new Set(changed.flatMap((pair) => (pair.base ? [] : (pair.head ?? []))));
    const candidates = changed.flatMap(({ head, base: old }) => {
        if (head?.path !== module.path || (0,public_names/* isInternal */.iu)(head.name.replace(/\.__init__$/, '')) || (0,methods/* isAccessor */.Ey)(head))
            return [];
        if ((0,methods/* isOverload */.vi)(head))
            return [];
        const isMember = head.parent.kind === 'class' && head.parent.parent === module && !fresh.has(head.parent);
        const detail = old && signatureChange(old, head, index);
        return (head.parent === module || isMember) && (!old || detail) ? { head, detail } : [];
    });
    const documented = candidates.length > 0 ? await (0,public_names/* documentedNames */.xb)(snapshot, module) : new Set();
    return candidates.flatMap(({ head, detail }) => {
        const [outer = ''] = head.name.split('.');
        const exporter = (0,public_names/* withPackages */.yc)(index, module, top).find((each) => {
            const owner = index.qualifiedName(each);
            return ((0,public_names/* isExported */.g4)(index, each, outer) ||
                documented.has(`${owner}.${outer}`) ||
                (each === module && documented.has(`${owner}.*`)));
        });
        if (!exporter)
            return [];
        const name = `${index.qualifiedName(exporter)}.${head.name.replace(/\.__init__$/, '')}`;
        const { path, line } = placeOfScope(head);
        if (detail)
            return [{ kind: 'api', status: 'changed', name, detail, path, line }];
        // One that moves here from another file, or overrides a method, was there before.
        const earlier = base.index.lookUp(name, exporter.path);
        return earlier ? [] : [{ kind: 'api', status: 'new', name, path, line }];
    });
}
/** How a function's parameters change, in ways that still let the old calls through. */
function signatureChange(before, after, index) {
    const old = new Map(parametersOf(before).map((each) => [each.name, each.default]));
    const gained = parametersOf(after).flatMap(({ name }) => (old.has(name) ? [] : `\`${name}\``));
    if (gained.length > 0)
        return `now takes ${(0,words/* listOf */.c3)(gained, 3)}`;
    const altered = parametersOf(after).find(({ name, default: now }) => {
        const was = old.get(name);
        return was && now && shapeOf(was) !== shapeOf(now);
    });
    // A string may be a secret that no checker knows.
    const isPlain = altered?.default?.kind === 'Num' || altered?.default?.kind === 'Constant';
    const value = altered?.default && isPlain ? `: \`${index.textOf(altered.default)}\`` : '';
    return altered && `has another default for \`${altered.name}\`${value}`;
}
function parametersOf(scope) {
    const parameters = scope.kind === 'function' ? scope.node.parameters : [];
    return parameters.filter(({ name, form }) => !form.startsWith('*') && !name.startsWith('_'));
}

// EXTERNAL MODULE: ./build/src/python/models/framework.js
var framework = __webpack_require__(73247);
// EXTERNAL MODULE: ./build/src/python/syntax/read.js
var read = __webpack_require__(9460);
// EXTERNAL MODULE: ./build/src/support/memoise.js
var memoise = __webpack_require__(30772);
;// CONCATENATED MODULE: ./build/src/impact/writes.js




/** How many functions are read for one entry point, the nearest first. */
const MAX_FUNCTIONS = 40;
const CHANGES_FILES = /^(os\.(remove|unlink|rename|replace|rmdir)|shutil\.(copy\w*|move|rmtree)|pathlib\.\w*Path\(\).*\.(write_(text|bytes)|unlink|rename|touch|rmdir))$/;
const COMMITS = /^(sqlalchemy|flask_sqlalchemy|sqlmodel|sqlite3|psycopg2?|pymysql)\..*\.commit$/;
const OPENS_FILE = /^(builtins|io|codecs|gzip|aiofiles)\.open$/;
/** Whether an entry point is seen to write to a database or a file. */
function writesOf({ scope, self, route }, side) {
    const { index } = side;
    if (route && !route.handler && route.view.kind === 'class')
        return (/^(create|update|destroy)$/.test(route.action ?? '') ||
            (route.action === 'post' && index.inherits(route.view, /\.(Create|Update|Delete)View$/)));
    const functions = new Map([[scope, self]]);
    for (const [caller, receiver] of functions) {
        if (caller.calls.some(isWrite(side)))
            return true;
        for (const call of caller.calls) {
            const callee = functions.size < MAX_FUNCTIONS ? index.calleeOf(call, receiver) : undefined;
            if (callee && !functions.has(callee.definition))
                functions.set(callee.definition, callee.self);
        }
    }
    return false;
}
const isWrite = (0,memoise/* weakMemoise */.aD)(({ index, used }) => (0,memoise/* weakMemoise */.aD)((call) => {
    const effect = (0,framework/* firstAnswer */.N)(used, (framework) => framework.effectOf?.(call, index));
    if (effect)
        return effect.kind === 'database' && effect.action !== 'read';
    const { func, args } = call;
    // What a commit saves is often changed where it cannot be seen, and nobody commits for nothing.
    if (index.is(func, COMMITS))
        return true;
    // A row often comes from a helper whose result is not known, and little else is saved with no argument.
    if (func.kind === 'Attribute' && /^(save|delete|commit)$/.test(func.attr) && args.length === 0) {
        const isUnknown = !index.resolve(func.value) || index.is(func.value, /^builtins\..*\[\]$/);
        if (isUnknown)
            return (0,schema_declared/* ormsOf */.Lz)(index).length > 0;
    }
    const mode = index.is(call.func, OPENS_FILE)
        ? (0,read/* argumentOf */.Nf)(call, 1, 'mode')
        : index.is(call.func, /^pathlib\..*\.open$/) && (0,read/* argumentOf */.Nf)(call, 0, 'mode');
    return mode ? /[wax+]/.test(index.stringOf(mode) ?? '') : index.is(call.func, CHANGES_FILES);
}));

;// CONCATENATED MODULE: ./build/src/impact/entries.js




const STATUSES = ['removed', 'new', 'changed', undefined];
const KINDS = ['route', 'task', 'command', 'hook'];
/** Those that lose a guard come first, then the other marked ones, then the nearest. */
function rankedEntries(entries) {
    const distance = ({ starts }) => starts[0]?.way?.length ?? 0;
    const ranked = entries.toSorted((a, b) => Number(!a.lostGuards) - Number(!b.lostGuards) ||
        STATUSES.indexOf(a.status) - STATUSES.indexOf(b.status) ||
        distance(a) - distance(b) ||
        KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind) ||
        (0,words/* compareText */.n6)(a.scope.path, b.scope.path) ||
        a.scope.node.line - b.scope.node.line ||
        (0,words/* compareText */.n6)(a.label, b.label));
    return (0,distinct/* distinct */.d)(ranked, ({ label, scope }) => `${label} ${scope.path} ${scope.name}`);
}
function describeEntry(entry, program) {
    const { label, kind, status, lostGuards, scope, starts } = entry;
    const own = placeOfScope(scope);
    const way = (starts[0]?.way ?? []).map(placeOf).filter(({ name }) => !name.endsWith('<lambda>'));
    return {
        label,
        kind,
        path: own.path,
        line: own.line,
        status,
        guards: entry.guards?.() ?? [],
        lostGuards,
        writes: writesOf(entry, (status === 'removed' && program.base) || program),
        via: way.length > 0 ? (0,distinct/* distinct */.d)([own, ...way]) : [],
    };
}

// EXTERNAL MODULE: ./build/src/python/entry-points.js
var entry_points = __webpack_require__(8626);
// EXTERNAL MODULE: ./build/src/python/semantic/reach/reach.js + 1 modules
var reach = __webpack_require__(78059);
;// CONCATENATED MODULE: ./build/src/impact/other-entries.js
// The tasks, commands and hooks that reach a change, and the handlers of frameworks whose guards are not read.





const other_entries_KINDS = {
    request: 'route',
    task: 'task',
    scheduled: 'task',
    command: 'command',
    'save-hook': 'hook',
    signal: 'hook',
};
async function otherEntries(program, base, graph, routes) {
    const { change, reach } = program;
    const vertices = (0,group_by/* groupBy */.$)(graph.reached, ({ part }) => (part.kind === 'scope' ? part.scope : undefined));
    const beyond = [...vertices.keys()].flatMap((scope) => (scope && !reach.scopes.has(scope) ? scope : []));
    const oldPaths = [...change.files.flatMap((file) => file.base ?? []), ...change.deleted].map(({ path }) => path);
    const heads = [...program.entryPoints, ...(beyond.length > 0 ? await entriesOf(program, [], beyond) : [])].filter(isListed);
    const bases = (await entriesOf(base, oldPaths, [])).filter(isListed);
    // What the configuration declares is found in the head alone.
    const isMarked = ({ scope, wiring, framework }) => framework !== 'configuration' &&
        change.changedPaths.has(wiring.path) &&
        (change.changedPaths.has(scope.path) || !wiring.path.endsWith('.py'));
    const renamed = new Map(change.files.map((file) => [file.base?.path, file.head.path]));
    const keyOf = ({ kind, scope }) => `${kind} ${renamed.get(scope.path) ?? scope.path} ${scope.name}`;
    const [now, before] = [new Set(heads.map(keyOf)), new Set(bases.map(keyOf))];
    const edited = new Set([...graph.edits.keys()].flatMap((edit) => (edit.kind === 'scope' ? edit.scope : [])));
    const handlers = new Set(routes.map(({ scope }) => scope));
    const present = heads.flatMap((found) => {
        const { scope, self } = found;
        const starts = [
            scope,
            self ?? (scope.kind === 'function' && scope.parent.kind === 'class' ? scope.parent : scope),
        ].flatMap((each) => vertices.get(each) ?? []);
        const status = isMarked(found) && !before.has(keyOf(found)) ? 'new' : edited.has(scope) ? 'changed' : undefined;
        return !handlers.has(scope) && (status ?? starts.length > 0) ? [{ ...entryOf(found), status, starts }] : [];
    });
    const removed = bases.filter((found) => isMarked(found) && !now.has(keyOf(found)) && !handlers.has(found.scope));
    return [...present, ...removed.map((found) => ({ ...entryOf(found), status: 'removed' }))];
}
function entriesOf(side, reviewed, affected) {
    return (0,entry_points/* entryPointsIn */.V)(side, (0,reach/* reachOf */.xw)(side.index, { reviewed, dependents: [], affected, callees: [] }));
}
/** Django's handlers are all among the routes. */
function isListed({ kind, scope, framework }) {
    return kind in other_entries_KINDS && !(0,test_code/* isTestPath */.MQ)(scope.path) && !/^django(-forms)?$/.test(kind === 'request' ? framework : '');
}
function entryOf(found) {
    const { scope, self } = found;
    const isHook = found.kind === 'request' && found.route === undefined && !found.methods;
    return { kind: isHook ? 'hook' : (other_entries_KINDS[found.kind] ?? 'hook'), label: labelOf(found), scope, self, starts: [] };
}
function labelOf(found) {
    const { scope, wiring } = found;
    const { name } = placeOfScope(scope);
    if (found.kind === 'request') {
        const verbs = typeof found.methods === 'object' ? found.methods.join('|') : '';
        return `${verbs} ${found.route ?? name}`.trim();
    }
    if (found.kind === 'save-hook' && found.event)
        return `${name} (${found.event}${found.model ? ` of ${found.model.name}` : ''})`;
    if (found.kind !== 'command')
        return name;
    const managed = /(?:^|\/)management\/commands\/(\w+)\.py$/.exec(scope.path)?.[1];
    const installed = /^installs the command `(.+)`$/.exec(wiring.note)?.[1];
    return installed ?? (scope.kind === 'module' ? `python ${scope.path}` : managed ? `manage.py ${managed}` : name);
}

;// CONCATENATED MODULE: ./build/src/impact/read-first.js




const SHOWN = 3;
/** Only the largest edits are ranked, as each needs a search of the graph. */
const MAX_RANKED = 60;
function readFirst(known) {
    const { shown, changes } = known;
    const at = ({ path, line }, note) => ({ path, line, note });
    const opened = shown.flatMap((entry) => entry.lostGuards ? at(entry, `\`${entry.label}\` no longer requires ${(0,words/* listOf */.c3)(entry.lostGuards)}`) : []);
    const unguarded = shown
        .filter(({ kind, status, writes, guards }) => kind === 'route' && status === 'new' && writes && guards.length === 0)
        .map((entry) => at(entry, `\`${entry.label}\` is new and writes, and no access check was found`));
    // A removed name's line is in the base, where a reader cannot be sent.
    const altered = changes
        .filter(({ status, detail = '' }) => status === 'changed' && !/^(now takes|altered|may now|gains|a migration changes a)/.test(detail))
        .map((each) => at(each, `\`${each.name}\` changes in the ${each.kind === 'api' ? 'public API' : 'schema'}: ${each.detail}`));
    const reasons = [...opened.slice(0, 2), ...unguarded.slice(0, 1), ...altered.slice(0, 1), ...weightyEdits(known)];
    return (0,distinct/* distinct */.d)(reasons, ({ path, line, about = line }) => `${path}:${about}`)
        .slice(0, SHOWN)
        .map(({ path, line, note }) => ({ path, line, note }));
}
/** An edit weighs more the larger it is, the more entry points reach it, and if no test does. */
function weightyEdits({ graph, entries, untested }) {
    const isUntested = new Set(untested);
    return [...graph.edits]
        .filter(([edit]) => edit.kind !== 'scope' || edit.scope.kind === 'function' || !edit.isNew)
        .filter(([edit]) => !(edit.isNew &&
        edit.kind === 'scope' &&
        edit.scope.kind === 'function' &&
        edit.scope.parent.kind === 'function'))
        .sort(([a], [b]) => b.size - a.size)
        .slice(0, MAX_RANKED)
        .map(([edit, vertex]) => {
        const above = graph.above(vertex);
        const reaching = entries.filter(({ starts }) => starts.some((start) => above.has(start)));
        const isCode = edit.kind === 'scope' && edit.scope.kind === 'function';
        const weight = Math.log2(1 + (isCode ? edit.size : 1)) * (1 + Math.log2(1 + reaching.length)) * (isUntested.has(edit) ? 2 : 1);
        return { edit, reaching, weight, isCode };
    })
        .filter(({ reaching, isCode }) => isCode || reaching.length > 0)
        .sort((a, b) => b.weight - a.weight)
        .map(({ edit, reaching, isCode }) => {
        const { name, path, line } = placeOf(edit);
        const kinds = [...(0,group_by/* groupBy */.$)(reaching, ({ kind }) => kind)]
            .sort(([, a], [, b]) => b.length - a.length)
            .map(([kind, all]) => (0,words/* plural */.LS)(all.length, kind));
        const reach = reaching.length === 1 ? `\`${reaching[0]?.label}\` reaches it` : `${(0,words/* listOf */.c3)(kinds)} reach it`;
        const facts = [
            `\`${name}\` ${edit.isNew ? 'is new' : isCode ? `has ${(0,words/* plural */.LS)(edit.size, 'changed line')}` : 'changes'}`,
            ...(reaching.some(({ label }) => label !== name) ? [reach] : []),
            ...(isUntested.has(edit) ? ['no test was seen to reach it'] : []),
        ];
        return { path, line: edit.isNew ? line : edit.line, about: line, note: facts.join('; ') };
    });
}

// EXTERNAL MODULE: ./build/src/change/line-map.js
var line_map = __webpack_require__(21221);
// EXTERNAL MODULE: ./build/src/checkers/rules/access/analysis/compared-routes.js + 1 modules
var compared_routes = __webpack_require__(84692);
// EXTERNAL MODULE: ./build/src/checkers/rules/contract/analysis/endpoint-changes.js
var endpoint_changes = __webpack_require__(89023);
// EXTERNAL MODULE: ./build/src/python/contexts/access/routes.js
var routes = __webpack_require__(81059);
// EXTERNAL MODULE: ./build/src/python/contexts/describe.js
var describe = __webpack_require__(86656);
// EXTERNAL MODULE: ./build/src/checkers/rules/access/analysis/weakened.js + 1 modules
var weakened = __webpack_require__(763);
// EXTERNAL MODULE: ./build/src/python/contexts/access/access.js
var access = __webpack_require__(22492);
// EXTERNAL MODULE: ./build/src/python/contexts/access/requirement.js
var access_requirement = __webpack_require__(35027);
;// CONCATENATED MODULE: ./build/src/impact/guards.js




const OWN_ROWS = "the user's own rows";
/** What a route requires, in words. */
function guardsOf(route, side) {
    return wordsOf((0,access/* accessOf */.YK)(route, side));
}
/** Whether a route's guards differ from the base's. It has lost one only where the rule on weakened checks says so. */
function guardChanges(compared, change) {
    const lost = (0,weakened/* lossesOf */.R)(compared, change).map(({ facts, lookup }) => (lookup ? OWN_ROWS : (0,access_requirement/* wordsFor */.tu)(facts)));
    if (lost.length > 0)
        return { differs: true, lostGuards: (0,distinct/* distinct */.d)(lost) };
    const keysOf = (access) => (0,distinct/* distinct */.d)(access.flatMap(({ requirement }) => requirement.flat().map(({ key }) => key)))
        .sort()
        .join();
    return { differs: keysOf(compared.earlier()) !== keysOf(compared.now()) };
}
/** The strictest that can be said in few words. A check that only some requests meet is named if there is no other. */
function wordsOf(access) {
    const guards = access.flatMap((each) => each.guards);
    const always = guards.map(({ requirement }) => requirement).filter((each) => each.length > 0 && !(0,access_requirement/* isOpen */.nT)(each));
    const privileged = always.filter((requirement) => requirement.every((way) => way.some(access_requirement/* isPrivilege */.Mn)));
    if (privileged.length > 0)
        return (0,distinct/* distinct */.d)(privileged.map(waysIn));
    if (always.length === 0)
        return guards.slice(0, 1).map(({ facts }) => `${(0,access_requirement/* wordsFor */.tu)(facts)} in some cases`);
    const lookups = access.flatMap((each) => [...each.lookups.values()]);
    const isLimited = lookups.some(({ owner, model }) => owner && !/^(\?|Users?)$/.test(model));
    return (0,distinct/* distinct */.d)([...always.map(waysIn), ...(isLimited ? [OWN_ROWS] : [])]);
}
/** That a superuser gets in too goes without saying. */
function waysIn(requirement) {
    const usual = requirement.filter((way) => !way.some(({ kind }) => kind === 'superuser'));
    const ways = (0,distinct/* distinct */.d)((usual.length > 0 ? usual : requirement).map(access_requirement/* wordsFor */.tu));
    // Two tests can have the same words, and "A and B, or A" is A.
    const repeats = (way) => ways.some((other) => way !== other && way.split(' and ').includes(other));
    return ways.filter((way) => !repeats(way)).join(', or ');
}

// EXTERNAL MODULE: ./build/src/support/multimap.js
var multimap = __webpack_require__(74032);
;// CONCATENATED MODULE: ./build/src/impact/route-starts.js


/** For a route, the reached parts that a request to it runs directly, the nearest first. */
function startsOf({ index, entryPoints }, graph) {
    const vertices = new Map();
    for (const vertex of graph.reached) {
        if (vertex.part.kind === 'scope')
            (0,multimap/* append */.B)(vertices, vertex.part.scope, vertex);
        for (const wiring of vertex.wirings)
            (0,multimap/* append */.B)(vertices, wiring, vertex);
    }
    const requests = entryPoints.flatMap((entry) => (entry.kind === 'request' ? entry : []));
    const wired = (0,group_by/* groupBy */.$)(requests, ({ wiredBy }) => wiredBy);
    return ({ view, handler, wiring, path, methods, isDjango }) => {
        const lineage = view.kind === 'class' ? index.mro(view) : [];
        // Django calls such methods as `perform_create` and `form_valid` for one action.
        const hooks = (isDjango ? (wired.get(wiring) ?? []) : []).filter((entry) => entry.route === path && typeof entry.methods === 'object' && entry.methods.some((one) => methods.includes(one)));
        const keys = [handler ?? view, view, ...hooks.map(({ scope }) => scope), wiring];
        return [...new Set(keys.flatMap((key) => vertices.get(key) ?? []))]
            .filter(({ part }) => part.kind !== 'scope' || !part.receiver || lineage.includes(part.receiver))
            .sort((a, b) => (a.way?.length ?? 0) - (b.way?.length ?? 0));
    };
}

;// CONCATENATED MODULE: ./build/src/impact/routes.js
// The routes that reach a change, and those that it adds, alters or removes.











function routeEntries(program, base, graph) {
    if (!(0,routes/* servesRequests */.Hu)(program) && !(0,routes/* servesRequests */.Hu)(base))
        return [];
    const { change } = program;
    const guarded = (0,compared_routes/* comparedRoutes */.CR)(program).filter(({ isAffected }) => isAffected);
    const moved = movedViews(program);
    const scopes = [
        ...graph.reached.flatMap(({ part }) => part.kind === 'scope' ? [part.scope, ...(part.receiver ? [part.receiver] : [])] : []),
        ...guarded.flatMap(({ route }) => [route.view, route.handler ?? route.view]),
        ...moved.scopes,
    ].filter(({ path }) => !change.changedPaths.has(path));
    const routesOf = (side, files) => (0,routes/* routesIn */.ik)(side, files.map(({ path }) => path).filter((path) => !(0,test_code/* isTestPath */.MQ)(path)), scopes, true);
    const files = change.files.map(({ head }) => head);
    const heads = routesOf(program, files).filter((route) => !moved.unmounted.has(route.wiring));
    const bases = routesOf(base, [...change.files.flatMap((file) => file.base ?? []), ...change.deleted]);
    const renamed = new Map(change.files.map((file) => [file.base?.path, file.head.path]));
    // A class that loses its route is still listed, as wired by itself.
    const earlier = new Map([...(0,compared_routes/* paired */.iW)(heads, bases, (path) => renamed.get(path) ?? path)].filter(([now, was]) => isRouted(now) || !isRouted(was)));
    const [compared, starts] = [(0,group_by/* groupBy */.$)(guarded, ({ route }) => route.wiring), startsOf(program, graph)];
    const edited = new Set([...graph.edits.keys()].flatMap((edit) => (edit.kind === 'scope' ? edit.scope : [])));
    const present = heads.flatMap((route) => {
        const before = earlier.get(route);
        const same = compared.get(route.wiring)?.find((each) => (0,routes/* nameOf */.Vb)(each.route) === (0,routes/* nameOf */.Vb)(route));
        const { differs, lostGuards } = same?.before
            ? guardChanges(same, change)
            : { differs: false, lostGuards: undefined };
        const isNew = before
            ? isRouted(route) && !isRouted(before)
            : isWritten(route, change, 'head') && (isRouted(route) || edited.has(route.handler ?? route.view));
        const isChanged = differs || (route.handler && edited.has(route.handler)) || (before && isRewired(before, route));
        const status = isNew ? 'new' : isChanged ? 'changed' : undefined;
        const entry = { ...routes_entryOf(route, program), status, lostGuards, starts: starts(route) };
        return status || entry.starts.length > 0 ? [entry] : [];
    });
    const kept = new Set(earlier.values());
    const removed = bases.filter((route) => !kept.has(route) && (isWritten(route, change, 'base') || moved.unmounted.has(route.wiring)));
    return [...present, ...removed.map((route) => ({ ...routes_entryOf(route, base), status: 'removed' }))];
}
function routes_entryOf(route, side) {
    const { view, handler } = route;
    const self = view.kind === 'class' ? view : undefined;
    const guards = () => guardsOf(route, side);
    return { kind: 'route', label: routes_labelOf(route), scope: handler ?? view, self, route, starts: [], guards };
}
/** The views whose address a prefix or a mount changes, and the routing calls that nothing mounts any more. */
function movedViews(program) {
    const { before, after } = (0,endpoint_changes/* endpointChanges */.t_)(program);
    const [was, is] = [new Set(before.map(endpoint_changes/* keyOf */.TN)), new Set(after.map(endpoint_changes/* keyOf */.TN))];
    const moved = [...before.filter((each) => !is.has((0,endpoint_changes/* keyOf */.TN)(each))), ...after.filter((each) => !was.has((0,endpoint_changes/* keyOf */.TN)(each)))];
    const mounted = new Set(before.flatMap(({ isUnmounted, wiring }) => (isUnmounted ? [] : wiring)));
    const unmounted = after.filter(({ isUnmounted, wiring }) => isUnmounted && mounted.has(wiring));
    return {
        scopes: [...moved, ...unmounted].flatMap(({ view, handler }) => [view ?? [], handler ?? []].flat()),
        unmounted: new Set(unmounted.map(({ wiring }) => wiring)),
    };
}
function isRewired(before, now) {
    const [was, is] = [before, now].map(({ written }) => written && shapeOf(written));
    return routes_labelOf(before) !== routes_labelOf(now) || was !== is;
}
function isRouted({ wiring, view }) {
    return wiring !== view.node;
}
/** Whether the change writes or deletes any of a route. The other side may lack a route only because it was not sought. */
function isWritten({ wiring, view, handler }, change, side) {
    return [wiring, (handler ?? view).node].some((node) => {
        const { path } = (0,lexical/* scopeOf */.Od)(node);
        const file = change.files.find((each) => each[side]?.path === path);
        return file ? (0,line_map/* hunkTouching */.Su)(file, side, node) : change.deleted.some((each) => each.path === path);
    });
}
/** Such as `GET /orders/<id>`. A route that takes any method has none, and one with no known address has its view's name. */
function routes_labelOf(route) {
    const { path, methods, handler, action } = route;
    const verbs = methods === routes/* ANY_METHOD */.VJ
        ? ''
        : action === 'update' && !handler
            ? 'PUT|PATCH'
            : methods.toSorted((a, b) => describe/* HTTP_METHODS */.y8.indexOf(a) - describe/* HTTP_METHODS */.y8.indexOf(b)).join('|');
    const address = path
        ?.replace(/\(\?P<(\w+)>(?:[^()]|\([^()]*\))*\)/g, '<$1>')
        .replace(/\\([./-])/g, '$1')
        .replace(/\/\?$/, '');
    return `${verbs} ${address === undefined ? (0,routes/* nameOf */.Vb)(route) : address || '/'}`.trim();
}

// EXTERNAL MODULE: ./build/src/checkers/rules/database/analysis/changed-histories.js
var changed_histories = __webpack_require__(66116);
// EXTERNAL MODULE: ./build/src/checkers/rules/database/analysis/changed-tables.js
var changed_tables = __webpack_require__(75411);
// EXTERNAL MODULE: ./build/src/python/models/database/schema/table.js
var table = __webpack_require__(17849);
;// CONCATENATED MODULE: ./build/src/impact/schema.js
// The tables and columns that a change adds, alters or removes, by its models and then by its migrations.





const FLAGS = {
    nullable: ['may now be null', 'may no longer be null'],
    unique: ['is now unique', 'is no longer unique'],
    index: ['gains an index', 'loses its index'],
};
function schemaChanges(program, base) {
    const { index } = program;
    const orms = (0,distinct/* distinct */.d)([...(0,schema_declared/* ormsOf */.Lz)(index), ...(0,schema_declared/* ormsOf */.Lz)(base.index)]);
    const [now = [], before = []] = (orms.length > 0 && (0,changed_tables/* modelFiles */.V)(program, base.index)) || [];
    const declared = orms.flatMap((orm) => tableChanges((0,schema_declared/* tablesOf */.tI)(before, orm, base.index), (0,schema_declared/* tablesOf */.tI)(now, orm, index)));
    const migrated = (0,changed_histories/* changedHistories */.$H)(program)
        .flatMap(changed_histories/* addedMigrations */.Af)
        .flatMap((migration) => migration.operations().flatMap(stepChange));
    const whole = new Set([...declared, ...migrated].flatMap(({ key, status }) => (status === 'changed' ? [] : key)));
    const known = new Set(declared.map(({ key }) => key));
    const others = migrated.filter(({ key }) => !known.has(key) && !(key.includes('.') && whole.has(key.replace(/\..*/, ''))));
    return [...declared, ...(0,distinct/* distinct */.d)(others, ({ name, detail }) => `${name} ${detail}`)].map(({ status, name, detail, node }) => {
        const { path, line } = (0,changed_histories/* placeOf */.$t)(node, index);
        return { kind: 'schema', status, name, detail, path, line };
    });
}
function tableChanges(before, after) {
    const left = new Set(before.filter(({ isManaged }) => isManaged));
    const changed = after
        .filter(({ isManaged }) => isManaged)
        .flatMap((table) => {
        const namesakes = [...left].filter(({ name }) => name === table.name);
        const old = namesakes.find(({ owner }) => owner === table.owner) ?? namesakes[0];
        if (!old)
            return [{ status: 'new', key: table.name, name: table.label, detail: 'table', node: table.node }];
        left.delete(old);
        return (0,distinct/* distinct */.d)([...table.columns.keys(), ...old.columns.keys()]).flatMap((name) => {
            const change = columnChange(old.columns.get(name), table.columns.get(name));
            return change ? { ...change, key: `${table.name}.${name}`, name: `${table.label}.${name}` } : [];
        });
    });
    const removed = [...left].map(({ name, label, node }) => ({
        status: 'removed',
        key: name,
        name: label,
        detail: 'table',
        node,
    }));
    return [...changed, ...removed];
}
function columnChange(old, now) {
    if (!now)
        return old && { status: 'removed', node: old.node };
    if (!old)
        return { status: 'new', detail: now.typeName, node: now.node };
    const details = (0,table/* differingTraits */.wk)(old.traits, now.traits).map((trait) => FLAGS[trait]?.[now.traits[trait] ? 0 : 1] ??
        `${trait} ${old.traits[trait] || 'none'} to ${now.traits[trait] || 'none'}`);
    return details.length > 0 ? { status: 'changed', detail: details.join(', '), node: now.node } : undefined;
}
/** A step is in the head, so even one that drops something is a change there. */
function stepChange(step) {
    const table = 'table' in step ? step.table : undefined;
    const name = [table, 'name' in step && step.name].filter(Boolean).join('.');
    const found = (status, detail, shown = name) => [
        { status, key: shown, name: shown, detail, node: step.node },
    ];
    switch (step.kind) {
        case 'create-table':
        case 'add-column':
            return found('new', 'by a migration');
        case 'drop-table':
        case 'drop-column':
            return found('changed', 'dropped by a migration');
        case 'rename-table':
        case 'rename-column':
            return found('changed', `renamed to ${step.to}`);
        case 'alter-column':
            return found('changed', 'altered by a migration');
        case 'constraint':
            return table ? found('changed', 'a migration changes a constraint or an index') : [];
        case 'code':
            return step.changesSchema
                ? found('changed', 'a migration changes the schema by code of its own', 'database')
                : [];
    }
}

// EXTERNAL MODULE: ./build/src/python/semantic/names/references.js
var references = __webpack_require__(40198);
// EXTERNAL MODULE: ./build/src/python/semantic/definitions/decorators.js
var decorators = __webpack_require__(4584);
// EXTERNAL MODULE: ./build/src/python/models/api/django.js
var django = __webpack_require__(80657);
// EXTERNAL MODULE: ./build/src/python/models/api/endpoint.js
var endpoint = __webpack_require__(94699);
// EXTERNAL MODULE: ./build/src/python/models/web/rest-framework.js
var rest_framework = __webpack_require__(12727);
// EXTERNAL MODULE: ./build/src/python/models/wiring/routes.js
var wiring_routes = __webpack_require__(82146);
// EXTERNAL MODULE: ./build/src/python/models/wiring/wiring.js
var wiring = __webpack_require__(80258);
// EXTERNAL MODULE: ./build/src/python/models/inputs/aliases.js
var aliases = __webpack_require__(24069);
// EXTERNAL MODULE: ./build/src/python/syntax/walk.js
var walk = __webpack_require__(43097);
;// CONCATENATED MODULE: ./build/src/impact/client-requests.js
// The requests that a test file sends through a client.






const MAX_DEPTH = 6;
const BUILDS_URL = ['reverse', 'reverse_lazy', 'url_for', 'url_path_for'];
/** These make a request and send it nowhere, or stand in for another server. */
const SENDS_NOTHING = /factory|\brf\b|mock|responses|^(app|router)$/i;
function requestsIn(module, index) {
    const sent = (0,wiring/* callsIn */.Tz)([module], ...wiring_routes/* VERBS */.hU).flatMap((call) => {
        const { func } = call;
        if (func.kind !== 'Attribute' || SENDS_NOTHING.test((0,read/* lastName */.UK)(func.value) ?? ''))
            return [];
        const target = targetOf((0,read/* argumentOf */.Nf)(call, 0, 'path') ?? (0,read/* argumentOf */.Nf)(call, 0, 'url'), index);
        return target ? [{ ...target, node: call, method: func.attr.toUpperCase() }] : [];
    });
    const known = new Set(sent.map(({ address, name }) => name ?? address));
    const written = [
        ...(0,walk/* findAll */.JW)(module.node, 'Str'),
        ...(0,walk/* findAll */.JW)(module.node, 'FString'),
        ...(0,wiring/* callsIn */.Tz)([module], ...BUILDS_URL),
    ];
    const others = written.flatMap((node) => {
        const target = node.kind !== 'Str' || node.value.startsWith('/') ? targetOf(node, index) : undefined;
        return target && !known.has(target.name ?? target.address) ? { ...target, node } : [];
    });
    return [...sent, ...others];
}
function targetOf(given, index) {
    const text = given ? textOf(given, index, 0) : '';
    const name = /^«(.*?)»/.exec(text)?.[1];
    if (name)
        return { name };
    const [, prefix, path] = /^(\{\})?(\/[^?#]*)/.exec(text) ?? [];
    return path ? { address: (0,endpoint/* addressOf */.ci)(path.replace(/%[sd]/g, '{}')), hasPrefix: prefix !== undefined } : undefined;
}
/** With `{}` for what is computed, and `«name»` for the URL of a named route. */
function textOf(given, index, depth) {
    const known = index.stringOf(given);
    if (known !== undefined || depth > MAX_DEPTH)
        return known ?? '{}';
    const inner = (part) => (part ? textOf(part, index, depth + 1) : '{}');
    const node = assigned(given, index);
    if (node.kind === 'FString')
        return node.parts.map((part) => (typeof part === 'string' ? part : inner(part))).join('');
    if (node.kind === 'BinOp')
        return inner(node.left) + (node.op === '+' ? inner(node.right) : '');
    if (node.kind !== 'Call')
        return node === given ? '{}' : inner(node);
    const { func, args } = node;
    if (BUILDS_URL.includes((0,read/* lastName */.UK)(func) ?? ''))
        return `«${index.stringOf(args[0]) ?? ''}»`;
    if (func.kind === 'Attribute' && func.attr === 'format')
        return inner(func.value);
    const returns = index.calleeOf(node)?.definition.returns ?? [];
    return returns.length === 1 ? inner(returns[0]) : '{}';
}
/** What a variable or an attribute of `self` was last given. */
function assigned(node, index) {
    const owner = node.kind === 'Attribute' ? index.resolve(node.value) : undefined;
    const bindings = node.kind === 'Name'
        ? index.bindingsOf(node).filter((each) => each.node.start < node.start)
        : node.kind === 'Attribute' && owner?.kind === 'instance'
            ? index
                .mro(owner.definition)
                .flatMap((each) => each.attributes.get(node.attr) ?? each.bindings.get(node.attr) ?? [])
                .slice(0, 1)
            : [];
    const last = bindings.at(-1);
    return (last?.kind === 'assignment' && last.value) || (0,aliases/* writtenOut */.Ql)(node, index);
}

;// CONCATENATED MODULE: ./build/src/impact/test-requests.js
// Where tests set an entry point off without naming its handler: a test client's request, or a command's name.










function requestsTo({ index }, files) {
    const requestsOf = (0,memoise/* memoise */.y3)((module) => requestsIn(module, index));
    const among = (modules, seen) => [...new Set(modules)].flatMap((module) => (module ? seen(module) : [undefined]));
    return (0,memoise/* memoise */.y3)(({ route, label, kind }) => {
        const command = /^manage\.py (.*)/.exec(label)?.[1];
        if (command)
            return among(files.containing(['call_command', command]), (module) => (0,wiring/* callsIn */.Tz)([module], 'call_command').filter(({ args }) => index.stringOf(args[0]) === command));
        // A task is named where it is sent. What else a test can set off leaves no trace.
        if (route?.path === undefined)
            return kind === 'task' ? [] : [undefined];
        const [addresses, name] = [addressesOf(route, route.path, index), urlNameOf(route, index)];
        const byName = name ? ['"', "'"].map((quote) => [route.isDjango ? 'reverse' : 'url_', name + quote]) : [];
        const modules = [...byName, ...addresses.flatMap(spellingsOf)].flatMap((texts) => files.containing(texts));
        const fits = (request) => {
            if (request.name)
                return name !== undefined && isNamed(request.name, name, route, index);
            const answers = addresses.map((address) => serves(address, request));
            return answers.includes(true) || (answers.includes(undefined) ? undefined : false);
        };
        return among(modules, (module) => requestsOf(module).flatMap((request) => {
            const isMeant = takes(route, request) && fits(request);
            return isMeant === false ? [] : [isMeant && request.node];
        }));
    });
}
/** A table that Django includes several times, as for the versions of an API, has an address below each prefix. */
function addressesOf({ wiring, isDjango }, path, index) {
    const prefixes = isDjango && wiring.kind === 'Call'
        ? (0,django/* mountingsOf */.y)(index, wiring).map(({ prefix }) => `/${prefix.replace(/«[^»]*»/g, '')}`)
        : [];
    const own = prefixes.find((prefix) => path.startsWith(prefix));
    return (own ? prefixes.map((prefix) => prefix + path.slice(own.length)) : [path]).map(endpoint/* addressOf */.ci);
}
/** The ways in which a file may write an address, each as the strings that it then has. */
function spellingsOf(address) {
    const segments = address.match(/\/[\w-]+/g);
    if (!segments)
        return [['("/"'], ["('/'"]];
    // A table of constants has `routes.orders_export` for `/api/orders/export`.
    const words = segments.slice(segments.length > 1 ? 1 : 0).map((each) => each.slice(1).replaceAll('-', '_'));
    const afterPrefix = segments.slice(1).map((first, at) => [`}${first}`, ...segments.slice(at + 2)]);
    return [segments, ...afterPrefix, ...['routes', 'urls'].map((table) => [`${table}.${words[0]}`, ...words])];
}
/** Whether a name that a test gives is a route's `own`, in its Django application or Flask blueprint if it has one. */
function isNamed(given, own, { wiring, isDjango }, index) {
    const [application] = index.moduleOf(wiring).bindings.get('app_name') ?? [];
    const router = !isDjango && wiring.kind === 'Call' ? (0,wiring_routes/* routersOf */.a0)(index, wiring).at(-1)?.made : undefined;
    const blueprint = router && index.is(router.func, /Blueprint$/) ? router.args[0] : undefined;
    const namespace = index.stringOf(application?.kind === 'assignment' ? application.value : blueprint);
    const separator = isDjango ? ':' : '.';
    return (separator + given).endsWith(['', namespace ?? [], own].flat().join(separator));
}
function takes({ methods, action }, { method }) {
    return !method || methods === routes/* ANY_METHOD */.VJ || methods.includes(method) || (action === 'update' && method === 'PATCH');
}
/** Undefined when a word fills one of the route's variables, since another route may have that word: `/users/me`. */
function serves(route, { address = '', hasPrefix, method }) {
    // What comes first may be any start of the route's address, or another server.
    if (hasPrefix)
        return [...route.matchAll(/\//g)].some(({ index }) => (0,endpoint/* mayServe */.dK)(route.slice(index), address)) && undefined;
    if (!(0,endpoint/* mayServe */.dK)(route, address))
        return false;
    const [wanted, given] = [route.split('/'), address.split('/')];
    const fits = (part, at) => part === given[at] || (part === '{}' && /\d|\{\}/.test(given[at] ?? ''));
    return (method && wanted.length === given.length && wanted.every(fits)) || undefined;
}
/** What `reverse` or `url_for` calls a route, without its namespaces. */
function urlNameOf({ wiring, view, handler, action = '', isDjango }, index) {
    if (wiring.kind !== 'Call')
        return undefined;
    const given = index.stringOf((0,read/* keywordOf */.XL)(wiring, 'name') ?? (0,read/* keywordOf */.XL)(wiring, 'endpoint'));
    if (given !== undefined || !isDjango)
        return given ?? (0,methods/* shortName */.EU)(view);
    const basename = index.stringOf((0,read/* argumentOf */.Nf)(wiring, 2, 'basename'));
    const standard = rest_framework/* ACTIONS */.kl[action];
    const own = standard ? (standard[1] ? 'detail' : 'list') : handler && (0,methods/* shortName */.EU)(handler).replaceAll('_', '-');
    return basename && own && `${basename}-${own}`;
}

// EXTERNAL MODULE: ./build/src/python/models/runtime/test-cases.js
var test_cases = __webpack_require__(4130);
// EXTERNAL MODULE: ./build/src/python/models/database/django-models.js
var django_models = __webpack_require__(84705);
// EXTERNAL MODULE: ./build/src/python/models/database/sqlalchemy-models.js
var sqlalchemy_models = __webpack_require__(87745);
// EXTERNAL MODULE: ./build/src/python/models/web/django-classes.js
var django_classes = __webpack_require__(29778);
// EXTERNAL MODULE: ./build/src/python/semantic/definitions/classes.js
var classes = __webpack_require__(51768);
// EXTERNAL MODULE: ./build/src/support/deadline.js
var deadline = __webpack_require__(80021);
;// CONCATENATED MODULE: ./build/src/impact/uses.js
// The expressions that use a part, and how sure each is. The index errs on the side of too many.





const SPECIAL_METHOD = /^__\w+__$/;
/** Calling a class runs these, or makes an object that is there to have them run. */
const RUN_BY_MAKING = /^__(init|new|post_init|call|a?enter|a?exit)__$/;
const AS_MEMBER = {
    before: String.raw `(?:\bdef +|\n[ \t]+|\bself\.)`,
    after: String.raw `(?:(?<=\bdef +\w+)| *(?::|=(?!=)))`,
};
/** A member's name is its own if it is made of several words. Libraries have `get`, `send` and `name` too. */
const DISTINCTIVE = /[a-z\d](_+[a-z]|[A-Z])/;
function usesOf(part, index) {
    if (part.kind === 'template')
        return part.uses;
    const { scope, receiver } = part;
    if (part.kind === 'variable') {
        const uses = index.referencesToVariable(receiver ?? part.scope, part.name);
        return [...uses, ...settingUses(part.scope, part.name, index)].filter((use) => !(0,read/* isTarget */.Ex)(use));
    }
    return scope.kind === 'module' ? [] : index.referencesTo(scope, receiver);
}
/** Django's `settings.NAME`, for a name in a file of settings. */
function settingUses({ kind, path }, name, index) {
    if (kind !== 'module' || !/settings/.test(path))
        return [];
    return index.project.words
        .filesWith(name, { before: String.raw `settings\.` })
        .flatMap((file) => (!(0,test_code/* isTestPath */.MQ)(file.path) && index.moduleAt(file.path)) || [])
        .flatMap((module) => (0,references/* referencesIn */.i)(module).get(name) ?? [])
        .filter((use) => index.is(use, `django.conf.settings.${name}`));
}
/** The class that a part is a member of, as far as it is narrowed. */
function ownerOf(part) {
    const owner = part.kind === 'variable' ? part.scope : part.scope.kind === 'module' ? undefined : part.scope.parent;
    return owner?.kind === 'class' ? (part.receiver ?? owner) : undefined;
}
function nameOf(part) {
    return part.kind === 'variable' ? part.name : (0,methods/* shortName */.EU)(part.scope);
}
function isSpecialMethod(part) {
    return part.kind === 'scope' && ownerOf(part) !== undefined && SPECIAL_METHOD.test(nameOf(part));
}
/** Whether a use evidently means a part, or a member that the part overrides. Undefined when it may. */
function means(use, part, index) {
    if (part.kind === 'template' || (use.kind !== 'Name' && use.kind !== 'Attribute'))
        return true;
    const [name, owner, value] = [nameOf(part), ownerOf(part), index.resolve(use)];
    if (owner && isSpecialMethod(part)) {
        if (use.parent?.kind !== 'Call' || use.parent.func !== use)
            return undefined;
        const made = value?.kind === 'class' ? index.methodOf(value.definition, name) : undefined;
        if (value?.kind === 'function')
            return value.definition === part.scope;
        return made && (made !== part.scope ? false : RUN_BY_MAKING.test(name) || undefined);
    }
    // `Recipe.folder_of(id)` uses that member, and not the class's fields.
    if (part.kind === 'scope' && part.scope.kind === 'class' && use.parent?.kind === 'Attribute') {
        const member = index.resolve(use.parent);
        if (member?.kind === 'literal' || (member?.kind === 'function' && !makesInstance(member.definition)))
            return false;
    }
    if (owner && use.kind === 'Attribute')
        return meansMember(use, part, owner, index);
    if (part.kind === 'variable')
        return true;
    return value?.kind === 'function' || value?.kind === 'class' ? value.definition === part.scope : undefined;
}
function makesInstance({ calls }) {
    return calls.some(({ func }) => /^cls($|\.(model_validate|parse_obj))/.test((0,read/* dottedName */._P)(func) ?? ''));
}
function meansMember(use, part, owner, index) {
    const name = use.attr;
    const member = index.resolve(use);
    const object = index.resolve(use.value);
    // An object that was made as one class is not of its subclass, nor of a sibling that inherits the same method.
    if (object?.kind === 'instance' && object.origin && !index.mro(object.definition).includes(owner))
        return false;
    if (member && 'definition' in member && member.definition === part.scope && part.kind === 'scope')
        return true;
    // `super()` looks past its own class, so it never runs a subclass's method.
    if ((0,read/* isSuperCall */.aA)(use.value))
        return member ? false : undefined;
    if (object?.kind === 'instance' || object?.kind === 'class') {
        const { definition } = object;
        const definer = index.mro(definition).find(({ bindings }) => bindings.has(name));
        if (index.mro(definition).includes(owner))
            return !definer || index.mro(owner).includes(definer);
        if (use.value.kind === 'Name' && /^(self|cls)$/.test(use.value.id))
            return true;
        return object.kind === 'instance' && (part.kind === 'scope' || undefined);
    }
    if (object)
        return false;
    const definers = index.project.words.filesWith(name, AS_MEMBER).filter(({ path }) => !(0,test_code/* isTestPath */.MQ)(path));
    const namesakes = (0,lexical/* moduleAround */.SO)(part.scope).classes.filter((each) => each.bindings.has(name) || each.attributes.has(name));
    return ((DISTINCTIVE.test(name) && namesakes.length === 1 && definers.every(({ path }) => path === part.scope.path)) ||
        undefined);
}
/** The subclass that an object must have for a use to mean a part, where the code names only its base class. */
function subclassNeeded(use, part, index) {
    const owner = part.kind === 'template' ? undefined : ownerOf(part);
    const object = owner && use.kind === 'Attribute' ? index.resolve(use.value) : undefined;
    return owner && object?.kind === 'instance' && !index.mro(object.definition).includes(owner) ? owner : undefined;
}

;// CONCATENATED MODULE: ./build/src/impact/use-graph.js











const MAX_PARTS = 3000;
/** The rules have opened the callers of functions. The users of a class or a variable may need parsing. */
const MAX_FILES_OF_NAME = 80;
/** What Django's generic views call whatever the request is. */
const VIEW_HOOK = /^(get_\w+|filter_queryset|dispatch)$/;
/** Who uses the edits of a change, at any distance, outside tests. It is searched breadth first, up to a limit. */
class UseGraph {
    program;
    /** Those that evidently lead to an edit, the nearest first. */
    reached = [];
    edits;
    isPartial = false;
    /** By scope or template, then by receiver, then by the name of a variable. */
    vertices = (0,memoise/* memoise */.y3)(() => (0,memoise/* memoise */.y3)(() => new Map()));
    handlers;
    wirings;
    constructor(program, edits) {
        this.program = program;
        const requests = program.entryPoints.flatMap((entry) => (entry.kind === 'request' ? entry : []));
        this.handlers = new Set(program.entryPoints.flatMap(({ kind, scope }) => (kind === 'import' ? [] : scope)));
        this.wirings = new Set(requests.flatMap(({ wiredBy }) => (wiredBy?.kind === 'Call' ? wiredBy : [])));
        this.edits = new Map(edits.map((edit) => [edit, this.vertexOf(edit)]));
        for (const vertex of this.edits.values())
            this.reach(vertex);
        for (const vertex of this.reached) {
            (0,deadline/* checkDeadline */.Ft)('finding what uses the change');
            if (this.reached.length > MAX_PARTS)
                this.isPartial = true;
            else
                this.search(vertex);
            for (const [user, isSure] of vertex.users)
                if (isSure)
                    this.reach(user, vertex);
        }
    }
    /** A vertex and all that evidently use it, at any distance. */
    above(start) {
        const found = new Set([start]);
        for (const { users } of found)
            for (const [user, isSure] of users)
                if (isSure)
                    found.add(user);
        return found;
    }
    reach(vertex, used) {
        if (vertex.way)
            return;
        vertex.way = [vertex.part, ...(used?.way ?? [])];
        vertex.needs = used?.needs ?? used?.overrides.get(vertex);
        this.reached.push(vertex);
    }
    vertexOf(part) {
        const known = part.kind === 'template' ? this.vertices(part.path)(undefined) : this.vertices(part.scope)(part.receiver);
        const name = part.kind === 'variable' ? part.name : '';
        const vertex = known.get(name) ?? { part, users: new Map(), overrides: new Map(), wirings: [], isSearched: false };
        known.set(name, vertex);
        return vertex;
    }
    search(vertex) {
        const { index } = this.program;
        const { part, users } = vertex;
        if (part.kind !== 'template' && this.isTooCommon(part))
            return void (this.isPartial = true);
        vertex.isSearched = true;
        const add = (user, isSure, needs) => {
            const other = this.vertexOf(user);
            if (needs)
                vertex.overrides.set(other, needs);
            if (other !== vertex)
                users.set(other, isSure || users.get(other) === true);
        };
        for (const use of usesOf(part, index)) {
            const isMeant = (0,test_code/* isTestPath */.MQ)(index.scopeOf(use).path) ? false : means(use, part, index);
            if (isMeant === false)
                continue;
            const wiring = (0,walk/* ancestorsOf */.Gw)(use).find((node) => this.isWiring(node));
            const receiver = part.kind === 'template' ? undefined : (0,reach/* receiverAt */.Zc)(use, ownerOf(part), index);
            if (wiring && isMeant)
                vertex.wirings.push(wiring);
            else if (!wiring)
                for (const user of partsAt(use, receiver))
                    add(user, isMeant === true, receiver ? undefined : subclassNeeded(use, part, index));
        }
        const outer = part.kind === 'template' ? undefined : this.runnerOf(part, [...users.values()].includes(true));
        if (outer)
            add(outer, true);
    }
    isTooCommon(part) {
        if (part.kind === 'scope' && part.scope.kind !== 'class')
            return false;
        const files = ownerOf(part) ? [] : this.program.index.pathsMentioning(nameOf(part));
        return files.filter((path) => !(0,test_code/* isTestPath */.MQ)(path)).length > MAX_FILES_OF_NAME;
    }
    isWiring(node) {
        if (node.kind !== 'Call' || node.parent?.kind.endsWith('Def'))
            return false;
        return (this.wirings.has(node) ||
            this.program.index.is(node.func, /^django\..*\.(path|re_path|url)$|Router\(\)\.register$/));
    }
    /** What runs a part without naming it: the function around it, or a class whose members a library reads. */
    runnerOf(part, isUsed) {
        const { index } = this.program;
        const { scope } = part;
        const owner = ownerOf(part);
        if (part.kind === 'scope' && scope.kind === 'function' && this.isHandler(scope))
            return undefined;
        if (!owner) {
            const isInner = part.kind === 'scope' &&
                scope.kind !== 'module' &&
                (scope.parent.kind === 'function' || scope.node.kind === 'Lambda');
            return isInner ? partsAt(scope.node, part.receiver)[0] : undefined;
        }
        if (scope.node.kind === 'Lambda')
            return partsAt(scope.node)[0];
        // Whatever uses a table does not thereby use each of its columns and methods.
        if ((0,django_models/* isModel */.yX)(owner, index) || (0,sqlalchemy_models/* isMapped */.ab)(owner, index) || isSpecialMethod(part))
            return undefined;
        const isForLibrary = index.mro(owner).some((each) => (0,classes/* opaqueBases */.W4)(index, each).length > 0);
        const isRead = part.kind === 'variable'
            ? isForLibrary || owner.node.decorators.length > 0 || owner.parent.kind === 'class'
            : isForLibrary && !isUsed && this.mayBeHook(part);
        return isRead ? { kind: 'scope', scope: owner } : undefined;
    }
    /** A library calls no private method, and reads no property. */
    mayBeHook(part) {
        const { scope } = part;
        if (scope.kind === 'function' && (0,methods/* isProperty */.uM)(scope))
            return false;
        return !nameOf(part).startsWith('_') || (scope.kind === 'function' && scope.decorators.length > 0);
    }
    isHandler(scope) {
        if (scope.parent.kind === 'class' && this.program.index.usesPackage('django')) {
            if (VIEW_HOOK.test(scope.name.replace(/.*\./, '')))
                return false;
            if ((0,django_classes/* takesRequest */.SM)(scope, this.program.index) && this.program.index.inherits(scope.parent, /View(Set)?$/))
                return true;
        }
        return this.handlers.has(scope);
    }
}
/** The parts whose code has a node. An annotation is run only by a decorator or a class that reads it. */
function partsAt(node, receiver) {
    const [scope, defined] = (0,reach/* usersAt */.si)(node);
    const user = defined ?? scope;
    if (!user)
        return [];
    if (user.kind === 'function' && (0,walk/* isInAnnotation */.p9)(node) && !(defined && mayReadAnnotations(user)))
        return [];
    if (defined || user.kind === 'function')
        return [{ kind: 'scope', scope: user, receiver }];
    const statement = (0,walk/* ancestorsOf */.Gw)(node).find((each) => each.kind === 'Assign');
    const names = (statement?.targets ?? []).flatMap((target) => (target.kind === 'Name' ? target.id : []));
    const variables = names.map((name) => ({ kind: 'variable', scope: user, name }));
    return variables.length > 0 && user.kind === 'class' ? variables : [...variables, { kind: 'scope', scope: user }];
}
/** A route's decorator is a call, as in `@app.get("/")`. */
function mayReadAnnotations({ decorators }) {
    return decorators.some(({ kind }) => kind === 'Call');
}

;// CONCATENATED MODULE: ./build/src/impact/test-files.js






/** How much of the tests is parsed, in characters, besides the files that the change edits. */
const MAX_READ = 400_000;
/** A member that more test files than this name is sought only in those that can know its class. */
const MAX_FILES_OF_RARE_NAME = 8;
const SET_UP = /^(async)?set_?up/i;
/** A project's tests. They are parsed as they are asked for, up to a limit, so the nearest should be asked for first. */
class TestFiles {
    program;
    isPartial = false;
    files;
    left = MAX_READ;
    constructor(program) {
        this.program = program;
        this.files = new Set([...program.snapshot.python.values()].filter(test_code/* isTestFile */.hl));
    }
    get any() {
        return this.files.size > 0;
    }
    /** Those that may use a name of the file at `path`, or a member of `owner`. Undefined stands for one that was not read. */
    naming(name, path, owner) {
        const { words, imports } = this.program.index.project;
        const found = words.filesWith(name, owner ? { before: '\\.' } : {}).filter((file) => this.files.has(file));
        if (owner && found.length <= MAX_FILES_OF_RARE_NAME)
            return found.map(this.open);
        if (!owner) {
            const importers = found.length > 0 ? this.importersOf(path) : undefined;
            return found.filter((file) => importers?.has(file.path)).map(this.open);
        }
        const acquainted = new Set(words.filesWith((0,methods/* shortName */.EU)(owner)));
        return found.map((file) => acquainted.has(file) || imports.importedBy(file.path).has(path) ? this.open(file) : undefined);
    }
    /** Those whose text has all of these strings. */
    containing(texts) {
        return [...this.files].filter(({ text }) => texts.every((each) => text.includes(each))).map(this.open);
    }
    /** The tests that run a node of their file: themselves, or through its helpers, fixtures and set-up. */
    testsRunning(node) {
        const module = this.program.index.moduleOf(node);
        const parts = partsAt(node);
        const seen = new Set();
        for (const part of parts) {
            const { scope } = part;
            const key = part.kind === 'variable' ? `${scope.name}.${part.name}` : scope;
            if (seen.has(key))
                continue;
            seen.add(key);
            const name = part.kind === 'variable' ? part.name : (0,methods/* shortName */.EU)(scope);
            if (part.kind === 'scope' && (scope.kind === 'module' || this.testsOf(module).has(scope)))
                continue;
            const owner = part.kind === 'variable' || scope.kind === 'module' ? scope : scope.parent;
            if (owner.kind === 'function')
                parts.push({ kind: 'scope', scope: owner });
            else {
                const isInOwner = (user) => owner.kind === 'module' || user.name.startsWith(`${owner.name}.`);
                const given = module.functions.filter((each) => SET_UP.test(name) || each.node.parameters.some((one) => one.name === name));
                const users = ((0,references/* referencesIn */.i)(module).get(name) ?? []).flatMap((use) => partsAt(use));
                parts.push(...[...users, ...given.map((each) => ({ kind: 'scope', scope: each }))].filter((user) => isInOwner(user.scope)));
            }
        }
        return (0,test_cases/* testsIn */.pu)(module).filter((test) => seen.has(test));
    }
    testsOf = (0,memoise/* memoise */.y3)((module) => new Set((0,test_cases/* testsIn */.pu)(module)));
    importersOf = (0,memoise/* memoise */.y3)((path) => this.program.index.project.imports.importersOf([path]));
    open = (0,memoise/* memoise */.y3)((file) => {
        const { index, change } = this.program;
        const cost = change.changedPaths.has(file.path) ? 0 : file.text.length;
        if (cost > this.left)
            return void (this.isPartial = true);
        this.left -= cost;
        return index.moduleAt(file.path);
    });
}

;// CONCATENATED MODULE: ./build/src/impact/tests.js
// The tests that reach a change, and the changed functions that none was seen to reach.











function testsReaching(program, graph, entries) {
    const files = new TestFiles(program);
    const entriesAt = new Map();
    for (const entry of entries)
        for (const start of entry.starts)
            (0,multimap/* append */.B)(entriesAt, start, entry);
    const requests = requestsTo(program, files);
    const tests = new Set();
    /** Those that a test reaches or may reach. */
    const excused = new Set();
    const note = (found, needs) => {
        // Which subclass a test runs is not known, unless its file speaks of it.
        const word = needs && new RegExp((0,methods/* shortName */.EU)(needs), 'i');
        const fits = (0,memoise/* memoise */.y3)((module) => word?.test(module.file.text) !== false);
        for (const node of found)
            if (node && fits(program.index.moduleOf(node)))
                for (const test of files.testsRunning(node))
                    tests.add(test);
        return found.length > 0;
    };
    for (const entry of entries)
        if (entry.starts.length === 0 && entry.status !== 'removed')
            note(requests(entry));
    for (const vertex of graph.reached) {
        const isSeen = note([...usesInTests(vertex, program, files), ...(entriesAt.get(vertex) ?? []).flatMap(requests)], vertex.needs);
        const isOpenEnded = !vertex.isSearched || [...vertex.users.keys()].some(({ way }) => !way);
        if (isSeen || isOpenEnded || (!entriesAt.has(vertex) && hasHiddenUsers(vertex, program)))
            excused.add(vertex);
    }
    const uses = (0,group_by/* groupBy */.$)(graph.reached.flatMap((used) => [...used.users.keys()].map((user) => ({ used, user }))), ({ user }) => user);
    for (const vertex of excused)
        for (const { used } of uses.get(vertex) ?? [])
            excused.add(used);
    const edited = new Set(program.changed.map(({ head }) => head));
    const untested = [...graph.edits].flatMap(([edit, vertex]) => edit.kind === 'scope' && edit.scope.kind === 'function' && !(files.any && excused.has(vertex)) ? edit : []);
    return {
        tests: [...tests].sort((a, b) => Number(edited.has(b)) - Number(edited.has(a))).map(placeOfScope),
        untested: untested.sort((a, b) => b.size - a.size),
        isPartial: files.isPartial,
    };
}
/**
 * Whether a part may be run in a way that was not followed: by a route of a kind that is not read, by a library to
 * which a decorator hands it, or by another file that has its name.
 */
function hasHiddenUsers({ part, users, wirings }, { index }) {
    if (wirings.length > 0)
        return true;
    if (part.kind !== 'scope' || part.scope.kind !== 'function')
        return false;
    const { scope } = part;
    const isElsewhere = (path) => path !== scope.path && !(0,test_code/* isTestPath */.MQ)(path);
    if ((0,methods/* shortName */.EU)(scope).startsWith('__'))
        return !ownerOf(part);
    if (users.size === 0 && !(0,decorators/* keepsSignature */.xg)(index, scope) && !(0,methods/* isProperty */.uM)(scope))
        return true;
    const isUnplaced = ownerOf(part)
        ? [...users.keys()].every((user) => user.part.kind !== 'template' && ownerOf(user.part) === ownerOf(part))
        : users.size === 0;
    return (isUnplaced &&
        index.project.words.filesWith((0,methods/* shortName */.EU)(scope), { before: '\\.' }).some(({ path }) => isElsewhere(path)));
}
function usesInTests({ part }, { index }, files) {
    if (part.kind === 'template' || (part.kind === 'scope' && part.scope.kind === 'module'))
        return [];
    const owner = ownerOf(part);
    const name = owner && isSpecialMethod(part) ? (0,methods/* shortName */.EU)(owner) : nameOf(part);
    const isMember = owner && !isSpecialMethod(part);
    return files.naming(name, part.scope.path, isMember ? owner : undefined).flatMap((module) => {
        if (!module)
            return [undefined];
        return ((0,references/* referencesIn */.i)(module).get(name) ?? []).flatMap((use) => {
            if (isMember && use.kind === 'Name')
                return [];
            const isOwn = use.kind === 'Name' && index.bindingsOf(use).some(({ kind }) => kind !== 'import');
            const isForeign = !isMember && use.kind === 'Attribute' && index.resolve(use.value)?.kind !== 'module';
            const isMeant = isOwn || isForeign ? false : means(use, part, index);
            return isMeant === false ? [] : [isMeant && use];
        });
    });
}

;// CONCATENATED MODULE: ./build/src/impact/code.js










/** Guards and writes are read for these alone. */
const ENTRY_POINTS_SHOWN = 20;
/** What the Python and the templates of a change touch. */
async function codeImpact(program, base) {
    const { edits, isPartial: hasMoreEdits } = await editsOf(program);
    const graph = new UseGraph(program, edits);
    const routes = routeEntries(program, base, graph);
    const entries = rankedEntries([...routes, ...(await otherEntries(program, base, graph, routes))]);
    const shown = entries.slice(0, ENTRY_POINTS_SHOWN).map((entry) => describeEntry(entry, program));
    const { tests, untested, isPartial } = testsReaching(program, graph, entries);
    const changes = [...schemaChanges(program, base), ...(await apiChanges(program, base))];
    return {
        entryPoints: shown,
        reached: entries.length,
        changes,
        tests,
        untested: untested.map(placeOf),
        readFirst: readFirst({ graph, entries, shown, changes, untested }),
        cutShort: graph.isPartial || hasMoreEdits ? ['entryPoints', 'tests'] : isPartial ? ['tests'] : undefined,
    };
}


/***/ }),

/***/ 8626:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ entryPointsIn),
/* harmony export */   c: () => (/* binding */ reachAndEntryPoints)
/* harmony export */ });
/* harmony import */ var _change_test_code_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(37616);
/* harmony import */ var _models_framework_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(73247);
/* harmony import */ var _models_wiring_wiring_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80258);
/* harmony import */ var _semantic_reach_reach_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78059);
/* harmony import */ var _semantic_scopes_methods_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(67917);





/**
 * The reach of a change and the entry points that lead to it. Each can widen the other: a changed file may wire a
 * handler that it does not name in code, and a hook is set off by code that never names it.
 */
async function reachAndEntryPoints(change, side, seeds) {
    const { index, used } = side;
    const reach = (0,_semantic_reach_reach_js__WEBPACK_IMPORTED_MODULE_1__/* .reachOf */ .xw)(index, seeds);
    const entryPoints = await entryPointsIn(side, reach);
    const withChangedSpecification = used.filter(({ wiringFiles }) => [...(wiringFiles?.(index, side.snapshot.paths) ?? [])].some((path) => change.changedPaths.has(path)));
    const isWiredByChange = ({ kind, wiring, framework }) => (change.changedPaths.has(wiring.path) || withChangedSpecification.some(({ name }) => name === framework)) &&
        kind !== 'import' &&
        kind !== 'command';
    const wired = entryPoints.flatMap((entry) => (isWiredByChange(entry) ? entry.scope : []));
    // The base has the head's callers already.
    const hooks = seeds.known ? [] : entryPoints.filter(({ scope }) => reach.scopes.has(scope));
    const indirect = seeds.known ? [] : used.flatMap((framework) => framework.indirectCallers?.(index, reach) ?? []);
    const triggers = [...hooks.flatMap((hook) => triggersOf(hook, side)), ...indirect];
    if ([...wired, ...triggers].every((scope) => reach.scopes.has(scope)))
        return { reach, entryPoints };
    return reachAndEntryPoints(change, side, {
        ...seeds,
        affected: [...seeds.affected, ...wired, ...triggers],
        callees: [...seeds.callees, ...triggers],
    });
}
/** At least those that run a scope of the reach. */
async function entryPointsIn(side, reach) {
    return (await Promise.all(side.used.map((framework) => entryPointsOf(framework, side, reach)))).flat();
}
async function entryPointsOf(framework, { index, snapshot, problems }, reach) {
    try {
        const files = new Map();
        for (const path of framework.wiringFiles?.(index, snapshot.paths) ?? [])
            files.set(path, (await snapshot.read(path)) ?? '');
        return Array.from(framework.entryPoints?.(index, reach, files) ?? [], (entry) => ({
            ...entry,
            framework: framework.name,
        }));
    }
    catch (error) {
        problems.fail(`finding the entry points of ${framework.name}`, error);
        return [];
    }
}
/** The scopes whose writes set a save hook off, among the files that name its model or import the model's file. */
function triggersOf(entry, { index, used }) {
    if (entry.kind !== 'save-hook' || !entry.model)
        return [];
    const { model, event } = entry;
    const importers = index.project.imports.to(model.path).map(({ from }) => from);
    return [...new Set([...index.pathsMentioning((0,_semantic_scopes_methods_js__WEBPACK_IMPORTED_MODULE_2__/* .shortName */ .EU)(model)), ...importers])]
        .flatMap((path) => ((0,_change_test_code_js__WEBPACK_IMPORTED_MODULE_3__/* .isTestPath */ .MQ)(path) ? [] : (index.moduleAt(path) ?? [])))
        .flatMap((module) => (0,_models_wiring_wiring_js__WEBPACK_IMPORTED_MODULE_0__/* .callsIn */ .Tz)([module]))
        .filter((call) => {
        const effect = (0,_models_framework_js__WEBPACK_IMPORTED_MODULE_4__/* .firstAnswer */ .N)(used, (framework) => framework.effectOf?.(call, index));
        return effect?.kind === 'database' && effect.model === model && effect.fires?.includes(event);
    })
        .map((call) => index.scopeOf(call));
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

/***/ 81260:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ scopesRenderingChange),
/* harmony export */   v: () => (/* binding */ renderingsOf)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _change_test_code_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(37616);
/* harmony import */ var _models_pages_renderings_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(14895);
/* harmony import */ var _escaping_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(71710);
/* harmony import */ var _references_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8164);
/* harmony import */ var _unescaped_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2538);
// A change to a template, or to how templates are escaped, affects the views that render it.






/** The scopes that render a template in which the change alters what is printed unescaped. */
async function scopesRenderingChange(change, head, base) {
    if (!head || !base)
        return [];
    const { index } = head;
    const changed = await head.underReview(change);
    const differs = await Promise.all(changed.map(async ({ path }) => (await outputOf(head, path)) !== (await outputOf(base, path))));
    const paths = new Set(changed.filter((_, at) => differs[at]).map(({ path }) => path));
    const mentionsEscaping = change.files.some((file) => file.head.text.includes('autoescape'));
    if (mentionsEscaping && (0,_escaping_js__WEBPACK_IMPORTED_MODULE_2__/* .escapingSwitchedOff */ .RO)(index).length > (0,_escaping_js__WEBPACK_IMPORTED_MODULE_2__/* .escapingSwitchedOff */ .RO)(base.index).length)
        for (const { path } of await head.containing(['{{']))
            paths.add(path);
    return (await renderingsOf(head, paths)).flatMap(({ context }) => context.map(({ value }) => index.scopeOf(value)));
}
/** The places outside tests that render these templates, or one that includes or extends them at any depth. */
async function renderingsOf(head, templates) {
    const { index } = head;
    const paths = new Set(templates);
    for (let found = [...paths]; found.length > 0;) {
        const users = (await head.containing(found.map((path) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path)))).filter((user) => !paths.has(user.path) &&
            user.tags
                .flatMap((tag) => (0,_references_js__WEBPACK_IMPORTED_MODULE_3__/* .namesLoadedBy */ .Zh)(tag, user))
                .some((name) => paths.has(head.pathOf(name, user.path) ?? '')));
        found = users.map(({ path }) => path);
        for (const path of found)
            paths.add(path);
    }
    const files = new Set([...paths].flatMap((path) => index.project.words.filesWith(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path))));
    const modules = [...files].flatMap(({ path }) => (!(0,_change_test_code_js__WEBPACK_IMPORTED_MODULE_5__/* .isTestPath */ .MQ)(path) && index.moduleAt(path)) || []);
    return modules.flatMap((module) => (0,_models_pages_renderings_js__WEBPACK_IMPORTED_MODULE_1__/* .renderingsIn */ .R)(index, module).filter(({ names }) => names.some((name) => paths.has(head.pathOf(name, module.path) ?? ''))));
}
/** What a template prints unescaped, in a form that is the same when its lines only move. */
async function outputOf(side, path) {
    const template = await side.at(path);
    if (!template)
        return '';
    const { index } = side;
    const hasBareEnvironment = index.project.words
        .filesWith('Environment', { after: '\\(' })
        .some(({ path, text }) => !(0,_change_test_code_js__WEBPACK_IMPORTED_MODULE_5__/* .isTestPath */ .MQ)(path) && text.includes('jinja2') && !text.includes('autoescape'));
    const mayBeOff = hasBareEnvironment || (0,_escaping_js__WEBPACK_IMPORTED_MODULE_2__/* .escapingSwitchedOff */ .RO)(index).length > 0;
    const escapes = (file) => !mayBeOff && (template.dialect === 'django' || _escaping_js__WEBPACK_IMPORTED_MODULE_2__/* .ESCAPED_SUFFIX */ .Sv.test(file));
    const printed = await (0,_unescaped_js__WEBPACK_IMPORTED_MODULE_4__/* .unescapedIn */ .U)(side, path, { escapes, withMacros: true });
    // Such a block holds for the templates that extend this one.
    const switches = template.tags.filter(({ name }) => name === 'autoescape').map(({ source }) => source);
    return [...printed.map((one) => [one.path, one.variable, ...one.keys].join(' ')).sort(), ...switches].join('\n');
}


/***/ })

};
