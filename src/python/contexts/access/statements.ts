// What a visitor must be to get through a function's statements.
import { weakMemoise } from '../../../support/memoise.js';
import type { FunctionScope } from '../../semantic/scopes/scope.js';
import type { Expression, Node, NodeOf, Statement } from '../../syntax/ast.js';
import { elementsOf, lastName } from '../../syntax/read.js';
import { walk } from '../../syntax/walk.js';
import { known, type Truth, truthOf } from './conditions.js';
import { enter, type Frame } from './frame.js';
import { restsOnPassword } from './passwords.js';
import { isIdle, type Refusal, refusalBy, refusalIn } from './refusals.js';
import {
  ANYONE,
  both,
  BY_PASSWORD,
  either,
  type Fact,
  isOpen,
  mapFacts,
  needs,
  NOBODY,
  type Requirement,
} from './requirement.js';
import type { Role } from './roles.js';
import { mayConcernVisitor, termOf } from './terms.js';

/** `next`: to get to the following statement. `done`: to be let through before it. */
interface Outcome {
  readonly next: Requirement;
  readonly done: Requirement;
}

const PASSES: Outcome = { next: ANYONE, done: NOBODY };
const MAX_REFUSAL_LENGTH = 3;
const CATCHES_REFUSALS =
  /^(Exception|BaseException|HTTPException|PermissionDenied|Forbidden|Unauthorized|Http404|DoesNotExist)$/;

/** The facts that each refusal proves to be about access. A test of any other may be about a quota or a setting. */
const TELLING: Readonly<Record<Refusal | 'none', (fact: Fact) => boolean>> = {
  unauthenticated: () => true,
  forbidden: () => true,
  // Things are also not found for being absent, so a verdict counts only if the user was an argument.
  'not-found': ({ kind, key, isDenial }) => !isDenial && (kind !== 'verdict' || /\buser\b[^()]*\)$/.test(key)),
  redirect: ({ kind, isDenial }) => !isDenial && kind !== 'verdict' && kind !== 'found',
  error: ({ kind }) => /^(login|staff|superuser|owner)$/.test(kind),
  none: ({ isDenial }) => !isDenial,
};

export function requirementOf({ node }: FunctionScope, frame: Frame, role: Role): Requirement {
  const body: readonly Statement[] =
    node.kind === 'Lambda' ? [{ ...node.body, kind: 'Return', value: node.body }] : node.body;
  const { next, done } = new Reader(frame, role).block(body);
  return either(done, both(next, role.end ?? ANYONE));
}

/** What a function's result says about the visitor. */
export function truthOfResult(callee: FunctionScope, frame: Frame): Truth {
  const truths = weakMemoise((value: Expression) => conditionOf(value, frame));
  const when = (side: keyof Truth): Requirement =>
    requirementOf(callee, frame, {
      isPredicate: true,
      end: known(false)[side],
      exit: (one) => (one.kind === 'Return' ? (one.value ? truths(one.value) : known(false))[side] : undefined),
    });
  return { yes: when('yes'), no: when('no') };
}

export function conditionOf(test: Expression, outer: Frame): Truth {
  return conditionsIn(outer)(test);
}

const conditionsIn = weakMemoise((outer: Frame) =>
  weakMemoise((test: Expression) =>
    truthOf(test, outer, (call, frame) => {
      // The user's own methods are facts by themselves, and a function that gives the user is asked only for a login.
      const { from, text } = termOf(call, frame);
      const isUsers = call.func.kind === 'Attribute' && termOf(call.func.value, frame).from === 'user';
      const callee =
        isUsers || (from === 'user' && text === 'user') ? undefined : frame.reading.index.calleeOf(call, frame.self);
      const inner = callee && mayConcernVisitor(call, frame) && enter(frame, callee.definition, call, callee.self);
      return inner ? truthOfResult(callee.definition, inner) : undefined;
    }),
  ),
);

class Reader {
  constructor(
    private readonly frame: Frame,
    private readonly role: Role,
  ) {}

