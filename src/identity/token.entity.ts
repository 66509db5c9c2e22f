import { hash } from 'node:crypto';
import { Column, Entity, Index, PrimaryColumn } from 'typeorm';
import { ApiError } from '../platform/errors.js';

/** How each sort begins, so that a scanner for leaked secrets can tell them apart. */
export const PREFIXES = { token: 'mbl_', key: 'mbk_', shortLived: 'mbs_' } as const;

/** A player's token, or an application's key, whose `playerId` is the application's id. */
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

  /** Null for one that lasts until it is revoked. */
  @Index('tokens_expiry', { where: 'expires_at IS NOT NULL' })
  @Column('timestamptz', { name: 'expires_at', nullable: true })
  expiresAt!: Date | null;

  /** Of the idempotency key that it was asked for with, which is never stored either. */
  @Index('tokens_key_hash', { unique: true })
  @Column('text', { name: 'key_hash', nullable: true })
  keyHash!: string | null;

  /** What the token is derived from, together with that key. */
  @Column('text', { name: 'key_salt', nullable: true })
  keySalt!: string | null;
}

export function bearerIn(authorization: string): string {
  const token = /^Bearer +(\S+) *$/i.exec(authorization)?.[1];
  if (token) return token;
  throw new ApiError('UNAUTHENTICATED', 'Send the token as "Bearer <token>".');
}

export function hashOf(secret: string): string {
  return hash('sha256', secret);
}
