import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { gunzipSync } from 'node:zlib';
import { afterEach, expect } from '@jest/globals';
import { schema } from '@octokit/graphql-schema';
import { buildClientSchema, graphql, type GraphQLSchema } from 'graphql';
import { type Call, checkRequest } from './github-contract.js';
import { BOT, Pull, Refusal, userOf } from './github-pull.js';
import type { Repo } from './repo.js';

export const TOKEN = 'dummy-token-for-loopback';
export const REPOSITORY = { owner: 'acme', repo: 'shop' };
const NOT_ACCESSIBLE = 'Resource not accessible by integration';
/** Smaller than any client asks for, so that every list needs its pages. */
const PAGE = 3;

/** An answer in place of the next request for one operation. With `late`, the request takes effect first. */
interface Fault {
  id: string;
  status: number;
  message?: string;
  headers?: Record<string, string>;
  late?: boolean;
}

let graphqlSchema: GraphQLSchema | undefined;
const running: GitHubServer[] = [];
afterEach(() => {
  const servers = running.splice(0);
  for (const { http } of servers) http.close().closeAllConnections();
  expect(servers.flatMap(({ violations }) => violations)).toEqual([]);
});

/** GitHub on loopback, for one repository: REST, GraphQL and git. A request that breaks its published API fails the test. */
export class GitHubServer {
  readonly http = createServer((request, response) => void this.serve(request, response));
  readonly pull: Pull;
  /** The account behind the token, and what it may do. */
  viewer = BOT;
  may = { write: true, resolve: true, readRuns: true };
  isPrivate = false;
  permissions: Record<string, string> = { maintainer: 'write', triager: 'read' };
  issues: Record<number, string> = {};
  faults: Fault[] = [];
  /** Operation ids, in order. */
  calls: string[] = [];
  authorizations: (string | undefined)[] = [];
  violations: string[] = [];
  url = '';
  apiUrl = '';

  private constructor(readonly repo: Repo) {
    this.pull = new Pull(repo);
  }

  static async start(repo: Repo, { enterprise = false } = {}): Promise<GitHubServer> {
    const server = new GitHubServer(repo);
    await once(server.http.listen(0, '127.0.0.1'), 'listening');
    server.url = `http://127.0.0.1:${(server.http.address() as AddressInfo).port}`;
    server.apiUrl = enterprise ? `${server.url}/api/v3` : server.url;
    running.push(server);
    return server;
  }

  get writes(): string[] {
    return this.calls.filter((id) => /\/(create|update|delete)/.test(id));
  }

  private async serve(request: IncomingMessage, response: ServerResponse) {
    const json = (status: number, data: unknown, headers = {}) =>
      response.writeHead(status, { 'content-type': 'application/json', ...headers }).end(JSON.stringify(data));
    const url = new URL(request.url!, this.url);
    const bytes = await buffer(request);
    this.authorizations.push(request.headers.authorization);
    try {
      if (url.pathname.includes('.git/')) return this.git(request, response, bytes);
      if (this.isPrivate && request.headers.authorization !== `token ${TOKEN}`) throw new Refusal(404, 'Not Found');
      const body = bytes.length > 0 ? JSON.parse(bytes.toString()) : undefined;
      const enterprise = this.apiUrl !== this.url;
      if (url.pathname === (enterprise ? '/api/graphql' : '/graphql')) return json(200, await this.graphql(body));
      if (!url.href.startsWith(this.apiUrl)) throw new Error(`${url.pathname} is outside the API`);

      const path = new URL(url.href.slice(this.apiUrl.length), this.url);
      const call = checkRequest(enterprise ? 'ghes-3.17' : 'api.github.com', request.method!, path, body);
      this.calls.push(call.id);
      const fault = this.faults[0]?.id === call.id ? this.faults.shift() : undefined;
      const data = fault && !fault.late ? undefined : this.rest(call);
      if (fault) return json(fault.status, { message: fault.message ?? 'Server Error' }, fault.headers);
      if (Buffer.isBuffer(data)) {
        if (!request.headers.accept?.includes('.raw')) return json(200, { content: data.toString('base64') });
        return response.writeHead(200, { 'content-type': 'application/vnd.github.raw' }).end(data);
      }
      if (!Array.isArray(data)) return json(call.status, data);

      const page = call.params.page ?? 1;
      const items = data.slice((page - 1) * PAGE, page * PAGE);
      url.searchParams.set('page', `${page + 1}`);
      const wrapped = call.id.startsWith('actions/') ? { total_count: data.length, workflow_runs: items } : items;
      json(200, wrapped, page * PAGE < data.length ? { link: `<${url.href}>; rel="next"` } : {});
    } catch (error: any) {
      if (!(error instanceof Refusal)) this.violations.push(error.message);
      json(error instanceof Refusal ? error.status : 400, { message: error.message });
    }
  }

