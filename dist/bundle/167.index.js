export const id = 167;
export const ids = [167];
export const modules = {

/***/ 21221:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EF: () => (/* binding */ overlap),
/* harmony export */   KV: () => (/* binding */ hunkRemoving),
/* harmony export */   N0: () => (/* binding */ isAdded),
/* harmony export */   Su: () => (/* binding */ hunkTouching),
/* harmony export */   s7: () => (/* binding */ headLineOf)
/* harmony export */ });
function overlap(a, b) {
    return a.line <= b.endLine && b.line <= a.endLine;
}
/** The first hunk that writes, deletes or falls between some lines of one side. */
function hunkTouching({ hunks }, side, { line, endLine }) {
    const hunk = hunks[countBefore(hunks, side, line)];
    return hunk && hunk[`${side}Start`] <= endLine ? hunk : undefined;
}
function isAdded(file, headLine) {
    return hunkTouching(file, 'head', { line: headLine, endLine: headLine }) !== undefined;
}
/** The hunk that deletes or rewrites a line of the base. */
function hunkRemoving(file, baseLine) {
    return hunkTouching(file, 'base', { line: baseLine, endLine: baseLine });
}
/** Where a line of the base is in the head; for a deleted line, the nearest line that the head has. */
function headLineOf(file, baseLine) {
    const previous = file.hunks[countBefore(file.hunks, 'base', baseLine) - 1];
    const shift = previous ? endOf(previous, 'head') - endOf(previous, 'base') : 0;
    const line = hunkRemoving(file, baseLine)?.headStart ?? baseLine + shift;
    return Math.max(1, Math.min(line, file.head.lines.length));
}
/** How many hunks lie wholly before a line. It bisects, since a reformatted file has as many hunks as findings. */
function countBefore(hunks, side, line) {
    let [low, high] = [0, hunks.length];
    while (low < high) {
        const middle = (low + high) >> 1;
        const hunk = hunks[middle];
        if (hunk && endOf(hunk, side) <= line)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}
/** The line that follows a hunk. */
function endOf(hunk, side) {
    return side === 'base' ? hunk.baseStart + hunk.baseCount : hunk.headStart + hunk.headCount;
}


/***/ }),

/***/ 10167:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  readSarifFiles: () => (/* binding */ readSarifFiles)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/src/change/locate.js
var locate = __webpack_require__(87622);
// EXTERNAL MODULE: ./build/src/support/distinct.js
var distinct = __webpack_require__(87081);
// EXTERNAL MODULE: ./build/src/support/words.js
var words = __webpack_require__(65484);
// EXTERNAL MODULE: ./build/src/domain/imported.js
var imported = __webpack_require__(23784);
// EXTERNAL MODULE: ./build/src/gate/blocking.js
var blocking = __webpack_require__(59430);
// EXTERNAL MODULE: ./build/src/gate/tool-severity.js
var tool_severity = __webpack_require__(40343);
// EXTERNAL MODULE: ./build/src/secrets/masker.js + 1 modules
var masker = __webpack_require__(39018);
// EXTERNAL MODULE: ./build/src/checkers/bandit/dialect.js
var dialect = __webpack_require__(51559);
;// CONCATENATED MODULE: ./build/src/checkers/sarif/grade.js

