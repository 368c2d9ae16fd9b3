import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { assetPath } from './assets.js';

/**
 * Changes with any line of Code Broker or of its lock file, so that no rule or table has a version that someone must
 * remember to raise. The build puts the value in place of this module.
 */
export const BUILD_ID: string = digestOfSource();

function digestOfSource(): string {
  const names = readdirSync(assetPath(''), { recursive: true, encoding: 'utf8' })
    .map((name) => name.replaceAll('\\', '/'))
    .filter((name) => /\.(ts|py|txt|yml|md)$/.test(name));
  const hash = createHash('sha256');
  for (const name of [...names.sort(), '../package-lock.json']) hash.update(readFileSync(assetPath(name)));
  return hash.digest('hex');
}
