import { describe, expect, test } from '@jest/globals';
import missing from '../../src/checkers/rules/access/access-check-missing.js';
import weakened from '../../src/checkers/rules/access/access-check-weakened.js';
import { python } from '../../src/checkers/rules/python.js';
import type { Files } from '../../src/domain/rule.js';
import { factsOf } from '../../src/python/facts.js';
import { programOf } from '../support/program.js';

/** A name, where the findings are (`file:line`, joined by spaces), and pairs of a text and its replacement. */
type Case = readonly [name: string, expected: string, ...edits: string[]];

function changes(before: Files, cases: readonly Case[]): void {
  test.each(cases.map(([name, expected, ...edits]) => ({ name, expected, edits })))(
    '$name',
    async ({ expected, edits }) => {
      const files = { ...before };
      for (let at = 0; at < edits.length; at += 2) {
        const [from = '', to = ''] = edits.slice(at);
        const path = Object.keys(files).find((each) => files[each]?.includes(from)) ?? '';
        expect(path).not.toBe('');
        files[path] = files[path]?.replace(from, to) ?? '';
      }
      const program = await programOf(files, before);
      const hits = [...weakened.check(program), ...missing.check(program)];
      expect(hits.map(({ path, line }) => `${path}:${line}`).join(' ')).toBe(expected);
    },
  );
}

const DJANGO = {
  'settings.py': "MIDDLEWARE = [\n    'django.middleware.common.CommonMiddleware',\n]\n",
  'urls.py': python`
    from django.contrib.auth.decorators import login_required
    from django.urls import path
    import views

    urlpatterns = [
        path('notes/<int:pk>/', views.note),
        path('report/', views.report),
        path('board/', login_required(views.Board.as_view())),
        path('edit/<int:pk>/', views.Edit.as_view()),
        path('pay/', views.Pay.as_view()),
    ]
  `,
  'views.py': python`
    from django.contrib.auth.decorators import login_required, permission_required, user_passes_test
    from django.contrib.auth.mixins import LoginRequiredMixin, PermissionRequiredMixin
    from django.core.exceptions import PermissionDenied
    from django.shortcuts import get_object_or_404, render
    from django.views.generic import ListView, UpdateView, View
    from models import Note

    @login_required
    def note(request, pk):
        found = get_object_or_404(Note, pk=pk)
        if found.owner != request.user:
            raise PermissionDenied
        return render(request, 'note.html', {'note': found})

    @user_passes_test(lambda u: u.is_superuser)
    def report(request):
        return render(request, 'report.html')

    class Board(ListView):
        model = Note

    class Edit(LoginRequiredMixin, UpdateView):
        model = Note

        def get_queryset(self):
            rows = super().get_queryset()
            return rows.filter(owner=self.request.user)

    class Pay(PermissionRequiredMixin, View):
        permission_required = ['pay', 'view']

        def post(self, request):
            return render(request, 'paid.html')
  `,
};
const OWNER_CHECK = '    if found.owner != request.user:\n        raise PermissionDenied\n';
const MIDDLEWARE = "    'django.contrib.auth.middleware.LoginRequiredMiddleware',\n";

