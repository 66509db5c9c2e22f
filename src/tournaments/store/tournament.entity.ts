import { Column, Entity, Index, PrimaryColumn } from 'typeorm';
import type { Visibility } from '../../games/model/table-events.js';
import type { Terms } from '../model/games.js';
import type { Format } from '../pairing/field.js';

export const TOURNAMENT_STATUSES = ['waiting', 'playing', 'finished', 'cancelled'] as const;
export type TournamentStatus = (typeof TOURNAMENT_STATUSES)[number];
export const OPEN_STATUSES: readonly TournamentStatus[] = ['waiting', 'playing'];

export const CHANGE_TYPES = [
  'created',
  'entered',
  'withdrawn',
  'started',
  'round-began',
  'substituted',
  'result',
  'round-ended',
  'finished',
  'cancelled',
] as const;

/** Whatever changes a tournament, its entrants or its pairings holds this row's lock. */
@Entity('tournaments')
@Index('tournaments_of_organiser', ['organiserId', 'id'])
@Index('tournaments_of_tenant', ['applicationId', 'visibility', 'id'])
export class TournamentRow {
  @PrimaryColumn('uuid', { primaryKeyConstraintName: 'tournaments_pk' })
  id!: string;

  @Column('uuid', { name: 'application_id', nullable: true })
  applicationId!: string | null;

  @Column('uuid', { name: 'organiser_id' })
  organiserId!: string;

  /** Null once its organiser is deleted. */
  @Column('text', { nullable: true })
  name!: string | null;

  @Column('text')
  format!: Format;

  @Column('json')
  terms!: Terms;

  @Column('text')
  visibility!: Visibility;

  @Column('integer', { name: 'break_seconds' })
  breakSeconds!: number;

  @Index('tournaments_invite', { unique: true })
  @Column('text')
  invite!: string;

  @Column('text')
  watch!: string;

  /** What lots are drawn from. It never leaves the service. */
  @Column('text')
  secret!: string;

  @Column('text')
  status!: TournamentStatus;

  /** The number of its last change. */
  @Column('integer')
  version!: number;

  /** Whole teams, with those that have withdrawn since the start. */
  @Column('integer')
  entrants!: number;

  @Column('integer', { nullable: true })
  rounds!: number | null;

  /** The last round that has all its games. The pairings of a later one are not shown yet. */
  @Column('integer')
  round!: number;

  @Column('uuid', { name: 'winner_id', nullable: true })
  winnerId!: string | null;

  @Column('timestamptz', { name: 'starts_at', nullable: true })
  startsAt!: Date | null;

  /** Null while a round is being played. */
  @Column('timestamptz', { name: 'next_round_at', nullable: true })
  nextRoundAt!: Date | null;

  @Column('timestamptz', { name: 'created_at' })
  createdAt!: Date;

  @Column('timestamptz', { name: 'started_at', nullable: true })
  startedAt!: Date | null;

  @Column('timestamptz', { name: 'ended_at', nullable: true })
  endedAt!: Date | null;
}

/** What a tournament's stream sends. One that answers a request also holds its idempotency key. */
@Entity('tournament_changes')
@Index('tournament_changes_key', ['playerId', 'keyHash'], { unique: true })
export class TournamentChangeRow {
  @PrimaryColumn('uuid', {
    name: 'tournament_id',
    primaryKeyConstraintName: 'tournament_changes_pk',
  })
  tournamentId!: string;

  @PrimaryColumn('integer', { primaryKeyConstraintName: 'tournament_changes_pk' })
  version!: number;

  @Column('timestamptz')
  at!: Date;

  @Column('text')
  type!: (typeof CHANGE_TYPES)[number];

  @Column('integer', { nullable: true })
  round!: number | null;

  @Column('uuid', { name: 'entrant_id', nullable: true })
  entrantId!: string | null;

  @Column('uuid', { name: 'game_id', nullable: true })
  gameId!: string | null;

  /** Who asked for it. */
  @Column('uuid', { name: 'player_id', nullable: true })
  playerId!: string | null;

  @Column('bigint', { name: 'key_hash', nullable: true })
  keyHash!: string | null;

  @Column('integer', { nullable: true })
  fingerprint!: number | null;
}
