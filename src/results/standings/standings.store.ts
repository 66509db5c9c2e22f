import { Injectable } from '@nestjs/common';
import { EVERY_GAME, type StandingRow } from '../../games/store/standing.entity.js';
import { Sql } from '../../platform/database/sql.js';
import { LAST_ID } from '../../platform/ids.js';

export type Totals = Pick<StandingRow, 'playerId' | 'games' | 'wins' | 'captures'>;
type Table = Pick<StandingRow, 'hostId' | 'tag'>;

const ABOVE_ALL: Totals = { wins: 2 ** 31 - 1, games: 0, captures: 0, playerId: LAST_ID };

const COLUMNS = 'player_id AS "playerId", games, wins, captures';
const IN_TABLE = 'host_id = $1 AND tag = $2 AND games > 0';
/** The order of the index `standings_best`, backwards. */
const NEXT_PAGE = `(wins, -games, captures, player_id) < ($4, $5, $6, $7)
  ORDER BY wins DESC, -games DESC, captures DESC, player_id DESC LIMIT $3`;

const OF_ALL_GAMES = `
  SELECT ${COLUMNS} FROM standings WHERE ${IN_TABLE} AND NOT only_public AND ${NEXT_PAGE}`;

/** The public totals, with those of the viewer's own private games added to them. */
const SEEN_BY = `
  WITH private AS (
    SELECT others.player_id, count(*) AS games, count(*) FILTER (WHERE others.won) AS wins,
      sum(others.captures) AS captures
    FROM members AS own, LATERAL (
      SELECT * FROM members WHERE scored_for = $1 AND game_id = own.game_id OFFSET 0
    ) AS others
    WHERE own.player_id = $8 AND own.scored_for = $1
      AND NOT (SELECT listed FROM games WHERE id = own.game_id)
      AND ($2 = '${EVERY_GAME}' OR EXISTS (
        SELECT FROM member_tags WHERE player_id = $8 AND tag = $2 AND game_id = own.game_id))
    GROUP BY others.player_id
  )
  SELECT ${COLUMNS} FROM (
    (SELECT player_id, games, wins, captures FROM standings
     WHERE ${IN_TABLE} AND only_public AND player_id NOT IN (SELECT player_id FROM private)
       AND ${NEXT_PAGE})
    UNION ALL
    SELECT player_id, (private.games + coalesce(public.games, 0))::int,
      (private.wins + coalesce(public.wins, 0))::int,
      (private.captures + coalesce(public.captures, 0))::int
    FROM private LEFT JOIN LATERAL (
      SELECT games, wins, captures FROM standings
      WHERE ${IN_TABLE} AND only_public AND player_id = private.player_id OFFSET 0
    ) AS public ON true
  ) AS seen
  WHERE ${NEXT_PAGE}`;

/** Reads pages of totals, best first. No query here counts any game but the viewer's own. */
@Injectable()
export class StandingsStore {
  constructor(private readonly sql: Sql) {}

  ofAllGames(table: Table, after: Totals | null, limit: number): Promise<Totals[]> {
    return this.sql.rows(OF_ALL_GAMES, parametersOf(table, after, limit));
  }

  seenBy(
    viewerId: string | null,
    table: Table,
    after: Totals | null,
    limit: number,
  ): Promise<Totals[]> {
    return this.sql.rows(SEEN_BY, [...parametersOf(table, after, limit), viewerId]);
  }
}

function parametersOf({ hostId, tag }: Table, after: Totals | null, limit: number): unknown[] {
  const { wins, games, captures, playerId } = after ?? ABOVE_ALL;
  return [hostId, tag, limit, wins, -games, captures, playerId];
}
