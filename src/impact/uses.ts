// The expressions that use a part, and how sure each is. The index errs on the side of too many.
import { isTestPath } from '../change/test-code.js';
import type { CodeIndex } from '../python/semantic/names/code-index.js';
import { type Reference, referencesIn } from '../python/semantic/names/references.js';
import { moduleAround } from '../python/semantic/scopes/lexical.js';
import { shortName } from '../python/semantic/scopes/methods.js';
import type { ClassScope, FunctionScope, Scope } from '../python/semantic/scopes/scope.js';
import type { Node } from '../python/syntax/ast.js';
import { dottedName, isSuperCall, isTarget } from '../python/syntax/read.js';
import type { Part } from './part.js';

export type CodePart = Exclude<Part, { kind: 'template' }>;

const SPECIAL_METHOD = /^__\w+__$/;
/** Calling a class runs these, or makes an object that is there to have them run. */
const RUN_BY_MAKING = /^__(init|new|post_init|call|a?enter|a?exit)__$/;
const AS_MEMBER = {
  before: String.raw`(?:\bdef +|\n[ \t]+|\bself\.)`,
  after: String.raw`(?:(?<=\bdef +\w+)| *(?::|=(?!=)))`,
};
/** A member's name is its own if it is made of several words. Libraries have `get`, `send` and `name` too. */
const DISTINCTIVE = /[a-z\d](_+[a-z]|[A-Z])/;

export function usesOf(part: Part, index: CodeIndex): readonly Node[] {
  if (part.kind === 'template') return part.uses;
  const { scope, receiver } = part;
  if (part.kind === 'variable') {
    const uses = index.referencesToVariable(receiver ?? part.scope, part.name);
    return [...uses, ...settingUses(part.scope, part.name, index)].filter((use) => !isTarget(use));
  }
  return scope.kind === 'module' ? [] : index.referencesTo(scope, receiver);
}

/** Django's `settings.NAME`, for a name in a file of settings. */
function settingUses({ kind, path }: Scope, name: string, index: CodeIndex): Reference[] {
  if (kind !== 'module' || !/settings/.test(path)) return [];
  return index.project.words
    .filesWith(name, { before: String.raw`settings\.` })
    .flatMap((file) => (!isTestPath(file.path) && index.moduleAt(file.path)) || [])
    .flatMap((module) => referencesIn(module).get(name) ?? [])
    .filter((use) => index.is(use, `django.conf.settings.${name}`));
}

/** The class that a part is a member of, as far as it is narrowed. */
export function ownerOf(part: CodePart): ClassScope | undefined {
  const owner = part.kind === 'variable' ? part.scope : part.scope.kind === 'module' ? undefined : part.scope.parent;
  return owner?.kind === 'class' ? (part.receiver ?? owner) : undefined;
}

export function nameOf(part: CodePart): string {
  return part.kind === 'variable' ? part.name : shortName(part.scope);
}

export function isSpecialMethod(part: CodePart): boolean {
  return part.kind === 'scope' && ownerOf(part) !== undefined && SPECIAL_METHOD.test(nameOf(part));
}

/** Whether a use evidently means a part, or a member that the part overrides. Undefined when it may. */
export function means(use: Node, part: Part, index: CodeIndex): boolean | undefined {
  if (part.kind === 'template' || (use.kind !== 'Name' && use.kind !== 'Attribute')) return true;
  const [name, owner, value] = [nameOf(part), ownerOf(part), index.resolve(use)];
  if (owner && isSpecialMethod(part)) {
    if (use.parent?.kind !== 'Call' || use.parent.func !== use) return undefined;
    const made = value?.kind === 'class' ? index.methodOf(value.definition, name) : undefined;
    if (value?.kind === 'function') return value.definition === part.scope;
    return made && (made !== part.scope ? false : RUN_BY_MAKING.test(name) || undefined);
  }
  // `Recipe.folder_of(id)` uses that member, and not the class's fields.
  if (part.kind === 'scope' && part.scope.kind === 'class' && use.parent?.kind === 'Attribute') {
    const member = index.resolve(use.parent);
    if (member?.kind === 'literal' || (member?.kind === 'function' && !makesInstance(member.definition))) return false;
  }
  if (owner && use.kind === 'Attribute') return meansMember(use, part, owner, index);
  if (part.kind === 'variable') return true;
  return value?.kind === 'function' || value?.kind === 'class' ? value.definition === part.scope : undefined;
}

function makesInstance({ calls }: FunctionScope): boolean {
  return calls.some(({ func }) => /^cls($|\.(model_validate|parse_obj))/.test(dottedName(func) ?? ''));
}

function meansMember(
  use: Reference & { kind: 'Attribute' },
  part: CodePart,
  owner: ClassScope,
  index: CodeIndex,
): boolean | undefined {
  const name = use.attr;
  const member = index.resolve(use);
  const object = index.resolve(use.value);
  // An object that was made as one class is not of its subclass, nor of a sibling that inherits the same method.
  if (object?.kind === 'instance' && object.origin && !index.mro(object.definition).includes(owner)) return false;
  if (member && 'definition' in member && member.definition === part.scope && part.kind === 'scope') return true;
  // `super()` looks past its own class, so it never runs a subclass's method.
  if (isSuperCall(use.value)) return member ? false : undefined;
  if (object?.kind === 'instance' || object?.kind === 'class') {
    const { definition } = object;
    const definer = index.mro(definition).find(({ bindings }) => bindings.has(name));
    if (index.mro(definition).includes(owner)) return !definer || index.mro(owner).includes(definer);
    if (use.value.kind === 'Name' && /^(self|cls)$/.test(use.value.id)) return true;
    return object.kind === 'instance' && (part.kind === 'scope' || undefined);
  }
  if (object) return false;
  const definers = index.project.words.filesWith(name, AS_MEMBER).filter(({ path }) => !isTestPath(path));
  const namesakes = moduleAround(part.scope).classes.filter(
    (each) => each.bindings.has(name) || each.attributes.has(name),
  );
  return (
    (DISTINCTIVE.test(name) && namesakes.length === 1 && definers.every(({ path }) => path === part.scope.path)) ||
    undefined
  );
}

/** The subclass that an object must have for a use to mean a part, where the code names only its base class. */
export function subclassNeeded(use: Node, part: Part, index: CodeIndex): ClassScope | undefined {
  const owner = part.kind === 'template' ? undefined : ownerOf(part);
  const object = owner && use.kind === 'Attribute' ? index.resolve(use.value) : undefined;
  return owner && object?.kind === 'instance' && !index.mro(object.definition).includes(owner) ? owner : undefined;
}
