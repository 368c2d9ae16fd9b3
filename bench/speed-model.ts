// Times the built CLI on one commit with no key, and with a model that takes L to answer. It prints the difference in L.
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { type Call, reports, startModelServer } from '../__tests__/support/model-server.js';
import { Git } from '../src/system/git.js';
import { withScratch } from '../src/system/scratch.js';
import { CLI, measured, median, stateIn } from './measure.js';

const USAGE = 'Usage: tsx bench/speed-model.ts --python PYTHON_WITH_LINTERS [--runs N] CLONE SHA';
const L_SECONDS = 2;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { python: { type: 'string' }, runs: { type: 'string', default: '5' } },
});
const [clone, sha] = positionals;
if (!clone || !sha || !values.python) throw new Error(USAGE);
const review = [process.execPath, CLI, 'review', '--python', resolve(values.python), '--no-cache', '--base', 'HEAD^'];

const server = await startModelServer();
const withModel = ['--provider', 'gemini', '--model', 'scripted', '--base-url', server.url];
await withScratch(undefined, async (scratch) => {
  const cwd = join(scratch, 'clone');
  await new Git(scratch).text('clone', '--quiet', '--shared', '--no-checkout', resolve(clone), cwd);
  await new Git(cwd).text('checkout', '--quiet', sha);
  const env = stateIn(scratch);
  const seconds = async (flags: string[]): Promise<number> => {
    const result = await measured(cwd, [...review, ...flags], { ...env, GEMINI_API_KEY: 'dummy' });
    if (result.code !== 0 && result.code !== 1) throw new Error(`The review exited with ${result.code}.`);
    return result.seconds;
  };

  const extras: number[] = [];
  for (let run = 0; run < Number(values.runs); run++) {
    server.play(slowReply);
    const [without, using] = [await seconds(['--provider', 'none']), await seconds(withModel)];
    if (server.to('recommender').length === 0) throw new Error('The recommender was not asked. Choose another commit.');
    extras.push((using - without) / L_SECONDS);
    console.log(`no key ${without.toFixed(2)} s, model ${using.toFixed(2)} s, ${server.calls.length} requests`);
  }
  console.log(`extra time: median ${median(extras).toFixed(2)} L over ${extras.length} runs, with L = ${L_SECONDS} s`);
}).finally(server.close);

/** Two findings on added lines, as it takes two that count to bring in the recommender. */
async function slowReply({ assessor, user }: Call): Promise<object | undefined> {
  await sleep(L_SECONDS * 1000);
  if (assessor !== 'correctness') return undefined;
  const added = [...user.matchAll(/^ *(\d+) \+\| (.*\w.{10,})$/gm)];
  return reports(
    ...[added[0], added.at(-1)].map((match) => ({
      line: Number(match?.[1]),
      quote: match?.[2],
      severity: 'high' as const,
    })),
  );
}
