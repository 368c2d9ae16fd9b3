import type { Dimension, Severity } from './severity.js';
/** One step of the chain that proves a finding, such as a route, a call or a sink. */
export interface Step {
    path: string;
    line: number;
    /** What happens here, in a few words. */
    note: string;
    /** In a finding: the line's text, without its indentation and with secrets masked. */
    code?: string;
    /** Set when the step is about code that the change removed. `line` is then the nearest that the head has. */
    removed?: boolean;
}
export interface Citation {
    title: string;
    section?: string;
    /** A web address, or the path of a manual in the repository. */
    url?: string;
}
/** What a model's finding has beyond a checker's. */
export interface ModelClaim {
    /** Only an upheld claim can count. `unverified`: the verifier did not answer. */
    verification: 'upheld' | 'refuted' | 'unverified';
    confidence: 'high' | 'medium' | 'low';
    /** The code that the claim rests on, as the file has it. */
    quote: string;
    /** Whether the quote is of a line that the change added, deleted or left alone. */
    restsOn: 'added' | 'deleted' | 'unchanged';
}
/** What one checker or assessor saw in one snapshot. Triage turns observations into findings. */
export interface Observation {
    /** `pylint`, `bandit`, `rules`, or an assessor's id. */
    checker: string;
    /** `pylint/undefined-variable`, `bandit/B307`, `sql-injection`, `correctness/logic-error`. */
    rule: string;
    dimension: Dimension;
    severity: Severity;
    /** The worst severity that the rule allows. Triage enforces it. */
    ceiling?: Severity;
    path: string;
    line: number;
    endLine: number;
    /** One sentence of plain text; names may be in backticks. */
    message: string;
    /**
     * What it is about, where one line can hold several of a kind or the line's text does not say: a name, a callee.
     * It must not hold a line number, a measurement or a model's wording, because it is part of the identity.
     */
    subject?: string;
    /** Security observations that share a weakness and a line are merged into one finding. */
    cwe?: number;
    /** Why it matters, or the scenario in which it fails. */
    why?: string;
    /** How to fix it. */
    advice?: string;
    /** A proposed edit: whole lines of the head, and what replaces them. It is offered only after it is checked. */
    patch?: {
        line: number;
        endLine: number;
        replacement: string[];
        description: string;
    };
    citation?: Citation;
    /** From entry point or source to the finding's line. */
    trace?: Step[];
    /** Each way in which input reaches it, as `path::entry point::input`, with no line number and no route's text. */
    inputs?: readonly string[];
    /** Set when evidence shows that it is no fault: the reason. */
    dismissed?: string;
    /** The line of the comment that hides it, where the checker itself decides that. */
    suppressedAt?: number;
    /** The codes by which a `# noqa` comment names it. */
    noqa?: readonly string[];
    /** What a linter knows of the code behind its message, so that another checker can grade it again. */
    site?: {
        /** Where the code starts on `line` and ends on `endLine`, in UTF-16 units from 0. */
        columns: readonly [number, number];
        /** Whether the linter says that the code fails. */
        isError: boolean;
        /** The oldest Python 3 that the project declares for the file. */
        pythonMinor?: number;
        /** The project's function or class that the linter takes a call to run. */
        callee?: Pick<Step, 'path' | 'line'>;
    };
    model?: ModelClaim;
}
/** Something that was not checked. */
export interface Gap {
    checker: string;
    /** One line: the cause and, where there is one, the fix. */
    reason: string;
    path?: string;
    /**
     * `skipped`: out of scope, and the verdict is left alone.
     * `interrupted`: an outage or a spent quota or budget; the verdict is incomplete, which warns by default.
     * `failed`: a failed checker, a rejected key or an unknown model; incomplete, which fails by default.
     */
    kind: 'skipped' | 'interrupted' | 'failed';
}
export interface Evidence {
    observations: Observation[];
    gaps: Gap[];
}
