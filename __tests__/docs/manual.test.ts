import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { Command, CommanderError } from 'commander';
import MarkdownIt from 'markdown-it';
import ts from 'typescript';
import { parse } from 'yaml';
import { RULES } from '../../src/checkers/rules/all.generated.js';
import { parseConfig } from '../../src/config/config-file.js';
import { settingsFrom } from '../../src/config/validate.js';
import { FIXERS } from '../../src/fixes/all-fixers.js';
import { VERSION } from '../../src/system/version.js';

// The workflows in these pages are linted in action/workflows.test.ts, and the specialists are run in council/knowledge.test.ts.

const PAGES = ['README.md', 'SECURITY.md', ...readdirSync('docs').map((name) => `docs/${name}`)].filter((path) =>
  path.endsWith('.md'),
);
const markdown = new MarkdownIt();

const tokensOf = (page: string) => markdown.parse(readFileSync(page, 'utf8'), {});
const inlineOf = (page: string) => tokensOf(page).flatMap(({ children }) => children ?? []);
const spansOf = (page: string) =>
  inlineOf(page).flatMap(({ type, content }) => (type === 'code_inline' ? content : []));
const blocksOf = (page: string, language: string) =>
  tokensOf(page).flatMap(({ type, info, content }) => (type === 'fence' && info === language ? content : []));
const everyBlock = (language: string) =>
  PAGES.flatMap((page) => blocksOf(page, language).map((text) => [page, text] as const));

/** As GitHub makes them. */
const anchorsOf = (page: string) =>
  tokensOf(page).flatMap(({ type }, at, all) =>
    type === 'heading_open'
      ? all[at + 1]!.content.toLowerCase()
          .replace(/[^\w -]/g, '')
          .replaceAll(' ', '-')
      : [],
  );

describe.each(PAGES)('%s', (page) => {
  test('links only to files and headings that exist', () => {
    const links = inlineOf(page).flatMap((token) => String(token.attrGet('href') ?? token.attrGet('src') ?? '') || []);
    const anchors = new Map<string, string[]>();
    const broken = links.filter((link) => {
      if (URL.canParse(link)) return false;
      const [path, anchor] = link.split('#');
      const file = path ? join(dirname(page), path) : page;
      if (!existsSync(file) || !anchor) return !existsSync(file);
      if (!anchors.has(file)) anchors.set(file, anchorsOf(file));
      return !anchors.get(file)!.includes(anchor);
    });
    expect(broken).toEqual([]);
  });

  test("names only files of the project's that exist", () => {
    const words = [...spansOf(page), ...blocksOf(page, 'sh')].flatMap((text) => text.split(/\s+/));
    const paths = words.filter((word) =>
      /^(src|__tests__|\.ci|bench|schemas|examples)\/[\w./-]+(\.\w+|\/)$/.test(word),
    );
    expect(paths.filter((path) => !existsSync(path))).toEqual([]);
  });
});

test('the README leads to every page', () => {
  const readme = readFileSync('README.md', 'utf8');
  expect(PAGES.filter((page) => page !== 'README.md' && !readme.includes(`(${page}`))).toEqual([]);
});

test('the tag that users are told to follow is the one that a release of this version moves', () => {
  const tags = PAGES.flatMap(spansOf).flatMap((span) => /^(?:OWNER\/code-broker)?@(v\d+)$/.exec(span)?.[1] ?? []);
  expect(new Set(tags)).toEqual(new Set([`v${parseInt(VERSION)}`]));
});

test('the upgrade note names exactly the rules that could not block in 1.0.0, and holds each at high', () => {
  const { criticalRules } = JSON.parse(readFileSync('__tests__/released/1.0.0/names.json', 'utf8'));
  const added = RULES.filter(({ id, ceiling }) => ceiling === 'critical' && !criticalRules.includes(id));
  const ids = added.map(({ id }) => id).sort();
  const note = readFileSync('docs/adopting.md', 'utf8').split('## Upgrading to 2.0.0')[1]!;
  const [, sentence, settings] = /new rules can block: (.*?)\. [^]*?```yaml\n([^]*?)```/.exec(note)!;
  expect(sentence!.match(/(?<=`)[\w-]+(?=`)/g)).toEqual(ids);
  expect(parse(settings!)).toEqual({ rules: Object.fromEntries(ids.map((id) => [id, 'high'])) });
});

