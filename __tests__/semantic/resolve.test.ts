import { describe, expect, test } from '@jest/globals';
import type { Files } from '../../src/domain/rule.js';
import { observe, programOf } from '../support/program.js';

/** What the argument of each `probe(...)` is: an outside name, or a kind and the definition's file and name. */
async function probe(files: Files | string) {
  const { index } = await programOf(files);
  return index.callsNamed('probe').map((call) => {
    const value = index.resolve(call.args[0]!);
    if (!value) return 'unknown';
    if (value.kind === 'external') return value.names.join(' | ');
    if (value.kind === 'literal') return index.textOf(value.node);
    return value.kind === 'module'
      ? `module ${value.location}`
      : `${value.kind} ${value.definition.path}:${value.definition.name}`;
  });
}

const F = 'def f(): pass\n';

describe('imports', () => {
  test.each<[string, Files, string]>([
    ['an alias', { 'a.py': 'import os.path as p\nprobe(p.join)' }, 'os.path.join'],
    ['a relative import', { 'p/a.py': F, 'p/q/b.py': 'from ..a import f as g\nprobe(g)' }, 'function p/a.py:f'],
    [
      'a re-export',
      { 'p/__init__.py': 'from .a import f', 'p/a.py': F, 'b.py': 'import p\nprobe(p.f)' },
      'function p/a.py:f',
    ],
    [
      'a submodule that its package imports',
      { 'p/__init__.py': 'from . import a', 'p/a.py': F, 'b.py': 'from p import a\nprobe(a.f)' },
      'function p/a.py:f',
    ],
    [
      'two star imports in a row',
      { 'a.py': F, 'b.py': 'from a import *', 'c.py': 'from b import *\nprobe(f)' },
      'function a.py:f',
    ],
    [
      'a name that `__all__` leaves out',
      { 'a.py': `__all__ = []\n${F}`, 'b.py': 'from a import *\nprobe(f)' },
      'builtins.f',
    ],
    ['a star import from outside', { 'a.py': 'from flask import *\nprobe(request)' }, 'flask.request'],
    [
      'a src layout',
      { 'src/p/__init__.py': F, 'tests/t.py': 'from p import f\nprobe(f)' },
      'function src/p/__init__.py:f',
    ],
    [
      'another project of a monorepo',
      { 'libs/x/pyproject.toml': '', 'libs/x/p/__init__.py': F, 'svc/a.py': 'import p\nprobe(p.f)' },
      'function libs/x/p/__init__.py:f',
    ],
    [
      "a script's sibling",
      { 'x/helper.py': F, 'y/helper.py': F, 'y/run.py': 'import helper\nprobe(helper.f)' },
      'function y/helper.py:f',
    ],
    ['a namespace package', { 'p/q/a.py': F, 'b.py': 'from p.q import a\nprobe(a.f)' }, 'function p/q/a.py:f'],
    [
      "a package's module that is named like a library",
      { 'p/__init__.py': '', 'p/json.py': F, 'p/a.py': 'import json\nfrom . import b\nprobe(json.f)' },
      'json.f',
    ],
    [
      'a plain folder that is named like a library',
      { 'redis/start.py': F, 'a.py': 'import redis\nprobe(redis.Redis)' },
      'redis.Redis',
    ],
    [
      'a fallback',
      { 'a.py': 'try:\n    import ujson as json\nexcept ImportError:\n    import json\nprobe(json.loads)' },
      'json.loads | ujson.loads',
    ],
    [
      'a value made in another module',
      { 'a.py': 'import flask\napp = flask.Flask("a")', 'b.py': 'from a import app\nprobe(app.route)' },
      'flask.Flask().route',
    ],
    ['a name that is not there', { 'a.py': '', 'b.py': 'from a import f\nprobe(f)' }, 'unknown'],
  ])('%s', async (_, files, expected) => expect(await probe(files)).toEqual([expected]));
});

describe('variables', () => {
  test.each([
    ['the last assignment', 'x = "a"\nx = "b"\nprobe(x)\nx = "c"', '"b"'],
    ['assignments that disagree', 'x = "a"\nif y:\n    x = "b"\nprobe(x)', 'unknown'],
    ['a later assignment in a loop', 'x = "a"\nwhile y:\n    probe(x)\n    x = "b"', 'unknown'],
    ['the value before an assignment to itself', 'x = "a"\nx = probe(x)', '"a"'],
    [
      'a global that a function sets',
      'x = "a"\ndef f():\n    global x\n    x = "b"\ndef g():\n    probe(x)',
      'unknown',
    ],
    [
      'a global that a function above it sets',
      'def f():\n    global x\n    x = "b"\nx = "a"\ndef g():\n    probe(x)',
      'unknown',
    ],
    ['a parameter that shadows an import', 'import os\ndef f(os):\n    probe(os)', 'unknown'],
    ["a comprehension's variable", 'import os\n[probe(os) for os in y]', 'builtins.y[]'],
    ["a class's variable, from a method", 'x = "a"\nclass C:\n    x = "b"\n    def f(self):\n        probe(x)', '"a"'],
    ['a decorator that is written out', 'import d\ndef f(): pass\nf = d.wrap(f)\nprobe(f)', 'function app.py:f'],
  ])('%s', async (_, text, expected) => expect(await probe(text)).toEqual([expected]));
});

