import { beforeAll, describe, expect, test } from '@jest/globals';
import { dedent } from '../../src/checkers/rules/python.js';
import type { Report } from '../../src/index.js';
import { explain } from '../../src/pipeline/rulebook.js';
import { notable, Repo, reviewChange } from '../support/repo.js';

const CART = 'class Cart:\n    def __init__(self):\n        self.items = []\n';
const FETCH = 'async def fetch(key):\n    return key\n';

/** Each has one fault, on its last line. */
const FAULTS: Record<string, Record<string, string>> = {
  'ty/missing-attribute': {
    'a misspelt attribute': `${CART}    def size(self): return len(self.itmes)`,
    'a misspelt attribute of a class that gives names to another object': `${CART}    def tag(self, k): setattr(self.items[0], k, 1)\n    def size(self): return len(self.itmes)`,
    'a misspelt attribute in code for one platform': `import os\n${CART}    def size(self):\n        if hasattr(os, "fork"): print(self.itmes)`,
    'an attribute that nothing sets': `${CART}    def price(self): return self.discount`,
    'a method of an annotated parameter': `${CART}def pay(cart: Cart): return cart.total()`,
    'a field of a dataclass': 'from dataclasses import dataclass\n@dataclass\nclass P:\n    x: int\nprint(P(1).z)',
    'a member of an enum': 'import enum\nclass Colour(enum.Enum):\n    RED = 1\nprint(Colour.PINK)',
    'a method of a list': `${CART}    def put(self, item): self.items.push(item)`,
    'a method of a string': 'def check(name: str): return name.startwith("a")',
    'a function of the standard library': 'import signal\nsignal.signal_raise(2)',
    'a class taken for its module': 'import datetime\nprint(datetime.now())',
    'a module taken for its class': 'from datetime import datetime\nprint(datetime.timedelta(1))',
    'a name imported from the standard library': 'from os.path import joinpath',
    'a method of a library object': 'import argparse\nparser = argparse.ArgumentParser()\nparser.add_option("-x")',
    'a method of a parameter that is given its own type again':
      'def check(name: str):\n    name = name.strip()\n    return name.startwith("a")',
    'a method of a path': 'from pathlib import Path\ndef read(path: Path): return (path / "a").read_txt()',
    'a name in a package with star imports': 'import yaml\nyaml.safe_read("")',
    'a name in an installed package': 'import tomlkit\ntomlkit.safe_parse("")',
  },
  'ty/wrong-arguments': {
    'a keyword of a method': 'import os\nprint([e for e in os.scandir(".") if e.is_symlink(follow_symlinks=False)])',
    'a keyword of a function': 'import os\nos.makedirs("a", exists_ok=True)',
    'a keyword of an overloaded built-in': 'def order(rows): return sorted(rows, reversed=True)',
    'a keyword of an overloaded function': 'import subprocess\ndef run(c): subprocess.run(c, capture=True, check=True)',
    'a keyword of a constructor': 'from datetime import timedelta\nprint(timedelta(months=1))',
    'a missing argument': 'def clean(text: str): return text.replace("a")',
    'a positional argument given by name': 'def read(row: dict): return row.get("a", default=1)',
    'text where bytes are needed': 'import hashlib\ndef digest(text: str): return hashlib.sha256(text)',
    'a call into an installed package': 'import tomlkit\ntomlkit.parse("", strict=True)',
    'a method of an item': `${CART}    def put(self, item): print(item)\ndef fill(carts: list[Cart]):\n    for cart in carts: cart.put()`,
  },
  'ty/wrong-await': {
    'a dropped coroutine of a library': 'import asyncio\nasync def wait(): asyncio.sleep(1)',
    'a tested coroutine of a library': 'import asyncio\nasync def take(q: asyncio.Queue):\n    if q.get(): print(1)',
    'an awaited plain function': 'import time\nasync def wait(): await time.sleep(1)',
  },
  'ty/wrong-unpacking': {
    'a pair taken from a triple': 'def key(line: str):\n    name, value = line.partition("=")',
  },
  'missing-await': {
    'a dropped coroutine': `${FETCH}async def run(): fetch(1)`,
    'a coroutine that is read as its result': `${FETCH}async def run(): return fetch(1)["a"]`,
    'a coroutine in a variable': `${FETCH}async def run():\n    row = fetch(1); print(row.name)`,
    'a compared coroutine': `${FETCH}async def run(): return fetch(1) == 2`,
  },
  'broken-forwarded-call': {
    'two constructors deep': `${CART}class A(Cart):\n    def __init__(self, *a, **k): super().__init__(*a, **k)\nclass B(A):\n    def __init__(self, n, **k): A.__init__(self, **k)\nB(1, size=2)`,
    'a factory of a dataclass':
      'from dataclasses import dataclass\n@dataclass\nclass P:\n    x: int\ndef make(**fields): return P(**fields)\nmake(x=1, y=2)',
  },
};

