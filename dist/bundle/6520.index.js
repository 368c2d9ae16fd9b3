export const id = 6520;
export const ids = [6520];
export const modules = {

/***/ 76520:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  fetchRemote: () => (/* binding */ fetchRemote)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/src/support/errors.js
var errors = __webpack_require__(51622);
// EXTERNAL MODULE: ./build/src/system/github.js + 1 modules
var system_github = __webpack_require__(3326);
// EXTERNAL MODULE: ./build/src/change/stated-context.js
var stated_context = __webpack_require__(34705);
// EXTERNAL MODULE: ./build/src/change/remote/address.js
var remote_address = __webpack_require__(44941);
// EXTERNAL MODULE: ./build/src/system/git.js
var system_git = __webpack_require__(40531);
// EXTERNAL MODULE: ./build/src/system/relay.js
var relay = __webpack_require__(34742);
;// CONCATENATED MODULE: ./build/src/change/remote/clone.js




/** The user's own settings may name hooks, and filters such as LFS, which a repository's attributes would start. */
const INERT = `[core]
  hooksPath = .git/no-hooks
  symlinks = false
  autocrlf = false
  useReplaceRefs = true
[submodule]
  recurse = false
`;
const NO_CONVERSION = '* -filter -text -ident -working-tree-encoding\n';
/** A scratch repository that holds only the commits that a review reads. Nothing in them can make git run a program. */
class Clone {
    git;
    constructor(git) {
        this.git = git;
    }
    static async create(dir, origin, signal) {
        (0,external_node_fs_.mkdirSync)((0,external_node_path_.join)(dir, '.git', 'info'), { recursive: true, mode: 0o700 });
        const git = new system_git/* Git */.T(dir, signal);
        await git.text('init', '--quiet', '--template=', '--object-format=sha1');
        (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(dir, '.git', 'info', 'attributes'), NO_CONVERSION);
        (0,external_node_fs_.appendFileSync)((0,external_node_path_.join)(dir, '.git', 'config'), INERT + (0,relay.remoteSettings)('origin', origin));
        return new Clone(git);
    }
    /** The longest of `names` that is a branch, a tag or `HEAD`, with the ref that it stands for. */
    async longestRef(names) {
        const listing = await this.git.text('ls-remote', '--heads', '--tags', 'origin');
        const refs = new Set(['HEAD', ...listing.split('\n').map((line) => line.split('\t')[1])]);
        return names
            .toSorted((a, b) => b.length - a.length)
            .flatMap((name) => [name, `refs/heads/${name}`, `refs/tags/${name}`].map((ref) => ({ name, ref })))
            .find(({ ref }) => refs.has(ref));
    }
    /** Returns the commit that the first of `wanted` names. */
    async fetch(wanted, depth = 1) {
        const quietly = ['--quiet', '--no-tags', '--no-recurse-submodules', '--no-auto-gc'];
        await this.git.text('fetch', ...quietly, `--depth=${depth}`, '--end-of-options', 'origin', ...wanted);
        return this.git.text('rev-parse', 'FETCH_HEAD^{commit}');
    }
    async checkOut(commit) {
        await this.git.text('checkout', '--quiet', '--detach', commit);
    }
    parentOf(commit) {
        return this.git.commit(`${commit}^`);
    }
    /** Makes `tips` the children of `fork`, so that git finds their merge base without the history between them. */
    async join(fork, tips) {
        (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(this.git.cwd, '.git', 'shallow'), `${fork}\n`);
        for (const tip of new Set(tips)) {
            const original = await this.git.text('cat-file', 'commit', tip);
            const alreadyChild = original
                .split('\n\n')[0]
                ?.match(/^parent .*/gm)
                ?.join() === `parent ${fork}`;
            if (tip !== fork && !alreadyChild)
                await this.git.text('replace', '--graft', tip, fork);
        }
    }
}

;// CONCATENATED MODULE: ./build/src/change/remote/fetch.js








async function fetchRemote(remote, { scratch, signal, env }) {
    const pinned = ['GIT_DIR', 'GIT_WORK_TREE', 'GIT_INDEX_FILE'].find((name) => env[name]);
    if (pinned)
        throw new errors/* UsageError */.e(`${pinned} ties git to a local repository. Unset it to review an address.`);
    const { server, owner, repo, sshUrl } = remote;
    const address = `${server}/${owner}/${repo}`;
    const token = (server === (0,remote_address/* homeServer */.Fk)(env) && env.GITHUB_TOKEN?.trim()) || undefined;
    const github = (0,system_github.connect)(apiUrlOf(server, env), token, signal);
    const cwd = (0,external_node_path_.join)(scratch, 'remote');
    const from = async (origin) => fetchPage(remote, { cwd, github, repository: { owner, repo }, clone: await Clone.create(cwd, origin, signal) });
    try {
        const url = sshUrl ?? `${address}.git`;
        const { head, ...found } = await (token && !sshUrl ? (0,relay.withRelay)(url, token, from) : from({ url }));
        return { cwd, targets: [], statedContext: [], blobUrl: `${address}/blob/${head}`, ...found };
    }
    catch (error) {
        if (error instanceof errors/* UsageError */.e)
            throw error;
        const access = token ? 'and that GITHUB_TOKEN can read it' : 'and set GITHUB_TOKEN if it is private';
        throw new errors/* UsageError */.e(`${address} could not be fetched (${(0,errors/* messageOf */.b)(error)}). Check the address, ${access}.`);
    }
}
function apiUrlOf(server, env) {
    if (server === remote_address/* GITHUB_COM */.yQ)
        return 'https://api.github.com';
    return env.GITHUB_API_URL || (server.endsWith('.ghe.com') ? server.replace('//', '//api.') : `${server}/api/v3`);
}
function fetchPage({ page }, source) {
    switch (page.kind) {
        case 'tree':
            return fetchTree(page.refAndPath, source);
        case 'commit':
            return fetchCommit(page.id, source);
        case 'pull':
            return fetchPull(page.number, source);
    }
}
async function fetchTree(segments, source) {
    const { cwd, clone } = source;
    const [first = ''] = segments;
    const named = await clone.longestRef(segments.map((_, i) => segments.slice(0, i + 1).join('/')));
    if (!named && !/^[0-9a-f]{7,40}$/i.test(first)) {
        throw new errors/* UsageError */.e(`The repository has no branch or tag in "${segments.join('/')}". Check the address.`);
    }
    const { name, ref } = named ?? { name: first, ref: await fullId(first, source) };
    const head = await clone.fetch([ref]);
    await clone.checkOut(head);
    const path = segments.join('/').slice(name.length + 1);
    if (!(0,external_node_fs_.existsSync)((0,external_node_path_.join)(cwd, path)))
        throw new errors/* UsageError */.e(`${path} does not exist in ${name}. Check the address.`);
    return { head, targets: [path || '.'], selection: { kind: 'target' } };
}
/** A commit is compared with its first parent, as on its page. The first commit of all is reviewed whole. */
async function fetchCommit(id, source) {
    const head = await source.clone.fetch([await fullId(id, source)], 2);
    const base = await source.clone.parentOf(head);
    return base ? { head, selection: { kind: 'refs', base, head } } : fetchTree([head], source);
}
async function fetchPull(number, { clone, github, repository }) {
    const { data: pull } = await github.rest.pulls.get({ ...repository, pull_number: number });
    const [base, head] = [pull.base.sha, pull.head.sha];
    const { data: comparison } = await github.rest.repos.compareCommitsWithBasehead({
        ...repository,
        basehead: `${base}...${head}`,
        per_page: 1,
    });
    const fork = comparison.merge_base_commit.sha;
    await clone.fetch([head, base, fork]);
    await clone.join(fork, [base, head]);
    const { texts } = await (0,stated_context/* statedContext */.T)(pull.body ?? '', { github, repository });
    return {
        head,
        selection: { kind: 'pull-request', base, head },
        statedContext: texts,
        intent: `${pull.title}\n\n${pull.body ?? ''}`,
    };
}
/** Git fetches a commit only by its full id. */
async function fullId(id, { github, repository }) {
    return id.length === 40 ? id : (await github.rest.repos.getCommit({ ...repository, ref: id })).data.sha;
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

/***/ 3326:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  connect: () => (/* binding */ connect),
  fetchByProxy: () => (/* binding */ fetchByProxy)
});

