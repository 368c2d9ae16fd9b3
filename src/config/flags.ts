import { FORMATS } from '../domain/format.js';
import { UsageError } from '../support/errors.js';
import { splitList } from './as-typed.js';
import { camelCase } from './names.js';

export interface Flag {
  readonly name: string;
  /** The placeholder for its value. A switch has none, and one that ends in `...` takes every word up to the next flag. */
  readonly value?: string;
  /** Several may be given, by repeating the flag. */
  readonly repeats?: boolean;
  readonly help: string;
  readonly cliOnly?: boolean;
}

/** The one list behind the CLI's flags, the action's inputs and their reference. Defaults live in the schema. */
export const FLAGS: readonly Flag[] = [
  { name: 'base', value: 'ref', help: 'Review the change since the merge base with this ref.' },
  { name: 'head', value: 'ref', help: 'The end of the change, in place of the working tree.' },
  { name: 'staged', help: 'Review what is staged for the next commit.', cliOnly: true },
  { name: 'format', value: 'format', help: `The report's format: ${FORMATS.join(', ')}.` },
  { name: 'output', value: 'file', help: 'Write the report to this file.' },
  {
    name: 'fail-on',
    value: 'severity',
    help: 'Block on a new finding of this severity or worse: critical (default), high, medium, low or never.',
  },
  {
    name: 'min-score',
    value: 'score',
    help: 'Block below this overall score, such as 7, or by dimension: security=9,overall=7.',
  },
  { name: 'fail-on-incomplete', value: 'gaps', help: 'Which gaps fail the job: checkers (default), any or never.' },
  {
    name: 'new-suppressions',
    value: 'mode',
    help: 'A suppression that the change adds is listed (list, default), or hides nothing (block).',
  },
  { name: 'exclude', value: 'patterns', repeats: true, help: 'Files to leave out, as .gitignore patterns.' },
  { name: 'config', value: 'file', help: 'A configuration file, in place of the usual ones.' },
  {
    name: 'baseline',
    value: 'report',
    help: 'An earlier JSON report. In a review of a whole target, what it had is not new.',
  },
  {
    name: 'import',
    value: 'file...',
    repeats: true,
    help: "Other tools' results, in SARIF 2.1.0, to gate with the rest.",
  },
  {
    name: 'context',
    value: 'text',
    repeats: true,
    help: 'When the changed code runs, for code whose wiring is unknown.',
  },
  {
    name: 'provider',
    value: 'name',
    help: 'The model service: auto (default: Gemini when its key is set), none, gemini, vertex, anthropic or openai.',
  },
  { name: 'model', value: 'id', help: "The model's id." },
  {
    name: 'effort',
    value: 'level',
    help: 'How much the models may read and ask: quick (three requests at most), standard (default) or thorough.',
  },
  { name: 'base-url', value: 'url', help: "The model service's address." },
  {
    name: 'model-findings',
    value: 'mode',
    help: "Whether a model's verified findings count (gate, default) or are only shown (advisory).",
  },
  { name: 'budget', value: 'limits', help: 'What the models may spend, such as requests=10,seconds=300.' },
  { name: 'dry-run', help: 'Show what would be sent to the model, and send nothing.' },
  { name: 'no-cache', help: 'Neither read nor store cached results.' },
  { name: 'shard', value: 'i/n', help: 'Review one of N even parts, for `merge` to join.' },
  { name: 'verbose', help: 'Say where the time went.' },
  { name: 'python', value: 'path', help: 'The Python that runs the linters.' },
  { name: 'pylint-plugins', value: 'modules', repeats: true, help: 'Installed Pylint plugins to trust and load.' },
];

/** Turns what was typed for each flag into the library's options, which `review` then checks. */
export function optionsFromFlags(
  read: (flag: Flag) => string | string[] | boolean | undefined,
): Record<string, unknown> {
  const options: Record<string, unknown> = {};
  for (const flag of FLAGS) {
    const typed = read(flag);
    if (typed === undefined) continue;
    const name = camelCase(flag.name);
    if (typeof typed === 'boolean') options[name] = typed;
    else if (flag.repeats) options[name] = name === 'context' ? [typed].flat() : [typed].flat().flatMap(splitList);
    else options[name] = name === 'format' ? String(typed).trim().toLowerCase() : String(typed).trim();
  }
  // As from a variable that was never set. The review would pass without the results.
  if (String(options.import) === '') throw new UsageError('`import` is empty. Name a SARIF file, or leave it out.');
  return options;
}
