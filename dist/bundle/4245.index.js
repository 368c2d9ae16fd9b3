export const id = 4245;
export const ids = [4245];
export const modules = {

/***/ 74245:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  renderHtml: () => (/* binding */ renderHtml)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./build/src/render/score-wording.js
var score_wording = __webpack_require__(81841);
// EXTERNAL MODULE: ./build/src/render/selection.js
var selection = __webpack_require__(19484);
// EXTERNAL MODULE: ./build/src/render/verdict-wording.js
var verdict_wording = __webpack_require__(49618);
// EXTERNAL MODULE: ./build/src/render/wording.js
var wording = __webpack_require__(40290);
// EXTERNAL MODULE: ./build/src/support/group-by.js
var group_by = __webpack_require__(61958);
// EXTERNAL MODULE: ./build/src/gate/severity.js
var gate_severity = __webpack_require__(20746);
// EXTERNAL MODULE: ./build/src/domain/severity.js
var severity = __webpack_require__(73339);
// EXTERNAL MODULE: ./build/src/support/words.js
var words = __webpack_require__(65484);
// EXTERNAL MODULE: ./build/src/render/finding-wording.js
var finding_wording = __webpack_require__(89478);
// EXTERNAL MODULE: ./build/src/render/finding-commands.js
var finding_commands = __webpack_require__(93478);
// EXTERNAL MODULE: ./build/src/render/reproduction-wording.js
var reproduction_wording = __webpack_require__(25227);
// EXTERNAL MODULE: ./node_modules/diff/libesm/diff/array.js
var array = __webpack_require__(61318);
// EXTERNAL MODULE: ./build/src/render/language.js
var language = __webpack_require__(20022);
// EXTERNAL MODULE: ./node_modules/@lezer/highlight/dist/index.js
var dist = __webpack_require__(15405);
// EXTERNAL MODULE: ./node_modules/@lezer/python/dist/index.js + 1 modules
var python_dist = __webpack_require__(37865);
// EXTERNAL MODULE: ./build/src/render/file-url.js
var file_url = __webpack_require__(73994);
// EXTERNAL MODULE: ./build/src/render/terminal-text.js
var terminal_text = __webpack_require__(72454);
;// CONCATENATED MODULE: ./build/src/render/html/markup.js



/** HTML that is safe as it stands. Anything else that is put into a template is text, and is escaped. */
class Markup {
    html;
    constructor(html) {
        this.html = html;
    }
}
function htmlOf(content) {
    if (content instanceof Markup)
        return content.html;
    if (content === false || content === undefined)
        return '';
    if (typeof content === 'object')
        return content.map(htmlOf).join('');
    return (0,terminal_text/* visible */.RK)(String(content)).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}
/** A template of HTML. Attribute values must be in quotes. Its own indentation is dropped. */
function markup(parts, ...contents) {
    return new Markup(parts.map((part, i) => part.replace(/\n\s+/g, '\n') + htmlOf(contents[i])).join(''));
}
/** A sentence in which pairs of backticks mark names. */
function prose(text) {
    return text.split(/`([^`\n]+)`/).map((part, i) => (i % 2 === 1 ? markup `<code>${part}</code>` : part));
}
/** Anything but a web address is left unlinked. */
function markup_link(label, url) {
    return (0,file_url/* isWebUrl */.O9)(url) ? markup `<a href="${url}" rel="noreferrer">${label}</a>` : label;
}
/** `path:line`, linked where the files can be seen. */
function place(where, root) {
    // On a narrow screen it breaks after a folder, not inside the line's number.
    const parts = (0,finding_wording/* placeOf */.$t)(where)
        .split('/')
        .map((part, i) => [i > 0 && markup `/<wbr>`, part]);
    return markup `<span class="place">${markup_link(parts, (0,file_url/* lineUrl */.gV)(where, root))}</span>`;
}
function list(items) {
    return items.length > 0 && markup `<ul>${items.map((item) => markup `<li>${item}</li>`)}</ul>`;
}
function dotted(items) {
    return items.filter(Boolean).map((item, i) => [i > 0 && ' · ', item]);
}
function folded(label, body) {
    return markup `<details class="fold"><summary>${label}</summary>${body}</details>`;
}
/** `what` completes the button's name for those who cannot see what it stands beside. An address is made absolute. */
function copyButton(text, what, as = 'text') {
    return markup `<button type="button" data-copy="${text}" data-as="${as}" aria-label="Copy ${what}">Copy</button>`;
}

;// CONCATENATED MODULE: ./build/src/render/html/highlight.js



const CLASSES = (0,dist/* tagHighlighter */.az)([
    { tag: dist/* tags */._A.keyword, class: 'keyword' },
    { tag: [dist/* tags */._A.string, dist/* tags */._A.escape], class: 'string' },
    { tag: [dist/* tags */._A.number, dist/* tags */._A.bool, dist/* tags */._A.null], class: 'literal' },
    { tag: dist/* tags */._A.comment, class: 'comment' },
    {
        tag: [dist/* tags */._A.function(dist/* tags */._A.variableName), dist/* tags */._A.function(dist/* tags */._A.propertyName), dist/* tags */._A.definition(dist/* tags */._A.className)],
        class: 'callable',
    },
]);
/** The highlighted form of each line of an excerpt of Python. */
function highlight(lines) {
    const excerpt = lines.join('\n');
    const opening = startsInDocstring(excerpt) ? ['"""'] : [];
    const source = [...opening, excerpt].join('\n');
    const highlighted = [[]];
    (0,dist/* highlightCode */.wY)(source, python_dist/* parser */.K.parse(source), CLASSES, (text, name) => highlighted.at(-1)?.push(name ? markup `<span class="${name}">${text}</span>` : text), () => highlighted.push([]));
    return highlighted.slice(opening.length, opening.length + lines.length);
}
/** An excerpt starts inside a string if its first triple quote ends a line and follows nothing that opens one. */
function startsInDocstring(excerpt) {
    const at = excerpt.indexOf('"""');
    if (at < 0 || !/^"""\s*(\n|$)/.test(excerpt.slice(at)))
        return false;
    const before = excerpt.slice(0, at).trimEnd();
    return before !== '' && !/([:=(,[]|\b[rbf]{1,2}|\breturn|(^|\n)#.*)$/i.test(before);
}

;// CONCATENATED MODULE: ./build/src/render/html/code.js




/** Python is highlighted. Any other language is plain text. */
function linesOf(report, path, lines) {
    return (0,language/* languageOf */.e)(report, path) === 'python' ? highlight(lines) : [...lines];
}
/** The lines around a finding, with its own marked. */
function excerpt(report, { path, code, line, endLine, status }) {
    const rows = linesOf(report, path, code.lines).map((text, i) => {
        const number = code.firstLine + i;
        // A fixed finding's code is the base's, and its line is the head's.
        const marked = status !== 'fixed' && number >= line && number <= endLine;
        return row(marked ? 'mark' : 'span', number, text);
    });
    return rows.length > 0 && block(rows);
}
function rangeOf({ line, endLine }) {
    return line === endLine ? `line ${line}` : `lines ${line} to ${endLine}`;
}
/** What a fix removes and adds. Lines that the excerpt lacks are named instead of shown. */
function diff(report, { path, code }, fix) {
    const { line, endLine, replacement } = fix;
    const old = code.lines.slice(Math.max(0, line - code.firstLine), Math.max(0, endLine + 1 - code.firstLine));
    const [before, after] = [linesOf(report, path, old), linesOf(report, path, replacement)];
    if (old.length <= endLine - line)
        return block([row('del', '−', markup `<i>${rangeOf(fix)}</i>`), after.map((text) => row('ins', '+', text))]);
    return block((0,array/* diffArrays */.E)(old, replacement).map(({ added, removed, count }) => {
        const was = added ? [] : before.splice(0, count);
        if (removed)
            return was.map((text) => row('del', '−', text));
        return after.splice(0, count).map((text) => (added ? row('ins', '+', text) : row('span', '', text)));
    }));
}
/** A whole file of Python. */
function listing(text) {
    return block(highlight(text.trimEnd().split('\n')).map((line, i) => row('span', i + 1, line)));
}
/** The style sheet draws the gutter, so that it stays out of what a reader copies. */
function row(element, gutter, text) {
    return markup `<${element} data-gutter="${gutter}">${text}\n</${element}>`;
}
function block(rows) {
    return markup `<pre class="code">${rows}</pre>`;
}

;// CONCATENATED MODULE: ./build/src/render/html/finding.js






function anchorOf({ fingerprint }) {
    return `finding-${fingerprint}`;
}
/** One finding: a line to scan, which opens to the code and the evidence. The filters read its data attributes. */
function findingCard(report, finding, open) {
    const { severity, dimension, path, definition, status, blocking, fix } = finding;
    const about = [
        [place(finding), definition && markup ` in <span class="place">${definition}</span>`],
        finding.rule,
        blocking && markup `<strong class="blocks">blocks</strong>`,
        status === 'new' && !finding.counts && 'does not count',
        fix && 'has a checked fix',
        (0,reproduction_wording/* proofNote */.f)(finding) ?? (finding.reproduction && 'has a test, not run'),
    ];
    const rows = facts(report, finding).map(([label, text]) => Boolean(text) && markup `<dt>${label}</dt><dd>${text}</dd>`);
    return markup `
    <details class="finding" id="${anchorOf(finding)}" data-severity="${severity}" data-dimension="${dimension}"
      data-path="${path}"${open && markup ` open`}>
      <summary>
        <span class="severity">${(0,words/* capitalised */.Iu)(severity)}</span>
        <span class="message">${prose(finding.message)}</span>
        <span class="about">${dotted(about)}</span>
      </summary>
      <div class="evidence">${excerpt(report, finding)}<dl>${rows}</dl></div>
    </details>`;
}
/** The search passes over whatever has the class `label`: words that are the page's, and the same in every finding. */
function facts(report, finding) {
    const { why, trace = [], advice, fix, blocking, dismissal, suppression } = finding;
    // What its test showed has a row of its own.
    const caveat = (0,finding_wording/* verificationNote */.eN)({ ...finding, reproduction: undefined });
    const suppress = blocking && (0,finding_commands/* suppressionAdvice */._q)(report, finding);
    const address = `#${anchorOf(finding)}`;
    return [
        ['Why it matters', why && prose(why)],
        ['How it is reached', trace.length > 0 && chain(report, trace)],
        ['Fix', advice && prose(advice)],
        ['Checked fix', fix && checkedFix(report, finding, fix)],
        ['Standing', caveat && `${(0,words/* capitalised */.Iu)(caveat)}.`],
        ['Test', reproductionOf(finding)],
        ['Dismissed', dismissal && prose(dismissal)],
        ['Hidden by', suppression && markup `<code>${suppression.comment}</code> on line ${suppression.line}`],
        ['Reproduce', blocking && toCopy((0,finding_commands/* reproduceCommand */.nB)(report, finding), 'the command')],
        [
            'Suppress',
            suppress && [
                toCopy(suppress.text, 'the suppression'),
                markup `<small class="label">Add it ${prose(suppress.where)}.</small>`,
            ],
        ],
        ['Sources', markup `<small>${sources(finding, report.scope.url)}</small>`],
        [
            'Link',
            markup `<small class="label"><a href="${address}">Link to this finding</a></small> ${copyButton(address, 'the link', 'address')}`,
        ],
    ];
}
function toCopy(text, what) {
    return markup `<p class="copy label"><code>${text}</code> ${copyButton(text, what)}</p>`;
}
function chain(report, trace) {
    const steps = trace.map((step) => markup `
      <li><span>${prose(step.note)}</span> ${place(step, report.scope.url)}
        ${step.code && markup `<pre>${linesOf(report, step.path, [step.code])}</pre>`}</li>`);
    return markup `<ol class="chain">${steps}</ol>`;
}
function checkedFix(report, finding, fix) {
    const text = fix.replacement.map((line) => `${line}\n`).join('');
    return markup `${prose(fix.description)}
    ${diff(report, finding, fix)}
    <p class="copy label"><small>${text ? 'Replaces' : 'Deletes'} ${rangeOf(fix)}. ${prose((0,finding_wording/* checkedSentence */.n6)(fix.checked))}</small>
      ${text && copyButton(text, 'the new lines')}</p>`;
}
/** The test is folded. What became of it, and its failure, are in sight. */
function reproductionOf(finding) {
    const { reproduction } = finding;
    const wording = (0,reproduction_wording/* reproductionWording */.T)(finding);
    if (!reproduction || !wording)
        return false;
    const [test = '', failure] = [reproduction.test, reproduction.failure ?? ''].map((text) => text.replaceAll('\r\n', '\n'));
    return markup `
    <div class="reproduction" data-outcome="${reproduction.outcome ?? 'not-run'}">
      <p class="label"><strong>${wording.title}.</strong> ${prose(wording.explanation)}</p>
      ${failure && markup `<pre class="output">${failure}</pre>`}
      ${folded(markup `<span class="label">The test</span>`, [listing(test), copyButton(test, 'the test')])}
    </div>`;
}
function sources(finding, url) {
    const { citation, cwe } = finding;
    return dotted([
        url && place(finding, url),
        ...(0,finding_wording/* rulesOf */.fD)(finding),
        citation && markup_link((0,finding_wording/* citationLabel */.m3)(citation), citation.url),
        cwe && markup_link(`CWE-${cwe}`, `https://cwe.mitre.org/data/definitions/${cwe}.html`),
    ]);
}

