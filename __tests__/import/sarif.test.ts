import { truncateSync } from 'node:fs';
import { Command } from 'commander';
import { describe, expect, test } from '@jest/globals';
import { pathFinder, writtenPath } from '../../src/checkers/sarif/paths.js';
import { addFlags } from '../../src/cli/review.js';
import { FLAGS } from '../../src/config/flags.js';
import { checkOptions } from '../../src/config/options.js';
import { joinShards } from '../../src/gate/join-shards.js';
import { exitCodeOf } from '../../src/gate/thresholds.js';
import { folder, Repo, reviewFiles } from '../support/repo.js';
import { at, changed, listed, log, result, run, saved } from './logs.js';

const review = changed(
  { 'a.js': 'one\ntwo\n', 'same.js': 'one\n', 'old.js': 'a\nb\nc\nd\n', '.gitignore': 'built.js\n' },
  {
    'a.js': 'one\n2\n',
    'old.js': null,
    'moved.js': 'a\nb\nc\nd\n',
    'lib.jar': Buffer.from([0, 1]),
    'built.js': '',
    'vendor/b.js': '',
  },
);

test('a result is new where it lies on the change, or the file says so', async () => {
  const flow = {
    codeFlows: [{ threadFlows: [{ locations: [{ location: at('a.js', 2) }, { location: at('same.js', 1) }] }] }],
  };
  const report = await review([
    run([result('a.js', 1), result('a.js', 2), result('same.js', 1), result('moved.js', 2), result('vendor/b.js', 1)]),
    run([
      result('same.js', 1, { ruleId: 'stated', baselineState: 'new' }),
      result('same.js', 1, { ruleId: 'flow', ...flow }),
      result('a.js', undefined, { ruleId: 'file' }),
      result('lib.jar', 7),
      result('a.js', 2, { ruleId: 'passes', kind: 'pass' }),
      result('a.js', 2, { ruleId: 'gone', baselineState: 'absent' }),
      result('a.js', 2, { ruleId: 'accepted', suppressions: [{ kind: 'external' }] }),
      result('a.js', 2, { ruleId: 'rejected', suppressions: [{ kind: 'external', status: 'rejected' }] }),
    ]),
  ]);
  expect(listed(report)).toEqual([
    'a.js:1 existing high lint/r',
    'a.js:1 new high lint/file',
    'a.js:2 dismissed high lint/accepted',
    'a.js:2 new high lint/r',
    'a.js:2 new high lint/rejected',
    'lib.jar:1 new high lint/r',
    'moved.js:2 existing high lint/r',
    'same.js:1 new high lint/flow',
    'same.js:1 new high lint/stated',
  ]);
  expect(report.verdict).toBe('comment');
  expect(report.notices).toContainEqual(expect.stringMatching(/^Imported 4 results of lint .* left out 1 /));
});

test('the settings raise a tool, and a rule wins over its tool', async () => {
  const runs = [run([result('a.js', 2), result('a.js', 2, { ruleId: 's' }), result('a.js', 2, { ruleId: 't' })])];
  const report = await review(runs, { rules: { 'lint/s': 'low', 'lint/t': 'off', 'lint/*': 'critical' } });
  expect(listed(report)).toEqual(['a.js:2 new critical lint/r', 'a.js:2 new low lint/s']);
  expect([report.verdict, report.notices.length]).toEqual(['block', 1]);
});

