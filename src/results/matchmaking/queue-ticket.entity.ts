import { Column, Entity, Index, PrimaryColumn } from 'typeorm';
import type { Terms } from './terms.js';

export const TICKET_STATUSES = ['waiting', 'matched', 'cancelled', 'lapsed'] as const;

const WAITING = { where: `status = 'waiting'` };

/** A wish for a game. It leaves `waiting` once, under its row's lock. Its times are the database's. */
@Entity('queue_tickets')
@Index('queue_tickets_key', ['playerId', 'keyHash'], { unique: true })
@Index('queue_tickets_group', ['tenant', 'termsId', 'createdAt'], WAITING)
export class QueueTicketRow {
  @PrimaryColumn('uuid', { primaryKeyConstraintName: 'queue_tickets_pk' })
  id!: string;

  @Column('uuid', { name: 'player_id' })
  playerId!: string;

  /** As `tenantKeyOf` gives it. With `termsId` it names the group of tickets that could share a table. */
  @Column('uuid')
  tenant!: string;

  @Column('text', { name: 'terms_id' })
  termsId!: string;

  @Column('json')
  terms!: Terms;

  /** Whose ratings it is matched by. */
  @Column('text')
  pool!: string;

  @Column('boolean')
  quick!: boolean;

  @Column('uuid', { name: 'partner_id', nullable: true })
  partnerId!: string | null;

  /** Whether it may share a table with a bot account. A bot account's own always may. */
  @Column('boolean', { name: 'with_bots', default: false })
  withBots!: boolean;

  @Column('text')
  status!: (typeof TICKET_STATUSES)[number];

  @Column('uuid', { name: 'game_id', nullable: true })
  gameId!: string | null;

  @Column('timestamptz', { name: 'created_at' })
  createdAt!: Date;

  @Column('timestamptz', { name: 'bots_at', nullable: true })
  botsAt!: Date | null;

  /** When its group is next looked at for its sake. */
  @Index('queue_tickets_due', WAITING)
  @Column('timestamptz', { name: 'due_at' })
  dueAt!: Date;

  /** When it will lapse, or when it stopped waiting. */
  @Index('queue_tickets_expiry')
  @Column('timestamptz', { name: 'expires_at' })
  expiresAt!: Date;

  @Column('bigint', { name: 'key_hash', nullable: true })
  keyHash!: string | null;

  @Column('integer', { nullable: true })
  fingerprint!: number | null;
}
