import { Injectable } from '@nestjs/common';
import { type Notice, topicOf } from '../../games/model/notices.js';
import { Committer } from '../../games/store/committer.js';
import { Config } from '../../platform/config.js';
import { Sql } from '../../platform/database/sql.js';
import { CleanUps } from '../../platform/jobs/clean-ups.js';
import { type Batch, UNTIL_DONE } from '../../platform/jobs/job.js';
import { Jobs } from '../../platform/jobs/jobs.js';
import { PersonalData } from '../../platform/personal-data.js';
import { WallClock } from '../../platform/wall-clock.js';

export const NOTICE_KEPT_MS = 10 * 60_000;
const KEPT = `interval '${NOTICE_KEPT_MS} milliseconds'`;

const KEEP = `
  INSERT INTO recent_notices AS kept (player_id, game_id, topic, version, notice, created_at)
  SELECT DISTINCT ON ("playerId", "gameId", topic)
    "playerId", "gameId", topic, version, notice, now() - age * interval '1 millisecond'
  FROM json_to_recordset($1) AS news ("playerId" uuid, "gameId" uuid, topic text, version int,
    notice json, age float8)
  ORDER BY "playerId", "gameId", topic, version DESC
  ON CONFLICT (player_id, game_id, topic) DO UPDATE SET (version, notice, created_at) =
    (excluded.version, excluded.notice, excluded.created_at)
  WHERE kept.version < excluded.version`;

const READ = `
  SELECT notice, (extract(epoch FROM now() - created_at) * 1000)::float8 AS age
  FROM recent_notices WHERE player_id = ANY ($1) AND created_at > now() - ${KEPT}
  ORDER BY created_at`;

export interface AgedNotice {
  readonly notice: Notice;
  /** Milliseconds since its commit. */
  readonly age: number;
}

/** Keeps the news that a game's row does not show, so that a lost `NOTIFY` only makes it late. */
@Injectable()
export class RecentNotices {
  constructor(
    config: Config,
    committer: Committer,
    jobs: Jobs,
    cleanUps: CleanUps,
    personalData: PersonalData,
    private readonly sql: Sql,
    private readonly clock: WallClock,
  ) {
    const table = 'recent_notices';
    personalData.register({ table, exported: [], onReset: 'keep' });
    cleanUps.add('old notices', { table, where: `created_at < now() - ${KEPT}`, everyMs: 60_000 });
    const queue = jobs.define<Notice>({
      name: 'recent-notices',
      share: { perLane: 1, inAll: 1 },
      retries: UNTIL_DONE,
      batch: 200,
      run: (batch) => this.keep(batch),
    });
    // The embedded database has one instance, which hears everything.
    if (!config.databaseUrl) return;
    committer.addJobs(queue, {
      // A player's own turns are read from their games. An application has too many for that.
      jobsOf: ({ after, notices }) =>
        notices
          .filter((it) => it.type !== 'your-turn' || it.playerId === after.applicationId)
          .map((payload) => ({ payload })),
    });
  }

  of(playerIds: readonly string[]): Promise<AgedNotice[]> {
    return this.sql.rows<AgedNotice>(READ, [playerIds]);
  }

  /** Every instance reads these rows, so their times are the database's. */
  private async keep(batch: Batch<Notice>): Promise<void> {
    const rows = batch.map(({ payload: notice, createdAt }) => {
      const { playerId, gameId, version } = notice;
      const age = this.clock.now() - createdAt.getTime();
      return { playerId, gameId, topic: topicOf(notice), version, notice, age };
    });
    await this.sql.rows(KEEP, [JSON.stringify(rows)]);
  }
}