;// CONCATENATED MODULE: ./build/src/render/html/findings.js








/** More open findings than this would bury the list. */
const MAX_OPEN = 5;
/** A list this short needs no filters. */
const MAX_UNFILTERED = 3;
const GROUPS = [
    { name: 'new', title: 'New', open: true },
    { name: 'suppressed', title: 'Suppressed by this change', open: true },
    { name: 'waived', title: 'Dismissed by a person', open: true },
    { name: 'fixed', title: 'Fixed', open: false },
    { name: 'existing', title: 'Already there, and not counted', open: false },
    { name: 'info', title: 'For information', open: false },
    { name: 'dismissed', title: 'Dismissed', open: false },
];
function groupOf({ status, severity, suppression }) {
    if (status === 'dismissed')
        return suppression?.added ? 'suppressed' : 'dismissed';
    return severity === 'info' ? 'info' : status;
}
/** Every finding of the report. What needs attention is open, and the rest is folded. */
function findingList(report) {
    const { findings, scope, verdict } = report;
    const waived = new Set((0,selection/* dismissedByPeople */.yu)(report));
    const groups = (0,group_by/* groupBy */.$)(findings, (finding) => (waived.has(finding) ? 'waived' : groupOf(finding)));
    const pressing = (groups.get('new') ?? []).filter(({ blocking, severity }) => blocking || (verdict !== 'block' && (0,gate_severity/* atLeast */.jZ)(severity, 'medium')));
    const opened = new Set(pressing.slice(0, MAX_OPEN));
    const lists = GROUPS.map(({ name, title, open }) => {
        const own = groups.get(name);
        const heading = name === 'new' && scope.kind === 'target' && !scope.baseline ? 'Found' : title;
        return (own &&
            markup `
        <details class="group fold" id="group-${name}" data-group="${name}"${open && markup ` open`}>
          <summary><h3>${heading}</h3> <span class="tally muted">${(0,wording/* tally */.N4)(own)}</span></summary>
          <div class="card">${own.map((finding) => findingCard(report, finding, opened.has(finding)))}</div>
        </details>`);
    });
    return findings.length > 0 && [filters(findings), lists];
}
/** The filters need the script, so they are hidden until it runs. */
function filters(findings) {
    const select = (key, noun, order) => {
        const groups = (0,group_by/* groupBy */.$)(findings, (finding) => finding[key]);
        const options = order.map((value) => {
            const count = groups.get(value)?.length;
            return (count &&
                markup `<option value="${value}">${key === 'path' ? value : (0,words/* capitalised */.Iu)(value)} (${(0,words/* figure */.vP)(count)})</option>`);
        });
        return markup `
      <select name="${key}" aria-label="${(0,words/* capitalised */.Iu)(noun)}"><option value="">Any ${noun}</option>${options}</select>`;
    };
    return (findings.length > MAX_UNFILTERED &&
        markup `
      <form id="filters" role="search" aria-label="Findings" autocomplete="off" hidden>
        <div>
        <input type="search" name="words" aria-label="Search" aria-keyshortcuts="/" placeholder="Search (press /)">
        ${select('severity', 'severity', severity/* SEVERITIES */.oC)}
        ${select('dimension', 'dimension', severity/* DIMENSIONS */.Yf)}
        ${select('path', 'file', [...new Set(findings.map(({ path }) => path))].sort())}
        </div>
        <p><span role="status"></span> <button type="reset" hidden>Clear the filters</button></p>
      </form>`);
}