// EXTERNAL MODULE: ./node_modules/@actions/github/lib/utils.js + 19 modules
var utils = __webpack_require__(85555);
// EXTERNAL MODULE: ./node_modules/@actions/http-client/lib/index.js + 1 modules
var lib = __webpack_require__(44942);
// EXTERNAL MODULE: ./node_modules/@octokit/plugin-retry/dist-bundle/index.js
var dist_bundle = __webpack_require__(49735);
// EXTERNAL MODULE: ./node_modules/bottleneck/light.js
var light = __webpack_require__(63251);
;// CONCATENATED MODULE: ./node_modules/@octokit/plugin-throttling/dist-bundle/index.js
// pkg/dist-src/index.js


// pkg/dist-src/version.js
var VERSION = "0.0.0-development";

// pkg/dist-src/wrap-request.js
var noop = () => Promise.resolve();
function wrapRequest(state, request, options) {
  return state.retryLimiter.schedule(doRequest, state, request, options);
}
async function doRequest(state, request, options) {
  const { pathname } = new URL(options.url, "http://github.test");
  const isAuth = isAuthRequest(options.method, pathname);
  const isWrite = !isAuth && options.method !== "GET" && options.method !== "HEAD";
  const isSearch = options.method === "GET" && pathname.startsWith("/search/");
  const isGraphQL = pathname.startsWith("/graphql");
  const retryCount = ~~request.retryCount;
  const jobOptions = retryCount > 0 ? { priority: 0, weight: 0 } : {};
  if (state.clustering) {
    jobOptions.expiration = 1e3 * 60;
  }
  if (isWrite || isGraphQL) {
    await state.write.key(state.id).schedule(jobOptions, noop);
  }
  if (isWrite && state.triggersNotification(pathname)) {
    await state.notifications.key(state.id).schedule(jobOptions, noop);
  }
  if (isSearch) {
    await state.search.key(state.id).schedule(jobOptions, noop);
  }
  const req = (isAuth ? state.auth : state.global).key(state.id).schedule(jobOptions, request, options);
  if (isGraphQL) {
    const res = await req;
    if (res.data.errors != null && res.data.errors.some((error) => error.type === "RATE_LIMITED")) {
      const error = Object.assign(new Error("GraphQL Rate Limit Exceeded"), {
        response: res,
        data: res.data
      });
      throw error;
    }
  }
  return req;
}
function isAuthRequest(method, pathname) {
  return method === "PATCH" && // https://docs.github.com/en/rest/apps/apps?apiVersion=2022-11-28#create-a-scoped-access-token
  /^\/applications\/[^/]+\/token\/scoped$/.test(pathname) || method === "POST" && // https://docs.github.com/en/rest/apps/oauth-applications?apiVersion=2022-11-28#reset-a-token
  (/^\/applications\/[^/]+\/token$/.test(pathname) || // https://docs.github.com/en/rest/apps/apps?apiVersion=2022-11-28#create-an-installation-access-token-for-an-app
  /^\/app\/installations\/[^/]+\/access_tokens$/.test(pathname) || // https://docs.github.com/en/apps/oauth-apps/building-oauth-apps/authorizing-oauth-apps
  pathname === "/login/oauth/access_token");
}

