import { Column, Entity, PrimaryColumn } from 'typeorm';

/** A message that was committed along with its cause, and that its consumer has yet to take. */
@Entity('outbox')
export class OutboxRow {
  @PrimaryColumn('text', { primaryKeyConstraintName: 'outbox_pk' })
  consumer!: string;

  /** Ids begin with their time, which gives the order. It is no cursor: commits can overtake. */
  @PrimaryColumn('uuid', { primaryKeyConstraintName: 'outbox_pk' })
  id!: string;

  @Column('timestamptz', { name: 'created_at' })
  createdAt!: Date;

  @Column('json')
  message!: object;

  /** How often its consumer has thrown on it. */
  @Column('integer', { default: 0 })
  failures!: number;

  @Column('timestamptz', { name: 'retry_at', nullable: true })
  retryAt!: Date | null;
}
