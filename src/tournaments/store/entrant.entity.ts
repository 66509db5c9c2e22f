import { Column, Entity, Index, PrimaryColumn } from 'typeorm';

export const ENTRANT_STATUSES = ['entered', 'incomplete', 'withdrawn'] as const;
export const OUTCOMES = ['won', 'no-winner', 'void', 'walkover'] as const;

/** TypeORM writes into the options that it is given, so each column takes a copy. */
const PAIRING_KEY = { primaryKeyConstraintName: 'pairings_pk' };

/** A team in a tournament. One that withdraws before the start is deleted. */
@Entity('entrants')
export class EntrantRow {
  @PrimaryColumn('uuid', { primaryKeyConstraintName: 'entrants_pk' })
  id!: string;

  @Index('entrants_of_tournament')
  @Column('uuid', { name: 'tournament_id' })
  tournamentId!: string;

  /** With none, it goes by its players' names. */
  @Column('text', { nullable: true })
  name!: string | null;

  @Index('entrants_named_by', { where: 'named_by IS NOT NULL' })
  @Column('uuid', { name: 'named_by', nullable: true })
  namedBy!: string | null;

  /** In the order of their seats. */
  @Index('entrants_of_player', { type: 'gin' })
  @Column('uuid', { name: 'player_ids', array: true })
  playerIds!: string[];

  /** Those of them who have been named as partners, and have yet to enter. */
  @Column('uuid', { name: 'awaited_ids', array: true })
  awaitedIds!: string[];

  @Column('text')
  status!: (typeof ENTRANT_STATUSES)[number];

  /** It did not withdraw by its own choice, and so cannot come back by it. */
  @Column('boolean', { name: 'is_removed' })
  isRemoved!: boolean;

  @Column('boolean', { name: 'has_returned' })
  hasReturned!: boolean;

  /** From 1, once the tournament has started. */
  @Column('integer', { nullable: true })
  seed!: number | null;

  /** This and the rest follow from the pairings. */
  @Column('integer')
  rank!: number;

  @Column('integer')
  points!: number;

  @Column('integer')
  games!: number;

  @Column('integer')
  wins!: number;

  @Column('integer', { name: 'tie_break' })
  tieBreak!: number;
}

/** Two entrants who meet, or one with a bye. It is given a game at most once. */
@Entity('pairings')
export class PairingRow {
  @PrimaryColumn('uuid', { name: 'tournament_id', ...PAIRING_KEY })
  tournamentId!: string;

  @PrimaryColumn('integer', { ...PAIRING_KEY })
  round!: number;

  @PrimaryColumn('integer', { ...PAIRING_KEY })
  place!: number;

  @Column('uuid', { name: 'first_id' })
  firstId!: string;

  @Column('uuid', { name: 'second_id', nullable: true })
  secondId!: string | null;

  @Index('pairings_game', { unique: true })
  @Column('uuid', { name: 'game_id', nullable: true })
  gameId!: string | null;

  /** The version of the game that the outcome was read from. */
  @Column('integer', { name: 'game_version' })
  gameVersion!: number;

  /** Null until it is decided. */
  @Column('text', { nullable: true })
  outcome!: (typeof OUTCOMES)[number] | 'bye' | null;

  @Column('uuid', { name: 'winner_id', nullable: true })
  winnerId!: string | null;
}
