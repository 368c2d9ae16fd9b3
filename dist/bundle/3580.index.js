export const id = 3580;
export const ids = [3580];
export const modules = {

/***/ 78623:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ impactGraph)
/* harmony export */ });
/** With one function between each and the changed code, that is at most twelve boxes. */
const MAX_ENTRY_POINTS = 4;
const MAX_LABEL = 36;
/** How the first few entry points reach the changed code. Absent when a drawing would only repeat their list. */
function impactGraph(impact) {
    const live = impact?.entryPoints.filter(({ status, via }) => status !== 'removed' && via.length > 0) ?? [];
    const drawn = live.slice(0, MAX_ENTRY_POINTS);
    const longest = Math.max(0, ...drawn.map(({ via }) => via.length));
    if (!impact || longest < (drawn.length > 1 ? 2 : 3))
        return undefined;
    const nodes = new Map();
    const edges = new Map();
    const add = (key, label, role, note) => {
        const node = nodes.get(key) ?? { id: `n${nodes.size}`, label: shortened(label), role, note };
        nodes.set(key, node);
        return node.id;
    };
    const addFunction = ({ path, name }, role) => add(`${role} ${path} ${name}`, name, role, role === 'changed' ? 'changed' : undefined);
    const connect = (from, to, isIndirect) => {
        edges.set(`${from} ${to}`, { from, to, isIndirect });
    };
    drawn.forEach(({ label, status, lostGuards = [], via }, i) => {
        const entry = add(`entry ${i}`, label, 'entry', lostGuards.length > 0 ? 'guard removed' : status);
        // An entry point's box stands for its handler too, unless the handler is what changed.
        const [changed, caller] = (via.length > 1 ? via.slice(1) : via).toReversed();
        const middle = caller && addFunction(caller, 'caller');
        if (middle)
            connect(entry, middle, via.length > 3);
        if (changed)
            connect(middle ?? entry, addFunction(changed, 'changed'), false);
    });
    const some = drawn.length < impact.totals.entryPoints ? `${drawn.length} of ` : '';
    const which = some || drawn.length > 1 ? `${some}the entry points` : 'the entry point';
    const dotted = longest > 3 ? ' A dotted arrow leaves out the calls between.' : '';
    const caption = `How ${which} ${drawn.length > 1 ? 'reach' : 'reaches'} the changed code.${dotted}`;
    return { nodes: [...nodes.values()], edges: [...edges.values()], caption };
}
/** Both ends stay, as routes differ in their method and in their last words. */
function shortened(label) {
    const characters = [...label];
    if (characters.length <= MAX_LABEL)
        return label;
    return `${characters.slice(0, MAX_LABEL / 2 - 1).join('')}…${characters.slice(-MAX_LABEL / 2).join('')}`;
}


/***/ }),

/***/ 20022:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ languageOf)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);

/** A list, and not the suffix itself: GitHub draws or applies a block marked `mermaid`, `math` or `suggestion`. */
const SUFFIXES = {
    python: 'py pyi pyw ipynb',
    javascript: 'js jsx mjs cjs',
    typescript: 'ts tsx mts cts',
    html: 'html htm',
    jinja: 'jinja jinja2 j2 djhtml',
    yaml: 'yml yaml',
    shell: 'sh bash',
    c: 'c h',
    cpp: 'cc cpp hpp',
    hcl: 'tf hcl',
    ini: 'ini cfg',
    rust: 'rs',
    ruby: 'rb',
    ...{ css: 'css', go: 'go', java: 'java', json: 'json', php: 'php', sql: 'sql', toml: 'toml', xml: 'xml' },
};
/** The language of a file, for a code block. Empty when it is unknown. */
function languageOf({ scope }, path) {
    const suffix = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.extname(path).slice(1).toLowerCase();
    const known = Object.entries(SUFFIXES).find(([, suffixes]) => suffixes.split(' ').includes(suffix));
    // A Python script needs no suffix.
    return known?.[0] ?? (scope.files.some((file) => file.path === path) ? 'python' : '');
}


