export const id = 6542;
export const ids = [6542];
export const modules = {

/***/ 32111:
/***/ ((module) => {

/*!
 * word-wrap <https://github.com/jonschlinkert/word-wrap>
 *
 * Copyright (c) 2014-2023, Jon Schlinkert.
 * Released under the MIT License.
 */

function trimEnd(str) {
  let lastCharPos = str.length - 1;
  let lastChar = str[lastCharPos];
  while(lastChar === ' ' || lastChar === '\t') {
    lastChar = str[--lastCharPos];
  }
  return str.substring(0, lastCharPos + 1);
}

function trimTabAndSpaces(str) {
  const lines = str.split('\n');
  const trimmedLines = lines.map((line) => trimEnd(line));
  return trimmedLines.join('\n');
}

module.exports = function(str, options) {
  options = options || {};
  if (str == null) {
    return str;
  }

  var width = options.width || 50;
  var indent = (typeof options.indent === 'string')
    ? options.indent
    : '  ';

  var newline = options.newline || '\n' + indent;
  var escape = typeof options.escape === 'function'
    ? options.escape
    : identity;

  var regexString = '.{1,' + width + '}';
  if (options.cut !== true) {
    regexString += '([\\s\u200B]+|$)|[^\\s\u200B]+?([\\s\u200B]+|$)';
  }

  var re = new RegExp(regexString, 'g');
  var lines = str.match(re) || [];
  var result = indent + lines.map(function(line) {
    if (line.slice(-1) === '\n') {
      line = line.slice(0, line.length - 1);
    }
    return escape(line);
  }).join(newline);

  if (options.trim === true) {
    result = trimTabAndSpaces(result);
  }
  return result;
};

function identity(str) {
  return str;
}


/***/ }),

/***/ 94354:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ credentialOf),
/* harmony export */   m: () => (/* binding */ connectionTo)
/* harmony export */ });
function connectionTo(apiUrl, token) {
    if (!token)
        return undefined;
    let github;
    return () => (github ??= Promise.all(/* import() */[__webpack_require__.e(3293), __webpack_require__.e(3326)]).then(__webpack_require__.bind(__webpack_require__, 3326)).then(({ connect }) => connect(apiUrl, token)));
}
/** The token is for the server that runs the workflow, and no other. */
function credentialOf(token) {
    const { GITHUB_SERVER_URL: server } = process.env;
    return token && server ? { server, token } : undefined;
}


/***/ }),

/***/ 13437:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  x: () => (/* binding */ applyDismissals)
});

// EXTERNAL MODULE: ./node_modules/@actions/core/lib/core.js + 7 modules
var core = __webpack_require__(33838);
// EXTERNAL MODULE: ./build/src/gate/blocking.js
var blocking = __webpack_require__(59430);
// EXTERNAL MODULE: ./build/src/gate/decide.js + 1 modules
var decide = __webpack_require__(87038);
// EXTERNAL MODULE: ./build/src/publish/github/conversation.js + 1 modules
var github_conversation = __webpack_require__(87783);
// EXTERNAL MODULE: ./build/src/publish/github/dismiss-command.js
var dismiss_command = __webpack_require__(96073);
// EXTERNAL MODULE: ./build/src/publish/github/marker.js
var github_marker = __webpack_require__(20047);
// EXTERNAL MODULE: ./build/src/publish/github/threads.js
var threads = __webpack_require__(26804);
// EXTERNAL MODULE: ./build/src/recommend/actions.js
var actions = __webpack_require__(69011);
// EXTERNAL MODULE: ./build/src/render/finding-wording.js
var finding_wording = __webpack_require__(89478);
// EXTERNAL MODULE: ./build/src/render/markdown-text.js
var markdown_text = __webpack_require__(30093);
// EXTERNAL MODULE: ./build/src/render/terminal-text.js
var terminal_text = __webpack_require__(72454);
// EXTERNAL MODULE: ./build/src/secrets/masker.js + 1 modules
var masker = __webpack_require__(39018);
// EXTERNAL MODULE: ./build/src/support/errors.js
var errors = __webpack_require__(51622);
// EXTERNAL MODULE: ./build/src/system/github-refusal.js
var github_refusal = __webpack_require__(38441);
// EXTERNAL MODULE: external "node:stream/consumers"
var consumers_ = __webpack_require__(38321);
// EXTERNAL MODULE: ./build/src/change/hunks.js
var hunks = __webpack_require__(41139);
// EXTERNAL MODULE: ./build/src/change/line-map.js
var line_map = __webpack_require__(21221);
// EXTERNAL MODULE: ./build/src/change/source-file.js
var source_file = __webpack_require__(64636);
// EXTERNAL MODULE: ./build/src/gate/severity.js
var gate_severity = __webpack_require__(20746);
// EXTERNAL MODULE: ./build/src/support/memoise.js
var memoise = __webpack_require__(30772);
// EXTERNAL MODULE: ./build/src/action/write-access.js
var write_access = __webpack_require__(50114);
;// CONCATENATED MODULE: ./build/src/action/dismissal-records.js









const EDITS = `query($id: ID!) { node(id: $id) { ... on PullRequestReviewComment {
  author { login }
  userContentEdits(first: 100) { pageInfo { hasNextPage } nodes { editor { login } } }
} } }`;
/** GitHub writes a bot's login with this suffix in some places and not in others. */
const nameOf = (actor) => actor?.login.replace(/\[bot\]$/, '');
/** Decides on `/dismiss` replies from what GitHub has recorded: who wrote them, who edited them, and the code that they were about. */
class DismissalRecords {
    github;
    repository;
    report;
    mayDismiss = (0,memoise/* memoise */.y3)((login) => (0,write_access/* isPersonWithWriteAccess */.r)({ login, type: 'User' }, this.repository, this.github));
    constructor(github, repository, report) {
        this.github = github;
        this.repository = repository;
        this.report = report;
    }
    /** The first reply that dismisses the finding, or else the last that tried. A bot gets no answer, as it might answer back. */
    async rule(thread, finding) {
        let ruling;
        for (const reply of thread.replies.filter(({ user }) => user.type === 'User')) {
            const reason = (0,dismiss_command/* reasonIn */.YY)(reply.body);
            if (reason === undefined)
                continue;
            ruling = { thread, finding, reply, reason };
            const refusal = await this.faultOfReply(ruling);
            if (!refusal)
                return { ...ruling, refusal: await this.faultOfThread(thread, finding) };
            ruling.refusal = refusal;
        }
        return ruling;
    }
    async faultOfReply({ finding, reply, reason }) {
        if (!(0,dismiss_command/* isDismissible */.vy)(finding, this.report))
            return 'checker';
        if (!(await this.mayDismiss(reply.user.login)))
            return 'no-access';
        if (!reason)
            return 'no-reason';
        return (await this.wasEditedByAnother(reply.nodeId)) ? 'reply-edited' : undefined;
    }
    async faultOfThread(thread, finding) {
        if (await this.wasEditedByAnother(thread.nodeId))
            return 'thread-edited';
        if (isWorseThanDescribed(thread, finding))
            return 'worse-finding';
        return (await this.isSameCode(thread, finding)) ? undefined : 'code-changed';
    }
    /** Anyone with write access, and any app, can rewrite another's comment. Every edit counts, since a later one by the author would hide it. */
    async wasEditedByAnother(id) {
        const { author, userContentEdits: edits } = (await this.github.graphql(EDITS, { id })).node;
        if (!edits)
            return false;
        return edits.pageInfo.hasNextPage || edits.nodes.some(({ editor }) => !editor || nameOf(editor) !== nameOf(author));
    }
    /** Whether the lines that the thread began on, and those that the finding has now, overlap and are all as they were then. */
    async isSameCode({ path, commit, originalLines: then }, finding) {
        const { head } = this.report.scope;
        if (path !== finding.path)
            return false;
        if (commit === head)
            return (0,line_map/* overlap */.EF)(then, finding);
        const file = (0,hunks/* reviewedFile */.K)(await this.fileAt(head, path), await this.fileAt(commit, path));
        const now = { line: (0,line_map/* headLineOf */.s7)(file, then.line), endLine: (0,line_map/* headLineOf */.s7)(file, then.endLine) };
        return !(0,line_map/* hunkTouching */.Su)(file, 'base', then) && !(0,line_map/* hunkTouching */.Su)(file, 'head', finding) && (0,line_map/* overlap */.EF)(now, finding);
    }
    /** From GitHub, because the job that merges shards has no checkout, and no checkout has a commit that was pushed over. */
    async fileAt(ref, path) {
        const asStream = { mediaType: { format: 'raw' }, request: { parseSuccessResponseBody: false } };
        const { data } = await this.github.rest.repos.getContent({ ...this.repository, path, ref, ...asStream });
        return (0,source_file/* sourceFile */.sm)(path, await (0,consumers_.text)(data));
    }
}
/** A thread follows a model's finding when its rule changes, but whoever replied judged only what the thread describes. */
function isWorseThanDescribed({ mark }, finding) {
    const severity = finding.reproduction?.raisedFrom ?? finding.severity;
    return mark.rule !== (0,github_marker/* likenessOf */.mg)(finding).rule && !(0,gate_severity/* atLeast */.jZ)(mark.severity ?? severity, severity);
}

