import { Column, Entity, PrimaryColumn } from 'typeorm';

/** A URL with a ticket that has opened a stream. */
@Entity('resumable_streams')
export class ResumableStreamRow {
  @PrimaryColumn('text', { name: 'url_hash', primaryKeyConstraintName: 'resumable_streams_pk' })
  urlHash!: string;

  /** When the stream was last known to be open. */
  @Column('timestamptz', { name: 'open_at' })
  openAt!: Date;
}
