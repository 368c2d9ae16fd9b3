import type { ReportingDescriptor, Result } from 'sarif';
import type { Finding } from '../../domain/finding.js';
import { compareSeverity } from '../../gate/severity.js';
import type { Severity } from '../../domain/severity.js';
import { isWebUrl } from '../file-url.js';
import { citationLabel } from '../finding-wording.js';
import { link, plain, prose } from '../markdown-text.js';
import { suppressComment } from '../finding-commands.js';
import { doubleBraces, message } from './message.js';

// GitHub code scanning's limits.
const MAX_DESCRIPTION = 1024;
const MAX_TAGS = 10;

/** Each score lies in the band to which GitHub gives the same name. */
const GRADES: Record<Severity, { level: Result.level; problem: string; security?: string }> = {
  critical: { level: 'error', problem: 'error', security: '9.5' },
  high: { level: 'error', problem: 'error', security: '8.0' },
  medium: { level: 'warning', problem: 'warning', security: '5.5' },
  low: { level: 'note', problem: 'recommendation', security: '2.0' },
  info: { level: 'note', problem: 'recommendation' },
};

/** The text that all findings of a rule share. What differs goes into each result. */
export type RuleHelp = Pick<Finding, 'why' | 'advice'>;

type OfOneRule = readonly [Finding, ...Finding[]];

/** A model's claim that nothing has upheld must not raise an alarm. */
export function severityOf({ severity, model }: Finding): Severity {
  return model && model.verification !== 'upheld' ? 'info' : severity;
}

export function levelOf(finding: Finding): Result.level {
  return GRADES[severityOf(finding)].level;
}

export function helpOf(findings: OfOneRule): RuleHelp {
  const shared = (key: keyof RuleHelp): string | undefined =>
    findings.every((finding) => !finding.model && finding[key] === findings[0][key]) ? findings[0][key] : undefined;
  return { why: shared('why'), advice: shared('advice') };
}

export function describeRule(findings: OfOneRule, { why, advice }: RuleHelp): ReportingDescriptor {
  const [first] = findings;
  const { rule, dimension, citation } = first;
  // GitHub takes a security severity from the rule alone, so the rule gets that of its worst finding.
  const [worst = 'info'] = findings.map(severityOf).sort(compareSeverity);
  const { level, problem, security } = GRADES[worst];
  const weaknesses = new Set(findings.flatMap(({ cwe }) => (cwe ? String(cwe).padStart(3, '0') : [])));

  const description = why ?? `A ${dimension} finding of the rule \`${rule}\`.`;
  const paragraphs = [
    description,
    advice,
    `If it is wrong, add \`${suppressComment(first)}\` on a line of its own above the statement.`,
  ].flatMap((text) => text ?? []);
  const source = citation && citationLabel(citation);
  const url = isWebUrl(citation?.url) && URL.canParse(citation.url) ? new URL(citation.url).href : undefined;
  return {
    id: rule,
    shortDescription: message(rule, MAX_DESCRIPTION),
    fullDescription: message(description, MAX_DESCRIPTION),
    help: {
      ...message([...paragraphs, ...(source ? [`Source: ${source}`] : [])].join('\n\n')),
      markdown: doubleBraces(
        [...paragraphs.map(prose), ...(source ? [`Source: ${link(plain(source), url)}`] : [])].join('\n\n'),
      ),
    },
    helpUri: url,
    defaultConfiguration: { level },
    properties: {
      tags: [dimension, ...[...weaknesses].map((id) => `external/cwe/cwe-${id}`)].slice(0, MAX_TAGS),
      ...(dimension === 'security' && security ? { 'security-severity': security } : { 'problem.severity': problem }),
    },
  };
}
