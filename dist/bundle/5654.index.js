export const id = 5654;
export const ids = [5654];
export const modules = {

/***/ 45654:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  analyse: () => (/* binding */ analyse)
});

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./build/src/domain/code-facts.js
var code_facts = __webpack_require__(71675);
// EXTERNAL MODULE: ./build/src/domain/group-by.js
var group_by = __webpack_require__(1691);
// EXTERNAL MODULE: ./build/src/evidence/index/memo.js
var memo = __webpack_require__(65912);
// EXTERNAL MODULE: ./build/src/evidence/index/methods.js
var methods = __webpack_require__(5282);
// EXTERNAL MODULE: ./build/src/evidence/linters/pylint-table.js
var pylint_table = __webpack_require__(9652);
// EXTERNAL MODULE: ./build/src/evidence/breakage/arguments.js
var breakage_arguments = __webpack_require__(30942);
// EXTERNAL MODULE: ./build/src/evidence/breakage/classes.js
var classes = __webpack_require__(40142);
// EXTERNAL MODULE: ./build/src/evidence/breakage/decorators.js
var decorators = __webpack_require__(80706);
// EXTERNAL MODULE: ./build/src/evidence/breakage/guards.js
var guards = __webpack_require__(70926);
// EXTERNAL MODULE: ./build/src/evidence/breakage/test-doubles.js
var test_doubles = __webpack_require__(66347);
;// CONCATENATED MODULE: ./build/src/evidence/breakage/excuses.js









