import { chmodSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test } from '@jest/globals';
import { locate } from '../../src/change/locate.js';
import { environmentOf } from '../../src/checkers/linters/checker.js';
import { findEnvironment } from '../../src/checkers/linters/environment.js';
import { pins } from '../../src/checkers/linters/pins.js';
import { startSetup } from '../../src/pipeline/setup.js';
import { type Files, folder } from '../support/repo.js';

const { PATH, RUNNER_TOOL_CACHE = '' } = process.env;
afterEach(() => void Object.assign(process.env, { PATH, RUNNER_TOOL_CACHE }));

const INSTALLED = `linters/${['python3-12', process.arch, ...pins().map(({ version }) => version)].join('-')}/bin/python`;

/** Answers the one question that is put to a Python when it is chosen. */
function standIn(version: string, hasLinters: boolean): string {
  const installed = hasLinters ? pins().map((pin) => `${pin.name}-${pin.version}.dist-info`) : [];
  const answer = { executable: version, release: version.split('.').map(Number), installed };
  return `#!/bin/sh\necho '${JSON.stringify(answer)}'\n`;
}

/** The version that is chosen on a runner whose tool cache has 3.11 to 3.14, a 3.15 that does not start, and leftovers. */
async function chosen(project: Files, { onPath = '3.12.3', hasLinters = false, python = '' } = {}) {
  const home = (version: string) => `Python/${version}/${process.arch}`;
  const whole = ['3.11.9', '3.13.2', '3.13.10', '3.14.1', '3.16.0-rc.1'];
  const programs = {
    ...Object.fromEntries([...whole, '3.13.11'].map((it) => [`${home(it)}/bin/python`, standIn(it, true)])),
    [`${home('3.15.0')}/bin/python`]: '#!/bin/sh\nexit 127\n',
    [INSTALLED]: standIn('3.12.3', true),
    ...(onPath && { 'bin/python3': standIn(onPath, hasLinters) }),
  };
  const markers = Object.fromEntries([...whole, '3.15.0'].map((it) => [`${home(it)}.complete`, '']));
  const runner = folder({ ...programs, ...markers });
  for (const path of Object.keys(programs)) chmodSync(join(runner, path), 0o755);

  const [cwd, scratch] = [folder({ 'api/app.py': '', ...project }), folder()];
  const location = await locate({ cwd, targets: [], selection: { kind: 'target' }, scratch });
  Object.assign(process.env, { PATH: join(runner, 'bin'), RUNNER_TOOL_CACHE: runner });
  const { setup, allowInstalling } = startSetup(location, { python: python || undefined, scratch, onProgress: String });
  allowInstalling(runner);
  const found = await environmentOf(setup);
  return found instanceof Error ? found.message : found.versions.python;
}

const needs = (range: string) => ({ 'api/pyproject.toml': `[project]\nrequires-python = "${range}"\n` });

test.each([
  ['declares nothing', {}, '3.12.3'],
  ['runs on the Python on PATH', needs('>=3.9'), '3.12.3'],
  ['is newer', needs('>=3.13'), '3.13.10'],
  ['has a part that is newer still', { ...needs('>=3.13'), 'job/.python-version': '3.14', 'job/a.py': '' }, '3.14.1'],
  ['is newer than any that starts', needs('>=3.15'), '3.14.1'],
])('a project that %s', async (_, project, expected) => {
  expect(await chosen(project)).toBe(expected);
});

test('a Python that the user named, or gave the linters, is kept', async () => {
  expect(await chosen(needs('>=3.13'), { python: 'python3' })).toBe('3.12.3');
  expect(await chosen(needs('>=3.13'), { hasLinters: true })).toBe('3.12.3');
});

test.each(['', '3.8.10'])('with "%s" on PATH, the tool cache serves', async (onPath) => {
  expect(await chosen({}, { onPath })).toBe('3.14.1');
});

test('a review that ends while its Python is being chosen leaves the installed linters in place', async () => {
  const scratch = folder();
  const programs = { python: `${standIn('3.12.3', false)}rmdir ${scratch}\n`, [INSTALLED]: standIn('3.12.3', true) };
  const cacheDir = folder(programs);
  for (const path of Object.keys(programs)) chmodSync(join(cacheDir, path), 0o755);
  await findEnvironment({ python: join(cacheDir, 'python'), cacheDir, scratch, onProgress: String });
  expect([scratch, join(cacheDir, INSTALLED)].map(existsSync)).toEqual([false, true]);
});