describe('Django', () => {
  changes(DJANGO, [
    ['an owner check goes', 'views.py:11', OWNER_CHECK, ''],
    ['a refusal becomes a log line', 'views.py:12', 'raise PermissionDenied', "print('not the owner')"],
    ['an owner check becomes a filter', '', OWNER_CHECK, '', 'pk=pk)', 'pk=pk, owner=request.user)'],
    [
      'an owner check moves to a helper',
      '',
      OWNER_CHECK,
      '    own(found, request.user)\n',
      'class Board',
      'def own(row, who):\n    if row.owner_id != who.id:\n        raise PermissionDenied\n\nclass Board',
    ],
    [
      'an owner check is turned round',
      '',
      OWNER_CHECK,
      "    if found.owner == request.user:\n        return render(request, 'note.html')\n    raise PermissionDenied\n",
    ],
    [
      'an early answer comes before the check',
      '',
      '    found = get',
      "    if pk == 0:\n        return render(request, 'new.html')\n    found = get",
    ],
    ['staff may see every note', '', 'request.user:', 'request.user and not request.user.is_staff:'],
    ['only writes are checked', 'views.py:11', 'if found.owner', "if request.method == 'POST' and found.owner"],
    ['superuser becomes staff', 'views.py:15', 'is_superuser', 'is_staff'],
    ['a wrapper leaves the URL table', 'urls.py:8', 'login_required(views.Board.as_view())', 'views.Board.as_view()'],
    [
      'a wrapper becomes a mixin',
      '',
      'login_required(views.Board.as_view())',
      'views.Board.as_view()',
      'Board(',
      'Board(LoginRequiredMixin, ',
    ],
    ['a mixin goes behind the view', 'views.py:22', 'LoginRequiredMixin, UpdateView', 'UpdateView, LoginRequiredMixin'],
    [
      'a mixin gives way to middleware',
      '',
      'Edit(LoginRequiredMixin, ',
      'Edit(',
      "    'django.middleware",
      `${MIDDLEWARE}    'django.middleware`,
    ],
    ['get_queryset stops filtering', 'views.py:27', 'rows.filter(owner=self.request.user)', 'rows'],
    ['a filter is written another way', '', 'rows.filter(owner=self.request.user)', 'self.request.user.notes.all()'],
    ['one of two permissions goes', 'views.py:30', "['pay', 'view']", "['view']"],
  ]);
  changes(
    {
      ...DJANGO,
      'settings.py': `MIDDLEWARE = [\n${MIDDLEWARE}]\n`,
      'views.py': DJANGO['views.py'].replace('Edit(LoginRequiredMixin, ', 'Edit('),
    },
    [
      ['the login middleware goes', 'settings.py:2', MIDDLEWARE, ''],
      [
        'a view opts out of it',
        'views.py:22',
        'class Edit(',
        "@method_decorator(login_not_required, name='dispatch')\nclass Edit(",
        'import login_required, permission_required, user_passes_test',
        'import login_required, login_not_required, user_passes_test; from django.utils.decorators import method_decorator',
      ],
    ],
  );
});

const REST = {
  'settings.py':
    "REST_FRAMEWORK = {\n    'DEFAULT_PERMISSION_CLASSES': ['rest_framework.permissions.IsAuthenticated'],\n}\n",
  'rights.py': python`
    from rest_framework.permissions import SAFE_METHODS, BasePermission

    class IsOwner(BasePermission):
        def has_object_permission(self, request, view, obj):
            return request.method in SAFE_METHODS or obj.owner == request.user
  `,
  'api.py': python`
    from rest_framework import permissions as p, viewsets
    from rest_framework.decorators import action
    from rights import IsOwner
    from models import Note, Tag

    class Notes(viewsets.ModelViewSet):
        queryset = Note.objects.all()
        permission_classes = [p.IsAuthenticated & IsOwner]

        @action(detail=False, methods=['post'], permission_classes=[p.IsAdminUser])
        def purge(self, request):
            Note.objects.all().delete()

    class Tags(viewsets.ModelViewSet):
        queryset = Tag.objects.all()
  `,
};
const TAGS = 'Tag.objects.all()\n';

describe('Django REST framework', () => {
  changes(REST, [
    ['the default opens', 'settings.py:2', 'permissions.IsAuthenticated', 'permissions.AllowAny'],
    [
      'the default opens to readers',
      'settings.py:2',
      'permissions.IsAuthenticated',
      'permissions.IsAuthenticatedOrReadOnly',
    ],
    [
      'the default moves to the views',
      '',
      'permissions.IsAuthenticated',
      'permissions.AllowAny',
      TAGS,
      `${TAGS}    permission_classes = [p.IsAuthenticated]\n`,
    ],
    ['a view overrides the default', 'api.py:16', TAGS, `${TAGS}    permission_classes = []\n`],
    [
      'one action is opened',
      'api.py:16',
      TAGS,
      `${TAGS}    def get_permissions(self):\n        if self.action == 'destroy':\n            return [p.AllowAny()]\n        return super().get_permissions()\n`,
    ],
    ['& becomes |', 'api.py:8', '&', '|'],
    ["an action's own permission goes", 'api.py:10', ', permission_classes=[p.IsAdminUser]', ''],
    [
      'a permission class is gutted',
      'rights.py:5',
      'request.method in SAFE_METHODS or obj.owner == request.user',
      'True',
    ],
  ]);
});

const FLASK = {
  'auth.py': python`
    from functools import wraps
    from flask import abort, g

    def role_required(role):
        def decorate(view):
            @wraps(view)
            def wrapper(*args, **kwargs):
                if g.user is None or g.user.role != role:
                    abort(403)
                return view(*args, **kwargs)
            return wrapper
        return decorate
  `,
  'pages.py': python`
    from flask import Blueprint, redirect, session
    from flask_jwt_extended import jwt_required
    from auth import role_required

    pages = Blueprint('pages', __name__)
    inner = Blueprint('inner', __name__)

    @inner.before_request
    def known():
        if 'name' not in session:
            return redirect('/login')

    @pages.post('/wipe')
    @role_required('admin')
    def wipe():
        return 'Done'

    @pages.get('/me')
    @jwt_required()
    def me():
        return 'Me'
  `,
  'inner.py': "from pages import inner\n\n@inner.get('/inbox')\ndef inbox():\n    return 'Mail'\n",
};

