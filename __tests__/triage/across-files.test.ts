import { expect, test } from '@jest/globals';
import { joinShards } from '../../src/gate/join-shards.js';
import { notable, Repo } from '../support/repo.js';

const FILES = {
  'web.py': `from flask import Flask, request
from store import run
app = Flask(__name__)
@app.route("/")
def index():
    run("SELECT * FROM users WHERE name = " + request.args["name"])
    return "ok"
`,
  'store.py': 'import sqlite3\ndef run(query):\n    return sqlite3.connect("shop.db").execute(query)\n',
};

test('a query that one file builds and another runs is one finding, the same in shards', async () => {
  const repo = new Repo(FILES);
  const whole = await repo.review({ targets: ['.'] });
  expect(notable(whole)).toEqual(['store.py:3 critical sql-injection']);
  expect(whole.findings.find(({ rule }) => rule === 'bandit/B608')).toMatchObject({
    path: 'web.py',
    dismissal: expect.stringContaining('`store.py:3`'),
  });
  const shards = await Promise.all(['1/2', '2/2'].map((shard) => repo.review({ targets: ['.'], shard })));
  expect(joinShards(shards, {}).findings).toEqual(whole.findings);
});

test("Bandit's finding stands where the file that runs the query is not reviewed", async () => {
  expect(notable(await new Repo(FILES).review({ targets: ['web.py'] }))).toEqual(['web.py:6 medium bandit/B608']);
});
