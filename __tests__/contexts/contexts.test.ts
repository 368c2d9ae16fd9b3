import { describe, expect, test } from '@jest/globals';
import type { Files } from '../../src/domain/rule.js';
import type { WiringSettings } from '../../src/domain/wiring-settings.js';
import { readStatements } from '../../src/python/contexts/stated.js';
import { observe } from '../support/program.js';

const WORK = 'def work(*args): pass\n';

/** The labels of the contexts in which `work` runs. */
async function labels(files: Files | string, settings: WiringSettings = {}) {
  const { facts, gaps } = await observe(typeof files === 'string' ? WORK + files : files, undefined, settings);
  expect(gaps).toEqual([]);
  return facts.contexts(facts.lookUp('work')[0]!).map(({ label }) => label);
}

describe('entry points', () => {
  const MODEL = 'from django.db import models\nclass Order(models.Model):\n    pass\n';

  test.each([
    ['from celery import shared_task\n@shared_task\ndef t(): work()', 'task'],
    [
      'import celery\napp = celery.Celery()\n@app.task(bind=True)\ndef t(self):\n    work()\n    self.retry()',
      'task that retries',
    ],
    ['import celery\nbeat_schedule = {"x": {"task": "app.work", "schedule": 60}}', 'scheduled task'],
    ['import rq\ndef f(): rq.Queue().enqueue(work, retry=rq.Retry(max=3))', 'task that retries'],
    ['import dramatiq\n@dramatiq.actor\ndef t(): work()', 'task that retries'],
    ['import dramatiq\n@dramatiq.actor(max_retries=0)\ndef t(): work()', 'task'],
    ['import huey\nh = huey.RedisHuey()\n@h.task(retries=2)\ndef t(): work()\ndef f(): t()', 'task that retries'],
    [
      'from apscheduler.schedulers.background import BackgroundScheduler\nBackgroundScheduler().add_job(work)',
      'scheduled task',
    ],
    [
      `${MODEL}from django.db.models.signals import pre_save\npre_save.connect(work, sender=Order)`,
      'save hook (pre_save)',
    ],
    [`${MODEL}    def save(self): work()`, 'save hook (save)'],
    [
      'from django.dispatch import Signal, receiver\npaid = Signal()\n@receiver(paid)\ndef r(): work()',
      'signal receiver',
    ],
    [
      'from sqlalchemy import event\nevent.listen(X, "before_insert", work)',
      'save hook (before_insert), in a transaction',
    ],
    ['from django.db import migrations\nmigrations.RunPython(work)', 'migration'],
    ['import alembic\ndown_revision = None\ndef upgrade(): work()', 'migration'],
    ['from django.db import transaction\ndef f():\n    with transaction.atomic():\n        work()', 'in a transaction'],
    ['import sqlite3\ndef f():\n    with sqlite3.connect("x"):\n        work()', 'in a transaction'],
    ['from django.db import transaction\n@transaction.atomic\ndef f(): transaction.on_commit(work)', 'after commit'],
    ['async def f(): work()', 'on the event loop'],
    ['import asyncio\ndef f(): asyncio.get_event_loop().call_later(1, work)', 'on the event loop'],
    ['import asyncio\nasync def f(): await asyncio.to_thread(work)', 'in a worker thread'],
    ['import threading\ndef f(): threading.Thread(target=work).start()', 'in the background'],
    ['if __name__ == "__main__":\n    work()', 'command line'],
    ['import click\n@click.group()\ndef cli(): pass\n@cli.command()\ndef c(): work()', 'command line'],
    ['import typer\napp = typer.Typer()\n@app.command()\ndef c(): work()', 'command line'],
    ['import argparse\nargparse.ArgumentParser().set_defaults(run=work)', 'command line'],
    [
      'from django.core.management.base import BaseCommand\nclass Command(BaseCommand):\n    def handle(self): work()',
      'command line',
    ],
  ])('%j', async (text, label) => expect(await labels(text)).toEqual([label]));

  test('a module that is imported, with its classes and defaults', async () => {
    expect(await labels({ 'a.py': `${WORK}class C:\n    def f(self, x=work()): pass`, 'b.py': 'import a' })).toEqual([
      'import time',
    ]);
  });

  test('a script in pyproject.toml', async () => {
    const { facts } = await observe({
      'src/shop/__init__.py': WORK,
      'pyproject.toml': '[project.scripts]\nshop = "shop:work"\n',
    });
    const chain = [{ path: 'pyproject.toml', line: 2, note: 'installs the command `shop`' }];
    expect(facts.contexts(facts.lookUp('work')[0]!)).toEqual([
      { label: 'command line', stated: false, remote: false, chain },
    ]);
  });

  test('a test is a context for test code alone', async () => {
    expect(await labels({ 'tests/test_a.py': `${WORK}def test_it(): work()` })).toEqual(['test']);
    expect(await labels({ 'a.py': WORK, 'tests/test_a.py': 'import a\ndef test_it(): a.work()' })).toEqual([]);
  });

  test('a save carries its transaction into the hooks that it sets off', async () => {
    const text = `${MODEL}from django.db import transaction\nmodels.signals.post_save.connect(work, sender=Order)\n@transaction.atomic\ndef f(): Order().save()`;
    expect(await labels(text)).toEqual(['save hook (post_save)', 'in a transaction']);
  });

  test('an inherited handler calls the override of the class that is wired', async () => {
    const text =
      'from django.views import View\nclass Base:\n    def get(self, request): self.show()\n    def show(self): pass\nclass Page(Base, View):\n    def show(self): work()';
    expect(await labels(text)).toEqual(['GET request']);
  });
});

