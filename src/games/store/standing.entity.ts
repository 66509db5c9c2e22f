import { Column, Entity, Index, PrimaryColumn } from 'typeorm';

/** In place of a tag: all of a host's games. No tag is empty. */
export const EVERY_GAME = '';

/** TypeORM writes into the options that it is given, so each column takes a copy. */
const KEY = { primaryKeyConstraintName: 'standings_pk' };

/** A player's totals under one tag of one host. A projection, which each commit adds to. */
@Entity('standings')
@Index('standings_best', { synchronize: false })
export class StandingRow {
  @PrimaryColumn('uuid', { name: 'host_id', ...KEY })
  hostId!: string;

  @PrimaryColumn('text', { ...KEY })
  tag!: string;

  /** Each total is kept twice: as the host sees it, and as a stranger does. */
  @PrimaryColumn('boolean', { name: 'only_public', ...KEY })
  onlyPublic!: boolean;

  @PrimaryColumn('uuid', { name: 'player_id', ...KEY })
  playerId!: string;

  @Column('integer')
  games!: number;

  @Column('integer')
  wins!: number;

  @Column('integer')
  captures!: number;
}
