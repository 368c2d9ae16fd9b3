import { isTestPath } from '../../../../change/test-code.js';
import type { Program } from '../../../../python/program.js';
import { mayHaveHidden } from '../../../../python/semantic/dynamic/namespaces.js';
import { locationOf } from '../../../../python/semantic/modules/layout.js';
import type { CodeIndex } from '../../../../python/semantic/names/code-index.js';
import { bindingIn, sourcesOf } from '../../../../python/semantic/names/imports.js';
import type { ModuleScope } from '../../../../python/semantic/scopes/scope.js';
import type { Value } from '../../../../python/semantic/scopes/value.js';
import type { Side } from '../../../../python/side.js';
import { distinct } from '../../../../support/distinct.js';
import { groupBy } from '../../../../support/group-by.js';
import { weakMemoise } from '../../../../support/memoise.js';
import { listOf } from '../../../../support/words.js';
import type { Hit } from '../../rule.js';
import { isDeprecated } from './deprecation.js';
import { isLibrary } from './distribution.js';
import { breaksBetween, type InterfaceBreak, type Sides } from './interface-breaks.js';
import { firstEdit, placeLeftBy, placeOf } from './places.js';
import { documentedNames, isExported, isInternal, packageOf, withPackages } from './public-names.js';

const NOT_INSTALLED = /(^|\/)(docs?|examples?|scripts|benchmarks?|tools)\//;

/** The subclasses of a class that more files than this name are not sought. */
const MAX_USERS = 20;

type Named = InterfaceBreak & { readonly dotted: string };

/** The files of one side that are part of a published library, each with its top-level package. */
export async function libraryModules(
  { index, snapshot }: Side,
  paths: readonly string[],
): Promise<{ module: ModuleScope; top: string }[]> {
  const modules = paths
    .filter((path) => !isTestPath(path) && !NOT_INSTALLED.test(path))
    .flatMap((path) => index.moduleAt(path) ?? []);
  const found = [];
  for (const [top, all] of groupBy(modules, (module) => packageOf(index, module)))
    if (await isLibrary(snapshot, top)) found.push(...all.map((module) => ({ module, top })));
  return found;
}

/** What a change breaks among the public names of the libraries that it edits. */
export const brokenNames = weakMemoise(async (program: Program): Promise<Named[]> => {
  const { change, base } = program;
  if (!base) return [];
  const paths = [...change.files.flatMap((file) => file.base ?? []), ...change.deleted].map(({ path }) => path);
  const found: Named[] = [];
  for (const { module, top } of await libraryModules(base, paths))
    // A package that is gone as a whole has moved, or is no longer published.
    if (program.index.project.layout.at(locationOf(top))?.path)
      found.push(...(await publicBreaks(program, base, module, top)));
  return distinct(found, ({ was }) => was);
});

export async function packageBreaks(program: Program): Promise<Hit[]> {
  const placed = (await brokenNames(program)).flatMap((each) => {
    const place = each.now ? placeOf(each.now) : (placeLeftBy(program, each.was) ?? firstEdit(program));
    return place ? { ...each, place, name: `\`${each.dotted}${each.member}\`` } : [];
  });
  // A name that goes from its module and from the package's imports is one fault.
  const faults = distinct(placed, ({ name }) => name);
  // The members of a class are reported together, and so are the names that go from one place.
  const groups = groupBy(faults, ({ place, member, dotted }) => [place.path, member ? dotted : place.line].join());
  return [...groups.values()].map((group) => {
    const [{ place, name }] = group;
    const what = listOf(
      group.map((each) => `${each.name} ${each.fault}`),
      3,
    );
    return {
      ...place,
      subject: name,
      message: `The package's public interface changes, which breaks the code that uses it: ${what}.`,
    };
  });
}

async function publicBreaks(
  { index }: Program,
  base: NonNullable<Program['base']>,
  module: ModuleScope,
  top: string,
): Promise<Named[]> {
  const sides = { base: base.index, head: index };
  const head = index.moduleAt(module.path);
  const isSame = (name: string): boolean => {
    const [old, now] = [module, head].map((each) =>
      each?.bindings
        .get(name)
        ?.map(({ node }) => index.textOf(node))
        .join(),
    );
    return old === now;
  };
  const suspects = [...module.bindings.keys()].filter(
    (name) => name !== '*' && !isSame(name) && breaksAt(sides, module, name).length > 0,
  );
  if (suspects.length === 0 || isDeprecated(base.index, module)) return [];
  const documented = await documentedNames(base.snapshot, module);
  const exporters = withPackages(base.index, module, top);
  return suspects.flatMap((suspect) => {
    const value = valueOf(base.index, module, suspect);
    const own = value && 'definition' in value && value.definition.path === module.path ? value.definition : undefined;
    // Users get the methods of an internal class through its public subclasses.
    const heirs =
      own?.kind === 'class' && base.index.pathsMentioning(suspect).length <= MAX_USERS
        ? base.index.subclassesOf(own).filter(({ path }) => !isTestPath(path))
        : [];
    const candidates = [
      ...exporters.map((exporter) => ({ exporter, name: suspect, definition: own })),
      ...heirs.flatMap((definition) =>
        withPackages(base.index, base.index.moduleOf(definition.node), top).map((exporter) => ({
          exporter,
          name: definition.name,
          definition,
        })),
      ),
    ];
    return candidates.flatMap(({ exporter, name, definition }) => {
      const owner = base.index.qualifiedName(exporter);
      const dotted = `${owner}.${name}`;
      const isListed =
        documented.has(dotted) ||
        (definition?.path === exporter.path && documented.has(`${owner}.*`) && !isInternal(dotted));
      if (!isListed && !isExported(base.index, exporter, name)) return [];
      const there = valueOf(base.index, exporter, name);
      const isAnother = there && 'definition' in there && there.definition !== definition && exporter !== module;
      return isAnother ? [] : breaksAt(sides, exporter, name).map((each) => ({ ...each, dotted }));
    });
  });
}

function valueOf(index: CodeIndex, { path }: ModuleScope, name: string): Value | undefined {
  const module = index.project.layout.at(locationOf(path));
  return module && index.member(module, name);
}

/** How `module.name` of the base fails its users in the head. */
function breaksAt(sides: Sides, module: ModuleScope, name: string): InterfaceBreak[] {
  const { base, head } = sides;
  const { layout } = head.project;
  const was = bindingIn(base.project.layout, module, name)?.node;
  const before = valueOf(base, module, name);
  const location = layout.at(locationOf(module.path));
  const now = location?.module;
  const isKept =
    (location && layout.submodule(location, name)) ??
    (now &&
      (bindingIn(layout, now, name) ?? (!sourcesOf(layout, now, name).complete || mayHaveHidden(head, now, name))));
  if (isKept) return breaksBetween(sides, before, valueOf(head, module, name));
  const wasAnnounced = before && 'definition' in before && isDeprecated(base, before.definition);
  return was && !wasAnnounced ? [{ member: '', fault: 'is removed', was }] : [];
}
