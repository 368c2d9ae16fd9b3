export const id = 5281;
export const ids = [5281];
export const modules = {

/***/ 3630:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ diskEntry),
/* harmony export */   G: () => (/* binding */ walk)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);


/** Folders that tools fill, which a project under git would ignore. */
const TOOL_FOLDER = /^(\.git|\.hg|\.svn|\.tox|\.nox|\.eggs|\.\w+_cache|__pycache__|node_modules|site-packages)$/;
/** Never follows a link. A folder counts only when it is another repository. */
function diskEntry(file) {
    let stats;
    try {
        stats = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(file);
    }
    catch {
        return undefined;
    }
    if (stats.isSymbolicLink())
        return { kind: 'link' };
    if (stats.isDirectory())
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(file, '.git')) ? { kind: 'submodule' } : undefined;
    return stats.isFile() ? { kind: 'file' } : undefined;
}
/** The files at or below `start`; undefined as soon as there are more than `limit`. */
function walk(root, start, limit) {
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, start)).isDirectory()) {
        const entry = diskEntry((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, start));
        return new Map(entry ? [[start, entry]] : []);
    }
    const tree = new Map();
    const folders = [start];
    for (const folder of folders) {
        for (const item of (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, folder), { withFileTypes: true })) {
            const path = node_path__WEBPACK_IMPORTED_MODULE_1__.posix.join(folder, item.name);
            if (item.isSymbolicLink())
                tree.set(path, { kind: 'link' });
            else if (item.isFile())
                tree.set(path, { kind: 'file' });
            else if (item.isDirectory() && !TOOL_FOLDER.test(item.name) && !(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, path, 'pyvenv.cfg'))) {
                folders.push(path);
            }
        }
        if (tree.size + folders.length > limit)
            return undefined;
    }
    return tree;
}


/***/ }),

/***/ 18934:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   SC: () => (/* binding */ commitTree),
/* harmony export */   Vz: () => (/* binding */ stagedTree),
/* harmony export */   cn: () => (/* binding */ workingTree)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _support_attempt_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(28300);
/* harmony import */ var _support_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(51622);
/* harmony import */ var _disk_tree_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3630);
/* harmony import */ var _source_file_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(64636);






const KINDS = { '120000': 'link', '160000': 'submodule' };
/** Git refuses to check such a path out, but a crafted commit can hold one. */
const ESCAPING = /(^|[/\\])\.\.([/\\]|$)|^[/\\]/;
function parse(records, idField) {
    const tree = new Map();
    for (const record of records) {
        const tab = record.indexOf('\t');
        const fields = record.slice(0, tab).split(' ');
        const path = record.slice(tab + 1);
        if (ESCAPING.test(path))
            throw new _support_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UsageError */ .e(`The path ${path} leaves the repository. Remove it from the commit.`);
        tree.set(path, { kind: KINDS[fields[0] ?? ''] ?? 'file', id: fields[idField] });
    }
    return tree;
}
async function commitTree(git, commit) {
    return parse(await git.records('ls-tree', '-r', '-z', '--full-tree', commit), 2);
}
async function stagedTree(git) {
    const records = await git.records('ls-files', '--stage', '-z');
    const conflict = records.find((record) => !/^\d+ \w+ 0\t/.test(record))?.split('\t')[1];
    if (conflict)
        throw new _support_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UsageError */ .e(`${conflict} has an unresolved merge conflict. Resolve it and stage it first.`);
    return parse(records, 1);
}
/** Tracked files as they are on disk, and untracked ones that git does not ignore. */
async function workingTree(git) {
    const [flagged, status] = await Promise.all([
        git.records('ls-files', '--stage', '-v', '-z'),
        git.records('status', '--porcelain', '-z', '--no-renames', '--untracked-files=all', '--ignore-submodules=dirty'),
    ]);
    const tree = parse(flagged.map((record) => record.slice(2)), 1);
    // Status does not look at files marked assume-unchanged (a lower-case tag) or skip-worktree (S).
    for (const record of flagged.filter((line) => /^[a-zS]/.test(line))) {
        const path = record.slice(record.indexOf('\t') + 1);
        const file = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(git.cwd, path);
        const entry = (0,_disk_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .diskEntry */ .E)(file);
        // A sparse checkout leaves skip-worktree files off the disk, and they are not deleted.
        if (!entry && !/^s/i.test(record))
            tree.delete(path);
        if (entry?.kind === 'file' && (0,_support_attempt_js__WEBPACK_IMPORTED_MODULE_5__/* .attempt */ .C)(() => (0,_source_file_js__WEBPACK_IMPORTED_MODULE_3__/* .blobId */ .zA)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file))) !== tree.get(path)?.id)
            tree.set(path, entry);
    }
    for (const record of status.filter((line) => line[1] !== ' ')) {
        const path = record.slice(3).replace(/\/$/, '');
        const entry = (0,_disk_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .diskEntry */ .E)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(git.cwd, path));
        if (entry)
            tree.set(path, entry);
        // A name that was not UTF-8 cannot be opened as it was decoded, and is then listed as unreadable.
        else if (path.includes('\uFFFD') && record[1] !== 'D')
            tree.set(path, { kind: 'file' });
        else
            tree.delete(path);
    }
    return tree;
}


