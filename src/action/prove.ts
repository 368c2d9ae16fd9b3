import { resolve } from 'node:path';
import * as core from '@actions/core';
import { kebabCase } from '../config/names.js';
import { checkOptions } from '../config/options.js';
import { readReport } from '../config/saved-report.js';
import type { Report } from '../domain/report.js';
import { exitCodeOf } from '../gate/thresholds.js';
import { deliver } from '../pipeline/host.js';
import { prove } from '../proof/prove.js';
import { refusePrivilegedEvent } from '../proof/refusals.js';
import { annotate } from '../publish/annotations.js';
import { uploadArtifact } from '../publish/artifact.js';
import { checkOutput } from '../publish/file.js';
import { setOutputs } from '../publish/outputs.js';
import { Progress } from '../publish/progress.js';
import { writeFailure, writeSummary } from '../publish/summary.js';
import { render } from '../render/render.js';
import { terminalLine } from '../render/terminal-text.js';
import { messageOf, UsageError } from '../support/errors.js';
import { interruption } from '../system/interruption.js';
import { connectionTo, credentialOf } from './connection.js';
import { applyDismissals } from './dismissals.js';
import { readEvent } from './event.js';
import { type Inputs, readInputs } from './inputs.js';
import { applyOverride } from './override.js';

const OPTIONS = ['cwd', 'python', 'format', 'output'];

/** The action with the input `prove`. It posts no comment and uses no cache, since its job has run the change's code. */
export async function main(): Promise<number> {
  try {
    const inputs = readInputs();
    refusePrivilegedEvent();
    refuseReviewInputs(inputs);
    const report = await proveReport(inputs);
    await publish(report, inputs);
    return exitCodeOf(report);
  } catch (error) {
    core.error(terminalLine(messageOf(error)), { title: 'Code Broker could not run' });
    core.setOutput('verdict', 'incomplete');
    await writeFailure(messageOf(error));
    return error instanceof UsageError ? 2 : 3;
  }
}

/** A threshold that was ignored would leave the gate looser than its owner believes. */
function refuseReviewInputs({ options, merge }: Inputs): void {
  if (options.apiKey)
    throw new UsageError("`prove` runs the change's code, so its job must hold no key. Remove `api-key`.");
  const isGiven = (value: unknown): boolean => (Array.isArray(value) ? value.length > 0 : value !== undefined);
  const [name] =
    Object.entries({ ...options, merge }).find(([key, value]) => !OPTIONS.includes(key) && isGiven(value)) ?? [];
  if (name)
    throw new UsageError(
      `\`prove\` gates by the report's own settings. Move \`${kebabCase(name)}\` to the review's step.`,
    );
}

async function proveReport({ options, token, overrideLabel }: Inputs): Promise<Report> {
  const { cwd = '.', python, output } = options;
  checkOptions(options);
  if (output) checkOutput(resolve(cwd, output));
  const event = readEvent();
  const saved = readReport(resolve(cwd, core.getInput('prove')));
  const progress = new Progress(process.stdout);
  const host = { credential: credentialOf(token), signal: interruption(), onProgress: progress.show };
  const proved = await prove(saved, { cwd, python, ...host }).finally(progress.clear);

  // A re-run of this job alone has the old report, and a finding may have been dismissed, or the label changed, since.
  const connection = connectionTo(process.env.GITHUB_API_URL ?? 'https://api.github.com', token);
  const report = await applyDismissals(proved, event, connection);
  const overridden =
    overrideLabel && (await applyOverride({ ...report, override: undefined }, overrideLabel, event, connection));
  return deliver(overridden || report, options, {});
}

async function publish(report: Report, { artifact }: Inputs): Promise<void> {
  core.info(await render(report, 'text', { colour: true }));
  const fileOf = await setOutputs(report);
  await writeSummary(report);
  const trouble = artifact && (await uploadArtifact(artifact, [fileOf('json'), fileOf('html')]));
  // The review's job has annotated the rest.
  const findings = report.findings.filter(({ blocking, reproduction }) => blocking || reproduction?.outcome);
  annotate({ ...report, findings }, trouble ? [trouble] : []);
}