  block(statements: readonly Statement[]): Outcome {
    let { next, done } = PASSES;
    for (const [at, statement] of statements.entries()) {
      if (next.length === 0) break;
      const outcome = this.statement(statement, statements.slice(at + 1));
      done = either(done, both(next, outcome.done));
      next = both(next, outcome.next);
    }
    return { next, done };
  }

  private statement(node: Statement, rest: readonly Statement[]): Outcome {
    switch (node.kind) {
      case 'If':
        return after(this.calls(node.test), this.branch(node, rest));
      case 'Try':
        return this.attempt(node);
      case 'With':
        return after(both(...node.items.map((item) => this.calls(item))), this.block(node.body));
      case 'For':
      case 'While':
        // Read as if it ran once, since a loop that refuses goes over the permissions or the objects to check.
        return after(
          this.calls(node.kind === 'For' ? node.iter : node.test),
          this.block([...node.body, ...node.orelse]),
        );
      case 'Match':
        return merged([
          ...node.cases.map(({ body }) => this.block(body)),
          ...(node.cases.some(({ pattern }) => pattern.kind === 'Name') ? [] : [PASSES]),
        ]);
      case 'Assert':
        this.doubt(conditionOf(node.test, this.frame).yes.flat());
        return PASSES;
      case 'FunctionDef':
      case 'ClassDef':
        return PASSES;
      default: {
        const refusal = this.role.isPredicate && node.kind === 'Return' ? undefined : refusalBy(node, this.frame);
        if (refusal && refusal !== 'redirect') return { next: NOBODY, done: NOBODY };
        const exit = this.role.exit?.(node) ?? (node.kind === 'Return' ? ANYONE : undefined);
        return after(
          this.calls(node),
          exit ? { next: NOBODY, done: exit } : { ...PASSES, next: refusal ? NOBODY : ANYONE },
        );
      }
    }
  }

  private calls(root: Node): Requirement {
    const { call } = this.role;
    const parts: Requirement[] = [];
    walk(root, (node) => {
      if (node.kind === 'Call' && call) parts.push(call(node, this.frame));
      return node.kind !== 'Lambda';
    });
    return both(...parts);
  }

  private branch(node: NodeOf<'If'>, rest: readonly Statement[]): Outcome {
    const { frame, role } = this;
    const truth = conditionOf(node.test, frame);
    const arm = (block: readonly Statement[], entered: Requirement): Outcome =>
      entered.length > 0 ? this.block(block) : PASSES;
    const [body, orelse] = [arm(node.body, truth.yes), arm(node.orelse, truth.no)];
    if (role.isPredicate) return merged([after(truth.yes, body), after(truth.no, orelse)]);

    const ifSo = this.refusal(node.body, body);
    const isRestTheElse = node.orelse.length === 0 && body.next.length === 0 && !ifSo;
    const otherwise = isRestTheElse ? this.refusalAfter(rest) : this.refusal(node.orelse, orelse);
    const refusal = ifSo ?? otherwise;
    const [yes, no] = [this.telling(truth.yes, refusal), this.telling(truth.no, refusal)];
    if (!refusal) return this.withoutRefusal(node, { yes, no }, body, orelse);
    if (ifSo && otherwise) return { next: NOBODY, done: NOBODY };

    const chain = [...frame.chain, node];
    // Whatever fails with a 401 is the project's way of knowing the visitor.
    const isLogin = refusal === 'unauthenticated' && (ifSo ? truth.yes : truth.no).length > 0;
    const key = isLogin && restsOnPassword(node.test, frame) ? BY_PASSWORD : 'login';
    const asked = both(ifSo ? no : yes, isLogin ? needs('login', [...frame.chain, node.test], key) : ANYONE);
    if (asked.some((way) => way.length > 0)) frame.reading.checks.push({ chain, facts: asked.flat() });
    else if (refusal === 'forbidden')
      frame.reading.doubts.add(`refuses on ${termOf(node.test, frame).text} ${frame.stack.at(-1)?.name}`);
    return after(asked, ifSo ? orelse : body);
  }