// pkg/dist-src/generated/triggers-notification-paths.js
var triggers_notification_paths_default = [
  "/orgs/{org}/invitations",
  "/orgs/{org}/invitations/{invitation_id}",
  "/orgs/{org}/teams/{team_slug}/discussions",
  "/orgs/{org}/teams/{team_slug}/discussions/{discussion_number}/comments",
  "/repos/{owner}/{repo}/collaborators/{username}",
  "/repos/{owner}/{repo}/commits/{commit_sha}/comments",
  "/repos/{owner}/{repo}/issues",
  "/repos/{owner}/{repo}/issues/{issue_number}/comments",
  "/repos/{owner}/{repo}/issues/{issue_number}/sub_issue",
  "/repos/{owner}/{repo}/issues/{issue_number}/sub_issues/priority",
  "/repos/{owner}/{repo}/pulls",
  "/repos/{owner}/{repo}/pulls/{pull_number}/comments",
  "/repos/{owner}/{repo}/pulls/{pull_number}/comments/{comment_id}/replies",
  "/repos/{owner}/{repo}/pulls/{pull_number}/merge",
  "/repos/{owner}/{repo}/pulls/{pull_number}/requested_reviewers",
  "/repos/{owner}/{repo}/pulls/{pull_number}/reviews",
  "/repos/{owner}/{repo}/releases",
  "/teams/{team_id}/discussions",
  "/teams/{team_id}/discussions/{discussion_number}/comments"
];