// EXTERNAL MODULE: ./build/src/action/event.js
var action_event = __webpack_require__(33412);
;// CONCATENATED MODULE: ./build/src/action/dismissals.js
















/**
 * Dismisses each model's finding that someone with write access has dismissed in its thread, and gates again. With
 * `answer`, a reply that dismisses nothing is told why. It never rejects: if a record cannot be read, the findings stand.
 */
async function applyDismissals(report, event, connection, { answer = false } = {}) {
    const pull = (0,action_event/* pullOf */.pv)(event);
    const open = report.findings.filter(({ status }) => status === 'new');
    const mayDismiss = open.some((finding) => (0,dismiss_command/* isDismissible */.vy)(finding, report));
    // A shard leaves this to the merge, which may run long after it.
    const isOfCommit = !report.scope.shard && /^[0-9a-f]+$/.test(report.scope.head);
    if (!pull || !connection || !isOfCommit || !(mayDismiss || (answer && open.length > 0)))
        return report;
    try {
        const github = await connection();
        const conversation = new github_conversation/* Conversation */.s(github, event.repository, pull.number);
        const records = new DismissalRecords(github, event.repository, report);
        const rulings = [];
        // Every thread takes part, so that a finding with a thread of its own is not taken for a rewording of a dismissed one.
        for (const [thread, finding] of (0,threads/* pair */.V)((await conversation.threads()).map(asIfOpen), open)) {
            const ruling = await records.rule(thread, finding);
            if (ruling)
                rulings.push(ruling);
        }
        if (answer)
            await answerRefusals(rulings, conversation, report);
        const notices = rulings.flatMap((ruling) => refusalNotice(ruling, report));
        return withNotices(withDismissed(report, rulings), notices);
    }
    catch (error) {
        const fix = (0,github_refusal/* isRefusal */.v)(error) ? ' That needs `pull-requests: read` and `contents: read`.' : '';
        const notice = `The pull request's threads could not be checked (${(0,errors/* messageOf */.b)(error)}), so no finding is dismissed.${fix}`;
        return withNotices(report, mayDismiss ? [notice] : []);
    }
}
/** A thread that an earlier run marked as dismissed must still follow its finding when the function is renamed. */
function asIfOpen(thread) {
    return thread.mark.outcome === 'dismissed' ? { ...thread, mark: { ...thread.mark, outcome: undefined } } : thread;
}
function withDismissed(report, rulings) {
    const upheld = new Map(rulings.filter(({ refusal }) => !refusal).map((ruling) => [ruling.finding, ruling]));
    if (upheld.size === 0)
        return report;
    const amended = report.findings.map((finding) => {
        const ruling = upheld.get(finding);
        if (!ruling)
            return finding;
        const dismissal = `Dismissed by ${ruling.reply.user.login}: ${(0,dismiss_command/* shortened */.vI)((0,masker/* maskEvident */.CI)(ruling.reason))}`;
        return { ...finding, status: 'dismissed', counts: false, dismissal };
    });
    const decided = (0,decide/* decide */.L)({ ...report, findings: (0,blocking/* gated */.a)(amended, report.gate) });
    return { ...report, ...decided, recommendations: (0,actions/* actionsFor */.r)(decided.findings) };
}
function withNotices(report, notices) {
    return { ...report, notices: [...new Set([...report.notices, ...notices])] };
}
function refusalNotice({ finding, reply, refusal }, report) {
    const lead = `The reply by ${reply.user.login} does not dismiss the finding at \`${(0,finding_wording/* placeOf */.$t)(finding)}\`.`;
    return refusal ? [`${lead} ${(0,dismiss_command/* refusalText */.Kw)(refusal, finding, report)}`] : [];
}
/** Each refusal is answered once. The report has them all too, so a token that may not write costs nothing. */
async function answerRefusals(rulings, conversation, report) {
    const answers = rulings.flatMap(({ thread, finding, reply, refusal }) => {
        if (!refusal || thread.answers.some((given) => given.reply === reply.id && given.refusal === refusal))
            return [];
        const marker = (0,github_marker/* answerMarker */.rz)({ reply: reply.id, refusal });
        return { thread, body: `${marker}\n**Not dismissed.** ${(0,markdown_text/* prose */.CS)((0,dismiss_command/* refusalText */.Kw)(refusal, finding, report))}` };
    });
    try {
        // A re-run on an old commit must not tell people that the code has changed.
        if (answers.length === 0 || (await conversation.head()) !== report.scope.head)
            return;
        for (const { thread, body } of answers)
            await conversation.reply(thread, body);
    }
    catch (error) {
        core.info((0,terminal_text/* terminalLine */.tL)(`A reply that dismisses nothing was not answered: ${(0,errors/* messageOf */.b)(error)}`));
    }
}


/***/ }),

/***/ 33412:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   RB: () => (/* binding */ workflowPath),
/* harmony export */   U9: () => (/* binding */ withCommentedPull),
/* harmony export */   Wm: () => (/* binding */ selectionOf),
/* harmony export */   j_: () => (/* binding */ readEvent),
/* harmony export */   pv: () => (/* binding */ pullOf),
/* harmony export */   ty: () => (/* binding */ isFromFork),
/* harmony export */   zu: () => (/* binding */ labelledBy)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var _support_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51622);


/** The toolkit's `context` has the same facts, but cannot be imported without all of Octokit. */
function readEvent() {
    const { GITHUB_EVENT_NAME: name, GITHUB_EVENT_PATH: path, GITHUB_SHA: sha = '', GITHUB_REPOSITORY } = process.env;
    const [owner = '', repo = ''] = GITHUB_REPOSITORY?.split('/') ?? [];
    return {
        name,
        sha,
        repository: { owner, repo },
        payload: path ? JSON.parse((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(path, 'utf8')) : {},
    };
}
/** A comment on a pull request runs on the default branch, and its event gives only the number. */
async function withCommentedPull(event, connection) {
    const { issue } = event.payload;
    if (!issue?.pull_request)
        return event;
    if (!connection)
        throw new _support_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .e('A comment does not name the commits of its pull request. Set `github-token`, or `base`.');
    const { data } = await (await connection()).rest.pulls.get({ ...event.repository, pull_number: issue.number });
    return { ...event, payload: { ...event.payload, pull_request: data } };
}
/** The change that an event is about. A manual or scheduled run has none, and reviews the whole repository. */
function selectionOf({ name, payload, sha }) {
    const { pull_request: pull, merge_group: group, before, after, ref, repository } = payload;
    if (pull)
        return { kind: 'pull-request', base: pull.base.sha, head: pull.head.sha, merge: sha };
    if (group)
        return { kind: 'pull-request', base: group.base_sha, head: group.head_sha };
    if (name !== 'push')
        return { kind: 'target' };
    const real = (commit) => (commit && !/^0+$/.test(commit) ? commit : undefined);
    // A deleted branch brings no code; its run is on the default branch, which is compared with itself.
    if (after && !real(after))
        return { kind: 'refs', base: 'HEAD', head: 'HEAD' };
    const defaultBranch = repository?.default_branch;
    // For an annotated tag `after` is the tag object, while the run's own commit is always a commit.
    const head = (ref?.startsWith('refs/tags/') ? sha : after) ?? sha;
    return {
        kind: 'push',
        before: real(before),
        after: head,
        defaultBranch,
        toDefaultBranch: ref === `refs/heads/${defaultBranch}`,
    };
}
/** The pull request that an event is about. A merge queue's event gives no head, and the number only in a branch's name. */
function pullOf({ payload }) {
    const { pull_request: pull, merge_group: group } = payload;
    if (pull)
        return { number: pull.number, head: pull.head.sha };
    const number = /\/pr-(\d+)-[0-9a-f]+$/.exec(group?.head_ref ?? '')?.[1];
    return number ? { number: Number(number) } : undefined;
}
function isFromFork({ payload: { pull_request: pull, repository } }) {
    return pull !== undefined && pull.head.repo?.id !== repository?.id;
}
/** For a run that a label started. A re-run has the event of the first attempt. */
function labelledBy({ payload }) {
    const { action, label, sender, pull_request: pull } = payload;
    if (action !== 'labeled' || !label || !sender || !pull)
        return undefined;
    return { label: label.name, actor: sender, commit: pull.head.sha };
}
/** GITHUB_WORKFLOW_REF is `owner/repo/.github/workflows/name.yml@ref`. */
function workflowPath() {
    return /\.github\/workflows\/[^@]+/.exec(process.env.GITHUB_WORKFLOW_REF ?? '')?.[0];
}


/***/ }),

