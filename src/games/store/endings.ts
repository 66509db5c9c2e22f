import { setTimeout as sleep } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import { BackgroundTasks } from '../../platform/background-tasks.js';
import { Sql } from '../../platform/database/sql.js';
import { newId } from '../../platform/ids.js';
import { CleanUps } from '../../platform/jobs/clean-ups.js';

const LONGEST_ENDING = `interval '5 seconds'`;
const LONGEST_PAUSE_MS = 100;

/**
 * A game's end is given its time before it is committed, so ends become visible out of order, and
 * one who reads up to a time could miss one for good. So an end is announced before it is timed,
 * and such a reader waits for those that are announced.
 */
@Injectable()
export class Endings {
  constructor(
    private readonly sql: Sql,
    private readonly tasks: BackgroundTasks,
    cleanUps: CleanUps,
  ) {
    cleanUps.add('endings that were cut short', { table: 'endings', where: 'expires_at < now()' });
  }

  /** `end` must read the clock itself, and settle only once its commit has. */
  async announced<Result>(people: readonly string[], end: () => Promise<Result>): Promise<Result> {
    const id = newId();
    await this.sql.rows(
      `INSERT INTO endings (id, people, expires_at) VALUES ($1, $2, now() + ${LONGEST_ENDING})`,
      [id, people],
    );
    try {
      return await end();
    } finally {
      this.tasks.run('withdraw the word of an ending', () =>
        this.sql.rows('DELETE FROM endings WHERE id = $1', [id]),
      );
    }
  }

  /** The time of this call, once every game of the player's that ended before it can be read. */
  async settledFor(playerId: string): Promise<Date> {
    const now = new Date();
    let awaited = await this.underWay(playerId, null);
    for (let ms = 2; awaited.length > 0; ms = Math.min(2 * ms, LONGEST_PAUSE_MS)) {
      await sleep(ms);
      awaited = await this.underWay(playerId, awaited);
    }
    return now;
  }

  private async underWay(playerId: string, among: readonly string[] | null): Promise<string[]> {
    const rows = await this.sql.rows<{ id: string }>(
      `SELECT id FROM endings WHERE $1 = ANY (people) AND ($2::uuid[] IS NULL OR id = ANY ($2))
         AND expires_at > now() AND expires_at <= clock_timestamp() + ${LONGEST_ENDING}`,
      [playerId, among],
    );
    return rows.map(({ id }) => id);
  }
}
