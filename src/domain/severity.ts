/** Worst first. */
export const SEVERITIES = ['critical', 'high', 'medium', 'low', 'info'] as const;
export type Severity = (typeof SEVERITIES)[number];

export const DIMENSIONS = ['correctness', 'security', 'style', 'maintainability'] as const;
export type Dimension = (typeof DIMENSIONS)[number];

export const SCORE_NAMES = [...DIMENSIONS, 'overall'] as const;

/** Sorts the worse severity first. */
export function compareSeverity(a: Severity, b: Severity): number {
  return SEVERITIES.indexOf(a) - SEVERITIES.indexOf(b);
}

export function atLeast(severity: Severity, threshold: Severity): boolean {
  return compareSeverity(severity, threshold) <= 0;
}

export function milder(a: Severity, b: Severity): Severity {
  return atLeast(a, b) ? b : a;
}
