import { Injectable } from '@nestjs/common';
import pg, { type Pool, type QueryResultRow } from 'pg';
import type { PostgresDriver } from 'typeorm/driver/postgres/PostgresDriver.js';
import { Database } from './database.js';

/** A statement that each connection parses and plans once. */
export interface Prepared {
  readonly name: string;
  readonly text: string;
}

/** Hand-written SQL on TypeORM's pool, for the statements that every move depends on. */
@Injectable()
export class Sql {
  constructor(private readonly database: Database) {}

  async rows<Row extends QueryResultRow>(
    statement: string | Prepared,
    values: unknown[] = [],
  ): Promise<Row[]> {
    const { source, isEmbedded } = this.database;
    const pool = (source.driver as PostgresDriver).master as Pool | undefined;
    if (!pool) throw new Error('Driver not Connected');
    const { name, text } =
      typeof statement === 'string' ? { name: undefined, text: statement } : statement;
    const query = { name, text, values };

    // `pool.query` would drop the connection after any error, even a key that is taken.
    const client = await pool.connect();
    let isBroken = false;
    client.on('error', ignore);
    try {
      return (await client.query<Row>(query)).rows;
    } catch (error) {
      isBroken = !(error instanceof pg.DatabaseError) || error.severity === 'FATAL';
      throw error;
    } finally {
      client.release(isBroken && !isEmbedded);
      client.off('error', ignore);
    }
  }
}

function ignore(): void {
  // A lost connection also fails the query that is under way, which is where it is handled.
}
