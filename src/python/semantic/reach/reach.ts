import { isTestFile } from '../../../change/test-code.js';
import type { Change } from '../../../domain/change.js';
import type { Node } from '../../syntax/ast.js';
import { ancestorsOf } from '../../syntax/walk.js';
import type { CodeIndex } from '../names/code-index.js';
import { referencesIn } from '../names/references.js';
import { isInBody } from '../scopes/bind.js';
import { moduleAround, scopeOf } from '../scopes/lexical.js';
import type { ClassScope, FunctionScope, ModuleScope, Scope } from '../scopes/scope.js';
import { checkDeadline } from '../../../support/deadline.js';
import { append } from '../../../support/multimap.js';
import { classAround } from '../scopes/methods.js';
import { changedDefinitions } from './definitions.js';
import { dependentsOf } from './dependents.js';

/** The part of one side that a change can affect. In a review of a whole target, that is all of the target. */
export interface Reach {
  /** The files under review, as this side has them. A rule that looks at one file at a time runs on these. */
  readonly reviewed: readonly ModuleScope[];
  /** Those, and the files that mention a name whose meaning the change alters. Only these can be broken by it. */
  readonly dependents: readonly ModuleScope[];
  /**
   * Where an analysis that follows calls starts: every scope of the files under review, the scopes that refer to
   * what changed, and their callers up to the entry points. Callees are opened as they are met.
   */
  readonly scopes: ReadonlySet<Scope>;
  readonly functions: readonly FunctionScope[];
  readonly classes: readonly ClassScope[];
  /** The files that hold any of `scopes`. */
  readonly modules: readonly ModuleScope[];
  /** The scopes that may behave differently. All that they call is followed; of other scopes, only `links`. */
  readonly affected: ReadonlySet<Scope>;
  /** The files under review and those that hold any of `affected`. The base has the head's too, to compare with. */
  readonly affectedModules: readonly ModuleScope[];
  /** The calls that lead from one of `scopes` to another. */
  readonly links: ReadonlySet<Node>;
}

export interface Place {
  readonly path: string;
  readonly line: number;
}

/** The head's findings, which the base may have had too. */
export interface Asked {
  /** Of those in files that the change leaves alone. */
  readonly places: readonly Place[];
  /** The steps by which any of them is reached. */
  readonly ways: readonly Place[];
}

/** What a reach grows from. */
export interface Seeds {
  readonly reviewed: readonly string[];
  readonly dependents: readonly string[];
  readonly affected: readonly Scope[];
  /** The scopes whose callers are sought. */
  readonly callees: readonly Scope[];
  /** The head's reach, for the base. A file that they share has the same scopes, so its callers are not sought again. */
  readonly known?: Reach;
}

/** In the head, the change affects the definitions that it edits and whatever refers to a changed name. */
export async function seedsOfHead(change: Change, head: CodeIndex, base?: CodeIndex): Promise<Seeds> {
  const reviewed = change.files.map((file) => file.head.path);
  const modules = reviewed.flatMap((path) => head.moduleAt(path) ?? []);
  const dependents = base ? await dependentsOf(change, head, base) : new Map<string, string[]>();
  const referrers = [...dependents].flatMap(([path, names]) => {
    const module = head.moduleAt(path);
    return module && !isTestFile(module.file)
      ? names.flatMap((name) => referencesIn(module).get(name) ?? []).flatMap(usersAt)
      : [];
  });
  const isWhole = reviewed.length === head.project.files.size;
  return {
    reviewed,
    dependents: [...dependents.keys()],
    affected: [...modules, ...changedDefinitions(change).flatMap((pair) => pair.head ?? []), ...referrers],
    callees: isWhole ? [] : [...modules.flatMap(scopesIn), ...referrers],
  };
}

/** The base is asked what the files under review had, and whether it had what the head has at `places` in others. */
export function seedsOfBase(change: Change, base: CodeIndex, head: Reach, { places, ways }: Asked): Seeds {
  const reviewed = [...change.files.flatMap((file) => file.base ?? []), ...change.deleted].map(({ path }) => path);
  const asked = scopesAt(places, base);
  // No call names a hook or a dependency, so the base gets to one only if it starts where the head did.
  const starts = scopesAt(ways, base).filter((scope) => head.affected.has(scope));
  const modules = reviewed.flatMap((path) => base.moduleAt(path) ?? []);
  return {
    reviewed,
    dependents: places.map(({ path }) => path),
    affected: [...modules, ...changedDefinitions(change).flatMap((pair) => pair.base ?? []), ...asked, ...starts],
    callees: asked,
    known: head,
  };
}

