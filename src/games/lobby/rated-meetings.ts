import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import { type Ruleset, teamOf } from '../../engine/index.js';
import { DAY_MS } from '../../lib/durations.js';
import { WallClock } from '../../platform/wall-clock.js';
import { lockPlayer } from '../../players/lock-player.js';
import { MOST_RATED_A_DAY } from '../model/rated-games.js';
import type { PlayerSeat } from '../model/seating.js';

/** Games that are still open count too, so no more than the limit can end within any one day. */
const SPENT_PAIR = `
  WITH seated AS (SELECT * FROM unnest($1::uuid[], $2::int[]) AS seated (id, team))
  SELECT FROM seated AS one JOIN seated AS other ON other.team <> one.team, LATERAL (
    SELECT * FROM members WHERE player_id = one.id AND status IN ('waiting', 'playing')
    UNION ALL SELECT * FROM members WHERE player_id = one.id AND ended_at > $3
  ) AS own, LATERAL (
    SELECT FROM members
    WHERE player_id = other.id AND game_id = own.game_id AND rated_team <> own.rated_team OFFSET 0
  ) AS met
  WHERE own.rated_team IS NOT NULL
  GROUP BY one.id, other.id HAVING count(*) >= ${MOST_RATED_A_DAY} LIMIT 1`;

export interface LineUp {
  readonly ruleset: Ruleset;
  readonly players: readonly PlayerSeat[];
}

/** Keeps two opponents to a few rated games a day, so that one cannot feed the other a rating. */
@Injectable()
export class RatedMeetings {
  constructor(
    private readonly source: DataSource,
    private readonly clock: WallClock,
  ) {}

  /** Whether every two opponents here may have another. */
  async haveRoom({ ruleset, players }: LineUp, manager = this.source.manager): Promise<boolean> {
    const spent = await manager.query<unknown[]>(SPENT_PAIR, [
      players.map(({ playerId }) => playerId),
      players.map(({ seat }) => teamOf(ruleset, seat)),
      new Date(this.clock.now() - DAY_MS),
    ]);
    return spent.length === 0;
  }

  /** The same in the transaction that makes the game, where it stays true until that commits. */
  async reserve(lineUp: LineUp, manager: EntityManager): Promise<boolean> {
    for (const id of lineUp.players.map(({ playerId }) => playerId).sort())
      await lockPlayer(manager, id);
    return this.haveRoom(lineUp, manager);
  }
}
