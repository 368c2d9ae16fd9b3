import { execFileSync } from 'node:child_process';
import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Finding } from '../../src/domain/finding.js';
import type { Report, Scope } from '../../src/domain/report.js';
import { prove } from '../../src/proof/prove.js';
import { attempt } from '../../src/support/attempt.js';
import { ROOT } from '../support/built.js';
import { type Files, folder, Repo } from '../support/repo.js';
import { findingOf, reportOf } from '../support/report.js';
import { testWith } from '../support/tools.js';

/** `.ci/test` installs pytest, its usual plugins, Django and Flask here. */
const TOOLS = join(ROOT, '.tools/pytest');
export const PYTHON = join(TOOLS, 'bin/python');
export const testWithPytest = testWith(PYTHON);

export const RIGHT = 'def total(cents):\n    return cents + 490 if cents else 0\n';
export const WRONG = 'def total(cents):\n    return cents + 490\n';
export const TEST = 'from shop.carts import total\n\ndef test_empty_cart():\n    assert total(0) == 0\n';

/** A high finding that a model made and a verification upheld. */
export function claim(test = TEST, overrides: Partial<Finding> = {}): Finding {
  return findingOf({
    ...{ rule: 'correctness/logic-error', dimension: 'correctness', severity: 'high', path: 'shop/carts.py', line: 2 },
    message: 'An empty cart is charged for shipping.',
    model: { verification: 'upheld', confidence: 'high', quote: 'return cents + 490', restsOn: 'added' },
    reproduction: { test },
    ...overrides,
  });
}

/** A repository whose last commit breaks `shop/carts.py`, which is below `root`. */
export class Regression extends Repo {
  readonly path: string;
  readonly base: string;
  readonly head: string;

  constructor(before: Files = {}, after: Files = {}, root = '') {
    super();
    this.path = `${root}shop/carts.py`;
    // Without its plugins pytest starts in half the time.
    if (!root) this.write({ 'pytest.ini': '[pytest]\naddopts = --disable-plugin-autoload\n' });
    this.base = this.commit({ [`${root}shop/__init__.py`]: '', [this.path]: RIGHT, ...before });
    this.head = this.commit({ [this.path]: WRONG, ...after });
  }

  report(findings = [claim(TEST, { path: this.path })], scope: Partial<Scope> = {}): Report {
    const report = reportOf({ findings });
    return { ...report, scope: { ...report.scope, base: this.base, head: this.head, ...scope } };
  }

  prove(report = this.report(), python = PYTHON): Promise<Report> {
    return prove(report, { cwd: this.dir, python });
  }

  /** What became of one test. */
  async run(test = TEST, python = PYTHON) {
    return reproductionIn(await this.prove(this.report([claim(test, { path: this.path })]), python));
  }
}

export function reproductionIn({ findings }: Report) {
  return findings[0]!.reproduction!;
}

export function saved(report: Report): string {
  return join(folder({ 'report.json': JSON.stringify(report) }), 'report.json');
}

/** A new virtual environment, which sees the tools' packages unless it is to be bare. */
export function venv({ dir = folder(), bare = false } = {}) {
  execFileSync(PYTHON, ['-m', 'venv', '--without-pip', dir]);
  const packagesOf = (env: string) => join(env, 'lib', readdirSync(join(env, 'lib'))[0]!, 'site-packages');
  if (!bare) writeFileSync(join(packagesOf(dir), 'tools.pth'), packagesOf(TOOLS));
  const python = join(dir, 'bin/python');
  const offline = ['--quiet', '--no-index', '--no-deps', '--no-build-isolation', '--no-cache-dir'];
  const install = (...args: string[]) =>
    execFileSync(python, ['-m', 'pip', '--disable-pip-version-check', 'install', ...offline, ...args]);
  return { python, packages: packagesOf(dir), install };
}

export async function withVariables<T>(variables: Record<string, string>, work: () => Promise<T>): Promise<T> {
  const before = process.env;
  process.env = { ...before, ...variables };
  return work().finally(() => (process.env = before));
}

/** A test that starts a child and a daemon, writes their ids to `file`, and then runs `last`. */
export function lingering(file: string, last = 'pass'): string {
  return `import os, subprocess, time
def test_it():
    started = [subprocess.Popen(["sleep", "300"], start_new_session=apart) for apart in (False, True)]
    with open("pids", "w") as pids:
        pids.write(" ".join(str(each.pid) for each in started))
    os.replace("pids", ${JSON.stringify(file)})
    ${last}
`;
}

export function isRunning(pid: string): boolean {
  return attempt(() => process.kill(Number(pid), 0)) ?? false;
}
