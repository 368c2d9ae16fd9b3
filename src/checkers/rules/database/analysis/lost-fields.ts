// The names that a change takes from its models, and the files that may still use them.
import { headLineOf } from '../../../../change/line-map.js';
import type { Step } from '../../../../domain/observation.js';
import { isModel } from '../../../../python/models/database/django-models.js';
import { relationsOf, reverseName, targetOf } from '../../../../python/models/database/field-names/django-relations.js';
import { membersOf } from '../../../../python/models/database/schema/class-body.js';
import { heirsOf, looksLikeMigration } from '../../../../python/models/database/schema/declared.js';
import { relationKind } from '../../../../python/models/database/schema/django-field.js';
import { isMapped } from '../../../../python/models/database/sqlalchemy-models.js';
import type { Program } from '../../../../python/program.js';
import type { CodeIndex } from '../../../../python/semantic/names/code-index.js';
import type { ClassScope, ModuleScope } from '../../../../python/semantic/scopes/scope.js';
import type { Node } from '../../../../python/syntax/ast.js';

export interface LostField {
  readonly name: string;
  /** The names of the classes that had it. Empty where that is not evident. */
  readonly models: readonly string[];
  /** False when the class also gained a base, which may now supply it. */
  readonly isGone: boolean;
  /** Where the head has the gap, unless the file is deleted. */
  readonly step?: Step;
}

/** The names that a class gives to itself, and to the models that it points at. */
function namesOf(definition: ClassScope, index: CodeIndex): { name: string; node: Node; model?: ClassScope }[] {
  const own = [...membersOf(index.mro(definition))].flatMap(([name, binding]) =>
    binding.kind === 'assignment' && (binding.value?.kind === 'Call' || binding.annotation)
      ? { name, node: binding.node, model: definition }
      : [],
  );
  const relations = isModel(definition, index)
    ? relationsOf(definition, index).filter((field) => relationKind(field, index))
    : [];
  const reverse = relations.flatMap((node) =>
    (['query', 'attribute'] as const).map((namespace) => ({
      name: reverseName(node, definition, namespace, index) ?? '',
      node,
      model: targetOf(node, definition, index),
    })),
  );
  return [...own, ...reverse].filter(({ name }) => /^[A-Za-z]\w*$/.test(name));
}

export function lostFields({ changed, change, index }: Program, base: CodeIndex): LostField[] {
  return changed.flatMap(({ base: before, head: now }) => {
    if (before?.kind !== 'class') return [];
    const isDeclaring =
      isModel(before, base) || isMapped(before, base) || /\b(Column|mapped_column)\(/.test(base.textOf(before.node));
    if (!isDeclaring || looksLikeMigration(base.moduleOf(before.node).file)) return [];
    const kept = new Set(
      now?.kind === 'class' ? namesOf(now, index).map(({ name, model }) => `${model?.name}.${name}`) : [],
    );
    const lost = namesOf(before, base).filter(
      ({ name, model }) => !kept.has(`${model?.name}.${name}`) && (now || model !== before),
    );
    const isGone = now?.kind !== 'class' || index.externalBases(now).join() === base.externalBases(before).join();
    const heirs = lost.length > 0 && now?.kind === 'class' ? heirsOf([now], index) : [];
    return lost.map(({ name, node, model }) => {
      const file = change.files.find((each) => each.base?.path === base.scopeOf(node).path);
      const step = file && {
        path: file.head.path,
        line: Math.min(headLineOf(file, node.line), file.head.lines.length),
        note: `\`${name}\` was declared here`,
        removed: true,
      };
      return {
        name,
        models: model ? [model, ...(model === before ? heirs : [])].map((each) => each.name) : [],
        isGone,
        step,
      };
    });
  });
}

/** A file that uses a field names its model somehow, or reaches it through a relation. */
export function modulesUsing({ name, models }: LostField, index: CodeIndex): ModuleScope[] {
  const word = new RegExp(String.raw`(\b|__)${name}(_id)?(\b|__)`);
  const way = new RegExp(
    [`__${name}`, String.raw`\.\w+\(\s*["'-]*${name}(_id)?(__\w+)?["'=]`, ...models].join('|'),
    'i',
  );
  return [...index.project.files.values()]
    .filter((file) => word.test(file.text) && way.test(file.text) && !looksLikeMigration(file))
    .flatMap(({ path }) => index.moduleAt(path) ?? []);
}
