import { Column, Entity, PrimaryColumn } from 'typeorm';

/** TypeORM writes into the options that it is given, so each column takes a copy. */
const KEY = { primaryKeyConstraintName: 'sent_alerts_pk' };

/** The last news of each type that a mailbox or browser got of a game, so that none is told twice. */
@Entity('sent_alerts')
export class SentAlertRow {
  @PrimaryColumn('uuid', { name: 'player_id', ...KEY })
  playerId!: string;

  /** The lane of the job that sent it. */
  @PrimaryColumn('text', { ...KEY })
  receiver!: string;

  @PrimaryColumn('uuid', { name: 'game_id', ...KEY })
  gameId!: string;

  @PrimaryColumn('text', { ...KEY })
  type!: string;

  /** The game's version when it was sent. */
  @Column('int')
  version!: number;
}
