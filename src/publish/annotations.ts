import * as core from '@actions/core';
import type { Finding } from '../domain/finding.js';
import { groupBy } from '../support/group-by.js';
import type { Report } from '../domain/report.js';
import { atLeast } from '../gate/severity.js';
import { failingGaps } from '../gate/thresholds.js';
import { verificationNote } from '../render/finding-wording.js';
import { newFindings } from '../render/selection.js';
import { terminalLine, terminalText } from '../render/terminal-text.js';
import { headline } from '../render/verdict-wording.js';
import { suppressionAdvice } from '../render/finding-commands.js';
import { gapLines, gapSentence } from '../render/wording.js';

/** The runner keeps this many of each level for a step, and only logs the rest. */
const PER_LEVEL = 10;
const MAX_MESSAGE = 4000;

export interface Annotation {
  level: 'error' | 'warning' | 'notice';
  message: string;
  properties?: core.AnnotationProperties;
}

/** What concerns the whole run goes first, such as `troubles` in publishing, then the findings, worst first. */
export function annotate(report: Report, troubles: readonly Annotation[] = []): void {
  const all = [...troubles, ...aboutTheRun(report), ...newFindings(report).map((it) => aboutFinding(it, report))];
  for (const [level, annotations] of groupBy(all, (annotation) => annotation.level)) {
    for (const { message, properties } of annotations.slice(0, PER_LEVEL)) {
      core[level](terminalText(message).slice(0, MAX_MESSAGE), { title: 'Code Broker', ...properties });
    }
  }
}

function aboutTheRun(report: Report): Annotation[] {
  const annotations = report.notices.slice(0, 5).map((message): Annotation => ({ level: 'notice', message }));
  const [failing] = failingGaps(report);
  const [gap] = gapLines(report, 3);
  if (failing) annotations.push({ level: 'error', message: `Not checked: ${gapSentence(failing)}` });
  else if (gap && gap.kind !== 'skipped') annotations.push({ level: 'warning', message: `Not checked: ${gap.text}` });
  if (report.verdict === 'block' && !report.findings.some((finding) => finding.blocking)) {
    annotations.push({ level: 'error', message: headline(report).title });
  }
  return annotations;
}

function aboutFinding(finding: Finding, report: Report): Annotation {
  const { blocking, severity, rule, path, line, endLine } = finding;
  const advice = blocking && suppressionAdvice(report, finding);
  const suppress = advice && `To suppress it, add \`${advice.text}\` ${advice.where}.`;
  return {
    level: blocking ? 'error' : atLeast(severity, 'medium') ? 'warning' : 'notice',
    message: [
      finding.message,
      atLeast(severity, 'medium') && finding.why,
      finding.advice,
      verificationNote(finding),
      suppress,
    ]
      .filter(Boolean)
      .join('\n'),
    properties: { title: terminalLine(`${severity}: ${rule}`), file: terminalLine(path), startLine: line, endLine },
  };
}
