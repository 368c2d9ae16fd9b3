import type { ReportingDescriptor, Result } from 'sarif';
import type { Observation } from '../../domain/observation.js';
import type { Dimension, Severity } from '../../domain/severity.js';
import { weaknessOfTest } from '../bandit/dialect.js';

type Grade = Pick<Observation, 'dimension' | 'severity' | 'cwe'>;

interface Graded {
  tool: string;
  /** The rule's id in the tool. */
  name: string;
  /** Where the result or the run's configuration gives one. */
  level?: Result.level;
  rule?: ReportingDescriptor;
  result: Result;
}

/** Nothing is critical: only the project's settings let another tool block by default. */
const LEVELS: Record<Result.level, Severity> = { error: 'high', warning: 'medium', note: 'low', none: 'info' };

const SECURITY_TOOLS = /^(bandit|checkov|gitleaks|gosec|grype|osv-scanner|tfsec|trivy|trufflehog|zizmor)$/;
const TAGS: readonly (readonly [RegExp, Dimension])[] = [
  [/^(security|secrets?|vulnerability)$/i, 'security'],
  [/^(correctness|reliability)$/i, 'correctness'],
  [/^(maintainability|performance)$/i, 'maintainability'],
  [/^(style|readability)$/i, 'style'],
];
/** CodeQL's `external/cwe/cwe-089`, or Semgrep's `CWE-89: ...`. */
const CWE_TAG = /^(?:external\/cwe\/)?cwe-(\d{1,4})\b/i;

/** Ruff calls every result an error, so its codes decide. The first match holds, and the rest is style. */
const RUFF: readonly (readonly [RegExp, Dimension, Severity])[] = [
  [/^(F(50[1-9]|52[1-5]|63[134]|7\d\d|82[1-3]|901)|E9\d\d|PLE\d+|invalid-syntax|result)$/, 'correctness', 'high'],
  [/^S(101|11[02]|311|4\d\d|60[367])$/, 'security', 'low'],
  [/^S\d+$/, 'security', 'medium'],
  [/^(F(6\d\d|811)|(B|ASYNC|PLW)\d+)$/, 'correctness', 'medium'],
  [/^(C90|PLR|PERF)\d+$/, 'maintainability', 'low'],
];

export function gradeOf({ tool, name, level, rule, result }: Graded): Grade {
  if (tool === 'ruff') {
    const [, dimension = 'style', severity = 'low'] = RUFF.find(([codes]) => codes.test(name)) ?? [];
    return { dimension, severity, cwe: dimension === 'security' ? weaknessOfTest(name) : undefined };
  }
  const tags = [...(result.properties?.tags ?? []), ...(rule?.properties?.tags ?? [])];
  const [cwe] = tags.flatMap((tag) => CWE_TAG.exec(tag)?.[1] ?? []).map(Number);
  const scored = byScore(Number(rule?.properties?.['security-severity']));
  const tagged = TAGS.find(([pattern]) => tags.some((tag) => pattern.test(tag)))?.[1];
  const dimension = scored || SECURITY_TOOLS.test(tool) ? 'security' : (tagged ?? (cwe ? 'security' : 'correctness'));
  return {
    dimension,
    severity: level ? LEVELS[level] : (scored ?? LEVELS[rule?.defaultConfiguration?.level ?? 'warning']),
    cwe: dimension === 'security' ? (cwe ?? (tags.includes('secret') ? 798 : undefined)) : undefined,
  };
}

/** The bands of CVSS, as GitHub's code scanning reads this property. */
function byScore(score: number): Severity | undefined {
  if (score >= 7) return 'high';
  if (score >= 4) return 'medium';
  return score > 0 ? 'low' : undefined;
}
