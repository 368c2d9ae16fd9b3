import { Ajv, type ValidateFunction } from 'ajv';
import description from '../../../schemas/description.schema.json' with { type: 'json' };
import findings from '../../../schemas/findings.schema.json' with { type: 'json' };
import recommendations from '../../../schemas/recommendations.schema.json' with { type: 'json' };
import reproductions from '../../../schemas/reproductions.schema.json' with { type: 'json' };
import verdicts from '../../../schemas/verdicts.schema.json' with { type: 'json' };
import type { ModelClaim } from '../../domain/observation.js';
import type { Severity } from '../../domain/severity.js';
import { attempt } from '../../support/attempt.js';
import type { Question } from '../../providers/question.js';

export interface ReportedFinding {
  path: string;
  line: number;
  quote: string;
  scenario: string;
  message: string;
  citation: string;
  cwe: number;
  severity: Severity;
  confidence: ModelClaim['confidence'];
  fix: string;
  replacement: string;
}

export interface LookUp {
  kind: 'definition' | 'callers' | 'search' | 'reference';
  query: string;
}

export interface SpecialistReply {
  findings: ReportedFinding[];
  lookups: LookUp[];
}

export interface Verdict {
  id: number;
  reason: string;
  verdict: 'upheld' | 'lowered' | 'intended' | 'refuted';
  severity: Severity;
  sameAs: number;
}

export interface VerifierReply {
  verdicts: Verdict[];
  lookups: LookUp[];
}

/** The citation with which a specialist passes on a fault that is not its own to judge. */
export const OUTSIDE_ROLE = 'outside-role';

/** What a reply must look like. One that does not is asked for again, never repaired. */
export type ReplyFormat<T> = Pick<Question<T>, 'schema' | 'read'>;

export const FINDINGS = replyFormatOf<SpecialistReply>(findings);
export const VERDICTS = replyFormatOf<VerifierReply>(verdicts);
export const REPRODUCTIONS = replyFormatOf<{ tests: { id: number; test: string }[] }>(reproductions);
export const DESCRIPTION = replyFormatOf<{ description: string }>(description);
export const RECOMMENDATIONS = replyFormatOf<{ actions: { action: string; findings: number[] }[] }>(recommendations);

/**
 * Has the service offer the model only ids that it may cite, so that a misspelt one does not cap a real critical.
 * A reply that cites another is still read.
 */
export function findingsCiting(ids: readonly string[]): ReplyFormat<SpecialistReply> {
  const schema = structuredClone(FINDINGS.schema) as typeof findings;
  Object.assign(schema.properties.findings.items.properties, {
    citation: { type: 'string', enum: [...new Set([...ids, OUTSIDE_ROLE, 'none'])] },
  });
  return { schema, read: FINDINGS.read };
}

/** One verdict for each claim and no other: a model that counts from 0 would judge the wrong claims. */
export function verdictsOn(claims: number): ReplyFormat<VerifierReply> {
  const schema = structuredClone(VERDICTS.schema) as typeof verdicts;
  Object.assign(schema.properties.verdicts, { minItems: claims, maxItems: claims });
  Object.assign(schema.properties.verdicts.items.properties.id, { minimum: 1, maximum: claims });
  return withCheck(
    { schema, read: VERDICTS.read },
    ({ verdicts: given }) => given.length === claims && given.every((_, at) => given.some(({ id }) => id === at + 1)),
    'The reply does not give one verdict for each claim.',
  );
}

/** Adds a check that a schema cannot express. */
export function withCheck<T>(format: ReplyFormat<T>, holds: (reply: T) => boolean, otherwise: string): ReplyFormat<T> {
  return {
    schema: format.schema,
    read(text) {
      const reply = format.read(text);
      if (!holds(reply)) throw new Error(otherwise);
      return reply;
    },
  };
}

export function oneLine(text: string): string {
  return text.replace(/\s+/g, ' ').trim();
}

export function replyFormatOf<T>(file: Record<string, unknown>): ReplyFormat<T> {
  // Services refuse these two keywords. A `default` is for a provider that still replies as release 1.0.0 asked.
  const schema = JSON.parse(JSON.stringify(file), (key, value: unknown) =>
    key === '$schema' || key === 'default' ? undefined : value,
  ) as Record<string, unknown>;
  let validate: ValidateFunction<T> | undefined;
  return {
    schema,
    read(text) {
      validate ??= new Ajv({ meta: false, validateSchema: false, useDefaults: true }).compile<T>(file);
      const reply = attempt<unknown>(() => JSON.parse(text));
      if (reply === undefined) throw new Error('The reply is not JSON.');
      if (validate(reply)) return reply;
      const [error] = validate.errors ?? [];
      throw new Error(`The reply does not fit its schema: ${error?.instancePath || 'it'} ${error?.message}.`);
    },
  };
}