// EXTERNAL MODULE: ./build/src/render/impact-graph.js
var impact_graph = __webpack_require__(78623);
// EXTERNAL MODULE: ./build/src/render/impact-wording.js
var impact_wording = __webpack_require__(69723);
// EXTERNAL MODULE: ./build/src/support/sum-of.js
var sum_of = __webpack_require__(37426);
;// CONCATENATED MODULE: ./build/src/render/html/diagram.js



/** In the drawing's units, for a monospaced font of size 12. */
const [CHARACTER, LINE, PADDING, ROW_GAP] = [7.3, 16, 8, 10];
const ROLES = ['entry', 'caller', 'changed'];
/** SVG cannot wrap its text, so the graph is drawn twice, and the style sheet shows the one that fits. */
function diagram(graph) {
    const columns = new Set(graph.nodes.map(({ role }) => role)).size;
    return markup `
    <figure>${drawing(graph, 'wide', 36, 48)}${drawing(graph, 'narrow', columns > 2 ? 13 : 19, 28)}
      <figcaption><small>${graph.caption}</small></figcaption></figure>`;
}
function drawing({ nodes, edges }, name, lineLength, columnGap) {
    // A function is level with the first entry point that reaches it, so an arrow that skips a column meets no box.
    let row = -1;
    const boxes = nodes.map((node) => ({
        ...node,
        lines: wrapped((0,terminal_text/* visible */.RK)(node.label), lineLength),
        row: node.role === 'entry' ? ++row : row,
    }));
    const widths = ROLES.map((role) => {
        const texts = boxes.filter((box) => box.role === role).flatMap(({ lines, note = '' }) => [...lines, note]);
        return texts.length > 0 ? Math.ceil(Math.max(...texts.map(widthOf)) * CHARACTER) + 2 * PADDING + columnGap : 0;
    });
    const rowHeight = Math.max(...boxes.map(heightOf)) + ROW_GAP;
    const left = ({ role }) => 1 + (0,sum_of/* sumOf */.X)(widths.slice(0, ROLES.indexOf(role)), Number);
    const right = (box) => left(box) + (widths[ROLES.indexOf(box.role)] ?? 0) - columnGap;
    const middle = (box) => (box.row + 0.5) * rowHeight;
    const links = edges.flatMap((edge) => {
        const [from, to] = [edge.from, edge.to].map((id) => boxes.find((box) => box.id === id));
        return from && to ? { ...edge, from, to } : [];
    });
    const arrows = links.map(({ from, to, isIndirect }) => {
        const [x, y, bend] = [left(to), middle(to), left(to) - columnGap / 2 - 3];
        return markup `<path class="${isIndirect ? 'indirect' : 'direct'}"
      d="M${right(from)} ${middle(from)}H${x - columnGap}C${bend} ${middle(from)} ${bend} ${y} ${x - 6} ${y}"/>
      <path class="tip" d="M${x} ${y}l-7 -4v8z"/>`;
    });
    const shapes = boxes.map((box) => shape(box, left(box), right(box), middle(box) - heightOf(box) / 2));
    const [width, height] = [(0,sum_of/* sumOf */.X)(widths, Number) - columnGap + 2, (row + 1) * rowHeight];
    const inWords = links.map(({ from, to }) => `${from.label} leads to ${to.label}.`).join(' ');
    return markup `<svg class="diagram ${name}" role="img" aria-label="${inWords}" width="${width}" viewBox="0 0 ${width} ${height}">${arrows}${shapes}</svg>`;
}
function shape(box, left, right, top) {
    const { role, lines, note } = box;
    const text = (words, i, name) => markup `<text class="${name}" x="${left + PADDING}" y="${top + PADDING / 2 + LINE * (i + 0.9)}">${words}</text>`;
    return markup `
    <g data-role="${role}"><rect x="${left}" y="${top}" width="${right - left}" height="${heightOf(box)}" rx="6"/>
      ${lines.map((line, i) => text(line, i, 'name'))}${note && text(note, lines.length, 'note')}</g>`;
}
function heightOf({ lines, note }) {
    return (lines.length + Number(Boolean(note))) * LINE + 1.5 * PADDING;
}
/** In characters of a monospaced font, in which those of East Asian scripts take two. */
function widthOf(text) {
    return (0,sum_of/* sumOf */.X)([...text], (character) => (character >= '\u2e80' ? 2 : 1));
}
/** Breaks a name after its separators, and inside a word only where that is too long. */
function wrapped(label, length) {
    const words = label.split(/(?<=[\s/._-])/).flatMap((word) => (widthOf(word) > length ? [...word] : word));
    const lines = [];
    for (const word of words) {
        const last = lines.pop() ?? '';
        lines.push(...(widthOf(last + word) > length ? [last, word] : [last + word]));
    }
    return lines;
}

;// CONCATENATED MODULE: ./build/src/render/html/impact.js







const ITEMS_UNFOLDED = 5;
/** What the change touches. A report without an impact has no such section. */
function impact(report) {
    const graph = (0,impact_graph/* impactGraph */.R)(report.impact);
    const parts = (0,impact_wording/* impactParts */.by)(report, Infinity).map((part) => markup `<div>${partOf(part, report.scope.url)}${part.id === 'entry-points' && graph && diagram(graph)}</div>`);
    return parts.length > 0 && markup `<div class="impact rows card">${parts}</div>`;
}
function partOf({ id, lead, items, more }, url) {
    const shown = items.map((item) => itemOf(item, url));
    // The count of tests is what matters; their names are for whoever wants to run them.
    const rest = shown.splice(id === 'tests' ? 0 : ITEMS_UNFOLDED);
    const unlisted = more > 0 && markup `<p><small>${(0,words/* figure */.vP)(more)} more ${more === 1 ? 'is' : 'are'} not listed.</small></p>`;
    const heading = markup `<h3>${prose(lead)}</h3>`;
    if (rest.length === 0)
        return markup `${heading}${list(shown)}${unlisted}`;
    if (shown.length === 0)
        return folded(heading, [list(rest), unlisted]);
    return markup `${heading}${list(shown)}${folded(`${(0,words/* figure */.vP)(rest.length + more)} more`, [list(rest), unlisted])}`;
}
function itemOf({ name, place: where, status, detail, isWarning }, url) {
    if (where && name === (0,finding_wording/* placeOf */.$t)(where))
        return markup `<span>${prose(detail ?? '')}</span> ${place(where, url)}`;
    return markup `
    <span>${markup_link(markup `<code>${name}</code>`, where && (0,file_url/* lineUrl */.gV)(where, url))}
      ${status && markup `<span class="status" data-status="${status}">${status}</span>`}
      ${detail && (isWarning ? markup `<strong class="blocks">${prose(detail)}</strong>` : prose(detail))}</span>
    ${where && place(where)}`;
}

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/src/render/packages.js
var render_packages = __webpack_require__(48113);
;// CONCATENATED MODULE: ./build/src/render/html/map.js










