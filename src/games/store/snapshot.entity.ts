import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { GameState } from '../model/game.js';

/** A recent state of each game. Its entries since then are folded onto it. A projection. */
@Entity('snapshots')
export class SnapshotRow {
  @PrimaryColumn('uuid', { name: 'game_id', primaryKeyConstraintName: 'snapshots_pk' })
  gameId!: string;

  @Column('integer')
  version!: number;

  @Column('smallint')
  format!: number;

  @Column('json')
  state!: GameState;
}

/** The state at every fiftieth version, so that seeking need not fold a whole log. A projection. */
@Entity('checkpoints')
export class CheckpointRow {
  @PrimaryColumn('uuid', { name: 'game_id', primaryKeyConstraintName: 'checkpoints_pk' })
  gameId!: string;

  @PrimaryColumn('integer', { primaryKeyConstraintName: 'checkpoints_pk' })
  version!: number;

  @Column('smallint')
  format!: number;

  @Column('json')
  state!: GameState;
}
