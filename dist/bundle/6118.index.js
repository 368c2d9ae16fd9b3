export const id = 6118;
export const ids = [6118];
export const modules = {

/***/ 2964:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  main: () => (/* binding */ main)
});

// EXTERNAL MODULE: ./node_modules/@actions/core/lib/core.js + 7 modules
var core = __webpack_require__(33838);
// EXTERNAL MODULE: ./build/src/change/stated-context.js
var stated_context = __webpack_require__(34705);
// EXTERNAL MODULE: ./build/src/support/errors.js
var errors = __webpack_require__(51622);
// EXTERNAL MODULE: ./build/src/gate/thresholds.js
var thresholds = __webpack_require__(19513);
// EXTERNAL MODULE: ./build/src/pipeline/review.js + 2 modules
var review = __webpack_require__(6250);
// EXTERNAL MODULE: ./build/src/system/engine.js
var engine = __webpack_require__(17913);
// EXTERNAL MODULE: ./build/src/publish/annotations.js
var annotations = __webpack_require__(27767);
// EXTERNAL MODULE: ./build/src/publish/artifact.js
var publish_artifact = __webpack_require__(47343);
// EXTERNAL MODULE: ./build/src/support/words.js
var words = __webpack_require__(65484);
// EXTERNAL MODULE: ./build/src/render/finding-wording.js
var finding_wording = __webpack_require__(89478);
// EXTERNAL MODULE: ./build/src/render/language.js
var language = __webpack_require__(20022);
// EXTERNAL MODULE: ./build/src/render/markdown.js + 5 modules
var markdown = __webpack_require__(83580);
// EXTERNAL MODULE: ./build/src/render/markdown-finding.js
var markdown_finding = __webpack_require__(55221);
// EXTERNAL MODULE: ./build/src/render/markdown-text.js
var markdown_text = __webpack_require__(30093);
// EXTERNAL MODULE: ./build/src/render/wording.js
var wording = __webpack_require__(40290);
;// CONCATENATED MODULE: ./build/src/render/comments.js







/** Leaves room for a marker, and for the line that later says what became of a finding. */
const MAX_BYTES = markdown.COMMENT_BYTES - 1000;
function summaryComment(report, commit, blobUrl) {
    const postscript = `This is the review of ${comments_short(commit)}. Each run updates this comment.`;
    return (0,markdown.renderMarkdown)({ ...report, prompts: undefined }, { maxBytes: MAX_BYTES, blobUrl, postscript }).trimEnd();
}
function reviewText(posted, withoutThread) {
    const rest = withoutThread > 0 ? ` Its summary comment has ${(0,words/* plural */.LS)(withoutThread, 'more finding')}.` : '';
    return `Code Broker found ${(0,wording/* tally */.N4)(posted)} on these lines.${rest}`;
}
const WITHDRAWN_REVIEW = 'Another Code Broker job posted these findings first.';
/** With `suggest`, the comment must be placed on exactly the lines that the fix replaces. */
function inlineComment(report, finding, suggest, blobUrl) {
    const { fix, ...rest } = finding;
    const detail = (shown) => (0,markdown_finding/* findingDetail */.jc)(report, shown, blobUrl, { frame: false });
    const full = [detail(rest), ...(fix ? [fixText(fix, suggest, (0,language/* languageOf */.e)(report, finding.path))] : [])].join('\n\n');
    return Buffer.byteLength(full) <= MAX_BYTES
        ? full
        : `${detail({ ...rest, trace: undefined, why: undefined, advice: undefined, reproduction: undefined })}\n\nThe rest is left out here; the JSON report has it.`;
}
function fixText({ line, endLine, replacement, description, checked }, suggest, language) {
    const text = replacement.join('\n');
    const suggestion = replacement.length > 0 ? (0,markdown_text/* fenced */.OF)(text, 'suggestion') : '```suggestion\n```';
    const lines = line === endLine ? `line ${line}` : `lines ${line} to ${endLine}`;
    const byHand = replacement.length > 0 ? `Replace ${lines} with:\n\n${(0,markdown_text/* fenced */.OF)(text, language)}` : `Delete ${lines}.`;
    return [
        `**Checked fix:** ${(0,markdown_text/* prose */.CS)(description)}`,
        // `fenced` escapes invisible characters. An edit that it has altered must not be offered as a suggestion.
        suggest && suggestion.includes(text) ? suggestion : byHand,
        `<sub>${(0,markdown_text/* prose */.CS)((0,finding_wording/* checkedSentence */.n6)(checked))}</sub>`,
    ].join('\n\n');
}
/** One line, which goes above the comment's first text. */
function outcomeLine(outcome, commit) {
    return {
        fixed: `✅ **Fixed** in ${comments_short(commit)}.`,
        dismissed: `➖ **Suppressed or dismissed** in ${comments_short(commit)}, not fixed.`,
        unreported: `➖ **No longer reported** in ${comments_short(commit)}, although these lines have not changed.`,
    }[outcome];
}
function comments_short(commit) {
    return (0,markdown_text/* code */.aY)((0,words/* shortCommit */.Ax)(commit));
}