/***/ 73991:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ readInputs)
/* harmony export */ });
/* unused harmony export INPUTS */
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33838);
/* harmony import */ var _config_as_typed_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(86751);
/* harmony import */ var _config_flags_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(25895);
/* harmony import */ var _config_names_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(80144);
/* harmony import */ var _support_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(51622);
/* harmony import */ var _event_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(33412);






/** Only the token has a default here: any other would override the project's configuration file. */
const INPUTS = [
    { name: 'targets', help: 'Files and directories to limit the review to, by comma or one to a line.' },
    ..._config_flags_js__WEBPACK_IMPORTED_MODULE_1__/* .FLAGS */ .W.filter((flag) => !flag.cliOnly),
    { name: 'merge', help: "In place of a review, join the shards' JSON reports: files or folders, by comma or line." },
    { name: 'prove', help: 'In place of a review, run the reproductions of this JSON report, and gate again.' },
    { name: 'api-key', help: "The model service's key. Without one, the linters and rules still gate." },
    {
        name: 'github-token',
        help: 'Comments in the pull request, reads its threads, labels and linked issues, and fetches its base.',
        default: '${{ github.token }}',
    },
    { name: 'comments', help: 'Whether to comment in the pull request: true (default) or false.' },
    {
        name: 'comment-key',
        help: 'Runs with the same key share one summary comment. The default is the workflow, job and targets.',
    },
    { name: 'override-label', help: 'A label with which someone with write access passes one head commit.' },
    {
        name: 'artifact',
        help: 'Upload the JSON and HTML reports as a workflow artifact of this name. A shard adds its number.',
    },
];
function readInputs() {
    refuseUnknown();
    const [apiKey, token] = [_actions_core__WEBPACK_IMPORTED_MODULE_0__.getInput('api-key'), _actions_core__WEBPACK_IMPORTED_MODULE_0__.getInput('github-token')];
    for (const secret of [apiKey, token].filter(Boolean))
        _actions_core__WEBPACK_IMPORTED_MODULE_0__.setSecret(secret);
    const options = (0,_config_flags_js__WEBPACK_IMPORTED_MODULE_1__/* .optionsFromFlags */ .k)(({ name, value }) => (value ? textOf(name) : switchOf(name)));
    const cwd = process.env.GITHUB_WORKSPACE;
    const job = JSON.stringify([(0,_event_js__WEBPACK_IMPORTED_MODULE_3__/* .workflowPath */ .RB)(), process.env.GITHUB_JOB, textOf('targets')]);
    const comments = switchOf('comments') !== false && !textOf('shard');
    return {
        options: { ...options, cwd, targets: (0,_config_as_typed_js__WEBPACK_IMPORTED_MODULE_4__/* .splitList */ .r)(_actions_core__WEBPACK_IMPORTED_MODULE_0__.getInput('targets')), apiKey: apiKey || undefined },
        merge: (0,_config_as_typed_js__WEBPACK_IMPORTED_MODULE_4__/* .splitList */ .r)(_actions_core__WEBPACK_IMPORTED_MODULE_0__.getInput('merge')),
        token,
        job,
        commentKey: comments ? (textOf('comment-key') ?? job) : undefined,
        overrideLabel: textOf('override-label'),
        artifact: artifactName(),
    };
}
function textOf(name) {
    return _actions_core__WEBPACK_IMPORTED_MODULE_0__.getInput(name) || undefined;
}
function switchOf(name) {
    const text = textOf(name);
    if (text && !/^(true|false)$/i.test(text))
        throw new _support_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .e(`The input \`${name}\` must be true or false, but is "${text}".`);
    return text ? text.toLowerCase() === 'true' : undefined;
}
/** People write `artifact: true` and `artifact: false` too, and mean no name by either. */
function artifactName() {
    const name = textOf('artifact');
    if (!/^(true|false)$/i.test(name ?? ''))
        return name;
    return switchOf('artifact') ? 'code-broker-report' : undefined;
}
/**
 * The runner only warns of a misspelt input, and `fail_on: high` would leave the gate looser than its owner believes.
 * Inputs arrive as variables, so one that the workflow sets for its own use looks the same.
 */
function refuseUnknown() {
    const known = INPUTS.map(({ name }) => name);
    for (const [variable, value] of Object.entries(process.env)) {
        const name = /^INPUT_(.+)/.exec(variable)?.[1]?.toLowerCase();
        if (name && value && !known.includes(name)) {
            const remove = `Remove it or, if \`${variable}\` is a variable of your own, make it empty in this step's \`env\`.`;
            throw new _support_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .e(`Unknown input \`${name}\`. ${(0,_config_names_js__WEBPACK_IMPORTED_MODULE_2__/* .didYouMean */ .au)(name, known) ?? remove}`);
        }
    }
}


/***/ }),

/***/ 14294:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  T: () => (/* binding */ applyOverride)
});

// EXTERNAL MODULE: ./build/src/support/errors.js
var errors = __webpack_require__(51622);
// EXTERNAL MODULE: ./build/src/gate/thresholds.js
var thresholds = __webpack_require__(19513);
// EXTERNAL MODULE: ./build/src/support/words.js
var words = __webpack_require__(65484);
;// CONCATENATED MODULE: ./build/src/gate/override.js

/** A failing report, passed if the label was added for `head`, and otherwise with a notice that says how to get there. */
function withOverride(report, label, head, labelling) {
    if (labelling?.authorised && labelling.commit === head) {
        return { ...report, override: { by: labelling.by, label, commit: head } };
    }
    // A merged report has its shards' notices already.
    return { ...report, notices: [...new Set([...report.notices, whyNot(`\`${label}\``, labelling)])] };
}
function whyNot(label, labelling) {
    if (!labelling)
        return `Someone with write access can pass this commit by adding the label ${label}.`;
    const { by, authorised, commit } = labelling;
    const again = 'To pass this commit, someone with write access must remove the label and add it again.';
    if (!authorised)
        return `The label ${label} was added by ${by}, who is not a person with write access. ${again}`;
    if (commit)
        return `${by} added the label ${label} for another commit, \`${(0,words/* shortCommit */.Ax)(commit)}\`. ${again}`;
    return `The label ${label} started no workflow run, so its commit is not known. The workflow must listen for \`labeled\`. ${again}`;
}

// EXTERNAL MODULE: ./build/src/system/github-refusal.js
var github_refusal = __webpack_require__(38441);
// EXTERNAL MODULE: ./build/src/action/event.js
var action_event = __webpack_require__(33412);
// EXTERNAL MODULE: ./build/src/action/write-access.js
var write_access = __webpack_require__(50114);
;// CONCATENATED MODULE: ./build/src/action/override.js






/** A run that the label started is created within moments of it. */
const RUN_WINDOW_MS = 120_000;
/**
 * Passes a failing report if someone with write access added `label` while this commit was the head.
 * Only GitHub's own records decide. Comments and commit dates are not among them, since an author can write those.
 */
