import type { Step } from './observation.js';
/** What a change touches. Each list is cut to its most telling items, and `totals` counts them all. */
export interface Impact {
    /** The routes, tasks, commands and hooks that reach the changed code: marked ones first, then the nearest. */
    entryPoints: ReachedEntryPoint[];
    /** Changes to what other code, or the database, relies on. */
    changes: ContractChange[];
    /** The tests that reach the changed code: those that the change edits, then the nearest. */
    tests: NamedPlace[];
    /** The changed functions that no test was seen to reach. */
    untested: NamedPlace[];
    /** The few places that a person should read first. Each note says why. */
    readFirst: Step[];
    totals: {
        entryPoints: number;
        changes: number;
        tests: number;
        untested: number;
    };
    /** The lists whose search stopped at one of its limits, so that there may be more than `totals` says. */
    cutShort?: ('entryPoints' | 'tests')[];
}
export interface NamedPlace {
    /** Qualified within its file: `Cart.total`. */
    name: string;
    path: string;
    line: number;
}
export interface ReachedEntryPoint {
    /** Such as `GET /orders/<id>`. */
    label: string;
    kind: 'route' | 'task' | 'command' | 'hook';
    /** Of its handler. For a removed one, in the base. */
    path: string;
    line: number;
    /** `changed`: its handler, its address or its guards differ. Absent when it only reaches changed code. */
    status?: 'new' | 'changed' | 'removed';
    /** What its access checks require. Empty means that none was found. */
    guards: string[];
    /** What the base required and the head does not. */
    lostGuards?: string[];
    /** Whether it was seen to write to a database or a file. */
    writes: boolean;
    /** The calls from its handler to the nearest changed function, both included. */
    via: NamedPlace[];
}
export interface ContractChange {
    kind: 'api' | 'schema' | 'dependency';
    status: 'new' | 'changed' | 'removed';
    /** The function, class, field or package. */
    name: string;
    /** How it changed, such as `2.1 to 3.0` or `takes a new required parameter, timeout`. */
    detail?: string;
    path: string;
    line: number;
}