// EXTERNAL MODULE: ./build/src/system/github-refusal.js
var github_refusal = __webpack_require__(38441);
// EXTERNAL MODULE: ./build/src/publish/summary.js
var summary = __webpack_require__(62505);
// EXTERNAL MODULE: ./build/src/publish/github/conversation.js + 1 modules
var github_conversation = __webpack_require__(87783);
// EXTERNAL MODULE: ./build/src/gate/severity.js
var gate_severity = __webpack_require__(20746);
// EXTERNAL MODULE: ./build/src/render/selection.js
var selection = __webpack_require__(19484);
// EXTERNAL MODULE: ./build/src/render/terminal-text.js
var terminal_text = __webpack_require__(72454);
// EXTERNAL MODULE: ./build/src/publish/github/dismiss-command.js
var dismiss_command = __webpack_require__(96073);
// EXTERNAL MODULE: ./build/src/publish/github/marker.js
var github_marker = __webpack_require__(20047);
// EXTERNAL MODULE: ./build/src/publish/github/threads.js
var github_threads = __webpack_require__(26804);
;// CONCATENATED MODULE: ./build/src/publish/github/inline-comments.js









/** Findings that have a thread count toward this, so that a re-run does not bring the next batch. */
const MAX_THREADS = 20;
/** Brings a pull request's threads into line with the report on its head commit. */
class InlineComments {
    conversation;
    key;
    report;
    blobUrl;
    mayResolve = true;
    constructor(conversation, key, report, blobUrl) {
        this.conversation = conversation;
        this.key = key;
        this.report = report;
        this.blobUrl = blobUrl;
    }
    async publish() {
        const threads = await this.conversation.threads();
        const own = threads.filter(({ mark }) => mark.key === this.key);
        const ownPairs = (0,github_threads/* pair */.V)(own, this.report.findings);
        const others = threads.filter(({ mark }) => mark.key !== this.key);
        for (const thread of own)
            await this.settle(thread, (0,github_threads/* outcomeOf */.s)(thread, ownPairs.get(thread), this.report));
        await this.add(new Set([...ownPairs.values(), ...(0,github_threads/* pair */.V)(others, this.report.findings).values()]), threads);
    }
    async add(known, earlier) {
        const notable = (0,selection/* newFindings */.FN)(this.report).filter(({ severity }) => (0,gate_severity/* atLeast */.jZ)(severity, 'medium'));
        if (notable.every((finding) => known.has(finding)))
            return;
        const diff = await this.conversation.diff();
        const comments = new Map();
        const standing = [...earlier];
        let room = MAX_THREADS;
        for (const finding of notable) {
            const comment = known.has(finding) ? undefined : this.commentOn(finding, diff, standing);
            if (comment) {
                comments.set(finding, comment);
                standing.push({ path: comment.path, line: comment.endLine, text: comment.body });
            }
            if ((comment || known.has(finding)) && --room === 0)
                break;
        }
        if (comments.size === 0)
            return;
        const withoutThread = notable.filter((finding) => !known.has(finding) && !comments.has(finding));
        const text = reviewText([...comments.keys()], withoutThread.length);
        const review = await this.conversation.addReview(this.report.scope.head, text, [...comments.values()]);
        await this.withdrawRepeats(review, [...comments.keys()], earlier);
    }
    /** One edit can resolve several findings, and a second suggestion of it could be applied as well. */
    commentOn(finding, diff, standing) {
        const { path, fix } = finding;
        const suggest = fix !== undefined && diff.takesSuggestion(path, fix) && !standing.some((it) => suggests(it, path, fix));
        const lines = diff.shown(path, suggest ? fix : finding);
        if (!lines)
            return undefined;
        const text = inlineComment(this.report, finding, suggest, this.blobUrl);
        const hint = (0,dismiss_command/* isDismissible */.vy)(finding, this.report) ? `\n\n${dismiss_command/* HOW_TO_DISMISS */.mA}` : '';
        const { line, endLine, severity } = finding;
        const mark = { key: this.key, ...(0,github_marker/* likenessOf */.mg)(finding), span: [line, endLine], severity };
        return { path, ...lines, body: (0,github_marker/* withMarker */.Pe)(mark, text + hint) };
    }
    /** GitHub has no lock, so two jobs can post one finding at the same moment. The later one takes its comment back. */
    async withdrawRepeats(review, posted, earlier) {
        const fresh = (await this.conversation.threads()).filter(({ id }) => !earlier.some((old) => old.id === id));
        const ours = fresh.filter((thread) => thread.review === review);
        const theirs = fresh.filter((thread) => (thread.review ?? Infinity) < review);
        const taken = new Set([...(0,github_threads/* pair */.V)(theirs, posted).values()].map(({ fingerprint }) => fingerprint));
        const repeats = ours.filter(({ mark }) => taken.has(mark.fingerprint));
        if (repeats.length === posted.length)
            await this.conversation.editReview(review, WITHDRAWN_REVIEW);
        for (const thread of repeats)
            await this.conversation.deleteThread(thread);
    }
    /** An edit notifies nobody, where a reply would. */
    async settle(thread, outcome) {
        const { mark, text } = thread;
        if (outcome === mark.outcome)
            return;
        if ([outcome, mark.outcome].includes('fixed'))
            await this.setResolved(thread, outcome === 'fixed');
        const first = mark.outcome ? text.replace(/^.*\s*/, '') : text;
        const lead = outcome ? `${outcomeLine(outcome, this.report.scope.head)}\n\n` : '';
        await this.conversation.editThread(thread, (0,github_marker/* withMarker */.Pe)({ ...mark, outcome }, lead + first));
    }
    /** Most workflows rightly withhold the permission, so a failure is a line in the log and no more. */
    async setResolved(thread, resolved) {
        if (!this.mayResolve)
            return;
        await this.conversation.setResolved(thread, resolved).catch((error) => {
            this.mayResolve = false;
            core.info((0,terminal_text/* terminalLine */.tL)(`Threads are marked but not resolved, which needs \`contents: write\`: ${(0,errors/* messageOf */.b)(error)}`));
        });
    }
}
function suggests(comment, path, { endLine, replacement }) {
    const block = ['```suggestion', ...replacement, '```'].join('\n');
    return comment.path === path && comment.line === endLine && comment.text.includes(block);
}

