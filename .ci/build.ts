// Builds dist/ from nothing: one bundle, the files that it reads at run time, three entries and the library's types.
import './registries.js';
import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { minifySync } from '@swc/core';
import { BUILD_ID } from '../src/system/build-id.js';

function run(script: string, ...args: string[]): string {
  return execFileSync(process.execPath, [`node_modules/${script}`, ...args], {
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'inherit'],
  });
}

const dist = process.argv[2] ?? 'dist';
for (const folder of [dist, 'build']) rmSync(folder, { recursive: true, force: true });

mkdirSync('build');
const project = {
  extends: '../tsconfig.json',
  compilerOptions: { rootDir: '..', outDir: '.', noCheck: true },
  include: ['../src'],
};
writeFileSync('build/tsconfig.json', JSON.stringify(project));
run('typescript/bin/tsc', '-p', 'build');
writeFileSync('build/src/system/build-id.js', `export const BUILD_ID = '${BUILD_ID}';\n`);
run(
  '@vercel/ncc/dist/ncc/cli.js',
  'build',
  'build/src/bundle.js',
  '-o',
  `${dist}/bundle`,
  '--minify',
  '--no-cache',
  '--quiet',
  '--license',
  'licenses.txt',
);

// ncc minifies its entry alone. Every start compiles the chunks, and V8 reads ASCII at one byte for each character.
for (const chunk of readdirSync(`${dist}/bundle`).filter((name) => name.endsWith('.index.js'))) {
  const { code } = minifySync(readFileSync(`${dist}/bundle/${chunk}`, 'utf8'), {
    module: true,
    compress: false,
    mangle: { keep_classnames: true, keep_fnames: true },
    format: { asciiOnly: true },
  });
  writeFileSync(`${dist}/bundle/${chunk}`, code);
}

for (const file of readdirSync('src', { recursive: true, encoding: 'utf8' })) {
  if (!/\.(ts|pyc)$/.test(file) && statSync(`src/${file}`).isFile()) cpSync(`src/${file}`, `${dist}/${file}`);
}

const declarations = run(
  'typescript/bin/tsc',
  '--ignoreConfig',
  '--listFilesOnly',
  '--module',
  'nodenext',
  'build/src/index.d.ts',
);
for (const [, file] of declarations.matchAll(/(?:^|\/)build\/src\/(.+\.d\.ts)/gm))
  cpSync(`build/src/${file}`, `${dist}/types/${file}`);

const exported = Object.keys(await import('../src/index.js'));
const entry = (name: string): string => `import { ${name} } from './bundle/index.js';\n\n`;
writeFileSync(`${dist}/cli.js`, `#!/usr/bin/env node\n${entry('cli')}await cli();\n`, { mode: 0o755 });
writeFileSync(`${dist}/action.js`, `${entry('action')}await action();\n`);
writeFileSync(`${dist}/index.js`, `${entry('library')}export const { ${exported.join(', ')} } = await library();\n`);
writeFileSync(`${dist}/package.json`, readFileSync(`${dist}/bundle/package.json`));
