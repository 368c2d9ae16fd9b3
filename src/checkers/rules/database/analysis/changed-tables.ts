// The tables whose models or migrations a change alters, each with the histories that may migrate it.
import { posix } from 'node:path';
import { isTestPath } from '../../../../change/test-code.js';
import { historyFolders, historyIn } from '../../../../python/models/database/history/histories.js';
import type { History } from '../../../../python/models/database/history/migration.js';
import { schemaOf } from '../../../../python/models/database/history/replay.js';
import {
  heirsOf,
  looksLikeMigration,
  type Orm,
  ormsOf,
  tablesNamed,
  tablesOf,
} from '../../../../python/models/database/schema/declared.js';
import type { Table } from '../../../../python/models/database/schema/table.js';
import type { Program } from '../../../../python/program.js';
import type { CodeIndex } from '../../../../python/semantic/names/code-index.js';
import type { ModuleScope } from '../../../../python/semantic/scopes/scope.js';
import { weakMemoise } from '../../../../support/memoise.js';
import { type ChangedHistory, changedHistories } from './changed-histories.js';

const MAY_DECLARE = /^\s*class\s|\bTable\(/m;
/** How many of a history's tables are looked up to learn which models it is for. */
const SAMPLE = 4;

export interface ChangedTable {
  readonly name: string;
  readonly head?: Table;
  readonly base?: Table;
  readonly histories: readonly ChangedHistory[];
}

export const changedTables = weakMemoise((program: Program): ChangedTable[] => {
  const { index, base } = program;
  return base ? ormsOf(index).flatMap((orm) => changedIn(orm, program, base.index)) : [];
});

/** The files whose tables a change may alter, in the head and in the base. Undefined if one did not wholly parse. */
export function modelFiles(program: Program, base: CodeIndex): [ModuleScope[], ModuleScope[]] | undefined {
  const { index, change, changed } = program;
  const classes = changed.flatMap(({ head }) => (head?.kind === 'class' && !isTestPath(head.path) ? head : []));
  const paths = [...change.changedPaths, ...heirsOf(classes, index).map(({ path }) => path)];
  const modulesOn = (side: CodeIndex): ModuleScope[] =>
    paths.flatMap((path) => {
      const file = side.project.files.get(path);
      return (file && MAY_DECLARE.test(file.text) && !looksLikeMigration(file) && side.moduleAt(path)) || [];
    });
  const [headModules, baseModules] = [modulesOn(index), modulesOn(base)];
  return [...headModules, ...baseModules].every(({ complete }) => complete) ? [headModules, baseModules] : undefined;
}

function changedIn(orm: Orm, program: Program, base: CodeIndex): ChangedTable[] {
  const { index, change } = program;
  const files = historyFolders(orm, index).length > 0 && modelFiles(program, base);
  if (!files) return [];
  const [headModules, baseModules] = files;
  const [now, before] = [tablesOf(headModules, orm, index), tablesOf(baseModules, orm, base)];
  const onlyIn = (some: Table[], others: Table[]): string[] => {
    const known = new Set(others.map(signatureOf));
    return some.filter((table) => !known.has(signatureOf(table))).map(({ name }) => name);
  };
  const migrated = changedHistories(program)
    .flatMap(({ head, base: old }) => (head.orm === orm ? [...head.migrations, ...old.migrations] : []))
    .filter(({ module }) => change.changedPaths.has(module.path))
    .flatMap((migration) => migration.operations().flatMap((step) => ('table' in step && step.table) || []));
  return [...new Set([...onlyIn(now, before), ...onlyIn(before, now), ...migrated])].flatMap((name) => {
    const [heads, bases] = [tablesNamed(name, orm, index, headModules), tablesNamed(name, orm, base, baseModules)];
    return orm === 'django' ? pairByApp(name, heads, bases, index, base) : pairByName(name, heads, bases, index, base);
  });
}

function signatureOf({ name, owner, storedAs, isManaged, columns, constraints }: Table): string {
  const traits = [...columns.values()].map((column) => [column.name, column.traits]);
  return JSON.stringify([name, owner, storedAs, isManaged, traits, constraints.map(({ words }) => words)]);
}

function pairByApp(name: string, heads: Table[], bases: Table[], index: CodeIndex, before: CodeIndex): ChangedTable[] {
  const historyOf = (owner: string, side: CodeIndex): History =>
    historyIn(posix.join(owner, 'migrations'), 'django', side);
  return [...new Set([...heads, ...bases].map(({ owner }) => owner))].map((app) => {
    const head = heads.find(({ owner }) => owner === app);
    const base =
      bases.find(({ owner }) => owner === app) ??
      bases.find(
        ({ owner }) => posix.basename(owner) === posix.basename(app) && !heads.some((each) => each.owner === owner),
      );
    return {
      name,
      head,
      base,
      histories: [{ head: historyOf(app, index), base: historyOf(base?.owner ?? app, before) }],
    };
  });
}

function pairByName(name: string, heads: Table[], bases: Table[], index: CodeIndex, before: CodeIndex): ChangedTable[] {
  const [[head], [base]] = [heads, bases];
  if (!head || heads.length > 1 || bases.length > 1) return [];
  const all = historyFolders('sqlalchemy', index).map((folder) => historyIn(folder, 'sqlalchemy', index));
  const naming = all.filter((history) => schemaOf(history).tables.has(name) || schemaOf(history).gone.has(name));
  const histories = naming.length > 0 ? naming : all.filter((history) => migratesOthersLike(head, history, index));
  return [
    {
      name,
      head,
      base,
      histories: histories.map((each) => ({ head: each, base: historyIn(each.folder, 'sqlalchemy', before) })),
    },
  ];
}

/** A project that calls `create_all` may leave some tables to it, as a plugin's. Then only neighbours tell. */
function migratesOthersLike(table: Table, history: History, index: CodeIndex): boolean {
  const folderOf = ({ node }: Table): string => posix.dirname(index.scopeOf(node).path);
  const createsAll = index.modulesWith('create_all', { before: '\\.' }).some(({ path }) => !isTestPath(path));
  const created = [...schemaOf(history).tables].flatMap(([name, { creation }]) => (creation ? name : []));
  return created
    .slice(-SAMPLE)
    .some((name) =>
      tablesNamed(name, 'sqlalchemy', index).some(
        (other) => other.owner === table.owner && (!createsAll || folderOf(other) === folderOf(table)),
      ),
    );
}
