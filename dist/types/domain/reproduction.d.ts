import type { Severity } from './severity.js';
/** A test that should pass before the change and fail after it. A review never runs it; `prove` does. */
export interface Reproduction {
    /** The text of a pytest file. */
    test: string;
    /** The folder of the project's tests in which it belongs, so that their fixtures apply. */
    folder?: string;
    /** Absent until `prove` has run it. */
    outcome?: 'proven' | 'disproved' | 'inconclusive';
    /** Why it has that outcome, in one sentence. */
    reason?: string;
    /** The end of what pytest said of the failure, with secrets masked. */
    failure?: string;
    /** The finding's severity before the proof raised it. */
    raisedFrom?: Severity;
}
