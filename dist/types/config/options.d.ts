import type { Budget } from '../domain/council.js';
import type { Provider } from '../domain/provider.js';
import { type Format } from '../domain/format.js';
import type { Settings } from '../domain/settings.js';
import type { HouseRules, Specialist } from '../domain/specialist.js';
import { type Layer } from './validate.js';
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
/** Refuses invalid options before any work starts, and returns the options that are settings. */
export declare function checkOptions(options: ReviewOptions): Layer;
/** The Python that was asked for, if any. A path is made absolute, because the linters start in another folder. */
export declare function pythonOf({ python, cwd }: ReviewOptions): string | undefined;
