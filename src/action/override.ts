import { messageOf } from '../support/errors.js';
import type { Report } from '../domain/report.js';
import { exitCodeOf } from '../gate/thresholds.js';
import { type Labelling, withOverride } from '../gate/override.js';
import type { GitHub, Repository } from '../system/github.js';
import { isRefusal } from '../system/github-refusal.js';
import type { Connection } from './connection.js';
import { type Labelled, labelledBy, pullOf, type WorkflowEvent } from './event.js';
import { isPersonWithWriteAccess } from './write-access.js';

/** A run that the label started is created within moments of it. */
const RUN_WINDOW_MS = 120_000;

type Pull = Awaited<ReturnType<GitHub['rest']['pulls']['get']>>['data'];

/**
 * Passes a failing report if someone with write access added `label` while this commit was the head.
 * Only GitHub's own records decide. Comments and commit dates are not among them, since an author can write those.
 */
export async function applyOverride(
  report: Report,
  label: string,
  event: WorkflowEvent,
  connection?: Connection,
): Promise<Report> {
  const subject = pullOf(event);
  if (!subject || exitCodeOf(report) === 0) return report;
  try {
    if (!connection) throw new Error('`github-token` is empty');
    const github = await connection();
    // The event's own list of labels is stale in a re-run.
    const { data: pull } = await github.rest.pulls.get({ ...event.repository, pull_number: subject.number });
    const isThere = pull.labels.some(({ name }) => sameLabel(name, label));
    const labelling = isThere ? await labellingOf(pull, label, event, github) : undefined;
    // A push takes a pull request out of the merge queue, so the head that it has now is the one that was queued.
    return withOverride(report, label, subject.head ?? pull.head.sha, labelling);
  } catch (error) {
    const fix = isRefusal(error) ? ' That needs `pull-requests: read` and `actions: read`.' : '';
    const notice = `The label \`${label}\` could not be checked (${messageOf(error)}), so it passes nothing.${fix}`;
    return { ...report, notices: [...report.notices, notice] };
  }
}

async function labellingOf(
  pull: Pull,
  label: string,
  event: WorkflowEvent,
  github: GitHub,
): Promise<Labelling | undefined> {
  const own = labelledBy(event);
  const labelled = own && sameLabel(own.label, label) ? own : await recorded(pull, label, event.repository, github);
  if (!labelled) return undefined;
  const { actor, commit } = labelled;
  return { by: actor.login, commit, authorised: await isPersonWithWriteAccess(actor, event.repository, github) };
}

/**
 * A label's record does not name a commit, but the run that it started does. That run is the first that the same
 * person caused on this branch from then on. Reading it takes no write access, so this works for forks as well.
 */
async function recorded(
  pull: Pull,
  label: string,
  repository: Repository,
  github: GitHub,
): Promise<Labelled | undefined> {
  const { issues, actions } = github.rest;
  const events = await github.paginate(issues.listEvents, {
    ...repository,
    issue_number: pull.number,
    per_page: 100,
  });
  const last = events.findLast((it) => it.event === 'labeled' && 'label' in it && sameLabel(it.label.name, label));
  if (!last?.actor) return undefined;

  const from = Date.parse(last.created_at);
  const runs = await github.paginate(actions.listWorkflowRunsForRepo, {
    ...repository,
    actor: last.actor.login,
    branch: pull.head.ref,
    created: [from, from + RUN_WINDOW_MS].map((time) => new Date(time).toISOString().replace('.000', '')).join('..'),
    per_page: 100,
  });
  const [first] = runs
    .filter((run) => /^pull_request(_target)?$/.test(run.event) && run.head_repository?.id === pull.head.repo?.id)
    .sort((a, b) => a.id - b.id);
  return { label, actor: last.actor, commit: first?.head_sha };
}

function sameLabel(a: string, b: string): boolean {
  return a.toLowerCase() === b.toLowerCase();
}
