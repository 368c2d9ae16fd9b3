import type { Repo } from './repo.js';

export const BOT = 'github-actions[bot]';

export class Refusal extends Error {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}

export interface Comment {
  id: number;
  user: { login: string };
  body: string;
}

export interface ReviewComment extends Comment {
  path: string;
  commit_id: string;
  original_line: number;
  start_line?: number;
  pull_request_review_id: number;
  resolved: boolean;
  editors?: string[];
}

export interface Reply extends Comment {
  in_reply_to_id: number;
  editors?: string[];
}

export const userOf = (login: string) => ({ login, type: login.endsWith('[bot]') ? 'Bot' : 'User' });

/** Pull request 7 of a real repository, from `main` as it is now, with what GitHub keeps about it. */
export class Pull {
  readonly number = 7;
  readonly branch = 'feature';
  base: string;
  head: string;
  body = '';
  labels: string[] = [];
  comments: Comment[] = [];
  threads: ReviewComment[] = [];
  replies: Reply[] = [];
  reviews: { id: number; body: string }[] = [];
  events: object[] = [];
  runs: any[] = [];
  private ids = 3_000_000_000;
  private clock = Date.parse('2026-01-15T12:00:00Z');

  constructor(readonly repo: Repo) {
    this.base = this.head = repo.git('rev-parse', 'HEAD');
  }

  /** Moves the head, and returns the payload of the run that this starts. */
  push(head: string, by = 'author') {
    this.head = head;
    return this.startRun('synchronize', by);
  }

  label(name: string, by: string, { startsRun = true } = {}) {
    this.labels = [...new Set([...this.labels, name])];
    this.events.push({ event: 'labeled', label: { name }, actor: userOf(by), created_at: this.tick() });
    return startsRun ? { ...this.startRun('labeled', by), label: { name } } : {};
  }

  startRun(action: string, by: string) {
    const { number, head, base, body, branch } = this;
    const run = { event: 'pull_request', actor: userOf(by), head_sha: head, head_branch: branch };
    this.runs.unshift({ id: ++this.ids, ...run, head_repository: { id: 1 }, created_at: this.tick() });
    return { action, sender: userOf(by), pull_request: { number, body, base: { sha: base }, head: { sha: head } } };
  }

  tick(seconds = 2): string {
    return new Date((this.clock += seconds * 1000)).toISOString().replace('.000', '');
  }

  comment(body: string, login: string): Comment {
    const comment = { id: ++this.ids, user: { login }, body };
    this.comments.push(comment);
    return comment;
  }

  reply(thread: { id: number }, body: string, login: string): Reply {
    const reply = { id: ++this.ids, in_reply_to_id: thread.id, user: userOf(login), body };
    this.replies.push(reply);
    return reply;
  }

  /** The history of an edited comment starts with its first text, under its author's name. */
  edit(comment: Reply | ReviewComment, body: string, login: string) {
    return Object.assign(comment, { body, editors: [...(comment.editors ?? [comment.user.login]), login] });
  }

  reviewComments() {
    const firsts = this.threads.map((thread) => ({
      ...thread,
      line: this.lineOf(thread),
      original_commit_id: thread.commit_id,
      original_start_line: thread.start_line,
    }));
    return [...firsts, ...this.replies].map((comment) => ({ ...comment, node_id: `C${comment.id}` }));
  }

  files() {
    const range = `${this.base}...${this.head}`;
    const names = this.repo.git('diff', '--name-only', '-z', range).split('\0').filter(Boolean);
    return names.map((filename) => {
      const text = this.repo.git('diff', range, '--', filename);
      return { filename, patch: text.includes('\n@@') ? text.slice(text.indexOf('\n@@') + 1) : undefined };
    });
  }

  /** One comment that is not within one hunk rejects them all. */
  review({ commit_id, body, comments }: any, login: string) {
    const files = this.files();
    for (const { path, line, start_line = line } of comments) {
      const hunks = hunksOf(files.find(({ filename }) => filename === path)?.patch ?? '');
      if (!hunks.some(({ start, count }) => start <= start_line && start_line <= line && line < start + count))
        throw new Refusal(422, 'Pull request review thread line must be part of the diff');
    }
    const review = { id: ++this.ids, body };
    this.reviews.push(review);
    for (const { line, ...comment } of comments) {
      const place = { commit_id, original_line: line, pull_request_review_id: review.id };
      this.threads.push({ id: ++this.ids, user: { login }, ...comment, ...place, resolved: false });
    }
    return review;
  }

  /** Where a comment's line is in the head; null, or outdated, once a push has changed it. */
  lineOf({ commit_id, path, original_line: line }: ReviewComment): number | null {
    const hunks =
      commit_id === this.head ? [] : hunksOf(this.repo.git('diff', '-U0', commit_id, this.head, '--', path));
    if (hunks.some(({ from, removed }) => from <= line && line < from + removed)) return null;
    return hunks.filter(({ from }) => from < line).reduce((at, { count, removed }) => at + count - removed, line);
  }
}

function hunksOf(patch: string) {
  return [...patch.matchAll(/^@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))?/gm)].map(([, from, removed, start, count]) => ({
    from: Number(from),
    removed: Number(removed ?? 1),
    start: Number(start),
    count: Number(count ?? 1),
  }));
}