const CORRECT: Record<string, string> = {
  'a mixin': `class Sized:\n    def size(self): return len(self.items)\n${CART.replace('Cart', 'Box(Sized)')}`,
  'a mixin with no user in sight': 'class Greeting:\n    def text(self): return self.user',
  'a mixin of a class from a library':
    'from absent import View\nclass Owned:\n    def __init__(self): self.n = 0\n    def owner(self): return self.request\nclass Page(Owned, View): pass',
  'attributes set from a mapping':
    'class Row:\n    def __init__(self, **given): self.__dict__.update(given)\n    def show(self): return self.title',
  'an attribute set from outside': `${CART}cart = Cart()\ncart.coupon = 1\nprint(cart.coupon)`,
  'an attribute of a subclass': `${CART}class Gift(Cart):\n    ribbon = 1\ndef wrap(cart: Cart): return cart.ribbon`,
  'a guarded attribute': 'import os\ntry:\n    os.fancy()\nexcept AttributeError:\n    pass',
  'a name that the stubs leave out': 'import http.cookiejar\nprint(http.cookiejar.MISSING_FILENAME_TEXT)',
  'an attribute that the stubs leave out': 'import tarfile\nprint(tarfile.open("a").inodes)',
  'a name from a newer Python': 'import uuid\nprint(uuid.uuid7())',
  'a package that is not installed': 'import absent\nabsent.anything(1).more',
  'an abstract annotation': 'from typing import Sequence\ndef order(rows: Sequence[int]): rows.sort()',
  'an imprecise annotation': 'def twice(n: int): return n * 2\ntwice("a")',
  'an optional value given to an overloaded function': 'import os\nprint(os.path.join(os.getenv("HOME"), "a"))',
  'a value that is None in theory': 'import re\nprint(re.match("a*", input()).group())',
  'a class that a missing library writes': 'import attr\n@attr.s\nclass P:\n    x = attr.ib()\nprint(P(x=1).x)',
  'a coroutine that is tested and then awaited': `${FETCH}async def run():\n    job = fetch(1)\n    if job: await job`,
  'an interface for an async generator':
    'class Source:\n    async def rows(self): ...\nasync def show(source: Source):\n    async for row in source.rows(): print(row)',
  'a task': `import asyncio\n${FETCH}async def run(): asyncio.create_task(fetch(1))`,
  'a coroutine that is closed': `${FETCH}fetch(1).close()`,
  'a parameter that is given another type than its annotation': `${CART}def fill(carts: list[str]):\n    carts = [Cart() for _ in carts]\n    for cart in carts: print(cart.items)`,
};

const pathOf = (name: string) => `${name.replace(/\W+/g, '_')}.py`;

describe('new files', () => {
  const faults = Object.entries(FAULTS).flatMap(([rule, cases]) =>
    Object.entries(cases).map((each) => [...each, rule]),
  );
  const files = [...faults, ...Object.entries(CORRECT)].map(([name = '', code]) => [pathOf(name), `${code}\n`]);
  let report: Report;
  beforeAll(async () => {
    report = await reviewChange({ 'README.md': '' }, Object.fromEntries(files));
  });
  const found = (name: string) => notable(report).filter((text) => text.startsWith(`${pathOf(name)}:`));

  test.each(faults)('finds %s, once', (name = '', code = '', rule) => {
    expect(found(name)).toEqual([`${pathOf(name)}:${code.split('\n').length} high ${rule}`]);
  });

  test.each(Object.keys(CORRECT))('passes %s', (name) => {
    expect(found(name)).toEqual([]);
  });
});