// pkg/dist-src/route-matcher.js
function routeMatcher(paths) {
  const regexes = paths.map(
    (path) => path.split("/").map((c) => c.startsWith("{") ? "(?:.+?)" : c).join("/")
  );
  const regex2 = `^(?:${regexes.map((r) => `(?:${r})`).join("|")})[^/]*$`;
  return new RegExp(regex2, "i");
}

// pkg/dist-src/index.js
var regex = routeMatcher(triggers_notification_paths_default);
var triggersNotification = regex.test.bind(regex);
var groups = {};
var createGroups = function(Bottleneck, common) {
  groups.global = new Bottleneck.Group({
    id: "octokit-global",
    maxConcurrent: 10,
    ...common
  });
  groups.auth = new Bottleneck.Group({
    id: "octokit-auth",
    maxConcurrent: 1,
    ...common
  });
  groups.search = new Bottleneck.Group({
    id: "octokit-search",
    maxConcurrent: 1,
    minTime: 2e3,
    ...common
  });
  groups.write = new Bottleneck.Group({
    id: "octokit-write",
    maxConcurrent: 1,
    minTime: 1e3,
    ...common
  });
  groups.notifications = new Bottleneck.Group({
    id: "octokit-notifications",
    maxConcurrent: 1,
    minTime: 3e3,
    ...common
  });
};
function throttling(octokit, octokitOptions) {
  const {
    enabled = true,
    Bottleneck = light,
    id = "no-id",
    timeout = 1e3 * 60 * 2,
    // Redis TTL: 2 minutes
    connection
  } = octokitOptions.throttle || {};
  if (!enabled) {
    return {};
  }
  const common = { timeout };
  if (typeof connection !== "undefined") {
    common.connection = connection;
  }
  const state = Object.assign(
    {
      clustering: connection != null,
      triggersNotification,
      fallbackSecondaryRateRetryAfter: 60,
      retryAfterBaseValue: 1e3,
      id
    },
    octokitOptions.throttle
  );
  if (typeof state.onSecondaryRateLimit !== "function" || typeof state.onRateLimit !== "function") {
    throw new Error(`octokit/plugin-throttling error:
        You must pass the onSecondaryRateLimit and onRateLimit error handlers.
        See https://octokit.github.io/rest.js/#throttling

        const octokit = new Octokit({
          throttle: {
            onSecondaryRateLimit: (retryAfter, options) => {/* ... */},
            onRateLimit: (retryAfter, options) => {/* ... */}
          }
        })
    `);
  }
  let initialized = false;
  const initializeBottleneck = () => {
    if (initialized) {
      return;
    }
    initialized = true;
    if (groups.global == null) {
      createGroups(Bottleneck, common);
    }
    state.global = state.global ?? groups.global;
    state.auth = state.auth ?? groups.auth;
    state.search = state.search ?? groups.search;
    state.write = state.write ?? groups.write;
    state.notifications = state.notifications ?? groups.notifications;
    state.retryLimiter = state.retryLimiter ?? new Bottleneck();
    const events = {};
    const emitter = new Bottleneck.Events(events);
    events.on("secondary-limit", state.onSecondaryRateLimit);
    events.on("rate-limit", state.onRateLimit);
    events.on(
      "error",
      (e) => octokit.log.warn("Error in throttling-plugin limit handler", e)
    );
    state.retryLimiter.on("failed", async function(error, info) {
      const [state2, request, options] = info.args;
      const { pathname } = new URL(options.url, "http://github.test");
      const shouldRetryGraphQL = pathname.startsWith("/graphql") && error.status !== 401;
      if (!(shouldRetryGraphQL || error.status === 403 || error.status === 429)) {
        return;
      }
      const retryCount = ~~request.retryCount;
      request.retryCount = retryCount;
      options.request.retryCount = retryCount;
      const { wantRetry, retryAfter = 0 } = await (async function() {
        if (/\bsecondary rate\b/i.test(error.message)) {
          const retryAfter2 = Number(error.response.headers["retry-after"]) || state2.fallbackSecondaryRateRetryAfter;
          const wantRetry2 = await emitter.trigger(
            "secondary-limit",
            retryAfter2,
            options,
            octokit,
            retryCount
          );
          return { wantRetry: wantRetry2, retryAfter: retryAfter2 };
        }
        if (error.response.headers != null && error.response.headers["x-ratelimit-remaining"] === "0" || (error.response.data?.errors ?? []).some(
          (error2) => error2.type === "RATE_LIMITED"
        )) {
          const rateLimitReset = new Date(
            ~~error.response.headers["x-ratelimit-reset"] * 1e3
          ).getTime();
          const retryAfter2 = Math.max(
            // Add one second so we retry _after_ the reset time
            // https://docs.github.com/en/rest/overview/resources-in-the-rest-api?apiVersion=2022-11-28#exceeding-the-rate-limit
            Math.ceil((rateLimitReset - Date.now()) / 1e3) + 1,
            0
          );
          const wantRetry2 = await emitter.trigger(
            "rate-limit",
            retryAfter2,
            options,
            octokit,
            retryCount
          );
          return { wantRetry: wantRetry2, retryAfter: retryAfter2 };
        }
        return {};
      })();
      if (wantRetry) {
        request.retryCount++;
        return retryAfter * state2.retryAfterBaseValue;
      }
    });
  };
  octokit.hook.wrap("request", (request, options) => {
    initializeBottleneck();
    return wrapRequest(state, request, options);
  });
  return {};
}
throttling.VERSION = VERSION;
throttling.triggersNotification = triggersNotification;