/***/ }),

/***/ 13241:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  B: () => (/* binding */ History)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/src/support/errors.js
var errors = __webpack_require__(51622);
;// CONCATENATED MODULE: ./build/src/change/origin.js


/** A checkout's remote. It is asked with the checkout's own credentials, and with the token if those do not serve. */
class Origin {
    checkout;
    scratch;
    credential;
    needsToken = false;
    constructor(checkout, scratch, credential) {
        this.checkout = checkout;
        this.scratch = scratch;
        this.credential = credential;
    }
    async ask(command) {
        const { credential } = this;
        const url = credential && urlOn(credential.server, await this.checkout.attempt('config', 'remote.origin.url'));
        if (!credential || !url)
            return command([], 'origin');
        if (!this.needsToken) {
            // Git's credential manager would wait for someone to sign in.
            const answer = await command(['-c', 'credential.interactive=false'], 'origin').catch(() => undefined);
            if (answer !== undefined)
                return answer;
        }
        const { remoteSettings, withRelay } = await Promise.all(/* import() */[__webpack_require__.e(4942), __webpack_require__.e(3293), __webpack_require__.e(4742)]).then(__webpack_require__.bind(__webpack_require__, 34742));
        const answer = await withRelay(url, credential.token, (relay) => {
            const file = (0,external_node_path_.join)(this.scratch, 'relay.config');
            (0,external_node_fs_.writeFileSync)(file, remoteSettings('code-broker-relay', relay));
            return command(['-c', `include.path=${file}`], 'code-broker-relay');
        });
        this.needsToken = true;
        return answer;
    }
}
/** The web address of a remote that is on `server`. With `ssh-key`, actions/checkout leaves an SSH address. */
function urlOn(server, remote = '') {
    const { origin, hostname } = new URL(server);
    const prefix = [`${origin}/`, `git@${hostname}:`].find((start) => remote.startsWith(start));
    const repository = prefix && /^([\w-]+\/[\w.-]+?)(\.git)?\/?$/.exec(remote.slice(prefix.length))?.[1];
    return repository && `${origin}/${repository}.git`;
}

;// CONCATENATED MODULE: ./build/src/change/history.js




/** The last is the depth that git itself uses to mean everything. */
const DEPTHS = [32, 512, 2147483647];
/**
 * A repository's commits, with those that a shallow clone lacks fetched on demand. Fetches go into a scratch
 * repository that borrows the checkout's objects, so the checkout itself stays exactly as it was.
 */
