// Does what the report tells a reader to do, and reviews again.
import { execFileSync } from 'node:child_process';
import { expect, test } from '@jest/globals';
import { parse } from 'yaml';
import { notebookFile } from '../../src/change/notebooks/notebook-file.js';
import { DIALECTS } from '../../src/checkers/all.js';
import { RULES } from '../../src/checkers/rules/all.generated.js';
import { analyse } from '../../src/checkers/rules/analyse.js';
import { settingsFrom } from '../../src/config/validate.js';
import type { Change, SourceFile } from '../../src/domain/change.js';
import type { Finding } from '../../src/domain/finding.js';
import type { Observation } from '../../src/domain/observation.js';
import type { Report } from '../../src/domain/report.js';
import { NO_FACTS } from '../../src/python/no-facts.js';
import { suppressionAdvice } from '../../src/render/finding-commands.js';
import { triage } from '../../src/triage/triage.js';
import { changeOf } from '../support/in-memory.js';
import { reviewFiles } from '../support/repo.js';

const gate = settingsFrom();
const REPORT = { gate, scope: { kind: 'target' } } as unknown as Report;

function findingsOf(change: Change, observations: Observation[]) {
  const head = { observations, gaps: [], snapshot: change.head, facts: NO_FACTS };
  return triage({ change: { ...change, base: undefined }, head, gate, dialects: DIALECTS, mask: String });
}

/** Follows the words of the advice, not the data behind them. */
function follow(finding: Finding, source: string): string {
  const { text, where } = suppressionAdvice(REPORT, finding)!;
  const [, position, number] = /^(at the end of|on a line of its own above) line (\d+)/.exec(where)!;
  const lines = source.split('\n');
  if (position === 'at the end of') lines[Number(number) - 1] += text.startsWith('#') ? `  ${text}` : text;
  else lines.splice(Number(number) - 1, 0, text);
  return lines.join('\n');
}

/** The pairs of programs whose syntax trees differ, by Python's own parser. Those too new for it are left out. */
function differing(pairs: string[][]): string[][] {
  const script = `
import ast, json, sys
def tree(text):
    try: return ast.dump(ast.parse(text))
    except SyntaxError: return None
print(json.dumps([[a, b] for a, b in json.load(sys.stdin) if tree(a) and tree(a) != tree(b)]))`;
  return JSON.parse(execFileSync('python3', ['-c', script], { input: JSON.stringify(pairs), encoding: 'utf8' }));
}