const PACKAGES_SHOWN = 8;
const FILES_NAMED = 4;
/** In percent: the least width of a file with findings, so that a short one can be seen. */
const LEAST_WIDTH = 0.6;
/** A bar for each package and a block in it for each file, as wide as it is long and coloured by its worst finding. */
function troubleMap(report) {
    const packages = (0,render_packages/* packagesOf */.D)(report);
    if (report.scope.kind !== 'target' || report.scope.files.length < 2)
        return false;
    if (packages.every(({ findings }) => findings.length === 0))
        return false;
    const files = (0,group_by/* groupBy */.$)(report.scope.files, ({ path }) => external_node_path_.posix.dirname(path));
    // Each list has its own scale, so that a long package among the folded ones does not shrink those in sight.
    const bars = (some) => {
        const longest = some.reduce((most, { lines }) => Math.max(most, lines), 1);
        return markup `<ul class="map card">${some.map((item) => packageRow(item, files.get(item.name) ?? [], longest))}</ul>`;
    };
    const rest = packages.slice(PACKAGES_SHOWN);
    const legend = [...severity/* SEVERITIES */.oC.filter((name) => name !== 'info'), 'none'].map((name) => markup `<span class="key" data-severity="${name}">${(0,words/* capitalised */.Iu)(name)}</span> `);
    return markup `
    <p class="legend muted"><span>A block is a file: its width is its length, its colour its worst finding.</span>
      <span>${legend}</span></p>
    ${bars(packages.slice(0, PACKAGES_SHOWN))}
    ${rest.length > 0 && folded((0,words/* plural */.LS)(rest.length, 'more package'), bars(rest))}`;
}
function packageRow({ name, lines, findings }, files, longest) {
    const byFile = (0,group_by/* groupBy */.$)(findings, ({ path }) => path);
    const troubled = [...byFile.values()].sort((a, b) => (0,gate_severity/* compareSeverity */.zK)(a[0].severity, b[0].severity) || b.length - a.length);
    const rank = new Map(troubled.map(([{ path }], i) => [path, i]));
    const rankOf = ({ path }) => rank.get(path) ?? rank.size;
    const sized = files
        .toSorted((a, b) => rankOf(a) - rankOf(b))
        .map(({ path, added }) => ({ path, width: Math.max((100 * added) / longest, byFile.has(path) ? LEAST_WIDTH : 0) }));
    const total = (0,sum_of/* sumOf */.X)(sized, ({ width }) => width);
    const percent = (width) => `${((100 * width) / Math.max(100, total)).toFixed(2)}%`;
    let offset = 0;
    const blocks = sized.map(({ path, width }) => {
        const own = byFile.get(path) ?? [];
        const x = percent(offset);
        offset += width;
        return markup `<rect x="${x}" width="${percent(width)}" height="100%" data-severity="${own[0]?.severity ?? 'none'}"
      ><title>${path}: ${(0,wording/* tally */.N4)(own) || 'no findings'}</title></rect>`;
    });
    const others = troubled.length - FILES_NAMED;
    return markup `
    <li>
      <div><strong class="place">${name === '.' ? '(top level)' : name}</strong>
        <small>${(0,words/* plural */.LS)(files.length, 'file')}, ${(0,words/* plural */.LS)(lines, 'line')}</small>
        <small>${(0,wording/* tally */.N4)(findings) || 'No findings'}</small></div>
      <div><svg aria-hidden="true">${blocks}</svg>
        <p>${troubled.slice(0, FILES_NAMED).map(fileLink)}${others > 0 && markup `<small>and&nbsp;${others}&nbsp;more</small>`}</p></div>
    </li>`;
}
/** Links to the file's worst finding; the script also narrows the list to that file. */
function fileLink(own) {
    const [worst] = own;
    return markup `<a class="key" href="#${anchorOf(worst)}" data-severity="${worst.severity}" data-path="${worst.path}"
    title="${(0,wording/* tally */.N4)(own)}">${external_node_path_.posix.basename(worst.path)} (${own.length})</a> `;
}

// EXTERNAL MODULE: ./build/src/gate/thresholds.js
var thresholds = __webpack_require__(19513);
// EXTERNAL MODULE: ./build/src/render/recommendation-wording.js
var recommendation_wording = __webpack_require__(11770);
;// CONCATENATED MODULE: ./build/src/render/html/overview.js







function summary(report) {
    const { text, by } = report.description;
    return markup `
    <p class="description">${prose(text)}${by === 'model' && markup ` <small>(described by a model)</small>`}</p>
    <p class="muted">${prose((0,wording/* figures */.u5)(report))}</p>`;
}
/** A row for each dimension. Only one that lost points has a number, as a full score would promise too much. */
function scores(report) {
    const minimums = new Map((0,thresholds/* shortfalls */.Tn)(report.scores, report.gate).map(({ name, minimum }) => [name, minimum]));
    const rows = (0,score_wording/* standings */.E)(report).map((standing) => scoreRow(standing, minimums.get(standing.name)));
    return rows.length > 0 && markup `<dl class="scores rows card">${rows}</dl>`;
}
function scoreRow({ name, score, reason, lookedFor, notLookedFor }, minimum) {
    const cause = `${reason}${minimum === undefined ? '' : `; the minimum is ${minimum}`}`;
    const coverage = [lookedFor, notLookedFor].filter(Boolean).join(' ');
    return markup `
    <div><dt>${(0,words/* capitalised */.Iu)(name)}</dt>
      <dd>${score === undefined ? cause : gauge(score, minimum !== undefined)}</dd>
      <dd>${score !== undefined && markup `<p>${cause}</p>`}<small>${prose(coverage)}</small></dd></div>`;
}
function gauge(score, isTooLow) {
    const band = isTooLow || score < 5.5 ? 'poor' : score < 8 ? 'fair' : 'good';
    return markup `<b>${score.toFixed(1)}</b> <small>of 10</small>
    <svg aria-hidden="true" data-band="${band}"><rect width="100%" height="100%"/><rect width="${(score * 10).toFixed(0)}%" height="100%"/></svg>`;
}
function recommendations(report) {
    const byFingerprint = new Map(report.findings.map((finding) => [finding.fingerprint, finding]));
    const items = (0,recommendation_wording/* recommendationsWorthShowing */.G)(report).map(({ action, findings }, i) => {
        const resolved = findings.flatMap((fingerprint) => byFingerprint.get(fingerprint) ?? []);
        const [first] = resolved;
        const label = resolved.length === 1 ? 'the finding' : `the ${(0,words/* plural */.LS)(resolved.length, 'finding')}`;
        // Links to the action's first finding; the script also narrows the list to all of its findings.
        const narrowing = resolved.length > 1 &&
            markup ` data-recommendation="${i + 1}" data-findings="${resolved.map(anchorOf).join(' ')}"`;
        return markup `<li>${prose(action)} ${first && markup `<a href="#${anchorOf(first)}"${narrowing}>Show ${label}</a>`}</li>`;
    });
    return items.length > 0 && markup `<ol class="recommendations">${items}</ol>`;
}

;// CONCATENATED MODULE: ./build/src/render/html/script/copying.js
/** The buttons that `copyButton` makes. They show only once this has run. */
const COPYING = String.raw `
document.documentElement.classList.add('scripted');
addEventListener('click', async ({ target }) => {
  const button = target.closest('button[data-copy]');
  if (!button) return;
  const { copy, as } = button.dataset;
  let outcome = 'Copied';
  try {
    await navigator.clipboard.writeText(as === 'address' ? new URL(copy, location.href).href : copy);
  } catch {
    outcome = 'Not allowed to copy';
  }
  const announcer = document.getElementById('announcer');
  button.textContent = announcer.textContent = outcome;
  setTimeout(() => {
    button.textContent = 'Copy';
    announcer.textContent = '';
  }, 2000);
});
`;

