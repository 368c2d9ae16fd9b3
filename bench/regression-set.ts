// Commits that broke their projects, and how to tell which findings may be about what the later fix mends.
import { readFileSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import type { Finding } from '../src/index.js';
import { Git } from '../src/system/git.js';
import type { Commit } from './commits.js';

/** `sha` broke the project, and `fixed` mended it. */
export interface Regression extends Commit {
  fixed: string;
}

export type Said = Pick<Finding, 'path' | 'line' | 'endLine' | 'message'>;

const NEAR = 5;

export function readRegressions(labels: string, clones: string): Regression[] {
  const [, ...rows] = readFileSync(labels, 'utf8').trim().split(/\r?\n/);
  return rows.map((row) => {
    const [repo = '', sha = '', fixed = ''] = row.split(',');
    return { project: basename(repo), clone: resolve(clones, basename(repo)), sha, fixed };
  });
}

/** The lines that each hunk replaces, from `start` up to `end`, and how many it puts in their place. */
function hunksIn(diff: string): { start: number; end: number; added: number }[] {
  return [...diff.matchAll(/^@@ -(\d+)(?:,(\d+))? \+\d+(?:,(\d+))?/gm)].map(
    ([, start, removed = '1', added = '1']) => ({
      start: Number(start),
      end: Number(start) + Number(removed),
      added: Number(added),
    }),
  );
}

/** Why a finding may be about the fault that the fix mends. */
export async function tieToFix({ clone, sha, fixed }: Regression, finding: Said): Promise<string | undefined> {
  const git = new Git(clone);
  const diff = (from: string, to: string, path: string): Promise<string> =>
    git.text('diff', '--unified=0', from, to, '--', path);
  // Other commits come between the two, and move the lines.
  const line = hunksIn(await diff(sha, `${fixed}^`, finding.path))
    .filter(({ end }) => end <= finding.line)
    .reduce((moved, { start, end, added }) => moved + added - (end - start), finding.line);
  const endLine = line + finding.endLine - finding.line;
  const mended = hunksIn(await diff(`${fixed}^`, fixed, finding.path));
  if (mended.some(({ start, end }) => endLine >= start - NEAR && line <= end + NEAR)) return 'near the fix';

  const edited = (await diff(`${fixed}^`, fixed, '.')).match(/^[-+](?![-+]{2} ).*/gm) ?? [];
  const words = new Set(edited.join('\n').match(/\w+/g));
  const quoted = [...finding.message.matchAll(/[`'](?:[\w.]+\.)?(\w{3,})(?:\(\))?[`']/g)];
  const shared = quoted.find(([, name = '']) => words.has(name));
  return shared && `shares ${shared[1]}`;
}