/***/ }),

/***/ 55221:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   aE: () => (/* binding */ placeLink),
/* harmony export */   jc: () => (/* binding */ findingDetail),
/* harmony export */   mC: () => (/* binding */ findingLine)
/* harmony export */ });
/* harmony import */ var _support_words_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(65484);
/* harmony import */ var _file_url_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(73994);
/* harmony import */ var _finding_wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(89478);
/* harmony import */ var _language_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(20022);
/* harmony import */ var _markdown_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(30093);
/* harmony import */ var _finding_commands_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(93478);
/* harmony import */ var _reproduction_wording_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(25227);
/* harmony import */ var _terminal_text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(72454);








/** In characters. One long test must not crowd the other findings out of a comment. */
const MAX_VERBATIM = 10_000;
function placeLink(place, blobUrl) {
    return (0,_markdown_text_js__WEBPACK_IMPORTED_MODULE_2__/* .link */ .nf)((0,_markdown_text_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)((0,_finding_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .placeOf */ .$t)(place)), (0,_file_url_js__WEBPACK_IMPORTED_MODULE_5__/* .lineUrl */ .gV)(place, blobUrl));
}
/** One finding in full; a blocking one also says how to reproduce and suppress it. */
function findingDetail(report, finding, blobUrl, { frame = true, fold = false } = {}) {
    const { severity, message, definition, trace = [], citation, cwe, why, advice } = finding;
    const rules = (0,_finding_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .rulesOf */ .fD)(finding).map(_markdown_text_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY).join(', ');
    const where = placeLink(finding, blobUrl) + (definition ? ` in ${(0,_markdown_text_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(definition)}` : '');
    const source = citation && (0,_markdown_text_js__WEBPACK_IMPORTED_MODULE_2__/* .link */ .nf)((0,_markdown_text_js__WEBPACK_IMPORTED_MODULE_2__/* .plain */ .pj)((0,_finding_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .citationLabel */ .m3)(citation)), citation.url);
    const suppress = finding.blocking && (0,_finding_commands_js__WEBPACK_IMPORTED_MODULE_6__/* .suppressionAdvice */ ._q)(report, finding);
    const facts = [
        ['Checked fix', (0,_markdown_text_js__WEBPACK_IMPORTED_MODULE_2__/* .prose */ .CS)((0,_finding_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .fixSentence */ .x0)(finding) ?? '')],
        ['Why it matters', why && (0,_markdown_text_js__WEBPACK_IMPORTED_MODULE_2__/* .prose */ .CS)(why) + (source ? ` (${source})` : '')],
        ['Source', !why && source],
        [
            'How it is reached',
            trace.map((step, i) => `\n  ${i + 1}. ${(0,_markdown_text_js__WEBPACK_IMPORTED_MODULE_2__/* .prose */ .CS)(step.note)} (${placeLink(step, blobUrl)})`).join(''),
        ],
        ['Reproduce', finding.blocking && (0,_markdown_text_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)((0,_finding_commands_js__WEBPACK_IMPORTED_MODULE_6__/* .reproduceCommand */ .nB)(report, finding))],
        ['Suppress', suppress && `add ${(0,_markdown_text_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(suppress.text)} ${(0,_markdown_text_js__WEBPACK_IMPORTED_MODULE_2__/* .prose */ .CS)(suppress.where)}`],
    ];
    const evidence = (0,_markdown_text_js__WEBPACK_IMPORTED_MODULE_2__/* .blocks */ .Bv)(frame && finding.code.lines.length > 0 && (0,_markdown_text_js__WEBPACK_IMPORTED_MODULE_2__/* .fenced */ .OF)(frameOf(finding), (0,_language_js__WEBPACK_IMPORTED_MODULE_1__/* .languageOf */ .e)(report, finding.path)), facts.flatMap(([label, text]) => (text ? `- **${label}:** ${text}` : [])).join('\n'));
    return (0,_markdown_text_js__WEBPACK_IMPORTED_MODULE_2__/* .blocks */ .Bv)(`#### ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_7__/* .capitalised */ .Iu)(severity)}: ${(0,_markdown_text_js__WEBPACK_IMPORTED_MODULE_2__/* .prose */ .CS)(message)}`, [where, rules, cwe && `CWE-${cwe}`, (0,_finding_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .verificationNote */ .eN)(finding)].filter(Boolean).join(' · '), advice && `**Fix:** ${(0,_markdown_text_js__WEBPACK_IMPORTED_MODULE_2__/* .prose */ .CS)(advice)}`, fold
        ? (0,_markdown_text_js__WEBPACK_IMPORTED_MODULE_2__/* .folded */ .TM)(`The code, why it matters, and how to reproduce${suppress ? ' or suppress' : ''} it`, evidence)
        : evidence, reproductionOf(finding));
}
/** One finding as an item of a list. */
function findingLine(finding, blobUrl) {
    const note = finding.reproduction?.outcome || !finding.counts ? (0,_finding_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .verificationNote */ .eN)(finding) : undefined;
    const rule = (0,_markdown_text_js__WEBPACK_IMPORTED_MODULE_2__/* .link */ .nf)((0,_markdown_text_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(finding.rule), finding.citation?.url);
    return `**${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_7__/* .capitalised */ .Iu)(finding.severity)}** ${placeLink(finding, blobUrl)}: ${(0,_markdown_text_js__WEBPACK_IMPORTED_MODULE_2__/* .prose */ .CS)(finding.message)} ${rule}${note ? ` (${note})` : ''}`;
}
/** The test is folded. Once it has run, what came of it is not. */
function reproductionOf(finding) {
    const { reproduction } = finding;
    const wording = (0,_reproduction_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .reproductionWording */ .T)(finding);
    if (!reproduction || !wording)
        return '';
    const { test, failure, outcome } = reproduction;
    const explanation = (0,_markdown_text_js__WEBPACK_IMPORTED_MODULE_2__/* .prose */ .CS)(wording.explanation);
    if (!outcome)
        return (0,_markdown_text_js__WEBPACK_IMPORTED_MODULE_2__/* .folded */ .TM)(wording.title, (0,_markdown_text_js__WEBPACK_IMPORTED_MODULE_2__/* .blocks */ .Bv)(explanation, verbatim(test, 'python')));
    return (0,_markdown_text_js__WEBPACK_IMPORTED_MODULE_2__/* .blocks */ .Bv)(`**${wording.title}.** ${explanation}`.trim(), failure && verbatim(failure, 'text'), (0,_markdown_text_js__WEBPACK_IMPORTED_MODULE_2__/* .folded */ .TM)('The test', verbatim(test, 'python')));
}
function verbatim(text, language) {
    return text.length > MAX_VERBATIM
        ? 'This is too long to show here; the JSON report has it.'
        : (0,_markdown_text_js__WEBPACK_IMPORTED_MODULE_2__/* .fenced */ .OF)((0,_terminal_text_js__WEBPACK_IMPORTED_MODULE_4__/* .terminalText */ .eR)(text.replaceAll('\r\n', '\n').trimEnd()), language);
}
function frameOf(finding) {
    return (0,_finding_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .numberedLines */ .UF)(finding)
        .map(({ text, isOwn }) => `${isOwn ? '>' : ' '} ${text}`)
        .join('\n');
}


/***/ }),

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

