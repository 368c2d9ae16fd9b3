import { Masker } from '../secrets/masker.js';
import type { Proof } from '../gate/proofs.js';
import { isCredential } from './environment.js';

const MAX_LINE_LENGTH = 200;
const MAX_ERROR_LINES = 12;
const MAX_LINES = 30;

/** A proof as a report may hold it. It is masked before it is cut, since half of a secret is not recognised. */
export function forReport({ outcome, reason, failure }: Proof): Proof {
  const masker = new Masker();
  masker.learn(Object.entries(process.env).flatMap(([name, value]) => (isCredential(name) ? [value] : [])));
  masker.learnFrom(failure ?? '');
  return { outcome, reason: masker.mask(reason), failure: failure && excerpt(masker.mask(failure)) };
}

/** The last calls, and the start of the last error, whose lines pytest marks with `E`. The rest can be a whole web page. */
function excerpt(failure: string): string {
  const lines = failure.trim().split(/\r?\n/);
  const isError = (line = ''): boolean => /^E(\s|$)/.test(line);
  const start = lines.findLastIndex((line, at) => isError(line) && !isError(lines[at - 1]));
  return lines
    .slice(0, start < 0 ? undefined : start + MAX_ERROR_LINES)
    .slice(-MAX_LINES)
    .map((line) => (line.length > MAX_LINE_LENGTH ? `${[...line].slice(0, MAX_LINE_LENGTH).join('')}…` : line))
    .join('\n');
}
