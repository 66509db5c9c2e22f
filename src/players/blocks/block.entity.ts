import { Column, Entity, Index, PrimaryColumn } from 'typeorm';

@Entity('blocks')
export class BlockRow {
  @PrimaryColumn('uuid', { name: 'player_id', primaryKeyConstraintName: 'blocks_pk' })
  playerId!: string;

  @Index('blocks_blocked')
  @PrimaryColumn('uuid', { name: 'blocked_id', primaryKeyConstraintName: 'blocks_pk' })
  blockedId!: string;

  @Column('timestamptz', { name: 'created_at' })
  createdAt!: Date;
}
