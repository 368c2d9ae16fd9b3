export const id = 5127;
export const ids = [5127];
export const modules = {

/***/ 30093:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bv: () => (/* binding */ blocks),
/* harmony export */   CS: () => (/* binding */ prose),
/* harmony export */   OF: () => (/* binding */ fenced),
/* harmony export */   TM: () => (/* binding */ folded),
/* harmony export */   aY: () => (/* binding */ code),
/* harmony export */   e5: () => (/* binding */ bullets),
/* harmony export */   ig: () => (/* binding */ leftOut),
/* harmony export */   nf: () => (/* binding */ link),
/* harmony export */   pj: () => (/* binding */ plain),
/* harmony export */   tp: () => (/* binding */ table),
/* harmony export */   uW: () => (/* binding */ section)
/* harmony export */ });
/* harmony import */ var _support_words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(65484);
/* harmony import */ var _file_url_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73994);
/* harmony import */ var _terminal_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(72454);



/** Breaks up what GitHub would turn into a link. Unlike an empty HTML comment, it is invisible with HTML off too. */
const JOINER = '&#8288;';
const ENTITIES = { '<': '&lt;', '>': '&gt;', '&': '&amp;' };
function oneLine(text) {
    return (0,_terminal_text_js__WEBPACK_IMPORTED_MODULE_0__/* .visible */ .RK)(text).replace(/(?<!\s)\s*\n\s*/g, ' ');
}
/** Text that stays text on GitHub: no markup, HTML, mention, issue reference, emoji code or automatic link. */
function plain(text) {
    return oneLine(text)
        .replace(/[<>&]/g, (character) => ENTITIES[character] ?? '')
        .replace(/[\\`*_[\]|~$]/g, '\\$&')
        .replace(/@(?=\S)|#(?=[\d#])|:(?=\/\/|:|[\w+-]+:)|\bwww(?=\.)|\bGH(?=-\d)/gi, `$&${JOINER}`)
        .replace(/^(\s*)([#=+-]|\d+(?=[.)]))/, (_, space, mark) => /\d/.test(mark) ? `${space}${mark}\\` : `${space}\\${mark}`)
        .trimStart();
}
/** A code span. One that could end a table cell or look like markup in the raw text is spelled out in HTML. */
function code(text) {
    const line = oneLine(text);
    return /[`|<\\]|@\w|::|##\[|!\[|^\s*$/.test(line) ? `<code>${plain(line)}</code>` : `\`${line}\``;
}
/** A sentence in which pairs of backticks mark names. */
function prose(text) {
    return text
        .split(/`([^`]+)`/)
        .map((part, i) => (i % 2 === 1 ? code(part) : (/^\s/.test(part) && i > 0 ? ' ' : '') + plain(part)))
        .join('');
}
/** A block whose fence is longer than any run of backticks in it. */
function fenced(text, language = '') {
    const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
    const fence = '`'.repeat(longest + 1);
    return `${fence}${language}\n${(0,_terminal_text_js__WEBPACK_IMPORTED_MODULE_0__/* .visible */ .RK)(text).replaceAll('##[', '## [')}\n${fence}`;
}
/** `label` is Markdown already. Anything but a web address is left unlinked. */
function link(label, url) {
    if (!(0,_file_url_js__WEBPACK_IMPORTED_MODULE_1__/* .isWebUrl */ .O9)(url))
        return label;
    return `[${label}](${url.replace(/[()\\|`]/g, (character) => `%${character.charCodeAt(0).toString(16)}`)})`;
}
function folded(summary, body) {
    return `<details><summary>${summary}</summary>\n\n${body}\n\n</details>`;
}
/** Blocks of Markdown, without those that are absent. */
function blocks(...parts) {
    return parts.filter(Boolean).join('\n\n');
}
/** Nothing, when it has no body. */
function section(title, body) {
    return body && blocks(`### ${title}`, body);
}
/** The first `limit` items, and a last one that counts the rest. */
function bullets(items, limit, line) {
    const lines = [...items.slice(0, limit).map(line), leftOut(items.length - limit)];
    return lines.flatMap((text) => (text ? `- ${text}` : [])).join('\n');
}
function leftOut(count) {
    return count > 0 ? `${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_2__/* .figure */ .vP)(count)} more left out here; the JSON report has them all.` : '';
}
function table(header, rows) {
    return [header, header.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}


/***/ }),

