/**
 * Works out what an application owns from the names of columns, so that no feature has to say. A
 * table with `application_id` or `tenant` is the application's own. Any other is part of the table
 * that its first such column names, as `game_id` names `games`.
 */
import type { EntityManager, EntityMetadata } from 'typeorm';

const ROWS_AT_ONCE = 5000;
const NAMING_APPLICATIONS = ['application_id', 'tenant'];

export interface OwnedTable {
  readonly table: string;
  /** The column that holds the id of a row's owner. */
  readonly column: string;
  /** The tables that its own rows own in turn. */
  readonly parts: readonly OwnedTable[];
}

export function tablesOwnedBy(owner: string, all: readonly EntityMetadata[]): OwnedTable[] {
  return all.flatMap((entity) => {
    const column = ownerColumnOf(entity, all);
    if (!column || tableNamedBy(column) !== owner) return [];
    return { table: entity.tableName, column, parts: tablesOwnedBy(entity.tableName, all) };
  });
}

/** Deletes the rows that these owners have in a table, and all that those rows own. */
export async function deleteOwned(
  manager: EntityManager,
  { table, column, parts }: OwnedTable,
  ownerIds: readonly string[],
): Promise<void> {
  const owned = `FROM ${table} WHERE ${column} = ANY ($1)`;
  if (parts.length > 0) {
    // The lock keeps a commit from adding to a row whose parts have just been deleted.
    const rows = await manager.query<{ id: string }[]>(`SELECT id ${owned} FOR UPDATE`, [ownerIds]);
    const ids = rows.map(({ id }) => id);
    for (const part of parts) await deleteOwned(manager, part, ids);
  }
  const some = `DELETE ${owned} AND ctid = ANY (ARRAY(SELECT ctid ${owned} LIMIT ${ROWS_AT_ONCE}))`;
  for (let count = ROWS_AT_ONCE; count >= ROWS_AT_ONCE;)
    [, count] = await manager.query<[unknown, number]>(some, [ownerIds]);
}

/** A primary key's columns come first, since they have an index. */
function ownerColumnOf(entity: EntityMetadata, all: readonly EntityMetadata[]): string | undefined {
  const columns = [...entity.primaryColumns, ...entity.columns].map((it) => it.databaseName);
  const namesTable = (column: string): boolean =>
    all.some((it) => it !== entity && it.tableName === tableNamedBy(column));
  return columns.find((it) => NAMING_APPLICATIONS.includes(it)) ?? columns.find(namesTable);
}

function tableNamedBy(column: string): string | null {
  if (NAMING_APPLICATIONS.includes(column)) return 'applications';
  if (column === 'host_id') return 'players';
  return column.endsWith('_id') ? column.replace(/_id$/, 's') : null;
}
