import { Column, Entity, Index, PrimaryColumn } from 'typeorm';
import type { RatedSeat } from '../../games/model/rated-games.js';

/** A rated game's result. All of it follows from the log but `place`. */
@Entity('rated_games')
@Index('rated_games_order', ['tenant', 'pool', 'place'], { unique: true })
@Index('rated_games_unplaced', ['endedAt', 'gameId'], { where: 'place IS NULL' })
export class RatedGameRow {
  @PrimaryColumn('uuid', { name: 'game_id', primaryKeyConstraintName: 'rated_games_pk' })
  gameId!: string;

  /** As `tenantKeyOf` gives it. */
  @Column('uuid')
  tenant!: string;

  @Column('text')
  pool!: string;

  /** Where it comes in the order in which its tenant's games of that pool count. Null until it does. */
  @Column('integer', { nullable: true })
  place!: number | null;

  @Column('timestamptz', { name: 'ended_at' })
  endedAt!: Date;

  /** Empty for a game that is void, which keeps its place in case it is corrected again. */
  @Column('json')
  seats!: readonly RatedSeat[];

  /** How often its result has been corrected, by which an older result never replaces a newer. */
  @Column('integer', { default: 0 })
  corrections!: number;
}

/** A player's rating just after one game. */
@Entity('rating_changes')
@Index('rating_changes_history', ['playerId', 'pool', 'place'])
export class RatingChangeRow {
  @PrimaryColumn('uuid', { name: 'game_id', primaryKeyConstraintName: 'rating_changes_pk' })
  gameId!: string;

  /** Substitutes are numbered on from the last seat. */
  @PrimaryColumn('smallint', { primaryKeyConstraintName: 'rating_changes_pk' })
  seat!: number;

  @Column('uuid', { name: 'player_id' })
  playerId!: string;

  @Column('text')
  pool!: string;

  @Column('integer')
  place!: number;

  @Column('timestamptz')
  at!: Date;

  @Column('text')
  outcome!: string;

  @Column('double precision')
  rating!: number;

  @Column('double precision')
  uncertainty!: number;

  @Column('double precision')
  change!: number;

  @Column('integer')
  games!: number;
}

/** A copy of a player's latest change in a pool, for the leaderboard's index. */
@Entity('ratings')
@Index('ratings_leaderboard', ['tenant', 'pool', 'bot', 'cautiousRating', 'playerId'], {
  where: 'NOT provisional',
})
export class RatingRow {
  @PrimaryColumn('uuid', { name: 'player_id', primaryKeyConstraintName: 'ratings_pk' })
  playerId!: string;

  @PrimaryColumn('text', { primaryKeyConstraintName: 'ratings_pk' })
  pool!: string;

  @Column('uuid')
  tenant!: string;

  @Column('double precision')
  rating!: number;

  @Column('double precision')
  uncertainty!: number;

  @Column('integer')
  games!: number;

  @Column('boolean')
  provisional!: boolean;

  /** As its player has it. Bot accounts have leaderboards of their own. */
  @Column('boolean', { default: false })
  bot!: boolean;

  /** The rating less three times its uncertainty, which is OpenSkill's `ordinal`. */
  @Column('double precision', { name: 'cautious_rating' })
  cautiousRating!: number;

  @Column('timestamptz', { name: 'played_at' })
  playedAt!: Date;
}