  private withoutRefusal(node: NodeOf<'If'>, { yes, no }: Truth, body: Outcome, orelse: Outcome): Outcome {
    const facts = [...yes.flat(), ...no.flat()];
    const works = (block: readonly Statement[]): boolean =>
      block.some((one) => one.kind === 'Assign' || !isIdle(one, this.frame));
    // Work that is done only for some users may be all that the route does.
    const isForSome =
      (!isOpen(yes) && works(node.body)) || (!isOpen(no) && (works(node.orelse) || body.next.length === 0));
    if (isForSome && this.frame.stack.length <= 2) this.doubt(facts);
    // A view that answers early for a reason of its own, such as an empty form, has not served what its checks protect.
    const isEarlyAnswer =
      facts.length === 0 && yes.length > 0 && no.length > 0 && body.next.length === 0 && isOpen(body.done);
    if (isEarlyAnswer && !this.role.isGuard && orelse.next.length > 0) return orelse;
    return merged([after(yes, body), after(no, orelse)]);
  }

  private refusal(block: readonly Statement[], { next, done }: Outcome): Refusal | undefined {
    const isStopped = next.length === 0 && done.length === 0;
    if (next.length > 0) return undefined;
    return refusalIn(block, this.frame) ?? (isStopped ? (this.role.isGuard ? 'redirect' : 'error') : undefined);
  }

  /** How the few statements after an `if` that lets the request through refuse the other visitors. */
  private refusalAfter(rest: readonly Statement[]): Refusal | undefined {
    const { exit, end, isGuard } = this.role;
    if (rest.length > MAX_REFUSAL_LENGTH) return undefined;
    const isStopped = isGuard && end?.length === 0 && rest.every((one) => one.kind !== 'If' && !exit?.(one)?.length);
    return refusalIn(rest, this.frame) ?? (isStopped ? 'redirect' : undefined);
  }

  private telling(requirement: Requirement, refusal: Refusal | undefined): Requirement {
    const isTelling = TELLING[refusal ?? 'none'];
    if (refusal) this.doubt(requirement.flat().filter((fact) => !isTelling(fact) && !fact.isDenial));
    return mapFacts(requirement, (fact) => {
      const isLogin =
        refusal === 'unauthenticated' && (/^(verdict|found|credential)$/.test(fact.kind) || fact.key.endsWith(']'));
      return isTelling(fact) && !isLogin ? fact : undefined;
    });
  }

  private doubt(facts: readonly Fact[]): void {
    for (const { key } of facts) this.frame.reading.doubts.add(key);
  }

  private attempt(node: NodeOf<'Try'>): Outcome {
    const { frame } = this;
    const tried = this.block([...node.body, ...node.orelse]);
    const refusals = node.handlers.map(({ body }) => refusalIn(body, frame));
    const chain = [...frame.chain, node];
    const verifies = (): boolean => {
      let found = false;
      for (const statement of node.body)
        walk(statement, (one) => void (found ||= one.kind === 'Name' && termOf(one, frame).from === 'credential'));
      return found;
    };
    const isLogin = refusals.includes('unauthenticated') || (refusals.includes('forbidden') && verifies());
    const asked = isLogin ? needs('login', chain) : ANYONE;
    if (isLogin) frame.reading.checks.push({ chain, facts: asked.flat() });
    // A handler that catches the refusal and carries on lets everyone by.
    const swallowed = node.handlers
      .filter(
        ({ type }, at) =>
          !refusals[at] &&
          (elementsOf(type) ?? [type]).some((one) => !one || CATCHES_REFUSALS.test(lastName(one) ?? '')),
      )
      .map(({ body }) => this.block(body))
      .map((outcome) => (this.role.isGuard || this.role.isPredicate ? outcome : { ...outcome, done: NOBODY }));
    const { next, done } = merged([after(asked, tried), ...swallowed]);
    return { next: both(next, this.block(node.finalbody).next), done };
  }
}

function after(first: Requirement, { next, done }: Outcome): Outcome {
  return { next: both(first, next), done: both(first, done) };
}

function merged(outcomes: readonly Outcome[]): Outcome {
  return { next: either(...outcomes.map(({ next }) => next)), done: either(...outcomes.map(({ done }) => done)) };
}