describe('files that the change leaves alone', () => {
  /** The module's text before and after, the file that uses it, and the finding on that file's last line. */
  const CHANGES: Record<string, [string, string, string, string?]> = {
    'a renamed attribute': [
      CART,
      CART.replace('items', 'lines'),
      'def count(carts: list[m.Cart]): return [len(cart.items) for cart in carts]',
      'high ty/missing-attribute',
    ],
    'a list that became a set': [
      CART,
      CART.replace('[]', 'set()'),
      'def put(cart: m.Cart): cart.items.append(1)',
      'high ty/missing-attribute',
    ],
    'a method that became async': [
      'class Db:\n    def flush(self): print(1)',
      'class Db:\n    async def flush(self): print(1)',
      'def close(all: list[m.Db]):\n    for db in all: db.flush()',
      'high ty/wrong-await',
    ],
    'a coroutine returned in place of the value': [
      'def load(): return {}',
      'async def load(): return {}',
      'async def view(): return m.load()',
      'high missing-await',
    ],
    'a function that is no longer async': [
      FETCH,
      FETCH.slice(6),
      'async def run(): await m.fetch(1)',
      'high changed-result',
    ],
    'a field that became optional': [
      'class User:\n    email: str = ""',
      'class User:\n    email: str | None = None',
      'def domain(user: m.User): return user.email.lower()',
      'medium ty/possible-none',
    ],
    'a result that is declared optional': [
      'def name(rows: dict[int, str]) -> str: return rows[1]',
      'def name(rows: dict[int, str]) -> str | None: return rows.get(1)',
      'def show(rows):\n    text = m.name(rows)\n    return text.title()',
      'medium changed-result',
    ],
    'a function that now runs off its end': [
      'def pick(rows):\n    for row in rows:\n        if row: return row\n    raise KeyError',
      'def pick(rows):\n    for row in rows:\n        if row: return row',
      'def show(rows): return m.pick(rows)["id"]',
      'medium changed-result',
    ],
    'a query that now gives None for a missing row': [
      'from shop import Order\ndef order(key): return Order.objects.get(pk=key)',
      'from shop import Order\ndef order(key): return Order.objects.filter(pk=key).first()',
      'def show(key): return m.order(key).total',
      'medium changed-result',
    ],
    'an annotation that only admits to None': [
      'def name(rows: dict[int, str]) -> str: return rows.get(1)',
      'def name(rows: dict[int, str]) -> str | None: return rows.get(1)',
      'def show(rows): return m.name(rows).title()',
    ],
    'a declared tuple that grew': [
      'def size() -> tuple[int, int]: return 1, 2',
      'def size() -> tuple[int, int, int]: return 1, 2, 3',
      'width, height = m.size()',
      'high changed-result',
    ],
    'a yielded tuple that grew': [
      'def rows(): yield 1, 2',
      'def rows(): yield 1, 2, 3',
      'for key, value in m.rows(): print(key, value)',
      'high changed-result',
    ],
    'a tuple that became an object': [
      'def size() -> tuple[int, int]: return 1, 2',
      'class Size: pass\ndef size() -> Size: return Size()',
      'width, height = m.size()',
      'high ty/wrong-unpacking',
    ],
    'a base that became async': [
      'class Job:\n    def step(self): return 1\n    def run(self): return self.step()',
      'class Job:\n    async def step(self): return 1\n    async def run(self): return await self.step()',
      'class Mail(m.Job):\n    def step(self): print(2)',
      'high broken-override',
    ],
    'a base with a new parameter and no call in sight': [
      'class Job:\n    def step(self): raise NotImplementedError',
      'class Job:\n    def step(self, log): raise NotImplementedError',
      'class Mail(m.Job):\n    def step(self): print(2)',
      'high broken-override',
    ],
    'a fault that was already there': [CART, CART.replace('[]', '[1]'), 'def put(cart: m.Cart): cart.items.push(1)'],
  };
  const user = (name: string) => `import lib_${pathOf(name).slice(0, -3)} as m\n${CHANGES[name]?.[2]}\n`;
  const side = (at: 0 | 1) =>
    Object.fromEntries(
      Object.entries(CHANGES).flatMap(([name, texts]) => [
        [`lib_${pathOf(name)}`, `${texts[at]}\n`],
        [pathOf(name), user(name)],
      ]),
    );
  let report: Report;
  beforeAll(async () => {
    report = await reviewChange(side(0), side(1));
  });

  test.each(Object.keys(CHANGES))('%s', (name) => {
    const [path, expected] = [pathOf(name), CHANGES[name]?.[3]];
    const found = report.findings.filter((each) => each.path === path);
    expect(notable({ ...report, findings: found })).toEqual(
      expected ? [`${path}:${user(name).split('\n').length - 1} ${expected}`] : [],
    );
    for (const { trace } of found) expect(trace?.[0]?.path).toBe(`lib_${path}`);
  });
});

test('old and moved faults are not new, comments suppress, and caches and shards change nothing', async () => {
  const old = 'def old(name: str):\n    return name.startwith("a")\n';
  const moved = 'def moved(name: str):\n    return name.endwith("a")\n';
  const repo = new Repo({ 'a.py': old, 'b.py': `${moved}LIMIT = 1\n` });
  repo.commit({
    'a.py': `LIMIT = 2\n${old}`,
    'b.py': 'LIMIT = 1\n',
    'c.py': moved,
    'd.py': dedent(`
      def check(name: str):
          name.first()  # type: ignore[attr-defined]
          name.second()  # ty: ignore[missing-attribute]
          name.third()  # ty: ignore[unknown-argument]
          name.fourth()  # code-broker: ignore[ty/missing-attribute] a subclass has it
    `),
    'e.py': '# type: ignore\nprint("a".fifth())\n',
  });
  const range = { base: 'HEAD~1', head: 'HEAD', noCache: false };
  const report = await repo.review(range);
  expect(notable(report)).toEqual(['d.py:4 high ty/missing-attribute']);
  expect(notable(report, 'existing').map((text) => text.split(' ')[0])).toEqual(['a.py:3', 'c.py:2']);
  const hidden = report.findings.filter(({ suppression }) => suppression?.added);
  expect(hidden.map(({ path, line }) => `${path}:${line}`)).toEqual(['d.py:2', 'd.py:3', 'd.py:5', 'e.py:2']);

  const shards = [await repo.review({ ...range, shard: '1/2' }), await repo.review({ ...range, shard: '2/2' })];
  for (const status of ['new', 'existing', 'fixed'])
    expect(shards.flatMap((each) => notable(each, status)).sort()).toEqual(notable(report, status).sort());
});

test("each kind is explained under its id and under ty's own names", async () => {
  const found = await Promise.all(['ty/wrong-arguments', 'unknown-argument'].map(explain));
  expect(found.map(({ id, ceiling }) => `${id} ${ceiling}`)).toEqual(Array(2).fill('ty/wrong-arguments high'));
});
