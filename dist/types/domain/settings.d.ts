import type { CouncilSettings } from './council.js';
import type { Severity } from './severity.js';
import type { WiringSettings } from './wiring-settings.js';
/**
 * A score from 0 to 10.
 * @minimum 0
 * @maximum 10
 */
export type Score = number;
export interface Scores {
    correctness: Score;
    security: Score;
    style: Score;
    maintainability: Score;
    overall: Score;
}
export type RuleSeverities = Record<string, Severity | 'off'>;
export interface PathSettings {
    /** The files that it applies to, as .gitignore patterns. */
    match: string[];
    /** The threshold for these files, unless a flag or input sets one for all. */
    failOn?: 'critical' | 'high' | 'medium' | 'low' | 'never';
    /** Severities for these files, added to the project's. */
    rules?: RuleSeverities;
}
/** What decides the verdict. */
export interface GateSettings {
    /**
     * Block on a new finding of this severity or worse.
     * @default "critical"
     */
    failOn: 'critical' | 'high' | 'medium' | 'low' | 'never';
    /** Block on a score below this: a number for the overall score, or one for each dimension that you name. */
    minScore?: Score | Partial<Scores>;
    /**
     * Which gaps fail the job. With `checkers`, a failed linter, a rejected key or an unknown model does, and a model outage or a spent quota or budget warns.
     * @default "checkers"
     */
    failOnIncomplete: 'checkers' | 'any' | 'never';
    /**
     * Whether a model's verified findings count toward the scores and the gate, or are only shown.
     * @default "gate"
     */
    modelFindings: 'gate' | 'advisory';
    /**
     * What a suppression comment that the change adds does: it is listed, or the finding that it hides still counts.
     * @default "list"
     */
    newSuppressions: 'list' | 'block';
    /** Your own severity for a rule, or `off`, by the id that the report shows: `bandit/B608: high`. `ruff/*` names all of an imported tool. */
    rules?: RuleSeverities;
    /** Other settings for parts of the repository. Where several entries match a file, the last one wins. */
    paths?: PathSettings[];
}
/** Code Broker's settings: `[tool.code-broker]` in pyproject.toml, or .code-broker.yml. */
export interface Settings extends GateSettings, CouncilSettings, WiringSettings {
    /**
     * Files to leave out, as .gitignore patterns. They add to the vendored folders that are always left out; `!vendor/` takes one back.
     * @default []
     */
    exclude: string[];
    /**
     * Seconds that one linter may spend on one file.
     * @default 120
     * @exclusiveMinimum 0
     * @maximum 3600
     */
    linterTimeout: number;
}
