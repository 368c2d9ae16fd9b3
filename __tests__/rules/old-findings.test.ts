import { expect, test } from '@jest/globals';
import { analyse } from '../../src/checkers/rules/analyse.js';
import { python } from '../../src/checkers/rules/python.js';
import { newEntryPoints } from '../../src/triage/entry-points.js';
import { changeOf } from '../support/in-memory.js';

const MODELS = 'from django.db import models\nclass Order(models.Model): ...\n';
const VIEWS = python`
  from django.db import transaction
  from models import Order
  @transaction.atomic
  def place(request):
      Order.objects.create()
`;
const HOOKS = python`
  from django.core.mail import mail_admins
  from django.db.models.signals import post_save
  from django.dispatch import receiver
  from models import Order
  from texts import subject
  @receiver(post_save, sender=Order)
  def announce(sender, instance, **kwargs):
      mail_admins(subject(), "")
`;
const FILES = { 'models.py': MODELS, 'views.py': VIEWS, 'hooks.py': HOOKS, 'texts.py': 'def subject(): return "a"\n' };

async function timesFound(edits: Record<string, string>, earlier: Record<string, string> = {}) {
  const change = changeOf({ ...FILES, ...edits }, { ...FILES, ...earlier });
  const { head, base } = await analyse(change, { settings: {}, statedContext: [] });
  return [base, head].map((side) => side?.observations.filter(({ rule }) => rule === 'effect-before-commit').length);
}

test.each([
  ['the hook', { 'hooks.py': HOOKS.replace('sender, instance', 'sender: type, instance') }],
  ['what the hook calls', { 'texts.py': 'def subject(): return "b"\n' }],
])('an old fault in a save hook is not new after an edit to %s', async (_, edits) => {
  expect(await timesFound(edits)).toEqual([1, 1]);
});

test('a fault in a save hook is new when the change opens the transaction', async () => {
  expect(await timesFound({}, { 'views.py': VIEWS.replace('@transaction.atomic\n', '') })).toEqual([0, 1]);
});

const SIGNED = {
  'fetch.py': 'import requests\ndef fetch(url):\n    return requests.get(url, timeout=5)\n',
  'keys.py':
    'from django.http import HttpRequest\ndef key_of(request: HttpRequest):\n    return request.headers["Key"]\n',
  'inbox.py': 'from fetch import fetch\nfrom keys import key_of\ndef inbox(request):\n    fetch(key_of(request))\n',
  'urls.py': 'from django.urls import path\nfrom inbox import inbox\nurlpatterns = [path("inbox", inbox)]\n',
  'check.py': 'from fetch import fetch\nfrom keys import key_of\ndef check(request):\n    fetch(key_of(request))\n',
};
const ROUTED = 'from django.urls import path\nurlpatterns = [path("check", check)]\n';

test.each([
  ['an edit to a caller that no route runs', '    print(1)\n', []],
  ['a route to that caller', ROUTED, ['check']],
])('the new ways into an old sink after %s', async (_, added, names) => {
  const change = changeOf({ ...SIGNED, 'check.py': SIGNED['check.py'] + added }, SIGNED);
  const { head, base } = await analyse(change, { settings: {}, statedContext: [] });
  const [now, before] = [head, base].map((side) => side?.observations.find(({ rule }) => rule === 'request-forgery'));
  expect(now && newEntryPoints(now, before, change).map(({ name }) => name)).toEqual(names);
});
