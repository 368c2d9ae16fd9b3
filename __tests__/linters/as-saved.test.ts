import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from '@jest/globals';
import type { Report } from '../../src/index.js';
import { type Files, folder, Repo } from '../support/repo.js';

const CODE = '"""Runs."""\nimport os\nexec("1")\n';
const [BOTH, PYLINT, BANDIT] = [['B102', 'unused-import'], ['unused-import'], ['B102']];
const QUIET = '[MAIN]\ndisable=unused-import\n';
const utf16 = (text: string) => Buffer.from(`\ufeff${text}`, 'utf16le');

/** Each is one folder of a single review: its settings, what is still found there, and the notice. */
const CASES: Record<string, [files: Files, found: string[], notice?: RegExp]> = {
  bom: [{ '.pylintrc': `\ufeff${QUIET}`.replaceAll('\n', '\r\n') }, BANDIT],
  quoted: [{ '.pylintrc': '[MAIN]\ndisable="unused-import, C0114"\n' }, BANDIT],
  'old-mac': [{ 'pyproject.toml': '[tool."pylint".main]\rdisable = ["unused-import"]\r' }, BANDIT],
  'utf-16': [{ '.pylintrc': utf16(QUIET) }, BOTH, /is not UTF-8/],
  'no-section': [{ '.pylintrc': 'disable=unused-import\n' }, BOTH, /no section headers.*'\.pylintrc', line: 1/],
  'too-large': [{ '.pylintrc': QUIET.padEnd(5 << 20) }, BOTH, /too large/],
  linked: [{}, BANDIT],
  'linked-out': [{}, BOTH, /symbolic link to no file of the repository/],
  'linked-to-itself': [{}, BOTH, /symbolic link/],
  empty: [{ '.bandit': '', '.pylintrc': '' }, BOTH],
  'skips-as-text': [{ 'pyproject.toml': '[tool.bandit]\nskips = "b102, B101"\n' }, PYLINT],
  'exclusion-as-text': [{ 'bandit.yaml': 'exclude_dirs: tests\n' }, BOTH],
  'empty-exclusion': [{ 'bandit.yaml': 'exclude_dirs: [""]\n' }, BOTH],
  'relative-exclusion': [{ 'bandit.yaml': 'exclude_dirs: [./app.py]\n' }, PYLINT],
  'folder-exclusion': [{ '.bandit': '[bandit]\nexclude = app\n' }, BOTH],
  'commented-skip': [{ '.bandit': '[bandit]\nskips = B101  # but not B102\n' }, BOTH],
  'unknown-test': [{ 'bandit.yaml': 'tests: [B999]\n' }, BOTH, /does not have \(B999\)/],
  'bad-yaml': [{ 'bandit.yaml': 'skips:\n\t- B102\n' }, BOTH, /cannot be parsed \(.*line 2/],
  'source-old-mac': [{ 'app.py': CODE.replaceAll('\n', '\r') }, BOTH],
  'source-emacs': [{ 'app.py': Buffer.from(`# -*- coding: latin-1-unix -*-\r${CODE}# \xe9\n`, 'latin1') }, BOTH],
};

let report: Report;
beforeAll(async () => {
  const repo = new Repo({ 'shared/pylint.ini': QUIET });
  for (const [name, [files]] of Object.entries(CASES))
    for (const [path, content] of Object.entries({ 'app.py': CODE, ...files }))
      repo.write({ [`${name}/${path}`]: content });
  symlinkSync('../shared/pylint.ini', join(repo.dir, 'linked/.pylintrc'));
  symlinkSync(join(folder({ rc: QUIET }), 'rc'), join(repo.dir, 'linked-out/.pylintrc'));
  repo.commit();
  symlinkSync('.pylintrc', join(repo.dir, 'linked-to-itself/.pylintrc'));
  report = await repo.review({ targets: ['.'] });
});

test.each(Object.entries(CASES))('%s gives the clean result, or a notice with the cause', (name, [, found, notice]) => {
  const rules = report.findings.filter(({ path }) => path === `${name}/app.py`).map(({ rule }) => rule.split('/')[1]);
  expect(rules.sort()).toEqual(found);
  expect(report.notices.filter((text) => text.startsWith(`\`${name}/`))).toEqual(
    notice ? [expect.stringMatching(notice)] : [],
  );
});

test('none of them makes a linter fail', () => {
  expect(report.notChecked.filter(({ kind }) => kind !== 'skipped')).toEqual([]);
});
