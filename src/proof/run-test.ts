import { constants, cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { basename, join, sep } from 'node:path';
import { diskEntry } from '../change/disk-tree.js';
import { inside } from '../change/locate.js';
import { isTestPath } from '../change/test-code.js';
import type { Provable } from '../gate/proofs.js';
import { attempt } from '../support/attempt.js';
import type { Environment } from './environment.js';
import { absentModules, importRoots, strayFile } from './imports.js';
import { foldersAbove, projectOf, testFolderOf } from './layout.js';
import type { Run, TestResult } from './outcome.js';
import type { Side, Sides } from './sides.js';
import { MAX_OUTPUT_MIB, runSupervised } from './supervised.js';

const TEST_NAME = 'test_code_broker_proof.py';

export interface Setup {
  sides: Sides;
  environment: Environment;
  scratch: string;
}

/** What the files in python/ are told. Every path is absolute. */
interface Job {
  checkout: string;
  copy: string;
  test: string;
  roots: string[];
  absent: string[];
  testCode: string[];
  temp: string;
  /** Written by the run. */
  executed: string;
  results: string;
}

/** Runs a finding's reproduction once, in a fresh copy of one side, so that no run sees what another left. */
export async function runTest(finding: Provable, side: Side, { sides, environment, scratch }: Setup): Promise<Run> {
  const folder = testFolderOf(sides.head.tree, finding);
  const blocked = foldersAbove(`${folder}/`).find((above) => diskEntry(join(side.dir, above)));
  if (blocked) return { trouble: `cannot be put in \`${blocked}\`, which is no folder` };

  const dir = mkdtempSync(join(scratch, 'run-'));
  try {
    const job = jobFor(finding, folder, side, sides, dir);
    cpSync(side.dir, job.copy, { recursive: true, verbatimSymlinks: true, mode: constants.COPYFILE_FICLONE });
    for (const made of [join(job.copy, folder), job.temp]) mkdirSync(made, { recursive: true });
    rmSync(job.test, { force: true, recursive: true });
    writeFileSync(job.test, finding.reproduction.test);
    writeFileSync(join(dir, 'job.json'), JSON.stringify(job));

    const own = Object.fromEntries(['HOME', 'USERPROFILE', 'TMPDIR', 'TEMP', 'TMP'].map((name) => [name, job.temp]));
    const variables = { ...environment.variables, ...own, CODE_BROKER_PROOF: join(dir, 'job.json') };
    const cwd = join(job.copy, projectOf(sides.head.tree, folder));
    const { output, exceeded } = await runSupervised(['-m', 'code_broker_pytest'], cwd, { ...environment, variables });
    if (exceeded === 'output') return { trouble: `printed more than ${MAX_OUTPUT_MIB} MiB` };
    if (exceeded) return { trouble: `timed out at ${environment.seconds} s (CODE_BROKER_PROVE_TIMEOUT)` };

    const relative = (text: string): string => text.replaceAll(job.copy + sep, '');
    const results = resultsIn(job.results);
    if (!results) return { trouble: 'made pytest stop early', text: relative(output) };
    const executed = readBounded(job.executed)?.split('\n').filter(Boolean) ?? [];
    const outside = executed.filter((file) => inside(job.copy, file) === undefined);
    const stray = strayFile(sides, side, finding.path, outside);
    if (stray) return { trouble: `imported \`${stray}\` in place of the code under test` };
    const ranProject = executed.some((file) => {
      const path = inside(job.copy, file) ?? '';
      return side.tree.has(path) && (path === finding.path || !isTestPath(path));
    });
    return { ranProject, results: results.map((result) => ({ ...result, text: relative(result.text) })) };
  } finally {
    attempt(() => rmSync(dir, { recursive: true, force: true }));
  }
}

function jobFor({ path }: Provable, folder: string, side: Side, sides: Sides, dir: string): Job {
  // Some projects are imported by the name of their own folder.
  const copy = join(dir, 'code', basename(sides.checkout.dir));
  const inCopy = (paths: string[]): string[] => paths.map((each) => join(copy, each));
  return {
    checkout: sides.checkout.dir,
    copy,
    test: join(copy, folder, TEST_NAME),
    roots: inCopy(importRoots(sides, side, path)),
    absent: inCopy(absentModules(sides, side)),
    testCode: inCopy([...side.tree.keys()].filter((each) => each !== path && isTestPath(each))),
    temp: join(dir, 'tmp'),
    executed: join(dir, 'executed.txt'),
    results: join(dir, 'results.json'),
  };
}

/** The code under test can write these files too, so nothing in them is taken for granted. */
function resultsIn(file: string): TestResult[] | undefined {
  return attempt(() =>
    (JSON.parse(readBounded(file) ?? '') as TestResult[]).map(({ name, status, text }) => ({
      name: String(name),
      status,
      text: String(text),
    })),
  );
}

function readBounded(file: string): string | undefined {
  const stats = statSync(file, { throwIfNoEntry: false });
  return stats?.isFile() && stats.size <= MAX_OUTPUT_MIB * 1024 * 1024 ? readFileSync(file, 'utf8') : undefined;
}
