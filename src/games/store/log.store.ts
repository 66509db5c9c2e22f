import { Injectable } from '@nestjs/common';
import { type Prepared, Sql } from '../../platform/database/sql.js';
import { wentBack } from '../../platform/errors.js';
import type { Actor, Entry } from '../model/events.js';
import { evolveGame } from '../model/evolve.js';
import type { GameState } from '../model/game.js';
import type { EntryRow } from './entry.entity.js';
import { unpack } from './packing.js';
import { CHECKPOINT_EVERY, STATE_FORMAT, type StoredState, upgraded } from './snapshots.js';
import type { Step, StoredGame } from './stored-game.js';

const ENTRIES: Prepared = {
  name: 'entries',
  text: `SELECT version, at, seat, move, actor, events FROM entries
         WHERE game_id = $1 AND version > $2 AND version <= $3 ORDER BY version`,
};

const CHECKPOINT: Prepared = {
  name: 'checkpoint',
  text: `SELECT state FROM checkpoints
         WHERE game_id = $1 AND version = $2 AND format BETWEEN 1 AND ${STATE_FORMAT}`,
};

/** Reads games as they were. */
@Injectable()
export class LogStore {
  constructor(private readonly sql: Sql) {}

  /** The entries after one version, up to and including another. */
  async entries(gameId: string, after: number, through: number): Promise<Entry[]> {
    if (through <= after) return [];
    const rows = await this.sql.rows<EntryRow>(ENTRIES, [gameId, after, through]);
    return rows.map(entryOf);
  }

  /** The latest entry up to a version in which a move was made. */
  async lastMove(gameId: string, through: number): Promise<Entry | undefined> {
    const rows = await this.sql.rows<EntryRow>(
      `SELECT * FROM entries WHERE game_id = $1 AND version <= $2 AND move IS NOT NULL
       ORDER BY version DESC LIMIT 1`,
      [gameId, through],
    );
    return rows.map(entryOf)[0];
  }

  /**
   * The steps that follow one that was read earlier, or that begin the log. It throws if the log no
   * longer has that step, so nothing is ever folded onto a state that the database has lost.
   */
  async stepsAfter(gameId: string, known: Step | null, through: number): Promise<Step[]> {
    if (!known) return stepsOf(null, await this.entries(gameId, 0, through));
    const [first, ...later] = await this.entries(gameId, known.entry.version - 1, through);
    if (!first || !isSameEntry(first, known.entry)) throw wentBack();
    return stepsOf(known.state, later);
  }

  async lastStepOf({ id, state }: StoredGame): Promise<Step> {
    const [entry] = await this.entries(id, state.version - 1, state.version);
    if (!entry) throw wentBack();
    return { entry, state };
  }

  async stepAt(gameId: string, version: number): Promise<Step> {
    const checkpoint = await this.checkpointBefore(gameId, version);
    const entries = await this.entries(gameId, checkpoint?.version ?? 0, version);
    const step = stepsOf(checkpoint, entries).at(-1);
    if (step?.entry.version !== version) throw new Error(`Game ${gameId} has no entry ${version}`);
    return step;
  }

  /** The state at a version that the game has reached, or null for version 0. */
  async stateAt({ id, state }: StoredGame, version: number): Promise<GameState | null> {
    if (version === state.version) return state;
    return version === 0 ? null : (await this.stepAt(id, version)).state;
  }

  private async checkpointBefore(gameId: string, version: number): Promise<GameState | null> {
    const wanted = Math.floor((version - 1) / CHECKPOINT_EVERY) * CHECKPOINT_EVERY;
    if (wanted === 0) return null;
    const [row] = await this.sql.rows<{ state: StoredState }>(CHECKPOINT, [gameId, wanted]);
    return row ? upgraded(row.state) : null;
  }
}

/** An entry that has replaced a lost one was made at a later time. */
function isSameEntry(one: Entry, other: Entry): boolean {
  return one.at === other.at && one.move === other.move;
}

export function stepsOf(from: GameState | null, entries: readonly Entry[]): Step[] {
  let state = from;
  return entries.map((entry) => ({ entry, state: (state = evolveGame(state, entry)) }));
}

/** A row that came inside JSON has its time as text. */
export type StoredEntry = Omit<EntryRow, 'gameId' | 'at'> & { readonly at: Date | string };

export function entryOf({ version, at, seat, move, actor, events }: StoredEntry): Entry {
  return {
    version,
    at: new Date(at).getTime(),
    seat,
    move,
    by: actor as Actor,
    events: events.map(unpack),
  };
}
