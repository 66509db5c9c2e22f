import { Injectable } from '@nestjs/common';
import { Sql } from '../../platform/database/sql.js';
import { LAST_ID } from '../../platform/ids.js';
import type { Status } from '../model/game.js';
import { type Notice, waitingTurnsOf } from '../model/notices.js';
import { GAME_COLUMNS } from './game-parts.js';
import { GameStore } from './game.store.js';
import { isReadable, type ListedGame } from './stored-game.js';

export const OPEN_STATUSES: readonly Status[] = ['waiting', 'playing'];
export const ENDED_STATUSES: readonly Status[] = ['finished', 'abandoned'];

/** `OFFSET 0` keeps this a lookup of each member's game, however few games there were to plan by. */
const WITH_GAME = 'LATERAL (SELECT * FROM games WHERE id = game_id OFFSET 0) AS games';

export interface MemberFilter {
  readonly playerId: string;
  readonly statuses: readonly Status[];
  readonly role?: string | null;
  readonly limit: number;
}

/** A place in the order of open games: by deadline, and then newest first. */
export interface Place {
  readonly deadline: Date | null;
  readonly id: string;
}

export interface RulesetRecord {
  readonly ruleset: string;
  readonly games: number;
  readonly wins: number;
  readonly captures: number;
}

/** Finds games by player. No query here reads more than that player's own. */
@Injectable()
export class MemberStore {
  constructor(
    private readonly sql: Sql,
    private readonly games: GameStore,
  ) {}

  /** Soonest deadline first. `isMine` keeps only games that do, or do not, wait for the player. */
  open(
    filter: MemberFilter,
    isMine: boolean | null,
    after: Place | null,
  ): Promise<(ListedGame & Place)[]> {
    const text = `
      SELECT ${GAME_COLUMNS}, deadline FROM members, ${WITH_GAME}
      WHERE player_id = $1 AND members.status = ANY ($2) AND role = coalesce($3, role)
        AND ($5::boolean IS NULL OR $5 = ($1 = ANY (waiting_on)))
        AND (coalesce(deadline, 'infinity'), $7::uuid) > ($6, games.id)
      ORDER BY deadline, games.id DESC LIMIT $4`;
    const deadline = after ? (after.deadline ?? 'infinity') : '-infinity';
    return this.games.select<Place>(text, [
      ...parametersOf(filter),
      isMine,
      deadline,
      after?.id ?? LAST_ID,
    ]);
  }

  /** Newest first. */
  newest(filter: MemberFilter, before: string | null): Promise<ListedGame[]> {
    const text = `
      SELECT ${GAME_COLUMNS} FROM (
        SELECT game_id FROM unnest($2::text[]) AS wanted, LATERAL (
          SELECT game_id FROM members
          WHERE player_id = $1 AND status = wanted AND role = coalesce($3, role) AND game_id < $5
          ORDER BY game_id DESC LIMIT $4
        ) AS of_status
        ORDER BY game_id DESC LIMIT $4
      ) AS page, ${WITH_GAME}
      ORDER BY games.id DESC`;
    return this.games.select(text, [...parametersOf(filter), before ?? LAST_ID]);
  }

  /** A notice for each turn that waits for one of these players. */
  async waitingTurns(playerIds: readonly string[]): Promise<Notice[]> {
    const games = await this.games.select<{ playerId: string }>(
      `SELECT ${GAME_COLUMNS}, player_id AS "playerId" FROM members, ${WITH_GAME}
       WHERE player_id = ANY ($1) AND members.status = 'playing' AND player_id = ANY (waiting_on)
       ORDER BY deadline, game_id`,
      [playerIds],
    );
    return games
      .filter(isReadable)
      .flatMap(({ id, state, playerId }) =>
        waitingTurnsOf(id, state).filter((notice) => notice.playerId === playerId),
      );
  }

  /** How many waiting and running games a player plays or hosts, leaving out one. */
  async countOpen(playerId: string, except: string | null): Promise<number> {
    const [row] = await this.sql.rows<{ count: number }>(
      `SELECT count(*)::int FROM members WHERE player_id = $1 AND status = ANY ($2)
         AND role <> 'invited' AND game_id::text IS DISTINCT FROM $3`,
      [playerId, OPEN_STATUSES, except],
    );
    return row?.count ?? 0;
  }

  records(playerId: string): Promise<RulesetRecord[]> {
    const text = `
      SELECT counts_as AS ruleset, count(*)::int AS games, count(*) FILTER (WHERE won)::int AS wins,
        sum(captures)::int AS captures
      FROM members WHERE player_id = $1 AND counts_as IS NOT NULL GROUP BY counts_as`;
    return this.sql.rows(text, [playerId]);
  }
}

function parametersOf({ playerId, statuses, role, limit }: MemberFilter): unknown[] {
  return [playerId, statuses, role ?? null, limit];
}
