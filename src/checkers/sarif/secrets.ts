import type { Region } from 'sarif';
import { isCredential } from '../../gate/weakness.js';
import type { ImportedResult } from '../../domain/imported.js';

const ABOUT_SECRETS =
  /^(gitleaks|trufflehog|detect-secrets)\/|secret(?!s-(inherit|outside))|credential|password|(api|private|access)[-_]?(key|token)/i;
/** A literal that is no key of a mapping, a bare value after `=` or `:` that is no type annotation, and a word with both letters and digits. */
const VALUES = [
  /(["'`])(?<value>(?:(?!\1).){3,4000})\1(?!\s*[:\]])/g,
  /[=:][ \t]*(?<value>[^\s"'`()]{3,4000})(?!\S|\s+=)/g,
  /(?<![\w+/~-])(?=[\w+/~-]{0,200}\d)(?=[\w+/~-]{0,200}[a-z])(?<value>[\w+/~-]{12,4000})/gi,
];
const MAX_LINES = 100;

/**
 * For a result that reports a secret, the values that may be it: scanners quote them, and the report shows the code.
 * Tools differ in how much their region covers, so every value on its lines is taken.
 */
export function secretsOf(
  result: ImportedResult,
  lines: readonly string[],
  region: Region | undefined,
): string[] | undefined {
  if (!isCredential(result) && !ABOUT_SECRETS.test(result.rule)) return undefined;
  const own = result.isAboutFile ? [] : lines.slice(result.line - 1, result.endLine).slice(0, MAX_LINES);
  const snippet = String(region?.snippet?.text ?? '').trim();
  const values = own.flatMap((line) =>
    VALUES.flatMap((pattern) => [...line.matchAll(pattern)].map(({ groups }) => groups?.value ?? '')),
  );
  return [...new Set([...values, ...(/^[^\s"'`]{3,}$/.test(snippet) ? [snippet] : [])])].sort(
    (a, b) => b.length - a.length,
  );
}
