import { Column, Entity, Index, PrimaryColumn } from 'typeorm';

/** A game's talk is only added to, so that a stream can resume: a removal is a row of its own. */
@Entity('messages')
@Index('messages_author', ['authorId', 'gameId'])
export class MessageRow {
  @PrimaryColumn('uuid', { name: 'game_id', primaryKeyConstraintName: 'messages_pk' })
  gameId!: string;

  @PrimaryColumn('int', { primaryKeyConstraintName: 'messages_pk' })
  number!: number;

  /** In a removal, the author of what was removed. */
  @Column('uuid', { name: 'author_id' })
  authorId!: string;

  @Column('timestamptz', { name: 'sent_at' })
  sentAt!: Date;

  /** Null in a removal, and in what it removed. */
  @Column('text', { nullable: true })
  text!: string | null;

  @Column('int', { nullable: true })
  removes!: number | null;

  @Column('text', { name: 'key_hash', nullable: true })
  keyHash!: string | null;
}

/** How far a player has read a game's talk. */
@Entity('read_marks')
export class ReadMarkRow {
  @PrimaryColumn('uuid', { name: 'player_id', primaryKeyConstraintName: 'read_marks_pk' })
  playerId!: string;

  @PrimaryColumn('uuid', { name: 'game_id', primaryKeyConstraintName: 'read_marks_pk' })
  gameId!: string;

  @Column('int')
  through!: number;
}
