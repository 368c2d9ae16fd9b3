import type { Prompt } from './council.js';
export interface ModelRequest extends Prompt {
    /** The JSON Schema that the reply must fit. */
    schema: Record<string, unknown>;
    /** How many leading characters of `user` other requests have too, after the same `system`. They are worth caching. */
    shared?: number;
    /** Aborted when the reply is no longer wanted. */
    signal: AbortSignal;
}
export interface ModelReply {
    /** JSON text. */
    text: string;
    /** Why the model stopped early, if it did. Such a reply is counted and never read. */
    unfinished?: 'cut-off' | 'refused';
    /** The version of the model that answered. */
    version?: string;
    tokens?: {
        input: number;
        output: number;
    };
}
/** A model service. Retries, timeouts, budgets, caching and validation are done around it. */
export interface Provider {
    readonly name: string;
    readonly model: string;
    /** Makes one attempt. Any error other than a `ProviderError` is taken as `transient`. */
    complete(request: ModelRequest): Promise<ModelReply>;
}
/** The providers that are built in, by the names that `--provider` takes. */
export declare const SERVICES: readonly ["gemini", "openai", "anthropic", "vertex"];