class History {
    checkout;
    scratch;
    /** Reads every commit that this history has returned. */
    git;
    borrowed = false;
    origin;
    constructor(checkout, scratch, credential) {
        this.checkout = checkout;
        this.scratch = scratch;
        this.git = checkout;
        this.origin = new Origin(checkout, scratch, credential);
    }
    /** Whether the commit is here, or could be fetched. */
    async obtain(sha) {
        if (await this.git.commit(sha))
            return true;
        return this.fetch([sha], DEPTHS[0]).then(() => true, () => false);
    }
    /** The tip of a branch of the remote, fetched if the clone does not track it. */
    async remoteBranch(name) {
        const tracked = await this.checkout.commit(`refs/remotes/origin/${name}`);
        if (tracked)
            return tracked;
        const listing = await this.origin
            .ask((options, remote) => this.checkout.text(...options, 'ls-remote', remote, `refs/heads/${name}`))
            .catch(cannotFetch);
        return listing.split('\t')[0] || undefined;
    }
    /** Read from the commit itself, because a shallow clone hides the parents of its oldest commits. */
    async parents(sha) {
        const header = (await this.git.text('cat-file', 'commit', sha)).split('\n\n')[0] ?? '';
        return header.match(/(?<=^parent )\w+$/gm) ?? [];
    }
    /** The commits that a merge in progress brings in. A cherry-pick, a rebase or a squash makes the user's own commit, and has none. */
    async merging() {
        const file = await gitPath(this.checkout, 'MERGE_HEAD');
        if ((0,external_node_fs_.existsSync)(file))
            return (0,external_node_fs_.readFileSync)(file, 'utf8').match(/^[0-9a-f]+$/gm) ?? [];
        // The pre-merge-commit hook runs before that file is written.
        const named = Object.keys(process.env).flatMap((name) => /^GITHEAD_([0-9a-f]{40,64})$/.exec(name)?.[1] ?? []);
        return named.length > 0 ? (await this.checkout.commits(named)).flatMap((commit) => commit ?? []) : [];
    }
    /** Undefined when the two have no history in common. */
    async mergeBase(a, b) {
        for (const depth of DEPTHS) {
            const base = await this.git.attempt('merge-base', a, b);
            if (await this.isFinal(a, b, base))
                return base;
            await this.fetch([a, b], depth).catch(cannotFetch);
        }
        return this.git.attempt('merge-base', a, b);
    }
    /** In a shallow clone, a nearer common ancestor may be hidden behind any shallow commit newer than the one found. */
    async isFinal(a, b, base) {
        if (base === a || base === b)
            return true;
        const shallowCommits = await this.shallowCommits();
        if (base && shallowCommits.size === 0)
            return true;
        const newer = await this.git.attempt('rev-list', a, b, ...(base ? [`^${base}`] : []));
        return newer !== undefined && !newer.split('\n').some((commit) => shallowCommits.has(commit));
    }
    async shallowCommits() {
        const file = await gitPath(this.git, 'shallow');
        return new Set((0,external_node_fs_.existsSync)(file) ? (0,external_node_fs_.readFileSync)(file, 'utf8').split('\n').filter(Boolean) : []);
    }
    async fetch(commits, depth) {
        if (!this.borrowed)
            await this.borrow();
        const limit = (await this.shallowCommits()).size > 0 ? [`--depth=${depth}`] : [];
        const quietly = ['--quiet', '--no-tags', '--no-recurse-submodules', '--no-auto-gc', '--no-filter'];
        const fetch = (...wanted) => this.origin.ask((options, remote) => this.git.text(...options, 'fetch', ...quietly, ...limit, '--end-of-options', remote, ...wanted));
        // A commit that was never pushed fails the request, though the other's history may be all that is missing.
        await fetch(...commits).catch(() => fetch(...commits.slice(0, 1)));
    }
    async borrow() {
        const dir = (0,external_node_path_.join)(this.scratch, 'history.git');
        const format = await this.checkout.text('rev-parse', '--show-object-format');
        const git = this.checkout.at(dir);
        await git.text('init', '--quiet', '--bare', '--template=', `--object-format=${format}`);
        (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(dir, 'objects', 'info', 'alternates'), `${await gitPath(this.checkout, 'objects')}\n`);
        const shallow = await gitPath(this.checkout, 'shallow');
        if ((0,external_node_fs_.existsSync)(shallow))
            (0,external_node_fs_.copyFileSync)(shallow, (0,external_node_path_.join)(dir, 'shallow'));
        for (const file of await this.remoteConfigFiles())
            await git.text('config', '--add', 'include.path', file);
        this.git = git;
        this.borrowed = true;
    }
    /** The checkout's files that hold the remote and its credentials. Git reads them; this process never does. */
    async remoteConfigFiles() {
        const listing = await this.checkout.text('config', '--local', '--includes', '--show-origin', '--name-only', '-lz');
        const settings = [...listing.matchAll(/file:([^\0]+)\0(?:remote|http|credential|url)\./g)];
        return new Set(settings.map((match) => (0,external_node_path_.resolve)(this.checkout.cwd, match[1] ?? '')));
    }
}
async function gitPath(git, name) {
    return (0,external_node_path_.resolve)(git.cwd, await git.text('rev-parse', '--git-path', name));
}
function cannotFetch(error) {
    throw new errors/* UsageError */.e(`The clone lacks the history that this review needs, and fetching it failed (${(0,errors/* messageOf */.b)(error)}). ` +
        'Set `fetch-depth: 0` on actions/checkout, or run `git fetch --unshallow`.');
}


/***/ }),

/***/ 87622:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   YQ: () => (/* binding */ projectRoot),
/* harmony export */   nx: () => (/* binding */ inside),
/* harmony export */   x5: () => (/* binding */ locate)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _support_attempt_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(28300);
/* harmony import */ var _support_errors_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(51622);
/* harmony import */ var _system_git_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(40531);
/* harmony import */ var _disk_tree_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3630);
/* harmony import */ var _git_trees_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(18934);
/* harmony import */ var _history_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(13241);
/* harmony import */ var _range_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(80671);
/* harmony import */ var _tree_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(57148);










