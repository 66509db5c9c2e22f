import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { nth } from '../../lib/lists.js';
import { Sql } from '../../platform/database/sql.js';
import { NEWCOMER } from '../ratings/skill.js';
import { isFree } from './holds.js';
import type { Block, Waiter } from './parties.js';
import type { QueueTicketRow } from './queue-ticket.entity.js';
import type { Terms } from './terms.js';

/** A look takes so many from each end of a group: who has waited longest, and who has just come. */
const FROM_EACH_END = 100;
const CLAIMED_AT_ONCE = 200;

const IN_GROUP = `tenant = $1 AND terms_id = $2 AND status = 'waiting'`;

/**
 * Puts off the due tickets that meet a condition, and gives those of their groups that could fill a
 * table. A ticket in any other group sleeps, since only a newcomer or its bots can change anything.
 * For the rest, the longer a ticket has waited, the less one more second changes.
 */
function claimOf(condition: string): string {
  return `
    WITH due AS (
      SELECT id, coalesce(bots_at <= now(), false) OR EXISTS (
        SELECT FROM queue_tickets
        WHERE tenant = own.tenant AND terms_id = own.terms_id AND status = 'waiting'
        OFFSET (own.terms -> 'ruleset' ->> 'seats')::int - 1
      ) AS could_fill
      FROM queue_tickets AS own WHERE ${condition} AND due_at <= now()
      ORDER BY due_at LIMIT ${CLAIMED_AT_ONCE} FOR UPDATE SKIP LOCKED
    ), claimed AS (
      UPDATE queue_tickets SET
        status = CASE WHEN expires_at <= now() THEN 'lapsed' ELSE status END,
        due_at = least(expires_at, CASE WHEN bots_at > now() THEN bots_at END,
          CASE WHEN could_fill
            THEN now() + least(greatest((now() - created_at) / 10, '0.5 seconds'), '1 minute') END)
      FROM due WHERE queue_tickets.id = due.id RETURNING tenant, terms_id, could_fill
    )
    SELECT DISTINCT tenant, terms_id AS "termsId" FROM claimed WHERE could_fill`;
}

const CLAIM_ANY = claimOf(`status = 'waiting'`);
const CLAIM_IN_GROUP = claimOf(IN_GROUP);

const OUTLOOK = `
  SELECT 1000 * extract(epoch FROM min(due_at) - now())::float8 AS "dueInMs",
    EXISTS (SELECT FROM queue_tickets WHERE status = 'waiting' AND quick) AS "hasQuick"
  FROM queue_tickets WHERE status = 'waiting'`;

const MAKE_DUE = `
  UPDATE queue_tickets SET due_at = now() WHERE id = (
    SELECT id FROM queue_tickets WHERE ${IN_GROUP} ORDER BY created_at LIMIT 1 FOR UPDATE SKIP LOCKED
  )`;

const WAKE = `
  UPDATE queue_tickets SET due_at = now() WHERE id = ANY (ARRAY(
    SELECT id FROM queue_tickets WHERE player_id = ANY ($1) AND status = 'waiting' AND quick
    FOR UPDATE SKIP LOCKED
  )) RETURNING id`;

