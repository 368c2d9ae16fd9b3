// The state of reading one route: what has been met so far, and where in its code the reading is.
import { checkDeadline } from '../../../support/deadline.js';
import { memoise, weakMemoise } from '../../../support/memoise.js';
import type { AccessCheckRow, AccessRows } from '../../models/access-rows.js';
import type { Framework } from '../../models/framework.js';
import type { Patterns } from '../../models/library.js';
import { declaredNames } from '../../models/own/declared.js';
import { regexOf } from '../../models/patterns.js';
import type { CodeIndex } from '../../semantic/names/code-index.js';
import { receiverKind } from '../../semantic/scopes/methods.js';
import type { ClassScope, FunctionScope } from '../../semantic/scopes/scope.js';
import type { Call, Expression, Node, Parameter } from '../../syntax/ast.js';
import { argumentOf, dottedName, keywordOf } from '../../syntax/read.js';
import type { Fact } from './requirement.js';

/** One side of a change, and what is known of its libraries. */
export interface Code {
  readonly index: CodeIndex;
  readonly frameworks: readonly Framework[];
}

/** A query for the rows of one model, with all the calls that narrow it. */
export interface Lookup {
  /** `?` for the rows that hang off the user, as in `user.notes`. */
  readonly model: string;
  readonly chain: readonly Node[];
  /** The fields that it compares with anything. */
  readonly fields: Set<string>;
  /** The field that it compares with the user, or with something of theirs. */
  owner?: string;
  /** The call that picks a row by a value from the request. */
  byId?: Node;
}

export interface Reading extends Code {
  /** The HTTP method and, in a view set, the action. */
  readonly method: string;
  readonly action?: string;
  /** The statements that refuse some visitors, whether or not every request gets to them. */
  readonly checks: { readonly chain: readonly Node[]; readonly facts: readonly Fact[] }[];
  /** What may be a guard, though that cannot be shown. A route that gains one is not reported. */
  readonly doubts: Set<string>;
  /** By the node that names the model. */
  readonly lookups: Map<Node, Lookup>;
  /** It is marked as public, or signs visitors in. */
  isPublic?: boolean;
  dependsOnMethod?: boolean;
  /** It is about no one object, so no object's permissions are asked. */
  isForCollection?: boolean;
  /** How many functions have been entered. */
  steps: number;
}

/** An argument as the caller wrote it, or what the framework passes. */
export type Given = { readonly node: Expression; readonly frame: Frame } | 'user' | 'input';

export interface Frame {
  readonly reading: Reading;
  readonly self?: ClassScope;
  /** Those of the function that is being read, of the functions around it, and of its class's `__init__`. */
  readonly given: ReadonlyMap<Parameter, Given>;
  /** The decorators, markers and calls that led here. */
  readonly chain: readonly Node[];
  readonly stack: readonly FunctionScope[];
}

const MAX_DEPTH = 6;
export const MAX_STEPS = 1500;

export function startReading(code: Code, method: string, self?: ClassScope, action?: string): Frame {
  const { index, frameworks } = code;
  const reading: Reading = {
    index,
    frameworks,
    method,
    action,
    checks: [],
    doubts: new Set<string>(),
    lookups: new Map(),
    steps: 0,
  };
  return { reading, self, given: new Map(), chain: [], stack: [] };
}

export function through(frame: Frame, node: Node): Frame {
  return { ...frame, chain: [...frame.chain, node] };
}

/** The frame inside a function, with the arguments of `call` if there is one. Undefined at a limit, or in a recursion. */
export function enter(frame: Frame, callee: FunctionScope, call?: Call, self = frame.self): Frame | undefined {
  checkDeadline('reading access checks');
  const { reading, stack } = frame;
  if (stack.length >= MAX_DEPTH || stack.includes(callee) || ++reading.steps > MAX_STEPS) return undefined;
  const given = new Map(frame.given);
  callee.node.parameters.slice(receiverKind(callee) ? 1 : 0).forEach((parameter, position) => {
    const isNamed = parameter.form === 'keyword-only';
    const node = call && (isNamed ? keywordOf(call, parameter.name) : argumentOf(call, position, parameter.name));
    if (!node) return;
    const rest: Expression = { ...call, kind: 'Tuple', elements: call.args.slice(position) };
    given.set(parameter, { node: parameter.form === '*' ? rest : node, frame });
  });
  return { reading, self, given, chain: call ? [...frame.chain, call] : frame.chain, stack: [...stack, callee] };
}

/** The frame in which a function's parameters all hold what the framework passes. */
export function passing(frame: Frame, { node }: FunctionScope, given: Given): Frame {
  return { ...frame, given: new Map([...frame.given, ...node.parameters.map((one) => [one, given] as const)]) };
}

/** The names by which a row can mean an expression. */
export function namesFor(expression: Expression, { index }: Code): readonly string[] {
  return namesIn(index)(expression);
}

const namesIn = weakMemoise((index: CodeIndex) => memoise((expression: Expression) => namesOf(expression, index)));

function namesOf(expression: Expression, index: CodeIndex): readonly string[] {
  const onRequest = /(?:^|\.)(request(?:\.\w+)*)$/.exec(dottedName(expression) ?? '');
  if (onRequest) return [`?.${onRequest[1]}`];
  const value = index.resolve(expression);
  if (value?.kind === 'function' || value?.kind === 'class')
    return [index.qualifiedName(value.definition), ...declaredNames(index, value)];
  return value?.kind === 'external' ? value.names.map((name) => name.replace(/^.*Request\(\)/, '?.request')) : [];
}

const rowsOf = weakMemoise((frameworks: Code['frameworks']) =>
  frameworks.flatMap(({ access }) =>
    access && (access.accessChecks ?? access.visitor ?? access.refusals) ? access : [],
  ),
);

export function isListed(
  names: readonly string[],
  code: Code,
  pick: (rows: AccessRows) => Patterns | undefined,
): boolean {
  if (names.length === 0) return false;
  return rowsOf(code.frameworks).some((rows) => {
    const patterns = pick(rows);
    return patterns !== undefined && names.some((name) => regexOf(patterns).test(name));
  });
}

export function checkRow(names: readonly string[], { frameworks }: Code): AccessCheckRow | undefined {
  return names.length > 0 ? checkRowsIn(frameworks)(names.join('\n')) : undefined;
}

/** By the names, one to a line. Every call on the way to every route is looked up. */
const checkRowsIn = weakMemoise((frameworks: Code['frameworks']) => {
  const rows = rowsOf(frameworks).flatMap(({ accessChecks = [] }) => accessChecks);
  return memoise((names: string) => rows.find((row) => names.split('\n').some((name) => regexOf(row.name).test(name))));
});
