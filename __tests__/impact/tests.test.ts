import { expect, test } from '@jest/globals';
import { FLASK, impactOfDiff, PRICE, URLS } from '../support/impact.js';

const SHOP = `${FLASK}${PRICE}@app.get("/orders/<id>")\ndef order(id):\n    return price()\n`;
const sending = (code: string) => ({ 'app.py': SHOP, 'tests/test_app.py': `def test_it(client):\n    ${code}\n` });
const using = (code: string) => ({ 'app.py': PRICE, 'tests/test_app.py': `import pytest\nimport app\n${code}` });

test.each<[string, Record<string, string>, tests: string[], untested: string[]]>([
  ['a call', using('def test_it():\n    app.price()\ndef test_other():\n    pass\n'), ['test_it'], []],
  [
    'a fixture',
    using('@pytest.fixture\ndef cost():\n    return app.price()\ndef test_it(cost): ...\ndef test_other(): ...\n'),
    ['test_it'],
    [],
  ],
  [
    'a set-up',
    using(
      'class A:\n    def setUp(self):\n        app.price()\n    def test_it(self): ...\nclass B:\n    def test_it(self): ...\n',
    ),
    ['A.test_it'],
    [],
  ],
  [
    "an inherited method, on the changed class's object and not on its sibling's",
    {
      'app.py': `${PRICE}class Base:\n    def run(self):\n        return self.work()\n    def work(self): ...\nclass Paid(Base):\n    def work(self):\n        return price()\nclass Free(Base):\n    def work(self): ...\n`,
      'tests/test_app.py':
        'from app import Free, Paid\ndef test_it():\n    Paid().run()\ndef test_other():\n    Free().run()\n',
    },
    ['test_it'],
    [],
  ],
  ['a mock', using('def test_it(mocker):\n    mocker.patch("app.price")\n'), [], ['price']],
  ['a variable of the same name', using('def test_it():\n    price = 1\n    assert price\n'), [], ['price']],
  [
    'a helper in another file',
    { 'app.py': PRICE, 'tests/conftest.py': 'import app\ndef cost():\n    return app.price()\n' },
    [],
    [],
  ],
  ['a request', sending('client.get("/orders/1?full=1")'), ['test_it'], []],
  ['a request to a computed address', sending('url = f"/orders/{client.id}"\n    client.get(url)'), ['test_it'], []],
  ['a request by another method', sending('client.post("/orders/1")'), [], ['price']],
  ['a request to another address', sending('client.get("/orders/1/lines")'), [], ['price']],
  ['a request that another route may take', sending('client.get("/orders/latest")'), [], []],
  [
    'a request to a named route',
    {
      'shop/views.py': `${PRICE}def cart(request):\n    return price()\n`,
      'shop/urls.py': `${URLS}urlpatterns = [path("cart/", views.cart, name="cart")]\n`,
      'shop/tests.py':
        'from django.urls import reverse\ndef test_it(client):\n    client.get(reverse("shop:cart"))\ndef test_other(client):\n    client.get(reverse("shop:pay"))\n',
    },
    ['test_it'],
    [],
  ],
  [
    'a request to the second mount of a table, or to a name with a dot',
    {
      'urls.py': `${URLS}urlpatterns = [path("v1/", include("shop.urls")), path("v2/", include("shop.urls"))]\n`,
      'shop/views.py': `${PRICE}def cart(request):\n    return price()\n`,
      'shop/urls.py': `${URLS}app_name = "shop"\nurlpatterns = [path("cart/", views.cart, name="cart.show")]\n`,
      'shop/tests.py':
        'from django.urls import reverse\ndef test_v2(client):\n    client.get("/v2/cart/")\ndef test_named(client):\n    client.get(reverse("shop:cart.show"))\ndef test_other(client):\n    client.get(reverse("blog:cart.show"))\n',
    },
    ['test_v2', 'test_named'],
    [],
  ],
  [
    'a base class, which only some tests give the changed subclass',
    {
      'app.py':
        'class Sender:\n    def send(self): ...\nclass Mail(Sender):\n    def send(self):\n+        print(1)\n        pass\ndef notify(sender: Sender):\n    sender.send()\n',
      'tests/test_one.py': 'import app\ndef test_mail():\n    app.notify(app.Mail())\n',
      'tests/test_two.py': 'import app\ndef test_plain():\n    app.notify(app.Sender())\n',
    },
    ['test_mail'],
    [],
  ],
])('tests that use changed code through %s', async (_, change, tests, untested) => {
  const impact = await impactOfDiff(change);
  expect([impact.tests, impact.untested].map((list) => list.map(({ name }) => name))).toEqual([tests, untested]);
});

test('a function is not called untested when the tests that name it were too many to read', async () => {
  const impact = await impactOfDiff(using(`# ${'x'.repeat(500_000)}\ndef test_it():\n    app.price()\n`));
  expect(impact).toMatchObject({ tests: [], untested: [], cutShort: ['tests'] });
});