/***/ 83580:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  COMMENT_BYTES: () => (/* binding */ COMMENT_BYTES),
  renderMarkdown: () => (/* binding */ renderMarkdown)
});

// EXTERNAL MODULE: ./build/src/support/words.js
var words = __webpack_require__(65484);
// EXTERNAL MODULE: ./build/src/render/coverage-wording.js
var coverage_wording = __webpack_require__(48199);
// EXTERNAL MODULE: ./build/src/render/markdown-text.js
var markdown_text = __webpack_require__(30093);
// EXTERNAL MODULE: ./build/src/render/score-wording.js
var score_wording = __webpack_require__(81841);
// EXTERNAL MODULE: ./build/src/render/selection.js
var selection = __webpack_require__(19484);
// EXTERNAL MODULE: ./build/src/render/verdict-wording.js
var verdict_wording = __webpack_require__(49618);
// EXTERNAL MODULE: ./build/src/render/wording.js
var wording = __webpack_require__(40290);
;// CONCATENATED MODULE: ./build/src/render/markdown-brief.js







/** The summary of an approved change: what it touches, and how far the approval goes. */
function briefSummary(parts) {
    const { report, room } = parts;
    const skipped = new Set(report.notChecked.flatMap(({ path }) => path ?? [])).size;
    const specialists = (0,wording/* specialistLines */.lB)(report);
    const gaps = parts.gaps();
    const checked = (0,markdown_text/* blocks */.Bv)((0,score_wording/* standings */.E)(report).map(standingLine).join('\n'), specialists.length > 0 && `**Specialists:** ${(0,markdown_text/* prose */.CS)(specialists.join('; '))}.`, gaps && (0,markdown_text/* blocks */.Bv)('**Not checked**', gaps));
    const fixed = report.findings.filter(({ status, severity }) => status === 'fixed' && severity !== 'info');
    return (0,markdown_text/* blocks */.Bv)(parts.title(), report.override && (0,markdown_text/* prose */.CS)((0,verdict_wording/* headline */.Pl)(report).next), parts.description(), (0,markdown_text/* prose */.CS)([(0,wording/* figures */.u5)(report), (0,coverage_wording/* logicCaveat */.nH)(report)].filter(Boolean).join(' ')), parts.notices(), parts.impact(), (0,markdown_text/* section */.uW)('Minor notes', parts.findings((0,selection/* newFindings */.FN)(report), room.notes)), parts.setAside(), fixed.length > 0 && room.rows >= 3 && (0,markdown_text/* section */.uW)('Fixed', parts.findings(fixed, room.rows)), checked &&
        (0,markdown_text/* folded */.TM)(`What was looked for${skipped > 0 ? `, and ${(0,words/* plural */.LS)(skipped, 'file')} not checked in full` : ', and what was not'}`, checked));
}
function standingLine({ name, score, reason, lookedFor, notLookedFor }) {
    const result = score === undefined ? `${reason}.` : `${score.toFixed(1)} of 10. ${reason}.`;
    return [`- **${(0,words/* capitalised */.Iu)(name)}:**`, result, lookedFor, notLookedFor].filter(Boolean).join(' ');
}

