import { Column, Entity, PrimaryColumn } from 'typeorm';

/** Word that a game is about to end. It lasts for the few milliseconds of that commit. */
@Entity('endings')
export class EndingRow {
  @PrimaryColumn('uuid', { primaryKeyConstraintName: 'endings_pk' })
  id!: string;

  /** The game's members. */
  @Column('uuid', { array: true })
  people!: string[];

  /** In case its instance dies. */
  @Column('timestamptz', { name: 'expires_at' })
  expiresAt!: Date;
}
