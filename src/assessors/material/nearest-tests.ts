import { posix } from 'node:path';
import { isTestFile } from '../../change/test-code.js';
import type { SourceFile } from '../../domain/change.js';
import type { Background } from './background.js';
import { lineRange } from './enclosing.js';
import { holds } from './file-material.js';
import type { Project } from './project.js';

/** The code that a finding is in. */
interface Subject {
  readonly path: string;
  /** Qualified within its file. */
  readonly definition?: string;
}

const LONGEST_OPENING = 35;
const LONGEST_TEST = 35;
const LONGEST_FIXTURE = 20;
const MOST_FIXTURES = 4;

/** The file of tests that says most about some code: it names the function, or is named after the module, or lies near. */
export function nearestTests({ path, definition = '' }: Subject, { change }: Project): SourceFile | undefined {
  const folders = posix.dirname(path).split('/');
  const stem = posix.basename(path, '.py').replace('__init__', folders.at(-1) ?? '');
  const names = definition.split('.').filter((name) => name.length > 3 && !name.startsWith('__'));
  const nearness = (file: SourceFile): number =>
    4 * names.filter((name) => file.text.includes(name)).length +
    3 * Number(posix.basename(file.path).includes(stem)) +
    2 * Number(new RegExp(String.raw`^(from|import) .*\b${stem.replace(/\W/g, '.')}\b`, 'm').test(file.text)) +
    folders.filter((folder) => file.path.includes(folder)).length;
  return [...change.head.python.values()]
    .filter((file) => isTestFile(file) && /^\s*(async )?def test/m.test(file.text))
    .map((file) => ({ file, score: nearness(file) }))
    .sort((a, b) => b.score - a.score || a.file.text.length - b.file.text.length)[0]?.file;
}

/** How a file of tests begins, its test that is nearest to the subject, and the set-up and fixtures that the test has. */
export function addTestManner(file: SourceFile, { definition = '' }: Subject, background: Background): void {
  const { facts, change } = background.project;
  const definitions = facts.definitions(file.path);
  const tests = definitions.filter(({ name }) => /(^|\.)test\w*$/.test(name));
  const mention = file.lines.findLastIndex((text) => text.includes(definition.replace(/.*\./, ''))) + 1;
  const example = tests.find((each) => holds(each, mention)) ?? tests[0];
  const opening = lineRange(1, Math.min(LONGEST_OPENING, (definitions[0]?.line ?? 1) - 1));
  const owner = definitions.filter((each) => example && each.kind === 'class' && holds(each, example.line));
  const lines = [...opening.filter((line) => !file.lines[line - 1]?.startsWith('#')), ...owner.map(({ line }) => line)];
  background.addLines('The nearest tests', file.path, lines);
  if (!example) return;
  background.addDefinition(example, LONGEST_TEST);

  const words = new Set(
    file.lines
      .slice(example.line - 1, example.endLine)
      .join('\n')
      .match(/\w+/g),
  );
  const isAbove = (path: string): boolean =>
    posix.basename(path) === 'conftest.py' && file.path.startsWith(path.slice(0, -'conftest.py'.length));
  const inConftests = [...change.head.python.keys()].filter(isAbove).flatMap((path) => facts.definitions(path));
  const bases = owner.flatMap(({ line }) => facts.usedOn(file.path, new Set([line])));
  const setUps = [...owner, ...bases].flatMap(({ name, path }) =>
    facts.definitions(path).filter((each) => each.name === `${name}.setUp`),
  );
  const used = [...definitions, ...inConftests].filter(({ name, kind }) => kind === 'function' && words.has(name));
  for (const each of [...setUps, ...used].slice(0, MOST_FIXTURES)) background.addDefinition(each, LONGEST_FIXTURE);
  const others = inConftests.filter(({ name }) => /^[a-z]\w*$/.test(name) && !name.startsWith('pytest_'));
  if (others.length > 0) background.add(`conftest.py defines: ${others.map(({ name }) => name).join(', ')}`);
}
