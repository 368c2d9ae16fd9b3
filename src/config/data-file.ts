import { parse as parseToml } from 'smol-toml';
import { parseDocument } from 'yaml';
import { messageOf, UsageError } from '../domain/errors.js';

/** The parser compares each key of a mapping with every other. */
const MAX_YAML_CHARACTERS = 128_000;
/** It also ends a YAML alias that contains itself. */
const MAX_DEPTH = 32;

export function isToml(path: string): boolean {
  return /\.toml$/i.test(path);
}

/** The data in a TOML or YAML file of settings, by its suffix. Whatever could be misread is refused. */
export function parseDataFile(path: string, text: string): unknown {
  if (text.includes('\0')) throw notUtf8(path);
  const lines = text.replace(/\r\n?/g, '\n');
  try {
    return isToml(path) ? parseToml(lines) : parseYaml(lines);
  } catch (error) {
    const cause = messageOf(error).split('\n')[0]?.replace(/:$/, '');
    const line = error instanceof Error && 'line' in error ? ` at line ${String(error.line)}` : '';
    const needsQuotes = /^Unresolved (tag|alias)/.test(cause ?? '');
    const fix = needsQuotes ? 'Put quotes around a value that starts with `!` or `*`' : 'Correct it';
    throw new UsageError(`${path} cannot be parsed: ${cause}${line}. ${fix}.`);
  }
}

/** For the part of a file that is ours. Another encoding does no harm in a comment, but changes a path or a name. */
export function checkData(path: string, value: unknown, depth = 0): void {
  if (depth > MAX_DEPTH) throw new UsageError(`${path} is nested more than ${MAX_DEPTH} levels deep. Flatten it.`);
  if (typeof value === 'string' && value.includes('\uFFFD')) throw notUtf8(path);
  if (typeof value === 'object' && value !== null)
    for (const item of Object.values(value)) checkData(path, item, depth + 1);
}

function parseYaml(text: string): unknown {
  if (text.length > MAX_YAML_CHARACTERS) throw new Error(`it has more than ${MAX_YAML_CHARACTERS} characters`);
  const document = parseDocument(text, { merge: true, logLevel: 'error' });
  // `!vendor/` is a tag to YAML, which only warns of it and reads an empty value.
  const [problem] = [...document.errors, ...document.warnings.filter(({ code }) => code === 'TAG_RESOLVE_FAILED')];
  if (problem) throw problem;
  return document.toJS();
}

function notUtf8(path: string): UsageError {
  return new UsageError(`${path} is not UTF-8 text. Save it as UTF-8.`);
}
