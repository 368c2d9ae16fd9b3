// The reply that dismisses a finding, and what people are told about it.
import type { Finding } from '../../domain/finding.js';
import type { Report } from '../../domain/report.js';
import { suppressionAdvice } from '../../render/finding-commands.js';

const COMMAND = /^\s*(`\/dismiss`|\/dismiss(?![\w/-]))[\s:]*/i;
const MAX_REASON = 500;

export const HOW_TO_DISMISS =
  '<sub>If this is wrong, someone with write access can reply `/dismiss` with the reason, and then re-run the check.</sub>';

/** Why a reply dismisses nothing. */
export type Refusal =
  'checker' | 'no-access' | 'no-reason' | 'reply-edited' | 'thread-edited' | 'code-changed' | 'worse-finding';

/** After these, nothing in the thread can dismiss the finding, so it gets a new one. */
export const ENDS_THE_THREAD: readonly Refusal[] = ['thread-edited', 'code-changed', 'worse-finding'];

/** Undefined when a reply is not the command. Only its first paragraph counts, as a reply by email goes on to quote the thread. */
export function reasonIn(reply: string): string | undefined {
  if (!COMMAND.test(reply)) return undefined;
  const [paragraph = ''] = reply.replace(COMMAND, '').split(/\n\s*\n|^\s*>/m);
  return /[\p{L}\p{N}]/u.test(paragraph) ? paragraph.replace(/\s+/g, ' ').trim() : '';
}

export function shortened(reason: string): string {
  const characters = [...reason];
  return characters.length > MAX_REASON ? `${characters.slice(0, MAX_REASON).join('')}…` : reason;
}

/** Whether only models reported a finding. A source that is not known to be a model is taken for a checker. */
export function isDismissible({ model, sources }: Finding, report: Report): boolean {
  const specialists = report.model?.seats.map(({ specialist }) => specialist) ?? [];
  return model !== undefined && sources.slice(1).every(({ checker }) => specialists.includes(checker));
}

/** Plain text, with names in backticks. */
export function refusalText(refusal: Refusal, finding: Finding, report: Report): string {
  const advice = suppressionAdvice(report, finding);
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