;// CONCATENATED MODULE: ./build/src/render/html/script/filters.js
/** Shows the findings that a view asks for, and counts them. A view is a set of values by the name of their control. */
const FILTERS = String.raw `
const form = document.getElementById('filters');
const selects = [...document.querySelectorAll('#filters select')];
const groups = [...document.querySelectorAll('.group')].map((element) => ({
  element,
  findings: [...element.querySelectorAll('.finding')],
}));
const findings = groups.flatMap((group) => group.findings);
const openAtFirst = new Map([...document.querySelectorAll('details[id]')].map((details) => [details, details.open]));
const texts = new Map();
const figure = (count) => count.toLocaleString('en');

/** What a finding says, as [folded, unfolded]. Labels, commands and buttons are the page's words, and are left out. */
function textsOf(finding) {
  if (!texts.has(finding)) {
    const copy = finding.cloneNode(true);
    for (const label of copy.querySelectorAll('dt, button, .label, .match')) label.replaceWith('\n');
    texts.set(finding, [copy.firstElementChild.textContent, copy.textContent]);
  }
  return texts.get(finding);
}

/** Quotes the line that has a word which the folded finding does not show. */
function showMatch(finding, words) {
  finding.querySelector('.match')?.remove();
  const word = words.find((each) => !textsOf(finding)[0].toLowerCase().includes(each));
  if (!word) return;
  const line = textsOf(finding)[1].split('\n').find((each) => each.toLowerCase().includes(word)).trim();
  const [start, end] = [0, word.length].map((offset) => line.toLowerCase().indexOf(word) + offset);
  const match = Object.assign(document.createElement('span'), { className: 'match' });
  match.append(
    (start > 50 ? '…' : '') + line.slice(Math.max(0, start - 50), start),
    Object.assign(document.createElement('mark'), { textContent: line.slice(start, end) }),
    line.slice(end, end + 50) + (line.length > end + 50 ? '…' : ''),
  );
  finding.firstElementChild.append(match);
}

function countBy(name, some) {
  const counts = new Map();
  for (const { dataset } of some) counts.set(dataset[name], (counts.get(dataset[name]) ?? 0) + 1);
  return counts;
}

function tally(shown) {
  const counts = countBy('severity', shown);
  const severities = [...form.elements.severity.options].map(({ value }) => value).filter((value) => counts.has(value));
  return new Intl.ListFormat('en-GB').format(severities.map((name) => figure(counts.get(name)) + ' ' + name));
}

/** Returns whether the view filters at all. */
function filter(view) {
  if (!form) return false;
  for (const control of [form.elements.words, ...selects]) {
    const value = view[control.name] ?? '';
    if (control.value !== value) control.value = value;
    // An address from an older report can name a file that this one lacks.
    if (control.selectedIndex === -1) control.value = '';
  }
  const words = form.elements.words.value.toLowerCase().split(/\s+/).filter(Boolean);
  const advice = [...document.querySelectorAll('[data-recommendation]')].find(
    ({ dataset }) => dataset.recommendation === view.recommendation,
  );
  const advised = advice && new Set(advice.dataset.findings.split(' '));
  const chosen = selects.filter(({ value }) => value).map(({ name, value }) => [name, value]);
  const found = findings.filter((finding) => {
    const text = words.length > 0 && textsOf(finding)[1].toLowerCase();
    return (!advised || advised.has(finding.id)) && words.every((word) => text.includes(word));
  });
  const fitting = (except) =>
    found.filter(({ dataset }) => chosen.every(([name, value]) => name === except || dataset[name] === value));

  const shown = new Set(fitting());
  for (const finding of findings) finding.hidden = !shown.has(finding);
  for (const finding of shown) showMatch(finding, words);
  for (const group of groups) {
    const own = group.findings.filter((finding) => shown.has(finding));
    group.element.hidden = own.length === 0;
    group.element.querySelector('.tally').textContent = tally(own);
  }
  // Each choice says how many findings it would leave, given the others.
  for (const { name, options } of selects) {
    const counts = countBy(name, fitting(name));
    for (const option of [...options].slice(1))
      option.text = option.text.replace(/\([\d,]+\)$/, '(' + figure(counts.get(option.value) ?? 0) + ')');
  }

  const isActive = Boolean(advised) || words.length + chosen.length > 0;
  const showing = 'Showing ' + figure(shown.size) + ' of ' + figure(findings.length) + ' findings';
  const reason = advised ? ', for recommendation ' + view.recommendation : '';
  form.querySelector('[role=status]').textContent = isActive ? showing + reason + '.' : '';
  form.querySelector('[type=reset]').hidden = !isActive;
  form.classList.toggle('active', isActive);
  return isActive;
}
`;

;// CONCATENATED MODULE: ./build/src/render/html/script/navigation.js
/**
 * Keeps the view in the address, as `#target?severity=high`, and what the reader folded or unfolded in the history's
 * entry. So a reload, Back and a link all give the same view. It follows FILTERS, and uses its names.
 */
const NAVIGATION = String.raw `
let isTyping = false;

function addressed() {
  const [, id, query] = /^#?([^?]*)\??(.*)/.exec(location.hash);
  return { target: document.getElementById(id), view: Object.fromEntries(new URLSearchParams(query)) };
}

function go(id, view, how = 'pushState') {
  const query = String(new URLSearchParams(Object.entries(view).filter(([, value]) => value)));
  history[how](null, '', '#' + id + (query && '?' + query));
}

function remember() {
  const toggled = [...openAtFirst].filter(([details, open]) => details.open !== open);
  history.replaceState(Object.fromEntries(toggled.map(([{ id, open }]) => [id, open])), '');
}

function showView() {
  const isActive = filter(addressed().view);
  for (const { element } of groups) element.open = isActive || openAtFirst.get(element);
}

function show() {
  isTyping = false;
  showView();
  // The reader has been here before, and the browser restores the scroll position.
  if (history.state) {
    for (const [details, open] of openAtFirst) details.open = history.state[details.id] ?? open;
    return;
  }
  const { target } = addressed();
  for (let details = target?.closest('details'); details; details = details.parentElement.closest('details'))
    details.open = true;
  target?.scrollIntoView();
  target?.querySelector(':scope > :is(summary, h2)')?.focus({ preventScroll: true });
  remember();
}

function change(view, how) {
  go('findings', view, how);
  showView();
  remember();
}

addEventListener('click', (event) => {
  // The fold changes only after this event.
  if (event.target.closest('summary')) setTimeout(remember);
  const link = event.target.closest('a[href^="#"]');
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  const id = link.getAttribute('href').slice(1);
  const { path, recommendation } = link.dataset;
  // A link to a finding replaces the filters, which might hide it. One to a section keeps them.
  go(id, id.startsWith('finding-') ? { path, recommendation } : addressed().view);
  show();
});
addEventListener('popstate', show);

if (form) {
  form.hidden = false;
  form.addEventListener('input', ({ target }) => {
    // A whole search is one step back, not one for each letter.
    const how = isTyping && target.name === 'words' ? 'replaceState' : 'pushState';
    isTyping = target.name === 'words';
    change({ ...addressed().view, [target.name]: target.value }, how);
  });
  form.addEventListener('submit', (event) => event.preventDefault());
  form.addEventListener('reset', (event) => {
    event.preventDefault();
    isTyping = false;
    change({});
    form.elements.words.focus();
  });
  addEventListener('keydown', (event) => {
    if (event.key !== '/' || event.ctrlKey || event.metaKey || event.target.matches('input, select')) return;
    event.preventDefault();
    form.elements.words.focus();
  });
  // A browser takes what is under the sticky bar to be in view.
  form.parentElement.addEventListener('focusin', ({ target }) => {
    if (!target.matches('.group :focus-visible')) return;
    const covered = form.lastElementChild.getBoundingClientRect().bottom + 8 - target.getBoundingClientRect().top;
    if (covered > 0) scrollBy(0, -covered);
  });
}
show();
`;

;// CONCATENATED MODULE: ./build/src/render/html/script/script.js



/**
 * What the page does in the browser. Everything can be read without it.
 * It is text rather than a function's source, which each compiler and minifier would rewrite in its own way.
 */
const SCRIPT = `'use strict';${COPYING}${FILTERS}${NAVIGATION}`;

