import { isTestPath } from '../change/test-code.js';
import { isModel } from '../python/models/database/django-models.js';
import { isMapped } from '../python/models/database/sqlalchemy-models.js';
import { takesRequest } from '../python/models/web/django-classes.js';
import type { Program } from '../python/program.js';
import { opaqueBases } from '../python/semantic/definitions/classes.js';
import { receiverAt, usersAt } from '../python/semantic/reach/reach.js';
import { isProperty } from '../python/semantic/scopes/methods.js';
import type { ClassScope, FunctionScope, Scope } from '../python/semantic/scopes/scope.js';
import type { Node } from '../python/syntax/ast.js';
import { ancestorsOf, isInAnnotation } from '../python/syntax/walk.js';
import { checkDeadline } from '../support/deadline.js';
import { memoise } from '../support/memoise.js';
import type { Edit, Part } from './part.js';
import { type CodePart, isSpecialMethod, means, nameOf, ownerOf, subclassNeeded, usesOf } from './uses.js';

const MAX_PARTS = 3000;
/** The rules have opened the callers of functions. The users of a class or a variable may need parsing. */
const MAX_FILES_OF_NAME = 80;
/** What Django's generic views call whatever the request is. */
const VIEW_HOOK = /^(get_\w+|filter_queryset|dispatch)$/;

/** A part, and those that use it. */
export interface Vertex {
  readonly part: Part;
  /** True for one that evidently uses it, and false for one that only may. */
  readonly users: Map<Vertex, boolean>;
  /** The users that get here only with an object of one subclass, each with that class. */
  readonly overrides: Map<Vertex, ClassScope>;
  /** The routing calls that name it. What a URL table names, it does not run. */
  readonly wirings: Node[];
  /** Whether its users were sought. */
  isSearched: boolean;
  /** Set when it evidently leads to an edit: the parts on the shortest way there, itself first. */
  way?: readonly Part[];
  /** A subclass that an object on that way must have. */
  needs?: ClassScope;
}

/** Who uses the edits of a change, at any distance, outside tests. It is searched breadth first, up to a limit. */
export class UseGraph {
  /** Those that evidently lead to an edit, the nearest first. */
  readonly reached: Vertex[] = [];
  readonly edits: ReadonlyMap<Edit, Vertex>;
  isPartial = false;
  /** By scope or template, then by receiver, then by the name of a variable. */
  private readonly vertices = memoise<Scope | string, (receiver: ClassScope | undefined) => Map<string, Vertex>>(() =>
    memoise(() => new Map()),
  );
  private readonly handlers: ReadonlySet<Scope>;
  private readonly wirings: ReadonlySet<Node>;

  constructor(
    private readonly program: Program,
    edits: readonly Edit[],
  ) {
    const requests = program.entryPoints.flatMap((entry) => (entry.kind === 'request' ? entry : []));
    this.handlers = new Set(program.entryPoints.flatMap(({ kind, scope }) => (kind === 'import' ? [] : scope)));
    this.wirings = new Set(requests.flatMap(({ wiredBy }) => (wiredBy?.kind === 'Call' ? wiredBy : [])));
    this.edits = new Map(edits.map((edit) => [edit, this.vertexOf(edit)]));
    for (const vertex of this.edits.values()) this.reach(vertex);
    for (const vertex of this.reached) {
      checkDeadline('finding what uses the change');
      if (this.reached.length > MAX_PARTS) this.isPartial = true;
      else this.search(vertex);
      for (const [user, isSure] of vertex.users) if (isSure) this.reach(user, vertex);
    }
  }

  /** A vertex and all that evidently use it, at any distance. */
  above(start: Vertex): Set<Vertex> {
    const found = new Set([start]);
    for (const { users } of found) for (const [user, isSure] of users) if (isSure) found.add(user);
    return found;
  }

  private reach(vertex: Vertex, used?: Vertex): void {
    if (vertex.way) return;
    vertex.way = [vertex.part, ...(used?.way ?? [])];
    vertex.needs = used?.needs ?? used?.overrides.get(vertex);
    this.reached.push(vertex);
  }

  private vertexOf(part: Part): Vertex {
    const known =
      part.kind === 'template' ? this.vertices(part.path)(undefined) : this.vertices(part.scope)(part.receiver);
    const name = part.kind === 'variable' ? part.name : '';
    const vertex = known.get(name) ?? { part, users: new Map(), overrides: new Map(), wirings: [], isSearched: false };
    known.set(name, vertex);
    return vertex;
  }

