import { Column, Entity, PrimaryColumn } from 'typeorm';

/** The latest news of each topic, game and player, kept briefly for instances that did not hear it. */
@Entity('recent_notices')
export class RecentNoticeRow {
  @PrimaryColumn('uuid', { name: 'player_id', primaryKeyConstraintName: 'recent_notices_pk' })
  playerId!: string;

  @PrimaryColumn('uuid', { name: 'game_id', primaryKeyConstraintName: 'recent_notices_pk' })
  gameId!: string;

  @PrimaryColumn('text', { primaryKeyConstraintName: 'recent_notices_pk' })
  topic!: string;

  @Column('integer')
  version!: number;

  @Column('json')
  notice!: object;

  @Column('timestamptz', { name: 'created_at' })
  createdAt!: Date;
}
