// Makes a repository in a new folder, whose last commit has the logic fault, and saves its review there as report.json.
// Only a model finds such a fault. So that no key is needed, the finding is written out here and added to the review.
import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const [dir] = process.argv.slice(2);
if (!dir || existsSync(dir)) {
  console.error('Name a folder that does not exist yet.');
  process.exit(2);
}
const sample = (path) => fileURLToPath(new URL(path, import.meta.url));
const run = (program, ...args) => execFileSync(program, args, { cwd: dir, encoding: 'utf8' });
const codeBroker = (...args) => run(process.execPath, sample('../../../dist/cli.js'), ...args);

function commit(message) {
  run('git', 'add', '--all');
  run('git', '-c', 'user.name=Sample', '-c', 'user.email=sample@example.com', 'commit', '--no-gpg-sign', '-m', message);
}

cpSync(sample('../clean'), dir, { recursive: true });
run('git', 'init', '--quiet');
commit('Add the shop');
cpSync(sample('carts.py'), join(dir, 'shop/carts.py'));
commit('Ship large orders for free');

const report = JSON.parse(codeBroker('review', '--base=HEAD~1', '--head=HEAD', '--provider=none', '--format=json'));
const [rule, line] = ['correctness/logic-error', 13];
const code = readFileSync(sample('carts.py'), 'utf8').split(/\r?\n/)[line - 1];
report.findings.push({
  ...{ fingerprint: 'sample', rule, dimension: 'correctness', severity: 'high', status: 'new' },
  ...{ counts: true, blocking: false, path: 'shop/carts.py', line, endLine: line, definition: 'total_cents' },
  message: 'A cart of 5000 cents or more costs nothing: the condition covers the whole sum, not only the shipping.',
  sources: [{ checker: 'correctness', rule }],
  code: { firstLine: line, lines: [code] },
  model: { verification: 'upheld', confidence: 'high', quote: code.trim(), restsOn: 'added' },
  reproduction: { test: readFileSync(sample('reproduction.py'), 'utf8') },
});
report.notices.push("The finding is the sample's own, and stands in for a model's.");
writeFileSync(join(dir, 'report.json'), JSON.stringify(report));
// Merging one report scores and gates it again.
codeBroker('merge', 'report.json', '--output', 'report.json');
