import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { Sql } from '../../platform/database/sql.js';
import type { Alert, ClaimedAlert } from './alert.entity.js';

/** Longer than any one attempt to send. */
export const CLAIM_MS = 90_000;

const ADD = `
  INSERT INTO alerts AS stored (channel, player_id, game_id, type, occasion, version, attempts, due_at)
  SELECT DISTINCT ON ("playerId", "gameId", type)
    $1::text, "playerId", "gameId", type, occasion, version, 0, $2::timestamptz
  FROM json_to_recordset($3) AS alert ("playerId" uuid, "gameId" uuid, type text, occasion int, version int)
  ORDER BY "playerId", "gameId", type, version DESC
  ON CONFLICT (channel, player_id, game_id, type) DO UPDATE SET
    occasion = excluded.occasion, version = excluded.version, attempts = 0,
    due_at = CASE WHEN excluded.occasion > stored.occasion THEN excluded.due_at ELSE stored.due_at END
  WHERE excluded.version > stored.version`;

const IS_FREE = `channel = $1 AND (claimed_until IS NULL OR claimed_until <= $2)`;

const CLAIM = `
  WITH chosen AS MATERIALIZED (
    SELECT game_id, type, due_at FROM alerts
    WHERE ${IS_FREE} AND player_id = $3 AND due_at IS NOT NULL AND ($4 OR due_at <= $2)
    ORDER BY due_at LIMIT $5 FOR UPDATE SKIP LOCKED
  )
  UPDATE alerts SET claimed_until = $6
  WHERE channel = $1 AND player_id = $3 AND (game_id, type) IN (SELECT game_id, type FROM chosen)
    AND EXISTS (SELECT FROM chosen WHERE due_at <= $2)
  RETURNING channel, player_id AS "playerId", game_id AS "gameId", type, occasion, version, attempts`;

const IS_IT = `(channel, player_id, game_id, type) = ($1, $2, $3, $4)`;

@Injectable()
export class AlertStore {
  constructor(private readonly sql: Sql) {}

  async add(
    channel: string,
    alerts: readonly Alert[],
    dueAt: number,
    manager: EntityManager,
  ): Promise<void> {
    await manager.query(ADD, [channel, new Date(dueAt), JSON.stringify(alerts)]);
  }

  /** Those who have waited longest, each once however much they have. */
  async duePlayers(channel: string, except: readonly string[], most: number): Promise<string[]> {
    const rows = await this.sql.rows<{ id: string }>(
      `SELECT player_id AS id FROM alerts WHERE ${IS_FREE} AND due_at <= $2 AND player_id <> ALL ($3)
       GROUP BY player_id ORDER BY min(due_at) LIMIT $4`,
      [channel, new Date(Date.now()), except, most],
    );
    return rows.map(({ id }) => id);
  }

  /** With `gathers`, those that are not due yet go along with one that is. */
  claim(
    channel: string,
    playerId: string,
    gathers: boolean,
    most: number,
  ): Promise<ClaimedAlert[]> {
    const [now, until] = [new Date(Date.now()), new Date(Date.now() + CLAIM_MS)];
    return this.sql.rows<ClaimedAlert>(CLAIM, [channel, now, playerId, gathers, most, until]);
  }

  markSent(alert: ClaimedAlert): Promise<void> {
    return this.release(alert, null, 0);
  }

  /** Gives it up, unless the game has told of it again meanwhile. */
  async drop(alert: ClaimedAlert): Promise<void> {
    const values = [...keyOf(alert), alert.version];
    await this.sql.rows(`DELETE FROM alerts WHERE ${IS_IT} AND version = $5`, values);
    await this.sql.rows(`UPDATE alerts SET claimed_until = NULL WHERE ${IS_IT}`, keyOf(alert));
  }

  /** A later occasion may have taken the row meanwhile, and keeps its own time. */
  async release(alert: ClaimedAlert, dueAt: number | null, attempts: number): Promise<void> {
    await this.sql.rows(
      `UPDATE alerts SET claimed_until = NULL, attempts = $7,
         due_at = CASE WHEN occasion = $5 THEN $6::timestamptz ELSE due_at END
       WHERE ${IS_IT}`,
      [...keyOf(alert), alert.occasion, dueAt === null ? null : new Date(dueAt), attempts],
    );
  }

  /** Sends a player who has been served to the back of the line, however old their other alerts are. */
  async putLast(channel: string, playerId: string): Promise<void> {
    await this.sql.rows(
      `UPDATE alerts SET due_at = $2 WHERE channel = $1 AND player_id = $3 AND (game_id, type) IN (
         SELECT game_id, type FROM alerts WHERE ${IS_FREE} AND player_id = $3 AND due_at < $2
         FOR UPDATE SKIP LOCKED)`,
      [channel, new Date(Date.now()), playerId],
    );
  }

  /** An ended game has no more news, so what was sent of it need not be remembered. */
  async sweep(channel: string): Promise<void> {
    await this.sql.rows(
      `DELETE FROM alerts WHERE channel = $1 AND due_at IS NULL AND NOT EXISTS (
         SELECT FROM games WHERE id = game_id AND status IN ('waiting', 'playing'))`,
      [channel],
    );
  }

  async deleteAllOf(channel: string, playerId: string): Promise<void> {
    await this.sql.rows('DELETE FROM alerts WHERE channel = $1 AND player_id = $2', [
      channel,
      playerId,
    ]);
  }
}

function keyOf({ channel, playerId, gameId, type }: ClaimedAlert): string[] {
  return [channel, playerId, gameId, type];
}
