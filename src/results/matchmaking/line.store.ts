import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { Sql } from '../../platform/database/sql.js';
import { NEWCOMER } from '../ratings/scoring.js';
import type { AreAtOdds, Waiter } from './parties.js';
import type { Terms } from './terms.js';

/** A look takes so many from each end of a line: who has waited longest, and who has just come. */
const FROM_EACH_END = 100;

const IN_LINE = `side = $1 AND terms_id = $2 AND status = 'waiting'`;

/** Applications take turns, and all who have none count as one more. */
const DUE_LINES = `
  SELECT side, terms_id AS "termsId" FROM queue_tickets
  WHERE status = 'waiting' AND due_at <= now() GROUP BY side, terms_id
  ORDER BY row_number() OVER (PARTITION BY side ORDER BY min(due_at)), min(due_at) LIMIT $1`;

/** The longer a ticket has waited, the less one more second changes for it. */
const CLAIM = `
  UPDATE queue_tickets SET
    status = CASE WHEN expires_at <= now() THEN 'lapsed' ELSE status END,
    due_at = least(
      now() + least(greatest((now() - created_at) / 10, '0.5 seconds'), '1 minute'),
      expires_at, CASE WHEN bots_at > now() THEN bots_at END)
  WHERE id = ANY (ARRAY(
    SELECT id FROM queue_tickets WHERE ${IN_LINE} AND due_at <= now()
    LIMIT 1000 FOR UPDATE SKIP LOCKED
  ))
  RETURNING id`;

const MAKE_DUE = `
  UPDATE queue_tickets SET due_at = now() WHERE id = (
    SELECT id FROM queue_tickets WHERE ${IN_LINE} ORDER BY created_at LIMIT 1 FOR UPDATE SKIP LOCKED
  )`;

/** Those whose partners have not come are left out, or enough of them would stop the line. */
const WAITERS = `
  WITH ready AS NOT MATERIALIZED (
    SELECT player_id, partner_id, created_at FROM queue_tickets AS own
    WHERE ${IN_LINE} AND expires_at > now() AND (partner_id IS NULL OR EXISTS (
      SELECT FROM queue_tickets
      WHERE player_id = own.partner_id AND partner_id = own.player_id AND ${IN_LINE} OFFSET 0))
  ), ends AS (
    (SELECT * FROM ready ORDER BY created_at LIMIT ${FROM_EACH_END})
    UNION (SELECT * FROM ready ORDER BY created_at DESC LIMIT ${FROM_EACH_END})
  )
  SELECT id AS "ticketId", player_id AS "playerId", partner_id AS "partnerId", terms,
    coalesce((SELECT rating FROM ratings WHERE player_id = ticket.player_id AND pool = ticket.pool),
      ${NEWCOMER.rating}) AS rating,
    extract(epoch FROM now() - created_at)::float8 AS "waitedSeconds",
    extract(epoch FROM bots_at - created_at)::float8 AS "botsAfterSeconds"
  FROM queue_tickets AS ticket
  WHERE player_id = ANY (ARRAY(SELECT player_id FROM ends UNION SELECT partner_id FROM ends))
    AND ${IN_LINE} AND expires_at > now()
  ORDER BY created_at, id`;

const BLOCKS = `
  SELECT player_id AS blocker, blocked_id AS blocked FROM blocks
  WHERE player_id = ANY ($1) AND blocked_id = ANY ($1)`;

const LOCK = `
  SELECT FROM queue_tickets WHERE id = ANY ($1) AND status = 'waiting' AND expires_at > now()
    AND NOT EXISTS (SELECT FROM blocks WHERE player_id = ANY ($2) AND blocked_id = ANY ($2))
  ORDER BY id FOR UPDATE`;

const MATCH = `
  UPDATE queue_tickets SET status = 'matched', game_id = $2, expires_at = now() WHERE id = ANY ($1)`;

/** The tickets that could share a table. */
export interface Line {
  readonly side: string;
  readonly termsId: string;
}

export interface Candidate extends Waiter {
  readonly terms: Terms;
}

/** The queue as the matchmaker sees it. */
@Injectable()
export class LineStore {
  constructor(private readonly sql: Sql) {}

  due(limit: number): Promise<Line[]> {
    return this.sql.rows(DUE_LINES, [limit]);
  }

  /**
   * Puts off a line's due tickets, and says whether it had any left. It only spares instances the
   * same work: `match` is what keeps a ticket to one game.
   */
  async claim({ side, termsId }: Line): Promise<boolean> {
    return (await this.sql.rows(CLAIM, [side, termsId])).length > 0;
  }

  async makeDue({ side, termsId }: Line): Promise<void> {
    await this.sql.rows(MAKE_DUE, [side, termsId]);
  }

  /** Longest wait first. */
  candidates({ side, termsId }: Line): Promise<Candidate[]> {
    return this.sql.rows(WAITERS, [side, termsId]);
  }

  async oddsAmong(waiters: readonly Waiter[]): Promise<AreAtOdds> {
    const ids = waiters.map(({ playerId }) => playerId);
    const odds = new Map(ids.map((id) => [id, new Set<string>()]));
    const blocks = await this.sql.rows<{ blocker: string; blocked: string }>(BLOCKS, [ids]);
    for (const { blocker, blocked } of blocks) {
      odds.get(blocker)?.add(blocked);
      odds.get(blocked)?.add(blocker);
    }
    return (one, other) => odds.get(one)?.has(other) ?? false;
  }

  /** Gives all the tickets to a game, or none if one has stopped waiting or a block has come since. */
  async match(manager: EntityManager, table: readonly Waiter[], gameId: string): Promise<boolean> {
    const [tickets, players] = [table.map((it) => it.ticketId), table.map((it) => it.playerId)];
    const locked = await manager.query<unknown[]>(LOCK, [tickets, players]);
    if (locked.length < tickets.length) return false;
    await manager.query(MATCH, [tickets, gameId]);
    return true;
  }
}
