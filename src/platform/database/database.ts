import { hash } from 'node:crypto';
import type { Pool } from 'pg';
import {
  AbstractLogger,
  DataSource,
  type DataSourceOptions,
  type MigrationInterface,
  QueryFailedError,
} from 'typeorm';
import type { PostgresDriver } from 'typeorm/driver/postgres/PostgresDriver.js';
import { nth } from '../../lib/lists.js';
import type { Config } from '../config.js';
import { withAdvice } from './advice.js';
import type { Template } from './embedded-folder.js';
import type { Embedded } from './embedded.js';
import { readOnlyError } from './failures.js';
import {
  adoptFirstRecord,
  appliedMigrations,
  MIGRATION_RECORD,
  migrationsOf,
} from './migration-record.js';
import { ServerPool } from './server-pool.js';

export interface Schema {
  readonly entities: (new () => object)[];
  readonly migrations: (new () => MigrationInterface)[];
}

interface Facts {
  readonly schema: string | null;
  readonly encoding: string;
  readonly isReadOnly: boolean;
}

const FACTS = `
  SELECT current_schema() AS schema, current_setting('server_encoding') AS encoding,
    current_setting('transaction_read_only')::boolean AS "isReadOnly"`;

/** Any number that no other program on the same database takes as an advisory lock. */
const MIGRATION_LOCK = 0x6d61726c;
/** `SQL_ASCII` keeps whatever bytes it is given. */
const FULL_ENCODINGS = ['UTF8', 'SQL_ASCII'];

/** TypeORM would print a failed migration on standard output, besides throwing it. */
class NoLogger extends AbstractLogger {
  protected writeLog(): void {
    // Whoever catches the error reports it.
  }
}

/**
 * An open database: Postgres if there is a URL for one, and else the embedded one. Until
 * `limitWaits`, a statement may take as long as a migration, a backup or a rebuild needs.
 */
export class Database {
  private constructor(
    readonly source: DataSource,
    private readonly embedded: Embedded | null,
    private readonly server: ServerPool | null,
    private readonly facts: Facts,
  ) {}

  /** `template` is for an embedded database that does not exist yet. */
  static async open(
    config: Config,
    schema: Schema,
    template: Template = 'blank',
  ): Promise<Database> {
    const { databaseUrl, poolSize, dataDir } = config;
    const server = databaseUrl ? new ServerPool(databaseUrl, poolSize) : null;
    const embedded = server
      ? null
      : await (await import('./embedded.js')).openEmbedded(dataDir, template);
    const options: DataSourceOptions = {
      type: 'postgres',
      ...schema,
      installExtensions: false,
      migrationsTableName: MIGRATION_RECORD,
      migrationsTransactionMode: 'each',
      logger: new NoLogger(),
      // The pool drops a broken connection by itself, and callers get their own errors.
      poolErrorHandler: () => undefined,
      extra: (server ?? embedded)?.config,
    };
    const source = new DataSource(options);
    try {
      await source.initialize();
      const facts = nth(await source.query<Facts[]>(FACTS), 0);
      server?.watch((source.driver as PostgresDriver).master as Pool);
      return new Database(source, embedded, server, facts);
    } catch (error) {
      if (source.isInitialized) await source.destroy();
      await embedded?.close();
      throw error instanceof QueryFailedError
        ? new Error(withAdvice(error), { cause: error })
        : error;
    }
  }

  get isEmbedded(): boolean {
    return this.embedded !== null;
  }

  /** Tells this install's locks and news from those of one in another schema. */
  get installId(): number {
    return hash('sha256', this.facts.schema ?? '', 'buffer').readUInt32BE() >>> 1;
  }

  /** Why some text cannot be stored, if that is so. */
  get encodingProblem(): string | null {
    const { encoding } = this.facts;
    if (FULL_ENCODINGS.includes(encoding)) return null;
    return `The database’s encoding is ${encoding}, which cannot hold every name. Make one with CREATE DATABASE marbled ENCODING 'UTF8' TEMPLATE template0.`;
  }

  /** From now on, a statement fails and its connection is dropped if the server is this long silent. */
  limitWaits(milliseconds: number): void {
    this.server?.limitWaits(milliseconds);
  }

  /** Brings the schema up to date. Several instances may do so at once. */
  async migrate(): Promise<void> {
    await this.requireFit();
    await this.exclusively(async () => {
      await this.source.transaction(adoptFirstRecord);
      const known = migrationsOf(this.source);
      const newer = (await this.appliedMigrations()).find((name) => !known.includes(name));
      if (newer) throw new Error(`The database is from a later release: it has had ${newer}.`);
      await this.source.runMigrations();
    }).catch((cause: unknown) => {
      throw new Error(withAdvice(cause), { cause });
    });
  }

  /** Refuses a database that Marbled cannot keep its games in, and says what to do. */
  async requireFit(): Promise<void> {
    if (this.facts.isReadOnly) throw readOnlyError();
    if (this.facts.schema === null) {
      const problem = 'No schema on the search path exists, or the role lacks USAGE on it.';
      throw new Error(`${problem} Create it with CREATE SCHEMA, owned by the role.`);
    }
    // An install that an earlier release began in such a database must still open.
    if (this.encodingProblem && (await this.appliedMigrations()).length === 0)
      throw new Error(this.encodingProblem);
  }

  appliedMigrations(): Promise<string[]> {
    return appliedMigrations(this.source.manager);
  }

  /** Runs a change of schema while no other instance does. */
  async exclusively(change: () => Promise<void>): Promise<void> {
    if (this.embedded) return change();
    // A lock that lasts for a transaction holds through a transaction pooler too.
    await this.source.transaction(async (lock) => {
      await lock.query('SELECT pg_advisory_xact_lock($1, $2)', [MIGRATION_LOCK, this.installId]);
      await change();
    });
  }

  async close(): Promise<void> {
    if (this.source.isInitialized) await this.source.destroy();
    this.server?.stop();
    await this.embedded?.close();
  }
}
