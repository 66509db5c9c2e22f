import { Column, Entity, Index, PrimaryColumn } from 'typeorm';

@Entity('players')
export class PlayerRow {
  @PrimaryColumn('uuid', { primaryKeyConstraintName: 'players_pk' })
  id!: string;

  /** Null once the account is deleted. The row stays, because logs hold its id. */
  @Column('text', { nullable: true })
  name!: string | null;

  /** As `asLogin` gives it. */
  @Index('players_login', { unique: true })
  @Column('text', { nullable: true })
  login!: string | null;

  @Column('text', { name: 'password_hash', nullable: true })
  passwordHash!: string | null;

  @Column('timestamptz', { name: 'created_at' })
  createdAt!: Date;
}