// EXTERNAL MODULE: ./node_modules/undici/index.js
var undici = __webpack_require__(24371);
// EXTERNAL MODULE: ./build/src/system/version.js + 1 modules
var version = __webpack_require__(48441);
;// CONCATENATED MODULE: ./build/src/system/github.js






const TIMEOUT_MS = 20_000;
/** All that one client waits for rate limits: enough for one secondary limit, which asks for a minute. */
const PATIENCE_SECONDS = 90;
/** The plugin's own list, and 429: whether to come back after a rate limit is for the throttling to say. */
const FINAL_STATUSES = [400, 401, 403, 404, 410, 422, 429, 451];
function connect(apiUrl, token, signal) {
    let patience = PATIENCE_SECONDS;
    const worthWaiting = (seconds) => (patience -= Math.max(seconds, 10)) >= 0;
    const timedFetch = (url, init) => {
        const timeout = AbortSignal.timeout(TIMEOUT_MS);
        return fetchByProxy(url, { ...init, signal: signal ? AbortSignal.any([signal, timeout]) : timeout });
    };
    return new (utils/* GitHub */.gq.plugin(throttling, dist_bundle/* retry */.L))({
        baseUrl: apiUrl.replace(/\/$/, ''),
        auth: token,
        userAgent: `code-broker/${version/* VERSION */.x}`,
        request: { fetch: timedFetch },
        retry: { retries: 2, doNotRetry: FINAL_STATUSES },
        throttle: { onRateLimit: worthWaiting, onSecondaryRateLimit: worthWaiting },
    });
}
/** Honours `https_proxy` and `no_proxy`, as the runner does. */
function fetchByProxy(url, init) {
    return (0,undici.fetch)(url, { ...init, dispatcher: new lib/* HttpClient */.Qq().getAgentDispatcher(url) });
}


