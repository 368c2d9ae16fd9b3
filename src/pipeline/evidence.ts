import type { Change, Snapshot } from '../domain/change.js';
import type { Evidence, Gap } from '../domain/observation.js';
import type { Analysis, SideAnalysis } from '../evidence/analyse.js';
import { startLinters } from '../evidence/linters/lint.js';
import type { Side } from '../triage/sighting.js';
import type { Run } from './prepare.js';

/** Files other than Python that can say how code is wired or built. */
const WIRING = /^(?!\.github\/).*(\.(toml|cfg|ini|ya?ml|json)|\.gitignore)$/;

export interface Gathered {
  head: Side;
  base?: Side;
  notices: string[];
  versions: Record<string, string>;
}

/** Runs the deterministic checkers in parallel: the linters in their own processes, the index and rules in this one. */
export async function gatherEvidence(run: Run, toLint = run.change): Promise<Gathered> {
  const { change, options, settings, timings } = run;
  run.onProgress('Running Pylint, Bandit and the rules');
  const started = await startLinters(toLint, {
    ...run,
    plugins: options.pylintPlugins ?? [],
    deadline: settings.linterTimeout,
  });
  const [linted, analysis] = await Promise.all([
    timings.of('linters', () => started.linted),
    timings.of('index and rules', () => analyseIfTouched(run)),
  ]);
  run.masker.learn(linted.secrets);
  for (const code of [secretsIn(change.head, analysis.head), secretsIn(change.base, analysis.base)].flat())
    run.masker.learnLiterals(code);

  const head = side(change.head, linted.head, analysis.head);
  const base = change.base && analysis.base && side(change.base, linted.base, analysis.base);
  // A failure in a file that the change leaves alone is not this review's: it would make every review incomplete.
  const reviewed = new Set(change.files.map((file) => file.head.path));
  const concerns = ({ path, kind }: Gap): boolean => path === undefined || kind === 'skipped' || reviewed.has(path);
  const inBase = (base?.gaps ?? [])
    .filter((gap) => gap.kind === 'failed' && !gap.path && !head.gaps.some(({ reason }) => reason === gap.reason))
    .map((gap) => ({ ...gap, reason: `In the base: ${gap.reason}` }));
  return { ...linted, head: { ...head, gaps: [...run.gaps, ...head.gaps.filter(concerns), ...inBase] }, base };
}

async function analyseIfTouched({ change, settings, statedContext, options }: Run): Promise<Analysis> {
  if (change.base && !canAffectPython(change)) {
    const none = (): never[] => [];
    const facts = { definitions: none, imports: none, lookUp: none, callers: none, callees: none, contexts: none };
    const untouched: SideAnalysis = { observations: [], gaps: [], facts, reassess: (observation) => observation };
    return { head: untouched, base: untouched };
  }
  const { analyse } = await import('../evidence/analyse.js');
  return analyse(change, { settings, statedContext, signal: options.signal });
}

function canAffectPython({ changedPaths, head, base }: Change): boolean {
  return [...changedPaths].some((path) => head.python.has(path) || base?.python.has(path) || WIRING.test(path));
}

/** The code in which a rule found a password or a key. */
function secretsIn(snapshot: Snapshot | undefined, rules: Evidence | undefined): string[] {
  return (rules?.observations ?? [])
    .filter(({ rule }) => rule.startsWith('hardcoded-'))
    .flatMap(
      ({ path, line, endLine }) =>
        snapshot?.python
          .get(path)
          ?.lines.slice(line - 1, endLine)
          .join('\n') ?? [],
    );
}

function side(snapshot: Snapshot, linters: Evidence, rules: SideAnalysis): Side {
  return {
    snapshot,
    facts: rules.facts,
    observations: [...linters.observations.map((observation) => rules.reassess(observation)), ...rules.observations],
    gaps: [...linters.gaps, ...rules.gaps],
  };
}