;// CONCATENATED MODULE: ./build/src/publish/github/summary-comment.js

/** Keeps one comment for `key` up to date. Unless it is `worthAdding`, a pull request that has none gets none. */
async function keepSummary(conversation, key, text, worthAdding) {
    const marker = (0,github_marker/* summaryMarker */.R8)(key);
    const body = `${marker}\n${text}`;
    let comments = await conversation.comments(marker);
    if (comments.length === 0 && worthAdding) {
        await conversation.addComment(body);
        // Another job may have added one at the same moment. Both keep the oldest.
        comments = await conversation.comments(marker);
    }
    const [kept, ...repeats] = comments;
    if (kept && kept.body !== body)
        await conversation.editComment(kept.id, body);
    for (const { id } of repeats)
        await conversation.deleteComment(id);
}

;// CONCATENATED MODULE: ./build/src/publish/github/pull-request.js









const NO_PERMISSION = 'Nothing was posted in the pull request, because this token may not write there; the job summary has the report. ' +
    'A fork never has the permission. Otherwise grant `pull-requests: write`, or set `comments: false`.';
/** Never rejects: what went wrong comes back as one annotation, and the verdict stands. */
function commentOn(pull, report) {
    return whileCurrent(pull, async (conversation, key) => {
        const blobUrl = (0,summary/* blobUrlOf */.aR)(report);
        await keepSummary(conversation, key, summaryComment(report, pull.head, blobUrl), report.verdict !== 'approve');
        // With the inputs `base` or `head`, the report's lines may be those of another commit.
        if (report.scope.head === pull.head)
            await new InlineComments(conversation, key, report, blobUrl).publish();
    });
}
/** An earlier run's summary is replaced, so that it is not taken for a review of this commit. */
async function retractSummary(pull, cause) {
    await whileCurrent(pull, (conversation, key) => keepSummary(conversation, key, (0,summary/* failureText */.kY)(cause), false));
}
/** A slow run or a re-run must not overwrite what a newer commit's run has said. */
async function whileCurrent({ github, repository, number, head, key }, work) {
    const conversation = new github_conversation/* Conversation */.s(github, repository, number);
    try {
        if ((await conversation.head()) === head)
            await work(conversation, (0,github_marker/* digest */.br)(key));
        else
            core.info('The pull request has a newer commit, so its comments are left to the run on that one.');
        return undefined;
    }
    catch (error) {
        if ((0,github_refusal/* isRefusal */.v)(error))
            return { level: 'notice', message: NO_PERMISSION };
        const message = `The comments in the pull request are not up to date (${(0,errors/* messageOf */.b)(error)}). The job summary has the report.`;
        return { level: 'warning', message };
    }
}

