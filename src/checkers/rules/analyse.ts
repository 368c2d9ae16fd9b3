import { setImmediate } from 'node:timers/promises';
import type { Change, SourceFile } from '../../domain/change.js';
import type { CodeFacts } from '../../domain/code-facts.js';
import type { Evidence, Observation } from '../../domain/observation.js';
import type { WiringSettings } from '../../domain/wiring-settings.js';
import { factsOf } from '../../python/facts.js';
import { NO_FACTS } from '../../python/no-facts.js';
import { baseProgram, headProgram, type Program } from '../../python/program.js';
import { parseFile } from '../../python/semantic/modules/parse-file.js';
import type { Place } from '../../python/semantic/reach/reach.js';
import { type Side, sideOf } from '../../python/side.js';
import { startStage } from '../../support/deadline.js';
import { RULES } from './all.generated.js';
import { excuseSafeLoader } from '../bandit/safe-loader.js';
import { reassessPylint } from '../pylint/reassess/reassess.js';
import { GapList } from './gap-list.js';
import { observationOf } from './observation.js';
import { excuseDeferredImport } from './maintainability/metrics/deferred-imports.js';
import type { Hit, Rule } from './rule.js';
import { reassess as reassessByFlow } from './security/analysis/reassess.js';

export interface AnalysisOptions {
  readonly settings: WiringSettings;
  /** Free text that may say when the changed code runs. */
  readonly statedContext: readonly string[];
  /** No rule then runs on the base, though the head's rules still compare with it. */
  readonly isHeadOnly?: boolean;
  /** Which rules to run; all of them by default. */
  readonly runs?: (rule: Rule) => boolean;
  /** Gets the head as soon as its reach is known, before any rule runs. */
  readonly onOpen?: (head: Program) => void;
  readonly signal?: AbortSignal;
}

export interface SideAnalysis extends Evidence {
  facts: CodeFacts;
  /** Absent when no rule ran. */
  reach?: Program['reach'];
  /** A linter's observation, dropped, dismissed or graded again where the index or data flow knows better. */
  reassess(linterObservation: Observation): Observation | undefined;
}

export interface Analysis {
  head: SideAnalysis;
  base?: SideAnalysis;
}

/** Runs our own rules on both sides of a change. It rejects only when it is aborted: a fault becomes a gap. */
export async function analyse(change: Change, options: AnalysisOptions): Promise<Analysis> {
  const { settings, statedContext, isHeadOnly, signal } = options;
  const [headGaps, baseGaps] = [new GapList(change), new GapList(change)];
  const baseSide =
    change.base && headGaps.attempt('indexing the base', sideOf.bind(null, change.base, baseGaps, change.ownModels));
  let headSide: Side | undefined;
  const openHead = async (places: readonly Place[] = []): Promise<Program> => {
    await parseInTurns(
      change.files.map((file) => file.head),
      signal,
    );
    headSide ??= sideOf(change.head, headGaps, change.ownModels);
    return headProgram(change, headSide, settings, { base: baseSide, statedContext, places });
  };
  const head = await analyseSide(headGaps, options, async () => {
    const program = await openHead();
    options.onOpen?.(program);
    return program;
  });
  const { reach } = head;
  if (!baseSide || !reach || isHeadOnly) return { head, base: baseSide && unanalysed(baseGaps) };

  // Of the files that the change leaves alone, the base is asked only whether it had what the head has.
  const elsewhere = head.observations.filter(({ path }) => !change.changedPaths.has(path));
  const asked = { places: elsewhere, ways: head.observations.flatMap(({ trace = [] }) => trace) };
  const base = await analyseSide(baseGaps, options, () => baseProgram(change, baseSide, settings, reach, asked));
  const [inHead, inBase] = [new Set(elsewhere.map(keyOf)), new Set(base.observations.map(keyOf))];

  // The head saw a callee outside its reach from the change alone, and the callee's other callers may excuse it.
  const isInReach = ({ path, line }: Place): boolean =>
    reach.functions.some((scope) => scope.path === path && scope.node.line <= line && line <= scope.node.endLine);
  const doubted = elsewhere.filter((each) => each.trace && !inBase.has(keyOf(each)) && !isInReach(each));
  // Inputs are named by their routes, and so far only the base has sought the routes that lead to such a callee.
  const oldInputs = new Map(base.observations.map((each) => [keyOf(each), each.inputs]));
  const hasOtherInputs = (each: Observation): boolean =>
    each.inputs?.some((input) => oldInputs.get(keyOf(each))?.includes(input) === false) ?? false;
  const unsure = [...doubted, ...elsewhere.filter((each) => hasOtherInputs(each) && !isInReach(each))];
  const runs = ({ id }: Rule): boolean => unsure.some(({ rule }) => rule === id);
  const again = unsure.length > 0 ? await analyseSide(headGaps, { ...options, runs }, () => openHead(unsure)) : head;
  const confirmed = new Map(again.observations.map((each) => [keyOf(each), each]));
  const withAllInputs = (each: Observation): Observation =>
    hasOtherInputs(each) && unsure.includes(each)
      ? { ...each, inputs: confirmed.get(keyOf(each))?.inputs ?? each.inputs }
      : each;

  const stands = (each: Observation): boolean => !doubted.includes(each) || confirmed.has(keyOf(each));
  const wasAsked = (each: Observation): boolean => change.changedPaths.has(each.path) || inHead.has(keyOf(each));
  return {
    head: { ...head, observations: head.observations.filter(stands).map(withAllInputs) },
    base: { ...base, observations: base.observations.filter(wasAsked) },
  };
}

