import type { Snapshot } from '../domain/change.js';
import type { ModelUse, Prompt } from '../domain/council.js';
import type { Finding } from '../domain/finding.js';
import type { Evidence } from '../domain/observation.js';
import type { HouseRules, Specialist } from '../domain/specialist.js';
import type { ProviderOptions } from '../providers/choose.js';
import type { ClientOptions } from '../providers/client.js';
import type { CouncilInput } from './material/project.js';
import type { Mask } from './requests/prompt.js';
import type { Advice } from './recommender.js';
import type { Reproductions } from './reproduction.js';

export interface CouncilOptions extends ProviderOptions, Pick<ClientOptions, 'signal' | 'backoffMs' | 'onProgress'> {
  /** A library user's own specialists and house rules. */
  specialists?: readonly (Specialist | HouseRules)[];
  /** The base, or the target when there is none: the only source of a team's specialists, house rules and manuals. */
  trusted: Snapshot;
  /** Without it, no reply is kept or reused. */
  cacheDir?: string;
  dryRun: boolean;
  /** The pull request's title and text, and the commit messages. */
  intent?(): Promise<string>;
  /** Hides secrets and keeps the number of lines. */
  mask: Mask;
}

/** The models' part in one review. A model's failure is a gap: only wrong settings and cancellation throw. */
export interface Council {
  assess(input: CouncilInput): Promise<Evidence & { description?: string }>;
  recommend(findings: readonly Finding[]): Promise<Advice>;
  /** Writes tests for the upheld findings of the change that was assessed. */
  reproduce(findings: readonly Finding[]): Promise<Reproductions>;
  /** Undefined when no model is in use. */
  use(): ModelUse | undefined;
  /** What a dry run would have sent. */
  prompts(): readonly Prompt[];
}
