import type { JobRow } from './job.entity.js';

export interface JobKind<Payload> {
  /** It is stored with each job, as the payload is, so neither may change without a migration. */
  readonly name: string;
  /**
   * How many runs one instance has under way for a lane, and in all. Half of `inAll` is kept for
   * owners who have none under way, so that a few with slow receivers cannot take every place.
   */
  readonly share: { readonly perLane: number; readonly inAll: number };
  readonly retries: Retries;
  /** How many jobs of a lane one run is given; by default, one. */
  readonly batch?: number;
  /** Whether jobs that are not due yet go along in the batch of one that is. */
  readonly gathers?: boolean;
  /** This instance is not set up for such work, and leaves it waiting. */
  readonly isOff?: boolean;
  /**
   * A job is done unless this throws, or calls its `retry` or `putOff`. After a crash it is run
   * again, so a repeat must do no harm. `stopping` aborts when the instance shuts down.
   */
  run(jobs: Batch<Payload>, stopping: AbortSignal): Promise<unknown>;
}

/** The first retry comes after 1 to 2 seconds, and each wait is twice the one before. */
export interface Retries {
  readonly mostAttempts: number;
  readonly longestWaitMs: number;
}

export const UNTIL_DONE: Retries = { mostAttempts: Infinity, longestWaitMs: 60 * 60_000 };

export type Batch<Payload> = readonly [Job<Payload>, ...Job<Payload>[]];
export type Lane = Pick<JobRow, 'owner' | 'lane'>;

export interface NewJob<Payload> extends Partial<Lane> {
  readonly payload: Payload;
  readonly delayMs?: number;
}

export interface StoredJob<Payload> extends Lane, Pick<JobRow, 'id' | 'createdAt' | 'attempts'> {
  readonly payload: Payload;
}

/** A job in the hands of its handler. */
export class Job<Payload> implements StoredJob<Payload> {
  readonly id!: string;
  readonly owner!: string;
  readonly lane!: string;
  readonly payload!: Payload;
  readonly createdAt!: Date;
  attempts!: number;
  /** When it is to run again, or null if it is over. */
  dueAt: Date | null = null;

  constructor(
    stored: StoredJob<Payload>,
    private readonly retries: Retries,
    private readonly now: () => number,
  ) {
    Object.assign(this, stored);
  }

  /** Counts a failure. Gives false if that was the last attempt, and the job is given up. */
  retry(): boolean {
    const { mostAttempts, longestWaitMs } = this.retries;
    const waitMs = Math.min(1000 * 2 ** this.attempts * (1 + Math.random()), longestWaitMs);
    this.dueAt = ++this.attempts < mostAttempts ? new Date(this.now() + waitMs) : null;
    return this.dueAt !== null;
  }

  /** Has it run again at that time, or as soon as can be, with no failure counted. */
  putOff(until = this.now()): void {
    this.dueAt = new Date(until);
  }
}
