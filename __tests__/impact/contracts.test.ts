import { expect, test } from '@jest/globals';
import { impactOfDiff } from '../support/impact.js';

const MODELS = 'from django.db import models\nclass Order(models.Model):\n';
const LIBRARY = { 'pyproject.toml': '[project]\nname = "units"\n', 'units/__init__.py': 'from .core import *\n' };
const migration = (step: string): string =>
  `from django.db import migrations, models\nclass Migration(migrations.Migration):\n    dependencies = []\n    operations = [migrations.${step}]\n`.replace(
    /^(?=.)/gm,
    '+',
  );

test.each<[string, Record<string, string>, string[]]>([
  [
    'models, with their migration',
    {
      'shop/models.py': `${MODELS}-    code = models.CharField(max_length=9, null=True)\n+    code = models.CharField(max_length=5)\n+    paid = models.BooleanField()\n-    note = models.TextField()\n+class Line(models.Model):\n+    pass\n`,
      'shop/migrations/0001_paid.py': migration('AddField("order", "paid", models.BooleanField())'),
    },
    [
      'changed Order.code: length 9 to 5, may no longer be null',
      'new Order.paid: BooleanField',
      'removed Order.note',
      'new Line: table',
    ],
  ],
  [
    'a migration alone',
    {
      'shop/models.py': `${MODELS}    pass\n`,
      'shop/migrations/0001_drop.py': migration('RemoveField("order", "note")'),
    },
    ['changed order.note: dropped by a migration'],
  ],
  [
    'a library',
    {
      ...LIBRARY,
      'units/core.py':
        '-def parse(text): ...\n-def convert(value): ...\n+def convert(value, unit): ...\n-def show(value): ...\n+def show(value, digits=2): ...\n-def cut(digits=2): ...\n+def cut(digits=3): ...\n+def scale(value): ...\n+def _helper(): ...\n',
    },
    [
      'removed units.parse',
      'changed units.convert: now requires `unit`',
      'changed units.show: now takes `digits`',
      'changed units.cut: has another default for `digits`: `3`',
      'new units.scale',
    ],
  ],
  [
    'the overloads of a function',
    {
      ...LIBRARY,
      'units/core.py': '+from typing import overload\n+@overload\n+def show(): ...\ndef show(value=1): ...\n',
    },
    [],
  ],
  ['an application', { 'shop/__init__.py': '', 'shop/core.py': '-def parse(text): ...\n+def scale(value): ...\n' }, []],
  [
    'requirements',
    {
      'requirements.txt':
        '-Django==4.2\n+django==5.0  # pinned\n-six\n+celery[redis] >= 5, <6\nboto3==1\n+x @ https://me:secret@example.com/x-1.zip\n',
    },
    ['changed django: 4.2 to 5.0', 'new celery: >=5,<6', 'new x', 'removed six'],
  ],
  [
    'a project and its lock file',
    {
      'poetry.lock':
        '[[package]]\nname = "idna"\n-version = "3.1"\n+version = "3.2"\n[[package]]\nname = "httpx"\n-version = "0.1"\n+version = "0.2"\n',
      'pyproject.toml':
        '[tool.poetry.dependencies]\n-python = "^3.9"\n+python = "^3.10"\n-httpx = "^0.1"\n+httpx = { version = "^0.2" }\n',
    },
    ['changed httpx: ^0.1 to ^0.2', 'changed idna: 3.1 to 3.2'],
  ],
  ['a package that moves to another list', { 'requirements.txt': 'a\n-b==1\n', 'requirements-dev.txt': '+b==1\n' }, []],
  ['a list that no longer parses', { 'pyproject.toml': '[project]\ndependencies = ["a"]\n+[\n' }, []],
])('the contracts of a change to %s', async (_, change, expected) => {
  const { changes } = await impactOfDiff(change);
  expect(changes.map(({ status, name, detail }) => `${status} ${name}${detail ? `: ${detail}` : ''}`)).toEqual(
    expected,
  );
});