  private search(vertex: Vertex): void {
    const { index } = this.program;
    const { part, users } = vertex;
    if (part.kind !== 'template' && this.isTooCommon(part)) return void (this.isPartial = true);
    vertex.isSearched = true;
    const add = (user: Part, isSure: boolean, needs?: ClassScope): void => {
      const other = this.vertexOf(user);
      if (needs) vertex.overrides.set(other, needs);
      if (other !== vertex) users.set(other, isSure || users.get(other) === true);
    };
    for (const use of usesOf(part, index)) {
      const isMeant = isTestPath(index.scopeOf(use).path) ? false : means(use, part, index);
      if (isMeant === false) continue;
      const wiring = ancestorsOf(use).find((node) => this.isWiring(node));
      const receiver = part.kind === 'template' ? undefined : receiverAt(use, ownerOf(part), index);
      if (wiring && isMeant) vertex.wirings.push(wiring);
      else if (!wiring)
        for (const user of partsAt(use, receiver))
          add(user, isMeant === true, receiver ? undefined : subclassNeeded(use, part, index));
    }
    const outer = part.kind === 'template' ? undefined : this.runnerOf(part, [...users.values()].includes(true));
    if (outer) add(outer, true);
  }

  private isTooCommon(part: CodePart): boolean {
    if (part.kind === 'scope' && part.scope.kind !== 'class') return false;
    const files = ownerOf(part) ? [] : this.program.index.pathsMentioning(nameOf(part));
    return files.filter((path) => !isTestPath(path)).length > MAX_FILES_OF_NAME;
  }

  private isWiring(node: Node): boolean {
    if (node.kind !== 'Call' || node.parent?.kind.endsWith('Def')) return false;
    return (
      this.wirings.has(node) ||
      this.program.index.is(node.func, /^django\..*\.(path|re_path|url)$|Router\(\)\.register$/)
    );
  }

  /** What runs a part without naming it: the function around it, or a class whose members a library reads. */
  private runnerOf(part: CodePart, isUsed: boolean): Part | undefined {
    const { index } = this.program;
    const { scope } = part;
    const owner = ownerOf(part);
    if (part.kind === 'scope' && scope.kind === 'function' && this.isHandler(scope)) return undefined;
    if (!owner) {
      const isInner =
        part.kind === 'scope' &&
        scope.kind !== 'module' &&
        (scope.parent.kind === 'function' || scope.node.kind === 'Lambda');
      return isInner ? partsAt(scope.node, part.receiver)[0] : undefined;
    }
    if (scope.node.kind === 'Lambda') return partsAt(scope.node)[0];
    // Whatever uses a table does not thereby use each of its columns and methods.
    if (isModel(owner, index) || isMapped(owner, index) || isSpecialMethod(part)) return undefined;
    const isForLibrary = index.mro(owner).some((each) => opaqueBases(index, each).length > 0);
    const isRead =
      part.kind === 'variable'
        ? isForLibrary || owner.node.decorators.length > 0 || owner.parent.kind === 'class'
        : isForLibrary && !isUsed && this.mayBeHook(part);
    return isRead ? { kind: 'scope', scope: owner } : undefined;
  }

  /** A library calls no private method, and reads no property. */
  private mayBeHook(part: CodePart): boolean {
    const { scope } = part;
    if (scope.kind === 'function' && isProperty(scope)) return false;
    return !nameOf(part).startsWith('_') || (scope.kind === 'function' && scope.decorators.length > 0);
  }

  private isHandler(scope: FunctionScope): boolean {
    if (scope.parent.kind === 'class' && this.program.index.usesPackage('django')) {
      if (VIEW_HOOK.test(scope.name.replace(/.*\./, ''))) return false;
      if (takesRequest(scope, this.program.index) && this.program.index.inherits(scope.parent, /View(Set)?$/))
        return true;
    }
    return this.handlers.has(scope);
  }
}

/** The parts whose code has a node. An annotation is run only by a decorator or a class that reads it. */
export function partsAt(node: Node, receiver?: ClassScope): CodePart[] {
  const [scope, defined] = usersAt(node);
  const user = defined ?? scope;
  if (!user) return [];
  if (user.kind === 'function' && isInAnnotation(node) && !(defined && mayReadAnnotations(user))) return [];
  if (defined || user.kind === 'function') return [{ kind: 'scope', scope: user, receiver }];
  const statement = ancestorsOf(node).find((each) => each.kind === 'Assign');
  const names = (statement?.targets ?? []).flatMap((target) => (target.kind === 'Name' ? target.id : []));
  const variables = names.map((name): CodePart => ({ kind: 'variable', scope: user, name }));
  return variables.length > 0 && user.kind === 'class' ? variables : [...variables, { kind: 'scope', scope: user }];
}

/** A route's decorator is a call, as in `@app.get("/")`. */
function mayReadAnnotations({ decorators }: FunctionScope): boolean {
  return decorators.some(({ kind }) => kind === 'Call');
}
