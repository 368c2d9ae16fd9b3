/** The report's formats, each with the suffix of its files. */
export declare const SUFFIXES: {
    readonly text: ".txt";
    readonly json: ".json";
    readonly markdown: ".md";
    readonly html: ".html";
    readonly sarif: ".sarif";
    readonly gitlab: ".gitlab.json";
};
export type Format = keyof typeof SUFFIXES;
export declare const FORMATS: readonly Format[];
