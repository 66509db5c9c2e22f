import type { PoolConfig } from 'pg';
import { DataSource, type DataSourceOptions, type MigrationInterface } from 'typeorm';
import type { Config } from '../config.js';
import { EmbeddedSocket } from './embedded-socket.js';
import { type Embedded, openEmbedded } from './embedded.js';

export interface Schema {
  readonly entities: (new () => object)[];
  readonly migrations: (new () => MigrationInterface)[];
}

/** Any number that no other program on the same database takes as an advisory lock. */
const MIGRATION_LOCK = 0x6d61726c;

/** An open database: Postgres if there is a URL for one, and else the embedded one. */
export class Database {
  private constructor(
    readonly source: DataSource,
    private readonly embedded: Embedded | null,
  ) {}

  static async open(config: Config, schema: Schema): Promise<Database> {
    const embedded = config.databaseUrl ? null : await openEmbedded(config.dataDir);
    const options: DataSourceOptions = {
      type: 'postgres',
      ...schema,
      installExtensions: false,
      migrationsTransactionMode: 'each',
      // The pool drops a broken connection by itself, and callers get their own errors.
      poolErrorHandler: () => undefined,
      extra: embedded ? embeddedPool(embedded) : serverPool(config),
    };
    try {
      return new Database(await new DataSource(options).initialize(), embedded);
    } catch (error) {
      await embedded?.close();
      throw error;
    }
  }

  get isEmbedded(): boolean {
    return this.embedded !== null;
  }

  /** Brings the schema up to date. Several instances may do so at once. */
  async migrate(): Promise<void> {
    await this.exclusively(async () => {
      await this.source.runMigrations();
      const known = migrationsOf(this.source);
      const applied = await this.appliedMigrations();
      const newer = applied.find((name) => !known.includes(name));
      if (newer) throw new Error(`The database is from a later release: it has had ${newer}.`);
    });
  }

  async appliedMigrations(): Promise<string[]> {
    const [table] = await this.source.query<{ found: boolean }[]>(
      `SELECT to_regclass('migrations') IS NOT NULL AS found`,
    );
    const text = 'SELECT name FROM migrations ORDER BY timestamp';
    const rows = table?.found ? await this.source.query<{ name: string }[]>(text) : [];
    return rows.map(({ name }) => name);
  }

  /** Runs a change of schema while no other instance does. */
  async exclusively(change: () => Promise<void>): Promise<void> {
    if (this.embedded) return change();
    // A lock that lasts for a transaction holds through a transaction pooler too.
    await this.source.transaction(async (lock) => {
      await lock.query('SELECT pg_advisory_xact_lock($1)', [MIGRATION_LOCK]);
      await change();
    });
  }

  async close(): Promise<void> {
    if (this.source.isInitialized) await this.source.destroy();
    await this.embedded?.close();
  }
}

/** The names of the migrations that this release has. */
export function migrationsOf(source: DataSource): string[] {
  return source.migrations.map((it) => it.name ?? it.constructor.name);
}

function serverPool({ databaseUrl, poolSize }: Config): PoolConfig {
  return {
    connectionString: databaseUrl ?? undefined,
    max: poolSize,
    connectionTimeoutMillis: 5000,
    idleTimeoutMillis: 60_000,
    keepAlive: true,
    keepAliveInitialDelayMillis: 5000,
    application_name: 'marbled',
  };
}

/** PGlite is one session, so the pool is one connection that is never let go. */
function embeddedPool({ database }: Embedded): PoolConfig {
  return {
    stream: () => new EmbeddedSocket(database),
    user: 'postgres',
    database: 'postgres',
    ssl: false,
    max: 1,
    idleTimeoutMillis: 0,
  };
}
