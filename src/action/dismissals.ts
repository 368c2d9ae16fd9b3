import * as core from '@actions/core';
import type { Finding } from '../domain/finding.js';
import type { Report } from '../domain/report.js';
import { gated } from '../gate/blocking.js';
import { decide } from '../gate/decide.js';
import { Conversation } from '../publish/github/conversation.js';
import { isDismissible, refusalText, shortened } from '../publish/github/dismiss-command.js';
import { answerMarker } from '../publish/github/marker.js';
import { pair, type Thread } from '../publish/github/threads.js';
import { actionsFor } from '../recommend/actions.js';
import { placeOf } from '../render/finding-wording.js';
import { prose } from '../render/markdown-text.js';
import { terminalLine } from '../render/terminal-text.js';
import { maskEvident } from '../secrets/masker.js';
import { messageOf } from '../support/errors.js';
import { isRefusal } from '../system/github-refusal.js';
import type { Connection } from './connection.js';
import { DismissalRecords, type Ruling } from './dismissal-records.js';
import { pullOf, type WorkflowEvent } from './event.js';

/**
 * Dismisses each model's finding that someone with write access has dismissed in its thread, and gates again. With
 * `answer`, a reply that dismisses nothing is told why. It never rejects: if a record cannot be read, the findings stand.
 */
export async function applyDismissals(
  report: Report,
  event: WorkflowEvent,
  connection?: Connection,
  { answer = false } = {},
): Promise<Report> {
  const pull = pullOf(event);
  const open = report.findings.filter(({ status }) => status === 'new');
  const mayDismiss = open.some((finding) => isDismissible(finding, report));
  // A shard leaves this to the merge, which may run long after it.
  const isOfCommit = !report.scope.shard && /^[0-9a-f]+$/.test(report.scope.head);
  if (!pull || !connection || !isOfCommit || !(mayDismiss || (answer && open.length > 0))) return report;
  try {
    const github = await connection();
    const conversation = new Conversation(github, event.repository, pull.number);
    const records = new DismissalRecords(github, event.repository, report);
    const rulings: Ruling[] = [];
    // Every thread takes part, so that a finding with a thread of its own is not taken for a rewording of a dismissed one.
    for (const [thread, finding] of pair((await conversation.threads()).map(asIfOpen), open)) {
      const ruling = await records.rule(thread, finding);
      if (ruling) rulings.push(ruling);
    }
    if (answer) await answerRefusals(rulings, conversation, report);
    const notices = rulings.flatMap((ruling) => refusalNotice(ruling, report));
    return withNotices(withDismissed(report, rulings), notices);
  } catch (error) {
    const fix = isRefusal(error) ? ' That needs `pull-requests: read` and `contents: read`.' : '';
    const notice = `The pull request's threads could not be checked (${messageOf(error)}), so no finding is dismissed.${fix}`;
    return withNotices(report, mayDismiss ? [notice] : []);
  }
}

/** A thread that an earlier run marked as dismissed must still follow its finding when the function is renamed. */
function asIfOpen(thread: Thread): Thread {
  return thread.mark.outcome === 'dismissed' ? { ...thread, mark: { ...thread.mark, outcome: undefined } } : thread;
}

function withDismissed(report: Report, rulings: readonly Ruling[]): Report {
  const upheld = new Map(rulings.filter(({ refusal }) => !refusal).map((ruling) => [ruling.finding, ruling]));
  if (upheld.size === 0) return report;
  const amended = report.findings.map((finding): Finding => {
    const ruling = upheld.get(finding);
    if (!ruling) return finding;
    const dismissal = `Dismissed by ${ruling.reply.user.login}: ${shortened(maskEvident(ruling.reason))}`;
    return { ...finding, status: 'dismissed', counts: false, dismissal };
  });
  const decided = decide({ ...report, findings: gated(amended, report.gate) });
  return { ...report, ...decided, recommendations: actionsFor(decided.findings) };
}

function withNotices(report: Report, notices: readonly string[]): Report {
  return { ...report, notices: [...new Set([...report.notices, ...notices])] };
}

function refusalNotice({ finding, reply, refusal }: Ruling, report: Report): string[] {
  const lead = `The reply by ${reply.user.login} does not dismiss the finding at \`${placeOf(finding)}\`.`;
  return refusal ? [`${lead} ${refusalText(refusal, finding, report)}`] : [];
}

/** Each refusal is answered once. The report has them all too, so a token that may not write costs nothing. */
async function answerRefusals(rulings: readonly Ruling[], conversation: Conversation, report: Report): Promise<void> {
  const answers = rulings.flatMap(({ thread, finding, reply, refusal }) => {
    if (!refusal || thread.answers.some((given) => given.reply === reply.id && given.refusal === refusal)) return [];
    const marker = answerMarker({ reply: reply.id, refusal });
    return { thread, body: `${marker}\n**Not dismissed.** ${prose(refusalText(refusal, finding, report))}` };
  });
  try {
    // A re-run on an old commit must not tell people that the code has changed.
    if (answers.length === 0 || (await conversation.head()) !== report.scope.head) return;
    for (const { thread, body } of answers) await conversation.reply(thread, body);
  } catch (error) {
    core.info(terminalLine(`A reply that dismisses nothing was not answered: ${messageOf(error)}`));
  }
}