// EXTERNAL MODULE: ./build/src/publish/outputs.js
var outputs = __webpack_require__(95999);
// EXTERNAL MODULE: ./build/src/publish/progress.js
var publish_progress = __webpack_require__(84918);
// EXTERNAL MODULE: ./build/src/render/render.js + 4 modules
var render = __webpack_require__(24425);
// EXTERNAL MODULE: ./build/src/system/interruption.js
var interruption = __webpack_require__(11528);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: external "node:worker_threads"
var external_node_worker_threads_ = __webpack_require__(75919);
// EXTERNAL MODULE: ./build/src/support/digest.js
var digest = __webpack_require__(92853);
// EXTERNAL MODULE: ./build/src/system/assets.js
var assets = __webpack_require__(22438);
// EXTERNAL MODULE: ./build/src/system/build-id.js
var build_id = __webpack_require__(68305);
// EXTERNAL MODULE: ./build/src/system/child-env.js
var child_env = __webpack_require__(31955);
;// CONCATENATED MODULE: ./build/src/action/cache.js












const TIMEOUT_MS = 45_000;
const CLIENT_NEEDS = /^(ACTIONS_(CACHE_\w+|RESULTS_URL|RUNTIME_TOKEN)|RUNNER_TEMP|GITHUB_(WORKSPACE|SERVER_URL)|(HTTPS?|NO)_PROXY)$/i;
/** Carries Code Broker's cache folder from one job to the next. Whatever goes wrong here costs only time. */
class WorkflowCache {
    lane;
    /** What each part held when the review began. */
    before = new Map();
    wasAsked = false;
    /** `lane` tells apart the runs that review different code, and so have different results. */
    constructor(lane) {
        this.lane = lane;
    }
    restore = (dir) => quietly(async () => {
        this.wasAsked = true;
        // A runner that keeps its folders needs no copy, and what they hold may belong to other repositories.
        const parts = partsOf(dir, this.lane).filter(({ paths }) => !paths.some(external_node_fs_.existsSync));
        let restored;
        try {
            restored = await transfer(parts);
        }
        finally {
            // Half an environment would pass for a whole one.
            const missed = parts.filter((_, i) => !restored?.[i]).flatMap(({ paths }) => paths);
            for (const path of missed)
                (0,external_node_fs_.rmSync)(path, { recursive: true, force: true });
        }
        for (const [i, part] of restored ? parts.entries() : []) {
            core.info(`Cache of ${part.name}: ${restored?.[i] ? 'restored' : 'none restored'}.`);
            this.before.set(part, contentsOf(part));
        }
    });
    /** Installs the linters for later runs when this one had no Python to review, as when it only adds the workflow. */
    async fill(options) {
        if (this.wasAsked || !process.env.ACTIONS_RUNTIME_TOKEN)
            return;
        await quietly(async () => (await __webpack_require__.e(/* import() */ 8641).then(__webpack_require__.bind(__webpack_require__, 38641))).warmUp(options, this.restore));
    }
    save() {
        return quietly(async () => {
            const changed = [...this.before].flatMap(([part, before]) => (contentsOf(part) === before ? [] : part));
            const saved = await transfer(changed.map(({ paths, prefixes }) => ({ paths, key: prefixes[0] + (0,external_node_crypto_.randomUUID)() })));
            for (const [i, { name }] of changed.entries())
                core.info(`Cache of ${name}: ${saved?.[i] ? '' : 'not '}saved.`);
        });
    }
}
function partsOf(dir, lane) {
    const pins = (0,external_node_fs_.readFileSync)((0,assets/* assetPath */.Q)('checkers/linters/python/requirements.txt'), 'utf8');
    const linters = `code-broker-linters-${process.platform}-${process.arch}-${(0,digest/* digestOf */.o)(pins).slice(0, 12)}-`;
    const results = `code-broker-results-${build_id/* BUILD_ID */.j.slice(0, 12)}-`;
    return [
        { name: 'the linters', paths: [(0,external_node_path_.join)(dir, 'linters')], prefixes: [linters] },
        {
            name: 'results',
            paths: [(0,external_node_path_.join)(dir, 'results'), (0,external_node_path_.join)(dir, 'replies')],
            prefixes: [`${results}${(0,digest/* digestOf */.o)(lane).slice(0, 12)}-`, results],
        },
    ];
}
/** Changes when an entry is added, or is made again under the same name, but not when one is read. */
function contentsOf({ paths }) {
    const entries = paths.filter(external_node_fs_.existsSync).flatMap((path) => (0,external_node_fs_.readdirSync)(path).map((name) => (0,external_node_path_.join)(path, name)));
    return entries.map((entry) => `${entry} ${(0,external_node_fs_.statSync)(entry).birthtimeMs}`).join();
}
/**
 * Whether each succeeded; undefined without a cache service. GitHub's client cannot be cancelled, annotates the run
 * when the service is down, and gives `tar` its whole environment. In a worker it can be stopped, is not heard, and sees no key.
 */
