import type { ModelClaim, Observation } from '../../domain/observation.js';
import { compareSeverity, milder } from '../../gate/severity.js';
import type { Specialist, SpecialistRule } from '../../domain/specialist.js';
import { distinct } from '../../support/distinct.js';
import { type Place, squeeze } from '../material/quote.js';
import { isChanged } from '../material/rows.js';
import type { Block } from '../requests/prompt.js';
import { oneLine, type ReportedFinding } from '../requests/replies.js';

/** A specialist's finding that quotes real code and awaits the verifier. */
export interface Claim {
  readonly observation: Observation & { model: ModelClaim };
  readonly place: Place;
  readonly rule?: SpecialistRule;
  /** Whether it is about security, by its rule or by its own word. */
  readonly namesWeakness: boolean;
  /** What its specialist looked up, which the verifier needs too. */
  readonly found: readonly Block[];
}

export interface ClaimSource extends Pick<Claim, 'place' | 'found' | 'rule'> {
  readonly specialist: Specialist;
}

/** Protection Mechanism Failure: for a security finding that names no weakness. */
const GENERAL_CWE = 693;

export function claimOf(reported: ReportedFinding, { specialist, place, found, rule }: ClaimSource): Claim {
  const ceiling = rule?.ceiling ?? milder('medium', worstCeiling(specialist));
  const dimension = rule?.cwe ? 'security' : specialist.dimension;
  // A quote may include unchanged lines. Placed on those, a new finding would be taken for an old one.
  const changed = place.rows.filter(isChanged);
  const rows = changed.length > 0 ? changed : place.rows;
  const lines = rows.map(({ line }) => line);
  const observation: Claim['observation'] = {
    checker: specialist.id,
    rule: `${specialist.id}/${rule?.id ?? 'uncited'}`,
    dimension,
    severity: milder(reported.severity, ceiling),
    ceiling,
    path: place.file.path,
    line: Math.min(...lines),
    endLine: Math.max(...lines),
    message: oneLine(reported.message),
    ...(dimension === 'security' && { cwe: reported.cwe > 0 ? reported.cwe : (rule?.cwe ?? GENERAL_CWE) }),
    why: reported.scenario.trim() || undefined,
    advice: reported.fix.trim() || undefined,
    citation: rule?.citation,
    patch: patchOf(reported, place),
    model: {
      verification: 'unverified',
      confidence: reported.confidence,
      quote: place.rows.map(({ text }) => text).join('\n'),
      restsOn: rows.some(({ kind }) => kind === 'added') ? 'added' : (rows[0]?.kind ?? 'unchanged'),
    },
  };
  return { observation, place, rule, found, namesWeakness: dimension === 'security' || reported.cwe > 0 };
}

/** A replacement for part of a line, or for lines that the head does not have, cannot be applied. */
function patchOf({ quote, replacement, fix, message }: ReportedFinding, { rows }: Place): Observation['patch'] {
  const isWhole = squeeze(quote) === squeeze(rows.map(({ text }) => text).join(''));
  if (!isWhole || replacement.trim() === '' || rows.some(({ kind }) => kind === 'deleted')) return undefined;
  const lines = rows.map(({ line }) => line);
  return {
    line: Math.min(...lines),
    endLine: Math.max(...lines),
    replacement: replacement.trimEnd().split(/\r?\n/),
    description: oneLine(fix || message),
  };
}

/** Citing nothing must not let a finding go higher than citing a rule. */
function worstCeiling({ rules }: Specialist): SpecialistRule['ceiling'] {
  return rules.map(({ ceiling }) => ceiling).sort(compareSeverity)[0] ?? 'medium';
}

/** Worst first, without the claims that a specialist repeated. */
export function distinctClaims(claims: readonly Claim[]): Claim[] {
  const sorted = claims.toSorted((a, b) => compareSeverity(a.observation.severity, b.observation.severity));
  return distinct(sorted, ({ observation: { rule, path, line, message } }) => `${rule} ${path}:${line} ${message}`);
}