/** Those who are held, or whose partners are or have not come, are left out, or enough of them would hold the group up. */
const WAITERS = `
  WITH ready AS NOT MATERIALIZED (
    SELECT player_id, partner_id, created_at FROM queue_tickets AS own
    WHERE ${IN_GROUP} AND expires_at > now() AND ${isFree('own')} AND (partner_id IS NULL OR EXISTS (
      SELECT FROM queue_tickets AS other
      WHERE player_id = own.partner_id AND partner_id = own.player_id AND ${IN_GROUP}
        AND ${isFree('other')} OFFSET 0))
  ), ends AS (
    (SELECT * FROM ready ORDER BY created_at LIMIT ${FROM_EACH_END})
    UNION (SELECT * FROM ready ORDER BY created_at DESC LIMIT ${FROM_EACH_END})
  )
  SELECT id AS "ticketId", player_id AS "playerId", partner_id AS "partnerId", terms,
    with_bots AS "withBots", (SELECT bot FROM players WHERE id = ticket.player_id) AS "isBot",
    coalesce((SELECT rating FROM ratings WHERE player_id = ticket.player_id AND pool = ticket.pool),
      ${NEWCOMER.rating}) AS rating,
    extract(epoch FROM now() - created_at)::float8 AS "waitedSeconds",
    extract(epoch FROM bots_at - created_at)::float8 AS "botsAfterSeconds"
  FROM queue_tickets AS ticket
  WHERE player_id = ANY (ARRAY(SELECT player_id FROM ends UNION SELECT partner_id FROM ends))
    AND ${IN_GROUP} AND expires_at > now()
  ORDER BY created_at, id`;

const BLOCKS = `
  SELECT player_id AS blocker, blocked_id AS blocked FROM blocks
  WHERE player_id = ANY ($1) AND blocked_id = ANY ($1)`;

const LOCK = `
  SELECT FROM queue_tickets WHERE id = ANY ($1) AND status = 'waiting' AND expires_at > now()
    AND ${isFree('queue_tickets')}
    AND NOT EXISTS (SELECT FROM blocks WHERE player_id = ANY ($2) AND blocked_id = ANY ($2))
  ORDER BY id FOR UPDATE`;

const MATCH = `
  UPDATE queue_tickets SET status = 'matched', game_id = $2, expires_at = now() WHERE id = ANY ($1)`;

/** The tickets that could share a table. */
export type Group = Pick<QueueTicketRow, 'tenant' | 'termsId'>;

export interface Outlook {
  /** Null if no ticket waits. */
  readonly dueInMs: number | null;
  readonly hasQuick: boolean;
}

export interface Candidate extends Waiter {
  readonly terms: Terms;
}

/** The queue as the matchmaker sees it. */
@Injectable()
export class GroupStore {
  constructor(private readonly sql: Sql) {}

  async outlook(): Promise<Outlook> {
    return nth(await this.sql.rows<Outlook>(OUTLOOK), 0);
  }

  /**
   * Claims due tickets, of one group or of any, and gives the groups that are worth a look. It only
   * spares instances the same work: `match` is what keeps a ticket to one game.
   */
  claim(group?: Group): Promise<Group[]> {
    return group ? this.sql.rows(CLAIM_IN_GROUP, valuesOf(group)) : this.sql.rows(CLAIM_ANY);
  }

  async makeDue(group: Group): Promise<void> {
    await this.sql.rows(MAKE_DUE, valuesOf(group));
  }

  /** Makes these players' quick tickets due, and says whether they have any. */
  async wake(playerIds: readonly string[]): Promise<boolean> {
    return (await this.sql.rows(WAKE, [playerIds])).length > 0;
  }

  /** Longest wait first. */
  candidates(group: Group): Promise<Candidate[]> {
    return this.sql.rows(WAITERS, valuesOf(group));
  }

  blocksAmong(waiters: readonly Waiter[]): Promise<Block[]> {
    return this.sql.rows(BLOCKS, [waiters.map(({ playerId }) => playerId)]);
  }

  /** Gives all the tickets to a game, or none if one has stopped waiting, or a hold or a block has come since. */
  async match(manager: EntityManager, table: readonly Waiter[], gameId: string): Promise<boolean> {
    const [tickets, players] = [table.map((it) => it.ticketId), table.map((it) => it.playerId)];
    const locked = await manager.query<unknown[]>(LOCK, [tickets, players]);
    if (locked.length < tickets.length) return false;
    await manager.query(MATCH, [tickets, gameId]);
    return true;
  }
}

function valuesOf({ tenant, termsId }: Group): string[] {
  return [tenant, termsId];
}
