import type { ModelUse, Prompt } from './council.js';
import type { Finding, Recommendation } from './finding.js';
import type { Impact } from './impact.js';
import type { Gap } from './observation.js';
import type { GateSettings, Scores } from './settings.js';
import type { Dimension, Severity } from './severity.js';
export type Verdict = 'block' | 'incomplete' | 'comment' | 'approve';
/** What was reviewed. */
export interface Scope {
    /** Scores of a change and of a whole target are not comparable. */
    kind: 'change' | 'target';
    /** The commit that a change starts from; absent before a repository's first commit. */
    base?: string;
    /** A commit, `staged` or `working-tree`. */
    head: string;
    /** For a review by URL, the address under which its files can be seen. */
    url?: string;
    /** Set when this is one part of a review. `review` is the same in all of its parts. */
    shard?: {
        index: number;
        count: number;
        review: string;
    };
    /** Whether findings that an earlier report had were taken as existing. */
    baseline: boolean;
    /** The Python files under review. Lines added and removed; without a base, every line is added. The digest is the SHA-256 of the file. */
    files: {
        path: string;
        added: number;
        removed: number;
        digest: string;
    }[];
    /** Python files that the change deletes. */
    deleted: string[];
    /** The functions that the change touches, or all of a target's, and of those the ones whose context is unknown. */
    functions: {
        total: number;
        unknownContext: number;
    };
}
/** The points that the findings of one severity take from one dimension's score. */
export interface Deduction {
    dimension: Dimension;
    severity: Severity;
    count: number;
    points: number;
}
/** One review. Later releases may add fields. */
export interface Report {
    schemaVersion: 1;
    /** `owner/repository`, or the name of the project's folder. */
    project?: string;
    /** The first that applies: a threshold is crossed; a check did not run; something new is above low; none of these. */
    verdict: Verdict;
    /** The thresholds that applied. */
    gate: GateSettings;
    /** A maintainer passed this commit with a label. The verdict and the findings stand, and the job does not fail. */
    override?: {
        by: string;
        label: string;
        commit: string;
    };
    scores: Scores;
    deductions: Deduction[];
    scope: Scope;
    /** What the code or change does, and whether a model or the code index says so. */
    description: {
        text: string;
        by: 'model' | 'index';
    };
    /** What a change touches. A review of a whole target has none. */
    impact?: Impact;
    /** Worst first. */
    findings: Finding[];
    /** At most ten, most important first. */
    recommendations: Recommendation[];
    notChecked: Gap[];
    /** What a reader should know about how the review ran, such as an edit to its own settings. */
    notices: string[];
    /** Absent when no model is configured. */
    model?: ModelUse;
    /** In a dry run, the requests that would have been sent. */
    prompts?: Prompt[];
    /** Of Code Broker, and of Python and the linters where they ran. */
    versions: Record<string, string>;
    /** Milliseconds by stage, and `total`. Some stages run side by side. */
    timings?: Record<string, number>;
    /** ISO 8601. */
    createdAt: string;
}
