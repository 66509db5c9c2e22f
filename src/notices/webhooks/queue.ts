import { Injectable, type BeforeApplicationShutdown, type OnModuleInit } from '@nestjs/common';
import type { PoolClient } from 'pg';
import PgBoss from 'pg-boss';
import { Database } from '../../platform/database/database.js';
import { FaultReporter } from '../../platform/fault-reporter.js';
import { TIMEOUT_SECONDS } from './post.js';
import type { DeliveryRow } from './webhook.entity.js';

const QUEUE = 'deliveries';

/** Waits of 1 to 2 seconds, doubling each time: at least 27 hours in all. */
const RETRIES = { retryLimit: 17, retryDelay: 1, retryBackoff: true };

/** A job that is not finished by then is taken to have died with its instance. */
const JOB_SECONDS = TIMEOUT_SECONDS + 5;

const TAKE_FROM_OUTBOX = `
  WITH taken AS (
    UPDATE deliveries SET queued = true WHERE (webhook_id, notice_id) IN (
      SELECT webhook_id, notice_id FROM deliveries WHERE NOT queued
      ORDER BY created_at LIMIT 500 FOR UPDATE SKIP LOCKED
    )
    RETURNING webhook_id AS "webhookId", notice_id AS "noticeId"
  )
  SELECT * FROM taken`;

export type DeliveryKey = Pick<DeliveryRow, 'webhookId' | 'noticeId'>;

export interface Job {
  readonly key: DeliveryKey;
  readonly isLastTry: boolean;
  finish(needsRetry: boolean): Promise<void>;
}

/** The schedule of attempts, kept by pg-boss in the same database. */
@Injectable()
export class DeliveryQueue implements OnModuleInit, BeforeApplicationShutdown {
  private readonly boss: PgBoss;

  constructor(
    private readonly database: Database,
    faults: FaultReporter,
  ) {
    const db = { executeSql: (text: string, values: unknown[]) => this.execute(text, values) };
    this.boss = new PgBoss({
      db,
      supervise: false,
      schedule: false,
      archiveCompletedAfterSeconds: 600,
      deleteAfterHours: 1,
    });
    this.boss.on('error', (error) => faults.report('run the delivery queue', error));
  }

  onModuleInit(): Promise<void> {
    return this.database.exclusively(async () => {
      await this.boss.start();
      if (!(await this.boss.getQueue(QUEUE))) await this.boss.createQueue(QUEUE);
    });
  }

  beforeApplicationShutdown(): Promise<void> {
    return this.boss.stop({ graceful: false, close: false });
  }

  /** Makes jobs of what is in the outbox. Both happen in one transaction, or neither does. */
  async fill(): Promise<number> {
    return this.database.source.transaction(async (manager) => {
      const keys = await manager.query<DeliveryKey[]>(TAKE_FROM_OUTBOX);
      if (keys.length === 0) return 0;
      const executeSql = async (text: string, values: unknown[]): Promise<{ rows: unknown[] }> => ({
        rows: await manager.query(text, values),
      });
      const jobs = keys.map((data) => ({
        name: QUEUE,
        data,
        expireInSeconds: JOB_SECONDS,
        ...RETRIES,
      }));
      await this.boss.insert(jobs, { db: { executeSql } });
      return keys.length;
    });
  }

  async take(batchSize: number): Promise<Job[]> {
    const jobs = await this.boss.fetch<DeliveryKey>(QUEUE, { batchSize, includeMetadata: true });
    return jobs.map(({ id, data, retryCount, retryLimit }) => ({
      key: data,
      isLastTry: retryCount >= retryLimit,
      finish: (needsRetry) =>
        needsRetry ? this.boss.fail(QUEUE, id) : this.boss.complete(QUEUE, id),
    }));
  }

  /** Reschedules the jobs of dead instances, and drops old ones. */
  async maintain(): Promise<void> {
    await this.boss.maintain();
  }

  private async execute(text: string, values: unknown[]): Promise<{ rows: unknown[] }> {
    const runner = this.database.source.createQueryRunner();
    try {
      const client = (await runner.connect()) as PoolClient;
      return await client.query(text, values).catch(async (error: unknown) => {
        // Some of pg-boss's scripts open a transaction, which an error would leave open.
        await client.query('ROLLBACK').catch(() => undefined);
        throw error;
      });
    } finally {
      await runner.release();
    }
  }
}