async function applyOverride(report, label, event, connection) {
    const subject = (0,action_event/* pullOf */.pv)(event);
    if (!subject || (0,thresholds/* exitCodeOf */.FO)(report) === 0)
        return report;
    try {
        if (!connection)
            throw new Error('`github-token` is empty');
        const github = await connection();
        // The event's own list of labels is stale in a re-run.
        const { data: pull } = await github.rest.pulls.get({ ...event.repository, pull_number: subject.number });
        const isThere = pull.labels.some(({ name }) => sameLabel(name, label));
        const labelling = isThere ? await labellingOf(pull, label, event, github) : undefined;
        // A push takes a pull request out of the merge queue, so the head that it has now is the one that was queued.
        return withOverride(report, label, subject.head ?? pull.head.sha, labelling);
    }
    catch (error) {
        const fix = (0,github_refusal/* isRefusal */.v)(error) ? ' That needs `pull-requests: read` and `actions: read`.' : '';
        const notice = `The label \`${label}\` could not be checked (${(0,errors/* messageOf */.b)(error)}), so it passes nothing.${fix}`;
        return { ...report, notices: [...report.notices, notice] };
    }
}
async function labellingOf(pull, label, event, github) {
    const own = (0,action_event/* labelledBy */.zu)(event);
    const labelled = own && sameLabel(own.label, label) ? own : await recorded(pull, label, event.repository, github);
    if (!labelled)
        return undefined;
    const { actor, commit } = labelled;
    return { by: actor.login, commit, authorised: await (0,write_access/* isPersonWithWriteAccess */.r)(actor, event.repository, github) };
}
/**
 * A label's record does not name a commit, but the run that it started does. That run is the first that the same
 * person caused on this branch from then on. Reading it takes no write access, so this works for forks as well.
 */
async function recorded(pull, label, repository, github) {
    const { issues, actions } = github.rest;
    const events = await github.paginate(issues.listEvents, {
        ...repository,
        issue_number: pull.number,
        per_page: 100,
    });
    const last = events.findLast((it) => it.event === 'labeled' && 'label' in it && sameLabel(it.label.name, label));
    if (!last?.actor)
        return undefined;
    const from = Date.parse(last.created_at);
    const runs = await github.paginate(actions.listWorkflowRunsForRepo, {
        ...repository,
        actor: last.actor.login,
        branch: pull.head.ref,
        created: [from, from + RUN_WINDOW_MS].map((time) => new Date(time).toISOString().replace('.000', '')).join('..'),
        per_page: 100,
    });
    const [first] = runs
        .filter((run) => /^pull_request(_target)?$/.test(run.event) && run.head_repository?.id === pull.head.repo?.id)
        .sort((a, b) => a.id - b.id);
    return { label, actor: last.actor, commit: first?.head_sha };
}
function sameLabel(a, b) {
    return a.toLowerCase() === b.toLowerCase();
}


/***/ }),

/***/ 50114:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   r: () => (/* binding */ isPersonWithWriteAccess)
/* harmony export */ });
/** A bot does not count whatever its access, because an author may be able to steer it. */
async function isPersonWithWriteAccess({ login, type }, repository, github) {
    if (type !== 'User')
        return false;
    const { data } = await github.rest.repos.getCollaboratorPermissionLevel({ ...repository, username: login });
    // GitHub gives `write` for the role of a maintainer, and `read` for triage.
    return ['admin', 'write'].includes(data.permission);
}


/***/ }),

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

/***/ 87038:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  L: () => (/* binding */ decide)
});

// UNUSED EXPORTS: verdictOf

// EXTERNAL MODULE: ./build/src/domain/severity.js
var domain_severity = __webpack_require__(73339);
// EXTERNAL MODULE: ./build/src/support/sum-of.js
var sum_of = __webpack_require__(37426);
;// CONCATENATED MODULE: ./build/src/gate/scores.js


/**
 * The weight of one finding, given the size in hundreds of lines. The milder it is, the more size dilutes it:
 * a large codebase has many small findings and is still healthy, but no amount of clean code hides a critical.
 */
const WEIGHT = {
    critical: () => 1.5,
    high: (size) => 0.4 / Math.sqrt(size),
    medium: (size) => 0.1 / size,
    low: (size) => 0.02 / size,
    info: () => 0,
};
const SHARE = { correctness: 0.35, security: 0.35, style: 0.15, maintainability: 0.15 };
/** The formula is in docs/scoring.md. */
function score(findings, { files }) {
    const size = Math.max(1, (0,sum_of/* sumOf */.X)(files, (file) => file.added) / 100);
    const counted = findings.filter((finding) => finding.counts);
    const deductions = [];
    const scoreOf = (dimension) => {
        let weight = 0;
        let remaining = 10;
        // Worst first, each severity is charged what it takes from the score so far, so the deductions add up.
        for (const severity of domain_severity/* SEVERITIES */.oC) {
            const count = counted.filter((finding) => finding.dimension === dimension && finding.severity === severity).length;
            weight += count * WEIGHT[severity](size);
            const next = roundDown(10 / (1 + weight));
            if (count > 0 && severity !== 'info')
                deductions.push({ dimension, severity, count, points: roundDown(remaining - next) });
            remaining = next;
        }
        return remaining;
    };
    const parts = Object.fromEntries(domain_severity/* DIMENSIONS */.Yf.map((name) => [name, scoreOf(name)]));
    const mean = (0,sum_of/* sumOf */.X)(domain_severity/* DIMENSIONS */.Yf, (name) => SHARE[name] * parts[name]);
    const overall = roundDown(Math.min(mean, parts.correctness + 1, parts.security + 1));
    return { scores: { ...parts, overall }, deductions };
}
/** To one decimal, so that 10 means that nothing counted. The small addition undoes binary rounding. */
function roundDown(value) {
    return Math.floor(value * 10 + 1e-9) / 10;
}

// EXTERNAL MODULE: ./build/src/gate/severity.js
var gate_severity = __webpack_require__(20746);
// EXTERNAL MODULE: ./build/src/gate/status.js
var gate_status = __webpack_require__(943);
// EXTERNAL MODULE: ./build/src/gate/thresholds.js
var thresholds = __webpack_require__(19513);
;// CONCATENATED MODULE: ./build/src/gate/decide.js




/** The scores and the verdict, from findings that are gated. A review and a merge of shards both end here. */
function decide({ findings, notChecked, scope, gate }) {
    const scored = { gate, ...score(findings, scope), scope, findings, notChecked };
    return { verdict: verdictOf(scored), ...scored };
}
function verdictOf({ findings, scores, notChecked, gate, scope }) {
    // A shard's scores are of a part, so `min-score` waits for the merge.
    const scoresLow = !scope.shard && (0,thresholds/* shortfalls */.Tn)(scores, gate).length > 0;
    if (scoresLow || findings.some((finding) => finding.blocking))
        return 'block';
    if (notChecked.some(gate_status/* isMissed */.O))
        return 'incomplete';
    const worthALook = findings.some(({ status, severity, suppression }) => (status === 'new' && (0,gate_severity/* atLeast */.jZ)(severity, 'medium')) || (suppression?.added && (0,gate_severity/* atLeast */.jZ)(severity, 'high')));
    return worthALook ? 'comment' : 'approve';
}


/***/ }),

/***/ 56298:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ withProofs),
/* harmony export */   y: () => (/* binding */ provable)
/* harmony export */ });
/* harmony import */ var _domain_imported_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(23784);
/* harmony import */ var _domain_severity_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73339);
/* harmony import */ var _blocking_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(59430);
/* harmony import */ var _decide_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87038);
/* harmony import */ var _tool_severity_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(40343);
/* harmony import */ var _path_settings_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(12382);
/* harmony import */ var _status_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(943);







