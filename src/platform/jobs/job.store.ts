import { Injectable } from '@nestjs/common';
import { nth } from '../../lib/lists.js';
import { type Prepared, Sql } from '../database/sql.js';
import type { Job, JobKind, Lane, StoredJob } from './job.js';

/** An instance renews its claims while it works. Those of one that has died lapse after this long. */
const CLAIM_END = `now() + interval '15 seconds'`;

const IS_FREE_IN_LANE = `(owner, kind, lane) = (wanted.owner, $1, wanted.lane)
  AND (claimed_until > now()) IS NOT TRUE AND id <> ALL ($4)`;

const COLUMNS = `id, owner, lane, payload, created_at AS "createdAt", attempts`;

const CLAIM: Prepared = {
  name: 'claim jobs',
  text: `
    WITH claimed AS (
      UPDATE jobs SET claimed_until = ${CLAIM_END} WHERE id = ANY (ARRAY(
        SELECT id FROM unnest($2::uuid[], $6::text[], $7::int[]) AS wanted (owner, lane, most), LATERAL (
          SELECT id FROM jobs WHERE ${IS_FREE_IN_LANE} AND due_at <= CASE
            WHEN $5 AND EXISTS (SELECT FROM jobs WHERE ${IS_FREE_IN_LANE} AND due_at <= $3)
            THEN 'infinity' ELSE $3 END
          ORDER BY due_at LIMIT most FOR UPDATE SKIP LOCKED
        ) AS due
      ))
      RETURNING *
    )
    SELECT ${COLUMNS} FROM claimed ORDER BY due_at`,
};

const SETTLE = `
  WITH ran AS (
    SELECT * FROM json_to_recordset($1) AS job (id uuid, "dueAt" timestamptz, attempts int)
  ), over AS (
    DELETE FROM jobs WHERE id = ANY (ARRAY(SELECT id FROM ran WHERE "dueAt" IS NULL))
  )
  UPDATE jobs SET due_at = "dueAt", attempts = ran.attempts, claimed_until = NULL
  FROM ran WHERE jobs.id = ran.id AND "dueAt" IS NOT NULL`;

const IS_OURS = 'kind = ANY ($1) AND attempts >= 0';

const LOOK = `
  SELECT kind, owner, lane, min(due_at) AS "dueAt" FROM jobs
  WHERE ${IS_OURS} AND due_at BETWEEN $2 AND $3 GROUP BY 1, 2, 3
  UNION ALL (
    SELECT kind, owner, lane, due_at FROM jobs WHERE ${IS_OURS} AND due_at > $3
    ORDER BY due_at LIMIT 1
  )
  ORDER BY "dueAt"`;

/** Word that a lane has a job at some time. */
export interface Appointment extends Lane {
  readonly kind: string;
  readonly dueAt: Date | string;
}

@Injectable()
export class JobStore {
  constructor(private readonly sql: Sql) {}

  /** The lanes whose jobs fell due between two times, and then that of the first job after them. */
  look(kinds: readonly string[], since: Date, now: Date): Promise<Appointment[]> {
    return this.sql.rows(LOOK, [kinds, since, now]);
  }

  /** Claims up to `most` jobs of each lane, the longest due first, but none of those in `running`. */
  claim<Payload>(
    { name, gathers = false }: JobKind<Payload>,
    wanted: readonly (Lane & { most: number })[],
    now: Date,
    running: readonly string[],
  ): Promise<StoredJob<Payload>[]> {
    const [owners, lanes, most] = (['owner', 'lane', 'most'] as const).map((key) =>
      wanted.map((it) => it[key]),
    );
    return this.sql.rows(CLAIM, [name, owners, now, running, gathers, lanes, most]);
  }

  async renew(ids: readonly string[]): Promise<void> {
    await this.sql.rows(`UPDATE jobs SET claimed_until = ${CLAIM_END} WHERE id = ANY ($1)`, [ids]);
  }

  /** Deletes the jobs that are over, and gives the others their new time. */
  async settle(jobs: readonly Job<unknown>[]): Promise<void> {
    await this.sql.rows(SETTLE, [JSON.stringify(jobs, ['id', 'dueAt', 'attempts'])]);
  }

  async releaseAll(): Promise<void> {
    await this.sql.rows('UPDATE jobs SET claimed_until = NULL WHERE claimed_until IS NOT NULL');
  }

  async has(id: string): Promise<boolean> {
    const text = 'SELECT EXISTS (SELECT FROM jobs WHERE id = $1)';
    return nth(await this.sql.rows<{ exists: boolean }>(text, [id]), 0).exists;
  }

  newest<Payload>(
    kind: string,
    { owner, lane }: Lane,
    most: number,
  ): Promise<StoredJob<Payload>[]> {
    return this.sql.rows(
      `SELECT ${COLUMNS} FROM jobs WHERE (owner, kind, lane) = ($1, $2, $3)
       ORDER BY created_at DESC LIMIT $4`,
      [owner, kind, lane, most],
    );
  }

  /** A job that is running is left to end by itself. */
  async dropAllOf(owner: string, exceptKind: string): Promise<void> {
    await this.sql.rows(
      `DELETE FROM jobs WHERE id = ANY (ARRAY(SELECT id FROM jobs
         WHERE owner = $1 AND kind <> $2 AND claimed_until IS NULL FOR UPDATE SKIP LOCKED))`,
      [owner, exceptKind],
    );
  }
}
