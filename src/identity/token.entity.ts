import { Column, Entity, Index, PrimaryColumn } from 'typeorm';

@Entity('tokens')
export class TokenRow {
  @PrimaryColumn('uuid', { name: 'player_id', primaryKeyConstraintName: 'tokens_pk' })
  playerId!: string;

  @PrimaryColumn('uuid', { primaryKeyConstraintName: 'tokens_pk' })
  id!: string;

  /** The token's SHA-256, in hex. The token itself is never stored. */
  @Index('tokens_hash', { unique: true })
  @Column('text')
  hash!: string;

  @Column('text', { nullable: true })
  label!: string | null;

  @Column('timestamptz', { name: 'created_at' })
  createdAt!: Date;
}
