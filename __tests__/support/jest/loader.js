// Node's module hooks for the tests: they compile TypeScript, and give each test file its own copy of the helpers.
import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { transformSync } from '@swc/core';

const TESTS = new URL('../..', import.meta.url).href;

export async function resolve(specifier, context, next) {
  const resolved = await next(sourceOf(specifier, context.parentURL), context);
  const isHelper = resolved.url.startsWith(TESTS) && context.parentURL?.startsWith(TESTS);
  return isHelper ? { ...resolved, url: resolved.url + new URL(context.parentURL).search } : resolved;
}

function sourceOf(specifier, parent) {
  if (specifier === '@jest/globals') return new URL('globals.js', import.meta.url).href;
  if (!specifier.startsWith('.') || parent.includes('/node_modules/')) return specifier;
  const typescript = specifier.replace(/\.js$/, '.ts');
  return existsSync(new URL(typescript, parent)) ? typescript : specifier;
}

export function load(url, context, next) {
  if (!new URL(url).pathname.endsWith('.ts')) return next(url, context);
  const filename = fileURLToPath(url);
  const jsc = { target: 'es2023', experimental: { keepImportAttributes: true } };
  const { code } = transformSync(readFileSync(filename, 'utf8'), { filename, jsc, sourceMaps: 'inline' });
  return { format: 'module', source: code, shortCircuit: true };
}