const MAX_FILES = 500_000;
/** A folder without git that holds more than this is taken for a home or download folder, not one project. */
const MAX_SURROUNDINGS = 20_000;
async function locate(request) {
    const { cwd, targets: given, selection, scratch, signal, credential } = request;
    const here = existing('', cwd);
    const paths = given.map((target) => (selection.kind === 'target' ? existing : node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(here, target));
    const { root, hasGit } = await rootOf(here, paths, selection, signal);
    const targets = (paths.length > 0 ? paths : [root]).map((path) => {
        const target = inside(root, path);
        if (target === undefined)
            throw new _support_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .UsageError */ .e(`${path} is outside ${root}. Review each project on its own.`);
        return target;
    });
    if (!hasGit)
        return { root, targets, ...withoutGit(root, targets) };
    const checkout = new _system_git_js__WEBPACK_IMPORTED_MODULE_2__/* .Git */ .T(root, signal);
    const history = new _history_js__WEBPACK_IMPORTED_MODULE_5__/* .History */ .B(checkout, scratch, credential);
    const range = await (0,_range_js__WEBPACK_IMPORTED_MODULE_8__/* .resolveRange */ .S)(history, selection);
    const treeOf = async (name) => {
        if (name === 'empty')
            return new Map();
        if (name === 'staged')
            return (0,_git_trees_js__WEBPACK_IMPORTED_MODULE_4__/* .stagedTree */ .Vz)(checkout);
        return name === 'working-tree' ? (0,_git_trees_js__WEBPACK_IMPORTED_MODULE_4__/* .workingTree */ .cn)(checkout) : (0,_git_trees_js__WEBPACK_IMPORTED_MODULE_4__/* .commitTree */ .SC)(history.git, name);
    };
    const [listed, base, tip, merged] = await Promise.all([
        treeOf(range.head),
        range.base ? treeOf(range.base) : undefined,
        range.tip && range.tip !== range.base ? treeOf(range.tip) : undefined,
        Promise.all((range.merged ?? []).map(treeOf)),
    ]);
    if (listed.size > MAX_FILES && [...listed.keys()].filter((path) => _tree_js__WEBPACK_IMPORTED_MODULE_6__/* .PYTHON_SUFFIX */ .bR.test(path)).length > MAX_FILES)
        throw new _support_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .UsageError */ .e(`${root} holds over ${MAX_FILES} Python files, which is more than one review can read.`);
    const known = [...listed.keys(), ...(base?.keys() ?? [])];
    const unlisted = targets.filter((target) => target !== '' && !known.some((path) => (0,_tree_js__WEBPACK_IMPORTED_MODULE_6__/* .isWithin */ .UO)(path, target)));
    if (base && unlisted[0])
        throw new _support_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .UsageError */ .e(`${unlisted[0]} is in neither the base nor the head. Check the path.`);
    // A path that git ignores is still reviewed when it is asked for by name.
    const head = new Map([...listed, ...walkAll(root, unlisted)]);
    return { root, targets, range, head, base, tip, merged, git: history.git };
}
/** The folder that a review of these targets gives its paths from. */
async function projectRoot(cwd, targets = []) {
    const here = existing('', cwd);
    return (await rootOf(here, targets.map((target) => existing(here, target)), { kind: 'target' })).root;
}
async function rootOf(here, paths, selection, signal) {
    // With GIT_DIR set, as in a hook, git takes whichever folder it starts in for the root.
    const start = selection.kind === 'target' && paths[0] && !process.env.GIT_DIR ? folderOf(paths[0]) : here;
    const top = await repositoryRoot(new _system_git_js__WEBPACK_IMPORTED_MODULE_2__/* .Git */ .T(start, signal), selection);
    const isBelow = paths.every((path) => inside(here, path) !== undefined);
    return { root: top ?? (isBelow ? here : commonFolder(paths)), hasGit: Boolean(top) };
}
async function repositoryRoot(git, selection) {
    try {
        return node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native(await git.text('rev-parse', '--show-toplevel'));
    }
    catch (error) {
        if (selection.kind === 'target')
            return undefined;
        const cause = (0,_support_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .messageOf */ .b)(error).replace(/^not a git repository.*/, `${git.cwd} is not in a git repository`);
        throw new _support_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .UsageError */ .e(`There is no change to review: ${cause}. ${wayToRepository(cause, selection)}.`);
    }
}
function wayToRepository(cause, { kind }) {
    // Usual in a container, whose user is not the one that checked the code out.
    if (/dubious ownership|unsafe repository/.test(cause))
        return 'If you trust its owner, run `git config --global --add safe.directory "$PWD"` there first';
    if (kind !== 'pull-request' && kind !== 'push')
        return 'To review files without git, name them: `code-broker review .`';
    return cause.includes('not installed')
        ? 'Install it before actions/checkout runs'
        : 'Run actions/checkout before this step';
}
function withoutGit(root, targets) {
    const surroundings = (0,_support_attempt_js__WEBPACK_IMPORTED_MODULE_9__/* .attempt */ .C)(() => (0,_disk_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .walk */ .G)(root, '', MAX_SURROUNDINGS));
    const head = new Map([
        ...(surroundings ?? []),
        ...walkAll(root, surroundings ? targets : targets.map((target) => packageOf(root, target))),
    ]);
    const notice = `The current folder is too large to be one project, so imports from outside the targets were not followed.`;
    return { head, range: { head: 'working-tree', notice: surroundings || targets.includes('') ? undefined : notice } };
}
/** The top package that a path is in, so that its imports of its own package resolve; else the path itself. */
function packageOf(root, target) {
    const parent = node_path__WEBPACK_IMPORTED_MODULE_1__.posix.dirname(target);
    return parent !== '.' && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, parent, '__init__.py')) ? packageOf(root, parent) : target;
}
function walkAll(root, targets) {
    return new Map(targets.flatMap((target) => {
        const tree = (0,_disk_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .walk */ .G)(root, target, MAX_FILES);
        if (!tree)
            throw new _support_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .UsageError */ .e(`${target || root} holds over ${MAX_FILES} files. Name a smaller folder.`);
        return [...tree];
    }));
}
/** An absolute path with its folders' links, case and short names resolved, as git reports them. A link to a file stays a link. */
function existing(from, target) {
    const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(from, target);
    if (!(0,_support_attempt_js__WEBPACK_IMPORTED_MODULE_9__/* .attempt */ .C)(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(path)))
        throw new _support_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .UsageError */ .e(`${target} does not exist. Check the path.`);
    return isFolder(path) ? node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native(path) : (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path)), (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(path));
}
function isFolder(path) {
    return (0,_support_attempt_js__WEBPACK_IMPORTED_MODULE_9__/* .attempt */ .C)(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path).isDirectory()) ?? false;
}
function folderOf(path) {
    return isFolder(path) ? path : (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path);
}
/** `path` relative to `root` with forward slashes, if it is there. */
function inside(root, path) {
    const parts = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(root, path).split(node_path__WEBPACK_IMPORTED_MODULE_1__.sep);
    return parts[0] === '..' || (0,node_path__WEBPACK_IMPORTED_MODULE_1__.isAbsolute)(parts.join(node_path__WEBPACK_IMPORTED_MODULE_1__.sep)) ? undefined : parts.join('/');
}
function commonFolder(paths) {
    let folder = folderOf(paths[0] ?? '');
    while (folder !== (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(folder) && paths.some((path) => inside(folder, path) === undefined))
        folder = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(folder);
    return folder;
}


/***/ }),

