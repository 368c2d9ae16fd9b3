import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import * as core from '@actions/core';
import { type Format, FORMATS, SUFFIXES } from '../domain/format.js';
import type { Report } from '../domain/report.js';
import { DIMENSIONS, SEVERITIES } from '../domain/severity.js';
import { provable } from '../gate/proofs.js';
import { writeReport } from './file.js';

/** The log has the text, and GitHub has no use for GitLab's report. */
const SAVED = FORMATS.filter((format) => format !== 'text' && format !== 'gitlab');

interface Output {
  name: string;
  help: string;
  value(report: Report, folder: string): string | number;
}

export const OUTPUTS: readonly Output[] = [
  { name: 'verdict', help: 'block, incomplete, comment or approve.', value: (report) => report.verdict },
  { name: 'score', help: 'The overall score, from 0 to 10.', value: (report) => report.scores.overall },
  ...DIMENSIONS.map((name): Output => ({ name, help: `The ${name} score.`, value: (report) => report.scores[name] })),
  ...SEVERITIES.map((name): Output => ({
    name,
    help: `How many new ${name} findings count.`,
    value: (report) => report.findings.filter(({ counts, severity }) => counts && severity === name).length,
  })),
  {
    name: 'reproductions',
    help: 'How many tests `prove` would run. At 0 its job can be skipped.',
    value: (report) => provable(report).length,
  },
  ...SAVED.map((format): Output => ({
    name: `report-${format}`,
    help: `The path of the report in the ${format} format.`,
    value: (_, folder) => reportFile(folder, format),
  })),
];

function reportFile(folder: string, format: Format): string {
  return join(folder, `report${SUFFIXES[format]}`);
}

/** Saves the reports outside the checkout, and sets the step's outputs. Returns where each format is. */
export async function setOutputs(report: Report): Promise<(format: Format) => string> {
  const folder = mkdtempSync(join(process.env.RUNNER_TEMP ?? tmpdir(), 'code-broker-report-'));
  for (const format of SAVED) await writeReport(report, reportFile(folder, format), format);
  for (const output of OUTPUTS) core.setOutput(output.name, output.value(report, folder));
  return (format) => reportFile(folder, format);
}
