import { commentsOf } from '../../change/comments.js';
import { normaliseCode } from '../../change/normalise-code.js';
import { isTestFile } from '../../change/test-code.js';
import type { Change, SourceFile } from '../../domain/change.js';
import type { Evidence, Observation } from '../../domain/observation.js';
import { compareText } from '../../support/words.js';
import { distinct } from '../../support/distinct.js';
import { groupBy } from '../../support/group-by.js';
import type { Job } from '../checker.js';
import { sharedProgram } from '../shared-program.js';
import { dependentsFor } from './dependents.js';
import { diagnose, gapOf } from './diagnose.js';
import { ignores } from './dialect.js';
import type { Installation } from './installation.js';
import { faultOf } from './judge/judge.js';
import type { Fault, Side } from './judge/suspect.js';
import { provenAgainstLibraries } from './libraries.js';
import { citationOf, kindOf, KINDS } from './table.js';

/** Runs ty on the head's files under review and on their dependents, and on the base only where it found something. */
export async function find(ty: Installation, job: Job): Promise<{ head: Evidence; base?: Evidence }> {
  const { change, part } = job;
  // Finding the executable can take a process, which can run while the code is indexed. A failure is met again below.
  ty.program().catch(() => undefined);
  const program = await sharedProgram(job).head;
  // The rules report that the code could not be indexed.
  if (!program) return { head: { observations: [], gaps: [] } };
  const head = await findIn([...part.files.map((file) => file.head), ...dependentsFor(program)], program, ty, job);
  const { base: earlier } = program;
  const isElsewhere = ({ path }: Observation): boolean => !change.changedPaths.has(path);
  const asked = part.base ? head.observations : head.observations.filter(isElsewhere);
  if (!earlier || asked.length === 0) return { head };

  const side = { ...earlier, change, changed: program.changed };
  const base = await findIn(sourcesOf(asked, part, change), side, ty, job);
  // What an unchanged file had before is no concern of this change, nor of a fix that is being tried.
  const keyOf = ({ rule, path, line, subject }: Observation): string => [rule, path, line, subject].join();
  const old = new Set(base.observations.filter(isElsewhere).map(keyOf));
  return {
    head: { ...head, observations: head.observations.filter((each) => !old.has(keyOf(each))) },
    base: { ...base, observations: base.observations.filter((each) => !isElsewhere(each)) },
  };
}

/** The files of the base that may have had these faults: their own, and those that their lines may have moved from. */
function sourcesOf(found: readonly Observation[], { files, deleted }: Change, { head, base }: Change): SourceFile[] {
  const paths = new Set(found.map(({ path }) => path));
  const code = new Set(found.map(({ path, line }) => normaliseCode(head.python.get(path)?.lines[line - 1] ?? '')));
  const hadLine = (lines: readonly string[]): boolean => lines.some((line) => code.has(normaliseCode(line)));
  const edited = files.flatMap(({ head: now, base: was, hunks }) => {
    const removed = hunks.flatMap(
      ({ baseStart, baseCount }) => was?.lines.slice(baseStart - 1, baseStart - 1 + baseCount) ?? [],
    );
    return was && (paths.has(now.path) || hadLine(removed)) ? was : [];
  });
  const unchanged = [...paths]
    .flatMap((path) => base?.python.get(path) ?? [])
    .filter((file) => head.python.get(file.path) === file);
  return [...new Set([...edited, ...deleted.filter(({ lines }) => hadLine(lines)), ...unchanged])];
}

async function findIn(files: readonly SourceFile[], side: Side, ty: Installation, job: Job): Promise<Evidence> {
  const session = { ty, job, snapshot: side.snapshot };
  // The other checkers report a file that does not parse.
  const parsed = files.filter(({ path }) => side.index.moduleAt(path)?.complete);
  const { diagnostics, gaps } = await diagnose(parsed, session);
  const faults: Fault[] = [];
  for (const [path, own] of groupBy(diagnostics, (each) => each.path)) {
    try {
      faults.push(...own.flatMap((each) => faultOf(each, side, own) ?? []));
    } catch (error) {
      gaps.push(gapOf(error, path, job));
    }
  }
  const proven = await provenAgainstLibraries(faults, session);
  const observations = proven.faults.flatMap((fault) => observationOf(fault, side) ?? []);
  return {
    observations: distinct(observations, ({ rule, path, line, subject }) => [rule, path, line, subject].join()).sort(
      (a, b) => compareText(a.path, b.path) || a.line - b.line,
    ),
    gaps: [...gaps, ...proven.gaps].sort((a, b) => compareText(a.path, b.path)),
  };
}

function observationOf(
  { kind: rule, node, subject, message, cause, diagnostic }: Fault,
  { index }: Side,
): Observation | undefined {
  const { file } = index.moduleOf(node);
  const { dimension, why, advice, severity: ceiling } = KINDS[rule];
  const severity = (isTestFile(file) && kindOf(rule)?.inTests) || ceiling;
  if (severity === 'off') return undefined;
  return {
    ...{ checker: 'ty', rule, dimension, severity, why, advice, subject, message },
    ...index.locate(node),
    citation: citationOf(KINDS[rule]),
    trace: cause && [cause, index.step(node, 'it is used here')],
    suppressedAt: commentOver(file, rule, diagnostic.begin.line),
  };
}

/** The line of an `ignore` comment where ty places its message, or before the code, where it covers the whole file. */
function commentOver(file: SourceFile, rule: string, at: number): number | undefined {
  const firstCode = file.lines.findIndex((line) => /^\s*[^\s#]/.test(line)) + 1;
  return [...commentsOf(file)].find(
    ([line, comment]) => (line < firstCode || line === at) && ignores(comment, rule),
  )?.[0];
}