/** The findings whose reproductions `prove` runs. One that is suppressed, dismissed or fixed is left alone. */
function provable({ findings }) {
    return findings.filter((finding) => (0,_status_js__WEBPACK_IMPORTED_MODULE_5__/* .isLive */ .D)(finding) && finding.reproduction !== undefined);
}
/** The report gated again by its own thresholds. The change controls the tests' run, so nothing that blocked stops blocking. */
function withProofs(report, proofs) {
    const { gate } = report;
    const findings = report.findings.map((finding) => {
        const [proof, { reproduction }] = [proofs.get(finding), finding];
        return proof && reproduction ? withProof({ ...finding, reproduction }, proof, gate) : finding;
    });
    const decided = (0,_decide_js__WEBPACK_IMPORTED_MODULE_2__/* .decide */ .L)({ ...report, findings: (0,_blocking_js__WEBPACK_IMPORTED_MODULE_1__/* .gated */ .a)(findings, gate) });
    return { ...report, ...decided, verdict: report.verdict === 'block' ? 'block' : decided.verdict };
}
function withProof(finding, proof, gate) {
    const { status, model, severity, path, rule, sources } = finding;
    const reproduction = { ...finding.reproduction, failure: undefined, ...proof };
    // An intended change fails such a test too, so a test only confirms a finding that stands without it.
    const stands = status === 'new' && (!model || model.verification === 'upheld');
    if (proof.outcome !== 'proven' || !stands)
        return { ...finding, reproduction };
    const isImported = sources[0]?.checker === _domain_imported_js__WEBPACK_IMPORTED_MODULE_6__/* .IMPORT_CHECKER */ .A;
    const configured = isImported ? (0,_tool_severity_js__WEBPACK_IMPORTED_MODULE_3__/* .severityForTool */ .F)(finding, gate) : (0,_path_settings_js__WEBPACK_IMPORTED_MODULE_4__/* .settingsFor */ .zc)(gate)(path).severityOf(rule);
    const raised = configured || reproduction.raisedFrom ? undefined : _domain_severity_js__WEBPACK_IMPORTED_MODULE_0__/* .SEVERITIES */ .oC[_domain_severity_js__WEBPACK_IMPORTED_MODULE_0__/* .SEVERITIES */ .oC.indexOf(severity) - 1];
    if (raised)
        reproduction.raisedFrom = severity;
    return { ...finding, reproduction, counts: true, severity: raised ?? severity };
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


/***/ }),

/***/ 27767:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ annotate)
/* harmony export */ });
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33838);
/* harmony import */ var _support_group_by_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(61958);
/* harmony import */ var _gate_severity_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(20746);
/* harmony import */ var _gate_thresholds_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(19513);
/* harmony import */ var _render_finding_wording_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(89478);
/* harmony import */ var _render_selection_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(19484);
/* harmony import */ var _render_terminal_text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(72454);
/* harmony import */ var _render_verdict_wording_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(49618);
/* harmony import */ var _render_finding_commands_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(93478);
/* harmony import */ var _render_wording_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(40290);










/** The runner keeps this many of each level for a step, and only logs the rest. */
const PER_LEVEL = 10;
const MAX_MESSAGE = 4000;
/** What concerns the whole run goes first, such as `troubles` in publishing, then the findings, worst first. */
function annotate(report, troubles = []) {
    const all = [...troubles, ...aboutTheRun(report), ...(0,_render_selection_js__WEBPACK_IMPORTED_MODULE_3__/* .newFindings */ .FN)(report).map((it) => aboutFinding(it, report))];
    for (const [level, annotations] of (0,_support_group_by_js__WEBPACK_IMPORTED_MODULE_7__/* .groupBy */ .$)(all, (annotation) => annotation.level)) {
        for (const { message, properties } of annotations.slice(0, PER_LEVEL)) {
            _actions_core__WEBPACK_IMPORTED_MODULE_0__[level]((0,_render_terminal_text_js__WEBPACK_IMPORTED_MODULE_4__/* .terminalText */ .eR)(message).slice(0, MAX_MESSAGE), { title: 'Code Broker', ...properties });
        }
    }
}
function aboutTheRun(report) {
    const annotations = report.notices.slice(0, 5).map((message) => ({ level: 'notice', message }));
    const [failing] = (0,_gate_thresholds_js__WEBPACK_IMPORTED_MODULE_8__/* .failingGaps */ .so)(report);
    const [gap] = (0,_render_wording_js__WEBPACK_IMPORTED_MODULE_6__/* .gapLines */ .kE)(report, 3);
    if (failing)
        annotations.push({ level: 'error', message: `Not checked: ${(0,_render_wording_js__WEBPACK_IMPORTED_MODULE_6__/* .gapSentence */ .O$)(failing)}` });
    else if (gap && gap.kind !== 'skipped')
        annotations.push({ level: 'warning', message: `Not checked: ${gap.text}` });
    if (report.verdict === 'block' && !report.findings.some((finding) => finding.blocking)) {
        annotations.push({ level: 'error', message: (0,_render_verdict_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .headline */ .Pl)(report).title });
    }
    return annotations;
}
function aboutFinding(finding, report) {
    const { blocking, severity, rule, path, line, endLine } = finding;
    const advice = blocking && (0,_render_finding_commands_js__WEBPACK_IMPORTED_MODULE_9__/* .suppressionAdvice */ ._q)(report, finding);
    const suppress = advice && `To suppress it, add \`${advice.text}\` ${advice.where}.`;
    return {
        level: blocking ? 'error' : (0,_gate_severity_js__WEBPACK_IMPORTED_MODULE_1__/* .atLeast */ .jZ)(severity, 'medium') ? 'warning' : 'notice',
        message: [
            finding.message,
            (0,_gate_severity_js__WEBPACK_IMPORTED_MODULE_1__/* .atLeast */ .jZ)(severity, 'medium') && finding.why,
            finding.advice,
            (0,_render_finding_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .verificationNote */ .eN)(finding),
            suppress,
        ]
            .filter(Boolean)
            .join('\n'),
        properties: { title: (0,_render_terminal_text_js__WEBPACK_IMPORTED_MODULE_4__/* .terminalLine */ .tL)(`${severity}: ${rule}`), file: (0,_render_terminal_text_js__WEBPACK_IMPORTED_MODULE_4__/* .terminalLine */ .tL)(path), startLine: line, endLine },
    };
}


/***/ }),

/***/ 47343:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   m: () => (/* binding */ uploadArtifact)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _support_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51622);


/** Never rejects: a failure comes back as a warning. `files` are in one folder. */
async function uploadArtifact(name, files) {
    try {
        // The client is large, and most runs upload nothing.
        const { default: client } = await Promise.all(/* import() */[__webpack_require__.e(3293), __webpack_require__.e(6050), __webpack_require__.e(1030), __webpack_require__.e(6917)]).then(__webpack_require__.bind(__webpack_require__, 86917));
        await client.uploadArtifact(name, files, (0,node_path__WEBPACK_IMPORTED_MODULE_0__.dirname)(files[0] ?? ''));
        return undefined;
    }
    catch (error) {
        // On an enterprise server the client has given its own warning.
        if (error.name === 'GHESNotSupportedError')
            return undefined;
        return { level: 'warning', message: `The artifact \`${name}\` was not uploaded: ${(0,_support_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .b)(error)}` };
    }
}


/***/ }),

/***/ 87783:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  s: () => (/* binding */ Conversation)
});

// EXTERNAL MODULE: ./build/src/system/github-refusal.js
var github_refusal = __webpack_require__(38441);
;// CONCATENATED MODULE: ./build/src/publish/github/diff.js
/** The lines of a pull request that GitHub shows, and so takes comments on. One comment elsewhere fails a whole review. */
class Diff {
    files;
    /** A file that is binary, or too large to show, has no patch. */
    constructor(files) {
        this.files = new Map(files.map(({ filename, patch }) => [filename, rowsOf(patch ?? '')]));
    }
    /** The first part of `lines` that one hunk shows. */
    shown(path, { line, endLine }) {
        const rows = [...(this.files.get(path) ?? [])].filter(([number]) => number >= line && number <= endLine);
        const [first] = rows;
        const last = rows.findLast(([, row]) => row.hunk === first?.[1].hunk);
        return first && last && { line: first[0], endLine: last[0] };
    }
    /** GitHub cannot apply a suggestion whose range takes in a deleted line. */
    takesSuggestion(path, { line, endLine }) {
        const [first, last] = [line, endLine].map((number) => this.files.get(path)?.get(number));
        return first !== undefined && first.stretch === last?.stretch;
    }
}
function rowsOf(patch) {
    const rows = new Map();
    let [number, hunk, stretch] = [0, 0, 0];
    for (const text of patch.split('\n')) {
        const start = /^@@ -\S+ \+(\d+)/.exec(text)?.[1];
        if (start)
            [number, hunk, stretch] = [Number(start), hunk + 1, stretch + 1];
        else if (text.startsWith('-'))
            stretch++;
        else if (/^[ +]/.test(text))
            rows.set(number++, { hunk, stretch });
    }
    return rows;
}