function keyOf({ rule, path, line }: Observation): string {
  return [rule, path, line].join();
}

/** Lets the event loop turn between files, since it is feeding the linters meanwhile. */
async function parseInTurns(files: readonly SourceFile[], signal?: AbortSignal): Promise<void> {
  for (const file of files) {
    await setImmediate(undefined, { signal });
    parseFile(file);
  }
}

async function analyseSide(
  gaps: GapList,
  { runs = () => true, signal }: AnalysisOptions,
  open: () => Promise<Program>,
): Promise<SideAnalysis> {
  try {
    startStage('indexing');
    const program = await open();
    for (const { file } of new Set([...program.reach.dependents, ...program.reach.modules])) {
      const { problem, refused } = parseFile(file);
      if (refused) gaps.refuse(`not checked: ${problem}`, file.path);
      else if (problem) gaps.cutOff(`not wholly checked: ${problem}`, file.path);
    }
    const observations = await runRules(RULES.filter(runs), program, gaps, signal);
    const reported = observations.filter(({ path }) => program.change.inScope(path));
    const reassess = (observation: Observation): Observation | undefined =>
      (gaps.attempt('data flow', () => [reassessed(program, observation, reported)]) ?? [observation])[0];
    return { observations, gaps: gaps.all, facts: factsOf(program), reach: program.reach, reassess };
  } catch (error) {
    signal?.throwIfAborted();
    gaps.fail('indexing the code', error);
    return unanalysed(gaps);
  }
}

function unanalysed(gaps: GapList): SideAnalysis {
  return { observations: [], gaps: gaps.all, facts: NO_FACTS, reassess: (observation) => observation };
}

function reassessed(program: Program, observation: Observation, ours: readonly Observation[]): Observation | undefined {
  if (observation.checker !== 'pylint')
    return reassessByFlow(program, excuseSafeLoader(program.index, observation), ours);
  return reassessPylint(program.index, excuseDeferredImport(program.index, observation));
}

async function runRules(
  rules: readonly Rule[],
  program: Program,
  gaps: GapList,
  signal?: AbortSignal,
): Promise<Observation[]> {
  const reportable = ({ path, line, inputs }: Hit): boolean => {
    const file = program.snapshot.python.get(path);
    const damaged = file ? parseFile(file).damaged : [];
    // Triage tells whether a change leads new input to a sink that is out of scope.
    const isWanted = program.change.inScope(path) || Boolean(inputs && program.change.base);
    return isWanted && !damaged.some((range) => range.line <= line && line <= range.endLine);
  };
  const observations: Observation[] = [];
  for (const rule of rules) {
    await setImmediate(undefined, { signal });
    try {
      startStage(`the rule ${rule.id}`);
      for (const hit of await rule.check(program)) if (reportable(hit)) observations.push(observationOf(rule, hit));
    } catch (error) {
      gaps.fail(`the rule ${rule.id}`, error);
    }
  }
  return observations;
}
