import { expect, test } from '@jest/globals';
import { entriesOf, FLASK, impactOfDiff, PRICE, URLS } from '../support/impact.js';
import { observe } from '../support/program.js';

const API = `from fastapi import Depends, FastAPI, Form, HTTPException, Request
from fastapi.security import OAuth2PasswordBearer, OAuth2PasswordRequestForm
from pydantic import BaseModel
from sqlmodel import Session, SQLModel
import accounts
app = FastAPI()
class Account(BaseModel):
    password: str
class LoginForm:
    def __init__(self, password: str = Form("")): ...
class Note(SQLModel, table=True): ...
`;

async function routeWith(parameters: string, body: string) {
  const { entryPoints } = await impactOfDiff(
    `${API}${PRICE}@app.post("/a")\ndef route(${parameters}):\n    ${body}\n    return price()\n`,
  );
  return entryPoints[0];
}

test.each([
  ['form: LoginForm = Depends()', 'accounts.provider(form).check()', 'the right password'],
  ['form: OAuth2PasswordRequestForm = Depends()', 'accounts.check(form)', 'the right password'],
  ['body: Account', 'accounts.check(body.password)', 'the right password'],
  ['password: str = Form()', 'accounts.check(password)', 'the right password'],
  ['request: Request, body: Account', 'accounts.check(request)', 'a signed-in user'],
  ['user: Account = Depends(accounts.current)', 'user', 'a signed-in user'],
])('a route that takes %s and answers 401 unless %s requires %s', async (parameters, found, words) => {
  const route = await routeWith(parameters, `found = ${found}\n    if not found:\n        raise HTTPException(401)`);
  expect(route?.guards).toEqual([words]);
});

test('a commit is a write, even where what it saves is not seen', async () => {
  const route = await routeWith('session: Session, note: Note', 'note.sqlmodel_update({})\n    session.commit()');
  expect(route?.writes).toBe(true);
});

test('an optional slash is left out of an address', async () => {
  const urls = `${URLS}from django.urls import re_path\nurlpatterns = [re_path(r"^cart/?$", views.cart)]\n`;
  const views = 'def cart(request):\n-    return 1\n+    return 2\n';
  expect(await entriesOf({ 'shop/urls.py': urls, 'shop/views.py': views })).toEqual(['changed /cart: cart']);
});

test.each([
  ['/signup', 'Account', 0],
  ['/accounts', 'Account', 1],
  ['/register', 'Note', 1],
])('an open %s that takes %s, beside guarded routes, gives %i findings', async (path, body, count) => {
  const user =
    'def user(token: str = Depends(OAuth2PasswordBearer("t"))):\n    if not token:\n        raise HTTPException(401)\n';
  const guarded = ['a', 'b', 'c'].map(
    (name) => `@app.post("/${name}", dependencies=[Depends(user)])\ndef ${name}():\n    print(1)\n`,
  );
  const { observations } = await observe(
    `${API}${user}${guarded.join('')}@app.post("${path}")\ndef add(body: ${body}):\n    print(body)\n`,
  );
  expect(observations.filter(({ rule }) => rule === 'access-check-missing')).toHaveLength(count);
});

test.each([
  ['f"{PREFIX}/orders/{client.id}"', ['test_it'], []],
  ['f"{client.prefix}/orders/{client.id}"', [], []],
  ['f"{client.prefix}/orders/{client.id}/lines"', [], ['price']],
])('a test that requests %s may reach a route below a prefix', async (address, tests, untested) => {
  const impact = await impactOfDiff({
    'app.py': `${FLASK}${PRICE}PREFIX = "/api/v1"\n@app.get("/api/v1/orders/<id>")\ndef order(id):\n    return price()\n`,
    'tests/test_app.py': `from app import PREFIX\ndef test_it(client):\n    client.get(${address})\n`,
  });
  expect([impact.tests, impact.untested].map((all) => all.map(({ name }) => name))).toEqual([tests, untested]);
});
