import { Injectable } from '@nestjs/common';
import type { Tenant } from '../../identity/tenant.js';
import { DAY_MS } from '../../lib/durations.js';
import { Sql } from '../../platform/database/sql.js';
import { LAST_ID } from '../../platform/ids.js';
import { WallClock } from '../../platform/wall-clock.js';
import { tenantKeyOf } from './pools.js';
import type { RatingChangeRow, RatingRow } from './rating.entity.js';
import { ACTIVE_DAYS } from './skill.js';

const BEYOND_ANY_PLACE = 2 ** 31 - 1;

const RATINGS = `
  SELECT player_id AS "playerId", pool, rating, uncertainty, games, provisional,
    cautious_rating AS "cautiousRating"
  FROM ratings WHERE player_id = ANY ($1) ORDER BY games DESC, pool`;

const CHANGES = `
  SELECT change.* FROM unnest($1::uuid[], $2::text[]) AS wanted (player_id, pool), LATERAL (
    SELECT player_id AS "playerId", pool, place, game_id AS "gameId", at, outcome, rating,
      uncertainty, change
    FROM rating_changes WHERE player_id = wanted.player_id AND pool = wanted.pool AND place < $3
    ORDER BY place DESC LIMIT $4
  ) AS change ORDER BY place DESC`;

/** `OFFSET 0` keeps this a walk down the index, with a lookup of each player. */
const LEADERS = `
  SELECT player_id AS "playerId", name, rating, uncertainty, games, cautious_rating AS "cautiousRating"
  FROM ratings, LATERAL (
    SELECT name FROM players WHERE id = player_id AND name IS NOT NULL AND NOT banned OFFSET 0
  ) AS player
  WHERE tenant = $1 AND pool = $2 AND bot = $7 AND NOT provisional AND played_at > $6
    AND (cautious_rating, player_id) < ($3, $4)
  ORDER BY cautious_rating DESC, player_id DESC LIMIT $5`;

export type StoredRating = Omit<RatingRow, 'tenant' | 'playedAt' | 'bot'>;
export type StoredChange = Omit<RatingChangeRow, 'seat' | 'games'>;

export interface Leader extends Omit<StoredRating, 'pool' | 'provisional'> {
  readonly name: string;
}

/** Reads ratings, each from an index. */
@Injectable()
export class RatingStore {
  constructor(
    private readonly sql: Sql,
    private readonly clock: WallClock,
  ) {}

  /** The most played first. */
  ratingsOf(playerIds: readonly string[]): Promise<StoredRating[]> {
    return this.sql.rows(RATINGS, [playerIds]);
  }

  /** Up to `limit` changes of each rating, newest first. */
  async changesOf(
    ratings: readonly Pick<StoredRating, 'playerId' | 'pool'>[],
    limit: number | null,
    before: number | null = null,
  ): Promise<StoredChange[]> {
    if (ratings.length === 0) return [];
    const [players, pools] = [ratings.map((it) => it.playerId), ratings.map((it) => it.pool)];
    return this.sql.rows(CHANGES, [players, pools, before ?? BEYOND_ANY_PLACE, limit]);
  }

  /** Best first. */
  leaders(
    tenant: Tenant,
    { pool, bot }: Pick<RatingRow, 'pool' | 'bot'>,
    after: Pick<Leader, 'cautiousRating' | 'playerId'> | null,
    limit: number,
  ): Promise<Leader[]> {
    const { cautiousRating = 'infinity', playerId = LAST_ID } = after ?? {};
    const activeSince = new Date(this.clock.now() - ACTIVE_DAYS * DAY_MS);
    return this.sql.rows(LEADERS, [
      tenantKeyOf(tenant),
      pool,
      cautiousRating,
      playerId,
      limit,
      activeSince,
      bot,
    ]);
  }
}
