import { Option } from 'commander';
import { projectRoot } from '../change/locate.js';
import type { StoredReview } from '../domain/history.js';
import { namesOfFolder } from '../history/repository.js';
import { History } from '../history/store.js';
import { warn } from './print.js';
import { nameOfRemote } from './remember.js';

export function repoOption(): Option {
  return new Option('--repo <folder-or-url>', "Another repository than the current folder's.");
}

export async function openHistory(place = '.'): Promise<History> {
  const address = nameOfRemote(place);
  return new History(address ? [address] : await namesOfFolder(await projectRoot(place)), process.env);
}

/** The newest first. A file that cannot be read costs a warning, and hides no other. */
export function readHistory(history: History): StoredReview[] {
  const { reviews, problems } = history.read();
  for (const problem of problems) warn(`left out and left untouched: ${problem}`);
  return reviews;
}
