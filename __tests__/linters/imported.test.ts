import { expect, test } from '@jest/globals';
import { reviewFiles } from '../support/repo.js';

const LIBRARY = `"""Each shape leads to a Till, by way of the body of a definition."""
import dataclasses, enum, functools

class Till:
    def pay(self, amount):
        return amount

def set_up():
    global LATE
    LATE = Till()

def make():
    return Basket()

class Cart:
    def fill(self):
        self.till = Till()
    @functools.cached_property
    def cached(self):
        return Till()
    class Meta:
        till = Till()

class Basket(Cart):
    pass

class Place(enum.Enum):
    FRONT = 1
    def pay(self, amount):
        return amount

@dataclasses.dataclass
class Point:
    x: int
`;
/** Each lacks an argument. */
const WRONG = [
  'shop.LATE.pay()',
  'shop.make().till.pay()',
  'shop.make().cached.pay()',
  'shop.Basket.Meta.till.pay()',
  'shop.Place.FRONT.pay()',
  'shop.Point()',
];

// A plugin makes Pylint build every imported module whole, and this one has nothing to say here.
test('Pylint says the same of a file whether what it imports is built whole or on demand', async () => {
  const uses = WRONG.map((expression) => `print(${expression})\n`).join('');
  const files = { 'shop.py': LIBRARY, 'app.py': `"""Uses."""\nimport shop\n${uses}` };
  const messages = async (pylintPlugins: string[]) =>
    (await reviewFiles(files, { targets: ['app.py'], pylintPlugins })).findings
      .filter(({ sources }) => sources.some((source) => source.checker === 'pylint'))
      .map(({ line, rule, message }) => ({ line, rule, message }))
      .sort((a, b) => a.line - b.line);
  const onDemand = await messages([]);
  expect(onDemand).toEqual(await messages(['pylint.extensions.while_used']));
  expect(onDemand.map(({ line }) => line)).toEqual(WRONG.map((_, i) => 3 + i));
});
