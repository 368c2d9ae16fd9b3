import type { Report } from '../domain/report.js';
import { provable } from '../gate/proofs.js';
import { UsageError } from '../support/errors.js';

const MAX_REPRODUCTIONS = 100;
const MAX_TEST_KIB = 64;
/** Their jobs have the repository's secrets and a token that can write, whoever wrote the code. */
const PRIVILEGED_EVENTS = ['pull_request_target', 'workflow_run', 'issue_comment'];
const COMMIT = /^[0-9a-f]{7,64}$/;
const LEAVES_PROJECT = /(^|[/\\])(\.\.|\.git)([/\\]|$)|^([/\\]|[a-z]:)|\0/i;

export function refusePrivilegedEvent(): void {
  const event = process.env.GITHUB_EVENT_NAME ?? '';
  if (PRIVILEGED_EVENTS.includes(event)) {
    throw new UsageError(
      `\`prove\` runs the change's code, and a job on \`${event}\` holds the repository's secrets. Run it on \`pull_request\`.`,
    );
  }
}

/** Anyone can have written the report, and its names reach git and the disk. */
export function refuseUnsafeReport(report: Report): void {
  const { base, head, files, deleted } = report.scope;
  const findings = provable(report);
  if (findings.length > MAX_REPRODUCTIONS)
    refuse(`it has ${findings.length} reproductions, and the limit is ${MAX_REPRODUCTIONS}`);
  const large = findings.find(({ reproduction }) => Buffer.byteLength(reproduction.test) > MAX_TEST_KIB * 1024);
  if (large) refuse(`the test for ${quoted(large.path)} is larger than the limit of ${MAX_TEST_KIB} KiB`);

  const revision = [base, isUncommitted(head) ? undefined : head].find((it) => it !== undefined && !COMMIT.test(it));
  if (revision !== undefined) refuse(`${quoted(revision)} is not the id of a commit`);
  const named = findings.flatMap(({ path, reproduction }) => [path, reproduction.folder ?? '']);
  const outside = [...named, ...files.map(({ path }) => path), ...deleted].find((path) => LEAVES_PROJECT.test(path));
  if (outside) refuse(`the path ${quoted(outside)} is outside the project`);
}

export function isUncommitted(head: string): boolean {
  return head === 'working-tree' || head === 'staged';
}

function quoted(text: string): string {
  return JSON.stringify(text.slice(0, 200));
}

function refuse(cause: string): never {
  throw new UsageError(`The report cannot be proved: ${cause}. Nothing was run.`);
}
