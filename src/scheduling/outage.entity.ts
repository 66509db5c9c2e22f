import { Column, Entity, PrimaryColumn } from 'typeorm';

/** One row, which every running instance keeps up to date. A gap in it was an outage. */
@Entity('heartbeat')
export class HeartbeatRow {
  @PrimaryColumn('boolean', { primaryKeyConstraintName: 'heartbeat_pk' })
  id!: boolean;

  @Column('timestamptz', { name: 'beat_at' })
  beatAt!: Date;

  @Column('timestamptz', { name: 'previous_at' })
  previousAt!: Date;
}

/** A time when no instance could take a move. */
@Entity('outages')
export class OutageRow {
  @PrimaryColumn('timestamptz', { name: 'ended_at', primaryKeyConstraintName: 'outages_pk' })
  endedAt!: Date;

  @Column('timestamptz', { name: 'started_at' })
  startedAt!: Date;
}