/***/ 65127:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  sarifLog: () => (/* binding */ sarifLog)
});

// EXTERNAL MODULE: ./build/src/gate/severity.js
var severity = __webpack_require__(20746);
// EXTERNAL MODULE: ./build/src/gate/status.js
var gate_status = __webpack_require__(943);
// EXTERNAL MODULE: ./build/src/support/group-by.js
var group_by = __webpack_require__(61958);
// EXTERNAL MODULE: ./build/src/gate/thresholds.js
var thresholds = __webpack_require__(19513);
// EXTERNAL MODULE: ./build/src/support/words.js
var words = __webpack_require__(65484);
// EXTERNAL MODULE: ./build/src/render/wording.js
var wording = __webpack_require__(40290);
// EXTERNAL MODULE: ./build/src/render/sarif/message.js
var message = __webpack_require__(91363);
// EXTERNAL MODULE: ./build/src/render/file-url.js
var file_url = __webpack_require__(73994);
// EXTERNAL MODULE: ./build/src/render/finding-wording.js
var finding_wording = __webpack_require__(89478);
// EXTERNAL MODULE: ./build/src/render/sarif/rule.js
var rule = __webpack_require__(68912);
;// CONCATENATED MODULE: ./build/src/render/sarif/result.js





function resultOf(finding, help) {
    const { path, line, endLine, definition, trace, fix, severity, dimension, blocking, reproduction } = finding;
    const caveat = (0,finding_wording/* verificationNote */.eN)(finding);
    const sentences = [
        finding.message,
        !help.why && finding.why,
        !help.advice && finding.advice,
        caveat && `${(0,words/* capitalised */.Iu)(caveat)}.`,
    ];
    return {
        ruleId: finding.rule,
        level: (0,rule/* levelOf */.In)(finding),
        message: (0,message/* message */.i)(sentences.filter(Boolean).join(' ')),
        locations: [
            {
                physicalLocation: physicalLocation(path, line, endLine),
                logicalLocations: definition ? [{ fullyQualifiedName: definition }] : undefined,
            },
        ],
        // GitHub reads no other key.
        partialFingerprints: { primaryLocationLineHash: finding.fingerprint },
        baselineState: finding.status === 'new' ? 'new' : 'unchanged',
        codeFlows: trace?.length ? [codeFlow(trace)] : undefined,
        fixes: fix && [fixOf(path, fix)],
        properties: { severity, dimension, blocking, reproduction },
    };
}
function physicalLocation(path, startLine, endLine = startLine) {
    return { artifactLocation: { uri: (0,file_url/* pathUri */.Gm)(path) }, region: { startLine, endLine } };
}
function codeFlow(trace) {
    const locations = trace.map(({ path, line, note }) => ({
        location: { physicalLocation: physicalLocation(path, line), message: (0,message/* message */.i)(note) },
    }));
    return { threadFlows: [{ locations }] };
}
function fixOf(path, { line, endLine, replacement, description, checked }) {
    // A region of whole lines stops before the last line break, which a deletion has to take as well.
    const edit = replacement.length > 0
        ? { deletedRegion: { startLine: line, endLine }, insertedContent: { text: replacement.join('\n') } }
        : { deletedRegion: { startLine: line, endLine: endLine + 1, endColumn: 1 } };
    return {
        description: (0,message/* message */.i)(`${description} Checked: ${(0,words/* listOf */.c3)(checked)}.`),
        artifactChanges: [{ artifactLocation: { uri: (0,file_url/* pathUri */.Gm)(path) }, replacements: [edit] }],
    };
}

