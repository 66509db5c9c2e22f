import type { DataSource, EntityManager } from 'typeorm';

/** Where the applied migrations are listed. */
export const MIGRATION_RECORD = 'marbled_migrations';
/** Where release 1.0 listed them, under a name that many other programs use too. */
const FIRST_RECORD = 'migrations';
/** Release 1.0 refuses a database whose list has a name that it does not know. */
const SIGNPOST = `a move of this list to ${MIGRATION_RECORD}`;

/** Whether the schema has such a table, of TypeORM's shape, that this role may read. */
const HAS_RECORD = `
  SELECT count(*) = 2 AS found FROM information_schema.columns
  WHERE table_schema = current_schema() AND table_name = $1 AND column_name IN ('name', 'timestamp')`;

/** The names of the migrations that this release has. */
export function migrationsOf(source: DataSource): string[] {
  return source.migrations.map((it) => it.name ?? it.constructor.name);
}

/** The names of those that the database has had, oldest first. It writes nothing. */
export async function appliedMigrations(manager: EntityManager): Promise<string[]> {
  const listed = await namesIn(manager, MIGRATION_RECORD);
  if (listed.length > 0) return listed;
  const known = migrationsOf(manager.dataSource);
  return (await namesIn(manager, FIRST_RECORD)).filter((name) => known.includes(name));
}

/** A migration names in `drops` the tables that it drops or renames, which an older backup still holds. */
export async function tablesYetToBeDropped(manager: EntityManager): Promise<string[]> {
  const applied = await appliedMigrations(manager);
  return manager.dataSource.migrations
    .filter((it) => !applied.includes(it.name ?? it.constructor.name))
    .flatMap((it) => (it as { drops?: string[] }).drops ?? []);
}

/** Takes over the list that release 1.0 kept, if there is one. Call it in a transaction. */
export async function adoptFirstRecord(manager: EntityManager): Promise<void> {
  if ((await namesIn(manager, MIGRATION_RECORD)).length > 0) return;
  const ours = await appliedMigrations(manager);
  if (ours.length === 0) return;
  await manager.query(`
    CREATE TABLE IF NOT EXISTS ${MIGRATION_RECORD} (
      id serial PRIMARY KEY, timestamp bigint NOT NULL, name varchar NOT NULL
    )`);
  await manager.query(
    `INSERT INTO ${MIGRATION_RECORD} (timestamp, name)
     SELECT timestamp, name FROM ${FIRST_RECORD} WHERE name = ANY ($1) ORDER BY timestamp`,
    [ours],
  );
  const isShared = (await namesIn(manager, FIRST_RECORD)).length > ours.length;
  if (isShared) return;
  await manager.query(`INSERT INTO ${FIRST_RECORD} (timestamp, name) VALUES (0, $1)`, [SIGNPOST]);
}

async function namesIn(manager: EntityManager, table: string): Promise<string[]> {
  const [record] = await manager.query<{ found: boolean }[]>(HAS_RECORD, [table]);
  if (!record?.found) return [];
  const text = `SELECT name FROM ${table} ORDER BY timestamp`;
  return (await manager.query<{ name: string }[]>(text)).map(({ name }) => name);
}
