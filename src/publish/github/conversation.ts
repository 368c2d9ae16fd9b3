import type { Lines } from '../../change/line-map.js';
import type { GitHub, Repository } from '../../system/github.js';
import { isRefusal } from '../../system/github-refusal.js';
import { Diff } from './diff.js';
import { ENDS_THE_THREAD } from './dismiss-command.js';
import { readAnswer, readMarker } from './marker.js';
import type { Thread } from './threads.js';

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

interface ThreadPage {
  pageInfo: { hasNextPage: boolean; endCursor: string };
  nodes: { id: string; comments: { nodes: { fullDatabaseId: string }[] } }[];
}

type ReviewComment = Awaited<ReturnType<GitHub['rest']['pulls']['listReviewComments']>>['data'][number];

export interface InlineComment extends Lines {
  path: string;
  body: string;
}

/** One pull request's comments. A marker counts only in those that this token's own account wrote, and no others are changed. */
export class Conversation {
  private viewer?: Promise<string>;
  private threadIds?: Promise<Map<number, string>>;

  constructor(
    private readonly github: GitHub,
    private readonly repository: Repository,
    private readonly number: number,
  ) {}

  async head(): Promise<string> {
    return (await this.github.rest.pulls.get(this.pull)).data.head.sha;
  }

  async diff(): Promise<Diff> {
    return new Diff(await this.github.paginate(this.github.rest.pulls.listFiles, { ...this.pull, per_page: 100 }));
  }

  /** Oldest first. */
  async comments(marker: string): Promise<{ id: number; body?: string }[]> {
    const all = await this.github.paginate(this.github.rest.issues.listComments, { ...this.issue, per_page: 100 });
    return this.own(all.filter(({ body }) => body?.startsWith(marker)));
  }

  async addComment(body: string): Promise<void> {
    await this.github.rest.issues.createComment({ ...this.issue, body, request: ONCE });
  }

  async editComment(id: number, body: string): Promise<void> {
    await this.github.rest.issues.updateComment({ ...this.repository, comment_id: id, body });
  }

  async deleteComment(id: number): Promise<void> {
    await this.github.rest.issues.deleteComment({ ...this.repository, comment_id: id }).catch(unlessGone);
  }

  /** Oldest first. A thread is left out once an answer in it has sent people to a new one. */
  async threads(): Promise<Thread[]> {
    const all = await this.github.paginate(this.github.rest.pulls.listReviewComments, { ...this.pull, per_page: 100 });
    const ours = await this.own(all.filter(({ body }) => readMarker(body) ?? readAnswer(body)));
    const threads = ours.flatMap((first) => {
      const isReply = ({ in_reply_to_id: parent }: ReviewComment): boolean => parent === first.id;
      return threadOf(first, all.filter(isReply), ours.filter(isReply)) ?? [];
    });
    return threads.filter(({ answers }) => !answers.some(({ refusal }) => ENDS_THE_THREAD.includes(refusal)));
  }

  async reply({ id }: Thread, body: string): Promise<void> {
    await this.github.rest.pulls.createReplyForReviewComment({ ...this.pull, comment_id: id, body, request: ONCE });
  }

  /** Returns the review's id. */
  async addReview(commit: string, body: string, inline: readonly InlineComment[]): Promise<number> {
    const comments = inline.map(({ line, endLine, ...comment }) => ({
      ...comment,
      line: endLine,
      side: 'RIGHT',
      ...(line < endLine && { start_line: line, start_side: 'RIGHT' }),
    }));
    const review = { ...this.pull, commit_id: commit, event: 'COMMENT' as const, body, comments };
    return (await this.github.rest.pulls.createReview({ ...review, request: ONCE })).data.id;
  }

  async editReview(id: number, body: string): Promise<void> {
    await this.github.rest.pulls.updateReview({ ...this.pull, review_id: id, body });
  }

  async editThread({ id }: Thread, body: string): Promise<void> {
    await this.github.rest.pulls.updateReviewComment({ ...this.repository, comment_id: id, body });
  }

  async deleteThread({ id }: Thread): Promise<void> {
    await this.github.rest.pulls.deleteReviewComment({ ...this.repository, comment_id: id }).catch(unlessGone);
  }

  /** This alone needs `contents: write`. */
  async setResolved(thread: Thread, resolved: boolean): Promise<void> {
    const id = (await (this.threadIds ??= this.readThreadIds())).get(thread.id);
    const mutation = resolved ? 'resolveReviewThread' : 'unresolveReviewThread';
    await this.github.graphql(`mutation($id: ID!) { ${mutation}(input: { threadId: $id }) { thread { id } } }`, { id });
  }

  private async readThreadIds(after?: string): Promise<Map<number, string>> {
    const reply = await this.github.graphql<{ repository: { pullRequest: { reviewThreads: ThreadPage } } }>(THREADS, {
      ...this.repository,
      number: this.number,
      after,
    });
    const { nodes, pageInfo } = reply.repository.pullRequest.reviewThreads;
    return new Map([
      ...nodes.map(({ id, comments }) => [Number(comments.nodes[0]?.fullDatabaseId), id] as const),
      ...(pageInfo.hasNextPage ? await this.readThreadIds(pageInfo.endCursor) : []),
    ]);
  }

  private async own<T extends { id: number; user: { login: string } | null }>(comments: readonly T[]): Promise<T[]> {
    if (comments.length === 0) return [];
    const login = await (this.viewer ??= this.readViewer());
    return comments.filter(({ user }) => user?.login === login).sort((a, b) => a.id - b.id);
  }

  /** REST's `GET /user` refuses a workflow's token; GraphQL answers for every kind. */
  private readViewer(): Promise<string> {
    return this.github.graphql<{ viewer: { login: string } }>('query { viewer { login } }').then(
      ({ viewer }) => viewer.login,
      (error: unknown) => (isRefusal(error) ? 'github-actions[bot]' : Promise.reject(error)),
    );
  }

  private get pull(): Repository & { pull_number: number } {
    return { ...this.repository, pull_number: this.number };
  }

  private get issue(): Repository & { issue_number: number } {
    return { ...this.repository, issue_number: this.number };
  }
}

function threadOf(first: ReviewComment, replies: ReviewComment[], ownReplies: ReviewComment[]): Thread | undefined {
  const read = first.in_reply_to_id ? undefined : readMarker(first.body);
  if (!read) return undefined;
  const { id, node_id: nodeId, path, original_commit_id: commit, original_line: last = 0 } = first;
  const [line, endLine] = read.mark.span ?? [first.original_start_line ?? last, last];
  return {
    ...read,
    ...{ id, nodeId, path, commit, originalLines: { line, endLine } },
    line: first.line ?? undefined,
    review: first.pull_request_review_id,
    // A deleted account leaves no user.
    replies: replies.flatMap(({ id, node_id: nodeId, user, body }) => (user ? { id, nodeId, user, body } : [])),
    answers: ownReplies.flatMap(({ body }) => readAnswer(body) ?? []),
  };
}

/** Another job may be removing the same duplicate. */
function unlessGone(error: { status?: number }): void {
  if (error.status !== 404) throw error;
}
