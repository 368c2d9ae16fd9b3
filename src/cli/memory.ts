import { Option } from 'commander';
import { projectRoot } from '../change/locate.js';
import { parseRemote } from '../change/remote/address.js';
import type { ReviewOptions } from '../config/options.js';
import { messageOf } from '../domain/errors.js';
import type { StoredReview } from '../domain/history.js';
import type { Report } from '../domain/report.js';
import { nameOfAddress, namesOfFolder, originOf } from '../history/repository.js';
import { historyLimit } from '../history/settings.js';
import { History } from '../history/store.js';
import { terminalLine } from '../render/terminal-text.js';

export function repoOption(): Option {
  return new Option('--repo <folder-or-url>', "Another repository than the current folder's.");
}

/** Keeps a review. A failure is one warning, because it says nothing about the code. */
export async function remember(report: Report, options: ReviewOptions): Promise<void> {
  try {
    if (options.dryRun || historyLimit(process.env) === 0) return;
    const { targets = [] } = options;
    const history = report.scope.url
      ? await openHistory(targets[0])
      : new History([await nameOfReviewed(report, targets)], process.env);
    history.add(report);
  } catch (error) {
    warn(`this review is not in the history: ${messageOf(error)}`);
  }
}

/** Git knows the origin from any folder of a repository, so a change seldom needs its root to be looked up again. */
async function nameOfReviewed(report: Report, targets: readonly string[]): Promise<string> {
  const origin = report.scope.kind === 'change' && (await originOf(process.cwd()));
  return origin || (await namesOfFolder(await rootOfReview(report, targets)))[0];
}

/** The folder that a report's paths start from. A change is always that of the current folder's repository. */
export function rootOfReview({ scope }: Report, targets: readonly string[]): Promise<string> {
  return projectRoot(process.cwd(), scope.kind === 'target' ? targets : []);
}

export async function openHistory(place = '.'): Promise<History> {
  const remote = parseRemote(place);
  const address = remote && nameOfAddress(`${remote.server}/${remote.owner}/${remote.repo}`);
  return new History(address ? [address] : await namesOfFolder(await projectRoot(place)), process.env);
}

/** The newest first. A file that cannot be read costs a warning, and hides no other. */
export function readHistory(history: History): StoredReview[] {
  const { reviews, problems } = history.read();
  for (const problem of problems) warn(`left out and left untouched: ${problem}`);
  return reviews;
}

export function warn(message: string): void {
  process.stderr.write(`code-broker: ${terminalLine(message)}\n`);
}