;// CONCATENATED MODULE: ./build/src/render/sarif/log.js









/** Code scanning keeps no more of a run's results than this. */
const MAX_RESULTS = 5000;
const PATHS_IN_A_NOTIFICATION = 20;
const GAP_LEVELS = {
    failed: 'error',
    interrupted: 'warning',
    skipped: 'note',
};
/** The report as SARIF 2.1.0, within what GitHub code scanning accepts. */
function sarifLog(report) {
    // GitHub reads neither `suppressions` nor `baselineState`: a dismissed or fixed finding would be an open alert.
    const live = report.findings.filter(gate_status/* isLive */.D);
    // The report puts every new finding before the old ones, however mild it is.
    const findings = live.sort((a, b) => (0,severity/* compareSeverity */.zK)((0,rule/* severityOf */.xJ)(a), (0,rule/* severityOf */.xJ)(b))).slice(0, MAX_RESULTS);
    const leftOut = live.length - findings.length;
    const byRule = (0,group_by/* groupBy */.$)(findings, ({ rule }) => rule);
    const rules = [...byRule.values()].map((own) => ({ own, help: (0,rule/* helpOf */.ZL)(own) }));
    const helps = new Map(rules.map(({ own, help }) => [own[0].rule, help]));
    return {
        $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
        version: '2.1.0',
        runs: [
            {
                tool: {
                    driver: {
                        name: 'Code Broker',
                        semanticVersion: report.versions['code-broker'],
                        rules: rules.map(({ own, help }) => (0,rule/* describeRule */.IO)(own, help)),
                    },
                },
                invocations: [invocation(report, leftOut)],
                results: findings.map((finding) => resultOf(finding, helps.get(finding.rule) ?? {})),
                properties: { verdict: report.verdict, scores: report.scores, impact: report.impact, leftOut },
            },
        ],
    };
}
function invocation(report, leftOut) {
    const notifications = (0,wording/* gapLines */.kE)(report, PATHS_IN_A_NOTIFICATION).map(({ kind, text }) => ({
        level: GAP_LEVELS[kind],
        message: (0,message/* message */.i)(`Not checked. ${text}`),
    }));
    if (leftOut > 0) {
        const text = `${(0,words/* plural */.LS)(leftOut, 'more finding')} left out here, none worse than those kept; the JSON report has them all.`;
        notifications.push({ level: 'warning', message: (0,message/* message */.i)(text) });
    }
    // GitHub sets an unsuccessful run aside, instead of closing the alerts that it lacks.
    const failed = report.notChecked.some(({ kind }) => kind === 'failed') || (0,thresholds/* failingGaps */.so)(report).length > 0;
    return { executionSuccessful: !failed, toolExecutionNotifications: notifications };
}


/***/ }),

/***/ 91363:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ message),
/* harmony export */   k: () => (/* binding */ doubleBraces)
/* harmony export */ });
/* harmony import */ var _terminal_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(72454);

/** In SARIF `{0}` is a placeholder and `[text](target)` is a link, even in plain text. */
function message(text, limit = Infinity) {
    const literal = doubleBraces((0,_terminal_text_js__WEBPACK_IMPORTED_MODULE_0__/* .visible */ .RK)(text));
    const unlinked = literal.includes('](') ? literal.replace(/[\\[\]]/g, '\\$&') : literal;
    return { text: unlinked.length > limit ? unlinked.slice(0, limit - 1).replace(/[{}\\]*$/, '…') : unlinked };
}
function doubleBraces(text) {
    return text.replace(/[{}]/g, '$&$&');
}


/***/ }),

/***/ 68912:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IO: () => (/* binding */ describeRule),
/* harmony export */   In: () => (/* binding */ levelOf),
/* harmony export */   ZL: () => (/* binding */ helpOf),
/* harmony export */   xJ: () => (/* binding */ severityOf)
/* harmony export */ });
/* harmony import */ var _gate_severity_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(20746);
/* harmony import */ var _file_url_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(73994);
/* harmony import */ var _finding_wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(89478);
/* harmony import */ var _markdown_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(30093);
/* harmony import */ var _finding_commands_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(93478);
/* harmony import */ var _message_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(91363);






