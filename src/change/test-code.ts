import type { SourceFile } from '../domain/change.js';

const TEST_PATH = /(^|\/)(tests?|__tests__)\/|(^|\/)conftest\.py$/;
/** Product code and scratch scripts have such names too: `ab_test.py`, `lab_tests/views.py`, `test.py`. */
const TEST_LIKE_PATH =
  /[_-]tests\/|(^|\/)(tests[_-][^/]*|(unit|integration|functional)tests|e2e)\/|(^|[/_])tests?\.py$|(^|\/)test_[^/]*\.py$/;
const TEST_CONTENT = /^[ \t]*(async )?def test|\bTestCase\b|^[ \t]*(from|import) (pytest|unittest)\b/m;

/** Whether a file may hold tests or their helpers, by the naming that pytest, unittest and Django look for. */
export function isTestPath(path: string): boolean {
  return TEST_PATH.test(path) || TEST_LIKE_PATH.test(path);
}

/** The same, but sure enough to spare the file a security finding. */
export function isTestFile({ path, text }: SourceFile): boolean {
  return TEST_PATH.test(path) || (TEST_LIKE_PATH.test(path) && TEST_CONTENT.test(text));
}

/** Files that a framework writes and nobody polishes. */
export function isMigrationPath(path: string): boolean {
  return /(^|\/)(migrations|alembic\/versions)\//.test(path);
}
