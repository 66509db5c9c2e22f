import { createHash } from 'node:crypto';
import type { QueryRunner } from 'typeorm';
import type { Database } from '../platform/database/database.js';
import { tablesYetToBeDropped } from '../platform/database/migration-record.js';
import type { Progress } from './progress.js';

export const BACKUP_FORMAT = 'marbled.backup/1';

const ROWS_AT_ONCE = 500;
/** A larger row is read by itself, so that no batch is large. */
const LARGEST_IN_A_BATCH = 32 * 1024;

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
        if (batch.length === 0) continue;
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
  const rows = `SELECT tableoid, ctid, row_to_json(it)::text AS json FROM "${table}" AS it`;
  await runner.query(`
    DECLARE rows NO SCROLL CURSOR FOR
    SELECT tableoid, ctid, CASE WHEN octet_length(json) <= ${LARGEST_IN_A_BATCH} THEN json END AS json
    FROM (${rows} OFFSET 0) AS rows`);
  for (;;) {
    const batch = (await runner.query(`FETCH ${ROWS_AT_ONCE} FROM rows`)) as PlacedRow[];
    if (batch.length === 0) break;
    yield textsOf(batch);
    for (const { tableoid, ctid } of batch.filter(({ json }) => json === null)) {
      yield textsOf(
        (await runner.query(`${rows} WHERE tableoid = $1 AND ctid = $2`, [
          tableoid,
          ctid,
        ])) as PlacedRow[],
      );
    }
  }
  await runner.query('CLOSE rows');
}

/** A row and where it lies, which cannot change within the backup's transaction. */
interface PlacedRow {
  readonly tableoid: number;
  readonly ctid: string;
  readonly json: string | null;
}

/** A `json` column keeps the white space that it was given, and JSON allows breaks only there. */
function textsOf(rows: readonly PlacedRow[]): string[] {
  return rows.flatMap(({ json }) => json?.replace(/[\r\n]/g, ' ') ?? []);
}

/** Those of the service's tables that exist. A database may hold other programs' too. */
export async function tablesIn(runner: QueryRunner): Promise<string[]> {
  const ours = [
    ...runner.dataSource.entityMetadatas.map(({ tableName }) => tableName),
    ...(await tablesYetToBeDropped(runner.manager)),
  ];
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
