/**
 * `transient`: tried again. `too-large`: the prompt is split. `quota`: nothing more is sent, and the review is
 * incomplete. `rejected`: a wrong key, model or address; nothing more is sent, and the review fails.
 */
export type ProviderFault = 'transient' | 'too-large' | 'quota' | 'rejected';
export declare class ProviderError extends Error {
    readonly fault: ProviderFault;
    /** How long the service asked to be left alone. */
    readonly retryAfterSeconds?: number | undefined;
    readonly name = "ProviderError";
    constructor(fault: ProviderFault, message: string, 
    /** How long the service asked to be left alone. */
    retryAfterSeconds?: number | undefined);
}
/** The service is busy. Time mends that, so the request is tried again for as long as the budget allows. */
export declare class Overloaded extends ProviderError {
    constructor(message: string, retryAfterSeconds?: number);
}
export declare class UnknownModel extends ProviderError {
    constructor(message: string);
}