// EXTERNAL MODULE: ./build/src/render/markdown-finding.js
var markdown_finding = __webpack_require__(55221);
// EXTERNAL MODULE: ./build/src/render/packages.js
var render_packages = __webpack_require__(48113);
// EXTERNAL MODULE: ./build/src/render/recommendation-wording.js
var recommendation_wording = __webpack_require__(11770);
;// CONCATENATED MODULE: ./build/src/render/markdown-full.js










/** How many blocking findings open the summary, and how many of them can do so unfolded. */
const MAX_OPENING = 10;
const MAX_UNFOLDED = 1;
/** Where nothing blocks, this many findings are shown unfolded. */
const MAX_OPEN = 5;
/** The summary of a change that needs attention, or of a whole target. It opens with what blocks. */
function fullSummary(parts) {
    const { report, room, blobUrl } = parts;
    const opening = (0,selection/* blockingFindings */.Ur)(report).slice(0, Math.min(MAX_OPENING, room.notes));
    const fold = opening.length > MAX_UNFOLDED;
    return (0,markdown_text/* blocks */.Bv)(parts.title(), (0,markdown_text/* prose */.CS)((0,verdict_wording/* headline */.Pl)(report).next), ...opening.map((finding) => (0,markdown_finding/* findingDetail */.jc)(report, finding, blobUrl, { fold })), parts.notices(), (0,markdown_text/* section */.uW)('Executive summary', (0,markdown_text/* blocks */.Bv)(parts.description(), (0,markdown_text/* prose */.CS)((0,wording/* figures */.u5)(report)))), parts.impact(), (0,markdown_text/* section */.uW)((0,score_wording/* scoresCaption */.A)(report), scores(report)), markdown_full_packages(parts), (0,markdown_text/* section */.uW)('Correctness and security', analysis(parts, ['correctness', 'security'], opening)), (0,markdown_text/* section */.uW)('Style and maintainability', analysis(parts, ['style', 'maintainability'], opening)), parts.setAside(), (0,markdown_text/* section */.uW)('Recommendations', recommendations(parts)), (0,markdown_text/* section */.uW)('Specialists', (0,markdown_text/* bullets */.e5)((0,wording/* specialistLines */.lB)(report), room.rows, markdown_text/* prose */.CS)), (0,markdown_text/* section */.uW)('Not checked', parts.gaps()), prompts(parts), (0,markdown_text/* section */.uW)('Conclusion', (0,markdown_text/* prose */.CS)([(0,verdict_wording/* conclusion */.q$)(report), (0,coverage_wording/* logicCaveat */.nH)(report)].filter(Boolean).join(' '))));
}
function scores(report) {
    const rows = (0,score_wording/* standings */.E)(report).map(({ name, score, reason }) => {
        const cells = [(0,words/* capitalised */.Iu)(name), score?.toFixed(1) ?? '–'];
        return [...(name === 'overall' ? cells.map((cell) => `**${cell}**`) : cells), reason];
    });
    return rows.length > 0 ? (0,markdown_text/* table */.tp)(['Dimension', 'Of 10', 'Reason'], rows) : '';
}
function markdown_full_packages({ report, room }) {
    const all = report.scope.kind === 'target' ? (0,render_packages/* packagesOf */.D)(report) : [];
    const rows = all
        .slice(0, room.rows)
        .map(({ name, files, lines, findings }) => [(0,markdown_text/* code */.aY)(name), `${files}`, `${lines}`, (0,wording/* tally */.N4)(findings) || 'none']);
    const list = (0,markdown_text/* table */.tp)(['Package', 'Files', 'Lines', 'Findings'], rows);
    return all.length > 1 && (0,markdown_text/* folded */.TM)(`By package: ${all.length}`, (0,markdown_text/* blocks */.Bv)(list, (0,markdown_text/* leftOut */.ig)(all.length - room.rows)));
}
/** What was looked for in these dimensions, and their findings but for those that open the summary. */
function analysis(parts, dimensions, opening) {
    const { report, room, blobUrl } = parts;
    const having = (status) => report.findings.filter((finding) => finding.status === status && finding.severity !== 'info' && dimensions.includes(finding.dimension));
    const fresh = having('new').filter((finding) => !opening.includes(finding));
    const detailed = fresh.filter(selection/* isNotable */._r).slice(0, Math.ceil(room.notes / 4));
    const details = (0,markdown_text/* blocks */.Bv)(...detailed.map((finding) => (0,markdown_finding/* findingDetail */.jc)(report, finding, blobUrl)));
    const isOpen = opening.length === 0 && detailed.length <= MAX_OPEN;
    const label = detailed.some(({ blocking }) => blocking) ? 'More' : 'Not blocking';
    const list = (title, findings) => findings.length > 0 && (0,markdown_text/* folded */.TM)(`${title}: ${(0,wording/* tally */.N4)(findings)}`, parts.findings(findings, room.notes));
    const coverage = (0,score_wording/* standings */.E)(report)
        .filter(({ name }) => name !== 'overall' && dimensions.includes(name) && report.scope.files.length > 0)
        .map(({ name, score, reason, lookedFor, notLookedFor }) => [`- **${(0,words/* capitalised */.Iu)(name)}:**`, score === undefined && `${reason}.`, lookedFor, notLookedFor]
        .filter(Boolean)
        .join(' '));
    return (0,markdown_text/* blocks */.Bv)(coverage.join('\n'), details && (isOpen ? details : (0,markdown_text/* folded */.TM)(`${label}: ${(0,wording/* tally */.N4)(detailed)}`, details)), list(detailed.length > 0 ? 'More' : 'New', fresh.filter((finding) => !detailed.includes(finding))), list('Fixed', having('fixed')), 
    // Old minor notes are no business of this change: the executive summary counts them.
    list('Already there, and not counted', having('existing').filter(selection/* isNotable */._r)));
}
function recommendations({ report, room }) {
    const actions = (0,recommendation_wording/* recommendationsWorthShowing */.G)(report);
    const list = actions.slice(0, room.rows).map(({ action }, i) => `${i + 1}. ${(0,markdown_text/* prose */.CS)(action.slice(0, 1000))}`);
    const isPartial = actions.length === 0 || actions.length < report.recommendations.length;
    return (0,markdown_text/* blocks */.Bv)(isPartial && (0,markdown_text/* prose */.CS)((0,recommendation_wording/* orderOfWork */.X)(report)), list.join('\n'));
}
function prompts({ report: { prompts: all = [] }, room }) {
    const shown = all
        .slice(0, room.rows)
        .map(({ assessor, system, user }) => (0,markdown_text/* folded */.TM)((0,markdown_text/* plain */.pj)(assessor), (0,markdown_text/* blocks */.Bv)((0,markdown_text/* fenced */.OF)(system), (0,markdown_text/* fenced */.OF)(user))));
    return (0,markdown_text/* section */.uW)('Requests that were not sent', (0,markdown_text/* blocks */.Bv)(...shown, (0,markdown_text/* leftOut */.ig)(all.length - room.rows)));
}

