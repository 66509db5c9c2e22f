import { Column, Entity, Index, PrimaryColumn } from 'typeorm';
import type { Language } from '../../platform/words/message.js';

@Entity('webhooks')
export class WebhookRow {
  @PrimaryColumn('uuid', { primaryKeyConstraintName: 'webhooks_pk' })
  id!: string;

  @Index('webhooks_player')
  @Column('uuid', { name: 'player_id' })
  playerId!: string;

  @Column('text')
  url!: string;

  /** Signing needs the secret itself, so unlike a token it cannot be stored as a hash. */
  @Column('text')
  secret!: string;

  /** The secret before the last rotation, which also signs until `oldSecretUntil`. */
  @Column('text', { name: 'old_secret', nullable: true })
  oldSecret!: string | null;

  @Column('timestamptz', { name: 'old_secret_until', nullable: true })
  oldSecretUntil!: Date | null;

  /** Of the idempotency key that it was made with. */
  @Column('text', { name: 'key_hash', nullable: true })
  keyHash!: string | null;

  /** The key and the input of the last rotation, by which a repeat of that is known. */
  @Column('text', { name: 'rotation_key_hash', nullable: true })
  rotationKeyHash!: string | null;

  @Column('integer', { name: 'overlap_seconds', nullable: true })
  overlapSeconds!: number | null;

  /** Its receiver has asked, by `Retry-After`, to be left alone until then. */
  @Column('timestamptz', { name: 'paused_until', nullable: true })
  pausedUntil!: Date | null;

  @Column('text', { array: true })
  types!: string[];

  /** Null for its owner's. */
  @Column('text', { nullable: true })
  locale!: Language | null;

  @Column('boolean')
  enabled!: boolean;

  @Column('timestamptz', { name: 'created_at' })
  createdAt!: Date;
}

/** The record of the attempts to bring one notice to one webhook. */
@Entity('deliveries')
@Index('deliveries_recent', ['webhookId', 'createdAt'])
export class DeliveryRow {
  @PrimaryColumn('uuid', { name: 'webhook_id', primaryKeyConstraintName: 'deliveries_pk' })
  webhookId!: string;

  @PrimaryColumn('text', { name: 'notice_id', primaryKeyConstraintName: 'deliveries_pk' })
  noticeId!: string;

  @Column('text')
  type!: string;

  @Column('uuid', { name: 'game_id' })
  gameId!: string;

  @Column('integer')
  version!: number;

  @Column('timestamptz', { nullable: true })
  deadline!: Date | null;

  @Column('timestamptz', { name: 'created_at' })
  createdAt!: Date;

  @Column('text', { default: 'pending' })
  status!: 'pending' | 'delivered' | 'failed';

  @Column('integer', { default: 0 })
  attempts!: number;

  @Column('timestamptz', { name: 'attempted_at', nullable: true })
  attemptedAt!: Date | null;

  @Column('integer', { name: 'response_status', nullable: true })
  responseStatus!: number | null;

  @Column('text', { nullable: true })
  error!: string | null;
}