;// CONCATENATED MODULE: ./build/src/render/html/styles/findings.js
/** The filters, the findings, their code and their chains. */
const FINDING_STYLES = `
#filters > div { display: grid; grid-template-columns: minmax(0, 2fr) repeat(3, minmax(0, 1fr)); gap: 0.5rem; }
#filters :is(input, select) {
  height: 2.25rem; padding: 0 0.65rem; border: 1px solid var(--rule); border-radius: 8px;
  background: var(--card); color: inherit; font: inherit; font-size: 0.875rem; text-overflow: ellipsis;
}
#filters input::placeholder { color: var(--muted); }
#filters p { padding-top: 0.5rem; background: var(--page); font-size: 0.875rem; }
#filters.active p { padding-bottom: 0.5rem; }
#filters button { padding: 0; border: 0; background: none; color: var(--link); font: inherit; text-decoration: underline; cursor: pointer; }

.group[open] { margin-bottom: 0.75rem; }
.group h3 { display: inline; margin-right: 0.4rem; font-size: inherit; font-weight: 600; }
.group > .card { overflow: clip; }
.finding { margin-top: -1px; border-top: 1px solid var(--rule); scroll-margin-top: 6rem; }
/* Far down a long list, only what is in view is laid out. */
.finding:nth-child(n + 200) { content-visibility: auto; contain-intrinsic-size: auto 4.25rem; }
.finding > summary {
  display: grid; grid-template: 'severity message arrow' '. about about' / 4.5rem minmax(0, 1fr) auto;
  gap: 0.1rem 0.9rem; align-items: baseline; padding: 0.75rem 1.1rem; outline-offset: -4px;
}
.finding > summary::after { grid-area: arrow; }
.finding:not([open]) > summary:hover { background: var(--well); }
.severity {
  grid-area: severity; padding: 0.1rem 0; border-radius: 1rem; text-align: center; font-size: 0.75rem; font-weight: 600;
  background: color-mix(in srgb, var(--tone) 11%, var(--card)); color: var(--tone);
}
.message { grid-area: message; font-weight: 500; }
.about { grid-area: about; color: var(--muted); font-size: 0.8125rem; }
.match { grid-area: 3 / 2; color: var(--muted); font-size: 0.8125rem; }
.match mark { border-radius: 2px; background: color-mix(in srgb, var(--medium-fill) 35%, var(--card)); color: var(--ink); }
.blocks { color: var(--critical); }
.group:not([data-group=new], [data-group=suppressed]) .finding { --tone: var(--muted); }

.evidence { padding: 0 1.1rem 1.25rem; }
.evidence dl { display: grid; grid-template-columns: 8.5rem minmax(0, 1fr); gap: 0.7rem 1rem; align-items: baseline; }
.evidence dt { color: var(--muted); font-size: 0.8125rem; font-weight: 500; }
.copy { display: flex; gap: 0.6rem; align-items: baseline; }
.copy code { user-select: all; }
.copy small { flex: 1; }
[data-copy] {
  flex: none; min-width: 4rem; min-height: 1.6rem; padding: 0 0.6rem; border: 1px solid var(--rule); border-radius: 6px;
  background: var(--card); color: var(--link); font: inherit; font-size: 0.75rem; font-weight: 500; cursor: pointer; user-select: none;
}
[data-copy]:hover { background: var(--well); }
small + [data-copy] { margin-left: 0.35rem; }
:root:not(.scripted) [data-copy] { display: none; }
[data-outcome=proven] strong { color: var(--critical); }
.reproduction summary { width: fit-content; padding: 0.25rem 0; color: var(--link); }

.code {
  margin: 0.15rem 0 1rem; padding: 0.5rem 0; border: 1px solid var(--rule); border-radius: 8px; background: var(--well);
  font-size: 0.8125rem; line-height: 1.6; white-space: pre-wrap; tab-size: 4;
}
dd .code { margin: 0.5rem 0 0.35rem; }
.code > * { position: relative; display: block; padding: 0 0.75rem 0 8ch; color: inherit; text-decoration: none; }
.code > ::before { content: attr(data-gutter); position: absolute; left: 0; width: 6ch; color: var(--muted); text-align: right; }
.code > :is(mark, del, ins) { background: color-mix(in srgb, var(--tone) 9%, var(--well)); box-shadow: inset 3px 0 var(--tone); }
dd .code > * { padding-left: 5ch; }
dd .code > ::before { width: 3ch; }
/* Selecting a fix takes only the lines that stay. */
.code del { --tone: var(--critical); -webkit-user-select: none; user-select: none; }
.code ins { --tone: var(--good); }
.keyword { color: var(--keyword); }
.string { color: var(--string); }
.literal { color: var(--literal); }
.callable { color: var(--callable); }
.comment { color: var(--muted); font-style: italic; }

.chain { padding: 0; list-style: none; counter-reset: step; }
.chain li { position: relative; display: flex; flex-wrap: wrap; align-items: baseline; gap: 0 0.75rem; padding: 0 0 0.75rem 2.1rem; }
.chain li::before {
  counter-increment: step; content: counter(step); position: absolute; left: 0; top: 0; width: 1.4rem; height: 1.4rem;
  border: 1.5px solid var(--tone); border-radius: 50%; color: var(--tone);
  font-size: 0.7rem; font-weight: 600; line-height: 1.25rem; text-align: center;
}
.chain li:not(:last-child)::after {
  content: ''; position: absolute; left: calc(0.7rem - 1px); top: 1.4rem; bottom: 0; border-left: 2px solid var(--tone); opacity: 0.4;
}
.chain li:last-child { padding-bottom: 0; }
.chain li:last-child::before { background: var(--tone); color: var(--card); }
.chain pre {
  flex-basis: 100%; margin-top: 0.2rem; padding: 0.2rem 0.6rem; border-radius: 6px; background: var(--well);
  font-size: 0.8125rem; white-space: pre-wrap;
}
.chain .place { color: var(--muted); font-size: 0.75rem; }

@media screen and (min-width: 46.01rem) {
  #filters { position: sticky; top: 0; z-index: 1; margin-top: -0.5rem; padding-top: 0.5rem; background: var(--page); }
}
@media screen and (max-width: 46rem) {
  /* The controls would fill the screen, so only the way out of a filter stays in view. */
  #filters { display: contents; }
  #filters.active p { position: sticky; top: 0; z-index: 1; }
  .match { grid-area: 4 / 1 / auto / -1; }
  #filters > div { grid-template-columns: repeat(2, minmax(0, 1fr)); }
  #filters :is(input, [name=path]) { grid-column: 1 / -1; }
  #filters :is(input, select) { height: 2.5rem; font-size: 1rem; }
  .finding > summary { grid-template-areas: 'severity . arrow' 'message message message' 'about about about'; row-gap: 0.3rem; }
  .finding > summary, .evidence { padding-inline: 0.8rem; }
  .evidence dl { display: block; }
  .evidence dt { margin: 0.8rem 0 0.3rem; }
  .code, .chain pre, .output { font-size: 0.72rem; }
  .code > * { padding: 0 0.4rem 0 6ch; }
  .code > ::before { width: 5ch; }
}
@media print {
  #filters :is(input, select, button), [data-copy], .finding > summary::after { display: none; }
  .finding:nth-child(n + 200) { content-visibility: visible; }
  /* Paper cannot be unfolded, so what deserves a reviewer's time is printed in full. */
  [data-group=new] .finding:not([data-severity=low])::details-content { content-visibility: visible; }
}
`;

;// CONCATENATED MODULE: ./build/src/render/html/styles/impact.js
/** The impact's lists and its diagram. */
const IMPACT_STYLES = `
.impact h3 { font-size: inherit; font-weight: 600; }
.impact summary h3 { display: inline; }
.impact ul { display: grid; gap: 0.35rem; margin-top: 0.4rem; padding: 0; list-style: none; font-size: 0.875rem; }
.impact li { display: flex; flex-wrap: wrap; justify-content: space-between; gap: 0 1rem; align-items: baseline; }
.impact li > .place { color: var(--muted); font-size: 0.75rem; }
.impact .fold > summary { padding: 0; }
.impact ul + .fold > summary { margin-top: 0.4rem; color: var(--muted); font-size: 0.8125rem; }
.status { padding: 0 0.45rem; border: 1px solid; border-radius: 1rem; font-size: 0.75rem; font-weight: 500; white-space: nowrap; }
[data-status=new] { color: var(--good); }
[data-status=changed] { color: var(--medium); }
[data-status=removed] { color: var(--critical); }

.impact figure { margin-top: 0.9rem; }
.diagram { display: block; max-width: 100%; font: 12px var(--mono); }
.diagram rect { fill: var(--well); stroke: var(--none-fill); }
.diagram [data-role=entry] rect { fill: var(--card); stroke: var(--muted); }
.diagram [data-role=changed] rect { fill: color-mix(in srgb, var(--link) 10%, var(--card)); stroke: var(--link); }
.diagram text { fill: var(--ink); }
.diagram .note { fill: var(--muted); font-size: 11px; }
.diagram path { fill: none; stroke: var(--muted); stroke-width: 1.2; }
.diagram .indirect { stroke-dasharray: 2 3; }
.diagram .tip { fill: var(--muted); stroke: none; }
.diagram.narrow { display: none; }

@media screen and (max-width: 46rem) {
  .impact > div { padding-inline: 0.8rem; }
  .diagram.wide { display: none; }
  .diagram.narrow { display: block; }
}
`;

