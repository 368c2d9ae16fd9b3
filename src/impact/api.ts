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
import { isAccessor, isDecorated } from '../python/semantic/scopes/methods.js';
import type { ModuleScope, Scope } from '../python/semantic/scopes/scope.js';
import type { Side } from '../python/side.js';
import { distinct } from '../support/distinct.js';
import { listOf } from '../support/words.js';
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

/** New public functions, classes and methods, and new parameters of the old ones. */
async function additionsIn(module: ModuleScope, top: string, program: Program, base: Side): Promise<ContractChange[]> {
  const { index, changed, snapshot } = program;
  const fresh = new Set(changed.flatMap((pair) => (pair.base ? [] : (pair.head ?? []))));
  const candidates = changed.flatMap(({ head, base: old }) => {
    if (head?.path !== module.path || isInternal(head.name.replace(/\.__init__$/, '')) || isAccessor(head)) return [];
    if (head.kind === 'function' && isDecorated(head, /^overload$/)) return [];
    const isMember = head.parent.kind === 'class' && head.parent.parent === module && !fresh.has(head.parent);
    const gained = old ? parametersOf(head).filter((name) => !parametersOf(old).includes(name)) : undefined;
    return (head.parent === module || isMember) && gained?.length !== 0 ? { head, gained } : [];
  });
  const documented = candidates.length > 0 ? await documentedNames(snapshot, module) : new Set();
  return candidates.flatMap(({ head, gained }): ContractChange[] => {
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
    const detail =
      gained &&
      `now takes ${listOf(
        gained.map((each) => `\`${each}\``),
        3,
      )}`;
    if (gained) return [{ kind: 'api', status: 'changed', name, detail, path, line }];
    // One that moves here from another file, or overrides a method, was there before.
    const earlier = base.index.lookUp(name, exporter.path);
    return earlier ? [] : [{ kind: 'api', status: 'new', name, path, line }];
  });
}

function parametersOf(scope: Scope): string[] {
  const parameters = scope.kind === 'function' ? scope.node.parameters : [];
  return parameters.flatMap(({ name, form }) => (form.startsWith('*') || name.startsWith('_') ? [] : name));
}
