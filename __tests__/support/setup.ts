import { tmpdir } from 'node:os';
import { join } from 'node:path';

// Tests must not depend on, or spend, the keys and the CI settings of whoever runs them.
for (const name of Object.keys(process.env)) {
  if (/^(ANTHROPIC_|GEMINI_|GOOGLE_|OPENAI_|GITHUB_|INPUT_|GIT_)/.test(name)) Reflect.deleteProperty(process.env, name);
}
process.env.CODE_BROKER_DATA_DIR = join(tmpdir(), 'code-broker-test-history');