// EXTERNAL MODULE: ./build/src/render/file-url.js
var file_url = __webpack_require__(73994);
// EXTERNAL MODULE: ./build/src/render/impact-graph.js
var impact_graph = __webpack_require__(78623);
// EXTERNAL MODULE: ./build/src/render/impact-wording.js
var impact_wording = __webpack_require__(69723);
// EXTERNAL MODULE: ./build/src/render/terminal-text.js
var terminal_text = __webpack_require__(72454);
;// CONCATENATED MODULE: ./build/src/render/mermaid.js

/** Shapes tell the roles apart, as no one colour suits both of GitHub's themes. */
const SHAPES = { entry: ['([', '])'], caller: ['[', ']'], changed: ['[[', ']]'] };
/** The graph as a Mermaid flowchart. Edges that follow on from each other share a line. */
function mermaidOf({ nodes, edges }) {
    const undeclared = new Map(nodes.map((node) => [node.id, box(node)]));
    const mention = (id) => {
        const text = undeclared.get(id) ?? id;
        undeclared.delete(id);
        return text;
    };
    const steps = edges.map(({ from, to, isIndirect }, i) => {
        const start = edges[i - 1]?.to === from ? '' : `\n  ${mention(from)}`;
        return `${start} ${isIndirect ? '-.->' : '-->'} ${mention(to)}`;
    });
    return `flowchart LR${steps.join('')}`;
}
function box({ id, label, role, note }) {
    const [open, close] = SHAPES[role];
    // The note gets no line of its own: in a label with a `<br>`, Mermaid decodes the codes early and reads the result.
    return `${id}${open}"${mermaidText(label)}${note ? ` (${mermaidText(note)})` : ''}"${close}`;
}
/**
 * Even in quotes, Mermaid reads HTML, Markdown, `$$` maths, `fa:` icons, `%%{` directives and `direction TB`.
 * So all but plain words, paths and dotted names is written as its entity codes, `#60;` for `<`.
 */
