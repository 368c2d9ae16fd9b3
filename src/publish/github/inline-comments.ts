import * as core from '@actions/core';
import { messageOf } from '../../support/errors.js';
import type { Finding, Fix } from '../../domain/finding.js';
import type { Report } from '../../domain/report.js';
import { atLeast } from '../../gate/severity.js';
import { inlineComment, type Outcome, outcomeLine, reviewText, WITHDRAWN_REVIEW } from '../../render/comments.js';
import type { BlobUrl } from '../../render/markdown-finding.js';
import { newFindings } from '../../render/selection.js';
import { terminalLine } from '../../render/terminal-text.js';
import type { Conversation, InlineComment } from './conversation.js';
import type { Diff } from './diff.js';
import { HOW_TO_DISMISS, isDismissible } from './dismiss-command.js';
import { likenessOf, type ThreadMark, withMarker } from './marker.js';
import { outcomeOf, pair, type Thread } from './threads.js';

/** Findings that have a thread count toward this, so that a re-run does not bring the next batch. */
const MAX_THREADS = 20;

type Posted = Pick<Thread, 'path' | 'line' | 'text'>;

/** Brings a pull request's threads into line with the report on its head commit. */
export class InlineComments {
  private mayResolve = true;

  constructor(
    private readonly conversation: Conversation,
    private readonly key: string,
    private readonly report: Report,
    private readonly blobUrl: BlobUrl,
  ) {}

  async publish(): Promise<void> {
    const threads = await this.conversation.threads();
    const own = threads.filter(({ mark }) => mark.key === this.key);
    const ownPairs = pair(own, this.report.findings);
    const others = threads.filter(({ mark }) => mark.key !== this.key);
    for (const thread of own) await this.settle(thread, outcomeOf(thread, ownPairs.get(thread), this.report));
    await this.add(new Set([...ownPairs.values(), ...pair(others, this.report.findings).values()]), threads);
  }

  private async add(known: ReadonlySet<Finding>, earlier: readonly Thread[]): Promise<void> {
    const notable = newFindings(this.report).filter(({ severity }) => atLeast(severity, 'medium'));
    if (notable.every((finding) => known.has(finding))) return;

    const diff = await this.conversation.diff();
    const comments = new Map<Finding, InlineComment>();
    const standing: Posted[] = [...earlier];
    let room = MAX_THREADS;
    for (const finding of notable) {
      const comment = known.has(finding) ? undefined : this.commentOn(finding, diff, standing);
      if (comment) {
        comments.set(finding, comment);
        standing.push({ path: comment.path, line: comment.endLine, text: comment.body });
      }
      if ((comment || known.has(finding)) && --room === 0) break;
    }
    if (comments.size === 0) return;

    const withoutThread = notable.filter((finding) => !known.has(finding) && !comments.has(finding));
    const text = reviewText([...comments.keys()], withoutThread.length);
    const review = await this.conversation.addReview(this.report.scope.head, text, [...comments.values()]);
    await this.withdrawRepeats(review, [...comments.keys()], earlier);
  }

  /** One edit can resolve several findings, and a second suggestion of it could be applied as well. */
  private commentOn(finding: Finding, diff: Diff, standing: readonly Posted[]): InlineComment | undefined {
    const { path, fix } = finding;
    const suggest =
      fix !== undefined && diff.takesSuggestion(path, fix) && !standing.some((it) => suggests(it, path, fix));
    const lines = diff.shown(path, suggest ? fix : finding);
    if (!lines) return undefined;
    const text = inlineComment(this.report, finding, suggest, this.blobUrl);
    const hint = isDismissible(finding, this.report) ? `\n\n${HOW_TO_DISMISS}` : '';
    const { line, endLine, severity } = finding;
    const mark: ThreadMark = { key: this.key, ...likenessOf(finding), span: [line, endLine], severity };
    return { path, ...lines, body: withMarker(mark, text + hint) };
  }

  /** GitHub has no lock, so two jobs can post one finding at the same moment. The later one takes its comment back. */
  private async withdrawRepeats(review: number, posted: readonly Finding[], earlier: readonly Thread[]): Promise<void> {
    const fresh = (await this.conversation.threads()).filter(({ id }) => !earlier.some((old) => old.id === id));
    const ours = fresh.filter((thread) => thread.review === review);
    const theirs = fresh.filter((thread) => (thread.review ?? Infinity) < review);
    const taken = new Set([...pair(theirs, posted).values()].map(({ fingerprint }) => fingerprint));
    const repeats = ours.filter(({ mark }) => taken.has(mark.fingerprint));
    if (repeats.length === posted.length) await this.conversation.editReview(review, WITHDRAWN_REVIEW);
    for (const thread of repeats) await this.conversation.deleteThread(thread);
  }

  /** An edit notifies nobody, where a reply would. */
  private async settle(thread: Thread, outcome: Outcome | undefined): Promise<void> {
    const { mark, text } = thread;
    if (outcome === mark.outcome) return;
    if ([outcome, mark.outcome].includes('fixed')) await this.setResolved(thread, outcome === 'fixed');
    const first = mark.outcome ? text.replace(/^.*\s*/, '') : text;
    const lead = outcome ? `${outcomeLine(outcome, this.report.scope.head)}\n\n` : '';
    await this.conversation.editThread(thread, withMarker({ ...mark, outcome }, lead + first));
  }

  /** Most workflows rightly withhold the permission, so a failure is a line in the log and no more. */
  private async setResolved(thread: Thread, resolved: boolean): Promise<void> {
    if (!this.mayResolve) return;
    await this.conversation.setResolved(thread, resolved).catch((error: unknown) => {
      this.mayResolve = false;
      core.info(
        terminalLine(`Threads are marked but not resolved, which needs \`contents: write\`: ${messageOf(error)}`),
      );
    });
  }
}

function suggests(comment: Posted, path: string, { endLine, replacement }: Fix): boolean {
  const block = ['```suggestion', ...replacement, '```'].join('\n');
  return comment.path === path && comment.line === endLine && comment.text.includes(block);
}