  private rest({ id, params, body }: Call): unknown {
    const { pull, repo } = this;
    if (/\/(create|update|delete)/.test(id) && !this.may.write) throw new Refusal(403, NOT_ACCESSIBLE);
    if ([body, ...(body?.comments ?? [])].some((part) => part?.body?.length > 65_536))
      throw new Refusal(422, 'Body is too long (maximum is 65536 characters)');
    const found = <T extends { id: number }>(list: T[]): T =>
      list.find((item) => item.id === (params.comment_id ?? params.review_id)) ?? notFound();
    const remove = (list: { id: number }[]) => void list.splice(list.indexOf(found(list)), 1);

    const handlers: Record<string, () => unknown> = {
      'pulls/get': () => ({
        number: params.pull_number === pull.number ? pull.number : notFound(),
        body: pull.body,
        labels: pull.labels.map((name) => ({ name })),
        base: { sha: pull.base },
        head: { sha: pull.head, ref: pull.branch, repo: { id: 1 } },
      }),
      'pulls/list-files': () => pull.files(),
      'pulls/list-review-comments': () => pull.reviewComments(),
      'pulls/create-reply-for-review-comment': () => pull.reply(found(pull.threads), body.body, this.viewer),
      'pulls/create-review': () => pull.review(body, this.viewer),
      'pulls/update-review': () => Object.assign(found(pull.reviews), body),
      'pulls/update-review-comment': () => pull.edit(found(pull.threads), body.body, this.viewer),
      'pulls/delete-review-comment': () => remove(pull.threads),
      'issues/get': () => ({ body: this.issues[params.issue_number] ?? notFound() }),
      'issues/list-events': () => pull.events,
      'issues/list-comments': () => pull.comments,
      'issues/create-comment': () => pull.comment(body.body, this.viewer),
      'issues/update-comment': () => Object.assign(found(pull.comments), body),
      'issues/delete-comment': () => remove(pull.comments),
      'repos/get-commit': () => ({ sha: repo.git('rev-parse', params.ref) }),
      'repos/get-content': () =>
        execFileSync('git', ['show', `${params.ref}:${decodeURIComponent(params.path)}`], { cwd: repo.dir }),
      'repos/compare-commits': () => ({ merge_base_commit: { sha: repo.git('merge-base', params.base, params.head) } }),
      'repos/get-collaborator-permission-level': () => ({ permission: this.permissions[params.username] ?? 'none' }),
      'actions/list-workflow-runs-for-repo': () => {
        if (!this.may.readRuns) throw new Refusal(403, NOT_ACCESSIBLE);
        const [from, to] = params.created.split('..');
        return pull.runs
          .filter((run) => run.actor.login === params.actor && run.head_branch === params.branch)
          .filter((run) => run.created_at >= from && run.created_at <= to);
      },
    };
    return handlers[id]!();
  }

  private async graphql({ query, variables }: any) {
    const { threads } = this.pull;
    const resolveTo =
      (resolved: boolean) =>
      ({ input: { threadId: id } }: any) => {
        if (!this.may.resolve) throw new Refusal(403, NOT_ACCESSIBLE);
        threads.find((thread) => `T${thread.id}` === id)!.resolved = resolved;
        return { thread: { id } };
      };
    const reviewThreads = ({ after }: any) => {
      const end = Number(after ?? 0) + PAGE;
      const nodes = threads
        .slice(end - PAGE, end)
        .map(({ id }) => ({ id: `T${id}`, comments: { nodes: [{ fullDatabaseId: `${id}` }] } }));
      return { nodes, pageInfo: { hasNextPage: end < threads.length, endCursor: `${end}` } };
    };
    // Here a bot's login has no `[bot]`.
    const actor = (login: string) => ({ __typename: userOf(login).type, login: login.replace('[bot]', '') });
    const node = ({ id }: any) => {
      const { user, editors = [] } = this.pull.reviewComments().find(({ node_id }) => node_id === id)!;
      const nodes = editors.map((login) => ({ editor: actor(login) }));
      const userContentEdits = { nodes, pageInfo: { hasNextPage: false } };
      return { __typename: 'PullRequestReviewComment', author: actor(user.login), userContentEdits };
    };
    const rootValue = {
      node,
      viewer: { login: this.viewer },
      repository: { pullRequest: { reviewThreads } },
      resolveReviewThread: resolveTo(true),
      unresolveReviewThread: resolveTo(false),
    };
    graphqlSchema ??= buildClientSchema(schema.json as any, { assumeValid: true });
    const result = await graphql({ schema: graphqlSchema, source: query, variableValues: variables, rootValue });
    const wrong = result.errors?.find(({ originalError }) => !(originalError instanceof Refusal));
    if (wrong) throw wrong;
    return result;
  }

  /** Git's smart protocol. The repository was once called `old-shop`. */
  private git({ url, method, headers }: IncomingMessage, response: ServerResponse, bytes: Buffer) {
    if (this.isPrivate && headers.authorization !== `Basic ${btoa(`x-access-token:${TOKEN}`)}`)
      return response.writeHead(401, { 'www-authenticate': 'Basic realm="GitHub"' }).end();
    if (url!.startsWith('/acme/old-shop.git/'))
      return response.writeHead(301, { location: url!.replace('old-', '') }).end();
    if (!url!.startsWith('/acme/shop.git/')) return response.writeHead(404).end();
    const advertise = method === 'GET';
    const args = ['upload-pack', '--stateless-rpc', ...(advertise ? ['--advertise-refs'] : []), this.repo.dir];
    const output = execFileSync('git', args, {
      input: headers['content-encoding'] === 'gzip' ? gunzipSync(bytes) : bytes,
      env: { PATH: process.env.PATH, GIT_PROTOCOL: 'version=2' },
    });
    response.setHeader('content-type', `application/x-git-upload-pack-${advertise ? 'advertisement' : 'result'}`);
    response.end(output);
  }
}

function notFound(): never {
  throw new Refusal(404, 'Not Found');
}