function mermaidText(text) {
    const special = /[^a-z\d/ ._]|(?<![a-z\d])[ ._]|[ ._](?![a-z\d/])|(?<=direction) |(?<=www|^\d+)\./giu;
    // Mermaid marks its own codes with `ﬂ°` and `¶ß`, which an invisible joiner breaks up.
    const unmarked = (0,terminal_text/* visible */.RK)(text).replace(/[ﬂ¶]/g, '$&\u2060');
    return unmarked.replace(special, (character) => `#${character.codePointAt(0)};`) || '#32;';
}

;// CONCATENATED MODULE: ./build/src/render/markdown-impact.js





const MAX_ITEMS = 5;
function impactSection(report, rows, diagram, blobUrl) {
    const graph = diagram ? (0,impact_graph/* impactGraph */.R)(report.impact) : undefined;
    const parts = (0,impact_wording/* impactParts */.by)(report, Math.min(rows, MAX_ITEMS)).map((part) => `- ${partText(part, blobUrl)}`);
    return (0,markdown_text/* section */.uW)('Impact', (0,markdown_text/* blocks */.Bv)(parts.join('\n'), graph && (0,markdown_text/* blocks */.Bv)((0,markdown_text/* plain */.pj)(graph.caption), (0,markdown_text/* fenced */.OF)(mermaidOf(graph), 'mermaid'))));
}
function partText(part, blobUrl) {
    const name = ({ name, place }) => (0,markdown_text/* link */.nf)((0,markdown_text/* code */.aY)(name), place && (0,file_url/* lineUrl */.gV)(place, blobUrl));
    const full = (item) => [
        item.isWarning && '⚠️ ',
        name(item),
        item.status && ` **${item.status}**`,
        item.detail && `: ${(0,markdown_text/* prose */.CS)(item.detail)}`,
    ]
        .filter(Boolean)
        .join('');
    const lead = (0,markdown_text/* plain */.pj)((0,impact_wording/* leadOf */.M)(part));
    const { items } = part;
    if (items.length === 0)
        return lead;
    if ((0,impact_wording/* isListOfNames */.cF)(part))
        return `${lead} ${(0,impact_wording/* namesOf */.eZ)(part, name)}`;
    return [lead, ...items.map(full)].join('\n  - ');
}

