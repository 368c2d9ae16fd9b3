import { hunkTouching } from '../../../change/line-map.js';
import type { Change } from '../../../domain/change.js';
import { groupBy } from '../../../support/group-by.js';
import { weakMemoise } from '../../../support/memoise.js';
import { parseFile } from '../modules/parse-file.js';
import { isOverload } from '../scopes/methods.js';
import type { ClassScope, FunctionScope } from '../scopes/scope.js';

type Definition = FunctionScope | ClassScope;

/** One function or class on both sides of a change. `base` is absent when it is added, and `head` when it is removed. */
export interface ChangedDefinition {
  readonly base?: Definition;
  readonly head?: Definition;
}

/** The definitions that have a changed line, paired by their qualified names. Without a base, all are added. */
export const changedDefinitions = weakMemoise(({ files, deleted }: Change): readonly ChangedDefinition[] => {
  const edited = files.flatMap((file) => {
    const before = groupBy(definitionsIn(file.base), keyOf);
    // A name that is defined twice, as by a property and its setter, is paired in order.
    const pairs = definitionsIn(file.head).map((head) => ({ head, base: before.get(keyOf(head))?.shift() }));
    const removed = [...before.values()].flat().map((base) => ({ base, head: undefined }));
    return [...pairs, ...removed].filter(
      ({ head, base }) =>
        !head || !base || hunkTouching(file, 'head', linesOf(head)) || hunkTouching(file, 'base', linesOf(base)),
    );
  });
  return [...edited, ...deleted.flatMap(definitionsIn).map((base) => ({ base }))];
});

/** A function's overloads are paired apart from it, since they come before it. */
function keyOf(definition: Definition): string {
  return definition.name + (isOverload(definition) ? ' overload' : '');
}

/** With its decorators. */
function linesOf({ node }: Definition): { line: number; endLine: number } {
  const [first] = 'decorators' in node ? node.decorators : [];
  return { line: (first ?? node).line, endLine: node.endLine };
}

function definitionsIn(file: Change['deleted'][number] | undefined): Definition[] {
  const { classes = [], functions = [] } = file ? parseFile(file).module : {};
  return [...classes, ...functions].filter(({ node }) => node.kind !== 'Lambda');
}
