export const id = 3669;
export const ids = [3669];
export const modules = {

/***/ 33669:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  RULES: () => (/* binding */ RULES)
});

;// CONCATENATED MODULE: ./build/src/checkers/rules/python.js
/** Takes off a text's first line break, and the indentation of the line after it from every line. */
function dedent(text) {
    const indent = /^\n( *)/.exec(text)?.[1];
    return indent === undefined ? text : text.slice(1).replace(new RegExp(`^ {0,${indent.length}}`, 'gm'), '');
}
/** Tags the Python of an example, so that it can be indented with the TypeScript around it. */
function python(text) {
    return dedent(text.raw.join(''));
}
/** Marks a line of code that other examples share, and which therefore cannot hold the mark itself. */
function flagged(code, line, severity) {
    const lines = code.split('\n');
    return lines.with(line - 1, `${lines[line - 1]}  # flagged: ${severity}`).join('\n');
}

// EXTERNAL MODULE: ./build/src/checkers/rules/security/analysis/citations.js
var citations = __webpack_require__(62866);
// EXTERNAL MODULE: ./build/src/python/contexts/access/passwords.js
var passwords = __webpack_require__(48102);
// EXTERNAL MODULE: ./build/src/python/contexts/access/requirement.js
var requirement = __webpack_require__(35027);
// EXTERNAL MODULE: ./build/src/python/models/wiring/routes.js
var wiring_routes = __webpack_require__(82146);
// EXTERNAL MODULE: ./build/src/python/syntax/code-of.js
var code_of = __webpack_require__(68719);
// EXTERNAL MODULE: ./build/src/support/distinct.js
var distinct = __webpack_require__(87081);
// EXTERNAL MODULE: ./build/src/support/group-by.js
var group_by = __webpack_require__(61958);
// EXTERNAL MODULE: ./build/src/checkers/rules/access/analysis/compared-routes.js + 1 modules
var compared_routes = __webpack_require__(84692);
;// CONCATENATED MODULE: ./build/src/checkers/rules/access/analysis/siblings.js







/** Fewer routes than this may agree by chance. */
const MIN_GUARDED = 3;
const MIN_FILTERED = 2;
/** A route that takes one of these has its own way of knowing who calls. */
const TAKES_SECRET = /token|passw|secret|signature|hmac|\bsigning\b/i;
const SIGNS_UP = /sign.?(up|in)|regist(er|ration)|log.?in/i;
function unguardedRoutes(program) {
    const routerOf = ({ wiring, isDjango }) => !isDjango && wiring.kind === 'Call' ? (0,wiring_routes/* makerOf */.Or)(program.index, wiring.func)?.start : undefined;
    const groups = (0,group_by/* groupBy */.$)((0,compared_routes/* comparedRoutes */.CR)(program), ({ route }) => `${route.view.path} ${routerOf(route)}`);
    return [...groups.values()].flatMap((group) => unguardedAmong(program, group));
}
const codeBehind = ({ route }) => route.handler ?? route.view;
/** `group` has the routes of one file and router. */
function unguardedAmong(program, group) {
    const { index, base, change } = program;
    const old = (0,group_by/* groupBy */.$)(group.filter(({ before }) => before), ({ route }) => route.view);
    const isNew = ({ route }) => !old.get(route.view)?.some((one) => one.route.action === route.action);
    const isInChange = ({ route }) => !base || change.changedPaths.has(route.view.path) || change.changedPaths.has(index.locate(route.wiring).path);
    const candidates = (0,distinct/* distinct */.d)(group.filter(isNew), codeBehind).filter(isInChange);
    if (candidates.length === 0)
        return [];
    // Two new routes that both lack a guard do not excuse each other.
    const evidence = group
        .filter((one) => !isNew(one) || !base || one.now().some(({ guards }) => guards.length > 0))
        .filter((one) => !isMeantToBeOpen(one) && !signsUp(one.route, program));
    const hasNothingToLack = ({ now }) => now().every(({ requirement, lookups }) => requirement.flat().length === 0 && lookups.size === 0);
    if (evidence.every(hasNothingToLack))
        return [];
    return candidates.flatMap((candidate) => {
        const [{ route }, own] = [candidate, candidate.now()];
        const siblings = evidence.filter((one) => codeBehind(one) !== codeBehind(candidate));
        const isUsual = (doubt) => siblings.some(({ now }) => now().some(({ doubts }) => doubts.has(doubt)));
        if (own.length === 0 ||
            signsUp(route, program) ||
            own.some(({ isPublic, doubts }) => isPublic || ![...doubts].every(isUsual)))
            return [];
        return lackedGuard(route, own, siblings) ?? lackedFilter(program, route, own, siblings) ?? [];
    });
}
/** Those who sign up or in have no account to show yet. */
function signsUp({ handler, path }, { index }) {
    if (!handler || !SIGNS_UP.test(`${handler.name} ${path}`))
        return false;
    return handler.node.parameters.some((parameter) => (0,passwords/* holdsPassword */.o)(parameter, index));
}
/** Such a route is no evidence that its neighbours may go unguarded. */
function isMeantToBeOpen({ route, now }) {
    return now().some(({ isPublic }) => isPublic) || (factsOf(now()).length === 0 && isHarmless(route, now()));
}
const viewsIn = (routes) => new Set(routes.map(codeBehind)).size;
const factsOf = (all) => all.flatMap(({ guards }) => guards).flatMap(({ facts }) => facts);
function traceOf(siblings, note) {
    return siblings
        .slice(0, MIN_GUARDED)
        .map(({ route }) => ({ path: (0,compared_routes/* placeOf */.$t)(route).path, line: (0,compared_routes/* placeOf */.$t)(route).line, note: `${(0,compared_routes/* labelOf */.Wy)(route)} ${note}` }));
}
function lackedGuard(route, own, siblings) {
    const ways = siblings.flatMap((one) => one.now()).flatMap(({ requirement }) => requirement);
    // Guarded writes say nothing of whether reading is meant to be open.
    const isOnlyReader = route.methods.every((method) => method === 'GET') && !siblings.some((one) => one.route.methods.includes('GET'));
    if (viewsIn(siblings) < MIN_GUARDED || isOnlyReader)
        return undefined;
    const login = { kind: 'login', key: 'login', chain: [] };
    const common = [...(ways[0] ?? []), login].filter((fact) => !(0,requirement/* isOwnership */.cK)(fact) && fact.kind !== 'verdict' && ways.every((way) => way.some((one) => (0,requirement/* implies */.M0)(one, fact))));
    const held = factsOf(own);
    const isFiltered = own.some(({ lookups }) => [...lookups.values()].some(({ owner }) => owner));
    // A route with a check of its own kind was thought about.
    const hasOwnCheck = held.some((fact) => (0,requirement/* isPrivilege */.Mn)(fact) && !common.some((one) => (0,requirement/* implies */.M0)(one, fact)));
    const lacked = common.filter((fact) => !held.some((one) => (0,requirement/* implies */.M0)(one, fact)) && ((0,requirement/* isPrivilege */.Mn)(fact) ? !isFiltered : held.length === 0));
    if (ways.length === 0 || lacked.length === 0 || hasOwnCheck || isHarmless(route, own))
        return undefined;
    const words = (0,requirement/* wordsFor */.tu)(lacked);
    const message = `${(0,compared_routes/* labelOf */.Wy)(route)} does not require ${words}, though ${viewsIn(siblings)} routes beside it do.`;
    return {
        ...(0,compared_routes/* placeOf */.$t)(route),
        subject: (0,compared_routes/* labelOf */.Wy)(route),
        message,
        cwe: (0,requirement/* isPrivilege */.Mn)(lacked[0] ?? login) || held.length > 0 ? 862 : 306,
        trace: traceOf(siblings, `requires ${words}`),
    };
}
/** A page that is the same for everyone, or a route that is given a secret to check. */
function isHarmless({ handler, path, methods, isDjango }, own) {
    const hasLookups = own.some(({ lookups }) => lookups.size > 0);
    if (!handler)
        return !hasLookups;
    if (TAKES_SECRET.test(`${(0,code_of/* codeOf */.$)(handler.node)} ${path}`) && !hasLookups)
        return true;
    // A view of Django's that makes no response has yet to be written.
    if (isDjango && handler.calls.length === 0)
        return true;
    const isOnlyWrite = !methods.includes('GET');
    const works = handler.calls.some(({ func }) => !/(^|\.)(render\w*|jsonify|redirect|url_for|reverse|\w*Response)$/.test((0,code_of/* codeOf */.$)(func).split(' ')[0] ?? ''));
    return !works && !isOnlyWrite && !/[<{]/.test(path ?? '');
}
function lackedFilter({ index }, route, own, siblings) {
    const lookups = own.flatMap((access) => [...access.lookups.values()]);
    if (lookups.some(({ owner }) => owner) || /token|secret/i.test(route.path ?? ''))
        return undefined;
    for (const { model, byId } of lookups) {
        if (!byId)
            continue;
        const uses = siblings.flatMap((sibling) => {
            const same = sibling
                .now()
                .flatMap((access) => [...access.lookups.values()])
                .filter((one) => one.model === model);
            const facts = factsOf(sibling.now());
            const isOwned = same.some(({ owner }) => owner) || (same.length > 0 && facts.some(requirement/* isOwnership */.cK));
            return isOwned || same.some((one) => one.byId) ? { sibling, isOwned, facts } : [];
        });
        const owned = uses.filter(({ isOwned }) => isOwned);
        const isExcused = (facts) => facts.some((fact) => (0,requirement/* isOwnership */.cK)(fact) ||
            fact.kind === 'verdict' ||
            ((0,requirement/* isPrivilege */.Mn)(fact) && !owned.every((one) => one.facts.some(({ key }) => key === fact.key))) ||
            /^(staff|superuser)$/.test(fact.kind));
        const filtering = owned.map(({ sibling }) => sibling);
        if (viewsIn(filtering) < MIN_FILTERED ||
            isExcused(factsOf(own)) ||
            uses.some(({ isOwned, facts }) => !isOwned && !isExcused(facts)))
            continue;
        const message = `${(0,compared_routes/* labelOf */.Wy)(route)} fetches any \`${model}\` by its id, though the routes beside it keep to the current user's own.`;
        const place = index.locate(byId).path === route.view.path ? index.locate(byId) : (0,compared_routes/* placeOf */.$t)(route);
        return { ...place, subject: (0,compared_routes/* labelOf */.Wy)(route), message, cwe: 639, trace: traceOf(filtering, 'checks the owner') };
    }
    return undefined;
}

;// CONCATENATED MODULE: ./build/src/checkers/rules/access/access-check-missing.js



const NOTES = python `
  from flask import Blueprint, abort
  from flask_login import current_user, login_required, login_user
  from .models import Note, User

  pages = Blueprint('notes', __name__)

  @pages.get('/notes')
  @login_required
  def listing():
      return Note.query.filter_by(owner=current_user).all()

  @pages.get('/notes/<int:number>')
  @login_required
  def show(number):
      return Note.query.filter_by(id=number, owner=current_user).first_or_404()

  @pages.post('/notes')
  @login_required
  def add():
      return Note.create(owner=current_user)
`;
/** A change that adds these lines below three guarded routes. */
function added(...lines) {
    return { before: { 'app.py': NOTES }, files: { 'app.py': `${NOTES}\n${lines.join('\n')}\n` } };
}
const DELETE = "@pages.delete('/notes/<int:number>')";
/* harmony default export */ const access_check_missing = ({
    id: 'access-check-missing',
    title: 'A new route lacks the check that its neighbours have',
    dimension: 'security',
    ceiling: 'medium',
    cwe: 862,
    reason: 'Where each route must ask for its own protection, the one that forgets to is open, and works just as well.',
    advice: 'Give it the same guard or filter as its neighbours, or put the guard on the router so that none can be left out.',
    citation: (0,citations/* asvs */.c)(8, 2, 2),
    check: unguardedRoutes,
    bad: [
        added(DELETE, 'def remove(number):  # flagged: medium', '    Note.remove(number)'),
        added(DELETE, '@login_required', 'def remove(number):', '    Note.query.get_or_404(number).remove()  # flagged: medium'),
    ],
    good: [
        added(DELETE, '@login_required', 'def remove(number):', '    Note.query.filter_by(id=number, owner=current_user).delete()'),
    ],
    doNotFlag: [
        {
            text: 'A route that checks the owner after it has fetched the row.',
            example: added(DELETE, '@login_required', 'def remove(number):', '    if Note.query.get_or_404(number).owner != current_user:', '        abort(403)'),
        },
        {
            text: 'A route that signs visitors in, takes a token or is marked as public.',
            example: added("@pages.post('/guest')", 'def guest():', '    login_user(User.guest())'),
        },
        {
            text: 'A page that is the same for everyone.',
            example: added("@pages.get('/health')", 'def health():', "    return 'ok'"),
        },
    ],
});

// EXTERNAL MODULE: ./build/src/checkers/rules/access/analysis/weakened.js + 1 modules
var weakened = __webpack_require__(763);
;// CONCATENATED MODULE: ./build/src/checkers/rules/access/access-check-weakened.js



const FLASK = python `
  from flask import Flask, abort
  from flask_login import current_user, login_required
  import company_sso

  app = Flask(__name__)

  @app.post('/reset')
  @login_required
  def reset():
      if not current_user.is_admin:
          abort(403)
      return 'Done'
`;
const FASTAPI = python `
  from fastapi import APIRouter, Depends, Header, HTTPException

  def admin(role: str = Header()):
      if role != 'admin':
          raise HTTPException(403)

  router = APIRouter()

  @router.delete('/users/{number}', dependencies=[Depends(admin)])
  def remove(number: int):
      return number
`;
const REST = python `
  from rest_framework.viewsets import ModelViewSet
  from .models import Note

  class Notes(ModelViewSet):
      def get_queryset(self):
          return Note.objects.filter(owner=self.request.user)
`;
/** A change to `app.py` that makes these replacements. */
function edited(text, ...edits) {
    const after = edits.reduce((code, [from, to]) => code.replace(from, to), text);
    return { before: { 'app.py': text }, files: { 'app.py': after } };
}
/* harmony default export */ const access_check_weakened = ({
    id: 'access-check-weakened',
    title: 'A route lets in visitors whom it refused before',
    dimension: 'security',
    ceiling: 'high',
    cwe: 862,
    reason: 'A check that goes missing breaks nothing that a user or a test would notice, and leaves the route open to whoever asks.',
    advice: 'Put the check back. If the route is meant to be open now, suppress this finding with the reason.',
    citation: (0,citations/* asvs */.c)(8, 2, 1),
    check: weakened/* weakenedGuards */.J,
    bad: [
        edited(FLASK, ['not current_user.is_admin:', 'not current_user.is_authenticated:  # flagged: high']),
        edited(FASTAPI, [', dependencies=[Depends(admin)])', ')  # flagged: high']),
        edited(REST, ['filter(owner=self.request.user)', 'all()  # flagged: high']),
    ],
    good: [edited(FLASK, ['is_admin:', 'is_admin or not current_user.has_second_factor:'])],
    doNotFlag: [
        {
            text: 'A guard that moves to a router, a base class, a hook, a helper or a setting.',
            example: edited(FASTAPI, [', dependencies=[Depends(admin)]', ''], ['APIRouter()', 'APIRouter(dependencies=[Depends(admin)])']),
        },
        { text: 'A guard that is renamed.', example: edited(FASTAPI, ['def admin', 'def staff'], ['(admin)', '(staff)']) },
        {
            text: 'One permission in place of another, as they cannot be ranked.',
            example: edited(FLASK, ['is_admin', 'can_reset']),
        },
        {
            text: 'A guard that gives way to code that cannot be read.',
            example: edited(FLASK, ['@login_required', '@company_sso.protect'], ['not current_user.is_admin', 'False']),
        },
        {
            text: 'A query that goes, together with its filter.',
            example: edited(REST, ['Note.objects.filter(owner=self.request.user)', '[]']),
        },
    ],
});

// EXTERNAL MODULE: ./build/src/python/semantic/scopes/methods.js
var scopes_methods = __webpack_require__(67917);
// EXTERNAL MODULE: ./build/src/python/syntax/read.js
var syntax_read = __webpack_require__(9460);
// EXTERNAL MODULE: ./build/src/python/semantic/definitions/signatures.js
var signatures = __webpack_require__(16753);
// EXTERNAL MODULE: ./build/src/python/semantic/definitions/classes.js
var definitions_classes = __webpack_require__(51768);
// EXTERNAL MODULE: ./build/src/python/semantic/definitions/decorators.js
var definitions_decorators = __webpack_require__(4584);
// EXTERNAL MODULE: ./build/src/python/semantic/dynamic/proof.js
var dynamic_proof = __webpack_require__(30773);
// EXTERNAL MODULE: ./build/src/python/semantic/definitions/records.js
var records = __webpack_require__(34146);
// EXTERNAL MODULE: ./build/src/change/test-code.js
var test_code = __webpack_require__(37616);
// EXTERNAL MODULE: ./build/src/python/semantic/modules/layout.js
var layout = __webpack_require__(12421);
// EXTERNAL MODULE: ./build/src/python/semantic/modules/summary.js
var summary = __webpack_require__(88971);
// EXTERNAL MODULE: ./build/src/python/semantic/dynamic/namespaces.js
var namespaces = __webpack_require__(29031);
// EXTERNAL MODULE: ./build/src/python/semantic/modules/locations.js
var modules_locations = __webpack_require__(24071);
// EXTERNAL MODULE: ./build/src/python/semantic/modules/roots.js
var roots = __webpack_require__(26078);
// EXTERNAL MODULE: ./build/src/python/semantic/names/imports.js
var imports = __webpack_require__(37228);
// EXTERNAL MODULE: ./node_modules/ignore/index.js
var ignore = __webpack_require__(70298);
// EXTERNAL MODULE: ./build/src/change/scope.js + 1 modules
var scope = __webpack_require__(14784);
// EXTERNAL MODULE: ./build/src/support/memoise.js
var memoise = __webpack_require__(30772);
// EXTERNAL MODULE: ./build/src/python/models/packaging/distributions.js
var distributions = __webpack_require__(65204);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/src/python/models/packaging/dependency-files.js
var dependency_files = __webpack_require__(98436);
;// CONCATENATED MODULE: ./build/src/python/models/packaging/environment.js
// Which dependency files apply to a Python file.






/** Such code is run by hand or by a tool, with whatever Python and packages that has. */
const APART = /(^|\/)(\.\w+|scripts?|dev|devscripts|bin|tools|docs?|examples?|samples?|demos?|contrib|bench(marks?)?|notebooks?|ci)\//g;
const OWN_LIST = /(pyproject\.toml|Pipfile|setup\.(py|cfg)|\.(txt|in|ya?ml))$/;
const TOOL_FILE = /(^|\/)(setup|noxfile|fabfile|pavement|dodo|hatch_build|locustfile)\.py$|\.ipynb$/;
/** Whether a file is outside the product that `declaredIn` describes, though it lies in its folder. */
function runsApart(path, declaredIn, { paths }) {
    if (path === declaredIn && !TOOL_FILE.test(path))
        return false;
    const isInPackage = (end) => paths.has(`${path.slice(0, end)}/__init__.py`);
    const folders = [...path.matchAll(APART)].filter(({ 0: found, index }) => !declaredIn.startsWith(path.slice(0, index + found.length)));
    return (folders.some(({ index }) => !isInPackage(index)) || (TOOL_FILE.test(path) && !isInPackage(path.lastIndexOf('/'))));
}
class Environments {
    snapshot;
    /** The dependency files by the folder whose code they are for: their own, or else the nearest above that has any. */
    byHome;
    constructor(snapshot) {
        this.snapshot = snapshot;
        const withCode = new Set([...snapshot.python.keys()].flatMap(modules_locations/* foldersAbove */.Zv));
        const isInPackage = (path) => path.endsWith('.py') && snapshot.paths.has(external_node_path_.posix.join(path, '../__init__.py'));
        this.byHome = (0,group_by/* groupBy */.$)([...snapshot.paths].filter((path) => (0,dependency_files/* isDependencyFile */.Wb)(path) && !isInPackage(path)), (path) => (0,modules_locations/* foldersAbove */.Zv)(path).find((folder) => withCode.has(folder) && !/(^|\/)(requirements|reqs)$/.test(folder)) ?? '');
    }
    /** Undefined where the project declares nothing, or something that cannot be read. */
    async of(path) {
        const around = await this.inFolder((0,modules_locations/* foldersAbove */.Zv)(path).find((folder) => this.byHome.has(folder)) ?? '');
        const script = (0,dependency_files/* scriptDependencies */.R$)(this.snapshot.python.get(path)?.text ?? '');
        return script ? environmentOf([{ ...script, path }, ...(around?.files ?? [])]) : around;
    }
    /** The distributions that the project around a path asks for itself, without what a lock file or a tool adds. */
    async namesAround(path) {
        const paths = (0,modules_locations/* foldersAbove */.Zv)(path).flatMap((home) => this.byHome.get(home) ?? []);
        const files = await Promise.all(paths.filter((each) => OWN_LIST.test(each)).map(this.read));
        return files.flatMap(({ names }) => names);
    }
    /** The files in a folder and above it, and those of the other projects that they name or include. */
    inFolder = (0,memoise/* memoise */.y3)(async (folder) => {
        const files = new Set(await this.readHomes([folder, ...(0,modules_locations/* foldersAbove */.Zv)(folder)]));
        for (const file of files) {
            const named = new Set(file.names.map(distributions/* plain */.pj));
            const included = file.includes.map((each) => external_node_path_.posix.join((0,modules_locations/* split */.lD)(file.path)[0], each).replace(/^\.$|\/$/, ''));
            const homes = [...this.byHome.keys()].filter((home) => included.includes(home) || named.has((0,distributions/* plain */.pj)((0,modules_locations/* split */.lD)(home)[1])));
            const lists = included.filter((each) => each !== '' && !homes.includes(each));
            for (const other of [...(await this.readHomes(homes)), ...(await Promise.all(lists.map(this.read)))])
                files.add(other);
        }
        return environmentOf([...files]);
    });
    readHomes(homes) {
        return Promise.all([...new Set(homes)].flatMap((home) => this.byHome.get(home) ?? []).map(this.read));
    }
    read = (0,memoise/* memoise */.y3)(async (path) => {
        const text = await this.snapshot.read(path);
        return {
            path,
            ...(text === undefined ? { names: [], includes: [], kind: 'unknown' } : (0,dependency_files/* dependenciesIn */.Ti)(path, text)),
        };
    });
}
function environmentOf(files) {
    const main = files.find(({ kind }) => kind === 'runtime') ?? files.find(({ kind }) => kind === 'lock');
    if (!main || files.some(({ kind }) => kind === 'unknown'))
        return undefined;
    const names = [...new Set(files.flatMap((file) => file.names))];
    return { declaredIn: main.path, files, names, isLocked: files.some(({ kind }) => kind === 'lock') };
}
const environmentsOf = (0,memoise/* weakMemoise */.aD)((snapshot) => new Environments(snapshot));

;// CONCATENATED MODULE: ./build/src/checkers/rules/breakage/analysis/project-files.js







const BUILD_FILE = /^(setup\.(py|cfg)|pyproject\.toml|\w*build\w*\.py|meson\.build|CMakeLists\.txt|Cargo\.toml|Makefile|BUILD(\.bazel)?)$/;
const NATIVE_SOURCE = /\.(pyx|c|cc|cpp|cxx|cu|rs|f|f90|pyf|i|so|pyd)(\.(in|tp|src))?$/i;
/** What follows a module's name in the name of a stub, a template or a sample to copy. */
const STAND_IN = /^(\.py.+|\.(ui|qrc|thrift)|[._-](example|sample|template|dist|default)\.py)$/;
/** What an editor, a merge or a person leaves behind, from which nothing makes the module again. */
const LEFTOVER = /^\.py([._-]?(ba?k|bkp|backup|old|orig|rej|save|te?mp|txt|disabled?|off|unused|removed|deleted|deprecated)[\w.-]*|[~_]|\.[\d_-]+)$/i;
/** When a module is renamed, only these endings say that a build or a person will make it again. */
const TEMPLATE = /^\.py([a-z]+|[._-](in|src|te?m?pl?|template|j2|jinja2?|mako|cmake|example|sample|dist|default|skel))$/;
/** The names of what protoc and Qt's compilers write, with the extension of what they read. */
const COMPILED = [
    [/^(.+)_pb2(_\w+)?$/, 'proto'],
    [/^ui_(.+)$/, 'ui'],
    [/^(.+)_rc$/, 'qrc'],
];
const VERSION = /^_+version_*$/;
/** Written by whoever deploys the project. */
const LOCAL_SETTINGS = /^(local_settings|settings_local)$/;
/** What a snapshot's other files say about modules that it does not hold as Python source. Files are read on demand. */
class ProjectFiles {
    snapshot;
    byFolder;
    folders;
    nativeNames;
    constructor(snapshot) {
        this.snapshot = snapshot;
        const paths = [...snapshot.paths];
        this.byFolder = (0,group_by/* groupBy */.$)(paths, (path) => (0,modules_locations/* split */.lD)(path)[0]);
        this.folders = new Set([...this.byFolder.keys()].flatMap((folder) => [folder, ...(0,modules_locations/* foldersAbove */.Zv)(folder)]));
        const native = paths.filter((path) => NATIVE_SOURCE.test(path));
        this.nativeNames = new Set(native.map((path) => (0,modules_locations/* split */.lD)(path)[1].replace(/(_?module)?\..*/, '')));
    }
    get hasNativeCode() {
        return this.nativeNames.size > 0;
    }
    hasFolder(location) {
        return this.folders.has(location);
    }
    /**
     * Whether a module may be at `location` when the code runs, though no Python source of it was read.
     * `earlier` is the base, if that had the source. A name that only looks generated is then no excuse.
     */
    async mayAppear(location, earlier) {
        const [folder, name] = (0,modules_locations/* split */.lD)(location);
        // A stub that stood beside the source describes that source, and not a compiled module.
        const isOldStub = (file) => file.endsWith('.pyi') && earlier?.namesIn(folder).includes(file) === true;
        const standsIn = (file, stem = name) => {
            const rest = file.slice(stem.length);
            const isLeftover = LEFTOVER.test(rest) || (earlier && rest.startsWith('.py') && !TEMPLATE.test(rest));
            const isLike = STAND_IN.test(rest) && !isLeftover && !isOldStub(file);
            return file.startsWith(stem) && (isLike || this.isBinaryOf(stem, file));
        };
        const { paths, links, python } = this.snapshot;
        const init = (0,modules_locations/* inside */.nx)(folder, '__init__.py');
        const hasUnreadInit = links.has(init) ||
            (!python.has(init) && this.namesIn(folder).some((file) => file === '__init__.py' || standsIn(file, '__init__')));
        return ((earlier
            ? await this.isGeneratedNow(location, earlier)
            : this.looksGenerated(name) || this.hasFolder(location)) ||
            [location, `${location}.py`].some((path) => links.has(path)) ||
            paths.has(`${location}.py`) ||
            hasUnreadInit ||
            this.namesIn(folder).some((file) => standsIn(file)) ||
            (await this.isIgnored(`${location}.py`)) ||
            this.isIgnored(`${location}/__init__.py`));
    }
    /** Whether the source at `location` may give way to a compiled or generated module. */
    mayBeReplaced(location) {
        const [folder, name] = (0,modules_locations/* split */.lD)(location);
        const isRewritten = VERSION.test(name) || LOCAL_SETTINGS.test(name) || name.includes('_pb2') || this.hasInput(name);
        return isRewritten || this.namesIn(folder).some((file) => this.isBinaryOf(name, file));
    }
    /** How many things suggest that a build makes the module: native source that could be its, mentions in build files. */
    async signsOfBuilding(location) {
        const [folder, name] = (0,modules_locations/* split */.lD)(location);
        const texts = await Promise.all(this.around(location, BUILD_FILE).map(this.read));
        const starts = ['"', "'", '(', `${(0,modules_locations/* split */.lD)(folder)[1]}.`, `${(0,modules_locations/* split */.lD)(folder)[1]}/`];
        const mentions = texts.flatMap((text) => starts.flatMap((start) => text.split(start + name).slice(1)));
        // A private module's name need not be that of its source.
        const sources = name.startsWith('_') ? this.nativeNames.size : Number(this.nativeNames.has(name));
        return sources + mentions.filter((rest) => !/^[\w:-]/.test(rest)).length;
    }
    /** Whether the project around `path` depends on a distribution that seems to hold this module. */
    async dependsOn(module, path) {
        return (await this.dependenciesAround(path)).some((distribution) => (0,distributions/* provides */.TG)(distribution, module));
    }
    dependenciesAround(path) {
        return environmentsOf(this.snapshot).namesAround(path);
    }
    /** Protocol files often live in another repository. Qt's do not, and its names are ordinary words. */
    looksGenerated(name) {
        const isCompiled = ([pattern, extension]) => pattern.test(name) && (extension === 'proto' || this.hasFileEnding(`.${extension}`));
        return VERSION.test(name) || LOCAL_SETTINGS.test(name) || COMPILED.some(isCompiled);
    }
    /** Whether a module that was committed may be made by the build from now on. */
    async isGeneratedNow(location, earlier) {
        const [, name] = (0,modules_locations/* split */.lD)(location);
        if (this.hasInput(name) || (VERSION.test(name) && (await this.signsOfBuilding(location)) > 0))
            return true;
        const source = earlier.snapshot.python.get(`${location}.py`);
        return this.looksGenerated(name) && !earlier.hasInput(name) && (0,scope/* hasHeader */.ou)(source);
    }
    /** Whether the file is here from which a compiler would write a module of this name. */
    hasInput(name) {
        return COMPILED.some(([pattern, extension]) => {
            const stem = pattern.exec(name)?.[1];
            return stem !== undefined && this.hasFileEnding(`/${stem}.${extension}`);
        });
    }
    hasFileEnding(end) {
        return [...this.snapshot.paths].some((path) => `/${path}`.replaceAll('-', '_').endsWith(end));
    }
    isBinaryOf(name, file) {
        return file.startsWith(`${name}.`) && NATIVE_SOURCE.test(file);
    }
    async isIgnored(path) {
        for (const folder of (0,modules_locations/* foldersAbove */.Zv)(path)) {
            const rules = await this.ignoreRules(folder);
            const verdict = rules?.test(folder ? path.slice(folder.length + 1) : path);
            if (verdict?.ignored || verdict?.unignored)
                return verdict.ignored;
        }
        return false;
    }
    namesIn(folder) {
        return (this.byFolder.get(folder) ?? []).map((path) => (0,modules_locations/* split */.lD)(path)[1]);
    }
    /** The files of a kind in the folders above a location. */
    around(location, kind) {
        return (0,modules_locations/* foldersAbove */.Zv)(location).flatMap((folder) => this.namesIn(folder).flatMap((name) => (kind.test(name) ? (0,modules_locations/* inside */.nx)(folder, name) : [])));
    }
    read = (0,memoise/* memoiseRecursive */.M4)(async (path) => (await this.snapshot.read(path)) ?? '', Promise.resolve(''));
    ignoreRules = (0,memoise/* memoiseRecursive */.M4)(async (folder) => {
        const text = await this.read((0,modules_locations/* inside */.nx)(folder, '.gitignore'));
        return text ? ignore({ ignorecase: false, allowRelativePaths: true }).add(text) : undefined;
    }, undefined);
}
const filesOf = (0,memoise/* weakMemoise */.aD)((snapshot) => new ProjectFiles(snapshot));

;// CONCATENATED MODULE: ./build/src/checkers/rules/breakage/analysis/standard-modules.js
/** `sys.stdlib_module_names` of Python 3.10 to 3.14, without the private ones. */
const STANDARD_MODULES = new Set(`__future__ __main__ _thread abc aifc annotationlib antigravity argparse array ast asynchat asyncio asyncore atexit
  audioop base64 bdb binascii bisect builtins bz2 cProfile calendar cgi cgitb chunk cmath cmd code codecs codeop
  collections colorsys compileall compression concurrent configparser contextlib contextvars copy copyreg crypt csv
  ctypes curses dataclasses datetime dbm decimal difflib dis distutils doctest email encodings ensurepip enum errno
  faulthandler fcntl filecmp fileinput fnmatch fractions ftplib functools gc genericpath getopt getpass gettext glob
  graphlib grp gzip hashlib heapq hmac html http idlelib imaplib imghdr imp importlib inspect io ipaddress itertools
  json keyword lib2to3 linecache locale logging lzma mailbox mailcap marshal math mimetypes mmap modulefinder msilib
  msvcrt multiprocessing netrc nis nntplib nt ntpath nturl2path numbers opcode operator optparse os ossaudiodev
  pathlib pdb pickle pickletools pipes pkgutil platform plistlib poplib posix posixpath pprint profile pstats pty
  pwd py_compile pyclbr pydoc pydoc_data pyexpat queue quopri random re readline reprlib resource rlcompleter runpy
  sched secrets select selectors shelve shlex shutil signal site smtpd smtplib sndhdr socket socketserver spwd
  sqlite3 sre_compile sre_constants sre_parse ssl stat statistics string stringprep struct subprocess sunau symtable
  sys sysconfig syslog tabnanny tarfile telnetlib tempfile termios textwrap this threading time timeit tkinter token
  tokenize tomllib trace traceback tracemalloc tty turtle turtledemo types typing unicodedata unittest urllib uu
  uuid venv warnings wave weakref webbrowser winreg winsound wsgiref xdrlib xml xmlrpc zipapp zipfile zipimport zlib
  zoneinfo`.split(/\s+/));

;// CONCATENATED MODULE: ./build/src/checkers/rules/breakage/analysis/ownership.js










/** The module that an import loads, as written and without leading dots. */
function moduleNamed(statement, alias) {
    return statement.kind === 'Import' ? alias.name : statement.module;
}
function levelOf(statement) {
    return statement.kind === 'Import' ? 0 : statement.level;
}
/** The top-level module or package of the project in which the index looks for an absolute import. */
function topOf(index, dotted, from) {
    const parts = dotted.split('.');
    for (let length = parts.length; length > 0; length--) {
        const found = index.importModule(parts.slice(0, length).join('.'), 0, from);
        if (found?.kind === 'module')
            return index.project.layout.at([found.location, ...(0,modules_locations/* foldersAbove */.Zv)(found.location)][length - 1] ?? '');
    }
    return undefined;
}
/** Whether importing the name of `top` certainly means the project's code, and not a library of the same name. */
async function isOwn(program, top, importer) {
    const { index, snapshot, base } = program;
    const [root, name] = (0,modules_locations/* split */.lD)(top.location);
    if (STANDARD_MODULES.has(name) || (0,namespaces/* changesSearchPath */.zV)(importer))
        return false;
    if (isConfirmed(program, top))
        return true;
    if (await filesOf(snapshot).dependsOn(name, importer.path))
        return false;
    if (base && isConfirmed(base, top))
        return true;
    if (snapshot.paths.has((0,modules_locations/* inside */.nx)(root, '__init__.py')))
        return false;
    // Tests and adapters are often named after the library that they are about.
    if (!top.module || top.path !== `${top.location}.py`)
        return !(0,test_code/* isTestPath */.MQ)(`${top.location}/`);
    return !index.importsOf(top.module).some((imported) => imported.split('.')[0] === name);
}
/** Whether what the index makes of an expression is proven, down to the imports on the way. */
async function isProven(program, expression) {
    const proof = (0,dynamic_proof/* proofOf */.oX)(program.index, expression);
    for (const { statement, node } of proof?.imports ?? [])
        if (!(await isCertain(program, statement, node)))
            return false;
    return proof !== undefined;
}
/** Whether an import can only mean the module that the index takes it for. */
async function isCertain(program, statement, alias) {
    if (levelOf(statement) > 0)
        return true;
    const { index } = program;
    const importer = index.moduleOf(statement);
    const dotted = moduleNamed(statement, alias);
    const top = topOf(index, dotted, importer.path);
    if (!top || !(await isOwn(program, top, importer)))
        return false;
    const [, second = statement.kind === 'ImportFrom' ? alias.name : undefined] = dotted.split('.');
    // Where the other module lacks what is asked for, the import either means ours or fails.
    const mayOffer = (rival) => {
        const { module } = rival;
        if (second === undefined || second === '*')
            return module !== undefined && !isMirror(rival, top);
        const binds = module && (module.bindings.has(second) || module.bindings.has('*') || (0,namespaces/* mayHaveHidden */.MH)(index, module, second));
        return holds(index, rival, second) || binds === true;
    };
    return !rivalsFor(program, top, importer).some(mayOffer);
}
/** The other modules that an import may mean. Folders of tests are on the path only for tests. */
function rivalsFor(side, top, { path }) {
    const rivals = rivalsOf(side, top.location, path).filter(({ location }) => (0,test_code/* isTestPath */.MQ)(path) || !(0,test_code/* isTestPath */.MQ)(`${location}/`));
    if (rivals.length === 0 || !top.module || (0,test_code/* isTestPath */.MQ)(`${top.location}/`))
        return rivals;
    // A package's own files mean that package, and a project's files mean their own before another project's.
    const project = (0,modules_locations/* foldersAbove */.Zv)(path).find((folder) => (0,roots/* startsProject */.Zm)(folder, side.snapshot.paths));
    const home = [top.location, project].find((folder) => folder && [path, top.path].every((each) => each?.startsWith(`${folder}/`)));
    const isHome = home !== undefined && (isConfirmed(side, top) || (side.base !== undefined && isConfirmed(side.base, top)));
    return isHome ? rivals.filter(({ location }) => location.startsWith(`${home}/`)) : rivals;
}
/** A package of tests that is named after the package which it tests. */
function isMirror(rival, top) {
    return (0,test_code/* isTestPath */.MQ)(`${rival.location}/`) && !(0,test_code/* isTestPath */.MQ)(`${top.location}/`) && rival.module?.bindings.size === 0;
}
function holds(index, folder, name) {
    return index.project.layout.at((0,modules_locations/* inside */.nx)(folder.location, name)) !== undefined;
}
/** The other modules of the project that a top-level name could mean, under another `sys.path`. */
function rivalsOf(side, location, from) {
    const [root, name] = (0,modules_locations/* split */.lD)(location);
    const above = (0,modules_locations/* foldersAbove */.Zv)(from);
    // A script sees its own folder first, so what other scripts keep beside them is no rival.
    const isInSight = (rival) => root !== above[0] || above.includes((0,modules_locations/* split */.lD)(rival.location)[0]) || rival.path !== `${rival.location}.py`;
    return topLevelNamed(side, name).filter((rival) => rival.location !== location && isInSight(rival));
}
/** Every module and folder of Python with this name that is not inside a package. */
function topLevelNamed({ index, snapshot }, name) {
    const paths = [...snapshot.python.keys()].filter((path) => path.includes(name));
    return [...new Set(paths.flatMap((path) => [(0,layout/* locationOf */.hD)(path), ...(0,modules_locations/* foldersAbove */.Zv)(path)]))]
        .filter((each) => (0,modules_locations/* split */.lD)(each)[1] === name && !(each.includes('/') && index.project.layout.at((0,modules_locations/* split */.lD)(each)[0])?.path))
        .flatMap((location) => index.project.layout.at(location) ?? []);
}
/** Whether some absolute import finds what it asks for in this top-level module. */
function isConfirmed({ index }, { location }) {
    const [, top] = (0,modules_locations/* split */.lD)(location);
    const finds = ({ module, level, name }, path) => {
        const source = level === 0 && module.split('.')[0] === top ? index.importModule(module, 0, path) : undefined;
        if (source?.kind !== 'module' || topOf(index, module, path)?.location !== location)
            return false;
        if (name === undefined)
            return module.includes('.');
        const binding = source.module && (0,imports/* bindingIn */.Bc)(index.project.layout, source.module, name);
        return holds(index, source, name) || binding?.kind === 'definition' || binding?.kind === 'assignment';
    };
    const files = index.project.words.filesWith(top);
    return files.some((file) => (0,summary/* importsIn */.K)(file).some((written) => finds(written, file.path)));
}

;// CONCATENATED MODULE: ./build/src/checkers/rules/breakage/analysis/calls.js








/** Why a call to the project's own code must raise `TypeError`, when that is proven. */
async function callFaultOf(program, call) {
    const { index } = program;
    const called = (0,signatures/* unpacksArguments */.y_)(call) || (0,dynamic_proof/* restsOnCallers */.VV)(index, call.func) ? undefined : index.resolve(call.func);
    if (called?.kind !== 'class' && called?.kind !== 'function')
        return undefined;
    const fault = called.kind === 'class' ? constructorFault(index, call, called.definition) : functionFault(index, call);
    if (!fault)
        return undefined;
    // A function that is held in a variable or a class attribute may be bound otherwise, or be a mere default.
    const isDirect = (0,dynamic_proof/* bindingsBehind */.Vf)(index, call.func).every(({ kind }) => /definition|import|parameter/.test(kind));
    return isDirect && (await isProven(program, call.func)) ? fault : undefined;
}
function functionFault(index, call) {
    const callee = index.calleeOf(call);
    const fault = callee && faultAgainst(index, call, callee);
    if (!fault || !callee.self)
        return fault;
    const { func } = call;
    const { definition, self } = callee;
    if (isPlaceholder(definition) || (0,definitions_classes/* isRewritten */.vC)(index, self, definitions_classes/* DATACLASS */.fK))
        return undefined;
    const subclasses = index.subclassesOf(self);
    if (func.kind === 'Attribute' && func.value.kind === 'Call' && (0,syntax_read/* isSuperCall */.aA)(func.value)) {
        // `super()` goes on along the order of the instance's class, which a subclass can change.
        const [start] = func.value.args;
        const isOwnClass = !start || (0,syntax_read/* dottedName */._P)(start) === (0,scopes_methods/* shortName */.EU)((0,scopes_methods/* classAround */.gm)(index.scopeOf(call)) ?? definition);
        const isFixed = subclasses.every((subclass) => subclass.node.bases.length === 1);
        const isGenerated = index.mro(self).some((each) => (0,definitions_classes/* isRewritten */.vC)(index, each));
        return isOwnClass && isFixed && !isGenerated ? fault : undefined;
    }
    const name = (0,scopes_methods/* shortName */.EU)(definition);
    const isOverridden = subclasses.some((subclass) => {
        const override = index.methodOf(subclass, name);
        return !override || !faultAgainst(index, call, { ...callee, definition: override, self: subclass });
    });
    return isOverridden ? undefined : fault;
}
function constructorFault(index, call, definition) {
    const faultOf = (made) => {
        const init = index.methodOf(made, '__init__');
        const fields = (0,records/* fieldsOf */.P)(index, made);
        const mismatch = fields && (0,signatures/* mismatchOf */.mW)(call, fields);
        const found = fields ? undefined : init && faultAgainst(index, call, { definition: init, bound: true, self: made });
        const fault = mismatch ? { definition: made, mismatch } : found;
        const allowed = fields ? [definitions_classes/* DATACLASS */.fK] : [];
        const interferes = (each) => each.bindings.has('__new__') ||
            (0,definitions_classes/* isRewritten */.vC)(index, each, ...allowed) ||
            (0,definitions_classes/* opaqueBases */.W4)(index, each).some((base) => !index.resolve(base) || /Enum|Flag|Choices/.test(index.textOf(base)));
        return fault && !index.mro(made).some(interferes) ? fault : undefined;
    };
    const fault = faultOf(definition);
    // `cls(...)` may make any subclass.
    const isExact = fault && (0,dynamic_proof/* bindingsBehind */.Vf)(index, call.func).every(({ kind }) => kind !== 'parameter');
    return fault && (isExact || index.subclassesOf(definition).every(faultOf)) ? fault : undefined;
}
function faultAgainst(index, call, { definition, bound, self }) {
    const mismatch = (0,signatures/* mismatchOf */.mW)(call, (0,signatures/* slotsOf */.nK)(definition.node.parameters, bound));
    if (!mismatch)
        return undefined;
    const [name, { parent }] = [(0,scopes_methods/* shortName */.EU)(definition), definition];
    const bindings = parent.kind === 'class' ? (0,definitions_classes/* ownBindings */.$r)(parent, name) : parent.bindings.get(name);
    const isSure = bindings?.length === 1 &&
        name !== '__new__' &&
        index.moduleOf(definition.node).complete &&
        (0,definitions_decorators/* keepsSignature */.xg)(index, definition) &&
        !(self && parent.kind === 'class' && (0,definitions_classes/* mayBeShadowed */.gu)(index, self, parent));
    return isSure ? { definition, mismatch } : undefined;
}
/** A method that is there to be overridden says nothing about the one that will run. */
function isPlaceholder(definition) {
    const { node } = definition;
    const isFiller = (statement) => statement.kind === 'Raise' || (statement.kind === 'Expr' && /Str|Constant/.test(statement.value.kind));
    return (0,scopes_methods/* isDecorated */.o2)(definition, /^abstract/) || (node.kind === 'FunctionDef' && node.body.every(isFiller));
}

// EXTERNAL MODULE: ./build/src/python/semantic/control-flow/expected-errors.js
var expected_errors = __webpack_require__(15278);
// EXTERNAL MODULE: ./build/src/python/semantic/control-flow/static-conditions.js
var static_conditions = __webpack_require__(93641);
// EXTERNAL MODULE: ./build/src/python/semantic/dynamic/patches.js
var patches = __webpack_require__(6042);
// EXTERNAL MODULE: ./build/src/python/semantic/dynamic/test-doubles.js
var test_doubles = __webpack_require__(39432);
;// CONCATENATED MODULE: ./build/src/checkers/rules/breakage/broken-call.js






async function check(program) {
    const { index, reach, change } = program;
    const hits = [];
    for (const { path, calls } of reach.dependents.flatMap((each) => [each, ...each.classes, ...each.functions])) {
        for (const call of change.inScope(path) ? calls : []) {
            const fault = await callFaultOf(program, call);
            if (!fault || (0,expected_errors/* mayFail */.YO)(call, 'TypeError') || (0,static_conditions/* isForTypeCheckers */.It)(call))
                continue;
            if ((0,test_doubles/* callsDouble */.L)(index, call) || (0,patches/* callsReplacement */.Wn)(index, call) || (0,expected_errors/* followsExpectedError */.rt)(call))
                continue;
            const { name, node, path: definedIn } = fault.definition;
            hits.push({
                ...index.locate(call),
                subject: name,
                message: `\`${name}\` ${fault.mismatch}, so this call raises \`TypeError\`.`,
                trace: [
                    { path: definedIn, line: 'nameLine' in node ? node.nameLine : node.line, note: `\`${name}\` is defined` },
                    index.step(call, 'it is called with arguments that do not fit'),
                ],
            });
        }
    }
    return hits;
}
const CALLER = 'from prices import total\n\nprint(total([1, 2]))\n';
/* harmony default export */ const broken_call = ({
    id: 'broken-call',
    title: "A call that does not fit the signature of the project's own function",
    dimension: 'correctness',
    ceiling: 'critical',
    reason: 'A missing, surplus or unknown argument raises `TypeError` when the call is reached. A change to a signature breaks callers in files that the diff does not show.',
    advice: 'Update the call, or keep the old form working, for example by giving a new parameter a default.',
    citation: {
        title: 'The Python Language Reference',
        section: 'Calls',
        url: 'https://docs.python.org/3/reference/expressions.html#calls',
    },
    bad: [
        {
            files: {
                'prices.py': 'def total(items, tax):\n    return sum(items) * tax\n',
                'app.py': flagged(CALLER, 3, 'critical'),
            },
        },
        python `
      class Mailer:
          def send(self, address):
              print(address)

      def welcome(mailer: Mailer):
          mailer.send(to="ada@example.com")  # flagged: critical
    `,
    ],
    good: [{ files: { 'prices.py': 'def total(items, tax=1):\n    return sum(items) * tax\n', 'app.py': CALLER } }],
    doNotFlag: [
        {
            text: 'A function under a decorator that may supply or take arguments.',
            example: python `
        import click

        @click.command()
        @click.argument("name")
        def greet(name):
            print(name)

        greet()
      `,
        },
        {
            text: 'A call that unpacks `*args` or `**kwargs`.',
            example: 'def area(width, height):\n    return width * height\n\narea(*(2, 3))\n',
        },
        {
            text: 'A method that is abstract, or that a subclass overrides in a way that fits.',
            example: python `
        class Shape:
            def draw(self):
                print("shape")

            def show(self):
                self.draw("red")

        class Circle(Shape):
            def draw(self, colour=None):
                print(colour)
      `,
        },
        {
            text: 'A function with overloads, or with several definitions.',
            example: python `
        import os

        if os.getenv("VERBOSE"):
            def log(text, level):
                print(level, text)
        else:
            def log(text):
                print(text)

        log("ready")
      `,
        },
        {
            text: 'A call that expects a `TypeError`.',
            example: python `
        import pytest

        def area(width, height):
            return width * height

        with pytest.raises(TypeError):
            area(2)
      `,
        },
        {
            text: 'A call to something that the test has patched, or one after the error that it expects.',
            example: python `
        from unittest.mock import patch

        class Mailer:
            def __init__(self, host):
                self.host = host

        def test_mailer():
            with patch.object(Mailer, "__init__", return_value=None):
                assert Mailer()
      `,
        },
    ],
    check,
});

;// CONCATENATED MODULE: ./build/src/python/models/pages/url-names/django-patterns.js
const NO_PARAMETERS = { required: [], optional: [], isOpen: false };
const REGEX_TOKEN = /\\.|\[\^?\]?(?:\\.|[^\]\\])*\]|\((?:\?P<(\w+)>|\?)?|\)(?:[?*]|\{0)?|\|/gs;
/** Those of `outer`, and then those of a pattern below it. */
function within(outer, inner) {
    return {
        required: [...new Set([...outer.required, ...(inner.required ?? [])])],
        optional: [...outer.optional, ...(inner.optional ?? [])],
        isOpen: outer.isOpen || inner.isOpen === true,
    };
}
/** The names in `<name>` and `<converter:name>`, as Django and Flask write them. */
function angledNames(route) {
    return [...route.matchAll(/<(?:[^<>]+:)?(\w+)>/g)].map(([, name = '']) => name);
}
/** The outermost capturing groups. One in a group that may be left out is optional. */
function regexParameters(pattern) {
    const [required, optional] = [[], []];
    const open = [];
    for (const { 0: token, 1: name, index } of pattern.matchAll(REGEX_TOKEN)) {
        const isCaptured = open.some(({ captures }) => captures);
        if (token === '|' && !isCaptured)
            return { isOpen: true };
        if (token.startsWith('(')) {
            open.push({ captures: token !== '(?', first: required.length });
            if (token !== '(?' && !isCaptured)
                required.push(name ?? `group at ${index}`);
        }
        else if (token.startsWith(')')) {
            const group = open.pop();
            if (group && token !== ')')
                optional.push(...required.splice(group.first));
        }
    }
    return { required, optional };
}

// EXTERNAL MODULE: ./build/src/python/models/web/django-views.js
var django_views = __webpack_require__(15924);
// EXTERNAL MODULE: ./build/src/python/models/wiring/wiring.js
var wiring = __webpack_require__(80258);
;// CONCATENATED MODULE: ./build/src/python/models/pages/handed-arguments.js
// The arguments that a framework takes from a route or a queued call, and hands to a function of the project.








const FLASK_ROUTE = /^flask\.(Flask|Blueprint)\(\)\.(route|get|post|put|patch|delete)$/;
const TASK = /^celery\.(shared_task|current_app\.task|Celery\(\)\.task)$/;
/** These call a view with the arguments that they are given. */
const VIEW_WRAPPER = /^(django\.(contrib\.(auth|admin\.views)\.decorators|views\.decorators)\.|rest_framework\.decorators\.|flask_login\.(fresh_)?login_required$)/;
/** The hooks with which the project's own code can take arguments away, or add some, before the function gets them. */
const hooksOf = (0,memoise/* weakMemoise */.aD)((index) => ({
    route: index.pathsMentioning('process_view', 'url_value_preprocessor', 'app_url_value_preprocessor', 'view_args').length >
        0,
    queue: ['apply_async', 'delay'].some((name) => index.modulesWith(name, { before: String.raw `\bdef +` }).length > 0),
}));
function handoverOf(index, call) {
    const name = (0,syntax_read/* lastName */.UK)(call.func) ?? '';
    const found = name === 'delay' ? queued(index, call) : name === 'path' ? routed(index, call) : decorated(index, call);
    return found && !hooksOf(index)[found.by] ? found : undefined;
}
function queued(index, call) {
    const definition = call.func.kind === 'Attribute' ? functionNamed(index, call.func.value) : undefined;
    const [decorator] = definition?.decorators ?? [];
    if (!definition || !decorator || !index.is((0,syntax_read/* withoutCall */.$2)(decorator), TASK) || (0,signatures/* unpacksArguments */.y_)(call))
        return undefined;
    const options = decorator.kind === 'Call' ? decorator : undefined;
    const bind = options && (0,syntax_read/* keywordOf */.XL)(options, 'bind');
    const isCustom = options?.keywords.some(({ name }) => !name || name === 'base' || name === 'pydantic');
    if (isCustom || (bind && bind.kind !== 'Constant') || !isPlain(index, definition, TASK))
        return undefined;
    const slots = (0,signatures/* slotsOf */.nK)(definition.node.parameters, bind !== undefined && (0,syntax_read/* isConstant */.VO)(bind, true));
    return { by: 'queue', definition, given: call, slots };
}
function routed(index, call) {
    const view = index.is(call.func, django_views/* URL_FUNCTION */.b0) ? (0,syntax_read/* argumentOf */.Nf)(call, 1, 'view') : undefined;
    const definition = view && functionNamed(index, view);
    return definition && toView(index, definition, (0,syntax_read/* argumentOf */.Nf)(call, 0, 'route'), true);
}
function decorated(index, call) {
    const view = (0,wiring/* decoratedBy */.HY)(index, call);
    const isRoute = view?.kind === 'function' && view.parent.kind !== 'class' && index.is(call.func, FLASK_ROUTE);
    return isRoute ? toView(index, view, (0,syntax_read/* argumentOf */.Nf)(call, 0, 'rule'), false) : undefined;
}
/** No parameter counts as required, as a prefix or a default elsewhere may fill it. */
function toView(index, definition, pattern, takesRequest) {
    if (!isPlain(index, definition, FLASK_ROUTE, VIEW_WRAPPER))
        return undefined;
    const keywords = angledNames(index.stringOf(pattern) ?? '').map((name) => ({ name }));
    const slots = (0,signatures/* slotsOf */.nK)(definition.node.parameters, takesRequest).map(({ name, form }) => ({
        name,
        form,
        required: false,
    }));
    return { by: 'route', definition, given: { args: [], keywords }, slots };
}
/** The one function outside a class that a name stands for. */
function functionNamed(index, node) {
    const value = node.kind === 'Name' || node.kind === 'Attribute' ? index.resolve(node) : undefined;
    if (value?.kind !== 'function')
        return undefined;
    const { parent, name } = value.definition;
    const isDirect = (0,dynamic_proof/* bindingsBehind */.Vf)(index, node).every(({ kind }) => kind === 'definition' || kind === 'import');
    return isDirect && parent.kind === 'module' && parent.bindings.get(name)?.length === 1 ? value.definition : undefined;
}
function isPlain(index, definition, ...allowed) {
    const decorators = definition.decorators.filter((each) => !index.is((0,syntax_read/* withoutCall */.$2)(each), ...allowed));
    return (0,definitions_decorators/* keepsSignature */.xg)(index, { ...definition, decorators });
}

// EXTERNAL MODULE: ./build/src/checkers/rules/breakage/callers/call-sites.js
var call_sites = __webpack_require__(16777);
// EXTERNAL MODULE: ./build/src/python/semantic/control-flow/branches.js
var branches = __webpack_require__(64256);
// EXTERNAL MODULE: ./build/src/python/syntax/walk.js
var walk = __webpack_require__(43097);
;// CONCATENATED MODULE: ./build/src/checkers/rules/breakage/callers/forwarding.js
// Follows the arguments of a call through functions that only hand on their `*args` and `**kwargs`.











const MAX_HOPS = 8;
/** Why a call fails in a function that its callee hands the arguments to. */
function forwardingFaultOf(index, call) {
    let [given, callee] = [call, index.calleeOf(call)];
    let site = call;
    const passed = [];
    // Proof is costly, and few calls have a fault to prove.
    const ifProven = (fault) => passed.every((step) => forwarding_isCertain(index, ...step)) ? fault : undefined;
    for (const hops = []; callee && hops.length < MAX_HOPS;) {
        const { definition, self } = callee;
        const forwarder = forwarderIn(definition);
        if (!forwarder && hops.length === 0)
            return undefined;
        const slots = (0,signatures/* slotsOf */.nK)(definition.node.parameters, callee.bound);
        const mismatch = (0,signatures/* mismatchOf */.mW)(given, slots);
        passed.push([site, callee]);
        if (mismatch || !forwarder)
            return mismatch && hops.length > 0 ? ifProven({ hops, definition, mismatch }) : undefined;
        [site, given] = [forwarder.call, handedOn(given, slots, forwarder)];
        hops.push(site);
        const record = recordMadeBy(index, site, definition, self);
        const fields = record && (0,records/* fieldsOf */.P)(index, record);
        const refusal = fields && (0,signatures/* mismatchOf */.mW)(given, fields);
        if (fields)
            return refusal ? ifProven({ hops, definition: record, mismatch: refusal }) : undefined;
        callee = index.calleeOf(site, self);
        // `Base.__init__(self, ...)` goes on with the same object.
        if (callee && !callee.bound && callee.self)
            callee = { ...callee, self: self ?? callee.self };
    }
    return undefined;
}
/** The one call that a function always makes with its `*args` and `**kwargs`, if it does nothing else to them. */
const forwarderIn = (0,memoise/* weakMemoise */.aD)(({ node, calls }) => {
    const rest = node.parameters.filter(({ form }) => form.startsWith('*')).map(({ name }) => name);
    if (rest.length === 0)
        return undefined;
    const spreadsOf = ({ args, keywords }) => [...args.filter((each) => each.kind === 'Starred'), ...keywords.filter(({ name }) => !name)].map(({ value }) => (0,syntax_read/* dottedName */._P)(value));
    const [call, ...others] = calls.filter((each) => spreadsOf(each).some((name) => name && rest.includes(name)));
    if (!call || others.length > 0 || !spreadsOf(call).every((name) => name && rest.includes(name)))
        return undefined;
    const leavesEarly = (0,walk/* findAll */.JW)(node, 'Return').some(({ end }) => end < call.start);
    if (leavesEarly || (0,branches/* isConditional */.Jz)(call) || (0,expected_errors/* mayFail */.YO)(call, 'TypeError'))
        return undefined;
    const taken = [];
    const isHarmless = ({ parent }) => {
        if (parent?.parent === call)
            return parent.kind === 'Starred' || (parent.kind === 'Keyword' && !parent.name);
        const method = parent?.kind === 'Attribute' ? parent.attr : undefined;
        const [key] = parent?.parent?.kind === 'Call' ? parent.parent.args : [];
        if (method === 'pop' && key?.kind === 'Str')
            taken.push(key.value);
        return method === 'get' || (method === 'pop' && key?.kind === 'Str');
    };
    return (0,walk/* findAll */.JW)(node, 'Name').every((use) => !rest.includes(use.id) || isHarmless(use)) ? { call, taken } : undefined;
});
function handedOn({ args, keywords }, slots, { call, taken }) {
    const surplus = args.slice(slots.filter(({ form }) => form.startsWith('positional')).length);
    const named = slots.filter(({ form }) => form === 'positional' || form === 'keyword-only').map(({ name }) => name);
    const others = keywords.filter(({ name = '' }) => ![...named, ...taken].includes(name));
    return {
        args: call.args.flatMap((each) => (each.kind === 'Starred' ? surplus : [each])),
        keywords: call.keywords.flatMap((each) => (each.name ? [each] : others)),
    };
}
/** The class whose constructor a call runs, where Python may have written that constructor. */
function recordMadeBy(index, { func }, from, self) {
    if (func.kind === 'Attribute' && func.attr === '__init__' && (0,syntax_read/* isSuperCall */.aA)(func.value) && self) {
        const order = index.mro(self);
        const isChain = order.every(({ node }) => node.bases.length <= 1);
        return isChain ? order[order.findIndex((each) => each === from.parent) + 1] : undefined;
    }
    const made = index.resolve(func, self);
    return made?.kind === 'class' && (0,dynamic_proof/* bindingsBehind */.Vf)(index, func).every(({ kind }) => kind !== 'parameter')
        ? made.definition
        : undefined;
}
/** Whether a call runs just this definition, with the parameters that it shows. */
function forwarding_isCertain(index, { func }, { definition, self }) {
    const [name, { parent }] = [(0,scopes_methods/* shortName */.EU)(definition), definition];
    const isDirect = (0,dynamic_proof/* bindingsBehind */.Vf)(index, func).every(({ kind }) => kind === 'definition' || kind === 'import');
    if (!isDirect || (0,definitions_classes/* ownBindings */.$r)(parent, name).length !== 1 || !(0,definitions_decorators/* keepsSignature */.xg)(index, definition))
        return false;
    if (!self || parent.kind !== 'class')
        return true;
    const order = index.mro(self);
    const interferes = (each) => each.bindings.has('__new__') ||
        // A dataclass writes a constructor that comes before the one found.
        (0,definitions_classes/* isRewritten */.vC)(index, each, ...(order.indexOf(each) < order.indexOf(parent) ? [] : [definitions_classes/* DATACLASS */.fK])) ||
        (0,definitions_classes/* opaqueBases */.W4)(index, each).some((base) => !index.resolve(base));
    const isFixed = name === '__init__' || !index.isOverridden(self, name);
    return isFixed && !order.some(interferes) && !(0,definitions_classes/* mayBeShadowed */.gu)(index, self, parent);
}

;// CONCATENATED MODULE: ./build/src/checkers/rules/breakage/broken-forwarded-call.js










async function broken_forwarded_call_check(program) {
    const { index } = program;
    const hits = [];
    for (const call of (0,call_sites/* callsInReach */.qc)(program)) {
        const { func } = call;
        hits.push(...frameworkHits(index, call));
        const fault = (0,signatures/* unpacksArguments */.y_)(call) || (0,dynamic_proof/* restsOnCallers */.VV)(index, func) ? undefined : forwardingFaultOf(index, call);
        if (!fault || (0,expected_errors/* mayFail */.YO)(call, 'TypeError') || (0,expected_errors/* followsExpectedError */.rt)(call))
            continue;
        if ([call, ...fault.hops].some((each) => (0,call_sites/* mayRunAnother */.Ie)(index, each)))
            continue;
        // A subclass with several bases can put another class next in line for `super()`.
        const self = func.kind === 'Attribute' && (0,syntax_read/* isSuperCall */.aA)(func.value) ? index.calleeOf(call)?.self : undefined;
        if (self ? index.subclassesOf(self).some(({ node }) => node.bases.length > 1) : !(await isProven(program, func)))
            continue;
        const { hops, definition, mismatch } = fault;
        hits.push({
            ...index.locate(call),
            subject: definition.name,
            message: `These arguments are handed on to \`${definition.name}\`, which ${mismatch}, so this call raises \`TypeError\`.`,
            trace: [
                (0,call_sites/* stepAt */.OH)(definition, `\`${definition.name}\` is defined`),
                ...hops.toReversed().map((hop) => index.step(hop, `\`${index.scopeOf(hop).name}\` hands its arguments on`)),
                index.step(call, 'it is called with arguments that do not fit'),
            ],
        });
    }
    return hits;
}
/** Tests often replace a task's `delay`, and route to views that they never request. */
function frameworkHits(index, call) {
    const handover = handoverOf(index, call);
    const mismatch = handover && (0,signatures/* mismatchOf */.mW)(handover.given, handover.slots);
    if (!mismatch || (0,test_code/* isTestPath */.MQ)(index.scopeOf(call).path) || (0,expected_errors/* mayFail */.YO)(call, 'TypeError'))
        return [];
    const { by, definition } = handover;
    const message = by === 'route'
        ? `This route's parameters are handed to \`${definition.name}\`, which ${mismatch}, so every request raises \`TypeError\`.`
        : `The task \`${definition.name}\` ${mismatch}, so it fails with \`TypeError\`.`;
    const trace = [(0,call_sites/* stepAt */.OH)(definition, `\`${definition.name}\` is defined`), index.step(call, 'the arguments are given')];
    return [{ ...index.locate(call), subject: definition.name, message, trace }];
}
const client = (parameters) => `class Client:\n    def __init__(self, ${parameters}):\n        pass\n`;
const CACHED = python `
  from client import Client

  class Cached(Client):
      def __init__(self, *args, **kwargs):
          self.size = kwargs.pop("size", 10)
          super().__init__(*args, **kwargs)

  Cached("example.com", timeout=5, size=3)
`;
/* harmony default export */ const broken_forwarded_call = ({
    id: 'broken-forwarded-call',
    title: 'Arguments that do not fit the function to which a wrapper, a route or a task queue hands them on',
    dimension: 'correctness',
    ceiling: 'high',
    reason: 'A constructor or wrapper that takes `*args` and `**kwargs` accepts any call, and the `TypeError` comes from the function behind it. So it is with a Django or Flask route and its view, and with a Celery task and `delay`. No type checker sees that.',
    advice: 'Update the call, or keep the old form working, for example by giving a new parameter a default.',
    citation: {
        title: 'The Python Language Reference',
        section: 'Calls',
        url: 'https://docs.python.org/3/reference/expressions.html#calls',
    },
    bad: [
        {
            before: { 'client.py': client('host, timeout'), 'app.py': CACHED },
            files: { 'client.py': client('host, deadline=None'), 'app.py': flagged(CACHED, 8, 'high') },
        },
        python `
      from flask import Flask

      app = Flask(__name__)

      @app.get("/orders/<int:number>")  # flagged: high
      def order(pk):
          return str(pk)
    `,
    ],
    good: [{ files: { 'client.py': client('host, timeout'), 'app.py': CACHED } }],
    doNotFlag: [
        {
            text: 'A function that changes the arguments, or hands them on only under some condition.',
            example: python `
        def connect(host, port):
            print(host, port)

        def connect_locally(**options):
            options.setdefault("host", "localhost")
            connect(**options)

        connect_locally(port=80)
      `,
        },
    ],
    check: broken_forwarded_call_check,
});

// EXTERNAL MODULE: ./build/src/support/cycles.js
var cycles = __webpack_require__(9790);
;// CONCATENATED MODULE: ./build/src/checkers/rules/breakage/analysis/import-order.js
// Follows Python's loading of modules that import each other, to tell a cycle that always fails from one that may work.











/** No real chain of imports is longer, and Python's own stack would not hold one. */
const MAX_DEPTH = 200;
/** For each cycle through one of these files that fails whichever module is imported first, how it fails from each. */
function failingCycles(index, paths) {
    const next = (0,memoise/* memoise */.y3)((path) => [
        ...packagesAbove(index, path),
        ...index.project.imports.from(path).flatMap(({ to, written }) => (written.isDeferred ? [] : to)),
    ]);
    const [done, wanted] = [new Set(), new Set(paths)];
    const failing = [];
    for (const path of paths) {
        for (const cycle of (0,cycles/* cyclesFrom */.q)(path, next, done)) {
            for (const member of cycle)
                done.add(member);
            if (cycle.length > 1 && cycle.some((member) => wanted.has(member)))
                failing.push(failuresOf(index, cycle));
        }
    }
    return failing.filter((failures) => failures.length > 0);
}
/** None if there is an order that may work. */
function failuresOf(index, cycle) {
    const members = new Set(cycle);
    const failures = [];
    for (const first of cycle.toSorted()) {
        for (const takesBranches of [false, true]) {
            const outcome = new Loader(index, members, takesBranches).import(first);
            if (!outcome || outcome === 'unknown')
                return [];
            if (!takesBranches)
                failures.push(outcome);
        }
    }
    return failures;
}
/** One run of Python. Most files are not parsed: only those that meet a half-loaded module, or import in a branch. */
class Loader {
    index;
    members;
    takesBranches;
    started = new Set();
    /** The import at which each half-loaded module waits, outermost first. */
    waiting = new Map();
    constructor(index, members, 
    /** Whether the imports under a condition all run, or none does. */
    takesBranches) {
        this.index = index;
        this.members = members;
        this.takesBranches = takesBranches;
    }
    import(path) {
        if (this.waiting.size > MAX_DEPTH)
            return 'unknown';
        for (const each of [...packagesAbove(this.index, path), path]) {
            if (!this.members.has(each) || this.started.has(each))
                continue;
            this.started.add(each);
            const outcome = this.run(each);
            if (outcome)
                return outcome;
        }
        return undefined;
    }
    run(path) {
        let holdsHalfLoaded = false;
        for (const edge of this.index.project.imports.from(path)) {
            const { to, written } = edge;
            if (written.isDeferred || !this.members.has(to))
                continue;
            const nested = written.isIndented ? (0,imports/* statementOf */.T8)(this.index, edge) : undefined;
            if (nested && ((0,static_conditions/* isDead */.XU)(nested, { isMain: false }) || ((0,branches/* isConditional */.Jz)(nested) && !this.takesBranches)))
                continue;
            this.waiting.set(path, edge);
            const source = this.index.importModule(written.module, written.level, path);
            const isModule = !written.name || source?.kind !== 'module' || source.path !== to;
            const outcome = this.import(to) ?? (isModule ? undefined : this.read(to, written.name, () => (0,imports/* statementOf */.T8)(this.index, edge)));
            if (outcome)
                return nested && (0,expected_errors/* mayFail */.YO)(nested, 'ImportError', 'AttributeError') ? 'unknown' : outcome;
            holdsHalfLoaded ||= isModule && this.waiting.has(to);
        }
        this.waiting.delete(path);
        const module = holdsHalfLoaded ? this.index.moduleAt(path) : undefined;
        for (const use of module ? readsOnLoad(module) : []) {
            const owner = this.index.resolve(use.value);
            const outcome = owner?.kind === 'module' && owner.path && this.read(owner.path, use.attr, () => use);
            if (outcome)
                return outcome;
        }
        return undefined;
    }
    read(owner, name, reader) {
        const { index } = this;
        const stop = this.waiting.get(owner)?.written.start;
        const module = stop === undefined ? undefined : index.moduleAt(owner);
        if (!module || stop === undefined || index.project.layout.at((0,modules_locations/* inside */.nx)((0,layout/* locationOf */.hD)(owner), name)))
            return undefined;
        const mayBeBound = [name, '*']
            .flatMap((each) => module.bindings.get(each) ?? [])
            .some(({ node }) => node.start < stop || index.scopeOf(node) !== module);
        if (mayBeBound || !(0,imports/* bindingIn */.Bc)(index.project.layout, module, name) || (0,namespaces/* mayHaveHidden */.MH)(index, module, name))
            return undefined;
        const node = reader();
        const chain = [...this.waiting.values()];
        return node && { node, name, owner, chain: chain.slice(chain.findIndex(({ from }) => from === owner)) };
    }
}
/** Outermost first, as Python loads them. */
function packagesAbove({ project }, path) {
    const inits = (0,modules_locations/* foldersAbove */.Zv)((0,layout/* locationOf */.hD)(path)).map((folder) => (0,modules_locations/* inside */.nx)(folder, '__init__.py'));
    return inits.filter((init) => init !== '__init__.py' && project.files.has(init)).reverse();
}
/** The attributes of dotted names that a module is sure to read as it loads. */
const readsOnLoad = (0,memoise/* weakMemoise */.aD)((module) => {
    const reads = [];
    (0,walk/* walk */.GG)(module.node, (node) => {
        if (node.kind === 'Attribute' && (0,syntax_read/* dottedName */._P)(node) && !(0,syntax_read/* isTarget */.Ex)(node) && !(0,walk/* isInAnnotation */.p9)(node))
            reads.push(node);
        const isInFunction = node.parent?.kind === 'FunctionDef' && node.parent.body.some((each) => each === node);
        return !isInFunction && !/^(Lambda|Comprehension|If|IfExp|BoolOp|For|While|Match|Try)$/.test(node.kind);
    });
    return reads.filter((read) => !(0,expected_errors/* mayFail */.YO)(read, 'AttributeError'));
});

// EXTERNAL MODULE: ./build/src/python/semantic/names/references.js
var references = __webpack_require__(40198);
;// CONCATENATED MODULE: ./build/src/checkers/rules/breakage/analysis/module-names.js










/** Whether a module certainly has no such name or submodule. `use` asks for it, and may be an import that binds it too. */
async function lacksName(program, owner, name, use) {
    const { index, snapshot, base } = program;
    if (!owner.module)
        return lacksSubmodule(program, owner, name);
    if (/^__\w+__$/.test(name) && !/^__(version|author)__$/.test(name))
        return false;
    if ((0,imports/* bindingIn */.Bc)(index.project.layout, owner.module, (0,scopes_methods/* mangled */.Dp)(name, use), use))
        return false;
    const { modules, complete } = (0,imports/* sourcesOf */.u0)(index.project.layout, owner.module, name);
    if (!complete || modules.some((module) => (0,namespaces/* mayHaveHidden */.MH)(index, module, name)))
        return false;
    // A change that only takes away a `__getattr__` which never spoke of the name is not what broke it.
    const earlier = base?.index.moduleAt(owner.module.path);
    if (base && earlier && (0,namespaces/* mayHaveHidden */.MH)(base.index, earlier, name) && !earlier.file.text.includes(name))
        return false;
    for (const module of modules) {
        const location = (0,layout/* locationOf */.hD)(module.path);
        if (filesOf(snapshot).mayBeReplaced(location))
            return false;
        const isPackage = module.path.endsWith('__init__.py');
        if (isPackage && !(await lacksSubmodule(program, { kind: 'module', location, module }, name)))
            return false;
    }
    return !(0,patches/* isPatched */.oR)(index, modules, name, use) && !(0,patches/* gainsComputedNames */.wf)(index, modules);
}
async function lacksSubmodule(program, parent, name) {
    return !filesOf(program.snapshot).hasFolder((0,modules_locations/* inside */.nx)(parent.location, name)) && lacksSource(program, parent, name);
}
/** Whether a package certainly has no Python under this name, and nothing will make any. */
async function lacksSource(program, parent, name) {
    const { index, base } = program;
    const location = (0,modules_locations/* inside */.nx)(parent.location, name);
    if (index.project.layout.at(location))
        return false;
    const packages = (0,modules_locations/* foldersAbove */.Zv)(location).flatMap((folder) => index.project.layout.at(folder)?.module ?? []);
    if (packages.some((module) => !module.complete || (0,namespaces/* rewiresImports */.WI)(module)))
        return false;
    // Any distribution can add to a namespace package, so only what was here can be known to be gone.
    const isShared = packages.length === 0 && !isInformalPackage(program.snapshot, parent.location);
    const earlier = base?.index.project.layout;
    const init = isShared ? earlier?.at(parent.location)?.module : undefined;
    if (isShared && !earlier?.at(location) && !(earlier && init && (0,imports/* bindingIn */.Bc)(earlier, init, name)))
        return false;
    const dotted = `${(0,modules_locations/* split */.lD)(parent.location)[1]}.${name}`;
    return !(await filesOf(program.snapshot).dependsOn(dotted, location)) && isAbsent(program, location, dotted);
}
/** Whether nothing will generate, compile or register a module that the snapshot has no source for. */
async function isAbsent({ index, snapshot, base }, location, name) {
    if (registeredNames(index).some((registered) => `.${registered}`.endsWith(`.${name}`)))
        return false;
    const earlier = base?.index.project.layout.at(location) && filesOf(base.snapshot);
    if (await filesOf(snapshot).mayAppear(location, earlier))
        return false;
    // What was already so while the module was plain source does not make it.
    const idle = (await earlier?.signsOfBuilding(location)) ?? 0;
    return (await filesOf(snapshot).signsOfBuilding(location)) <= idle;
}
/** A folder that only lacks an `__init__.py`: it has several modules, one of which imports from beside it. */
function isInformalPackage({ python }, folder) {
    const files = [...python.values()].filter(({ path }) => (0,modules_locations/* split */.lD)(path)[0] === folder);
    return files.length > 1 && files.some((file) => (0,summary/* importsIn */.K)(file).some(({ level }) => level === 1));
}
/** The names that may be put into `sys.modules`. */
const registeredNames = (0,memoise/* weakMemoise */.aD)((index) => index
    .modulesWith('modules', { before: String.raw `\.`, after: String.raw `\s*(\[|\.(update|setdefault)\b)` })
    .flatMap((module) => (0,references/* referencesIn */.i)(module).get('modules') ?? [])
    .flatMap(({ parent }) => {
    if (parent?.kind === 'Subscript')
        return index.stringOf(parent.index) ?? [];
    return (parent?.parent?.kind === 'Call' && index.stringOf(parent.parent.args[0])) || [];
}));

;// CONCATENATED MODULE: ./build/src/checkers/rules/breakage/analysis/imports.js





async function faultOf(program, statement, alias) {
    const { index, base } = program;
    const importer = index.moduleOf(statement);
    const [dotted, level] = [moduleNamed(statement, alias), levelOf(statement)];
    const parts = dotted.split('.').filter(Boolean);
    const wanted = statement.kind === 'ImportFrom' && alias.name !== '*' ? alias : undefined;
    if (level > 0) {
        const start = index.importModule('', level, importer.path);
        const fault = start?.kind === 'module' ? await faultBelow(program, start, parts, wanted) : undefined;
        return fault ?? lostByMove(program, importer, statement, alias);
    }
    const earlier = base && topOf(base.index, dotted, importer.path);
    const top = topOf(index, dotted, importer.path) ?? (earlier && index.project.layout.at(earlier.location));
    if (!top) {
        const isGone = earlier && (await isRemoved(program, base, earlier, importer));
        return isGone ? faultInRemains(program, earlier.location, parts.slice(1), wanted) : undefined;
    }
    const fault = await faultBelow(program, top, parts.slice(1), wanted);
    if (!fault || !(await isOwn(program, top, importer)))
        return undefined;
    for (const rival of rivalsFor(program, top, importer)) {
        const satisfies = rival.module
            ? !(await faultBelow(program, rival, parts.slice(1), wanted))
            : holds(index, rival, parts[1] ?? alias.name);
        if (satisfies)
            return undefined;
    }
    return fault;
}
async function faultBelow(program, owner, [next, ...rest], wanted) {
    if (next === undefined) {
        return wanted && (await lacksName(program, owner, wanted.name, wanted)) ? { kind: 'name', owner } : undefined;
    }
    const location = (0,modules_locations/* inside */.nx)(owner.location, next);
    const submodule = program.index.project.layout.at(location);
    if (submodule)
        return faultBelow(program, submodule, rest, wanted);
    return (await lacksSource(program, owner, next)) ? faultInRemains(program, location, rest, wanted) : undefined;
}
/** A deleted package whose folder still holds some file can be imported, as an empty namespace package. */
async function faultInRemains(program, location, rest, wanted) {
    if (!filesOf(program.snapshot).hasFolder(location))
        return { kind: 'module', location };
    return faultBelow(program, { kind: 'module', location }, rest, wanted);
}
/** A relative import that found a module from where the file was, and finds none from where it is now. */
async function lostByMove(program, { path }, statement, alias) {
    const { index, base, change, snapshot } = program;
    const from = change.files.find(({ head }) => head.path === path)?.base?.path ?? path;
    const [dotted, level] = [moduleNamed(statement, alias) || alias.name, levelOf(statement)];
    if (from === path || !base?.index.importModule(dotted, level, from))
        return undefined;
    const start = (0,modules_locations/* foldersAbove */.Zv)(path)[level - 1];
    const location = (0,modules_locations/* inside */.nx)(start ?? '', dotted.replaceAll('.', '/'));
    if (!start)
        return snapshot.paths.has('__init__.py') ? undefined : { kind: 'no-package' };
    // `faultBelow` has judged what is in a regular package.
    const isJudged = index.project.layout.at(start)?.path ?? index.project.layout.at(location);
    return !isJudged && (await isAbsent(program, location, dotted)) ? { kind: 'module', location } : undefined;
}
/** Whether the change took away a top-level module of the base, and put nothing in its place. */
async function isRemoved(head, base, top, importer) {
    const [, name] = (0,modules_locations/* split */.lD)(top.location);
    const hasMoved = rivalsOf(head, top.location, '').some(({ location }) => !base.index.project.layout.at(location));
    const before = await filesOf(base.snapshot).dependenciesAround(importer.path);
    const after = await filesOf(head.snapshot).dependenciesAround(importer.path);
    const isSplitOff = after.some((each) => !before.includes(each) && (0,distributions/* plain */.pj)(each).includes((0,distributions/* plain */.pj)(name)));
    return (!hasMoved &&
        !isSplitOff &&
        (await isOwn(base, top, importer)) &&
        !(await filesOf(head.snapshot).dependsOn(name, importer.path)) &&
        isAbsent(head, top.location, name));
}

;// CONCATENATED MODULE: ./build/src/checkers/rules/breakage/broken-import.js







async function broken_import_check(program) {
    const hits = [];
    for (const { path, imports } of program.reach.dependents) {
        if (!program.change.inScope(path))
            continue;
        for (const statement of imports) {
            for (const alias of statement.names) {
                const fault = await faultOf(program, statement, alias);
                if (!fault || (0,expected_errors/* mayFail */.YO)(statement, 'ImportError', 'ModuleNotFoundError'))
                    continue;
                hits.push({ path, ...describe(fault, statement, alias) });
                if (fault.kind !== 'name' && statement.kind === 'ImportFrom')
                    break;
            }
        }
    }
    // The base is also asked about the files in which the head has a finding.
    const paths = (program.base ? program.reach.reviewed : program.reach.dependents).map(({ path }) => path);
    for (const failures of failingCycles(program.index, paths))
        hits.push(...(await describeCycle(program, failures)));
    return hits;
}
/** One finding for a cycle, in a changed file where it can fail there. */
async function describeCycle(program, failures) {
    const { index, change } = program;
    const failure = failures.find(({ node }) => change.changedPaths.has(index.scopeOf(node).path)) ?? failures[0];
    if (!failure)
        return [];
    const { node, name, owner, chain } = failure;
    const trace = [];
    for (const edge of chain) {
        const statement = (0,imports/* statementOf */.T8)(index, edge);
        const top = edge.written.level === 0 && topOf(index, edge.written.module, edge.from);
        if (!statement || (top && !(await isOwn(program, top, index.moduleOf(statement)))))
            return [];
        trace.push(index.step(statement, `imports \`${edge.to}\``));
    }
    const error = node.kind === 'Attribute' ? 'AttributeError' : 'ImportError';
    const message = `\`${owner}\` is waiting for this module and has not defined \`${name}\` yet, so this raises \`${error}\`. The cycle fails whichever module is imported first.`;
    const advice = 'Move what the modules share into a third, or move one import into the function that needs it.';
    return [{ ...index.locate(node), subject: name, message, advice, trace }];
}
function describe(fault, statement, alias) {
    const module = '.'.repeat(levelOf(statement)) + moduleNamed(statement, alias);
    const isInert = (0,static_conditions/* isForTypeCheckers */.It)(statement);
    const outcome = isInert ? 'type checkers cannot follow this import' : 'this import raises `ImportError`';
    const severity = isInert ? 'medium' : 'critical';
    if (fault.kind !== 'name') {
        const message = fault.kind === 'module'
            ? `The project has no module \`${module}\` (no \`${fault.location}.py\`), so ${outcome}.`
            : `From where this file is now, \`${module}\` is outside every package, so ${outcome}.`;
        return { line: statement.line, endLine: statement.line, severity, subject: module, message };
    }
    const message = `\`${fault.owner.module?.path ?? `${fault.owner.location}/`}\` has no \`${alias.name}\`, so ${outcome}.`;
    return { line: alias.line, endLine: alias.endLine, severity, subject: alias.name, message };
}
const SHOP = { 'shop/__init__.py': '', 'shop/prices.py': 'def total(items):\n    return sum(items)\n' };
const HELPERS = { 'helpers.py': 'def slug(text):\n    return text.lower()\n', 'app.py': 'from helpers import slug\n' };
const rule = {
    id: 'broken-import',
    title: "An import of the project's own code that does not exist",
    dimension: 'correctness',
    ceiling: 'critical',
    reason: 'Importing a module or name that is not there raises `ImportError`, and takes down every module that imports this one.',
    advice: 'Import it from where it is now, or restore it. If a build step makes the module, list it in `.gitignore`.',
    citation: {
        title: 'The Python Language Reference',
        section: 'The import statement',
        url: 'https://docs.python.org/3/reference/simple_stmts.html#the-import-statement',
    },
    bad: [
        { files: { ...SHOP, 'app.py': 'from shop.prices import subtotal  # flagged: critical\n' } },
        { files: { ...SHOP, 'shop/cart.py': 'from .pricing import total  # flagged: critical\n' } },
        {
            before: HELPERS,
            files: { 'text.py': HELPERS['helpers.py'], 'app.py': flagged(HELPERS['app.py'], 1, 'critical') },
        },
        {
            files: {
                'orders.py': 'from users import User\n\nclass Order: ...\n',
                'users.py': 'from orders import Order  # flagged: critical\n\nclass User: ...\n',
            },
        },
    ],
    good: [{ files: { ...SHOP, 'app.py': 'from shop.prices import total\n' } }],
    doNotFlag: [
        {
            text: 'An import cycle that works when the right module is imported first.',
            example: { files: { 'orders.py': 'import users\n\nLIMIT = 1\n', 'users.py': 'from orders import LIMIT\n' } },
        },
        { text: 'Third-party packages, installed or not.', example: 'from pandas import DataFrame\n' },
        {
            text: 'Generated and git-ignored modules. One that the change deletes needs more than a name that looks generated.',
            example: {
                files: { ...SHOP, '.gitignore': 'keys.py\n', 'app.py': 'from shop import keys, orders_pb2, _version\n' },
            },
        },
        {
            text: 'Compiled modules, known by their source, their stub or a build file.',
            example: { files: { ...SHOP, 'shop/fast.pyx': '', 'app.py': 'from shop.fast import total\n' } },
        },
        {
            text: 'What another distribution may add to a namespace package.',
            example: { files: { 'acme/billing/__init__.py': '', 'app.py': 'import acme.billing\nimport acme.auth\n' } },
        },
        {
            text: 'Modules whose names are made at run time: `__getattr__`, `globals()`, a star import from a library.',
            example: {
                files: { 'lazy.py': 'def __getattr__(name):\n    return name\n', 'app.py': 'from lazy import anything\n' },
            },
        },
        {
            text: 'Files that change `sys.path`, and modules that are put into `sys.modules`.',
            example: {
                files: { ...HELPERS, 'app.py': "import sys\nsys.path.insert(0, '../lib')\nfrom helpers import title\n" },
            },
        },
        {
            text: 'Imports that are allowed to fail, or are behind a test of the version or platform.',
            example: {
                files: { ...SHOP, 'app.py': 'try:\n    from shop import extras\nexcept ImportError:\n    extras = None\n' },
            },
        },
        {
            text: 'A deleted module that the project now installs as a dependency.',
            example: { before: HELPERS, files: { 'app.py': HELPERS['app.py'], 'requirements.txt': 'helpers==1.0\n' } },
        },
    ],
    check: broken_import_check,
};
/* harmony default export */ const broken_import = (rule);

;// CONCATENATED MODULE: ./build/src/checkers/rules/breakage/broken-loop.js




function* broken_loop_check({ index, reach }) {
    for (const scope of reach.reviewed.flatMap(({ functions }) => functions)) {
        for (const loop of (0,walk/* ownNodes */.Gk)(scope.node).filter((node) => node.kind === 'For')) {
            const fault = returnsTooSoon(scope, loop) ?? neverRepeats(loop) ?? keepsOnlyLast(loop);
            if (fault)
                yield { ...index.locate(fault.node), message: fault.message };
        }
    }
}
/** The body ends by returning the collection that it has just added one item to. */
function returnsTooSoon(scope, loop) {
    const last = loop.body.at(-1);
    const name = last?.kind === 'Return' && last.value?.kind === 'Name' ? last.value.id : undefined;
    const [start, ...others] = (name && scope.bindings.get(name)) || [];
    const made = start?.kind === 'assignment' && start.node.end < loop.start ? start.value : undefined;
    const isEmpty = made && /^(List|Dict)$/.test(made.kind) && (0,walk/* childrenOf */.LU)(made).length === 0;
    const isFilled = (0,walk/* ownNodes */.Gk)(loop).some((node) => node.kind === 'Call' && collectionOf(node) === name);
    const isReturnedAfter = scope.returns.some((value) => (0,syntax_read/* dottedName */._P)(value) === name && value.start > loop.end);
    if (!last || !isEmpty || others.length > 0 || !isFilled || isReturnedAfter)
        return undefined;
    return {
        node: last,
        message: `This \`return\` is inside the loop that fills \`${name}\`, so the loop ends with the first item that gets here.`,
    };
}
/** A loop that counts attempts, though every path through its body leaves it. */
function neverRepeats(loop) {
    const counts = loop.iter.kind === 'Call' && (0,syntax_read/* dottedName */._P)(loop.iter.func) === 'range';
    if (!counts || !leavesLoop(loop.body) || (0,walk/* findAll */.JW)(loop, 'Continue').length > 0)
        return undefined;
    // `for _ in range(n): return` only asks whether `n` is positive.
    if (!loop.body.some(({ kind }) => kind === 'Try' || kind === 'If'))
        return undefined;
    return {
        node: loop.iter,
        message: 'Every path through this loop ends in `return`, `break` or `raise`, so it never makes a second round.',
    };
}
function leavesLoop(block) {
    const last = block.at(-1);
    switch (last?.kind) {
        case 'If':
            return leavesLoop(last.body) && leavesLoop(last.orelse);
        case 'With':
            return !(0,expected_errors/* swallowsErrors */._J)(last) && leavesLoop(last.body);
        case 'Try':
            return [last.body, last.orelse].some(leavesLoop) && last.handlers.every(({ body }) => leavesLoop(body));
        default:
            return last?.kind === 'Return' || last?.kind === 'Break' || last?.kind === 'Raise';
    }
}
/** The statement just below a loop collects the loop's variable, which nothing in the loop does. */
function keepsOnlyLast(loop) {
    const { target, parent } = loop;
    const block = Object.values(parent ?? {}).find((field) => Array.isArray(field) && field.includes(loop));
    const next = block?.[block.indexOf(loop) + 1];
    const call = next?.kind === 'Expr' && next.value.kind === 'Call' ? next.value : undefined;
    const collection = call && collectionOf(call);
    if (!collection || target.kind !== 'Name' || !call.args.some((each) => (0,syntax_read/* dottedName */._P)(each) === target.id))
        return undefined;
    const inside = (0,walk/* ownNodes */.Gk)(loop);
    const isMeant = (node) => node.kind === 'Break' || (node.kind === 'Call' && !(0,walk/* contains */.gR)(loop.iter, node) && collectionOf(node) !== undefined);
    // A loop that only runs through its items is there to find the last.
    if (inside.some(isMeant) || loop.body.every(({ kind }) => kind === 'Pass'))
        return undefined;
    return {
        node: call,
        message: `This is below the loop over \`${target.id}\` and not inside it, so only the last item is added to \`${collection}\`.`,
    };
}
function collectionOf({ func }) {
    return func.kind === 'Attribute' && /^(append|add|extend|update)$/.test(func.attr)
        ? (0,syntax_read/* dottedName */._P)(func.value)
        : undefined;
}
/* harmony default export */ const broken_loop = ({
    id: 'broken-loop',
    title: 'A loop that handles only its first or its last item',
    dimension: 'correctness',
    ceiling: 'medium',
    reason: 'A statement that is indented one level too far or too little, or a missing `continue`, raises no error, and a test with one item passes.',
    advice: 'Move the statement into or out of the loop, or add `continue` on the path that should try again.',
    citation: {
        title: 'The Python Language Reference',
        section: 'The for statement',
        url: 'https://docs.python.org/3/reference/compound_stmts.html#the-for-statement',
    },
    bad: [
        python `
      def names(users):
          found = []
          for user in users:
              found.append(user.name)
              return found  # flagged: medium
    `,
        python `
      def fetch(client):
          for attempt in range(3):  # flagged: medium
              try:
                  return client.get()
              except TimeoutError:
                  if attempt < 2:
                      client.reconnect()
                  raise
    `,
        python `
      def publish(posts, queue):
          for post in posts:
              post.is_public = True
          queue.append(post)  # flagged: medium
    `,
    ],
    good: [
        'def names(users):\n    found = []\n    for user in users:\n        found.append(user.name)\n    return found\n',
    ],
    doNotFlag: [
        {
            text: 'A loop that is there to take the first item.',
            example: 'def first(items):\n    for item in items:\n        return item\n',
        },
        {
            text: 'A search that stops with `break` at the item that it wants.',
            example: python `
        def reserve(seats, taken):
            for seat in seats:
                if seat.is_free:
                    break
            taken.append(seat)
      `,
        },
    ],
    check: broken_loop_check,
});

// EXTERNAL MODULE: ./build/src/python/semantic/control-flow/results.js
var results = __webpack_require__(46360);
// EXTERNAL MODULE: ./build/src/python/semantic/control-flow/exits.js
var exits = __webpack_require__(35031);
// EXTERNAL MODULE: ./build/src/support/words.js
var support_words = __webpack_require__(65484);
;// CONCATENATED MODULE: ./build/src/checkers/rules/breakage/callers/overrides.js











/** The parameters that a call on an instance fills. */
function slotsOfMethod(method) {
    return (0,signatures/* slotsOf */.nK)(method.node.parameters, (0,scopes_methods/* receiverKind */.sU)(method) !== undefined);
}
/** The methods outside tests that take a name's place in the subclasses of a class. */
function overridesOf(index, owner, name) {
    const found = [];
    index.isOverridden(owner, name, (subclass) => {
        const method = index.methodOf(subclass, name);
        const isPlain = method?.parent === subclass && (0,definitions_classes/* ownBindings */.$r)(subclass, name).length === 1;
        if (isPlain && !(0,test_code/* isTestPath */.MQ)(subclass.path) && (0,definitions_decorators/* keepsSignature */.xg)(index, method))
            found.push(method);
        return false;
    });
    return found;
}
/** The overrides that a call may run and that cannot answer it, though the method that it names can. */
function faultsOfCall(index, call) {
    const { func } = call;
    if (func.kind !== 'Attribute' || (0,syntax_read/* isSuperCall */.aA)(func.value) || /^__/.test(func.attr))
        return [];
    const [callee, receiver] = [index.calleeOf(call), index.resolve(func.value)];
    const isOnSelf = /^(self|cls)$/.test((0,syntax_read/* dottedName */._P)(func.value) ?? '');
    // An object that was made in sight, or a class that is named, is of no subclass.
    if (!callee?.self || (!isOnSelf && (receiver?.kind !== 'instance' || receiver.origin)))
        return [];
    const { definition: method, self } = callee;
    const mismatchWith = (each) => (0,signatures/* unpacksArguments */.y_)(call) ? undefined : (0,signatures/* mismatchOf */.mW)(call, slotsOfMethod(each));
    if (mismatchWith(method) || !(0,definitions_decorators/* keepsSignature */.xg)(index, method))
        return [];
    const caller = index.scopeOf(call);
    const isReached = ({ parent }) => !isOnSelf ||
        parent.kind !== 'class' ||
        caller.kind !== 'function' ||
        caller.parent.kind !== 'class' ||
        runs(index, parent, caller);
    return overridesOf(index, self, func.attr).flatMap((override) => {
        const mismatch = mismatchWith(override);
        const problem = mismatch ? `${mismatch}, so it raises \`TypeError\`` : asyncProblem(index, call, method, override);
        if (!problem || !isReached(override) || (0,expected_errors/* mayFail */.YO)(call, 'TypeError') || choosesByReceiver(index, call))
            return [];
        return {
            override,
            message: `Called in place of \`${method.name}\` from \`${caller.name}\`, \`${override.name}\` ${problem}.`,
            trace: [
                (0,call_sites/* stepAt */.OH)(method, `\`${method.name}\` is defined`),
                index.step(call, 'it is called on an object that may be of a subclass'),
                (0,call_sites/* stepAt */.OH)(override, `\`${override.name}\` runs in its place`),
            ],
        };
    });
}
/** Whether an instance of a subclass runs an inherited method: it has none of its own, or its own calls that one. */
function runs(index, subclass, inherited) {
    const name = (0,scopes_methods/* shortName */.EU)(inherited);
    const own = index.methodOf(subclass, name);
    return own === inherited || (own?.calls.some(({ func }) => func.kind === 'Attribute' && func.attr === name) ?? false);
}
/** A test of the object's class, or of a flag that a class declares, may keep the call from the subclass. */
function choosesByReceiver(index, call) {
    const receiver = call.func.kind === 'Attribute' ? call.func.value : call.func;
    const owner = index.resolve(receiver);
    const classes = owner?.kind === 'instance' || owner?.kind === 'class' ? index.mro(owner.definition) : [];
    return (0,exits/* guardsOf */.g0)(index, call).some(({ test }) => {
        const [, ...after] = index.textOf(test).split(`${index.textOf(receiver)}.`);
        const asksFlag = after.some((rest) => classes.some(({ bindings }) => bindings.has(/^\w*/.exec(rest)?.[0] ?? '')));
        return asksFlag || /\b(isinstance|type)\(/.test(index.textOf(test));
    });
}
function asyncProblem(index, call, method, override) {
    if (method.isAsync === override.isAsync || ![method, override].every((each) => (0,definitions_decorators/* isUndecorated */.Bf)(index, each)))
        return undefined;
    if (call.parent?.kind === 'Await' && (0,results/* givesNoAwaitable */.QN)(override))
        return 'is not async, so awaiting its result raises `TypeError`';
    return call.parent?.kind === 'Expr' && override.isAsync ? 'is async and is not awaited, so it never runs' : undefined;
}
/** The overrides that took what a method required, and cannot take what it requires now. No call need be in sight. */
function faultsOfSignature({ index, changed }, { base, head }) {
    const required = (method) => slotsOfMethod(method).filter((slot) => slot.required);
    const [was, is, name] = [required(base), required(head), (0,scopes_methods/* shortName */.EU)(head)];
    if (head.parent.kind !== 'class' || name.startsWith('__') || was.length === is.length)
        return [];
    if (!(0,definitions_decorators/* keepsSignature */.xg)(index, head) || slotsOfMethod(head).some(({ form }) => form.startsWith('*')))
        return [];
    return overridesOf(index, head.parent, name).flatMap((override) => {
        const takes = (slots) => accepts(slotsOfMethod(override), slots);
        const isAdded = changed.some((pair) => pair.head === override && !pair.base);
        if (isAdded || !takes(was) || takes(is) || takes(slotsOfMethod(head)))
            return [];
        const now = `now takes ${(0,support_words/* listOf */.c3)(is.map((slot) => `\`${slot.name}\``)) || 'no argument'}`;
        return {
            override,
            message: `\`${head.name}\` ${now}, and its override \`${override.name}\` does not, so a call that fits the one raises \`TypeError\` in the other.`,
            trace: [(0,call_sites/* stepAt */.OH)(head, `\`${head.name}\` ${now}`), (0,call_sites/* stepAt */.OH)(override, 'the override keeps the old parameters')],
        };
    });
}
/** Whether a method with these `slots` takes one argument for each of `given`. */
function accepts(slots, given) {
    const named = given.filter(({ form }) => form === 'keyword-only');
    return !(0,signatures/* mismatchOf */.mW)({ args: given.filter((slot) => !named.includes(slot)), keywords: named }, slots);
}
/** The overrides of a method that the change renames, which keep the old name and so are never called. */
function faultsOfRename({ index, changed }, removed) {
    const name = (0,scopes_methods/* shortName */.EU)(removed);
    const shapeOf = ({ node }) => node.parameters.map((each) => each.name).join();
    const isBeside = (other) => other?.kind === 'function' && other.path === removed.path && other.parent.name === removed.parent.name;
    const [renamed, ...rivals] = changed
        .flatMap(({ base, head }) => (!base && isBeside(head) ? head : []))
        .filter((added) => shapeOf(added) === shapeOf(removed));
    if (renamed?.parent.kind !== 'class' || rivals.length > 0 || name.startsWith('__'))
        return [];
    const owner = renamed.parent;
    // A library's base class, or a name that is put together at run time, may still call it.
    const isCalled = () => index.modulesWith(name, { before: String.raw `(?:\.\s*|["'])` }).some(({ path }) => !(0,test_code/* isTestPath */.MQ)(path));
    if (index.methodOf(owner, name) || index.externalBases(owner).length > 0)
        return [];
    const left = overridesOf(index, owner, name).filter(({ parent }) => parent.kind === 'class' &&
        index.methodOf(parent, (0,scopes_methods/* shortName */.EU)(renamed)) === renamed &&
        index.externalBases(parent).length === 0);
    return (left.length === 0 || isCalled() ? [] : left).map((override) => ({
        override,
        message: `\`${removed.name}\` is now called \`${(0,scopes_methods/* shortName */.EU)(renamed)}\`, so \`${override.name}\` overrides nothing and is never called.`,
        trace: [(0,call_sites/* stepAt */.OH)(renamed, `\`${name}\` is renamed`), (0,call_sites/* stepAt */.OH)(override, 'the override keeps the old name')],
    }));
}
function isAbstract(method) {
    return method !== undefined && (0,scopes_methods/* isDecorated */.o2)(method, /^abstractmethod$/);
}
/** The subclasses that lack a method which has become abstract, and of which some code makes an instance. */
function faultsOfAbstract(index, method) {
    const [owner, name] = [method.parent, (0,scopes_methods/* shortName */.EU)(method)];
    // Without this metaclass, Python ignores the decorator.
    const isEnforced = ({ node }) => node.bases.some((base) => index.is(base, 'abc.ABC')) ||
        node.keywords.some(({ value }) => index.is(value, 'abc.ABCMeta'));
    if (owner.kind !== 'class' || !index.mro(owner).some(isEnforced))
        return [];
    const mayDefine = (each) => (each !== owner && each.bindings.has(name)) ||
        each.bindings.has('__new__') ||
        each.bindings.has('__init_subclass__') ||
        (0,definitions_classes/* isRewritten */.vC)(index, each, definitions_classes/* DATACLASS */.fK) ||
        (0,definitions_classes/* opaqueBases */.W4)(index, each).length > 0;
    return index.subclassesOf(owner).flatMap((subclass) => {
        if (index.mro(subclass).some(mayDefine))
            return [];
        const call = index
            .referencesTo(subclass)
            .flatMap((use) => (use.parent?.kind === 'Call' && use.parent.func === use ? use.parent : []))
            .filter(({ func }) => (0,syntax_read/* lastName */.UK)(func) === (0,scopes_methods/* shortName */.EU)(subclass))
            .find((each) => !(0,expected_errors/* mayFail */.YO)(each, 'TypeError') && !(0,call_sites/* mayRunAnother */.Ie)(index, each));
        if (!call)
            return [];
        return {
            override: subclass,
            message: `\`${method.name}\` is now abstract and \`${subclass.name}\` does not define it, so making an instance raises \`TypeError\`.`,
            trace: [(0,call_sites/* stepAt */.OH)(method, `\`${method.name}\` is abstract`), index.step(call, 'an instance is made')],
        };
    });
}

;// CONCATENATED MODULE: ./build/src/checkers/rules/breakage/broken-override.js







function broken_override_check(program) {
    const { index, snapshot, change, changed } = program;
    const side = snapshot === change.head ? 'head' : 'base';
    const touched = changed.flatMap((pair) => {
        const [own, other] = [pair[side], pair[side === 'head' ? 'base' : 'head']];
        if (own?.kind !== 'function' || (0,test_code/* isTestPath */.MQ)(own.path))
            return [];
        return { own, isReshaped: other?.kind !== 'function' || shapeOf(own) !== shapeOf(other) };
    });
    // In a whole target every function is touched, so every call is already here.
    const reshaped = change.base ? touched.filter(({ isReshaped }) => isReshaped) : [];
    const calls = [
        ...touched.flatMap(({ own }) => own.calls).filter(({ func }) => !(0,dynamic_proof/* restsOnCallers */.VV)(index, func)),
        ...reshaped.flatMap(({ own }) => overriddenAround(program, own)).flatMap((method) => (0,call_sites/* callsOf */.p9)(program, method)),
    ].filter((call) => !(0,test_code/* isTestPath */.MQ)(index.scopeOf(call).path));
    const removed = changed.flatMap(({ base, head }) => (!head && base?.kind === 'function' ? base : []));
    const madeAbstract = (0,call_sites/* methodsOfChangedClasses */.MX)(program).filter(({ base, head }) => isAbstract(head) && !isAbstract(base));
    const faults = [
        ...(program.base ? madeAbstract.flatMap(({ head }) => faultsOfAbstract(index, head)) : []),
        ...[...new Set(calls)].flatMap((call) => faultsOfCall(index, call)),
        ...(program.base ? (0,call_sites/* editedFunctions */.fj)(program).flatMap((pair) => faultsOfSignature(program, pair)) : []),
        ...(program.base ? removed.flatMap((method) => faultsOfRename(program, method)) : []),
    ];
    return (0,distinct/* distinct */.d)(faults, ({ override }) => override).map(({ override, message, trace }) => {
        const { path, line } = (0,call_sites/* stepAt */.OH)(override, '');
        return { path, line, endLine: line, subject: override.name, message, trace };
    });
}
function shapeOf(method) {
    return JSON.stringify([method.isAsync, slotsOfMethod(method)]);
}
/** The methods of one name that a method overrides with other parameters, and itself if it is overridden. */
function overriddenAround({ index }, method) {
    const [owner, name] = [method.parent, (0,scopes_methods/* shortName */.EU)(method)];
    if (owner.kind !== 'class' || name.startsWith('__'))
        return [];
    const above = index.mro(owner).flatMap((each) => index.methodOf(each, name) ?? []);
    const unlike = [...new Set(above)].filter((each) => shapeOf(each) !== shapeOf(method));
    return index.isOverridden(owner, name) ? [method, ...unlike] : unlike;
}
const exporter = (name, more = '', given = '') => `class Exporter:\n    def ${name}(self, rows${more}):\n        raise NotImplementedError\n\n    def run(self, rows):\n        self.${name}(rows${given})\n`;
const PLAIN = 'from base import Exporter\n\nclass Plain(Exporter):\n    def write(self, rows):\n        print(rows)\n';
const before = { 'base.py': exporter('write'), 'plain.py': PLAIN };
/* harmony default export */ const broken_override = ({
    id: 'broken-override',
    title: 'An override that no longer fits the method of its base class',
    dimension: 'correctness',
    ceiling: 'high',
    reason: 'Code that is written for a base class also runs the overrides in its subclasses. One that keeps the old parameters raises `TypeError`, and one that keeps the old name is never called. A subclass that lacks a new abstract method can have no instances.',
    advice: 'Give the override the name and the parameters of the method in the base class.',
    citation: {
        title: 'CodeQL query help for Python',
        section: 'Mismatch between signature and use of an overriding method',
        url: 'https://codeql.github.com/codeql-query-help/python/py-inheritance-incorrect-overriding-signature',
    },
    bad: [
        { before, files: { 'base.py': exporter('write', ', header', ', True'), 'plain.py': flagged(PLAIN, 4, 'high') } },
        { before, files: { 'base.py': exporter('emit'), 'plain.py': flagged(PLAIN, 4, 'high') } },
    ],
    good: [{ before, files: { 'base.py': exporter('write', ', header=False'), 'plain.py': PLAIN } }],
    doNotFlag: [
        {
            text: 'An override with other parameters that no call through the base class reaches.',
            example: python `
        class Shape:
            def draw(self):
                print("shape")

            def show(self):
                self.draw()

        class Circle(Shape):
            def draw(self, colour):
                print(colour)

            def show(self):
                self.draw("red")
      `,
        },
        {
            text: 'A constructor, and an override in a test or under a decorator that may supply arguments.',
            example: `${exporter('write')}\nfrom hooks import supplied\n\nclass Plain(Exporter):\n    @supplied\n    def write(self, rows, session):\n        print(rows, session)\n`,
        },
    ],
    check: broken_override_check,
});

// EXTERNAL MODULE: ./build/src/change/line-map.js
var line_map = __webpack_require__(21221);
// EXTERNAL MODULE: ./build/src/python/models/inputs/aliases.js
var aliases = __webpack_require__(24069);
// EXTERNAL MODULE: ./build/src/python/models/pages/named-values.js
var named_values = __webpack_require__(79276);
// EXTERNAL MODULE: ./build/src/python/models/wiring/views.js
var views = __webpack_require__(34300);
;// CONCATENATED MODULE: ./build/src/python/models/pages/url-names/list-sources.js


const ADDS = ['append', 'extend', 'insert'];
/**
 * What a list variable of a scope was built from by the time of `use`, or by the end: the values assigned and added to
 * it, and the calls that were given it to fill.
 */
function listSources(index, scope, name, use) {
    let sources = [];
    const isIt = (node) => (0,syntax_read/* dottedName */._P)(node.kind === 'Subscript' ? node.value : node) === name;
    const limit = use && index.scopeOf(use) === scope ? use.start : Infinity;
    (0,walk/* walk */.GG)(scope.node, (node) => {
        if (node.end > limit)
            return node.start <= limit;
        if (node.kind === 'Assign' && node.value && node.targets.some(isIt)) {
            const replaces = node.parent === scope.node && node.targets.every(({ kind }) => kind === 'Name');
            sources = replaces ? [node.value] : [...sources, node.value];
        }
        else if (node.kind === 'AugAssign' && isIt(node.target))
            sources.push(node.value);
        else if (node.kind === 'Expr' && node.value.kind === 'Call') {
            const { func, args } = node.value;
            if (func.kind === 'Attribute' && ADDS.includes(func.attr) && isIt(func.value))
                sources.push(...args.slice(-1));
            else if (args.some(isIt))
                sources.push(node.value);
        }
        return true;
    });
    return sources;
}

;// CONCATENATED MODULE: ./build/src/python/models/pages/url-names/rest-routers.js








/** The entries of `router.urls`, each after `prefix`. */
function routerEntries(index, urls, prefix) {
    const made = (0,wiring_routes/* makerOf */.Or)(index, urls);
    const modules = (0,named_values/* shippedModulesWith */.Lv)(index, 'register').filter(({ file }) => /router/i.test(file.text));
    // One on a router that is not evident, such as a parameter, may be on this one.
    const isOnIt = ({ func }) => func.kind === 'Attribute' && (index.resolve(func.value) ? (0,wiring_routes/* makerOf */.Or)(index, func) === made : true);
    const registered = (0,wiring/* callsIn */.Tz)(modules, 'register')
        .filter((call) => (0,syntax_read/* argumentOf */.Nf)(call, 1, 'viewset') && isOnIt(call))
        .flatMap((call) => registrationEntries(index, call, prefix));
    const isMerged = modules.some(({ file }) => file.text.includes('.registry'));
    return [
        { name: `${prefix}api-root`, node: urls },
        ...registered,
        ...(isMerged ? [{ source: 'registry', prefix }] : []),
    ];
}
function registrationEntries(index, call, namespace) {
    const view = (0,views/* viewOf */.d)(index, (0,syntax_read/* argumentOf */.Nf)(call, 1, 'viewset'));
    const given = (0,syntax_read/* argumentOf */.Nf)(call, 2, 'basename') ?? (0,syntax_read/* keywordOf */.XL)(call, 'base_name');
    const basename = given ? index.stringOf(given) : view?.kind === 'class' ? modelNameOf(index, view) : undefined;
    const source = index.textOf(call);
    if (basename === undefined)
        return [{ source, prefix: namespace, rest: /^[^:]+-/ }];
    const prefix = `${namespace}${basename}-`;
    const standard = ['list', 'detail'].map((name) => ({ name: prefix + name, node: call }));
    const isRead = view?.kind === 'class' && index.externalBases(view).every((base) => /^(rest_framework|typing)\./.test(base));
    if (!isRead)
        return [...standard, { source, prefix }];
    const methods = index
        .mro(view)
        .flatMap((owner) => index.moduleOf(owner.node).functions.filter(({ parent }) => parent === owner));
    const actions = methods.flatMap((method) => method.decorators.flatMap((node) => {
        const isAction = node.kind === 'Call' && ((0,syntax_read/* lastName */.UK)(node.func) === 'action' || (0,syntax_read/* keywordOf */.XL)(node, 'detail'));
        if (!isAction)
            return [];
        const written = (0,syntax_read/* keywordOf */.XL)(node, 'url_name');
        const name = written ? index.stringOf(written) : (0,scopes_methods/* shortName */.EU)(method).replaceAll('_', '-');
        return [name === undefined ? { source: index.textOf(node), prefix } : { name: prefix + name, node }];
    }));
    return [...standard, ...actions];
}
/** The default basename: the model of the view set's `queryset`, in lower case. */
function modelNameOf(index, view) {
    const queryset = (0,aliases/* classSetting */.RU)(view, 'queryset', index);
    const manager = queryset && (0,walk/* findAll */.JW)(queryset, 'Attribute').find(({ attr }) => attr === 'objects');
    const model = manager && index.resolve(manager.value);
    return model?.kind === 'class' ? model.definition.node.name.toLowerCase() : undefined;
}

;// CONCATENATED MODULE: ./build/src/python/models/pages/url-names/django.js
// Reads Django's URL tables from the root down, as `reverse` sees them.










const ANY_NAMESPACE = /:/;
const AUTH_NAMES = /^(log(in|out)|password_change(_done)?|password_reset(_done|_confirm|_complete)?)$/;
/** The names in the tables of common libraries. Any other library's table may have any name. */
const LIBRARY_TABLES = [
    [/^django\.contrib\.admin\.(sites\.)?site\.urls$/, /^admin:/],
    [/^django\.contrib\.admin\..*AdminSite\(\)\.urls$/, ANY_NAMESPACE],
    [/^django\.contrib\.auth\.urls/, AUTH_NAMES],
    [/^django\.contrib\.admindocs\.urls/, /^django-admindocs-/],
    [/^django\.conf\.urls\.i18n$/, /^set_language$/],
    [/^django\.(conf\.urls\.static\.static|contrib\.staticfiles\.urls\.staticfiles_urlpatterns)\(\)$/, /(?!)/],
    [/^rest_framework\.urls/, /^rest_framework:/],
    [/^debug_toolbar\./, /^djdt:/],
];
const WIRES_URLS = /urlpatterns|ROOT_URLCONF|\b(re_)?path\(.*name|Router\(|router\.register|@action/;
/** Past this many steps the rest of a table counts as unread. Tables that include each other twice over could go on for ever. */
const MAX_STEPS = 100_000;
class TableReader {
    index;
    entries = [];
    seen = new Set();
    active = new Set();
    steps = 0;
    constructor(index) {
        this.index = index;
    }
    /** Reads the list that a variable holds at `use`, or in the end. */
    variable(scope, name, mount, use) {
        const { index } = this;
        this.seen.add(scope);
        const bindings = scope.bindings.get(name) ?? [];
        for (const source of listSources(index, scope, name, use))
            this.read(source, mount);
        for (const binding of bindings) {
            if (binding.kind === 'assignment' || binding.node.parent?.kind === 'AugAssign')
                continue;
            const from = binding.kind === 'import' && binding.statement.kind === 'ImportFrom' ? binding.statement : undefined;
            const source = from && index.importModule(from.module, from.level, scope.path);
            const module = source?.kind === 'module' ? source.module : undefined;
            const original = binding.node.kind === 'Alias' ? binding.node.name : name;
            if (module)
                this.once(binding.node, mount, () => this.variable(module, original, mount));
            else
                this.unread(from ? `${from.module}.${original}` : name, mount);
        }
        // A star import can bring the list, or what is added to.
        if (!index.moduleOf(scope.node).complete || bindings.every(({ node }) => node.parent?.kind === 'AugAssign'))
            this.unread(`${scope.path} ${name}`, mount);
    }
    /** The namespaces of a module that is included: its `app_name`, which is undefined when it is computed. */
    appNameOf(module) {
        const bindings = module.bindings.get('app_name') ?? [];
        return bindings.map((one) => (one.kind === 'assignment' ? this.index.stringOf(one.value) : undefined));
    }
    /** Reads a pattern or a list of them. */
    read(node, mount) {
        this.once(node, mount, () => {
            const parts = partsOf(node);
            if (parts)
                for (const part of parts)
                    this.read(part, mount);
            else if (node.kind === 'Call')
                this.call(node, mount);
            else
                this.reference(node, mount);
        });
    }
    reference(node, mount) {
        const { index } = this;
        const [binding] = node.kind === 'Name' ? index.bindingsOf(node) : [];
        const owner = node.kind === 'Attribute' ? index.resolve(node.value) : undefined;
        if (node.kind === 'Name' && binding) {
            const scope = binding.kind === 'parameter' ? binding.function : index.scopeOf(binding.node);
            this.variable(scope, node.id, mount, node);
        }
        else if (node.kind === 'Attribute' && owner?.kind === 'module' && owner.module)
            this.variable(owner.module, node.attr, mount);
        else if (owner?.kind === 'external' && index.is(node, /^rest_framework\.routers\.\w+Router\(\)\.urls$/))
            this.entries.push(...routerEntries(index, node, mount.prefix));
        else
            this.unread(index.namesOf(node)[0] ?? index.textOf(node), mount);
    }
    call(call, mount) {
        const { index } = this;
        const callee = index.resolve(call.func);
        if (index.is(call.func, django_views/* URL_FUNCTION */.b0))
            this.pattern(call, mount);
        else if (index.is(call.func, /^django\.(urls(\.conf)?|conf\.urls)\.include$/))
            this.include(call, mount);
        else if (index.is(call.func, /^(django\.conf\.urls\.i18n\.i18n_patterns|builtins\.(list|tuple))$/))
            for (const list of call.args)
                this.read(list, mount);
        else if (index.is(call.func, 'rest_framework.urlpatterns.format_suffix_patterns') && call.args[0])
            this.read(call.args[0], { ...mount, parameters: within(mount.parameters, { optional: ['format'] }) });
        else if (callee?.kind === 'function' && callee.definition.returns.length > 0)
            for (const result of callee.definition.returns)
                this.read(result, mount);
        else
            this.unread(index.namesOf(call)[0] ?? index.textOf(call.func), mount);
    }
    pattern(call, { prefix, parameters: outer }) {
        const { index } = this;
        const route = index.stringOf((0,syntax_read/* argumentOf */.Nf)(call, 0, 'route'));
        const isRegex = !index.is(call.func, /\.path$/);
        const own = route === undefined ? { isOpen: true } : isRegex ? regexParameters(route) : { required: angledNames(route) };
        const parameters = withDefaults(index, within(outer, own), (0,syntax_read/* argumentOf */.Nf)(call, 2, 'kwargs'));
        const [view, given] = [(0,syntax_read/* argumentOf */.Nf)(call, 1, 'view'), (0,syntax_read/* argumentOf */.Nf)(call, 3, 'name')];
        const name = index.stringOf(given);
        const table = view && (0,aliases/* writtenOut */.Ql)(view, index);
        // A `name` beside an `include` is ignored.
        if (table?.kind === 'Tuple')
            this.unread(index.textOf(table), { prefix, parameters });
        else if (table && isTable(index, table))
            this.read(table, { prefix, parameters });
        else if (name !== undefined)
            this.entries.push({
                name: prefix + name,
                node: call,
                parameters,
                get mayOverride() {
                    return isLibraryView(index, view);
                },
            });
        else if (given ? !(0,syntax_read/* isConstant */.VO)(given, null) : call.keywords.some((keyword) => !keyword.name))
            this.entries.push({ source: index.textOf(call), prefix, rest: namesLike(given), isLikely: true });
    }
    include(call, mount) {
        const { index } = this;
        const given = (0,syntax_read/* argumentOf */.Nf)(call, 0, 'arg');
        const written = given && (0,aliases/* writtenOut */.Ql)(given, index);
        const isPair = written?.kind === 'Tuple' && written.elements[1]?.kind !== 'Call' && written.elements.length === 2;
        const [table, appName] = isPair ? written.elements : [given];
        if (!table)
            return;
        const dotted = index.stringOf(table);
        const value = dotted === undefined ? index.resolve(table) : index.lookUp(dotted, index.moduleOf(call).path);
        const module = value?.kind === 'module' ? value.module : undefined;
        const namespaces = [appName, (0,syntax_read/* argumentOf */.Nf)(call, 1, 'namespace')]
            .flatMap((name) => (name && !(0,syntax_read/* isConstant */.VO)(name, null) ? [index.stringOf(name)] : []))
            .concat(module ? this.appNameOf(module) : []);
        // A library's table has an `app_name` of its own, which works beside the namespace that is given here.
        const isLibrarys = !module && !appName && namespaces.length > 0 && (dotted !== undefined || value?.kind === 'external');
        if (namespaces.includes(undefined) || isLibrarys)
            this.entries.push({
                source: index.textOf(call),
                prefix: mount.prefix,
                rest: ANY_NAMESPACE,
                isForeign: isLibrarys,
            });
        for (const namespace of namespaces.length > 0 ? new Set(namespaces) : ['']) {
            if (namespace === undefined)
                continue;
            const inner = { ...mount, prefix: namespace ? `${mount.prefix}${namespace}:` : mount.prefix };
            if (module)
                this.variable(module, 'urlpatterns', inner);
            else if (dotted === undefined)
                this.read(table, inner);
            else
                this.unread(namespace ? `${namespace}:${dotted}` : dotted, inner);
        }
    }
    unread(source, { prefix }) {
        const rest = LIBRARY_TABLES.find(([library]) => library.test(source))?.[1];
        this.entries.push({
            source,
            prefix,
            rest,
            isForeign: true,
            isLikely: rest !== undefined && rest !== ANY_NAMESPACE,
        });
    }
    once(node, mount, read) {
        if (this.active.has(node) || ++this.steps > MAX_STEPS)
            return this.unread('a cycle', mount);
        this.active.add(node);
        read();
        this.active.delete(node);
    }
}
function partsOf(node) {
    if (node.kind === 'BinOp')
        return [node.left, node.right];
    if (node.kind === 'IfExp')
        return [node.body, node.orelse];
    if (node.kind === 'Starred')
        return [node.value];
    return node.kind === 'Comprehension' ? [node.element] : (0,syntax_read/* elementsOf */.ZE)(node);
}
/** Whether what stands in a view's place is more patterns, as `include(…)` and `site.urls` are. */
function isTable(index, view) {
    const name = (0,syntax_read/* lastName */.UK)((0,syntax_read/* withoutCall */.$2)(view)) ?? '';
    return /include|urls$/.test(name) && index.resolve(view)?.kind !== 'function';
}
/** The names that an f-string can give. Any other computed name can be anything. */
function namesLike(name) {
    const parts = name?.kind === 'FString' ? name.parts : [undefined];
    const sources = parts.map((part) => (typeof part === 'string' ? part.replace(/[^\w-]/g, '.') : '[^:]*'));
    return new RegExp(`^${sources.join('')}$`);
}
/** `reverse` accepts the keys of a pattern's extra arguments, and needs none of them. */
function withDefaults(index, parameters, extra) {
    if (!extra || (0,syntax_read/* isConstant */.VO)(extra, null))
        return parameters;
    const dict = (0,aliases/* writtenOut */.Ql)(extra, index);
    const keys = dict.kind === 'Dict' ? dict.items.map(({ key }) => index.stringOf(key)) : [undefined];
    if (!keys.every((key) => key !== undefined))
        return { ...NO_PARAMETERS, isOpen: true };
    const required = parameters.required.filter((name) => !keys.includes(name));
    return within({ ...parameters, required }, { optional: keys });
}
function isLibraryView(index, written) {
    const view = (0,views/* viewOf */.d)(index, written);
    const outside = view
        ? view.kind === 'class'
            ? index.externalBases(view)
            : []
        : (written ? (0,walk/* findAll */.JW)(written, 'Name') : []).flatMap((name) => index.namesOf(name));
    return outside.some((name) => !/^(django|rest_framework|typing|builtins)\./.test(name));
}
const table = (0,memoise/* weakMemoise */.aD)(({ index, snapshot }) => {
    const isPackaged = (0,named_values/* isPackage */.dn)(snapshot);
    const settings = (0,named_values/* valuesNamed */.Cu)(index, 'ROOT_URLCONF');
    const roots = settings.flatMap((setting) => {
        const dotted = index.stringOf(setting);
        const value = dotted === undefined ? undefined : index.lookUp(dotted, index.moduleOf(setting).path);
        return (value?.kind === 'module' && value.module) || [];
    });
    const readFrom = (modules, isIncluded) => {
        const reader = new TableReader(index);
        for (const module of new Set(modules)) {
            const [appName] = isIncluded ? reader.appNameOf(module) : [];
            // Whatever includes it may put parameters before it.
            const parameters = { ...NO_PARAMETERS, isOpen: isIncluded && (roots.length > 0 || isPackaged) };
            reader.variable(module, 'urlpatterns', { prefix: appName ? `${appName}:` : '', parameters });
        }
        return reader;
    };
    const mounted = readFrom(roots, false);
    const others = (0,named_values/* shippedModulesWith */.Lv)(index, 'urlpatterns').filter((module) => module.bindings.has('urlpatterns') && !mounted.seen.has(module));
    const readers = others.map((module) => ({ module, reader: readFrom([module], true) }));
    const outermost = readers.filter((one) => !readers.some((other) => other !== one && other.reader.seen.has(one.module)));
    const rest = outermost.flatMap(({ reader }) => reader.entries);
    const source = 'ROOT_URLCONF';
    if (roots.length > 0) {
        const unmounted = rest.flatMap((entry) => ('name' in entry ? Object.assign(entry, { isUnmounted: true }) : []));
        return [
            ...mounted.entries,
            ...unmounted,
            ...(roots.length < settings.length ? [{ source, prefix: '', isForeign: true }] : []),
        ];
    }
    // An application that other people's sites include can use their names.
    if (settings.length > 0 || rest.length === 0 || isPackaged)
        return [...rest, { source, prefix: '', isForeign: true }];
    return [...rest, { source, prefix: '', rest: AUTH_NAMES }, { source, prefix: '', rest: /^admin:/ }];
});
/* harmony default export */ const django = ({
    framework: 'django',
    packages: ['django'],
    separator: ':',
    error: 'NoReverseMatch',
    table,
    mayAlter: (before, after) => [...before, ...after].some(({ file }) => WIRES_URLS.test(file.text)),
});

;// CONCATENATED MODULE: ./build/src/python/models/pages/url-names/decorated.js
// What Flask and Starlette share: routes that decorators and calls declare anywhere, named after their functions.




/** The calls with one of these names, tests apart. With `word`, only those in files that have it. */
function routingCalls(index, names, word) {
    const { words } = index.project;
    const files = word === undefined ? names.flatMap((name) => words.filesWith(name)) : words.filesWith(word);
    // `get` and its like are everywhere, and are routes only as decorators or when they are given a path.
    const verbs = names.filter((name) => /^[a-z]+$/.test(name) && name !== 'route' && name !== 'mount');
    const others = names.filter((name) => !verbs.includes(name));
    const cue = new RegExp(String.raw `\b(${others.join('|')})\s*\(|(@[\w.]+\.(${verbs.join('|')})\(|\.(${verbs.join('|')})\(\s*["']/)`);
    const modules = [...new Set(files)].flatMap(({ path, text }) => (!(0,test_code/* isTestPath */.MQ)(path) && cue.test(text) && index.moduleAt(path)) || []);
    return (0,wiring/* callsIn */.Tz)(modules, ...names).filter((call) => !verbs.includes((0,syntax_read/* lastName */.UK)(call.func) ?? '') || isApplied(call));
}
/** Whether a call is a decorator, or is applied to a function as one. */
function isApplied(call) {
    const { parent } = call;
    return parent?.kind === 'Call' ? parent.func === call : parent !== undefined && 'decorators' in parent;
}
/** The name of the function or class that a routing call decorates, or else of `view`. */
function viewNameOf(index, call, view) {
    const { parent } = call;
    // `wraps` gives a function the name of another.
    if (parent && 'decorators' in parent)
        return parent.decorators.some((one) => (0,syntax_read/* lastName */.UK)((0,syntax_read/* withoutCall */.$2)(one)) === 'wraps') ? undefined : parent.name;
    const given = parent?.kind === 'Call' && parent.func === call ? parent.args[0] : view;
    if (given?.kind === 'Call' && (0,syntax_read/* lastName */.UK)(given.func) === 'as_view')
        return index.stringOf(given.args[0] ?? given.keywords[0]?.value);
    const value = given && index.resolve(given);
    const node = value?.kind === 'function' || value?.kind === 'class' ? value.definition.node : undefined;
    return node && 'name' in node ? node.name : undefined;
}
/** Whether one of these calls, or the name of what it decorates, is gone or differs. */
function dropsCall(names, before, after) {
    const declared = (modules) => modules.flatMap((module) => (0,wiring/* callsIn */.Tz)([module], ...names)
        .filter((call) => !/^(get|post|put|patch|delete|head|options)$/.test((0,syntax_read/* lastName */.UK)(call.func) ?? '') || isApplied(call))
        .map((call) => [module.path, (0,code_of/* codeOf */.$)(call), call.parent && 'name' in call.parent && call.parent.name].join()));
    const kept = new Set(declared(after));
    return declared(before).some((one) => !kept.has(one));
}

;// CONCATENATED MODULE: ./build/src/python/models/pages/url-names/flask.js
// Flask's endpoints: a view's name, after those of its blueprints.










const DECLARES = ['route', 'get', 'post', 'put', 'patch', 'delete', 'websocket', 'add_url_rule'];
/** Extensions that make endpoints from the project's classes or specification, on the application or on a blueprint. */
const GENERATORS = [
    'flask_restful',
    'flask_restx',
    'flask_restplus',
    'flask_smorest',
    'flask_classful',
    'flask_appbuilder',
    'apiflask',
    'connexion',
];
/** With these, code can answer for any name. */
const HOOKS = ['url_build_error_handlers', 'handle_url_build_error', 'Rule'];
const STATIC = { source: 'static', prefix: '', rest: /(^|\.)static$/ };
const registrations = (0,memoise/* weakMemoise */.aD)((index) => (0,wiring/* callsIn */.Tz)((0,named_values/* shippedModulesWith */.Lv)(index, 'register_blueprint'), 'register_blueprint'));
/** What stands before the endpoints of the application or blueprint that a call made. Undefined when it is not evident. */
const prefixesOf = (0,memoise/* weakMemoise */.aD)((index) => {
    const prefixes = (0,memoise/* memoiseRecursive */.M4)((made) => {
        if (made && index.is(made.func, /\.(Flask|Quart|APIFlask)$/))
            return [''];
        const own = made && index.is(made.func, /Blueprint$/) ? index.stringOf((0,syntax_read/* argumentOf */.Nf)(made, 0, 'name')) : undefined;
        if (own === undefined)
            return undefined;
        const mounts = registrations(index).filter((call) => (0,wiring_routes/* makerOf */.Or)(index, call.args[0]) === made);
        const all = mounts.flatMap((mount) => {
            const given = (0,syntax_read/* keywordOf */.XL)(mount, 'name');
            const name = given ? index.stringOf(given) : own;
            const outer = (0,wiring_routes/* makerOf */.Or)(index, mount.func);
            const around = outer && index.is(outer.func, /Blueprint$/) ? prefixes(outer) : [''];
            return around?.map((prefix) => name && `${prefix}${name}.`) ?? [undefined];
        });
        return mounts.length === 0 ? [`${own}.`] : all.every((one) => one !== undefined) ? all : undefined;
    }, undefined);
    return prefixes;
});
function entriesOf(index, call) {
    const isRule = (0,syntax_read/* lastName */.UK)(call.func) === 'add_url_rule';
    const given = isRule ? (0,syntax_read/* argumentOf */.Nf)(call, 1, 'endpoint') : (0,syntax_read/* keywordOf */.XL)(call, 'endpoint');
    const view = isRule ? (0,syntax_read/* argumentOf */.Nf)(call, 2, 'view_func') : undefined;
    const name = given && !(0,syntax_read/* isConstant */.VO)(given, null)
        ? index.stringOf(given)
        : viewNameOf(index, call, view && (0,aliases/* writtenOut */.Ql)(view, index));
    const prefixes = prefixesOf(index)((0,wiring_routes/* makerOf */.Or)(index, call.func));
    const source = index.textOf(call);
    if (name === undefined || call.keywords.some((keyword) => !keyword.name))
        return prefixes?.map((prefix) => ({ source, prefix, rest: /^[^.]+$/, isLikely: true })) ?? [{ source, prefix: '' }];
    const parameters = parametersOf(index, call);
    return (prefixes?.map((prefix) => ({ name: prefix + name, node: call, parameters })) ?? [
        { name, node: call, parameters, inAnyNamespace: true },
    ]);
}
/** The arguments that `url_defaults` hooks may add: the strings that they have. Undefined stands for one that is computed. */
const suppliedByHooks = (0,memoise/* weakMemoise */.aD)((index) => (0,named_values/* shippedModulesWith */.Lv)(index, 'url_defaults', 'app_url_defaults').flatMap(({ functions }) => {
    const hooks = functions.filter(({ decorators }) => decorators.some((one) => (0,syntax_read/* lastName */.UK)(one)?.endsWith('url_defaults')));
    const keysOf = ({ node }) => {
        const keys = (0,walk/* findAll */.JW)(node, 'Str').map(({ value }) => value);
        return keys.length === 0 || /update|view_args/.test((0,code_of/* codeOf */.$)(node)) || (0,walk/* findAll */.JW)(node, 'For').length > 0
            ? [undefined]
            : keys;
    };
    return hooks.length > 0 ? hooks.flatMap(keysOf) : [undefined];
}));
/** Any other argument becomes part of the query. */
function parametersOf(index, call) {
    const made = (0,wiring_routes/* makerOf */.Or)(index, call.func);
    const isMountedOnce = registrations(index).filter(({ args }) => (0,wiring_routes/* makerOf */.Or)(index, args[0]) === made).length === 1;
    const rule = isMountedOnce ? (0,wiring_routes/* routeOf */.Lu)(index, call) : index.stringOf((0,syntax_read/* argumentOf */.Nf)(call, 0, 'rule'));
    const keysOf = (dict) => dict.kind === 'Dict' ? dict.items.map(({ key }) => index.stringOf(key)) : [undefined];
    const defaults = [...(0,wiring_routes/* optionsOf */.cz)(index, call, 'defaults').flatMap(keysOf), ...suppliedByHooks(index)];
    if (rule === undefined || defaults.includes(undefined))
        return undefined;
    return { required: angledNames(rule).filter((name) => !defaults.includes(name)), optional: [], isOpen: true };
}
/** What extensions and registrations that are not evident may add. */
function unread(site) {
    const { index } = site;
    const entries = [STATIC];
    if ((0,named_values/* isPlugIn */.i5)(site))
        entries.push({ source: 'the application', prefix: '', isForeign: true });
    for (const source of (0,named_values/* flaskExtensions */.EO)(index))
        entries.push({ source, prefix: '', rest: /\./, isForeign: true });
    for (const call of registrations(index).filter(({ args }) => !prefixesOf(index)((0,wiring_routes/* makerOf */.Or)(index, args[0])))) {
        const outer = prefixesOf(index)((0,wiring_routes/* makerOf */.Or)(index, call.func)) ?? [''];
        entries.push(...outer.map((prefix) => ({ source: index.textOf(call), prefix, rest: /\./, isForeign: true })));
    }
    if (index.usesPackage(...GENERATORS)) {
        const served = (0,wiring/* callsIn */.Tz)((0,named_values/* shippedModulesWith */.Lv)(index, 'Api', 'init_app'), 'Api', 'init_app').flatMap((call) => prefixesOf(index)((0,wiring_routes/* makerOf */.Or)(index, (0,syntax_read/* argumentOf */.Nf)(call, 0, 'app'))) ?? []);
        for (const prefix of new Set(['', ...served]))
            entries.push({ source: 'resources', prefix, isForeign: true });
    }
    const hooked = (0,named_values/* shippedModulesWith */.Lv)(index, ...HOOKS).filter(({ file }) => /url_build_error|url_map\.add\(/.test(file.text));
    return [...entries, ...hooked.map(({ path }) => ({ source: path, prefix: '' }))];
}
/* harmony default export */ const flask = ({
    framework: 'flask',
    packages: ['flask', 'quart'],
    separator: '.',
    error: 'BuildError',
    table: (site, word) => [
        ...routingCalls(site.index, DECLARES, word).flatMap((call) => entriesOf(site.index, call)),
        ...(word === undefined ? unread(site) : [STATIC]),
    ],
    mayAlter: (before, after) => dropsCall([...DECLARES, 'Blueprint', 'register_blueprint'], before, after),
});

;// CONCATENATED MODULE: ./build/src/python/models/pages/url-names/starlette.js





const MOUNTS = ['mount', 'Mount', 'Host'];
const starlette_DECLARES = [
    ...[...wiring_routes/* VERBS */.hU, ...MOUNTS, 'route', 'api_route', 'websocket', 'websocket_route'],
    ...[
        'Route',
        'WebSocketRoute',
        'APIRoute',
        'add_route',
        'add_api_route',
        'add_websocket_route',
        'add_api_websocket_route',
    ],
];
const PREFIXES = ['APIRouter', 'include_router', ...MOUNTS];
/** FastAPI's own routes, any name below a named mount, and the `Class.method` of libraries for class-based views. */
const BUILT_IN = {
    source: 'built in',
    prefix: '',
    rest: /[:.]|^(openapi|swagger_ui_html|swagger_ui_redirect|redoc_html)$/,
};
function bracedNames(path) {
    return [...(path ?? '').matchAll(/\{(\w+)(?::\w+)?\}/g)].map(([, name = '']) => name);
}
function starlette_table(site, word) {
    const { index } = site;
    const calls = routingCalls(index, starlette_DECLARES, word);
    if (calls.length === 0 && word !== undefined)
        return [BUILT_IN];
    const around = (0,wiring/* callsIn */.Tz)((0,named_values/* shippedModulesWith */.Lv)(index, ...PREFIXES), ...PREFIXES);
    const prefixOf = (call) => MOUNTS.includes((0,syntax_read/* lastName */.UK)(call.func) ?? '') ? (0,syntax_read/* argumentOf */.Nf)(call, 0, 'path') : (0,syntax_read/* keywordOf */.XL)(call, 'prefix');
    // Which prefixes stand before a route is not followed, so the parameters of any are accepted.
    const prefixes = around.flatMap((call) => prefixOf(call) ?? []).map((prefix) => index.stringOf(prefix));
    const outer = { optional: prefixes.flatMap(bracedNames), isOpen: prefixes.includes(undefined) };
    const routes = calls.flatMap((node) => {
        const given = (0,syntax_read/* keywordOf */.XL)(node, 'name');
        const isMount = MOUNTS.includes((0,syntax_read/* lastName */.UK)(node.func) ?? '');
        const written = given ?? (isMount ? node.args[2] : undefined);
        const name = written ? index.stringOf(written) : viewNameOf(index, node, (0,syntax_read/* argumentOf */.Nf)(node, 1, 'endpoint'));
        if (isMount && !written)
            return [];
        if (name === undefined || node.keywords.some((keyword) => !keyword.name))
            return [{ source: index.textOf(node), prefix: '' }];
        const path = isMount ? undefined : index.stringOf((0,syntax_read/* argumentOf */.Nf)(node, 0, 'path'));
        const router = (0,wiring_routes/* makerOf */.Or)(index, node.func);
        const required = bracedNames(`${index.stringOf(router && (0,syntax_read/* keywordOf */.XL)(router, 'prefix')) ?? ''}${path}`);
        return [{ name, node, parameters: path === undefined ? undefined : { ...outer, required } }];
    });
    const isOwn = (router) => {
        const value = router && index.resolve(router);
        if (value?.kind === 'instance')
            return true;
        const made = (0,wiring_routes/* makerOf */.Or)(index, router);
        return made !== undefined && index.is(made.func, /^(fastapi|starlette)\./);
    };
    const foreign = around.filter((call) => {
        const isRouter = (0,syntax_read/* lastName */.UK)(call.func) === 'include_router';
        const added = isRouter
            ? (0,syntax_read/* argumentOf */.Nf)(call, 0, 'router')
            : prefixOf(call) && !(0,syntax_read/* keywordOf */.XL)(call, 'name') && (0,syntax_read/* argumentOf */.Nf)(call, 1, 'app');
        return added && (0,syntax_read/* lastName */.UK)(call.func) !== 'APIRouter' && !isOwn(added);
    });
    return [
        ...routes,
        BUILT_IN,
        ...((0,named_values/* isPlugIn */.i5)(site) ? [{ source: 'the application', prefix: '' }] : []),
        ...foreign.map((call) => ({ source: index.textOf(call), prefix: '' })),
    ];
}
/* harmony default export */ const starlette = ({
    framework: 'starlette',
    packages: ['starlette', 'fastapi'],
    separator: ':',
    error: 'NoMatchFound',
    table: starlette_table,
    mayAlter: (before, after) => dropsCall([...starlette_DECLARES, 'APIRouter'], before, after),
});

;// CONCATENATED MODULE: ./build/src/python/models/pages/url-names/table.js
function lastSegment(name, { separator }) {
    return name.slice(name.lastIndexOf(separator) + 1);
}
function routesFor(table, use, { separator }) {
    // Flask's `.index` is in the blueprint that handles the request.
    const name = use.name.replace(/^\./, '');
    const isRelative = use.inAnyNamespace || name !== use.name;
    return table
        .filter((entry) => 'name' in entry)
        .filter((route) => route.name === name ||
        (route.inAnyNamespace && name.endsWith(separator + route.name)) ||
        (isRelative && route.name.endsWith(separator + name)));
}
/** The unread parts of a table that may have a name. */
function unreadFor(table, use, { separator }) {
    const isOwn = (namespace) => table.some((entry) => 'name' in entry && entry.name.startsWith(namespace));
    return table
        .filter((entry) => 'prefix' in entry)
        .filter(({ prefix, rest, isForeign }) => {
        const bare = use.name.replace(/^\./, '');
        if (use.inAnyNamespace || bare !== use.name)
            return !rest || rest.test(bare) || rest.test(`any${separator}${bare}`);
        if (!use.name.startsWith(prefix))
            return false;
        const end = use.name.indexOf(separator, prefix.length);
        if (isForeign && end >= 0 && isOwn(use.name.slice(0, end + 1)))
            return false;
        return rest?.test(use.name.slice(prefix.length)) ?? true;
    });
}
function table_accepts({ parameters }, { given }) {
    if (!parameters || !given)
        return true;
    const { required, optional, isOpen } = parameters;
    const { count, keywords } = given;
    if (count > 0)
        return count >= required.length && (isOpen || count <= required.length + optional.length);
    const isTaken = (keyword) => isOpen || required.includes(keyword) || optional.includes(keyword);
    return required.every((name) => keywords.includes(name)) && keywords.every(isTaken);
}

;// CONCATENATED MODULE: ./build/src/python/models/pages/url-names/uses.js
// The places where Python code builds a URL from a route's name.




const CALLEES = ['reverse', 'reverse_lazy', 'redirect', 'resolve_url', 'url_for', 'url_path_for'];
const DJANGO_SETTINGS = ['LOGIN_URL', 'LOGIN_REDIRECT_URL', 'LOGOUT_REDIRECT_URL'];
const DJANGO_OPTIONS = ['login_url', 'next_page', 'pattern_name', 'view_name'];
const NOTHING = { count: 0, keywords: [] };
function urlUsesIn(index, module) {
    const uses = [
        ...(0,wiring/* callsIn */.Tz)([module], ...CALLEES).flatMap((call) => ofCall(index, call) ?? []),
        ...(0,named_values/* valuesNamedIn */.pN)(module, DJANGO_SETTINGS)
            .filter(({ parent }) => parent?.kind === 'Assign' && index.scopeOf(parent).kind !== 'function')
            .map((node) => ({ framework: 'django', node, given: NOTHING, isShortcut: true })),
        ...DJANGO_OPTIONS.flatMap((name) => (0,named_values/* valuesNamedIn */.pN)(module, [name]).flatMap((node) => ofOption(index, name, node) ?? [])),
        ...(0,named_values/* valuesNamedIn */.pN)(module, ['login_view', 'refresh_view'])
            .filter(({ parent }) => parent?.kind === 'Assign' && parent.targets.some((target) => isLoginManagers(index, target)))
            .map((node) => ({ framework: 'flask', node, isShortcut: true })),
    ];
    return uses.flatMap(({ node, isShortcut, ...use }) => {
        if (!node || (0,expected_errors/* mayFail */.YO)(node, 'NoReverseMatch', 'BuildError', 'NoMatchFound'))
            return [];
        // These take a URL too. Django takes a name with a dot for one when no route has it.
        return (0,named_values/* possibleStrings */.I9)(index, node)
            .filter((name) => (isShortcut ? /^\w[\w:.-]*$/.test(name) : name !== ''))
            .map((name) => ({
            ...use,
            ...index.locate(node),
            name,
            mayBeUrl: isShortcut && use.framework === 'django' && name.includes('.'),
        }));
    });
}
function isLoginManagers(index, target) {
    return target.kind === 'Attribute' && index.is(target.value, /^flask_login\..*LoginManager\(\)$/);
}
function ofCall(index, call) {
    const { func, args } = call;
    const isSpread = args.some(({ kind }) => kind === 'Starred') || call.keywords.some(({ name }) => !name);
    const keywordsBut = (...own) => isSpread
        ? undefined
        : {
            count: Math.max(args.length - 1, 0),
            keywords: call.keywords.flatMap(({ name = '' }) => (own.includes(name) ? [] : name)),
        };
    if (index.is(func, /^django\.shortcuts\.(redirect|resolve_url)$/))
        return {
            framework: 'django',
            node: (0,syntax_read/* argumentOf */.Nf)(call, 0, 'to'),
            given: keywordsBut('to', 'permanent', 'preserve_request'),
            isShortcut: true,
        };
    if (index.is(func, /^django\.urls(\.base)?\.reverse(_lazy)?$/)) {
        const urlconf = (0,syntax_read/* argumentOf */.Nf)(call, 1, 'urlconf');
        if (isSpread || (urlconf && !(0,syntax_read/* isConstant */.VO)(urlconf, null)))
            return undefined;
        return { framework: 'django', node: (0,syntax_read/* argumentOf */.Nf)(call, 0, 'viewname'), given: reverseArguments(index, call) };
    }
    // Versioning can add a namespace and an argument.
    if (index.is(func, /^rest_framework\.reverse\.reverse(_lazy)?$/) && !(0,syntax_read/* keywordOf */.XL)(call, 'urlconf'))
        return { framework: 'django', node: (0,syntax_read/* argumentOf */.Nf)(call, 0, 'viewname'), inAnyNamespace: true };
    if (index.is(func, /^(flask|quart)\.(helpers\.|current_app\.|Flask\(\)\.)?url_for$/))
        return { framework: 'flask', node: (0,syntax_read/* argumentOf */.Nf)(call, 0, 'endpoint'), given: keywordsBut() };
    const isOnRequest = func.kind === 'Attribute' && func.attr === 'url_for' && (0,syntax_read/* lastName */.UK)(func.value) === 'request' && !index.resolve(func);
    if (isOnRequest || index.is(func, /^(starlette|fastapi)\..*\.url_(path_)?for$/))
        return { framework: 'starlette', node: args[0], given: keywordsBut() };
    return undefined;
}
function reverseArguments(index, call) {
    const [args, kwargs] = [(0,syntax_read/* argumentOf */.Nf)(call, 2, 'args'), (0,syntax_read/* argumentOf */.Nf)(call, 3, 'kwargs')];
    const listed = args ? (0,syntax_read/* elementsOf */.ZE)(args) : [];
    const keys = !kwargs ? [] : kwargs.kind === 'Dict' ? kwargs.items.map(({ key }) => index.stringOf(key)) : [undefined];
    const isEvident = listed && listed.every(({ kind }) => kind !== 'Starred') && keys.every((key) => key !== undefined);
    return isEvident ? { count: listed.length, keywords: keys } : undefined;
}
/** An attribute of one of Django's classes, or a keyword of one of its calls. */
function ofOption(index, name, node) {
    const library = name === 'view_name' ? /^rest_framework\..*Hyperlinked/ : /^django\.(contrib\.(auth|admin)|views)\./;
    const [scope, call] = [index.scopeOf(node), node.parent?.kind === 'Keyword' ? node.parent.parent : undefined];
    const isGiven = call?.kind === 'Call'
        ? index.is(call.func, library)
        : node.parent?.kind === 'Assign' && scope.kind === 'class' && index.inherits(scope, library);
    // A serializer's `Meta.extra_kwargs` gives its fields their keywords.
    const serializer = name === 'view_name' && scope.kind === 'class' ? scope.parent : undefined;
    if (!isGiven && !(serializer?.kind === 'class' && index.inherits(serializer, library)))
        return undefined;
    if (name === 'view_name' || name === 'pattern_name')
        return { framework: 'django', node, inAnyNamespace: name === 'view_name' };
    return { framework: 'django', node, given: NOTHING, isShortcut: true };
}

// EXTERNAL MODULE: ./build/src/python/templates/references.js
var templates_references = __webpack_require__(8164);
// EXTERNAL MODULE: ./build/src/python/templates/templates.js + 2 modules
var templates_templates = __webpack_require__(75485);
;// CONCATENATED MODULE: ./build/src/checkers/rules/breakage/analysis/named-uses.js
// Finds the uses of a name, in Python and in templates, that a change can have broken.


/** The Python files under review as one side has them. Tests set up their own routes and templates, so they are left out. */
function reviewedModules({ files, deleted, head }, { index, snapshot }) {
    const own = snapshot === head ? files.map((file) => file.head) : [...files.flatMap(({ base }) => base ?? []), ...deleted];
    return own.flatMap(({ path }) => (!(0,test_code/* isTestPath */.MQ)(path) && index.moduleAt(path)) || []);
}
/** The uses that the changed files did not have before. In a whole target, that is all of them. */
async function newUses(change, head, base, reader) {
    const usesOf = async (side) => [
        ...reviewedModules(change, side).flatMap((module) => reader.inModule(side, module)),
        ...(await side.underReview(change)).flatMap((template) => reader.inTemplate(side, template)),
    ];
    const [after, before] = await Promise.all([usesOf(head), base ? usesOf(base) : []]);
    const known = new Set(before.map(reader.keyOf));
    return after.filter((use) => !known.has(reader.keyOf(use)));
}
/** The uses in all files that have one of these words, but for templates that the change has left with no view. */
async function usesOfWords(head, base, words, reader) {
    const { index } = head;
    const isRendered = ({ index: { project } }, path) => project.words.filesWith(external_node_path_.posix.basename(path)).some((file) => !(0,test_code/* isTestPath */.MQ)(file.path));
    const paths = new Set(words
        .flatMap((word) => index.project.words.filesWith(word, { before: String.raw `["'/:.]`, after: `["'#]` }))
        .map(({ path }) => path));
    const templates = (await head.containing(words)).filter(({ path }) => isRendered(head, path) || !isRendered(base, path));
    // A file can take the name from another's constant.
    const importers = [...paths]
        .filter((path) => words.some((word) => isConstantIn(index.project.files.get(path)?.lines, word)))
        .flatMap((path) => index.project.imports.to(path).map(({ from }) => from));
    return [
        ...[...new Set([...paths, ...importers])]
            .flatMap((path) => (!(0,test_code/* isTestPath */.MQ)(path) && index.moduleAt(path)) || [])
            .flatMap((module) => reader.inModule(head, module)),
        ...templates.flatMap((template) => reader.inTemplate(head, template)),
    ];
}
function isConstantIn(lines = [], word) {
    return lines.some((line) => line.includes(word) && /^[A-Z_]+\b[^=]*= *["']/.test(line));
}

;// CONCATENATED MODULE: ./build/src/checkers/rules/breakage/analysis/url-names.js













const NAMINGS = [django, flask, starlette];
/** Libraries give these names to routes with no namespace. */
const ACCOUNT_PAGE = /log_?(in|out)|sign_?(in|up|out)|regist|password|account/;
/** The uses of a route's name that the change adds or breaks. Only the head is asked, as it compares itself with the base. */
async function brokenUrlUses(program) {
    const { change, index } = program;
    const [head, base] = [(0,templates_templates/* templatesOf */.r)(program), (0,templates_templates/* templatesOf */.r)(program.base)];
    const namings = NAMINGS.filter(({ packages }) => index.usesPackage(...packages));
    if (!head || program.snapshot !== change.head || namings.length === 0)
        return [];
    const [urlFor, ...rivals] = namings.filter((naming) => naming !== django);
    const reader = {
        inModule: (side, module) => urlUsesIn(side.index, module),
        inTemplate: (_, template) => (0,templates_references/* urlUsesIn */.PN)(template, rivals.length > 0 ? undefined : urlFor?.framework),
        keyOf: ({ name, given }) => JSON.stringify([name, given]),
    };
    const added = await newUses(change, head, base, reader);
    const hits = [];
    for (const naming of namings) {
        const tables = new UrlTables(naming, change, head, base);
        const isOurs = ({ framework }) => framework === naming.framework;
        const bare = added.filter((use) => isOurs(use) && tables.namespacedFor(use)).map(({ name }) => name);
        const older = base ? await usesOfWords(head, base, [...tables.alteredWords(), ...bare], reader) : [];
        // A name that the project already uses without a namespace is likely to be a library's.
        const isNew = (use) => added.some(({ path, line }) => path === use.path && line === use.line);
        const established = new Set(older.filter((use) => !isNew(use)).map(({ name }) => name));
        hits.push(...added.filter(isOurs).flatMap((use) => tables.judge(use, true, established) ?? []));
        hits.push(...older.filter(isOurs).flatMap((use) => tables.judge(use, false) ?? []));
    }
    return (0,distinct/* distinct */.d)(hits, ({ path, line, subject }) => [path, line, subject].join());
}
/** One framework's routes on both sides of a change. */
class UrlTables {
    naming;
    change;
    head;
    base;
    tableOf = (0,memoise/* memoise */.y3)((side) => this.naming.table(side));
    partWith = (0,memoise/* memoise */.y3)((word) => this.naming.table(this.head, word));
    constructor(naming, change, head, base) {
        this.naming = naming;
        this.change = change;
        this.head = head;
        this.base = base;
    }
    /** The last parts of the names that are gone or take other arguments. */
    alteredWords() {
        const { naming, change, head, base } = this;
        if (!base || !naming.mayAlter(reviewedModules(change, base), reviewedModules(change, head)))
            return [];
        const keyOf = ({ name, parameters, isUnmounted }) => JSON.stringify([name, parameters, isUnmounted]);
        const kept = new Set(routesOf(this.tableOf(head)).map(keyOf));
        const altered = routesOf(this.tableOf(base)).filter((route) => !kept.has(keyOf(route)));
        return [...new Set(altered.map(({ name }) => lastSegment(name, naming)))].filter((word) => /\w/.test(word));
    }
    /** The route that a Django name without a namespace is likely to mean: one of the app in which it is used. */
    namespacedFor(use) {
        const { naming, head, base } = this;
        if (naming !== django || !base || use.mayBeUrl || use.name.includes(':') || ACCOUNT_PAGE.test(use.name))
            return undefined;
        const table = this.tableOf(head);
        if (routesFor(table, use, naming).length > 0)
            return undefined;
        const mayHaveIt = ({ source, isForeign, isLikely }) => !isForeign || isLikely === true || source === 'ROOT_URLCONF';
        if (unreadFor(table, use, naming).some(mayHaveIt))
            return undefined;
        return routesFor(table, { ...use, inAnyNamespace: true }, naming).find((route) => use.path.startsWith(`${external_node_path_.posix.dirname(head.index.moduleOf(route.node).path)}/`) &&
            table_accepts(route, use) &&
            !route.mayOverride);
    }
    judge(use, isNew, established) {
        const { naming, head, base } = this;
        const fits = (route) => table_accepts(route, use);
        // Most uses are right, which the few files that have their name can show.
        const part = this.partWith(lastSegment(use.name, naming));
        if (routesFor(part, use, naming).some((route) => fits(route) && !route.isUnmounted))
            return undefined;
        if (use.name === 'static' && unreadFor(part, use, naming).length > 0)
            return undefined;
        const table = this.tableOf(head);
        const earlier = base ? this.tableOf(base) : [];
        const was = routesFor(earlier, use, naming).find(fits);
        if (!isNew && !was)
            return undefined;
        const named = routesFor(table, use, naming).filter(({ isUnmounted }) => !isUnmounted || !was || was.isUnmounted);
        if (named.some(fits))
            return undefined;
        // What was unread beside a route of the project's own is no more likely to have that name now.
        const unread = unreadFor(table, use, naming);
        const sources = new Set(earlier.map((entry) => 'source' in entry && entry.source));
        const wasOwn = was && !was.mayOverride && unread.every(({ source, isLikely }) => sources.has(source) && !isLikely);
        const [route] = named;
        const isInDoubt = route ? unread.some(({ isForeign }) => !isForeign) : unread.length > 0 || use.mayBeUrl;
        const meant = isNew && !established?.has(use.name) ? this.namespacedFor(use) : undefined;
        if (isInDoubt && !wasOwn && !meant)
            return undefined;
        const { path, line, endLine, name } = use;
        const cause = route
            ? head.index.step(route.node, `\`${name}\` is declared here`)
            : was && this.removalOf(was, table);
        const problem = route
            ? `The route \`${name}\` ${takes(route, use)}, but is given ${gives(use)}`
            : `No route is named \`${name}\`${was ? ' any more' : ''}${meant ? ` (there is \`${meant.name}\`)` : ''}`;
        const outcome = !route && use.mayBeUrl ? 'Django takes the name for a URL' : `building its URL raises \`${naming.error}\``;
        const trace = cause && [cause, { path, line, note: 'the name is used here' }];
        return { path, line, endLine, subject: name, message: `${problem}, so ${outcome}.`, trace };
    }
    /** The changed line of the head that took a name away: where its route was, or else the first edit to the wiring. */
    removalOf(was, table) {
        const { change, naming, head, base } = this;
        const place = base?.index.locate(was.node);
        const own = change.files.find((file) => file.base?.path === place?.path);
        const isWiring = (module) => Boolean(module && naming.mayAlter([module], []));
        const file = own ?? change.files.find((each) => each.base && isWiring(base?.index.moduleAt(each.base.path)));
        if (!file || !place)
            return undefined;
        const line = own ? (0,line_map/* headLineOf */.s7)(own, place.line) : Math.min(file.hunks[0]?.headStart ?? 1, file.head.lines.length);
        const old = new Set(routesOf(base ? this.tableOf(base) : []).map(({ name }) => name));
        const renamed = routesOf(table).find(({ name, node }) => !old.has(name) &&
            node.line === line &&
            patternOf(node) === patternOf(was.node) &&
            head.index.moduleOf(node).path === file.head.path);
        const note = renamed ? `the route is now named \`${renamed.name}\`` : `this edit takes \`${was.name}\` away`;
        return { path: file.head.path, line: Math.max(line, 1), note, removed: renamed ? undefined : true };
    }
}
function patternOf(declaration) {
    const first = declaration.kind === 'Call' ? declaration.args[0] : undefined;
    return first?.kind === 'Str' ? first.value : undefined;
}
function routesOf(table) {
    return table.filter((entry) => 'name' in entry);
}
function quoted(names) {
    return (0,support_words/* listOf */.c3)(names.map((name) => `\`${name}\``));
}
function takes({ parameters }, { given }) {
    const required = parameters?.required ?? [];
    if (required.length === 0)
        return 'needs no arguments';
    const isNamed = !given?.count && required.every((name) => /^\w+$/.test(name));
    return `needs ${isNamed ? quoted(required) : (0,support_words/* plural */.LS)(required.length, 'argument')}`;
}
function gives({ given }) {
    return given?.count ? String(given.count) : quoted(given?.keywords ?? []) || 'none';
}

;// CONCATENATED MODULE: ./build/src/checkers/rules/breakage/broken-url-name.js


/** A Django site with these patterns, and a view that returns this. */
function site(patterns, result) {
    return {
        'settings.py': "ROOT_URLCONF = 'urls'\n",
        'urls.py': `from django.urls import include, path\nimport views\n\nurlpatterns = [${patterns}]\n`,
        'views.py': `from django.shortcuts import redirect\n\ndef cart(request, **kwargs):\n    return ${result}\n`,
    };
}
const CART = "path('cart/', views.cart, name='cart')";
/* harmony default export */ const broken_url_name = ({
    id: 'broken-url-name',
    title: 'A URL is built from a name or arguments that fit no route',
    dimension: 'correctness',
    ceiling: 'high',
    reason: 'Django, Flask and Starlette look a route up by its name only when the URL is built, and raise if none fits.',
    advice: "Use the route's present name and give it every parameter of its pattern, or keep the old name.",
    citation: {
        title: 'Django: django.urls utility functions',
        section: 'reverse()',
        url: 'https://docs.djangoproject.com/en/stable/ref/urlresolvers/#reverse',
    },
    check: brokenUrlUses,
    bad: [
        {
            before: site(CART, "redirect('cart')"),
            files: site("path('cart/', views.cart, name='basket')", "redirect('cart')  # flagged: high"),
        },
        python `
      from flask import Flask, redirect, url_for

      app = Flask(__name__)

      @app.get('/orders/<int:number>')
      def order(number):
          return str(number)

      @app.post('/orders')
      def place():
          return redirect(url_for('order', id=1))  # flagged: high
    `,
    ],
    good: [{ files: site(CART, "redirect('cart')") }],
    doNotFlag: [
        {
            text: "A name that a library's table may have.",
            example: { files: site(`${CART}, path('accounts/', include('allauth.urls'))`, "redirect('account_login')") },
        },
        {
            text: 'A name that may be computed.',
            example: {
                files: site("path(f'{page}/', views.cart, name=f'help-{page}') for page in views.PAGES", "redirect('help-faq')"),
            },
        },
        { text: 'A path that is given to `redirect`.', example: { files: site(CART, "redirect('/basket/')") } },
    ],
});

// EXTERNAL MODULE: ./build/src/python/semantic/control-flow/value-uses.js
var value_uses = __webpack_require__(43884);
// EXTERNAL MODULE: ./build/src/python/semantic/scopes/lexical.js
var lexical = __webpack_require__(25255);
// EXTERNAL MODULE: ./build/src/checkers/rules/breakage/callers/new-none.js
var new_none = __webpack_require__(96967);
;// CONCATENATED MODULE: ./build/src/checkers/rules/breakage/changed-result.js













function changed_result_check(program) {
    const { index, base } = program;
    if (!base)
        return [];
    const ofResults = (0,call_sites/* editedFunctions */.fj)(program).flatMap((pair) => {
        const { head } = pair;
        if (!(0,definitions_decorators/* isUndecorated */.Bf)(index, head) || !(0,definitions_decorators/* isUndecorated */.Bf)(base.index, pair.base))
            return [];
        const differences = [newLength(pair), noLongerAsync(pair), nowNone(program, pair)].flatMap((each) => each ?? []);
        return differences.flatMap(({ words, at, severity, faultAt }) => (0,call_sites/* callsOf */.p9)(program, head).flatMap((call) => {
            const fault = faultAt(call);
            if (!fault || (0,call_sites/* mayRunAnother */.Ie)(index, call))
                return [];
            const note = `\`${head.name}\` ${words}`;
            return {
                ...index.locate(fault.node),
                severity,
                subject: (0,scopes_methods/* shortName */.EU)(head),
                message: `${note}, ${fault.harm}.`,
                trace: [
                    at ? index.step(at, note) : (0,call_sites/* stepAt */.OH)(head, note),
                    index.step(fault.node, 'its result is used as before'),
                ],
            };
        }));
    });
    const ofProperties = (0,call_sites/* methodsOfChangedClasses */.MX)(program).flatMap(({ base: was, head }) => was && (0,definitions_decorators/* isPlainProperty */.kK)(index, head) && (0,definitions_decorators/* isUndecorated */.Bf)(base.index, was)
        ? callsOfProperty(program, { base: was, head })
        : []);
    return [...ofResults, ...ofProperties];
}
/** The calls that the change leaves alone, of a method that it only turns into a property. */
function callsOfProperty({ index, reach, change }, { base, head }) {
    const [name, note] = [(0,scopes_methods/* shortName */.EU)(head), `\`${head.name}\` is now a property`];
    if (base.returns.map(lexical/* textOf */.b6).join() !== head.returns.map(lexical/* textOf */.b6).join())
        return [];
    const uses = reach.dependents.flatMap((module) => (0,references/* referencesIn */.i)(module).get(name) ?? []);
    return uses.flatMap((use) => {
        const call = use.parent;
        if (use.kind !== 'Attribute' || call?.kind !== 'Call' || call.func !== use)
            return [];
        const [owner, place] = [index.resolve(use.value), index.locate(call)];
        const file = change.files.find((each) => each.head.path === place.path);
        if (owner?.kind !== 'instance')
            return [];
        if (index.mro(owner.definition).find(({ bindings }) => bindings.has(name)) !== head.parent)
            return [];
        if (index.isOverridden(owner.definition, name) || (0,call_sites/* mayRunAnother */.Ie)(index, call))
            return [];
        if ((file && (0,line_map/* hunkTouching */.Su)(file, 'head', place)) || (0,expected_errors/* mayFail */.YO)(call, 'TypeError'))
            return [];
        const trace = [(0,call_sites/* stepAt */.OH)(head, note), index.step(call, 'it is still called')];
        return { ...place, subject: name, message: `${note}, so this calls its value, which raises \`TypeError\`.`, trace };
    });
}
function resultOf(call, { head }) {
    if (!head.isAsync || head.isGenerator)
        return call;
    return call.parent?.kind === 'Await' ? call.parent : undefined;
}
function newLength(pair) {
    const { base, head } = pair;
    const [was, is] = [(0,results/* tupleLengthsOf */.rk)(base), (0,results/* tupleLengthsOf */.rk)(head)];
    if (!is || was?.join() === is.join())
        return undefined;
    // Where the function gave one length, every caller takes that one. Otherwise the arguments may choose among them.
    const isUniform = was?.length === 1 && base.node.parameters.length === head.node.parameters.length;
    const fails = (fits) => (was?.some(fits) ?? true) && (isUniform ? !is.every(fits) : !is.some(fits));
    const harmOf = ({ node, manner }) => {
        const targets = manner === (head.isGenerator ? 'iterated' : 'unpacked') ? (0,value_uses/* targetsOf */.QR)(node) : undefined;
        if (targets && fails((length) => (0,results/* fitsTargets */.zR)(targets, length)) && !(0,expected_errors/* expectsError */.rf)(node, ['ValueError']))
            return `so unpacking it into ${(0,support_words/* plural */.LS)(targets.length, 'name')} raises \`ValueError\``;
        const item = manner === 'subscripted' && node.parent?.kind === 'Subscript' ? node.parent.index : undefined;
        if (head.isGenerator || item?.kind !== 'Num' || is.some((length) => item.value < length))
            return undefined;
        return (0,expected_errors/* expectsError */.rf)(node, ['IndexError']) ? undefined : `so reading item ${item.value} raises \`IndexError\``;
    };
    return {
        words: `now ${head.isGenerator ? 'yields' : 'returns'} ${is.length > 1 ? `${(0,support_words/* listOf */.c3)(is.map(String)).replace(' and ', ' or ')} values` : (0,support_words/* plural */.LS)(is[0] ?? 0, 'value')}`,
        at: head.returns.find((value) => !base.returns.some((old) => (0,lexical/* textOf */.b6)(old) === (0,lexical/* textOf */.b6)(value))),
        faultAt(call) {
            const result = resultOf(call, pair);
            const uses = result ? (0,value_uses/* usesOf */.MZ)(result) : [];
            if (uses.some(({ manner }) => manner === 'converted') && is.length > 1)
                return undefined;
            return uses.flatMap((use) => [harmOf(use)].flatMap((harm) => (harm ? { node: use.node, harm } : [])))[0];
        },
    };
}
function noLongerAsync({ base, head }) {
    if (!base.isAsync || base.isGenerator || !(0,results/* givesNoAwaitable */.QN)(head, base.returns.map(lexical/* textOf */.b6)))
        return undefined;
    return {
        words: 'is no longer async',
        faultAt: (call) => call.parent?.kind === 'Await' && !(0,expected_errors/* expectsError */.rf)(call, ['TypeError'])
            ? { node: call, harm: 'so awaiting its result raises `TypeError`' }
            : undefined,
    };
}
function nowNone(program, pair) {
    const { index, change } = program;
    const at = (0,new_none/* newNoneIn */.q)(program, pair);
    const faultAt = (call) => {
        const place = index.locate(call);
        const file = change.files.find(({ head }) => head.path === place.path);
        // A test, and a call that was written with the change, may give only arguments for which there is a result.
        if ((0,test_code/* isTestPath */.MQ)(place.path) || (file && (0,line_map/* hunkTouching */.Su)(file, 'head', place)))
            return undefined;
        const result = resultOf(call, pair);
        const use = result && (0,new_none/* uncheckedUseOf */.J)(index, result);
        return use && !(0,expected_errors/* mayFail */.YO)(use.node, 'AttributeError', 'TypeError')
            ? { node: use.node, harm: 'and this uses its result without a check' }
            : undefined;
    };
    return at && { words: 'can now return `None`', at, severity: 'medium', faultAt };
}
const split = (items) => `def split(line):\n    return ${items}\n`;
const [PAIR, TRIPLE] = [split('line[:3], line[3:]'), split('line[:3], line[3:6], line[6:]')];
const unpacker = (targets) => `from parse import split\n\n${targets} = split(input())\n`;
const find = (body) => `USERS = {}\n\ndef find(key):\n    return ${body}\n`;
const GREETER = 'from users import find\n\ndef greet(key):\n    return find(key).name\n';
const CAREFUL = 'from users import find\n\ndef greet(key):\n    user = find(key)\n    return user and user.name\n';
const changed_result_rule = {
    id: 'changed-result',
    title: "A caller that uses a function's result as it was before the change",
    dimension: 'correctness',
    ceiling: 'high',
    reason: 'A function that now returns a tuple of another length, can now return `None`, is no longer async or has become a property breaks callers in files that the diff does not show.',
    advice: 'Update the caller, or keep the old result and add a second function.',
    citation: {
        title: 'The Python Language Reference',
        section: 'Assignment statements',
        url: 'https://docs.python.org/3/reference/simple_stmts.html#assignment-statements',
    },
    bad: [
        {
            before: { 'parse.py': PAIR, 'app.py': unpacker('code, rest') },
            files: { 'parse.py': TRIPLE, 'app.py': flagged(unpacker('code, rest'), 3, 'high') },
        },
        {
            before: { 'users.py': find('USERS[key]'), 'app.py': GREETER },
            files: { 'users.py': find('USERS.get(key)'), 'app.py': flagged(GREETER, 4, 'medium') },
        },
    ],
    good: [
        {
            before: { 'parse.py': PAIR, 'app.py': unpacker('code, *rest') },
            files: { 'parse.py': TRIPLE, 'app.py': unpacker('code, *rest') },
        },
    ],
    doNotFlag: [
        {
            text: 'A caller that tests the result, or the arguments, first.',
            example: {
                before: { 'users.py': find('USERS[key]'), 'app.py': CAREFUL },
                files: { 'users.py': find('USERS.get(key)'), 'app.py': CAREFUL },
            },
        },
        {
            text: 'A `None` that only a new parameter asks for, or that an annotation now admits to.',
            example: {
                before: { 'users.py': find('USERS[key]'), 'app.py': GREETER },
                files: {
                    'users.py': 'USERS = {}\n\ndef find(key, strict=True):\n    if key not in USERS and not strict:\n        return None\n    return USERS[key]\n',
                    'app.py': GREETER,
                },
            },
        },
    ],
    check: changed_result_check,
};
/* harmony default export */ const changed_result = (changed_result_rule);

// EXTERNAL MODULE: ./build/src/python/models/loader/names.js
var names = __webpack_require__(93099);
;// CONCATENATED MODULE: ./build/src/checkers/rules/breakage/constant-condition.js









function constant_condition_check(program) {
    const hits = [];
    for (const { node: tree } of program.reach.reviewed)
        (0,walk/* walk */.GG)(tree, (node) => {
            if (node.kind === 'Attribute')
                hits.push(...uncalledMethod(program, node));
            if (node.kind === 'Call')
                hits.push(...constantElement(program.index, node));
        });
    return hits;
}
function uncalledMethod({ index, frameworks }, node) {
    const isTested = (0,value_uses/* mannerOf */.Ji)(node) === 'tested';
    if ((!isTested && !isComparedWithLiteral(node)) || (0,dynamic_proof/* restsOnCallers */.VV)(index, node))
        return [];
    const isMethod = index.resolve(node)?.kind === 'external'
        ? frameworks.some(({ flow }) => (0,names/* isNamed */.e)(node, flow?.predicates, index))
        : isOwnQuery(index, node);
    if (!isMethod)
        return [];
    // Code that goes on to call the method is asking whether there is one.
    if (index.scopeOf(node).calls.some(({ func }) => index.textOf(func) === index.textOf(node)))
        return [];
    const outcome = isTested ? 'it is always true' : 'the comparison always has the same result';
    const message = `\`${node.attr}\` is a method and is not called here, so ${outcome}.`;
    return [{ ...index.locate(node), subject: node.attr, message }];
}
function isComparedWithLiteral(node) {
    const { parent } = node;
    if (parent?.kind !== 'Compare' || !/^(==|!=|(not )?in)$/.test(parent.ops.join()))
        return false;
    const isLiteral = (each) => (0,syntax_read/* elementsOf */.ZE)(each)?.every(isLiteral) ?? /^(Str|Num)$/.test(each.kind);
    return [parent.left, ...parent.comparators].some(isLiteral);
}
/** A method of the project that needs no argument and gives a value, and that nothing turns into a plain attribute. */
function isOwnQuery(index, node) {
    const value = index.resolve(node);
    if (value?.kind !== 'function' || value.receiver?.kind !== 'instance')
        return false;
    const { definition: method, receiver } = value;
    const needsArgument = method.node.parameters.slice(1).some((each) => !each.default && !each.form.startsWith('*'));
    return (method.returns.length > 0 &&
        !needsArgument &&
        method.parent.kind === 'class' &&
        !(0,definitions_classes/* mayBeShadowed */.gu)(index, receiver.definition, method.parent) &&
        !index.mro(receiver.definition).some((each) => (0,definitions_classes/* isRewritten */.vC)(index, each, definitions_classes/* DATACLASS */.fK)) &&
        (0,dynamic_proof/* bindingsBehind */.Vf)(index, node).every((each) => each.kind === 'definition' && (0,definitions_decorators/* isUndecorated */.Bf)(index, each.definition)) &&
        (0,dynamic_proof/* proofOf */.oX)(index, node) !== undefined);
}
/** `all(True for x in xs if test(x))`, whose test belongs where the constant is. */
function constantElement(index, call) {
    const [name, [items]] = [(0,syntax_read/* dottedName */._P)(call.func), call.args];
    if ((name !== 'all' && name !== 'any') || items?.kind !== 'Comprehension' || items.form === 'dict')
        return [];
    const result = name === 'all';
    if ((0,static_conditions/* staticTruth */.ED)(items.element) !== result || !index.is(call.func, `builtins.${name}`))
        return [];
    const message = `Every item is \`${index.textOf(items.element)}\`, so this \`${name}\` is always ${result}.`;
    return [{ ...index.locate(call), subject: name, message, advice: 'Put the test where the constant is.' }];
}
const cart = (decorator, test) => `class Cart:\n${decorator}    def is_empty(self):\n        return not self.items\n\n    def pay(self):\n        if ${test}\n            raise ValueError\n`;
/* harmony default export */ const constant_condition = ({
    id: 'constant-condition',
    title: 'A test that always has the same result',
    dimension: 'correctness',
    ceiling: 'medium',
    reason: 'A method that is not called is an object like any other: always true, and equal to no text or number. No error is raised, and the check that the code seems to make is never made.',
    advice: 'Add the brackets that call the method.',
    citation: {
        title: 'The Python Standard Library',
        section: 'Truth Value Testing',
        url: 'https://docs.python.org/3/library/stdtypes.html#truth-value-testing',
    },
    bad: [
        cart('', 'self.is_empty:  # flagged: medium'),
        python `
      from django import forms

      class Signup(forms.Form):
          name = forms.CharField()

      def signup(data, store):
          form = Signup(data)
          if form.is_valid:  # flagged: medium
              store.add(form)
    `,
        python `
      from pathlib import Path

      def is_source(name):
          if not Path(name).exists:  # flagged: medium
              return False
          return Path(name).read_text == "source"  # flagged: medium
    `,
        python `
      def applies(rules, order):
          return all(True for rule in rules if rule.matches(order))  # flagged: medium
    `,
    ],
    good: [cart('', 'self.is_empty():'), 'def some(rules):\n    return any(True for rule in rules if rule.is_on)\n'],
    doNotFlag: [
        {
            text: 'A property, or a method under any decorator that may make one.',
            example: cart('    @property\n', 'self.is_empty:'),
        },
        {
            text: 'A method that a subclass replaces with a value.',
            example: `${cart('', 'self.is_empty:')}\nclass Gift(Cart):\n    is_empty = False\n`,
        },
        {
            text: 'A test of whether there is a method, before it is called.',
            example: cart('', 'self.is_empty and self.is_empty():'),
        },
    ],
    check: constant_condition_check,
});

;// CONCATENATED MODULE: ./build/src/checkers/rules/breakage/inconsistent-return.js





function* inconsistent_return_check({ index, reach }) {
    for (const scope of reach.reviewed.flatMap(({ functions }) => functions)) {
        if (scope.isGenerator || scope.returns.every((value) => (0,syntax_read/* isConstant */.VO)(value, null)))
            continue;
        yield* droppedResults(index, scope);
        yield* loneValues(index, scope);
    }
}
/** A path that ends by calling the function itself, or the one that it wraps, and forgets to return what that gives. */
function* droppedResults(index, scope) {
    const { node, parent } = scope;
    for (const call of node.kind === 'FunctionDef' ? lastCalls(node.body) : []) {
        const isRecursive = (0,syntax_read/* lastName */.UK)(call.func) === (0,scopes_methods/* shortName */.EU)(scope) && index.calleeOf(call)?.definition === scope;
        const isWrapped = parent.kind === 'function' && (0,definitions_decorators/* wrappedCalls */.zW)(parent, index).includes(call);
        // Where a wrapper returns the result on no path, only a tuple shows that its callers expect one.
        const isExpected = scope.returns.some((value) => value.kind === 'Tuple' || isCallOf(value, call));
        if (!isRecursive && !(isWrapped && isExpected))
            continue;
        yield {
            ...index.locate(call),
            subject: scope.name,
            message: `The result of this call is dropped, so \`${(0,scopes_methods/* shortName */.EU)(scope)}\` returns \`None\` here and a value on its other paths.`,
        };
    }
}
function isCallOf(value, { func }) {
    return value.kind === 'Call' && (0,syntax_read/* lastName */.UK)(value.func) === (0,syntax_read/* lastName */.UK)(func);
}
/** The calls after which control falls off the end of a block. */
function lastCalls(block) {
    const last = block.at(-1);
    if (last?.kind === 'If')
        return [...lastCalls(last.body), ...lastCalls(last.orelse)];
    if (last?.kind === 'Try')
        return last.handlers.flatMap(({ body }) => lastCalls(body));
    const value = last?.kind === 'Expr' ? last.value : undefined;
    const call = value?.kind === 'Await' ? value.value : value;
    return call?.kind === 'Call' ? [call] : [];
}
/** A number or a truth value among tuples, in a function whose result its own file unpacks. */
function* loneValues(index, scope) {
    const lone = scope.returns.filter((value) => /^(Num|Constant)$/.test(value.kind) && !(0,syntax_read/* isConstant */.VO)(value, null));
    if (lone.length === 0 || !scope.returns.some(({ kind }) => kind === 'Tuple') || !(0,definitions_decorators/* isUndecorated */.Bf)(index, scope))
        return;
    const module = index.moduleOf(scope.node);
    const unpacked = [module, ...module.functions]
        .flatMap(({ calls }) => calls)
        .filter(({ parent }) => parent?.kind === 'Assign' && parent.targets.some(({ kind }) => kind === 'Tuple'))
        .find((call) => index.calleeOf(call)?.definition === scope && !(0,expected_errors/* expectsError */.rf)(call, ['TypeError']));
    if (!unpacked)
        return;
    for (const value of lone)
        yield {
            ...index.locate(value),
            subject: scope.name,
            message: `\`${(0,scopes_methods/* shortName */.EU)(scope)}\` returns a tuple on its other paths, and line ${unpacked.line} unpacks the result, which raises \`TypeError\` for this value.`,
            trace: [index.step(value, 'one value is returned'), index.step(unpacked, 'it is unpacked')],
        };
}
/* harmony default export */ const inconsistent_return = ({
    id: 'inconsistent-return',
    title: "A path that does not return what the function's other paths do",
    dimension: 'correctness',
    ceiling: 'medium',
    reason: 'A function that ends without `return` gives `None`, and a single value cannot be unpacked. The caller fails only when that path is taken.',
    advice: 'Return the same kind of value on every path.',
    citation: {
        title: 'The Python Language Reference',
        section: 'The return statement',
        url: 'https://docs.python.org/3/reference/simple_stmts.html#the-return-statement',
    },
    bad: [
        python `
      def root(node):
          if node.parent is None:
              return node
          root(node.parent)  # flagged: medium
    `,
        python `
      def unless_paused(job):
          def wrapper(queue):
              if queue.is_paused:
                  return 0, []
              job(queue)  # flagged: medium
          return wrapper
    `,
        python `
      def parse(line):
          if not line:
              return False  # flagged: medium
          return True, line.split()

      ok, words = parse(input())
    `,
    ],
    good: ['def root(node):\n    if node.parent is None:\n        return node\n    return root(node.parent)\n'],
    doNotFlag: [
        {
            text: 'A function that returns no value on any path.',
            example: 'def show(node):\n    if node is None:\n        return\n    print(node)\n    show(node.next)\n',
        },
        {
            text: 'A result that is tested before it is unpacked.',
            example: python `
        def parse(line):
            if not line:
                return False
            return line[0], line[1:]

        if result := parse(input()):
            first, rest = result
      `,
        },
    ],
    check: inconsistent_return_check,
});

;// CONCATENATED MODULE: ./build/src/checkers/rules/breakage/missing-await.js








const OF_A_COROUTINE = /^(send|throw|close|cr_\w+|__\w+__)$/;
const EXPECTED = ['TypeError', 'AttributeError', 'RuntimeWarning'];
function missing_await_check(program) {
    const { index, snapshot, change } = program;
    if (index.pathsMentioning('async').length === 0)
        return [];
    const side = snapshot === change.head ? 'head' : 'base';
    const turned = (0,call_sites/* editedFunctions */.fj)(program).filter(({ base, head }) => head.isAsync && !base.isAsync);
    const calls = [
        ...(0,call_sites/* callsInReach */.qc)(program).filter(({ func }) => !(0,dynamic_proof/* restsOnCallers */.VV)(index, func)),
        ...turned.flatMap((pair) => (0,call_sites/* callsOf */.p9)(program, pair[side])),
    ];
    return [...new Set(calls)].flatMap((call) => {
        const definition = index.calleeOf(call)?.definition;
        const isNew = turned.some(({ head }) => head === definition);
        const misuse = definition?.isAsync && misuseOf(program, call, definition, isNew);
        if (!misuse || !isAlwaysAsync(index, call, definition) || (0,expected_errors/* expectsError */.rf)(misuse.node, EXPECTED))
            return [];
        const is = `is ${isNew ? 'now ' : ''}an async ${definition.isGenerator ? 'generator' : 'function'}`;
        return {
            ...index.locate(call),
            subject: (0,scopes_methods/* shortName */.EU)(definition),
            message: `\`${definition.name}\` ${is}, and ${definition.isGenerator ? 'this needs `async for`' : harmOf(misuse)}.`,
            trace: [
                (0,call_sites/* stepAt */.OH)(definition, `\`${definition.name}\` ${is}`),
                index.step(misuse.node, 'its result is used as it is'),
            ],
        };
    });
}
function misuseOf(program, call, definition, isNew) {
    const uses = (0,value_uses/* usesOf */.MZ)(call);
    if (definition.isGenerator)
        return uses.find(needsPlainIterable);
    // An interface declares an async generator or context manager as an async function with an empty body.
    if (definition.returns.length === 0 && uses.some(({ manner }) => /iterated|entered/.test(manner)))
        return undefined;
    const misuse = misuseAmong(uses);
    const returned = uses.find(({ manner }) => manner === 'returned');
    const caller = program.index.scopeOf(call);
    if (misuse || !returned || caller.kind !== 'function' || !isNew)
        return misuse;
    // The caller used to give the value, and now gives the coroutine. That is meant if its own callers await it.
    const onward = (0,call_sites/* callsOf */.p9)(program, caller).map((each) => (0,value_uses/* usesOf */.MZ)(caller.isAsync && each.parent?.kind === 'Await' ? each.parent : each));
    if (onward.some((each) => each.some(({ manner }) => manner === 'awaited')))
        return undefined;
    const isEntry = program.entryPoints.some(({ scope }) => scope === caller);
    return caller.isAsync || isEntry || ((0,definitions_decorators/* isUndecorated */.Bf)(program.index, caller) && onward.some(misuseAmong))
        ? returned
        : undefined;
}
function misuseAmong(uses) {
    const isOwn = ({ node: { parent } }) => parent?.kind === 'Attribute' && OF_A_COROUTINE.test(parent.attr);
    if (uses.some((use) => use.manner === 'awaited' || isOwn(use)))
        return undefined;
    const demanding = uses.find(({ manner }) => value_uses/* DEMANDING */.Em.includes(manner));
    // A coroutine that is handed on may be awaited there, whatever else is asked of it.
    if (demanding || uses.some(({ manner }) => manner === 'passed'))
        return demanding;
    const isReturned = uses.some(({ manner }) => manner === 'returned');
    return (uses.find(({ manner }) => manner === 'tested' || (!isReturned && manner !== 'inspected')) ??
        (isReturned ? undefined : uses[0]));
}
function needsPlainIterable({ node: { parent }, manner }) {
    if (parent?.kind === 'For')
        return !parent.isAsync;
    return ['converted', 'unpacked', 'subscripted'].includes(manner);
}
function harmOf({ manner }) {
    if (manner === 'dropped')
        return 'this call is never awaited, so its body does not run';
    if (manner === 'tested')
        return 'this call is tested without `await`, so the test is always true';
    return 'without `await` this call gives a coroutine, not the result';
}
/** A decorator or a metaclass can run the coroutine itself, and a subclass can put a plain method in its place. */
function isAlwaysAsync(index, call, definition) {
    const { parent } = definition;
    const [name, self] = [(0,scopes_methods/* shortName */.EU)(definition), index.calleeOf(call)?.self];
    return ((0,definitions_decorators/* isUndecorated */.Bf)(index, definition) &&
        (0,definitions_classes/* ownBindings */.$r)(parent, name).length === 1 &&
        (0,dynamic_proof/* bindingsBehind */.Vf)(index, call.func).every(({ kind }) => kind === 'definition' || kind === 'import') &&
        !(self && index.mro(self).some((each) => (0,definitions_classes/* isRewritten */.vC)(index, each, definitions_classes/* DATACLASS */.fK))) &&
        !(self && index.isOverridden(self, name, (subclass) => !index.methodOf(subclass, name)?.isAsync)) &&
        !(0,call_sites/* mayRunAnother */.Ie)(index, call));
}
const store = (prefix) => `${prefix}def save(row):\n    print(row)\n`;
const missing_await_CALLER = 'from store import save\n\ndef run(row):\n    save(row)\n';
/* harmony default export */ const missing_await = ({
    id: 'missing-await',
    title: "A call to the project's own async function that is not awaited",
    dimension: 'correctness',
    ceiling: 'high',
    reason: 'Calling an async function only makes a coroutine. Dropped, it never runs; tested, it is always true. A function that becomes async breaks callers in files that the diff does not show.',
    advice: 'Await the call, or start it with `asyncio.create_task` or `asyncio.run`.',
    citation: {
        title: 'Developing with asyncio',
        section: 'Detect never-awaited coroutines',
        url: 'https://docs.python.org/3/library/asyncio-dev.html#asyncio-coroutine-not-scheduled',
    },
    bad: [
        python `
      async def allowed(user):
          return user.is_staff

      async def remove(user, store):
          if allowed(user):  # flagged: high
              await store.clear()
    `,
        {
            before: { 'store.py': store(''), 'app.py': missing_await_CALLER },
            files: { 'store.py': store('async '), 'app.py': flagged(missing_await_CALLER, 4, 'high') },
        },
    ],
    good: [`${store('async ')}\nasync def run(row):\n    await save(row)\n`],
    doNotFlag: [
        {
            text: 'A coroutine that is kept, returned or handed on, since other code may await it.',
            example: python `
        import asyncio

        async def ping(host):
            return host

        def later(host):
            return ping(host)

        async def main(hosts):
            first = ping(hosts[0])
            return await asyncio.gather(first, later(hosts[1]))
      `,
        },
        {
            text: 'A function under a decorator, which may run it.',
            example: `from asgiref.sync import async_to_sync\n\n@async_to_sync\n${store('async ')}\nsave(1)\n`,
        },
    ],
    check: missing_await_check,
});

;// CONCATENATED MODULE: ./build/src/checkers/rules/breakage/missing-comma.js


/** Two quoted names with nothing between them but space and comments. The text of a long string has blanks or signs at a seam. */
const JOINED_NAMES = /^(["'])([a-z_](?:[\w.-]*[a-z\d])?)\1(?:\s|#.*)+(["'])([a-z_][\w.-]*)\3$/i;
const NAME = /^[\w.-]+$/;
/** Longer runs of letters and digits are keys or hashes, which are split to fit the line. */
const ENCODED = /[a-z\d]{32}/i;
function missing_comma_check({ index, reach }) {
    const hits = [];
    for (const { node: tree, file } of reach.reviewed)
        (0,walk/* walk */.GG)(tree, (node) => {
            const items = 'elements' in node ? node.elements : [];
            if (items.length < 2 || !items.every((item) => item.kind === 'Str' && NAME.test(item.value)))
                return;
            const texts = items.map(({ start, end }) => file.text.slice(start, end));
            const joined = texts.map((text) => JOINED_NAMES.exec(text));
            for (const [i, item] of items.entries()) {
                const [, , first = '', , second = ''] = joined[i] ?? [];
                const isBracketed = i > 0 && /\(\s*$/.test(file.text.slice(items[i - 1]?.end, item.start));
                if (!first || isBracketed || ENCODED.test(first) || joined.filter(Boolean).length > 1)
                    continue;
                // A name that would not fit on one line was split on purpose.
                if (first.length + second.length > 70)
                    continue;
                hits.push({
                    ...index.locate(item),
                    subject: first,
                    message: `There is no comma after \`${first}\`, so Python joins it to the next item: \`${first}${second}\`.`,
                });
            }
        });
    return hits;
}
/* harmony default export */ const missing_comma = ({
    id: 'missing-comma',
    title: 'Two names in a list that a missing comma joins into one',
    dimension: 'correctness',
    ceiling: 'medium',
    reason: 'Python joins string literals that stand side by side, so the list silently loses both items.',
    advice: 'Add the comma. If the two are meant as one, put them in brackets.',
    citation: {
        title: 'The Python Language Reference',
        section: 'String literal concatenation',
        url: 'https://docs.python.org/3.13/reference/lexical_analysis.html#string-literal-concatenation',
    },
    bad: [
        python `
      FIELDS = [
          "name",
          "email"  # flagged: medium
          "phone",
      ]
    `,
    ],
    good: ['FIELDS = [\n    "name",\n    "email",\n    "phone",\n]\n'],
    doNotFlag: [
        {
            text: 'Text, a path or a long name that is split to fit the line.',
            example: python `
        MIDDLEWARE = [
            "shop.middleware.Timer",
            "django.contrib.sessions.middleware."
            "SessionMiddleware",
        ]
      `,
        },
        { text: 'Parts that are in brackets of their own.', example: 'WORDS = ["one", ("twenty" "two")]\n' },
    ],
    check: missing_comma_check,
});

// EXTERNAL MODULE: ./build/src/checkers/rules/breakage/analysis/members.js
var members = __webpack_require__(45583);
;// CONCATENATED MODULE: ./build/src/checkers/rules/breakage/analysis/leftovers.js










/** A single word, such as `close`, is too likely to be a library's as well. */
const SEVERAL_WORDS = /^(?!__)\w*([a-z\d]_[a-z]|[a-z][A-Z]|[A-Z]_[A-Z])/;
/** After a name: it is assigned, annotated, or given as a keyword. */
const IS_SET = String.raw `\s*(?::[^\n=]*)?=(?!=)`;
function* leftoversOf({ index, base, change }) {
    for (const file of base ? change.files : []) {
        const [before, after] = [file.base && base?.index.moduleAt(file.base.path), index.moduleAt(file.head.path)];
        if (!base || !before || !after?.complete || (0,test_code/* isTestPath */.MQ)(after.path))
            continue;
        const kept = new Set([after, ...after.classes].flatMap((owner) => [...definedIn(index, owner).keys()]));
        for (const owner of [before, ...before.classes]) {
            const now = owner.kind === 'module' ? after : after.classes.find(({ name }) => name === owner.name);
            for (const [name, node] of definedIn(base.index, owner)) {
                if (!now || kept.has(name) || !SEVERAL_WORDS.test(name) || !isGone(index, now, name))
                    continue;
                if (isBorrowed(owner, name))
                    continue;
                const removal = {
                    path: after.path,
                    line: (0,line_map/* headLineOf */.s7)(file, node.line),
                    note: `\`${name}\` is removed`,
                    removed: true,
                };
                const uses = index.modulesMentioning(name).flatMap((module) => (0,references/* referencesIn */.i)(module).get(name) ?? []);
                for (const use of uses)
                    if (isLeftover(index, use, now))
                        yield { use, owner, removal };
            }
        }
    }
}
function definedIn(index, owner) {
    const bound = [...owner.bindings, ...(owner.kind === 'class' ? owner.attributes : [])];
    return new Map([
        ...((owner.kind === 'class' && (0,definitions_classes/* slotNames */.Do)(index, owner)) || []).map((name) => [name, owner.node]),
        ...bound.flatMap(([name, [first]]) => (first && first.kind !== 'import' ? [[name, first.node]] : [])),
    ]);
}
/** Whether nothing in the head defines, sets or quotes a name, and its old owner cannot make it up. */
function isGone(index, owner, name) {
    const isOpen = owner.kind === 'class'
        ? index.mro(owner).some((each) => (0,members/* isOpenClass */.nQ)(index, each, name))
        : ['*', '__getattr__', name].some((each) => owner.bindings.has(each));
    const { words } = index.project;
    const definitions = [{ before: '(?:def|class|as) +' }, { after: IS_SET }, { before: `["']`, after: `["']` }];
    if (isOpen || definitions.some((around) => words.filesWith(name, around).length > 0))
        return false;
    return !index.modulesMentioning(name).some((module) => {
        const isDefined = module.bindings.get(name)?.some(({ node }) => node.kind !== 'Alias');
        return isDefined || module.classes.some((each) => (0,definitions_classes/* ownBindings */.$r)(each, name).length > 0);
    });
}
/** A definition that reads the same name on another object was a wrapper, and that object still has it. */
function isBorrowed(owner, name) {
    return (0,definitions_classes/* ownBindings */.$r)(owner, name).some(({ node }) => (0,walk/* findAll */.JW)('body' in node ? node : (node.parent ?? node), 'Attribute').some((each) => each.attr === name && !(0,syntax_read/* isTarget */.Ex)(each) && (0,syntax_read/* lastName */.UK)(each.value) !== 'self'));
}
function isLeftover(index, use, owner) {
    if ((0,syntax_read/* isTarget */.Ex)(use) || (0,walk/* isInAnnotation */.p9)(use) || (0,expected_errors/* mayFail */.YO)(use, 'AttributeError', 'NameError'))
        return false;
    if (use.kind === 'Name')
        return owner.kind === 'module' && isImportedByString(index, use, owner);
    if ((0,members/* probesFor */.t2)(index, use))
        return false;
    const value = index.resolve(use.value);
    if (!value)
        return resembles(index, use, owner);
    if (value.kind === 'module')
        return false;
    if (value.kind === 'external')
        return isProxyFor(index, value.origin, owner);
    if (owner.kind === 'module' || (value.kind !== 'class' && value.kind !== 'instance'))
        return false;
    const order = index.mro(value.definition);
    return order.includes(owner) && !order.some((each) => (0,members/* isOpenClass */.nQ)(index, each, use.attr));
}
/** A name that its file never binds, and lists in a string after the module's name, as lazy importers have it. */
function isImportedByString(index, use, owner) {
    const listed = new RegExp(String.raw `^${index.qualifiedName(owner)}[:.](.*,)?${use.id}\b`);
    return (index.bindingsOf(use).length === 0 &&
        (0,walk/* findAll */.JW)(index.moduleOf(use).node, 'Str').some(({ value }) => listed.test(value)));
}
/** A library's object that stands in for the owner: `import_module("shop.cart")`, `SimpleLazyObject(Cart)`. */
function isProxyFor(index, made, owner) {
    const [target] = made?.kind === 'Call' && /lazy|proxy|import/i.test((0,syntax_read/* lastName */.UK)(made.func) ?? '') ? made.args : [];
    if (!target)
        return false;
    const dotted = index.stringOf(target);
    const given = dotted ? index.lookUp(dotted, index.moduleOf(target).path) : index.resolve(target);
    if (given?.kind === 'module')
        return given.module === owner;
    const [result] = given?.kind === 'function' ? given.definition.returns : [];
    const value = result ? index.resolve(result) : given;
    return ((value?.kind === 'class' || value?.kind === 'instance') &&
        index.mro(value.definition).some((each) => each === owner));
}
/** For an object of unknown type: the name is private, the object is called after the owner, or it is used like one. */
function resembles(index, use, owner) {
    const plain = (name = '') => name.replaceAll('_', '').toLowerCase();
    const title = owner.kind === 'class' ? owner.node.name : (0,modules_locations/* split */.lD)((0,layout/* locationOf */.hD)(owner.path))[1];
    if (use.attr.startsWith('_') || plain((0,syntax_read/* lastName */.UK)((0,syntax_read/* withoutCall */.$2)(use.value))) === plain(title))
        return true;
    const { node } = index.scopeOf(use);
    return [...definedIn(index, owner).keys()]
        .filter((name) => SEVERAL_WORDS.test(name))
        .flatMap((name) => (0,references/* referencesIn */.i)(index.moduleOf(use)).get(name) ?? [])
        .some((each) => each.kind === 'Attribute' && (0,walk/* contains */.gR)(node, each) && index.textOf(each.value) === index.textOf(use.value));
}

// EXTERNAL MODULE: ./build/src/python/semantic/names/builtins.js
var builtins = __webpack_require__(13772);
;// CONCATENATED MODULE: ./build/src/checkers/rules/breakage/missing-name.js
















async function missing_name_check(program) {
    const hits = [];
    for (const module of program.reach.dependents) {
        if (!program.change.inScope(module.path))
            continue;
        for (const use of [...(0,references/* referencesIn */.i)(module).values()].flat()) {
            if (use.kind === 'Name' && !module.bindings.has('*'))
                continue;
            const [absence, error] = use.kind === 'Name'
                ? [await lostByStar(program, module, use), 'NameError']
                : [await missingAttribute(program, use), 'AttributeError'];
            if (absence && !(0,expected_errors/* mayFail */.YO)(use, error))
                hits.push(hitOf(program, use, absence, error));
        }
    }
    const proven = new Set(hits.map(keyOf));
    const likely = [...leftoversOf(program)].map((leftover) => leftoverHit(program, leftover));
    return [...hits, ...likely.filter((hit) => !proven.has(keyOf(hit)))];
}
function keyOf({ path, line, subject }) {
    return [path, line, subject].join();
}
function leftoverHit({ index }, { use, owner, removal }) {
    const subject = use.kind === 'Name' ? use.id : use.attr;
    return {
        ...index.locate(use),
        severity: 'high',
        subject,
        message: `\`${owner.kind === 'class' ? owner.name : owner.path}\` no longer has \`${subject}\`, and nothing else in the project does, so this very likely fails.`,
        trace: [removal, index.step(use, 'it is still used')],
    };
}
async function missingAttribute(program, use) {
    const { index } = program;
    if ((0,syntax_read/* isTarget */.Ex)(use))
        return undefined;
    const emptied = await lostWithInit(program, use);
    if (emptied)
        return emptied;
    const absence = (await missingFromModule(program, use)) ?? removedFromClass(program, use);
    return absence && !(0,members/* probesFor */.t2)(index, use) && ((0,syntax_read/* isSuperCall */.aA)(use.value) || (await isProven(program, use.value)))
        ? absence
        : undefined;
}
async function missingFromModule(program, use) {
    const { index } = program;
    const owner = isImported(index, use.value) ? index.resolve(use.value) : undefined;
    if (owner?.kind !== 'module' || !(await lacksName(program, owner, use.attr, use)))
        return undefined;
    return { words: `\`${owner.path ?? `${owner.location}/`}\` has no \`${use.attr}\`` };
}
/** A folder that loses its `__init__.py` can still be imported, and has none of the names that the file gave it. */
async function lostWithInit(program, use) {
    const { index, base, change, snapshot } = program;
    const module = index.moduleOf(use);
    if (!base || !change.deleted.some(({ path }) => path.endsWith('/__init__.py')))
        return undefined;
    if (base.index.moduleAt(module.path) !== module || !isImported(base.index, use.value))
        return undefined;
    const [was, is] = [base.index.resolve(use.value), index.resolve(use.value)];
    if (was?.kind !== 'module' || !was.module || (is?.kind === 'module' && is.path))
        return undefined;
    const { location } = was;
    const removed = (0,imports/* bindingIn */.Bc)(base.index.project.layout, was.module, use.attr);
    const isLost = filesOf(snapshot).hasFolder(location) &&
        !(await filesOf(snapshot).dependsOn((0,modules_locations/* split */.lD)(location)[1], module.path)) &&
        (await lacksName(program, { kind: 'module', location }, use.attr, use));
    return removed && isLost && !(0,members/* probesFor */.t2)(index, use) && (await isProven(base, use.value))
        ? { words: `\`${location}/\` has no \`${use.attr}\``, removed }
        : undefined;
}
function isImported(index, node) {
    if (node.kind === 'Attribute' ? !isImported(index, node.value) : node.kind !== 'Name')
        return false;
    return index.resolve(node)?.kind === 'module' && (0,dynamic_proof/* bindingsBehind */.Vf)(index, node).every(({ kind }) => kind === 'import');
}
function removedFromClass(program, use) {
    const receiver = (0,members/* lostMembers */.Uk)(program).has(use.attr) ? (0,members/* receiverOf */.Vg)(program.index, use) : undefined;
    const removed = receiver && (0,members/* removedMember */.vH)(program, receiver, use);
    return removed && { words: `\`${receiver.name}\` no longer has \`${use.attr}\``, removed };
}
async function lostByStar(program, module, use) {
    const { index, base } = program;
    const earlier = base?.index.moduleAt(module.path);
    if (!base || !earlier || (0,builtins/* isBuiltin */.i)(use.id) || index.bindingsOf(use).length > 0)
        return undefined;
    const removed = (0,imports/* bindingIn */.Bc)(base.index.project.layout, earlier, use.id);
    const owner = { kind: 'module', location: (0,layout/* locationOf */.hD)(module.path), module };
    if (!removed || !(await lacksName(program, owner, use.id, use)))
        return undefined;
    return { words: `No star import gives this file \`${use.id}\` any more`, removed };
}
function hitOf({ index }, use, { words, removed }, error) {
    const isInert = (0,static_conditions/* isForTypeCheckers */.It)(use) || (0,walk/* isInAnnotation */.p9)(use);
    const origin = removed ? ` (it was in \`${index.scopeOf(removed.node).path}\`)` : '';
    return {
        ...index.locate(use),
        severity: isInert ? 'medium' : 'critical',
        subject: use.kind === 'Name' ? use.id : use.attr,
        message: `${words}${origin}, so ${isInert ? 'this names no type' : `this raises \`${error}\``}.`,
    };
}
const missing_name_cart = (method, base = '') => `class Cart${base}:\n    def ${method}(self):\n        return 0\n`;
const CHECKOUT = 'from cart import Cart\n\ndef pay(cart: Cart):\n    return cart.total()\n';
const UNTYPED = 'def pay(cart):\n    return cart.net_total()\n';
const STARRED = 'from limits import *\n\nprint(TIMEOUT)\n';
const missing_name_rule = {
    id: 'missing-name',
    title: "A name that the project's own module or class does not have",
    dimension: 'correctness',
    ceiling: 'critical',
    reason: 'Reading a name that was removed, renamed or misspelt raises an error only when that line is reached, often in a file that the diff does not show.',
    advice: 'Use the present name, or keep the old one as an alias.',
    citation: {
        title: 'The Python Language Reference',
        section: 'Attribute references',
        url: 'https://docs.python.org/3/reference/expressions.html#attribute-references',
    },
    bad: [
        {
            files: {
                'limits.py': 'TIMEOUT_SECONDS = 5\n',
                'app.py': 'import limits\n\nprint(limits.TIMEOUT)  # flagged: critical\n',
            },
        },
        {
            before: { 'cart.py': missing_name_cart('total'), 'app.py': CHECKOUT },
            files: { 'cart.py': missing_name_cart('price'), 'app.py': flagged(CHECKOUT, 4, 'critical') },
        },
        {
            before: { 'limits.py': 'TIMEOUT = 5\n', 'app.py': STARRED },
            files: { 'limits.py': 'TIMEOUT_SECONDS = 5\n', 'app.py': flagged(STARRED, 3, 'critical') },
        },
        {
            before: { 'cart.py': missing_name_cart('net_total'), 'app.py': UNTYPED },
            files: { 'cart.py': missing_name_cart('net_price'), 'app.py': flagged(UNTYPED, 2, 'high') },
        },
    ],
    good: [{ files: { 'limits.py': 'TIMEOUT = 5\n', 'app.py': 'import limits\n\nprint(limits.TIMEOUT)\n' } }],
    doNotFlag: [
        {
            text: 'A name that other code assigns, or that `__getattr__` may give.',
            example: { files: { 'state.py': '', 'app.py': 'import state\n\nstate.ready = True\nprint(state.ready)\n' } },
        },
        {
            text: 'A use that is guarded by `hasattr` or `except AttributeError`.',
            example: {
                files: { 'limits.py': '', 'app.py': 'import limits\n\nprint(hasattr(limits, "TIMEOUT") and limits.TIMEOUT)\n' },
            },
        },
        {
            text: "A removed member that a subclass, a library's base class, a metaclass or a decorator may still give.",
            example: {
                before: { 'cart.py': missing_name_cart('total'), 'app.py': CHECKOUT },
                files: { 'cart.py': `from baskets import Basket\n\n${missing_name_cart('price', '(Basket)')}`, 'app.py': CHECKOUT },
            },
        },
        {
            text: 'An attribute that the class never declared: a mixin or a framework may set it.',
            example: python `
        class Greeting:
            def text(self):
                return f"Hello, {self.user}"
      `,
        },
    ],
    check: missing_name_check,
};
/* harmony default export */ const missing_name = (missing_name_rule);

// EXTERNAL MODULE: ./build/src/change/wiring-files.js
var wiring_files = __webpack_require__(90200);
// EXTERNAL MODULE: ./build/src/python/models/pages/renderings.js
var renderings = __webpack_require__(14895);
;// CONCATENATED MODULE: ./build/src/python/templates/libraries.js
// Which templates can come from an installed library, and so need no file in the project.




/** What Django and Django REST framework bring. `registration/login.html` is not among them. */
const DJANGOS = /^(admin\/([^/]+$|(auth|edit_inline|includes|widgets)\/)|registration\/(logged_out|password_)|auth\/widgets\/|(admin_doc|django|gis|postgres|rest_framework)\/|sitemap(_index)?\.xml$)/;
/** The libraries that may have templates. Undefined when the project is part of a site whose settings are elsewhere. */
const librariesOf = (0,memoise/* weakMemoise */.aD)((templates) => {
    const { index } = templates;
    if (!index.usesPackage('django') && (0,named_values/* isPlugIn */.i5)(templates))
        return undefined;
    if (!index.usesPackage('django'))
        return [...(0,named_values/* flaskExtensions */.EO)(index), ...(index.usesPackage('sqladmin') ? ['sqladmin'] : [])];
    const settings = (0,named_values/* shippedModulesWith */.Lv)(index, 'INSTALLED_APPS');
    const named = settings.flatMap(({ node, path }) => [...(0,walk/* findAll */.JW)(node, 'Assign'), ...(0,walk/* findAll */.JW)(node, 'AugAssign'), ...(0,walk/* findAll */.JW)(node, 'Expr')]
        .filter((statement) => /^\w*APPS\b/.test(index.textOf(statement)))
        .flatMap((statement) => (0,walk/* findAll */.JW)(statement, 'Str'))
        .filter(({ value }) => /^(?!django\.)[\w.]+$/.test(value))
        .filter(({ value }) => index.importModule(value.replace(/\..*/, ''), 0, path)?.kind !== 'module'));
    return settings.length > 0 ? named.map(({ value }) => value) : undefined;
});
/** Whether a name is in a folder that is named after a library, so that a file of the project's only overrides it. */
function isLibraryTemplate(templates, name) {
    if (templates.index.usesPackage('django') && DJANGOS.test(name))
        return true;
    const squashed = (text) => text.toLowerCase().replace(/[^a-z\d]/g, '');
    const folder = squashed(name.includes('/') ? name.replace(/\/.*/, '') : '');
    const resembles = (library) => squashed(library).includes(folder) || folder.includes(squashed(library.replace(/\..*/, '')));
    return folder !== '' && (librariesOf(templates) ?? []).some(resembles);
}
/** Whether a library may have a template that the project never had. */
function mayComeFromLibrary(templates, name, isParent = false) {
    const { snapshot, searchPath } = templates;
    const libraries = librariesOf(templates);
    if (isLibraryTemplate(templates, name))
        return true;
    if (libraries?.length === 0)
        return false;
    const isPartOfSite = libraries === undefined && (0,named_values/* isPackage */.dn)(snapshot);
    // Libraries keep their templates in folders, all but a theme's outermost page.
    if (!name.includes('/'))
        return isPartOfSite || (isParent && libraries !== undefined);
    const folder = name.replace(/\/.*/, '');
    const isOwn = (path) => path.endsWith('.py')
        ? external_node_path_.posix.basename(external_node_path_.posix.dirname(path)) === folder
        : !isPartOfSite &&
            !isParent &&
            path.includes(`/${folder}/`) &&
            path.startsWith(`${searchPath.folderOf(path)}/${folder}/`);
    return ![...snapshot.paths].some(isOwn);
}

;// CONCATENATED MODULE: ./build/src/checkers/rules/breakage/analysis/template-paths.js











const NOT_FOUND = ['TemplateDoesNotExist', 'TemplateNotFound', 'TemplatesNotFound'];
/** What templates are built from. */
const SOURCE_SUFFIXES = ['.mjml', '.pug', '.haml', '.md', '.rst', '.in'];
const READER = {
    inModule: ({ index }, module) => (0,renderings/* renderingsIn */.R)(index, module)
        .filter(({ node }) => index.moduleOf(node) === module && !(0,expected_errors/* mayFail */.YO)(node, ...NOT_FOUND))
        .map(({ node, names }) => ({ ...index.locate(node), names })),
    inTemplate: (_, template) => (0,templates_references/* templateUsesIn */.qe)(template),
    keyOf: ({ names }) => names.join(),
};
/** The uses of a template that the change adds or breaks. Only the head is asked, as it compares itself with the base. */
async function missingTemplates(program) {
    const { change, snapshot } = program;
    const [head, base] = [(0,templates_templates/* templatesOf */.r)(program), (0,templates_templates/* templatesOf */.r)(program.base)];
    if (!head || snapshot !== change.head)
        return [];
    const gone = [...change.changedPaths].filter((path) => !snapshot.paths.has(path) &&
        !path.endsWith('.py') &&
        !(0,test_code/* isTestPath */.MQ)(path) &&
        ((0,wiring_files/* mayBeTemplate */.Lz)(path) || path.includes('templates/')));
    const added = await newUses(change, head, base, READER);
    const older = base
        ? await usesOfWords(head, base, [...new Set(gone.map((path) => external_node_path_.posix.basename(path)))], READER)
        : [];
    const hits = [];
    for (const use of (0,distinct/* distinct */.d)([...added, ...older])) {
        const { path, line, endLine, names } = use;
        if (names.some((name) => head.searchPath.providersOf(name).sure.length > 0))
            continue;
        const [lost] = base ? names.flatMap((name) => lostFiles(name, head, base)) : [];
        if (!lost && !added.includes(use))
            continue;
        const excuses = await Promise.all(names.map((name) => mayExist(name, use, head, lost)));
        if (excuses.includes(true))
            continue;
        const name = names[0]?.replace(/^\//, '');
        const moved = lost &&
            [...change.changedPaths].find((other) => snapshot.paths.has(other) &&
                !base?.snapshot.paths.has(other) &&
                external_node_path_.posix.basename(other) === external_node_path_.posix.basename(lost));
        const cause = lost
            ? `this change ${moved ? `moves it to \`${moved}\`` : `removes \`${lost}\``}`
            : 'no folder of templates has it';
        hits.push({ path, line, endLine, subject: name, message: `The template \`${name}\` cannot be loaded: ${cause}.` });
    }
    return hits;
}
/** The files that a name meant in the base, if the head has nothing in their place. */
function lostFiles(name, head, base) {
    const [before, after] = [base.searchPath.providersOf(name), head.searchPath.providersOf(name)];
    if (before.sure.length === 0)
        return after.possible.length === 0 ? before.possible : [];
    return after.possible.every((path) => before.possible.includes(path)) ? before.sure : [];
}
/** Whether a template that no searched folder has may be there all the same when the code runs. */
async function mayExist(name, { isParent, path }, head, lost) {
    const { searchPath, snapshot } = head;
    const stem = external_node_path_.posix.basename(name, external_node_path_.posix.extname(name));
    const isBuilt = [...snapshot.paths].some((other) => (0,wiring_files/* mayBeTemplate */.Lz)(name) &&
        SOURCE_SUFFIXES.some((suffix) => other.endsWith(`/${stem}${suffix}`) && searchPath.folderOf(other) && !name.endsWith(suffix)));
    const folders = new Set([...snapshot.paths].flatMap((other) => searchPath.folderOf(other) ?? []));
    const places = lost
        ? [lost]
        : [...folders, 'templates', external_node_path_.posix.join(external_node_path_.posix.dirname(path), 'templates')].map((folder) => external_node_path_.posix.join(folder, name));
    const ignored = await Promise.all(places.filter((place) => !place.startsWith('.')).map((place) => filesOf(snapshot).isIgnored(place)));
    if (isBuilt || ignored.includes(true) || isLibraryTemplate(head, name))
        return true;
    if (lost)
        return false;
    // With no templates at all, the project gets them from somewhere else.
    const isUnknown = searchPath.isOpen || folders.size === 0 || searchPath.providersOf(name).possible.length > 0;
    return isUnknown || mayComeFromLibrary(head, name, isParent);
}

;// CONCATENATED MODULE: ./build/src/checkers/rules/breakage/missing-template.js


/** A Django application with one template, and a view that renders `name`. */
function shop(file, name, mark = '') {
    return {
        'shop/views.py': `from django.shortcuts import render\n\ndef cart(request):\n    return render(request, '${name}')${mark}\n`,
        [`shop/templates/${file}`]: '<p>Cart</p>\n',
    };
}
const BUILT = { ...shop('shop/cart.html', 'shop/app.html'), '.gitignore': 'app.html\n' };
/* harmony default export */ const missing_template = ({
    id: 'missing-template',
    title: 'A template that is rendered, extended or included does not exist',
    dimension: 'correctness',
    ceiling: 'high',
    reason: 'A template is looked for only when it is rendered, so the page fails for its first visitor.',
    advice: "Use the template's present path, from its folder of templates, or add the file.",
    citation: {
        title: 'Django: django.template.loader',
        section: 'get_template()',
        url: 'https://github.com/django/django/blob/main/django/template/loader.py',
    },
    check: missingTemplates,
    bad: [
        {
            before: shop('shop/cart.html', 'shop/cart.html'),
            files: shop('shop/basket.html', 'shop/cart.html', '  # flagged: high'),
        },
    ],
    good: [{ files: shop('shop/cart.html', 'shop/cart.html') }],
    doNotFlag: [
        {
            text: "A library's template, also when the project's own copy of it is removed.",
            example: {
                before: shop('admin/index.html', 'admin/index.html'),
                files: shop('shop/cart.html', 'admin/index.html'),
            },
        },
        {
            text: 'A template that a build writes.',
            example: { files: BUILT },
        },
        {
            text: 'A name that a loader of the project may supply.',
            example: {
                files: {
                    'templates/base.html': '<p>Shop</p>\n',
                    'app.py': python `
            from flask import Flask, render_template
            from jinja2 import DictLoader

            app = Flask(__name__)
            app.jinja_loader = DictLoader({'cart.html': '<p>Cart</p>'})

            @app.get('/')
            def cart():
                return render_template('cart.html')
          `,
                },
            },
        },
    ],
});

;// CONCATENATED MODULE: ./build/src/checkers/rules/breakage/unset-attribute.js










function* unset_attribute_check({ index, reach }) {
    for (const definition of reach.reviewed.flatMap(({ classes }) => classes))
        for (const [name, stores] of definition.attributes) {
            const hit = withoutSlot(index, definition, name, stores) ?? withoutFirstValue(index, definition, name, stores);
            if (hit)
                yield hit;
        }
}
function withoutFirstValue(index, definition, name, stores) {
    const inHandler = ({ node }) => (0,branches/* surroundings */.i5)(node).some(({ kind }) => kind === 'ExceptHandler');
    const needs = stores.map(({ node }) => readBefore(index, node, name));
    if (!stores.every((store, i) => needs[i] ?? inHandler(store)))
        return undefined;
    const uses = ((0,references/* referencesIn */.i)(index.moduleOf(definition.node)).get(name) ?? []).filter((use) => (0,syntax_read/* dottedName */._P)(use) === `self.${name}` && (0,walk/* contains */.gR)(definition.node, use));
    // A test of the attribute asks whether the error has happened, so it expects a value when it has not.
    const read = needs.find(Boolean) ?? uses.find((use) => isTested(use) && !isBehindState(index, use, stores));
    if (!read || (0,expected_errors/* mayFail */.YO)(read, 'AttributeError') || (0,members/* probesFor */.t2)(index, read))
        return undefined;
    if (!index.methodOf(definition, '__init__') || maySetElsewhere(index, definition, read))
        return undefined;
    // A store that a nested function makes is not among the class's own.
    if (uses.some((use) => (0,syntax_read/* isTarget */.Ex)(use) && !stores.some(({ node }) => node === use)))
        return undefined;
    const when = needs.every(Boolean) ? 'after it has been read' : 'when an error is handled';
    return {
        ...index.locate(read),
        subject: name,
        message: `\`${definition.name}\` sets \`${name}\` only ${when}, so this raises \`AttributeError\` until then.`,
    };
}
/** The read of the same attribute that must succeed before a store runs: in `+=`, in its value, or in a test above. */
function readBefore(index, store, name) {
    const { parent } = store;
    if (parent?.kind === 'AugAssign' && store.kind === 'Attribute')
        return store;
    const first = [...(parent?.kind === 'Assign' && parent.value ? [parent.value] : [])];
    const mentions = index.textOf(index.scopeOf(store).node).split(`.${name}`).length - 1;
    return [...first, ...(mentions > 1 ? (0,exits/* guardsOf */.g0)(index, store).map(({ test }) => test) : [])]
        .flatMap((each) => (0,walk/* findAll */.JW)(each, 'Attribute').map((read) => ({ read, each })))
        .find(({ read, each }) => (0,syntax_read/* dottedName */._P)(read) === `self.${name}` &&
        index.scopeOf(read) === index.scopeOf(store) &&
        !(0,branches/* branchesAround */.M$)(read).some(({ test }) => (0,walk/* contains */.gR)(each, test)))?.read;
}
function isTested(node) {
    const { parent } = node;
    if (parent?.kind === 'UnaryOp')
        return parent.op === 'not';
    if (parent?.kind === 'Compare')
        return (0,syntax_read/* isConstant */.VO)(parent.comparators[0], null);
    return parent !== undefined && 'test' in parent && parent.test === node;
}
/** Whether a test before the read looks at another attribute that is set together with this one. */
function isBehindState(index, use, stores) {
    const setTogether = stores
        .flatMap(({ node }) => (0,walk/* findAll */.JW)(index.scopeOf(node).node, 'Attribute').filter(syntax_read/* isTarget */.Ex))
        .map(({ attr }) => attr);
    return (0,exits/* guardsOf */.g0)(index, use).some(({ test }) => (0,walk/* findAll */.JW)(test, 'Attribute').some(({ attr }) => setTogether.includes(attr)));
}
function maySetElsewhere(index, definition, read) {
    const { attr } = read;
    const mayHave = (each) => each.bindings.has(attr) || (each !== definition && each.attributes.has(attr)) || (0,members/* isOpenClass */.nQ)(index, each, attr);
    if (index.mro(definition).some(mayHave))
        return true;
    const family = (0,definitions_classes/* familyOf */.Ap)(index, definition);
    return family.some(mayHave) || (0,patches/* gainsComputedNames */.wf)(index, family) || (0,patches/* isPatched */.oR)(index, family, attr, read);
}
function withoutSlot(index, definition, name, [store]) {
    const refuses = (each) => (0,definitions_classes/* slotNames */.Do)(index, each)?.every((slot) => slot !== name && slot !== '__dict__') === true &&
        ![name, '__setattr__'].some((member) => each.bindings.has(member)) &&
        each.node.decorators.length + each.node.keywords.length + (0,definitions_classes/* opaqueBases */.W4)(index, each).length === 0;
    if (!store || name.startsWith('__') || !index.mro(definition).every(refuses))
        return undefined;
    const owner = store.node.kind === 'Attribute' ? index.resolve(store.node.value) : undefined;
    if (owner?.kind !== 'instance' || (0,expected_errors/* mayFail */.YO)(store.node, 'AttributeError'))
        return undefined;
    // A mixin leaves the slots to the classes that use it.
    if (!(0,definitions_classes/* slotNames */.Do)(index, definition)?.length || !(0,definitions_classes/* familyOf */.Ap)(index, definition).every(refuses))
        return undefined;
    return {
        ...index.locate(store.node),
        subject: name,
        message: `\`${name}\` is not in the \`__slots__\` of \`${definition.name}\`, so setting it raises \`AttributeError\`.`,
    };
}
const unset_attribute_client = (start, mark = '', base = '') => `class Client${base}:\n    def __init__(self, connect):\n        self.connect = connect\n${start}\n` +
    `    def open(self):\n        if not self.session:${mark}\n            self.session = self.connect()\n`;
/* harmony default export */ const unset_attribute = ({
    id: 'unset-attribute',
    title: 'An attribute that is read before anything can have set it, or that has no slot',
    dimension: 'correctness',
    ceiling: 'high',
    reason: 'An instance has only the attributes that were assigned to it, and with `__slots__` only those listed can be. Any other raises `AttributeError`.',
    advice: 'Give the attribute a first value in `__init__`, and list it in `__slots__` if the class has them.',
    citation: {
        title: 'The Python Language Reference',
        section: 'Attribute references',
        url: 'https://docs.python.org/3/reference/expressions.html#attribute-references',
    },
    bad: [
        unset_attribute_client('', '  # flagged: high'),
        python `
      class Upload:
          def __init__(self, stream):
              self.stream = stream

          def write(self, data):
              try:
                  self.stream.write(data)
              except OSError:
                  self.failed = True

          def close(self):
              if not self.failed:  # flagged: high
                  self.stream.commit()
    `,
        python `
      class Point:
          __slots__ = ("x", "y")

          def __init__(self, x, y, z):
              self.x, self.y = x, y
              self.z = z  # flagged: high
    `,
    ],
    good: [unset_attribute_client('        self.session = None\n')],
    doNotFlag: [
        {
            text: "An attribute that a subclass, a library's base class or other code may set.",
            example: `from remote import Base\n\n${unset_attribute_client('', '', '(Base)')}`,
        },
        {
            text: 'An attribute that another method sets, though it may not have run yet.',
            example: unset_attribute_client('\n    def reset(self):\n        self.session = None\n'),
        },
        {
            text: 'A class with `__slots__` whose base has none, and so gives it a `__dict__`.',
            example: python `
        class Shape:
            pass

        class Point(Shape):
            __slots__ = ("x",)

            def move(self, y):
                self.y = y
      `,
        },
    ],
    check: unset_attribute_check,
});

// EXTERNAL MODULE: ./build/src/support/deadline.js
var deadline = __webpack_require__(80021);
;// CONCATENATED MODULE: ./build/src/python/semantic/control-flow/correlation.js






/** The value of an `if`'s test, when the same test was made before it: around it, in an early exit, or in `earlier`. */
function impliedBy(index, node, earlier, held) {
    const asked = withoutNot({ test: node.test, holds: true });
    const known = earlier?.kind === 'If' && held !== undefined ? [{ test: earlier.test, holds: held }] : [];
    const same = [...known, ...(0,exits/* guardsOf */.g0)(index, node)]
        .map(withoutNot)
        .find(({ test }) => (0,lexical/* textOf */.b6)(test) === (0,lexical/* textOf */.b6)(asked.test));
    const isRebound = (0,walk/* findAll */.JW)(node.test, 'Name')
        .flatMap(index.bindingsOf)
        .some((binding) => same && same.test.end < binding.node.start && binding.node.start < node.start);
    return same && !isRebound ? same.holds === asked.holds : undefined;
}
/** Whether a test may tell which way `earlier` went: it looks at what that tested, or at what it changed beside `stores`. */
function areRelated(index, test, earlier, stores) {
    const involved = [];
    (0,walk/* walk */.GG)(earlier, (node) => {
        if ('test' in node)
            involved.push(node.test);
        else if (node.kind === 'For' || node.kind === 'Match')
            involved.push(node.kind === 'For' ? node.iter : node.subject);
        else if (node.kind === 'AugAssign')
            involved.push(node.target);
        else if (node.kind === 'Expr' || ((0,syntax_read/* isTarget */.Ex)(node) && !stores.includes(node)))
            involved.push(node);
    });
    const subjects = subjectsOf(index, involved);
    return [...subjectsOf(index, [test])].some((subject) => subjects.has(subject));
}
/** Whether an `elif` with no `else` ends a list of cases, which its author may know to be complete. */
function isExhaustive(last, sets) {
    const { parent } = last;
    if (last.orelse.length > 0 || parent?.kind !== 'If' || parent.orelse.length !== 1 || parent.orelse[0] !== last)
        return false;
    const isCase = ({ test }) => test.kind === 'Compare' || (test.kind === 'Call' && (0,syntax_read/* lastName */.UK)(test.func) === 'isinstance');
    return parent.body.some(sets) || (isCase(parent) && isCase(last));
}
/** Whether a loop has a first round: it is endless, what it goes through is written out, or that was tested before. */
function surelyRuns(index, loop) {
    if (loop.kind === 'While')
        return (0,static_conditions/* staticTruth */.ED)(loop.test) === true;
    const subjects = subjectsOf(index, [loop.iter]);
    const wasTested = ({ test }) => [...subjectsOf(index, [test])].some((each) => subjects.has(each));
    return isFilled(index, loop.iter) || (0,exits/* guardsOf */.g0)(index, loop).some(wasTested);
}
function isFilled(index, items) {
    if (items.kind === 'Call') {
        const [first] = items.args;
        const name = (0,syntax_read/* lastName */.UK)(items.func) ?? '';
        if (/^(enumerate|sorted|reversed)$/.test(name))
            return first !== undefined && isFilled(index, first);
        return name === 'range' ? !(0,lexical/* textOf */.b6)(items).includes('len(') : /^(count|cycle|split)$/.test(name);
    }
    const value = index.resolve(items);
    return value?.kind === 'literal' && Boolean((0,syntax_read/* elementsOf */.ZE)(value.node)?.length);
}
/** The variables and attributes that some code looks at, with those that the local ones were computed from. */
function subjectsOf(index, nodes) {
    const subjects = new Set();
    const visit = (node) => {
        const name = node.kind === 'Name' || node.kind === 'Attribute' ? (0,syntax_read/* dottedName */._P)(node) : undefined;
        if (!name)
            return true;
        const subject = /^((self|cls)\.)?[^.]+/.exec(name)?.[0] ?? name;
        const bindings = node.kind === 'Name' ? index.bindingsOf(node) : [];
        if (subjects.has(subject) || ((0,builtins/* isBuiltin */.i)(subject) && bindings.length === 0))
            return false;
        subjects.add(subject);
        const scope = index.scopeOf(node).node;
        for (const binding of bindings)
            if ('value' in binding && binding.value && (0,walk/* contains */.gR)(scope, binding.value))
                (0,walk/* walk */.GG)(binding.value, visit);
        return false;
    };
    for (const node of nodes)
        (0,walk/* walk */.GG)(node, visit);
    return subjects;
}
function withoutNot({ test, holds }) {
    return test.kind === 'UnaryOp' && test.op === 'not'
        ? withoutNot({ test: test.operand, holds: !holds })
        : { test, holds };
}

;// CONCATENATED MODULE: ./build/src/python/semantic/control-flow/unset-paths.js
// Follows one local variable through its function, along the paths on which it has no value yet.







const MAX_PATHS = 8;
const CAN_RAISE = /^(Call|Subscript|Attribute|Await|Yield|BinOp|Raise|Assert|Import|ImportFrom)$/;
/** The reads that can be reached while the variable has no value, each with the surest path to it. */
function unsetReads(index, body, variable) {
    const walker = new Walker(index, variable);
    walker.block(body, [{}]);
    return walker.found;
}
class Walker {
    index;
    variable;
    found = new Map();
    /** The loops around the current statement, innermost last, with the paths that jump out of a round. */
    loops = [];
    constructor(index, variable) {
        this.index = index;
        this.variable = variable;
    }
    block(statements, entering) {
        (0,deadline/* checkDeadline */.Ft)('following a variable');
        return statements.reduce((paths, statement) => (paths.length > 0 ? unset_paths_distinct(this.statement(statement, paths)) : paths), entering);
    }
    statement(node, paths) {
        switch (node.kind) {
            case 'If':
                return this.branch(node, this.evaluate(node.test, paths));
            case 'For':
            case 'While':
                return this.loop(node, this.evaluate(node.kind === 'For' ? node.iter : node.test, paths));
            case 'Try':
                return this.attempt(node, paths);
            case 'With': {
                const entered = node.items.reduce((open, item) => this.evaluate(item, open), paths);
                const swallowed = (0,expected_errors/* swallowsErrors */._J)(node) ? this.interrupted(node, node.body, entered) : [];
                return [...this.block(node.body, entered), ...swallowed];
            }
            case 'Match':
                return this.match(node, this.evaluate(node.subject, paths));
            case 'FunctionDef':
            case 'ClassDef':
                return this.sets(node) ? [] : paths;
            case 'Assert':
                return (0,static_conditions/* staticTruth */.ED)(node.test) === false ? [] : this.guarded(node.test, this.evaluate(node.test, paths));
            case 'Break':
            case 'Continue':
                this.loops.at(-1)?.[node.kind].push(...paths);
                return [];
            default: {
                const after = this.evaluate(node, paths);
                return after.length > 0 && this.stops(node) ? [] : after;
            }
        }
    }
    /** Notes the reads in a simple statement or an expression, and ends the paths if it sets the variable. */
    evaluate(node, paths) {
        const stores = this.variable.stores.filter((store) => (0,walk/* contains */.gR)(node, store));
        if (stores.some(({ parent }) => parent?.kind === 'NamedExpr'))
            return [];
        for (const read of this.variable.reads.filter((each) => (0,walk/* contains */.gR)(node, each))) {
            const tests = [
                ...(0,branches/* branchesAround */.M$)(read).map(({ test }) => test),
                ...(0,walk/* ownNodes */.Gk)(node).flatMap((each) => each.kind === 'Comprehension' && (0,walk/* contains */.gR)(each, read) ? each.clauses.map(({ iter }) => iter) : []),
            ].filter((test) => (0,walk/* contains */.gR)(node, test) && !(0,walk/* contains */.gR)(test, read));
            const [path] = unset_paths_distinct(tests.reduce((open, test) => this.guarded(test, open), paths));
            if (path)
                this.found.set(read, path);
        }
        return stores.length > 0 ? [] : paths;
    }
    branch(node, paths) {
        if (!this.concerns(node))
            return paths;
        const sets = this.sets(node);
        const arm = (holds) => {
            if ((0,static_conditions/* staticTruth */.ED)(node.test) === !holds)
                return [];
            const open = paths.flatMap((path) => {
                const implied = impliedBy(this.index, node, path.skipped, path.held);
                if (implied !== undefined)
                    return implied === holds ? [path] : [];
                const isFirstChance = sets && !path.skipped;
                return isFirstChance && !this.carries(node) ? [path] : this.guarded(node.test, [path]);
            });
            const after = this.block(holds ? node.body : node.orelse, open);
            const isDoubtful = !holds && isExhaustive(node, (each) => this.sets(each));
            return sets ? after.map((path) => skipping(path, node, isDoubtful, holds)) : after;
        };
        return [...arm(true), ...arm(false)];
    }
    loop(node, paths) {
        const head = node.kind === 'For' ? node.iter : node.test;
        const isEndless = node.kind === 'While' && (0,static_conditions/* staticTruth */.ED)(head) === true;
        if (!isEndless && !this.concerns(node))
            return paths;
        const sets = this.sets(node);
        const isSure = surelyRuns(this.index, node);
        const jumps = { node, Break: [], Continue: [] };
        const entering = isSure ? paths : this.guarded(head, paths);
        this.loops.push(jumps);
        const rounds = this.block(node.body, node.kind === 'For' && this.sets(node.target) ? [] : entering);
        this.loops.pop();
        // A `while` that sets the variable usually goes on until it has, and so does a `for` that counts attempts.
        const isRetry = sets && (node.kind === 'While' || isSure);
        const finished = isEndless || isRetry ? [] : [...rounds, ...jumps.Continue, ...(isSure ? [] : paths)];
        const leaving = [...this.block(node.orelse, finished), ...jumps.Break];
        return sets ? leaving.map((path) => skipping(path, node, true)) : leaving;
    }
    attempt(node, paths) {
        const failed = this.interrupted(node, node.body, paths);
        const passed = this.block(node.orelse, this.block(node.body, paths));
        const sets = this.sets(node);
        const handled = node.handlers.flatMap(({ target, body }) => this.block(body, target && this.sets(target) ? [] : failed));
        const leaving = [...passed, ...handled].map((path) => (sets ? skipping(path, node, false) : path));
        // On the way out with an error, an unset variable only changes which error is seen.
        this.block(node.finalbody, failed.map(doubted));
        return this.block(node.finalbody, leaving);
    }
    /** The paths on which a block raises before it has set the variable. */
    interrupted(node, body, paths) {
        const at = body.findIndex((statement) => this.sets(statement));
        // The error may arise only after the branch that sets the variable.
        if (at < 0)
            return paths.map((path) => (path.skipped ? doubted(path) : path));
        const risks = body.map((each) => [each, ...(0,walk/* ownNodes */.Gk)(each)].some(({ kind }) => CAN_RAISE.test(kind)));
        // The handler may be meant for an error that only a later statement raises.
        const isDoubtful = risks.lastIndexOf(true) > at || 'body' in (body[at] ?? {});
        return risks.slice(0, at + 1).includes(true) ? paths.map((path) => skipping(path, node, isDoubtful)) : [];
    }
    match(node, paths) {
        if (!this.concerns(node))
            return paths;
        const open = this.guarded(node.subject, paths);
        const after = node.cases.flatMap(({ pattern, guard, body }) => this.block(body, this.sets(pattern) ? [] : guard ? this.evaluate(guard, open) : open));
        const takesAll = node.cases.some(({ pattern, guard }) => pattern.kind === 'Name' && !guard);
        if (!this.sets(node))
            return takesAll ? after : [...after, ...open];
        return [...after, ...(takesAll ? [] : open.map(doubted))].map((path) => skipping(path, node, false));
    }
    /** The paths that may get past a test, whichever way it goes. One that may tell whether the variable is set ends them. */
    guarded(test, paths) {
        // A test can keep a read from the first round, and a later round has what an earlier one set.
        if (this.loops.some(({ node }) => this.sets(node)))
            return [];
        return paths.flatMap((path) => {
            if (!path.skipped)
                return [path];
            return areRelated(this.index, test, path.skipped, this.variable.stores) ? [] : [doubted(path)];
        });
    }
    sets(node) {
        return this.variable.stores.some((store) => (0,walk/* contains */.gR)(node, store));
    }
    reads(node) {
        return this.variable.reads.some((read) => (0,walk/* contains */.gR)(node, read));
    }
    /** Whether a statement may read what an earlier round of a loop has set. */
    carries(node) {
        return this.reads(node) && this.loops.some((loop) => this.sets(loop.node));
    }
    concerns(node) {
        return this.sets(node) || this.reads(node) || (0,walk/* ownNodes */.Gk)(node).some((each) => this.stops(each));
    }
    /** A helper that only may raise is taken to do so where nothing follows it in its block. */
    stops(node) {
        if (node.kind !== 'Expr')
            return /^(Return|Raise|Break|Continue|Assert)$/.test(node.kind);
        const blocks = Object.values(node.parent ?? {}).filter((field) => Array.isArray(field));
        return blocks.some((block) => block.at(-1) === node) && (0,exits/* mayLeave */.Pz)(this.index, node);
    }
}
/** The first statement that a path skips stays its cause, until one around it says more. */
function skipping(path, skipped, isDoubtful, held) {
    const keepsCause = path.skipped && !(0,walk/* contains */.gR)(skipped, path.skipped);
    return { ...(keepsCause ? path : { skipped, held }), isDoubtful: isDoubtful || path.isDoubtful };
}
function doubted(path) {
    return { ...path, isDoubtful: true };
}
/** The surest first. */
function unset_paths_distinct(paths) {
    return paths
        .toSorted((a, b) => Number(a.isDoubtful ?? false) - Number(b.isDoubtful ?? false))
        .filter((path, i, all) => all.findIndex(({ skipped, held }) => skipped === path.skipped && held === path.held) === i)
        .slice(0, MAX_PATHS);
}

;// CONCATENATED MODULE: ./build/src/checkers/rules/breakage/unset-local.js








const ERRORS = ['NameError', 'UnboundLocalError'];
function* unset_local_check(program) {
    const { index, reach } = program;
    for (const scope of reach.reviewed.flatMap(({ functions }) => functions)) {
        for (const [name, found] of unsetIn(index, scope)) {
            const counts = ({ skipped, isDoubtful }) => !skipped || (!(0,test_code/* isTestPath */.MQ)(scope.path) && (!isDoubtful || wasAlwaysSet(program, scope, name)));
            const first = [...found].find(([read, path]) => counts(path) && !(0,expected_errors/* expectsError */.rf)(read, ERRORS));
            if (first)
                yield unset_local_hitOf(index, ...first);
        }
    }
}
/** For each variable that a function reads, the reads that may find it with no value. */
function unsetIn(index, scope) {
    const found = new Map();
    const { node, calls } = scope;
    const looksAtItself = calls.some(({ func, args }) => !args[0] && /^(locals|vars|dir)$/.test((0,syntax_read/* dottedName */._P)(func) ?? ''));
    if (node.kind === 'Lambda' || looksAtItself || !index.moduleOf(node).complete)
        return found;
    const names = (0,walk/* ownNodes */.Gk)(node).filter((each) => each.kind === 'Name');
    for (const [name, uses] of (0,group_by/* groupBy */.$)(names, ({ id }) => id)) {
        const bindings = scope.bindings.get(name) ?? [];
        // An inner function that declares it `nonlocal` can set it at any time.
        if (!bindings[0] || bindings.some(({ kind, node }) => kind === 'parameter' || index.scopeOf(node) !== scope))
            continue;
        const stores = bindings.filter((each) => each.kind !== 'assignment' || each.value).map((each) => each.node);
        const sure = bindings.filter((each) => !(0,walk/* ancestorsOf */.Gw)(each.node).some((outer) => outer.kind === 'With' && (0,expected_errors/* swallowsErrors */._J)(outer)));
        const reads = uses.filter((use) => !(0,syntax_read/* isTarget */.Ex)(use) &&
            !(0,lexical/* isPlainlyBound */.Ut)(sure, scope, use) &&
            index.bindingsOf(use) === bindings &&
            !(0,walk/* isInAnnotation */.p9)(use));
        found.set(name, reads.length > 0 ? unsetReads(index, node.body, { stores, reads }) : new Map());
    }
    return found;
}
/** A doubtful path is worth a word when the change opened it, as by deleting a default or an `else`. */
function wasAlwaysSet({ base, change }, scope, name) {
    const path = change.files.find(({ head }) => head.path === scope.path)?.base?.path;
    const earlier = path && base?.index.moduleAt(path)?.functions.find((each) => each.name === scope.name);
    if (!base || !earlier || unsetIn(base.index, earlier).get(name)?.size !== 0)
        return false;
    return (earlier.bindings.get(name)?.length ?? 0) > (scope.bindings.get(name)?.length ?? 0);
}
function unset_local_hitOf(index, read, { skipped, isDoubtful }) {
    const hit = { ...index.locate(read), subject: read.id };
    if (!skipped)
        return {
            ...hit,
            message: `\`${read.id}\` is read before anything has set it, which raises \`UnboundLocalError\`.`,
        };
    const statement = `the \`${skipped.kind.toLowerCase()}\` on line ${skipped.line}`;
    return {
        ...hit,
        severity: isDoubtful ? 'medium' : 'high',
        message: `\`${read.id}\` is not set on every path through ${statement}, so reading it here can raise \`UnboundLocalError\`.`,
        trace: [
            { path: hit.path, line: skipped.line, note: `one path through this does not set \`${read.id}\`` },
            index.step(read, 'it is read'),
        ],
    };
}
const rate = (start, mark = '') => `def rate(kind):\n${start}    if kind == "book":\n        tax = 7\n    elif kind == "wine":\n        tax = 19\n    return tax${mark}\n`;
/* harmony default export */ const unset_local = ({
    id: 'unset-local',
    title: 'A local variable that is read on a path where it was never set',
    dimension: 'correctness',
    ceiling: 'high',
    reason: 'Reading a local variable that has no value raises `UnboundLocalError`. The path that skips the assignment is usually the rare one, which tests leave out.',
    advice: 'Give the variable a value before the branch, or leave the function on the path that has none.',
    citation: {
        title: 'The Python Language Reference',
        section: 'Resolution of names',
        url: 'https://docs.python.org/3/reference/executionmodel.html#resolution-of-names',
    },
    bad: [
        python `
      def label(order):
          if order.is_gift:
              note = " (gift)"
          return order.name + note  # flagged: high
    `,
        python `
      import logging

      def port(text):
          try:
              number = int(text)
          except ValueError:
              logging.error("not a number")
          return number  # flagged: high
    `,
        { before: { 'app.py': rate('    tax = 0\n') }, files: { 'app.py': rate('', '  # flagged: medium') } },
    ],
    good: [rate('    tax = 0\n')],
    doNotFlag: [
        {
            text: 'A read behind a test that may tell whether the variable was set.',
            example: python `
        def send(message, clock, timed):
            if timed:
                start = clock()
            message.send()
            if timed:
                print(clock() - start)
      `,
        },
        {
            text: 'A branch that ends in a call which may not return.',
            example: python `
        def size(parser, text):
            if text.isdigit():
                number = int(text)
            else:
                parser.error("not a number")
            return number
      `,
        },
        {
            text: 'Cases with no `else`, or a loop that may be empty, unless the change took away an assignment that covered them.',
            example: rate(''),
        },
    ],
    check: unset_local_check,
});

// EXTERNAL MODULE: ./build/src/python/models/database/django-models.js
var django_models = __webpack_require__(84705);
// EXTERNAL MODULE: ./build/src/gate/severity.js
var severity = __webpack_require__(20746);
// EXTERNAL MODULE: ./build/src/python/contexts/describe.js
var contexts_describe = __webpack_require__(86656);
;// CONCATENATED MODULE: ./build/src/checkers/rules/context/analysis/context-hits.js




/** One hit for each place: that of its worst context, with the chain that leads there. */
function hitsOf({ index }, found) {
    // A remark in passing, about code that it does not name, is too little to block on.
    const graded = Array.from(found, (each) => each.context.origin.stated === 'loosely' ? { ...each, severity: (0,severity/* milder */.IH)(each.severity, 'medium') } : each);
    const worst = [...(0,group_by/* groupBy */.$)(graded, ({ node }) => node).values()]
        .flatMap((atNode) => [...(0,group_by/* groupBy */.$)(atNode, ({ per }) => per).values()])
        .map((rivals) => rivals.reduce((a, b) => ((0,severity/* compareSeverity */.zK)(b.severity, a.severity) < 0 ? b : a)));
    return worst.map(({ context, node, severity, what, message, per }) => ({
        ...index.locate(node),
        severity,
        subject: per ? `${what} from ${per}` : what,
        message: `${message.charAt(0).toUpperCase()}${message.slice(1)}${context.origin.stated ? ' (going by the stated context)' : ''}.`,
        trace: [...(0,contexts_describe/* chainOf */.dR)(context), index.step(node, what)],
    }));
}
const OUTSIDE = {
    http: 'this HTTP request',
    mail: 'sending this mail',
    enqueue: 'queueing this task',
    sleep: 'this sleep',
    process: 'waiting for this process',
};
function nameOf(effect) {
    if (effect.kind !== 'database')
        return OUTSIDE[effect.kind];
    return `this ${effect.action === 'read' ? 'query' : effect.action}${effect.model ? ` of \`${effect.model.name}\`` : ''}`;
}
/** Each function outside test code that has contexts which `wanted` accepts, with those contexts. */
function functionsIn({ contexts }, wanted) {
    return contexts.functions.flatMap((scope) => {
        const found = (0,test_code/* isTestPath */.MQ)(scope.path) ? [] : contexts.of(scope).filter(wanted);
        return found.length > 0 ? [[scope, found]] : [];
    });
}
/** The first of these contexts that gets as far as the node. */
function firstAt({ contexts }, candidates, node) {
    for (const candidate of candidates) {
        const context = contexts.narrow(candidate, node);
        if (context)
            return context;
    }
    return undefined;
}

;// CONCATENATED MODULE: ./build/src/checkers/rules/context/blocking-call-on-event-loop.js



function gradeOf({ effect, context }, { entryPoints }) {
    const { trigger } = context.origin;
    // A script's or a task's loop has nobody else on it, and Flask starts a loop for each request.
    const isPrivate = /^(command|task|scheduled|import)$/.test(trigger.kind) ||
        entryPoints.some((entry) => entry === trigger && entry.framework === 'flask');
    if (isPrivate || /lifespan|start_?up|shutdown/.test(context.origin.scope.name))
        return 'low';
    if (effect.kind === 'database')
        return trigger.kind === 'request' && !context.from ? 'medium' : 'low';
    return trigger.kind === 'request' ? 'high' : 'medium';
}
/* harmony default export */ const blocking_call_on_event_loop = ({
    id: 'blocking-call-on-event-loop',
    title: 'A blocking call on the event loop',
    dimension: 'correctness',
    ceiling: 'high',
    reason: 'One thread runs every coroutine, so while it sleeps or waits for the network, every other request and task waits too.',
    advice: 'Await an asynchronous equivalent, or hand the call to a thread with `asyncio.to_thread`.',
    citation: {
        title: 'Python documentation: Developing with asyncio',
        section: 'Running Blocking Code',
        url: 'https://docs.python.org/3/library/asyncio-dev.html#running-blocking-code',
    },
    bad: [
        python `
      import requests

      def fetch_rate():
          return requests.get("https://rates.example/eur", timeout=5).json()  # flagged: medium

      async def quote(amount):
          return amount * fetch_rate()
    `,
    ],
    good: [
        python `
      import httpx

      async def quote(amount):
          async with httpx.AsyncClient() as client:
              response = await client.get("https://rates.example/eur")
          return amount * response.json()
    `,
    ],
    doNotFlag: [
        {
            text: 'A call that is handed to a thread.',
            example: python `
        import asyncio
        import time

        def pause():
            time.sleep(1)

        async def wait():
            await asyncio.to_thread(pause)
            await asyncio.get_running_loop().run_in_executor(None, lambda: time.sleep(1))
      `,
        },
        {
            text: 'A function that a decorator moves to a thread.',
            example: python `
        import time
        from asgiref.sync import sync_to_async

        @sync_to_async
        def pause():
            time.sleep(1)

        async def wait():
            await pause()
      `,
        },
        {
            text: 'A plain `def` handler, which the framework runs in a thread.',
            example: python `
        import time
        from fastapi import FastAPI

        app = FastAPI()

        @app.get("/slow")
        def slow():
            time.sleep(1)
      `,
        },
    ],
    check: (program) => hitsOf(program, program.contexts
        .sites()
        .filter(({ call, effect, context }) => context.onLoop && effect.blocking && !(0,django_models/* isDjangoQuery */.qb)(call, effect, program.index))
        .map((site) => {
        const what = nameOf(site.effect);
        return {
            ...site,
            node: site.call,
            severity: gradeOf(site, program),
            what,
            message: `${what} blocks the event loop, and every other task with it`,
        };
    })),
});

// EXTERNAL MODULE: ./build/src/python/models/database/sqlalchemy-models.js
var sqlalchemy_models = __webpack_require__(87745);
;// CONCATENATED MODULE: ./build/src/checkers/rules/context/current-model-in-migration.js







/** The name of the imported model whose table a node goes to: `Order.objects`, `Order(...)`, `query(Order)`. */
function currentModelAt(node, migration, index) {
    if (node.kind !== 'Name' && node.kind !== 'Attribute')
        return undefined;
    const { parent } = node;
    const isQueried = parent?.kind === 'Attribute' && /^(objects|_default_manager|query)$/.test(parent.attr);
    if (!isQueried &&
        !(parent?.kind === 'Call' && (parent.func === node || /^(query|select)$/.test((0,syntax_read/* lastName */.UK)(parent.func) ?? ''))))
        return undefined;
    const value = index.resolve(node);
    if (value?.kind !== 'class')
        return isQueried && index.is(node, /^django\.contrib\.(auth\.get_user_model\(\)|(auth|sites)\.models\.\w+)$/)
            ? (0,syntax_read/* lastName */.UK)(node)
            : undefined;
    const { definition } = value;
    return definition.path !== migration && ((0,django_models/* isModel */.yX)(definition, index) || (0,sqlalchemy_models/* isMapped */.ab)(definition, index))
        ? definition.name
        : undefined;
}
/** The migration's own line: it is the migration that must change, not the helper that it borrows. */
function inMigration(context, node, index) {
    const isOwn = (each) => index.scopeOf(each).path === context.origin.wiring.path;
    if (isOwn(node) || !context.from || !(0,contexts_describe/* pathTo */.vs)(context, node).some(isOwn))
        return { context, node };
    return inMigration(context.from.context, context.from.node, index);
}
function project(forwards) {
    const rest = python `
    class Migration(migrations.Migration):
        operations = [migrations.RunPython(forwards)]
  `;
    return {
        files: {
            'shop/migrations/0002_open_orders.py': `from django.db import migrations\n${forwards}\n${rest}`,
            'shop/models.py': python `
        from django.db import models

        class Order(models.Model):
            OPEN = "open"
            status = models.CharField(max_length=20)
      `,
        },
    };
}
/* harmony default export */ const current_model_in_migration = ({
    id: 'current-model-in-migration',
    title: "A migration uses today's model",
    dimension: 'correctness',
    ceiling: 'medium',
    reason: 'A migration runs against the tables as they were when it was written. Once the imported model gains a field, the migration fails on every new database.',
    advice: 'In Django, take the model from `apps.get_model()`. In Alembic, describe the table in the migration itself.',
    citation: {
        title: 'Django documentation: Migrations',
        section: 'Historical models',
        url: 'https://docs.djangoproject.com/en/stable/topics/migrations/#historical-models',
    },
    bad: [
        project(python `
      from shop.models import Order

      def forwards(apps, schema_editor):
          Order.objects.update(status="open")  # flagged: medium
    `),
    ],
    good: [
        project(python `
      def forwards(apps, schema_editor):
          Order = apps.get_model("shop", "Order")
          Order.objects.update(status="open")
    `),
    ],
    doNotFlag: [
        {
            text: 'A constant that is read from a model.',
            example: project(python `
        from shop.models import Order

        def forwards(apps, schema_editor):
            apps.get_model("shop", "Order").objects.update(status=Order.OPEN)
      `),
        },
    ],
    check(program) {
        const { index } = program;
        const found = new Map();
        for (const [scope, contexts] of functionsIn(program, ({ origin }) => origin.trigger.kind === 'migration')) {
            for (const node of (0,walk/* ownNodes */.Gk)(scope.node)) {
                for (const context of contexts) {
                    const migration = context.origin.wiring.path;
                    const model = currentModelAt(node, migration, index);
                    if (!model || found.has(`${migration} ${model}`) || !program.contexts.narrow(context, node))
                        continue;
                    const message = `this migration uses the current \`${model}\`, and will fail on a new database once that model changes`;
                    found.set(`${migration} ${model}`, {
                        ...inMigration(context, node, index),
                        severity: 'medium',
                        what: `this use of \`${model}\``,
                        message,
                    });
                }
            }
        }
        return hitsOf(program, found.values());
    },
});

// EXTERNAL MODULE: ./build/src/python/semantic/scopes/mentions.js
var mentions = __webpack_require__(30148);
;// CONCATENATED MODULE: ./build/src/checkers/rules/context/django-orm-on-event-loop.js





const ALLOWS_IT = 'DJANGO_ALLOW_ASYNC_UNSAFE';
/** These use rows that were already fetched or prefetched, when there are any. */
const MAY_USE_CACHE = /^(count|exists|first|all)$/;
/* harmony default export */ const django_orm_on_event_loop = ({
    id: 'django-orm-on-event-loop',
    title: "Django's synchronous ORM on the event loop",
    dimension: 'correctness',
    ceiling: 'high',
    reason: 'Django refuses to run a query in a thread that has a running event loop, also from a plain function that a coroutine calls, and raises `SynchronousOnlyOperation`.',
    advice: 'Use the asynchronous method, such as `aget` or `asave`, or wrap the function in `sync_to_async`.',
    citation: {
        title: 'Django documentation: Asynchronous support',
        section: 'Async safety',
        url: 'https://docs.djangoproject.com/en/stable/topics/async/#async-safety',
    },
    bad: [
        python `
      from django.contrib.auth.models import User

      async def profile(request, pk):
          return User.objects.get(pk=pk)  # flagged: high
    `,
    ],
    good: [
        python `
      from django.contrib.auth.models import User

      async def profile(request, pk):
          return await User.objects.aget(pk=pk)
    `,
    ],
    doNotFlag: [
        {
            text: 'Building a queryset, which runs nothing.',
            example: python `
        from django.contrib.auth.models import User

        async def staff():
            return [user async for user in User.objects.filter(is_staff=True)]
      `,
        },
        {
            text: 'A query under `sync_to_async`.',
            example: python `
        from asgiref.sync import sync_to_async
        from django.contrib.auth.models import User

        async def profile(request, pk):
            return await sync_to_async(lambda: User.objects.get(pk=pk))()
      `,
        },
        {
            text: 'A project that sets `DJANGO_ALLOW_ASYNC_UNSAFE`.',
            example: python `
        import os
        from django.contrib.auth.models import User

        os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "true"

        async def profile(request, pk):
            return User.objects.get(pk=pk)
      `,
        },
    ],
    check(program) {
        const { index, contexts } = program;
        const sites = contexts.sites().filter(({ call, effect, context }) => {
            const isCached = MAY_USE_CACHE.test((0,syntax_read/* lastName */.UK)(call.func) ?? '') && !index.textOf(call).includes('.objects.');
            return context.onLoop && effect.blocking && (0,django_models/* isDjangoQuery */.qb)(call, effect, index) && !isCached;
        });
        if (sites.length === 0 ||
            index.modulesMentioning(ALLOWS_IT).some((module) => (0,mentions/* mentions */.w)(module, new RegExp(ALLOWS_IT))))
            return [];
        return hitsOf(program, sites.map(({ call, effect, context }) => {
            const what = nameOf(effect);
            return {
                context,
                node: call,
                severity: 'high',
                what,
                message: `${what} runs on the event loop, where Django raises \`SynchronousOnlyOperation\``,
            };
        }));
    },
});

;// CONCATENATED MODULE: ./build/src/checkers/rules/context/effect-before-commit.js





const CONSEQUENCES = {
    enqueue: 'the worker may start before the rows exist, or after they have been rolled back',
    mail: 'a rollback cannot take it back',
    http: 'a rollback cannot take it back, and the locks are held while it waits',
};
/** Where a setting makes every request a transaction, only the race between a write and its task is worth a word. */
function racesWithWrite({ call, effect, context }, { index, contexts }) {
    return (effect.kind === 'enqueue' &&
        (0,contexts_describe/* pathTo */.vs)(context, call).some((node) => index.scopeOf(node).calls.some((other) => {
            const earlier = other.start <= node.start ? contexts.effectOf(other) : undefined;
            return earlier?.kind === 'database' && earlier.action !== 'read';
        })));
}
/* harmony default export */ const effect_before_commit = ({
    id: 'effect-before-commit',
    title: 'Mail, HTTP or a queued task inside a transaction',
    dimension: 'correctness',
    ceiling: 'medium',
    reason: 'The outside world learns of a change that is not yet visible and may still be rolled back: a task finds no row, or a customer is told of an order that does not exist.',
    advice: 'Do it after the commit: in Django, pass it to `transaction.on_commit`.',
    citation: {
        title: 'Django documentation: Database transactions',
        section: 'Performing actions after commit',
        url: 'https://docs.djangoproject.com/en/stable/topics/db/transactions/#performing-actions-after-commit',
    },
    bad: [
        python `
      from celery import shared_task
      from django.db import transaction

      @shared_task
      def ship(order_id): ...

      @transaction.atomic
      def place(order):
          order.save()
          ship.delay(order.pk)  # flagged: medium
    `,
        python `
      from django.core.mail import mail_admins
      from django.db import transaction

      def announce(order):
          mail_admins("New order", str(order))  # flagged: medium

      def place(order):
          with transaction.atomic():
              order.save()
              announce(order)
    `,
    ],
    good: [
        python `
      from celery import shared_task
      from django.db import transaction

      @shared_task
      def ship(order_id): ...

      @transaction.atomic
      def place(order):
          order.save()
          transaction.on_commit(lambda: ship.delay(order.pk))
    `,
    ],
    doNotFlag: [
        {
            text: 'What comes after the block.',
            example: python `
        from django.core.mail import mail_admins
        from django.db import transaction

        def place(order):
            with transaction.atomic():
                order.save()
            mail_admins("New order", str(order))
      `,
        },
        {
            text: 'An HTTP request that only reads.',
            example: python `
        import requests
        from django.db import transaction

        @transaction.atomic
        def price(order):
            order.rate = requests.get("https://rates.example/eur", timeout=5).json()
            order.save()
      `,
        },
    ],
    check: (program) => hitsOf(program, program.contexts.sites().flatMap((site) => {
        const { call, effect, context } = site;
        const { transaction, origin } = context;
        if (!transaction || (effect.kind !== 'enqueue' && effect.kind !== 'mail' && effect.kind !== 'http'))
            return [];
        if (effect.kind === 'enqueue' && effect.waitsForCommit)
            return [];
        if (effect.kind === 'http' && !/^(POST|PUT|PATCH|DELETE)$/.test(effect.method ?? ''))
            return [];
        if (transaction === origin.transaction && origin.trigger.kind === 'request' && !racesWithWrite(site, program))
            return [];
        const what = nameOf(effect);
        // Further from the transaction, a condition may well be one that this caller never meets.
        const within = (0,contexts_describe/* linksTo */.B9)(context).filter((link) => link.context.transaction);
        const severity = within.length > 0 && [...within.slice(1).map(({ node }) => node), call].some(branches/* isConditional */.Jz)
            ? 'low'
            : 'medium';
        return {
            context,
            node: call,
            severity,
            what,
            message: `${what} happens before the transaction commits, so ${CONSEQUENCES[effect.kind]}`,
        };
    })),
});

;// CONCATENATED MODULE: ./build/src/checkers/rules/context/io-at-import-time.js





/** A function that builds the application is there to start it, whoever calls it. */
const STARTS_UP = /^(create|make|build|get|init)_(\w+_)?app(lication)?$|^(init|setup)_(db|database)$/;
function io_at_import_time_module(text) {
    return { files: { 'shop/rates.py': text, 'shop/__init__.py': '' } };
}
/* harmony default export */ const io_at_import_time = ({
    id: 'io-at-import-time',
    title: 'A query or a network call at import time',
    dimension: 'correctness',
    ceiling: 'medium',
    reason: 'It runs in every process that imports the module, tests and migrations included. It fails when the table or the service is not there yet, and its result is never refreshed.',
    advice: 'Move it into a function that is called when the result is first needed, and cache that if it is costly.',
    citation: {
        title: 'Django documentation: Applications',
        section: 'Troubleshooting',
        url: 'https://docs.djangoproject.com/en/stable/ref/applications/#troubleshooting',
    },
    bad: [
        io_at_import_time_module(python `
      import requests

      RATES = requests.get("https://rates.example/", timeout=5).json()  # flagged: medium
    `),
        io_at_import_time_module(python `
      from django import forms
      from django.contrib.auth.models import Group

      class InviteForm(forms.Form):
          group = forms.ChoiceField(choices=[(group.pk, group.name) for group in Group.objects.all()])  # flagged: medium
    `),
    ],
    good: [
        io_at_import_time_module(python `
      import functools
      import requests

      @functools.cache
      def rates():
          return requests.get("https://rates.example/", timeout=5).json()
    `),
    ],
    doNotFlag: [
        {
            text: 'A queryset that is built and not evaluated.',
            example: io_at_import_time_module(python `
        from django import forms
        from django.contrib.auth.models import Group

        class InviteForm(forms.Form):
            group = forms.ModelChoiceField(Group.objects.order_by("name"))
      `),
        },
        {
            text: 'Code under `if __name__ == "__main__"`.',
            example: io_at_import_time_module(python `
        import requests

        if __name__ == "__main__":
            print(requests.get("https://rates.example/", timeout=5).text)
      `),
        },
        {
            text: 'A script that nothing imports.',
            example: python `
        import requests

        print(requests.get("https://rates.example/", timeout=5).text)
      `,
        },
    ],
    check(program) {
        const { contexts } = program;
        const imports = contexts.origins.filter(({ trigger }) => trigger.kind === 'import');
        const enters = ({ scope, handedOff }) => !handedOff && !STARTS_UP.test((0,scopes_methods/* shortName */.EU)(scope));
        return hitsOf(program, contexts.sites(contexts.reach(imports, enters)).flatMap(({ call, effect, context }) => {
            if (effect.kind === 'sleep' || effect.kind === 'process')
                return [];
            const what = nameOf(effect);
            const severity = (0,contexts_describe/* pathTo */.vs)(context, call).some(branches/* isConditional */.Jz) ? 'low' : 'medium';
            return {
                context,
                node: call,
                severity,
                what,
                message: `${what} runs at import time, in every process that loads the module`,
            };
        }));
    },
});

;// CONCATENATED MODULE: ./build/src/checkers/rules/context/lock-outside-transaction.js







/** Whether something that the index cannot see into may have opened a transaction around a node. */
function mayBeAtomic(node, { origin }, index) {
    const scope = index.scopeOf(node);
    const isOurs = scope.kind === 'function' &&
        scope.decorators.some((decorator) => !index.is((0,syntax_read/* withoutCall */.$2)(decorator), /^(django|rest_framework|celery|builtins)\./));
    const classes = origin.self ? index.mro(origin.self) : [];
    return (isOurs ||
        (0,branches/* surroundings */.i5)(node).some(({ kind }) => kind === 'With') ||
        [scope, ...classes].some((each) => (0,mentions/* mentions */.w)(each, /atomic|autocommit/)));
}
/** Middleware and settings can put every request in a transaction. */
function wrapsRequests(index) {
    return (index
        .modulesMentioning('ATOMIC_REQUESTS', 'AUTOCOMMIT')
        .some((each) => (0,mentions/* mentions */.w)(each, /ATOMIC_REQUESTS|AUTOCOMMIT/)) ||
        index.modulesMentioning('atomic').some((each) => /middleware|urls/.test(each.path) && (0,mentions/* mentions */.w)(each, /atomic/)));
}
function view(body) {
    return `from django.contrib.auth.models import User\nfrom django.db import transaction\nfrom django.views import View\n\n${body}`;
}
/* harmony default export */ const lock_outside_transaction = ({
    id: 'lock-outside-transaction',
    title: '`select_for_update` with no transaction',
    dimension: 'correctness',
    ceiling: 'high',
    reason: 'A lock lasts until its transaction ends, so with no transaction Django raises `TransactionManagementError`. Tests miss it: SQLite ignores the lock, and `TestCase` opens a transaction of its own.',
    advice: 'Put the query and the writes that depend on it in `transaction.atomic()`.',
    citation: {
        title: 'Django documentation: QuerySet API reference',
        section: 'select_for_update()',
        url: 'https://docs.djangoproject.com/en/stable/ref/models/querysets/#select-for-update',
    },
    bad: [
        view(python `
      class Promote(View):
          def post(self, request, pk):
              user = User.objects.select_for_update().get(pk=pk)  # flagged: high
    `),
    ],
    good: [
        view(python `
      class Promote(View):
          def post(self, request, pk):
              with transaction.atomic():
                  user = User.objects.select_for_update().get(pk=pk)
    `),
    ],
    doNotFlag: [
        {
            text: 'A helper whose caller has opened the transaction, or whose callers are unknown.',
            example: view(python `
        def lock(pk):
            return User.objects.select_for_update().get(pk=pk)

        def lock_first():
            return User.objects.select_for_update().first()

        class Promote(View):
            @transaction.atomic
            def post(self, request, pk):
                lock(pk)
      `),
        },
    ],
    check(program) {
        const { index, contexts } = program;
        const sites = contexts.sites().filter(({ call, effect, context }) => {
            if (context.transaction ||
                context.origin.stated ||
                !/^(request|task|scheduled|command)$/.test(context.origin.trigger.kind))
                return false;
            const locks = effect.kind === 'database' &&
                effect.action === 'read' &&
                /\.select_for_update\((?![^]*\.(count|aggregate)\()/.test(index.textOf(call));
            return (locks &&
                (0,django_models/* isDjangoQuery */.qb)(call, effect, index) &&
                !(0,contexts_describe/* pathTo */.vs)(context, call).some((node) => mayBeAtomic(node, context, index)));
        });
        if (sites.length === 0 || wrapsRequests(index))
            return [];
        const message = 'this lock is taken with no transaction open, so Django raises `TransactionManagementError`';
        return hitsOf(program, sites.map(({ call, context }) => ({ context, node: call, severity: 'high', what: 'this lock', message })));
    },
});

;// CONCATENATED MODULE: ./build/src/checkers/rules/context/module-state-per-request.js






const MUTATES = /^(append|appendleft|extend|insert|add|update|remove|discard|pop|clear|sort|reverse)$/;
/** What is kept for one process on purpose, and can be lost at no cost. */
const PER_PROCESS = /cache|memo|registry|pool|client|conn|socket|subscriber|listener|metric|instance|lock|warned|seen/i;
function isModuleContainer(expression, index) {
    const value = index.resolve(expression);
    const isWritten = value?.kind === 'literal' && /^(List|Dict|Set)$/.test(value.node.kind);
    const isMade = value?.kind === 'external' && index.is(expression, /^(builtins\.(list|dict|set)|collections\.\w+)\(\)$/);
    const made = isWritten ? value.node : isMade ? value.origin : undefined;
    return made !== undefined && index.scopeOf(made).kind === 'module';
}
/** The module's variable that a node rebinds, or whose list, dict or set it changes. */
function stateChangedBy(node, index) {
    if (node.kind === 'Call') {
        const { func } = node;
        return func.kind === 'Attribute' && MUTATES.test(func.attr) && isModuleContainer(func.value, index)
            ? func.value
            : undefined;
    }
    const [target] = node.kind === 'Assign' || node.kind === 'Delete' ? node.targets : node.kind === 'AugAssign' ? [node.target] : [];
    if (target?.kind === 'Subscript')
        return isModuleContainer(target.value, index) ? target.value : undefined;
    return target?.kind === 'Name' && isRebound(target, index) ? target : undefined;
}
/** A module's variable that this very function assigns. */
function isRebound(name, index) {
    const bindings = index.bindingsOf(name);
    return (bindings === index.moduleOf(name).bindings.get(name.id) &&
        bindings.some(({ node }) => index.scopeOf(node) === index.scopeOf(name)));
}
/** It, or a variable that is set with it, is looked at before it is set, or set under a lock. */
function isDeliberate(node, state, index) {
    const name = (0,syntax_read/* lastName */.UK)(state) ?? '';
    const fills = node.kind === 'Assign' &&
        (0,exits/* guardsOf */.g0)(index, node).some(({ test }) => index.textOf(test).includes(name) || (0,walk/* findAll */.JW)(test, 'Name').some((each) => isRebound(each, index)));
    const isSheltered = (0,branches/* surroundings */.i5)(node).some((outer) => outer.kind === 'ExceptHandler' ||
        (outer.kind === 'With' && outer.items.some((item) => /lock|mutex/i.test(index.textOf(item)))));
    return PER_PROCESS.test(`${name} ${index.scopeOf(node).name}`) || fills || isSheltered;
}
function app(rest) {
    return `from flask import Flask, request, session\n\napp = Flask(__name__)\n\n${rest}`;
}
/* harmony default export */ const module_state_per_request = ({
    id: 'module-state-per-request',
    title: "A request changes a module's variable",
    dimension: 'correctness',
    ceiling: 'medium',
    reason: 'Every request that a process serves shares the variable, so one visitor sees what another left there. Each worker process has its own copy, and a restart loses it.',
    advice: 'Keep it in the session, the database or a cache service; for the length of one request, pass it as an argument.',
    citation: { title: 'The Twelve-Factor App', section: 'VI. Processes', url: 'https://12factor.net/processes' },
    bad: [
        app(python `
      cart = []

      @app.post("/cart")
      def add():
          cart.append(request.form["item"])  # flagged: medium
    `),
        app(python `
      language = "en"

      @app.post("/language")
      def choose():
          global language
          language = request.form["language"]  # flagged: medium
    `),
    ],
    good: [
        app(python `
      @app.post("/language")
      def choose():
          session["language"] = request.form["language"]
    `),
    ],
    doNotFlag: [
        {
            text: 'A value that is made when it is first needed, or a cache.',
            example: app(python `
        countries = None

        @app.get("/countries")
        def index():
            global countries
            if countries is None:
                countries = app.config["COUNTRIES"].split()
            return countries
      `),
        },
        {
            text: "A change to a copy of the module's value.",
            example: app(python `
        DEFAULTS = {"page": 1}

        @app.get("/search")
        def search():
            options = dict(DEFAULTS)
            options.update(request.args)
            return options
      `),
        },
    ],
    check(program) {
        const { index, contexts } = program;
        const found = functionsIn(program, ({ origin }) => origin.trigger.kind === 'request').flatMap(([scope, candidates]) => {
            // What also runs at import time is filling a registry.
            if (contexts.of(scope).some(({ origin }) => origin.trigger.kind === 'import'))
                return [];
            const byName = new Map();
            for (const node of (0,walk/* ownNodes */.Gk)(scope.node)) {
                const state = stateChangedBy(node, index);
                const context = state && !isDeliberate(node, state, index) ? firstAt(program, candidates, node) : undefined;
                const what = state && `this change to \`${(0,syntax_read/* lastName */.UK)(state) ?? 'a value'}\``;
                if (!context || !what || byName.has(what))
                    continue;
                byName.set(what, {
                    context,
                    node,
                    severity: 'medium',
                    what,
                    message: `${what} outlives the request, and other visitors' requests see it`,
                });
            }
            return [...byName.values()];
        });
        return hitsOf(program, found);
    },
});

;// CONCATENATED MODULE: ./build/src/checkers/rules/context/query-per-row.js









const LOADS_AHEAD = /(select|prefetch)_related|joinedload|selectinload/;
function isRequest({ origin, handedOff }) {
    return origin.trigger.kind === 'request' && handedOff !== 'background';
}
/** Pages are asked for far more often than forms are sent, and a loop far from the handler may seldom run. */
function query_per_row_gradeOf({ methods, from }) {
    return methods?.includes('GET') !== false && !from?.context.from ? 'medium' : 'low';
}
/** The expression that a loop's rows come from, through one variable. */
function sourceOf(iter, index) {
    const [only, ...others] = iter.kind === 'Name' ? index.bindingsOf(iter) : [];
    return (others.length === 0 && only?.kind === 'assignment' && only.value) || iter;
}
/** The rows of the loop over a query's results whose variable a node uses. */
function rowsBehind(node, index) {
    const loop = (0,branches/* loopsAround */.t4)(node).find(({ target, iter }) => {
        const source = sourceOf(iter, index);
        const isFetched = source.kind === 'Call' && (0,syntax_read/* lastName */.UK)(source.func) === 'fetchall';
        if (!isFetched && !index.is(iter, `${django_models/* MANAGER */.u}.all()`, sqlalchemy_models/* QUERY */.Jj, sqlalchemy_models/* ROWS */.Ir))
            return false;
        const variables = (0,walk/* findAll */.JW)(target, 'Name').map(({ id }) => id);
        return (0,walk/* findAll */.JW)(node, 'Name').some(({ id }) => variables.includes(id));
    });
    return loop && sourceOf(loop.iter, index);
}
function explicitQueries({ index, contexts }) {
    return contexts.sites().flatMap(({ call, effect, context }) => {
        if (effect.kind !== 'database' || effect.action !== 'read' || !isRequest(context))
            return [];
        const repeated = (0,contexts_describe/* pathTo */.vs)(context, call).findLast((node) => rowsBehind(node, index));
        if (!repeated || (0,mentions/* mentions */.w)(index.scopeOf(repeated), LOADS_AHEAD))
            return [];
        const what = nameOf(effect);
        return {
            context,
            node: call,
            severity: repeated === call ? query_per_row_gradeOf(context) : 'low',
            what,
            message: `${what} runs once for each row of another query, while a request waits`,
        };
    });
}
/** `order.customer`, on rows that are fetched right here by the default manager, and so without it. */
function lazyRelations(program) {
    const { index } = program;
    return functionsIn(program, isRequest).flatMap(([scope, candidates]) => {
        const found = new Map();
        for (const node of (0,mentions/* mentions */.w)(scope, /\.objects\./) && !(0,mentions/* mentions */.w)(scope, LOADS_AHEAD) ? (0,walk/* ownNodes */.Gk)(scope.node) : []) {
            const isRead = node.kind === 'Attribute' &&
                node.value.kind === 'Name' &&
                !(node.parent?.kind === 'Assign' && node.parent.value !== node);
            const rows = isRead && (0,django_models/* isForeignKey */.oi)(node, index) ? rowsBehind(node, index) : undefined;
            const context = rows && /^\w+\.objects\.(all|filter|exclude|order_by)\(/.test(index.textOf(rows))
                ? firstAt(program, candidates, node)
                : undefined;
            const what = context && `reading \`${index.textOf(node)}\``;
            if (what && !found.has(what))
                found.set(what, {
                    context,
                    node,
                    severity: query_per_row_gradeOf(context),
                    what,
                    message: `${what} runs a query for each row, while a request waits`,
                });
        }
        return [...found.values()];
    });
}
function query_per_row_project(view) {
    const before = python `
    from django.db import models
    from django.views import View

    class Customer(models.Model):
        name = models.CharField(max_length=80)

    class Order(models.Model):
        customer = models.ForeignKey(Customer, models.CASCADE)
  `;
    return `${before}\n${view}`;
}
/* harmony default export */ const query_per_row = ({
    id: 'query-per-row',
    title: 'A query for each row, in a request handler',
    dimension: 'correctness',
    ceiling: 'medium',
    reason: 'The page makes one round trip to the database for every row that it shows. It is quick on test data and slows down as the table grows.',
    advice: 'Fetch the related rows with the first query: `select_related`, `prefetch_related`, a join, or one `IN` query.',
    citation: {
        title: 'Django documentation: Database access optimization',
        section: 'Retrieve everything at once if you know you will need it',
        url: 'https://docs.djangoproject.com/en/stable/topics/db/optimization/#retrieve-everything-at-once-if-you-know-you-will-need-it',
    },
    bad: [
        query_per_row_project(python `
      class Names(View):
          def get(self, request):
              return [order.customer.name for order in Order.objects.all()]  # flagged: medium
    `),
        query_per_row_project(python `
      class Totals(View):
          def get(self, request):
              return [Order.objects.filter(customer=customer).count() for customer in Customer.objects.all()]  # flagged: medium
    `),
    ],
    good: [
        query_per_row_project(python `
      class Names(View):
          def get(self, request):
              return [order.customer.name for order in Order.objects.select_related("customer")]
    `),
    ],
    doNotFlag: [
        {
            text: 'A loop over something other than the rows of a query.',
            example: query_per_row_project(python `
        class Totals(View):
            def get(self, request):
                return [Customer.objects.filter(name=name).count() for name in ("Ada", "Grace")]
      `),
        },
        {
            text: 'Code that no request is known to wait for.',
            example: query_per_row_project(python `
        def export():
            return [order.customer.name for order in Order.objects.all()]
      `),
        },
    ],
    check: (program) => hitsOf(program, [...explicitQueries(program), ...lazyRelations(program)]),
});

;// CONCATENATED MODULE: ./build/src/checkers/rules/context/repeated-effect-on-retry.js








/** How many calls deep a later step is searched for something that can fail. */
const repeated_effect_on_retry_MAX_DEPTH = 3;
function addsUp({ effect, context }, { index }) {
    if (effect.kind === 'http')
        return /^(POST|PATCH)$/.test(effect.method ?? '') && !(0,mentions/* mentions */.w)(context.scope, /idempoten/);
    if (effect.kind !== 'database')
        return effect.kind === 'mail';
    const increments = effect.changes?.some(({ value }) => !value || (value.kind === 'BinOp' && /^F\(/.test(index.textOf(value))));
    // A failure rolls a transaction back.
    return (!context.transaction &&
        (effect.action === 'insert'
            ? !effect.idempotent
            : increments === true || /\b(\w+)\s*=\s*\1\s*[+-]/.test(effect.sql ?? '')));
}
/** Any condition may be one, apart from giving up when the row that the task is about has gone. */
function mayTestIfDone({ test, holds }, { index }) {
    return holds || !/^(not \w+|\w+ is None)$/.test(index.textOf(test));
}
function canFail(call, program, depth = 0) {
    const kind = program.contexts.effectOf(call)?.kind;
    if (kind)
        return kind === 'http' || kind === 'mail';
    const callee = depth < repeated_effect_on_retry_MAX_DEPTH ? program.index.calleeOf(call) : undefined;
    return callee?.definition.calls.some((inner) => canFail(inner, program, depth + 1)) ?? false;
}
/** Whether a later step of the same run may fail, or ask for the retry itself. A handler is there for the node's own failure. */
function isFollowedByRisk(node, program) {
    const { calls } = program.index.scopeOf(node);
    const isRisk = (later) => {
        const isAlternative = (0,branches/* surroundings */.i5)(later).some((outer) => outer.kind === 'ExceptHandler' ||
            (outer.kind === 'If' && (0,walk/* contains */.gR)(outer, node) && (outer.orelse[0]?.start ?? Infinity) <= later.start));
        return (!isAlternative && (canFail(later, program) || ((0,syntax_read/* lastName */.UK)(later.func) === 'retry' && node.parent?.kind === 'Expr')));
    };
    const last = calls.findLast((call) => call.start < node.end || isRisk(call));
    return last !== undefined && last.start >= node.end;
}
/* harmony default export */ const repeated_effect_on_retry = ({
    id: 'repeated-effect-on-retry',
    title: 'A task that retries does something that must not happen twice',
    dimension: 'correctness',
    ceiling: 'medium',
    reason: 'A retry starts the task from the top. Mail that was sent is sent again, a row is inserted twice, a card is charged twice. It is medium when a later step can fail, and low when only a lost reply would repeat it.',
    advice: 'Record that the step is done and test that first, send an idempotency key, or give the step a task of its own.',
    citation: {
        title: 'Celery user guide: Tasks',
        section: 'Introduction',
        url: 'https://docs.celeryq.dev/en/stable/userguide/tasks.html',
    },
    bad: [
        python `
      import requests
      from celery import shared_task
      from django.core.mail import mail_admins

      @shared_task(autoretry_for=(requests.RequestException,))
      def ship(order_id):
          mail_admins("Shipping", str(order_id))  # flagged: medium
          requests.put(f"https://carrier.example/parcels/{order_id}", timeout=5)
    `,
    ],
    good: [
        python `
      import requests
      from celery import shared_task

      @shared_task(autoretry_for=(requests.RequestException,))
      def charge(order_id):
          requests.post("https://pay.example/charges", headers={"Idempotency-Key": str(order_id)}, timeout=5)
    `,
    ],
    doNotFlag: [
        {
            text: 'A task that does not retry.',
            example: python `
        from celery import shared_task
        from django.core.mail import mail_admins

        @shared_task
        def announce(order_id):
            mail_admins("Shipping", str(order_id))
      `,
        },
        {
            text: 'A step under a condition, which may be the test of whether it is done.',
            example: python `
        from celery import shared_task
        from django.core.mail import mail_admins

        @shared_task(acks_late=True)
        def announce(order):
            if order.announced:
                return
            mail_admins("Shipping", str(order))
      `,
        },
    ],
    check: (program) => hitsOf(program, program.contexts.sites().flatMap((site) => {
        const { call, effect, context } = site;
        const { trigger, scope } = context.origin;
        if (trigger.kind !== 'task' || !trigger.retries || !addsUp(site, program))
            return [];
        const path = (0,contexts_describe/* pathTo */.vs)(context, call);
        if (path.some((node) => (0,exits/* guardsOf */.g0)(program.index, node).some((guard) => mayTestIfDone(guard, program))))
            return [];
        const what = nameOf(effect);
        const severity = path.some((node) => isFollowedByRisk(node, program)) ? 'medium' : 'low';
        return {
            context,
            node: call,
            severity,
            what,
            message: `${what} is repeated when the task \`${scope.name}\` is retried`,
        };
    })),
});

;// CONCATENATED MODULE: ./build/src/checkers/rules/context/request-used-after-response.js







const PROXY = /^flask\.(request|session)$/;
const BRINGS_CONTEXT = /request_context|copy_context|flask_executor/;
/** A coroutine's task starts with a copy of its creator's context; a thread or a queued task starts with none. */
function isDetached({ origin, handedOff, onLoop }) {
    return ((handedOff === 'background' && !onLoop) || origin.trigger.kind === 'task' || origin.trigger.kind === 'scheduled');
}
function isPrepared(node, index) {
    const scope = index.scopeOf(node);
    const isChecked = (0,exits/* guardsOf */.g0)(index, node).some(({ test }) => /request/.test(index.textOf(test))) ||
        (0,branches/* surroundings */.i5)(node).some(({ kind }) => kind === 'Try');
    return isChecked || (0,mentions/* mentions */.w)(scope, BRINGS_CONTEXT);
}
function detachedReads(program) {
    const { index, contexts } = program;
    return functionsIn(program, isDetached).flatMap(([scope, candidates]) => {
        const node = (0,walk/* ownNodes */.Gk)(scope.node).find((each) => (each.kind === 'Attribute' || each.kind === 'Subscript') && index.is(each.value, PROXY));
        if (!node)
            return [];
        return candidates.flatMap((candidate) => {
            const context = contexts.narrow(candidate, node);
            if (!context || (0,contexts_describe/* pathTo */.vs)(context, node).some((each) => isPrepared(each, index)))
                return [];
            const what = `reading \`${index.textOf(node)}\``;
            const severity = (0,contexts_describe/* pathTo */.vs)(context, node).some((each) => (0,exits/* guardsOf */.g0)(index, each).length > 0) && context.from?.context.from
                ? 'medium'
                : 'high';
            return {
                context,
                node,
                severity,
                what,
                message: `${what} happens outside the request, where Flask raises \`RuntimeError\``,
            };
        });
    });
}
/** The request itself among what a call gives to a thread or a queue. */
function requestGivenBy(call, { index, contexts }) {
    const handoff = contexts.handoffOf(call);
    if (handoff)
        return handoff.runs === 'background' ? handoff.args.find((given) => index.is(given, PROXY)) : undefined;
    const given = contexts.effectOf(call)?.kind === 'enqueue' ? [...call.args, ...call.keywords.map(({ value }) => value)] : [];
    const isHandlers = (each) => each.kind === 'Name' &&
        each.id === 'request' &&
        contexts.at(call).some(({ origin, from }) => origin.trigger.kind === 'request' && !from) &&
        index.bindingsOf(each).every(({ kind }) => kind === 'parameter');
    return given.find((each) => index.is(each, PROXY) || (isHandlers(each) && index.resolve(each)?.kind !== 'instance'));
}
function handedRequests(program) {
    return functionsIn(program, () => true).flatMap(([scope]) => scope.calls.flatMap((call) => {
        const node = requestGivenBy(call, program);
        const [context] = node && !isPrepared(call, program.index) ? program.contexts.at(call) : [];
        const message = 'the request is handed to work that runs elsewhere or later, where it cannot be read';
        return node && context
            ? { context, node, severity: 'high', what: 'handing over the request', message }
            : [];
    }));
}
function request_used_after_response_app(rest) {
    return `from threading import Thread\nfrom flask import Flask, copy_current_request_context, request\n\napp = Flask(__name__)\n\n${rest}`;
}
/* harmony default export */ const request_used_after_response = ({
    id: 'request-used-after-response',
    title: 'The request is used by work that outlives it',
    dimension: 'correctness',
    ceiling: 'high',
    reason: "Flask's `request` and `session` stand for whatever request the current thread is serving. A background thread or a queued task is serving none, and no framework's request can be sent to another process.",
    advice: 'Read what the work needs in the handler, and pass those values.',
    citation: {
        title: 'Flask API',
        section: 'copy_current_request_context',
        url: 'https://flask.palletsprojects.com/en/stable/api/#flask.copy_current_request_context',
    },
    bad: [
        request_used_after_response_app(python `
      def greet():
          print(request.form["name"])  # flagged: high

      @app.post("/join")
      def join():
          Thread(target=greet).start()
    `),
        request_used_after_response_app(python `
      @app.post("/join")
      def join():
          Thread(target=print, args=(request,)).start()  # flagged: high
    `),
    ],
    good: [
        request_used_after_response_app(python `
      @app.post("/join")
      def join():
          Thread(target=print, args=(request.form["name"],)).start()
    `),
    ],
    doNotFlag: [
        {
            text: 'A function that is given a copy of the context.',
            example: request_used_after_response_app(python `
        @app.post("/join")
        def join():
            @copy_current_request_context
            def greet():
                print(request.form["name"])

            Thread(target=greet).start()
      `),
        },
        {
            text: 'A function that first asks whether there is a request.',
            example: request_used_after_response_app(python `
        def greet():
            if request:
                print(request.form["name"])

        @app.post("/join")
        def join():
            Thread(target=greet).start()
      `),
        },
    ],
    check: (program) => hitsOf(program, [...detachedReads(program), ...handedRequests(program)]),
});

;// CONCATENATED MODULE: ./build/src/checkers/rules/context/save-triggers-itself.js






/** Whether nothing in a node's scope can keep it from running the second time round. */
function alwaysRuns(node, index) {
    const scope = index.scopeOf(node);
    // `raw` is true only while fixtures are loaded.
    const isGuarded = (0,exits/* guardsOf */.g0)(index, node).some(({ test }) => !/^(not )?(raw|kwargs(\.get\(|\[)["']raw["'][^)]*[)\]])$/.test(index.textOf(test)));
    const isWrapped = scope.kind === 'function' &&
        scope.decorators.some((decorator) => !/^(receiver|atomic|staticmethod)$/.test((0,syntax_read/* lastName */.UK)((0,syntax_read/* withoutCall */.$2)(decorator)) ?? ''));
    const isSheltered = (0,branches/* surroundings */.i5)(node).some((outer) => /^(For|With|Try|Comprehension)$/.test(outer.kind));
    return !isGuarded && !isWrapped && !isSheltered && !(0,mentions/* mentions */.w)(scope, /disconnect|\.receivers\b/);
}
function retriggers({ call, effect, context }, index) {
    const { trigger, scope } = context.origin;
    if (trigger.kind !== 'save-hook' || effect.kind !== 'database' || effect.idempotent || call.func.kind !== 'Attribute')
        return false;
    // An override of `save` may take an argument that silences the signal.
    if (index.calleeOf(call) && call.keywords.some(({ name }) => name !== 'update_fields'))
        return false;
    if (trigger.event === 'save')
        return (index.calleeOf(call, context.self)?.definition === scope &&
            (0,syntax_read/* lastName */.UK)(call.func.value) === 'self' &&
            call.args.length === 0);
    if (effect.action === 'delete' || !effect.fires?.includes(trigger.event))
        return false;
    const { value: row } = call.func;
    const isSender = context.scope === scope && row.kind === 'Name' && row.id === 'instance' && index.bindingsOf(row).length === 1;
    return (isSender ||
        (trigger.model !== undefined &&
            effect.model === trigger.model &&
            (effect.action === 'insert' || row.kind === 'Name')));
}
function save_triggers_itself_project(receiver) {
    return `${python `
    from django.db import models
    from django.db.models.signals import post_save
    from django.dispatch import receiver

    class Order(models.Model):
        number = models.CharField(max_length=20)

    @receiver(post_save, sender=Order)
  `}${receiver}`;
}
/* harmony default export */ const save_triggers_itself = ({
    id: 'save-triggers-itself',
    title: 'A save hook saves again, and so sets itself off',
    dimension: 'correctness',
    ceiling: 'critical',
    reason: 'Every `save()` sends `pre_save` and `post_save`. A receiver that always saves the same model is called again by its own save, until Python raises `RecursionError`.',
    advice: 'Write with `QuerySet.update()`, which sends no signal, or save only under a condition that the second call does not meet.',
    citation: {
        title: 'Django documentation: Model instance reference',
        section: 'What happens when you save?',
        url: 'https://docs.djangoproject.com/en/stable/ref/models/instances/#what-happens-when-you-save',
    },
    bad: [
        save_triggers_itself_project(python `
      def number_order(sender, instance, **kwargs):
          instance.number = f"A{instance.pk}"
          instance.save()  # flagged: critical
    `),
    ],
    good: [
        save_triggers_itself_project(python `
      def number_order(sender, instance, **kwargs):
          Order.objects.filter(pk=instance.pk).update(number=f"A{instance.pk}")
    `),
    ],
    doNotFlag: [
        {
            text: 'A save under a condition, such as `created`.',
            example: save_triggers_itself_project(python `
        def number_order(sender, instance, created, **kwargs):
            if not created:
                return
            instance.number = f"A{instance.pk}"
            instance.save()
      `),
        },
        {
            text: 'A receiver that disconnects itself while it saves.',
            example: save_triggers_itself_project(python `
        def number_order(sender, instance, **kwargs):
            post_save.disconnect(number_order, sender=Order)
            instance.save()
            post_save.connect(number_order, sender=Order)
      `),
        },
        {
            text: 'A save of another model.',
            example: save_triggers_itself_project(python `
        def log_order(sender, instance, **kwargs):
            Entry(order=instance).save()

        class Entry(models.Model):
            order = models.ForeignKey(Order, models.CASCADE)
      `),
        },
    ],
    check(program) {
        const { index, contexts } = program;
        const hooks = contexts.origins.filter(({ trigger }) => trigger.kind === 'save-hook');
        const enters = ({ from }) => !from || alwaysRuns(from.node, index);
        return hitsOf(program, contexts
            .sites(contexts.reach(hooks, enters))
            .filter((site) => retriggers(site, index) && alwaysRuns(site.call, index))
            .map(({ call, effect, context }) => {
            const what = nameOf(effect);
            return {
                context,
                node: call,
                severity: 'critical',
                what,
                message: `${what} sets off \`${context.origin.scope.name}\`, which always comes back here, without end`,
            };
        }));
    },
});

;// CONCATENATED MODULE: ./build/src/checkers/rules/context/task-waits-for-task.js



function waitsForTask({ func }, { index, contexts }) {
    if (func.kind !== 'Attribute' || (func.attr !== 'get' && func.attr !== 'wait'))
        return false;
    const [only, ...others] = func.value.kind === 'Name' ? index.bindingsOf(func.value) : [];
    const result = others.length === 0 && only?.kind === 'assignment' ? only.value : func.value;
    return result?.kind === 'Call' && contexts.effectOf(result)?.kind === 'enqueue';
}
function tasks(rest) {
    return `from celery import chain, shared_task\n\n@shared_task\ndef fetch(url): ...\n\n@shared_task\ndef store(page): ...\n\n${rest}`;
}
/* harmony default export */ const task_waits_for_task = ({
    id: 'task-waits-for-task',
    title: 'A task waits for the result of another',
    dimension: 'correctness',
    ceiling: 'high',
    reason: 'The waiting task holds a worker that the other one needs, and once every worker is waiting, nothing finishes. Celery raises `RuntimeError` to prevent it.',
    advice: 'Link the tasks with `chain` or a callback, or call the other function directly.',
    citation: {
        title: 'Celery user guide: Tasks',
        section: 'Avoid launching synchronous subtasks',
        url: 'https://docs.celeryq.dev/en/stable/userguide/tasks.html#avoid-launching-synchronous-subtasks',
    },
    bad: [
        tasks(python `
      @shared_task
      def refresh(url):
          store.delay(fetch.delay(url).get())  # flagged: high
    `),
    ],
    good: [
        tasks(python `
      @shared_task
      def refresh(url):
          chain(fetch.s(url), store.s()).delay()
    `),
    ],
    doNotFlag: [
        {
            text: 'Waiting outside a task.',
            example: tasks(python `
        def preview(url):
            return fetch.delay(url).get(timeout=10)
      `),
        },
        {
            text: "A task that has turned Celery's check off.",
            example: tasks(python `
        @shared_task
        def refresh(url):
            return fetch.delay(url).get(disable_sync_subtasks=False)
      `),
        },
    ],
    check: (program) => hitsOf(program, functionsIn(program, ({ origin }) => origin.trigger.kind === 'task').flatMap(([scope, candidates]) => scope.calls.flatMap((node) => {
        const context = waitsForTask(node, program) &&
            !(0,mentions/* mentions */.w)(program.index.moduleOf(node), /allow_join_result|disable_sync_subtasks/)
            ? firstAt(program, candidates, node)
            : undefined;
        const message = 'this task waits for another, which may need the very worker that it holds';
        return context ? { context, node, severity: 'high', what: 'waiting for a task', message } : [];
    }))),
});

// EXTERNAL MODULE: ./node_modules/picomatch/index.js
var picomatch = __webpack_require__(14006);
;// CONCATENATED MODULE: ./build/src/checkers/rules/context/analysis/housekeeping.js



/** What a function, model or table is called when its job is one that no visitor asks for. */
const UPKEEP_NAME = /cache|prune|expired|stale|throttl|rate_?limit|bucket|(get|find)_or_(create|add)|(^|_)(ensure|refresh|sync)_/i;
const TABLE_OF_VISITS = /page_?view|(^|[^a-z])(visit|hit|click|impression)s?($|[^a-z])/i;
/** A field that records that something was looked at, how often, or when. */
const RECORDS_A_VISIT = /(^|_)(views?|hits?|visits?|clicks?|downloads?|impressions?|count|counter|uses|usage|times|last(?!_name)|seen|(un)?read|viewed|accessed|visited|opened|shown|cached?|updated|modified)(_|$)/i;
const OUT_OF_DATE = /expir|stale|outdated|cutoff|\bttl\b|max_age|(__lte?\s*=|<=?)[^,\n]{0,200}(now|today|time(delta)?)\b|\b(now|today)\(\)\s*>/i;
const ORPHANED = /orphan|__isnull\s*=\s*True|== None|\.is_\(None\)|\bis null\b/i;
/** Whether a node runs only when something has expired, or only for what has. */
function isForExpired(node, index) {
    const tests = (0,exits/* guardsOf */.g0)(index, node).flatMap(({ test, encloses }) => (encloses ? [test] : []));
    return [...tests, ...(0,branches/* loopsAround */.t4)(node).map(({ iter }) => iter)].some((each) => OUT_OF_DATE.test(textBehind(each, index)));
}
/** Whether a node runs only when a look-up has found nothing. */
function isForMissing(node, index) {
    const catchesMiss = (outer) => outer.kind === 'ExceptHandler' &&
        !!outer.type &&
        /DoesNotExist|NoResult|NotFound|KeyError/.test(index.textOf(outer.type));
    const isLookUp = (missing) => /\.(get|first|exists|count|one_or_none|scalar|fetchone|find_one)\w*\(/.test(textBehind(missing, index));
    return (0,branches/* surroundings */.i5)(node).some(catchesMiss) || (0,exits/* guardsOf */.g0)(index, node).flatMap(absent).some(isLookUp);
}
/** Whether a write fills a cache, counts a view or prunes expired or orphaned rows. `changes` are those that a GET makes. */
function isHousekeeping({ call, effect }, changes, index) {
    if (effect.kind !== 'database')
        return false;
    const target = effect.model?.name.replace(/(?<=[a-z])(?=[A-Z])/g, '_') ??
        /\b(?:into|update|from)\s+(\S+)/i.exec(effect.sql ?? '')?.[1] ??
        '';
    if (UPKEEP_NAME.test(target) || isForExpired(call, index))
        return true;
    if (effect.action !== 'delete' && TABLE_OF_VISITS.test(target))
        return true;
    const isUpkeep = (change) => RECORDS_A_VISIT.test(change.field) || isForExpired(change.node, index);
    if (effect.action === 'insert')
        return (effect.idempotent === true && changes.every(isUpkeep)) || isForMissing(call, index);
    if (effect.action === 'delete') {
        const sources = [
            ...(call.func.kind === 'Attribute' ? [call.func.value] : []),
            ...(0,branches/* loopsAround */.t4)(call).map(({ iter }) => iter),
            call,
        ];
        const rows = [effect.sql, ...sources.map((source) => textBehind(source, index))].join(' ');
        return OUT_OF_DATE.test(rows) || ORPHANED.test(rows);
    }
    const columns = effect.sql?.replace(/\bwhere\b[^]*/i, '').match(/\b\w+(?=["`]?\s*=)/g);
    if (columns)
        return columns.every((column) => RECORDS_A_VISIT.test(column));
    return changes.length > 0 && (changes.every(isUpkeep) || changes.some((change) => fills(change, index)));
}
/** `if not row.field: row.field = computed()`, or a change to a row that has just been `created`. */
function fills({ field, node, value }, index) {
    const guards = (0,exits/* guardsOf */.g0)(index, node);
    if (guards.some(({ test, holds }) => holds && test.kind === 'Name' && /created|is_new/.test(test.id)))
        return true;
    return (value?.kind !== 'Constant' && guards.flatMap(absent).some((missing) => index.textOf(missing).endsWith(`.${field}`)));
}
/** What a guard shows to be empty or `None`. */
function absent({ test, holds, encloses }) {
    if (test.kind === 'UnaryOp' && test.op === 'not')
        return absent({ test: test.operand, holds: !holds, encloses });
    if (test.kind === 'BoolOp')
        return [test.left, test.right].flatMap((side) => absent({ test: side, holds, encloses }));
    if (test.kind !== 'Compare')
        return holds ? [] : [test];
    const [other] = test.comparators;
    const isEmpty = (0,syntax_read/* isConstant */.VO)(other, null) ||
        (other?.kind === 'Str' && other.value === '') ||
        (other?.kind === 'Num' && other.value === 0);
    return isEmpty && /^(is|==)$/.test(test.ops.join()) === holds ? [test.left] : [];
}
/** An expression's text, with what was assigned to it if it is a name. */
function textBehind(expression, index) {
    const bindings = expression.kind === 'Name' ? index.bindingsOf(expression).slice(0, 4) : [];
    const values = bindings.flatMap((binding) => (binding.kind === 'assignment' && binding.value) || []);
    return [expression, ...values].map((each) => index.textOf(each)).join(' ');
}

;// CONCATENATED MODULE: ./build/src/checkers/rules/context/analysis/proof-of-intent.js





const SECRET_WORD = '(token|secret|signature|nonce|hmac|otp|(activation|confirm(ation)?|verification|invit(e|ation)|reset|auth(orization)?)_?(key|code))';
/** `token`, `reset_code`, `token__exact`. */
const SECRET = new RegExp(`(^|_)${SECRET_WORD}(__?(exact|iexact|hash|str))?$`, 'i');
/** Without a session behind it, whoever holds one of these holds the right to act. */
const CAPABILITY = /(^|_)(code|key|uuid|hash)$/;
const VERIFIES = new RegExp(`^unsign|^unserialize$|compare_digest|constant_time_compare|^authorized_response$|^verify$|^(verify|check|validate|decode|confirm|parse|fetch|exchange|authorize|load|(get_\\w+_)?(from|by))_(\\w+_)?(${SECRET_WORD}|state|code|link|jwt|csrf|recaptcha)`, 'i');
const VERIFYING_LIBRARY = /^(itsdangerous|django\.core\.signing|jwt|jose|authlib|requests_oauthlib|oauthlib)\..*\b(loads\w*|decode)$/;
const LOOKS_UP = /^(a?get|filter|filter_by|get_object_or_404|get_by|find\w*)$/;
const USES_SESSION = /login_required|permission_required|request\.user\b|current_user|\bsession\b|LoginRequired/;
/**
 * Whether a scope, before it gets to a node, checks something that a crawler or another site would not have: a token,
 * a signature, or the state of an OAuth exchange.
 */
function checksProof(node, index) {
    return proofs(index)(index.scopeOf(node)) <= node.end;
}
/** For each scope, the offset of its first such check. */
const proofs = (0,memoise/* weakMemoise */.aD)((index) => {
    const own = (0,memoise/* memoiseRecursive */.M4)((scope) => {
        const isAnonymous = !(0,mentions/* mentions */.w)(scope, USES_SESSION);
        const isSecret = (name) => name !== undefined && (SECRET.test(name) || (isAnonymous && CAPABILITY.test(name)));
        const first = (0,walk/* ownNodes */.Gk)(scope.node).find((node) => {
            if (node.kind === 'Parameter')
                return SECRET.test(node.name) && !node.default;
            if (node.kind === 'Compare')
                return (/^[=!]=$/.test(node.ops.join()) &&
                    comparesProof([node.left, ...node.comparators].map((side) => index.textOf(side))));
            return (node.kind === 'Call' &&
                (verifies(node, index) ||
                    readsCode(node, index) ||
                    (LOOKS_UP.test((0,syntax_read/* lastName */.UK)(node.func) ?? '') && node.keywords.some(({ name }) => isSecret(name)))));
        });
        return first?.start ?? Infinity;
    }, Infinity);
    return (0,memoise/* memoiseRecursive */.M4)((scope) => {
        const decorators = scope.kind === 'function' ? scope.decorators : [];
        const isWrapped = decorators.some((decorator) => {
            const wrapper = (0,definitions_decorators/* decoratorFunction */.kA)(decorator, index);
            return (/sign(ed|ature)|^verify|^validate_\w*(request|webhook)|hmac/.test((0,syntax_read/* lastName */.UK)((0,syntax_read/* withoutCall */.$2)(decorator)) ?? '') ||
                (wrapper && (0,mentions/* mentions */.w)(wrapper, /compare_digest|unsign/)));
        });
        // A helper that is handed something to check, and not the one that goes on to write.
        const helper = index
            .callsFrom(scope)
            .find(({ call, definition }) => call.args.length + call.keywords.length > 0 && definition.calls.some((inner) => verifies(inner, index)));
        return isWrapped ? 0 : Math.min(own(scope), helper ? helper.call.end + 1 : Infinity);
    }, Infinity);
});
function verifies({ func }, index) {
    return (VERIFIES.test((0,syntax_read/* lastName */.UK)(func) ?? '') ||
        index.is(func, VERIFYING_LIBRARY) ||
        /(serializer|signer)\.loads$/i.test((0,syntax_read/* dottedName */._P)(func) ?? ''));
}
/** A one-time code that a link brought along. */
function readsCode({ func, args: [name] }, index) {
    const parameter = /\.(GET|args|query_params|query)\.get$/.test((0,syntax_read/* dottedName */._P)(func) ?? '')
        ? index.stringOf(name)
        : undefined;
    return parameter === 'code' || SECRET.test(parameter ?? '');
}
/** Both sides are computed, and one is a secret or the `state` that the session holds. */
function comparesProof(sides) {
    if (sides.some((side) => /^(["'\d]|None$)/.test(side)))
        return false;
    const text = sides.join(' ');
    return (new RegExp(SECRET_WORD, 'i').test(text) ||
        (/state/.test(text) && /session|\.(GET|args|query_params|cookies)/i.test(text)));
}

;// CONCATENATED MODULE: ./build/src/checkers/rules/context/analysis/get-writes.js










/** Where browsers are sent by a link or by another site's redirect, which can only be a GET. */
const GET_BY_PROTOCOL = /log_?(out|off)|sign_?(out|off)|oauth|oidc|openid|saml|(^|[^a-z])sso|callback/i;
const ACTION = /(^|[^a-z])(delete|remove|destroy|purge|clear|reset|cancel|archive|toggle|approve|reject|ban|update|set)($|[^a-z])/i;
/** How pages are shown to one person, which a link commonly switches and another link switches back. */
const PREFERENCE = /^(locale|lang(uage)?|theme|time_?zone|sort(_\w+)?|page_size|per_page)$/;
/** What a class-based view runs before the method that answers. */
const BEFORE_HANDLER = ['dispatch', 'setup', 'initial', 'prepare', 'get_object'];
/** The writes that a bare GET reaches and that nothing shows to be deliberate, each with how sure and how bad it is. */
function writesOnGet(program) {
    const { index, contexts, settings } = program;
    const isByDesign = picomatch(settings.writesByDesign ?? []);
    function enters(context) {
        const { scope, from } = context;
        const names = [
            scope,
            context.self ?? (scope.kind === 'function' && scope.parent.kind === 'class' ? scope.parent : scope),
        ];
        if (!answersGet(context) || names.some((each) => isByDesign(index.qualifiedName(each))))
            return false;
        if (!from)
            return true;
        // What a save goes on to do is reported with the save.
        if (from.node.kind === 'Call' && contexts.effectOf(from.node))
            return false;
        return !UPKEEP_NAME.test((0,scopes_methods/* shortName */.EU)(scope)) && !checksProof(from.node, index) && !isForExpired(from.node, index);
    }
    const origins = contexts.origins.filter((origin) => origin.trigger.kind === 'request' && !isGetByProtocol(origin) && !isProvenByClass(origin, index));
    const writesFrom = (from, within) => contexts
        .sites(contexts.reach(from, (context) => within?.has(context.scope) !== false && enters(context)))
        .flatMap((site) => judge(site, program));
    const writes = writesFrom(origins);
    // A helper's critical is one for each handler, or a new route to a known fault would not be new.
    const shared = writes.filter(({ severity, context }) => severity === 'critical' && context.from);
    const leadThere = new Set(shared.flatMap(({ context }) => [context.scope, ...(0,contexts_describe/* linksTo */.B9)(context).map((link) => link.context.scope)]));
    for (const scope of leadThere)
        if (scope.kind === 'function')
            for (const { caller } of index.callsTo(scope))
                leadThere.add(caller);
    const byHandler = origins.flatMap((origin) => (leadThere.has(origin.scope) ? writesFrom([origin], leadThere) : []));
    const criticals = [...writes, ...byHandler].filter(({ severity }) => severity === 'critical');
    const settled = new Set(criticals.map(({ call }) => call));
    return [...criticals, ...writes.filter(({ call }) => !settled.has(call))];
}
function judge(site, { index, contexts }) {
    const { call, effect, context } = site;
    if (effect.kind !== 'database' || effect.action === 'read' || !answersGet(context) || checksProof(call, index))
        return [];
    const changes = (effect.changes ?? []).filter(({ node }) => answersGet(contexts.narrow(context, node)));
    if ((effect.changes?.length && changes.length === 0) || isHousekeeping(site, changes, index))
        return [];
    const isFill = (0,contexts_describe/* linksTo */.B9)(context).some(({ node }) => isForMissing(node, index));
    const adds = effect.action === 'insert' || isOnNewRow(site, index);
    return adds && isFill ? [] : [{ ...site, severity: get_writes_gradeOf(site, adds, changes, index) }];
}
/** `if request.method == 'GET': ... else: write()` lets HEAD through too, but that is not what this is about. */
function answersGet(context) {
    const { trigger } = context?.origin ?? {};
    const declared = trigger?.kind === 'request' ? trigger.methods : undefined;
    return context?.methods?.includes(declared === 'any' || declared?.includes('GET') ? 'GET' : 'HEAD') ?? false;
}
function isGetByProtocol({ scope, self, trigger }) {
    return GET_BY_PROTOCOL.test(`${scope.name} ${self?.name} ${trigger.kind === 'request' && trigger.route}`);
}
function isProvenByClass({ self }, index) {
    return BEFORE_HANDLER.some((name) => {
        const { node } = (self && index.methodOf(self, name)) ?? {};
        const last = node?.kind === 'FunctionDef' ? node.body.at(-1) : undefined;
        return last !== undefined && checksProof(last, index);
    });
}
/** A method saves `self`, and the caller has only just made that object. */
function isOnNewRow({ effect, context }, index) {
    return (0,contexts_describe/* linksTo */.B9)(context).some(({ node }) => {
        const row = node.kind === 'Call' && node.func.kind === 'Attribute' ? index.resolve(node.func.value) : undefined;
        const isMade = row?.kind === 'instance' && row.origin && index.resolve(row.origin.func)?.kind === 'class';
        return isMade && effect.kind === 'database' && effect.model && index.mro(row.definition).includes(effect.model);
    });
}
function get_writes_gradeOf(site, adds, changes, index) {
    const { call, effect, context } = site;
    // In a helper, a condition may well be one that this caller never meets.
    const inHelpers = (0,contexts_describe/* pathTo */.vs)(context, call).slice(1);
    const changesAreConditional = changes.length > 0 && changes.every(({ node }) => (0,branches/* isConditional */.Jz)(node));
    const isCertain = !inHelpers.some(branches/* isConditional */.Jz) && !(context.from && changesAreConditional) && !mayBeShielded(context.origin, index);
    if (adds)
        return isCertain ? 'medium' : 'low';
    if (changes.length > 0 && changes.every(({ field }) => PREFERENCE.test(field)))
        return 'medium';
    const changesNothingEvident = effect.kind === 'database' && effect.action === 'update' && effect.changes?.length === 0;
    if (isAction(context.origin, index))
        return isCertain && (!changesNothingEvident || context.from !== undefined) ? 'critical' : 'medium';
    return isCertain && !changesNothingEvident && !changesAreConditional && !isOccasional(site, index)
        ? 'critical'
        : 'medium';
}
/** A handler that is there to do something, by its name or because it has no page of its own to show. */
function isAction({ scope, self, trigger }, index) {
    const words = `${scope.name} ${self?.name} ${trigger.kind === 'request' && trigger.route}`.replace(/(?<=[a-z])(?=[A-Z])/g, ' ');
    const last = scope.kind === 'function' ? scope.returns.at(-1) : undefined;
    return ACTION.test(words) || (last?.kind === 'Call' && /redirect/i.test(index.textOf(last.func)));
}
/** A page that now and then remembers a preference or tidies up, which the visitor did not come for. */
function isOccasional({ call, effect, context }, index) {
    const [inHandler = call, ...inHelpers] = (0,contexts_describe/* pathTo */.vs)(context, call);
    const isOrdered = effect.kind === 'database' &&
        effect.action === 'delete' &&
        (0,exits/* guardsOf */.g0)(index, inHandler).some(({ test }) => /request\b/.test(index.textOf(test)));
    const maySkip = (node) => (0,exits/* guardsOf */.g0)(index, node).some(({ test }) => test.parent?.kind === 'If' && test.parent.body.at(-1)?.kind === 'Return');
    return !isOrdered && ((0,branches/* isConditional */.Jz)(inHandler) || inHelpers.some(maySkip));
}
/** A view that the wiring opens to every method may have a decorator that closes it, or be meant for machines. */
function mayBeShielded({ trigger, scope }, index) {
    if (trigger.kind !== 'request' || trigger.methods !== 'any' || scope.kind !== 'function')
        return false;
    return scope.decorators.some((decorator) => {
        const own = (0,definitions_decorators/* decoratorFunction */.kA)(decorator, index);
        if (own)
            return (0,definitions_decorators/* wrappedCalls */.zW)(own, index).length === 0;
        return !index.is((0,syntax_read/* withoutCall */.$2)(decorator), /^django\.(?!.*csrf_exempt$)/);
    });
}

;// CONCATENATED MODULE: ./build/src/checkers/rules/context/write-on-get.js




/** A Django project whose one route, which lets every method through, leads to `view`. */
function write_on_get_site(views) {
    return {
        files: {
            'views.py': `from models import Order\n\n${views}`,
            'models.py': python `
        from django.db import models

        class Order(models.Model):
            status = models.CharField(max_length=20)
      `,
            'urls.py': python `
        from django.urls import path
        import views

        urlpatterns = [path("orders/<int:pk>/", views.view)]
      `,
        },
    };
}
/* harmony default export */ const write_on_get = ({
    id: 'write-on-get',
    title: 'A GET request changes stored data',
    dimension: 'correctness',
    ceiling: 'critical',
    reason: 'Browsers, crawlers and link previews send GET without being asked, repeat it on every reload, and are not stopped by CSRF protection.',
    advice: 'Make the write only on POST, PUT, PATCH or DELETE. If it is meant, list the handler under `writes-by-design` in the configuration.',
    citation: {
        title: 'RFC 9110: HTTP Semantics',
        section: '9.2.1 Safe Methods',
        url: 'https://www.rfc-editor.org/rfc/rfc9110#section-9.2.1',
    },
    bad: [
        write_on_get_site(python `
      def view(request, pk):
          Order.objects.get(pk=pk).delete()  # flagged: critical
    `),
        python `
      from flask import Flask

      app = Flask(__name__)

      def audit(db, order_id):
          db.execute("INSERT INTO audit (order_id) VALUES (?)", (order_id,))  # flagged: medium

      @app.get("/orders/<int:order_id>")
      def show(order_id):
          audit(app.db, order_id)
    `,
    ],
    good: [
        write_on_get_site(python `
      def view(request, pk):
          if request.method == "POST":
              Order.objects.get(pk=pk).delete()
    `),
    ],
    doNotFlag: [
        {
            text: 'A write that needs the body of the request, which a GET does not have.',
            example: write_on_get_site(python `
        def view(request, pk):
            Order.objects.filter(pk=pk).update(status=request.POST["status"])
      `),
        },
        {
            text: 'A write behind a verified token or signature.',
            example: write_on_get_site(python `
        from django.core import signing

        def view(request, pk):
            signing.loads(request.GET["proof"], max_age=3600)
            Order.objects.filter(pk=pk).update(status="confirmed")
      `),
        },
        {
            text: 'A write behind the state of an OAuth exchange, in a handler that signs someone out, or in a callback.',
            example: write_on_get_site(python `
        def view(request, pk):
            if request.GET["state"] != request.session["state"]:
                return None
            Order.objects.filter(pk=pk).update(status="linked")
      `),
        },
        {
            text: 'Filling in a value or a row that is missing, as a cache does.',
            example: write_on_get_site(python `
        def view(request, pk):
            order, _ = Order.objects.get_or_create(pk=pk)
            if not order.receipt:
                order.receipt = order.render_receipt()
                order.save()
      `),
        },
        {
            text: 'Counting a view, or noting when something was last seen.',
            example: write_on_get_site(python `
        from django.db.models import F

        def view(request, pk):
            Order.objects.filter(pk=pk).update(view_count=F("view_count") + 1)
      `),
        },
        {
            text: 'Pruning rows that have expired.',
            example: write_on_get_site(python `
        from django.utils import timezone

        def view(request, pk):
            Order.objects.filter(held_until__lt=timezone.now()).delete()
      `),
        },
    ],
    check: (program) => hitsOf(program, writesOnGet(program).map(({ call, effect, context, severity }) => {
        const request = (0,contexts_describe/* triggerLabel */.Bz)({ ...context, methods: [context.methods?.includes('GET') ? 'GET' : 'HEAD'] });
        const what = nameOf(effect);
        const { scope, stated } = context.origin;
        const per = severity === 'critical' && context.from && !stated ? scope.name : undefined;
        return {
            per,
            context,
            node: call,
            severity,
            what,
            message: `${what} runs on a ${request}, so a reload, a link preview or a crawler sets it off`,
        };
    })),
});

// EXTERNAL MODULE: ./build/src/python/models/inputs/annotated-inputs.js
var annotated_inputs = __webpack_require__(70799);
// EXTERNAL MODULE: ./build/src/python/models/inputs/annotations.js
var annotations = __webpack_require__(71723);
// EXTERNAL MODULE: ./build/src/python/models/schemas/pydantic.js
var pydantic = __webpack_require__(31356);
// EXTERNAL MODULE: ./build/src/python/models/schemas/serializers.js + 1 modules
var serializers = __webpack_require__(49711);
// EXTERNAL MODULE: ./build/src/python/models/schemas/shape.js
var schemas_shape = __webpack_require__(19841);
// EXTERNAL MODULE: ./build/src/python/models/schemas/settings.js
var settings = __webpack_require__(48575);
;// CONCATENATED MODULE: ./build/src/python/models/schemas/values.js








const SENDS_JSON = /^(jsonify|\w*(Json|JSON)Response|json_response|Response|make_response|jsonable_encoder|dumps|dict)$/;
const values_MAX_DEPTH = 8;
function valueShape(index, value, depth = 0) {
    if (!value || depth > values_MAX_DEPTH)
        return schemas_shape/* UNKNOWN */.HV;
    const of = (inner) => valueShape(index, inner, depth + 1);
    switch (value.kind) {
        case 'Dict':
            return {
                ...(0,schemas_shape/* joined */.oR)(value.items.map(({ key, value: held }) => (key ? entry(index, index.stringOf(key), held, depth) : of(held)))),
                node: value,
            };
        case 'Await':
            return of(value.value);
        case 'Tuple':
        case 'List':
            return of(value.elements[0]);
        case 'Comprehension':
            return value.form === 'dict' ? schemas_shape/* UNKNOWN */.HV : of(value.element);
        case 'IfExp':
            return (0,schemas_shape/* either */.gP)([of(value.body), of(value.orelse)]);
        case 'Name':
            return variableShape(index, value, depth);
        case 'Attribute':
            return value.attr === 'data' ? ((0,serializers/* serializerShape */.o4)(index, value.value, 'response') ?? schemas_shape/* UNKNOWN */.HV) : schemas_shape/* UNKNOWN */.HV;
        case 'Call':
            return resultShape(index, value, depth);
        default:
            return schemas_shape/* UNKNOWN */.HV;
    }
}
/** What a function returns when all goes well. */
function returnedShape(index, { returns }, depth = 0) {
    const shapes = returns.filter((result) => !isFailure(index, result)).map((each) => valueShape(index, each, depth));
    return (0,schemas_shape/* either */.gP)(shapes.filter(({ fields }) => fields.size > 2 || !(fields.has('error') || fields.has('errors'))));
}
function isFailure(index, result) {
    const parts = result.kind === 'Call'
        ? [result.func, ...result.args.slice(1), ...result.keywords.filter(({ name }) => name?.startsWith('status'))]
        : result.kind === 'Tuple'
            ? result.elements.slice(1)
            : [];
    const failure = /\b(HTTP_)?[45]\d\d(\b|_)|HTTPStatus\.(?!OK|CREATED|ACCEPTED)|^HttpResponse(BadR|Forb|Not|Gone|Serv)|^abort$/;
    return parts.some((part) => failure.test(index.textOf(part)));
}
function entry(index, key, value, depth) {
    if (key === undefined)
        return schemas_shape/* UNKNOWN */.HV;
    const field = {
        name: value.kind === 'Attribute' ? value.attr : key,
        node: value,
        isVerbatim: value.kind === 'Attribute',
        nested: () => valueShape(index, value, depth + 1),
    };
    return { fields: new Map([[key, field]]), isOpen: false };
}
function resultShape(index, call, depth) {
    const { func, args, keywords } = call;
    const sender = (0,annotations/* outsideName */.xj)(call, index);
    // `flask.jsonify(...)`, and not `schema.jsonify(...)`.
    if (SENDS_JSON.test(sender) && index.is(func, /^[\w.]+$/)) {
        if (sender !== 'jsonify' && sender !== 'dict')
            return valueShape(index, args[0] ?? keywords.find(({ name }) => name === 'data' || name === 'content')?.value, depth + 1);
        const given = keywords.map(({ name, value }) => (name ? entry(index, name, value, depth) : valueShape(index, value, depth + 1)));
        return { ...(0,schemas_shape/* joined */.oR)([...args.map((each) => valueShape(index, each, depth + 1)), ...given]), node: call };
    }
    const method = func.kind === 'Attribute' ? func : undefined;
    if (method && /^(dumps?|jsonify)$/.test(method.attr))
        return (0,serializers/* serializerShape */.o4)(index, method.value, 'response') ?? schemas_shape/* UNKNOWN */.HV;
    if (method && /^(model_dump|dict)$/.test(method.attr))
        return (0,settings/* narrowed */.fQ)(index, instanceShape(index, method.value), call, 'include', 'exclude');
    const callee = index.calleeOf(call)?.definition;
    if (!callee || callee.name.endsWith('.__init__'))
        return instanceShape(index, call);
    // An argument may choose which fields the function gives.
    const shape = returnedShape(index, callee, depth + 1);
    return args.length > 1 || keywords.length > 0 ? (0,schemas_shape/* mapped */.CV)(shape, (field) => ({ ...field, isVerbatim: false })) : shape;
}
function instanceShape(index, object) {
    const value = index.resolve(object);
    const isModel = value?.kind === 'instance' && (0,pydantic/* isTypedModel */.SI)(index, value.definition);
    return isModel ? (0,pydantic/* modelShape */.Te)(index, value.definition, 'response') : schemas_shape/* UNKNOWN */.HV;
}
/** A local variable that is assigned once, with the keys that are then set on it or taken from it. */
function variableShape(index, name, depth) {
    const [binding, ...others] = index.bindingsOf(name);
    const scope = index.scopeOf(name);
    if (binding?.kind !== 'assignment' || others.length > 0 || index.scopeOf(binding.node) !== scope)
        return instanceShape(index, name);
    const uses = ((0,references/* referencesIn */.i)(index.moduleOf(name)).get(name.id) ?? []).filter((use) => use.kind === 'Name' && use !== name && use !== binding.node && (0,walk/* contains */.gR)(scope.node, use));
    const isEmptyList = binding.value?.kind === 'List' && binding.value.elements.length === 0;
    const start = isEmptyList ? schemas_shape/* NO_FIELDS */.eL : valueShape(index, binding.value, depth + 1);
    return uses.reduce((shape, use) => afterUse(index, shape, use, depth), start);
}
function afterUse(index, shape, use, depth) {
    const { parent } = use;
    const outer = parent?.parent;
    const without = (key) => {
        const name = index.stringOf(key);
        return name === undefined ? schemas_shape/* UNKNOWN */.HV : (0,schemas_shape/* mapped */.CV)(shape, (field, each) => (each === name ? undefined : field));
    };
    if (parent?.kind === 'Subscript' && outer?.kind === 'Delete')
        return without(parent.index);
    if (parent?.kind === 'Subscript' && outer?.kind === 'Assign' && outer.value && (0,syntax_read/* isTarget */.Ex)(parent))
        return (0,schemas_shape/* joined */.oR)([shape, entry(index, index.stringOf(parent.index), outer.value, depth)]);
    if (parent?.kind === 'Attribute' && outer?.kind === 'Call' && outer.func === parent) {
        if ((0,syntax_read/* lastName */.UK)(parent) === 'pop')
            return without(outer.args[0]);
        if (/^(update|append)$/.test(parent.attr))
            return (0,schemas_shape/* joined */.oR)([shape, valueShape(index, outer.args[0], depth + 1)]);
    }
    // Any other code that is given it can add to it, at any depth.
    const isReturned = (0,walk/* ancestorsOf */.Gw)(use).some(({ kind }) => kind === 'Return');
    return isReturned ? shape : { ...(0,schemas_shape/* mapped */.CV)(shape, (field) => ({ ...field, nested: undefined })), isOpen: true };
}

// EXTERNAL MODULE: ./build/src/python/models/web/django-forms.js
var django_forms = __webpack_require__(3097);
;// CONCATENATED MODULE: ./build/src/python/models/api/responses.js










const PAGE = /^(render\w*|\w*TemplateResponse|HTMLResponse|redirect|\w*Redirect\w*)$/;
const JSON_VIEW = /^rest_framework\.|\.Resource$/;
/** A route's option, or that of one of its routers. */
function optionOf({ wiring, routers }, name) {
    return [wiring, ...routers].map((call) => (call.kind === 'Call' ? (0,syntax_read/* keywordOf */.XL)(call, name) : undefined)).find(Boolean);
}
/** Whether programs call it, as opposed to a page that people visit. */
function isApi(index, endpoint) {
    const { handler, view, isTyped, path = '' } = endpoint;
    const type = optionOf(endpoint, 'response_class');
    if ((0,syntax_read/* isConstant */.VO)(optionOf(endpoint, 'include_in_schema'), false) || (type && PAGE.test((0,syntax_read/* lastName */.UK)(type) ?? '')))
        return false;
    const results = handler?.returns.flatMap((result) => [result, ...(0,walk/* ownNodes */.Gk)(result)]) ?? [];
    if (results.some((node) => node.kind === 'Call' && PAGE.test((0,syntax_read/* lastName */.UK)(node.func) ?? '')))
        return false;
    if (view && index.inherits(view, JSON_VIEW))
        return true;
    if (!handler)
        return false;
    return (isTyped === true ||
        /\/api\b/.test(path) ||
        handler.decorators.some((each) => (0,annotations/* outsideName */.xj)(each, index) === 'api_view') ||
        (!isForOwnPages(endpoint) &&
            ((0,mentions/* mentions */.w)(handler, /jsonify\(|json_?response\(/) || responseOf(index, endpoint).fields.size > 0)));
}
/** A view behind the site's session login answers the scripts of its own pages. */
function isForOwnPages({ handler }) {
    return handler?.decorators.some((each) => (0,syntax_read/* lastName */.UK)(each) === 'login_required') ?? false;
}
function responseOf(index, endpoint) {
    const { handler, wiring, action, isTyped } = endpoint;
    if (isTyped && wiring.kind === 'Call' && handler?.node.kind === 'FunctionDef') {
        const given = (0,syntax_read/* keywordOf */.XL)(wiring, 'response_model') ?? (0,syntax_read/* keywordOf */.XL)(wiring, 'response');
        const shape = (0,pydantic/* annotatedShape */.cn)(index, given ?? handler.node.returns, 'response');
        if (shape)
            return (0,settings/* narrowed */.fQ)(index, shape, wiring, 'response_model_include', 'response_model_exclude');
        if (given && !(0,syntax_read/* isConstant */.VO)(given, null) && !/^dict$/i.test((0,annotations/* outsideName */.xj)(given, index)))
            return schemas_shape/* UNKNOWN */.HV;
    }
    const declared = decoratorShapes(index, endpoint, /^(response|output|marshal_with)$/, 'response')[0];
    if (declared)
        return declared;
    if (handler && !(0,mentions/* mentions */.w)(handler, /return (super\(\)|self)\.(list|create|retrieve|(partial_)?update)\(/))
        return handler.decorators.some((each) => /marshal/.test(index.textOf(each)))
            ? schemas_shape/* UNKNOWN */.HV
            : returnedShape(index, handler);
    return (action && action !== 'destroy' && viewShape(index, endpoint, 'serializer', 'response')) || schemas_shape/* UNKNOWN */.HV;
}
/** The schemas that are given to a handler's decorators, as flask-smorest, APIFlask and webargs take them. */
function decoratorShapes(index, { handler }, name, direction) {
    return (handler?.decorators ?? [])
        .flatMap((each) => (each.kind === 'Call' && name.test((0,syntax_read/* lastName */.UK)(each.func) ?? '') ? each.args : []))
        .flatMap((argument) => (0,serializers/* serializerShape */.o4)(index, argument, direction) ?? []);
}
/** The fields of the serializer or form that a generic view works with. */
function viewShape(index, { view }, kind, direction) {
    const schema = view && (0,django_forms/* formOfView */.l)(view, kind, index);
    return schema && (0,serializers/* declaredShape */.Id)(index, schema, direction, (0,serializers/* metaOf */.fX)(index, schema));
}

;// CONCATENATED MODULE: ./build/src/python/models/api/requests.js










const SCALAR = /^(str|int|float|bool|bytes|list|List|date|datetime|Decimal|UUID\d?|Literal|UploadFile|EmailStr)$/;
const RAW_DATA = /^(await )?(self\.)?request\.(args|form|values|files|json|data|GET|POST|query_params|(get_)?json\(.*\))( or \{\})?$/;
/** The fields and parameters that an endpoint takes, apart from the variables of its path. */
function requestOf(index, endpoint) {
    const { handler, isTyped, path = '' } = endpoint;
    const typed = isTyped && handler ? handler.node.parameters.map((each) => parameterShape(index, each, path)) : [];
    return (0,schemas_shape/* joined */.oR)([
        ...typed,
        ...(handler ? [rawShape(index, handler), ...handler.calls.flatMap((call) => loadedBy(index, call) ?? [])] : []),
        ...decoratorShapes(index, endpoint, /^(arguments|input|use_args|use_kwargs)$/, 'request'),
        genericShape(index, endpoint) ?? schemas_shape/* NO_FIELDS */.eL,
    ]);
}
function genericShape(index, endpoint) {
    const { view, handler, action = '', method } = endpoint;
    if (!view || /^(GET|HEAD|DELETE)$/.test(method))
        return undefined;
    if (index.inherits(view, /^django\..*(Create|Update|Form)View$/)) {
        const setting = (name) => (0,aliases/* classSetting */.RU)(view, name, index);
        return viewShape(index, endpoint, 'form', 'request') ?? (0,serializers/* declaredShape */.Id)(index, view, 'request', setting);
    }
    const usesIt = !handler ||
        /\b(get_serializer|serializer_class|super\(\)\.\w+|self\.(create|\w*update))\(/.test(index.textOf(handler.node));
    const shape = usesIt ? (viewShape(index, endpoint, 'serializer', 'request') ?? schemas_shape/* UNKNOWN */.HV) : undefined;
    return shape && (action === 'partial_update' || method === 'PATCH') ? (0,serializers/* optional */.lq)(shape) : shape;
}
function parameterShape(index, parameter, path) {
    const { name, annotation, default: fallback } = parameter;
    const read = (0,annotations/* readAnnotation */._o)(index, annotation, fallback);
    const marker = (0,annotated_inputs/* dependsIn */.PU)(read, index);
    if (marker) {
        const provider = (0,syntax_read/* argumentOf */.Nf)(marker, 0, 'dependency');
        const value = provider && index.resolve(provider);
        if (value?.kind !== 'function')
            return (0,pydantic/* annotatedShape */.cn)(index, provider ?? annotation, 'request') ?? schemas_shape/* NO_FIELDS */.eL;
        // What a provider asks for is mostly credentials, so it is known to be taken and never counted as required.
        const names = value.definition.node.parameters.map((node) => [node.name, { name: node.name, node }]);
        return { fields: new Map(names), isOpen: false };
    }
    const model = (0,pydantic/* annotatedShape */.cn)(index, annotation, 'request');
    if (model)
        return fallback?.kind === 'Constant' ? (0,serializers/* optional */.lq)(model) : model;
    const [type] = read.types;
    if (!type || new RegExp(`\\{${name}\\b`).test(path))
        return schemas_shape/* NO_FIELDS */.eL;
    if (!SCALAR.test((0,annotations/* outsideName */.xj)(type, index)))
        return { ...schemas_shape/* NO_FIELDS */.eL, isOpen: !/^(Response|BackgroundTasks|(Http)?Request)$/.test((0,annotations/* outsideName */.xj)(type, index)) };
    const field = (0,pydantic/* annotatedField */.hw)(index, { name, node: parameter }, annotation, fallback, 'request');
    return { fields: new Map(field && [field]), isOpen: false };
}
/** The fields that a call validates: `Serializer(data=...)`, `Form(request.POST)`, `schema.load(...)`. */
function loadedBy(index, call) {
    const { func } = call;
    const data = [...call.args, ...call.keywords.map(({ value }) => value)].some((each) => isFromRequest(index, each));
    if (!data && !(0,syntax_read/* keywordOf */.XL)(call, 'data'))
        return undefined;
    if (func.kind === 'Attribute' && /^loads?$/.test(func.attr)) {
        const shape = (0,serializers/* serializerShape */.o4)(index, func.value, 'request');
        return shape && (0,serializers/* withOptions */.tq)(index, shape, call);
    }
    const model = func.kind === 'Attribute' && /^(model_validate|parse_obj)$/.test(func.attr) ? func.value : func;
    return (0,serializers/* serializerShape */.o4)(index, call, 'request') ?? (data ? (0,pydantic/* annotatedShape */.cn)(index, model, 'request') : undefined);
}
function isFromRequest(index, value) {
    return RAW_DATA.test(index.textOf((0,aliases/* writtenOut */.Ql)(value, index)).replace(/ or None$/, ''));
}
/** The keys that a handler reads from the request by itself. A key in brackets fails the request when it is missing. */
function rawShape(index, handler) {
    const fields = new Map();
    let isOpen = false;
    for (const node of (0,walk/* ownNodes */.Gk)(handler.node)) {
        if (node.kind === 'Name' && node.id === 'request' && node.parent?.kind === 'Call')
            isOpen = true;
        if (!isExpressionOfData(node) || (0,syntax_read/* isTarget */.Ex)(node) || !isFromRequest(index, node))
            continue;
        const { parent } = node;
        const call = parent?.kind === 'Attribute' && (0,syntax_read/* lastName */.UK)(parent) === 'get' ? parent.parent : undefined;
        const key = parent?.kind === 'Subscript' ? parent.index : call?.kind === 'Call' ? call.args[0] : undefined;
        const name = index.stringOf(key);
        if (!parent || name === undefined)
            isOpen ||= !/^(Assign|BoolOp|Await)$/.test(parent?.kind ?? '');
        else if (!fields.has(name)) {
            const isHandled = (0,branches/* isConditional */.Jz)(node) || (0,walk/* ancestorsOf */.Gw)(node).some(({ kind }) => kind === 'Try') || requests_isTested(handler, name, call);
            fields.set(name, { name, node: parent, isRequired: isHandled || (0,syntax_read/* isTarget */.Ex)(parent) ? undefined : !call });
        }
    }
    return { fields, isOpen };
}
function isExpressionOfData(node) {
    return /^(Name|Attribute|Call)$/.test(node.kind);
}
/** Whether a condition looks at a key, or at the variable that is given its value. */
function requests_isTested(handler, key, read) {
    const [target] = read?.parent?.kind === 'Assign' ? read.parent.targets : [];
    return (0,walk/* findAll */.JW)(handler.node, 'If').some(({ test }) => (0,walk/* findAll */.JW)(test, 'Str').some(({ value }) => value === key) ||
        (0,walk/* findAll */.JW)(test, 'Name').some(({ id }) => target && id === (0,syntax_read/* lastName */.UK)(target)));
}

// EXTERNAL MODULE: ./build/src/python/models/schemas/sensitive.js
var sensitive = __webpack_require__(67964);
// EXTERNAL MODULE: ./build/src/checkers/rules/contract/analysis/endpoint-changes.js
var endpoint_changes = __webpack_require__(89023);
;// CONCATENATED MODULE: ./build/src/checkers/rules/contract/analysis/field-changes.js
const MAX_NESTING = 3;
/** Pairs the fields of two shapes by name, and those inside each field that the head has. */
function fieldPairs(base, head, around = []) {
    const keys = new Set([...(base?.fields.keys() ?? []), ...head.fields.keys()]);
    return [...keys].flatMap((key) => {
        const [before, after] = [base?.fields.get(key), head.fields.get(key)];
        const inner = around.length < MAX_NESTING ? after?.nested?.() : undefined;
        const pair = { label: [...around, key].join('.'), before, after, base, head };
        return [pair, ...(inner ? fieldPairs(before?.nested?.(), inner, [...around, key]) : [])];
    });
}

// EXTERNAL MODULE: ./build/src/python/models/api/endpoint.js
var endpoint = __webpack_require__(94699);
// EXTERNAL MODULE: ./build/src/python/models/api/endpoints.js + 1 modules
var endpoints = __webpack_require__(49503);
// EXTERNAL MODULE: ./build/src/checkers/rules/contract/analysis/deprecation.js
var deprecation = __webpack_require__(10946);
// EXTERNAL MODULE: ./build/src/checkers/rules/contract/analysis/places.js
var analysis_places = __webpack_require__(98170);
;// CONCATENATED MODULE: ./build/src/checkers/rules/contract/analysis/lost-routes.js













function isRetired(index, endpoint) {
    const definition = endpoint.handler ?? endpoint.view;
    return (0,settings/* flagOf */.iP)(optionOf(endpoint, 'deprecated'), false) !== false || (!!definition && (0,deprecation/* isDeprecated */.o)(index, definition));
}
/** The addresses and methods of an API that the base answers and the head does not. */
function lostRoutes(program, base) {
    const { before, after } = (0,endpoint_changes/* endpointChanges */.t_)(program);
    const mounted = new Set(before.filter(({ isUnmounted }) => !isUnmounted).map(endpoint_changes/* codeOf */.$N));
    // Nothing includes Django's root table, so a pattern in a changed file may have moved there.
    const mayBeAtRoot = ({ routers, wiring }) => routers.length === 0 && program.change.changedPaths.has((0,analysis_places/* placeOf */.$t)(wiring).path);
    const isLive = (each) => each.path !== undefined && (!each.isUnmounted || !mounted.has((0,endpoint_changes/* codeOf */.$N)(each)) || mayBeAtRoot(each));
    const live = after.filter(isLive);
    const known = new Set(before.map(endpoint_changes/* keyOf */.TN));
    const added = live.filter((each) => !known.has((0,endpoint_changes/* keyOf */.TN)(each)));
    const suspects = before.filter((old) => old.path !== undefined &&
        !/^(HEAD|OPTIONS)$/.test(old.method) &&
        !isServed(old, live, added) &&
        isApi(base, old) &&
        !isRetired(base, old));
    if (suspects.length === 0)
        return [];
    const all = (0,endpoints/* endpointsIn */.yN)(program.index, (0,endpoints/* routeFiles */.lC)(program.index)).filter(isLive);
    const lost = suspects.filter((old) => !isServed(old, all, []) && !isWiredOtherwise(program, base, old, all));
    const placed = (0,distinct/* distinct */.d)(lost, endpoint_changes/* keyOf */.TN).flatMap((old) => {
        const mount = old.routers.findLast((call) => isEdited(program, base, call));
        const successor = added.find((each) => (0,endpoint_changes/* codeOf */.$N)(each) === (0,endpoint_changes/* codeOf */.$N)(old));
        const inView = isEdited(program, base, old.wiring) ? undefined : (old.handler ?? old.view)?.node;
        const place = (0,analysis_places/* placeLeftBy */.uG)(program, mount ?? inView ?? old.wiring) ?? (0,analysis_places/* firstEdit */.vp)(program);
        return place ? { old, successor, place } : [];
    });
    return [...(0,group_by/* groupBy */.$)(placed, ({ place }) => `${place.path}:${place.line}`).values()].map((group) => {
        const [{ old, successor, place }] = group;
        const verb = group.length > 1 ? 'are' : 'is';
        const now = successor
            ? `; the same code now answers ${(0,endpoint_changes/* labelOf */.Wy)(successor)}${group.length > 1 ? ' and the like' : ''}`
            : '';
        const routes = (0,support_words/* listOf */.c3)(group.map((each) => (0,endpoint_changes/* labelOf */.Wy)(each.old)), 3);
        return {
            ...place,
            subject: (0,endpoint_changes/* keyOf */.TN)(old),
            message: `${routes} ${verb} no longer served${now}. Clients that still call the API as before get an error.`,
        };
    });
}
/** A route that the change adds may serve an address by a variable or a pattern; an older one only by having it. */
function isServed(old, live, added) {
    const address = (0,endpoint/* addressOf */.ci)(old.path ?? '');
    const takesMethod = ({ method }) => method === old.method || method === '*' || old.method === '*';
    const covers = (other) => {
        // A pattern that both start with, such as one for the version, says nothing about the rest.
        const start = /^.*[»)?]/.exec(address)?.[0];
        const [route, rest] = start && other.startsWith(start) ? [other.slice(start.length), address.slice(start.length)] : [other, address];
        return (0,endpoint/* mayServe */.dK)(route, rest) || (/[«(?|]/.test(rest) && (0,endpoint/* mayServe */.dK)(rest, route));
    };
    return (live.some((each) => takesMethod(each) && (0,endpoint/* addressOf */.ci)(each.path ?? '') === address) ||
        added.some((each) => takesMethod(each) && covers((0,endpoint/* addressOf */.ci)(each.path ?? ''))));
}
function isEdited({ change }, base, call) {
    const { path } = (0,analysis_places/* placeOf */.$t)(call);
    const file = change.files.find((each) => each.base?.path === path);
    return file !== undefined && !file.head.text.includes(base.textOf(call));
}
/** Whether the change writes the route's path somewhere that is no known route, such as in a table of its own. */
function isWiredOtherwise({ change, index }, base, old, all) {
    const [written] = old.wiring.kind === 'Call' ? old.wiring.args.flatMap((each) => base.stringOf(each) ?? []) : [];
    if (!written || written === '/')
        return false;
    return change.files.some((file) => {
        const module = (0,test_code/* isTestPath */.MQ)(file.head.path) ? undefined : index.moduleAt(file.head.path);
        const wirings = all.map(({ wiring }) => wiring).filter((each) => index.moduleOf(each) === module);
        return (module ? (0,walk/* findAll */.JW)(module.node, 'Str') : []).some((text) => text.value === written && (0,line_map/* isAdded */.N0)(file, text.line) && !wirings.some((wiring) => (0,walk/* contains */.gR)(wiring, text)));
    });
}

;// CONCATENATED MODULE: ./build/src/checkers/rules/contract/analysis/broken-fields.js










/** The fields that a response has lost and those that a request newly needs, once for each schema or dict. */
function brokenFields(program, base) {
    const { index } = program;
    const breaks = (0,endpoint_changes/* endpointChanges */.t_)(program).pairs.flatMap(({ base: old, head: endpoint }) => {
        if (!old || !isApi(base, old) || isRetired(base, old))
            return [];
        const removed = fieldPairs(responseOf(base, old), responseOf(index, endpoint)).filter(broken_fields_isRemoved);
        const required = fieldPairs(requestOf(base, old), requestOf(index, endpoint)).filter(isNewlyRequired);
        return [
            ...removed.map((pair) => ({
                kind: 'removed',
                endpoint,
                pair,
                place: (0,analysis_places/* placeOf */.$t)(pair.head.node ?? endpoint.wiring),
            })),
            ...required.map((pair) => ({
                kind: 'required',
                endpoint,
                pair,
                place: (0,analysis_places/* placeOf */.$t)(pair.after?.node ?? endpoint.wiring),
            })),
        ];
    });
    // A field that several schemas inherit is reported for the first of them.
    const byField = (0,group_by/* groupBy */.$)(breaks, ({ kind, pair }) => (kind === 'removed' ? pair.before : pair.after)?.node);
    const fields = [...byField.values()].map((all) => ({ ...all[0], endpoints: all.map(({ endpoint }) => endpoint) }));
    return [
        ...(0,group_by/* groupBy */.$)(fields, ({ kind, place, pair }) => [kind, place.path, pair.after?.schema?.name ?? place.line].join()).values(),
    ].map((group) => {
        const [{ kind, place, endpoint }] = group;
        const names = (0,support_words/* listOf */.c3)((0,distinct/* distinct */.d)(group.map(({ pair }) => `\`${pair.label}\``)), 4);
        const routes = (0,support_words/* listOf */.c3)((0,distinct/* distinct */.d)(group.flatMap(({ endpoints }) => endpoints.map(endpoint_changes/* labelOf */.Wy))), 2);
        const message = kind === 'removed'
            ? `The response of ${routes} no longer has ${names}, which clients may read.`
            : `A request to ${routes} must now have ${names}, so those of existing clients are refused.`;
        return { ...place, message, subject: names, trace: [index.step(endpoint.wiring, `routes ${(0,endpoint_changes/* labelOf */.Wy)(endpoint)}`)] };
    });
}
function broken_fields_isRemoved({ before, after, base, head }) {
    if (!before || after || head.isOpen || before.isDeprecated || (0,sensitive/* secrecyOf */.o)(before))
        return false;
    // A field that only one answer had goes when the case that gave that answer does.
    return !before.isOccasional || (head.variants ?? 1) >= (base?.variants ?? 1);
}
function isNewlyRequired({ before, after, base }) {
    return after?.isRequired === true && (before ? before.isRequired === false : base?.isOpen === false);
}

// EXTERNAL MODULE: ./build/src/checkers/rules/contract/analysis/distribution.js
var distribution = __webpack_require__(19196);
;// CONCATENATED MODULE: ./build/src/checkers/rules/contract/analysis/example.js
/** A rule's example, written as a diff: a line that starts with `-` is only in the base, and one with `+` in the head. */
function diff(files) {
    const entries = Object.entries(typeof files === 'string' ? { 'app.py': files } : files);
    const side = (dropped) => Object.fromEntries(entries
        .map(([path, text]) => [path, text.replace(dropped, '').replace(/^[+-]/gm, '')])
        .filter(([, text]) => text));
    const before = Object.entries(side(/^\+.*\n/gm)).map(([path, text]) => [
        path,
        text.replace(/ {2}# flagged: \w+$/gm, ''),
    ]);
    return { before: Object.fromEntries(before), files: side(/^-.*\n/gm) };
}
/** A change to the `Meta` of the serializer behind a view set of Django's users. */
function userViewSet(meta, permission = 'IsAuthenticated') {
    return diff(`from django.contrib.auth.models import User
from rest_framework import permissions, serializers, viewsets

class UserSerializer(serializers.ModelSerializer):
    class Meta:
        model = User
${meta}

class Users(viewsets.ModelViewSet):
    serializer_class = UserSerializer
    permission_classes = [permissions.${permission}]
`);
}

;// CONCATENATED MODULE: ./build/src/checkers/rules/contract/broken-http-api.js





const CLIENT = /\.([jt]sx?|vue|svelte)$/;
const broken_http_api_FASTAPI = 'from fastapi import APIRouter, FastAPI\nfrom pydantic import BaseModel, Field\n\napp = FastAPI()\n\n';
const broken_http_api_FLASK = 'from flask import Flask, jsonify, render_template\n\napp = Flask(__name__)\n\n';
const SHOWS = '\n@app.get("/item", response_model=Item)\ndef item():\n    return load()\n';
const TAKES = '\n@app.post("/item")\ndef add(item: Item):\n    save(item)\n';
/* harmony default export */ const broken_http_api = ({
    id: 'broken-http-api',
    title: 'A change that breaks the clients of an HTTP API',
    dimension: 'correctness',
    ceiling: 'medium',
    reason: 'Clients are not updated with the server. They fail when a route or a field of a response goes, or when a request needs a field that they do not send. The finding is low when the same change edits JavaScript or TypeScript, since the only client may then be changing with it.',
    advice: 'Keep the old route or field beside the new one and deprecate it. Give a new field of a request a default.',
    citation: {
        title: 'Google API Improvement Proposals: AIP-180, Backwards compatibility',
        section: 'Adding components; Removing or renaming components',
        url: 'https://google.aip.dev/180',
    },
    async check(program) {
        const base = program.base?.index;
        const hits = base ? [...lostRoutes(program, base), ...brokenFields(program, base)] : [];
        if (hits.length === 0 || (await (0,distribution/* raisesMajorVersion */.Z)(program)))
            return [];
        // An API whose client is in the repository and changes with it may have no other.
        const editsClient = [...program.change.changedPaths].some((path) => CLIENT.test(path));
        return editsClient ? hits.map((hit) => ({ ...hit, severity: 'low' })) : hits;
    },
    bad: [
        diff(`${broken_http_api_FASTAPI}class Item(BaseModel):  # flagged: medium\n    name: str\n-    price: int\n${SHOWS}`),
        diff(`${broken_http_api_FASTAPI}class Item(BaseModel):\n    name: str\n+    price: int  # flagged: medium\n${TAKES}`),
        diff(broken_http_api_FLASK +
            python `
          -@app.post("/orders")
          +@app.put("/orders")  # flagged: medium
          def order():
              return jsonify(id=1)
        `),
        diff({
            'app.py': `${broken_http_api_FASTAPI}class Item(BaseModel):  # flagged: low\n    name: str\n-    price: int\n${SHOWS}`,
            'web/item.ts': 'export interface Item {\n  name: string;\n-  price: number;\n}\n',
        }),
    ],
    good: [diff(`${broken_http_api_FASTAPI}class Item(BaseModel):\n    name: str\n+    price: int = 0\n${TAKES}`)],
    doNotFlag: [
        {
            text: 'A route that moves to another file or router and keeps its address.',
            example: diff(broken_http_api_FASTAPI +
                python `
            +router = APIRouter(prefix="/items")
            -@app.get("/items/{id}")
            +@router.get("/{item_id}")
            def item(): ...
            +app.include_router(router)
          `),
        },
        {
            text: 'The HTML pages of a site.',
            example: diff(`${broken_http_api_FLASK}-@app.get("/about")\n+@app.get("/us")\ndef about():\n    return render_template("about.html")\n`),
        },
        {
            text: 'An attribute that is renamed and keeps its name in the data, by an alias.',
            example: diff(`${broken_http_api_FASTAPI}class Item(BaseModel):\n-    price: int\n+    cost: int = Field(alias="price")\n${SHOWS}`),
        },
        {
            text: 'A route or a field that was deprecated.',
            example: diff(`${broken_http_api_FASTAPI}-@app.get("/old", deprecated=True)\n-def old(): ...\n`),
        },
        {
            text: 'A secret that is taken out of a response.',
            example: diff(`${broken_http_api_FASTAPI}class Item(BaseModel):\n    name: str\n-    password: str\n${SHOWS}`),
        },
    ],
});

// EXTERNAL MODULE: ./build/src/checkers/rules/contract/analysis/package-breaks.js + 1 modules
var package_breaks = __webpack_require__(97895);
;// CONCATENATED MODULE: ./build/src/checkers/rules/contract/broken-package-api.js



const LIBRARY = {
    'pyproject.toml': '[project]\nname = "units"\nversion = "1.4.0"\n',
    'units/__init__.py': 'from .core import convert\n',
};
const core = (signature, others = {}) => diff({
    ...LIBRARY,
    'units/core.py': `-def convert(value, unit="m"):\n+def convert${signature}\n    return value\n`,
    ...others,
});
/* harmony default export */ const broken_package_api = ({
    id: 'broken-package-api',
    title: 'A change that breaks the users of a published package',
    dimension: 'correctness',
    ceiling: 'medium',
    reason: 'Code outside the repository fails when a public name goes, or when a parameter is removed, renamed, moved or made required. A name is public when `__all__` lists it, the top of the package exports it, or the API reference documents it.',
    advice: 'Keep the old form working and deprecate it, or raise the major version.',
    citation: {
        title: 'Griffe',
        section: 'Checking APIs',
        url: 'https://mkdocstrings.github.io/griffe/guide/users/checking/',
    },
    async check(program) {
        const hits = await (0,package_breaks/* packageBreaks */.bU)(program);
        return hits.length > 0 && (await (0,distribution/* raisesMajorVersion */.Z)(program)) ? [] : hits;
    },
    bad: [
        core('(value, to="m"):  # flagged: medium'),
        diff({
            ...LIBRARY,
            'units/__init__.py': '-from .core import convert, parse\n+from .core import convert  # flagged: medium\n',
            'units/core.py': 'def convert(value): ...\ndef parse(text): ...\n',
        }),
    ],
    good: [core('(value, unit="m", digits=2):')],
    doNotFlag: [
        {
            text: 'A helper that can be imported, but that the package neither exports nor documents.',
            example: diff({ ...LIBRARY, 'units/core.py': 'def convert(value): ...\n-def scale(value): ...\n' }),
        },
        {
            text: 'A name that moves and is still exported.',
            example: diff({
                ...LIBRARY,
                'units/__init__.py': '-from .core import convert\n+from .metric import convert\n',
                'units/core.py': '-def convert(value): ...\n',
                'units/metric.py': '+def convert(value): ...\n',
            }),
        },
        {
            text: 'What was deprecated before the change.',
            example: diff({
                ...LIBRARY,
                'units/__init__.py': 'import warnings\n-def convert(value):\n-    warnings.warn("Use to()", DeprecationWarning)\n',
            }),
        },
        {
            text: 'A change that raises the major version, or the minor one before 1.0.',
            example: core('(value):', {
                'pyproject.toml': '[project]\nname = "units"\n-version = "1.4.0"\n+version = "2.0.0"\n',
            }),
        },
        { text: 'An application, which nobody imports.', example: core('(value):', { 'manage.py': 'import django\n' }) },
    ],
});

// EXTERNAL MODULE: ./build/src/python/contexts/access/access.js
var access_access = __webpack_require__(22492);
;// CONCATENATED MODULE: ./build/src/checkers/rules/contract/analysis/rank.js







/** Tests that every ordinary user passes. */
const IN_GOOD_STANDING = /active|verified|confirmed|disabled|authenticated/i;
/** A guard whose code is not in the project may do what its name says. */
const ABOUT_RANK = /admin|staff|superuser|permission|role|scope/i;
/** Whether an endpoint may turn ordinary users away. It errs on the side of yes. */
function mayCheckRank({ index, frameworks }, { handler, view, wiring, method, path, action, isDjango = false }) {
    const wired = view ?? handler;
    // A view with no known route may be wrapped, called or extended by code that makes the check.
    if (!wired || (path === undefined && index.referencesTo(wired).length > 0))
        return true;
    const route = {
        ...{ isDjango, view: wired, handler, wiring, methods: [method === '*' ? 'POST' : method] },
        action: view && (action ?? handler?.name.replace(/.*\./, '') ?? 'post'),
        written: isDjango && wiring.kind === 'Call' ? (0,syntax_read/* argumentOf */.Nf)(wiring, 1, 'view') : undefined,
    };
    const [access] = (0,access_access/* accessOf */.YK)(route, { index, frameworks });
    return (!access ||
        access.guards.some(({ facts }) => facts.some(isRank)) ||
        [...access.doubts].some((name) => ABOUT_RANK.test(name)) ||
        (access.doubts.size > 0 && !!handler && testsRank(index, handler)));
}
/** Where the user comes from code that is not in the project, the test of a rank is all that shows a guard. */
function testsRank(index, handler) {
    const providers = handler.node.parameters.flatMap(({ annotation, default: fallback }) => {
        const provider = (0,annotated_inputs/* dependsIn */.PU)((0,annotations/* readAnnotation */._o)(index, annotation, fallback), index)?.args[0];
        return (0,wiring/* callbackOf */.R3)(provider, index) ?? [];
    });
    return [handler, ...providers].some(({ node }) => (0,walk/* findAll */.JW)(node, 'If').some(({ test }) => ABOUT_RANK.test((0,code_of/* codeOf */.$)(test))));
}
function isRank({ kind, key, isDenial }) {
    const isOwnTest = (kind === 'trait' || kind === 'verdict') && !isDenial && !IN_GOOD_STANDING.test(key);
    return kind === 'staff' || kind === 'superuser' || isOwnTest;
}

;// CONCATENATED MODULE: ./build/src/checkers/rules/contract/analysis/sensitive-fields.js













function writablePrivileges(program) {
    const { index } = program;
    const found = gainedFields(program, requestOf, sensitive/* isPrivilege */.M).filter(({ endpoint, field, label }) => endpoint.method !== 'GET' &&
        !label.includes('.') &&
        isStored(index, endpoint, field) &&
        !mayCheckRank(program, endpoint));
    return sensitive_fields_hitsOf(program, found, (names, routes) => `A client can now set ${names} through ${routes}, which is not limited to administrators, and so raise its own privileges.`);
}
function shownSecrets(program) {
    const found = gainedFields(program, responseOf, (field) => field.isVerbatim === true && !!(0,sensitive/* secrecyOf */.o)(field));
    // A key has to be shown to its owner once, when it is made.
    const isIssued = ({ endpoint, isNew }) => isNew || endpoint.method !== 'GET' || mayCheckRank(program, endpoint);
    const message = (names, routes) => `The response of ${routes} now shows ${names}.`;
    const [passwords, keys] = [
        found.filter(({ field }) => (0,sensitive/* secrecyOf */.o)(field) === 'password'),
        found.filter((each) => (0,sensitive/* secrecyOf */.o)(each.field) === 'key' && !isIssued(each)),
    ];
    return [
        ...sensitive_fields_hitsOf(program, passwords, message),
        ...sensitive_fields_hitsOf(program, keys, message).map((hit) => ({ ...hit, severity: 'medium' })),
    ];
}
function gainedFields(program, shapeOf, matters) {
    const { index, base } = program;
    if (!base)
        return [];
    const { pairs, before } = (0,endpoint_changes/* endpointChanges */.t_)(program);
    const gained = pairs.flatMap(({ base: old, head: endpoint }) => fieldPairs(old && shapeOf(base.index, old), shapeOf(index, endpoint)).flatMap((pair) => {
        const { before, after: field, head: shape, label } = pair;
        // Where the fields of the base are unknown, it may have had this one.
        const isUnknown = pair.base?.isUnread && pair.base.fields.size === 0;
        return field && !before && !isUnknown && matters(field, shape)
            ? { endpoint, field, shape, label, isNew: !old }
            : [];
    }));
    // A new endpoint gives nothing away that its schema already does elsewhere, to anyone.
    const wasOpen = ({ field }) => before.some((old) => [...shapeOf(base.index, old).fields.values()].some(({ name, schema }) => name === field.name && schema?.name === field.schema?.name) && !mayCheckRank({ index: base.index, frameworks: program.frameworks }, old));
    return gained.filter((each) => !each.isNew || !wasOpen(each));
}
/** Whether the value that a client sends is saved: by name, or with all the fields and no code that singles it out. */
function isStored(index, { handler, view }, { name, schema, node: declared }) {
    const methods = [view, schema]
        .flatMap((each) => (each ? index.mro(each) : []))
        .flatMap(({ node }) => node.body.filter(({ kind }) => kind === 'FunctionDef'));
    const callees = handler ? index.callsFrom(handler).map(({ definition }) => definition.node) : [];
    const code = (0,distinct/* distinct */.d)([...(handler ? [handler.node] : []), ...methods, ...callees], (node) => node);
    const [writes, others] = [[], []];
    for (const part of code)
        (0,walk/* walk */.GG)(part, (node) => {
            const value = valueGivenTo(node, name);
            if (value)
                (namesField(value, name) || (value.kind === 'Name' && declared.kind === 'Parameter') ? writes : others).push(node);
            else if (mentionsField(node, name))
                others.push(node);
            return !value;
        });
    if (writes.length > 0 || others.length > 0 || !schema)
        return writes.length > 0 && others.length === 0;
    if ((0,serializers/* isSerializer */.TT)(index, schema) && (0,serializers/* metaOf */.fX)(index, schema)('model'))
        return !handler || /\b(save|perform_\w+|create|\w*update|load)\(/.test(index.textOf(handler.node));
    return schema === view || code.some((part) => takesAllFields(index, part));
}
/** What `x.name = value` or `f(name=value)` gives. */
function valueGivenTo(node, name) {
    if (node.kind === 'Keyword')
        return node.name === name ? node.value : undefined;
    return node.kind === 'Assign' && node.targets.some((each) => each.kind === 'Attribute' && each.attr === name)
        ? node.value
        : undefined;
}
/** `data.name`, `data['name']` or `data.get('name')`. */
function namesField(value, name) {
    const key = value.kind === 'Subscript' ? value.index : value.kind === 'Call' ? value.args[0] : undefined;
    if (value.kind === 'Call' && (0,syntax_read/* lastName */.UK)(value.func) === 'bool' && key)
        return namesField(key, name);
    return value.kind === 'Attribute' ? value.attr === name : key?.kind === 'Str' && key.value === name;
}
/** A check, an exclusion or a validator of the field. */
function mentionsField(node, name) {
    if (node.kind === 'FunctionDef')
        return node.name === `validate_${name}` || node.name === `clean_${name}`;
    const isShown = node.parent?.kind === 'DictItem' && node.parent.parent?.parent?.kind === 'Return';
    return (!isShown && ((node.kind === 'Str' && node.value === name) || (node.kind === 'Attribute' && node.attr === name)));
}
/** Whether code turns a whole schema into a dict, as it does to copy every field to a row. */
function takesAllFields(index, code) {
    const dumps = (0,walk/* findAll */.JW)(code, 'Call').filter(({ func }) => /^(model_dump|dict|vars|asdict|load|model_validate|from_orm|sqlmodel_update)$/.test((0,syntax_read/* lastName */.UK)(func) ?? ''));
    const isNarrowed = dumps.some((call) => (0,syntax_read/* keywordOf */.XL)(call, 'include') ?? (0,syntax_read/* keywordOf */.XL)(call, 'exclude')?.kind === 'Name');
    const text = index.textOf(code);
    return (!isNarrowed &&
        (dumps.length > 0 || /\b(validated|cleaned)_data\b/.test(text)) &&
        /\*\*\w|\b(setattr|\w*update\w*|insert\w*|model_validate|from_orm)\(/.test(text));
}
/** At the field where the change edits its file; otherwise at the route, which is then what changed. */
function sensitive_fields_hitsOf({ index, change }, found, message) {
    const nodeOf = ({ field, endpoint }) => {
        const places = [field.node, endpoint.handler?.node, endpoint.view?.node, endpoint.wiring];
        return places.find((node) => node && change.changedPaths.has((0,analysis_places/* placeOf */.$t)(node).path)) ?? field.node;
    };
    return [...(0,group_by/* groupBy */.$)(found, (each) => Object.values((0,analysis_places/* placeOf */.$t)(nodeOf(each))).join()).values()].map((group) => {
        const [first] = group;
        const names = (0,support_words/* listOf */.c3)((0,distinct/* distinct */.d)(group, ({ field }) => field.name).map(({ label }) => `\`${label}\``), 4);
        const routes = (0,support_words/* listOf */.c3)((0,distinct/* distinct */.d)(group.map(({ endpoint }) => (0,endpoint_changes/* labelOf */.Wy)(endpoint))), 2);
        const trace = [
            index.step(first.endpoint.wiring, `routes ${(0,endpoint_changes/* labelOf */.Wy)(first.endpoint)}`),
            index.step(first.field.node, `has \`${first.label}\``),
        ];
        return { ...(0,analysis_places/* placeOf */.$t)(nodeOf(first)), subject: names, message: message(names, routes), trace };
    });
}

;// CONCATENATED MODULE: ./build/src/checkers/rules/contract/exposed-secret-field.js



const exposed_secret_field_FLASK = 'from flask import Flask, g\n\napp = Flask(__name__)\n\n';
const LISTED = '-        fields = ["username"]\n+        fields = ["username", "password"]';
/* harmony default export */ const exposed_secret_field = ({
    id: 'exposed-secret-field',
    title: 'A response newly shows a password or a key',
    dimension: 'security',
    ceiling: 'high',
    cwe: 213,
    reason: 'Whoever can read the response gets the secret, and so do the caches and logs on its way. The hash of a password can be attacked offline.',
    advice: 'Leave the field out of the response, or make it write-only.',
    citation: (0,citations/* asvs */.c)(15, 3, 1),
    check: shownSecrets,
    bad: [
        userViewSet(`${LISTED}  # flagged: high`),
        diff(`${exposed_secret_field_FLASK}@app.get("/team")\ndef team():\n    return {\n        "name": g.team.name,\n+        "api_key": g.team.api_key,  # flagged: medium\n    }\n`),
    ],
    good: [userViewSet(`${LISTED}\n+        extra_kwargs = {"password": {"write_only": True}}`)],
    doNotFlag: [
        {
            text: 'A key in the answer of a new route, or to a request that may have made it: its owner has to see it once.',
            example: diff(`${exposed_secret_field_FLASK}@app.post("/keys")\ndef issue():\n    key = g.team.new_key()\n-    return {"id": key.id}\n+    return {"id": key.id, "secret": key.secret}\n`),
        },
        {
            text: 'A mask or a flag in place of the value.',
            example: diff(`${exposed_secret_field_FLASK}@app.get("/me")\ndef me():\n-    return {"id": 1}\n+    return {"id": 1, "password": "***"}\n`),
        },
    ],
});

// EXTERNAL MODULE: ./build/src/python/models/runtime/test-cases.js
var test_cases = __webpack_require__(4130);
// EXTERNAL MODULE: ./build/src/python/semantic/modules/word-search.js
var word_search = __webpack_require__(76104);
// EXTERNAL MODULE: ./build/src/checkers/rules/maintainability/metrics/measured.js
var measured = __webpack_require__(44764);
;// CONCATENATED MODULE: ./build/src/checkers/rules/maintainability/metrics/shape.js

const shape_shapeOf = (0,memoise/* weakMemoise */.aD)((node) => {
    const shape = { statements: [], complexity: 1, depth: 0 };
    const visit = (block, depth) => {
        shape.depth = Math.max(shape.depth, depth);
        for (const statement of block) {
            if (statement.kind === 'Expr' && statement.value.kind === 'Str')
                continue;
            shape.statements.push(statement);
            shape.complexity += decisionsIn(statement);
            for (const inner of blocksOf(statement)) {
                if (inner.length > 0)
                    visit(inner, statement.kind === 'With' || isElif(statement, inner) ? depth : depth + 1);
            }
        }
    };
    visit(node.body, 0);
    return shape;
});
function blocksOf(statement) {
    switch (statement.kind) {
        case 'If':
        case 'While':
        case 'For':
            return [statement.body, statement.orelse];
        case 'With':
            return [statement.body];
        case 'Try':
            return [statement.body, ...statement.handlers.map(({ body }) => body), statement.orelse, statement.finalbody];
        case 'Match':
            return statement.cases.map(({ body }) => body);
        default:
            return [];
    }
}
function decisionsIn(statement) {
    if (statement.kind === 'Try')
        return statement.handlers.length;
    if (statement.kind === 'Match')
        return statement.cases.filter(({ pattern, guard }) => guard ?? pattern.kind !== 'Name').length;
    return statement.kind === 'If' || statement.kind === 'While' || statement.kind === 'For' ? 1 : 0;
}
function isElif(statement, block) {
    return statement.kind === 'If' && block === statement.orelse && block.length === 1 && block[0]?.kind === 'If';
}

;// CONCATENATED MODULE: ./build/src/checkers/rules/maintainability/metrics/statement-text.js



/** Each statement of a function without its comments; for a compound statement, its heading. */
function statementSources(definition) {
    const { text } = (0,lexical/* moduleAround */.SO)(definition).file;
    return shape_shapeOf(definition.node).statements.map((statement) => {
        const [body] = 'body' in statement ? [statement.body] : blocksOf(statement);
        return text.slice(statement.start, body?.[0]?.start ?? statement.end).replace(/#[^'"\n]*$/gm, '');
    });
}
/** The same, without what a formatter would change. */
const statementTexts = (0,memoise/* weakMemoise */.aD)((definition) => statementSources(definition).map((source) => source.replace(/\s+|,(?=\s*[)\]}])/g, '').replaceAll("'", '"')));

;// CONCATENATED MODULE: ./build/src/checkers/rules/maintainability/metrics/changed-functions.js


/** The measured functions whose statements a change adds or edits. `base` is absent for one that it adds. */
function changedFunctions({ changed, base }) {
    const bodyOf = (definition) => statementTexts(definition).join('\n');
    return (base ? changed : []).flatMap(({ head, base: earlier }) => {
        if (!head || !(0,measured/* isMeasuredFunction */.Bw)(head))
            return [];
        if (!earlier || !(0,measured/* isMeasuredFunction */.Bw)(earlier))
            return { head };
        return bodyOf(head) === bodyOf(earlier) ? [] : { head, base: earlier };
    });
}

;// CONCATENATED MODULE: ./build/src/checkers/rules/contract/analysis/tested-code.js
// What a change does to the code that a test runs.








const MAX_CALLS_DEEP = 3;
const editsOf = (0,memoise/* weakMemoise */.aD)((program) => {
    const { change, index, base } = program;
    const functions = changedFunctions(program).flatMap(({ head, base }) => base ? { name: head.name, node: head.node, scopes: [head, base] } : []);
    const constants = change.files.flatMap((file) => {
        const [before, after] = [file.base && base?.index.moduleAt(file.base.path), index.moduleAt(file.head.path)];
        return [...((!(0,test_code/* isTestPath */.MQ)(file.head.path) && after?.bindings) || [])].flatMap(([name, [now]]) => {
            const [old] = before?.bindings.get(name) ?? [];
            const [from, to] = [old, now].map((each) => each?.kind === 'assignment' && each.value && index.textOf(each.value).replace(/\s/g, ''));
            return now && from && to && from !== to && !name.startsWith('__') ? { name, node: now.node, scopes: [] } : [];
        });
    });
    return [...functions, ...constants];
});
/** The edits that a test runs: through its calls and its set-up, or by a request to an edited handler's route. */
function editsRunBy(program, index, test) {
    const module = index.moduleOf(test.node);
    const fixtures = module.functions.filter((each) => test.node.parameters.some(({ name }) => name === (0,scopes_methods/* shortName */.EU)(each)));
    const setUp = test.parent.kind === 'class' ? index.methodOf(test.parent, 'setUp') : undefined;
    const reached = new Set([test, ...fixtures, ...(setUp ? [setUp] : [])]);
    for (let depth = 0; depth < MAX_CALLS_DEEP; depth++)
        for (const scope of [...reached])
            for (const { definition } of index.callsFrom(scope))
                reached.add(definition);
    const words = new Set((0,word_search/* wordsIn */.H)((0,code_of/* codeOf */.$)(test.node)));
    const imported = index.project.imports.importedBy(test.path);
    const urls = [
        ...(0,walk/* findAll */.JW)(test.node, 'Str').map(({ value }) => value),
        ...(0,walk/* findAll */.JW)(test.node, 'FString').map(({ parts }) => parts.map((part) => (typeof part === 'string' ? part : '0')).join('')),
    ]
        .filter((text) => text.startsWith('/'))
        .map((text) => (0,endpoint/* addressOf */.ci)(text.replace(/\?.*/, '')));
    const isRequested = (scope) => program.entryPoints.some((entry) => entry.scope === scope &&
        entry.kind === 'request' &&
        urls.some((url) => entry.route && (0,endpoint/* mayServe */.dK)((0,endpoint/* addressOf */.ci)(entry.route), url)));
    return editsOf(program).filter(({ name, node, scopes }) => {
        const { path } = index.moduleOf(node);
        if (imported.has(path) && words.has(name.replace(/.*\./, '')))
            return true;
        if (scopes.length > 0)
            return scopes.some((scope) => reached.has(scope) || isRequested(scope));
        return [...reached].some((scope) => scope.path === path && (0,walk/* findAll */.JW)(scope.node, 'Name').some(({ id }) => id === name));
    });
}
/** The words that the change takes out of the code outside the tests: names, parameters, keys and messages. */
const lostWords = (0,memoise/* weakMemoise */.aD)((program) => {
    const { change, index, base } = program;
    const files = [...change.files, ...change.deleted.map((file) => ({ base: file, head: undefined }))];
    const lost = files.flatMap(({ base: old, head }) => {
        if (!old || (0,test_code/* isTestPath */.MQ)(old.path))
            return [];
        const kept = new Set(wordsOf(head && index.moduleAt(head.path)?.node));
        return wordsOf(base?.index.moduleAt(old.path)?.node).filter((word) => !kept.has(word));
    });
    // An attribute that a function stops reading may well stay in its file.
    const unread = editsOf(program).flatMap(({ scopes }) => {
        const [now = [], old = []] = scopes.map(({ node }) => (0,walk/* findAll */.JW)(node, 'Attribute')
            .filter(({ parent }) => parent?.kind !== 'Call')
            .map(({ attr }) => attr));
        return old.filter((name) => !now.includes(name));
    });
    return new Set([...lost, ...unread]);
});
function wordsOf(node) {
    const named = node ? ['FunctionDef', 'ClassDef', 'Parameter'].flatMap((kind) => (0,walk/* findAll */.JW)(node, kind)) : [];
    return node ? [...(0,word_search/* wordsIn */.H)((0,code_of/* codeOf */.$)(node)), ...named.map(({ name }) => name)] : [];
}
/** Whether test code names something that the change removes, so that what it checked is gone too. */
function namesRemovedCode(program, code) {
    const local = new Set((0,walk/* findAll */.JW)(code, 'Name')
        .filter((name) => program.index.bindingsOf(name).some(({ kind }) => kind === 'assignment'))
        .map(({ id }) => id));
    return (0,word_search/* wordsIn */.H)((0,code_of/* codeOf */.$)(code)).some((word) => word.length > 2 && !local.has(word) && lostWords(program).has(word));
}

;// CONCATENATED MODULE: ./build/src/checkers/rules/contract/analysis/test-changes.js









/** The tests that check less than they did, in a change that edits the code which they run. */
function weakenedTests(program) {
    const { change, index, base, changed } = program;
    const files = [...change.files, ...change.deleted.map((file) => ({ base: file, head: undefined }))];
    const testFiles = files.filter((file) => file.base && (0,test_code/* isTestFile */.hl)(file.base));
    if (!base || testFiles.length === 0 || editsOf(program).length === 0)
        return [];
    // Any function in the tests that is new or has more code may have taken a check over.
    const grown = changed.flatMap(({ base, head }) => head?.kind === 'function' &&
        (0,test_code/* isTestFile */.hl)(index.moduleOf(head.node).file) &&
        (!base || sizeOf(head.node) > sizeOf(base.node))
        ? head
        : []);
    const found = testFiles.flatMap((file) => {
        const [before, after] = [
            file.base && base.index.moduleAt(file.base.path),
            file.head && index.moduleAt(file.head.path),
        ];
        if (!before || after?.complete === false)
            return [];
        const current = new Map((after ? (0,test_cases/* testsIn */.pu)(after) : []).map((each) => [each.name, each]));
        return (0,test_cases/* testsIn */.pu)(before).flatMap((test) => {
            const now = current.get(test.name);
            const weakening = now
                ? weakeningOf(program, base.index, test, now, grown)
                : deletionOf(program, base.index, test, grown);
            const [edit] = weakening && !(0,test_cases/* skipOf */.j)(base.index, test) ? editsRunBy(program, base.index, test) : [];
            return weakening && edit ? { ...weakening, edit, place: weakening.place ?? (0,analysis_places/* placeOf */.$t)(edit.node) } : [];
        });
    });
    return [...(0,group_by/* groupBy */.$)(found, ({ place, verb }) => [place.path, verb].join()).values()].map((group) => {
        const [{ place, verb, edit, test }] = group;
        const names = (0,support_words/* listOf */.c3)(group.map((each) => `\`${(0,scopes_methods/* shortName */.EU)(each.test)}\``), 3);
        const message = `${names} ${verb[group.length > 1 ? 1 : 0]} in the change that edits \`${edit.name}\`, which ${group.length > 1 ? 'they test' : 'it tests'}.`;
        return { ...place, subject: test.name, message, trace: [index.step(edit.node, `\`${edit.name}\` changes`)] };
    });
}
function sizeOf(node) {
    return ['Call', 'Assert', 'Str', 'Num'].flatMap((kind) => (0,walk/* findAll */.JW)(node, kind)).length;
}
function deletionOf(program, base, test, grown) {
    const { index } = program;
    const tests = grown.filter((other) => (0,scopes_methods/* shortName */.EU)(other).startsWith('test'));
    const isReplaced = tests.some((other) => other.path === test.path || (0,scopes_methods/* shortName */.EU)(other) === (0,scopes_methods/* shortName */.EU)(test));
    if (isReplaced || namesRemovedCode(program, test.node))
        return undefined;
    const edits = editsRunBy(program, base, test);
    const takesOver = (other) => editsRunBy(program, index, other).some((edit) => edits.includes(edit));
    if (edits.length === 0 || tests.some(takesOver))
        return undefined;
    return { test, verb: ['is deleted', 'are deleted'], place: (0,analysis_places/* placeLeftBy */.uG)(program, test.node) };
}
function weakeningOf(program, base, test, now, grown) {
    const { index } = program;
    const skip = (0,test_cases/* skipOf */.j)(index, now);
    if (skip) {
        const state = /xfail|expectedFailure/.test(index.textOf(skip)) ? 'now expected to fail' : 'now skipped';
        return { test, verb: [`is ${state}`, `are ${state}`], place: (0,analysis_places/* placeOf */.$t)(skip) };
    }
    const textOf = (node) => index
        .textOf(node.kind === 'Assert' ? node.test : node)
        .replace(/\s|,(?=\s*[)\]}])/g, '')
        .replaceAll("'", '"');
    if (index.textOf(test.node) === index.textOf(now.node))
        return undefined;
    const [before, after] = [(0,test_cases/* assertionsIn */.lr)(base, test), (0,test_cases/* assertionsIn */.lr)(index, now)];
    // A test can make the same assertion twice, so each of `others` stands for one.
    const without = (all, others) => {
        const left = (0,group_by/* groupBy */.$)(others, textOf);
        return all.filter((each) => !left.get(textOf(each))?.shift());
    };
    const moved = grown.filter((each) => each !== now).flatMap((each) => (0,test_cases/* assertionsIn */.lr)(index, each));
    const lost = without(before, [...after, ...moved]).filter((each) => !namesRemovedCode(program, each));
    // `assert total is not None` is all that is left of `assert total == 3`.
    const isVague = (each) => lost.some((old) => textOf(old).startsWith(textOf(each).replace(/isnotNone$/, '==')) && textOf(each).endsWith('isnotNone'));
    const callsOf = ({ node }) => (0,walk/* findAll */.JW)(node, 'Call').map(({ func }) => (0,syntax_read/* lastName */.UK)(func));
    const callsHelper = callsOf(now).some((name) => !callsOf(test).includes(name) && !/^(print|assertTrue)$/.test(name ?? ''));
    const [first] = lost;
    if (!first || callsHelper || !without(after, before).every(isVague))
        return undefined;
    // The set-up that went with an assertion shows what it was about.
    const dropped = (0,walk/* findAll */.JW)(test.node, 'Assign').filter((each) => !index.textOf(now.node).includes(index.textOf(each)));
    if (dropped.some((each) => namesRemovedCode(program, each)))
        return undefined;
    const verb = after.length === 0
        ? ['no longer asserts anything', 'no longer assert anything']
        : ['loses an assertion', 'lose assertions'];
    const left = (0,analysis_places/* placeLeftBy */.uG)(program, first);
    return { test, verb, place: left && left.line <= now.node.endLine ? left : (0,analysis_places/* placeOf */.$t)(now.node) };
}

;// CONCATENATED MODULE: ./build/src/checkers/rules/contract/weakened-test.js


const EDITED = 'def net(gross):\n-    return gross / 1.2\n+    return gross / 1.25\n';
const TEST = 'def test_net():\n    assert prices.net(120) == 100\n';
const tests = (text, code = EDITED) => diff({ 'prices.py': code, 'tests/test_prices.py': `import sys\nimport pytest\nimport prices\n\n${text}` });
const deleted = (text) => text.replace(/^(?=.)/gm, '-');
/* harmony default export */ const weakened_test = ({
    id: 'weakened-test',
    title: 'A test is weakened together with the code that it tests',
    dimension: 'correctness',
    ceiling: 'medium',
    reason: 'A test that is skipped, deleted or stripped of an assertion can no longer fail. When the same change edits the code under test, the test may have been failing for a good reason.',
    advice: 'Keep the test, and fix the code or update what the test expects.',
    citation: {
        title: "Google's Engineering Practices: What to look for in a code review",
        section: 'Tests',
        url: 'https://google.github.io/eng-practices/review/reviewer/looking-for.html#tests',
    },
    check: weakenedTests,
    bad: [
        tests(`+@pytest.mark.skip  # flagged: medium\n${TEST}`),
        tests('def test_net():\n-    assert prices.net(120) == 100\n+    prices.net(120)  # flagged: medium\n'),
        tests(`${deleted(TEST)}def test_zero():  # flagged: medium\n    assert prices.net(0) == 0\n`),
    ],
    good: [tests('def test_net():\n-    assert prices.net(120) == 100\n+    assert prices.net(125) == 100\n')],
    doNotFlag: [
        {
            text: 'A skip under a condition, such as the platform or a missing dependency.',
            example: tests(`+@pytest.mark.skipif(sys.platform == "win32", reason="locale")\n${TEST}`),
        },
        {
            text: 'A test that is moved, renamed, merged into another or parametrised.',
            example: tests(`${deleted(TEST)}+@pytest.mark.parametrize("gross", [0, 125])\n+def test_rate(gross):\n+    assert prices.net(gross) == gross * 0.8\n`),
        },
        {
            text: 'A test of something that the change removes.',
            example: tests(deleted('def test_rate():\n    assert prices.net(110, rate=1.1) == 100\n'), '-def net(gross, rate=1.2):\n-    return gross / rate\n+def net(gross):\n+    return gross / 1.2\n'),
        },
        {
            text: 'A test of code that the change leaves alone.',
            example: tests(`+@pytest.mark.skip\n${TEST}`, 'def net(gross): ...\ndef tax():\n-    return 1\n+    return 2\n'),
        },
    ],
});

;// CONCATENATED MODULE: ./build/src/checkers/rules/contract/writable-privilege.js



const profile = (body, mark = '') => diff(`from fastapi import Depends, FastAPI\nfrom pydantic import BaseModel\nfrom accounts import current_user\n\napp = FastAPI()\n\nclass Profile(BaseModel):\n    name: str\n+    is_superuser: bool = False${mark}\n\n@app.patch("/me")\ndef update(profile: Profile, user=Depends(current_user)):\n    ${body}\n`);
/* harmony default export */ const writable_privilege = ({
    id: 'writable-privilege',
    title: 'A client can newly write a field that grants privileges',
    dimension: 'security',
    ceiling: 'high',
    cwe: 915,
    reason: 'Every field that a serializer, form or request model accepts can be sent by anyone who may call the route. When one such as `is_staff` or `role` is saved with the rest, users can promote themselves.',
    advice: 'Make the field read-only, or accept it only on a route for administrators.',
    citation: (0,citations/* asvs */.c)(15, 3, 3),
    check: writablePrivileges,
    bad: [
        userViewSet('-        fields = ["username"]\n+        fields = "__all__"  # flagged: high'),
        profile('for key, value in profile.model_dump().items():\n        setattr(user, key, value)', '  # flagged: high'),
    ],
    good: [
        userViewSet('-        fields = ["username"]\n+        fields = ["username", "is_staff"]\n+        read_only_fields = ["is_staff"]'),
    ],
    doNotFlag: [
        {
            text: "A route that checks the user's rank.",
            example: userViewSet('-        fields = ["username"]\n+        fields = ["username", "is_staff"]', 'IsAdminUser'),
        },
        { text: 'A field that the handler does not save.', example: profile('user.name = profile.name') },
        {
            text: 'A field that the code checks, overrides or leaves out by name.',
            example: profile('user.update(**profile.model_dump(exclude={"is_superuser"}))'),
        },
    ],
});

// EXTERNAL MODULE: ./build/src/python/models/database/history/graph.js
var history_graph = __webpack_require__(75714);
// EXTERNAL MODULE: ./build/src/python/models/database/history/histories.js + 2 modules
var history_histories = __webpack_require__(62054);
// EXTERNAL MODULE: ./build/src/python/models/database/schema/declared.js
var declared = __webpack_require__(32479);
// EXTERNAL MODULE: ./build/src/checkers/rules/database/analysis/changed-histories.js
var changed_histories = __webpack_require__(66116);
;// CONCATENATED MODULE: ./build/src/checkers/rules/database/analysis/examples.js
const indented = (lines, depth) => lines.map((line) => `${' '.repeat(depth)}${line}\n`).join('');
const TOTAL = 'total = models.IntegerField()';
/** A Django model, `Order`. */
function order(...body) {
    return { 'shop/models.py': `from django.db import models\n\nclass Order(models.Model):\n${indented(body, 4)}` };
}
/** A Django migration of the app `shop`. Each operation is a line that ends in a comma. */
function migration(name, dependencies, ...operations) {
    const body = [`dependencies = ${dependencies}`, 'operations = [', ...operations.map((line) => `    ${line}`), ']'];
    return {
        [`shop/migrations/${name}.py`]: `from django.db import migrations, models\n\nclass Migration(migrations.Migration):\n${indented(body, 4)}`,
    };
}
const AFTER_INITIAL = '[("shop", "0001_initial")]';
const CREATE_ORDER = 'migrations.CreateModel("Order", [("total", models.IntegerField())]),';
const examples_SHOP = { ...order(TOTAL), ...migration('0001_initial', '[]', CREATE_ORDER) };
/** A SQLAlchemy model of the table `orders`. */
function mappedOrder(...body) {
    const head = 'import sqlalchemy as sa\nfrom sqlalchemy.orm import DeclarativeBase\n\nclass Base(DeclarativeBase):\n    pass\n';
    return {
        'models.py': `${head}\nclass Order(Base):\n${indented(['__tablename__ = "orders"', 'total = sa.Column(sa.Integer)', ...body], 4)}`,
    };
}
/** An Alembic revision. */
function revision(id, parent, ...steps) {
    const head = `import sqlalchemy as sa\nfrom alembic import op\n\nrevision = "${id}"\ndown_revision = ${parent}\n`;
    return {
        [`alembic/versions/${id}.py`]: `${head}\ndef upgrade():\n${indented(steps.length > 0 ? steps : ['pass'], 4)}`,
    };
}
const STORE = {
    ...mappedOrder(),
    ...revision('a', 'None', 'op.create_table("orders", sa.Column("total", sa.Integer))'),
};
/** A change that adds or replaces some files of a project. */
function changed(before, ...edits) {
    return { before, files: Object.assign({}, before, ...edits) };
}

;// CONCATENATED MODULE: ./build/src/checkers/rules/database/broken-migration-history.js









/** A folder of the project with one of these names has another label, set wherever the project likes. */
const CONTRIB = /^(admin|auth|contenttypes|flatpages|redirects|sessions|sites)$/;
/** The other histories that have a file which mentions an id. */
function historiesMentioning(id, { orm, folder }, index) {
    const folders = new Set(index.pathsMentioning(id).map((path) => (0,history_histories/* historyFolder */.vc)(path, orm, index)));
    return (0,history_histories/* historyFolders */.kD)(orm, index).flatMap((each) => each !== folder && folders.has(each) ? (0,history_histories/* historyIn */.E9)(each, orm, index) : []);
}
function isMissing({ id, app }, history, index) {
    const has = (each) => !each.isComplete ||
        index.project.files.has(`${each.folder}/${id}.py`) ||
        each.migrations.some((one) => one.id === id || one.replaces.includes(id));
    if (app === undefined)
        return !has(history) && !(0,history_histories/* definesRevision */.EK)(id, index);
    if (/^__(first|latest)__$/.test(id))
        return false;
    if (app === history.app)
        return !has(history);
    const folders = CONTRIB.test(app) ? [] : (0,history_histories/* foldersOfApp */.Ec)(app, index);
    const isThere = (folder) => index.project.files.has(`${folder}/${id}.py`);
    return (folders.length > 0 && !folders.some(isThere) && !folders.some((folder) => has((0,history_histories/* historyIn */.E9)(folder, 'django', index))));
}
function missingParents(history, index) {
    const isDjango = history.orm === 'django';
    // Revisions with no first one of their own may continue those of an installed package.
    const isCertain = isDjango || history.migrations.some(({ parents }) => parents.length === 0);
    return history.migrations.flatMap(({ id, parents, children, labels }) => 
    // A branch with a label of its own may grow from the revisions of an installed package.
    (labels.length > 0 ? [] : [...parents, ...children])
        .filter((reference) => isMissing(reference, history, index))
        .map((reference) => ({
        ...(0,changed_histories/* placeOf */.$t)(reference.node, index),
        subject: `${id} ${reference.id}`,
        severity: isCertain ? 'critical' : 'high',
        message: isDjango
            ? `This migration depends on \`${reference.id}\`, which the app \`${reference.app}\` does not have, so \`migrate\` will fail.`
            : `This revision follows \`${reference.id}\`, which no file defines, so \`alembic upgrade\` will fail.`,
    })));
}
/** The sets of heads that should be one. Alembic's may be told apart by a branch label, or by their folders. */
function rivalHeads(history, index) {
    const graph = (0,history_graph/* graphOf */.c)(history);
    if (graph.heads.length < 2 || !history.isComplete || history.migrations.some(({ isPlaced }) => !isPlaced))
        return [];
    if (history.orm === 'django')
        return history.app ? [[...graph.heads]] : [];
    const isFollowed = ({ id }) => historiesMentioning(id, history, index).some(({ migrations }) => migrations.some(({ parents }) => parents.some((parent) => parent.id === id)));
    const branchOf = (head) => {
        const lineage = (0,history_graph/* lineageOf */.b)(head, graph);
        return [external_node_path_.posix.dirname(lineage.at(-1)?.module.path ?? ''), ...lineage.flatMap(({ labels }) => labels).sort()].join();
    };
    return [
        ...(0,group_by/* groupBy */.$)(graph.heads.filter((head) => !isFollowed(head)), branchOf).values(),
    ].filter(({ length }) => length > 1);
}
function faultsOf(history, index, isChanged) {
    const missing = missingParents(history, index);
    const blamed = (among, subject, message, severity) => {
        const culprit = among.findLast(isChanged) ?? among.at(-1);
        const trace = among.slice(0, 3).map((each) => index.step(each.node, `\`${each.id}\``));
        return culprit ? [{ ...(0,changed_histories/* placeOf */.$t)(culprit.node, index), subject, message, severity, trace }] : [];
    };
    const twins = [...(0,group_by/* groupBy */.$)(history.migrations, ({ id }) => id)]
        .filter(([, all]) => all.length > 1)
        .flatMap(([id, all]) => blamed(all, id, `Several files define the revision \`${id}\`, so Alembic cannot tell which to run.`, 'high'));
    // A gap in the chain makes a second head too, and is the fault to mend.
    if (missing.length + twins.length > 0)
        return [...missing, ...twins];
    const graph = (0,history_graph/* graphOf */.c)(history);
    const looped = graph.cyclic.filter((each) => graph.parentsOf(each).some((parent) => (0,history_graph/* lineageOf */.b)(parent, graph).includes(each)));
    const named = (all) => (0,support_words/* listOf */.c3)(all.map(({ id }) => `\`${id}\``), 3);
    if (looped.length > 0)
        return blamed(looped, 'cycle', `The dependencies of ${named(looped)} lead back to themselves, so no migration can run.`, 'high');
    return rivalHeads(history, index).flatMap((heads) => history.orm === 'django'
        ? blamed(heads, 'heads', `${named(heads)} are each the last migration of \`${history.app}\`, so \`migrate\` will refuse to run.`)
        : blamed(heads, 'heads', `${named(heads)} are each a head, so \`alembic upgrade head\` will refuse to run.`, 'high'));
}
function newFaults(program, before) {
    const { index, change } = program;
    const touched = (0,changed_histories/* changedHistories */.$H)(program).flatMap(({ head, base }) => {
        const lost = base.migrations.filter(({ id }) => !head.migrations.some((each) => each.id === id));
        const dependents = lost.flatMap(({ id }) => historiesMentioning(id, head, index));
        return [
            { head, base },
            ...dependents.map((each) => ({ head: each, base: (0,history_histories/* historyIn */.E9)(each.folder, each.orm, before) })),
        ];
    });
    const isChanged = ({ module }) => change.changedPaths.has(module.path) && (0,declared/* looksLikeMigration */.Qj)(module.file);
    return (0,distinct/* distinct */.d)(touched, ({ head }) => head).flatMap(({ head, base }) => {
        const found = faultsOf(head, index, isChanged);
        const known = new Set(found.length > 0 ? faultsOf(base, before, () => false).map(({ subject }) => subject) : []);
        return found.filter(({ subject }) => !known.has(subject));
    });
}
/* harmony default export */ const broken_migration_history = ({
    id: 'broken-migration-history',
    title: 'The migrations do not form one chain',
    dimension: 'correctness',
    ceiling: 'critical',
    reason: 'With two heads, a cycle, or a dependency that does not exist, no migration runs and the deployment stops.',
    advice: 'Make the new migration follow the last one on the main branch, or join the heads with `makemigrations --merge` or `alembic merge`.',
    citation: {
        title: 'Alembic documentation: Working with Branches',
        section: 'Merging Branches',
        url: 'https://alembic.sqlalchemy.org/en/latest/branches.html#merging-branches',
    },
    bad: [
        changed({ ...examples_SHOP, ...migration('0002_note', AFTER_INITIAL) }, migration('0002_region', `${AFTER_INITIAL}  # flagged: critical`)),
        changed(examples_SHOP, migration('0003_region', '[("shop", "0002_note")]  # flagged: critical')),
        changed({ ...STORE, ...revision('b', '"a"') }, revision('c', '"a"  # flagged: high')),
        changed(STORE, revision('c', '"b"  # flagged: critical')),
    ],
    good: [changed({ ...STORE, ...revision('b', '"a"') }, revision('c', '"a"'), revision('d', '("b", "c")'))],
    doNotFlag: [
        {
            text: 'A dependency on an app from outside the project.',
            example: changed(examples_SHOP, migration('0002_user', '[("shop", "0001_initial"), ("auth", "0012_alter_user")]')),
        },
        {
            text: 'A squash, and a dependency on a migration that it replaces.',
            example: changed(examples_SHOP, migration('0001_squashed', '[]\n    replaces = [("shop", "0001_initial"), ("shop", "0002_note")]'), migration('0003_region', '[("shop", "0002_note")]')),
        },
        {
            text: 'An Alembic branch that has a label.',
            example: changed({ ...STORE, ...revision('b', '"a"') }, revision('c', '"a"\nbranch_labels = ("billing",)')),
        },
    ],
    check(program) {
        const { index, base, change } = program;
        if (change.base)
            return base ? newFaults(program, base.index) : [];
        return (0,declared/* ormsOf */.Lz)(index).flatMap((orm) => (0,history_histories/* historyFolders */.kD)(orm, index).flatMap((folder) => faultsOf((0,history_histories/* historyIn */.E9)(folder, orm, index), index, () => false)));
    },
});

// EXTERNAL MODULE: ./build/src/python/models/database/history/replay.js
var replay = __webpack_require__(13867);
// EXTERNAL MODULE: ./build/src/python/models/database/schema/table.js
var schema_table = __webpack_require__(17849);
;// CONCATENATED MODULE: ./build/src/checkers/rules/database/edited-migration.js







function effectsOf(step) {
    const { node } = step;
    if (step.kind === 'constraint')
        return [];
    if (step.kind === 'code') {
        const sql = step.sql
            ?.replace(/--.*|["`;]|\bif (not )?exists\b/gi, '')
            .replace(/\s+/g, '')
            .toLowerCase();
        return sql && step.changesSchema ? [{ text: `runs SQL\0${sql}`, node }] : [];
    }
    const { table } = step;
    const adds = (column) => ({
        text: `adds \`${table}.${column.name}\``,
        node: column.node,
        table,
        column,
        isNeeded: true,
    });
    switch (step.kind) {
        case 'create-table':
            return [{ text: `creates \`${table}\``, node, table, isNeeded: true }, ...step.columns.map(adds)];
        case 'add-column':
            return [adds(step.column)];
        case 'alter-column':
            return [{ text: `alters \`${table}.${step.name}\``, node, table, column: step.column }];
        default: {
            const what = `\`${'name' in step ? `${table}.${step.name}` : table}\``;
            return [
                {
                    text: 'to' in step ? `renames ${what} to \`${step.to}\`` : `drops ${what}`,
                    node,
                    table,
                    isNeeded: 'to' in step,
                },
            ];
        }
    }
}
/** A column that a migration adds and then alters counts as it ends up. */
function netEffects(migration) {
    const effects = migration.operations().flatMap(effectsOf);
    const { tables } = (0,replay/* replay */.eZ)(migration.operations());
    return effects.flatMap((effect) => {
        const { table = '', column, isNeeded, text } = effect;
        if (!column)
            return effect;
        if (!isNeeded && effects.some((each) => each.text === text.replace('alters', 'adds')))
            return [];
        return { ...effect, column: tables.get(table)?.columns.get(column.name) ?? column };
    });
}
/** An index, or a change that only Django's own record sees, is not worth a finding. */
function isSame(a, b) {
    return (a.text === b.text &&
        (0,schema_table/* differingTraits */.wk)(a.column?.traits ?? {}, b.column?.traits ?? {}).every((trait) => trait === 'index'));
}
function editOf(now, before, histories, { index }) {
    const isUnread = (step) => step.kind === 'code' && step.changesSchema && step.sql === undefined;
    const [steps, oldSteps] = [now.operations(), before.operations()];
    const [effects, oldEffects] = [netEffects(now), netEffects(before)];
    // A new migration may bring the databases that ran the old version into line, and a step may move between two.
    const later = (0,changed_histories/* addedMigrations */.Af)(histories).flatMap((each) => each.operations());
    const isMended = ({ table, column }) => later.some((step) => 'table' in step
        ? step.table === table && (!column || !('name' in step) || step.name === column.name)
        : step.kind === 'code' && step.changesSchema && (0,changed_histories/* mayTouch */.z7)(step, column?.name ?? table ?? ''));
    const only = (some, others) => some.filter((each) => !others.some((other) => isSame(each, other)) && !isMended(each));
    const gained = oldSteps.some(isUnread) ? [] : only(effects, oldEffects);
    const lost = steps.some(isUnread)
        ? []
        : only(oldEffects, effects).filter(({ text }) => !gained.some((each) => each.text === text));
    // A constraint can be written in many ways, so only one more of them proves a difference.
    const constraints = (all) => all.filter(({ kind, mayNotRun }) => kind === 'constraint' && !mayNotRun);
    const isPlain = !oldSteps.some(({ kind, mayNotRun }) => kind === 'code' || mayNotRun) && later.length === 0;
    const extra = isPlain ? constraints(steps)[constraints(oldSteps).length] : undefined;
    if (extra)
        gained.push({ text: 'has another constraint or index', node: extra.node });
    if (gained.length + lost.length === 0)
        return [];
    const isRedone = ({ text }) => oldEffects.some((each) => each.text === text);
    const shown = (effect) => effect.text.replace(/ SQL\0.*/s, ' this SQL');
    const changes = [
        ...gained.map((effect) => (isRedone(effect) ? `${shown(effect)} differently` : `now ${shown(effect)}`)),
        ...lost.map(({ text }) => `no longer ${text.replace(/ SQL\0.*/s, ' the SQL that it did')}`),
    ];
    return [
        {
            ...(0,changed_histories/* placeOf */.$t)(gained[0]?.node ?? now.node, index),
            severity: gained.some((effect) => effect.isNeeded && !isRedone(effect)) ? 'high' : 'medium',
            subject: now.id,
            message: `This migration is already merged, and it ${(0,support_words/* listOf */.c3)([...new Set(changes)], 3)}. A database that has run it will not run it again.`,
        },
    ];
}
/** A database records the last migration that it ran, by id. The loss of an earlier one breaks the chain instead. */
function lostHeads(histories, { index }) {
    const { head, base } = histories;
    const isKept = ({ id }) => head.migrations.some((each) => each.id === id || each.replaces.includes(id) || each.parents.some((parent) => parent.id === id));
    const textOf = (each) => each
        .operations()
        .flatMap(effectsOf)
        .map(({ text }) => text)
        .join();
    // No database can have run rival heads, and one of them has to give way.
    const mayHaveRun = head.isComplete && (0,history_graph/* graphOf */.c)(base).heads.length === 1;
    return (mayHaveRun ? base.migrations : []).flatMap((lost) => {
        if (isKept(lost))
            return [];
        // Django does not mind a record of a migration that is gone, and altering a column twice does no harm.
        if (head.orm === 'django' && lost.operations().every(({ kind }) => /^(code|constraint|alter-column)$/.test(kind)))
            return [];
        const heir = (0,changed_histories/* addedMigrations */.Af)(histories).find((each) => textOf(each) && textOf(each) === textOf(lost));
        const last = heir ?? ((0,history_graph/* graphOf */.c)(base).heads.includes(lost) ? (0,history_graph/* graphOf */.c)(head).heads.at(-1) : undefined);
        if (!last || (head.orm !== 'django' && (0,history_histories/* definesRevision */.EK)(lost.id, index)))
            return [];
        const outcome = head.orm !== 'django'
            ? 'Alembic will not find where a database that has run it stands'
            : heir
                ? 'A database that has run it will run it again under the new name'
                : 'A database that has run it keeps its changes';
        const message = `The merged migration \`${lost.id}\` is ${heir ? `renamed to \`${heir.id}\`` : 'deleted'}. ${outcome}.`;
        return { ...(0,changed_histories/* placeOf */.$t)(last.node, index), severity: heir ? 'high' : 'medium', subject: lost.id, message };
    });
}
const CREATE = 'op.create_table("orders", sa.Column("total", sa.Integer))';
/* harmony default export */ const edited_migration = ({
    id: 'edited-migration',
    title: 'A merged migration is changed',
    dimension: 'correctness',
    ceiling: 'high',
    reason: 'A database runs each migration once. Those that have run the old version will differ from new ones, the test database among them.',
    advice: 'Restore the migration and make the change in a new one. If no database can have run it yet, suppress this finding.',
    citation: {
        title: 'Django documentation: Migrations',
        section: 'History consistency',
        url: 'https://docs.djangoproject.com/en/stable/topics/migrations/#history-consistency',
    },
    bad: [
        changed(examples_SHOP, migration('0001_initial', '[]', CREATE_ORDER, 'migrations.AddField("order", "note", models.TextField(null=True)),  # flagged: high')),
        changed(STORE, revision('a', 'None', `${CREATE.replace('Integer', 'BigInteger')}  # flagged: medium`)),
    ],
    good: [
        changed(examples_SHOP, migration('0002_note', AFTER_INITIAL, 'migrations.AddField("order", "note", models.TextField(null=True)),')),
    ],
    doNotFlag: [
        {
            text: 'An edit that leaves the same tables and columns: formatting, help text, or the Python that moves data.',
            example: changed(examples_SHOP, migration('0001_initial', '[]', "migrations.CreateModel(name='Order', fields=[('total', models.IntegerField(help_text='In cents'))]),")),
        },
        {
            text: 'An edit to `downgrade`.',
            example: changed(STORE, revision('a', 'None', `${CREATE}\n\ndef downgrade():`, 'op.drop_table("orders")')),
        },
    ],
    check: (program) => (0,changed_histories/* changedHistories */.$H)(program).flatMap((histories) => [
        ...histories.head.migrations.flatMap((now) => {
            const before = histories.base.migrations.filter(({ id }) => id === now.id);
            const isTwin = histories.head.migrations.some((other) => other !== now && other.id === now.id);
            return before[0] && !isTwin && before.every(({ module }) => module !== now.module)
                ? editOf(now, before[0], histories, program)
                : [];
        }),
        ...lostHeads(histories, program),
    ]),
});

// EXTERNAL MODULE: ./build/src/checkers/rules/database/analysis/changed-tables.js
var changed_tables = __webpack_require__(75411);
;// CONCATENATED MODULE: ./build/src/checkers/rules/database/analysis/drift.js
// Where models and migrations disagree. What they already disagreed about in the base is left out, which also cancels
// whatever this reading of them gets wrong on both sides.






/** Django adds these itself. */
const AUTOMATIC = /^(id|_order|\w+_ptr)$/;
const driftsOf = (0,memoise/* weakMemoise */.aD)((program) => (0,changed_tables/* changedTables */.i)(program).flatMap((table) => {
    const [first = [], ...others] = table.histories.map((histories) => newDifferences(table, histories, program).map((difference) => ({
        ...difference,
        table,
        history: histories.head,
    })));
    return first.filter((drift) => others.every((list) => list.some((other) => drift_keyOf(other) === drift_keyOf(drift))));
}));
function drift_keyOf(difference) {
    const { kind } = difference;
    const name = 'column' in difference ? difference.column.name : 'constraint' in difference ? difference.constraint.words : '';
    return [kind, name, 'step' in difference && difference.step?.kind].join();
}
function newDifferences(table, histories, program) {
    const { name, head, base } = table;
    const { migrations, isComplete } = histories.head;
    if (migrations.length === 0 || !isComplete || (0,history_graph/* graphOf */.c)(histories.head).cyclic.length > 0)
        return [];
    if (head?.isManaged === false || base?.isManaged === false)
        return [];
    const known = new Set(differences(name, base, true, histories.base).map(drift_keyOf));
    const added = (0,changed_histories/* addedMigrations */.Af)(histories).flatMap((migration) => migration.operations());
    // A table that is older than the history has the columns that the base's model had.
    const isOlder = (difference) => difference.kind === 'no-column' &&
        !difference.step &&
        !(0,replay/* schemaOf */.pP)(histories.head).tables.get(name)?.creation &&
        base?.columns.has(difference.column.name) === true;
    const isMoved = head && base && added.length === 0 && storedName(head, histories.head) !== storedName(base, histories.base);
    const isReadable = (difference) => difference.kind !== 'column-left' ||
        !head ||
        head.unread.every((part) => base?.columns.has(difference.column.name) && base.unread.includes(part));
    return [
        ...(isMoved ? [{ kind: 'no-table' }] : []),
        ...differences(name, head, base !== undefined, histories.head).filter((each) => !known.has(drift_keyOf(each)) && !isOlder(each)),
        ...alterations(table, histories.head, added),
    ].filter((each) => isReadable(each) && !mayBeDoneByHand(each, table, histories.head, added, program));
}
function storedName({ name, storedAs }, { app }) {
    return storedAs ?? (app ? `${app}_${name}` : name);
}
/** `existed`: a table that no migration creates is then older than the history. */
function differences(name, table, existed, history) {
    const schema = (0,replay/* schemaOf */.pP)(history);
    const migrated = schema.tables.get(name);
    if (!table)
        return migrated?.creation ? [{ kind: 'table-left', step: migrated.creation }] : [];
    if (!migrated && (!existed || schema.gone.has(name)))
        return [{ kind: 'no-table', step: schema.gone.get(name) }];
    const [declared, stored] = [[...table.columns.values()], [...(migrated?.columns.values() ?? [])]];
    // A Django field that is renamed may keep its column through `db_column`.
    const lacks = (columns, { name: wanted, traits, isVirtual }) => !isVirtual &&
        !columns.some((each) => each.name === wanted || (traits.column !== undefined && each.traits.column === traits.column));
    return [
        ...declared
            .filter((column) => lacks(stored, column))
            .map((column) => ({ kind: 'no-column', column, step: migrated?.gone.get(column.name) })),
        ...stored
            .filter((column) => lacks(declared, column) && !AUTOMATIC.test(column.name))
            .map((column) => ({ kind: 'column-left', column })),
        ...table.constraints
            .filter((each) => !isMade(each, name, history))
            .map((constraint) => ({ kind: 'no-constraint', constraint })),
    ];
}
/** A constraint stays with its table and its columns when they are renamed. */
function isMade({ words }, table, history) {
    const steps = (0,replay/* stepsOf */.B_)(history);
    const namesOf = (name) => [
        name,
        ...steps.flatMap((step) => ('to' in step && step.to === name ? ('name' in step ? step.name : step.table) : [])),
    ];
    const [tables, wanted] = [namesOf(table), words.map(namesOf)];
    return steps.some((step) => step.kind === 'constraint' &&
        (step.table ? [step.table] : step.words).some((each) => tables.includes(each)) &&
        wanted.every((names) => names.some((name) => step.words.includes(name))));
}
/** The traits that the change alters in the model, and that the migrations leave as they were. */
function alterations({ name, head, base }, history, added) {
    const migrated = (0,replay/* schemaOf */.pP)(history).tables.get(name);
    return [...(head?.columns.values() ?? [])].flatMap((column) => {
        const [old, stored] = [base?.columns.get(column.name), migrated?.columns.get(column.name)];
        const isIndexed = (0,replay/* stepsOf */.B_)(history).some((step) => step.kind === 'constraint' &&
            step.words.includes(column.name) &&
            (step.table === name || step.words.includes(name)));
        const isAltered = added.some((step) => 'name' in step && step.table === name && step.name === column.name);
        const isRetargeted = added.some(({ kind }) => kind === 'rename-table');
        const isLeft = (trait) => {
            // Alembic makes indexes and unique constraints in steps of their own, and may drop one by its name alone.
            if (history.orm !== 'django' &&
                /^(unique|index)$/.test(trait) &&
                (isIndexed || added.some(({ kind }) => kind === 'constraint')))
                return false;
            if (trait === 'target' && isRetargeted)
                return false;
            const value = stored?.traits[trait];
            return value === undefined ? !isAltered : value === old?.traits[trait];
        };
        const traits = old ? (0,schema_table/* differingTraits */.wk)(old.traits, column.traits).filter(isLeft) : [];
        return traits.length > 0 ? { kind: 'altered', column, traits } : [];
    });
}
/** Whether raw SQL, or a step that cannot be read, may do what seems to be missing. */
function mayBeDoneByHand(difference, { name, head }, history, added, { index }) {
    const word = 'column' in difference
        ? difference.column.name
        : 'constraint' in difference
            ? (difference.constraint.words[0] ?? name)
            : name;
    const steps = (0,replay/* stepsOf */.B_)(history);
    const undone = 'step' in difference ? difference.step : undefined;
    const isAbsent = difference.kind.startsWith('no-');
    return steps.slice(undone ? steps.indexOf(undone) + 1 : 0).some((step) => {
        if (step.kind !== 'code' || !step.changesSchema)
            return false;
        const code = (0,changed_histories/* codeOfStep */.dF)(step, index);
        const namesTable = code.includes((head?.storedAs ?? name).toLowerCase());
        if (added.includes(step))
            return (0,changed_histories/* mayTouch */.z7)(step, word) || (word === name && namesTable);
        return isAbsent && !undone && namesTable && (word === name || (0,changed_histories/* sqlNames */.TF)(code, word));
    });
}

;// CONCATENATED MODULE: ./build/src/checkers/rules/database/missing-migration.js





const TRAIT_NAMES = {
    type: 'its type',
    length: 'its length',
    precision: 'its decimal places',
    nullable: 'whether it may be null',
    unique: 'whether it is unique',
    index: 'whether it has an index',
    column: 'the name of its column',
    target: 'the model that it points at',
};
function missing_migration_hitOf(drift, all, { index }) {
    const { head, base, name } = drift.table;
    const isDjango = drift.history.orm === 'django';
    if (drift.kind === 'table-left') {
        const message = `\`${base?.label ?? name}\` has no model, but no migration deletes the table that this step creates.`;
        return base && { ...(0,changed_histories/* placeOf */.$t)(drift.step.node, index), severity: 'medium', subject: name, message };
    }
    // What a migration takes away from under a model is for `unsafe-migration` to report.
    if (!head || ('step' in drift && drift.step))
        return undefined;
    if (drift.kind === 'no-table') {
        const message = `No migration creates the table of \`${head.label}\`, so every query of it will fail.`;
        return { ...(0,changed_histories/* placeOf */.$t)(head.node, index), subject: name, message };
    }
    if (drift.kind === 'no-constraint') {
        const words = (0,support_words/* listOf */.c3)(drift.constraint.words.map((word) => `\`${word}\``));
        const message = `No migration creates this constraint or index of \`${head.label}\` (${words}), so the database will not have it.`;
        return { ...(0,changed_histories/* placeOf */.$t)(drift.constraint.node, index), severity: 'medium', subject: `${name} ${words}`, message };
    }
    const { column } = drift;
    const subject = `${head.label}.${column.name}`;
    const others = (kind) => all.filter((each) => each.table === drift.table && each.kind === kind);
    if (drift.kind === 'no-column') {
        const left = others('column-left').flatMap((each) => ('column' in each ? `\`${each.column.name}\`` : []));
        const hint = left.length > 0 ? ` The table still has ${(0,support_words/* listOf */.c3)(left)}, which the model has lost.` : '';
        const message = `No migration adds \`${subject}\` to the database, so the queries that use it will fail.${hint}`;
        return { ...(0,changed_histories/* placeOf */.$t)(column.node, index), subject, message };
    }
    if (drift.kind === 'altered') {
        const breaks = drift.traits.includes('column') || (drift.traits.includes('nullable') && column.traits.nullable === true);
        const message = `\`${subject}\` changes ${(0,support_words/* listOf */.c3)(drift.traits.map((trait) => TRAIT_NAMES[trait]))}, but no migration does the same in the database.`;
        return { ...(0,changed_histories/* placeOf */.$t)(column.node, index), severity: breaks ? 'high' : 'medium', subject, message };
    }
    // Django keeps no default in the database, so only `db_default` fills a column that the model has lost.
    const isRequired = column.traits.nullable === false && !/^(database|unknown)$/.test(column.filledBy);
    if (others('no-column').length > 0 || (!isRequired && !isDjango))
        return undefined;
    return {
        ...(0,changed_histories/* placeOf */.$t)(head.node, index),
        severity: isRequired ? 'high' : 'medium',
        subject,
        message: `\`${head.label}\` has no \`${column.name}\`, but no migration removes that column${isRequired ? '. It is required, so every insert will fail' : ''}.`,
        trace: [index.step(column.node, 'the migrations leave it like this')],
    };
}
const NOTE = 'note = models.TextField(null=True)';
const withOrder = (...body) => order(...body)['shop/models.py'] ?? '';
/* harmony default export */ const missing_migration = ({
    id: 'missing-migration',
    title: 'A model changes and no migration follows it',
    dimension: 'correctness',
    ceiling: 'high',
    reason: 'The code will expect tables and columns that the deployed database does not have. Tests that build their tables from the models still pass.',
    advice: 'Run `manage.py makemigrations` or `alembic revision --autogenerate`, and commit the result with this change.',
    citation: {
        title: 'Django documentation: Migrations',
        section: 'Workflow',
        url: 'https://docs.djangoproject.com/en/stable/topics/migrations/#workflow',
    },
    bad: [
        changed(examples_SHOP, order(TOTAL, `${NOTE}  # flagged: high`)),
        changed(examples_SHOP, order('total = models.BigIntegerField()  # flagged: medium')),
        changed(examples_SHOP, { 'shop/models.py': flagged(withOrder('pass'), 3, 'high') }),
        changed(STORE, mappedOrder('note = sa.Column(sa.Text)  # flagged: high')),
    ],
    good: [
        changed(examples_SHOP, order(TOTAL, NOTE), migration('0002_note', AFTER_INITIAL, 'migrations.AddField("order", "note", models.TextField(null=True)),')),
    ],
    doNotFlag: [
        {
            text: 'A change that the database does not see, such as a default, choices or help text.',
            example: changed(examples_SHOP, order('total = models.IntegerField(default=0, help_text="In cents")')),
        },
        {
            text: 'An unmanaged or proxy model, and an abstract one that nothing extends.',
            example: changed(examples_SHOP, order(TOTAL, NOTE, 'class Meta:', '    managed = False')),
        },
        { text: 'An app that has no migrations.', example: changed(order(TOTAL), order(TOTAL, NOTE)) },
        {
            text: 'A change that raw SQL, or a step that cannot be read, may make.',
            example: changed(examples_SHOP, order(TOTAL, NOTE), migration('0002_note', AFTER_INITIAL, 'migrations.RunSQL("ALTER TABLE shop_order ADD note text"),')),
        },
    ],
    check: (program) => driftsOf(program).flatMap((drift, _, all) => missing_migration_hitOf(drift, all, program) ?? []),
});

// EXTERNAL MODULE: ./build/src/python/models/database/schema/class-body.js
var class_body = __webpack_require__(75094);
;// CONCATENATED MODULE: ./build/src/python/models/database/field-names/django-annotations.js
// The names that a queryset may have beyond its model's.






const ANNOTATES = /^(annotate|alias|values|a?aggregate)$/;
const MANAGER = /(Manager|QuerySet|from_queryset\(\)|as_manager\(\))(\[\])?(\(\))?$/;
const PLAIN_MANAGER = new RegExp(String.raw `^django\.(db|contrib\.auth)\..*${MANAGER.source}`);
function isComputed(call) {
    const method = (0,syntax_read/* lastName */.UK)(call.func) ?? '';
    return /^(extra|add_annotation)$/.test(method) || (ANNOTATES.test(method) && (0,schema_table/* hasUnpackedKeywords */.Wo)(call));
}
/** Whether a call adds a name to a queryset, or may. */
function annotates(call, name) {
    if (isComputed(call) || ((0,syntax_read/* lastName */.UK)(call.func) === 'Prefetch' && (0,code_of/* codeOf */.$)(call).split(' ').includes(name)))
        return true;
    const isGiven = (each) => each.keywords.some((keyword) => keyword.name === name && ANNOTATES.test((0,syntax_read/* lastName */.UK)(each.func) ?? '')) ||
        each.keywords.some(({ name: option, value }) => option === 'to_attr' && value.kind === 'Str' && value.value === name);
    return isGiven(call) || call.args.some((argument) => argument.kind === 'Call' && isGiven(argument));
}
/** Whether any queryset of the project gets a name. A computed one counts where its file spells the name. */
const isAnnotatedSomewhere = (0,memoise/* weakMemoise */.aD)((index) => (0,memoise/* memoise */.y3)((name) => {
    const annotating = new Set(index.pathsMentioning('annotate', 'alias', 'extra', 'values', 'to_attr', 'add_annotation'));
    return index
        .pathsMentioning(name)
        .filter((path) => annotating.has(path))
        .flatMap((path) => index.moduleAt(path) ?? [])
        .some(({ node }) => (0,walk/* findAll */.JW)(node, 'Call').some((call) => annotates(call, name) && (!isComputed(call) || spellsKey(node, name))));
}));
function spellsKey(root, name) {
    const isKey = ({ parent }) => /^(DictItem|Subscript|Assign|Keyword)$/.test(parent?.kind ?? '');
    return ((0,walk/* findAll */.JW)(root, 'Str').some((node) => node.value === name && isKey(node)) ||
        (0,walk/* findAll */.JW)(root, 'Call').some(({ func, keywords }) => (0,syntax_read/* lastName */.UK)(func) === 'dict' && keywords.some((each) => each.name === name)));
}
function computesAnnotations(root) {
    return (0,walk/* findAll */.JW)(root, 'Call').some(isComputed);
}
/** The project's manager and queryset classes of a model. Undefined when one comes from a library. */
const customManagers = (0,memoise/* weakMemoise */.aD)((index) => (0,memoise/* memoise */.y3)((model) => {
    const found = new Set();
    const roots = [...(0,class_body/* membersOf */.lS)(index.mro(model))].flatMap(([name, binding]) => {
        const value = binding.kind === 'assignment' ? binding.value : undefined;
        return value &&
            (name === 'objects' || /manager|queryset/i.test((0,code_of/* codeOf */.$)(value.kind === 'Call' ? value.func : value)))
            ? value
            : [];
    });
    const isForeign = (root) => root.kind === 'Call' && index.resolve(root)?.kind !== 'instance' && !index.is(root, PLAIN_MANAGER);
    if (roots.some(isForeign))
        return undefined;
    for (const root of roots) {
        for (const name of [...(0,walk/* findAll */.JW)(root, 'Name'), ...(0,walk/* findAll */.JW)(root, 'Attribute')]) {
            const value = index.resolve(name);
            const isManager = value?.kind === 'class' && (root.kind === 'Call' || index.inherits(value.definition, MANAGER));
            for (const each of isManager ? index.mro(value.definition) : []) {
                if (!found.has(each))
                    roots.push(each.node);
                found.add(each);
            }
        }
    }
    return [...found].some((each) => (0,class_body/* unreadParts */.KQ)(each, PLAIN_MANAGER, index).length > 0) ? undefined : [...found];
}));

// EXTERNAL MODULE: ./build/src/python/models/database/schema/django-field.js
var django_field = __webpack_require__(71435);
// EXTERNAL MODULE: ./build/src/python/models/database/schema/django-tables.js
var django_tables = __webpack_require__(81742);
// EXTERNAL MODULE: ./build/src/python/models/patterns.js
var patterns = __webpack_require__(61560);
;// CONCATENATED MODULE: ./build/src/python/models/database/field-names/django-relations.js








/** The project's model that a relation of `holder` points at. */
function targetOf(field, holder, index) {
    const to = (0,django_field/* relationKind */.l7)(field, index) ? (0,syntax_read/* argumentOf */.Nf)(field, 0, 'to') : undefined;
    const text = index.stringOf(to);
    if (text === 'self')
        return holder;
    const target = (0,django_models/* modelNamed */.XI)(to, index);
    // `auth.Group` is not the project's own `Group`.
    const app = text?.includes('.') ? text.slice(0, text.indexOf('.')) : undefined;
    return !app || target?.path.split('/').includes(app) ? target : undefined;
}
/** The calls in a model that are, or may be, relations. */
function relationsOf(holder, index) {
    return [...(0,class_body/* membersOf */.lS)(index.mro(holder)).values()].flatMap((binding) => {
        const call = binding.kind === 'assignment' ? binding.value : undefined;
        if (call?.kind !== 'Call')
            return [];
        return (0,django_field/* relationKind */.l7)(call, index) ||
            (!(0,django_field/* builtinField */.cR)(call, index) && (call.args.length > 0 || call.keywords.length > 0))
            ? call
            : [];
    });
}
/** What a relation is called from its far end. Undefined when that is computed. */
function reverseName(field, holder, namespace, index) {
    const given = (namespace === 'query' ? (0,syntax_read/* keywordOf */.XL)(field, 'related_query_name') : undefined) ??
        (0,syntax_read/* keywordOf */.XL)(field, 'related_name') ??
        (0,django_tables/* metaOption */.Lf)(holder, 'default_related_name', index);
    if (given)
        return index.stringOf(given);
    const isSingle = namespace === 'query' || (0,django_field/* relationKind */.l7)(field, index)?.includes('OneToOne');
    return (0,schema_table/* hasUnpackedKeywords */.Wo)(field) ? undefined : holder.name.toLowerCase() + (isSingle ? '' : '_set');
}
function mayPointAt(field, holder, model, index) {
    const to = (0,syntax_read/* argumentOf */.Nf)(field, 0, 'to');
    const target = index.stringOf(to) === 'self' ? holder : (0,django_models/* modelNamed */.XI)(to, index);
    if (target && (index.mro(model).includes(target) || index.mro(target).includes(model)))
        return true;
    const text = index.stringOf(to);
    if (text)
        return index.mro(model).some(({ name }) => name.toLowerCase() === (0,patterns/* lastPart */.S_)(text).toLowerCase());
    return !target && ((0,django_field/* relationKind */.l7)(field, index) !== undefined || (0,syntax_read/* keywordOf */.XL)(field, 'related_name') !== undefined);
}
/** The models that may point at `model` under a name. One that is not evident is undefined. */
function reverseRelations(model, name, namespace, index) {
    const byClass = String.raw `\bclass\s+${name.replace(/_set$/, '')}\s*\(`;
    const byOption = String.raw `related_(query_)?name\s*=\s*(["']${name}["']|["'][^"'\n]*%\(|[^"'\s])`;
    return (0,declared/* modulesMatching */.xG)(index)(`${byClass}|${byOption}`)
        .flatMap(({ classes }) => classes)
        .flatMap((holder) => {
        const isChild = holder.name.toLowerCase() === name &&
            index
                .mro(holder)
                .slice(1)
                .some((base) => index.mro(model).includes(base) && !(0,django_tables/* isAbstract */.p3)(base, index));
        if (isChild)
            return [holder];
        return relationsOf(holder, index).flatMap((field) => {
            const written = reverseName(field, holder, namespace, index);
            const pattern = written?.replace(/%\(\w+\)s|[^\w%]/g, (part) => part.length > 1 ? String.raw `\w+` : `\\${part}`);
            const fits = pattern === undefined || new RegExp(`^${pattern}$`).test(name);
            if (!fits || !mayPointAt(field, holder, model, index))
                return [];
            return [written === name && !(0,django_tables/* isAbstract */.p3)(holder, index) ? holder : undefined];
        });
    });
}

;// CONCATENATED MODULE: ./build/src/python/models/database/field-names/django-names.js
// Follows a path such as `customer__orders__total__gt` through the models, as Django does.







const USER_BASE = /^django\.contrib\.auth\.(models|base_user)\.(AbstractUser|AbstractBaseUser|PermissionsMixin|User)$/;
const KNOWN_BASE = new RegExp(`${django_tables/* PLAIN_MODEL */.Ro.source}|${USER_BASE.source}`);
const USER_FIELD = /^(password|last_login|is_superuser|groups|user_permissions)$/;
const FULL_USER_FIELD = /^(username|first_name|last_name|email|is_staff|is_active|date_joined|user_ptr(_id)?)$/;
/** What can follow a relation: a lookup, or the end of the name that an aggregate gets by default. */
const AFTER_RELATION = /^(i?exact|in|isnull|[gl]te?|range|i?(contains|startswith|endswith|regex)|count|sum|avg|min|max|stddev|variance|\w+agg)$/;
/** Django refuses these on a relation, so what they follow is not one. */
const TEXT_LOOKUP = /^(iexact|i?(contains|startswith|endswith|regex))$/;
const LONG_LOOKUPS = 'exact iexact contains icontains startswith istartswith endswith iendswith isnull'.split(' ');
const SCALAR_FIELD = /^(Char|Text|Slug|Email|URL|Date|DateTime|\w*Integer|Decimal|Boolean)Field$/;
const ON_EVERY_ROW = /^(_\w+|get_\w+_display|get_(next|previous)_\w+|objects|natural_key)$/;
const CONTRIBUTES = /\b(add_to_class|contribute_to_class|lookup_name|register_lookup)\b/;
const RELATES_NOTHING = /^(Generic(ForeignKey|Relation)|\w*Manager|as_manager|property)$/;
/** Whether the project adds a field from outside the class, or registers a lookup, under a name. */
const isContributed = (0,memoise/* weakMemoise */.aD)((index) => (0,memoise/* memoise */.y3)((name) => index
    .modulesMentioning('add_to_class', 'contribute_to_class', 'lookup_name', 'register_lookup')
    .some(({ node }) => (0,walk/* findAll */.JW)(node, 'Str').some(({ value, parent }) => value === name && parent && CONTRIBUTES.test(index.textOf(parent))))));
/** Whether the model may have fields that cannot be listed. */
function isOpen(model, index) {
    const order = index.mro(model);
    const isComputed = order.some(({ calls }) => calls.some((call) => /^(locals|vars)$/.test((0,syntax_read/* lastName */.UK)(call.func) ?? '') || (0,django_field/* addsFields */.kh)(call, index)));
    const isExtended = index.callsNamed('add_to_class', 'contribute_to_class').some(({ func, args }) => {
        const [given, name] = (0,syntax_read/* lastName */.UK)(func) === 'add_to_class' && func.kind === 'Attribute' ? [func.value, args[0]] : args;
        const value = given && index.resolve(given);
        const isSuper = func.kind === 'Attribute' && func.value.kind === 'Call';
        return (!isSuper && index.stringOf(name) === undefined && (value?.kind !== 'class' || order.includes(value.definition)));
    });
    return isComputed || isExtended || (0,class_body/* unreadParts */.KQ)(model, KNOWN_BASE, index).length > 0;
}
/** The models that a name may lead to, undefined standing for any other end. Empty when the model lacks the name. */
function follow(model, name, namespace, index) {
    const order = index.mro(model);
    const members = (0,class_body/* membersOf */.lS)(order);
    const binding = members.get(name);
    const value = binding?.kind === 'assignment' ? binding.value : undefined;
    if (value?.kind === 'Call')
        return [targetOf(value, model, index)];
    const mayBeField = binding &&
        binding.kind !== 'definition' &&
        (binding.kind !== 'assignment' || (value && index.resolve(value)?.kind !== 'literal'));
    if (mayBeField || isImplied(model, name, index))
        return [undefined];
    if (namespace === 'attribute' &&
        (binding || ON_EVERY_ROW.test(name) || order.some(({ attributes }) => attributes.has(name))))
        return [undefined];
    const reverse = namespace === 'field' ? [] : reverseRelations(model, name, namespace, index);
    return reverse.length === 0 && isContributed(index)(name) ? [undefined] : reverse;
}
/** The names that Django, or a field from a library, derives from what is written. */
function isImplied(model, name, index) {
    const order = index.mro(model);
    if (/^(pk|id|_order)$/.test(name) ||
        order.some((base) => name.replace(/_id$/, '') === `${base.name.toLowerCase()}_ptr`))
        return true;
    if (index.inherits(model, USER_BASE) && USER_FIELD.test(name))
        return true;
    if (index.inherits(model, /\.(Abstract)?User$/) && FULL_USER_FIELD.test(name))
        return true;
    return ([...(0,class_body/* membersOf */.lS)(order)].some(([field, binding]) => {
        const call = binding.kind === 'assignment' ? binding.value : undefined;
        if (!call || !name.includes(field) || index.resolve(call)?.kind === 'literal')
            return false;
        if (call.kind !== 'Call' || !(0,django_field/* builtinField */.cR)(call, index))
            return call.kind !== 'Call' || !RELATES_NOTHING.test((0,syntax_read/* lastName */.UK)(call.func) ?? '');
        if ((0,django_field/* relationKind */.l7)(call, index))
            return name === `${field}_id`;
        return name.startsWith(`${field}_`) && index.usesPackage('modeltranslation', 'modeltrans');
    }) ||
        order.some(({ calls }) => calls.some(({ keywords }) => keywords.some((each) => each.name === 'name' && index.stringOf(each.value) === name))));
}
/** The first name in a path that its model lacks. */
function absenceIn(use, index) {
    const names = use.path.split('__');
    if (!names.every((name) => /^[A-Za-z_]\w*$/.test(name)) || (0,django_tables/* isAbstract */.p3)(use.model, index))
        return undefined;
    let { model } = use;
    for (const [position, name] of names.entries()) {
        const ends = follow(model, name, use.namespace, index);
        if (ends[0] && ends.length === 1) {
            model = ends[0];
            continue;
        }
        if (ends.length > 0)
            return misspeltLookup(use, model, name, names.slice(position + 1), index);
        if (position > 0 && AFTER_RELATION.test(name))
            return undefined;
        if (names.some((_, last) => use.isSupplied?.(names.slice(0, last + 1).join('__'))))
            return undefined;
        // Any installed app may point at the user model, or at one that can be swapped as that is.
        const isShared = index.inherits(model, USER_BASE) || isSwappable(model, index);
        const isAssigned = use.namespace === 'attribute' && use.node.kind === 'Keyword';
        const mayBeRelation = use.namespace !== 'field' && !isAssigned && !TEXT_LOOKUP.test(names[position + 1] ?? '');
        return { node: use.node, model, name, isCertain: !isOpen(model, index) && !(isShared && mayBeRelation) };
    }
    return undefined;
}
/** Any library can register a lookup, so only a near miss of Django's own counts, such as `icontain` or `is_null`. */
function misspeltLookup({ node }, model, field, [name, ...rest], index) {
    if (!name || rest.length > 0 || node.kind !== 'Keyword' || LONG_LOOKUPS.includes(name))
        return undefined;
    const stem = (word) => word.replace(/[_s]/g, '');
    const lookup = LONG_LOOKUPS.find((each) => stem(each) === stem(name));
    const binding = lookup && (0,class_body/* membersOf */.lS)(index.mro(model)).get(field);
    const call = binding && binding.kind === 'assignment' ? binding.value : undefined;
    // After a JSON field, any name is a key.
    const isScalar = call?.kind === 'Call' && SCALAR_FIELD.test((0,django_field/* builtinField */.cR)(call, index) ?? '');
    return isScalar && !isContributed(index)(name) ? { node, model, name, lookup, isCertain: true } : undefined;
}
/** A setting such as `AUTH_USER_MODEL = "accounts.User"` hands a model to other apps. */
function isSwappable(model, index) {
    return index
        .modulesWith(model.name, { before: String.raw `_MODEL\s*=\s*["']\w+\.` })
        .some((module) => [...module.bindings.keys()].some((name) => index.stringOf((0,class_body/* assigned */.Xz)(module, name))?.endsWith(`.${model.name}`)));
}

;// CONCATENATED MODULE: ./build/src/python/models/database/field-names/django-queries.js







const django_queries_LOOKS_UP = /^(filter|exclude|a?get|a?(get|update)_or_create|a?get_(object|list)_or_404)$/;
const LISTS_PATHS = /^(order_by|values|values_list|only|defer|distinct|select_related|a?latest|a?earliest)$/;
const TAKES_OTHER = /^(annotate|alias|a?aggregate|dates|datetimes|prefetch_related|a?create|a?update|a?bulk_update|a?save)$/;
/** What may stand between a manager and the method, beyond what the index sees through. */
const SAME_MODEL = /^(\.(all|filter|exclude|order_by|values|values_list|annotate|alias|distinct|extra)\(\))*\.\w+$/;
/** The expressions whose first argument, as a string, is a field. */
const NAMES_A_FIELD = /^django\.db\.models\.(\w+\.)?(F|Count|Sum|Avg|Min|Max|Lower|Upper|Length|Coalesce|Cast|Concat|(Trunc|Extract)\w*)$/;
const TAKES_LOOKUPS = /^django\.db\.models\.(\w+\.)?(Q|When)$/;
const HOLDS_EXPRESSIONS = /^django\.db\.models\.(\w+\.)?(Case|ExpressionWrapper)$/;
function stringsNamed(items, namespace, index) {
    return items.flatMap((node) => {
        const path = node.kind === 'Str' ? index.stringOf(node)?.replace(/^[-^=@]/, '') : undefined;
        return path ? { node, path, namespace } : [];
    });
}
function keywordsNamed({ keywords }, namespace, skipped = /^_(connector|negated)$/) {
    return keywords.flatMap((node) => node.name && !skipped.test(node.name) ? { node, path: node.name, namespace } : []);
}
/** The fields in `Q`, `F` and the like. Any other call may be about another model. */
function namedInExpression(node, index) {
    if (node.kind === 'BinOp')
        return [node.left, node.right].flatMap((side) => namedInExpression(side, index));
    if (node.kind === 'UnaryOp')
        return namedInExpression(node.operand, index);
    if (node.kind !== 'Call')
        return [];
    const { func, args, keywords } = node;
    if (func.kind === 'Attribute' && /^(asc|desc)$/.test(func.attr))
        return namedInExpression(func.value, index);
    if (!index.is(func, NAMES_A_FIELD, TAKES_LOOKUPS, HOLDS_EXPRESSIONS))
        return [];
    return [
        ...(index.is(func, NAMES_A_FIELD) ? stringsNamed(args.slice(0, 1), 'query', index) : []),
        ...(index.is(func, TAKES_LOOKUPS) ? keywordsNamed(node, 'query', /^(then|condition|_connector|_negated)$/) : []),
        ...[...args, ...keywords.map(({ value }) => value)].flatMap((part) => namedInExpression(part, index)),
    ];
}
function namedIn(call, method, index) {
    const { args, keywords } = call;
    const inner = [...args, ...keywords.map(({ value }) => value)].flatMap((part) => namedInExpression(part, index));
    if (method.endsWith('_or_create')) {
        const defaults = (0,syntax_read/* keywordOf */.XL)(call, 'defaults');
        const keys = defaults?.kind === 'Dict' ? defaults.items.flatMap(({ key }) => key ?? []) : [];
        return [
            ...keywordsNamed(call, 'query', /^(create_|through_)?defaults$/),
            ...stringsNamed(keys, 'attribute', index),
        ];
    }
    if (django_queries_LOOKS_UP.test(method))
        return [...keywordsNamed(call, 'query', /^klass$/), ...inner];
    if (LISTS_PATHS.test(method))
        return [...stringsNamed(args, 'query', index), ...inner];
    if (method.startsWith('date'))
        return stringsNamed(args.slice(0, 1), 'query', index);
    if (method.endsWith('create'))
        return keywordsNamed(call, 'attribute', /^through_defaults$/);
    if (method.endsWith('bulk_update'))
        return stringsNamed((0,class_body/* itemsIn */.Un)((0,syntax_read/* argumentOf */.Nf)(call, 1, 'fields'), index), 'field', index);
    if (method.endsWith('update'))
        return [...keywordsNamed(call, 'field'), ...inner];
    if (method !== 'prefetch_related')
        return inner;
    const lookups = args.flatMap((each) => each.kind === 'Call' && (0,syntax_read/* lastName */.UK)(each.func) === 'Prefetch' ? each.args.slice(0, 1) : each);
    return stringsNamed(lookups, 'attribute', index);
}
function modelOf(expression, index) {
    const value = expression && index.resolve(expression);
    return value?.kind === 'class' && (0,django_models/* isModel */.yX)(value.definition, index) ? value.definition : undefined;
}
/** The calls of a chain, and the expression that it hangs on. */
function chainOf(rows) {
    if (rows.kind !== 'Call' || rows.func.kind !== 'Attribute')
        return { calls: [], root: rows };
    const { calls, root } = chainOf(rows.func.value);
    return { calls: [...calls, rows], root };
}
/** A parameter with no annotation has the type that some callers give it, and others may give another. */
function isGuessed(expression, index, depth = 0) {
    if (expression.kind === 'Call')
        return isGuessed(expression.func, index, depth);
    if (expression.kind === 'Attribute')
        return isGuessed(expression.value, index, depth);
    if (expression.kind !== 'Name' || /^(self|cls)$/.test(expression.id) || depth > 2)
        return false;
    return index
        .bindingsOf(expression)
        .some((binding) => binding.kind === 'parameter'
        ? !binding.node.annotation
        : binding.kind === 'assignment' && binding.value && isGuessed(binding.value, index, depth + 1));
}
function queriedBy(call, method, index) {
    const isShortcut = index.is(call.func, /^(django\.shortcuts|rest_framework\.generics)\.a?get_\w+_or_404$/);
    const rows = isShortcut ? call.args[0] : call.func.kind === 'Attribute' ? call.func.value : undefined;
    const value = rows && index.resolve(isShortcut ? rows : call.func);
    if (!rows || isGuessed(rows, index))
        return undefined;
    const isQuery = (name) => name.startsWith(django_models/* MANAGER */.u) && SAME_MODEL.test(name.slice(django_models/* MANAGER */.u.length) + (isShortcut ? `.${method}` : ''));
    const model = value?.kind === 'external' && value.names.every(isQuery)
        ? value.owner
        : isShortcut
            ? modelOf(rows, index)
            : undefined;
    return model && { model, rows };
}
/** Whether the model, or for `cls` and `self` a subclass, may take a name that is no field. */
function isTakenByClass(model, receiver, name, index) {
    const mayBeSubclass = !index.textOf(receiver).split(/\W/).includes(model.name);
    return mayBeSubclass && index.isOverridden(model, name.replace(/_id$/, ''));
}
/** The index knows a related manager by its name alone, and a library's base may have one of the same name. */
function isOtherRelation(rows, model, index) {
    const row = rows.kind === 'Attribute' ? index.resolve(rows.value) : undefined;
    if (rows.kind !== 'Attribute' || row?.kind !== 'instance' || !(0,django_models/* isModel */.yX)(row.definition, index))
        return false;
    const isDeclared = index.mro(row.definition).some(({ bindings }) => bindings.has(rows.attr));
    return !isDeclared && !reverseRelations(row.definition, rows.attr, 'attribute', index).includes(model);
}
function hasOwnConstructor(model, name, index) {
    const init = index.methodOf(model, '__init__');
    return init !== undefined && (0,mentions/* mentions */.w)(init, new RegExp(String.raw `\b(${name}|pop|for)\b`));
}
function usesInCall(call, index) {
    const { func } = call;
    const method = (0,syntax_read/* lastName */.UK)(func) ?? '';
    if (!django_queries_LOOKS_UP.test(method) && !LISTS_PATHS.test(method) && !TAKES_OTHER.test(method)) {
        const model = call.keywords.length > 0 && /^([A-Z]|cls$)/.test(method) ? modelOf(func, index) : undefined;
        if (!model)
            return [];
        const isSupplied = (name) => hasOwnConstructor(model, name, index) || isTakenByClass(model, func, name, index);
        return keywordsNamed(call, 'attribute').map((named) => ({ ...named, model, isSupplied }));
    }
    if (method.endsWith('save'))
        return savedFields(call, index);
    const named = namedIn(call, method, index);
    const queried = named.length > 0 ? queriedBy(call, method, index) : undefined;
    if (!queried)
        return [];
    const { model, rows } = queried;
    const isSupplied = (name) => {
        const managers = customManagers(index)(model);
        const rewrites = ({ bindings, node }) => [method, 'filter', '_filter_or_exclude'].some((each) => bindings.has(each)) || computesAnnotations(node);
        const { calls, root } = chainOf(rows);
        if (!managers || managers.some(rewrites) || [...calls, call].some((each) => annotates(each, name)))
            return true;
        if (isOtherRelation(root, model, index))
            return true;
        if (isTakenByClass(model, root, name, index) ||
            (method.endsWith('create') && hasOwnConstructor(model, name, index)))
            return true;
        const isWrittenOut = managers.length === 0 && modelOf(root.kind === 'Attribute' ? root.value : root, index) === model;
        return !isWrittenOut && (isAnnotatedSomewhere(index)(name) || computesAnnotations(index.scopeOf(call).node));
    };
    return named.map((each) => ({ ...each, model, isSupplied }));
}
function savedFields(call, index) {
    const listed = (0,class_body/* itemsIn */.Un)((0,syntax_read/* keywordOf */.XL)(call, 'update_fields'), index);
    const holder = listed.length > 0 && call.func.kind === 'Attribute' ? call.func.value : undefined;
    const row = holder && !isGuessed(holder, index) ? index.resolve(holder) : undefined;
    if (!holder || row?.kind !== 'instance' || !(0,django_models/* isModel */.yX)(row.definition, index))
        return [];
    const model = row.definition;
    const isSupplied = (name) => isTakenByClass(model, holder, name, index) ||
        index
            .mro(model)
            .some(({ bindings }) => bindings.get('save')?.some(({ node }) => (0,walk/* findAll */.JW)(node, 'Str').some(({ value }) => value === name)));
    return stringsNamed(listed, 'field', index).map((named) => ({ ...named, model, isSupplied }));
}

;// CONCATENATED MODULE: ./build/src/python/models/database/field-names/django-options.js







const ADMIN = /^django\.contrib\.(admin\.(options\.)?(ModelAdmin|\w+Inline)|auth\.admin\.UserAdmin)$/;
const FORM = /^django\.forms\.(models\.)?ModelForm$/;
const SERIALIZER = /^rest_framework\.serializers\.(Hyperlinked)?ModelSerializer$/;
const VIEW = /^django\.views\.generic\.(\w+\.)?(Create|Update|List)View$/;
const BUILDS_FIELDS = ['get_fields', 'get_field_names', 'build_field', 'build_unknown_field', 'url_field_name'];
const ADMIN_OPTIONS = {
    attribute: ['list_display', 'readonly_fields'],
    query: ['list_filter', 'search_fields', 'ordering', 'date_hierarchy', 'list_select_related'],
    field: ['list_editable', 'raw_id_fields', 'autocomplete_fields', 'filter_horizontal', 'filter_vertical'],
};
/** The strings of an option, at any depth of lists. */
function leavesOf(value, index) {
    if (value?.kind === 'Str')
        return [value];
    return (0,class_body/* itemsIn */.Un)(value, index).flatMap((item) => ((0,syntax_read/* elementsOf */.ZE)(item) ? leavesOf(item, index) : item));
}
function usesInClass(definition, index) {
    if (definition.node.bases.length === 0)
        return [];
    if ((0,django_models/* isModel */.yX)(definition, index))
        return inMeta(definition, index).map((named) => ({
            ...named,
            model: definition,
            isSupplied: isAnnotatedSomewhere(index),
        }));
    if (index.inherits(definition, ADMIN))
        return inAdmin(definition, index);
    if (index.inherits(definition, FORM, SERIALIZER))
        return inForm(definition, index);
    const model = index.inherits(definition, VIEW) ? modelOf((0,class_body/* assigned */.Xz)(definition, 'model'), index) : undefined;
    if (!model ||
        ['queryset', 'get_queryset', 'get_form_class', 'get_object'].some((name) => (0,class_body/* membersOf */.lS)(index.mro(definition)).has(name)))
        return [];
    return [
        ...stringsNamed((0,class_body/* itemsIn */.Un)((0,class_body/* assigned */.Xz)(definition, 'fields'), index), 'field', index),
        ...stringsNamed(leavesOf((0,class_body/* assigned */.Xz)(definition, 'ordering'), index), 'query', index),
    ].map((named) => ({ ...named, model, isSupplied: isAnnotatedSomewhere(index) }));
}
function inMeta(model, index) {
    const leaves = (...names) => names.flatMap((name) => leavesOf((0,class_body/* assigned */.Xz)((0,django_tables/* metaOf */.fX)(model), name), index));
    const calls = leaves('indexes', 'constraints').filter((each) => each.kind === 'Call');
    const listed = calls.flatMap((call) => ['fields', 'include'].flatMap((name) => leavesOf((0,syntax_read/* keywordOf */.XL)(call, name), index)));
    const conditions = calls.flatMap((call) => (0,syntax_read/* keywordOf */.XL)(call, 'condition') ?? (0,syntax_read/* keywordOf */.XL)(call, 'check') ?? []);
    return [
        ...stringsNamed(leaves('ordering', 'get_latest_by'), 'query', index),
        ...stringsNamed([...leaves('unique_together', 'index_together', 'order_with_respect_to'), ...listed], 'field', index),
        ...[...leaves('ordering'), ...conditions].flatMap((each) => namedInExpression(each, index)),
    ];
}
function administeredBy(admin, index) {
    const decorators = admin.node.decorators.flatMap((each) => each.kind === 'Call' && (0,syntax_read/* lastName */.UK)(each.func) === 'register' ? each.args : []);
    const registered = index.moduleOf(admin.node).calls.flatMap(({ func, args: [model, given] }) => {
        const value = (0,syntax_read/* lastName */.UK)(func) === 'register' && given ? index.resolve(given) : undefined;
        return value?.kind === 'class' && value.definition === admin && model ? ((0,syntax_read/* elementsOf */.ZE)(model) ?? model) : [];
    });
    const inline = index.inherits(admin, /Inline$/) ? [(0,class_body/* inherited */.Jq)(admin, 'model', index)] : [];
    return [...decorators, ...registered, ...inline].flatMap((each) => modelOf(each, index) ?? []);
}
/** Whether a class, a base or a subclass binds a name, or may have it from a library. */
function mayDeclare(definition, name, known, index) {
    const binds = (each) => each.bindings.has(name) || each.attributes.has(name) || each.bindings.has('__getattr__');
    return (index.mro(definition).some(binds) ||
        (0,class_body/* unreadParts */.KQ)(definition, known, index).length > 0 ||
        index.isOverridden(definition, name));
}
function inAdmin(admin, index) {
    const members = (0,class_body/* membersOf */.lS)(index.mro(admin));
    const option = (name) => members.has(`get_${name}`) ? [] : leavesOf((0,class_body/* inherited */.Jq)(admin, name, index), index);
    // A form of its own may declare any field.
    const hasForm = ['form', 'get_form', 'get_formset', 'get_fieldsets'].some((name) => members.has(name));
    const sets = (0,class_body/* itemsIn */.Un)((0,class_body/* inherited */.Jq)(admin, 'fieldsets', index), index).flatMap((set) => (0,walk/* findAll */.JW)(set, 'DictItem'));
    const shown = hasForm
        ? []
        : [
            ...option('fields'),
            ...sets.flatMap(({ key, value }) => (index.stringOf(key) === 'fields' ? leavesOf(value, index) : [])),
        ];
    const named = [
        ...['attribute', 'query', 'field'].flatMap((namespace) => stringsNamed(ADMIN_OPTIONS[namespace].flatMap(option), namespace, index)),
        ...stringsNamed(shown, 'attribute', index),
    ];
    return administeredBy(admin, index).flatMap((model) => named.map((each) => ({
        ...each,
        model,
        isSupplied: (name) => name === 'action_checkbox' ||
            (each.namespace === 'attribute'
                ? mayDeclare(admin, name, ADMIN, index)
                : (0,class_body/* unreadParts */.KQ)(admin, ADMIN, index).length > 0) ||
            (isAnnotatedSomewhere(index)(name) && (each.namespace !== 'attribute' || members.has('get_queryset'))),
    })));
}
function inForm(definition, index) {
    const meta = (0,django_tables/* metaOf */.fX)(definition);
    const model = modelOf((0,class_body/* inherited */.Jq)(meta, 'model', index), index);
    const isSerializer = index.inherits(definition, SERIALIZER);
    if (!model || BUILDS_FIELDS.some((name) => (0,class_body/* membersOf */.lS)(index.mro(definition)).has(name)))
        return [];
    const isSupplied = (name) => (isSerializer && name === 'url') || mayDeclare(definition, name, isSerializer ? SERIALIZER : FORM, index);
    // A form ignores an unknown name in `exclude`, and a serializer refuses it.
    const items = ['fields', ...(isSerializer ? ['exclude'] : [])].flatMap((name) => (0,class_body/* itemsIn */.Un)((0,class_body/* assigned */.Xz)(meta, name), index));
    return stringsNamed(items, isSerializer ? 'attribute' : 'field', index).map((named) => ({
        ...named,
        model,
        isSupplied,
    }));
}

// EXTERNAL MODULE: ./build/src/python/models/database/schema/sqlalchemy-column.js
var sqlalchemy_column = __webpack_require__(88789);
// EXTERNAL MODULE: ./build/src/python/models/database/schema/sqlalchemy-tables.js
var sqlalchemy_tables = __webpack_require__(2350);
;// CONCATENATED MODULE: ./build/src/python/models/database/field-names/sqlalchemy-names.js






/** After any other method, such as `join`, `filter_by` may be about another entity. */
const SAME_ENTITY = /^(filter|filter_by|where|order_by|options|limit|offset|distinct|with_for_update|execution_options)$/;
/** Each class that a query may be of, undefined standing for one that is not evident. */
function entitiesOf(query, index, seen = new Set()) {
    if (seen.has(query))
        return [];
    seen.add(query);
    if (query.kind === 'Name') {
        const values = index
            .bindingsOf(query)
            .map((binding) => (binding.kind === 'assignment' ? binding.value : undefined));
        return values.flatMap((value) => (value ? entitiesOf(value, index, seen) : [undefined]));
    }
    if (query.kind === 'Attribute')
        return [query.attr === 'query' ? namedClass(query.value, index) : undefined];
    if (query.kind !== 'Call')
        return [undefined];
    const { func, args } = query;
    if (func.kind === 'Attribute' && SAME_ENTITY.test(func.attr))
        return entitiesOf(func.value, index, seen);
    const isRoot = (0,syntax_read/* lastName */.UK)(func) === 'query'
        ? index.resolve(func)?.kind !== 'function'
        : /^(select|update|delete)$/.test((0,syntax_read/* lastName */.UK)(func) ?? '') && index.is(func, sqlalchemy_column/* SQLALCHEMY */.AO);
    return [isRoot && args.length === 1 ? namedClass(args[0], index) : undefined];
}
/** Not one that `cls` or a variable stands for, which may be a subclass. */
function namedClass(expression, index) {
    return expression && /^[A-Z]/.test((0,syntax_read/* lastName */.UK)(expression) ?? '') ? (0,sqlalchemy_models/* mappedClass */.cE)(expression, index) : undefined;
}
function sqlalchemy_names_modelOf({ func }, index) {
    if (func.kind === 'Attribute' && func.attr === 'filter_by') {
        const [first, ...others] = entitiesOf(func.value, index);
        const isPlain = first && others.every((other) => other === first) && !(0,class_body/* membersOf */.lS)(index.mro(first)).has('query_class');
        return isPlain ? first : undefined;
    }
    const model = namedClass(func, index);
    // SQLModel ignores a keyword that it does not know.
    const isStrict = model &&
        !index.inherits(model, /^sqlmodel\./) &&
        !['__init__', '__new__'].some((name) => (0,class_body/* membersOf */.lS)(index.mro(model)).has(name));
    return isStrict ? model : undefined;
}
function mappedAbsence(node, model, name, index) {
    const members = (0,class_body/* membersOf */.lS)(index.mro(model));
    if (members.has(name) || !/^[A-Za-z]\w*$/.test(name))
        return undefined;
    const elsewhere = String.raw `\bbackref\s*[=(]\s*(name\s*=\s*)?["']${name}["']|\b(${index
        .mro(model)
        .map((each) => each.name)
        .join('|')})\.${name}\s*=[^=]|\b(setattr|add_property)\([^)]*["']${name}["']`;
    if ((0,declared/* modulesMatching */.xG)(index)(elsewhere).length > 0)
        return undefined;
    const isComputed = (0,declared/* modulesMatching */.xG)(index)(String.raw `\bbackref\s*(=\s*(?!(\w+\.)*backref\(|None)|\(\s*(?!name\b))[a-z_]|declarative_base\([^)]*\bcls\s*=|\bmodel_class\s*=|\bsetattr\(\s*(cls|${model.name})\b`).length > 0;
    const isOpen = isComputed ||
        ['__table__', '__getattr__'].some((each) => members.has(each)) ||
        (0,class_body/* unreadParts */.KQ)(model, sqlalchemy_tables/* PLAIN_BASE */.H, index).length > 0;
    const isReflected = index
        .mro(model)
        .some(({ node: body }) => /\bautoload|["']properties["']/.test(index.textOf(body)));
    return { node, model, name, isCertain: !isOpen && !isReflected };
}
function absencesInCall(call, index) {
    const model = call.keywords.length > 0 ? sqlalchemy_names_modelOf(call, index) : undefined;
    return call.keywords.flatMap((keyword) => (model && keyword.name && mappedAbsence(keyword, model, keyword.name, index)) || []);
}

;// CONCATENATED MODULE: ./build/src/checkers/rules/database/analysis/lost-fields.js
// The names that a change takes from its models, and the files that may still use them.







/** The names that a class gives to itself, and to the models that it points at. */
function namesOf(definition, index) {
    const own = [...(0,class_body/* membersOf */.lS)(index.mro(definition))].flatMap(([name, binding]) => binding.kind === 'assignment' && (binding.value?.kind === 'Call' || binding.annotation)
        ? { name, node: binding.node, model: definition }
        : []);
    const relations = (0,django_models/* isModel */.yX)(definition, index)
        ? relationsOf(definition, index).filter((field) => (0,django_field/* relationKind */.l7)(field, index))
        : [];
    const reverse = relations.flatMap((node) => ['query', 'attribute'].map((namespace) => ({
        name: reverseName(node, definition, namespace, index) ?? '',
        node,
        model: targetOf(node, definition, index),
    })));
    return [...own, ...reverse].filter(({ name }) => /^[A-Za-z]\w*$/.test(name));
}
function lostFields({ changed, change, index }, base) {
    return changed.flatMap(({ base: before, head: now }) => {
        if (before?.kind !== 'class')
            return [];
        const isDeclaring = (0,django_models/* isModel */.yX)(before, base) || (0,sqlalchemy_models/* isMapped */.ab)(before, base) || /\b(Column|mapped_column)\(/.test(base.textOf(before.node));
        if (!isDeclaring || (0,declared/* looksLikeMigration */.Qj)(base.moduleOf(before.node).file))
            return [];
        const kept = new Set(now?.kind === 'class' ? namesOf(now, index).map(({ name, model }) => `${model?.name}.${name}`) : []);
        const lost = namesOf(before, base).filter(({ name, model }) => !kept.has(`${model?.name}.${name}`) && (now || model !== before));
        const isGone = now?.kind !== 'class' || index.externalBases(now).join() === base.externalBases(before).join();
        const heirs = lost.length > 0 && now?.kind === 'class' ? (0,declared/* heirsOf */.f6)([now], index) : [];
        return lost.map(({ name, node, model }) => {
            const file = change.files.find((each) => each.base?.path === base.scopeOf(node).path);
            const step = file && {
                path: file.head.path,
                line: Math.min((0,line_map/* headLineOf */.s7)(file, node.line), file.head.lines.length),
                note: `\`${name}\` was declared here`,
                removed: true,
            };
            return {
                name,
                models: model ? [model, ...(model === before ? heirs : [])].map((each) => each.name) : [],
                isGone,
                step,
            };
        });
    });
}
/** A file that uses a field names its model somehow, or reaches it through a relation. */
function modulesUsing({ name, models }, index) {
    const word = new RegExp(String.raw `(\b|__)${name}(_id)?(\b|__)`);
    const way = new RegExp([`__${name}`, String.raw `\.\w+\(\s*["'-]*${name}(_id)?(__\w+)?["'=]`, ...models].join('|'), 'i');
    return [...index.project.files.values()]
        .filter((file) => word.test(file.text) && way.test(file.text) && !(0,declared/* looksLikeMigration */.Qj)(file))
        .flatMap(({ path }) => index.moduleAt(path) ?? []);
}

;// CONCATENATED MODULE: ./build/src/checkers/rules/database/unknown-field.js


















const unknown_field_ERRORS = [
    'FieldError',
    'FieldDoesNotExist',
    'TypeError',
    'ValueError',
    'AttributeError',
    'InvalidRequestError',
    'ImproperlyConfigured',
];
function absencesIn(module, lost, index) {
    if ((0,declared/* looksLikeMigration */.Qj)(module.file))
        return [];
    const calls = [module, ...module.classes, ...module.functions].flatMap((scope) => scope.calls);
    const named = (0,declared/* ormsOf */.Lz)(index).flatMap((orm) => orm === 'django'
        ? [
            ...calls.flatMap((call) => usesInCall(call, index)),
            ...module.classes.flatMap((each) => usesInClass(each, index)),
        ].flatMap((use) => absenceIn(use, index) ?? [])
        : calls.flatMap((call) => absencesInCall(call, index)));
    return [...named, ...(lost.length > 0 ? lostAttributes(module, lost, index) : [])];
}
/** Any code may give a row an attribute, so only the reading of one that the change removes is judged. */
function lostAttributes(module, lost, index) {
    const attributes = (0,walk/* findAll */.JW)(module.node, 'Attribute').filter(({ attr }) => lost.some(({ name }) => name === attr));
    return attributes.flatMap((node) => {
        const [holder, name] = [index.resolve(node.value), node.attr];
        if (holder?.kind !== 'instance' && holder?.kind !== 'class')
            return [];
        const model = holder.definition;
        const isSet = attributes.some((other) => other.attr === name && (0,syntax_read/* isTarget */.Ex)(other)) ||
            index.mro(model).some((each) => each.attributes.has(name));
        if (isSet || index.isOverridden(model, name) || index.methodOf(model, '__getattr__') || (0,members/* probesFor */.t2)(index, node))
            return [];
        const absence = (0,django_models/* isModel */.yX)(model, index)
            ? absenceIn({ node, model, path: name, namespace: 'attribute', isSupplied: isAnnotatedSomewhere(index) }, index)
            : (0,sqlalchemy_models/* isMapped */.ab)(model, index) && mappedAbsence(node, model, name, index);
        return absence ? { ...absence, isCertain: false } : [];
    });
}
function causeOf({ model, name }, lost, index) {
    const owners = index.mro(model).map((each) => each.name);
    return lost.find((each) => [each.name, `${each.name}_id`].includes(name) &&
        (each.models.length === 0 || each.models.some((one) => owners.includes(one))));
}
/** What the change breaks in the files that it leaves alone. */
function brokenElsewhere({ index, change }, lost, base) {
    const modules = [...new Set(lost.flatMap((each) => modulesUsing(each, index)))];
    return modules
        .filter(({ path }) => !change.changedPaths.has(path))
        .flatMap((module) => {
        const found = absencesIn(module, lost, index).filter((each) => causeOf(each, lost, index));
        const known = found.length > 0 ? absencesIn(module, lost, base) : [];
        return found.filter(({ node }) => !known.some((each) => each.node === node));
    });
}
async function unknown_field_check(program) {
    const { index, base, reach } = program;
    if ((0,declared/* ormsOf */.Lz)(index).length === 0)
        return [];
    const lost = base ? lostFields(program, base.index) : [];
    const absences = [
        ...reach.reviewed.flatMap((module) => absencesIn(module, lost, index)),
        ...(base ? brokenElsewhere(program, lost, base.index) : []),
    ];
    // The reading of an attribute is left to `missing-name` where that rule can prove it.
    const proven = absences.some(({ node }) => node.kind === 'Attribute') ? [...(await missing_name.check(program))] : [];
    return (0,distinct/* distinct */.d)(absences, ({ node }) => node).flatMap((absence) => {
        const { node, model, name, lookup, isCertain } = absence;
        const [cause, place] = [causeOf(absence, lost, index), (0,changed_histories/* placeOf */.$t)(node, index)];
        if (!(isCertain || (cause?.isGone && cause.models.length > 0)) || (0,static_conditions/* isDead */.XU)(node) || (0,expected_errors/* expectsError */.rf)(node, unknown_field_ERRORS))
            return [];
        if (proven.some(({ path, line, subject }) => path === place.path && line === place.line && subject === name))
            return [];
        const message = lookup
            ? `Django has no lookup \`${name}\`, so this raises \`FieldError\`. Its name is \`${lookup}\`.`
            : `\`${model.name}\` has no field \`${name}\`${cause ? ' after this change' : ''}, so this fails when it is used.`;
        return [{ ...place, subject: `${model.name}.${name}`, message, trace: cause?.step && [cause.step] }];
    });
}
const CUSTOMER = 'customer = models.ForeignKey("Customer", models.CASCADE, related_name="orders")\n\nclass Customer(models.Model):\n    name = models.TextField()';
const using = (...lines) => ({
    ...order(TOTAL, CUSTOMER),
    'shop/reports.py': [
        'from django.contrib import admin',
        'from django.db.models import Count',
        'from shop.models import Customer, Order',
        ...lines,
        '',
    ].join('\n'),
});
/* harmony default export */ const unknown_field = ({
    id: 'unknown-field',
    title: 'A name that is no field of the model',
    dimension: 'correctness',
    ceiling: 'high',
    reason: 'The ORM looks the name up only when the line runs, and then raises an error. No linter or type checker sees into it.',
    advice: 'Use the name that the model has now.',
    citation: {
        title: 'Django documentation: Making queries',
        section: 'Field lookups',
        url: 'https://docs.djangoproject.com/en/stable/topics/db/queries/#field-lookups',
    },
    bad: [
        { files: using('Order.objects.filter(customer__title="Dr")  # flagged: high') },
        {
            files: using('@admin.register(Order)', 'class OrderAdmin(admin.ModelAdmin):', '    list_display = ["totals"]  # flagged: high'),
        },
        changed(using('Order.objects.order_by("-total")'), using('Order.objects.order_by("-total")  # flagged: high'), order('amount = models.IntegerField()', CUSTOMER)),
        {
            files: {
                ...mappedOrder(),
                'app.py': 'from models import Order\n\ndef find(session):\n    return session.query(Order).filter_by(amount=1)  # flagged: high\n',
            },
        },
    ],
    good: [{ files: using('Order.objects.filter(customer__name__iexact="Ada", customer_id=1, pk__gt=0)') }],
    doNotFlag: [
        {
            text: 'An annotation, or a relation from another model.',
            example: { files: using('Customer.objects.annotate(n=Count("orders")).filter(n__gt=3, orders__total=0)') },
        },
        {
            text: "A name that a library's base class, manager or app may supply, unless the change removes it from the model.",
            example: 'from django.db import models\nfrom model_utils.models import TimeStampedModel\n\nclass Order(TimeStampedModel):\n    total = models.IntegerField()\n\nOrder.objects.order_by("created")\n',
        },
    ],
    check: unknown_field_check,
});

;// CONCATENATED MODULE: ./build/src/checkers/rules/database/analysis/dropped-in-use.js
// Tables and columns that a new migration takes away while the code still uses them.







const STATEMENT = /^\s*(select\s.*\sfrom|update\s.*\sset|insert\s+into|delete\s+from)\b/is;
const TABLE_IN_SQL = /\b(?:from|join|update|into)\s+["`]?(\w+)/gi;
const verbOf = ({ kind }) => (kind.startsWith('rename') ? 'renames' : 'drops');
function droppedUnderModels(program) {
    const { index } = program;
    return driftsOf(program).flatMap((drift) => {
        const { head } = drift.table;
        if (!head || (drift.kind !== 'no-column' && drift.kind !== 'no-table') || !drift.step)
            return [];
        const [node, subject] = drift.kind === 'no-column' ? [drift.column.node, `${head.label}.${drift.column.name}`] : [head.node, head.label];
        const message = `A migration ${verbOf(drift.step)} \`${subject}\` and none puts it back, but the model has it, so its queries will fail.`;
        const advice = 'Change the model to match, or keep what it needs in the database.';
        return {
            ...(0,changed_histories/* placeOf */.$t)(node, index),
            subject,
            message,
            advice,
            trace: [index.step(drift.step.node, `${verbOf(drift.step)} it`)],
        };
    });
}
function droppedUnderSql(program) {
    return (0,changed_histories/* changedHistories */.$H)(program).flatMap((histories) => (0,changed_histories/* addedMigrations */.Af)(histories)
        .flatMap((migration) => migration.operations())
        .flatMap((step) => sqlUsing(step, histories.head, program)));
}
function sqlUsing(step, history, { index }) {
    if (!('table' in step) || !step.table || step.mayNotRun)
        return [];
    const schema = (0,replay/* schemaOf */.pP)(history);
    const column = 'name' in step ? step.name : undefined;
    if ((column ? schema.tables.get(step.table)?.gone.get(column) : schema.gone.get(step.table)) !== step)
        return [];
    const steps = (0,replay/* stepsOf */.B_)(history);
    if (steps.slice(steps.indexOf(step)).some((later) => later.kind === 'code' && later.changesSchema))
        return [];
    const table = history.orm === 'django' ? `${history.app}_${step.table}` : step.table;
    const uses = (sql) => {
        const code = sql.replace(/'[^']*'|--.*|:\w+|%\(\w+\)s/g, '');
        const tables = [...code.matchAll(TABLE_IN_SQL)].map((match) => match[1]);
        if (!STATEMENT.test(code) || !tables.includes(table))
            return false;
        // With several tables, a bare column may be another's.
        const owner = tables.length === 1 ? '' : String.raw `${table}\.`;
        return (!column ||
            (new RegExp(String.raw `\b${owner}${column}\b`).test(code) &&
                !new RegExp(String.raw `\bas\s+${column}\b`, 'i').test(code)));
    };
    if (!/^\w+$/.test(table + (column ?? '')))
        return [];
    const subject = column ? `${table}.${column}` : table;
    return index
        .modulesWith(table, { before: String.raw `(?:from|FROM|join|JOIN|update|UPDATE|into|INTO)\s+["\x60]?` })
        .filter(({ path, file }) => !(0,test_code/* isMigrationPath */.y6)(path) && !(0,test_code/* isTestPath */.MQ)(path) && !(0,declared/* looksLikeMigration */.Qj)(file))
        .flatMap(({ node }) => (0,walk/* findAll */.JW)(node, 'Str'))
        .filter((node) => node.parent?.kind !== 'Expr' && uses(node.value) && !(0,expected_errors/* mayFail */.YO)(node, 'OperationalError', 'ProgrammingError'))
        .map((node) => ({
        ...(0,changed_histories/* placeOf */.$t)(node, index),
        subject,
        message: `This SQL uses \`${subject}\`, which a new migration ${verbOf(step)}.`,
        advice: 'Change the statement to match, or keep what it needs in the database.',
        trace: [index.step(step.node, `${verbOf(step)} it`)],
    }));
}

;// CONCATENATED MODULE: ./build/src/checkers/rules/database/analysis/unsafe-steps.js
// The steps of new migrations that pass on an empty database, and fail or lose data on one with rows.




function unsafeSteps(histories, index) {
    // A first history, or one that starts afresh, is run on an empty database.
    const added = new Set((0,changed_histories/* addedMigrations */.Af)(histories));
    if (added.size === 0 || added.size === histories.head.migrations.length)
        return [];
    const { order } = (0,history_graph/* graphOf */.c)(histories.head);
    const merged = order.flatMap((each) => (added.has(each) ? [] : each.operations()));
    const [schema, empty, hits] = [new replay/* Schema */.Sj(), new Set(), []];
    const earlier = [];
    for (const step of merged)
        schema.apply(step);
    for (const migration of order.filter((each) => added.has(each))) {
        for (const step of migration.operations()) {
            if (step.kind === 'create-table' && !(0,replay/* schemaOf */.pP)(histories.base).tables.has(step.table))
                empty.add(step.table);
            if (step.kind === 'rename-table' && empty.has(step.table))
                empty.add(step.to);
            if ('table' in step && step.table && !empty.has(step.table) && !step.mayNotRun) {
                const fault = unsafe_steps_faultOf(step, { schema, migration, earlier, merged, index });
                const subject = [step.kind, step.table, 'name' in step ? step.name : ''].join(' ');
                if (fault)
                    hits.push({ ...(0,changed_histories/* placeOf */.$t)(step.node, index), subject, ...fault });
            }
            schema.apply(step);
            earlier.push(step);
        }
    }
    return hits;
}
function unsafe_steps_faultOf(step, moment) {
    if (step.kind === 'add-column')
        return mayBeEmptied(step, moment) ? undefined : unfilled(step);
    if (step.kind === 'alter-column')
        return mayBeEmptied(step, moment) ? undefined : (madeRequired(step, moment) ?? shortened(step, moment));
    if (step.kind === 'drop-column')
        return columnReplaced(step, moment);
    return step.kind === 'drop-table' ? tableReplaced(step, moment) : undefined;
}
function mayBeEmptied({ table }, { earlier, index }) {
    return earlier.some((step) => {
        const code = (0,changed_histories/* codeOfStep */.dF)(step, index);
        return /\b(delete\s+from|truncate)\b|\.delete\b/.test(code) && code.includes(table.toLowerCase());
    });
}
function unfilled({ table, column: { name, traits, filledBy } }) {
    if (traits.nullable === false && filledBy === 'nothing')
        return {
            message: `This adds \`${table}.${name}\` as required with no default that the migration can use, which fails if the table has rows.`,
            advice: 'Give it a `default` in Django or a `server_default` in Alembic. Or add it as nullable, fill it, and then require it.',
        };
    if (traits.unique !== true || (filledBy !== 'python' && (filledBy !== 'implicit' || traits.nullable !== false)))
        return undefined;
    return {
        message: `This adds the unique \`${table}.${name}\` with a default. The default is computed once for all rows, so this fails if the table has two.`,
        advice: 'Add it as nullable and not unique, give each row its own value, and then make it unique.',
    };
}
function madeRequired({ table, name, column, was }, { schema, earlier, merged, index }) {
    const old = schema.tables.get(table)?.columns.get(name);
    const wasNullable = old?.traits.nullable ?? (was && (was.nullable ?? true));
    if (column.traits.nullable !== false || wasNullable !== true || !/^(nothing|implicit)$/.test(column.filledBy))
        return undefined;
    const isAdding = (step) => step.kind === 'add-column' && step.table === table && step.name === name;
    const addition = [...merged, ...earlier].findLast(isAdding);
    const isFilled = addition?.kind === 'add-column' && !/^(nothing|implicit)$/.test(addition.column.filledBy);
    const since = merged.slice(addition ? (merged.includes(addition) ? merged.indexOf(addition) : merged.length) : 0);
    const filledBefore = since.some((step) => (0,changed_histories/* sqlNames */.TF)((0,changed_histories/* codeOfStep */.dF)(step, index), name));
    if (isFilled || filledBefore || earlier.some((step) => (0,changed_histories/* mayTouch */.z7)(step, name)))
        return undefined;
    return {
        severity: earlier.some(isAdding) ? 'high' : 'medium',
        message: `This makes \`${table}.${name}\` required, but no step fills it first, so it fails if any row has a null there.`,
        advice: 'Fill the nulls in an earlier step.',
    };
}
function shortened({ table, name, column, was }, { schema, earlier }) {
    const [before, after] = [
        schema.tables.get(table)?.columns.get(name)?.traits.length ?? was?.length,
        column.traits.length,
    ];
    if (typeof before !== 'number' || typeof after !== 'number' || after >= before || column.filledBy === 'unknown')
        return undefined;
    if (earlier.some((step) => (0,changed_histories/* mayTouch */.z7)(step, name)))
        return undefined;
    return {
        severity: 'medium',
        message: `This shortens \`${table}.${name}\` from ${before} to ${after}, which fails or cuts data if any row has a longer value.`,
        advice: 'Shorten or reject the longer values in an earlier step.',
    };
}
function isAlike(a, b) {
    const isSameType = (a.traits.type ?? a.typeName) === (b.traits.type ?? b.typeName);
    return isSameType && (0,schema_table/* differingTraits */.wk)(a.traits, b.traits).every((trait) => /^(column|index|nullable)$/.test(trait));
}
/** What the tools write when they take a rename for two changes. */
function columnReplaced({ table, name }, { schema, migration, earlier }) {
    const steps = migration.operations();
    if ([...earlier, ...steps].some((step) => (0,changed_histories/* mayTouch */.z7)(step, name)))
        return undefined;
    const additions = steps.flatMap((step) => (step.kind === 'add-column' && step.table === table ? step.column : []));
    const drops = steps.filter((step) => step.kind === 'drop-column' && step.table === table);
    const isAlone = additions.length === 1 && drops.length === 1;
    const old = schema.tables.get(table)?.columns.get(name);
    if (old?.isVirtual)
        return undefined;
    const alike = additions.filter((column) => (old ? isAlike(old, column) : isAlone));
    const heir = additions.find((column) => column.name === name) ??
        (alike.length === 1 && additions.length === drops.length ? alike[0] : undefined);
    if (!heir ||
        earlier.some((step) => step.kind === 'add-column' && step.column === old && heir !== old && !steps.includes(step)))
        return undefined;
    return {
        severity: isAlone && old ? 'high' : 'medium',
        message: `This drops \`${table}.${name}\` and adds ${heir.name === name ? 'it again' : `\`${heir.name}\``} without copying the values. If that is meant as a ${heir.name === name ? 'change of the column' : 'rename'}, its data is lost.`,
        advice: 'Use `RenameField` or `AlterField` in Django, or `alter_column` in Alembic, or copy the values before the drop.',
    };
}
function tableReplaced({ table }, { schema, migration, earlier }) {
    const steps = migration.operations();
    const names = [...(schema.tables.get(table)?.columns.keys() ?? [])].sort().join();
    const heir = steps.find((step) => step.kind === 'create-table' &&
        names.includes(',') &&
        step.columns
            .map(({ name }) => name)
            .sort()
            .join() === names);
    if (heir?.kind !== 'create-table' || [...earlier, ...steps].some(({ kind }) => kind === 'code'))
        return undefined;
    return {
        message: `This drops \`${table}\` and creates \`${heir.table}\` with the same columns, without copying the rows. If that is meant as a rename, they are lost.`,
        advice: 'Use `RenameModel` in Django or `rename_table` in Alembic.',
    };
}

;// CONCATENATED MODULE: ./build/src/checkers/rules/database/unsafe-migration.js




const REGION = 'op.add_column("orders", sa.Column("region", sa.Text, nullable=False))';
const REQUIRE = 'op.alter_column("orders", "total", nullable=False)';
const REMOVE = 'migrations.RemoveField("order", "total"),';
/* harmony default export */ const unsafe_migration = ({
    id: 'unsafe-migration',
    title: 'A migration fails or loses data on a database in use',
    dimension: 'correctness',
    ceiling: 'high',
    reason: 'Tests run migrations on empty tables. This one will fail on tables with rows, lose their data, or take away what the code still uses.',
    advice: 'Split it into steps that each hold for the rows that exist.',
    citation: {
        title: 'django-migration-linter: Backward incompatible migrations',
        section: 'Details about backward incompatibilities',
        url: 'https://github.com/3YOURMIND/django-migration-linter/blob/main/docs/incompatibilities.md',
    },
    bad: [
        changed(STORE, revision('b', '"a"', `${REGION}  # flagged: high`)),
        changed(STORE, revision('b', '"a"', `${REQUIRE}  # flagged: medium`)),
        changed(examples_SHOP, order('amount = models.IntegerField(default=0)'), migration('0002_amount', AFTER_INITIAL, `${REMOVE}  # flagged: high`, 'migrations.AddField("order", "amount", models.IntegerField(default=0)),')),
        changed(examples_SHOP, order(`${TOTAL}  # flagged: high`), migration('0002_no_total', AFTER_INITIAL, REMOVE)),
    ],
    good: [
        changed(STORE, revision('b', '"a"', REGION.replace('False', 'False, server_default="eu"'))),
        changed(STORE, revision('b', '"a"', 'op.execute("UPDATE orders SET total = 0 WHERE total IS NULL")', REQUIRE)),
    ],
    doNotFlag: [
        {
            text: 'A table that the same change creates.',
            example: changed(STORE, revision('b', '"a"', 'op.create_table("items")', REGION.replace('orders', 'items'))),
        },
        {
            text: 'A column that is dropped together with its field.',
            example: changed(examples_SHOP, order('pass'), migration('0002_no_total', AFTER_INITIAL, REMOVE)),
        },
        {
            text: 'What matters only while old and new code run side by side, or on a very large table: a rename, an index, a lock.',
            example: changed(examples_SHOP, order('amount = models.IntegerField()'), migration('0002_amount', AFTER_INITIAL, 'migrations.RenameField("order", "total", "amount"),')),
        },
    ],
    check: (program) => [
        ...(0,changed_histories/* changedHistories */.$H)(program).flatMap((histories) => unsafeSteps(histories, program.index)),
        ...droppedUnderModels(program),
        ...droppedUnderSql(program),
    ],
});

;// CONCATENATED MODULE: ./build/src/checkers/rules/maintainability/complex-function.js



const MAX_COMPLEXITY = 12;
const BRANCHES = Array.from({ length: MAX_COMPLEXITY }, (_, n) => `    if size == ${n}: return ${n * n}\n`).join('');
const PRICE = `def price(size):\n${BRANCHES}`;
/* harmony default export */ const complex_function = ({
    id: 'complex-function',
    title: `A function with a McCabe complexity above ${MAX_COMPLEXITY}`,
    dimension: 'maintainability',
    ceiling: 'low',
    reason: 'Each branch, loop and handler is one more path to understand, and one more to test.',
    advice: 'Move a group of branches into a function of its own, or replace a chain of them with a table.',
    citation: {
        title: 'Ruff rules',
        section: 'complex-structure (C901)',
        url: 'https://docs.astral.sh/ruff/rules/complex-structure/',
    },
    bad: [flagged(PRICE, 1, 'low')],
    good: ['def price(size):\n    return PRICES.get(size)\n'],
    doNotFlag: [{ text: 'Tests and migrations.', example: { files: { 'tests/test_prices.py': PRICE } } }],
    *check({ reach }) {
        for (const definition of (0,measured/* measuredFunctions */.Cx)(reach.reviewed)) {
            const { complexity } = shape_shapeOf(definition.node);
            if (complexity <= MAX_COMPLEXITY)
                continue;
            yield (0,measured/* atDefinition */.DD)(definition, `\`${definition.name}\` has a complexity of ${complexity}; the limit is ${MAX_COMPLEXITY}.`);
        }
    },
});

;// CONCATENATED MODULE: ./build/src/checkers/rules/maintainability/deep-nesting.js



const deep_nesting_MAX_DEPTH = 4;
const NESTED = python `
  def ship(orders):
      for order in orders:
          if order.paid:
              for item in order.items:
                  if item.in_stock:
                      if not item.shipped:
                          item.ship()
`;
/* harmony default export */ const deep_nesting = ({
    id: 'deep-nesting',
    title: `A function whose blocks nest more than ${deep_nesting_MAX_DEPTH} deep`,
    dimension: 'maintainability',
    ceiling: 'low',
    reason: 'To follow the innermost line, a reader has to keep every condition around it in mind.',
    advice: 'Leave early with `return` or `continue`, or move the inner blocks into a function.',
    citation: {
        title: 'Pylint messages',
        section: 'too-many-nested-blocks / R1702',
        url: 'https://pylint.readthedocs.io/en/stable/user_guide/messages/refactor/too-many-nested-blocks.html',
    },
    bad: [flagged(NESTED, 1, 'low')],
    good: [
        python `
      def ship(orders):
          for order in orders:
              if not order.paid:
                  continue
              for item in order.items:
                  if item.in_stock and not item.shipped:
                      item.ship()
    `,
    ],
    doNotFlag: [
        {
            text: '`elif` and `with`, which add no condition to remember.',
            example: python `
        def copy(paths, lock):
            for path in paths:
                with lock:
                    with open(path) as lines:
                        for line in lines:
                            if line == "a":
                                print(1)
                            elif line == "b":
                                print(2)
                            elif line == "c":
                                print(3)
      `,
        },
        { text: 'Tests and migrations.', example: { files: { 'shop/migrations/0002_ship.py': NESTED } } },
    ],
    *check({ reach }) {
        for (const definition of (0,measured/* measuredFunctions */.Cx)(reach.reviewed)) {
            const { depth } = shape_shapeOf(definition.node);
            if (depth <= deep_nesting_MAX_DEPTH)
                continue;
            yield (0,measured/* atDefinition */.DD)(definition, `\`${definition.name}\` nests blocks ${depth} deep; the limit is ${deep_nesting_MAX_DEPTH}.`);
        }
    },
});

;// CONCATENATED MODULE: ./build/src/checkers/rules/maintainability/metrics/duplicates.js




/** The other files that have all the words of some run of `least` statements in these functions. */
function filesThatMayRepeat(functions, index, least) {
    const own = new Set(functions.map(({ path }) => path));
    if ([...index.project.files.keys()].every((path) => own.has(path) || !(0,measured/* isMeasured */.V2)(path)))
        return [];
    const found = functions.flatMap((definition) => {
        const words = statementSources(definition).map(word_search/* wordsIn */.H);
        // The longest words come first, as they are the rarest.
        const wordsFrom = (at) => words
            .slice(at, at + least)
            .flat()
            .sort((a, b) => b.length - a.length);
        return words.slice(least - 1).flatMap((_, at) => index.project.words.mayHaveAll(wordsFrom(at)));
    });
    return [...new Set(found)].map(({ path }) => path).filter(measured/* isMeasured */.V2);
}
/** The longest run of `least` or more statements that each function shares with one before it in the list. */
function findDuplicates(functions, least) {
    const ids = new Map();
    const idOf = (text) => ids.get(text) ?? ids.set(text, ids.size).size - 1;
    const seen = new Map();
    const duplicates = [];
    for (const definition of functions.filter(({ node }) => shape_shapeOf(node).statements.length >= least)) {
        const texts = statementTexts(definition);
        const sequence = texts.map(idOf);
        let longest;
        let matchedUpTo = 0;
        for (let at = 0; at + least <= sequence.length; at++) {
            const key = sequence.slice(at, at + least).join();
            const earlier = seen.get(key);
            if (!earlier)
                seen.set(key, { definition, at });
            if (!earlier || earlier.definition === definition || at < matchedUpTo)
                continue;
            const others = statementTexts(earlier.definition);
            let length = least;
            while (at + length < texts.length && texts[at + length] === others[earlier.at + length])
                length++;
            matchedUpTo = at + length;
            if (length > (longest?.length ?? 0) && !texts.slice(at, matchedUpTo).every(isBookkeeping)) {
                longest = { copy: stretch(definition, at), original: stretch(earlier.definition, earlier.at), length };
            }
        }
        if (longest)
            duplicates.push(longest);
    }
    return duplicates;
}
function stretch(definition, at) {
    return { definition, first: shape_shapeOf(definition.node).statements[at] };
}
/** `self.name = name` and its like hold no logic that could drift apart. */
function isBookkeeping(text) {
    return /^[\w.]+=([\w.]+|\[\]|\{\}|"")$/.test(text);
}

;// CONCATENATED MODULE: ./build/src/checkers/rules/maintainability/duplicate-code.js





const MIN_STATEMENTS = 7;
function* duplicate_code_check(program) {
    const { index, reach, changed, change, snapshot } = program;
    const edited = changed.flatMap((pair) => (snapshot === change.head ? pair.head : pair.base) ?? []);
    const subjects = new Set(edited.filter(measured/* isMeasuredFunction */.Bw));
    const others = filesThatMayRepeat([...subjects], index, MIN_STATEMENTS).flatMap((path) => index.moduleAt(path) ?? []);
    const modules = [...new Set([...reach.reviewed, ...others])].sort((a, b) => (0,support_words/* compareText */.n6)(a.path, b.path));
    const functions = (0,measured/* measuredFunctions */.Cx)(modules);
    // The copy is the one that the change adds, so new functions come last.
    const added = new Set(changedFunctions(program).flatMap(({ head, base }) => (base ? [] : [head])));
    const ordered = [...functions.filter((each) => !added.has(each)), ...functions.filter((each) => added.has(each))];
    for (const { copy, original, length } of findDuplicates(ordered, MIN_STATEMENTS)) {
        if (!subjects.has(copy.definition) && !subjects.has(original.definition))
            continue;
        const source = `\`${original.definition.name}\` in \`${original.definition.path}\``;
        yield {
            ...(0,measured/* atDefinition */.DD)(copy.definition, `\`${copy.definition.name}\` repeats ${length} statements of ${source}.`),
            trace: [index.step(original.first, 'the statements start'), index.step(copy.first, 'they are repeated')],
        };
    }
}
const duplicate_code_TOTAL = python `
  def total(order):
      amount = 0
      for item in order.items:
          amount += item.price * item.quantity
      if order.coupon:
          amount -= order.coupon.value
      amount += order.shipping
      return round(amount, 2)
`;
const fields = (name) => `class ${name}:\n    def __init__(self):\n${[...'abcdefg'].map((field) => `        self.${field} = None\n`).join('')}`;
/* harmony default export */ const duplicate_code = ({
    id: 'duplicate-code',
    title: `A run of ${MIN_STATEMENTS} or more statements that another function has too`,
    dimension: 'maintainability',
    ceiling: 'low',
    reason: 'A fix to one copy is easily missed in the other.',
    advice: 'Move the shared statements into one function and call it from both.',
    citation: {
        title: 'Pylint messages',
        section: 'duplicate-code / R0801',
        url: 'https://pylint.readthedocs.io/en/stable/user_guide/messages/refactor/duplicate-code.html',
    },
    bad: [{ files: { 'cart.py': duplicate_code_TOTAL, 'invoice.py': flagged(duplicate_code_TOTAL, 1, 'low') } }],
    good: [{ files: { 'cart.py': duplicate_code_TOTAL, 'invoice.py': 'from cart import total\n' } }],
    doNotFlag: [
        { text: 'Runs of plain assignments, as in constructors.', example: `${fields('Draft')}\n${fields('Order')}` },
        { text: 'Tests and migrations.', example: { files: { 'cart.py': duplicate_code_TOTAL, 'tests/test_cart.py': duplicate_code_TOTAL } } },
    ],
    check: duplicate_code_check,
});

// EXTERNAL MODULE: ./build/src/checkers/rules/maintainability/metrics/import-graph.js
var import_graph = __webpack_require__(37260);
;// CONCATENATED MODULE: ./build/src/checkers/rules/maintainability/high-fan-out.js


const MAX_MODULES = 20;
/** Files whose job is to gather others. */
const GATHERS = /(^|\/)(__init__|urls|routes|routers?)\.py$/;
function* high_fan_out_check({ index, reach, base }) {
    for (const { path } of reach.reviewed) {
        const edges = GATHERS.test(path) ? [] : (0,import_graph/* importsOnLoad */.e)(index)(path);
        if (edges.length <= MAX_MODULES)
            continue;
        // It stays on the import where the base had it, so that adding one above does not make it new again.
        const earlier = base && (0,import_graph/* importsOnLoad */.e)(base.index)(path)[0]?.to;
        const edge = edges.find(({ to }) => to === earlier) ?? edges[0];
        const line = (edge && (0,imports/* statementOf */.T8)(index, edge)?.line) ?? 1;
        const message = `This module imports ${edges.length} of the project's modules; the limit is ${MAX_MODULES}.`;
        yield { path, line, endLine: line, message };
    }
}
const PARTS = Array.from({ length: MAX_MODULES + 1 }, (_, n) => `part${n}`);
const importedBy = (path, mark = '') => ({
    files: {
        ...Object.fromEntries(PARTS.map((part) => [`${part}.py`, ''])),
        [path]: `import ${PARTS.join(', ')}${mark}\n`,
    },
});
/* harmony default export */ const high_fan_out = ({
    id: 'high-fan-out',
    title: `A module that imports more than ${MAX_MODULES} of the project's modules`,
    dimension: 'maintainability',
    ceiling: 'low',
    reason: 'The more modules one relies on, the more often a change elsewhere means changing it too.',
    advice: 'Split it by responsibility, so that each part needs only a few of them.',
    citation: {
        title: 'Checkstyle metrics',
        section: 'ClassFanOutComplexity',
        url: 'https://checkstyle.org/checks/metrics/classfanoutcomplexity.html',
    },
    bad: [importedBy('app.py', '  # flagged: low')],
    good: [{ files: { 'part0.py': '', 'app.py': 'import part0\n' } }],
    doNotFlag: [
        { text: 'Imports of libraries.', example: `import ${PARTS.join(', ')}\n` },
        {
            text: "Files that exist to gather others: a package's `__init__.py`, URL tables.",
            example: importedBy('urls.py'),
        },
    ],
    check: high_fan_out_check,
});

;// CONCATENATED MODULE: ./build/src/checkers/rules/maintainability/metrics/cycles.js




/** For a file, those that it imports on load and is imported by, at any distance, itself included and by path. */
const componentsOf = (0,memoise/* weakMemoise */.aD)((index) => {
    const imported = (path) => (0,import_graph/* importsOnLoad */.e)(index)(path).map(({ to }) => to);
    const components = new Map();
    return (0,memoise/* memoise */.y3)((start) => {
        for (const cycle of (0,cycles/* cyclesFrom */.q)(start, imported, components))
            for (const path of cycle.sort())
                components.set(path, cycle);
        return components.get(start) ?? [];
    });
});
/** The imports that lie on a cycle with one of these files, in one list for each set of files that import each other. */
function tanglesOf(index, paths) {
    const componentOf = componentsOf(index);
    const cyclic = [...new Set(paths.map(componentOf))]
        .flat()
        .flatMap((0,import_graph/* importsOnLoad */.e)(index))
        .filter(({ from, to }) => componentOf(from) === componentOf(to));
    return [...(0,group_by/* groupBy */.$)(cyclic, ({ from }) => componentOf(from)).values()];
}
/** The shortest cycle within a tangle that starts with `first`. */
function cycleThrough(first, tangle) {
    const leaving = (0,group_by/* groupBy */.$)(tangle, ({ from }) => from);
    const arrivals = new Map([[first.to, first]]);
    for (const path of arrivals.keys()) {
        for (const edge of leaving.get(path) ?? [])
            if (!arrivals.has(edge.to))
                arrivals.set(edge.to, edge);
    }
    const backwards = [];
    for (let edge = arrivals.get(first.from); edge && edge !== first; edge = arrivals.get(edge.from))
        backwards.push(edge);
    return [first, ...backwards.reverse()];
}

;// CONCATENATED MODULE: ./build/src/checkers/rules/maintainability/import-cycle.js





const MAX_NAMED = 4;
const import_cycle_MAX_STEPS = 12;
const import_cycle_keyOf = ({ from, to }) => `${from}\n${to}`;
/**
 * One finding for each set of files that import each other, on the import where the base had it, and one more on an
 * import by which the change draws another file in.
 */
function* import_cycle_check({ index, reach, base }) {
    const widens = ({ from, to }) => base !== undefined &&
        !(0,import_graph/* importsOnLoad */.e)(base.index)(from).some((edge) => edge.to === to) &&
        componentsOf(base.index)(from) !== componentsOf(base.index)(to);
    for (const tangle of tanglesOf(index, reach.dependents.map(({ path }) => path))) {
        // A cycle that always fails is reported as a broken import.
        if (failingCycles(index, [tangle[0].from]).length > 0)
            continue;
        const before = base
            ? tanglesOf(base.index, tangle.map(({ from }) => from))
            : [];
        const reported = new Set(before.map(([first]) => import_cycle_keyOf(first)));
        const chosen = [...tangle.filter((edge) => reported.has(import_cycle_keyOf(edge))), tangle.find(widens) ?? []].flat();
        for (const edge of chosen.length > 0 ? chosen : [tangle[0]]) {
            const cycle = cycleThrough(edge, tangle);
            const files = cycle.map(({ from }) => `\`${from}\``);
            const statement = (0,imports/* statementOf */.T8)(index, edge);
            if (!statement)
                continue;
            yield {
                ...index.locate(statement),
                message: `${(0,support_words/* listOf */.c3)(files, MAX_NAMED)} import each other in a cycle.`,
                trace: cycle
                    .slice(0, import_cycle_MAX_STEPS)
                    .map((step) => index.step((0,imports/* statementOf */.T8)(index, step) ?? statement, `imports \`${step.to}\``)),
            };
        }
    }
}
const ORDERS = 'import customers\n\nclass Order: ...\n';
const withCustomers = (top) => ({
    files: { 'orders.py': ORDERS, 'customers.py': `${top}class Customer: ...\n` },
});
/* harmony default export */ const import_cycle = ({
    id: 'import-cycle',
    title: 'Modules that import each other at import time',
    dimension: 'maintainability',
    ceiling: 'low',
    reason: 'One module of a cycle always sees another half loaded, so whether it works depends on the order of imports and of lines.',
    advice: 'Move what they share into a third module, or move one import into the function that needs it.',
    citation: {
        title: 'Python Programming FAQ',
        section: 'What are the “best practices” for using import in a module?',
        url: 'https://docs.python.org/3/faq/programming.html#what-are-the-best-practices-for-using-import-in-a-module',
    },
    bad: [withCustomers('import orders  # flagged: low\n\n')],
    good: [withCustomers('')],
    doNotFlag: [
        { text: 'An import inside a function.', example: withCustomers('def latest():\n    from orders import Order\n\n') },
        {
            text: 'An import under `TYPE_CHECKING`.',
            example: withCustomers('from typing import TYPE_CHECKING\n\nif TYPE_CHECKING:\n    from orders import Order\n\n'),
        },
        {
            text: 'A package that gathers its modules, which import their siblings through it.',
            example: {
                files: { 'shop/__init__.py': 'from . import cart\n', 'shop/cart.py': 'from . import tax\n', 'shop/tax.py': '' },
            },
        },
    ],
    check: import_cycle_check,
});

;// CONCATENATED MODULE: ./build/src/checkers/rules/maintainability/long-function.js



const MAX_STATEMENTS = 50;
const lines = (line) => Array.from({ length: MAX_STATEMENTS + 1 }, (_, n) => line(n)).join('');
const REPORT = `def report(rows):\n${lines((n) => `    print(rows[${n}])\n`)}`;
/* harmony default export */ const long_function = ({
    id: 'long-function',
    title: `A function of more than ${MAX_STATEMENTS} statements`,
    dimension: 'maintainability',
    ceiling: 'low',
    reason: 'A long function is hard to read as a whole, so a later edit to one part easily breaks another.',
    advice: 'Give each stage a function of its own.',
    citation: {
        title: 'Google Python Style Guide',
        section: '3.18 Function length',
        url: 'https://google.github.io/styleguide/pyguide.html#318-function-length',
    },
    bad: [flagged(REPORT, 1, 'low')],
    good: ['def report(rows):\n    for row in rows:\n        print(row)\n'],
    doNotFlag: [
        {
            text: 'Length that comes from data, comments or a docstring.',
            example: `def squares():\n    return [\n${lines((n) => `        ${n * n},\n`)}    ]\n`,
        },
        { text: 'Tests and migrations.', example: { files: { 'tests/test_report.py': REPORT } } },
    ],
    *check({ reach }) {
        for (const definition of (0,measured/* measuredFunctions */.Cx)(reach.reviewed)) {
            const { length } = shape_shapeOf(definition.node).statements;
            if (length <= MAX_STATEMENTS)
                continue;
            yield (0,measured/* atDefinition */.DD)(definition, `\`${definition.name}\` has ${length} statements; the limit is ${MAX_STATEMENTS}.`);
        }
    },
});

;// CONCATENATED MODULE: ./build/src/checkers/rules/maintainability/untested-change.js








const NOT_THE_PRODUCT = /(^|\/)(docs?|examples?|scripts|benchmarks?)\/|(^|\/)(setup|noxfile|manage)\.py$/;
function untested_change_check(program) {
    const { index, entryPoints, change } = program;
    const wired = new Set(entryPoints.map(({ scope }) => scope));
    const changed = changedFunctions(program)
        .map(({ head }) => head)
        .filter((each) => isPublic(each) && !wired.has(each) && !NOT_THE_PRODUCT.test(each.path));
    const hasTests = [...program.snapshot.python.values()].some((file) => (0,test_code/* isTestPath */.MQ)(file.path) && /\bdef test/.test(file.text));
    if (!hasTests)
        return [];
    const isInTests = (0,memoise/* memoise */.y3)((name) => index.pathsMentioning(name).some((path) => (0,test_code/* isTestPath */.MQ)(path) && refersTo(index.moduleAt(path), name)));
    const bringsTests = change.files.some(({ head }) => (0,test_code/* isTestPath */.MQ)(head.path));
    const isHook = (each) => !(0,definitions_decorators/* keepsSignature */.xg)(index, each) && !(0,scopes_methods/* isProperty */.uM)(each);
    /** Python and libraries run some methods of a class that tests use, and tests send requests without naming views. */
    function isRunByTests(scope) {
        if (scope.kind !== 'function')
            return false;
        const [name, { parent }] = [(0,scopes_methods/* shortName */.EU)(scope), scope];
        const isSpecial = name.startsWith('__');
        if ((!isSpecial && isInTests(name)) || wired.has(scope))
            return true;
        if (parent.kind !== 'class')
            return false;
        return (isSpecial || isHook(scope) || index.externalBases(parent).length > 0) && isInTests((0,scopes_methods/* shortName */.EU)(parent));
    }
    function isTested(definition) {
        const callers = new Set([definition]);
        for (const scope of callers) {
            if (isRunByTests(scope))
                return true;
            if (scope.kind !== 'function')
                continue;
            if (scope.parent.kind === 'function')
                callers.add(scope.parent);
            for (const use of index.referencesTo(scope))
                callers.add(index.scopeOf(use));
        }
        return bringsTests && (callers.size > 1 || isHook(definition));
    }
    return changed
        .filter((each) => !isTested(each))
        .map((each) => (0,measured/* atDefinition */.DD)(each, `\`${each.name}\` changes, and no test refers to it.`));
}
function isPublic(scope) {
    if (scope.kind === 'module')
        return true;
    return !/(^|\.)_/.test(scope.name) && scope.parent.kind !== 'function' && isPublic(scope.parent);
}
/** In code, an import or a dotted string such as `mock.patch` takes. A comment does not count. */
function refersTo(module, name) {
    if (!module)
        return false;
    return ((0,references/* referencesIn */.i)(module).has(name) ||
        module.imports.some(({ names }) => names.some((alias) => alias.name === name)) ||
        (0,walk/* findAll */.JW)(module.node, 'Str').some(({ value }) => /^[\w.]+$/.test(value) && value.split('.').includes(name)));
}
const TESTS = { 'test_cart.py': 'import cart\n\ndef test_total():\n    assert cart.total([1]) == 1\n' };
const edit = (name, body, tests = TESTS, mark = '') => ({
    before: { ...tests, 'cart.py': `def ${name}(items):\n    return sum(items)\n` },
    files: { ...tests, 'cart.py': `def ${name}(items):${mark}\n    ${body}\n` },
});
const untested_change_shop = (body) => `import flask\n\napp = flask.Flask("shop")\n\ndef discount():\n    ${body}\n\n@app.get("/")\ndef page():\n    return str(discount())\n`;
const schema = (body) => `from marshmallow import Schema, post_dump\n\ndef tidy(data):\n    ${body}\n\nclass Cart(Schema):\n    @post_dump\n    def finish(self, data):\n        data = tidy(data)\n        ${body}\n`;
const ROUNDED = 'return round(sum(items), 2)';
/* harmony default export */ const untested_change = ({
    id: 'untested-change',
    title: 'A changed public function that no test refers to',
    dimension: 'maintainability',
    ceiling: 'low',
    reason: 'Without a test that comes with the change, nothing shows that it works, or that it goes on working.',
    advice: 'Add a test that calls it.',
    citation: {
        title: "Google's Engineering Practices: What to look for in a code review",
        section: 'Tests',
        url: 'https://google.github.io/eng-practices/review/reviewer/looking-for.html#tests',
    },
    bad: [edit('discount', ROUNDED, TESTS, '  # flagged: low')],
    good: [edit('total', ROUNDED)],
    doNotFlag: [
        { text: 'A project that has no tests.', example: edit('discount', ROUNDED, {}) },
        {
            text: 'Private functions, and entry points such as views, which tests reach by other ways than their names.',
            example: edit('_discount', ROUNDED),
        },
        {
            text: 'What a view calls.',
            example: { before: { ...TESTS, 'cart.py': untested_change_shop('return 1') }, files: { ...TESTS, 'cart.py': untested_change_shop('return 2') } },
        },
        {
            text: 'What a function that tests refer to calls, at any depth.',
            example: edit('discount', `${ROUNDED}\n\ndef _net(items): return discount(items)\ndef total(items): return _net(items)`),
        },
        {
            text: 'A helper that other code calls, or a hook that a decorator registers, when the change comes with tests.',
            example: {
                before: { ...TESTS, 'cart.py': schema('return data') },
                files: {
                    'test_cart.py': 'import cart\n\ndef test_dump():\n    assert cart.Cart().dump({}) == {}\n',
                    'cart.py': schema('return dict(data)'),
                },
            },
        },
        { text: 'An edit to comments, docstrings or layout.', example: edit('discount', 'return sum(items)  # in cents') },
    ],
    check: untested_change_check,
});

// EXTERNAL MODULE: ./node_modules/smol-toml/dist/index.js + 8 modules
var dist = __webpack_require__(3292);
// EXTERNAL MODULE: ./build/src/support/attempt.js
var attempt = __webpack_require__(28300);
// EXTERNAL MODULE: ./build/src/python/syntax/parse.js + 4 modules
var parse = __webpack_require__(90397);
;// CONCATENATED MODULE: ./build/src/python/models/packaging/launchers.js
// The `module:object` references in the files that say how a project is installed and started.




const COMMAND_FILE = /(^|\/)(Procfile|Dockerfile|(docker-)?compose[\w.-]*\.ya?ml)$/;
const PACKAGE_FILE = /(^|\/)(pyproject\.toml|setup\.(cfg|py))$/;
const REFERENCE = String.raw `([A-Za-z_][\w.]*(?:[ \t]*:[ \t]*[A-Za-z_][\w.]*)?)[ \t]*(?:\[.*)?$`;
/** `name = module:object [extra]`, where setup.cfg may put the group's name first. */
const ENTRY_POINT = new RegExp(String.raw `^(?![ \t]*[#;]).*=[ \t]*${REFERENCE}`, 'gm');
const SERVER = /^[^#\n]*?\b(?:gunicorn|uvicorn|daphne|hypercorn|waitress-serve)\b.*?[\s"']([A-Za-z_][\w.]*:[A-Za-z_]\w*)(?=[\s"'(]|$)/gm;
function mayHaveLaunchers(path) {
    return PACKAGE_FILE.test(path) || COMMAND_FILE.test(path);
}
function launchersIn(path, written) {
    const text = written.replace(/^\ufeff/, '').replace(/\r\n?/g, '\n');
    const isEntryPoint = PACKAGE_FILE.test(path);
    const references = isEntryPoint ? entryPointsIn(path, text) : capturedBy(SERVER, text.replace(/\\\n/g, ' '));
    const lines = text.split('\n').map((line) => line.replace(/^\s*[#;].*/, ''));
    const relocated = isEntryPoint ? relocatedPackagesIn(path, text) : [];
    const isInPlace = (reference) => !relocated.some((name) => reference.replace(/\s*:|$/, '.').startsWith(`${name}.`));
    return [...new Set(references)].filter(isInPlace).map((reference) => {
        const pattern = new RegExp(String.raw `[\s"'=]${reference.replaceAll('.', '\\.')}(?![\w.:])`);
        return {
            text: reference.replace(/\s/g, ''),
            line: lines.findIndex((line) => pattern.test(line)) + 1 || 1,
            isEntryPoint,
        };
    });
}
function entryPointsIn(path, text) {
    if (path.endsWith('.cfg'))
        return capturedBy(ENTRY_POINT, /^\[(?:options\.)?entry_points\]\s*\n((?:(?!\[).*\n?)*)/m.exec(text)?.[1] ?? '');
    if (path.endsWith('.py')) {
        const keywords = (0,walk/* findAll */.JW)((0,parse/* parse */.q)(text).tree, 'Keyword').filter(({ name }) => name === 'entry_points');
        return keywords.flatMap((each) => (0,walk/* findAll */.JW)(each, 'Str')).flatMap(({ value }) => capturedBy(ENTRY_POINT, value));
    }
    const { project = {}, tool = {} } = ((0,attempt/* attempt */.C)(() => (0,dist/* parse */.qg)(text)) ?? {});
    const valuesOf = (value) => Object.values(Object(value));
    const tables = [
        project.scripts,
        project['gui-scripts'],
        tool.poetry?.scripts,
        ...[project['entry-points'], tool.poetry?.plugins].flatMap(valuesOf),
    ];
    return tables
        .flatMap(valuesOf)
        .flatMap((value) => (typeof value === 'string' ? capturedBy(ENTRY_POINT, `=${value}`) : []));
}
/** The packages that setuptools' `package_dir` takes from a folder with another name. No path leads to their files. */
function relocatedPackagesIn(path, text) {
    const pattern = path.endsWith('.cfg')
        ? /^package_dir\s*=(.*(?:\n[ \t].*)*)/m
        : /package[_-]dir["']?\s*(?:[=:]\s*(?:\{|dict\()([^})]*)|\]((?:.*\n(?!\[))*.*))/;
    const table = pattern.exec(text)?.slice(1).join('') ?? '';
    return [...table.matchAll(/([\w.]+)["']?[ \t]*[=:][ \t]*["']?([\w./-]*)/g)].flatMap(([, name = '', folder]) => `/${folder}`.endsWith(`/${name.replaceAll('.', '/')}`) ? [] : name);
}
function capturedBy(pattern, text) {
    return Array.from(text.matchAll(pattern), ([, found = '']) => found);
}

;// CONCATENATED MODULE: ./build/src/python/models/runtime/dotted-paths.js



const DOTTED = /^[A-Za-z_]\w*([.:][A-Za-z_]\w*)*$/;
const SETTINGS_FILE = /(^|[/_])(settings|config|conf|celeryconfig)(\.py$|[/_])/;
/** Each is matched against a setting's name, followed by the keys that lead to the string: `CACHES.default.BACKEND`. */
const SETTINGS = [
    [
        /^(ROOT_URLCONF|SESSION_ENGINE|DATABASES\.\w+\.ENGINE|CELERY_IMPORTS|pytest_plugins|TEMPLATES\.OPTIONS\.(builtins|libraries\.\w+))$/,
        'module',
    ],
    [
        /^(INSTALLED_APPS|MIDDLEWARE|AUTHENTICATION_BACKENDS|PASSWORD_HASHERS|DATABASE_ROUTERS|STATICFILES_FINDERS)$/,
        'object',
    ],
    [
        /^([AW]SGI_APPLICATION|EMAIL_BACKEND|TEST_RUNNER|FILE_UPLOAD_HANDLERS|DEFAULT_AUTO_FIELD|CSRF_FAILURE_VIEW|handler(40[034]|500))$/,
        'object',
    ],
    [
        /^((CACHES|STORAGES|CHANNEL_LAYERS)\.\w+|TEMPLATES)\.BACKEND$|^TEMPLATES\.OPTIONS\.(context_processors|loaders|environment)$/,
        'object',
    ],
    [/^AUTH_PASSWORD_VALIDATORS\.NAME$|^LOGGING\w*\.(handlers|formatters|filters)\..*\.(class|\(\))$/, 'object'],
    [/^REST_FRAMEWORK\.(DEFAULT_\w+_(CLASS|CLASSES|BACKENDS)|EXCEPTION_HANDLER)$/, 'object'],
    [
        /[._](APPS|MIDDLEWARES?|BACKENDS?|CLASS(ES)?|HANDLERS?|STORAGE|ADAPTER|SERIALIZER|PIPELINES?|CALLBACK|PROCESSORS)$/,
        'likely',
    ],
];
/** In these the keys are what is named, as in Scrapy's settings. */
const KEYED = /^(ITEM_PIPELINES|(DOWNLOADER|SPIDER)_MIDDLEWARES|EXTENSIONS)$/;
const TASK_ROUTES = /^(celery_(task_)?|task_)routes$/i;
/** The calls whose first argument is a dotted path or a list of them, by the outside name of the function. */
const LOADERS = [
    ['import_module', /^importlib\.import_module$/, 'module'],
    ['include', /^django\.(conf\.)?urls\.include$/, 'module'],
    ['import_string', /^(django\.utils\.module_loading|werkzeug\.utils)\.import_string$/, 'object'],
    ['resolve_name', /^pkgutil\.resolve_name$/, 'object'],
    ['run', /^uvicorn\.run$/, 'object'],
    ['from_object', /^flask\..*\.config\.from_object$/, 'object'],
    ['config_from_object', /^celery\..*\.config_from_object$/, 'object'],
    ['autodiscover_tasks', /^celery\..*\.autodiscover_tasks$/, 'likely'],
    ['signature', /^celery\.(.*\.)?signature$/, 'task'],
];
const PATCH = /^(?:(?:unittest\.)?(?:mock\.)+|(?:\w+_)?mocker\.)patch(\.object|\.dict|\.multiple)?$/;
function dottedPathsIn(index, module) {
    const found = [];
    const isSettings = SETTINGS_FILE.test(module.path);
    (0,walk/* walk */.GG)(module.node, (node) => {
        if (node.kind === 'Call')
            found.push(...inCall(index, node));
        if (node.kind === 'Dict')
            found.push(...inSchedule(node));
        for (const [name, value] of settingsAt(index, node)) {
            const paths = inSetting(name, value);
            found.push(...paths.filter(({ use }) => isSettings || (use !== 'likely' && use !== 'possible')));
        }
    });
    // A task's name in a setting is found both as that and as any string.
    const tasks = new Set(found.filter(({ use }) => use === 'task').map(({ node }) => node));
    return found.flatMap((each) => {
        const text = each.use === 'possible' && tasks.has(each.node) ? undefined : textOf(index, each.node);
        return text !== undefined && (DOTTED.test(text) || /^(task|route)$/.test(each.use)) ? { ...each, text } : [];
    });
}
/** Whether `mock.patch` makes this name on a module that lacks it, as it does for the built-ins. */
function isMadeByPatch(name) {
    return (0,builtins/* isBuiltin */.i)(name) || /^[A-Z][a-z]+[A-Z]?\w*(Error|Warning)$|^Exception$/.test(name);
}
/** Tests often keep the start of a path in a constant. */
function textOf(index, node) {
    if (node.kind !== 'FString' && !(node.kind === 'BinOp' && node.op === '+'))
        return index.stringOf(node);
    const parts = node.kind === 'FString' ? node.parts : [node.left, node.right];
    const texts = parts.map((part) => (typeof part === 'string' ? part : textOf(index, part)));
    return texts.includes(undefined) ? undefined : texts.join('');
}
function inCall(index, call) {
    const word = (0,syntax_read/* lastName */.UK)(call.func) ?? '';
    const [first, second] = [(0,syntax_read/* argumentOf */.Nf)(call, 0, word === 'send_task' ? 'name' : 'target'), call.args[1]];
    const each = (value, use) => ((0,syntax_read/* elementsOf */.ZE)(value) ?? (value ? [value] : [])).map((node) => ({ node, use, givenTo: word }));
    if (!first)
        return [];
    if (word === 'send_task')
        return each(first, 'task');
    if (word === 'Celery')
        return each((0,syntax_read/* keywordOf */.XL)(call, 'include'), 'module');
    if (word === 'setdefault' && first.kind === 'Str' && first.value === 'DJANGO_SETTINGS_MODULE')
        return second ? [{ node: second, use: 'likely', givenTo: first.value }] : [];
    const loader = LOADERS.find((row) => row[0] === word && index.is(call.func, row[1]));
    // `include(("shop.urls", "shop"))` also gives the application's name.
    if (loader)
        return (0,syntax_read/* keywordOf */.XL)(call, 'silent') ? [] : each(first, loader[2]).slice(0, word === 'include' ? 1 : undefined);
    return /^(patch|object|dict|multiple|setattr|delattr)$/.test(word) ? inPatch(index, call, first) : [];
}
function inPatch(index, call, target) {
    const written = (0,syntax_read/* dottedName */._P)(call.func)?.replace(/^self\./, '') ?? '';
    const isMonkey = /^monkeypatch\.(set|del)attr$/.test(written);
    const names = [...index.namesOf(call.func), ...(written.includes('mocker.') ? [written] : [])];
    const patch = names.map((name) => PATCH.exec(name)).find(Boolean);
    const [create, raising] = [(0,syntax_read/* keywordOf */.XL)(call, 'create'), (0,syntax_read/* keywordOf */.XL)(call, 'raising')];
    const mayCreate = (create && !(0,syntax_read/* isConstant */.VO)(create, false)) ?? (raising && !(0,syntax_read/* isConstant */.VO)(raising, true));
    const hasMore = call.args.length > 3 || call.keywords.some(({ name }) => name === undefined);
    if ((!patch && !isMonkey) || mayCreate || hasMore)
        return [];
    const givenTo = isMonkey ? written : `patch${patch?.[1] ?? ''}`;
    const takesOwner = isMonkey ? textOf(index, target) === undefined : patch?.[1] === '.object';
    const node = takesOwner ? (0,syntax_read/* argumentOf */.Nf)(call, 1, isMonkey ? 'name' : 'attribute') : target;
    return node ? [{ node, use: 'patch', givenTo, owner: takesOwner ? target : undefined }] : [];
}
/** The entries of a Celery beat schedule are dicts that have both a `task` and a `schedule`. */
function inSchedule({ items }) {
    const valueOf = (name) => items.find(({ key }) => key?.kind === 'Str' && key.value === name)?.value;
    const node = valueOf('schedule') && valueOf('task');
    return node ? [{ node, use: 'task', givenTo: 'task' }] : [];
}
/** The settings that a node gives a value or adds to. */
function settingsAt(index, node) {
    const named = (target, value) => {
        const name = (0,syntax_read/* lastName */.UK)(target) ?? '';
        if (!value || (name !== 'name' && !/^[A-Z][A-Z\d_]+$|^handler\d+$|^pytest_plugins$|^task_routes$/.test(name)))
            return [];
        const scope = index.scopeOf(node);
        if (name !== 'name')
            return scope.kind !== 'function' || target.kind === 'Attribute' ? [[name, value]] : [];
        return scope.kind === 'class' && index.inherits(scope, 'django.apps.AppConfig') ? [['AppConfig.name', value]] : [];
    };
    if (node.kind === 'Assign')
        return node.targets.flatMap((target) => named(target, node.value));
    if (node.kind === 'AugAssign')
        return named(node.target, node.value);
    if (node.kind === 'Keyword')
        return TASK_ROUTES.test(node.name ?? '') ? [['task_routes', node.value]] : [];
    if (node.kind !== 'Call' || node.func.kind !== 'Attribute')
        return [];
    if (node.func.attr === 'dictConfig')
        return node.args.slice(0, 1).map((value) => ['LOGGING', value]);
    return /^(append|extend|insert)$/.test(node.func.attr) ? named(node.func.value, node.args.at(-1)) : [];
}
function inSetting(name, node) {
    const givenTo = name.startsWith('AppConfig') ? name : name.replace(/\..*/, '');
    const within = (parts, inner = name) => parts.flatMap((part) => inSetting(inner, part));
    switch (node.kind) {
        case 'Dict':
            return node.items.flatMap(({ key, value }) => {
                if (key && TASK_ROUTES.test(name))
                    return [{ node: key, use: 'route', givenTo }];
                if (key && KEYED.test(name))
                    return (0,syntax_read/* isConstant */.VO)(value, null) ? [] : [{ node: key, use: 'likely', givenTo }];
                return within([value], key ? `${name}.${key.kind === 'Str' ? key.value : '?'}` : name);
            });
        case 'List':
        case 'Tuple':
        case 'Set':
            return within(node.elements);
        case 'BinOp':
            return node.op === '+' && node.left.kind !== 'Str' && node.right.kind !== 'Str'
                ? within([node.left, node.right])
                : [];
        case 'IfExp':
            return within([node.body, node.orelse]);
        case 'Call':
            // Such as a default for an environment variable.
            return within([...node.args, ...node.keywords.map(({ value }) => value)], `${givenTo}.?`);
        case 'Str': {
            const use = name === 'AppConfig.name' ? 'module' : (SETTINGS.find(([pattern]) => pattern.test(name))?.[1] ?? 'possible');
            return [{ node, use, givenTo }];
        }
        default:
            return [];
    }
}

;// CONCATENATED MODULE: ./build/src/checkers/rules/packaging/analysis/guards.js
// Whether the author allows for a package, or a part of Python, to be absent.







const IMPORT_ERRORS = ['ImportError', 'ModuleNotFoundError'];
const ASKS_ABOUT_PYTHON = /version_info|hexversion|python_version|(?<![a-z])py(thon)?_?(ge_?|lt_?)?\d|platform|find_spec|hasattr/i;
const SKIPS = /^(skip_?(if|unless)|importorskip)/i;
/** Whether a node is in a handled block, or behind a test of the version, the platform or what is installed. */
function isOptional(index, node, errors) {
    const { node: tree, file } = index.moduleOf(node);
    const isSkipped = (outer) => 'decorators' in outer && outer.decorators.some((each) => SKIPS.test((0,syntax_read/* lastName */.UK)((0,syntax_read/* withoutCall */.$2)(each)) ?? ''));
    return ((0,expected_errors/* mayFail */.YO)(node, ...errors) ||
        (0,static_conditions/* isForTypeCheckers */.It)(node) ||
        (0,exits/* guardsOf */.g0)(index, node).some(({ test }) => ASKS_ABOUT_PYTHON.test((0,code_of/* codeOf */.$)(test))) ||
        (0,walk/* ancestorsOf */.Gw)(node).some(isSkipped) ||
        // pytest skips the rest of a file at such a call, and all its tests under such a mark.
        (/importorskip|pytestmark|allow_module_level/.test(file.text) &&
            /\bimportorskip\b|\bmark\.skipif\b|\ballow_module_level\b/.test((0,code_of/* codeOf */.$)(tree))) ||
        (0,walk/* ancestorsOf */.Gw)(node).some((outer) => outer.kind === 'Try' && followsProbe(outer, node)) ||
        isImportedOptionally(index, file.path, errors));
}
/** The `else` of a `try` that imports something runs only where that import works. */
function followsProbe({ body, orelse }, node) {
    const imports = body.flatMap((each) => [...(0,walk/* findAll */.JW)(each, 'Import'), ...(0,walk/* findAll */.JW)(each, 'ImportFrom')]);
    return imports.length > 0 && node.start >= (orelse[0]?.start ?? Infinity);
}
/** Whether every import of a file is ready for it to fail. */
function isImportedOptionally(index, path, errors) {
    const edges = index.project.imports.to(path);
    return (edges.length > 0 &&
        edges.every(({ written }) => written.isIndented) &&
        edges.every((edge) => {
            const statement = (0,imports/* statementOf */.T8)(index, edge);
            return statement && ((0,static_conditions/* dependsOnEnvironment */.aF)(statement) || (0,expected_errors/* mayFail */.YO)(statement, ...errors));
        }));
}

// EXTERNAL MODULE: ./build/src/change/source-file.js
var source_file = __webpack_require__(64636);
// EXTERNAL MODULE: ./build/src/python/semantic/modules/parse-file.js
var parse_file = __webpack_require__(45091);
;// CONCATENATED MODULE: ./build/src/checkers/rules/packaging/analysis/targets.js
// Whether a dotted path leads to anything. It is judged as the import that it stands for, so that a string and an import
// statement always get the same answer.










/** Why a path that is written in the file at `from` leads nowhere; undefined if it may lead somewhere. */
async function absenceOf(program, text, from, isModule = false) {
    const { index, base } = program;
    const parts = text.split(/[.:]/);
    // Under another name, so that `main:app` in `main.py` means that file.
    const path = `${from}.py`;
    const depthIn = (side) => parts.findLastIndex((_, last) => side?.importModule(parts.slice(0, last + 1).join('.'), 0, path)?.kind === 'module') + 1;
    const known = depthIn(index) || depthIn(base?.index);
    if (known === 0)
        return undefined;
    const depth = isModule ? parts.length : text.includes(':') ? text.replace(/:.*/, '').split('.').length : known;
    const [source, rest] = [parts.slice(0, depth).join('.'), parts.slice(depth)];
    const code = rest.length > 0 ? `from ${source} import ${rest[0]}\n${rest.join('.')}\n` : `import ${source}\n`;
    const { module } = (0,parse_file/* parseFile */.C)((0,source_file/* sourceFile */.sm)(path, code));
    const [statement] = module.imports;
    const fault = statement?.names[0] && (await faultOf(program, statement, statement.names[0]));
    if (fault?.kind === 'module')
        return { words: `the project has no \`${fault.location}.py\`` };
    if (isShadowed(index, parts.slice(0, depth), path))
        return undefined;
    if (fault?.kind === 'name')
        return lacking(fault.owner, rest[0] ?? '');
    for (const use of (0,walk/* findAll */.JW)(module.node, 'Attribute').reverse()) {
        const absence = await absenceOfAttribute(program, use);
        if (absence)
            return absence;
    }
    return undefined;
}
function lacking({ location, path }, global) {
    const holder = path === `${location}.py` ? `\`${path}\`` : `the package \`${location}/\``;
    return { words: `${holder} has no \`${global}\``, global };
}
/** After `from .app import app` in a package, `package.app` may be taken for the object rather than the module. */
function isShadowed(index, parts, from) {
    const parent = parts.length > 1 ? index.importModule(parts.slice(0, -1).join('.'), 0, from) : undefined;
    const name = parts.at(-1) ?? '';
    return (parent?.kind === 'module' &&
        parent.module?.bindings.has(name) === true &&
        index.member(parent, name)?.kind !== 'module');
}
async function absenceOfAttribute(program, use) {
    const { index } = program;
    const owner = index.resolve(use.value);
    let absence;
    if (owner?.kind === 'module') {
        if (await lacksName(program, owner, use.attr, use))
            absence = lacking(owner, use.attr);
    }
    else if (owner?.kind === 'class' || owner?.kind === 'instance') {
        const { kind, definition } = owner;
        if ((0,members/* removedMember */.vH)(program, definition, use) ?? (kind === 'class' && lacksMember(index, definition, use)))
            absence = { words: `\`${definition.name}\` has no \`${use.attr}\`` };
    }
    return absence && (await isProven(program, use.value)) ? absence : undefined;
}
/** A class itself, unlike its instances, has only what its own body and those of its bases give it. */
function lacksMember(index, definition, use) {
    const classes = index.mro(definition);
    const mayHave = (each) => [use.attr, use.attr.replace(/^_\w+?(?=__)/, ''), '__init_subclass__', '__slots__'].some((name) => (0,definitions_classes/* ownBindings */.$r)(each, name).length > 0) ||
        !index.moduleOf(each.node).complete ||
        (0,definitions_classes/* isRewritten */.vC)(index, each, definitions_classes/* DATACLASS */.fK) ||
        (0,definitions_classes/* opaqueBases */.W4)(index, each).length > 0;
    return (!use.attr.startsWith('__') &&
        !classes.some(mayHave) &&
        !(0,patches/* gainsComputedNames */.wf)(index, classes) &&
        !(0,patches/* isPatched */.oR)(index, classes, use.attr, use));
}
/** Where the base had what a path names, if the change edits or deletes that file. */
function formerPlaceOf({ base, change }, text, from) {
    const value = base?.index.lookUp(text, from);
    const definition = value && 'definition' in value && value.kind !== 'instance' ? value.definition : undefined;
    const path = value?.kind === 'module' ? value.path : definition?.path;
    if (path === undefined || !change.changedPaths.has(path))
        return undefined;
    const file = change.files.find((each) => each.base?.path === path);
    const line = definition?.node.line ?? 1;
    return {
        path: file?.head.path ?? path,
        line: file ? (0,line_map/* headLineOf */.s7)(file, line) : line,
        note: `had \`${text}\` before this change`,
        removed: true,
    };
}

;// CONCATENATED MODULE: ./build/src/checkers/rules/packaging/analysis/task-names.js




const isTaskDecorator = (node) => /^(shared_|periodic_)?task$/.test((0,syntax_read/* lastName */.UK)((0,syntax_read/* withoutCall */.$2)(node)) ?? '');
function nameGivenTo({ decorators }) {
    const call = decorators.find(isTaskDecorator);
    return call?.kind === 'Call' ? (0,syntax_read/* keywordOf */.XL)(call, 'name') : undefined;
}
/** The names under which a file's tasks are known, as far as they are written out. */
function explicitTaskNames(index, module) {
    return (module?.functions ?? []).flatMap((each) => index.stringOf(nameGivenTo(each)) ?? []);
}
/** Why no task of the project has this name, where the name is evidently meant for one. */
async function absenceOfTask(program, name, from) {
    const { index, base, change } = program;
    if (!index.usesPackage('celery') || name.includes('*'))
        return undefined;
    const task = index.lookUp(name, from);
    const definition = task?.kind === 'function' && task.definition.decorators.some(isTaskDecorator) ? task.definition : undefined;
    const given = definition && nameGivenTo(definition);
    const isInPlace = definition && name.endsWith(`${(0,layout/* stemOf */.Vc)(definition.path)}.${definition.name}`);
    if ((given ? index.stringOf(given) === name : isInPlace) || mayBeRegistered(index, name))
        return undefined;
    if (definition) {
        const actual = given ? index.stringOf(given) : index.qualifiedName(definition);
        return actual === undefined ? undefined : { words: `that task is registered as \`${actual}\`` };
    }
    if (base &&
        [...change.changedPaths].some((path) => explicitTaskNames(base.index, base.index.moduleAt(path)).includes(name)))
        return { words: 'no task has that name any more' };
    // A name such as `billing.charge` may be another service's, which only starts like a package of this one.
    const holder = name.replace(/\.?\w*$/, '');
    const isOurs = /tasks?(\.|$)/.test(holder) || base?.index.lookUp(name, from)?.kind === 'function';
    return isOurs && /^[\w.]+$/.test(name) ? absenceOf(program, name, from) : undefined;
}
/** Whether something is given this very name, or the project makes up the names of its tasks as it runs. */
function mayBeRegistered(index, name) {
    const mayBeIt = (value) => index.stringOf(value) === name;
    const isNamed = ({ node }) => (0,walk/* findAll */.JW)(node, 'Keyword').some((each) => each.name === 'name' && mayBeIt(each.value)) ||
        (0,walk/* findAll */.JW)(node, 'Assign').some(({ targets, value }) => targets.some((target) => (0,syntax_read/* lastName */.UK)(target) === 'name') && mayBeIt(value));
    const computed = ['task', 'shared_task'].flatMap((word) => index.modulesWith(word, { after: String.raw `\([^)]{0,300}\bname *= *(?!["'][^"']*["']\s*[,)])` }));
    return (index.modulesMentioning(name).some(isNamed) ||
        index.pathsMentioning('gen_task_name').length > 0 ||
        computed.some(({ functions }) => functions.map(nameGivenTo).some((given) => given && (index.stringOf(given) ?? name) === name)));
}

;// CONCATENATED MODULE: ./build/src/checkers/rules/packaging/analysis/lost-words.js





/** A dotted path in an unchanged file can have broken only if it has one of these words. */
function lost_words_lostWords(program) {
    const { index, base, change } = program;
    if (!base)
        return new Set();
    const lost = [...change.files.flatMap((file) => file.base ?? []), ...change.deleted].flatMap(({ path }) => {
        const [before, after] = [base.index.moduleAt(path), index.moduleAt(path)];
        const places = after
            ? []
            : [(0,layout/* locationOf */.hD)(path), ...(0,modules_locations/* foldersAbove */.Zv)(path)].filter((each) => !index.project.layout.at(each));
        const names = [...(before?.bindings.keys() ?? [])].filter((name) => kindOf(before, name) !== kindOf(after, name));
        const [was, is] = [explicitTaskNames(base.index, before), explicitTaskNames(index, after)];
        // A task that is given a name loses the one that it had from its function.
        const renamed = is.some((name) => !was.includes(name)) ? (before?.functions ?? []).map(({ name }) => name) : [];
        const unnamed = was.filter((name) => !is.includes(name)).flatMap((name) => (0,word_search/* wordsIn */.H)(name).slice(-1));
        return [...places.map((each) => (0,modules_locations/* split */.lD)(each)[1]), ...names, ...renamed, ...unnamed];
    });
    return new Set([...lost, ...(0,members/* lostMembers */.Uk)(program)].filter((word) => /^\w+$/.test(word)));
}
function kindOf(module, name) {
    return module?.bindings.get(name)?.[0]?.kind;
}

;// CONCATENATED MODULE: ./build/src/checkers/rules/packaging/broken-dotted-path.js












const OUTCOMES = {
    module: ['critical', 'loading it fails'],
    object: ['critical', 'loading it fails'],
    likely: ['high', 'loading it fails'],
    possible: ['high', 'loading it fails'],
    patch: ['high', 'the test fails'],
    task: ['high', 'no worker will run it'],
    route: ['medium', 'this route never applies'],
};
const IN_STRING = { before: String.raw `["'][\w.:{}-]{0,200}`, after: String.raw `[\w.:]{0,200}["']` };
async function broken_dotted_path_check(program) {
    const { index, reach, base, change } = program;
    const lost = lost_words_lostWords(program);
    const mayBeLost = (text) => (0,word_search/* wordsIn */.H)(text).some((word) => lost.has(word));
    const whole = base ? reach.reviewed : reach.dependents;
    const others = [...lost]
        .flatMap((word) => index.project.words.filesWith(word, IN_STRING))
        .filter(({ path }) => change.inScope(path));
    const hits = [];
    for (const module of new Set([...whole, ...others.flatMap(({ path }) => index.moduleAt(path) ?? [])])) {
        for (const written of dottedPathsIn(index, module)) {
            const { node, text, use, givenTo } = written;
            const absence = whole.includes(module) || mayBeLost(text) ? await broken_dotted_path_judge(program, written, module.path) : undefined;
            if (!absence || ((0,namespaces/* changesSearchPath */.zV)(module) && !isFormer(program, written, module.path)))
                continue;
            if ((0,expected_errors/* mayFail */.YO)(node, ...IMPORT_ERRORS, 'AttributeError'))
                continue;
            const place = { ...index.locate(node), endLine: node.line };
            hits.push(broken_dotted_path_hitOf(program, place, text, `\`${givenTo}\``, absence, (0,test_code/* isTestPath */.MQ)(module.path) && use !== 'patch' ? 'likely' : use));
        }
    }
    // Tests may patch one name hundreds of times.
    const firsts = [...(0,group_by/* groupBy */.$)(hits, ({ path, subject }) => `${path} ${subject}`).values()].map(([first]) => first);
    return [...firsts, ...(await launcherHits(program, mayBeLost, lost.size > 0))];
}
async function broken_dotted_path_judge(program, written, from) {
    const { node, text, use, owner } = written;
    if (use === 'patch') {
        const absence = await (owner
            ? absenceOfAttribute(program, { ...node, kind: 'Attribute', value: owner, attr: text })
            : absenceOf(program, text, from));
        return absence?.global && isMadeByPatch(absence.global) ? undefined : absence;
    }
    // Tests name what is not there on purpose, and a setting's string may be no path at all.
    const isDoubtful = (0,test_code/* isTestPath */.MQ)(from) || use === 'possible' || (use === 'likely' && !/\..*\.|\.[A-Z]|\.settings$/.test(text));
    if (isDoubtful && !isFormer(program, written, from))
        return undefined;
    return use === 'task' || use === 'route'
        ? absenceOfTask(program, text, from)
        : absenceOf(program, text, from, use === 'module');
}
/** Whether the string named code of the project in the base. A logger's or a URL's name can look like a module's. */
function isFormer({ base }, { text, use }, from) {
    const kind = base?.index.lookUp(text, from)?.kind;
    return ((use !== 'possible' && kind === 'module') ||
        ((kind === 'class' || kind === 'function') && !(use === 'possible' && text.includes(':'))));
}
/** These files are not in the reach, so the base is not asked: only what the change wrote or broke is judged. */
async function launcherHits(program, mayBeLost, hasLosses) {
    const { snapshot, base, change } = program;
    if (snapshot !== change.head)
        return [];
    const isWanted = (path) => !base || hasLosses || change.changedPaths.has(path);
    const paths = [...snapshot.paths].filter((path) => mayHaveLaunchers(path) && isWanted(path) && !(0,test_code/* isTestPath */.MQ)(path) && change.inScope(path));
    const hitsIn = async (path) => {
        const [now = '', before = ''] = await Promise.all([snapshot.read(path), base?.snapshot.read(path)]);
        const launchers = launchersIn(path, now);
        const earlier = new Set((now === before ? launchers : launchersIn(path, before)).map(({ text }) => text));
        const hits = [];
        for (const { text, line, isEntryPoint } of launchers) {
            const absence = !earlier.has(text) || mayBeLost(text) ? await absenceOf(program, text, path, !text.includes(':')) : undefined;
            if (!absence ||
                (base && earlier.has(text) && (await absenceOf({ ...program, ...base, base: undefined }, text, path))))
                continue;
            const holder = isEntryPoint ? 'This entry point' : 'This command';
            hits.push(broken_dotted_path_hitOf(program, { path, line, endLine: line }, text, holder, absence, isEntryPoint ? 'object' : 'likely'));
        }
        return hits;
    };
    return (await Promise.all(paths.map(hitsIn))).flat();
}
function broken_dotted_path_hitOf(program, place, text, holder, { words }, use) {
    const [severity, outcome] = OUTCOMES[use];
    const former = formerPlaceOf(program, text, place.path);
    const trace = former && [former, { path: place.path, line: place.line, note: 'still names it' }];
    return {
        ...place,
        severity,
        subject: text,
        trace,
        message: `${holder} names \`${text}\`, but ${words}, so ${outcome}.`,
    };
}
const broken_dotted_path_SHOP = { 'shop/__init__.py': '', 'shop/audit.py': 'import json\n\nclass Audit: ...\n' };
const broken_dotted_path_SETTINGS = 'MIDDLEWARE = ["shop.audit.Audit"]\n';
const SCRIPTS = '[project.scripts]\naudit = "shop.audit:main"\n';
const patching = (call) => ({
    files: { ...broken_dotted_path_SHOP, 'test_audit.py': `from unittest.mock import patch\n\n${call}\n` },
});
const broken_dotted_path_rule = {
    id: 'broken-dotted-path',
    title: "A dotted path in a string that names nothing in the project's code",
    dimension: 'correctness',
    ceiling: 'critical',
    reason: 'Settings, entry points, task names and mocks name code in strings. No editor renames these with the code, and they fail only when they are loaded.',
    advice: 'Write the path at which the code is now, or keep the old name as an alias.',
    citation: {
        title: 'Django: Source code for django.utils.module_loading',
        section: 'import_string',
        url: 'https://docs.djangoproject.com/en/stable/_modules/django/utils/module_loading/',
    },
    bad: [
        {
            before: { ...broken_dotted_path_SHOP, 'settings.py': broken_dotted_path_SETTINGS },
            files: {
                ...broken_dotted_path_SHOP,
                'shop/audit.py': 'class AuditMiddleware: ...\n',
                'settings.py': flagged(broken_dotted_path_SETTINGS, 1, 'critical'),
            },
        },
        { files: { ...broken_dotted_path_SHOP, 'pyproject.toml': flagged(SCRIPTS, 2, 'critical') } },
        patching('patch("shop.audit.requests")  # flagged: high'),
    ],
    good: [{ files: { ...broken_dotted_path_SHOP, 'settings.py': broken_dotted_path_SETTINGS } }],
    doNotFlag: [
        { text: 'Paths into other packages.', example: 'MIDDLEWARE = ["corsheaders.middleware.CorsMiddleware"]\n' },
        {
            text: 'Names of loggers, models and URLs, which only look like paths.',
            example: {
                files: { ...broken_dotted_path_SHOP, 'settings.py': 'AUTH_USER_MODEL = "shop.User"\nLOGGING = {"loggers": {"shop.sql": {}}}\n' },
            },
        },
        {
            text: 'A patch of an imported name or a built-in, or with `create=True`.',
            example: patching('patch("shop.audit.json.dumps")\npatch("shop.audit.open")\npatch("shop.audit.log", create=True)'),
        },
        {
            text: 'A task that is registered under that name, or that may belong to another service.',
            example: {
                files: {
                    ...broken_dotted_path_SHOP,
                    'app.py': 'from celery import current_app\n\ncurrent_app.send_task("billing.tasks.charge")\n',
                },
            },
        },
        {
            text: 'All that `broken-import` lets pass, such as generated modules and imports that are allowed to fail.',
            example: {
                files: { ...broken_dotted_path_SHOP, 'app.py': 'from importlib import import_module\n\nimport_module("shop.local_settings")\n' },
            },
        },
    ],
    check: broken_dotted_path_check,
};
/* harmony default export */ const broken_dotted_path = (broken_dotted_path_rule);

;// CONCATENATED MODULE: ./build/src/python/models/packaging/standard-library.js
// When names came to the standard library, and when they left it.
//
// The modules are those of typeshed's `VERSIONS` file. The other names are the public ones that typeshed lists for some
// seventy widely used modules and classes. Up to 3.13 each was looked up with `hasattr` in CPython 3.7 to 3.13; for
// 3.14 and 3.15, typeshed's tests of `sys.version_info` were evaluated. Left out are names that a patch release brought,
// that depend on how Python was built, or that hardly anyone uses. `name(keyword)` is a parameter, checked in the same way.
const ADDED = {
    7: 'contextvars dataclasses importlib.resources',
    8: `importlib.metadata multiprocessing.shared_memory ast:NamedExpr,get_source_segment datetime.date:fromisocalendar
    functools:cached_property,singledispatchmethod gettext:npgettext,pgettext math:comb,dist,isqrt,perm,prod shlex:join
    statistics:NormalDist,fmean,geometric_mean,multimode,quantiles sys:addaudithook,audit threading:excepthook,get_native_id
    typing:Final,Literal,Protocol,SupportsIndex,TypedDict,final,get_args,get_origin,runtime_checkable zipfile:Path
    unittest:IsolatedAsyncioTestCase,addModuleCleanup,TestCase.addClassCleanup,mock.AsyncMock
    pathlib.Path:unlink(missing_ok) shutil:copytree(dirs_exist_ok)`,
    9: `graphlib zoneinfo argparse:BooleanOptionalAction ast:unparse asyncio:to_thread functools:cache
    builtins:str.removeprefix,str.removesuffix,bytes.removeprefix,bytes.removesuffix importlib.resources:as_file,files
    http.HTTPStatus:EARLY_HINTS,IM_A_TEAPOT,TOO_EARLY math:lcm,nextafter,ulp os:waitstatus_to_exitcode
    pathlib.Path:is_relative_to,readlink,with_stem pkgutil:resolve_name random:randbytes types:GenericAlias typing:Annotated
    xml.etree.ElementTree:indent hashlib:md5(usedforsecurity),sha1(usedforsecurity) logging:basicConfig(encoding)`,
    10: `ast:Match,MatchAs,MatchClass,MatchMapping,MatchOr,MatchSequence,MatchSingleton,MatchStar,MatchValue,match_case
    base64:b32hexdecode,b32hexencode builtins:EncodingWarning,aiter,anext,int.bit_count,zip(strict) inspect:get_annotations
    contextlib:AsyncContextDecorator,aclosing importlib.metadata:EntryPoints,PackageMetadata,packages_distributions,entry_points(group)
    dataclasses:KW_ONLY,dataclass(slots),dataclass(kw_only),dataclass(match_args),field(kw_only) itertools:pairwise
    pathlib.Path:hardlink_to,write_text(newline) platform:freedesktop_os_release sys:orig_argv,stdlib_module_names
    statistics:correlation,covariance,linear_regression types:EllipsisType,NoneType,NotImplementedType,UnionType
    typing:Concatenate,ParamSpec,ParamSpecArgs,ParamSpecKwargs,TypeAlias,TypeGuard,is_typeddict unittest.TestCase:assertNoLogs
    bisect:bisect(key),bisect_left(key),bisect_right(key),insort(key) tempfile:TemporaryDirectory(ignore_cleanup_errors)`,
    11: `tomllib wsgiref.types importlib.resources.abc ast:TryStar builtins:BaseExceptionGroup,ExceptionGroup contextlib:chdir
    asyncio:Barrier,BrokenBarrierError,Runner,TaskGroup,Timeout,timeout,timeout_at datetime:UTC hashlib:file_digest
    enum:EnumCheck,EnumType,FlagBoundary,ReprEnum,StrEnum,global_enum,member,nonmember,property,verify http:HTTPMethod
    inspect:getmembers_static locale:getencoding logging:getLevelNamesMapping math:cbrt,exp2 operator:call re:NOFLAG
    sqlite3:Blob sys:exception unittest:enterModuleContext,TestCase.enterClassContext,TestCase.enterContext
    typing:LiteralString,Never,NotRequired,Required,Self,TypeVarTuple,Unpack,assert_never,assert_type,dataclass_transform,get_overloads,reveal_type`,
    12: `ast:ParamSpec,TypeAlias,TypeVar,TypeVarTuple asyncio:create_eager_task_factory,eager_task_factory calendar:Day,Month
    collections.abc:Buffer csv:QUOTE_NOTNULL,QUOTE_STRINGS inspect:BufferFlags,markcoroutinefunction itertools:batched
    logging:getHandlerByName,getHandlerNames math:sumprod os.path:isjunction,splitroot random:binomialvariate sys:monitoring
    pathlib.Path:is_junction,walk,with_segments,relative_to(walk_up) types:get_original_bases typing:TypeAliasType,override
    shutil:rmtree(onexc) tempfile:NamedTemporaryFile(delete_on_close),TemporaryDirectory(delete)`,
    13: `dbm.sqlite3 asyncio:EventLoop,QueueShutDown base64:z85decode,z85encode builtins:PythonFinalizationError copy:replace
    configparser:UNNAMED_SECTION enum:EnumDict glob:translate math:fma os:process_cpu_count queue:ShutDown re:PatternError
    http.HTTPStatus:CONTENT_TOO_LARGE,RANGE_NOT_SATISFIABLE,UNPROCESSABLE_CONTENT,URI_TOO_LONG statistics:kde,kde_random
    pathlib:UnsupportedOperation,Path.from_uri,Path.full_match,Path.read_text(newline) itertools:batched(strict)
    typing:NoDefault,ReadOnly,TypeIs,get_protocol_members,is_protocol unittest.mock:ThreadingMock warnings:deprecated`,
    14: `annotationlib compression concurrent.interpreters pathlib.types string.templatelib ast:Interpolation,TemplateStr,compare
    datetime.date:strptime fnmatch:filterfalse functools:Placeholder inspect:ispackage io:Reader,Writer
    operator:is_none,is_not_none os:readinto,reload_environ pathlib.Path:copy,copy_into,info,move,move_into
    typing:evaluate_forward_ref uuid:MAX,NIL,uuid6,uuid7,uuid8 zipfile:ZIP_ZSTANDARD
    unittest.TestCase:assertEndsWith,assertHasAttr,assertIsSubclass,assertNotEndsWith,assertNotHasAttr,assertNotIsSubclass,assertNotStartsWith,assertStartsWith`,
    15: `math.integer math:fmax,fmin,isnormal,issubnormal,signbit re:prefixmatch typing:NoExtraItems,TypeForm,disjoint_base`,
};
const REMOVED = {
    9: 'fractions:gcd',
    10: `collections:AsyncGenerator,AsyncIterable,AsyncIterator,Awaitable,Callable,Collection,Container,Coroutine,Generator,Hashable
    collections:ItemsView,Iterable,Iterator,KeysView,Mapping,MutableMapping,MutableSequence,MutableSet,Sequence,Set,Sized,ValuesView`,
    11: 'asyncio:coroutine gettext:lgettext,lngettext inspect:ArgSpec,formatargspec,getargspec',
    12: `asynchat asyncore distutils imp smtpd configparser:SafeConfigParser importlib:find_loader locale:format
    pkgutil:ImpImporter,ImpLoader ssl:match_hostname,wrap_socket
    unittest.TestCase:assertAlmostEquals,assertDictContainsSubset,assertEquals,assertNotAlmostEquals,assertNotEquals
    unittest.TestCase:assertNotRegexpMatches,assertRaisesRegexp,assertRegexpMatches,assert_,failIf,failUnless,failUnlessEqual`,
    13: `aifc audioop cgi cgitb chunk crypt imghdr lib2to3 mailcap msilib nis nntplib ossaudiodev pipes sndhdr spwd sunau
    telnetlib tkinter.tix uu xdrlib locale:resetlocale unittest:findTestCases,getTestCaseNames,makeSuite`,
    14: 'ast:Bytes,Ellipsis,NameConstant,Num,Str pkgutil:find_loader,get_loader sqlite3:version_info urllib.request:FancyURLopener,URLopener',
    15: 'sre_compile sre_constants sre_parse pathlib.Path:is_reserved typing:no_type_check_decorator',
};
function byName(table) {
    const namesIn = (row) => {
        const [owner = '', members] = row.split(':');
        return members?.split(',').map((member) => `${owner}.${member}`) ?? [owner];
    };
    const rows = Object.entries(table).map(([minor, text]) => [Number(minor), text.split(/\s+/).flatMap(namesIn)]);
    return new Map(rows.flatMap(([minor, names]) => names.map((name) => [name, minor])));
}
/** The first Python 3 that has each name. */
const ADDED_IN = byName(ADDED);
/** The first Python 3 that no longer has each name. */
const REMOVED_IN = byName(REMOVED);

// EXTERNAL MODULE: ./build/src/python/project-version.js
var project_version = __webpack_require__(56412);
;// CONCATENATED MODULE: ./build/src/checkers/rules/packaging/analysis/versioned-names.js
// Finds the uses of standard-library names that only some releases of Python have.






/** The word by which code mentions a name of the tables. For a parameter, that of its function. */
const wordOf = (name) => name.replace(/^.*\.|\(.*/g, '');
const WORDS = new Set([...ADDED_IN.keys(), ...REMOVED_IN.keys()].map(wordOf));
const isListed = (name) => ADDED_IN.has(name) || REMOVED_IN.has(name);
function versionedNames(index, module) {
    const imported = module.imports.flatMap((statement) => statement.names.flatMap((alias) => {
        if (statement.kind === 'ImportFrom' && statement.level > 0)
            return [];
        const source = moduleNamed(statement, alias);
        const parts = [...source.split('.'), ...(statement.kind === 'ImportFrom' ? [alias.name] : [])];
        const names = parts.map((_, last) => parts.slice(0, last + 1).join('.')).filter(isListed);
        const isOutside = names.length > 0 && index.importModule(source, 0, module.path)?.kind === 'external';
        return isOutside
            ? names
                .slice(-1)
                .map((name) => ({ node: statement.kind === 'Import' || source.startsWith(name) ? statement : alias, name }))
            : [];
    }));
    const uses = [...(0,references/* referencesIn */.i)(module)].flatMap(([word, nodes]) => (WORDS.has(word) ? nodes : []));
    return [...imported, ...uses.filter((use) => !(0,syntax_read/* isTarget */.Ex)(use)).flatMap((use) => namesAt(index, use))];
}
/** Whether Python evaluates a node: some annotations it never does. */
function isEvaluated(index, node) {
    if (!(0,walk/* isInAnnotation */.p9)(node))
        return true;
    return (index.scopeOf(node).kind !== 'function' && !index.importsOf(index.moduleOf(node)).includes('__future__.annotations'));
}
function namesAt(index, use) {
    const name = outsideNameOf(index, use);
    if (!name)
        return [];
    const keywords = use.parent?.kind === 'Call' && use.parent.func === use ? use.parent.keywords : [];
    const parameters = keywords.map((node) => ({ node, name: `${name}(${node.name})` }));
    // An imported name is reported at its import.
    const isOwnUse = use.kind === 'Name' ? name.startsWith('builtins.') : name.includes('.') && isListed(name) && !(0,members/* probesFor */.t2)(index, use);
    return [...(isOwnUse ? [{ node: use, name }] : []), ...parameters].filter((each) => isListed(each.name) && isEvaluated(index, use));
}
function outsideNameOf(index, use) {
    if (use.kind === 'Name' && index.bindingsOf(use).length === 0)
        return index.moduleOf(use).bindings.has('*') ? undefined : `builtins.${use.id}`;
    const [name, ...others] = index.namesOf(use);
    // Only strings have these two, whatever the receiver is known to be; pandas has them under `.str`.
    if (use.kind === 'Attribute' && /^remove(pre|suf)fix$/.test(use.attr) && (0,syntax_read/* lastName */.UK)(use.value) !== 'str') {
        const isOwn = index.project.words.filesWith(use.attr, { before: 'def ' }).length > 0;
        return isOwn ? undefined : `builtins.str.${use.attr}`;
    }
    return others.length > 0 ? undefined : name?.replace(/^([\w.]+\.\w+)\(\)(?=\.\w+$)/, '$1');
}

// EXTERNAL MODULE: ./build/src/python/syntax/older/uses.js
var uses = __webpack_require__(27603);
;// CONCATENATED MODULE: ./build/src/checkers/rules/packaging/analysis/versioned-syntax.js





const BUILTIN_TYPE = /^builtins\.(bool|bytes|dict|float|frozenset|int|list|set|str|tuple|type)(\[\])?$/;
/** The classes that PEP 585 made generic, as far as they are widely used. */
const GENERIC = /^(builtins\.(dict|frozenset|list|set|tuple|type)|collections\.(abc\.\w+|deque|defaultdict|OrderedDict|Counter)|re\.(Pattern|Match))$/;
const SIGNS_UP_TO_3_10 = /:=|\bmatch\b.*:|, *\/|\bwith *\(|\| *(None|str|int|float|bytes|list|dict)\b|\b(None|str|int) *\||\b(dict|list|set|tuple|type)\[/;
/** False when a file has no syntax that Python 3.`minor` lacks. It is not parsed. */
function mayHaveNewerSyntax({ text }, minor) {
    return (minor < 10 && SIGNS_UP_TO_3_10.test(text)) || (0,uses/* mayBeNewer */.I)(text, minor);
}
/** In source order, what Python 3.`minor` lacks. */
function versionedSyntax(index, { node, file: { text } }, minor) {
    const found = [];
    if (minor < 10) {
        (0,walk/* walk */.GG)(node, (each) => {
            const use = useAt(index, each, text);
            if (use && use.minor > minor)
                found.push({ ...use, line: each.line });
        });
    }
    if (!(0,uses/* mayBeNewer */.I)(text, minor))
        return found;
    // The tree does not keep what came after 3.10, which the parser notes only on request.
    const marks = new Map();
    (0,parse/* parse */.q)(text, marks);
    return [
        ...found,
        ...(0,uses/* usesIn */.c)(text, marks, minor).map((use) => ({ ...use, line: text.slice(0, use.start).split('\n').length })),
    ];
}
function useAt(index, node, text) {
    switch (node.kind) {
        case 'NamedExpr':
            return { syntax: 'the operator `:=`', minor: 8 };
        case 'Parameter':
            return node.form === 'positional-only' ? { syntax: 'a positional-only parameter', minor: 8 } : undefined;
        case 'Match':
            return { syntax: 'a `match` statement', minor: 10 };
        case 'With': {
            // It is documented from 3.10, but 3.9 already accepts it.
            const isBracketed = /^(async\s+)?with\s*\(/.test(text.slice(node.start, node.start + 20)) &&
                node.items.some(({ target }) => target) &&
                /^[\s,]*\)\s*:/.test(text.slice(node.items.at(-1)?.end, node.body[0]?.start));
            return isBracketed && node.items.at(-1)?.target
                ? { syntax: 'a `with` whose items are in brackets', minor: 9 }
                : undefined;
        }
        case 'Subscript':
            return index.is(node.value, GENERIC) && isEvaluated(index, node)
                ? { syntax: 'a generic such as `list[int]`', minor: 9, node }
                : undefined;
        case 'BinOp': {
            const isType = (side) => (0,syntax_read/* isConstant */.VO)(side, null) || index.is(side, BUILTIN_TYPE);
            const sides = node.op === '|' ? [node.left, node.right] : [];
            const isUnion = sides.some(isType) && (sides.every(isType) || (0,walk/* isInAnnotation */.p9)(node));
            return isUnion && isEvaluated(index, node) ? { syntax: 'a union written with `|`', minor: 10, node } : undefined;
        }
        default:
            return undefined;
    }
}

;// CONCATENATED MODULE: ./build/src/checkers/rules/packaging/incompatible-python-version.js












const incompatible_python_version_ERRORS = [...IMPORT_ERRORS, 'AttributeError', 'NameError', 'TypeError'];
async function incompatible_python_version_check(program) {
    const { reach, base, snapshot, change } = program;
    const modules = base ? [...reach.reviewed, ...(await retargeted(program, base))] : reach.dependents;
    const hits = [];
    for (const module of new Set(modules)) {
        const oldest = change.inScope(module.path) ? await (0,project_version.pythonVersionOf)(module.file, snapshot) : undefined;
        if (!oldest || oldest.isToolSetting || runsApart(module.path, oldest.declaredIn, snapshot))
            continue;
        const found = [...syntaxHits(program, module, oldest), ...(await nameHits(program, module, oldest))];
        // One finding for each feature is enough, at its first use in the file.
        hits.push(...[...(0,group_by/* groupBy */.$)(found, ({ subject }) => subject).values()].map(([first]) => first));
    }
    return hits;
}
/** The files that may use what the project's Pythons no longer all have, now that the change declares others. */
async function retargeted({ change, snapshot, index }, base) {
    if (![...change.changedPaths].some(project_version.mayDeclareVersion))
        return [];
    const paths = new Set();
    const mentioning = (0,memoise/* memoise */.y3)(async ([was, is]) => {
        const [before, after] = await Promise.all([(0,project_version.latestNamedBeside)(was, base.snapshot), (0,project_version.latestNamedBeside)(is, snapshot)]);
        const between = (table, low, high) => [...table].filter(([, minor]) => low < minor && minor <= high).map(([name]) => wordOf(name));
        return new Set(index.pathsMentioning(...between(ADDED_IN, is.minor, was.minor), ...between(REMOVED_IN, before.minor, after.minor)));
    });
    const pairOf = (0,memoise/* memoise */.y3)((was) => (0,memoise/* memoise */.y3)((is) => [was, is]));
    for (const file of snapshot.python.values()) {
        const [was, is] = [await (0,project_version.pythonVersionOf)(file, base.snapshot), await (0,project_version.pythonVersionOf)(file, snapshot)];
        if (!was || !is)
            continue;
        if ((await mentioning(pairOf(was)(is))).has(file.path) ||
            (is.minor < was.minor && mayHaveNewerSyntax(file, is.minor)))
            paths.add(file.path);
    }
    return [...paths].flatMap((path) => index.moduleAt(path) ?? []);
}
function syntaxHits({ index }, module, oldest) {
    const { path } = module;
    // A test runner can be told to leave out a file that does not compile.
    const mustCompile = () => !(0,test_code/* isTestPath */.MQ)(path) && !isImportedOptionally(index, path, ['SyntaxError']);
    return versionedSyntax(index, module, oldest.minor)
        .filter(({ node }) => (node ? !isOptional(index, node, incompatible_python_version_ERRORS) : mustCompile()))
        .map(({ syntax, minor, line, node }) => ({
        ...{ path, line, endLine: line, subject: syntax, severity: (0,test_code/* isTestPath */.MQ)(path) ? 'medium' : 'high' },
        message: `${(0,support_words/* capitalised */.Iu)(syntax)} needs Python 3.${minor}, and ${allows(oldest)}, where ${node ? 'this raises `TypeError`' : 'the file does not compile'}.`,
    }));
}
async function nameHits({ index, snapshot }, module, oldest) {
    const hits = [];
    const hitAt = (node, subject, message) => ({
        ...{ ...index.locate(node), endLine: node.line, subject, message },
        severity: (0,test_code/* isTestPath */.MQ)(module.path) ? 'medium' : 'high',
    });
    for (const { node, name } of versionedNames(index, module)) {
        const [added = 0, removed] = [ADDED_IN.get(name), REMOVED_IN.get(name)];
        const latest = removed === undefined ? undefined : await (0,project_version.latestNamedBeside)(oldest, snapshot);
        const isGone = removed !== undefined && latest !== undefined && latest.minor >= removed;
        if ((added <= oldest.minor && !isGone) || isOptional(index, node, incompatible_python_version_ERRORS))
            continue;
        const declared = name.includes('.') ? [] : await environmentsOf(snapshot).namesAround(module.path);
        // `backports.zoneinfo` is imported under that name.
        if (declared.some((each) => !/^backports/i.test(each) && (0,distributions/* mayProvide */.vo)(each, name)))
            continue;
        const shown = `\`${name.replace(/^builtins\./, '').replace(/\)$/, '=…)')}\``;
        const message = isGone
            ? `${shown} was removed in Python 3.${removed}, and \`${latest.declaredIn}\` names 3.${latest.minor}, where this fails.`
            : `${shown} needs Python 3.${added}, and ${allows(oldest)}, where this fails.`;
        hits.push(hitAt(node, name.replace(/^.*\./, ''), message));
    }
    return hits;
}
function allows({ minor, declaredIn }) {
    return `\`${declaredIn}\` allows ${minor > 0 ? `3.${minor}` : 'older releases'}`;
}
const requiring = (range, code) => ({
    files: { 'pyproject.toml': `[project]\nrequires-python = "${range}"\n`, 'app.py': code },
});
const incompatible_python_version_rule = {
    id: 'incompatible-python-version',
    title: 'Syntax or a standard name that a declared version of Python lacks',
    dimension: 'correctness',
    ceiling: 'high',
    reason: "The code works on its author's Python and fails on another that the project says it supports.",
    advice: 'Use what every supported version has, test `sys.version_info` first, or change the versions that the project declares.',
    citation: {
        title: 'Python Packaging User Guide: Core metadata specifications',
        section: 'Requires-Python',
        url: 'https://packaging.python.org/en/latest/specifications/core-metadata/#requires-python',
    },
    bad: [
        requiring('>=3.10', 'from datetime import UTC  # flagged: high\n'),
        requiring('>=3.9', 'def find(name: str | None): ...  # flagged: high\n'),
        requiring('>=3.13', 'import cgi  # flagged: high\n'),
        {
            before: requiring('>=3.11', 'import tomllib\n').files,
            ...requiring('>=3.10', 'import tomllib  # flagged: high\n'),
        },
    ],
    good: [requiring('>=3.11', 'from datetime import UTC\n')],
    doNotFlag: [
        {
            text: 'A name behind a test of the version, `hasattr`, `TYPE_CHECKING` or a handler of the error.',
            example: requiring('>=3.10', python `
          import sys

          if sys.version_info >= (3, 11):
              import tomllib
          else:
              import tomli as tomllib
        `),
        },
        {
            text: 'Annotations that are never evaluated.',
            example: requiring('>=3.8', 'from __future__ import annotations\n\ndef find(names: list[str] | None): ...\n'),
        },
        {
            text: 'A module that was removed after every version that the project names, or whose backport it depends on.',
            example: requiring('>=3.10', 'import cgi\n'),
        },
        {
            text: "Projects whose only version is a linter's setting. Scripts, examples and docs, and the syntax of tests.",
            example: { files: { 'ruff.toml': 'target-version = "py38"\n', 'app.py': 'import tomllib\n' } },
        },
    ],
    check: incompatible_python_version_check,
};
/* harmony default export */ const incompatible_python_version = (incompatible_python_version_rule);

// EXTERNAL MODULE: ./build/src/support/multimap.js
var multimap = __webpack_require__(74032);
;// CONCATENATED MODULE: ./build/src/checkers/rules/packaging/analysis/outside-imports.js









/** What comes with the installer, the system or the program that embeds Python, and what nearly all else brings. */
const AMBIENT = new Set(`setuptools pkg_resources pip wheel typing_extensions test gi apt apt_pkg dbus rpm dnf selinux uwsgi uwsgidecorators
  mod_wsgi bpy bpy_extras bmesh mathutils maya hou nuke unreal sublime sublime_plugin gdb lldb vim qgis arcpy rospy rclpy
  xbmc xbmcgui xbmcaddon js pyodide micropython machine java javax org System awsglue dbutils SCons`.split(/\s+/));
/** A file's absolute imports of what is neither Python's own nor anywhere in the repository. It parses nothing. */
function outsideImports(file, ...sides) {
    return (0,summary/* importsIn */.K)(file).flatMap((written) => ifOutside(file, written, sides));
}
/** The same for the applications, middleware and backends that Django's settings name. */
function outsideSettings(index, ...sides) {
    return index.modulesWith('INSTALLED_APPS', { after: String.raw `\b.{0,20}=` }).flatMap((module) => dottedPathsIn(index, module).flatMap(({ node, text, use, givenTo }) => {
        if (use !== 'object' && use !== 'module' && !givenTo.endsWith('_APPS'))
            return [];
        const written = { module: text, level: 0, start: node.start, isIndented: false, isDeferred: false };
        return ifOutside(module.file, written, sides).map((each) => ({ ...each, setting: node }));
    }));
}
function ifOutside(file, written, sides) {
    const top = written.module.replace(/\..*/, '');
    if (written.level > 0 || top.startsWith('_') || STANDARD_MODULES.has(top) || AMBIENT.has(top))
        return [];
    if (sides.some((side) => localNames(side).has(top)))
        return [];
    return [{ file, written, name: (0,distributions/* packageOf */.wg)([written.module, written.name].filter(Boolean).join('.')) }];
}
/** The statement, unless the code is ready to do without it or may find the module by a path of its own. */
function requiredStatement(index, { file, written, setting }) {
    const module = index.moduleAt(file.path);
    const statement = setting ?? module?.imports.find(({ end }) => written.start < end);
    return module && statement && !(0,namespaces/* changesSearchPath */.zV)(module) && !isOptional(index, statement, IMPORT_ERRORS)
        ? statement
        : undefined;
}
/** Whether a module inside a package has what is asked for. Settings often put such a package's folder on `sys.path`. */
function mayMeanOwnCode({ project }, { written }) {
    const [top = '', next = written.name] = written.module.split('.');
    const locations = [...project.files.keys()].flatMap((path) => path.includes(top) ? [(0,layout/* locationOf */.hD)(path), ...(0,modules_locations/* foldersAbove */.Zv)(path)] : []);
    return [...new Set(locations)]
        .filter((each) => (0,modules_locations/* split */.lD)(each)[1] === top)
        .some((location) => {
        const { module } = project.layout.at(location) ?? {};
        const importsLibrary = module && (0,summary/* importsIn */.K)(module.file).some((each) => each.level === 0 && each.module === top);
        if (next && project.layout.at((0,modules_locations/* inside */.nx)(location, next)))
            return true;
        return module !== undefined && !importsLibrary && (!next || next === '*' || module.bindings.has(next));
    });
}
/** Every name that some `sys.path` would find in the repository: code, links and submodules that are in no package. */
const localNames = (0,memoise/* weakMemoise */.aD)(({ paths, links, python }) => {
    const found = new Set([...python.keys(), ...links, ...[...paths].filter((path) => /\.(pyx|so|pyd)$/.test(path))]);
    for (const path of found)
        if (path.includes('/'))
            found.add((0,modules_locations/* split */.lD)(path)[0]);
    const isInPackage = (path) => path.includes('/') && paths.has((0,modules_locations/* inside */.nx)((0,modules_locations/* split */.lD)(path)[0], '__init__.py'));
    return new Set([...found]
        .filter((path) => !isInPackage(path))
        .map((path) => (0,modules_locations/* split */.lD)(path)[1].replace(/\..*/, '').replaceAll('-', '_')));
});

;// CONCATENATED MODULE: ./build/src/checkers/rules/packaging/analysis/missing-dependencies.js










/** Each package that the change starts to import or stops declaring, and that nothing declared provides. */
async function missingDependencies(program, base) {
    const { change, snapshot } = program;
    const isRedeclared = [...change.changedPaths].some(dependency_files/* isDependencyFile */.Wb);
    const files = isRedeclared ? [...snapshot.python.values()] : change.files.map(({ head }) => head);
    const imports = [
        ...files.flatMap((file) => outsideImports(file, snapshot, base.snapshot)),
        ...(isRedeclared ? outsideSettings(program.index, snapshot, base.snapshot) : []),
    ].filter(({ file }) => change.inScope(file.path));
    const byEnvironment = new Map();
    for (const [file, own] of (0,group_by/* groupBy */.$)(imports, (each) => each.file)) {
        const earlier = new Set(namesImportedBy(base, file.path));
        const wanted = own.filter(({ name }) => isRedeclared || !earlier.has(name));
        const environment = wanted.length > 0 ? await environmentsOf(snapshot).of(file.path) : undefined;
        if (!environment || !covers(program, environment, file.path))
            continue;
        for (const each of wanted)
            (0,multimap/* append */.B)(byEnvironment, environment, each);
    }
    const missing = [];
    for (const [environment, uses] of byEnvironment) {
        const installed = (0,distributions/* withRequirements */.Fm)(environment.names);
        for (const [name, own] of (0,group_by/* groupBy */.$)(uses, (each) => each.name)) {
            const isProvided = installed.some((each) => (0,distributions/* mayProvide */.vo)(each, name));
            const found = isProvided ? undefined : await missing_dependencies_judge(program, base, environment, name, own);
            // Tests with a list of their own are in another environment than the product.
            if (found && !missing.some((each) => each.name === name && each.declaredIn === found.declaredIn))
                missing.push(found);
        }
    }
    return missing;
}
function namesImportedBy({ snapshot }, path) {
    const file = snapshot.python.get(path);
    return file ? outsideImports(file).map(({ name }) => name) : [];
}
/** Many projects install what their tests need in a workflow, and declare none of it. */
function covers({ snapshot }, { declaredIn, names }, path) {
    return !runsApart(path, declaredIn, snapshot) && (!(0,test_code/* isTestPath */.MQ)(path) || names.some((each) => /^pytest/i.test(each)));
}
async function missing_dependencies_judge(program, base, environment, name, uses) {
    const { index, change } = program;
    const path = uses[0]?.file.path ?? '';
    const before = await environmentsOf(base.snapshot).of(path);
    const removed = before && (await removalOf(program, base, before, name));
    // An application is often part of a distribution with another name, so a setting counts only against a removal.
    const isNew = ({ file, setting }) => !setting && change.changedPaths.has(file.path) && !namesImportedBy(base, file.path).includes(name);
    const candidates = removed ? uses : uses.filter(isNew);
    if (candidates.length === 0 || (await mayBeInstalled(program, environment, before, name, path)))
        return undefined;
    if (!removed && (candidates.some((use) => mayMeanOwnCode(index, use)) || (await wasNeeded(base, before, name))))
        return undefined;
    for (const use of candidates.toSorted((a, b) => Number((0,test_code/* isTestPath */.MQ)(a.file.path)) - Number((0,test_code/* isTestPath */.MQ)(b.file.path)))) {
        const statement = requiredStatement(index, use);
        const importers = new Set(candidates.map(({ file }) => file)).size;
        if (statement && (removed || !mayBeOnDemand(statement, use)))
            return { name, statement, importers, declaredIn: environment.declaredIn, removed };
    }
    return undefined;
}
/** A branch may choose among optional packages, and a test may import a module that it has just written. */
function mayBeOnDemand(statement, { file, written }) {
    return (0,branches/* isConditional */.Jz)(statement) || (written.isDeferred && (0,test_code/* isTestPath */.MQ)(file.path));
}
/** Where the base declared the distribution that held the module, or else one that brought it. */
async function removalOf({ change }, base, before, name) {
    const declared = before.files
        .filter(({ path }) => change.changedPaths.has(path))
        .toSorted((a, b) => Number(a.kind === 'lock') - Number(b.kind === 'lock'))
        .flatMap(({ path, names }) => names.map((distribution) => ({ path, distribution })));
    const found = declared.find(({ distribution }) => (0,distributions/* provides */.TG)(distribution, name)) ??
        declared.find(({ distribution }) => (0,distributions/* withRequirements */.Fm)([distribution]).some((each) => (0,distributions/* mayProvide */.vo)(each, name)));
    if (!found)
        return undefined;
    const lines = (await base.snapshot.read(found.path))?.split('\n') ?? [];
    const line = lines.findIndex((text) => text.split(/[^\w.-]+/).includes(found.distribution.replace(/\[.*/, ''))) + 1;
    return {
        ...found,
        line: Math.max(line, 1),
        note: `declared \`${found.distribution}\` before this change`,
        removed: true,
    };
}
/** The ways in which a module can be there although no declaration names it. */
async function mayBeInstalled({ index, snapshot }, { names, isLocked, declaredIn }, before, name, path) {
    const unknown = names.filter((each) => !(0,distributions/* isWellKnown */.MZ)(each));
    if (!isLocked && unknown.length > 0 && (0,distributions/* isCommonRequirement */.R7)(name))
        return true;
    // A distribution that fits no import may hold the module under another name, if it is new or its name is similar.
    const added = unknown.filter((each) => !before?.names.includes(each) || (0,distributions/* resembles */.hw)(each, name));
    const imported = new Set(added.length > 0
        ? [...snapshot.python.values()].flatMap((file) => outsideImports(file).map((each) => each.name))
        : []);
    if (added.some((each) => ![...imported].some((module) => (0,distributions/* mayProvide */.vo)(each, module))))
        return true;
    // AWS Lambda has its own SDK installed.
    if (/^boto(3|core)$/.test(name) &&
        index.project.words.filesWith('event', { before: String.raw `handler\(\s*` }).length > 0)
        return true;
    for (const folder of new Set([(0,modules_locations/* split */.lD)(path)[0], ...(0,modules_locations/* foldersAbove */.Zv)(declaredIn)])) {
        const location = (0,modules_locations/* inside */.nx)(folder, name);
        if (`${location}.py` === path)
            continue;
        if (await filesOf(snapshot).mayAppear(location))
            return true;
        if (filesOf(snapshot).hasNativeCode && (await filesOf(snapshot).signsOfBuilding(location)) > 0)
            return true;
    }
    return false;
}
/** Whether the same project already could not run without the module, which then reaches it in some way. */
async function wasNeeded(base, before, name) {
    for (const file of base.index.project.words.filesWith(name.replace(/\..*/, ''))) {
        const uses = outsideImports(file).filter((each) => each.name === name);
        if (uses.length === 0 || (await environmentsOf(base.snapshot).of(file.path))?.declaredIn !== before?.declaredIn)
            continue;
        if (uses.some((use) => requiredStatement(base.index, use)))
            return true;
    }
    return false;
}

;// CONCATENATED MODULE: ./build/src/checkers/rules/packaging/undeclared-dependency.js


async function undeclared_dependency_check(program) {
    const missing = program.base ? await missingDependencies(program, program.base) : [];
    return missing.map(({ name, statement, importers, declaredIn, removed }) => {
        const place = { ...program.index.locate(statement), endLine: statement.line, subject: name };
        const others = importers > 1 ? ` It is also imported in ${(0,support_words/* plural */.LS)(importers - 1, 'other file')}.` : '';
        const outcome = `so importing it fails in a fresh install.${others}`;
        if (!removed) {
            const message = `Nothing in \`${declaredIn}\` or the project's other dependency files provides \`${name}\`, ${outcome}`;
            return { ...place, severity: 'medium', message };
        }
        const { distribution, ...step } = removed;
        const message = `This change removes \`${distribution}\` from \`${step.path}\`, and nothing else provides \`${name}\`, ${outcome}`;
        return { ...place, severity: 'high', message, trace: [step, program.index.step(statement, `imports \`${name}\``)] };
    });
}
const undeclared_dependency_FLASK = { 'requirements.txt': 'flask\nPyYAML\n' };
const adding = (code, declared = undeclared_dependency_FLASK) => ({
    before: declared,
    files: { ...declared, 'app.py': code },
});
const undeclared_dependency_rule = {
    id: 'undeclared-dependency',
    title: 'An import that no declared dependency provides',
    dimension: 'correctness',
    ceiling: 'high',
    reason: "The import works wherever the package happens to be installed, as on its author's machine, and raises `ModuleNotFoundError` in an environment that is built from the project's own files.",
    advice: "Add the package to the project's dependencies, or handle `ImportError` if it is optional.",
    citation: {
        title: 'deptry: Rules & Violations',
        section: 'Missing dependencies (DEP001)',
        url: 'https://fpgmaas.github.io/deptry/rules-violations/',
    },
    bad: [
        adding('import pendulum  # flagged: medium\n'),
        {
            before: { ...undeclared_dependency_FLASK, 'app.py': 'import yaml\n' },
            files: { 'requirements.txt': 'flask\n', 'app.py': 'import yaml  # flagged: high\n' },
        },
    ],
    good: [adding('import flask\nimport yaml\n')],
    doNotFlag: [
        {
            text: 'What a lock file lists, or a well-known dependency brings with it.',
            example: adding('import werkzeug\n'),
        },
        {
            text: 'Without a lock file, a widely needed package that another dependency may bring.',
            example: adding('import requests\n', { 'requirements.txt': 'stripe\n' }),
        },
        {
            text: 'Imports that are allowed to fail, are for type checkers, or are in a branch such as a test of the version.',
            example: adding('try:\n    import ujson\nexcept ImportError:\n    ujson = None\n'),
        },
        {
            text: 'A package that the project needed before the change. So a review of a whole target reports none.',
            example: adding('import pendulum\n', { ...undeclared_dependency_FLASK, 'dates.py': 'import pendulum\n' }),
        },
        {
            text: 'Projects that declare no dependencies, or compute them.',
            example: adding('import pendulum\n', { 'pyproject.toml': '[tool.ruff]\nline-length = 100\n' }),
        },
        {
            text: 'Scripts, examples, docs and notebooks that have no dependency file of their own, and tests where pytest is not declared.',
            example: { before: undeclared_dependency_FLASK, files: { ...undeclared_dependency_FLASK, 'scripts/plot.py': 'import seaborn\n' } },
        },
    ],
    check: undeclared_dependency_check,
};
/* harmony default export */ const undeclared_dependency = (undeclared_dependency_rule);

// EXTERNAL MODULE: ./build/src/checkers/rules/security/analysis/example.js
var example = __webpack_require__(40966);
// EXTERNAL MODULE: ./build/src/checkers/rules/security/analysis/settings.js
var analysis_settings = __webpack_require__(259);
;// CONCATENATED MODULE: ./build/src/checkers/rules/security/any-host-allowed.js


/* harmony default export */ const any_host_allowed = ({
    id: 'any-host-allowed',
    title: 'Django accepts any Host header',
    dimension: 'security',
    ceiling: 'low',
    cwe: 16,
    reason: "Django builds links from the `Host` header, so a forged one can point a password-reset mail at an attacker's site.",
    advice: "List the site's own names in `ALLOWED_HOSTS`.",
    citation: {
        title: 'Security in Django',
        section: 'Host header validation',
        url: 'https://docs.djangoproject.com/en/stable/topics/security/#host-header-validation',
    },
    check: (program) => (0,analysis_settings/* settingsNamed */.RY)(program, /^ALLOWED_HOSTS$/)
        .filter(({ node, value }) => (0,analysis_settings/* isWildcard */.z2)(program, value) && (0,analysis_settings/* isForProduction */.ZL)(program, node))
        .map(({ node }) => ({
        ...program.index.locate(node),
        message: '`ALLOWED_HOSTS` has `*`, which accepts any host.',
    })),
    bad: [(0,example/* script */.K)("ALLOWED_HOSTS = ['*']  # flagged: low")],
    good: [(0,example/* script */.K)("ALLOWED_HOSTS = ['example.com']")],
    doNotFlag: [
        { text: 'Settings for development.', example: { files: { 'settings/dev.py': (0,example/* script */.K)("ALLOWED_HOSTS = ['*']") } } },
    ],
});

;// CONCATENATED MODULE: ./build/src/checkers/rules/security/autoescape-off.js





const PAGE_RENDERER = /^(aiohttp_jinja2\.setup|tornado\.web\.Application|.*\.Jinja2Templates)$/;
const PAGE_SETTINGS = /^TEMPLATES$|^jinja_(env|options)$/;
function isForPages(program, { node, owner }) {
    if (PAGE_RENDERER.test((0,analysis_settings/* calleeName */.wt)(program, owner)))
        return true;
    const targets = [node, ...(0,walk/* ancestorsOf */.Gw)(node)].flatMap((outer) => (outer.kind === 'Assign' ? outer.targets : []));
    return [...targets, owner].some((one) => (one?.kind === 'Name' || one?.kind === 'Attribute') && PAGE_SETTINGS.test((0,syntax_read/* lastName */.UK)(one) ?? ''));
}
/* harmony default export */ const autoescape_off = ({
    id: 'autoescape-off',
    title: 'Templates do not escape their values',
    dimension: 'security',
    ceiling: 'medium',
    cwe: 79,
    reason: 'Every value that a template prints is then HTML, so one forgotten filter is a cross-site scripting hole.',
    advice: 'Leave automatic escaping on, and mark the few values that are trusted HTML.',
    citation: (0,citations/* cheatSheet */.b)('Cross Site Scripting Prevention', 'Framework Security'),
    check: (program) => (0,analysis_settings/* settingsNamed */.RY)(program, /^autoescape$/)
        .filter((setting) => ((0,syntax_read/* isConstant */.VO)(setting.value, false) || (0,syntax_read/* isConstant */.VO)(setting.value, null)) && isForPages(program, setting))
        .map(({ node }) => ({
        ...program.index.locate(node),
        message: "Automatic escaping is switched off for the application's pages.",
    })),
    bad: [
        (0,example/* script */.K)('import aiohttp_jinja2', '', 'def configure(app, loader):', '    aiohttp_jinja2.setup(app, loader=loader, autoescape=False)  # flagged: medium'),
    ],
    good: [
        (0,example/* script */.K)('import aiohttp_jinja2', '', 'def configure(app, loader):', '    aiohttp_jinja2.setup(app, loader=loader, autoescape=True)'),
    ],
    doNotFlag: [
        {
            text: 'A template for plain text, such as a mail.',
            example: (0,example/* script */.K)('from django.template import Context', '', "context = Context({'name': 'Ann'}, autoescape=False)"),
        },
    ],
});

// EXTERNAL MODULE: ./build/src/python/taint/values/taint.js
var values_taint = __webpack_require__(51210);
// EXTERNAL MODULE: ./build/src/python/taint/values/value.js
var values_value = __webpack_require__(76739);
// EXTERNAL MODULE: ./build/src/checkers/rules/security/analysis/proofs.js + 2 modules
var analysis_proofs = __webpack_require__(72334);
;// CONCATENATED MODULE: ./build/src/checkers/rules/security/client-side-authorisation.js









const PRIVILEGE = /^(is |user )?(admin|administrator|superuser|staff|role|authenticated|logged in)$/;
const IDENTITY = /^(user|account|member|customer) ?(id|name)$/;
const CHOSEN_KEY = 639;
const UNCHECKED_COOKIE = 565;
function cookieIn(program, expression) {
    return (0,analysis_settings/* remoteIn */.ay)(program, expression).find(({ source }) => source?.kind === 'cookie');
}
function comparedCookies(program) {
    return (0,analysis_settings/* equalities */.jn)(program).flatMap(({ node, one, other }) => {
        const cookie = cookieIn(program, one);
        const expected = cookie && (0,values_value/* constantsOf */.Lg)(program.flow.valueOf(other));
        if (!cookie || !expected)
            return [];
        if (![(0,values_taint/* fieldOf */._F)(cookie) ?? '', expected.join()].some((name) => PRIVILEGE.test((0,analysis_settings/* wordsOf */.Z9)(name))))
            return [];
        return {
            ...program.index.locate(node),
            message: "A privilege is granted by the value of a cookie, which is the visitor's to set.",
            trace: (0,analysis_proofs/* traceOf */.fC)(program, cookie, node, 'it decides a privilege'),
        };
    });
}
/** A second condition may be the token that proves the name. */
function identifyingCookies(program) {
    return (0,analysis_settings/* shippedCalls */.nl)(program, /^(get|filter|filter_by)$/).flatMap((call) => {
        const [only, ...others] = [...call.args, ...call.keywords.map(({ value }) => value)];
        const cookie = only && others.length === 0 ? cookieIn(program, only) : undefined;
        if (!cookie || !IDENTITY.test((0,analysis_settings/* wordsOf */.Z9)((0,values_taint/* fieldOf */._F)(cookie) ?? '')))
            return [];
        const query = program.index.resolve(call.func);
        if (query?.kind !== 'external' || !query.owner)
            return [];
        return {
            ...program.index.locate(call),
            severity: 'medium',
            cwe: CHOSEN_KEY,
            message: "The visitor's account is looked up by a cookie, which they can set to anyone's.",
            trace: (0,analysis_proofs/* traceOf */.fC)(program, cookie, call, 'it chooses the account'),
        };
    });
}
/** Whether an expression is Base64 of plain data: nothing in it can be a signature, a cipher or a random token. */
function isOnlyEncoded({ index }, expression) {
    const written = (one) => {
        const [binding, ...others] = one.kind === 'Name' ? index.bindingsOf(one) : [];
        return (others.length === 0 && binding?.kind === 'assignment' && binding.value) || one;
    };
    const calls = expression ? (0,walk/* findAll */.JW)(written(expression), 'Call') : [];
    const names = calls.map(({ func }) => (0,syntax_read/* lastName */.UK)(func) ?? '');
    const hasData = calls.some((call) => (0,walk/* findAll */.JW)(call, 'Dict').length + (0,walk/* findAll */.JW)(call, 'FString').length > 0);
    const isPlain = (name) => /^((urlsafe_)?b64encode|dumps|str|encode|decode|now|time)$/.test(name);
    return hasData && names.some((name) => name.endsWith('b64encode')) && names.every(isPlain);
}
function unsignedSessions(program) {
    const { index } = program;
    const cookies = (0,analysis_settings/* shippedCalls */.nl)(program, /^set_cookie$/)
        .filter((call) => /sess|auth(?!or)|login/i.test(index.stringOf((0,syntax_read/* argumentOf */.Nf)(call, 0, 'key')) ?? ''))
        .filter((call) => isOnlyEncoded(program, (0,syntax_read/* argumentOf */.Nf)(call, 1, 'value')))
        .filter((call) => !/sign|hmac|crypt|secrets|uuid|urandom|digest/i.test((0,code_of/* codeOf */.$)(index.scopeOf(call).node)))
        .map((node) => ({ node }));
    return (0,analysis_settings/* firstInEachScope */.h)(program, cookies).map(({ node }) => ({
        ...index.locate(node),
        severity: 'medium',
        cwe: UNCHECKED_COOKIE,
        message: 'The session cookie is encoded but not signed, so a visitor can write one of their own.',
    }));
}
/* harmony default export */ const client_side_authorisation = ({
    id: 'client-side-authorisation',
    title: 'A cookie decides what the visitor may do',
    dimension: 'security',
    ceiling: 'high',
    cwe: 285,
    reason: 'Visitors can set their own cookies to anything, so each can give themselves this role.',
    advice: "Keep the role in the server's session or database, and look it up there.",
    citation: (0,citations/* asvs */.c)(8, 3, 1),
    check: (program) => [...comparedCookies(program), ...identifyingCookies(program), ...unsignedSessions(program)],
    bad: [
        (0,example/* inView */.l)('', "if request.cookies.get('role') == 'admin':  # flagged: high", "    return 'All accounts'"),
        (0,example/* script */.K)('from django.db import models', '', 'class Member(models.Model): ...', '', 'def home(request):', "    return Member.objects.get(pk=request.COOKIES['user_id'])  # flagged: medium"),
        (0,example/* script */.K)('import base64, json', '', 'def log_in(response, name):', "    state = base64.b64encode(json.dumps({'name': name}).encode())", "    response.set_cookie('session', state)  # flagged: medium"),
    ],
    good: [(0,example/* inView */.l)('from flask import session', "if session.get('role') == 'admin':", "    return 'All accounts'")],
    doNotFlag: [
        {
            text: 'A random token that is encoded.',
            example: (0,example/* script */.K)('import base64, os', '', 'def log_in(response):', "    response.set_cookie('session', base64.b64encode(os.urandom(32)))"),
        },
        {
            text: 'A cookie that holds a preference.',
            example: (0,example/* inView */.l)('', "if request.cookies.get('theme') == 'dark':", "    return 'Dark'"),
        },
    ],
});

;// CONCATENATED MODULE: ./build/src/checkers/rules/security/code-injection.js



/* harmony default export */ const code_injection = ({
    id: 'code-injection',
    title: 'Input is run as Python',
    dimension: 'security',
    ceiling: 'critical',
    cwe: 94,
    reason: '`eval` and `exec` run whatever they are given, with all the rights of the process.',
    advice: 'Parse the text with `ast.literal_eval` or `json.loads`, or choose a function from a fixed table.',
    citation: (0,citations/* asvs */.c)(1, 3, 2),
    check: (program) => (0,analysis_proofs/* injections */.X0)(program, 'code', { effect: 'is run as code', local: 'critical' }),
    bad: [
        (0,example/* inView */.l)('', "return {'result': eval(request.form['formula'])}  # flagged: critical"),
        (0,example/* script */.K)('print(eval(input()))  # flagged: critical'),
    ],
    good: [(0,example/* inView */.l)('import ast', "return {'result': ast.literal_eval(request.form['formula'])}")],
    doNotFlag: [
        {
            text: 'Input that only chooses among constants.',
            example: (0,example/* inView */.l)('', "formulas = {'sum': '1 + 2', 'product': '1 * 2'}", "return {'result': eval(formulas[request.form['name']])}"),
        },
        {
            text: 'A module that the environment names, as plug-ins and settings are.',
            example: (0,example/* script */.K)('import importlib, os', '', "importlib.import_module(os.environ['SETTINGS'])"),
        },
    ],
});

;// CONCATENATED MODULE: ./build/src/checkers/rules/security/command-injection.js



const ARGUMENT_INJECTION = 88;
/* harmony default export */ const command_injection = ({
    id: 'command-injection',
    title: 'Input is run as a command',
    dimension: 'security',
    ceiling: 'critical',
    cwe: 78,
    reason: 'A shell gives meaning to `;`, `|` and `$()`, so whoever writes part of a command can run programs of their own.',
    advice: 'Pass a list of arguments with a fixed program and no shell, or quote each value with `shlex.quote`.',
    citation: (0,citations/* cheatSheet */.b)('OS Command Injection Defense', 'Primary Defenses'),
    check: (program) => [
        ...(0,analysis_proofs/* injections */.X0)(program, 'command', { effect: 'is run by a shell', local: 'medium' }),
        ...(0,analysis_proofs/* injections */.X0)(program, 'program', { effect: 'chooses the program that is run' }),
        ...(0,analysis_proofs/* injections */.X0)(program, 'option', {
            effect: 'can begin with a dash, and so give the program an option',
            grade: () => 'high',
        }).map((hit) => ({ ...hit, cwe: ARGUMENT_INJECTION, advice: 'Put `--` before it, or refuse a leading dash.' })),
    ],
    bad: [
        (0,example/* inView */.l)('import subprocess', "subprocess.run('ping -c1 ' + request.form['host'], shell=True)  # flagged: critical"),
        (0,example/* inView */.l)('import subprocess', "subprocess.run(['sh', '-c', f\"ping {request.form['host']}\"])  # flagged: critical"),
        (0,example/* inView */.l)('import subprocess', "subprocess.run(['git', 'clone', request.form['url']])  # flagged: high"),
    ],
    good: [(0,example/* inView */.l)('import subprocess', "subprocess.run(['ping', '-c1', '--', request.form['host']])")],
    doNotFlag: [
        {
            text: 'A word that is the value of an option, or that has a fixed beginning.',
            example: (0,example/* inView */.l)('import subprocess', "subprocess.run(['git', 'commit', '-m', request.form['text'], f\"docs/{request.form['page']}\"])"),
        },
        {
            text: 'Input that is quoted for the shell.',
            example: (0,example/* inView */.l)('import os, shlex', "os.system('ping -c1 ' + shlex.quote(request.form['host']))"),
        },
        {
            text: 'A command-line tool that runs the program that its user names.',
            example: (0,example/* script */.K)('import subprocess, sys', '', 'subprocess.run(sys.argv[1:])'),
        },
    ],
});

// EXTERNAL MODULE: ./build/src/checkers/rules/security/committed-credential.js
var committed_credential = __webpack_require__(24021);
// EXTERNAL MODULE: ./build/src/python/taint/libraries/behaviours.js
var behaviours = __webpack_require__(37991);
// EXTERNAL MODULE: ./build/src/python/taint/values/containers.js
var containers = __webpack_require__(42872);
// EXTERNAL MODULE: ./build/src/python/taint/values/join.js
var join = __webpack_require__(66732);
// EXTERNAL MODULE: ./build/src/python/templates/escaping.js
var escaping = __webpack_require__(71710);
// EXTERNAL MODULE: ./build/src/python/templates/unescaped.js + 1 modules
var unescaped = __webpack_require__(2538);
// EXTERNAL MODULE: ./build/src/python/taint/sources/stored.js
var stored = __webpack_require__(61807);
;// CONCATENATED MODULE: ./build/src/checkers/rules/security/analysis/stored-context.js
// A view that gives a template rows of a model gives it the input that was stored in their fields.


/** By variable, the project classes whose instances or queries an entry of a context holds. */
function classesIn({ index }, { name, value }) {
    const dict = name === undefined ? (0,aliases/* writtenOut */.Ql)(value, index) : undefined;
    const items = dict?.kind === 'Dict' ? dict.items.map((item) => ({ ...item, name: index.stringOf(item.key) })) : [];
    const classes = new Map();
    for (const item of dict ? items : [{ name, value }]) {
        const held = index.resolve(item.value);
        const definition = held?.kind === 'class' || held?.kind === 'instance' ? held.definition : undefined;
        const found = held?.kind === 'external' ? held.owner : definition;
        if (found)
            classes.set(item.name, found);
    }
    return classes;
}
/** The remote input in the field that `keys` lead to, from a row or from each of several. */
function storedAt(program, entry, variable, keys) {
    const { index, flow } = program;
    const [name = '', ...further] = keys.filter((key) => key !== '*');
    const row = classesIn(program, entry).get(variable);
    const model = row && index.mro(row).find(({ bindings }) => bindings.has(name));
    if (!model || further.length > 0 || !(0,stored/* isTextField */.m)({ model, name }, index))
        return [];
    const source = { kind: 'stored', node: entry.value };
    return flow
        .writtenTo(model)(name)
        .map((written) => ({ ...written, key: `${model.name}.${name}`, source }));
}

;// CONCATENATED MODULE: ./build/src/checkers/rules/security/analysis/template-output.js
// Input that a view gives to a template, which prints it without escaping.
















const RESPONSE = /^((Http|HTML|)Response(NotFound|BadRequest|Forbidden)?|make_response|mark_safe|Markup)$/;
const SETS_TYPE = /content[-_]type|mimetype|media_type|content-disposition/i;
/** The parts of a request that the client writes, under their names in Django, Flask, Starlette and aiohttp. */
const FROM_CLIENT = /^(GET|POST|COOKIES|args|form|values|cookies|headers|query|query_params)$/;
const template_output_MAX_HOPS = 4;
/** One finding for each line of a template that prints input unescaped. `isRetyped` tells a response that is not HTML. */
async function unescapedInput(program, isRetyped) {
    const { index, reach, flow } = program;
    const templates = (0,templates_templates/* templatesOf */.r)(program);
    if (!templates)
        return [];
    const isInReach = ({ value }) => reach.scopes.has(index.scopeOf(value));
    const pages = reach.modules
        .filter(({ file }) => !(0,test_code/* isTestFile */.hl)(file))
        .flatMap((module) => (0,renderings/* renderingsIn */.R)(index, module))
        .filter(({ context }) => context.some((entry) => isInReach(entry) && (flow.inputsIn(entry.value).length > 0 || classesIn(program, entry).size > 0)))
        .filter(({ call, isResponse }) => !call || (isSent(program, call, isResponse) && !isRetyped(call)));
    const hits = await Promise.all([
        readFromRequest(program, templates),
        ...pages.map((page) => givenBy(program, templates, page)),
    ]);
    return [...(0,group_by/* groupBy */.$)(hits.flat(), ({ path, line }) => `${path}:${line}`).values()].map((same) => ({
        ...same.sort((a, b) => (0,severity/* compareSeverity */.zK)(a.severity ?? 'critical', b.severity ?? 'critical'))[0],
        inputs: [...new Set(same.flatMap(({ inputs = [] }) => inputs))].sort(),
    }));
}
async function givenBy(program, templates, rendering) {
    const { index, flow } = program;
    const from = index.moduleOf(rendering.node).path;
    const path = rendering.names.flatMap((name) => templates.pathOf(name, from) ?? [])[0];
    const printed = path ? await (0,unescaped/* unescapedIn */.U)(templates, path, { escapes: (0,escaping/* escapingOf */.oT)(index, rendering) }) : [];
    return printed.flatMap((output) => rendering.context.flatMap((entry) => {
        const { name, value: node } = entry;
        if (name !== undefined && name !== output.variable)
            return [];
        const keys = name === undefined ? [output.variable, ...output.keys] : output.keys;
        const inputs = [
            ...flow.inputsIn(node, (whole) => keys.reduce(memberOf, whole)),
            ...storedAt(program, entry, output.variable, output.keys),
        ];
        const uses = [{ kind: 'html', node, minor: false, inputs }];
        return (0,analysis_proofs/* injections */.X0)(program, 'html', { effect: effectOf(output) }, uses).map((hit) => placedAt(output, {
            ...hit,
            trace: [
                ...(hit.trace ?? []).slice(0, -1),
                index.step(node, `it is given to \`${rendering.names[0]}\` as \`${output.variable}\``),
            ],
        }));
    }));
}
/** A template can read the request itself, whichever view renders it. */
async function readFromRequest({ change }, templates) {
    const pages = (await templates.underReview(change)).filter(({ path }) => /\.html?\b/.test(path));
    const printed = await Promise.all(pages.map(({ path }) => (0,unescaped/* unescapedIn */.U)(templates, path, { escapes: () => true })));
    return printed
        .flat()
        .filter(({ variable, keys: [part = '', field] }) => variable === 'request' && FROM_CLIENT.test(part) && field && field !== 'urlencode')
        .map((output) => placedAt(output, { message: `\`request.${output.keys.join('.')}\` ${effectOf(output)}.`, subject: 'html' }));
}
function effectOf({ markedBy }) {
    return markedBy
        ? `is marked as safe by ${markedBy}, so it is sent as HTML without escaping`
        : 'is printed where automatic escaping is off';
}
function placedAt({ path, line, endLine, steps }, hit) {
    const trace = [...(hit.trace ?? []), ...steps, { path, line, note: 'it is not escaped' }];
    return { ...hit, path, line, endLine, trace: trace.length > 1 ? trace : undefined };
}
/** What a template's `value.key` gives: an item or an attribute, whichever there is. */
function memberOf(value, key) {
    const of = (one) => {
        if (one.kind === 'instance')
            return one.fields.get(key) ?? values_value/* UNKNOWN */.HV;
        if (one.kind === 'data')
            return (one.fields?.get(`[${key}]`) ??
                one.fields?.get(`.${key}`) ??
                (0,values_value/* data */.p)(key === 'urlencode' ? [] : one.taints.map((taint) => (0,values_taint/* partOf */.BU)(taint, `[${key}]`))));
        if (one.kind === 'sequence')
            return key === '*' ? (0,containers/* elementOf */.MC)(one) : /^\d+$/.test(key) ? (0,containers/* itemAt */.R9)(one, (0,values_value/* constant */.dY)(Number(key))) : values_value/* UNKNOWN */.HV;
        if (one.kind !== 'mapping')
            return values_value/* UNKNOWN */.HV;
        if (key === '*')
            return (0,containers/* elementOf */.MC)(one);
        if (key === 'values' && !one.entries.has(key))
            return (0,containers/* valuesOf */.sm)(one);
        if (key === 'items' && !one.entries.has(key))
            return (0,values_value/* sequence */.K2)([], (0,values_value/* sequence */.K2)([(0,containers/* elementOf */.MC)((0,containers/* keysOf */.YD)(one)), (0,containers/* elementOf */.MC)((0,containers/* valuesOf */.sm)(one))]));
        // An entry under a computed key is no proof that this key has it.
        return (one.entries.has(key) && (0,containers/* entryAt */._f)(one, (0,values_value/* constant */.dY)(key))) || values_value/* UNKNOWN */.HV;
    };
    return (0,join/* joinAll */.If)((0,values_value/* optionsOf */.cz)(value).map(of));
}
/** Whether rendered text goes to the browser as a page, and not into a mail or a file. */
function isSent(program, node, isResponse, hops = 0) {
    const { index, entryPoints } = program;
    const { parent } = node;
    const hasOtherType = (around) => {
        const options = around.kind === 'Call' ? around.keywords.filter(({ name }) => name !== 'context') : [around];
        const given = options.map(code_of/* codeOf */.$).filter((code) => SETS_TYPE.test(code));
        return given.length > 0 && !given.some((code) => /text\/html/.test(code));
    };
    if (isResponse)
        return !hasOtherType(node);
    if (!parent || hops > template_output_MAX_HOPS)
        return false;
    const onward = (next) => isSent(program, next, false, hops + 1);
    const scope = index.scopeOf(node);
    if (parent.kind === 'Await' || parent.kind === 'IfExp' || parent.kind === 'Keyword')
        return onward(parent);
    if (parent.kind === 'Tuple')
        return !parent.elements.slice(1).some(hasOtherType) && onward(parent);
    if (parent.kind === 'Call')
        return (RESPONSE.test((0,syntax_read/* lastName */.UK)(parent.func) ?? '') &&
            !hasOtherType(parent) &&
            !parent.args.slice(1).some((one) => hasOtherType(one) || index.stringOf(one)?.match(/^\w+\/(?!html)/)));
    if (parent.kind === 'Assign') {
        const names = parent.targets.map((target) => target.kind === 'Name' && target.id);
        return (0,walk/* findAll */.JW)(scope.node, 'Name').some((use) => use.start > parent.end && names.includes(use.id) && onward(use));
    }
    if (parent.kind !== 'Return' || scope.kind !== 'function')
        return false;
    const answers = entryPoints.some((entry) => entry.scope === scope && entry.kind === 'request' && entry.returnsHtml);
    return answers || index.callsTo(scope).some(({ call }) => onward(call));
}

;// CONCATENATED MODULE: ./build/src/checkers/rules/security/cross-site-scripting.js






const CONTENT_TYPE = /^(content[-_]type|mimetype|content-disposition)$/i;
/** Whether the function around a node gives its response a type other than HTML, in a statement of its own. */
function isRetyped(program, node) {
    const { index, flow } = program;
    const modules = [index.moduleOf(node)];
    const stored = (0,analysis_settings/* settingsNamed */.RY)(program, CONTENT_TYPE, modules)
        .filter(({ form }) => form === 'item' || form === 'attribute')
        .map(({ value }) => value);
    const sent = (0,analysis_settings/* callsIn */.Tz)(modules, /^((set|add|send)_header|set)$/).flatMap(({ args: [name, value] }) => value && CONTENT_TYPE.test(index.stringOf(name) ?? '') ? [value] : []);
    return [...stored, ...sent].some((type) => index.scopeOf(type) === index.scopeOf(node) && !(0,behaviours/* isHtml */._6)(flow.valueOf(type), false));
}
/** An example: a view that gives a value to this template as `q`. */
function page(value, template) {
    const view = (0,example/* inView */.l)('from flask import render_template', `return render_template('results.html', q=${value})`);
    return { files: { 'app.py': view, 'templates/results.html': `${template}\n` } };
}
/* harmony default export */ const cross_site_scripting = ({
    id: 'cross-site-scripting',
    title: 'Input is sent as HTML without escaping',
    dimension: 'security',
    ceiling: 'critical',
    cwe: 79,
    reason: "Input that a page repeats unescaped can hold a script, which runs in the visitor's browser with their session.",
    advice: 'Render a template with escaping on, or escape each value.',
    citation: (0,citations/* cheatSheet */.b)('Cross Site Scripting Prevention', 'Output Encoding'),
    check: async (program) => [
        ...(0,analysis_proofs/* injections */.X0)(program, 'html', {
            effect: 'is sent as HTML without escaping',
            grade: ({ use }) => (isRetyped(program, use.node) ? 'none' : undefined),
        }),
        ...(await unescapedInput(program, (node) => isRetyped(program, node))),
    ],
    bad: [
        (0,example/* inView */.l)('', 'return f"<p>No results for {request.args[\'q\']}</p>"  # flagged: critical'),
        page("request.args['q']", '<h1>{{ q|safe }}</h1>  # flagged: critical'),
    ],
    good: [(0,example/* inView */.l)('from flask import render_template', "return render_template('results.html', q=request.args['q'])")],
    doNotFlag: [
        {
            text: 'Input that is escaped.',
            example: (0,example/* inView */.l)('from markupsafe import escape', 'return f"<p>No results for {escape(request.args[\'q\'])}</p>"'),
        },
        { text: 'The fields of a request, which are sent as JSON.', example: (0,example/* inView */.l)('', 'return request.args') },
        { text: 'A constant that a template marks as safe.', example: page("'<b>Shop</b>'", '<h1>{{ q|safe }}</h1>') },
        {
            text: 'Input that a template escapes or writes as JSON before it marks it.',
            example: page("request.args['q']", '<script>search({{ q|tojson|safe }})</script>'),
        },
        { text: 'JSON.', example: (0,example/* inView */.l)('', "return {'query': request.args['q']}, 404") },
        {
            text: 'Plain text.',
            example: (0,example/* inView */.l)('from flask import Response', "return Response(request.args['q'], mimetype='text/plain')"),
        },
        {
            text: 'A response whose type is set afterwards.',
            example: (0,example/* inView */.l)('from flask import make_response', "response = make_response(request.args['q'])", "response.headers['Content-Type'] = 'text/csv'", 'return response'),
        },
    ],
});

;// CONCATENATED MODULE: ./build/src/checkers/rules/security/csrf-disabled.js





const csrf_disabled_USES_SESSION = /\brequest\.(user|session|COOKIES)\b|\bcurrent_user\b|login_required/;
/** An exemption matters where the view knows its visitor by a cookie and changes stored data. */
function exemptViews(program) {
    const { index, contexts } = program;
    const writes = (call) => {
        const effect = contexts.effectOf(call);
        return effect?.kind === 'database' && effect.action !== 'read';
    };
    return (0,analysis_settings/* shippedModules */.lQ)(program)
        .flatMap(({ functions }) => functions)
        .flatMap((view) => {
        const exemption = view.decorators.find((one) => index.is(one, /^django\..*\.csrf_exempt$/, /^flask_wtf\..*\.exempt$/));
        if (!exemption || !csrf_disabled_USES_SESSION.test((0,code_of/* codeOf */.$)(view.node)) || !view.calls.some(writes))
            return [];
        return {
            ...index.locate(exemption),
            message: `\`${view.name}\` changes data for the signed-in visitor but is exempt from the CSRF check.`,
        };
    });
}
function switchedOff(program) {
    return (0,analysis_settings/* settingsNamed */.RY)(program, /^(WTF_CSRF_ENABLED|JWT_COOKIE_CSRF_PROTECT|xsrf_cookies)$/)
        .filter(({ node, value }) => (0,analysis_settings/* isAlways */.sN)(program, value, false) && (0,analysis_settings/* isForProduction */.ZL)(program, node))
        .map(({ name, node }) => ({
        ...program.index.locate(node),
        message: `\`${name}\` is off, so no request is checked.`,
    }));
}
function missingMiddleware(program) {
    const { index } = program;
    return (0,analysis_settings/* settingsNamed */.RY)(program, /^MIDDLEWARE(_CLASSES)?$/)
        .filter(({ node, value }) => {
        const listed = index.stringsOf(value) ?? [];
        const mentions = (0,walk/* findAll */.JW)(index.moduleOf(node).node, 'Str').some((text) => /csrf\w*middleware/i.test(text.value));
        return listed.some((name) => name.endsWith('.SessionMiddleware')) && !mentions && (0,analysis_settings/* isForProduction */.ZL)(program, node);
    })
        .map(({ node }) => ({
        ...index.locate(node),
        message: 'The middleware keeps sessions but has no `CsrfViewMiddleware`.',
    }));
}
/* harmony default export */ const csrf_disabled = ({
    id: 'csrf-disabled',
    title: 'Protection against cross-site requests is off',
    dimension: 'security',
    ceiling: 'medium',
    cwe: 352,
    reason: 'A browser sends its cookies with a form that any other site submits, so that site can act as the signed-in visitor.',
    advice: "Leave the framework's protection on and send its token with the form. Exempt only views that do not rely on cookies.",
    citation: (0,citations/* cheatSheet */.b)('Django Security', 'Cross Site Request Forgery (CSRF)'),
    check: (program) => [...exemptViews(program), ...switchedOff(program), ...missingMiddleware(program)],
    bad: [
        (0,example/* script */.K)('from django.db import models', 'from django.views.decorators.csrf import csrf_exempt', '', 'class Note(models.Model):', '    pass', '', '@csrf_exempt  # flagged: medium', 'def clear(request):', '    Note.objects.filter(owner=request.user).delete()'),
        (0,example/* script */.K)('WTF_CSRF_ENABLED = False  # flagged: medium'),
        (0,example/* script */.K)("MIDDLEWARE = ['django.contrib.sessions.middleware.SessionMiddleware']  # flagged: medium"),
    ],
    good: [
        (0,example/* script */.K)('MIDDLEWARE = [', "    'django.contrib.sessions.middleware.SessionMiddleware',", "    'django.middleware.csrf.CsrfViewMiddleware',", ']'),
    ],
    doNotFlag: [
        {
            text: 'A webhook or API that does not rely on the session.',
            example: (0,example/* script */.K)('from django.db import models', 'from django.views.decorators.csrf import csrf_exempt', '', 'class Note(models.Model):', '    pass', '', '@csrf_exempt', 'def hook(request, token):', '    Note.objects.filter(token=token).delete()'),
        },
        { text: 'Settings for tests.', example: (0,example/* script */.K)('class TestingConfig:', '    WTF_CSRF_ENABLED = False') },
    ],
});

;// CONCATENATED MODULE: ./build/src/checkers/rules/security/debug-enabled.js






const WEB = /^(flask|quart|connexion|fastapi|starlette|aiohttp\.web|tornado\.web|bottle|sanic|werkzeug\.serving)\b/;
const SECRETS_IN_LOG = 532;
const debug_enabled_DJANGO_SETTINGS = ['INSTALLED_APPS', 'ALLOWED_HOSTS', 'ROOT_URLCONF', 'SECRET_KEY'];
function isOfWebApplication(program, { form, node, owner }) {
    if (form === 'variable')
        return debug_enabled_DJANGO_SETTINGS.some((name) => program.index.scopeOf(node).bindings.has(name));
    const names = owner?.kind === 'Call' ? [(0,analysis_settings/* calleeName */.wt)(program, owner)] : (0,values_value/* namesOf */.eZ)(program.flow.valueOf(owner));
    return names.some((name) => WEB.test(name));
}
function debugModes(program) {
    return (0,analysis_settings/* settingsNamed */.RY)(program, /^(debug|DEBUG|use_debugger)$/)
        .filter((setting) => (0,syntax_read/* isConstant */.VO)((0,aliases/* writtenOut */.Ql)(setting.value, program.index), true) &&
        isOfWebApplication(program, setting) &&
        (0,analysis_settings/* isForProduction */.ZL)(program, setting.node))
        .map(({ node }) => ({
        ...program.index.locate(node),
        message: 'Debug mode is switched on, whatever the environment.',
    }));
}
/** SQLite's trace and SQLAlchemy's echo show each statement with its values. One finding stands for a file. */
function printedStatements(program) {
    const { index } = program;
    const prints = (call) => (0,syntax_read/* lastName */.UK)(call.func) === 'set_trace_callback'
        ? call.args.some((callback) => index.is(callback, 'builtins.print'))
        : (0,syntax_read/* isConstant */.VO)((0,syntax_read/* keywordOf */.XL)(call, 'echo'), true) && index.is(call.func, /^(sqlalchemy|sqlmodel)\./);
    return (0,analysis_settings/* shippedModules */.lQ)(program).flatMap((module) => (0,analysis_settings/* callsIn */.Tz)([module], /^(set_trace_callback|create_(async_)?engine)$/)
        .filter((call) => prints(call) && (0,analysis_settings/* isForProduction */.ZL)(program, call))
        .slice(0, 1)
        .map((call) => ({
        ...index.locate(call),
        severity: 'low',
        cwe: SECRETS_IN_LOG,
        message: 'Every SQL statement is printed with its values, passwords and tokens among them.',
    })));
}
/* harmony default export */ const debug_enabled = ({
    id: 'debug-enabled',
    title: 'Debug mode is always on',
    dimension: 'security',
    ceiling: 'medium',
    cwe: 489,
    reason: 'Debug pages show source, settings and variables to whoever causes an error, and some let them run code.',
    advice: 'Take the setting from the environment, off by default.',
    citation: (0,citations/* asvs */.c)(13, 4, 2),
    check: (program) => [...debugModes(program), ...printedStatements(program)],
    bad: [
        (0,example/* script */.K)('from sqlalchemy import create_engine', '', "engine = create_engine('sqlite://', echo=True)  # flagged: low"),
        (0,example/* script */.K)('DEBUG = True  # flagged: medium', "ALLOWED_HOSTS = ['example.com']"),
        (0,example/* script */.K)('from fastapi import FastAPI', '', 'app = FastAPI(debug=True)  # flagged: medium'),
    ],
    good: [(0,example/* script */.K)('import os', '', "DEBUG = os.environ.get('DEBUG') == '1'", "ALLOWED_HOSTS = ['example.com']")],
    doNotFlag: [
        {
            text: 'Settings for development.',
            example: { files: { 'settings/local.py': (0,example/* script */.K)('DEBUG = True', 'ALLOWED_HOSTS = []') } },
        },
        { text: "A script's own flag.", example: (0,example/* script */.K)('DEBUG = True') },
    ],
});

;// CONCATENATED MODULE: ./build/src/checkers/rules/security/hardcoded-password.js







const HASHER = /^(passlib\..*\.(hash|encrypt)|werkzeug\..*generate_password_hash|django\..*\.make_password|bcrypt\.hashpw)$/;
/** A verification whose answer is dropped only makes a failed login take as long as any other. */
function isDecoy({ parent }, { returns }) {
    return parent?.kind === 'Expr' && returns.some((value) => /verify|check|compare_digest/.test((0,code_of/* codeOf */.$)(value)));
}
/** Bandit knows a password by a keyword or a variable. Given by position, only the callee's signature names it. */
function literalPassword(program, call) {
    const mayBeLiteral = (one) => one.kind === 'Str' || isLoopVariable(program, one);
    const callee = call.args.some(mayBeLiteral) ? program.index.calleeOf(call) : undefined;
    if (!callee || isDecoy(call, callee.definition))
        return [];
    const position = callee.definition.node.parameters.findIndex(({ name }) => (0,analysis_settings/* isPasswordName */.t1)(name));
    const node = position < 0 ? undefined : (0,syntax_read/* argumentOf */.Nf)(call, position - Number(callee.bound));
    const literal = node && mayBeLiteral(node) ? literalIn(program, node) : undefined;
    return literal && (0,analysis_settings/* isForProduction */.ZL)(program, call) ? [{ node: literal }] : [];
}
function isLoopVariable({ index }, node) {
    const isTarget = (bound) => bound.parent?.kind === 'For' || bound.parent?.parent?.kind === 'For';
    return node.kind === 'Name' && index.bindingsOf(node).some((binding) => isTarget(binding.node));
}
/** The first of the literals that an expression always is. */
function literalIn({ flow }, node) {
    if (node.kind === 'Str')
        return node.value === '' ? undefined : node;
    const options = (0,values_value/* optionsOf */.cz)(flow.valueOf(node) ?? values_value/* UNKNOWN */.HV);
    return options.every((one) => (0,values_value/* textOf */.b6)(one)) && options[0]?.kind === 'constant' ? options[0].node : undefined;
}
/** A hash that is kept in a variable may be a decoy, so only one that goes into a record counts. */
function hashedLiteral(program, call) {
    const [node] = call.args;
    const isRecorded = ['Keyword', 'Tuple', 'DictItem'].includes(call.parent?.kind ?? '');
    if (node?.kind !== 'Str' || node.value === '' || !isRecorded)
        return [];
    return program.index.is(call.func, HASHER) && (0,analysis_settings/* isForProduction */.ZL)(program, call) ? [{ node }] : [];
}
/** `{'email': 'a@b.org', 'password': 'x'}`. The address tells it from a dict of labels or column names. */
function literalAccounts(program) {
    return (0,analysis_settings/* settingsNamed */.RY)(program, /^password$/, (0,analysis_settings/* shippedModules */.lQ)(program))
        .filter(({ owner, value, node }) => {
        const isAddress = (one) => one.kind === 'Str' && /^\S+@\S+$/.test(one.value);
        const isAccount = owner?.kind === 'Dict' && owner.items.some((item) => isAddress(item.value));
        // In a call, such a dict is an example in the documentation of a schema.
        const isKept = (0,walk/* ancestorsOf */.Gw)(node).every(({ kind }) => kind !== 'Call' && kind !== 'ClassDef');
        return (isAccount && isKept && value.kind === 'Str' && /^\w\S+$/.test(value.value) && (0,analysis_settings/* isForProduction */.ZL)(program, node));
    })
        .map(({ value }) => ({ node: value }));
}
/* harmony default export */ const hardcoded_password = ({
    id: 'hardcoded-password',
    title: 'An account is given a password that is in the source',
    dimension: 'security',
    ceiling: 'medium',
    cwe: 259,
    reason: 'Every installation then has an account whose password is known to all who can read the code.',
    advice: 'Generate the password, or read it from the environment.',
    citation: (0,citations/* asvs */.c)(13, 3, 1),
    check(program) {
        const { index } = program;
        const passwords = (0,analysis_settings/* shippedCalls */.nl)(program).flatMap((call) => [
            ...literalPassword(program, call),
            ...hashedLiteral(program, call),
        ]);
        return (0,analysis_settings/* firstInEachScope */.h)(program, [...passwords, ...literalAccounts(program)]).map(({ node }) => ({
            ...index.locate(node),
            message: 'A password that is written in the source is given to an account.',
        }));
    },
    bad: [
        (0,example/* script */.K)('def add_user(name, password): ...', '', "add_user('admin', 'letmein')  # flagged: medium"),
        (0,example/* script */.K)('def add_user(name, password): ...', '', "for name, word in [('admin', 'letmein')]:  # flagged: medium", '    add_user(name, word)'),
        (0,example/* script */.K)('from werkzeug.security import generate_password_hash', '', "USERS = {'admin': generate_password_hash('letmein')}  # flagged: medium"),
        (0,example/* script */.K)("ADMIN = {'email': 'root@shop.org', 'password': 'letmein'}  # flagged: medium"),
    ],
    good: [
        (0,example/* script */.K)('import os', '', 'def add_user(name, password): ...', '', "add_user('admin', os.environ['ADMIN_PASSWORD'])"),
    ],
    doNotFlag: [
        { text: "A form's labels.", example: (0,example/* script */.K)("LABELS = {'email': 'Address', 'password': 'Password'}") },
        {
            text: 'An empty password, which stands for none.',
            example: (0,example/* script */.K)('def add_user(name, password): ...', '', "add_user('guest', '')"),
        },
    ],
});

;// CONCATENATED MODULE: ./build/src/checkers/rules/security/hardcoded-secret-key.js




const KEY_NAME = /^((jwt|app|flask|session|cookie|csrf|wtf_csrf)_secret(_key)?|secret_key|signing_key|encryption_key)$/i;
function writtenKey(value) {
    const text = (0,values_value/* textOf */.b6)(value);
    // `SECRET_KEY = 'secret_key'` names a setting and is not its value.
    return value?.kind === 'constant' && value.node && text && !KEY_NAME.test(text) ? [{ text, node: value.node }] : [];
}
/* harmony default export */ const hardcoded_secret_key = ({
    id: 'hardcoded-secret-key',
    title: 'A signing or encryption key is in the source',
    dimension: 'security',
    ceiling: 'medium',
    cwe: 798,
    reason: 'Whoever can read the repository, or its history, can forge sessions and tokens or decrypt what the key protects.',
    advice: 'Read the key from the environment or a secret store, and replace the one that was committed.',
    citation: (0,citations/* asvs */.c)(13, 3, 1),
    check(program) {
        const flow = program.flow;
        const configured = (0,analysis_settings/* settingsNamed */.RY)(program, KEY_NAME).map(({ value }) => flow.valueOf(value));
        const literals = [...configured, ...flow.usesOf('key').map(({ value }) => value)].flatMap(writtenKey);
        // One key is one fault, however often a file repeats it.
        const distinct = new Map(literals.toReversed().map((key) => [`${program.index.moduleOf(key.node).path} ${key.text}`, key.node]));
        return [...distinct.values()]
            .filter((node) => (0,analysis_settings/* isForProduction */.ZL)(program, node))
            .map((node) => ({
            ...program.index.locate(node),
            message: 'A key that signs or encrypts is written in the source.',
        }));
    },
    bad: [
        (0,example/* script */.K)("SECRET_KEY = 'not-for-publishing'  # flagged: medium"),
        (0,example/* script */.K)('import jwt', '', 'def sign(claims):', "    return jwt.encode(claims, 'not-for-publishing')  # flagged: medium"),
    ],
    good: [(0,example/* script */.K)('import os', '', "SECRET_KEY = os.environ['SECRET_KEY']")],
    doNotFlag: [
        { text: 'An empty value that configuration fills in.', example: (0,example/* script */.K)("SECRET_KEY = ''") },
        { text: 'Settings for development.', example: (0,example/* script */.K)('class DevelopmentConfig:', "    SECRET_KEY = 'dev'") },
    ],
});

;// CONCATENATED MODULE: ./build/src/checkers/rules/security/insecure-cookie.js






const CREDENTIAL = /sess|auth(?!or)|token|jwt|remember|login|\bsid\b/i;
const READ_BY_SCRIPTS = /[cx]srf/i;
const NO_HTTP_ONLY = 1004;
function judgeCall(program, call) {
    const { index } = program;
    const name = (0,values_value/* constantsOf */.Lg)(program.flow.valueOf((0,syntax_read/* argumentOf */.Nf)(call, 0, 'key')))?.join() ?? '';
    const isDeleted = ['', null].some((blank) => (0,analysis_settings/* isAlways */.sN)(program, (0,syntax_read/* argumentOf */.Nf)(call, 1, 'value'), blank)) ||
        ['expires', 'max_age'].some((age) => (0,analysis_settings/* isAlways */.sN)(program, (0,syntax_read/* keywordOf */.XL)(call, age), 0));
    if (isDeleted || call.args.length > 2 || call.keywords.some((keyword) => !keyword.name))
        return [];
    const isCredential = CREDENTIAL.test(name) && !READ_BY_SCRIPTS.test(name);
    const isOff = (flag) => (0,analysis_settings/* isAlways */.sN)(program, (0,syntax_read/* keywordOf */.XL)(call, flag), false);
    const lacks = (flag) => isCredential && (isOff(flag) || !(0,syntax_read/* keywordOf */.XL)(call, flag));
    const place = index.locate(call);
    if (lacks('secure'))
        return [{ ...place, message: 'A cookie that holds a credential is set without `secure`.' }];
    if (lacks('httponly'))
        return [{ ...place, cwe: NO_HTTP_ONLY, message: 'A cookie that holds a credential is set without `httponly`.' }];
    return isOff('secure') ? [{ ...place, severity: 'low', message: 'A cookie is set with `secure=False`.' }] : [];
}
/** The branches of one function often set the same cookie, with and without a lifetime. */
function cookiesSet(program) {
    const { index } = program;
    const keyOf = (call) => {
        const flags = ['secure', 'httponly'].map((flag) => (0,syntax_read/* keywordOf */.XL)(call, flag));
        const written = [(0,syntax_read/* argumentOf */.Nf)(call, 0, 'key'), (0,syntax_read/* argumentOf */.Nf)(call, 1, 'value'), ...flags].map((one) => one && index.textOf(one));
        return [index.moduleOf(call).path, index.scopeOf(call).name, ...written].join();
    };
    return [...(0,group_by/* groupBy */.$)((0,analysis_settings/* shippedCalls */.nl)(program, /^set_cookie$/), keyOf).values()].flatMap((same) => same.slice(0, 1));
}
function insecure_cookie_switchedOff(program) {
    const ofSessions = (0,analysis_settings/* settingsNamed */.RY)(program, /^(httponly|secure|https_only)$/).filter(({ owner }) => /Storage$|Session/.test((0,analysis_settings/* calleeName */.wt)(program, owner)));
    return [
        ...(0,analysis_settings/* settingsNamed */.RY)(program, /^((SESSION|REMEMBER|JWT)_COOKIE_(SECURE|HTTPONLY)|CSRF_COOKIE_SECURE)$/),
        ...ofSessions,
    ]
        .filter(({ node, value }) => (0,analysis_settings/* isAlways */.sN)(program, value, false) && (0,analysis_settings/* isForProduction */.ZL)(program, node))
        .map(({ name, node }) => ({
        ...program.index.locate(node),
        subject: name,
        cwe: /httponly/i.test(name) ? NO_HTTP_ONLY : undefined,
        message: `\`${name}\` is off, which exposes the cookie.`,
    }));
}
/* harmony default export */ const insecure_cookie = ({
    id: 'insecure-cookie',
    title: 'A cookie is exposed to the network or to scripts',
    dimension: 'security',
    ceiling: 'medium',
    cwe: 614,
    reason: 'Without `Secure` a cookie also travels over plain HTTP, and without `HttpOnly` any script on the page can read it.',
    advice: 'Pass `secure=True` and `httponly=True`.',
    citation: (0,citations/* cheatSheet */.b)('Session Management', 'Cookies'),
    check: (program) => [...cookiesSet(program).flatMap((call) => judgeCall(program, call)), ...insecure_cookie_switchedOff(program)],
    bad: [
        (0,example/* script */.K)('def log_in(response, token):', "    response.set_cookie('session', token)  # flagged: medium"),
        (0,example/* script */.K)('def remember(response, cart):', "    response.set_cookie('cart', cart, secure=False)  # flagged: low"),
        (0,example/* script */.K)('SESSION_COOKIE_HTTPONLY = False  # flagged: medium'),
    ],
    good: [
        (0,example/* script */.K)('def log_in(response, token):', "    response.set_cookie('session', token, secure=True, httponly=True)"),
    ],
    doNotFlag: [
        {
            text: 'A cookie that holds a preference.',
            example: (0,example/* script */.K)('def remember(response):', "    response.set_cookie('theme', 'dark')"),
        },
        {
            text: 'A cookie that is being deleted.',
            example: (0,example/* script */.K)('def log_out(response):', "    response.set_cookie('session', '', expires=0)"),
        },
        {
            text: 'Flags that come from configuration.',
            example: (0,example/* script */.K)('def log_in(response, token, flags):', "    response.set_cookie('session', token, **flags)"),
        },
        {
            text: 'Settings for development.',
            example: { files: { 'settings/dev.py': (0,example/* script */.K)('SESSION_COOKIE_SECURE = False') } },
        },
    ],
});

;// CONCATENATED MODULE: ./build/src/checkers/rules/security/ldap-injection.js



/* harmony default export */ const ldap_injection = ({
    id: 'ldap-injection',
    title: 'Input is run as an LDAP filter',
    dimension: 'security',
    ceiling: 'critical',
    cwe: 90,
    reason: 'With `*` and parentheses, input can widen a filter to entries that it was not meant to match.',
    advice: 'Escape each value with `escape_filter_chars`.',
    citation: (0,citations/* cheatSheet */.b)('LDAP Injection Prevention', 'Primary Defenses'),
    check: (program) => (0,analysis_proofs/* injections */.X0)(program, 'ldap', { effect: 'is run as an LDAP filter' }),
    bad: [
        (0,example/* inView */.l)('import ldap3', "ldap3.Connection('directory').search('dc=example', f\"(uid={request.form['name']})\")  # flagged: critical"),
    ],
    good: [
        (0,example/* inView */.l)('import ldap3\nfrom ldap3.utils.conv import escape_filter_chars', "name = escape_filter_chars(request.form['name'])", "ldap3.Connection('directory').search('dc=example', f'(uid={name})')"),
    ],
    doNotFlag: [
        {
            text: 'The `search` of anything that is not a directory.',
            example: (0,example/* inView */.l)('from catalogue import books', "books.search('title', request.args['q'])"),
        },
    ],
});

;// CONCATENATED MODULE: ./build/src/checkers/rules/security/mass-assignment.js




const OWNER = /^(user|username|owner|author|tenant|account|role)(_id)?$/;
/** The request whose keys become those of a dict. */
function keysFromRequest({ flow }, dict) {
    const names = flow.inputsIn(dict, (value) => (value.kind === 'mapping' ? value.rest?.key : value));
    return names.find(({ origin, checked }) => origin === 'remote' && checked === 0);
}
function spreadIntoModels(program) {
    return (0,analysis_settings/* shippedCalls */.nl)(program).flatMap((call) => {
        const spread = call.keywords.find(({ name }) => !name)?.value;
        const taint = keysFromRequest(program, spread);
        const model = taint && (0,analysis_settings/* modelMadeBy */.ud)(program, call);
        if (!taint || !model || program.index.methodOf(model, '__init__'))
            return [];
        const message = `Every field of \`${model.name}\` can be set from the request.`;
        return {
            ...program.index.locate(call),
            message,
            trace: (0,analysis_proofs/* traceOf */.fC)(program, taint, call, 'its keys name the fields'),
        };
    });
}
/** `data = {'owner': user}`, and then `data.update(request.json)`. */
function overwrittenOwners(program) {
    const { index } = program;
    return (0,analysis_settings/* shippedCalls */.nl)(program, /^update$/).flatMap((call) => {
        const held = call.func.kind === 'Attribute' ? index.resolve(call.func.value) : undefined;
        const items = held?.kind === 'literal' && held.node.kind === 'Dict' ? held.node.items : [];
        const owner = items.find(({ key, value }) => OWNER.test(index.stringOf(key) ?? '') && !/^(Str|Constant)$/.test(value.kind));
        const taint = owner && keysFromRequest(program, call.args[0]);
        if (!taint)
            return [];
        return {
            ...index.locate(call),
            message: `The request can replace \`${index.stringOf(owner.key)}\`, which the server had set.`,
            trace: (0,analysis_proofs/* traceOf */.fC)(program, taint, call, 'its keys name the fields'),
        };
    });
}
/* harmony default export */ const mass_assignment = ({
    id: 'mass-assignment',
    title: 'The client chooses which fields are set',
    dimension: 'security',
    ceiling: 'medium',
    cwe: 915,
    reason: 'When a whole request is spread into a model, the client can also set the fields that the form never showed, such as a role or an owner.',
    advice: 'Name the fields that may be set, or pass the input through a form or schema.',
    citation: (0,citations/* asvs */.c)(15, 3, 3),
    check: (program) => [...spreadIntoModels(program), ...overwrittenOwners(program)],
    bad: [
        (0,example/* inView */.l)('from flask import g', "post = {'author': g.user}", 'post.update(request.json)  # flagged: medium'),
        (0,example/* script */.K)('import json', 'from django.db import models', '', 'class Member(models.Model):', '    is_staff = models.BooleanField()', '', 'def join(request):', '    Member.objects.create(**json.loads(request.body))  # flagged: medium'),
    ],
    good: [
        (0,example/* script */.K)('import json', 'from django.db import models', '', 'class Member(models.Model):', '    is_staff = models.BooleanField()', '', 'def join(request):', "    Member.objects.create(name=json.loads(request.body)['name'])"),
    ],
    doNotFlag: [
        {
            text: 'Fields that are chosen from a fixed list.',
            example: (0,example/* script */.K)('import json', 'from django.db import models', '', 'class Member(models.Model):', '    is_staff = models.BooleanField()', '', 'def join(request):', "    fields = {k: v for k, v in request.POST.items() if k in ('name', 'email')}", '    Member.objects.create(**fields)'),
        },
    ],
});

;// CONCATENATED MODULE: ./build/src/checkers/rules/security/nosql-injection.js



/* harmony default export */ const nosql_injection = ({
    id: 'nosql-injection',
    title: 'Input chooses the operators of a MongoDB query',
    dimension: 'security',
    ceiling: 'critical',
    cwe: 943,
    reason: 'A value from a JSON body can be an object such as `{"$ne": null}`, which the database takes as an operator, so a check for one password or token matches all.',
    advice: 'Convert the value with `str()`, or validate its type, before it goes into the filter. Never build `$where` from input.',
    citation: (0,citations/* cheatSheet */.b)('NoSQL Security', 'Prevent NoSQL Injection'),
    check: (program) => (0,analysis_proofs/* injections */.X0)(program, 'nosql', { effect: 'can add operators to a MongoDB filter' }),
    bad: [
        (0,example/* inView */.l)('from pymongo import MongoClient', "MongoClient().shop.users.find_one({'token': request.json['token']})  # flagged: critical"),
    ],
    good: [
        (0,example/* inView */.l)('from pymongo import MongoClient', "MongoClient().shop.users.find_one({'token': str(request.json['token'])})"),
    ],
    doNotFlag: [
        {
            text: 'A field of a form or query string, which is always text.',
            example: (0,example/* inView */.l)('from pymongo import MongoClient', "MongoClient().shop.users.find_one({'name': request.args['name']})"),
        },
    ],
});

;// CONCATENATED MODULE: ./build/src/checkers/rules/security/open-redirect.js




/** A link cannot set a visitor's headers or cookies, so these are seldom a way in, and the referrer never is. */
function grade({ taint }) {
    const isHeader = taint.source?.kind === 'header' || taint.source?.kind === 'url';
    if (isHeader && /referr?er/i.test((0,values_taint/* fieldOf */._F)(taint) ?? ''))
        return 'none';
    return taint.source?.kind === 'header' || taint.source?.kind === 'cookie' ? 'medium' : undefined;
}
/* harmony default export */ const open_redirect = ({
    id: 'open-redirect',
    title: 'Input chooses where a visitor is redirected',
    dimension: 'security',
    ceiling: 'critical',
    cwe: 601,
    reason: "A link to this site then leads to an attacker's, which lends it this site's trust, often just after a login.",
    advice: 'Redirect to a named route, or check the address first, as `url_has_allowed_host_and_scheme` does.',
    citation: (0,citations/* cheatSheet */.b)('Unvalidated Redirects and Forwards', 'Preventing Unvalidated Redirects and Forwards'),
    check: (program) => (0,analysis_proofs/* injections */.X0)(program, 'redirect', { effect: 'chooses where the visitor is redirected', grade }),
    bad: [(0,example/* inView */.l)('from flask import redirect', "return redirect(request.args.get('next', '/'))  # flagged: critical")],
    good: [(0,example/* inView */.l)('from flask import redirect, url_for', "return redirect(url_for('search', q=request.args['q']))")],
    doNotFlag: [
        {
            text: 'Input after a fixed beginning.',
            example: (0,example/* inView */.l)('from flask import redirect', "return redirect('/search?q=' + request.args['q'])"),
        },
        {
            text: 'The page that the visitor came from, or is on.',
            example: (0,example/* inView */.l)('from flask import redirect', "return redirect(request.headers.get('Referer') or request.url)"),
        },
        {
            text: 'An address that has been checked.',
            example: (0,example/* script */.K)('from django.shortcuts import redirect', 'from django.utils.http import url_has_allowed_host_and_scheme', '', 'def done(request):', "    target = request.GET.get('next')", '    if not url_has_allowed_host_and_scheme(target, allowed_hosts=None):', "        target = '/'", '    return redirect(target)'),
        },
    ],
});

;// CONCATENATED MODULE: ./build/src/checkers/rules/security/password-in-log.js





/* harmony default export */ const password_in_log = ({
    id: 'password-in-log',
    title: 'A password is written to the log',
    dimension: 'security',
    ceiling: 'medium',
    cwe: 532,
    reason: 'Logs are kept longer, copied further and read by more people than the database is.',
    advice: 'Log who tried, and leave the password out.',
    citation: (0,citations/* cheatSheet */.b)('Logging', 'Data to exclude'),
    check: (program) => (0,analysis_proofs/* injections */.X0)(program, 'log', {
        effect: 'is written to the log',
        grade: ({ taint }) => ((0,analysis_settings/* isPasswordName */.t1)((0,values_taint/* fieldOf */._F)(taint)) ? 'medium' : 'none'),
    }),
    bad: [
        (0,example/* inView */.l)('import logging', "logging.info('login %s %s', request.form['name'], request.form['password'])  # flagged: medium"),
    ],
    good: [(0,example/* inView */.l)('import logging', "logging.info('login %s', request.form['name'])")],
    doNotFlag: [
        {
            text: 'A fact about the password.',
            example: (0,example/* inView */.l)('import logging', "logging.info('length %d', len(request.form['password']))"),
        },
    ],
});

;// CONCATENATED MODULE: ./build/src/checkers/rules/security/path-traversal.js




const UPLOAD = /\.(files|FILES)(\[(?!filename)[^\]]*\])+$|(\]|Request\(\))\.(file|stream)$|\.rfile$/;
/** An upload or a request's stream is a file that is already open. Only its name is a path. */
function isOpenFile({ key, source }) {
    if (source?.node.kind !== 'Parameter')
        return UPLOAD.test(key);
    const { annotation } = source.node;
    return (annotation !== undefined &&
        /\bUploadFile\b/.test((0,code_of/* codeOf */.$)(annotation)) &&
        !/\.(filename|headers|content_type)/.test(key));
}
function path_traversal_grade({ taint }) {
    if (isOpenFile(taint))
        return 'none';
    // With no slash in it, a name can climb one folder at most, except on Windows.
    return taint.source?.kind === 'segment' ? 'low' : undefined;
}
/* harmony default export */ const path_traversal = ({
    id: 'path-traversal',
    title: 'Input chooses a file',
    dimension: 'security',
    ceiling: 'critical',
    cwe: 22,
    reason: 'With `../` or an absolute path, a name from the client reaches any file that the process can read or write.',
    advice: 'Use `send_from_directory` or `safe_join`, or resolve the path and check that it is still inside the folder.',
    citation: (0,citations/* asvs */.c)(5, 3, 2),
    check: (program) => [
        ...(0,analysis_proofs/* injections */.X0)(program, 'path', { effect: 'is used as a path', grade: path_traversal_grade }),
        ...(0,analysis_proofs/* injections */.X0)(program, 'archive', {
            effect: 'is extracted as an archive, whose members can be written anywhere',
            grade: () => 'high',
        }).map((hit) => ({ ...hit, advice: "Pass `filter='data'`, which is the default only from Python 3.14." })),
    ],
    bad: [
        (0,example/* inView */.l)('import tarfile', "tarfile.open(fileobj=request.files['theme']).extractall('themes')  # flagged: high"),
        (0,example/* inView */.l)('import os', "return open(os.path.join('reports', request.args['name'])).read()  # flagged: critical"),
    ],
    good: [
        (0,example/* inView */.l)('from flask import send_from_directory', "return send_from_directory('reports', request.args['name'])"),
    ],
    doNotFlag: [
        {
            text: 'A ZIP file that is extracted, since `zipfile` keeps its members inside the folder.',
            example: (0,example/* inView */.l)('import zipfile', "zipfile.ZipFile(request.files['theme']).extractall('themes')"),
        },
        {
            text: 'A name that has been stripped of its folders.',
            example: (0,example/* inView */.l)('from werkzeug.utils import secure_filename', "upload = request.files['report']", "upload.save('reports/' + secure_filename(upload.filename))"),
        },
        {
            text: 'A path that is checked to be inside its folder.',
            example: (0,example/* inView */.l)('from pathlib import Path', "path = Path('/srv/reports', request.args['name']).resolve()", "if path.is_relative_to('/srv/reports'):", '    return path.read_text()'),
        },
        {
            text: 'A path whose folder is checked.',
            example: (0,example/* inView */.l)('from pathlib import Path', "path = Path('/srv', request.args['name']).resolve()", "if Path('/srv') in path.parents or path.parent == Path('/tmp'):", '    return path.read_text()'),
        },
        {
            text: 'A name with its dots taken out, after a fixed beginning.',
            example: (0,example/* inView */.l)('', "open('logo.' + request.args['type'].replace('.', ''))"),
        },
        {
            text: 'A path that is given on the command line.',
            example: (0,example/* script */.K)('import sys', '', 'print(open(sys.argv[1]).read())'),
        },
    ],
});

;// CONCATENATED MODULE: ./build/src/checkers/rules/security/permissive-cors.js





const CREDENTIALS = /^(allow_credentials|supports_credentials|CORS_ALLOW_CREDENTIALS|Access-Control-Allow-Credentials)$/;
function isOn(program, { value }) {
    return (0,analysis_settings/* isAlways */.sN)(program, value, true) || (0,analysis_settings/* isAlways */.sN)(program, value, 'true');
}
function allowsAnyOrigin(program, { name, node, owner }) {
    const { index } = program;
    const beside = (names) => (0,analysis_settings/* settingsNamed */.RY)(program, names).filter((other) => index.scopeOf(other.node) === index.scopeOf(node));
    if (owner?.kind !== 'Call') {
        const echoed = beside(/^Access-Control-Allow-Origin$/).flatMap(({ value }) => (0,analysis_settings/* remoteIn */.ay)(program, value));
        return (echoed.some(({ checked }) => checked === 0) ||
            beside(/^CORS_(ALLOW_ALL_ORIGINS|ORIGIN_ALLOW_ALL)$/).some((all) => isOn(program, all)));
    }
    const origins = (0,syntax_read/* keywordOf */.XL)(owner, 'allow_origins') ?? (0,syntax_read/* keywordOf */.XL)(owner, 'origins');
    if (origins || name !== 'supports_credentials')
        return (0,analysis_settings/* isWildcard */.z2)(program, origins);
    // Flask-CORS allows every origin unless it is told otherwise, here or in the application's configuration.
    const isLimited = owner.keywords.some((keyword) => !keyword.name || keyword.name === 'resources');
    return ((0,analysis_settings/* calleeName */.wt)(program, owner).startsWith('flask_cors.') &&
        !isLimited &&
        (0,analysis_settings/* settingsNamed */.RY)(program, /^CORS_(ORIGINS|RESOURCES)$/, index.modulesMentioning('CORS_ORIGINS', 'CORS_RESOURCES').filter(({ file }) => !(0,test_code/* isTestFile */.hl)(file))).length === 0);
}
/* harmony default export */ const permissive_cors = ({
    id: 'permissive-cors',
    title: "Every site may read responses with the visitor's credentials",
    dimension: 'security',
    ceiling: 'medium',
    cwe: 942,
    reason: 'When any origin is allowed together with credentials, any page that a signed-in visitor opens can call this service as them and read the answer.',
    advice: 'List the origins that may send credentials.',
    citation: (0,citations/* asvs */.c)(3, 4, 2),
    check: (program) => (0,analysis_settings/* settingsNamed */.RY)(program, CREDENTIALS)
        .filter((setting) => isOn(program, setting) && allowsAnyOrigin(program, setting) && (0,analysis_settings/* isForProduction */.ZL)(program, setting.node))
        .map(({ node }) => ({
        ...program.index.locate(node),
        message: 'Requests with credentials are allowed from every origin.',
    })),
    bad: [
        (0,example/* script */.K)('from fastapi import FastAPI', 'from fastapi.middleware.cors import CORSMiddleware', '', 'app = FastAPI()', "app.add_middleware(CORSMiddleware, allow_origins=['*'], allow_credentials=True)  # flagged: medium"),
        (0,example/* script */.K)('CORS_ALLOW_ALL_ORIGINS = True', 'CORS_ALLOW_CREDENTIALS = True  # flagged: medium'),
        (0,example/* script */.K)('from flask_cors import CORS', 'from shop import app', '', 'CORS(app, supports_credentials=True)  # flagged: medium'),
        (0,example/* inView */.l)('from flask import make_response', 'response = make_response()', "response.headers['Access-Control-Allow-Origin'] = request.headers['Origin']", "response.headers['Access-Control-Allow-Credentials'] = 'true'  # flagged: medium"),
    ],
    good: [
        (0,example/* script */.K)('from fastapi import FastAPI', 'from fastapi.middleware.cors import CORSMiddleware', '', 'app = FastAPI()', "app.add_middleware(CORSMiddleware, allow_origins=['https://example.com'], allow_credentials=True)"),
    ],
    doNotFlag: [
        {
            text: 'A public API that takes no credentials.',
            example: (0,example/* script */.K)('from fastapi import FastAPI', 'from fastapi.middleware.cors import CORSMiddleware', '', 'app = FastAPI()', "app.add_middleware(CORSMiddleware, allow_origins=['*'])"),
        },
    ],
});

;// CONCATENATED MODULE: ./build/src/checkers/rules/security/plaintext-password.js







const HASHES = /hash|crypt|argon|pbkdf|(set|make)_password|PasswordType/i;
/** Whether some code gives a password to a hash function, or declares a field that does. */
function hashesPassword({ index }, code) {
    return (0,walk/* findAll */.JW)(code, 'Call').some((call) => {
        const callee = [(0,code_of/* codeOf */.$)(call.func), ...index.namesOf(call.func)].join();
        return HASHES.test(callee) && /pass|pwd/i.test((0,code_of/* codeOf */.$)(call.parent ?? call));
    });
}
function typedPassword(program, expression) {
    return (0,analysis_settings/* remoteIn */.ay)(program, expression).find((taint) => (0,analysis_settings/* isPasswordName */.t1)((0,values_taint/* fieldOf */._F)(taint)));
}
function saved(program) {
    const { index } = program;
    return (0,analysis_settings/* settingsNamed */.RY)(program, /pass|pwd/i).flatMap(({ owner, value }) => {
        const taint = typedPassword(program, value);
        const model = taint && owner?.kind === 'Call' ? (0,analysis_settings/* modelMadeBy */.ud)(program, owner) : undefined;
        if (!taint || !owner || !model)
            return [];
        if ([...index.mro(model), index.scopeOf(owner)].some(({ node }) => hashesPassword(program, node)))
            return [];
        const message = `The password is saved in \`${model.name}\` without being hashed.`;
        return { node: owner, message, trace: (0,analysis_proofs/* traceOf */.fC)(program, taint, owner, 'it is saved') };
    });
}
/** `users[name] = {'password': typed}`, where `users` is a module's variable. */
function keptInTable(program) {
    const { index } = program;
    return (0,analysis_settings/* settingsNamed */.RY)(program, /^pass(word|wd)$/).flatMap(({ form, owner, node, value }) => {
        const [target] = form === 'entry' && owner?.parent?.kind === 'Assign' ? owner.parent.targets : [];
        const table = target?.kind === 'Subscript' && target.value.kind === 'Name' ? target.value : undefined;
        const isShared = table &&
            index.bindingsOf(table).some((one) => one.kind === 'assignment' && index.scopeOf(one.node).kind === 'module');
        const taint = isShared ? typedPassword(program, value) : undefined;
        const message = `The password is kept in \`${table?.id}\` without being hashed.`;
        return taint ? { node, message, trace: (0,analysis_proofs/* traceOf */.fC)(program, taint, node, 'it is kept') } : [];
    });
}
function comparedWithStored(program) {
    return (0,analysis_settings/* equalities */.jn)(program)
        .filter(({ one, other }) => {
        const field = other.kind === 'Subscript' ? program.index.stringOf(other.index) : other.kind === 'Attribute' ? other.attr : '';
        return (/^pass(word|wd)$/.test(field ?? '') && typedPassword(program, one) && (0,analysis_settings/* remoteIn */.ay)(program, other).length === 0);
    })
        .map(({ node }) => ({
        node,
        message: 'The password is compared as it was typed, so it is stored that way.',
    }));
}
/* harmony default export */ const plaintext_password = ({
    id: 'plaintext-password',
    title: 'A password is stored as it was typed',
    dimension: 'security',
    ceiling: 'medium',
    cwe: 256,
    reason: 'Whoever reads the database or a backup gets every password, and people use theirs on other sites too.',
    advice: "Store only a hash from the framework's password hasher, and check against that.",
    citation: (0,citations/* cheatSheet */.b)('Password Storage', 'Introduction'),
    check: (program) => (0,analysis_settings/* firstInEachScope */.h)(program, [...saved(program), ...keptInTable(program), ...comparedWithStored(program)]).map(({ node, ...found }) => ({
        ...program.index.locate(node),
        ...found,
    })),
    bad: [
        (0,example/* inView */.l)('users = {}', "users[request.form['name']] = {'password': request.form['password']}  # flagged: medium"),
        (0,example/* script */.K)('from django.db import models', '', 'class Member(models.Model):', '    password = models.TextField()', '', 'def join(request):', "    Member.objects.create(password=request.POST['password'])  # flagged: medium"),
        (0,example/* inView */.l)('from store import find', "if find(request.form['name']).password == request.form['password']:  # flagged: medium", "    return 'Welcome'"),
    ],
    good: [
        (0,example/* script */.K)('from django.contrib.auth.hashers import make_password', 'from django.db import models', '', 'class Member(models.Model):', '    password = models.TextField()', '', 'def join(request):', "    Member.objects.create(password=make_password(request.POST['password']))"),
    ],
    doNotFlag: [
        {
            text: 'A function that hashes what it is given.',
            example: (0,example/* script */.K)('from django.contrib.auth.models import User', '', 'def join(request):', "    User.objects.create_user('ann', password=request.POST['password'])"),
        },
        {
            text: 'A password that is compared with its confirmation.',
            example: (0,example/* inView */.l)('', "if request.form['password'] != request.form['password_again']:", "    return 'They differ'"),
        },
    ],
});

;// CONCATENATED MODULE: ./build/src/checkers/rules/security/predictable-secret.js







const predictable_secret_SECRET = /(token|secret|password|passwd|nonce|salt|cookie|session|session id|csrf|\botp|\bpin|\bkey|(verification|reset|confirmation|activation|auth) code)s?$/;
function isSecretName(name) {
    return predictable_secret_SECRET.test((0,analysis_settings/* wordsOf */.Z9)(name)) || /\botp\b/.test((0,analysis_settings/* wordsOf */.Z9)(name));
}
/** Picking one of several things makes no secret, and a `key` is most often one in a dict or a cache. */
function makesSecret(draw, name, path) {
    const drawn = draw.kind === 'Call' ? ((0,syntax_read/* lastName */.UK)(draw.func) ?? '') : '';
    const isSpelled = (0,walk/* ancestorsOf */.Gw)(draw).some((outer) => outer.kind === 'AugAssign' || (outer.kind === 'Call' && (0,syntax_read/* lastName */.UK)(outer.func) === 'join'));
    if (/^(choices?|sample)$/.test(drawn) && !isSpelled)
        return false;
    const isAnyKey = /key\]?$/i.test(name) && !/api|secret|access|private|sign|crypt|session/i.test(name);
    return !isAnyKey || (!/cache/i.test(name + path) && (isSpelled || /bits|bytes/.test(drawn)));
}
/* harmony default export */ const predictable_secret = ({
    id: 'predictable-secret',
    title: 'A secret is made from predictable numbers',
    dimension: 'security',
    ceiling: 'medium',
    cwe: 330,
    reason: 'The `random` module is made for simulations: from a few of its outputs, all the later ones can be worked out.',
    advice: 'Use the `secrets` module.',
    citation: (0,citations/* cheatSheet */.b)('Cryptographic Storage', 'Secure Random Number Generation'),
    check(program) {
        const named = (0,analysis_settings/* settingsNamed */.RY)(program, { test: isSecretName });
        const returned = (0,analysis_settings/* shippedModules */.lQ)(program)
            .flatMap(({ functions }) => functions)
            .filter((scope) => isSecretName((0,scopes_methods/* shortName */.EU)(scope)))
            .flatMap((scope) => scope.returns.map((value) => ({ name: (0,scopes_methods/* shortName */.EU)(scope), value })));
        const hits = new Map();
        for (const { name, value } of [...named, ...returned]) {
            for (const taint of program.flow.randomIn(value)) {
                const draw = taint.source?.node;
                if (!draw || hits.has(draw) || !makesSecret(draw, name, program.index.moduleOf(draw).path))
                    continue;
                const message = `\`${name}\` is made from the \`random\` module's numbers, which can be predicted.`;
                hits.set(draw, {
                    ...program.index.locate(draw),
                    message,
                    trace: (0,analysis_proofs/* traceOf */.fC)(program, taint, value, 'it becomes a secret'),
                });
            }
        }
        return hits.values();
    },
    bad: [
        (0,example/* script */.K)('import random, string', '', 'def make_token():', "    return ''.join(random.choices(string.ascii_letters, k=32))  # flagged: medium"),
    ],
    good: [(0,example/* script */.K)('import secrets', '', 'def make_token():', '    return secrets.token_urlsafe()')],
    doNotFlag: [
        { text: 'Randomness that guards nothing.', example: (0,example/* script */.K)('import random', '', 'delay = random.uniform(1, 2)') },
        {
            text: 'A choice among secrets that already exist.',
            example: (0,example/* script */.K)('import random', '', 'def pick(tokens):', '    token = random.choice(tokens)'),
        },
        {
            text: "The system's generator.",
            example: (0,example/* script */.K)('import random', '', 'token = random.SystemRandom().getrandbits(128)'),
        },
    ],
});

;// CONCATENATED MODULE: ./build/src/checkers/rules/security/regex-denial-of-service.js



/* harmony default export */ const regex_denial_of_service = ({
    id: 'regex-denial-of-service',
    title: 'Input can make a regular expression run for ever',
    dimension: 'security',
    ceiling: 'medium',
    cwe: 1333,
    reason: 'Some patterns take exponential time on a text that nearly matches, so one short request can hold a worker for hours.',
    advice: 'Escape input with `re.escape`, and rewrite a repetition inside a repetition so that only one way to match is left.',
    citation: (0,citations/* asvs */.c)(1, 3, 12),
    check: (program) => [
        ...(0,analysis_proofs/* injections */.X0)(program, 'regex', { effect: 'is used as a regular expression', grade: () => 'medium' }),
        ...(0,analysis_proofs/* injections */.X0)(program, 'subject', {
            effect: 'is matched against a pattern that can take exponential time',
            grade: () => 'medium',
        }),
    ],
    bad: [
        (0,example/* inView */.l)('import re', "re.match(r'^(\\w+\\s?)*$', request.form['name'])  # flagged: medium"),
        (0,example/* inView */.l)('import re', "re.compile(request.args['q'])  # flagged: medium"),
    ],
    good: [(0,example/* inView */.l)('import re', "re.match(r'^[\\w\\s]*$', request.form['name'])")],
    doNotFlag: [
        {
            text: 'A repeated group whose parts cannot be confused.',
            example: (0,example/* inView */.l)('import re', "re.match(r'^(\\w+\\.)+\\w+$', request.form['host'])"),
        },
        { text: 'Input that is escaped.', example: (0,example/* inView */.l)('import re', "re.compile(re.escape(request.args['q']))") },
    ],
});

;// CONCATENATED MODULE: ./build/src/checkers/rules/security/analysis/guarded-transport.js



const ADDRESS = /\.(host|hostname|netloc|is_(private|global|loopback))\b|\b(ip_address|getaddrinfo|gethostbyname)\b/;
/** Whether a request is sent by a client whose transport, adapter or resolver is the project's own and refuses some hosts. */
function hasGuardedTransport(program, request) {
    const { index } = program;
    if (request.kind !== 'Call' || request.func.kind !== 'Attribute')
        return false;
    const client = index.resolve(request.func.value);
    if (client?.kind === 'instance')
        return refusesHosts(program, client.definition);
    const made = client?.kind === 'external' ? client.origin : undefined;
    if (!made)
        return false;
    const mounts = (0,analysis_settings/* callsIn */.Tz)([index.moduleOf(made)], /^mount$/).filter(({ func }) => {
        const mounted = index.resolve(func);
        return mounted?.kind === 'external' && mounted.origin === made;
    });
    const isGuard = (given) => {
        const value = index.resolve(given);
        return (value?.kind === 'instance' || value?.kind === 'class') && refusesHosts(program, value.definition);
    };
    return [made, ...mounts].some((call) => [...(0,walk/* findAll */.JW)(call, 'Call'), ...(0,walk/* findAll */.JW)(call, 'Name')].some(isGuard));
}
/** One of its methods, with the functions that it calls, looks at the host and can raise. */
function refusesHosts({ index }, definition) {
    const methods = index
        .mro(definition)
        .flatMap((owner) => index.moduleOf(owner.node).functions.filter(({ parent }) => parent === owner));
    const calledBy = (scope) => index.callsFrom(scope).map((edge) => edge.definition);
    return methods.some((method) => {
        const code = [method, ...calledBy(method), ...calledBy(method).flatMap(calledBy)].map(({ node }) => node);
        return code.some((node) => ADDRESS.test((0,code_of/* codeOf */.$)(node))) && code.some((node) => (0,walk/* findAll */.JW)(node, 'Raise').length > 0);
    });
}

;// CONCATENATED MODULE: ./build/src/checkers/rules/security/request-forgery.js




/* harmony default export */ const request_forgery = ({
    id: 'request-forgery',
    title: 'Input chooses where the server sends a request',
    dimension: 'security',
    ceiling: 'critical',
    cwe: 918,
    reason: 'The server can reach internal services and cloud credentials that the client cannot, and will fetch them on request.',
    advice: 'Keep the scheme and host fixed, or check the host against a list.',
    citation: (0,citations/* cheatSheet */.b)('Server Side Request Forgery Prevention', 'Cases'),
    check: (program) => (0,analysis_proofs/* injections */.X0)(program, 'url', {
        effect: 'chooses the host of an outgoing request',
        grade: ({ use }) => (hasGuardedTransport(program, use.node) ? 'none' : undefined),
    }),
    bad: [(0,example/* inView */.l)('import requests', "requests.get(request.args['url'], timeout=5)  # flagged: critical")],
    good: [
        (0,example/* inView */.l)('import requests', "requests.get('https://api.example.com/search', params={'q': request.args['q']}, timeout=5)"),
    ],
    doNotFlag: [
        {
            text: 'Input in the path or query of a fixed host.',
            example: (0,example/* inView */.l)('import requests', 'requests.get(f"https://api.example.com/users/{request.args[\'name\']}", timeout=5)'),
        },
        {
            text: 'An address whose host has been checked.',
            example: (0,example/* inView */.l)('import requests\nfrom urllib.parse import urlparse', "url = request.args['url']", "if urlparse(url).hostname == 'api.example.com':", '    requests.get(url, timeout=5)'),
        },
    ],
});

;// CONCATENATED MODULE: ./build/src/checkers/rules/security/sql-injection.js



/* harmony default export */ const sql_injection = ({
    id: 'sql-injection',
    title: 'Input is run as SQL',
    dimension: 'security',
    ceiling: 'critical',
    cwe: 89,
    reason: 'Input that is pasted into a statement can change it, and so read or alter anything that the database account can.',
    advice: 'Pass values as query parameters. Choose table and column names from a fixed list.',
    citation: (0,citations/* cheatSheet */.b)('SQL Injection Prevention', 'Primary Defenses'),
    check: (program) => (0,analysis_proofs/* injections */.X0)(program, 'sql', { effect: 'is run as SQL', local: 'medium' }),
    bad: [
        (0,example/* inView */.l)('from store import cursor', "cursor.execute(f\"SELECT * FROM users WHERE name = '{request.form['name']}'\")  # flagged: critical"),
    ],
    good: [
        (0,example/* inView */.l)('from store import cursor', "cursor.execute('SELECT * FROM users WHERE name = %s', [request.form['name']])"),
    ],
    doNotFlag: [
        {
            text: 'Input that has been converted to a number.',
            example: (0,example/* inView */.l)('from store import cursor', 'cursor.execute(f"SELECT * FROM users LIMIT {int(request.args[\'n\'])}")'),
        },
        {
            text: 'A name that was checked against a fixed list.',
            example: (0,example/* inView */.l)('from store import cursor', "column = request.args['sort']", "if column not in ('name', 'age'):", "    column = 'name'", "cursor.execute(f'SELECT * FROM users ORDER BY {column}')"),
        },
        {
            text: 'Filters of an ORM.',
            example: (0,example/* inView */.l)('from store import User, session', "session.execute(User.select().where(User.name == request.args['name']))"),
        },
        {
            text: 'A value whose origin is unknown.',
            example: (0,example/* script */.K)('def count(cursor, table):', "    cursor.execute(f'SELECT count(*) FROM {table}')"),
        },
    ],
});

;// CONCATENATED MODULE: ./build/src/checkers/rules/security/template-injection.js



/* harmony default export */ const template_injection = ({
    id: 'template-injection',
    title: 'Input is compiled as a template',
    dimension: 'security',
    ceiling: 'critical',
    cwe: 1336,
    reason: 'A template can call into Python, so input that becomes part of its source can read secrets and run code.',
    advice: 'Keep the template fixed and pass the input to it as a variable.',
    citation: (0,citations/* asvs */.c)(1, 3, 7),
    check: (program) => (0,analysis_proofs/* injections */.X0)(program, 'template', { effect: 'is compiled as a template' }),
    bad: [
        (0,example/* inView */.l)('from flask import render_template_string', "return render_template_string('<p>Hello ' + request.args['name'] + '</p>')  # flagged: critical"),
    ],
    good: [
        (0,example/* inView */.l)('from flask import render_template_string', "return render_template_string('<p>Hello {{ name }}</p>', name=request.args['name'])"),
    ],
    doNotFlag: [
        {
            text: "Jinja's sandbox, which is made for templates that users write.",
            example: (0,example/* inView */.l)('from jinja2.sandbox import SandboxedEnvironment', "SandboxedEnvironment().from_string(request.form['template'])"),
        },
    ],
});

;// CONCATENATED MODULE: ./build/src/checkers/rules/security/unsafe-deserialisation.js



/* harmony default export */ const unsafe_deserialisation = ({
    id: 'unsafe-deserialisation',
    title: 'Input is loaded in a format that can run code',
    dimension: 'security',
    ceiling: 'critical',
    cwe: 502,
    reason: 'Pickle and the full YAML loaders build whatever objects the data names, which lets the data run code.',
    advice: 'Use JSON or `yaml.safe_load`.',
    citation: (0,citations/* cheatSheet */.b)('Deserialization', 'Python'),
    check: (program) => (0,analysis_proofs/* injections */.X0)(program, 'deserialisation', { effect: 'is loaded in a format that can run code', local: 'medium' }),
    bad: [
        (0,example/* inView */.l)('import base64, pickle', "cart = pickle.loads(base64.b64decode(request.cookies['cart']))  # flagged: critical"),
    ],
    good: [(0,example/* inView */.l)('import json', "cart = json.loads(request.cookies['cart'])")],
    doNotFlag: [
        {
            text: 'A loader that is told to build only arrays.',
            example: (0,example/* inView */.l)('import numpy, torch', "torch.load(request.files['model'], weights_only=True)", "numpy.load(request.files['table'])"),
        },
        { text: 'A safe YAML loader.', example: (0,example/* inView */.l)('import yaml', 'yaml.load(request.data, Loader=yaml.SafeLoader)') },
        {
            text: 'Data whose signature has been verified.',
            example: (0,example/* inView */.l)('import hmac, pickle\nfrom keys import sign', "if hmac.compare_digest(sign(request.data), request.headers['Signature']):", '    pickle.loads(request.data)'),
        },
    ],
});

;// CONCATENATED MODULE: ./build/src/checkers/rules/security/unvalidated-session-data.js


/* harmony default export */ const unvalidated_session_data = ({
    id: 'unvalidated-session-data',
    title: 'Input is kept in the session without validation',
    dimension: 'security',
    ceiling: 'low',
    cwe: 501,
    reason: "Code that reads the session takes it for the server's own word, so input that is stored there escapes later checks.",
    advice: 'Validate or convert the value before storing it.',
    citation: {
        title: 'CWE-501: Trust Boundary Violation',
        section: 'Extended Description',
        url: 'https://cwe.mitre.org/data/definitions/501.html',
    },
    check: (program) => (0,analysis_proofs/* injections */.X0)(program, 'session', { effect: 'is kept in the session without validation', grade: () => 'low' }),
    bad: [(0,example/* inView */.l)('from flask import session', "session['account'] = request.form['account']  # flagged: low")],
    good: [(0,example/* inView */.l)('from flask import session', "session['page'] = int(request.form['page'])")],
    doNotFlag: [
        {
            text: 'A choice from a fixed list.',
            example: (0,example/* inView */.l)('from flask import session', "if request.form['theme'] in ('light', 'dark'):", "    session['theme'] = request.form['theme']"),
        },
    ],
});

;// CONCATENATED MODULE: ./build/src/checkers/rules/security/unverified-token.js






function skipsSignature(program, call) {
    const options = program.flow.valueOf((0,syntax_read/* keywordOf */.XL)(call, 'options'));
    const isOff = options?.kind === 'mapping' && (0,values_value/* truthOf */.D)(options.entries.get('verify_signature')) === false;
    const algorithms = program.index.stringsOf((0,syntax_read/* argumentOf */.Nf)(call, 2, 'algorithms')) ?? [];
    return (isOff || (0,analysis_settings/* isAlways */.sN)(program, (0,syntax_read/* keywordOf */.XL)(call, 'verify'), false) || algorithms.some((name) => /^none$/i.test(name)));
}
/** Decoding again after verification has failed undoes the verification. */
function isFallback(call) {
    return (0,walk/* ancestorsOf */.Gw)(call).some(({ kind }) => kind === 'ExceptHandler');
}
/* harmony default export */ const unverified_token = ({
    id: 'unverified-token',
    title: 'A token is trusted without its signature being verified',
    dimension: 'security',
    ceiling: 'high',
    cwe: 347,
    reason: 'Anyone can write a JSON Web Token with any claims. Only its signature shows who made it.',
    advice: 'Decode it with the key and a fixed list of algorithms that does not have `none`.',
    citation: (0,citations/* asvs */.c)(9, 1, 1),
    check(program) {
        const { index } = program;
        const calls = (0,analysis_settings/* shippedCalls */.nl)(program, /^decode$/).filter(({ func }) => index.is(func, /^(jose\.)?jwt\.decode$/));
        const verifying = new Set(calls.filter((call) => !skipsSignature(program, call)).map((call) => index.scopeOf(call)));
        return calls
            .filter((call) => skipsSignature(program, call) && (!verifying.has(index.scopeOf(call)) || isFallback(call)))
            .map((call) => ({
            ...index.locate(call),
            // A token that the server itself has just fetched from its issuer needs no signature.
            severity: (0,analysis_settings/* remoteIn */.ay)(program, call.args[0]).length > 0 ? 'high' : 'medium',
            message: 'This token is decoded without its signature being verified.',
        }));
    },
    bad: [
        (0,example/* inView */.l)('import jwt', "claims = jwt.decode(request.cookies['token'], options={'verify_signature': False})  # flagged: high"),
    ],
    good: [(0,example/* inView */.l)('import jwt', "claims = jwt.decode(request.cookies['token'], app.secret_key, algorithms=['HS256'])")],
    doNotFlag: [
        {
            text: 'A look at the claims to choose the key with which the token is then verified.',
            example: (0,example/* script */.K)('import jwt', '', 'def verify(token, keys):', "    issuer = jwt.decode(token, options={'verify_signature': False})['iss']", "    return jwt.decode(token, keys[issuer], algorithms=['RS256'])"),
        },
    ],
});

;// CONCATENATED MODULE: ./build/src/checkers/rules/security/weak-password-hash.js







/** A step before a slow hash, a look-up among breached passwords, or a protocol that fixes the hash. */
const HAS_OTHER_PURPOSE = /bcrypt|scrypt|argon|pbkdf|pwned|breach|nonce|usedforsecurity/i;
function weak_password_hash_hashesPassword({ flow }, node) {
    const args = node.kind === 'Call' ? node.args : [];
    const written = args.flatMap((argument) => (0,walk/* findAll */.JW)(argument, 'Name')).map(({ id }) => id);
    return [...written, ...args.flatMap((argument) => flow.inputsIn(argument)).map(values_taint/* fieldOf */._F)].some(analysis_settings/* isPasswordName */.t1);
}
/* harmony default export */ const weak_password_hash = ({
    id: 'weak-password-hash',
    title: 'A password is hashed with a fast hash',
    dimension: 'security',
    ceiling: 'medium',
    cwe: 916,
    reason: 'Billions of guesses a second can be tried against MD5 or SHA hashes, so a leaked table gives up most of its passwords.',
    advice: "Use the framework's password hasher, Argon2id, scrypt or bcrypt.",
    citation: (0,citations/* cheatSheet */.b)('Password Storage', 'Password Hashing Algorithms'),
    check(program) {
        const { index } = program;
        return [...new Set(program.flow.usesOf('hash').map(({ node }) => node))]
            .filter((node) => !(0,test_code/* isTestFile */.hl)(index.moduleOf(node).file))
            .filter((node) => weak_password_hash_hashesPassword(program, node) && !HAS_OTHER_PURPOSE.test((0,code_of/* codeOf */.$)(index.scopeOf(node).node)))
            .map((node) => ({
            ...index.locate(node),
            message: 'A password is hashed with a fast, general-purpose hash.',
        }));
    },
    bad: [
        (0,example/* script */.K)('import hashlib', '', 'def protect(password):', '    return hashlib.sha256(password.encode()).hexdigest()  # flagged: medium'),
    ],
    good: [
        (0,example/* script */.K)('import hashlib', '', 'def protect(password, salt):', '    return hashlib.scrypt(password.encode(), salt=salt, n=2**17, r=8, p=1, maxmem=2**28)'),
    ],
    doNotFlag: [
        {
            text: 'A digest that is then given to a slow hash.',
            example: (0,example/* script */.K)('import bcrypt, hashlib', '', 'def protect(password):', '    return bcrypt.hashpw(hashlib.sha256(password.encode()).hexdigest().encode(), bcrypt.gensalt())'),
        },
        {
            text: 'A checksum of something else.',
            example: (0,example/* script */.K)('import hashlib', '', 'def tag(content):', '    return hashlib.sha256(content).hexdigest()'),
        },
    ],
});

;// CONCATENATED MODULE: ./build/src/checkers/rules/security/xml-external-entities.js



/* harmony default export */ const xml_external_entities = ({
    id: 'xml-external-entities',
    title: 'Input is parsed as XML that may fetch external entities',
    dimension: 'security',
    ceiling: 'critical',
    cwe: 611,
    reason: 'A document can declare an entity that names a local file or an internal address, and the parser puts its contents in the result.',
    advice: 'Leave external entities off: pass `resolve_entities=False` to lxml, or use `defusedxml`.',
    citation: (0,citations/* cheatSheet */.b)('XML External Entity Prevention', 'General Guidance'),
    check: (program) => (0,analysis_proofs/* injections */.X0)(program, 'xml', { effect: 'is parsed by an XML parser that can fetch external entities' }),
    bad: [
        (0,example/* inView */.l)('from lxml import etree', 'etree.fromstring(request.data, etree.XMLParser(resolve_entities=True))  # flagged: critical'),
    ],
    good: [(0,example/* inView */.l)('from lxml import etree', 'etree.fromstring(request.data, etree.XMLParser(resolve_entities=False))')],
    doNotFlag: [
        {
            text: "The standard library's parsers as they come, which fetch nothing.",
            example: (0,example/* inView */.l)('from xml.dom import minidom', 'minidom.parseString(request.data)'),
        },
    ],
});

;// CONCATENATED MODULE: ./build/src/checkers/rules/security/xpath-injection.js



/* harmony default export */ const xpath_injection = ({
    id: 'xpath-injection',
    title: 'Input is run as XPath',
    dimension: 'security',
    ceiling: 'critical',
    cwe: 643,
    reason: 'Input that is pasted into a query can change it, and so select any part of the document.',
    advice: 'Pass values as XPath variables.',
    citation: (0,citations/* asvs */.c)(1, 2, 7),
    check: (program) => (0,analysis_proofs/* injections */.X0)(program, 'xpath', { effect: 'is run as XPath' }),
    bad: [
        (0,example/* inView */.l)('from lxml import etree', "etree.parse('staff.xml').xpath(f\"//user[@name='{request.args['name']}']\")  # flagged: critical"),
    ],
    good: [
        (0,example/* inView */.l)('from lxml import etree', "etree.parse('staff.xml').xpath('//user[@name=$name]', name=request.args['name'])"),
    ],
    doNotFlag: [
        {
            text: 'Input that has been checked to be letters and digits.',
            example: (0,example/* inView */.l)('from lxml import etree', "name = request.args['name']", 'if name.isalnum():', "    etree.parse('staff.xml').xpath(f\"//user[@name='{name}']\")"),
        },
    ],
});

;// CONCATENATED MODULE: ./build/src/checkers/rules/all.generated.js

















































































const RULES = [
    access_check_missing,
    access_check_weakened,
    broken_call,
    broken_forwarded_call,
    broken_import,
    broken_loop,
    broken_override,
    broken_url_name,
    changed_result,
    constant_condition,
    inconsistent_return,
    missing_await,
    missing_comma,
    missing_name,
    missing_template,
    unset_attribute,
    unset_local,
    blocking_call_on_event_loop,
    current_model_in_migration,
    django_orm_on_event_loop,
    effect_before_commit,
    io_at_import_time,
    lock_outside_transaction,
    module_state_per_request,
    query_per_row,
    repeated_effect_on_retry,
    request_used_after_response,
    save_triggers_itself,
    task_waits_for_task,
    write_on_get,
    broken_http_api,
    broken_package_api,
    exposed_secret_field,
    weakened_test,
    writable_privilege,
    broken_migration_history,
    edited_migration,
    missing_migration,
    unknown_field,
    unsafe_migration,
    complex_function,
    deep_nesting,
    duplicate_code,
    high_fan_out,
    import_cycle,
    long_function,
    untested_change,
    broken_dotted_path,
    incompatible_python_version,
    undeclared_dependency,
    any_host_allowed,
    autoescape_off,
    client_side_authorisation,
    code_injection,
    command_injection,
    committed_credential["default"],
    cross_site_scripting,
    csrf_disabled,
    debug_enabled,
    hardcoded_password,
    hardcoded_secret_key,
    insecure_cookie,
    ldap_injection,
    mass_assignment,
    nosql_injection,
    open_redirect,
    password_in_log,
    path_traversal,
    permissive_cors,
    plaintext_password,
    predictable_secret,
    regex_denial_of_service,
    request_forgery,
    sql_injection,
    template_injection,
    unsafe_deserialisation,
    unvalidated_session_data,
    unverified_token,
    weak_password_hash,
    xml_external_entities,
    xpath_injection,
];


/***/ }),

/***/ 37260:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ isOwnPackage),
/* harmony export */   e: () => (/* binding */ importsOnLoad)
/* harmony export */ });
/* harmony import */ var _python_semantic_names_imports_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(37228);
/* harmony import */ var _support_group_by_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(61958);
/* harmony import */ var _support_memoise_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(30772);
/* harmony import */ var _python_semantic_control_flow_static_conditions_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(93641);
/* harmony import */ var _measured_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(44764);





/** For a file's path, its first import of each other file of the project that runs when it is loaded. */
const importsOnLoad = (0,_support_memoise_js__WEBPACK_IMPORTED_MODULE_2__/* .weakMemoise */ .aD)((index) => (0,_support_memoise_js__WEBPACK_IMPORTED_MODULE_2__/* .memoise */ .y3)((path) => {
    const edges = (0,_measured_js__WEBPACK_IMPORTED_MODULE_3__/* .isMeasured */ .V2)(path) ? index.project.imports.from(path).filter((edge) => runsOnLoad(index, edge)) : [];
    return [...(0,_support_group_by_js__WEBPACK_IMPORTED_MODULE_4__/* .groupBy */ .$)(edges, ({ to }) => to).values()].map(([first]) => first);
}));
/** A module's own packages are loaded before it whatever it imports, so `import package` adds nothing. */
function isOwnPackage({ from, to, written }) {
    return !written.name && to.endsWith('/__init__.py') && from.startsWith(to.slice(0, -'__init__.py'.length));
}
function runsOnLoad(index, edge) {
    if (edge.written.isDeferred || isOwnPackage(edge))
        return false;
    if (!edge.written.isIndented)
        return true;
    const statement = (0,_python_semantic_names_imports_js__WEBPACK_IMPORTED_MODULE_0__/* .statementOf */ .T8)(index, edge);
    return statement !== undefined && !statement.isLazy && !(0,_python_semantic_control_flow_static_conditions_js__WEBPACK_IMPORTED_MODULE_1__/* .isDead */ .XU)(statement, { isMain: false });
}


/***/ }),

/***/ 44764:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bw: () => (/* binding */ isMeasuredFunction),
/* harmony export */   Cx: () => (/* binding */ measuredFunctions),
/* harmony export */   DD: () => (/* binding */ atDefinition),
/* harmony export */   V2: () => (/* binding */ isMeasured)
/* harmony export */ });
/* harmony import */ var _change_test_code_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(37616);

/** Tests repeat themselves on purpose, and migrations are written by a tool and never edited. */
function isMeasured(path) {
    return !(0,_change_test_code_js__WEBPACK_IMPORTED_MODULE_0__/* .isTestPath */ .MQ)(path) && !(0,_change_test_code_js__WEBPACK_IMPORTED_MODULE_0__/* .isMigrationPath */ .y6)(path);
}
function isMeasuredFunction(scope) {
    return scope.node.kind === 'FunctionDef' && isMeasured(scope.path);
}
function measuredFunctions(modules) {
    return modules.flatMap(({ functions }) => functions.filter(isMeasuredFunction));
}
/** A finding about a whole function sits on its `def`, so that edits to the body do not make it new again. */
function atDefinition({ path, node }, message) {
    return { path, line: node.nameLine, endLine: node.nameLine, message };
}


/***/ }),

/***/ 62866:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ cheatSheet),
/* harmony export */   c: () => (/* binding */ asvs)
/* harmony export */ });
/** A section of an OWASP cheat sheet, such as `SQL Injection Prevention`. */
function cheatSheet(topic, section) {
    const url = `https://cheatsheetseries.owasp.org/cheatsheets/${topic.replaceAll(' ', '_')}_Cheat_Sheet.html`;
    return { title: `OWASP ${topic} Cheat Sheet`, section, url };
}
const ASVS_CHAPTERS = {
    1: '0x10-V1-Encoding-and-Sanitization',
    3: '0x12-V3-Web-Frontend-Security',
    5: '0x14-V5-File-Handling',
    8: '0x17-V8-Authorization',
    9: '0x18-V9-Self-contained-Tokens',
    13: '0x22-V13-Configuration',
    15: '0x24-V15-Secure-Coding-and-Architecture',
};
/** A numbered requirement of the OWASP Application Security Verification Standard. */
function asvs(chapter, section, requirement) {
    return {
        title: 'OWASP Application Security Verification Standard 5.0',
        section: `Requirement ${chapter}.${section}.${requirement}`,
        url: `https://github.com/OWASP/ASVS/blob/v5.0.0_release/5.0/en/${ASVS_CHAPTERS[chapter]}.md`,
    };
}


/***/ }),

/***/ 40966:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ script),
/* harmony export */   l: () => (/* binding */ inView)
/* harmony export */ });
/** A rule's example: a Flask view with these statements, after the imports given. */
function inView(imports, ...statements) {
    const head = [
        imports,
        'from flask import Flask, request',
        '',
        'app = Flask(__name__)',
        '',
        "@app.post('/')",
        'def view():',
    ];
    return `${[...head, ...statements.map((statement) => `    ${statement}`)].join('\n').trimStart()}\n`;
}
/** A rule's example: these lines. */
function script(...lines) {
    return `${lines.join('\n')}\n`;
}


/***/ }),

/***/ 72334:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  X0: () => (/* binding */ injections),
  b: () => (/* binding */ isUnchecked),
  fC: () => (/* binding */ traceOf)
});

// EXTERNAL MODULE: ./build/src/change/test-code.js
var test_code = __webpack_require__(37616);
// EXTERNAL MODULE: ./build/src/gate/severity.js
var severity = __webpack_require__(20746);
// EXTERNAL MODULE: ./build/src/python/taint/values/sink-kind.js
var sink_kind = __webpack_require__(24262);
// EXTERNAL MODULE: ./build/src/support/group-by.js
var group_by = __webpack_require__(61958);
// EXTERNAL MODULE: ./build/src/python/models/own/written-names.js
var written_names = __webpack_require__(58406);
// EXTERNAL MODULE: ./build/src/python/syntax/walk.js
var walk = __webpack_require__(43097);
;// CONCATENATED MODULE: ./build/src/checkers/rules/security/analysis/declaration.js
// The row of a team's own models that would clear an injection finding.


const FILE = '`.code-broker/libraries/own.yml`';
function declarationFor(program, taint, sink, kind) {
    const way = [sink];
    for (let trail = taint.trail; trail; trail = trail.previous)
        way.unshift(trail.node);
    const advice = (call, section, rest = '') => nameOf(program, call).map((name) => `If \`${name}\` makes it safe, declare \`${section}: [{ name: ${name}, safe: [${kind}]${rest} }]\` in ${FILE} on the base branch.`);
    const calls = way.filter((node) => node.kind === 'Call');
    // A call is on the way twice when the input is passed to it and comes back.
    const passed = calls.filter((call, at) => call !== sink && calls.includes(call, at + 1));
    const checks = [...new Set(way.map((node) => program.index.scopeOf(node)))]
        .flatMap((scope) => scope.calls)
        .filter((call) => !way.includes(call) && (call.parent?.kind === 'Expr' || protects(call, way)))
        .filter((call) => way.some((node) => isBefore(program, call, node)))
        .filter(({ args }) => program.flow.inputsIn(args[0]).some(({ key }) => key === taint.key));
    return ([
        ...passed.flatMap((call) => advice(call, 'sanitisers')),
        ...checks.flatMap((call) => {
            if (call.parent?.kind !== 'Expr')
                return advice(call, 'guards');
            return mayRaise(program, call) ? advice(call, 'guards', ', raises: true') : [];
        }),
    ][0] ??
        `If a function of yours makes it safe, declare it under \`sanitisers\` or \`guards\` with \`safe: [${kind}]\` in ${FILE}.`);
}
function nameOf({ index }, { func }) {
    const value = index.resolve(func);
    const isOwn = (value?.kind === 'function' || value?.kind === 'class') && value.definition.parent.kind !== 'function';
    const names = isOwn ? [index.qualifiedName(value.definition)] : index.namesOf(func);
    // No function of the standard library is a team's own check.
    return names.filter((name) => (0,written_names/* isWellFormed */.U)(name) && !/^(builtins|os|re|logging|pathlib)\.|\[/.test(name));
}
function isBefore({ index }, call, node) {
    return index.scopeOf(call) === index.scopeOf(node) && call.start < node.start;
}
/** Whether the input goes on only when this test of an `if` is true. */
function protects(call, way) {
    const test = call.parent?.kind === 'UnaryOp' ? call.parent : call;
    const branch = test.parent;
    if (branch?.kind !== 'If')
        return false;
    const goesIn = way.some((node) => branch.body.some((statement) => (0,walk/* ancestorsOf */.Gw)(node).includes(statement)));
    return goesIn === (test === call);
}
function mayRaise({ index }, call) {
    const callee = index.calleeOf(call)?.definition;
    return callee !== undefined && (0,walk/* findAll */.JW)(callee.node, 'Raise').length > 0;
}

// EXTERNAL MODULE: ./build/src/support/memoise.js
var memoise = __webpack_require__(30772);
;// CONCATENATED MODULE: ./build/src/checkers/rules/security/analysis/input-keys.js


/**
 * A key for each way in which these inputs reach a sink: one for each route that runs both the source and the sink,
 * or else the source's own function. Moving a read of the request into a helper therefore adds none.
 */
function inputKeys(program, sink, inputs) {
    const toSink = routesTo(program, program.index.scopeOf(sink));
    const keys = inputs.flatMap(({ source, key }) => {
        const scope = sourceScope(program, source?.node ?? sink);
        const routes = [...routesTo(program, scope)].filter((route) => toSink.has(route));
        return (routes.length > 0 ? routes : [`${scope.path}::${scope.name}`]).map((route) => `${route}::${key}`);
    });
    return [...new Set(keys)].sort();
}
function sourceScope({ index }, node) {
    const definition = node.kind === 'Parameter' ? node.parent : undefined;
    return definition?.kind === 'FunctionDef' ? index.definitionOf(definition) : index.scopeOf(node);
}
const requestsByHandler = (0,memoise/* weakMemoise */.aD)(({ entryPoints }) => (0,group_by/* groupBy */.$)(entryPoints.filter(({ kind }) => kind === 'request'), ({ scope }) => scope));
/** As `path::handler`, with `#2` and so on for a handler's further routes. */
function routesTo(program, start) {
    const { index } = program;
    const routes = new Set();
    const scopes = new Set([start]);
    for (const scope of scopes) {
        const own = requestsByHandler(program).get(scope) ?? [];
        const { size } = new Set(own.map(({ wiring }) => `${wiring.path}:${wiring.line}`));
        for (let n = 1; n <= size; n++)
            routes.add(`${scope.path}::${scope.name}${n > 1 ? `#${n}` : ''}`);
        if (size === 0 && scope.kind === 'function')
            for (const { caller } of index.callsTo(scope))
                scopes.add(caller);
    }
    return routes;
}

// EXTERNAL MODULE: ./build/src/checkers/rules/security/analysis/senders.js
var senders = __webpack_require__(94658);
;// CONCATENATED MODULE: ./build/src/checkers/rules/security/analysis/proofs.js







const MAX_STEPS = 14;
/** Whether a taint is input that nothing has cleared for a kind of sink. */
function isUnchecked(taint, kind) {
    return (taint.origin === 'remote' || taint.origin === 'local') && (taint.checked & (0,sink_kind/* kinds */.E)(kind)) === 0;
}
/** One finding for each sink of a kind that input gets to, shown by its worst path. */
function injections(program, kind, injection, uses = program.flow.sinksReached(kind)) {
    const { index } = program;
    const inTest = (node) => node !== undefined && (0,test_code/* isTestFile */.hl)(index.moduleOf(node).file);
    const counts = ({ node }, { origin, source }) => (kind === 'code' && origin === 'local') || !(inTest(node) || inTest(source?.node));
    const graded = uses.flatMap((use) => {
        const proofs = use.inputs
            .filter((taint) => isUnchecked(taint, kind) && counts(use, taint))
            .flatMap((taint) => withSeverity({ use, taint }, injection));
        return proofs.sort((a, b) => (0,severity/* compareSeverity */.zK)(a.severity, b.severity)).slice(0, 1);
    });
    // One name that a function tests for, opens and removes is one fault.
    const placeOf = ({ use, taint }) => kind === 'path' ? `${taint.key} ${index.moduleOf(use.node).path} ${index.scopeOf(use.node).name}` : use;
    return [...(0,group_by/* groupBy */.$)(graded, placeOf).values()]
        .flatMap((proofs) => proofs.toSorted((a, b) => (0,severity/* compareSeverity */.zK)(a.severity, b.severity)).slice(0, 1))
        .map(({ use, use: { node }, taint, severity }) => ({
        ...index.locate(node),
        severity,
        subject: kind,
        inputs: inputKeys(program, node, use.inputs.filter((each) => isUnchecked(each, kind) && counts(use, each) && each.origin === taint.origin)),
        message: `${(0,senders/* describeInput */.e)(taint)} ${use.indirect ? `is written to a file that ${injection.effect}` : injection.effect}.`,
        trace: traceOf(program, taint, node, `it ${injection.effect}`),
        ifWrong: declarationFor(program, taint, node, kind),
    }));
}
function withSeverity(proof, { local, grade }) {
    const { use, taint } = proof;
    const remote = use.minor ? 'medium' : use.indirect ? 'high' : 'critical';
    const usual = taint.origin === 'remote' ? remote : use.minor ? undefined : local;
    const [own = usual, limit = usual] = [grade?.(proof), (0,senders/* limitOf */.L)(taint, use.kind)];
    if (!usual || !own || !limit || own === 'none' || limit === 'none')
        return [];
    // That a file of such a name exists matters only when a stranger asks.
    if (use.minor && use.kind === 'path' && (0,senders/* limitOf */.L)(taint, use.kind))
        return [];
    return [{ ...proof, severity: (0,severity/* milder */.IH)((0,severity/* milder */.IH)(own, limit), usual) }];
}
/** From the route, by way of the source, to `last`: one step to a line. */
function traceOf(program, taint, last, note) {
    const { index, contexts } = program;
    const backwards = [];
    for (let trail = taint.trail; trail; trail = trail.previous)
        backwards.push(index.step(trail.node, trail.note));
    const onLine = (a, b) => a.path === b?.path && a.line === b.line;
    const end = index.step(last, note);
    const steps = backwards
        .reverse()
        .filter((step, at, all) => at === 0 || !(onLine(step, all[at - 1]) || onLine(step, end)));
    const shown = steps.length > MAX_STEPS ? [...steps.slice(0, MAX_STEPS / 2), ...steps.slice(-MAX_STEPS / 2)] : steps;
    const source = taint.origin === 'remote' ? taint.source?.node : undefined;
    const scope = source && sourceScope(program, source);
    const route = scope ? contexts.of(scope).find(({ origin }) => origin.trigger.kind === 'request') : undefined;
    return [...(route ? [route.origin.wiring] : []), ...shown, end];
}


/***/ }),

/***/ 94658:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ limitOf),
/* harmony export */   e: () => (/* binding */ describeInput)
/* harmony export */ });
/* harmony import */ var _python_taint_values_taint_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51210);

/** To open the file or fetch the address that it is given is often what a function is for. */
function namesPlace({ isJoined }, sink) {
    return sink === 'url' || sink === 'redirect' || (sink === 'path' && !isJoined);
}
const SENDERS = {
    tool: {
        describe: (field) => `The tool's argument${field}, which a model chooses,`,
        limit: (taint, sink) => namesPlace(taint, sink) || (!taint.isJoined && ['command', 'program', 'sql'].includes(sink)) ? 'medium' : 'high',
    },
    reply: {
        describe: () => "A model's reply, which whatever it has read can steer,",
        limit: (taint, sink) => (namesPlace(taint, sink) || sink === 'html' ? 'medium' : 'high'),
    },
    widget: {
        describe: () => 'Input from the page',
        limit: (taint, sink) => (namesPlace(taint, sink) ? 'medium' : 'high'),
    },
    event: {
        describe: () => 'Input from a message or an event',
        limit: (taint, sink) => namesPlace(taint, sink) ? 'low' : sink === 'path' || sink === 'option' ? 'medium' : 'high',
    },
    member: {
        describe: () => 'A name from an archive, which can hold `../`,',
        limit: (_, sink) => (sink === 'path' ? 'medium' : 'none'),
    },
    stored: {
        describe: (field) => `Input that was stored in the field${field}`,
        limit: ({ shape }, sink) => (sink === 'html' && shape !== 'markup' ? 'medium' : 'high'),
    },
    parameter: {
        describe: (field) => `The parameter${field} of a public function`,
        // An entry of a dict or a field of an object is a setting, which may well be meant as a command.
        limit: ({ isJoined, key }, sink) => isJoined && /:\w+(\[[^a-z]*\])*$/i.test(key) && ['command', 'code', 'sql'].includes(sink) ? 'medium' : 'none',
    },
};
function limitOf(taint, sink) {
    return taint.source && SENDERS[taint.source.kind]?.limit(taint, sink);
}
function describeInput(taint) {
    const field = (0,_python_taint_values_taint_js__WEBPACK_IMPORTED_MODULE_0__/* .fieldOf */ ._F)(taint);
    const sender = taint.source && SENDERS[taint.source.kind];
    if (sender)
        return sender.describe(field ? ` \`${field}\`` : '');
    if (taint.origin === 'local')
        return 'Local input (an argument, standard input or the environment)';
    if (taint.source?.kind === 'message')
        return 'Input from the network';
    return field ? `The request's \`${field}\`` : 'Input from the request';
}


/***/ }),

/***/ 259:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   RY: () => (/* binding */ settingsNamed),
/* harmony export */   Tz: () => (/* binding */ callsIn),
/* harmony export */   Z9: () => (/* binding */ wordsOf),
/* harmony export */   ZL: () => (/* binding */ isForProduction),
/* harmony export */   ay: () => (/* binding */ remoteIn),
/* harmony export */   h: () => (/* binding */ firstInEachScope),
/* harmony export */   jn: () => (/* binding */ equalities),
/* harmony export */   lQ: () => (/* binding */ shippedModules),
/* harmony export */   nl: () => (/* binding */ shippedCalls),
/* harmony export */   sN: () => (/* binding */ isAlways),
/* harmony export */   t1: () => (/* binding */ isPasswordName),
/* harmony export */   ud: () => (/* binding */ modelMadeBy),
/* harmony export */   wt: () => (/* binding */ calleeName),
/* harmony export */   z2: () => (/* binding */ isWildcard)
/* harmony export */ });
/* harmony import */ var _change_test_code_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(37616);
/* harmony import */ var _python_semantic_control_flow_static_conditions_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(93641);
/* harmony import */ var _python_syntax_code_of_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(68719);
/* harmony import */ var _python_syntax_read_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9460);
/* harmony import */ var _python_syntax_walk_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(43097);
/* harmony import */ var _python_taint_values_value_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76739);
/* harmony import */ var _support_memoise_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(30772);







const DEVELOPMENT = /(^|[^a-z])(dev|devel|develop|development|local|debug|test|tests|testing|ci|examples?|samples?|docs?)([^a-z]|$)/;
const SWITCH = /debug|dev|test|prod|env|config|setting|mode|option|args/i;
/** The files under review that are attack surface: all but the tests. */
function shippedModules({ reach }) {
    return reach.reviewed.filter(({ file }) => !(0,_change_test_code_js__WEBPACK_IMPORTED_MODULE_2__/* .isTestFile */ .hl)(file));
}
/** The calls that are written with one of these last names. */
function callsIn(modules, name) {
    return modules.flatMap((module) => inventoryOf(module).calls).filter(({ func }) => name.test((0,_python_syntax_read_js__WEBPACK_IMPORTED_MODULE_3__/* .lastName */ .UK)(func) ?? ''));
}
function shippedCalls(program, name = /^/) {
    return callsIn(shippedModules(program), name);
}
const inventoryOf = (0,_support_memoise_js__WEBPACK_IMPORTED_MODULE_4__/* .weakMemoise */ .aD)((module) => {
    const settings = [];
    const comparisons = [];
    const calls = [];
    (0,_python_syntax_walk_js__WEBPACK_IMPORTED_MODULE_5__/* .walk */ .GG)(module.node, (node) => {
        if (node.kind === 'Call')
            calls.push(node);
        else if (node.kind === 'Compare' && /^[=!]=$/.test(node.ops.join()))
            comparisons.push(node);
        else
            settings.push(...settingsAt(node));
    });
    return { settings, comparisons, calls };
});
function settingsAt(node) {
    const owner = node.parent;
    if (node.kind === 'Keyword')
        return node.name ? [{ name: node.name, form: 'keyword', node, value: node.value, owner }] : [];
    if (node.kind === 'DictItem')
        return node.key?.kind === 'Str' ? [{ name: node.key.value, form: 'entry', node, value: node.value, owner }] : [];
    if (node.kind !== 'Assign' || !node.value)
        return [];
    const { value } = node;
    return node.targets.flatMap((target) => {
        if (target.kind === 'Name')
            return [{ name: target.id, form: 'variable', node, value }];
        if (target.kind === 'Attribute')
            return [{ name: target.attr, form: 'attribute', node, value, owner: target.value }];
        if (target.kind !== 'Subscript')
            return [];
        // With a computed key, the container's name says what is kept.
        const name = target.index.kind === 'Str'
            ? target.index.value
            : `${(0,_python_syntax_read_js__WEBPACK_IMPORTED_MODULE_3__/* .lastName */ .UK)(target.value) ?? ''}[${(0,_python_syntax_read_js__WEBPACK_IMPORTED_MODULE_3__/* .lastName */ .UK)(target.index) ?? ''}]`;
        return [{ name, form: 'item', node, value, owner: target.value }];
    });
}
/** By default, those that the change affects, since a setting in an unchanged file can take its value from a changed one. */
function settingsNamed({ index, reach }, test, modules) {
    return (modules ?? reach.affectedModules.filter(({ file }) => !(0,_change_test_code_js__WEBPACK_IMPORTED_MODULE_2__/* .isTestFile */ .hl)(file)))
        .flatMap((module) => inventoryOf(module).settings)
        .filter(({ name, node }) => test.test(name) && (modules ?? reach.scopes.has(index.scopeOf(node))));
}
/** Each `==` and `!=`, once with either operand first. */
function equalities(program) {
    return shippedModules(program)
        .flatMap((module) => inventoryOf(module).comparisons)
        .flatMap((node) => node.comparators.flatMap((right) => [
        { node, one: node.left, other: right },
        { node, one: right, other: node.left },
    ]));
}
/** Whether an expression is this constant on every path. */
function isAlways(program, expression, constant) {
    return (0,_python_taint_values_value_js__WEBPACK_IMPORTED_MODULE_1__/* .constantsOf */ .Lg)(program.flow.valueOf(expression))?.every((value) => value === constant) ?? false;
}
/** Whether an expression is `'*'`, or a list that has it. */
function isWildcard(program, expression) {
    const value = program.flow.valueOf(expression);
    return (value?.kind === 'sequence' ? value.items : [value]).some((item) => (0,_python_taint_values_value_js__WEBPACK_IMPORTED_MODULE_1__/* .textOf */ .b6)(item) === '*');
}
/** The remote input that an expression holds on some path. */
function remoteIn(program, expression) {
    return program.flow.inputsIn(expression).filter(({ origin }) => origin === 'remote');
}
/** The outside name of what a call calls, or else the name that the code writes. */
function calleeName(program, call) {
    if (call?.kind !== 'Call')
        return '';
    return (0,_python_taint_values_value_js__WEBPACK_IMPORTED_MODULE_1__/* .namesOf */ .eZ)(program.flow.valueOf(call.func))[0] ?? (0,_python_syntax_read_js__WEBPACK_IMPORTED_MODULE_3__/* .lastName */ .UK)(call.func) ?? '';
}
/** `api key` for `API_KEY` and for `apiKey`. */
function wordsOf(name) {
    return name
        .replace(/([a-z])([A-Z])/g, '$1 $2')
        .toLowerCase()
        .replace(/[^a-z]+/g, ' ')
        .trim();
}
/** Whether a name is that of a password itself, and not of its hash, field or address. */
function isPasswordName(name) {
    return /\b(pass(word|wd)?|pwd)$/.test(wordsOf(name ?? '')) && !/hash|crypt|has_|is_/i.test(name ?? '');
}
/** Whether a setting can be in force in production: it is under no switch, and in no file or class for development. */
function isForProduction({ index }, node) {
    const scope = index.scopeOf(node);
    const tests = (0,_python_syntax_walk_js__WEBPACK_IMPORTED_MODULE_5__/* .ancestorsOf */ .Gw)(node).flatMap((outer) => (outer.kind === 'If' ? (0,_python_syntax_code_of_js__WEBPACK_IMPORTED_MODULE_6__/* .codeOf */ .$)(outer.test) : []));
    const switches = (0,_python_semantic_control_flow_static_conditions_js__WEBPACK_IMPORTED_MODULE_0__/* .isInMainBlock */ .gR)(node) ? tests.filter((test) => !test.includes('__name__')) : tests;
    const isSwitched = switches.some((test) => scope.kind !== 'function' || SWITCH.test(test));
    return !isSwitched && !DEVELOPMENT.test(wordsOf(`${scope.path} ${scope.kind === 'class' ? scope.name : ''}`));
}
/** The model that `Model(...)` or `Model.objects.create(...)` makes. */
function modelMadeBy({ index }, call) {
    const callee = index.resolve(call.func);
    if (callee?.kind === 'class')
        return index.inherits(callee.definition, /^(django|flask_sqlalchemy|sqlalchemy|peewee)\./)
            ? callee.definition
            : undefined;
    return callee?.kind === 'external' && (0,_python_syntax_read_js__WEBPACK_IMPORTED_MODULE_3__/* .lastName */ .UK)(call.func) === 'create' ? callee.owner : undefined;
}
/** The first of the things in each function, for a fault that is mended once however often it shows there. */
function firstInEachScope({ index }, things) {
    return [...new Map(things.toReversed().map((thing) => [index.scopeOf(thing.node), thing])).values()];
}


/***/ }),

/***/ 24021:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   "default": () => (__WEBPACK_DEFAULT_EXPORT__),
/* harmony export */   hitOf: () => (/* binding */ hitOf)
/* harmony export */ });
/* harmony import */ var _python_syntax_code_of_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(68719);
/* harmony import */ var _python_syntax_walk_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(43097);
/* harmony import */ var _secrets_credentials_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(46465);
/* harmony import */ var _secrets_placeholders_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(13305);
/* harmony import */ var _analysis_citations_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(62866);
/* harmony import */ var _analysis_example_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(40966);
/* harmony import */ var _analysis_settings_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(259);







/** Put together here, so that no scanner takes this file for a leak. */
const MADE_UP_TOKEN = ['ghp', 'q7Rk2VnB9sLw4TzH'.repeat(3).slice(0, 36)].join('_');
function hitOf(path, { kind, line }, severity) {
    return { path, line, endLine: line, subject: kind, severity, message: `A credential is committed here: ${kind}.` };
}
/** Firebase's web configuration is sent to every browser: https://firebase.google.com/docs/projects/api-keys */
function isFirebaseWebKey(module, key) {
    const written = key.startsWith('AIza') ? (0,_python_syntax_walk_js__WEBPACK_IMPORTED_MODULE_3__/* .findAll */ .JW)(module.node, 'Str').filter(({ value }) => value.includes(key)) : [];
    return (written.length > 0 &&
        written.every((text) => {
            const statement = [text, ...(0,_python_syntax_walk_js__WEBPACK_IMPORTED_MODULE_3__/* .ancestorsOf */ .Gw)(text)].find(({ parent }) => parent && 'body' in parent);
            const code = (0,_python_syntax_code_of_js__WEBPACK_IMPORTED_MODULE_4__/* .codeOf */ .$)(statement ?? text);
            return /firebase|auth_?domain/i.test(code) && !/server|admin|fcm/i.test(code);
        }));
}
const SECRET_VARIABLE = /(PASSWORD|SECRET|TOKEN|(API|ACCESS)_?KEY)$/;
/** `os.environ['SERVICE_API_KEY'] = '...'` does what a line of `.env` would, and is how notebooks sign in. */
function exportedSecrets(program) {
    const { index } = program;
    return (0,_analysis_settings_js__WEBPACK_IMPORTED_MODULE_2__/* .settingsNamed */ .RY)(program, SECRET_VARIABLE, (0,_analysis_settings_js__WEBPACK_IMPORTED_MODULE_2__/* .shippedModules */ .lQ)(program)).flatMap(({ name, node, owner, value }) => {
        const isExported = owner?.kind === 'Attribute' || owner?.kind === 'Name' ? index.is(owner, 'os.environ') : false;
        if (!isExported || value.kind !== 'Str' || !/^[\w+=-]{16,}$/.test(value.value) || !(0,_secrets_placeholders_js__WEBPACK_IMPORTED_MODULE_5__/* .looksReal */ .X)(value.value))
            return [];
        if ((0,_secrets_credentials_js__WEBPACK_IMPORTED_MODULE_0__/* .findCredentials */ .g)(index.textOf(node)).length > 0 || !(0,_analysis_settings_js__WEBPACK_IMPORTED_MODULE_2__/* .isForProduction */ .ZL)(program, node))
            return [];
        const found = { kind: `value of \`${name}\``, line: value.line, value: value.value };
        return hitOf(index.moduleOf(node).path, found, 'high');
    });
}
/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = ({
    id: 'committed-credential',
    title: 'A live credential is in the source',
    dimension: 'security',
    ceiling: 'critical',
    cwe: 798,
    reason: 'Whoever can read the repository, now or from its history, can use it.',
    advice: 'Revoke it first: removing the line leaves it in the history. Then read its replacement from the environment.',
    citation: (0,_analysis_citations_js__WEBPACK_IMPORTED_MODULE_1__/* .asvs */ .c)(13, 3, 1),
    check: (program) => [
        ...(0,_analysis_settings_js__WEBPACK_IMPORTED_MODULE_2__/* .shippedModules */ .lQ)(program).flatMap((module) => (0,_secrets_credentials_js__WEBPACK_IMPORTED_MODULE_0__/* .findCredentials */ .g)(module.file.text)
            .filter(({ value }) => !(0,_secrets_placeholders_js__WEBPACK_IMPORTED_MODULE_5__/* .isPlaceholder */ .w)(value) && !isFirebaseWebKey(module, value))
            // Keys for Maps have Google's form too, and are often made to be published.
            .map((found) => hitOf(module.path, found, found.kind === 'Google API key' ? 'medium' : 'critical'))),
        ...exportedSecrets(program),
    ],
    bad: [
        (0,_analysis_example_js__WEBPACK_IMPORTED_MODULE_6__/* .script */ .K)(`TOKEN = '${MADE_UP_TOKEN}'  # flagged: critical`),
        (0,_analysis_example_js__WEBPACK_IMPORTED_MODULE_6__/* .script */ .K)('import os', '', `os.environ['MAIL_API_KEY'] = '${MADE_UP_TOKEN.slice(4, 24)}'  # flagged: high`),
    ],
    good: [(0,_analysis_example_js__WEBPACK_IMPORTED_MODULE_6__/* .script */ .K)('import os', '', "TOKEN = os.environ['GITHUB_TOKEN']")],
    doNotFlag: [
        { text: 'An obvious placeholder.', example: (0,_analysis_example_js__WEBPACK_IMPORTED_MODULE_6__/* .script */ .K)(`TOKEN = 'ghp_${'x'.repeat(36)}'`) },
        { text: 'Tests.', example: { files: { 'tests/test_api.py': (0,_analysis_example_js__WEBPACK_IMPORTED_MODULE_6__/* .script */ .K)(`TOKEN = '${MADE_UP_TOKEN}'`) } } },
    ],
});


/***/ }),

/***/ 3244:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ NEWER_SYNTAX),
/* harmony export */   a: () => (/* binding */ inOrder)
/* harmony export */ });
/** The syntax that Python 3.10 lacks, with the release that brought it. */
const NEWER_SYNTAX = {
    '`except*`': 11,
    'a starred index or annotation': 11,
    'a generic class': 12,
    'a generic function': 12,
    'a `type` statement': 12,
    'this f-string': 12,
    "a type parameter's default": 13,
    '`except` without brackets': 14,
    'a t-string': 14,
    'a lazy import': 15,
    '`*` in a comprehension': 15,
    '`**` in a comprehension': 15,
    '`+` in a pattern': 15,
};
/** Outer before inner. Of two with one span, the outer was noted last. */
function inOrder(marks) {
    return [...marks.values()].reverse().sort((a, b) => a.start - b.start || b.end - a.end);
}


/***/ }),

/***/ 56618:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ic: () => (/* binding */ applied),
/* harmony export */   J9: () => (/* binding */ outermost),
/* harmony export */   Kx: () => (/* binding */ PLACEHOLDER),
/* harmony export */   fh: () => (/* binding */ offsetBefore),
/* harmony export */   hc: () => (/* binding */ edit)
/* harmony export */ });
/** A name that nothing defines, so that a linter infers nothing from what it stands for. */
const PLACEHOLDER = '_newer_syntax_';
const edit = (start, end, text) => ({ start, end, text });
/** In order, without those that lie within another. */
function outermost(edits) {
    let reached = 0;
    return edits
        .toSorted((a, b) => a.start - b.start || a.end - b.end)
        .filter(({ start, end }) => start >= reached && (reached = end) >= 0);
}
function applied(text, edits) {
    const pieces = edits.map((each, i) => text.slice(edits[i - 1]?.end ?? 0, each.start) + each.text);
    return pieces.join('') + text.slice(edits.at(-1)?.end ?? 0);
}
/** Where an offset in the edited text was before. One inside a replacement goes to its start. */
function offsetBefore(edits, offset) {
    let growth = 0;
    for (const { start, end, text } of edits) {
        if (offset < start + growth + text.length)
            return Math.min(start, offset - growth);
        growth += text.length - (end - start);
    }
    return offset - growth;
}


/***/ }),

/***/ 52975:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   WW: () => (/* binding */ requoted),
/* harmony export */   cr: () => (/* binding */ literalsOf),
/* harmony export */   hn: () => (/* binding */ holdsTemplate),
/* harmony export */   pQ: () => (/* binding */ isFreeForm)
/* harmony export */ });
/* harmony import */ var _marks_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3244);
/* harmony import */ var _edits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(56618);
// Before Python 3.12 a field of an f-string could hold no backslash, no comment and none of the quotes around it.


/** Each can stand inside those before it. */
const QUOTES = ['"""', "'''", '"', "'"];
const OPENING = /^(\w*)("""|'''|"|')/;
/** The outermost literals. */
function literalsOf(marks) {
    const literals = [];
    const open = [];
    for (const mark of (0,_marks_js__WEBPACK_IMPORTED_MODULE_0__/* .inOrder */ .a)(marks).filter(({ kind }) => kind === 'literal' || kind === 'field' || kind === 'value')) {
        while ((open.at(-1)?.end ?? Infinity) <= mark.start)
            open.pop();
        const part = { ...mark, parts: [] };
        // A syntax error can leave fields whose literal never ended.
        if (open.length > 0 || mark.kind === 'literal')
            (open.at(-1)?.parts ?? literals).push(part);
        open.push(part);
    }
    return literals;
}
function openingOf(text, { start }) {
    const [, prefix = '', quote = ''] = OPENING.exec(text.slice(start, start + 5)) ?? [];
    return { prefix, quote };
}
const valuesOf = ({ parts }) => parts.flatMap((part) => (part.kind === 'value' ? part : valuesOf(part)));
const fieldDepthOf = ({ parts }) => parts.reduce((depth, part) => (part.kind === 'field' ? Math.max(depth, 1 + fieldDepthOf(part)) : depth), 0);
function gapsIn({ start, end }, parts) {
    return [...parts, { start: end }].map((part, i) => ({ start: parts[i - 1]?.end ?? start, end: part.start }));
}
/** Whether a literal uses a freedom that came with Python 3.12 (PEP 701). */
function isFreeForm(text, literal) {
    const { quote } = openingOf(text, literal);
    const forbidden = ['\\', quote, ...(quote.length === 1 ? ['\n'] : [])];
    const isFree = (value) => forbidden.some((each) => text.slice(value.start, value.end).includes(each)) ||
        gapsIn(value, value.parts).some(({ start, end }) => /#|![rsa]\s/.test(text.slice(start, end))) ||
        value.parts.some((inner) => isFreeForm(text, inner));
    return fieldDepthOf(literal) > 2 || valuesOf(literal).some(isFree);
}
function holdsTemplate(text, literal) {
    const inner = valuesOf(literal).flatMap(({ parts }) => parts);
    return /t/i.test(openingOf(text, literal).prefix) || inner.some((each) => holdsTemplate(text, each));
}
/**
 * Gives a literal and those inside it quotes that do not clash. The code in the fields is kept, and the text loses only
 * what may not stand there. An edit is undefined where the nesting is too deep for that.
 */
function requoted(text, literal, depth = 0) {
    const { start, end } = literal;
    const { prefix, quote } = openingOf(text, literal);
    const fresh = QUOTES[depth];
    if (!fresh || fieldDepthOf(literal) > 2 || (fresh.length === 1 && text.slice(start, end).includes('\n')))
        return [undefined];
    const replacing = (span, pattern, by) => Array.from(text.slice(span.start, span.end).matchAll(pattern), ({ 0: found, index }) => (0,_edits_js__WEBPACK_IMPORTED_MODULE_1__/* .edit */ .hc)(span.start + index, span.start + index + found.length, found.replace(/[^\n]/g, by)));
    const values = valuesOf(literal);
    const inside = { start: start + prefix.length + quote.length, end: end - quote.length };
    // A template is not a string, so its words must not be taken for a query that is put together.
    const isTemplate = /t/i.test(prefix);
    const unwanted = isTemplate ? /\\N\{[^}]*\}|[^{}:\n]+/g : depth > 0 ? /\\N\{[^}]*\}|["'\\]/g : /(?<!\\)\\*"/g;
    return [
        (0,_edits_js__WEBPACK_IMPORTED_MODULE_1__/* .edit */ .hc)(start, inside.start, (depth > 0 ? ' ' : '') + prefix.replace(/t/i, values[0] ? 'f' : '') + fresh),
        (0,_edits_js__WEBPACK_IMPORTED_MODULE_1__/* .edit */ .hc)(inside.end, end, fresh + (depth > 0 || /["']/.test(text[end] ?? '') ? ' ' : '')),
        ...gapsIn(inside, values).flatMap((gap) => replacing(gap, unwanted, '_')),
        ...values.flatMap((value) => gapsIn(value, value.parts).flatMap((gap) => replacing(gap, /#.*|\\|![\s\\]*[rsa](?=[\s\\#])/g, ' '))),
        ...values.flatMap((value) => value.parts.flatMap((inner) => requoted(text, inner, depth + 1))),
    ];
}


/***/ }),

/***/ 27603:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ mayBeNewer),
/* harmony export */   c: () => (/* binding */ usesIn)
/* harmony export */ });
/* harmony import */ var _support_attempt_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(28300);
/* harmony import */ var _expressions_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(79075);
/* harmony import */ var _marks_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3244);
/* harmony import */ var _parser_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(371);
/* harmony import */ var _literals_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(52975);
// Finds the syntax in a text that came after a given Python.





function usesIn(text, marks, minor) {
    const freeForm = (0,_literals_js__WEBPACK_IMPORTED_MODULE_3__/* .literalsOf */ .cr)(marks).filter((literal) => (0,_literals_js__WEBPACK_IMPORTED_MODULE_3__/* .isFreeForm */ .pQ)(text, literal));
    return [...(0,_marks_js__WEBPACK_IMPORTED_MODULE_1__/* .inOrder */ .a)(marks), ...freeForm.map((literal) => ({ ...literal, kind: 'this f-string' }))]
        .map(({ kind, start, end }) => ({
        syntax: kind,
        minor: _marks_js__WEBPACK_IMPORTED_MODULE_1__/* .NEWER_SYNTAX */ .E[kind],
        start,
        end,
    }))
        .filter((use) => use.minor > minor);
}
const GAP = String.raw `(?:[\s\\]|#.*\n){0,200}`;
/** Each matches wherever some new syntax is used, and seldom elsewhere. */
const SIGNS = [
    [15, /\blazy[\s\\]+(?:import|from)\b|^[ \t\f]*case[ \t\\([{+]/m],
    [14, /\bexcept(?<=^[ \t\f]*except)\b(?!(?: [\w.]+| \([\w.,\s]*\))?(?: as \w+)?:)/m],
    [13, /\b(?:def|class|type)[ \t\\][\s\\]*[\w\x80-\uffff]+[\s\\]*\[/],
    [12, /\btype[ \t\\][\s\\]*[\w\x80-\uffff]+[\s\\]*=/],
    [11, new RegExp(String.raw `[[,]${GAP}\*(?!\*|\w*\))|:${GAP}\*`)],
];
/** Each matches at the start of a bracket or a string that has to be read to tell. */
const CANDIDATES = [
    [15, new RegExp(String.raw `[[({]${GAP}\*(?!\*?[\w.]*[,):\]}])`, 'g')],
    [14, /\b(?:r?t|tr)["'](?<!\\..)/gi],
    // All but an f-string whose fields have no quote, comment, backslash or nesting.
    [12, /\b(?:r?f|fr)(["'])(?!(?:(?!\1)[^\\{\n]|\\[^{]|\{(?:[^"'\\#{}!\n]|!r(?!\s)){1,200}\}){1,500}\1)/gi],
];
const CANDIDATE_LENGTH = 2000;
/** False only when a text has no such syntax. A linter reads hundreds of files, and parsing them all would hold it up. */
function mayBeNewer(text, minor) {
    const after = (signs) => signs.filter(([since]) => since > minor).map(([, pattern]) => pattern);
    if (after(SIGNS).some((pattern) => pattern.test(text)))
        return true;
    const candidates = after(CANDIDATES).flatMap((pattern) => Array.from(text.matchAll(pattern), ({ index }) => index));
    // Where they are dense, parsing the whole text costs less.
    return (candidates.length * 200 > text.length + CANDIDATE_LENGTH ||
        candidates.some((start) => mayStartNewer(text.slice(start, start + CANDIDATE_LENGTH), minor)));
}
function mayStartNewer(excerpt, minor) {
    const marks = new Map();
    const p = new _parser_js__WEBPACK_IMPORTED_MODULE_2__/* .Parser */ .iX(excerpt, marks);
    p.next();
    (0,_support_attempt_js__WEBPACK_IMPORTED_MODULE_4__/* .attempt */ .C)(() => (0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__/* .atom */ .eU)(p));
    const isCutOff = excerpt.length === CANDIDATE_LENGTH && Math.max(p.end, p.failedAt) === CANDIDATE_LENGTH;
    return isCutOff || usesIn(excerpt, marks, minor).length > 0;
}


/***/ }),

/***/ 61807:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ writersOf),
/* harmony export */   m: () => (/* binding */ isTextField)
/* harmony export */ });
/* harmony import */ var _change_test_code_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(37616);
/* harmony import */ var _models_inputs_forms_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(29274);
/* harmony import */ var _semantic_scopes_methods_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(67917);
/* harmony import */ var _syntax_code_of_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(68719);
/* harmony import */ var _syntax_read_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9460);
/* harmony import */ var _syntax_walk_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(43097);
// A field of a database model holds input when some code is seen to write input to it.






const DJANGO_TEXT = /^django\.db\.models\.(Char|Text|JSON|Binary)Field$/;
const COLUMN = /^(flask_)?sqlalchemy\..*\b(Column|mapped_column)$/;
const COLUMN_TEXT = /\b(String|Text|Unicode(Text)?|VARCHAR|TEXT|JSONB?|LargeBinary|str|bytes)\b/;
const WRITES = /^a?(create|update|get_or_create|update_or_create)$/;
/** Of the files that name both a model and its field. */
const MAX_FILES = 20;
/** Whether a class declares a column that takes any text. */
function isTextField({ model, name }, index) {
    const [binding] = model.bindings.get(name) ?? [];
    if (binding?.kind !== 'assignment' || binding.value?.kind !== 'Call')
        return false;
    const { value, annotation } = binding;
    if (value.keywords.some((keyword) => keyword.name === 'choices'))
        return false;
    if (index.is(value.func, DJANGO_TEXT))
        return true;
    return index.is(value.func, COLUMN) && [value, annotation].some((one) => one && COLUMN_TEXT.test((0,_syntax_code_of_js__WEBPACK_IMPORTED_MODULE_1__/* .codeOf */ .$)(one)));
}
function writersOf({ model, name }, index) {
    const isModel = (definition) => definition !== undefined && index.mro(definition).includes(model);
    const classOf = (expression) => {
        const value = expression && index.resolve(expression);
        if (value?.kind === 'external')
            return WRITES.test((expression && (0,_syntax_read_js__WEBPACK_IMPORTED_MODULE_2__/* .lastName */ .UK)(expression)) ?? '') ? value.owner : undefined;
        return value?.kind === 'class' || value?.kind === 'instance' ? value.definition : undefined;
    };
    const writers = [];
    const note = (node) => {
        if (node.kind === 'Keyword' && node.name === name && node.parent?.kind === 'Call') {
            if (isModel(classOf(node.parent.func)))
                writers.push({ value: node.value });
        }
        else if (node.kind === 'Assign' && node.value) {
            const { targets, value } = node;
            if (targets.some((one) => one.kind === 'Attribute' && one.attr === name && isModel(classOf(one.value))))
                writers.push({ value });
            // `model = Note` in the `Meta` of a form or a serializer.
            const meta = targets.some((one) => one.kind === 'Name' && one.id === 'model') ? index.scopeOf(node) : undefined;
            if (meta?.kind !== 'class' || meta.parent.kind !== 'class' || !isModel(classOf(value)))
                return;
            const data = (0,_models_inputs_forms_js__WEBPACK_IMPORTED_MODULE_0__/* .validatedData */ .x)(index, meta.parent, 'whole');
            const input = typeof data === 'object' && 'entries' in data ? data.entries[name] : undefined;
            if (input)
                writers.push({ form: meta.parent, input });
        }
    };
    const files = index.project.words
        .filesWith((0,_semantic_scopes_methods_js__WEBPACK_IMPORTED_MODULE_3__/* .shortName */ .EU)(model))
        .filter((file) => !(0,_change_test_code_js__WEBPACK_IMPORTED_MODULE_4__/* .isTestFile */ .hl)(file) && !file.path.includes('migrations/'))
        .filter(({ text }) => text.includes(name) || text.includes('__all__'));
    for (const { path } of files.slice(0, MAX_FILES)) {
        const module = index.moduleAt(path);
        if (module)
            (0,_syntax_walk_js__WEBPACK_IMPORTED_MODULE_5__/* .walk */ .GG)(module.node, note);
    }
    return writers;
}


/***/ }),

/***/ 13305:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ looksReal),
/* harmony export */   w: () => (/* binding */ isPlaceholder)
/* harmony export */ });
const PLACEHOLDER = /example|sample|dummy|fake|placeholder|your|redacted|change_?-?me|xxxx|0000|12345|abcdef/i;
/** Where a shell, a template or a format string puts the real value, or a tool decrypts it. */
const SUBSTITUTION = /^[$%<]|\$[{(]|\{\{|\{\w*\}|%\(|^ENC[[(]|\*\*\*|\.\.\./;
/** Words and numbers, joined in any of the usual styles, are a name or a phrase. */
const WORDS = /^(?:(?:[A-Z]?[a-z]{2,20}(?![a-z])|[A-Z]{2,20}(?![A-Z])|\d{1,4}(?![\da-z]))[-_./: ]*)+$/;
/** The name of a resource, such as `shop-s3-login-v2`. */
const RESOURCE = /^[a-z]+\d{0,2}[a-z]?(?:[-_.](?:[a-z]+(?:\d{1,2}[a-z]?)?|\d{1,4}))+$/;
const MIN_DISTINCT_CHARACTERS = 10;
/** Whether a value in an issuer's format only stands for a credential. */
function isPlaceholder(value) {
    // A private key is long enough to hold a short word, or a run of zeros, by chance.
    const telling = value.length > 300 ? value.replace(/[\w+/]{40,}/g, '') : value;
    return PLACEHOLDER.test(telling) || new Set(value).size < MIN_DISTINCT_CHARACTERS;
}
/** Whether a password was made to be hard to guess, unlike `postgres`, `local-dev-2` or `${PASSWORD}`. */
function looksReal(value) {
    if (PLACEHOLDER.test(value) || SUBSTITUTION.test(value) || /test|insecure|secret|passw|replace/i.test(value))
        return false;
    const isName = WORDS.test(value) || RESOURCE.test(value);
    return new Set(value).size >= 8 && /[a-z]/i.test(value) && /[^a-z_./-]/.test(value) && !isName;
}


/***/ })

};
