import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { createInterface } from 'node:readline/promises';
import type { Command } from 'commander';
import { locate, projectRoot } from '../change/locate.js';
import { defaultBranchOf } from '../change/range.js';
import { CONFIG_FILES, parseConfig } from '../config/config-file.js';
import { messageOf, UsageError } from '../support/errors.js';
import { PLACEHOLDER, type Project, starterConfig, starterWorkflow } from '../render/starter.js';
import { withScratch } from '../system/scratch.js';

const WORKFLOWS = '.github/workflows';

export function addInitCommand(program: Command): void {
  program
    .command('init')
    .description('Write the workflow and a minimal configuration. Nothing is overwritten.')
    .option('--action <owner/repo@ref>', 'Where the workflow gets Code Broker.', PLACEHOLDER)
    .option('--report-only', 'Report without blocking, for a first week.')
    .action(async ({ action, reportOnly }: { action: string; reportOnly?: boolean }) => {
      if (!/^[\w.-]+\/[\w./-]+@[\w./-]+$/.test(action)) throw new UsageError('--action must be OWNER/REPOSITORY@REF.');
      const root = await projectRoot(process.cwd());
      const read = (path: string): string | undefined =>
        existsSync(join(root, path)) ? readFileSync(join(root, path), 'utf8') : undefined;
      const workflows = existsSync(join(root, WORKFLOWS))
        ? readdirSync(join(root, WORKFLOWS)).map((name) => `${WORKFLOWS}/${name}`)
        : [];
      const workflow = workflows.find((path) => /\.ya?ml$/.test(path) && /code-broker/i.test(path + read(path)));
      const present = CONFIG_FILES.filter((path) => read(path) !== undefined);
      const layers = await Promise.all(present.map((path) => parseConfig(path, read(path) ?? '')));
      const config = present.find((_, i) => layers[i]);

      const gentle = !workflow && (reportOnly ?? (await askForFirstWeek()));
      const lines = [
        workflow
          ? `Kept ${workflow}.`
          : create(root, `${WORKFLOWS}/code-broker.yml`, starterWorkflow(action, gentle, await projectAt(root))),
        config ? `Kept the settings in ${config}.` : create(root, '.code-broker.yml', starterConfig(action)),
        !workflow &&
          action === PLACEHOLDER &&
          `In the workflow, replace ${PLACEHOLDER} with the repository that holds Code Broker.`,
        !workflow &&
          (gentle
            ? 'It reports without blocking. Remove its two `never` lines when you trust it.'
            : 'It blocks on new critical findings. For a first week without blocking, set `fail-on: never` in its step.'),
        'Check your set-up with `code-broker doctor`.',
      ];
      process.stdout.write(`${lines.filter(Boolean).join('\n')}\n`);
    });
}

function projectAt(root: string): Promise<Project> {
  return withScratch(undefined, async (scratch) => {
    const location = await locate({ cwd: root, targets: [], selection: { kind: 'target' }, scratch });
    const { neededPython } = await import('../pipeline/needed-python.js');
    return {
      python: await neededPython(location),
      defaultBranch: location.git && (await defaultBranchOf(location.git)),
    };
  });
}

async function askForFirstWeek(): Promise<boolean> {
  if (!process.stdin.isTTY) return false;
  const terminal = createInterface(process.stdin, process.stderr);
  const answer = await terminal
    .question('Start with a week that reports without blocking? [Y/n] ')
    .finally(() => terminal.close());
  return !/^\s*n/i.test(answer);
}

function create(root: string, path: string, text: string): string {
  try {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text, { flag: 'wx' });
  } catch (error) {
    throw new UsageError(`${path} cannot be written (${messageOf(error)}). Check the folder's permissions.`);
  }
  return `Wrote ${path}.`;
}
