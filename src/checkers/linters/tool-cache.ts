import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { attempt } from '../../support/attempt.js';

export interface CachedPython {
  minor: number;
  executable: string;
}

/**
 * The released Pythons that a GitHub runner has off PATH, where actions/setup-python would find them.
 * The oldest minor version comes first, and within one the latest patch.
 */
export function pythonsInToolCache(): CachedPython[] {
  const { RUNNER_TOOL_CACHE: toolCache } = process.env;
  if (!toolCache) return [];
  const folder = join(toolCache, 'Python');
  const found = (attempt(() => readdirSync(folder)) ?? []).flatMap((version) => {
    const [, minor, patch] = /^3\.(\d+)\.(\d+)$/.exec(version) ?? [];
    const home = join(folder, version, process.arch);
    // The runner writes this marker once an installation is whole.
    if (!minor || !existsSync(`${home}.complete`)) return [];
    const executable = process.platform === 'win32' ? join(home, 'python.exe') : join(home, 'bin', 'python');
    return { minor: Number(minor), patch: Number(patch), executable };
  });
  return found.sort((a, b) => a.minor - b.minor || b.patch - a.patch);
}
