// Whether a dotted path leads to anything. It is judged as the import that it stands for, so that a string and an import
// statement always get the same answer.
import { headLineOf } from '../../../../change/line-map.js';
import { sourceFile } from '../../../../change/source-file.js';
import type { Step } from '../../../../domain/observation.js';
import type { Program } from '../../../../python/program.js';
import { DATACLASS, isRewritten, opaqueBases, ownBindings } from '../../../../python/semantic/definitions/classes.js';
import { gainsComputedNames, isPatched } from '../../../../python/semantic/dynamic/patches.js';
import { parseFile } from '../../../../python/semantic/modules/parse-file.js';
import type { CodeIndex } from '../../../../python/semantic/names/code-index.js';
import type { ClassScope } from '../../../../python/semantic/scopes/scope.js';
import type { ModuleValue } from '../../../../python/semantic/scopes/value.js';
import type { Attribute } from '../../../../python/syntax/ast.js';
import { findAll } from '../../../../python/syntax/walk.js';
import { faultOf } from '../../breakage/analysis/imports.js';
import { removedMember } from '../../breakage/analysis/members.js';
import { lacksName } from '../../breakage/analysis/module-names.js';
import { isProven } from '../../breakage/analysis/ownership.js';

export interface Absence {
  /** What is missing, as a clause. */
  readonly words: string;
  /** The name that a module lacks, where that is the fault. */
  readonly global?: string;
}

/** Why a path that is written in the file at `from` leads nowhere; undefined if it may lead somewhere. */
export async function absenceOf(
  program: Program,
  text: string,
  from: string,
  isModule = false,
): Promise<Absence | undefined> {
  const { index, base } = program;
  const parts = text.split(/[.:]/);
  // Under another name, so that `main:app` in `main.py` means that file.
  const path = `${from}.py`;
  const depthIn = (side?: CodeIndex): number =>
    parts.findLastIndex(
      (_, last) => side?.importModule(parts.slice(0, last + 1).join('.'), 0, path)?.kind === 'module',
    ) + 1;
  const known = depthIn(index) || depthIn(base?.index);
  if (known === 0) return undefined;
  const depth = isModule ? parts.length : text.includes(':') ? text.replace(/:.*/, '').split('.').length : known;
  const [source, rest] = [parts.slice(0, depth).join('.'), parts.slice(depth)];
  const code = rest.length > 0 ? `from ${source} import ${rest[0]}\n${rest.join('.')}\n` : `import ${source}\n`;
  const { module } = parseFile(sourceFile(path, code));
  const [statement] = module.imports;
  const fault = statement?.names[0] && (await faultOf(program, statement, statement.names[0]));
  if (fault?.kind === 'module') return { words: `the project has no \`${fault.location}.py\`` };
  if (isShadowed(index, parts.slice(0, depth), path)) return undefined;
  if (fault?.kind === 'name') return lacking(fault.owner, rest[0] ?? '');
  for (const use of findAll(module.node, 'Attribute').reverse()) {
    const absence = await absenceOfAttribute(program, use);
    if (absence) return absence;
  }
  return undefined;
}

function lacking({ location, path }: ModuleValue, global: string): Absence {
  const holder = path === `${location}.py` ? `\`${path}\`` : `the package \`${location}/\``;
  return { words: `${holder} has no \`${global}\``, global };
}

/** After `from .app import app` in a package, `package.app` may be taken for the object rather than the module. */
function isShadowed(index: CodeIndex, parts: readonly string[], from: string): boolean {
  const parent = parts.length > 1 ? index.importModule(parts.slice(0, -1).join('.'), 0, from) : undefined;
  const name = parts.at(-1) ?? '';
  return (
    parent?.kind === 'module' &&
    parent.module?.bindings.has(name) === true &&
    index.member(parent, name)?.kind !== 'module'
  );
}

export async function absenceOfAttribute(program: Program, use: Attribute): Promise<Absence | undefined> {
  const { index } = program;
  const owner = index.resolve(use.value);
  let absence: Absence | undefined;
  if (owner?.kind === 'module') {
    if (await lacksName(program, owner, use.attr, use)) absence = lacking(owner, use.attr);
  } else if (owner?.kind === 'class' || owner?.kind === 'instance') {
    const { kind, definition } = owner;
    if (removedMember(program, definition, use) ?? (kind === 'class' && lacksMember(index, definition, use)))
      absence = { words: `\`${definition.name}\` has no \`${use.attr}\`` };
  }
  return absence && (await isProven(program, use.value)) ? absence : undefined;
}

/** A class itself, unlike its instances, has only what its own body and those of its bases give it. */
function lacksMember(index: CodeIndex, definition: ClassScope, use: Attribute): boolean {
  const classes = index.mro(definition);
  const mayHave = (each: ClassScope): boolean =>
    [use.attr, use.attr.replace(/^_\w+?(?=__)/, ''), '__init_subclass__', '__slots__'].some(
      (name) => ownBindings(each, name).length > 0,
    ) ||
    !index.moduleOf(each.node).complete ||
    isRewritten(index, each, DATACLASS) ||
    opaqueBases(index, each).length > 0;
  return (
    !use.attr.startsWith('__') &&
    !classes.some(mayHave) &&
    !gainsComputedNames(index, classes) &&
    !isPatched(index, classes, use.attr, use)
  );
}

/** Where the base had what a path names, if the change edits or deletes that file. */
export function formerPlaceOf({ base, change }: Program, text: string, from: string): Step | undefined {
  const value = base?.index.lookUp(text, from);
  const definition = value && 'definition' in value && value.kind !== 'instance' ? value.definition : undefined;
  const path = value?.kind === 'module' ? value.path : definition?.path;
  if (path === undefined || !change.changedPaths.has(path)) return undefined;
  const file = change.files.find((each) => each.base?.path === path);
  const line = definition?.node.line ?? 1;
  return {
    path: file?.head.path ?? path,
    line: file ? headLineOf(file, line) : line,
    note: `had \`${text}\` before this change`,
    removed: true,
  };
}
