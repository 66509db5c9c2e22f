/** When a game's state is stored. The log is the truth: a stored state only spares folding it. */
import type { GameState, Wait } from '../model/game.js';
import type { SnapshotRow } from './snapshot.entity.js';
import type { Change, Step } from './stored-game.js';

/** Raise it when `GameState` changes shape, and teach `upgraded` the change. A later format is passed over. */
export const STATE_FORMAT = 2;

/** Format 1 had a single wait, for the seat on turn. */
interface FirstState extends Omit<GameState, 'clock'> {
  readonly clock: Omit<Wait, 'seat'> & {
    readonly pausedAt: number | null;
    readonly overdue: boolean;
  };
}

export type StoredState = GameState | FirstState;

export function upgraded(state: StoredState): GameState {
  if ('waits' in state.clock) return { ...state, clock: state.clock };
  const { pausedAt, overdue, ...wait } = state.clock;
  const seat = state.play.turn;
  const waits = seat === null ? [] : [{ seat, ...wait }];
  return { ...state, clock: { waits, pausedAt, overdue: overdue ? seat : null } };
}

export const CHECKPOINT_EVERY = 50;
const SNAPSHOT_EVERY = 16;

export function storedState(gameId: string, state: GameState): SnapshotRow {
  return { gameId, version: state.version, format: STATE_FORMAT, state };
}

/** Games that are waiting or have ended are listed by the hundred, so theirs is always the latest. */
export function snapshotsOf({ before, after: { id, state }, steps }: Change): SnapshotRow[] {
  const isMidGame = before?.state.status === 'playing' && state.status === 'playing';
  const isDue = steps.length > 0 && (!isMidGame || state.version % SNAPSHOT_EVERY === 0);
  return isDue ? [storedState(id, state)] : [];
}

export function checkpointsOf(gameId: string, steps: readonly Step[]): SnapshotRow[] {
  return steps
    .filter(({ state }) => state.version % CHECKPOINT_EVERY === 0)
    .map(({ state }) => storedState(gameId, state));
}
