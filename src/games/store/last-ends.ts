/**
 * Each player's games end in the order of their commits. A commit that ends a game locks its
 * members' rows in `last_ends`, and takes place only if the end is later than each of them. So
 * whoever has read a player's games up to some time can never be shown an earlier end afterwards.
 */
import { Column, Entity, PrimaryColumn } from 'typeorm';
import { evolveGame } from '../model/evolve.js';
import type { MemberRow } from './game.entity.js';
import type { Change, StoredGame } from './stored-game.js';

/** A time at or after the end of every game of a player's. A projection. */
@Entity('last_ends')
export class LastEndRow {
  @PrimaryColumn('uuid', { name: 'player_id', primaryKeyConstraintName: 'last_ends_pk' })
  playerId!: string;

  @Column('timestamptz', { name: 'ended_at' })
  endedAt!: Date;

  /** What `endedAt` was before its last write, which is how that statement learns it. */
  @Column('timestamptz', { name: 'previous_at', nullable: true })
  previousAt!: Date | null;
}

export interface MemberEnd {
  readonly gameId: string;
  readonly playerId: string;
  readonly endedAt: Date;
  /** An import keeps the time that its record has, so it need not be the last. */
  readonly isImport: boolean;
}

/** Moves on the last ends of the players in a relation `ends`. Rows are locked in one order. */
export const ADVANCE_LAST_ENDS = `
  INSERT INTO last_ends AS stored (player_id, ended_at)
  SELECT "playerId", max("endedAt") FROM ends GROUP BY 1 ORDER BY 1
  ON CONFLICT (player_id) DO UPDATE SET
    (previous_at, ended_at) = (stored.ended_at, greatest(stored.ended_at, excluded.ended_at))
  RETURNING *`;

/** The relation `ends`, from a parameter that holds `MemberEnd`s as JSON. */
export function endsIn(parameter: string): string {
  return `SELECT * FROM json_to_recordset(${parameter})
    AS ends ("gameId" uuid, "playerId" uuid, "endedAt" timestamptz, "isImport" boolean)`;
}

/** A record may claim any time, so an import moves no last end beyond the present. */
export function endsOf(game: StoredGame, members: readonly MemberRow[], now: number): MemberEnd[] {
  const isImport = game.importedBy !== null;
  return members.flatMap(({ gameId, playerId, endedAt }) => {
    if (!endedAt) return [];
    const time = isImport ? Math.min(endedAt.getTime(), now) : endedAt;
    return { gameId, playerId, endedAt: new Date(time), isImport };
  });
}

/** The change that ends a game, with its entry at a later time. */
export function postponed(change: Change, at: number): Change {
  let state = change.before?.state ?? null;
  const steps = change.steps.map((step) => {
    const entry = { ...step.entry, at };
    return { entry, state: (state = evolveGame(state, entry)) };
  });
  return { ...change, steps, after: { ...change.after, state: state ?? change.after.state } };
}