// EXTERNAL MODULE: ./build/src/publish/github/dismiss-command.js
var dismiss_command = __webpack_require__(96073);
// EXTERNAL MODULE: ./build/src/publish/github/marker.js
var marker = __webpack_require__(20047);
;// CONCATENATED MODULE: ./build/src/publish/github/conversation.js




/** A request that adds something is never repeated after a server error: it may have taken effect. */
const ONCE = { retries: 0 };
const THREADS = `query($owner: String!, $repo: String!, $number: Int!, $after: String) {
  repository(owner: $owner, name: $repo) { pullRequest(number: $number) {
    reviewThreads(first: 100, after: $after) {
      pageInfo { hasNextPage endCursor }
      nodes { id comments(first: 1) { nodes { fullDatabaseId } } }
    }
  } }
}`;
/** One pull request's comments. A marker counts only in those that this token's own account wrote, and no others are changed. */
class Conversation {
    github;
    repository;
    number;
    viewer;
    threadIds;
    constructor(github, repository, number) {
        this.github = github;
        this.repository = repository;
        this.number = number;
    }
    async head() {
        return (await this.github.rest.pulls.get(this.pull)).data.head.sha;
    }
    async diff() {
        return new Diff(await this.github.paginate(this.github.rest.pulls.listFiles, { ...this.pull, per_page: 100 }));
    }
    /** Oldest first. */
    async comments(marker) {
        const all = await this.github.paginate(this.github.rest.issues.listComments, { ...this.issue, per_page: 100 });
        return this.own(all.filter(({ body }) => body?.startsWith(marker)));
    }
    async addComment(body) {
        await this.github.rest.issues.createComment({ ...this.issue, body, request: ONCE });
    }
    async editComment(id, body) {
        await this.github.rest.issues.updateComment({ ...this.repository, comment_id: id, body });
    }
    async deleteComment(id) {
        await this.github.rest.issues.deleteComment({ ...this.repository, comment_id: id }).catch(unlessGone);
    }
    /** Oldest first. A thread is left out once an answer in it has sent people to a new one. */
    async threads() {
        const all = await this.github.paginate(this.github.rest.pulls.listReviewComments, { ...this.pull, per_page: 100 });
        const ours = await this.own(all.filter(({ body }) => (0,marker/* readMarker */.t7)(body) ?? (0,marker/* readAnswer */.JN)(body)));
        const threads = ours.flatMap((first) => {
            const isReply = ({ in_reply_to_id: parent }) => parent === first.id;
            return threadOf(first, all.filter(isReply), ours.filter(isReply)) ?? [];
        });
        return threads.filter(({ answers }) => !answers.some(({ refusal }) => dismiss_command/* ENDS_THE_THREAD */.YL.includes(refusal)));
    }
    async reply({ id }, body) {
        await this.github.rest.pulls.createReplyForReviewComment({ ...this.pull, comment_id: id, body, request: ONCE });
    }
    /** Returns the review's id. */
    async addReview(commit, body, inline) {
        const comments = inline.map(({ line, endLine, ...comment }) => ({
            ...comment,
            line: endLine,
            side: 'RIGHT',
            ...(line < endLine && { start_line: line, start_side: 'RIGHT' }),
        }));
        const review = { ...this.pull, commit_id: commit, event: 'COMMENT', body, comments };
        return (await this.github.rest.pulls.createReview({ ...review, request: ONCE })).data.id;
    }
    async editReview(id, body) {
        await this.github.rest.pulls.updateReview({ ...this.pull, review_id: id, body });
    }
    async editThread({ id }, body) {
        await this.github.rest.pulls.updateReviewComment({ ...this.repository, comment_id: id, body });
    }
    async deleteThread({ id }) {
        await this.github.rest.pulls.deleteReviewComment({ ...this.repository, comment_id: id }).catch(unlessGone);
    }
    /** This alone needs `contents: write`. */
    async setResolved(thread, resolved) {
        const id = (await (this.threadIds ??= this.readThreadIds())).get(thread.id);
        const mutation = resolved ? 'resolveReviewThread' : 'unresolveReviewThread';
        await this.github.graphql(`mutation($id: ID!) { ${mutation}(input: { threadId: $id }) { thread { id } } }`, { id });
    }
    async readThreadIds(after) {
        const reply = await this.github.graphql(THREADS, {
            ...this.repository,
            number: this.number,
            after,
        });
        const { nodes, pageInfo } = reply.repository.pullRequest.reviewThreads;
        return new Map([
            ...nodes.map(({ id, comments }) => [Number(comments.nodes[0]?.fullDatabaseId), id]),
            ...(pageInfo.hasNextPage ? await this.readThreadIds(pageInfo.endCursor) : []),
        ]);
    }
    async own(comments) {
        if (comments.length === 0)
            return [];
        const login = await (this.viewer ??= this.readViewer());
        return comments.filter(({ user }) => user?.login === login).sort((a, b) => a.id - b.id);
    }
    /** REST's `GET /user` refuses a workflow's token; GraphQL answers for every kind. */
    readViewer() {
        return this.github.graphql('query { viewer { login } }').then(({ viewer }) => viewer.login, (error) => ((0,github_refusal/* isRefusal */.v)(error) ? 'github-actions[bot]' : Promise.reject(error)));
    }
    get pull() {
        return { ...this.repository, pull_number: this.number };
    }
    get issue() {
        return { ...this.repository, issue_number: this.number };
    }
}
function threadOf(first, replies, ownReplies) {
    const read = first.in_reply_to_id ? undefined : (0,marker/* readMarker */.t7)(first.body);
    if (!read)
        return undefined;
    const { id, node_id: nodeId, path, original_commit_id: commit, original_line: last = 0 } = first;
    const [line, endLine] = read.mark.span ?? [first.original_start_line ?? last, last];
    return {
        ...read,
        ...{ id, nodeId, path, commit, originalLines: { line, endLine } },
        line: first.line ?? undefined,
        review: first.pull_request_review_id,
        // A deleted account leaves no user.
        replies: replies.flatMap(({ id, node_id: nodeId, user, body }) => (user ? { id, nodeId, user, body } : [])),
        answers: ownReplies.flatMap(({ body }) => (0,marker/* readAnswer */.JN)(body) ?? []),
    };
}
/** Another job may be removing the same duplicate. */
function unlessGone(error) {
    if (error.status !== 404)
        throw error;
}


/***/ }),

/***/ 96073:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Kw: () => (/* binding */ refusalText),
/* harmony export */   YL: () => (/* binding */ ENDS_THE_THREAD),
/* harmony export */   YY: () => (/* binding */ reasonIn),
/* harmony export */   mA: () => (/* binding */ HOW_TO_DISMISS),
/* harmony export */   vI: () => (/* binding */ shortened),
/* harmony export */   vy: () => (/* binding */ isDismissible)
/* harmony export */ });
/* harmony import */ var _render_finding_commands_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(93478);

const COMMAND = /^\s*(`\/dismiss`|\/dismiss(?![\w/-]))[\s:]*/i;
const MAX_REASON = 500;
const HOW_TO_DISMISS = '<sub>If this is wrong, someone with write access can reply `/dismiss` with the reason, and then re-run the check.</sub>';
/** After these, nothing in the thread can dismiss the finding, so it gets a new one. */
const ENDS_THE_THREAD = ['thread-edited', 'code-changed', 'worse-finding'];
/** Undefined when a reply is not the command. Only its first paragraph counts, as a reply by email goes on to quote the thread. */
function reasonIn(reply) {
    if (!COMMAND.test(reply))
        return undefined;
    const [paragraph = ''] = reply.replace(COMMAND, '').split(/\n\s*\n|^\s*>/m);
    return /[\p{L}\p{N}]/u.test(paragraph) ? paragraph.replace(/\s+/g, ' ').trim() : '';
}
function shortened(reason) {
    const characters = [...reason];
    return characters.length > MAX_REASON ? `${characters.slice(0, MAX_REASON).join('')}…` : reason;
}
/** Whether only models reported a finding. A source that is not known to be a model is taken for a checker. */
function isDismissible({ model, sources }, report) {
    const specialists = report.model?.seats.map(({ specialist }) => specialist) ?? [];
    return model !== undefined && sources.slice(1).every(({ checker }) => specialists.includes(checker));
}
/** Plain text, with names in backticks. */
function refusalText(refusal, finding, report) {
    const advice = (0,_render_finding_commands_js__WEBPACK_IMPORTED_MODULE_0__/* .suppressionAdvice */ ._q)(report, finding);
    const suppress = advice ? ` To suppress it, add \`${advice.text}\` ${advice.where}.` : '';
    const again = 'If it is still wrong, dismiss it in its new thread.';
    return {
        checker: `A checker reports it, and only a model's finding can be dismissed.${suppress}`,
        'no-access': 'Only a person with write access can dismiss a finding.',
        'no-reason': 'The reason is missing. Reply `/dismiss` again, followed by why the finding is wrong.',
        'reply-edited': 'Someone other than its author edited the reply. Reply `/dismiss` again, with the reason.',
        'thread-edited': `Someone edited the comment that describes the finding. ${again}`,
        'code-changed': `Its code has changed since its thread began. ${again}`,
        'worse-finding': `Its thread describes a milder finding of another rule. ${again}`,
    }[refusal];
}


