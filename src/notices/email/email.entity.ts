import { Column, Entity, Index, PrimaryColumn } from 'typeorm';

@Entity('emails')
export class EmailRow {
  @PrimaryColumn('uuid', { name: 'player_id', primaryKeyConstraintName: 'emails_pk' })
  playerId!: string;

  @Index('emails_address')
  @Column('text')
  address!: string;

  @Column('boolean')
  verified!: boolean;

  @Column('boolean')
  notices!: boolean;

  @Column('boolean')
  reminders!: boolean;

  /** Every notice holds it, so it is kept as it is. It can do nothing but stop them. */
  @Index('emails_unsubscribe', { unique: true })
  @Column('text', { name: 'unsubscribe_token' })
  unsubscribeToken!: string;
}

/** A `reset-request` is never sent: it becomes a `reset` for each account that has the address. */
export type LetterKind = 'verification' | 'reset-request' | 'reset';

/** A mail with a link in it. It stays for a while after sending, for its link and for the limits. */
@Entity('letters')
export class LetterRow {
  @PrimaryColumn('uuid', { primaryKeyConstraintName: 'letters_pk' })
  id!: string;

  @Column('text')
  kind!: LetterKind;

  /** What the limits count by. It outlasts the address. */
  @Index('letters_mailbox')
  @Column('text', { name: 'mailbox_hash' })
  mailboxHash!: string;

  @Column('text', { nullable: true })
  address!: string | null;

  @Index('letters_player')
  @Column('uuid', { name: 'player_id', nullable: true })
  playerId!: string | null;

  @Column('timestamptz', { name: 'created_at' })
  createdAt!: Date;

  @Column('int')
  attempts!: number;

  /** Null once it is sent or given up. */
  @Index('letters_due', { where: 'due_at IS NOT NULL' })
  @Column('timestamptz', { name: 'due_at', nullable: true })
  dueAt!: Date | null;

  /** The token is made as the letter is sent, and is never stored. */
  @Index('letters_token')
  @Column('text', { name: 'token_hash', nullable: true })
  tokenHash!: string | null;

  /** Ties a reset link to the password that it replaces, so that any change of that ends it. */
  @Column('text', { name: 'password_mark', nullable: true })
  passwordMark!: string | null;

  @Column('timestamptz', { name: 'expires_at', nullable: true })
  expiresAt!: Date | null;
}
