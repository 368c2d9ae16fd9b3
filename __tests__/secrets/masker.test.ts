import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { FORMATS } from '../../src/domain/format.js';
import { Masker } from '../../src/secrets/masker.js';
import { cli } from '../support/built.js';
import { folder, reviewFiles } from '../support/repo.js';

const { mask } = new Masker();

test.each([
  'password = "swordfish"',
  "DB_PASSWORD: str = 'swordfish'",
  'connect(user="me", passwd="swordfish")',
  '{"api_key": "swordfish"}',
  'config["SECRET_KEY"] = b"swordfish"',
  'if self.token == "swordfish":',
  'SECRET = (\n    "swordfish"\n)',
  'secret = """first\nswordfish"""',
  'os.environ.get("APP_PASSWORD", "swordfish")',
  'url = "postgres://me:swordfish@db/shop"',
  'DB_PASSWORD=swordfish',
  'SECRET_KEY = (\n    "first"\n    "swordfish"\n)',
  'DB_PASSWORD = os.environ.get("DBP") or "swordfish"',
  'connect("host=db password=swordfish dbname=app")',
  `key = "ghp_${'swordfish'.repeat(4)}"`,
])('%j is masked', (text) => {
  expect(mask(text)).not.toContain('swordfish');
});

test.each([
  'password = request.form["password"]',
  'bypass = "yes"',
  'if token == "YYYY":',
  'tokenizer = "bert"',
  'password = ""',
  'url = f"postgres://{user}:{password}@db"',
  'login(user, password=password)',
  `run("WHERE password = '{}' OR token = '%s'".format(typed))`,
  `run(f"WHERE password = '{user.password}'")`,
])('%j is left readable', (text) => {
  expect(mask(text)).toBe(text);
});

test('a known secret is hidden wherever it occurs, without garbling code', () => {
  const masker = new Masker();
  masker.learnFrom('password = "admin"\ntoken = "Xy9-long"\nFIELD_TOKEN = "csrf_token"');
  expect(masker.mask('admin.login("admin", "Xy9-long!", form["csrf_token"])')).toBe(
    'admin.login("********", "********!", form["csrf_token"])',
  );
});

test('a key that only a rule can tell is one is masked', async () => {
  const code = ['import jwt', "opener = 'swordfish'", "print(jwt.encode({'name': 1}, opener))"];
  const report = await reviewFiles({ 'app.py': code.join('\n') });
  expect(report.findings.map(({ rule }) => rule)).toContain('hardcoded-secret-key');
  expect(JSON.stringify(report)).not.toContain('swordfish');
});

test('no occurrence of a known secret survives, whatever is around it and however secrets overlap', () => {
  const secret = fc.stringMatching(/^a[ab1]{4,8}1$/);
  const filler = fc.string({ unit: fc.constantFrom('a', 'b', '1', '"', '\n', 'é', '😀'), maxLength: 4 });
  fc.assert(
    fc.property(fc.array(fc.tuple(secret, filler), { maxLength: 6 }), (pairs) => {
      const masker = new Masker();
      masker.learn(pairs.map(([value]) => value));
      const masked = masker.mask(pairs.flat().join(''));
      for (const [value] of pairs) expect(masked).not.toContain(value);
    }),
    { seed: 6, numRuns: 300 },
  );
});

test('masking keeps every line in its place, and masking again changes no line count', () => {
  const piece = fc.constantFrom('password', ' = ', '"', "'", '"""', '\n', '\\', 'x9', '(', '://a:', '@', 'Bearer ');
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 30 }), (pieces) => {
      const text = pieces.join('');
      const masker = new Masker();
      masker.learnFrom(text);
      expect(masker.mask(masker.mask(text)).split('\n')).toHaveLength(text.split('\n').length);
    }),
    { seed: 4, numRuns: 500 },
  );
});

test('a hard-coded password is in no report, log or stored file', async () => {
  const cwd = folder({
    'app.py':
      '"""App."""\n\n\ndef login(user, password="opensesame"):\n    """Logs in."""\n    return user == "opensesame" or absent(password)\n',
  });
  const data = folder();
  for (const format of FORMATS) {
    const { stdout, stderr } = await cli(cwd, ['review', '.', '--format', format], { CODE_BROKER_DATA_DIR: data });
    expect(stdout).toContain('B107');
    expect(stdout + stderr).not.toContain('opensesame');
  }
  for (const name of readdirSync(data, { recursive: true, encoding: 'utf8' })) {
    if (statSync(join(data, name)).isFile()) expect(readFileSync(join(data, name), 'utf8')).not.toContain('opensesame');
  }
});
