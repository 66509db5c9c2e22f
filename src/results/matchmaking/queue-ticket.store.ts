import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import type { IdempotencyKey } from '../../games/store/stored-game.js';
import { nth } from '../../lib/lists.js';
import { Sql } from '../../platform/database/sql.js';
import { CleanUps } from '../../platform/jobs/clean-ups.js';
import { heldByGame, heldUntil } from './holds.js';
import type { QueueTicketRow } from './queue-ticket.entity.js';

/** A quick ticket lapses when nothing has been seen of its player for so long. */
export const ABSENCE_SECONDS = 30;
export const SLOW_WAIT_DAYS = 14;
const KEPT_DAYS = 7;
const MOST_KEPT = 100;

const RENEWED = `now() + interval '${ABSENCE_SECONDS} seconds'`;
/** Most looks at a ticket then write nothing. */
const WANTS_RENEWING = `quick AND expires_at < ${RENEWED} - interval '5 seconds'`;
const NEEDS_SETTLING = `status = 'waiting' AND (expires_at <= now() OR ${WANTS_RENEWING})`;

/** Whatever waits for several tickets takes them in the order of their ids, so none can deadlock. */
function locked(condition: string): string {
  return `id = ANY (ARRAY(SELECT id FROM queue_tickets WHERE ${condition} ORDER BY id FOR UPDATE))`;
}

const COLUMNS = `id, terms_id AS "termsId", terms, quick, partner_id AS "partnerId", status,
  with_bots AS "withBots",
  game_id AS "gameId", created_at AS "createdAt", bots_at AS "botsAt", expires_at AS "expiresAt",
  key_hash AS "keyHash", fingerprint, ${NEEDS_SETTLING} AS "needsSettling",
  CASE status WHEN 'waiting' THEN ${heldUntil('queue_tickets')} END AS "heldUntil",
  CASE status WHEN 'waiting' THEN ${heldByGame('queue_tickets')} END AS "heldByGameId"`;

const OF_PLAYER = `SELECT ${COLUMNS} FROM queue_tickets WHERE player_id = $1 ORDER BY id DESC`;

const SETTLE = `
  UPDATE queue_tickets SET
    status = CASE WHEN expires_at <= now() THEN 'lapsed' ELSE status END,
    expires_at = CASE WHEN expires_at <= now() THEN expires_at ELSE ${RENEWED} END
  WHERE ${locked(`player_id = ANY ($1) AND ${NEEDS_SETTLING}`)}`;

const REPRIEVE = `
  UPDATE queue_tickets SET expires_at = ${RENEWED}
  WHERE ${locked(`status = 'waiting' AND quick AND expires_at < ${RENEWED}`)}`;

const ADD = `
  INSERT INTO queue_tickets (id, player_id, tenant, terms_id, terms, pool, quick, partner_id, key_hash,
    fingerprint, with_bots, bots_at, status, created_at, due_at, expires_at)
  VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, now() + make_interval(secs => $12), 'waiting',
    now(), now(), CASE WHEN $7 THEN ${RENEWED} ELSE now() + interval '${SLOW_WAIT_DAYS} days' END)
  RETURNING ${COLUMNS}`;

const DROP_SURPLUS = `
  DELETE FROM queue_tickets WHERE id IN (
    SELECT id FROM queue_tickets WHERE player_id = $1 AND status <> 'waiting'
    ORDER BY expires_at DESC OFFSET ${MOST_KEPT}
  )`;

const CANCEL = `
  UPDATE queue_tickets SET expires_at = least(expires_at, now()),
    status = CASE WHEN expires_at <= now() THEN 'lapsed' ELSE 'cancelled' END
  WHERE ${locked(`player_id = $1 AND id = coalesce($2, id) AND status = 'waiting'`)}`;

export interface QueueTicket extends Omit<
  QueueTicketRow,
  'playerId' | 'tenant' | 'pool' | 'dueAt'
