import { Injectable } from '@nestjs/common';
import type { Pool, QueryResultRow } from 'pg';
import { DataSource } from 'typeorm';
import type { PostgresDriver } from 'typeorm/driver/postgres/PostgresDriver.js';

/** A statement that each connection parses and plans once. */
export interface Prepared {
  readonly name: string;
  readonly text: string;
}

/** Hand-written SQL on TypeORM's pool, for the statements that every move depends on. */
@Injectable()
export class Sql {
  constructor(private readonly source: DataSource) {}

  async rows<Row extends QueryResultRow>(
    statement: string | Prepared,
    values: readonly unknown[] = [],
  ): Promise<Row[]> {
    const pool = (this.source.driver as PostgresDriver).master as Pool | undefined;
    if (!pool) throw new Error('Driver not Connected');
    const query = typeof statement === 'string' ? { text: statement } : statement;
    return (await pool.query<Row>({ ...query, values: [...values] })).rows;
  }
}
