import { text } from 'node:stream/consumers';
import { reviewedFile } from '../change/hunks.js';
import { headLineOf, hunkTouching, overlap } from '../change/line-map.js';
import { sourceFile } from '../change/source-file.js';
import type { SourceFile } from '../domain/change.js';
import type { Finding } from '../domain/finding.js';
import type { Report } from '../domain/report.js';
import { atLeast } from '../gate/severity.js';
import { isDismissible, reasonIn, type Refusal } from '../publish/github/dismiss-command.js';
import { likenessOf } from '../publish/github/marker.js';
import type { Reply, Thread } from '../publish/github/threads.js';
import { memoise } from '../support/memoise.js';
import type { GitHub, Repository } from '../system/github.js';
import { isPersonWithWriteAccess } from './write-access.js';

const EDITS = `query($id: ID!) { node(id: $id) { ... on PullRequestReviewComment {
  author { login }
  userContentEdits(first: 100) { pageInfo { hasNextPage } nodes { editor { login } } }
} } }`;

type Actor = { login: string } | null;

/** GitHub writes a bot's login with this suffix in some places and not in others. */
const nameOf = (actor: Actor): string | undefined => actor?.login.replace(/\[bot\]$/, '');

interface Edits {
  author: Actor;
  userContentEdits: { pageInfo: { hasNextPage: boolean }; nodes: { editor: Actor }[] } | null;
}

/** What came of asking, in a finding's thread, for it to be dismissed. */
export interface Ruling {
  thread: Thread;
  finding: Finding;
  reply: Reply;
  reason: string;
  refusal?: Refusal;
}

/** Decides on `/dismiss` replies from what GitHub has recorded: who wrote them, who edited them, and the code that they were about. */
export class DismissalRecords {
  private readonly mayDismiss = memoise((login: string) =>
    isPersonWithWriteAccess({ login, type: 'User' }, this.repository, this.github),
  );

  constructor(
    private readonly github: GitHub,
    private readonly repository: Repository,
    private readonly report: Report,
  ) {}

  /** The first reply that dismisses the finding, or else the last that tried. A bot gets no answer, as it might answer back. */
  async rule(thread: Thread, finding: Finding): Promise<Ruling | undefined> {
    let ruling: Ruling | undefined;
    for (const reply of thread.replies.filter(({ user }) => user.type === 'User')) {
      const reason = reasonIn(reply.body);
      if (reason === undefined) continue;
      ruling = { thread, finding, reply, reason };
      const refusal = await this.faultOfReply(ruling);
      if (!refusal) return { ...ruling, refusal: await this.faultOfThread(thread, finding) };
      ruling.refusal = refusal;
    }
    return ruling;
  }

  private async faultOfReply({ finding, reply, reason }: Ruling): Promise<Refusal | undefined> {
    if (!isDismissible(finding, this.report)) return 'checker';
    if (!(await this.mayDismiss(reply.user.login))) return 'no-access';
    if (!reason) return 'no-reason';
    return (await this.wasEditedByAnother(reply.nodeId)) ? 'reply-edited' : undefined;
  }

  private async faultOfThread(thread: Thread, finding: Finding): Promise<Refusal | undefined> {
    if (await this.wasEditedByAnother(thread.nodeId)) return 'thread-edited';
    if (isWorseThanDescribed(thread, finding)) return 'worse-finding';
    return (await this.isSameCode(thread, finding)) ? undefined : 'code-changed';
  }

  /** Anyone with write access, and any app, can rewrite another's comment. Every edit counts, since a later one by the author would hide it. */
  private async wasEditedByAnother(id: string): Promise<boolean> {
    const { author, userContentEdits: edits } = (await this.github.graphql<{ node: Edits }>(EDITS, { id })).node;
    if (!edits) return false;
    return edits.pageInfo.hasNextPage || edits.nodes.some(({ editor }) => !editor || nameOf(editor) !== nameOf(author));
  }

  /** Whether the lines that the thread began on, and those that the finding has now, overlap and are all as they were then. */
  private async isSameCode({ path, commit, originalLines: then }: Thread, finding: Finding): Promise<boolean> {
    const { head } = this.report.scope;
    if (path !== finding.path) return false;
    if (commit === head) return overlap(then, finding);
    const file = reviewedFile(await this.fileAt(head, path), await this.fileAt(commit, path));
    const now = { line: headLineOf(file, then.line), endLine: headLineOf(file, then.endLine) };
    return !hunkTouching(file, 'base', then) && !hunkTouching(file, 'head', finding) && overlap(now, finding);
  }

  /** From GitHub, because the job that merges shards has no checkout, and no checkout has a commit that was pushed over. */
  private async fileAt(ref: string, path: string): Promise<SourceFile> {
    const asStream = { mediaType: { format: 'raw' }, request: { parseSuccessResponseBody: false } };
    const { data } = await this.github.rest.repos.getContent({ ...this.repository, path, ref, ...asStream });
    return sourceFile(path, await text(data as unknown as AsyncIterable<Uint8Array>));
  }
}

/** A thread follows a model's finding when its rule changes, but whoever replied judged only what the thread describes. */
function isWorseThanDescribed({ mark }: Thread, finding: Finding): boolean {
  const severity = finding.reproduction?.raisedFrom ?? finding.severity;
  return mark.rule !== likenessOf(finding).rule && !atLeast(mark.severity ?? severity, severity);
}
