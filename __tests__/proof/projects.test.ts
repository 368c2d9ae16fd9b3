import { readdirSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import type { Provable } from '../../src/gate/proofs.js';
import { testFolderOf } from '../../src/proof/layout.js';
import { claim, Regression, RIGHT, TEST, testWithPytest, venv } from './support.js';

const PROVEN = { outcome: 'proven' };
const IGNORED = '*.egg-info/\nbuild/\n_version.py\n';
const project = (settings = '') => ({
  '.gitignore': IGNORED,
  'pyproject.toml': `[project]\nname = "shop"\nversion = "1"\n${settings}`,
});

testWithPytest(
  'an editable src/ layout, with a generated module and a .venv that git does not ignore, in a subprocess too',
  async () => {
    const init = 'from shop._version import VERSION\n';
    const repo = new Regression({ ...project(), 'src/shop/__init__.py': init }, {}, 'src/');
    repo.write({ 'src/shop/_version.py': 'VERSION = 1\n' });
    const { python, packages, install } = venv({ dir: join(repo.dir, '.venv') });
    install('--editable', repo.dir);
    writeFileSync(join(packages, 'dependency.py'), '');
    const inSubprocess = `import dependency, subprocess, sys
def test_it():
    code = "from shop.carts import total; print(total(0))"
    assert subprocess.check_output([sys.executable, "-c", code], cwd="/", text=True) == "0\\n"
`;
    expect(await repo.run(inSubprocess, python)).toMatchObject(PROVEN);
    expect(readdirSync(join(repo.dir, 'src/shop')).sort()).toEqual(['__init__.py', '_version.py', 'carts.py']);
  },
);

testWithPytest('an editable install by import hook, which gives a folder another name', async () => {
  const mapped = '[tool.setuptools]\npackages = ["store"]\npackage-dir = {store = "code/shop"}\n';
  const repo = new Regression(project(mapped), { 'code/shop/new.py': '' }, 'code/');
  const { python, packages, install } = venv();
  install('--editable', repo.dir);
  expect(readdirSync(packages).join()).toContain('_finder.py');
  const text = TEST.replace('shop', 'store');
  expect(await repo.run(text, python)).toMatchObject(PROVEN);
  expect((await repo.run(`import store.new\n${text}`, python)).reason).toContain('collected on the base');
});

testWithPytest('a lib/ layout that is installed as a copy, with a module that only the build makes', async () => {
  const found = '[tool.setuptools.packages.find]\nwhere = ["lib"]\n';
  const repo = new Regression({ ...project(found), 'lib/shop/__init__.py': 'import shop.built\n' }, {}, 'lib/');
  const { python, packages, install } = venv();
  install(repo.dir);
  writeFileSync(join(packages, 'shop/built.py'), '');
  expect(await repo.run(TEST, python)).toMatchObject(PROVEN);

  // An install that is loaded before anything can steer it has the head on both sides.
  writeFileSync(join(packages, 'early.pth'), 'import shop.carts\n');
  expect(await repo.run(TEST.replace('== 0', '== 490'), python)).toMatchObject({
    outcome: 'inconclusive',
    reason: expect.stringMatching(/site-packages\/shop\/carts.py` in place of the code under test/),
  });
});

testWithPytest("the project's fixtures and settings apply, but not those that would spoil the run", async () => {
  const repo = new Regression({
    'pytest.ini': `[pytest]
addopts = -x -n 2 --cov=shop --cov-fail-under=100 -m unit --strict-markers --doctest-modules -p plugin -p no:cacheprovider --strict-config tests/unit
python_functions = should_*
pythonpath = tools
markers = unit
`,
    'tools/plugin.py': 'import pytest\n\n@pytest.fixture\ndef nothing():\n    return 0\n',
    'tests/unit/conftest.py': 'import pytest\n\n@pytest.fixture\ndef empty(nothing):\n    return nothing\n',
    'tests/unit/test_carts.py': 'def should_fail():\n    assert False\n',
    'tests/test_other.py': '',
  });
  const text = TEST.replace('cart()', 'cart(empty, tmp_path, capsys)').replace('total(0)', 'total(empty)');
  const { outcome, failure } = await repo.run(text);
  expect([outcome, failure]).toEqual(['proven', expect.stringMatching(/^tests\/unit\/test_code_broker_proof.py/)]);
});

testWithPytest('a Django project in a subfolder, which names its settings only in manage.py', async () => {
  const models = (filter: string) => `from django.db import models
class Item(models.Model):
    sold = models.BooleanField()
def on_sale():
    return Item.objects.${filter}.count()
`;
  const repo = new Regression(
    {
      'web/manage.py': 'import os\nos.environ.setdefault("DJANGO_SETTINGS_MODULE", "settings")\n',
      'web/settings.py':
        'INSTALLED_APPS = ["shop"]\nDATABASES = {"default": {"ENGINE": "django.db.backends.sqlite3"}}\n',
      'web/shop/models.py': models('filter(sold=False)'),
      'web/shop/tests.py': '',
    },
    { 'web/shop/models.py': models('all()') },
    'web/',
  );
  const text = `from django.test import TestCase
from shop.models import Item, on_sale
class Stock(TestCase):
    def test_sold_items_are_not_on_sale(self):
        Item.objects.create(sold=True)
        self.assertEqual(on_sale(), 0)
`;
  expect(await repo.run(text)).toMatchObject({ ...PROVEN, failure: expect.stringContaining('1 != 0') });
});

testWithPytest('links, executable files and a test saved with a BOM and CRLF', async () => {
  const repo = new Regression({ 'run.sh': '#!/bin/sh\n', 'shop/real.py': RIGHT });
  repo.git('update-index', '--chmod=+x', 'run.sh');
  const link = repo.write({ target: 'real.py' }).git('hash-object', '-w', 'target');
  repo.git('update-index', '--add', '--cacheinfo', `120000,${link},shop/linked.py`);
  repo.git('commit', '--quiet', '--message=modes');
  renameSync(join(repo.dir, 'run.sh'), join(repo.dir, 'moved.sh'));
  const text = '\ufeffimport os, shop.linked\r\ndef test_it():\r\n    assert os.access("run.sh", os.X_OK)\r\n';
  const proved = await repo.prove(repo.report([claim(text)], { head: repo.git('rev-parse', 'HEAD') }));
  expect(proved.findings[0]!.reproduction).toMatchObject({ outcome: 'disproved' });
});

test.each([
  ['src/shop/carts.py', undefined, 'tests/unit'],
  ['src/shop/billing/tax.py', undefined, 'tests/billing'],
  ['src/shop/other.py', undefined, 'tests'],
  ['services/mail/mail/send.py', undefined, 'services/mail/tests'],
  ['services/untested/app.py', undefined, 'services/untested'],
  ['src/shop/carts.py', './tests/billing/', 'tests/billing'],
  ['src/shop/carts.py', '.', ''],
  ['src/shop/carts.py', 'no/such/folder', 'tests/unit'],
])('the test for %s with the folder %s goes in "%s"', (path, folder, expected) => {
  const paths = `pyproject.toml tests/conftest.py tests/test_app.py tests/unit/test_carts.py tests/billing/test_vat.py
    scripts/load_test.py services/mail/setup.py services/mail/tests/test_carts.py services/untested/setup.py`;
  const tree = new Map(paths.split(/\s+/).map((name) => [name, { kind: 'file' as const }]));
  expect(testFolderOf(tree, claim(TEST, { path, reproduction: { test: TEST, folder } }) as Provable)).toBe(expected);
});
