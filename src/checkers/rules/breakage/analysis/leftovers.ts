// Uses of a name that the change took out of the project altogether. The object need not be proven for these: it may
// come from a caller, a proxy or a lazy import. Nothing in the project has the name, so only a library could.
import type { Step } from '../../../../domain/observation.js';
import { headLineOf } from '../../../../change/line-map.js';
import type { Program } from '../../../../python/program.js';
import { mayFail } from '../../../../python/semantic/control-flow/expected-errors.js';
import { ownBindings, slotNames } from '../../../../python/semantic/definitions/classes.js';
import { locationOf } from '../../../../python/semantic/modules/layout.js';
import { split } from '../../../../python/semantic/modules/locations.js';
import type { CodeIndex } from '../../../../python/semantic/names/code-index.js';
import { referencesIn } from '../../../../python/semantic/names/references.js';
import type { ClassScope, ModuleScope } from '../../../../python/semantic/scopes/scope.js';
import type { Attribute, Expression, Name, Node } from '../../../../python/syntax/ast.js';
import { isTarget, lastName, withoutCall } from '../../../../python/syntax/read.js';
import { contains, findAll, isInAnnotation } from '../../../../python/syntax/walk.js';
import { isTestPath } from '../../../../change/test-code.js';
import { isOpenClass, probesFor } from './members.js';

type Owner = ClassScope | ModuleScope;

export interface Leftover {
  readonly use: Attribute | Name;
  /** The class or module of the base that had the name. */
  readonly owner: Owner;
  readonly removal: Step;
}

/** A single word, such as `close`, is too likely to be a library's as well. */
const SEVERAL_WORDS = /^(?!__)\w*([a-z\d]_[a-z]|[a-z][A-Z]|[A-Z]_[A-Z])/;
/** After a name: it is assigned, annotated, or given as a keyword. */
const IS_SET = String.raw`\s*(?::[^\n=]*)?=(?!=)`;

export function* leftoversOf({ index, base, change }: Program): Iterable<Leftover> {
  for (const file of base ? change.files : []) {
    const [before, after] = [file.base && base?.index.moduleAt(file.base.path), index.moduleAt(file.head.path)];
    if (!base || !before || !after?.complete || isTestPath(after.path)) continue;
    const kept = new Set([after, ...after.classes].flatMap((owner) => [...definedIn(index, owner).keys()]));
    for (const owner of [before, ...before.classes]) {
      const now = owner.kind === 'module' ? after : after.classes.find(({ name }) => name === owner.name);
      for (const [name, node] of definedIn(base.index, owner)) {
        if (!now || kept.has(name) || !SEVERAL_WORDS.test(name) || !isGone(index, now, name)) continue;
        if (isBorrowed(owner, name)) continue;
        const removal = {
          path: after.path,
          line: headLineOf(file, node.line),
          note: `\`${name}\` is removed`,
          removed: true,
        };
        const uses = index.modulesMentioning(name).flatMap((module) => referencesIn(module).get(name) ?? []);
        for (const use of uses) if (isLeftover(index, use, now)) yield { use, owner, removal };
      }
    }
  }
}

function definedIn(index: CodeIndex, owner: Owner): Map<string, Node> {
  const bound = [...owner.bindings, ...(owner.kind === 'class' ? owner.attributes : [])];
  return new Map([
    ...((owner.kind === 'class' && slotNames(index, owner)) || []).map((name) => [name, owner.node] as const),
    ...bound.flatMap(([name, [first]]) => (first && first.kind !== 'import' ? [[name, first.node] as const] : [])),
  ]);
}

