export const id = 4262;
export const ids = [4262];
export const modules = {

/***/ 41703:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   dependencyChanges: () => (/* binding */ dependencyChanges)
/* harmony export */ });
/* harmony import */ var _python_models_packaging_dependency_files_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(98436);
/* harmony import */ var _python_models_packaging_distributions_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(65204);
/* harmony import */ var _support_distinct_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(87081);
/* harmony import */ var _support_group_by_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(61958);




/** Python itself, and the sections of Pipfile.lock. */
const NO_PACKAGE = /^(python|_meta|hash|requires|default|develop)$|\[/;
/** `paths` are the changed files that list dependencies. What only a lock file changes comes last. */
async function dependencyChanges({ head, base = head }, paths) {
    const sides = await Promise.all(paths.toSorted().map((path) => Promise.all([listedIn(base, path), listedIn(head, path)])));
    // A lock file that comes or goes as a whole changes how packages are pinned, and not which are used.
    const isWholeLock = (some, others) => others.length === 0 && some[0]?.isLocked === true;
    const readable = sides.flatMap(([before, after]) => before && after && !isWholeLock(before, after) && !isWholeLock(after, before) ? { before, after } : []);
    const changes = [false, true].flatMap((isLock) => {
        const packagesIn = (side) => (0,_support_group_by_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$)(readable.flatMap((file) => file[side]).filter(({ isLocked }) => isLocked === isLock), ({ name }) => (0,_python_models_packaging_distributions_js__WEBPACK_IMPORTED_MODULE_1__/* .plain */ .pj)(name));
        const [before, after] = [packagesIn('before'), packagesIn('after')];
        return (0,_support_distinct_js__WEBPACK_IMPORTED_MODULE_3__/* .distinct */ .d)([...after.keys(), ...before.keys()]).flatMap((key) => changeOf(before.get(key) ?? [], after.get(key) ?? []));
    });
    return (0,_support_distinct_js__WEBPACK_IMPORTED_MODULE_3__/* .distinct */ .d)(changes, ({ name }) => (0,_python_models_packaging_distributions_js__WEBPACK_IMPORTED_MODULE_1__/* .plain */ .pj)(name));
}
/** Undefined for a file that cannot be read, which says nothing about what it had. */
async function listedIn(snapshot, path) {
    if (!snapshot.paths.has(path))
        return [];
    const text = await snapshot.read(path);
    if (text === undefined)
        return undefined;
    const { names, versions = [], kind } = (0,_python_models_packaging_dependency_files_js__WEBPACK_IMPORTED_MODULE_0__/* .dependenciesIn */ .Ti)(path, text);
    if (kind === 'unknown' && names.length === 0)
        return undefined;
    const byName = (0,_support_group_by_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$)(versions, ([name]) => name);
    const isLocked = /\.lock$|pylock/.test(path);
    return (0,_support_distinct_js__WEBPACK_IMPORTED_MODULE_3__/* .distinct */ .d)(names.filter((name) => !NO_PACKAGE.test(name))).flatMap((name) => (byName.get(name) ?? [[name, '']]).map(([, version]) => ({
        name,
        version: version.replace(/^==?(?=\d)/, ''),
        path,
        isLocked,
        text,
    })));
}
function changeOf(before, after) {
    const onlyIn = (some, others) => some.find(({ version }) => !others.some((other) => other.version === version));
    const [was, is] = [onlyIn(before, after), onlyIn(after, before)];
    const found = is ?? was;
    if (!found)
        return [];
    const place = { kind: 'dependency', name: found.name, path: found.path, line: lineOf(found) };
    if (before.length === 0)
        return [{ ...place, status: 'new', detail: found.version || undefined }];
    if (after.length === 0)
        return [{ ...place, status: 'removed' }];
    return is
        ? [
            {
                ...place,
                status: 'changed',
                detail: `${(was ?? before[0])?.version || 'any version'} to ${is.version || 'any version'}`,
            },
        ]
        : [];
}
function lineOf({ name, version, text, isLocked }) {
    const lines = text.replaceAll('\0', '').split(/\r\n?|\n/);
    const isNamed = (line) => line
        .replace(/#.*/, '')
        .split(/[^\w.-]+/)
        .includes(name);
    const exact = lines.findIndex((line) => isNamed(line) && (isLocked ? line.startsWith('name') : line.replace(/\s/g, '').includes(version)));
    return Math.max(exact < 0 ? lines.findIndex(isNamed) : exact, 0) + 1;
}


/***/ }),

/***/ 9460:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $2: () => (/* binding */ withoutCall),
/* harmony export */   Ex: () => (/* binding */ isTarget),
/* harmony export */   Nf: () => (/* binding */ argumentOf),
/* harmony export */   UK: () => (/* binding */ lastName),
/* harmony export */   VO: () => (/* binding */ isConstant),
/* harmony export */   XL: () => (/* binding */ keywordOf),
/* harmony export */   ZE: () => (/* binding */ elementsOf),
/* harmony export */   _P: () => (/* binding */ dottedName),
/* harmony export */   aA: () => (/* binding */ isSuperCall)
/* harmony export */ });
/** `a.b.c` as written; undefined for anything but a chain of names. */
function dottedName(expression) {
    if (expression.kind === 'Name')
        return expression.id;
    if (expression.kind !== 'Attribute')
        return undefined;
    const owner = dottedName(expression.value);
    return owner && `${owner}.${expression.attr}`;
}
/** The last name of `a.b().c` or `c`. */
function lastName(expression) {
    if (expression.kind === 'Name')
        return expression.id;
    return expression.kind === 'Attribute' ? expression.attr : undefined;
}
function keywordOf(call, name) {
    return call.keywords.find((keyword) => keyword.name === name)?.value;
}
/** The argument given at a position, from 0, or by keyword. */
function argumentOf(call, position, keyword) {
    const shifted = call.args.slice(0, position + 1).some((argument) => argument.kind === 'Starred');
    return (shifted ? undefined : call.args[position]) ?? (keyword ? keywordOf(call, keyword) : undefined);
}
/** `route` for both `@route` and `@route('/')`. */
function withoutCall(expression) {
    return expression.kind === 'Call' ? expression.func : expression;
}
/** The items of a list, tuple or set that is written out. */
function elementsOf(expression) {
    return expression && 'elements' in expression ? expression.elements : undefined;
}
function isConstant(expression, value) {
    return expression?.kind === 'Constant' && expression.value === value;
}
/** Whether an expression is assigned to, not read. */
function isTarget(node) {
    const { parent } = node;
    if (!parent)
        return false;
    if (parent.kind === 'Tuple' || parent.kind === 'List' || parent.kind === 'Starred')
        return isTarget(parent);
    if (parent.kind === 'Assign')
        return parent.targets.some((target) => target === node);
    return parent.kind !== 'AugAssign' && 'target' in parent && parent.target === node;
}
function isSuperCall(node) {
    return node.kind === 'Call' && dottedName(node.func) === 'super';
}


/***/ })

};
