import { Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import { BackgroundTasks } from '../background-tasks.js';
import { isOutage } from '../database/failures.js';
import { FaultReporter } from '../fault-reporter.js';
import { OutboxRow } from './outbox.entity.js';

const POLL_MS = 1000;
const MOST_AT_ONCE = 200;
const LONGEST_RETRY_SECONDS = 3600;

const TAKE = `
  WITH taken AS (
    DELETE FROM outbox WHERE consumer = $1 AND id = ANY (ARRAY(
      SELECT id FROM outbox WHERE consumer = $1 AND (retry_at IS NULL OR retry_at <= now())
      ORDER BY id LIMIT $2 FOR UPDATE SKIP LOCKED
    ))
    RETURNING *
  )
  SELECT consumer, id, failures, message, created_at AS "createdAt" FROM taken ORDER BY id`;

export interface Posted<Message> {
  readonly message: Message;
  readonly createdAt: Date;
}

export interface OutboxConsumer<Message extends object> {
  /** It is stored with each message, so it must never change. */
  readonly name: string;
  /** An SQL condition on the JSON `message`. One that fails it is never written. */
  readonly wantsWhere?: string;
  /**
   * Runs in the transaction that removes the messages, so what it writes there happens exactly
   * once. It must query through `manager` alone, and wait for nothing else. A message that it throws
   * on comes again later, after newer ones.
   */
  consume(posted: readonly Posted<Message>[], manager: EntityManager): Promise<void>;
  /** Told on the instance that consumed, once that is committed. */
  afterConsuming?(): void;
}

/** Hands committed messages to their consumers, on whichever instance comes to them first. */
@Injectable()
export class Outbox implements OnApplicationBootstrap {
  private readonly consumers: OutboxConsumer<object>[] = [];
  private readonly wakers = new Map<string, () => void>();

  constructor(
    private readonly source: DataSource,
    private readonly tasks: BackgroundTasks,
    private readonly faults: FaultReporter,
  ) {}

  /** Call it from a constructor: the statement that posts is made once, for all consumers. */
  register<Message extends object>(consumer: OutboxConsumer<Message>): void {
    this.consumers.push(consumer);
  }

  /** An SQL condition on `consumer` and `message`: whether the one wants the other. */
  get wantedWhere(): string {
    const cases = this.consumers.map(
      ({ name, wantsWhere = 'true' }) => `(consumer = '${name}' AND ${wantsWhere})`,
    );
    return `(${[...cases, 'false'].join(' OR ')})`;
  }

  /** Spares a consumer the wait for its next look. Nothing is lost without it. */
  wake(consumer: string): void {
    this.wakers.get(consumer)?.();
  }

  onApplicationBootstrap(): void {
    for (const consumer of this.consumers) {
      const task = `take the outbox’s messages for ${consumer.name}`;
      this.wakers.set(
        consumer.name,
        this.tasks.every(task, POLL_MS, () => this.hand(consumer)),
      );
    }
  }

  private async hand(consumer: OutboxConsumer<object>): Promise<void> {
    const count = await this.take(consumer, (rows, manager) =>
      consumer.consume(rows, manager),
    ).catch((error: unknown) => {
      if (isOutage(error)) throw error;
      return this.take(consumer, (rows, manager) => this.handSingly(consumer, rows, manager));
    });
    if (count > 0) consumer.afterConsuming?.();
    if (count === MOST_AT_ONCE) this.wake(consumer.name);
  }

  private take(
    { name }: OutboxConsumer<object>,
    use: (rows: readonly OutboxRow[], manager: EntityManager) => Promise<void>,
  ): Promise<number> {
    return this.source.transaction(async (manager) => {
      const rows = await manager.query<OutboxRow[]>(TAKE, [name, MOST_AT_ONCE]);
      if (rows.length > 0) await use(rows, manager);
      return rows.length;
    });
  }

  /** A message that fails is put back for later, so that it neither blocks the rest nor is lost. */
  private async handSingly(
    consumer: OutboxConsumer<object>,
    rows: readonly OutboxRow[],
    manager: EntityManager,
  ): Promise<void> {
    for (const row of rows) {
      try {
        await manager.transaction((savepoint) => consumer.consume([row], savepoint));
      } catch (error) {
        if (isOutage(error)) throw error;
        this.faults.report(`hand message ${row.id} to ${consumer.name}`, error);
        const seconds = Math.min(2 ** row.failures, LONGEST_RETRY_SECONDS);
        await manager.insert(OutboxRow, {
          ...row,
          failures: row.failures + 1,
          retryAt: () => `now() + interval '${seconds} seconds'`,
        });
      }
    }
  }
}