test('every fixer is in the manual', () => {
  expect(spansOf('docs/fixes.md')).toEqual(expect.arrayContaining(FIXERS.map(({ rule }) => rule)));
});

describe('settings', () => {
  /** The first keys of a workflow or a part of one, a specialist, a library's rows, and another tool's file. */
  const OTHER_YAML = ['name', 'on', 'jobs', 'steps', 'permissions', 'id', 'repos', 'code-broker', 'sources', '0'];
  const yaml = everyBlock('yaml').filter(([, text]) => !OTHER_YAML.includes(Object.keys(parse(text))[0]!));
  const toml = everyBlock('toml').filter(([, text]) => text.includes('code-broker'));

  test.each([
    ...yaml.map(([page, text]) => [page, '.code-broker.yml', text]),
    ...toml.map(([page, text]) => [page, 'pyproject.toml', text]),
  ])('in %s are a valid %s', async (_, file, text) => {
    expect(settingsFrom(await parseConfig(file, text))).not.toEqual(settingsFrom());
  });
});

describe('commands', () => {
  class Parsed extends Error {}

  /** What the real commands make of a line, stopped before they act. */
  async function outcomeOf(line: string): Promise<string> {
    const program = new Command().exitOverride().configureOutput({ writeErr: String, writeOut: String });
    program.hook('preAction', () => {
      throw new Parsed();
    });
    for (const add of await commandAdders()) add(program);
    const words = line.replace(/\s#.*/, '').match(/"[^"]*"|\S+/g)!;
    return program.parseAsync(words, { from: 'user' }).then(String, (error: unknown) => {
      if (error instanceof CommanderError) return error.code;
      return error instanceof Parsed ? 'parsed' : String(error);
    });
  }

  async function commandAdders(): Promise<((program: Command) => void)[]> {
    const files = readdirSync('src/cli').filter((name) => name !== 'bin.ts');
    const adders = [];
    for (const name of files) {
      const module: object = await import(resolve('src/cli', name));
      adders.push(...Object.entries(module).flatMap(([key, add]) => (/^add\w+Commands?$/.test(key) ? add : [])));
    }
    return adders;
  }

  const argumentsIn = (text: string) =>
    [...text.replaceAll('\\\n', ' ').matchAll(/(?:^code-broker|dist\/cli\.js) (.*)/gm)].map(([, line]) => line!);

  test('in a block parse', async () => {
    const lines = [...everyBlock('sh'), ...everyBlock('yaml')].flatMap(([, text]) => argumentsIn(text));
    expect(await outcomeOf('review --no-such-flag')).toBe('commander.unknownOption');
    expect(lines.length).toBeGreaterThan(20);
    for (const line of lines) expect([line, await outcomeOf(line)]).toEqual([line, 'parsed']);
  });

  test('in a sentence exist, with their flags', async () => {
    for (const line of PAGES.flatMap(spansOf).flatMap(argumentsIn)) {
      expect([line, await outcomeOf(line)]).toEqual([
        line,
        expect.stringMatching(/parsed|missingArgument|helpDisplayed/),
      ]);
    }
  });
});

test('the TypeScript compiles: where its first line says, or else against the built package', () => {
  const snippets = new Map(
    everyBlock('ts').map(([, text], i) => [resolve(/^\/\/ (src\/\S+)/.exec(text)?.[1] ?? `snippet-${i}.ts`), text]),
  );
  const { options } = ts.convertCompilerOptionsFromJson(
    JSON.parse(readFileSync('tsconfig.json', 'utf8')).compilerOptions,
    '.',
  );
  const host = ts.createCompilerHost(options);
  host.readFile = (path) => snippets.get(resolve(path)) ?? ts.sys.readFile(path);
  const program = ts.createProgram([...snippets.keys()], options, host);
  const faults = [...snippets.keys()].flatMap((path) => [
    ...program.getSyntacticDiagnostics(program.getSourceFile(path)),
    ...program.getSemanticDiagnostics(program.getSourceFile(path)),
  ]);
  expect(ts.formatDiagnostics(faults, host)).toBe('');
});
