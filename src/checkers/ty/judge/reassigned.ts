// ty holds a variable to its annotation, even after an assignment that it has itself found not to fit.
import type { CodeIndex } from '../../../python/semantic/names/code-index.js';
import type { Binding } from '../../../python/semantic/scopes/scope.js';
import type { Node } from '../../../python/syntax/ast.js';
import { findAll } from '../../../python/syntax/walk.js';
import type { Diagnostic } from '../project.js';

/** Whether some code uses a value that comes from such a variable. `all` has ty's messages about its file. */
export function restsOnReassigned(index: CodeIndex, node: Node, all: readonly Diagnostic[]): boolean {
  const misfits = all.filter(
    ({ rule, message }) => rule === 'invalid-assignment' && message.includes('is not assignable to'),
  );
  const seen = new Set<Binding>();
  const isFrom = (binding: Binding): boolean => {
    if (seen.has(binding)) return false;
    seen.add(binding);
    const value = binding.kind === 'loop' ? binding.iter : 'value' in binding ? binding.value : undefined;
    if (!value) return false;
    return misfits.some(({ begin }) => binding.node.line <= begin.line && begin.line <= value.endLine) || uses(value);
  };
  const uses = (root: Node): boolean => findAll(root, 'Name').some((name) => index.bindingsOf(name).some(isFrom));
  return misfits.length > 0 && uses(node);
}
