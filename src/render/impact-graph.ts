import type { Impact, NamedPlace } from '../domain/impact.js';

/** With one function between each and the changed code, that is at most twelve boxes. */
const MAX_ENTRY_POINTS = 4;
const MAX_LABEL = 36;

export interface GraphNode {
  /** Letters and digits, unique in the graph. */
  id: string;
  /** A name from the reviewed code, shortened to fit a box. */
  label: string;
  /** Also its column, from the left. A `caller` calls changed code and is not changed itself. */
  role: 'entry' | 'caller' | 'changed';
  /** A word or two for a second line, such as `new` or `guard removed`. */
  note?: string;
}

export interface GraphEdge {
  from: string;
  to: string;
  /** Whether calls between the two are left out. Drawn dotted. */
  isIndirect: boolean;
}

export interface ImpactGraph {
  nodes: GraphNode[];
  edges: GraphEdge[];
  /** One sentence on how to read it. */
  caption: string;
}

/** How the first few entry points reach the changed code. Absent when a drawing would only repeat their list. */
export function impactGraph(impact: Impact | undefined): ImpactGraph | undefined {
  const live = impact?.entryPoints.filter(({ status, via }) => status !== 'removed' && via.length > 0) ?? [];
  const drawn = live.slice(0, MAX_ENTRY_POINTS);
  const longest = Math.max(0, ...drawn.map(({ via }) => via.length));
  if (!impact || longest < (drawn.length > 1 ? 2 : 3)) return undefined;

  const nodes = new Map<string, GraphNode>();
  const edges = new Map<string, GraphEdge>();
  const add = (key: string, label: string, role: GraphNode['role'], note?: string): string => {
    const node = nodes.get(key) ?? { id: `n${nodes.size}`, label: shortened(label), role, note };
    nodes.set(key, node);
    return node.id;
  };
  const addFunction = ({ path, name }: NamedPlace, role: 'caller' | 'changed'): string =>
    add(`${role} ${path} ${name}`, name, role, role === 'changed' ? 'changed' : undefined);
  const connect = (from: string, to: string, isIndirect: boolean): void => {
    edges.set(`${from} ${to}`, { from, to, isIndirect });
  };

  drawn.forEach(({ label, status, lostGuards = [], via }, i) => {
    const entry = add(`entry ${i}`, label, 'entry', lostGuards.length > 0 ? 'guard removed' : status);
    // An entry point's box stands for its handler too, unless the handler is what changed.
    const [changed, caller] = (via.length > 1 ? via.slice(1) : via).toReversed();
    const middle = caller && addFunction(caller, 'caller');
    if (middle) connect(entry, middle, via.length > 3);
    if (changed) connect(middle ?? entry, addFunction(changed, 'changed'), false);
  });

  const some = drawn.length < impact.totals.entryPoints ? `${drawn.length} of ` : '';
  const which = some || drawn.length > 1 ? `${some}the entry points` : 'the entry point';
  const dotted = longest > 3 ? ' A dotted arrow leaves out the calls between.' : '';
  const caption = `How ${which} ${drawn.length > 1 ? 'reach' : 'reaches'} the changed code.${dotted}`;
  return { nodes: [...nodes.values()], edges: [...edges.values()], caption };
}

/** Both ends stay, as routes differ in their method and in their last words. */
function shortened(label: string): string {
  const characters = [...label];
  if (characters.length <= MAX_LABEL) return label;
  return `${characters.slice(0, MAX_LABEL / 2 - 1).join('')}…${characters.slice(-MAX_LABEL / 2).join('')}`;
}