async function transfer(transfers) {
    if (transfers.length === 0 || !process.env.ACTIONS_RUNTIME_TOKEN)
        return undefined;
    const needed = Object.entries(process.env).filter(([name]) => CLIENT_NEEDS.test(name));
    // Windows has `Path` and `ProgramFiles`. The client asks for them in capitals, and in a worker the case matters.
    const given = [...Object.entries((0,child_env/* childEnv */.g)('linter')), ...needed].filter(([, value]) => value);
    const env = Object.fromEntries(given.map(([name, value]) => [name.toUpperCase(), value]));
    const worker = new external_node_worker_threads_.Worker(process.argv[1] ?? '', { workerData: transfers, env, stdout: true, stderr: true });
    try {
        const [outcomes] = (await (0,external_node_events_.once)(worker, 'message', { signal: AbortSignal.timeout(TIMEOUT_MS) }));
        return outcomes;
    }
    finally {
        await worker.terminate();
    }
}
function quietly(work) {
    return work().catch((error) => core.info((0,terminal_text/* terminalLine */.tL)(`The cache service was not used: ${(0,errors/* messageOf */.b)(error)}`)));
}

// EXTERNAL MODULE: ./build/src/action/connection.js
var action_connection = __webpack_require__(94354);
// EXTERNAL MODULE: ./build/src/action/dismissals.js + 1 modules
var dismissals = __webpack_require__(13437);
// EXTERNAL MODULE: ./build/src/action/event.js
var action_event = __webpack_require__(33412);
// EXTERNAL MODULE: ./build/src/action/inputs.js
var action_inputs = __webpack_require__(73991);
// EXTERNAL MODULE: ./build/src/action/override.js + 1 modules
var override = __webpack_require__(14294);
;// CONCATENATED MODULE: ./build/src/action/main.js






















