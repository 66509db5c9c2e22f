import { Injectable } from '@nestjs/common';
import { InjectRepository } from '@nestjs/typeorm';
import { LessThan, MoreThan, Repository } from 'typeorm';
import { Sql } from '../platform/database/sql.js';
import { OutageRow } from './outage.entity.js';

const BEAT_MS = 1000;

/** Records a beat. After a gap it records an outage too, and makes every running clock due. */
const BEAT = `
  WITH beat AS (
    INSERT INTO heartbeat AS last (id, beat_at, previous_at) VALUES (true, $1, $1)
    ON CONFLICT (id) DO UPDATE SET previous_at = last.beat_at, beat_at = greatest(last.beat_at, $1)
    RETURNING previous_at, beat_at
  ), outage AS (
    INSERT INTO outages (started_at, ended_at)
    SELECT previous_at, beat_at FROM beat WHERE beat_at - previous_at > interval '2.5 seconds'
    RETURNING ended_at
  )
  UPDATE games SET due_at = $1 WHERE EXISTS (SELECT FROM outage) AND id = ANY (ARRAY(
    SELECT id FROM games WHERE due_at > $1 AND deadline IS NOT NULL ORDER BY id FOR UPDATE
  ))`;

/** Knows when the service was down, so that nobody's clock is charged for it. */
@Injectable()
export class Outages {
  private lastBeat = 0;

  constructor(
    private readonly sql: Sql,
    @InjectRepository(OutageRow) private readonly outages: Repository<OutageRow>,
  ) {}

  /** Call it often. It writes once a second, and at once after a silence. */
  async beat(): Promise<void> {
    const now = Date.now();
    if (Math.abs(now - this.lastBeat) < BEAT_MS) return;
    await this.sql.rows(BEAT, [new Date(now)]);
    this.lastBeat = now;
  }

  /** The milliseconds lost since `since`, in outages that began before the deadline. */
  async timeLost(since: number, deadline: number): Promise<number> {
    await this.beat();
    const outages = await this.outages.findBy({
      endedAt: MoreThan(new Date(since)),
      startedAt: LessThan(new Date(deadline)),
    });
    return outages.reduce(
      (sum, it) => sum + it.endedAt.getTime() - Math.max(since, it.startedAt.getTime()),
      0,
    );
  }
}