export function reachOf(index: CodeIndex, seeds: Seeds): Reach {
  const modulesAt = (paths: readonly string[]): ModuleScope[] =>
    [...new Set(paths)].sort().flatMap((path) => index.moduleAt(path) ?? []);
  const reviewed = modulesAt(seeds.reviewed);
  const { callers, links } = callersOf(seeds.callees, index);
  const shared = [...(seeds.known?.scopes ?? [])].filter((scope) => moduleAround(scope) === index.moduleAt(scope.path));
  const own = reviewed.flatMap(scopesIn);
  const scopes = new Set([...own, ...seeds.affected, ...callers, ...shared]);
  const modules = modulesAt([...scopes].map(({ path }) => path));
  const affected = [...reviewed, ...seeds.affected, ...(seeds.known?.affectedModules ?? [])];
  return {
    reviewed,
    dependents: modulesAt([...seeds.reviewed, ...seeds.dependents]),
    scopes,
    functions: modules.flatMap(({ functions }) => functions.filter((each) => scopes.has(each))),
    classes: modules.flatMap(({ classes }) => classes.filter((each) => scopes.has(each))),
    modules,
    affected: new Set(seeds.affected),
    affectedModules: modulesAt(affected.map(({ path }) => path)),
    links: new Set([...links, ...(seeds.known?.links ?? []), ...own.flatMap(({ calls }) => calls)]),
  };
}

/** These scopes and all that may run them, at any distance, with the calls on the way. */
function callersOf(callees: readonly Scope[], index: CodeIndex): { callers: Set<Scope>; links: Node[] } {
  const receivers = new Map<Scope, (ClassScope | undefined)[]>();
  const queue: { scope: Scope; receiver?: ClassScope }[] = [];
  const links: Node[] = [];
  const visit = (scope: Scope, receiver?: ClassScope): void => {
    const known = receivers.get(scope) ?? [];
    if (known.includes(undefined) || known.includes(receiver)) return;
    append(receivers, scope, receiver);
    queue.push({ scope, receiver });
  };
  for (const scope of callees) visit(scope);
  for (const { scope, receiver } of queue) {
    checkDeadline('finding callers');
    if (scope.kind === 'module' || isTestFile(moduleAround(scope).file)) continue;
    if (scope.kind === 'class' || scope.node.kind === 'Lambda' || scope.parent.kind === 'function')
      visit(scope.parent, receiver);
    if (scope.kind === 'class') continue;
    const isMethod = scope.parent.kind === 'class';
    const self = isMethod ? (receiver ?? classAround(scope)) : undefined;
    for (const use of index.referencesTo(scope, self)) {
      for (const user of usersAt(use)) visit(user, receiverAt(use, self, index));
      links.push(...callsAround(use));
    }
    links.push(...callsAround(scope.node));
  }
  return { callers: new Set(receivers.keys()), links };
}

/**
 * The class that `self` must have at a use of one of its members, where that says more than the code does. A base
 * class's `self.method()` leads to a subclass's method only for that subclass, so its other subclasses are no callers.
 */
export function receiverAt(use: Node, self: ClassScope | undefined, index: CodeIndex): ClassScope | undefined {
  const onSelf = use.kind === 'Attribute' && use.value.kind === 'Name' && /^(self|cls)$/.test(use.value.id);
  const around = classAround(scopeOf(use));
  return onSelf && self && around && around !== self && index.mro(self).includes(around) ? self : undefined;
}

function callsAround(node: Node): Node[] {
  return ancestorsOf(node).filter(({ kind }) => kind === 'Call');
}

export function scopesAt(places: readonly Place[], index: CodeIndex): Scope[] {
  return places.flatMap(({ path, line }) =>
    scopesIn(index.moduleAt(path)).filter(({ node }) => node.line <= line && line <= node.endLine),
  );
}

function scopesIn(module: ModuleScope | undefined): Scope[] {
  return module ? [module, ...module.classes, ...module.functions] : [];
}

/** The scope that evaluates a node, and the definition whose decorator, default or base class it is part of. */
export function usersAt(node: Node): Scope[] {
  const scope = scopeOf(node);
  for (let child = node; child.parent && !isInBody(child.parent, child); child = child.parent) {
    const { parent } = child;
    if (parent.kind !== 'FunctionDef' && parent.kind !== 'ClassDef') continue;
    const defined = scope.bindings.get(parent.name)?.find((binding) => binding.node === parent);
    if (defined?.kind === 'definition') return [scope, defined.definition];
  }
  return [scope];
}