/** Runs the action and returns its exit code, which is the CLI's. */
async function main() {
    let step;
    try {
        step = await readStep();
        const cache = new WorkflowCache([step.inputs.job, step.inputs.options.shard]);
        const report = await main_review(step, cache);
        await publish(report, step);
        if (fillsSharedCache(step))
            await cache.fill({ ...step.inputs.options, signal: (0,interruption/* interruption */.Y)() });
        await cache.save();
        return (0,thresholds/* exitCodeOf */.FO)(report);
    }
    catch (error) {
        core.error((0,terminal_text/* terminalLine */.tL)((0,errors/* messageOf */.b)(error)), { title: 'Code Broker could not run' });
        core.setOutput('verdict', 'incomplete');
        await (0,summary/* writeFailure */.EU)((0,errors/* messageOf */.b)(error));
        const pull = step && (await pullToCommentOn(step));
        if (pull)
            await retractSummary(pull, (0,errors/* messageOf */.b)(error));
        return error instanceof errors/* UsageError */.e ? 2 : 3;
    }
}
async function readStep() {
    const inputs = (0,action_inputs/* readInputs */.K)();
    const connection = (0,action_connection/* connectionTo */.m)(process.env.GITHUB_API_URL ?? 'https://api.github.com', inputs.token);
    // With `base`, the workflow has checked out and named the change itself.
    const event = inputs.options.base ? (0,action_event/* readEvent */.j_)() : await (0,action_event/* withCommentedPull */.U9)((0,action_event/* readEvent */.j_)(), connection);
    return { inputs, event, connection };
}
/** Of the caches that runs save, only the default branch's can be read by every pull request. */
function fillsSharedCache({ inputs, event }) {
    const selection = (0,action_event/* selectionOf */.Wm)(event);
    return selection.kind === 'push' && selection.toDefaultBranch && inputs.merge.length === 0;
}
async function pullToCommentOn({ inputs: { commentKey: key }, event, connection, }) {
    const { number, head } = (0,action_event/* pullOf */.pv)(event) ?? {};
    if (!connection || !key || !number || !head)
        return undefined;
    return { github: await connection(), repository: event.repository, number, head, key };
}
async function main_review({ inputs, event, connection }, cache) {
    const { options, merge, token, overrideLabel, commentKey } = inputs;
    const amend = async (made) => {
        const report = await (0,dismissals/* applyDismissals */.x)(made, event, connection, { answer: commentKey !== undefined });
        return overrideLabel ? (0,override/* applyOverride */.T)(report, overrideLabel, event, connection) : report;
    };
    if (merge.length > 0)
        return (await Promise.all(/* import() */[__webpack_require__.e(2463), __webpack_require__.e(4275), __webpack_require__.e(3632)]).then(__webpack_require__.bind(__webpack_require__, 51251))).runMerge(merge, options, { amend });
    const description = event.payload.pull_request?.body ?? '';
    const github = (0,stated_context/* linkedIssues */.i)(description).length > 0 ? await connection?.() : undefined;
    const stated = await (0,stated_context/* statedContext */.T)(description, github && { github, repository: event.repository });
    const progress = new publish_progress/* Progress */.k(process.stdout);
    return (0,review/* runReview */.O)({
        ...options,
        context: [...(options.context ?? []), ...stated.texts],
        signal: (0,interruption/* interruption */.Y)(),
        onProgress: progress.show,
    }, {
        selection: (0,action_event/* selectionOf */.Wm)(event),
        credential: (0,action_connection/* credentialOf */.$)(token),
        workflow: (0,action_event/* workflowPath */.RB)(),
        intent: [event.payload.pull_request?.title, description].filter(Boolean).join('\n\n'),
        secrets: [token],
        notices: stated.notices,
        // Any job that runs a fork's code can write to its pull request's cache, and so could plant a result there.
        restoreCache: (0,action_event/* isFromFork */.ty)(event) ? undefined : cache.restore,
        beforeAnalysis: engine/* tuneEngine */.B,
        amend,
    }).finally(progress.clear);
}
/** What needs no network goes first. The annotations wait, because the runner keeps only ten of each level. */
async function publish(report, step) {
    const { options, artifact } = step.inputs;
    core.info(await (0,render/* render */.X)(report, 'text', { colour: true }));
    if (options.verbose)
        core.info((0,wording/* timingLine */.NC)(report));
    const fileOf = await (0,outputs/* setOutputs */.n)(report);
    await (0,summary/* writeSummary */.Sy)(report);
    const pull = await pullToCommentOn(step);
    const part = report.scope.shard ? `-${report.scope.shard.index}` : '';
    const troubles = [
        pull && (await commentOn(pull, report)),
        artifact ? await (0,publish_artifact/* uploadArtifact */.m)(artifact + part, [fileOf('json'), fileOf('html')]) : undefined,
    ];
    (0,annotations/* annotate */.f)(report, troubles.filter((trouble) => trouble !== undefined));
}


