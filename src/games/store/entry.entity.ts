import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { PackedEvent } from './packing.js';

/** The log. Rows are only ever added. */
@Entity('entries')
export class EntryRow {
  @PrimaryColumn('uuid', { name: 'game_id', primaryKeyConstraintName: 'entries_pk' })
  gameId!: string;

  @Column('timestamptz')
  at!: Date;

  @PrimaryColumn('integer', { primaryKeyConstraintName: 'entries_pk' })
  version!: number;

  @Column('smallint', { nullable: true })
  seat!: number | null;

  @Column('text')
  actor!: string;

  @Column('text', { nullable: true })
  move!: string | null;

  @Column('json')
  events!: PackedEvent[];
}

/** Which entry answered a request. Key and request are kept as hashes, to keep the row small. */
@Entity('idempotency_keys')
export class IdempotencyKeyRow {
  @PrimaryColumn('uuid', { name: 'player_id', primaryKeyConstraintName: 'idempotency_keys_pk' })
  playerId!: string;

  @PrimaryColumn('bigint', { name: 'key_hash', primaryKeyConstraintName: 'idempotency_keys_pk' })
  keyHash!: string;

  @Column('integer')
  fingerprint!: number;

  @Column('uuid', { name: 'game_id' })
  gameId!: string;

  @Column('integer')
  version!: number;
}
