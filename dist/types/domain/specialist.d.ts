import type { Citation } from './observation.js';
import type { Dimension, Severity } from './severity.js';
/** One member of the council. It is data: `schemas/specialist.schema.json` describes the same thing as a file. */
export interface Specialist extends HouseRules {
    /** What it looks for. */
    role: string;
    /** What it leaves to others. */
    limits: string;
    /** The score that its findings count toward. */
    dimension: Dimension;
    /** It reviews each file where any of these holds. Without them, every file whose code changes. */
    when?: Trigger[];
    /** Whether it reads test files too. */
    tests?: boolean;
}
/** Additions to the specialist that has this id. */
export interface HouseRules {
    id: string;
    rules: SpecialistRule[];
    notes?: ReferenceNote[];
    doNotFlag?: string[];
}
export interface SpecialistRule {
    id: string;
    text: string;
    /** The worst severity of a finding that cites it. */
    ceiling: Severity;
    /** Makes it a security rule. A finding may name a more exact weakness. */
    cwe?: number;
    citation: Citation;
}
/** Background to a rule, sent only when the code uses what it is about. */
export interface ReferenceNote extends Uses {
    id: string;
    /** The rule that it explains, whose ceiling it shares. */
    rule: string;
    text: string;
    citation: Citation;
}
/** Each list that is given must have a match. */
export interface Uses {
    /** Modules that the file imports, with their submodules. */
    imports?: string[];
    /** Lower-case words in the changed code or its functions. `is_admin` holds `admin`; `auth*` matches `authorize`. */
    words?: string[];
    /** Such words on the changed lines themselves. */
    edits?: string[];
}
/** Holds when all of its conditions do. */
export interface Trigger extends Uses {
    /** For the report: a phrase such as `a migration changes`. */
    reason: string;
    /** What must change. `prose` is comments and docstrings, and `signatures` is `def` and `class` lines. Default: `code`. */
    changes?: 'code' | 'prose' | 'signatures' | 'imports';
    /** The fewest lines that the change must add to the file. `effort: thorough` ignores it. */
    lines?: number;
    /** Globs, one of which the file must match. A file that is not Python is read only where they name it. */
    paths?: string[];
    /** The index knows an entry point, such as a route or a task, that reaches the changed code. `by-request`: a route does. */
    reachable?: true | 'by-request';
    /** A deterministic checker has a finding of this dimension in the changed code. */
    findings?: Dimension;
}
