import type { Step } from './observation.js';

/** The lines that define a name. */
export interface Span {
  readonly kind: 'function' | 'class' | 'variable';
  /** Qualified within its file: `Cart.total`. */
  readonly name: string;
  readonly path: string;
  /** The first line, decorators included. */
  readonly line: number;
  readonly endLine: number;
}

export interface Definition extends Span {
  readonly kind: 'function' | 'class';
}

export interface ContextFact {
  /** Such as `GET /orders/<id>`, `save hook`, `task that retries`. */
  readonly label: string;
  /** Stated by a person and not derived from the wiring. */
  readonly stated: boolean;
  /** Whether a request from outside starts it. */
  readonly remote: boolean;
  /** From the entry point to the function. */
  readonly chain: readonly Step[];
}

/** What the code index knows about one snapshot, for the stages that come after it. */
export interface CodeFacts {
  /** In source order, an enclosing definition before those inside it. */
  definitions(path: string): readonly Definition[];
  /** Absolute dotted names of what a file imports, such as `django.db.transaction`. */
  imports(path: string): readonly string[];
  /** Definitions with this plain or dotted name, anywhere in the project. */
  lookUp(name: string): readonly Definition[];
  /** The calls that reach a definition; each note names the caller. */
  callers(definition: Definition): readonly Step[];
  /** The project's functions, classes, globals and attributes that these lines of a file use. */
  usedOn(path: string, lines: ReadonlySet<number>): readonly Span[];
  /** The method that this one overrides and those that override it, or a class's subclasses. It may miss some. */
  relatives(definition: Definition): readonly Definition[];
  /** When it runs. Empty means unknown. */
  contexts(definition: Definition): readonly ContextFact[];
  /** For the handler of a route, its access checks; each note says what one requires. Empty means that none was found. */
  guards(definition: Definition): readonly Step[];
  /** The oldest Python 3 that the project declares for a file: 12 for 3.12. */
  oldestPython(path: string): Promise<number | undefined>;
}
