import { messageOf } from '../support/errors.js';
import { Unanswered } from './question.js';

const LONGEST_REASON = 300;

/** One short line, without the key. */
export function reasonOf(error: unknown, key?: string): string {
  const said = withCauses(error);
  return (key ? said.replaceAll(key, '***') : said).replace(/\s+/g, ' ').slice(0, LONGEST_REASON);
}

/** Why a question was given up. When the budget ended its retries, the fault that called for them is named too. */
export function unanswered(last: unknown, faults: readonly Error[]): Unanswered {
  if (!(last instanceof Unanswered))
    return new Unanswered('outage', `No usable reply in ${faults.length} tries. ${messageOf(last)}`);
  const fault = faults.at(-1);
  if (last.why !== 'budget' || !fault) return last;
  return new Unanswered('outage', `No usable reply. ${fault.message.replace(/\.?$/, '.')} ${last.message}`);
}

/** `fetch` says only "fetch failed", and a refusal from a host with two addresses, such as localhost, says nothing. */
function withCauses(error: unknown): string {
  const cause: unknown = error instanceof AggregateError ? error.errors[0] : error instanceof Error && error.cause;
  return [messageOf(error), cause && withCauses(cause)].filter(Boolean).join(': ');
}