/***/ 80671:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ resolveRange),
/* harmony export */   d: () => (/* binding */ defaultBranchOf)
/* harmony export */ });
/* harmony import */ var _support_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51622);

const DEFAULT_BRANCHES = ['origin/HEAD', 'origin/main', 'origin/master', 'main', 'master', 'trunk', 'develop'];
/** The default branch's name, as far as the clone can tell. A repository with no usual name has only its current branch to go by. */
async function defaultBranchOf(git) {
    const tips = await git.commits(DEFAULT_BRANCHES);
    const ref = DEFAULT_BRANCHES.find((_, i) => tips[i]);
    const name = await (ref ? git.attempt('rev-parse', '--abbrev-ref', ref) : git.attempt('branch', '--show-current'));
    return name?.replace(/^origin\//, '') || undefined;
}
async function resolveRange(history, selection) {
    const isUncommitted = ['default-branch', 'staged'].includes(selection.kind) || (selection.kind === 'refs' && !selection.head);
    const [range, merging] = await Promise.all([rangeOf(history, selection), isUncommitted ? history.merging() : []]);
    if (merging.length === 0)
        return range;
    // Given several commits, git finds the base that their merge will have.
    const base = (range.tip && (await history.git.attempt('merge-base', range.tip, 'HEAD', ...merging))) || range.base;
    const notice = 'A merge is in progress, so findings that the merged branch already had are not new.';
    return { ...range, base, merged: merging.filter((commit) => commit !== base), notice };
}
async function rangeOf(history, selection) {
    switch (selection.kind) {
        case 'target':
            return { head: 'working-tree' };
        case 'default-branch':
            return againstDefaultBranch(history);
        case 'refs': {
            const [head, base] = await history.git.commits([selection.head ?? 'HEAD', selection.base]);
            const to = head ?? (await commitOf(history, selection.head ?? 'HEAD'));
            const range = await since(history, base ?? (await commitOf(history, selection.base)), to);
            return selection.head ? range : { ...range, head: 'working-tree' };
        }
        case 'staged': {
            if (!selection.base)
                return { base: (await history.git.commit('HEAD')) ?? 'empty', head: 'staged' };
            return { ...(await rangeOf(history, { kind: 'refs', base: selection.base })), head: 'staged' };
        }
        case 'pull-request': {
            // The event's base can lag behind the branch; the test merge names the commit that GitHub really used.
            const { merge, head } = selection;
            const parents = merge && merge !== head && (await history.obtain(merge)) ? await history.parents(merge) : [];
            return since(history, (parents[1] === head && parents[0]) || selection.base, head);
        }
        case 'push':
            return pushed(history, selection);
    }
}
async function since(history, tip, head) {
    const base = await history.mergeBase(tip, head);
    if (base)
        return { base, tip, head };
    throw new _support_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .e(`${tip.slice(0, 12)} and ${head.slice(0, 12)} share no history. Choose another base.`);
}
async function commitOf(history, ref) {
    const commit = (await history.git.commits([ref, `refs/remotes/origin/${ref}`])).find(Boolean);
    if (commit)
        return commit;
    if (/^[0-9a-f]{40}$/.test(ref) && (await history.obtain(ref)))
        return ref;
    const branch = ref.replace(/^origin\//, '');
    const fetched = await history.remoteBranch(branch).catch(() => undefined);
    if (fetched && (await history.obtain(fetched)))
        return fetched;
    throw new _support_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .e(`Unknown ref "${ref}". Check its spelling, or fetch it first with \`git fetch origin\`.`);
}
async function againstDefaultBranch(history) {
    const [head, ...tips] = await history.git.commits(['HEAD', ...DEFAULT_BRANCHES]);
    if (!head)
        return { base: 'empty', head: 'working-tree' };
    const tip = tips.find(Boolean);
    if (tip)
        return { ...(await since(history, tip, head)), head: 'working-tree' };
    throw new _support_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .e('The default branch is not known here. Name it with --base, or review everything with `review .`.');
}
async function pushed(history, push) {
    const { before, after, defaultBranch, toDefaultBranch } = push;
    if (before && (await history.obtain(before))) {
        const base = await history.mergeBase(before, after);
        // A merge into a branch usually brings the default branch's commits, for which this push is not responsible.
        const isPlain = base === before && !(await history.git.attempt('rev-list', '--merges', `${before}..${after}`));
        if (base && (isPlain || toDefaultBranch || !defaultBranch))
            return { base, tip: before, head: after };
    }
    // A new or rewritten branch is reviewed as its pull request would be.
    const tip = defaultBranch && !toDefaultBranch ? await history.remoteBranch(defaultBranch) : undefined;
    const base = tip && (await history.mergeBase(tip, after));
    if (base)
        return { base, tip, head: after };
    return {
        head: after,
        notice: 'This push has no earlier commit to compare with, so the whole repository was reviewed.',
    };
}


/***/ }),

