import { expect, test } from '@jest/globals';
import { Masker } from '../../src/secrets/masker.js';

test("a model's test keeps its made-up passwords, and loses known secrets and credentials", () => {
  const masker = new Masker();
  masker.learn(['tr0ub4dor-and-3']);
  const madeUp = "token = 'e30.%s.sig' % payload\npassword = 'anything'\n";
  expect(masker.maskKnown(madeUp)).toBe(madeUp);
  expect(masker.maskKnown(`log_in('tr0ub4dor-and-3', 'ghp_${'aB3dE6'.repeat(6)}')`)).toBe(
    "log_in('********', '********')",
  );
});
