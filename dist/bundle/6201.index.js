export const id = 6201;
export const ids = [6201];
export const modules = {

/***/ 46201:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  analyse: () => (/* binding */ analyse)
});

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./build/src/domain/code-facts.js
var code_facts = __webpack_require__(71675);
// EXTERNAL MODULE: ./build/src/evidence/facts.js
var facts = __webpack_require__(97512);
// EXTERNAL MODULE: ./build/src/evidence/syntax/read.js
var read = __webpack_require__(95491);
// EXTERNAL MODULE: ./build/src/evidence/syntax/walk.js
var walk = __webpack_require__(83218);
// EXTERNAL MODULE: ./build/src/evidence/flow/analysis.js + 6 modules
var analysis = __webpack_require__(38964);
// EXTERNAL MODULE: ./build/src/evidence/flow/proofs.js
var proofs = __webpack_require__(39901);
// EXTERNAL MODULE: ./build/src/evidence/flow/sink-kind.js
var sink_kind = __webpack_require__(51124);
// EXTERNAL MODULE: ./build/src/evidence/flow/value.js
var value = __webpack_require__(28017);
;// CONCATENATED MODULE: ./build/src/evidence/flow/reassess.js






/** Bandit's tests that flag a call or a string without knowing what is in it, by the kind of sink. */
const TESTS = {
    B102: 'code',
    B307: 'code',
    B301: 'deserialisation',
    B302: 'deserialisation',
    B506: 'deserialisation',
    B308: 'html',
    B703: 'html',
    B704: 'html',
    B310: 'url',
    B601: 'command',
    B602: 'command',
    B605: 'command',
    B608: 'sql',
    B610: 'sql',
    B611: 'sql',
};
/** This test flags the string where it is built, which may be far from where it is run. */
const BUILT_QUERY = 'bandit/B608';
const PASSWORD_TEST = /^bandit\/B10[567]$/;
const TEST_SETTINGS = /\bTest(ing)?(Config|Settings)\w*$/;
const REQUEST_FORGERY = 918;
/**
 * Judges one of Bandit's observations by what reaches it. Provably harmless input dismisses it. Proven input moves it
 * to the sink that our own rule `reported`, so that the two become one finding. An unknown origin leaves it as it is.
 */
