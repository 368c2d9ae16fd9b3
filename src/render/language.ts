import { posix } from 'node:path';
import type { Report } from '../domain/report.js';

/** A list, and not the suffix itself: GitHub draws or applies a block marked `mermaid`, `math` or `suggestion`. */
const SUFFIXES = {
  python: 'py pyi pyw ipynb',
  javascript: 'js jsx mjs cjs',
  typescript: 'ts tsx mts cts',
  html: 'html htm',
  jinja: 'jinja jinja2 j2 djhtml',
  yaml: 'yml yaml',
  shell: 'sh bash',
  c: 'c h',
  cpp: 'cc cpp hpp',
  hcl: 'tf hcl',
  ini: 'ini cfg',
  rust: 'rs',
  ruby: 'rb',
  ...{ css: 'css', go: 'go', java: 'java', json: 'json', php: 'php', sql: 'sql', toml: 'toml', xml: 'xml' },
};

/** The language of a file, for a code block. Empty when it is unknown. */
export function languageOf({ scope }: Report, path: string): string {
  const suffix = posix.extname(path).slice(1).toLowerCase();
  const known = Object.entries(SUFFIXES).find(([, suffixes]) => suffixes.split(' ').includes(suffix));
  // A Python script needs no suffix.
  return known?.[0] ?? (scope.files.some((file) => file.path === path) ? 'python' : '');
}
