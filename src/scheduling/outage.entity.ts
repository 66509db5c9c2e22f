import { Column, Entity, PrimaryColumn } from 'typeorm';

/** One row, which every instance keeps up to date while any game's clock is running. */
@Entity('heartbeat')
export class HeartbeatRow {
  @PrimaryColumn('boolean', { primaryKeyConstraintName: 'heartbeat_pk' })
  id!: boolean;

  @Column('timestamptz', { name: 'beat_at' })
  beatAt!: Date;

  @Column('timestamptz', { name: 'previous_at' })
  previousAt!: Date;
}

/** A gap between two beats. For a clock that was running, no instance could take a move in it. */
@Entity('outages')
export class OutageRow {
  @PrimaryColumn('timestamptz', { name: 'ended_at', primaryKeyConstraintName: 'outages_pk' })
  endedAt!: Date;

  @Column('timestamptz', { name: 'started_at' })
  startedAt!: Date;
}
