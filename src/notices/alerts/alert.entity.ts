import { Column, Entity, Index, PrimaryColumn } from 'typeorm';
import type { NoticeType } from '../../games/model/notices.js';

/** TypeORM writes into the options that it is given, so each column takes a copy. */
const KEY = { primaryKeyConstraintName: 'alerts_pk' };

/** A notice on its way to a person by mail or push. Once sent it stays, so that it is not sent again. */
@Entity('alerts')
@Index('alerts_due', ['channel', 'dueAt'], { where: 'due_at IS NOT NULL' })
export class AlertRow {
  @PrimaryColumn('text', { ...KEY })
  channel!: string;

  @PrimaryColumn('uuid', { name: 'player_id', ...KEY })
  playerId!: string;

  @PrimaryColumn('uuid', { name: 'game_id', ...KEY })
  gameId!: string;

  @PrimaryColumn('text', { ...KEY })
  type!: NoticeType;

  /** The version at which the news first arose. A pause or added time leaves a turn's as it is. */
  @Column('int')
  occasion!: number;

  /** That of the latest notice of this occasion. */
  @Column('int')
  version!: number;

  @Column('int')
  attempts!: number;

  /** Null once it is sent. */
  @Column('timestamptz', { name: 'due_at', nullable: true })
  dueAt!: Date | null;

  @Column('timestamptz', { name: 'claimed_until', nullable: true })
  claimedUntil!: Date | null;
}

export type Alert = Pick<AlertRow, 'playerId' | 'gameId' | 'type' | 'occasion' | 'version'>;
export type ClaimedAlert = Alert & Pick<AlertRow, 'channel' | 'attempts'>;
