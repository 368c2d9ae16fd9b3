import type { GraphNode, ImpactGraph } from './impact-graph.js';
import { visible } from './terminal-text.js';

/** Shapes tell the roles apart, as no one colour suits both of GitHub's themes. */
const SHAPES = { entry: ['([', '])'], caller: ['[', ']'], changed: ['[[', ']]'] };

/** The graph as a Mermaid flowchart. Edges that follow on from each other share a line. */
export function mermaidOf({ nodes, edges }: ImpactGraph): string {
  const undeclared = new Map(nodes.map((node) => [node.id, box(node)]));
  const mention = (id: string): string => {
    const text = undeclared.get(id) ?? id;
    undeclared.delete(id);
    return text;
  };
  const steps = edges.map(({ from, to, isIndirect }, i) => {
    const start = edges[i - 1]?.to === from ? '' : `\n  ${mention(from)}`;
    return `${start} ${isIndirect ? '-.->' : '-->'} ${mention(to)}`;
  });
  return `flowchart LR${steps.join('')}`;
}

function box({ id, label, role, note }: GraphNode): string {
  const [open, close] = SHAPES[role];
  // The note gets no line of its own: in a label with a `<br>`, Mermaid decodes the codes early and reads the result.
  return `${id}${open}"${mermaidText(label)}${note ? ` (${mermaidText(note)})` : ''}"${close}`;
}

/**
 * Even in quotes, Mermaid reads HTML, Markdown, `$$` maths, `fa:` icons, `%%{` directives and `direction TB`.
 * So all but plain words, paths and dotted names is written as its entity codes, `#60;` for `<`.
 */
function mermaidText(text: string): string {
  const special = /[^a-z\d/ ._]|(?<![a-z\d])[ ._]|[ ._](?![a-z\d/])|(?<=direction) |(?<=www|^\d+)\./giu;
  // Mermaid marks its own codes with `ﬂ°` and `¶ß`, which an invisible joiner breaks up.
  const unmarked = visible(text).replace(/[ﬂ¶]/g, '$&\u2060');
  return unmarked.replace(special, (character) => `#${character.codePointAt(0)};`) || '#32;';
}
