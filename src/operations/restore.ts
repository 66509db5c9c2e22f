import { createHash } from 'node:crypto';
import { MigrationExecutor, QueryFailedError, type QueryRunner } from 'typeorm';
import { isJsonObject } from '../platform/json.js';
import { withAdvice } from '../platform/database/advice.js';
import type { Database } from '../platform/database/database.js';
import { adoptFirstRecord, migrationsOf } from '../platform/database/migration-record.js';
import { BACKUP_FORMAT, type BackupHeader, countRows, tablesIn } from './backup.js';
import type { Progress } from './progress.js';

const BYTES_AT_ONCE = 1_000_000;
const ROW = /^\["(\w+)",(\{.*\})\]$/s;

/** Loads a backup into a database with no players or games: all of it, or nothing. */
export async function restore(
  database: Database,
  lines: AsyncIterable<string>,
  progress: Progress,
): Promise<void> {
  await database.requireFit();
  const runner = database.source.createQueryRunner();
  try {
    await runner.startTransaction();
    await adoptFirstRecord(runner.manager);
    await load(runner, lines, progress);
    await runner.commitTransaction();
  } catch (error) {
    await runner.rollbackTransaction().catch(() => undefined);
    throw error instanceof QueryFailedError
      ? new Error(withAdvice(error), { cause: error })
      : error;
  } finally {
    await runner.release();
  }
  await database.migrate();
  await database.source.query('ANALYZE');
}

async function load(
  runner: QueryRunner,
  lines: AsyncIterable<string>,
  progress: Progress,
): Promise<void> {
  const digest = createHash('sha256');
  let loader: Loader | undefined;
  let isWhole = false;
  let number = 0;
  for await (const line of lines) {
    number++;
    if (line.trim() === '') continue;
    const [, table, row] = ROW.exec(line) ?? [];
    if (isWhole) throw new Error(`Line ${number} comes after the end of the backup.`);
    else if (!loader) loader = await prepare(runner, headerOf(line), progress);
    else if (table && row) await loader.add(table, row, number);
    else if (objectIn(line)?.sha256 === digest.copy().digest('hex')) isWhole = true;
    else throw new Error(`The backup is damaged, at or before line ${number}.`);
    digest.update(`${line}\n`);
  }
  if (!loader) throw new Error('The backup is empty.');
  if (!isWhole) throw new Error(`The backup is cut short after line ${number}.`);
  await loader.flush();
}

function headerOf(line: string): BackupHeader {
  const { format, migrations, rows } = objectIn(line) ?? {};
  if (format !== BACKUP_FORMAT || !Array.isArray(migrations) || typeof rows !== 'number') {
    throw new Error(
      `This is not a backup: its first line must name the format ${BACKUP_FORMAT}. A gzipped one needs a name that ends in .gz.`,
    );
  }
  return { format, migrations: migrations.map(String), rows };
}

function objectIn(line: string): Readonly<Record<string, unknown>> | null {
  try {
    const value: unknown = JSON.parse(line);
    return isJsonObject(value) ? value : null;
  } catch {
    return null;
  }
}

/** Gives the database the schema that the backup was made with. Later migrations come after. */
async function prepare(
  runner: QueryRunner,
  header: BackupHeader,
  progress: Progress,
): Promise<Loader> {
  const migrator = new MigrationExecutor(runner.dataSource, runner);
  const known = migrationsOf(runner.dataSource);
  if (header.migrations.length === 0 || header.migrations.some((name) => !known.includes(name))) {
    throw new Error('The backup is from a later release. Restore it with that one.');
  }
  for (const migration of await migrator.getPendingMigrations()) {
    if (header.migrations.includes(migration.name)) await migrator.executeMigration(migration);
  }
  if ((await migrator.getExecutedMigrations()).length > header.migrations.length) {
    throw new Error(
      'The backup is from an earlier release. Restore it into a new database or folder.',
    );
  }
  if ((await countRows(runner, 'players')) + (await countRows(runner, 'games')) > 0) {
    throw new Error('The database already has players or games. Restore into an empty one.');
  }
  const tables = await tablesIn(runner);
  await runner.query(`TRUNCATE ${tables.map((table) => `"${table}"`).join(', ')}`);
  return new Loader(runner, tables, (done) => progress(done, header.rows));
}

class Loader {
  private table = '';
  private rows: string[] = [];
  private bytes = 0;
  private done = 0;

  constructor(
    private readonly runner: QueryRunner,
    private readonly tables: readonly string[],
    private readonly progress: (done: number) => void,
  ) {}

  async add(table: string, row: string, line: number): Promise<void> {
    if (!this.tables.includes(table))
      throw new Error(`The backup is damaged: line ${line} names no table.`);
    if (table !== this.table || this.bytes > BYTES_AT_ONCE) await this.flush();
    this.table = table;
    this.rows.push(row);
    this.bytes += row.length;
  }

  async flush(): Promise<void> {
    if (this.rows.length === 0) return;
    const insert = `INSERT INTO "${this.table}" SELECT * FROM json_populate_recordset(NULL::"${this.table}", $1)`;
    await this.runner.query(insert, [`[${this.rows.join()}]`]).catch((cause: unknown) => {
      throw new Error(
        `The rows of ${this.table} could not be loaded: ${(cause as Error).message}`,
        { cause },
      );
    });
    this.progress((this.done += this.rows.length));
    [this.rows, this.bytes] = [[], 0];
  }
}
