import { Column, Entity, Index, PrimaryColumn } from 'typeorm';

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

  @Column('text', { array: true })
  types!: string[];

  @Column('boolean')
  enabled!: boolean;

  @Column('timestamptz', { name: 'created_at' })
  createdAt!: Date;
}

/** The outbox, written by the statement that commits an entry, and then the record of attempts. */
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

  @Index('deliveries_outbox', { where: 'NOT queued' })
  @Column('timestamptz', { name: 'created_at' })
  createdAt!: Date;

  /** Whether pg-boss has a job for it, or it needs none. */
  @Column('boolean', { default: false })
  queued!: boolean;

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
