import { UsageError } from '../support/errors.js';
import type { Git } from '../system/git.js';
import type { History } from './history.js';

/** Which change to review, as a person or an event says it. */
export type Selection =
  | { kind: 'target' }
  | { kind: 'default-branch' }
  | { kind: 'refs'; base: string; head?: string }
  | { kind: 'staged'; base?: string }
  | { kind: 'pull-request'; base: string; head: string; merge?: string }
  | { kind: 'push'; before?: string; after: string; defaultBranch?: string; toDefaultBranch: boolean };

export interface Range {
  /** The commit that the change starts from; `empty` before the first commit. Absent for a whole target. */
  base?: string;
  /** The commit whose settings apply: the tip of the branch that the change is for. */
  tip?: string;
  /** A commit, `staged` or `working-tree`. */
  head: string;
  /** The branches that a merge in progress brings in, other than those that `base` already has. */
  merged?: string[];
  notice?: string;
}

const DEFAULT_BRANCHES = ['origin/HEAD', 'origin/main', 'origin/master', 'main', 'master', 'trunk', 'develop'];

/** The default branch's name, as far as the clone can tell. A repository with no usual name has only its current branch to go by. */
export async function defaultBranchOf(git: Git): Promise<string | undefined> {
  const tips = await git.commits(DEFAULT_BRANCHES);
  const ref = DEFAULT_BRANCHES.find((_, i) => tips[i]);
  const name = await (ref ? git.attempt('rev-parse', '--abbrev-ref', ref) : git.attempt('branch', '--show-current'));
  return name?.replace(/^origin\//, '') || undefined;
}

export async function resolveRange(history: History, selection: Selection): Promise<Range> {
  const isUncommitted =
    ['default-branch', 'staged'].includes(selection.kind) || (selection.kind === 'refs' && !selection.head);
  const [range, merging] = await Promise.all([rangeOf(history, selection), isUncommitted ? history.merging() : []]);
  if (merging.length === 0) return range;
  // Given several commits, git finds the base that their merge will have.
  const base = (range.tip && (await history.git.attempt('merge-base', range.tip, 'HEAD', ...merging))) || range.base;
  const notice = 'A merge is in progress, so findings that the merged branch already had are not new.';
  return { ...range, base, merged: merging.filter((commit) => commit !== base), notice };
}

async function rangeOf(history: History, selection: Selection): Promise<Range> {
  switch (selection.kind) {
    case 'target':
      return { head: 'working-tree' };
    case 'default-branch':
      return againstDefaultBranch(history);
    case 'refs': {
      const [head, base] = await history.git.commits([selection.head ?? 'HEAD', selection.base]);
      const to = head ?? (await commitOf(history, selection.head ?? 'HEAD'));
      const range = await since(history, base ?? (await commitOf(history, selection.base)), to);
      return selection.head ? range : { ...range, head: 'working-tree' };
    }
    case 'staged': {
      if (!selection.base) return { base: (await history.git.commit('HEAD')) ?? 'empty', head: 'staged' };
      return { ...(await rangeOf(history, { kind: 'refs', base: selection.base })), head: 'staged' };
    }
    case 'pull-request': {
      // The event's base can lag behind the branch; the test merge names the commit that GitHub really used.
      const { merge, head } = selection;
      const parents = merge && merge !== head && (await history.obtain(merge)) ? await history.parents(merge) : [];
      return since(history, (parents[1] === head && parents[0]) || selection.base, head);
    }
    case 'push':
      return pushed(history, selection);
  }
}

async function since(history: History, tip: string, head: string): Promise<Range> {
  const base = await history.mergeBase(tip, head);
  if (base) return { base, tip, head };
  throw new UsageError(`${tip.slice(0, 12)} and ${head.slice(0, 12)} share no history. Choose another base.`);
}

async function commitOf(history: History, ref: string): Promise<string> {
  const commit = (await history.git.commits([ref, `refs/remotes/origin/${ref}`])).find(Boolean);
  if (commit) return commit;
  if (/^[0-9a-f]{40}$/.test(ref) && (await history.obtain(ref))) return ref;
  const branch = ref.replace(/^origin\//, '');
  const fetched = await history.remoteBranch(branch).catch(() => undefined);
  if (fetched && (await history.obtain(fetched))) return fetched;
  throw new UsageError(`Unknown ref "${ref}". Check its spelling, or fetch it first with \`git fetch origin\`.`);
}

async function againstDefaultBranch(history: History): Promise<Range> {
  const [head, ...tips] = await history.git.commits(['HEAD', ...DEFAULT_BRANCHES]);
  if (!head) return { base: 'empty', head: 'working-tree' };
  const tip = tips.find(Boolean);
  if (tip) return { ...(await since(history, tip, head)), head: 'working-tree' };
  throw new UsageError(
    'The default branch is not known here. Name it with --base, or review everything with `review .`.',
  );
}

async function pushed(history: History, push: Extract<Selection, { kind: 'push' }>): Promise<Range> {
  const { before, after, defaultBranch, toDefaultBranch } = push;
  if (before && (await history.obtain(before))) {
    const base = await history.mergeBase(before, after);
    // A merge into a branch usually brings the default branch's commits, for which this push is not responsible.
    const isPlain = base === before && !(await history.git.attempt('rev-list', '--merges', `${before}..${after}`));
    if (base && (isPlain || toDefaultBranch || !defaultBranch)) return { base, tip: before, head: after };
  }
  // A new or rewritten branch is reviewed as its pull request would be.
  const tip = defaultBranch && !toDefaultBranch ? await history.remoteBranch(defaultBranch) : undefined;
  const base = tip && (await history.mergeBase(tip, after));
  if (base) return { base, tip, head: after };
  return {
    head: after,
    notice: 'This push has no earlier commit to compare with, so the whole repository was reviewed.',
  };
}
