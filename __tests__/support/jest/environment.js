// Runs each test file as Node itself would, outside Jest's sandbox. The sandbox loads all of src/ again for every test
// file and slows every use of a global, and what it gives in return, module mocks, no test uses.
// So the test files of one worker share the modules of src/. Those of __tests__/ are loaded anew for each.
import { register } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { TestEnvironment } from 'jest-environment-node';

process.setSourceMapsEnabled(true);
const { prepareStackTrace } = Error;
register('./loader.js', import.meta.url);

// Tests must not depend on, or spend, the keys and the CI settings of whoever runs them.
for (const name of Object.keys(process.env)) {
  if (/^(ANTHROPIC_|GEMINI_|GOOGLE_|OPENAI_|GITHUB_|INPUT_|GIT_)/.test(name)) Reflect.deleteProperty(process.env, name);
}
// Reading more certificates triples the time that Node takes to start, and the tests' servers need none.
delete process.env.NODE_EXTRA_CA_CERTS;
process.env.CODE_BROKER_DATA_DIR = join(tmpdir(), 'code-broker-test-history');

let filesLoaded = 0;

export default class extends TestEnvironment {
  #env = { ...process.env };

  async setup() {
    await super.setup();
    this.global.importOutsideSandbox = (path, jestGlobals) => {
      // Jest has put its own in place, which knows only the sandbox's source maps.
      Error.prepareStackTrace = prepareStackTrace;
      globalThis.jestGlobals = jestGlobals;
      return import(`${pathToFileURL(path)}?file=${++filesLoaded}`);
    };
  }

  async teardown() {
    for (const name of Object.keys(process.env)) if (!(name in this.#env)) Reflect.deleteProperty(process.env, name);
    Object.assign(process.env, this.#env);
    await super.teardown();
  }
}
