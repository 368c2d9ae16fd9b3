import type { CodeFacts } from '../domain/code-facts.js';

const nothing = (): never[] => [];

/** Stands in when the code was not indexed. */
export const NO_FACTS: CodeFacts = {
  definitions: nothing,
  imports: nothing,
  lookUp: nothing,
  callers: nothing,
  usedOn: nothing,
  relatives: nothing,
  contexts: nothing,
  guards: nothing,
  oldestPython: async () => undefined,
};
