import { expect, test } from '@jest/globals';
import type { Files } from '../../src/domain/rule.js';
import { runCouncil } from '../support/council.js';

async function chosen(before: Files, files: Files, effort: 'standard' | 'thorough' = 'standard') {
  const { prompts } = await runCouncil({ before, files, settings: { effort }, dryRun: true });
  return prompts.map(({ assessor }) => assessor).filter((assessor) => assessor !== 'description');
}

const LOGIN = `import hmac

def login(user, password):
    """Logs a user in."""
    query = """
        select 1
    """
    return hmac.compare_digest(user.password, password)  # constant time
`;

test.each([
  ['a docstring', 'Logs a user in.', 'Checks the password.\n\n    Or the token.\n    ', ['documentation']],
  ['the quoting of a docstring', '"""Logs a user in."""', "r'''Logs in.'''", ['documentation']],
  ['a comment', 'constant time', 'takes the same time', ['documentation']],
  ['blank lines', '\n\n', '\n\n\n', []],
  ['a string that is no docstring', 'select 1', 'select 2', ['correctness', 'security', 'style']],
  ['a signature', 'password):', 'password, otp):', ['correctness', 'security', 'architecture', 'style']],
])('at thorough effort, an edit to %s seats only whom it concerns', async (_, from, to, expected) => {
  expect(await chosen({ 'app.py': LOGIN }, { 'app.py': LOGIN.replace(from, to) }, 'thorough')).toEqual(expected);
});

test.each([
  ['words that merely sound dangerous', 'def get(url, user, session):\n    return open(url), user.token\n', []],
  ['a command', 'def run(line):\n    call(line, shell=True)\n', ['security']],
  ['a query in a loop', 'def names(ids):\n    return [Item.objects.get(id=i) for i in ids]\n', ['performance']],
  ['a loop alone', 'def names(ids):\n    return [str(i) for i in ids]\n', []],
  ['much new code', 'def f(x):\n    return x\n'.repeat(50), ['architecture', 'style']],
])('%s: besides correctness, only those sit who have something to judge', async (_, code, others) => {
  expect(await chosen({}, { 'app.py': code })).toEqual(['correctness', ...others]);
});

test('code that is turned into a string is a change of code', async () => {
  const before = { 'app.py': 'def pay(user):\n    check(user)\n    send()\n' };
  const files = { 'app.py': 'def pay(user):\n    """\n    check(user)\n    """\n    send()\n' };
  expect(await chosen(before, files)).toContain('correctness');
});

test('a route brings in security though nothing in it sounds dangerous', async () => {
  const app =
    "from flask import Flask\nfrom sums import add\napp = Flask(__name__)\n@app.get('/')\ndef home():\n    return add(1)\n";
  const sums = (n: number) => `def add(x):\n    return x + ${n}\n`;
  expect(await chosen({ 'sums.py': sums(1) }, { 'sums.py': sums(2) })).not.toContain('security');
  expect(await chosen({ 'app.py': app, 'sums.py': sums(1) }, { 'app.py': app, 'sums.py': sums(2) })).toContain(
    'security',
  );
});

test('tests are read for correctness alone', async () => {
  expect(await chosen({}, { 'tests/test_login.py': LOGIN })).toEqual(['correctness']);
});

test('a change with no Python to read sends nothing', async () => {
  const { prompts } = await runCouncil({
    before: { 'old.py': 'x = 1\n' },
    files: { 'README.md': 'Hello', 'ci.yml': 'on: push' },
    dryRun: true,
  });
  expect(prompts).toEqual([]);
});