;// CONCATENATED MODULE: ./build/src/render/markdown-parts.js







const ICONS = { block: '❌', incomplete: '⚠️', comment: '💬', approve: '✅' };
/** The parts that the brief and the full summary share. One that has nothing to say is empty. */
class MarkdownParts {
    report;
    room;
    blobUrl;
    constructor(report, room, blobUrl) {
        this.report = report;
        this.room = room;
        this.blobUrl = blobUrl;
    }
    title() {
        return `## ${ICONS[(0,verdict_wording/* toneOf */.YV)(this.report)]} ${(0,markdown_text/* prose */.CS)((0,verdict_wording/* headline */.Pl)(this.report).title)}`;
    }
    notices() {
        const list = (0,markdown_text/* bullets */.e5)(this.report.notices, this.room.rows + 1, markdown_text/* prose */.CS);
        return list && `> [!NOTE]\n${list.replace(/^/gm, '> ')}`;
    }
    description() {
        return (0,markdown_text/* prose */.CS)(this.report.description.text.slice(0, 4000));
    }
    impact() {
        return impactSection(this.report, this.room.rows, this.room.diagram, this.blobUrl);
    }
    findings(findings, limit) {
        return (0,markdown_text/* bullets */.e5)(findings, limit, (finding) => (0,markdown_finding/* findingLine */.mC)(finding, this.blobUrl));
    }
    /** What the author or a reviewer set aside. It is never folded, so that it leaves a trace. */
    setAside() {
        const what = (finding) => `${finding.severity} finding at ${(0,markdown_finding/* placeLink */.aE)(finding, this.blobUrl)}: ${(0,markdown_text/* prose */.CS)(finding.message)}`;
        const list = (findings, line) => (0,markdown_text/* bullets */.e5)(findings, this.room.notes, line);
        return (0,markdown_text/* blocks */.Bv)((0,markdown_text/* section */.uW)('Suppressed by this change', list((0,selection/* addedSuppressions */.d4)(this.report), (one) => `${(0,markdown_text/* code */.aY)(one.suppression?.comment ?? '')} hides a ${what(one)}`)), (0,markdown_text/* section */.uW)('Dismissed', list((0,selection/* dismissedByPeople */.yu)(this.report), (one) => `${(0,markdown_text/* prose */.CS)(one.dismissal ?? '')} It was a ${what(one)}`)));
    }
    gaps() {
        const { rows } = this.room;
        const lines = (0,wording/* gapLines */.kE)(this.report, Math.min(20, rows + 1), Math.min(3, rows + 1)).map(({ kind, text }) => (kind === 'skipped' ? '' : '⚠️ ') + (0,markdown_text/* prose */.CS)(text));
        const off = (0,coverage_wording/* rulesOffSentence */.mG)(this.report);
        return (0,markdown_text/* bullets */.e5)([...lines, ...(off ? [(0,markdown_text/* prose */.CS)(off)] : [])], rows + 2, String);
    }
    footer(postscript) {
        return `<sub>${[wording/* FOOTER */.sE.replace("'", '’'), (0,markdown_text/* plain */.pj)((0,wording/* provenance */.aH)(this.report)), postscript].filter(Boolean).join(' ')}</sub>`;
    }
}

