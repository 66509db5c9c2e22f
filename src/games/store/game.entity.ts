import { Column, Entity, Index, PrimaryColumn } from 'typeorm';
import type { Plan } from '../model/plans.js';

/** A game's identity, and a projection of its log that `marbled rebuild` can recompute. */
@Entity('games')
@Index('games_lobby', ['status', 'ruleset', 'id'], { where: 'listed AND application_id IS NULL' })
@Index('games_application_lobby', ['applicationId', 'status', 'ruleset', 'id'], {
  where: 'listed AND application_id IS NOT NULL',
})
export class GameRow {
  @PrimaryColumn('uuid', { primaryKeyConstraintName: 'games_pk' })
  id!: string;

  /** Random, and new with each commit, which is a compare-and-set on it. */
  @Column('uuid')
  revision!: string;

  @Index('games_invite', { unique: true })
  @Column('text')
  invite!: string;

  @Column('text')
  watch!: string;

  @Column('uuid', { name: 'imported_by', nullable: true })
  importedBy!: string | null;

  /** That of its host, or of its importer. */
  @Column('uuid', { name: 'application_id', nullable: true })
  applicationId!: string | null;

  @Column('boolean', { default: false })
  hidden!: boolean;

  /** By seat: the version of the last wait whose deadline was announced as near. */
  @Column('integer', { array: true })
  warned!: readonly number[];

  /** Secret, and no part of the log. */
  @Column('json')
  plans!: readonly Plan[];

  /** Who may come back to a rematch that they have left or declined. Like the codes, it is no part of the log. */
  @Column('uuid', { name: 'may_return', array: true, default: '{}' })
  mayReturn!: readonly string[];

  /** A knockout has gone on from its result. That is no part of the log either. */
  @Column('boolean', { name: 'is_result_final', default: false })
  isResultFinal!: boolean;

  /** A rematch that was called off gives this up, so that there can be another. */
  @Index('games_rematch', { unique: true, where: 'rematch_of IS NOT NULL' })
  @Column('uuid', { name: 'rematch_of', nullable: true })
  rematchOf!: string | null;

  @Column('text')
  ruleset!: string;

  @Column('boolean')
  listed!: boolean;

  @Column('text')
  status!: string;

  /** The people who must act. */
  @Column('uuid', { name: 'waiting_on', array: true })
  waitingOn!: string[];

  /** The soonest of the awaited seats' deadlines. An ended game keeps its last. */
  @Column('timestamptz', { nullable: true })
  deadline!: Date | null;

  /** When the service must next act for this game. An instance claims it by moving this on. */
  @Index('games_due', { where: 'due_at IS NOT NULL' })
  @Column('timestamptz', { name: 'due_at', nullable: true })
  dueAt!: Date | null;
}

/** Who has to do with which game: the index behind the inbox and the statistics. A projection. */
@Entity('members')
@Index('members_inbox', ['playerId', 'status', 'gameId'])
@Index('members_ended', ['playerId', 'endedAt', 'gameId'], { where: 'ended_at IS NOT NULL' })
@Index('members_scored', ['scoredFor', 'gameId'], { where: 'scored_for IS NOT NULL' })
@Index('members_left_early', ['playerId', 'endedAt'], { where: 'left_early' })
export class MemberRow {
  @PrimaryColumn('uuid', { name: 'player_id', primaryKeyConstraintName: 'members_pk' })
  playerId!: string;

  @PrimaryColumn('uuid', { name: 'game_id', primaryKeyConstraintName: 'members_pk' })
  gameId!: string;

  /** The game's status, or `left` once the player has nothing more to do with it. */
  @Column('text')
  status!: string;

  /** `player`, `host` for one who does not play, or `invited`. */
  @Column('text')
  role!: string;

  /** The ruleset under which this game counts in the player's statistics, if it does. */
  @Column('text', { name: 'counts_as', nullable: true })
  countsAs!: string | null;

  @Column('boolean')
  won!: boolean;

  @Column('integer')
  captures!: number;

  @Column('timestamptz', { name: 'ended_at', nullable: true })
  endedAt!: Date | null;

  /** The host in whose standings this game counts for the player, if it does. */
  @Column('uuid', { name: 'scored_for', nullable: true })
  scoredFor!: string | null;

  /** The player's team, if the game is one of the few a day that the same opponents may have rated. */
  @Column('smallint', { name: 'rated_team', nullable: true })
  ratedTeam!: number | null;

  /** Whether the player is now playing it, with turns so short that they must be there. */
  @Column('boolean', { default: false })
  live!: boolean;

  /** Whether the queue made it, and the player walked out before everyone had moved. */
  @Column('boolean', { name: 'left_early', default: false })
  leftEarly!: boolean;
}

/** Each member of a game, under each of its tags. A projection. */
@Entity('member_tags')
@Index('member_tags_ended', ['playerId', 'tag', 'endedAt', 'gameId'], {
  where: 'ended_at IS NOT NULL',
})
@Index('member_tags_newest_ended', ['playerId', 'tag', 'gameId'], { where: 'ended_at IS NOT NULL' })
export class MemberTagRow {
  @PrimaryColumn('uuid', { name: 'player_id', primaryKeyConstraintName: 'member_tags_pk' })
  playerId!: string;

  @PrimaryColumn('text', { primaryKeyConstraintName: 'member_tags_pk' })
  tag!: string;

  @Index('member_tags_game')
  @PrimaryColumn('uuid', { name: 'game_id', primaryKeyConstraintName: 'member_tags_pk' })
  gameId!: string;

  @Column('uuid', { name: 'host_id' })
  hostId!: string;

  @Column('timestamptz', { name: 'ended_at', nullable: true })
  endedAt!: Date | null;
}

/**
 * An application's waiting and running games in the order of its inbox, under each tag and under
 * none. A projection. A player has too few open games to need one.
 */
@Entity('open_games')
@Index('open_games_soonest', { synchronize: false })
export class OpenGameRow {
  @PrimaryColumn('uuid', { name: 'game_id', primaryKeyConstraintName: 'open_games_pk' })
  gameId!: string;

  @PrimaryColumn('text', { primaryKeyConstraintName: 'open_games_pk' })
  tag!: string;

  @Column('uuid', { name: 'application_id' })
  applicationId!: string;

  /** Whose tag it is. The row that stands for no tag is the application's. */
  @Column('uuid', { name: 'host_id' })
  hostId!: string;

  @Column('text')
  status!: string;

  @Column('timestamptz', { nullable: true })
  deadline!: Date | null;
}

/** The names that came with an imported game. */
@Entity('labels')
export class LabelRow {
  @PrimaryColumn('uuid', { name: 'game_id', primaryKeyConstraintName: 'labels_pk' })
  gameId!: string;

  /** As the record had it. It is indexed so that deleting that account can remove the name. */
  @Index('labels_player')
  @PrimaryColumn('uuid', { name: 'player_id', primaryKeyConstraintName: 'labels_pk' })
  playerId!: string;

  @Column('text')
  name!: string;

  @Column('boolean', { default: false })
  bot!: boolean;
}
