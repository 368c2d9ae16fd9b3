// Prepares src/ for use: lists the rules, so that adding one is one file.
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';

/** Lists the default export of every file in the sub-folders of `folder`. */
function register(folder: string, type: string, constant: string): void {
  if (!existsSync(folder)) return;
  const files = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .map((file) => file.replaceAll('\\', '/'))
    .filter((file) => /^[\w-]+\/[\w-]+\.ts$/.test(file))
    .sort();
  const nameOf = (file: string): string => file.slice(0, -3).replace(/\W(\w)/g, (_, c: string) => c.toUpperCase());
  const lines = [
    '// Written by `npm run generate`. Do not edit.',
    `import type { ${type} } from './${type.toLowerCase()}.js';`,
    ...files.map((file) => `import ${nameOf(file)} from './${file.slice(0, -3)}.js';`),
    '',
    `export const ${constant}: readonly ${type}[] = [`,
    ...files.map((file) => `  ${nameOf(file)},`),
    '];\n',
  ];
  const [list, text] = [`${folder}/all.generated.ts`, lines.join('\n')];
  // The checks that run beside a build must never find it half written.
  if (!existsSync(list) || readFileSync(list, 'utf8') !== text) writeFileSync(list, text);
}

register('src/checkers/rules', 'Rule', 'RULES');
