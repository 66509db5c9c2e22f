import { Injectable } from '@nestjs/common';
import { InjectRepository } from '@nestjs/typeorm';
import { type EntityManager, IsNull, Repository } from 'typeorm';
import { Sql } from '../platform/database/sql.js';
import { WallClock } from '../platform/wall-clock.js';
import { MessageRow, ReadMarkRow } from './message.entity.js';

/** Whether the reader, who is `$1`, has not blocked the author. */
const IS_HEARD = `NOT EXISTS (SELECT FROM blocks WHERE blocks.player_id = $1 AND blocked_id = author_id)`;
/** Whether that reader has yet to mark it as read, in the game `$2`. */
const IS_UNREAD = `(text IS NOT NULL AND author_id <> $1 AND number >
  (SELECT coalesce(max(through), 0) FROM read_marks WHERE player_id = $1 AND game_id = $2)) IS TRUE`;
const COLUMNS = `game_id AS "gameId", number, author_id AS "authorId", sent_at AS "sentAt", text, removes`;
const LAST_NUMBER = `SELECT coalesce(max(number), 0) FROM messages WHERE game_id = $1`;

const REMOVE = `
  WITH removed AS (
    UPDATE messages SET text = NULL
    WHERE game_id = $1 AND text IS NOT NULL AND (number = $2 OR author_id = $3)
    RETURNING number, author_id
  )
  INSERT INTO messages (game_id, number, author_id, sent_at, removes)
  SELECT $1, (${LAST_NUMBER}) + row_number() OVER (ORDER BY number), author_id, $4, number FROM removed`;

export type MessagePlace = Pick<MessageRow, 'gameId' | 'number'>;

export type HeardMessage = MessageRow & { readonly unread?: boolean };

export interface Reading {
  readonly gameId: string;
  /** Null for the operator, who hears everyone. */
  readonly readerId: string | null;
  readonly after: number;
  readonly limit: number;
  readonly withRemovals: boolean;
}

@Injectable()
export class MessageStore {
  constructor(
    @InjectRepository(MessageRow) private readonly rows: Repository<MessageRow>,
    private readonly sql: Sql,
    private readonly clock: WallClock,
  ) {}

  /** One game's writers take turns, so that numbers are committed in order and no reader skips one. */
  writing<Result>(
    gameId: string,
    work: (manager: EntityManager) => Promise<Result>,
  ): Promise<Result> {
    return this.rows.manager.transaction(async (manager) => {
      await manager.query('SELECT pg_advisory_xact_lock(hashtextextended($1, 0))', [
        `talk ${gameId}`,
      ]);
      return work(manager);
    });
  }

  async lastNumber(gameId: string, manager = this.rows.manager): Promise<number> {
    return (await manager.maximum(MessageRow, 'number', { gameId })) ?? 0;
  }

  /** Of those games that have any talk. */
  lastNumbers(gameIds: readonly string[]): Promise<{ gameId: string; number: number }[]> {
    return this.sql.rows(
      `SELECT id AS "gameId", number FROM unnest($1::uuid[]) AS id,
         LATERAL (SELECT number FROM messages WHERE game_id = id ORDER BY number DESC LIMIT 1) AS last`,
      [gameIds],
    );
  }

  find(gameId: string, number: number): Promise<MessageRow | null> {
    return this.rows.findOneBy({ gameId, number, removes: IsNull() });
  }

  read({ readerId, gameId, after, limit, withRemovals }: Reading): Promise<HeardMessage[]> {
    return this.sql.rows<HeardMessage>(
      `SELECT ${COLUMNS}, ${IS_UNREAD} AS unread
       FROM messages WHERE game_id = $2 AND number > $3 AND ${IS_HEARD}
         AND (text IS NOT NULL OR ($5 AND removes IS NOT NULL))
       ORDER BY number LIMIT $4`,
      [readerId, gameId, after, limit, withRemovals],
    );
  }

  /** Removes one message, or all of one author's. */
  async remove(gameId: string, which: { number?: number; authorId?: string }): Promise<void> {
    const values = [gameId, which.number ?? null, which.authorId ?? null, this.clock.date()];
    await this.writing(gameId, (manager) => manager.query(REMOVE, values));
  }

  /** In the order of their games and numbers, from after the one given. */
  writtenBy(authorId: string, after: MessagePlace | null, limit: number): Promise<MessageRow[]> {
    return this.sql.rows<MessageRow>(
      `SELECT ${COLUMNS} FROM messages
       WHERE author_id = $1 AND text IS NOT NULL AND ($2::uuid IS NULL OR (game_id, number) > ($2, $3))
       ORDER BY game_id, number LIMIT $4`,
      [authorId, after?.gameId ?? null, after?.number ?? 0, limit],
    );
  }

  /** A mark never goes back, nor past the last message. */
  async markRead(playerId: string, gameId: string, through: number | null): Promise<void> {
    await this.sql.rows(
      `INSERT INTO read_marks (game_id, player_id, through)
       SELECT $1, $2, least($3, max(number)) FROM messages WHERE game_id = $1 HAVING count(*) > 0
       ON CONFLICT (player_id, game_id) DO UPDATE SET through = greatest(read_marks.through, excluded.through)`,
      [gameId, playerId, through],
    );
  }

  marksOf(playerId: string): Promise<ReadMarkRow[]> {
    return this.rows.manager.find(ReadMarkRow, { where: { playerId }, order: { gameId: 'ASC' } });
  }

  /** Games with none are left out, and so are those to which the player is only invited. */
  async unreadCounts(playerId: string, gameIds: readonly string[]): Promise<Map<string, number>> {
    const rows = await this.sql.rows<{ id: string; count: number }>(
      `SELECT id, count(*)::int FROM unnest($2::uuid[]) AS id
       JOIN members ON members.player_id = $1 AND members.game_id = id AND role <> 'invited'
       LEFT JOIN read_marks ON read_marks.player_id = $1 AND read_marks.game_id = id
       JOIN messages ON messages.game_id = id AND number > coalesce(through, 0)
       WHERE text IS NOT NULL AND author_id <> $1 AND ${IS_HEARD} GROUP BY id`,
      [playerId, gameIds],
    );
    return new Map(rows.map(({ id, count }) => [id, count]));
  }
}