test('levels and messages are found on the rule, in an extension and in overrides', async () => {
  const rules = [
    {
      id: 'js/a',
      defaultConfiguration: { level: 'note' },
      messageStrings: { m: { text: '{0} in {{{1}}}, from [here](1).' } },
    },
    { id: 'js/b', properties: { 'security-severity': '9.8', tags: ['security', 'external/cwe/cwe-089'] } },
    { id: 'js/c', defaultConfiguration: { level: 'note' }, properties: { tags: ['maintainability'] } },
  ];
  const locations = [at('a.js', 2)];
  const message = { text: 'Two\nlines.' };
  const inPack = (index: number) => ({ index, toolComponent: { index: 0 } });
  const report = await review([
    run(
      [
        { rule: inPack(0), locations, message: { id: 'm', arguments: ['x', '{0}'] } },
        { ruleId: 'js/b', locations, message },
        { rule: inPack(2), locations, message },
        { ruleIndex: 0, level: null, locations, message },
      ],
      {
        tool: { driver: { name: 'CodeQL', rules: [{ id: 'odd] id*/' }] }, extensions: [{ name: 'pack', rules }] },
        invocations: [
          {
            executionSuccessful: true,
            ruleConfigurationOverrides: [{ descriptor: inPack(2), configuration: { level: 'error' } }],
          },
        ],
      },
    ),
  ]);
  expect(
    report.findings.map(({ rule, severity, dimension, cwe, message }) => [rule, severity, dimension, cwe, message]),
  ).toEqual([
    ['codeql/js/b', 'high', 'security', 89, 'Two lines.'],
    ['codeql/js/c', 'high', 'maintainability', undefined, 'Two lines.'],
    ['codeql/odd-id-/', 'medium', 'correctness', undefined, 'Two lines.'],
    ['codeql/js/a', 'low', 'correctness', undefined, 'x in {{0}}, from here.'],
  ]);
});

test.each<[object, string | undefined]>([
  [{ uri: './src/a%20b.js' }, 'src/a b.js'],
  [{ uri: 'src\\100%.js' }, 'src/100%.js'],
  [{ uri: 'file:///repo/src/index.js' }, 'src/index.js'],
  [{ uri: '/github/workspace/src/index.js' }, 'src/index.js'],
  [{ uri: 'file:///d%3A/a/shop/src/index.js' }, 'src/index.js'],
  [{ uri: 'D:\\a\\shop\\src\\index.js' }, 'src/index.js'],
  [{ uri: 'file://server/share/src/index.js' }, 'src/index.js'],
  [{ uri: 'index.js', uriBaseId: 'SRC' }, 'src/index.js'],
  [{ uri: 'index.js', uriBaseId: '%UNKNOWN%' }, 'index.js'],
  [{ index: 0 }, 'src/index.js'],
  [{ uri: 'a b.js' }, 'src/a b.js'],
  [{ uri: '/usr/lib/node_modules/x/index.js' }, undefined],
  [{ uri: '../index.js' }, undefined],
])('%j is the file %s', (location, expected) => {
  const originalUriBaseIds = { SRC: { uri: 'src/', uriBaseId: 'ROOT' }, ROOT: { uri: 'file:///C:/work/' } };
  const artifacts = [{ location: { uri: 'index.js', uriBaseId: 'SRC' } }];
  const written = writtenPath(location, { tool: { driver: { name: 'a' } }, originalUriBaseIds, artifacts })!;
  const paths = new Set(['index.js', 'src/index.js', 'src/a b.js', 'src/100%.js']);
  expect(pathFinder([written], { root: '/repo', paths, folders: [''] })(written)).toBe(expected);
});

describe('nothing is lost', () => {
  const critical = { rules: { 'lint/*': 'critical' } } as const;
  test.each<[string, object, object, RegExp, number]>([
    ['a failed run', run([], { invocations: [{ executionSuccessful: false }] }), {}, /lint did not finish/, 3],
    ['no results', run(undefined), {}, /no list of results/, 3],
    ['no location', run([result('', 1, { locations: [] })]), {}, /`lint\/r` with no location/, 0],
    ['no location, and raised', run([result('', 1, { locations: [] })]), critical, /would block/, 3],
    ['a path outside, and raised', run([result('/etc/b.js', 1)]), critical, /in `\/etc\/b.js`.*would block/, 3],
    ['an unknown path, and raised', run([result('none.js', 1)]), critical, /would block/, 3],
    ['an ignored file, and raised', run([result('built.js', 1)]), critical, /in `built.js`\.$/, 0],
  ])('%s', async (_, one, options, reason, code) => {
    const report = await review([one], options);
    expect(report.notChecked.filter(({ checker }) => checker === 'import').map((gap) => gap.reason)).toEqual([
      expect.stringMatching(reason),
    ]);
    expect(exitCodeOf(report)).toBe(code);
  });

  test.each([
    ['', /it is empty/],
    [log(run([])).slice(0, -3), /not JSON/],
    ['[]', /not SARIF 2.1.0/],
    ['{"version":"1.0.0","runs":[]}', /not SARIF 2.1.0/],
    [log(), /no run/],
    [log(run([{ level: 'fatal' }])), /results\/0\/level/],
    [log(run([null as never])), /results\/0 must be object/],
  ])('%j is refused', async (text, cause) => {
    await expect(review([], { import: [saved(text)] })).rejects.toThrow(cause);
  });

  test('a missing file, a folder and a huge file are refused', async () => {
    const huge = saved('');
    truncateSync(huge, 129 * 1024 * 1024);
    await expect(review([], { import: ['none.sarif'] })).rejects.toThrow(/none.sarif .* does not exist/);
    await expect(review([], { import: [folder()] })).rejects.toThrow(/Put targets before/);
    await expect(review([], { import: [huge] })).rejects.toThrow(/limit of 128 MiB/);
  });
});