test("the advice suppresses each finding in every rule's examples, and leaves the code as it was", async () => {
  const programs: string[][] = [];
  for (const { id, bad } of RULES) {
    for (const example of bad) {
      const { files: marked, before } =
        typeof example === 'string' ? { files: { 'app.py': example }, before: undefined } : example;
      const files = Object.fromEntries(
        Object.entries(marked).map(([path, text]) => [path, text.replace(/ {2}# flagged: \w+$/gm, '')]),
      );
      const review = async (edited: Record<string, string>) => {
        const change = changeOf({ ...files, ...edited }, before);
        const { observations } = (await analyse(change, { settings: {}, statedContext: [] })).head;
        const own = observations.filter(({ rule, dismissed }) => rule === id && !dismissed);
        return (await findingsOf(change, own)).filter(({ status }) => status === 'new');
      };
      const first = await review({});
      expect([id, first.length]).not.toEqual([id, 0]);
      for (const finding of first) {
        const { path, fingerprint } = finding;
        const edited = follow(finding, files[path]!);
        const second = await review({ [path]: edited });
        expect([edited, second.length < first.length]).toEqual([edited, true]);
        expect(second.map((other) => other.fingerprint)).not.toContain(fingerprint);
        if (path.endsWith('.py')) programs.push([files[path]!, edited]);
      }
    }
  }
  expect(programs.length).toBeGreaterThan(RULES.length);
  expect(differing(programs)).toEqual([]);
}, 300_000);

test('one comment suppresses what our rule and Bandit both see in a triple-quoted query', async () => {
  const text = `import sqlite3
from flask import Flask, request

app = Flask(__name__)


@app.route("/")
def find():
    return sqlite3.connect("db").execute(f"""
        SELECT * FROM orders
        WHERE id = {request.args["id"]}
    """).fetchall()
`;
  const injections = ({ findings }: Report) => findings.filter(({ cwe }) => cwe === 89);
  const [finding] = injections(await reviewFiles({ 'app.py': text }));
  expect(finding).toMatchObject({ blocking: true, sources: [{ checker: 'rules' }, { checker: 'bandit' }] });
  const edited = follow(finding!, text);
  expect(injections(await reviewFiles({ 'app.py': edited }))).toMatchObject([{ status: 'dismissed' }]);
  expect(differing([[text, edited]])).toEqual([]);
});

const SEEN = { checker: 'rules', rule: 'r', dimension: 'security', severity: 'critical', message: 'm' } as const;

/** The finding on the line that says `HERE`. */
async function findingIn(path: string, text: string, notebook?: SourceFile): Promise<Finding> {
  const change = changeOf({ [path]: text });
  if (notebook) Object.assign(change.head, { python: new Map([[path, notebook]]) });
  const line = (notebook?.lines ?? text.split('\n')).findIndex((each) => each.includes('HERE')) + 1;
  const files = notebook ? [{ head: notebook, hunks: [] }] : change.files;
  return (await findingsOf({ ...change, files }, [{ ...SEEN, path, line, endLine: line }]))[0]!;
}

const [HASH, TAG] = ['# code-broker: ignore[r] your reason', '{# code-broker: ignore[r] your reason #}'];

/** Each text has `§` where the comment belongs. */
const PLACES = [
  ['a.py', 'run(HERE)  §\n'],
  ['a.py', 'run(HERE)  # noqa: E501  §\n'],
  ['a.py', 'run(HERE)  # code-broker: ignore[other] why  §\n'],
  ['a.py', 'run(HERE)  # not continued \\  §\nx = 1\n'],
  ['a.py', 'def f():\n§\n    run(HERE, """\nSELECT 1\n""")\n'],
  ['a.py', 'run(\n§\n    f"""\n    SELECT {{1}}\n    # text\n    {HERE:\'>9} {x:#x}\n    """\n)\n'],
  ['a.py', "a = '''\n'''\n§\nb = rb'''\\'''\nHERE\n'''\n"],
  ['a.py', '§\nx = 1 + \\\n    HERE + \\\n    2\n'],
  ['a.py', 'x = 1 + \\\n    HERE  §\n'],
  ['a.py', '§\nx = "a \\\nHERE \\\nb"\n'],
  ['a.py', '§\nx = f"a {\n  d["}"]  # it\'s\n} {HERE} {\n1}"\n'],
  ['a.py', '§\nx = f"""{"""\nHERE\n"""}"""\n'],
  ['a.py', '§\n# pylint: disable-next=eval-used\nx = HERE + """\n"""\n'],
  ['a.py', 'x = f"{HERE"  §\ny = 1\n'],
  ['templates/a.html', "<p>it's {{ HERE|safe }}</p>§\n"],
  ['templates/a.html', '{{ HERE|safe }} {# why #}§\n'],
  ['templates/a.html', '{% trans "a" %}\n§\n{{ f(\n  HERE,\n)|safe }}\n'],
  ['templates/a.html', '§\n{% blocktrans %}\n{{ HERE }}\n{% endblocktrans %}\n'],
  ['.env', "# it's\nA=1\n§\nPASSWORD=HERE\n"],
  ['.env.production', '§\nKEY="a\nHERE\n"\n'],
  ['Dockerfile', 'FROM a\n§\nENV A=1 \\\n  PASSWORD=HERE\n'],
  ['run.sh', '#!/bin/sh\n§\ncat <<EOF\nHERE\nEOF\n'],
  ['ci.yml', "a: it's\nb: |\n  text\n§\npassword: HERE\n"],
  ['ci.yml', 'steps:\n§\n  - run: |\n      a\n      HERE\n'],
  ['a.toml', '§\nkey = """\nHERE\n"""\n'],
  ['setup.cfg', "[a]\nb = it's\n§\npassword = HERE's\n"],
  ['requirements.txt', 'a\n§\nHERE==1 \\\n  --hash=sha256:0\n'],
] as const;
const withoutComment = (text: string): string => text.replace(/^§\n| *§/m, '');

test.each(PLACES)('in %s, the comment goes at %j and works there', async (path, text) => {
  const edited = follow(await findingIn(path, withoutComment(text)), withoutComment(text));
  expect(edited).toBe(text.replace('§', path.endsWith('.html') ? TAG : HASH));
  expect((await findingIn(path, edited)).status).toBe('dismissed');
});

test('those places leave Python and YAML as they were', () => {
  const pairs = (suffix: string) =>
    PLACES.filter(([path]) => path.endsWith(suffix)).map(([, text]) => [withoutComment(text), text.replace('§', HASH)]);
  expect(differing(pairs('.py'))).toEqual([]);
  for (const [before, after] of pairs('.yml')) expect(parse(after!)).toEqual(parse(before!));
});

test.each([
  ['x = 1\nrun(HERE)', 'at the end of line 2 of cell 2'],
  ['x = 1\n!curl HERE', 'on a line of its own above line 2 of cell 2'],
  ['%%time\nrun(f"""\n{HERE}\n""")', 'on a line of its own above line 2 of cell 2'],
])('in a notebook, the advice for %j counts lines in the cell', async (source, where) => {
  const finding = await inNotebook(source);
  expect(suppressionAdvice(REPORT, finding)?.where).toBe(where);
  expect((await inNotebook(follow(finding, source))).status).toBe('dismissed');
});

function inNotebook(source: string): Promise<Finding> {
  const cells = [
    { cell_type: 'markdown', source: 'a' },
    { cell_type: 'code', source },
  ];
  const json = JSON.stringify({ cells }, undefined, 1);
  return findingIn('a.ipynb', json, notebookFile('a.ipynb', Buffer.from(json)) as SourceFile);
}

test('where no comment works, the advice is a setting', async () => {
  const findings = await Promise.all([
    findingIn('a.json', '{"a": "HERE"}'),
    findingIn('a.xml', '<a>HERE</a>'),
    findingIn('static/a.html', '<p>HERE</p>'),
    findingIn('a.py', '#!/usr/bin/env HERE\n'),
    inNotebook('%%sql\nSELECT HERE'),
  ]);
  for (const finding of findings) expect(suppressionAdvice(REPORT, finding)?.where).toContain('`paths`');
});

test('that setting turns the finding off, in its file alone', async () => {
  const secret = JSON.stringify({ db_password: 'q8Zr2LmX0vT7wKp4' });
  const files = { 'a.py': '', 'conf [1]/a.json': secret, 'b.json': secret };
  const credentials = ({ findings }: Report) => findings.filter(({ rule }) => rule === 'committed-credential');
  const report = await reviewFiles(files);
  const { text } = suppressionAdvice(
    report,
    credentials(report).find(({ path }) => path !== 'b.json')!,
  )!;
  const again = await reviewFiles({ ...files, '.code-broker.yml': `paths:\n  - ${text}\n` });
  expect(credentials(again).map(({ path }) => path)).toEqual(['b.json']);
});

test('no comment is advised where a new one would not lift the block', async () => {
  const strict = { gate: { newSuppressions: 'block' }, scope: { kind: 'change' } } as Report;
  expect(suppressionAdvice(strict, await findingIn('a.py', 'HERE'))).toBeUndefined();
});
