import type { Citation, ModelClaim, Step } from './observation.js';
import type { Reproduction } from './reproduction.js';
import type { Dimension, Severity } from './severity.js';
export interface Finding {
    /** Unique in its report, and the same after lines move. */
    fingerprint: string;
    rule: string;
    dimension: Dimension;
    severity: Severity;
    /** `new`: the base did not have it, or had it at a lower severity. Without a base, every live finding is new. */
    status: 'new' | 'existing' | 'fixed' | 'dismissed';
    /** Whether it counts toward the scores and the gate. */
    counts: boolean;
    /** Whether it counts and reaches the `fail-on` severity. */
    blocking: boolean;
    path: string;
    /** In the head, from 1. A fixed finding is placed on the nearest line that the head has. */
    line: number;
    endLine: number;
    /** The enclosing function or class, such as `Cart.total`. */
    definition?: string;
    message: string;
    cwe?: number;
    /** Why it matters. */
    why?: string;
    /** How to fix it. */
    advice?: string;
    citation?: Citation;
    /** Everything that reported it, the deciding source first. */
    sources: {
        checker: string;
        rule: string;
    }[];
    /** The lines around it, with secrets masked. For a fixed finding they are the base's. */
    code: {
        firstLine: number;
        lines: string[];
    };
    /** From entry point or source to the finding's line. */
    trace?: Step[];
    /** Why it was dismissed. */
    dismissal?: string;
    /** The comment that hides it, and whether the change added that comment. */
    suppression?: {
        line: number;
        comment: string;
        added: boolean;
    };
    /** Where a comment would suppress it. Only a new finding has it. */
    suppressAt?: SuppressionPlace;
    /** Present when a model's claim decides the finding. */
    model?: ModelClaim;
    /** An edit that resolves it. It was applied to a copy of the code, which was then checked again. */
    fix?: Fix;
    reproduction?: Reproduction;
}
export interface SuppressionPlace {
    /** The rule that the comment must name. */
    rule: string;
    /** `above-line`: on a line of its own. `settings`: no comment works here, so the rule has to be turned off for the file. */
    position: 'end-of-line' | 'above-line' | 'settings';
    /** In the head, from 1. With `cell`, it is counted in that cell. */
    line: number;
    /** In a notebook, from 1. */
    cell?: number;
}
/** Replaces whole lines of the head, in the finding's file. They need not be the finding's own lines. */
export interface Fix {
    /** The first line that is replaced, from 1. */
    line: number;
    /** The last line that is replaced. */
    endLine: number;
    /** The new lines, without line endings. Empty deletes the old ones. */
    replacement: string[];
    /** What the edit does, in one sentence of plain text; names may be in backticks. */
    description: string;
    /** What was checked with the edit applied, each as a clause such as `the file parses`. The code was never run. */
    checked: string[];
}
/** One ranked action. */
export interface Recommendation {
    action: string;
    /** Fingerprints of the findings that it resolves; never empty. */
    findings: string[];
}