/***/ 64636:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   fm: () => (/* binding */ contentId),
/* harmony export */   hd: () => (/* binding */ fileDigest),
/* harmony export */   sm: () => (/* binding */ sourceFile),
/* harmony export */   v1: () => (/* binding */ LazyFile),
/* harmony export */   zA: () => (/* binding */ blobId)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var _support_memoise_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(30772);


/** Most files of a large project are never opened, so decoding and splitting wait until they are. */
class LazyFile {
    path;
    decode;
    bytes;
    id;
    #text;
    #lines;
    constructor(path, decode, bytes, id) {
        this.path = path;
        this.decode = decode;
        this.bytes = bytes;
        this.id = id;
    }
    get text() {
        return (this.#text ??= this.decode().replace(/\r\n?/g, '\n'));
    }
    get lines() {
        return (this.#lines ??= this.text === '' ? [] : this.text.replace(/\n$/, '').split('\n'));
    }
}
function sourceFile(path, text) {
    return new LazyFile(path, () => text, undefined);
}
/** Identifies a file's content as git does, so it costs nothing for a file that git has. */
const contentId = (0,_support_memoise_js__WEBPACK_IMPORTED_MODULE_1__/* .weakMemoise */ .aD)((file) => file.id ?? blobId(file.bytes ?? Buffer.from(file.text)));
function blobId(bytes) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha1').update(`blob ${bytes.length}\0`).update(bytes).digest('hex');
}
/** The SHA-256 of a file as it is stored. */
const fileDigest = (0,_support_memoise_js__WEBPACK_IMPORTED_MODULE_1__/* .weakMemoise */ .aD)((file) => (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256')
    .update(file.bytes ?? file.text)
    .digest('hex'));


/***/ }),

/***/ 57148:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ag: () => (/* binding */ differs),
/* harmony export */   Aj: () => (/* binding */ isNotebook),
/* harmony export */   UO: () => (/* binding */ isWithin),
/* harmony export */   bR: () => (/* binding */ PYTHON_SUFFIX),
/* harmony export */   zD: () => (/* binding */ mayBePython)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);

