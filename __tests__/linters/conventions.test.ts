import { beforeAll, expect, test } from '@jest/globals';
import type { Report } from '../../src/index.js';
import { reviewChange, reviewFiles } from '../support/repo.js';

const META = 'class Meta(type):\n    def add(cls, name):\n        pass\n    def fill(cls):\n        ';
const IN_LOOP = 'def f(rows, later):\n    for row in rows:\n        def show():\n            return row\n        ';
const CACHED = 'import functools\n@functools.lru_cache(maxsize=1)\ndef f(a, b):\n    return a + b\n';

/** A rule, what it should make of the code, and the code; the file's name where that matters. */
const CASES: [rule: string, severity: string | undefined, code: string, name?: string][] = [
  ['undefined-variable', undefined, 'try:\n    nowhere\nexcept:\n    print("raised")'],
  ['undefined-variable', 'critical', 'try:\n    print(nowhere)\nexcept Exception:\n    pass'],
  ['undefined-variable', 'critical', 'try:\n    nowhere\nexcept OSError:\n    pass'],
  ['used-before-assignment', undefined, 'OLD = open\ndef open(name):\n    return OLD(name)'],
  ['used-before-assignment', undefined, 'from datetime import date\nclass A:\n    date: date\n    kind = date'],
  ['used-before-assignment', 'critical', 'def f():\n    print(list)\n    list = []'],
  [
    'used-before-assignment',
    'low',
    'def f(a, c):\n    if c:\n        if a:\n            b = 1\n    if a and c:\n        print(b)',
  ],
  ['no-value-for-parameter', undefined, 'class A:\n    def copy(self):\n        return self.__new__(A)'],
  ['no-value-for-parameter', undefined, `${META}cls.add("a")`],
  ['no-value-for-parameter', undefined, `${CACHED}f.cache_info()`],
  [
    'isinstance-second-argument-not-valid-type',
    undefined,
    `${META}return isinstance(1, cls.kinds)\n    @property\n    def kinds(cls):\n        return (int, str)`,
  ],
  ['isinstance-second-argument-not-valid-type', 'high', `${META}return isinstance(cls, "int")`],
  ['function-redefined', undefined, 'from json import JSONDecoder\nclass JSONDecoder:\n    backend = JSONDecoder'],
  [
    'function-redefined',
    undefined,
    'from json import loads\ndef loads(\n    text, real=loads\n):\n    return real(text)',
  ],
  ['function-redefined', 'high', 'from json import loads\ndef loads(text):\n    return loads(text)'],
  ['no-method-argument', 'low', 'class A:\n    def make():\n        return 1\nA.make()'],
  ['no-method-argument', 'low', 'class A:\n    def one():\n        return 1\n    def two():\n        return 2'],
  [
    'no-method-argument',
    'high',
    'class A:\n    def make():\n        return 1\n    def run(self):\n        self.make()',
  ],
  ['class-variable-slots-conflict', undefined, 'class A:\n    __slots__ = ("__qualname__",)'],
  ['invalid-repr-returned', undefined, 'class A:\n    name = None\n    def __repr__(self):\n        return self.name'],
  ['invalid-repr-returned', 'medium', 'class A:\n    def __repr__(self):\n        return 1'],
  ['dangerous-default-value', 'low', 'def f(names=["a", "b"]):\n    one, two = names\n    return one + two'],
  ['dangerous-default-value', 'low', 'def f(items=[]):\n    items = list(items)\n    items.append(1)'],
  ['trailing-comma-tuple', undefined, 'def f(a):\n    yield "a", a, None,'],
  ['trailing-comma-tuple', 'medium', 'A = max(1, 2),'],
  ['trailing-comma-tuple', 'medium', 'A = "one, two",'],
  ['useless-else-on-loop', 'low', 'def f(rows):\n    for row in rows:\n        print(row)\n    else:\n        print()'],
  ['singleton-comparison', undefined, 'def f(q, t, d):\n    return q.filter(t.a == None), d[d.b == True]'],
  ['singleton-comparison', 'low', 'def f(a):\n    print(a == None)'],
  ['invalid-name', undefined, 'import numpy\ndef fit(X_train, T):\n    dW = numpy.dot(X_train, T)\n    return dW'],
  ['invalid-name', 'low', 'import numpy\ndef fit(trainRows):\n    return numpy.sum(trainRows)'],
  ['invalid-name', 'low', 'def fit(X):\n    return X'],
  ['invalid-name', undefined, 'project = "Shop"', 'conf.py'],
  ['missing-class-docstring', undefined, 'class A:\n    """A."""\n    class Meta:\n        pass'],
  ['unused-argument', undefined, 'import signal\ndef stop(number, frame):\n    print()\nsignal.signal(2, stop)'],
  ['unused-argument', undefined, 'class A:\n    def __html__(self, options):\n        return "a"'],
  ['unused-argument', undefined, 'import events\n@events.on("a")\ndef heard(event):\n    print()'],
  ['unused-argument', undefined, 'def view(request):\n    return 1'],
  ['unused-argument', 'low', 'def total(rows, tax):\n    return sum(rows)'],
  [
    'unused-import',
    undefined,
    'from hypothesis.strategies import DrawFn, composite\n@composite\ndef f(draw: DrawFn):\n    return draw(1)',
  ],
  ['protected-access', undefined, 'class A:\n    _size = 1\n    def add(self, other):\n        return other._size'],
  ['protected-access', undefined, 'def f(model):\n    return model._meta'],
  ['protected-access', undefined, 'from shop import helpers\nhelpers._tidy()', 'shop/uses.py'],
  ['protected-access', 'low', 'import os\nos._exit(1)\nprint(os._Environ)'],
  [
    'arguments-differ',
    undefined,
    'class A:\n    def fit(self, *args, **kwargs):\n        pass\nclass B(A):\n    def fit(self, rows):\n        pass',
  ],
  ['redefined-outer-name', undefined, 'def f(text):\n    return text\nif __name__ == "__main__":\n    text = f("a")'],
  ['redefined-outer-name', 'low', 'text = "a"\ndef f(text):\n    return text'],
  ['reimported', undefined, 'import sys\nif __name__ == "__main__":\n    import sys'],
  [
    'import-outside-toplevel',
    undefined,
    'from django.apps import AppConfig\nclass A(AppConfig):\n    def ready(self):\n        import hooks',
  ],
  [
    'import-outside-toplevel',
    undefined,
    'def f():\n    try:\n        import yaml\n    except ImportError:\n        pass',
  ],
  ['import-outside-toplevel', undefined, 'def f():\n    from shop import orders', 'shop/users.py'],
  ['import-outside-toplevel', 'low', 'def f():\n    from shop import helpers', 'shop/carts.py'],
  ['wrong-import-position', undefined, 'import typing\nif typing.TYPE_CHECKING:\n    import io\nimport os'],
  ['wrong-import-position', 'low', 'import sys\nif sys.argv:\n    print()\nimport os'],
  ['wrong-import-position', undefined, 'APP = 1\nfrom shop import orders', 'shop/app.py'],
  ['ungrouped-imports', undefined, 'import os\nimport re\nif __name__ == "__main__":\n    from os import path'],
  ['unused-import', undefined, 'from fixtures import client\ndef test_home(client):\n    assert client'],
  ['unused-import', 'low', 'from fixtures import client\ndef home(client):\n    return client'],
  ['unnecessary-lambda', undefined, 'from flask import request\nREAD = [lambda: request.get_json()]'],
  ['unnecessary-lambda', 'low', 'import os\nREAD = [lambda: os.getcwd()]'],
  ['cell-var-from-loop', undefined, `${IN_LOOP}print(show())`],
  ['cell-var-from-loop', 'low', `${IN_LOOP}later.append(show)`],
  ['cell-var-from-loop', 'low', `${IN_LOOP}later.append(lambda: [show()])`],
  ['unused-argument', undefined, 'class A:\n    def accepts(self, child):\n        return True'],
  ['raise-missing-from', undefined, 'try:\n    import yaml\nexcept ImportError:\n    raise SystemExit(1)'],
  ['raise-missing-from', 'low', 'try:\n    import yaml\nexcept ImportError:\n    raise ValueError(1)'],
  ['unidiomatic-typecheck', undefined, 'def f(a):\n    return type(a) is int'],
  ['comparison-with-callable', undefined, 'def f(a):\n    return a == f'],
  ['B102', undefined, 'with open("shop/version.py") as file:\n    exec(file.read())', 'setup.py'],
  ['B102', 'medium', 'import base64, payload\nexec(base64.b64decode(payload.TEXT))', 'plugin/setup.py'],
  ['B105', undefined, 'class TestingConfig:\n    SECRET_KEY = "abcdefgh"'],
  ['B105', 'medium', 'class Account:\n    PASSWORD = "abcdefgh"'],
  ['B201', 'medium', 'import flask\nfrom made import app\napp.run(debug=True, host="127.0.0.1")'],
  ['B201', 'high', 'import flask\nfrom made import app\napp.run(debug=True, host="0.0.0.0")'],
  ['B602', undefined, 'import subprocess, sys\nsubprocess.run(f"{sys.executable} -V", shell=True)'],
];
const pathOf = (i: number, name?: string): string => name ?? `case${i}.py`;