test('a byte order mark and UTF-16 change nothing', async () => {
  const text = `\uFEFF${log(run([result('a.js', 2)]))}`;
  for (const content of [text, Buffer.from(text, 'utf16le'), Buffer.from(text, 'utf16le').swap16()])
    expect(listed(await review([], { import: [saved(content)] }))).toEqual(['a.js:2 new high lint/r']);
});

test("lines of a trial merge become the head's", async () => {
  const lines = 'a\nb\nc\nd\n';
  const repo = new Repo({ 'a.js': lines });
  repo.git('switch', '-qc', 'topic');
  repo.commit({ 'a.js': `${lines}mine\nmore\n` });
  repo.git('switch', '-q', 'main');
  repo.commit({ 'a.js': `theirs\ntheirs\n${lines}` });
  repo.git('switch', '-q', '--detach');
  repo.git('merge', '-q', '--no-edit', 'topic');
  const file = saved(log(run([1, 5, 7].map((line) => result('a.js', line)))));
  const report = await repo.review({ base: 'main', head: 'topic', import: [file] });
  expect(listed(report)).toEqual(['a.js:3 existing high lint/r', 'a.js:5 new high lint/r']);
});

test('shards report each result once, and must have the same results', async () => {
  const runs = [run([result('a.js', 2)])];
  const [first, second] = [await review(runs, { shard: '1/2' }), await review(runs, { shard: '2/2' })];
  expect(listed(joinShards([first, second], {}))).toEqual(['a.js:2 new high lint/r']);
  const other = await review([run([])], { shard: '1/2' });
  expect(() => joinShards([other, second], {})).toThrow();
});

test('a secret is masked in a project without Python, and the SARIF file in it is not reviewed', async () => {
  const found = result('app.conf', 2, { ruleId: 'generic', message: { text: 'Found hunter here' } });
  const files = {
    'app.conf': 'a: 1\nlogin: hunter\n',
    'out.sarif': log(run([found], { tool: { driver: { name: 'gitleaks' } } })),
  };
  const report = await reviewFiles(files, { import: ['out.sarif'] });
  expect(report.findings).toMatchObject([{ message: 'Found ******** here', code: { lines: ['login: ********'] } }]);
  const repo = new Repo({ 'app.conf': '' }).write(files);
  expect((await repo.review({ import: ['out.sarif'] })).notChecked.map(({ path }) => path)).toEqual(['app.conf']);
});

test('the flag takes several files, and never mistakes one for a target', () => {
  const parsed = (...args: string[]) => {
    const command = new Command().argument('[targets...]');
    const read = addFlags(command, FLAGS);
    command.parse(args, { from: 'user' });
    return { ...read(), targets: command.args };
  };
  const expected = { import: ['a.sarif', 'b.sarif'], targets: ['src'] };
  expect(parsed('src', '--import', 'a.sarif', 'b.sarif')).toEqual(expected);
  expect(parsed('--import', 'a.sarif', '--import', 'b.sarif', '--', 'src')).toEqual(expected);
  expect(() => checkOptions(parsed('--import=a.sarif', 'b.sarif'))).toThrow(/b.sarif is given as a target/);
  expect(() => parsed('--import', '')).toThrow(/`import` is empty/);
});