const PYTHON_SUFFIX = /\.pyw?$/i;
function differs(a, b) {
    return a?.id === undefined || a.id !== b?.id;
}
/** A script has no suffix, and only its first line tells. */
function mayBePython(path) {
    return PYTHON_SUFFIX.test(path) || node_path__WEBPACK_IMPORTED_MODULE_0__.posix.extname(path) === '';
}
function isNotebook(path) {
    return /\.ipynb$/i.test(path);
}
function isWithin(path, folder) {
    return folder === '' || path === folder || path.startsWith(`${folder}/`);
}


/***/ }),

/***/ 28300:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ attempt)
/* harmony export */ });
/** The result, or nothing if it throws. */
function attempt(read) {
    try {
        return read();
    }
    catch {
        return undefined;
    }
}


/***/ }),

/***/ 30772:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M4: () => (/* binding */ memoiseRecursive),
/* harmony export */   aD: () => (/* binding */ weakMemoise),
/* harmony export */   y3: () => (/* binding */ memoise)
/* harmony export */ });
/** Computes once for each key, for as long as the returned function lives. */
function memoise(compute) {
    const results = new Map();
    return (key) => {
        const known = results.get(key);
        if (known !== undefined || results.has(key))
            return known;
        const result = compute(key);
        results.set(key, result);
        return result;
    };
}
/** Like `memoise`, for a computation that may ask for its own result: that inner call gets `onCycle`. */
function memoiseRecursive(compute, onCycle) {
    const results = new Map();
    return (key) => {
        const known = results.get(key);
        if (known !== undefined || results.has(key))
            return known;
        results.set(key, onCycle);
        const result = compute(key);
        results.set(key, result);
        return result;
    };
}
/** Like `memoise`, but a result is freed with its key, so the function can live at the top of a module. */
function weakMemoise(compute) {
    const results = new WeakMap();
    return (key) => {
        const known = results.get(key);
        if (known !== undefined || results.has(key))
            return known;
        const result = compute(key);
        results.set(key, result);
        return result;
    };
}


/***/ }),

/***/ 65484:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ax: () => (/* binding */ shortCommit),
/* harmony export */   Iu: () => (/* binding */ capitalised),
/* harmony export */   LS: () => (/* binding */ plural),
/* harmony export */   c3: () => (/* binding */ listOf),
/* harmony export */   n6: () => (/* binding */ compareText),
/* harmony export */   vP: () => (/* binding */ figure)
/* harmony export */ });
// These do without `Intl`, whose first use takes longer than all the rest of a short review.
/** `12,345`. */
function figure(count) {
    return String(count).replace(/\B(?=(\d{3})+$)/g, ',');
}
function plural(count, noun, nouns = `${noun}s`) {
    return `${figure(count)} ${count === 1 ? noun : nouns}`;
}
/** `a, b and c`; past `limit` items, `a, b and 3 more`. */
function listOf(items, limit = Infinity) {
    const shown = items.length > limit ? [...items.slice(0, limit), `${figure(items.length - limit)} more`] : items;
    return shown.length > 1 ? `${shown.slice(0, -1).join(', ')} and ${shown.at(-1)}` : shown.join('');
}
/** A commit's id as people quote it. Any other name of a revision stays whole. */
function shortCommit(revision) {
    return revision.replace(/^([\da-f]{7})[\da-f]+$/, '$1');
}
function capitalised(text) {
    return text.charAt(0).toUpperCase() + text.slice(1);
}
/** An order that is the same on every machine. */
function compareText(a = '', b = '') {
    return Number(a > b) - Number(a < b);
}


/***/ }),

/***/ 31955:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g: () => (/* binding */ childEnv)
/* harmony export */ });
/** What any program needs to start. Keys, tokens and the action's inputs are never among these. */
const BASIC = /^(PATH|PATHEXT|HOME|USERPROFILE|SYSTEM(ROOT|DRIVE)|WINDIR|COMSPEC|(LOCAL)?APPDATA|PROGRAM(DATA|FILES)|DEVELOPER_DIR|TMPDIR|TE?MP|(DY)?LD_LIBRARY_PATH|XDG_\w+|PYENV_\w+|ASDF_\w+)$/i;
const NETWORK = /^((HTTPS?|ALL|NO)_PROXY|SSL_CERT_(FILE|DIR)|(REQUESTS|CURL)_CA_BUNDLE)$/i;
const NEEDS = {
    linter: [BASIC],
    pip: [BASIC, NETWORK, /^PIP_/],
    git: [
        BASIC,
        NETWORK,
        /^(GIT_(DIR|WORK_TREE|INDEX_FILE|CEILING_DIRECTORIES|EXEC_PATH|CONFIG\w*|SSH\w*|SSL\w*|ASKPASS)|SSH_AUTH_SOCK|SUDO_UID)$/,
    ],
};
function childEnv(program) {
    const env = {};
    for (const [name, value] of Object.entries(process.env)) {
        if (value !== undefined && NEEDS[program].some((pattern) => pattern.test(name)))
            env[name] = value;
    }
    return env;
}


