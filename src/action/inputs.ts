import * as core from '@actions/core';
import { splitList } from '../config/as-typed.js';
import { type Flag, FLAGS, optionsFromFlags } from '../config/flags.js';
import { didYouMean } from '../config/names.js';
import type { ReviewOptions } from '../config/options.js';
import { UsageError } from '../support/errors.js';
import { workflowPath } from './event.js';

/** Only the token has a default here: any other would override the project's configuration file. */
export const INPUTS: readonly (Pick<Flag, 'name' | 'help'> & { default?: string })[] = [
  { name: 'targets', help: 'Files and directories to limit the review to, by comma or one to a line.' },
  ...FLAGS.filter((flag) => !flag.cliOnly),
  { name: 'merge', help: "In place of a review, join the shards' JSON reports: files or folders, by comma or line." },
  { name: 'prove', help: 'In place of a review, run the reproductions of this JSON report, and gate again.' },
  { name: 'api-key', help: "The model service's key. Without one, the linters and rules still gate." },
  {
    name: 'github-token',
    help: 'Comments in the pull request, reads its threads, labels and linked issues, and fetches its base.',
    default: '${{ github.token }}',
  },
  { name: 'comments', help: 'Whether to comment in the pull request: true (default) or false.' },
  {
    name: 'comment-key',
    help: 'Runs with the same key share one summary comment. The default is the workflow, job and targets.',
  },
  { name: 'override-label', help: 'A label with which someone with write access passes one head commit.' },
  {
    name: 'artifact',
    help: 'Upload the JSON and HTML reports as a workflow artifact of this name. A shard adds its number.',
  },
];

export interface Inputs {
  options: ReviewOptions;
  merge: string[];
  token: string;
  /** The same for the entries of a matrix that review the same code. */
  job: string;
  /** Absent when comments are off, and for a shard, whose merge speaks for it. */
  commentKey?: string;
  overrideLabel?: string;
  artifact?: string;
}

export function readInputs(): Inputs {
  refuseUnknown();
  const [apiKey, token] = [core.getInput('api-key'), core.getInput('github-token')];
  for (const secret of [apiKey, token].filter(Boolean)) core.setSecret(secret);
  const options = optionsFromFlags(({ name, value }) => (value ? textOf(name) : switchOf(name)));
  const cwd = process.env.GITHUB_WORKSPACE;
  const job = JSON.stringify([workflowPath(), process.env.GITHUB_JOB, textOf('targets')]);
  const comments = switchOf('comments') !== false && !textOf('shard');
  return {
    options: { ...options, cwd, targets: splitList(core.getInput('targets')), apiKey: apiKey || undefined },
    merge: splitList(core.getInput('merge')),
    token,
    job,
    commentKey: comments ? (textOf('comment-key') ?? job) : undefined,
    overrideLabel: textOf('override-label'),
    artifact: artifactName(),
  };
}

function textOf(name: string): string | undefined {
  return core.getInput(name) || undefined;
}

function switchOf(name: string): boolean | undefined {
  const text = textOf(name);
  if (text && !/^(true|false)$/i.test(text))
    throw new UsageError(`The input \`${name}\` must be true or false, but is "${text}".`);
  return text ? text.toLowerCase() === 'true' : undefined;
}

/** People write `artifact: true` and `artifact: false` too, and mean no name by either. */
function artifactName(): string | undefined {
  const name = textOf('artifact');
  if (!/^(true|false)$/i.test(name ?? '')) return name;
  return switchOf('artifact') ? 'code-broker-report' : undefined;
}

/**
 * The runner only warns of a misspelt input, and `fail_on: high` would leave the gate looser than its owner believes.
 * Inputs arrive as variables, so one that the workflow sets for its own use looks the same.
 */
function refuseUnknown(): void {
  const known = INPUTS.map(({ name }) => name);
  for (const [variable, value] of Object.entries(process.env)) {
    const name = /^INPUT_(.+)/.exec(variable)?.[1]?.toLowerCase();
    if (name && value && !known.includes(name)) {
      const remove = `Remove it or, if \`${variable}\` is a variable of your own, make it empty in this step's \`env\`.`;
      throw new UsageError(`Unknown input \`${name}\`. ${didYouMean(name, known) ?? remove}`);
    }
  }
}
