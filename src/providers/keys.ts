import type { SERVICES } from '../domain/provider.js';
import { UsageError } from '../support/errors.js';

const GOOGLE_KEY = /^(AIza|AQ\.)/;
export const KEYS: Record<Service, { variable: string; shape: RegExp }> = {
  gemini: { variable: 'GEMINI_API_KEY', shape: GOOGLE_KEY },
  openai: { variable: 'OPENAI_API_KEY', shape: /^sk-(?!ant-)/ },
  anthropic: { variable: 'ANTHROPIC_API_KEY', shape: /^sk-ant-/ },
  vertex: { variable: 'GOOGLE_API_KEY', shape: GOOGLE_KEY },
};
export type Service = (typeof SERVICES)[number];

export interface KeyOptions {
  baseUrl?: string;
  apiKey?: string;
  env: NodeJS.ProcessEnv;
}

/** `api-key` serves every provider while a file in the repository can choose among them, so it is checked. */
export function keyFor(service: Service, { apiKey, baseUrl, env }: KeyOptions): string | undefined {
  const own = env[KEYS[service].variable]?.trim() || undefined;
  const given = apiKey?.trim();
  if (!given || given === own) return own;
  // Whoever gives both a key and an address means that key for that address.
  if (baseUrl || KEYS[service].shape.test(given)) return given;
  const [other] =
    Object.entries(KEYS).find(([, { variable, shape }]) => shape.test(given) || given === env[variable]?.trim()) ?? [];
  if (other) {
    throw new UsageError(
      `api-key is a key for ${other}, and will not be sent to ${service}. Set provider to ${other}.`,
    );
  }
  // Gemini and OpenAI have always been sent a key of any other form.
  if (service === 'gemini' || service === 'openai') return given;
  throw new UsageError(
    `api-key does not look like a key for ${service}, and will not be sent there. If it is one, set ${KEYS[service].variable} to it.`,
  );
}
