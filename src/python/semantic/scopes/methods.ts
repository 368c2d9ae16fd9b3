import type { Node } from '../../syntax/ast.js';
import { lastName, withoutCall } from '../../syntax/read.js';
import { ancestorsOf } from '../../syntax/walk.js';
import type { ClassScope, FunctionScope, Scope } from './scope.js';

export function isDecorated(definition: FunctionScope, name: RegExp): boolean {
  return definition.decorators.some((decorator) => name.test(lastName(withoutCall(decorator)) ?? ''));
}

/** What Python passes as a function's first argument when it is looked up on an instance. */
export function receiverKind(definition: FunctionScope): 'instance' | 'class' | undefined {
  if (definition.parent.kind !== 'class' || isDecorated(definition, /^staticmethod$/)) return undefined;
  const implicit = /\.__(new|init_subclass|class_getitem)__$/.test(definition.name);
  return implicit || isDecorated(definition, /^class(method|property)$/) ? 'class' : 'instance';
}

export function isProperty(definition: FunctionScope): boolean {
  return isDecorated(definition, /property$|^reify$/);
}

/** A property's setter or deleter, which binds the name to the same property again. */
export function isAccessor(definition: Scope): boolean {
  return definition.kind === 'function' && isDecorated(definition, /^(setter|deleter)$/);
}

/** A signature for type checkers, which never runs. */
export function isOverload(definition: Scope): boolean {
  return definition.kind === 'function' && isDecorated(definition, /^overload$/);
}

/** The class of the method that a scope is, or is inside. */
export function classAround(scope: Scope): ClassScope | undefined {
  if (scope.kind !== 'function') return undefined;
  return scope.parent.kind === 'class' ? scope.parent : classAround(scope.parent);
}

/** The name that Python uses for one that is written at this node: in a class, `__name` is `_Class__name`. */
export function mangled(name: string, node: Node): string {
  const owner = /^__(?!.*__$)/.test(name) && ancestorsOf(node).find((each) => each.kind === 'ClassDef');
  return owner ? `_${owner.name.replace(/^_+/, '')}${name}` : name;
}

/** The unqualified name of a function or class. */
export function shortName(scope: Scope): string {
  return scope.name.slice(scope.name.lastIndexOf('.') + 1);
}
