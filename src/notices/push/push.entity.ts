import { Column, Entity, PrimaryColumn } from 'typeorm';

/** A subscription ends with the token that made it, so that a signed-out browser hears no more. */
export const IS_SIGNED_IN = `(token_id IS NULL
  OR token_id IN (SELECT id FROM tokens WHERE tokens.player_id = $1))`;

@Entity('push_subscriptions')
export class PushSubscriptionRow {
  @PrimaryColumn('uuid', { name: 'player_id', primaryKeyConstraintName: 'push_subscriptions_pk' })
  playerId!: string;

  @PrimaryColumn('text', { primaryKeyConstraintName: 'push_subscriptions_pk' })
  endpoint!: string;

  /** The token that made it. Null if that was an application's key, which is rotated. */
  @Column('uuid', { name: 'token_id', nullable: true })
  tokenId!: string | null;

  @Column('text')
  p256dh!: string;

  @Column('text')
  auth!: string;

  @Column('boolean')
  reminders!: boolean;

  @Column('timestamptz', { name: 'created_at' })
  createdAt!: Date;

  /** Its push service has asked, by `Retry-After`, to be left alone until then. */
  @Column('timestamptz', { name: 'paused_until', nullable: true })
  pausedUntil!: Date | null;
}

/** The one pair of VAPID keys. Browsers tie their subscriptions to it, so it never changes. */
@Entity('push_keys')
export class PushKeysRow {
  @PrimaryColumn('smallint', { primaryKeyConstraintName: 'push_keys_pk' })
  id!: number;

  @Column('text', { name: 'public_key' })
  publicKey!: string;

  @Column('text', { name: 'private_key' })
  privateKey!: string;
}
