import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import js from '@eslint/js';
import globals from 'globals';
import tseslint from 'typescript-eslint';
import { noImportCycles } from './.ci/import-cycles.js';

// Imports point one way. Each folder of src/ may use only itself, domain/, support/, gate/ and the folders listed here.
const MAY_IMPORT = {
  system: [],
  secrets: [],
  config: ['system'],
  change: ['system'],
  python: ['system', 'change'],
  checkers: ['system', 'change', 'secrets', 'python'],
  providers: ['system'],
  assessors: ['system', 'secrets', 'change', 'providers'],
  triage: ['secrets', 'change'],
  recommend: ['change'],
  fixes: ['system', 'change', 'python', 'checkers'],
  impact: ['change', 'python', 'checkers'],
  history: ['system', 'config', 'providers', 'assessors'],
  render: [],
  publish: ['system', 'change', 'render'],
};
const STAGES = Object.keys(MAY_IMPORT);
const ABOVE_THE_STAGES = {
  pipeline: STAGES,
  action: [...STAGES, 'pipeline'],
  cli: [...STAGES, 'pipeline'],
  proof: ['system', 'change', 'secrets', 'recommend'],
};
/** proof/ runs the reviewed code, so it is on no folder's list. Only `prove.ts` of these two may import it. */
const PROVING = ['action', 'cli'];
const PROVE_ENTRY = { regex: '(^|\\x2f)prove\\.js$', message: 'A review must not reach the code that runs tests.' };
const OUTSIDE_WORLD = '^((node:)?(fs|child_process|https?|net)\\b|@actions\\x2f)';

/** Every folder of src/ is held to its list, so that a new one has to be given a place. */
const FOLDERS = readdirSync(new URL('src', import.meta.url)).filter((name) => !name.includes('.'));

/** What any folder may import. These three import only the ones before them. */
const SHARED = ['support', 'domain', 'gate'];
/** Inside python/, each part imports only those before it. */
const PYTHON_LAYERS = ['syntax', 'semantic', 'models', 'templates', 'contexts', 'taint'];

// A selector cannot hold a slash, hence `\x2f`.
const UP = '^(\\.\\.\\x2f)+';

function patternsOf(folder, ...more) {
  const allowed = [...({ ...MAY_IMPORT, ...ABOVE_THE_STAGES }[folder] ?? []), ...more];
  const shared = SHARED.includes(folder) ? SHARED.slice(0, SHARED.indexOf(folder)) : SHARED;
  const banned = FOLDERS.filter((other) => ![folder, ...shared, ...allowed].includes(other));
  const patterns = [{ regex: `${UP}(${banned.join('|')})\\x2f`, message: 'See docs/architecture.md.' }];
  const isPure = folder !== 'system' && !allowed.includes('system');
  return isPure ? [...patterns, { regex: OUTSIDE_WORLD, message: 'This stage is pure.' }] : patterns;
}

function restricted(files, patterns) {
  const onDemand = patterns.map(({ regex, message }) => ({
    selector: `ImportExpression[source.value=/${regex}/]`,
    message,
  }));
  return {
    files: [`src/${files}`],
    rules: { 'no-restricted-imports': ['error', { patterns }], 'no-restricted-syntax': ['error', ...onDemand] },
  };
}

const boundaries = [
  restricted('index.ts', [PROVE_ENTRY, { ...PROVE_ENTRY, regex: '^\\.\\x2fproof\\x2f' }]),
  ...FOLDERS.map((folder) => restricted(`${folder}/**`, [...patternsOf(folder), PROVE_ENTRY])),
  ...PROVING.map((folder) => restricted(`${folder}/prove.ts`, patternsOf(folder, 'proof'))),
  restricted('action/bin.ts', patternsOf('action')),
  restricted('cli/main.ts', patternsOf('cli')),
  ...PYTHON_LAYERS.map((layer, at) => {
    const later = [...PYTHON_LAYERS.slice(at + 1).map((name) => `${name}\\x2f`), 'program\\.js'];
    const message = `The order inside python/ is ${PYTHON_LAYERS.join(', ')}, program.ts.`;
    return restricted(`python/${layer}/**`, [...patternsOf('python'), { regex: `${UP}(${later.join('|')})`, message }]);
  }),
];

export default tseslint.config(
  { ignores: ['dist/', 'build/', '.tools/', 'src/config/check.generated.ts'] },
  js.configs.recommended,
  tseslint.configs.strict,
  { languageOptions: { globals: globals.node } },
  {
    files: ['src/**/*.ts', 'bench/**/*.ts', '.ci/**/*.ts'],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-floating-promises': 'error',
      '@typescript-eslint/no-misused-promises': 'error',
      '@typescript-eslint/no-unsafe-assignment': 'error',
      '@typescript-eslint/no-unsafe-member-access': 'error',
    },
  },
  {
    files: ['src/**/*.ts'],
    plugins: { local: { rules: { 'no-import-cycles': noImportCycles(join(import.meta.dirname, 'src')) } } },
    rules: { 'no-console': 'error', 'local/no-import-cycles': 'error' },
  },
  {
    files: ['__tests__/**'],
    rules: { '@typescript-eslint/no-explicit-any': 'off', '@typescript-eslint/no-non-null-assertion': 'off' },
  },
  ...boundaries,
);
