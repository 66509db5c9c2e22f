import { EventEmitter } from 'node:events';
import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { NIL } from 'uuid';
import { nth } from '../../lib/lists.js';
import { isOutage } from '../../platform/database/failures.js';
import { type Prepared, Sql } from '../../platform/database/sql.js';
import type { NewJob } from '../../platform/jobs/job.js';
import { type JobQueue, Jobs } from '../../platform/jobs/jobs.js';
import { Metrics } from '../../platform/observability/metrics.js';
import { WallClock } from '../../platform/wall-clock.js';
import {
  type CommitResult,
  commitStatement,
  hasResults,
  parametersOf,
} from './commit-statement.js';
import { postponed } from './last-ends.js';
import type { Change } from './stored-game.js';

const LARGEST_BATCH = 64;

interface Pending {
  readonly change: Change;
  /** How often its end has been put off. */
  readonly delays: number;
  readonly resolve: (committed: Change | null) => void;
  readonly reject: (error: unknown) => void;
}

interface CommitterEvents {
  /** A change is on disk. It is a hint for this instance alone, and listeners must not throw. */
  committed: [Change];
}

/** Which jobs a change causes. The statement that commits it writes them, so no crash loses one. */
export interface JobSource<Payload> {
  jobsOf(change: Change): readonly Omit<NewJob<Payload>, 'lane'>[];
  /**
   * An SQL query, which may use the job's `owner` and `payload`. The job is written once for each
   * lane that it gives, and so not at all if it gives none. By default there is one.
   */
  readonly lanes?: string;
}

/** Writes changes. Those that arrive while a statement is in flight go together in the next. */
@Injectable()
export class Committer extends EventEmitter<CommitterEvents> {
  private readonly queue: Pending[] = [];
  private readonly sources = new Map<string, JobSource<object>>();
  private readonly statements = new Map<boolean, Prepared>();
  private isDraining = false;

  constructor(
    private readonly sql: Sql,
    private readonly jobs: Jobs,
    private readonly metrics: Metrics,
    private readonly clock: WallClock,
  ) {
    super();
  }

  /** Call it from a constructor: the statement that commits is made once. */
  addJobs<Payload extends object>({ name }: JobQueue<Payload>, source: JobSource<Payload>): void {
    this.sources.set(name, source);
  }

  /**
   * Gives the change once it is committed, or null if its game is no longer as it was before it.
   * One that ends a game may have been given a later time.
   */
  commit(change: Change): Promise<Change | null> {
    return new Promise((resolve, reject) => {
      const isFirst = this.queue.push({ change, delays: 0, resolve, reject }) === 1;
      if (isFirst) setImmediate(() => void this.drain());
    });
  }

  /** Commits a new game that is too large to go with others, from parameters that are ready. */
  async commitAlone(parameters: string[]): Promise<void> {
    await this.execute(parameters);
  }

  /**
   * Writes a new game in the caller's transaction, so that it stands or falls with the caller's own
   * rows. Gives the function to call once that transaction is committed.
   */
  async writeWithin(manager: EntityManager, change: Change): Promise<() => void> {
    const parameters = parametersOf([change], (it) => this.jobRowsOf(it), this.clock.now());
    const { text } = this.statementFor(parameters);
    const { jobs } = nth(await manager.query<CommitResult[]>(text, parameters), 0);
    return () => {
      this.jobs.expect(jobs);
      this.announce(change);
    };
  }

  private async drain(): Promise<void> {
    if (this.isDraining) return;
    this.isDraining = true;
    while (this.queue.length > 0) await this.write(this.queue.splice(0, LARGEST_BATCH));
    this.isDraining = false;
  }

  private async write(batch: readonly Pending[]): Promise<void> {
    let result: CommitResult;
    try {
      const changes = batch.map((it) => it.change);
      result = await this.execute(
        parametersOf(changes, (it) => this.jobRowsOf(it), this.clock.now()),
      );
    } catch (error) {
      return this.recover(batch, error);
    }
    this.metrics.batches.observe(batch.length);
    const won = new Set(result.won);
    for (const pending of batch) {
      const { change, resolve } = pending;
      const lastEnd = result.lastEnds?.[change.after.id];
      if (lastEnd) this.endAfter(Date.parse(lastEnd), pending);
      else if (won.has(change.after.id)) {
        resolve(change);
        this.announce(change);
      } else resolve(null);
    }
  }

  /** The margin doubles, so that an instance whose clock is behind is not outrun for ever. */
  private endAfter(lastEnd: number, pending: Pending): void {
    const at = Math.max(lastEnd + 2 ** pending.delays, this.clock.now());
    const change = postponed(pending.change, at);
    this.queue.unshift({ ...pending, change, delays: pending.delays + 1 });
  }

  private announce(change: Change): void {
    for (const { entry } of change.steps) this.metrics.entries.inc({ by: entry.by });
    this.emit('committed', change);
  }

  private statementFor(parameters: readonly string[]): Prepared {
    const withResults = hasResults(parameters);
    const statement =
      this.statements.get(withResults) ?? commitStatement([...this.sources], withResults);
    this.statements.set(withResults, statement);
    return statement;
  }

  private async execute(parameters: string[]): Promise<CommitResult> {
    const rows = await this.sql.rows<CommitResult>(this.statementFor(parameters), parameters);
    const result = nth(rows, 0);
    this.jobs.expect(result.jobs);
    return result;
  }

  private jobRowsOf(change: Change): object[] {
    const [gameId, createdAt] = [change.after.id, this.clock.now()];
    const rows: object[] = [];
    this.sources.forEach((source, kind) => {
      for (const { owner = NIL, payload, delayMs = 0 } of source.jobsOf(change))
        rows.push({ gameId, kind, owner, payload, createdAt, dueAt: createdAt + delayMs });
    });
    return rows;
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
