// What a team might run in Code Broker's place. Each gives the messages for which it would fail a commit.
// The projects' dependencies are not installed, so no tool is asked about imports that it cannot find.
import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import type { Said } from './regression-set.js';

export interface Checkout {
  /** Folders that hold the commit and its parent. */
  head: string;
  base: string;
  baseSha: string;
  /** The Python files that the commit adds or edits, and those of them that the parent has. */
  files: string[];
  oldFiles: string[];
}

export interface Outcome {
  messages: Said[];
  seconds: number;
}

export type Tool = (checkout: Checkout) => Outcome;

const PYLINT = ['--errors-only', '--disable=import-error', '--persistent=n', '--msg-template={path}:{line}:{msg}'];
const BANDIT = ['-q', '-ll', '-f', 'custom', '--msg-template={relpath}:{line}:{test_id}:{msg}'];

/** `venv` has the tools installed, and `semgrepRules` is the folder `python` of semgrep/semgrep-rules. */
export function otherTools(venv: string, semgrepRules: string, scratch: string): Record<string, Tool> {
  const bin = (program: string): string => join(venv, 'bin', program);
  const rules = inOneFile(semgrepRules, join(scratch, 'rules.json'));
  // graylint looks for its own settings in pyproject.toml, and its parser fails on Flask's.
  const graylintConfig = join(scratch, 'graylint.toml');
  writeFileSync(graylintConfig, '[tool.graylint]\n');

  const ruff = (cwd: string, files: string[]): Outcome =>
    files.length > 0
      ? listed(cwd, [bin('ruff'), 'check', '--isolated', '--no-cache', '--output-format=concise', ...files])
      : { messages: [], seconds: 0 };
  const ty = (cwd: string): Outcome => {
    const command = [bin('ty'), 'check', '--python', venv, '--ignore=unresolved-import', '--output-format=concise'];
    const { messages, seconds } = listed(cwd, command);
    return { messages: messages.filter(({ message }) => message.startsWith('error')), seconds };
  };

  return {
    linters({ head, files }) {
      const pylint = listed(head, [bin('pylint'), ...PYLINT, ...files], (code) => code < 32);
      const bandit = listed(head, [bin('bandit'), ...BANDIT, ...files]);
      return { messages: [...pylint.messages, ...bandit.messages], seconds: pylint.seconds + bandit.seconds };
    },
    graylint({ head, baseSha, files }) {
      // It reads `path:line: text`, with a space.
      const linter = (program: string, flags: string[]): string[] => [
        '-L',
        [bin(program), ...flags].map((word) => `'${word.replace('{line}:', '{line}: ')}'`).join(' '),
      ];
      const linters = [...linter('pylint', PYLINT), ...linter('bandit', BANDIT)];
      return listed(head, [bin('graylint'), '-c', graylintConfig, '-r', baseSha, ...linters, ...files]);
    },
    ruff: ({ head, base, files, oldFiles }) => onlyNew(ruff(head, files), () => ruff(base, oldFiles)),
    ty: ({ head, base }) => onlyNew(ty(head), () => ty(base)),
    semgrep({ head, baseSha }) {
      const flags = ['--metrics=off', '--disable-version-check', '--quiet', '--vim', '--config', rules];
      return listed(head, [bin('semgrep'), 'scan', ...flags, '--baseline-commit', baseSha]);
    },
  };
}

/** Runs a tool that prints `path:line:` and perhaps a column before each message. One that fails is no pass. */
function listed(cwd: string, [program = '', ...args]: string[], hasRun = (code: number) => code <= 1): Outcome {
  const start = performance.now();
  const { stdout, stderr, status } = spawnSync(program, args, { cwd, encoding: 'utf8', maxBuffer: 2 ** 30 });
  const seconds = (performance.now() - start) / 1000;
  if (status === null || !hasRun(status) || /^Traceback /m.test(stderr))
    throw new Error(`exit ${status}: ${stderr.trim().split('\n').at(-1)}`);
  const messages = [...stdout.matchAll(/^([^\s:]+):(\d+):(?:\d+:)? *(.*)/gm)].map(
    ([, path = '', line, message = '']) => ({ path, line: Number(line), endLine: Number(line), message }),
  );
  return { messages, seconds };
}

/**
 * As for a team that has accepted the old messages: those of a text that a file now has more of, wherever they lie.
 * Such a team runs the tool once, so the run on the parent is not timed.
 */
function onlyNew({ messages, seconds }: Outcome, before: () => Outcome): Outcome {
  const keyOf = ({ path, message }: Said): string => `${path} ${message.replace(/\b\d+\b/g, '')}`;
  const growth = new Map<string, number>();
  const count = (all: readonly Said[], step: number): void => {
    for (const key of all.map(keyOf)) growth.set(key, (growth.get(key) ?? 0) + step);
  };
  count(messages, 1);
  if (messages.length > 0) count(before().messages, -1);
  return { messages: messages.filter((each) => (growth.get(keyOf(each)) ?? 0) > 0), seconds };
}

/** The errors and warnings among the rules. Semgrep loads one file in a moment, and the folder in half a minute. */
function inOneFile(folder: string, file: string): string {
  const rules = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => /(?<!\.test)\.ya?ml$/.test(name))
    .flatMap((name) => {
      const listing = parse(readFileSync(join(folder, name), 'utf8')) as { rules?: { id: string; severity: string }[] };
      return (listing.rules ?? []).map((rule) => ({ ...rule, id: `${name.replace(/\W/g, '.')}.${rule.id}` }));
    })
    .filter(({ severity }) => severity !== 'INFO');
  writeFileSync(file, JSON.stringify({ rules }));
  return file;
}
