import { sumOf } from '../../support/sum-of.js';
import type { GraphNode, ImpactGraph } from '../impact-graph.js';
import { visible } from '../terminal-text.js';
import { type Markup, markup } from './markup.js';

/** In the drawing's units, for a monospaced font of size 12. */
const [CHARACTER, LINE, PADDING, ROW_GAP] = [7.3, 16, 8, 10];
const ROLES = ['entry', 'caller', 'changed'] as const;

interface Box extends GraphNode {
  lines: string[];
  row: number;
}

/** SVG cannot wrap its text, so the graph is drawn twice, and the style sheet shows the one that fits. */
export function diagram(graph: ImpactGraph): Markup {
  const columns = new Set(graph.nodes.map(({ role }) => role)).size;
  return markup`
    <figure>${drawing(graph, 'wide', 36, 48)}${drawing(graph, 'narrow', columns > 2 ? 13 : 19, 28)}
      <figcaption><small>${graph.caption}</small></figcaption></figure>`;
}

function drawing({ nodes, edges }: ImpactGraph, name: string, lineLength: number, columnGap: number): Markup {
  // A function is level with the first entry point that reaches it, so an arrow that skips a column meets no box.
  let row = -1;
  const boxes = nodes.map((node): Box => ({
    ...node,
    lines: wrapped(visible(node.label), lineLength),
    row: node.role === 'entry' ? ++row : row,
  }));
  const widths = ROLES.map((role) => {
    const texts = boxes.filter((box) => box.role === role).flatMap(({ lines, note = '' }) => [...lines, note]);
    return texts.length > 0 ? Math.ceil(Math.max(...texts.map(widthOf)) * CHARACTER) + 2 * PADDING + columnGap : 0;
  });
  const rowHeight = Math.max(...boxes.map(heightOf)) + ROW_GAP;
  const left = ({ role }: Box): number => 1 + sumOf(widths.slice(0, ROLES.indexOf(role)), Number);
  const right = (box: Box): number => left(box) + (widths[ROLES.indexOf(box.role)] ?? 0) - columnGap;
  const middle = (box: Box): number => (box.row + 0.5) * rowHeight;

  const links = edges.flatMap((edge) => {
    const [from, to] = [edge.from, edge.to].map((id) => boxes.find((box) => box.id === id));
    return from && to ? { ...edge, from, to } : [];
  });
  const arrows = links.map(({ from, to, isIndirect }) => {
    const [x, y, bend] = [left(to), middle(to), left(to) - columnGap / 2 - 3];
    return markup`<path class="${isIndirect ? 'indirect' : 'direct'}"
      d="M${right(from)} ${middle(from)}H${x - columnGap}C${bend} ${middle(from)} ${bend} ${y} ${x - 6} ${y}"/>
      <path class="tip" d="M${x} ${y}l-7 -4v8z"/>`;
  });
  const shapes = boxes.map((box) => shape(box, left(box), right(box), middle(box) - heightOf(box) / 2));
  const [width, height] = [sumOf(widths, Number) - columnGap + 2, (row + 1) * rowHeight];
  const inWords = links.map(({ from, to }) => `${from.label} leads to ${to.label}.`).join(' ');
  return markup`<svg class="diagram ${name}" role="img" aria-label="${inWords}" width="${width}" viewBox="0 0 ${width} ${height}">${arrows}${shapes}</svg>`;
}

function shape(box: Box, left: number, right: number, top: number): Markup {
  const { role, lines, note } = box;
  const text = (words: string, i: number, name: string): Markup =>
    markup`<text class="${name}" x="${left + PADDING}" y="${top + PADDING / 2 + LINE * (i + 0.9)}">${words}</text>`;
  return markup`
    <g data-role="${role}"><rect x="${left}" y="${top}" width="${right - left}" height="${heightOf(box)}" rx="6"/>
      ${lines.map((line, i) => text(line, i, 'name'))}${note && text(note, lines.length, 'note')}</g>`;
}

function heightOf({ lines, note }: Box): number {
  return (lines.length + Number(Boolean(note))) * LINE + 1.5 * PADDING;
}

/** In characters of a monospaced font, in which those of East Asian scripts take two. */
function widthOf(text: string): number {
  return sumOf([...text], (character) => (character >= '\u2e80' ? 2 : 1));
}

/** Breaks a name after its separators, and inside a word only where that is too long. */
function wrapped(label: string, length: number): string[] {
  const words = label.split(/(?<=[\s/._-])/).flatMap((word) => (widthOf(word) > length ? [...word] : word));
  const lines: string[] = [];
  for (const word of words) {
    const last = lines.pop() ?? '';
    lines.push(...(widthOf(last + word) > length ? [last, word] : [last + word]));
  }
  return lines;
}
