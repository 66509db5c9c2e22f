import { createHash } from 'node:crypto';
import type { QueryRunner } from 'typeorm';
import type { Database } from '../platform/database/database.js';
import type { Progress } from './progress.js';

export const BACKUP_FORMAT = 'marbled.backup/1';

const ROWS_AT_ONCE = 500;

/** The first line of a backup. Then comes `["table",{row}]` for each row, and last the trailer. */
export interface BackupHeader {
  readonly format: string;
  readonly migrations: readonly string[];
  readonly rows: number;
}

export interface BackupTrailer {
  /** Of every line before it, each with its line feed. */
  readonly sha256: string;
}

/** Every table as it stood at one moment, as lines of JSON. Instances may keep running. */
export async function* backup(database: Database, progress: Progress): AsyncGenerator<string> {
  const migrations = await database.appliedMigrations();
  const runner = database.source.createQueryRunner();
  const digest = createHash('sha256');
  const hashed = (lines: string): string => (digest.update(lines), lines);
  try {
    await runner.startTransaction('REPEATABLE READ');
    const tables = await tablesIn(runner);
    let [done, rows] = [0, 0];
    for (const table of tables) rows += await countRows(runner, table);
    yield hashed(
      `${JSON.stringify({ format: BACKUP_FORMAT, migrations, rows } satisfies BackupHeader)}\n`,
    );

    for (const table of tables) {
      for await (const batch of rowsOf(runner, table)) {
        yield hashed(batch.map((row) => `["${table}",${row}]\n`).join(''));
        progress((done += batch.length), rows);
      }
    }
    yield `${JSON.stringify({ sha256: digest.digest('hex') } satisfies BackupTrailer)}\n`;
  } finally {
    if (runner.isTransactionActive) await runner.rollbackTransaction().catch(() => undefined);
    await runner.release();
  }
}

/** Rows stay text all the way, since JavaScript would round a 64-bit number. */
async function* rowsOf(runner: QueryRunner, table: string): AsyncGenerator<string[]> {
  await runner.query(
    `DECLARE rows NO SCROLL CURSOR FOR SELECT row_to_json(it)::text AS json FROM "${table}" AS it`,
  );
  for (;;) {
    const batch = (await runner.query(`FETCH ${ROWS_AT_ONCE} FROM rows`)) as { json: string }[];
    if (batch.length === 0) break;
    // A `json` column keeps the white space that it was given, and JSON allows breaks only there.
    yield batch.map(({ json }) => json.replace(/[\r\n]/g, ' '));
  }
  await runner.query('CLOSE rows');
}

/** Those of the service's tables that exist. A database may hold other programs' too. */
export async function tablesIn(runner: QueryRunner): Promise<string[]> {
  const ours = runner.dataSource.entityMetadatas.map(({ tableName }) => tableName);
  const rows = (await runner.query(
    'SELECT name FROM unnest($1::text[]) AS name WHERE to_regclass(name) IS NOT NULL',
    [ours],
  )) as { name: string }[];
  return rows.map(({ name }) => name);
}

export async function countRows(runner: QueryRunner, table: string): Promise<number> {
  const [row] = (await runner.query(`SELECT count(*) FROM "${table}"`)) as { count: string }[];
  return Number(row?.count);
}
