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

  /** It takes the place of a verified address once it is verified itself. */
  @Column('text', { name: 'pending_address', nullable: true })
  pendingAddress!: string | null;

  @Column('boolean')
  notices!: boolean;

  @Column('boolean')
  reminders!: boolean;

  /** Every notice holds it, so it is kept as it is. It can do nothing but stop them. */
  @Index('emails_unsubscribe', { unique: true })
  @Column('text', { name: 'unsubscribe_token' })
  unsubscribeToken!: string;
}

export type LinkKind = 'verification' | 'reset' | 'undo';

/** A link that is mailed. The row stays for at least a day, since the limits count it. */
@Entity('mailed_links')
@Index('mailed_links_tokens', { synchronize: false })
export class MailedLinkRow {
  @PrimaryColumn('uuid', { primaryKeyConstraintName: 'mailed_links_pk' })
  id!: string;

  /** A `reset-request` has no link, and is here only to be counted. */
  @Column('text')
  kind!: LinkKind | 'reset-request';

  /** What the limits count by. It outlasts the address. */
  @Index('mailed_links_mailbox')
  @Column('text', { name: 'mailbox_hash' })
  mailboxHash!: string;

  /** Null once the link is withdrawn. */
  @Column('text', { nullable: true })
  address!: string | null;

  @Index('mailed_links_player')
  @Column('uuid', { name: 'player_id', nullable: true })
  playerId!: string | null;

  @Column('timestamptz', { name: 'created_at' })
  createdAt!: Date;

  /** Each attempt to send it makes a token, which is never stored. */
  @Column('text', { name: 'token_hashes', array: true, default: '{}' })
  tokenHashes!: string[];

  /** Ties a reset link to the password that it replaces, so that any change of that ends it. */
  @Column('text', { name: 'password_mark', nullable: true })
  passwordMark!: string | null;

  @Column('timestamptz', { name: 'expires_at', nullable: true })
  expiresAt!: Date | null;
}