;// CONCATENATED MODULE: ./build/src/render/markdown.js




/** GitHub discards a job summary of more than 1 MiB whole. */
const SUMMARY_BYTES = 1_000_000;
const COMMENT_BYTES = 65_000;
/** An approved change fits on a screen of 40 lines with text, folded or not. One is left for a comment's marker. */
const APPROVED_LINES = 39;
/** Each is tried in turn, until the text fits. */
const FULL_ROOMS = [200, 100, 50, 25, 12, 6, 3, 1, 0].map((rows) => ({ rows, notes: rows, diagram: true }));
/** The other lists shrink, and the diagram goes, before a new finding is left out. */
const BRIEF_ROOMS = [
    ...[20, 10, 5].flatMap((notes) => [
        { notes, rows: 5, diagram: true },
        { notes, rows: 3, diagram: true },
        { notes, rows: 3, diagram: false },
    ]),
    ...[2, 1, 0].map((rows) => ({ notes: rows + 1, rows, diagram: false })),
];
/** The report for a job summary or a comment. Its lists shrink until it fits, and each says what it left out. */
function renderMarkdown(report, { maxBytes = SUMMARY_BYTES, blobUrl = report.scope.url, postscript } = {}) {
    // A dry run is asked for to read its requests, which no screen holds.
    const isBrief = report.verdict === 'approve' && report.scope.kind === 'change' && !report.prompts?.length;
    let text = '';
    for (const room of isBrief ? BRIEF_ROOMS : FULL_ROOMS) {
        const parts = new MarkdownParts(report, room, blobUrl);
        text = `${(0,markdown_text/* blocks */.Bv)(isBrief ? briefSummary(parts) : fullSummary(parts), parts.footer(postscript))}\n`;
        if (Buffer.byteLength(text) <= maxBytes && (!isBrief || linesWithText(text) <= APPROVED_LINES))
            break;
    }
    return text;
}
function linesWithText(text) {
    return text.split('\n').filter((line) => line.trim()).length;
}


/***/ })

};
