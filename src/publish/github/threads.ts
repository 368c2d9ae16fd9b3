import type { Lines } from '../../change/line-map.js';
import type { Finding } from '../../domain/finding.js';
import type { Gap } from '../../domain/observation.js';
import type { Report } from '../../domain/report.js';
import type { Outcome } from '../../render/comments.js';
import { type Answer, type Likeness, likenessOf, type ThreadMark } from './marker.js';

/** An inline comment of ours. */
export interface Thread {
  /** Of its first comment. */
  id: number;
  nodeId: string;
  /** The review that it came in. */
  review: number | null;
  path: string;
  /** The commit that it began on, and the finding's lines there. */
  commit: string;
  originalLines: Lines;
  /** Where GitHub now shows it; absent once its lines have changed. */
  line?: number;
  mark: ThreadMark;
  text: string;
  /** Oldest first. */
  replies: Reply[];
  answers: Answer[];
}

export interface Reply {
  id: number;
  nodeId: string;
  user: { login: string; type: string };
  body: string;
}

type Candidate = Likeness & { finding: Finding };

const sharesLine = (a: Likeness, b: Likeness): boolean => a.lines.some((line) => b.lines.includes(line));
const sameCode = (a: Likeness, b: Likeness): boolean => a.rule === b.rule && sharesLine(a, b);

/** The ways in which a thread can be about a finding, surest first. */
const RESEMBLANCES: readonly ((thread: Thread, candidate: Candidate) => boolean)[] = [
  // Of two identical faults, the second takes over the first's fingerprint when that is fixed.
  ({ mark, path, line = 0 }, { finding, ...it }) =>
    sameCode(mark, it) && path === finding.path && line >= finding.line && line <= finding.endLine,
  ({ mark }, it) => mark.fingerprint === it.fingerprint,
  // A model cites another rule, quotes more or less, or is joined by a checker.
  ({ mark }, it) => [mark.by, it.by].includes('model') && mark.place === it.place && sharesLine(mark, it),
  // The line was edited, and the fault is still there.
  ({ mark, line }, it) =>
    !mark.outcome && !line && mark.rule === it.rule && mark.place === it.place && mark.message === it.message,
  // The function or the file was renamed.
  ({ mark }, it) => !mark.outcome && sameCode(mark, it),
];

/** Pairs each thread with at most one of the findings that the change brings, and each finding with at most one thread. */
export function pair(threads: readonly Thread[], findings: readonly Finding[]): Map<Thread, Finding> {
  const free = findings
    .filter(({ status }) => status === 'new' || status === 'dismissed')
    .map((finding): Candidate => ({ ...likenessOf(finding), finding }));
  const pairs = new Map<Thread, Finding>();
  for (const resembles of RESEMBLANCES) {
    for (const thread of threads.filter((each) => !pairs.has(each))) {
      const at = free.findIndex((candidate) => resembles(thread, candidate));
      const [match] = at < 0 ? [] : free.splice(at, 1);
      if (match) pairs.set(thread, match.finding);
    }
  }
  return pairs;
}

/** Undefined while the finding is still there. A finding that nobody looked for is not fixed, so its thread stays as it is. */
export function outcomeOf(thread: Thread, finding: Finding | undefined, report: Report): Outcome | undefined {
  const { by, outcome } = thread.mark;
  if (finding) return finding.status === 'dismissed' ? 'dismissed' : undefined;
  const unchecked = (by === 'model' && !report.model) || report.notChecked.some((gap) => hides(gap, thread));
  if (unchecked) return outcome;
  // A model does not find the same things on every run, so its silence alone proves nothing.
  return by === 'model' && thread.line !== undefined ? 'unreported' : 'fixed';
}

function hides({ checker, kind, path }: Gap, { mark: { by }, path: own }: Thread): boolean {
  if (path ? path !== own : kind === 'skipped') return false;
  // Our own rules count as having missed any file that a linter could not read.
  return by === 'model' || ['all', by].includes(checker) || (by === 'rules' && Boolean(path) && kind === 'failed');
}
