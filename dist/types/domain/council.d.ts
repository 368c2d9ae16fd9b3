/** Configuration of the models. A file in the reviewed repository may set any of it. */
export interface CouncilSettings {
    /**
     * Which model service reviews the code. `auto` is Gemini when its key is set, else none.
     * @default "auto"
     */
    provider: 'auto' | 'none' | 'gemini' | 'openai' | 'anthropic' | 'vertex';
    /** The model's id. Gemini's default is `gemini-flash-latest`. */
    model?: string;
    /**
     * How much the models may read and ask. `quick` makes at most three requests.
     * @default "standard"
     */
    effort: 'quick' | 'standard' | 'thorough';
    /**
     * What the models may spend on one review. The riskiest code goes first, and the rest is listed as not checked.
     * @default {}
     */
    budget: Budget;
    /**
     * Globs of the team's own manuals (Markdown, reStructuredText or text), which specialists search and cite.
     * @default []
     */
    manuals: string[];
    /**
     * Ids of the specialists that never run, such as `style`.
     * @default []
     */
    skipSpecialists: string[];
}
export interface Budget {
    /**
     * Requests in all, retries included.
     * @default 40
     * @minimum 2
     * @asType integer
     */
    requests: number;
    /**
     * Tokens in all, sent and received.
     * @default 1000000
     * @minimum 1000
     * @asType integer
     */
    tokens: number;
    /**
     * Seconds in all.
     * @default 900
     * @exclusiveMinimum 0
     * @maximum 86400
     */
    seconds: number;
    /**
     * Seconds to wait for one reply.
     * @default 180
     * @exclusiveMinimum 0
     * @maximum 86400
     */
    timeout: number;
    /**
     * Requests in flight at once.
     * @default 8
     * @minimum 1
     * @asType integer
     */
    concurrency: number;
    /**
     * Tokens in one request and its reply. Set it to the model's context size where that is smaller.
     * @default 64000
     * @minimum 4000
     * @asType integer
     */
    context: number;
}
/** A specialist that was chosen for a review. */
export interface Seat {
    specialist: string;
    /** Why it was chosen. */
    reason: string;
    /** How many files concern it. */
    files: number;
}
/** What the models did, for the report. */
export interface ModelUse {
    provider: string;
    /** The id that was asked for. */
    model: string;
    /** The versions that answered, now or when a cached reply was made. Empty when none did. */
    versions: string[];
    /** Requests sent, failed ones included. */
    requests: number;
    /** Replies taken from the cache, which cost no request. */
    cached: number;
    /** As the service counted them. Output includes thinking. */
    tokens: {
        input: number;
        output: number;
    };
    /** The specialists that were chosen, and why. */
    seats: Seat[];
    /** Findings dropped because they quoted code that is not there. */
    dropped: number;
}
/** One request, as a dry run shows it. */
export interface Prompt {
    /** A specialist's id, `specialists` when they share a request, `description`, `verifier`, `reproduction` or `recommender`. */
    assessor: string;
    /** The instructions. They end with the JSON Schema of the reply. */
    system: string;
    /** The material to assess, and after it the instructions that are this request's own. */
    user: string;
}
