import { Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { type Notice, topicOf } from '../../games/model/notices.js';
import { type ChangeConsumer, Committer } from '../../games/store/committer.js';
import type { Change } from '../../games/store/stored-game.js';
import { BackgroundTasks } from '../../platform/background-tasks.js';
import { Config } from '../../platform/config.js';
import { Sql } from '../../platform/database/sql.js';
import type { Posted } from '../../platform/outbox/outbox.js';

export const NOTICE_KEPT_MS = 10 * 60_000;
const KEPT = `interval '${NOTICE_KEPT_MS} milliseconds'`;

const KEEP = `
  INSERT INTO recent_notices AS kept (player_id, game_id, topic, version, notice, created_at)
  SELECT DISTINCT ON ("playerId", "gameId", topic) * FROM json_to_recordset($1) AS news ("playerId" uuid,
    "gameId" uuid, topic text, version int, notice json, "createdAt" timestamptz)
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
export class RecentNotices implements ChangeConsumer<Notice>, OnApplicationBootstrap {
  readonly name = 'recent-notices';

  constructor(
    config: Config,
    committer: Committer,
    private readonly sql: Sql,
    private readonly tasks: BackgroundTasks,
  ) {
    // The embedded database has one instance, which hears everything.
    if (config.databaseUrl) committer.register(this);
  }

  /** A player's own turns are read from their games. An application has too many for that. */
  messagesOf({ after, notices }: Change): Notice[] {
    return notices.filter((it) => it.type !== 'your-turn' || it.playerId === after.applicationId);
  }

  async consume(posted: readonly Posted<Notice>[], manager: EntityManager): Promise<void> {
    const rows = posted.map(({ message: notice, createdAt }) => {
      const { playerId, gameId, version } = notice;
      return { playerId, gameId, topic: topicOf(notice), version, notice, createdAt };
    });
    await manager.query(KEEP, [JSON.stringify(rows)]);
  }

  of(playerIds: readonly string[]): Promise<AgedNotice[]> {
    return this.sql.rows<AgedNotice>(READ, [playerIds]);
  }

  onApplicationBootstrap(): void {
    this.tasks.every('drop old notices', 60_000, () =>
      this.sql.rows(`DELETE FROM recent_notices WHERE created_at < now() - ${KEPT}`),
    );
  }
}
