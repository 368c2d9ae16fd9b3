import { join } from 'node:path';
import type { Location, PhysicalLocation, Result, Run } from 'sarif';
import { diskEntry } from '../../change/disk-tree.js';
import { readTextFiles } from '../../change/text-files.js';
import { isNotebook } from '../../change/tree.js';
import type { Change } from '../../domain/change.js';
import type { ImportedResult } from '../../domain/imported.js';
import type { Step } from '../../domain/observation.js';
import { blanked } from '../../secrets/masker.js';
import type { LineMap } from './lines.js';
import { type Checkout, pathFinder, writtenPath } from './paths.js';
import { isFault, readResult, textOf, type Unplaced } from './result.js';
import { secretsOf } from './secrets.js';

const MAX_STEPS = 20;

export interface Surroundings {
  change: Change;
  checkout: Checkout;
  inHead: LineMap;
}

/** A result that names no file of the head. */
export interface Stray extends Unplaced {
  path?: string;
  /** Its file is in the checkout, but git ignores it or only the merge has it. */
  isUntracked: boolean;
}

/** Places a run's results in the head. Those that are left out are out of scope, or on lines that the head lacks. */
export async function placeResults(
  run: Run,
  { change, checkout, inHead }: Surroundings,
): Promise<{ placed: ImportedResult[]; strays: Stray[]; leftOut: number }> {
  const faults = (run.results ?? []).filter(isFault);
  const writtenOf = (place: PhysicalLocation | undefined): string | undefined =>
    writtenPath(place?.artifactLocation, run);
  const find = pathFinder(
    faults.flatMap(placesOf).flatMap((place) => writtenOf(place) ?? []),
    checkout,
  );
  const pathOf = (place: PhysicalLocation | undefined): string | undefined => {
    const written = writtenOf(place);
    return written && find(written);
  };
  const isInHead = (place: PhysicalLocation | undefined): boolean => change.head.paths.has(pathOf(place) ?? '');
  const named = faults.flatMap((result) => [
    ...placesOf(result),
    ...stepsOf(result).map((step) => step.physicalLocation),
  ]);
  // Tools count a notebook's lines in different ways.
  const readable = [...new Set(named.filter(isInHead).map((place) => pathOf(place) ?? ''))].filter(
    (path) => !isNotebook(path),
  );
  const files = await readTextFiles(change.head, readable);

  const stepOf = ({ physicalLocation: place, message }: Location): Step[] => {
    const [file, line] = [files.get(pathOf(place) ?? ''), place?.region?.startLine];
    if (!file || !line) return [];
    return [{ path: file.path, line: inHead(file, { line, endLine: line }).line, note: textOf(message) }];
  };

  const [placed, strays]: [ImportedResult[], Stray[]] = [[], []];
  for (const result of faults) {
    const read = readResult(result, run);
    const places = placesOf(result);
    const place = places.find(isInHead) ?? places[0];
    const path = pathOf(place);
    if (path && !change.inScope(path)) continue;
    if (!path || !change.head.paths.has(path)) {
      const isUntracked = path !== undefined && diskEntry(join(checkout.root, path))?.kind === 'file';
      strays.push({ ...read, path: path ?? writtenOf(place), isUntracked });
      continue;
    }
    const file = files.get(path);
    const { startLine, endLine, endColumn } = place?.region ?? {};
    // Trivy gives the start of the file for a package whose line it does not know.
    const isStandIn = read.rule.startsWith('trivy/') && endLine === 1 && endColumn === 1 && !read.cwe;
    const lines =
      file && startLine && !isStandIn ? inHead(file, { line: startLine, endLine: endLine ?? startLine }) : undefined;
    if (lines?.isElsewhere && !read.isStatedNew) continue;

    const found = { ...read, path, line: lines?.line ?? 1, endLine: lines?.endLine ?? 1, isAboutFile: !lines };
    const secrets = secretsOf(found, file?.lines ?? [], place?.region);
    const steps = stepsOf(result).flatMap(stepOf);
    // A flow runs to the result. One that starts there, as zizmor's does, only lists related places.
    const isFlow = steps.some((step, at) => at === 0 && (step.path !== path || step.line !== found.line));
    const trace =
      isFlow && !secrets ? steps.toSpliced(MAX_STEPS / 2, Math.max(0, steps.length - MAX_STEPS)) : undefined;
    const message = blanked(read.message, secrets);
    placed.push({ ...found, message, advice: read.advice && blanked(read.advice, secrets), secrets, trace });
  }
  return { placed, strays, leftOut: faults.length - placed.length - strays.length };
}

function placesOf({ locations, analysisTarget }: Result): PhysicalLocation[] {
  const places = (locations ?? []).flatMap(({ physicalLocation }) => physicalLocation ?? []);
  return places.length === 0 && analysisTarget ? [{ artifactLocation: analysisTarget }] : places;
}

function stepsOf({ codeFlows }: Result): Location[] {
  return (codeFlows?.[0]?.threadFlows?.[0]?.locations ?? []).flatMap(({ location }) => location ?? []);
}
