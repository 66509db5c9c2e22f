import { Injectable, type OnModuleInit } from '@nestjs/common';
import { soonestDeadline } from '../games/model/game.js';
import { Committer } from '../games/store/committer.js';
import { nth } from '../lib/lists.js';
import { BackgroundTasks } from '../platform/background-tasks.js';
import { type Prepared, Sql } from '../platform/database/sql.js';
import { Health } from '../platform/observability/health.js';
import { WallClock } from '../platform/wall-clock.js';

const BEAT_MS = 1000;
/** How often an instance looks for a clock that another has started. */
const IDLE_MS = 5000;
/** A longer gap between two beats is an outage. */
export const LONGEST_GAP_MS = 2500;

const RUNNING_CLOCKS = 'FROM games WHERE due_at IS NOT NULL AND deadline IS NOT NULL';

/**
 * Records a beat, by the database's clock, if a game's clock is running or `$2` is true. After a gap
 * it records an outage too, and makes every running clock due. An outage that ends in the future
 * came of a clock that has since been put back.
 */
const BEAT: Prepared = {
  name: 'beat',
  text: `
    WITH clock AS (
      SELECT ${RUNNING_CLOCKS} ORDER BY due_at LIMIT 1
    ), beat AS (
      INSERT INTO heartbeat AS last (id, beat_at, previous_at)
      SELECT true, now(), now() WHERE $2 OR EXISTS (TABLE clock)
      ON CONFLICT (id) DO UPDATE SET previous_at = last.beat_at, beat_at = clock_timestamp()
      RETURNING previous_at, beat_at
    ), outage AS (
      INSERT INTO outages (started_at, ended_at)
      SELECT previous_at, beat_at FROM beat WHERE beat_at - previous_at > '${LONGEST_GAP_MS} ms'
      RETURNING ended_at
    ), mistaken AS (
      DELETE FROM outages WHERE ended_at > (SELECT beat_at FROM beat)
    ), due AS (
      UPDATE games SET due_at = $1 WHERE EXISTS (TABLE outage) AND id = ANY (ARRAY(
        SELECT id ${RUNNING_CLOCKS} AND due_at > $1 ORDER BY id FOR UPDATE
      ))
    )
    SELECT coalesce((SELECT beat_at FROM beat), clock_timestamp()) AS at,
      EXISTS (TABLE clock) AS "isClockRunning", EXISTS (TABLE outage) AS "endsOutage"`,
};

interface Beat {
  /** When it was sent, by this instance's clock. */
  readonly sentAt: number;
  /** The same moment by `performance.now`, which nobody can set. */
  readonly sentTick: number;
  readonly databaseAt: number;
  /** How far the database's clock is known to be ahead of this instance's, or if negative behind. */
  readonly skew: number;
}

/** Proves that the service is up, once a second while any game's clock is running. At other times it writes nothing. */
@Injectable()
export class Heartbeat implements OnModuleInit {
  /** Called when a beat has made the running clocks due. */
  onOutageEnd?: () => void;
  private last: Beat | null = null;
  private beatBy?: (time: number) => void;

  constructor(
    private readonly sql: Sql,
    private readonly health: Health,
    private readonly tasks: BackgroundTasks,
    private readonly committer: Committer,
    private readonly clock: WallClock,
  ) {}

  async onModuleInit(): Promise<void> {
    this.health.addTrialWrite(() => this.refresh());
    this.beatBy = this.tasks.whenDue('beat', IDLE_MS, () => this.beat());
    this.committer.on('committed', ({ after }) => {
      if (soonestDeadline(after.state) !== null) this.beatBy?.(this.clock.now() + BEAT_MS);
    });
    await this.beat();
  }

  /** How far the database's clock is ahead of this instance's. */
  get skew(): number {
    return this.last?.skew ?? 0;
  }

  /** The time that both this instance and the database have reached: one fast clock ends no turn. */
  now(): number {
    const { databaseAt = Infinity, sentTick = 0 } = this.last ?? {};
    return Math.min(this.clock.now(), Math.ceil(databaseAt + performance.now() - sentTick) + 1);
  }

  /** Beats unless it has just done so. After it, every outage so far is on record. */
  async refresh(): Promise<void> {
    this.health.requireSoundDisk();
    if (Math.abs(this.clock.now() - (this.last?.sentAt ?? 0)) >= BEAT_MS) await this.beat();
  }

  private async beat(): Promise<void> {
    this.health.requireSoundDisk();
    const [sentAt, sentTick] = [this.clock.now(), performance.now()];
    // The first beat is what later gaps are measured from, and only a write shows that a failure is over.
    const mustWrite = this.last === null || this.health.isFailing;
    const rows = await this.sql.rows<{ at: Date; isClockRunning: boolean; endsOutage: boolean }>(
      BEAT,
      [new Date(sentAt), mustWrite],
    );
    const { at, isClockRunning, endsOutage } = nth(rows, 0);
    const databaseAt = at.getTime();
    // Clocks that agree put the beat between its sending and its answer.
    const skew = databaseAt - Math.min(Math.max(databaseAt, sentAt), this.clock.now());
    this.last = { sentAt, sentTick, databaseAt, skew };
    if (mustWrite) this.health.noteWrite();
    if (isClockRunning || this.health.isFailing) this.beatBy?.(sentAt + BEAT_MS);
    if (endsOutage) this.onOutageEnd?.();
  }
}
