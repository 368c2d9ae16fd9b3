import { readdirSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { BROKEN, CLEAN } from '../support/python.js';
import { folder, notable, reviewChange, reviewFiles } from '../support/repo.js';

// What Pylint can be tricked into importing depends on what it has loaded, so here it starts as it does for users.
delete process.env.XDG_WARM_LINTERS;

const rules = (report: Awaited<ReturnType<typeof reviewFiles>>) =>
  report.findings.map(({ path, rule }) => `${path} ${rule}`);

test('the nearest configuration applies, and imports resolve in a src layout', async () => {
  const report = await reviewFiles({
    'pyproject.toml': '[tool.pylint.format]\nmax-line-length = 20\n',
    'svc/.pylintrc': '[MESSAGES CONTROL]\ndisable=unused-import,\n  missing-module-docstring\n',
    'svc/pyproject.toml': '[project]\nname = "svc"\n',
    'svc/src/shop/__init__.py': '',
    'svc/src/shop/sums.py': CLEAN,
    'svc/tests/test_sums.py': 'import os\nfrom shop.sums import add\n\nadd(1)\n',
    'top.py': '"""A line that is longer than twenty."""\nimport os\n',
  });
  expect(rules(report)).toEqual([
    expect.stringMatching(/^svc\/tests\/test_sums.py (pylint\/no-value-for-parameter|broken-call)$/),
    'top.py pylint/line-too-long',
    'top.py pylint/unused-import',
  ]);
});

test("each linter's ignore lists and skipped tests are honoured", async () => {
  const risky = '"""Risky."""\nimport pickle\n\n\ndef load(data):\n    """Loads."""\n    return pickle.loads(data)\n';
  const report = await reviewFiles({
    'setup.cfg': '[pylint.main]\nignore = old\n',
    'old/deep/a.py': BROKEN,
    'ini/.bandit': '[bandit]\nskips: B301,B101\n',
    'ini/a.py': risky,
    'toml/pyproject.toml': '[tool.bandit]\nexclude_dirs = ["tools"]\n',
    'toml/tools/a.py': risky,
    'toml/a.py': risky,
  });
  expect(rules(report)).toEqual(['toml/a.py bandit/B301']);
  expect(report.notChecked.flatMap(({ checker, path }) => (path?.endsWith('.py') ? `${checker} ${path}` : []))).toEqual(
    ['pylint old/deep/a.py', 'bandit toml/tools/a.py'],
  );
  expect(report.verdict).toBe('comment');
});

test('nothing in the repository runs', async () => {
  const markers = folder();
  const mark = (name: string) => `open(${JSON.stringify(`${markers}/${name}`)}, "w").close()`;
  const modules = [
    'pylint',
    'bandit',
    'json',
    'astroid',
    'isort',
    'plugin',
    'reporter',
    'sitecustomize',
    'certainty',
    'enchant',
    'stringprep',
    'unicodedata',
  ];
  const report = await reviewFiles({
    ...Object.fromEntries(modules.map((name) => [`${name}.py`, `${mark(name)}\n`])),
    '.pylintrc': [
      '[MAIN]',
      ...[`init-hook=${mark('hook')}`, `init-hoo=${mark('abbreviated')}`, `evaluation=${mark('evaluation')}`],
      ...[
        'load-plugins=plugin',
        'output-format=reporter.Reporter',
        'extension-pkg-allow-list=plugin',
        'unsafe-load-any-extension=yes',
      ],
      ...[`output=${markers}/output`, `import-graph=${markers}/graph.gv`, 'reports=yes'],
    ].join('\n'),
    'app.py': `# coding: gbk\nimport json, plugin\n${BROKEN}`,
  });
  expect(notable(report)).toContain('app.py:8 critical pylint/undefined-variable');
  expect(readdirSync(markers)).toEqual([]);
});

test('plugins that are not loaded get one notice, and their messages no findings', async () => {
  const files = {
    '.pylintrc':
      '[MAIN]\nload-plugins=pylint_django,pylint.extensions.no_self_use\ndisable=model-no-explicit-unicode,W5102\n',
    'a.py':
      '"""A."""\n# pylint: disable=imported-auth-user\nclass Cart:\n    """Cart."""\n    def one(self):\n        """One."""\n        return 1\n',
    'b/b.py': CLEAN,
  };
  const report = await reviewFiles(files);
  expect(report.findings).toEqual([]);
  expect(report.notices).toEqual([expect.stringMatching(/\.pylintrc.*pylint_django/)]);
  expect(rules(await reviewFiles(files, { pylintPlugins: ['pylint.extensions.no_self_use'] }))).toEqual([
    'a.py pylint/no-self-use',
  ]);
});

test('a value that Pylint rejects costs only that option', async () => {
  const report = await reviewFiles({
    '.pylintrc': '[MAIN]\nmax-line-length=wide\ndisable=missing-module-docstring\n',
    'a.py': 'print(1)\n',
  });
  expect(report).toMatchObject({
    verdict: 'approve',
    findings: [],
    notices: [expect.stringContaining('max-line-length')],
  });
});

test("a change cannot switch a linter's message off for itself", async () => {
  const report = await reviewChange(
    { 'app.py': CLEAN },
    { 'app.py': BROKEN, 'pyproject.toml': '[tool.pylint.main]\ndisable = ["all"]\n' },
  );
  expect(report.verdict).toBe('block');
  expect(report.notices).toEqual([expect.stringContaining("linters' settings in `pyproject.toml`")]);
});

test.each([
  ['disable=all\nenable=unused-import', ['app.py:1 high pylint/undefined-variable']],
  ['disable=all\nenable=E0602', ['app.py:1 critical pylint/undefined-variable']],
  ['disable=all,E0602', []],
])('with %j, an undefined name gives %j', async (settings, expected) => {
  const report = await reviewFiles({ pylintrc: `[MESSAGES CONTROL]\n${settings}\n`, 'app.py': 'print(absent)\n' });
  expect(notable(report)).toEqual(expected);
});
