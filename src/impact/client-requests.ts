// The requests that a test file sends through a client.
import { addressOf } from '../python/models/api/endpoint.js';
import { writtenOut } from '../python/models/inputs/aliases.js';
import { VERBS } from '../python/models/wiring/routes.js';
import { callsIn } from '../python/models/wiring/wiring.js';
import type { CodeIndex } from '../python/semantic/names/code-index.js';
import type { ModuleScope } from '../python/semantic/scopes/scope.js';
import type { Expression, Node } from '../python/syntax/ast.js';
import { argumentOf, lastName } from '../python/syntax/read.js';
import { findAll } from '../python/syntax/walk.js';

const MAX_DEPTH = 6;
const BUILDS_URL = ['reverse', 'reverse_lazy', 'url_for', 'url_path_for'];
/** These make a request and send it nowhere, or stand in for another server. */
const SENDS_NOTHING = /factory|\brf\b|mock|responses|^(app|router)$/i;

export interface ClientRequest {
  readonly node: Node;
  /** Absent for an address that is only written down, and may be sent by a helper. */
  readonly method?: string;
  /** With `{}` for what is computed. */
  readonly address?: string;
  /** Whether something unknown comes before the address, as in `f"{settings.API}/orders"`. */
  readonly hasPrefix?: boolean;
  /** The name of its route, with its namespaces. */
  readonly name?: string;
}

type Target = Pick<ClientRequest, 'address' | 'hasPrefix' | 'name'>;

export function requestsIn(module: ModuleScope, index: CodeIndex): ClientRequest[] {
  const sent = callsIn([module], ...VERBS).flatMap((call): ClientRequest[] => {
    const { func } = call;
    if (func.kind !== 'Attribute' || SENDS_NOTHING.test(lastName(func.value) ?? '')) return [];
    const target = targetOf(argumentOf(call, 0, 'path') ?? argumentOf(call, 0, 'url'), index);
    return target ? [{ ...target, node: call, method: func.attr.toUpperCase() }] : [];
  });
  const known = new Set(sent.map(({ address, name }) => name ?? address));
  const written = [
    ...findAll(module.node, 'Str'),
    ...findAll(module.node, 'FString'),
    ...callsIn([module], ...BUILDS_URL),
  ];
  const others = written.flatMap((node) => {
    const target = node.kind !== 'Str' || node.value.startsWith('/') ? targetOf(node, index) : undefined;
    return target && !known.has(target.name ?? target.address) ? { ...target, node } : [];
  });
  return [...sent, ...others];
}

function targetOf(given: Expression | undefined, index: CodeIndex): Target | undefined {
  const text = given ? textOf(given, index, 0) : '';
  const name = /^«(.*?)»/.exec(text)?.[1];
  if (name) return { name };
  const [, prefix, path] = /^(\{\})?(\/[^?#]*)/.exec(text) ?? [];
  return path ? { address: addressOf(path.replace(/%[sd]/g, '{}')), hasPrefix: prefix !== undefined } : undefined;
}

/** With `{}` for what is computed, and `«name»` for the URL of a named route. */
function textOf(given: Expression, index: CodeIndex, depth: number): string {
  const known = index.stringOf(given);
  if (known !== undefined || depth > MAX_DEPTH) return known ?? '{}';
  const inner = (part: Expression | undefined): string => (part ? textOf(part, index, depth + 1) : '{}');
  const node = assigned(given, index);
  if (node.kind === 'FString')
    return node.parts.map((part) => (typeof part === 'string' ? part : inner(part))).join('');
  if (node.kind === 'BinOp') return inner(node.left) + (node.op === '+' ? inner(node.right) : '');
  if (node.kind !== 'Call') return node === given ? '{}' : inner(node);
  const { func, args } = node;
  if (BUILDS_URL.includes(lastName(func) ?? '')) return `«${index.stringOf(args[0]) ?? ''}»`;
  if (func.kind === 'Attribute' && func.attr === 'format') return inner(func.value);
  const returns = index.calleeOf(node)?.definition.returns ?? [];
  return returns.length === 1 ? inner(returns[0]) : '{}';
}

/** What a variable or an attribute of `self` was last given. */
function assigned(node: Expression, index: CodeIndex): Expression {
  const owner = node.kind === 'Attribute' ? index.resolve(node.value) : undefined;
  const bindings =
    node.kind === 'Name'
      ? index.bindingsOf(node).filter((each) => each.node.start < node.start)
      : node.kind === 'Attribute' && owner?.kind === 'instance'
        ? index
            .mro(owner.definition)
            .flatMap((each) => each.attributes.get(node.attr) ?? each.bindings.get(node.attr) ?? [])
            .slice(0, 1)
        : [];
  const last = bindings.at(-1);
  return (last?.kind === 'assignment' && last.value) || writtenOut(node, index);
}
