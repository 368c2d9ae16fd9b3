// Tells signing in from being signed in: both answer 401 when they fail.
import { dependsIn } from '../../models/inputs/annotated-inputs.js';
import { declaredFields, readAnnotation } from '../../models/inputs/annotations.js';
import type { CodeIndex } from '../../semantic/names/code-index.js';
import type { Binding } from '../../semantic/scopes/scope.js';
import type { Expression, Node, Parameter } from '../../syntax/ast.js';
import { argumentOf, lastName } from '../../syntax/read.js';
import { walk } from '../../syntax/walk.js';
import type { Frame } from './frame.js';
import { termOf } from './terms.js';

const PASSWORD = /(^|_)passw(or)?d$/i;
const PASSWORD_FORM = /^fastapi\.security\..*OAuth2PasswordRequestForm/;

/** Whether a value is worked out from a password that the request itself submits. */
export function restsOnPassword(value: Expression, frame: Frame, seen = new Set<Binding>()): boolean {
  const { index } = frame.reading;
  const isFrom = (binding: Binding): boolean => {
    if (seen.has(binding)) return false;
    seen.add(binding);
    if (binding.kind === 'parameter')
      return frame.given.get(binding.node) === 'input' && holdsPassword(binding.node, index);
    if (index.scopeOf(binding.node).kind !== 'function') return false;
    return 'value' in binding && binding.value !== undefined && restsOnPassword(binding.value, frame, seen);
  };
  let found = false;
  walk(value, (node) => {
    found ||= isSubmitted(node, frame) || (node.kind === 'Name' && index.bindingsOf(node).some(isFrom));
    return !found;
  });
  return found;
}

/** `password`, `form.password` or `body["password"]`, but not a setting or the user's stored one. */
function isSubmitted(node: Node, frame: Frame): boolean {
  if (node.kind === 'Str') return PASSWORD.test(node.value);
  if (node.kind !== 'Name' && node.kind !== 'Attribute') return false;
  return PASSWORD.test(lastName(node) ?? '') && termOf(node, frame).from === 'input';
}

/** Whether a parameter is a form or a body with a password in it. What a dependency returns may be the user. */
export function holdsPassword(parameter: Parameter, index: CodeIndex): boolean {
  const annotation = readAnnotation(index, parameter.annotation, parameter.default);
  const marker = dependsIn(annotation, index);
  if (marker && argumentOf(marker, 0, 'dependency')) return false;
  return annotation.types.some((type) => {
    const value = index.resolve(type);
    if (value?.kind !== 'class') return index.is(type, PASSWORD_FORM);
    const fields = declaredFields(index, value.definition).map(([name]) => name);
    const parameters = index.methodOf(value.definition, '__init__')?.node.parameters.map(({ name }) => name) ?? [];
    return [...fields, ...parameters].some((name) => PASSWORD.test(name));
  });
}