/** Nothing is critical: only the project's settings let another tool block by default. */
const LEVELS = { error: 'high', warning: 'medium', note: 'low', none: 'info' };
const SECURITY_TOOLS = /^(bandit|checkov|gitleaks|gosec|grype|osv-scanner|tfsec|trivy|trufflehog|zizmor)$/;
const TAGS = [
    [/^(security|secrets?|vulnerability)$/i, 'security'],
    [/^(correctness|reliability)$/i, 'correctness'],
    [/^(maintainability|performance)$/i, 'maintainability'],
    [/^(style|readability)$/i, 'style'],
];
/** CodeQL's `external/cwe/cwe-089`, or Semgrep's `CWE-89: ...`. */
const CWE_TAG = /^(?:external\/cwe\/)?cwe-(\d{1,4})\b/i;
/** Ruff calls every result an error, so its codes decide. The first match holds, and the rest is style. */
const RUFF = [
    [/^(F(50[1-9]|52[1-5]|63[134]|7\d\d|82[1-3]|901)|E9\d\d|PLE\d+|invalid-syntax|result)$/, 'correctness', 'high'],
    [/^S(101|11[02]|311|4\d\d|60[367])$/, 'security', 'low'],
    [/^S\d+$/, 'security', 'medium'],
    [/^(F(6\d\d|811)|(B|ASYNC|PLW)\d+)$/, 'correctness', 'medium'],
    [/^(C90|PLR|PERF)\d+$/, 'maintainability', 'low'],
];
function gradeOf({ tool, name, level, rule, result }) {
    if (tool === 'ruff') {
        const [, dimension = 'style', severity = 'low'] = RUFF.find(([codes]) => codes.test(name)) ?? [];
        return { dimension, severity, cwe: dimension === 'security' ? (0,dialect/* weaknessOfTest */.t)(name) : undefined };
    }
    const tags = [...(result.properties?.tags ?? []), ...(rule?.properties?.tags ?? [])];
    const [cwe] = tags.flatMap((tag) => CWE_TAG.exec(tag)?.[1] ?? []).map(Number);
    const scored = byScore(Number(rule?.properties?.['security-severity']));
    const tagged = TAGS.find(([pattern]) => tags.some((tag) => pattern.test(tag)))?.[1];
    const dimension = scored || SECURITY_TOOLS.test(tool) ? 'security' : (tagged ?? (cwe ? 'security' : 'correctness'));
    return {
        dimension,
        severity: level ? LEVELS[level] : (scored ?? LEVELS[rule?.defaultConfiguration?.level ?? 'warning']),
        cwe: dimension === 'security' ? (cwe ?? (tags.includes('secret') ? 798 : undefined)) : undefined,
    };
}
/** The bands of CVSS, as GitHub's code scanning reads this property. */
function byScore(score) {
    if (score >= 7)
        return 'high';
    if (score >= 4)
        return 'medium';
    return score > 0 ? 'low' : undefined;
}

;// CONCATENATED MODULE: ./build/src/checkers/sarif/result.js



const MAX_ID_LENGTH = 200;
const NOT_FAULTS = ['pass', 'notApplicable', 'informational'];
/** Without the edition, which changes when a team logs in or updates the tool. */
function toolOf({ tool }) {
    const name = (tool.driver.name ?? '').toLowerCase().replace(/ (oss|pro|ce|command-line toolchain)$/, '');
    return asId(name.replaceAll('/', ' ')) || 'tool';
}
function isFault({ kind, baselineState }) {
    return !NOT_FAULTS.includes(kind ?? '') && baselineState !== 'absent';
}
function readResult(result, run) {
    const tool = toolOf(run);
    const described = ruleOf(result, run);
    const { id, rule } = described;
    const name = asId(id.startsWith(`${tool}/`) ? id.slice(tool.length + 1) : id) || 'result';
    const level = result.level ?? (result.kind && result.kind !== 'fail' ? 'none' : overriddenLevel(result, run, described));
    const url = rule?.helpUri;
    const fix = textOf(result.fixes?.[0]?.description);
    return {
        checker: imported/* IMPORT_CHECKER */.A,
        rule: `${tool}/${name}`,
        ...gradeOf({ tool, name, level, rule, result }),
        message: textOf(result.message, described) || textOf(rule?.shortDescription) || `${tool} reports \`${name}\`.`,
        advice: fix || undefined,
        citation: url && /^https?:\/\/\S{1,500}$/.test(url) ? { title: `${tool}: ${name}`, url: (0,masker/* maskEvident */.CI)(url) } : undefined,
        isStatedNew: result.baselineState === 'new',
        ...suppressionOf(result, tool),
    };
}
/** A message as one line of plain text (3.11). Secrets are masked first, as some are known only by their line breaks. */
function textOf(message, described) {
    const { id = '', arguments: values } = message ?? {};
    const stored = described?.rule?.messageStrings?.[id] ?? described?.component.globalMessageStrings?.[id];
    const template = message?.text ?? stored?.text ?? message?.markdown ?? '';
    // Few tools double their braces, so only a message with arguments is taken for a template.
    const text = values?.length
        ? template.replace(/\{\{|\}\}|\{(\d+)\}/g, (whole, at) => (at ? (values[+at] ?? whole) : whole.charAt(0)))
        : template;
    return (0,masker/* maskEvident */.CI)(text)
        .replace(/\[([^[\]]{1,200})\]\(\d+\)/g, '$1')
        .replace(/[\s\p{Cc}]+/gu, ' ')
        .trim();
}
/** The rule is named by its index or its id, in the driver or in an extension (3.52). */
function ruleOf({ ruleId, ruleIndex, rule: reference }, { tool }) {
    const { driver } = tool;
    const extensions = tool.extensions ?? [];
    const { index, name, guid } = reference?.toolComponent ?? {};
    const component = extensions[index ?? -1] ??
        extensions.find((each) => (guid ? each.guid === guid : name && each.name === name)) ??
        driver;
    const id = ruleId ?? reference?.id;
    const indexed = component.rules?.[reference?.index ?? ruleIndex ?? -1];
    if (indexed && (!id || `${id}/`.startsWith(`${indexed.id}/`)))
        return { id: id ?? indexed.id ?? '', rule: indexed, component };
    for (const each of [component, ...extensions]) {
        const rule = each.rules?.find((candidate) => candidate.id === id);
        if (rule)
            return { id: id ?? '', rule, component: each };
    }
    return { id: id ?? '', component };
}
/** The level that the tool's configuration gave the rule for this run (3.20.5). */
function overriddenLevel(result, run, { id }) {
    const overrides = run.invocations?.[result.provenance?.invocationIndex ?? 0]?.ruleConfigurationOverrides;
    return overrides?.find(({ descriptor }) => ruleOf({ rule: descriptor, message: {} }, run).id === id)?.configuration
        ?.level;
}
/** A suppression that is rejected or still under review hides nothing (3.35.3). */
function suppressionOf({ suppressions }, tool) {
    const [first] = suppressions ?? [];
    if (!first || suppressions?.some(({ status }) => status && status !== 'accepted'))
        return {};
    const reason = textOf({ text: first.justification });
    return {
        dismissed: `It is suppressed in ${tool}${reason ? `: ${reason}` : '.'}`,
        isSuppressedInSource: first.kind === 'inSource',
    };
}
/** An id goes into comments of any language, into the settings and into commands. */
function asId(text) {
    return (0,masker/* maskEvident */.CI)(text)
        .trim()
        .replace(/[^\p{L}\p{N}_./@:+]+/gu, '-')
        .slice(0, MAX_ID_LENGTH);
}