> {
  readonly needsSettling: boolean;
  readonly heldUntil: Date | null;
  readonly heldByGameId: string | null;
}

export interface NewQueueTicket extends Pick<
  QueueTicketRow,
  'id' | 'playerId' | 'tenant' | 'termsId' | 'terms' | 'pool' | 'quick' | 'partnerId' | 'withBots'
> {
  readonly botsAfterSeconds: number | null;
  readonly key: IdempotencyKey | null;
}

/** The queue as each player has to do with it. */
@Injectable()
export class QueueTicketStore {
  constructor(
    private readonly sql: Sql,
    private readonly source: DataSource,
    cleanUps: CleanUps,
  ) {
    cleanUps.add('old tickets', {
      table: 'queue_tickets',
      where: `expires_at < now() - interval '${KEPT_DAYS} days'`,
    });
  }

  /** Newest first. */
  of(playerId: string): Promise<QueueTicket[]> {
    return this.sql.rows(OF_PLAYER, [playerId]);
  }

  /** Renews the quick tickets of players who are there. One whose time had run out stays lapsed. */
  async noteSeen(playerIds: readonly string[]): Promise<void> {
    if (playerIds.length > 0) await this.sql.rows(SETTLE, [playerIds]);
  }

  /** Nobody could be seen while the service was down, so each quick ticket gets its full time again. */
  async reprieveAll(): Promise<void> {
    await this.sql.rows(REPRIEVE);
  }

  /** Those whose quick tickets will lapse unless they are seen. */
  async awaitedPlayers(): Promise<string[]> {
    const rows = await this.sql.rows<{ id: string }>(
      `SELECT player_id AS id FROM queue_tickets
       WHERE status = 'waiting' AND expires_at > now() AND ${WANTS_RENEWING}`,
    );
    return rows.map(({ id }) => id);
  }

  async countWaiting(applicationId: string): Promise<number> {
    const text = `SELECT count(*)::int FROM queue_tickets WHERE tenant = $1 AND status = 'waiting'`;
    return nth(await this.sql.rows<{ count: number }>(text, [applicationId]), 0).count;
  }

  /**
   * Adds a ticket, unless `check`, which is shown the player's others, throws or gives one in its
   * place. Null if the player has just been banned or deleted.
   */
  add(
    ticket: NewQueueTicket,
    check: (own: readonly QueueTicket[]) => QueueTicket | null,
  ): Promise<QueueTicket | null> {
    const { playerId } = ticket;
    return this.source.transaction(async (manager) => {
      // One player's requests take turns here, with each other and with a ban.
      const players = await manager.query<unknown[]>(
        'SELECT FROM players WHERE id = $1 AND name IS NOT NULL AND NOT banned FOR NO KEY UPDATE',
        [playerId],
      );
      if (players.length === 0) return null;
      await manager.query(SETTLE, [[playerId]]);
      return check(await manager.query(OF_PLAYER, [playerId])) ?? insert(manager, ticket);
    });
  }

  /** One of a player's waiting tickets, or all of them. */
  async cancel(
    playerId: string,
    ticketId: string | null,
    manager = this.source.manager,
  ): Promise<void> {
    await manager.query(CANCEL, [playerId, ticketId]);
  }

  async deleteAllOf(playerId: string): Promise<void> {
    await this.sql.rows(`DELETE FROM queue_tickets WHERE ${locked('player_id = $1')}`, [playerId]);
  }
}

async function insert(manager: EntityManager, ticket: NewQueueTicket): Promise<QueueTicket> {
  const { id, playerId, tenant, termsId, terms, pool, quick, partnerId, key } = ticket;
  await manager.query(DROP_SURPLUS, [playerId]);
  const added = await manager.query<QueueTicket[]>(ADD, [
    ...[id, playerId, tenant, termsId, JSON.stringify(terms), pool, quick, partnerId],
    ...[key?.keyHash ?? null, key?.fingerprint ?? null, ticket.withBots, ticket.botsAfterSeconds],
  ]);
  return nth(added, 0);
}
