/** Strict servers answer 400 to some of these. A property of the same name holds a schema, which is an object. */
const BOUND = /^((min|max)(Length|Items|Properties|imum)|exclusiveM(in|ax)imum|multipleOf|pattern|uniqueItems)$/;

/** The schema as a service gets it. Replies are still checked against the whole of it. */
export function withoutBounds(schema: Record<string, unknown>): Record<string, unknown> {
  const kept = (key: string, value: unknown): unknown =>
    BOUND.test(key) && typeof value !== 'object' ? undefined : value;
  return JSON.parse(JSON.stringify(schema, kept)) as Record<string, unknown>;
}
