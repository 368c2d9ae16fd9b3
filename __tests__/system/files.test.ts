import {
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  truncateSync,
  utimesSync,
} from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { readReport } from '../../src/config/saved-report.js';
import { writeReport } from '../../src/publish/file.js';
import { withScratch } from '../../src/system/scratch.js';
import { folder } from '../support/repo.js';
import { reportOf } from '../support/report.js';

test("a scratch folder that a killed run left is removed a day later, and a running review's is not", async () => {
  const parent = folder();
  for (const name of ['code-broker-scratch-killed', 'code-broker-scratch-running', 'other'])
    mkdirSync(join(parent, name));
  for (const name of ['code-broker-scratch-killed', 'other']) utimesSync(join(parent, name), 0, 0);
  const own = await withScratch(undefined, async (dir) => dir, parent);
  expect(existsSync(own)).toBe(false);
  expect(readdirSync(parent).sort()).toEqual(['code-broker-scratch-running', 'other']);
});

test('a report is written through a link, and leaves nothing beside it', async () => {
  const dir = folder({ 'real.json': 'old', 'plain.json': 'old' });
  symlinkSync('real.json', join(dir, 'link.json'));
  for (const name of ['link.json', 'plain.json', 'new.json']) await writeReport(reportOf({}), join(dir, name));
  expect(lstatSync(join(dir, 'link.json')).isSymbolicLink()).toBe(true);
  const texts = readdirSync(dir).map((name) => readFileSync(join(dir, name), 'utf8'));
  expect(texts).toEqual(Array(4).fill(expect.stringContaining('"schemaVersion": 1')));
});

test('a saved report opens as an editor on Windows saves it, and what cannot open says why', () => {
  const text = JSON.stringify(reportOf({}), null, 2).replaceAll('\n', '\r\n');
  const dir = folder({
    bom: `\ufeff${text}`,
    wide: Buffer.from(`\ufeff${text}`, 'utf16le'),
    cut: text.slice(0, 99),
    empty: '',
    huge: '',
  });
  truncateSync(join(dir, 'huge'), 2 ** 29);
  expect(readReport(join(dir, 'bom'))).toEqual(JSON.parse(text));
  expect(() => readReport(join(dir, 'wide'))).toThrow('not JSON in UTF-8');
  expect(() => readReport(join(dir, 'cut'))).toThrow('not JSON in UTF-8');
  expect(() => readReport(join(dir, 'empty'))).toThrow('it is empty');
  expect(() => readReport(join(dir, 'huge'))).toThrow('limit of 256 MiB');
});
