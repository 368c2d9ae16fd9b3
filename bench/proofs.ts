// Runs `prove`, with no network, on the reports that council.ts saved, and counts the outcomes.
// This runs each project's code: read its conftest.py and pytest settings first. Then read every proof.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import type { Report } from '../src/index.js';
import { groupBy } from '../src/support/group-by.js';
import { CLI } from './measure.js';
import { savedReport } from './reports.js';

const TEXT = { type: 'string' } as const;
const { values: flags } = parseArgs({ options: { clones: TEXT, reports: TEXT, python: TEXT, only: TEXT } });
const { clones, reports, python, only = '' } = flags;
if (!clones || !reports || !python) {
  throw new Error(
    'Usage: tsx bench/proofs.ts --clones DIR --reports FOLDER --python PYTHON_WITH_PYTEST [--only PREFIX]',
  );
}

const names = readdirSync(reports).flatMap((file) => (file.startsWith(only) ? basename(file, '.json') : []));
const outcomes = names
  .filter((name) => savedReport(reports, name)?.findings.some(({ reproduction }) => reproduction))
  .flatMap((name) => {
    const prove = [CLI, 'prove', resolve(reports, `${name}.json`), '--python', resolve(python), '--yes'];
    const { stdout, stderr } = spawnSync('unshare', ['-rn', process.execPath, ...prove, '--format', 'json'], {
      ...{ cwd: join(clones, name.replace(/-\w+$/, '')), encoding: 'utf8', maxBuffer: Infinity },
    });
    if (!stdout) throw new Error(`${name}: ${stderr}`);
    return (JSON.parse(stdout) as Report).findings.flatMap(({ path, line, message, reproduction }) => {
      if (!reproduction) return [];
      const { outcome, reason, failure = '' } = reproduction;
      console.log(`${name} ${outcome} ${path}:${line} ${message}\n    ${reason}\n${failure.replace(/^/gm, '    ')}`);
      return [outcome];
    });
  });
for (const [outcome, same] of groupBy(outcomes, (each) => each))
  console.log(`${outcome}: ${same.length} of ${outcomes.length}`);
