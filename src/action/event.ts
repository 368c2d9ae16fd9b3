import { readFileSync } from 'node:fs';
import type { Selection } from '../change/range.js';
import { UsageError } from '../support/errors.js';
import type { Repository } from '../system/github.js';
import type { Connection } from './connection.js';

/** What started the run. */
export interface WorkflowEvent {
  name?: string;
  payload: Payload;
  /** The run's own commit. */
  sha: string;
  repository: Repository;
}

/** Who added a label, and to which head commit. */
export interface Labelled {
  label: string;
  actor: { login: string; type: string };
  commit?: string;
}

interface Payload {
  action?: string;
  label?: { name: string };
  sender?: Labelled['actor'];
  issue?: { number: number; pull_request?: object };
  pull_request?: {
    number: number;
    title?: string;
    body?: string | null;
    base: { sha: string };
    head: { sha: string; repo?: { id: number } | null };
  };
  merge_group?: { base_sha: string; head_sha: string; head_ref?: string };
  before?: string;
  after?: string;
  ref?: string;
  repository?: { id?: number; default_branch?: string };
}

/** The toolkit's `context` has the same facts, but cannot be imported without all of Octokit. */
export function readEvent(): WorkflowEvent {
  const { GITHUB_EVENT_NAME: name, GITHUB_EVENT_PATH: path, GITHUB_SHA: sha = '', GITHUB_REPOSITORY } = process.env;
  const [owner = '', repo = ''] = GITHUB_REPOSITORY?.split('/') ?? [];
  return {
    name,
    sha,
    repository: { owner, repo },
    payload: path ? (JSON.parse(readFileSync(path, 'utf8')) as Payload) : {},
  };
}

/** A comment on a pull request runs on the default branch, and its event gives only the number. */
export async function withCommentedPull(
  event: WorkflowEvent,
  connection: Connection | undefined,
): Promise<WorkflowEvent> {
  const { issue } = event.payload;
  if (!issue?.pull_request) return event;
  if (!connection)
    throw new UsageError('A comment does not name the commits of its pull request. Set `github-token`, or `base`.');
  const { data } = await (await connection()).rest.pulls.get({ ...event.repository, pull_number: issue.number });
  return { ...event, payload: { ...event.payload, pull_request: data } };
}

/** The change that an event is about. A manual or scheduled run has none, and reviews the whole repository. */
export function selectionOf({ name, payload, sha }: WorkflowEvent): Selection {
  const { pull_request: pull, merge_group: group, before, after, ref, repository } = payload;
  if (pull) return { kind: 'pull-request', base: pull.base.sha, head: pull.head.sha, merge: sha };
  if (group) return { kind: 'pull-request', base: group.base_sha, head: group.head_sha };
  if (name !== 'push') return { kind: 'target' };

  const real = (commit?: string): string | undefined => (commit && !/^0+$/.test(commit) ? commit : undefined);
  // A deleted branch brings no code; its run is on the default branch, which is compared with itself.
  if (after && !real(after)) return { kind: 'refs', base: 'HEAD', head: 'HEAD' };
  const defaultBranch = repository?.default_branch;
  // For an annotated tag `after` is the tag object, while the run's own commit is always a commit.
  const head = (ref?.startsWith('refs/tags/') ? sha : after) ?? sha;
  return {
    kind: 'push',
    before: real(before),
    after: head,
    defaultBranch,
    toDefaultBranch: ref === `refs/heads/${defaultBranch}`,
  };
}

/** The pull request that an event is about. A merge queue's event gives no head, and the number only in a branch's name. */
export function pullOf({ payload }: WorkflowEvent): { number: number; head?: string } | undefined {
  const { pull_request: pull, merge_group: group } = payload;
  if (pull) return { number: pull.number, head: pull.head.sha };
  const number = /\/pr-(\d+)-[0-9a-f]+$/.exec(group?.head_ref ?? '')?.[1];
  return number ? { number: Number(number) } : undefined;
}

export function isFromFork({ payload: { pull_request: pull, repository } }: WorkflowEvent): boolean {
  return pull !== undefined && pull.head.repo?.id !== repository?.id;
}

/** For a run that a label started. A re-run has the event of the first attempt. */
export function labelledBy({ payload }: WorkflowEvent): Labelled | undefined {
  const { action, label, sender, pull_request: pull } = payload;
  if (action !== 'labeled' || !label || !sender || !pull) return undefined;
  return { label: label.name, actor: sender, commit: pull.head.sha };
}

/** GITHUB_WORKFLOW_REF is `owner/repo/.github/workflows/name.yml@ref`. */
export function workflowPath(): string | undefined {
  return /\.github\/workflows\/[^@]+/.exec(process.env.GITHUB_WORKFLOW_REF ?? '')?.[0];
}