describe('Flask', () => {
  changes(FLASK, [
    [
      'a decorator goes above the route',
      'pages.py:14',
      "@pages.post('/wipe')\n@role_required('admin')",
      "@role_required('admin')\n@pages.post('/wipe')",
    ],
    ['a role becomes a login', 'pages.py:14', "@role_required('admin')", '@jwt_required()'],
    ['`or` becomes `and`', 'auth.py:8', 'None or', 'None and'],
    ['a second role is let in', 'auth.py:8', '!= role', "not in (role, 'guest')"],
    ['a token becomes optional', 'pages.py:19', 'jwt_required()', 'jwt_required(optional=True)'],
    ['a hook goes', 'pages.py:8', '@inner.before_request\n', ''],
    ['a hook forgets to return', 'pages.py:11', 'return redirect', 'redirect'],
    ['a route moves under a hook', '', "@pages.get('/me')\n@jwt_required()", "@inner.get('/me')"],
    ['a handler is renamed and loses its guard', 'pages.py:19', '@jwt_required()\ndef me', 'def profile'],
  ]);
});

const FASTAPI = {
  'deps.py': python`
    from typing import Annotated
    from fastapi import Depends, HTTPException, status
    from fastapi.security import OAuth2PasswordBearer
    from store import users

    scheme = OAuth2PasswordBearer('token')

    def current(token: Annotated[str, Depends(scheme)]):
        return users.find(token)

    def boss(user=Depends(current)):
        if not user.is_boss:
            raise HTTPException(status_code=status.HTTP_403_FORBIDDEN)
        return user

    Boss = Annotated[object, Depends(boss)]
  `,
  'items.py': python`
    from fastapi import APIRouter, Depends
    from sqlalchemy import select
    from deps import Boss, current
    from store import Item, db

    router = APIRouter()

    @router.delete('/items')
    def clear(user: Boss):
        return db.clear()

    @router.get('/items/{number}')
    def show(number: int, user=Depends(current)):
        return db.scalar(select(Item).where(Item.id == number, Item.owner_id == user.id))

    @router.get('/count')
    def count():
        return db.count()
  `,
  'main.py': python`
    from fastapi import Depends, FastAPI
    import deps, items

    app = FastAPI()
    app.include_router(items.router, dependencies=[Depends(deps.current)])
  `,
};

describe('FastAPI', () => {
  changes(FASTAPI, [
    ['an alias is pointed at a weaker dependency', 'deps.py:16', 'Depends(boss)]', 'Depends(current)]'],
    ['a dependency is gutted', 'deps.py:12', 'not user.is_boss', 'False'],
    ['the scheme stops refusing', 'deps.py:6', "'token')", "'token', auto_error=False)"],
    ['a mount loses its dependency', 'main.py:5', ', dependencies=[Depends(deps.current)]', ''],
    [
      'it moves to the application',
      '',
      ', dependencies=[Depends(deps.current)]',
      '',
      'FastAPI()',
      'FastAPI(dependencies=[Depends(deps.current)])',
    ],
    [
      'it moves to a mount in a loop',
      '',
      'app.include_router(items.router,',
      'for router in [items.router]:\n    app.include_router(router,',
    ],
    ['an owner condition goes', 'items.py:14', ', Item.owner_id == user.id', ''],
    [
      'it becomes a check',
      '',
      'return db.scalar(select(Item).where(Item.id == number, Item.owner_id == user.id))',
      'item = db.get(Item, number)\n    if item.owner_id != user.id:\n        raise LookupError\n    return item',
    ],
    [
      'it moves to code that is not there to read',
      '',
      'db.scalar(select(Item).where(Item.id == number, Item.owner_id == user.id))',
      'db.visible(select(Item).where(Item.id == number), user)',
    ],
  ]);
});

const STORES = {
  'app.py': python`
    from flask import Flask, session
    from db import cursor, mongo

    app = Flask(__name__)

    @app.get('/notes/<int:number>')
    def note(number):
        return cursor.execute('SELECT * FROM notes WHERE id = ? AND owner = ?', (number, session['id']))

    @app.get('/tags/<name>')
    def tag(name):
        return mongo.tags.find_one({'name': name, 'owner': session['id']})
  `,
};

describe('queries with no model', () => {
  changes(STORES, [
    ['in SQL', 'app.py:8', " AND owner = ?', (number, session['id'])", "', (number,)"],
    ['on a collection', 'app.py:12', ", 'owner': session['id']", ''],
  ]);
});