let report: Report;
beforeAll(async () => {
  const files = Object.fromEntries(CASES.map(([, , code, name], i) => [pathOf(i, name), `${code}\n`]));
  report = await reviewFiles({
    ...files,
    'shop/__init__.py': '',
    'shop/orders.py': 'from shop import app, users\n',
    'shop/helpers.py': 'def _tidy():\n    pass\n',
  });
});

test.each(CASES.map(([rule, severity, code, name], i) => [rule, severity, code, pathOf(i, name)] as const))(
  '%s is %s for %j',
  (rule, severity, _, path) => {
    const found = report.findings.find(
      (one) => one.path === path && one.status === 'new' && one.rule.endsWith(`/${rule}`),
    );
    expect(found?.severity).toBe(severity);
    expect(report.notChecked.filter((gap) => gap.path === path)).toEqual([]);
  },
);

const STYLED = `"""App."""\nprint("${'a'.repeat(101)}")\nprint("${'a'.repeat(131)}")\nimport os\nprint(os, absent)\n`;
const summary = ({ findings }: Report) => findings.map(({ line, message }) => `${line} ${message.slice(0, 23)}`).sort();

test.each([
  { 'pyproject.toml': '[tool.black]\nline-length = 120\n[tool.ruff.lint]\nignore = [\n  "E4",\n  "F821",\n]\n' },
  { 'ruff.toml': 'line-length = 120\nlint.extend-ignore = ["E402"]\n' },
  {
    'setup.cfg': '[flake8]\r\nignore =\r\n  # not E501\r\n  W503,\r\n  E402\r\n[other]\r\nignore = E501\r\n',
    '.pre-commit-config.yaml': 'repos:\n- hooks:\n  - args: ["--line-length", "120"]\n',
  },
])("low findings follow the settings of the project's other style tools: %j", async (settings) => {
  const expected = ['3 Line too long (140/120)', "5 Undefined variable 'abs"];
  expect(summary(await reviewFiles({ ...settings, 'app.py': STYLED }))).toEqual(expected);
});

test('a change cannot set the house style for its own review', async () => {
  const after = { '.flake8': '[flake8]\nignore = E\n', 'app.py': STYLED };
  expect(summary(await reviewChange({ 'README.md': '' }, after))).toContain('2 Line too long (110/100)');
});
