import type { Kind, Node, NodeOf } from './ast.js';

type Visit = (child: Node, parent: Node) => unknown;

/** In the order in which the parser wrote the node's fields. */
export function forEachChild(node: Node, visit: Visit): void {
  // Every analysis walks, and listing a node's fields is slow, so the commonest kinds are written out.
  switch (node.kind) {
    case 'Name':
    case 'Str':
    case 'Num':
    case 'Constant':
    case 'Alias':
      return;
    case 'Attribute':
    case 'Expr':
    case 'Keyword':
      return void visit(node.value, node);
    case 'Call':
      visit(node.func, node);
      for (const argument of node.args) visit(argument, node);
      for (const keyword of node.keywords) visit(keyword, node);
      return;
    case 'Assign':
      for (const target of node.targets) visit(target, node);
      if (node.annotation) visit(node.annotation, node);
      if (node.value) visit(node.value, node);
      return;
    case 'Subscript':
      visit(node.value, node);
      return void visit(node.index, node);
    case 'DictItem':
      if (node.key) visit(node.key, node);
      return void visit(node.value, node);
    default:
      forEachInFields(node, visit);
  }
}

function forEachInFields(node: Node, visit: Visit): void {
  for (const field in node) {
    const value: unknown = node[field as keyof Node];
    if (typeof value !== 'object' || value === null || field === 'parent') continue;
    if (!Array.isArray(value)) visit(value as Node, node);
    else for (const item of value as (Node | string)[]) if (typeof item !== 'string') visit(item, node);
  }
}

export function childrenOf(node: Node): Node[] {
  const children: Node[] = [];
  forEachChild(node, (child) => children.push(child));
  return children;
}

/** Visits `root` and all below it, parents first. Return false to skip what is below a node. */
export function walk(root: Node, visit: (node: Node) => unknown): void {
  const descend = (node: Node): unknown => visit(node) === false || forEachChild(node, descend);
  descend(root);
}

/** Every node of a kind at or below `root`, nested functions included. */
export function findAll<K extends Kind>(root: Node, kind: K): NodeOf<K>[] {
  const found: NodeOf<K>[] = [];
  walk(root, (node) => {
    if (node.kind === kind) found.push(node as NodeOf<K>);
  });
  return found;
}

/** The nodes around one, innermost first. */
export function ancestorsOf(node: Node): Node[] {
  const ancestors: Node[] = [];
  for (let parent = node.parent; parent; parent = parent.parent) ancestors.push(parent);
  return ancestors;
}

/** For two nodes of one file. A node contains itself. */
export function contains(outer: Node, inner: Node): boolean {
  return outer.start <= inner.start && inner.end <= outer.end;
}

/** The nodes below a function, class or module, without those in the bodies of the definitions inside it. */
export function ownNodes(root: Node): Node[] {
  const nodes: Node[] = [];
  walk(root, (node) => {
    if (node !== root) nodes.push(node);
    return node === root || (node.kind !== 'FunctionDef' && node.kind !== 'ClassDef' && node.kind !== 'Lambda');
  });
  return nodes;
}

/** Whether a node is part of an annotation, which Python may never evaluate. */
export function isInAnnotation(node: Node): boolean {
  return ancestorsOf(node).some((outer) => {
    const annotation = outer.kind === 'FunctionDef' ? outer.returns : 'annotation' in outer && outer.annotation;
    return annotation && contains(annotation, node);
  });
}
