import { Column, Entity, Index, PrimaryColumn } from 'typeorm';

/** Work that the service owes. The row is deleted once the work is done or given up. */
@Entity('jobs')
@Index('jobs_lane', ['owner', 'kind', 'lane', 'dueAt'])
export class JobRow {
  @PrimaryColumn('uuid', { primaryKeyConstraintName: 'jobs_pk' })
  id!: string;

  @Column('text')
  kind!: string;

  /** The player or application that the work is for, or the nil UUID for the service itself. */
  @Column('uuid')
  owner!: string;

  /** Parts an owner's jobs that must not wait for each other, such as those of two webhooks. */
  @Column('text')
  lane!: string;

  @Column('json')
  payload!: object;

  @Column('timestamptz', { name: 'created_at' })
  createdAt!: Date;

  /**
   * The index's condition always holds, and only the search for due lanes names it. A claim that used
   * this index would step over every other lane's backlog.
   */
  @Index('jobs_due', { where: 'attempts >= 0' })
  @Column('timestamptz', { name: 'due_at' })
  dueAt!: Date;

  /** How often it has failed. */
  @Column('integer', { default: 0 })
  attempts!: number;

  /** It is the database's time, so an instance whose clock is wrong takes nobody's running job. */
  @Column('timestamptz', { name: 'claimed_until', nullable: true })
  claimedUntil!: Date | null;
}
