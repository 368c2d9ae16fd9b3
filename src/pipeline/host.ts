import { resolve } from 'node:path';
import type { Credential } from '../change/origin.js';
import type { Selection } from '../change/range.js';
import type { ReviewOptions } from '../config/options.js';
import type { Report } from '../domain/report.js';
import type { Severity } from '../domain/severity.js';
import { writeReport } from '../publish/file.js';

/** What the CLI or the action adds to the library's options. */
export interface Host {
  /** The change that an event is about, unless the options name one. */
  selection?: Selection;
  /** For fetching commits that the checkout lacks, when it has kept no credentials of its own. */
  credential?: Credential;
  /** The path of the workflow that is running the review. */
  workflow?: string;
  /** The pull request's title and text. */
  intent?: string;
  secrets?: readonly string[];
  notices?: readonly string[];
  /** The mildest severity for which fixes are sought. */
  fixFrom?: Severity;
  /** Called before the cache folder is first used, and not at all when there is no Python to review. */
  restoreCache?(dir: string): Promise<void>;
  /** Called before any Python is analysed. */
  beforeAnalysis?(): void;
  /** Alters the report before it is written anywhere. */
  amend?(report: Report): Promise<Report>;
}

export async function deliver(made: Report, { cwd = '', output, format }: ReviewOptions, host: Host): Promise<Report> {
  const report = (await host.amend?.(made)) ?? made;
  if (output) await writeReport(report, resolve(cwd, output), format);
  return report;
}
