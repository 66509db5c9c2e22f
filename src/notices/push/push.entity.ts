import { Column, Entity, PrimaryColumn } from 'typeorm';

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
