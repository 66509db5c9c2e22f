import { Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { BackgroundTasks } from '../background-tasks.js';
import { Sql } from '../database/sql.js';
import { WallClock } from '../wall-clock.js';
import type { Job } from './job.js';
import { Jobs } from './jobs.js';

const ROWS_AT_ONCE = 10_000;

/** Rows that are of no more use. */
export interface CleanUp {
  readonly table: string;
  /** An SQL condition on the table's rows, in which `clock.now` is the time. */
  readonly where: string;
  /** How often to look for them; by default, hourly. */
  readonly everyMs?: number;
}

/** Deletes stale rows, in jobs. It makes a job only once it has seen one, so an idle service writes nothing. */
@Injectable()
export class CleanUps implements OnApplicationBootstrap {
  private readonly all = new Map<string, CleanUp>();
  private readonly queue = this.jobs.define({
    name: 'clean-up',
    share: { perLane: 1, inAll: 1 },
    // The next look makes a new job.
    retries: { mostAttempts: 1, longestWaitMs: 0 },
    run: ([job]) => this.clean(job),
  });

  constructor(
    private readonly jobs: Jobs,
    private readonly sql: Sql,
    private readonly source: DataSource,
    private readonly tasks: BackgroundTasks,
    private readonly clock: WallClock,
  ) {}

  /** Call it from a constructor. The name says what the rows are, such as `expired tokens`. */
  add(name: string, cleanUp: CleanUp): void {
    this.all.set(name, cleanUp);
  }

  onApplicationBootstrap(): void {
    for (const [lane, cleanUp] of this.all) {
      this.tasks.every(`look for ${lane}`, cleanUp.everyMs ?? 60 * 60_000, async () => {
        const found = await this.sql.rows(staleRows(cleanUp, 1), [this.clock.date()]);
        if (found.length > 0) await this.queue.add(this.source.manager, { lane, payload: {} });
      })();
    }
  }

  private async clean(job: Job<object>): Promise<void> {
    const cleanUp = this.all.get(job.lane);
    if (!cleanUp) return;
    const deleted = await this.sql.rows(
      `DELETE FROM ${cleanUp.table} WHERE (tableoid, ctid) IN (
         ${staleRows(cleanUp, ROWS_AT_ONCE)} FOR UPDATE OF ${cleanUp.table} SKIP LOCKED
       ) RETURNING 1`,
      [this.clock.date()],
    );
    if (deleted.length === ROWS_AT_ONCE) job.putOff();
  }
}

function staleRows({ table, where }: CleanUp, most: number): string {
  return `SELECT tableoid, ctid FROM ${table}, (SELECT $1::timestamptz AS now) AS clock
    WHERE ${where} LIMIT ${most}`;
}