// GitHub code scanning's limits.
const MAX_DESCRIPTION = 1024;
const MAX_TAGS = 10;
/** Each score lies in the band to which GitHub gives the same name. */
const GRADES = {
    critical: { level: 'error', problem: 'error', security: '9.5' },
    high: { level: 'error', problem: 'error', security: '8.0' },
    medium: { level: 'warning', problem: 'warning', security: '5.5' },
    low: { level: 'note', problem: 'recommendation', security: '2.0' },
    info: { level: 'note', problem: 'recommendation' },
};
/** A model's claim that nothing has upheld must not raise an alarm. */
function severityOf({ severity, model }) {
    return model && model.verification !== 'upheld' ? 'info' : severity;
}
function levelOf(finding) {
    return GRADES[severityOf(finding)].level;
}
function helpOf(findings) {
    const shared = (key) => findings.every((finding) => !finding.model && finding[key] === findings[0][key]) ? findings[0][key] : undefined;
    return { why: shared('why'), advice: shared('advice') };
}
function describeRule(findings, { why, advice }) {
    const [first] = findings;
    const { rule, dimension, citation } = first;
    // GitHub takes a security severity from the rule alone, so the rule gets that of its worst finding.
    const [worst = 'info'] = findings.map(severityOf).sort(_gate_severity_js__WEBPACK_IMPORTED_MODULE_0__/* .compareSeverity */ .zK);
    const { level, problem, security } = GRADES[worst];
    const weaknesses = new Set(findings.flatMap(({ cwe }) => (cwe ? String(cwe).padStart(3, '0') : [])));
    const description = why ?? `A ${dimension} finding of the rule \`${rule}\`.`;
    const paragraphs = [
        description,
        advice,
        `If it is wrong, add \`${(0,_finding_commands_js__WEBPACK_IMPORTED_MODULE_4__/* .suppressComment */ .xx)(first)}\` on a line of its own above the statement.`,
    ].flatMap((text) => text ?? []);
    const source = citation && (0,_finding_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .citationLabel */ .m3)(citation);
    const url = (0,_file_url_js__WEBPACK_IMPORTED_MODULE_5__/* .isWebUrl */ .O9)(citation?.url) && URL.canParse(citation.url) ? new URL(citation.url).href : undefined;
    return {
        id: rule,
        shortDescription: (0,_message_js__WEBPACK_IMPORTED_MODULE_3__/* .message */ .i)(rule, MAX_DESCRIPTION),
        fullDescription: (0,_message_js__WEBPACK_IMPORTED_MODULE_3__/* .message */ .i)(description, MAX_DESCRIPTION),
        help: {
            ...(0,_message_js__WEBPACK_IMPORTED_MODULE_3__/* .message */ .i)([...paragraphs, ...(source ? [`Source: ${source}`] : [])].join('\n\n')),
            markdown: (0,_message_js__WEBPACK_IMPORTED_MODULE_3__/* .doubleBraces */ .k)([...paragraphs.map(_markdown_text_js__WEBPACK_IMPORTED_MODULE_2__/* .prose */ .CS), ...(source ? [`Source: ${(0,_markdown_text_js__WEBPACK_IMPORTED_MODULE_2__/* .link */ .nf)((0,_markdown_text_js__WEBPACK_IMPORTED_MODULE_2__/* .plain */ .pj)(source), url)}`] : [])].join('\n\n')),
        },
        helpUri: url,
        defaultConfiguration: { level },
        properties: {
            tags: [dimension, ...[...weaknesses].map((id) => `external/cwe/cwe-${id}`)].slice(0, MAX_TAGS),
            ...(dimension === 'security' && security ? { 'security-severity': security } : { 'problem.severity': problem }),
        },
    };
}


/***/ })

};
