/** What a player is to a game. */
import { seatOf } from '../model/game.js';
import type { StoredGame } from '../store/stored-game.js';

/** The people in an imported log are labels: whatever their ids, they have no rights here. */
export function seatIn({ importedBy, state }: StoredGame, playerId: string | null): number | null {
  return importedBy ? null : seatOf(state, playerId);
}

export function isItsApplication(game: StoredGame, playerId: string | null): boolean {
  return playerId !== null && game.applicationId === playerId;
}

/** An import's host is its importer. An application's key is a host of all its games, whoever made them. */
export function isHost(game: StoredGame, playerId: string | null): boolean {
  const hostId = game.importedBy ?? game.state.settings.hostId;
  return hostId === playerId || isItsApplication(game, playerId);
}

export function isMember(game: StoredGame, playerId: string | null): boolean {
  return isHost(game, playerId) || seatIn(game, playerId) !== null;
}

export function isPublic({ importedBy, hidden, state }: StoredGame): boolean {
  return !importedBy && !hidden && state.settings.visibility === 'public';
}
