import { expect, test } from '@jest/globals';
import { entriesOf, FLASK, impactOfDiff, PRICE, URLS } from '../support/impact.js';

const OTHER = '@app.get("/other")\ndef other():\n    return "other"\n';
const VIEWS = 'def cart(request):\n    return 1\ndef pay(request):\n    return 2\n';
const REST = 'from rest_framework import routers, serializers, viewsets\n';
const ROUTER = 'router = routers.SimpleRouter()\nrouter.register("notes", Notes, basename="note")\n';

test.each<[string, Parameters<typeof entriesOf>[0], string[]]>([
  [
    'a helper, and not its neighbour',
    `${FLASK}${PRICE}def total():\n    return price()\n@app.get("/cart")\ndef cart():\n    return total()\n${OTHER}`,
    ['GET /cart: cart total price'],
  ],
  [
    'comments, docstrings and layout',
    `${FLASK}@app.get("/")\ndef home():\n+    """Home."""\n-    return ['a']\n+    return [  # one\n+        "a",\n+    ]\n`,
    [],
  ],
  [
    'an indentation that changes the meaning',
    `${FLASK}@app.get("/")\ndef home():\n    if app:\n        print(1)\n-    print(2)\n+        print(2)\n`,
    ['changed GET /: home'],
  ],
  [
    'a constant in another file',
    {
      'limits.py': '-SIZE = 1\n+SIZE = 2\nOTHER = 3\n',
      'app.py': `${FLASK}from limits import SIZE\n@app.get("/")\ndef home():\n    return SIZE\n${OTHER}`,
    },
    ['GET /: home SIZE'],
  ],
  [
    'a class attribute',
    `${FLASK}class Cart:\n-    size = 1\n+    size = 2\n    def full(self):\n        return self.size\n@app.get("/")\ndef home():\n    return Cart().full()\n@app.get("/new")\ndef new():\n    return Cart()\n`,
    ['GET /: home Cart.full Cart.size'],
  ],
  [
    'a decorator',
    `${FLASK}def timed(view):\n    def wrapper():\n+        print(1)\n        return view()\n    return wrapper\n@app.get("/")\n@timed\ndef home():\n    return 1\n${OTHER}`,
    ['GET /: home timed timed.wrapper'],
  ],
  [
    'a template that another extends',
    {
      'app.py': `${FLASK}@app.get("/")\ndef home():\n    return render_template("home.html")\n${OTHER}`,
      'templates/home.html': '{% extends "base.html" %}\n',
      'templates/base.html': '-<p>a</p>\n+<p>b</p>\n',
    },
    ['GET /: home base.html'],
  ],
  [
    'a method whose name any object may have',
    `${FLASK}class Store:\n    def get(self):\n-        return 1\n+        return 2\n@app.get("/")\ndef home(options):\n    return options.get()\n`,
    [],
  ],
  [
    "one of Django's settings",
    {
      'shop/settings.py': '-PAGE = 1\n+PAGE = 2\n',
      'shop/views.py': 'from django.conf import settings\ndef cart(request):\n    return settings.PAGE\n',
      'shop/urls.py': `${URLS}urlpatterns = [path("cart/", views.cart)]\n`,
    },
    ['/cart/: cart PAGE'],
  ],
  [
    'a URL table alone',
    {
      'shop/views.py': `${VIEWS}def old(request):\n    return 3\ndef kept(request):\n    return 4\n`,
      'shop/urls.py': `${URLS}urlpatterns = [\n-    path("cart/", views.cart),\n+    path("basket/", views.cart),\n    path("kept/", views.kept),\n+    path("pay/", views.pay),\n-    path("old/", views.old),\n]\n`,
    },
    ['removed /old/', 'new /pay/', 'changed /basket/'],
  ],
  [
    'the prefix of an included table',
    {
      'shop/views.py': VIEWS,
      'shop/urls.py': `${URLS}urlpatterns = [path("cart/", views.cart)]\n`,
      'urls.py': `${URLS}-urlpatterns = [path("v1/", include("shop.urls"))]\n+urlpatterns = [path("v2/", include("shop.urls"))]\n`,
    },
    ['changed /v2/cart/'],
  ],
  [
    'a table that is no longer included',
    {
      'shop/views.py': VIEWS,
      'shop/urls.py': `${URLS}urlpatterns = [path("cart/", views.cart)]\n`,
      'urls.py': `${URLS}urlpatterns = [\n-    path("v1/", include("shop.urls")),\n]\n`,
    },
    ['removed /v1/cart/'],
  ],
  [
    'a deleted file',
    {
      'main.py': 'print(1)\n',
      'app.py': `${FLASK}${OTHER}from celery import shared_task\n@shared_task\ndef mail():\n    pass\n`.replace(
        /^(?=.)/gm,
        '-',
      ),
    },
    ['removed GET /other', 'removed mail'],
  ],
  [
    "a view set's serializer",
    `${REST}class Note(serializers.Serializer):\n+    title = serializers.CharField()\n    text = serializers.CharField()\nclass Notes(viewsets.ReadOnlyModelViewSet):\n    serializer_class = Note\n${ROUTER}`,
    ['GET /notes/', 'GET /notes/<pk>/'].map((label) => `${label}: Notes Notes.serializer_class Note Note.title`),
  ],
  [
    'a method that a view set runs for one action',
    `${REST}${PRICE}class Notes(viewsets.ModelViewSet):\n    def perform_destroy(self, note):\n        price()\n${ROUTER}`,
    ['DELETE /notes/<pk>/: Notes Notes.perform_destroy price'],
  ],
  [
    'a view whose base is not known',
    `from django.contrib.syndication.views import Feed\nfrom django.urls import path\nclass News(Feed):\n    def items(self):\n-        return []\n+        return [1]\nurlpatterns = [path("feed/", News())]\n`,
    ['/feed/: News News.items'],
  ],
  [
    'a method that two classes of one file have',
    `${FLASK}class Line:\n    def to_dict(self):\n-        return 1\n+        return 2\nclass Cart:\n    def to_dict(self): ...\n@app.get("/")\ndef home(cart):\n    return cart.to_dict()\n`,
    [],
  ],
  [
    'a namespace below a blueprint',
    `from flask import Blueprint\nfrom flask_restx import Api, Namespace, Resource\n${PRICE}notes = Namespace("notes")\n@notes.route("/<id>")\nclass Note(Resource):\n    def get(self, id):\n        return price()\napi = Api(Blueprint("api", "api", url_prefix="/api"))\napi.add_namespace(notes, "/notes")\n`,
    ['GET /api/notes/<id>: Note.get price'],
  ],
  [
    'a task, a command and a hook',
    {
      'shop/prices.py': PRICE,
      'shop/tasks.py':
        'from celery import shared_task\nfrom shop.prices import price\n@shared_task\ndef reprice():\n    price()\n+@shared_task\n+def purge():\n+    pass\n',
      'shop/management/commands/quote.py':
        'from django.core.management.base import BaseCommand\nfrom shop.prices import price\nclass Command(BaseCommand):\n    def handle(self):\n        price()\n',
      'shop/models.py':
        'from django.db import models\nfrom django.db.models.signals import post_save\nfrom django.dispatch import receiver\nfrom shop.prices import price\nclass Order(models.Model):\n    pass\n@receiver(post_save, sender=Order)\ndef saved(**_):\n    price()\n',
    },
    [
      'new purge: purge',
      'reprice: reprice price',
      'manage.py quote: Command.handle price',
      'saved (post_save of Order): saved price',
    ],
  ],
])('the entry points of a change to %s', async (_, change, expected) => {
  expect(await entriesOf(change)).toEqual(expected);
});

