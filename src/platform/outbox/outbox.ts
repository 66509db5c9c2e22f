import { Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import { BackgroundTasks } from '../background-tasks.js';

const POLL_MS = 1000;
const MOST_AT_ONCE = 200;

const TAKE = `
  WITH taken AS (
    DELETE FROM outbox WHERE consumer = $1 AND id = ANY (ARRAY(
      SELECT id FROM outbox WHERE consumer = $1 ORDER BY id LIMIT $2 FOR UPDATE SKIP LOCKED
    ))
    RETURNING *
  )
  SELECT message, created_at AS "createdAt" FROM taken ORDER BY id`;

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
   * once. It must query through `manager` alone, and wait for nothing else.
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
    const count = await this.source.transaction(async (manager) => {
      const posted = await manager.query<Posted<object>[]>(TAKE, [consumer.name, MOST_AT_ONCE]);
      if (posted.length > 0) await consumer.consume(posted, manager);
      return posted.length;
    });
    if (count > 0) consumer.afterConsuming?.();
    if (count === MOST_AT_ONCE) this.wake(consumer.name);
  }
}