/***/ }),

/***/ 34705:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ statedContext),
/* harmony export */   i: () => (/* binding */ linkedIssues)
/* harmony export */ });
/** GitHub's keywords for linking a pull request to an issue of the same repository. */
const LINK = /\b(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?):?\s+#(\d+)/gi;
const MAX_ISSUES = 5;
function linkedIssues(description) {
    return [...new Set([...description.matchAll(LINK)].map((match) => Number(match[1])))].slice(0, MAX_ISSUES);
}
/** What a pull request's description and its linked issues say, which may include when the changed code runs. */
async function statedContext(description, issues) {
    const numbers = linkedIssues(description);
    const replies = await Promise.allSettled(issues
        ? numbers.map((number) => issues.github.rest.issues.get({ ...issues.repository, issue_number: number }))
        : []);
    const texts = replies.flatMap((reply) => (reply.status === 'fulfilled' ? (reply.value.data.body ?? []) : []));
    const failed = replies.some(({ status }) => status === 'rejected');
    const notice = 'A linked issue could not be read, so any context that it states was not used. That needs `issues: read`.';
    return { texts: [description, ...texts].filter(Boolean), notices: failed ? [notice] : [] };
}


/***/ }),

/***/ 17913:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ tuneEngine)
/* harmony export */ });
/* harmony import */ var node_v8__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78877);

/** V8 complains of a flag that it does not know, and a later one may have dropped these. */
const NEWEST_NODE = 24;
const FLAGS = [
    // A review is over before the costliest optimisations pay back. On Node 20 they take a quarter of its processor time.
    '--no-turbo-inlining',
    // Syntax trees stay alive, so collecting a small nursery only copies them.
    '--semi-space-growth-factor=16',
    // A large heap would otherwise grow up to fourfold between collections.
    '--heap-growing-percent=50',
];
/** The flags hold for the whole process, so the CLI and the action set them and the library does not. */
function tuneEngine() {
    if (Number.parseInt(process.versions.node) <= NEWEST_NODE)
        (0,node_v8__WEBPACK_IMPORTED_MODULE_0__.setFlagsFromString)(FLAGS.join(' '));
}


/***/ }),

/***/ 48441:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  x: () => (/* binding */ VERSION)
});

;// CONCATENATED MODULE: ./build/package.json
const package_namespaceObject = {"rE":"2.0.0"};
;// CONCATENATED MODULE: ./build/src/system/version.js

const VERSION = package_namespaceObject.rE;


/***/ })

};
