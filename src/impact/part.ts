import type { NamedPlace } from '../domain/impact.js';
import type { ClassScope, ModuleScope, Scope } from '../python/semantic/scopes/scope.js';
import type { Node } from '../python/syntax/ast.js';

/** A piece of the project that can change, and that other pieces use. */
export type Part =
  /** `receiver`: for a method, the subclass whose instances lead on to the changed code. */
  | { readonly kind: 'scope'; readonly scope: Scope; readonly receiver?: ClassScope }
  | {
      readonly kind: 'variable';
      readonly scope: ModuleScope | ClassScope;
      readonly name: string;
      readonly receiver?: ClassScope;
    }
  /** `uses` are the expressions that name it, or a template that includes or extends it. */
  | { readonly kind: 'template'; readonly path: string; readonly uses: readonly Node[] };

/** A part that the change adds or edits. `size` counts its changed lines, and `line` is the first of them. */
export type Edit = Part & { readonly size: number; readonly line: number; readonly isNew?: boolean };

export function placeOf(part: Part): NamedPlace {
  if (part.kind === 'template') return { name: fileName(part.path), path: part.path, line: 1 };
  if (part.kind === 'scope') return placeOfScope(part.scope);
  const { scope, name } = part;
  const line = (scope.bindings.get(name)?.[0] ?? scope).node.line;
  return { name: scope.kind === 'class' ? `${scope.name}.${name}` : name, path: scope.path, line };
}

export function placeOfScope({ kind, name, path, node }: Scope): NamedPlace {
  return {
    name: kind === 'module' ? fileName(path) : name,
    path,
    line: 'nameLine' in node ? node.nameLine : node.line,
  };
}

function fileName(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}
