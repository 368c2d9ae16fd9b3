import { readFileSync, statSync } from 'node:fs';
import { Ajv } from 'ajv';
import iconv from 'iconv-lite';
import type { Log } from 'sarif';
import { messageOf, UsageError } from '../../support/errors.js';
import { LOG_SHAPE } from './shape.js';

const MAX_MIB = 128;

const ajv = new Ajv({ meta: false, validateSchema: false });

/** Reads the SARIF file that the user calls `name`. One that is missing or broken refuses the review. */
export function readLog(file: string, name: string): Log {
  const refusal = (cause: string, fix = 'Check that the tool ran to its end, and wrote SARIF 2.1.0 there.'): Error =>
    new UsageError(`${name} cannot be imported: ${cause}. ${fix}`);
  const notATarget = 'Put targets before `--import`, or after `--`.';

  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats) throw refusal('it does not exist', 'Check the path, and that the tool ran before the review.');
  if (stats.isDirectory()) throw refusal('it is a folder', `Name each SARIF file. ${notATarget}`);
  if (stats.size > MAX_MIB * 1024 * 1024)
    throw refusal(`it is larger than the limit of ${MAX_MIB} MiB`, 'Run the tool on less, or split its results.');

  let text: string;
  try {
    const bytes = readFileSync(file);
    // Windows PowerShell writes redirected output as UTF-16.
    text = iconv.decode(bytes, bytes.subarray(0, 4).includes(0) ? 'utf16' : 'utf8');
  } catch (error) {
    throw refusal(messageOf(error), 'Check that it can be read.');
  }
  if (text.trim() === '') throw refusal('it is empty');

  let data: unknown;
  try {
    data = JSON.parse(text);
  } catch {
    // The parser's own message quotes the file, which may hold a secret.
    throw /\.(sarif|json)$/i.test(name) ? refusal('it is not JSON') : refusal('it is not JSON', notATarget);
  }
  if (!ajv.validate<Log>(LOG_SHAPE, data))
    throw refusal(`it is not SARIF 2.1.0 (${ajv.errorsText(ajv.errors, { dataVar: 'log' })})`);
  if (data.runs.length === 0) throw refusal('it holds no run of a tool');
  return data;
}
