import type { Gap, Observation } from './observation.js';

/** The checker that a report names for every result of another tool. The rule's id starts with the tool's name. */
export const IMPORT_CHECKER = 'import';

/** A result from another tool's SARIF file. Only the head has any. */
export interface ImportedResult extends Observation {
  /** Whether the tool compared it with a baseline of its own, and found it new. */
  isStatedNew?: boolean;
  /** It names no line, and is placed on the first. */
  isAboutFile?: boolean;
  /** Set when the tool says that a comment suppresses it. `dismissed` then stands in if that comment is not found. */
  isSuppressedInSource?: boolean;
  /** Set when it reports a secret: each value on its lines that may be the one. */
  secrets?: string[];
}

/** What the files of `--import` add to a review. */
export interface Imports {
  results: ImportedResult[];
  gaps: Gap[];
  notices: string[];
  /** As they start the ids of their rules. */
  tools: string[];
}