;// CONCATENATED MODULE: ./build/src/checkers/sarif/gaps.js






const MAX_NAMED = 3;
const MAX_CAUSE = 300;
/**
 * What the tool says that it did not do. Only an empty list of results means that it found nothing (SARIF 3.14.23).
 * An error fails the run even where the tool claims success (3.20.21), as Semgrep does when it can load no rule.
 * One that names a file is only listed, or an old file that the tool cannot parse would fail every review.
 */
function failuresOf(run, name, mask) {
    const invocations = run.invocations ?? [];
    const errors = invocations
        .flatMap((each) => [...(each.toolExecutionNotifications ?? []), ...(each.toolConfigurationNotifications ?? [])])
        .filter(({ level }) => level === 'error');
    const ofWholeRun = errors.find(({ locations }) => !locations?.length);
    const first = ofWholeRun ?? errors[0];
    const cause = first ? ` (${mask(textOf(first.message)).slice(0, MAX_CAUSE)})` : '';
    const tool = toolOf(run);
    if (!run.results || ofWholeRun || invocations.some(({ executionSuccessful }) => executionSuccessful === false)) {
        const what = run.results ? 'did not finish' : 'gave no list of results';
        return [gap('failed', `\`${name}\` says that ${tool} ${what}${cause}. Correct that, and run it again.`)];
    }
    return errors.length > 0
        ? [gap('skipped', `\`${name}\` says that ${tool} met ${(0,words/* plural */.LS)(errors.length, 'error')}${cause}.`)]
        : [];
}
/** A result with no file of the head cannot be compared with the change. One that would block makes the review incomplete. */
function gapsOfStrays(strays, name, gate) {
    const live = strays.flatMap((stray) => {
        const path = stray.path ?? '';
        // The settings' patterns are relative, and match no path outside the repository.
        const place = { ...stray, path: /^[./]*\/|^$|^\.$/.test(path) ? '?' : path };
        const severity = (0,tool_severity/* severityForTool */.F)(place, gate) ?? stray.severity;
        if (severity === 'off' || stray.dismissed)
            return [];
        return { ...stray, mayBlock: !stray.isUntracked && (0,blocking/* blocks */.B)({ ...place, severity }, gate) };
    });
    if (live.length === 0)
        return [];
    const worstFirst = live.toSorted((a, b) => Number(b.mayBlock) - Number(a.mayBlock));
    const named = (0,distinct/* distinct */.d)(worstFirst.map(({ rule, path }) => `\`${rule}\` ${path ? `in \`${textOf({ text: path })}\`` : 'with no location'}`));
    const reason = `\`${name}\` has ${(0,words/* plural */.LS)(live.length, 'result')} outside the reviewed files: ${(0,words/* listOf */.c3)(named, MAX_NAMED)}.`;
    return worstFirst[0]?.mayBlock
        ? [
            gap('failed', `${reason} The first would block if it is new. Run the tool on this commit's files, or lower the rule.`),
        ]
        : [gap('skipped', reason)];
}
function gap(kind, reason) {
    return { checker: imported/* IMPORT_CHECKER */.A, kind, reason };
}

// EXTERNAL MODULE: ./build/src/change/contents.js
var contents = __webpack_require__(41806);
// EXTERNAL MODULE: ./build/src/change/hunks.js
var hunks = __webpack_require__(41139);
// EXTERNAL MODULE: ./build/src/change/line-map.js
var line_map = __webpack_require__(21221);
// EXTERNAL MODULE: ./build/src/change/source-file.js
var source_file = __webpack_require__(64636);
// EXTERNAL MODULE: ./build/src/support/memoise.js
var memoise = __webpack_require__(30772);
// EXTERNAL MODULE: ./build/src/system/git.js
var git = __webpack_require__(40531);
;// CONCATENATED MODULE: ./build/src/checkers/sarif/lines.js
// In a pull request's job the checkout is a trial merge. Other tools count its lines, while a review counts the head's.






/** Turns lines of the files on disk into those of the head, where the disk holds the head with more changes on top. */
async function lineMap({ root, range }) {
    const isOnTop = range.head === 'staged' || (range.head !== 'working-tree' && (await isMergeOf(range.head, root)));
    const disk = new contents/* Contents */.v(root);
    const editsOf = (0,memoise/* memoise */.y3)((file) => {
        const bytes = isOnTop && disk.of(file.path, { kind: 'file' });
        if (!bytes || bytes instanceof Error || (file.bytes && bytes.equals(file.bytes)))
            return undefined;
        return (0,hunks/* reviewedFile */.K)(file, (0,source_file/* sourceFile */.sm)(file.path, new TextDecoder().decode(bytes)));
    });
    return (file, { line, endLine }) => {
        const edits = editsOf(file);
        const inHead = (at) => edits ? (0,line_map/* headLineOf */.s7)(edits, at) : Math.max(1, Math.min(at, file.lines.length));
        const hunk = edits && (0,line_map/* hunkRemoving */.KV)(edits, line);
        return {
            line: inHead(line),
            endLine: Math.max(inHead(line), inHead(endLine)),
            isElsewhere: hunk && endLine < hunk.baseStart + hunk.baseCount,
        };
    };
}
/** Read from the commit itself, because a shallow clone hides its parents. */
async function isMergeOf(head, root) {
    const header = (await new git/* Git */.T(root).attempt('cat-file', 'commit', 'HEAD'))?.split('\n\n')[0];
    const parents = header?.match(/(?<=^parent )\w+$/gm) ?? [];
    return parents.length > 1 && parents.includes(head);
}

// EXTERNAL MODULE: ./node_modules/ajv/dist/ajv.js
var ajv = __webpack_require__(42463);
// EXTERNAL MODULE: ./node_modules/iconv-lite/lib/index.js
var lib = __webpack_require__(31748);
// EXTERNAL MODULE: ./build/src/support/errors.js
var errors = __webpack_require__(51622);
;// CONCATENATED MODULE: ./build/src/checkers/sarif/shape.js
// The parts of SARIF 2.1.0 that are read, as a JSON Schema. The standard's own schema would refuse the output of
// many tools, for faults that do not matter here. Some write null for what they leave out.
const shape_text = { type: 'string', nullable: true };
const integer = { type: 'integer', nullable: true };
const list = (items) => ({ type: 'array', nullable: true, items: { ...items, nullable: false } });
const record = (properties) => ({ type: 'object', nullable: true, properties });
const table = (values) => ({ type: 'object', nullable: true, additionalProperties: values });
const oneOf = (...values) => ({ enum: [...values, null] });
const message = record({ text: shape_text, markdown: shape_text, id: shape_text, arguments: list(shape_text) });
const level = oneOf('error', 'warning', 'note', 'none');
const artifact = record({ uri: shape_text, uriBaseId: shape_text, index: integer });
const region = record({ startLine: integer, endLine: integer, startColumn: integer, endColumn: integer });
const shape_location = record({ physicalLocation: record({ artifactLocation: artifact, region }), message });
const properties = record({ tags: list(shape_text) });
const reference = record({ id: shape_text, index: integer, toolComponent: record({ name: shape_text, index: integer }) });
const rule = record({
    ...{ id: shape_text, helpUri: shape_text, shortDescription: message, messageStrings: table(message), properties },
    defaultConfiguration: record({ level }),
});
const component = record({ name: shape_text, rules: list(rule), globalMessageStrings: table(message) });
const result = record({
    ...{ ruleId: shape_text, ruleIndex: integer, rule: reference, level, message, properties, locations: list(shape_location) },
    kind: oneOf('fail', 'pass', 'open', 'review', 'informational', 'notApplicable'),
    baselineState: oneOf('new', 'unchanged', 'updated', 'absent'),
    analysisTarget: artifact,
    suppressions: list(record({ justification: shape_text })),
    codeFlows: list(record({ threadFlows: list(record({ locations: list(record({ location: shape_location })) })) })),
    fixes: list(record({ description: message })),
});
const invocation = record({
    executionSuccessful: { type: 'boolean', nullable: true },
    toolExecutionNotifications: list(record({ message })),
    toolConfigurationNotifications: list(record({ message })),
    ruleConfigurationOverrides: list(record({ descriptor: reference, configuration: record({ level }) })),
});
const driver = { ...component, nullable: false, required: ['name'] };
const tool = { type: 'object', required: ['driver'], properties: { driver, extensions: list(component) } };
const run = record({
    ...{ tool, results: list(result), invocations: list(invocation) },
    artifacts: list(record({ location: artifact })),
    originalUriBaseIds: table(artifact),
});
const LOG_SHAPE = {
    type: 'object',
    required: ['version', 'runs'],
    properties: { version: { const: '2.1.0' }, runs: { ...list({ ...run, required: ['tool'] }), nullable: false } },
};

;// CONCATENATED MODULE: ./build/src/checkers/sarif/log.js





const MAX_MIB = 128;
const log_ajv = new ajv.Ajv({ meta: false, validateSchema: false });
/** Reads the SARIF file that the user calls `name`. One that is missing or broken refuses the review. */
function readLog(file, name) {
    const refusal = (cause, fix = 'Check that the tool ran to its end, and wrote SARIF 2.1.0 there.') => new errors/* UsageError */.e(`${name} cannot be imported: ${cause}. ${fix}`);
    const notATarget = 'Put targets before `--import`, or after `--`.';
    const stats = (0,external_node_fs_.statSync)(file, { throwIfNoEntry: false });
    if (!stats)
        throw refusal('it does not exist', 'Check the path, and that the tool ran before the review.');
    if (stats.isDirectory())
        throw refusal('it is a folder', `Name each SARIF file. ${notATarget}`);
    if (stats.size > MAX_MIB * 1024 * 1024)
        throw refusal(`it is larger than the limit of ${MAX_MIB} MiB`, 'Run the tool on less, or split its results.');
    let text;
    try {
        const bytes = (0,external_node_fs_.readFileSync)(file);
        // Windows PowerShell writes redirected output as UTF-16.
        text = lib.decode(bytes, bytes.subarray(0, 4).includes(0) ? 'utf16' : 'utf8');
    }
    catch (error) {
        throw refusal((0,errors/* messageOf */.b)(error), 'Check that it can be read.');
    }
    if (text.trim() === '')
        throw refusal('it is empty');
    let data;
    try {
        data = JSON.parse(text);
    }
    catch {
        // The parser's own message quotes the file, which may hold a secret.
        throw /\.(sarif|json)$/i.test(name) ? refusal('it is not JSON') : refusal('it is not JSON', notATarget);
    }
    if (!log_ajv.validate(LOG_SHAPE, data))
        throw refusal(`it is not SARIF 2.1.0 (${log_ajv.errorsText(log_ajv.errors, { dataVar: 'log' })})`);
    if (data.runs.length === 0)
        throw refusal('it holds no run of a tool');
    return data;
}

// EXTERNAL MODULE: ./build/src/change/disk-tree.js
var disk_tree = __webpack_require__(3630);
// EXTERNAL MODULE: ./build/src/change/text-files.js
var text_files = __webpack_require__(62261);
// EXTERNAL MODULE: ./build/src/change/tree.js
var tree = __webpack_require__(57148);
// EXTERNAL MODULE: ./build/src/support/attempt.js
var attempt = __webpack_require__(28300);
// EXTERNAL MODULE: ./build/src/support/group-by.js
var group_by = __webpack_require__(61958);
;// CONCATENATED MODULE: ./build/src/checkers/sarif/paths.js
// A tool may have run in a subfolder, in a container or on another machine. This finds the repository's file for each
// path that it wrote. Paths are only compared: none is opened.



const ABSOLUTE = /^(\/|[a-z][\w+.-]*:\/)/i;
/** Installed code, whose files often have the same names as the project's. */
const INSTALLED = /\/((site|dist)-packages|node_modules|lib\/python[\d.]+)\//;
const MAX_BASES = 8;
/** The decoded path of a location, joined to its bases (SARIF 3.4). It stays relative where the run defines no base. */
function writtenPath(location, run) {
    let part = location?.uri ? location : run.artifacts?.[location?.index ?? -1]?.location;
    if (!part?.uri)
        return undefined;
    let path = decoded(part.uri);
    for (let hops = 0; hops < MAX_BASES && part?.uriBaseId && !ABSOLUTE.test(path); hops++) {
        part = run.originalUriBaseIds?.[part.uriBaseId];
        if (part?.uri)
            path = `${decoded(part.uri)}/${path}`;
    }
    return external_node_path_.posix.normalize(path);
}
/** Not every tool encodes its paths, so one that cannot be decoded is taken as it stands. */
function decoded(uri) {
    return plainPath(((0,attempt/* attempt */.C)(() => decodeURIComponent(uri)) ?? uri).replace(/^file:(\/\/localhost(?=\/))?/i, ''));
}
function plainPath(path) {
    return path.replaceAll('\\', '/').replace(/^\/*([a-z]):\//i, (_, drive) => `/${drive.toUpperCase()}:/`);
}
/**
 * Makes a run's paths relative to the root. The tool is taken to have run in one folder: that which explains most of
 * them. The result need not be a file of the repository, and is undefined for a path outside it.
 */
function pathFinder(written, checkout) {
    const distinct = [...new Set(written)];
    const absolute = distinct.filter((path) => ABSOLUTE.test(path));
    const relative = distinct.filter((path) => !ABSOLUTE.test(path));
    const root = external_node_path_.posix.join(plainPath(checkout.root), '/');
    const prefix = absolute.some((path) => path.startsWith(root)) ? root : foreignRoot(absolute, checkout);
    const folder = workingFolder(relative, checkout);
    return (path) => {
        if (ABSOLUTE.test(path))
            return prefix && path.startsWith(prefix) ? path.slice(prefix.length) : undefined;
        const joined = external_node_path_.posix.join(folder, path);
        return joined.startsWith('../') ? undefined : joined;
    };
}
function foreignRoot(absolute, { paths }) {
    const prefixes = absolute.flatMap((path) => [...path.matchAll(/\//g)].flatMap(({ index }) => paths.has(path.slice(index + 1)) ? path.slice(0, index + 1) : []));
    // Of equals, the shortest leaves the most of each path to match.
    return commonest(prefixes.filter((prefix) => !INSTALLED.test(prefix))).sort((a, b) => a.length - b.length)[0];
}
function workingFolder(relative, { paths, folders }) {
    const [likeliest = ''] = folders;
    if (relative.every((path) => paths.has(external_node_path_.posix.join(likeliest, path))))
        return likeliest;
    const byName = (0,group_by/* groupBy */.$)([...paths], (path) => external_node_path_.posix.basename(path));
    const best = commonest(relative.flatMap((path) => {
        const ending = (byName.get(external_node_path_.posix.basename(path)) ?? []).filter((file) => `/${file}`.endsWith(`/${path}`));
        return ending.map((file) => file.slice(0, -path.length));
    }));
    return folders.find((folder) => best.includes(folder)) ?? (best.length === 1 ? best[0] : undefined) ?? likeliest;
}
function commonest(items) {
    const groups = [...(0,group_by/* groupBy */.$)(items, (item) => item)];
    const most = groups.reduce((count, [, same]) => Math.max(count, same.length), 0);
    return groups.flatMap(([item, same]) => (same.length === most ? item : []));
}

// EXTERNAL MODULE: ./build/src/gate/weakness.js
var weakness = __webpack_require__(53006);
;// CONCATENATED MODULE: ./build/src/checkers/sarif/secrets.js

const ABOUT_SECRETS = /^(gitleaks|trufflehog|detect-secrets)\/|secret(?!s-(inherit|outside))|credential|password|(api|private|access)[-_]?(key|token)/i;
/** A literal that is no key of a mapping, a bare value after `=` or `:` that is no type annotation, and a word with both letters and digits. */
const VALUES = [
    /(["'`])(?<value>(?:(?!\1).){3,4000})\1(?!\s*[:\]])/g,
    /[=:][ \t]*(?<value>[^\s"'`()]{3,4000})(?!\S|\s+=)/g,
    /(?<![\w+/~-])(?=[\w+/~-]{0,200}\d)(?=[\w+/~-]{0,200}[a-z])(?<value>[\w+/~-]{12,4000})/gi,
];
const MAX_LINES = 100;
/**
 * For a result that reports a secret, the values that may be it: scanners quote them, and the report shows the code.
 * Tools differ in how much their region covers, so every value on its lines is taken.
 */
function secretsOf(result, lines, region) {
    if (!(0,weakness/* isCredential */.u)(result) && !ABOUT_SECRETS.test(result.rule))
        return undefined;
    const own = result.isAboutFile ? [] : lines.slice(result.line - 1, result.endLine).slice(0, MAX_LINES);
    const snippet = String(region?.snippet?.text ?? '').trim();
    const values = own.flatMap((line) => VALUES.flatMap((pattern) => [...line.matchAll(pattern)].map(({ groups }) => groups?.value ?? '')));
    return [...new Set([...values, ...(/^[^\s"'`]{3,}$/.test(snippet) ? [snippet] : [])])].sort((a, b) => b.length - a.length);
}

;// CONCATENATED MODULE: ./build/src/checkers/sarif/place.js








const MAX_STEPS = 20;
/** Places a run's results in the head. Those that are left out are out of scope, or on lines that the head lacks. */
async function placeResults(run, { change, checkout, inHead }) {
    const faults = (run.results ?? []).filter(isFault);
    const writtenOf = (place) => writtenPath(place?.artifactLocation, run);
    const find = pathFinder(faults.flatMap(placesOf).flatMap((place) => writtenOf(place) ?? []), checkout);
    const pathOf = (place) => {
        const written = writtenOf(place);
        return written && find(written);
    };
    const isInHead = (place) => change.head.paths.has(pathOf(place) ?? '');
    const named = faults.flatMap((result) => [
        ...placesOf(result),
        ...stepsOf(result).map((step) => step.physicalLocation),
    ]);
    // Tools count a notebook's lines in different ways.
    const readable = [...new Set(named.filter(isInHead).map((place) => pathOf(place) ?? ''))].filter((path) => !(0,tree/* isNotebook */.Aj)(path));
    const files = await (0,text_files/* readTextFiles */.L)(change.head, readable);
    const stepOf = ({ physicalLocation: place, message }) => {
        const [file, line] = [files.get(pathOf(place) ?? ''), place?.region?.startLine];
        if (!file || !line)
            return [];
        return [{ path: file.path, line: inHead(file, { line, endLine: line }).line, note: textOf(message) }];
    };
    const [placed, strays] = [[], []];
    for (const result of faults) {
        const read = readResult(result, run);
        const places = placesOf(result);
        const place = places.find(isInHead) ?? places[0];
        const path = pathOf(place);
        if (path && !change.inScope(path))
            continue;
        if (!path || !change.head.paths.has(path)) {
            const isUntracked = path !== undefined && (0,disk_tree/* diskEntry */.E)((0,external_node_path_.join)(checkout.root, path))?.kind === 'file';
            strays.push({ ...read, path: path ?? writtenOf(place), isUntracked });
            continue;
        }
        const file = files.get(path);
        const { startLine, endLine, endColumn } = place?.region ?? {};
        // Trivy gives the start of the file for a package whose line it does not know.
        const isStandIn = read.rule.startsWith('trivy/') && endLine === 1 && endColumn === 1 && !read.cwe;
        const lines = file && startLine && !isStandIn ? inHead(file, { line: startLine, endLine: endLine ?? startLine }) : undefined;
        if (lines?.isElsewhere && !read.isStatedNew)
            continue;
        const found = { ...read, path, line: lines?.line ?? 1, endLine: lines?.endLine ?? 1, isAboutFile: !lines };
        const secrets = secretsOf(found, file?.lines ?? [], place?.region);
        const steps = stepsOf(result).flatMap(stepOf);
        // A flow runs to the result. One that starts there, as zizmor's does, only lists related places.
        const isFlow = steps.some((step, at) => at === 0 && (step.path !== path || step.line !== found.line));
        const trace = isFlow && !secrets ? steps.toSpliced(MAX_STEPS / 2, Math.max(0, steps.length - MAX_STEPS)) : undefined;
        const message = (0,masker/* blanked */.GK)(read.message, secrets);
        placed.push({ ...found, message, advice: read.advice && (0,masker/* blanked */.GK)(read.advice, secrets), secrets, trace });
    }
    return { placed, strays, leftOut: faults.length - placed.length - strays.length };
}
function placesOf({ locations, analysisTarget }) {
    const places = (locations ?? []).flatMap(({ physicalLocation }) => physicalLocation ?? []);
    return places.length === 0 && analysisTarget ? [{ artifactLocation: analysisTarget }] : places;
}
function stepsOf({ codeFlows }) {
    return (codeFlows?.[0]?.threadFlows?.[0]?.locations ?? []).flatMap(({ location }) => location ?? []);
}

;// CONCATENATED MODULE: ./build/src/checkers/sarif/imports.js
// The results of other tools. They do not come through `Checker`: the tools have already run, on the head alone, so
// their results can be neither compared with the base's nor made again for a trial of fixes.










/** Reads the files at once, so that a bad one is refused before any other work. */
function readSarifFiles(names, cwd) {
    const files = (0,distinct/* distinct */.d)(names).map((name) => {
        const path = (0,external_node_path_.resolve)(cwd, name);
        return { name, log: readLog(path, name), path: (0,external_node_path_.resolve)(external_node_fs_.realpathSync.native((0,external_node_path_.dirname)(path)), (0,external_node_path_.basename)(path)) };
    });
    return {
        leftOutOf(location) {
            const own = new Set(files.map(({ path }) => (0,locate/* inside */.nx)(location.root, path)));
            const head = [...location.head].filter(([path, { id }]) => id || location.base?.has(path) || !own.has(path));
            return { ...location, head: new Map(head) };
        },
        async placeIn({ location, change, gate, masker }) {
            const { root } = location;
            const inHead = await lineMap(location);
            const imports = { results: [], gaps: [], notices: [], tools: [] };
            for (const { name, path, log } of files) {
                const folders = [external_node_fs_.realpathSync.native(cwd), root, (0,external_node_path_.dirname)(path)].flatMap((folder) => (0,locate/* inside */.nx)(root, folder) ?? []);
                const checkout = { root, paths: change.head.paths, folders: folders.map((folder) => folder && `${folder}/`) };
                for (const run of log.runs) {
                    const { placed, strays, leftOut } = await placeResults(run, { change, checkout, inHead });
                    masker.learn(placed.flatMap(({ secrets = [] }) => secrets));
                    imports.results = imports.results.concat(placed);
                    imports.gaps.push(...failuresOf(run, name, masker.mask), ...gapsOfStrays(strays, name, gate));
                    imports.tools.push(toolOf(run));
                    const others = leftOut > 0 ? `, and left out ${(0,words/* figure */.vP)(leftOut)} in code that is not under review` : '';
                    imports.notices.push(`Imported ${(0,words/* plural */.LS)(placed.length, 'result')} of ${toolOf(run)} from \`${name}\`${others}.`);
                }
            }
            // A tool that works in parallel may write its results in any order, and shards must agree.
            imports.results.sort((a, b) => (0,words/* compareText */.n6)(a.path, b.path) ||
                a.line - b.line ||
                (0,words/* compareText */.n6)(a.rule, b.rule) ||
                (0,words/* compareText */.n6)(a.message, b.message));
            return imports;
        },
    };
}


/***/ }),

/***/ 59430:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ blocks),
/* harmony export */   a: () => (/* binding */ gated)
/* harmony export */ });
/* harmony import */ var _path_settings_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12382);
/* harmony import */ var _severity_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(20746);
/* harmony import */ var _support_words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(65484);



const STATUS_ORDER = ['new', 'existing', 'dismissed', 'fixed'];
/** Whether a finding that counts would block, by the `fail-on` of its path. */
function blocks({ path, severity }, gate) {
    const { failOn } = (0,_path_settings_js__WEBPACK_IMPORTED_MODULE_0__/* .settingsFor */ .zc)(gate)(path);
    return failOn !== 'never' && (0,_severity_js__WEBPACK_IMPORTED_MODULE_1__/* .atLeast */ .jZ)(severity, failOn);
}
/** The findings with `fail-on` applied, worst first. */
function gated(findings, gate) {
    return findings
        .map((finding) => ({ ...finding, blocking: finding.counts && blocks(finding, gate) }))
        .sort((a, b) => Number(b.blocking) - Number(a.blocking) ||
        STATUS_ORDER.indexOf(a.status) - STATUS_ORDER.indexOf(b.status) ||
        (0,_severity_js__WEBPACK_IMPORTED_MODULE_1__/* .compareSeverity */ .zK)(a.severity, b.severity) ||
        (0,_support_words_js__WEBPACK_IMPORTED_MODULE_2__/* .compareText */ .n6)(a.path, b.path) ||
        a.line - b.line);
}


/***/ }),

/***/ 40343:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ severityForTool)
/* harmony export */ });
/* harmony import */ var _path_settings_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12382);

/** The project's severity for another tool's rule, or else for all of that tool, where it has set one. */
function severityForTool({ rule, path }, gate) {
    const { severityOf } = (0,_path_settings_js__WEBPACK_IMPORTED_MODULE_0__/* .settingsFor */ .zc)(gate)(path);
    const [tool = ''] = rule.split('/');
    return severityOf(rule) ?? severityOf(`${tool}/*`) ?? severityOf(tool);
}


/***/ })

};
