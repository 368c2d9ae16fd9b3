import { expect, test } from '@jest/globals';
import { DIALECTS } from '../../src/checkers/all.js';
import { settingsFrom } from '../../src/config/validate.js';
import type { ImportedResult } from '../../src/domain/imported.js';
import type { Observation } from '../../src/domain/observation.js';
import type { Report } from '../../src/domain/report.js';
import { NO_FACTS } from '../../src/python/no-facts.js';
import { suppressionAdvice } from '../../src/render/finding-commands.js';
import { triage } from '../../src/triage/triage.js';
import { changeOf } from '../support/in-memory.js';

const place = { dimension: 'correctness', path: 'a.py', line: 1, endLine: 1 } as const;
const ours: Observation = {
  ...place,
  checker: 'pylint',
  rule: 'pylint/undefined-variable',
  severity: 'critical',
  message: "Undefined variable 'x'",
  noqa: ['F821'],
};
const theirs: ImportedResult = {
  ...place,
  checker: 'import',
  rule: 'ruff/F821',
  severity: 'high',
  message: 'Undefined name `x`',
};

function findingsOf(
  files: Record<string, string>,
  observations: Observation[],
  imported: ImportedResult[],
  { rules = {}, isOld = false } = {},
) {
  const change = changeOf(files, { 'a.py': 'print(x)\n' });
  const side = { gaps: [], facts: NO_FACTS };
  const head = { ...side, observations, snapshot: change.head };
  const base = { ...side, observations: isOld ? observations : [], snapshot: change.base! };
  return triage({ change, head, base, imported, gate: settingsFrom({ rules }), dialects: DIALECTS, mask: String });
}

const CODE = 'print(x, y)\n';
test.each<[string, string, Partial<Observation>, Partial<ImportedResult>, object, string[]]>([
  ['a milder result lowers nothing', CODE, {}, {}, {}, ['new critical 2']],
  ['nor does a setting for the tool', CODE, {}, {}, { rules: { 'ruff/*': 'info' } }, ['new critical 2']],
  [
    'a raised rule raises ours',
    CODE,
    { severity: 'medium' },
    {},
    { rules: { 'ruff/F821': 'critical' } },
    ['new critical 2'],
  ],
  [
    "the tool's suppression hides only its own",
    CODE,
    {},
    { dismissed: 'So.' },
    {},
    ['new critical 1', 'dismissed high 1'],
  ],
  [
    'as does a comment for its rule',
    'print(x)  # code-broker: ignore[ruff/F821]\n',
    {},
    {},
    {},
    ['new critical 1', 'dismissed high 1'],
  ],
  [
    'a comment for our rule hides both',
    'print(x)  # code-broker: ignore[undefined-variable]\n',
    {},
    {},
    {},
    ['dismissed critical 2'],
  ],
  ['another name is another fault', CODE, {}, { message: 'Undefined name `y`' }, {}, ['new critical 1', 'new high 1']],
  ['what our base had is not new on an edited line', CODE, {}, {}, { isOld: true }, ['existing critical 2']],
  ['unless the tool says so', CODE, {}, { isStatedNew: true }, { isOld: true }, ['new high 1', 'existing critical 1']],
])('%s', async (_, code, own, other, options, expected) => {
  const findings = await findingsOf({ 'a.py': code }, [{ ...ours, ...own }], [{ ...theirs, ...other }], options);
  expect(findings.map(({ status, severity, sources }) => `${status} ${severity} ${sources.length}`)).toEqual(expected);
});

const REPORT = { gate: settingsFrom(), scope: { kind: 'target' } } as unknown as Report;

// `HERE` is the result's line, and the number is the line above which the comment belongs.
test.each<[string, string, string, number]>([
  ['a.js', 'let a;\nHERE();\n', '// ', 2],
  ['a.ts', 'let a;\nconst b = `\n${HERE}\n`;\n', '// ', 2],
  ['a.js', 'let a;\n// eslint-disable-next-line x\nHERE();\n', '// ', 2],
  ['a.tsx', 'return (\n  <ul>\n    {a.map((b) => (\n      <li />\n    ))}\n    <HERE />\n  </ul>\n);\n', '// ', 2],
  ['a.go', "// It's so.\nq := `a\nHERE`\n", '// ', 2],
  ['a.c', 'int a;\n#define B \\\n  HERE\n', '// ', 2],
  ['a.css', 'a {\n  HERE: 0;\n}\n', '/* ', 2],
  ['a.sql', "SELECT 1;\nSELECT 'a\nHERE';\n", '-- ', 2],
  ['a.yml', 'a: 1\nrun: |\n  b\n  HERE\n', '# ', 2],
  ['Dockerfile', 'FROM a\nRUN b \\\n  HERE\n', '# ', 2],
])('the advice works in %s: %j', async (path, text, marker, above) => {
  const review = async (code: string) => {
    const line = code.split('\n').findIndex((each) => each.includes('HERE')) + 1;
    return (await findingsOf({ [path]: code }, [], [{ ...theirs, path, line, endLine: line }]))[0]!;
  };
  const before = await review(text);
  const advice = suppressionAdvice(REPORT, before)!;
  expect([advice.text.startsWith(marker), advice.where]).toEqual([true, `on a line of its own above line ${above}`]);
  const after = await review(
    text
      .split('\n')
      .toSpliced(above - 1, 0, advice.text)
      .join('\n'),
  );
  expect(after).toMatchObject({ status: 'dismissed', suppression: { added: true }, fingerprint: before.fingerprint });
});

test('a file without comments is given a setting', async () => {
  const [finding] = await findingsOf({ 'a.json': '{}\n' }, [], [{ ...theirs, path: 'a.json' }]);
  expect(suppressionAdvice(REPORT, finding!)!.text).toBe('{ match: ["/a.json"], rules: { "ruff/F821": "off" } }');
});

test.each([
  ['/* eslint-disable */', true],
  ['/* eslint-disable no-alert, no-undef -- globals of the page */', true],
  ['// checkov:skip=no-undef: it is meant', true],
  ['/* eslint-disable no-undef-init */', undefined],
  ['// eslint-disable-next-line no-undef', undefined],
  ['// we disable the button here', undefined],
])('a result that %s may suppress from far above', async (comment, added) => {
  const result = { ...theirs, rule: 'eslint/no-undef', path: 'a.js', line: 5, endLine: 5 };
  const [finding] = await findingsOf(
    { 'a.js': `${comment}\nlet a;\nlet b;\n\nx();\n` },
    [],
    [{ ...result, dismissed: 'It is suppressed in ESLint.', isSuppressedInSource: true }],
  );
  expect([finding!.status, finding!.suppression?.added]).toEqual(['dismissed', added]);
});
