import { spawn } from 'node:child_process';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { cacheDir } from '../../src/system/cache-dir.js';
import { finished, ROOT } from './built.js';
import { CLEAN } from './python.js';
import { type Files, folder, Repo } from './repo.js';

/** Runs a workflow on this machine, with no Docker and no network, for an event that adds `files`. */
export function act(
  workflow: string,
  files: Files,
  { event = 'pull_request', payload = {}, more = [] as string[], before = { 'app.py': CLEAN } as Files } = {},
) {
  const repo = new Repo();
  repo.git('remote', 'add', 'origin', 'http://127.0.0.1:9/acme/shop.git');
  for (const name of ['action.yml', 'dist'])
    cpSync(join(ROOT, name), join(repo.dir, '.github/code-broker', name), { recursive: true });
  const base = repo.commit({ '.github/workflows/gate.yml': workflow, ...before });
  const pull = { base: { sha: base, ref: 'main' }, head: { sha: repo.commit(files), ref: 'main' } };
  const pushed = { before: base, after: pull.head.sha, ref: 'refs/heads/main', repository: { default_branch: 'main' } };
  const about = event === 'push' ? pushed : { number: 1, pull_request: pull };
  const home = folder({ 'event.json': JSON.stringify({ ...about, ...payload }) });
  const flags = [
    ...[event, ...more, '-P', 'ubuntu-latest=-self-hosted', '--no-cache-server', '--container-daemon-socket', '-'],
    ...['--action-offline-mode', '--eventpath', join(home, 'event.json'), '--secret', 'GITHUB_TOKEN='],
    ...['--env', `CODE_BROKER_CACHE_DIR=${cacheDir(process.env)}`, '--env', 'GITHUB_API_URL=http://127.0.0.1:9'],
  ];
  const env = { ...process.env, ACT_DISABLE_VERSION_CHECK: '1', XDG_CACHE_HOME: home, XDG_CONFIG_HOME: home };
  return finished(spawn('act', flags, { cwd: repo.dir, env }));
}
