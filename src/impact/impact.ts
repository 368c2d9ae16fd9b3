import { affectsPython } from '../checkers/affects-python.js';
import { listsDependencies } from '../change/wiring-files.js';
import type { Change } from '../domain/change.js';
import type { Impact } from '../domain/impact.js';
import type { Program } from '../python/program.js';
import type { CodeImpact } from './code.js';

const SHOWN = { changes: 30, tests: 20, untested: 20 };

const NO_CODE: CodeImpact = { entryPoints: [], reached: 0, changes: [], tests: [], untested: [], readFirst: [] };

/**
 * Undefined for a whole target, and for Python that could not be indexed. Every review loads this file, so it imports
 * the analysis only for a change that needs it.
 */
export async function impactOf(change: Change, program?: Program): Promise<Impact | undefined> {
  if (!change.base || (!program && (await affectsPython(change)))) return undefined;
  const code = program?.base ? await (await import('./code.js')).codeImpact(program, program.base) : NO_CODE;
  const lists = [...change.changedPaths].filter((path) => listsDependencies(path) || /(^|\/)setup\.py$/.test(path));
  const dependencies =
    lists.length > 0 ? await (await import('./dependencies.js')).dependencyChanges(change, lists) : [];
  const changes = [...code.changes, ...dependencies];
  const { entryPoints, reached, tests, untested, readFirst, cutShort } = code;
  return {
    entryPoints,
    changes: changes.slice(0, SHOWN.changes),
    tests: tests.slice(0, SHOWN.tests),
    untested: untested.slice(0, SHOWN.untested),
    readFirst,
    totals: { entryPoints: reached, changes: changes.length, tests: tests.length, untested: untested.length },
    cutShort,
  };
}