describe('a branch on the method narrows a request', () => {
  const handler = (body: string, decorator = '') =>
    `from flask import Flask, abort, request\napp = Flask("a")\n@app.route("/", methods=["GET", "POST"])\n${decorator}def view():\n${body.replace(/^/gm, '    ')}\n`;

  test.each([
    ['work()', 'GET|POST /'],
    ['if request.method == "POST":\n    work()', 'POST /'],
    ['if request.method == "POST":\n    pass\nelse:\n    work()', 'GET /'],
    ['if request.method != "POST":\n    return 1\nwork()', 'POST /'],
    ['if request.method in ("GET", "HEAD"):\n    if a:\n        return 1\n    abort(404)\nwork()', 'POST /'],
    ['if a and request.method.lower() == "post":\n    work()', 'POST /'],
    ['if a or request.method == "POST":\n    work()', 'GET|POST /'],
    ['posted = request.method == "POST"\nposted and work()', 'POST /'],
    ['match request.method:\n    case "GET":\n        return 1\nwork()', 'POST /'],
    ['if form.validate_on_submit():\n    work()', 'POST /'],
    ['if "save" in request.form:\n    work()', 'POST /'],
    ['name = request.form["name"]\nwork()', 'POST /'],
    ['try:\n    request.form["name"]\nexcept KeyError:\n    pass\nwork()', 'GET|POST /'],
    ['start = request.data[:10]\nwork()', 'GET|POST /'],
    ['if request.method in allowed():\n    work()', 'request to /'],
    [
      'def inner(really=False):\n    if really:\n        work()\ninner()\nif request.method == "POST":\n    inner(True)',
      'POST /',
    ],
  ])('%j', async (body, label) => expect(await labels(handler(body))).toEqual([label]));

  test("in one of the project's decorators", async () => {
    const decorator =
      'def post_only(f):\n    def wrapper():\n        if request.method != "POST":\n            abort(405)\n        return f()\n    return wrapper\n';
    expect(await labels(decorator + handler('work()', '@post_only\n'))).toEqual(['POST /']);
  });
});

describe('the configuration declares entry points', () => {
  const text =
    'import inhouse\nclass Orders(inhouse.Page):\n    @inhouse.on("load")\n    def show(self): work()\ndef audit(): work()\ninhouse.hooks.add("before_save", audit)';

  test.each<[NonNullable<WiringSettings['entryPoints']>[number], string[]]>([
    [{ context: 'request', methods: ['get'], function: 'app.*.show' }, ['GET request']],
    [{ context: 'request', base: 'inhouse.Page' }, ['request']],
    [{ context: 'task', retries: true, decorator: 'inhouse.on', argument: 'load' }, ['task that retries']],
    [{ context: 'task', decorator: 'inhouse.on', argument: 'save' }, []],
    [{ context: 'save-hook', call: 'inhouse.hooks.add', argument: 'before_save' }, ['save hook']],
    [{ context: 'transaction', function: 'app.audit' }, ['in a transaction']],
  ])('%j', async (declaration, expected) =>
    expect(await labels(text, { entryPoints: [declaration] })).toEqual(expected),
  );
});

describe('stated contexts', () => {
  test.each([
    ['page load', ['request GET']],
    ['Adds a banner.\n\n**Context:** GET /orders', ['request GET']],
    ['Tidy up. This helper runs on page load.', ['request GET']],
    ['It is called from a before-save hook.', ['save-hook']],
    ['This runs in a Celery task that is retried.', ['task retries']],
    ['It runs inside a database transaction', ['transaction']],
    ['It no longer runs on page load, but is called from a save hook.', ['save-hook']],
    ["This doesn't run on page load.", []],
    ['Makes the page load faster for everyone who visits.', []],
    ['Run the migrations before you try it.\nThanks!', []],
    ['Fix\n<!-- Context: page load -->\n```\nContext: GET\n```', []],
  ])('%j', (text, expected) => {
    const read = readStatements(text).map(({ declared }) =>
      [declared.context, declared.methods, declared.retries && 'retries'].filter(Boolean).join(' '),
    );
    expect(read).toEqual(expected);
  });

  const purge = (name: string) => `def ${name}(db):\n    db.execute("DELETE FROM carts")\n`;
  const found = async (after: string, before: string, statement: string) =>
    (await observe(after, before, {}, [statement])).observations.filter(({ rule }) => rule === 'write-on-get');

  test('one applies to a changed function whose wiring is unknown, and says so', async () => {
    expect(await found(purge('old') + purge('fresh'), purge('old'), 'runs on page load')).toMatchObject([
      { line: 4, severity: 'critical', message: expect.stringContaining('stated') },
    ]);
  });

  test('one that names a function applies to that alone', async () => {
    expect(await found(purge('one') + purge('two'), '', 'Tidy. `two` runs on page load.')).toMatchObject([
      { line: 4, severity: 'critical' },
    ]);
  });

  test('a remark in passing about several functions cannot block', async () => {
    expect(await found(purge('one') + purge('two'), '', 'Tidy. It runs on page load.')).toMatchObject([
      { severity: 'medium' },
      { severity: 'medium' },
    ]);
  });

  test('one neither overrides the wiring nor removes a finding', async () => {
    const route = (method: string) =>
      `from flask import Flask\napp = Flask("a")\n@app.${method}("/")\n${purge('view')}`;
    expect(await found(route('post'), '', 'Context: page load')).toEqual([]);
    expect(await found(route('get'), '', 'Context: save hook')).toMatchObject([{ severity: 'critical' }]);
  });
});
