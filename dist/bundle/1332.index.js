export const id = 1332;
export const ids = [1332];
export const modules = {

/***/ 91332:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  addInitCommand: () => (/* binding */ addInitCommand)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: external "node:readline/promises"
var promises_ = __webpack_require__(26848);
// EXTERNAL MODULE: ./build/src/change/locate.js
var locate = __webpack_require__(87622);
// EXTERNAL MODULE: ./build/src/change/range.js
var range = __webpack_require__(80671);
// EXTERNAL MODULE: ./build/src/config/config-file.js
var config_file = __webpack_require__(9995);
// EXTERNAL MODULE: ./build/src/support/errors.js
var errors = __webpack_require__(51622);
;// CONCATENATED MODULE: ./build/src/render/starter.js
// The files that `init` writes.
const PLACEHOLDER = 'OWNER/code-broker@main';
/** Its first line gives editors the schema, once it is known which repository holds that. */
function starterConfig(action) {
    const home = action.replace(/^([^/]+\/[^/@]+)([^@]*)@(.*)$/, 'https://raw.githubusercontent.com/$1/$3$2');
    const schema = action === PLACEHOLDER ? '' : `# yaml-language-server: $schema=${home}/schemas/config.schema.json\n`;
    return `${schema}# Code Broker's settings. A pull request is judged by this file as its base branch has it.
fail-on: critical
exclude: []
`;
}
/** The Python on the PATH of `ubuntu-latest`, until that is Ubuntu 26.04 everywhere. */
const RUNNER_PYTHON = 12;
/** A first week is set in the workflow, because the configuration would not apply to the pull request that adds it. */
function starterWorkflow(action, reportOnly, project = {}) {
    const { defaultBranch = 'main', python = 0 } = project;
    const setUpPython = `      - uses: actions/setup-python@v6
        with:
          python-version: '3.${python}'
`;
    const firstWeek = `          # Reports without blocking. Remove these two lines to switch the gate on.
          fail-on: never
          fail-on-incomplete: never
`;
    return `name: Code Broker

on:
  pull_request:
  merge_group:
  push: # fills the cache that pull requests start from
    branches: [${branchFilter(defaultBranch)}]

permissions:
  contents: read
  pull-requests: write

jobs:
  review:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
${python > RUNNER_PYTHON ? setUpPython : ''}      - uses: ${action}
        # What is already merged fails nothing, and goes to no model.
        continue-on-error: \${{ github.event_name == 'push' }}
        with:
          api-key: \${{ github.event_name != 'push' && secrets.GEMINI_API_KEY || '' }}
${reportOnly ? firstWeek : ''}`;
}
/** A filter is a pattern, in which `+` and `!` have a meaning. The quotes keep a name such as `3.10` a string. */
function branchFilter(name) {
    return `'${name.replace(/[+!]/g, '\\$&').replaceAll("'", "''")}'`;
}

// EXTERNAL MODULE: ./build/src/system/scratch.js
var scratch = __webpack_require__(77713);
;// CONCATENATED MODULE: ./build/src/cli/init.js









const WORKFLOWS = '.github/workflows';
function addInitCommand(program) {
    program
        .command('init')
        .description('Write the workflow and a minimal configuration. Nothing is overwritten.')
        .option('--action <owner/repo@ref>', 'Where the workflow gets Code Broker.', PLACEHOLDER)
        .option('--report-only', 'Report without blocking, for a first week.')
        .action(async ({ action, reportOnly }) => {
        if (!/^[\w.-]+\/[\w./-]+@[\w./-]+$/.test(action))
            throw new errors/* UsageError */.e('--action must be OWNER/REPOSITORY@REF.');
        const root = await (0,locate/* projectRoot */.YQ)(process.cwd());
        const read = (path) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(root, path)) ? (0,external_node_fs_.readFileSync)((0,external_node_path_.join)(root, path), 'utf8') : undefined;
        const workflows = (0,external_node_fs_.existsSync)((0,external_node_path_.join)(root, WORKFLOWS))
            ? (0,external_node_fs_.readdirSync)((0,external_node_path_.join)(root, WORKFLOWS)).map((name) => `${WORKFLOWS}/${name}`)
            : [];
        const workflow = workflows.find((path) => /\.ya?ml$/.test(path) && /code-broker/i.test(path + read(path)));
        const present = config_file/* CONFIG_FILES */.n0.filter((path) => read(path) !== undefined);
        const layers = await Promise.all(present.map((path) => (0,config_file/* parseConfig */.o4)(path, read(path) ?? '')));
        const config = present.find((_, i) => layers[i]);
        const gentle = !workflow && (reportOnly ?? (await askForFirstWeek()));
        const lines = [
            workflow
                ? `Kept ${workflow}.`
                : create(root, `${WORKFLOWS}/code-broker.yml`, starterWorkflow(action, gentle, await projectAt(root))),
            config ? `Kept the settings in ${config}.` : create(root, '.code-broker.yml', starterConfig(action)),
            !workflow &&
                action === PLACEHOLDER &&
                `In the workflow, replace ${PLACEHOLDER} with the repository that holds Code Broker.`,
            !workflow &&
                (gentle
                    ? 'It reports without blocking. Remove its two `never` lines when you trust it.'
                    : 'It blocks on new critical findings. For a first week without blocking, set `fail-on: never` in its step.'),
            'Check your set-up with `code-broker doctor`.',
        ];
        process.stdout.write(`${lines.filter(Boolean).join('\n')}\n`);
    });
}
function projectAt(root) {
    return (0,scratch/* withScratch */.h)(undefined, async (scratch) => {
        const location = await (0,locate/* locate */.x5)({ cwd: root, targets: [], selection: { kind: 'target' }, scratch });
        const { neededPython } = await Promise.all(/* import() */[__webpack_require__.e(3292), __webpack_require__.e(1826)]).then(__webpack_require__.bind(__webpack_require__, 61826));
        return {
            python: await neededPython(location),
            defaultBranch: location.git && (await (0,range/* defaultBranchOf */.d)(location.git)),
        };
    });
}
async function askForFirstWeek() {
    if (!process.stdin.isTTY)
        return false;
    const terminal = (0,promises_.createInterface)(process.stdin, process.stderr);
    const answer = await terminal
        .question('Start with a week that reports without blocking? [Y/n] ')
        .finally(() => terminal.close());
    return !/^\s*n/i.test(answer);
}
function create(root, path, text) {
    try {
        (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)((0,external_node_path_.join)(root, path)), { recursive: true });
        (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(root, path), text, { flag: 'wx' });
    }
    catch (error) {
        throw new errors/* UsageError */.e(`${path} cannot be written (${(0,errors/* messageOf */.b)(error)}). Check the folder's permissions.`);
    }
    return `Wrote ${path}.`;
}