/***/ }),

/***/ 40531:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ Git)
/* harmony export */ });
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4573);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(31421);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var _support_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(51622);
/* harmony import */ var _child_env_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(31955);





const TIMEOUT_MS = 600_000;
/** Runs git for one repository. Optional locks are off, so that reading never rewrites the index. */
class Git {
    cwd;
    signal;
    gitDir;
    constructor(cwd, signal, gitDir) {
        this.cwd = cwd;
        this.signal = signal;
        this.gitDir = gitDir;
    }
    /** The same working directory with another object store. */
    at(gitDir) {
        return new Git(this.cwd, this.signal, gitDir);
    }
    bytes(args, input = '') {
        const env = { ...(0,_child_env_js__WEBPACK_IMPORTED_MODULE_3__/* .childEnv */ .g)('git'), GIT_OPTIONAL_LOCKS: '0', GIT_TERMINAL_PROMPT: '0', LC_ALL: 'C' };
        const all = [
            '-C',
            this.cwd,
            '-c',
            'core.fsmonitor=false',
            ...(this.gitDir ? ['--git-dir', this.gitDir] : []),
            ...args,
        ];
        // Windows looks for a program in the folder that it starts in before PATH, and a change could put a git.exe there.
        const cwd = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(process.execPath);
        const options = { cwd, env, signal: this.signal, timeout: TIMEOUT_MS, maxBuffer: Infinity };
        return new Promise((resolve, reject) => {
            const child = (0,node_child_process__WEBPACK_IMPORTED_MODULE_1__.execFile)('git', all, { ...options, encoding: 'buffer' }, (error, stdout, stderr) => {
                if (!error)
                    return resolve(stdout);
                if (error.code === 'ENOENT')
                    return reject(new Error('git is not installed, or is not on PATH'));
                const lines = stderr.toString().trim().split('\n');
                const cause = lines.find((line) => line.startsWith('fatal: '))?.slice(7) ?? lines[0];
                reject(new Error(cause || `git ${args[0]} failed`));
            });
            // A git that exits before reading its input reports that through the callback.
            child.stdin?.on('error', () => undefined).end(input);
        });
    }
    async text(...args) {
        return (await this.bytes(args)).toString().replace(/\n$/, '');
    }
    /** For commands given `-z`. */
    async records(...args) {
        const output = await this.bytes(args);
        const records = (0,node_buffer__WEBPACK_IMPORTED_MODULE_0__.isUtf8)(output) ? output.toString().split('\0') : output.toString('latin1').split('\0').map(decoded);
        return records.filter(Boolean);
    }
    /** For questions that git answers with its exit code. */
    async attempt(...args) {
        return this.text(...args).catch(() => undefined);
    }
    async commit(ref) {
        return (await this.commits([ref]))[0];
    }
    /** The commit that each name stands for, if any, from one process. */
    async commits(refs) {
        const names = refs.map((ref) => `${ref.replace(/[\r\n]/g, ' ')}^{commit}\n`).join('');
        const output = await this.bytes(['cat-file', '--batch-check=%(objectname)'], names).catch(() => '');
        const lines = output.toString().split('\n');
        return refs.map((_, i) => /^[0-9a-f]+$/.exec(lines[i] ?? '')?.[0]);
    }
    /** In bytes; NaN for a blob that the clone lacks. */
    async sizes(ids) {
        const output = await this.bytes(['cat-file', '--batch-check=%(objectsize)', '--buffer'], `${ids.join('\n')}\n`);
        return output.toString().split('\n', ids.length).map(Number);
    }
    /** The contents of many blobs from one process. */
    async blobs(ids) {
        if (ids.length === 0)
            return [];
        const output = await this.bytes(['cat-file', '--batch', '--buffer'], `${ids.join('\n')}\n`);
        let at = 0;
        return ids.map((id) => {
            const start = output.indexOf('\n', at) + 1;
            const size = Number(output.toString('latin1', at, start).split(' ')[2]);
            if (Number.isNaN(size))
                throw new _support_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UsageError */ .e(`The clone lacks the object ${id}. Clone again without a filter.`);
            at = start + size + 1;
            return output.subarray(start, start + size);
        });
    }
}
/** A record that is not UTF-8 has each byte past ASCII written as U+FFFD and its number, so that no two become one. */
function decoded(latin1) {
    const bytes = Buffer.from(latin1, 'latin1');
    if ((0,node_buffer__WEBPACK_IMPORTED_MODULE_0__.isUtf8)(bytes))
        return bytes.toString();
    return latin1.replace(/[\x80-\xff]/g, (byte) => `\uFFFD${byte.charCodeAt(0).toString(16)}`);
}


/***/ })

};
