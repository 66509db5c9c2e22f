import { Injectable } from '@nestjs/common';
import { InjectRepository } from '@nestjs/typeorm';
import { LessThan, MoreThan, Repository } from 'typeorm';
import { nth } from '../lib/lists.js';
import { Sql } from '../platform/database/sql.js';
import { Health } from '../platform/observability/health.js';
import { WallClock } from '../platform/wall-clock.js';
import type { Span } from '../players/schedules/calendar.js';
import { OutageRow } from './outage.entity.js';

const BEAT_MS = 1000;

/**
 * Records a beat, by the database's clock. After a gap it records an outage too, and makes every
 * running clock due. An outage that ends in the future came of a clock that has since been put back.
 */
const BEAT = `
  WITH beat AS (
    INSERT INTO heartbeat AS last (id, beat_at, previous_at) VALUES (true, now(), now())
    ON CONFLICT (id) DO UPDATE SET previous_at = last.beat_at, beat_at = clock_timestamp()
    RETURNING previous_at, beat_at
  ), outage AS (
    INSERT INTO outages (started_at, ended_at)
    SELECT previous_at, beat_at FROM beat WHERE beat_at - previous_at > interval '2.5 seconds'
    RETURNING ended_at
  ), mistaken AS (
    DELETE FROM outages WHERE ended_at > (SELECT beat_at FROM beat)
  ), due AS (
    UPDATE games SET due_at = $1 WHERE EXISTS (SELECT FROM outage) AND id = ANY (ARRAY(
      SELECT id FROM games WHERE due_at > $1 AND deadline IS NOT NULL ORDER BY id FOR UPDATE
    ))
  )
  SELECT beat_at AS at FROM beat`;

interface Beat {
  /** When it was sent, by this instance's clock. */
  readonly sentAt: number;
  /** The same moment by `performance.now`, which nobody can set. */
  readonly sentTick: number;
  readonly databaseAt: number;
  /** How far the database's clock is known to be ahead of this instance's, or if negative behind. */
  readonly skew: number;
}

/** Knows when the service was down, so that nobody's clock is charged for it. */
@Injectable()
export class Outages {
  private last: Beat | null = null;

  constructor(
    private readonly sql: Sql,
    private readonly health: Health,
    @InjectRepository(OutageRow) private readonly outages: Repository<OutageRow>,
    private readonly clock: WallClock,
  ) {
    health.addTrialWrite(() => this.beat());
  }

  /** Call it often. It writes once a second, and at once after a silence. */
  async beat(): Promise<void> {
    this.health.requireSoundDisk();
    const [sentAt, sentTick] = [this.clock.now(), performance.now()];
    if (this.last && Math.abs(sentAt - this.last.sentAt) < BEAT_MS) return;
    const rows = await this.sql.rows<{ at: Date }>(BEAT, [new Date(sentAt)]);
    const databaseAt = nth(rows, 0).at.getTime();
    // Clocks that agree put the beat between its sending and its answer.
    const skew = databaseAt - Math.min(Math.max(databaseAt, sentAt), this.clock.now());
    this.last = { sentAt, sentTick, databaseAt, skew };
    this.health.noteWrite();
  }

  /** The time that both this instance and the database have reached: one fast clock ends no turn. */
  now(): number {
    const { databaseAt = Infinity, sentTick = 0 } = this.last ?? {};
    return Math.min(this.clock.now(), Math.ceil(databaseAt + performance.now() - sentTick) + 1);
  }

  /** The outages since a moment that began before a deadline, by this instance's clock. */
  async between(since: number, deadline: number): Promise<Span[]> {
    await this.beat();
    const skew = this.last?.skew ?? 0;
    const from = since + skew;
    const outages = await this.outages.findBy({
      endedAt: MoreThan(new Date(from)),
      startedAt: LessThan(new Date(deadline + skew)),
    });
    return outages.map(({ startedAt, endedAt }) => ({
      from: Math.max(from, startedAt.getTime()) - skew,
      until: endedAt.getTime() - skew,
    }));
  }
}