/***/ }),

/***/ 20047:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JN: () => (/* binding */ readAnswer),
/* harmony export */   Pe: () => (/* binding */ withMarker),
/* harmony export */   R8: () => (/* binding */ summaryMarker),
/* harmony export */   br: () => (/* binding */ digest),
/* harmony export */   mg: () => (/* binding */ likenessOf),
/* harmony export */   rz: () => (/* binding */ answerMarker),
/* harmony export */   t7: () => (/* binding */ readMarker)
/* harmony export */ });
/* harmony import */ var _support_digest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(92853);

const THREAD_MARKER = /^<!-- code-broker:finding (\{.*?\}) -->\s*/;
function digest(...parts) {
    return (0,_support_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .digestOf */ .o)(parts).slice(0, 8);
}
function likenessOf(finding) {
    const { fingerprint, rule, path, definition, message, line, endLine, code, sources } = finding;
    const own = code.lines.slice(line - code.firstLine, endLine - code.firstLine + 1);
    return {
        fingerprint,
        by: finding.model ? 'model' : (sources[0]?.checker ?? 'rules'),
        rule: digest(rule),
        place: digest(path, definition),
        message: digest(message),
        // A line such as `)` or `else:` says nothing about which code is meant.
        lines: own.filter((text, i) => i === 0 || /\w\W+\w/.test(text)).map((text) => digest(text.replace(/\s/g, ''))),
    };
}
function summaryMarker(key) {
    return `<!-- code-broker:summary ${key} -->`;
}
function answerMarker({ reply, refusal }) {
    return `<!-- code-broker:answer ${reply} ${refusal} -->`;
}
function readAnswer(body) {
    const [, reply, refusal] = /^<!-- code-broker:answer (\d+) ([\w-]+) -->/.exec(body) ?? [];
    return refusal ? { reply: Number(reply), refusal: refusal } : undefined;
}
function withMarker(mark, text) {
    return `<!-- code-broker:finding ${JSON.stringify(mark)} -->\n${text}`;
}
/** A marker counts only at the very start, where no text that a comment quotes can be. */
function readMarker(body) {
    const [marker = '', json = ''] = THREAD_MARKER.exec(body) ?? [];
    try {
        const mark = JSON.parse(json);
        return Array.isArray(mark.lines) ? { mark, text: body.slice(marker.length) } : undefined;
    }
    catch {
        return undefined;
    }
}


/***/ }),

/***/ 26804:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ pair),
/* harmony export */   s: () => (/* binding */ outcomeOf)
/* harmony export */ });
/* harmony import */ var _marker_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(20047);

const sharesLine = (a, b) => a.lines.some((line) => b.lines.includes(line));
const sameCode = (a, b) => a.rule === b.rule && sharesLine(a, b);
/** The ways in which a thread can be about a finding, surest first. */
const RESEMBLANCES = [
    // Of two identical faults, the second takes over the first's fingerprint when that is fixed.
    ({ mark, path, line = 0 }, { finding, ...it }) => sameCode(mark, it) && path === finding.path && line >= finding.line && line <= finding.endLine,
    ({ mark }, it) => mark.fingerprint === it.fingerprint,
    // A model cites another rule, quotes more or less, or is joined by a checker.
    ({ mark }, it) => [mark.by, it.by].includes('model') && mark.place === it.place && sharesLine(mark, it),
    // The line was edited, and the fault is still there.
    ({ mark, line }, it) => !mark.outcome && !line && mark.rule === it.rule && mark.place === it.place && mark.message === it.message,
    // The function or the file was renamed.
    ({ mark }, it) => !mark.outcome && sameCode(mark, it),
];
/** Pairs each thread with at most one of the findings that the change brings, and each finding with at most one thread. */
function pair(threads, findings) {
    const free = findings
        .filter(({ status }) => status === 'new' || status === 'dismissed')
        .map((finding) => ({ ...(0,_marker_js__WEBPACK_IMPORTED_MODULE_0__/* .likenessOf */ .mg)(finding), finding }));
    const pairs = new Map();
    for (const resembles of RESEMBLANCES) {
        for (const thread of threads.filter((each) => !pairs.has(each))) {
            const at = free.findIndex((candidate) => resembles(thread, candidate));
            const [match] = at < 0 ? [] : free.splice(at, 1);
            if (match)
                pairs.set(thread, match.finding);
        }
    }
    return pairs;
}
/** Undefined while the finding is still there. A finding that nobody looked for is not fixed, so its thread stays as it is. */
function outcomeOf(thread, finding, report) {
    const { by, outcome } = thread.mark;
    if (finding)
        return finding.status === 'dismissed' ? 'dismissed' : undefined;
    const unchecked = (by === 'model' && !report.model) || report.notChecked.some((gap) => hides(gap, thread));
    if (unchecked)
        return outcome;
    // A model does not find the same things on every run, so its silence alone proves nothing.
    return by === 'model' && thread.line !== undefined ? 'unreported' : 'fixed';
}
function hides({ checker, kind, path }, { mark: { by }, path: own }) {
    if (path ? path !== own : kind === 'skipped')
        return false;
    // Our own rules count as having missed any file that a linter could not read.
    return by === 'model' || ['all', by].includes(checker) || (by === 'rules' && Boolean(path) && kind === 'failed');
}


/***/ }),

/***/ 95999:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ setOutputs)
/* harmony export */ });
/* unused harmony export OUTPUTS */
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(33838);
/* harmony import */ var _domain_format_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(44627);
/* harmony import */ var _domain_severity_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(73339);
/* harmony import */ var _gate_proofs_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(56298);
/* harmony import */ var _file_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(96435);








/** The log has the text, and GitHub has no use for GitLab's report. */
const SAVED = _domain_format_js__WEBPACK_IMPORTED_MODULE_4__/* .FORMATS */ .h.filter((format) => format !== 'text' && format !== 'gitlab');
const OUTPUTS = [
    { name: 'verdict', help: 'block, incomplete, comment or approve.', value: (report) => report.verdict },
    { name: 'score', help: 'The overall score, from 0 to 10.', value: (report) => report.scores.overall },
    ..._domain_severity_js__WEBPACK_IMPORTED_MODULE_5__/* .DIMENSIONS */ .Yf.map((name) => ({ name, help: `The ${name} score.`, value: (report) => report.scores[name] })),
    ..._domain_severity_js__WEBPACK_IMPORTED_MODULE_5__/* .SEVERITIES */ .oC.map((name) => ({
        name,
        help: `How many new ${name} findings count.`,
        value: (report) => report.findings.filter(({ counts, severity }) => counts && severity === name).length,
    })),
    {
        name: 'reproductions',
        help: 'How many tests `prove` would run. At 0 its job can be skipped.',
        value: (report) => (0,_gate_proofs_js__WEBPACK_IMPORTED_MODULE_6__/* .provable */ .y)(report).length,
    },
    ...SAVED.map((format) => ({
        name: `report-${format}`,
        help: `The path of the report in the ${format} format.`,
        value: (_, folder) => reportFile(folder, format),
    })),
];
function reportFile(folder, format) {
    return (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, `report${_domain_format_js__WEBPACK_IMPORTED_MODULE_4__/* .SUFFIXES */ .Y[format]}`);
}
/** Saves the reports outside the checkout, and sets the step's outputs. Returns where each format is. */
async function setOutputs(report) {
    const folder = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdtempSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(process.env.RUNNER_TEMP ?? (0,node_os__WEBPACK_IMPORTED_MODULE_1__.tmpdir)(), 'code-broker-report-'));
    for (const format of SAVED)
        await (0,_file_js__WEBPACK_IMPORTED_MODULE_7__/* .writeReport */ .u)(report, reportFile(folder, format), format);
    for (const output of OUTPUTS)
        _actions_core__WEBPACK_IMPORTED_MODULE_3__.setOutput(output.name, output.value(report, folder));
    return (format) => reportFile(folder, format);
}