function reassess_reassess(program, observation, reported) {
    const kind = TESTS[observation.rule.replace(/^bandit\//, '')];
    const module = program.index.modules.get(observation.path);
    const dismissed = module && PASSWORD_TEST.test(observation.rule) && whyNoSecret(program, module, observation);
    if (dismissed)
        return { ...observation, dismissed };
    if (!kind || !module)
        return observation;
    const flow = (0,analysis/* flowOf */.g)(program);
    const uses = flow.usesOf(kind);
    const isBuilt = observation.rule === BUILT_QUERY;
    const here = uses.filter(({ node }) => overlaps(node, observation) && program.index.moduleOf(node) === module);
    const values = isBuilt
        ? buildersAt(module, observation).map((node) => flow.valueOf(node) ?? value/* UNKNOWN */.HV)
        : here.map(({ value }) => value);
    const taints = values.flatMap(value/* taintsOf */.fl);
    const sources = new Set(taints.filter((taint) => (0,proofs/* isUnchecked */.b)(taint, kind)).map(({ source }) => source?.node));
    const reached = (isBuilt ? uses : here).filter(({ inputs }) => inputs.some((taint) => (0,proofs/* isUnchecked */.b)(taint, kind) && sources.has(taint.source?.node)));
    const proven = reached.find(({ inputs }) => inputs.some((taint) => passesThrough(program, taint, observation))) ?? reached[0];
    if (proven) {
        const sink = program.index.locate(proven.node);
        if (sink.path === observation.path)
            return { ...observation, ...sink, cwe: kind === 'url' ? REQUEST_FORGERY : observation.cwe };
        // It stays in its own file, or the other's findings would depend on whether this one is in the run or the shard.
        const ours = reported.find((seen) => seen.path === sink.path && seen.line === sink.line && seen.subject === kind);
        const dismissed = ours && `It is reported as \`${ours.rule}\` where it is run, at \`${sink.path}:${sink.line}\`.`;
        return { ...observation, dismissed };
    }
    const isHarmless = values.length > 0 && taints.every(({ safe }) => (safe & (0,sink_kind/* kinds */.E)(kind)) !== 0);
    if (!isHarmless || flow.partial.has(module.path))
        return observation;
    const what = taints.length === 0
        ? 'only constants, numbers and values from a fixed list'
        : 'only constants and input that is escaped or validated for this use';
    return { ...observation, dismissed: `Data flow shows that ${what} get here.` };
}
function overlaps(a, b) {
    return a.line <= b.endLine && b.line <= a.endLine;
}
function passesThrough({ index }, taint, place) {
    for (let trail = taint.trail; trail; trail = trail.previous) {
        if (overlaps(trail.node, place) && index.moduleOf(trail.node).path === place.path)
            return true;
    }
    return false;
}
/** The outermost expressions on these lines that build a string. */
function buildersAt(module, place) {
    const found = [];
    (0,walk/* walk */.GG)(module.node, (node) => {
        if (!overlaps(node, place) && node.kind !== 'Module')
            return false;
        const builds = node.kind === 'Str' ||
            node.kind === 'BinOp' ||
            node.kind === 'FString' ||
            (node.kind === 'Call' && /^(format|replace)$/.test((0,read/* lastName */.UK)(node.func) ?? ''));
        if (builds)
            found.push(node);
        return !builds;
    });
    return found;
}
/** It skips the statements elsewhere, as a file of passwords has one observation for each line. */
function stringsAt(module, place) {
    const found = [];
    (0,walk/* walk */.GG)(module.node, (node) => {
        if (node.kind === 'Str' && overlaps(node, place))
            found.push(node);
        return (node.kind === 'Module' || (node.endLine >= place.line && (node.line <= place.endLine || 'decorators' in node)));
    });
    return found;
}
function whyNoSecret({ index }, module, place) {
    const texts = stringsAt(module, place);
    if (!texts[0])
        return undefined;
    if (texts.every(({ value }) => value === ''))
        return 'The value is empty, so it is no secret.';
    return TEST_SETTINGS.test(index.scopeOf(texts[0]).name) ? 'These settings are for tests only.' : undefined;
}

// EXTERNAL MODULE: ./build/src/evidence/gap-list.js
var gap_list = __webpack_require__(50380);
// EXTERNAL MODULE: ./build/src/domain/test-code.js
var test_code = __webpack_require__(91768);
// EXTERNAL MODULE: ./build/src/evidence/index/layout.js
var layout = __webpack_require__(63036);
// EXTERNAL MODULE: ./build/src/evidence/index/read-modules.js + 7 modules
var read_modules = __webpack_require__(35838);
// EXTERNAL MODULE: ./build/src/evidence/index/multimap.js
var multimap = __webpack_require__(39067);
;// CONCATENATED MODULE: ./build/src/evidence/index/touched-names.js

function wordsIn(text) {
    return text.match(/[\w\u0080-\uffff]+/g) ?? [];
}
/** The names, in modules and classes, that may mean something else once `before` has become `after`. */
function changedNames(before, after) {
    const [old, current] = [meanings(before), meanings(after)];
    // A name that a module only now imports meant nothing to anyone before.
    const defined = [...current.keys()].filter((key) => !after?.bindings.get(key.replace('<module>.', ''))?.every(({ kind }) => kind === 'import'));
    return [...old.keys(), ...defined]
        .filter((key) => old.get(key)?.join() !== current.get(key)?.join())
        .map((key) => key.slice(key.lastIndexOf('.') + 1));
}
/** Adds the names that stand for one of these, at any remove: aliases, instances, subclasses, what it decorates. */
function withAliases(names, modules) {
    const users = new Map();
    for (const module of modules) {
        for (const [name, bindings] of module.bindings) {
            const sources = bindings.flatMap(sourcesOf).flatMap((node) => wordsIn(textOf(module, node)));
            for (const word of sources)
                (0,multimap/* append */.B)(users, word, name);
        }
    }
    const all = new Set(names);
    for (const name of all)
        for (const user of users.get(name) ?? [])
            all.add(user);
    return all;
}
function sourcesOf(binding) {
    if (binding.kind === 'import')
        return binding.node.asname ? [binding.node] : [];
    if (binding.kind === 'assignment')
        return binding.value && /^(Name|Attribute|Call)$/.test(binding.value.kind) ? [binding.value] : [];
    if (binding.kind !== 'definition')
        return [];
    const { definition } = binding;
    return definition.kind === 'class' ? definition.node.bases : definition.decorators;
}
/** The text behind each qualified name. A class's own is what calling it depends on: all but its plain methods. */
function meanings(module) {
    const texts = new Map();
    for (const scope of module ? [module, ...module.classes] : []) {
        for (const [name, bindings] of scope.bindings) {
            for (const binding of bindings) {
                const text = partsOf(binding).map((node) => textOf(module, node));
                const source = binding.kind === 'import' && binding.statement.kind === 'ImportFrom'
                    ? [binding.statement.level, binding.statement.module]
                    : [];
                (0,multimap/* append */.B)(texts, `${scope.name}.${name}`, [...source, ...text].join());
            }
        }
    }
    return texts;
}
function partsOf(binding) {
    if (binding.kind !== 'definition')
        return [binding.kind === 'import' ? binding.node : (binding.node.parent ?? binding.node)];
    return binding.definition.kind === 'class' ? shapeOf(binding.definition) : [binding.node];
}
function shapeOf({ node }) {
    const members = node.body.filter((member) => member.kind !== 'FunctionDef' || member.name.startsWith('__'));
    return [...node.decorators, ...node.bases, ...node.keywords, ...members];
}
function textOf({ file }, { start, end }) {
    return file.text.slice(start, end);
}

;// CONCATENATED MODULE: ./build/src/evidence/index/read-side.js




/** These say which modules exist, and so can break an import anywhere. */
const PROJECT_FILE = /(^|\/)(\.gitignore|pyproject\.toml|setup\.cfg|requirements[^/]*\.txt)$/;
const BYSTANDERS = new WeakMap();
/**
 * Parses the files of one side that can matter. Tests and migrations are most of many projects, and nothing depends
 * on them. One that a change leaves alone can gain a finding only through a name that it mentions, so the others are
 * left out of both sides, unless a file that is kept imports them.
 */
async function readSide(change, snapshot, signal) {
    const leftOut = BYSTANDERS.get(change) ?? (await bystanders(change, signal));
    BYSTANDERS.set(change, leftOut);
    return (0,read_modules/* readModules */.U)([...snapshot.python.values()].filter((file) => !leftOut.has(file)), signal);
}
async function bystanders({ base, head, changedPaths }, signal) {
    if (!base || [...changedPaths].some((path) => PROJECT_FILE.test(path)))
        return new Set();
    const isLeaf = (file) => base.python.get(file.path) === file && ((0,test_code/* isTestPath */.MQ)(file.path) || (0,test_code/* isMigrationPath */.y6)(file.path));
    const waiting = new Set([...head.python.values()].filter(isLeaf));
    const read = async (files) => (await (0,read_modules/* readModules */.U)([...files].filter((file) => !waiting.has(file)), signal)).map(({ module }) => module);
    const [before, after] = [await read(base.python.values()), await read(head.python.values())];
    const touched = withAliases(touchedNames(before, after), after);
    // These change what a module offers without naming it.
    if (touched.has('*') || touched.has('__all__') || touched.has('__getattr__'))
        return new Set();
    let wanted = [...waiting].filter(({ text }) => wordsIn(text).some((word) => touched.has(word)));
    for (let fresh = [...new Set([...before, ...after])]; fresh.length > 0; wanted = []) {
        const imported = new Set(fresh.flatMap(importedWords));
        wanted.push(...[...waiting].filter(({ path }) => imported.has(lastSegment(path))));
        for (const file of wanted)
            waiting.delete(file);
        fresh = await read(wanted);
    }
    return waiting;
}
function touchedNames(before, after) {
    const [old, current] = [before, after].map((modules) => new Map(modules.map((module) => [module.path, module])));
    return [...new Set([...before, ...after].map(({ path }) => path))].flatMap((path) => {
        const [was, is] = [old?.get(path), current?.get(path)];
        return was === is ? [] : [...changedNames(was, is), ...(was && is ? [] : [lastSegment(path)])];
    });
}
function importedWords({ imports, file }) {
    const words = imports.flatMap(({ start, end }) => wordsIn(file.text.slice(start, end)));
    // A relative import can read the packages around a file without naming them.
    return imports.some((each) => each.kind === 'ImportFrom' && each.level > 0)
        ? [...words, ...file.path.split('/')]
        : words;
}
function lastSegment(path) {
    return (0,layout/* locationOf */.h)(path).replace(/.*\//, '');
}

// EXTERNAL MODULE: ./build/src/evidence/program.js + 6 modules
var evidence_program = __webpack_require__(24017);
// EXTERNAL MODULE: ./build/src/evidence/rules/all.generated.js + 88 modules
var all_generated = __webpack_require__(82075);
;// CONCATENATED MODULE: ./build/src/evidence/analyse.js








/** Runs our own rules on both sides of a change. It rejects only when it is aborted: a fault becomes a gap. */
async function analyse(change, options) {
    // What a change says about itself was not said of its base.
    const base = change.base && (await analyseSide(change, change.base, { ...options, statedContext: [] }));
    const head = await analyseSide(change, change.head, options, base?.program);
    return { head: head.analysis, base: base?.analysis };
}
async function analyseSide(change, snapshot, { signal, ...options }, base) {
    const gaps = new gap_list/* GapList */.b(change);
    try {
        const read = await readSide(change, snapshot, signal);
        for (const { module, problem, refused } of read) {
            if (refused)
                gaps.refuse(`not checked: ${problem}`, module.path);
            else if (problem)
                gaps.cutOff(`not wholly checked: ${problem}`, module.path);
        }
        const modules = read.map(({ module }) => module);
        const program = await (0,evidence_program/* createProgram */.r)({ ...options, change, snapshot, modules, gaps, base });
        const observations = await runRules(program, read, gaps, signal);
        const reassess = (observation) => gaps.attempt('data flow', () => reassess_reassess(program, observation, observations)) ?? observation;
        return { program, analysis: { observations, gaps: gaps.all, facts: (0,facts/* factsOf */.x)(program), reassess } };
    }
    catch (error) {
        signal?.throwIfAborted();
        gaps.fail('indexing the code', error);
        return { analysis: { observations: [], gaps: gaps.all, facts: code_facts/* NO_FACTS */.K, reassess: (observation) => observation } };
    }
}
async function runRules(program, read, gaps, signal) {
    const damage = new Map(read.map(({ module, damaged }) => [module.path, damaged]));
    const reportable = ({ path, line }) => program.change.inScope(path) && !damage.get(path)?.some((range) => range.line <= line && line <= range.endLine);
    const observations = [];
    for (const rule of all_generated.RULES) {
        await (0,promises_.setImmediate)(undefined, { signal });
        try {
            for (const hit of await rule.check(program))
                if (reportable(hit))
                    observations.push(observationOf(rule, hit));
        }
        catch (error) {
            gaps.fail(`the rule ${rule.id}`, error);
        }
    }
    return observations;
}
function observationOf({ id, dimension, ceiling, cwe, reason, advice, citation }, hit) {
    const card = { checker: gap_list/* CHECKER */.Y, rule: id, dimension, ceiling, why: reason, advice, citation };
    return { ...card, ...hit, severity: hit.severity ?? ceiling, cwe: hit.cwe ?? cwe };
}


/***/ })

};
