// Measures how the built CLI's time and memory grow with ten times the files, and with ten times the findings.
import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import type { Report } from '../src/index.js';
import { withScratch } from '../src/system/scratch.js';
import { CLI, measured, type Measurement, stateIn } from './measure.js';

const USAGE = 'Usage: tsx bench/scale.ts --python PYTHON_WITH_LINTERS PROJECT';
const FILES_WITH_FAULTS = 10;
const FAULTY_FUNCTIONS = 50;

const { values, positionals } = parseArgs({ allowPositionals: true, options: { python: { type: 'string' } } });
const [project] = positionals;
if (!project || !values.python) throw new Error(USAGE);
const review = [process.execPath, CLI, 'review', '.', '--provider', 'none', '--python', resolve(values.python)];

const WORK: Record<string, (dir: string, times: number) => void> = {
  // Copies side by side, as in a monorepo.
  files(dir, times) {
    const filter = (path: string): boolean => !path.endsWith('.git');
    for (let copy = 0; copy < times; copy++) cpSync(project, join(dir, `copy${copy}`), { recursive: true, filter });
  },
  // The same number of files, each with more faulty functions, which the linters and the rules both report.
  findings(dir, times) {
    const views = Array.from(
      { length: FAULTY_FUNCTIONS * times },
      (_, i) =>
        `@app.get("/${i}")\ndef view${i}(seen=[]):\n    seen.append(absent${i})\n    os.system(request.args["c"])\n`,
    );
    const text = ['import os\nfrom flask import Flask, request\napp = Flask(__name__)\n', ...views].join('\n');
    for (let file = 0; file < FILES_WITH_FAULTS; file++) writeFileSync(join(dir, `views${file}.py`), text);
  },
};

for (const [name, write] of Object.entries(WORK)) {
  const [small, large] = [await run(write, 1), await run(write, 10)];
  const [time, memory] = [large.seconds / small.seconds, large.mebibytes / small.mebibytes];
  console.log(`ten times the ${name}: ${time.toFixed(1)} times the time, ${memory.toFixed(1)} times the memory`);
}

function run(write: (dir: string, times: number) => void, times: number): Promise<Measurement> {
  return withScratch(undefined, async (scratch) => {
    const [cwd, output] = [join(scratch, 'project'), join(scratch, 'report.json')];
    mkdirSync(cwd);
    write(cwd, times);
    const env = stateIn(scratch);
    const result = await measured(cwd, [...review, '--output', output], env);
    if (result.code !== 0 && result.code !== 1) throw new Error(`The review exited with ${result.code}.`);
    const { findings } = JSON.parse(readFileSync(output, 'utf8')) as Report;
    console.log(`${findings.length} findings, ${result.seconds.toFixed(1)} s, ${result.mebibytes} MiB`);
    return result;
  });
}
