import type { Change, Snapshot } from '../domain/change.js';
import type { CodeFacts } from '../domain/code-facts.js';
import type { Dialect } from '../domain/dialect.js';
import type { Explanation } from '../domain/explanation.js';
import type { Evidence, Observation } from '../domain/observation.js';
import type { Settings } from '../domain/settings.js';
import type { Cache } from '../system/cache.js';

/**
 * A deterministic source of observations. Every review loads each of these objects, so each imports the code that
 * does its work on demand.
 */
export interface Checker {
  /** What the report's timings and `doctor` call it. */
  readonly name: string;
  /** Checkers that share their tools share this name, and one line, in `doctor`. */
  readonly diagnosedAs?: string;
  /** What progress messages call it. One that seldom has work to do goes unmentioned. */
  readonly title?: string;
  readonly dialects?: readonly Dialect[];
  appliesTo(change: Change): Promise<boolean>;
  /**
   * Finds or installs its tools, once for each `Setup`. It may be called before the code is read, to save time.
   * The result identifies the tools, and is part of the key of a cached report.
   */
  prepare?(setup: Setup): Promise<unknown>;
  /** Resolves once the work is under way, so that the next checker can start. A failure is a gap, not a rejection. */
  start(job: Job): Promise<{ result: Promise<Result> }>;
  rules?(): Promise<RuleEntry[]>;
  /** For a file that can hold its settings, a function that picks them out of the file's text. */
  settingsIn?(path: string): ((text: string) => string) | undefined;
  /** For `doctor`: what it found. It rejects with the cause and the fix. */
  diagnose?(setup: Setup, project?: Snapshot): Promise<string>;
}

/** Where a checker finds its tools. One review, with its trials of fixes, has one such object. */
export interface Setup {
  /** The Python that the user named. */
  readonly python?: string;
  /** The minor version of Python 3 that the project needs, where it declares one. */
  neededPython?(): Promise<number | undefined>;
  /** Where tools are installed. It resolves when the folder may be used, and rejects if no Python file is under review or deleted. */
  readonly cacheDir: Promise<string>;
  readonly scratch: string;
  onProgress(message: string): void;
}

export interface Job {
  readonly change: Change;
  /** The part of `change` to report on: all of it, one shard, or the edited files. Without a base, only the head is checked. */
  readonly part: Change;
  /** Set when fixes are being tried: the rules whose findings they should resolve. Metrics of other rules may be skipped. */
  readonly trial?: { readonly rules: ReadonlySet<string> };
  /** The snapshot whose settings apply to both sides. */
  readonly trusted: Snapshot;
  readonly settings: Settings;
  /** Free text that may say when the changed code runs. */
  readonly statedContext: readonly string[];
  readonly plugins: readonly string[];
  readonly setup: Setup;
  readonly cache?: Cache;
  /** An empty folder, shared by the checkers of this job. */
  readonly scratch: string;
  readonly signal?: AbortSignal;
  mask(text: string): string;
  onProgress(message: string): void;
}

export interface SideResult extends Evidence {
  facts?: CodeFacts;
  /** Another checker's observation, dismissed or graded again where this one knows better. Undefined drops it. */
  reassess?(observation: Observation): Observation | undefined;
  /** The same for a checker that runs only once it knows what to ask. It gets all the observations, and returns them. */
  confirm?(observations: readonly Observation[]): Promise<Evidence>;
}

export interface Result {
  head: SideResult;
  base?: SideResult;
  /** Values to mask in everything that is written. */
  secrets?: string[];
  /** Code whose string literals are to be masked. */
  codeWithSecrets?: string[];
  notices?: string[];
  versions?: Record<string, string>;
}

export interface RuleEntry {
  readonly explanation: Explanation;
  /** Shorter names that it also answers to. */
  readonly aliases: readonly string[];
}
