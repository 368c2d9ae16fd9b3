import { posix } from 'node:path';
import { isTestPath } from '../change/test-code.js';
import type { Finding } from '../domain/finding.js';
import type { Gap } from '../domain/observation.js';
import type { Reproduction } from '../domain/reproduction.js';
import { atLeast } from '../gate/severity.js';
import { Unanswered } from '../providers/question.js';
import { groupBy } from '../support/group-by.js';
import { Background } from './material/background.js';
import { codeBlock, excerptOf } from './material/excerpt.js';
import type { FileMaterial } from './material/file-material.js';
import { addTestManner, nearestTests } from './material/nearest-tests.js';
import type { ReviewSession } from './material/review-session.js';
import { addNamedIn, addWayIn } from './material/surroundings.js';
import { type Block, compose, fitting, instructions, template } from './requests/prompt.js';
import { REPRODUCTIONS } from './requests/replies.js';
import { gapsFor, roomBeside } from './requests/session.js';

export interface Reproductions {
  /** By the fingerprint of the finding. The tests are not masked yet. */
  reproductions: ReadonlyMap<string, Reproduction>;
  gaps: Gap[];
}

export const NO_REPRODUCTIONS: Reproductions = { reproductions: new Map(), gaps: [] };

const MOST_FINDINGS = 5;
/** A test that looks at the source as text would pass and fail with any edit, and so prove nothing. */
const READS_SOURCE =
  /\bgetsource(lines|file)?\b|\bast\.parse\b|(\w\.__file__|\.py["'])[^]*\.read(_text|_bytes|lines)?\(/;

/** Asks, in one request, for a test of each of the worst findings that the verifier upheld. It runs none. */
export async function reproduce(
  findings: readonly Finding[],
  files: readonly FileMaterial[],
  session: ReviewSession,
): Promise<Reproductions> {
  const { project, effort, budget, mask } = session;
  const fileOf = ({ path }: Finding): FileMaterial | undefined => files.find((file) => file.path === path);
  const subjects = findings.filter((each) => isWorthATest(each) && fileOf(each)?.base).slice(0, MOST_FINDINGS);
  if (subjects.length === 0) return NO_REPRODUCTIONS;

  const excerpts = [...groupBy(subjects, fileOf)].flatMap(([file, own]) => {
    const focus = file?.edited.filter(({ line }) => own.some((each) => each.line <= line && line <= each.endLine));
    // The test must get through the function to the fault, so it needs more of it than a reviewer does.
    return file ? excerptOf(file, 2 * effort.wholeFunction, focus) : [];
  });
  const nearest = subjects.map((finding) => ({ finding, tests: nearestTests(finding, project) }));
  const background = new Background(project, excerpts, effort.background);
  for (const { finding, tests } of nearest) if (tests) addTestManner(tests, finding, background);
  addWayIn(excerpts, background);
  addNamedIn(
    subjects.map(({ message }) => message),
    excerpts,
    background,
  );

  const system = instructions(template('reproduction'), REPRODUCTIONS);
  const material = [...subjects.map(findingBlock), ...excerpts.map(codeBlock), ...background.blocks];
  const prompt = compose('reproduction', system, fitting(material, roomBeside(system, budget)), mask);
  const answer = await session.ask({ ...REPRODUCTIONS, prompt, closing: true });
  // The findings stand without their tests, so the verdict is left alone.
  if (answer instanceof Unanswered)
    return { ...NO_REPRODUCTIONS, gaps: gapsFor(answer, 'reproduction').map((gap) => ({ ...gap, kind: 'skipped' })) };

  const written = nearest.flatMap(({ finding, tests }, at): [string, Reproduction][] => {
    const test = answer.tests.find(({ id }) => id === at + 1)?.test ?? '';
    if (!/^\s*(async )?def test/m.test(test) || READS_SOURCE.test(test)) return [];
    return [[finding.fingerprint, { test: `${test.trim()}\n`, folder: tests && posix.dirname(tests.path) }]];
  });
  return { reproductions: new Map(written), gaps: [] };
}

function isWorthATest({ status, severity, dimension, model, path }: Finding): boolean {
  const isFault = atLeast(severity, 'medium') && (dimension === 'correctness' || dimension === 'security');
  return isFault && status === 'new' && model?.verification === 'upheld' && !isTestPath(path);
}

function findingBlock({ path, line, message, why }: Finding, at: number): Block {
  return { heading: 'Faults', text: [`Fault ${at + 1} at ${path}:${line}: ${message}`, why ?? ''].join('\n').trim() };
}