/***/ }),

/***/ 9995:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Xg: () => (/* binding */ readConfig),
/* harmony export */   n0: () => (/* binding */ CONFIG_FILES),
/* harmony export */   o4: () => (/* binding */ parseConfig)
/* harmony export */ });
/* harmony import */ var _support_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51622);
/* harmony import */ var _validate_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51298);


const CONFIG_FILES = ['.code-broker.yml', '.code-broker.yaml', 'pyproject.toml'];
/** The settings that a snapshot holds, in `path` or under one of the usual names. Throws when they are not valid. */
async function readConfig(snapshot, path) {
    const found = [];
    for (const name of path ? [path] : CONFIG_FILES) {
        const text = await snapshot.read(name);
        // A pyproject.toml that is a link seldom holds our settings. The linters' notice says that it was not read.
        if (text === undefined && snapshot.links.has(name) && name !== 'pyproject.toml')
            throw new _support_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .e(`${name} is a symbolic link to no file of the repository. Replace it with the file itself.`);
        if (text === undefined && snapshot.paths.has(name))
            throw new _support_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .e(`${name} cannot be read. Check its permissions, and that it is within the limit on size.`);
        const layer = text === undefined ? undefined : await parseConfig(name, text);
        if (layer)
            found.push({ path: name, layer });
    }
    if (found[1])
        throw new _support_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .e(`Both ${found[0]?.path} and ${found[1].path} hold settings. Keep one of them.`);
    return found[0];
}
/** Undefined for a pyproject.toml that has no table of ours. */
async function parseConfig(path, text) {
    const isShared = /pyproject\.toml$/i.test(path);
    // A pyproject.toml that does not mention Code Broker is not parsed, so its errors do not stop a review.
    if (isShared && !/code[-_]?broker/i.test(text.replaceAll('\0', '')))
        return undefined;
    const { checkData, isToml, parseDataFile } = await Promise.all(/* import() */[__webpack_require__.e(3292), __webpack_require__.e(8815), __webpack_require__.e(8141)]).then(__webpack_require__.bind(__webpack_require__, 28141));
    const data = parseDataFile(path, text);
    const tools = (isToml(path) && data.tool) || {};
    const misnamed = Object.keys(tools).find((name) => name !== 'code-broker' && /^code[-_]?broker$/i.test(name));
    if (misnamed)
        throw new _support_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .e(`${path}: rename \`[tool.${misnamed}]\` to \`[tool.code-broker]\`.`);
    if (isShared && !tools['code-broker'])
        return undefined;
    const settings = tools['code-broker'] ?? data;
    checkData(path, settings);
    return (0,_validate_js__WEBPACK_IMPORTED_MODULE_0__/* .validLayer */ .e$)(settings, path);
}


/***/ })

};