/***/ }),

/***/ 34742:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   remoteSettings: () => (/* binding */ remoteSettings),
/* harmony export */   withRelay: () => (/* binding */ withRelay)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78474);
/* harmony import */ var node_http__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(37067);
/* harmony import */ var node_stream_consumers__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(38321);
/* harmony import */ var node_stream_promises__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(46466);
/* harmony import */ var _support_errors_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(51622);
/* harmony import */ var _github_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3326);







/** The two requests of a fetch over HTTP. A push makes others. */
const ADVERTISEMENT = '/info/refs?service=git-upload-pack';
const PACK = '/git-upload-pack';
const PASSED_ON = ['accept', 'content-type', 'content-encoding', 'git-protocol', 'user-agent'];
/** Git's settings for a remote. They go into a file, because other users of the machine can read a command's arguments. */
function remoteSettings(name, { url, header }) {
    const relayed = header ? `  proxy =\n[http]\n  extraHeader = ${header}\n` : '';
    return `[remote "${name}"]\n  url = ${url}\n${relayed}`;
}
/**
 * Lets git fetch one repository without holding the token: git talks to this process on loopback, which adds the token.
 * What git does get is a pass that reads this repository, and only until `work` ends.
 */
async function withRelay(url, token, work) {
    const pass = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)();
    const authorization = `Basic ${Buffer.from(`x-access-token:${token}`).toString('base64')}`;
    const ended = new AbortController();
    let upstream = url;
    let failure;
    const forward = async (request, response) => {
        const headers = Object.entries(request.headers).filter(([name]) => PASSED_ON.includes(name));
        const reply = await (0,_github_js__WEBPACK_IMPORTED_MODULE_5__.fetchByProxy)(upstream + request.url, {
            headers: { ...Object.fromEntries(headers), authorization },
            signal: ended.signal,
            ...(request.url === PACK && { method: 'POST', body: await (0,node_stream_consumers__WEBPACK_IMPORTED_MODULE_3__.buffer)(request) }),
        });
        if (!reply.ok || !reply.body)
            throw new Error(`the server answered ${reply.status} to GITHUB_TOKEN`);
        // A renamed repository redirects the first request. The token follows it within the server alone.
        const moved = reply.url.replace(ADVERTISEMENT, '');
        if (request.url === ADVERTISEMENT && new URL(moved).origin === new URL(url).origin)
            upstream = moved;
        response.setHeader('content-type', reply.headers.get('content-type') ?? '');
        await (0,node_stream_promises__WEBPACK_IMPORTED_MODULE_4__.pipeline)(reply.body, response);
    };
    const server = (0,node_http__WEBPACK_IMPORTED_MODULE_2__.createServer)((request, response) => {
        if (request.headers['relay-pass'] !== pass || ![ADVERTISEMENT, PACK].includes(request.url ?? '')) {
            return void response.writeHead(403).end();
        }
        forward(request, response).catch((error) => {
            failure = (0,_support_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .messageOf */ .b)(error);
            response.destroy();
        });
    });
    await (0,node_events__WEBPACK_IMPORTED_MODULE_1__.once)(server.listen(0, '127.0.0.1'), 'listening');
    try {
        const { port } = server.address();
        return await work({ url: `http://127.0.0.1:${port}`, header: `Relay-Pass: ${pass}` });
    }
    catch (error) {
        // Git knows only that its connection broke.
        throw failure && !(error instanceof _support_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .UsageError */ .e) ? new Error(failure) : error;
    }
    finally {
        ended.abort();
        server.close().closeAllConnections();
    }
}


/***/ })

};
