import { isTestPath } from '../../../../change/test-code.js';
import type { Step } from '../../../../domain/observation.js';
import { isDependencyFile } from '../../../../python/models/packaging/dependency-files.js';
import {
  isCommonRequirement,
  isWellKnown,
  mayProvide,
  provides,
  resembles,
  withRequirements,
} from '../../../../python/models/packaging/distributions.js';
import type { Program } from '../../../../python/program.js';
import { isConditional } from '../../../../python/semantic/control-flow/branches.js';
import { foldersAbove, inside, split } from '../../../../python/semantic/modules/locations.js';
import type { Node } from '../../../../python/syntax/ast.js';
import { groupBy } from '../../../../support/group-by.js';
import { append } from '../../../../support/multimap.js';
import { filesOf } from '../../breakage/analysis/project-files.js';
import { type Environment, environmentsOf, runsApart } from '../../../../python/models/packaging/environment.js';
import {
  mayMeanOwnCode,
  type OutsideImport,
  outsideImports,
  outsideSettings,
  requiredStatement,
} from './outside-imports.js';

type Base = NonNullable<Program['base']>;

export interface MissingDependency {
  readonly name: string;
  /** The first import that needs it, in the product rather than in a test. */
  readonly statement: Node;
  /** How many files import it. */
  readonly importers: number;
  readonly declaredIn: string;
  /** The declaration that provided it in the base. */
  readonly removed?: Step & { readonly distribution: string };
}

/** Each package that the change starts to import or stops declaring, and that nothing declared provides. */
export async function missingDependencies(program: Program, base: Base): Promise<MissingDependency[]> {
  const { change, snapshot } = program;
  const isRedeclared = [...change.changedPaths].some(isDependencyFile);
  const files = isRedeclared ? [...snapshot.python.values()] : change.files.map(({ head }) => head);
  const imports = [
    ...files.flatMap((file) => outsideImports(file, snapshot, base.snapshot)),
    ...(isRedeclared ? outsideSettings(program.index, snapshot, base.snapshot) : []),
  ].filter(({ file }) => change.inScope(file.path));
  const byEnvironment = new Map<Environment, OutsideImport[]>();
  for (const [file, own] of groupBy(imports, (each) => each.file)) {
    const earlier = new Set(namesImportedBy(base, file.path));
    const wanted = own.filter(({ name }) => isRedeclared || !earlier.has(name));
    const environment = wanted.length > 0 ? await environmentsOf(snapshot).of(file.path) : undefined;
    if (!environment || !covers(program, environment, file.path)) continue;
    for (const each of wanted) append(byEnvironment, environment, each);
  }
  const missing: MissingDependency[] = [];
  for (const [environment, uses] of byEnvironment) {
    const installed = withRequirements(environment.names);
    for (const [name, own] of groupBy(uses, (each) => each.name)) {
      const isProvided = installed.some((each) => mayProvide(each, name));
      const found = isProvided ? undefined : await judge(program, base, environment, name, own);
      // Tests with a list of their own are in another environment than the product.
      if (found && !missing.some((each) => each.name === name && each.declaredIn === found.declaredIn))
        missing.push(found);
    }
  }
  return missing;
}

function namesImportedBy({ snapshot }: Base, path: string): string[] {
  const file = snapshot.python.get(path);
  return file ? outsideImports(file).map(({ name }) => name) : [];
}

/** Many projects install what their tests need in a workflow, and declare none of it. */
function covers({ snapshot }: Program, { declaredIn, names }: Environment, path: string): boolean {
  return !runsApart(path, declaredIn, snapshot) && (!isTestPath(path) || names.some((each) => /^pytest/i.test(each)));
}

