import { distance } from 'fastest-levenshtein';
import { withoutProse } from '../../../change/comments.js';
import { headLineOf } from '../../../change/line-map.js';
import { isTestPath } from '../../../change/test-code.js';
import type { Step } from '../../../domain/observation.js';
import {
  DATACLASS,
  familyOf,
  isRewritten,
  opaqueBases,
  ownBindings,
} from '../../../python/semantic/definitions/classes.js';
import { gainsComputedNames } from '../../../python/semantic/dynamic/patches.js';
import type { CodeIndex } from '../../../python/semantic/names/code-index.js';
import { classAround, isDecorated } from '../../../python/semantic/scopes/methods.js';
import type { ClassScope } from '../../../python/semantic/scopes/scope.js';
import type { Attribute } from '../../../python/syntax/ast.js';
import { isItem, type Suspect, typeIn, type Verdict } from './suspect.js';

/** Bases that give a subclass no names beyond those that ty can see. */
const PLAIN_BASES =
  /^(builtins\.\w+|enum\.\w+|typing\.NamedTuple|collections\.(abc\.\w+|OrderedDict|defaultdict|deque)|threading\.Thread|unittest\.\w*TestCase|pydantic\.BaseModel)(\[\])?$/;
/** Code that may give an object any name. `setattr(self.part, …)` gives it to another object. */
const MAKES_NAMES =
  /\b(setattr|vars)\b(?!\(\s*self\.(?!__))|\b(__setattr__|__dict__|__getattr__|__getattribute__|locals|exec)\b|\bextra *=|\.__class__ *=[^=]/;

/** An attribute that one of the project's classes lacks, and that no subclass, mixin or other code can give it. */
export function missingMember(suspect: Suspect, node: Attribute, definition: ClassScope): Verdict {
  const { index, diagnostic } = suspect;
  const { attr } = node;
  const order = index.mro(definition);
  if (/^_\w+__\w/.test(attr) || order.some((each) => mayHave(index, each, attr))) return undefined;
  const made = index.resolve(node.value);
  const isExact = made?.kind === 'instance' && made.origin !== undefined && !typeIn(diagnostic).startsWith('Self@');
  const family = isExact ? order : familyOf(index, definition);
  if (family.some((each) => mayHave(index, each, attr)) || gainsComputedNames(index, family)) return undefined;

  const cause = removalOf(suspect, definition, attr);
  const meant = order
    .flatMap(({ bindings, attributes }) => [...bindings.keys(), ...attributes.keys()])
    .find((name) => isMisspelling(attr, name));
  const isOnSelf = classAround(index.scopeOf(node)) === definition && typeIn(diagnostic).startsWith('Self@');
  const isDoubtful = isTestPath(diagnostic.path) || isItem(node.value);
  if (!cause && !meant && (isDoubtful || !standsAlone(index, definition, isOnSelf))) return undefined;
  if (!cause && isOnSelf && isSetOnOtherSelf(index, definition, attr)) return undefined;
  const lookUps = index.externalBases(definition).map((owner) => ({ owner, name: attr, isModule: false }));
  const hint = meant ? ` Did you mean \`${meant}\`?` : '';
  return {
    ...{ kind: 'ty/missing-attribute', node, subject: attr, cause },
    message: `\`${definition.name}\` ${cause ? 'no longer has' : 'has no attribute'} \`${attr}\`, so this raises \`AttributeError\`.${hint}`,
    library: lookUps.length > 0 ? { lookUps } : undefined,
  };
}

function mayHave(index: CodeIndex, definition: ClassScope, name: string): boolean {
  const text = withoutProse(index.textOf(definition.node));
  const isSlot = ownBindings(definition, '__slots__').length > 0 && new RegExp(`["' ]${name}["' ]`).test(text);
  return (
    ownBindings(definition, name).length > 0 ||
    isSlot ||
    MAKES_NAMES.test(text) ||
    !index.moduleOf(definition.node).complete ||
    isRewritten(index, definition, DATACLASS) ||
    opaqueBases(index, definition).some((base) => !index.is(base, PLAIN_BASES))
  );
}

/** One slip of a finger, or two in a long name. Swapping two letters is one slip. */
function isMisspelling(written: string, name: string): boolean {
  const isSwap = [...written].sort().join() === [...name].sort().join();
  return name.length > 3 && distance(written, name) <= (isSwap || name.length > 9 ? 2 : 1);
}

/** A mixin or an abstract class may count on a subclass in another repository to supply what it reads. */
function standsAlone(index: CodeIndex, definition: ClassScope, isOnSelf: boolean): boolean {
  const order = index.mro(definition);
  const { functions } = index.moduleOf(definition.node);
  const isAbstract =
    /Mixin|Abstract/.test(definition.name) ||
    definition.node.bases.some((base) => /\b(ABC|Protocol)\b/.test(index.textOf(base))) ||
    withoutProse(index.textOf(definition.node)).includes('NotImplementedError') ||
    functions.some((each) => each.parent === definition && isDecorated(each, /^abstract/));
  const setsItselfUp = order.some(({ bindings, node }) => bindings.has('__init__') || node.decorators.length > 0);
  return !isAbstract && (!isOnSelf || setsItselfUp || index.callsNamed(definition.node.name).length > 0);
}

/** A function outside the class that is given the object as `self` may set it, as may a nested one. */
function isSetOnOtherSelf(index: CodeIndex, definition: ClassScope, name: string): boolean {
  return index
    .moduleOf(definition.node)
    .functions.some(
      (each) => !classAround(each) && new RegExp(`\\bself\\.${name} *=[^=]`).test(index.textOf(each.node)),
    );
}

/** Where the change took the attribute away from the class or from one of its bases. */
function removalOf({ base, change }: Suspect, definition: ClassScope, name: string): Step | undefined {
  const path = change.files.find(({ head }) => head.path === definition.path)?.base?.path ?? definition.path;
  const earlier = base?.index.moduleAt(path)?.classes.find((each) => each.name === definition.name);
  const [removed] = base && earlier ? base.index.mro(earlier).flatMap((each) => ownBindings(each, name)) : [];
  if (!base || !removed) return undefined;
  const file = change.files.find((each) => each.base === base.index.moduleOf(removed.node).file);
  const note = `\`${name}\` is removed`;
  return file
    ? { path: file.head.path, line: headLineOf(file, removed.node.line), note, removed: true }
    : { path: definition.path, line: definition.node.nameLine, note };
}
