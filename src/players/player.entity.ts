import { Column, Entity, Index, PrimaryColumn } from 'typeorm';
import type { Language } from '../platform/words/message.js';

/** An application has a row here too, under its own id, which holds its name as a host. */
@Entity('players')
@Index('players_external', ['applicationId', 'externalId'], {
  unique: true,
  where: 'external_id IS NOT NULL',
})
@Index('players_oidc', ['oidcIssuer', 'oidcSubject'], {
  unique: true,
  where: 'oidc_subject IS NOT NULL',
})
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

  /** With the subject, the account at the service's OpenID provider that signs the player in. */
  @Column('text', { name: 'oidc_issuer', nullable: true })
  oidcIssuer!: string | null;

  @Column('text', { name: 'oidc_subject', nullable: true })
  oidcSubject!: string | null;

  @Column('timestamptz', { name: 'created_at' })
  createdAt!: Date;

  @Column('uuid', { name: 'application_id', nullable: true })
  applicationId!: string | null;

  /** What the application knows the player by. */
  @Column('text', { name: 'external_id', nullable: true })
  externalId!: string | null;

  @Column('json', { nullable: true })
  metadata!: object | null;

  /** Null until the player, or their application, has chosen one. */
  @Column('text', { nullable: true })
  locale!: Language | null;

  /** Set when the row is made, and never changed. */
  @Column('boolean', { default: false })
  bot!: boolean;

  @Column('boolean', { default: false })
  banned!: boolean;

  /** Of the code that signs the player in once. The code itself is never stored. */
  @Index('players_recovery', { unique: true, where: 'recovery_hash IS NOT NULL' })
  @Column('text', { name: 'recovery_hash', nullable: true })
  recoveryHash!: string | null;

  @Column('timestamptz', { name: 'recovery_expires_at', nullable: true })
  recoveryExpiresAt!: Date | null;
}
