import { hash } from 'node:crypto';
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

  /** Of the idempotency key that it was asked for with, which is never stored either. */
  @Index('tokens_key_hash', { unique: true })
  @Column('text', { name: 'key_hash', nullable: true })
  keyHash!: string | null;

  /** What the token is derived from, together with that key. */
  @Column('text', { name: 'key_salt', nullable: true })
  keySalt!: string | null;
}

export function hashOf(secret: string): string {
  return hash('sha256', secret);
}
