import { Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { KeyedQueue } from '../../lib/keyed-queue.js';
import { nth } from '../../lib/lists.js';
import { BackgroundTasks } from '../background-tasks.js';
import { Database } from './database.js';
import { Sql } from './sql.js';

const EVERY_MS = 10 * 60_000;

/** Does for the embedded database what a server's background processes would. */
@Injectable()
export class EmbeddedVacuum implements OnApplicationBootstrap {
  private vacuumedBefore: string | null = null;
  private readonly turns = new KeyedQueue();

  constructor(
    private readonly database: Database,
    private readonly sql: Sql,
    private readonly tasks: BackgroundTasks,
  ) {}

  onApplicationBootstrap(): void {
    if (!this.database.isEmbedded) return;
    this.tasks.every('vacuum', EVERY_MS, () => this.holdBackFor(() => this.vacuumIfWritten()));
  }

  /** No vacuum runs during `work`, and so no checkpoint removes any of the write-ahead log. */
  holdBackFor(work: () => Promise<void>): Promise<void> {
    return this.turns.run('vacuum', work);
  }

  async vacuumIfWritten(): Promise<void> {
    if ((await this.nextTransaction()) === this.vacuumedBefore) return;
    await this.sql.rows('VACUUM ANALYZE');
    this.vacuumedBefore = await this.nextTransaction();
    await this.sql.rows('CHECKPOINT');
  }

  /** Only a transaction that writes is given a number. */
  private async nextTransaction(): Promise<string> {
    const text = 'SELECT pg_snapshot_xmax(pg_current_snapshot())::text AS id';
    return nth(await this.sql.rows<{ id: string }>(text), 0).id;
  }
}