const callsByLine = (0,memo/* oncePer */.P)((module) => (0,group_by/* groupBy */.$)([module, ...module.classes, ...module.functions].flatMap(({ calls }) => calls), ({ line }) => line));
/** Dismisses Pylint's message about a call's arguments where the index knows of something that Pylint cannot see. */
function excuseCall(index, observation) {
    const module = index.modules.get(observation.path);
    if (!module || !pylint_table/* WRONG_ARGUMENTS */.PN.includes(observation.rule.replace(/^pylint\//, '')))
        return observation;
    const calls = (callsByLine(module).get(observation.line) ?? []).filter((call) => call.endLine === observation.endLine);
    const dismissed = calls.map((call) => excuseFor(index, call)).find(Boolean);
    return dismissed ? { ...observation, dismissed } : observation;
}
function excuseFor(index, call) {
    if ((0,test_doubles/* callsDouble */.L)(index, call))
        return 'The test has replaced what it calls.';
    if ((0,guards/* followsExpectedError */.rt)(call))
        return 'The test expects an error that can come before this call.';
    return maySuitSubclass(index, call)
        ? 'A subclass replaces what is called here, and may take these arguments.'
        : undefined;
}
/** Pylint looks `self.name` up in the class that it is written in, though the object may be of any subclass. */
function maySuitSubclass(index, call) {
    const { func } = call;
    if (func.kind !== 'Attribute' || func.value.kind !== 'Name')
        return false;
    const receiver = index.resolve(func.value);
    if (receiver?.kind !== 'instance' && receiver?.kind !== 'class')
        return false;
    if (!index.bindingsOf(func.value).every(({ kind }) => kind === 'parameter'))
        return false;
    const inherited = index.mro(receiver.definition);
    return index
        .subclassesOf(receiver.definition)
        .flatMap((subclass) => index.mro(subclass).filter((each) => !inherited.includes(each)))
        .flatMap((each) => (0,classes/* ownBindings */.$r)(each, func.attr))
        .some((binding) => {
        const override = binding.kind === 'definition' ? binding.definition : undefined;
        if (override?.kind !== 'function' || !(0,decorators/* keepsSignature */.x)(index, override))
            return true;
        return !(0,breakage_arguments/* mismatchOf */.mW)(call, (0,breakage_arguments/* slotsOf */.nK)(override.node.parameters, (0,methods/* receiverKind */.sU)(override) !== undefined));
    });
}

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
function reassess(program, observation, reported) {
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
        if (was === is)
            return [];
        // What a shared test's `self` has is decided by its subclasses, in other tests.
        const shared = is && (0,test_code/* isTestPath */.MQ)(path) ? is.classes.filter(({ parent }) => parent === is) : [];
        return [...changedNames(was, is), ...shared.map(({ name }) => name), ...(was && is ? [] : [lastSegment(path)])];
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

// EXTERNAL MODULE: ./build/src/evidence/metrics/import-graph.js
var import_graph = __webpack_require__(83593);
;// CONCATENATED MODULE: ./build/src/evidence/metrics/deferred-imports.js

const MOVE_IT_UP = ['pylint/import-outside-toplevel', 'pylint/wrong-import-position'];
/** Dismisses the advice to move an import to the top of its file, where what it loads needs that file first. */
function excuseDeferredImport(index, observation) {
    const { rule, path, line } = observation;
    if (!MOVE_IT_UP.includes(rule))
        return observation;
    const statement = index.modules.get(path)?.imports.find((each) => each.line === line);
    const importer = statement?.names
        .flatMap((alias) => (0,import_graph/* targetOf */.$)(index, statement, alias, path)?.path ?? [])
        .find((target) => target !== path && leadsTo((0,import_graph/* importGraphOf */.N)(index), target, path));
    const dismissed = `Importing \`${importer}\` imports this file, so it cannot come first.`;
    return importer ? { ...observation, dismissed } : observation;
}
function leadsTo(graph, start, end) {
    const reached = new Set([start]);
    for (const path of reached) {
        if (path === end)
            return true;
        for (const { to } of graph.get(path) ?? [])
            reached.add(to);
    }
    return false;
}

// EXTERNAL MODULE: ./build/src/evidence/program.js + 6 modules
var evidence_program = __webpack_require__(24017);
// EXTERNAL MODULE: ./build/src/evidence/rules/all.generated.js + 73 modules
var all_generated = __webpack_require__(19824);
;// CONCATENATED MODULE: ./build/src/evidence/analyse.js










/** Runs our own rules on both sides of a change. It rejects only when it is aborted: a fault becomes a gap. */
async function analyse(change, { isHeadOnly, ...options }) {
    // What a change says about itself was not said of its base.
    const base = change.base && (await analyseSide(change, change.base, isHeadOnly ? [] : all_generated.RULES, { ...options, statedContext: [] }));
    const head = await analyseSide(change, change.head, all_generated.RULES, options, base?.program);
    return { head: head.analysis, base: base?.analysis };
}
async function analyseSide(change, snapshot, rules, { signal, ...options }, base) {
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
        const observations = await runRules(rules, program, read, gaps, signal);
        const reassess = (observation) => gaps.attempt('data flow', () => reassessed(program, observation, observations)) ?? observation;
        return { program, analysis: { observations, gaps: gaps.all, facts: (0,facts/* factsOf */.x)(program), reassess } };
    }
    catch (error) {
        signal?.throwIfAborted();
        gaps.fail('indexing the code', error);
        return { analysis: { observations: [], gaps: gaps.all, facts: code_facts/* NO_FACTS */.K, reassess: (observation) => observation } };
    }
}
function reassessed(program, observation, ours) {
    if (observation.checker !== 'pylint')
        return reassess(program, observation, ours);
    return excuseDeferredImport(program.index, excuseCall(program.index, observation));
}
async function runRules(rules, program, read, gaps, signal) {
    const damage = new Map(read.map(({ module, damaged }) => [module.path, damaged]));
    const reportable = ({ path, line }) => program.change.inScope(path) && !damage.get(path)?.some((range) => range.line <= line && line <= range.endLine);
    const observations = [];
    for (const rule of rules) {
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


/***/ }),

/***/ 53648:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ names),
/* harmony export */   R: () => (/* binding */ byMessage)
/* harmony export */ });
function names(text) {
    return text.trim().split(/\s+/);
}
function byMessage(table) {
    return new Map(table.flatMap((grade) => grade.messages.map((message) => [message, grade])));
}


/***/ }),

/***/ 9652:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ko: () => (/* binding */ PYLINT_TABLE),
/* harmony export */   PN: () => (/* binding */ WRONG_ARGUMENTS),
/* harmony export */   XP: () => (/* binding */ NOQA_CODES),
/* harmony export */   nG: () => (/* binding */ PYLINT_OTHERS)
/* harmony export */ });
/* harmony import */ var _grade_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(53648);

const WRONG_ARGUMENTS = (0,_grade_js__WEBPACK_IMPORTED_MODULE_0__/* .names */ .D)(`no-value-for-parameter too-many-function-args
  unexpected-keyword-arg redundant-keyword-arg missing-kwoa positional-only-arguments-expected`);