/** Whether nothing in the head defines, sets or quotes a name, and its old owner cannot make it up. */
function isGone(index: CodeIndex, owner: Owner, name: string): boolean {
  const isOpen =
    owner.kind === 'class'
      ? index.mro(owner).some((each) => isOpenClass(index, each, name))
      : ['*', '__getattr__', name].some((each) => owner.bindings.has(each));
  const { words } = index.project;
  const definitions = [{ before: '(?:def|class|as) +' }, { after: IS_SET }, { before: `["']`, after: `["']` }];
  if (isOpen || definitions.some((around) => words.filesWith(name, around).length > 0)) return false;
  return !index.modulesMentioning(name).some((module) => {
    const isDefined = module.bindings.get(name)?.some(({ node }) => node.kind !== 'Alias');
    return isDefined || module.classes.some((each) => ownBindings(each, name).length > 0);
  });
}

/** A definition that reads the same name on another object was a wrapper, and that object still has it. */
function isBorrowed(owner: Owner, name: string): boolean {
  return ownBindings(owner, name).some(({ node }) =>
    findAll('body' in node ? node : (node.parent ?? node), 'Attribute').some(
      (each) => each.attr === name && !isTarget(each) && lastName(each.value) !== 'self',
    ),
  );
}

function isLeftover(index: CodeIndex, use: Attribute | Name, owner: Owner): boolean {
  if (isTarget(use) || isInAnnotation(use) || mayFail(use, 'AttributeError', 'NameError')) return false;
  if (use.kind === 'Name') return owner.kind === 'module' && isImportedByString(index, use, owner);
  if (probesFor(index, use)) return false;
  const value = index.resolve(use.value);
  if (!value) return resembles(index, use, owner);
  if (value.kind === 'module') return false;
  if (value.kind === 'external') return isProxyFor(index, value.origin, owner);
  if (owner.kind === 'module' || (value.kind !== 'class' && value.kind !== 'instance')) return false;
  const order = index.mro(value.definition);
  return order.includes(owner) && !order.some((each) => isOpenClass(index, each, use.attr));
}

/** A name that its file never binds, and lists in a string after the module's name, as lazy importers have it. */
function isImportedByString(index: CodeIndex, use: Name, owner: ModuleScope): boolean {
  const listed = new RegExp(String.raw`^${index.qualifiedName(owner)}[:.](.*,)?${use.id}\b`);
  return (
    index.bindingsOf(use).length === 0 &&
    findAll(index.moduleOf(use).node, 'Str').some(({ value }) => listed.test(value))
  );
}

/** A library's object that stands in for the owner: `import_module("shop.cart")`, `SimpleLazyObject(Cart)`. */
function isProxyFor(index: CodeIndex, made: Expression | undefined, owner: Owner): boolean {
  const [target] = made?.kind === 'Call' && /lazy|proxy|import/i.test(lastName(made.func) ?? '') ? made.args : [];
  if (!target) return false;
  const dotted = index.stringOf(target);
  const given = dotted ? index.lookUp(dotted, index.moduleOf(target).path) : index.resolve(target);
  if (given?.kind === 'module') return given.module === owner;
  const [result] = given?.kind === 'function' ? given.definition.returns : [];
  const value = result ? index.resolve(result) : given;
  return (
    (value?.kind === 'class' || value?.kind === 'instance') &&
    index.mro(value.definition).some((each) => each === owner)
  );
}

/** For an object of unknown type: the name is private, the object is called after the owner, or it is used like one. */
function resembles(index: CodeIndex, use: Attribute, owner: Owner): boolean {
  const plain = (name = ''): string => name.replaceAll('_', '').toLowerCase();
  const title = owner.kind === 'class' ? owner.node.name : split(locationOf(owner.path))[1];
  if (use.attr.startsWith('_') || plain(lastName(withoutCall(use.value))) === plain(title)) return true;
  const { node } = index.scopeOf(use);
  return [...definedIn(index, owner).keys()]
    .filter((name) => SEVERAL_WORDS.test(name))
    .flatMap((name) => referencesIn(index.moduleOf(use)).get(name) ?? [])
    .some(
      (each) =>
        each.kind === 'Attribute' && contains(node, each) && index.textOf(each.value) === index.textOf(use.value),
    );
}