;// CONCATENATED MODULE: ./build/src/render/html/styles/overview.js
/** The verdict, the scores, the map and the lists around the findings. */
const OVERVIEW_STYLES = `
.masthead { display: flex; flex-wrap: wrap; justify-content: space-between; gap: 0 1rem; align-items: baseline; }
.masthead strong { font-size: 1.0625rem; }
.masthead span { color: var(--muted); font-size: 0.8125rem; }
.masthead time { display: inline-block; }
.masthead code { padding: 0; background: none; }
nav { display: flex; flex-wrap: wrap; gap: 0 1.1rem; margin-top: 0.15rem; font-size: 0.8125rem; line-height: 1.6rem; }
nav a:not(:hover) { text-decoration: none; }

.verdict {
  --edge: color-mix(in srgb, var(--tone) 28%, var(--card));
  margin: 0.9rem 0 1.5rem; border: 1px solid var(--edge); border-radius: 12px; background: var(--card); overflow: clip;
}
.headline {
  display: grid; grid-template-columns: auto minmax(0, 1fr); gap: 0.35rem 1rem; padding: 1.25rem 1.5rem;
  background: color-mix(in srgb, var(--tone) 6%, var(--card));
}
.headline > :is(p, ul) { grid-column: 2; }
.headline svg { width: 2.25rem; fill: var(--tone); }
.headline path { fill: none; stroke: var(--card); stroke-width: 2.2; stroke-linecap: round; stroke-linejoin: round; }
.headline ul { display: grid; gap: 0.35rem; padding: 0; list-style: none; font-weight: 500; }
.headline ul a { margin-right: 0.3rem; text-underline-offset: 0.35em; }
.headline ul + p { color: var(--muted); font-size: 0.875rem; }
h1 { font-size: clamp(1.25rem, 4vw, 1.75rem); font-weight: 650; line-height: 1.28; letter-spacing: -0.02em; }
#not-checked { border-top: 1px solid var(--edge); font-size: 0.875rem; }
p#not-checked, #not-checked > summary { padding: 0.65rem 1.5rem; outline-offset: -4px; }
#not-checked ul { display: grid; gap: 0.4rem; padding: 0 1.5rem 0.9rem 2.75rem; }
.notices { margin-bottom: 1.5rem; padding-left: 1rem; border-left: 3px solid var(--medium-fill); }
.notices ul { display: grid; gap: 0.4rem; padding: 0; list-style: none; }
main > .muted { font-size: 0.875rem; }
.description { margin-bottom: 0.4rem; white-space: pre-line; }
.gap { color: var(--high); }

.scores > div { display: grid; grid-template-columns: 8.5rem 9rem minmax(0, 1fr); gap: 0.15rem 1.5rem; align-items: baseline; }
.scores dt { font-weight: 600; }
.scores b { font-size: 1.25rem; line-height: 1.2; letter-spacing: -0.02em; }
.scores svg { display: block; width: 100%; height: 4px; margin-top: 0.3rem; border-radius: 2px; fill: var(--none-fill); }
.scores rect + rect { fill: var(--fill); }
.scores dd { font-size: 0.875rem; }
.scores dd:last-child small { display: block; }

.legend { display: flex; flex-wrap: wrap; justify-content: space-between; gap: 0.25rem 1rem; margin-bottom: 0.75rem; }
.legend, .key { font-size: 0.8125rem; }
.key { display: inline-block; margin-right: 0.6rem; line-height: 1.5rem; }
.key::before {
  content: ''; display: inline-block; width: 0.65rem; height: 0.65rem; margin-right: 0.35rem;
  border-radius: 2px; background: var(--fill);
}
ul.map { max-width: none; padding: 0; list-style: none; }
.map li { display: grid; grid-template-columns: 15rem minmax(0, 1fr); gap: 0.4rem 1.25rem; padding: 0.8rem 1.1rem; }
.map li + li { border-top: 1px solid var(--rule); }
.map div > small { display: block; line-height: 1.4; }
.map svg { display: block; width: 100%; height: 1.6rem; margin: 0.2rem 0; }
.map rect { fill: var(--fill); stroke: var(--card); }
.map a { color: inherit; text-decoration-color: var(--none-fill); }

.recommendations a { margin-left: 0.25rem; font-size: 0.8125rem; white-space: nowrap; }

@media print {
  nav, .recommendations a { display: none; }
}
@media screen and (max-width: 46rem) {
  .headline { gap: 0.5rem 0.75rem; padding: 1rem; }
  .headline svg { width: 1.6rem; }
  .headline > :is(p, ul) { grid-column: 1 / -1; }
  p#not-checked, #not-checked > summary { padding-inline: 1rem; }
  #not-checked ul { padding-inline: 2.25rem 1rem; }
  .scores > div { grid-template-columns: minmax(0, 1fr) 8rem; }
  .scores dd:last-child { grid-column: 1 / -1; }
  .map li { grid-template-columns: minmax(0, 1fr); }
}
`;

;// CONCATENATED MODULE: ./build/src/render/html/styles/theme.js
/** Colours, type and the page's frame. Dark colours are for screens only, since paper is white. */
const THEME = `
:root {
  color-scheme: light;
  --page: #faf9f7; --card: #fff; --well: #f5f4f1; --rule: #e2e0da;
  --ink: #1e2126; --muted: #5b6068; --link: #1f57b8;
  --critical: #b4231f; --high: #a04a00; --medium: #7a5c00; --low: #456082; --good: #1a6d3f;
  --critical-fill: #c9302c; --high-fill: #e8843a; --medium-fill: #ecc551; --low-fill: #9db4d1; --none-fill: #dddbd4;
  --keyword: #8a2f9c; --string: #1a6843; --literal: #964600; --callable: #1f57b8;
  --mono: ui-monospace, 'SF Mono', 'Cascadia Mono', Menlo, Consolas, 'DejaVu Sans Mono', monospace;
}
@media screen and (prefers-color-scheme: dark) {
  :root {
    color-scheme: dark;
    --page: #14161a; --card: #1b1e23; --well: #15171b; --rule: #32363e;
    --ink: #e6e7ea; --muted: #a4aab4; --link: #8db7ff;
    --critical: #ff9188; --high: #f5a763; --medium: #e0c260; --low: #9db7d8; --good: #6fcf97;
    --critical-fill: #f0605a; --high-fill: #e08a43; --medium-fill: #c9aa45; --low-fill: #58739a; --none-fill: #3a3f48;
    --keyword: #dba4f0; --string: #8fd6a8; --literal: #f5b47a; --callable: #8db7ff;
  }
}
[data-severity=critical], [data-verdict=block], [data-band=poor] { --tone: var(--critical); --fill: var(--critical-fill); }
[data-severity=high], [data-verdict=incomplete] { --tone: var(--high); --fill: var(--high-fill); }
[data-severity=medium], [data-verdict=override], [data-band=fair] { --tone: var(--medium); --fill: var(--medium-fill); }
[data-severity=low], [data-verdict=comment] { --tone: var(--low); --fill: var(--low-fill); }
[data-severity=info], [data-severity=none] { --tone: var(--muted); --fill: var(--none-fill); }
[data-verdict=approve], [data-band=good] { --tone: var(--good); --fill: var(--good); }

*, *::before, *::after { box-sizing: border-box; }
[hidden] { display: none !important; }
:focus-visible { outline: 2px solid var(--link); outline-offset: 2px; }
body {
  max-width: 64rem; margin: 0 auto; padding: 1.5rem clamp(1rem, 4vw, 2rem) 3rem;
  background: var(--page); color: var(--ink); overflow-wrap: anywhere;
  font: 0.9375rem/1.55 Inter, system-ui, -apple-system, 'Segoe UI', sans-serif;
  -webkit-text-size-adjust: 100%; print-color-adjust: exact;
}
h1, h2, h3, p, pre, dl, dd, ol, ul, figure { margin: 0; }
section { scroll-margin-top: 1rem; }
/* A heading takes the focus only so that Tab goes on from there. */
h2:focus { outline: none; }
h2 { margin: 2.25rem 0 0.75rem; font-size: 1.125rem; font-weight: 600; letter-spacing: -0.01em; }
strong, b { font-weight: 600; }
a { color: var(--link); text-decoration-thickness: 1px; text-underline-offset: 0.2em; }
code, pre, .place { font-family: var(--mono); font-variant-ligatures: none; }
code, .place { font-size: 0.9em; }
code { padding: 0.1em 0.3em; border-radius: 4px; background: color-mix(in srgb, var(--ink) 6%, transparent); }
small, footer { font-size: 0.8125rem; }
small, footer, .muted { color: var(--muted); }
section > ul, section > ol { max-width: 50rem; padding-left: 1.5rem; }
section > :is(ul, ol):not(.card) > li + li { margin-top: 0.5rem; }
li::marker { color: var(--muted); }
footer { margin-top: 3rem; padding-top: 1rem; border-top: 1px solid var(--rule); }
.card { border: 1px solid var(--rule); border-radius: 10px; background: var(--card); }
.rows > div { padding: 0.8rem 1.1rem; }
.rows > div + div { border-top: 1px solid var(--rule); }
.output {
  margin: 0.5rem 0; padding: 0.6rem 0.75rem; border: 1px solid var(--rule); border-radius: 8px; background: var(--well);
  font-size: 0.8125rem; white-space: pre-wrap;
}
#announcer { position: fixed; top: 0; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); }

summary { cursor: pointer; list-style: none; }
summary::-webkit-details-marker { display: none; }
.fold > summary { padding: 0.5rem 0; }
.fold > summary::before, .finding > summary::after {
  content: ''; display: inline-block; width: 0.45rem; height: 0.45rem;
  border: solid var(--muted); border-width: 0 1.5px 1.5px 0; rotate: -45deg;
}
.fold > summary::before { margin: 0 0.65rem 0.12rem 0.15rem; }
.fold[open] > summary::before, .finding[open] > summary::after { rotate: 45deg; }

@media print {
  :root { --page: #fff; font-size: 13px; }
  body { max-width: none; padding: 0; }
  h2, summary { break-after: avoid; }
  li, pre.code, dd, summary, figure, .scores { break-inside: avoid; }
}
`;