test('a route has its guards, those that it lost, and whether it writes, and what opens a door is read first', async () => {
  const { entryPoints, readFirst } = await impactOfDiff(
    `${FLASK}${PRICE}def log():\n    open("log", "a")\n@app.get("/price")\n@login_required\ndef show():\n    open("log")\n    return price()\n@app.post("/reset")\n-@login_required\ndef reset():\n    return 1\n+@app.post("/note")\n+def note():\n+    log()\n`,
  );
  expect(entryPoints).toMatchObject([
    { label: 'POST /reset', status: 'changed', guards: [], lostGuards: ['a signed-in user'], writes: false },
    { label: 'POST /note', status: 'new', guards: [], writes: true },
    { label: 'GET /price', status: undefined, guards: ['a signed-in user'], lostGuards: undefined, writes: false },
  ]);
  expect(readFirst.map(({ note }) => note)).toEqual([
    '`POST /reset` no longer requires a signed-in user',
    '`POST /note` is new and writes, and no access check was found',
    '`price` has 1 changed line; `GET /price` reaches it; no test was seen to reach it',
  ]);
});

test('two hundred routes get a count and the nearest few', async () => {
  const far = Array.from({ length: 200 }, (_, i) => `@app.get("/${i}")\ndef far${i}():\n    return total()\n`);
  const { entryPoints, totals } = await impactOfDiff(
    `${FLASK}${PRICE}def total():\n    return price()\n${far.join('')}@app.get("/near")\ndef near():\n    return price()\n`,
  );
  expect([totals.entryPoints, entryPoints.length, entryPoints[0]?.label]).toEqual([201, 20, 'GET /near']);
});

test('a search that meets its limit says so', async () => {
  const callers = Array.from({ length: 3100 }, (_, i) => `def caller${i}():\n    price()\n`);
  const { cutShort, untested } = await impactOfDiff({
    'app.py': PRICE + callers.join(''),
    'test_app.py': 'def test_a(): ...\n',
  });
  expect([cutShort, untested]).toEqual([['entryPoints', 'tests'], []]);
});
