// What a test gets for `@jest/globals`. The sandbox's own `expect` would not know this side's `String` or `Error`.
export { expect } from 'expect';
export const { afterAll, afterEach, beforeAll, beforeEach, describe, jest, test } = globalThis.jestGlobals;
