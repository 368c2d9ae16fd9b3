import type { Specialist } from '../../domain/specialist.js';
import type { Effort } from '../effort.js';
import type { Session } from '../requests/session.js';
import type { Knowledge } from './knowledge.js';
import type { Project } from './project.js';

/** A session with the model, and all that it may be shown in one review. */
export interface ReviewSession extends Session {
  readonly effort: Effort;
  readonly roster: readonly Specialist[];
  readonly project: Project;
  readonly knowledge: Knowledge;
}