const PYLINT_TABLE = [
    {
        messages: (0,_grade_js__WEBPACK_IMPORTED_MODULE_0__/* .names */ .D)(`syntax-error not-in-loop return-outside-function yield-outside-function duplicate-argument-name
      too-many-star-expressions invalid-star-assignment-target nonlocal-and-global nonlocal-without-binding
      used-prior-global-declaration misplaced-future bare-name-capture-pattern`),
        dimension: 'correctness',
        severity: 'critical',
        why: 'Python cannot compile this file, so importing it fails.',
        advice: 'Correct the syntax. If the file is a template or test data, add it to `exclude`.',
    },
    {
        messages: (0,_grade_js__WEBPACK_IMPORTED_MODULE_0__/* .names */ .D)('undefined-variable used-before-assignment'),
        dimension: 'correctness',
        severity: 'critical',
        why: 'Reading a name that has no value raises NameError when the line is reached.',
        advice: 'Import or assign the name before this line, or correct its spelling.',
    },
    {
        messages: WRONG_ARGUMENTS,
        dimension: 'correctness',
        severity: 'critical',
        why: 'A call that does not fit the signature raises TypeError when it is reached.',
        advice: 'Make the arguments match the definition.',
    },
    {
        messages: (0,_grade_js__WEBPACK_IMPORTED_MODULE_0__/* .names */ .D)('not-callable'),
        dimension: 'correctness',
        severity: 'critical',
        why: 'Calling a module raises TypeError when the line is reached.',
        advice: 'Call the function or class inside the module.',
    },
    {
        messages: (0,_grade_js__WEBPACK_IMPORTED_MODULE_0__/* .names */ .D)(`too-few-format-args too-many-format-args missing-format-string-key missing-format-argument-key
      unbalanced-tuple-unpacking`),
        dimension: 'correctness',
        severity: 'critical',
        why: 'The values do not match the places for them, which raises an exception when the line is reached.',
        advice: 'Give one value for each place.',
    },
    {
        messages: (0,_grade_js__WEBPACK_IMPORTED_MODULE_0__/* .names */ .D)('raising-bad-type'),
        dimension: 'correctness',
        severity: 'critical',
        why: 'Raising something that is no exception raises TypeError in its place, which no handler expects.',
        advice: 'Raise an exception, such as `ValueError(message)`.',
    },
    {
        messages: (0,_grade_js__WEBPACK_IMPORTED_MODULE_0__/* .names */ .D)(`init-is-generator return-in-init nonexistent-operator misplaced-format-function no-method-argument
      abstract-class-instantiated bad-reversed-sequence invalid-slots invalid-slots-object inconsistent-mro duplicate-bases
      class-variable-slots-conflict invalid-enum-extension unexpected-special-method-signature invalid-all-object
      bad-except-order notimplemented-raised binary-op-exception bad-super-call repeated-keyword await-outside-async
      dict-iter-missing-items invalid-slice-step modified-iterating-dict modified-iterating-set bad-open-mode
      bad-format-character truncated-format-string mixed-format-string bad-format-string format-combined-specification
      logging-too-few-args logging-too-many-args logging-unsupported-format logging-format-truncated
      assert-on-tuple pointless-exception-statement super-without-brackets star-needs-assignment-target
      function-redefined invalid-field-call too-many-positional-sub-patterns multiple-class-sub-patterns
      invalid-match-args-definition async-context-manager-with-regular-with isinstance-second-argument-not-valid-type`),
        dimension: 'correctness',
        severity: 'high',
        inTests: 'medium',
        why: 'This is very likely to raise an exception, or to do something other than it says.',
    },
    {
        messages: (0,_grade_js__WEBPACK_IMPORTED_MODULE_0__/* .names */ .D)('forgotten-debug-statement'),
        dimension: 'correctness',
        severity: 'high',
        why: 'A breakpoint stops the program and waits for a terminal.',
        advice: 'Remove it.',
    },
    {
        messages: (0,_grade_js__WEBPACK_IMPORTED_MODULE_0__/* .names */ .D)('dangerous-default-value'),
        dimension: 'correctness',
        severity: 'medium',
        inTests: 'low',
        why: 'A default is made once, so every call shares the same list, dict or set.',
        advice: 'Default to `None` and make the value in the body.',
    },
    {
        messages: (0,_grade_js__WEBPACK_IMPORTED_MODULE_0__/* .names */ .D)(`unreachable duplicate-key duplicate-except lost-exception return-in-finally
      comparison-with-itself literal-comparison nan-comparison missing-parentheses-for-call-in-test assert-on-string-literal
      redundant-unittest-assert modified-iterating-list raising-format-tuple arguments-out-of-order bad-thread-instantiation
      shallow-copy-environ useless-with-lock bad-chained-comparison trailing-comma-tuple undefined-all-variable
      stop-iteration-return bad-str-strip-call unused-format-string-argument format-string-without-interpolation
      bare-except invalid-envvar-value condition-evals-to-constant
      invalid-character-backspace invalid-character-sub`),
        dimension: 'correctness',
        severity: 'medium',
        inTests: 'low',
        why: 'Code of this shape is often a mistake, though it can be meant.',
    },
    {
        messages: (0,_grade_js__WEBPACK_IMPORTED_MODULE_0__/* .names */ .D)(`possibly-used-before-assignment undefined-loop-variable cell-var-from-loop
      invalid-character-zero-width-space pointless-statement expression-not-assigned
      self-assigning-variable using-constant-test broad-exception-caught raise-missing-from unspecified-encoding
      subprocess-run-check inconsistent-return-statements arguments-differ signature-differs invalid-overridden-method
      super-init-not-called non-parent-init-called implicit-str-concat anomalous-backslash-in-string consider-using-with
      no-self-argument misplaced-bare-raise comparison-with-callable deprecated-method deprecated-module deprecated-class deprecated-argument
      deprecated-decorator deprecated-attribute useless-else-on-loop`),
        dimension: 'correctness',
        severity: 'low',
        inTests: 'off',
        why: 'This can hide a mistake, but correct code often looks the same.',
    },
    {
        messages: (0,_grade_js__WEBPACK_IMPORTED_MODULE_0__/* .names */ .D)(`too-many-ancestors too-many-instance-attributes too-many-public-methods too-many-return-statements
      too-many-arguments too-many-locals too-many-boolean-expressions too-many-lines global-statement
      unused-private-member wildcard-import`),
        dimension: 'maintainability',
        severity: 'low',
        inTests: 'off',
        why: 'Code of this size or shape is harder to change safely.',
    },
    {
        messages: (0,_grade_js__WEBPACK_IMPORTED_MODULE_0__/* .names */ .D)(`missing-module-docstring missing-class-docstring missing-function-docstring invalid-name
      disallowed-name protected-access redefined-outer-name unused-argument unused-variable import-outside-toplevel
      unnecessary-dunder-call broad-exception-raised use-implicit-booleaness-not-comparison line-too-long`),
        dimension: 'style',
        severity: 'low',
        inTests: 'off',
        why: 'A convention that helps readers, and that tests commonly set aside.',
    },
    {
        messages: (0,_grade_js__WEBPACK_IMPORTED_MODULE_0__/* .names */ .D)(`no-member c-extension-no-member unsubscriptable-object not-an-iterable not-a-mapping
      unsupported-membership-test unsupported-assignment-operation unsupported-delete-operation
      unsupported-binary-operation invalid-unary-operand-type invalid-sequence-index invalid-slice-index
      unpacking-non-sequence unbalanced-dict-unpacking not-context-manager not-async-context-manager unhashable-member
      assignment-from-no-return assignment-from-none access-member-before-definition method-hidden assigning-non-slot
      attribute-defined-outside-init raising-non-exception catching-non-exception bad-exception-cause inherit-non-class
      invalid-metaclass missing-format-attribute invalid-format-index bad-string-format-type format-needs-mapping
      potential-index-error non-iterator-returned abstract-method contextmanager-generator-missing-cleanup`),
        dimension: 'correctness',
        severity: 'off',
        why: 'A guess from type inference. It fails on correct code, and changes with the other files that Pylint has read.',
    },
    {
        messages: (0,_grade_js__WEBPACK_IMPORTED_MODULE_0__/* .names */ .D)(`import-error no-name-in-module relative-beyond-top-level cyclic-import duplicate-code import-self
      too-many-branches too-many-statements too-many-nested-blocks`),
        dimension: 'correctness',
        severity: 'off',
        why: "The code index answers this for the project's own source, whatever is installed or in the batch.",
    },
    {
        messages: (0,_grade_js__WEBPACK_IMPORTED_MODULE_0__/* .names */ .D)('eval-used exec-used missing-timeout bidirectional-unicode'),
        dimension: 'security',
        severity: 'off',
        why: 'Bandit reports it.',
    },
    {
        messages: (0,_grade_js__WEBPACK_IMPORTED_MODULE_0__/* .names */ .D)(`missing-final-newline mixed-line-endings unexpected-line-ending-format bad-file-encoding
      non-ascii-file-name invalid-character-carriage-return`),
        dimension: 'style',
        severity: 'off',
        why: 'It is about how the file was saved, not about the code.',
    },
    {
        messages: (0,_grade_js__WEBPACK_IMPORTED_MODULE_0__/* .names */ .D)(`too-few-public-methods too-many-positional-arguments unused-wildcard-import wrong-import-order
      useless-import-alias fixme unknown-option-value useless-option-value unrecognized-inline-option
      wrong-spelling-in-comment wrong-spelling-in-docstring`),
        dimension: 'style',
        severity: 'off',
        why: 'It repeats another message, depends on what is installed, or asks for nothing to be changed.',
    },
];
/** For every message that the table does not name, those of plugins included, by Pylint's category. */
const PYLINT_OTHERS = {
    error: { dimension: 'correctness', severity: 'medium', inTests: 'low', why: 'Pylint takes this for an error.' },
    warning: { dimension: 'style', severity: 'low', why: 'It makes the code harder to read.' },
    refactor: { dimension: 'style', severity: 'low', inTests: 'off', why: 'There is a simpler way to write it.' },
    convention: { dimension: 'style', severity: 'low', why: 'It departs from common Python style.' },
};
/** The codes that Flake8 and Ruff have for the same fault, which a `# noqa` comment names. */
const NOQA_CODES = {
    'undefined-variable': ['F821', 'F405'],
    'used-before-assignment': ['F821', 'F823'],
    'undefined-all-variable': ['F822'],
    'function-redefined': ['F811'],
    reimported: ['F811'],
    'unused-import': ['F401'],
    'wildcard-import': ['F403'],
    'unused-variable': ['F841', 'B007'],
    'unused-argument': ['ARG001', 'ARG002', 'ARG003', 'ARG004'],
    'duplicate-key': ['F601', 'F602'],
    'assert-on-tuple': ['F631'],
    'literal-comparison': ['F632'],
    'notimplemented-raised': ['F901'],
    'f-string-without-interpolation': ['F541'],
    'too-few-format-args': ['F507', 'F524'],
    'too-many-format-args': ['F507', 'F523'],
    'line-too-long': ['E501', 'B950'],
    'wrong-import-position': ['E402'],
    'multiple-imports': ['E401'],
    'multiple-statements': ['E701', 'E702', 'E704'],
    'singleton-comparison': ['E711', 'E712'],
    'unidiomatic-typecheck': ['E721'],
    'bare-except': ['E722', 'B001'],
    'unnecessary-lambda-assignment': ['E731'],
    'trailing-whitespace': ['W291', 'W293'],
    'anomalous-backslash-in-string': ['W605'],
    'dangerous-default-value': ['B006'],
    'lost-exception': ['B012'],
    'return-in-finally': ['B012'],
    'pointless-statement': ['B015', 'B018'],
    'expression-not-assigned': ['B015', 'B018'],
    'cell-var-from-loop': ['B023'],
    'raise-missing-from': ['B904'],
    'broad-exception-caught': ['BLE001'],
    'forgotten-debug-statement': ['T100'],
    'protected-access': ['SLF001'],
    'redefined-builtin': ['A001', 'A002', 'A004'],
    'consider-using-with': ['SIM115'],
    'invalid-name': ['N801', 'N802', 'N803', 'N806', 'N815', 'N816'],
    'no-self-argument': ['N805'],
    'missing-module-docstring': ['D100', 'D104'],
    'missing-class-docstring': ['D101', 'D106'],
    'missing-function-docstring': ['D102', 'D103'],
};


/***/ })

};
