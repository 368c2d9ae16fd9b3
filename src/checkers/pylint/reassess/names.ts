import { isTestFile } from '../../../change/test-code.js';
import type { Observation } from '../../../domain/observation.js';
import { milder } from '../../../gate/severity.js';
import { dependsOnEnvironment, isForTypeCheckers } from '../../../python/semantic/control-flow/static-conditions.js';
import { isFromHost, isImplicit } from '../../../python/semantic/dynamic/hosts.js';
import { isBoundMangled, isMadeInClass, isSupplied, namesKnownAt } from '../../../python/semantic/dynamic/globals.js';
import type { CodeIndex } from '../../../python/semantic/names/code-index.js';
import type { Name } from '../../../python/syntax/ast.js';
import { ancestorsOf, isInAnnotation } from '../../../python/syntax/walk.js';
import { isNewerBuiltin } from './versions.js';

const PYTHON_2_NAMES = /^(basestring|buffer|cmp|execfile|file|long|raw_input|reduce|reload|unichr|unicode|xrange)$/;
/** `gettext.install` puts these among the built-ins. */
const GETTEXT_NAMES = /^(_|(n|p|np)gettext)$/;

/** Grades a message that a name has no value. */
export function reassessName(index: CodeIndex, observation: Observation, name: Name): Observation | undefined {
  if (PYTHON_2_NAMES.test(name.id) && dependsOnEnvironment(name)) return undefined;
  if (mayHaveValue(index, name) || isNewerBuiltin(index, observation, name)) return undefined;
  const isDoubtful =
    GETTEXT_NAMES.test(name.id) ||
    isForTypeCheckers(name) ||
    isForwardInTest(index, name) ||
    isUnevaluatedAnnotation(index, name, observation.site?.pythonMinor);
  return isDoubtful ? { ...observation, severity: milder(observation.severity, 'medium') } : observation;
}

function mayHaveValue(index: CodeIndex, name: Name): boolean {
  const bindings = index.bindingsOf(name);
  const found = namesKnownAt(index, name);
  if (found.includes(name.id) || isMadeInClass(index, name)) return true;
  // Nothing outside a function can give one of its variables a value.
  if (bindings.some(({ node }) => index.scopeOf(node).kind === 'function')) return false;
  const module = index.moduleOf(name);
  // A module that finds one of its own names set is being reloaded, as Blender's add-ons are, and has the others too.
  if (found.some((other) => (other === 'bpy' || module.bindings.has(other)) && bindings.length > 0)) return true;
  return isImplicit(name) || isFromHost(name) || isBoundMangled(module, name) || isSupplied(index, module, name.id);
}

/** A postponed annotation, as all are from Python 3.14 on, or that of a local variable. */
function isUnevaluatedAnnotation(index: CodeIndex, name: Name, minor = 0): boolean {
  const isLocal = index.scopeOf(name).kind === 'function' && ancestorsOf(name).some(({ kind }) => kind === 'Assign');
  return (
    isInAnnotation(name) &&
    (isLocal || minor >= 14 || index.importsOf(index.moduleOf(name)).includes('__future__.annotations'))
  );
}

/** A test file is often run only on the newer Pythons, where an annotation may name what is defined after it. */
function isForwardInTest(index: CodeIndex, name: Name): boolean {
  const module = index.moduleOf(name);
  return isInAnnotation(name) && module.bindings.has(name.id) && isTestFile(module.file);
}