// EXTERNAL MODULE: ./build/src/gate/status.js
var gate_status = __webpack_require__(943);
// EXTERNAL MODULE: ./build/src/render/coverage-wording.js
var coverage_wording = __webpack_require__(48199);
;// CONCATENATED MODULE: ./build/src/render/html/verdict.js







/** Strokes on a 24-unit square: a cross, an exclamation mark and a tick. */
const TICK = 'M7 12.5l3.5 3.5 6.5-7.5';
const ALERT = 'M12 6.5v7M12 17.4v.1';
const MARKS = { block: 'M8 8l8 8M16 8l-8 8', incomplete: ALERT, comment: TICK, approve: TICK };
const BLOCKERS_NAMED = 3;
const PATHS_IN_A_GAP = 50;
function masthead({ project, scope, createdAt }) {
    const revision = (name) => markup `<code>${(0,words/* shortCommit */.Ax)(name)}</code>`;
    const subject = scope.base ? [revision(scope.base), ' → ', revision(scope.head)] : revision(scope.head);
    const when = createdAt.replace(/^(.{10})T(\d\d:\d\d).*Z$/, '$1 $2 UTC');
    return markup `
    <p class="masthead"><strong>${project ?? 'Code Broker'}</strong>
      <span>${dotted([project && 'Code Broker', subject, markup `<time>${when}</time>`])}</span></p>`;
}
/** The result, what blocks, and what the result does not cover. */
function verdict(report) {
    const { title, next } = (0,verdict_wording/* headline */.Pl)(report);
    return markup `
    <div class="verdict" data-verdict="${report.override ? 'override' : report.verdict}">
      <div class="headline">
        <svg viewBox="0 0 24 24" aria-hidden="true"><circle cx="12" cy="12" r="12"/>
          <path d="${MARKS[(0,verdict_wording/* toneOf */.YV)(report)]}"/></svg>
        <h1>${prose(title)}</h1>
        ${blockers(report)}
        <p>${prose(next)}</p>
      </div>
      ${notChecked(report)}
    </div>
    ${report.notices.length > 0 && markup `<div class="notices">${list(report.notices.map(prose))}</div>`}`;
}
function blockers({ findings }) {
    const blocking = findings.filter((finding) => finding.blocking);
    const items = blocking
        .slice(0, BLOCKERS_NAMED)
        .map((finding) => markup `<a href="#${anchorOf(finding)}">${place(finding)}</a> ${prose(finding.message)}`);
    const next = blocking[BLOCKERS_NAMED];
    const more = next && markup `<a href="#${anchorOf(next)}">${(0,words/* figure */.vP)(blocking.length - BLOCKERS_NAMED)} more</a>`;
    return list(more ? [...items, more] : items);
}
/** One line, which unfolds to the rest. A check that did not run unfolds it, as it makes the whole report partial. */
function notChecked(report) {
    const rulesOff = (0,coverage_wording/* rulesOffSentence */.mG)(report);
    const gaps = (0,wording/* gapLines */.kE)(report, PATHS_IN_A_GAP).map(({ kind, text }) => [
        kind !== 'skipped' && markup `<strong class="gap">${(0,words/* capitalised */.Iu)(kind)}.</strong> `,
        prose(text),
    ]);
    const items = rulesOff ? [...gaps, prose(rulesOff)] : gaps;
    const caveat = (0,coverage_wording/* logicCaveat */.nH)(report);
    const lead = markup `<strong>Not checked.</strong> ${caveat}`;
    if (items.length === 0)
        return caveat && markup `<p id="not-checked">${lead}</p>`;
    return markup `
    <details class="fold" id="not-checked"${report.notChecked.some(gate_status/* isMissed */.O) && markup ` open`}>
      <summary>${lead} <span class="muted">${(0,words/* plural */.LS)(items.length, caveat ? 'other limit' : 'limit')} of this review.</span></summary>
      ${list(items)}
    </details>`;
}

;// CONCATENATED MODULE: ./build/src/render/html/page.js
















const STYLES = THEME + OVERVIEW_STYLES + IMPACT_STYLES + FINDING_STYLES;
/** The report as one page, which loads nothing and may run only its own script. */
function renderHtml(report) {
    const policy = `default-src 'none'; style-src ${hash(STYLES)}; script-src ${hash(SCRIPT)}; base-uri 'none'; form-action 'none'`;
    const sections = sectionsOf(report).filter(({ body }) => body);
    const links = sections.map(({ id, name }) => markup `<a href="#${id}">${name}</a> `);
    const title = [(0,verdict_wording/* headline */.Pl)(report).title, report.project, 'Code Broker'].filter(Boolean).join(' · ');
    const { html } = markup `<!doctype html>
    <html lang="en">
    <head>
      <meta charset="utf-8">
      <meta http-equiv="Content-Security-Policy" content="${new Markup(policy)}">
      <meta name="viewport" content="width=device-width, initial-scale=1">
      <title>${title}</title>
      <style>${new Markup(STYLES)}</style>
    </head>
    <body>
      <header>${masthead(report)}${links.length > 1 && markup `<nav aria-label="Sections">${links}</nav>`}</header>
      <main>${verdict(report)}${summary(report)}${sections.map(section)}<p id="announcer" aria-live="polite"></p></main>
      <footer><p>${prose((0,verdict_wording/* conclusion */.q$)(report))}</p><p>${wording/* FOOTER */.sE} ${(0,wording/* provenance */.aH)(report)}</p></footer>
      <script>${new Markup(SCRIPT)}</script>
    </body>
    </html>\n`;
    // These read as the same text, and keep the Actions runner from seeing a command when the page is printed to a log.
    return html.replaceAll('##[', '##&#91;').replace(/^([^\S\n]*):(?=:)/gm, '$1&#58;');
}
function hash(source) {
    return `'sha256-${(0,external_node_crypto_.createHash)('sha256').update(source).digest('base64')}'`;
}
function section({ id, name, title = name, body }) {
    return markup `
    <section id="${id}" aria-labelledby="${id}-title"><h2 id="${id}-title" tabindex="-1">${title}</h2>${body}</section>`;
}
function sectionsOf(report) {
    const prompts = report.prompts?.map(({ assessor, system, user }) => folded(assessor, markup `<pre class="output">${system}</pre><pre class="output">${user}</pre>`));
    const findings = { id: 'findings', name: 'Findings', body: findingList(report) };
    const advice = { id: 'recommendations', name: 'Recommendations', body: recommendations(report) };
    const touched = { id: 'impact', name: 'Impact', body: impact(report) };
    const scored = { id: 'scores', name: 'Scores', title: (0,score_wording/* scoresCaption */.A)(report), body: scores(report) };
    const map = { id: 'map', name: 'Map', title: 'Where the trouble is', body: troubleMap(report) };
    const isPressing = (0,selection/* newFindings */.FN)(report).some(selection/* isNotable */._r) || [...(0,selection/* addedSuppressions */.d4)(report), ...(0,selection/* dismissedByPeople */.yu)(report)].length > 0;
    // An author wants what needs mending, or else what the change touches. Someone facing a whole target wants to know where to begin.
    const ofChange = isPressing ? [findings, advice, touched, scored] : [touched, scored, findings, advice];
    return [
        ...(report.scope.kind === 'change' ? ofChange : [scored, map, advice, findings]),
        { id: 'specialists', name: 'Specialists', body: list((0,wording/* specialistLines */.lB)(report).map(prose)) },
        {
            id: 'prompts',
            name: 'Requests',
            title: 'Requests that were not sent',
            body: Boolean(prompts?.length) && prompts,
        },
    ];
}


/***/ }),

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


/***/ })

};
