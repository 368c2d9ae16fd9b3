/** Worst first. */
export declare const SEVERITIES: readonly ["critical", "high", "medium", "low", "info"];
export type Severity = (typeof SEVERITIES)[number];
export declare const DIMENSIONS: readonly ["correctness", "security", "style", "maintainability"];
export type Dimension = (typeof DIMENSIONS)[number];
export declare const SCORE_NAMES: readonly ["correctness", "security", "style", "maintainability", "overall"];
/** Sorts the worse severity first. */
export declare function compareSeverity(a: Severity, b: Severity): number;
export declare function atLeast(severity: Severity, threshold: Severity): boolean;
export declare function milder(a: Severity, b: Severity): Severity;
