// What a change does to the public names of a library.
import { brokenNames, libraryModules } from '../checkers/rules/contract/analysis/package-breaks.js';
import {
  documentedNames,
  isExported,
  isInternal,
  withPackages,
} from '../checkers/rules/contract/analysis/public-names.js';
import type { ContractChange } from '../domain/impact.js';
import type { Program } from '../python/program.js';
import { scopeOf } from '../python/semantic/scopes/lexical.js';
import type { CodeIndex } from '../python/semantic/names/code-index.js';
import { isAccessor, isOverload } from '../python/semantic/scopes/methods.js';
import type { ModuleScope, Scope } from '../python/semantic/scopes/scope.js';
import type { Side } from '../python/side.js';
import type { Parameter } from '../python/syntax/ast.js';
import { distinct } from '../support/distinct.js';
import { listOf } from '../support/words.js';
import { shapeOf } from './edits.js';
import { placeOfScope } from './part.js';

export async function apiChanges(program: Program, base: Side): Promise<ContractChange[]> {
  const broken = (await brokenNames(program)).map(({ dotted, member, fault, was, now }): ContractChange => {
    const node = now ?? was;
    const place = { path: scopeOf(node).path, line: 'nameLine' in node ? node.nameLine : node.line };
    return {
      kind: 'api',
      name: dotted + member,
      ...place,
      ...(now ? { status: 'changed', detail: fault } : { status: 'removed' }),
    };
  });
  const added: ContractChange[] = [];
  for (const { module, top } of await libraryModules(
    program,
    program.change.files.map(({ head }) => head.path),
  ))
    added.push(...(await additionsIn(module, top, program, base)));
  return distinct([...broken, ...added], ({ name }) => name);
}

/** New public functions, classes and methods, and new parameters and defaults of the old ones. */
async function additionsIn(module: ModuleScope, top: string, program: Program, base: Side): Promise<ContractChange[]> {
  const { index, changed, snapshot } = program;
  const fresh = new Set(changed.flatMap((pair) => (pair.base ? [] : (pair.head ?? []))));
  const candidates = changed.flatMap(({ head, base: old }) => {
    if (head?.path !== module.path || isInternal(head.name.replace(/\.__init__$/, '')) || isAccessor(head)) return [];
    if (isOverload(head)) return [];
    const isMember = head.parent.kind === 'class' && head.parent.parent === module && !fresh.has(head.parent);
    const detail = old && signatureChange(old, head, index);
    return (head.parent === module || isMember) && (!old || detail) ? { head, detail } : [];
  });
  const documented = candidates.length > 0 ? await documentedNames(snapshot, module) : new Set();
  return candidates.flatMap(({ head, detail }): ContractChange[] => {
    const [outer = ''] = head.name.split('.');
    const exporter = withPackages(index, module, top).find((each) => {
      const owner = index.qualifiedName(each);
      return (
        isExported(index, each, outer) ||
        documented.has(`${owner}.${outer}`) ||
        (each === module && documented.has(`${owner}.*`))
      );
    });
    if (!exporter) return [];
    const name = `${index.qualifiedName(exporter)}.${head.name.replace(/\.__init__$/, '')}`;
    const { path, line } = placeOfScope(head);
    if (detail) return [{ kind: 'api', status: 'changed', name, detail, path, line }];
    // One that moves here from another file, or overrides a method, was there before.
    const earlier = base.index.lookUp(name, exporter.path);
    return earlier ? [] : [{ kind: 'api', status: 'new', name, path, line }];
  });
}

/** How a function's parameters change, in ways that still let the old calls through. */
function signatureChange(before: Scope, after: Scope, index: CodeIndex): string | undefined {
  const old = new Map(parametersOf(before).map((each) => [each.name, each.default]));
  const gained = parametersOf(after).flatMap(({ name }) => (old.has(name) ? [] : `\`${name}\``));
  if (gained.length > 0) return `now takes ${listOf(gained, 3)}`;
  const altered = parametersOf(after).find(({ name, default: now }) => {
    const was = old.get(name);
    return was && now && shapeOf(was) !== shapeOf(now);
  });
  // A string may be a secret that no checker knows.
  const isPlain = altered?.default?.kind === 'Num' || altered?.default?.kind === 'Constant';
  const value = altered?.default && isPlain ? `: \`${index.textOf(altered.default)}\`` : '';
  return altered && `has another default for \`${altered.name}\`${value}`;
}

function parametersOf(scope: Scope): Parameter[] {
  const parameters = scope.kind === 'function' ? scope.node.parameters : [];
  return parameters.filter(({ name, form }) => !form.startsWith('*') && !name.startsWith('_'));
}
