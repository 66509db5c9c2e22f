/** What a game is read from: its row, its snapshot and the entries since, all as of one moment. */
import { viewFor } from '../../engine/index.js';
import { evolveGame } from '../model/evolve.js';
import type { GameState } from '../model/game.js';
import { entryOf, type StoredEntry } from './log.store.js';
import { memberRowsOf } from './member-rows.js';
import { gameRowOf } from './projections.js';
import { STATE_FORMAT, type StoredState, upgraded } from './snapshots.js';
import type { StoredGame } from './stored-game.js';

const SNAPSHOT = `FROM snapshots WHERE game_id = games.id AND format BETWEEN 1 AND ${STATE_FORMAT}`;

export const GAME_COLUMNS = `games.id, revision, invite, watch, imported_by AS "importedBy", warned,
  application_id AS "applicationId", hidden, plans, may_return AS "mayReturn",
  is_result_final AS "isResultFinal",
  (SELECT state ${SNAPSHOT}) AS snapshot,
  (SELECT json_agg(entries ORDER BY version) FROM entries
   WHERE game_id = games.id AND version > coalesce((SELECT version ${SNAPSHOT}), 0)) AS tail`;

export interface GameParts extends Omit<StoredGame, 'state'> {
  readonly snapshot: StoredState | null;
  readonly tail: readonly StoredEntry[] | null;
}

/** The game's latest state. It throws if that is not fit to be shown and played on. */
export function stateOf({ snapshot, tail, ...identity }: GameParts): GameState {
  const state = (tail ?? [])
    .map(entryOf)
    .reduce<GameState | null>(evolveGame, snapshot && upgraded(snapshot));
  if (!state) throw new Error('It has no entries');
  // Between them, these read every part of a state.
  gameRowOf({ ...identity, state });
  memberRowsOf({ ...identity, state });
  viewFor(state.play, 'spectator');
  return state;
}
