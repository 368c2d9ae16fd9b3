import type { Seat } from '../domain/council.js';
import type { Evidence } from '../domain/observation.js';
import type { ReviewSession } from './material/review-session.js';
import { distinct } from '../support/distinct.js';
import { consult } from './specialists/consultation.js';
import { describe } from './description.js';
import type { FileMaterial } from './material/file-material.js';
import { plan } from './specialists/plan.js';
import { select } from './specialists/selection.js';
import { verify } from './verifier.js';

export interface Assessment extends Evidence {
  description?: string;
  seats: Seat[];
  dropped: number;
}

/** Selects the specialists, plans their requests, sends those and the description's together, then verifies. */
export async function assess(
  files: readonly FileMaterial[],
  session: ReviewSession,
  onProgress: (message: string) => void,
): Promise<Assessment> {
  const assignments = select(session.roster, files, session.effort.exhaustive);
  const planned = plan(assignments, files, session);
  const seats = assignments
    .filter(({ specialist }) => planned.tasks.some(({ panel }) => panel.includes(specialist)))
    .map(({ specialist, reason, files }) => ({ specialist: specialist.id, reason, files: files.length }));
  if (seats.length > 0) onProgress(`Consulting ${seats.map(({ specialist }) => specialist).join(', ')}`);

  const consultAndVerify = async (): Promise<Evidence & { dropped: number }> => {
    const { claims, dropped, gaps } = await consult(planned, session);
    if (claims.length > 0) onProgress(`Verifying ${claims.length} of the specialists' findings`);
    const verified = await verify(claims, files, session);
    return { observations: verified.observations, dropped, gaps: [...gaps, ...verified.gaps] };
  };
  const [found, described] = await Promise.all([
    consultAndVerify(),
    planned.describe && seats.length > 0 ? describe(files, session) : undefined,
  ]);
  // Each part of a split file reports the same gap.
  const gaps = distinct([...found.gaps, ...planned.gaps, ...session.project.gaps, ...(described?.gaps ?? [])]);
  return { ...found, gaps, seats, description: described?.description };
}
