// The tables and columns that a change adds, alters or removes, by its models and then by its migrations.
import { addedMigrations, changedHistories, placeOf } from '../checkers/rules/database/analysis/changed-histories.js';
import { modelFiles } from '../checkers/rules/database/analysis/changed-tables.js';
import type { ContractChange } from '../domain/impact.js';
import type { Operation } from '../python/models/database/history/migration.js';
import { ormsOf, tablesOf } from '../python/models/database/schema/declared.js';
import { type Column, differingTraits, type Table } from '../python/models/database/schema/table.js';
import type { Program } from '../python/program.js';
import type { Side } from '../python/side.js';
import type { Node } from '../python/syntax/ast.js';
import { distinct } from '../support/distinct.js';

/** `key` is the table and the column as migrations call them. */
type Found = Pick<ContractChange, 'status' | 'name' | 'detail'> & { key: string; node: Node };

const FLAGS: Partial<Record<string, readonly [on: string, off: string]>> = {
  nullable: ['may now be null', 'may no longer be null'],
  unique: ['is now unique', 'is no longer unique'],
  index: ['gains an index', 'loses its index'],
};

export function schemaChanges(program: Program, base: Side): ContractChange[] {
  const { index } = program;
  const orms = distinct([...ormsOf(index), ...ormsOf(base.index)]);
  const [now = [], before = []] = (orms.length > 0 && modelFiles(program, base.index)) || [];
  const declared = orms.flatMap((orm) => tableChanges(tablesOf(before, orm, base.index), tablesOf(now, orm, index)));
  const migrated = changedHistories(program)
    .flatMap(addedMigrations)
    .flatMap((migration) => migration.operations().flatMap(stepChange));
  const whole = new Set([...declared, ...migrated].flatMap(({ key, status }) => (status === 'changed' ? [] : key)));
  const known = new Set(declared.map(({ key }) => key));
  const others = migrated.filter(
    ({ key }) => !known.has(key) && !(key.includes('.') && whole.has(key.replace(/\..*/, ''))),
  );
  return [...declared, ...distinct(others, ({ name, detail }) => `${name} ${detail}`)].map(
    ({ status, name, detail, node }) => {
      const { path, line } = placeOf(node, index);
      return { kind: 'schema', status, name, detail, path, line };
    },
  );
}

function tableChanges(before: readonly Table[], after: readonly Table[]): Found[] {
  const left = new Set(before.filter(({ isManaged }) => isManaged));
  const changed = after
    .filter(({ isManaged }) => isManaged)
    .flatMap((table): Found[] => {
      const namesakes = [...left].filter(({ name }) => name === table.name);
      const old = namesakes.find(({ owner }) => owner === table.owner) ?? namesakes[0];
      if (!old) return [{ status: 'new', key: table.name, name: table.label, detail: 'table', node: table.node }];
      left.delete(old);
      return distinct([...table.columns.keys(), ...old.columns.keys()]).flatMap((name) => {
        const change = columnChange(old.columns.get(name), table.columns.get(name));
        return change ? { ...change, key: `${table.name}.${name}`, name: `${table.label}.${name}` } : [];
      });
    });
  const removed = [...left].map(({ name, label, node }): Found => ({
    status: 'removed',
    key: name,
    name: label,
    detail: 'table',
    node,
  }));
  return [...changed, ...removed];
}

function columnChange(old?: Column, now?: Column): Pick<Found, 'status' | 'detail' | 'node'> | undefined {
  if (!now) return old && { status: 'removed', node: old.node };
  if (!old) return { status: 'new', detail: now.typeName, node: now.node };
  const details = differingTraits(old.traits, now.traits).map(
    (trait) =>
      FLAGS[trait]?.[now.traits[trait] ? 0 : 1] ??
      `${trait} ${old.traits[trait] || 'none'} to ${now.traits[trait] || 'none'}`,
  );
  return details.length > 0 ? { status: 'changed', detail: details.join(', '), node: now.node } : undefined;
}

/** A step is in the head, so even one that drops something is a change there. */
function stepChange(step: Operation): Found[] {
  const table = 'table' in step ? step.table : undefined;
  const name = [table, 'name' in step && step.name].filter(Boolean).join('.');
  const found = (status: Found['status'], detail: string, shown = name): Found[] => [
    { status, key: shown, name: shown, detail, node: step.node },
  ];
  switch (step.kind) {
    case 'create-table':
    case 'add-column':
      return found('new', 'by a migration');
    case 'drop-table':
    case 'drop-column':
      return found('changed', 'dropped by a migration');
    case 'rename-table':
    case 'rename-column':
      return found('changed', `renamed to ${step.to}`);
    case 'alter-column':
      return found('changed', 'altered by a migration');
    case 'constraint':
      return table ? found('changed', 'a migration changes a constraint or an index') : [];
    case 'code':
      return step.changesSchema
        ? found('changed', 'a migration changes the schema by code of its own', 'database')
        : [];
  }
}