async function judge(
  program: Program,
  base: Base,
  environment: Environment,
  name: string,
  uses: readonly OutsideImport[],
): Promise<MissingDependency | undefined> {
  const { index, change } = program;
  const path = uses[0]?.file.path ?? '';
  const before = await environmentsOf(base.snapshot).of(path);
  const removed = before && (await removalOf(program, base, before, name));
  // An application is often part of a distribution with another name, so a setting counts only against a removal.
  const isNew = ({ file, setting }: OutsideImport): boolean =>
    !setting && change.changedPaths.has(file.path) && !namesImportedBy(base, file.path).includes(name);
  const candidates = removed ? uses : uses.filter(isNew);
  if (candidates.length === 0 || (await mayBeInstalled(program, environment, before, name, path))) return undefined;
  if (!removed && (candidates.some((use) => mayMeanOwnCode(index, use)) || (await wasNeeded(base, before, name))))
    return undefined;
  for (const use of candidates.toSorted((a, b) => Number(isTestPath(a.file.path)) - Number(isTestPath(b.file.path)))) {
    const statement = requiredStatement(index, use);
    const importers = new Set(candidates.map(({ file }) => file)).size;
    if (statement && (removed || !mayBeOnDemand(statement, use)))
      return { name, statement, importers, declaredIn: environment.declaredIn, removed };
  }
  return undefined;
}

/** A branch may choose among optional packages, and a test may import a module that it has just written. */
function mayBeOnDemand(statement: Node, { file, written }: OutsideImport): boolean {
  return isConditional(statement) || (written.isDeferred && isTestPath(file.path));
}

/** Where the base declared the distribution that held the module, or else one that brought it. */
async function removalOf(
  { change }: Program,
  base: Base,
  before: Environment,
  name: string,
): Promise<MissingDependency['removed']> {
  const declared = before.files
    .filter(({ path }) => change.changedPaths.has(path))
    .toSorted((a, b) => Number(a.kind === 'lock') - Number(b.kind === 'lock'))
    .flatMap(({ path, names }) => names.map((distribution) => ({ path, distribution })));
  const found =
    declared.find(({ distribution }) => provides(distribution, name)) ??
    declared.find(({ distribution }) => withRequirements([distribution]).some((each) => mayProvide(each, name)));
  if (!found) return undefined;
  const lines = (await base.snapshot.read(found.path))?.split('\n') ?? [];
  const line = lines.findIndex((text) => text.split(/[^\w.-]+/).includes(found.distribution.replace(/\[.*/, ''))) + 1;
  return {
    ...found,
    line: Math.max(line, 1),
    note: `declared \`${found.distribution}\` before this change`,
    removed: true,
  };
}

/** The ways in which a module can be there although no declaration names it. */
async function mayBeInstalled(
  { index, snapshot }: Program,
  { names, isLocked, declaredIn }: Environment,
  before: Environment | undefined,
  name: string,
  path: string,
): Promise<boolean> {
  const unknown = names.filter((each) => !isWellKnown(each));
  if (!isLocked && unknown.length > 0 && isCommonRequirement(name)) return true;
  // A distribution that fits no import may hold the module under another name, if it is new or its name is similar.
  const added = unknown.filter((each) => !before?.names.includes(each) || resembles(each, name));
  const imported = new Set(
    added.length > 0
      ? [...snapshot.python.values()].flatMap((file) => outsideImports(file).map((each) => each.name))
      : [],
  );
  if (added.some((each) => ![...imported].some((module) => mayProvide(each, module)))) return true;
  // AWS Lambda has its own SDK installed.
  if (
    /^boto(3|core)$/.test(name) &&
    index.project.words.filesWith('event', { before: String.raw`handler\(\s*` }).length > 0
  )
    return true;
  for (const folder of new Set([split(path)[0], ...foldersAbove(declaredIn)])) {
    const location = inside(folder, name);
    if (`${location}.py` === path) continue;
    if (await filesOf(snapshot).mayAppear(location)) return true;
    if (filesOf(snapshot).hasNativeCode && (await filesOf(snapshot).signsOfBuilding(location)) > 0) return true;
  }
  return false;
}

/** Whether the same project already could not run without the module, which then reaches it in some way. */
async function wasNeeded(base: Base, before: Environment | undefined, name: string): Promise<boolean> {
  for (const file of base.index.project.words.filesWith(name.replace(/\..*/, ''))) {
    const uses = outsideImports(file).filter((each) => each.name === name);
    if (uses.length === 0 || (await environmentsOf(base.snapshot).of(file.path))?.declaredIn !== before?.declaredIn)
      continue;
    if (uses.some((use) => requiredStatement(base.index, use))) return true;
  }
  return false;
}