describe('receivers', () => {
  const CART = 'from typing import Annotated, Optional\nclass Cart:\n    def total(self): pass\n';

  test.each([
    ['a constructor call', 'probe(Cart().total)'],
    ['an annotation', 'def f(cart: Cart):\n    probe(cart.total)'],
    ['a quoted, optional annotation', 'def f(cart: Optional["Cart"]):\n    probe(cart.total)'],
    ['an alias of an annotation', 'Dep = Annotated[Cart, 1]\ndef f(cart: Dep | None):\n    probe(cart.total)'],
    [
      'an attribute set in `__init__`',
      'class Shop:\n    def __init__(self):\n        self.cart = Cart()\n    def f(self):\n        probe(self.cart.total)',
    ],
    ["a function's result", 'def make():\n    return Cart()\nprobe(make().total)'],
    ['a property', 'class Shop:\n    @property\n    def cart(self) -> Cart: ...\nprobe(Shop().cart.total)'],
    ['`super()`', 'class Big(Cart):\n    def total(self):\n        probe(super().total)'],
    ['`cls()`', 'class Big(Cart):\n    @classmethod\n    def make(cls):\n        probe(cls().total)'],
    ['what every known caller passes', 'def f(cart):\n    probe(cart.total)\nf(Cart())\nf(cart=Cart())'],
  ])('%s', async (_, text) => expect(await probe(CART + text)).toEqual(['function app.py:Cart.total']));

  test.each([
    ['a parameter that nothing is known about', 'def f(cart):\n    probe(cart.total)'],
    ['callers that disagree', 'class Bag: pass\ndef f(cart):\n    probe(cart.total)\nf(Cart())\nf(Bag())'],
    [
      "a static method's first parameter",
      'class Big(Cart):\n    @staticmethod\n    def f(cart):\n        probe(cart.total)',
    ],
  ])('%s is unknown', async (_, text) => expect(await probe(CART + text)).toEqual(['unknown']));

  test('a member from an outside base', async () => {
    expect(await probe('import web\nclass Page(web.Handler):\n    def get(self):\n        probe(self.write)')).toEqual([
      'web.Handler().write',
    ]);
  });

  test('a diamond has the order that Python gives it', async () => {
    const { index } = await programOf('class A: pass\nclass B(A): pass\nclass C(A): pass\nclass D(B, C): pass');
    expect(index.mro(index.moduleAt('app.py')!.classes[3]!).map(({ name }) => name)).toEqual(['D', 'B', 'C', 'A']);
  });

  test("Django's rows and relations", async () => {
    const text = `
      from django.db import models
      from django.shortcuts import get_object_or_404
      class Shop(models.Model): pass
      class Order(models.Model):
          shop = models.ForeignKey("Shop", related_name="orders")
      probe(Order.objects.filter(a=1).first().shop)
      probe(get_object_or_404(Shop).orders.get())
      order, created = Order.objects.get_or_create()
      probe(order)
      for each in Order.objects.all():
          probe(each)`;
    expect(await probe(text)).toEqual(['instance app.py:Shop', ...Array(3).fill('instance app.py:Order')]);
  });

  test("SQLAlchemy's rows", async () => {
    const text = `
      from flask_sqlalchemy import SQLAlchemy
      db = SQLAlchemy()
      class Order(db.Model): pass
      probe(Order.query.filter_by(a=1).first())
      probe(db.session.get(Order, 1))
      probe(db.session.scalars(db.select(Order).where(1)).one())`;
    expect(await probe(text)).toEqual(Array(3).fill('instance app.py:Order'));
  });
});

test('the facts name definitions, imports, callers and callees', async () => {
  const { facts } = await observe({
    'shop/__init__.py': '',
    'shop/cart.py': 'class Cart:\n    @staticmethod\n    def total(): pass\n',
    'shop/views.py': 'from django.db import transaction\nfrom .cart import Cart\ndef show():\n    Cart.total()\n',
  });
  const [total] = facts.lookUp('cart.Cart.total');
  expect(total).toEqual({ kind: 'function', name: 'Cart.total', path: 'shop/cart.py', line: 2, endLine: 3 });
  expect(facts.definitions('shop/cart.py').map(({ name }) => name)).toEqual(['Cart', 'Cart.total']);
  expect(facts.imports('shop/views.py')).toEqual(['django.db.transaction', 'shop.cart.Cart']);
  expect(facts.callers(total!)).toEqual([{ path: 'shop/views.py', line: 4, note: 'called by `show`' }]);
  const show = facts.lookUp('show')[0]!;
  expect(facts.usedOn(show.path, new Set([show.endLine]))).toContainEqual(total);
});