const NINJA = {
  'app.py': python`
    from ninja import NinjaAPI, Router
    from ninja.security import HttpBearer, django_auth, django_auth_superuser

    class Key(HttpBearer): ...

    api = NinjaAPI()
    router = Router()
    api.add_router('/notes', router)

    @router.delete('/', auth=django_auth)
    def clear(request): ...

    @api.post('/reset', auth=django_auth_superuser)
    def reset(request): ...

    @api.post('/hook', auth=Key())
    def hook(request): ...
  `,
};

describe('Django Ninja', () => {
  const GONE = ["'/', auth=django_auth", "'/'"];
  changes(NINJA, [
    ['a superuser becomes any user', 'app.py:13', 'auth=django_auth_superuser', 'auth=django_auth'],
    ['a second way in', 'app.py:13', 'auth=django_auth_superuser', 'auth=[django_auth_superuser, django_auth]'],
    ["the project's own authenticator goes", 'app.py:16', ', auth=Key()', ''],
    ['a guard moves to the mount', '', ...GONE, 'router)', 'router, auth=django_auth)'],
    ['a guard moves to the API', '', ...GONE, 'NinjaAPI()', 'NinjaAPI(auth=django_auth)'],
    [
      'the same, mounted by name',
      '',
      ...GONE,
      'NinjaAPI()',
      'NinjaAPI(auth=django_auth)',
      ', router)',
      ", 'app.router')",
    ],
    [
      'a route opts out',
      'app.py:10',
      "'/', auth=django_auth",
      "'/', auth=None",
      'NinjaAPI()',
      'NinjaAPI(auth=django_auth)',
    ],
  ]);
});

const EXTENSIONS = {
  'users.py': python`
    from fastapi import Depends, FastAPI, Header, HTTPException
    from fastapi_users import FastAPIUsers

    app = FastAPI()
    users = FastAPIUsers(None, [])
    TOKENS = {}

    def visitor(token: str = Header()):
        return TOKENS.get(token)

    @app.delete('/a')
    def clear(user=Depends(users.current_user(superuser=True))): ...

    @app.delete('/b')
    def reset(user=Depends(visitor)):
        if not user.is_superuser:
            raise HTTPException(403)
  `,
  'scopes.py': python`
    from starlette.applications import Starlette
    from starlette.authentication import requires
    from starlette.routing import Route

    @requires('admin', 404)
    def page(request): ...

    app = Starlette(routes=[Route('/', page)])
  `,
  'policy.py': python`
    from aiohttp import web
    from aiohttp_security import check_authorized, check_permission

    routes = web.RouteTableDef()

    @routes.post('/pay')
    async def pay(request):
        await check_permission(request, 'pay')
  `,
};

describe("other libraries' guards", () => {
  changes(EXTENSIONS, [
    ['FastAPI Users lets in any user', 'users.py:12', 'superuser=True', 'active=True'],
    ['a user who is kept in a dict', 'users.py:16', 'user.is_superuser', 'user'],
    ['a status is no scope', '', "'admin', 404", "'admin'"],
    ['a permission becomes a login', 'policy.py:8', "check_permission(request, 'pay')", 'check_authorized(request)'],
  ]);
});

test("a handler's guards are facts", async () => {
  const facts = factsOf(await programOf(DJANGO));
  const notes = facts
    .definitions('views.py')
    .flatMap((definition) => facts.guards(definition).map(({ line, note }) => `${line} ${note}`));
  expect(notes).toEqual([
    '8 requires a signed-in user',
    "8 requires the object's owner",
    '15 requires a superuser',
    "29 requires `user.has_perm('pay')` and `user.has_perm('view')`",
  ]);
});

test('a lost filter is traced from each route, once, to the query that has rows', async () => {
  const views = (rows: string) => ({
    'app.py': python`
      from rest_framework.routers import DefaultRouter
      from rest_framework.viewsets import ReadOnlyModelViewSet
      from models import Note

      class Notes(ReadOnlyModelViewSet):
          def get_queryset(self):
              if getattr(self, 'swagger_fake_view', False):
                  return Note.objects.none()
              return Note.objects.ROWS

      router = DefaultRouter()
      router.register('notes', Notes)
    `.replace('ROWS', rows),
  });
  const hits = weakened.check(await programOf(views('all()'), views('filter(owner=self.request.user)')));
  expect(hits.flatMap(({ trace }) => trace.map(({ line, note }) => `${line} ${note}`))).toEqual([
    '5 handles `GET /notes/`',
    '5 handles `GET /notes/<pk>/`',
    '9 reads the rows of every user',
  ]);
});
