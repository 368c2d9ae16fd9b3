import * as core from '@actions/core';
import { linkedIssues, statedContext } from '../change/stated-context.js';
import { messageOf, UsageError } from '../support/errors.js';
import type { Report } from '../domain/report.js';
import { exitCodeOf } from '../gate/thresholds.js';
import { type Host, runReview } from '../pipeline/review.js';
import { tuneEngine } from '../system/engine.js';
import { annotate } from '../publish/annotations.js';
import { uploadArtifact } from '../publish/artifact.js';
import { commentOn, type PullRequest, retractSummary } from '../publish/github/pull-request.js';
import { setOutputs } from '../publish/outputs.js';
import { Progress } from '../publish/progress.js';
import { writeFailure, writeSummary } from '../publish/summary.js';
import { render } from '../render/render.js';
import { terminalLine } from '../render/terminal-text.js';
import { timingLine } from '../render/wording.js';
import { interruption } from '../system/interruption.js';
import { WorkflowCache } from './cache.js';
import { type Connection, connectionTo, credentialOf } from './connection.js';
import { applyDismissals } from './dismissals.js';
import {
  isFromFork,
  pullOf,
  readEvent,
  selectionOf,
  withCommentedPull,
  type WorkflowEvent,
  workflowPath,
} from './event.js';
import { type Inputs, readInputs } from './inputs.js';
import { applyOverride } from './override.js';

/** What one run of the action is given. */
interface Step {
  inputs: Inputs;
  event: WorkflowEvent;
  connection?: Connection;
}

/** Runs the action and returns its exit code, which is the CLI's. */
export async function main(): Promise<number> {
  let step: Step | undefined;
  try {
    step = await readStep();
    const cache = new WorkflowCache([step.inputs.job, step.inputs.options.shard]);
    const report = await review(step, cache);
    await publish(report, step);
    if (fillsSharedCache(step)) await cache.fill({ ...step.inputs.options, signal: interruption() });
    await cache.save();
    return exitCodeOf(report);
  } catch (error) {
    core.error(terminalLine(messageOf(error)), { title: 'Code Broker could not run' });
    core.setOutput('verdict', 'incomplete');
    await writeFailure(messageOf(error));
    const pull = step && (await pullToCommentOn(step));
    if (pull) await retractSummary(pull, messageOf(error));
    return error instanceof UsageError ? 2 : 3;
  }
}

async function readStep(): Promise<Step> {
  const inputs = readInputs();
  const connection = connectionTo(process.env.GITHUB_API_URL ?? 'https://api.github.com', inputs.token);
  // With `base`, the workflow has checked out and named the change itself.
  const event = inputs.options.base ? readEvent() : await withCommentedPull(readEvent(), connection);
  return { inputs, event, connection };
}

/** Of the caches that runs save, only the default branch's can be read by every pull request. */
function fillsSharedCache({ inputs, event }: Step): boolean {
  const selection = selectionOf(event);
  return selection.kind === 'push' && selection.toDefaultBranch && inputs.merge.length === 0;
}

async function pullToCommentOn({
  inputs: { commentKey: key },
  event,
  connection,
}: Step): Promise<PullRequest | undefined> {
  const { number, head } = pullOf(event) ?? {};
  if (!connection || !key || !number || !head) return undefined;
  return { github: await connection(), repository: event.repository, number, head, key };
}

async function review({ inputs, event, connection }: Step, cache: WorkflowCache): Promise<Report> {
  const { options, merge, token, overrideLabel, commentKey } = inputs;
  const amend: Host['amend'] = async (made) => {
    const report = await applyDismissals(made, event, connection, { answer: commentKey !== undefined });
    return overrideLabel ? applyOverride(report, overrideLabel, event, connection) : report;
  };
  if (merge.length > 0) return (await import('../pipeline/merge.js')).runMerge(merge, options, { amend });

  const description = event.payload.pull_request?.body ?? '';
  const github = linkedIssues(description).length > 0 ? await connection?.() : undefined;
  const stated = await statedContext(description, github && { github, repository: event.repository });
  const progress = new Progress(process.stdout);
  return runReview(
    {
      ...options,
      context: [...(options.context ?? []), ...stated.texts],
      signal: interruption(),
      onProgress: progress.show,
    },
    {
      selection: selectionOf(event),
      credential: credentialOf(token),
      workflow: workflowPath(),
      intent: [event.payload.pull_request?.title, description].filter(Boolean).join('\n\n'),
      secrets: [token],
      notices: stated.notices,
      // Any job that runs a fork's code can write to its pull request's cache, and so could plant a result there.
      restoreCache: isFromFork(event) ? undefined : cache.restore,
      beforeAnalysis: tuneEngine,
      amend,
    },
  ).finally(progress.clear);
}

/** What needs no network goes first. The annotations wait, because the runner keeps only ten of each level. */
async function publish(report: Report, step: Step): Promise<void> {
  const { options, artifact } = step.inputs;
  core.info(await render(report, 'text', { colour: true }));
  if (options.verbose) core.info(timingLine(report));
  const fileOf = await setOutputs(report);
  await writeSummary(report);
  const pull = await pullToCommentOn(step);
  const part = report.scope.shard ? `-${report.scope.shard.index}` : '';
  const troubles = [
    pull && (await commentOn(pull, report)),
    artifact ? await uploadArtifact(artifact + part, [fileOf('json'), fileOf('html')]) : undefined,
  ];
  annotate(
    report,
    troubles.filter((trouble) => trouble !== undefined),
  );
}
