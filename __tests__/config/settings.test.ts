import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { parseConfig } from '../../src/config/config-file.js';
import { checkOptions } from '../../src/config/options.js';
import { settingsFrom } from '../../src/config/validate.js';
import { UsageError } from '../../src/index.js';
import { BROKEN, CLEAN } from '../support/python.js';
import { folder, Repo, reviewChange } from '../support/repo.js';

const FILE = '.code-broker.yml';

describe('a change and the configuration', () => {
  test("it cannot loosen its own review: the base's settings apply, and the edit is mentioned", async () => {
    const report = await reviewChange(
      { [FILE]: 'fail-on: high' },
      { [FILE]: 'fail-on: never\nexclude: [app.py]', 'app.py': BROKEN },
    );
    expect(report).toMatchObject({ verdict: 'block', gate: { failOn: 'high' } });
    expect(report.notices).toEqual([expect.stringMatching(/edits.*\.code-broker\.yml.*base's settings/)]);
  });

  test('the same holds for a file that --config names', async () => {
    const report = await reviewChange(
      { 'ci/gate.yml': 'fail-on: high' },
      { 'ci/gate.yml': 'fail-on: never' },
      { config: 'ci/gate.yml' },
    );
    expect(report.gate.failOn).toBe('high');
  });

  test('a file outside the repository is read as it is', async () => {
    const config = join(folder({ 'gate.toml': 'fail-on = "low"' }), 'gate.toml');
    expect((await reviewChange({ [FILE]: 'fail-on: high' }, {}, { config })).gate.failOn).toBe('low');
  });

  test('branching from an old commit does not bring back its looser settings', async () => {
    const repo = new Repo({ [FILE]: 'fail-on: never' });
    repo.git('branch', 'feature');
    repo.commit({ [FILE]: 'fail-on: high' });
    const report = await repo.review({ base: 'main', head: 'feature' });
    expect(report).toMatchObject({ gate: { failOn: 'high' }, notices: [] });
  });

  test('the first file applies once it is merged', async () => {
    const report = await reviewChange(
      { 'app.py': CLEAN },
      { 'pyproject.toml': '[tool.code-broker]\nfail-on = "low"\n' },
    );
    expect(report.gate.failOn).toBe('critical');
    expect(report.notices).toEqual([expect.stringMatching(/adds.*pyproject\.toml.*once it is merged/)]);
  });

  test('breaking a valid file is an error, so that it never reaches the base', async () => {
    await expect(reviewChange({ [FILE]: 'fail-on: high' }, { [FILE]: 'fail-on: [' })).rejects.toThrow(UsageError);
  });

  test('a repair of an invalid base is reviewed with the defaults, and can merge', async () => {
    const report = await reviewChange({ [FILE]: 'fail-on: severe' }, { [FILE]: 'fail-on: high' });
    expect(report).toMatchObject({
      verdict: 'approve',
      gate: { failOn: 'critical' },
      notices: [expect.stringContaining('with the defaults')],
    });
    await expect(reviewChange({ [FILE]: 'fail-on: severe' }, { 'notes.txt': '' })).rejects.toThrow('does not repair');
  });

  test.each([
    [FILE, 'fail-on: low'],
    ['pyproject.toml', '[tool.code-broker]\nfail-on = "low"'],
  ])("a linked %s is the base's file behind it", async (name, text) => {
    const repo = new Repo({ 'ci/settings': text });
    symlinkSync('ci/settings', join(repo.dir, name));
    repo.commit();
    repo.commit({ 'ci/settings': text.replace('low', 'never') });
    const report = await repo.review({ base: 'HEAD~1' });
    expect(report).toMatchObject({ gate: { failOn: 'low' }, notices: [expect.stringContaining('edits')] });
  });

  test('a link out of the repository is refused', async () => {
    const repo = new Repo({});
    symlinkSync(join(folder({ settings: 'fail-on: never' }), 'settings'), join(repo.dir, FILE));
    await expect(repo.review()).rejects.toThrow('symbolic link to no file of the repository');
  });

  test('two files with settings are ambiguous', async () => {
    await expect(reviewChange({}, { [FILE]: '', 'pyproject.toml': '[tool.code-broker]\n' })).rejects.toThrow(
      'Keep one',
    );
  });
});

test('an option beats the file, which beats the default', async () => {
  const file = (await parseConfig(FILE, 'fail-on: high\nmin-score: 5\nbudget: { requests: 5, seconds: 9 }'))!;
  expect(settingsFrom(file, checkOptions({ minScore: 8, budget: { requests: 7 } }))).toMatchObject({
    failOn: 'high',
    minScore: 8,
    modelFindings: 'gate',
    budget: { requests: 7, seconds: 9, tokens: 1_000_000 },
  });
});

test.each([
  ['', {}],
  ['# Only a comment.\n', {}],
  ['fail-on: High  \r\nmin-score: "7.5"\r\n', { 'fail-on': 'high', 'min-score': 7.5 }],
  ['exclude: docs/, build/', { exclude: ['docs/', 'build/'] }],
  ['exclude: |\n  docs/\n  build/\n', { exclude: ['docs/', 'build/'] }],
  ['exclude:\nmodel:', {}],
  ['exclude: |\n  # Old, app\n  docs/  # Prose\n', { exclude: ['docs/'] }],
  ['fail-on: high\rmin-score: 7\r', { 'fail-on': 'high', 'min-score': 7 }],
  ['# Caf\uFFFD, saved as Latin-1.\nfail-on: low', { 'fail-on': 'low' }],
  ['exclude: |\n  - docs/\n  - "build/"\n', { exclude: ['docs/', 'build/'] }],
  [`exclude: "['docs/', 'build/']"`, { exclude: ['docs/', 'build/'] }],
  ['exclude:\n  - !vendor/\n  - docs/', { exclude: ['!vendor/', 'docs/'] }],
  ['exclude: [!vendor/, docs/]', { exclude: ['!vendor/', 'docs/'] }],
  ['exclude: "[ab]*.[ch]"', { exclude: ['[ab]*.[ch]'] }],
  ['min-score: Security=9, overall=7.5', { 'min-score': { security: 9, overall: 7.5 } }],
])('%j is read as people mean it', async (text, layer) => {
  expect(await parseConfig(FILE, text)).toEqual(layer);
});

test.each([
  [FILE, 'fail_on: high', 'unknown key `fail_on`. Did you mean `fail-on`?'],
  [FILE, 'min-score: 7,5', 'such as 7.5'],
  [FILE, 'min-score: { security: 7,5 }', 'such as 7.5'],
  [FILE, 'exclude:\n  - !third party/', 'at line 2. Put quotes around'],
  [FILE, 'exclude:\n  - *.py', 'Put quotes around'],
  [FILE, 'exclude: [donn\uFFFDes/]', 'not UTF-8'],
  [FILE, 'paths: &all [*all]', 'nested more than 32'],
  ['pyproject.toml', [...'[tool.code-broker]'].join('\0'), 'not UTF-8'],
  [FILE, 'min-score: security=9=3', 'but is "9=3"'],
  [FILE, 'min-score: 11', '`min-score` must be <= 10'],
  [FILE, 'min-score: { securty: 9 }', 'Did you mean `security`?'],
  [FILE, '- high', 'keys with values'],
  [FILE, 'fail-on: high\nfail-on: low', 'line 2'],
  [FILE, 'base-url: http://127.0.0.1:9', '`base-url` cannot be set in a file'],
  [FILE, 'python: ./run.sh', '`python` cannot be set in a file'],
  [FILE, 'pylint-plugins: [evil]', '`pylint-plugins` cannot be set in a file'],
  ['pyproject.toml', '[tool.code_broker]\n', 'rename'],
  ['pyproject.toml', '[tool.code-broker]\nfail-on = high\n', 'line 2'],
])('%s with %j is refused in one line', async (path, text, message) => {
  await expect(parseConfig(path, text)).rejects.toThrow(message);
  await expect(parseConfig(path, text)).rejects.toThrow(/^[^\n]*$/);
});

test('a list of thousands of files is read', async () => {
  const exclude = Array.from({ length: 5000 }, (_, i) => `services/legacy/module_${i}.py`);
  expect(await parseConfig(FILE, ['exclude:', ...exclude].join('\n- '))).toEqual({ exclude });
});

test('a pyproject.toml that does not name us is not ours to refuse', async () => {
  for (const text of ['[project', [...'[project]'].join('\0')])
    expect(await parseConfig('pyproject.toml', text)).toBeUndefined();
});

test('a file that --config reaches through a linked folder is read from the base too', async () => {
  const repo = new Repo({ 'ci/gate.yml': 'fail-on: high' });
  repo.commit({ 'ci/gate.yml': 'fail-on: never' });
  const link = join(folder(), 'checkout');
  symlinkSync(repo.dir, link);
  expect((await repo.review({ base: 'HEAD~1', config: join(link, 'ci/gate.yml') })).gate.failOn).toBe('high');
});

test('the library refuses an option that it does not know', () => {
  expect(() => checkOptions({ failon: 'high' } as never)).toThrow('Did you mean `failOn`?');
});

test('severities and thresholds can differ by path, and a flag wins over them', async () => {
  const risky = '"""Risky."""\nimport pickle\n\n\ndef load(data):\n    """Loads."""\n    return pickle.loads(data)\n';
  const config = [
    'rules: { B301: High, pylint/undefined-varable: off }',
    'paths:',
    '  - { match: payments/, fail-on: high }',
    '  - { match: [research/], fail-on: never, rules: { bandit/B301: off } }',
  ];
  const repo = new Repo({
    [FILE]: config.join('\n'),
    'a.py': risky,
    'payments/b.py': risky,
    'research/c.py': risky,
    'research/d.py': BROKEN,
  });
  const found = async (options = {}) => {
    const { findings, notices } = await repo.review({ targets: ['.'], ...options });
    expect(notices).toEqual([expect.stringContaining('Did you mean `pylint/undefined-variable`?')]);
    return findings.map(({ path, severity, blocking }) => `${path} ${severity}${blocking ? ' blocks' : ''}`);
  };
  expect(await found()).toEqual(['payments/b.py high blocks', 'research/d.py critical', 'a.py high']);
  expect(await found({ failOn: 'critical' })).toEqual([
    'research/d.py critical blocks',
    'a.py high',
    'payments/b.py high',
  ]);
});
