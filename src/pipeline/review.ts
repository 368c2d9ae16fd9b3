import type { ReviewOptions } from '../config/options.js';
import type { Report } from '../domain/report.js';
import { withScratch } from '../system/scratch.js';
import { deliver, type Host } from './host.js';
import { prepare } from './prepare.js';
import { projectName } from './project-name.js';
import { cachedReport } from './cached-report.js';

export type { Host };

export async function runReview(options: ReviewOptions, host: Host = {}): Promise<Report> {
  const report = await withScratch(options.signal, async (scratch) => {
    const run = await prepare(options, host, scratch);
    const [made, project] = await Promise.all([
      // The stages are most of the code, and a cached review never loads them.
      cachedReport(run, async () => (await import('./stages.js')).runStages(run)),
      projectName(run.sides.location.root, run.scope.url),
    ]);
    return { ...made, project: run.mask(project), timings: run.timings.soFar(), createdAt: new Date().toISOString() };
  });
  return deliver(report, options, host);
}
