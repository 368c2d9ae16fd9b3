import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll } from '@jest/globals';
import { type Report, review, type ReviewOptions } from '../../src/index.js';

/** By path; null deletes a file. */
export type Files = Record<string, string | Buffer | null>;

const GIT_SETTINGS = [
  ...['user.name=Test', 'user.email=test@example.com', 'commit.gpgsign=false'],
  ...['maintenance.auto=false', 'core.looseCompression=0'],
].flatMap((setting) => ['-c', setting]);

const made: string[] = [];
afterAll(() => made.splice(0).forEach((dir) => rmSync(dir, { recursive: true, force: true })));

/** A folder with these files and no git, removed when the test file ends. */
export function folder(files: Files = {}): string {
  const dir = realpathSync(mkdtempSync(join(tmpdir(), 'cb-test-')));
  made.push(dir);
  writeFiles(dir, files);
  return dir;
}

function writeFiles(dir: string, files: Files) {
  for (const [path, content] of Object.entries(files)) {
    const file = join(dir, path);
    mkdirSync(dirname(file), { recursive: true });
    if (content === null) rmSync(file);
    else writeFileSync(file, content);
  }
}

/** A real git repository on the branch `main`. */
export class Repo {
  readonly dir = folder();

  constructor(files?: Files) {
    this.git('init', '--quiet', '--initial-branch=main');
    if (files) this.commit(files);
  }

  git(...args: string[]): string {
    return execFileSync('git', [...GIT_SETTINGS, ...args], { cwd: this.dir, encoding: 'utf8', stdio: 'pipe' }).trim();
  }

  write(files: Files) {
    writeFiles(this.dir, files);
    return this;
  }

  /** Returns the commit's id. */
  commit(files: Files = {}): string {
    this.write(files).git('add', '--all');
    this.git('commit', '--quiet', '--allow-empty', '--message=change');
    return this.git('rev-parse', 'HEAD');
  }

  review(options: ReviewOptions = {}): Promise<Report> {
    return review({ cwd: this.dir, noCache: true, ...options });
  }
}

/** Commits `before`, then `after` on top of it, and reviews that change. */
export function reviewChange(before: Files, after: Files, options: ReviewOptions = {}): Promise<Report> {
  const repo = new Repo(before);
  repo.commit(after);
  return repo.review({ base: 'HEAD~1', head: 'HEAD', ...options });
}

export function reviewFiles(files: Files, options: ReviewOptions = {}): Promise<Report> {
  return review({ cwd: folder(files), targets: ['.'], noCache: true, ...options });
}

/** The findings above low with one status, as `path:line severity rule`. */
export function notable(report: Report, status = 'new'): string[] {
  return report.findings
    .filter((finding) => finding.status === status && !['low', 'info'].includes(finding.severity))
    .map(({ path, line, severity, rule }) => `${path}:${line} ${severity} ${rule}`);
}
