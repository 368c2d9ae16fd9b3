// Puts claims that are known to be true or false before the verifier, through the relay, and counts those it refutes.
// The claims in claims.json are model-written and model-labelled, from each commit and its later fix.
import { basename, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { type Provider, review } from '../src/index.js';
import { Git } from '../src/system/git.js';
import commits from './claims.json' with { type: 'json' };
import { inTurn, relay, RELAY_BUDGET } from './relay.js';

const { values: flags } = parseArgs({ options: { clones: { type: 'string' }, relay: { type: 'string' } } });
const { clones, relay: folder } = flags;
if (!clones || !folder) throw new Error('Usage: tsx bench/verifier.ts --clones DIR --relay FOLDER');

const SILENT = {
  findings: [],
  lookups: [],
  tests: [],
  description: 'None.',
  actions: [{ action: 'None.', findings: [1] }],
};

const outcomes = await inTurn(commits, async ({ repo, sha, claims }, onWaiting) => {
  const cwd = resolve(clones, basename(repo));
  const findings = await Promise.all(
    claims.map(async ({ path, line, message }) => ({
      ...{ path, line, message, citation: 'logic-error', severity: 'high', confidence: 'high', cwe: 0 },
      ...{ scenario: '', fix: '', replacement: '' },
      quote: (await new Git(cwd).text('show', `${sha}:${path}`)).split('\n')[line - 1],
    })),
  );
  const verifier = relay(folder, ({ id, bytes }) => {
    console.error(`${basename(repo)}-${sha} ${id} ${bytes}`);
    onWaiting();
  });
  // The correctness specialist is made to report the claims, and every other assessor to say nothing.
  const complete: Provider['complete'] = async (request) => {
    if (request.assessor === 'verifier') return verifier.complete(request);
    const said: Record<string, unknown> = { ...SILENT, ...(request.assessor === 'correctness' && { findings }) };
    const keys = request.schema.required as string[];
    return { text: JSON.stringify(Object.fromEntries(keys.map((key) => [key, said[key]]))) };
  };
  const options = { provider: { ...verifier, complete }, budget: RELAY_BUDGET, noCache: true };
  const report = await review({ cwd, base: `${sha}^`, head: sha, ...options });
  return claims.map(({ isTrue, message }) => {
    const dismissal = report.findings.find((finding) => finding.message === message)?.dismissal;
    console.log(
      `${sha} ${isTrue}, ${dismissal ? 'refuted' : 'upheld'}: ${message}${dismissal ? `\n    ${dismissal}` : ''}`,
    );
    return { isTrue, isRefuted: dismissal !== undefined };
  });
});

for (const truth of [false, true]) {
  const claims = outcomes.flat().filter(({ isTrue }) => isTrue === truth);
  console.log(`Refuted ${claims.filter(({ isRefuted }) => isRefuted).length} of ${claims.length} ${truth} claims`);
}
