import { join } from 'node:path';
import type { Report, ReviewOptions } from '../../src/index.js';
import { type Files, folder, Repo } from '../support/repo.js';

export const at = (uri: string, startLine?: number, more: object = {}) => ({
  physicalLocation: { artifactLocation: { uri, ...more }, region: startLine ? { startLine } : undefined },
});

export const result = (uri: string, line?: number, more: object = {}) => ({
  ...{ ruleId: 'r', level: 'error', message: { text: 'Wrong.' }, locations: [at(uri, line)] },
  ...more,
});

export const run = (results: object[] | undefined, more: object = {}) => ({
  tool: { driver: { name: 'Lint' } },
  results,
  ...more,
});

export const log = (...runs: object[]) => JSON.stringify({ version: '2.1.0', runs });

/** Saves a log outside the repository, and returns its path. */
export const saved = (content: string | Buffer) => join(folder({ 'tool.sarif': content }), 'tool.sarif');

/** Commits a change, and returns what reviews it with some runs imported. */
export function changed(before: Files, after: Files) {
  const repo = new Repo(before);
  repo.commit(after);
  return (runs: object[], options: ReviewOptions = {}) =>
    repo.review({ base: 'HEAD~1', head: 'HEAD', import: [saved(log(...runs))], ...options });
}

export const listed = ({ findings }: Report) =>
  findings.map(({ path, line, status, severity, rule }) => `${path}:${line} ${status} ${severity} ${rule}`).sort();
