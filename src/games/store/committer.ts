import { EventEmitter } from 'node:events';
import { Injectable } from '@nestjs/common';
import { isOutage } from '../../platform/database/failures.js';
import { Sql } from '../../platform/database/sql.js';
import { Metrics } from '../../platform/observability/metrics.js';
import { COMMIT, parametersOf } from './commit-statement.js';
import type { Change } from './stored-game.js';

const LARGEST_BATCH = 64;

interface Pending {
  readonly change: Change;
  readonly resolve: (isCommitted: boolean) => void;
  readonly reject: (error: unknown) => void;
}

interface CommitterEvents {
  /** A change is on disk. Listeners must not throw. */
  committed: [Change];
  /** A commit put something in the webhooks' outbox. */
  deliveries: [];
}

/** Writes changes. Those that arrive while a statement is in flight go together in the next. */
@Injectable()
export class Committer extends EventEmitter<CommitterEvents> {
  private readonly queue: Pending[] = [];
  private isDraining = false;

  constructor(
    private readonly sql: Sql,
    private readonly metrics: Metrics,
  ) {
    super();
  }

  /** Gives true once the change is committed, or false if another to its game came first. */
  commit(change: Change): Promise<boolean> {
    return new Promise((resolve, reject) => {
      const isFirst = this.queue.push({ change, resolve, reject }) === 1;
      if (isFirst) setImmediate(() => void this.drain());
    });
  }

  private async drain(): Promise<void> {
    if (this.isDraining) return;
    this.isDraining = true;
    while (this.queue.length > 0) await this.write(this.queue.splice(0, LARGEST_BATCH));
    this.isDraining = false;
  }

  private async write(batch: readonly Pending[]): Promise<void> {
    let won: { id: string; hasDeliveries: boolean }[];
    try {
      won = await this.sql.rows(
        COMMIT,
        parametersOf(
          batch.map((it) => it.change),
          Date.now(),
        ),
      );
    } catch (error) {
      return this.recover(batch, error);
    }
    this.metrics.batches.observe(batch.length);
    const ids = new Set(won.map(({ id }) => id));
    for (const { change, resolve } of batch) {
      const isCommitted = ids.has(change.after.id);
      resolve(isCommitted);
      if (!isCommitted) continue;
      for (const { entry } of change.steps) this.metrics.entries.inc({ by: entry.by });
      this.emit('committed', change);
    }
    if (won[0]?.hasDeliveries) this.emit('deliveries');
  }

  private async recover(batch: readonly Pending[], error: unknown): Promise<void> {
    if (isOutage(error)) {
      for (const { reject } of [...batch, ...this.queue.splice(0)]) reject(error);
    } else if (batch.length === 1) {
      batch[0]?.reject(error);
    } else {
      // One game's fault, such as a key that is taken, must not fail the others.
      const half = Math.ceil(batch.length / 2);
      await this.write(batch.slice(0, half));
      await this.write(batch.slice(half));
    }
  }
}
