import { resolve } from 'node:path';
import type { Budget } from '../domain/council.js';
import { UsageError } from '../support/errors.js';
import type { Provider } from '../domain/provider.js';
import { type Format, FORMATS } from '../domain/format.js';
import type { Settings } from '../domain/settings.js';
import type { HouseRules, Specialist } from '../domain/specialist.js';
import { FLAGS } from './flags.js';
import { camelCase, didYouMean, kebabCase, renameKeys } from './names.js';
import { type Layer, SETTING_NAMES, validLayer } from './validate.js';

/** Each setting given here wins over the project's configuration file. */
export interface ReviewOptions extends Partial<Omit<Settings, 'provider' | 'budget'>> {
  /** Where relative paths start. The default is the process's current directory. */
  cwd?: string;
  /** Files and directories. With `base` or `staged` they narrow the change; alone, they are reviewed whole. */
  targets?: readonly string[];
  /** Review the change since the merge base with this ref. */
  base?: string;
  /** The end of the change. The default is the working tree. */
  head?: string;
  /** Review what is staged for the next commit. */
  staged?: boolean;
  /** A configuration file, in place of the usual ones. */
  config?: string;
  /** An earlier JSON report. In a review of a whole target, what it had is not new. */
  baseline?: string;
  /** Files of other tools' results, in SARIF 2.1.0, to gate with the rest. */
  import?: readonly string[];
  /** A file to write the report to, in `format`. */
  output?: string;
  format?: Format;
  /** When the changed code runs, in words, for code whose wiring is unknown. */
  context?: readonly string[];
  /** The Python that runs the linters. */
  python?: string;
  /** Installed Pylint plugins to load. They run with your rights, so no file of the project can name them. */
  pylintPlugins?: readonly string[];
  /** A model service by name, or your own. */
  provider?: Settings['provider'] | Provider;
  baseUrl?: string;
  /** The default is `GEMINI_API_KEY`, `ANTHROPIC_API_KEY` or `OPENAI_API_KEY`, by provider. */
  apiKey?: string;
  budget?: Partial<Budget>;
  /** More specialists, or more rules for the built-in ones. */
  specialists?: readonly (Specialist | HouseRules)[];
  /** Send nothing to a model, and put the requests in the report's `prompts`. */
  dryRun?: boolean;
  noCache?: boolean;
  /** `I/N`: review one of N even parts. */
  shard?: string;
  /** For the CLI and the action: say where the time went. The report always has it. */
  verbose?: boolean;
  signal?: AbortSignal;
  onProgress?(message: string): void;
}

const LIBRARY_ONLY = ['cwd', 'targets', 'apiKey', 'specialists', 'signal', 'onProgress'];
const KNOWN = [...LIBRARY_ONLY, ...[...FLAGS.map(({ name }) => name), ...SETTING_NAMES].map(camelCase)];

/** Refuses invalid options before any work starts, and returns the options that are settings. */
export function checkOptions(options: ReviewOptions): Layer {
  const unknown = Object.keys(options).find((name) => !KNOWN.includes(name));
  if (unknown) throw new UsageError(`Unknown option \`${unknown}\`. ${didYouMean(unknown, KNOWN) ?? 'Remove it.'}`);
  for (const name of ['targets', 'context', 'pylintPlugins', 'import'] as const) {
    if (options[name] !== undefined && !Array.isArray(options[name]))
      throw new UsageError(`\`${name}\` must be a list.`);
  }
  for (const name of ['base', 'head', 'config', 'baseline', 'output'] as const) {
    if (options[name] === '') throw new UsageError(`\`${name}\` is empty. Give it a value, or leave it out.`);
  }
  const misplaced = options.import && options.targets?.find((target) => /\.sarif(\.json)?$/i.test(target));
  if (misplaced) throw new UsageError(`${misplaced} is given as a target. Name it after \`--import\`, with no \`=\`.`);
  if (options.head && !options.base) throw new UsageError('`head` needs `base`: name where the change starts.');
  if (options.head && options.staged)
    throw new UsageError('`staged` and `head` both name the end of the change. Use one.');
  if (options.format && !FORMATS.includes(options.format)) {
    throw new UsageError(`\`format\` must be one of ${FORMATS.join(', ')}, but is ${JSON.stringify(options.format)}.`);
  }

  const settings = Object.entries(options)
    .map(([name, value]): [string, unknown] => [kebabCase(name), value])
    .filter(([name, value]) => SETTING_NAMES.includes(name) && !(name === 'provider' && typeof value === 'object'));
  return validLayer(renameKeys(Object.fromEntries(settings), kebabCase), 'Wrong option');
}

/** The Python that was asked for, if any. A path is made absolute, because the linters start in another folder. */
export function pythonOf({ python = process.env.CODE_BROKER_PYTHON, cwd = '' }: ReviewOptions): string | undefined {
  return python && /[/\\]/.test(python) ? resolve(cwd, python) : python;
}
