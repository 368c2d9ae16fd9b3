export const id = 3632;
export const ids = [3632];
export const modules = {

/***/ 51251:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  THRESHOLDS: () => (/* binding */ THRESHOLDS),
  runMerge: () => (/* binding */ runMerge)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/src/config/options.js
var config_options = __webpack_require__(13066);
// EXTERNAL MODULE: ./build/src/config/saved-report.js + 1 modules
var saved_report = __webpack_require__(94275);
// EXTERNAL MODULE: ./build/src/config/names.js
var names = __webpack_require__(80144);
// EXTERNAL MODULE: ./build/src/gate/blocking.js
var blocking = __webpack_require__(59430);
// EXTERNAL MODULE: ./build/src/support/errors.js
var errors = __webpack_require__(51622);
// EXTERNAL MODULE: ./build/src/support/group-by.js
var group_by = __webpack_require__(61958);
// EXTERNAL MODULE: ./build/src/gate/path-settings.js
var path_settings = __webpack_require__(12382);
// EXTERNAL MODULE: ./build/src/support/sum-of.js
var sum_of = __webpack_require__(37426);
// EXTERNAL MODULE: ./build/src/support/words.js
var words = __webpack_require__(65484);
// EXTERNAL MODULE: ./build/src/support/distinct.js
var distinct = __webpack_require__(87081);
// EXTERNAL MODULE: ./build/src/gate/decide.js + 1 modules
var decide = __webpack_require__(87038);
;// CONCATENATED MODULE: ./build/src/gate/join-shards.js








/** One report from all the shards of one review, gated once. A report of a whole review is gated again. */
function joinShards(reports, thresholds) {
    const all = complete(reports);
    const [first] = all;
    const gate = (0,path_settings/* withThresholds */.Rk)(first.gate, thresholds);
    const findings = all.flatMap((report) => report.findings);
    const described = all
        .filter(({ description }) => description.by === 'model')
        .map(({ description }) => description.text);
    const timings = all.flatMap((report) => Object.entries(report.timings ?? {}));
    const stages = (0,group_by/* groupBy */.$)(timings, ([stage]) => stage);
    return {
        ...first,
        ...(0,decide/* decide */.L)({
            gate,
            findings: (0,blocking/* gated */.a)(findings, gate),
            notChecked: (0,distinct/* distinct */.d)(all.flatMap((report) => report.notChecked)),
            scope: {
                ...first.scope,
                shard: undefined,
                files: all.flatMap(({ scope }) => scope.files).sort((a, b) => (0,words/* compareText */.n6)(a.path, b.path)),
                deleted: all.flatMap(({ scope }) => scope.deleted).sort(),
                functions: {
                    total: (0,sum_of/* sumOf */.X)(all, ({ scope }) => scope.functions.total),
                    unknownContext: (0,sum_of/* sumOf */.X)(all, ({ scope }) => scope.functions.unknownContext),
                },
            },
        }),
        // Whether a label passes this commit is asked anew by whoever publishes the result.
        override: undefined,
        description: described.length > 0 ? { text: (0,distinct/* distinct */.d)(described).join('\n\n'), by: 'model' } : first.description,
        // Each shard works out that of the whole change.
        impact: all.find(({ impact }) => impact)?.impact,
        notices: (0,distinct/* distinct */.d)(all.flatMap((report) => report.notices)),
        model: joinModels(all.flatMap((report) => report.model ?? [])),
        prompts: first.prompts && all.flatMap((report) => report.prompts ?? []),
        versions: Object.fromEntries(all.flatMap((report) => Object.entries(report.versions))),
        timings: Object.fromEntries([...stages].map(([stage, times]) => [stage, Math.max(...times.map(([, ms]) => ms))])),
    };
}
/** The shards in order. Anything but each shard of one review exactly once is refused. */
function complete(reports) {
    const [first, ...rest] = reports.toSorted((a, b) => (a.scope.shard?.index ?? 0) - (b.scope.shard?.index ?? 0));
    if (!first)
        throw new errors/* UsageError */.e("There is no report to merge. Check that each shard's job ran and kept its report.");
    const { shard } = first.scope;
    if (!shard) {
        if (rest.length === 0)
            return [first];
        throw new errors/* UsageError */.e('A report of a whole review cannot be merged with others. Give only reports made with --shard.');
    }
    const toolsets = new Set(reports.flatMap(({ versions }) => (versions.pylint ? `${versions.python} ${versions.pylint} ${versions.ty}` : [])));
    if (toolsets.size > 1 || rest.some(({ scope }) => scope.shard?.review !== shard.review)) {
        throw new errors/* UsageError */.e('The reports are not shards of one review: their code, settings, versions or shard counts differ. Run all the shards again.');
    }
    const given = (0,group_by/* groupBy */.$)(reports, ({ scope }) => scope.shard?.index);
    const names = (test) => (0,words/* listOf */.c3)(Array.from({ length: shard.count }, (_, i) => i + 1)
        .filter((index) => test(given.get(index)?.length ?? 0))
        .map((index) => `${index}/${shard.count}`));
    const [repeated, missing] = [names((times) => times > 1), names((times) => times === 0)];
    if (repeated)
        throw new errors/* UsageError */.e(`Shard ${repeated} is given more than once. Give each shard's report once.`);
    if (missing)
        throw new errors/* UsageError */.e(`Shard ${missing} is missing. Check that its job ran and kept its report.`);
    return [first, ...rest];
}
function joinModels(all) {
    if (!all[0])
        return undefined;
    const seats = all.flatMap((use) => use.seats);
    const bySpecialist = [...(0,group_by/* groupBy */.$)(seats, (seat) => seat.specialist).values()];
    return {
        ...all[0],
        versions: (0,distinct/* distinct */.d)(all.flatMap((use) => use.versions)),
        requests: (0,sum_of/* sumOf */.X)(all, (use) => use.requests),
        cached: (0,sum_of/* sumOf */.X)(all, (use) => use.cached),
        dropped: (0,sum_of/* sumOf */.X)(all, (use) => use.dropped),
        tokens: { input: (0,sum_of/* sumOf */.X)(all, (use) => use.tokens.input), output: (0,sum_of/* sumOf */.X)(all, (use) => use.tokens.output) },
        seats: bySpecialist.map((same) => ({ ...same[0], files: (0,sum_of/* sumOf */.X)(same, (seat) => seat.files) })),
    };
}

// EXTERNAL MODULE: ./build/src/recommend/actions.js
var actions = __webpack_require__(69011);
// EXTERNAL MODULE: ./build/src/pipeline/host.js
var pipeline_host = __webpack_require__(82352);
;// CONCATENATED MODULE: ./build/src/pipeline/merge.js









/** What can still be decided once the checkers have run. */
const THRESHOLDS = ['fail-on', 'min-score', 'fail-on-incomplete'];
/** Joins the shards' JSON reports, given as files or as folders that hold them, and gates once. */
async function runMerge(paths, options, host = {}) {
    if (options.import?.length)
        throw new errors/* UsageError */.e('A merge reads only the reports of the shards. Give `import` to each shard instead.');
    const given = Object.entries((0,config_options/* checkOptions */.J)(options)).filter(([name]) => THRESHOLDS.includes(name));
    const reports = paths.flatMap((path) => reportFiles((0,external_node_path_.resolve)(options.cwd ?? '', path))).map(saved_report.readReport);
    const joined = joinShards(reports, Object.fromEntries(given.map(([name, value]) => [(0,names/* camelCase */.xQ)(name), value])));
    const recommendations = reports.length > 1 ? (0,actions/* actionsFor */.r)(joined.findings) : joined.recommendations;
    return (0,pipeline_host/* deliver */.c)({ ...joined, recommendations }, options, host);
}
function reportFiles(path) {
    if (!(0,external_node_fs_.statSync)(path, { throwIfNoEntry: false })?.isDirectory())
        return [path];
    const names = (0,external_node_fs_.readdirSync)(path, { recursive: true, encoding: 'utf8' });
    return names.filter((name) => name.endsWith('.json')).map((name) => (0,external_node_path_.join)(path, name));
}


/***/ })

};
