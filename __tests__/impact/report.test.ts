import { expect, test } from '@jest/globals';
import { impactOfRun } from '../../src/pipeline/impact.js';
import { FLASK } from '../support/impact.js';
import { programOf } from '../support/program.js';
import { Repo } from '../support/repo.js';

const CHANGE = { base: 'HEAD~1', head: 'HEAD' };
const route = (path: string): string =>
  `${FLASK}@app.get("${path}")\ndef hook():\n    return render_template("a.html")\n`;

test('a change with no Python says what it edits, and one to no code has an empty impact', async () => {
  const repo = new Repo({ 'app.py': route('/'), 'templates/a.html': 'a', 'requirements.txt': 'six\r\nflask==2.0\r\n' });
  repo.commit({ 'templates/a.html': 'b', 'requirements.txt': '\ufeffsix\r\nflask==3.0\r\n' });
  const { impact, description } = await repo.review(CHANGE);
  expect(description.text).toContain(
    'edits the dependencies in `requirements.txt`; edits the template `templates/a.html`',
  );
  expect(impact).toMatchObject({
    entryPoints: [{ label: 'GET /' }],
    changes: [{ name: 'flask', detail: '2.0 to 3.0', path: 'requirements.txt', line: 2 }],
  });
  repo.commit({ 'README.md': 'Shop' });
  expect((await repo.review(CHANGE)).impact?.totals).toEqual({ entryPoints: 0, changes: 0, tests: 0, untested: 0 });
});

test('secrets are masked', async () => {
  const program = await programOf(route('/hook/s3cret'), FLASK);
  const mask = (text: string): string => text.replaceAll('s3cret', '***');
  const shown = JSON.stringify(await impactOfRun({ change: program.change, mask }, program));
  expect([shown.includes('/hook/***'), shown.includes('s3cret')]).toEqual([true, false]);
});

test("a notebook's lines are those of its file", async () => {
  const cells = [{ cell_type: 'code', metadata: {}, outputs: [], source: ['def price():\n', '    return 1\n'] }];
  const text = JSON.stringify({ cells, metadata: {}, nbformat: 4, nbformat_minor: 5 }, null, 1);
  const repo = new Repo({ 'README.md': 'Shop' });
  repo.commit({ 'prices.ipynb': text });
  const line = text.split('\n').findIndex((each) => each.includes('def price')) + 1;
  expect((await repo.review(CHANGE)).impact).toMatchObject({ untested: [{ line }], readFirst: [{ line }] });
}, 120_000);

test('a fault is a notice, and a whole target has no impact', async () => {
  const program = await programOf(route('/'), FLASK);
  const fail = (): never => {
    throw new Error('no index');
  };
  const broken = { ...program, index: { ...program.index, referencesTo: fail } };
  expect(await impactOfRun({ change: program.change, mask: String }, broken)).toEqual({
    notice: expect.stringContaining('no index'),
  });
  const whole = await programOf(route('/'));
  expect(await impactOfRun({ change: whole.change, mask: String }, whole)).toEqual({});
});