/***/ }),

/***/ 84918:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ Progress)
/* harmony export */ });
/* harmony import */ var _render_terminal_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(72454);

/** In a log, a step is worth a line only once someone may be wondering what takes so long. */
const QUIET_MS = 3000;
/** Says what the review is doing: on one line of a terminal, or now and then in a log. */
class Progress {
    stream;
    timer;
    latest = '';
    constructor(stream) {
        this.stream = stream;
    }
    show = (message) => {
        this.latest = (0,_render_terminal_text_js__WEBPACK_IMPORTED_MODULE_0__/* .terminalLine */ .tL)(message);
        if (this.stream.isTTY) {
            this.stream.write(`\r\x1b[K${`${this.latest}…`.slice(0, (this.stream.columns || 80) - 1)}`);
            return;
        }
        this.timer ??= setTimeout(() => {
            this.stream.write(`${this.latest}…\n`);
            this.timer = undefined;
        }, QUIET_MS).unref();
    };
    clear = () => {
        clearTimeout(this.timer);
        if (this.stream.isTTY)
            this.stream.write('\r\x1b[K');
    };
}


/***/ }),

/***/ 62505:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EU: () => (/* binding */ writeFailure),
/* harmony export */   Sy: () => (/* binding */ writeSummary),
/* harmony export */   aR: () => (/* binding */ blobUrlOf),
/* harmony export */   kY: () => (/* binding */ failureText)
/* harmony export */ });
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33838);
/* harmony import */ var _support_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(51622);
/* harmony import */ var _render_markdown_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83580);
/* harmony import */ var _render_markdown_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(30093);
/* harmony import */ var _render_terminal_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(72454);





/** Where GitHub shows the files of the reviewed commit. */
function blobUrlOf({ scope }) {
    if (scope.url)
        return scope.url;
    const { GITHUB_SERVER_URL: server, GITHUB_REPOSITORY: repository, GITHUB_SHA: sha } = process.env;
    const commit = scope.head === 'working-tree' ? sha : scope.head;
    return server && repository && commit ? `${server}/${repository}/blob/${commit}` : undefined;
}
function writeSummary(report) {
    return write((0,_render_markdown_js__WEBPACK_IMPORTED_MODULE_1__.renderMarkdown)(report, { blobUrl: blobUrlOf(report) }));
}
function writeFailure(message) {
    return write(failureText(message));
}
function failureText(message) {
    return `## ❌ Code Broker could not run\n\n${(0,_render_markdown_text_js__WEBPACK_IMPORTED_MODULE_2__/* .prose */ .CS)(message)}\n\nNothing was reviewed, so this is not a pass.\n`;
}
/** A summary that cannot be written must not change the verdict: the log has the same report. */
async function write(markdown) {
    try {
        await _actions_core__WEBPACK_IMPORTED_MODULE_0__.summary.addRaw(markdown).write();
    }
    catch (error) {
        _actions_core__WEBPACK_IMPORTED_MODULE_0__.warning((0,_render_terminal_text_js__WEBPACK_IMPORTED_MODULE_3__/* .terminalLine */ .tL)(`The job summary could not be written: ${(0,_support_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .b)(error)}`));
    }
}


/***/ }),

/***/ 69011:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   r: () => (/* binding */ actionsFor)
/* harmony export */ });
/* harmony import */ var _support_group_by_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(61958);
/* harmony import */ var _gate_severity_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(20746);
/* harmony import */ var _support_words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(65484);



const MAX_ACTIONS = 10;
/** The actions when no model ranks them: one for each rule that has new findings, worst and then most frequent first. `findings` must be worst first too. */
function actionsFor(findings) {
    const open = findings.filter(({ status, severity }) => status === 'new' && severity !== 'info');
    return [...(0,_support_group_by_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$)(open, ({ rule }) => rule).values()]
        .sort((a, b) => (0,_gate_severity_js__WEBPACK_IMPORTED_MODULE_0__/* .compareSeverity */ .zK)(a[0].severity, b[0].severity) || b.length - a.length)
        .slice(0, MAX_ACTIONS)
        .map((group) => {
        const [{ advice, message }] = group;
        const places = [...new Set(group.map(({ path, line }) => `\`${path}:${line}\``))];
        const what = group.length > 1 ? `${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(group.length, 'finding')} like ` : '';
        const action = `Resolve ${what}“${message.replace(/\.$/, '')}” (${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_2__/* .listOf */ .c3)(places, 2)}).`;
        return {
            action: advice ? `${action} ${advice}` : action,
            findings: group.map((finding) => finding.fingerprint),
        };
    });
}


/***/ }),

/***/ 72454:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   RK: () => (/* binding */ visible),
/* harmony export */   eR: () => (/* binding */ terminalText),
/* harmony export */   ky: () => (/* binding */ wrapped),
/* harmony export */   tL: () => (/* binding */ terminalLine)
/* harmony export */ });
/* harmony import */ var word_wrap__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32111);

/** Control characters, and those that reorder or hide text. */
const UNSEEN = /[^\P{Cc}\t\n]|[\u061c\u200b\u200e\u200f\u2028-\u202e\u2066-\u2069]/gu;
function visible(text) {
    return text.replace(UNSEEN, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`);
}
/**
 * Makes text safe to print: it cannot move the cursor, and it cannot be a command to the Actions runner,
 * which obeys `::name::` at the start of a line and `##[name]` anywhere. Apply it after any line wrapping.
 */
function terminalText(text) {
    return visible(text)
        .replace(/^([^\S\n]*):(?=:)/gm, '$1: ')
        .replaceAll('##[', '## [');
}
/** The same, for what must stay on one line, such as a path. */
function terminalLine(text) {
    return terminalText(text.replaceAll('\n', '\\n'));
}
/** Safe text in lines of at most `width` characters, which follow a prefix that hangs to their left. No word is cut. */
function wrapped(text, width, prefix = '') {
    const lines = visible(text)
        .split('\n')
        .map((line) => word_wrap__WEBPACK_IMPORTED_MODULE_0__(line.trim(), { width: width - prefix.length, indent: '', trim: true }));
    return terminalText(lines.join('\n')).replaceAll('\n', `\n${' '.repeat(prefix.length)}`);
}


/***/ }),

/***/ 51622:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ messageOf),
/* harmony export */   e: () => (/* binding */ UsageError)
/* harmony export */ });
/** Wrong usage or configuration. The message is one line that names the cause and the fix. */
class UsageError extends Error {
    name = 'UsageError';
}
function messageOf(error) {
    return error instanceof Error ? error.message : String(error);
}


/***/ }),

/***/ 22438:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ assetPath)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73136);


/**
 * The path of a file that ships beside the code, named as it is under `src/`.
 * The build copies every such file into the bundle's sibling folders, so one level up is right for both.
 */
function assetPath(name) {
    return (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.dirname)((0,node_url__WEBPACK_IMPORTED_MODULE_1__.fileURLToPath)(import.meta.url)), '..', name);
}


/***/ }),

/***/ 38441:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   v: () => (/* binding */ isRefusal)
/* harmony export */ });
/** Whether a request failed for lack of access. GitHub answers 404 for what a token may not see, and 403 for a rate limit too. */
function isRefusal(error) {
    const { status, message } = error;
    return status === 404 || (status === 403 && !/rate limit/i.test(message));
}


/***/ }),

/***/ 11528:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ interruption)
/* harmony export */ });
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48161);

/**
 * For the CLI and the action: a signal that aborts on Ctrl-C or a cancelled job, just before the process exits.
 * The abort removes the scratch folder, and with it the job files that keep the linters alive.
 */
function interruption() {
    const controller = new AbortController();
    for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
        process.once(name, () => {
            controller.abort();
            process.exit(128 + node_os__WEBPACK_IMPORTED_MODULE_0__.constants.signals[name]);
        });
    }
    return controller.signal;
}


/***/ })

};
