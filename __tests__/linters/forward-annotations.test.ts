import { expect, test } from '@jest/globals';
import { notable, reviewFiles } from '../support/repo.js';

const FORWARD = 'class Node:\n    after: Node\n';

test('an annotation that needs Python 3.14 blocks in the product, and not in its tests', async () => {
  const report = await reviewFiles({
    'pyproject.toml': '[project]\nrequires-python = ">=3.10"\n',
    'node.py': FORWARD,
    'tests/test_node.py': `${FORWARD}    before: Absent\n`,
  });
  expect(notable(report).sort()).toEqual([
    'node.py:2 critical pylint/undefined-variable',
    'tests/test_node.py:2 medium pylint/undefined-variable',
    'tests/test_node.py:3 critical pylint/undefined-variable',
  ]);
});
