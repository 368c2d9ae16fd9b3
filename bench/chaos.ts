// The chaos test of __tests__/council at full length. Usage: tsx bench/chaos.ts [RUNS]
import { chaos } from '../__tests__/support/chaos.js';

const WORKERS = 12;

const outcomes = await chaos(Number(process.argv[2] ?? 10_000), WORKERS);
const failures = outcomes.filter(({ broken }) => broken.length > 0);
for (const { seed, format, broken } of failures) console.log(`Seed ${seed} (${format}): ${broken.join('; ')}`);

const verdicts = [...new Set(outcomes.map(({ verdict }) => verdict))].sort();
const tally = verdicts.map((name) => `${outcomes.filter(({ verdict }) => verdict === name).length} ${name}`);
const requests = outcomes.reduce((sum, outcome) => sum + outcome.requests, 0);
console.log(`${outcomes.length} runs, ${requests} requests: ${tally.join(', ')}. ${failures.length} broke a promise.`);
process.exitCode = failures.length > 0 ? 1 : 0;
